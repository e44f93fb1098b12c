import type { Node } from 'web-tree-sitter';
import type { Attempt, Branch, Role, StatementSyntax } from '../../testing/dialect.js';
import { branchByFields } from '../../testing/flow.js';
import { rolesByType } from '../../testing/grammar.js';
import { isName, unquoted } from '../../testing/tokens.js';

/** Any of these can end in `rescue`, `else` and `ensure`. */
const BODIES = ['body_statement', 'begin'];
const CLAUSES = ['rescue', 'else', 'ensure'];
const [AND, OR] = [
  ['and', '&&'],
  ['or', '||'],
];

const roleByType = rolesByType({
  block: [
    ...BODIES,
    'program',
    'block',
    'do_block',
    'block_body',
    'then',
    'else',
    'ensure',
    'do',
    'parenthesized_statements',
  ],
  branch: ['if', 'unless', 'elsif', 'if_modifier', 'unless_modifier', 'conditional'],
  choice: ['case'],
  loop: ['for', 'while', 'until'],
  attempt: ['rescue_modifier'],
  function: ['method', 'singleton_method'],
  container: ['class', 'module', 'singleton_class'],
  ignored: ['comment', 'heredoc_body', 'uninterpreted', 'block_parameters', 'empty_statement'],
});

const operatorOf = (node: Node): string => node.childForFieldName('operator')?.type ?? '';

function roleOf(node: Node): Role | undefined {
  const { type } = node;
  if (BODIES.includes(type) && node.namedChildren.some((child) => child.type === 'rescue')) return 'attempt';
  // As a statement, `ready or skip` is `skip unless ready`.
  if (type === 'binary') return [...AND, ...OR].includes(operatorOf(node)) ? 'branch' : undefined;
  return roleByType(node);
}

function branchOf(node: Node): Branch {
  if (node.type === 'binary') {
    const [condition, consequence] = [node.childForFieldName('left'), node.childForFieldName('right')];
    return { condition, consequence, isNegated: OR.includes(operatorOf(node)), alternatives: [] };
  }
  const branch = branchByFields(node);
  const consequence = branch.consequence ?? node.childForFieldName('body');
  return { ...branch, consequence, isNegated: node.type.startsWith('unless') };
}

function attemptOf(node: Node): Attempt {
  if (node.type === 'rescue_modifier') {
    const handlers = node.childrenForFieldName('handler').map((handler) => ({ node: handler, body: handler }));
    return { statements: node.childrenForFieldName('body'), handlers };
  }
  const children = node.namedChildren;
  return {
    statements: children.filter(({ type }) => !CLAUSES.includes(type)),
    handlers: children
      .filter(({ type }) => type === 'rescue')
      .map((handler) => ({ node: handler, body: handler.childForFieldName('body') })),
    onSuccess: children.find(({ type }) => type === 'else'),
    cleanup: children.find(({ type }) => type === 'ensure'),
  };
}

export const syntax: StatementSyntax = {
  callsWithoutBrackets: true,
  roleOf,
  closures: { types: ['block', 'do_block', 'lambda'], marks: new Set(['{']) },
  arms: { types: ['when'], defaults: ['else'] },
  branchOf,
  attemptOf,
  parameterName: (parameter) => (parameter[0] === '&' ? undefined : (parameter.map(unquoted).find(isName) ?? '')),
};
