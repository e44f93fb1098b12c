import type { Fate, Statements } from '../../testing/dialect.js';
import { mockedBy } from '../../testing/mocks.js';
import { findOutside, type Tokens } from '../../testing/tokens.js';

const CATCHES_ALL = /^catch (\( \w+ (: \w+ )?\) )?\{/;
const ENDS_IN_EMPTY_CATCH = / \. catch \( (\( \w* ?\)|\w+) => (\{ \}|undefined|null) \)$/;
/** The longest that such an ending can be. */
const ENDING_TOKENS = 14;
const TIMER = /^set(Timeout|Immediate)$/;

function fateOfClosures(expression: Tokens): Fate {
  if (ENDS_IN_EMPTY_CATCH.test(` ${expression.slice(-ENDING_TOKENS).join(' ')}`)) return 'swallowed';
  const calls = (method: string): boolean => findOutside(expression, [method]).length > 0;
  const runsOnlyOnRejection = calls('catch') && !calls('then');
  const mayOutliveTest = TIMER.test(expression[0] ?? '') && !expression.includes('done');
  return runsOnlyOnRejection || mayOutliveTest ? 'conditional' : 'runs';
}

export const statements: Statements = {
  fails: /^throw\b|^(?!(log|console|logger) \.)(\w+ \. )*fail \(|^done \( new /,
  leaves: /^(return|continue|break)$/,
  skips: /^(\w+ \. )+(skip|todo) \(/,
  declarators: /^(const|let|var|static|export)$/,
  mockedNames: mockedBy({
    hint: /mock|spy|stub|when|= (func|\()/i,
    replacements: [
      /\b(?:when|given) \( \w+ (?:\) )?\. (\w+) \(/g,
      /(?:^| \. )([\w$]+) = (?:(?:jest|vi) \. fn|\([^()]*\) =>|function)/g,
      /\b(?:jest|vi) \. (?:mock|doMock) \( "[^ ]*?(?<![\w-])([\w-]+)(?:\.\w+)? [,)]/g,
    ],
    spies: { call: /^(spyOn|stub|method)$/, fake: /^(mock[A-Z]|returns|resolves|callsFake|=>)/ },
  }),
  iterators: ['forEach', 'map'],
  fateOfClosures,
  fateOfAssertion: (links) => (links.at(-1)?.name === 'catch' ? 'swallowed' : 'runs'),
  fateUnderHandler: (opening, body) => (CATCHES_ALL.test(opening) && !body.includes('done') ? 'swallowed' : 'runs'),
};
