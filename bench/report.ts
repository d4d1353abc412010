/** What a figure must stay under, and the goal beyond that. */
interface Aim {
  readonly most?: number;
  readonly goal?: number;
}

function figure(value: number): string {
  return value >= 100 ? value.toFixed(0) : String(Number(value.toPrecision(value >= 1 ? 3 : 2)));
}

/** One row of a Markdown table. */
export function report(
  work: string,
  value: number,
  unit: string,
  from: string,
  { most, goal }: Aim = {},
): void {
  const target = most === undefined ? "" : `${most}${value <= most ? "" : ", **missed**"}`;
  console.log(`| ${work} | ${figure(value)} ${unit} | ${from} | ${target} | ${goal ?? ""} |`);
}

export function ratio(
  work: string,
  value: number,
  base: number,
  of: string,
  unit: "ms" | "MB",
  aim?: Aim,
): void {
  report(work, value / base, `× ${of}`, `${figure(value)} / ${figure(base)} ${unit}`, aim);
}

export const HEADER = "| Work | Result | From | At most | Goal |\n|---|---|---|---|---|";
