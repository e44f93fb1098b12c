import type { Node } from 'web-tree-sitter';
import { equality } from '../../testing/conditions.js';
import { record } from '../../testing/record.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { stringToken } from '../../testing/token-list.js';

const OUTPUT = /^(unordered )?output:/i;
const COMMENT_MARKS = /^\/[/*]|\*\/$/g;

/** The runner compares what an example prints with its last comment, if that starts with `Output:`. */
export function readOutput(example: Node, place: ReadingPlace): void {
  const comments = example.descendantsOfType('comment');
  const start = comments.findLastIndex(
    (each, index) => each.startPosition.row - 1 > (comments[index - 1]?.endPosition.row ?? -Infinity),
  );
  const group = comments.slice(start);
  const text = group.map((each) => each.text.replace(COMMENT_MARKS, '').trim()).join('\n');
  if (!group[0] || !OUTPUT.test(text)) return;
  record(equality(['stdout'], [stringToken(text.replace(OUTPUT, '').trim())]), group[0], place);
}
