import type { JSX } from "preact";
import type { RoomReply } from "../../../shared/api/replies/rooms.ts";
import { isTimeZone } from "../../../shared/core/time-zones.ts";
import { Select } from "../../ui/choice.tsx";

/** The zone of this device's clock. A device that has lost its own reports one that does not exist. */
export function ownTimeZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isTimeZone(timeZone) ? timeZone : "UTC";
}

export const timeZoneOf = ({ rules }: RoomReply): string => rules.timeZone ?? ownTimeZone();

export function TimeZoneSelect({ value, onChange }: { value: string; onChange: (zone: string) => void }): JSX.Element {
  // The browser's list lacks UTC, and has only one name for each zone.
  const zones = [...new Set([value, ownTimeZone(), "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const options = zones.map((zone) => [zone, zone.replaceAll("_", " ")] as const);
  return (
    <div class="stack tight">
      <Select label="Time zone" options={options} value={value} onChange={onChange} />
      <small>The daily, due times and downloads use it.</small>
    </div>
  );
}
