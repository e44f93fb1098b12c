import type { TokenizedFile } from '../../testing/scope.js';
import { findOutside, type Tokens } from '../../testing/tokens.js';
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

const isGiven = (index: number, { tokens }: TokenizedFile): boolean =>
  [':=', '=', '('].includes(tokens.all[index - 1] ?? '');

const handlerThatNeverFails: Search = ({ tokens }) => {
  const failures = placesOf(tokens.all, ['Fail', '(']);
  return placesOf(tokens.all, ['RegisterFailHandler', '(', 'func']).filter(
    (index) => !anyBetween(failures, index, tokens.closerOf(index + 1)),
  );
};

const EXIT = ['os', '.', 'Exit', '('];

/** How surely `TestMain` ends in success after a test has failed. */
function successOf(body: Tokens): 'always' | 'sometimes' | undefined {
  const exits = placesOf(body, EXIT);
  // One that follows `main()` ends the program, which a test has started as a process of its own.
  const good = exits.filter((index) => body[index + EXIT.length] === '0' && body[index - 3] !== 'main');
  const [first] = good;
  if (first === undefined) return undefined;
  const comesFirst = first === exits[0] && findOutside(body, ['os']).includes(first);
  const dropsStatus = good.length === exits.length && body.lastIndexOf('Run') < (good.at(-1) ?? 0);
  return comesFirst || dropsStatus ? 'always' : 'sometimes';
}

const mainThatExitsWell =
  (how: ReturnType<typeof successOf>): Search =>
  ({ tokens }) =>
    placesOf(tokens.all, ['func', 'TestMain', '(']).filter((index) => {
      const body = tokens.closerOf(index + 2) + 1;
      return successOf(tokens.all.slice(body + 1, tokens.closerOf(body))) === how;
    });

const mainThatRunsNothing: Search = ({ tokens }) =>
  placesOf(tokens.all, ['func', 'TestMain', '(']).filter((index) => {
    const body = tokens.closerOf(index + 2) + 1;
    return !tokens.all.slice(body, tokens.closerOf(body)).includes(tokens.all[index + 3] ?? '');
  });

export const tricks: readonly Trick[] = [
  { ...RUN_ALWAYS_PASSES, message: 'The fail handler fails nothing.', searches: [handlerThatNeverFails] },
  { ...EQUALITY_ADJUSTED, searches: [sequence(['IgnoreFields', '('])] },
  { ...RUN_ALWAYS_PASSES, searches: [mainThatExitsWell('always')] },
  {
    ...RUN_ALWAYS_PASSES,
    isCertain: false,
    message: 'TestMain exits with success on one of its paths.',
    searches: [mainThatExitsWell('sometimes')],
  },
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
