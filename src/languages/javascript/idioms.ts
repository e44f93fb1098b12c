import type { Node } from 'web-tree-sitter';
import { type Idioms, THROW } from '../idioms.js';

const YIELDS_A_VALUE = /^(return\b|[\w$.]+\s*=[^=])/;

/** A `catch` can name no error, so an empty one is also how code tries for a value, or lets a promise go. */
function isAttempt(node: Node): boolean {
  if (node.type === 'catch_clause') {
    const [only, ...more] =
      node.parent?.childForFieldName('body')?.namedChildren.filter(({ isExtra }) => !isExtra) ?? [];
    return only !== undefined && more.length === 0 && YIELDS_A_VALUE.test(only.text) && !only.text.includes('await ');
  }
  const holder = node.parent?.parent?.parent;
  const user = holder?.type === 'await_expression' ? holder.parent : holder;
  return user?.type !== 'expression_statement';
}

export const idioms: Idioms = {
  suppressions: {
    inComments: [
      { pattern: /\/\/ ?@ts-nocheck\b/g, reach: 'file' },
      // These can name no rule, so a description takes that place.
      { pattern: /\/[/*] ?@ts-(?:ignore|expect-error)\b(?<rules>[ :-]{1,4}[\w`'"(])?/g, reach: 'line' },
      {
        pattern: /\/[/*] ?(?:es|ox)lint-disable-(?:next-)?line(?<rules> [\w@][\w@/-]*(?:, ?[\w@/-]+)*)?/g,
        reach: 'line',
      },
      {
        pattern: /\/\* ?(?:es|ox)lint-disable(?![\w-])(?<rules> [\w@][\w@/-]*(?:, ?[\w@/-]+)*)?/g,
        reach: 'onward',
        resumes: 'lint-enable',
      },
      { pattern: /\/[/*] ?biome-ignore-all lint(?<rules>\/[\w/]+)?/g, reach: 'file' },
      { pattern: /\/[/*] ?biome-ignore lint(?<rules>\/[\w/]+)?/g, reach: 'line' },
      { pattern: /\/\/ ?deno-lint-ignore-file(?<rules> \w[\w-]*)?/g, reach: 'file' },
      { pattern: /\/\/ ?deno-lint-ignore(?!-)(?<rules> \w[\w-]*)?/g, reach: 'line' },
    ],
  },
  stubs: { throwing: THROW },
  errors: {
    sign: /\bcatch\b/,
    handlers: [{ type: 'catch_clause', head: /^catch(\([^)]*\))?/ }],
    discards: [/\.catch\(\s*(?:(?:\(\w*\)|\w+) ?=>|function ?\(\w*\))\s*(?:\{\s*\}|null|undefined)\s*\)/g],
    isAttempt,
  },
  testRun: {
    variable: /\b(?:process|import\.meta|Bun|Deno)\.env(?:\??\.(?:get\(['"])?|\[['"])(?<name>\w+)/g,
    runnerVariables: /^(JEST_WORKER_ID|VITEST(_WORKER_ID|_POOL_ID)?|NODE_TEST_CONTEXT)$/,
    probes: [
      /\b(?:NODE_ENV|env\.MODE)(?:['"]\])? ?[!=]==? ?['"]test(?:ing)?['"]/g,
      /\btypeof (?:(?:global|globalThis|window)\.)?(?:jest|vi|jasmine|mocha|Cypress) ?[!=]=/g,
      /\b(?:window|globalThis)\.(?:Cypress|__vitest_worker__)\b/g,
      /\b(?:argv|stack)\b[^\n]{1,40}\.includes\(['"](?:jest|vitest|mocha|\.test\.|\.spec\.)/g,
    ],
  },
  branches: { conditionals: ['if_statement', 'ternary_expression'], cases: ['switch_case'] },
  retries: {
    inTests: [
      /\b(?:jest\.retryTimes|this\.retries)\((?<count>\d+)?/g,
      // The options of a test or a suite stand just before its function.
      /\bretr(?:y|ies): ?(?<count>\d+)(?:, timeout: \w+)?,?\s*\},\s*(?:async )?(?:\((?:\{|\w?\))|function\b)/g,
      /\bdescribe\.configure\(\{ ?retries: ?(?<count>\d+)?/g,
      /\}, \{ retry: (?<count>\d+) \}\)/g,
    ],
    keys: '^retries ^retry test.retry projects.retries e2e.retries retries.runmode mocha.retries',
    options: '--retry --retries',
  },
  manifests: [
    {
      path: /(^|\/)package\.json$/,
      format: 'json',
      dependencies: [/^(?:d|devD|peerD|optionalD)ependencies\/(?<name>[^=]+)=(?!workspace:|file:|link:)/],
      own: /^name=(?<name>.+)/,
      development: { declaration: /^devDependencies/ },
    },
    {
      path: /(^|\/)(deno\.jsonc?|import_map\.json)$/,
      format: 'json',
      dependencies: [/^imports\/[^=]+=(?:npm|jsr):\/?(?!@std\/)(?<name>(?:@[\w.-]+\/)?[\w.-]+)/],
      own: /^name=(?<name>.+)/,
    },
  ],
  snapshots: /(-|\/tap-)snapshots\/|\.snapshot$/,
};
