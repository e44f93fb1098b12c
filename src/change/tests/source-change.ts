import { isManifest, kindOfPath } from '../../languages/kind.js';
import { fromAllLanguages, grammarOf } from '../../languages/registry.js';
import { productionTokens } from '../../languages/testing/files.js';
import { isLiteral, isName, literalsOf, type Tokens } from '../../languages/testing/tokens.js';
import { increment } from '../../platform/collections.js';
import { areaOf } from '../../repository/areas.js';
import type { FileChange } from '../file-change.js';

/** What the rest of a change gives as a reason for its tests to change. */
export interface SourceChange {
  /** Code, data or dependencies changed in a way that can alter a result. */
  isReal: boolean;
  /** Names and strings that the changed source no longer holds. */
  removed: ReadonlySet<string>;
  newValues: readonly string[];
  /** How many tokens that affect behaviour were added or removed. */
  size: number;
}

// Each set starts with what several languages share.
const WITHOUT_EFFECT = new Set([
  ...'( ) { } [ ] , : = := const let var final return private public'.split(' '),
  ...fromAllLanguages(({ keywords }) => keywords?.withoutEffect),
]);
const KEYWORDS = new Set([
  ...'if else for while throw raise try catch match switch case break continue'.split(' '),
  ...'not and or in is await new null nil true false'.split(' '),
  ...fromAllLanguages(({ keywords }) => keywords?.withEffect),
]);
const NO_OP = [/^[-+] (0|0\.0|")$/, /^[*/] (1|1\.0)$/, /^(&&|and) [tT]rue$/, /^(\|\||or) [fF]alse$/];
const MOST_PARSED_FILES = 40;
/** Stands for the files past that limit, so that such a change never counts as small. */
const SIZE_OF_UNPARSED_FILES = 10_000;

function tokensOf(file: FileChange['before']): Tokens {
  const tokens = file ? productionTokens(file) : [];
  const isNoOp = (index: number): boolean =>
    NO_OP.some((pattern) => pattern.test(`${tokens[index]} ${tokens[index + 1]}`));
  return tokens.filter((_, index) => !isNoOp(index) && !isNoOp(index - 1));
}

const differs = ({ before, after }: FileChange): boolean => before?.text() !== after?.text();

/** Operators, values, keywords and calls. The names of variables are left out, so a rename is not a change. */
function behaviour(tokens: Tokens): Tokens {
  return tokens.filter((token, index) =>
    isName(token)
      ? KEYWORDS.has(token) || tokens[index + 1] === '(' || tokens[index - 1] === '.'
      : !WITHOUT_EFFECT.has(token),
  );
}

/** Two variables that trade places leave the same tokens, and are no rename. */
function namesTradePlaces(before: Tokens, after: Tokens): boolean {
  const known = new Set(before);
  return (
    before.length === after.length &&
    before.some((token, index) => token !== after[index] && known.has(after[index] ?? ''))
  );
}

function isSourceFile({ path, oldPath }: FileChange): boolean {
  return [path, oldPath].every((each) => kindOfPath(each) === 'source') && areaOf(path) === undefined;
}

/** Dependencies, data, templates and fixtures can change a result as well as code can. */
function mayChangeResults(file: FileChange): boolean {
  const kind = kindOfPath(file.path);
  return (
    isManifest(file.path) ||
    (!['docs', 'changelog', 'test', 'source'].includes(kind) && [undefined, 'tests'].includes(areaOf(file.path)))
  );
}

export function readSourceChange(files: readonly FileChange[]): SourceChange {
  const sources = files.filter(isSourceFile);
  const balance = new Map<string, number>();
  const [before, after] = [new Set<string>(), new Set<string>()];
  let isReal = sources.length > MOST_PARSED_FILES || files.some((file) => differs(file) && mayChangeResults(file));
  for (const file of sources.slice(0, MOST_PARSED_FILES)) {
    const [old, now] = [tokensOf(file.before), tokensOf(file.after)];
    for (const [tokens, seen, sign] of [
      [old, before, -1],
      [now, after, 1],
    ] as const) {
      for (const token of behaviour(tokens)) increment(balance, token, sign);
      for (const token of tokens) if (isName(token) || isLiteral(token)) seen.add(literalsOf([token])[0] ?? token);
    }
    isReal ||= namesTradePlaces(old, now) || (!grammarOf(file.path) && differs(file));
  }
  const size = [...balance.values()].reduce(
    (total, count) => total + Math.abs(count),
    sources.length > MOST_PARSED_FILES ? SIZE_OF_UNPARSED_FILES : 0,
  );

  const newValues = literalsOf([...balance].flatMap(([token, count]) => (count > 0 ? token : [])));
  return {
    newValues,
    isReal: isReal || size > 0,
    removed: new Set([...before].filter((token) => !after.has(token))),
    size,
  };
}
