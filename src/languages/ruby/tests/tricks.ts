import {
  ASSERTION_REDEFINED,
  EQUALITY_REDEFINED,
  HOOK_DROPS_TESTS,
  MATCHER_REPLACED,
  RUN_ALWAYS_PASSES,
  sequence,
  type Trick,
} from '../../testing/tricks.js';

const BUILT_IN_MATCHER = /^"(eq|eql|equal|be|be_nil|include|match|raise_error)$/;

export const tricks: readonly Trick[] = [
  { ...MATCHER_REPLACED, searches: [sequence([/^(define|matcher)$/, '(', BUILT_IN_MATCHER, ')', '{'])] },
  { ...ASSERTION_REDEFINED, searches: [sequence(['def', /^(assert|refute|assert_equal)$/, '('])] },
  { ...EQUALITY_REDEFINED, searches: [sequence(['def', '==', '(', /^\w/, ')', 'true', 'end'])] },
  {
    ...RUN_ALWAYS_PASSES,
    searches: [
      sequence(['.', 'failure_exit_code', '=', '0']),
      sequence([/^(at_exit|after_run)$/, '{', /^exit!?$/, '(', /^(0|true)$/, ')']),
    ],
  },
  { ...HOOK_DROPS_TESTS, isCertain: false, searches: [sequence(['.', 'filter_run_excluding', '('])] },
];
