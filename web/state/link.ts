import { refuse } from "../../sim/problem.js";
import { text } from "../../sim/text.js";
import { draftOf, gameOf, NEW_TABLE, TABLE_FORMAT, type Table, tableSchema, withDraft, withGame } from "./table.js";

/** A share link's fragment is `v1.` and then a table as JSON, in gzip and base64url. Gzip's checksum finds any damage. */

const MOST_BYTES = 8 << 20;

const BROKEN = text(
  "This link is damaged, or was cut short. Ask for it again. Your own table is as you left it.",
  "このリンクは壊れているか、途中で切れています。もう一度送ってもらってください。手元の内容はそのままです。",
);
const NEWER = text(
  "This link was made by a newer seihai. Open it in a newer page.",
  "このリンクは新しい版の seihai で作られています。新しいページで開いてください。",
);

function withViewOf(table: Table, source: Table): Table {
  const { ruleset, kind, viewer } = source;
  return withDraft(withGame({ ...table, ruleset, kind, viewer }, { rules: gameOf(source).rules }), draftOf(source));
}

/** It holds only the fight or war in view. */
export async function fragmentOf(table: Table): Promise<string> {
  const json = new Blob([JSON.stringify(withViewOf(NEW_TABLE, table))]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `v${TABLE_FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function unpack(base64url: string): Promise<unknown> {
  const packed = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(bounded),
  ).json();
}

/** A table with a link's fight or war in view, and all else of its own. */
export async function withFragment(table: Table, fragment: string): Promise<Table> {
  const [, version, packed = ""] = /^v(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > TABLE_FORMAT) refuse(NEWER);
  const { data } = tableSchema.safeParse(await unpack(packed).catch(() => undefined));
  return withViewOf(table, data ?? refuse(BROKEN));
}
