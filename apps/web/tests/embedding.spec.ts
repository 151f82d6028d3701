// The game inside other people's pages.

import { readFile } from 'node:fs/promises';

import { COMMANDS } from '../src/api';
import { expect, Player, test } from './player';

const SCRIPT = '<script type="module" src="scree.js"></script>';
const OIL = `extends = "classic"
[elements.oil]
color = "#3c2d1e"
movement = "liquid"
density = 80`;
const SPILL = `size = [80, 50]
[[fill]]
element = "oil"
rect = [0, 40, 80, 10]`;

const HOSTS = {
  'an iframe': {
    markup: '<iframe src="./?scene=welcome&paused" width="700" height="450"></iframe>',
    find: (page) => page.frameLocator('iframe').locator('scree-sandbox'),
  },
  'an element': {
    markup: `${SCRIPT}<scree-sandbox scene="welcome" paused style="width: 700px"></scree-sandbox>`,
    find: (page) => page.locator('scree-sandbox'),
  },
};

for (const [name, { markup, find }] of Object.entries(HOSTS)) {
  test(`${name} takes the wheel and Space only after a click`, async ({ page, site }) => {
    const player = new Player(page, find(page));
    await player.visit(site.hostPage(`<body style="height: 4000px">${markup}`));
    const brush = player.sandbox.locator('.brush span');
    const size = await brush.textContent();
    const scrolled = () => page.evaluate(() => scrollY);
    const scrollsThePage = async (action) => {
      await page.evaluate(() => {
        window.scrollEnded = new Promise((resolve) => (document.onscrollend = resolve));
      });
      await action();
      await page.evaluate(() => window.scrollEnded);
      expect(await scrolled()).toBeGreaterThan(0);
      await page.evaluate(() => scrollTo(0, 0));
      await player.frames();
    };

    await player.hover(160, 50);
    await scrollsThePage(() => page.mouse.wheel(0, 100));
    await scrollsThePage(() => page.keyboard.press('Space'));
    await expect(brush).toHaveText(size);
    expect(await player.paused()).toBe(true);

    await player.drag([[160, 50]]);
    expect(await player.cell(160, 50)).toBe('sand');
    await page.mouse.wheel(0, 100);
    await page.keyboard.press('Space');
    await expect(brush).not.toHaveText(size);
    await expect.poll(() => player.paused()).toBe(false);
    expect(await scrolled()).toBe(0);

    await page.mouse.click(900, 300);
    await player.hover(160, 50);
    await scrollsThePage(() => page.mouse.wheel(0, 100));
  });
}

test('several sandboxes share a page, each with its own scene, pack and keys', async ({
  page,
  site,
}) => {
  site.files.set('oil.toml', OIL).set('spill.toml', SPILL);
  await page.goto(
    site.hostPage(`${SCRIPT}<body style="display: grid; grid-template-columns: 1fr 1fr">
      <scree-sandbox scene="spill.toml" pack="oil.toml"></scree-sandbox>
      <scree-sandbox scene="welcome" pack="classic"></scree-sandbox>
      <scree-sandbox scene="welcom"></scree-sandbox>
      <scree-sandbox scene="missing.toml"></scree-sandbox>`),
  );
  const [spill, welcome, misspelt, missing] = [0, 1, 2, 3].map(
    (index) => new Player(page, page.locator('scree-sandbox').nth(index)),
  );
  await Promise.all([spill.ready(), welcome.ready()]);
  expect((await spill.report()).counts).toEqual({ oil: 800 });
  await expect(misspelt.sandbox.getByRole('alert')).toContainText('welcome');
  await expect(missing.sandbox.getByRole('alert')).toContainText('404');

  await welcome.drag([[160, 100]]);
  await page.keyboard.press('c');
  expect((await welcome.report()).counts).toEqual({});
  expect(await spill.count('oil')).toBe(800);

  // Moving an element keeps its world; a new scene starts it again.
  await welcome.sandbox.evaluate((element) =>
    element.parentNode.insertBefore(element, element.nextSibling),
  );
  expect((await welcome.report()).counts).toEqual({});
  await misspelt.sandbox.evaluate((element) => element.setAttribute('scene', 'welcome'));
  expect(await (await misspelt.ready()).count('wood')).toBeGreaterThan(0);
});

test('a script pauses a sandbox and runs the commands that the manual lists, and no others', async ({
  page,
  player,
  site,
}) => {
  await player.visit(site.hostPage(`${SCRIPT}<scree-sandbox scene="hourglass"></scree-sandbox>`));
  const run = (...words) => player.sandbox.evaluate((element, all) => element.run(...all), words);
  await player.sandbox.evaluate((element) => element.toggleAttribute('paused'));
  expect(await player.paused()).toBe(true);
  await player.sandbox.evaluate((element) => (element.paused = false));
  await expect(player.button('Pause')).toHaveAttribute('aria-pressed', 'false');
  await player.sandbox.evaluate((element) => (element.paused = true));
  await expect(player.button('Pause')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.hint')).toBeVisible();
  const { steps } = await player.report();
  await run('step');
  expect((await player.report()).steps).toBe(steps + 1);
  await run('brush_size', 31);
  await expect(player.sandbox.locator('.brush span')).toHaveText('31');

  const manual = await readFile(new URL('../../../docs/web.md', import.meta.url), 'utf8');
  const [, table] = /\| Command for `run` .*\n.*\n((?:\|.*\n)+)/.exec(manual);
  const listed = table.split('\n').flatMap((row) => row.split('|')[1]?.match(/\w+/g) ?? []);
  expect(listed).toEqual(COMMANDS);
  for (const command of COMMANDS) expect(await run(command), command).toBe(true);
  expect(await run('workshop_text', '')).toBe(false);
});

test('a bad argument is named, and the sandbox keeps running', async ({ player, site }) => {
  await player.visit(site.hostPage(`${SCRIPT}<scree-sandbox scene="hourglass" paused>`));
  const outcome = (call) =>
    player.sandbox.evaluate((element, code) => {
      try {
        return new Function('sandbox', `return sandbox.${code}`)(element);
      } catch (error) {
        return String(error);
      }
    }, call);
  const before = await player.report();
  for (const [call, error] of Object.entries({
    "probe('12', '45')": /^TypeError: the coordinate x must be a number, not "12"$/,
    'probe()': /^TypeError: .* x .* undefined/,
    'probe(1, 2n)': /^TypeError: .* y /,
    'probe(1, NaN)': /^RangeError: .* y /,
    'locate({ x: 1, y: 2 })': /^TypeError: .* x /,
    'locate(0, Infinity)': /^RangeError: .* y /,
  })) {
    expect.soft(await outcome(call), call).toMatch(error);
  }
  // These never threw, so they still do not.
  await player.page.evaluate(() => (console.warn = (text) => (window.warned = text)));
  const warned = () => player.page.evaluate(() => window.warned);
  for (const [call, warning] of Object.entries({
    "run('element', 3)": /the argument of "element".* 3$/,
    "run('element', 'snad')": /the argument of "element".*"snad"/,
    "run('brush_size', 7.5)": /the argument of "brush_size".*7\.5/,
    "run('scene', 'welcom')": /the argument of "scene".*welcome/,
    "run('new_world', [64, 64])": /the argument of "new_world".*a width and a height/,
    "run('new_world', '0x0')": /the argument of "new_world".*limits/,
  })) {
    expect.soft(await outcome(call), call).toBe(true);
    expect.soft(await warned(), call).toMatch(warning);
  }
  expect(await outcome('run()')).toBe(false);
  await outcome("paused = 'false'");
  expect(await warned()).toMatch(/paused must be true or false/);
  expect(await player.report()).toEqual(before);

  expect(await outcome('probe(160.9, 40.9)')).toEqual(await outcome('probe(160, 40)'));
  expect(await outcome('probe(2 ** 32 + 160, 40).element')).toBe('empty');
  for (const call of [
    "'element', 'Water'",
    "'element', 'empty'",
    "'brush_size', '9'",
    "'undo', null",
    "'new_world', '64x48'",
  ]) {
    expect(await outcome(`run(${call})`), call).toBe(true);
  }
  expect((await player.report()).size).toEqual([64, 48]);
});
