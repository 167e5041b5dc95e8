version: 1
ruleset: taisen
kind: battle
title: { en: Duels within a roster, ja: 名簿からの一騎打ち }
description:
  en: Two different Servants are drawn from a roster of fourteen for each battle.
  ja: 14騎の名簿から、毎回異なる2騎を引いて戦わせる。

roster:
  - {
      name: Aoi,
      class: saber,
      level: 60,
      str: 50,
      end: 50,
      agi: 40,
      mag: 20,
      luk: 30,
      np: 40,
      skills: [magic-resistance, riding, sixth-sense, dawn-cleaver],
    }
  - {
      name: Brannoch,
      class: saber,
      level: 55,
      str: 55,
      end: 55,
      agi: 30,
      mag: 15,
      luk: 25,
      np: 35,
      skills: [magic-resistance, riding, war-cry, thousand-gates],
    }
  - {
      name: Tsubame,
      class: archer,
      level: 60,
      str: 25,
      end: 25,
      agi: 45,
      mag: 25,
      luk: 30,
      np: 50,
      skills: [magic-resistance, independent-action, covering-fire, falling-star],
    }
  - {
      name: Ysolt,
      class: archer,
      level: 65,
      str: 35,
      end: 30,
      agi: 40,
      mag: 20,
      luk: 50,
      np: 40,
      skills: [magic-resistance, independent-action, beast-hunter, dawn-cleaver],
    }
  - {
      name: Kai,
      class: lancer,
      level: 60,
      str: 40,
      end: 30,
      agi: 60,
      mag: 30,
      luk: 10,
      np: 40,
      skills: [magic-resistance, dogged-pursuit, last-stand, dawn-cleaver],
    }
  - {
      name: Hayate,
      class: lancer,
      level: 55,
      str: 45,
      end: 35,
      agi: 55,
      mag: 10,
      luk: 20,
      np: 30,
      skills: [magic-resistance, giant-killer, sixth-sense, sealed-oath],
    }
  - {
      name: Oriel,
      class: rider,
      level: 60,
      str: 30,
      end: 30,
      agi: 40,
      mag: 20,
      luk: 30,
      np: 60,
      skills: [magic-resistance, riding, battle-hymn, falling-star],
    }
  - {
      name: Minato,
      class: rider,
      level: 60,
      str: 25,
      end: 30,
      agi: 35,
      mag: 15,
      luk: 55,
      np: 50,
      skills: [magic-resistance, riding, roll-the-bones, dawn-cleaver],
    }
  - {
      name: Shigure,
      class: caster,
      level: 60,
      str: 10,
      end: 20,
      agi: 25,
      mag: 70,
      luk: 40,
      np: 45,
      skills: [item-construction, territory-creation, life-drain, thousand-gates],
    }
  - {
      name: Vesna,
      class: caster,
      level: 65,
      str: 15,
      end: 25,
      agi: 30,
      mag: 65,
      luk: 35,
      np: 55,
      skills: [item-construction, territory-creation, chosen-ground, falling-star],
    }
  - {
      name: Oboro,
      class: assassin,
      level: 55,
      str: 25,
      end: 20,
      agi: 60,
      mag: 15,
      luk: 35,
      np: 30,
      skills: [presence-concealment, feint, smoke-screen, sealed-oath],
    }
  - {
      name: Nettle,
      class: assassin,
      level: 60,
      str: 30,
      end: 25,
      agi: 50,
      mag: 25,
      luk: 35,
      np: 35,
      skills: [presence-concealment, giant-killer, dogged-pursuit, dawn-cleaver],
    }
  - {
      name: Kurogane,
      class: berserker,
      level: 70,
      str: 65,
      end: 60,
      agi: 40,
      mag: 15,
      luk: 10,
      np: 40,
      skills: [mad-enhancement, lone-wall, unruly, dawn-cleaver],
    }
  - {
      name: Grimsel,
      class: berserker,
      level: 65,
      str: 60,
      end: 50,
      agi: 45,
      mag: 20,
      luk: 10,
      np: 30,
      skills: [mad-enhancement, war-cry, last-stand, thousand-gates],
    }

sides:
  - { name: Player, draw: 1, sealPolicy: weigh }
  - { name: GM, draw: 1, sealPolicy: weigh }
