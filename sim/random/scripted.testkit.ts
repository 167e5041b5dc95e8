/** Dice that show what a test says, and fail if the kernel asks for a roll that is not there. */
export function scripted(purpose, rolls = []) {
  const left = [...rolls];
  const next = (least, most) => {
    if (left.length === 0) throw new Error(`an unscripted ${purpose} roll of ${least}..${most}`);
    const roll = left.shift();
    if (!(roll >= least && roll <= most)) throw new Error(`${purpose} roll ${roll} is outside ${least}..${most}`);
    return roll;
  };
  return {
    left,
    below: (count) => next(0, count - 1),
    percentile: () => next(1, 100),
    draw: ({ least, most }) => next(least, most),
  };
}

/** Runs `play` on scripted dice, and fails if a roll is left over. */
export function withDice(script, play) {
  const purposes = ["builds", "events", "combat", "policy"];
  const dice = Object.fromEntries(purposes.map((purpose) => [purpose, scripted(purpose, script[purpose])]));
  const result = play({ trial: 0, ...dice });
  const unused = purposes.filter((purpose) => dice[purpose].left.length > 0);
  if (unused.length > 0)
    throw new Error(`rolls left over: ${unused.map((purpose) => `${purpose} ${dice[purpose].left}`)}`);
  return result;
}
