import type { Node } from 'web-tree-sitter';
import { lazy } from '../../platform/collections.js';
import { readAsset } from '../../platform/files/assets.js';
import { field, partsOf, wordsOf } from '../symbols/nodes.js';
import type { Globals } from '../symbols/reader.js';

const standardGlobals = lazy(() => wordsOf(readAsset('globals.txt').toString()));
/** Of runtimes, test runners and compilers: those that a module may export under the same name. */
const GLOBALS_OF_TOOLS =
  wordsOf(`Buffer BufferEncoding clearImmediate exports global globalThis module process require setImmediate
  __dirname __filename after afterAll afterEach assert assertType before beforeAll beforeEach browser chai context cy describe expect
  expectTypeOf fail it jasmine jest onTestFailed onTestFinished should spyOn suite test vi vitest xdescribe xit Cypress
  $ $$ Astro Bun Deno JSX NodeJS React chrome jQuery withDefaults
  defineEmits defineExpose defineModel defineOptions defineProps defineSlots`);
/** These write the imports when they build. */
const IMPORTS_FOR_YOU = /"(nuxt\w*|nitro\w*|wxt|unimport|[\w@/-]{0,40}auto-import[\w-]{0,20})"/;
const SETS_GLOBAL =
  /\b(global|globalThis|window|self)( as any\))?(\.|\[["']|, ["'])$|\b(stubGlobal\(["']|as namespace )$|\/\* ?globals? /;
/** Each takes an object, whose keys become global. */
const PROVIDES_MANY = /\bObject\.assign\((global|globalThis|window|self)\b|\bProvidePlugin\(/;
const COMPARED_TYPE = /^ [!=]==? ["']undefined/;
const DECLARING = /\b(var|const|let|function|class|interface|type|namespace|enum) $/;
const BOUND_NAMES = ['identifier', 'shorthand_property_identifier_pattern'];
/** What a script declares, all files see. */
const IS_MODULE = /^(import|export)\b|\brequire\(|\bmodule\.exports\b/m;

/** What binds a name in a way that scopes do not list, such as a `var` in a block. */
const UNLISTED_BINDINGS = `variable_declaration function_expression generator_function class mapped_type_clause infer_type
  enum_body abstract_method_signature`;

function boundBy(binding: Node): Node[] {
  const parts = partsOf(binding);
  if (binding.type === 'variable_declaration')
    return parts.flatMap((each) => field(each, 'name')?.descendantsOfType(BOUND_NAMES) ?? []);
  if (binding.type === 'enum_body') return parts.map((each) => field(each, 'name') ?? each);
  if (binding.type === 'abstract_method_signature') return binding.descendantsOfType(BOUND_NAMES);
  return binding.type === 'infer_type' ? parts.slice(0, 1) : binding.childrenForFieldName('name');
}

const hasUnlistedBinding = (root: Node, name: string): boolean =>
  root
    .descendantsOfType([...wordsOf(UNLISTED_BINDINGS)])
    .some((each) => boundBy(each).some(({ text }) => text === name));

export const globals: Globals = {
  mayHave: (name, root, _path, project) =>
    GLOBALS_OF_TOOLS.has(name) ||
    standardGlobals().has(name) ||
    hasUnlistedBinding(root, name) ||
    root.text.includes('/// <reference ') ||
    project.filesNamed('package.json').some((path) => IMPORTS_FOR_YOU.test(project.text(path))),
  mayProvide: (places, text) =>
    (places.length > 0 && PROVIDES_MANY.test(text)) ||
    places.some(
      ({ before, after }) => SETS_GLOBAL.test(before) || (before.endsWith('typeof ') && COMPARED_TYPE.test(after)),
    ) ||
    (places.some(({ before }) => DECLARING.test(before)) && (text.includes('declare global') || !IS_MODULE.test(text))),
  mayBeTypesOfPackages: true,
};
