import { devNull } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';
import { useAssetsIn } from '../../src/system/assets.js';
import { removeScratch } from './repo.js';

// Neither the developer's git settings nor a surrounding workflow may reach the tests.
for (const name of Object.keys(process.env)) {
  if (/^(GIT_|GITHUB_|INPUT_|RUNNER_|ACTIONS_)|_proxy$/i.test(name)) delete process.env[name];
}
Object.assign(process.env, {
  GIT_CONFIG_GLOBAL: process.platform === 'win32' ? 'NUL' : devNull,
  GIT_CONFIG_NOSYSTEM: '1',
});
fc.configureGlobal({ seed: 20270102 });
useAssetsIn(join(import.meta.dirname, '../../dist/assets'));
afterAll(removeScratch);
