// Plays the editor's cues through the mixer's module. Loaded on demand, like that.

import wasmUrl from '@wasm/scree_web_mixer.split.xz?url';
import { type Bytes, compile } from '../engine/module';
import { type Mixer, mixerOf, registerMixer } from './mixer';

export interface Speaker {
  /** `cue` is the editor's own memory, and is not kept. */
  play(cue: Bytes): void;
  /** Call it during a gesture, which some browsers need after an interruption. */
  wake(): void;
}

interface Output {
  node: AudioNode;
  hear: Mixer['hear'];
}

/** Longer than any sound rings on for. */
const REST_AFTER_MS = 6000;
/** Longer than the mixer takes to fade out. */
const FADE_MS = 200;
/** So many cues may wait for a context to run. */
const MOST_UNHEARD = 30;
const FALLBACK_SAMPLES = 2048;
/** Of a `Cue`: its volume and its steps come before its amounts. */
const AMOUNTS_AT = 8;

/** On the device's own thread, which a slow frame cannot hold up. */
async function inWorklet(context: AudioContext, module: WebAssembly.Module): Promise<Output> {
  // A file of its own would need settings in every bundler that takes the npm package.
  const source = `(${String(registerMixer)})(${String(mixerOf)})`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  try {
    await context.audioWorklet.addModule(url);
  } finally {
    URL.revokeObjectURL(url);
  }
  const node = new AudioWorkletNode(context, 'scree-mixer', {
    numberOfInputs: 0,
    outputChannelCount: [2],
    processorOptions: module,
  });
  return { node, hear: (cue) => node.port.postMessage(cue.slice()) };
}

/** For a page that has no worklets: one over plain HTTP, or whose policy forbids `blob:`. */
function onThisThread(context: AudioContext, module: WebAssembly.Module): Output {
  const { hear, render } = mixerOf(module, context.sampleRate);
  const node = context.createScriptProcessor(FALLBACK_SAMPLES, 0, 2);
  node.onaudioprocess = ({ outputBuffer }): void =>
    render(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
  return { node, hear };
}

export async function openSpeaker(context: AudioContext, signal: AbortSignal): Promise<Speaker> {
  const module = await compile(wasmUrl);
  let output = await inWorklet(context, module).catch(() => onThisThread(context, module));
  signal.throwIfAborted();
  output.node.connect(context.destination);
  // A bundler may have rewritten the worklet's text to call helpers that are not there.
  (output.node as AudioWorkletNode).onprocessorerror = (): void => {
    output = onThisThread(context, module);
    output.node.connect(context.destination);
  };

  /** While it is 0 the context is suspended, which lets the device and the processor rest. */
  let timer = 0;
  let cueSize = 0;
  let unheard = 0;
  const ignore = (): void => undefined;
  const rest = (): void => {
    timer = unheard = 0;
    context.suspend().catch(ignore);
  };
  const stayAwake = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(rest, REST_AFTER_MS);
  };
  const wake = (): void => {
    context.resume().catch(ignore);
    stayAwake();
  };
  const play = (cue: Bytes): void => {
    cueSize = cue.length;
    if (document.hidden) return;
    if (cue.subarray(AMOUNTS_AT).some(Boolean)) (timer ? stayAwake : wake)();
    // A context takes a moment to resume, and with no device it never does.
    unheard = context.state === 'running' ? 0 : unheard + Number(timer !== 0);
    if (timer && unheard < MOST_UNHEARD) output.hear(cue);
  };
  // A hidden tab gets no frames, so no cue would come to fade it out. One of zeros has no volume.
  const hush = (): void => output.hear(new Uint8Array(cueSize));

  document.addEventListener('visibilitychange', hush, { signal });
  signal.addEventListener('abort', () => {
    hush();
    clearTimeout(timer);
    setTimeout(() => context.close().catch(ignore), FADE_MS);
  });
  wake();
  return { play, wake };
}
