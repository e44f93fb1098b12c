import type { Node } from 'web-tree-sitter';
import { field, partsOf } from '../symbols/nodes.js';
import { type Expression, memberOf, moduleAt } from '../symbols/terms.js';
import { isBuiltin } from './symbols-globals.js';

/** These take a dotted path first. */
const BY_PATH = /(^|\.)patch(\.dict|\.multiple)?$|\.(set|del)attr$/;
/** These take an object, and then the name of its attribute. The builtin `setattr` creates what is missing. */
const BY_NAME = /(^|\.)patch\.object$|^mocker\.spy$|(monkeypatch|\bmp|\bm)\.(set|del)attr$/;
const ALLOWS_MISSING = /^(create|raising)$/;
const DOTTED_NAME = /^\w[\w.]*$/;

/** What the string of a mock's target names, up to its word at `index`. */
export function patchedAt(content: Node, index: number): Expression {
  const literal = content.type === 'string_content' ? content.parent : undefined;
  const list = literal?.parent;
  if (literal?.namedChildCount !== 3 || list?.type !== 'argument_list' || !DOTTED_NAME.test(content.text))
    return undefined;
  const [callee, passed] = [field(list.parent, 'function')?.text ?? '', partsOf(list)];
  if (passed.some((each) => ALLOWS_MISSING.test(field(each, 'name')?.text ?? ''))) return undefined;
  // `patch` creates a builtin's name in any module, and a last `False` is `raising` without its label.
  const endsInRaising = callee.endsWith('attr') && passed.length > 3 && passed.at(-1)?.type === 'false';
  if (endsInRaising || isBuiltin(content.text.split('.').at(-1) ?? '')) return undefined;
  const [first, second] = passed;
  if (second?.id === literal.id)
    return BY_NAME.test(callee) && first?.type !== 'string' ? memberOf(first, content.text) : undefined;
  const count = content.text.slice(0, index - content.startIndex).split('.').length;
  const [top = '', ...members] = content.text.split('.', count);
  if (first?.id !== literal.id || members.length === 0 || !BY_PATH.test(callee)) return undefined;
  return members.reduce<Expression>((of, name) => memberOf(of, name), moduleAt(top));
}
