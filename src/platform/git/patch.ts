import type { Hunk } from '../ranges.js';
import { STABLE_DIFF } from './log.js';

/** Asks for hunk positions only. `--text` stops an attribute from hiding a file's edits. */
export const HUNKS_ONLY = [
  ...STABLE_DIFF,
  '--patch',
  '--unified=0',
  '--inter-hunk-context=0',
  '--text',
  '--ignore-cr-at-eol',
  '--src-prefix=a/',
  '--dst-prefix=b/',
];

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** Git quotes a name that holds a control character, a quote or a backslash, and puts a tab after one with a space. */
function headerPath(header: string): string {
  const name = header.slice('+++ '.length).replace(/\t$/, '');
  const unescaped = (_: string, octal?: string, letter = ''): string =>
    octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (ESCAPES[letter] ?? letter);
  return (name.startsWith('"') ? name.slice(1, -1).replace(/\\(?:([0-7]{3})|(.))/g, unescaped) : name).slice(2);
}

/** The hunks of each file, by its new path. Deleted files are left out. */
export function parsePatch(patch: string): Map<string, Hunk[]> {
  const files = new Map<string, Hunk[]>();
  let hunks: Hunk[] = [];
  let inHeader = false;
  // Content lines start with "+", "-" or "\", so only a "+++" needs the state to be told from a header.
  for (const line of patch.split('\n')) {
    if (line.startsWith('diff --git ')) inHeader = true;
    else if (inHeader && line.startsWith('+++ ')) {
      inHeader = false;
      hunks = [];
      if (line !== '+++ /dev/null') files.set(headerPath(line), hunks);
    } else if (line.startsWith('@@')) {
      const match = HUNK_HEADER.exec(line);
      if (!match) continue;
      const oldCount = Number(match[2] ?? 1);
      const newCount = Number(match[4] ?? 1);
      const oldStart = Number(match[1]) + (oldCount === 0 ? 1 : 0);
      hunks.push({ oldStart, oldCount, newStart: Number(match[3]) + (newCount === 0 ? 1 : 0), newCount });
    }
  }
  return files;
}
