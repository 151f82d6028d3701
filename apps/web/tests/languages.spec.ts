// The pseudo-language puts «brackets» around all that comes through the catalogue.

import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from './player';

const GENERATED = new URL('../../../build/web/wasm/generated/types.ts', import.meta.url);
const PANEL_IDS = JSON.parse(/PANEL_IDS = (\[.*\])/.exec(readFileSync(GENERATED, 'utf8'))[1]);

const run =
  (...commands) =>
  async (player) => {
    for (const command of commands) await player.run(command);
  };

/** How to reach each panel that needs more than to be shown, and then the other views. */
const VIEWS = {
  ...Object.fromEntries(PANEL_IDS.map((id) => [id, null])),
  workshop: run('show_workshop'),
  report: (player) =>
    player.drop(
      'theirs.sbxls',
      '{"meta": {"saveVersion": "sb5"}, "width": 1, "height": 1, "pixelMap": [[{"element": "sand"}]]}',
    ),
  picture: (player) => player.drop('two.png', PNG.sync.write(new PNG({ width: 2, height: 2 }))),
  kept: async (player) => {
    await run('show_recent')(player);
    await player.panel.locator('.kept .round').first().click();
  },
  share: run('share'),
  save: run('save_as'),
  selecting: run('tool_select', 'view_flow', 'record'),
  tinting: async (player) => {
    await run('tool_tint', 'view_thermal')(player);
    await player.sandbox.evaluate(({ game }) => game.panels.toggleTimeline());
  },
};

/** Runs in the page. Gives the number of controls, and all the text that is seen or heard. */
function read({ shadowRoot }) {
  const texts = [];
  for (const part of shadowRoot.querySelectorAll(':not(style, textarea)')) {
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder']) {
      texts.push(part.getAttribute(name) ?? '');
    }
    for (const node of part.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  const controls = shadowRoot.querySelectorAll('.panel :is(button, input), .dock button').length;
  return { controls, lines: texts.flatMap((text) => text.split('\n')).map((line) => line.trim()) };
}

/** Runs in the page. The words of packs, scenes and keyboards, which are not the interface's. */
function namesFromData({ game: { model } }, List) {
  const items = [List.Found, List.QuickPalette, List.Gallery, List.Lessons].flatMap((list) =>
    model.list(list),
  );
  const keys = model.list(List.Help).flatMap((item) => (item.command ? item.keys.split(' ') : []));
  const { title, hint } = model.readout;
  const words = items.flatMap(({ label, detail, heading }) => [label, detail, heading]);
  return ['Scree', title, hint, ...keys, ...words].flatMap((text) => text.split('\n'));
}

async function visitEveryView(player, url) {
  const lists = /enum List \{([^}]*)/.exec(readFileSync(GENERATED, 'utf8'))[1].match(/\w+/g);
  const List = Object.fromEntries(lists.map((name, value) => [name, value]));
  await player.visit(url);
  const seen = {};
  for (const [view, show] of Object.entries(VIEWS)) {
    await player.run('cancel');
    if (show) await show(player);
    else await player.sandbox.evaluate(({ game }, id) => game.panels.show(id), view);
    await expect(player.panel, view).toHaveCount(PANEL_IDS.includes(view) ? 1 : 0);
    await player.frames();
    const names = await player.sandbox.evaluate(namesFromData, List);
    seen[view] = { ...(await player.sandbox.evaluate(read)), names };
  }
  return seen;
}

/** Temperatures, the names of languages, and the parts of a sentence that has fields in it. */
const AS_IT_IS = /^((-?\d+ )?°[CF]|English|Deutsch|Español|Português.*|简体中文|«From|to)$/;

function outsideBrackets(line) {
  const shorter = line.replace(/«[^«»]*»/g, '');
  return shorter === line ? line : outsideBrackets(shorter);
}

test('in another language every panel keeps its controls, and no English is left', async ({
  page,
  player,
  site,
}) => {
  await page.addInitScript(() => {
    delete window.showSaveFilePicker;
    // Each visit starts with nothing kept.
    indexedDB.deleteDatabase('scree');
    localStorage.clear();
  });
  const english = await visitEveryView(player, `${site.url}?paused`);
  const pseudo = await visitEveryView(player, `${site.url}?paused&language=pseudo`);

  expect(english.menu.lines).toContain('Save as…');
  expect(pseudo.menu.lines).toContain('«Save as…»');
  for (const [view, { controls, lines, names }] of Object.entries(pseudo)) {
    expect.soft(controls, view).toBe(english[view].controls);
    const bare = lines.filter(
      (line) => /\p{L}/u.test(outsideBrackets(line)) && !AS_IT_IS.test(line),
    );
    expect.soft([...new Set(bare.filter((line) => !names.includes(line)))], view).toEqual([]);
  }
});

test('a sandbox that cannot start says why in the player’s language', async ({ page, site }) => {
  await page.goto(`${site.url}?language=pseudo&scene=nowhere`);
  await expect(page.getByRole('button')).toHaveText('«Start again»');
  await page
    .locator('scree-sandbox')
    .evaluate((element) => element.setAttribute('scene', 'a.toml'));
  await expect(page.getByRole('alert')).toHaveText(
    '«a.toml could not be downloaded: «the server answered 404».»',
  );
});
