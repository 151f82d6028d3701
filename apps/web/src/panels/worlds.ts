// The panels that lead to another world.

import { type Item, List } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { tr } from '../engine/tr';
import type { Model } from '../model';
import { choose, type Controls } from '../ui/controls';

/** Thumbnails are drawn one after another, with the page free to respond in between. */
let queue = Promise.resolve();

function drawThumbnail(model: Model, list: List, id: string, canvas: Element | undefined): void {
  if (!(canvas instanceof HTMLCanvasElement)) return;
  queue = queue.then(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    const image = canvas.isConnected ? model.editor.thumbnail(list, id) : null;
    if (!image) return;
    canvas.width = image.width;
    canvas.height = image.height;
    canvas.getContext('2d')?.putImageData(image, 0, 0);
  });
}

function enter({ model, panels }: Controls, item: Item): void {
  panels.returnToWorld();
  choose(model, item);
}

export function cards(controls: Controls, list: List): TemplateResult {
  const items = controls.model.list(list);
  // Only the gallery's pictures never change. Any other is drawn again whenever its list is new.
  const version = list === List.Gallery ? null : items;
  const thumbnail = (id: string): unknown =>
    guard([version], () => ref((canvas) => drawThumbnail(controls.model, list, id, canvas)));
  const card = (item: Item): TemplateResult =>
    html`<button class="card" @click=${() => enter(controls, item)}>
      <canvas ${thumbnail(item.id)}></canvas>
      <span><b>${item.label}</b><small>${item.detail}</small></span>
    </button>`;
  return html`<div class="cards">${repeat(items, (item) => item.id, card)}</div>`;
}

export const gallery = (controls: Controls): TemplateResult => cards(controls, List.Gallery);

export function recent(controls: Controls): TemplateResult {
  if (controls.model.list(List.KeptWorlds).length > 0) return cards(controls, List.KeptWorlds);
  return html`<p class="empty">${tr('Worlds that you change are kept here.')}</p>`;
}

export function newWorld(controls: Controls): TemplateResult {
  const size = (item: Item): TemplateResult =>
    html`<button class="size" @click=${() => enter(controls, item)}>
      <b>${item.label}</b>${item.detail ? html`<small>${item.detail}</small>` : nothing}
    </button>`;
  return html`<div class="sizes">${controls.model.list(List.WorldSizes).map(size)}</div>`;
}
