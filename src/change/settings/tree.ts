import { MOST_NESTING, TOO_DEEP } from '../../platform/nesting.js';
import type { LinePiece } from '../shell/lines.js';
import { type Section, type Setting, SyntaxFault } from './model.js';

/** The data of any format, with the line of each part. */
export type Value = Scalar | List | Table;

export interface Scalar {
  kind: 'scalar';
  text: string;
  line: number;
  /** The same text by line, if it is written on several. */
  pieces?: LinePiece[];
}

export interface List {
  kind: 'list';
  items: Value[];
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

/** A long key is repeated in each of its values. Its end is what names a setting. */
const MOST_KEY_LENGTH = 300;
const WORD_SEPARATORS = /[-_]/g;

export function keyUnder(parent: string, name: string): string {
  const level = name.toLowerCase().replace(WORD_SEPARATORS, '').replaceAll(':', '.');
  return (parent === '' ? level : `${parent}.${level}`).slice(-MOST_KEY_LENGTH);
}

export interface FlatTree {
  settings: Setting[];
  sections: (Section & { value: Value })[];
}

export function flatten(root: Value): FlatTree {
  const flat: FlatTree = { settings: [], sections: [] };
  const visit = (value: Value, key: string, depth: number): void => {
    if (value.kind === 'scalar') {
      if (key !== '') flat.settings.push({ key, value: value.text, line: value.line });
      return;
    }
    boundDepth(depth, flat.sections.at(-1)?.line);
    if (value.kind === 'list') for (const item of value.items) visit(item, key, depth + 1);
    for (const entry of entriesOf(value)) {
      const inner = keyUnder(key, entry.name);
      flat.sections.push({ key: inner, line: entry.line, value: entry.value });
      visit(entry.value, inner, depth + 1);
    }
  };
  visit(root, '', 1);
  return flat;
}
