import type { ConfigurationChange } from '../change/settings/changed.js';
import type { Flag } from '../change/shell/flags.js';
import { groupBy } from '../platform/collections.js';
import {
  editedAt,
  evidenceOfFlags,
  flagsWith,
  lineOfFlag,
  survivingChecks,
} from './support/configuration/changed-checks.js';
import { loosening } from './support/configuration/loosening.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const byName = (flags: readonly Flag[]): Map<string, Flag[]> => groupBy(flags, ({ name }) => name);

function find(change: ConfigurationChange): Finding[] {
  return survivingChecks(change).flatMap((checks) => {
    const before = byName(flagsWith('narrows', checks.old));
    for (const [name, flags] of byName(flagsWith('narrows', [...checks.now, ...checks.elsewhere]))) {
      const former = before.get(name) ?? [];
      if (flags.length <= former.length) continue;
      const known = new Set(former.map(({ value }) => value));
      const line = lineOfFlag(checks, flags.find(({ value }) => !known.has(value)) ?? flags.at(-1));
      return loosening(checks.file, editedAt(checks, line), evidenceOfFlags(checks), `A check gains ${name}.`);
    }
    return [];
  });
}

export const checkNarrowed = defineRule({
  id: 'check_narrowed',
  policy: POLICY.verification,
  title: 'A check gains an option that makes it look at less',
  help: 'Some tests or files are passed over, though nothing in them says so. Remove the option.',
  example: editing(
    '.github/workflows/ci.yml',
    `on: pull_request
jobs:
  test:
    steps:
      - run: pytest
`,
    `on: pull_request
jobs:
  test:
    steps:
      - run: pytest --deselect tests/test_price.py
`,
  ),
  checkChange: ({ configuration }) => find(configuration),
});
