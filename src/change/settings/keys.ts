import { LANGUAGES } from '../../languages/registry.js';
import type { KeyPatterns, KeyRole, Tools } from '../../languages/tools.js';
import { baseName } from '../../platform/paths.js';
import { shorten } from '../../platform/text.js';
import type { Setting } from './model.js';

const MOST_NAME_LENGTH = 80;

export type KeyTest = (key: string) => boolean;

function levelMatches(pattern: string, level: string): boolean {
  if (pattern.startsWith('*') && pattern.endsWith('*')) return level.includes(pattern.slice(1, -1));
  if (pattern.startsWith('*')) return level.endsWith(pattern.slice(1));
  return pattern.endsWith('*') ? level.startsWith(pattern.slice(0, -1)) : level === pattern;
}

export function keysEnding(patterns: KeyPatterns): KeyTest {
  const tails = patterns.split(/\s+/).map((pattern) => ({
    isWhole: pattern.startsWith('^'),
    tail: pattern.replace('^', '').split('.'),
  }));
  return (key) => {
    const levels = key.split('.');
    return tails.some(({ isWhole, tail }) => {
      const start = levels.length - tail.length;
      if (start < 0 || (isWhole && start > 0)) return false;
      return tail.every((pattern, index) => levelMatches(pattern, levels[start + index] ?? ''));
    });
  };
}

/** Whether a level above the last is one of these. */
function keysUnder(patterns: KeyPatterns): KeyTest {
  const names = patterns.split(' ');
  return (key) =>
    key
      .split('.')
      .slice(0, -1)
      .some((level) => names.some((name) => levelMatches(name, level)));
}

/** Keys that the tools of several languages have, and those of Codecov. */
const OF_ANY_LANGUAGE: Tools['keys'] = {
  measureFloor: 'status.*.*.target',
  ceiling: '*maxwarnings *maxcomplexity *maxerrors',
  excludesPaths: '*ignorepatterns exclude excludes excludedirs excludefiles *ignores ^ignore',
  selectsPaths: '^include hookfiles',
  excludesRules: 'ignore disable',
  selectsRules: 'enable',
  strictSwitch: 'strict* failon*',
  onByDefault: 'failon* enabled',
  impliedByStrict: 'strict*',
  looseSwitch: 'informational',
};

function patternsFor(role: KeyRole): KeyPatterns {
  const tables = [OF_ANY_LANGUAGE, ...LANGUAGES.map(({ tools }) => tools?.keys)];
  return tables.flatMap((table) => table?.[role] ?? []).join(' ');
}

/** Whether a key has this role for any tool. */
export const keysFor = (role: KeyRole): KeyTest => keysEnding(patternsFor(role));

const isOverallFloor = keysEnding('*failunder');
const isNamedFloor = keysFor('measureFloor');
const isMeasure = keysEnding('lines branches functions statements total file package');
const isUnderThreshold = keysUnder('*threshold *thresholds');
const isFloorOfMeasure: KeyTest = (key) => isNamedFloor(key) || (isMeasure(key) && isUnderThreshold(key));

export const isFloor: KeyTest = (key) => isOverallFloor(key) || isFloorOfMeasure(key);
export const isProjectFloor = keysFor('projectFloor');
export const isCeiling = keysFor('ceiling');
export const isLintRule = keysUnder('rules lints');
export const isPerFileIgnore = keysUnder(patternsFor('perFileIgnores'));
export const excludesPaths = keysFor('excludesPaths');
export const selectsPaths = keysFor('selectsPaths');

export const ignoresOutcome = keysFor('ignoresOutcome');

export const tableOf = (key: string): string => key.slice(0, key.lastIndexOf('.') + 1);

/** `files` in `ava.config.js` is what `ava.files` is in a manifest. */
export const withToolOf = (path: string, key: string): string => `${baseName(path).split('.').find(Boolean)}.${key}`;

const levelsOfName = (key: string): number => (isLintRule(key) || isFloorOfMeasure(key) ? 2 : 1);

/** What names a setting wherever it is kept, so that a move to another table or file is no removal. */
export function nameOf(key: string): string {
  return key.split('.').slice(-levelsOfName(key)).join('.');
}

/** The name that a reader finds in the file. */
export function spellingOf({ key, spelled }: Setting): string {
  return shorten(spelled.slice(-levelsOfName(key)).join('.'), MOST_NAME_LENGTH);
}
