// Whatever goes wrong, the page says so or recovers.

import { expect, test } from './player';

test('a browser without WebAssembly SIMD is told so', async ({ page, site }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('This browser cannot run Scree');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('the page says what it needs', async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.getByRole('status')).toContainText('needs JavaScript');
  });
});

test('each download that fails is reported, and the engine can be tried again', async ({
  page,
  player,
  site,
}) => {
  site.broken = /\.js$/;
  await page.goto(site.url);
  await expect(page.getByRole('status')).toContainText('could not be downloaded');

  site.broken = /\.xz$/;
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  site.broken = null;
  await player.press('Start again');
  expect(await (await player.ready()).count('sand')).toBeGreaterThan(0);

  site.broken = /\.js$/;
  await player.press('Menu');
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
});

test('a canvas that loses its pixels is drawn again', async ({ player, site }) => {
  await player.visit(`${site.url}?scene=welcome&paused`);
  const before = await player.pixel(20, 160);
  const canvas = player.sandbox.locator('.stage canvas');
  await canvas.evaluate((element) => element.getContext('2d').reset());
  expect(await player.pixel(20, 160)).not.toEqual(before);
  await canvas.dispatchEvent('contextrestored');
  await expect.poll(() => player.pixel(20, 160)).toEqual(before);
});

test('exhausted memory is explained, and the last autosave is offered', async ({
  page,
  player,
  site,
}) => {
  // The module's limit of 32,768 pages becomes 512, which is 32 MiB.
  await page.addInitScript(() => {
    const compile = WebAssembly.compile;
    WebAssembly.compile = (buffer) => {
      const bytes = new Uint8Array(buffer);
      const limits = [0x01, 0x01, 0x80, 0x01, 0x80, 0x80, 0x02];
      const at = bytes.findIndex((_, i) => limits.every((byte, j) => bytes[i + j] === byte));
      if (at >= 0) bytes.set([0x84, 0x00], at + 5);
      return compile(bytes);
    };
  });
  await player.visitEmpty(site.url);
  await player.shelf(90);
  await player.kept(1);
  const { hash } = await player.report();

  await player.run('new_world', '4096x4096');
  await expect(page.getByRole('alert')).toContainText('memory');
  expect((await player.report()).hash).toBe(hash);

  await player.sandbox.evaluate((element) => element.game.model.run('notice', 'x'.repeat(2 ** 25)));
  await expect(page.getByRole('alert')).toContainText('Scree has stopped');
  await player.press('Start again');
  await player.press('Go on');
  await expect.poll(() => player.row(90, 100, 200)).toEqual(['sand']);
});
