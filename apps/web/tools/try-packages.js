// try-packages.js SITE REPORT, run in a built copy of consumer/, compares every way of running the
// welcome scene with the native program's report on it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import process from 'node:process';
import { pathToFileURL, URL } from 'node:url';
import { chromium } from '@playwright/test';
import { chromiumOptions } from './chromium.js';

const [site, report] = process.argv.slice(2);
const { hash, steps } = JSON.parse(report);
const passed = (what) => process.stdout.write(`${what}: the native hash\n`);

const manifest = JSON.parse(readFileSync('node_modules/scree/package.json', 'utf8'));
assert.deepEqual([manifest.scripts, manifest.dependencies], [undefined, undefined]);

const script = `import { World } from 'scree';
  const world = await World.load('welcome');
  world.step(${steps});
  process.stdout.write(world.report().hash);`;
assert.equal(String(execFileSync('node', ['--input-type=module', '-e', script])), hash);
passed('Node');

const consumer = createRequire(`${process.cwd()}/`);
const vite = await import(
  new URL('dist/node/index.js', pathToFileURL(consumer.resolve('vite/package.json')))
);
const local = { host: '127.0.0.1' };
const settings = { logLevel: 'warn', server: local, preview: local };
const servers = {
  'Vite, in development': async () => (await vite.createServer(settings)).listen(),
  'Vite, built': () => vite.preview(settings),
  'The zipped site': () => vite.preview({ ...settings, build: { outDir: site } }),
};

const browser = await chromium.launch(chromiumOptions());
for (const [name, start] of Object.entries(servers)) {
  const server = await start();
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => assert.fail(error));
  await page.goto(`${server.resolvedUrls.local[0]}?scene=welcome&paused`);
  if (name.startsWith('Vite')) await page.getByText(hash).waitFor();
  await page.getByRole('button', { name: 'Gallery' }).click();
  await page.getByRole('dialog').getByText('Welcome').waitFor();
  const played = await page.locator('scree-sandbox').evaluate((sandbox, count) => {
    while (count-- > 0) sandbox.run('step');
    return sandbox.report().hash;
  }, steps);
  assert.equal(played, hash);
  passed(name);
  await page.close();
  await server.close();
}
await browser.close();
