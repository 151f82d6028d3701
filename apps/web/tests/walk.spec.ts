// A new player's evening: build a house, burn it, rewind, invent an element, share the result.

import { expect, PHONE, Player, test } from './player';

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);

    test('a new player’s walk', async ({ context, page, player, site }) => {
      const stroke = (cells) => (options.hasTouch ? player.touch(cells) : player.drag(cells));
      const takeTool = async (name) => {
        await player.press('Tools');
        await player.press(name, player.panel);
      };
      const chapter = (name, body) =>
        test.step(name, async () => {
          await body();
          const folder = process.env.SCREE_SCREENSHOTS;
          if (folder) await page.screenshot({ path: `${folder}/walk-${device}-${name}.png` });
        });
      let house;

      await chapter('build', async () => {
        await player.visit(site.url);
        await player.menu('New world…');
        await player.panel.getByRole('button', { name: 'Classic' }).click();
        await player.press('Wood');
        await takeTool('Box');
        await stroke([
          [120, 130],
          [200, 179],
        ]);
        await takeTool('Line');
        await stroke([
          [110, 132],
          [160, 95],
        ]);
        await stroke([
          [160, 95],
          [210, 132],
        ]);
        await takeTool('Flood fill');
        await stroke([[160, 118]]);
        expect(await player.row(118, 140, 180)).toEqual(['wood']);
        house = await player.count('wood');
      });

      await chapter('burn', async () => {
        await takeTool('Round brush');
        await player.press('Ember');
        await stroke([
          [120, 172],
          [135, 172],
        ]);
        await expect.poll(() => player.count('wood')).toBeLessThan(house * 0.8);
        await player.press('Pause');
        expect(await player.count('fire')).toBeGreaterThan(0);
      });

      await chapter('rewind', async () => {
        const burnt = await player.count('wood');
        await player.press('Timeline');
        const slider = player.sandbox.getByRole('slider', { name: 'Moment' });
        const now = Number(await slider.inputValue());
        await slider.fill(String(now - 20));
        expect(await player.count('wood')).toBeGreaterThan(burnt);
        await player.press('Undo');
        expect(await player.count('wood')).toBe(burnt);
        await player.press('Undo');
        expect((await player.report()).counts).toEqual({ wood: house });
        await player.press('Timeline');
      });

      await chapter('invent', async () => {
        await player.menu('Workshop');
        await player.press('Text');
        const source = player.panel.getByRole('textbox');
        await source.waitFor();
        await player.press('New element');
        await expect(source).toContainText('elements.slime');
        const typed = await player.sandbox.evaluate((element) => element.game.model.workshopText());
        const text = typed.replace('#7ddc4f', '#ff00ff');
        await source.fill(`${text}densty = 3`);
        await expect(player.panel).toContainText(`Line ${text.split('\n').length}: `);
        await source.fill(text);
        await expect(source).toHaveAttribute('aria-invalid', 'false');
      });

      await chapter('pour', async () => {
        await player.press('Close');
        await player.press('All elements');
        await player.panel.getByRole('searchbox').fill('slim');
        await player.press('Slime', player.panel);
        await player.press('Close');
        await player.pause();
        await stroke([
          [40, 100],
          [80, 100],
        ]);
        const [red, green, blue] = await player.pixel(60, 100);
        expect(Math.min(red, blue) - green).toBeGreaterThan(100);
        await player.press('Pause');
        await expect.poll(() => player.cell(60, 179)).toBe('slime');
      });

      await chapter('share', async () => {
        await player.press('Pause');
        await player.menu('Share by link');
        const link = await player.panel.getByLabel('Link').inputValue();
        const friend = await new Player(await context.newPage()).visit(link);
        const { counts } = await player.report();
        await expect.poll(async () => (await friend.report()).counts).toEqual(counts);
      });
    });
  });
}
