/** A changed file of which the context shows nothing. */
export interface Unread {
  path: string;
  /** A code of `missing_evidence`, the file's kind, or `same_content`. */
  reason: string;
  /** It is code that a person wrote, so a reviewer would expect it to be there. */
  isCode: boolean;
}
