/** Okabe and Ito's colours for the first eight classes, and Paul Tol's for any more. Both sets are colour-blind-safe. */
const CLASS_COLOURS = [
  ...["#0072b2", "#d55e00", "#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#8a8a8a", "#f0e442"],
  ...["#332288", "#882255", "#999933", "#44aa99", "#aa4499", "#ddcc77", "#117733", "#cc6677"],
];

export const COLOURS = {
  ink: "#1f2430",
  muted: "#5b6472",
  grid: "#e4e7ec",
  /** For whatever is not a class. */
  neutral: "#7d8aa0",
  /** From a losing rate to a winning one. */
  diverging: ["#b35806", "#f7f7f7", "#542788"],
} as const;

export function classColour(index: number): string {
  return CLASS_COLOURS[index % CLASS_COLOURS.length];
}
