# yaml-language-server: $schema=./seihai.schema.json
# Try it with `seihai odds FILE` and `seihai run FILE`.
version: 1
ruleset: rolldice
kind: battle

# Your own skills. Its dice join the checks under adds.
skills:
  frost-break:
    name: { en: Frost Break, ja: 霜割り }
    noblePhantasm: true
    adds: attack
    power: 2
    cost: 20

sides:
  - name: Red
    policy: default # or attack-only, ambusher, chanter, trapper
    sealPolicy: timed # or last-resort, never
    fighters:
      # Type hp, mp and iv from the sheet: our formulas for them are guesses.
      - { name: Aoi, class: saber, str: B, end: B, agi: C, mag: C, luk: D, np: C, hp: 39, mp: 30, iv: 18, power: 3, skills: { frost-break: C } }
      - { name: Nagi, role: master, str: D, end: C, agi: D, mag: B, luk: D, soc: C, affinity: 1, skills: { magecraft: C } }

  - name: Blue
    seals: 2
    fighters:
      - { name: Kai, class: lancer, str: A, end: C, agi: B, mag: D, luk: E, np: B, power: 2, skills: { weapon-mastery: B } }
