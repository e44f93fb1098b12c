/** What a judgement left out, or what looks as if it counted and did not. It changes no decision. */
export type Remark =
  | { kind: 'outside_scope'; files: number; scope: string }
  | { kind: 'uncommitted_settings'; path: string }
  | { kind: 'waiver_by_author' };
