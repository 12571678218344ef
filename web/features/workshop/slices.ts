import { useEffect, useRef, useState } from "preact/hooks";

/** How long work may hold the page, and how often its progress is drawn. */
const [SLICE_MS, DRAW_MS] = [12, 100];

/** Lets the page draw and take input. A timer would wait 4 ms each time, or a second in a hidden tab. */
function giveWay(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

interface Slices {
  busy: boolean;
  /** Runs `work` after any that is under way. The page may draw wherever it yields. */
  add: (work: Iterator<unknown>) => void;
}

/** Does long work in short slices, and redraws its component as it goes. The work ends with the component. */
export function useSlices(): Slices {
  const queue = useRef<Iterator<unknown>[]>([]).current;
  const isWorking = useRef(false);
  const [, draw] = useState({});
  useEffect(() => () => void queue.splice(0), []);
  async function work(): Promise<void> {
    isWorking.current = true;
    for (let drawnAt = 0; ; await giveWay()) {
      const start = performance.now();
      while (queue[0] && performance.now() - start < SLICE_MS) if (queue[0].next().done) queue.shift();
      if (!queue.length) break;
      if (start - drawnAt < DRAW_MS) continue;
      drawnAt = start;
      draw({});
    }
    isWorking.current = false;
    draw({});
  }
  function add(more: Iterator<unknown>): void {
    queue.push(more);
    if (!isWorking.current) work();
  }
  return { busy: queue.length > 0, add };
}
