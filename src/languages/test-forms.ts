import { baseName } from '../platform/paths.js';
import { ANY_TEST_STYLE } from './conventions.js';
import { hasTestName } from './kind.js';
import type { TestStyle } from './language.js';
import { languageOf } from './registry.js';
import type { Definition } from './syntax/definitions.js';

export function testStylesOf(path: string): readonly TestStyle[] {
  return languageOf(path)?.testForms?.styles ?? ANY_TEST_STYLE;
}

/** Whether a file among the tests has any, as a helper has not. */
export function holdsTests(path: string, text: string): boolean {
  if (languageOf(path)?.testForms?.supportFileName?.test(baseName(path))) return false;
  return testStylesOf(path).some(
    ({ sign, isSharedWithHelpers }) => sign.test(text) && (!isSharedWithHelpers || hasTestName(path)),
  );
}

export function holdsInlineTests(path: string, lines: readonly string[]): boolean {
  return languageOf(path)?.testForms?.inline?.sign.test(lines.join('\n')) ?? false;
}

export function opensTest(styles: readonly TestStyle[], line: string): boolean {
  return styles.some(({ opener }) => opener?.test(line));
}

/** Whether a definition in test code is itself a test, as a fixture or a helper is not. */
export function isTestCase(path: string, lines: readonly string[], { kind, start, nameLine }: Definition): boolean {
  const styles = testStylesOf(path);
  const head = lines.slice(start - 1, nameLine);
  const isSupport = head.some((line) => styles.some(({ support }) => support?.test(line)));
  return kind === 'function' && !isSupport && head.some((line) => opensTest(styles, line));
}
