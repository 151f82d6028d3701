// Other games' saves, and pictures. Loaded on demand, like the module of binding/importing.cpp.

import { Kind, MAX_PICTURE_SIZE, SANDSPIEL_SIZE } from '@generated/types';
import { decode } from '@openpgp/seek-bzip';
import wasmUrl from '@wasm/scree_web_import.split.xz?url';
import { instantiate } from '../engine/catalogue';
import type { Bytes, Instance, Span } from '../engine/module';
import { tr } from '../engine/tr';
import { canvasOf } from './canvas';

export interface Import {
  save: Bytes;
  report: string;
}

/** Each file gets a new instance, whose memory is given back afterwards. */
async function convert<Result extends Import | null>(
  work: (importers: Instance) => unknown,
): Promise<Result> {
  const importers = await instantiate(wasmUrl);
  try {
    const made = work(importers) as { save: Span; report: string } | null;
    return (made && { ...made, save: importers.view(made.save).slice() }) as Result;
  } catch (error) {
    throw error instanceof WebAssembly.RuntimeError ? new Error(tr('memory ran out')) : error;
  }
}

/** Throws a `RangeError` that says why, or an error of the library's if the data is corrupt. */
function bunzip(packed: Bytes, limit: number): Bytes {
  const unpacked = new Uint8Array(limit);
  let [taken, written] = [0, 0];
  const readByte = (): number => {
    if (taken === packed.length) throw new RangeError(tr('it is truncated'));
    return packed[taken++] as number;
  };
  const read = (into: Uint8Array, at: number, count: number): number => {
    into.set(Array.from({ length: count }, readByte), at);
    return count;
  };
  const writeByte = (byte: number): void => {
    if (written === limit) throw new RangeError(tr('it is larger than its header states'));
    unpacked[written++] = byte;
  };
  decode({ read, readByte }, { writeByte });
  return unpacked.subarray(0, written);
}

function unpackPowderToy(importers: Instance, file: Bytes, name: string): Bytes {
  const stream = importers.askOrThrow('powderToyStream', file, name) as {
    packed: Span;
    limit: number;
  };
  try {
    return bunzip(importers.view(stream.packed), stream.limit);
  } catch (error) {
    const why = error instanceof RangeError ? error.message : tr('its bzip2 stream is corrupt');
    throw new Error(tr('{name}: this save of The Powder Toy is damaged: {why}', name, why));
  }
}

/** Sandspiel's cells are numbers in the channels, which colour management would change. */
async function decodePicture(file: Bytes, name: string): Promise<ImageData> {
  const asWritten = { colorSpaceConversion: 'none', premultiplyAlpha: 'none' } as const;
  const bitmap = await createImageBitmap(new Blob([file]), asWritten).catch(() => {
    throw new Error(tr('{name}: this picture is damaged, or too large for this browser', name));
  });
  const [width, height] = MAX_PICTURE_SIZE;
  const scale = Math.min(1, width / bitmap.width, height / bitmap.height);
  const shrunk = (length: number): number => Math.max(1, Math.round(length * scale));
  const area = [0, 0, shrunk(bitmap.width), shrunk(bitmap.height)] as const;
  // Firefox reads four pixels for each that it draws, so no step may shrink by more than half.
  let times = 2 ** Math.max(Math.ceil(-Math.log2(scale)) - 1, 0);
  let source: CanvasImageSource = bitmap;
  let context;
  do {
    context = canvasOf(area[2] * times, area[3] * times);
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(source, 0, 0, area[2] * times, area[3] * times);
    source = context.canvas;
  } while ((times /= 2) >= 1);
  bitmap.close();
  return context.getImageData(...area);
}

/** A save, or else a picture of which the player must say what it is to be. */
export async function readForeign(
  kind: Kind,
  file: Bytes,
  name: string,
): Promise<Import | ImageData> {
  if (kind === Kind.Sandboxels) {
    return convert<Import>((importers) => importers.askOrThrow('fromSandboxels', file, name));
  }
  if (kind === Kind.PowderToy) {
    return convert<Import>((importers) =>
      importers.askOrThrow('fromPowderToy', file, unpackPowderToy(importers, file, name), name),
    );
  }
  const picture = await decodePicture(file, name);
  const { data, width, height } = picture;
  if (kind !== Kind.Png || width !== SANDSPIEL_SIZE[0] || height !== SANDSPIEL_SIZE[1])
    return picture;
  const scene = await convert((importers) =>
    importers.askOrThrow('fromSandspiel', data, width, name),
  );
  return scene ?? picture;
}
