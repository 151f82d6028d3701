// Everything that is one click away. Loaded on demand.

import { type PanelId, Placement } from '@generated/types';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { styleMap } from 'lit/directives/style-map.js';
import { panelInfo } from '../engine/catalogue';
import { tr } from '../engine/tr';
import { type Part, tooltip } from '../ui/controls';
import { icon } from '../ui/icons';
import contents from './contents.css?inline';
import type { PanelContext } from './context';
import { element, palette } from './elements';
import forms from './form.css?inline';
import frames from './frame.css?inline';
import { help, settings } from './help';
import { picture, report } from './imports';
import { lab } from './lab';
import { menu, tools } from './menu';
import { save, share } from './sharing';
import { workshop } from './workshop';
import source from './workshop/workshop.css?inline';
import { gallery, kept, lessons, newWorld, recent } from './worlds';

/** What is in each panel of src/editor/ui/panels.h. Null for one that only the desktop opens. */
const BODIES: Record<PanelId, ((context: PanelContext) => unknown) | null> = {
  palette,
  element,
  gallery,
  workshop,
  help,
  settings,
  lab,
  lessons,
  report,
  new: newWorld,
  recent,
  kept,
  picture,
  menu,
  tools,
  speed: null, // The speeds are in the timeline.
  share,
  save,
  file: null, // The browser has its own dialog.
};

/** The classes of frame.css. */
const FRAMES: Record<Placement, string> = {
  [Placement.Dialog]: 'dialog',
  [Placement.Menu]: 'menu',
  [Placement.DropDown]: 'menu',
  [Placement.Tray]: 'tray',
  [Placement.Drawer]: 'drawer',
  [Placement.Sidebar]: 'sidebar',
};

function takeFocus(panel: Element | undefined): void {
  if (!(panel instanceof HTMLElement)) return;
  // On a touch screen a focused field would raise the keyboard over the panel.
  const typing = matchMedia('(pointer: fine)').matches;
  queueMicrotask(() => {
    const field = typing ? panel.querySelector<HTMLInputElement>('input.first') : null;
    (field ?? panel).focus({ preventScroll: true });
    field?.select();
  });
}

export function renderPanel(context: PanelContext): Part {
  const { model, panels } = context;
  if (!panels.current) return nothing;
  const { title, titledByCommand, command, placement, width } = panelInfo(panels.current);
  const heading = titledByCommand && command.id ? model.command(command.id)?.label : title;
  const close = tr('Close');
  const content = html`<section
    class="panel ${FRAMES[placement]}"
    style=${styleMap({ '--points': width })}
    role="dialog"
    aria-labelledby="panel-title"
    tabindex="-1"
    ${ref(takeFocus)}
  >
    <div class="heading">
      <h2 id="panel-title">${heading}</h2>
      <button
        aria-label=${close}
        title=${tooltip({ label: close, keys: 'Esc' })}
        @click=${() => panels.close()}
      >
        ${icon('close')}
      </button>
    </div>
    <div class="body">${BODIES[panels.current]?.(context)}</div>
  </section>`;
  return html`<style>
      ${frames + contents + forms + source}
    </style>
    ${keyed(panels.current, content)}`;
}
