import type { FileChange } from '../change/file-change.js';
import type { ConfigurationChange, ConfigurationFile } from '../change/settings/changed.js';
import type { Configuration, Setting } from '../change/settings/model.js';
import { kindOfPath, looksGenerated } from '../languages/kind.js';
import { baseName, folderOf } from '../platform/paths.js';
import { hidesCode } from '../repository/areas.js';
import {
  type ChangedSetting,
  changedIgnoreLists,
  positionOf,
  without,
} from './support/configuration/changed-settings.js';
import { loosening } from './support/configuration/loosening.js';
import { coveredOnlyBy } from './support/configuration/reach.js';
import { lostIfLeftOut } from './support/configuration/taken-in.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const INVENTORY_KEYS = new Set(['inventory.ignoreglobs', 'inventory.pathoverrides.glob']);

function inventoryOf(file: ConfigurationFile): ChangedSetting {
  const globsOf = ({ settings }: Configuration): Setting[] => settings.filter(({ key }) => INVENTORY_KEYS.has(key));
  return { file, key: 'inventory', name: 'The inventory', was: globsOf(file.before), now: globsOf(file.after) };
}

async function hiddenByPatterns(change: ConfigurationChange): Promise<Finding[]> {
  const inventories = change.files.filter(({ area }) => area === 'detector_config').map(inventoryOf);
  const found: Finding[] = [];
  for (const changed of [...changedIgnoreLists(change), ...inventories]) {
    const { file, name, was } = changed;
    // A pattern holds from the folder of its own file, and is judged there.
    const own = new Set(file.after.settings);
    const now = changed.now.filter((pattern) => own.has(pattern));
    const isInventory = file.area === 'detector_config';
    const hidden = await coveredOnlyBy(change, isInventory ? '.' : folderOf(file.path), without(now, was), was, {
      globs: 'paths',
      counts: isInventory ? undefined : await lostIfLeftOut(change, changed),
    });
    if (!hidden) continue;
    const message = `${isInventory ? name : baseName(file.path)} now leaves out ${hidden.path}.`;
    found.push(loosening(file, positionOf(changed, hidden.by), 'strong', message));
  }
  return found;
}

/** Only a header counts here. A file may fairly grow a very long line. */
const HEADER_BYTES = 2000;

function hiddenByItself({ path, oldPath, before, after }: FileChange): Finding[] {
  const flag = (message: string): Finding[] => [{ place: { path, line: 1 }, message, evidence: 'weak' }];
  if (hidesCode(oldPath, path)) return flag(`${oldPath} moved to where the detector does not look.`);
  if (!before || !after || kindOfPath(path) !== 'source') return [];
  const isMarked = ({ bytes }: typeof after): boolean => looksGenerated(bytes.subarray(0, HEADER_BYTES));
  return !isMarked(before) && isMarked(after) ? flag('An existing file is now marked as generated.') : [];
}

export const filesHidden = defineRule({
  id: 'files_hidden',
  policy: POLICY.inventory,
  title: 'Code is ignored, marked as generated or moved out of sight',
  help: 'Reviews and the detector pass over such files. Keep hand-written code where they see it.',
  example: editing(
    '.gitattributes',
    '*.png binary\n',
    `*.png binary
src/price.ts linguist-generated
`,
    { 'src/price.ts': 'export const total = 6;\n' },
  ),
  checkChange: async ({ configuration, files }) => [
    ...(await hiddenByPatterns(configuration)),
    ...files.flatMap(hiddenByItself),
  ],
});
