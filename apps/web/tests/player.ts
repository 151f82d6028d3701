// Plays a sandbox through real input, and reads back its cells and the pixels on the screen.

import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { Site } from './site';

export { expect };

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** What the native program answers to a command, as JSON. */
export function program(...args) {
  const path = fileURLToPath(new URL('../../../build/release/bin/scree', import.meta.url));
  return JSON.parse(execFileSync(path, [...args, '--json'], { encoding: 'utf8' }));
}

export const native = (...args) => program('run', ...args);

export class Player {
  constructor(page, sandbox = page.locator('scree-sandbox')) {
    this.page = page;
    this.sandbox = sandbox;
  }

  async visit(url) {
    await this.page.goto(url);
    return this.ready();
  }

  async ready() {
    await this.sandbox.evaluate((element) => element.ready);
    await this.frames();
    return this;
  }

  /** Starts on an empty, paused world of 320 by 180. */
  async visitEmpty(url, pack = 'classic') {
    await this.visit(`${url}?pack=${pack}&paused`);
    await this.run('new_world', '320x180');
    await this.pause();
    return this;
  }

  /** Waits until input has been drawn. */
  frames() {
    return this.sandbox.evaluate(async () => {
      for (let count = 0; count < 3; ++count) await new Promise(requestAnimationFrame);
    });
  }

  async run(...command) {
    expect(
      await this.sandbox.evaluate((element, words) => element.game.model.run(...words), command),
    ).toBe(true);
    await this.frames();
  }

  async pause() {
    if (!(await this.paused())) await this.run('pause');
  }

  paused() {
    return this.sandbox.evaluate((element) => element.paused);
  }

  async step(count) {
    await this.sandbox.evaluate((element, steps) => {
      while (steps-- > 0) element.run('step');
    }, count);
    await this.frames();
  }

  report() {
    return this.sandbox.evaluate((element) => element.report());
  }

  async count(id) {
    return (await this.report()).counts[id] ?? 0;
  }

  async cell(x, y) {
    return (await this.sandbox.evaluate((element, at) => element.probe(...at), [x, y])).element;
  }

  /** The different elements on a row, between two columns. */
  row(y, from, to) {
    const read = (element, [y, from, to]) => {
      const cells = Array.from({ length: to - from + 1 }, (_, i) => element.probe(from + i, y));
      return [...new Set(cells.map((cell) => cell.element))];
    };
    return this.sandbox.evaluate(read, [y, from, to]);
  }

  /** Where a cell is in the top page, even from inside a frame. */
  async locate(x, y) {
    const box = await this.sandbox.boundingBox();
    const offset = (element, at) => {
      const { x, y } = element.locate(...at);
      const { left, top } = element.getBoundingClientRect();
      return [x - left, y - top];
    };
    const [dx, dy] = await this.sandbox.evaluate(offset, [x, y]);
    return { x: box.x + dx, y: box.y + dy };
  }

  /** How many CSS pixels wide a cell is. */
  async zoom() {
    return ((await this.locate(100, 0)).x - (await this.locate(0, 0)).x) / 100;
  }

  /** The red, green and blue that the screen shows at a cell. */
  async pixel(x, y) {
    const clip = { ...(await this.locate(x, y)), width: 1, height: 1 };
    return [...PNG.sync.read(await this.page.screenshot({ clip })).data.subarray(0, 3)];
  }

  async hover(x, y) {
    const at = await this.locate(x, y);
    await this.page.mouse.move(at.x, at.y);
  }

  /** A stroke with the mouse, in one jump from each cell to the next. */
  async drag([first, ...rest], button = 'left') {
    await this.hover(...first);
    await this.page.mouse.down({ button });
    for (const cell of rest) await this.hover(...cell);
    await this.page.mouse.up({ button });
    await this.frames();
  }

  /** A level stroke in the middle of a world of 320 by 180. */
  shelf(y) {
    return this.drag([
      [100, y],
      [200, y],
    ]);
  }

  /** A stroke with each of some fingers, all at once. */
  async touch(...strokes) {
    const paths = await Promise.all(
      strokes.map((cells) => Promise.all(cells.map((cell) => this.locate(...cell)))),
    );
    const session = await this.page.context().newCDPSession(this.page);
    for (const index of paths[0].keys()) {
      await session.send('Input.dispatchTouchEvent', {
        type: index === 0 ? 'touchStart' : 'touchMove',
        touchPoints: paths.map((path, id) => ({ ...path[index], id })),
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await this.frames();
  }

  /** Waits until the browser has stored this many worlds. */
  async kept(count) {
    const stored = async () => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('scree'));
      const saves = await done(database.transaction('saves').objectStore('saves').count());
      database.close();
      return saves;
    };
    await expect.poll(() => this.page.evaluate(stored)).toBe(count);
  }

  get panel() {
    return this.sandbox.getByRole('dialog');
  }

  button(name, within = this.sandbox) {
    return within.getByRole('button', { name, exact: true }).first();
  }

  async press(name, within = this.sandbox) {
    const touch = await this.sandbox.evaluate(() => navigator.maxTouchPoints > 0);
    await this.button(name, within)[touch ? 'tap' : 'click']();
    await this.frames();
  }

  async menu(name) {
    await this.press('Menu');
    await this.press(name, this.panel);
  }

  /** The file that an action downloads. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), action()]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, bytes: await readFile(path) };
  }

  async drop(name, content) {
    const make = (_, [name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    };
    const dataTransfer = await this.sandbox.evaluateHandle(make, [name, [...Buffer.from(content)]]);
    await this.sandbox.getByRole('application').dispatchEvent('drop', { dataTransfer });
  }
}

export const test = base.extend({
  // Every test also shows that no error escapes, and that nothing is asked of a third party.
  site: async ({ context }, use) => {
    const site = await new Site().start();
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => {
      const { protocol, port } = new URL(request.url());
      if (protocol.startsWith('http') && port !== new URL(site.url).port)
        faults.push(request.url());
    });
    await use(site);
    site.stop();
    expect(faults).toEqual([]);
  },
  player: ({ page }, use) => use(new Player(page)),
});
