// The words, icons and panels that the C++ defines (binding/catalogue.cpp). They come from a module
// instance that holds no world, and so serves every sandbox of a page and outlives any that stops.

import { PANEL_IDS, type PanelId, type PanelInfo } from '@generated/types';
import wasmUrl from '@wasm/scree_web.split.xz?url';
import { type Argument, compile, Instance } from './module';
import { useTranslation } from './tr';

let language = '';
let catalogue: Instance | null = null;
const answers = new Map<string, unknown>();

/** For the whole page. Call it before any sandbox starts. */
export function chooseLanguage(name: string): void {
  language = name;
}

/** A new instance of a module, by default the editor's, which speaks the page's language. */
export async function instantiate(url = wasmUrl): Promise<Instance> {
  const instance = await Instance.create(await compile(url));
  instance.call('useLanguage', language);
  return instance;
}

function ask<T>(...question: [string, ...Argument[]]): T {
  const key = question.join('\n');
  if (!answers.has(key)) answers.set(key, catalogue?.ask(...question));
  return answers.get(key) as T;
}

/** The rest of this file, and `tr`, have their answers once this has settled. */
export async function loadCatalogue(): Promise<void> {
  catalogue ??= await instantiate();
  useTranslation((...phrase) => ask('translate', ...phrase));
}

/** SVG path data, or empty if there is no such icon. */
export const iconPath = (name: string): string => ask('icon', name);

export const panelInfo = (id: PanelId): PanelInfo => ask('panel', PANEL_IDS.indexOf(id));

/** The stops of the wheel, smallest first. */
export const brushSizes = (): number[] => ask('brushSizes');
