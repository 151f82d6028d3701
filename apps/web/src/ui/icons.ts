// The icons of src/editor/ui/icons.h, and the logo.

import { html, type TemplateResult } from 'lit';
import { iconPath } from '../engine/catalogue';

/** A name without an icon draws nothing. */
export function icon(name: string): TemplateResult {
  const path = iconPath(name);
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export const logo = html`<svg class="logo" viewBox="2 1 12 13" aria-hidden="true">
  <path
    fill="#e8b85c"
    d="M7 2h1v1H7zM8 4h1v1H8zM7 5h1v1H7zM7 7h2v1h1v1h1v1h1v1h1v1h1v1H2v-1h1v-1h1v-1h1V9h1V8h1z"
  />
  <path fill="#c48f3c" d="M9 8h1v1h1v1h1v1h1v1h1v1H9v-1h1v-1H9v-1H8V9h1zM5 11h1v1H5z" />
</svg>`;
