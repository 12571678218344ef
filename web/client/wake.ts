const listeners = new Set<() => void>();
let pending: ReturnType<typeof setTimeout> | undefined;

/** `listener` runs whenever the page may have missed something: on focus, and when the connection is back. */
export function onWake(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Several causes come together when a tab is shown, and count as one. */
export function wake(): void {
  clearTimeout(pending);
  pending = setTimeout(() => {
    for (const listener of [...listeners]) listener();
  }, 50);
}

/** Waits that long, or until the page wakes. */
export function doze(milliseconds: number): Promise<void> {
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
