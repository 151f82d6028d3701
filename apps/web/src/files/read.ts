// Reads what may come from a stranger, within bounded memory.

import type { Bytes } from '../engine/module';

const MAX_FILE_MB = 256;
export const MAX_FILE_BYTES = MAX_FILE_MB * 2 ** 20;
export const TOO_LARGE = `it is larger than ${MAX_FILE_MB} MB, the most that Scree opens in a browser`;

export async function readAll(stream: ReadableStream<Bytes>): Promise<Bytes> {
  const reader = stream.getReader();
  const parts: Bytes[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_FILE_BYTES) {
      await reader.cancel();
      throw new RangeError(TOO_LARGE);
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
  if (error.name === 'QuotaExceededError') return 'the browser has no storage left for this site';
  if (error.name === 'SecurityError') return 'the browser does not allow this site to store data';
  if (/dynamically imported|importing a module/i.test(error.message)) {
    return 'a part of Scree could not be downloaded. Check your connection and reload the page';
  }
  return error.message;
}
