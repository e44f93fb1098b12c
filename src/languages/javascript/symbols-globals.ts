import type { Node } from 'web-tree-sitter';
import { field, partsOf, wordsOf } from '../symbols/nodes.js';
import type { Globals } from '../symbols/reader.js';

/** Of the language, its runtimes, test runners and compilers: those that a module may export under the same name. */
const GLOBALS =
  wordsOf(`AggregateError Array ArrayBuffer AsyncDisposableStack BigInt Boolean DataView Date DisposableStack
  Error FinalizationRegistry Float16Array Function Intl JSON Map Math Number Object Promise PromiseLike Proxy Reflect RegExp Set
  String SuppressedError Symbol Temporal TypeError Uint8Array
  Awaited Capitalize Disposable AsyncDisposable Exclude Extract InstanceType Lowercase NoInfer NonNullable Omit Parameters
  Partial Pick PropertyKey Readonly Record Required ReturnType Uncapitalize Uppercase
  Animation Attr Audio Blob BlobPart Body BodyInit BroadcastChannel Buffer BufferEncoding BufferSource Cache Clipboard Comment
  Console Document Element History Image ImageData JsonWebKey Location Navigator Node NodeList Notification Option Path2D
  Range Selection Storage SubtleCrypto Text Touch Window Worker
  alert atob btoa caches cancelAnimationFrame cancelIdleCallback clearImmediate clearInterval clearTimeout close confirm console
  crypto customElements document escape event exports fetch getComputedStyle global globalThis history indexedDB isFinite isNaN
  localStorage location matchMedia module name navigator open origin parseFloat parseInt performance process prompt
  queueMicrotask reportError requestAnimationFrame requestIdleCallback require scheduler screen self sessionStorage setImmediate
  setInterval setTimeout structuredClone unescape window __dirname __filename
  after afterAll afterEach assert assertType before beforeAll beforeEach browser chai context cy describe expect expectTypeOf
  fail it jasmine jest onTestFailed onTestFinished should spyOn suite test vi vitest xdescribe xit Cypress
  $ $$ Astro Bun Deno JSX NodeJS React chrome jQuery withDefaults`);
/** The platform has too many classes to list. */
const FAMILIES =
  /^(Abort|(Async)?(Generator|Itera)|CSS|Canvas|Crypto|DOM|Event|File|FormData|HTML|Headers|IDB|Media|Message|Performance|RTC|Request|Response|SVG|Text(De|En)coder|URL|Weak|Web|XML|define(Emits|Expose|Model|Options|Props|Slots))|.(Event|Observer|ObserverEntry)$|^(Readable|Writable|Transform|Compression|Decompression)Stream/;
/** These write the imports when they build. */
const IMPORTS_FOR_YOU = /"(nuxt\w*|nitro\w*|wxt|unimport|[\w@/-]{0,40}auto-import[\w-]{0,20})"/;
const SETS_GLOBAL =
  /\b(global|globalThis|window|self)( as any\))?(\.|\[["']|, ["'])$|\b(stubGlobal\(["']|as namespace )$|\/\* ?globals? /;
const COMPARED_TYPE = /^ [!=]==? ["']undefined/;
const DECLARING = /\b(var|const|let|function|class|interface|type|namespace|enum) $/;
const BOUND_NAMES = ['identifier', 'shorthand_property_identifier_pattern'];
/** What a script declares, all files see. */
const IS_MODULE = /^(import|export)\b|\brequire\(|\bmodule\.exports\b/m;

/** The scope of a file does not list a `var` that stands in a block. */
const hasVariable = (root: Node, name: string): boolean =>
  root
    .descendantsOfType('variable_declaration')
    .flatMap(partsOf)
    .some((each) =>
      field(each, 'name')
        ?.descendantsOfType(BOUND_NAMES)
        .some(({ text }) => text === name),
    );

export const globals: Globals = {
  mayHave: (name, root, _path, project) =>
    GLOBALS.has(name) ||
    FAMILIES.test(name) ||
    hasVariable(root, name) ||
    project.filesNamed('package.json').some((path) => IMPORTS_FOR_YOU.test(project.text(path))),
  mayProvide: (places, text) =>
    places.some(
      ({ before, after }) => SETS_GLOBAL.test(before) || (before.endsWith('typeof ') && COMPARED_TYPE.test(after)),
    ) ||
    (places.some(({ before }) => DECLARING.test(before)) && (text.includes('declare global') || !IS_MODULE.test(text))),
  mayBeTypesOfPackages: true,
};
