import type { Dossier, Heat } from '../context/evidence/types.js';
import { qualifiedName } from '../languages/syntax/definitions.js';
import { rankBy } from '../platform/collections.js';
import { contains, type LineRange, lengthOf, touchedLines } from '../platform/ranges.js';
import { plural } from '../platform/text.js';
import { ACTIONABLE_SCORE } from '../repository/hotspots/hotspots.js';
import type { TestReach } from '../repository/symbols/model.js';
import { guessedTests, type RowTest, testsOfDefinition } from './row-tests.js';

const LONG_FUNCTION_LINES = 80;
const HOT_COMMITS = 3;

/** One changed definition, or a file's changes outside any. */
export interface ChangeRow {
  dossier: Dossier;
  path: string;
  name?: string;
  lines?: LineRange;
  /** The first changed line. */
  line?: number;
  /** Why this definition deserves care. Plain words with no text from the repository. */
  concerns: string[];
  isRemoved: boolean;
  tests: readonly RowTest[];
}

function concernsOf(lines: LineRange, isFunction: boolean, heat: Heat | undefined): string[] {
  const { commits = 0, fixes = 0 } = heat ?? {};
  const history = `changed in ${plural(commits, 'earlier commit')}${fixes > 0 ? ` (${plural(fixes, 'fix', 'fixes')})` : ''}`;
  return [
    ...(commits >= HOT_COMMITS || fixes > 1 ? [history] : []),
    ...(isFunction && lengthOf(lines) >= LONG_FUNCTION_LINES ? [`${plural(lengthOf(lines), 'line')} long`] : []),
  ];
}

function rowsOf(dossier: Dossier, reaches: readonly TestReach[]): ChangeRow[] {
  const path = dossier.candidate.subject;
  const [subject] = dossier.subjects;
  const isDeleted = dossier.changedFile?.status === 'deleted';
  const touched = subject?.edit?.hunks.flatMap(touchedLines) ?? [];
  const base = { dossier, path, concerns: [], isRemoved: false, tests: guessedTests(dossier) };
  const changed = (subject?.changed ?? []).map((definition) => ({
    ...base,
    name: qualifiedName(definition),
    lines: definition,
    line: touched.find((line) => contains(definition, line)),
    concerns: concernsOf(definition, definition.kind === 'function', subject?.heat().get(definition)),
    tests: testsOfDefinition(dossier, definition, reaches),
  }));
  const removed = (isDeleted ? [] : (subject?.removed ?? [])).map((name) => ({ ...base, name, isRemoved: true }));
  const rows = [...rankBy(changed, ({ concerns }) => concerns.length), ...removed];
  if (rows.length > 0) return rows;
  const line = isDeleted ? undefined : touched[0];
  const tests = dossier.tests.map((test) => ({ path: test.path, isCertain: test.signals.includes('reaches') }));
  return [{ ...base, tests, line, lines: line ? { start: line, end: line } : undefined, isRemoved: isDeleted }];
}

/** In the candidates' order. */
export function changeRows(dossiers: readonly Dossier[], reaches: readonly TestReach[]): ChangeRow[] {
  return dossiers.flatMap((dossier) => rowsOf(dossier, reaches));
}

/** A small file that merely changes often is not worth a reviewer's attention. */
export function isHotspot({ candidate }: Dossier): boolean {
  return (candidate.facts?.score ?? 0) >= ACTIONABLE_SCORE;
}
