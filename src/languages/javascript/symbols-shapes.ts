import type { Node } from 'web-tree-sitter';
import { alias, childOfType, field, partsOf, unquoted, wordsOf } from '../symbols/nodes.js';
import type { Declaration } from '../symbols/reader.js';
import { type Expression, nameAt, resultOf, type Shape } from '../symbols/terms.js';

export const FUNCTION_VALUES = wordsOf('arrow_function function_expression generator_function');
const METHODS = wordsOf('method_definition method_signature abstract_method_signature');
const PROPERTIES = wordsOf('public_field_definition field_definition property_signature pair enum_assignment');
const MODIFIED_PARAMETER = /^(public|private|protected|readonly|override)\s/;

export const keyOf = (key: Node): string => (key.type === 'string' ? unquoted(key) : key.text);

function memberIn(node: Node): Declaration[] {
  const { type } = node;
  if (type === 'shorthand_property_identifier') return [alias(node, nameAt(node))];
  if (type === 'property_identifier') return [{ kind: 'field', name: node.text, at: node }];
  const isMethod = METHODS.has(type);
  const at =
    isMethod || PROPERTIES.has(type)
      ? (field(node, 'name') ?? field(node, 'key') ?? field(node, 'property'))
      : undefined;
  if (!at) return [];
  const name = keyOf(at);
  const keptTo = name.startsWith('#') || node.text.startsWith('private ') ? 'file' : undefined;
  if (isMethod) {
    const holds = at.previousSibling?.type === 'get' ? resultOf(node) : node;
    return [
      {
        kind: 'function',
        name,
        at,
        whole: node,
        holds,
        keptTo,
        isAbstract: type !== 'method_definition',
        constructs: name === 'constructor',
      },
    ];
  }
  const value = field(node, 'value');
  const kind = FUNCTION_VALUES.has(value?.type ?? '') ? 'function' : 'field';
  return [{ kind, name, at, whole: node, holds: field(node, 'type') ?? value, keptTo }];
}

/** The fields that a constructor declares, by its parameters or by assigning to them. */
function constructed({ whole }: Declaration): Declaration[] {
  const parameters = partsOf(field(whole, 'parameters')).filter(({ text }) => MODIFIED_PARAMETER.test(text));
  const assignments = field(whole, 'body')?.descendantsOfType('assignment_expression') ?? [];
  return [...parameters, ...assignments].flatMap((node) => {
    const left = field(node, 'left');
    const at = field(left, 'object')?.type === 'this' ? field(left, 'property') : field(node, 'pattern');
    return at
      ? { kind: 'field', name: at.text, at, whole: node, holds: field(node, 'type') ?? field(node, 'right') }
      : [];
  });
}

function membersIn(body: Node | undefined): Declaration[] {
  const members: Declaration[] = [];
  let opening: Node | undefined;
  for (const node of partsOf(body)) {
    if (node.type === 'decorator') opening ??= node;
    else {
      members.push(...memberIn(node).map((member) => ({ ...member, opening })));
      opening = undefined;
    }
  }
  return [...members, ...members.filter(({ constructs }) => constructs).flatMap(constructed)];
}

export function basesOf(node: Node): Expression[] {
  const clauses = partsOf(childOfType(node, 'class_heritage') ?? childOfType(node, 'extends_type_clause'));
  return clauses.flatMap((clause) => {
    if (clause.type === 'extends_clause') return field(clause, 'value');
    return clause.type === 'implements_clause' ? partsOf(clause) : clause;
  });
}

/** Of a class, an interface or an enum. */
export function declaredShape(node: Node): Shape {
  return {
    is: 'shape',
    node,
    name: field(node, 'name')?.text,
    members: () => membersIn(field(node, 'body')),
    bases: basesOf(node),
  };
}

/** Of an object or the type of one. It takes the name of what holds it. */
export function literalShape(node: Node): Shape {
  const spread = partsOf(node).filter(({ type }) => type === 'spread_element');
  const bases = spread.map(({ firstNamedChild }) => firstNamedChild).reverse();
  const holder = node.parent;
  const name = (field(holder, 'name') ?? field(holder, 'key'))?.text;
  return { is: 'shape', node, name, members: () => membersIn(node), bases };
}
