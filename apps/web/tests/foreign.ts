// Small files in other games' formats.

import { execFileSync } from 'node:child_process';
import { PNG } from 'pngjs';

const int32 = (number) => Buffer.from(new Int32Array([number]).buffer);

/** 32 by 16 pixels, with `[x, y, element number]` for each particle, in reading order. */
export function powderToy(particles) {
  const positions = Buffer.alloc(32 * 16 * 3);
  for (const [x, y] of particles) ++positions[(y * 32 + x) * 3 + 2];
  const records = Buffer.from(particles.flatMap(([, , element]) => [element, 0, 0, 0]));
  const binary = (key, bytes) => [
    Buffer.from(`\x05${key}\0`),
    int32(bytes.length),
    Buffer.of(0x80),
    bytes,
  ];
  const fields = Buffer.concat([...binary('parts', records), ...binary('partsPos', positions)]);
  const document = Buffer.concat([int32(fields.length + 5), fields, Buffer.of(0)]);
  const packed = execFileSync('bzip2', { input: document });
  return Buffer.concat([
    Buffer.from('OPS1'),
    Buffer.of(96, 4, 8, 4),
    int32(document.length),
    packed,
  ]);
}

export function sandboxels(columns) {
  const pixelMap = columns.map((column) => column.map((element) => element && { element }));
  const saveConfig = { width: columns.length - 1, height: columns[0].length - 1, border: 0 };
  return JSON.stringify({ meta: { saveVersion: 'sb7' }, saveConfig, codes: {}, pixelMap });
}

/** `colour(x, y)` gives red, green, blue and alpha. */
export function png(width, height, colour, gamma = 0) {
  const picture = Object.assign(new PNG({ width, height }), { gamma });
  for (let at = 0; at < width * height; ++at) {
    picture.data.set(colour(at % width, Math.floor(at / width)), at * 4);
  }
  return PNG.sync.write(picture, { filterType: 0 });
}
