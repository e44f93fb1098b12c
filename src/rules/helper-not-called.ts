import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const helperNotCalled = defineRule({
  id: 'helper_not_called',
  policy: POLICY.verification,
  title: 'A test no longer calls the helper that checked its result',
  help: 'The code still runs, but nothing looks at what it returns. Call the helper again, or assert in the test.',
  example: editing(
    'tests/test_price.py',
    `def check_total(value):
    assert value == 6

def test_total():
    check_total(total(2, 3))
`,
    `def check_total(value):
    assert value == 6

def test_total():
    total(2, 3)
`,
  ),
  checkChange: (change) => [
    ...lossFindings(change, 'hook_left', 'drops', 'is no longer followed by a hook that checked its result'),
    ...lossFindings(
      change,
      'helper_not_called',
      'drops',
      'no longer calls a helper that checked its result',
      'no longer calls a helper that checked, and no other assertion is known to say as much',
    ),
  ],
});
