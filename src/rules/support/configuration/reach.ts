import type { ConfigurationChange } from '../../../change/settings/changed.js';
import type { Setting } from '../../../change/settings/model.js';
import { lazy, memoize, memoizeWeakly } from '../../../platform/collections.js';
import { detectorGlobTest } from '../../../platform/globs.js';
import { extensionOf, isWithin, relativeTo } from '../../../platform/paths.js';

/** The cost of a glob grows faster than its length. */
const MOST_PATTERN_LENGTH = 200;
const ANCHORS = /^<rootDir>\/|^\^|\$$/g;

/** Patterns are globs in most tools and regular expressions in some. The latter are read for their plain text only. */
function globsOf(written: string): string[] {
  const glob = written.replace(ANCHORS, '').replaceAll('\\', '').replaceAll('.*', '*').slice(0, MOST_PATTERN_LENGTH);
  const isRooted = written.startsWith('/') && !written.endsWith('/');
  return isRooted ? [glob] : [glob, `**/${glob.startsWith('/') ? glob.slice(1) : glob}`];
}

/** A class or a module is named without its file's extension. */
const withoutExtension = (path: string): string => path.slice(0, -(extensionOf(path).length + 1));

/** For a change and a folder, the code there that a pattern covers. */
const coverageOf = memoizeWeakly((change: ConfigurationChange) =>
  memoize((folder: string) => {
    const local = lazy(() => change.code().filter((path) => isWithin(folder, path)));
    return memoize(async (pattern: string): Promise<string[]> => {
      const matches = await detectorGlobTest(globsOf(pattern));
      return local().filter((path) => {
        const relative = relativeTo(folder, path);
        return matches(relative) || matches(withoutExtension(relative));
      });
    });
  }),
);

export interface Covered {
  path: string;
  by: Setting;
}

/** The first hand-written file that one of `patterns` covers, and none of `others`. Both are relative to `folder`. */
export async function coveredOnlyBy(
  change: ConfigurationChange,
  folder: string,
  patterns: readonly Setting[],
  others: readonly Setting[],
  textOf = ({ value }: Setting): string => value,
): Promise<Covered | undefined> {
  const covered = coverageOf(change)(folder);
  const coveredByOthers = lazy(async () => new Set((await Promise.all(others.map(textOf).map(covered))).flat()));
  for (const by of patterns) {
    for (const path of await covered(textOf(by)))
      if (!(await coveredByOthers()).has(path) && !change.isGenerated(path)) return { path, by };
  }
  return undefined;
}
