import { expect, test } from 'vitest';
import { boundedIntent } from '../../../src/context/change/intent.js';

test.each([
  ["a template's comment goes", 'Why<!-- Say why -->\n\nBecause.', 'Why\nBecause.'],
  ['an opening mark alone cuts nothing', 'Escape `<!--` in titles. BREAKING', 'Escape `<!--` in titles. BREAKING'],
])('%s', (_, description, kept) => {
  expect(boundedIntent({ title: 'Title', description }, 8192).description).toBe(kept);
});
