import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { ROOT, runNode } from '../support/cli.js';
import { scratch } from '../support/repo.js';

const SOURCE = `console.log([${Array.from({ length: 500 }, (_, index) => `(() => ${index})()`)}].length);`;

/** A bundle of one file that has run once. `rewrites` runs it again, and tells whether its entry was replaced. */
async function cached() {
  const [bundle, XDG_CACHE_HOME] = [join(scratch(), 'dist'), scratch()];
  mkdirSync(bundle);
  writeFileSync(join(bundle, 'part.js'), SOURCE);
  writeFileSync(
    join(bundle, 'main.cjs'),
    `import('${pathToFileURL(join(ROOT, 'src/apps/compile-cache.ts'))}').then(({ keepCompiledCode }) => {
      keepCompiledCode(__dirname);
      require('./part.js');
    });`,
  );
  const run = async () => {
    const options = { cwd: ROOT, env: { ...process.env, XDG_CACHE_HOME } };
    const result = await runNode(['--import', 'tsx', join(bundle, 'main.cjs')], options);
    expect(result, result.stderr).toMatchObject({ status: 0, stdout: '500\n' });
  };
  await run();
  const folder = join(XDG_CACHE_HOME, 'slop-advisor');
  const entry = join(folder, readdirSync(folder)[0], 'part.js');
  const rewrites = async () => {
    const { ino } = statSync(entry);
    await run();
    return statSync(entry).ino !== ino;
  };
  return { folder, entry, rewrites };
}

function writeEntry(entry, code) {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(code));
  writeFileSync(entry, Buffer.concat([Buffer.from(SOURCE), code, checksum]));
}

test('damaged code is a miss, and is written again once', async () => {
  const { entry, rewrites } = await cached();
  writeFileSync(entry, readFileSync(entry).fill(0, SOURCE.length + 1024, SOURCE.length + 1024 + 4096));
  expect([await rewrites(), await rewrites()]).toEqual([true, false]);
});

test('an entry that V8 rejects is written again', async () => {
  const { entry, rewrites } = await cached();
  writeEntry(entry, Buffer.alloc(256));
  expect(await rewrites()).toBe(true);
});

test.skipIf(!process.geteuid)('a cache that others can write to is neither read nor written', async () => {
  const { folder, entry, rewrites } = await cached();
  chmodSync(entry, 0o620);
  expect(await rewrites()).toBe(true);
  // An entry for a source of the same length, which V8 would run in place of the bundle's.
  const other = 'console.log(1);'.padEnd(SOURCE.length);
  const script = new Script(`(function (exports, require, module, __filename, __dirname) {${other}\n})`);
  writeEntry(entry, script.createCachedData());
  chmodSync(folder, 0o707);
  expect(await rewrites()).toBe(false);
});
