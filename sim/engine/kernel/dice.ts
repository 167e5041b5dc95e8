import { nthOf } from "./bits";
import * as host from "./host";
import { addressOf, List, Row } from "./memory";
import { Address, EngineLimit, Purpose } from "./terms";
import { Stream, setup, Trial, trial } from "./trial";

/** The whole result of a roll of many dice. */
@unmanaged
export class Distribution {
  mean: f64;
  least: i32;
  most: i32;
  /** For each result, the highest 32-bit number that gives it or less. */
  ceilings: List<u32>;
  /** By the top bits of that number, its result's index. Where those do not settle it, the complement of the first. */
  @embed(EngineLimit.Guide) guide: Row<i16>;
}

/** Odd, so that the counter visits every value. */
const STEP = -0x61c88647;

/** A one-to-one scramble of 32 bits, in which each bit in affects every bit out. Each salt gives another. */
function scramble(word: i32, salt: i32): i32 {
  const first = (word ^ (word >>> 16)) * 0x21f0aaad;
  const second = (first ^ (first >>> 15) ^ salt) * 0x735a2d97;
  return second ^ (second >>> 15);
}

/** Rules ask for whole results, so that the host can script them, or walk through every one for exact odds. */
@unmanaged
export class Dice extends Stream {
  private get purpose(): i32 {
    return i32((addressOf(this) - trial.streams.address) / offsetof<Stream>());
  }

  @inline
  private next(): u32 {
    const counter = this.counter + STEP;
    this.counter = counter;
    return scramble(counter, this.salt);
  }

  /** One of 0 to `count` - 1, all equally likely. */
  @inline
  below(count: i32): i32 {
    assert(count > 0);
    if (TRACED && setup.rolls) return host.below(this.purpose, count);
    return i32((u64(this.next()) * u64(u32(count))) >> 32);
  }

  /** A d100, 1 to 100. The caller may ask of it only whether it is at most `target`. */
  @inline
  percentile(target: i32): i32 {
    if (TRACED && setup.rolls) return host.percentile(this.purpose, target);
    return this.below(100) + 1;
  }

  /** A higher number gives a higher result whatever the dice, so two variants of a roll share their luck. */
  @inline
  draw(distribution: Distribution): i32 {
    if (TRACED && setup.rolls) return host.draw(this.purpose, distribution.least, distribution.most);
    const number = this.next();
    let index = i32(distribution.guide[number >>> 22]);
    if (index < 0) for (index = ~index; number > distribution.ceilings[index]; ) index++;
    return distribution.least + index;
  }

  /** A certainty needs no roll. */
  @inline
  succeeds(percent: i32): bool {
    return percent >= 100 || (percent > 0 && this.percentile(percent) <= percent);
  }

  /** One member of a bit set that is not empty. A set of one needs no roll. */
  @inline
  anyOf(set: i32): i32 {
    assert(set !== 0);
    return set & (set - 1) ? nthOf(set, this.below(popcnt(set))) : ctz(set);
  }
}

export const buildDice = changetype<Dice>(Address.Trial + Purpose.Builds * offsetof<Stream>());
export const eventDice = changetype<Dice>(Address.Trial + Purpose.Events * offsetof<Stream>());
export const combatDice = changetype<Dice>(Address.Trial + Purpose.Combat * offsetof<Stream>());
export const policyDice = changetype<Dice>(Address.Trial + Purpose.Policy * offsetof<Stream>());

/** Moves every stream to the start of a trial. The state is one-to-one with the index, so no two start alike. */
export function seek(index: i64): void {
  const key = setup.trialKey;
  const high = i32(index >> 32);
  const salt = scramble(i32(index) ^ key[0], high ^ key[1]);
  const counter = scramble(salt, key[2]) ^ high;
  const start = i64x2.splat(i64(u32(counter)) | (i64(salt) << 32));
  v128.store(trial.streams.address, v128.xor(start, v128.load(setup.keys.address)));
  v128.store(trial.streams.address, v128.xor(start, v128.load(setup.keys.address, 16)), 16);
  trial.index = index;
  // That is `supposing` and all after it.
  v128.store(addressOf(trial) + offsetof<Trial>("supposing"), i32x4.splat(0));
}
