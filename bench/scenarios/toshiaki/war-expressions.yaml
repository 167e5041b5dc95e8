# The plain war, with an expression in every skill of its roster. Each comes to the starter skill's own number, so the
# two play the same wars and differ only in what the expressions cost.
version: 1
ruleset: toshiaki
kind: war

skills:
  magic-resistance:
    cost: 5
    classSkill: true
    effects:
      - { heroPoints: 5 }
      - { on: magic-defence, modifier: "min(5, 5 * mag)" }
  independent-action:
    cost: 5
    classSkill: true
    uses: 1
    effects:
      - { lingers: 1, ranged: true, scouts: true }
      - { on: initiative, modifier: "min(5, 5 * agi)" }
  riding:
    cost: 10
    classSkill: true
    effects:
      - { on: turn, when: "hp > 0", summon: { str: 4, end: 3, agi: 5, mag: 3, luk: 3, mount: true } }
  territory-creation:
    cost: 10
    classSkill: true
    effects:
      - { builds: true }
      - { on: [magic-attack, defence], when: inTerritory, modifier: 5 }
  presence-concealment:
    cost: 10
    classSkill: true
    effects:
      - { surprise: true }
      - { on: initiative, modifier: "min(5, 5 * luk)" }
  mad-enhancement:
    cost: 10
    classSkill: true
    effects:
      - { sealsLost: 1 }
      - { on: [physical-attack, magic-attack, physical-defence, magic-defence], modifier: "min(5, 5 * str)" }
  heavy-blow:
    cost: 5
    effects:
      - { on: physical-attack, modifier: "min(4, 4 * str)" }
  swift-verse:
    cost: 5
    effects:
      - { on: magic-attack, modifier: "min(4, 4 * mag)" }
  blind-side:
    cost: 5
    effects:
      - { on: surprise-attack, modifier: "min(4, 4 * luk)" }
      - { on: escape, modifier: 2 }
  measured-force:
    cost: 5
    effects:
      - { on: attack, upTo: "min(3, 3 * str)" }
  deep-roots:
    cost: 3
    effects:
      - { maxHp: "min(10, 10 * end)" }
  first-light:
    cost: 3
    effects:
      - { on: initiative, modifier: "min(4, 4 * agi)" }
  back-door:
    cost: 3
    effects:
      - { on: escape, modifier: "min(5, 5 * agi)" }
  second-thought:
    cost: 3
    uses: { engagement: 1 }
    effects:
      - { on: [attack, defence], when: "hp > 0", reroll: true }
  clear-mind:
    cost: 3
    effects:
      - { when: "hp > 0", immune: true }
  standard-bearer:
    cost: 5
    effects:
      - { on: targeted, redirect: true }
      - { on: defence, for: allies, modifier: "min(1, end)" }
  true-aim:
    cost: 4
    effects:
      - { on: attack, modifier: "min(2, 2 * agi)", ignoresRedirect: true }
  not-yet:
    cost: 5
    uses: 1
    effects:
      - { on: lethal, survives: "min(10, maxHp)" }
  cornered:
    cost: 4
    effects:
      - { on: [attack, defence], when: "2 * hp <= maxHp", modifier: 3 }
  giant-slayer:
    cost: 3
    effects:
      - { on: attack, when: "enemy.has('giant')", modifier: 5 }
  venom:
    cost: 5
    effects:
      - { on: attack, inflicts: { rounds: 2, damage: "min(4, 4 * end)" } }
  paper-soldier:
    cost: 5
    uses: { engagement: 1 }
    effects:
      - { on: turn, summon: { str: "min(2, 2 * mag)", end: 1, agi: 2, mag: 2, luk: 2 } }
  tempering:
    effects:
      - { on: physical-attack, for: servant, modifier: "min(3, 3 * mag)" }
  spare-circuit:
    effects:
      - { on: [magic-attack, surprise-attack], for: servant, modifier: "min(3, 3 * mag)" }
  warding-charm:
    uses: { round: 1 }
    effects:
      - { on: defence, for: servant, modifier: "min(2, 2 * mag)" }
  first-aid:
    uses: { engagement: 1 }
    effects:
      - { on: turn, for: servant, heal: "min(8, 8 * mag)", action: true }
  hex:
    uses: { engagement: 1 }
    effects:
      - { on: turn, when: "mag > 0", inflicts: { rounds: 1, modifier: -2 }, action: true }
  sky-splitter:
    noblePhantasm: true
    effects:
      - { on: attack, modifier: "min(10, 10 * str)", breaksTerritory: true }
  long-thunder:
    noblePhantasm: true
    effects:
      - { on: attack, modifier: "min(5, 5 * mag)", wholeRow: true }
  unfallen-wall:
    noblePhantasm: true
    effects:
      - { on: defence, modifier: "min(10, 10 * end)" }
  stilled-hour:
    noblePhantasm: true
    effects:
      - { on: attack, modifier: "min(4, 4 * luk)", inflicts: { rounds: 1, stuns: true } }

sides:
  - { name: Camp, freeForAll: true, draw: { count: 7, eachClass: true } }
