// Loads a WebAssembly module, and carries text, bytes and JSON across to it (binding/exchange.h).

import { XzReadableStream } from 'xz-decompress';
import { joinModule } from './join-module';
import { tr } from './tr';

/** A failure whose message is written for the player. */
export class PlayerError extends Error {}

export type Argument = number | boolean | string | Uint8Array | Uint8ClampedArray;
export type Bytes = Uint8Array<ArrayBuffer>;

/** Bytes in the module's memory, valid until the next call. */
export interface Span {
  at: number;
  size: number;
}

// A module of one function: (func (result v128) i32.const 0 i8x16.splat).
const VECTOR_TEST =
  '\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\n\x08\x01\x06\0\x41\0\xfd\x0f\x0b';

/** An error number of WASI. */
const NOT_SUPPORTED = 52;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Of a string in which each character is a byte. */
export const bytesOf = (binary: string): Bytes =>
  Uint8Array.from(binary, (character) => character.charCodeAt(0));

export const endsWith = (bytes: Uint8Array, ending: Uint8Array): boolean =>
  ending.every((byte, i) => bytes[bytes.length - ending.length + i] === byte);

/** The npm package has its modules inline, where a page's security policy may forbid `fetch`. */
async function read(url: string): Promise<BufferSource> {
  const { ok, body } = url.startsWith('data:')
    ? new Response(bytesOf(atob(url.slice(url.indexOf(',') + 1))))
    : await fetch(url);
  if (!ok || !body) throw new Error(url);
  return joinModule(await new Response(new XzReadableStream(body)).arrayBuffer());
}

/** Each module is downloaded once, unless that fails. */
export function compile(url: string): Promise<WebAssembly.Module> {
  const module = compiled.get(url) ?? download(url);
  compiled.set(url, module);
  module.catch(() => compiled.delete(url));
  return module;
}

async function download(url: string): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(bytesOf(VECTOR_TEST))) {
    throw new PlayerError(
      tr(
        'This browser cannot run Scree, which needs WebAssembly with SIMD. Try a current Firefox, Chrome, Edge or Safari.',
      ),
    );
  }
  try {
    return await WebAssembly.compile(await read(url));
  } catch {
    throw new PlayerError(
      tr('Scree could not be downloaded. Check your connection and try again.'),
    );
  }
}

export class Instance {
  private readonly exports: WebAssembly.Exports;
  private readonly memory: WebAssembly.Memory;

  /** Is called in place of any function of an annex that has not been added. */
  onAnnexMissed: () => void = () => undefined;

  private constructor({ exports }: WebAssembly.Instance) {
    this.exports = exports;
    this.memory = exports.memory as WebAssembly.Memory;
    this.call('_initialize');
  }

  static async create(module: WebAssembly.Module): Promise<Instance> {
    const abort = (): never => {
      throw new WebAssembly.RuntimeError('aborted');
    };
    // The C library does without environment variables. If it asks for anything that is not here,
    // it is on its way to an abort.
    const system: Record<string, unknown> = {
      environ_sizes_get: () => NOT_SUPPORTED,
      environ_get: () => NOT_SUPPORTED,
      clock_time_get: (_clock: number, _precision: bigint, at: number) => {
        const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
        new DataView(instance.memory.buffer).setBigUint64(at, nanoseconds, true);
        return 0;
      },
    };
    const imports = {
      page: {
        clock: () => (performance.timeOrigin + performance.now()) / 1000,
        number: (at: number, size: number) => Number(decoder.decode(instance.view({ at, size }))),
      },
      placeholder: new Proxy({}, { get: () => (): void => instance.onAnnexMissed() }),
      env: { emscripten_notify_memory_growth: () => undefined },
      wasi_snapshot_preview1: new Proxy({}, { get: (_, name: string) => system[name] ?? abort }),
    };
    const instance: Instance = new Instance(await WebAssembly.instantiate(module, imports));
    return instance;
  }

  /** Fills in what tools/carve-annex.js took out. */
  async addAnnex(annex: WebAssembly.Module): Promise<void> {
    await WebAssembly.instantiate(annex, { primary: this.exports });
    const texts = new DataView(WebAssembly.Module.customSections(annex, 'texts')[0] as ArrayBuffer);
    for (let next = 0; next < texts.byteLength;) {
      const [at, size] = [texts.getUint32(next, true), texts.getUint32(next + 4, true)];
      this.view({ at, size }).set(new Uint8Array(texts.buffer, next + 8, size));
      next += 8 + size;
    }
  }

  call(name: string, ...parameters: Argument[]): number {
    const numbers = parameters.map((value) => this.pass(value));
    return (this.exports[name] as (...numbers: number[]) => number)(...numbers);
  }

  /** Calls a function that answers in JSON, or with nothing. */
  ask(name: string, ...parameters: Argument[]): unknown {
    const at = this.call(name, ...parameters);
    if (at === 0) return null;
    const rest = new Uint8Array(this.memory.buffer, at);
    return JSON.parse(decoder.decode(rest.subarray(0, rest.indexOf(0))));
  }

  /** Like `ask`, for a function that answers with a string only to say why it failed. */
  askOrThrow(name: string, ...parameters: Argument[]): unknown {
    const answer = this.ask(name, ...parameters);
    if (typeof answer === 'string') throw new PlayerError(answer);
    return answer;
  }

  view({ at, size }: Span): Bytes {
    return new Uint8Array(this.memory.buffer, at, size);
  }

  private pass(value: Argument): number {
    if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
    const bytes = typeof value === 'string' ? encoder.encode(value) : value;
    const text = this.call('reserve', bytes.length);
    this.view({ at: this.call('address', text), size: bytes.length }).set(bytes);
    return text;
  }
}
