import type { JSX } from "preact";
import { Name } from "../../ui/name.tsx";
import { useContest } from "./live.ts";

/** For the screen of a match that keeps a player from their Bunco night. */
export default function KeptSeat({ contestId, name }: { contestId: string; name: string }): JSX.Element | null {
  if (useContest(contestId).value?.status !== "playing") return null;
  return (
    <p class="notice">
      <a href={`#/contest/${contestId}`}>Party Bunco</a> has begun. The house plays for <Name>{name}</Name> there until
      this match ends.
    </p>
  );
}
