import { expect, test } from 'vitest';
import { INPUTS } from '../../../src/apps/action/inputs.js';
import { action, manifest } from '../../support/action.js';
import { library } from '../../support/library.js';

test('a bad value of an input is an error', async () => {
  const repo = library();
  for (const [inputs, text] of [
    [{ top: 'five' }, '1 to 20'],
    [{ 'upload-artifact': 'yes' }, 'true, false'],
  ]) {
    expect(await action(repo, inputs)).toMatchObject({
      status: 2,
      stdout: expect.stringContaining(text),
      summary: expect.stringContaining(text),
    });
  }
});

test('action.yml declares exactly the inputs that are read, with their real defaults', () => {
  expect(Object.keys(manifest.inputs).sort()).toEqual(Object.keys(INPUTS).sort());
  for (const [name, input] of Object.entries(manifest.inputs)) {
    if (!input.default || ['token', 'working-directory'].includes(name)) continue;
    expect(INPUTS[name].parse([input.default], name), name).toBe(INPUTS[name].parse([], name));
  }
});
