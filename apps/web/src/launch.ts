// Gathers what the editor starts with.

import { download, Editor, type Source } from './engine/editor';
import { Trouble } from './engine/module';
import { readSettings } from './files/kept';
import { cause, readAll } from './files/read';
import type { Viewport } from './stage/viewport';

/** A built-in name has no dot, slash or colon. Anything else is an address. */
async function source(attribute: string | null): Promise<Source> {
  const name = attribute?.trim() ?? '';
  if (!/[./:]/.test(name)) return { name, bytes: new Uint8Array() };
  try {
    const response = await fetch(name);
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const bytes = await readAll(response.body);
    if (bytes.length === 0) throw new Error('it is empty');
    return { name: /^(data|blob):/.test(name) ? 'inline' : name, bytes };
  } catch (error) {
    throw new Trouble(`${name} could not be downloaded: ${cause(error)}.`);
  }
}

function newSession(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(numbers, (number) => number.toString(36)).join('');
}

export async function launch(element: Element, viewport: Viewport): Promise<Editor> {
  const [scene, pack] = await Promise.all([
    source(element.getAttribute('scene')),
    source(element.getAttribute('pack')),
    download(),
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
