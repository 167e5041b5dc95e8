import type { KeyPath } from "../../../problem.js";
import { requireSeals } from "../../common/camps.js";
import { SEVEN_CLASS_IDS } from "../../common/classes.js";
import { CLASS_SKILLS, MASTER_SKILLS } from "../content/library.js";
import type { Population } from "../content/schema.js";
import { CLASSES, STATS } from "../content/terms.js";
import { Role } from "../kernel/terms.js";
import type { Game } from "./game.js";
import { warnIf } from "./review.js";

export type Generator = ReturnType<typeof readGenerator>;

/** The kernel's `Generator`. */
export function readGenerator(game: Game, population: Population, path: KeyPath) {
  const { catalogue, rules } = game;
  const { classes: names = SEVEN_CLASS_IDS, eachClass = false, sealsGivenUp = 0, master = false } = population;
  requireSeals(game, sealsGivenUp, [...path, "sealsGivenUp"]);
  const classes = names.map((name, i) => catalogue.findClass(name, [...path, "classes", i]));
  const classSkills = classes.map((index) => {
    const id = CLASSES[index].skill;
    return population.classSkills && id ? game.skills[catalogue.findSkill(id, path)] : null;
  });
  const purchase = (count: number | undefined, fits: (id: string, isNoblePhantasm: boolean) => boolean) => {
    const pool = game.skills.filter((skill, i) => count && fits(catalogue.skills[i].id, skill.isNoblePhantasm));
    return { count: count ?? 0, pool, offered: new Int32Array(pool.length) };
  };
  game.reviews.push(() =>
    classSkills.flatMap((skill, i) => {
      const stats = STATS.map(() => rules["ranks.E"]);
      const { spent, allowed } = game.budgetOf(Role.Servant, stats, skill ? [skill] : [], sealsGivenUp);
      const { en, ja } = CLASSES[classes[i]].label;
      return warnIf(
        spent > allowed,
        path,
        `even the cheapest ${en} is over its budget`,
        `${ja}は最低限の構成でも英雄点を超えます`,
      );
    }),
  );
  const purchases = {
    skills: purchase(
      population.skills,
      (id, isNoblePhantasm) =>
        !isNoblePhantasm && !Object.hasOwn(CLASS_SKILLS, id) && !Object.hasOwn(MASTER_SKILLS, id),
    ),
    noblePhantasms: purchase(population.noblePhantasms, (_, isNoblePhantasm) => isNoblePhantasm),
    masterSkills: purchase(typeof master === "object" ? master.skills : 0, (id) => Object.hasOwn(MASTER_SKILLS, id)),
  };
  return {
    ...{ sealsGivenUp, ...purchases },
    classes: classes.map((index, i) => ({ index, skill: classSkills[i] })),
    dealer: { count: classes.length, inTurn: eachClass },
    hasMaster: master !== false,
    variety: {
      skills: [...classSkills.flatMap((skill) => skill ?? []), ...Object.values(purchases).flatMap(({ pool }) => pool)],
      mostSkills: Object.values(purchases).reduce((sum, { count }) => sum + count, population.classSkills ? 1 : 0),
      greatestStat: Math.max(rules["ranks.EX"], rules["ranks.E"]),
    },
  };
}
