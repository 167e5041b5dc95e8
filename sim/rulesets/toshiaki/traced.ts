/** The rules that the host can call one at a time: for checking sheets, for exact odds and `roll`, and for the tests. */

export { wantsReroll } from "./agents/acting";
export { plainestKind, planAttack, weigh } from "./agents/attacking";
export { poolAgainst } from "./agents/odds";
export { ally, allyInFight, betray, dissolveInFight, mayAlly } from "./kernel/alliance";
export { assist, attack, attacksOpenTo, setUpAttack } from "./kernel/attack";
export { highestStat, pointsAllowed, pointsSpent, sealsAtCreation } from "./kernel/builds";
export { encounter } from "./kernel/encounter";
export { engage, roundsFor } from "./kernel/engagement";
export { foresee } from "./kernel/hands";
export { hurt } from "./kernel/harm";
export { begin, winningSide } from "./kernel/index";
export { setUpInitiative, tryToEscape } from "./kernel/initiative";
export { eatSouls, goTo, movePhase, seekTrueName } from "./kernel/moving";
export { afterReroll, damageOf, poolOf } from "./kernel/pools";
export { offerRangedAttack, rangedTargets } from "./kernel/ranged";
export { clearField, holdFronts, mayChangeRow, takeField } from "./kernel/rows";
export { buildTerritory } from "./kernel/territories";
export { takeTurn } from "./kernel/turn";
export { encounterPhase } from "./kernel/war";
