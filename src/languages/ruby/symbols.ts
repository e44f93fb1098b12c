import type { Node } from 'web-tree-sitter';
import { field, partsOf, wordsOf } from '../symbols/nodes.js';
import type { Modules, Project } from '../symbols/reader.js';
import { firstPart, itself, type TypeRule } from '../symbols/table.js';
import { tableReader } from '../symbols/table-reader.js';
import { type Expression, either, memberOf, moduleAt, nameAt, OUTSIDE, resultOf } from '../symbols/terms.js';

const WORD_BOUNDARY = /(?<=[a-z\d])(?=[A-Z])/g;
const CAPITAL = /^[A-Z]/;
const KEYWORD = /\b(def (self\.)?|class |module )$/;
const MIXING = wordsOf('include extend prepend');
const IN_A_NAMESPACE = wordsOf('class module');

/** By convention `Shop::LineItem` is in `shop/line_item.rb`. It counts if there is only one such file. */
function modulesOf(project: Project): Modules {
  return {
    find(constant) {
      const parts = constant
        .split('::')
        .filter(Boolean)
        .map((part) => part.replace(WORD_BOUNDARY, '_').toLowerCase());
      const paths = project
        .filesNamed(`${parts.at(-1)}.rb`)
        .filter((path) => `/${path}`.endsWith(`/${parts.join('/')}.rb`));
      return paths.length === 1 ? paths : 'unknown';
    },
  };
}

const type: TypeRule = {
  name: (node) => field(field(node, 'name'), 'name') ?? field(node, 'name'),
  bases(node) {
    const mixins = partsOf(field(node, 'body')).filter((part) => MIXING.has(field(part, 'method')?.text ?? ''));
    return [field(node, 'superclass'), ...mixins.flatMap((call) => partsOf(field(call, 'arguments')))].filter(Boolean);
  },
};
const parameters = (list: Node): Node[] => partsOf(list).map((each) => field(each, 'name') ?? each);
const isPlain = (node: Node | undefined): boolean => node?.type === 'identifier' || node?.type === 'constant';

function scoped(node: Node): Expression {
  const name = field(node, 'name')?.text ?? '';
  return either(memberOf(field(node, 'scope'), name), memberOf(moduleAt(node.text), name));
}

function called(node: Node): Expression {
  const [receiver, method] = [field(node, 'receiver'), field(node, 'method')];
  if (method?.text === 'new') return receiver;
  return method && resultOf(receiver ? memberOf(receiver, method.text) : nameAt(method));
}

export const reader = tableReader({
  names: wordsOf('identifier constant'),
  types: { class: type, module: type },
  functions: { method: { constructs: (name) => name === 'initialize' }, singleton_method: {} },
  variables: {
    assignment: {
      name: (node) => [field(node, 'left') ?? []].flat().filter(isPlain),
      holds: (node) => field(node, 'right'),
    },
    method_parameters: { name: parameters },
    block_parameters: { name: parameters },
  },
  imports: {},
  groups: wordsOf('body_statement singleton_class'),
  // A module that only holds types is opened again in every file.
  isNamespace(node) {
    const parts = partsOf(field(node, 'body'));
    return parts.length > 0 && parts.every((part) => IN_A_NAMESPACE.has(part.type)) && !field(node, 'superclass');
  },
  accesses: { call: ['receiver', 'method'] },
  calls: { call: itself },
  terms: { self: nameAt, call: called, superclass: firstPart, scope_resolution: scoped, string: () => OUTSIDE },
  self: ['self'],
  elsewhere: (name) => (CAPITAL.test(name) ? memberOf(moduleAt(name), name) : undefined),
  mentionAt(name, [parent, above]) {
    const whole = parent?.type === 'scope_resolution' && field(parent, 'name')?.id === name.id ? parent : name;
    const holder = whole === name ? parent : above;
    if (name.type !== 'constant' || IN_A_NAMESPACE.has(holder?.type ?? '')) return undefined;
    if (field(holder, 'method')?.text === 'new') return { role: 'call', means: whole };
    return whole === name ? undefined : { role: 'read', means: whole };
  },
  modulesOf,
  mayDeclare: (before, after) => KEYWORD.test(before) || (before.trim() === '' && after.startsWith(' = ')),
  forwarders: ['method_missing'],
  builtinMembers:
    wordsOf(`any? call class delete dup each empty? fetch first include? inspect join key? keys last length map
    merge name new nil? present? raise require select send size to_a to_h to_s update values`),
});
