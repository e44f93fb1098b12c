import { MOST_TESTS } from '../context/evidence/tests.js';
import type { Dossier, OfferedTest } from '../context/evidence/types.js';
import { type Definition, unitAt } from '../languages/syntax/definitions.js';
import { holdsTests } from '../languages/test-forms.js';
import { groupBy, rankBy } from '../platform/collections.js';
import type { TestReach } from '../repository/symbols/model.js';

/** A test file beside one changed definition. */
export interface RowTest {
  path: string;
  /** Every step from it to this very definition is resolved. */
  isCertain: boolean;
}

const isGuess = ({ signals }: OfferedTest): boolean =>
  !signals.includes('reaches') && !signals.includes('reaches_by_name');

const isFilesOwn = ({ signals }: OfferedTest): boolean => signals.includes('stem') || signals.includes('inline');

/** The file's tests that were not chosen for reaching one of its definitions. Beside one that was, weak guesses mislead. */
export function guessedTests({ tests }: Dossier): RowTest[] {
  const guesses = tests.every(isGuess) ? tests : tests.filter((test) => isGuess(test) && isFilesOwn(test));
  return guesses.map(({ path }) => ({ path, isCertain: false }));
}

/** That a test reaches one definition says nothing of the others in its file. */
export function testsOfDefinition(dossier: Dossier, definition: Definition, reaches: readonly TestReach[]): RowTest[] {
  const file = dossier.subjects[0]?.file;
  const own = reaches.filter(
    ({ target, use }) =>
      target.file.path === file?.path &&
      unitAt(file.definitions(), target.nameLine) === definition &&
      holdsTests(use.file.path, use.file.text()),
  );
  const found = own.map(({ use, certainty }) => ({ path: use.file.path, isCertain: certainty === 'resolved' }));
  const offeredFirst = rankBy(found, ({ path }) => Number(dossier.tests.some((test) => test.path === path)));
  const ranked = [...rankBy(offeredFirst, ({ isCertain }) => Number(isCertain)), ...guessedTests(dossier)];
  return [...groupBy(ranked, ({ path }) => path).values()].flatMap(([best]) => best ?? []).slice(0, MOST_TESTS);
}
