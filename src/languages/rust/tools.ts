import type { Tools } from '../tools.js';

export const tools: Tools = {
  options: [
    { effect: 'mutes', options: '--no-run --cap-lints' },
    { effect: 'tightens', options: '-D --deny', valuePrefix: 'warnings', name: '-D warnings' },
    { effect: 'tightens', options: '-Dwarnings', name: '-D warnings' },
    { effect: 'filters', options: '--test -p --package', program: 'cargo' },
    { effect: 'narrows', options: '--lib --doc --bins', program: 'cargo' },
    { effect: 'rewrites', options: 'INSTA_UPDATE', value: 'always' },
    { effect: 'rewrites', options: 'UPDATE_EXPECT' },
  ],
  operands: [
    { programs: ['cargo test', 'cross test', 'hack test', 'miri test', 'nextest'], are: 'names' },
    { programs: ['cargo check', 'cross check', 'hack check', 'clippy'], are: 'other' },
  ],
  optionVariables: [{ program: 'cargo', name: 'RUSTFLAGS' }],
  keys: { packsPaths: 'package.exclude package.include', strictSwitch: 'autotests', onByDefault: 'autotests' },
};
