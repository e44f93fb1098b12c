import type { Tools } from '../tools.js';

export const tools: Tools = {
  options: [
    { effect: 'mutes', options: '--issues-exit-code', valuePrefix: '0', name: '--issues-exit-code=0' },
    { effect: 'narrows', options: '-run -skip -short' },
    { effect: 'tightens', options: '-race' },
  ],
  keys: {
    excludesPaths: '*skipdirs *skipfiles exclusions.paths exclude.paths',
    strictSwitch: 'run.tests',
    onByDefault: 'run.tests',
    exitCode: '*issuesexitcode',
  },
};
