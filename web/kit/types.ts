import type { ComponentType } from "preact";
import type { MatchReply } from "../../shared/api/replies/matches.ts";
import type { ReplyOf } from "../../shared/api/routes/index.ts";
import type { MatchEvent, MatchFact } from "../../shared/engine/story.ts";

export interface BoardProps<View = unknown, Move = unknown, Fact = { type: string }, SeatView = unknown> {
  view: View;
  /**
   * By seat, what this screen may show of the game's `seatView` at the moment shown: its own player's, or in a replay
   * everyone's. The rest are undefined, as is a hand that is covered on a shared screen.
   */
  seatViews: readonly (SeatView | undefined)[];
  /** The view before `latest`, for a board that shows a difference. Null at the start. */
  previous: View | null;
  /** For seats, options and times. In a replay it is the finished match, whichever step is shown. */
  match: MatchReply;
  /** Every event up to the moment shown. An element keyed by an event's `seq` animates anew. */
  story: MatchEvent<Fact | MatchFact>[];
  /** The newest events of `story`: the last move and its effects, a timeout, or a player leaving. */
  latest: MatchEvent<Fact | MatchFact>[];
  /** The seat to move at the moment shown, or null once the match is over. */
  turn: number | null;
  /** False while the other seats' moves are still being shown one by one. */
  caughtUp: boolean;
  /** The moves that are legal now, even if the board still shows an earlier moment. Empty while `play` is null. */
  legalMoves: Move[];
  /**
   * Makes a move. Null unless someone at this screen may move. The page ignores a call, and tells the player so, while
   * another move is being sent, or if it is a choice made before the board has caught up.
   */
  play: ((move: Move) => void) | null;
  /** The seated player at this screen, with their records. Null for a watcher and in a replay. */
  player: ReplyOf<"GET /api/me"> | null;
  /** The host has hidden the leaderboards, so link to none. */
  boardsHidden?: boolean;
}

export interface OptionsProps<Options> {
  value: Options;
  onChange: (value: Options) => void;
}

export interface Odds {
  /** A seat wins one match in this many. */
  oneIn(seatCount: number): number;
  note?: string;
}

/** What `cover.tsx` exports by default. It is part of every first load, so keep it small. */
export interface Cover {
  /** The background colour of the game's table. The text on it is cream, so choose a dark one. */
  colour?: string;
  /** One line for the game's card. */
  summary?: string;
  /** SVG shapes for a picture 120 wide and 98 high. */
  Poster?: ComponentType;
}

/** What `view.tsx` exports by default. Setup, story, countdown, leaving, result and replay belong to the page. */
export interface GameView<
  View = unknown,
  Move = unknown,
  Fact = { type: string },
  Options = unknown,
  SeatView = unknown,
> {
  intro?: string;
  /** A sentence or two each. */
  rules?: readonly string[];
  /** Shown to a player who quits, in the middle of a match or after it. */
  farewell?: string;
  /** Why a finished match went as it did, shown with the result. */
  verdict?(view: View, match: MatchReply): string;
  /** Shown beside a bid. */
  odds?: Odds;
  /** Takes the place of the game's poster above the introduction. */
  Title?: ComponentType;
  options?: { initial: Options; Form: ComponentType<OptionsProps<Options>> };
  /** If a move removes or disables the focused control, focus goes to `[data-focus]`, or else the first button. */
  Board?: ComponentType<BoardProps<View, Move, Fact, SeatView>>;
}
