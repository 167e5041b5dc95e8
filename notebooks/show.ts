import { buildReport, chartToSvg } from "../dist/index.js";

/** Shows results in a notebook on Deno's Jupyter kernel. */

type ReportInputs = Parameters<typeof buildReport>;

export function say(markdown: string): Promise<void> {
  return Deno.jupyter.display({ "text/markdown": markdown }, { raw: true });
}

/** Draws some of a report's charts, by section id. */
export async function charts(scenario: ReportInputs[0], result: ReportInputs[1], ...ids: string[]): Promise<void> {
  const { rates } = await buildReport(scenario, result);
  for (const id of ids) {
    const chart = rates.find((section) => section.id === id)?.chart;
    if (!chart) throw new Error(`no chart ${id} among ${rates.map((section) => section.id).join(", ")}`);
    await Deno.jupyter.display({ "image/svg+xml": await chartToSvg(chart) }, { raw: true });
  }
}

export async function findings(scenario: ReportInputs[0], result: ReportInputs[1]): Promise<void> {
  await say((await buildReport(scenario, result)).findings.map((finding) => `- ${finding}`).join("\n"));
}

export function percent(rate: number): string {
  return `${(100 * rate).toFixed(1)}%`;
}

export function points({ delta, low, high }: { delta: number; low: number; high: number }): string {
  const [value, from, to] = [delta, low, high].map((end) => `${end > 0 ? "+" : ""}${(100 * end).toFixed(1)}`);
  return `${value} points (${from} to ${to})`;
}
