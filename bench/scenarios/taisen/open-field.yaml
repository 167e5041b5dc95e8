version: 1
ruleset: taisen
kind: battle
title: { en: The open field, ja: 野戦 }
description:
  en: Two random lone Servants without skills. Each boosts with its one seal half the time.
  ja: スキルなしのランダムなサーヴァント同士の一騎打ち。1画だけの令呪を、半々の確率でブーストに使う。

sides:
  - &side
    name: Player
    seals: 1
    sealPolicy: coin-flip
    generate:
      level: { min: 30, max: 70 }
      parameters: { min: 10, max: 60, step: 10 }
  - <<: *side
    name: GM
