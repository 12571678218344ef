// What the house rule `showBoards` keeps from everyone but the host. A contest can still be read, so its routes
// empty its standings with `contestSeenBy` instead.

import { Refusal } from "../../shared/core/refusal.ts";
import { playerIdOf } from "../../shared/names/name.ts";
import { type Admission, type Reader, seesBoards, type Target } from "../http/request.ts";
import { findPlayer } from "../players/store.ts";
import type { Store } from "../store/store.ts";

async function isNamed(store: Store, { kind, id }: Reader, name: string): Promise<boolean> {
  const player = kind === "member" && (await findPlayer(store, id));
  return !!player && playerIdOf(player.name) === playerIdOf(name);
}

/** Refuses a board, the season, or a question about any player but the reader. */
export async function refuseIfHidden(store: Store, admission: Admission, { isBoard, player }: Target): Promise<void> {
  if (seesBoards(admission)) return;
  if (isBoard || (player !== undefined && !(await isNamed(store, admission.reader, player))))
    throw new Refusal(
      "boards_hidden",
      "The host has hidden this room's leaderboards. Players see only their own record.",
    );
}
