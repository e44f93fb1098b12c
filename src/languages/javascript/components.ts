import type { Embedding, Span } from '../language.js';

/** A comment, or a script's opening tag. A quoted attribute may hold `>`, as Vue's `generic` does. */
const OPENING = /<!--|<script(?=[\s>])/gi;
const IN_TAG = /"[^"]*"?|'[^']*'?|>/g;
const SCRIPT_END = /<\/script/gi;
const COMMENT_END = /-->/g;
const LANGUAGE = /\s(?:lang|type) ?= ?["']?([\w/+-]+)/i;
const SCRIPT_LANGUAGE = /^(?:[jt]sx?|module|(?:\w+\/)?(?:java|type)script)$/;
const FENCE = /^---[ \t]*$/gm;

interface Script extends Span {
  language: string;
}

function search(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** The index after the `>` of a tag. */
function endOfTag(text: string, from: number): number {
  let mark = search(IN_TAG, text, from);
  while (mark && mark[0] !== '>') mark = IN_TAG.exec(text);
  return mark ? mark.index + 1 : text.length;
}

/** Scripts that hold data, or another language, are left out. */
function scriptsIn(text: string, from: number): Script[] {
  const scripts: Script[] = [];
  for (let at = from, opening = search(OPENING, text, at); opening; opening = search(OPENING, text, at)) {
    if (opening[0] === '<!--') {
      at = search(COMMENT_END, text, opening.index)?.index ?? text.length;
      continue;
    }
    at = endOfTag(text, opening.index);
    const tag = text.slice(opening.index, at);
    if (tag.endsWith('/>')) continue;
    const startIndex = at;
    at = search(SCRIPT_END, text, at)?.index ?? text.length;
    const language = LANGUAGE.exec(tag)?.[1]?.toLowerCase() ?? 'js';
    if (SCRIPT_LANGUAGE.test(language)) scripts.push({ startIndex, endIndex: at, language });
  }
  return scripts;
}

function frontmatterOf(text: string): Span | undefined {
  const opening = search(FENCE, text, 0);
  const startIndex = FENCE.lastIndex;
  const closing = opening && FENCE.exec(text);
  return closing ? { startIndex, endIndex: closing.index } : undefined;
}

/** TypeScript's grammars read plain JavaScript too, so one tree serves a file whose blocks mix the two. */
export const COMPONENTS: readonly Embedding[] = [
  {
    extensions: ['vue', 'svelte'],
    grammars: ['typescript', 'tsx'],
    codeIn(text) {
      const spans = scriptsIn(text, 0);
      return { grammar: spans.some(({ language }) => language.endsWith('sx')) ? 'tsx' : 'typescript', spans };
    },
  },
  {
    extensions: ['astro'],
    grammars: ['typescript'],
    codeIn(text) {
      const frontmatter = frontmatterOf(text);
      const scripts = scriptsIn(text, frontmatter?.endIndex ?? 0);
      return { grammar: 'typescript', spans: frontmatter ? [frontmatter, ...scripts] : scripts };
    },
  },
];
