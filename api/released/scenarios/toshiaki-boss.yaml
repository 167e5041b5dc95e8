version: 1
ruleset: toshiaki
kind: battle
title: { en: Three players against a boss, ja: PC3組対ボス }
description:
  en: Three worn pairs face a giant in its own territory. One Servant is caught in spirit form, and another is poisoned.
  ja: 消耗した3組が、陣地で待つ巨人に挑む。1騎は霊体化したままで、1騎は毒を受けている。
engagements: 3
trials: 50000

skills:
  landslide:
    name: { en: Landslide, ja: 山崩し }
    noblePhantasm: true
    uses: { engagement: 1 }
    effects: { on: attack, modifier: 3, wholeRow: true }
  home-ground:
    name: { en: Home Ground, ja: 地の利 }
    effects: { on: initiative, when: { territory: true }, modifier: 5 }

sides:
  - name: Players
    policy: steadfast
    fighters:
      - {
          name: Aoi,
          class: saber,
          str: A+,
          end: A,
          agi: B,
          mag: C,
          luk: D,
          hp: 18,
          seals: 1,
          skills: [magic-resistance, giant-slayer, sky-splitter],
        }
      - { name: Nagi, role: master, str: E, end: D, agi: D, mag: C, luk: D, skills: [tempering] }
      - {
          name: Rei,
          class: rider,
          str: C,
          end: B,
          agi: B,
          mag: A,
          luk: D,
          seals: 2,
          skills: [riding, long-thunder],
          used: { long-thunder: 1 },
          states: { rounds: 2, damage: 3 },
        }
      - { name: Sota, role: master, str: D, end: D, agi: E, mag: C, luk: D, skills: [first-aid] }
      - {
          name: Kasumi,
          class: assassin,
          str: D,
          end: C,
          agi: B,
          mag: D,
          luk: A+,
          seals: 2,
          spirit: true,
          skills: [presence-concealment, sky-splitter],
        }
      - { name: Ivo, role: master, str: D, end: C, agi: D, mag: D, luk: E, skills: [hex] }
  - name: Boss
    npc: true
    policy: steadfast
    seals: 0
    fighters:
      - {
          name: Daidara,
          class: berserker,
          str: 10,
          end: EX,
          agi: C,
          mag: A+,
          luk: A+,
          maxHp: 120,
          tags: [giant],
          territory: true,
          skills: [landslide, home-ground, clear-mind],
        }
