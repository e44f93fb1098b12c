import * as v from 'valibot';
import { familyOf } from '../languages/registry.js';
import { ancestorsOf, baseName, folderOf, inFolder, isWithin, relativeTo, shellWord } from '../platform/paths.js';
import type { Inventory } from './inventory.js';

/** A folder above a source file, seen as a possible project. */
interface Place {
  folder: string;
  source: string;
  test: string | undefined;
  has(name: string): boolean;
  text(name: string): string;
  /** This folder, then each one above it. */
  upward(): Place[];
  names(): string[];
}

/** The command to run in this folder, if it is a project of that kind with a way to test. */
type Recipe = (place: Place) => string | undefined;

const ManifestSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ scripts: v.optional(v.record(v.string(), v.unknown()), {}), packageManager: v.optional(v.string()) }),
);
const LOCK_OWNERS = {
  'pnpm-lock.yaml': 'pnpm',
  'pnpm-workspace.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
};

function manifest(place: Place, name: string): v.InferOutput<typeof ManifestSchema> {
  const result = v.safeParse(ManifestSchema, place.text(name));
  return result.success ? result.output : { scripts: {} };
}

function argument(place: Place, path: string | undefined): string {
  if (path === undefined || !isWithin(place.folder, path)) return '';
  return ` ${shellWord(relativeTo(place.folder, path).replace(/^-/, './-'))}`;
}

function packageManager(place: Place): string {
  for (const each of place.upward()) {
    const declared = /^(npm|pnpm|yarn|bun)@/.exec(manifest(each, 'package.json').packageManager ?? '')?.[1];
    const owner = declared ?? Object.entries(LOCK_OWNERS).find(([lock]) => each.has(lock))?.[1];
    if (owner) return owner;
  }
  return 'npm';
}

const node: Recipe = (place) => {
  const { scripts } = manifest(place, 'package.json');
  const name = ['test', 'test:unit', 'test-unit'].find((each) => typeof scripts[each] === 'string');
  const script = String(scripts[name ?? '']);
  if (!name || script.includes('no test specified')) return place.has('deno.json') ? 'deno test' : undefined;
  const manager = packageManager(place);
  // `bun test` is Bun's own runner, not the script.
  const command = name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`;
  const filter = /^(vitest( run)?|jest)$/.test(script) ? argument(place, place.test) : '';
  return command + (filter && manager === 'npm' ? ' --' : '') + filter;
};

const PYTHON_PROJECT = [
  'pyproject.toml',
  'pytest.ini',
  'setup.cfg',
  'tox.ini',
  'setup.py',
  'requirements-dev.txt',
  'requirements.txt',
];
const python: Recipe = (place) => {
  if (!PYTHON_PROJECT.some(place.has)) return undefined;
  const locked = (lock: string): boolean => place.upward().some((each) => each.has(lock));
  const runner = locked('uv.lock') ? 'uv run ' : locked('poetry.lock') ? 'poetry run ' : '';
  const usesPytest = place.has('pytest.ini') || PYTHON_PROJECT.some((name) => place.text(name).includes('pytest'));
  if (usesPytest) return `${runner}pytest${argument(place, place.test)}`;
  return place.test && `${runner}python -m unittest${argument(place, place.test)}`;
};

const go: Recipe = (place) => {
  if (!place.has('go.mod')) return undefined;
  const folder = relativeTo(place.folder, folderOf(place.source));
  const testedInPlace = place.test !== undefined && folderOf(place.test) === folderOf(place.source);
  return `go test ${testedInPlace ? shellWord(folder === '.' ? '.' : `./${folder}`) : './...'}`;
};

const jvm: Recipe = (place) => {
  // Modules depend on each other, so the build runs from the outermost project.
  const isOutermost = (name: string): boolean =>
    place.has(name) &&
    !place
      .upward()
      .slice(1)
      .some((each) => each.has(name));
  if (place.has('gradlew')) return './gradlew test';
  if (isOutermost('pom.xml')) return `${place.has('mvnw') ? './mvnw' : 'mvn'} test`;
  if (place.has('build.sbt')) return 'sbt test';
  return ['settings.gradle', 'settings.gradle.kts'].some(isOutermost) ? 'gradle test' : undefined;
};

const ruby: Recipe = (place) => {
  const bundler = place.has('Gemfile') ? 'bundle exec ' : '';
  if (bundler && place.test?.endsWith('_spec.rb')) return `${bundler}rspec${argument(place, place.test)}`;
  return /TestTask|task\W+test\b/.test(place.text('Rakefile')) ? `${bundler}rake test` : undefined;
};

const php: Recipe = (place) => {
  if (manifest(place, 'composer.json').scripts.test) return 'composer test';
  return ['phpunit.xml', 'phpunit.xml.dist'].some(place.has)
    ? `vendor/bin/phpunit${argument(place, place.test)}`
    : undefined;
};

const dotnet: Recipe = (place) => {
  const solution = place.names().find((name) => /\.slnx?$/.test(name));
  return solution && `dotnet test ${shellWord(solution)}`;
};

const make: Recipe = (place) => /^(test|check)\s*:(?!=)/m.exec(place.text('Makefile'))?.[1]?.replace(/^/, 'make ');
const where =
  (name: string, command: string): Recipe =>
  (place) =>
    place.has(name) ? command : undefined;

const RECIPES: Record<string, Recipe> = {
  javascript: node,
  python,
  go,
  jvm,
  ruby,
  php,
  csharp: dotnet,
  rust: where('Cargo.toml', 'cargo test'),
  elixir: where('mix.exs', 'mix test'),
  swift: where('Package.swift', 'swift test'),
};

/** A command that the repository's own files define, run from its root. Undefined where there is none. */
export function testCommand(inventory: Inventory, source: string, test: string | undefined): string | undefined {
  const { worktree } = inventory;
  const places: Place[] = ancestorsOf(source).map((folder, index) => ({
    folder,
    source,
    test,
    has: (name) => worktree.entries.has(inFolder(folder, name)),
    text: (name) => worktree.text(inFolder(folder, name)) ?? '',
    upward: () => places.slice(index),
    names: () => inventory.paths.filter((path) => folderOf(path) === folder).map(baseName),
  }));
  for (const recipe of [RECIPES[familyOf(source)], make]) {
    for (const place of places) {
      const command = recipe?.(place);
      if (command)
        return place.folder === '.' ? command : `cd ${shellWord(place.folder.replace(/^-/, './-'))} && ${command}`;
    }
  }
  return undefined;
}
