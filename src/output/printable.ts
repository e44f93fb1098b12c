/** A short result in both of its forms. */
export interface Printable {
  json: unknown;
  lines: readonly string[];
}
