export type KeyTest = (key: string) => boolean;

function levelMatches(pattern: string, level: string): boolean {
  if (pattern.startsWith('*')) return level.endsWith(pattern.slice(1));
  return pattern.endsWith('*') ? level.startsWith(pattern.slice(0, -1)) : level === pattern;
}

/** Each pattern gives the last levels of a key, or after `^` all of them. A level may start or end with `*`. */
export function keysEnding(patterns: string): KeyTest {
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
function keysUnder(patterns: string): KeyTest {
  const names = patterns.split(' ');
  return (key) =>
    key
      .split('.')
      .slice(0, -1)
      .some((level) => names.some((name) => levelMatches(name, level)));
}

const isOverallFloor = keysEnding('*failunder');
const isNamedFloor = keysEnding(`*limit.minimum gradle.minimum status.*.*.target
  ^lines ^branches ^functions ^statements ^nyc.lines ^nyc.branches ^nyc.functions ^nyc.statements
  ^c8.lines ^c8.branches ^c8.functions ^c8.statements`);
const isMeasure = keysEnding('lines branches functions statements total file package');
const isUnderThreshold = keysUnder('*threshold *thresholds');
const isFloorOfMeasure: KeyTest = (key) => isNamedFloor(key) || (isMeasure(key) && isUnderThreshold(key));

export const isFloor: KeyTest = (key) => isOverallFloor(key) || isFloorOfMeasure(key);
export const isProjectFloor = keysEnding('report.failunder');
export const isCeiling = keysEnding('*maxwarnings *maxcomplexity *maxviolations *maxerrors *maxallowedviolations');
export const isLintRule = keysUnder('rules lints');
export const isPerFileIgnore = keysUnder('perfileignores');

export const excludesPaths = keysEnding(`*ignorepatterns exclude excludes excludedirs excludefiles extendexclude
  *ignores *omit *norecursedirs *skipdirs *skipfiles exclusions.paths *excludetestsmatching ^ignore exclude.paths`);
export const selectsPaths = keysEnding(`testmatch testregex testpaths pythonfiles roots spec test.include
  coverage.include ^include collectcoveragefrom includes.include mypy.files run.source`);

/** What names a setting wherever it is kept, so that a move to another table or file is no removal. */
export function nameOf(key: string): string {
  return key
    .split('.')
    .slice(isLintRule(key) || isFloorOfMeasure(key) ? -2 : -1)
    .join('.');
}
