version: 1
ruleset: taisen
kind: war
title: { en: The Great Grail War, ja: 聖杯大戦 }
description:
  en: Two factions of seven pairs, each with one of every class, built as in taisen/war.
  ja: 7クラス1組ずつの2陣営による対抗戦。サーヴァントの作り方は taisen/war と同じ。
trials: 50000

sides:
  - &faction
    name: East
    generate:
      count: 7
      eachClass: true
      level: { min: 50, max: 70, step: 5 }
      budget: { points: 200, min: 10, cap: 60, step: 5 }
      masterMag: { min: 10, max: 40, step: 5 }
      classSkills: true
      skills: 2
      noblePhantasms: 1
  - <<: *faction
    name: West
