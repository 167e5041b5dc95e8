import { chanceFor, chanceNow, clampChance, leadIn, pickedSet } from "./power.js";
import { Skill } from "./skill-row.js";
import { type Battle, Camp, Count, enemyOf, Fight, Fighter, isServant, Phase, Seat, Sheet, Side } from "./state.js";

/** Notes how the fight stands. Both sides' conditions see this, so that declaring second changes none of them. */
export function openPhase(battle: Battle, phase: Phase): void {
  const { state } = battle;
  let ahead = 0;
  let behind = 0;
  for (let parameter = 0; parameter < Count.Parameters; parameter++) {
    const lead = leadIn(state, parameter);
    ahead |= +(lead > 0) << parameter;
    behind |= +(lead < 0) << parameter;
  }
  state[Fight.OpeningAhead] = ahead;
  state[Fight.OpeningBehind] = behind;
  if (phase >= Phase.Picked) state[Fight.OpeningChance] = clampChance(chanceNow(battle));
}

function meets(wanted: number, actual: number): boolean {
  return wanted === 0 || (wanted & actual) !== 0;
}

function fightersSpan(state: Int32Array, side: number): number {
  return state[side + Side.FightersEnd] - state[side + Side.Main];
}

function enemyFits({ state, skills }: Battle, side: number, skill: number): boolean {
  const enemy = enemyOf(side);
  let classes = 0;
  let tags = 0;
  for (let fighter = state[enemy + Side.Main]; fighter < state[enemy + Side.FightersEnd]; fighter += Fighter.Width) {
    if (isServant(state, fighter)) classes |= 1 << state[fighter + Sheet.Class];
    tags |= state[fighter + Sheet.Tags];
  }
  const outnumbered = fightersSpan(state, enemy) > fightersSpan(state, side) ? 1 : -1;
  const levelBehind = Math.max(0, state[enemy + Side.TopLevel] - state[side + Side.TopLevel]);
  return (
    meets(skills[skill + Skill.EnemyClasses], classes) &&
    meets(skills[skill + Skill.EnemyTags], tags) &&
    levelBehind >= skills[skill + Skill.LevelBehind] &&
    skills[skill + Skill.Outnumbered] !== -outnumbered
  );
}

export function conditionsHold(battle: Battle, side: number, fighter: number, skill: number): boolean {
  const { state, skills } = battle;
  if (!(skills[skill + Skill.Positions] & (1 << state[fighter + Fighter.Position]))) return false;
  if (!skills[skill + Skill.Conditional]) return true;
  const chance = chanceFor(side, state[Fight.OpeningChance]);
  const mana = state[fighter + Sheet.Mana];
  return (
    meets(skills[skill + Skill.Picked], pickedSet(state)) &&
    meets(skills[skill + Skill.Ahead], state[side === Seat.Player ? Fight.OpeningAhead : Fight.OpeningBehind]) &&
    meets(skills[skill + Skill.Behind], state[side === Seat.Player ? Fight.OpeningBehind : Fight.OpeningAhead]) &&
    chance >= skills[skill + Skill.MinChance] &&
    chance <= skills[skill + Skill.MaxChance] &&
    skills[skill + Skill.Seat] !== enemyOf(side) &&
    mana >= skills[skill + Skill.MinMana] &&
    mana <= skills[skill + Skill.MaxMana] &&
    state[state[fighter + Fighter.Camp] + Camp.Seals] <= skills[skill + Skill.MaxSeals] &&
    enemyFits(battle, side, skill)
  );
}
