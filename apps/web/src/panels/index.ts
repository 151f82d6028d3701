// Everything that is one click away. Loaded on demand.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Game } from '../game';
import { icon } from '../ui/icons';
import contents from './contents.css?inline';
import { element, palette } from './elements';
import { help, settings } from './help';
import { picture, report } from './imports';
import { menu, tools } from './menu';
import { save, share } from './sharing';
import frames from './sheet.css?inline';
import { workshop } from './workshop';
import source from './workshop.css?inline';
import { gallery, newWorld, recent } from './worlds';

interface Panel {
  title: string;
  /** Where it goes on a wide screen. The world makes room for one that is "beside" it. */
  place: 'corner' | 'tray' | 'drawer' | 'middle' | 'wide' | 'beside';
  body: (game: Game) => unknown;
}

const PANELS: Record<string, Panel> = {
  menu: { title: 'Menu', place: 'corner', body: menu },
  tools: { title: 'Tools', place: 'tray', body: tools },
  palette: { title: 'Elements', place: 'drawer', body: palette },
  element: { title: 'Element', place: 'drawer', body: element },
  gallery: { title: 'Gallery', place: 'wide', body: gallery },
  recent: { title: 'Recent worlds', place: 'wide', body: recent },
  new: { title: 'New world', place: 'middle', body: newWorld },
  workshop: { title: 'Workshop', place: 'beside', body: workshop },
  help: { title: 'Controls', place: 'wide', body: help },
  settings: { title: 'Settings', place: 'middle', body: settings },
  report: { title: 'Imported', place: 'middle', body: report },
  picture: { title: 'Turn the picture into', place: 'wide', body: picture },
  share: { title: 'Share', place: 'middle', body: share },
  save: { title: 'Save as', place: 'middle', body: save },
};

function takeFocus(sheet: Element | undefined): void {
  if (!(sheet instanceof HTMLElement)) return;
  // On a touch screen a focused field would raise the keyboard over the panel.
  const typing = matchMedia('(pointer: fine)').matches;
  queueMicrotask(() => {
    const field = typing ? sheet.querySelector<HTMLInputElement>('input.first') : null;
    (field ?? sheet).focus({ preventScroll: true });
    field?.select();
  });
}

export function sheet(game: Game): TemplateResult | typeof nothing {
  const panel = PANELS[game.panel];
  if (!panel) return nothing;
  const content = html`<section
    class="sheet ${panel.place}"
    role="dialog"
    aria-labelledby="sheet-title"
    tabindex="-1"
    ${ref(takeFocus)}
  >
    <div class="heading">
      <h2 id="sheet-title">${panel.title}</h2>
      <button aria-label="Close" title="Close (Esc)" @click=${() => game.showPanel('')}>
        ${icon('close')}
      </button>
    </div>
    <div class="body">${panel.body(game)}</div>
  </section>`;
  return html`<style>
      ${frames + contents + source}
    </style>
    ${keyed(game.panel, content)}`;
}
