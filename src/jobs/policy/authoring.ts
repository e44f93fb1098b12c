import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { EVIDENCE_KINDS } from '../../advice/evidence.js';
import type { GoldenResult } from '../../advice/policy/golden.js';
import { runGoldenCases } from '../../advice/policy/golden.js';
import { imitatesCore, isPackId, type LoadedPack, loadPack } from '../../advice/policy/pack.js';
import { packTemplate } from '../../advice/policy/template.js';
import type { Pack } from '../../context/policy-types.js';
import { unique } from '../../platform/collections.js';
import { usageError } from '../../platform/errors.js';
import { dataOnDisk } from '../../platform/files/data-files.js';
import { Disk } from '../../platform/files/disk.js';
import { writeWhole } from '../../platform/files/write.js';
import type { Host } from '../host.js';

// Jobs for a pack's author. They work on any folder, inside a repository or not.

function loadFolder(host: Host, given: string): Promise<LoadedPack> {
  const path = host.files.locate(given);
  return loadPack(dataOnDisk(new Disk(dirname(path)), host.files), basename(path));
}

const NAME_WORDS = /[a-z\d]+/g;

function defaultId(folder: string): string {
  return `local.${basename(folder).toLowerCase().match(NAME_WORDS)?.join('-') ?? 'rules'}`;
}

export function initPack(host: Host, request: { folder: string; id?: string }): { id: string } {
  const folder = host.files.locate(request.folder);
  const id = request.id ?? defaultId(folder);
  if (!isPackId(id) || imitatesCore(id))
    throw usageError(`${id} cannot be a pack's id.`, 'Pass --id in lower case with dots, as in com.example.rules.');
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw usageError(`${request.folder} is not empty.`, 'Name a new folder.');
  for (const [name, content] of Object.entries(packTemplate(id)))
    writeWhole(join(folder, name), content, { audience: 'project' });
  return { id };
}

export interface PackCheck {
  pack: Pack;
  /** Kinds of evidence that its rules require, and that no context holds. */
  unknownEvidence: string[];
}

export async function checkPack(host: Host, { folder }: { folder: string }): Promise<PackCheck> {
  const pack = await loadFolder(host, folder);
  const kinds = unique(pack.rules.flatMap(({ evidence }) => evidence));
  return { pack, unknownEvidence: kinds.filter((kind) => !EVIDENCE_KINDS.includes(kind)) };
}

export async function testPack(host: Host, { folder }: { folder: string }): Promise<GoldenResult[]> {
  return runGoldenCases(await loadFolder(host, folder));
}
