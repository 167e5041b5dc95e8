import { useEffect, useRef, useState } from "preact/hooks";
import type { TopLevelSpec } from "vega-lite";
import type { Table } from "../../reports/report.js";
import { toSvg } from "../../reports/svg.js";
import { figureColumns } from "../../reports/words.js";
import { formatEstimate, formatInterval } from "../../sim/stats/format.js";
import type { Rate } from "../../sim/stats/rate.js";
import { type Block, exactPercent } from "../../sim/text.js";
import type { Chance } from "../engine/fight.js";
import { usePage } from "../page.js";

export function Grid({ head, rows }: Table) {
  const figures = figureColumns({ head, rows });
  const align = (column: number): string => (figures[column] ? "figure" : "");
  return (
    <div class="scroll">
      <table>
        <thead>
          <tr>
            {head.map((cell, column) => (
              <th key={column} class={align(column)}>
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => (
            <tr key={i}>
              {row.map((cell, column) => (
                <td key={column} class={align(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Blocks({ blocks }: { readonly blocks: readonly Block[] }) {
  const { lang } = usePage();
  return blocks.map((block, i) => {
    if (block.type !== "table")
      return block.type === "heading" ? <h3 key={i}>{block.text[lang]}</h3> : <p key={i}>{block.text[lang]}</p>;
    const [head, ...rows] = [block.head, ...block.rows].map((row) => row.map((cell) => cell[lang]));
    return <Grid key={i} head={head} rows={rows} />;
  });
}

/** It is drawn for the width that it has, and shown as an image, in which no name can act as markup. */
export function Chart({ title, draw }: { readonly title: string; draw(width: number): TopLevelSpec }) {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [svg, setSvg] = useState<string>();
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  const spec = width > 0 ? JSON.stringify(draw(width)) : undefined;
  useEffect(() => {
    if (spec) void toSvg(JSON.parse(spec)).then(setSvg);
  }, [spec]);
  return (
    <div ref={holder} class="chart">
      {svg && <img alt={title} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />}
    </div>
  );
}

function isSampled(chance: Chance): chance is Chance & Rate {
  return "n" in chance;
}

export function figureOf(chance: Chance): string {
  if (isSampled(chance)) return formatEstimate(chance);
  const { rate, low = 0, high = 1 } = chance;
  return rate === null ? `${exactPercent(low)}–${exactPercent(high)}` : exactPercent(rate);
}

/** A bar is solid as far as is sure, and pale over the rest of a range. */
export function Chances({ chances }: { readonly chances: readonly Chance[] }) {
  const { table } = usePage();
  return (
    <ul class={chances.length > 2 ? "chances many" : "chances"} aria-live="polite">
      {chances.map((chance, i) => (
        <li key={chance.side} class={table.kind === "war" ? "" : `side-${i % 4}`}>
          <span>{chance.side}</span>
          {isSampled(chance) && <small>{formatInterval(chance)}</small>}
          <b>{figureOf(chance)}</b>
          <div class="bar">
            <i style={{ width: `${100 * (chance.high ?? 0)}%` }} />
            <i style={{ width: `${100 * (chance.rate ?? chance.low ?? 0)}%` }} />
          </div>
        </li>
      ))}
    </ul>
  );
}
