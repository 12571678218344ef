import type { JSX } from "preact";
import type { ContestProps } from "../../features/contests/format.ts";
import { ScreenRound } from "../../features/real-dice/big-screen.tsx";
import { BigScreenBracket } from "./bracket.tsx";
import { type KnockoutContest, pairingsIn, roundTitle } from "./knockout.ts";
import { realRoundOf } from "./real-round.ts";

/** Who plays at which table, and between rounds the bracket. */
export function RealPlaying(props: ContestProps<KnockoutContest>): JSX.Element {
  const { bracket } = props.contest;
  const round = realRoundOf(props.contest);
  const hasByes = pairingsIn(bracket, round.number).some(({ outcome }) => outcome === "bye");
  const duringRound = hasByes ? "No table? You have a bye to the next round" : "After a draw, play again";
  const news = round.awaited ? duringRound : "Every result is in";
  const next = {
    banner: { heading: `Next: ${roundTitle(bracket, round.number + 1)}`, news: `${bracket.stillIn.length} still in` },
    view: <BigScreenBracket bracket={bracket} />,
  };
  return (
    <ScreenRound
      {...props}
      round={round}
      banner={{ heading: roundTitle(bracket, round.number), news }}
      next={round.awaited || round.isLast ? undefined : next}
    />
  );
}
