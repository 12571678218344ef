const listeners = new Set<() => void>();
let pending: ReturnType<typeof setTimeout> | undefined;

/** Calls `listener` whenever the page may have missed an update: on regaining focus or the connection. */
export function onWake(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Calls the listeners after a short delay, so that the several events fired when a tab is shown count as one. */
export function wake(): void {
  clearTimeout(pending);
  pending = setTimeout(() => {
    for (const listener of [...listeners]) listener();
  }, 50);
}

/** Calls `wake` whenever the page is shown again, or the device is back on the network. */
export function wakeOnReturn(): void {
  addEventListener("focus", wake);
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
}

/** Waits for `milliseconds`, or until `wake` is called if that is sooner. */
export function waitOrWake(milliseconds: number): Promise<void> {
  return new Promise((resume) => {
    const end = (): void => {
      clearTimeout(timer);
      stopListening();
      resume();
    };
    const timer = setTimeout(end, milliseconds);
    const stopListening = onWake(end);
  });
}
