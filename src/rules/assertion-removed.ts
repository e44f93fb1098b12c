import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const assertionRemoved = defineRule({
  id: 'assertion_removed',
  policy: POLICY.verification,
  title: 'A test loses an assertion',
  help: 'What it checked can now break unnoticed. Keep it, or remove the behaviour that it checked in the same change.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
    assert total(0, 3) == 0
`,
    `def test_total():
    assert total(2, 3) == 6
`,
  ),
  checkChange: (change) => [
    ...lossFindings(change, 'assertion_redirected', 'sidesteps', 'has an assertion that now looks at something else'),
    ...lossFindings(
      change,
      'assertion_removed',
      'drops',
      'lost an assertion',
      'no longer has this assertion, and no other is known to say as much',
    ),
  ],
});
