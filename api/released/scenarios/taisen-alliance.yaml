version: 1
ruleset: taisen
kind: battle
title: { en: An alliance against a monster, ja: 怪物に挑む同盟 }
description:
  en: Two camps and a Master, with an Archer helping from afar, take on a Berserker who is running low on mana.
  ja: 2組のサーヴァントとマスターが、遠くのアーチャーの援護を受けて、魔力の乏しいバーサーカーに挑む。

sides:
  - name: Allies
    seals: 2
    charms: 1
    fighters:
      - {
          name: Hayate,
          camp: Hayate,
          class: lancer,
          level: 50,
          str: 40,
          end: 30,
          agi: 55,
          mag: 15,
          luk: 20,
          np: 30,
          skills: [magic-resistance, last-stand],
        }
      - {
          name: Shigure,
          class: caster,
          level: 45,
          str: 10,
          end: 15,
          agi: 20,
          mag: 55,
          luk: 30,
          np: 35,
          seals: 1,
          skills: [item-construction],
        }
      - { name: Nagi, camp: Hayate, role: master, level: 15, str: 10, end: 10, agi: 10, mag: 30, luk: 10 }
    helpers:
      - { name: Tsubame, class: archer, level: 50, skills: [covering-fire] }
  - name: Monster
    seals: 1
    fighters:
      - {
          name: Kurogane,
          class: berserker,
          level: 80,
          str: 70,
          end: 60,
          agi: 45,
          mag: 15,
          luk: 10,
          np: 40,
          mana: 40,
          skills: [mad-enhancement, lone-wall],
        }
