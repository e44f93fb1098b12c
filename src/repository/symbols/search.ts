import { gitFailure, tryGit } from '../../platform/git/run.js';

/** Each flag overrides a setting that would change the output. `--text` keeps a file with a stray NUL in the search. */
const GREP = [
  'grep',
  '--fixed-strings',
  '--word-regexp',
  '--only-matching',
  '--null',
  '--text',
  '--no-color',
  '--no-line-number',
  '--no-column',
  '--no-textconv',
  '--no-recurse-submodules',
];
const NO_MATCH = 1;

/** For each word, the files that hold it. */
export type Hits = Map<string, Set<string>>;

/** One search of the tracked files that have these extensions. */
export async function searchWords(
  root: string,
  words: readonly string[],
  extensions: readonly string[],
): Promise<Hits> {
  const hits: Hits = new Map(words.map((word) => [word, new Set()]));
  if (words.length === 0 || extensions.length === 0) return hits;
  const args = [...GREP, '-f', '-', '--', ...extensions.map((extension) => `:(icase)*.${extension}`)];
  const result = await tryGit(root, args, { input: `${words.join('\n')}\n` });
  if (result.status !== 0 && result.status !== NO_MATCH) throw gitFailure(args, result);
  const output = result.stdout.toString();
  // Each match is a path, a NUL, the word and a line end. A path may hold a line end, and a word holds none.
  for (let start = 0, middle = output.indexOf('\0'); middle >= 0; middle = output.indexOf('\0', start)) {
    const end = output.indexOf('\n', middle);
    hits.get(output.slice(middle + 1, end))?.add(output.slice(start, middle));
    start = end < 0 ? output.length : end + 1;
  }
  return hits;
}
