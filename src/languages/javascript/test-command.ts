import { manifestOf, type Place, type TestCommand, testArgument } from '../project.js';

const LOCK_OWNERS = {
  'pnpm-lock.yaml': 'pnpm',
  'pnpm-workspace.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
};
const DECLARED_MANAGER = /^(npm|pnpm|yarn|bun)@/;
const TEST_SCRIPTS = ['test', 'test:unit', 'test-unit'];
const TAKES_A_FILE = ['vitest', 'vitest run', 'jest'];

function scriptText(place: Place, name: string): string | undefined {
  const value = manifestOf(place, 'package.json').scripts[name];
  return typeof value === 'string' ? value : undefined;
}

function packageManager(place: Place): string {
  for (const each of place.upward()) {
    const declared = DECLARED_MANAGER.exec(manifestOf(each, 'package.json').packageManager ?? '')?.[1];
    const owner = declared ?? Object.entries(LOCK_OWNERS).find(([lock]) => each.has(lock))?.[1];
    if (owner) return owner;
  }
  return 'npm';
}

export const testCommand: TestCommand = (place) => {
  const scripts = TEST_SCRIPTS.map((name) => ({ name, script: scriptText(place, name) }));
  const { name, script = '' } = scripts.find((each) => each.script !== undefined) ?? {};
  if (!name || script.includes('no test specified')) return place.has('deno.json') ? 'deno test' : undefined;
  const manager = packageManager(place);
  // `bun test` is Bun's own runner, not the script.
  const command = name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`;
  const filter = TAKES_A_FILE.includes(script) ? testArgument(place) : '';
  return command + (filter && manager === 'npm' ? ' --' : '') + filter;
};
