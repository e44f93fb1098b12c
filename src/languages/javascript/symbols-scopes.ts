import type { Node } from 'web-tree-sitter';
import { alias, field, local, partsOf, wordsOf } from '../symbols/nodes.js';
import type { Declaration, Scope } from '../symbols/reader.js';
import { type Expression, either, elementOf, memberOf, parameterOf } from '../symbols/terms.js';
import { assignedExport, importsOf } from './symbols-exports.js';
import { basesOf, FUNCTION_VALUES, keyOf } from './symbols-shapes.js';

const FUNCTIONS = wordsOf('function_declaration generator_function_declaration function_signature');
export const TYPES = wordsOf(`class_declaration abstract_class_declaration interface_declaration enum_declaration
  type_alias_declaration internal_module`);
/** Methods of arrays and the like whose callback takes an element. */
const ITERATING = wordsOf('map flatMap forEach filter find findLast findIndex some every sort toSorted');
const IMPORTING = /^(require\(|\(?await import\()/;
const WORDS = /[\p{L}\p{N}_$]+/gu;
const MOST_NESTING = 20;

type Bind = (at: Node, holds: Expression) => Declaration;

function bound(pattern: Node | undefined, holds: Expression, bind: Bind, nesting = 0): Declaration[] {
  if (!pattern || nesting > MOST_NESTING) return [];
  const inner = (part: Node | undefined, value: Expression): Declaration[] => bound(part, value, bind, nesting + 1);
  switch (pattern.type) {
    case 'identifier':
      return [bind(pattern, holds)];
    case 'shorthand_property_identifier_pattern':
      return [bind(pattern, memberOf(holds, pattern.text))];
    case 'pair_pattern':
      return inner(field(pattern, 'value'), memberOf(holds, keyOf(field(pattern, 'key') ?? pattern)));
    case 'assignment_pattern':
    case 'object_assignment_pattern':
      return inner(field(pattern, 'left'), holds);
    case 'object_pattern':
    case 'rest_pattern':
      return partsOf(pattern).flatMap((part) => inner(part, holds));
    case 'array_pattern':
      return partsOf(pattern).flatMap((part) => inner(part, undefined));
    default:
      return [];
  }
}

function variables(declarator: Node, whole: Node, kind: 'value' | 'local'): Declaration[] {
  const [pattern, value] = [field(declarator, 'name'), field(declarator, 'value')];
  const holds = field(declarator, 'type') ?? value;
  if (pattern && FUNCTION_VALUES.has(value?.type ?? ''))
    return [{ kind: 'function', name: pattern.text, at: pattern, whole, holds }];
  if (IMPORTING.test(value?.text ?? '') && !field(value, 'function')?.text.includes('('))
    return bound(pattern, holds, alias);
  return bound(pattern, holds, (at, part) => ({ ...local(at, part), kind, whole }));
}

/** `Type.prototype.name = function` and `object.name = function`, as code from before classes has them. */
function assignedFunction(statement: Node, assignment: Node): Declaration[] {
  const [left, holds] = [field(assignment, 'left'), field(assignment, 'right')];
  if (!holds || !(FUNCTION_VALUES.has(holds.type) || holds.type === 'class')) return [];
  const exported = assignedExport(statement);
  const at = exported ? (exported.at ?? field(holds, 'name')) : field(left, 'property');
  const owner = exported ? undefined : field(left, 'object')?.text.split('.prototype')[0];
  return at
    ? [{ kind: holds.type === 'class' ? 'type' : 'function', name: at.text, at, whole: statement, holds, owner }]
    : [];
}

export function declaredBy(node: Node, kind: 'value' | 'local' = 'value', whole = node): Declaration[] {
  const { type } = node;
  if (type === 'import_statement') return importsOf(node);
  if (type === 'import_alias' && node.firstNamedChild) return [alias(node.firstNamedChild, node.lastNamedChild)];
  if (type === 'lexical_declaration' || type === 'variable_declaration') {
    const declarators = partsOf(node);
    return declarators.flatMap((each) => variables(each, declarators.length > 1 ? each : whole, kind));
  }
  if (type === 'export_statement' || type === 'ambient_declaration' || type === 'expression_statement') {
    const inner = field(node, 'declaration') ?? node.firstNamedChild;
    return inner ? declaredBy(inner, kind, whole) : [];
  }
  if (type === 'assignment_expression') return kind === 'value' ? assignedFunction(whole, node) : [];
  const at = FUNCTIONS.has(type) || TYPES.has(type) ? field(node, 'name') : undefined;
  if (!at) return [];
  const holds = type === 'type_alias_declaration' ? field(node, 'value') : node;
  return [
    {
      kind: TYPES.has(type) ? 'type' : 'function',
      name: at.text,
      at,
      whole,
      holds,
      isAbstract: type === 'function_signature',
    },
  ];
}

/** The type that a value must have where it stands, which is the only type that a callback or an object literal may have. */
export function expectedOf(node: Node, ancestors: readonly Node[]): Expression {
  const [parent, above] = ancestors;
  switch (parent?.type) {
    case 'arguments':
      return parameterOf(
        field(above, 'function') ?? memberOf(field(above, 'constructor'), 'constructor'),
        partsOf(parent).findIndex(({ id }) => id === node.id),
      );
    case 'variable_declarator':
    case 'public_field_definition':
      return field(parent, 'type');
    case 'as_expression':
    case 'satisfies_expression':
      return parent.lastNamedChild;
    case 'pair':
      return above && memberOf(expectedOf(above, ancestors.slice(2)), keyOf(field(parent, 'key') ?? parent));
    case 'object':
      return memberOf(expectedOf(parent, ancestors.slice(1)), field(node, 'name')?.text ?? '');
    case 'array':
      return elementOf(expectedOf(parent, ancestors.slice(1)));
    case 'parenthesized_expression':
    case 'ternary_expression':
      return expectedOf(parent, ancestors.slice(1));
    case 'arrow_function':
    case 'return_statement':
      return field(
        ancestors.find((each) => field(each, 'parameters') || field(each, 'parameter')),
        'return_type',
      );
    default:
      return undefined;
  }
}

export function parametersOf(node: Node): Node[] {
  const only = field(node, 'parameter');
  return only ? [only] : partsOf(field(node, 'parameters')).filter((each) => field(each, 'pattern')?.type !== 'this');
}

function inferredParameter(node: Node, ancestors: readonly Node[], position: number): Expression {
  const callee = ancestors[0]?.type === 'arguments' ? field(ancestors[1], 'function') : undefined;
  const [receiver, method = ''] = [field(callee, 'object'), field(callee, 'property')?.text];
  if (position === 0 && ITERATING.has(method)) return elementOf(receiver);
  return position === 0 && method === 'then' ? receiver : parameterOf(expectedOf(node, ancestors), position);
}

/** What `this` is in a function that is no arrow. */
function receiverOf(node: Node, [parent, above]: readonly Node[]): Expression {
  const [first] = partsOf(field(node, 'parameters'));
  if (field(first, 'pattern')?.type === 'this') return field(first, 'type');
  if (parent?.type === 'class_body' || parent?.type === 'pair') return above;
  if (parent?.type === 'assignment_expression') return field(field(parent, 'left'), 'object');
  return parent?.type === 'object' ? parent : undefined;
}

const named = (name: string, at: Node, holds: Expression): Declaration => ({ kind: 'local', name, at, holds });

/** A `var` belongs to its function, whatever block it stands in. */
function hoistedIn(body: Node | undefined): Declaration[] {
  const nested = body?.text.includes('var ') ? body.descendantsOfType('variable_declaration') : [];
  return nested.filter((each) => isOwnVariable(each, body)).flatMap((each) => declaredBy(each, 'local'));
}

function isOwnVariable(statement: Node, body: Node | undefined): boolean {
  for (
    let node = body?.childWithDescendant(statement);
    node && node.id !== statement.id;
    node = node.childWithDescendant(statement)
  )
    if (field(node, 'parameters')) return false;
  return true;
}

function functionScope(node: Node, ancestors: readonly Node[]): Declaration[] {
  const parameters = parametersOf(node).flatMap((each, position) => {
    const holds =
      field(each, 'type') ??
      either(inferredParameter(node, ancestors, position), field(each, 'value') ?? field(each, 'right'));
    return bound(field(each, 'pattern') ?? each, holds, local);
  });
  const ownName =
    node.type === 'function_expression' && ancestors[0]?.type !== 'variable_declarator'
      ? field(node, 'name')
      : undefined;
  return [
    ...parameters,
    ...(ownName ? [local(ownName, node)] : []),
    ...(node.type === 'arrow_function' ? [] : [named('this', node, receiverOf(node, ancestors))]),
    ...hoistedIn(field(node, 'body')),
  ];
}

const keptToFile = (declaration: Declaration): Declaration => ({ ...declaration, keptTo: 'file' });

function declarationsIn(node: Node, ancestors: readonly Node[]): Declaration[] {
  const [parent] = ancestors;
  switch (node.type) {
    case 'class_body':
      return [named('this', node, parent), named('super', node, parent && basesOf(parent)[0])];
    case 'statement_block':
    case 'for_statement':
      if (parent?.type === 'internal_module') {
        const members = node.namedChildren.flatMap((each) => declaredBy(each));
        return members.map(({ at, name }) => alias(at, memberOf(parent, name)));
      }
      return node.namedChildren.flatMap((each) => declaredBy(each, 'local')).map(keptToFile);
    case 'switch_body':
      return node.namedChildren.flatMap((each) => each.namedChildren).flatMap((each) => declaredBy(each, 'local'));
    case 'for_in_statement': {
      const holds = field(node, 'operator')?.type === 'of' ? elementOf(field(node, 'right')) : undefined;
      return field(node, 'kind') ? bound(field(node, 'left'), holds, local) : [];
    }
    case 'catch_clause':
      return bound(field(node, 'parameter'), undefined, local);
    default: {
      const generic = partsOf(field(node, 'type_parameters')).map(
        (each): Declaration => ({
          ...local(field(each, 'name') ?? each, field(each, 'constraint')),
          kind: 'type-parameter',
        }),
      );
      return TYPES.has(node.type) ? generic : [...generic, ...functionScope(node, ancestors)];
    }
  }
}

/** What a module neither exports nor names in an export, no other file can use. A script shares everything. */
function topLevelOf(root: Node): Declaration[] {
  const statements = root.namedChildren;
  const exporting = statements.filter((each) => each.type === 'export_statement');
  const listed = new Set(
    exporting.flatMap((each) => (field(each, 'declaration') ? [] : (each.text.match(WORDS) ?? []))),
  );
  return statements.flatMap((each) => {
    const isOpen = exporting.length === 0 || each.type === 'export_statement' || each.type === 'expression_statement';
    return declaredBy(each).map((one) =>
      isOpen || one.kind === 'type' || listed.has(one.name) ? one : keptToFile(one),
    );
  });
}

export function scopeOf(node: Node, ancestors: readonly Node[]): Scope {
  if (ancestors.length === 0) return { declarations: topLevelOf(node) };
  return { declarations: declarationsIn(node, ancestors) };
}
