// Reads what may come from a stranger, within bounded memory.

import type { Bytes } from '../engine/module';
import { tr } from '../engine/tr';

const MAX_FILE_MB = 256;
export const MAX_FILE_BYTES = MAX_FILE_MB * 2 ** 20;
export const tooLarge = (): string =>
  tr('it is larger than {size} MB, the most that Scree opens in a browser', MAX_FILE_MB);

export async function readAll(stream: ReadableStream<Bytes>): Promise<Bytes> {
  const reader = stream.getReader();
  const parts: Bytes[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_FILE_BYTES) {
      await reader.cancel();
      throw new RangeError(tooLarge());
    }
    parts.push(part.value);
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Why something failed, in words that can follow a colon. */
export function cause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'QuotaExceededError')
    return tr('the browser has no storage left for this site');
  if (error.name === 'SecurityError')
    return tr('the browser does not allow this site to store data');
  if (/dynamically imported|importing a module/i.test(error.message)) {
    return tr('a part of Scree could not be downloaded. Check your connection and reload the page');
  }
  return error.message;
}
