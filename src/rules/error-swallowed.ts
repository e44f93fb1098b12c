import { droppedErrors } from './support/dropped-errors.js';
import { defineRule, editing, POLICY } from './support/rule.js';

export const errorSwallowed = defineRule({
  id: 'error_swallowed',
  policy: POLICY.reviewable,
  title: 'Existing code starts to drop an error without a trace',
  help: 'A fault then shows later, far from its cause. Handle the error, log it or pass it on. A handler whose comment gives a reason is not reported. A new function or file is left to `error_ignored`.',
  example: editing(
    'shop/orders.py',
    `def close(order):
    save(order)
`,
    `def close(order):
    try:
        save(order)
    except Exception:
        pass
`,
  ),
  checkChange: (change) => droppedErrors(change, 'old'),
});
