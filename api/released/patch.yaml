version: 1
ruleset: taisen
title: Tuned for equal-classes (close)
rules:
  battle.perLevel: 2
  sides.0.fighters.0.level: 50
