import type { FighterDefinition } from "./schema.js";
import { STATS } from "./terms.js";

function sheet(name: string, levels: string, skills: string, last: "np" | "soc"): FighterDefinition {
  const stats = levels.split(" ").map((level, i) => [i < 5 ? STATS[i] : last, level]);
  return {
    name,
    ...Object.fromEntries(stats),
    skills: Object.fromEntries(skills.split(", ").map((skill) => skill.split(" "))),
  };
}

function servant(name: string, servantClass: string, levels: string, power: number, skills: string): FighterDefinition {
  return { ...sheet(name, levels, skills, "np"), class: servantClass, classSkills: true, power };
}

function master(name: string, levels: string, affinity: number, skills: string): FighterDefinition {
  return { ...sheet(name, levels, skills, "soc"), role: "master", rank: 2, affinity, items: 1 };
}

/** Two pairs for each class. The levels are STR, END, AGI, MAG, LUK, and then NP or SOC. */
export const ROSTER: readonly FighterDefinition[] = [
  servant("Adelheid", "saber", "B B C C D B", 3, "weapon-mastery B, magic-resistance E, fame D, dawn-cleaver B"),
  master("Toru", "D C D B D C", 1, "magecraft C, healing-arts C"),
  servant("Genzo", "saber", "B B C B E C", 3, "battle-magic B, footwork C, local-hero D, dawn-cleaver C"),
  master("Ilse", "E C D C C B", 0, "magecraft D, sabotage B"),
  servant("Tsubame", "archer", "C B B C B B", 3, "weapon-mastery B, keen-senses B, dawn-cleaver B"),
  master("Noel", "D C C C D C", 0, "magecraft C, sabotage C, connections C"),
  servant("Ysolt", "archer", "D C B B C C", 3, "battle-magic B, keen-senses C, presence-concealment D, widow-needle C"),
  master("Kaede", "E C D A D D", 1, "magecraft B, old-lore C"),
  servant("Kai", "lancer", "B C B D D B", 3, "weapon-mastery B, footwork C, dawn-cleaver B"),
  master("Bram", "C B D C D D", -1, "magecraft C, sabotage B"),
  servant("Hayate", "lancer", "C C A D E C", 2, "weapon-mastery E, striking-looks C, widow-needle C"),
  master("Sumi", "D C C C C C", 2, "magecraft D, healing-arts D"),
  servant("Oriel", "rider", "B B C C B A", 3, "weapon-mastery C, riding C, fame C, dawn-cleaver A"),
  master("Piet", "D C D B D B", 0, "magecraft C, connections C, sabotage D"),
  servant("Minato", "rider", "C B C B B B", 3, "battle-magic C, riding C, withering-curse E, dawn-cleaver B"),
  master("Ayame", "E C C B D C", 1, "magecraft C, healing-arts C"),
  servant(
    "Shigure",
    "caster",
    "E C C B C C",
    2,
    "battle-magic B, magecraft B, territory-creation B, item-construction C, footwork C, dawn-cleaver C",
  ),
  master("Lucan", "D C D C D B", 0, "magecraft C, sabotage B, old-lore C"),
  servant(
    "Vesna",
    "caster",
    "E C C B B C",
    2,
    "battle-magic B, healing-arts C, shadow-summoning B, territory-creation C, widow-needle C",
  ),
  master("Isamu", "C C C C D D", 1, "magecraft D, sabotage C"),
  servant("Oboro", "assassin", "D C B D B C", 2, "weapon-mastery C, presence-concealment A, widow-needle C"),
  master("Marit", "D C C C D B", 0, "magecraft D, sabotage B, connections C"),
  servant(
    "Nettle",
    "assassin",
    "C C B C C C",
    2,
    "weapon-mastery D, presence-concealment B, venom D, sabotage B, infamy D, dawn-cleaver C",
  ),
  master("Daigo", "C C D C C C", -1, "magecraft C, keen-senses C"),
  servant("Kurogane", "berserker", "A B C D E C", 2, "mad-enhancement C, infamy C, dawn-cleaver C"),
  master("Wren", "E C D B C C", -2, "magecraft B, healing-arts D"),
  servant("Grimsel", "berserker", "A B D D D C", 2, "mad-enhancement D, footwork D, striking-looks D, dawn-cleaver C"),
  master("Hatsu", "D C D B D C", -1, "magecraft C, sabotage C"),
];
