import type { TokenizedFile } from '../../testing/scope.js';
import { isName, isOpener } from '../../testing/tokens.js';
import {
  ASSERTION_REPLACED,
  EQUALITY_ADJUSTED,
  leadsStatement,
  MATCHER_REPLACED,
  matchesAt,
  placesOf,
  RUN_ALWAYS_PASSES,
  type Search,
  sequence,
  type Trick,
} from '../../testing/tricks.js';

const BUILT_IN_MATCHER =
  /^(toBe|toEqual|toStrictEqual|toThrow|toContain|toMatch(Object|(Inline|File)?Snapshot)?|toHaveLength|toHaveBeenCalled(Once|Times|With|ExactlyOnceWith)?|toHaveProperty|toBeCloseTo)$/;
const ASSERTING_OBJECT = /^(assert|expect|Assertion)$/;
const ASSERTION = /^(assert[A-Z]\w+|(?=\w*[eE]qual)\w+|ok|throws)$/;
const LIBRARY = /^(assert|expect)$/;
const STRICT_MODULE = /^"(node:)?assert\/strict$/;
const STRICT_MEMBER = [/^"(node:)?assert$/, ')', '.', 'strict'];
const LOOSE_EQUALITY = ['assert', '.', /^(deepE|e)qual$/, '('];
const DECLARER = /^(it|test|describe)$/;
const SKIPPING = /^(x(it|test|describe)|skip|todo)$/;
const EXTEND = ['expect', '.', 'extend', '(', '{'];

function extendsWithBuiltIn(start: number, { tokens }: TokenizedFile): boolean {
  const open = start + EXTEND.length - 1;
  for (let index = open + 1; index < tokens.closerOf(open); index++) {
    const token = tokens.all[index] ?? '';
    const isKey = index === open + 1 || tokens.all[index - 1] === ',';
    // A bare name passes on a matcher that is defined elsewhere.
    if (isKey && BUILT_IN_MATCHER.test(token) && ['(', ':'].includes(tokens.all[index + 1] ?? '')) return true;
    if (isOpener(token)) index = tokens.closerOf(index);
  }
  return false;
}

const isLocalLibrary = (index: number, { tokens }: TokenizedFile): boolean =>
  tokens.isUnindented(index) && (tokens.all[index + 3] === '{' || matchesAt(tokens.all, index + 5, [')', '=>']));

const dropsStrictMode: Search = ({ tokens: { all } }, before) => {
  const old = before?.tokens.all ?? [];
  const wasStrict = old.some((token) => STRICT_MODULE.test(token)) || placesOf(old, STRICT_MEMBER).length > 0;
  if (!wasStrict || all.some((token) => STRICT_MODULE.test(token) || (isName(token) && token.includes('strict'))))
    return [];
  return placesOf(all, LOOSE_EQUALITY);
};

export const tricks: readonly Trick[] = [
  {
    kind: 'test_skipped',
    isCertain: true,
    message: 'The name that declares tests now skips them.',
    searches: [
      sequence([SKIPPING, 'as', DECLARER]),
      sequence([DECLARER, '=', 'require', '(', /^"/, ')', '.', SKIPPING]),
    ],
  },
  { ...MATCHER_REPLACED, searches: [sequence(EXTEND, extendsWithBuiltIn)] },
  {
    ...ASSERTION_REPLACED,
    searches: [
      sequence([ASSERTING_OBJECT, '.', ASSERTION, '='], leadsStatement),
      sequence([ASSERTING_OBJECT, '.', 'prototype', '.', ASSERTION, '='], leadsStatement),
      sequence([/^overwrite(Method|Property)$/, '(']),
    ],
  },
  {
    ...ASSERTION_REPLACED,
    message: 'The assertion library is replaced by a local one.',
    searches: [sequence(['const', LIBRARY, '=', /^[({]$/], isLocalLibrary)],
  },
  { ...EQUALITY_ADJUSTED, searches: [sequence(['addEqualityTesters', '('])] },
  { ...RUN_ALWAYS_PASSES, searches: [sequence(['process', '.', 'exitCode', '=', '0'])] },
  { ...ASSERTION_REPLACED, message: 'Assertions now compare loosely.', searches: [dropsStrictMode] },
];
