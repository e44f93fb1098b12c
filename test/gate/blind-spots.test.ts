import { describe, expect, test } from 'vitest';
import { failure } from '../support/cli.js';
import { change, judged, outcomes } from '../support/gate.js';
import { filesOf, LANGUAGES } from '../support/gate-languages.js';

const { TypeScript, JavaScript } = LANGUAGES;

describe('where the gate cannot look', () => {
  test('a watched file that is too large, binary or broken is flagged', async () => {
    const result = await judged(
      { ...filesOf(TypeScript, JavaScript), 'tsconfig.json': '{}\n' },
      {
        [TypeScript.path]: (text) => text + '// padding\n'.repeat(500_000),
        [JavaScript.path]: (text) => `\0${text}`,
        'tsconfig.json': '{ "compilerOptions": { \n',
      },
    );
    expect(outcomes(result)).toEqual(Array(3).fill('allow_with_flag not_inspected'));
    expect(result.decision).toBe('allow_with_flag');
  });

  test('a missing base is an error, and gives no decision', async () => {
    const shallow = change(filesOf(TypeScript), { [TypeScript.path]: TypeScript.weaken }).clone('--depth=1');
    expect((await failure(shallow, 'gate', '--base', 'main', '--format', 'json')).code).toBe('base_unavailable');
  });
});
