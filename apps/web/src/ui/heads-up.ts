// What floats over the world: a few buttons in its corners, readouts and messages.

import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { List } from '../engine/types';
import type { Game } from '../game';
import { command, panelOpener, type Part } from './controls';
import { logo } from './icons';

export function topBar(game: Game): TemplateResult {
  const { hover, pace, help, recording } = game.readout;
  const stop = (): boolean => game.run('record');
  return html`<div class="top">
    <div class="island">
      ${panelOpener(game, 'menu', 'Menu', 'menu')}
      <span class="brand">${logo}Scree</span>
    </div>
    <div class="status"><b>${hover}</b><span>${pace}</span></div>
    <p id="help">${help}</p>
    <div class="island">
      ${recording ? html`<button class="chip recording" aria-label="Stop recording" @click=${stop}>Stop</button>` : nothing}
      ${panelOpener(game, 'gallery', 'Gallery', 'show_gallery')} ${command(game, 'clear')}
      ${document.fullscreenEnabled ? command(game, 'full_screen') : nothing}
    </div>
  </div>`;
}

export function legend(game: Game): Part {
  const stops = game.list(List.Legend);
  if (stops.length === 0) return nothing;
  const background = `linear-gradient(to top, ${stops.map((stop) => stop.color).join()})`;
  return html`<div class="scale" role="group" aria-label="Legend">
    <div>${stops.map((stop) => html`<span>${stop.label}</span>`)}</div>
    <i style=${styleMap({ background })}></i>
  </div>`;
}

function offer(game: Game): Part {
  // In someone else's page the author's scene comes first. Its autosaves are under "Recent".
  if (!game.readout.offer || !game.host.wholePage) return nothing;
  return html`<div class="message offer">
    <span>${game.readout.offer}</span>
    <div>
      <button class="primary" @click=${() => game.run('resume')}>Go on</button>
      <button class="chip" @click=${() => game.run('dismiss')}>Not now</button>
    </div>
  </div>`;
}

export function messages(game: Game): TemplateResult {
  const { hint, notice, noticeIsError } = game.readout;
  const question = game.panel ? nothing : offer(game);
  const crowded = notice || game.panel || question !== nothing || game.list(List.Legend)[0];
  return html`<div class="messages" aria-live="polite">
    ${notice && html`<p class="message" role=${noticeIsError ? 'alert' : 'status'}>${notice}</p>`}
    ${question} ${hint && !crowded ? html`<p class="message hint">${hint}</p>` : nothing}
  </div>`;
}
