import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Language, type Node, Parser } from 'web-tree-sitter';
import { kindOfPath } from '../../src/languages/kind.js';
import { extensionOf } from '../../src/platform/paths.js';
import { git, lines } from '../harness.js';

export const MARK = 'this function was made to throw';

const HUNK = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm;

interface Syntax {
  grammar: string;
  functions: string[];
  /** The text of a body that throws at once, and still compiles. */
  throwing(body: Node): string;
}

const afterBrace = (statement: string) => (body: Node) => `{ ${statement};${body.text.slice(1)}`;

const SYNTAXES: Record<string, Syntax> = {
  py: {
    grammar: 'python',
    functions: ['function_definition'],
    throwing: (body) => `raise RuntimeError("${MARK}")\n${' '.repeat(body.startPosition.column)}${body.text}`,
  },
  go: {
    grammar: 'go',
    functions: ['function_declaration', 'method_declaration'],
    throwing: afterBrace(`if true { panic("${MARK}") }`),
  },
  ts: {
    grammar: 'typescript',
    functions: ['function_declaration', 'method_definition', 'arrow_function', 'function_expression'],
    throwing: afterBrace(`if (Date.now()) throw new Error("${MARK}")`),
  },
};

export interface Mutant {
  path: string;
  line: number;
  /** The whole file, with one function throwing. */
  text: string;
}

await Parser.init();

async function parse(text: string, { grammar }: Syntax): Promise<Node | undefined> {
  const wasm = fileURLToPath(import.meta.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`));
  return new Parser().setLanguage(await Language.load(wasm)).parse(text)?.rootNode;
}

async function mutantsOf(directory: string, path: string, syntax: Syntax): Promise<Mutant[]> {
  const text = readFileSync(join(directory, path), 'utf8');
  const hunks = [...git(directory, 'diff', '-U0', 'HEAD^', 'HEAD', '--', path).matchAll(HUNK)].map(
    ([, start, length = '1']) => ({ first: Number(start) - 1, last: Number(start) - 2 + Math.max(1, Number(length)) }),
  );
  const mutants: Mutant[] = [];
  let outerEnd = 0;
  for (const node of (await parse(text, syntax))?.descendantsOfType(syntax.functions) ?? []) {
    const body = node.childForFieldName('body');
    if (!body?.type.endsWith('block') || node.startIndex < outerEnd) continue;
    outerEnd = node.endIndex;
    if (hunks.some(({ first, last }) => first <= node.endPosition.row && last >= node.startPosition.row)) {
      const mutated = text.slice(0, body.startIndex) + syntax.throwing(body) + text.slice(body.endIndex);
      mutants.push({ path, line: node.startPosition.row + 1, text: mutated });
    }
  }
  return mutants;
}

/** One of the outermost functions that HEAD changed, picked by the commit's id. */
export async function pickMutant(directory: string, commit: string): Promise<Mutant | undefined> {
  const mutants: Mutant[] = [];
  for (const path of lines(git(directory, 'diff', '--name-only', '--diff-filter=AM', 'HEAD^', 'HEAD'))) {
    const syntax = SYNTAXES[extensionOf(path)];
    if (syntax && kindOfPath(path) === 'source') mutants.push(...(await mutantsOf(directory, path, syntax)));
  }
  return mutants[createHash('sha256').update(commit).digest().readUInt32BE() % mutants.length];
}
