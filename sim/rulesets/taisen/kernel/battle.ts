import { succeeds, type TrialDice } from "../../../random/dice.js";
import { arena, isServant, remains, rules, state, tacticsOf } from "./arena.js";
import { openPhase } from "./conditions.js";
import { bindPicks, hasSkillsIn, playSkills, useSkills } from "./effects.js";
import { Camp, enemyOf, Fate, Fight, Fighter, Happening, Nothing, Phase, Seat, Sheet, Side } from "./layout.js";
import { deficitPenalty, manaAfterFight, strainContracts } from "./mana.js";
import { makePicks } from "./picks.js";
import { chanceNow, refreshPower } from "./power.js";
import { sufferDefeat } from "./retreat.js";
import { offerCleanupSeals, offerRerolls, offerSetupSeals, rescue, topUp } from "./seal-play.js";

/** Fights the battle that is laid out in `state`, and leaves the result there. */
export function fight(dice: TrialDice): void {
  setup(dice);
  mainProcess(dice);
  cleanup();
  roll(dice);
  sufferDefeat(enemyOf(state[Fight.Victor]));
  settleMana(Seat.Player);
  settleMana(Seat.Gm);
}

/** A side wins if it won the roll and one of its fighters remains. */
export function hasWon(side: number): boolean {
  return state[Fight.Victor] === side && anyFighterRemains(side);
}

export function anyFighterRemains(side: number): boolean {
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.FightersEnd]; fighter += Fighter.Width) {
    if (remains(fighter)) return true;
  }
  return false;
}

function enter(dice: TrialDice, side: number): void {
  const main = state[side + Side.Main];
  const fightersEnd = state[side + Side.FightersEnd];
  arena.narrator?.(Happening.Entered, side, 0, 0);
  state[side + Side.FollowsPlan] = +succeeds(dice.policy, tacticsOf(side).seals.planOdds);
  let topLevel = 0;
  for (let fighter = main; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    state[Fight.Phases] |= state[fighter + Sheet.Phases];
    state[Fight.Reads] |= state[fighter + Sheet.Reads];
    if (fighter >= fightersEnd) continue;
    if (isServant(fighter)) {
      topUp(side, fighter);
      state[fighter + Fighter.Penalty] = Math.max(
        state[fighter + Fighter.Penalty],
        deficitPenalty(state[fighter + Sheet.Mana]),
      );
    }
    if (fighter === main || !rules.onlyMainAtStake) state[state[fighter + Fighter.Camp] + Camp.AtStake] = 1;
    topLevel = Math.max(topLevel, state[fighter + Sheet.Level]);
  }
  const classChance = isServant(main) ? rules.classChance[state[main + Sheet.Class]] : 0;
  state[side + Side.TopLevel] = topLevel;
  state[side + Side.Modifier] = state[side + Side.Charms] * rules.charmChance + classChance;
  strainContracts(side);
  refreshPower(side, Nothing.AllParameters);
}

function setup(dice: TrialDice): void {
  arena.outlookOf = Nothing.None;
  enter(dice, Seat.Player);
  enter(dice, Seat.Gm);
  if (state[Fight.Phases] !== 0) {
    playSkills(Phase.Standing);
    playSkills(Phase.Setup);
    bindPicks(Seat.Gm);
    bindPicks(Seat.Player);
  }
  if (rules.statsAtSetup) {
    offerSetupSeals(Seat.Gm);
    offerSetupSeals(Seat.Player);
  }
}

function mainProcess(dice: TrialDice): void {
  makePicks(dice);
  offerRerolls(dice.combat, Seat.Gm);
  offerRerolls(dice.combat, Seat.Player);
  playSkills(Phase.Picked);
  playSkills(Phase.Main);
}

/** Each side declares its cleanup skills and its seals together, the GM's first. */
function cleanup(): void {
  const anySkills = hasSkillsIn(Phase.Cleanup);
  if (anySkills) {
    openPhase(Phase.Cleanup);
    useSkills(Seat.Gm, Phase.Cleanup);
  }
  offerCleanupSeals(Seat.Gm);
  if (anySkills) useSkills(Seat.Player, Phase.Cleanup);
  offerCleanupSeals(Seat.Player);
}

/** The chance is held to 0..100 only here, after every modifier. At either end there is no roll. */
function roll(dice: TrialDice): void {
  const chance = chanceNow();
  arena.narrator?.(Happening.Rated, 0, 0, 0);
  const d100 = chance > 0 && chance < 100 ? dice.combat.percentile(chance) : 0;
  const playerWins = chance > 0 && d100 <= chance;
  state[Fight.Victor] = playerWins ? Seat.Player : Seat.Gm;
  arena.narrator?.(Happening.Rolled, d100, 0, 0);
}

/** Every Servant pays for the fight, won or lost, and only then can it vanish. */
function settleMana(side: number): void {
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    if (!isServant(fighter)) continue;
    const before = state[fighter + Sheet.Mana];
    state[fighter + Sheet.Mana] = manaAfterFight(fighter, 0);
    arena.narrator?.(Happening.Paid, fighter, before, 0);
    if (state[fighter + Sheet.Mana] > rules.vanishAt) continue;
    if (state[state[fighter + Fighter.Camp] + Camp.Fate] !== Fate.Eliminated) rescue(side, fighter);
    if (state[fighter + Sheet.Mana] > rules.vanishAt) continue;
    state[fighter + Fighter.Vanished] = 1;
    arena.narrator?.(Happening.Vanished, fighter, 0, 0);
  }
}
