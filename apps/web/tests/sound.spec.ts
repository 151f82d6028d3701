// Sound, as it reaches the device.

import { expect, PHONE, Player, test } from './player';

const SCRIPT = '<script type="module" src="scree.js"></script>';
/** A fire at the left, which outlasts any test. */
const HEARTH = `size = [160, 90]
[[fill]]
element = "coal"
rect = [0, 70, 30, 20]`;
const COAL = `[elements.coal]
burning = true
lifetime = [30000, 30000]`;

/** Runs in the page. Notes each context, and listens in on both sides of what it is given. */
function eavesdrop() {
  window.contexts = [];
  window.ears = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    window.source = this.constructor.name;
    const sides = connect.call(this, this.context.createChannelSplitter(2));
    window.ears = [0, 1].map((side) =>
      connect.call(sides, new AnalyserNode(this.context, { fftSize: 8192 }), side),
    );
    return connect.call(this, target);
  };
}

/** The highest sample of the last moment, on the left and on the right. */
const peaks = (page) =>
  page.evaluate(() =>
    window.ears.map((ear) => {
      const samples = new Float32Array(ear.fftSize);
      ear.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    }),
  );
const peak = async (page) => Math.max(0, ...(await peaks(page)));
const sounds = (page) => expect.poll(() => peak(page)).toBeGreaterThan(0.005);
const fallsSilent = (page) => expect.poll(() => peak(page)).toBe(0);
const states = (page) => page.evaluate(() => window.contexts.map(({ state }) => state));
const isMuted = (player, muted) =>
  expect(player.button('Mute')).toHaveAttribute('aria-pressed', String(muted));

function hearth(site, attributes, head = '') {
  site.files.set('scene.toml', HEARTH);
  site.files.set('coal.toml', COAL);
  return site.hostPage(
    `${head}${SCRIPT}<h1>Fire</h1><scree-sandbox scene="scene.toml" pack="coal.toml" ${attributes}></scree-sandbox>`,
  );
}

test.beforeEach(({ context }) => context.addInitScript(eavesdrop));

test('sound is neither fetched nor started before a gesture', async ({ page, player, site }) => {
  const fetched = [];
  page.on('request', (request) => /mixer|speaker/.test(request.url()) && fetched.push(request));
  await player.visit(`${site.url}?scene=fountain`);
  await player.hover(100, 50);
  await expect.poll(async () => (await player.report()).steps).toBeGreaterThan(30);
  await isMuted(player, false);
  expect(await states(page)).toEqual([]);
  expect(fetched).toEqual([]);

  await page.keyboard.press('2');
  await sounds(page);
  expect(await states(page)).toEqual(['running']);
  expect(await page.evaluate(() => window.source)).toBe('AudioWorkletNode');
});

test('muting silences it, and is remembered with the volume', async ({ page, player, site }) => {
  await player.visit(`${site.url}?scene=fountain`);
  await player.menu('Settings');
  await player.panel.getByRole('slider', { name: 'Volume' }).fill('95');
  await player.press('Close');
  await sounds(page);
  await player.press('Mute');
  await fallsSilent(page);

  await page.reload();
  await player.ready();
  await isMuted(player, true);
  await player.menu('Settings');
  await expect(player.panel).toContainText('Volume: 95%');
  await player.press('Close');
  expect(await states(page)).toEqual([]);
  await page.keyboard.press('Shift+M');
  await sounds(page);
});

test('a pause silences it and lets the device rest, until play', async ({ page, player, site }) => {
  await player.visit(`${site.url}?scene=fountain`);
  await page.keyboard.press('2');
  await sounds(page);
  await player.press('Pause');
  await fallsSilent(page);
  await expect.poll(() => states(page)).toEqual(['suspended']);
  // No gesture wakes it here.
  await player.run('pause');
  await sounds(page);
});

test('a hidden tab is silent', async ({ page, player, site }) => {
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await player.visit(hearth(site, 'sound'));
  await page.getByRole('heading').click();
  await sounds(page);
  await hide(true);
  await fallsSilent(page);
  await hide(false);
  await sounds(page);
});

test('an embedded sandbox is muted until its button is pressed', async ({ page, player, site }) => {
  await player.visit(hearth(site, ''));
  await player.press('Tools');
  await isMuted(player, true);
  expect(await states(page)).toEqual([]);
  await player.press('Mute');
  await sounds(page);

  await page.reload();
  await player.ready();
  await isMuted(player, true);
});

test('the attribute turns it on, and off again, in the same world', async ({
  page,
  player,
  site,
}) => {
  await player.visit(hearth(site, 'sound'));
  await isMuted(player, false);
  await player.drag([[120, 20]]);
  await sounds(page);
  // The dab at the right crackles too, now and then.
  await expect.poll(() => peaks(page).then(([left, right]) => left > 2 * right)).toBe(true);

  await player.sandbox.evaluate((element) => element.removeAttribute('sound'));
  await fallsSilent(page);
  await player.sandbox.evaluate((element) => element.setAttribute('sound', ''));
  await sounds(page);
  expect(await player.cell(120, 20)).toBe('coal');
});

test('a sandbox that starts again, or goes, closes its device', async ({ page, player, site }) => {
  await player.visit(hearth(site, 'sound'));
  await page.getByRole('heading').click();
  await sounds(page);
  await player.sandbox.evaluate((element) => element.setAttribute('scene', './scene.toml'));
  await expect.poll(() => states(page)).toEqual(['closed', 'running']);
  await sounds(page);
  await player.sandbox.evaluate((element) => element.remove());
  await expect.poll(() => states(page)).toEqual(['closed', 'closed']);
});

test('an iframe is muted unless its address asks for sound', async ({ page, site }) => {
  const player = new Player(page, page.frameLocator('iframe').locator('scree-sandbox'));
  for (const query of ['paused', 'paused&sound']) {
    await player.visit(site.hostPage(`<iframe src="./?${query}" width="700" height="450">`));
    await isMuted(player, query === 'paused');
  }
});

test('it plays where a policy forbids the worklet', async ({ page, player, site }) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'self' 'wasm-unsafe-eval'">`;
  await player.visit(hearth(site, 'sound', policy));
  await page.getByRole('heading').click();
  await sounds(page);
  expect(await page.evaluate(() => window.source)).toBe('ScriptProcessorNode');
});

test('it plays if the worklet fails to start', async ({ page, player, site }) => {
  await player.visit(hearth(site, 'sound'));
  await page.evaluate(() => {
    window.AudioWorkletNode = class extends AudioWorkletNode {
      constructor(context, name, options) {
        super(context, name, { ...options, processorOptions: {} });
      }
    };
  });
  await page.getByRole('heading').click();
  await sounds(page);
  expect(await page.evaluate(() => window.source)).toBe('ScriptProcessorNode');
});

test('a mixer that cannot be fetched is tried again', async ({ page, player, site }) => {
  site.broken = /mixer/;
  await player.visit(`${site.url}?scene=fountain`);
  await page.keyboard.press('2');
  await expect.poll(() => states(page)).toEqual(['closed']);
  site.broken = null;
  await page.keyboard.press('2');
  await sounds(page);
});

test('a browser without sound plays on', async ({ page, player, site }) => {
  await player.visitEmpty(site.url);
  await page.evaluate(() => delete window.AudioContext);
  await player.shelf(50);
  await player.press('Pause');
  await expect.poll(() => player.row(179, 140, 160)).toEqual(['sand']);
  await expect(player.sandbox.getByRole('alert')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap starts it, and another mutes it', async ({ page, player, site }) => {
    await player.visit(`${site.url}?scene=fountain`);
    await player.touch([[20, 20]]);
    await sounds(page);
    await player.press('Mute');
    await fallsSilent(page);
  });

  test('its button takes the place of Full screen, which is in the menu', async ({
    page,
    player,
    site,
  }) => {
    await player.visit(`${site.url}?paused`);
    await expect(player.button('Full screen')).toHaveCount(0);
    await player.menu('Full screen');
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  });
});
