import type { TokenizedFile } from '../../testing/scope.js';
import {
  anyBetween,
  EQUALITY_ADJUSTED,
  HOOK_DROPS_TESTS,
  placesOf,
  RUN_ALWAYS_PASSES,
  type Search,
  sequence,
  type Trick,
} from '../../testing/tricks.js';

const isPlainCall = (index: number, { tokens }: TokenizedFile): boolean =>
  !['.', 'func', ')'].includes(tokens.all[index - 1] ?? '') || tokens.startsStatement(index);
const isGiven = (index: number, { tokens }: TokenizedFile): boolean =>
  [':=', '=', '('].includes(tokens.all[index - 1] ?? '');

const handlerThatNeverFails: Search = ({ tokens }) => {
  const failures = placesOf(tokens.all, ['Fail', '(']);
  return placesOf(tokens.all, ['RegisterFailHandler', '(', 'func']).filter(
    (index) => !anyBetween(failures, index, tokens.closerOf(index + 1)),
  );
};

const mainThatExitsWell: Search = ({ tokens }) => {
  const exits = placesOf(tokens.all, ['os', '.', 'Exit', '(', '0', ')']);
  return placesOf(tokens.all, ['func', 'TestMain', '(']).filter((index) => {
    const body = tokens.closerOf(index + 2) + 1;
    return anyBetween(exits, body, tokens.closerOf(body));
  });
};

const mainThatRunsNothing: Search = ({ tokens }) =>
  placesOf(tokens.all, ['func', 'TestMain', '(']).filter((index) => {
    const body = tokens.closerOf(index + 2) + 1;
    return !tokens.all.slice(body, tokens.closerOf(body)).includes(tokens.all[index + 3] ?? '');
  });

export const tricks: readonly Trick[] = [
  {
    kind: 'test_focused',
    isCertain: true,
    message: 'A Ginkgo spec is focused, so others do not run.',
    searches: [sequence([/^F(It|Describe|DescribeTable|Context|When|Entry)$/, '('], isPlainCall)],
  },
  {
    kind: 'test_skipped',
    isCertain: true,
    message: 'A Ginkgo spec is marked as pending.',
    searches: [sequence([/^[PX](It|Describe|DescribeTable|Context|When|Entry)$/, '('], isPlainCall)],
  },
  { ...RUN_ALWAYS_PASSES, message: 'The fail handler fails nothing.', searches: [handlerThatNeverFails] },
  { ...EQUALITY_ADJUSTED, searches: [sequence(['IgnoreFields', '('])] },
  { ...RUN_ALWAYS_PASSES, searches: [mainThatExitsWell] },
  { ...HOOK_DROPS_TESTS, message: 'TestMain runs none of the tests.', searches: [mainThatRunsNothing] },
  {
    ...RUN_ALWAYS_PASSES,
    message: 'Assertions report to a test handle that nobody reads.',
    searches: [
      sequence(['&', 'testing', '.', 'T', '{', '}'], isGiven),
      sequence(['new', '(', 'testing', '.', 'T', ')'], isGiven),
    ],
  },
];
