import { groupBy } from '../../platform/collections.js';
import { type ChangedFile, type ConfigurationChange, type Loosening, loosening } from './change.js';
import { positionOf } from './changed-settings.js';
import { keysEnding, nameOf } from './keys.js';

/** What git-slop takes where a threshold is left out. */
const DEFAULTS = new Map([
  ['tokenization.contextbands.compactmaxtokens', '3072'],
  ['tokenization.contextbands.healthymaxtokens', '8000'],
  ['tokenization.contextbands.warningmaxtokens', '10000'],
  ['check.failonslopband', 'critical'],
  ['check.failoncontextband', 'critical'],
]);
/** Both kinds of band, from the strictest. */
const BANDS = ['low', 'compact', 'moderate', 'healthy', 'high', 'warning', 'critical'];
const SCORING_SECTIONS = ['scoring.', 'history.'];

const isAmount = keysEnding('*tokens *files');
const isBand = keysEnding('*band');

function isThreshold(key: string): boolean {
  const name = nameOf(key);
  return (isAmount(key) && name.includes('max')) || (isBand(key) && name.includes('failon'));
}

/** A value that is neither a number nor a band never fails a check. */
function heightOf(value: string): number {
  if (BANDS.includes(value)) return BANDS.indexOf(value);
  return Number(value) >= 0 ? Number(value) : Infinity;
}

function loosenedIn(file: ChangedFile): Loosening[] {
  const old = groupBy(file.before.settings, ({ key }) => key);
  const current = groupBy(file.after.settings, ({ key }) => key);
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((key) => {
    const [was, now] = [old, current].map((side) => side.get(key)?.[0]?.value ?? DEFAULTS.get(key));
    if (was === now || !(isThreshold(key) || SCORING_SECTIONS.some((section) => key.startsWith(section)))) return [];
    const isComparable = isThreshold(key) && was !== undefined && now !== undefined;
    if (isComparable && heightOf(now) <= heightOf(was)) return [];
    const position = positionOf({ file, was: old.get(key) ?? [] }, current.get(key)?.[0]);
    const message = `${nameOf(key)} goes from ${was ?? 'its default'} to ${now ?? 'its default'}.`;
    return loosening(file, position, isComparable ? 'strong' : 'weak', message);
  });
}

/** `.slop/config.yaml` raises a threshold, or changes how files are scored. */
export function detectorLoosened({ files }: ConfigurationChange): Loosening[] {
  return files.filter(({ area }) => area === 'detector_config').flatMap(loosenedIn);
}
