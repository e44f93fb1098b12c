import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Repo } from '../support/repo.js';

const BRANCHES = [
  "import { go } from '../languages/go/index.js';",
  "await import('../languages/rust/outline.js');",
  "if (family === 'jvm') stop();",
  "switch (grammar) { case 'tsx': stop(); }",
  "path.endsWith('_spec.rb');",
  "['python'].includes(name);",
  "extensionOf(path) !== 'rs';",
  '/\\.(md|py)$/.test(path);',
];

test('finds each branch on a language outside its pack, and nothing else', () => {
  const { dir } = Repo.create({
    'context/branches.ts': BRANCHES.join('\n'),
    'context/neutral.ts':
      "import '../languages/registry.js'; // name === 'go'\nkind === 'other' && /\\.md$/.test(path);",
    'languages/go/index.ts': "import './outline.js';\nimport '../java/index.js';\npath.endsWith('_test.go');",
    'languages/registry.ts': "import './go/index.js';",
  });
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/check-languages.ts', dir], {
    encoding: 'utf8',
  });
  expect(stderr.match(/\w+\.ts:\d+/g)).toEqual([
    ...BRANCHES.map((_, index) => `branches.ts:${index + 1}`),
    'index.ts:2',
  ]);
  expect(status).toBe(1);
});
