import { isManifest, isTestCode, kindOfPath } from '../../languages/kind.js';
import { grammarOf } from '../../languages/registry.js';
import { servesTests } from '../../languages/testing/files.js';
import { isLive, type Test } from '../../languages/testing/model.js';
import { increment, lazy, memoize, rankBy, sum, unique } from '../../platform/collections.js';
import { ancestorsOf, folderOf } from '../../platform/paths.js';
import { areaOf } from '../../repository/areas.js';
import type { FileChange, Surroundings } from '../file-change.js';
import { deprecatedNames } from './deprecations.js';
import { isText } from './laxer.js';
import type { Loss } from './loss.js';
import { titleWords } from './pairing.js';
import { isMostlyClaimed, type Peculiarities } from './peculiar.js';
import { reachOf } from './reach.js';
import { editedPieces } from './source-edits.js';
import { SourceWords } from './source-words.js';
import { lacking, spokenWords, substanceOf } from './words.js';

type SubjectFate = 'removed' | 'altered' | 'kept';

/** What the rest of a change gives as a reason for one loss. Each asks only about what that loss names or reaches. */
export interface SourceChange {
  /**
   * What the source did to the things that only the lost part tried. `removed`: it no longer has one of them.
   * `altered`: it renamed or deprecated one, uses it less, or cut much from the code that the test reaches.
   */
  subjectOf(loss: Loss): SubjectFate;
  /** The source gained a name or a value that took the lost one's place in the test. */
  introducedValueOf(loss: Loss): boolean;
  /** Edited source trades the text that the test lost for the one that it gained. */
  tradesTextOf(loss: Loss): boolean;
  /** The change adds a definition that the loss's successor names. */
  definesNameOf(loss: Loss): boolean;
  /** A manifest gained a text that the loss brings in, such as the name of an optional feature. */
  declaredValueOf(loss: Loss): boolean;
  /** `code`: the test may run code, or read a fixture, that changed. `other`: only data, dependencies or methods that it does not name changed. */
  editsBehind(test: Test): 'code' | 'other' | 'none';
}

/** Shorter words, and numbers, vanish from source by chance. */
const TELLING_WORD = /^(--)?[^\d-].{2}/;
/** Code that loses this many tokens, some five lines, has lost more than a guard that was in the way. */
const FEATURE_TOKENS = 30;
/** Edited code that loses this many in all, as in a revert, may have lost the behaviour that a whole test was about. */
const BEHAVIOUR_TOKENS = 15;
/** The rest of a title says "should", "when" and the name of what is called. */
const TELLING_SHARE_OF_TITLE = 0.33;
const MOST_SEARCHED_FILES = 1000;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

const isSource = ({ path, oldPath }: FileChange): boolean =>
  [path, oldPath].every((each) => kindOfPath(each) === 'source') && areaOf(path) === undefined;
const isParsed = (file: FileChange): boolean => isSource(file) && grammarOf(file.path) !== undefined;

/** Dependencies, data, templates and fixtures can change a result as well as code can. */
function isOtherInput(file: FileChange): boolean {
  if (isManifest(file.path)) return true;
  const isProse = ['docs', 'changelog'].includes(kindOfPath(file.path));
  return !isProse && !isParsed(file) && !isTestCode(file.path) && [undefined, 'tests'].includes(areaOf(file.path));
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');

/** A route or a path names things by its segments. */
const withSegments = (words: readonly string[]): string[] =>
  words.flatMap((word) => (word.includes('/') ? [word, ...word.split('/')] : word));

/** A test of a boundary tries the values on both sides of it. */
const neighboursOf = (word: string): string[] =>
  Number.isNaN(Number(word)) ? [] : [-1, 0, 1].map((step) => String(Number(word) + step));

/** In how many of the tests each word is used. */
function usesIn(tests: readonly Test[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const test of tests) for (const word of new Set(withSegments([...substanceOf(test)]))) increment(uses, word);
  return uses;
}

function searchOfUnchanged(files: readonly FileChange[], { paths, textOf }: Surroundings): (word: string) => boolean {
  const words = lazy(() => {
    const changed = new Set(files.map(({ path }) => path));
    const folders = new Set(files.map(({ path }) => folderOf(path)));
    const sources = paths.filter((path) => !changed.has(path) && kindOfPath(path) === 'source');
    const nearest = rankBy(sources, (path) => Number(folders.has(folderOf(path)))).slice(0, MOST_SEARCHED_FILES);
    return new Set(nearest.flatMap((path) => unique(textOf(path)?.match(WORD) ?? [])));
  });
  return (word) => !word.includes(' ') && words().has(word);
}

export function readSourceChange(
  all: readonly FileChange[],
  surroundings: Surroundings,
  tests: { before: readonly Test[]; after: readonly Test[]; losses: readonly Loss[] },
): SourceChange {
  const files = all.filter(({ path, after }) => !servesTests(path, after?.text() ?? ''));
  const inputs = files.filter((file) => (isParsed(file) || isOtherInput(file)) && kindOfPath(file.path) !== 'lock');
  const manifests = new SourceWords(files.filter(({ path }) => isManifest(path)));
  const words = new SourceWords(inputs);
  const [usedBefore, usedNow] = [lazy(() => usesIn(tests.before)), lazy(() => usesIn(tests.after))];
  const edited = lazy(() => files.filter(isParsed).flatMap(editedPieces));
  const mayReach = lazy(() => reachOf(edited(), files, surroundings));
  const editsOthers = lazy(() =>
    files.filter(isOtherInput).filter(({ before, after }) => before && before.text() !== after?.text()),
  );
  const definedNames = lazy(
    () => new Set(edited().flatMap(({ definition, tokensLeft }) => (tokensLeft === 0 && definition?.name) || [])),
  );
  const namesNow = lazy(
    () => new Set(files.filter(isParsed).flatMap(({ after }) => after?.definitions().map(({ name }) => name) ?? [])),
  );
  const isInOtherSource = searchOfUnchanged(all, surroundings);
  const deprecated = lazy(() => new Set(files.filter(isParsed).flatMap(deprecatedNames)));
  const fateOfWord = memoize((word: string) => {
    const fate = words.fateOf(word);
    if (definedNames().has(word) && fate !== 'kept') return fate;
    if (deprecated().has(word) && fate !== 'removed') return 'deprecated';
    // A function or a module that the change does not take away has only lost a user.
    if (words.isCalled(word))
      return fate === 'thinned' || fate === 'kept' || isInOtherSource(word) ? 'kept' : 'thinned';
    return fate === 'removed' && isInOtherSource(word) ? 'thinned' : fate;
  });
  const fateOfWords = memoize((dropped: readonly string[]): SubjectFate => {
    const fates = withSegments(dropped)
      .filter((word) => TELLING_WORD.test(word))
      .flatMap((word) => {
        const [fate, uses] = [fateOfWord(word), usedNow().get(word) ?? 0];
        if (fate === 'kept' || (fate === 'removed' && uses === 0)) return fate;
        // A feature that goes takes most of its tests with it, and may leave one for its error message.
        return uses * 2 < (usedBefore().get(word) ?? 0) ? 'altered' : 'kept';
      });
    return fates.includes('removed') ? 'removed' : fates.includes('altered') ? 'altered' : 'kept';
  });
  const filesThatLostFeature = lazy(
    () =>
      new Set(
        tests.losses
          .filter((loss) => loss.isGone && fateOfWords(loss.dropped) === 'removed')
          .map(({ test }) => test.file),
      ),
  );
  const movesSource = files.some((file) => isSource(file) && file.path !== file.oldPath);
  const goneProjects = new Set(
    all.filter(({ path, status }) => status === 'deleted' && isManifest(path)).map(({ path }) => folderOf(path)),
  );
  const wentWithProject = ({ file }: Test): boolean =>
    ancestorsOf(file).some((folder) => folder !== '.' && goneProjects.has(folder));
  const cut = lazy(() => edited().filter(({ tokens, tokensLeft }) => tokens.length - tokensLeft >= FEATURE_TOKENS));
  const mayReachCut = lazy(() => reachOf(cut(), files, surroundings));
  const cutsCodeOf = (test: Test): boolean => mayReachCut()(test) === 'shown';
  const shrinks = lazy(
    () => sum(edited().map(({ tokens, tokensLeft }) => tokens.length - tokensLeft)) >= BEHAVIOUR_TOKENS,
  );
  const runsShrunkCode = (test: Test): boolean => shrinks() && ['shown', 'unknown'].includes(mayReach()(test));
  const cutTopics = lazy(() => new Set([...words.cutParts()].flatMap(spokenWords)));
  const usedByDeleted = lazy(() =>
    usesIn(tests.losses.flatMap(({ kind, test }) => (kind === 'test_deleted' ? test : []))),
  );
  /** Most tests that used the word now do without it, so this one could have too, unless its title is about the word. */
  const couldDoWithout = ({ name }: Test, word: string): boolean =>
    (usedBefore().get(word) ?? 0) > 2 * (usedByDeleted().get(word) ?? 0) && !lettersOf(name).includes(lettersOf(word));
  const subjectOfDeleted = ({ test, dropped }: Loss, peculiar: Peculiarities): SubjectFate => {
    const isCut = (word: string): boolean => words.cutParts().has(word);
    const losesTopic = peculiar.title.length > 0 && lacking(peculiar.title, cutTopics()).length === 0;
    if (losesTopic && isMostlyClaimed(peculiar, isCut) && runsShrunkCode(test)) return 'removed';
    if (fateOfWords(dropped) !== 'kept')
      return fateOfWords(dropped.filter((word) => !couldDoWithout(test, word))) === 'removed' ? 'removed' : 'altered';
    const title = [...titleWords(test)];
    const cutShare = title.filter((word) => cutTopics().has(word)).length / Math.max(1, title.length);
    const isAboutCutCode = isMostlyClaimed(peculiar, isCut) || cutShare >= TELLING_SHARE_OF_TITLE;
    // Code that shrinks is a reason only for a test that has some word in common with what went, or with what came.
    const isTouched = cutShare > 0 || peculiar.body.some(isCut) || peculiar.unclaimed.length < peculiar.body.length;
    return isAboutCutCode || (isTouched && runsShrunkCode(test)) || wentWithProject(test) ? 'altered' : 'kept';
  };
  return {
    subjectOf(loss) {
      if (loss.peculiar) return subjectOfDeleted(loss, loss.peculiar);
      const own = fateOfWords(loss.dropped);
      // A test that stays, with nothing left to check, has not gone with its feature.
      const isEmptied = loss.dropped.length === 0 && !loss.test.checks.some(isLive) && !loss.test.isHelper;
      if (own !== 'kept' || !loss.isGone || isEmptied) return own;
      // A step that follows the source does not say that the check after it had to go.
      if (fateOfWords(loss.droppedBySteps ?? []) !== 'kept') return 'altered';
      return filesThatLostFeature().has(loss.test.file) || wentWithProject(loss.test) || cutsCodeOf(loss.test)
        ? 'altered'
        : 'kept';
    },
    introducedValueOf: ({ introduced = [] }) =>
      introduced.some((word) =>
        (TELLING_WORD.test(word) ? [word] : neighboursOf(word)).some((each) => words.isIntroduced(each)),
      ),
    tradesTextOf: ({ dropped, introduced = [] }) =>
      (dropped.some((word) => isText(word) && words.fateOf(word) !== 'kept') &&
        introduced.some((word) => isText(word) && words.isGained(word))) ||
      (dropped.length > 0 &&
        dropped.length === introduced.length &&
        dropped.every((word, index) => words.rewords(word, introduced[index] ?? ''))),
    definesNameOf: ({ introduced = [] }) => introduced.some((word) => namesNow().has(word) && words.isIntroduced(word)),
    declaredValueOf: ({ introduced = [] }) =>
      introduced.some((word) => TELLING_WORD.test(word) && manifests.isGained(word)),
    editsBehind: memoize((test: Test) => {
      const reach = mayReach()(test);
      const editsFixture = editsOthers().some(({ path }) => !['other', 'lock'].includes(kindOfPath(path)));
      if (reach === 'shown' || reach === 'unknown' || editsFixture) return 'code';
      return reach === 'unlikely' || movesSource || editsOthers().length > 0 ? 'other' : 'none';
    }),
  };
}
