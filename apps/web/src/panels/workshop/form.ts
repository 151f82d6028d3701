// The rows and controls of src/editor/ui/form.h.

import { type Control, ControlKind, type FormRow, FormRowKind, List } from '@generated/types';
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { tr } from '../../engine/tr';
import type { Model } from '../../model';
import { type Part, valueOf } from '../../ui/controls';
import { icon } from '../../ui/icons';
import { drawThumbnail } from '../thumbnails';

type Use = (value?: string | number) => void;

const userOf =
  (model: Model, id: string): Use =>
  (value = '') =>
    model.run('form', `${id}\n${value}`);

const colored = (color: string | null): unknown => styleMap({ '--color': color });

function pushButton(control: Control, use: Use): TemplateResult {
  const { label, color, checked, compact, primary } = control;
  return html`<button
    class=${classMap({ primary, compact, chip: !primary && !compact })}
    style=${colored(color)}
    title=${compact ? label : nothing}
    aria-label=${label}
    aria-pressed=${checked ?? nothing}
    @click=${() => use()}
  >
    ${color ? html`<i class="dot"></i>` : nothing}${control.icon ? icon(control.icon) : nothing}
    ${compact ? nothing : html`<span>${label}</span>`}
  </button>`;
}

function slider({ label, value, position, stops, marks }: Control, use: Use): TemplateResult {
  const along = (place: number): number => place / Math.max(1, stops.length - 1);
  // Lit would lose its place in text that another hand has changed, so the value is an attribute.
  const preview = ({ target }: Event): void => {
    if (!(target instanceof HTMLInputElement)) return;
    target.style.setProperty('--filled', `${along(target.valueAsNumber) * 100}%`);
    target.ariaValueText = stops[target.valueAsNumber] ?? '';
    target.parentElement?.setAttribute('data-value', target.ariaValueText);
  };
  // A finger that goes on to scroll the form has not moved it.
  const putBack = (event: Event): void => {
    (event.target as HTMLInputElement).valueAsNumber = position;
    preview(event);
  };
  const letGo = (event: Event): void => {
    if (Number(valueOf(event)) !== position) use(valueOf(event));
  };
  return html`<div
    class="slider"
    style="--room: ${marks.length > 2 ? 19 : 30}%"
    data-value=${live(value)}
  >
    <input
      type="range"
      aria-label=${label}
      aria-valuetext=${live(value)}
      style=${live(`--filled: ${along(position) * 100}%`)}
      max=${stops.length - 1}
      .value=${live(String(position))}
      @input=${preview}
      @pointercancel=${putBack}
      @change=${letGo}
    />
    ${marks.map(
      (mark) =>
        html`<small style=${styleMap({ '--at': along(mark.position), '--color': mark.color })}
          >${mark.label}</small
        >`,
    )}
  </div>`;
}

function field({ kind, label, value }: Control, use: Use): TemplateResult {
  const fill = (input?: Element): void => {
    if (input instanceof HTMLInputElement && !input.matches(':focus')) input.value = value;
  };
  const isSearch = kind === ControlKind.Search;
  return html`<input
    class="typed"
    aria-label=${label}
    placeholder=${isSearch ? label : nothing}
    autocomplete="off"
    ${ref(fill)}
    @input=${(event: Event) => use(valueOf(event))}
  />`;
}

function grid({ label, marks }: Control, use: Use): TemplateResult {
  return html`<div class="picture" role="group" aria-label=${label}>
    <small>${label}</small>
    ${marks.map(
      (mark) =>
        html`<button
          class=${mark.color || mark.label ? '' : 'blank'}
          style=${colored(mark.color)}
          title=${mark.name}
          aria-label=${mark.name}
          @click=${() => use(mark.position)}
        >
          ${mark.label}
        </button>`,
    )}
  </div>`;
}

function control(model: Model, one: Control): TemplateResult {
  const use = userOf(model, one.id);
  switch (one.kind) {
    case ControlKind.Words:
      return html`<span>${one.label}</span>`;
    case ControlKind.Button:
      return pushButton(one, use);
    case ControlKind.Switch:
      return html`<button
        class="switch"
        role="switch"
        aria-checked=${one.checked}
        @click=${() => use()}
      >
        <span>${one.label}</span>
      </button>`;
    case ControlKind.Slider:
      return slider(one, use);
    case ControlKind.Text:
    case ControlKind.Search:
      return field(one, use);
    case ControlKind.Color:
      return html`<input
        type="color"
        title=${one.label}
        aria-label=${one.label}
        .value=${one.color}
        @change=${(event: Event) => use(valueOf(event))}
      />`;
    case ControlKind.Grid:
      return grid(one, use);
    case ControlKind.Picture:
      return html`<canvas
        ${guard([], () => ref((canvas) => drawThumbnail(model, List.Shelf, one.value, canvas)))}
      ></canvas>`;
  }
}

export const controls = (model: Model, all: Control[]): unknown =>
  repeat(
    all,
    (one, place) => one.id || place,
    (one) => control(model, one),
  );

function reveal(choices?: Element): void {
  requestAnimationFrame(() => {
    // On a touch screen a focused field would raise the keyboard over the choices.
    if (matchMedia('(pointer: fine)').matches) choices?.querySelector('input')?.focus();
    choices?.scrollIntoView({ block: 'nearest' });
  });
}

function row(model: Model, { kind, label, note, reset, nested, controls: all }: FormRow): Part {
  if (kind === FormRowKind.Heading) return html`<h3>${label}</h3>`;
  const [first] = all;
  if (kind === FormRowKind.Fold && first) {
    return html`<button
      class=${classMap({ fold: true, nested })}
      aria-expanded=${first.checked}
      @click=${() => userOf(model, first.id)()}
    >
      ${icon('back')}<span>${first.label}</span>
    </button>`;
  }
  const choices = kind === FormRowKind.Choices;
  const takeAway: Partial<Control> = { label: tr('Reset'), icon: 'undo', compact: true };
  return html`<div
    class=${classMap({ line: true, choices, nested })}
    role=${label ? 'group' : nothing}
    aria-label=${label || nothing}
    ${choices ? ref(reveal) : nothing}
  >
    ${label ? html`<b>${label}</b>` : nothing} ${controls(model, all)}
    ${reset ? pushButton(takeAway as Control, userOf(model, reset)) : nothing}
    ${note ? html`<small>${note}</small>` : nothing}
  </div>`;
}

/** A row is known by its first control, so that it keeps the focus as others come and go. */
export const rows = (model: Model, all: FormRow[]): unknown =>
  repeat(
    all,
    (one, place) => one.controls.find(({ id }) => id)?.id ?? place,
    (one) => row(model, one),
  );
