import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../platform/collections.js';
import type { CodeFile } from '../code-file.js';
import { dialectOf } from './dialects.js';
import type { TokenizedFile } from './scope.js';
import { type Lexicon, TokenList } from './token-list.js';

const NAMED_AS_STRING = /^((raw_)?string|regex|(string|raw_string|char|character)_literal)$/;

/** Source in a language without a dialect is compared too. Grammars name their strings and comments much alike. */
function customaryLexicon(root: Node): Lexicon {
  const types = root.tree.language.types.filter(Boolean);
  return {
    strings: types.filter((type) => NAMED_AS_STRING.test(type)),
    comments: types.filter((type) => type.endsWith('comment')),
  };
}

/** Undefined for a file without a syntax tree. */
export const tokenListOf = memoizeWeakly((file: CodeFile): TokenList | undefined => {
  const root = file.syntax();
  return root && TokenList.read(root, file.text(), dialectOf(file.path)?.lexicon ?? customaryLexicon(root));
});

/** Undefined for a file without a syntax tree or a dialect. */
export function parsedFile(file: CodeFile): TokenizedFile | undefined {
  const [dialect, root, tokens] = [dialectOf(file.path), file.syntax(), tokenListOf(file)];
  return dialect && root && tokens && { path: file.path, dialect, root, tokens };
}
