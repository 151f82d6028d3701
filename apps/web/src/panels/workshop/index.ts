// The workshop: the editor's form with its test chamber, or else the text behind it.

import { type Form, List, RequestKind } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { tr } from '../../engine/tr';
import type { Model } from '../../model';
import { button, type Part } from '../../ui/controls';
import { icon } from '../../ui/icons';
import type { PanelContext } from '../context';
import { playThumbnail } from '../thumbnails';
import { controls, rows } from './form';
import type { SourceEditor } from './source';

const forms = new WeakMap<Model, { revision: number; form: Form }>();
const sources = new WeakMap<Model, SourceEditor>();

function formOf(model: Model): Form | undefined {
  const { revision } = model;
  const form = forms.get(model)?.revision !== revision && model.editor.ask('annex_workshopForm');
  if (form) forms.set(model, { revision, form: form as Form });
  return forms.get(model)?.form;
}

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

function chamber(model: Model, { trials }: Form): Part {
  if (trials.length === 0) return nothing;
  return html`<div class="chamber">
    <canvas
      role="img"
      aria-label=${tr('Test chamber')}
      ${guard([], () => ref((canvas) => playThumbnail(model, List.Chamber, canvas)))}
    ></canvas>
    <div role="group" aria-label=${tr('Tests')}>
      <small>${trials.find((trial) => trial.checked)?.label}</small>${controls(model, trials)}
    </div>
  </div>`;
}

function formPage({ model, root }: PanelContext, form: Form): TemplateResult {
  const putAwayChoices = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !root.querySelector('.choices')) return;
    event.preventDefault();
    model.run('form');
    keepFocus();
  };
  // A control that has done its work may be gone, and the keys would go with it.
  const keepFocus = (): void =>
    void requestAnimationFrame(() => {
      if (!root.querySelector('.panel:focus-within'))
        root.querySelector<HTMLElement>('.form')?.focus({ preventScroll: true });
    });
  return html`<div
    class="scrolls form"
    tabindex="-1"
    @keydown=${putAwayChoices}
    @click=${keepFocus}
  >
    ${guard([form], () => rows(model, form.rows))}
  </div>`;
}

export function workshop(context: PanelContext): Part {
  const { model } = context;
  const form = formOf(model);
  if (!form) return nothing;
  const page = form.showsText ? textPage(model) : formPage(context, form);
  return html`<div class="tabs">${controls(model, form.tabs)}</div>
    ${chamber(model, form)} ${keyed(form.page, page)}
    <div id="problem-line" role="status">${problemLine(model, form.showsText)}</div>`;
}
