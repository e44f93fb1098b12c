import type { Node } from 'web-tree-sitter';
import { alias, childOfType, field, partsOf, unquoted } from '../symbols/nodes.js';
import type { Declaration } from '../symbols/reader.js';
import { type Expression, either, memberOf, moduleAt, nameAt, type Shape } from '../symbols/terms.js';
import { keyOf } from './symbols-shapes.js';

/** The name under which we keep the value of `module.exports`. */
export const WHOLE_EXPORT = 'export=';
const EXPORTS_OBJECT = /^(module\.)?exports$/;

export const required = (specifier: string): Expression =>
  either(memberOf(moduleAt(specifier), WHOLE_EXPORT), moduleAt(specifier));

/** What a specifier in an `import { }` or `export { }` refers to. */
export function specified(specifier: Node, statement: Node | undefined): Expression {
  const [name, source] = [field(specifier, 'name'), field(statement, 'source')];
  return name && (source ? memberOf(moduleAt(unquoted(source)), keyOf(name)) : nameAt(name));
}

export function importsOf(statement: Node): Declaration[] {
  const specifier = unquoted(field(statement, 'source'));
  const clause = childOfType(statement, 'import_clause') ?? childOfType(statement, 'import_require_clause');
  if (clause?.type === 'import_require_clause' && clause.firstNamedChild)
    return [alias(clause.firstNamedChild, required(unquoted(field(clause, 'source'))))];
  return partsOf(clause).flatMap((part) => {
    if (part.type === 'identifier')
      return alias(part, either(memberOf(moduleAt(specifier), 'default'), required(specifier)));
    if (part.type === 'namespace_import') return alias(part.lastNamedChild ?? part, moduleAt(specifier));
    return partsOf(part).map((each) =>
      alias(field(each, 'alias') ?? field(each, 'name') ?? each, specified(each, statement)),
    );
  });
}

/** The assignment of a statement such as `exports.name = value`, with the node of that name. */
export function assignedExport(statement: Node): { assignment: Node; at?: Node } | undefined {
  const assignment = statement.type === 'expression_statement' ? statement.firstNamedChild : undefined;
  const left = assignment?.type === 'assignment_expression' ? field(assignment, 'left') : undefined;
  if (!assignment || !left) return undefined;
  if (EXPORTS_OBJECT.test(left.text)) return { assignment };
  return EXPORTS_OBJECT.test(field(left, 'object')?.text ?? '')
    ? { assignment, at: field(left, 'property') }
    : undefined;
}

/** The value at the end of `a = b = value`, or its name if it has one. */
function assignedValue(assignment: Node): Expression {
  let value = field(assignment, 'right');
  while (value?.type === 'assignment_expression') value = field(value, 'right');
  const name = field(value, 'name');
  return name ? { is: 'name', node: assignment, name: name.text } : value;
}

/** `declared` gives what one statement declares. */
export function exportsOf(root: Node, declared: (statement: Node) => Declaration[]): Shape {
  const members: Declaration[] = [];
  const bases: Expression[] = [];
  for (const statement of root.namedChildren) {
    const local = (name: string): Expression => ({ is: 'name', node: statement, name });
    const assigned = assignedExport(statement);
    if (assigned?.at) {
      const [own] = declared(statement);
      members.push(alias(assigned.at, own ? local(own.name) : assignedValue(assigned.assignment)));
    } else if (assigned) {
      members.push(alias(statement, assignedValue(assigned.assignment), WHOLE_EXPORT));
      bases.push(assignedValue(assigned.assignment));
    }
    if (statement.type !== 'export_statement') continue;
    const isDefault = statement.children.some(({ type }) => type === 'default');
    const source = field(statement, 'source');
    const [clause] = partsOf(statement).filter(({ type }) => type !== 'decorator');
    const own = declared(statement);
    if (own.length > 0)
      for (const { at, name } of own) members.push(alias(at, local(name), isDefault ? 'default' : name));
    else if (clause?.type === 'export_clause') {
      for (const each of partsOf(clause)) {
        const at = field(each, 'alias') ?? field(each, 'name') ?? each;
        members.push(alias(at, specified(each, statement), keyOf(at)));
      }
    } else if (clause?.type === 'namespace_export')
      members.push(alias(clause.lastChild ?? clause, moduleAt(unquoted(source))));
    else if (source) bases.push(moduleAt(unquoted(source)));
    else if (clause) {
      members.push(alias(clause, clause, isDefault ? 'default' : WHOLE_EXPORT));
      // After `export = a`, the members of `a` can be imported by name.
      if (!isDefault) bases.push(clause);
    }
  }
  return { is: 'shape', node: root, members: () => members, bases };
}
