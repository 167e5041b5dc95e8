import { ENOUGH_STATS, type Fact, statementIn } from "./facts.js";
import { beginSkill, looksLikeHeading, type SkillDraft, skillsIn, startsWithAttribute } from "./skills.js";
import { hasWords, type Span, slice, split, trim } from "./spans.js";
import { parseValue } from "./values.js";
import { bonusIn, classIn, type Position, positionIn, type Vocabulary } from "./vocabulary.js";

/** Sorts lines and table records into characters and sides. It reads no value. */

export interface Draft {
  readonly line: number;
  /** By key, every time that it was written. */
  readonly facts: Map<string, Span[]>;
  readonly skills: SkillDraft[];
  readonly side: Side;
  role?: Position;
  bonus?: "included" | "add";
  stats: number;
}

export interface Side {
  name?: string;
  readonly members: Draft[];
}

const LONGEST_LINE = 1000;
/** How many characters back a note can reach. */
const MOST_NOTED = 20;
/** A heading of one of these holds until the next. */
const LASTING_ROLES = ["sub", "helper", "front", "rear"];
const BULLETS = "○●◯◎・■□◆◇▼▽▶►•*>#☆★";
const POST_HEADER = /\d{2,4}[/年]\d{1,2}[/月]\d{1,2}.{0,20}\d{1,2}:\d{2}|^>>\d+$/;
const VERSUS = /(?:^| )[-=ー]*(?:v\.?s\.?|対|⚔)[-=ー]*(?: |$)/g;
const SIDE_HEADING =
  /^[【[<(]?(自陣営?|敵陣?営?|味方|相手|(?:pl|pc|gm|npc|攻撃|防御|防衛|襲撃)側|[^ :【】]{1,12}(?:陣営|チーム)|(?:side|team) \w+)[】\]>)]?(?::|$| (?=.*\d))/;
const NAMING = ["name", "class", "position"];

export class Gatherer {
  readonly drafts: Draft[] = [];
  readonly sides: Side[] = [{ members: [] }];
  readonly unread: Span[] = [];
  /** What was said of every character that does not say otherwise. */
  bonus: Draft["bonus"];
  private current: Draft | undefined;
  private section: "skill" | "noblePhantasm" | undefined;
  private skill: SkillDraft | undefined;
  /** Since the last fact: whether a gap or rule has come, a heading's role, and the key and line of that fact. */
  private isAfterGap = false;
  private role: Position | undefined;
  private lastKey = "";
  private label: string | undefined;
  private chatLine: number | undefined;

  constructor(private readonly vocabulary: Vocabulary) {}

  private get side(): Side {
    return this.sides[this.sides.length - 1];
  }

  line(span: Span): void {
    if (span.plain.length > LONGEST_LINE) this.unread.push(span);
    else if (span.plain.search(VERSUS) < 0 || (this.skill && span.plain.length > 12 && !/vs/.test(span.plain)))
      this.part(span);
    else {
      const at = span.plain.search(VERSUS);
      const parts = split(span, VERSUS);
      if (at > 0) this.part(parts.shift() ?? span);
      for (const part of parts.length > 0 ? parts : [undefined]) {
        this.nextSide();
        if (part) this.part(part);
      }
    }
  }

  /** A row or column of a table. With a name or a class, it is a character of its own. */
  record(facts: readonly Fact[]): void {
    if (facts.some(({ key }) => key === "name" || key === "class") && this.current?.stats) this.close();
    this.addAll(facts);
    this.noteBonus(
      facts.flatMap(({ key, value }) =>
        key === "remark" ? (bonusIn(`${value.plain} 補正${value.plain}`) ?? []) : [],
      )[0],
    );
  }

  private part(whole: Span): void {
    if ((!hasWords(whole) && !(this.label && /^[?-]{1,2}$/.test(whole.plain))) || POST_HEADER.test(whole.plain)) {
      this.isAfterGap = true;
      return;
    }
    const span = hasWords(whole) ? trim(whole, `${BULLETS}-=`, "=☆★") : whole;
    const isNote = /^(※|\/\/|注\d?[:)])/.test(span.plain);
    const isSkillText = this.skill !== undefined && !isNote && /する|される|。/.test(span.plain);
    const bonus = isSkillText ? undefined : bonusIn(span.plain);
    const isRead =
      (!isNote && (this.dangling(span) || this.heading(span) || this.statement(span))) ||
      (bonus !== undefined && span.plain.length <= 30) ||
      this.skillLine(span, "○●◯◎・•".includes(whole.plain[0]));
    if (!isRead) this.unread.push(span);
    if (bonus === undefined || this.noteBonusByName(span)) return;
    if (/両方|双方|全員|どちら|すべて|全て|both|all/.test(span.plain)) this.bonus = bonus;
    else if (isNote && this.current) for (const draft of this.side.members.slice(-MOST_NOTED)) draft.bonus ??= bonus;
    else this.noteBonus(bonus);
  }

  /** ランサーは補正込み、セイバーは補正前 */
  private noteBonusByName(span: Span): boolean {
    const notes = split(trim(span, "※"), /[、,。]/g).flatMap(({ plain }) => {
      const [, subject = ""] = /^(.{1,20}?)(?:だけ|のみ)?[はの]/.exec(plain) ?? [];
      const isMeant = ({ facts }: Draft): boolean =>
        facts.get("name")?.[0].plain === subject ||
        (classIn(subject) !== undefined && classIn(facts.get("class")?.[0].plain ?? "") === classIn(subject));
      const bonus = bonusIn(plain);
      return bonus
        ? this.drafts
            .slice(-MOST_NOTED)
            .filter(isMeant)
            .map((draft) => ({ draft, bonus }))
        : [];
    });
    for (const { draft, bonus } of notes) draft.bonus = bonus;
    return notes.length > 0;
  }

  private noteBonus(bonus: Draft["bonus"]): void {
    if (this.current) this.current.bonus = bonus ?? this.current.bonus;
    else this.bonus = bonus ?? this.bonus;
  }

  /** A label alone on its line may have its value on the next. 宝具 alone is otherwise a heading. */
  private dangling(span: Span): boolean {
    const { vocabulary, label } = this;
    const key = vocabulary.keyOf(span.plain);
    const value = parseValue(span.plain);
    const isValue =
      label && vocabulary.isNumeric(label)
        ? value.type !== "doubtful" && !("rest" in value && value.rest)
        : !/[【:]/.test(span.plain);
    this.label = undefined;
    if (label && !key && isValue) {
      this.endSkills();
      this.add(label, span);
      return true;
    }
    if (
      !key ||
      /[(:]./.test(span.plain) ||
      !(vocabulary.fields.has(key) || key === "name" || key === "class") ||
      positionIn(span.plain)
    )
      return false;
    this.label = key;
    if (key === "np") this.beginSection("noblePhantasm", slice(span, 0, 0));
    return true;
  }

  private endSkills(): void {
    this.section = undefined;
    this.skill = undefined;
  }

  private heading(span: Span): boolean {
    const role = positionIn(span.plain.replace(/(?:用.*シート|用|シート|データ|情報)[-= ]*$/, ""));
    if (role) {
      if (this.current?.stats) this.close();
      this.role = role;
      return true;
    }
    const [whole, name] = SIDE_HEADING.exec(span.plain) ?? [];
    const isEffect = this.skill !== undefined && /[%。+]/.test(span.plain);
    if (whole === undefined || isEffect || this.vocabulary.keyOf(name)) return false;
    this.nextSide();
    this.side.name = span.raw.slice(whole.indexOf(name), whole.indexOf(name) + name.length);
    if (whole.length < span.plain.length) this.part(trim(slice(span, whole.length)));
    return true;
  }

  private nextSide(): void {
    this.close();
    if (this.side.members.length === 0) return;
    this.sides.push({ members: [] });
    this.role = undefined;
  }

  private close(): void {
    this.current = undefined;
    this.endSkills();
    this.chatLine = undefined;
  }

  private statement(span: Span): boolean {
    if (this.skill && startsWithAttribute(span)) return false;
    const statement = statementIn(span, this.vocabulary, this.section !== undefined || this.skill !== undefined);
    if (!statement) return false;
    const { facts, hasHead } = statement;
    if ((hasHead || facts[0].key === "position") && this.current?.stats) this.close();
    // Chatter that began with a class gives way to the sheet that follows it.
    if (hasHead && this.current?.facts.has("class") && facts.some(({ key }) => key === "class")) {
      this.unread.push(...[...this.current.facts.values()].flat());
      this.current.facts.clear();
    }
    this.addAll(facts);
    if (hasHead && facts.some(({ key }) => key === "position")) this.chatLine = span.line;
    return true;
  }

  private addAll(facts: readonly Fact[]): void {
    for (const { key, value } of facts) {
      const isNamedNp =
        key === "np" &&
        (value.plain === ""
          ? facts.length === 1
          : /^[『「]/.test(value.plain) ||
            (this.current?.facts.has(key) && parseValue(value.plain).type === "doubtful"));
      if (key === "skill" || key === "noblePhantasm" || isNamedNp)
        this.beginSection(key === "skill" ? key : "noblePhantasm", value);
      else if (key === "unknown") this.unread.push(value);
      else {
        this.endSkills();
        if (key !== "stats" && key !== "aside") this.add(key, value);
      }
    }
  }

  private beginSection(section: "skill" | "noblePhantasm", written: Span): void {
    const value = trim(written, ":");
    // A rank here is the stat of a game that has none.
    if (section === "noblePhantasm" && parseValue(value.plain).type !== "doubtful" && value.plain !== "") return;
    const skills = skillsIn(
      slice(value, /^\d(?: ?:| |$)/.exec(value.plain)?.[0].length ?? 0),
      section === "noblePhantasm",
    );
    this.section = section;
    this.skill = skills.at(-1);
    this.draftFor("skill", value.line).skills.push(...skills);
  }

  private skillLine(span: Span, hasBullet: boolean): boolean {
    if (!this.current) return false;
    const isOpen = this.section !== undefined || this.skill !== undefined;
    const isEffect =
      /勝率|補正値|[+%]/.test(span.plain.slice(0, `${span.plain}:`.search(/[ :]/))) && this.skill !== undefined;
    const begins = !isEffect && !startsWithAttribute(span) && (hasBullet || looksLikeHeading(span) || !this.skill);
    if (!isOpen && !(begins && (hasBullet || (looksLikeHeading(span) && /勝率|補正値|^『/.test(span.plain)))))
      return false;
    if (begins) {
      this.skill = beginSkill(
        span,
        this.section === "noblePhantasm" || (this.section === undefined && span.plain.startsWith("『")),
      );
      this.current.skills.push(this.skill);
    } else this.skill?.add(span);
    return this.skill !== undefined;
  }

  /** A character ends where a key comes again, or where a name follows a gap. */
  private draftFor(key: string, line: number): Draft {
    const { current, vocabulary } = this;
    const isRepeat =
      current?.facts.has(key) &&
      (vocabulary.isNumeric(key) ? current.stats >= vocabulary.stats.length - 1 : key !== "remark");
    if (current && !(current.stats >= ENOUGH_STATS && (isRepeat || (this.isAfterGap && NAMING.includes(key)))))
      return current;
    const draft: Draft = { line, facts: new Map(), skills: [], side: this.side, role: this.role, stats: 0 };
    const master = this.lastKey === "master" && vocabulary.isNumeric(key) ? current?.facts.get("master") : undefined;
    if (master) Object.assign(draft, { role: "master", facts: new Map([["name", master]]) });
    this.drafts.push(draft);
    this.side.members.push(draft);
    this.current = draft;
    if (!LASTING_ROLES.includes(this.role ?? "")) this.role = undefined;
    this.chatLine = undefined;
    return draft;
  }

  private add(key: string, value: Span): void {
    // In chat, seals and items on a line of their own are the main's.
    const isMains =
      (key === "seals" || this.vocabulary.fields.get(key)?.isOfSide) &&
      this.chatLine !== undefined &&
      this.chatLine !== value.line;
    const draft = isMains ? this.side.members[0] : this.draftFor(key, value.line);
    const earlier = draft.facts.get(key);
    if (earlier) earlier.push(value);
    else draft.facts.set(key, [value]);
    draft.stats += +(!earlier && this.vocabulary.isStat(key));
    this.isAfterGap = false;
    this.lastKey = key;
  }
}
