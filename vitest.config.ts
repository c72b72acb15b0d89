import { createRequire } from 'node:module';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** A fresh checkout runs small files last, and the chaos suites are small files that take minutes. */
class ChaosFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isChaos = (file: TestSpecification) => Number(file.moduleId.includes('/test/chaos/'));
    return (await super.sort(files)).sort((a, b) => isChaos(b) - isChaos(a));
  }
}

export default defineConfig({
  // Vite would load graphql's ES build beside the CommonJS one that the libraries use.
  resolve: { alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve('graphql') }] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/programs.ts',
    // Loading the server anew for each file would take an eighth of the run.
    isolate: false,
    maxWorkers: 3,
    sequence: { sequencer: ChaosFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 25 } },
  },
});
