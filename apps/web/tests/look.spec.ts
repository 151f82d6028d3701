// The time of day.

import { expect, test } from './player';

test('the settings make it day, which can be undone, and a script makes it night', async ({
  page,
  player,
  site,
}) => {
  await player.visitEmpty(site.url, 'standard');
  const time = async () => (await player.report()).time_of_day;
  const blueOfSky = () =>
    player.sandbox
      .locator('.stage canvas')
      .first()
      .evaluate((canvas) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        return copy.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[2];
      });
  await player.menu('Settings');
  await player.press('Day');
  await page.keyboard.press('Escape');
  expect(await time()).toBe('day');
  await expect.poll(blueOfSky).toBeGreaterThan(200);
  await player.press('Undo');
  expect(await time()).toBe('dusk');
  await player.run('time_of_day', 'night');
  await expect.poll(blueOfSky).toBeLessThan(30);
});
