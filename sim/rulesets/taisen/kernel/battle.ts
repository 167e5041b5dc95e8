import { succeeds, type TrialDice } from "../../../random/dice.js";
import { arena, isServant, rules, state, tacticsOf } from "./arena.js";
import { openPhase } from "./conditions.js";
import { bindPicks, hasSkillsIn, playSkills, useSkills } from "./effects.js";
import { Camp, enemyOf, Fate, Fight, Fighter, Happening, handle, Nothing, Phase, Seat, Sheet, Side } from "./layout.js";
import { manaAfterFight, sufferDeficit } from "./mana.js";
import { makePicks } from "./picks.js";
import { chanceNow, powerAsWritten, refreshPower } from "./power.js";
import { sufferDefeat } from "./retreat.js";
import {
  mayReroll,
  offerCleanupSeals,
  offerRerolls,
  offerSetupSeals,
  refillByPlan,
  rescue,
  topUp,
} from "./seal-play.js";

/** Fights the battle that is laid out in `state`, and leaves the result there. */
export function fight(dice: TrialDice): void {
  enter(dice, Seat.Player);
  enter(dice, Seat.Gm);
  const anySkills = state[Fight.Phases] !== 0;
  arena.outlookOf = Nothing.None;

  if (anySkills) setupSkills();
  if (rules.statsAtSetup) {
    offerSetupSeals(Seat.Gm);
    offerSetupSeals(Seat.Player);
  }

  makePicks(dice);
  if (mayReroll(arena.gmTactics.seals)) offerRerolls(dice.combat, Seat.Gm);
  if (mayReroll(arena.playerTactics.seals)) offerRerolls(dice.combat, Seat.Player);
  if (anySkills) {
    playSkills(Phase.Picked);
    playSkills(Phase.Main);
  }

  cleanup();
  roll(dice);
  sufferDefeat(enemyOf(state[Fight.Victor]));
  settle(Seat.Player);
  settle(Seat.Gm);
}

function enter(dice: TrialDice, seat: number): void {
  const side = handle(seat);
  const { planOdds, refills } = tacticsOf(side).seals;
  const main = handle(state[side + Side.Main]);
  arena.narrator?.(Happening.Entered, side, 0, 0);
  state[side + Side.FollowsPlan] = +succeeds(dice.policy, planOdds);
  if (refills > 0) refillByPlan(side);
  const servantClass = state[main + Sheet.Class];
  const classChance = servantClass === Nothing.None ? 0 : rules.classChance[servantClass];
  state[side + Side.Modifier] = Math.imul(state[side + Side.Charms], rules.charmChance) + classChance;
  state[side + Side.TopLevel] = state[main + Sheet.Level];
  // Skills cost mana, so where that is not counted there are none.
  if (arena.countsMana || main + Fighter.Width < state[side + Side.HelpersEnd]) reviewRanks(side);
  else powerAsWritten(side, main);
}

/** Takes in what each character brings: its skills, its level, and any deficit. */
function reviewRanks(side: number): void {
  const fightersEnd = state[side + Side.FightersEnd];
  for (let fighter = state[side + Side.Main]; fighter < state[side + Side.HelpersEnd]; fighter += Fighter.Width) {
    state[Fight.Phases] |= state[fighter + Sheet.Phases];
    state[Fight.Reads] |= state[fighter + Sheet.Reads];
    if (state[fighter + Sheet.Mana] < 0) {
      if (fighter < fightersEnd) topUp(side, fighter);
      sufferDeficit(fighter);
    }
    if (fighter < fightersEnd)
      state[side + Side.TopLevel] = Math.max(state[side + Side.TopLevel], state[fighter + Sheet.Level]);
  }
  refreshPower(side, Nothing.AllParameters);
}

function setupSkills(): void {
  playSkills(Phase.Standing);
  playSkills(Phase.Setup);
  bindPicks(Seat.Gm);
  bindPicks(Seat.Player);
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
  const playerWins = +(chance > 0) & +(d100 <= chance);
  state[Fight.Victor] = Seat.Gm - playerWins * Side.Width;
  arena.narrator?.(Happening.Rolled, d100, 0, 0);
}

/** Every Servant pays for the fight, won or lost, and only then can it vanish. Returns whether it is spared that. */
function payForFight(servant: number, eliminated: number): boolean {
  const before = state[servant + Sheet.Mana];
  const after = manaAfterFight(servant, 0);
  state[servant + Sheet.Mana] = after;
  arena.narrator?.(Happening.Paid, servant, before, 0);
  if (after > rules.vanishAt) return true;
  if (!eliminated) rescue(servant);
  if (state[servant + Sheet.Mana] > rules.vanishAt) return true;
  arena.narrator?.(Happening.Vanished, servant, 0, 0);
  return false;
}

/** A side wins if it won the roll and one of its fighters remains. */
function settle(seat: number): void {
  const side = handle(seat);
  const fightersEnd = state[side + Side.FightersEnd];
  const helpersEnd = state[side + Side.HelpersEnd];
  let anyRemains = 0;
  for (let fighter = state[side + Side.Main]; fighter < helpersEnd; fighter += Fighter.Width) {
    const eliminated = +(state[state[fighter + Fighter.Camp] + Camp.Fate] === Fate.Eliminated);
    const remains = !arena.countsMana || !isServant(fighter) || payForFight(fighter, eliminated) ? 1 - eliminated : 0;
    state[fighter + Fighter.Remains] = remains;
    if (fighter < fightersEnd) anyRemains |= remains;
  }
  state[side + Side.Remains] = anyRemains;
  state[side + Side.Won] = anyRemains & +(state[Fight.Victor] === side);
}
