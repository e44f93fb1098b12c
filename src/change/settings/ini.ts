import { type LinePiece, linesOf, logicalLines, textOfPieces } from '../../languages/settings/lines.js';
import { list, SyntaxFault, scalar, type TableEntry, table, type Value } from '../../languages/settings/tree.js';

const DELIMITER = /[=:]/;
const INLINE_COMMENT = /\s[#;]/;
/** A command line is one value. Any other is a list, parted by commas and line ends. */
const COMMAND_LINE_KEYS = ['addopts', 'commands'];

/** pytest parts these at spaces. */
const WORD_LIST_KEYS = ['norecursedirs', 'testpaths', 'python_files'];
const SPACES = /\s+/;

const isBlankOrComment = (text: string, marks: string): boolean => marks.includes(text.trimStart().charAt(0));

/** `lines` are those of one `name = value`. */
function entryOf([first, ...rest]: readonly [LinePiece, ...LinePiece[]]): TableEntry {
  const { text, line } = first;
  const found = text.search(DELIMITER);
  const delimiter = found < 0 ? text.length : found;
  const name = text.slice(0, delimiter).trim();
  const pieces = [{ text: text.slice(delimiter + 1), line }, ...rest];
  if (COMMAND_LINE_KEYS.includes(name)) return { name, line, value: { ...scalar(textOfPieces(pieces), line), pieces } };
  const items = pieces.flatMap((piece) =>
    (piece.text.split(INLINE_COMMENT)[0] ?? '')
      .split(WORD_LIST_KEYS.includes(name) ? SPACES : ',')
      .map((item) => scalar(item.trim(), piece.line)),
  );
  return { name, line, value: list(items.filter((item) => item.text !== '')) };
}

/** As Python's `configparser` reads it: a line that is indented further than its key continues the value. */
export function readIni(text: string): Value {
  const root = table([]);
  let section = root;
  let open: { indent: number; lines: [LinePiece, ...LinePiece[]] } | undefined;
  const close = (): void => {
    if (open) section.entries.push(entryOf(open.lines));
    open = undefined;
  };
  for (const piece of linesOf(text)) {
    if (isBlankOrComment(piece.text, '#;')) continue;
    const content = piece.text.trimStart();
    const indent = piece.text.length - content.length;
    if (open && indent > open.indent) {
      open.lines.push(piece);
      continue;
    }
    close();
    if (content.startsWith('[')) {
      const end = content.lastIndexOf(']');
      if (end < 0) throw new SyntaxFault('a section heading is not closed', piece.line);
      section = table([]);
      root.entries.push({ name: content.slice(1, end), line: piece.line, value: section });
    } else open = { indent, lines: [piece] };
  }
  close();
  return root;
}

/** Java's properties, where a final backslash continues the value. */
export function readProperties(text: string): Value {
  const lines = linesOf(text).filter((piece) => !isBlankOrComment(piece.text, '#!'));
  return table(
    logicalLines(lines).flatMap((group) => {
      const [first, ...rest] = group.map((piece) => ({ ...piece, text: piece.text.replace('\\\n', '') }));
      return first ? entryOf([first, ...rest]) : [];
    }),
  );
}
