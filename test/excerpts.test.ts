import { describe, expect, test } from 'vitest';
import { findDefinitions } from '../src/code/definitions.js';
import { loadGrammars } from '../src/code/parser.js';
import { context, excerpt, expectTrueLines } from './support/cli.js';
import { HOT, HOT_TEST, library, loans, loansTest } from './support/library.js';
import { Repo, swap, times } from './support/repo.js';

test.each([
  [
    'a.ts',
    'interface A {}\nclass B {\n  go() {}\n  stop = () => {};\n}\nexport const c = () => {\n};\nconst D = 1;',
    'A 1-1,B 2-5,go 3-3,stop 4-4,c 6-7,D 8-8',
  ],
  ['a.tsx', 'export function View() {\n  return <p>hi</p>;\n}', 'View 1-3'],
  ['a.js', "const x = require('x');\nres.send = function () {\n};\nit('works', () => {});", 'res.send 2-3,works 4-4'],
  ['a.py', 'LIMIT = 1\nclass A:\n    @property\n    def b(self):\n        pass', 'LIMIT 1-1,A 2-5,b 4-5'],
  ['a.go', 'package a\ntype T struct{}\nfunc (t T) Run() {\n\tvar local = 1\n}', 'T 2-2,Run 3-5'],
  ['a.rs', 'struct S;\nimpl<T> Show for S<T> {\n    fn show(&self) {}\n}', 'S 1-1,impl Show for S 2-4,show 3-3'],
  ['A.java', 'class A {\n  A() {}\n  void run() {\n  }\n}', 'A 1-5,A 2-2,run 3-4'],
  ['a.rb', 'module M\n  class A\n    def self.make\n    end\n  end\nend', 'M 1-6,A 2-5,make 3-4'],
  ['a.php', '<?php\nclass A {\n  public function run() {}\n}\nfunction b() {}', 'A 2-4,run 3-3,b 5-5'],
  ['A.cs', 'class A {\n  int Size { get; }\n  void Run() {}\n}', 'A 1-4,Size 2-2,Run 3-3'],
  ['a.c', 'struct s { int a; };\nstatic char *name(struct s *p)\n{\n  return 0;\n}', 's 1-1,name 2-5'],
  ['a.cpp', 'class A {};\nint &A::get() {\n}', 'A 1-1,A::get 2-3'],
])('outlines %s', async (path, text, expected) => {
  await loadGrammars([path]);
  expect(
    findDefinitions(path, text.split('\n'))
      .map(({ name, start, end }) => `${name} ${start}-${end}`)
      .join(),
  ).toBe(expected);
});

describe('source', () => {
  test('shows the function that history keeps fixing, names the rest, and leaves imports for last', async () => {
    const built = await context(library(), '--path', HOT);
    const { text, outline } = excerpt(built, HOT);
    expect(text).toContain(loans(5).slice(loans(5).indexOf('export function overdueFine')));
    expect(text).not.toContain('Licensed');
    expect(outline).toHaveLength(111);
    expect(built.candidates[0].history).toMatchObject({
      commits: 5,
      fixes: 4,
      most_changed: [{ name: 'overdueFine', commits: 4, fixes: 4 }],
    });
  });

  test('history follows a function as later commits and uncommitted edits move it', async () => {
    const repo = library().commit('Add notes', { [HOT]: (text) => times(40, () => '// note\n') + text });
    repo.write({ [HOT]: (text) => times(25, () => '// draft\n') + text });
    expect((await context(repo)).candidates[0].history.most_changed).toEqual([
      { name: 'overdueFine', commits: 4, fixes: 4 },
    ]);
  });

  test('a huge function gets its signature and the window that changes', async () => {
    const body = times(900, (index) => `    total += step(${index}, rows[${index}])\n`);
    const repo = Repo.create({
      'big.py': `def tally(rows,\n          step):\n    total = 0\n${body}    return total\n`,
    });
    for (const next of ['1', '2'])
      repo.commit('Fix', { 'big.py': (text) => text.replace(/step\(700\d*,/, `step(700${next},`) });
    const shown = excerpt(await context(repo, '--max-context-tokens', '2500'), 'big.py');
    expect(shown.text).toMatch(/^def tally\(rows,\n {10}step\):\n[\s\S]*step\(7002,/);
    expectTrueLines(repo, shown);
  });

  test('a language without a grammar gets line windows', async () => {
    const repo = Repo.create({ 'deploy.sh': times(3000, (index) => `copy_file source${index} target${index}\n`) });
    repo.commit('Fix', { 'deploy.sh': swap('source2500 ', 'moved2500 ') });
    expect(excerpt(await context(repo), 'deploy.sh').text).toContain('moved2500');
  });
});

test('guidance is the nearest, and by paragraph', async () => {
  const files = {
    'src/AGENTS.md': 'Never round a fine.\n',
    'other/AGENTS.md': 'Unrelated.\n',
    'AGENTS.md': '',
    'README.md': '[![Tests](badge.svg)](ci)\n\nWelcome to the library.\n',
    'CONTRIBUTING.md': '# Conduct\n\nBe kind.\n\n## Testing\n\nAdd a test for each fine rule.\n',
  };
  const guidance = (await context(library({ files }))).repository_excerpts.filter(({ roles }) =>
    roles.includes('guidance'),
  );
  expect(guidance.map(({ path, text }) => [path, text])).toEqual([
    ['src/AGENTS.md', files['src/AGENTS.md']],
    ['CONTRIBUTING.md', '## Testing\n\nAdd a test for each fine rule.\n'],
  ]);
});

describe('tests', () => {
  test('the exact stem wins over lookalikes, snapshots, empty files and binary fixtures', async () => {
    const files = {
      'test/loans-page.test.ts': "test('renders', () => {});\n",
      'test/__snapshots__/loans.test.ts.snap': 'overdueFine\n',
      'test/loans/index.ts': '',
      'test/loans.test.js': Buffer.from([0, 1, 2]),
    };
    expect((await context(library({ files }))).candidates[0].tests).toEqual([
      { path: HOT_TEST, signals: ['stem', 'imports', 'mentions'] },
    ]);
  });

  test('co-change finds a test with another name, and its relevant function is shown', async () => {
    const other = times(
      150,
      (index) => `\ntest('other ${index}', () => {\n  expect(desk(${index})).toBeDefined();\n});\n`,
    );
    const repo = library({ files: { [HOT_TEST]: '', 'test/desk.test.ts': other + loansTest('../src') + other } });
    for (const note of ['a', 'b'])
      repo.commit('Both', {
        [HOT]: (text) => `${text}// ${note}\n`,
        'test/desk.test.ts': (text) => `${text}// ${note}\n`,
      });
    const built = await context(repo);
    expect(built.candidates[0].tests).toEqual([{ path: 'test/desk.test.ts', signals: ['co_change', 'mentions'] }]);
    expect(excerpt(built, 'test/desk.test.ts').text).toContain(
      "costs nothing', () => {\n  expect(overdueFine(0)).toBe(0);\n});",
    );
  });

  test.each([
    [
      'pkg/a/x.ts',
      { 'package.json': '{"scripts":{"test":"turbo test"}}', 'pnpm-lock.yaml': '', 'pkg/a/package.json': '{}' },
      'pnpm test',
    ],
    [
      'pkg/a b/x.ts',
      { 'package.json': '{"packageManager":"yarn@4"}', 'pkg/a b/package.json': '{"scripts":{"test":"mocha"}}' },
      "cd 'pkg/a b' && yarn test",
    ],
    ['x.js', { 'package.json': '{"scripts":{"test":"echo Error: no test specified"}}' }, undefined],
    [
      'app/x.py',
      { 'pyproject.toml': '[tool.pytest]', 'uv.lock': '', 'tests/test_x.py': 'def test_x(): pass' },
      'uv run pytest tests/test_x.py',
    ],
    ['net/x.go', { 'go.mod': '', 'net/x_test.go': 'func TestX() {}' }, 'go test ./net'],
    ['core/src/main/X.java', { 'pom.xml': '', mvnw: '', 'core/pom.xml': '' }, './mvnw test'],
    ['x.c', { Makefile: 'check: all\n' }, 'make check'],
    ['x.go', { 'go.mod': '', '.slop/config.yaml': 'verification:\n  commands: [just check]\n' }, 'just check'],
  ])('the command for %s exists', async (path, files, command) => {
    expect(
      (await context(Repo.create({ ...files, [path]: '\n' }), '--path', path)).candidates[0].verification?.[0],
    ).toBe(command);
  });
});
