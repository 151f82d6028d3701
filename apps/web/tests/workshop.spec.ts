// The workshop shows the element in hand, and keeps its text.

import { expect, test } from './player';

test('it opens at the element in hand, and its text lasts a reload', async ({ player, site }) => {
  await player.visit(site.url);
  await player.run('show_workshop');
  const area = player.sandbox.locator('textarea');
  const text = `${'# A note.\n'.repeat(120)}[elements.goop]\ncolor = "#f0f" # Purple.\n`;
  await area.fill(text);
  await player.run('show_element');
  await player.press('Change it in the workshop');
  const scrolled = () => player.sandbox.locator('.source').evaluate((box) => box.scrollTop);
  await expect.poll(scrolled).toBeGreaterThan(1000);

  await player.visit(site.url);
  await player.press('Go on');
  await expect
    .poll(() => player.sandbox.evaluate((element) => element.game.model.workshopText()))
    .toBe(text);
});
