import type { TrialDice } from "../../random/dice.js";
import type { TrialEvent } from "../../ruleset.js";
import { inEachLanguage, listOf, plural, signed, type Text, text, verbatim } from "../../text.js";
import { MASTER } from "../common/classes.js";
import { skillsOn } from "./character.js";
import type { Catalogue } from "./content.js";
import { arena, rules, sideOf, state } from "./kernel/arena.js";
import {
  Camp,
  Count,
  Fate,
  Fight,
  Fighter,
  Happening,
  type Narrator,
  Nothing,
  Position,
  Seat,
  Sheet,
  Side,
} from "./kernel/layout.js";
import { Skill } from "./kernel/skill-row.js";
import { describeSum, ratingOf } from "./rating.js";
import { POSITIONS } from "./skill-schema.js";
import { describeEffects } from "./skill-text.js";
import type { Stage } from "./stage.js";
import { PARAMETER_FIELDS, PARAMETERS, parameterLabel, SEAL_USES } from "./terms.js";

/** Turns what the kernel reports of a fight into events. */

export const POSITION_LABELS = [text("main", "メイン"), text("sub", "サブ"), text("outside", "援護")];

/** What the blocks of the state are called. The English name is the one in JSON. */
export interface Names {
  side(side: number): Text;
  fighter(fighter: number): Text;
  /** More facts for the events about a camp's characters. */
  facts?(camp: number): object;
}

export function classLabel({ classes }: Catalogue, sheets: Int32Array, sheet: number): Text {
  return classes[sheets[sheet + Sheet.Class]]?.label ?? MASTER;
}

/** A sheet as JSON has it. */
export function sheetFacts(catalogue: Catalogue, sheets: Int32Array, sheet: number) {
  const servant = sheets[sheet + Sheet.Class] !== Nothing.None;
  const [str, end, agi, mag, luk, np] = sheets.subarray(
    sheet + Sheet.Parameters,
    sheet + Sheet.Parameters + Count.Parameters,
  );
  return {
    role: servant ? "servant" : "master",
    class: servant ? catalogue.classes[sheets[sheet + Sheet.Class]].id : null,
    level: sheets[sheet + Sheet.Level],
    ...{ str, end, agi, mag, luk, np },
    mana: servant ? sheets[sheet + Sheet.Mana] : null,
    skills: skillsOn(sheets, sheet).map((skill) => catalogue.skills[skill].id),
  } as const;
}

export function describeSheet(catalogue: Catalogue, sheets: Int32Array, sheet: number): Text {
  const { level, mana } = sheetFacts(catalogue, sheets, sheet);
  const label = classLabel(catalogue, sheets, sheet);
  const values = inEachLanguage((language) =>
    PARAMETER_FIELDS.map(
      (field, i) => `${field.label[language]}${language === "en" ? " " : ""}${sheets[sheet + Sheet.Parameters + i]}`,
    ).join(" "),
  );
  return listOf([
    text(`${label.en} level ${level}`, `${label.ja} Lv${level}`),
    values,
    ...(mana === null ? [] : [text(`mana ${mana}`, `魔力${mana}`)]),
    ...skillsOn(sheets, sheet).map((skill) => catalogue.skills[skill].label),
  ]);
}

export class BattleTeller {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly names: Names,
    private readonly record: (event: TrialEvent) => void,
  ) {}

  readonly narrator: Narrator = (happening, subject, detail, more) => {
    for (const event of [this.tell(happening, subject, detail, more)].flat()) this.record(event);
  };

  private tell(happening: Happening, subject: number, detail: number, more: number): TrialEvent | TrialEvent[] {
    switch (happening) {
      case Happening.Entered:
        return this.entered(subject);
      case Happening.Gem:
      case Happening.Refilled:
        return this.restored(subject, happening === Happening.Gem);
      case Happening.Seal:
        return this.seal(subject, detail, more);
      case Happening.SealChance:
        return detail === 0 ? [] : this.modifier(subject, "seal", text("A seal", "令呪"), detail);
      case Happening.Skill:
        return this.skill(subject, detail);
      case Happening.Cancel:
        return this.cancel(subject, detail, more);
      case Happening.Pick:
        return this.pick(subject, detail);
      case Happening.Rated:
        return this.rated();
      case Happening.Rolled:
        return this.rolled(subject);
      case Happening.Fate:
        return this.fate(subject);
      case Happening.Paid:
        return this.paid(subject, detail);
      case Happening.Vanished:
        return this.about(subject, "vanish", text("runs out of mana and vanishes", "魔力が尽きて消滅する"));
    }
  }

  private about(fighter: number, type: string, deed: Text, facts: object = {}): TrialEvent {
    const name = this.names.fighter(fighter);
    const side = this.names.side(sideOf(fighter)).en;
    const camp = this.names.facts?.(state[fighter + Fighter.Camp]);
    return {
      type,
      side,
      ...camp,
      fighter: name.en,
      ...facts,
      text: text(`${name.en} ${deed.en}.`, `${name.ja}は${deed.ja}。`),
    };
  }

  private restored(fighter: number, byGem: boolean): TrialEvent {
    const mana = state[fighter + Sheet.Mana];
    const deed = byGem
      ? text(`uses a gem: mana ${mana}`, `魔宝石を使い、魔力${mana}になる`)
      : text(`is refilled: mana ${mana}`, `供給を受け、魔力${mana}になる`);
    return this.about(fighter, byGem ? "gem" : "refill", deed, { mana });
  }

  private charactersOf(side: number): number[] {
    const main = state[side + Side.Main];
    return Array.from(
      { length: (state[side + Side.HelpersEnd] - main) / Fighter.Width },
      (_, i) => main + i * Fighter.Width,
    );
  }

  /** A camp goes by its first character. */
  private faceOf(camp: number): number {
    return this.charactersOf(state[camp + Camp.Side]).filter((fighter) => state[fighter + Fighter.Camp] === camp)[0];
  }

  private entered(side: number): TrialEvent[] {
    const sideName = this.names.side(side);
    const events = this.charactersOf(side).map((fighter): TrialEvent => {
      const position = state[fighter + Fighter.Position];
      const name = this.names.fighter(fighter);
      const sheet = describeSheet(this.catalogue, state, fighter);
      const seals = state[state[fighter + Fighter.Camp] + Camp.Seals];
      const { en, ja } = POSITION_LABELS[position];
      return {
        type: "enter",
        side: sideName.en,
        ...this.names.facts?.(state[fighter + Fighter.Camp]),
        fighter: name.en,
        position: POSITIONS[position],
        ...sheetFacts(this.catalogue, state, fighter),
        seals,
        text: text(
          `${sideName.en}, ${en}: ${name.en} (${sheet.en}; ${plural(seals, "seal")}).`,
          `${sideName.ja}・${ja}：${name.ja}（${sheet.ja}、令呪${seals}画）`,
        ),
      };
    });
    const main = state[side + Side.Main];
    const charms = state[side + Side.Charms];
    const classChance = rules.classChance[state[main + Sheet.Class]] ?? 0;
    if (charms)
      events.push(
        this.modifier(side, "charms", text(plural(charms, "charm"), `必勝符${charms}枚`), charms * rules.charmChance),
      );
    if (classChance) events.push(this.modifier(side, "class", text("Class modifier", "クラス補正"), classChance));
    return events;
  }

  private modifier(side: number, source: string, label: Text, chance: number): TrialEvent {
    const name = this.names.side(side);
    const words = text(
      `${label.en}: ${signed(chance)}% for ${name.en}.`,
      `${label.ja}：${name.ja}の勝率${signed(chance)}％。`,
    );
    return { type: "modifier", side: name.en, source, chance, text: words };
  }

  private seal(camp: number, use: number, seals: number): TrialEvent {
    const { id, label } = SEAL_USES[use];
    const left = state[camp + Camp.Seals];
    const name = this.names.fighter(this.faceOf(camp));
    const words = text(
      `${name.en}'s camp spends ${plural(seals, "seal")}: ${label.en.toLowerCase()} (${left} left).`,
      `${name.ja}の組が令呪を${seals}画使う：${label.ja}（残り${left}画）。`,
    );
    return {
      type: "seal",
      side: this.names.side(state[camp + Camp.Side]).en,
      ...this.names.facts?.(camp),
      fighter: name.en,
      use: id,
      seals,
      left,
      text: words,
    };
  }

  private skill(fighter: number, row: number): TrialEvent {
    const { id, label, definition } = this.catalogue.skills[row / Skill.Width];
    const effects = describeEffects(definition);
    const deed = definition.noblePhantasm
      ? text(`releases ${label.en} (${effects.en})`, `宝具『${label.ja}』を解放する（${effects.ja}）`)
      : text(
          `${definition.timing === "always" ? "has" : "uses"} ${label.en} (${effects.en})`,
          `「${label.ja}」を発動する（${effects.ja}）`,
        );
    return this.about(fighter, "skill", deed, { skill: id, timing: definition.timing });
  }

  private cancel(fighter: number, row: number, rival: number): TrialEvent {
    const { id, label } = this.catalogue.skills[row / Skill.Width];
    const other = this.names.fighter(rival);
    const deed = text(`and ${other.en} cancel each other's ${label.en}`, `${other.ja}と「${label.ja}」を相殺する`);
    return this.about(fighter, "cancel", deed, { skill: id, rival: other.en });
  }

  private pick(side: number, parameter: number): TrialEvent {
    const by = side === Nothing.None ? undefined : this.names.side(side);
    const { en, ja } = PARAMETER_FIELDS[parameter].label;
    const words =
      by && parameter === state[Fight.Third]
        ? text(`A skill lets ${by.en} make ${en} the third.`, `${by.ja}はスキルで3つ目を【${ja}】にする。`)
        : by
          ? text(`${by.en} picks ${en}.`, `${by.ja}は【${ja}】を選ぶ。`)
          : text(`The die picks ${en}.`, `ダイスの結果は【${ja}】。`);
    return { type: "pick", side: by?.en ?? null, parameter: PARAMETERS[parameter], text: words };
  }

  /** Penalties are told here, once nothing can change them. */
  private rated(): TrialEvent[] {
    const weakened = [Seat.Player, Seat.Gm]
      .flatMap((side) => this.charactersOf(side))
      .filter(
        (fighter) => state[fighter + Fighter.Penalty] > 0 && state[fighter + Fighter.Position] !== Position.Outside,
      )
      .map((fighter) => {
        const penalty = state[fighter + Fighter.Penalty];
        return this.about(
          fighter,
          "deficit",
          text(`is short of mana: -${penalty} to every parameter`, `魔力不足で全パラメーター-${penalty}`),
          { penalty },
        );
      });
    const rating = ratingOf();
    const name = this.names.side(Seat.Player);
    const sum = describeSum(rating);
    const powers = listOf(
      rating.parameters.map(({ parameter, power: [own, enemy] }) =>
        text(
          `${parameterLabel(parameter).en} ${own} v ${enemy}`,
          `【${parameterLabel(parameter).ja}】${own}対${enemy}`,
        ),
      ),
    );
    const words = text(
      `${powers.en}. Chance for ${name.en}: ${sum.en}.`,
      `${powers.ja}。${name.ja}の勝率：${sum.ja}。`,
    );
    return [...weakened, { type: "chance", side: name.en, ...rating, text: words }];
  }

  private rolled(d100: number): TrialEvent {
    const victor = this.names.side(state[Fight.Victor]);
    const roll = d100
      ? text(`The d100 shows ${d100}`, `1d100の出目は${d100}`)
      : text("No roll is needed", "判定は不要");
    return {
      type: "roll",
      roll: d100 || null,
      victor: victor.en,
      text: text(`${roll.en}: ${victor.en} prevails.`, `${roll.ja}。${victor.ja}が勝つ。`),
    };
  }

  private fate(camp: number): TrialEvent {
    return state[camp + Camp.Fate] === Fate.Retreated
      ? this.about(this.faceOf(camp), "retreat", text("retreats", "撤退する"))
      : this.about(this.faceOf(camp), "eliminated", text("is eliminated", "脱落する"));
  }

  private paid(fighter: number, before: number): TrialEvent[] {
    const after = state[fighter + Sheet.Mana];
    const deed = text(`pays for the fight: mana ${before} → ${after}`, `戦闘の魔力を精算する：${before} → ${after}`);
    return after === before ? [] : [this.about(fighter, "mana", deed, { before, after })];
  }
}

/** A generated Servant goes by its side and class, and by its place if the side has several. */
function namesOn(stage: Stage): Names {
  return {
    side: (side) => verbatim(stage.sideName(side)),
    fighter(fighter) {
      const named = stage.characters[state[fighter + Sheet.Identity]];
      if (named) return verbatim(named.definition.name);
      const side = sideOf(fighter);
      const place = (fighter - state[side + Side.Main]) / Fighter.Width;
      const { en, ja } = classLabel(stage.game.catalogue, state, fighter);
      return text(
        `${stage.sideName(side)} ${en}${place ? ` ${place + 1}` : ""}`,
        `${stage.sideName(side)}の${ja}${place ? place + 1 : ""}`,
      );
    },
  };
}

/** Plays one trial on the stage, and leaves its result in the state. */
export function narrate(stage: Stage, dice: TrialDice): TrialEvent[] {
  const events: TrialEvent[] = [];
  arena.narrator = new BattleTeller(stage.game.catalogue, namesOn(stage), (event) => events.push(event)).narrator;
  try {
    stage.play(dice);
  } finally {
    arena.narrator = undefined;
  }
  return events;
}
