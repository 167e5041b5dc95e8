import { inEachLanguage, type Text, text } from "../../../text.js";

export const STARTER: Text = inEachLanguage((language) => {
  const note = (en: string, ja: string): string => `# ${text(en, ja)[language]}`;
  return `${note("Try it with `seihai odds FILE` and `seihai run FILE`.", "`seihai odds ファイル名` で勝率を、`seihai run ファイル名` でレポートを出せます。")}
version: 1
ruleset: toshiaki
kind: battle
engagements: 3 ${note("the most that are fought in a row", "続けて行う交戦の回数の上限")}

${note("Your own skills. `seihai rules toshiaki skills` lists ours.", "自作のスキル。同梱のスキルは `seihai rules toshiaki skills` で一覧できます。")}
skills:
  frost-break:
    name: { en: Frost Break, ja: 霜割り }
    noblePhantasm: true
    effects: { on: physical-attack, modifier: 5, wholeRow: true }

sides:
  - name: Red
    policy: default ${note("or attack-only, steadfast, loyal, loner, passive", "ほかに attack-only、steadfast、loyal、loner、passive")}
    sealPolicy: timed ${note("or last-resort, eager, never", "ほかに last-resort、eager、never")}
    fighters:
      - { name: Aoi, class: saber, str: A, end: B, agi: B, mag: C, luk: D, skills: [magic-resistance, frost-break] }
      - { name: Nagi, role: master, str: E, end: D, agi: D, mag: C, luk: D, skills: [tempering] }

  - name: Blue
    seals: 2
    fighters:
      ${note("hp, used and states give a worn start.", "hp・used・states で、消耗した状態から始められます。")}
      - { name: Rei, class: caster, str: C, end: B, agi: A, mag: B, luk: C, hp: 14, skills: [swift-verse, sky-splitter] }
`;
});
