import type { TestCommand } from '../project.js';

export const testCommand: TestCommand = (place) => {
  // Modules depend on each other, so the build runs from the outermost project.
  const above = place.upward().slice(1);
  const isOutermost = (name: string): boolean => place.has(name) && !above.some((each) => each.has(name));
  if (place.has('gradlew')) return './gradlew test';
  if (isOutermost('pom.xml')) return `${place.has('mvnw') ? './mvnw' : 'mvn'} test`;
  if (place.has('build.sbt')) return 'sbt test';
  return ['settings.gradle', 'settings.gradle.kts'].some(isOutermost) ? 'gradle test' : undefined;
};
