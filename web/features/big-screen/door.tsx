import type { JSX } from "preact";
import { opensOnlyHere } from "../../client/address.ts";
import { Qr } from "../../common/qr.tsx";
import { linkTo } from "../../state/links.ts";

/** In pixels. It is more than any projector needs, and the style sheet scales it down. */
const WIDEST_QR = 2000;

/** The hall's address and join code, as text and as a QR code. A closed room has no join code. */
export function JoinInstructions({ joinCode }: { joinCode?: string | null }): JSX.Element {
  const link = linkTo(joinCode ? `#/join/${encodeURIComponent(joinCode)}` : "#/");
  return (
    <div class="big-screen-join">
      <div class="big-screen-qr">
        <Qr value={link} label="QR code that opens the hall" width={WIDEST_QR} />
      </div>
      <p>
        <span translate={false}>{new URL(link).host}</span>
        {joinCode && <small>Choose "Enter a code", and type</small>}
        {joinCode && (
          <b translate={false} style={{ "--letters": joinCode.length }}>
            <span class="unseen">Join code </span>
            {joinCode}
          </b>
        )}
      </p>
      {opensOnlyHere(link) && <small class="bad">Opens only on this computer</small>}
    </div>
  );
}

/** `joinCode` is null behind a closed door, and in a main hall that has no code. */
interface Door {
  joinCode?: string | null;
  /** Only the screen that follows the room knows this. */
  isClosed?: boolean;
}

export function DoorPanel({ joinCode, isClosed }: Door): JSX.Element {
  return (
    <section class="big-screen-panel">
      <h2>{isClosed ? "The door is closed" : joinCode ? "Scan, or type the code" : "Sign in to play"}</h2>
      {isClosed ? (
        <p class="big-screen-advice">
          Nobody new can join. If you have a card, scan it. Or go to{" "}
          <span translate={false}>{new URL(linkTo("")).host}</span>, choose "Enter a code", and type the card's code.
        </p>
      ) : (
        <JoinInstructions joinCode={joinCode} />
      )}
    </section>
  );
}

/** The room's big screen while no contest is on. */
export function Doorway(door: Door): JSX.Element {
  return (
    <div class="big-screen-doorway">
      <DoorPanel {...door} />
    </div>
  );
}
