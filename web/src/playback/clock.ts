/** The one clock that animations follow. It stands still in a hidden tab, and sleeps when idle. */

type Ease = (progress: number) => number;

interface Tween {
  elapsed: number;
  duration: number;
  update(progress: number): void;
  resolve(): void;
}

/** A longer gap is a stall or a hidden tab, and is not caught up on. */
const LONGEST_FRAME_MS = 250;
const TURBO_SPEED = 2;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function reducedMotion(): boolean {
  return calm.matches;
}

class Clock {
  turbo = false;
  baseSpeed = 1;
  /** While true, every wait and tween ends at once. */
  skipping = false;
  private readonly tweens = new Set<Tween>();
  private readonly listeners = new Set<(elapsedMs: number) => unknown>();
  private lastFrame: number | null = null;

  constructor() {
    document.addEventListener("visibilitychange", () => {
      if (this.lastFrame !== null) this.lastFrame = performance.now();
    });
  }

  get speed(): number {
    return this.baseSpeed * (this.turbo ? TURBO_SPEED : 1);
  }

  /** How long a tween will really take, for a sound that must keep time with it. */
  secondsFor(ms: number): number {
    return ms / 1000 / (this.speed || 1);
  }

  wait(ms: number): Promise<void> {
    return this.tween(ms, () => {});
  }

  /** Calls `update` each frame with eased progress, and last of all with exactly 1. */
  tween(ms: number, update: (progress: number) => void, ease: Ease = (t) => t): Promise<void> {
    this.wake();
    if (this.skipping || ms <= 0) {
      update(1);
      return Promise.resolve();
    }
    return new Promise((resolve) => {
      const eased = (progress: number) => update(progress === 1 ? 1 : ease(progress));
      this.tweens.add({ elapsed: 0, duration: ms, update: eased, resolve });
    });
  }

  /**
   * Calls `listener` after the tweens of every frame, with real milliseconds. Frames go on while
   * there are tweens or any listener returns true. Returns a function that removes it.
   */
  onFrame(listener: (elapsedMs: number) => unknown): () => void {
    this.listeners.add(listener);
    this.wake();
    return () => this.listeners.delete(listener);
  }

  /** Asks for at least one more frame. */
  wake(): void {
    if (this.lastFrame !== null) return;
    this.lastFrame = performance.now();
    requestAnimationFrame(this.frame);
  }

  /** Ends the animations now running. Those that follow play as usual. */
  settle(): void {
    for (const tween of [...this.tweens]) this.finish(tween);
  }

  /** Ends these and all that follow, until `skipping` is cleared. */
  skip(): void {
    this.skipping = true;
    this.settle();
  }

  private finish(tween: Tween): void {
    this.tweens.delete(tween);
    tween.update(1);
    tween.resolve();
  }

  private readonly frame = (now: number): void => {
    const elapsed = Math.min(Math.max(now - (this.lastFrame ?? now), 0), LONGEST_FRAME_MS);
    this.lastFrame = null;
    for (const tween of [...this.tweens]) {
      tween.elapsed += elapsed * this.speed;
      if (tween.elapsed >= tween.duration) this.finish(tween);
      else tween.update(tween.elapsed / tween.duration);
    }
    let wanted = this.tweens.size > 0;
    for (const listener of this.listeners) wanted = listener(elapsed) === true || wanted;
    if (wanted) this.wake();
    if (this.lastFrame !== null) this.lastFrame = now;
  };
}

export const clock = new Clock();
