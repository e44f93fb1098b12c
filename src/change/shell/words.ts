import type { Node } from 'web-tree-sitter';

const ESCAPE = /\\([\s\S])/g;
const ESCAPE_IN_QUOTES = /\\([\n"$\\`])/g;
const EXPRESSION = { opening: '${{', closing: '}}' };
/** As tox's `{envpython}`. A shell opens a group only with a brace that stands alone, but the grammar does with any. */
const PLACEHOLDER = /(?<![^\s;&|(])\{\w[\w:.-]*\}/g;

const unescaped = (_: string, character: string): string => (character === '\n' ? '' : character);

/** GitHub fills in its expressions before a shell sees them. Each becomes one plain word, and no offset moves. */
export function maskExpressions(script: string): string {
  let masked = '';
  for (;;) {
    const start = script.indexOf(EXPRESSION.opening, masked.length);
    const end = start < 0 ? -1 : script.indexOf(EXPRESSION.closing, start);
    if (end < 0) return masked + script.slice(masked.length);
    masked += script.slice(masked.length, start) + 'x'.repeat(end + EXPRESSION.closing.length - start);
  }
}

export const maskPlaceholders = (script: string): string =>
  script.replace(PLACEHOLDER, ({ length }) => 'x'.repeat(length));

/** The text that a program would be given. It is cut from `script`, since the tree holds the masked text. */
export function unquote(node: Node, script: string): string {
  const written = script.slice(node.startIndex, node.endIndex);
  switch (node.type) {
    case 'word':
      return written.replace(ESCAPE, unescaped);
    case 'string':
      return written.slice(1, -1).replace(ESCAPE_IN_QUOTES, unescaped);
    case 'raw_string':
      return written.slice(1, -1);
    case 'ansi_c_string':
      return written.slice(2, -1);
    case 'command_name':
    case 'concatenation':
    case 'variable_assignment':
      return node.children.map((part) => unquote(part, script)).join('');
    default:
      return written;
  }
}
