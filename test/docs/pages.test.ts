import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { COMMANDS } from '../../src/apps/cli/commands/index.js';
import { SCHEMA_NAMES } from '../../src/jobs/schemas.js';
import { EXIT_STATUS } from '../../src/platform/errors.js';
import { VERSION } from '../../src/platform/product.js';

const ROOT = join(import.meta.dirname, '../..');
const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, captured = '']) => captured);

const DOCS = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name));
const PAGES = [...readdirSync(ROOT), ...DOCS].filter((path) => path.endsWith('.md'));

/** The text under a heading, up to the next heading of its level or a higher one. */
function section(page: string, heading: string): string {
  const [, below] = read(page).split(`\n${heading}\n`);
  if (below === undefined) throw new Error(`${page} has no heading "${heading}".`);
  return below.split(new RegExp(`^#{1,${heading.indexOf(' ')}} `, 'm'))[0] ?? '';
}

/** The second cell of each table row whose first cell is one name. */
function rows(text: string): [name: string, cell: string][] {
  return Array.from(text.matchAll(/^\| `([\w-]+)` \|([^|]*)\|/gm), ([, name = '', cell = '']) => [name, cell.trim()]);
}

const rowNames = (text: string): string[] => rows(text).map(([name]) => name);
const unmentioned = (names: string[], text: string): string[] => names.filter((name) => !text.includes(`\`${name}\``));

describe('action.md', () => {
  const action: Record<'inputs' | 'outputs', Record<string, { default?: string }>> = parse(read('action.yml'));

  it.each([
    ['inputs', '## Inputs'],
    ['outputs', '## Outputs'],
  ] as const)('lists exactly the %s of action.yml', (key, heading) => {
    expect(rowNames(section('docs/action.md', heading)).sort()).toEqual(Object.keys(action[key]).sort());
  });

  it('gives the defaults of action.yml', () => {
    const defaults = Object.entries(action.inputs).flatMap(([name, input]) =>
      input.default === undefined ? [] : [[name, `\`${input.default.replace(/^\$\{\{ (.*) \}\}$/, '$1')}\``]],
    );
    const documented = Object.fromEntries(rows(section('docs/action.md', '## Inputs')));
    expect(documented).toMatchObject(Object.fromEntries(defaults));
  });

  it('names every input and output of the reusable workflow', () => {
    const { inputs, outputs } = parse(read('.github/workflows/advise.yml')).on.workflow_call;
    const text = section('docs/action.md', '## The reusable workflow');
    expect(unmentioned(Object.keys({ ...inputs, ...outputs }), text)).toEqual([]);
  });
});

describe('cli.md', () => {
  const flagsIn = (text: string): string[] => captures(text, /`--([a-z-]+)/g);
  const shared = flagsIn(section('docs/cli.md', '## Shared flags'));

  it.each(Object.entries(COMMANDS))('documents %s and its visible flags', async (name, { load }) => {
    const { options } = await load();
    const [group, subcommand] = name.split(' ');
    const text = section('docs/cli.md', `### \`${group}\``);
    if (subcommand) expect(text).toContain(`| \`${name}`);
    const documented = [...shared, ...flagsIn(text)];
    expect(Object.keys(options).filter((flag) => options[flag]?.help && !documented.includes(flag))).toEqual([]);
  });
});

it('troubleshooting.md lists exactly the error codes, each with its exit status', () => {
  const documented = rows(read('docs/troubleshooting.md')).map(([code, status]) => [code, Number(status)]);
  expect(Object.fromEntries(documented)).toEqual(EXIT_STATUS);
});

it('formats.md names every schema', () => {
  expect(unmentioned(SCHEMA_NAMES, section('docs/formats.md', '## Schemas'))).toEqual([]);
});

describe('relative links', () => {
  const withoutFences = (page: string): string => read(page).replace(/^ *(`{3,})[\s\S]*?^ *\1$/gm, '');
  const anchorsOf = (page: string): string[] =>
    captures(withoutFences(page), /^#+ (.*)$/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

  function resolves(page: string, link: string): boolean {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), decodeURIComponent(file)) : page;
    if (!existsSync(join(ROOT, target))) return false;
    return !anchor || !target.endsWith('.md') || anchorsOf(target).includes(anchor);
  }

  it.each(PAGES)('in %s lead to a file and a heading', (page) => {
    const prose = withoutFences(page).replace(/`[^`\n]*`/g, '');
    const links = captures(prose, /(?:\]\(|\b(?:src|href)=")([^\s)"]+)/g).filter((link) => !/^[a-z]+:/.test(link));
    expect(links.filter((link) => !resolves(page, link))).toEqual([]);
  });
});

it('package.json, the program, the pages and the examples name one version', () => {
  const texts = [...PAGES, ...DOCS.filter((path) => path.endsWith('.yml'))]
    .filter((path) => path !== 'CHANGELOG.md')
    .map(read);
  const named = captures(texts.join('\n'), /slop-advisor(?:[\w./-]*[@#]v|-)(\d+\.\d+\.\d+)/g);
  expect(JSON.parse(read('package.json')).version).toBe(VERSION);
  expect([...new Set(named)]).toEqual([VERSION]);
});
