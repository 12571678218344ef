/** Like `Promise.all`, but it waits for all of the work to end before it throws. */
export async function allOf<Result>(work: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** Works on `size` things at a time. After a failure it waits for the rest of that batch, and begins no more. */
export async function inBatches<Thing>(
  things: Iterable<Thing>,
  size: number,
  work: (thing: Thing) => Promise<unknown>,
): Promise<void> {
  const running: Promise<unknown>[] = [];
  for (const thing of things) {
    running.push(work(thing));
    if (running.length === size) await allOf(running.splice(0));
  }
  await allOf(running.splice(0));
}
