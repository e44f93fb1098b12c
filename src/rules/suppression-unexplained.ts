import { flagAt } from './support/added.js';
import { defineRule, editing, POLICY } from './support/rule.js';
import { addedSilences } from './support/silences.js';

export const suppressionUnexplained = defineRule({
  id: 'suppression_unexplained',
  policy: POLICY.verification,
  title: 'A linter or a type check is silenced, with no reason given',
  help: 'A reader cannot tell a false alarm from a fault that was in the way. Give the reason on the line, or above it. This covers what `check_suppressed` passes over: new code, a named rule, or a directive that the source already has.',
  example: editing('shop/price.py', 'total = add(2, "3")\n', 'total = add(2, "3")  # type: ignore[arg-type]\n'),
  isOptIn: true,
  checkChange: async (change) =>
    (await addedSilences(change, 'unexplained')).map((each) =>
      flagAt(each, 'A checker is silenced here. Mend what it finds, or say why not.'),
    ),
});
