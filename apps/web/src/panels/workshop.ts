// The pack's text, which acts on the world as it is typed.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { styleMap } from 'lit/directives/style-map.js';
import { tr } from '../engine/tr';
import { button, valueOf } from '../ui/controls';
import { icon } from '../ui/icons';
import type { PanelContext } from './context';

/** Puts the caret at the end of a line, counted from 1, and brings that into view. */
function goToLine(root: ParentNode, line: number): void {
  const area = root.querySelector('textarea');
  const scroller = area?.closest('.source');
  if (!area || !scroller) return;
  const lines = area.value.split('\n');
  const end = lines.slice(0, line).join('\n').length;
  area.focus({ preventScroll: true });
  area.setSelectionRange(end, end);
  scroller.scrollTop =
    (area.offsetHeight * Math.min(line, lines.length)) / lines.length - scroller.clientHeight / 2;
}

/** Once, as the panel opens. It leaves the focus alone, which would raise a phone's keyboard. */
function showElementInHand(scroller?: Element): void {
  if (!(scroller instanceof HTMLElement)) return;
  requestAnimationFrame(() => {
    const area = scroller.querySelector('textarea');
    if (!area) return;
    const above = Number(scroller.dataset.line) - 1;
    scroller.scrollTop = above * parseFloat(getComputedStyle(area).lineHeight);
  });
}

function problemLine({ model, root }: PanelContext): TemplateResult {
  const { workshopError: error, workshopErrorLine: line } = model.readout;
  if (!error) return html`<p>${tr('The world follows these rules as you type.')}</p>`;
  return html`<button class="problem" @click=${() => goToLine(root, line)}>${error}</button>`;
}

export function workshop(context: PanelContext): TemplateResult {
  const { model, root } = context;
  const { workshopError, workshopErrorLine } = model.readout;
  const text = model.workshopText();
  const lines = text.split('\n');
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const add = (): void => {
    model.run('workshop_add');
    requestAnimationFrame(() => goToLine(root, Infinity));
  };
  return html`<div class="source" data-line=${model.readout.workshopLine} ${ref(showElementInHand)}>
      <div style=${styleMap({ '--error-line': workshopErrorLine, '--columns': columns })}>
        ${workshopError && workshopErrorLine > 0 ? html`<mark></mark>` : nothing}
        <pre aria-hidden="true">${lines.map((_, index) => index + 1).join('\n')}</pre>
        <textarea
          aria-label=${tr('The pack, in TOML')}
          aria-describedby="problem-line"
          aria-invalid=${workshopError !== ''}
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          autocorrect="off"
          .value=${live(text)}
          @input=${(event: Event) => model.run('workshop_text', valueOf(event))}
        ></textarea>
      </div>
    </div>
    <div id="problem-line" role="status">${problemLine(context)}</div>
    <div class="actions">
      <button class="primary" @click=${add}>${icon('add')}${tr('New element')}</button>
      ${button(model, model.command('export_pack'), { style: 'chip' })}
    </div>`;
}
