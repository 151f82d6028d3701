// A world in a URL's fragment, which no server sees: #world=BASE64URL(GZIP(SAVE)).

import { type Bytes, bytesOf } from '../engine/module';
import { base64Of, readAll } from './read';

const PREFIX = '#world=';
/** Room for a busy world the size of a screen, and a quarter of what Firefox allows. */
const MAX_LINK_LENGTH = 262_144;

const through = (bytes: Bytes, codec: GenericTransformStream): Promise<Bytes> =>
  readAll(new Blob([bytes]).stream().pipeThrough(codec));

export const holdsWorld = (fragment: string): boolean => fragment.startsWith(PREFIX);

/** Null if the world is too large for a link. */
export async function makeLink(site: string, save: Bytes): Promise<string | null> {
  const packed = await through(save, new CompressionStream('gzip'));
  if (packed.length > MAX_LINK_LENGTH) return null;
  const base64 = base64Of(packed);
  const link = site + PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
  return link.length > MAX_LINK_LENGTH ? null : link;
}

export async function readLink(fragment: string): Promise<Bytes> {
  try {
    // Mail wraps long lines, and a sentence leaves its full stop on a link.
    const text = decodeURIComponent(fragment.slice(PREFIX.length)).replace(/\s|[=.,)>]+$/g, '');
    const bytes = bytesOf(atob(text.replaceAll('-', '+').replaceAll('_', '/')));
    const gzipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
    return gzipped ? await through(bytes, new DecompressionStream('gzip')) : bytes;
  } catch (error) {
    throw error instanceof RangeError ? error : new Error('the link is damaged, or was cut short');
  }
}
