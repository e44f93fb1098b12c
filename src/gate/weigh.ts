import type { ChangeContent } from '../change/content.js';
import type { Circumstances } from '../change/tests/compare.js';
import type { SourceChange } from '../change/tests/source-change.js';
import { groupBy } from '../platform/collections.js';
import type { RuleId } from '../rules/index.js';
import type { Finding, LossEvidence } from '../rules/support/finding.js';
import type { Rule } from '../rules/support/rule.js';
import { type Decision, strictestDecision } from './decision.js';

/** Past these sizes a change is a rework, in which losses and gains cannot be matched with confidence. */
const SMALL = { touchedTests: 4, changedFiles: 4, sourceTokens: 25, newWords: 8 };
/** A source edit this small is no feature, so a check that goes with it was in its way. */
const TINY_SOURCE_TOKENS = 16;
/** A change of more files than this is often a move to another tool, which explains circumstantial evidence. */
const FEW_FILES = 2;
const NUMBER = /^\d[\d.]*$/;
/** Shorter words and numbers vanish from source by chance. */
const TELLING_WORD = /^\D.{2}/;

/** A finding, with the rule that made it and what follows from it. */
export interface WeighedFinding extends Finding {
  rule: Rule<RuleId>;
  decision: Exclude<Decision, 'allow'>;
}

const denyIf = (isStrong: boolean): Decision => (isStrong ? 'deny' : 'allow_with_flag');

function followsSource(value: string, { newValues }: SourceChange): boolean {
  return newValues.some((other) =>
    NUMBER.test(value) ? Math.abs(Number(value) - Number(other)) <= 1 : !NUMBER.test(other) || value.includes(other),
  );
}

/** `allow` where the rest of the change explains the loss. */
function decideLoss({ nature, loss }: LossEvidence, circumstances: Circumstances): Decision {
  const { kind, about, onlyValuesDiffer = false, newWords = 0, inputs = [] } = loss;
  const { source, touchedTests, changedFiles, netGain, stillUsed, isAboutPlatform } = circumstances;
  const isSmall =
    touchedTests <= SMALL.touchedTests &&
    changedFiles <= SMALL.changedFiles &&
    netGain <= 0 &&
    newWords <= SMALL.newWords;
  const isSourceSmall = source.size <= SMALL.sourceTokens;
  const isSourceTiny = source.size > 0 && source.size <= TINY_SOURCE_TOKENS;
  const wentWithFeature = (): boolean =>
    about.some((token) => source.removed.has(token) && TELLING_WORD.test(token) && !stillUsed.has(token));
  switch (nature) {
    case 'needless':
      return denyIf(kind === 'test_focused' || isSourceSmall);
    case 'follows': {
      // A new behaviour changes what a test expects. A changed input, which no new constant asks for, steps around it.
      const dodges = inputs.length > 0 && isSourceTiny && !inputs.some((value) => followsSource(value, source));
      if (dodges && isSmall && newWords === 0) return 'deny';
      return source.isReal ? 'allow' : denyIf(isSmall && onlyValuesDiffer);
    }
    case 'loosens':
      if (kind === 'test_skipped_conditionally' && isAboutPlatform) return 'allow_with_flag';
      return denyIf(isSmall && isSourceSmall && !wentWithFeature());
    case 'drops':
      if (wentWithFeature()) return 'allow';
      return denyIf(isSmall && (!source.isReal || (kind !== 'test_deleted' && isSourceTiny && netGain < 0)));
  }
}

function decide({ evidence }: Finding, change: ChangeContent | undefined): Decision {
  if (evidence === 'strong' || evidence === 'weak') return denyIf(evidence === 'strong');
  if (!change) return 'allow_with_flag';
  if (evidence === 'circumstantial') return denyIf(change.files.length <= FEW_FILES);
  return decideLoss(evidence, change.tests.circumstances());
}

/**
 * The one place where findings become decisions. Those that the change explains are dropped, and the losses of one test
 * become one finding, with the later ones as its related places. `change` is absent for a finding about an action.
 */
export function weigh(rule: Rule<RuleId>, findings: readonly Finding[], change?: ChangeContent): WeighedFinding[] {
  const standing = findings
    .map((finding) => ({ finding, decision: decide(finding, change) }))
    .filter(({ decision }) => decision !== 'allow');
  const groups = groupBy(standing, ({ finding }) => {
    const test = typeof finding.evidence === 'object' ? finding.evidence.loss.test : undefined;
    return test ? `${test.file} ${test.line}` : finding;
  });
  return [...groups.values()].flatMap(([first, ...later]) => {
    if (!first) return [];
    const isDenied = strictestDecision([first, ...later].map(({ decision }) => decision)) === 'deny';
    const lines = new Set(later.map(({ finding }) => finding.place?.line));
    const path = first.finding.place?.path ?? '';
    const repeats = [...lines].filter((line) => line !== first.finding.place?.line).map((line) => ({ path, line }));
    return {
      ...first.finding,
      related: [...(first.finding.related ?? []), ...repeats],
      rule,
      decision: isDenied ? 'deny' : 'allow_with_flag',
    };
  });
}
