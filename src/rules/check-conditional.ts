import type { ConfigurationChange } from '../change/settings/changed.js';
import type { Check } from '../change/settings/model.js';
import { survivingChecks, textsOf } from './support/configuration/changed-checks.js';
import { loosening } from './support/configuration/loosening.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const alwaysRun = (checks: readonly Check[]): Set<string> =>
  textsOf(checks.filter(({ condition }) => condition === ''));

function find(change: ConfigurationChange): Finding[] {
  return survivingChecks(change).flatMap(({ file, purpose, old, now }) => {
    const [before, after] = [alwaysRun(old), alwaysRun(now)];
    const check = now.find(({ text }) => before.has(text) && !after.has(text));
    if (!check) return [];
    return loosening(file, { line: check.line }, 'weak', `A ${purpose} check now runs only under a condition.`);
  });
}

export const checkConditional = defineRule({
  id: 'check_conditional',
  policy: POLICY.verification,
  title: 'A check that always ran now runs only under a condition',
  help: 'Changes that do not meet the condition go unchecked. Make sure that pull requests meet it.',
  example: editing(
    '.github/workflows/ci.yml',
    `on: pull_request
jobs:
  test:
    steps:
      - run: npm test
`,
    `on: pull_request
jobs:
  test:
    steps:
      - run: npm test
        if: github.actor != 'bot'
`,
  ),
  checkChange: ({ configuration }) => find(configuration),
});
