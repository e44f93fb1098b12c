import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkOut, git, required, run } from './commands.js';
import { diffText, type FileDiff, isGenerated, lineNumbers, parseDiff } from './diff.js';
import { isSource, neighboursOf, type Truth } from './neighbours.js';
import type { Answer, Question, Span } from './oracles/protocol.js';

// Chooses the commits of one repository and caches their truth. See README.md.

/** Above these, a commit is a sweep or a release and not a change that one person reviews. */
const MOST_SOURCE_FILES = 12;
const MOST_CHANGED_LINES = 600;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cache: { type: 'string' },
    language: { type: 'string' },
    commits: { type: 'string', default: '12' },
    install: { type: 'string' },
    python: { type: 'string' },
    typescript: { type: 'string' },
  },
});

interface Language {
  extension: RegExp;
  blankOrComment: RegExp;
  oracle: () => string[];
}

const oracleFile = (name: string): string => join(import.meta.dirname, 'oracles', name);
const LANGUAGES: Record<string, Language> = {
  go: { extension: /\.go$/, blankOrComment: /^\s*(\/\/|$)/, oracle: () => ['go', 'run', oracleFile('go.go')] },
  python: {
    extension: /\.py$/,
    blankOrComment: /^\s*(#|$)/,
    oracle: () => [resolve(required(flags.python, 'python')), oracleFile('python.py')],
  },
  typescript: {
    extension: /\.[cm]?tsx?$/,
    blankOrComment: /^\s*(\/\/|\/\*|\*(\s|\/|$)|$)/,
    oracle: () => [process.execPath, oracleFile('typescript.mjs'), resolve(required(flags.typescript, 'typescript'))],
  },
};

function editsOf({ hunks }: FileDiff, { blankOrComment }: Language): Span[] {
  const isCode = (text: string): boolean => !blankOrComment.test(text);
  return hunks.flatMap(({ start, lines, removed }) => {
    const added = lines.flatMap((text, offset) => (isCode(text) ? { start: start + offset, end: start + offset } : []));
    if (added.length > 0 || !removed.some(isCode)) return added;
    return { start, end: lines.length === 0 ? start + 1 : start };
  });
}

/** Gives nothing for a commit that is too large, changes no source or has no neighbour. */
function truthOf(checkout: string, commit: string, language: Language, cached: string): Truth | undefined {
  const diff = parseDiff(diffText(checkout, commit, 0));
  const isOurs = ({ path }: FileDiff): boolean => language.extension.test(path) && isSource(path);
  if (!diff.some(isOurs)) return undefined;
  const generated = diff.filter((file) => isGenerated(checkout, commit, file));
  const written = diff.filter((file) => !generated.includes(file));
  const sources = written.filter(isOurs);
  const changedLines = written.flatMap(({ hunks }) =>
    hunks.flatMap(({ lines, removed }) => [...lines, ...removed]),
  ).length;
  if (sources.length === 0 || sources.length > MOST_SOURCE_FILES || changedLines > MOST_CHANGED_LINES) return undefined;

  const tracked = git(checkout, 'ls-tree', '-r', '-z', '--name-only', commit).split('\0');
  const question: Question = {
    files: tracked.filter((path) => language.extension.test(path)),
    changes: Object.fromEntries(
      sources
        .filter(({ status }) => status === 'present')
        .map((file) => [file.path, { added: lineNumbers(file), edits: editsOf(file, language) }]),
    ),
  };
  if (Object.values(question.changes).every(({ edits }) => edits.length === 0)) return undefined;
  if (!existsSync(cached)) {
    checkOut(checkout, commit);
    writeFileSync(cached, run(checkout, language.oracle(), JSON.stringify(question)));
  }
  const answer: Answer = JSON.parse(readFileSync(cached, 'utf8'));
  const { used, callers } = neighboursOf(question, answer);
  if (used.length + callers.length === 0) return undefined;
  return {
    commit,
    changedLines,
    added: Object.fromEntries(written.map((file) => [file.path, lineNumbers(file)])),
    generated: generated.map(({ path }) => path),
    used,
    callers,
    identifiers: answer.identifiers,
  };
}

const language = LANGUAGES[required(flags.language, 'language')];
if (!language) throw new Error(`--language is one of ${Object.keys(LANGUAGES).join(', ')}.`);
const [source] = positionals;
if (!source) throw new Error('Name a repository.');
const folder = resolve(required(flags.cache, 'cache'), basename(resolve(source)));
const checkout = join(folder, 'checkout');
mkdirSync(join(folder, 'answers'), { recursive: true });
if (!existsSync(checkout)) git('.', 'clone', '--quiet', '--shared', resolve(source), checkout);
if (flags.install) run(checkout, ['sh', '-c', flags.install]);

const chosen: Truth[] = [];
for (const commit of git(source, 'rev-list', '--first-parent', '--min-parents=1', 'HEAD').trim().split('\n')) {
  if (chosen.length === Number(flags.commits)) break;
  const truth = truthOf(checkout, commit, language, join(folder, 'answers', `${commit}.json`));
  if (!truth) continue;
  chosen.push(truth);
  const unknown = truth.identifiers.filter(({ defined }) => defined === 'unknown').length;
  console.log(
    `${commit.slice(0, 10)}: ${truth.changedLines} lines, ${truth.used.length} used, ${truth.callers.length} called,`,
    `${unknown} of ${truth.identifiers.length} identifiers unknown`,
  );
}
writeFileSync(join(folder, 'truth.json'), JSON.stringify(chosen));
