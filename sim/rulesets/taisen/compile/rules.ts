import { rulesInForce } from "../../../engine/rules.js";
import { type RuleChanges, type SettingReader, settingReader } from "../../../settings.js";
import { BATTLE_SETTINGS } from "../content/settings.js";

export type BattleSetting = SettingReader<typeof BATTLE_SETTINGS>;

/** The base chance is at `ahead * 4 + behind`. */
function baseChanceTable(setting: BattleSetting): Int32Array {
  const table = new Int32Array(16);
  for (const row of ["WWW", "WWD", "WWL", "WDD", "WDL", "DDD", "DDL", "WLL", "DLL", "LLL"] as const) {
    const count = (letter: string): number => row.split(letter).length - 1;
    table[count("W") * 4 + count("L")] = setting(`battle.table.${row}`);
  }
  return table;
}

/** Whether turning a draw into a lead never lowers the base chance, nor turning it into a deficit raises it. */
function rewardsLeads(table: Int32Array): boolean {
  return [0, 1, 2, 4, 5, 8].every((row) => table[row + 4] >= table[row] && table[row + 1] <= table[row]);
}

/** What the kernel's `Rules` has for a fight. */
export function compileRules(changes: RuleChanges) {
  const setting = settingReader(BATTLE_SETTINGS, changes);
  const table = baseChanceTable(setting);
  const levelCost = setting("mana.fightCost") === "both-multiplied" ? setting("mana.perSkill") : 1;
  const perPower = Math.round(setting("battle.perPower") * 100);
  const sealPrice = (["boost", "stats", "reroll", "refill"] as const).map((use) => setting(`seals.${use}.cost`));
  return {
    ...rulesInForce(BATTLE_SETTINGS, changes),
    table,
    tableRewardsLeads: rewardsLeads(table),
    totalsAllSix: setting("battle.totalPower") === "all",
    pointsPerPower: Math.floor(perPower / 100),
    hundredthsPerPower: perPower % 100,
    hundredthsPerLevel: Math.round(setting("battle.perLevel") * 100),
    onlyMainAtStake: setting("battle.defeat") === "main",
    levelCost: Int32Array.of(100, setting("mana.subShare"), setting("mana.helperShare")).map(
      (share) => share * levelCost,
    ),
    npPaidAtOnce: setting("mana.npPaid") === "at-once",
    deficitRounding: setting("mana.deficit.counts") === "started" ? setting("mana.deficit.step") - 1 : 0,
    sealPrice,
    usesPerSeal: sealPrice.map((price) => Math.ceil(2 ** 16 / price)),
    statsAtSetup: setting("seals.stats.timing") === "setup",
    retreatPooled: setting("retreat.payment") === "pooled",
  } as const;
}

export type Rules = ReturnType<typeof compileRules>;
