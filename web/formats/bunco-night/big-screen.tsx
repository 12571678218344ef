import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { counted } from "../../../shared/engine/words.ts";
import { roundsIn, targetOf } from "../../../shared/formats/bunco-night/terms.ts";
import { FittedName } from "../../features/big-screen/fitted.tsx";
import { BigScreenAward, BigScreenConfetti, Podium } from "../../features/big-screen/podium.tsx";
import { Side } from "../../features/big-screen/side.tsx";
import type { FormatScreens } from "../../features/contests/format.ts";
import { TimeLeft } from "../../features/contests/time-left.tsx";
import { useWatched } from "../../features/matches/watch.ts";
import { Die } from "../../ui/art/dice.tsx";
import { bigScreenSoundIsOn, SoundButton, SwingingBell, useBellSound } from "./bell.tsx";
import { LiveTables, NextTables, viewOf } from "./big-screen-tables.tsx";
import type { NightContest, NightProps } from "./night.ts";
import { latestTables, tableName } from "./night.ts";
import { RealPlaying } from "./real-big-screen.tsx";
import { playFanfare } from "./sounds.tsx";
import "./big-screen.css";

const CHEER_MS = 4000;

interface Bunco {
  name?: string;
  table: number;
  target: number;
}

/** Cheers each Bunco in turn. It skips those thrown before this screen first read their table. */
function BuncoCheer({ matches }: { matches: (MatchReply | undefined)[] }): JSX.Element | null {
  const buncosSeen = useRef(new Map<string, number[]>()).current;
  const [queue, setQueue] = useState<Bunco[]>([]);
  useEffect(() => {
    for (const [index, match] of matches.entries()) {
      const view = viewOf(match);
      if (!match || !view) continue;
      const before = buncosSeen.get(match.id) ?? view.buncos;
      buncosSeen.set(match.id, view.buncos);
      const throwers = match.seats.filter((_, seat) => view.buncos[seat] !== before[seat]);
      const fresh = throwers.map(({ name }) => ({ name, table: index + 1, target: view.target }));
      if (fresh.length) setQueue((waiting) => [...waiting, ...fresh]);
    }
  }, [matches]);

  const [bunco] = queue;
  useEffect(() => {
    if (!bunco) return;
    if (bigScreenSoundIsOn.value) playFanfare();
    const timer = setTimeout(() => setQueue((waiting) => waiting.slice(1)), CHEER_MS);
    return () => clearTimeout(timer);
  }, [bunco]);

  if (!bunco) return null;
  return (
    <div class="big-screen-bunco" role="status">
      <BigScreenConfetti />
      <strong>Bunco!</strong>
      <div>
        {[0, 1, 2].map((die) => (
          <Die key={die} face={bunco.target} />
        ))}
      </div>
      <FittedName>{bunco.name}</FittedName>
      <p>{tableName(bunco.table)}</p>
    </div>
  );
}

/** The line above the tables, which tells the room what to do now. */
function Banner({ contest, hasRung }: NightProps & { hasRung: boolean }): JSX.Element {
  const { nextTables, nextRoundAt } = contest.party;
  if (!hasRung) return <p class="big-screen-banner">The bell rings when a team at the head table reaches 21</p>;
  return (
    <p class="big-screen-banner rung" role="status">
      <SwingingBell />
      {!nextTables && "The bell! Finish your turn"}
      {nextTables && (nextRoundAt ? "Change tables!" : "A break. These are the next tables")}
      {nextTables && nextRoundAt && <TimeLeft until={nextRoundAt} />}
    </p>
  );
}

function Playing({ contest }: NightProps): JSX.Element {
  const { round, rounds, bell, nextTables } = contest.party;
  const tables = latestTables(contest);
  const matches = useWatched(tables.map(({ matchId }) => matchId as string));
  // The head table's match shows its end a second or two before the contest does.
  const hasRung = bell || matches[0]?.status === "finished";
  useBellSound(round, hasRung);

  return (
    <div class="big-screen-playing">
      <div class="big-screen-party">
        <Banner contest={contest} hasRung={hasRung} />
        {nextTables ? (
          <NextTables tables={tables} next={nextTables} />
        ) : (
          <LiveTables tables={tables} matches={matches} />
        )}
      </div>
      <Side contest={contest}>
        <h2>{nextTables ? `Next: round ${round + 1}` : `Round ${round} of ${rounds}`}</h2>
        <p class="big-screen-target">
          Throw for <Die face={targetOf(nextTables ? round + 1 : round)} />
        </p>
      </Side>
      <BuncoCheer matches={matches} />
    </div>
  );
}

function describeScore({ score, buncos, points }: NightContest["standings"][number]): JSX.Element {
  return (
    <>
      {counted(score, "round")} won
      {buncos + points > 0 && <small>{`${counted(buncos, "Bunco")}, ${counted(points, "point")}`}</small>}
    </>
  );
}

export default {
  tagline: (contest) => `${roundsIn(contest)} rounds of Party Bunco, with a new partner in each`,
  Controls: SoundButton,
  Playing: (props) => (props.contest.realDice ? <RealPlaying {...props} /> : <Playing {...props} />),
  Finished: ({ contest: { standings, party } }) => (
    <Podium standings={standings} describe={describeScore}>
      <BigScreenAward title="Most Buncos" names={party.mostBuncos} />
      <BigScreenAward title="Most losses" names={party.mostLosses} />
    </Podium>
  ),
} satisfies FormatScreens<NightContest>["big-screen"];
