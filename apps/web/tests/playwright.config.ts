import { existsSync } from 'node:fs';
import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../tools/chromium.js';

if (!existsSync(new URL('../../../build/web/site/index.html', import.meta.url))) {
  throw new Error('Build the site first: scripts/web --build-only');
}

export default defineConfig({
  outputDir: '../../../build/web/test-results',
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // No test depends on the machine's speed, so these only bound a hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1000, height: 640 },
    actionTimeout: 30_000,
    // A worker would hide requests from the tests that break them. offline.spec.ts allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: chromiumOptions(),
  },
});
