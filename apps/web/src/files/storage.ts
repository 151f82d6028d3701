// What the browser keeps between visits: settings, and worlds under keys that the editor chooses.

import { type IDBPDatabase, openDB } from 'idb';
import { type Bytes, bytesOf, endsWith } from '../engine/module';
import { tr } from '../engine/tr';

const SETTINGS = 'scree-settings';

export function readSettings(): string {
  try {
    return localStorage.getItem(SETTINGS) ?? '';
  } catch {
    return ''; // Storage is switched off. The first write will say so.
  }
}

export function writeSettings(text: Bytes): void {
  localStorage.setItem(SETTINGS, new TextDecoder().decode(text));
}

/** Cards lie apart from saves, so that listing the worlds reads little. */
const STORES = ['cards', 'saves'] as const;
type Database = IDBPDatabase<Record<(typeof STORES)[number], { key: string; value: Bytes }>>;

let connected: Database | null = null;

async function connect(): Promise<Database> {
  const disconnect = (): void => {
    connected?.close();
    connected = null;
  };
  connected ??= await openDB('scree', 1, {
    upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
    blocking: disconnect,
    terminated: disconnect,
  });
  return connected;
}

/** A closing tab runs no further task, and writes must keep their order, so this seldom waits. */
function whenConnected<T>(use: (database: Database) => Promise<T>): Promise<T> {
  return connected ? use(connected) : connect().then(use);
}

async function write(database: Database, key: string, card: Bytes, save: Bytes): Promise<void> {
  const transaction = database.transaction(STORES, 'readwrite');
  const writes = Promise.allSettled([
    transaction.objectStore('saves').put(save, key),
    transaction.objectStore('cards').put(card, key),
  ]);
  transaction.commit();
  await Promise.all([transaction.done, writes]);
}

let askedToPersist = false;

/** Without this a browser that is short of room may clear the site's storage. It may say no. */
function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  // A page that is not served securely has no `storage`.
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
}

const RESCUED = 'scree-rescued-';
/** Local storage holds about five million characters. */
const MAX_RESCUED_BYTES = 2_000_000;
/** The card and the save of each write that has not yet ended. */
const unwritten = new Map<string, [Bytes, Bytes]>();

const RELABELLED = 'scree-relabelled-';
/** Each card that is yet to be replaced: the new one, then all that the stored one may end with. */
const relabelling = new Map<string, [Bytes, ...Bytes[]]>();

const base64Of = (bytes: Bytes): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** Local storage is only a second line of defence, so its failures are passed over. */
function tryLocalStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export async function keep(key: string, card: Bytes, save: Bytes): Promise<void> {
  const pair: [Bytes, Bytes] = [card, save];
  unwritten.set(key, pair);
  await whenConnected((database) => write(database, key, card, save));
  askToPersist();
  if (unwritten.get(key) !== pair) return;
  unwritten.delete(key);
  tryLocalStorage((storage) => storage.removeItem(RESCUED + key));
}

/** The database may drop the writes of a tab that closes. Local storage takes them at once. */
export function rescueUnwritten(): void {
  for (const [key, pair] of unwritten) {
    tryLocalStorage((storage) => {
      storage.removeItem(RESCUED + key);
      if (pair[1].length > MAX_RESCUED_BYTES) return;
      storage.setItem(RESCUED + key, pair.map(base64Of).join());
    });
  }
  for (const [key, parts] of relabelling) {
    tryLocalStorage((storage) => storage.setItem(RELABELLED + key, parts.map(base64Of).join()));
  }
}

/** What closed tabs left under a prefix, by key. */
function rescued(prefix: string): [string, Bytes[]][] {
  return (tryLocalStorage(Object.entries<string>) ?? [])
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, text]) => [name.slice(prefix.length), text.split(',').map(atob).map(bytesOf)]);
}

async function keepRescued(): Promise<void> {
  for (const [key, [card, save]] of rescued(RESCUED)) {
    if (card && save && !unwritten.has(key)) await keep(key, card, save);
  }
  for (const [key, [card, ...endings]] of rescued(RELABELLED)) {
    if (card) await changeIfAsExpected(key, endings, card);
    tryLocalStorage((storage) => storage.removeItem(RELABELLED + key));
  }
}

export async function fetchKept(key: string): Promise<Bytes> {
  const save = await (await connect()).get('saves', key);
  if (!save) throw new Error(tr('it is no longer in this browser'));
  return save;
}

/** Another tab may have rewritten it since it was listed. Returns whether it was as expected. */
function changeIfAsExpected(key: string, endings: Bytes[], card: Bytes | null): Promise<boolean> {
  return whenConnected(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const change = async (): Promise<boolean> => {
      const stored = await transaction.objectStore('cards').get(key);
      if (!stored || !endings.some((ending) => endsWith(stored, ending))) return false;
      if (card) await transaction.objectStore('cards').put(card, key);
      else await Promise.all(STORES.map((store) => transaction.objectStore(store).delete(key)));
      return true;
    };
    const [changed] = await Promise.all([change(), transaction.done]);
    return changed;
  });
}

export async function relabel(key: string, ending: Bytes, card: Bytes): Promise<void> {
  const parts: [Bytes, ...Bytes[]] = [card, ending, ...(relabelling.get(key)?.slice(1) ?? [])];
  relabelling.set(key, parts);
  const changed = await changeIfAsExpected(key, [ending], card).finally(() => {
    if (relabelling.get(key) !== parts) return;
    relabelling.delete(key);
    tryLocalStorage((storage) => storage.removeItem(RELABELLED + key));
  });
  if (!changed) throw new Error(tr('another window has changed that world'));
}

export async function forget(key: string, ending: Bytes): Promise<void> {
  unwritten.delete(key);
  tryLocalStorage((storage) => storage.removeItem(RESCUED + key));
  await changeIfAsExpected(key, [ending], null);
}

export async function cards(): Promise<Map<string, Bytes>> {
  // What cannot be moved now stays where it is, for the next visit.
  await keepRescued().catch(() => undefined);
  const found = new Map<string, Bytes>();
  for await (const { key, value } of (await connect()).transaction('cards').store) {
    found.set(key, value);
  }
  return found;
}
