// The workshop, used by the words on the screen.

import { expect, PHONE, Player, test } from './player';

const text = (player) => player.sandbox.evaluate((element) => element.game.model.workshopText());

async function follow(player, ...names) {
  for (const name of names) await player.press(name, player.panel);
}

/** Presses the track of a slider a little to the left of one of its marks. */
async function slideShortOf(player, name, mark, touch) {
  const row = player.panel.getByRole('group', { name, exact: true });
  await row.scrollIntoViewIfNeeded();
  const track = await row.getByRole('slider').boundingBox();
  const { x, width } = await row.getByText(mark, { exact: true }).boundingBox();
  const at = [x + width / 2 - track.width / 10, track.y + track.height / 2];
  await (touch ? player.page.touchscreen.tap(...at) : player.page.mouse.click(...at));
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('a purple liquid is made that floats and explodes', async ({ player, site }) => {
      const touch = device === 'phone';
      const stroke = (cells) => (touch ? player.touch(cells) : player.drag(cells));
      const across = (y) => [2, 20, 40, 57].map((x) => [x, y]);
      await player.visit(`${site.url}?paused`);
      await player.run('new_world', '60x60');
      await player.pause();

      await player.menu('Workshop');
      await follow(player, 'New element', 'Liquid', 'Purple');
      await slideShortOf(player, 'Weight', 'Water', touch);
      const weight = player.panel.getByRole('slider', { name: 'Weight' });
      await expect(weight).toHaveAttribute('aria-valuetext', /lighter than Water/);
      await follow(player, 'It explodes', 'Close');

      await stroke(across(56));
      const [red, green, blue] = await player.pixel(30, 56);
      expect(Math.min(red, blue) - green).toBeGreaterThan(25);
      await player.press('Water');
      for (const y of [48, 41]) await stroke(across(y));
      await player.step(600);
      expect(await player.row(58, 0, 59)).toEqual(['water']);
      expect(await player.cell(30, 41)).toBe('my_liquid');

      const poured = await player.count('my_liquid');
      await player.press('Fire');
      await stroke(across(36));
      let fireballs = 0;
      for (let look = 0; look < 12; ++look) {
        await player.step(5);
        fireballs = Math.max(fireballs, await player.count('fireball'));
      }
      expect(fireballs).toBeGreaterThan(100);
      expect(await player.count('my_liquid')).toBeLessThan(poured / 2);
    });
  });
}

test.describe('by touch', () => {
  test.use(PHONE);

  test('a swipe that starts on a slider scrolls the form', async ({ page, player, site }) => {
    await player.visit(site.url);
    await player.run('show_workshop');
    await follow(player, 'New element', 'Liquid');
    const weight = player.panel.getByRole('slider', { name: 'Weight' });
    await weight.scrollIntoViewIfNeeded();
    const [before, box] = [await text(player), await weight.boundingBox()];
    const session = await page.context().newCDPSession(page);
    for (let step = 0; step <= 10; ++step) {
      await session.send('Input.dispatchTouchEvent', {
        type: step === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [{ x: box.x + box.width * 0.9, y: box.y + 20 - step * 10 }],
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(async () => (await weight.boundingBox()).y).toBeLessThan(box.y - 40);
    expect(await text(player)).toBe(before);
    await expect(weight).toHaveAttribute('aria-valuetext', /^120,/);
  });
});

test('Escape puts choices away before it closes the workshop', async ({ page, player, site }) => {
  await player.visit(site.url);
  await player.run('show_workshop');
  await follow(player, 'Add a reaction');
  const search = player.panel.getByRole('textbox', { name: 'Search' });
  await expect(search).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(search).toBeHidden();
  await expect(player.panel).toBeVisible();
});

test('the text opens at the element in hand, and lasts a reload', async ({ player, site }) => {
  await player.visit(site.url);
  await player.run('show_workshop');
  await follow(player, 'Text');
  const typed = `${'# A note.\n'.repeat(120)}[elements.goop]\ncolor = "#f0f" # Purple.\n`;
  await player.panel.getByRole('textbox').fill(typed);
  await expect.poll(() => text(player)).toBe(typed);
  await player.run('show_element');
  await player.press('Change it in the workshop');
  await expect(player.panel.getByText('[elements.goop]')).toBeInViewport();

  await player.visit(site.url);
  await player.press('Go on');
  await expect.poll(() => text(player)).toBe(typed);
});

test('the text comes on demand, with colours, completion and help', async ({
  page,
  player,
  site,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await player.visit(site.url);
  await player.run('show_workshop');
  await follow(player, 'New element', 'Powder');
  expect(fetched.join()).not.toContain('source');
  await follow(player, 'Text');
  const source = player.panel.getByRole('textbox');
  await expect(source.locator('.is-heading')).toHaveText('[elements.my_powder]');
  await source.click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('flam');
  await expect(player.panel.getByRole('option').first()).toContainText('flammability');
  await page.keyboard.press('Escape');
  await expect(player.panel.getByRole('option')).toHaveCount(0);
  await page.keyboard.type('m');
  await player.panel.getByRole('option').first().click();
  await page.keyboard.type('1');
  await expect(player.panel).toContainText('The chance of catching from each burning neighbour');
  await follow(player, 'Form');
  await expect(player.button('It burns')).toHaveAttribute('aria-pressed', 'true');
});

test('an element travels by the shelf and by a link', async ({ browser, player, site }) => {
  await player.visit(site.url);
  await player.run('show_workshop');
  await follow(player, 'New element', 'Gas');
  await player.panel.getByRole('textbox', { name: 'Name' }).fill('<b>Fog</b>');
  await follow(player, 'Keep it on the shelf');
  await expect(player.sandbox).toContainText("It is on the workshop's shelf");

  await player.visit(`${site.url}?pack=classic`);
  await player.run('show_workshop');
  await follow(player, 'Shelf', 'Use');
  await expect.poll(() => text(player)).toContain('<b>Fog</b>');
  expect((await player.download(() => follow(player, 'Export'))).name).toMatch(/Fog.*\.toml$/);
  await follow(player, 'Share it by link');
  const link = await player.panel.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(link.length).toBeLessThan(400);

  const friend = await new Player(await browser.newPage()).visit(link);
  await expect(friend.button('<b>Fog</b>')).toHaveAttribute('aria-pressed', 'true');
  await friend.page.close();
});
