import { dependencyFindings } from './support/dependencies.js';
import { defineRule, editing, POLICY } from './support/rule.js';

export const dependencyAdded = defineRule({
  id: 'dependency_added',
  policy: POLICY.reviewable,
  title: 'The product gains a dependency',
  help: 'Agents invent package names, and add packages for a few lines of code. A new version, and a package that another manifest already names, are not reported.',
  example: editing('requirements.txt', 'flask==3.1.0\n', 'flask==3.1.0\nleftpad==0.1.2\n'),
  isOptIn: true,
  checkChange: (change) => dependencyFindings(change, 'users'),
});
