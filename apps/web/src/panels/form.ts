// The rows and controls of src/editor/ui/form.h.

import {
  type Control,
  ControlKind,
  type Form,
  type FormId,
  type FormRow,
  FormRowKind,
  List,
} from '@generated/types';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { tr } from '../engine/tr';
import type { Model } from '../model';
import { type Part, valueOf } from '../ui/controls';
import { icon } from '../ui/icons';
import { drawThumbnail } from './thumbnails';

type Use = (value?: string | number) => void;

/** A form, and the model whose it is. */
export interface Shown {
  model: Model;
  form: Form;
}

const forms = new WeakMap<Model, Map<FormId, { revision: number; form: Form }>>();

export function formOf(model: Model, id: FormId): Shown | undefined {
  const known = forms.get(model) ?? new Map<FormId, { revision: number; form: Form }>();
  forms.set(model, known);
  const { revision } = model;
  const fresh = known.get(id)?.revision !== revision && model.editor.ask('annex_form_json', id);
  if (fresh) known.set(id, { revision, form: fresh as Form });
  const form = known.get(id)?.form;
  return form && { model, form };
}

const userOf =
  ({ model, form }: Shown, id: string): Use =>
  (value = '') =>
    model.run(form.command, `${id}\n${value}`);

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

let focused = 0;

function field({ kind, label, value, compact, position }: Control, use: Use): TemplateResult {
  const fill = (input?: Element): void => {
    if (!(input instanceof HTMLInputElement)) return;
    const isNew = position !== 0 && position !== focused;
    if (isNew || !input.matches(':focus')) input.value = value;
    if (!isNew) return;
    focused = position;
    requestAnimationFrame(() => {
      input.focus();
      input.select();
    });
  };
  const isSearch = kind === ControlKind.Search;
  return html`<input
    class=${classMap({ typed: true, compact })}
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

function graph({ label, stops, traces }: Control): TemplateResult {
  const [top, bottom, start, end] = stops;
  return html`<div class="graph" role="img" aria-label="${label}: ${stops.join(', ')}">
    <span style="grid-area: top; justify-self: end">${top}</span>
    <span style="grid-area: bottom; place-self: end">${bottom}</span>
    <svg viewBox="-0.01 -0.03 1.02 1.06" preserveAspectRatio="none">
      ${traces.map(({ color, points }) => svg`<polyline stroke=${color} points=${points.join()} />`)}
    </svg>
    <span style="grid-area: start">${start}</span>
    <p>
      ${traces.map((trace) => html`<span style=${styleMap({ color: trace.color })}>${trace.label}</span>`)}
    </p>
    <span style="grid-area: end">${end}</span>
  </div>`;
}

function control(shown: Shown, one: Control): TemplateResult {
  const use = userOf(shown, one.id);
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
    case ControlKind.Graph:
      return graph(one);
    case ControlKind.Picture:
      return html`<canvas
        ${guard([], () => ref((canvas) => drawThumbnail(shown.model, List.Shelf, one.value, canvas)))}
      ></canvas>`;
  }
}

export const controls = (shown: Shown, all: Control[]): unknown =>
  repeat(
    all,
    (one, place) => one.id || place,
    (one) => control(shown, one),
  );

function reveal(choices?: Element): void {
  requestAnimationFrame(() => {
    // On a touch screen a focused field would raise the keyboard over the choices.
    if (matchMedia('(pointer: fine)').matches) choices?.querySelector('input')?.focus();
    choices?.scrollIntoView({ block: 'nearest' });
  });
}

function row(shown: Shown, { kind, label, note, reset, nested, controls: all }: FormRow): Part {
  if (kind === FormRowKind.Heading) return html`<h3>${label}</h3>`;
  const [first] = all;
  if (kind === FormRowKind.Fold && first) {
    return html`<button
      class=${classMap({ fold: true, nested })}
      aria-expanded=${first.checked}
      @click=${() => userOf(shown, first.id)()}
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
    ${label ? html`<b>${label}</b>` : nothing} ${controls(shown, all)}
    ${reset ? pushButton(takeAway as Control, userOf(shown, reset)) : nothing}
    ${note ? html`<small>${note}</small>` : nothing}
  </div>`;
}

/** A row is known by its first control, so that it keeps the focus as others come and go. */
export const rows = (shown: Shown): unknown =>
  repeat(
    shown.form.rows,
    (one, place) => one.controls.find(({ id }) => id)?.id ?? place,
    (one) => row(shown, one),
  );

/** The rows of a form that has a panel to itself. */
export function formPage(shown: Shown, root: ParentNode): TemplateResult {
  // A control that has done its work may be gone, and the keys would go with it.
  const keepFocus = (): void =>
    void requestAnimationFrame(() => {
      if (!root.querySelector('.panel:focus-within'))
        root.querySelector<HTMLElement>('.form')?.focus({ preventScroll: true });
    });
  const putAwayChoices = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !root.querySelector('.choices')) return;
    event.preventDefault();
    userOf(shown, '')();
    keepFocus();
  };
  return html`<div
    class="scrolls form"
    tabindex="-1"
    @keydown=${putAwayChoices}
    @click=${keepFocus}
  >
    ${guard([shown.form], () => rows(shown))}
  </div>`;
}
