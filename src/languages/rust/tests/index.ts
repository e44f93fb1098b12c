import { assertFunctions } from '../../testing/assertions.js';
import type { TestDialect } from '../../testing/dialect.js';
import { rolesByType } from '../../testing/grammar.js';
import { isName } from '../../testing/tokens.js';
import { ASSERTION_REDEFINED, EQUALITY_REDEFINED, matchesAt, sequence } from '../../testing/tricks.js';
import { declarations, passOverItem, readAttribute, readInnerAttribute } from './declarations.js';
import { files } from './files.js';
import { readAssertingCall } from './macros.js';
import { statements } from './statements.js';

const ALWAYS_TRUE = ['->', 'bool', '{', 'true', '}'];

export const dialect: TestDialect = {
  lexicon: {
    strings: ['string_literal', 'raw_string_literal', 'char_literal'],
    comments: ['line_comment', 'block_comment'],
  },
  syntax: {
    roleOf: rolesByType(
      {
        block: [
          'source_file',
          'block',
          'declaration_list',
          'else_clause',
          'unsafe_block',
          'async_block',
          'match_block',
        ],
        branch: ['if_expression'],
        choice: ['match_expression'],
        loop: ['for_expression', 'while_expression', 'loop_expression'],
        function: ['function_item', 'macro_definition'],
        container: ['mod_item', 'impl_item'],
        expression: ['expression_statement'],
        ignored: ['line_comment', 'block_comment'],
      },
      {
        attribute_item: readAttribute,
        inner_attribute_item: readInnerAttribute,
        use_declaration: passOverItem,
        struct_item: passOverItem,
        enum_item: passOverItem,
      },
    ),
    closures: { types: ['closure_expression', 'async_block'], marks: new Set(['|', '||', 'async']) },
    arms: { types: ['match_arm'] },
    parameterName(parameter) {
      const name = parameter.find((token) => isName(token) && token !== 'mut') ?? '';
      return name === 'self' ? undefined : name;
    },
  },
  files,
  declarations,
  statements,
  assertions: [assertFunctions(readAssertingCall)],
  tricks: [
    { ...ASSERTION_REDEFINED, searches: [sequence(['macro_rules!', /^assert(_eq|_ne)?$/, '{'])] },
    {
      ...EQUALITY_REDEFINED,
      searches: [
        sequence(['#', '[', 'cfg', '(', 'test', ')', ']', 'impl', 'PartialEq']),
        sequence(['fn', 'eq', '('], (index, { tokens }) =>
          matchesAt(tokens.all, tokens.closerOf(index + 2) + 1, ALWAYS_TRUE),
        ),
      ],
    },
  ],
};
