import type { Spread } from './statistics.ts';

type Cell = string | number | Spread;
export type Row = Readonly<Record<string, Cell>>;

export interface Target {
  readonly what: string;
  readonly measured: number | Spread;
  readonly atMost: number;
}

export interface Report {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly targets: readonly Target[];
  /** What was left out, and why. */
  readonly skipped?: string;
}

/** On standard error, which leaves standard output to the results. */
export function progress(message: string): void {
  console.error(`[${Math.round(process.uptime())} s] ${message}`);
}

function isMet({ measured, atMost }: Target): boolean {
  return (typeof measured === 'number' ? measured : measured.median) <= atMost;
}

function formatNumber(value: number): string {
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : {};
  return value.toLocaleString('en', { maximumFractionDigits: 0, ...digits });
}

function formatCell(cell: Cell = ''): string {
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number') return formatNumber(cell);
  const [median, least, most] = [cell.median, cell.least, cell.most].map(formatNumber);
  return least === most ? `${median}` : `${median} (${least}–${most})`;
}

/** Markdown, aligned so that it also reads well in a terminal. */
function formatTable(rows: readonly Row[]): string {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const body = rows.map((row) => names.map((name) => formatCell(row[name])));
  const widths = names.map((name, column) =>
    Math.max(name.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return [names, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n');
}

export function formatReports(reports: readonly Report[]): string {
  const sections = reports.flatMap(({ title, rows, skipped }) => [
    title,
    ...(rows.length > 0 ? [formatTable(rows)] : []),
    ...(skipped ? [`Skipped: ${skipped}`] : []),
  ]);
  const verdicts = reports
    .flatMap(({ targets }) => targets)
    .map((target) => ({
      Target: target.what,
      Measured: target.measured,
      'At most': target.atMost,
      Met: isMet(target) ? 'yes' : 'NO',
    }));
  return [...sections, ...(verdicts.length > 0 ? [formatTable(verdicts)] : [])].join('\n\n');
}
