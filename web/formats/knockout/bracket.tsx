import type { JSX } from "preact";
import { upTo } from "../../../shared/engine/numbers.ts";
import type { PairingReply } from "../../../shared/formats/knockout/reply.ts";
import { FittedName } from "../../features/big-screen/fitted.tsx";
import { usePage } from "../../features/big-screen/paging.ts";
import { Die } from "../../ui/art/dice.tsx";
import { type Bracket, isInPlay, pairingsIn, placesAt, roundTitle } from "./knockout.ts";
import "./bracket.css";

/** With more pairings than this in a column, the names would be too small for the back of a room. */
const MOST_IN_A_COLUMN = 8;

function Pairing({ bracket, pairing }: { bracket: Bracket; pairing: PairingReply }): JSX.Element {
  const isLive = isInPlay(pairing);
  return (
    <li class={isLive ? "in-play" : pairing.outcome ? "decided" : undefined}>
      <div class="knockout-pairing">
        {placesAt(bracket, pairing).map(({ name, fate, note }, side) => (
          <div key={side} class={fate}>
            {name && <FittedName>{name}</FittedName>}
            {note && <small>{note}</small>}
            {fate && <span class="unseen">{fate}</span>}
          </div>
        ))}
      </div>
      {isLive && (
        <span class="knockout-live" role="img" aria-label="In play">
          <Die face={5} />
        </span>
      )}
    </li>
  );
}

interface BranchProps {
  bracket: Bracket;
  /** Its first round, and how many it shows. */
  from: number;
  rounds: number;
  /** Which of that round's columns of pairings it begins with. */
  part?: number;
  isMirrored?: boolean;
}

/** One column of pairings, and those that they lead to. */
function Branch({ bracket, from, rounds, part = 0, isMirrored }: BranchProps): JSX.Element {
  const rows = Math.min(MOST_IN_A_COLUMN, pairingsIn(bracket, from).length);
  return (
    <div class={`knockout-branch ${isMirrored ? "mirrored" : ""}`}>
      {upTo(rounds).map((step) => {
        const [round, count] = [from + step, rows / 2 ** step];
        return (
          <section key={round} class={round === bracket.round ? "present" : undefined} data-rows={count}>
            <h2>{roundTitle(bracket, round)}</h2>
            <ol>
              {pairingsIn(bracket, round)
                .slice(part * count, (part + 1) * count)
                .map((pairing, row) => (
                  <Pairing key={row} bracket={bracket} pairing={pairing} />
                ))}
            </ol>
          </section>
        );
      })}
    </div>
  );
}

/** A round that is too large for one column: two columns at a time, each with the round that follows. */
function Sections({ bracket }: { bracket: Bracket }): JSX.Element {
  const sections = upTo(pairingsIn(bracket, bracket.round).length / (2 * MOST_IN_A_COLUMN));
  const [section = 0] = usePage(sections, 1);
  return (
    <div class="knockout-bracket">
      {[0, 1].map((half) => (
        <Branch
          key={half}
          bracket={bracket}
          from={bracket.round}
          rounds={2}
          part={2 * section + half}
          isMirrored={!!half}
        />
      ))}
      {sections.length > 1 && <p class="knockout-section">{`${section + 1} of ${sections.length}`}</p>}
    </div>
  );
}

/** The part of the bracket that matters now, drawn for a projector. */
export function BigScreenBracket({ bracket }: { bracket: Bracket }): JSX.Element {
  const { round, rounds } = bracket;
  const pairings = pairingsIn(bracket, round).length;
  if (pairings > MOST_IN_A_COLUMN) return <Sections bracket={bracket} />;
  // The round before is shown only where it costs the present one no room.
  const from = pairings < MOST_IN_A_COLUMN / 2 ? Math.max(1, round - 1) : round;
  return (
    <div class="knockout-bracket">
      <Branch bracket={bracket} from={from} rounds={rounds - from + 1} />
    </div>
  );
}
