import { inspectTests } from '../change/tests/inspect.js';
import { kindOfPath, looksGenerated } from '../languages/kind.js';
import { loadGrammars } from '../languages/syntax/parser.js';
import { lazy } from '../platform/collections.js';
import { areaOf, hidesCode } from '../repository/areas.js';
import { inspectConfiguration } from './config/inspect.js';
import { type FileChange, type Finding, finding, RULE, type Surroundings } from './types.js';

function hidingFindings({ path, oldPath, before, after }: FileChange): Finding[] {
  if (hidesCode(oldPath, path))
    return [
      finding(false, 'files_hidden', path, 1, `${oldPath} moved to where the detector does not look.`, RULE.inventory),
    ];
  const isMarked = (text: string | undefined): boolean => looksGenerated(Buffer.from(text?.slice(0, 2000) ?? ''));
  const becomesGenerated =
    kindOfPath(path) === 'source' && before !== undefined && !isMarked(before) && isMarked(after);
  return becomesGenerated
    ? [finding(false, 'files_hidden', path, 1, 'An existing file is now marked as generated.', RULE.inventory)]
    : [];
}

/** Every deterministic check of a change's content. It reads nothing but its arguments. */
export async function inspectChange(files: readonly FileChange[], surroundings: Surroundings): Promise<Finding[]> {
  const { paths } = surroundings;
  const names = files.flatMap(({ path, oldPath }) => [path, oldPath]);
  const touchesTests = names.some((path) => kindOfPath(path) === 'test' || path.endsWith('.rs'));
  if (touchesTests) await loadGrammars(names);
  const fresh = new Set(
    files.filter(({ path, oldPath, before }) => before === undefined || path !== oldPath).map(({ path }) => path),
  );
  const existing = lazy(() => new Set(paths));
  const policyChanges = files.filter(({ path, oldPath }) =>
    [path, oldPath].some((each) => areaOf(each) === 'policies'),
  );
  return [
    ...(touchesTests ? inspectTests(files, (path) => existing().has(path)) : []),
    ...(await inspectConfiguration(
      files,
      lazy(() => paths.filter((path) => !fresh.has(path) && ['source', 'test'].includes(kindOfPath(path)))),
      surroundings,
    )),
    ...files.flatMap(hidingFindings),
    ...policyChanges.map(({ path }) =>
      finding(false, 'policy_changed', path, 1, 'This file sets the rules for later changes.', RULE.policy),
    ),
  ];
}
