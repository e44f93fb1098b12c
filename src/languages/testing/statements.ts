import type { Node } from 'web-tree-sitter';
import { closersOf, isName, isOpener, literalsOf, splitAt, type TokenList, type Tokens, unwrap } from './tokens.js';

/** The node types of the five grammars, by the part that they play. */
export const ROLE: Record<string, string> = Object.fromEntries(
  Object.entries({
    block:
      'program module source_file statement_block block statement_list class_body declaration_list else_clause finally_clause unsafe_block async_block match_block switch_body switch_block labeled_statement synchronized_statement',
    branch: 'if_statement if_expression elif_clause',
    choice:
      'switch_statement switch_expression expression_switch_statement type_switch_statement select_statement match_expression match_statement',
    loop: 'for_statement for_in_statement enhanced_for_statement while_statement do_statement for_expression while_expression loop_expression',
    attempt: 'try_statement try_with_resources_statement',
    within: 'with_statement',
    function: 'function_declaration function_definition method_declaration function_item macro_definition',
    container: 'class_definition class_declaration mod_item impl_item',
    wrapper: 'decorated_definition export_statement',
    attribute: 'attribute_item inner_attribute_item',
    ignored:
      'comment line_comment block_comment import_statement import_from_statement import_declaration use_declaration package_clause package_declaration type_declaration interface_declaration type_alias_declaration struct_item enum_item',
  }).flatMap(([role, types]) => types.split(' ').map((type) => [type, role])),
);

const CLOSURES = [
  'arrow_function',
  'function_expression',
  'lambda',
  'func_literal',
  'closure_expression',
  'lambda_expression',
  'async_block',
];
const CLOSURE_MARKS = new Set(['=>', '->', 'function', 'func', 'lambda', '|', '||', 'async']);

/** The functions inside an expression, without those inside them. */
export function closuresIn(node: Node, tokens: Tokens): Node[] {
  if (!tokens.some((token) => CLOSURE_MARKS.has(token))) return [];
  const outermost: Node[] = [];
  let end = 0;
  for (const closure of node.descendantsOfType(CLOSURES)) {
    if (closure.startIndex < end || !closure.isNamed) continue;
    outermost.push(closure);
    end = closure.endIndex;
  }
  return outermost;
}

/** Java writes a parameter's type first, and the others write it last. */
export function parameterNames(tokens: TokenList, definition: Node, typeFirst: boolean): string[] {
  const list = tokens.of(definition.childForFieldName('parameters') ?? definition.childForFieldName('parameter'));
  return splitAt(
    unwrap(list).filter((token) => token !== '|'),
    [','],
  )
    .map(
      (parameter) =>
        (typeFirst ? parameter.findLast(isName) : parameter.find((token) => isName(token) && token !== 'mut')) ?? '',
    )
    .filter((name) => name !== 'self' && name !== 'cls');
}

/** Whether a bracket holds a single item with brackets of its own. It steps over those, so nesting costs nothing. */
function onlyWraps(tokens: Tokens, open: number, closers: ReadonlyMap<number, number>): boolean {
  const endOf = (index: number): number => closers.get(index) ?? tokens.length;
  let items = 0;
  let hasBrackets = false;
  for (let index = open + 1; index < endOf(open); index++) {
    if (tokens[index] !== ',' && (index === open + 1 || tokens[index - 1] === ',')) items++;
    if (isOpener(tokens[index])) [hasBrackets, index] = [true, endOf(index)];
  }
  return items === 1 && hasBrackets;
}

/** The rows of a table literal: the longest bracketed list of values in the expression. */
export function rowsOf(table: Tokens, keep: (row: Tokens) => boolean = () => true): string[][] {
  const closers = closersOf(table);
  let best: Tokens[] = [];
  for (let index = 0; index < table.length; index++) {
    if (!isOpener(table[index])) continue;
    if (table[index] === '(' && onlyWraps(table, index, closers)) continue;
    const end = closers.get(index) ?? table.length;
    const items = splitAt(table.slice(index + 1, end), [',']);
    if (items.length > best.length && literalsOf(items.flat()).length > 0) best = items;
    index = end;
  }
  const text = best.length <= 1 ? table.findLast((token) => token.startsWith('"') && /.[,|]./.test(token)) : undefined;
  if (text)
    return [
      text
        .slice(1)
        .split(/[\s,|]+/)
        .filter(Boolean),
    ];
  return best
    .filter(keep)
    .map((row) => [...literalsOf(row), ...row.filter((token) => /^(true|false|null|nil|none|undefined)$/i.test(token))])
    .filter(({ length }) => length > 0);
}

const MAY_MOCK = /mock|spy|stub|patch|setattr|when|given|Override|= (lambda|func|\()/i;
const SPY = /^(spyOn|stub|method|object|setattr)$/;
const FAKE = /^(mock[A-Z]|returns|resolves|callsFake|return_value|side_effect|lambda|=>)/;
const LEADING_NAME = /^"([\w$]+)/;
const REPLACEMENTS = [
  /\b(?:patch|setattr) \( "(?:[\w.]*\.)?(\w+) [,)]/g,
  /\b(?:when|given) \( \w+ (?:\) )?\. (\w+) \(/g,
  /@ Override (?:(?!@ Override )[^(])*?\b(\w+) \(/g,
  /(?:^| \. )([\w$]+) :?= (?:lambda|func \(|(?:jest|vi) \. fn|(?:Magic)?Mock \(|\([^()]*\) =>|function)/g,
  /\b(?:jest|vi) \. (?:mock|doMock) \( "[^ ]*?(?<![\w-])([\w-]+)(?:\.\w+)? [,)]/g,
];

/** The `name` of `spyOn(owner, 'name')`, where a fake follows. A spy alone replaces nothing. */
function fakedMembers(tokens: Tokens): string[] {
  const names: string[] = [];
  const lastFake = tokens.findLastIndex((token) => FAKE.test(token));
  let inOwner = false;
  for (let index = 0; index < lastFake; index++) {
    if (tokens[index] === '(') inOwner ||= SPY.test(tokens[index - 1] ?? '');
    if (tokens[index] !== ',') continue;
    const name = inOwner && LEADING_NAME.exec(tokens[index + 1] ?? '')?.[1];
    if (name) names.push(name);
    inOwner = false;
  }
  return names;
}

/** What a mocking call replaces. */
export function mockedNames(tokens: Tokens): string[] {
  const text = tokens.join(' ');
  if (!MAY_MOCK.test(text)) return [];
  const replaced = REPLACEMENTS.flatMap((pattern) => Array.from(text.matchAll(pattern), ([, name = '']) => name));
  return [...fakedMembers(tokens), ...replaced];
}

/** Whether an expression takes only a part of a table. `zip` stops at the shorter side. */
export function takesPart(table: Tokens): boolean {
  return /[\w\]] \[ (\d+ )?(: |\. \. )(- )?\d* ?\]|\. (slice|take|skip|filter|limit|subList|step_by) \(|[\])] if |\bzip \((?!.* strict)/.test(
    table.slice(-40).join(' '),
  );
}
