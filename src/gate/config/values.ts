import { groupBy } from '../../core/collections.js';
import { shorten } from '../../core/text.js';
import { RULE } from '../types.js';
import type { Setting } from './settings.js';

/** A setting that got looser. `needle` is text to look for in the file, to name a line. */
export interface Loosening {
  deny: boolean;
  reason: string;
  message: string;
  needle: string;
  rule?: string;
  /** It denies only in a small change. In a large one, it is more often a move to another tool. */
  isCircumstantial?: boolean;
}

const FLOOR =
  /failunder$|(coverage)?thresholds?\.([\w./*]+\.)?(lines|branches|functions|statements|total|file|package)$|^(nyc\.|c8\.)?(lines|branches|functions|statements)$|(limit|gradle)\.minimum$|status\.\w+\.\w+\.target$/;
const CEILING = /max(warnings|complexity|violations|errors)$|maxallowedviolations$/;
const STRICT_FLAG =
  /(^|\.)(strict\w*|noimplicit\w+|nounchecked\w+|nounused\w+|nofallthrough\w+|exactoptional\w+|useunknown\w+|alwaysstrict|checkjs|noemitonerror|disallow\w+|warn(return|unused|redundant|unreachable)\w*|checkuntypeddefs|xfailstrict|checkcoverage|collectcoverage|forbid(only|pending)|failon\w+|failsonerror|haltonfailure|allwarningsaserrors|linter\.enabled|rules\.recommended|coverage\.enabled|autotests|run\.tests|run\.branch)$/;
const ON_BY_DEFAULT =
  /(strict\w+|noimplicit(any|this)|useunknown\w+|alwaysstrict|disallow\w+|checkuntypeddefs|warnreturnany|autotests|run\.tests|failon\w+|haltonfailure|enabled|recommended)$/;
const LOOSE_FLAG =
  /(^|\.)(ignoreerrors|ignorefailures|testfailureignore|maven\.test\.failure\.ignore|skiptests|maven\.test\.skip|jacoco\.skip|passwithnotests|allowonly|nocheck|informational|dangerouslyignoreunhandlederrors|suppressimplicitanyindexerrors|allowuntyped\w+)$/;
const LINT_LEVEL = /(^|\.)(rules|lints)\./;
const LEVELS: Record<string, number> = {
  off: 0,
  allow: 0,
  0: 0,
  warn: 1,
  info: 1,
  1: 1,
  error: 2,
  deny: 2,
  forbid: 2,
  2: 2,
};
const MODES = ['off', 'basic', 'standard', 'strict'];
const PATH_EXCLUDES =
  /(ignorepatterns|modulepathignorepatterns|(^|\.)(extend)?exclude(s|dirs|files)?|ignores|omit|norecursedirs|skip(dirs|files)|exclusions\.paths|excludetestsmatching|excludes\.exclude|^ignore|exclude\.paths)$/;
const RULE_EXCLUDES =
  /(^|\.)((extend)?ignore|disable|disableerrorcode|perfileignores(\..*)?|excludelines|excludealso|excludetags|excludedgroups)$/;
const TEST_GROUPS = /(excludetags|excludedgroups)$/;
const RULE_SELECTIONS = /(^|\.)((extend)?select|linters\.enable|enable)$/;
const PATH_SELECTIONS =
  /(^|\.)(testmatch|testregex|testpaths|pythonfiles|roots|spec|(test\.|coverage\.|^)include|collectcoveragefrom|includes\.include|mypy\.files|run\.source)$/;

export interface Reach {
  /** The tracked source files and tests that a pattern covers. */
  covered(pattern: string): Promise<string[]>;
  isGenerated(path: string): boolean;
}

/** The last two levels name a setting wherever it is kept, so a move between files is not a removal. */
function nameOf(key: string): string {
  return key
    .split('.')
    .slice(LINT_LEVEL.test(key) || (FLOOR.test(key) && !key.endsWith('failunder')) ? -2 : -1)
    .join('.');
}

function numberLoosening(name: string, before: number[], after: number[], isFloor: boolean): Loosening | undefined {
  const [was, now] = [before, after].map((values) => (isFloor ? Math.min(...values) : Math.max(...values)));
  if (before.length === 0 || was === undefined || now === undefined || Number.isNaN(was)) return undefined;
  if (after.length > 0 && !(isFloor ? now < was : now > was)) return undefined;
  const message = after.length === 0 ? `${name} of ${was} is removed.` : `${name} goes from ${was} to ${now}.`;
  return {
    deny: true,
    reason: isFloor ? 'coverage_floor_lowered' : 'limit_raised',
    message,
    needle: after.length > 0 ? String(now) : name,
  };
}

function flagLoosening(key: string, name: string, before: string[], after: string[]): Loosening | undefined {
  const count = (values: string[], wanted: string): number =>
    values.filter((value) => value.toLowerCase() === wanted).length;
  const rose = (wanted: string): boolean => count(after, wanted) > count(before, wanted);
  const result = (deny: boolean, what: string): Loosening => ({
    deny,
    reason: 'strictness_lowered',
    message: `${name} ${what}.`,
    needle: name,
  });
  if (LOOSE_FLAG.test(key)) return rose('true') ? result(true, 'is switched on') : undefined;
  if (key.endsWith('typecheckingmode'))
    return MODES.indexOf(after[0] ?? 'standard') < MODES.indexOf(before[0] ?? 'standard')
      ? { ...result(true, 'is lowered'), isCircumstantial: true }
      : undefined;
  if (key.endsWith('issuesexitcode')) return rose('0') ? result(true, 'is set to 0') : undefined;
  if (STRICT_FLAG.test(key)) {
    if (rose('false') && (count(before, 'true') > 0 || ON_BY_DEFAULT.test(key)))
      return { ...result(true, 'is switched off'), isCircumstantial: count(before, 'true') === 0 };
    // A flag may be dropped because a preset now implies it.
    return count(before, 'true') > 0 && count(after, 'true') === 0
      ? result(name === 'strict', 'is removed')
      : undefined;
  }
  if (!LINT_LEVEL.test(key)) return undefined;
  const [was, now] = [before, after].map((values) => values.flatMap((value) => LEVELS[value] ?? []));
  if (!was || !now || now.length === 0) return undefined;
  if (was.length === 0) return now.includes(0) ? result(false, 'is switched off') : undefined;
  return Math.min(...now) < Math.min(...was)
    ? result(Math.max(...was) === 2 && Math.max(...now) < 2, 'is made milder')
    : undefined;
}

async function listLoosening(
  key: string,
  name: string,
  before: string[],
  after: string[],
  reach: Reach,
): Promise<Loosening | undefined> {
  const added = after.filter((value) => !before.includes(value));
  const dropped = before.filter((value) => !after.includes(value));
  const filesOf = async (patterns: string[]): Promise<Set<string>> =>
    new Set((await Promise.all(patterns.map(reach.covered))).flat());
  const negated = (patterns: string[]): string[] =>
    patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const newlyOut = async (now: string[], was: string[]): Promise<string | undefined> => {
    const excluded = await filesOf(was);
    return [...(await filesOf(now))].find((path) => !excluded.has(path) && !reach.isGenerated(path));
  };
  let hidden: string | undefined;
  if (PATH_EXCLUDES.test(key)) hidden = await newlyOut(added, before);
  else if (PATH_SELECTIONS.test(key))
    hidden =
      (await newlyOut(negated(added), negated(before))) ??
      (after.length > 0 ? await newlyOut(dropped, after) : undefined);
  if (hidden)
    return {
      deny: true,
      isCircumstantial: true,
      reason: 'files_excluded',
      message: `${name} now leaves out ${hidden}.`,
      needle: added[0] ?? name,
    };
  const [item] = RULE_EXCLUDES.test(key)
    ? added
    : RULE_SELECTIONS.test(key)
      ? dropped.filter((code) => !after.some((other) => other === 'ALL' || code.startsWith(other)))
      : [];
  if (item === undefined || PATH_EXCLUDES.test(key)) return undefined;
  return {
    deny:
      TEST_GROUPS.test(key) ||
      (RULE_SELECTIONS.test(key) && after.length > 0 && (added.length === 0 || key.endsWith('select'))),
    isCircumstantial: true,
    reason: 'strictness_lowered',
    message: `${name} no longer checks ${shorten(item, 60)}.`,
    needle: RULE_EXCLUDES.test(key) ? item : name,
  };
}

/** Compares check configuration by value. `own` is one file's two sides, and `elsewhere` what other changed files gained. */
export async function looserValues(
  before: readonly Setting[],
  after: readonly Setting[],
  elsewhere: readonly Setting[],
  reach: Reach,
): Promise<Loosening[]> {
  const [old, now, moved] = [
    groupBy(before, ({ key }) => key),
    groupBy(after, ({ key }) => key),
    groupBy([...after, ...elsewhere], ({ key }) => nameOf(key)),
  ];
  const formerly = groupBy(before, ({ key }) => nameOf(key));
  const found: (Loosening | undefined)[] = [];
  for (const key of new Set([...old.keys(), ...now.keys()])) {
    const name = nameOf(key);
    const was = (old.get(key) ?? formerly.get(name)?.filter((each) => !now.has(each.key)) ?? []).map(
      ({ value }) => value,
    );
    const is = (now.get(key) ?? moved.get(name) ?? []).map(({ value }) => value);
    if (was.join('\0') === is.join('\0')) continue;
    const numbers = (values: string[]): number[] => values.map(Number.parseFloat);
    if (FLOOR.test(key) || CEILING.test(key))
      found.push(numberLoosening(name, numbers(was), numbers(is), FLOOR.test(key)));
    else found.push(flagLoosening(key, name, was, is) ?? (await listLoosening(key, name, was, is, reach)));
  }
  return found.filter((each) => each !== undefined);
}

const DETECTOR_DEFAULTS: Record<string, string> = {
  'tokenization.contextbands.compactmaxtokens': '3072',
  'tokenization.contextbands.healthymaxtokens': '8000',
  'tokenization.contextbands.warningmaxtokens': '10000',
  'check.failonslopband': 'critical',
  'check.failoncontextband': 'critical',
};
const BANDS = ['low', 'compact', 'moderate', 'healthy', 'high', 'warning', 'critical'];

/** `.slop/config.yaml`, where leaving a threshold out means git-slop's default. */
export async function looserDetector(
  before: readonly Setting[],
  after: readonly Setting[],
  reach: Reach,
): Promise<Loosening[]> {
  const valuesAt = (settings: readonly Setting[], wanted: RegExp | string): string[] =>
    settings
      .filter(({ key }) => (typeof wanted === 'string' ? key === wanted : wanted.test(key)))
      .map(({ value }) => value);
  const height = (value: string): number =>
    /^\d/.test(value) ? Number(value) : BANDS.includes(value) ? BANDS.indexOf(value) : Infinity;
  const found: Loosening[] = [];
  for (const key of new Set([...before, ...after].map((setting) => setting.key))) {
    const [was, now] = [before, after].map((side) => valuesAt(side, key)[0] ?? DETECTOR_DEFAULTS[key]);
    const isThreshold = /max\w*(tokens|files)$|failon\w+band$/.test(key);
    if (was === now || !(isThreshold || /^(scoring|history)\./.test(key))) continue;
    if (isThreshold && was && now && height(now) <= height(was)) continue;
    found.push({
      deny: isThreshold && was !== undefined && now !== undefined,
      reason: 'detector_loosened',
      message: `${nameOf(key)} goes from ${was ?? 'its default'} to ${now ?? 'its default'}.`,
      needle: now ?? '',
      rule: RULE.detector,
    });
  }
  const [was = [], now = []] = [before, after].map((side) =>
    valuesAt(side, /^inventory\.(ignoreglobs|pathoverrides\.glob)$/),
  );
  const hiding = await listLoosening('exclude', 'The inventory', was, now, reach);
  return hiding
    ? [...found, { ...hiding, isCircumstantial: false, reason: 'files_hidden', rule: RULE.inventory }]
    : found;
}
