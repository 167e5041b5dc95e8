import type { SkillReading, WrittenSkill } from "../../../form.js";
import { isProviso, type Phrases, phrase, understands } from "../../common/wording.js";
import { type Conditions, type PlainEffects, type SkillDefinition, skillSchema } from "./skill-schema.js";
import { PARAMETER_FIELDS, PARAMETERS, type Parameter, SEVEN_CLASSES } from "./terms.js";

/** The fixed phrasings of skill text, such as 「【魔】が使用パラメーターの時、自陣の勝率に＋１０％」. */

interface Draft {
  when: Conditions;
  effects: PlainEffects;
  traits: Partial<Pick<SkillDefinition, "timing" | "cost" | "sealCost" | "uses" | "outside">>;
}

const ONE = "【?(?:筋力?|耐久?|敏捷?|魔力?|幸?運|宝具?)】?";
const SOME = `(${ONE}(?:(?:[・、,とかや/]|または)?${ONE}){0,5})`;
const WHEN = "の?(?:時|とき|場合|なら)(?:には|は|に|のみ)?";
const IN_USE = "使用(?:パラメーター?|ステータス)";
const WHOSE = "(自陣|自身|自分|味方|相手|敵陣?)?の?";
/** A sign, a number and a verb. */
const BY = "(?:に|を|が)?([+-]?)(\\d{1,4})%?(?:の補正|補正)?(上昇|増加|加算|アップ|上げる|低下|減少|ダウン|下げる)?";

const TIMINGS = {
  always: /常時|パッシブ|always/,
  setup: /セットアップ|setup/,
  main: /メイン|main/,
  cleanup: /クリー?ンナップ|クリーンアップ|cleanup/,
};

function timingIn(words: string): SkillDefinition["timing"] | undefined {
  const found = Object.entries(TIMINGS).filter(([, pattern]) => pattern.test(words));
  return found.length === 1 ? (found[0][0] as SkillDefinition["timing"]) : undefined;
}

function parametersIn(words: string): Parameter[] {
  return PARAMETERS.filter((_, i) => words.includes(PARAMETER_FIELDS[i].label.ja));
}

const isEnemy = (whose: string): boolean => /相手|敵/.test(whose);

/** A bare number could be a new value, and not a change. */
function amountOf(sign: string, digits: string, verb: string): number | undefined {
  if (sign === "" && verb === "") return undefined;
  return Number(digits) * (sign === "-" || /低|減|ダウン|下/.test(verb) ? -1 : 1);
}

const PHRASES: Phrases<Draft> = [
  [
    phrase(`${SOME}(?:が|を)${IN_USE}(?:に(?:含まれる|選ばれた|選んだ|なった))?${WHEN}`),
    ({ when }, list) => (when.picked = parametersIn(list)),
  ],
  [
    phrase(`${IN_USE}(?:が|に)${SOME}(?:がある|が含まれる|を含む)?${WHEN}`),
    ({ when }, list) => (when.picked = parametersIn(list)),
  ],
  [
    phrase(`${SOME}を?使用(?:する|した)?${WHEN}`),
    ({ when }, list) =>
      (list.includes("【") || !list.includes("宝具")) && Object.assign(when, { picked: parametersIn(list) }),
  ],
  [
    phrase(`${SOME}(?:が|で)(優位|劣位)${WHEN}`),
    ({ when }, list, lead) => (when[lead === "優位" ? "ahead" : "behind"] = parametersIn(list)),
  ],
  [
    phrase(`(?:自陣の)?勝率が(\\d{1,3})%(以上|以下)${WHEN}`),
    ({ when }, bound, end) => (when[end === "以上" ? "chanceAtLeast" : "chanceAtMost"] = Number(bound)),
  ],
  [
    phrase(`(メイン|サブ)(?:で|として)?参戦(?:する|した|している)?${WHEN}`),
    ({ when }, place) => (when.position = [place === "メイン" ? "main" : "sub"]),
  ],
  [
    phrase(`(?:相手|敵陣?)(?:が|に)(${SEVEN_CLASSES.map(({ label }) => label.ja).join("|")})(?:がいる)?${WHEN}`),
    ({ when }, name) => (when.enemyClass = SEVEN_CLASSES.flatMap(({ id, label }) => (label.ja === name ? id : []))),
  ],
  [
    /(常時|セットアップ|クリー?ンナップ|メイン(?=プロセス|フェイズ))(?:プロセス|フェイズ)?時?に?(?:発動|使用)?/g,
    ({ traits }, word) => (traits.timing = timingIn(word)),
  ],
  [/(?:貯蔵)?魔力を?(\d{1,3})点?を?消費/g, ({ traits }, cost) => (traits.cost = Number(cost))],
  [/令呪を?(\d)画を?消費/g, ({ traits }, seals) => (traits.sealCost = Number(seals))],
  [
    /(?:聖杯[戦大][争戦]|1?戦争)中?に?(\d{1,2})回(?:まで|のみ|限り)?(?:使用)?/g,
    ({ traits }, uses) => (traits.uses = Number(uses)),
  ],
  [/戦闘に?参[加戦]していなくても使用|戦闘外から(?:でも)?使用/g, ({ traits }) => (traits.outside = true)],
  [/(?:戦闘後に?、?)?(?:貯蔵)?魔力を(\d{1,3})点?回復/g, ({ effects }, mana) => (effects.mana = Number(mana))],
  [
    phrase(`${WHOSE}撤退に必要な令呪(?:を|が)?(?:([+-])(\\d)画?|(\\d)画?(減らす|増やす))`),
    ({ effects }, whose, sign, signed, bare, verb) =>
      (effects[isEnemy(whose) ? "enemyRetreat" : "retreat"] =
        Number(signed || bare) * (sign === "-" || verb === "減らす" ? -1 : 1)),
  ],
  [
    phrase(`${WHOSE}勝率${BY}`),
    ({ effects }, whose, sign, digits, verb) => {
      const amount = amountOf(sign, digits, verb);
      return (
        amount !== undefined &&
        Object.assign(effects, { chance: (effects.chance ?? 0) + (isEnemy(whose) ? -amount : amount) })
      );
    },
  ],
  [
    phrase(`${WHOSE}(?:${SOME}|(?:全|すべての|全ての)(?:パラメーター?|ステータス))${BY}`),
    ({ effects }, whose, list, sign, digits, verb) => {
      const amount = amountOf(sign, digits, verb);
      const target = isEnemy(whose) ? "enemy" : /自陣|味方/.test(whose) ? "main" : "self";
      const shifts = Object.fromEntries((list ? parametersIn(list) : ["all"]).map((id) => [id, amount]));
      return amount !== undefined && Object.assign(effects, { [target]: { ...effects[target], ...shifts } });
    },
  ],
];

const isEmpty = (part: object): boolean => Object.keys(part).length === 0;

/** A skill has one set of conditions, so a sentence with other conditions than the first is left unread. */
export function readSkill({
  name,
  isNoblePhantasm,
  timing: timingWords,
  cost,
  uses,
  sentences,
}: WrittenSkill): SkillReading {
  const whole: Draft = { when: {}, effects: {}, traits: {} };
  const unread = [...sentences.keys()].filter((i) => {
    const own: Draft = { when: {}, effects: {}, traits: {} };
    // A parameter cannot be raised by a percentage.
    if (
      !understands(sentences[i], PHRASES, own) ||
      (own.effects.chance === undefined &&
        own.when.chanceAtLeast === undefined &&
        own.when.chanceAtMost === undefined &&
        sentences[i].includes("%"))
    )
      return true;
    if (isEmpty(own.effects) && !isEmpty(own.when)) return true;
    const clashes =
      JSON.stringify(own.when) !== JSON.stringify(whole.when) ||
      Object.keys(own.effects).some((key) => key in whole.effects);
    if (!isEmpty(own.effects) && !isEmpty(whole.effects) && clashes) return true;
    for (const part of ["when", "effects", "traits"] as const) Object.assign(whole[part], own[part]);
    return false;
  });
  const timing =
    timingIn(timingWords ?? "") ??
    whole.traits.timing ??
    (isNoblePhantasm || cost || whole.traits.cost ? "main" : "always");
  const definition = {
    name,
    ...(isNoblePhantasm && { noblePhantasm: true }),
    ...(cost !== undefined && { cost }),
    ...(uses && { uses: uses.most }),
    ...whole.traits,
    timing,
    ...(!isEmpty(whole.when) && { when: whole.when }),
    effects: whole.effects,
  };
  const { picked, ahead, behind, chanceAtLeast, chanceAtMost } = whole.when;
  const isTooEarly = timing === "setup" && (picked ?? ahead ?? behind ?? chanceAtLeast ?? chanceAtMost) !== undefined;
  const isSound =
    !isEmpty(whole.effects) &&
    !isTooEarly &&
    !unread.some((i) => isProviso(sentences[i])) &&
    skillSchema.safeParse(definition).success;
  return isSound ? { definition, unread } : { unread: [...sentences.keys()] };
}

export const SKILL_WORDS = {
  noblePhantasm: "宝具",
  timing: "タイミング",
  always: "常時",
  setup: "セットアップ",
  main: "メイン",
  cleanup: "クリンナップ",
  sub: "サブ",
  when: "条件",
  picked: "使用パラメーター",
  ahead: "優位",
  behind: "劣位",
  chanceAtLeast: "勝率下限",
  chanceAtMost: "勝率上限",
  position: "位置",
  enemyClass: "相手のクラス",
  cost: "消費魔力",
  sealCost: "消費令呪",
  uses: "回数",
  outside: "戦闘外から可",
  effects: "効果",
  chance: "勝率",
  self: "自身",
  enemy: "相手",
  all: "全パラメーター",
  retreat: "撤退の令呪",
  enemyRetreat: "相手の撤退の令呪",
};
