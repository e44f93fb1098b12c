import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import { memoize } from '../../platform/collections.js';
import { baseName, folderOf } from '../../platform/paths.js';
import { childOfType, field, partsOf, unquoted, wordsOf } from '../symbols/nodes.js';
import type { Modules, Project } from '../symbols/reader.js';
import { firstPart, type TypeRule, type VariableRule } from '../symbols/table.js';
import { tableReader } from '../symbols/table-reader.js';
import { moduleAt, nameAt, OUTSIDE } from '../symbols/terms.js';

const EXTENSIONS = ['h', 'hpp', 'hh', 'c', 'cc', 'cpp', 'cxx'];
const NAMES = wordsOf('identifier type_identifier field_identifier');
const TYPE_KEYWORD = /\b(class|struct|enum|union|using|define) $/;
const AFTER_A_TYPE = /^$|[\w>*&] $|[*&}] ?$|::$/;
const STATEMENT_KEYWORD = /\b(return|new|else|throw) |[=(]/;

/** A header counts together with the file of the same stem, which has the bodies. */
function modulesOf(project: Project): Modules {
  const withPartners = memoize((path: string): string[] => {
    const { name } = posix.parse(path);
    const partners = EXTENSIONS.flatMap((extension) => {
      const all = project.filesNamed(`${name}.${extension}`);
      return all.length === 1 ? all : all.filter((each) => folderOf(each) === folderOf(path));
    });
    return partners.includes(path) ? partners : [path, ...partners];
  });
  return {
    find(header, importer) {
      const beside = posix.join(folderOf(importer), header);
      const paths = project.has(beside)
        ? [beside]
        : project.filesNamed(baseName(header)).filter((path) => `/${path}`.endsWith(`/${header}`));
      return paths.length === 1 && paths[0] ? withPartners(paths[0]) : 'unknown';
    },
    packageOf: withPartners,
  };
}

/** The declarators around a name, the outermost first: one for each pointer, list of parameters or qualifier. */
function layersOf(declarator: Node | undefined): Node[] {
  const layers: Node[] = [];
  for (
    let each = declarator;
    each;
    each =
      field(each, 'declarator') ??
      field(each, 'name') ??
      (each.type === 'reference_declarator' ? partsOf(each)[0] : undefined)
  )
    layers.push(each);
  return layers;
}

const layerOf = (node: Node, type: string): Node | undefined =>
  layersOf(field(node, 'declarator')).findLast((each) => each.type === type);
const nameIn = (layers: readonly Node[]): Node[] => layers.slice(-1).filter(({ type }) => NAMES.has(type));

const type: TypeRule = {
  // Without a body, `struct point` only uses a type.
  name: (node) => field(node, 'body') && field(node, 'name'),
  bases: (node) => partsOf(childOfType(node, 'base_class_clause')).filter((part) => part.type !== 'access_specifier'),
};
/** A prototype is left out, so that a call leads to the body. */
const variable: VariableRule = {
  name: (node) =>
    node
      .childrenForFieldName('declarator')
      .map(layersOf)
      .flatMap((layers) => (layers.some((each) => each.type === 'function_declarator') ? [] : nameIn(layers))),
  holds: (node) =>
    field(node, 'type')?.type === 'placeholder_type_specifier'
      ? field(field(node, 'declarator'), 'value')
      : field(node, 'type'),
};

export const reader = tableReader({
  names: NAMES,
  types: {
    class_specifier: type,
    struct_specifier: type,
    union_specifier: type,
    enum_specifier: type,
    alias_declaration: { means: 'type' },
    type_definition: { name: (node) => nameIn(layersOf(field(node, 'declarator'))), means: 'type' },
  },
  functions: {
    function_definition: {
      name: (node) => nameIn(layersOf(field(node, 'declarator'))),
      returns: 'type',
      parameters: (node) => field(layerOf(node, 'function_declarator'), 'parameters'),
    },
    preproc_function_def: {},
  },
  variables: {
    declaration: variable,
    field_declaration: variable,
    parameter_declaration: variable,
    optional_parameter_declaration: variable,
    for_range_loop: variable,
    preproc_def: {},
    enumerator: {},
  },
  imports: { preproc_include: (node) => ({ opens: [moduleAt(unquoted(field(node, 'path')))] }) },
  groups: wordsOf(`namespace_definition declaration_list field_declaration_list enumerator_list template_declaration
    linkage_specification preproc_if preproc_ifdef preproc_else`),
  ownerOf: (node) => layersOf(field(layerOf(node, 'qualified_identifier'), 'scope')).at(-1),
  accesses: { field_expression: ['argument', 'field'], qualified_identifier: ['scope', 'name'] },
  calls: { call_expression: 'function', new_expression: 'type' },
  terms: {
    this: nameAt,
    namespace_identifier: (node) => (node.text === 'std' ? OUTSIDE : nameAt(node)),
    template_type: 'name',
    type_descriptor: 'type',
    pointer_expression: 'argument',
    parenthesized_expression: firstPart,
    primitive_type: () => OUTSIDE,
  },
  self: ['this'],
  overloads: true,
  // The name in a prototype.
  mentionAt: (_name, [parent]) => (parent?.type === 'function_declarator' ? 'none' : undefined),
  modulesOf,
  mayDeclare: (before, after) =>
    TYPE_KEYWORD.test(before) ||
    (AFTER_A_TYPE.test(before) && !STATEMENT_KEYWORD.test(before) && !after.endsWith(');')),
  builtinMembers: wordsOf(
    'at back begin c_str clear data empty end find first front get insert push_back reset second size',
  ),
});
