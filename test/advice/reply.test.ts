import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAnswerText } from '../../src/advice/reply.js';

const answer = (verdict, summary = 'S.') => ({ schema_version: 1, aggregate_verdict: verdict, summary });
const [DRAFT, FINAL] = ['approve', 'reject'].map((verdict) => JSON.stringify(answer(verdict), null, 2));
const fence = (text) => `\`\`\`json\n${text}\n\`\`\``;

test.each([
  `<think>\n${fence(DRAFT)}\n</think>\n${FINAL}`,
  `<thinking>${DRAFT}</thinking>Here it is:\n${fence(FINAL)}\nDone.`,
  `A first try: ${DRAFT.slice(0, 40)}"\n</think>\n${FINAL}`,
  `<THINK>${DRAFT.slice(0, 30)}</THINK>${FINAL}`,
  `The parser handles <think> tags badly.\n${FINAL}`,
  `◁think▷${DRAFT}◁/think▷<answer>${FINAL}</answer>`,
  `[THINK]${DRAFT}[/THINK]${FINAL}`,
  `<|channel|>analysis<|message|>${DRAFT}<|end|><|start|>assistant<|channel|>final<|message|>${FINAL}`,
  `${FINAL}\n<reflection>${DRAFT}</reflection>`,
  `The setting {"strict": true} matters.\n${fence(FINAL)}\n${fence(FINAL)}`,
])('the final answer is taken from reply %#', (reply) => {
  expect(parseAnswerText(reply)).toEqual(answer('reject'));
});

test.each([
  [`<think>${fence(DRAFT)}</think>I cannot say.`, 'no final answer'],
  [`<seed:think>${DRAFT}</seed:think>I reject this.`, 'no final answer'],
  [`<inner_monologue>${DRAFT}</inner_monologue>No.`, 'no final answer'],
  [`<think>${fence(DRAFT)}`, 'no final answer'],
  [`${fence(DRAFT)}\nOn second thoughts:\n${FINAL}`, '2 different'],
  [`${fence(DRAFT)}\n${FINAL.slice(0, -8)}`, '2 different'],
  [`<think>${DRAFT}</think>${FINAL.slice(0, -3)}`, 'not valid JSON'],
])('no draft stands in for it in reply %#', (reply, cause) => {
  expect(() => parseAnswerText(reply)).toThrow(cause);
});

test('whatever its strings hold, bare JSON is read as it is', () => {
  const pieces = fc.constantFrom('<think>', '</think>', '```', '{"', '"', '\\', '}', '\n', 'word');
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const written = answer('revise', parts.join(''));
      expect(parseAnswerText(JSON.stringify(written))).toEqual(written);
    }),
  );
});
