import { AdvisorError } from './errors.js';
import { shorten } from './text.js';

export type PathTest = (path: string) => boolean;

// A glob becomes a regular expression, whose worst case grows by a power with each wildcard in one name.
const MOST_WILDCARDS_IN_A_NAME = 4;
const MOST_BRACE_VARIANTS = 256;
const REPEATED_GROUP = /[*+]\(([^()]{0,256})(.?)/g;

/** `+(spec|test)` can match a text in only one way. `+(a|aa)` and `+(*a)` can in exponentially many. */
function repeatsAmbiguously(name: string): boolean {
  return Array.from(name.matchAll(REPEATED_GROUP)).some(([, choices = '', closer]) => {
    const words = choices.split('|');
    const overlaps = words.some((word, index) =>
      words.some((other, place) => place !== index && other.startsWith(word)),
    );
    return closer !== ')' || overlaps || /[*?[]/.test(choices);
  });
}

function isCostly(variants: readonly string[]): boolean {
  const wildcardsIn = (name: string): number => name.match(/\*+|[+!]\(/g)?.length ?? 0;
  return (
    variants.length > MOST_BRACE_VARIANTS ||
    variants
      .flatMap((variant) => variant.split('/'))
      .some((name) => wildcardsIn(name) > MOST_WILDCARDS_IN_A_NAME || repeatsAmbiguously(name))
  );
}

/** Globs as minimatch reads them. One without a slash matches a name at any depth, and a folder matches its contents. */
export async function globTest(globs: readonly string[]): Promise<PathTest> {
  if (globs.length === 0) return () => false;
  const { Minimatch, braceExpand } = await import('minimatch');
  const costly = globs.find((glob) => isCostly(braceExpand(glob, { braceExpandMax: MOST_BRACE_VARIANTS + 1 })));
  if (costly !== undefined) {
    const remedy = `Use at most ${MOST_WILDCARDS_IN_A_NAME} wildcards in one name, and only plain words in a repeated group.`;
    throw new AdvisorError('glob_too_costly', `The glob ${shorten(costly, 100)} could take too long to match.`, remedy);
  }
  const options = { dot: true, nocomment: true, nonegate: true, platform: 'linux' } as const;
  const matchers = globs
    .map((glob) => glob.replace(/\/$/, ''))
    .map((glob) => (glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`))
    .flatMap((glob) => [new Minimatch(glob, options), new Minimatch(`${glob}/**`, options)]);
  return (path) => matchers.some((matcher) => matcher.match(path));
}

/** git-slop's globs let `*` cross folders, so `src/*.ts` covers `src/a/b.ts` too. */
export function detectorGlobTest(globs: readonly string[]): Promise<PathTest> {
  return globTest(globs.map((glob) => glob.replace(/\/\*(?!\*)/g, '/**/*')));
}

/** Why a glob can match no path of a repository, if that is so. */
export function deadGlobReason(glob: string): string | undefined {
  if (glob.startsWith('!') && !glob.startsWith('!(')) return 'negation is not supported';
  if (/\\(\w|\*\*)/.test(glob)) return 'folders are separated by forward slashes';
  if (glob !== glob.trim()) return 'it begins or ends with a space';
  return glob.split('/').includes('..') || /^\.?\/?$/.test(glob) ? 'it names no path below the root' : undefined;
}
