import { kindOfPath } from '../../languages/kind.js';
import { isLive, keyOf, STRENGTH, type Test, valuesOf } from '../../languages/testing/model.js';
import { isName, literalsOf } from '../../languages/testing/tokens.js';
import { groupBy, lazy, sum } from '../../platform/collections.js';
import type { FileChange, Finding } from '../../rules/types.js';
import { isAbsorbed, type Loss, lossesOf, type Remains, valuesIn } from './losses.js';
import { fingerprint, pairTests } from './pairing.js';
import type { SourceChange } from './source-change.js';
import { ValueSet } from './value-set.js';
import { weigh } from './weigh.js';

/** A search among all gained checks is quadratic, so a rework of many tests is judged on exact matches past this. */
const MOST_GAINED = 400;

const RARER_PLATFORM =
  /version_info|(?<!not\(|!= ["'])\b(miri|panic =|target_\w+|windows|win32|darwin|macos|pypy|wasm\w*)/gi;

function namesPlatform({ before = '', after = '' }: FileChange): boolean {
  return (after.match(RARER_PLATFORM)?.length ?? 0) > (before.match(RARER_PLATFORM)?.length ?? 0);
}

const runs = ({ collection, isHelper }: Test): boolean =>
  !isHelper && (collection === 'runs' || collection === 'conditional');
const liveKeys = (tests: readonly Test[]): Set<string> =>
  new Set(tests.flatMap(({ checks }) => checks.filter(isLive).map(keyOf)));
const weight = (tests: readonly Test[]): number =>
  sum(
    tests
      .filter(runs)
      .map(
        ({ checks, rows }) =>
          new Set(
            checks
              .filter((check) => isLive(check) && check.strength === STRENGTH.exact && check.guards === 0)
              .map(keyOf),
          ).size + rows.length,
      ),
  );

/** A method cannot, and Go refuses to compile a second function of a name. */
function canHideImport({ file, name, fullName }: Test): boolean {
  return file.endsWith('.rs') || (name === fullName && !file.endsWith('.go'));
}

function newWords(old: Test, now: Test): number {
  const known = new Set(old.text.split(' '));
  return new Set(now.skeleton.split(' ').filter((token) => isName(token) && !known.has(token))).size;
}

function remainsOf(before: readonly Test[], after: readonly Test[], formerOf: ReadonlyMap<Test, Test>): Remains {
  const gains = after.filter(runs).map((test) => {
    const former = formerOf.get(test);
    const [keys, rows] = [liveKeys(former ? [former] : []), new Set(former?.rows.map(String))];
    const checks = test.checks.filter((check) => isLive(check) && !keys.has(keyOf(check)));
    const newRows = test.rows.filter((row) => !rows.has(String(row)));
    return {
      checks: newRows.length > 0 ? test.checks.filter(isLive) : checks,
      values: former ? [...checks.flatMap(valuesOf), ...newRows.flat()] : valuesIn(test),
    };
  });
  const formerNames = new Set(before.map(({ name }) => name));
  const functions = groupBy(
    after.filter((test) => test.isHelper && !formerNames.has(test.name) && canHideImport(test)),
    ({ file }) => file,
  );
  return {
    newFunctions: new Map(Array.from(functions, ([file, helpers]) => [file, new Set(helpers.map(({ name }) => name))])),
    keys: liveKeys(after.filter(runs)),
    rows: new Set(after.filter(runs).flatMap(({ rows }) => rows.map(String))),
    formerKeys: new Set(before.flatMap(({ checks }) => checks.map(keyOf))),
    gained: gains.flatMap(({ checks }) => checks).slice(0, MOST_GAINED),
    values: new ValueSet(gains.flatMap(({ values }) => values)),
  };
}

/** All changed test files are compared as one, so a test may move between them. `source` is asked only if something is lost. */
export function compareTests(
  before: readonly Test[],
  after: readonly Test[],
  files: readonly FileChange[],
  source: () => SourceChange,
): Finding[] {
  const renames = new Map(files.map(({ oldPath, path }) => [oldPath, path]));
  const pathNow = (path: string): string => renames.get(path) ?? path;
  const pairs = pairTests(before, after, pathNow);
  const formerOf = new Map(Array.from(pairs, ([old, now]) => [now, old]));
  const remains = remainsOf(before, after, formerOf);
  const calledNow = new Set(after.filter(runs).flatMap(({ checks }) => checks.flatMap(({ helper }) => helper ?? [])));
  const calledBefore = new Set(
    before.flatMap(({ checks, isHelper }) => (isHelper ? [] : checks.flatMap(({ helper }) => helper ?? []))),
  );
  const losses = before.flatMap((old): Loss[] => {
    const now = pairs.get(old);
    // A helper that the change's own tests call is judged through them.
    if (
      old.isHelper
        ? !now || calledBefore.has(old.name)
        : old.collection === 'skipped' || (old.collection === 'uncollected' && !now)
    )
      return [];
    if (now && !(now.isHelper && calledNow.has(now.name))) {
      const edit = lazy(() => ({ onlyValuesDiffer: old.skeleton === now.skeleton, newWords: newWords(old, now) }));
      return lossesOf(old, now, remains).map((loss) => ({ ...loss, ...edit() }));
    }
    if (isAbsorbed(old, remains)) return [];
    return [
      {
        kind: 'test_deleted',
        test: { ...old, file: pathNow(old.file) },
        line: old.line,
        about: [...old.vocabulary, ...literalsOf([...old.vocabulary])],
      },
    ];
  });
  const focused = after.filter((test) => test.focused && !formerOf.get(test)?.focused);
  losses.push(...focused.slice(0, 1).map((test): Loss => ({ kind: 'test_focused', test, line: test.line, about: [] })));
  if (losses.length === 0) return [];
  const differs = ([old, now]: [Test, Test]): boolean => !old.isHelper && fingerprint(old) !== fingerprint(now);
  const changed = [...pairs].filter(differs);
  // Tests that changed only through one shared helper or constant count as one edit.
  const edited = changed.filter(([old, now]) => old.text !== now.text).length;
  const unpaired =
    before.filter((test) => runs(test) && !pairs.has(test)).length +
    after.filter((test) => runs(test) && !formerOf.has(test)).length;
  const stillUsed = new Set(after.filter(runs).flatMap(({ vocabulary }) => [...vocabulary]));
  const netGain = weight(after) - weight(before);
  return weigh(losses, {
    source: source(),
    touchedTests: edited + unpaired,
    changedFiles: files.filter(({ path }) => !['docs', 'changelog'].includes(kindOfPath(path))).length,
    netGain,
    stillUsed,
    isAboutPlatform: files.some(namesPlatform),
  });
}
