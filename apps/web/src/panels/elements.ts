// The whole palette, and the page of one element.

import { type Item, List } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { tr } from '../engine/tr';
import type { Model } from '../model';
import { button, dot, type Part, swatch, valueOf } from '../ui/controls';
import { icon } from '../ui/icons';
import type { PanelContext } from './context';
import { type Group, groups } from './groups';
import { playThumbnail } from './thumbnails';

function swatches(model: Model, heading: string, items: Item[]): Part {
  if (items.length === 0) return nothing;
  return html`<div role="group" aria-label=${heading}>
    <h3>${heading}</h3>
    <div class="swatches">${items.map((item) => swatch(model, item))}</div>
  </div>`;
}

const star = (model: Model): Part =>
  button(model, model.list(List.FavouriteSwitch)[0], { style: 'round' });

function inHand(model: Model): Part {
  const [item] = model.list(List.InHand);
  if (!item) return nothing;
  return html`<div class="in-hand">
    ${dot(item)}
    <p><b>${item.label}</b><small>${item.detail}</small></p>
    ${star(model)}
    <button
      class="chip"
      aria-label=${tr('About {element}', item.label)}
      @click=${() => model.run('show_element')}
    >
      ${icon('show_element')}${tr('About')}
    </button>
  </div>`;
}

export function palette({ model, panels, root }: PanelContext): TemplateResult {
  const found = model.list(List.Found);

  const takeFirst = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !found[0]) return;
    event.preventDefault();
    model.run('take_found');
    panels.returnToWorld();
  };
  // On a small screen the categories alone can fill the panel.
  const reveal = (): number =>
    requestAnimationFrame(() =>
      root.querySelector('.found .swatch')?.scrollIntoView({ block: 'nearest' }),
    );
  const category = (item: Item): Part => button(model, item, { style: 'chip', before: reveal });
  return html`<input
      class="first"
      type="search"
      aria-label=${tr('Search')}
      placeholder=${tr('Search')}
      .value=${model.readout.search}
      @input=${(event: Event) => model.run('search', valueOf(event))}
      @keydown=${takeFirst}
    />
    <div class="scrolls">
      <div class="chips" role="group" aria-label=${tr('Categories')}>
        ${model.list(List.Categories).map(category)}
      </div>
      ${swatches(model, tr('Favourites'), model.list(List.Favourites))}
      ${swatches(model, tr('Recent'), model.list(List.RecentElements))}
      <div class="found">
        ${groups(found).map(({ heading, items }) => swatches(model, heading, items))}
      </div>
      ${found.length === 0 ? html`<p class="empty">${tr('No element matches.')}</p>` : nothing}
    </div>
    ${inHand(model)}`;
}

export function element({ model }: PanelContext): Part {
  const [subject, ...facts] = model.list(List.ElementPage);
  if (!subject) return nothing;
  const section = ({ heading, items }: Group): TemplateResult =>
    html`<h3>${heading}</h3>
      <ul>
        ${items.map((item) => html`<li>${item.label}</li>`)}
      </ul>`;
  return html`<div class="in-hand subject">
      ${dot(subject)}
      <p><b>${subject.label}</b><small>${subject.detail}</small></p>
      ${star(model)}
    </div>
    <div class="scrolls" tabindex="0" role="group" aria-label=${tr('Facts')}>
      <canvas
        class="showcase"
        role="img"
        aria-label=${tr('{element} at work', subject.label)}
        ${guard([], () => ref((canvas) => playThumbnail(model, List.ElementPage, canvas)))}
      ></canvas>
      ${groups(facts).map(section)}
    </div>
    <div class="actions">
      <button class="chip" @click=${() => model.run('show_palette')}>${tr('All elements')}</button>
      <button class="chip" @click=${() => model.run('show_workshop')}>
        ${tr('Change it in the workshop')}
      </button>
    </div>`;
}
