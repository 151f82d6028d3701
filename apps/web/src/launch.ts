// Gathers what the editor starts with.

import { loadCatalogue } from './engine/catalogue';
import { Editor, type Source } from './engine/editor';
import { PlayerError } from './engine/module';
import { tr } from './engine/tr';
import { cause, readAll } from './files/read';
import { readSettings } from './files/storage';
import type { Viewport } from './stage/viewport';

/** A built-in name has no dot, slash or colon. Anything else is an address. */
async function source(attribute: string | null, catalogue: Promise<void>): Promise<Source> {
  const name = attribute?.trim() ?? '';
  if (!/[./:]/.test(name)) return { name, bytes: new Uint8Array() };
  try {
    // The catalogue has the words for whatever goes wrong.
    const response = await fetch(name).finally(() => catalogue.catch(() => undefined));
    if (!response.ok || !response.body)
      throw new Error(tr('the server answered {status}', response.status));
    const bytes = await readAll(response.body);
    if (bytes.length === 0) throw new Error(tr('it is empty'));
    return { name: /^(data|blob):/.test(name) ? 'inline' : name, bytes };
  } catch (error) {
    throw new PlayerError(tr('{name} could not be downloaded: {why}.', name, cause(error)));
  }
}

function newSession(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(numbers, (number) => number.toString(36)).join('');
}

export async function launch(element: Element, viewport: Viewport): Promise<Editor> {
  const catalogue = loadCatalogue(readSettings());
  const [scene, pack] = await Promise.all([
    source(element.getAttribute('scene'), catalogue),
    source(element.getAttribute('pack'), catalogue),
    catalogue,
  ]);
  const [width, height, , , bottom] = viewport.measure();
  return Editor.start({
    session: newSession(),
    settings: readSettings(),
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    scene,
    pack,
    room: [width, height - bottom],
  });
}
