import { succeeds, type TrialDice } from "../../../random/dice.js";
import { openPhase } from "./conditions.js";
import { bindPicks, hasSkillsIn, playSkills, useSkills } from "./effects.js";
import { deficitPenalty, manaAfterFight, strainContracts } from "./mana.js";
import { makePicks } from "./picks.js";
import { chanceNow, refreshPower } from "./power.js";
import { sufferDefeat } from "./retreat.js";
import { offerCleanupSeals, offerRerolls, offerSetupSeals, rescue, topUp } from "./seal-play.js";
import {
  type Battle,
  Camp,
  enemyOf,
  Fate,
  Fight,
  Fighter,
  Happening,
  isServant,
  Nothing,
  Phase,
  remains,
  Seat,
  Sheet,
  Side,
} from "./state.js";

/** Fights the battle that is laid out in `battle.state`, and leaves the result there. */
export function fight(battle: Battle, dice: TrialDice): void {
  setup(battle, dice);
  mainProcess(battle, dice);
  cleanup(battle);
  roll(battle, dice);
  sufferDefeat(battle, enemyOf(battle.state[Fight.Victor]));
  settleMana(battle, Seat.Player);
  settleMana(battle, Seat.Gm);
}

/** A side wins if it won the roll and one of its fighters remains. */
export function hasWon(state: Int32Array, side: number): boolean {
  return state[Fight.Victor] === side && anyFighterRemains(state, side);
}

export function anyFighterRemains(state: Int32Array, side: number): boolean {
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.FightersEnd]; fighter += Fighter.Width) {
    if (remains(state, fighter)) return true;
  }
  return false;
}

function enter(battle: Battle, dice: TrialDice, side: number): void {
  const { state, rules } = battle;
  const main = state[side + Side.Main];
  const fightersEnd = state[side + Side.FightersEnd];
  battle.narrator?.(Happening.Entered, side, 0, 0);
  state[side + Side.FollowsPlan] = +succeeds(dice.policy, battle.tactics(side).seals.planOdds);
  let topLevel = 0;
  for (let fighter = main; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    state[Fight.Phases] |= state[fighter + Sheet.Phases];
    state[Fight.PickSensitive] |= state[fighter + Sheet.PickSensitive];
    if (fighter >= fightersEnd) continue;
    if (isServant(state, fighter)) {
      topUp(battle, side, fighter);
      state[fighter + Fighter.Penalty] = Math.max(
        state[fighter + Fighter.Penalty],
        deficitPenalty(rules, state[fighter + Sheet.Mana]),
      );
    }
    if (fighter === main || !rules.onlyMainAtStake) state[state[fighter + Fighter.Camp] + Camp.AtStake] = 1;
    topLevel = Math.max(topLevel, state[fighter + Sheet.Level]);
  }
  const classChance = isServant(state, main) ? rules.classChance[state[main + Sheet.Class]] : 0;
  state[side + Side.TopLevel] = topLevel;
  state[side + Side.Modifier] = state[side + Side.Charms] * rules.charmChance + classChance;
  strainContracts(battle, side);
  refreshPower(battle, side);
}

function setup(battle: Battle, dice: TrialDice): void {
  battle.outlookOf = Nothing.None;
  enter(battle, dice, Seat.Player);
  enter(battle, dice, Seat.Gm);
  if (battle.state[Fight.Phases] !== 0) {
    playSkills(battle, Phase.Standing);
    playSkills(battle, Phase.Setup);
    bindPicks(battle, Seat.Gm);
    bindPicks(battle, Seat.Player);
  }
  if (battle.rules.statsAtSetup) {
    offerSetupSeals(battle, Seat.Gm);
    offerSetupSeals(battle, Seat.Player);
  }
}

function mainProcess(battle: Battle, dice: TrialDice): void {
  makePicks(battle, dice);
  offerRerolls(battle, dice.combat, Seat.Gm);
  offerRerolls(battle, dice.combat, Seat.Player);
  playSkills(battle, Phase.Picked);
  playSkills(battle, Phase.Main);
}

/** Each side declares its cleanup skills and its seals together, the GM's first. */
function cleanup(battle: Battle): void {
  const anySkills = hasSkillsIn(battle.state, Phase.Cleanup);
  if (anySkills) {
    openPhase(battle, Phase.Cleanup);
    useSkills(battle, Seat.Gm, Phase.Cleanup);
  }
  offerCleanupSeals(battle, Seat.Gm);
  if (anySkills) useSkills(battle, Seat.Player, Phase.Cleanup);
  offerCleanupSeals(battle, Seat.Player);
}

/** The chance is held to 0..100 only here, after every modifier. At either end there is no roll. */
function roll(battle: Battle, dice: TrialDice): void {
  const chance = chanceNow(battle);
  battle.narrator?.(Happening.Rated, 0, 0, 0);
  const d100 = chance > 0 && chance < 100 ? dice.combat.percentile(chance) : 0;
  const playerWins = chance > 0 && d100 <= chance;
  battle.state[Fight.Victor] = playerWins ? Seat.Player : Seat.Gm;
  battle.narrator?.(Happening.Rolled, d100, 0, 0);
}

/** Every Servant pays for the fight, won or lost, and only then can it vanish. */
function settleMana(battle: Battle, side: number): void {
  const { state, rules } = battle;
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    if (!isServant(state, fighter)) continue;
    const before = state[fighter + Sheet.Mana];
    state[fighter + Sheet.Mana] = manaAfterFight(battle, fighter, 0);
    battle.narrator?.(Happening.Paid, fighter, before, 0);
    if (state[fighter + Sheet.Mana] > rules.vanishAt) continue;
    if (state[state[fighter + Fighter.Camp] + Camp.Fate] !== Fate.Eliminated) rescue(battle, side, fighter);
    if (state[fighter + Sheet.Mana] > rules.vanishAt) continue;
    state[fighter + Fighter.Vanished] = 1;
    battle.narrator?.(Happening.Vanished, fighter, 0, 0);
  }
}
