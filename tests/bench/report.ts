// Samples, and the Markdown tables that they end up in.

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

/** The value that this fraction of the values lie below. */
export function quantile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(fraction * values.length)] ?? NaN;
}

/** To three significant digits, or to the unit if it has more. */
export function figure(value: number): string {
  if (Number.isNaN(value)) return "-";
  if (value === 0) return "0";
  return value < 100 ? value.toPrecision(value < 1 ? 2 : 3) : Math.round(value).toLocaleString("en");
}

/** The median milliseconds of a job, repeated for about `budget` milliseconds and at least three times. */
export function timeOf(job: (round: number) => unknown, budget = 400): number {
  const times: number[] = [];
  const deadline = performance.now() + budget;
  while (times.length < 3 || performance.now() < deadline) {
    const start = performance.now();
    job(times.length);
    times.push(performance.now() - start);
  }
  return median(times);
}

export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  console.log(`\n## ${title}\n`);
  for (const row of [header, header.map(() => "---"), ...rows]) {
    console.log(`| ${row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`);
  }
}
