// Flowing or quick liquids, a brush that throws them, and a scene's warnings.

import { expect, PHONE, test } from './player';

const POOL = `size = [320, 180]
pack.elements.water = { movement = "liquid", flows = true }`;

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test('the settings choose the liquids, if any can flow', async ({ page, player, site }) => {
      await player.visitEmpty(site.url);
      await player.menu('Settings');
      await expect(player.panel).toContainText('nothing to choose');
      await expect(player.button('Quick')).toBeDisabled();

      await player.drop('pool.toml', POOL);
      await expect(player.panel).toBeHidden();
      await player.menu('Settings');
      await expect(player.button('Flowing')).toHaveAttribute('aria-pressed', 'true');
      await player.press('Quick');
      await expect(player.panel).toContainText('without splashes');
      expect((await player.report()).liquids).toBe('quick');
      await page.keyboard.press('Escape');
      await player.press('Undo');
      expect((await player.report()).liquids).toBe('flowing');
    });

    test('a moving brush throws its liquid', async ({ player, site }) => {
      await player.visit(site.url);
      await player.drop('pool.toml', POOL);
      await expect.poll(async () => (await player.report()).counts).toEqual({});
      await player.run('element', 'water');
      // It looks in every frame, since a slow machine lets the throw die away.
      await player.sandbox.evaluate((element) => {
        element.fastest = 0;
        const look = () => {
          for (let x = 20; x < 320; x += 4) {
            element.fastest = Math.max(element.fastest, element.probe(x, 40).velocity[0]);
          }
          requestAnimationFrame(look);
        };
        look();
      });
      const path = Array.from({ length: 15 }, (_, i) => [20 + i * 20, 40]);
      await (device === 'touch' ? player.touch(path) : player.drag(path));
      expect(await player.sandbox.evaluate((element) => element.fastest)).toBeGreaterThan(0.1);
    });
  });
}

test("a scene's warnings have a title of their own", async ({ player, site }) => {
  await player.visit(site.url);
  await player.drop('slip.toml', '[[fill]]\nelement = "stone"\nvelocity = [1, 0]');
  await expect(player.panel.getByRole('heading')).toHaveText('Warnings');
  await player.press('Look at it');
  await player.menu('Warnings');
  await expect(player.panel).toContainText('slip.toml:3: "velocity" throws a solid only');
  await player.drop('next.toml', 'map_scale = 2');
  await expect(player.panel).toContainText('next.toml:1: ');
});

test('a scene that the page names shows its warnings', async ({ page, player, site }) => {
  await page.route('**/slip.toml', (route) => route.fulfill({ body: 'map_scale = 2' }));
  await player.visit(site.url);
  await player.sandbox.evaluate((element) => element.setAttribute('scene', 'slip.toml'));
  await expect(player.panel).toContainText('"map_scale" has no effect');
});
