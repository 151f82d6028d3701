// Steering a figure, labels, favourites and the live picture of an element.

import { expect, PHONE, test } from './player';

const YARD = `size = [160, 90]
fill = [{ element = "hero", rect = [40, 89, 1, 1] }]
label = [{ text = "<b>Yard</b>", at = [80, 20] }]`;

const heroAt = (player) =>
  player.sandbox.evaluate((element) =>
    Array.from({ length: 160 }, (_, x) => element.probe(x, 89).element).indexOf('hero'),
  );

async function enterYard(player, site) {
  await player.visit(site.url);
  await player.drop('yard.toml', YARD);
  await expect.poll(() => heroAt(player)).toBe(40);
  await player.press('Tools');
  await player.press('Steer');
}

test('an arrow key steers until it is let go, and a label stays text', async ({
  page,
  player,
  site,
}) => {
  await enterYard(player, site);
  await expect(player.sandbox.locator('.stage text')).toHaveText('<b>Yard</b>');
  await player.sandbox.locator('.stage').focus();
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => heroAt(player)).toBeGreaterThan(50);
  await page.keyboard.up('ArrowRight');
  const { steps } = await player.report();
  const stopped = await heroAt(player);
  await expect.poll(async () => (await player.report()).steps).toBeGreaterThan(steps + 40);
  expect(await heroAt(player)).toBeLessThanOrEqual(stopped + 1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger steers', async ({ player, site }) => {
    await enterYard(player, site);
    const path = Array.from({ length: 30 }, (_, i) => [120 + (i % 2), 86]);
    await player.touch(path);
    expect(await heroAt(player)).toBeGreaterThan(40);
  });
});

test('an element’s page moves, and its star lasts a reload', async ({ page, player, site }) => {
  await player.visit(site.url);
  await player.run('element', 'bird');
  await player.run('show_element');
  const picture = page.getByRole('img', { name: 'Bird at work' });
  const look = () => picture.evaluate((canvas) => canvas.toDataURL());
  await expect(picture).toHaveAttribute('width', '80');
  await expect.poll(look).not.toBe(await look());
  await player.press('Favourite');
  await player.visit(site.url);
  await player.run('show_palette');
  await expect(page.getByRole('group', { name: 'Favourites' })).toContainText('Bird');
});
