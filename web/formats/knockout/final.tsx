import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PairingReply } from "../../../shared/formats/knockout/reply.ts";
import { useLoad } from "../../client/use-live.ts";
import { clothOf } from "../../common/game-card.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { Enlarged } from "../../features/big-screen/enlarged.tsx";
import { Fitted, FittedName } from "../../features/big-screen/fitted.tsx";
import { GameBoard } from "../../features/matches/board.tsx";
import { LiveMatch } from "../../features/matches/live.ts";
import { type LoadedMatch, withGame } from "../../features/matches/load.ts";
import { readMatch } from "../../state/match-feed.ts";
import { Sentence } from "../../ui/name.tsx";
import { type Bracket, placesAt } from "./knockout.ts";
import "./final.css";

interface FinalProps {
  bracket: Bracket;
  pairing: PairingReply;
}

type Followed = Omit<LoadedMatch, "match"> & { live: LiveMatch };

function LiveFinal({ bracket, pairing, live, game, view }: FinalProps & Followed): JSX.Element {
  useEffect(() => live.follow(), []);
  const { moment } = live;
  // This browser may hold a finalist's key, and so have their own reply. The room sees only what everyone may.
  const { seat: _seat, seatView: _seatView, ...match } = live.match.value;
  const news = moment?.latest.map(({ text }) => text).join(" ") ?? "";
  return (
    <div class="knockout-final no-betting" style={clothOf(game)}>
      <section>
        <h2>{pairing.tables.length > 1 ? "The final, again" : "The final"}</h2>
        {placesAt(bracket, pairing).map(({ name, fate, note }, seat) => (
          <div key={seat} class={`knockout-finalist ${fate ?? (moment?.turn === seat ? "on-turn" : "")}`}>
            <FittedName>{name ?? ""}</FittedName>
            <small>{note ?? (fate === "through" ? "Champion!" : moment?.turn === seat && "to play")}</small>
          </div>
        ))}
        <Fitted text={news}>
          <p>
            <Sentence about={match.seats}>{news}</Sentence>
          </p>
        </Fitted>
      </section>
      <Enlarged class="knockout-stage">
        {moment && (
          <GameBoard of={view} {...moment} match={{ ...match, beats: [], legalMoves: [] }} caughtUp={!live.isBehind} />
        )}
      </Enlarged>
    </div>
  );
}

async function load(id: string): Promise<Followed> {
  const { match, ...loaded } = await withGame(await readMatch(id));
  return { ...loaded, live: new LiveMatch(match, false) };
}

/** The two finalists, beside their match's board. */
export function Final({ matchId, ...props }: FinalProps & { matchId: string }): JSX.Element {
  return (
    <Loaded from={useLoad(() => load(matchId), [matchId])}>
      {(followed) => <LiveFinal key={followed.live.match.peek().id} {...props} {...followed} />}
    </Loaded>
  );
}
