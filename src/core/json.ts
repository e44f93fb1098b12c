/**
 * JSON as we print and store it, with a final newline. The Actions runner obeys `##[command]` anywhere in a log line,
 * so that marker is written with an escape, which parses to the same value.
 */
export function jsonText(value: unknown, indent = 0): string {
  return `${JSON.stringify(value, null, indent).replaceAll('##[', '##\\u005b')}\n`;
}
