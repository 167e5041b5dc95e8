import { solve } from "yalps";

/**
 * The mix of rows that guarantees most in a zero-sum game, whose pay-offs lie between -1 and 1.
 * With pay-offs made positive, it is the least total weight that scores 1 against every column, scaled to sum to 1.
 */
export function equilibriumOf(payoffs: readonly (readonly number[])[]): number[] {
  const { status, variables } = solve<number, number | "total">({
    direction: "minimize",
    objective: "total",
    constraints: payoffs[0].map((_, column) => [column, { min: 1 }]),
    variables: payoffs.map((row, i) => [
      i,
      [["total", 1], ...row.map((payoff, column) => [column, payoff + 2] as const)],
    ]),
  });
  if (status !== "optimal") throw new Error(`the pay-off table could not be solved (${status})`);
  const weights = new Map(variables);
  const total = variables.reduce((sum, [, weight]) => sum + weight, 0);
  return payoffs.map((_, row) => (weights.get(row) ?? 0) / total);
}
