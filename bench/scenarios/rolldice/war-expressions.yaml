# rolldice/war, where each starter skill that the roster holds also has a clause with an expression.
version: 1
ruleset: rolldice
kind: war
title: The Holy Grail War, with an expression in every skill

skills:
  magecraft: { adds: [support, identify, telepathy, cover-up], effects: { on: support, result: mp / 20 } }
  battle-magic: { adds: [attack], allows: [magic], effects: { on: attack, when: mag > enemy.mag, power: 1 } }
  healing-arts: { adds: [heal], allows: [heals], effects: { on: heal, result: "min(2, (maxHp - hp) / 10)" } }
  weapon-mastery: { adds: [attack], effects: { on: attack, when: str > enemy.str, result: 1 } }
  footwork: { adds: [defence], effects: { on: defence, result: "clamp(agi - enemy.agi, 0, 1)" } }
  presence-concealment: { adds: [stealth, spirit], effects: { on: stealth, when: night, result: skillLevel / 2 } }
  keen-senses: { adds: [watch, alarm, gather], effects: { on: watch, when: "!night", result: 1d2 } }
  sabotage: { adds: [trap, alarm], allows: [sabotage], effects: { on: trap, result: day / 4 } }
  old-lore: { adds: [identify, gather], effects: { on: identify, when: chance(50), result: 1 } }
  connections: { adds: [gather, cover-up], effects: { on: gather, when: "!night", result: soc / 3 } }
  item-construction: { allows: [crafts], effects: { on: dawn, when: inTerritory && items == 0, items: 1 } }
  territory-creation: { allows: [builds], effects: { on: dawn, when: inTerritory, mp: skillLevel } }
  shadow-summoning: { allows: [summons], effects: { on: combat-start, when: allies > 1, mp: 2 } }
  riding: { adds: [defence], allows: [rides], effects: { on: attack, when: round == 1, power: skillLevel / 2 } }
  mad-enhancement: { effects: { power: "skillLevel + count(hp * 2 < maxHp)" } }
  magic-resistance: { effects: { on: defence, armour: "skillLevel + count(enemy.mag > 4)" } }
  independent-action: { adds: [spirit, gather], effects: { on: dawn, when: mp < maxMp, mp: skillLevel } }
  venom: { effects: { on: hit, for: enemy, poison: skillLevel } }
  withering-curse: { effects: { on: hit, for: enemy, weakness: skillLevel } }
  fame: { fame: 1, effects: { on: combat-start, when: seals > 0, heal: 1 } }
  infamy: { fame: 1, effects: { on: hit, when: enemy.isMaster, mp: 1 } }
  local-hero: { fame: 1, effects: { on: dawn, when: hp < maxHp, heal: skillLevel } }
  striking-looks: { fame: 1, effects: { on: defence, when: round == 1 && !hidden, result: 1 } }
  dawn-cleaver:
    noblePhantasm: true
    adds: [attack]
    cost: 20
    effects: { on: declare, power: "2 * skillLevel + count(!night)" }
  widow-needle:
    noblePhantasm: true
    adds: [attack]
    inflicts: poison
    cost: 12
    effects: { on: declare, power: enemy.poison / 2 }

sides:
  - name: Camp
    freeForAll: true
    draw: { count: 7, eachClass: true }
