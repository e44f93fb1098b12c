import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile } from '../support/repo.js';

function checkRegexps(lines) {
  const folder = dirname(scratchFile(lines.join('\n'), 'sample.ts'));
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/check-regexps.ts', folder],
    { encoding: 'utf8' },
  );
  return { status, stdout, faultyLines: Array.from(stderr.matchAll(/sample\.ts:(\d+) /g), ([, line]) => Number(line)) };
}

test('passes linear expressions, and takes no comment, string or division for one', () => {
  const lines = [
    'const a = /^\\w+$/d; // /(a+)+$/',
    "const b = '/(a+)+$/' + 4 / 2 / 1;",
    "new RegExp(name + '\\\\d');",
  ];
  expect(checkRegexps(lines)).toEqual({
    status: 0,
    stdout: '2 regular expressions checked, 0 unsafe.\n',
    faultyLines: [],
  });
});

test('fails on each expression that is slow, or that cannot be checked', () => {
  const { status, faultyLines } = checkRegexps([
    "const BLANKS = '\\\\s*';",
    'const exponential = /^(a+)+$/;',
    'const quadratic = /\\s+$/;',
    'const onlyFuzzed = /\\w+(?=!)/;',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source text
    "const built = new RegExp(`^${BLANKS}${name}`, 'm');",
    'const unknown = (pattern: string) => RegExp(pattern);',
    'const linear = /^a+$/;',
  ]);
  expect({ status, faultyLines }).toEqual({ status: 1, faultyLines: [2, 3, 4, 5, 6] });
});
