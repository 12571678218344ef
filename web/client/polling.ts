// Any push may be lost, so the page also reads what it shows. A hidden tab does not.

/** How often the page reads something that it follows. */
export const SLOW_POLL_MS = 25_000;
/** How often it reads something whose start a screen waits for, or that it cannot follow. */
export const QUICK_POLL_MS = 4000;
/** Each wait is longer or shorter by up to this share, so that a room's pages do not read together. */
export const POLL_JITTER = 0.1;
