import { manifestValue, type TestCommand, testArgument } from '../project.js';

export const testCommand: TestCommand = (place) => {
  if (manifestValue(place, 'composer.json', ['scripts', 'test'])) return 'composer test';
  return ['phpunit.xml', 'phpunit.xml.dist'].some(place.has) ? `vendor/bin/phpunit${testArgument(place)}` : undefined;
};
