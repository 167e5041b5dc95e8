import { refuse } from "../sim/problem.js";
import { grouped, text } from "../sim/text.js";
import { FILE_LIMITS } from "./limits.js";

/** UTF-16 is known by its byte order mark, or else by the zero half of its first ASCII characters. */
function encodingsToTry(bytes: Uint8Array): string[] {
  const zeroAt = bytes.subarray(0, 200).indexOf(0);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ["utf-16le"];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ["utf-16be"];
  if (zeroAt >= 0) return [zeroAt % 2 === 1 ? "utf-16le" : "utf-16be"];
  return ["utf-8", "shift_jis"];
}

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A user's file as text, whether it was saved as UTF-8, UTF-16 or Shift_JIS, and with any line ends. */
export function decodeText(content: Uint8Array | string, source: string): string {
  if (content.length > FILE_LIMITS.bytes) {
    const limit = grouped(FILE_LIMITS.bytes);
    refuse(text(`is larger than the limit of ${limit} bytes`, `ファイルが上限の${limit}バイトを超えています`), {
      source,
    });
  }
  const decoded =
    typeof content === "string"
      ? content
      : encodingsToTry(content).reduce<string | undefined>(
          (found, encoding) => found ?? decodeAs(encoding, content),
          undefined,
        );
  if (decoded === undefined || decoded.includes("\0")) {
    refuse(text("is not text in UTF-8, UTF-16 or Shift_JIS", "UTF-8・UTF-16・Shift_JIS のテキストとして読めません"), {
      source,
    });
  }
  return decoded.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
}
