# war.yaml, with an expression in every skill. Each comes to the starter skill's number, so the wars are alike.
version: 1
ruleset: taisen
kind: war

skills:
  magic-resistance:
    timing: always
    when: { picked: [mag] }
    effects: { self: { mag: "min(10, 10 + seals)" } }
  riding:
    timing: always
    when: { picked: [agi] }
    effects: { chance: "min(5, 5 + level)" }
  independent-action:
    timing: always
    effects: { mana: "min(20, 20 + enemy.mag)", retreat: "max(-1, -1 - enemy.level)" }
  item-construction:
    timing: setup
    outside: true
    effects: { chance: "min(10, 10 + seals)" }
  territory-creation:
    timing: always
    when: { seat: gm }
    effects: { self: { mag: "min(20, 20 + level)" } }
  presence-concealment:
    timing: setup
    when: { seat: player }
    effects: { chance: "min(25, 25 + enemy.mag)" }
    war: { strike: 10, conceals: true }
  mad-enhancement:
    timing: always
    cost: 30
    effects: { self: { str: "min(10, 10 + enemy.level)", end: "min(10, 10 + seals)" } }
  sixth-sense:
    timing: cleanup
    effects: { chance: "min(10, 10 + level)" }
  war-cry:
    timing: setup
    effects: { enemy: { str: "max(-10, -10 - enemy.mag)", end: "max(-5, -5 - enemy.level)" } }
  mana-surge:
    timing: main
    cost: 20
    when: { picked: [str, mag] }
    effects: { self: { str: "min(15, 15 + seals)", mag: "min(15, 15 + level)" } }
  last-stand:
    timing: cleanup
    when: { chanceAtMost: 30 }
    effects: { chance: "min(25, 25 + enemy.mag)" }
  giant-killer:
    timing: main
    when: { levelBehind: 5 }
    effects: { chance: "min(20, 20 + enemy.level)" }
  lone-wall:
    timing: always
    when: { outnumbered: true }
    effects: { self: { all: "min(10, 10 + seals)" } }
  feint:
    timing: setup
    effects: { forbid: [str], chance: "min(5, 5 + level)" }
  chosen-ground:
    timing: setup
    cost: 30
    effects: { third: choose }
    when: level + seals > 0
  roll-the-bones:
    timing: setup
    effects: { third: luk, self: { luk: "min(10, 10 + enemy.mag)" } }
  life-drain:
    timing: main
    when: { ahead: [mag] }
    effects: { chance: "min(5, 5 + enemy.level)", mana: "min(30, 30 + seals)", enemyMana: "max(-30, -30 - level)" }
  smoke-screen:
    timing: cleanup
    outside: true
    when: { chanceAtMost: 99 }
    effects: { retreat: "max(-1, -1 - enemy.mag)" }
    war: { conceals: true }
  dogged-pursuit:
    timing: cleanup
    when: { ahead: [agi] }
    effects: { chance: "min(5, 5 + enemy.level)", enemyRetreat: "min(1, 1 + seals)" }
  covering-fire:
    timing: main
    outside: true
    when: { position: [sub, outside] }
    effects: { chance: "min(15, 15 + level)" }
  battle-hymn:
    timing: setup
    outside: true
    effects: { main: { end: "min(10, 10 + enemy.mag)", luk: "min(10, 10 + enemy.level)" } }
  beast-hunter:
    timing: always
    when: { enemyClass: [berserker, rider] }
    effects: { chance: "min(20, 20 + seals)" }
  unruly:
    timing: always
    when: { sealsAtMost: 0 }
    effects: { chance: "max(-20, -20 - level)" }
  dawn-cleaver:
    noblePhantasm: true
    timing: main
    cost: 60
    effects: { chance: "min(30, 30 + enemy.mag)" }
  thousand-gates:
    noblePhantasm: true
    timing: setup
    cost: 50
    effects: { self: { end: "min(30, 30 + enemy.level)" }, enemy: { np: "max(-15, -15 - seals)" } }
  falling-star:
    noblePhantasm: true
    timing: main
    cost: 80
    outside: true
    when: { picked: [np] }
    effects: { chance: "min(55, 55 + level)" }
  sealed-oath:
    noblePhantasm: true
    timing: cleanup
    cost: 40
    sealCost: 1
    uses: 1
    when: { chanceAtMost: 50 }
    effects: { chance: "min(80, 80 + enemy.mag)" }

sides:
  - name: Camp
    freeForAll: true
    generate:
      count: 7
      eachClass: true
      level: { min: 50, max: 70, step: 5 }
      budget: { points: 200, min: 10, cap: 60, step: 5 }
      masterMag: { min: 10, max: 40, step: 5 }
      classSkills: true
      skills: 2
      noblePhantasms: 1
