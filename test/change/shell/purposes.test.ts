import { expect, test } from 'vitest';
import { flagsOf } from '../../../src/change/shell/flags.js';
import { roleOfCommand } from '../../../src/change/shell/purposes.js';
import { readShell } from '../../../src/change/shell/read.js';
import { assignmentsIn } from '../../../src/change/shell/variables.js';

const commandOf = async (script) => (await readShell(script)).commands[0];

test.each([
  ['uv run --with mypy pytest -q', ['test']],
  ['npx tsc --noEmit', ['type']],
  ['cargo +nightly clippy', ['lint']],
  ['pnpm --filter app run test:unit', ['test']],
  ['make lint test', ['lint', 'test']],
  ['./mvnw -B verify', ['test']],
  ['mvn --batch-mode -Dx=1', ['test']],
  ['mvn --version', []],
  ['./gradlew', []],
  ['bundle exec rake', ['test']],
  ['gem install rake', []],
  ['gem list rake', []],
  ['cargo +nightly miri test', ['test']],
  ['hatch test --cover', ['test']],
  ['node --test', ['test']],
  ['./scripts/lint.sh', ['lint']],
  ['python -m pip install pytest', []],
  ['echo npm test', []],
  ['git commit -m pytest', []],
  ['pnpm --filter test-utils build', []],
])('%s checks %j', async (script, purposes) => {
  expect(roleOfCommand((await commandOf(script)).words).purposes).toEqual(purposes);
});

test.each([
  ['pytest -m "not slow" -x test', ['filters -m']],
  ['python -m pytest "a -k b"', []],
  ['./gradlew build -x test', ['mutes -x test']],
  ['mvn verify -DskipTests=false', []],
  ['RUSTFLAGS="-D warnings" cargo test', ['tightens -D warnings']],
])('%s has the flags %j', async (script, expected) => {
  const command = await commandOf(script);
  const flags = flagsOf(command, [assignmentsIn(command.assignments)], roleOfCommand(command.words).tool.index);
  expect(flags.map(({ effect, name }) => `${effect} ${name}`)).toEqual(expected);
});
