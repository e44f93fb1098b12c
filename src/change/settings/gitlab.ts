import type { CodeFile } from '../../languages/code-file.js';
import {
  boundDepth,
  entriesOf,
  itemsOf,
  list,
  memberOf,
  piecesOf,
  SyntaxFault,
  scalarsOf,
  type TableEntry,
  table,
  textAt,
  textsByName,
  textsOf,
  type Value,
} from '../../languages/settings/tree.js';
import { groupBy, memoize } from '../../platform/collections.js';
import { keyUnder } from './flatten.js';
import { controlsOf } from './gitlab-rules.js';
import { type ActionStep, EMPTY_OUTLINE, type Includes, NO_LINE, type Script, type SettingsOutline } from './model.js';
import { readYaml } from './yaml.js';

export const GITLAB_FILE = '.gitlab-ci.yml';
const NOT_JOBS = new Set(
  'default include stages variables workflow spec image services cache before_script after_script'.split(' '),
);
/** As the runner starts its shell. */
const SHELL = { errexit: true, pipefail: true };
/** References and parents can multiply a short file. No real pipeline comes near this. */
const MOST_VALUES = 200_000;

function withoutLines(value: Value): Value {
  if (value.kind === 'scalar') return { kind: 'scalar', text: value.text, line: NO_LINE };
  if (value.kind === 'list') return { ...value, items: value.items.map(withoutLines) };
  return table(value.entries.map(({ name, value: inner }) => ({ name, line: NO_LINE, value: withoutLines(inner) })));
}

/** One pipeline, put together from its files, its templates and its references. */
class Assembly {
  /** What it includes from elsewhere, or from a file that cannot be read. */
  readonly unseen: ActionStep[] = [];
  private valuesLeft = MOST_VALUES;

  constructor(private readonly includes: Includes | undefined) {}

  /** As `include` and `extends` merge: tables key by key, and of anything else the last. */
  merged(values: readonly Value[]): Value {
    const tables = values.slice(values.findLastIndex(({ kind }) => kind !== 'table') + 1);
    if (tables.length <= 1) return values.at(-1) ?? table([]);
    const byName = groupBy(tables.flatMap(entriesOf), ({ name }) => name);
    this.spend(byName.size);
    return table(
      Array.from(
        byName,
        ([name, entries]): TableEntry => ({
          name,
          line: entries.findLast(({ line }) => line !== NO_LINE)?.line ?? NO_LINE,
          value: this.merged(entries.map(({ value }) => value)),
        }),
      ),
    );
  }

  async withIncluded(file: CodeFile): Promise<Value> {
    const written = await readYaml(file.text());
    const own = !this.includes || this.includes.focus === file.path ? written : withoutLines(written);
    const parts: Value[] = [];
    for (const item of itemsOf(memberOf(own, 'include'))) {
      const local = textAt(item) || textAt(item, 'local');
      if (local === '' || local.includes('://'))
        this.addUnseen(local || textAt(item, 'file') || textAt(entriesOf(item)[0]?.value));
      else for (const part of (await this.includes?.open(local)) ?? []) parts.push(await this.readPart(part));
    }
    return this.merged([...parts, own]);
  }

  private async readPart(part: CodeFile): Promise<Value> {
    try {
      return await this.withIncluded(part);
    } catch (error) {
      if (!(error instanceof SyntaxFault)) throw error;
      this.addUnseen(part.path);
      return table([]);
    }
  }

  private addUnseen(name: string): void {
    this.unseen.push({ key: 'include', condition: '', name: `ci ${name}`, line: NO_LINE });
  }

  spend(values: number): void {
    this.valuesLeft -= values;
    if (this.valuesLeft < 0) throw new SyntaxFault('its templates expand to too much');
  }

  /** Gives each job with what it extends, and with the lists that its references name laid flat. */
  jobsOf(root: Value): (name: string) => Value {
    const written = new Map(entriesOf(root).map(({ name, value }) => [name, value]));
    let depth = 0;
    const extended: (name: string) => Value = memoize((name: string) => {
      boundDepth(++depth, undefined);
      const job = written.get(name) ?? table([]);
      const whole = this.merged([...textsOf(memberOf(job, 'extends')).map(extended), job]);
      depth--;
      return whole;
    });
    const flat = (value: Value | undefined, level: number): Value[] => {
      boundDepth(level, undefined);
      this.spend(1);
      if (value?.kind !== 'list') return itemsOf(value);
      if (value.tag !== '!reference') return value.items.flatMap((item) => flat(item, level + 1));
      const [name = '', ...members] = textsOf(value);
      return flat(memberOf(extended(name), ...members), level + 1);
    };
    return (name) =>
      table(
        entriesOf(extended(name)).map((entry) =>
          entry.value.kind === 'list' ? { ...entry, value: list(flat(entry.value, 1)) } : entry,
        ),
      );
  }
}

/** A job whose name starts with a dot is a template, and does not run. */
export async function readGitlab(file: CodeFile, includes?: Includes): Promise<SettingsOutline> {
  const assembly = new Assembly(includes);
  const root = await assembly.withIncluded(file);
  const jobOf = assembly.jobsOf(root);
  const [workflow, defaults, ofPipeline] = [jobOf('workflow'), jobOf('default'), textsByName(jobOf('variables'))];
  const jobs = entriesOf(root).filter(({ name }) => !NOT_JOBS.has(name) && !name.startsWith('.'));
  const [beforeAll, afterAll] = ['before_script', 'after_script'].map(
    (part) => memberOf(defaults, part) ?? memberOf(root, part),
  );
  const scripts = jobs.flatMap(({ name }): Script[] => {
    const job = jobOf(name);
    const piecesIn = (...parts: (Value | undefined)[]) =>
      parts.flatMap(scalarsOf).flatMap((command) => [...piecesOf(command), { text: '\n', line: command.line }]);
    assembly.spend(itemsOf(beforeAll).length + itemsOf(afterAll).length);
    const variables = [textsByName(memberOf(job, 'variables')), ofPipeline];
    const shared = { key: keyUnder('jobs', name), ...controlsOf(job, workflow), shell: SHELL, variables };
    return [
      { ...shared, pieces: piecesIn(memberOf(job, 'before_script') ?? beforeAll, memberOf(job, 'script')) },
      { ...shared, pieces: piecesIn(memberOf(job, 'after_script') ?? afterAll), mutedBy: 'its place in after_script' },
    ].filter(({ pieces }) => pieces.length > 0);
  });
  const elsewhere = jobs
    .filter(({ name }) => memberOf(jobOf(name), 'script') === undefined)
    .map(({ name, line }) => ({ key: keyUnder('jobs', name), condition: '', name, line }));
  return {
    ...EMPTY_OUTLINE,
    scripts,
    actions: [...assembly.unseen, ...elsewhere],
    hasIncludes: memberOf(root, 'include') !== undefined,
  };
}
