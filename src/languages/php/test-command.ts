import { manifestOf, type TestCommand, testArgument } from '../project.js';

export const testCommand: TestCommand = (place) => {
  if (manifestOf(place, 'composer.json').scripts.test) return 'composer test';
  return ['phpunit.xml', 'phpunit.xml.dist'].some(place.has) ? `vendor/bin/phpunit${testArgument(place)}` : undefined;
};
