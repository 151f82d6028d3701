// Starts sound once the editor wants it. All the rest of it is downloaded only then.

import type { Editor } from '../engine/editor';
import type { Speaker } from './speaker';

/** Of the page, so that a sandbox which starts again need not wait for another. */
let gestured = false;

export class SoundStarter {
  speaker: Speaker | null = null;

  private opening = false;

  constructor(
    private readonly editor: Editor,
    private readonly signal: AbortSignal,
  ) {
    const gesture = (): void => {
      // A finger counts only as it lifts, and some keys never do.
      if (navigator.userActivation?.isActive === false) return;
      gestured = true;
      void this.start();
    };
    // These reach the window last, when a control has already unmuted.
    for (const type of ['pointerdown', 'pointerup', 'click', 'keydown', 'input']) {
      window.addEventListener(type, gesture, { signal });
    }
  }

  async start(): Promise<void> {
    if (gestured) this.editor.call('noteGesture');
    if (this.opening || !this.editor.call('wantsSound')) return;
    if (this.speaker) return this.speaker.wake();
    this.opening = true;
    let context;
    try {
      // Safari lets it run only if it is made during the gesture, and so before the download.
      context = new AudioContext();
      this.speaker = await (await import('./speaker')).openSpeaker(context, this.signal);
    } catch {
      // The game goes on in silence, and the next gesture tries again.
      void context?.close();
    }
    this.opening = false;
  }
}
