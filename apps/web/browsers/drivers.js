// Firefox and WebKit, which Playwright drives only in builds of its own, behind one small interface.

/* global fetch */

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { env } from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

const [WIDTH, HEIGHT] = [1200, 800];
const onPath = (name) => execFileSync('which', [name], { encoding: 'utf8' }).trim();

/** Gives the first answer that is neither false nor an error. */
export async function until(what, ask) {
  let cause;
  for (let tries = 0; tries < 300; ++tries, await sleep(200)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`waited in vain for ${what}`, { cause });
}

export async function firefox(downloads) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr'),
    defaultViewport: { width: WIDTH, height: HEIGHT },
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    visit: (url) => page.goto(url),
    evaluate: (source) => page.evaluate(source),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** It needs a display. */
export async function webkit(downloads) {
  const port = await freePort();
  const config = `${downloads}/config`;
  mkdirSync(config);
  writeFileSync(`${config}/user-dirs.dirs`, `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    cwd: downloads,
    env: {
      ...env,
      HOME: downloads,
      XDG_CONFIG_HOME: config,
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    },
    stdio: 'ignore',
  });
  let base = `http://127.0.0.1:${port}/session`;
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const { value } = await (
      await fetch(base + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const session = await until('WebKit', () => send('', { capabilities: {} }));
  base += `/${session.sessionId}`;
  await send('/window/rect', { width: WIDTH, height: HEIGHT });
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    version: `WebKitGTK ${session.capabilities.browserVersion}`,
    visit: (url) => send('/url', { url }),
    evaluate: (source) => send('/execute/sync', { script: `return ${source}`, args: [] }),
    drag: (from, to) =>
      send('/actions', {
        actions: [{ type: 'pointer', id: 'mouse', actions: [moveTo(from), down, moveTo(to), up] }],
      }),
    screenshot: () => send('/screenshot'),
    close: () => send('', undefined, 'DELETE').finally(() => driver.kill()),
  };
}
