// Opening a table or a rematch, for a player and the guests at their screen.

import type { BodyOf } from "../../shared/api/routes/index.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Match, Report } from "../../shared/matches/match.ts";
import { reportWithoutEvents, seatOf } from "../../shared/matches/match.ts";
import { createMatch, linkRematch, openRematch, rematchBid } from "../../shared/matches/opening.ts";
import { seatHouse } from "../../shared/matches/seating.ts";
import type { Player } from "../../shared/players/player.ts";
import { type Room, refuseIfPaused } from "../../shared/rooms/room.ts";
import type { Services } from "../core/services.ts";
import { Conflict } from "../store/retry.ts";
import { actOnMatch, lookUpMatch, readMatch, requireGame } from "./actions.ts";
import { checkGuests, type Guest, readGuests, seatGuests, seatNamed } from "./guests.ts";
import { awaitsNobody } from "./invited.ts";
import type { RelatedWrites } from "./save-match.ts";
import { allowedTable, drawIdAndSeed, type Opening, prepareOpening, refuseCompany } from "./seating.ts";
import type { ShownMatch } from "./shown-match.ts";
import { findMatch } from "./store.ts";

interface Company {
  guests: Guest[];
  /** The house takes the seats that are then still free. */
  house?: boolean;
}

/** Saves the table that `open` gives, with its host's company seated. */
async function openWith(
  services: Services,
  { game, terms, bidder, newcomers }: Opening,
  { guests, house }: Company,
  open: (game: Game) => Report,
  related?: RelatedWrites,
): Promise<ShownMatch> {
  if (guests.length) refuseCompany(services, terms.contest);
  const checked = await checkGuests(services, guests, terms.contest?.id);
  function seatAll(): Report {
    const table = seatNamed(bidder, guests.length > 0, () => open(game));
    const seated = seatGuests(game, table, checked, services.now(), true);
    const needsHouse = (house || seated.match.private) && seated.match.status === "waiting";
    return needsHouse ? seatHouse(game, seated.match, bidder, services.now()) : seated;
  }
  const everyone = [...newcomers, ...checked.flatMap((guest) => guest.newcomers)];
  return actOnMatch(services, null, seatAll, { ...related, newcomers: everyone });
}

export async function openTable(
  services: Services,
  player: Player,
  guests: Guest[],
  { house, ...proposal }: Omit<BodyOf<"POST /api/matches">, "guests">,
  id?: string,
): Promise<ShownMatch> {
  const opening = await prepareOpening(services, player, proposal.game, proposal.contest);
  const drawn = drawIdAndSeed(services, id);
  return openWith(services, opening, { guests, house }, (game) =>
    createMatch(game, opening.bidder, { ...proposal, ...opening.terms }, drawn, services.now()),
  );
}

/** Seats players at an open rematch. It starts if nobody else can come. */
export async function joinRematch(services: Services, rematch: Match, guests: Guest[]): Promise<ShownMatch> {
  const arriving = guests.map(({ player }) => player);
  const present = (id: string): boolean => seatOf(rematch, id) >= 0 || arriving.some((player) => player.id === id);
  const allowed = await allowedTable(services, rematch);
  const isComplete = await awaitsNobody(services, allowed, arriving);
  const table = isComplete ? { ...allowed, keptFor: allowed.keptFor?.filter(present) } : allowed;
  const checked = await checkGuests(services, guests, rematch.contest);
  const game = requireGame(services, rematch);
  const seatAll = (): Report =>
    seatGuests(game, reportWithoutEvents(table), checked, services.now(), guests.length > 1);
  return actOnMatch(services, rematch, seatAll, { newcomers: checked.flatMap(({ newcomers }) => newcomers) });
}

export async function askForRematch(
  services: Services,
  room: Room,
  old: Match,
  player: Player,
  body: BodyOf<"POST /api/matches/{id}/rematch">,
): Promise<ShownMatch> {
  const found = await lookUpMatch(services, old.rematchId ?? "");
  const opened = found?.status === "cancelled" ? undefined : found;
  const { friendly } = await allowedTable(services, opened ?? { ...old, status: "waiting" });
  const withOldBid = (guest: Guest): Guest => ({ ...guest, bid: rematchBid(old, guest.player, guest.bid, !friendly) });
  const asker = withOldBid({ player, bid: body?.bid });
  const guests = (await readGuests(services, body?.guests)).map(withOldBid);
  const everyone = [asker, ...guests];
  if (opened) {
    const unseated = everyone.filter((each) => seatOf(opened, each.player.id) < 0);
    if (!unseated.length) return readMatch(services, opened, 0);
    refuseIfPaused(room);
    return joinRematch(services, opened, unseated);
  }
  // If a copy of this request has just opened the rematch, start again, instead of refusing with "already playing".
  const isAnyoneSeated = everyone.some((each) => each.player.matchId);
  if (isAnyoneSeated && (await findMatch(services.store, old.id))?.version !== old.version)
    throw new Conflict("A rematch opened.");

  const opening = await prepareOpening(services, player, old.game, old.contest);
  const drawn = drawIdAndSeed(services);
  const open = (game: Game): Report =>
    openRematch(game, old, opening.bidder, { bid: asker.bid, ...opening.terms }, drawn, services.now());
  const otherMatch = { before: old, after: linkRematch(old, drawn.id) };
  return openWith(services, opening, { guests, house: body?.house }, open, { otherMatch });
}
