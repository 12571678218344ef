import type { JSX } from "preact";
import type { PairingReply } from "../../../shared/formats/knockout/reply.ts";
import { accountAt } from "../../state/accounts.ts";
import { Name } from "../../ui/name.tsx";
import { isInPlay, type KnockoutProps, placesAt, roundTitle, tablesAt } from "./knockout.ts";
import "./page.css";

function Pairing({ contest, round, pairing }: KnockoutProps & { round: number; pairing: PairingReply }): JSX.Element {
  const matchId = tablesAt(contest, round, pairing).at(-1)?.matchId;
  const isLive = contest.status === "playing" && isInPlay(pairing);
  const places = placesAt(contest.bracket, pairing);
  const isOwn = places.some(({ name, fate }) => name && !fate && accountAt(contest, name));
  return (
    <li class={isLive ? "in-play" : undefined}>
      <div class="grow">
        {places.map(({ name, fate, note }, side) => (
          <p key={side} class={fate}>
            {name && <Name>{name}</Name>} <small>{note ?? (!name && "to be decided")}</small>
            {fate && <span class="unseen">{fate}</span>}
          </p>
        ))}
      </div>
      {matchId && (
        <a class={isLive ? "button" : "button quiet"} href={`#/match/${matchId}`}>
          {isLive ? (isOwn ? "Play" : "Watch") : "See"}
          <span class="unseen"> {pairing.names.join(" against ")}</span>
        </a>
      )}
    </li>
  );
}

/** The bracket for a phone or the desk: a list for each round that has anyone in it yet, with the present one open. */
export function RoundList({ contest, isFolded }: KnockoutProps & { isFolded?: boolean }): JSX.Element {
  const { bracket, status } = contest;
  const isBetweenRounds = !bracket.pairings.flat().some(isInPlay);
  const present = status === "playing" ? bracket.round + Number(isBetweenRounds && bracket.round < bracket.rounds) : 0;
  return (
    <div class="knockout-rounds">
      {bracket.pairings.slice(0, bracket.round + 1).map((pairings, index) => (
        <details key={index} open={!isFolded && index + 1 === present}>
          <summary>{roundTitle(bracket, index + 1)}</summary>
          <ol>
            {pairings
              .toSorted((one, other) => Number(!one.tables.length) - Number(!other.tables.length))
              .map((pairing) => (
                <Pairing key={pairings.indexOf(pairing)} contest={contest} round={index + 1} pairing={pairing} />
              ))}
          </ol>
        </details>
      ))}
    </div>
  );
}
