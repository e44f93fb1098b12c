import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const onWindows = process.platform === 'win32';
const folders = [];

export function scratch() {
  folders.push(realpathSync.native(mkdtempSync(join(tmpdir(), 'slop-advisor-test-'))));
  return folders.at(-1);
}

export function scratchFile(content, name = 'file.json') {
  const path = join(scratch(), name);
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

export function removeScratch() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

export class Repo {
  day = 0;

  constructor(public dir = scratch()) {}

  static create(files, ...initArguments) {
    const repo = new Repo();
    repo.git('init', '--quiet', '--initial-branch=main', ...initArguments);
    return files ? repo.commit('Start', files) : repo;
  }

  git(...args) {
    const date = new Date(Date.UTC(2024, 2, 1 + this.day)).toISOString();
    const env = { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
    return execFileSync('git', [...identity, ...args], { cwd: this.dir, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  path(name) {
    return join(this.dir, name);
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  /** A null deletes the file, and a function rewrites it. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      if (content === null) rmSync(this.path(name));
      else writeFileSync(this.path(name), typeof content === 'function' ? content(this.read(name)) : content);
    }
    return this;
  }

  commit(message, files = {}) {
    this.write(files).day++;
    this.git('add', '--all', '--force');
    this.git('commit', '--quiet', '--allow-empty', '-m', message);
    return this;
  }

  branch(name = 'topic') {
    this.git('switch', '--quiet', '--create', name);
    return this;
  }

  get head() {
    return this.git('rev-parse', 'HEAD');
  }

  clone(...args) {
    const clone = new Repo();
    clone.day = this.day;
    this.git('config', 'uploadpack.allowFilter', 'true');
    this.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    clone.git('clone', '--quiet', ...args, pathToFileURL(this.dir).href, '.');
    return clone;
  }
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

/** Replaces text that must be there, so that a stale fixture fails loudly. */
export const swap = (find, replacement) => (text) => {
  if (!text.includes(find)) throw new Error(`not in the fixture: ${find}`);
  return text.replace(find, () => replacement);
};
