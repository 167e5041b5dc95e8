import { listOrOne, oneOf } from "../../../schema.js";
import { text } from "../../../text.js";

/** The named policies, as data. The files in `agents/` carry them out. */

export interface Policy {
  readonly attacks: boolean;
  /** It weighs its options by exact odds, and uses every kind of action. */
  readonly thinks: boolean;
  readonly flees: boolean;
  readonly allies: boolean;
  readonly betrays: boolean;
}

const DEFAULT: Policy = { attacks: true, thinks: true, flees: true, allies: true, betrays: true };
const PASSIVE: Policy = { attacks: false, thinks: false, flees: false, allies: false, betrays: false };

export const POLICIES = {
  default: { label: text("Default", "標準"), policy: DEFAULT },
  "attack-only": { label: text("Attack only", "攻撃のみ"), policy: { ...PASSIVE, attacks: true } },
  steadfast: { label: text("Steadfast", "逃げない"), policy: { ...DEFAULT, flees: false } },
  loyal: { label: text("Loyal", "裏切らない"), policy: { ...DEFAULT, betrays: false } },
  loner: { label: text("Loner", "同盟しない"), policy: { ...DEFAULT, allies: false } },
  passive: { label: text("Passive", "行動しない"), policy: PASSIVE },
};

export type PolicyName = keyof typeof POLICIES;

/** In the order of the kernel's `SealStyle`. */
export const SEAL_POLICIES = ["timed", "last-resort", "eager", "never"] as const;

export const policyKeys = {
  policy: listOrOne(oneOf(Object.keys(POLICIES) as PolicyName[]), 20)
    .optional()
    .describe("From a list, each camp draws one in each trial."),
  sealPolicy: oneOf(SEAL_POLICIES).optional(),
};
