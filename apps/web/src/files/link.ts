// The browser's gzip, for links. Their format is in src/io/link.h.
import type { Bytes } from '../engine/module';
import { tr } from '../engine/tr';
import { readAll } from './read';

const through = (bytes: Bytes, codec: GenericTransformStream): Promise<Bytes> =>
  readAll(new Blob([bytes]).stream().pipeThrough(codec));

export const pack = (save: Bytes): Promise<Bytes> => through(save, new CompressionStream('gzip'));

export async function unpack(packed: Bytes): Promise<Bytes> {
  if (packed.length > 0 && (packed[0] !== 0x1f || packed[1] !== 0x8b)) return packed;
  try {
    return await through(packed, new DecompressionStream('gzip'));
  } catch (error) {
    throw error instanceof RangeError
      ? error
      : new Error(tr('the link is damaged, or was cut short'));
  }
}
