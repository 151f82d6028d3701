// Instruments, lessons and real languages.

import { flaws } from './flaws';
import { expect, PHONE, Player, test } from './player';

test('a probe draws a graph, exports it, and is there after a reload', async ({ player, site }) => {
  await player.visitEmpty(site.url, 'standard');
  await player.run('element', 'hot_plate');
  await player.shelf(100);
  await player.menu('Laboratory');
  await player.press('Probe', player.panel);
  await player.drag([[110, 100]]);
  await player.step(30);
  await expect(player.panel).toContainText('Probe 1: 400 °C');
  await expect(player.panel.locator('polyline')).toHaveAttribute('points', /\d/);
  const file = await player.download(() => player.press('Export as CSV', player.panel));
  expect(file.bytes.toString()).toMatch(
    /^step,seconds,x,y,element,temperature.*\n.*,hot_plate,400,/,
  );

  await player.kept(1);
  await player.visit(site.url);
  await player.press('Go on');
  await player.menu('Laboratory');
  await expect(player.panel).toContainText('Probe 1: 400 °C');
});

test('what is typed goes to a new label', async ({ page, player, site }) => {
  await player.visitEmpty(site.url);
  await player.run('tool_label');
  for (const [x, text] of [
    [60, 'rock'],
    [120, 'Crater'],
  ]) {
    await player.drag([[x, 60]]);
    const field = player.panel.getByRole('textbox').first();
    await expect(field).toBeFocused();
    await page.keyboard.type(text);
    await expect(field).toHaveValue(text);
  }
  await expect(player.panel.getByRole('textbox').last()).toHaveValue('rock');
});

test('an embedded lesson reports each step', async ({ page, site }) => {
  const url = site.hostPage(
    `<script type="module" src="scree.js"></script>
    <script>told = []; addEventListener('scree-lesson', (event) => told.push(event.detail))</script>
    <scree-sandbox scene="tour" style="width: 700px; height: 500px"></scree-sandbox>`,
  );
  const player = await new Player(page).visit(url);
  await player.hover(34, 50);
  await page.mouse.down();
  await expect(player.sandbox).toContainText('Step 2 of 6');
  await page.mouse.up();
  await player.press('Leave');
  const progress = { title: 'A first tour', steps: 6, finished: false };
  expect(await page.evaluate('told')).toEqual([
    { ...progress, done: 0 },
    { ...progress, done: 1 },
    null,
  ]);
});

test('a catalogue is fetched only when it is chosen, and the choice is kept', async ({
  page,
  player,
  site,
}) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.mo') && fetched.push(request.url()));
  await player.visit(`${site.url}?paused`);
  await player.run('show_settings');
  await expect(player.button('Español')).toBeVisible();
  expect(fetched).toEqual([]);
  await player.press('Español');
  await expect(player.panel).toContainText('Idioma');
  expect(fetched).toHaveLength(1);
  await player.visit(`${site.url}?paused`);
  await expect(player.button('Menú')).toBeVisible();
});

/** Runs in the page. The text that does not fit in its box. */
function cutOff({ shadowRoot }) {
  return [...shadowRoot.querySelectorAll('*')]
    .filter((part) => [...part.childNodes].some((node) => node instanceof Text && node.data.trim()))
    .filter((part) => !part.matches('style') && part.clientWidth > 1)
    .filter(
      (part) =>
        part.scrollWidth > part.clientWidth + 1 ||
        (getComputedStyle(part).overflowY === 'hidden' &&
          part.scrollHeight > part.clientHeight + 2),
    )
    .map((part) => part.textContent.trim());
}

test.describe('a German phone', () => {
  test.use({ ...PHONE, locale: 'de-AT', contextOptions: { reducedMotion: 'reduce' } });

  test('is spoken to in German, and nothing is cut off', async ({ player, site }) => {
    await player.visit(`${site.url}?paused`);
    await expect(player.button('Menü')).toBeVisible();
    const check = async (view) => {
      expect.soft(await player.sandbox.evaluate(flaws), view).toEqual([]);
      expect.soft(await player.sandbox.evaluate(cutOff), view).toEqual([]);
    };
    await check('first');
    const panels =
      'menu tools palette element gallery lessons new recent lab workshop help settings';
    for (const id of panels.split(' ')) {
      await player.sandbox.evaluate(({ game }, id) => game.panels.show(id), id);
      await expect(player.panel.locator('.body > *').first(), id).toBeVisible();
      await check(id);
    }
    await player.run('cancel');
    for (const lesson of ['tour', 'ohms-law', 'buoyancy']) {
      await player.run('scene', lesson);
      await check(lesson);
    }
    await player.run('show_lab');
    await expect(player.button('Messgeräte')).toBeVisible();
    await player.frames();
    expect((await player.locate(0, 0)).y).toBeGreaterThan(0);
    expect((await player.locate(0, 143)).y).toBeLessThan((await player.panel.boundingBox()).y);
  });
});
