import type { Node } from 'web-tree-sitter';
import { field, isField, wordsOf } from '../symbols/nodes.js';
import type { Mention, MentionRole, SymbolReader } from '../symbols/reader.js';
import { memberOf } from '../symbols/terms.js';
import { calls } from './symbols-calls.js';
import { exportsOf, specified, WHOLE_EXPORT } from './symbols-exports.js';
import { globals } from './symbols-globals.js';
import { listsAllExports, loadsOf } from './symbols-loads.js';
import { modulesOf } from './symbols-modules.js';
import { declaredBy, expectedOf, scopeOf } from './symbols-scopes.js';
import { termOf } from './symbols-terms.js';

const ACCESSES = wordsOf('member_expression nested_identifier nested_type_identifier');
const TAGS = wordsOf('jsx_opening_element jsx_self_closing_element');
const NOT_MENTIONING = wordsOf('jsx_closing_element namespace_import namespace_export index_signature');
const CALLEE_FIELDS = new Map([
  ['call_expression', 'function'],
  ['new_expression', 'constructor'],
]);
const WRITING = wordsOf('assignment_expression augmented_assignment_expression update_expression');
const HTML_TAG = /^[a-z]/;
const DEFINING =
  /\b(function\*?|class|interface|type|enum|namespace) $|^(export )?(const|let|var) $|\b(exports|prototype)\.$/;
const MODIFIERS = /^\s+((public|private|protected|static|readonly|abstract|override|async|get|set) )*$/;
/** A property, or a method: its parameters go on below, or a body or a return type follows them. */
const MEMBER_OPENING = /^([?!]?:| =[^=>]| ?\??[(<]($|.*(\) \{|\): )))/;
const CALLBACK = /\bfunction\b/;

function roleOf(node: Node, parent: Node | undefined): MentionRole {
  const type = parent?.type ?? '';
  const callee = CALLEE_FIELDS.get(type);
  if (TAGS.has(type) || type === 'decorator' || (callee && isField(parent, callee, node))) return 'call';
  if (node.type.endsWith('type_identifier') || type === 'extends_clause' || type === 'class_heritage') return 'type';
  return WRITING.has(type) && parent?.firstNamedChild?.id === node.id ? 'write' : 'read';
}

function mentionAt(name: Node, ancestors: readonly Node[]): Mention | undefined {
  const [parent, above] = ancestors;
  if (!parent || NOT_MENTIONING.has(parent.type)) return undefined;
  const { type } = parent;
  if (type === 'import_specifier' || type === 'export_specifier') {
    const statement = ancestors.find((each) => each.type.endsWith('_statement'));
    return isField(parent, 'name', name) ? { role: 'import', means: specified(parent, statement) } : undefined;
  }
  if (type === 'import_clause' || type === 'export_statement') return { role: 'import', means: name };
  if (ACCESSES.has(type) && parent.lastNamedChild?.id === name.id)
    return { role: roleOf(parent, above), means: termOf(parent) };
  if (name.type === 'shorthand_property_identifier_pattern') {
    const source = above?.type === 'variable_declarator' ? field(above, 'value') : field(above, 'type');
    return source && { role: source.text.includes('require(') ? 'import' : 'read', means: memberOf(source, name.text) };
  }
  if (type === 'pair' && above && isField(parent, 'key', name)) {
    const expected = expectedOf(above, ancestors.slice(2));
    return expected ? { role: 'write', means: memberOf(expected, name.text) } : undefined;
  }
  if (name.type.endsWith('property_identifier') && name.type !== 'shorthand_property_identifier') return undefined;
  if (TAGS.has(type) && HTML_TAG.test(name.text)) return undefined;
  const isNamed = isField(parent, 'name', name) && type !== 'generic_type' && !TAGS.has(type);
  return isNamed ? undefined : { role: roleOf(name, parent), means: name };
}

export const reader: SymbolReader = {
  names: wordsOf(`identifier type_identifier property_identifier private_property_identifier
    shorthand_property_identifier shorthand_property_identifier_pattern`),
  mentionAt,
  scopes: wordsOf(`statement_block switch_body for_statement for_in_statement catch_clause class_body arrow_function
    function_declaration function_expression generator_function generator_function_declaration method_definition
    function_signature method_signature function_type class_declaration abstract_class_declaration interface_declaration
    type_alias_declaration`),
  scopeOf,
  termOf,
  exportsOf: (root) => exportsOf(root, (statement) => declaredBy(statement)),
  mainExports: ['default', WHOLE_EXPORT],
  loadsOf,
  listsAllExports,
  modulesOf,
  calls,
  mayDeclare: (before, after) =>
    DEFINING.test(before) || (MODIFIERS.test(before) && MEMBER_OPENING.test(after) && !CALLBACK.test(after)),
  builtinMembers: wordsOf(`add apply at bind call catch clear close code concat delete emit end endsWith entries error
    every exec filter finally find flatMap forEach get has id includes indexOf join keys length log map match message name
    off on once pop push reduce replace resolve set shift size slice some sort splice split startsWith test then toString
    trim type value values warn write`),
  builtins: wordsOf(`atob btoa crypto fetch performance queueMicrotask require setImmediate setTimeout structuredClone
    __dirname __filename AbortController AggregateError Awaited Blob Buffer Headers Map NoInfer Omit Promise Request Response
    Set URL WebSocket`),
  undeclared: 'outside',
  globals,
};
