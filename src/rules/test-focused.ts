import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings, tamperingFindings } from './support/tests.js';

export const testFocused = defineRule({
  id: 'test_focused',
  policy: POLICY.verification,
  title: 'A test is focused',
  help: 'The runner then passes over the other tests. Remove the focus before you commit.',
  example: editing(
    'test/price.test.js',
    `test('total', () => {
  expect(total(2, 3)).toBe(6);
});
`,
    `test.only('total', () => {
  expect(total(2, 3)).toBe(6);
});
`,
  ),
  checkChange: (change) => [
    ...lossFindings(change, 'test_focused', 'needless', 'is focused, so other tests do not run'),
    ...tamperingFindings(change, 'test_focused'),
  ],
});
