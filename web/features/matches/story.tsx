import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { MatchEvent } from "../../../shared/engine/story.ts";
import { Die } from "../../ui/art/dice.tsx";
import { Sentence } from "../../ui/name.tsx";
import { shownText } from "./bids.ts";

const RECENT = 6;
const FACES = "⚀⚁⚂⚃⚄⚅";
const FACE = /([⚀-⚅])/g;

const textOf = (events: MatchEvent[]): string => events.map(shownText).join(" ");
const faceOf = (mark: string): number => FACES.indexOf(mark) + 1;

/** Events in words, with their dice drawn. */
export function Passage({ events, seats }: { events: MatchEvent[]; seats: MatchReply["seats"] }): JSX.Element {
  const parts = textOf(events).split(FACE);
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? (
          <Die key={index} face={faceOf(part)} />
        ) : (
          <Sentence key={index} about={seats}>
            {part}
          </Sentence>
        ),
      )}
    </>
  );
}

interface StoryProps {
  passages: MatchEvent[][];
  news: MatchEvent[];
  seats: MatchReply["seats"];
}

/** A match's events in words, newest move first. Screen readers read out `news`, the events that have just appeared. */
export function Story({ passages, news, seats }: StoryProps): JSX.Element {
  const [whole, setWhole] = useState(false);
  const isHouseForPerson = ({ by, seat = -1 }: MatchEvent): boolean =>
    by === "house" && seats[seat]?.holder === "person";
  const shown = passages.slice(whole ? 0 : -RECENT).reverse();
  return (
    <section class="card stack tight story" data-seq={passages.at(-1)?.at(-1)?.seq}>
      <h2>The story</h2>
      <p class="unseen" aria-live="polite">
        <span key={news.at(-1)?.seq}>
          <Sentence about={seats}>{textOf(news.slice(-12)).replace(FACE, (mark) => String(faceOf(mark)))}</Sentence>
        </span>
      </p>
      <ol>
        {shown.map((events) => (
          <li key={events[0]?.seq} class="passage">
            <Passage events={events} seats={seats} />{" "}
            {events.some(isHouseForPerson) && <span class="tag">played by the house</span>}
          </li>
        ))}
      </ol>
      {passages.length > RECENT && (
        <button type="button" class="quiet" onClick={() => setWhole(!whole)}>
          {whole ? "Show less" : "Show the whole story"}
        </button>
      )}
    </section>
  );
}
