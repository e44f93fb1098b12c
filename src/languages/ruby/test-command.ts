import { commandLine, filesOrFolders, type TestCommand } from '../project.js';

const TEST_TASK = /TestTask|task\W+test\b/;

export const testCommand: TestCommand = (place, tests) => {
  const bundler = place.has('Gemfile') ? ['bundle', 'exec'] : [];
  const specs = tests.filter((test) => test.endsWith('_spec.rb'));
  const usesRspec = specs.length > 0 || (tests.length === 0 && ['.rspec', 'spec/spec_helper.rb'].some(place.has));
  const rspec = bundler.length > 0 && usesRspec && commandLine(...bundler, 'rspec', ...filesOrFolders(specs));
  if (rspec && specs.length === tests.length) return rspec;
  const rake = TEST_TASK.test(place.text('Rakefile')) && commandLine(...bundler, 'rake', 'test');
  return [rspec, rake].filter(Boolean).join(' && ') || undefined;
};
