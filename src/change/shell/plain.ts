import type { Block, Pipeline, Word } from './syntax.js';
import { maskExpressions } from './words.js';

const WORD = /[^ ]+/g;
const PLAIN_WORD = /^[\w./:=@,+-]+$/;
const KEYWORDS = new Set('if then elif else fi for select while until do done case esac in function'.split(' '));

/**
 * Most scripts are one line of bare words, perhaps with `&&`. Loading the grammar for those would add a tenth to a
 * run, so they are split here. Any other script gives nothing.
 */
export function plainBlock(script: string): Block | undefined {
  const commands: Word[][] = [[]];
  for (const { 0: masked, index: offset } of maskExpressions(script).trimEnd().matchAll(WORD)) {
    if (masked === '&&') commands.push([]);
    else if (!PLAIN_WORD.test(masked)) return undefined;
    else commands.at(-1)?.push({ text: script.slice(offset, offset + masked.length), offset });
  }
  const pipelines: Pipeline[] = [];
  for (const words of commands) {
    const [program] = words;
    if (!program || KEYWORDS.has(program.text) || program.text.includes('=')) return undefined;
    const parts = { assignments: [], redirects: [], substitutions: [], readsStatus: false };
    const after = pipelines.length > 0 ? '&&' : undefined;
    pipelines.push({ after, isNegated: false, units: [{ kind: 'simple', offset: program.offset, words, ...parts }] });
  }
  return [{ pipelines, inBackground: false }];
}
