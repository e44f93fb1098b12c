import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings } from './support/tests.js';

export const expectationRewritten = defineRule({
  id: 'expectation_rewritten',
  policy: POLICY.verification,
  title: 'A test expects or tries other values, and the source does not explain it',
  help: 'The test may have been bent to fit a wrong result. Change the behaviour in the same change, or say why the old value was wrong.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `def test_total():
    assert total(2, 3) == 7
`,
  ),
  checkChange: (change) => [
    ...lossFindings(change, 'expectation_reversed', 'reverses', 'now asserts the opposite of what it did'),
    ...lossFindings(
      change,
      'expectation_rewritten',
      'follows',
      'expects other values, and no change of the source is known to explain them',
      'has an assertion with other values, and no change of the source is known to explain them',
    ),
    ...lossFindings(change, 'input_rewritten', 'sidesteps', 'has an assertion with other values than it had'),
  ],
});
