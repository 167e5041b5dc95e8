import { isServant, skills, state } from "./arena.js";
import { Camp, Count, enemyOf, Fight, Fighter, Nothing, Phase, Reads, Seat, Sheet, Side } from "./layout.js";
import { chanceFor, chanceNow, clampChance, leadIn, pickedSet } from "./power.js";
import { Skill } from "./skill-row.js";

/** Notes how the fight stands. Both sides' conditions see this, so that declaring second changes none of them. */
export function openPhase(phase: Phase): void {
  if (state[Fight.Reads] & Reads.Chance && phase >= Phase.Picked) state[Fight.OpeningChance] = clampChance(chanceNow());
  if (!(state[Fight.Reads] & Reads.Leads)) return;
  let ahead = 0;
  let behind = 0;
  for (let parameter = 0; parameter < Count.Parameters; parameter++) {
    const lead = leadIn(parameter);
    ahead |= +(lead > 0) << parameter;
    behind |= +(lead < 0) << parameter;
  }
  state[Fight.OpeningAhead] = ahead;
  state[Fight.OpeningBehind] = behind;
}

function meets(wanted: number, actual: number): boolean {
  return wanted === 0 || (wanted & actual) !== 0;
}

function fightersSpan(side: number): number {
  return state[side + Side.FightersEnd] - state[side + Side.Main];
}

function enemyFits(side: number, skill: number): boolean {
  const enemy = enemyOf(side);
  let classes = 0;
  let tags = 0;
  for (let fighter = state[enemy + Side.Main]; fighter < state[enemy + Side.FightersEnd]; fighter += Fighter.Width) {
    if (isServant(fighter)) classes |= 1 << state[fighter + Sheet.Class];
    tags |= state[fighter + Sheet.Tags];
  }
  const outnumbered = fightersSpan(enemy) > fightersSpan(side) ? 1 : -1;
  const levelBehind = Math.max(0, state[enemy + Side.TopLevel] - state[side + Side.TopLevel]);
  return (
    meets(skills[skill + Skill.EnemyClasses], classes) &&
    meets(skills[skill + Skill.EnemyTags], tags) &&
    levelBehind >= skills[skill + Skill.LevelBehind] &&
    skills[skill + Skill.Outnumbered] !== -outnumbered
  );
}

function leadsFit(side: number, skill: number): boolean {
  return (
    meets(skills[skill + Skill.Ahead], state[side === Seat.Player ? Fight.OpeningAhead : Fight.OpeningBehind]) &&
    meets(skills[skill + Skill.Behind], state[side === Seat.Player ? Fight.OpeningBehind : Fight.OpeningAhead])
  );
}

function chanceFits(side: number, skill: number): boolean {
  const chance = chanceFor(side, state[Fight.OpeningChance]);
  return chance >= skills[skill + Skill.MinChance] && chance <= skills[skill + Skill.MaxChance];
}

function holderFits(side: number, fighter: number, skill: number): boolean {
  return (
    skills[skill + Skill.Seat] !== enemyOf(side) &&
    state[fighter + Sheet.Mana] >= skills[skill + Skill.MinMana] &&
    state[fighter + Sheet.Mana] <= skills[skill + Skill.MaxMana] &&
    state[state[fighter + Fighter.Camp] + Camp.Seals] <= skills[skill + Skill.MaxSeals]
  );
}

export function conditionsHold(side: number, fighter: number, skill: number): boolean {
  const reads = skills[skill + Skill.Reads];
  return (
    (skills[skill + Skill.Positions] & (1 << state[fighter + Fighter.Position])) !== 0 &&
    (!(reads & Nothing.AllParameters) || (reads & pickedSet()) !== 0) &&
    (!(reads & Reads.Leads) || leadsFit(side, skill)) &&
    (!(reads & Reads.Chance) || chanceFits(side, skill)) &&
    (!(reads & Reads.Holder) || holderFits(side, fighter, skill)) &&
    (!(reads & Reads.Enemy) || enemyFits(side, skill))
  );
}
