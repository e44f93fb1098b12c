import type { ConfigurationChange } from '../change/settings/changed.js';
import { changedChecks, editedAt, newlyMuted } from './support/configuration/changed-checks.js';
import { loosening } from './support/configuration/loosening.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

function find(change: ConfigurationChange): Finding[] {
  return changedChecks(change).flatMap((checks) => {
    const muted = newlyMuted(checks);
    if (!muted) return [];
    const message = `A ${checks.purpose} check can no longer fail, because of ${muted.mutedBy}.`;
    return loosening(checks.file, editedAt(checks, muted.line), 'strong', message);
  });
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
