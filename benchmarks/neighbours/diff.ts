import { git } from './commands.js';
import type { Span } from './oracles/protocol.js';

const HUNK_HEADER = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/;
const FILE_HEADER = /^diff --git /m;
const HUNK_START = /^(?=@@ )/m;
const NEW_PATH = /^\+\+\+ b\/(.*?)\t?$/m;
const OLD_PATH = /^--- a\/(.*?)\t?$/m;
const LOCK_OR_SNAPSHOT = /(\.lock|\.snap|(^|\/)(go\.sum|package-lock\.json|pnpm-lock\.yaml))$/;
const GENERATED_MARK = /^\W*(Code generated .* DO NOT EDIT|@generated)/m;
/** A generator puts its mark at the top, at most below a licence. */
const HEADER_CHARACTERS = 1500;

export interface Hunk {
  /** The first line in the new version. For a bare removal with no context, the line before it. */
  start: number;
  /** The text of the new version's lines. */
  lines: string[];
  removed: string[];
}

export interface FileDiff {
  path: string;
  status: 'present' | 'deleted';
  hunks: Hunk[];
}

export function diffText(directory: string, commit: string, context: number, leftOut: readonly string[] = []): string {
  const pathspecs = leftOut.map((path) => `:(exclude,literal)${path}`);
  return git(directory, 'diff', '--find-renames', `-U${context}`, `${commit}^`, commit, '--', ...pathspecs);
}

function parseHunk(text: string): Hunk {
  const [header = '', ...rows] = text.split('\n');
  const marked = (...marks: string[]): string[] =>
    rows.filter((row) => marks.includes(row.charAt(0))).map((row) => row.slice(1));
  return { start: Number(HUNK_HEADER.exec(header)?.[1]), lines: marked('+', ' '), removed: marked('-') };
}

export function parseDiff(text: string): FileDiff[] {
  return text.split(FILE_HEADER).flatMap((file) => {
    const [header = '', ...hunks] = file.split(HUNK_START);
    const newPath = NEW_PATH.exec(header)?.[1];
    const path = newPath ?? OLD_PATH.exec(header)?.[1];
    return path ? { path, status: newPath ? 'present' : 'deleted', hunks: hunks.map(parseHunk) } : [];
  });
}

export function lineNumbers({ hunks }: FileDiff): number[] {
  return hunks.flatMap(({ start, lines }) => lines.map((_, offset) => start + offset));
}

export function linesOf({ start, end }: Span): number[] {
  return Array.from({ length: end - start + 1 }, (_, offset) => start + offset);
}

export function isGenerated(directory: string, commit: string, { path, status }: FileDiff): boolean {
  if (LOCK_OR_SNAPSHOT.test(path)) return true;
  const revision = status === 'deleted' ? `${commit}^` : commit;
  const isSubmodule = git(directory, 'ls-tree', revision, '--', path).startsWith('160000');
  return isSubmodule || GENERATED_MARK.test(git(directory, 'show', `${revision}:${path}`).slice(0, HEADER_CHARACTERS));
}
