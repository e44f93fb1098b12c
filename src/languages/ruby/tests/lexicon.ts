import type { Node } from 'web-tree-sitter';
import { type Lexicon, type Spelling, stringToken } from '../../testing/token-list.js';
import type { Tokens } from '../../testing/tokens.js';

const SIGIL = /^@+/;
const PERCENT_LITERAL = /^%[qQr]?\W/;

const as = ({ startIndex, endIndex }: Node, ...tokens: string[]): Spelling => ({
  start: startIndex,
  end: endIndex,
  tokens,
});
const insert = (at: number, token: string): Spelling => ({ start: at, end: at, tokens: [token] });

/** What stands between a literal's delimiters. */
function contentOf(literal: Node): string {
  const [from, to] = [literal.firstChild?.endIndex ?? 0, literal.lastChild?.startIndex ?? 0];
  return literal.text.slice(from - literal.startIndex, to - literal.startIndex);
}

function wordList(list: Node): Spelling[] {
  const words: Tokens = list.namedChildren.flatMap((word) => [',', stringToken(word.text)]).slice(1);
  return [{ ...as(list), tokens: ['[', ...words, ']'] }];
}

/** Arguments get their brackets, and a last hash loses the braces that it may do without. */
function argumentList(list: Node): Spelling[] {
  const brackets = list.firstChild?.type === '(' ? [] : [insert(list.startIndex, '('), insert(list.endIndex, ')')];
  const last = list.lastNamedChild;
  const braces = last?.type === 'hash' && last.namedChildCount > 0 ? [last.firstChild, last.lastChild] : [];
  return [...brackets, ...braces.flatMap((brace) => (brace ? as(brace) : []))];
}

const SPELLINGS: Record<string, (node: Node) => Spelling[]> = {
  argument_list: argumentList,
  do_block: ({ firstChild, lastChild }) => (firstChild && lastChild ? [as(firstChild, '{'), as(lastChild, '}')] : []),
  // A symbol is a value, as a string is, and `a: 1` is `:a => 1`.
  simple_symbol: (node) => [as(node, stringToken(node.text.slice(1)))],
  delimited_symbol: (node) => [as(node, stringToken(contentOf(node)))],
  hash_key_symbol: (node) => [as(node, stringToken(node.text))],
  '=>': (node) => [as(node, ':')],
  string: (node) => (PERCENT_LITERAL.test(node.text) ? [as(node, stringToken(contentOf(node)))] : []),
  regex: (node) => [as(node, stringToken(`/${contentOf(node)}/`))],
  string_array: wordList,
  symbol_array: wordList,
  // A variable that a hook sets reads the same as the `let` that may replace it.
  instance_variable: (node) => [as(node, node.text.replace(SIGIL, ''))],
  '&.': (node) => [as(node, '.')],
  '=~': (node) => [as(node, '=~')],
};

/** A here document's text stands below the statement that holds it. The bodies come in the order of their openings. */
function hereDocuments(root: Node): Spelling[] {
  const bodies = root.descendantsOfType('heredoc_body');
  return root.descendantsOfType('heredoc_beginning').map((opening, index) => {
    const parts = bodies[index]?.namedChildren.filter(({ type }) => type !== 'heredoc_end') ?? [];
    return as(
      opening,
      stringToken(
        parts
          .map(({ text }) => text)
          .join('')
          .trim(),
      ),
    );
  });
}

export const lexicon: Lexicon = {
  strings: ['string', 'subshell', 'character'],
  comments: ['comment', 'heredoc_body', 'uninterpreted'],
  respell: (root) => [
    ...root.descendantsOfType(Object.keys(SPELLINGS)).flatMap((node) => SPELLINGS[node.type]?.(node) ?? []),
    ...hereDocuments(root),
  ],
};
