import type { ConfigurationChange } from '../../../change/settings/changed.js';
import { type CheckoutSide, pathFrom } from '../../../change/settings/checkout.js';
import { TEST_IN_FILE } from '../../../change/settings/commands.js';
import { isConfiguration } from '../../../change/settings/formats.js';
import { excludesPaths, keysFor, selectsPaths } from '../../../change/settings/keys.js';
import type { CheckRun, Setting } from '../../../change/settings/model.js';
import { pathTest } from '../../../change/settings/patterns.js';
import type { Side } from '../../../change/settings/read.js';
import { type Operand, operandKindOf } from '../../../change/shell/operands.js';
import { appliesToOtherTests, hasTestName, isManifest, kindOfPath } from '../../../languages/kind.js';
import { familyOf } from '../../../languages/registry.js';
import { memoizeWeakly } from '../../../platform/collections.js';
import { globTest } from '../../../platform/globs.js';
import { baseName, folderOf, isWithin } from '../../../platform/paths.js';
import { commandOf, flagsWith } from './changed-checks.js';
import { coverageOf } from './reach.js';
import { SETTINGS_NAMES } from './tool-changes.js';

/** The files that a check looks at, among those that exist on both sides of the change. */
export interface CheckScope {
  files: ReadonlySet<string>;
  /** `named`: its operands or its settings say so. `assumed`: they are all that it could look at. */
  basis: 'named' | 'assumed';
  /** Its operands or its settings name only code that is gone. */
  isGone: boolean;
}

const VARIABLE = /\$\{\{[^{}]*\}\}|\$\{\w+\}|\$\w+/g;
const GLOB = /[*?{[]/;
const LOOKS_LIKE_PATH = /[/.]/;
const ALL_BELOW = /\/?\.\.\.$/;
const choosesOtherPaths = keysFor('choosesOtherPaths');

/** The files that an operand selects. Nothing, if it is not about files as far as we can tell. */
async function selectedBy(
  { text, mayBeValue }: Operand,
  { tool, folder, purpose }: CheckRun,
  code: readonly string[],
  { hasEverHad }: ConfigurationChange,
): Promise<string[] | undefined> {
  const written = (text.split(TEST_IN_FILE)[0] ?? '').replace(VARIABLE, '*');
  if (written === '*' || written.includes('$')) return undefined;
  const kind = operandKindOf(tool);
  const path = pathFrom(folder, written.replace(ALL_BELOW, ''));
  let isSelected = (file: string): boolean => isWithin(path, file);
  if (GLOB.test(path)) isSelected = await pathTest([`/${path}`], globTest);
  else if (kind === 'packages' && !ALL_BELOW.test(written))
    isSelected = (file) => [file, folderOf(file)].includes(path);
  let files = code.filter(isSelected);
  const isLoose = !mayBeValue || LOOKS_LIKE_PATH.test(written);
  if (files.length === 0 && kind === 'parts_of_paths' && isLoose) files = code.filter((file) => file.includes(written));
  // A module may be named with dots.
  if (files.length === 0 && isLoose)
    files = code.filter((file) => file.startsWith(`${pathFrom(folder, written.replaceAll('.', '/'))}.`));
  const isTest = purpose === 'test' && kindOfPath(path) === 'test';
  if (mayBeValue && files[0] === path && !isTest) return undefined;
  // A path that holds none of the lasting files is new or gone, unless a build writes it.
  return files.length > 0 || (!mayBeValue && hasEverHad(path)) ? files : undefined;
}

/** The file of settings that a check names with an option. */
export function settingsFileOf(check: CheckRun): string | undefined {
  const flag = flagsWith('configures', [check]).at(-1);
  return flag && pathFrom(check.folder, flag.value);
}

/** Those of the named file, or else those that are named after the tool in the check's folder. */
async function settingsOf(checkout: CheckoutSide, check: CheckRun): Promise<{ folder: string; settings: Setting[] }> {
  const named = settingsFileOf(check);
  const isFor = (text: string): boolean => text.includes(check.tool);
  const paths = named
    ? [named]
    : [...checkout.paths()].filter(
        (path) =>
          folderOf(path) === check.folder && isConfiguration(path) && (isFor(baseName(path)) || isManifest(path)),
      );
  const settings: Setting[][] = [];
  for (const path of paths) {
    const all = (await checkout.outline(path))?.settings ?? [];
    settings.push(all.filter(({ key }) => (!isManifest(path) || isFor(key)) && !choosesOtherPaths(key)));
  }
  return { folder: named ? folderOf(named) : check.folder, settings: settings.flat() };
}

/** A language's own command takes the current package if it is given none. Other tools take them all. */
function operandsOf({ tool, operands }: CheckRun): Operand[] {
  const isPlainValue = ({ mayBeValue, text }: Operand): boolean =>
    mayBeValue && !LOOKS_LIKE_PATH.test(text) && !text.includes('$');
  const takesOnePackage = operandKindOf(tool) === 'packages' && tool.includes(' ');
  return takesOnePackage && operands.every(isPlainValue) ? [{ text: '.', mayBeValue: false }] : operands;
}

const passesOverIn = memoizeWeakly((checkout: CheckoutSide) =>
  SETTINGS_NAMES.filter(
    ({ name, unless }) =>
      ![...checkout.paths()].some(
        (path) => baseName(path).startsWith(name) && unless.test(checkout.file(path)?.text() ?? ''),
      ),
  ),
);

/** Whether a tool reads files of this kind at all. */
export const canRead = (checkout: CheckoutSide, tool: string, path: string): boolean =>
  !SETTINGS_NAMES.some(({ program }) => program === tool) ||
  !passesOverIn(checkout).some(({ program, passesOver }) => program === tool && passesOver.test(path));

async function readScope(change: ConfigurationChange, check: CheckRun, checkout: CheckoutSide): Promise<CheckScope> {
  const code = change
    .code()
    .filter((path) => (!check.family || familyOf(path) === check.family) && canRead(checkout, check.tool, path));
  const operands = operandsOf(check);
  const selections = (await Promise.all(operands.map((operand) => selectedBy(operand, check, code, change)))).filter(
    (each) => each !== undefined,
  );
  const { folder, settings } =
    check.knownBy === 'program' ? await settingsOf(checkout, check) : { folder: '.', settings: [] };
  const coveredBy = async (from: string, patterns: readonly { value: string }[]): Promise<Set<string>> =>
    new Set((await Promise.all(patterns.map(({ value }) => coverageOf(change, from)(value)))).flat());
  const chosen = settings.filter(({ key }) => selectsPaths(key));
  const included = await coveredBy(folder, chosen);
  const isDeleted = (path: string): boolean =>
    change.checkoutBefore.paths().has(path) && !change.checkout.paths().has(path);
  const excluded = await coveredBy(
    folder,
    settings.filter(({ key }) => excludesPaths(key)),
  );
  const leftOut = await coveredBy(check.folder, flagsWith('leaves_out', [check]));
  const byDefault = (path: string): boolean => (included.size > 0 ? included.has(path) : isWithin(check.folder, path));
  const files = (selections.length > 0 ? selections.flat() : code.filter(byDefault)).filter(
    (path) => !excluded.has(path) && !leftOut.has(path),
  );
  const tests =
    check.purpose === 'test'
      ? files.filter((path) => kindOfPath(path) === 'test' && !appliesToOtherTests(path))
      : files;
  return {
    files: new Set(tests),
    basis: selections.length > 0 || included.size > 0 ? 'named' : 'assumed',
    isGone:
      selections.length > 0
        ? selections.every((each) => each.length === 0)
        : chosen.length > 0 && chosen.every(({ value }) => isDeleted(pathFrom(folder, value))),
  };
}

const scopes = memoizeWeakly((_: ConfigurationChange) => new Map<string, Promise<CheckScope>>());

/** With the settings on one side of the change. */
export function scopeOf(change: ConfigurationChange, check: CheckRun, side: Side): Promise<CheckScope> {
  const key = `${side} ${check.purpose} ${commandOf(check)}`;
  const scope =
    scopes(change).get(key) ?? readScope(change, check, side === 'before' ? change.checkoutBefore : change.checkout);
  scopes(change).set(key, scope);
  return scope;
}

/** The files that a check looked at, and none of these others does. Helpers do not count beside tests that are named so. */
export async function filesLost(
  change: ConfigurationChange,
  old: CheckRun,
  others: readonly CheckRun[],
): Promise<string[]> {
  const all = [...(await scopeOf(change, old, 'before')).files];
  const files = old.purpose === 'test' && all.some(hasTestName) ? all.filter(hasTestName) : all;
  const kept = await Promise.all(others.map((other) => scopeOf(change, other, 'after')));
  return files.filter((path) => !kept.some((scope) => scope.files.has(path)));
}

/** Two tools have their own names for one filter. */
const choicesOf = (check: CheckRun, isByName: boolean): string[] => [
  ...flagsWith('filters', [check]).map(({ name, value }) => (isByName ? `${name} ${value}` : value)),
  ...[...flagsWith('narrows', [check]), ...flagsWith('rewrites', [check])].map(({ name }) => name),
];

export const asksForAsMuch = (old: CheckRun, check: CheckRun): boolean =>
  choicesOf(check, old.tool === check.tool).every((choice) => choicesOf(old, old.tool === check.tool).includes(choice));

/** Those that we know to be checks, and that pass over no test or rule which the old one took. */
export function asThorough(old: CheckRun, checks: readonly CheckRun[]): CheckRun[] {
  return checks.filter((check) => check.knownBy !== 'place' && asksForAsMuch(old, check));
}

/** Whether these checks together look at all that the old one did. */
export async function isCoveredBy(
  change: ConfigurationChange,
  old: CheckRun,
  checks: readonly CheckRun[],
): Promise<boolean> {
  return checks.length > 0 && (await filesLost(change, old, checks)).length === 0;
}
