import { lowestBit } from "../../../../bits.js";
import { Skill } from "../../kernel/skill-row.js";
import { whereabouts } from "./knowledge.js";
import { distance } from "./map.js";
import { manaOf, Parameter, parameterNow, skillTotal, traitOf } from "./servants.js";
import { camps, enemiesOf, friendsOf, Item, itemSlot, knows, leyGrades, rule, Trait, war } from "./world.js";

/** What a camp may do, as far as it knows. The rules and the strategies both ask here. */

export function friendsNear(camp: number): number {
  let near = 0;
  for (let rest = friendsOf(camp); rest !== 0; rest &= rest - 1) {
    if (distance(camps.at[camp], camps.at[lowestBit(rest)]) <= rule["alliance.reach"]) near |= rest & -rest;
  }
  return near;
}

/** A camp and the friends who would join its fight: those near it that are not in deficit. */
export function partyOf(camp: number): number {
  let party = 1 << camp;
  for (let rest = friendsNear(camp); rest !== 0; rest &= rest - 1)
    if (manaOf(lowestBit(rest)) >= 0) party |= rest & -rest;
  return party;
}

function believedWithin(camp: number, among: number, range: number): number {
  let within = 0;
  for (let rest = among; rest !== 0; rest &= rest - 1) {
    if (distance(camps.at[camp], whereabouts(camp, lowestBit(rest))) <= range) within |= rest & -rest;
  }
  return within;
}

export function trackedEnemies(camp: number): number {
  return enemiesOf(camp) & (knows.base[camp] | knows.place[camp]);
}

export function raidTargets(camp: number): number {
  return believedWithin(camp, trackedEnemies(camp), rule["raid.range.aimed"]);
}

/** The enemies whose bases it knows well enough to snipe or strike at. */
export function marks(camp: number): number {
  return enemiesOf(camp) & (rule["snipe.needsDeepSearch"] ? knows.deep[camp] : knows.base[camp]);
}

export function rangeOf(trait: Trait.Snipe | Trait.Strike): number {
  return trait === Trait.Snipe ? rule["snipe.range"] : rule["strike.range"];
}

/** A camp that has searched twice today has none. */
export function marksInRange(camp: number, trait: Trait.Snipe | Trait.Strike): number {
  if (!traitOf(camp, trait) || war.searchedTwice & (1 << camp)) return 0;
  return believedWithin(camp, marks(camp), rangeOf(trait));
}

export function snipeChance(camp: number, targetAgi: number, targetLuk: number): number {
  const archer = camps.lead[camp];
  const aim = Math.max(
    parameterNow(archer, Parameter.Str),
    parameterNow(archer, Parameter.End),
    parameterNow(archer, Parameter.Agi),
  );
  const evasion = rule["snipe.against"] === "agi" ? targetAgi : Math.max(targetAgi, targetLuk);
  return rule["snipe.base"] + aim - evasion + skillTotal(camp, Skill.Snipe);
}

export function strikeChance(camp: number, targetAgi: number): number {
  return (
    rule["strike.base"] + parameterNow(camps.lead[camp], Parameter.Agi) - targetAgi + skillTotal(camp, Skill.Strike)
  );
}

export function craftChance(camp: number): number {
  return camps.masterMag[camp] * rule["craft.perMag"] + traitOf(camp, Trait.Craft) + skillTotal(camp, Skill.Craft);
}

export function mayHoldAnother(camp: number, item: Item): boolean {
  return item !== Item.Whip || camps.items[itemSlot(camp, Item.Whip)] < rule["items.whip.max"];
}

export function isTransferOpen(): boolean {
  return war.day >= rule["transfer.fromDay"];
}

/** A workshop raises what the ley line under its base gives. */
export function workshopGain(camp: number): number {
  const isInUse = camps.workshop[camp] && camps.at[camp] === camps.base[camp] && leyGrades[camps.at[camp]] > 0;
  return isInUse ? traitOf(camp, Trait.Workshop) : 0;
}

export function restGain(camp: number): number {
  return camps.masterMag[camp] + leyGrades[camps.at[camp]] * rule["rest.perGrade"] + workshopGain(camp);
}
