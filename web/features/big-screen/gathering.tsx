import type { JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { opensOnlyHere } from "../../client/address.ts";
import { Qr } from "../../common/qr.tsx";
import { linkTo } from "../../state/links.ts";
import { FittedName } from "./fitted.tsx";
import { usePage } from "./ranking.tsx";

/** Up to this many names are drawn larger. */
const FEW = 14;
const NAMES_ON_A_PAGE = 48;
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

function DoorPanel({ joinCode, isClosed }: Door): JSX.Element {
  return (
    <section class="big-screen-panel">
      <h2>{isClosed ? "The door is closed" : joinCode ? "Scan, or type the code" : "Sign in to play"}</h2>
      {isClosed ? (
        <p class="big-screen-closed">
          Nobody new can join. If you have a card, scan it, or type its code at{" "}
          <span translate={false}>{new URL(linkTo("")).host}</span>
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

/** A guest who took the join code would become a second member beside the name that the host has typed. */
function RealDicePanel(): JSX.Element {
  return (
    <section class="big-screen-panel">
      <h2>You need no phone</h2>
      <p class="big-screen-closed">Is your name not here? Tell the host. Your table is shown here at the start.</p>
    </section>
  );
}

interface GatheringProps {
  contest: ContestReply;
  tagline: string;
  isClosed?: boolean;
}

/** The big screen before the start: how to join, and who has joined. */
export function Gathering({ contest, tagline, isClosed }: GatheringProps): JSX.Element {
  const { unranked, joinCode } = contest;
  const names = usePage(unranked.toSorted(new Intl.Collator().compare), NAMES_ON_A_PAGE);
  return (
    <div class="big-screen-gathering">
      {contest.realDice ? <RealDicePanel /> : <DoorPanel joinCode={joinCode} isClosed={isClosed} />}
      <section>
        <h2>{unranked.length ? `${unranked.length} here` : "Who will be first?"}</h2>
        <p>{tagline}</p>
        <ul class={`big-screen-guests ${unranked.length > FEW ? "" : "few"}`}>
          {names.map((name) => (
            <li key={name}>
              <FittedName>{name}</FittedName>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
