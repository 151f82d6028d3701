// The editor's items as buttons.

import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Item } from '../engine/types';
import type { Game } from '../game';
import { icon } from './icons';

export type Part = TemplateResult | typeof nothing;

interface Look {
  /** "round" shows the icon alone, "chip" the label alone, and "row" and "tile" both. */
  style: 'round' | 'chip' | 'row' | 'tile';
  icon?: string;
  /** What else to do on a click, before the command runs. */
  before?: () => void;
}

const tooltip = ({ label, keys }: Item): string => (keys ? `${label} (${keys})` : label);

export const choose = (game: Game, item: Item): boolean => game.run(item.command, item.argument);

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function button(game: Game, item: Item | undefined, look: Look): Part {
  if (!item) return nothing;
  const { style } = look;
  const click = (): void => {
    if (!item.enabled) return;
    look.before?.();
    choose(game, item);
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
    ${style === 'chip' ? nothing : icon(look.icon ?? item.id)}
    ${style === 'round' ? nothing : html`<span>${item.label}</span>`}
  </button>`;
}

/** The round button of a command. */
export const command = (game: Game, id: string): Part =>
  button(game, game.command(id), { style: 'round' });

/** A round button that opens something, and closes it again. */
export function opener(label: string, name: string, open: boolean, toggle: () => void): Part {
  return html`<button
    class="round"
    title=${label}
    aria-label=${label}
    aria-expanded=${open}
    @click=${toggle}
  >
    ${icon(name)}
  </button>`;
}

export function panelOpener(game: Game, panel: string, label: string, name: string): Part {
  const open = game.panel === panel;
  // The editor refreshes a panel's data when it is asked to show it. It knows no "tools" or "menu".
  const toggle = (): void => {
    if (open || !game.command(`show_${panel}`)) game.showPanel(open ? '' : panel);
    else game.run(`show_${panel}`);
  };
  return opener(label, name, open, toggle);
}

export const dot = ({ color }: Item): TemplateResult =>
  html`<i class="dot" style=${styleMap({ '--color': color })}></i>`;

export function swatch(game: Game, item: Item): TemplateResult {
  return html`<button
    class="swatch"
    style=${styleMap({ '--color': item.color })}
    title=${[tooltip(item), item.detail].join('\n').trim()}
    aria-label=${item.label}
    aria-keyshortcuts=${item.keys || nothing}
    aria-pressed=${item.checked ?? false}
    @click=${() => choose(game, item)}
  >
    <i class="dot"></i><span>${item.label}</span>
  </button>`;
}
