// No world is lost: files, autosave, links and pictures.

import { copyFile, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, native, Player, test } from './player';

const withoutDialogs = (page) => page.addInitScript(() => (window.showSaveFilePicker = undefined));

/** A stone shelf, which stays where it is. Returns the world's hash. */
async function build(player, site, y = 90) {
  await player.visitEmpty(site.url);
  await player.press('Stone');
  await player.shelf(y);
  return (await player.report()).hash;
}

const shows = (player, hash) => expect.poll(async () => (await player.report()).hash).toBe(hash);

test('a downloaded save opens here, and goes on natively to the same hash', async ({
  page,
  player,
  site,
}, info) => {
  await withoutDialogs(page);
  await player.visit(`${site.url}?scene=welcome&paused`);
  await player.step(50);
  const { hash } = await player.report();
  await page.keyboard.press('Control+s');
  await player.panel.getByLabel('File name').fill('Dunes à l’aube');
  const saved = await player.download(() => player.press('Download'));
  expect(saved.name).toBe('Dunes à l’aube.scree');
  await player.step(50);
  expect(native(saved.path, '--steps', '50').hash).toBe((await player.report()).hash);
  expect((await player.download(() => page.keyboard.press('Control+s'))).name).toBe(saved.name);

  await copyFile(saved.path, info.outputPath('dunes.scree'));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.menu('Open…')]);
  await chooser.setFiles(info.outputPath('dunes.scree'));
  await shows(player, hash);
});

test('with the system’s dialogs Save writes in place, and a failed write leaves the file whole', async ({
  page,
  player,
  site,
}) => {
  // A test cannot click a system dialog, so it answers with a real file in the site's own storage.
  await page.addInitScript(() => {
    window.asked = 0;
    window.file = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('shelf.scree', { create: true });
    window.showSaveFilePicker = () => (++window.asked, window.file());
    window.showOpenFilePicker = async () => [await window.file()];
  });
  const size = () => page.evaluate(async () => (await (await window.file()).getFile()).size);
  await build(player, site);
  await player.menu('Save');
  await expect(page.getByRole('status')).toHaveText('Saved shelf.scree');
  const first = await size();
  await player.drag([
    [100, 120],
    [200, 140],
  ]);
  const { hash } = await player.report();
  await player.menu('Save');
  await expect.poll(size).toBeGreaterThan(first);
  expect(await page.evaluate(() => window.asked)).toBe(1);

  await page.evaluate(() => {
    FileSystemWritableFileStream.prototype.write = () =>
      Promise.reject(new Error('the disk is full'));
  });
  await player.press('Clear');
  await player.menu('Save as…');
  await expect(page.getByRole('alert')).toHaveText('The world was not saved: the disk is full');
  await player.menu('Open…');
  await shows(player, hash);
});

test('a dropped file opens; a damaged one is refused; a stranger’s words stay text', async ({
  page,
  player,
  site,
}) => {
  const hash = await build(player, site);
  await player.drop('junk.scree', Buffer.from([0x89, 0, 1, 2, 0xff]));
  await expect(page.getByRole('alert')).toContainText('junk.scree');
  expect((await player.report()).hash).toBe(hash);

  const markup = '<img src=//x.invalid/ onerror=fail()>';
  await player.drop(
    'gift.toml',
    `title = "${markup}"\nhint = "${markup}"\nlegend = { x = "odd" }\nmap = "xxx"
     [pack.elements.odd]\nname = "${markup}"\ndescription = "${markup}"\ncolor = "#ff00ff"`,
  );
  await expect(page).toHaveTitle(`${markup} – Scree`);
  for (const panel of ['show_palette', 'show_element', 'show_recent']) {
    await player.run(panel);
    await expect(player.panel).toContainText(markup);
    await expect(page.locator('img')).toHaveCount(0);
  }
});

test('work survives a tab that is closed at once, and is offered next time', async ({
  context,
  page,
  player,
  site,
}) => {
  // At worst the database finishes none of the tab's writes.
  await page.addInitScript(
    () => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort),
  );
  await build(player, site);
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  const next = new Player(await context.newPage());
  await next.page.goto(site.hostPage(''));
  await expect
    .poll(() => next.page.evaluate(() => Object.keys(localStorage).join()))
    .toContain('rescued');
  await next.visit(site.url);
  await next.press('Go on');
  await expect.poll(async () => (await next.report()).size).toEqual([320, 180]);
  expect(await next.row(90, 100, 200)).toEqual(['stone']);
  expect(await next.page.evaluate(() => Object.keys(localStorage).join())).not.toContain('rescued');
});

test('two tabs keep two worlds, and Clear loses neither', async ({ context, player, site }) => {
  const other = new Player(await context.newPage());
  const hashes = [await build(player, site, 60), await build(other, site, 120)];
  await player.press('Clear');
  await other.kept(2);

  await other.visit(`${site.url}?paused`);
  const found = [];
  for (const index of [0, 1]) {
    const { hash } = await other.report();
    await other.menu('Recent worlds…');
    const card = other.panel.locator('.card').nth(index);
    const colours = (canvas) =>
      new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 160, 90).data.buffer))
        .size;
    await expect.poll(() => card.locator('canvas').evaluate(colours)).toBeGreaterThan(1);
    await card.click();
    await expect.poll(async () => (await other.report()).hash).not.toBe(hash);
    found.push((await other.report()).hash);
  }
  expect(found.sort()).toEqual(hashes.sort());
});

test('what version 1 stored in a browser still opens, and so does its link', async ({
  page,
  player,
  site,
}) => {
  const stored = (name) =>
    readFile(new URL(`../../../tests/promises/version1/${name}`, import.meta.url));
  const files = await Promise.all(['autosave.card', 'save.scree', 'settings.txt'].map(stored));
  await page.goto(site.hostPage(''));
  await page.evaluate(
    async ([card, save, settings]) => {
      localStorage.setItem('scree-settings', String.fromCharCode(...settings));
      const opening = indexedDB.open('scree', 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore('cards').put(new Uint8Array(card), '1-1');
        opening.result.createObjectStore('saves').put(new Uint8Array(save), '1-1');
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    files.map((bytes) => [...bytes]),
  );

  await player.visit(site.url);
  await page.keyboard.press('q');
  await player.press('Go on');
  await expect.poll(() => player.report()).toMatchObject({ size: [150, 70], steps: 10 });

  const { hash } = new URL(String(await stored('link.txt')).trim());
  await page.evaluate((fragment) => (location.hash = fragment), hash);
  await expect.poll(async () => (await player.report()).counts).toEqual({ sand: 1, wood: 2 });
});

test('a refused quota is reported, and leaves the last autosave whole', async ({
  context,
  page,
  player,
  site,
}) => {
  await page.goto(site.hostPage(''));
  const session = await context.newCDPSession(page);
  const origin = new URL(site.url).origin;
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 600_000 });
  const hash = await build(player, site);
  await player.kept(1);
  await player.drop('noise.toml', 'size = [2000, 2000]\n[[fill]]\nelement = "stone"\nchance = 0.5');
  await expect(page.getByRole('alert')).toContainText('no storage left');

  await player.visit(`${site.url}?paused`);
  await player.press('Go on');
  await shows(player, hash);
});

test('a link carries the world; a cut one is refused; too large a world is offered as a file', async ({
  context,
  page,
  player,
  site,
}) => {
  const hash = await build(player, site);
  await player.menu('Share by link');
  const link = await player.panel.getByLabel('Link').inputValue();
  const friend = new Player(await context.newPage());
  await friend.visit(link.replace('#', '?paused#'));
  await shows(friend, hash);

  const mailed = `Look:\r\n${link.replace('=', '%3D').replace(/.{70}/g, '$&\r\n> ')} And enjoy it\r\nAnna`;
  await friend.drop('other.toml', 'size = [9, 9]');
  await expect(friend.page).toHaveTitle(/other/);
  await friend.drop('link.txt', mailed);
  await shows(friend, hash);

  const bomb = gzipSync(Buffer.alloc(300 * 2 ** 20), { level: 6 }).toString('base64url');
  const refusals = {
    'cut short': new URL(link).hash.slice(0, -40),
    'larger than': `#world=${bomb}`,
  };
  for (const [reason, fragment] of Object.entries(refusals)) {
    await friend.page.evaluate((text) => (location.hash = text), fragment);
    await expect(friend.page.getByRole('alert')).toContainText(reason);
    expect((await friend.report()).hash).toBe(hash);
  }

  await player.drop('noise.toml', 'size = [1200, 1200]\n[[fill]]\nelement = "stone"\nchance = 0.5');
  await expect(page).toHaveTitle(/noise/);
  await player.menu('Share by link');
  await expect(player.panel).toContainText('too large for a link');
  const { path } = await player.download(() => player.press('Download the file'));
  expect(native(path, '--steps', '0').hash).toBe((await player.report()).hash);
});

test('a screenshot and a recording show the world', async ({ page, player, site }) => {
  await build(player, site);
  const picture = PNG.sync.read((await player.download(() => player.menu('Screenshot'))).bytes);
  const scale = picture.width / 320;
  const at = (150 * scale + 90 * scale * picture.width) * 4;
  expect([...picture.data.subarray(at, at + 3)]).toEqual(await player.pixel(150, 90));

  await player.press('Sand');
  await player.drag([[150, 30]]);
  await player.menu('Record a GIF');
  await player.press('Pause');
  await expect.poll(() => player.cell(150, 30)).toBe('empty');
  await expect.poll(async () => (await player.report()).steps).toBeGreaterThan(30);
  const { name, path } = await player.download(() => player.press('Stop recording'));
  expect(name).toMatch(/\.gif$/);
  const decode = async (base64) => {
    const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const decoder = new window.ImageDecoder({ data, type: 'image/gif' });
    await Promise.all([decoder.completed, decoder.tracks.ready]);
    const { frameCount } = decoder.tracks.selectedTrack;
    const sandAtTheTop = async (frameIndex) => {
      const context = new OffscreenCanvas(320, 180).getContext('2d');
      context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0, 320, 180);
      return context.getImageData(150, 32, 1, 1).data[0] > 150;
    };
    return [await sandAtTheTop(0), await sandAtTheTop(frameCount - 1)];
  };
  expect(await page.evaluate(decode, await readFile(path, 'base64'))).toEqual([true, false]);
});
