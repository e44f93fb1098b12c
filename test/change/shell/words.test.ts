import { expect, test } from 'vitest';
import { readShell } from '../../../src/change/shell/read.js';

test('a placeholder that starts a command opens no group', async () => {
  const { commands, faultLine } = await readShell('{envpython} -m pytest \\\n  {posargs}\n{ mypy; }');
  expect(faultLine).toBeUndefined();
  expect(commands.map(({ words }) => words)).toEqual([['{envpython}', '-m', 'pytest', '{posargs}'], ['mypy']]);
});
