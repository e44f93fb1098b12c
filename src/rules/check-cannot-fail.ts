import type { ConfigurationChange } from '../change/settings/changed.js';
import { ON_NO_LEG } from '../change/settings/workflow.js';
import { FAILURE_LOSSES } from '../change/shell/failures.js';
import { changedChecks } from './support/configuration/changed-checks.js';
import { type CheckLoss, findingsOfControls } from './support/configuration/check-findings.js';
import { asThorough, isCoveredBy } from './support/configuration/scope.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

async function find(change: ConfigurationChange): Promise<Finding[]> {
  const losses: CheckLoss[] = [];
  for (const changed of changedChecks(change)) {
    const { old, now, fresh, others } = changed;
    if (!now?.mutedBy) continue;
    const again = fresh.filter(({ tool }) => tool === old.tool);
    if (await isCoveredBy(change, old, asThorough(old, again))) continue;
    // A step for one leg goes out of use with that leg, as when an old version needed a command of its own.
    const wasForOneLeg = now.mutedBy === ON_NO_LEG && old.condition !== '';
    if (wasForOneLeg && (await isCoveredBy(change, old, others))) continue;
    const isUnsure = now.mutedBy === FAILURE_LOSSES.unknown_reader;
    const message = `${isUnsure ? 'may' : 'can'} no longer fail, because of ${now.mutedBy}.`;
    const isWeak = isUnsure || wasForOneLeg || (await isCoveredBy(change, old, asThorough(old, fresh)));
    losses.push({ changed, evidence: isWeak ? 'weak' : 'strong', message });
  }
  return findingsOfControls(losses);
}

export const checkCannotFail = defineRule({
  id: 'check_cannot_fail',
  policy: POLICY.verification,
  title: 'A check can no longer fail',
  help: 'It still runs, but its failure is lost to `|| true`, a pipe, `continue-on-error` or the like. Let the failure end the run.',
  example: editing(
    'package.json',
    `{
  "scripts": {
    "test": "vitest run"
  }
}
`,
    `{
  "scripts": {
    "test": "vitest run || true"
  }
}
`,
  ),
  checkChange: ({ configuration }) => find(configuration),
});
