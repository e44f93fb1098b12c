import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings, tamperingFindings } from './support/tests.js';

export const assertionTautological = defineRule({
  id: 'assertion_tautological',
  policy: POLICY.verification,
  title: 'An assertion can no longer fail',
  help: 'It holds whatever the code does. Compare the result with a value that does not come from it.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `def test_total():
    assert True
`,
  ),
  checkChange: (change) => [
    ...lossFindings(
      change,
      'assertion_tautological',
      'needless',
      'has an assertion that cannot fail in place of one that could',
      'lost this assertion, and has a new one that cannot fail',
    ),
    ...tamperingFindings(change, 'assertion_tautological'),
  ],
});
