import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

// Tests never read dist/, which may be older than the source. What they need of a build is made here, under build/.

const ROOT = join(import.meta.dirname, '../..');
const BUILD = join(ROOT, 'build/test');
const ENTRY_POINTS = ['cli', 'action', 'benchmark'];
const ESBUILD = { absWorkingDir: ROOT, bundle: true, platform: 'node', format: 'esm', packages: 'external' };

/** The vocabulary takes seconds to build, so the assets are kept until their code or a package changes. */
async function cachedAssets(runFolder) {
  const contents = "import { writeAssets } from './scripts/assets.js'; writeAssets(process.argv[2]);";
  const script = join(runFolder, 'write-assets.js');
  await build({ ...ESBUILD, stdin: { contents, resolveDir: ROOT }, outfile: script });
  const key = createHash('sha256').update(readFileSync(script));
  key.update(readFileSync(join(ROOT, 'package-lock.json')));
  const folder = join(BUILD, `assets-${key.digest('hex').slice(0, 16)}`);
  if (existsSync(folder)) return folder;
  // Written aside, so that an interrupted run leaves no half-filled cache.
  const aside = join(runFolder, 'assets');
  execFileSync(process.execPath, [script, aside], { cwd: ROOT });
  if (!existsSync(folder)) renameSync(aside, folder);
  return folder;
}

/** For the tests that need a real process. */
async function buildEntryPoints(runFolder, assets) {
  await build({ ...ESBUILD, entryPoints: ['src/apps/entry.ts'], splitting: true, outdir: join(runFolder, 'lib') });
  for (const name of ENTRY_POINTS) {
    const start = `await start('${name}', ${JSON.stringify(assets)});`;
    writeFileSync(join(runFolder, `${name}.js`), `import { start } from './lib/entry.js';\n${start}\n`);
  }
}

export default async function setup(project) {
  mkdirSync(BUILD, { recursive: true });
  const runFolder = mkdtempSync(join(BUILD, 'run-'));
  const assets = await cachedAssets(runFolder);
  await buildEntryPoints(runFolder, assets);
  project.onTestsRerun(() => buildEntryPoints(runFolder, assets));
  writeFileSync(join(runFolder, 'empty.gitconfig'), '');
  project.provide('assets', assets);
  project.provide('runFolder', runFolder);
  return () => rmSync(runFolder, { recursive: true, force: true });
}
