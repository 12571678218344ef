import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchEvent } from "../../shared/engine/story.ts";
import type { Throw } from "../../shared/engine/throw.ts";
import { serverNow } from "../client/clock.ts";
import { IN_TAB, stored } from "../client/storage.ts";
import { Die } from "../ui/art/dice.tsx";
import { Check, Choice } from "../ui/choice.tsx";
import { isAsking } from "../ui/dialog.tsx";
import { Name } from "../ui/name.tsx";
import { isCovered } from "../ui/page-cover.tsx";
import type { BoardProps, Odds } from "./types.ts";
import "./throwing.css";

// Controls and displays for games in which the player chooses a strength, which is added to each die's roll.

type ThrowEvent = MatchEvent<{ type: "throw"; strength: number; faces: number[] }>;

export const chosenStrength = stored("strength", 0, IN_TAB);
/** The id of the match, or of its contest, in which "Keep throwing" is on. It outlasts a reload, but not its screen. */
const keepsThrowingIn = stored("keep-throwing", "", IN_TAB);

export const STRENGTH_RULE =
  "Strength, 0 to 5, is added to every die and wraps past six: a 5 at strength 2 shows 1. It does not change your chance. The rolls are sealed before you choose, so the house cannot steer the face.";

/** For a game in which each seat is as likely to win as any other. A lone seat has an even chance. */
export const EVEN_ODDS: Odds = { oneIn: (seatCount) => Math.max(2, seatCount) };

export function Strength(): JSX.Element {
  return (
    <div class="strength">
      <Choice
        legend={
          <>
            Strength <small>optional, added to each die</small>
          </>
        }
        options={[0, 1, 2, 3, 4, 5].map((each) => [each, each] as const)}
        value={chosenStrength.value}
        onChange={(chosen) => {
          chosenStrength.value = chosen;
        }}
      />
    </div>
  );
}

const THROW_INTERVAL_MS = 450;
/** An automatic throw is sent at least this long before the deadline, to allow for the network and for clock error. */
const DEADLINE_MARGIN_MS = 3000;
const EARLY_SHOWN_MS = 1500;

type ControlProps = Pick<BoardProps<unknown, Throw>, "match" | "turn" | "play" | "player" | "caughtUp"> & {
  long?: boolean;
};

/**
 * The Throw button and strength picker. They stay rendered between a player's turns, so that the keyboard focus is not
 * lost. `long` adds a "Keep throwing" checkbox.
 */
export function ThrowControls({ match, turn, play, player, caughtUp, long }: ControlProps): JSX.Element | null {
  const occasion = match.contest ?? match.id;
  const keepThrowing = keepsThrowingIn.value === occasion;
  const setKeepThrowing = (isOn: boolean): void => {
    keepsThrowingIn.value = isOn ? occasion : "";
  };
  useEffect(() => () => setKeepThrowing(false), []);
  const [earlyTaps, setEarlyTaps] = useState(0);
  useEffect(() => {
    const timer = earlyTaps ? setTimeout(setEarlyTaps, EARLY_SHOWN_MS, 0) : undefined;
    return () => clearTimeout(timer);
  }, [earlyTaps]);
  const throwNow = (): void => play?.({ strength: chosenStrength.peek() });
  const throwing = keepThrowing && !isAsking() && !isCovered.value;
  useEffect(() => {
    if (!throwing) return;
    // Waits until the other seats' throws have been shown, unless that would miss the deadline.
    const spare = match.deadline ? Date.parse(match.deadline) - serverNow() - DEADLINE_MARGIN_MS : Infinity;
    const delay = Math.min(spare, caughtUp ? THROW_INTERVAL_MS : Infinity);
    if (delay === Infinity) return;
    const timer = setTimeout(throwNow, delay);
    return () => clearTimeout(timer);
  }, [throwing, caughtUp, match.id, match.version]);

  const seated = match.seats.some(({ name, house }) => name === player?.name && !house);
  if (turn === null || !seated) return null;
  return (
    <div class="card stack tight">
      <div class="row fill">
        <button
          type="button"
          class="primary throw"
          aria-disabled={!play}
          data-focus
          onClick={play ? throwNow : () => setEarlyTaps(earlyTaps + 1)}
        >
          {play ? "Throw" : earlyTaps ? "Not yet: wait" : "Wait"}{" "}
          <small>
            for <Name>{match.seats[play ? (match.turn as number) : turn]?.name}</Name>
          </small>
        </button>
        {long && (
          <Check checked={keepThrowing} onChange={setKeepThrowing}>
            Keep throwing
          </Check>
        )}
      </div>
      <Strength />
    </div>
  );
}

interface TrayProps {
  count: number;
  thrown: ThrowEvent | undefined;
  /** Whether a face scores. Such a die is outlined. */
  scores?: (face: number) => boolean;
  children: ComponentChildren;
}

/** The latest throw: its dice over a caption. If it had a strength, each die shows how its face came about. */
export function Tray({ count, thrown, scores, children }: TrayProps): JSX.Element {
  const showsSum = !!thrown?.strength;
  return (
    <div class="tray">
      <div key={thrown?.seq} class={thrown ? "thrown" : "resting"}>
        {(thrown?.faces ?? Array<number>(count).fill(0)).map((face, index) => (
          <figure key={index} class={scores?.(face) ? "scores" : undefined}>
            <Die face={face} />
            <figcaption>{showsSum && `${thrown.rolls[index]?.value} + ${thrown.strength} → ${face}`}</figcaption>
          </figure>
        ))}
      </div>
      <small>{showsSum && "roll + strength → face"}</small>
      <p>{children}</p>
    </div>
  );
}
