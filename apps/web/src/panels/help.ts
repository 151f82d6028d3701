// The list of shortcuts, where they are also rebound, and the settings.

import { FormId, type Item, List, MAX_VOLUME } from '@generated/types';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { tr } from '../engine/tr';
import type { Model } from '../model';
import { button, choose, valueOf } from '../ui/controls';
import type { PanelContext } from './context';
import { formOf, rows } from './form';
import { type Group, groups } from './groups';
import { switches } from './menu';

function shortcut(model: Model, item: Item): TemplateResult {
  const waiting = item.command !== '' && model.readout.rebinding === item.id;
  const keys = waiting ? tr('Press a key…') : item.keys || tr('None');
  const content = html`<span>${item.label}</span><kbd>${keys}</kbd>`;
  if (!item.command) return html`<p class="shortcut">${content}</p>`;
  return html`<button class="shortcut" aria-pressed=${waiting} @click=${() => choose(model, item)}>
    ${content}
  </button>`;
}

export function help({ model }: PanelContext): TemplateResult {
  const section = ({ heading, items }: Group): TemplateResult =>
    html`<div>
      <h3>${heading}</h3>
      ${items.map((item) => shortcut(model, item))}
    </div>`;
  return html`<div class="actions">
      <small>${tr('Choose a shortcut to give it another key.')}</small>
      ${button(model, model.command('reset_keys'), { style: 'chip' })}
    </div>
    <div class="columns">${groups(model.list(List.Help)).map(section)}</div>`;
}

/** The choices of one of the world's settings, over a sentence on the one in force. */
function worldSetting(model: Model, { heading, items }: Group): TemplateResult {
  const explained = items.find((item) => item.checked) ?? items[0];
  return html`<div class="setting" role="group" aria-label=${heading}>
    <h3>${heading}</h3>
    <div class="chips">${items.map((item) => button(model, item, { style: 'chip' }))}</div>
    <small aria-live="polite">${explained?.detail}</small>
  </div>`;
}

function volumeSlider(model: Model): TemplateResult {
  const { volume } = model.readout;
  return html`<div class="setting">
    <h3>${tr('Volume: {percent}%', volume)}</h3>
    <input
      type="range"
      aria-label=${tr('Volume')}
      max=${MAX_VOLUME}
      style=${styleMap({ '--filled': `${(100 * volume) / MAX_VOLUME}%` })}
      .value=${live(String(volume))}
      @input=${(event: Event) => model.run('volume', valueOf(event))}
    />
  </div>`;
}

export function settings({ model }: PanelContext): TemplateResult {
  const form = (id: FormId): TemplateResult => {
    const shown = formOf(model, id);
    return html`<div class="setting">${shown && rows(shown)}</div>`;
  };
  return html`<div class="halves">
    <div>
      ${switches(model, 'settings')} ${volumeSlider(model)}
      <div class="actions">
        <button class="chip" @click=${() => model.run('show_help')}>
          ${tr('Change the keys')}
        </button>
      </div>
      ${form(FormId.Preferences)}
    </div>
    <div>
      ${groups(model.list(List.WorldSettings)).map((group) => worldSetting(model, group))}${form(FormId.World)}
    </div>
  </div>`;
}
