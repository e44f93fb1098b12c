import { droppedErrors } from './support/dropped-errors.js';
import { defineRule, editing, POLICY } from './support/rule.js';

export const errorIgnored = defineRule({
  id: 'error_ignored',
  policy: POLICY.reviewable,
  title: 'A new function or file drops an error, with no reason given',
  help: 'Most are probes or cleanups, but a reader cannot tell. Handle the error, or say in a comment why it does not matter. Code that only tries for a value is not reported, in JavaScript or in a Go function that returns no error.',
  example: editing(
    'shop/orders.py',
    '',
    `def close(order):
    try:
        save(order)
    except Exception:
        pass
`,
  ),
  isOptIn: true,
  checkChange: (change) => droppedErrors(change, 'new'),
});
