version: 1
ruleset: taisen
kind: war
title: { en: Which strategy wins the war?, ja: 勝ち残るのはどの戦略か }
description:
  en: The seven pairs of taisen/war, each of which draws one of the six strategies at random.
  ja: taisen/war と同じ7組が、6つの戦略から1つをランダムに選んで戦う。

sides:
  - name: Camp
    freeForAll: true
    strategy: [default, aggressive, cautious, crafter, soul-eater, random]
    generate:
      count: 7
      eachClass: true
      level: { min: 50, max: 70, step: 5 }
      budget: { points: 200, min: 10, cap: 60, step: 5 }
      masterMag: { min: 10, max: 40, step: 5 }
      classSkills: true
      skills: 2
      noblePhantasms: 1
