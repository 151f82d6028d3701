// A world's name. The editor hears every letter, so no way of leaving the field can drop one.

import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { tr } from '../engine/tr';
import type { Model } from '../model';
import { valueOf } from '../ui/controls';

const FIELDS = { rename: 'title', kept_rename: 'keptTitle' } as const;

export function nameField(model: Model, command: keyof typeof FIELDS, note = ''): TemplateResult {
  const show = (input: HTMLInputElement): void => {
    input.value = model.readout[FIELDS[command]];
  };
  // The editor trims a name and replaces an empty one, which must wait until the typist has left.
  const showUnlessTyping = (input?: Element): void => {
    if (!(input instanceof HTMLInputElement)) return;
    if ((input.getRootNode() as ShadowRoot).activeElement !== input) show(input);
  };
  return html`<label class="field">
    <span>${tr('Name')}<small>${note}</small></span>
    <input
      aria-label=${tr('Name')}
      maxlength="80"
      ${ref(showUnlessTyping)}
      @input=${(event: Event) => model.run(command, valueOf(event))}
      @blur=${(event: Event) => show(event.target as HTMLInputElement)}
    />
  </label>`;
}
