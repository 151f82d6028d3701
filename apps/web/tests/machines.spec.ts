// Adjusting machines, the view of voltage, and the annex that they need.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, PHONE, test } from './player';

const LASER = `size = [320, 180]
fill = [{ element = "laser", rect = [96, 86, 9, 9] }]`;

const probe = (player, ...at) =>
  player.sandbox.evaluate((element, cell) => element.probe(...cell), at);

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);
    const use = (player, ...path) => (device === 'touch' ? player.touch(path) : player.drag(path));

    test('a laser is stepped, tuned and aimed, and its beam shows', async ({ player, site }) => {
      await player.visit(site.url);
      await player.drop('laser.toml', LASER);
      await expect.poll(async () => (await player.report()).counts).toEqual({ laser: 81 });
      await expect.poll(async () => (await player.pixel(200, 90))[0]).toBeGreaterThan(200);
      await player.press('Tools');
      await player.press('Adjust');
      await use(player, [100, 90]);
      expect((await probe(player, 100, 90)).setting).toBe(15);
      await player.press('Raise the setting');
      await expect(player.sandbox).toContainText('aimed at 16°');
      await use(player, [100, 90], [100, 60], [100, 30]);
      expect((await probe(player, 100, 90)).setting).toBe(90);
    });

    test('a circuit brings its view, and a probe reads it', async ({ player, site }) => {
      await player.visit(`${site.url}?scene=bulbs`);
      await player.run('view_circuit');
      await expect(player.sandbox).toContainText('12 V');
      await expect.poll(async () => (await probe(player, 128, 50)).voltage).toBeCloseTo(6, 1);
    });
  });
}

test.describe('the annex', () => {
  test('has every function that is marked for it', () => {
    const root = new URL('../../../', import.meta.url);
    const marked = readdirSync(new URL('src', root), { recursive: true })
      .filter((file) => file.endsWith('.cpp'))
      .map((file) => readFileSync(new URL(`src/${file}`, root), 'utf8'))
      .flatMap((source) => Array.from(source.matchAll(/SCREE_ANNEX\((\w+)/g), (found) => found[1]));
    const module = readFileSync(new URL('build/web/wasm/bin/scree_web.wasm', root));
    const exported = WebAssembly.Module.exports(new WebAssembly.Module(module)).map(
      (one) => one.name,
    );
    expect(marked.length).toBeGreaterThan(50);
    expect(marked.filter((name) => !exported.includes(`annex_${name}`))).toEqual([]);
  });

  test.use({ serviceWorkers: 'block' });

  test('is left out of the first screen, and a world that needs it waits', async ({
    page,
    player,
    site,
  }) => {
    let asked = 0;
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/*annex*', async (route) => {
      ++asked;
      await released;
      await route.continue();
    });
    await page.goto(site.url);
    await player.sandbox.evaluate((element) => element.started);
    for (let slot = 1; slot <= 10; ++slot) {
      await player.run(`slot_${slot}`);
      await player.drag([
        [60, 15 + 8 * slot],
        [200, 100 - 8 * slot],
      ]);
    }
    // A report needs the annex too.
    const moment = () =>
      player.sandbox.evaluate((element) => element.game.model.readout.timelineLength);
    const painted = await moment();
    await expect.poll(moment).toBeGreaterThan(painted + 180);
    expect(asked).toBe(0);

    await player.run('element', 'laser');
    await player.drag([
      [60, 10],
      [62, 10],
    ]);
    await expect.poll(() => asked).toBe(1);
    await player.frames();
    const waiting = await moment();
    await player.frames();
    expect(await moment()).toBe(waiting);
    release();
    await player.sandbox.evaluate((element) => element.ready);
    await expect.poll(async () => (await player.report()).rays.light).toBeGreaterThan(0);
  });
});
