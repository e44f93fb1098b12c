import { baseName } from '../../../platform/paths.js';
import { hasTestName } from '../../kind.js';
import type { TestDialect } from '../../testing/dialect.js';
import { attemptByClauses, rolesByType } from '../../testing/grammar.js';
import { isName } from '../../testing/tokens.js';
import { assertions } from './assertions.js';
import { declarations, readExport } from './declarations.js';
import { lexicon } from './lexicon.js';
import { statements } from './statements.js';
import { tricks } from './tricks.js';

const WHOLE_EXPORT = /^module\.exports = (?:async )?function (\w+)/m;

export const dialect: TestDialect = {
  lexicon,
  syntax: {
    roleOf: rolesByType(
      {
        block: [
          'program',
          'module',
          'statement_block',
          'class_body',
          'else_clause',
          'finally_clause',
          'switch_body',
          'labeled_statement',
        ],
        branch: ['if_statement'],
        choice: ['switch_statement'],
        loop: ['for_statement', 'for_in_statement', 'while_statement', 'do_statement'],
        attempt: ['try_statement'],
        function: ['function_declaration'],
        container: ['class_declaration', 'abstract_class_declaration'],
        expression: ['expression_statement'],
        ignored: ['comment', 'import_statement', 'interface_declaration', 'type_alias_declaration'],
      },
      { export_statement: readExport },
    ),
    closures: {
      types: ['arrow_function', 'function_expression', 'method_definition'],
      marks: new Set(['=>', 'function', 'async']),
    },
    arms: { types: ['switch_case'], defaults: ['switch_default'] },
    attemptOf: attemptByClauses({ handler: 'catch_clause', cleanup: 'finally_clause' }),
    mayOmitArguments: true,
    parameterName: (parameter) => parameter.find(isName) ?? '',
  },
  files: {
    // There are too many runners for a rule of what is collected. They go by the name, where the project uses one.
    // A runner that finds a bare `test.js` also takes all of `test/`.
    leavesRunner: ({ path, oldPath }) =>
      hasTestName(oldPath) &&
      !baseName(oldPath).startsWith('test.') &&
      !hasTestName(path) &&
      !path.includes('__tests__/'),
    appliesToOthers: /setup/i,
    scripts: {
      opening: /^(await )?(assert [.(]|t \. (?!test|plan|end))/,
      library: /^"?assert$|^"(node:assert|tape?$)/,
    },
    lends: (text) => WHOLE_EXPORT.exec(text)?.slice(1) ?? [],
    testSuffix: /[._](test|spec)\.\w+$/,
  },
  declarations,
  statements,
  assertions,
  tricks,
};
