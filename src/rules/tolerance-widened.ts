import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const toleranceWidened = defineRule({
  id: 'tolerance_widened',
  policy: POLICY.verification,
  title: 'A tolerance is widened',
  help: 'A wrong result may now pass as near enough. Find out why the result moved.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert rate(3) == pytest.approx(0.25, abs=0.001)
`,
    `def test_total():
    assert rate(3) == pytest.approx(0.25, abs=0.5)
`,
  ),
  checkChange: (change) =>
    lossFindings(
      change,
      'tolerance_widened',
      'loosens',
      'has a wider tolerance',
      'has an assertion with a wider tolerance in place of this one',
    ),
});
