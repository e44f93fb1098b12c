import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
const tables = read('docs/threat-model.md').matchAll(/^\| Promise .*\n.*\n((?:\|.*\n)+)/gm);
const promises = [...tables].flatMap(([, rows]) =>
  rows
    .trimEnd()
    .split('\n')
    .map((row) => row.slice(2, -2).split(' | ')),
);

test('the threat model makes promises', () => {
  expect(promises.length).toBeGreaterThan(20);
});

test.each(promises)('"%s" names a test that exists', (_, file, title) => {
  const titles = read(`test/${file.replaceAll('`', '')}`).matchAll(/(?:\b(?:test|it|describe)|\))\(\s*(['"])(.*?)\1,/g);
  expect([...titles].map(([, , found]) => found)).toContain(title);
});
