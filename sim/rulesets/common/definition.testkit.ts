const pathsIn = (value, path = []) =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, own]) => pathsIn(own, [...path, key]))
    : [[path.join("."), value]];

/** A scenario's data as its game takes it, without the layers above that read users' files. */
export function definitionOf(game, { ruleset, kind = "battle", rules = {}, ...body }) {
  return { ruleset, kind, rules: Object.fromEntries(pathsIn(rules)), body: game.kinds[kind].schema.parse(body) };
}
