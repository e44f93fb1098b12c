import type { Tokens } from '../../testing/tokens.js';
import {
  EQUALITY_ADJUSTED,
  EQUALITY_REDEFINED,
  matchesAt,
  placesOf,
  type Search,
  sequence,
  type Trick,
} from '../../testing/tricks.js';

const ALWAYS_TRUE = ['{', 'return', 'true', '}'];
const NEW_SOFT_ASSERTIONS = ['new', /^SoftAssert/];

const ungathered = (tokens: Tokens): number =>
  placesOf(tokens, NEW_SOFT_ASSERTIONS).length - placesOf(tokens, ['.', 'assertAll', '(']).length;

/** Soft assertions fail nothing until they are gathered. */
const dropsAssertAll: Search = ({ tokens: { all } }, before) =>
  ungathered(all) > Math.max(0, ungathered(before?.tokens.all ?? []))
    ? placesOf(all, NEW_SOFT_ASSERTIONS).slice(-1)
    : [];

export const tricks: readonly Trick[] = [
  {
    ...EQUALITY_REDEFINED,
    searches: [
      sequence(['boolean', 'equals', '('], (index, { tokens }) =>
        matchesAt(tokens.all, tokens.closerOf(index + 2) + 1, ALWAYS_TRUE),
      ),
    ],
  },
  { ...EQUALITY_ADJUSTED, searches: [sequence([/^ignoringFields/, '('])] },
  {
    kind: 'assertion_swallowed',
    isCertain: true,
    message: 'Soft assertions are collected and never checked.',
    searches: [dropsAssertAll],
  },
];
