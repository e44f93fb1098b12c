import { isWithin, relativeTo, shellWord } from '../platform/paths.js';
import type { ValueOf } from '../platform/schema/format.js';
import { readJsonAs } from '../platform/schema/read.js';
import { ManifestFormat } from './manifest.schema.js';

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

/** A manifest that is missing or broken has no scripts. */
export function manifestOf(place: Place, name: string): ValueOf<typeof ManifestFormat> {
  return readJsonAs(ManifestFormat, place.text(name)) ?? { scripts: {} };
}
