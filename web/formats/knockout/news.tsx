import type { JSX } from "preact";
import { counted } from "../../../shared/engine/words.ts";
import { placeOf } from "../../features/contests/places.ts";
import { Seconds } from "../../features/contests/time-left.tsx";
import { accountOf, profileOf } from "../../state/accounts.ts";
import { Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import {
  furthestOf,
  isInPlay,
  type KnockoutContest,
  type KnockoutProps,
  opponentsOf,
  pairingsIn,
  roundName,
  tablesAt,
} from "./knockout.ts";
import "./page.css";

/** When the next round starts, or what it is waiting for. */
export function WhenNext({ contest: { status, bracket } }: KnockoutProps): JSX.Element | null {
  if (status !== "playing") return null;
  const { round, rounds, nextRoundAt } = bracket;
  const playing = pairingsIn(bracket, round).filter(isInPlay).length;
  if (playing)
    return <p>{round < rounds ? `${counted(playing, "match", "matches")} in play` : "The final is in play"}</p>;
  if (round === rounds) return <p>The final is over</p>;
  return (
    <p>
      Next: {roundName(bracket, round + 1)}, {nextRoundAt ? <Seconds until={nextRoundAt} /> : "when the host resumes"}
    </p>
  );
}

/** Where someone stands: whom they play now or next, or how far they came. */
function describeProspect(contest: KnockoutContest, name: string, hasBye: boolean): string {
  const { bracket, status } = contest;
  const who = isolated(name);
  const furthest = furthestOf(bracket, name);
  if (!furthest) return `${who} is not in the draw${contest.realDice ? "" : ", but can watch any match"}.`;
  if (bracket.champion === name) return `${who} is the champion!`;
  const { round, pairing } = furthest;
  const stage = roundName(bracket, round);
  const place = placeOf(contest, name);
  if (status === "finished") return `${who} reached ${stage}${place && `, and is ${place}`}.`;
  if (!bracket.stillIn.includes(name))
    return `${who} went out in ${stage}${contest.realDice ? "" : ", and can watch any match"}.`;
  const opponents = opponentsOf(bracket, round, pairing, name).map(isolated).join(" or ");
  if (!opponents) return `${who} has no opponent left in ${stage}, and so goes through.`;
  return `${who} ${hasBye ? "has a bye, and " : ""}plays ${opponents} ${isInPlay(pairing) ? "now" : "next"}, in ${stage}.`;
}

/** The way to someone's table. Their seat there is the house's for as long as they are in another match. */
function WayToTable({ contest, name, matchId }: KnockoutProps & { name: string; matchId: string }): JSX.Element {
  const ownMatch = profileOf(accountOf(name))?.matchId;
  const isElsewhere = !!ownMatch && !contest.tables.some((table) => table.matchId === ownMatch);
  return (
    <a class="button primary" href={`#/match/${isElsewhere ? ownMatch : matchId}`}>
      {isElsewhere ? "First finish or leave the other match" : "Go to the table"}
    </a>
  );
}

/** What the knockout holds for one player at this screen, with the way to their table if it is open. */
export function Prospect({ contest, name }: KnockoutProps & { name: string }): JSX.Element {
  const { bracket, status } = contest;
  const furthest = status === "playing" && bracket.stillIn.includes(name) ? furthestOf(bracket, name) : undefined;
  const table =
    furthest && isInPlay(furthest.pairing) ? tablesAt(contest, furthest.round, furthest.pairing).at(-1) : undefined;
  const hasBye =
    furthest?.round === 2 && bracket.round === 1 && !contest.tables.some(({ names }) => names.includes(name));
  return (
    <div class="stack tight">
      <p class="knockout-prospect">
        <Sentence>{describeProspect(contest, name, hasBye)}</Sentence>
      </p>
      {hasBye && !contest.realDice && (
        <small>Stay close: starting another match may cost you this one, since a seat that makes no move loses.</small>
      )}
      {table?.matchId && <WayToTable contest={contest} name={name} matchId={table.matchId} />}
    </div>
  );
}
