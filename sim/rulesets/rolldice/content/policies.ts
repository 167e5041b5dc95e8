import { type Text, text } from "../../../text.js";
import { May } from "../kernel/terms.js";

export interface Policy {
  readonly label: Text;
  readonly may: number;
  /** It hides, chants or lays traps whenever it can, and not only where its numbers favour that. */
  readonly insists: boolean;
}

function specialist(en: string, ja: string, may: number): Policy {
  return { label: text(en, ja), may: may | May.Gather | May.Judge, insists: true };
}

function without(en: string, ja: string, action: May): Policy {
  return { label: text(`Default, without ${en}`, `標準（${ja}なし）`), may: May.All & ~action, insists: false };
}

export const POLICIES = {
  default: { label: text("Default", "標準"), may: May.All, insists: false },
  "attack-only": { label: text("Attack only", "攻撃のみ"), may: 0, insists: false },
  ambusher: specialist("Ambusher", "奇襲型", May.Ambush),
  chanter: specialist("Chanter", "詠唱型", May.Chant | May.Supply),
  trapper: specialist("Trapper", "トラップ型", May.Trap),
  "no-gathering": without("gathering", "情報収集", May.Gather),
  "no-healing": without("healing", "回復", May.Heal),
  "no-ambush": without("ambushes", "隠密・奇襲", May.Ambush),
  "no-support": without("support", "サポート支援", May.Support),
  "no-identification": without("identification", "正体看破", May.Identify),
  "no-traps": without("traps", "トラップ", May.Trap),
  "no-chant": without("chants", "長期詠唱", May.Chant),
  "no-soul-eating": without("soul eating", "魂喰らい", May.EatSouls),
  "no-interception": without("interception", "念話の傍受", May.Intercept),
  "no-long-actions": without("long actions", "複数ターン行動", May.Work),
  "no-supply": without("mana supply", "魔力供給", May.Supply),
} satisfies Record<string, Policy>;

export type PolicyName = keyof typeof POLICIES;

/** In the order of the kernel's `SealStyle`. */
export const SEAL_POLICIES = ["timed", "last-resort", "never"] as const;
