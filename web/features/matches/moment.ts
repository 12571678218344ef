import type { MatchEvent, ShownBeat } from "../../../shared/engine/story.ts";
import type { BoardProps } from "../../kit/types.ts";

/** A match as it stood after one beat: a move and the events that followed from it. */
export interface Moment extends Pick<BoardProps, "view" | "previous" | "story" | "latest" | "turn"> {
  /** The events so far, in one group for each beat. */
  passages: MatchEvent[][];
}

/** Groups events by beat. The server sends only the latest beats, so older events are grouped by where a move begins. */
function passagesOf(story: readonly MatchEvent[], beats: readonly ShownBeat[]): MatchEvent[][] {
  const ends = new Set(beats.map(({ seq }) => seq));
  const passages: MatchEvent[][] = [];
  for (const event of story) {
    const open = passages.at(-1);
    if (open && !event.by && !ends.has(event.seq - 1)) open.push(event);
    else passages.push([event]);
  }
  return passages;
}

/** The moment at which the beat with this `seq` ends. Before the start there is none. */
export function momentAt(events: readonly MatchEvent[], beats: readonly ShownBeat[], seq: number): Moment | undefined {
  const index = beats.findIndex((beat) => beat.seq === seq);
  const beat = beats[index];
  if (!beat) return;
  const story = events.slice(0, seq);
  const passages = passagesOf(story, beats);
  const previous = beats[index - 1]?.view ?? null;
  return { view: beat.view, turn: beat.turn, previous, story, passages, latest: passages.at(-1) ?? [] };
}

interface ReplaySteps {
  moves: number;
  /** The `seq` at which each step ends: the start, each move, and the end if no move brought it. */
  ends: number[];
}

/** A beat with no move in it, such as "Time is up", is no step of its own. It is shown with the move that follows. */
export function replaySteps(events: readonly MatchEvent[], beats: readonly ShownBeat[]): ReplaySteps {
  const all = beats.map(({ seq }) => seq);
  const ofMoves = all.filter((seq, index) => events.slice(all[index - 1], seq).some(({ by }) => by));
  return { moves: ofMoves.length, ends: [...new Set([...all.slice(0, 1), ...ofMoves, ...all.slice(-1)])] };
}
