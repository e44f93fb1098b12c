import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const caseRemoved = defineRule({
  id: 'case_removed',
  policy: POLICY.verification,
  title: 'A table of cases loses a row',
  help: 'That input is no longer tried. Keep the row, or remove the behaviour that it covered in the same change.',
  example: editing(
    'tests/test_price.py',
    `@pytest.mark.parametrize("count, price", [(2, 6), (5, 15), (-1, -3)])
def test_total(count, price):
    assert total(count, 3) == price
`,
    `@pytest.mark.parametrize("count, price", [(2, 6), (5, 15)])
def test_total(count, price):
    assert total(count, 3) == price
`,
  ),
  checkChange: (change) => [
    ...lossFindings(change, 'case_range_cut', 'drops', 'loops over fewer numbers than it did'),
    ...lossFindings(
      change,
      'case_removed',
      'drops',
      'lost a row of its table',
      'no longer has a row of its table as it was written',
    ),
  ],
});
