// What the browser keeps between visits: settings, and worlds under keys that the editor chooses.

import { type IDBPDatabase, openDB } from 'idb';
import type { Bytes } from '../engine/module';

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

export async function keep(key: string, card: Bytes, save: Bytes): Promise<void> {
  // A closing tab runs no further task, so the whole write is handed over in this one.
  const transaction = (connected ?? (await connect())).transaction(STORES, 'readwrite');
  const writes = Promise.allSettled([
    transaction.objectStore('saves').put(save, key),
    transaction.objectStore('cards').put(card, key),
  ]);
  transaction.commit();
  await Promise.all([transaction.done, writes]);
}

export async function fetchKept(key: string): Promise<Bytes> {
  const save = await (await connect()).get('saves', key);
  if (!save) throw new Error('it is no longer in this browser');
  return save;
}

export async function forget(key: string): Promise<void> {
  const transaction = (await connect()).transaction(STORES, 'readwrite');
  const deletions = STORES.map((store) => transaction.objectStore(store).delete(key));
  await Promise.all([transaction.done, ...deletions]);
}

export async function cards(): Promise<Map<string, Bytes>> {
  const found = new Map<string, Bytes>();
  for await (const { key, value } of (await connect()).transaction('cards').store) {
    found.set(key, value);
  }
  return found;
}
