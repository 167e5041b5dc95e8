export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

const ITEMS_IN_PIECE = 200;

const isLong = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > ITEMS_IN_PIECE;

function* piecesOf(value: unknown, indent: string): Generator<string> {
  const indented = (own: unknown): string => JSON.stringify(own, null, 2).replaceAll("\n", `\n${indent}`);
  if (isLong(value)) {
    for (let at = 0; at < value.length; at += ITEMS_IN_PIECE)
      yield (at === 0 ? "[" : ",") + indented(value.slice(at, at + ITEMS_IN_PIECE)).slice(1, -`\n${indent}]`.length);
    yield `\n${indent}]`;
  } else if (
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    Object.values(value).some(isLong)
  ) {
    const entries = Object.entries(value).filter(([, own]) => own !== undefined);
    for (const [i, [key, own]] of entries.entries()) {
      yield `${i === 0 ? "{" : ","}\n${indent}  ${JSON.stringify(key)}: `;
      yield* piecesOf(own, `${indent}  `);
    }
    yield `\n${indent}}`;
  } else yield indented(value);
}

/** The same text as `toJson`, made as it is read. A long sweep's is tens of megabytes. */
export function* jsonPieces(value: unknown): Generator<string> {
  yield* piecesOf(value, "");
  yield "\n";
}
