version: 1
ruleset: toshiaki
kind: battle
title: { en: Two pairs from the roster, ja: 名簿から2組の交戦 }
description:
  en: One engagement of two Servants and their Masters, with skills, under the default policy.
  ja: 名簿から引いたサーヴァントとマスターの2組が、スキルを使って1回交戦する。
engagements: 1

sides:
  - { name: Red, draw: 1 }
  - { name: Blue, draw: 1 }
