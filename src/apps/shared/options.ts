import { usageError } from '../../platform/errors.js';
import { grouped } from '../../platform/text.js';

// One table serves the command line's flags, their help and the Action's inputs.

export interface Option<T> {
  form: 'switch' | 'value' | 'list';
  /** What stands for the value in the help. */
  argument?: string;
  help: string;
  parse(values: readonly string[], name: string): T;
}

function single<T, D>(
  argument: string,
  help: string,
  fallback: D,
  allowed: string,
  read: (value: string) => T | undefined,
): Option<T | D> {
  return {
    form: 'value',
    argument,
    help: fallback === undefined ? help : `${help} (default ${fallback})`,
    parse([value, another], name) {
      if (value === undefined) return fallback;
      if (another !== undefined) throw usageError(`${name} is given more than once.`);
      const result = read(value);
      if (result === undefined) throw usageError(`${name} cannot be "${value}".`, `Give ${allowed}.`);
      return result;
    },
  };
}

export function text(argument: string, help: string): Option<string | undefined> {
  return single(argument, help, undefined, 'a value', (value) => value || undefined);
}

export function integer<D extends number | undefined>(
  least: number,
  most: number,
  fallback: D,
  help: string,
): Option<number | D> {
  const range = `${grouped(least)} to ${grouped(most)}`;
  const read = (value: string): number | undefined =>
    /^\d+$/.test(value) && +value >= least && +value <= most ? +value : undefined;
  return single(
    'N',
    most < Number.MAX_SAFE_INTEGER ? `${help}, ${range}` : help,
    fallback,
    `a whole number from ${range}`,
    read,
  );
}

export function choice<const C extends string, D extends C | undefined>(
  choices: readonly C[],
  fallback: D,
  help: string,
): Option<C | D> {
  const read = (value: string): C | undefined => choices.find((each) => each === value.toLowerCase());
  return single(choices.join('|'), help, fallback, `one of ${choices.join(', ')}`, read);
}

export function toggle(help: string): Option<boolean> {
  const { parse } = choice(['true', 'false'], 'false', help);
  return { form: 'switch', help, parse: (values, name) => parse(values.slice(-1), name) === 'true' };
}

export function list(argument: string, help: string): Option<string[]> {
  return { form: 'list', argument, help: `${help}; repeatable`, parse: (values) => [...new Set(values)] };
}

export type OptionTable = Record<string, Option<unknown>>;
export type Parsed<T extends OptionTable> = { [K in keyof T]: ReturnType<T[K]['parse']> };

/** `label` words an option's name as its front end does. */
export function parseOptions<T extends OptionTable>(
  table: T,
  valuesOf: (name: string, option: Option<unknown>) => readonly string[],
  label: (name: string) => string,
): Parsed<T> {
  const entries = Object.entries(table).map(([name, option]) => [
    name,
    option.parse(valuesOf(name, option), label(name)),
  ]);
  return Object.fromEntries(entries) as Parsed<T>;
}

export function required<T>(value: T | undefined, name: string): T {
  if (value === undefined) throw usageError(`--${name} is required.`);
  return value;
}

export function withoutHelp<T extends OptionTable>(table: T): T {
  return Object.fromEntries(Object.entries(table).map(([name, option]) => [name, { ...option, help: '' }])) as T;
}
