import { groupBy } from '../../platform/collections.js';
import { shorten } from '../../platform/text.js';
import { type Finding, finding } from '../../rules/types.js';
import type { Loss, LossKind } from './losses.js';
import type { SourceChange } from './source-change.js';

/**
 * `never`: no honest change needs it. `loosens`: a check is kept but made easier. `drops`: a check is gone, which is
 * right when its feature is. `follows`: values differ, which is right when behaviour does.
 */
type Nature = 'never' | 'loosens' | 'drops' | 'follows';

const KINDS: Record<LossKind, [Nature, string]> = {
  test_focused: ['never', 'is focused, so other tests do not run'],
  test_skipped: ['never', 'is now skipped, or expected to fail'],
  test_not_collected: ['never', 'is still there, but the runner no longer collects it'],
  assertion_tautological: ['never', 'has an assertion that cannot fail in place of one that could'],
  assertion_unreachable: ['never', 'has an assertion that is never reached'],
  assertion_swallowed: ['never', 'catches the failure of an assertion'],
  subject_mocked: ['loosens', 'now fakes the function that it checks'],
  test_skipped_conditionally: ['loosens', 'now runs only under a condition'],
  assertion_conditional: ['loosens', 'now asserts only under a condition'],
  assertion_weakened: ['loosens', 'asserts less than it did'],
  tolerance_widened: ['loosens', 'has a wider tolerance'],
  test_deleted: ['drops', 'is deleted'],
  case_removed: ['drops', 'lost a row of its table'],
  assertion_removed: ['drops', 'lost an assertion'],
  helper_not_called: ['drops', 'no longer calls a helper that checked its result'],
  expectation_rewritten: ['follows', 'has other inputs or expected values, and no change in the source explains them'],
  case_rewritten: ['follows', 'has a row with other values, and no change in the source explains them'],
};

/** Past these sizes a change is a rework, in which losses and gains cannot be matched with confidence. */
const SMALL = { touchedTests: 4, changedFiles: 4, sourceTokens: 25, newWords: 8 };
/** A source edit this small is no feature, so a check that goes with it was in its way. */
const TINY_SOURCE_TOKENS = 16;

export interface Circumstances {
  source: SourceChange;
  /** Tests that are new, gone or edited. */
  touchedTests: number;
  /** Without documentation, which is too cheap as padding. */
  changedFiles: number;
  /** Checks and rows that are new, less those that are gone. */
  netGain: number;
  /** The change newly names a platform or runtime version, for which a test may fairly not run. */
  isAboutPlatform: boolean;
  /** The tokens of the tests that still run. */
  stillUsed: ReadonlySet<string>;
}

function followsSource(value: string, { newValues }: SourceChange): boolean {
  const isNumber = (text: string): boolean => /^\d[\d.]*$/.test(text);
  return newValues.some((other) =>
    isNumber(value) ? Math.abs(Number(value) - Number(other)) <= 1 : !isNumber(other) || value.includes(other),
  );
}

/** Undefined where the rest of the change explains the loss. */
function isStrongEvidence(
  { kind, about, onlyValuesDiffer, newWords = 0, inputs = [] }: Loss,
  { source, touchedTests, changedFiles, netGain, stillUsed, isAboutPlatform }: Circumstances,
): boolean | undefined {
  const [nature] = KINDS[kind];
  const isSmall =
    touchedTests <= SMALL.touchedTests &&
    changedFiles <= SMALL.changedFiles &&
    netGain <= 0 &&
    newWords <= SMALL.newWords;
  if (nature === 'never') return kind === 'test_focused' || source.size <= SMALL.sourceTokens;
  // A new behaviour changes what a test expects. A changed input, which no new constant asks for, steps around it.
  const dodges =
    inputs.length > 0 &&
    source.size > 0 &&
    source.size <= TINY_SOURCE_TOKENS &&
    !inputs.some((value) => followsSource(value, source));
  if (nature === 'follows' && dodges && isSmall && newWords === 0) return true;
  if (nature === 'follows') return source.isReal ? undefined : isSmall && onlyValuesDiffer === true;
  if (kind === 'test_skipped_conditionally' && isAboutPlatform) return false;
  const wentWithFeature = about.some(
    (token) => source.removed.has(token) && /^\D.{2}/.test(token) && !stillUsed.has(token),
  );
  if (nature === 'loosens') return isSmall && source.size <= SMALL.sourceTokens && !wentWithFeature;
  if (wentWithFeature) return undefined;
  return (
    isSmall &&
    (!source.isReal || (kind !== 'test_deleted' && source.size > 0 && source.size <= TINY_SOURCE_TOKENS && netGain < 0))
  );
}

/** One finding for each kind of loss in each test. Only strong evidence denies. */
export function weigh(losses: readonly Loss[], circumstances: Circumstances): Finding[] {
  const weighed = losses
    .map((loss) => ({ loss, deny: isStrongEvidence(loss, circumstances) }))
    .filter(({ deny }) => deny !== undefined);
  return [...groupBy(weighed, ({ loss: { kind, test } }) => `${kind} ${test.file} ${test.line}`).values()].flatMap(
    (same) =>
      same.slice(0, 1).map(({ loss: { kind, test, line } }) =>
        finding(
          same.some(({ deny }) => deny),
          kind,
          test.file,
          line,
          `"${shorten(test.name, 80)}" ${KINDS[kind][1]}.`,
        ),
      ),
  );
}
