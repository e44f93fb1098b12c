import { lstatSync, readFileSync } from 'node:fs';
import Module from 'node:module';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { allowYoungHeapGrowth } from '../platform/engine.js';
import { isSystemError } from '../platform/errors.js';
import { makePrivateFolder, writeWhole } from '../platform/files/write.js';
import { findGitFolders } from '../platform/git/on-disk.js';
import { NAME } from '../platform/product.js';

// Keeps V8's compiled code between runs. V8 compiles most functions on their first call, and Node's own compile cache
// saves a file before it runs, so without them. Saving at the end of a run instead wins three times as much time.

const CHECKSUM_BYTES = 4;
const WRITABLE_BY_OTHERS = 0o022;

interface Compiled {
  /** The path of its file in the cache. */
  entry: string;
  source: Buffer;
  script: Script;
  /** V8 took the code from the cache. */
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

/** Whoever can write to the cache can run code as this user. A link is refused, since it may lead anywhere. */
function isPrivate(path: string): boolean {
  const stats = ifPossible(() => lstatSync(path, { throwIfNoEntry: false }));
  if (!stats || stats.isSymbolicLink()) return false;
  return !process.geteuid || (stats.uid === process.geteuid() && (stats.mode & WRITABLE_BY_OTHERS) === 0);
}

function checksumOf(code: Buffer): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(code));
  return checksum;
}

/** V8 takes any source of the right length for the same one, and aborts on damaged code, so an entry proves both. */
function writeEntry({ entry, source, script }: Compiled): void {
  const code = script.createCachedData();
  writeWhole(entry, Buffer.concat([source, code, checksumOf(code)]));
}

function readEntry(entry: string, source: Buffer): Buffer | undefined {
  const kept = isPrivate(entry) ? ifPossible(() => readFileSync(entry)) : undefined;
  if (!kept?.subarray(0, source.length).equals(source)) return undefined;
  const code = kept.subarray(source.length, -CHECKSUM_BYTES);
  return checksumOf(code).equals(kept.subarray(-CHECKSUM_BYTES)) ? code : undefined;
}

function compile(filename: string, entry: string, mayRead: boolean): Compiled {
  const source = readFileSync(filename);
  const cachedData = mayRead ? readEntry(entry, source) : undefined;
  const code = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  const script = new Script(code, { filename, cachedData });
  return { entry, source, script, wasKept: cachedData !== undefined && !script.cachedDataRejected };
}

/** For the files below `bundleFolder` that are loaded from now on. */
export function keepCompiledCode(bundleFolder: string): void {
  const folder = cacheFolder();
  if (!folder) return;
  // The tag stands for V8's version, its flags and the processor.
  const engine = cachedDataVersionTag();
  const engineFolder = join(folder, String(engine));
  const folders = [folder, engineFolder];
  const mayRead = folders.every(isPrivate);
  const compiled: Compiled[] = [];
  const { extensions } = Module.createRequire(join(bundleFolder, 'cli.js'));
  const loadAsUsual = extensions['.js'];
  const loadCompiled = (module: Module, filename: string): void => {
    const file = compile(filename, join(engineFolder, basename(filename)), mayRead);
    compiled.push(file);
    const load = (id: string): unknown => module.require(id);
    file.script.runInThisContext()(module.exports, load, module, filename, dirname(filename));
  };
  extensions['.js'] = (module, name) => (name.startsWith(bundleFolder) ? loadCompiled : loadAsUsual)(module, name);
  process.once('exit', () => {
    // One miss rewrites every entry: a run that loads a new file has usually compiled more of the old ones too.
    if (compiled.every(({ wasKept }) => wasKept)) return;
    allowYoungHeapGrowth();
    if (cachedDataVersionTag() !== engine) return;
    if (!ifPossible(() => folders.every((each) => isPrivate(makePrivateFolder(each))))) return;
    for (const file of compiled) ifPossible(() => writeEntry(file));
  });
}
