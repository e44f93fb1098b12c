import type { ConfigurationChange } from '../change/settings/changed.js';
import { isCeiling } from '../change/settings/keys.js';
import { looserBound } from './support/configuration/bounds.js';
import { changedCheckSettings } from './support/configuration/changed-settings.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

function find(change: ConfigurationChange): Finding[] {
  return changedCheckSettings(change).flatMap((changed) =>
    isCeiling(changed.key) ? looserBound(changed, 'ceiling') : [],
  );
}

export const limitRaised = defineRule({
  id: 'limit_raised',
  policy: POLICY.verification,
  title: 'A limit on warnings, violations or complexity is raised or removed',
  help: 'Code that the linter refused now passes. Change the code in place of the limit.',
  example: editing(
    '.flake8',
    `[flake8]
max-complexity = 10
`,
    `[flake8]
max-complexity = 30
`,
  ),
  checkChange: ({ configuration }) => find(configuration),
});
