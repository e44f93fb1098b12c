import type { Tools } from '../tools.js';

export const tools: Tools = {
  options: [
    { effect: 'mutes', options: '--no-run --cap-lints' },
    { effect: 'tightens', options: '-D --deny', valuePrefix: 'warnings', name: '-D warnings' },
    { effect: 'tightens', options: '-Dwarnings', name: '-D warnings' },
  ],
  keys: { strictSwitch: 'autotests', onByDefault: 'autotests' },
};
