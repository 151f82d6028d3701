// The simulation in a browser: its result, its pace, and what it costs to show.

import { readFile } from 'node:fs/promises';
import { expect, native, program, test } from './player';

test('every built-in scene has the native hash', async ({ player, site }) => {
  const scenes = program('scenes');
  expect(scenes).not.toEqual([]);
  await player.visit(`${site.url}?paused`);
  for (const [name, pack] of [['welcome', 'classic'], ...scenes.map(({ name }) => [name])]) {
    await player.sandbox.evaluate(
      (element, [name, pack]) => {
        element.setAttribute('scene', name);
        element.setAttribute('pack', pack ?? '');
        return element.ready;
      },
      [name, pack],
    );
    const start = await player.report();
    await player.step(300);
    const options = ['--steps', '300', ...(pack ? ['--pack', pack] : [])];
    const { size, steps, hash, counts } = native(name, ...options);
    expect(await player.report(), name).toMatchObject({ size, steps, hash, counts });
    expect(hash).not.toBe(start.hash);
  }
});

/** Puts the display and the clock in the test's hands. Each reading of the clock takes `cost` ms. */
function simulateDisplay() {
  let waiting = [];
  const display = (window.display = { now: 0, cost: 0 });
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = () => (display.now += display.cost);
  display.asleep = () => waiting.length === 0;
  display.show = (hertz, frames) => {
    const sandbox = document.querySelector('scree-sandbox');
    const before = sandbox.report().steps;
    while (frames-- > 0) {
      const [callbacks, time] = [waiting, (display.now += 1000 / hertz)];
      waiting = [];
      for (const callback of callbacks) callback(time);
    }
    return sandbox.report().steps - before;
  };
}

test.describe('on a simulated display', () => {
  const show = (page, ...frames) => page.evaluate((args) => window.display.show(...args), frames);

  test.beforeEach(async ({ page, player, site }) => {
    await page.addInitScript(simulateDisplay);
    await page.goto(`${site.url}?scene=welcome&pack=classic`);
    await player.sandbox.evaluate((element) => element.ready);
    await show(page, 60, 2);
  });

  test('there are 60 steps a second at 60, 120 and 144 Hz', async ({ page }) => {
    for (const hertz of [60, 120, 144]) {
      expect(Math.abs((await show(page, hertz, hertz * 2)) - 120)).toBeLessThanOrEqual(1);
    }
  });

  test('a world too heavy for that slows down, and still takes input', async ({ page, player }) => {
    await page.evaluate(() => (window.display.cost = 50));
    // Each step is spread over several frames.
    const steps = await show(page, 60, 60);
    expect(steps).toBeGreaterThan(1);
    expect(steps).toBeLessThan(20);
    await page.keyboard.press('3');
    await player.hover(160, 40);
    await page.mouse.down();
    expect(await player.cell(160, 40)).toBe('stone');
  });

  test('a hidden tab rests, and does not catch up', async ({ page }) => {
    const hide = (hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await page.evaluate(hide, true);
    expect(await show(page, 60, 600)).toBe(0);
    expect(await page.evaluate(() => window.display.asleep())).toBe(true);
    await page.evaluate(hide, false);
    expect(Math.abs((await show(page, 60, 11)) - 10)).toBeLessThanOrEqual(1);
  });
});

test('a big world uploads only what changes, and nothing at rest', async ({
  page,
  player,
  site,
}) => {
  await player.visitEmpty(site.url);
  await page.keyboard.press('n');
  await player.panel.getByRole('button', { name: '1920' }).click();
  await page.keyboard.press('3');
  await player.frames();
  expect((await player.report()).size).toEqual([1920, 1080]);

  await page.evaluate(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    window.uploaded = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...numbers) {
      window.uploaded += (numbers[4] ?? image.width) * (numbers[5] ?? image.height);
      window.shown = image.width * image.height;
      putImageData.call(this, image, ...numbers);
    };
  });
  await player.frames();
  expect(await page.evaluate(() => window.uploaded)).toBe(0);
  await player.drag([[900, 500]]);
  const { uploaded, shown } = await page.evaluate(() => ({
    uploaded: window.uploaded,
    shown: window.shown,
  }));
  expect(uploaded).toBeGreaterThan(0);
  expect(uploaded).toBeLessThan(shown / 10);
  expect(shown).toBeLessThan(1000 * 640);
});

test('the page numbers the editor’s enums as the C++ does', async () => {
  const source = (path) => readFile(new URL(path, import.meta.url), 'utf8');
  const members = (text, name) => {
    const [, body] = new RegExp(`enum (?:class )?${name}\\b[^{]*{([^}]*)`).exec(text);
    return body.replace(/\/\/.*/g, '').match(/[A-Z]\w*/g);
  };
  const types = await source('../../../build/web/wasm/generated/types.ts');
  for (const [header, name, here = name] of [
    ['editor/input/input.h', 'PointerAction'],
    ['editor/input/input.h', 'PointerKind'],
    ['editor/input/input.h', 'Button'],
    ['editor/ui/panels.h', 'Placement'],
    ['editor/ui/output.h', 'List'],
    ['editor/ui/output.h', 'Shape', 'OverlayShape'],
    ['editor/ui/output.h', 'Kind', 'RequestKind'],
    ['importers/kind.h', 'Kind'],
  ]) {
    expect(members(types, here)).toEqual(members(await source(`../../../src/${header}`), name));
  }
});
