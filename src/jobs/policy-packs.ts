import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { EVIDENCE_KINDS } from '../advice/evidence.js';
import { runGoldenCases } from '../advice/policy/golden.js';
import { imitatesCore, isPackId, type LoadedPack, loadPack } from '../advice/policy/pack.js';
import { packTemplate } from '../advice/policy/template.js';
import { unique } from '../platform/collections.js';
import { dataOnDisk } from '../platform/files/data-files.js';
import { Disk } from '../platform/files/disk.js';
import { writeWhole } from '../platform/files/write.js';
import { plural } from '../platform/text.js';
import type { FORMAT, POLICY_INIT } from './flags.js';
import { eitherFormat, type Host, type Outcome } from './host.js';
import { type Parsed, usageError } from './options.js';

// Commands for a pack's author. They work on any folder, inside a repository or not.

function loadFolder(host: Host, given: string): Promise<LoadedPack> {
  const path = host.files.locate(given);
  return loadPack(dataOnDisk(new Disk(dirname(path)), host.files), basename(path));
}

export function init(host: Host, options: Parsed<typeof POLICY_INIT>, [given = '']: string[]): Outcome {
  const folder = host.files.locate(given);
  const id =
    options.id ??
    `local.${
      basename(folder)
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-') ?? 'rules'
    }`;
  if (!isPackId(id) || imitatesCore(id))
    throw usageError(`${id} cannot be a pack's id.`, 'Pass --id in lower case with dots, as in com.example.rules.');
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw usageError(`${given} is not empty.`, 'Name a new folder.');
  for (const [name, content] of Object.entries(packTemplate(id)))
    writeWhole(join(folder, name), content, { audience: 'project' });
  return { text: `Created the pack ${id} in ${given}. Edit it, then run: slop-advisor policy add ${given}\n` };
}

export async function validate(host: Host, options: Parsed<typeof FORMAT>, [given = '']: string[]): Promise<Outcome> {
  const { id, version, contentDigest, rules } = await loadFolder(host, given);
  const unknown = unique(rules.flatMap(({ evidence }) => evidence)).filter((kind) => !EVIDENCE_KINDS.includes(kind));
  const warnings = unknown.map(
    (kind) =>
      `No context holds evidence of the kind "${kind}", so a rule that requires it is never approved. The kinds are ${EVIDENCE_KINDS.join(', ')}.`,
  );
  const lines = [
    `${id} ${version} is valid: ${plural(rules.length, 'rule')} for advice, digest ${contentDigest}`,
    ...warnings,
  ];
  return eitherFormat(options.format, { id, version, content_digest: contentDigest, warnings }, lines);
}

export async function test(host: Host, options: Parsed<typeof FORMAT>, [given = '']: string[]): Promise<Outcome> {
  const cases = await runGoldenCases(await loadFolder(host, given));
  const failed = cases.filter(({ faults }) => faults.length > 0);
  const lines = [
    ...failed.map(({ id, faults }) => `${id}: ${faults.join('; ')}`),
    `${cases.length - failed.length} of ${plural(cases.length, 'golden case')} hold.`,
  ];
  return { ...eitherFormat(options.format, { cases }, lines), failed: failed.length > 0 };
}
