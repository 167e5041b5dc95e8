import { holds } from "../../../engine/kernel/bits";
import { beginSupposing, endSupposing } from "../../../engine/kernel/events";
import { Row } from "../../../engine/kernel/memory";
import { chanceFits, openPhase } from "./conditions";
import { chanceOn, clampChance } from "./power";
import { useSkills } from "./skills";
import { rewindFight, saveFight } from "./snapshot";
import { fight, Side } from "./state";
import { Parameter, Phase, Reads, Seat } from "./terms";

/**
 * Playing out the skills still to come, and taking them back. A triple is a set of three parameters, and a set of
 * triples is a u64.
 */

const TRIPLES: u64 = 0x0116_1668_1668_6880;

/** By set of parameters, the sets that hold none of them. */
const LACKING = changetype<Row<u64>>(memory.data(8 * (Parameter.All + 1), 8));
for (let parameters = 0; parameters <= Parameter.All; parameters++)
  for (let set = 0; set <= Parameter.All; set++) LACKING[parameters] |= u64((set & parameters) === 0) << u64(set);

/** @inline */
function chanceOnTriple(triple: i32): i32 {
  return chanceOn(ctz(triple), ctz(triple & (triple - 1)), 31 - clz(triple), 0);
}

/** Of some triples, those on which a side's conditions in this phase come out as they do on the one being played. */
function agreeing(side: Side, phase: Phase, played: i32, triples: u64): u64 {
  let alike = triples;
  for (let place = 0; place < side.size; place++) {
    const fighter = side.fighters[place];
    if ((fighter.reads & (Parameter.All | Reads.Chance)) === 0) continue;
    for (let slots = fighter.slots[phase] & ~fighter.exhausted; slots !== 0; slots &= slots - 1) {
      const skill = fighter.skillIn(ctz(slots));
      const lacking = LACKING[skill.reads & Parameter.All];
      alike &= select(~lacking, lacking, (skill.reads & played) !== 0);
      if (!(skill.reads & Reads.Chance)) continue;
      const fits = chanceFits(side, skill, fight.openingChance);
      for (let rest = alike; rest !== 0; rest &= rest - 1) {
        const differs = chanceFits(side, skill, clampChance(chanceOnTriple(i32(ctz(rest))))) !== fits;
        alike ^= u64(differs) << ctz(rest);
      }
    }
  }
  return alike;
}

/** Fires the skills of some seats on one triple, and returns those of `triples` on which the same would fire. */
function playOut(seats: i32, played: i32, triples: u64): u64 {
  fight.playerPick = ctz(played);
  fight.gmPick = ctz(played & (played - 1));
  fight.third = 31 - clz(played);
  const gmPhases = holds(seats, Seat.Gm) ? fight.gm.phases : 0;
  const playerPhases = holds(seats, Seat.Player) ? fight.player.phases : 0;
  let alike = triples;
  for (let phases = (gmPhases | playerPhases) & (-1 << Phase.Picked); phases !== 0; phases &= phases - 1) {
    const phase = ctz(phases);
    openPhase(phase);
    if (holds(gmPhases, phase)) alike = agreeing(fight.gm, phase, played, alike);
    if (holds(playerPhases, phase)) alike = agreeing(fight.player, phase, played, alike);
    if (holds(gmPhases, phase)) useSkills(fight.gm, phase, true);
    if (holds(playerPhases, phase)) useSkills(fight.player, phase, true);
  }
  return alike;
}

/**
 * Fills `outlook` with the player's chance on each triple, after the skills of some seats and before seals. One play
 * serves every triple on which the same skills fire, unless a script goes by the chance.
 */
export function lookAhead(outlook: Row<i32>, seats: i32, scriptsReadChance: bool): void {
  saveFight();
  beginSupposing();
  for (let unseen = TRIPLES; unseen !== 0; ) {
    const alike = playOut(seats, i32(ctz(unseen)), scriptsReadChance ? unseen & -unseen : unseen);
    for (let rest = alike; rest !== 0; rest &= rest - 1) outlook[i32(ctz(rest))] = chanceOnTriple(i32(ctz(rest)));
    unseen &= ~alike;
    rewindFight();
  }
  endSupposing();
}

/** The fight stands as if the player had used its cleanup skills, until `takeBack`. */
export function supposePlayersCleanup(): void {
  saveFight();
  beginSupposing();
  useSkills(fight.player, Phase.Cleanup, true);
}

export function takeBack(): void {
  rewindFight();
  endSupposing();
}
