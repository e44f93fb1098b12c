import { TEST_CLASS_FILE } from '../conventions.js';
import type { Language } from '../language.js';
import { idioms } from './idioms.js';
import { outline } from './outline.js';
import { testCommand } from './test-command.js';
import { tools } from './tools.js';

/** With the build tools of all languages on the JVM. */
export const java: Language = {
  name: 'java',
  family: 'jvm',
  grammars: [
    {
      name: 'java',
      wasm: '@vscode/tree-sitter-wasm/wasm/tree-sitter-java.wasm',
      extensions: ['java'],
      outline,
    },
  ],
  files: {
    checkConfig: [/^(pom\.xml|build\.gradle(\.kts)?|checkstyle\.xml|junit-platform\.properties)$/],
    manifests: ['pom.xml', 'build.gradle', 'build.gradle.kts'],
    layoutFolders: ['java'],
  },
  lines: { imports: /^[ \t]*import\b[^\n]{1,300}/gm, preamble: /^\s*(import|package)\b/, decorator: /^\s*@/ },
  layout: {
    importedNames: (statement) =>
      /^package|\*/.test(statement.text) ? [] : statement.descendantsOfType('identifier').slice(-1),
  },
  testForms: { fileName: TEST_CLASS_FILE },
  testCommand,
  programs: {
    checks: { lint: ['checkstyle', 'spotbugs'] },
    buildTools: ['mvn', 'mvnw', 'gradle', 'gradlew'],
    withDefaultGoal: ['mvn', 'mvnw'],
  },
  tools,
  tests: {
    librarySign: /^import (static )?org\.(junit|assertj|testng)\b/m,
    load: async () => (await import('./tests/index.js')).dialect,
  },
  idioms,
  symbols: async () => (await import('./symbols.js')).reader,
};
