// The main walk of tests/walk.spec.ts, by mouse, in Firefox and in WebKit. It leaves a picture of each
// in build/web.

/* global DataTransfer, DragEvent, File, CanvasRenderingContext2D, document, window */

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { argv, stdout } from 'node:process';
import { preview } from 'vite';
import * as drivers from './drivers.js';

const { until } = drivers;
const nativeHash = (...words) =>
  JSON.parse(execFileSync('build/release/bin/scree', ['run', ...words, '--json'])).hash;

/** Runs in the page. The middle of a button with this in its name, once no panel is moving. */
function findButton({ shadowRoot }, name) {
  const nameOf = (one) => (one.getAttribute('aria-label') ?? one.textContent).trim();
  const all = [...shadowRoot.querySelectorAll('button')].filter((one) => one.offsetWidth);
  const button =
    all.find((one) => nameOf(one) === name) ?? all.find((one) => nameOf(one).includes(name));
  if (!button || shadowRoot.getAnimations().some((one) => one.effect.target.matches('.panel')))
    return null;
  button.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. Drops a wide picture of thin stripes, and gives the shades of what is made of it. */
async function shrinkStripes({ shadowRoot }) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16000, height: 64 });
  const context = canvas.getContext('2d');
  context.fillRect(0, 0, 16000, 64);
  context.fillStyle = 'white';
  for (let x = 0; x < 16000; x += 3) context.fillRect(x, 0, 1, 64);
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(
    new File([await new Promise((done) => canvas.toBlob(done))], 'stripes.png'),
  );
  const { getImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.getImageData = function (...area) {
    const image = getImageData.apply(this, area);
    window.shades = [...new Set(image.data.filter((_, i) => i % 4 === 0))];
    return image;
  };
  const drop = new DragEvent('drop', { bubbles: true, composed: true });
  shadowRoot
    .querySelector('.stage')
    .dispatchEvent(Object.defineProperty(drop, 'dataTransfer', { value: dataTransfer }));
}

async function walk(browser, site, downloads) {
  const ask = (work, ...values) =>
    browser.evaluate(
      `(${work})(document.querySelector('scree-sandbox'), ...${JSON.stringify(values)})`,
    );
  const report = () => ask((sandbox) => sandbox.report());
  const count = async (id) => (await report()).counts[id] ?? 0;
  const visit = async (url) => {
    await browser.visit('about:blank');
    await browser.visit(url);
    await until('the game', () => ask((sandbox) => sandbox.ready.then(() => true)));
  };
  const press = async (...names) => {
    for (const name of names) {
      const at = await until(`the button ${name}`, () => ask(findButton, name));
      await browser.drag(at, at);
    }
  };
  const stroke = async (...cells) => {
    await ask(() => new Promise((done) => window.setTimeout(done, 500)));
    await browser.drag(
      ...(await ask((sandbox, all) => all.map((at) => sandbox.locate(...at)), cells)),
    );
  };

  await visit(`${site}?scene=welcome&paused`);
  await ask((sandbox) => Array.from({ length: 200 }, () => sandbox.run('step')));
  assert.equal((await report()).hash, nativeHash('welcome', '--steps', '200'));

  await visit(site);
  await press('Menu', 'New world', 'Classic', 'Wood', 'Tools', 'Box');
  await stroke([120, 130], [200, 179]);
  const house = await until('a house', () => count('wood'));
  await press('Tools', 'Round brush', 'Ember');
  await stroke([120, 172], [135, 172]);
  await until('a fire', async () => (await count('wood')) < house * 0.8);
  await press('Pause');
  const picture = await browser.screenshot();
  const burnt = await count('wood');
  await ask((sandbox) => sandbox.run('rewind'));
  assert((await count('wood')) > burnt);
  await press('Undo', 'Undo');
  await until('the house again', async () => (await count('wood')) === house);

  await press('Menu', 'Workshop', 'Text', 'New element', 'Close');
  await stroke([40, 100], [80, 100]);
  await until('slime', () => count('slime'));
  await ask((sandbox) => void (sandbox.paused = true));
  const { hash, counts } = await report();

  await press('Menu', 'Save as', 'Download');
  const saved = () => readdirSync(downloads).find((name) => name.endsWith('.scree'));
  await until('the save', () => nativeHash(`${downloads}/${saved()}`, '--steps', '0') === hash);

  await press('Menu', 'Share by link');
  const link = await until('a link', () =>
    ask(({ shadowRoot }) => shadowRoot.querySelector('input[readonly]').value),
  );
  await visit(site);
  await press('Go on');
  await until('the kept world', async () => (await report()).hash === hash);
  await visit(link);
  await until('the shared world', () => count('slime'));
  assert.deepEqual((await report()).counts, counts);

  await ask(shrinkStripes);
  const shades = await until('a picture', () => ask(() => window.shades));
  assert(
    shades.every((shade) => Math.abs(shade - 85) < 40),
    `stripes shrink to ${shades}`,
  );
  return picture;
}

const server = await preview({ configFile: 'apps/web/vite.config.ts', preview: { port: 0 } });
for (const name of argv.slice(2)) {
  const downloads = mkdtempSync(`${tmpdir()}/scree-`);
  const browser = await drivers[name](downloads);
  let picture;
  try {
    picture = await walk(browser, server.resolvedUrls.local[0], downloads);
    stdout.write(`The walk passes in ${browser.version}\n`);
  } finally {
    writeFileSync(`build/web/${name}.png`, picture ?? (await browser.screenshot()), 'base64');
    await browser.close();
    rmSync(downloads, { recursive: true, maxRetries: 5 });
  }
}
await server.close();
