import type { JSX } from "preact";
import { Name } from "../../ui/name.tsx";
import { barrierFor, type Entries } from "../setup/purse.ts";

const BARRIERS = {
  "no-matches": " has played all the matches that this contest allows.",
  "no-chips": "'s purse is empty. The room's chips are untouched.",
};

/** Why a player can open no more matches in a contest, if that is so. */
export function Barrier({ entries, name }: { entries: Entries; name: string }): JSX.Element | null {
  const barrier = barrierFor(entries, name);
  if (!barrier) return null;
  return (
    <p class="notice">
      <Name>{barrier === "over" ? entries.contest.title : name}</Name>
      {barrier === "over" ? " has ended." : BARRIERS[barrier]}
    </p>
  );
}
