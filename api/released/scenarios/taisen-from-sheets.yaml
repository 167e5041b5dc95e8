version: 1
ruleset: taisen
kind: battle
sides:
  - name: アオイ
    fighters:
      - name: アオイ
        class: saber
        level: 60
        str: 50
        end: 50
        agi: 40
        mag: 20
        luk: 30
        np: 40
  - name: カイ
    fighters:
      - name: カイ
        class: lancer
        level: 55
        str: 40
        end: 30
        agi: 60
        mag: 30
        luk: 10
        np: 40
