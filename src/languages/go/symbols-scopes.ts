import type { Node } from 'web-tree-sitter';
import { baseName } from '../../platform/paths.js';
import { alias, field, local, partsOf, unquoted } from '../symbols/nodes.js';
import type { Declaration, Project, Scope } from '../symbols/reader.js';
import { type Expression, elementOf, moduleAt, resultOf, type Shape } from '../symbols/terms.js';

const EXPORTED = /^\p{Lu}/u;
const STANDARD_PACKAGE = /^[a-z\d/]+$/;
const VERSION = /^v\d+$/;
const NOT_OF_THE_NAME = /^go-|[.-]go$|\.v\d+$/g;

function symbol(kind: Declaration['kind'], at: Node, whole: Node, holds: Expression): Declaration {
  const name = at.text;
  return { kind, name, at, whole, holds, keptTo: EXPORTED.test(name) ? undefined : 'package' };
}

const namesOf = (node: Node): Node[] => node.childrenForFieldName('name').filter(({ isNamed }) => isNamed);

/** One type for each parameter or result, though `a, b int` writes it once. */
export function typesIn(list: Node | undefined): (Node | undefined)[] {
  if (list?.type !== 'parameter_list') return list ? [list] : [];
  return partsOf(list).flatMap((each) => Array(Math.max(1, namesOf(each).length)).fill(field(each, 'type')));
}

/** The name in `*pkg.Name[T]`. */
function typeNameIn(type: Node | undefined): Node | undefined {
  return type?.descendantsOfType('type_identifier')[0];
}

function callable(node: Node): Declaration[] {
  const at = field(node, 'name');
  if (!at) return [];
  const owner = typeNameIn(field(node, 'receiver'))?.text;
  const isAbstract = node.type === 'method_elem';
  const arity = owner || isAbstract ? typesIn(field(node, 'parameters')).length : undefined;
  return [{ ...symbol('function', at, node, node), owner, isAbstract, arity }];
}

export function shapeOf(node: Node): Shape {
  const parts = partsOf(node.type === 'struct_type' ? node.firstNamedChild : node);
  const isEmbedded = (part: Node): boolean => !field(part, 'name');
  const members = (): Declaration[] =>
    parts.flatMap((part) => {
      if (part.type === 'method_elem') return callable(part);
      const type = field(part, 'type');
      const embedded = isEmbedded(part) ? typeNameIn(type) : undefined;
      return (embedded ? [embedded] : namesOf(part)).map((at) => symbol('field', at, part, type));
    });
  const bases = parts.filter(isEmbedded).map((part) => field(part, 'type') ?? part.firstNamedChild);
  return { is: 'shape', node, name: field(node.parent, 'name')?.text, members, bases };
}

/** The value of one of several names that are given values at once. */
function valueAt(list: Node | undefined, position: number): Expression {
  const values = partsOf(list);
  const [first] = values;
  if (values.length > 1 || position === 0) return values[position];
  return first?.type === 'call_expression' ? resultOf(field(first, 'function'), position) : undefined;
}

function specs(statement: Node): Declaration[] {
  const all = partsOf(statement).flatMap((part) => (part.type === 'var_spec_list' ? partsOf(part) : part));
  return all.flatMap((spec) => {
    const kind = statement.type === 'type_declaration' ? 'type' : 'value';
    const type = field(spec, 'type');
    return namesOf(spec).map((at, position) => symbol(kind, at, spec, type ?? valueAt(field(spec, 'value'), position)));
  });
}

function packageNameOf(specifier: string): string {
  const name = specifier.split('/').findLast((part) => !VERSION.test(part)) ?? '';
  return name.replace(NOT_OF_THE_NAME, '');
}

/** A package need not be named as its path ends. Every import must be used, so one that seems unused has another name. */
export function hasImportOfUnknownName(root: Node, project: Project): boolean {
  // A module's name need have no dot, so a package of the project may look like a standard one.
  const isStandard = (specifier: string): boolean =>
    STANDARD_PACKAGE.test(specifier) &&
    !(specifier.includes('/') && project.foldersNamed(baseName(specifier)).length > 0);
  const qualifiers = root.descendantsOfType(['selector_expression', 'qualified_type']);
  const used = new Set(qualifiers.map(({ firstNamedChild }) => firstNamedChild?.text));
  return root.descendantsOfType('import_spec').some((spec) => {
    const specifier = unquoted(field(spec, 'path'));
    return !field(spec, 'name') && !isStandard(specifier) && !used.has(packageNameOf(specifier));
  });
}

function fileScope(root: Node): Scope {
  const declarations: Declaration[] = [];
  const opens: Expression[] = [];
  for (const statement of root.namedChildren) {
    const { type } = statement;
    if (type === 'function_declaration' || type === 'method_declaration') declarations.push(...callable(statement));
    else if (type === 'import_declaration') {
      for (const spec of statement.descendantsOfType('import_spec')) {
        const specifier = unquoted(field(spec, 'path'));
        const name = field(spec, 'name')?.text ?? packageNameOf(specifier);
        if (name === '.') opens.push(moduleAt(specifier));
        else declarations.push(alias(spec, moduleAt(specifier), name));
      }
    } else if (type.endsWith('_declaration')) for (const each of specs(statement)) declarations.push(each);
  }
  return { declarations: declarations.filter(({ name }) => name !== '_'), opens };
}

function localsOf(statement: Node): Declaration[] {
  switch (statement.type) {
    case 'statement_list':
    case 'for_clause':
    case 'labeled_statement':
      return statement.namedChildren.flatMap(localsOf);
    case 'short_var_declaration':
    case 'receive_statement': {
      const right = field(statement, 'right');
      return partsOf(field(statement, 'left')).map((at, position) =>
        local(at, right?.type === 'expression_list' ? valueAt(right, position) : right, statement.endIndex),
      );
    }
    case 'range_clause':
      return partsOf(field(statement, 'left')).map((at, position, all) =>
        local(at, position === all.length - 1 ? elementOf(field(statement, 'right')) : undefined, statement.endIndex),
      );
    case 'var_declaration':
    case 'const_declaration':
      return specs(statement).map(({ at, holds, whole = at }) => local(at, holds, whole.endIndex));
    case 'type_declaration':
      return specs(statement).map((type) => ({ ...type, keptTo: 'file' }));
    default:
      return [];
  }
}

function parametersOf(node: Node): Declaration[] {
  const from = field(node, 'body')?.startIndex;
  const lists = ['receiver', 'parameters', 'result'].flatMap((name) => field(node, name) ?? []);
  const parameters = lists.flatMap((list) => (list.type === 'parameter_list' ? partsOf(list) : []));
  const variables = parameters.flatMap((each) => namesOf(each).map((at) => local(at, each, from)));
  const generic = partsOf(field(node, 'type_parameters')).flatMap((each) =>
    namesOf(each).map((at): Declaration => ({ ...local(at, field(each, 'type')), kind: 'type-parameter' })),
  );
  const ofReceiver = field(node, 'receiver')?.descendantsOfType('type_identifier').slice(1) ?? [];
  return [...variables, ...generic, ...ofReceiver.map((at): Declaration => ({ ...local(at), kind: 'type-parameter' }))];
}

/** In `switch v := x.(type)`, each case gives `v` its own type. */
function switchedIn(node: Node, statement: Node): Declaration[] {
  const types = node.childrenForFieldName('type');
  const holds = types.length === 1 ? types[0] : field(statement, 'value');
  return partsOf(field(statement, 'alias')).map((at) => local(at, holds, at.endIndex));
}

export function scopeOf(node: Node, [parent]: readonly Node[]): Scope {
  if (!parent) return fileScope(node);
  if (field(node, 'parameters') || node.type === 'type_spec') return { declarations: parametersOf(node) };
  const switched = parent.type === 'type_switch_statement' ? switchedIn(node, parent) : [];
  return { declarations: [...switched, ...node.namedChildren.flatMap(localsOf)] };
}
