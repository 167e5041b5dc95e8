import { Row } from "../../../engine/kernel/memory";
import { Address } from "../../../engine/kernel/terms";
import { Defectors } from "./terms";

/** The settings that bear on play. Each is named after its path, unless `compile/rules.ts` works it out from them. */
@unmanaged
export class Rules {
  /** The base chance is at 4 × ahead + behind. */
  @embed(16) table: Row<i32>;
  /** No lead lowers the base chance, and no deficit raises it. */
  tableRewardsLeads: bool;
  totalsAllSix: bool;
  onlyMainAtStake: bool;
  battleCancel: bool;
  battleCancelAlwaysOn: bool;
  manaCapRefills: bool;
  npPaidAtOnce: bool;
  sealsRepeat: bool;
  statsAtSetup: bool;
  retreatPooled: bool;
  battleMaxFighters: i32;
  itemsCharmMax: i32;
  sealsMax: i32;
  battleSubShare: i32;
  /** The chance for a point of power is split, so that no product leaves 32 bits. */
  pointsPerPower: i32;
  hundredthsPerPower: i32;
  hundredthsPerLevel: i32;
  battleHelperUses: i32;
  itemsCharmChance: i32;
  itemsGemMana: i32;
  /** By `Position`, the percent of its level that a Servant pays. */
  @embed(3) levelCost: Row<i32>;
  manaDeficitStep: i32;
  deficitRounding: i32;
  manaDeficitPenalty: i32;
  manaDeficitFloor: i32;
  manaVanishAt: i32;
  manaDoubleContractFactor: i32;
  manaDoubleContractFrom: i32;
  /** By `SealUse`: the price, and 65,536 over it, which spares a division. */
  @embed(4) sealPrice: Row<i32>;
  @embed(4) usesPerSeal: Row<i32>;
  sealsBoostMain: i32;
  sealsBoostSub: i32;
  sealsStatsBonus: i32;
  sealsRerollChance: i32;
  sealsRerollMax: i32;
  sealsRefillMana: i32;
  retreatAlone: i32;
  retreatPerCamp: i32;
  retreatLeast: i32;

  /** The rest are for wars. */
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
