import solvers from "built:solvers";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { reviewOf } from "../../../shared/coach/review.ts";
import { findingsOf, type SeatFindings } from "../../../shared/reports/judgement.ts";
import { useLoad } from "../../client/use-live.ts";
import { hostKeys } from "../../state/host-keys.ts";
import { ProgressBar } from "../../ui/progress-bar.tsx";
import { offersReview } from "../coach/offers.ts";
import { study } from "../coach/study.ts";
import { fewAtOnce, readPaced } from "./match-reader.ts";

/** One player's part in one match. */
export interface Part {
  matchId: string;
  name: string;
}

export interface Study extends Part, SeatFindings {
  seat: number;
  /** False where the coach cannot be exact, as in Pig for three. */
  isReviewed: boolean;
}

interface Studies {
  of(part: Part): Study | undefined;
  done: number;
  total: number;
  error?: Error;
  retry(): void;
}

export const hasCoach = (game: string | null | undefined): boolean => solvers.has(game ?? "");

const keyOf = ({ matchId, name }: Part): string => `${matchId} ${name}`;

/** It outlives the screen, so that a visit to a replay costs nothing. It is in memory only, and goes with the host's key. */
const studied = new Map<string, Study>();
const changes = signal(0);
hostKeys.subscribe(() => studied.clear());

const REDRAW_MS = 250;
let isRedrawDue = false;

/** The table is not drawn again for every match, since that takes the processor from the coach. */
function redrawSoon(): void {
  if (isRedrawDue) return;
  isRedrawDue = true;
  setTimeout(() => {
    isRedrawDue = false;
    changes.value++;
  }, REDRAW_MS);
}

async function studyPart(part: Part, token: string): Promise<Study> {
  const match = await readPaced(part.matchId, token);
  const seat = match?.seats.findIndex(({ name, holder }) => holder === "person" && name === part.name) ?? -1;
  if (match && seat < 0) throw new Error("A name is still being corrected in older matches.");
  const played = match && offersReview(match) && (await study(match, match.events));
  const review = played && reviewOf(played, seat);
  const findings = review ? findingsOf(review, seat, !!match.seats[seat]?.left) : { mistakes: [] };
  return { ...part, seat, isReviewed: !!review, ...findings };
}

/** Has the coach go through these matches while the screen is open. After a failure it goes on with those that are left. */
export function useStudies(parts: readonly Part[], token: string): Studies {
  const latestRun = useRef(0);
  useEffect(() => () => void latestRun.current++, []);
  async function studyTheRest(): Promise<true> {
    const run = ++latestRun.current;
    await fewAtOnce(parts, async (part) => {
      if (run !== latestRun.current || studied.has(keyOf(part))) return;
      studied.set(keyOf(part), await studyPart(part, token));
      redrawSoon();
    });
    return true;
  }
  const { error, retry } = useLoad(studyTheRest, [parts.map(keyOf).join()]);
  // Reading it draws the screen again as matches are studied.
  changes.value;
  const of = (part: Part): Study | undefined => studied.get(keyOf(part));
  return { of, done: parts.filter(of).length, total: parts.length, error, retry };
}

export function StudyProgress({ done, total, error, retry }: Studies): JSX.Element | null {
  if (done === total) return null;
  if (!error) return <ProgressBar label="The coach is going through the matches" progress={{ done, total }} />;
  return (
    <div class="notice row" role="alert">
      <p class="grow">
        The coach has seen {done} of {total} matches, and keeps trying the rest. {error.message}
      </p>
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
