// The page's side of binding/mixing.cpp. A worklet is given these functions as text, so neither may
// use anything else of this file, or anything imported.

export interface Mixer {
  hear: (cue: Uint8Array) => void;
  /** At most 2,048 samples. */
  render: (left: Float32Array, right: Float32Array) => void;
}

interface MixerExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  start(sampleRate: number, seed: number): number;
  hear(): void;
  render(count: number): number;
}

// The globals of a worklet.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

export function mixerOf(module: WebAssembly.Module, rate: number): Mixer {
  const mixer = new WebAssembly.Instance(module).exports as unknown as MixerExports;
  mixer._initialize();
  // Two sandboxes with one seed would hiss in unison.
  const cueAt = mixer.start(rate, Math.random() * 2 ** 31);
  const bytes = new Uint8Array(mixer.memory.buffer);
  const floats = new Float32Array(mixer.memory.buffer);
  return {
    hear(cue): void {
      bytes.set(cue, cueAt);
      mixer.hear();
    },
    render(left, right): void {
      let at = mixer.render(left.length) / floats.BYTES_PER_ELEMENT;
      for (let i = 0; i < left.length; ++i) {
        left[i] = floats[at++] as number;
        right[i] = floats[at++] as number;
      }
    },
  };
}

export function registerMixer(create: typeof mixerOf): void {
  class Processor extends AudioWorkletProcessor {
    private readonly mixer: Mixer;

    constructor({ processorOptions }: { processorOptions: WebAssembly.Module }) {
      super();
      this.mixer = create(processorOptions, sampleRate);
      this.port.onmessage = ({ data }: MessageEvent<Uint8Array>): void => this.mixer.hear(data);
    }

    process(_inputs: unknown, [output]: [[Float32Array, Float32Array]]): boolean {
      this.mixer.render(output[0], output[1]);
      return true;
    }
  }
  registerProcessor('scree-mixer', Processor);
}
