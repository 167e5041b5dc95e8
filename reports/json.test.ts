import { expect, test } from "vitest";
import { jsonPieces, toJson } from "./json.js";

const rows = (length) => Array.from({ length }, (_, i) => ({ i, name: "a\nb", values: [i], none: undefined }));

test.each([0, 200, 201, 400, 1001])("JSON in pieces is the same text, for a list of %i", (length) => {
  for (const value of [rows(length), { none: undefined, empty: {}, points: rows(length), last: [rows(length)] }])
    expect([...jsonPieces(value)].join("")).toBe(toJson(value));
});
