const ONLY_FOR_TESTS = /^[ \t]*#\[cfg\((all\()?test\b/;
const OPENS_MODULE = /(^|\]\s*)(pub )?mod \w/;

/** Rust's tests can be a module of a source file, which runs to its end by convention. This is its offset, if any. */
export function inlineTestsStart(text: string): number | undefined {
  let start: number | undefined;
  let offset = 0;
  for (const line of text.split('\n')) {
    if (ONLY_FOR_TESTS.test(line)) start ??= offset;
    offset += line.length + 1;
    if (start === undefined) continue;
    const code = line.trim();
    const isAttribute = code.startsWith('#[');
    const moduleAt = code.search(OPENS_MODULE);
    if (moduleAt === 0 || (isAttribute && moduleAt > 0)) return start;
    if (code !== '' && !(isAttribute && code.endsWith(']'))) start = undefined;
  }
  return undefined;
}
