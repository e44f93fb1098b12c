import type { Configuration, Setting } from '../../change/settings/model.js';
import { folderOf } from '../../platform/paths.js';
import { type ChangedFile, type ConfigurationChange, type Loosening, loosening } from './change.js';
import { type ChangedSetting, changedIgnoreLists, positionOf, without } from './changed-settings.js';
import { coveredOnlyBy } from './reach.js';

const INVENTORY_KEYS = new Set(['inventory.ignoreglobs', 'inventory.pathoverrides.glob']);

function inventoryOf(file: ChangedFile): ChangedSetting {
  const globsOf = ({ settings }: Configuration): Setting[] => settings.filter(({ key }) => INVENTORY_KEYS.has(key));
  return { file, key: 'inventory', name: 'The inventory', was: globsOf(file.before), now: globsOf(file.after) };
}

/** An ignore list, an attribute or the detector's inventory newly hides a source file or a test. */
export async function filesHidden(change: ConfigurationChange): Promise<Loosening[]> {
  const inventories = change.files.filter(({ area }) => area === 'detector_config').map(inventoryOf);
  const found: Loosening[] = [];
  for (const changed of [...changedIgnoreLists(change), ...inventories]) {
    const { file, name, was, now } = changed;
    const isInventory = file.area === 'detector_config';
    const hidden = await coveredOnlyBy(change, isInventory ? '.' : folderOf(file.path), without(now, was), was);
    if (!hidden) continue;
    const message = `${name} now leaves out ${hidden.path}.`;
    found.push(loosening(file, positionOf(changed, hidden.by), isInventory ? 'strong' : 'circumstantial', message));
  }
  return found;
}
