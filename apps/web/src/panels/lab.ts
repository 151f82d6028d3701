// Instruments, labels and the writing of a lesson.

import { FormId } from '@generated/types';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Part } from '../ui/controls';
import type { PanelContext } from './context';
import { controls, formOf, formPage } from './form';

export function lab({ model, root }: PanelContext): Part {
  const shown = formOf(model, FormId.Lab);
  if (!shown) return nothing;
  return html`<div class="tabs lab">${controls(shown, shown.form.tabs)}</div>
    ${keyed(shown.form.page, formPage(shown, root))}`;
}
