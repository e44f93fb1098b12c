import type { AdvisorError } from '../platform/errors.js';

/** What a change does to the settings that judge it. */
export interface SettingsEdit {
  /** `repairs`: the base's cannot be used, and the change's can. `breaks`: the change's cannot be used. */
  effect: 'repairs' | 'breaks';
  path: string;
  fault: AdvisorError;
}

export function describeEdit({ effect, fault }: SettingsEdit): string {
  const cause = [fault.message, ...fault.details.slice(0, 3).map((detail) => `${detail}.`)].join(' ');
  return effect === 'breaks'
    ? `Once merged, this would stop every later run. ${cause} ${fault.remedy}`
    : `This repairs a fault on the base branch, so the built-in rules judged it. ${cause}`;
}
