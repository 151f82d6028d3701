// The editor's items as buttons.

import type { Item, PanelId } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { panelInfo } from '../engine/catalogue';
import { tr } from '../engine/tr';
import type { Model } from '../model';
import type { OpenPanels } from '../open-panels';
import { icon } from './icons';

export type Part = TemplateResult | typeof nothing;

/** What a control needs if it also opens or closes panels. */
export interface Controls {
  model: Model;
  panels: OpenPanels;
}

interface Look {
  /** "round" shows the icon alone, "chip" the label alone, and "row" and "tile" both. */
  style: 'round' | 'chip' | 'chip primary' | 'row' | 'tile';
  icon?: string;
  /** What else to do on a click, before the command runs. */
  before?: () => void;
}

export const tooltip = ({ label, keys }: Pick<Item, 'label' | 'keys'>): string =>
  keys ? tr('{label} ({keys})', label, keys) : label;

export const choose = (model: Model, item: Item): boolean => model.run(item.command, item.argument);

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function button(model: Model, item: Item | undefined, look: Look): Part {
  if (!item) return nothing;
  const { style } = look;
  const click = (): void => {
    if (!item.enabled) return;
    look.before?.();
    choose(model, item);
  };
  // Not `disabled`, which would drop the keyboard's focus when, say, the last edit is undone.
  return html`<button
    class=${style}
    title=${tooltip(item)}
    aria-label=${item.label}
    aria-pressed=${item.checked ?? nothing}
    aria-disabled=${item.enabled ? nothing : 'true'}
    @click=${click}
  >
    ${style.startsWith('chip') ? nothing : icon(look.icon ?? item.id)}
    ${style === 'round' ? nothing : html`<span>${item.label}</span>`}
  </button>`;
}

/** The round button of a command. */
export const command = (model: Model, id: string): Part =>
  button(model, model.command(id), { style: 'round' });

/** A narrower dock has no room for Redo, which then joins the buttons at the top. */
export const DOCK_WITH_REDO = 900;

/** There is no Redo on the first screen. It comes with the first edit, so that Undo stays put. */
export const redo = (model: Model): Part =>
  model.command('undo')?.enabled || model.command('redo')?.enabled
    ? command(model, 'redo')
    : nothing;

/** An item that is on or off. */
export const toggle = (model: Model, item: Item): TemplateResult =>
  html`<button
    class="switch"
    role="switch"
    aria-checked=${item.checked}
    @click=${() => choose(model, item)}
  >
    <span>${item.label}</span>
  </button>`;

/** A round button that opens something, and closes it again. */
export function disclosure(label: string, name: string, open: boolean, flip: () => void): Part {
  return html`<button
    class="round"
    title=${label}
    aria-label=${label}
    aria-expanded=${open}
    @click=${flip}
  >
    ${icon(name)}
  </button>`;
}

/** It is named after the panel's command, or without one after the panel. */
export function panelButton({ model, panels }: Controls, id: PanelId, iconName: string): Part {
  const { title, command } = panelInfo(id);
  const open = panels.current === id;
  const flip = (): void => {
    if (open) panels.close();
    // The editor refreshes a panel's data when its command is run.
    else if (command.id) model.run(command.id);
    else panels.show(id);
  };
  return disclosure(command.id ? command.label : title, iconName, open, flip);
}

export const dot = ({ color }: Item): TemplateResult =>
  html`<i class="dot" style=${styleMap({ '--color': color })}></i>`;

export function swatch(model: Model, item: Item): TemplateResult {
  return html`<button
    class="swatch"
    style=${styleMap({ '--color': item.color })}
    title=${[tooltip(item), item.detail].join('\n').trim()}
    aria-label=${item.label}
    aria-keyshortcuts=${item.keys || nothing}
    aria-pressed=${item.checked ?? false}
    @click=${() => choose(model, item)}
  >
    <i class="dot"></i><span>${item.label}</span>
  </button>`;
}
