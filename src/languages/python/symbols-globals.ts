import type { Node } from 'web-tree-sitter';
import { baseName, folderOf, inFolder } from '../../platform/paths.js';
import { partsOf, wordsOf } from '../symbols/nodes.js';
import type { Globals } from '../symbols/reader.js';

/** With what `gettext` and IPython add to them. */
const BUILTINS = wordsOf(`abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod
  compile complex copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozendict frozenset
  getattr globals hasattr hash help hex id input int isinstance issubclass iter len license list locals map max memoryview
  min next object oct open ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str sum
  super tuple type vars zip reveal_type Ellipsis NotImplemented _ display get_ipython
  BaseException BaseExceptionGroup Exception ExceptionGroup GeneratorExit KeyboardInterrupt StopAsyncIteration StopIteration
  SystemExit ArithmeticError AssertionError AttributeError BlockingIOError BrokenPipeError BufferError ChildProcessError
  ConnectionAbortedError ConnectionError ConnectionRefusedError ConnectionResetError EOFError EnvironmentError
  FileExistsError FileNotFoundError FloatingPointError IOError ImportError IndentationError IndexError InterruptedError
  IsADirectoryError KeyError LookupError MemoryError ModuleNotFoundError NameError NotADirectoryError NotImplementedError
  OSError OverflowError PermissionError ProcessLookupError PythonFinalizationError RecursionError ReferenceError RuntimeError
  SyntaxError SystemError TabError TimeoutError TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeError
  UnicodeTranslateError ValueError WindowsError ZeroDivisionError Warning BytesWarning DeprecationWarning EncodingWarning
  FutureWarning ImportWarning PendingDeprecationWarning ResourceWarning RuntimeWarning SyntaxWarning UnicodeWarning UserWarning`);
const WRITES_OWN_NAMES = /\bglobals\(\)|\b(locals|vars)\(\)[.[]|(?<![\w.])exec\((?![^\n,]{0,200},)|\bmodules\[__name__/;
/** What binds a name in a way that scopes do not list. */
const UNLISTED_BINDINGS = ['global_statement', 'case_pattern', 'named_expression'];
const SET_AS_BUILTIN = /builtins_*(\.|\.__dict__\[["']|, ["'])$/;

const NAMES_ABSENCE = /\b(ImportError|ModuleNotFoundError|AttributeError|NameError|hasattr)\b/;

/** It stands in a `try`, a `with` or an `if` that reckons with a missing name. */
function mayBeMissingAt(name: Node): boolean {
  for (let node = name.parent; node; node = node.parent) {
    const handlers = node.type === 'try_statement' ? partsOf(node).filter(({ type }) => type === 'except_clause') : [];
    const guards = ['if_statement', 'with_statement'].includes(node.type) ? [node] : handlers;
    if (guards.some((each) => NAMES_ABSENCE.test(each.firstNamedChild?.text ?? ''))) return true;
  }
  return false;
}

export const isBuiltin = (name: string): boolean => BUILTINS.has(name);

export const globals: Globals = {
  mayBeMissingAt,
  mayHave(name, root, path, project) {
    // In a package, the import of any of its modules also binds that module's name.
    const stem = inFolder(folderOf(path), name);
    const isSubmodule =
      baseName(path).startsWith('__init__.') && (project.has(`${stem}.py`) || project.filesIn(stem).length > 0);
    if (BUILTINS.has(name) || isSubmodule || WRITES_OWN_NAMES.test(root.text)) return true;
    const bindings = [
      ...root.descendantsOfType(UNLISTED_BINDINGS),
      ...root
        .descendantsOfType(['function_definition', 'class_definition', 'type_alias_statement'])
        .flatMap((each) =>
          each.type === 'type_alias_statement'
            ? partsOf(each).slice(0, 1)
            : each.childrenForFieldName('type_parameters'),
        ),
    ];
    return bindings.some((each) => {
      const bound = each.type === 'named_expression' ? partsOf(each).slice(0, 1) : each.descendantsOfType('identifier');
      return bound.some(({ text }) => text === name);
    });
  },
  mayProvide: (places) => places.some(({ before }) => SET_AS_BUILTIN.test(before)),
};
