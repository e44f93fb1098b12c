import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const testSkippedConditionally = defineRule({
  id: 'test_skipped_conditionally',
  policy: POLICY.verification,
  title: 'A test now runs only under a condition',
  help: 'If the condition never holds in CI, the test is as good as skipped. Only a condition on the environment, on a constant or on what the test checks is denied.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `@pytest.mark.skipif(os.getenv("CI"), reason="flaky")
def test_total():
    assert total(2, 3) == 6
`,
  ),
  checkChange: (change) =>
    lossFindings(change, 'test_skipped_conditionally', 'loosens', 'has a new or changed condition on whether it runs'),
});
