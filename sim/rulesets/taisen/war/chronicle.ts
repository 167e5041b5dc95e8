import { membersOf } from "../../../bits.js";
import type { TrialEvent } from "../../../ruleset.js";
import { inEachLanguage, listOf, plural, type Text, text, verbatim } from "../../../text.js";
import { arena, state } from "../kernel/arena.js";
import { Sheet, Side } from "../kernel/layout.js";
import { BattleTeller, classLabel, describeSheet, sheetFacts } from "../narration.js";
import type { Campaign } from "./campaign.js";
import { Deed } from "./kernel/deeds.js";
import { origins } from "./kernel/field.js";
import { isLivingServant } from "./kernel/servants.js";
import { camps, itemSlot, leyGrades, leySquares, Member, members, war } from "./kernel/world.js";
import { ITEM_KEYS, phrase } from "./phrases.js";
import { ITEMS } from "./schema.js";
import { squareName } from "./squares.js";

/** Turns what the kernels report of a war into events. Its fights are told as lone battles are. */

const PHASES = [
  ["events", text("Events", "ランダムイベント")],
  ["investigation", text("Investigation", "調査")],
  ["action", text("Actions", "行動")],
  ["social", text("Social", "コミュ")],
  ["upkeep", text("Night", "ターン終了")],
] as const;

const enum Depth {
  Day,
  Phase,
  Deed,
  Detail,
}

function membersOfCamp(camp: number): number[] {
  return Array.from(
    { length: (camps.end[camp] - camps.first[camp]) / Member.Width },
    (_, i) => camps.first[camp] + i * Member.Width,
  );
}

export class Chronicle {
  readonly events: TrialEvent[] = [];
  /** A phase is announced only if something happens in it. */
  private heading: TrialEvent | undefined;

  constructor(private readonly campaign: Campaign) {}

  /** A camp's name in JSON. */
  readonly campId = (camp: number): string => this.campaign.entrants[camp].name;

  readonly sideName = (side: number): string => this.campaign.sides[side];

  /** A camp that changes from war to war shows who it is in this one. */
  readonly campName = (camp: number): Text => {
    const { name, source } = this.campaign.entrants[camp];
    if (!source) return verbatim(name);
    const drawn = this.campaign.characters[members[camps.first[camp] + Sheet.Identity]];
    const { en, ja } = drawn
      ? verbatim(drawn.definition.name)
      : classLabel(this.campaign.game.catalogue, members, camps.first[camp]);
    return text(`${name} (${en})`, `${name}（${ja}）`);
  };

  readonly memberName = (member: number): Text => {
    const named = this.campaign.characters[members[member + Sheet.Identity]];
    return named ? verbatim(named.definition.name) : this.campName(members[member + Member.Camp]);
  };

  add(event: TrialEvent, depth: Depth): void {
    if (this.heading) this.events.push(this.heading);
    this.heading = undefined;
    this.events.push({ ...event, day: war.day, depth });
  }

  readonly tell = (deed: Deed, camp: number, subject: number, detail: number): void => {
    if (deed === Deed.Phase) {
      const [phase, words] = PHASES[subject];
      this.heading = { type: "phase", phase, day: war.day, depth: Depth.Phase, text: words };
    } else if (deed === Deed.Dawn || deed === Deed.Dusk) {
      this.heading = undefined;
      if (deed === Deed.Dawn) this.add({ type: "day", text: text(`Day ${war.day}`, `${war.day}日目`) }, Depth.Day);
      else this.add(this.standings(), Depth.Phase);
    } else if (deed === Deed.Summoned) {
      if (camp === 0) this.add(this.map(), Depth.Phase);
      this.add(this.summoned(camp), Depth.Phase);
    } else {
      const { isDetail, ...event } = phrase(this, deed, camp, subject, detail);
      this.add(event, isDetail ? Depth.Detail : Depth.Deed);
    }
  };

  private holdings(camp: number) {
    return {
      camp: this.campId(camp),
      side: this.sideName(camps.side[camp]),
      allies: membersOf(camps.allies[camp]).map(this.campId),
      at: squareName(camps.at[camp]),
      base: squareName(camps.base[camp]),
      seals: camps.seals[camp],
      ...Object.fromEntries(ITEMS.map((item, i) => [item, camps.items[itemSlot(camp, i)]])),
    };
  }

  private map(): TrialEvent {
    const lines = Array.from(
      leySquares.subarray(0, war.leyLines),
      (square) => [squareName(square), leyGrades[square]] as const,
    );
    const list = lines.map(([square, grade]) => `${square} (${grade})`).join(", ") || "-";
    const hero = this.campName(war.protagonist);
    return {
      type: "opening",
      protagonist: this.campId(war.protagonist),
      leyLines: Object.fromEntries(lines),
      text: text(
        `The protagonist is ${hero.en}. Ley lines and their grades: ${list}.`,
        `主人公は${hero.ja}。霊地（格）：${list}`,
      ),
    };
  }

  private summoned(camp: number): TrialEvent {
    const { game, playbook } = this.campaign;
    const strategy = playbook.strategies[playbook.plans[camps.plan[camp]].strategy];
    const own = membersOfCamp(camp);
    const holdings = this.holdings(camp);
    const sheets = inEachLanguage((language) =>
      own
        .map(
          (member) =>
            (this.campaign.characters[members[member + Sheet.Identity]]
              ? `${this.memberName(member)[language]}: `
              : "") + describeSheet(game.catalogue, members, member)[language],
        )
        .join(" / "),
    );
    const name = verbatim(this.campId(camp));
    const kit = listOf([
      text(`at ${holdings.at}`, `現在地${holdings.at}`),
      ...(holdings.base === holdings.at ? [] : [text(`based at ${holdings.base}`, `拠点${holdings.base}`)]),
      ...(camps.workshop[camp] ? [text("a workshop", "工房あり")] : []),
      text(plural(holdings.seals, "seal"), `令呪${holdings.seals}画`),
      ...ITEM_KEYS.flatMap(({ label }, item) =>
        camps.items[itemSlot(camp, item)]
          ? inEachLanguage((language) => `${label[language].toLowerCase()} ×${camps.items[itemSlot(camp, item)]}`)
          : [],
      ),
      ...holdings.allies.map((ally) => text(`allied with ${ally}`, `${ally}と同盟`)),
      text(`${strategy.label.en.toLowerCase()} strategy`, `戦略は${strategy.label.ja}`),
    ]);
    return {
      type: "summon",
      ...holdings,
      strategy: strategy.id,
      masterMag: camps.masterMag[camp],
      fighters: own.map((member) => ({
        name: this.memberName(member).en,
        ...sheetFacts(game.catalogue, members, member),
      })),
      text: text(`${name.en} (${kit.en}): ${sheets.en}.`, `${name.ja}（${kit.ja}）：${sheets.ja}`),
    };
  }

  private standings(): TrialEvent {
    const left = membersOf(war.alive).map((camp) => {
      const mana = membersOfCamp(camp)
        .filter(isLivingServant)
        .map((member) => [this.memberName(member).en, members[member + Sheet.Mana]] as const);
      const { en, ja } = this.campName(camp);
      const figures = `${mana.map(([, amount]) => amount).join("+")}/${camps.seals[camp]}`;
      return {
        facts: { ...this.holdings(camp), mana: Object.fromEntries(mana) },
        words: text(`${en} ${figures}`, `${ja} ${figures}`),
      };
    });
    const { en, ja } = left.length > 0 ? listOf(left.map(({ words }) => words)) : text("nobody", "なし");
    return {
      type: "standings",
      camps: left.map(({ facts }) => facts),
      text: text(`Left (mana/seals): ${en}.`, `残存（魔力/令呪）：${ja}`),
    };
  }
}

/** Tells what happens while `play` runs. */
export function chronicle(campaign: Campaign, play: () => void): TrialEvent[] {
  const book = new Chronicle(campaign);
  const teller = new BattleTeller(
    campaign.game.catalogue,
    {
      side: (side) => book.campName(origins[state[side + Side.FirstCamp]]),
      fighter: (fighter) => book.memberName(origins[fighter]),
      facts: (camp) => ({ camp: book.campId(origins[camp]) }),
    },
    (event) => book.add(event, Depth.Detail),
  );
  arena.narrator = teller.narrator;
  war.chronicler = book.tell;
  try {
    play();
  } finally {
    arena.narrator = undefined;
    war.chronicler = undefined;
  }
  return book.events;
}
