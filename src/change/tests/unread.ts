import type { Node } from 'web-tree-sitter';
import { mentionsChecking } from '../../languages/testing/fakes.js';
import type { Suite } from '../../languages/testing/files.js';
import type { LineRange } from '../../platform/ranges.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { BlindSpot, FileChange } from '../file-change.js';
import type { Loss } from './loss.js';

// What the reader could not make out hides only its own lines.

const ABSENCES = ['test_deleted', 'case_removed', 'assertion_removed', 'helper_not_called'];

interface Gap extends LineRange {
  cause: string;
}

function syntaxErrorsIn(root: Node): Node[] {
  const errors: Node[] = [];
  for (const waiting = [root]; waiting.length > 0; ) {
    const node = waiting.pop();
    if (node?.isError || node?.isMissing) errors.push(node);
    else for (const child of node?.hasError ? node.children : []) waiting.push(child);
  }
  return errors.reverse();
}

function gapsIn(file: SourceFile, { unread }: Suite): Gap[] {
  const involved = (unread.get(file.path) ?? []).map((range) => ({
    ...range,
    cause: 'it is too large or too deeply nested',
  }));
  const root = involved.length > 0 ? undefined : file.syntax();
  const broken = (root ? syntaxErrorsIn(root) : []).map(({ startPosition, endPosition }) => ({
    start: startPosition.row + 1,
    end: endPosition.row + 1,
    cause: 'it does not parse',
  }));
  return [...involved, ...broken];
}

const linesIn = ({ lines }: SourceFile, { start, end }: LineRange): string[] =>
  lines.slice(start - 1, end).map((line) => line.trim());

export interface UnreadLines {
  blindSpots: BlindSpot[];
  /** Whether what seems to be lost still stands in lines that could not be read. */
  hides(loss: Loss): boolean;
}

export function unreadIn(files: readonly FileChange[], old: Suite, now: Suite): UnreadLines {
  const blindSpots: BlindSpot[] = [];
  /** By a file's old path. */
  const unreadLines = new Map<string, Set<string>>();
  const befores = new Map(files.map(({ oldPath, before }) => [oldPath, before]));
  for (const { path, oldPath, before, after } of files) {
    const gaps = after ? gapsIn(after, now) : [];
    const formerGaps = before && (gaps.length > 0 || old.unread.has(before.path)) ? gapsIn(before, old) : [];
    const textOf = (file: SourceFile | undefined, gap: Gap): string => (file ? linesIn(file, gap).join('\n') : '');
    const [texts, formerTexts] = [
      new Set(gaps.map((gap) => textOf(after, gap))),
      new Set(formerGaps.map((gap) => textOf(before, gap))),
    ];
    unreadLines.set(oldPath, new Set([...texts].flatMap((text) => text.split('\n'))));
    // A new file loses nothing, and neither do lines that stay as they were.
    const edited = before && gaps.find((gap) => !formerTexts.has(textOf(after, gap)));
    const dropped = old.unread.has(before?.path ?? '')
      ? formerGaps.find((gap) => !texts.has(textOf(before, gap)))
      : undefined;
    if (edited) blindSpots.push({ path, line: edited.start, cause: edited.cause });
    else if (dropped) blindSpots.push({ path, cause: dropped.cause });
  }
  return {
    blindSpots,
    hides({ kind, former }) {
      const line = former && befores.get(former.file)?.lines[former.line - 1];
      return (
        ABSENCES.includes(kind) && line !== undefined && unreadLines.get(former?.file ?? '')?.has(line.trim()) === true
      );
    },
  };
}

/** A file in a language that is not read, and with no word for checking, may be only a script or an input. */
export const mayBeNoTest = ({ before }: FileChange): boolean =>
  before !== undefined && !mentionsChecking(before.text());
