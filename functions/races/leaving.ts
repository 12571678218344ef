// Leaving a race, and coming back. The entrant's row stays throughout, with every win and loss.

import type { Contest } from "../../shared/contests/contest.ts";
import { contestOver } from "../../shared/contests/contest.ts";
import type { Entrant } from "../../shared/contests/entrant.ts";
import { type Exit, overrules } from "../../shared/contests/terms.ts";
import { gameOf, playersIn } from "../../shared/matches/match.ts";
import { leave as leaveMatch } from "../../shared/matches/seating.ts";
import type { Player } from "../../shared/players/player.ts";
import { findEntrant } from "../contests/store.ts";
import type { Services } from "../core/services.ts";
import { changeMatch } from "../matches/deadlines.ts";
import { unlessDamaged } from "../matches/inspect.ts";
import { findMatch } from "../matches/store.ts";
import { findPlayer } from "../players/store.ts";
import { saveEntrant } from "./save-entrant.ts";

async function saveExit(services: Services, before: Entrant, exit: Exit | undefined): Promise<void> {
  if (before.closed) throw contestOver();
  await saveEntrant(services, before, { exit });
}

async function forfeit(services: Services, contestId: string, player: Player, matchId: string): Promise<void> {
  const stored = await findMatch(services.store, matchId);
  if (stored?.contest !== contestId) return;
  await changeMatch(services, stored, (match) =>
    playersIn(match).includes(player.id)
      ? leaveMatch(gameOf(services.games, match), match, player, services.now()).match
      : match,
  );
}

export async function leave(services: Services, contest: Contest, playerId: string, exit: Exit): Promise<Contest> {
  const entrant = await findEntrant(services.store, contest.id, playerId);
  // The row goes first. From then on they can take no seat, so the match that is read next is their last.
  if (entrant && overrules(exit, entrant.exit)) await saveExit(services, entrant, exit);
  const player = await findPlayer(services.store, playerId);
  const matchId = player?.matchId;
  if (matchId) await unlessDamaged(services, matchId, () => forfeit(services, contest.id, player, matchId));
  return contest;
}

export async function readmit(services: Services, contest: Contest, { id }: Player): Promise<Contest> {
  const entrant = await findEntrant(services.store, contest.id, id);
  if (entrant?.exit) await saveExit(services, entrant, undefined);
  return contest;
}
