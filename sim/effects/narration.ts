import type { TrialEvent } from "../ruleset.js";
import { inEachLanguage, type Text, text } from "../text.js";
import { isState } from "./dictionary.js";
import { SkillEvent } from "./kernel/terms.js";
import { effectWords } from "./sentences.js";
import type { Skillbook } from "./skillbook.js";

/** The tellers of the machine's events, for `tellerOf`. `nameOf` takes a `Bearer.id`. */
export function skillTellers(
  book: Skillbook,
  nameOf: (bearer: number) => Text,
  depth: number,
): Record<number, (...numbers: number[]) => TrialEvent[]> {
  const told = (type: string, bearer: number, facts: object, en: string, ja: string): TrialEvent[] => {
    const name = nameOf(bearer);
    return [{ type, fighter: name.en, ...facts, text: text(`${name.en} ${en}`, `${name.ja}${ja}`), depth }];
  };
  const about = (type: string, words: (label: Text) => [string, string]) => (bearer: number, index: number) =>
    told(type, bearer, { skill: book.skills[index].id }, ...words(book.skills[index].label));
  return {
    [SkillEvent.Used](bearer, index, mode) {
      const skill = book.skills[index];
      const { id, label, modes } = skill;
      const way = modes[mode].label ?? text(`mode ${mode + 1}`, `選択${mode + 1}`);
      const [en, ja] = modes.length > 1 ? [` (${way.en})`, `（${way.ja}）`] : ["", ""];
      const facts = { skill: id, ...(modes.length > 1 && { mode }) };
      if (isState(skill))
        return told("stateWorks", bearer, facts, `is under ${label.en}.`, `に「${label.ja}」が働く。`);
      if (skill.list === "events")
        return told("houseEvent", bearer, facts, `meets with ${label.en}${en}.`, `に「${label.ja}」${ja}が起こる。`);
      return told("skill", bearer, facts, `uses ${label.en}${en}.`, `は「${label.ja}」${ja}を使う。`);
    },
    [SkillEvent.Paid](bearer, code, amount) {
      const [[resource, { label }]] = Object.entries(book.vocabulary.resources).filter(
        ([, entry]) => entry.code === code,
      );
      const paid = inEachLanguage((language) => label[language].replace("{}", String(amount)));
      return told("skillCost", bearer, { resource, amount }, `pays ${paid.en}.`, `は${paid.ja}を支払う。`);
    },
    [SkillEvent.Applied](target, index, amount) {
      const { skill, clause, effect } = book.effects[index];
      const { en, ja } = effectWords(effect, nameOf(target), amount);
      const place = clause.place + 1;
      const facts = { skill: skill.id, clause: place, effect: effect.id, target: nameOf(target).en, amount };
      return [
        {
          type: "effect",
          ...facts,
          text: text(`${skill.label.en}, clause ${place}: ${en}.`, `「${skill.label.ja}」効果${place}：${ja}。`),
          depth,
        },
      ];
    },
    [SkillEvent.Resisted]: about("resisted", ({ en, ja }) => [`is immune to ${en}.`, `に「${ja}」は効かない。`]),
    [SkillEvent.Ended]: about("stateEnded", ({ en, ja }) => [`no longer has ${en}.`, `の「${ja}」が切れる。`]),
    [SkillEvent.Copied]: about("copied", ({ en, ja }) => [`now has ${en}.`, `は「${ja}」を得る。`]),
    [SkillEvent.Endless]: about("endlessChain", ({ en, ja }) => [
      `passes the limit on skills with ${en}, and the trial ends.`,
      `の「${ja}」で連鎖が上限を超えたため、試行を打ち切る。`,
    ]),
  };
}
