version: 1
ruleset: rolldice
kind: war
title: { en: "Which way of playing wins?", ja: どの戦い方が勝つか }
description:
  en: >-
    The seven pairs of rolldice/war, each of which draws one of five policies at random.
  ja: rolldice/war と同じ7組が、5つの方針から1つをランダムに選んで戦う。

sides:
  - name: Camp
    freeForAll: true
    draw: { count: 7, eachClass: true }
    policy: [default, attack-only, ambusher, chanter, trapper]
