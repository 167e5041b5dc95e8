version: 1
ruleset: toshiaki
kind: battle
title: { en: Saber against Caster, ja: セイバー対キャスター }
description:
  en: One engagement of two lone Servants, with no skills and no seals spent.
  ja: スキルも令呪も使わない、サーヴァント同士の1回の交戦。
engagements: 1

sides:
  - name: Red
    sealPolicy: never
    policy: attack-only
    fighters: [{ name: Aoi, class: saber, str: A, end: B, agi: B, mag: C, luk: D, attack: physical }]
  - name: Blue
    sealPolicy: never
    policy: attack-only
    fighters: [{ name: Rei, class: caster, str: C, end: B, agi: A, mag: B, luk: C, attack: magic }]
