import type { Complaint } from '../../../platform/complaint.js';
import { type DataFiles, readDataText } from '../../../platform/files/data-files.js';
import { DETECTOR_CONFIG_PATH } from '../../../platform/paths.js';
import type { ValueOf } from '../../../platform/schema/format.js';
import { conform } from '../../../platform/schema/read.js';
import { parseYaml } from '../../../platform/yaml.js';
import { DetectorConfigFormat } from './config.schema.js';

// This mirrors git-slop's default list, and so must not come from the language packs: it sets who counts in the
// percentiles, and the scan has to score as git-slop does.
const LOCK_FILES = `uv.lock poetry.lock Pipfile.lock package-lock.json pnpm-lock.yaml yarn.lock bun.lock bun.lockb
  Cargo.lock Gemfile.lock composer.lock Podfile.lock`;
export const DEFAULT_IGNORED_NAMES: ReadonlySet<string> = new Set(LOCK_FILES.split(/\s+/));

export type DetectorConfig = ValueOf<typeof DetectorConfigFormat>;

const COMPLAINT: Complaint = { code: 'config_invalid', subject: DETECTOR_CONFIG_PATH, remedy: 'Correct the file.' };

/** With git-slop's defaults filled in. */
function toDetectorConfig(value: unknown): DetectorConfig {
  return conform(DetectorConfigFormat, value ?? {}, COMPLAINT);
}

export async function readDetectorConfig(files: DataFiles): Promise<DetectorConfig> {
  const text = await readDataText(files, DETECTOR_CONFIG_PATH);
  return toDetectorConfig(text === undefined ? {} : await parseYaml(text, COMPLAINT));
}
