import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
    // `npm test` turns this on. Code that runs only in a child process counts as not covered.
    coverage: {
      include: ['src/**/*.ts'],
      reporter: ['text-summary', 'html'],
      reportsDirectory: 'build/coverage',
      // A little under the measured figures, since Windows skips some tests.
      thresholds: { statements: 91, branches: 84, functions: 91, lines: 92 },
    },
    server: { deps: { external: [/build\/test\/assets-/] } },
  },
});
