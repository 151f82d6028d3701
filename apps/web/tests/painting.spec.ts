// The classic controls, by mouse, keyboard, finger and pen.

import { expect, PHONE, test } from './player';

const isSky = (pixel) => Math.max(...pixel) < 80;
const brush = (player) => player.sandbox.locator('.brush span').textContent().then(Number);

test('a fast stroke paints without gaps, and the right button erases without a menu', async ({
  page,
  player,
  site,
}) => {
  await player.visitEmpty(site.url);
  await page.keyboard.press('4');
  await player.drag([
    [20, 90],
    [300, 90],
  ]);
  expect(await player.row(90, 20, 300)).toEqual(['wood']);
  const [red, green, blue] = await player.pixel(160, 90);
  expect([red - 115, green - 74, blue - 42].map(Math.abs).every((off) => off < 30)).toBe(true);
  expect(isSky(await player.pixel(160, 120))).toBe(true);

  await page.evaluate(() => {
    addEventListener('contextmenu', (event) => (window.menuOpened = !event.defaultPrevented));
  });
  await player.drag(
    [
      [160, 60],
      [160, 120],
    ],
    'right',
  );
  expect(await player.row(90, 159, 161)).toEqual(['empty']);
  expect(await player.cell(100, 90)).toBe('wood');
  expect(isSky(await player.pixel(160, 90))).toBe(true);
  expect(await page.evaluate(() => window.menuOpened)).toBe(false);
});

test('1 to 7 pick an element, Space pauses and C clears', async ({ page, player, site }) => {
  await player.visitEmpty(site.url);
  const classic = ['sand', 'water', 'stone', 'wood', 'fire', 'smoke', 'ember'];
  for (const [index, id] of classic.entries()) {
    await page.keyboard.press(String(index + 1));
    await player.drag([[30 + index * 40, 60]]);
    expect(await player.cell(30 + index * 40, 60)).toBe(id);
  }
  // Space must pause rather than press the swatch again.
  await player.press('Sand');
  await page.keyboard.press('Space');
  await expect.poll(() => player.cell(30, 179)).toBe('sand');
  await page.keyboard.press('Space');
  await player.frames();
  const { steps } = await player.report();
  await player.frames();
  expect((await player.report()).steps).toBe(steps);

  await page.keyboard.press('c');
  expect((await player.report()).counts).toEqual({});
});

test('the wheel sizes the brush; with Ctrl it zooms about the pointer; the middle button pans', async ({
  page,
  player,
  site,
}) => {
  await player.visitEmpty(site.url);
  await player.drag([[60, 90]]);
  const [small, size] = [await player.count('sand'), await brush(player)];
  await page.mouse.wheel(0, -300);
  await expect.poll(() => brush(player)).toBeGreaterThan(size);
  await player.drag([[200, 90]]);
  expect((await player.count('sand')) - small).toBeGreaterThan(small);

  const [fitted, before] = [await player.zoom(), await player.locate(200, 90)];
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -200);
  await page.keyboard.up('Control');
  await expect.poll(() => player.zoom()).toBeGreaterThan(fitted);
  const after = await player.locate(200, 90);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(await player.zoom());
  expect(isSky(await player.pixel(200, 90))).toBe(false);

  await player.drag(
    [
      [200, 90],
      [220, 90],
    ],
    'middle',
  );
  expect((await player.locate(200, 90)).x - after.x).toBeCloseTo(20 * (await player.zoom()), 0);
  await page.keyboard.press('Home');
  expect(await player.zoom()).toBe(fitted);
});

test('the keyboard alone reaches the controls and paints', async ({ page, player, site }) => {
  await player.visitEmpty(site.url);
  await page.keyboard.press('Tab');
  await expect(player.sandbox.getByRole('application')).toBeFocused();
  await player.button('Stone').focus();
  await page.keyboard.press('Space');
  await player.sandbox.getByRole('slider', { name: 'Brush size' }).focus();
  const size = await brush(player);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => brush(player)).toBeGreaterThan(size);

  await player.button('Menu').focus();
  await page.keyboard.press('Enter');
  await expect(player.panel).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(player.button('Menu')).toBeFocused();

  await player.sandbox.getByRole('application').focus();
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect(await player.row(90, 160, 166)).toEqual(['stone']);
  expect(await player.paused()).toBe(true);
});

test('the palette shows recent elements, and Enter takes the best match', async ({
  page,
  player,
  site,
}) => {
  await player.visitEmpty(site.url, 'standard');
  await player.press('All elements');
  await player.panel.getByRole('searchbox').pressSequentially('obsid');
  await page.keyboard.press('Enter');
  await player.press('All elements');
  await expect(player.panel.getByRole('group', { name: 'Recent' })).toContainText('Obsidian');
});

test('a rebound key works, and is remembered', async ({ page, player, site }) => {
  await player.visitEmpty(site.url);
  await page.keyboard.press('F1');
  await player.panel.getByRole('button', { name: /^Pause/ }).click();
  await expect(player.panel).toContainText('Press a key');
  await page.keyboard.press('q');
  await player.visit(site.url);
  await page.keyboard.press('q');
  await expect(player.button('Pause')).toHaveAttribute('aria-pressed', 'true');
});

test('a pen paints, and a button goes full screen', async ({ page, player, site }) => {
  await player.visitEmpty(site.url);
  const session = await page.context().newCDPSession(page);
  for (const [type, x] of [
    ['mousePressed', 40],
    ['mouseMoved', 280],
    ['mouseReleased', 280],
  ]) {
    const pen = { pointerType: 'pen', button: 'left', clickCount: 1 };
    await session.send('Input.dispatchMouseEvent', {
      type,
      ...pen,
      ...(await player.locate(x, 70)),
    });
  }
  expect(await player.row(70, 40, 280)).toEqual(['sand']);

  await player.press('Full screen');
  await expect
    .poll(() => page.evaluate(() => document.fullscreenElement?.localName))
    .toBe('scree-sandbox');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints without gaps and without scrolling the page', async ({
    page,
    player,
    site,
  }) => {
    await player.visit(
      site.hostPage(`<meta name="viewport" content="width=device-width">
        <script type="module" src="scree.js"></script>
        <body style="margin: 0; height: 3000px">
        <scree-sandbox paused scene="data:,size=[100,100]" style="height: 560px"></scree-sandbox>`),
    );
    await player.press('Sand');
    await player.touch([
      [10, 90],
      [10, 30],
      [90, 30],
    ]);
    expect(await player.row(30, 10, 90)).toEqual(['sand']);
    expect(isSky(await player.pixel(10, 60))).toBe(false);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await player.press('Eraser');
    await player.touch([
      [50, 20],
      [50, 40],
    ]);
    expect(await player.cell(50, 30)).toBe('empty');
  });

  test('two fingers zoom the world, and neither paint nor zoom the page', async ({
    page,
    player,
    site,
  }) => {
    await player.visitEmpty(site.url);
    const fitted = await player.zoom();
    await player.touch(
      [
        [140, 90],
        [120, 90],
        [100, 90],
      ],
      [
        [180, 90],
        [200, 90],
        [220, 90],
      ],
    );
    expect(await player.zoom()).toBeCloseTo(fitted * 3, 0);
    expect((await player.report()).counts).toEqual({});
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});
