version: 1
ruleset: taisen
kind: war
title: { en: Who wins from here?, ja: ここから勝つのは誰か }
description:
  en: The ninth day, with four camps left. One holds a double contract that is running dry, and two are allied.
  ja: 9日目、残るは4組。1組は魔力の尽きかけた2重契約で、2組は同盟を結んでいる。

day: 9
protagonist: Aoi
leyLines: { B2: 3, F3: 2, D7: 1 }

skills:
  oath-thief:
    name: { en: Oath Thief, ja: 契約盗み }
    timing: always
    war: { seizes: 1 }

extraClasses:
  watcher:
    name: { en: Watcher, ja: ウォッチャー }
    bonus: { luk: 10 }
    traits: { secondSearch: always, snipe: true }

sides:
  - name: Camps
    freeForAll: true
    fighters:
      - name: Aoi
        class: saber
        level: 60
        str: 50
        end: 50
        agi: 40
        mag: 20
        luk: 30
        np: 40
        skills: [magic-resistance, riding, sixth-sense, dawn-cleaver]
        mana: 120
        seals: 2
        charms: 3
        base: D7
        at: D5
        knows: { Shigure: deep, Twins: [numbers, base] }

      - name: Shigure
        class: caster
        level: 55
        str: 10
        end: 20
        agi: 25
        mag: 60
        luk: 30
        np: 40
        skills: [item-construction, territory-creation, oath-thief]
        masterMag: 40
        seals: 1
        gems: 2
        base: B2
        workshop: true
        strategy: crafter
        allies: Mikage
        knows: { Aoi: skills }

      - name: Mikage
        class: watcher
        level: 50
        str: 20
        end: 20
        agi: 45
        mag: 20
        luk: 45
        np: 30
        base: C3
        crystals: 1

      - name: Kurogane
        camp: Twins
        class: berserker
        level: 60
        str: 55
        end: 50
        agi: 30
        mag: 10
        luk: 10
        np: 30
        skills: [mad-enhancement]
        mana: -10
        seals: 1
        base: G6
        strategy: soul-eater
      - {
          name: Kai,
          camp: Twins,
          class: lancer,
          level: 50,
          str: 30,
          end: 25,
          agi: 50,
          mag: 15,
          luk: 10,
          np: 30,
          mana: 40,
        }
