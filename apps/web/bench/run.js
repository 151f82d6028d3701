// Opens the benchmark's page in Chromium and prints its table. Fails if a target is missed.

import process from 'node:process';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { chromiumOptions } from '../tools/chromium.js';

const server = await preview({ configFile: 'apps/web/vite.config.ts', mode: 'bench' });
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0], { waitUntil: 'commit' });
  const table = await page.locator('pre[aria-busy=false]').textContent({ timeout: 20 * 60_000 });
  process.stdout.write(`Chromium ${browser.version()}, ${table}`);
  if (/MISSED|FAILED/.test(table)) process.exitCode = 1;
} finally {
  await browser.close();
  await server.close();
}
