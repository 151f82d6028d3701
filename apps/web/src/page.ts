// What the game's own page adds to the element: links, the window's title, and playing offline.

import { chooseLanguage } from './engine/catalogue';
import { tr } from './engine/tr';
import { ScreeSandbox } from './sandbox';

const sandbox = new ScreeSandbox();
sandbox.toggleAttribute('data-whole-page');

// Only built-in names: a link must not make the page fetch an address of its author's choosing.
const query = new URLSearchParams(location.search);
for (const name of ['scene', 'pack']) {
  const value = query.get(name);
  if (value && /^[\w-]+$/.test(value)) sandbox.setAttribute(name, value);
}
for (const name of ['paused', 'sound']) sandbox.toggleAttribute(name, query.has(name));
chooseLanguage(query.get('language') ?? '');

function openLink(): void {
  if (!location.hash || !sandbox.game?.model.editor.call('isLink', location.hash)) return;
  sandbox.game.requests.openLink(location.hash);
  // From now on a reload should offer the player's own changes, not the link again.
  history.replaceState(null, '', location.pathname + location.search);
}

/** A reload should offer the player's own work, and not the scene that it began as. */
function forgetSceneOnceChanged(): void {
  if (!query.has('scene') || !sandbox.game?.model.readout.unsaved) return;
  query.delete('scene');
  const rest = query.toString();
  history.replaceState(null, '', location.pathname + (rest ? `?${rest}` : '') + location.hash);
}

sandbox.addEventListener('scree-update', () => {
  const world = sandbox.game?.model.readout.title;
  const title = world ? tr('{title} – Scree', world) : 'Scree';
  if (document.title !== title) document.title = title;
  openLink();
  forgetSceneOnceChanged();
});
window.addEventListener('hashchange', openLink);
document.querySelector('main')?.replaceChildren(sandbox);

// The worker downloads the rest of the release, so it waits until the game has what it needs.
// Without HTTPS, or with storage switched off, there is no worker and the game is online only.
sandbox.started.then(() => navigator.serviceWorker.register('offline.js')).catch(() => undefined);
