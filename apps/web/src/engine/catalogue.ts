// The words, icons and panels that the C++ defines (binding/catalogue.cpp). They come from a module
// instance that holds no world, and so serves every sandbox of a page and outlives any that stops.

import { PANEL_IDS, type PanelId, type PanelInfo } from '@generated/types';
import wasmUrl from '@wasm/scree_web.split.xz?url';
import annexUrl from '@wasm/scree_web_annex.split.xz?url';
import { type Argument, type Bytes, compile, Instance } from './module';
import { useTranslation } from './tr';

/** Each instance is given this. */
let spoken: { code: string; catalogue: Bytes } | null = null;
let asked = '';
let catalogue: Instance | null = null;
let loading: Promise<void> | null = null;
const answers = new Map<string, unknown>();

/** For the whole page, in place of the player's choice. Call it before any sandbox starts. */
export function chooseLanguage(name: string): void {
  asked = name;
}

export const spokenLanguage = (): string => spoken?.code.replace('_', '-') ?? 'en';

export async function addAnnex(instance: Instance): Promise<void> {
  await instance.addAnnex(await compile(annexUrl));
}

export async function teach(instance: Instance, needsAnnex = true): Promise<void> {
  if (!spoken) return;
  if (needsAnnex && spoken.code !== 'pseudo') await addAnnex(instance);
  instance.call('useLanguage', spoken.code, spoken.catalogue);
}

/** A new instance of a module, by default the editor's, which speaks the page's language. */
export async function instantiate(url = wasmUrl): Promise<Instance> {
  const instance = await Instance.create(await compile(url));
  await teach(instance, url === wasmUrl);
  return instance;
}

/** The code that is `chosen`, or else the one in the `settings`, or else the browser's. */
export async function speak(chosen: string, settings = ''): Promise<void> {
  if (!catalogue) return;
  const { fetchLanguage } = await import('./language');
  spoken = await fetchLanguage(catalogue, chosen, settings, addAnnex);
  await teach(catalogue);
  answers.clear();
}

function ask<T>(...question: [string, ...Argument[]]): T {
  const key = question.join('\n');
  if (!answers.has(key)) answers.set(key, catalogue?.ask(...question));
  return answers.get(key) as T;
}

/** The rest of this file, and `tr`, have their answers once this has settled. */
export function loadCatalogue(settings: string): Promise<void> {
  const load = async (): Promise<void> => {
    catalogue = await instantiate();
    useTranslation((...phrase) => ask('translate', ...phrase));
    // English needs nothing more, and serves if a catalogue cannot be had.
    const mayDiffer =
      asked || settings.includes('language') || !navigator.language.startsWith('en');
    if (mayDiffer) await speak(asked, settings).catch(() => undefined);
  };
  return (loading ??= load().catch((error: unknown) => {
    loading = null;
    throw error;
  }));
}

/** SVG path data, or empty if there is no such icon. */
export const iconPath = (name: string): string => ask('icon', name);

export const panelInfo = (id: PanelId): PanelInfo => ask('panel', PANEL_IDS.indexOf(id));

/** The stops of the wheel, smallest first. */
export const brushSizes = (): number[] => ask('brushSizes');
