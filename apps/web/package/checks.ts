// Turns arguments into numbers and bytes, or throws an error that names what is wrong.

import { coordinate, text, within, wrongType, wrongValue } from '../src/engine/arguments';
import type { Matter, Rect, Source, Velocity } from './types.js';

const MAX_CELLS = 8192 * 8192;

export const degrees = (celsius: number): number =>
  within('the temperature in °C', celsius, -273, 6000);

export function fields<T>(name: string, value: T): T {
  if (typeof value === 'object' && value && !Array.isArray(value)) return value;
  // As in `hot && { temperature: 900 }`.
  if (value === false) return {} as T;
  throw wrongType(name, 'an object', value);
}

export function placeAmong(name: string, word: string, words: readonly string[]): number {
  const place = words.indexOf(text(name, word));
  if (place < 0) throw wrongValue(name, `one of ${words.join(', ')}`, word);
  return place;
}

export function speeds(name: string, value: Partial<Velocity>, most: number): number[] {
  const { x = 0, y = 0 } = fields(name, value);
  return [within(`the x of ${name}`, x, -most, most), within(`the y of ${name}`, y, -most, most)];
}

/** An array of a coordinate for each part. */
export function coordinates(name: string, value: ArrayLike<number>, ...parts: string[]): number[] {
  if (typeof value !== 'object' || !(value?.length >= parts.length)) {
    throw wrongType(name, `[${parts.join(', ')}]`, value);
  }
  return parts.map((part, place) => coordinate(`the ${part} of ${name}`, value[place]));
}

export function whole(area: Rect): Rect {
  const numbers = coordinates('the area', area, 'x', 'y', 'width', 'height');
  const [x = 0, y = 0, width = 0, height = 0] = numbers;
  return [x, y, Math.max(width, 0), Math.max(height, 0)];
}

export const isBytes = (value: unknown): boolean =>
  ArrayBuffer.isView(value) && (value as Uint8Array).BYTES_PER_ELEMENT === 1;

/** A name and the bytes of a file, as binding/source.h has them. */
export function pass(kind: string, source: Source): [string, string | Uint8Array] {
  if (typeof source === 'string' && /^[\w./-]+$/.test(source)) return [source, ''];
  const contents = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  const listsBytes = Array.isArray(contents) && contents.every((byte) => byte === (byte & 0xff));
  if (typeof contents !== 'string' && !isBytes(contents) && !listsBytes) {
    throw wrongType(`the ${kind}`, 'a name, TOML or the bytes of a file', source);
  }
  if (contents.length === 0) throw new RangeError(`the ${kind} is empty`);
  return [kind, contents];
}

export const matter = (upTo: Matter): number =>
  placeAmong('`upTo`', upTo, ['solid', 'powder', 'liquid', 'gas']);

/** An area that is small enough to be read. */
export function readable(area: Rect): Rect {
  const rect = whole(area);
  within('the number of cells in the area', rect[2] * rect[3], 0, MAX_CELLS);
  return rect;
}

export function bytesOf(
  name: string,
  values: ArrayBufferView,
  kind: { name: string } = Uint8Array,
): Uint8Array {
  // By its tag, since it may be from another realm.
  if (!ArrayBuffer.isView(values) || (values as Uint8Array)[Symbol.toStringTag] !== kind.name) {
    throw wrongType(name, `a ${kind.name}`, values);
  }
  return new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
}
