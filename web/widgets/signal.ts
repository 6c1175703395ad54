import type { ReactiveControllerHost } from "lit";

export type Unsubscribe = () => void;

/** Tells listeners of something. One that throws is reported, and stops none of the others. */
export class Signal<T = void> {
  private readonly listeners: Set<(value: T) => void> = new Set();

  on(listener: (value: T) => void): Unsubscribe {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  next(): Promise<T> {
    return new Promise((resolve) => {
      const stop = this.on((value) => {
        stop();
        resolve(value);
      });
    });
  }

  emit(value: T): void {
    for (const listener of [...this.listeners]) {
      try {
        listener(value);
      } catch (error) {
        reportError(error);
      }
    }
  }
}

/**
 * Listens while an element is on the page, by default to draw it again. `signalOf` is asked before
 * each drawing, so it may depend on the element's properties.
 */
export function watch<T>(
  host: ReactiveControllerHost,
  signalOf: () => Signal<T> | undefined,
  listener: (value: T) => void = (): void => host.requestUpdate(),
): void {
  let watched: Signal<T> | undefined;
  let stop: Unsubscribe | undefined;
  let connected = false;
  const follow = (): void => {
    const signal = connected ? signalOf() : undefined;
    if (signal === watched) return;
    stop?.();
    watched = signal;
    stop = signal?.on(listener);
  };
  const connect = (now: boolean): void => {
    connected = now;
    follow();
  };
  host.addController({
    hostConnected: () => connect(true),
    hostDisconnected: () => connect(false),
    hostUpdate: follow,
  });
}
