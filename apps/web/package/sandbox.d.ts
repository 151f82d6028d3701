// Importing "scree/sandbox" defines <scree-sandbox>.

import type { Sandbox } from '../src/api.js';

export type ScreeSandbox = HTMLElement & Sandbox;

declare global {
  interface HTMLElementTagNameMap {
    'scree-sandbox': ScreeSandbox;
  }
}
