// The menu and the tools.

import { html, type TemplateResult } from 'lit';
import { type Item, List } from '../engine/types';
import type { Game } from '../game';
import { button, choose, command, type Part, valueOf } from '../ui/controls';

const TILES = ['show_new', 'show_gallery', 'show_recent', 'show_workshop'];
const LAST = ['show_settings', 'show_help'];

/** A button that closes its panel, so that the player sees what it did. */
const closing = (game: Game, item: Item | undefined, style: 'row' | 'tile'): Part =>
  button(game, item, { style, before: () => game.showPanel('') });

export function menu(game: Game): TemplateResult {
  const { title, worldSize, unsaved, zoomPercent } = game.readout;
  const files = game
    .list(List.Commands)
    .filter((item) => item.group === 'world' && !TILES.includes(item.id) && item.enabled);
  const rows = (ids: string[]): Part[] => ids.map((id) => closing(game, game.command(id), 'row'));
  return html`<label class="field">
      <span
        >Name<small>${worldSize.join(' × ')}${unsaved ? ' · not saved to a file' : ''}</small></span
      >
      <input
        aria-label="Name"
        maxlength="80"
        .value=${title}
        @change=${(event: Event) => game.run('rename', valueOf(event))}
      />
    </label>
    <div class="tiles">${TILES.map((id) => closing(game, game.command(id), 'tile'))}</div>
    <div class="rows">${files.map((item) => closing(game, item, 'row'))}</div>
    <div class="rows">${rows([...game.list(List.Views).map(({ id }) => id), 'redo', ...LAST])}</div>
    <div class="actions" role="group" aria-label="Zoom">
      ${command(game, 'zoom_out')}<span>${zoomPercent}%</span>${command(game, 'zoom_in')}
      ${command(game, 'zoom_fit')}
    </div>`;
}

export function tools(game: Game): TemplateResult {
  return html`<div class="tiles">
      ${game.list(List.Tools).map((item) => closing(game, item, 'tile'))}
    </div>
    ${switches(game, 'brush')}`;
}

/** The commands of a group that are on or off. */
export function switches(game: Game, group: string): TemplateResult[] {
  const toggle = (item: Item): TemplateResult =>
    html`<button
      class="switch"
      role="switch"
      aria-checked=${item.checked}
      @click=${() => choose(game, item)}
    >
      <span>${item.label}</span>
    </button>`;
  const all = game.list(List.Commands);
  return all.filter((item) => item.group === group && item.checked !== null).map(toggle);
}
