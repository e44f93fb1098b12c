import { join } from 'node:path';
import { get_encoding } from 'tiktoken';
import { run } from './commands.js';
import { diffText, lineNumbers, parseDiff } from './diff.js';
import type { Truth } from './neighbours.js';

export const TOKEN_LIMIT = 8192;
const FILE_LINE = /^File ("(?:[^"\\]|\\.)*")/;
const ROW = /^(\d+)(?:[ +]|$)/;
const FIRST_RELEASE_ROW = /^ *(\d+)[ +]\|/;
const encoding = get_encoding('o200k_base');

export interface Part {
  tokens: number;
  /** Each is `path:line`. */
  shown: Set<string>;
}

/** Runs in a checkout of the commit. */
export type Prompter = (checkout: string, truth: Truth) => Part[];

interface Prompt {
  parts?: number;
  messages: { content: string }[];
}

const tokensIn = (text: string): number => encoding.encode_ordinary(text).length;

function readPart({ messages }: Prompt, row: RegExp): Part {
  const shown = new Set<string>();
  let path: string | undefined;
  for (const text of messages.at(-1)?.content.split('\n') ?? []) {
    const quotedPath = FILE_LINE.exec(text)?.[1];
    if (quotedPath) path = JSON.parse(quotedPath);
    const line = row.exec(text)?.[1];
    if (path && line) shown.add(`${path}:${line}`);
  }
  return { tokens: messages.reduce((total, { content }) => total + tokensIn(content), 0), shown };
}

/** Builds a context, and gives the means to print its prompt. */
function advise(cli: string, checkout: string, base: string, limitFlag: string): (...args: string[]) => Prompt {
  const context = join(checkout, '..', 'context.json');
  const options = ['--base', base, '--context-only', '--ephemeral', limitFlag, `${TOKEN_LIMIT}`, '--output', context];
  run(checkout, [process.execPath, cli, 'advise', '--changed', ...options]);
  return (...args) => JSON.parse(run(checkout, [process.execPath, cli, 'prompt', '--context', context, ...args]));
}

export function product(cli: string): Prompter {
  return (checkout, { commit }) => {
    const prompt = advise(cli, checkout, `${commit}^`, '--max-prompt-tokens');
    const prompts = [prompt('--part', '1')];
    while (prompts.length < (prompts[0]?.parts ?? 1)) prompts.push(prompt('--part', `${prompts.length + 1}`));
    return prompts.map((each) => readPart(each, ROW));
  };
}

/** 0.1.0 bounds its context and not its prompt, and has one part. */
export function firstRelease(cli: string): Prompter {
  return (checkout, { commit }) => [
    readPart(advise(cli, checkout, `${commit}^`, '--max-context-tokens')(), FIRST_RELEASE_ROW),
  ];
}

/** Few files are longer, so more context than this shows no more. */
const WIDEST_CONTEXT = 8192;

/** The diff has the whole limit to itself. One that is too long even with no context is cut at the limit. */
export const widestDiff: Prompter = (checkout, { commit, generated }) => {
  let fitting = 0;
  for (let step = WIDEST_CONTEXT / 2; step >= 1; step /= 2) {
    if (tokensIn(diffText(checkout, commit, fitting + step, generated)) <= TOKEN_LIMIT) fitting += step;
  }
  const tokens = encoding.encode_ordinary(diffText(checkout, commit, fitting, generated)).slice(0, TOKEN_LIMIT);
  const files = parseDiff(new TextDecoder().decode(encoding.decode(tokens)));
  const shown = files.flatMap((file) => lineNumbers(file).map((line) => `${file.path}:${line}`));
  return [{ tokens: tokens.length, shown: new Set(shown) }];
};
