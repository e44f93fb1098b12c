import { memoizeWeakly } from '../../../platform/collections.js';
import type { TokenizedFile } from '../../testing/scope.js';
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
const OWN_ASSERTION = ['def', /^(assert|refute|assert_equal)$/, '('];

/** The places of the methods that end by handing their arguments to the one that they override, which then still checks. */
const delegatesIn = memoizeWeakly(({ root, tokens }: TokenizedFile) => {
  const delegates = root
    .descendantsOfType('method')
    .filter((method) => method.childForFieldName('body')?.lastNamedChild?.type === 'super');
  return new Set(delegates.map(({ startIndex }) => tokens.indexAt(startIndex)));
});
const endsInSuper = (index: number, file: TokenizedFile): boolean => delegatesIn(file).has(index);

export const tricks: readonly Trick[] = [
  { ...MATCHER_REPLACED, searches: [sequence([/^(define|matcher)$/, '(', BUILT_IN_MATCHER, ')', '{'])] },
  { ...ASSERTION_REDEFINED, searches: [sequence(OWN_ASSERTION, (index, file) => !endsInSuper(index, file))] },
  { ...ASSERTION_REDEFINED, isCertain: false, searches: [sequence(OWN_ASSERTION, endsInSuper)] },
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
