import type { Node } from 'web-tree-sitter';
import type { Idioms } from '../idioms.js';

const FUNCTIONS = ['function_declaration', 'method_declaration', 'func_literal'];
const ENDS_IN_ERROR = /\berror\)?$/;

/** A function that returns no error has only `nil` to say that it failed. */
function isAttempt(node: Node): boolean {
  if (node.type !== 'if_statement' || !node.childForFieldName('consequence')?.text.includes('return')) return false;
  let holder = node.parent;
  while (holder && !FUNCTIONS.includes(holder.type)) holder = holder.parent;
  return !ENDS_IN_ERROR.test(holder?.childForFieldName('result')?.text ?? '');
}

export const idioms: Idioms = {
  suppressions: {
    inComments: [
      { pattern: /\/\/ ?nolint\b(?<rules>: ?[\w,-]+)?(?=\npackage )/g, reach: 'file' },
      { pattern: /\/\/ ?nolint\b(?<rules>: ?[\w,-]+)?/g, reach: 'line' },
      { pattern: /\/\/lint:file-ignore (?<rules>[\w,*]+)/g, reach: 'file' },
      { pattern: /\/\/ ?#nosec\b(?<rules>[: ] ?G\d+)?/g, reach: 'line' },
    ],
  },
  stubs: { throwing: /^panic\(|^return\b[^(]*(?:errors\.New|fmt\.Errorf)\(/ },
  errors: {
    sign: /\berr != nil|\b_ = err\b|\brecover\(\)/,
    handlers: [{ type: 'if_statement', head: /^if[^{]*\berr!=nil(?=\{)/, body: /^(return (?:[^,]+,)*nil)?$/ }],
    discards: [/\b_ = err\b(?![.(])/g, /\bdefer func\(\) \{\s*(?:_ = )?recover\(\)\s*\}/g],
    isAttempt,
  },
  testRun: {
    variable: /\bos\.(?:Getenv|LookupEnv)\("(?<name>\w+)/g,
    probes: [/\btesting\.Testing\(\)/g, /\bflag\.Lookup\("test\./g, /\bos\.Args\[0\], "[._]test/g],
  },
  branches: { conditionals: ['if_statement'], cases: ['expression_case'] },
  retries: { inTests: [/\bFlakeAttempts\((?<count>\d+)?/g], options: '--rerun-fails --flake-attempts' },
  sampleName: /^Example/,
  manifests: [
    {
      path: /(^|\/)go\.mod$/,
      format: 'lines',
      // A new major version has another path, and is no new dependency.
      dependencies: [/^(?:require |\s+)?(?<name>[\w-]+\.[\w./~-]*?)(?:\/v\d+)? v\d\S*(?:$| \/\/(?!.*\bindirect\b))/],
      indirect: /^(?:require |\s+)?(?<name>\w[\w./~-]*?)(?:\/v\d+)? v\d\S* \/\/.*\bindirect\b/,
      own: /^module (?<name>\S+)/,
    },
  ],
};
