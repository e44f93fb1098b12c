import { hasTestName } from '../../kind.js';
import type { TestDialect } from '../../testing/dialect.js';
import { declarations } from './declarations.js';
import { lexicon } from './lexicon.js';
import { minitestAssertion, minitestExpectation, mochaExpectation } from './minitest.js';
import { rspecExpectation, rspecShould } from './rspec.js';
import { statements } from './statements.js';
import { syntax } from './syntax.js';
import { tricks } from './tricks.js';

/** Other files load these, so they need no test's name. */
const SUPPORT = /_helper\.rb$|(^|\/)(support|shared\w*)\//;

export const dialect: TestDialect = {
  lexicon,
  syntax,
  files: {
    leavesRunner: ({ path, oldPath }) => hasTestName(oldPath) && !hasTestName(path) && !SUPPORT.test(path),
    lends: (text) => (text.includes('shared_context') ? ['include_context'] : []),
    appliesToOthers: SUPPORT,
  },
  declarations,
  statements,
  assertions: [rspecExpectation, rspecShould, minitestExpectation, minitestAssertion, mochaExpectation],
  tricks,
};
