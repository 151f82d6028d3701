// One running sandbox: ties the editor to its stage, its panels and the browser.

import { List, type PanelId, RequestKind } from '@generated/types';
import type { Editor } from './engine/editor';
import { rescueUnwritten } from './files/storage';
import { Model } from './model';
import { OpenPanels } from './open-panels';
import { RequestHandler, type RequestHost } from './request-handler';
import { SoundStarter } from './sound/start';
import { forwardKeys, forwardPointer, forwardWheel } from './stage/input';
import { Loop } from './stage/loop';
import { Picture } from './stage/picture';
import type { Viewport } from './stage/viewport';

const NUMBERED_ELEMENTS = 10;

/** The element that shows a game. */
export interface Host extends HTMLElement, RequestHost {
  /** Whether it is the whole page, rather than a part of someone else's. */
  readonly wholePage: boolean;
  /** Whether there is a page around it, or around its frame, that may scroll. */
  readonly embedded: boolean;
  requestUpdate(): void;
}

export class Game {
  readonly model: Model;
  readonly panels: OpenPanels;
  readonly requests: RequestHandler;
  readonly sound: SoundStarter;

  private readonly root: ShadowRoot;
  private readonly loop: Loop;
  private readonly picture: Picture;
  private panelViews: typeof import('./panels') | null = null;
  private measured = '';
  private awaitsAnnex = false;

  constructor(
    private readonly host: Host,
    editor: Editor,
    readonly viewport: Viewport,
    stage: HTMLElement,
    signal: AbortSignal,
  ) {
    this.root = stage.getRootNode() as ShadowRoot;
    const model = (this.model = new Model(editor, {
      onRequest: (request) => this.requests.handle(request),
      onInput: () => this.loop.wake(),
      onChange: () => host.requestUpdate(),
    }));
    const panels = (this.panels = new OpenPanels(this.root, stage, (id) => this.panelsChanged(id)));
    this.requests = new RequestHandler(model, panels, host);
    this.loop = new Loop(stage, (seconds) => this.tick(seconds), signal);
    this.picture = new Picture(stage, () => this.loop.wake());
    stage.addEventListener('blur', () => stage.classList.remove('pointed'), { signal });
    stage.addEventListener('focus', () => panels.enterWorld(), { signal });
    const targets = { model, panels, viewport, hasFocus: () => this.hasFocus() };
    forwardPointer(targets, stage, signal);
    forwardWheel(targets, stage, signal);
    forwardKeys({ model, panels }, host.wholePage ? window : host, signal);
    // Keys can reach any element without a panel.
    const prepare = (): void => void editor.complete().catch(() => undefined);
    window.addEventListener('keydown', prepare, { signal });
    this.sound = new SoundStarter(editor, signal);

    const leave = (): void => {
      model.send('flush');
      rescueUnwritten();
    };
    const hideOrShow = (): void => {
      // Phones drop the pixels of a tab in the background.
      this.picture.blank = true;
      if (document.hidden) leave();
    };
    document.addEventListener('visibilitychange', hideOrShow, { signal });
    window.addEventListener('beforeunload', leave, { signal });
    window.addEventListener('pagehide', leave, { signal });
    signal.addEventListener('abort', leave);
  }

  fit(): void {
    const measures = [...this.viewport.measure(), this.viewport.density];
    if (measures.join() === this.measured) return;
    this.measured = measures.join();
    this.model.send('resize', ...measures);
    this.host.requestUpdate();
  }

  /** The open panel, for Lit, once its code has been downloaded. */
  renderPanel(): unknown {
    const { model, panels, requests, root } = this;
    return this.panelViews?.renderPanel({ model, panels, requests, root });
  }

  private hasFocus(): boolean {
    if (!this.host.embedded) return true;
    return document.hasFocus() && this.host.matches(':focus-within');
  }

  private panelsChanged(opened?: PanelId): void {
    this.model.run('panel_changed');
    if (opened === 'recent' || opened === 'workshop') void this.requests.listKept();
    if (opened) this.model.attempt(RequestKind.ShowPanel, () => this.loadPanels());
    this.host.requestUpdate();
  }

  private async loadPanels(): Promise<void> {
    try {
      const [views] = await Promise.all([import('./panels'), this.model.editor.complete()]);
      this.panelViews = views;
    } finally {
      if (!this.panelViews) this.panels.close();
      this.host.requestUpdate();
    }
  }

  private fetchAnnex(): void {
    this.awaitsAnnex = true;
    this.model.attempt(RequestKind.Fetch, () => this.model.editor.complete());
  }

  /** Only an element without a number key can need the annex's rules. */
  private holdsRarity(): boolean {
    return this.model.list(List.QuickPalette).length > NUMBERED_ELEMENTS;
  }

  private tick(seconds: number): boolean {
    const { model, picture } = this;
    const { editor } = model;
    const { speaker } = this.sound;
    const waits = !editor.hasAnnex && (editor.annexMisses > 0 || this.holdsRarity());
    if (waits && !this.awaitsAnnex) this.fetchAnnex();
    const cue = editor.advance(waits ? 0 : seconds, speaker !== null);
    if (cue) speaker?.play(cue);
    const frame = editor.frame(picture.blank);
    if (frame) picture.show(frame, this.viewport.density);
    model.takeRequests();
    model.refresh();
    return !editor.call('idle') && !editor.crashed;
  }
}
