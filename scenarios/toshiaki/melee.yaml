version: 1
ruleset: toshiaki
kind: battle
title: { en: A melee of four, ja: 4陣営の乱戦 }
description:
  en: Four pairs from the roster meet, each for itself, and are free to ally, betray and run.
  ja: 名簿の4組が遭遇する。同盟も裏切りも逃走も自由。
engagements: 5
trials: 50000

sides:
  - { name: Camp, freeForAll: true, draw: 4 }
