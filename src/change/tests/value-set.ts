import { lazy, unique } from '../../platform/collections.js';

/** A brace before a quote opens JSON. */
const PLACEHOLDER = /\$?\{(?!")|%[sdv]/;

/** Texts that can be looked for at a place in another, with one look-up for each of their lengths. */
class Texts {
  private readonly lengths = lazy(() => unique(Array.from(this.all, ({ length }) => length)));

  constructor(readonly all: ReadonlySet<string>) {}

  lengthsAt(text: string, start: number): number[] {
    return this.lengths().filter(
      (length) => start + length <= text.length && this.all.has(text.slice(start, start + length)),
    );
  }
}

/** The values written in a check or a table. */
export class ValueSet {
  private readonly values: Texts;
  /** What each template holds before its first placeholder. */
  private readonly openings = lazy(() => {
    const templates = [...this.values.all].filter((value) => PLACEHOLDER.test(value));
    return new Texts(new Set(templates.map((value) => value.slice(0, value.search(PLACEHOLDER)))));
  });

  constructor(values: Iterable<string>) {
    this.values = new Texts(new Set(values));
  }

  has(value: string): boolean {
    return this.values.all.has(value);
  }

  /** A string that a template now builds: it starts as the template does, and goes on with another of the values. */
  static fillIn(value: string, sets: readonly ValueSet[]): boolean {
    return unique(sets.flatMap((set) => set.openings().lengthsAt(value, 0))).some((start) =>
      sets.some((set) => set.values.lengthsAt(value, start).some((length) => length > 0)),
    );
  }
}
