/** localStorage under our prefix. A browser may block it or run out of room; play goes on. */
import { boot } from "./boot";

export function storageKey(name: string): string {
  return `pennyfalls:${boot.slug}:${name}`;
}

export function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether it was stored. */
export function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** A remembered choice, such as a volume. What is stored counts only if it has the right type. */
export class Preference<Value extends string | number | boolean> {
  private current: Value;
  private readonly key: string;
  private readonly watchers: ((value: Value) => void)[] = [];

  constructor(name: string, initial: Value) {
    this.key = storageKey(`preference:${name}`);
    this.current = initial;
    this.reread();
  }

  reread(): void {
    try {
      const stored = JSON.parse(read(this.key) ?? "null");
      if (typeof stored === typeof this.current) this.current = stored;
    } catch {
      // Not JSON, so the value stands.
    }
  }

  get value(): Value {
    return this.current;
  }

  set value(value: Value) {
    this.current = value;
    write(this.key, JSON.stringify(value));
    for (const watcher of this.watchers) watcher(value);
  }

  /** Calls `watcher` now, and at every change. */
  watch(watcher: (value: Value) => void): void {
    this.watchers.push(watcher);
    watcher(this.current);
  }
}
