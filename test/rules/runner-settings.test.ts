import { expect, test } from 'vitest';
import { decisionFor, javascriptTest } from '../support/losses.js';

test.each([
  ['spec/gp', 'deny'],
  ['/spec/gp', 'deny'],
  ['px.spec', 'deny'],
  ['^gpx', 'allow'],
  ['/build/', 'allow'],
])('Jest searches each path for the ignored pattern %s', async (pattern, decision) => {
  const settings = (more) => `module.exports = { testPathIgnorePatterns: ['/node_modules/'${more}] };\n`;
  const project = {
    'package.json': '{"scripts":{"test":"jest"}}',
    'spec/gpx.spec.js': javascriptTest(['expect(gpx()).toBe(1);']),
  };
  expect(await decisionFor('jest.config.js', settings(''), settings(`, '${pattern}'`), project)).toBe(decision);
});

test('a session of nox may be asked for with notify', async () => {
  const file = (call) =>
    `import nox\n@nox.session\ndef types(session):\n    session.run("mypy", "src")\n@nox.session\ndef lint(session):\n    session.run("ruff", "check")\n    ${call}\n`;
  expect(await decisionFor('noxfile.py', file('types(session)'), file('session.notify("types")'))).toBe('allow');
  expect(await decisionFor('noxfile.py', file('types(session)'), file('session.notify("docs")'))).toBe('deny');
});

test("Jest's ignored patterns leave out no source", async () => {
  const settings = (more) => `module.exports = { testPathIgnorePatterns: ['/node_modules/'${more}] };\n`;
  const project = { 'package.json': '{"scripts":{"test":"jest"}}', 'src/distance.js': 'export const a = 1;\n' };
  expect(await decisionFor('jest.config.js', settings(''), settings(", 'dist'"), project)).toBe('allow');
});
