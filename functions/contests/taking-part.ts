// One person's way into a contest and out of it, by their own choice or the host's.

import type { ContestReply } from "../../shared/api/replies/contests.ts";
import type { Contest } from "../../shared/contests/contest.ts";
import { contestOver, isTimeUp } from "../../shared/contests/contest.ts";
import type { Exit } from "../../shared/contests/terms.ts";
import { Refusal } from "../../shared/core/refusal.ts";
import type { Player } from "../../shared/players/player.ts";
import type { Services } from "../core/services.ts";
import { enterPlayers, formatOf, showContest } from "./progress.ts";

/** Whoever left may come back, if the format allows it. Whoever was taken out needs the host for that. */
export async function enterOne(
  services: Services,
  contest: Contest,
  player: Player,
  by: "player" | "host",
): Promise<ContestReply> {
  const own = { playerId: player.id, askedBy: by === "host" ? by : player.id };
  const entered = await enterPlayers(services, contest, [player.id]);
  const shown = await showContest(services, entered, own);
  if (!shown.exit) return shown;
  if (shown.exit === "taken-out" && by === "player")
    throw new Refusal("not_invited", `The host has taken ${player.name} out of this contest.`);
  return showContest(services, await formatOf(services, entered).readmit(services, entered, player), own);
}

export async function leaveContest(
  services: Services,
  contest: Contest,
  playerId: string,
  exit: Exit,
): Promise<ContestReply> {
  const isOver = isTimeUp(contest, services.now());
  const after = isOver ? contest : await formatOf(services, contest).leave(services, contest, playerId, exit);
  const shown = await showContest(services, after, { playerId, askedBy: exit === "left" ? playerId : "host" });
  // A finished result stands. Only the repeat of a request that came in time is a success.
  if (isOver && !shown.exit) throw contestOver();
  return shown;
}

/** The matches that a contest has scheduled for a player. Their history lacks any at which a seat was only kept for them. */
export function scheduledMatchIdsOf(services: Services, contest: Contest, playerId: string): string[] {
  const tables = formatOf(services, contest).scheduling?.tablesOf(contest) ?? [];
  return tables
    .filter(({ guests }) => guests.some((guest) => guest.playerId === playerId))
    .map(({ matchId }) => matchId);
}
