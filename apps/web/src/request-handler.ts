// Carries out what the editor asks of the browser.

import { Kind, type PanelId, RECORDING_DELAY, type Request, RequestKind } from '@generated/types';
import { speak } from './engine/catalogue';
import type { Bytes } from './engine/module';
import { tr } from './engine/tr';
import * as disk from './files/disk';
import { LINK_FILE_BYTES, pack, unpack } from './files/link';
import type { Recording } from './files/pictures';
import { MAX_FILE_BYTES, tooLarge } from './files/read';
import * as storage from './files/storage';
import type { Model } from './model';
import type { OpenPanels } from './open-panels';

const pictures = (): Promise<typeof import('./files/pictures')> => import('./files/pictures');

/** As much of a file's start as is needed to tell its format. */
const MAGIC_BYTES = 4096;

export interface RequestHost {
  /** The address at which a shared link opens, or empty if there is none. */
  readonly site: string;
  toggleFullScreen(): Promise<void>;
}

export class RequestHandler {
  /** What the "share" panel offers: a link, or else the file of a world too large for one. */
  shared: { link: string | null; hasSite: boolean; isElement: boolean } | null = null;
  /** The save that waits for the "save" panel to name it. */
  unnamed: Request | null = null;

  private readonly listed = new Set<string>();
  private recording: Promise<Recording> | null = null;

  constructor(
    private readonly model: Model,
    private readonly panels: OpenPanels,
    private readonly host: RequestHost,
  ) {}

  handle(request: Request): void {
    this.model.attempt(request.kind, () => this.perform(request));
  }

  /** Tells the editor of the worlds that any tab has stored. */
  async listKept(): Promise<void> {
    const before = [...this.listed];
    // Storage that cannot be read has nothing to offer; the first write reports why.
    const cards = await storage.cards().catch(() => null);
    if (!cards) return;
    for (const [key, card] of cards) this.list(key, card);
    for (const key of before.filter((each) => !cards.has(each))) {
      this.listed.delete(key);
      this.model.send('unlistKept', key);
    }
  }

  openFile(file: File, location = ''): void {
    this.model.attempt(RequestKind.ChooseFile, async () => {
      if (file.size > MAX_FILE_BYTES) throw new Error(tooLarge());
      const bytes = new Uint8Array(await file.arrayBuffer());
      await this.model.editor.complete();
      const kind: Kind = this.model.editor.call('kindOf', bytes.subarray(0, MAGIC_BYTES));
      const head = bytes.subarray(0, LINK_FILE_BYTES);
      if (kind !== Kind.None) await this.import(kind, bytes, file.name);
      else if (this.model.editor.call('isLinkFile', head)) this.openLink(head);
      else this.open(bytes, file.name, location);
    });
  }

  openLink(fragment: string | Bytes): void {
    this.model.attempt(RequestKind.ChooseFile, async () => {
      await this.model.editor.complete();
      this.open(await unpack(this.model.editor.packedIn(fragment)), tr('Shared world'), '');
    });
  }

  /** Saves by downloading. */
  downloadSave(request: Request): void {
    this.panels.close();
    this.model.attempt(RequestKind.Save, () => this.write(disk.DOWNLOADS, request));
  }

  private open(bytes: Bytes, name: string, location: string): void {
    const { showings } = this.panels;
    const opened = this.model.send('open', bytes, name, location);
    // A world may open with a panel of its own, for its warnings.
    if (opened && this.panels.showings === showings) this.panels.close();
  }

  private async import(kind: Kind, bytes: Bytes, name: string): Promise<void> {
    const { readForeign } = await import('./files/importing');
    const found = await readForeign(kind, bytes, name);
    if (found instanceof ImageData) this.model.send('openPicture', found.data, found.width, name);
    else this.model.send('openImport', found.save, found.report);
  }

  private async perform(request: Request): Promise<unknown> {
    const { name, data, image, scale } = request;
    switch (request.kind) {
      case RequestKind.ShowPanel:
        return name ? this.panels.show(name as PanelId) : this.panels.close();
      case RequestKind.FullScreen:
        return this.host.toggleFullScreen();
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
      case RequestKind.ShareElement:
        return this.share(request);
      case RequestKind.Speak:
        await speak(name);
        await this.model.editor.follow();
        return this.model.run('panel_changed');
      case RequestKind.StoreSettings:
        return storage.writeSettings(data);
      case RequestKind.Keep:
        return this.keep(request);
      case RequestKind.Relabel:
        return storage.relabel(name, request.expected, request.card);
      case RequestKind.Fetch:
        await this.model.editor.complete();
        return this.model.send('openKept', name, await storage.fetchKept(name));
      case RequestKind.Forget:
        return storage.forget(name, request.expected);
      default:
        return request.kind satisfies never;
    }
  }

  private async share(request: Request): Promise<void> {
    const { model, host } = this;
    const fragment = host.site && model.editor.fragmentHolding(await pack(request.data));
    this.shared = {
      link: fragment ? host.site + fragment : null,
      hasSite: host.site !== '',
      isElement: request.kind === RequestKind.ShareElement,
    };
    this.panels.show('share');
  }

  private async keep({ name, card, data }: Request): Promise<void> {
    await storage.keep(name, card, data);
    this.list(name, card);
  }

  private list(key: string, card: Bytes): void {
    this.listed.add(key);
    this.model.send('listKept', key, card);
  }

  private async save(request: Request): Promise<void> {
    if (await disk.isAsExpected(request.location, request.expected)) {
      return this.write(request.location, request);
    }
    const location = await disk.chooseLocation(request.name);
    if (location === null) return;
    if (location !== disk.DOWNLOADS) return this.write(location, request);
    this.unnamed = request;
    this.panels.show('save');
  }

  private async write(location: string, { name, data, ticket }: Request): Promise<void> {
    this.model.send('saved', await disk.write(location, name, data), location, ticket);
  }

  private async record(image: ImageData, scale: number): Promise<void> {
    this.recording ??= pictures().then(({ Recording }) => new Recording());
    (await this.recording).add(image, scale, RECORDING_DELAY * 10);
  }

  private async endRecording(name: string): Promise<void> {
    const { recording } = this;
    this.recording = null;
    if (recording) disk.download(name, await (await recording).finish());
  }
}
