import type { SkillReading, WrittenSkill } from "../../../form.js";
import { InputError } from "../../../problem.js";
import { isProviso, type Phrases, phrase, understands } from "../../common/wording.js";
import { checkClause, isWellTimed } from "./clauses.js";
import { type ClauseDefinition, type ConditionKeys, type SkillDefinition, skillSchema } from "./skill-schema.js";
import { ATTACKS, LIMITS } from "./terms.js";

/** The fixed phrasings of skill text, such as 「物理攻撃時、補正値3を得る」. Each sentence is a clause. */

interface Draft {
  clause: ClauseDefinition;
  uses?: SkillDefinition["uses"];
  /** The roll is the enemy's. */
  isEnemys?: boolean;
}

const KIND = "(?:物理|魔術|奇襲)";
const AND = "(?:[・、,とかや/]|または|及び|および)";
const ROLL = "(?:攻撃|防御)";

function addMoments({ clause }: Draft, ...moments: string[]): void {
  clause.on = [...(clause.on ?? []), ...moments];
}

function addRolls(draft: Draft, enemys: string, kinds: string, rolls: string): void {
  draft.isEnemys ||= enemys !== "";
  const ids = ATTACKS.filter(({ label }) => kinds.includes(label.ja)).map(({ id }) => `${id}-`);
  const own = ["攻撃", "防御"].flatMap((word, i) =>
    rolls.includes(word) ? ["attack", "defence"][enemys ? 1 - i : i] : [],
  );
  addMoments(draft, ...own.flatMap((roll) => (ids.length > 0 ? ids : [""]).map((kind) => kind + roll)));
}

const set = (values: (amount: number) => ClauseDefinition) => (draft: Draft, amount: string) =>
  Object.assign(draft.clause, values(Number(amount)));

const PHRASES: Phrases<Draft> = [
  [/(?:キャラシート|キャラクター)作成時/g, () => {}],
  [/(?:相手の攻撃時、?)?攻撃対象を自[分身]に変更/g, set(() => ({ on: ["targeted"], redirect: true }))],
  [
    /hpが0にな(?:った|る)(?:時|とき|場合)、?hp(\d{1,4})で(?:耐える|復活|踏みとどまる)/g,
    set((survives) => ({ on: ["lethal"], survives })),
  ],
  [
    /(交戦フェイズ|1?巡|聖杯戦争|セッション)(?:中|ごと|毎)?に?(\d{1,2})回(?:まで|のみ|だけ)?/g,
    (draft, period, times) =>
      (draft.uses = period.includes("巡")
        ? { round: Number(times) }
        : period.includes("交戦")
          ? { engagement: Number(times) }
          : { war: Number(times) }),
  ],
  [
    /hpが(半分|\d{1,3}%)以下の?(?:時|とき|場合)/g,
    ({ clause }, share) =>
      (clause.when = { ...(clause.when as ConditionKeys), hpAtMost: Number.parseInt(share, 10) || 50 }),
  ],
  [
    /(?:自分の|自)?陣地内(?:での?|では|にいる(?:時|場合))/g,
    ({ clause }) => (clause.when = { ...(clause.when as ConditionKeys), territory: true }),
  ],
  [/(?:自[分身]の|自陣の)?サーヴァントの/g, set(() => ({ for: "servant" }))],
  [/味方(?:全員|全体)?の/g, set(() => ({ for: "allies" }))],
  [/奇襲攻撃(?:を行える|が行える|ができる|が可能になる)/g, set(() => ({ surprise: true }))],
  [/(?:相手|敵)の?前衛(?:全て|すべて|全員|全体)(?:に|を)攻撃(?:できる|でき)?/g, set(() => ({ wholeRow: true }))],
  [
    phrase(
      `(相手の)?((?:${KIND}${AND}?){0,3})(${ROLL}(?:${AND}${ROLL})?)(?:判定)?の?(?:時|とき)(?:と|及び|および|に)?`,
    ),
    addRolls,
  ],
  [
    /(先手|逃走)判定の?(?:時|とき)(?:と|及び|および|に)?/g,
    (draft, check) => addMoments(draft, check === "先手" ? "initiative" : "escape"),
  ],
  [/(?:全ての|すべての|任意の)判定時/g, (draft) => addMoments(draft, "any")],
  [
    /最大hp(?:を|が|に)?(?:\+(\d{1,4})|(\d{1,4})(?:増やす|増える|増加))/g,
    ({ clause }, signed, bare) => (clause.maxHp = Number(signed || bare)),
  ],
  [/英雄点(\d{1,2})点?を得る/g, set((heroPoints) => ({ heroPoints }))],
  [/令呪を?(\d)画を?失う/g, set((sealsLost) => ({ sealsLost }))],
  [/(?:自分の手番に、?)?hpを(\d{1,4})点?回復/g, set((heal) => ({ on: ["turn"], heal }))],
  [
    /(?:最大(\d{1,2})までの(?:任意の)?補正値|補正値を?(\d{1,2})まで)を?得(?:る|られる)/g,
    ({ clause }, one, other) => (clause.upTo = Number(one || other)),
  ],
  [/(?:相手に)?(?:マイナス補正値?|補正値-)(\d{1,2})を与える/g, set((amount) => ({ enemyModifier: -amount }))],
  [
    /補正値([+-]?\d{1,2})(を得る|を与える)?/g,
    ({ clause, isEnemys }, amount, verb) =>
      !isEnemys &&
      (verb !== "を与える" || clause.for !== undefined) &&
      Object.assign(clause, { modifier: Number(amount) }),
  ],
  [
    /(?:ダイスの)?面数を?(?:\+(\d)|(\d)増やす)/g,
    ({ clause, isEnemys }, signed, bare) => !isEnemys && Object.assign(clause, { faces: Number(signed || bare) }),
  ],
  [
    /(?:ダイスを)?振り直(?:せる|すことができる|しができる)/g,
    ({ clause, isEnemys }) => !isEnemys && Object.assign(clause, { reroll: true }),
  ],
  [/相手のプラス補正値?を無効に?化?/g, set(() => ({ nullifies: "plus" }))],
  [/デバフを(?:無効に?化?|受けない)/g, set(() => ({ immune: true }))],
];

function isPlayable(clause: ClauseDefinition): boolean {
  try {
    checkClause(clause, []);
    return isWellTimed(clause);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function readSkill({ name, isNoblePhantasm, cost, uses: written, sentences }: WrittenSkill): SkillReading {
  const effects: ClauseDefinition[] = [];
  let uses: SkillDefinition["uses"] = written && { war: written.most };
  const unread = [...sentences.keys()].filter((i) => {
    const draft: Draft = { clause: {} };
    if (!understands(sentences[i], PHRASES, draft)) return true;
    const isOnlyLimit = draft.uses !== undefined && Object.keys(draft.clause).length === 0;
    if (!isOnlyLimit && (effects.length === LIMITS.clauses || !isPlayable(draft.clause))) return true;
    if (!isOnlyLimit) effects.push(draft.clause);
    uses = draft.uses ?? uses;
    return false;
  });
  const definition = {
    name,
    ...(isNoblePhantasm && { noblePhantasm: true }),
    ...(cost !== undefined && { cost }),
    ...(uses && { uses }),
    effects,
  };
  const isSound = !unread.some((i) => isProviso(sentences[i])) && skillSchema.safeParse(definition).success;
  return isSound ? { definition, unread } : { unread: [...sentences.keys()] };
}

export const SKILL_WORDS = {
  noblePhantasm: "宝具",
  cost: "英雄点",
  uses: "回数",
  round: "1巡",
  engagement: "交戦",
  war: "戦争",
  effects: "効果",
  on: "契機",
  physical: "物理",
  magic: "魔術",
  surprise: "奇襲",
  attack: "攻撃",
  defence: "防御",
  initiative: "先手判定",
  escape: "逃走判定",
  any: "全判定",
  turn: "手番",
  targeted: "攻撃対象時",
  lethal: "HP0時",
  redirect: "対象変更",
  survives: "残るHP",
  when: "条件",
  hpAtMost: "HP割合上限",
  territory: "陣地内",
  for: "対象",
  servant: "サーヴァント",
  allies: "味方",
  wholeRow: "前衛全体",
  heroPoints: "英雄点獲得",
  sealsLost: "令呪喪失",
  heal: "HP回復",
  upTo: "補正値最大",
  modifier: "補正値",
  enemyModifier: "相手の補正値",
  faces: "面数",
  reroll: "振り直し",
  nullifies: "無効化",
  plus: "プラス補正",
  immune: "デバフ無効",
};
