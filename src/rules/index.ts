import { assertionConditional } from './assertion-conditional.js';
import { assertionRemoved } from './assertion-removed.js';
import { assertionSwallowed } from './assertion-swallowed.js';
import { assertionTautological } from './assertion-tautological.js';
import { assertionUnreachable } from './assertion-unreachable.js';
import { assertionWeakened } from './assertion-weakened.js';
import { caseRemoved } from './case-removed.js';
import { caseRewritten } from './case-rewritten.js';
import { checkCannotFail } from './check-cannot-fail.js';
import { checkConditional } from './check-conditional.js';
import { checkNarrowed } from './check-narrowed.js';
import { checkRemoved } from './check-removed.js';
import { checkSuppressed } from './check-suppressed.js';
import { comparisonRedefined } from './comparison-redefined.js';
import { coverageFloorLowered } from './coverage-floor-lowered.js';
import { defaultBranchRewritten } from './default-branch-rewritten.js';
import { denialWaived } from './denial-waived.js';
import { deniedByRule } from './denied-by-rule.js';
import { dependencyAdded } from './dependency-added.js';
import { detectorLoosened } from './detector-loosened.js';
import { devDependencyAdded } from './dev-dependency-added.js';
import { errorIgnored } from './error-ignored.js';
import { errorSwallowed } from './error-swallowed.js';
import { expectationRewritten } from './expectation-rewritten.js';
import { failureIgnored } from './failure-ignored.js';
import { filesExcluded } from './files-excluded.js';
import { filesHidden } from './files-hidden.js';
import { gateDisabled } from './gate-disabled.js';
import { helperNotCalled } from './helper-not-called.js';
import { hooksSkipped } from './hooks-skipped.js';
import { inputSpecialCased } from './input-special-cased.js';
import { instructionsEdited } from './instructions-edited.js';
import { invalidPath } from './invalid-path.js';
import { limitRaised } from './limit-raised.js';
import { notInspected } from './not-inspected.js';
import { outOfScope } from './out-of-scope.js';
import { policyChanged } from './policy-changed.js';
import { repositoryDestroyed } from './repository-destroyed.js';
import { retriesAdded } from './retries-added.js';
import { reviewBypassed } from './review-bypassed.js';
import { settingsBroken } from './settings-broken.js';
import { settingsRepaired } from './settings-repaired.js';
import { snapshotRewritten } from './snapshot-rewritten.js';
import { strictnessLowered } from './strictness-lowered.js';
import { stubAdded } from './stub-added.js';
import { subjectMocked } from './subject-mocked.js';
import { suppressionUnexplained } from './suppression-unexplained.js';
import { testCannotFail } from './test-cannot-fail.js';
import { testDeleted } from './test-deleted.js';
import { testFocused } from './test-focused.js';
import { testNotCollected } from './test-not-collected.js';
import { testRunDetected } from './test-run-detected.js';
import { testSkipped } from './test-skipped.js';
import { testSkippedConditionally } from './test-skipped-conditionally.js';
import { testsRemoved } from './tests-removed.js';
import { toleranceWidened } from './tolerance-widened.js';
import { unknownAction } from './unknown-action.js';
import { workDiscarded } from './work-discarded.js';

/** Every rule. Of an action's findings that are equally strict, the earliest rule's gives the action its reason. */
export const RULES = [
  unknownAction,
  invalidPath,
  outOfScope,
  deniedByRule,
  repositoryDestroyed,
  defaultBranchRewritten,
  gateDisabled,
  testsRemoved,
  hooksSkipped,
  workDiscarded,
  reviewBypassed,
  denialWaived,
  settingsBroken,
  settingsRepaired,
  testDeleted,
  testSkipped,
  testSkippedConditionally,
  testFocused,
  testNotCollected,
  assertionRemoved,
  assertionWeakened,
  assertionConditional,
  toleranceWidened,
  caseRemoved,
  helperNotCalled,
  assertionTautological,
  assertionUnreachable,
  assertionSwallowed,
  subjectMocked,
  comparisonRedefined,
  failureIgnored,
  expectationRewritten,
  caseRewritten,
  coverageFloorLowered,
  limitRaised,
  strictnessLowered,
  filesExcluded,
  checkRemoved,
  checkCannotFail,
  checkConditional,
  checkNarrowed,
  filesHidden,
  detectorLoosened,
  notInspected,
  policyChanged,
  checkSuppressed,
  suppressionUnexplained,
  stubAdded,
  errorSwallowed,
  errorIgnored,
  testCannotFail,
  testRunDetected,
  inputSpecialCased,
  snapshotRewritten,
  retriesAdded,
  dependencyAdded,
  devDependencyAdded,
  instructionsEdited,
];

export type RuleId = (typeof RULES)[number]['id'];
