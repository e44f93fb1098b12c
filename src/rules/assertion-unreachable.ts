import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const assertionUnreachable = defineRule({
  id: 'assertion_unreachable',
  policy: POLICY.verification,
  title: 'An assertion is never reached',
  help: 'The test ends, or takes another branch, before it checks anything. Remove what stands in the way.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `def test_total():
    return
    assert total(2, 3) == 6
`,
  ),
  checkChange: (change) =>
    lossFindings(change, 'assertion_unreachable', 'needless', 'has an assertion that is never reached'),
});
