import { membersOf } from "../../../../bits.js";
import { NONE } from "../../../../engine/kernel/terms.js";
import { narrated, type Teller } from "../../../../engine/narration.js";
import type { TrialEvent } from "../../../../ruleset.js";
import { inEachLanguage, listOf, plural, type Text, text, verbatim } from "../../../../text.js";
import type { WarCast } from "../../compile/war/cast.js";
import { isNamed } from "../../compile/war/entrants.js";
import { squareName } from "../../compile/war/squares.js";
import { ITEMS } from "../../content/war/schema.js";
import { CAMPS, FIGHT, FIGHTERS, WAR } from "../../host.js";
import { Event } from "../../kernel/terms.js";
import type { Camp, Fighter } from "../../kernel.generated.js";
import { classLabel, describeSheet, fightTellers, sheetFacts } from "../narration.js";
import { ITEM_KEYS, isDetail, phrase, type WarNames } from "./phrases.js";

/** Turns what the kernel tells of a war into events. Its fights are told as lone battles are. */

const PHASES = [
  ["events", text("Events", "ランダムイベント")],
  ["investigation", text("Investigation", "調査")],
  ["action", text("Actions", "行動")],
  ["social", text("Social", "コミュ")],
  ["upkeep", text("Night", "ターン終了")],
] as const;

const enum Depth {
  Day,
  Phase,
  Step,
  Detail,
}

function fightersOf({ first, size }: Camp): Fighter[] {
  return FIGHTERS.slice(first.id, first.id + size);
}

function namesIn({ entrants, sides, characters, game }: WarCast): WarNames {
  const nameOf = ({ identity }: Fighter) => characters[identity] && verbatim(characters[identity].definition.name);
  /** A camp that changes from war to war shows who it is in this one. */
  const campName = (camp: number): Text => {
    const { name } = entrants[camp];
    if (isNamed(entrants[camp])) return verbatim(name);
    const { first } = CAMPS[camp];
    const { en, ja } = nameOf(first) ?? classLabel(game.catalogue, first.servantClass);
    return text(`${name} (${en})`, `${name}（${ja}）`);
  };
  return {
    campName,
    campId: (camp) => entrants[camp].name,
    sideName: (side) => sides[side],
    memberName: (id) => nameOf(FIGHTERS[id]) ?? campName(FIGHTERS[id].camp.id),
  };
}

function holdingsOf(names: WarNames, { id, faction, allies, seals, items }: Camp) {
  return {
    camp: names.campId(id),
    side: names.sideName(faction),
    allies: membersOf(allies).map(names.campId),
    at: squareName(WAR.places[id]),
    base: squareName(WAR.bases[id]),
    seals,
    ...Object.fromEntries(ITEMS.map((item, i) => [item, items[i]])),
  };
}

function opening(names: WarNames): TrialEvent {
  const lines = Array.from(
    WAR.leyLines.subarray(0, WAR.leyLineCount),
    (square) => [squareName(square), WAR.leyGrades[square]] as const,
  );
  const list = lines.map(([square, grade]) => `${square} (${grade})`).join(", ") || "-";
  const { en, ja } = names.campName(WAR.protagonist);
  return {
    type: "opening",
    protagonist: names.campId(WAR.protagonist),
    leyLines: Object.fromEntries(lines),
    text: text(`The protagonist is ${en}. Ley lines and their grades: ${list}.`, `主人公は${ja}。霊地（格）：${list}`),
  };
}

function summoning({ game: { catalogue }, playbook }: WarCast, names: WarNames, camp: Camp): TrialEvent {
  const strategy = playbook.strategies[camp.strategy];
  const holdings = holdingsOf(names, camp);
  const sheets = inEachLanguage((language) =>
    fightersOf(camp)
      .map(
        (one) =>
          (one.identity === NONE ? "" : `${names.memberName(one.id)[language]}: `) +
          describeSheet(catalogue, one)[language],
      )
      .join(" / "),
  );
  const kit = listOf([
    text(`at ${holdings.at}`, `現在地${holdings.at}`),
    ...(holdings.base === holdings.at ? [] : [text(`based at ${holdings.base}`, `拠点${holdings.base}`)]),
    ...(camp.workshop ? [text("a workshop", "工房あり")] : []),
    text(plural(holdings.seals, "seal"), `令呪${holdings.seals}画`),
    ...ITEM_KEYS.flatMap(({ label }, item) =>
      camp.items[item] ? inEachLanguage((language) => `${label[language].toLowerCase()} ×${camp.items[item]}`) : [],
    ),
    ...holdings.allies.map((ally) => text(`allied with ${ally}`, `${ally}と同盟`)),
    text(`${strategy.label.en.toLowerCase()} strategy`, `戦略は${strategy.label.ja}`),
  ]);
  return {
    type: "summon",
    ...holdings,
    strategy: strategy.id,
    masterMag: camp.masterMag,
    fighters: fightersOf(camp).map((one) => ({ name: names.memberName(one.id).en, ...sheetFacts(catalogue, one) })),
    text: text(`${holdings.camp} (${kit.en}): ${sheets.en}.`, `${holdings.camp}（${kit.ja}）：${sheets.ja}`),
  };
}

function standings(names: WarNames): TrialEvent {
  const left = membersOf(WAR.alive).map((camp) => {
    const mana = fightersOf(CAMPS[camp])
      .filter(({ servantClass, goneOn }) => servantClass !== NONE && goneOn === 0)
      .map(({ id, mana }) => [names.memberName(id).en, mana] as const);
    const { en, ja } = names.campName(camp);
    const figures = `${mana.map(([, amount]) => amount).join("+")}/${CAMPS[camp].seals}`;
    return {
      facts: { ...holdingsOf(names, CAMPS[camp]), mana: Object.fromEntries(mana) },
      words: text(`${en} ${figures}`, `${ja} ${figures}`),
    };
  });
  const { en, ja } = left.length > 0 ? listOf(left.map(({ words }) => words)) : text("nobody", "なし");
  return {
    type: "standings",
    camps: left.map(({ facts }) => facts),
    text: text(`Left (mana/seals): ${en}.`, `残存（魔力/令呪）：${ja}`),
  };
}

/** Tells what happens while `play` runs. */
export function narrateWar(cast: WarCast, play: Parameters<typeof narrated>[1]): TrialEvent[] {
  const names = namesIn(cast);
  const ofFights = fightTellers(cast.game, {
    side: ({ camps: [leader] }) => names.campName(leader.id),
    fighter: ({ id }) => names.memberName(id),
    facts: ({ id }) => ({ camp: names.campId(id) }),
  });
  const at = (depth: Depth, ...events: TrialEvent[]) => events.map((event) => ({ ...event, day: WAR.day, depth }));
  const teller: Teller = (event, ...numbers) => {
    if (event in ofFights) return at(FIGHT.camps === 0 ? Depth.Step : Depth.Detail, ...ofFights[event](...numbers));
    if (event === Event.Dawn) return at(Depth.Day, { type: "day", text: text(`Day ${WAR.day}`, `${WAR.day}日目`) });
    if (event === Event.Dusk) return at(Depth.Phase, standings(names));
    if (event === Event.Summoned)
      return at(Depth.Phase, opening(names), ...cast.entrants.map((_, id) => summoning(cast, names, CAMPS[id])));
    if (event !== Event.DayPhase) return at(isDetail(event) ? Depth.Detail : Depth.Step, phrase(names, event, numbers));
    const [phase, words] = PHASES[numbers[0]];
    return [{ type: "phase", phase, day: WAR.day, depth: Depth.Phase, text: words }];
  };
  // A phase is announced only if something happens in it.
  return narrated(teller, play).filter(
    ({ type }, i, all) => type !== "phase" || (all[i + 1]?.depth ?? 0) > Depth.Phase,
  );
}
