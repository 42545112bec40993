import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/vscode/**', 'test/golly/**'],
          setupFiles: ['test/support/seed.ts'],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'golly',
          include: ['test/golly/*.test.ts'],
          setupFiles: ['test/support/seed.ts'],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'vscode',
          include: ['test/vscode/**/*.test.ts'],
          globalSetup: ['test/vscode/workbench/setup.ts'],
          // After the unit tests, and one window at a time.
          sequence: { groupOrder: 1 },
          fileParallelism: false,
          testTimeout: 180_000,
          hookTimeout: 120_000,
          // Only when Playwright could not work VS Code's own controls. A failed assertion is never tried again.
          retry: { count: 1, condition: /^(?:locator|page)\.\w+: Timeout/ },
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
    coverage: {
      include: ['src/**/*.{ts,tsx}'],
      exclude: ['src/engine/kernel/**', '**/*.d.ts'],
      reporter: ['text-summary', 'html'],
    },
  },
});
