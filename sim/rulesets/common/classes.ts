import type { Key } from "../../ruleset.js";
import { text } from "../../text.js";

/** The words that the games share. Classes keep this order, and so their colours, in all of them. */

export const CLASSES = {
  saber: text("Saber", "セイバー"),
  archer: text("Archer", "アーチャー"),
  lancer: text("Lancer", "ランサー"),
  rider: text("Rider", "ライダー"),
  caster: text("Caster", "キャスター"),
  assassin: text("Assassin", "アサシン"),
  berserker: text("Berserker", "バーサーカー"),
  extra: text("Extra", "エクストラ"),
};

export const CLASS_KEYS: readonly Key[] = Object.entries(CLASSES).map(([id, label]) => ({ id, label }));
export const SEVEN_CLASS_IDS = CLASS_KEYS.slice(0, 7).map(({ id }) => id);
export const MASTER = text("Master", "マスター");
