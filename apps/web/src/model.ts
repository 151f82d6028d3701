// What the controls draw from and act on: the editor, and its state as last read.

import { type Item, List, type Readout, type Request, type RequestKind } from '@generated/types';
import type { Editor } from './engine/editor';
import { cause } from './files/read';

export interface ModelListener {
  onRequest(request: Request): void;
  /** The editor was given something, and may have a new frame to show. */
  onInput(): void;
  /** The readout or a list is different. */
  onChange(): void;
}

export class Model {
  readout: Readout;
  /** Changes whenever any list may have. */
  revision = -1;

  private readonly lists = new Map<List, Item[]>();

  constructor(
    readonly editor: Editor,
    private readonly listener: ModelListener,
  ) {
    this.readout = editor.readout() as Readout;
  }

  /** Passes input to the editor. Its requests are met at once, while a click still permits them. */
  send(...call: Parameters<Editor['call']>): boolean {
    const result = this.editor.call(...call);
    this.takeRequests();
    this.listener.onInput();
    return result !== 0;
  }

  run(command: string, argument = ''): boolean {
    const known = this.send('run', command, argument);
    this.refresh();
    return known;
  }

  /** Does some work, and tells the player if it fails. */
  attempt(kind: RequestKind, work: () => Promise<unknown>): void {
    work().catch((error: unknown) => this.send('reportFailure', kind, cause(error)));
  }

  list(which: List): Item[] {
    const items = this.lists.get(which) ?? this.editor.list(which);
    this.lists.set(which, items);
    return items;
  }

  command(id: string): Item | undefined {
    return this.list(List.Commands).find((item) => item.id === id);
  }

  workshopText(): string {
    return (this.editor.ask('workshopText') as string | null) ?? '';
  }

  takeRequests(): void {
    for (const request of this.editor.takeRequests()) this.listener.onRequest(request);
  }

  refresh(): void {
    const readout = this.editor.readout();
    const revision = this.editor.call('listsRevision');
    if (revision !== this.revision) this.lists.clear();
    else if (!readout) return;
    this.revision = revision;
    this.readout = readout ?? this.readout;
    this.listener.onChange();
  }
}
