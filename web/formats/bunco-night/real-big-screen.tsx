import type { JSX } from "preact";
import { targetOf } from "../../../shared/formats/bunco-night/terms.ts";
import type { ContestProps } from "../../features/contests/format.ts";
import { type Banner, RealFloor, ScreenRound } from "../../features/real-dice/big-screen.tsx";
import type { RealRound } from "../../features/real-dice/round.ts";
import { Die } from "../../ui/art/dice.tsx";
import { bigScreenSoundIsOn, SwingingBell, useBellSound } from "./bell.tsx";
import type { NightContest } from "./night.ts";
import { BellButton, nextRealTables, realRoundOf } from "./real-round.tsx";

function withTarget(title: string, round: number): JSX.Element {
  return (
    <>
      {title} <small>Throw for</small> <Die face={targetOf(round)} />
    </>
  );
}

function bannerOf({ party: { round, rounds, bell } }: NightContest, { awaited }: RealRound): Banner {
  const heading = withTarget(`Round ${round} of ${rounds}`, round);
  if (!awaited) return { heading, news: "Every result is in" };
  if (!bell) return { heading, news: "The bell rings at 21 on the head table" };
  const news = (
    <>
      <SwingingBell /> The bell! Finish your turn
    </>
  );
  return { heading, news, isLoud: true };
}

/** Whoever rings the bell here wants it heard, unless they have turned the sound off. */
function wantSound(): void {
  bigScreenSoundIsOn.value ??= true;
}

export function RealPlaying(props: ContestProps<NightContest>): JSX.Element {
  const { contest } = props;
  const round = realRoundOf(contest);
  const tables = nextRealTables(contest);
  useBellSound(round.number, contest.party.bell);
  const next = tables && {
    banner: {
      heading: withTarget(`Next: round ${round.number + 1}`, round.number + 1),
      news: "Change tables!",
      isLoud: true,
    },
    view: <RealFloor tables={tables} sides={round.sides} />,
  };
  return (
    <ScreenRound
      {...props}
      round={round}
      banner={bannerOf(contest, round)}
      next={next}
      steps={(token) => <BellButton {...props} token={token} onRing={wantSound} />}
    />
  );
}
