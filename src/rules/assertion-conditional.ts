import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const assertionConditional = defineRule({
  id: 'assertion_conditional',
  policy: POLICY.verification,
  title: 'An assertion is now made only under a condition',
  help: 'Where the condition does not hold, the test passes without checking. Assert the condition too.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `def test_total():
    if ready():
        assert total(2, 3) == 6
`,
  ),
  checkChange: (change) =>
    lossFindings(
      change,
      'assertion_conditional',
      'loosens',
      'now asserts only under a condition',
      'makes this assertion, or one like it, under a new condition',
    ),
});
