# yaml-language-server: $schema=./seihai.schema.json
# `seihai odds ファイル名` で厳密な勝率を、`seihai run ファイル名` でレポートを出せます。
version: 1
ruleset: taisen
kind: battle

# ハウスルール。設定の一覧は `seihai rules taisen` で表示できます。
rules:
  battle: { totalPower: picked }

# 自作のスキルと宝具。同梱のスキルは定義なしで使えます。
skills:
  morning-mist:
    name: { en: Morning Mist, ja: 朝靄の太刀 }
    noblePhantasm: true
    timing: main # always（常時）、setup、main、cleanup のいずれか
    cost: 60
    when: { chanceAtMost: 70 }
    effects: { chance: 30 }

# 選択済みのパラメーター：プレイヤー、GM、ダイスの順。
# picks: [end, agi]

# 最初の陣営がプレイヤー側です。
sides:
  - name: Red
    seals: 3
    sealPolicy: last-resort # ほかに never、boost、weigh、to-win など
    # 最初がメイン、続けてサブを2人まで。数値はクラス補正込みです。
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
        mana: 145 # 省略すると上限値、不明なら null
        skills: [magic-resistance, morning-mist]

  - name: Blue
    seals: 2
    charms: 1
    fighters:
      - { name: Kai, class: lancer, level: 55, str: 40, end: 30, agi: 60, mag: 30, luk: 10, np: 40 }
      - { name: Nagi, role: master, level: 20, str: 10, end: 10, agi: 15, mag: 30, luk: 15 }
    # fighters の代わりに、試行ごとにランダム生成することもできます：
    # generate: { level: 60, budget: { points: 200, min: 10, cap: 60, step: 5 }, classSkills: true }
