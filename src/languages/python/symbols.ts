import type { Node } from 'web-tree-sitter';
import { field, isField, partsOf, wordsOf } from '../symbols/nodes.js';
import type { Mention, MentionRole, SymbolReader } from '../symbols/reader.js';
import { type Expression, either, elementOf, listOf, memberOf, nameAt, OUTSIDE, resultOf } from '../symbols/terms.js';
import { calls } from './symbols-calls.js';
import { globals } from './symbols-globals.js';
import { modulesOf } from './symbols-modules.js';
import { patchedAt } from './symbols-patches.js';
import { classShape, importedBy, scopeOf } from './symbols-scopes.js';

const LITERALS = wordsOf('integer float true false concatenated_string comparison_operator not_operator');
const COLLECTIONS = wordsOf('list set tuple dictionary list_comprehension set_comprehension dictionary_comprehension');
/** Generic types that stand for their first argument, and those that hold their last. */
const WRAPPERS = wordsOf('Optional Union Type type Final ClassVar Annotated Awaitable');
const CONTAINERS = wordsOf(`list List set Set frozenset Sequence Iterable Iterator Collection deque dict Dict Mapping
  MutableMapping defaultdict ContextVar`);
const DECLARING = wordsOf(`parameters lambda_parameters typed_parameter dictionary_splat_pattern list_splat_pattern
  as_pattern_target global_statement nonlocal_statement`);
const NAMING = wordsOf(`function_definition class_definition default_parameter typed_default_parameter keyword_argument
  named_expression`);
const DOTTED_NAME = /^[A-Za-z_][\w.]*$/;
const DEFINING = /^\s*(async def|def|class|type) $/;
const ASSIGNING = /^(\s{0,8}|\s*self\.)$/;
const ASSIGNED = /^(:| =[^=])/;

function generic(base: Node | undefined, types: readonly Node[]): Expression {
  const name = base?.text.split('.').at(-1) ?? '';
  if (WRAPPERS.has(name)) return types[0];
  return CONTAINERS.has(name) ? listOf(types.at(-1)) : either(elementOf(base), base);
}

/** A type in quotes. */
function forwardReference(node: Node): Expression {
  const text = node.text.slice(1, -1);
  if (!DOTTED_NAME.test(text) || node.parent?.type !== 'type') return OUTSIDE;
  const [name = '', ...members] = text.split('.');
  return members.reduce<Expression>((of, member) => memberOf(of, member), { is: 'name', node, name });
}

/** Position 0 is the whole result, and the others are the parts of a tuple. */
function returned(node: Node, position: number): Expression {
  const type = field(node, 'return_type');
  if (position > 0) return partsOf(type?.firstNamedChild?.lastNamedChild)[position - 1];
  // Before `Self`, the same was written `def f(self: T) -> T`.
  if (type && (type.text.endsWith('Self') || partsOf(field(node, 'parameters'))[0]?.text === `self: ${type.text}`))
    return { is: 'name', node: field(node, 'body')?.firstNamedChild ?? node, name: 'self' };
  const last = field(node, 'body')?.lastNamedChild;
  if (type || last?.type === 'return_statement') return type ?? last?.firstNamedChild;
  // A fixture or a context manager gives its value so.
  return node.descendantsOfType('yield')[0]?.firstNamedChild;
}

function termOf(node: Node): Expression {
  const { type } = node;
  switch (type) {
    case 'identifier':
      return nameAt(node);
    case 'attribute':
      return memberOf(field(node, 'object'), field(node, 'attribute')?.text ?? '');
    case 'call': {
      const callee = field(node, 'function');
      const isCast = callee?.text === 'cast' || field(callee, 'attribute')?.text === 'cast';
      // A type variable stands for any type, and not for something of `typing`.
      if (callee?.text.endsWith('TypeVar')) return undefined;
      if (isCast) return partsOf(field(node, 'arguments'))[0];
      return field(callee, 'attribute')?.text === 'get'
        ? either(elementOf(field(callee, 'object')), resultOf(callee))
        : resultOf(callee);
    }
    case 'subscript':
      return generic(field(node, 'value'), node.childrenForFieldName('subscript'));
    case 'generic_type':
      return generic(node.firstNamedChild ?? undefined, partsOf(node.lastNamedChild));
    case 'type':
    case 'await':
    case 'parenthesized_expression':
    case 'conditional_expression':
      return node.firstNamedChild;
    case 'assignment':
      return field(node, 'right');
    case 'union_type':
    case 'boolean_operator':
      return either(...partsOf(node));
    case 'binary_operator':
      return field(node, 'operator')?.text === '|' ? either(...partsOf(node)) : undefined;
    case 'string':
      return forwardReference(node);
    case 'class_definition':
      return classShape(node);
    case 'function_definition':
      return { is: 'signature', result: (position) => returned(node, position) };
    default:
      if (COLLECTIONS.has(type)) return listOf(undefined);
      return LITERALS.has(type) ? OUTSIDE : undefined;
  }
}

function roleOf(node: Node, ancestors: readonly Node[]): MentionRole {
  const [parent] = ancestors;
  if (parent?.type === 'decorator' || (parent?.type === 'call' && isField(parent, 'function', node))) return 'call';
  if (parent?.type.endsWith('assignment') && isField(parent, 'left', node)) return 'write';
  return ancestors.slice(0, 4).some(({ type }) => type === 'type') ? 'type' : 'read';
}

function mentionAt(name: Node, ancestors: readonly Node[]): Mention | undefined {
  const [parent] = ancestors;
  const type = parent?.type ?? '';
  if (!parent || DECLARING.has(type) || (NAMING.has(type) && isField(parent, 'name', name))) return undefined;
  if (type === 'dotted_name' || type === 'aliased_import') {
    const statement = ancestors.slice(0, 3).find((each) => each.type === 'import_from_statement');
    const isImported =
      statement && type === 'dotted_name' && name.startIndex > (field(statement, 'module_name')?.endIndex ?? 0);
    return isImported ? { role: 'import', means: importedBy(statement, parent) } : undefined;
  }
  if (type === 'attribute' && isField(parent, 'attribute', name))
    return { role: roleOf(parent, ancestors.slice(1)), means: termOf(parent) };
  const role = roleOf(name, ancestors);
  const declares =
    type === 'assignment' && role === 'write' && !ancestors.some((each) => each.type === 'function_definition');
  return declares ? undefined : { role, means: nameAt(name) };
}

export const reader: SymbolReader = {
  names: wordsOf('identifier'),
  mentionAt,
  namedInString: patchedAt,
  scopes: wordsOf('block lambda list_comprehension set_comprehension dictionary_comprehension generator_expression'),
  scopeOf,
  termOf,
  modulesOf,
  calls,
  mayDeclare: (before, after) => DEFINING.test(before) || (ASSIGNING.test(before) && ASSIGNED.test(after)),
  forwarders: ['__getattr__'],
  builtinMembers: wordsOf(`add append clear close copy count decode discard encode endswith extend find format get group
    index insert items join keys lower lstrip match name open partition pop read remove replace reverse rpartition rsplit
    rstrip search setdefault sort split splitlines startswith strip update upper value values write __name__ __class__`),
  builtins:
    wordsOf(`aiter all anext any bytes callable chr filter format input int map max min next open print range reversed
    round set sorted str sum zip ConnectionError ExceptionGroup FileNotFoundError ModuleNotFoundError TimeoutError`),
  undeclared: 'outside',
  globals,
  passesImportsOn: true,
};
