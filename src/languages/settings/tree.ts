import { MOST_NESTING, TOO_DEEP } from '../../platform/nesting.js';
import type { LinePiece } from './lines.js';

/** The one error by which a format's reader says that the fault is in the file. Any other is our bug. */
export class SyntaxFault extends Error {
  constructor(
    cause: string,
    readonly line?: number,
  ) {
    super(cause);
  }
}

/** The data of any format, with the line of each part. */
export type Value = Scalar | List | Table;

export interface Scalar {
  kind: 'scalar';
  /** Code computes it, or other items of its list. */
  isPartial?: boolean;
  text: string;
  line: number;
  /** The same text by line, if it is written on several. */
  pieces?: LinePiece[];
}

export interface List {
  kind: 'list';
  items: Value[];
  /** Such as YAML's `!reference`. */
  tag?: string;
}

export interface TableEntry {
  name: string;
  line: number;
  value: Value;
}

/** A name may repeat. */
export interface Table {
  kind: 'table';
  entries: TableEntry[];
}

export const scalar = (text: string, line: number): Scalar => ({ kind: 'scalar', text, line });
export const list = (items: Value[]): List => ({ kind: 'list', items });
export const table = (entries: TableEntry[]): Table => ({ kind: 'table', entries });
export const piecesOf = ({ text, line, pieces }: Scalar): LinePiece[] => pieces ?? [{ text, line }];
export const entriesOf = (value: Value | undefined): TableEntry[] => (value?.kind === 'table' ? value.entries : []);

export function memberOf(value: Value | undefined, ...names: string[]): Value | undefined {
  return names.reduce((parent, name) => entriesOf(parent).findLast((entry) => entry.name === name)?.value, value);
}

/** The items of a list, or else the one value. */
export const itemsOf = (value: Value | undefined): Value[] =>
  value?.kind === 'list' ? value.items : value ? [value] : [];
export const scalarsOf = (value: Value | undefined): Scalar[] =>
  itemsOf(value).filter((item) => item.kind === 'scalar');
export const textsOf = (value: Value | undefined): string[] => scalarsOf(value).map(({ text }) => text);

/** Empty where the member is missing, null or no scalar. */
export function textAt(value: Value | undefined, ...names: string[]): string {
  const member = memberOf(value, ...names);
  return member?.kind === 'scalar' && member.text !== 'null' ? member.text : '';
}

/** A table of variables. */
export const textsByName = (value: Value | undefined): Map<string, string> =>
  new Map(entriesOf(value).map((entry) => [entry.name, textAt(entry.value) || textAt(entry.value, 'value')]));

/** Everything that reads a tree recurses. */
export function boundDepth(depth: number, line: number | undefined): void {
  if (depth > MOST_NESTING) throw new SyntaxFault(`it ${TOO_DEEP}`, line);
}

/** Cuts a string at the lines of its source, which starts on `firstLine`. From an escape on, lines stay unknown. */
export function spreadOverLines(text: string, source: string, firstLine: number): Scalar {
  const pieces: LinePiece[] = [];
  let [start, end, line] = [0, 0, firstLine];
  for (const [index, written] of source.split('\n').entries()) {
    const content = written.trim();
    if (content === '') continue;
    while (end < text.length && text.charAt(end).trim() === '') end++;
    if (end === text.length) break;
    if (end > start) pieces.push({ text: text.slice(start, end), line });
    [start, line] = [end, firstLine + index];
    if (!text.startsWith(content, end)) break;
    end += content.length;
  }
  pieces.push({ text: text.slice(start), line });
  return { ...scalar(text, firstLine), pieces };
}
