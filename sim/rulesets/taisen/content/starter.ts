import { inEachLanguage, type Text, text } from "../../../text.js";

const NOTES = {
  intro: text(
    "Try it with `seihai odds FILE` (exact) and `seihai run FILE` (sampled, with a report).",
    "`seihai odds ファイル名` で厳密な勝率を、`seihai run ファイル名` でレポートを出せます。",
  ),
  rules: text(
    "House rules. `seihai rules taisen` lists every setting.",
    "ハウスルール。設定の一覧は `seihai rules taisen` で表示できます。",
  ),
  skills: text(
    "Your own skills and Noble Phantasms. The starter skills need no definition.",
    "自作のスキルと宝具。同梱のスキルは定義なしで使えます。",
  ),
  timing: text("always, setup, main or cleanup", "always（常時）、setup、main、cleanup のいずれか"),
  picks: text(
    "Picks already made: the player's, the GM's, the die's.",
    "選択済みのパラメーター：プレイヤー、GM、ダイスの順。",
  ),
  sides: text("The first side has the player's seat.", "最初の陣営がプレイヤー側です。"),
  policy: text("or never, boost, weigh, to-win and others", "ほかに never、boost、weigh、to-win など"),
  fighters: text(
    "The main first, then up to two subs. Numbers include the class bonus.",
    "最初がメイン、続けてサブを2人まで。数値はクラス補正込みです。",
  ),
  mana: text("leave out for full; null if unknown", "省略すると上限値、不明なら null"),
  generate: text(
    "In place of fighters, a side can be generated afresh in each trial:",
    "fighters の代わりに、試行ごとにランダム生成することもできます：",
  ),
};

export const STARTER: Text = inEachLanguage(
  (language) => `# ${NOTES.intro[language]}
version: 1
ruleset: taisen
kind: battle

# ${NOTES.rules[language]}
rules:
  battle: { totalPower: picked }

# ${NOTES.skills[language]}
skills:
  morning-mist:
    name: { en: Morning Mist, ja: 朝靄の太刀 }
    noblePhantasm: true
    timing: main # ${NOTES.timing[language]}
    cost: 60
    when: { chanceAtMost: 70 }
    effects: { chance: 30 }

# ${NOTES.picks[language]}
# picks: [end, agi]

# ${NOTES.sides[language]}
sides:
  - name: Red
    seals: 3
    sealPolicy: last-resort # ${NOTES.policy[language]}
    # ${NOTES.fighters[language]}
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
        mana: 145 # ${NOTES.mana[language]}
        skills: [magic-resistance, morning-mist]

  - name: Blue
    seals: 2
    charms: 1
    fighters:
      - { name: Kai, class: lancer, level: 55, str: 40, end: 30, agi: 60, mag: 30, luk: 10, np: 40 }
      - { name: Nagi, role: master, level: 20, str: 10, end: 10, agi: 15, mag: 30, luk: 15 }
    # ${NOTES.generate[language]}
    # generate: { level: 60, budget: { points: 200, min: 10, cap: 60, step: 5 }, classSkills: true }
`,
);
