// The panels that lead to another world.

import { type Item, List } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { tr } from '../engine/tr';
import { button, choose, type Controls, type Part, toggle } from '../ui/controls';
import { icon } from '../ui/icons';
import { groups } from './groups';
import { nameField } from './name-field';
import { drawThumbnail } from './thumbnails';

function enter({ model, panels }: Controls, item: Item): void {
  panels.returnToWorld();
  choose(model, item);
}

/** The cards of a list, or of some of its items. */
export function cards(
  controls: Controls,
  list: List,
  items = controls.model.list(list),
): TemplateResult {
  // Only the built-in scenes' pictures never change. Any other is drawn again whenever its list is new.
  const version = list === List.Gallery || list === List.Lessons ? null : controls.model.list(list);
  const thumbnail = (id: string): unknown =>
    guard([version], () => ref((canvas) => drawThumbnail(controls.model, list, id, canvas)));
  const card = (item: Item): TemplateResult =>
    html`<button class="card" @click=${() => enter(controls, item)}>
      <canvas ${thumbnail(item.id)}></canvas>
      <span><b>${item.label}</b><small>${item.detail}</small></span>
    </button>`;
  const keptCard = (item: Item): TemplateResult => {
    const label = tr('More about “{title}”', item.label);
    const more = (): boolean => controls.model.run('kept', item.id);
    return html`<div class="kept">
      ${card(item)}
      <button class="round" title=${label} aria-label=${label} @click=${more}>
        ${icon('more')}
      </button>
    </div>`;
  };
  const draw = list === List.KeptWorlds ? keptCard : card;
  return html`<div class="cards">${repeat(items, (item) => item.id, draw)}</div>`;
}

function groupedCards(controls: Controls, list: List): TemplateResult {
  return html`${groups(controls.model.list(list)).map(
    ({ heading, items }) =>
      html`<div role="group" aria-label=${heading}>
        <h3>${heading}</h3>
        ${cards(controls, list, items)}
      </div>`,
  )}`;
}

export const lessons = (controls: Controls): TemplateResult => groupedCards(controls, List.Lessons);

export const gallery = (controls: Controls): TemplateResult => cards(controls, List.Gallery);

export function recent(controls: Controls): TemplateResult {
  const worlds = controls.model.list(List.KeptWorlds);
  if (!worlds[0]) return html`<p class="empty">${tr('Worlds that you change are kept here.')}</p>`;
  if (worlds[0].group !== 'pinned') return cards(controls, List.KeptWorlds);
  return groupedCards(controls, List.KeptWorlds);
}

export function kept(controls: Controls): TemplateResult {
  const { model } = controls;
  const actions = model.list(List.KeptActions);
  // "Keep it" takes the place of "Delete…", so that a double click deletes nothing.
  const action = (item: Item): Part =>
    item.checked === null
      ? html`<button
          class="chip ${item.id === 'kept_confirm_delete' ? 'danger' : ''}"
          @click=${() => choose(model, item)}
        >
          ${item.label}
        </button>`
      : toggle(model, item);
  return html`${nameField(model, 'kept_rename')}
    <div class="actions">${actions.map(action)}</div>
    <small>${actions[0]?.detail || html`&nbsp;`}</small>
    <div role="group" aria-label=${tr('Versions')}>
      <h3>${tr('Versions')}</h3>
      ${cards(controls, List.KeptVersions)}
    </div>
    <div class="actions">
      <button class="chip" @click=${() => model.run('show_recent')}>
        ${icon('back')}${tr('Recent worlds')}
      </button>
    </div>`;
}

export function newWorld(controls: Controls): TemplateResult {
  const size = (item: Item): TemplateResult =>
    html`<button class="size" @click=${() => enter(controls, item)}>
      <b>${item.label}</b>${item.detail ? html`<small>${item.detail}</small>` : nothing}
    </button>`;
  const { model } = controls;
  const packs = model.list(List.NewPacks).map((item) => button(model, item, { style: 'chip' }));
  return html`${packs.length > 0 ? html`<div class="chips" role="group" aria-label=${tr('Elements')}>${packs}</div>` : nothing}
    <div class="sizes">${model.list(List.WorldSizes).map(size)}</div>`;
}
