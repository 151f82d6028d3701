// Input lands where the player meant it to.

import { sandboxels } from './foreign';
import { expect, PHONE, Player, test } from './player';

test('while a panel has the keys, no shortcut fires', async ({ page, player, site }) => {
  await player.visit(`${site.url}?paused`);
  const { hash } = await player.report();
  await player.press('All elements');
  await player.panel.locator('.chips button').nth(1).click();
  await page.keyboard.type('copper');
  await expect(player.panel.getByRole('searchbox')).toHaveValue('copper');
  await page.keyboard.press('Enter');
  await expect(player.button('Copper')).toHaveAttribute('aria-pressed', 'true');

  for (const panel of ['Settings', 'Workshop']) {
    await player.menu(panel);
    await player.panel.getByRole('heading', { name: panel }).click();
    await page.keyboard.type('cf');
    expect((await player.report()).hash, panel).toBe(hash);
  }
  await player.drag([[20, 60]]);
  await page.keyboard.press('c');
  await expect(player.panel).toBeVisible();
  expect((await player.report()).counts).toEqual({});
});

test('every row of Help shows that it waits, and stops when Help closes', async ({
  page,
  player,
  site,
}) => {
  await player.visit(`${site.url}?paused`);
  await player.menu('Help');
  const rows = player.panel.locator('button.shortcut');
  await expect(rows.filter({ hasText: 'Water' })).toHaveCount(1);
  const silent = async (buttons) => {
    const found = [];
    for (const button of buttons) {
      button.click();
      await button.getRootNode().host.updateComplete;
      if (!button.textContent.includes('Press a key…')) found.push(button.textContent);
    }
    return found;
  };
  expect(await rows.evaluateAll(silent)).toEqual([]);
  await rows.filter({ hasText: 'Water' }).click();
  await player.press('Close');
  await page.keyboard.press('c');
  expect((await player.report()).counts).toEqual({});
});

test('the import report opens again from the menu', async ({ player, site }) => {
  await player.visit(site.url);
  await player.press('Menu');
  await expect(player.button('Save as…')).toBeVisible();
  await expect(player.button('What was imported')).toHaveCount(0);
  await player.drop('theirs.sbxls', sandboxels([['sand', 'unheard_of']]));
  await player.press('Look at it');
  await player.menu('What was imported');
  await expect(player.panel).toContainText('unheard_of');
});

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test('a rotation floats until it is put down, and a mode that is on shows', async ({
      player,
      site,
    }) => {
      const stroke = (...cells) => (options.hasTouch ? player.touch(cells) : player.drag(cells));
      await player.visitEmpty(site.url);
      await player.press('Stone');
      await stroke([130, 90], [190, 90]);
      await player.run('tool_select');
      for (const [answer, above] of [
        ['Cancel', 'empty'],
        ['Put it down', 'stone'],
      ]) {
        await player.run('tool_select');
        await stroke([120, 80], [200, 100]);
        await player.press('Rotate');
        expect(await player.cell(160, 70)).toBe('empty');
        await expect(player.button(answer)).toHaveText(answer);
        await player.press(answer);
        expect(await player.cell(160, 70)).toBe(above);
      }

      await player.press('Sand');
      await player.press('Tools');
      const mode = player.sandbox.getByRole('switch', { name: 'only into empty space' });
      await mode.click();
      await player.press('Close');
      await expect(mode).toBeChecked();
      await mode.click();
      await expect(mode).toHaveCount(0);
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pinch whose second finger is late leaves no paint and no hole', async ({
    context,
    page,
    player,
    site,
  }) => {
    await player.visitEmpty(site.url);
    await player.press('Stone');
    await player.touch([
      [100, 90],
      [200, 90],
    ]);
    const { counts } = await player.report();
    const session = await context.newCDPSession(page);
    const send = (type, ...xs) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: middle.y, id })),
      });
    const middle = await player.locate(160, 90);
    // The page's clock is the test's, so that the finger is as late on any machine.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const name of ['Water', 'Eraser']) {
      await player.button(name).tap();
      const zoom = await player.zoom();
      await send('touchStart', middle.x - 20);
      await page.clock.runFor(150);
      expect((await player.report()).counts).not.toEqual(counts);
      await send('touchStart', middle.x - 20, middle.x + 20);
      await send('touchMove', middle.x - 40, middle.x + 40);
      await send('touchEnd');
      await page.clock.runFor(50);
      expect((await player.report()).counts, name).toEqual(counts);
      expect(await player.zoom()).toBeGreaterThan(zoom);
    }
  });

  const HOSTS = {
    element: '<scree-sandbox paused scene="hourglass" style="height: 560px"></scree-sandbox>',
    iframe: '<iframe src="./?scene=hourglass&paused" width="350" height="560"></iframe>',
  };
  for (const [kind, markup] of Object.entries(HOSTS)) {
    test(`a swipe over an ${kind} scrolls the page until it is tapped`, async ({ page, site }) => {
      const holder = kind === 'iframe' ? page.frameLocator('iframe') : page;
      const player = new Player(page, holder.locator('scree-sandbox'));
      await player.visit(
        site.hostPage(`<meta name="viewport" content="width=device-width">
          <script type="module" src="scree.js"></script>
          <body style="margin: 0; height: 3000px">${markup}`),
      );
      const swipe = () => player.touch([170, 140, 110, 80].map((y) => [30, y]));
      const scrolled = () => page.evaluate(() => scrollY);
      const { hash } = await player.report();
      await page.evaluate(() => {
        window.scrollEnded = new Promise((resolve) => (document.onscrollend = resolve));
      });
      await swipe();
      await page.evaluate(() => window.scrollEnded);
      expect(await scrolled()).toBeGreaterThan(0);
      expect((await player.report()).hash).toBe(hash);

      await page.evaluate(() => scrollTo(0, 0));
      await player.frames();
      await player.touch([[290, 60]]);
      expect(await player.cell(290, 60)).toBe('sand');
      await swipe();
      expect(await player.cell(30, 110)).toBe('sand');
      expect(await scrolled()).toBe(0);
    });
  }
});
