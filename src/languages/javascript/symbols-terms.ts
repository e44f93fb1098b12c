import type { Node } from 'web-tree-sitter';
import { field, partsOf, unquoted, wordsOf } from '../symbols/nodes.js';
import {
  type Expression,
  either,
  elementOf,
  listOf,
  memberOf,
  moduleAt,
  nameAt,
  OUTSIDE,
  resultOf,
  typeNameAt,
} from '../symbols/terms.js';
import { required } from './symbols-exports.js';
import { declaredBy, parametersOf } from './symbols-scopes.js';
import { declaredShape, literalShape } from './symbols-shapes.js';

const LITERALS = wordsOf('string template_string number regex true false');
/** Generic types that have the members of their first argument, and those that hold their last. A promise counts as its value. */
const WRAPPERS = wordsOf(
  'Promise PromiseLike Awaited Readonly Partial Required NonNullable Omit Pick Exclude Extract InstanceType',
);
const CONTAINERS = wordsOf('Array ReadonlyArray Set ReadonlySet WeakSet Map ReadonlyMap WeakMap Record Iterable');
const GIVING_AN_ELEMENT = wordsOf('get at find findLast pop shift');
const GIVING_THE_ELEMENTS = wordsOf('filter slice sort toSorted reverse concat values');
const EMPTY_TYPES = wordsOf('literal_type predefined_type');

function generic(name: Node | undefined, typeArguments: Node | undefined): Expression {
  const [text = '', types] = [name?.text, partsOf(typeArguments)];
  if (text === 'ReturnType') return resultOf(types[0]);
  if (CONTAINERS.has(text)) return listOf(types.at(-1));
  return WRAPPERS.has(text) ? types[0] : name;
}

function called(node: Node): Expression {
  const callee = field(node, 'function');
  const first = (): Node | undefined => partsOf(field(node, 'arguments'))[0];
  if (callee?.type === 'import') return moduleAt(unquoted(first()));
  if (callee?.type === 'identifier' && callee.text === 'require') return required(unquoted(first()));
  const [receiver, method = ''] = [field(callee, 'object'), field(callee, 'property')?.text];
  if (method === 'bind') return receiver;
  if (method === 'call' || method === 'apply') return either(resultOf(receiver), resultOf(callee));
  if (receiver?.text === 'Object' && (method === 'freeze' || method === 'values')) return first();
  if (GIVING_AN_ELEMENT.has(method)) return either(elementOf(receiver), resultOf(callee));
  return GIVING_THE_ELEMENTS.has(method) ? either(resultOf(callee), listOf(elementOf(receiver))) : resultOf(callee);
}

function returned(node: Node): Expression {
  const [type, body] = [field(node, 'return_type'), field(node, 'body')];
  if (type || body?.type !== 'statement_block') return type ?? body;
  return partsOf(body).findLast((each) => each.type === 'return_statement')?.firstNamedChild;
}

/** The operands of a union, or of an intersection, which the grammar nests to the left. */
function operandsOf(node: Node): Node[] {
  const operands: Node[] = [];
  let rest: Node | undefined = node;
  for (; rest?.type === node.type; rest = rest.namedChildCount > 1 ? partsOf(rest)[0] : undefined)
    operands.push(...partsOf(rest).slice(-1));
  return [...operands, ...(rest ? [rest] : [])].reverse().filter(({ type }) => !EMPTY_TYPES.has(type));
}

export function termOf(node: Node): Expression {
  const { type } = node;
  switch (type) {
    case 'identifier':
    case 'shorthand_property_identifier':
    case 'this':
    case 'this_type':
    case 'super':
      return nameAt(node);
    case 'type_identifier':
      return typeNameAt(node);
    case 'member_expression':
    case 'nested_identifier':
    case 'nested_type_identifier': {
      const name = node.lastNamedChild?.text ?? '';
      return name === 'prototype' ? node.firstNamedChild : memberOf(node.firstNamedChild, name);
    }
    case 'call_expression':
      return called(node);
    case 'new_expression':
      return generic(field(node, 'constructor'), field(node, 'type_arguments'));
    case 'generic_type':
      return generic(field(node, 'name'), field(node, 'type_arguments'));
    case 'subscript_expression':
      return elementOf(field(node, 'object'));
    case 'lookup_type':
      return either(
        memberOf(node.firstNamedChild, unquoted(node.lastNamedChild ?? undefined)),
        elementOf(node.firstNamedChild),
      );
    case 'type_annotation':
    case 'constraint':
    case 'type_query':
    case 'readonly_type':
    case 'parenthesized_type':
    case 'parenthesized_expression':
    case 'await_expression':
    case 'non_null_expression':
    case 'satisfies_expression':
      return partsOf(node)[0];
    case 'as_expression':
    case 'assignment_expression':
    case 'augmented_assignment_expression':
      return node.lastNamedChild;
    case 'ternary_expression':
      return either(field(node, 'consequence'), field(node, 'alternative'));
    case 'binary_expression': {
      const operator = field(node, 'operator')?.type;
      if (operator === '&&') return field(node, 'right');
      return operator === '??' || operator === '||' ? either(field(node, 'left'), field(node, 'right')) : OUTSIDE;
    }
    case 'array':
      return listOf(
        node.firstNamedChild?.type === 'spread_element' ? elementOf(node.firstNamedChild.firstNamedChild) : undefined,
      );
    case 'array_type':
      return listOf(node.firstNamedChild);
    case 'union_type':
    case 'intersection_type': {
      // In `Omit<A, 'key'> & { key: B }`, the later one counts.
      const bases = type === 'union_type' ? operandsOf(node) : operandsOf(node).reverse();
      return bases.length > 1 ? { is: 'shape', node, members: () => [], bases } : (bases[0] ?? OUTSIDE);
    }
    case 'object':
    case 'object_type':
      return literalShape(node);
    case 'class':
    case 'class_declaration':
    case 'abstract_class_declaration':
    case 'interface_declaration':
    case 'enum_declaration':
      return declaredShape(node);
    case 'internal_module':
      return {
        ...declaredShape(node),
        members: () => partsOf(field(node, 'body')).flatMap((each) => declaredBy(each)),
      };
    case 'predefined_type':
      return node.text === 'any' || node.text === 'unknown' ? undefined : OUTSIDE;
    default:
      if (LITERALS.has(type)) return OUTSIDE;
      if (!field(node, 'parameters') && type !== 'arrow_function') return undefined;
      return {
        is: 'signature',
        result: () => returned(node),
        parameter: (position) => field(parametersOf(node)[position], 'type'),
      };
  }
}
