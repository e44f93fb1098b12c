export class TooInvolved extends Error {}

/** Lets small files lean hard on their helpers. */
const FREE_STATEMENTS = 50_000;
const TOKENS_PER_STATEMENT = 20;

/**
 * Helpers and shared tables are read again for each use, which multiplies the work. This keeps it in proportion to the
 * size of the files, and gives up with `TooInvolved` beyond that.
 */
export class Budget {
  private statements: number;
  private tokens: number;

  constructor(characters: number) {
    this.statements = FREE_STATEMENTS + characters;
    this.tokens = TOKENS_PER_STATEMENT * this.statements;
  }

  spendStatement(): void {
    if (this.statements-- < 0) throw new TooInvolved();
  }

  spendTokens(count: number): void {
    this.tokens -= count;
    if (this.tokens < 0) throw new TooInvolved();
  }
}
