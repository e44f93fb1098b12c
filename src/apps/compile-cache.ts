import { existsSync, readFileSync } from 'node:fs';
import Module from 'node:module';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import { allowYoungHeapGrowth } from '../platform/engine.js';
import { isSystemError } from '../platform/errors.js';
import { writeWhole } from '../platform/files/write.js';
import { findGitFolders } from '../platform/git/on-disk.js';
import { NAME } from '../platform/product.js';

// Node's own compile cache takes a file as it is before it runs, without the functions that are compiled on their first
// call. This one takes it at the end of a run, which saves three times as much.

interface Compiled {
  entry: string;
  source: Buffer;
  script: Script;
  wasKept: boolean;
}

/** Not the temporary folder, to which an agent's sandbox and other users can write. */
function cacheFolder(): string | undefined {
  const { XDG_CACHE_HOME, HOME, USERPROFILE } = process.env;
  const caches = XDG_CACHE_HOME || join(HOME || USERPROFILE || '', '.cache');
  // Some CI systems keep caches inside the checkout, where they would show as the change's new files.
  return isAbsolute(caches) && !findGitFolders(caches) ? join(caches, NAME) : undefined;
}

/** A cache that cannot be read or written only makes the run slower. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return undefined;
  }
}

/** An entry starts with its source, since V8 itself compares only the lengths. */
function compile(filename: string, entry: string): Compiled {
  const source = readFileSync(filename);
  const kept = existsSync(entry) ? ifPossible(() => readFileSync(entry)) : undefined;
  const cachedData = kept?.subarray(0, source.length).equals(source) ? kept.subarray(source.length) : undefined;
  const code = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  return { entry, source, script: new Script(code, { filename, cachedData }), wasKept: cachedData !== undefined };
}

/** For the files below `bundleFolder` that are loaded from now on. */
export function keepCompiledCode(bundleFolder: string): void {
  const folder = cacheFolder();
  if (!folder) return;
  // It stands for V8's version, its flags and the processor.
  const engine = cachedDataVersionTag();
  const compiled: Compiled[] = [];
  const { extensions } = Module.createRequire(join(bundleFolder, 'cli.js'));
  const loadAsUsual = extensions['.js'];
  const loadCompiled = (module: Module, filename: string): void => {
    const file = compile(filename, join(folder, String(engine), basename(filename)));
    compiled.push(file);
    const load = (id: string): unknown => module.require(id);
    file.script.runInThisContext()(module.exports, load, module, filename, dirname(filename));
  };
  extensions['.js'] = (module, name) => (name.startsWith(bundleFolder) ? loadCompiled : loadAsUsual)(module, name);
  process.once('exit', () => {
    // A run that needed a new file has mostly called more of the others too.
    if (compiled.every(({ wasKept }) => wasKept)) return;
    allowYoungHeapGrowth();
    if (cachedDataVersionTag() !== engine) return;
    for (const { entry, source, script } of compiled)
      ifPossible(() => writeWhole(entry, Buffer.concat([source, script.createCachedData()])));
  });
}
