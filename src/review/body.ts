import type { DefinitionVersion } from '../change/code-edits.js';
import type { SourceFile } from '../repository/source-file.js';

const PARAMETER_LISTS = ['parameters', 'formal_parameters', 'parameter_list'];

/** The code of a function below its signature, by line. Where no body is found, all of its code. */
export function bodyOf(file: SourceFile, { definition, codeLines }: DefinitionVersion): Map<number, string> {
  const [from, to] = [definition.nameLine - 1, definition.end].map((row) => ({ row, column: 0 }));
  const lists = definition.kind === 'function' ? file.syntax()?.descendantsOfType(PARAMETER_LISTS, from, to) : [];
  const start = lists?.[0]?.parent?.childForFieldName('body')?.startPosition ?? { row: 0, column: 0 };
  const textOn = (line: number): string =>
    (file.lines[line - 1] ?? '').slice(line === start.row + 1 ? start.column : 0).trim();
  return new Map([...codeLines].filter((line) => line > start.row).map((line) => [line, textOn(line)]));
}

/** Equal for two versions that differ only in their signatures, their comments or their places. */
export function bodyText(file: SourceFile, version: DefinitionVersion): string {
  return [...bodyOf(file, version).values()].join('\n');
}
