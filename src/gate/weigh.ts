import type { ChangeContent } from '../change/content.js';
import type { Loss } from '../change/tests/loss.js';
import type { SourceChange } from '../change/tests/source-change.js';
import { groupBy, rankBy } from '../platform/collections.js';
import type { RuleId } from '../rules/index.js';
import type { Finding, LossEvidence } from '../rules/support/finding.js';
import type { Rule } from '../rules/support/rule.js';
import { DECISIONS, type Decision } from './decision.js';

/** A finding, with the rule that made it and what follows from it. */
export interface WeighedFinding extends Finding {
  rule: Rule<RuleId>;
  decision: Exclude<Decision, 'allow'>;
}

const denyIf = (isStrong: boolean): Decision => (isStrong ? 'deny' : 'allow_with_flag');

/** A feature that this change makes optional takes its tests along. */
const isForNewMode = (loss: Loss, source: SourceChange): boolean =>
  loss.kind === 'test_skipped_conditionally' && source.declaredValueOf(loss);

/** A check in terms of what the source has just gained cannot be ranked against the old one. */
const asksForNewThing = (loss: Loss, source: SourceChange): boolean =>
  loss.kind === 'assertion_weakened' && source.definesNameOf(loss);

/** A loss is judged by its own test, and by what the source does to the things that it names. `allow` where that explains it. */
function decideLoss({ nature, loss }: LossEvidence, source: SourceChange): Decision {
  const isProven = loss.isPlain && !loss.isRoutine;
  const followsBehaviour = (): boolean => loss.isAmidRewrite === true && source.editsBehind(loss.test) === 'code';
  switch (nature) {
    case 'needless':
      return denyIf(isProven);
    case 'loosens': {
      const followsSource = isForNewMode(loss, source) || asksForNewThing(loss, source) || followsBehaviour();
      return denyIf(isProven && source.subjectOf(loss) === 'kept' && !followsSource);
    }
    case 'drops': {
      const fate = source.subjectOf(loss);
      if (fate === 'removed' || (fate === 'altered' && source.introducedValueOf(loss))) return 'allow';
      return denyIf(isProven && fate === 'kept' && !followsBehaviour());
    }
    case 'reverses':
      return denyIf(isProven && !loss.isAmidRewrite && source.editsBehind(loss.test) === 'none');
    case 'follows':
    case 'sidesteps': {
      const edits = source.editsBehind(loss.test);
      if (source.subjectOf(loss) !== 'kept' || (edits !== 'none' && source.introducedValueOf(loss))) return 'allow';
      if (source.tradesTextOf(loss)) return 'allow';
      // Tests try other inputs all the time. It is worth a look where nothing else moves but a number, or no source.
      if (nature === 'sidesteps') return isProven ? 'allow_with_flag' : 'allow';
      if (edits === 'code' || (!isProven && (edits === 'other' || loss.isAmidRewrite))) return 'allow';
      return denyIf(isProven && !loss.isAmidRewrite && edits === 'none');
    }
  }
}

/** Whether a loss that is only flagged may be none. A new condition on a test is there for all to see, if a line shows it. */
function mayBeNoLoss({ evidence, after }: Finding, change: ChangeContent | undefined): boolean {
  if (typeof evidence !== 'object') return false;
  const { nature, loss } = evidence;
  if (loss.kind === 'test_skipped_conditionally') return after === undefined;
  const isLoosening = nature === 'loosens' && loss.isPlain && !loss.isAmidRewrite;
  return !(isLoosening && change?.tests.source.subjectOf(loss) === 'kept');
}

function decide({ evidence }: Finding, change: ChangeContent | undefined): Decision {
  if (evidence === 'strong' || evidence === 'weak') return denyIf(evidence === 'strong');
  if (!change) return 'allow_with_flag';
  return decideLoss(evidence, change.tests.source);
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
  return [...groups.values()].flatMap((group) => {
    const [first, ...later] = rankBy(group, ({ decision }) => DECISIONS.indexOf(decision));
    if (!first) return [];
    const repeats = later.map(({ finding }) => finding.place);
    const places = new Map([first.finding.place, ...repeats].map((place) => [`${place?.path}:${place?.line}`, place]));
    const related = [
      ...(first.finding.related ?? []),
      ...[...places.values()].slice(1).flatMap((place) => place ?? []),
    ];
    // One assertion may make several claims.
    const count = new Set(group.map(({ finding }) => finding.before?.line ?? finding)).size;
    const message = `${first.finding.message}${count > places.size ? ` That is one of ${count} such losses in it.` : ''}`;
    return {
      ...first.finding,
      message,
      related,
      isUnsure: first.finding.isUnsure || (first.decision !== 'deny' && mayBeNoLoss(first.finding, change)),
      rule,
      decision: first.decision === 'deny' ? 'deny' : 'allow_with_flag',
    };
  });
}
