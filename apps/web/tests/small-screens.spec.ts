// On a small screen the controls stay usable, and leave the world in sight.

import { flaws } from './flaws';
import { expect, PHONE, test } from './player';

const SCREENS = [
  [640, 360],
  [360, 640],
  [390, 844],
  [920, 600],
  [1366, 768],
];
const LONG = 'Trinitrotoluene crystals';

/** Runs in the page. The names whose text does not fit in their button. */
const cutShort = ({ shadowRoot }) =>
  [...shadowRoot.querySelectorAll('.swatch, .swatch span')]
    .filter(
      (part) =>
        part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2,
    )
    .map((part) => part.textContent.trim());

for (const [width, height] of SCREENS) {
  test.describe(`${width}×${height}`, () => {
    test.use({
      ...(width < 900 && PHONE),
      viewport: { width, height },
      contextOptions: { reducedMotion: 'reduce' },
    });

    test('the controls are usable, and the world is in sight', async ({ page, player, site }) => {
      const box = (selector) => player.sandbox.locator(selector).first().boundingBox();
      const look = async (view) => {
        const folder = process.env.SCREE_SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${width}x${height}-${view}.png` });
        expect.soft(await player.sandbox.evaluate(flaws), view).toEqual([]);
        expect.soft(await player.sandbox.evaluate(cutShort), view).toEqual([]);
      };
      await player.visit(`${site.url}?paused`);
      await look('first');
      await expect(player.button('Redo')).toHaveCount(0);
      const [hint, buttons] = [await box('.hint'), await box('.island')];
      expect.soft(hint.y + hint.height).toBeLessThanOrEqual(buttons.y + buttons.height + 1);

      await player.press('Clear');
      await player.press('Undo');
      await player.press('Redo');
      expect((await player.report()).counts).toEqual({});
      await player.press('Undo');

      const slider = player.sandbox.getByRole('slider', { name: 'Brush size' });
      const track = await slider.boundingBox();
      expect.soft(track.width).toBeGreaterThanOrEqual(110);
      const sizes = new Set();
      await page.mouse.move(track.x + 1, track.y + track.height / 2);
      await page.mouse.down();
      for (let x = 2; x < track.width / 2; x += 5) {
        await page.mouse.move(track.x + x, track.y + track.height / 2);
        sizes.add(parseInt(await slider.getAttribute('aria-valuetext')));
      }
      await page.mouse.up();
      expect([...sizes].slice(0, 7)).toEqual([1, 2, 3, 5, 7, 9, 13]);

      await player.run('tool_tint');
      await player.press('Timeline');
      await look('strips');
      const [world, strips] = [await box('.stage canvas'), await box('.strips')];
      expect.soft(world.y).toBeGreaterThanOrEqual(0);
      expect.soft(world.y + world.height).toBeLessThanOrEqual(strips.y + 1);
      await player.press('Timeline');

      await player.drop(
        'long.toml',
        `extends = "standard"\n[elements.long]\nname = "${LONG}"\ncolor = "#ff00ff"`,
      );
      await player.press('All elements');
      await player.press(LONG, player.panel);
      await look('palette');
      await player.panel.locator('.chips button').nth(2).click();
      await expect(player.panel.locator('.found .swatch').first()).toBeInViewport({ ratio: 0.95 });
      await look('category');
      await player.press('Close');
      await player.run('spare_matter');
      await look('long name');
      await player.run('tool_select');
      await player.drag([
        [60, 90],
        [120, 120],
      ]);
      await player.press('Rotate');
      await look('floating');
      await player.press('Cancel');

      await player.menu('Recent worlds…');
      await expect(player.panel.locator('canvas').first()).toHaveAttribute('width');
      await look('recent');
      await player.panel.getByRole('button', { name: 'More about' }).first().click();
      await expect(player.panel.locator('canvas').first()).toHaveAttribute('width');
      await look('kept');
    });
  });
}
