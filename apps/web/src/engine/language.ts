// Fetches the catalogue of a language. Those who play in English never load this.

import type { Bytes, Instance } from './module';
import { tr } from './tr';

const ADDRESSES = import.meta.glob<string>('@catalogues/*.mo', {
  query: '?url',
  import: 'default',
});

export async function fetchLanguage(
  instance: Instance,
  chosen: string,
  settings: string,
  addAnnex: (instance: Instance) => Promise<void>,
): Promise<{ code: string; catalogue: Bytes }> {
  if (chosen === 'pseudo') return { code: chosen, catalogue: new Uint8Array() };
  await addAnnex(instance);
  const code = instance.ask(
    'annex_languageFor',
    chosen,
    settings,
    navigator.languages.join(),
  ) as string;
  const address = Object.entries(ADDRESSES).find(([path]) => path.endsWith(`/${code}.mo`))?.[1];
  if (!address) return { code, catalogue: new Uint8Array() };
  const response = await fetch(await address());
  if (!response.ok) throw new Error(tr('the server answered {status}', response.status));
  return { code, catalogue: new Uint8Array(await response.arrayBuffer()) };
}
