/** Exact distributions of whole numbers. Kernels draw from the same ones that exact solvers sum over. */

export class Distribution {
  readonly mean: number;
  /** The running total of the chances. */
  readonly cumulative: Float64Array;

  constructor(
    readonly least: number,
    /** The chance of each value from `least` on. */
    readonly chances: Float64Array,
  ) {
    let total = 0;
    this.mean = chances.reduce((sum, chance, i) => sum + chance * (least + i), 0);
    this.cumulative = chances.map((chance) => {
      total += chance;
      return total;
    });
    // Rounding must not leave a gap above the last value.
    this.cumulative[chances.length - 1] = 1;
  }

  get most(): number {
    return this.least + this.chances.length - 1;
  }

  /** The chance that a test holds. Summing the smaller part keeps a near certainty from passing 1. */
  chanceThat(holds: (value: number) => boolean): number {
    const sum = (wanted: boolean): number =>
      this.chances.reduce((total, chance, i) => (holds(this.least + i) === wanted ? total + chance : total), 0);
    const chance = sum(true);
    return chance <= 0.5 ? chance : 1 - sum(false);
  }

  plus(other: Distribution): Distribution {
    const chances = new Float64Array(this.chances.length + other.chances.length - 1);
    for (let i = 0; i < this.chances.length; i++) {
      for (let j = 0; j < other.chances.length; j++) chances[i + j] += this.chances[i] * other.chances[j];
    }
    return new Distribution(this.least + other.least, chances);
  }

  minus(other: Distribution): Distribution {
    return this.plus(new Distribution(-other.most | 0, other.chances.toReversed()));
  }
}

export function certain(value: number): Distribution {
  return new Distribution(value, Float64Array.of(1));
}

/** Gives the total of so many like dice, and remembers each. `sort` tells the dice apart, and is below 128. */
function totals(die: (sort: number) => Distribution): (count: number, sort: number) => Distribution {
  const bySort = Array.from({ length: 128 }, () => [certain(0)]);
  return (count, sort) => {
    const known = bySort[sort];
    while (known.length <= count) known.push(known[known.length - 1].plus(die(sort)));
    return known[count];
  };
}

/** The sum of `count` dice with so many faces. */
export const sumOfDice = totals((faces) => new Distribution(1, new Float64Array(faces).fill(1 / faces)));

/** How many of `count` six-sided dice show `atMost` or less. */
export const successes = totals((atMost) => new Distribution(0, Float64Array.of(1 - atMost / 6, atMost / 6)));
