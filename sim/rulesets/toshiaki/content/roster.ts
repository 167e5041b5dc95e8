import type { FighterDefinition } from "./schema.js";
import { STATS } from "./terms.js";

function sheet(name: string, ranks: string, skills: string): FighterDefinition {
  return {
    name,
    ...Object.fromEntries(ranks.split(" ").map((rank, i) => [STATS[i], rank])),
    skills: skills.split(" "),
  };
}

function servant(
  name: string,
  servantClass: string,
  ranks: string,
  skills: string,
  more?: Partial<FighterDefinition>,
): FighterDefinition {
  return { ...sheet(name, ranks, skills), class: servantClass, ...more };
}

function master(name: string, ranks: string, skills: string): FighterDefinition {
  return { ...sheet(name, ranks, skills), role: "master" };
}

/** Two legal pairs for each class. The ranks are STR, END, AGI, MAG and LUK. */
export const ROSTER: readonly FighterDefinition[] = [
  servant("Adelheid", "saber", "A+ B A B D", "magic-resistance heavy-blow deep-roots sky-splitter"),
  master("Toru", "E D D C D", "tempering first-aid"),
  servant("Genzo", "saber", "A A+ C C B", "magic-resistance standard-bearer second-thought long-thunder"),
  master("Ilse", "D C E D D", "tempering warding-charm"),
  servant("Tsubame", "archer", "B B A C D", "independent-action true-aim first-light sky-splitter"),
  master("Noel", "E C D D D", "tempering hex"),
  servant("Ysolt", "archer", "D B B A D", "independent-action swift-verse back-door long-thunder"),
  master("Kaede", "E D E B D", "spare-circuit warding-charm"),
  servant("Kai", "lancer", "A B A D C", "magic-resistance heavy-blow not-yet sky-splitter"),
  master("Bram", "E D D C D", "tempering hex"),
  servant("Hayate", "lancer", "EX A B D D", "magic-resistance cornered giant-slayer stilled-hour", { sealsGivenUp: 1 }),
  master("Sumi", "D C E D D", "tempering first-aid"),
  servant("Oriel", "rider", "A B C C D", "riding deep-roots long-thunder"),
  master("Piet", "E C D D D", "tempering warding-charm"),
  servant("Minato", "rider", "C B D B D", "riding measured-force sky-splitter"),
  master("Ayame", "E D E B D", "spare-circuit first-aid"),
  servant("Shigure", "caster", "D C D A+ E", "territory-creation paper-soldier unfallen-wall"),
  master("Lucan", "E D D C D", "spare-circuit hex"),
  servant("Vesna", "caster", "D C E A B", "territory-creation swift-verse sky-splitter"),
  master("Isamu", "D C E D D", "spare-circuit first-aid"),
  servant("Oboro", "assassin", "D C D C A", "presence-concealment blind-side sky-splitter"),
  master("Marit", "E C D D D", "spare-circuit warding-charm"),
  servant("Nettle", "assassin", "C C E C A", "presence-concealment venom stilled-hour"),
  master("Daigo", "E D E B D", "spare-circuit hex"),
  servant("Kurogane", "berserker", "A+ A D C C", "mad-enhancement long-thunder", { tags: ["giant"] }),
  master("Wren", "E D D C D", "tempering first-aid"),
  servant("Grimsel", "berserker", "A B D C C", "mad-enhancement clear-mind unfallen-wall", { tags: ["giant"] }),
  master("Hatsu", "D C E D D", "tempering warding-charm"),
];
