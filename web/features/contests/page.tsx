import type { JSX } from "preact";
import type { Place } from "../../client/router.ts";
import { Loaded } from "../../common/loaded.tsx";
import { useContest } from "./live.ts";
import PartyNight from "./party.tsx";
import { Race } from "./race.tsx";

export default function ContestPage({ id, query }: Place): JSX.Element {
  const live = useContest(id, { cursor: query.get("cursor") ?? undefined });
  return (
    <Loaded from={live} wholeScreen>
      {(contest) =>
        contest.party ? <PartyNight contest={contest} refresh={live.refresh} /> : <Race contest={contest} />
      }
    </Loaded>
  );
}
