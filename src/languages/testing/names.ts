import type { Node } from 'web-tree-sitter';
import type { Budget } from './budget.js';
import type { TokenizedFile } from './scope.js';
import { closerOf, findOutside, isName, splitAt, type Tokens } from './tokens.js';

export interface Helper {
  file: TokenizedFile;
  node: Node;
  /** The names that were in reach where it was defined. */
  names: Names;
  /** What a call comes to, where the helper only works out a value. */
  resultOf(args: readonly Tokens[]): Tokens | undefined;
}

/** A class of the tests. */
export interface HelperClass {
  /** Its own methods. */
  members: Names;
  /** The names in its heading, its bases among them. */
  bases: readonly string[];
  /** The names of its own tests, and of the methods that the runner calls around them. */
  tests: readonly string[];
  hooks: readonly string[];
}

interface Binding {
  /** Absent where the name has held several things. */
  tokens?: Tokens;
  isLate?: boolean;
  /** A call gave it to a helper. Without tokens, the call left it out. */
  isArgument?: boolean;
  /** The step of the test that bound it. */
  step?: number;
}

/** What a method calls its own object. */
export const OWN_RECEIVER = /^(self|\$?this|s|suite|cls)$/;
/** The name under which a field of that object is bound. */
export const fieldName = (name: string): string => `.${name}`;

const MOST_INLINED_TOKENS = 120;
/** Each level reads the next again for every use. Few fixtures lean on a longer chain of others. */
const MOST_LATE_DEPTH = 4;
const OPERATORS = ['==', '===', '!=', '!==', '<', '>', '<=', '>=', '&&', '||', 'and', 'or', 'in', 'is', ','];

/** Local names and what they hold, so that `got := f(1); got == 2` reads as `f(1) == 2`. */
export class Names {
  private readonly values = new Map<string, Binding>();
  private readonly helpers = new Map<string, Helper>();
  private readonly modules = new Set<string>();
  private readonly classes = new Map<string, HelperClass>();

  constructor(
    private readonly budget: Budget,
    private readonly outer?: Names,
  ) {}

  /** The names of a block inside this one. */
  inner(): Names {
    return new Names(this.budget, this);
  }

  bind(name: string, value: Tokens, step?: number): void {
    this.values.set(name, { tokens: value, step });
  }

  bindArgument(name: string, value: Tokens | undefined): void {
    this.values.set(name, { tokens: value, isArgument: true });
  }

  /** Says at which step of the test a name of this block got its value. */
  noteStep(name: string, step: number): void {
    const binding = this.values.get(name);
    if (binding) binding.step = step;
  }

  /** A file of helpers, whose name a test may put before those that it defines. */
  defineModule(name: string): void {
    this.modules.add(name);
  }

  private isModule(name: string): boolean {
    return this.modules.has(name) || (this.outer?.isModule(name) ?? false);
  }

  /** Whether the tokens at an index are a module, a dot and a value or a class that is known without them. */
  private isQualifier(tokens: Tokens, index: number): boolean {
    const [name = '', sign, member = ''] = [tokens[index], tokens[index + 1], tokens[index + 2]];
    if ((sign !== '.' && sign !== '::') || !this.isModule(name) || this.bindingOf(name)) return false;
    return tokens[index - 1] !== '.' && (this.bindingOf(member) ?? this.classOf(member)) !== undefined;
  }

  /** For a fixture that is worked out on use: the names in its value mean what they mean there. */
  bindLate(name: string, value: Tokens): void {
    this.values.set(name, { tokens: value, isLate: true });
  }

  /** From here on the name stands for itself, in the block that bound it or at most up to `limit`. */
  forget(name: string, limit: Names): void {
    if (this.values.has(name) || this === limit || !this.outer) this.values.set(name, {});
    else this.outer.forget(name, limit);
  }

  /** Takes over what another block has bound, as the tests do from their set-up. */
  adopt(other: Names, isWanted: (name: string) => boolean = () => true): void {
    for (const [name, { tokens, isLate }] of other.values)
      if (isWanted(name)) this.values.set(name, { tokens, isLate });
    for (const [name, helper] of other.helpers) if (isWanted(name)) this.helpers.set(name, helper);
  }

  define(name: string, helper: Helper): void {
    this.helpers.set(name, helper);
  }

  defineClass(name: string, helperClass: HelperClass): void {
    this.classes.set(name, helperClass);
  }

  bindingOf(name: string): Readonly<Binding> | undefined {
    return this.values.get(name) ?? this.outer?.bindingOf(name);
  }

  helperOf(name: string): Helper | undefined {
    return this.helpers.get(name) ?? this.outer?.helperOf(name);
  }

  ownHelperOf(name: string): Helper | undefined {
    return this.helpers.get(name);
  }

  classOf(name: string): HelperClass | undefined {
    return this.classes.get(name) ?? this.outer?.classOf(name);
  }

  /** `within` holds the late names that are being replaced, which stand for themselves. */
  private heldBy(name: string, most: number, within: readonly string[]): Tokens | undefined {
    const { tokens, isLate } = this.bindingOf(name) ?? {};
    if (!tokens || tokens.length > most || within.includes(name)) return undefined;
    if (!isLate || within.length >= MOST_LATE_DEPTH) return tokens;
    const resolved = this.expand(tokens, MOST_INLINED_TOKENS, [...within, name]);
    return resolved.length > most ? tokens : resolved;
  }

  /** What stands in for the name at an index, and the last index that it replaces. */
  private replacement(tokens: Tokens, start: number, most: number, within: readonly string[]): [Tokens?, number?] {
    const [before, token] = [tokens[start - 1], tokens[start]];
    if (!isName(token) || (before === '.' && tokens[start - 2] !== '.') || before === '::' || before === '->')
      return [];
    const member = OWN_RECEIVER.test(token) && tokens[start + 1] === '.' ? tokens[start + 2] : undefined;
    const isField = member !== undefined && (this.bindingOf(fieldName(member)) ?? !this.bindingOf(token)?.tokens);
    const index = isField ? start + 2 : start;
    const [name = '', after] = [tokens[index], tokens[index + 1]];
    if (after === '=' || (after === ':' && before !== '?')) return [];
    if (after !== '(') return [this.heldBy(isField ? fieldName(name) : name, most, within), index];
    const helper = within.length < MOST_LATE_DEPTH ? this.helperOf(name) : undefined;
    // A parameter may name the function to call.
    const alias = this.bindingOf(name)?.tokens;
    if (!helper) return !isField && alias?.length === 1 && isName(alias[0]) ? [alias, index] : [];
    const end = closerOf(tokens, index + 1);
    this.budget.spendTokens(end - index);
    const args = splitAt(tokens.slice(index + 2, end), [',']);
    const result = helper.resultOf(args.map((each) => this.expand(each, most, [...within, `${name}()`])));
    return [result && result.length <= most ? result : undefined, end];
  }

  /** `most` bounds each replacement, so that a chain of names cannot multiply without end. */
  expand(written: Tokens, most = MOST_INLINED_TOKENS, within: readonly string[] = []): Tokens {
    const tokens = written.filter(
      (_, index) => !this.isQualifier(written, index) && !this.isQualifier(written, index - 1),
    );
    const expanded: string[] = [];
    for (let index = 0; index < tokens.length; index++) {
      const [value, end = index] = this.replacement(tokens, index, most, within);
      if (!value) {
        expanded.push(tokens[index] ?? '');
        continue;
      }
      this.budget.spendTokens(value.length);
      for (const each of findOutside(value, OPERATORS).length > 0 ? ['(', ...value, ')'] : value) expanded.push(each);
      index = end;
    }
    return expanded;
  }
}
