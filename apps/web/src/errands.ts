// Carries out what the editor asks of the browser.

import type { Bytes } from './engine/module';
import { Kind, type Request, RequestKind } from './engine/types';
import * as disk from './files/disk';
import * as kept from './files/kept';
import { pack, unpack } from './files/link';
import type { Recording } from './files/pictures';
import { cause, MAX_FILE_BYTES, TOO_LARGE } from './files/read';
import type { Game } from './game';

const pictures = (): Promise<typeof import('./files/pictures')> => import('./files/pictures');

/** As much of a file's start as is needed to tell its format. */
const TELLING_BYTES = 4096;

export class Errands {
  /** What the "share" panel offers: a link, or else the file of a world too large for one. */
  shared: { link: string | null; request: Request } | null = null;
  /** The save that waits for the "save" panel to name it. */
  unnamed: Request | null = null;

  private recording: Promise<Recording> | null = null;

  constructor(private readonly game: Game) {}

  carryOut(request: Request): void {
    this.attempt(request.kind, () => this.perform(request));
  }

  /** Tells the editor of the worlds that any tab has stored. */
  async listKept(): Promise<void> {
    // Storage that cannot be read has nothing to offer; the first write reports why.
    const cards = await kept.cards().catch(() => []);
    for (const [key, card] of cards) this.game.send('listKept', key, card);
  }

  openFile(file: File, location = ''): void {
    this.attempt(RequestKind.ChooseFile, async () => {
      if (file.size > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const kind: Kind = this.game.editor.call('kindOf', bytes.subarray(0, TELLING_BYTES));
      if (kind === Kind.None) this.open(bytes, file.name, location);
      else await this.import(kind, bytes, file.name);
    });
  }

  openLink(fragment: string): void {
    this.attempt(RequestKind.ChooseFile, async () => {
      this.open(await unpack(this.game.editor.packedIn(fragment)), 'Shared world', '');
    });
  }

  /** Saves by downloading. */
  downloadSave(name: string, save: Bytes): void {
    this.game.showPanel('');
    this.attempt(RequestKind.Save, () => this.write(disk.DOWNLOADS, name, save));
  }

  private open(bytes: Bytes, name: string, location: string): void {
    if (this.game.send('open', bytes, name, location)) this.game.showPanel('');
  }

  private async import(kind: Kind, bytes: Bytes, name: string): Promise<void> {
    const { readForeign } = await import('./files/importing');
    const found = await readForeign(kind, bytes, name);
    if (found instanceof ImageData) this.game.send('openPicture', found.data, found.width, name);
    else this.game.send('openImport', found.save, found.report);
  }

  /** Does some work, and tells the player if it fails. */
  attempt(kind: RequestKind, work: () => Promise<unknown>): void {
    work().catch((error: unknown) => this.game.send('reportFailure', kind, cause(error)));
  }

  private async perform(request: Request): Promise<unknown> {
    const { game } = this;
    const { name, data, image, scale } = request;
    switch (request.kind) {
      case RequestKind.ShowPanel:
        return game.showPanel(name);
      case RequestKind.FullScreen:
        return game.host.toggleFullScreen();
      case RequestKind.ChooseFile: {
        const chosen = await disk.choose();
        return chosen && this.openFile(chosen.file, chosen.location);
      }
      case RequestKind.Save:
        return this.save(request);
      case RequestKind.Export:
        return disk.download(name, data);
      case RequestKind.Screenshot:
        return image && disk.download(name, await (await pictures()).encodePng(image, scale));
      case RequestKind.RecordFrame:
        return image && this.record(image, scale);
      case RequestKind.RecordEnd:
        return this.endRecording(name);
      case RequestKind.Share:
        return this.share(request);
      case RequestKind.StoreSettings:
        return kept.writeSettings(data);
      case RequestKind.Keep:
        return kept.keep(name, request.card, data);
      case RequestKind.Fetch:
        return game.send('openKept', name, await kept.fetchKept(name));
      case RequestKind.Forget:
        return kept.forget(name);
    }
  }

  private async share(request: Request): Promise<void> {
    const { editor, host } = this.game;
    const fragment = host.site && editor.fragmentHolding(await pack(request.data));
    this.shared = { link: fragment ? host.site + fragment : null, request };
    this.game.showPanel('share');
  }

  private async save(request: Request): Promise<void> {
    const { name, data } = request;
    if (disk.isLocation(request.location)) return this.write(request.location, name, data);
    const location = await disk.chooseLocation(name);
    if (location === null) return;
    if (location !== disk.DOWNLOADS) return this.write(location, name, data);
    this.unnamed = request;
    this.game.showPanel('save');
  }

  private async write(location: string, name: string, save: Bytes): Promise<void> {
    this.game.send('saved', await disk.write(location, name, save), location);
  }

  private async record(image: ImageData, scale: number): Promise<void> {
    this.recording ??= pictures().then(({ Recording }) => new Recording());
    (await this.recording).add(image, scale, this.game.readout.recordingDelayMs);
  }

  private async endRecording(name: string): Promise<void> {
    const { recording } = this;
    this.recording = null;
    if (recording) disk.download(name, await (await recording).finish());
  }
}
