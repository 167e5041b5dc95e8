import { inEachLanguage, type Text, text } from "../../../text.js";

export const STARTER: Text = inEachLanguage((language) => {
  const note = (en: string, ja: string): string => `# ${text(en, ja)[language]}`;
  return `${note("Try it with `seihai odds FILE` and `seihai run FILE`.", "`seihai odds ファイル名` で勝率を、`seihai run ファイル名` でレポートを出せます。")}
version: 1
ruleset: rolldice
kind: battle

${note("Your own skills. Its dice join the checks under adds.", "自作のスキル。adds に書いた判定にダイスが加わります。")}
skills:
  frost-break:
    name: { en: Frost Break, ja: 霜割り }
    noblePhantasm: true
    adds: attack
    power: 2
    cost: 20

sides:
  - name: Red
    policy: default ${note("or attack-only, ambusher, chanter, trapper", "ほかに attack-only、ambusher、chanter、trapper")}
    sealPolicy: timed ${note("or last-resort, never", "ほかに last-resort、never")}
    fighters:
      ${note("Type hp, mp and iv from the sheet: our formulas for them are guesses.", "hp・mp・iv はシートの値を書いてください（省略時の計算式は仮定です）。")}
      - { name: Aoi, class: saber, str: B, end: B, agi: C, mag: C, luk: D, np: C, hp: 39, mp: 30, iv: 18, power: 3, skills: { frost-break: C } }
      - { name: Nagi, role: master, str: D, end: C, agi: D, mag: B, luk: D, soc: C, affinity: 1, skills: { magecraft: C } }

  - name: Blue
    seals: 2
    fighters:
      - { name: Kai, class: lancer, str: A, end: C, agi: B, mag: D, luk: E, np: B, power: 2, skills: { weapon-mastery: B } }
`;
});
