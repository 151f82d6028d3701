// The browser's gzip, for links. Their format is in src/io/link.h.
import type { Bytes } from '../engine/module';
import { tr } from '../engine/tr';
import { readAll } from './read';

const through = (bytes: Bytes, codec: GenericTransformStream): Promise<Bytes> =>
  readAll(new Blob([bytes]).stream().pipeThrough(codec));

export const pack = (save: Bytes): Promise<Bytes> => through(save, new CompressionStream('gzip'));

/** As much of a file as the longest link can fill, in any encoding and with words around it. */
export const LINK_FILE_BYTES = 4 * 2 ** 20;

const MOST_ENDS_TRIED = 8;

/**
 * Where a gzip may end, last first. A browser refuses one with bytes after it, such as words after
 * a link leave. It ends with its unpacked size, whose top byte is 0 below 16 MiB.
 */
function possibleEnds(packed: Bytes): number[] {
  const ends = [packed.length];
  for (let end = packed.length - 1; end > 0 && ends.length < MOST_ENDS_TRIED; end--) {
    if (packed[end - 1] === 0) ends.push(end);
  }
  return ends;
}

export async function unpack(packed: Bytes): Promise<Bytes> {
  if (packed.length >= 2 && (packed[0] !== 0x1f || packed[1] !== 0x8b)) return packed;
  for (const end of possibleEnds(packed)) {
    try {
      return await through(packed.subarray(0, end), new DecompressionStream('gzip'));
    } catch (error) {
      if (error instanceof RangeError) throw error;
    }
  }
  throw new Error(tr('the link is damaged or cut short; ask for all of it, or for the file'));
}
