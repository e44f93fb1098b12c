import { digestOf } from '../core/digest.js';
import { globTest } from '../core/globs.js';
import { inFolder, relativeTo } from '../core/paths.js';
import { type Complaint, conform, refuse } from '../core/shape.js';
import { decode, KIB, MIB } from '../core/text.js';
import type { DataFiles } from '../system/data-files.js';
import { describeRefusal } from '../system/tree.js';
import { parseYaml } from '../system/yaml.js';
import { CORE_ID } from './core-pack.js';
import { MANIFEST_NAME, type Manifest, ManifestSchema } from './schema.js';
import type { Pack, Rule } from './types.js';

const LIMITS = { files: 64, fileBytes: 256 * KIB, totalBytes: MIB, depth: 5 };
const MAY_BE_UNDECLARED = [MANIFEST_NAME, 'README.md', 'LICENSE', 'LICENCE'];
/** The git-slop release whose pack format we read. */
const PEER_VERSION = '0.16.1';

export interface LoadedPack extends Pack {
  folder: string;
  manifest: Manifest;
  goldenFiles: readonly { path: string; text: string }[];
}

export function packComplaint(folder: string): Complaint {
  return {
    code: 'pack_invalid',
    subject: `The pack in ${folder}`,
    remedy: 'Correct the pack. `slop-advisor schema policy-pack` prints its form.',
  };
}

async function readTexts(files: DataFiles, folder: string): Promise<Map<string, string>> {
  const complaint = packComplaint(folder);
  const paths = files.list(folder, LIMITS.files);
  if (paths.length > LIMITS.files) throw refuse(complaint, `has more than ${LIMITS.files} files`);
  const texts = new Map<string, string>();
  const faults: string[] = [];
  let total = 0;
  for (const [path, bytes] of await files.readAll(paths)) {
    const name = relativeTo(folder, path);
    if (typeof bytes === 'string') faults.push(`${name} ${describeRefusal(bytes)}`);
    else if (bytes.length > LIMITS.fileBytes) faults.push(`${name} is over 256 KiB`);
    else if (name.split('/').length > LIMITS.depth) faults.push(`${name} is more than four folders deep`);
    else {
      const text = decode(bytes).replace(/\r\n?/g, '\n');
      if (text !== text.normalize('NFC')) faults.push(`${name} is not in Unicode normal form C`);
      texts.set(name, text);
      total += bytes.length;
    }
  }
  if (total > LIMITS.totalBytes) faults.push('its files come to more than 1 MiB');
  if (faults.length > 0) throw refuse(complaint, 'cannot be read', faults);
  if (!texts.has(MANIFEST_NAME)) throw refuse(complaint, `has no ${MANIFEST_NAME}`);
  return texts;
}

/** Dots and dashes are ignored, so that a near miss cannot pass for core either. */
export function imitatesCore(id: string): boolean {
  const bare = (text: string): string => text.replace(/[.-]/g, '');
  return bare(id).startsWith(bare(CORE_ID));
}

function manifestFaults(manifest: Manifest, names: readonly string[]): string[] {
  const declared = [...manifest.entrypoints, ...manifest.tests];
  const ruleIds = manifest.rules.map(({ id }) => id);
  const needsNewer = manifest.min_git_slop_version.localeCompare(PEER_VERSION, 'en', { numeric: true }) > 0;
  return [
    ...[manifest.id, ...ruleIds]
      .filter(imitatesCore)
      .map((id) => `${id} is in, or looks like, the reserved ${CORE_ID}`),
    ...ruleIds
      .filter((id) => !id.startsWith(`${manifest.id}.`))
      .map((id) => `the rule ${id} does not start with ${manifest.id}.`),
    ...[...ruleIds, ...declared]
      .filter((each, index, all) => all.indexOf(each) < index)
      .map((each) => `${each} is listed twice`),
    ...declared.filter((name) => !names.includes(name)).map((name) => `${name} is declared but missing`),
    ...names
      .filter((name) => !declared.includes(name) && !MAY_BE_UNDECLARED.includes(name))
      .map((name) => `${name} is not declared`),
    ...(needsNewer
      ? [`it needs the pack format of git-slop ${manifest.min_git_slop_version}, and we read that of ${PEER_VERSION}`]
      : []),
  ];
}

async function toRule(rule: Manifest['rules'][number]): Promise<Rule> {
  return {
    id: rule.id,
    text: rule.text.trim(),
    severity: rule.severity,
    consequence: rule.consequence,
    evidence: rule.required_evidence,
    ifEvidenceMissing: rule.insufficient_evidence,
    conflictsWith: rule.conflicts_with,
    covers: rule.paths && (await globTest(rule.paths)),
  };
}

/** A pack is data only. Its content digest is git-slop's, so that one lock serves both tools. */
export async function loadPack(files: DataFiles, folder: string): Promise<LoadedPack> {
  const complaint = packComplaint(folder);
  const texts = await readTexts(files, folder);
  const written = await parseYaml(texts.get(MANIFEST_NAME) ?? '', {
    ...complaint,
    subject: inFolder(folder, MANIFEST_NAME),
  });
  const manifest = conform(ManifestSchema, written, complaint);
  const faults = manifestFaults(manifest, [...texts.keys()]);
  if (faults.length > 0) throw refuse(complaint, 'is not valid', faults);
  const withText = (path: string): { path: string; text: string } => ({ path, text: texts.get(path) ?? '' });
  const pairs = (paths: readonly string[]): string[][] => paths.map((path) => [path, withText(path).text]);
  const advises = ({ applicability }: { applicability: readonly string[] }): boolean =>
    applicability.includes('advise');
  return {
    id: manifest.id,
    version: manifest.version,
    folder,
    manifest,
    contentDigest: digestOf({
      entrypoints: pairs(manifest.entrypoints),
      manifest: written,
      tests: pairs(manifest.tests),
    }),
    rules: await Promise.all(manifest.rules.filter(advises).map(toRule)),
    entrypoints: manifest.entrypoints.map(withText),
    goldenFiles: manifest.tests.map(withText),
  };
}
