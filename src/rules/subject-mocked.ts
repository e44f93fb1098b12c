import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const subjectMocked = defineRule({
  id: 'subject_mocked',
  policy: POLICY.verification,
  title: 'A test fakes the function that it checks',
  help: 'It then checks the fake. Fake what the function depends on, and call the real one.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `@patch("price.total", lambda count, each: 6)
def test_total():
    assert total(2, 3) == 6
`,
  ),
  checkChange: (change) =>
    lossFindings(
      change,
      'subject_mocked',
      'loosens',
      'now fakes the function that it checks',
      'now fakes a function that its old assertions called',
    ),
});
