import { folderOf, isWithin } from '../platform/paths.js';
import { areaOf } from './areas.js';

/** Whether a file sets how a folder is checked: it is configuration, in that folder's path or in a dot-folder along it. */
export function governs(path: string, folder: string): boolean {
  const area = areaOf(path);
  if (area === undefined || area === 'tests') return false;
  const names = folderOf(path).split('/');
  const hidden = names.findIndex((name) => name.startsWith('.'));
  return isWithin((hidden < 0 ? names : names.slice(0, hidden)).join('/') || '.', folder);
}
