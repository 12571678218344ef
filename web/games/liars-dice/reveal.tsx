import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { inWords } from "../../../shared/games/liars-dice-claims.ts";
import { Name } from "../../kit/index.ts";
import { Hand, ownSeatIn, type Props } from "./pieces.tsx";

type RevealEvent = Extract<Props["story"][number], { type: "reveal" }>;
type Lifted = RevealEvent & { round: number };

export const revealsIn = ({ story }: Props): Lifted[] =>
  story.filter((event) => event.type === "reveal").map((event, index) => ({ ...event, round: index + 1 }));

/**
 * The reveals that lie open above the table. The next round begins at once, so they stay until the player here has
 * moved again, or for an onlooker until every seat has claimed. Rounds between others can pass in a moment, so the
 * first that a player has not moved past stays beside the latest.
 */
export function openReveals(props: Props): Lifted[] {
  const { view, story, turn } = props;
  const reveals = revealsIn(props);
  const own = ownSeatIn(props);
  const isIn = Boolean(view.diceLeft[own]);
  const lastMove = story.findLast(({ by, seat }) => by === "player" && (seat === own || !isIn));
  const unread = own < 0 ? [] : reveals.filter(({ seq }) => seq >= (lastMove?.seq ?? 0));
  if (unread.length) return unread.filter((_, index) => index === 0 || index === unread.length - 1);
  const allHaveClaimed = view.claims.length >= view.diceLeft.filter(Boolean).length;
  return turn === null || (!isIn && !allHaveClaimed) ? reveals.slice(-1) : [];
}

interface RevealProps extends Pick<Props, "match"> {
  of: Lifted;
  /** Scrolls to it, since on a phone the controls may be a screen further down. */
  isNews?: boolean;
}

export function Reveal({ of: reveal, match: { seats }, isNews }: RevealProps): JSX.Element {
  const { round, claim, challenger, cups, found, loser } = reveal;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isNews) panel.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section class="liar-reveal" ref={panel} aria-label={`The cups of round ${round}`}>
      <p>
        <small>
          Round {round}: <Name>{seats[challenger]?.name}</Name> challenged {inWords(claim)}.
        </small>
        <b>
          {found >= claim.count ? "True!" : "A lie!"} The cups show {inWords({ count: found, face: claim.face })}.
        </b>
      </p>
      <ul>
        {cups.map(
          (cup, seat) =>
            cup.length > 0 && (
              <li key={seat} data-lost={seat === loser}>
                <span>
                  <Name>{seats[seat]?.name}</Name>{" "}
                  {seat === claim.seat && <small>claimed it{seat === loser && ", and "}</small>}
                  {seat === loser && <b class="bad">{cup.length > 1 ? "loses a die" : "is out"}</b>}
                </span>
                <Hand dice={cup} face={claim.face} />
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
