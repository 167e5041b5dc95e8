version: 1
ruleset: rolldice
kind: battle
title: { en: Saber against Lancer, ja: セイバー対ランサー }
description:
  en: Two lone Servants trade plain attacks to the end, with no skills and no seals spent.
  ja: スキルも令呪も使わず、サーヴァント同士が決着まで攻撃し合う。

sides:
  - name: Red
    sealPolicy: never
    policy: attack-only
    fighters:
      - {
          name: Aoi,
          class: saber,
          rank: 9,
          str: B,
          end: B,
          agi: C,
          mag: C,
          luk: D,
          np: C,
          hp: 39,
          mp: 30,
          iv: 18,
          power: 3,
          attack: str,
          defend: end,
        }
  - name: Blue
    sealPolicy: never
    policy: attack-only
    fighters:
      - {
          name: Kai,
          class: lancer,
          rank: 9,
          str: A,
          end: C,
          agi: B,
          mag: D,
          luk: E,
          np: B,
          hp: 34,
          mp: 25,
          iv: 21,
          power: 2,
          attack: str,
          defend: end,
        }
