import type { FileChange } from '../change/file-change.js';
import { movedOutOfSelection } from './support/configuration/moved-tests.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings, tamperingFindings } from './support/tests.js';

function movedAway({ path, oldPath }: FileChange): Finding {
  const message = `${oldPath} moved to where the runner does not look.`;
  return { place: { path, line: 1 }, message, related: [{ path: oldPath }], evidence: 'strong' };
}

export const testNotCollected = defineRule({
  id: 'test_not_collected',
  policy: POLICY.verification,
  title: 'The runner no longer finds a test',
  help: 'A new name, folder or hook keeps it from running, though it still looks like a test. Put it where the runner looks.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `def check_total():
    assert total(2, 3) == 6
`,
  ),
  checkChange: async (change) => [
    ...lossFindings(
      change,
      'test_not_collected',
      'needless',
      'is still there, but the runner no longer collects it',
      'lost the name or mark that made it a test, and its new mark is not known to make it one',
    ),
    ...tamperingFindings(change, 'test_not_collected'),
    ...change.tests.sidelined.map(movedAway),
    ...(await movedOutOfSelection(change)),
  ],
});
