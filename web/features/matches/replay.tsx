import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { Catalogue } from "../../../shared/engine/catalogue.ts";
import { reenact } from "../../../shared/engine/check.ts";
import type { MatchEvent, RevealedBeat } from "../../../shared/engine/story.ts";
import { roomOf } from "../../../shared/rooms/terms.ts";
import type { Place } from "../../client/router.ts";
import { useLoad } from "../../client/use-live.ts";
import { clothOf } from "../../common/game-card.tsx";
import { loadRulesOf } from "../../common/game-rules.ts";
import { Heading } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { readMatch } from "../../state/match-feed.ts";
import { useAccessWatch } from "../../state/watch-access.ts";
import { offersReview, Review } from "../coach/offers.ts";
import { GameBoard } from "./board.tsx";
import { type LoadedMatch, withGame } from "./load.ts";
import { type Moment, momentAt, replaySteps } from "./moment.ts";
import { Proof } from "./proof.tsx";
import { Stepper } from "./stepper.tsx";
import { Story } from "./story.tsx";

/** A finished match, played again in this browser by the rules that it was opened under. */
interface Reenactment {
  rules: Catalogue;
  events: MatchEvent[];
  beats: RevealedBeat[];
}

async function load(id: string): Promise<LoadedMatch & { reenactment?: Reenactment }> {
  const loaded = await withGame(await readMatch(id));
  const { match } = loaded;
  if (match.status !== "finished" || !match.seed || !match.playable) return loaded;
  const rules = await loadRulesOf(match);
  return { ...loaded, reenactment: rules && { rules: rules.catalogue, ...reenact(rules.game, match, match.events) } };
}

/** Keeps the step or the reviewed seat in the address. Safari allows few such changes a second. */
function noteInAddress(field: "step" | "seat", value: number): void {
  const [path, search] = location.hash.split("?");
  const query = new URLSearchParams(search);
  query.set(field, String(value));
  history.replaceState(null, "", `${path}?${query}`);
}

function Replay(props: LoadedMatch & Reenactment & Pick<Place, "query">): JSX.Element {
  const { match, game, view, rules, events, beats, query } = props;
  const { moves, ends } = useMemo(() => replaySteps(events, beats), [events, beats]);
  const last = ends.length - 1;
  const [step, setStep] = useState(Math.max(0, Math.min(last, Math.trunc(Number(query.get("step"))) || 0)));
  const moment = momentAt(events, beats, ends[step] ?? 0) as Moment;

  return (
    <div class="match replay" style={clothOf(game)}>
      <div class="bar">
        <Heading>{`${game.name} replay`}</Heading>
      </div>
      <div class="stack">
        <Stepper step={step} last={last} moves={moves} onStep={setStep} onRest={(at) => noteInAddress("step", at)} />
        <GameBoard
          of={view}
          {...moment}
          match={match}
          seatViews={beats.find(({ seq }) => seq === ends[step])?.seatViews ?? []}
        />
      </div>
      <div class="stack beside">
        <Proof match={match} rules={rules} />
        <Story seats={match.seats} passages={moment.passages} news={moment.story.slice(ends[step - 1])} />
      </div>
      {offersReview(match) && (
        <Review
          match={match}
          story={events}
          shown={step}
          firstSeat={Number.parseInt(query.get("seat") ?? "", 10)}
          onSeat={(seat) => noteInAddress("seat", seat)}
        />
      )}
    </div>
  );
}

function whyNoReplay({ status, seed }: MatchReply): string {
  if (status !== "finished") return "Only a match that was played to its end can be replayed.";
  if (!seed) return "A daily's seed is secret until its day is over. Come back then to replay it and check the dice.";
  return "This hall no longer has the rules that the match was played by.";
}

function NoReplay(match: MatchReply): JSX.Element {
  return (
    <div class="card stack narrow">
      <Heading>Nothing to replay</Heading>
      <p>{whyNoReplay(match)}</p>
      <a class="button" href={`#/match/${match.id}`}>
        Go to the match
      </a>
    </div>
  );
}

export default function ReplayScreen({ id, query }: Place): JSX.Element {
  const replay = useLoad(() => load(id), []);
  const report = query.get("report");
  useAccessWatch(roomOf(replay.value?.match ?? {}));
  return (
    <>
      {report && (
        <a class="back" href={`#/report?${report}`}>
          ‹ Back to the report
        </a>
      )}
      {!report && replay.value?.reenactment && (
        <a class="back" href={`#/match/${id}`}>
          ‹ Back to the match
        </a>
      )}
      <Loaded from={replay} wholeScreen>
        {(loaded) =>
          loaded.reenactment ? (
            <Replay key={query} {...loaded} {...loaded.reenactment} query={query} />
          ) : (
            <NoReplay {...loaded.match} />
          )
        }
      </Loaded>
    </>
  );
}
