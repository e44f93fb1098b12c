import type { Node } from 'web-tree-sitter';
import { withSyntaxTree } from '../../code/parser.js';
import { baseName, extensionOf } from '../../core/paths.js';
import { boundNesting, type Complaint } from '../../core/shape.js';
import { parseYaml } from '../../system/yaml.js';

/** One value of a configuration file. The items of a list are settings with the same key. */
export interface Setting {
  /** Lower case, with dots between levels and no dashes or underscores. */
  key: string;
  value: string;
}

const COMPLAINT: Complaint = { code: 'config_invalid', subject: 'The file', remedy: '' };
/** JSON goes through the JavaScript grammar, which takes the comments and trailing commas that tsconfig allows. */
export const JSON_GRAMMAR_PATH = 'settings.js';

function flatten(value: unknown, key: string): Setting[] {
  if (Array.isArray(value)) return value.flatMap((item) => flatten(item, key));
  if (value === null || typeof value !== 'object') return [{ key, value: String(value) }];
  return Object.entries(value).flatMap(([name, member]) => flatten(member, key ? `${key}.${name}` : name));
}

function fromSyntax(node: Node, key: string): Setting[] {
  const text = (each: Node): string =>
    each.text
      .replace(/^["'`]|["'`]$/g, '')
      .replaceAll('\\\\', '\\')
      .replaceAll('\\"', '"');
  if (node.type === 'pair') {
    const [name, value] = [node.childForFieldName('key'), node.childForFieldName('value')];
    return name && value ? fromSyntax(value, key ? `${key}.${text(name)}` : text(name)) : [];
  }
  if (/^(string|template_string|number|true|false|regex)$/.test(node.type))
    return key ? [{ key, value: text(node) }] : [];
  return node.namedChildren.flatMap((child) => fromSyntax(child, key));
}

function fromIni(text: string): Setting[] {
  let [section, key] = ['', ''];
  return text.split('\n').flatMap((line) => {
    const [, heading] = /^\[(.+)\]\s*$/.exec(line) ?? [];
    const [, name, rest = line] = /^([\w.-]+)\s*[=:](.*)$/.exec(line) ?? [];
    section = heading ?? section;
    key = name ? `${section}.${name}` : key;
    if (heading || /^\s*([#;]|$)/.test(line) || !rest.trim()) return [];
    return (/addopts|commands/.test(key) ? [rest] : rest.split(','))
      .map((value) => ({ key, value: value.trim() }))
      .filter(({ value }) => value);
  });
}

/** A Maven plugin's settings count only if the plugin checks something. */
function fromXml(text: string): Setting[] {
  const open: string[] = [];
  let plugin = '';
  const tags = text.replace(/<!--[\s\S]*?(-->|$)/g, '').matchAll(/<(\/?)([\w.:-]+)[^<>]*?(\/?)>([^<]*)/g);
  return Array.from(tags).flatMap(([, closes, name = '', empty, content = '']) => {
    if (name === 'plugin' || (name === 'artifactId' && !closes && open.at(-1) === 'plugin')) plugin = content.trim();
    if (closes) open.pop();
    else if (!empty) open.push(name);
    const isChecking =
      plugin === ''
        ? !open.slice(-5).includes('resource')
        : /surefire|failsafe|jacoco|checkstyle|spotbugs|pmd/.test(plugin);
    return closes || !content.trim() || !isChecking ? [] : { key: open.slice(-4).join('.'), value: content.trim() };
  });
}

function fromGradle(text: string): Setting[] {
  const assignments = text.matchAll(
    /(?:^|\{)\s*(?:is(?=[A-Z]))?(\w+)(?!\w|\s*\{)(?:\s*=\s*|\.set\(|\s*\(|\s+)["']?([^"'\n)]+)/gm,
  );
  return Array.from(assignments, ([, key = '', value = '']) => ({ key: `gradle.${key}`, value: value.trim() }));
}

/** Throws if the file does not parse. */
export async function readSettings(path: string, text: string): Promise<Setting[]> {
  const [name, extension] = [baseName(path).toLowerCase(), extensionOf(path)];
  const isJson = /^\s*(\/\/.*\s*)*\{/.test(text) && !/^[mc]?[jt]s$/.test(extension);
  const fromScript = (file: string, source: string): Setting[] => {
    const settings = withSyntaxTree(file, source, (root) => (root.hasError ? undefined : fromSyntax(root, '')));
    if (!settings) throw new SyntaxError('it does not parse');
    return settings;
  };
  let settings: Setting[] = [];
  if (isJson) settings = fromScript(JSON_GRAMMAR_PATH, `(${text}\n)`);
  else if (/^[mc]?[jt]s$/.test(extension)) settings = fromScript(path, text);
  else if (/^ya?ml$/.test(extension)) settings = flatten(await parseYaml(text, COMPLAINT), '');
  else if (extension === 'toml')
    settings = flatten(boundNesting((await import('smol-toml')).parse(text), COMPLAINT), '');
  else if (/xml/.test(name)) settings = fromXml(text);
  else if (name.includes('gradle')) settings = fromGradle(text);
  else if (/^(makefile|justfile)$/.test(name))
    settings = (text.match(/^\s+\S.*/gm) ?? []).map((line) => ({
      key: 'commands',
      value: line.trim().replace(/^@/, ''),
    }));
  else settings = fromIni(text);
  return settings.map(({ key, value }) => ({
    key: key.toLowerCase().replace(/[-_]/g, '').replaceAll(':', '.'),
    value,
  }));
}
