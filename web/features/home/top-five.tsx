import type { JSX } from "preact";
import { codeOf } from "../../client/api.ts";
import { readAsMember } from "../../client/reading.ts";
import { useLive } from "../../client/use-live.ts";
import { Loaded } from "../../common/loaded.tsx";
import { accountOf, current } from "../../state/accounts.ts";
import { betting, roomParam } from "../../state/room.ts";
import { Standings } from "../../ui/standings.tsx";

export default function TopFive(): JSX.Element | null {
  const top = useLive(
    {
      read: (stamp) => readAsMember("GET /api/leaderboard", { query: { room: roomParam.value, limit: 5, stamp } }),
      topics: [{ follow: "board", room: roomParam.value }],
    },
    [current.value?.name, betting.value],
  );
  // A private room's board is hidden without a notice, since the name form above already offers a way in.
  if (["members_only", "boards_hidden"].includes(codeOf(top.error) ?? "")) return null;
  return (
    <section class="stack">
      <h2 class="ruled">Top of the {roomParam.value ? "room" : "hall"}</h2>
      <div class="card stack narrow">
        <Loaded from={top}>{({ entries }) => <Standings entries={entries} accountOf={accountOf} />}</Loaded>
        <a class="button" href="#/leaderboard">
          See all leaderboards
        </a>
      </div>
    </section>
  );
}
