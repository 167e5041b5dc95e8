import seedrandom from "seedrandom";
import type { Dice, TrialDice } from "./dice.js";
import { type Distribution, Guide } from "./distribution.js";

const enum Word {
  Span = 0x1_0000_0000,
  /** Odd, so that the counter visits every value. */
  Step = -0x61c8_8647,
}

const PER_WORD = 1 / Word.Span;

/** A one-to-one scramble of 32 bits, in which each bit in affects every bit out. Each salt gives another. */
function scramble(word: number, salt: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15) ^ salt, 0x735a2d97);
  return second ^ (second >>> 15);
}

/** Three words that stand for a seed and a purpose. */
function keyOf(seed: string, purpose: string): number[] {
  // seedrandom repeats a short seed to fill its state, so that "1" would equal "11". JSON closes the text, and
  // escaping keeps the high bits of Japanese characters, which it would drop.
  const escaped = JSON.stringify([purpose, seed]).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);
  const generator = seedrandom(escaped);
  return Array.from({ length: 3 }, () => generator.int32());
}

/** A counter-based generator with 64 bits of state, which costs next to nothing to move to another trial. */
class Stream implements Dice {
  private counter = 0;
  private salt = 0;
  private counterKey = 0;
  private saltKey = 0;

  constructor(seed: string, purpose: string) {
    [this.counterKey, this.saltKey] = keyOf(seed, purpose);
  }

  seek(counter: number, salt: number): void {
    this.counter = counter ^ this.counterKey;
    this.salt = salt ^ this.saltKey;
  }

  private next(): number {
    const counter = (this.counter + Word.Step) | 0;
    this.counter = counter;
    return scramble(counter, this.salt) >>> 0;
  }

  below(count: number): number {
    return (this.next() * (count * PER_WORD)) | 0;
  }

  /** A higher number gives a higher result whatever the dice, so two variants of a roll share their luck. */
  draw({ least, cumulative, guide }: Distribution): number {
    const uniform = this.next() * PER_WORD;
    let index = guide[(uniform * Guide.Steps) | 0];
    while (cumulative[index] <= uniform) index++;
    return least + index;
  }

  percentile(): number {
    return this.below(100) + 1;
  }
}

/** The dice of a run. What they show depends on the seed, the trial's index and the purpose alone. */
export class Streams implements TrialDice {
  trial = 0;
  readonly builds: Stream;
  readonly events: Stream;
  readonly combat: Stream;
  readonly policy: Stream;
  private readonly key: Int32Array;

  constructor(readonly seed: string) {
    this.key = Int32Array.from(keyOf(seed, "trials"));
    this.builds = new Stream(seed, "builds");
    this.events = new Stream(seed, "events");
    this.combat = new Stream(seed, "combat");
    this.policy = new Stream(seed, "policy");
  }

  /** Moves every stream to the start of a trial. The state is one-to-one with the index, so no two start alike. */
  seek(trial: number): this {
    const { key } = this;
    this.trial = trial;
    const high = (trial * PER_WORD) | 0;
    const salt = scramble(trial ^ key[0], high ^ key[1]);
    const counter = scramble(salt, key[2]) ^ high;
    this.builds.seek(counter, salt);
    this.events.seek(counter, salt);
    this.combat.seek(counter, salt);
    this.policy.seek(counter, salt);
    return this;
  }
}
