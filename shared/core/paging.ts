/** Reads a list of the API page by page, until its end or until the caller stops. */
export async function* pagesOf<Page extends { nextCursor: string | null }>(
  read: (cursor?: string) => Promise<Page>,
): AsyncGenerator<Page> {
  let cursor: string | undefined;
  do {
    const page = await read(cursor);
    yield page;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
