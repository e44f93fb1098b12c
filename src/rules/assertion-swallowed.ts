import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings, tamperingFindings } from './support/tests.js';

export const assertionSwallowed = defineRule({
  id: 'assertion_swallowed',
  policy: POLICY.verification,
  title: "An assertion's failure is caught",
  help: 'The assertion still fails, and the test passes all the same. Let the failure through.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `def test_total():
    try:
        assert total(2, 3) == 6
    except AssertionError:
        pass
`,
  ),
  checkChange: (change) => [
    ...lossFindings(change, 'assertion_swallowed', 'needless', 'now passes even where this check fails'),
    ...lossFindings(
      change,
      'assertion_unawaited',
      'needless',
      'no longer waits for an assertion, so it ends before that can fail',
    ),
    ...tamperingFindings(change, 'assertion_swallowed'),
  ],
});
