import { type TestCommand, testArgument } from '../project.js';

const TEST_TASK = /TestTask|task\W+test\b/;

export const testCommand: TestCommand = (place) => {
  const bundler = place.has('Gemfile') ? 'bundle exec ' : '';
  if (bundler && place.test?.endsWith('_spec.rb')) return `${bundler}rspec${testArgument(place)}`;
  return TEST_TASK.test(place.text('Rakefile')) ? `${bundler}rake test` : undefined;
};
