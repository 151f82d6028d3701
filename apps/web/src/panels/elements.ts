// The whole palette, and the page of one element.

import { html, nothing, type TemplateResult } from 'lit';
import { type Item, List } from '../engine/types';
import type { Game } from '../game';
import { button, dot, type Part, swatch, valueOf } from '../ui/controls';
import { icon } from '../ui/icons';
import { groups } from './groups';

function swatches(game: Game, heading: string, items: Item[]): Part {
  if (items.length === 0) return nothing;
  return html`<div role="group" aria-label=${heading}>
    <h3>${heading}</h3>
    <div class="swatches">${items.map((item) => swatch(game, item))}</div>
  </div>`;
}

function inHand(game: Game): Part {
  const [item] = game.list(List.InHand);
  if (!item) return nothing;
  return html`<div class="in-hand">
    ${dot(item)}
    <p><b>${item.label}</b><small>${item.detail}</small></p>
    <button class="chip" aria-label="About ${item.label}" @click=${() => game.run('show_element')}>
      ${icon('show_element')}About
    </button>
  </div>`;
}

export function palette(game: Game): TemplateResult {
  const found = game.list(List.Found);

  const takeFirst = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !found[0]) return;
    event.preventDefault();
    game.run('take_found');
    game.touchStage();
  };
  return html`<input
      class="first"
      type="search"
      aria-label="Search"
      placeholder="Search"
      .value=${game.readout.search}
      @input=${(event: Event) => game.run('search', valueOf(event))}
      @keydown=${takeFirst}
    />
    <div class="scrolls">
      <div class="chips" role="group" aria-label="Categories">
        ${game.list(List.Categories).map((item) => button(game, item, { style: 'chip' }))}
      </div>
      ${swatches(game, 'Recent', game.list(List.RecentElements))}
      ${groups(found).map(([name, items]) => swatches(game, name, items))}
      ${found.length === 0 ? html`<p class="empty">No element matches.</p>` : nothing}
    </div>
    ${inHand(game)}`;
}

export function element(game: Game): Part {
  const [subject, ...facts] = game.list(List.ElementPage);
  if (!subject) return nothing;
  const section = ([heading, items]: [string, Item[]]): TemplateResult =>
    html`<h3>${heading}</h3>
      <ul>
        ${items.map((item) => html`<li>${item.label}</li>`)}
      </ul>`;
  return html`<div class="in-hand subject">
      ${dot(subject)}
      <p><b>${subject.label}</b><small>${subject.detail}</small></p>
    </div>
    <div class="scrolls" tabindex="0" role="group" aria-label="Facts">
      ${groups(facts).map(section)}
    </div>
    <div class="actions">
      <button class="chip" @click=${() => game.run('show_palette')}>All elements</button>
      <button class="chip" @click=${() => game.run('show_workshop')}>
        Change it in the workshop
      </button>
    </div>`;
}
