// Takes frames, and then null, to which it answers with their GIF.

import { applyPalette, GIFEncoder, quantize } from 'gifenc';

export interface GifFrame {
  pixels: Uint8ClampedArray;
  width: number;
  height: number;
  scale: number;
  /** In milliseconds. */
  delay: number;
}

const gif = GIFEncoder();

function enlarge(indices: Uint8Array, { width, height, scale }: GifFrame): Uint8Array {
  const line = width * scale;
  const large = new Uint8Array(line * height * scale);
  for (let y = 0; y < height; ++y) {
    const start = y * scale * line;
    for (let x = 0; x < line; ++x)
      large[start + x] = indices[y * width + Math.floor(x / scale)] ?? 0;
    for (let copy = 1; copy < scale; ++copy)
      large.copyWithin(start + copy * line, start, start + line);
  }
  return large;
}

onmessage = ({ data: frame }: MessageEvent<GifFrame | null>): void => {
  if (!frame) {
    gif.finish();
    postMessage(new Blob([gif.bytes()], { type: 'image/gif' }));
    return;
  }
  const { pixels, width, height, scale, delay } = frame;
  const palette = quantize(pixels, 256);
  const indices = enlarge(applyPalette(pixels, palette), frame);
  gif.writeFrame(indices, width * scale, height * scale, { palette, delay });
};
