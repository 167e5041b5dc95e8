version: 1
ruleset: taisen
kind: battle
title: { en: Saber against Lancer, ja: セイバー対ランサー }
description:
  en: Two lone Servants, with no skills and no seals spent.
  ja: スキルも令呪も使わない、サーヴァント同士の一騎打ち。

sides:
  - name: Red
    sealPolicy: never
    fighters:
      - { name: Aoi, class: saber, level: 60, str: 50, end: 50, agi: 40, mag: 20, luk: 30, np: 40 }
  - name: Blue
    sealPolicy: never
    fighters:
      - { name: Kai, class: lancer, level: 55, str: 40, end: 30, agi: 60, mag: 30, luk: 10, np: 40 }
