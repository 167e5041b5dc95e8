import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { refuse } from "../sim/problem.js";
import { text } from "../sim/text.js";

/** Refuses a folder that could not be written, without making it, so that a long run does not fail at its end. */
export function requireWritableFolder(folder: string): void {
  let existing = resolve(folder);
  while (!existsSync(existing)) existing = dirname(existing);
  if (!statSync(existing).isDirectory()) {
    refuse(
      text(`${existing} is a file, and a folder is needed`, `${existing} はファイルです。フォルダーを指定してください`),
      { source: folder },
    );
  }
  try {
    accessSync(existing, constants.W_OK);
  } catch {
    refuse(text("may not be written to", "書き込む権限がありません"), { source: folder });
  }
}

/** What is long comes in pieces, so that it need not be in memory all at once. */
export type Content = string | Uint8Array | Generator<string>;

/**
 * Writes every file beside its place, and only then moves them all in. A full disk leaves the old files as they were,
 * and since nothing here yields, no signal handler can run halfway.
 */
export function writeAtomically(folder: string, files: ReadonlyMap<string, Content>): void {
  const drafts = [...files].map(([name, content]) => ({
    content,
    path: join(folder, name),
    draft: join(folder, `${name}.${process.pid}.tmp`),
  }));
  try {
    for (const { content, draft } of drafts) {
      mkdirSync(dirname(draft), { recursive: true });
      if (typeof content === "string" || content instanceof Uint8Array) writeFileSync(draft, content);
      else {
        writeFileSync(draft, "");
        for (const piece of content) appendFileSync(draft, piece);
      }
    }
    for (const { draft, path } of drafts) renameSync(draft, path);
  } finally {
    for (const { draft } of drafts) if (existsSync(draft)) rmSync(draft);
  }
}
