import type { InferenceHost } from '../../jobs/host.js';
import { milestoneText } from '../../output/milestone.js';
import { readMemory } from '../../platform/memory.js';
import type { CommandHost } from './command.js';
import { stopSignal } from './stop-signal.js';

export function longRunning(host: CommandHost): InferenceHost {
  return {
    ...host,
    readMemory,
    signal: stopSignal(),
    announce: (milestone) => host.say(milestoneText(milestone)),
  };
}
