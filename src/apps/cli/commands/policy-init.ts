import type { Host } from '../../../jobs/host.js';
import { initPack } from '../../../jobs/policy/authoring.js';
import { packCreated } from '../../../output/policy-authoring.js';
import type { Parsed } from '../../shared/options.js';
import { text } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';

export const options = { id: text('ID', "The pack's id (default: local. and the folder's name)") };

export function run(host: Host, given: Parsed<typeof options>, [folder = '']: string[]): Outcome {
  return { text: packCreated(initPack(host, { folder, id: given.id }).id, folder) };
}
