// The C++ editor (binding/exports.cpp), in a module instance of its own.

import type { Frame, Item, List, Readout, Request } from '@generated/types';
import { addAnnex, instantiate, teach } from './catalogue';
import { type Argument, type Bytes, type Instance, type Span } from './module';

/** A built-in scene or pack by `name`, or a file with its `bytes`. Both may be empty. */
export interface Source {
  name: string;
  bytes: Uint8Array;
}

export interface Start {
  session: string;
  settings: string;
  reducedMotion: boolean;
  scene: Source;
  pack: Source;
  /** The device pixels that the opening scene should fill. */
  room: [number, number];
}

type Action =
  | 'flush'
  | 'idle'
  | 'isLink'
  | 'isLinkFile'
  | 'key'
  | 'keyUp'
  | 'kindOf'
  | 'listKept'
  | 'listsRevision'
  | 'loseFocus'
  | 'noteGesture'
  | 'offersElement'
  | 'open'
  | 'openImport'
  | 'openKept'
  | 'openPicture'
  | 'pointer'
  | 'reportFailure'
  | 'resize'
  | 'run'
  | 'saved'
  | 'unlistKept'
  | 'wantsSound'
  | 'wheel';

type Question =
  | 'annex_highlight'
  | 'annex_workshopAdvice'
  | 'annex_form_json'
  | 'locate'
  | 'probe'
  | 'report'
  | 'workshopText';

interface RawImage {
  width: number;
  height: number;
  pixels: Span;
}
type Raw<T> = {
  [K in keyof T]: T[K] extends Bytes ? Span : T[K] extends ImageData | null ? RawImage : T[K];
};

export class Editor {
  /** Set once the module has aborted. Its memory is then in no known state, so calls do nothing. */
  crashed = false;
  onCrash: () => void = () => undefined;

  /** How often the annex has been wanted in vain. The world must then wait for it. */
  annexMisses = 0;
  hasAnnex = false;
  private annex: Promise<void> | null = null;

  private constructor(private readonly instance: Instance) {
    instance.onAnnexMissed = (): void => {
      ++this.annexMisses;
    };
  }

  static async start({
    session,
    settings,
    reducedMotion,
    scene,
    pack,
    room,
  }: Start): Promise<Editor> {
    const instance = await instantiate();
    const editor = new Editor(instance);
    if (scene.name || pack.name) await editor.complete();
    const sources = [scene.name, scene.bytes, pack.name, pack.bytes];
    instance.askOrThrow('start', session, settings, reducedMotion, ...sources, ...room);
    return editor;
  }

  /** Fetches the annex. Await it before a panel, a file or a script can reach the editor. */
  complete(): Promise<void> {
    return (this.annex ??= this.fetchAnnex());
  }

  /** Takes up the language that the page now speaks. */
  async follow(): Promise<void> {
    await teach(this.instance);
  }

  call(action: Action, ...parameters: Argument[]): number {
    return this.guard(() => this.instance.call(action, ...parameters)) ?? 0;
  }

  ask(question: Question, ...parameters: Argument[]): unknown {
    return this.answer(question, ...parameters);
  }

  /** Gives a cue for the mixer if it is to be `heard`. That is the module's own memory. */
  advance(seconds: number, heard: boolean): Bytes | null {
    const cue = this.answer<Span>('advance', seconds, heard);
    return cue && this.instance.view(cue);
  }

  /** Null if nothing has changed. Its image is the module's own memory: use it at once. */
  frame(evenIfUnchanged: boolean): Frame | null {
    const frame = this.answer<Raw<Frame>>('frame', evenIfUnchanged);
    return frame && { ...frame, image: this.image(frame.image) };
  }

  /** Null if nothing has changed. */
  readout(): Readout | null {
    return this.answer('readout');
  }

  list(which: List): Item[] {
    return this.answer('list', which) ?? [];
  }

  /** The module's own memory: use it at once. */
  thumbnail(which: List, id: string): ImageData | null {
    const image = this.answer<RawImage>('thumbnail', which, id);
    return image && this.image(image);
  }

  /** The fragment of a link to a gzipped save, or null if that would be too long. */
  fragmentHolding(packed: Bytes): string | null {
    return this.answer('fragmentHolding', packed);
  }

  packedIn(link: string | Bytes): Bytes {
    const packed = this.answer<Span>('packedIn', link);
    return packed ? this.instance.view(packed).slice() : new Uint8Array();
  }

  takeRequests(): Request[] {
    return (this.answer<Raw<Request>[]>('takeRequests') ?? []).map((request) => {
      const image = this.image(request.image);
      return {
        ...request,
        data: this.instance.view(request.data).slice(),
        card: this.instance.view(request.card).slice(),
        expected: this.instance.view(request.expected).slice(),
        image: image && new ImageData(image.data.slice(), image.width),
      };
    });
  }

  private async fetchAnnex(): Promise<void> {
    try {
      await addAnnex(this.instance);
      this.hasAnnex = true;
    } catch (error) {
      this.annex = null;
      throw error;
    }
  }

  private image({ width, pixels }: RawImage): ImageData | null {
    if (pixels.size === 0) return null;
    const { buffer } = this.instance.view(pixels);
    return new ImageData(new Uint8ClampedArray(buffer, pixels.at, pixels.size), width);
  }

  private answer<T>(name: string, ...parameters: Argument[]): T | null {
    return this.guard(() => this.instance.ask(name, ...parameters) as T | null);
  }

  private guard<T>(work: () => T): T | null {
    if (this.crashed) return null;
    try {
      return work();
    } catch (error) {
      console.error(error);
      this.crashed = true;
      this.onCrash();
      return null;
    }
  }
}
