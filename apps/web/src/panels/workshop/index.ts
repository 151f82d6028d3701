// The workshop: the editor's form with its test chamber, or else the text behind it.

import { FormId, List, RequestKind } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { tr } from '../../engine/tr';
import type { Model } from '../../model';
import { button, type Part } from '../../ui/controls';
import { icon } from '../../ui/icons';
import type { PanelContext } from '../context';
import { controls, formOf, formPage, type Shown } from '../form';
import { playThumbnail } from '../thumbnails';
import type { SourceEditor } from './source';

const sources = new WeakMap<Model, SourceEditor>();

/** CodeMirror is downloaded only by those who open the text. */
function mountSource(model: Model, parent?: Element): void {
  sources.get(model)?.destroy();
  sources.delete(model);
  if (!parent) return;
  model.attempt(RequestKind.ShowPanel, async () => {
    const { SourceEditor } = await import('./source');
    await new Promise(requestAnimationFrame);
    if (parent.isConnected) sources.set(model, new SourceEditor(model, parent));
  });
}

function problemLine(model: Model, showsText: boolean): Part {
  const { workshopError: error, workshopErrorLine: line } = model.readout;
  if (!error) return nothing;
  const find = (): unknown =>
    showsText ? sources.get(model)?.goToLine(line) : model.run('form', 'page:text');
  return html`<button class="problem" @click=${find}>${error}</button>`;
}

function textPage(model: Model): TemplateResult {
  sources.get(model)?.follow();
  const add = (): void => {
    model.run('workshop_add');
    sources.get(model)?.follow();
    sources.get(model)?.goToLine(Infinity);
  };
  return html`<div class="source" ${guard([], () => ref((box) => mountSource(model, box)))}></div>
    <div class="actions">
      <button class="primary" @click=${add}>${icon('add')}${tr('New element')}</button>
      ${button(model, model.command('export_pack'), { style: 'chip' })}
    </div>`;
}

function chamber(shown: Shown): Part {
  const {
    model,
    form: { trials },
  } = shown;
  if (trials.length === 0) return nothing;
  return html`<div class="chamber">
    <canvas
      role="img"
      aria-label=${tr('Test chamber')}
      ${guard([], () => ref((canvas) => playThumbnail(model, List.Chamber, canvas)))}
    ></canvas>
    <div role="group" aria-label=${tr('Tests')}>
      <small>${trials.find((trial) => trial.checked)?.label}</small>${controls(shown, trials)}
    </div>
  </div>`;
}

export function workshop({ model, root }: PanelContext): Part {
  const shown = formOf(model, FormId.Workshop);
  if (!shown) return nothing;
  const { form } = shown;
  const page = form.showsText ? textPage(model) : formPage(shown, root);
  return html`<div class="tabs">${controls(shown, form.tabs)}</div>
    ${chamber(shown)} ${keyed(form.page, page)}
    <div id="problem-line" role="status">${problemLine(model, form.showsText)}</div>`;
}
