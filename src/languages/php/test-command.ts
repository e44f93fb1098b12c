import { commandLine, manifestOf, type TestCommand, testClasses } from '../project.js';

const RUNS_PHPUNIT_ALONE = /^(@php )?(\.\/)?(vendor\/bin\/)?(simple-)?phpunit( [^&|;]*)?$/;

/** It filters by class, since PHPUnit 9 takes only one path. */
export const testCommand: TestCommand = (place, tests) => {
  const script = manifestOf(place, 'composer.json').scripts.test;
  const classes = testClasses(place, tests).join('|');
  const filter = classes ? ['--filter', classes] : [];
  if (classes && typeof script === 'string' && RUNS_PHPUNIT_ALONE.test(script))
    return commandLine('composer', 'test', '--', ...filter);
  const isConfigured = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'].some(place.has);
  if (script && !(classes && isConfigured)) return 'composer test';
  // Symfony's bridge fetches a PHPUnit of its own, and starts it under another name.
  const names = (name: string): boolean => place.text('composer.json').includes(`"${name}"`);
  const program = names('symfony/phpunit-bridge') && !names('phpunit/phpunit') ? 'simple-phpunit' : 'phpunit';
  return isConfigured ? commandLine(`vendor/bin/${program}`, ...filter) : undefined;
};
