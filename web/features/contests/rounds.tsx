// For contests that assign players to tables in each round.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { serverNow } from "../../client/clock.ts";
import { loadCode } from "../../client/load-code.ts";
import { readAsMember } from "../../client/reading.ts";
import { go, place } from "../../client/router.ts";
import { useLoad } from "../../client/use-live.ts";
import { roomContests, showsContests } from "../../state/hall.ts";
import { feedWith, ownerOf } from "../../state/match-feed.ts";
import { isOpen } from "../../state/match-memory.ts";
import { Name } from "../../ui/name.tsx";
import { allFormats, type FormatScreens, formatOf, loadFormatScreen, type PageFormat } from "./format.ts";
import { useContest } from "./live.ts";

/** True while a contest's page shows its players' matches itself, so that the notices about matches stay hidden. */
export const contestShowsMatches = signal(false);
/** The ids of the tables that this page has been to. Whoever walks away from one is not led back to it. */
export const tablesVisited = new Set<string>();

/** By id, the formats of contests that the room's list lacks: it has only the newest, and a visitor has none. */
const unlistedFormats = signal<Record<string, string>>({});

const formatIdOf = (contest: string | null): string | undefined =>
  roomContests.value?.find(({ id }) => id === contest)?.format ?? unlistedFormats.value[contest ?? ""];

interface Round {
  format: PageFormat;
  /** What links call the contest, as in "Back to the night". */
  noun: string;
  contestLink: string;
  isPlayedOnContestPage: boolean;
}

/** Undefined unless the match is a table that its contest set up for a round. */
export function roundOf({ game, contest }: MatchReply): Round | undefined {
  const id = formatIdOf(contest);
  const format = allFormats().find(({ terms, rounds }) => terms.id === id || rounds?.ownGame === game);
  if (!format?.rounds) return;
  const { noun, ownGame } = format.rounds;
  return { format, noun, contestLink: `#/contest/${contest}`, isPlayedOnContestPage: !!ownGame };
}

/** Like `roundOf`, but it reads the match's contest if the page does not know its format. */
export function useRoundOf(match: MatchReply | undefined): Round | undefined {
  const round = match && roundOf(match);
  const awaitsList = showsContests.value && !roomContests.value;
  const unknown = match && !match.private && !round && !awaitsList && !formatIdOf(match.contest) && match.contest;
  useLoad(async () => {
    if (!unknown) return;
    const { format } = await readAsMember("GET /api/contests/{id}", { id: unknown, query: { limit: 1 } });
    unlistedFormats.value = { ...unlistedFormats.peek(), [unknown]: format };
  }, [unknown]);
  return round;
}

/** What a format adds to the match screen at one of its tables, once that has been fetched. */
export function useMatchParts(round: Round | undefined): FormatScreens["match"] | undefined {
  const format = round?.isPlayedOnContestPage ? undefined : round?.format;
  return useLoad(async () => format && loadCode(() => loadFormatScreen(format, "match")), [format]).value;
}

/** The screens that a player is led away from. A host at the desk, a projector and someone signing in stay put. */
const LED_FROM = ["", "play", "match", "replay", "tables", "leaderboard", "me", "contest", "contests", "dice", "lab"];

/** Time to read how one match ended, before the next table of the same contest takes the screen. */
const RESULT_MS = 5000;

const awaitsPlayerHere = (match: MatchReply): boolean =>
  isOpen(match) && match.seats.some(({ house }, seat) => !house && ownerOf(match, seat));

/** Goes to a round's table when it has a seat for a player at this screen. */
export function useLeadToTable(match: MatchReply | undefined): void {
  const round = useRoundOf(match);
  const onScreen = place.value.screen === "match" ? feedWith(place.value.id)?.match.value : undefined;
  const sibling = onScreen?.contest === match?.contest ? onScreen : undefined;
  // Of two who share a screen, the one at a table keeps it. A notice offers the other's.
  const isTaken = !!sibling && awaitsPlayerHere(sibling);
  const isDue = !!match && !!round && awaitsPlayerHere(match) && !tablesVisited.has(match.id) && !isTaken;
  useEffect(() => {
    if (!isDue) return;
    const lead = (): void => {
      if (!LED_FROM.includes(place.peek().screen)) return;
      tablesVisited.add(match.id);
      go(round.isPlayedOnContestPage ? round.contestLink : `#/match/${match.id}`);
    };
    if (!sibling?.endedAt) return lead();
    const timer = setTimeout(lead, Date.parse(sibling.endedAt) + RESULT_MS - serverNow());
    return () => clearTimeout(timer);
  }, [isDue]);
}

/** Tells a player who is busy in another match that the house holds their seat in a contest. */
export function KeptSeatNotice({ contestId, name }: { contestId: string; name: string }): JSX.Element | null {
  const contest = useContest(contestId).value;
  if (contest?.status !== "playing") return null;
  const { label, rounds } = formatOf(contest);
  return (
    <p class="notice" role="status">
      <a href={`#/contest/${contestId}`}>{label}</a> has begun. The house plays for <Name>{name}</Name> there until this
      match ends. {rounds?.busyWarning && <b>{rounds.busyWarning}</b>}
    </p>
  );
}
