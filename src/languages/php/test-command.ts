import { commandLine, manifestOf, type TestCommand, testClasses } from '../project.js';

const RUNS_PHPUNIT_ALONE = /^(@php )?(\.\/)?(vendor\/bin\/)?phpunit( [^&|;]*)?$/;

/** It filters by class, since PHPUnit 9 takes only one path. */
export const testCommand: TestCommand = (place, tests) => {
  const script = manifestOf(place, 'composer.json').scripts.test;
  const classes = testClasses(place, tests).join('|');
  const filter = classes ? ['--filter', classes] : [];
  if (classes && typeof script === 'string' && RUNS_PHPUNIT_ALONE.test(script))
    return commandLine('composer', 'test', '--', ...filter);
  const isConfigured = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'].some(place.has);
  if (script && !(classes && isConfigured)) return 'composer test';
  return isConfigured ? commandLine('vendor/bin/phpunit', ...filter) : undefined;
};
