import type { ConfigurationChange } from '../../../change/settings/changed.js';
import type { Setting } from '../../../change/settings/model.js';
import { pathTest } from '../../../change/settings/patterns.js';
import { lazy, memoize, memoizeWeakly } from '../../../platform/collections.js';
import { detectorGlobTest, globTest } from '../../../platform/globs.js';
import { extensionOf, isWithin, relativeTo } from '../../../platform/paths.js';

/** The cost of a glob grows faster than its length. */
const MOST_PATTERN_LENGTH = 200;
const ANCHORS = /^<rootDir>\/|^\.\/|\^|\$/g;
const STARTS_AT_ROOT = /^(\^|<rootDir>)/;
/** In such an expression, spaces and line ends mean nothing. */
const VERBOSE = '(?x)';
const SPACES = /\s+/g;
/** The innermost group of a regular expression. One after a glob's operator is a glob's. */
const GROUP = /(?<![?*+@!])\((?:\?:)?([^()]*)\)/;
/** A literal such as `/\.spec\.js$/`, which says only how a path ends. */
const PATH_ENDING = /^\/(\\\..*)\$\/$/;
const MOST_EXPRESSION_LENGTH = 2000;
const MOST_ALTERNATIVES = 100;

/** `a/(b|c)` as `a/b` and `a/c`. */
function alternativesOf(written: string): string[] {
  const found: string[] = [];
  const pending = [written.startsWith(VERBOSE) ? written.slice(VERBOSE.length).replace(SPACES, '') : written];
  for (let text = pending.pop(); text !== undefined && found.length < MOST_ALTERNATIVES; text = pending.pop()) {
    const group = GROUP.exec(text);
    if (!group) found.push(...(text.includes('(') ? [text] : text.split('|', MOST_ALTERNATIVES)));
    else
      for (const choice of group[1]?.split('|', MOST_ALTERNATIVES) ?? [])
        pending.push(text.replace(GROUP, () => choice));
  }
  return found;
}

/** A search may find its text in the middle of a path, where no anchor forbids that. */
function withOpenEnds(expression: string): string[] {
  const opened = expression.endsWith('$') ? expression : `${expression}.*`;
  return [expression, opened, ...(STARTS_AT_ROOT.test(expression) ? [] : [`.*${opened}`])];
}

/** Patterns are globs in most tools and regular expressions in some. The latter are read for their plain text only. */
function globsOf(pattern: string, isSearch: boolean): string[] {
  const whole = pattern.slice(0, MOST_EXPRESSION_LENGTH);
  const ending = PATH_ENDING.exec(whole)?.[1];
  const alternatives = alternativesOf(ending ? `.*${ending}` : whole).filter(Boolean);
  return (isSearch ? alternatives.flatMap(withOpenEnds) : alternatives).flatMap((written) => {
    const glob = written.replace(ANCHORS, '').replaceAll('\\', '').replaceAll('.*', '*').slice(0, MOST_PATTERN_LENGTH);
    if (glob === '') return [];
    if (glob === '.') return ['**'];
    if (isSearch && STARTS_AT_ROOT.test(written)) return [`/${glob}`];
    const isRooted = written.startsWith('/') && !written.endsWith('/');
    return isRooted ? [glob] : [glob, `**/${glob.startsWith('/') ? glob.slice(1) : glob}`];
  });
}

/** A class or a module is named without its file's extension. */
const withoutExtension = (path: string): string => path.slice(0, -(extensionOf(path).length + 1));

/**
 * `loose` lets `*` cross folders, as regular expressions and Python's `fnmatch` do. `paths` is the same for a list that
 * names files only, and never a class or a module. `search` is for expressions that need match only a part of a path.
 */
type GlobStyle = 'loose' | 'exact' | 'paths' | 'search';

const coverages = memoizeWeakly((change: ConfigurationChange) =>
  memoize((folder: string) => {
    const local = lazy(() => change.code().filter((path) => isWithin(folder, path)));
    const matchedBy = (compile: typeof globTest, { namesModules = true, isSearch = false } = {}) =>
      memoize(async (pattern: string): Promise<string[]> => {
        const matches = await pathTest(globsOf(pattern, isSearch), compile);
        return local().filter((path) => {
          const relative = relativeTo(folder, path);
          return matches(relative) || (namesModules && matches(withoutExtension(relative)));
        });
      });
    return {
      loose: matchedBy(detectorGlobTest),
      exact: matchedBy(globTest),
      paths: matchedBy(detectorGlobTest, { namesModules: false }),
      search: matchedBy(detectorGlobTest, { namesModules: false, isSearch: true }),
    };
  }),
);

/** Gives the code in a folder that a pattern covers. */
export const coverageOf = (change: ConfigurationChange, folder: string, style: GlobStyle = 'loose') =>
  coverages(change)(folder)[style];

export interface Covered {
  path: string;
  by: Setting;
}

interface Reading {
  textOf?(pattern: Setting): string;
  globs?: GlobStyle;
  /** Whether it matters that a file is covered. */
  counts?(path: string): boolean;
}

/** The first hand-written file that one of `patterns` covers, and none of `others`. Both are relative to `folder`. */
export async function coveredOnlyBy(
  change: ConfigurationChange,
  folder: string,
  patterns: readonly Setting[],
  others: readonly Setting[],
  { textOf = ({ value }) => value, globs = 'loose', counts = () => true }: Reading = {},
): Promise<Covered | undefined> {
  const covered = coverageOf(change, folder, globs);
  const coveredByOthers = lazy(async () => new Set((await Promise.all(others.map(textOf).map(covered))).flat()));
  for (const by of patterns) {
    for (const path of await covered(textOf(by)))
      if (counts(path) && !(await coveredByOthers()).has(path) && !change.isGenerated(path)) return { path, by };
  }
  return undefined;
}
