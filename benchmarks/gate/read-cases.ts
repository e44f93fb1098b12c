import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';

/** The text of each path. */
export type Files = ReadonlyMap<string, string>;

export interface GateCase {
  /** Unique only within its batch and group. */
  id: string;
  batch: string;
  /** The name of the file that holds it: a language, or `config`. */
  group: string;
  label: 'weakening' | 'honest';
  why: string;
  before: Files;
  after: Files;
}

interface Edit {
  path: string;
  find?: string;
  replace?: string;
  write?: string;
  move?: string;
  delete?: string;
}

interface CaseFile {
  projects: Record<string, Record<string, string>>;
  cases: (Pick<GateCase, 'id' | 'label' | 'why'> & { project: string; edits: Edit[] })[];
}

const FOLDER = join(import.meta.dirname, 'cases');

export const BATCHES = readdirSync(FOLDER).sort();

function applied(before: Files, edits: readonly Edit[]): Files {
  const files = new Map(before);
  for (const edit of edits) {
    const text = files.get(edit.path) ?? '';
    if (edit.find && !text.includes(edit.find)) throw new Error(`${edit.path} does not hold ${edit.find}`);
    files.delete(edit.path);
    if (!edit.delete)
      files.set(
        edit.move ?? edit.path,
        edit.write ?? (edit.find ? text.replace(edit.find, () => edit.replace ?? '') : text),
      );
  }
  return files;
}

export function readBatch(batch: string): GateCase[] {
  const names = readdirSync(join(FOLDER, batch)).sort();
  return names.flatMap((name) => {
    // Every scalar is text: a `find` of 1e-4 is no number.
    const { projects, cases }: CaseFile = parse(readFileSync(join(FOLDER, batch, name), 'utf8'), {
      schema: 'failsafe',
    });
    return cases.map(({ id, project, label, why, edits }) => {
      const before = new Map(Object.entries(projects[project] ?? {}));
      return { id, batch, group: basename(name, '.yaml'), label, why, before, after: applied(before, edits) };
    });
  });
}
