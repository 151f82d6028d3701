// Installing, playing offline, and moving to a new release.

import { expect, test } from './player';

test.use({ serviceWorkers: 'allow' });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit it plays offline, panels and all', async ({ page, player, site }) => {
  await player.visit(site.url);
  await controlled(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  site.broken = /./;
  await player.visitEmpty(`${site.url}index.html`);
  await player.drag([[100, 90]]);
  expect(await player.cell(100, 90)).toBe('sand');
  await player.press('Gallery');
  await expect(player.panel).toContainText('Welcome');
});

test('a new release replaces the kept one', async ({ page, player, site }) => {
  await player.visit(site.url);
  await controlled(page);
  const [index, worker] = await Promise.all([site.built('index.html'), site.built('offline.js')]);
  const kept = async () =>
    (await page.evaluate(() => caches.keys())).map((key) => key.split(' ')[2]);

  for (const release of ['second', 'third']) {
    site.files.set('index.html', String(index).replace('<body>', `<body id="${release}">`));
    site.files.set('offline.js', String(worker).replace(/version:"\w+"/, `version:"${release}"`));
    await player.visit(site.url);
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (
        registration.installing ||
        registration.waiting ||
        registration.active.state !== 'activated'
      ) {
        await new Promise(requestAnimationFrame);
      }
    });
  }
  // The one before stays for tabs that still run it.
  expect(await kept()).toEqual(['second', 'third']);
  site.broken = /./;
  await player.visit(site.url);
  await expect(page.locator('body')).toHaveId('third');
});
