// Reading the boards. They come from an index, and so may lag behind their players.

import type { Entry } from "../../shared/players/boards.ts";
import { entryOf } from "../store/item.ts";
import type { Beyond, Range, Store } from "../store/store.ts";
import { playerKey } from "./store.ts";

const BOARD_PAGE = 1000;

export interface BoardRow {
  sortKey: string;
  entry: Entry;
}

/** From the top, or outwards from a sort key. */
export async function readBoard(store: Store, board: string, limit?: number, beyond?: Beyond): Promise<BoardRow[]> {
  const range: Range = { index: "boards", partition: board, test: beyond, backwards: beyond?.is === "<" };
  return (await store.query(range, limit)).map((item) => ({ sortKey: item.standing as string, entry: entryOf(item) }));
}

export async function* wholeBoard(store: Store, board: string): AsyncGenerator<BoardRow> {
  let page = await readBoard(store, board, BOARD_PAGE);
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield* page;
    page = await readBoard(store, board, BOARD_PAGE, { is: ">", key: last.sortKey });
  }
}

/** How many rows come before a sort key, up to `limit`. */
export function countAhead(
  store: Store,
  board: string,
  key: string,
  limit: number,
  exceptPlayer?: string,
): Promise<number> {
  const except = exceptPlayer && playerKey(exceptPlayer).pk;
  return store.count({ index: "boards", partition: board, test: { is: "<", key }, except }, limit);
}
