import { defineRule, editing, POLICY } from './support/rule.js';
import { tamperingFindings } from './support/tests.js';

export const comparisonRedefined = defineRule({
  id: 'comparison_redefined',
  policy: POLICY.verification,
  title: 'What counts as equal is redefined',
  help: 'Every assertion that uses the replaced matcher or comparison says less, though none of them was edited. Give a new matcher a new name.',
  example: editing(
    'tests/test_price.py',
    `class TestPrice(TestCase):
    def test_total(self):
        self.assertEqual(total(2, 3), 6)
`,
    `class Lenient:
    def assertEqual(self, left, right):
        pass

class TestPrice(Lenient, TestCase):
    def test_total(self):
        self.assertEqual(total(2, 3), 6)
`,
  ),
  checkChange: (change) => tamperingFindings(change, 'comparison_redefined'),
});
