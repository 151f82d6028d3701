// One running sandbox: ties the editor to its stage, its panels and the browser.

import { type PanelId, RequestKind } from '@generated/types';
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
    if (opened === 'recent') void this.requests.listKept();
    if (opened) this.model.attempt(RequestKind.ShowPanel, () => this.loadPanels());
    this.host.requestUpdate();
  }

  private async loadPanels(): Promise<void> {
    try {
      this.panelViews ??= await import('./panels');
    } finally {
      if (!this.panelViews) this.panels.close();
      this.host.requestUpdate();
    }
  }

  private tick(seconds: number): boolean {
    const { model, picture } = this;
    const { editor } = model;
    const { speaker } = this.sound;
    const cue = editor.advance(seconds, speaker !== null);
    if (cue) speaker?.play(cue);
    const frame = editor.frame(picture.blank);
    if (frame) picture.show(frame, this.viewport.density);
    model.takeRequests();
    model.refresh();
    return !editor.call('idle') && !editor.crashed;
  }
}
