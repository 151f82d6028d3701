// Other games' saves and pictures, through Open and drop.

import { writeFile } from 'node:fs/promises';
import axe from 'axe-core';
import { png, powderToy, sandboxels } from './foreign';
import { expect, native, PHONE, test } from './player';
import { flaws, seriousViolations } from './flaws';

const [WATR, SAND, EMP] = [2, 44, 134];
const CITY = powderToy([
  [3, 4, SAND],
  [3, 4, SAND],
  [9, 4, WATR],
  [20, 9, EMP],
]);
const SAVES = {
  'city.cps': { bytes: CITY, cell: [9, 4, 'water'], says: /EMP\s*1/ },
  'no extension': {
    bytes: sandboxels([
      [0, 'sand'],
      ['from_a_mod', 'water'],
    ]),
    cell: [1, 1, 'water'],
    says: /from_a_mod\s*1/,
  },
  // Its gamma would turn sand (2) and water (3) into other numbers, if it were heeded.
  'beach.data.png': {
    bytes: png(300, 300, (x, y) => [y < 200 ? 0 : x < 100 ? 2 : 3, 120, 0, 255], 1),
    cell: [150, 250, 'water'],
    says: /Sandspiel/,
  },
};

test('each game’s save opens as it does natively, and only then are importers fetched', async ({
  page,
  player,
  site,
}, info) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(() => (window.showSaveFilePicker = undefined));
  await player.visit(site.url);
  expect(fetched.join()).not.toContain('import');

  for (const [name, { bytes, cell, says }] of Object.entries(SAVES)) {
    const path = info.outputPath(name);
    await writeFile(path, bytes);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.menu('Open…')]);
    await chooser.setFiles(path);
    await expect(player.panel).toContainText(says);
    await player.press('Look at it');
    expect(await player.cell(cell[0], cell[1])).toBe(cell[2]);
    const { size, hash, counts } = native(path, '--steps', '0');
    expect(await player.report(), name).toMatchObject({ size, hash, counts });
  }
  expect(fetched.join()).toContain('import');
});

test('what cannot be imported is refused by its cause, and the world stays', async ({
  page,
  player,
  site,
}) => {
  await player.visit(`${site.url}?paused`);
  const { hash } = await player.report();
  const changed = (at, byte) => Buffer.from(CITY).fill(byte, at, at + 1);
  const refusals = [
    ['cut.cps', CITY.subarray(0, -20), /truncated/],
    ['corrupt.cps', changed(23, CITY[23] ^ 1), /corrupt/],
    ['bomb.cps', changed(9, 0), /larger than its header/],
    ['future.cps', changed(3, '2'), /new/],
    ['cut.sbxls', SAVES['no extension'].bytes.slice(0, -9), /damaged|JSON|truncated/],
    ['cut.png', SAVES['beach.data.png'].bytes.subarray(0, 30), /damaged/],
  ];
  for (const [name, bytes, cause] of refusals) {
    await player.drop(name, bytes);
    await expect(page.getByRole('alert')).toContainText(name);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect((await player.report()).hash).toBe(hash);
});

test('a failed download of the importers is reported, and can be tried again', async ({
  page,
  player,
  site,
}) => {
  await player.visit(site.url);
  site.broken = /\.xz$/;
  await player.drop('city.cps', CITY);
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  site.broken = null;
  await player.drop('city.cps', CITY);
  await expect(player.panel).toContainText('EMP');
});

test('a large JPEG is shrunk to a world in its own colours', async ({ page, player, site }) => {
  await player.visit(`${site.url}?pack=classic`);
  const flag = async () => {
    const context = new OffscreenCanvas(3840, 400).getContext('2d');
    for (const [index, colour] of ['#ff00ff', '#00ff00'].entries()) {
      context.fillStyle = colour;
      context.fillRect(1920 * index, 0, 1920, 400);
    }
    const jpeg = await context.canvas.convertToBlob({ type: 'image/jpeg' });
    return [...new Uint8Array(await jpeg.arrayBuffer())];
  };
  await player.drop('flag.jpg', await page.evaluate(flag));
  await player.press('Stone', player.panel);
  await player.panel.getByRole('button', { name: 'A new world, tinted' }).click();
  expect(await player.report()).toMatchObject({ size: [1920, 200], counts: { stone: 1920 * 200 } });
  const [red, green, blue] = await player.pixel(400, 100);
  expect(Math.min(red, blue) - green).toBeGreaterThan(100);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

  test('a transparent picture becomes a stamp, and both panels fit and can be read', async ({
    page,
    player,
    site,
  }) => {
    await player.visitEmpty(site.url);
    await page.evaluate(axe.source);
    const audit = async (title) => {
      await expect(player.panel).toContainText(title);
      expect(await player.sandbox.evaluate(flaws)).toEqual([]);
      expect(await page.evaluate(seriousViolations)).toEqual([]);
    };
    await player.drop(
      'plank.png',
      png(20, 20, (_, y) => [115, 74, 42, y < 5 ? 255 : 0]),
    );
    await audit('A stamp');
    await player.panel.getByRole('button', { name: /^A stamp Each/ }).tap();
    await player.touch([[160, 90]]);
    expect((await player.report()).counts).toEqual({ wood: 100 });

    await player.drop('city.cps', CITY);
    await audit('EMP');
  });
});
