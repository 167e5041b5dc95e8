import { Row } from "../../../engine/kernel/memory";
import { Address } from "../../../engine/kernel/terms";
import { Defectors } from "./terms";

/** The settings of a fight, as `compile/rules.ts` works them out. */
@unmanaged
export class FightRules {
  /** The base chance is at 4 × ahead + behind. */
  @embed(16) table: Row<i32>;
  /** No lead lowers the base chance, and no deficit raises it. */
  tableRewardsLeads: bool;
  totalsAllSix: bool;
  onlyMainAtStake: bool;
  cancels: bool;
  cancelsAlwaysOn: bool;
  capsRefills: bool;
  npPaidAtOnce: bool;
  sealsRepeat: bool;
  statsAtSetup: bool;
  retreatPooled: bool;
  maxFighters: i32;
  maxCharms: i32;
  maxSeals: i32;
  subShare: i32;
  /** The chance for a point of power is split, so that no product leaves 32 bits. */
  pointsPerPower: i32;
  hundredthsPerPower: i32;
  hundredthsPerLevel: i32;
  helperUses: i32;
  charmChance: i32;
  gemMana: i32;
  manaPerSkill: i32;
  /** By `Position`, the percent of its level that a Servant pays. */
  @embed(3) levelCost: Row<i32>;
  deficitStep: i32;
  deficitRounding: i32;
  deficitPenalty: i32;
  deficitFloor: i32;
  vanishAt: i32;
  contractFactor: i32;
  contractStrainAt: i32;
  /** By `SealUse`: the price, and 65,536 over it, which spares a division. */
  @embed(4) sealPrice: Row<i32>;
  @embed(4) usesPerSeal: Row<i32>;
  mainBoost: i32;
  subBoost: i32;
  statsBonus: i32;
  rerollChance: i32;
  maxRerolls: i32;
  refillMana: i32;
  retreatAlone: i32;
  retreatPerCamp: i32;
  retreatLeast: i32;
}

/** A war's settings are each named after its path, but for the choices, which come last. */
@unmanaged
export class Rules extends FightRules {
  warDays: i32;
  warProtagonistPasses: bool;
  mapWidth: i32;
  mapHeight: i32;
  mapDiagonals: bool;
  mapLeyLines: i32;
  mapGrades: i32;
  armyPresent: bool;
  eventsForEveryone: bool;
  eventsLuckyMana: i32;
  eventsLuckyCharms: i32;
  eventsBadMana: i32;
  eventsDistantBases: i32;
  eventsMissileMana: i32;
  eventsMissileRadius: i32;
  eventsPatrolSmallMana: i32;
  eventsPatrolSmallSquares: i32;
  eventsPatrolLargeMana: i32;
  eventsPatrolLargeSquares: i32;
  eventsBetrayalChance: i32;
  eventsBetrayalFactions: Defectors;
  searchChance: i32;
  craftPerMag: i32;
  itemsCrystalChance: i32;
  itemsWhipMax: i32;
  itemsWhipConsumed: bool;
  restPerGrade: i32;
  transferMana: i32;
  transferFromDay: i32;
  soulEatingMana: i32;
  soulEatingGrowth: i32;
  soulEatingGrowthChance: i32;
  soulEatingNoticed: i32;
  raidRangeRandom: i32;
  raidRangeAimed: i32;
  retreatFlees: bool;
  snipeBase: i32;
  snipeRange: i32;
  snipeSeals: i32;
  snipeKillsAtNoSeals: bool;
  snipeNeedsDeepSearch: bool;
  strikeBase: i32;
  strikeRange: i32;
  strikeSeals: i32;
  strikeKills: bool;
  manaUpkeepShare: i32;
  manaUpkeepRoundsUp: bool;
  manaUpkeepOnFightDays: bool;
  manaGrailSupply: i32;
  manaGrailAlways: bool;
  manaGrailBeforeTest: bool;
  allianceMax: i32;
  allianceReach: i32;
  sealsTransfer: bool;
  meetingsAlwaysFight: bool;
  patrolIsChosen: bool;
  luckResistsSnipes: bool;
  /** The `Event` of each face of the two dice. */
  @embed(10) protagonistTable: Row<i32>;
  @embed(10) npcTable: Row<i32>;
}

export const rules = changetype<Rules>(Address.Scenario);
