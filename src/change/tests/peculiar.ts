import { isLive, operands, runs, STRENGTH, type Test } from '../../languages/testing/model.js';
import { calledNames } from '../../languages/testing/tokens.js';
import { groupBy, lazy, memoize, memoizeWeakly } from '../../platform/collections.js';
import { likenessOfNames, likenessOfTests, spokenTitle, titleWords } from './pairing.js';
import { isOfStyle, lacking, substanceOf, wordsInText, wordsOfTest } from './words.js';

// The tests of a file are much alike, and so are the new ones beside them. A test that went is known by what set it apart.

/** A new test that shares less, or is closer than the lasting ones by less, is only one more of their kind. */
const SUCCESSOR = { body: { least: 0.45, margin: 0.05 }, title: { least: 0.3, margin: 0.15 } };
/** A shorter title only names what is called. */
const TELLING_TITLE_WORDS = 3;
/** Bounds the time, since each deleted test is compared with the others. */
export const MOST_COMPARED = 200;

export interface Peculiarities {
  /** The words of its body that no lasting test of its file has. */
  body: readonly string[];
  /** The words of `body` that no related test gained. */
  unclaimed: readonly string[];
  /** The words of its title that no lasting test of its file has in its own. */
  title: readonly string[];
}

/** `isExplained` tells the words that went for another reason. */
export function isMostlyClaimed(
  { body, unclaimed }: Peculiarities,
  isExplained: (word: string) => boolean = () => false,
): boolean {
  return body.length > 0 && unclaimed.filter((word) => !isExplained(word)).length * 2 <= body.length;
}

const wordsInBody = memoizeWeakly(
  (test: Test): ReadonlySet<string> => new Set(lacking(substanceOf(test), test.locals).flatMap(wordsInText)),
);

const strongestOf = memoizeWeakly(({ checks }: Test): number =>
  checks.filter(isLive).reduce((most, { strength }) => Math.max(most, strength), 0),
);

const callsOf = memoizeWeakly(
  ({ steps, checks }: Test) =>
    new Set([...steps, ...checks.map(operands)].flatMap(calledNames).filter((name) => !isOfStyle(name))),
);

/** A test elsewhere that calls nothing that the old one did cannot stand in for it, whatever words they share. */
const isRelated = (old: Test, other: Test): boolean => other.file === old.file || sharesCall(old, other);

function sharesCall(old: Test, other: Test): boolean {
  const calls = [...callsOf(old)].slice(0, MOST_COMPARED);
  return calls.length === 0 || calls.some((name) => other.vocabulary.has(name));
}

/** It checks only through something that we cannot see into, such as a macro. */
const hidesCalls = ({ checks }: Test): boolean => checks.every(({ relation }) => relation === 'helper');

/** The tests that were there before a change and still are, and what the tests gained. */
export class Survivors {
  constructor(
    private readonly after: readonly Test[],
    private readonly formerOf: ReadonlyMap<Test, Test>,
  ) {}

  /** As they were, by the file that they were in. */
  private readonly lastingByFile = lazy(() =>
    groupBy(
      this.after.filter(runs).flatMap((now) => this.formerOf.get(now) ?? []),
      ({ file }) => file,
    ),
  );
  private readonly lastingIn = (file: string): readonly Test[] => this.lastingByFile().get(file) ?? [];

  private readonly lastingWordsIn = memoize((file: string) => ({
    body: new Set(this.lastingIn(file).flatMap((test) => [...wordsInBody(test)])),
    title: new Set(this.lastingIn(file).flatMap((test) => [...titleWords(test)])),
  }));

  /** One that was skipped counts too, since it runs for the first time. */
  private readonly isNew = (test: Test): boolean => (this.formerOf.get(test)?.collection ?? 'skipped') === 'skipped';

  private readonly checking = lazy(() => this.after.filter((test) => runs(test) && test.checks.some(isLive)));
  private readonly newTests = lazy(() => this.checking().filter(this.isNew).slice(0, MOST_COMPARED));

  private gainsOf(test: Test): string[] {
    const former = this.isNew(test) ? undefined : this.formerOf.get(test);
    if (former) return lacking(wordsInBody(test), wordsInBody(former));
    // Only its values count as a row's substance, and a table may hold names too.
    return [...(test.rows.length > 0 ? new Set([...wordsOfTest(test)].flatMap(wordsInText)) : wordsInBody(test))];
  }

  private readonly gainersByWord = lazy(() =>
    groupBy(
      this.checking().flatMap((test) => this.gainsOf(test).map((word) => ({ word, test }))),
      ({ word }) => word,
    ),
  );

  peculiaritiesOf(old: Test): Peculiarities {
    const lasting = this.lastingWordsIn(old.file);
    const body = lacking(wordsInBody(old), lasting.body);
    const mayClaim = memoize((test: Test) => isRelated(old, test));
    const mayClaimNumber = memoize((test: Test) => sharesCall(old, test) || (mayClaim(test) && hidesCalls(test)));
    // Any test may have a 1 or a 2 by chance, also in the same file.
    const isClaimed = (word: string): boolean =>
      (this.gainersByWord().get(word) ?? [])
        .slice(0, MOST_COMPARED)
        .some(({ test }) => (Number.isNaN(Number(word)) ? mayClaim : mayClaimNumber)(test));
    return { body, unclaimed: body.filter((word) => !isClaimed(word)), title: lacking(titleWords(old), lasting.title) };
  }

  /** Whether the titles of new tests have most of the words that set its own apart. */
  isTopicTakenUp(old: Test, { title }: Peculiarities): boolean {
    const related = this.newTests().filter((test) => isRelated(old, test));
    const topics = new Set(related.flatMap((test) => [...titleWords(test)]));
    return lacking(title, topics).length * 2 < title.length;
  }

  private readonly retitledByFile = lazy(() =>
    groupBy(
      this.checking().filter((test) => this.formerOf.get(test)?.name !== test.name),
      ({ file }) => file,
    ),
  );

  /** Whether a new title of its file holds the whole of its own, as when the names of suites become part of their tests'. */
  isTitleKept(old: Test): boolean {
    const words = spokenTitle(old);
    const holdsTitle = (test: Test): boolean => `,${spokenTitle(test)},`.includes(`,${words},`);
    return (
      words.length >= TELLING_TITLE_WORDS &&
      (this.retitledByFile().get(old.file) ?? []).slice(0, MOST_COMPARED).some(holdsTitle)
    );
  }

  /** Whether a new test is more like it, in its body or its title, than any test of its file that stays. */
  hasCloserNewTest(old: Test): boolean {
    const news = this.newTests().filter(
      (test) => isRelated(old, test) && strongestOf(test) >= Math.min(strongestOf(old), STRENGTH.bound),
    );
    const lasting = this.lastingIn(old.file).slice(0, MOST_COMPARED);
    const isCloser = (likenessTo: typeof likenessOfTests, { least, margin }: typeof SUCCESSOR.body): boolean => {
      const best = (tests: readonly Test[]): number => Math.max(0, ...tests.map((each) => likenessTo(old, each)));
      return best(news) >= Math.max(least, best(lasting) + margin);
    };
    return news.length > 0 && (isCloser(likenessOfTests, SUCCESSOR.body) || isCloser(likenessOfNames, SUCCESSOR.title));
  }
}
