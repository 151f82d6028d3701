// Every screen and panel, from a small phone to 4K: on the screen, large enough, and accessible.

import axe from 'axe-core';
import { PNG } from 'pngjs';
import { flaws, seriousViolations } from './flaws';
import { expect, PHONE, test } from './player';

const SCREENS = {
  phone: PHONE,
  'phone on its side': { ...PHONE, viewport: { width: 640, height: 360 } },
  laptop: { viewport: { width: 1366, height: 768 } },
  '4K': { viewport: { width: 3840, height: 2160 } },
};

/** In an order in which each follows from the one before. */
const VIEWS = {
  first: () => undefined,
  menu: (player) => player.press('Menu'),
  tools: async (player) => {
    await player.press('Close');
    await player.press('Tools');
  },
  palette: (player) => player.run('show_palette'),
  element: (player) => player.run('show_element'),
  gallery: (player) => player.run('show_gallery'),
  new: (player) => player.run('show_new'),
  recent: (player) => player.run('show_recent'),
  workshop: (player) => player.run('show_workshop'),
  lab: (player) => player.run('show_lab'),
  lessons: (player) => player.run('show_lessons'),
  help: (player) => player.run('show_help'),
  settings: (player) => player.run('show_settings'),
  share: async (player) => {
    await player.run('share');
    await expect(player.panel).toContainText('Copy link');
  },
  strips: async (player) => {
    for (const command of ['cancel', 'view_thermal', 'tool_tint']) await player.run(command);
    await player.press('Timeline');
  },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({ ...options, contextOptions: { reducedMotion: 'reduce' } });

    test('everything fits, and can be touched and read', async ({ page, player, site }) => {
      await player.visit(`${site.url}?paused`);
      const audited = screen === 'phone' || screen === 'laptop';
      if (audited) await page.evaluate(axe.source);
      for (const [view, show] of Object.entries(VIEWS)) {
        await show(player);
        await expect(player.panel).toHaveCount(view === 'first' || view === 'strips' ? 0 : 1);
        if (process.env.SCREE_SCREENSHOTS) {
          await page.waitForTimeout(600);
          await page.screenshot({ path: `${process.env.SCREE_SCREENSHOTS}/${screen}-${view}.png` });
        }
        expect.soft(await player.sandbox.evaluate(flaws), view).toEqual([]);
        if (audited) expect.soft(await page.evaluate(seriousViolations), view).toEqual([]);
      }
    });

    test('the first world fills the screen with crisp cells', async ({ page, player, site }) => {
      await player.visit(`${site.url}?paused`);
      const world = await player.sandbox.locator('.stage canvas').boundingBox();
      expect(world.width / options.viewport.width).toBeGreaterThan(0.98);
      expect(world.height / options.viewport.height).toBeGreaterThan(0.8);

      // Along a row of sand, the colour changes only at the edges of cells.
      const [, rows] = (await player.report()).size;
      const cell = (await player.zoom()) * (options.deviceScaleFactor ?? 1);
      const clip = { x: 0, y: (await player.locate(0, rows - 22)).y, width: 100, height: 1 };
      const { data, width } = PNG.sync.read(await page.screenshot({ clip }));
      const edges = [...Array(width).keys()].filter(
        (x) => x > cell && data[4 * x] !== data[4 * x - 4],
      );
      expect(edges.length).toBeGreaterThan(3);
      expect(new Set(edges.map((x) => x % cell)).size).toBe(1);
    });
  });
}
