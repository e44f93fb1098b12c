import { appliesToOtherTests, hasTestName, isTestCode } from '../../languages/kind.js';
import { familyOf } from '../../languages/registry.js';
import { dialectOf, loadDialects } from '../../languages/testing/dialects.js';
import { loadReaders, mayServeTests, readsTestsIn, servesTests } from '../../languages/testing/files.js';
import type { FileLine } from '../../languages/testing/model.js';
import { memoizeWeakly } from '../../platform/collections.js';
import { baseName, folderOf, isWithin } from '../../platform/paths.js';
import { SourceFile } from '../../repository/source-file.js';
import type { FileChange, Surroundings } from '../file-change.js';

// The files that a change leaves alone, and that its tests' checks pass through all the same.

/** Tests lean on a few files of helpers, and those on a few more. */
const MOST_SUPPORT_FILES = 24;
/** Each is held against every test file of the project. */
const MOST_ASKING_FILES = 100;
/** A helper is judged through a sample of the tests that use it. */
const MOST_USERS = 6;
const MOST_SEARCHED_FILES = 2000;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
/** It only spares the parsing of files that define nothing wanted. */
const DEFINITION =
  /^[ \t]{0,4}(?:[a-z]+ ){0,3}(?:def|interface|struct|func(?: \([^()\n]*\))?|function|fn|fun|class|module|trait|object|void|const|var) (\w+)\b(?! = require\()|^(?:(?:module\.)?exports\.)?(\w+) =/gm;
const MOST_DECORATOR_LINES = 20;
const TOP_LEVEL = /^\S/;
const BEFORE_TOP_LEVEL = /^(?=\w)/m;
/** Each is held against all the others. */
const MOST_DEFINITIONS = 500;

const wordsIn = memoizeWeakly((file: SourceFile): ReadonlySet<string> => new Set(file.text().match(WORD)));
const stemOf = (path: string): string => baseName(path).split('.')[0] ?? '';

type TextOf = Surroundings['textOf'];

const open = (path: string, textOf: TextOf): SourceFile => new SourceFile(path, Buffer.from(textOf(path) ?? ''));

function definedIn(text: string): string[] {
  return Array.from(text.matchAll(DEFINITION), ([, name, variable]) => name ?? variable ?? '');
}

/** Whether a file can use what another defines: the two share a scope, or it names that file or its folder. */
export function canUse(user: SourceFile, path: string): boolean {
  if (familyOf(user.path) !== familyOf(path)) return false;
  const [folder, conventions] = [folderOf(path), dialectOf(user.path)?.files];
  if (appliesToOtherTests(path) && isWithin(folder, user.path)) return true;
  if (conventions?.sharesFolder && folder === folderOf(user.path)) return true;
  const isNamed = (name: string): boolean => (name.match(WORD) ?? []).every((word) => wordsIn(user).has(word));
  // Nobody imports `cart.test.js`, and the word `cart` means the code that it tests.
  if (hasTestName(path)) return baseName(path).split('.').length === 2 && isNamed(stemOf(path));
  const isPackageNear =
    mayServeTests(path) || (isWithin(folderOf(folder), user.path) && folder !== folderOf(user.path));
  return (
    isNamed(stemOf(path)) ||
    (isPackageNear && isNamed(baseName(folder))) ||
    conventions?.appliesToOthers.test(path) === true
  );
}

/** A file such as `conftest.py` is named as tests are, and is there for others all the same. */
export const holdsHelpers = (path: string): boolean => !hasTestName(path) || appliesToOtherTests(path);

/** The top-level definitions that a change edits, each with its first line that differs. */
export function editedNamesIn({ path, before, after }: FileChange): { name: string; place: FileLine }[] {
  const lines = new Map<string, number>();
  for (const [side, other] of before
    ? [
        [before, after],
        [after, before],
      ]
    : []) {
    const shared = new Set(other?.lines);
    const edited = new Map<string, number>();
    let current: string | undefined;
    side?.lines.forEach((text, index) => {
      // A decorator belongs to the definition below it.
      const heading = text.startsWith('@') ? side.lines.slice(index, index + MOST_DECORATOR_LINES).join('\n') : text;
      if (TOP_LEVEL.test(text)) current = definedIn(heading)[0] ?? current;
      if (current && !shared.has(text) && !edited.has(current)) edited.set(current, index + 1);
    });
    for (const [name, line] of edited) lines.set(name, line);
  }
  return Array.from(lines, ([name, line]) => ({ name, place: { file: path, line } }));
}

/** With the top-level definitions of the same file that lead to them, since tests may name only those. */
function withCallers(names: readonly string[], file: SourceFile | undefined): string[] {
  const definitions = (file?.text().split(BEFORE_TOP_LEVEL) ?? []).slice(0, MOST_DEFINITIONS).flatMap((text) => {
    const [name] = definedIn(text);
    return name ? { name, words: new Set(text.match(WORD)) } : [];
  });
  const found = new Set(names);
  for (const each of found) for (const { name, words } of definitions) if (words.has(each)) found.add(name);
  return [...found];
}

/** Some of the test files that use what a change edits in files of helpers. */
function usersOf(changed: readonly FileChange[], candidates: readonly string[], textOf: TextOf): SourceFile[] {
  const helpers = changed
    .filter(({ path }) => holdsHelpers(path) && (mayServeTests(path) || !dialectOf(path)?.files.inline))
    .map((file) => ({
      path: file.path,
      names: withCallers(
        editedNamesIn(file).map(({ name }) => name),
        file.after,
      ),
    }))
    .filter(({ names }) => names.length > 0)
    .slice(0, MOST_SUPPORT_FILES);
  const users: SourceFile[] = [];
  for (const path of helpers.length > 0
    ? candidates.filter((each) => hasTestName(each) || dialectOf(each)?.files.inline).slice(0, MOST_SEARCHED_FILES)
    : []) {
    const file = open(path, textOf);
    if (helpers.some((each) => each.names.some((name) => wordsIn(file).has(name)) && canUse(file, each.path)))
      users.push(file);
    if (users.length >= MOST_USERS) break;
  }
  return users;
}

/** The files that define a name which one of these uses and does not define. */
function supportOf(users: readonly SourceFile[], candidates: readonly string[], textOf: TextOf): SourceFile[] {
  const asking = users.slice(0, MOST_ASKING_FILES).map((file) => ({ file, own: new Set(definedIn(file.text())) }));
  const isWanted = (path: string): boolean => {
    const near = asking.filter(({ file }) => canUse(file, path));
    const text = near.length > 0 ? (textOf(path) ?? '') : '';
    const defined = [...definedIn(text), ...(dialectOf(path)?.files.lends?.(text) ?? [])];
    return near.some(({ file, own }) => defined.some((name) => wordsIn(file).has(name) && !own.has(name)));
  };
  return candidates
    .filter(isWanted)
    .slice(0, MOST_SUPPORT_FILES)
    .map((path) => open(path, textOf));
}

export interface UnchangedFiles {
  /** They define helpers that the tests at hand call. */
  support: SourceFile[];
  /** Their tests call helpers that changed. */
  users: SourceFile[];
}

/** `changed` are the change's test files. */
export async function unchangedFilesFor(
  changed: readonly FileChange[],
  all: readonly FileChange[],
  { paths, textOf }: Surroundings,
): Promise<UnchangedFiles> {
  if (changed.length === 0) return { support: [], users: [] };
  const families = new Set(changed.map(({ path }) => familyOf(path)));
  const taken = new Set(all.flatMap(({ path, oldPath }) => [path, oldPath]));
  const isOfTests = (path: string): boolean =>
    isTestCode(path) || (mayServeTests(path) && servesTests(path, textOf(path) ?? ''));
  const candidates = paths.filter(
    (path) => families.has(familyOf(path)) && readsTestsIn(path) && !taken.has(path) && isOfTests(path),
  );
  const others = (files: readonly SourceFile[]): string[] => {
    for (const { path } of files) taken.add(path);
    return candidates.filter((path) => !taken.has(path));
  };
  await loadDialects(candidates);
  const users = usersOf(changed, candidates, textOf);
  await loadReaders(users.map(({ path }) => path));
  const tests = [...changed.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()), ...users];
  const direct = supportOf(tests, others(users), textOf);
  await loadReaders(direct.map(({ path }) => path));
  const indirect = supportOf(direct, others(direct), textOf);
  await loadReaders(indirect.map(({ path }) => path));
  return { users, support: [...indirect, ...direct] };
}
