// The sheet of shortcuts, where they are also rebound, and the settings.

import { html, type TemplateResult } from 'lit';
import { type Item, List } from '../engine/types';
import type { Game } from '../game';
import { button, choose } from '../ui/controls';
import { groups } from './groups';
import { switches } from './menu';

function shortcut(game: Game, item: Item): TemplateResult {
  const waiting = item.command !== '' && game.readout.rebinding === item.id;
  const keys = waiting ? 'Press a key…' : item.keys || 'None';
  const content = html`<span>${item.label}</span><kbd>${keys}</kbd>`;
  if (!item.command) return html`<p class="shortcut">${content}</p>`;
  return html`<button class="shortcut" aria-pressed=${waiting} @click=${() => choose(game, item)}>
    ${content}
  </button>`;
}

export function help(game: Game): TemplateResult {
  const section = ([heading, items]: [string, Item[]]): TemplateResult =>
    html`<div>
      <h3>${heading}</h3>
      ${items.map((item) => shortcut(game, item))}
    </div>`;
  return html`<div class="actions">
      <small>Choose a shortcut to give it another key.</small>
      ${button(game, game.command('reset_keys'), { style: 'chip' })}
    </div>
    <div class="columns">${groups(game.list(List.Help)).map(section)}</div>`;
}

export function settings(game: Game): TemplateResult {
  return html`${switches(game, 'settings')}
    <div class="actions">
      <button class="chip" @click=${() => game.run('show_help')}>Change the keys</button>
    </div>`;
}
