import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { timeIn } from "../../../shared/core/time-zones.ts";
import { roomWithId } from "../../state/room.ts";

/** The desk gives its room's zone here, since the page keeps only the rooms that it plays in. */
export const HostedTimeZone = createContext<string | undefined>(undefined);

/** "Due Fri 4 Jan, 16:00", on the room's clock. It names the zone if this device is in another. */
export function Due({ due, room }: { due: string; room: string }): JSX.Element {
  const timeZone = useContext(HostedTimeZone) ?? roomWithId(room).rules.timeZone ?? undefined;
  const moment = new Date(due);
  const isElsewhere = timeZone && timeIn(timeZone, moment.getTime()) !== moment.toLocaleString("sv");
  const day = { weekday: "short", day: "numeric", month: "short" } as const;
  const time = { hour: "2-digit", minute: "2-digit", timeZoneName: isElsewhere ? "short" : undefined } as const;
  return <span class="tag good">Due {moment.toLocaleString("en-GB", { ...day, ...time, timeZone })}</span>;
}
