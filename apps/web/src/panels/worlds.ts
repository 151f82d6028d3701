// The panels that lead to another world.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Item, List } from '../engine/types';
import type { Game } from '../game';
import { choose } from '../ui/controls';

/** Thumbnails are drawn one after another, with the page free to respond in between. */
let queue = Promise.resolve();

function thumbnail(game: Game, list: List, id: string): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  queue = queue.then(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    const image = canvas.isConnected ? game.editor.thumbnail(list, id) : null;
    if (!image) return;
    canvas.width = image.width;
    canvas.height = image.height;
    canvas.getContext('2d')?.putImageData(image, 0, 0);
  });
  return canvas;
}

function enter(game: Game, item: Item): void {
  game.touchStage();
  choose(game, item);
}

/** The thumbnails are drawn again when `subject` changes. */
export function cards(game: Game, list: List, subject?: unknown): TemplateResult {
  const card = (item: Item): TemplateResult =>
    html`<button class="card" @click=${() => enter(game, item)}>
      ${guard([item.detail, subject], () => thumbnail(game, list, item.id))}
      <span><b>${item.label}</b><small>${item.detail}</small></span>
    </button>`;
  return html`<div class="cards">${repeat(game.list(list), (item) => item.id, card)}</div>`;
}

export const gallery = (game: Game): TemplateResult => cards(game, List.Gallery);

export function recent(game: Game): TemplateResult {
  if (game.list(List.KeptWorlds).length > 0) return cards(game, List.KeptWorlds);
  return html`<p class="empty">Worlds that you change are kept here, in this browser.</p>`;
}

export function newWorld(game: Game): TemplateResult {
  const size = (item: Item): TemplateResult =>
    html`<button class="size" @click=${() => enter(game, item)}>
      <b>${item.label}</b>${item.detail ? html`<small>${item.detail}</small>` : nothing}
    </button>`;
  return html`<div class="sizes">${game.list(List.WorldSizes).map(size)}</div>`;
}
