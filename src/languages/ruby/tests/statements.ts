import type { Fate, Statements } from '../../testing/dialect.js';
import { mockedBy } from '../../testing/mocks.js';

const CATCHES_FAILURE = /\b(Exception|Assertion|AssertionFailedError|ExpectationNotMetError)\b/;
const NAMES_ERROR = /^rescue (:: )?(?!StandardError)[A-Z]/;

/** A failed assertion is no StandardError. Rescuing those lets the code under test raise, and the checks go unrun. */
function fateUnderHandler(opening: string): Fate {
  if (!NAMES_ERROR.test(opening)) return 'conditional';
  return CATCHES_FAILURE.test(opening) ? 'swallowed' : 'runs';
}

export const SKIPS = /^(skip|pending|omit|pend)( \(|$)/;

export const statements: Statements = {
  fails: /^(raise|fail|flunk)( \(|$)/,
  leaves: /^(return|next|break)$/,
  returnsThroughClosures: true,
  skips: SKIPS,
  skipsIf: /^omit_(if|unless) \(/,
  mockedNames: mockedBy({
    hint: /allow|stub|define_singleton_method/,
    replacements: [
      // What `new` is called on is nearly always a collaborator.
      /\. to \( receive(?:_messages)? \( "(?!new\b)(\w+)(?![\w?!]* \) \. and_call_original)/g,
      /\. (?:stubs?|define_singleton_method) \( "(?!new\b)(\w+)/g,
    ],
  }),
  iterators: ['each', 'each_with_index', 'each_pair', 'each_key', 'each_value'],
  fateUnderHandler,
};
