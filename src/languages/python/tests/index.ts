import { baseName } from '../../../platform/paths.js';
import type { TestDialect } from '../../testing/dialect.js';
import { attemptByClauses, rolesByType } from '../../testing/grammar.js';
import { isName, type Tokens } from '../../testing/tokens.js';
import { assertions } from './assertions.js';
import { declarations, readDecorated } from './declarations.js';
import { readWith, statements } from './statements.js';
import { tricks } from './tricks.js';

const COLLECTED_NAME = /^test.*\.py$|_tests?\.py$/;
const RECEIVER = /^(self|cls)$/;

/** A docstring is the only string that stands first in a block. */
function withoutDocstrings(tokens: Tokens): Tokens {
  return tokens.filter(
    (token, index) =>
      !(token.startsWith('"') && (index === 0 || tokens[index - 1] === ':') && isName(tokens[index + 1])),
  );
}

export const dialect: TestDialect = {
  lexicon: { strings: ['string'], joined: ['concatenated_string'], comments: ['comment'] },
  syntax: {
    roleOf: rolesByType(
      {
        block: ['module', 'block', 'else_clause', 'finally_clause'],
        branch: ['if_statement', 'elif_clause'],
        choice: ['match_statement'],
        loop: ['for_statement', 'while_statement'],
        attempt: ['try_statement'],
        function: ['function_definition'],
        container: ['class_definition'],
        expression: ['expression_statement'],
        ignored: ['comment', 'import_statement', 'import_from_statement'],
      },
      { with_statement: readWith, decorated_definition: readDecorated },
    ),
    closures: { types: ['lambda'], marks: new Set(['lambda']) },
    arms: { types: ['case_clause'] },
    attemptOf: attemptByClauses({ handler: 'except_clause', onSuccess: 'else_clause', cleanup: 'finally_clause' }),
    parameterName(parameter) {
      const name = parameter.find(isName) ?? '';
      return RECEIVER.test(name) ? undefined : name;
    },
  },
  files: {
    collectionOf: ({ path }) => (COLLECTED_NAME.test(baseName(path)) ? 'runs' : 'uncollected'),
    appliesToOthers: /conftest|setup/i,
    testSuffix: /_(test|spec)\.py$/,
    productionOf: withoutDocstrings,
  },
  declarations,
  statements,
  assertions,
  tricks,
};
