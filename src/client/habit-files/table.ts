import Papa from 'papaparse';
import { UnreadableFile } from './habits.ts';

export interface Row {
  /** As a spreadsheet counts. */
  number: number;
  cells: string[];
}

/** The rows that hold anything, from the one whose first cell is `heading`, if there is such a one. */
export function readTable(text: string, fileName: string, heading: RegExp): Row[] {
  const start = new RegExp(`^"?(?:${heading.source})"? *([,;\\t])`, 'im').exec(text);
  const delimiter = start?.[1] ?? ',';
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter, newline: '\n' });
  const [error] = errors;
  if (error)
    throw new UnreadableFile(
      `${fileName} has a quote that is never closed, in row ${Number(error.row) + 1}.`,
    );
  const rows = data
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some((cell) => cell.trim() !== ''));
  const isHeading = new RegExp(`^(?:${heading.source})$`, 'i');
  return rows.slice(
    Math.max(
      0,
      rows.findIndex(({ cells }) => isHeading.test(cells[0]?.trim() ?? '')),
    ),
  );
}

/** The rows under the first, each as a reader of its cells by their heading. */
export function byHeading([header, ...rows]: Row[]): {
  number: number;
  cell(...headings: string[]): string;
}[] {
  const columns = header?.cells.map((cell) => cell.trim().toLowerCase()) ?? [];
  return rows.map(({ number, cells }) => ({
    number,
    cell: (...headings) => cells[columns.findIndex((column) => headings.includes(column))] ?? '',
  }));
}
