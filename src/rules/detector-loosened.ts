import type { ConfigurationChange, ConfigurationFile } from '../change/settings/changed.js';
import { keysEnding, nameOf } from '../change/settings/keys.js';
import { groupBy } from '../platform/collections.js';
import { positionOf } from './support/configuration/changed-settings.js';
import { loosening } from './support/configuration/loosening.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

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

function loosenedIn(file: ConfigurationFile): Finding[] {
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

function find({ files }: ConfigurationChange): Finding[] {
  return files.filter(({ area }) => area === 'detector_config').flatMap(loosenedIn);
}

export const detectorLoosened = defineRule({
  id: 'detector_loosened',
  policy: POLICY.detector,
  title: "The detector's thresholds are raised, or its scoring is changed",
  help: 'The same code then scores better. Change `.slop/config.yaml` in a pull request of its own.',
  example: editing(
    '.slop/config.yaml',
    `check:
  fail_on_slop_band: high
`,
    `check:
  fail_on_slop_band: critical
`,
  ),
  checkChange: ({ configuration }) => find(configuration),
});
