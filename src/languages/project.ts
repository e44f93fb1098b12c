import { isWithin, relativeTo, shellWord } from '../platform/paths.js';

/** A folder above a source file, seen as a possible project. */
export interface Place {
  folder: string;
  source: string;
  test: string | undefined;
  has(name: string): boolean;
  text(name: string): string;
  /** This folder, then each one above it. */
  upward(): Place[];
  names(): string[];
}

/** The command to run in this folder, if it is a project of that kind with a way to test. */
export type TestCommand = (place: Place) => string | undefined;

/** The test file as one more word of a command, or nothing if it lies outside the project. */
export function testArgument({ folder, test }: Place): string {
  if (test === undefined || !isWithin(folder, test)) return '';
  return ` ${shellWord(relativeTo(folder, test).replace(/^-/, './-'))}`;
}

const fieldOf = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;

/** A value in a JSON manifest, by its keys. A manifest that is missing or broken has none. */
export function manifestValue(place: Place, name: string, keys: readonly string[]): unknown {
  const text = place.text(name);
  try {
    return keys.reduce(fieldOf, JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
