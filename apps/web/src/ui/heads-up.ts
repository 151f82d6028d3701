// What floats over the world: a few buttons in its corners, readouts and messages.

import { List } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { tr } from '../engine/tr';
import type { Model } from '../model';
import {
  button,
  command,
  type Controls,
  DOCK_WITH_REDO,
  panelButton,
  type Part,
  redo,
} from './controls';
import { logo } from './icons';

/** A narrower bar leaves Full screen to the menu, so that a hint has room. */
const BAR_WITH_FULL_SCREEN = 480;

export function topBar(controls: Controls, width: number): TemplateResult {
  const { model } = controls;
  const { hover, pace, help, hint, recording } = model.readout;
  const mute = model.command('mute');
  const stop = (): boolean => model.run('record');
  return html`<div class="top">
    <div class="island">
      ${panelButton(controls, 'menu', 'menu')}
      <span class="brand">${logo}Scree</span>
    </div>
    <div class="status"><b>${hover}</b><span>${pace}</span></div>
    <div class="advice">
      <div aria-live="polite">${hint && html`<p class="hint">${hint}</p>`}</div>
      <p id="help">${help}</p>
    </div>
    <div class="island">
      ${recording ? html`<button class="chip recording" aria-label=${tr('Stop recording')} @click=${stop}>${tr('Stop')}</button>` : nothing}
      ${width < DOCK_WITH_REDO ? redo(model) : nothing}
      ${panelButton(controls, 'gallery', 'show_gallery')} ${command(model, 'clear')}
      ${button(model, mute, { style: 'round', icon: mute?.checked ? 'mute' : 'sound' })}
      ${document.fullscreenEnabled && width >= BAR_WITH_FULL_SCREEN ? command(model, 'full_screen') : nothing}
    </div>
  </div>`;
}

export function legend(model: Model): Part {
  const stops = model.list(List.Legend);
  if (stops.length === 0) return nothing;
  const background = `linear-gradient(to top, ${stops.map((stop) => stop.color).join()})`;
  return html`<div class="scale" role="group" aria-label=${tr('Legend')}>
    <div>${stops.map((stop) => html`<span>${stop.label}</span>`)}</div>
    <i style=${styleMap({ background })}></i>
  </div>`;
}

function offer(model: Model): Part {
  if (!model.readout.offer) return nothing;
  return html`<div class="message offer">
    <span>${model.readout.offer}</span>
    <div>
      <button class="primary" @click=${() => model.run('resume')}>${tr('Go on')}</button>
      <button class="chip" @click=${() => model.run('dismiss')}>${tr('Not now')}</button>
    </div>
  </div>`;
}

export function messages({ model, panels }: Controls): TemplateResult {
  const { notice, noticeIsError } = model.readout;
  return html`<div class="messages" aria-live="polite">
    ${notice && html`<p class="message" role=${noticeIsError ? 'alert' : 'status'}>${notice}</p>`}
    ${panels.current ? nothing : offer(model)}
  </div>`;
}
