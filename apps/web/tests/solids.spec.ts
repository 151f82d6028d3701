// Pins, the Grab tool, loose paint, and the choice of whether solids fall.

import { expect, PHONE, test } from './player';

const LEDGE = `size = [320, 180]
fill = [{ element = "wood", rect = [80, 40, 41, 9] }]`;

async function openLedge(player, site) {
  await player.visit(site.url);
  await player.drop('ledge.toml', LEDGE);
  await expect.poll(async () => (await player.report()).counts).toEqual({ wood: 369 });
}

const pinAt = (player, ...at) =>
  player.sandbox.evaluate((element, cell) => element.probe(...cell).pin, at);

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);
    const use = (player, ...path) => (device === 'touch' ? player.touch(path) : player.drag(path));

    test('a click beside a pin makes it an axle, and then pulls it', async ({ player, site }) => {
      await openLedge(player, site);
      await player.press('Tools');
      await player.press('Pin or axle');
      await use(player, [101, 45]);
      expect(await pinAt(player, 100, 44)).toBe('axle');
      await use(player, [101, 45]);
      await expect.poll(() => player.cell(100, 44)).toBe('empty');
      await player.press('Undo');
      expect(await pinAt(player, 100, 44)).toBe('axle');
    });

    test('the switch for loose paint is there for a solid only', async ({ player, site }) => {
      await player.visitEmpty(site.url, 'standard');
      const loose = player.sandbox.getByRole('switch', { name: 'Paint solids loose' });
      await player.press('Tools');
      await expect(player.panel.getByRole('switch')).toHaveCount(2);
      await player.run('element', 'iron');
      await loose.click();
      await player.press('Round brush');
      await expect(loose).toBeChecked();
      await use(player, [100, 150], [140, 150]);
      await player.step(90);
      expect([await player.cell(120, 150), await player.cell(120, 178)]).toEqual(['empty', 'iron']);
      await player.run('element', 'sand');
      await expect(loose).toBeHidden();
    });

    test('the settings have solids stay, and Grab says so', async ({ page, player, site }) => {
      await openLedge(player, site);
      await player.menu('Settings');
      await player.press('Stay');
      expect((await player.report()).solids).toBe('stay');
      await page.keyboard.press('Escape');
      await player.press('Tools');
      await player.press('Grab');
      await use(player, [100, 44]);
      await expect(player.sandbox).toContainText('Solids stay put');
    });
  });
}

test('a script takes the Grab tool, and the mouse carries a solid', async ({
  page,
  player,
  site,
}) => {
  await openLedge(player, site);
  const run = (...words) => player.sandbox.evaluate((element, all) => element.run(...all), words);
  expect(await run('tool_grab')).toBe(true);
  await player.hover(100, 44);
  await page.mouse.down();
  await player.hover(200, 90);
  await expect.poll(() => player.cell(200, 90)).toBe('wood');
  await page.mouse.up();
  await expect.poll(() => player.cell(200, 90)).toBe('empty');
  expect(await run('solids', 'stay')).toBe(true);
  expect((await player.report()).solids).toBe('stay');
});
