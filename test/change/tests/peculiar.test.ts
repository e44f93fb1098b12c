import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decisionOf, findingsFor, pythonTest } from '../../support/losses.js';

const FILE = 'tests/test_refund.py';
const STAYS = pythonTest(['assert refund(5, "USD") == 5'], 'test_refund');
const GOES = pythonTest(['assert refund(700, "EUR") == 630'], 'test_refund_in_euros');
const source = (rates) => `RATES = {${rates}}\n\ndef refund(amount, currency):\n    return amount * RATES[currency]\n`;
const BEFORE = { [FILE]: STAYS + GOES, 'refund.py': source('"USD": 1, "EUR": 0.9') };
const decide = async (edits) => decisionOf(await findingsFor(BEFORE, { [FILE]: STAYS, ...edits }));

test('a deleted test whose own values go nowhere is denied, also beside one more test of its kind', async () => {
  expect(await decide({})).toBe('deny');
  expect(await decide({ [FILE]: STAYS + pythonTest(['assert refund(9, "USD") == 9'], 'test_nine') })).toBe('deny');
});

test('it is only flagged where a test of the same code takes its values up', async () => {
  const heir = pythonTest(['assert convert(refund(700, "EUR")) > 0'], 'test_converted');
  expect(await decide({ 'tests/test_money.py': heir })).toBe('allow_with_flag');
});

test('it is allowed where the source loses what only it tried', async () => {
  expect(await decide({ 'refund.py': source('"USD": 1') })).toBe('allow');
});

test('a test of other code does not stand in for it, whatever words they share', async () => {
  const words = fc.subarray(['700', '"EUR"', '630', '"test_refund_in_euros"'], { minLength: 1 });
  const title = fc.constantFrom('test_refund_in_euros_banner', 'test_euros', 'test_banner');
  await fc.assert(
    fc.asyncProperty(words, title, async (values, name) => {
      const other = pythonTest([`assert banner([${values.join(', ')}]) == "ok"`], name);
      expect(await decide({ 'tests/test_banner.py': other })).toBe('deny');
    }),
    { seed: 15, numRuns: 20 },
  );
});
