import seedrandom from "seedrandom";

/** In the order of the kernel's `Purpose`. */
export const PURPOSES = ["builds", "events", "combat", "policy"] as const;

/** Three words that stand for a seed and a purpose. */
function keyOf(seed: string, purpose: string): number[] {
  // seedrandom repeats a short seed to fill its state, so that "1" would equal "11". JSON closes the text, and
  // escaping keeps the high bits of Japanese characters, which it would drop.
  const escaped = JSON.stringify([purpose, seed]).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);
  const generator = seedrandom(escaped);
  return Array.from({ length: 3 }, () => generator.int32());
}

/** What a seed puts in a kernel's `Setup`. */
export function keysOf(seed: string): { readonly streams: readonly number[][]; readonly trial: readonly number[] } {
  return { streams: PURPOSES.map((purpose) => keyOf(seed, purpose)), trial: keyOf(seed, "trials") };
}
