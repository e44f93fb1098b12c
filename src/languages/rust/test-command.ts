import { commandLine, fewTargets, type ProjectFolder, type TestCommand } from '../project.js';
import { featuresFor } from './features.js';

/** With these, a file's place no longer says which target it belongs to. */
const OWN_TEST_LAYOUT = /^(\[\[test\]\]|autotests\b)/m;
const WORKSPACE = /^\[workspace\]/m;

/** The options that select the targets that a file can be part of. None if that is not known. */
function targetsOf(place: ProjectFolder, test: string): string[] {
  const [top, name = '', ...deeper] = test.split('/');
  if (top === 'src') {
    const inProgram = place.has('src/main.rs') || name === 'bin';
    return [...(place.has('src/lib.rs') ? ['--lib'] : []), ...(inProgram ? ['--bins'] : [])];
  }
  // Unless it is asked for examples, cargo builds them without their tests.
  if (top === 'examples') return ['--examples'];
  if (top !== 'tests' || OWN_TEST_LAYOUT.test(place.text('Cargo.toml'))) return [];
  if (deeper.length === 0) return [`--test=${name.slice(0, -'.rs'.length)}`];
  return place.has(`tests/${name}/main.rs`) ? [`--test=${name}`] : [];
}

/** Cargo finds no target in a folder of `tests` without a `main.rs`, so only code that names the folder can build it. */
function isNeverBuilt(place: ProjectFolder, path: string): boolean {
  const [top, folder = '', ...deeper] = path.split('/');
  if (top !== 'tests' || deeper.length === 0 || place.has(`tests/${folder}/main.rs`)) return false;
  const roots = place.names('tests').map((name) => `tests/${name}`);
  const mayName = (file: string): boolean => place.text(file).includes(folder);
  return (
    roots.length > 0 &&
    !OWN_TEST_LAYOUT.test(place.text('Cargo.toml')) &&
    ![...roots, 'src/lib.rs', 'Cargo.toml'].some(mayName)
  );
}

/** In a package's folder, cargo tests that package alone. */
export const testCommand: TestCommand = (place, tests, spots = []) => {
  if (!place.has('Cargo.toml')) return undefined;
  if (spots.length > 0 && spots.every(({ path }) => isNeverBuilt(place, path))) return undefined;
  const isWorkspace = (each: ProjectFolder): boolean => WORKSPACE.test(each.text('Cargo.toml'));
  // A member without tests of its own, such as a crate of macros, is tested through the others.
  if (tests.length === 0 && !place.hasFolder('tests') && place.upward().slice(1).some(isWorkspace)) return undefined;
  const targets = tests.map((test) => targetsOf(place, test));
  const selection = targets.every(({ length }) => length > 0) ? fewTargets(targets.flat()) : [];
  const features = featuresFor(place, spots, selection.length === 0);
  return commandLine(
    'cargo',
    'test',
    ...(tests.length === 0 && isWorkspace(place) ? ['--workspace'] : selection),
    ...(features.length > 0 ? [`--features=${features.join(',')}`] : []),
  );
};
