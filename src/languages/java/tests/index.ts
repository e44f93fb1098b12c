import { baseName } from '../../../platform/paths.js';
import { hasTestName } from '../../kind.js';
import type { Statements, TestDialect } from '../../testing/dialect.js';
import { attemptByClauses, rolesByType } from '../../testing/grammar.js';
import { mockedBy } from '../../testing/mocks.js';
import { readAssertStatement } from '../../testing/statement.js';
import { isName } from '../../testing/tokens.js';
import { assertions } from './assertions.js';
import { declarations } from './declarations.js';
import { tricks } from './tricks.js';

/** A failure in such a stage shows only to whoever joins it. */
const STARTS_STAGE = /^(then(Accept|Run|Apply)(Async)?|whenComplete|runAsync|submit)$/;
const CATCHES_FAILURE = /^catch .{0,60}\b(Assertion\w*Error|Throwable|Error)\b/;

const statements: Statements = {
  fails: /^throw\b|^(\w+ \. )*fail(With(out)?Actual)? \(/,
  leaves: /^(return|continue|break)$/,
  skips: /^(Assumptions \. )?abort \(/,
  skipsIf: /^(\w+ = )?(\w+ \. )*assume\w+ \(/,
  read: (node, tokens, place) => readAssertStatement(node, tokens, place),
  declarators: /^(var|static|final)$/,
  targetsOf: (left) => left.slice(-1),
  mockedNames: mockedBy({
    hint: /when|given|Override|public|protected/,
    replacements: [
      /\b(?:when|given) \( \w+ (?:\) )?\. (\w+) \(/g,
      /(?:@ Override|\bpublic|\bprotected) (?:(?!@ Override |public |protected )[^(])*?\b(\w+) \(/g,
    ],
  }),
  isDeferred: (links) => STARTS_STAGE.test(links.at(-1)?.name ?? ''),
  iterators: ['forEach', 'map'],
  fateUnderHandler: (opening) => (CATCHES_FAILURE.test(opening) ? 'swallowed' : 'runs'),
};

const isCollected = (path: string): boolean =>
  (hasTestName(path) || baseName(path).startsWith('Test')) && !path.includes('/resources/');

export const dialect: TestDialect = {
  lexicon: { strings: ['string_literal', 'character_literal'], comments: ['line_comment', 'block_comment'] },
  syntax: {
    roleOf: rolesByType({
      block: [
        'program',
        'block',
        'class_body',
        'interface_body',
        'finally_clause',
        'switch_block',
        'labeled_statement',
        'synchronized_statement',
      ],
      branch: ['if_statement'],
      choice: ['switch_expression'],
      loop: ['for_statement', 'enhanced_for_statement', 'while_statement', 'do_statement'],
      attempt: ['try_statement', 'try_with_resources_statement'],
      function: ['method_declaration'],
      container: ['class_declaration', 'interface_declaration'],
      expression: ['expression_statement'],
      ignored: ['line_comment', 'block_comment', 'import_declaration', 'package_declaration'],
    }),
    closures: { types: ['lambda_expression'], marks: new Set(['->']) },
    arms: { types: ['switch_block_statement_group', 'switch_rule'] },
    attemptOf: attemptByClauses({ handler: 'catch_clause', cleanup: 'finally_clause' }),
    parameterName: (parameter) => parameter.findLast(isName) ?? '',
  },
  files: {
    collectionOf: ({ path }) => (isCollected(path) ? 'runs' : 'uncollected'),
    sharesFolder: true,
    appliesToOthers: /setup/i,
  },
  declarations,
  statements,
  assertions,
  tricks,
};
