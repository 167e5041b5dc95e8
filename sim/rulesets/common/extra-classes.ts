import { z } from "zod";
import { refuse } from "../../problem.js";
import type { Key } from "../../ruleset.js";
import { bilingual, LONGEST_NAME, name, toText } from "../../schema.js";
import { text } from "../../text.js";
import { CLASS_KEYS } from "./classes.js";
import { nameList } from "./keys.js";

/** A scenario's own classes, in a game where a class is a name and some skills. */

const MOST_CLASS_SKILLS = 4;

const extraClass = z.strictObject({
  name: bilingual(LONGEST_NAME).optional(),
  skills: nameList(name, MOST_CLASS_SKILLS).optional().describe("Its class skills."),
});

export type ExtraClasses = Readonly<Record<string, z.output<typeof extraClass>>>;

/** `most` counts ours too. */
export function extraClassesSchema(most: number) {
  const room = most - CLASS_KEYS.length;
  const message = text(`can define at most ${room}`, `${room}個までしか定義できません`);
  return z
    .record(name, extraClass)
    .refine((all) => Object.keys(all).length <= room, { params: { message } })
    .optional()
    .describe("Your own classes, by id.");
}

/** Ours, and then the scenario's. */
export function classesWith(extra: ExtraClasses = {}): Key[] {
  const own = Object.entries(extra).map(([id, one]) => ({ id, label: toText(one.name ?? id) }));
  const taken = own.find(({ id }) => CLASS_KEYS.some((ours) => ours.id === id));
  if (taken)
    refuse(text("is one of our classes already", "は同梱のクラスと同じ名前です"), { path: ["extraClasses", taken.id] });
  return [...CLASS_KEYS, ...own];
}
