import { fromAllLanguages } from '../../languages/registry.js';
import { lazy } from '../../platform/collections.js';
import { baseName, folderOf } from '../../platform/paths.js';

const LAYOUT_FOLDER = /^(\.|src|lib|main|app|source|_*(tests?|specs?)_*|unit|integration)$/i;
const layoutFolders = lazy(() => new Set(fromAllLanguages(({ files }) => files?.layoutFolders)));
const folderModules = lazy(() => new Set(['main', ...fromAllLanguages(({ files }) => files?.folderModules)]));

function isLayout(folder: string): boolean {
  return LAYOUT_FOLDER.test(folder) || layoutFolders().has(folder.toLowerCase());
}

function withoutExtension(path: string): string {
  return baseName(path).replace(/(?<=.)\.\w+$/, '');
}

export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z\d]+|[^\p{ASCII}]+/gu) ?? []).map((word) => word.toLowerCase());
}

/** The folders that say what a file is about, without those that only give a project its shape. */
export function topicFolders(path: string): string[] {
  return folderOf(path)
    .split('/')
    .filter((name) => !isLayout(name))
    .map((name) => wordsOf(name.replace(/[._-]?tests?$/i, '')).join(''));
}

/** The name by which other code imports a file. */
export function moduleName(path: string): string {
  const name = withoutExtension(path);
  const folder = folderOf(path)
    .split('/')
    .findLast((each) => !isLayout(each));
  return folderModules().has(wordsOf(name).join('')) ? (folder ?? name) : name;
}

/** The words of what a file is, or is a test of: `HttpClientTest.java` and `http_client.py` have the same. */
export function stemWords(path: string): string[] {
  const words = wordsOf(withoutExtension(path)).filter((word) => !/^(tests?|spec|it|e2e|unit)$/.test(word));
  const isAnonymous = words.length === 0 || folderModules().has(words.join(''));
  const folder = folderOf(path)
    .split('/')
    .findLast((each) => !isLayout(each));
  return isAnonymous && folder ? wordsOf(folder) : words;
}
