import { namesOf, type TestCheck, valuesOf } from '../../languages/testing/model.js';
import { memoizeWeakly, rankBy } from '../../platform/collections.js';

/** Few tests gain more checks than this, so nearly every search sees all of them. */
const MOST_CANDIDATES = 50;

const termsOf = memoizeWeakly((check: TestCheck) => new Set([...valuesOf(check), ...namesOf(check)]));

/** The checks that a test gained, indexed so that a lost check is held against a bounded number of them. */
export class CheckPool {
  private readonly places: Map<TestCheck, number>;
  /** These lists run backwards, so that their first checks are cheap to take off. */
  private readonly all: TestCheck[];
  private readonly byTerm = new Map<string, TestCheck[]>();

  constructor(checks: readonly TestCheck[]) {
    this.places = new Map(checks.map((check, place) => [check, place]));
    this.all = checks.toReversed();
    for (const check of this.all) {
      for (const term of termsOf(check)) {
        const holders = this.byTerm.get(term);
        if (holders) holders.push(check);
        else this.byTerm.set(term, [check]);
      }
    }
  }

  has(check: TestCheck): boolean {
    return this.places.has(check);
  }

  remove(check: TestCheck): void {
    this.places.delete(check);
  }

  /** In the test's order: the first checks, and those that share the rarest names and values with the lost one. */
  candidatesFor(lost: TestCheck): TestCheck[] {
    const first = this.firstOf(this.all, MOST_CANDIDATES);
    if (first.length === this.places.size) return first;
    const alike = new Set<TestCheck>();
    const lists = Array.from(termsOf(lost), (term) => this.byTerm.get(term) ?? []);
    for (const list of rankBy(lists, ({ length }) => -length)) {
      for (const check of this.firstOf(list, MOST_CANDIDATES - alike.size)) alike.add(check);
    }
    return rankBy(new Set([...first, ...alike]), (check) => -(this.places.get(check) ?? 0));
  }

  /** Drops the removed checks that it passes, so that none is passed twice. */
  private firstOf(list: TestCheck[], most: number): TestCheck[] {
    const found: TestCheck[] = [];
    while (found.length < most && list.length > 0) {
      const check = list.pop();
      if (check && this.has(check)) found.push(check);
    }
    list.push(...found.toReversed());
    return found;
  }
}
