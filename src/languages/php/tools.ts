import type { Tools } from '../tools.js';
import { callsIn, taskFiles } from './task-calls.js';

export const tools: Tools = {
  options: [
    { effect: 'mutes', options: '--list-tests --generate-baseline --set-baseline' },
    {
      effect: 'filters',
      options: '--filter --exclude-filter --group --exclude-group --testsuite --exclude-testsuite',
      program: 'phpunit pest paratest artisan',
    },
    { effect: 'configures', options: '-c --configuration', program: 'phpunit pest phpstan psalm' },
    { effect: 'takes_value', options: '--bootstrap' },
    { effect: 'tightens', options: '--fail-on-warning --fail-on-risky --fail-on-skipped --fail-on-deprecation' },
    { effect: 'sets_floor', options: '--min', program: 'pest' },
    { effect: 'sets_floor', options: '--level', program: 'phpstan' },
  ],
  keys: {
    level: '^parameters.level',
    // Psalm is strictest at 1.
    ceiling: '^psalm.errorlevel',
    excludesPaths: `excludepaths excludepaths.* exclude.directory exclude.file ignorefiles.*.name
      ^ruleset.excludepattern`,
    selectsPaths: 'testsuite.directory testsuite.file ^parameters.paths projectfiles.*.name ^ruleset.file',
    excludesTestGroups: 'groups.exclude.group',
    strictSwitch: '^phpunit.bestrict* ^phpunit.convert*',
  },
  testPatterns: [{ program: 'phpunit', keys: 'testsuite.directory testsuite.file', operands: 'replace' }],
  usualBounds: [{ keys: '^psalm.errorlevel', value: '2', unless: { key: 'psalm.totallytyped', value: '1' } }],
  callsIn,
  taskFiles,
  formats: {
    xml: 'phpunit.xml.dist psalm.xml.dist phpcs.xml.dist .phpcs.xml.dist',
    neon: '*.neon phpstan.neon.dist',
  },
};
