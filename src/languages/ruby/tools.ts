import { linesOf } from '../settings/lines.js';
import { table } from '../settings/tree.js';
import type { SettingsReader, Tools } from '../tools.js';

/** `.rspec` holds nothing but options. */
const readOptions: SettingsReader = (file) => {
  const pieces = linesOf(file.text()).filter(({ text }) => !text.startsWith('#'));
  return table([{ name: 'rspecoptions', line: 1, value: { kind: 'scalar', text: file.text(), line: 1, pieces } }]);
};

export const tools: Tools = {
  options: [
    { effect: 'mutes', options: '--dry-run', program: 'rspec' },
    { effect: 'mutes', options: '--failure-exit-code', value: '0', name: '--failure-exit-code 0' },
    { effect: 'filters', options: '-e --example -t --tag', program: 'rspec' },
    { effect: 'leaves_out', options: '--exclude-pattern' },
  ],
  // RuboCop names each rule `Department/Name`.
  keys: { sparesFromOneRule: '*/*.exclude', selectsPaths: '^rake.pattern' },
  readers: [
    { names: '.rspec', load: async () => readOptions },
    { names: 'rakefile', load: async () => (await import('./rakefile.js')).readTestTasks },
  ],
  standingOptions: [{ program: 'rspec', key: 'rspecoptions', files: ['.rspec'] }],
  runtimeNames: ['ruby', 'jruby', 'truffleruby', 'head'],
  interpreters: ['ruby'],
};
