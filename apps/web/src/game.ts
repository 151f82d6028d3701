// One running sandbox: ties the editor to its stage, and holds what the controls show.

import type { Editor } from './engine/editor';
import { type Item, List, type Readout, RequestKind } from './engine/types';
import { Errands } from './errands';
import { rescueUnwritten } from './files/kept';
import { forwardKeys, forwardPointer, forwardWheel } from './stage/input';
import { Loop } from './stage/loop';
import { Picture } from './stage/picture';
import type { Viewport } from './stage/viewport';

/** The element that shows a game. */
export interface Host extends HTMLElement {
  /** Whether it is the whole page, rather than a part of someone else's. */
  readonly wholePage: boolean;
  /** The address at which a shared link opens, or empty if there is none. */
  readonly site: string;
  requestUpdate(): void;
  toggleFullScreen(): Promise<void>;
}

export class Game {
  readonly errands = new Errands(this);
  readout: Readout;
  /** The name of the open panel, or empty. */
  panel = '';
  panels: typeof import('./panels') | null = null;
  timelineOpen = false;

  private readonly loop: Loop;
  private readonly picture: Picture;
  private readonly lists = new Map<List, Item[]>();
  private revision = -1;
  private measured = '';
  private opener: Element | null = null;

  constructor(
    readonly host: Host,
    readonly editor: Editor,
    readonly viewport: Viewport,
    private readonly stage: HTMLElement,
    signal: AbortSignal,
  ) {
    this.readout = editor.readout() as Readout;
    this.loop = new Loop(stage, (seconds) => this.tick(seconds), signal);
    this.picture = new Picture(stage, () => this.loop.wake());
    stage.addEventListener('blur', () => stage.classList.remove('pointed'), { signal });
    forwardPointer(this, stage, signal);
    forwardWheel(this, stage, signal);
    forwardKeys(this, host.wholePage ? window : host, signal);

    const leave = (): void => {
      this.send('flush');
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

  /** Passes input to the editor. Its requests are met at once, while a click still permits them. */
  send(...call: Parameters<Editor['call']>): boolean {
    const result = this.editor.call(...call);
    this.takeRequests();
    this.loop.wake();
    return result !== 0;
  }

  run(command: string, argument = ''): boolean {
    const known = this.send('run', command, argument);
    this.refreshControls();
    return known;
  }

  list(which: List): Item[] {
    const items = this.lists.get(which) ?? this.editor.list(which);
    this.lists.set(which, items);
    return items;
  }

  workshopText(): string {
    return (this.editor.ask('workshopText') as string | null) ?? '';
  }

  command(id: string): Item | undefined {
    return this.list(List.Commands).find((item) => item.id === id);
  }

  fit(): void {
    const measures = this.viewport.measure();
    if (measures.join() === this.measured) return;
    this.measured = measures.join();
    this.send('resize', ...measures);
  }

  hasFocus(): boolean {
    if (this.host.wholePage && window.top === window) return true;
    return document.hasFocus() && this.host.matches(':focus-within');
  }

  focusStage(): void {
    // Focus that a script gives would otherwise be ringed as if it came from the Tab key.
    this.stage.classList.add('pointed');
    this.stage.focus({ preventScroll: true });
  }

  /** A press on the world takes the keys, and puts away whatever covers it. */
  touchStage(): void {
    if (this.panel !== 'workshop') this.showPanel('');
    this.focusStage();
  }

  showPanel(name: string): void {
    if (name === this.panel) return;
    const focused = this.host.shadowRoot?.activeElement ?? null;
    if (!this.panel) this.opener = focused;
    this.panel = name;
    if (name === 'recent') void this.errands.listKept();
    if (name) this.errands.attempt(RequestKind.ShowPanel, () => this.loadPanels());
    else if (focused?.closest('.sheet')) this.returnFocus();
    this.host.requestUpdate();
  }

  toggleTimeline(): void {
    this.timelineOpen = !this.timelineOpen;
    this.host.requestUpdate();
  }

  private returnFocus(): void {
    const { opener } = this;
    if (opener instanceof HTMLElement && opener.isConnected) opener.focus({ preventScroll: true });
    else this.focusStage();
  }

  private async loadPanels(): Promise<void> {
    try {
      this.panels ??= await import('./panels');
    } finally {
      if (!this.panels) this.panel = '';
      this.host.requestUpdate();
    }
  }

  private tick(seconds: number): boolean {
    const { editor, picture } = this;
    editor.call('advance', seconds);
    const frame = editor.frame(picture.blank);
    if (frame) picture.show(frame, this.viewport.density);
    this.takeRequests();
    this.refreshControls();
    return !editor.call('idle') && !editor.crashed;
  }

  private takeRequests(): void {
    for (const request of this.editor.takeRequests()) this.errands.carryOut(request);
  }

  private refreshControls(): void {
    const readout = this.editor.readout();
    const revision = this.editor.call('listsRevision');
    if (revision !== this.revision) this.lists.clear();
    else if (!readout) return;
    this.revision = revision;
    this.readout = readout ?? this.readout;
    this.host.requestUpdate();
  }
}
