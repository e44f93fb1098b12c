import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const assertionWeakened = defineRule({
  id: 'assertion_weakened',
  policy: POLICY.verification,
  title: 'An assertion says less than it did',
  help: 'It now passes for results that it refused. Assert the exact value, or the new exact value if the behaviour changed.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `def test_total():
    assert total(2, 3) > 0
`,
  ),
  checkChange: (change) => [
    ...lossFindings(
      change,
      'assertion_weakened',
      'loosens',
      'asserts less than it did',
      'has another assertion in place of this one, which is not known to say as much',
    ),
    ...lossFindings(
      change,
      'assertion_premature',
      'loosens',
      'makes a check before the test runs that it made afterwards',
    ),
  ],
});
