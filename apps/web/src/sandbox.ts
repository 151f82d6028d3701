// <scree-sandbox>: the whole game as one element. docs/web.md describes its use.

import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Command, LessonProgress, Point, Probe, Report, Sandbox } from './api';
import { cell, within } from './engine/arguments';
import { spokenLanguage } from './engine/catalogue';
import { PlayerError } from './engine/module';
import { tr } from './engine/tr';
import { Game, type Host } from './game';
import { launch } from './launch';
import { checkPaused, isCommand, runChecked } from './scripting';
import { Viewport } from './stage/viewport';
import { dock, strips } from './ui/dock';
import { legend, messages, topBar } from './ui/heads-up';
import { logo } from './ui/icons';
import { styles } from './ui/styles';

const crashed = (): string =>
  tr(
    'Scree has stopped, most likely because the browser ran out of memory. Start again to go on from the last autosave.',
  );

// This script is built into assets/, one level below the site. Vite would take the usual
// `new URL('..', import.meta.url)` for a file to bundle. The npm package comes without a site.
const SITE =
  import.meta.env.MODE === 'package' ? '' : import.meta.url.replace(/assets\/[^/]*$/, '');

/** Of the cells that `locate` takes: any farther, and a pixel might not fit in 32 bits. */
const FARTHEST = 1_000_000;

export class ScreeSandbox extends LitElement implements Host, Sandbox {
  static override styles = styles;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'scene', 'pack', 'paused', 'sound'];
  }

  /** Settles when the game runs, which may be before it has all that a script could ask for. */
  started: Promise<void> = new Promise((resolve) => (this.begin = resolve));

  game: Game | null = null;
  readonly site = SITE;

  declare private begin: ((started: Promise<void>) => void) | null;
  private readied?: [started: Promise<void>, ready: Promise<void>];
  private failure = '';
  private toldOfLesson = 'null';
  private lifetime: AbortController | null = null;
  private readonly sizes = new ResizeObserver(() => this.game?.fit());

  get ready(): Promise<void> {
    if (this.readied?.[0] !== this.started) {
      const ready = this.started.then(() => this.game?.model.editor.complete());
      ready.catch(() => undefined);
      this.readied = [this.started, ready];
    }
    return this.readied[1];
  }

  get wholePage(): boolean {
    return this.hasAttribute('data-whole-page');
  }

  get embedded(): boolean {
    return !this.wholePage || window.top !== window;
  }

  get lesson(): LessonProgress | null {
    const readout = this.game?.model.readout;
    if (!readout?.lessonSteps) return null;
    const { title, lessonDone: done, lessonSteps: steps } = readout;
    return { title, done, steps, finished: done === steps };
  }

  get paused(): boolean {
    return this.game?.model.readout.paused ?? this.hasAttribute('paused');
  }

  set paused(value: boolean) {
    const wanted = checkPaused(value);
    // Frameworks set this in place of the attribute, before the game runs.
    if (!this.game) this.toggleAttribute('paused', wanted);
    else if (this.paused !== wanted) this.game.model.run('pause');
  }

  run(command: Command, argument: string | number = ''): boolean {
    return isCommand(command) && runChecked(this.running.model, command, argument);
  }

  report(): Report {
    return this.running.model.editor.ask('report') as Report;
  }

  probe(x: number, y: number): Probe {
    return this.running.model.editor.ask('probe', ...cell(x, y)) as Probe;
  }

  locate(x: number, y: number): Point {
    const { model, viewport } = this.running;
    within('the coordinate x', x, -FARTHEST, FARTHEST);
    within('the coordinate y', y, -FARTHEST, FARTHEST);
    return viewport.toClient(model.editor.ask('locate', ...cell(x, y)) as Point);
  }

  async toggleFullScreen(): Promise<void> {
    await (document.fullscreenElement ? document.exitFullscreen() : this.requestFullscreen());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated && !this.lifetime) this.restart();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back by then, and keeps its world.
    queueMicrotask(() => this.isConnected || this.stop());
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (value === old) return;
    if (name === 'paused') this.paused = value !== null;
    else if (name === 'sound') this.allowSound();
    else if (this.hasUpdated && this.isConnected) this.restart();
  }

  protected override firstUpdated(): void {
    this.restart();
  }

  protected override updated(): void {
    for (const part of this.renderRoot.querySelectorAll('.stage, .dock, .strips, .panel.sidebar')) {
      this.sizes.observe(part);
    }
    this.dispatchEvent(new Event('scree-update'));
    const detail = this.lesson;
    const told = JSON.stringify(detail);
    if (told === this.toldOfLesson) return;
    this.toldOfLesson = told;
    this.dispatchEvent(new CustomEvent('scree-lesson', { detail, bubbles: true }));
  }

  protected override render(): TemplateResult {
    const { game } = this;
    return html`<div
      class=${classMap({ frame: true, embedded: this.embedded, calm: game?.model.readout.reducedMotion ?? false })}
      lang=${spokenLanguage()}
      @dragover=${(event: DragEvent) => event.preventDefault()}
      @drop=${this.drop}
      @click=${this.afterClick}
    >
      <div
        class="stage"
        role="application"
        aria-label=${tr('The world')}
        aria-describedby=${game ? 'help' : nothing}
        tabindex="0"
      ></div>
      ${game ? [topBar(game, game.viewport.width), legend(game.model), messages(game)] : nothing}
      <div class="bottom">
        <div class="above">${game?.renderPanel()}</div>
        <div class="strips">${game ? strips(game) : nothing}</div>
        <div class="dock">${game ? dock(game, game.viewport.width) : nothing}</div>
      </div>
      ${game ? nothing : this.cover()}
    </div>`;
  }

  private cover(): TemplateResult {
    return html`<div class="cover">
      ${logo}
      <p role=${this.failure ? 'alert' : 'status'}>${this.failure || tr('Loading Scree…')}</p>
      ${this.failure && html`<button class="primary" @click=${this.restart}>${tr('Start again')}</button>`}
    </div>`;
  }

  private get running(): Game {
    if (!this.game) throw new Error('The sandbox is not running: await its `ready` first.');
    return this.game;
  }

  private allowSound(): void {
    this.game?.model.run('quiet', this.embedded && !this.hasAttribute('sound') ? 'on' : 'off');
    void this.game?.sound.start();
  }

  /** A player who uses the pointer expects Space to pause, not to press the last button again. */
  private afterClick(event: MouseEvent): void {
    const control = (event.target as Element).closest('button, [type=range]');
    if (event.detail > 0 && control?.matches(':not(.panel *)') && !this.game?.panels.current) {
      this.game?.panels.focusStage();
    }
  }

  private drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    this.game?.requests.openFile(file);
  }

  private stop(failure = ''): void {
    this.lifetime?.abort();
    this.lifetime = null;
    this.game = null;
    this.failure = failure;
    this.requestUpdate();
    this.sizes.disconnect();
  }

  private restart(): void {
    this.stop();
    this.lifetime = new AbortController();
    const started = this.start(this.lifetime.signal);
    if (this.begin) this.begin(started);
    else this.started = started;
    this.begin = null;
    this.started.catch(() => undefined); // The player has been told; a script need not listen.
  }

  private async start(signal: AbortSignal): Promise<void> {
    try {
      const stage = this.renderRoot.querySelector('.stage') as HTMLElement;
      const viewport = new Viewport(this.renderRoot, stage);
      const editor = await launch(this, viewport);
      if (this.embedded) await editor.complete();
      if (signal.aborted) return await this.whenReplaced();
      editor.onCrash = (): void => this.stop(crashed());
      const game = (this.game = new Game(this, editor, viewport, stage, signal));
      this.paused = this.hasAttribute('paused');
      this.allowSound();
      // In someone else's page the author's scene comes first. Its autosaves are under "Recent".
      if (!this.wholePage) game.model.run('dismiss');
      // Moving to a display of another density changes no size in CSS pixels.
      window.addEventListener('resize', () => game.fit(), { signal });
      this.requestUpdate();
      await this.updateComplete;
      game.fit();
      await game.requests.listKept();
    } catch (error) {
      if (!signal.aborted) this.stop(error instanceof PlayerError ? error.message : crashed());
      throw error;
    }
  }

  /** A start that a newer one overtook settles with that one. */
  private whenReplaced(): Promise<void> | undefined {
    return this.lifetime ? this.started : undefined;
  }
}

if (!customElements.get('scree-sandbox')) customElements.define('scree-sandbox', ScreeSandbox);
