// Plays scenes in Chromium with its processor throttled, as on a school laptop, while a brush moves.
// Prints the steps and the frames that each keeps up in a second.
//
// usage: node pace.js [SCENE | BENCHMARK@WIDTHxHEIGHT]...

/* global performance, requestAnimationFrame, PointerEvent, DragEvent, DataTransfer, File */

import { readdirSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { chromiumOptions } from '../tools/chromium.js';

const THROTTLE = 4;
const SECONDS = 4;
const HEAVY = ['dam-break@960x540', 'cauldron@640x360', 'forest-fire@1920x1080'];

function drop(stage, text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'heavy.toml'));
  stage.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, composed: true }));
}

async function open(page, url, name) {
  const [scene, size] = name.split('@');
  await page.goto(`${url}?scene=${scene}`);
  const sandbox = page.locator('scree-sandbox');
  await sandbox.evaluate((element) => element.ready);
  if (!size) return sandbox;
  const file = readdirSync('scenes/benchmark').find((each) => each.endsWith(`${scene}.toml`));
  const text = `size = [${size.replace('x', ', ')}]\n${readFileSync(`scenes/benchmark/${file}`)}`;
  await sandbox.getByRole('application').evaluate(drop, text);
  const hasSize = (element, wanted) => element.report().size.join('x') === wanted;
  await page.waitForFunction(`(${hasSize})(document.querySelector('scree-sandbox'), '${size}')`);
  return sandbox;
}

async function measure(sandbox, seconds) {
  const stage = sandbox.shadowRoot.querySelector('[role=application]');
  const before = sandbox.report().steps;
  const start = await new Promise(requestAnimationFrame);
  const gaps = [];
  let now = start;
  while (now - start < seconds * 1000) {
    const place = { clientX: 300 + (gaps.length % 200), clientY: 200, pointerType: 'mouse' };
    stage.dispatchEvent(new PointerEvent('pointermove', place));
    const next = await new Promise(requestAnimationFrame);
    gaps.push(next - now);
    now = next;
  }
  const elapsed = (performance.now() - start) / 1000;
  const { steps, at_rest: rests } = sandbox.report();
  gaps.sort((a, b) => a - b);
  return {
    steps: rests ? 'at rest' : Math.round((steps - before) / elapsed),
    frames: Math.round(gaps.length / elapsed),
    slow: Math.round(gaps[Math.floor(gaps.length * 0.95)]),
  };
}

const gallery = readdirSync('scenes').flatMap((file) => file.match(/.*(?=\.toml$)/) ?? []);
const asked = process.argv.slice(2);
const server = await preview({ configFile: 'apps/web/vite.config.ts' });
const browser = await chromium.launch(chromiumOptions());
const print = (name, ...cells) =>
  process.stdout.write(`${name.padEnd(24)}${cells.map((c) => `${c}`.padStart(10)).join('')}\n`);
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const session = await page.context().newCDPSession(page);
  print('A second', 'steps', 'frames', '95% in ms');
  for (const name of asked.length > 0 ? asked : [...gallery, ...HEAVY]) {
    const throttle = (rate) => session.send('Emulation.setCPUThrottlingRate', { rate });
    await throttle(1);
    const sandbox = await open(page, server.resolvedUrls.local[0], name);
    await throttle(THROTTLE);
    const { steps, frames, slow } = await sandbox.evaluate(measure, SECONDS);
    print(name, steps, frames, slow);
  }
} finally {
  await browser.close();
  await server.close();
}
