version: 1
ruleset: toshiaki
kind: battle
title: { en: What thinking is worth, ja: 考えて戦う価値 }
description:
  en: >-
    Two pairs from the roster fight for up to ten engagements. One follows the default policy, and the other only
    attacks. Both spend their seals alike.
  ja: 名簿の2組が最大10回交戦する。一方は標準の方針に従い、他方は攻撃だけを行う。令呪の使い方は同じ。
engagements: 10
trials: 100000

sides:
  - { name: Default, draw: 1 }
  - { name: Attack only, draw: 1, policy: attack-only }
