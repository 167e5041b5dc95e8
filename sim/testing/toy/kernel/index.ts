import { allBelow } from "../../../engine/kernel/bits";
import { agentOf } from "../../../engine/kernel/decisions";
import { combatDice, eventDice } from "../../../engine/kernel/dice";
import { tell } from "../../../engine/kernel/events";
import { addressOf } from "../../../engine/kernel/memory";
import { keepAsStart, restart, trial } from "../../../engine/kernel/trial";
import { Camp, State, scenario, state } from "./state";
import { Decision, Event } from "./terms";

/** Each day one camp challenges another, both may spend seals, and one d100 puts the loser out. */

export function prepare(): void {
  for (let id = 0; id < scenario.entrants.length; id++) {
    state.camps[id].id = id;
    state.camps[id].servantClass = scenario.entrants[id].servantClass;
    state.camps[id].str = scenario.entrants[id].str;
  }
  state.standing = allBelow(scenario.entrants.length);
  keepAsStart(state);
}

function mightOf(camp: Camp, foe: Camp): i32 {
  const rules = scenario.rules;
  const seals = agentOf(camp.id).howMany(Decision.Seals, rules.sealsMax - camp.sealsSpent, foe.str);
  camp.sealsSpent += seals;
  if (seals > 0) tell(Event.Seals, camp.id, seals);
  return camp.str * rules.chancePerStr + seals * rules.sealsBoost;
}

function playDay(): void {
  const camp = state.camps[eventDice.anyOf(state.standing)];
  const foe = state.camps[agentOf(camp.id).choose(Decision.Foe, state.standing & ~(1 << camp.id))];
  tell(Event.Challenge, camp.id, foe.id);
  const loser = combatDice.succeeds(50 + mightOf(camp, foe) - mightOf(foe, camp)) ? foe : camp;
  state.standing &= ~(1 << loser.id);
  tell(Event.Fell, loser.id);
}

export function playTrial(): void {
  restart(addressOf(state), addressOf(state) + offsetof<State>());
  while (popcnt(state.standing) > 1) playDay();
  state.camps[ctz(state.standing)].won = 1;
  trial.outcome = 0;
}
