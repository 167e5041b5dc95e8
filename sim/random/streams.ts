import seedrandom from "seedrandom";
import type { Dice, TrialDice } from "./dice.js";

const enum Word {
  Span = 0x1_0000_0000,
  /** Odd, so that the counter visits every value. */
  Step = -0x61c8_8647,
}

/** A one-to-one scramble of 32 bits, in which each bit in affects every bit out. */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/**
 * A counter-based generator. A trial's 64 bits of state are a one-to-one function of its index under a 128-bit key,
 * so any trial can be reached at once, and no two trials of a run start alike.
 */
class Stream implements Dice {
  private readonly key: Int32Array;
  private counter = 0;
  private salt = 0;

  constructor(seed: string, purpose: string) {
    // seedrandom repeats a short seed to fill its state, so that "1" would equal "11". JSON closes the text, and
    // escaping keeps the high bits of Japanese characters, which it would drop.
    const escaped = JSON.stringify([purpose, seed]).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16)}`,
    );
    const generator = seedrandom(escaped);
    this.key = Int32Array.from({ length: 4 }, () => generator.int32());
  }

  seek(low: number, high: number): void {
    const { key } = this;
    this.salt = scramble(scramble(low ^ key[0]) ^ high ^ key[1]);
    this.counter = scramble(this.salt ^ key[2]) ^ high ^ key[3];
  }

  below(count: number): number {
    this.counter = (this.counter + Word.Step) | 0;
    const spread = Math.imul(this.counter ^ (this.counter >>> 16), 0x45d9f3b);
    return (((scramble(spread ^ this.salt) >>> 0) * count) / Word.Span) | 0;
  }

  percentile(): number {
    return this.below(100) + 1;
  }
}

/** The dice of a run. What they show depends on the seed, the trial's index and the purpose alone. */
export class Streams implements TrialDice {
  readonly builds: Stream;
  readonly events: Stream;
  readonly combat: Stream;
  readonly policy: Stream;

  constructor(seed: string) {
    this.builds = new Stream(seed, "builds");
    this.events = new Stream(seed, "events");
    this.combat = new Stream(seed, "combat");
    this.policy = new Stream(seed, "policy");
  }

  /** Moves every stream to the start of a trial. */
  seek(trial: number): this {
    const low = trial | 0;
    const high = (trial / Word.Span) | 0;
    this.builds.seek(low, high);
    this.events.seek(low, high);
    this.combat.seek(low, high);
    this.policy.seek(low, high);
    return this;
  }
}
