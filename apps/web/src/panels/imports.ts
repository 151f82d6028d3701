// What became of another game's save, and what a picture is to become.

import { html, nothing, type TemplateResult } from 'lit';
import { type Item, List } from '../engine/types';
import type { Game } from '../game';
import { swatch } from '../ui/controls';
import { cards } from './worlds';

export function report(game: Game): TemplateResult {
  const line = ({ label, detail }: Item): TemplateResult =>
    detail
      ? html`<p class="count"><span>${label}</span><span>${detail}</span></p>`
      : html`<p>${label}</p>`;
  const play = (): void => {
    game.touchStage();
    game.run('pause');
  };
  return html`<div class="scrolls report" tabindex="0" role="group" aria-label="Report">
      ${game.list(List.Report).map(line)}
    </div>
    <div class="actions">
      <button class="primary" @click=${() => game.touchStage()}>Look at it</button>
      ${game.readout.paused ? html`<button class="chip" @click=${play}>Play</button>` : nothing}
    </div>`;
}

export function picture(game: Game): TemplateResult {
  // The list is made anew for each picture.
  return html`${cards(game, List.PictureChoices, game.list(List.PictureChoices))}
    <div role="group" aria-label="The element to tint">
      <h3>The element to tint</h3>
      <div class="swatches">${game.list(List.QuickPalette).map((item) => swatch(game, item))}</div>
    </div>`;
}
