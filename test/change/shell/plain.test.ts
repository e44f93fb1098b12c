import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseScript } from '../../../src/change/shell/parse.js';
import { plainBlock } from '../../../src/change/shell/plain.js';

const WORDS = [...'npm test a:b --c=d ./... -1 2 @e/f g,h +i && && if A=1 | ; # "j" \n'.split(' '), `\${{ k || l }}`];

test('a script that is split without the grammar is read as the grammar reads it', async () => {
  const scripts = fc
    .sample(fc.array(fc.constantFrom(...WORDS), { maxLength: 6 }), 2000)
    .map((words) => words.join(' '));
  const plain = scripts.filter(plainBlock);
  expect(plain.length).toBeGreaterThan(200);
  for (const script of plain) expect({ block: plainBlock(script) }, script).toEqual(await parseScript(script));
});
