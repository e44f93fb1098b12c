import { type Complaint, refuse } from '../platform/complaint.js';
import { type DataFiles, readDataText } from '../platform/files/data-files.js';
import { deadGlobReason, globTest } from '../platform/globs.js';
import { conform } from '../platform/schema/read.js';
import { listSome } from '../platform/text.js';
import { parseYaml } from '../platform/yaml.js';
import { CATALOG, fileActionOf } from './catalog.js';
import { type GateSettings, GateSettingsFormat } from './schema.js';
import { severityFaults } from './severity.js';

const SETTINGS_NAME = /^\.slop\/gate\.ya?ml$/i;

export function isSettingsFile(path: string): boolean {
  return SETTINGS_NAME.test(path);
}

function deadRuleFault(rule: GateSettings['deny'][number], { registry }: GateSettings): string | undefined {
  const ofService = [...CATALOG, ...registry].filter(({ service }) => service === (rule.service ?? service));
  if (ofService.length === 0) return `no service is called ${rule.service}; add its actions to registry`;
  const named = ofService.filter(({ action }) => action === (rule.action ?? action));
  if (named.length === 0) {
    const names = ofService.map(({ action }) => action);
    const near = names.filter((name) => name.toLowerCase().includes(rule.action?.toLowerCase() ?? ''));
    return `no action is called ${rule.action}; use one such as ${listSome(near.length > 0 ? near : names, 6)}, or add it to registry`;
  }
  if (rule.paths?.length === 0) return 'its paths are empty';
  return rule.paths && !named.some(fileActionOf) ? 'it has paths, but names no action that writes a file' : undefined;
}

/** A rule or glob that can match nothing protects nothing, while its author believes that it does. */
function deadParts(settings: GateSettings): string[] {
  const ofGlobs = (globs: readonly string[] | undefined, where: string): string[] =>
    (globs ?? []).flatMap((glob) => {
      const reason = deadGlobReason(glob);
      return reason ? `${where}: ${glob} matches nothing, since ${reason}` : [];
    });
  return [
    ...settings.deny.flatMap((rule) => {
      const fault = deadRuleFault(rule, settings);
      return [...(fault ? [`deny rule ${rule.id}: ${fault}`] : []), ...ofGlobs(rule.paths, `deny rule ${rule.id}`)];
    }),
    ...ofGlobs(settings.risky_paths, 'risky_paths'),
    ...ofGlobs(settings.scope, 'scope'),
    ...ofGlobs(settings.ignore, 'ignore'),
    ...severityFaults(settings.severity),
  ];
}

export async function readGateSettings(files: DataFiles): Promise<GateSettings> {
  const [path = '.slop/gate.yaml', second] = files.list('.slop', Infinity).filter(isSettingsFile);
  const complaint: Complaint = {
    code: 'gate_settings_invalid',
    subject: path,
    remedy: 'Correct the file. `slop-advisor schema gate-settings` prints its form.',
  };
  if (second) throw refuse({ ...complaint, remedy: 'Keep one of them.' }, `has a twin, ${second}`);
  const text = await readDataText(files, path);
  const written = text === undefined ? null : await parseYaml(text, complaint);
  const settings = conform(GateSettingsFormat, written ?? { schema_version: 1 }, complaint);
  const [dead, ...others] = deadParts(settings);
  if (dead) throw refuse(complaint, `has a mistake in ${dead}`, others);
  // A glob that is too costly is a fault of this file, and must show when the file is read.
  const { risky_paths, scope, ignore, deny } = settings;
  await globTest([...risky_paths, ...scope, ...ignore, ...deny.flatMap(({ paths = [] }) => paths)]);
  return settings;
}
