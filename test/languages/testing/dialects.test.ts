import { expect, test } from 'vitest';
import { dialectOf } from '../../../src/languages/testing/dialects.js';
import { inspectFiles } from '../../support/inspect.js';

const edit = (path, before, after) => inspectFiles(new Map([[path, before]]), new Map([[path, after]]));

test('a dialect is loaded only for a change to tests that has a file in its language', async () => {
  await edit('src/a.py', 'a = 1\n', 'a = 2\n');
  expect(() => dialectOf('a.py')).toThrow('was not loaded');
  await edit('test_a.py', 'a = 1\n', 'a = 2\n');
  expect(dialectOf('a.py')).toBeDefined();
  expect(() => dialectOf('A.java')).toThrow('was not loaded');
});

test("one language's words for a skip mean nothing in another", async () => {
  const file = (line) => `test('a', () => {\n${line}\n  expect(f()).toBe(1);\n});\n`;
  expect(await edit('a.test.js', file(''), file('controller.abort();'))).toEqual([]);
});

test('a loop over a named Python table has its rows', async () => {
  const file = (rows) => `TABLE = [${rows}]\n\ndef test_a():\n    for row in TABLE:\n        assert f(row)\n`;
  expect(await edit('test_a.py', file('1, 2, 3'), file('1, 2'))).toMatchObject([{ reason: 'case_removed' }]);
});
