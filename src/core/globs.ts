export type PathTest = (path: string) => boolean;

/** Globs as minimatch reads them. One without a slash matches a name at any depth, and a folder matches its contents. */
export async function globTest(globs: readonly string[]): Promise<PathTest> {
  if (globs.length === 0) return () => false;
  const { Minimatch } = await import('minimatch');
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
