import { expect, test } from 'vitest';
import { context } from '../support/cli.js';
import { Repo } from '../support/repo.js';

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
  expect((await context(Repo.create({ ...files, [path]: '\n' }), '--path', path)).candidates[0].verification?.[0]).toBe(
    command,
  );
});
