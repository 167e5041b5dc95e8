import { quote, refuse, unknownName } from "../../../problem.js";
import { text } from "../../../text.js";
import { Nothing } from "../kernel/layout.js";
import type { Entrant, Stated } from "./entrants.js";
import type { Opening } from "./kernel/summoning.js";
import type { WarRules } from "./rules.js";
import { LESSONS, type WarBody } from "./schema.js";
import { readSquare } from "./squares.js";

/** How things stand as the first day dawns: the day, the protagonist, ley lines, alliances and knowledge. */

type CampFinder = (name: Stated<string>) => number;

/** A camp goes by its own name, any member's, or its side's if it is alone there. One that is out is `Nothing.None`. */
function campFinder({ sides }: WarBody, entrants: readonly Entrant[]): CampFinder {
  const everyone = sides.flatMap(({ name, fighters = [] }) => [
    ...(fighters.length > 0 && !entrants.some(({ side }) => side.name === name) ? [name] : []),
    ...fighters.flatMap(({ name, camp = name }) => [name, camp]),
  ]);
  const isAlone = ({ side }: Entrant): boolean => entrants.filter((other) => other.side === side).length === 1;
  const camps = new Map<string, number>([
    ...everyone.map((name) => [name, Nothing.None] as const),
    ...entrants.flatMap((entrant, camp) => (isAlone(entrant) ? [[entrant.side.name, camp] as const] : [])),
    ...entrants.flatMap(({ listed }, camp) => listed.map(({ definition }) => [definition.name, camp] as const)),
    ...entrants.map(({ name }, camp) => [name, camp] as const),
  ]);
  return ({ value, path }) =>
    camps.get(value) ?? refuse(unknownName(text("camp", "組"), value, [...camps.keys()]), { path });
}

function alliancesOf({ rule }: WarRules, entrants: readonly Entrant[], find: CampFinder): Opening["alliances"] {
  const groups = entrants.map((_, camp) => [camp]);
  const hasComrades = (camp: number): boolean =>
    entrants.filter(({ sideName }) => sideName === entrants[camp].sideName).length > 1;
  for (const [camp, { listed }] of entrants.entries()) {
    for (const { definition, path: above } of listed) {
      const path = [...above, "allies"];
      for (const value of definition.allies ?? []) {
        const other = find({ value, path });
        if (other === Nothing.None || groups[camp].includes(other)) continue;
        if (hasComrades(camp) || hasComrades(other)) {
          refuse(
            text(
              "only camps that are alone on their sides can be allies",
              "同盟を組めるのは、陣営に1組だけ残っている組同士です",
            ),
            { path },
          );
        }
        const group = [...groups[camp], ...groups[other]];
        if (group.length > rule["alliance.max"]) {
          const most = rule["alliance.max"];
          refuse(
            text(
              `with ${quote(value)} the alliance has over ${most} camps (alliance.max)`,
              `${quote(value)} を加えると同盟が${most}組を超えます（alliance.max）`,
            ),
            { path },
          );
        }
        for (const member of group) groups[member] = group;
      }
    }
  }
  return [...new Set(groups)].flatMap(([founder, ...others]) => others.map((other) => [founder, other] as const));
}

function lessonsOf(entrants: readonly Entrant[], find: CampFinder): Opening["lessons"] {
  return entrants.flatMap(({ listed }, camp) =>
    listed.flatMap(({ definition, path }) =>
      Object.entries(definition.knows ?? {}).flatMap(([value, lessons]) => {
        const target = find({ value, path: [...path, "knows", value] });
        return target === Nothing.None ? [] : lessons.map((lesson) => [camp, target, LESSONS.indexOf(lesson)] as const);
      }),
    ),
  );
}

export function readSituation(
  rules: WarRules,
  body: WarBody,
  entrants: readonly Entrant[],
): Pick<Opening, "firstDay" | "protagonist" | "leyLines" | "alliances" | "lessons"> {
  const { day = 1, protagonist, leyLines } = body;
  const last = rules.rule["war.days"];
  if (day > last)
    refuse(text(`is past the last day, ${last} (war.days)`, `最終日の${last}日目（war.days）を過ぎています`), {
      path: ["day"],
    });
  const find = campFinder(body, entrants);
  return {
    firstDay: day,
    protagonist: protagonist === undefined ? Nothing.None : find({ value: protagonist, path: ["protagonist"] }),
    leyLines:
      leyLines &&
      Object.entries(leyLines).map(
        ([value, grade]) => [readSquare(rules, { value, path: ["leyLines", value] }), grade] as const,
      ),
    alliances: alliancesOf(rules, entrants, find),
    lessons: lessonsOf(entrants, find),
  };
}
