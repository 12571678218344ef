import type { JSX } from "preact";
import type { Place } from "../../client/router.ts";
import { Heading } from "../../common/heading.tsx";
import { current } from "../../state/accounts.ts";
import { roomId } from "../../state/room.ts";
import { dateAndTime } from "../../ui/date-and-time.ts";
import { isolated } from "../../ui/name-text.ts";
import { DiceLab } from "./charts.tsx";
import { type Lab, labLink } from "./subject.ts";

const heading = ({ title, heldAt }: Lab): JSX.Element => (
  <>
    <Heading tab="Dice lab">{`Dice lab: ${isolated(title)}`}</Heading>
    {heldAt && <p class="muted">{dateAndTime(heldAt)}</p>}
  </>
);

/**
 * The screen at `#/dice`, whose query has `room` and perhaps `contest` or `of=me`. It never has a player's name,
 * because the browser's history keeps addresses.
 */
export default function DiceLabScreen({ query }: Place): JSX.Element {
  const room = query.get("room") || roomId.value;
  const contest = query.get("contest") || undefined;
  const own = room === roomId.value ? current.value?.name : undefined;
  const player = query.get("of") === "me" ? own : undefined;
  return (
    <>
      <DiceLab room={room} player={player} contest={contest} heading={heading} />
      <p class="row dice-links">
        {own && !player && <a href="#/dice?of=me">Your own dice</a>}
        {(player || contest) && <a href={labLink({ room })}>Everyone's dice</a>}
        <a href="#/workshop">Experiments in the workshop</a>
      </p>
    </>
  );
}
