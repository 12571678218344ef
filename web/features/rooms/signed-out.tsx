import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LESSON_IDLE_MINUTES } from "../../../shared/rooms/codes.ts";
import { current } from "../../state/accounts.ts";
import { roomIsGone } from "../../state/hall.ts";
import { keyring } from "../../state/keyring.ts";
import { lessonRanOut } from "../../state/lesson.ts";
import { playerWasRefused } from "../../state/refused-keys.ts";
import { roomId } from "../../state/room.ts";

function dismiss(): void {
  lessonRanOut.value = false;
  playerWasRefused.value = false;
}

/** Says why a player was signed out. It leaves out their name, since the next class may be using the device. */
export default function SignedOutNotice(): JSX.Element | null {
  const now = { players: keyring.value.length, room: roomId.value };
  const before = useRef(now);
  useEffect(() => {
    if (now.players > before.current.players || now.room !== before.current.room) dismiss();
    before.current = now;
  });
  if (roomIsGone.value) return null;
  return (
    <div class="notice row">
      <p class="grow">
        {playerWasRefused.value
          ? `${current.value ? "A player at this screen has" : "You have"} been signed out. The host made a new card or key, or removed the player.`
          : `You have been signed out, because nobody touched this page for ${LESSON_IDLE_MINUTES} minutes.`}{" "}
        <a href="#/join">Sign in with a card</a>
      </p>
      <button type="button" class="quiet" onClick={dismiss}>
        Dismiss
      </button>
    </div>
  );
}
