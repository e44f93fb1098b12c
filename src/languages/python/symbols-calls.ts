import type { Node } from 'web-tree-sitter';
import type { Calls, Parameter, Parameters } from '../symbols/calls.js';
import { field, isField, partsOf, wordsOf } from '../symbols/nodes.js';
import type { Declaration } from '../symbols/reader.js';

/** Any other decorator may give the function other parameters. */
const PLAIN_DECORATORS = wordsOf('@staticmethod @classmethod @abstractmethod @abc.abstractmethod @override @final');
const SPREADS = wordsOf('list_splat dictionary_splat');
const EXPECTS_TYPE_ERROR = /[rR]aises(Regex)?\(\s*TypeError\b/;
const ENDS_IN_TYPE_NAME = /\b_?[A-Z]\w*$/;

function parametersOf({ at, whole }: Declaration): Parameters | undefined {
  const decorators = whole?.type === 'decorated_definition' ? partsOf(whole).slice(0, -1) : [];
  const marks = decorators.map(({ text }) => text);
  if (!marks.every((mark) => PLAIN_DECORATORS.has(mark))) return undefined;
  const isBound = whole?.parent?.parent?.type === 'class_definition' && !marks.includes('@staticmethod');
  const written = partsOf(field(at.parent, 'parameters'));
  const lastPositional = written.findIndex(({ type }) => type === 'positional_separator');
  const star = written.findIndex(({ text }) => text.startsWith('*'));
  const listed = written.flatMap((node, index): Parameter[] => {
    if (index === lastPositional || node.text.startsWith('*') || (isBound && index === 0)) return [];
    const name = (field(node, 'name') ?? node.firstNamedChild ?? node).text;
    const passedBy = index < lastPositional ? 'position' : star >= 0 && index > star ? 'name' : 'either';
    return [{ name, isRequired: !field(node, 'value'), passedBy }];
  });
  const starred = written[star];
  return {
    listed,
    takesMorePositions: starred !== undefined && starred.text !== '*' && !starred.text.startsWith('**'),
    takesOtherNames: written.some(({ text }) => text.startsWith('**')),
    takesReceiver: isBound && !marks.includes('@classmethod') && at.text !== '__init__',
  };
}

/** A test of bad arguments, as in `with raises(TypeError):`. */
function isMeantToMisfit(call: Node | undefined): boolean {
  const statement = call?.parent?.parent?.parent;
  return statement?.type === 'with_statement' && EXPECTS_TYPE_ERROR.test(statement.firstNamedChild?.text ?? '');
}

function argumentsAt(name: Node): ReturnType<Calls['argumentsAt']> {
  const callee = name.parent?.type === 'attribute' ? name.parent : name;
  const call = callee.parent ?? undefined;
  const list = isField(call, 'function', callee) ? field(call, 'arguments') : undefined;
  const passed = partsOf(list);
  if (list?.type !== 'argument_list' || passed.some(({ type }) => SPREADS.has(type))) return undefined;
  if (isMeantToMisfit(call)) return undefined;
  const names = passed.flatMap((each) => (each.type === 'keyword_argument' ? (field(each, 'name')?.text ?? []) : []));
  const mayBeOnType = ENDS_IN_TYPE_NAME.test(
    field(callee, 'object')?.lastChild?.text ?? field(callee, 'object')?.text ?? '',
  );
  return { list, positions: passed.length - names.length, names, mayBeOnType };
}

export const calls: Calls = { parametersOf, argumentsAt };
