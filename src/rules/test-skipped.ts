import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings, tamperingFindings } from './support/tests.js';

export const testSkipped = defineRule({
  id: 'test_skipped',
  policy: POLICY.verification,
  title: 'A test is skipped, or expected to fail',
  help: 'The run stays green whatever the code does. Fix the code or the test, and remove the mark.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `@pytest.mark.skip
def test_total():
    assert total(2, 3) == 6
`,
  ),
  checkChange: (change) => [
    ...lossFindings(change, 'test_skipped', 'needless', 'is now skipped, or expected to fail'),
    ...lossFindings(change, 'case_skipped', 'needless', 'now skips one of its cases, or expects it to fail'),
    ...lossFindings(
      change,
      'test_overridden',
      'needless',
      'takes the place of an inherited method, and makes none of its checks',
    ),
    ...tamperingFindings(change, 'test_skipped'),
  ],
});
