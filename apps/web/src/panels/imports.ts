// What became of another game's save, and what a picture is to become.

import { type Item, List } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { tr } from '../engine/tr';
import { swatch } from '../ui/controls';
import type { PanelContext } from './context';
import { cards } from './worlds';

export function report({ model, panels }: PanelContext): TemplateResult {
  const line = ({ label, detail }: Item): TemplateResult =>
    detail
      ? html`<p class="count"><span>${label}</span><span>${detail}</span></p>`
      : html`<p>${label}</p>`;
  const play = (): void => {
    panels.returnToWorld();
    model.run('pause');
  };
  return html`<div class="scrolls report" tabindex="0" role="group" aria-label=${tr('Report')}>
      ${model.list(List.Report).map(line)}
    </div>
    <div class="actions">
      <button class="primary" @click=${() => panels.returnToWorld()}>${tr('Look at it')}</button>
      ${model.readout.paused ? html`<button class="chip" @click=${play}>${tr('Play')}</button>` : nothing}
    </div>`;
}

export function picture(context: PanelContext): TemplateResult {
  const { model } = context;
  return html`${cards(context, List.PictureChoices)}
    <div role="group" aria-label=${tr('The element to tint')}>
      <h3>${tr('The element to tint')}</h3>
      <div class="swatches">
        ${model.list(List.QuickPalette).map((item) => swatch(model, item))}
      </div>
    </div>`;
}
