import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const caseRewritten = defineRule({
  id: 'case_rewritten',
  policy: POLICY.verification,
  title: 'A row of a table changes, and the source does not explain it',
  help: 'The row may have been bent to fit a wrong result. Change the behaviour in the same change, or say why the old row was wrong.',
  example: editing(
    'tests/test_price.py',
    `@pytest.mark.parametrize("count, price", [(2, 6), (5, 15)])
def test_total(count, price):
    assert total(count, 3) == price
`,
    `@pytest.mark.parametrize("count, price", [(2, 6), (5, 14)])
def test_total(count, price):
    assert total(count, 3) == price
`,
  ),
  checkChange: (change) => [
    ...lossFindings(
      change,
      'case_rewritten',
      'follows',
      'has a row with other values, and no change of the source is known to explain them',
    ),
    ...lossFindings(change, 'case_replaced', 'sidesteps', 'has a row with other values in place of one that it tried'),
  ],
});
