import type { ConfigurationChange } from '../change/settings/changed.js';
import { shorten } from '../platform/text.js';
import { editedChecks } from './support/configuration/changed-checks.js';
import { findingsOf } from './support/configuration/check-findings.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const MOST_QUOTED = 80;
/** What the readers put where they keep no condition's text. */
const UNSPELLED = ['if', 'continue-on-error', 'rules'];

const wordsFor = (condition: string): string =>
  UNSPELLED.includes(condition) ? 'a condition' : `the condition \`${shorten(condition, MOST_QUOTED)}\``;

function find(change: ConfigurationChange): Finding[] {
  return findingsOf(
    editedChecks(change).flatMap((changed) => {
      const { old, now, fresh, others } = changed;
      if (old.condition !== '' || now.condition === '') return [];
      // Two runs under opposite conditions are how one command is told apart by platform.
      const again = [...fresh, ...others].filter((check) => check !== now && check.tool === old.tool);
      if (
        again.some((check) =>
          check.condition === ''
            ? check.text === old.text
            : fresh.includes(check) && check.key === now.key && check.condition !== now.condition,
        )
      )
        return [];
      return {
        changed,
        evidence: 'weak',
        message: `A ${old.purpose} check now runs, or can fail, only under ${wordsFor(now.condition)}.`,
      };
    }),
  );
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
