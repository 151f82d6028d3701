// Calls back once for each frame of the display, while there is work and someone to see it.

export class Loop {
  private request = 0;
  private previous: number | null = null;
  private onScreen = true;

  /** `tick` is told the seconds since its last call, and returns whether it wants another. */
  constructor(
    watched: Element,
    private readonly tick: (seconds: number) => boolean,
    private readonly signal: AbortSignal,
  ) {
    const observer = new IntersectionObserver((entries) => {
      this.onScreen = entries.at(-1)?.isIntersecting ?? true;
      this.wake();
    });
    observer.observe(watched);
    signal.addEventListener('abort', () => observer.disconnect());
    const forgetTime = (): void => {
      this.previous = null;
      this.wake();
    };
    document.addEventListener('visibilitychange', forgetTime, { signal });
  }

  wake(): void {
    this.request ||= requestAnimationFrame((now) => this.frame(now));
  }

  private frame(now: number): void {
    this.request = 0;
    if (this.signal.aborted) return;
    const seen = this.onScreen && !document.hidden;
    const seconds = seen && this.previous !== null ? (now - this.previous) / 1000 : 0;
    const busy = this.tick(seconds) && seen;
    // Time spent at rest is not owed to the world afterwards.
    this.previous = busy ? now : null;
    if (busy) this.wake();
  }
}
