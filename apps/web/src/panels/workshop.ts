// The pack's text, which acts on the world as it is typed.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Game } from '../game';
import { button, valueOf } from '../ui/controls';
import { icon } from '../ui/icons';

/** Puts the caret at the end of a line, counted from 1, and brings that into view. */
function goToLine(game: Game, line: number): void {
  const area = game.host.shadowRoot?.querySelector('textarea');
  const scroller = area?.closest('.source');
  if (!area || !scroller) return;
  const lines = area.value.split('\n');
  const end = lines.slice(0, line).join('\n').length;
  area.focus({ preventScroll: true });
  area.setSelectionRange(end, end);
  scroller.scrollTop =
    (area.offsetHeight * Math.min(line, lines.length)) / lines.length - scroller.clientHeight / 2;
}

function verdict(game: Game): TemplateResult {
  const { workshopError: error, workshopErrorLine: line } = game.readout;
  if (!error) return html`<p>The world follows these rules as you type.</p>`;
  return html`<button class="problem" @click=${() => goToLine(game, line)}>${error}</button>`;
}

export function workshop(game: Game): TemplateResult {
  const { workshopError, workshopErrorLine } = game.readout;
  const text = game.workshopText();
  const lines = text.split('\n');
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const add = (): void => {
    game.run('workshop_add');
    requestAnimationFrame(() => goToLine(game, Infinity));
  };
  return html`<div class="source">
      <div style=${styleMap({ '--error-line': workshopErrorLine, '--columns': columns })}>
        ${workshopError && workshopErrorLine > 0 ? html`<mark></mark>` : nothing}
        <pre aria-hidden="true">${lines.map((_, index) => index + 1).join('\n')}</pre>
        <textarea
          aria-label="The pack, in TOML"
          aria-describedby="verdict"
          aria-invalid=${workshopError !== ''}
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          autocorrect="off"
          .value=${live(text)}
          @input=${(event: Event) => game.run('workshop_text', valueOf(event))}
        ></textarea>
      </div>
    </div>
    <div id="verdict" role="status">${verdict(game)}</div>
    <div class="actions">
      <button class="primary" @click=${add}>${icon('add')}New element</button>
      ${button(game, game.command('export_pack'), { style: 'chip' })}
    </div>`;
}
