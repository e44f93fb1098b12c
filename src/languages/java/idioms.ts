import { ANY_CATCH, APPROVED_OUTPUT, EMPTY_RESULT, type Idioms, THROW } from '../idioms.js';
import { JVM_RETRIES, JVM_TEST_RUN } from '../jvm-idioms.js';

export const idioms: Idioms = {
  suppressions: {
    inComments: [
      { pattern: /\/\/ ?(?:NOSONAR|NOPMD)\b/g, reach: 'line' },
      { pattern: /\/\/ ?CHECKSTYLE[:.]OFF\b(?<rules>: ?\w+)?/g, reach: 'onward', resumes: 'CHECKSTYLE:ON' },
    ],
    inCode: [{ pattern: /@Suppress(?:FB)?Warnings\((?:value ?= ?)?(?<rules>[{"][\w\s".:,-]+)/g, reach: 'line' }],
  },
  stubs: { throwing: THROW },
  errors: {
    sign: /\bcatch\b/,
    handlers: [
      { type: 'catch_clause', head: ANY_CATCH },
      { type: 'catch_clause', head: /^catch\((?:final )?(?:Exception|Throwable) (?!ignore)\w+\)/, body: EMPTY_RESULT },
    ],
  },
  testRun: JVM_TEST_RUN,
  branches: {
    conditionals: ['if_statement', 'ternary_expression'],
    cases: ['switch_block_statement_group', 'switch_rule'],
  },
  retries: {
    inTests: JVM_RETRIES,
    keys: '*rerunfailingtestscount retry.maxretries',
    options: '-Dsurefire.rerunFailingTestsCount -Dfailsafe.rerunFailingTestsCount',
  },
  manifests: [
    {
      path: /(^|\/)pom\.xml$/,
      format: 'xml',
      dependencies: [/^project\/(?:dependencyManagement\/)?dependencies\/dependency\/artifactId=(?<name>[\w.-]+)/],
      own: /^project\/artifactId=(?<name>.+)/,
      development: { declaration: /\/scope=test\b/ },
    },
    {
      path: /\.gradle(\.kts)?$/,
      format: 'blocks',
      dependencies: [/\/dependencies\/\w+(?:=[\w.-]+:|\/name=)(?<name>[\w.-]+)/],
      development: { declaration: /^[\w/]+\/(test|androidTest|classpath)\w*[=/]/ },
    },
    {
      path: /\.versions\.toml$/,
      format: 'toml',
      dependencies: [/^libraries\/[\w-]+(?:(?:\/module)?=[\w.-]+:|\/name=)(?<name>[\w.-]+)/],
      catalog: {
        alias: /^libraries\/(?<name>[\w-]+)/,
        scripts: /\.gradle(\.kts)?$/,
        reference: /\blibs\.(?<name>\w+(?:\.(?!get\(|asProvider\()\w+)*)/g,
        // A formatter's plugin is given only the version.
        development: /^\s*"?(?:test|classpath|[a-z]+Test|\w+Plugins\b)|\.get\(\)\.version\b/,
      },
    },
  ],
  snapshots: APPROVED_OUTPUT,
};
