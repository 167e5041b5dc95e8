version: 1
ruleset: rolldice
kind: war
title: { en: "What each action contributes", ja: 各行動の貢献度 }
description:
  en: >-
    Each pair draws the default policy, or the default without one kind of action. What an action contributes is the
    default's win rate less that of the policy without it.
  ja: 各組は、標準の方針か、そこから行動を1種類除いた方針をランダムに選ぶ。標準との勝率の差が、その行動の貢献度になる。
trials: 150000

sides:
  - name: Camp
    freeForAll: true
    draw: { count: 7, eachClass: true }
    policy:
      [
        default,
        no-gathering,
        no-healing,
        no-ambush,
        no-support,
        no-identification,
        no-traps,
        no-chant,
        no-soul-eating,
        no-interception,
        no-long-actions,
        no-supply,
      ]
