// Every world that a player has worked on can still be had, under its own name.

import { expect, Player, test } from './player';

/** A test cannot click a system dialog, so it answers with real files in the site's own storage. */
function withPicker() {
  const file = async (name) =>
    (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
  window.sizeOf = async (name) => (await (await file(name)).getFile()).size;
  window.showSaveFilePicker = () => file(window.answer);
  window.showOpenFilePicker = async () => [await file(window.answer)];
}

const nameField = (player) => player.panel.getByLabel('Name', { exact: true });
const titles = (player) => player.panel.locator('.card b');
const rowOf = (player, y) => expect.poll(() => player.row(y, 100, 200));

/** A new, paused world with a stone shelf, named as a player would. */
async function build(player, title, y) {
  await player.run('new_world', '320x180');
  await player.pause();
  await player.press('Stone');
  await player.shelf(y);
  await player.press('Menu');
  await nameField(player).fill(title);
  await player.press('Close');
}

async function expectRecent(player, expected) {
  await player.menu('Recent worlds…');
  await expect(titles(player)).toHaveText(expected);
}

async function reload(player) {
  await player.page.reload();
  await player.ready();
}

for (const picker of [true, false]) {
  test.describe(picker ? 'with a file picker' : 'where Save is a download', () => {
    test.beforeEach(({ context }) =>
      context.addInitScript(picker ? withPicker : () => delete window.showSaveFilePicker),
    );

    /** Presses keys that must ask where to save. Gives the download, if there is one. */
    async function saveAs(player, name, keys = 'Control+Shift+S') {
      const { page } = player;
      await page.evaluate((answer) => (window.answer = answer), `${name}.scree`);
      await page.keyboard.press(keys);
      if (!picker) await player.panel.getByLabel('File name').fill(name);
      const file = picker ? null : await player.download(() => player.press('Download'));
      await expect(page.getByRole('status')).toHaveText(`Saved ${name}.scree`);
      return file;
    }

    /** Presses Ctrl+S, which must write a grown world to this file unasked. */
    async function expectSaveTo(player, name) {
      const save = () => player.page.keyboard.press('Control+s');
      if (!picker) return expect((await player.download(save)).name).toBe(name);
      const size = () => player.page.evaluate((file) => window.sizeOf(file), name);
      const before = await size();
      await player.page.evaluate(() => (window.answer = 'asked.scree'));
      await save();
      await expect.poll(size).toBeGreaterThan(before);
    }

    test('a cleared world is another world, and leaves the opened one and its file', async ({
      page,
      player,
      site,
    }) => {
      await player.visit(site.url);
      await build(player, 'Castle', 60);
      const file = await saveAs(player, 'Castle');
      await reload(player);
      if (picker) {
        await page.evaluate(() => (window.answer = 'Castle.scree'));
        await player.menu('Open…');
      } else await player.drop(file.name, file.bytes);
      await rowOf(player, 60).toEqual(['stone']);
      await player.press('Clear');
      await player.shelf(120);
      await saveAs(player, 'Shed', 'Control+s');

      await reload(player);
      await player.menu('Recent worlds…');
      await expect(titles(player).first()).toHaveText('Shed');
      await expect.soft(titles(player)).toHaveText(['Shed', 'Castle']);
      await titles(player).getByText('Castle').first().click();
      await rowOf(player, 60).toEqual(['stone']);
    });

    test('each world keeps its card, and Save follows Save as through a share', async ({
      context,
      player,
      site,
    }) => {
      await player.visit(site.url);
      await build(player, 'Castle', 60);
      await saveAs(player, 'Castle', 'Control+s');
      await build(player, 'Bridge', 90);
      await saveAs(player, 'Bridge', 'Control+s');
      await saveAs(player, 'Bridge v2');
      await player.menu('Share by link');
      const link = await player.panel.getByLabel('Link').inputValue();
      await expect(player.panel).toContainText(`It is ${link.length} characters long.`);
      await player.download(() => player.press('Download the file'));
      await player.shelf(130);
      await expectSaveTo(player, 'Bridge v2.scree');
      await expectRecent(player, ['Bridge v2', 'Castle']);

      const other = await new Player(await context.newPage()).visit(link);
      await rowOf(other, 90).toEqual(['stone']);
      expect(await other.paused()).toBe(true);
    });
  });
}

test('going on, again and again, keeps one card with its versions', async ({
  page,
  player,
  site,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await player.visit(site.url);
  await build(player, 'Castle', 40);
  await expect.poll(() => page.evaluate(() => window.askedToPersist)).toBe(true);
  for (const y of [80, 120]) {
    await reload(player);
    await expect(player.button('Go on')).toBeVisible();
    // The second press of a key that is held down is a repeat.
    await page.keyboard.down('Enter');
    await rowOf(player, y - 40).toEqual(['stone']);
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await player.frames();
    expect(await player.paused()).toBe(true);
    expect(await player.count('sand')).toBe(0);
    await expect(player.button('Undo')).toHaveAttribute('aria-disabled', 'true');
    await player.press('Stone');
    await player.shelf(y);
  }
  await expectRecent(player, ['Castle']);
  await player.press('More about “Castle”');
  await expect(titles(player)).toHaveText(['3 edits', '2 edits', '1 edit']);
  await expect(player.panel.locator('canvas').last()).toHaveAttribute('width', '160');
  await titles(player).last().click();
  await rowOf(player, 80).toEqual(['empty']);
  await rowOf(player, 40).toEqual(['stone']);
});

test('a scene from the address is offered as the player left it', async ({ player, site }) => {
  await player.visit(`${site.url}?scene=hourglass&paused`);
  await player.press('Stone');
  await player.shelf(20);
  await expect(player.page).toHaveURL(`${site.url}?paused=`);
  await reload(player);
  await player.press('Go on');
  await expect(player.page).toHaveTitle(/Hourglass/);
});

test('play after going on is autosaved', async ({ player, site }) => {
  await player.visitEmpty(site.url);
  await player.shelf(20);
  await reload(player);
  await player.press('Go on');
  await rowOf(player, 20).toEqual(['sand']);
  await player.press('Pause');
  await rowOf(player, 179).toEqual(['sand']);
  await reload(player);
  await player.press('Go on');
  await expect.poll(async () => (await player.report()).size).toEqual([320, 180]);
  expect(await player.row(20, 100, 200)).toEqual(['empty']);
});

test('a card is renamed, pinned and deleted, for every tab', async ({
  context,
  page,
  player,
  site,
}) => {
  await player.visit(site.url);
  await build(player, 'Castle', 60);
  await build(player, 'Bridge', 90);
  await expectRecent(player, ['Bridge', 'Castle']);
  await expect(player.panel.getByRole('heading', { level: 3 })).toHaveCount(0);
  await player.press('More about “Castle”');
  await player.panel.getByRole('switch', { name: 'Pinned' }).click();
  await nameField(player).fill('');
  await player.frames();
  await page.keyboard.type('Old  keep ');
  await expect(nameField(player)).toHaveValue('Old  keep ');
  await player.press('Recent worlds', player.panel);
  await expect(player.panel.getByRole('heading', { level: 3 })).toHaveText(['Pinned', 'Recent']);
  await expect(titles(player)).toHaveText(['Old keep', 'Bridge']);

  const other = await new Player(await context.newPage()).visit(site.url);
  await expectRecent(other, ['Old keep', 'Bridge']);
  await other.press('More about “Bridge”');
  await other.button('Delete…').dblclick();
  await other.press('Delete…');
  await other.press('Keep it');
  await other.press('Delete…');
  await other.panel.getByRole('button', { name: 'for good' }).click();
  await expect(titles(other)).toHaveText(['Old keep']);
  await other.press('More about “Old keep”');
  // At worst the database finishes none of a closing tab's writes.
  await other.page.evaluate(() => {
    IDBObjectStore.prototype.get = () => new Promise(() => undefined);
  });
  await nameField(other).fill('Tow');
  await other.page.keyboard.type('er');
  await reload(other);
  await expectRecent(other, ['Tower']);

  await player.press('Close');
  await expectRecent(player, ['Tower']);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a name that is still being typed is never dropped', async ({ page, player, site }) => {
  await page.addInitScript(() => delete window.showSaveFilePicker);
  await player.visit(site.url);
  await build(player, 'Castle', 60);
  const ways = {
    Closed: () => player.press('Close'),
    Escaped: () => page.keyboard.press('Escape'),
    'Painted over': () => player.drag([[300, 20]]),
    Saved: async () => {
      await page.keyboard.press('Control+s');
      await expect(player.panel.getByLabel('File name')).toHaveValue('Saved.scree');
      await player.press('Close');
    },
    Reloaded: async () => {
      await reload(player);
      await player.press('Go on');
    },
  };
  for (const [name, leave] of Object.entries(ways)) {
    await player.press('Menu');
    await nameField(player).fill('');
    await player.frames();
    await page.keyboard.type(name);
    await leave();
    await expect(page).toHaveTitle(`${name} – Scree`);
  }
});

test('a failed autosave is listed as not saved, and still opens', async ({
  page,
  player,
  site,
}) => {
  await page.addInitScript(
    () => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort),
  );
  await player.visit(site.url);
  await build(player, 'Castle', 60);
  await player.press('Clear');
  await expectRecent(player, ['Castle']);
  await expect(player.panel.locator('.card')).toContainText('Not saved');
  await titles(player).click();
  await rowOf(player, 60).toEqual(['stone']);
});

test('a new world has another world’s elements only if they are asked for', async ({
  player,
  site,
}) => {
  const hasOdd = () =>
    player.sandbox.evaluate(({ game }) => game.model.editor.call('offersElement', 'odd') === 1);
  await player.visit(site.url);
  for (const own of [false, true]) {
    await player.menu('New world…');
    await expect(player.button('The usual elements')).toHaveCount(0);
    await player.drop('odd.toml', 'size = [9, 9]\n[pack.elements.odd]\ncolor = "#ff00ff"');
    await expect.poll(hasOdd).toBe(true);
    await player.menu('New world…');
    if (own) await player.press("This world's elements");
    await player.panel.getByRole('button', { name: 'Classic' }).click();
    expect(await hasOdd()).toBe(own);
  }
});
