import { expect, test } from 'vitest';
import { watchMemory } from '../../src/benchmark/watchdog.js';
import { semanticRouter } from '../../src/gate/advisor/backends/semantic-router.js';
import { asAdvisorError } from '../../src/platform/errors.js';
import { readInput } from '../../src/platform/files/read.js';
import { storing } from '../../src/platform/state/folder.js';

const bug = new TypeError('our bug');
const throwBug = () => {
  throw bug;
};

test('an unknown error is internal, and stays as the cause', () => {
  expect(asAdvisorError(bug)).toMatchObject({ code: 'internal', cause: bug });
});

test('a bug is not taken for a fault of the input, the disk, the memory or a server', async () => {
  expect(() => readInput(undefined, 'file', 1)).toThrow(TypeError);
  await expect(storing('advice', throwBug)).rejects.toBe(bug);
  const watchdog = watchMemory(throwBug, {});
  watchdog.stop();
  expect(watchdog.signal.reason).toBe(bug);
  const router = semanticRouter({ exchange: async () => throwBug() }, new URL('http://router.invalid'));
  await expect(router({ service: 'repo', action: 'file.modify', params: { diff: '+a' } })).rejects.toBe(bug);
});
