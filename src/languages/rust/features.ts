import type { Node } from 'web-tree-sitter';
import { groupBy, memoize, unique } from '../../platform/collections.js';
import { baseName, folderOf, inFolder } from '../../platform/paths.js';
import type { ProjectFolder, Spot } from '../project.js';
import { type CargoFeatures, featuresIn } from './manifest.js';

const CFG = /^#!?\[\s*cfg\s*\(/;
const FILE_CFG = /#!\[\s*cfg\s*\(/;
const CFG_TOKENS = /"[^"]*"|\w+|[()]/g;
const QUOTED_NAME = /"([\w+.-]+)(?=")/g;
const MODULE_LINE = /\bmod (?:r#)?(\w+);/;
const FOLDER_MODULES = ['mod.rs', 'lib.rs', 'main.rs'];
/** Only generated code nests conditions so deeply, and each level costs a call. */
const MOST_CFG_TOKENS = 200;

/** The features to turn on for the condition at the front of `tokens`, which it takes off. None helps with any other kind. */
function toSatisfy(tokens: string[], features: CargoFeatures): string[] | 'unknown' {
  const word = tokens.shift();
  if (tokens[0]?.startsWith('"')) {
    const value = tokens.shift()?.slice(1, -1) ?? '';
    if (word !== 'feature' || !features.declared.has(value)) return 'unknown';
    return features.byDefault.has(value) ? [] : [value];
  }
  if (tokens[0] !== '(') return word === 'test' ? [] : 'unknown';
  tokens.shift();
  const parts: (string[] | 'unknown')[] = [];
  while (tokens.length > 0 && tokens.at(0) !== ')') parts.push(toSatisfy(tokens, features));
  tokens.shift();
  const known = parts.filter((part) => part !== 'unknown');
  if (word === 'not' || known.length === 0) return 'unknown';
  return word === 'any' ? known.reduce((best, part) => (part.length < best.length ? part : best)) : known.flat();
}

/** The `cfg` attributes that hold for the whole file, and for what is on these lines. */
function conditionsAt(root: Node, lines: readonly number[]): string[] {
  const conditions: string[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    let attributes: Node[] = [];
    for (const child of node.namedChildren) {
      if (child.type === 'inner_attribute_item') conditions.push(child.text);
      else if (child.type === 'attribute_item') attributes.push(child);
      else if (!child.isExtra) {
        const [first, last] = [(attributes[0] ?? child).startPosition.row + 1, child.endPosition.row + 1];
        if (lines.some((line) => first <= line && line <= last)) {
          conditions.push(...attributes.map(({ text }) => text));
          pending.push(child);
        }
        attributes = [];
      }
    }
  }
  return conditions.filter((text) => CFG.test(text));
}

/** Spares most files a parse: a condition must quote the feature, and without lines only the file's own counts. */
function mayBeGated(text: string, lines: readonly number[], optional: ReadonlySet<string>): boolean {
  if (lines.length === 0 && !FILE_CFG.test(text)) return false;
  return Array.from(text.matchAll(QUOTED_NAME)).some(([, name = '']) => optional.has(name));
}

/** For each file, the `mod` line that has it compiled. */
function moduleLinesOf(place: ProjectFolder): (path: string) => Spot | undefined {
  const declaredIn = memoize((path: string) => {
    const lines = place.has(path) ? place.text(path).split('\n') : [];
    return new Map(lines.map((text, index) => [MODULE_LINE.exec(text.split('//', 1)[0] ?? '')?.[1], index + 1]));
  });
  return (path) => {
    const module = baseName(path) === 'mod.rs' ? folderOf(path) : path.slice(0, -'.rs'.length);
    const [folder, name] = [folderOf(module), baseName(module)];
    // The root of a test target may have any name.
    const roots = folder === 'tests' ? place.names(folder).filter((each) => each.endsWith('.rs')) : [];
    const parents = [`${folder}.rs`, ...[...FOLDER_MODULES, ...roots].map((each) => inFolder(folder, each))];
    const parent = parents.find((each) => each !== path && declaredIn(each).has(name));
    return parent === undefined ? undefined : { path: parent, line: declaredIn(parent).get(name) };
  };
}

/** Cargo skips a target that lacks a feature, in silence. One that few targets ask for may need a service or another compiler. */
function neededByMostTests(place: ProjectFolder, features: CargoFeatures): string[] {
  const targets = place.names('tests').filter((name) => name.endsWith('.rs'));
  const askers = groupBy(
    targets.flatMap((name) => features.requiredBy(`tests/${name}`)),
    String,
  );
  return [...askers].flatMap(([feature, { length }]) => (length > targets.length / 2 ? feature : []));
}

/** The package's features, beyond the default ones, without which cargo would not compile these places. */
export function featuresFor(place: ProjectFolder, spots: readonly Spot[], isWholeSuite: boolean): string[] {
  if (spots.length === 0) return [];
  const features = featuresIn(place.text('Cargo.toml'));
  const optional = new Set([...features.declared].filter((name) => !features.byDefault.has(name)));
  if (optional.size === 0) return [];
  const moduleLineOf = moduleLinesOf(place);
  const all = spots.filter(({ path }) => path.endsWith('.rs'));
  const paths = new Set(all.map(({ path }) => path));
  for (const path of paths) {
    const above = moduleLineOf(path);
    if (!above) continue;
    all.push(above);
    paths.add(above.path);
  }
  const needed = [...groupBy(all, ({ path }) => path)].flatMap(([path, inFile]) => {
    const lines = inFile.flatMap(({ line }) => line ?? []);
    const conditions = mayBeGated(place.text(path), lines, optional)
      ? (place.readTree(path, (root) => conditionsAt(root, lines)) ?? [])
      : [];
    const gates = conditions.flatMap((text) => {
      const found = toSatisfy(text.match(CFG_TOKENS)?.slice(0, MOST_CFG_TOKENS) ?? [], features);
      return found === 'unknown' ? [] : found;
    });
    return [...gates, ...features.requiredBy(path)];
  });
  if (isWholeSuite) needed.push(...neededByMostTests(place, features));
  return unique(needed.filter((name) => optional.has(name))).sort();
}
