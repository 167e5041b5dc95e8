import { InputError, refuse } from "../../sim/problem.js";
import { grouped, text } from "../../sim/text.js";
import { FILE_LIMITS } from "../limits.js";
import type { Row } from "./tables.js";

/** A sheet's file once it is open: text, or the rows of each page of a workbook. */
export interface SheetFile {
  readonly source: string;
  readonly content: Uint8Array | string | { readonly pages: readonly (readonly Row[])[] };
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

async function pagesOf(bytes: Uint8Array, source: string): Promise<Row[][]> {
  const [{ unzipSync }, { default: readWorkbook }] = await Promise.all([
    import("fflate"),
    import("read-excel-file/universal"),
  ]);
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  if (size > FILE_LIMITS.unzippedBytes) {
    const limit = grouped(FILE_LIMITS.unzippedBytes);
    refuse(text(`holds more than ${limit} bytes once it is unzipped`, `展開すると上限の${limit}バイトを超えます`), {
      source,
    });
  }
  const pages = await readWorkbook(bytes.slice().buffer);
  // A date is what a spreadsheet makes of 2/3, and is no value that we can trust.
  return pages.map(({ data }) =>
    data.map((row, i) => ({
      line: i + 1,
      cells: row.map((cell) => (cell instanceof Date ? cell.toISOString() : String(cell ?? ""))),
    })),
  );
}

/** Opens an xlsx workbook. Anything else is left as it is. */
export async function openSheet(content: Uint8Array | string, source: string): Promise<SheetFile> {
  const startsWith = (mark: readonly number[]): boolean => mark.every((byte, i) => content[i] === byte);
  if (startsWith(OLD_EXCEL))
    refuse(
      text(
        "is an old or locked Excel file. Save it as xlsx or CSV, without a password",
        "は古い形式かパスワード付きの Excel ファイルです。xlsx か CSV で保存し直してください",
      ),
      { source },
    );
  if (typeof content === "string" || !startsWith(ZIP) || content.length > FILE_LIMITS.bytes) return { source, content };
  try {
    return { source, content: { pages: await pagesOf(new Uint8Array(content), source) } };
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse(text("is not an xlsx workbook, or is damaged", "は xlsx ではないか、壊れています"), { source });
  }
}
