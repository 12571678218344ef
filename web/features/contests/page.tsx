import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Place } from "../../client/router.ts";
import { useWakeLock } from "../../client/wake-lock.ts";
import { awaitsStart } from "./awaits-start.ts";
import { followedContest } from "./entries.ts";
import { WithFormatScreen } from "./format-screen.tsx";
import { useContest } from "./live.ts";

export default function ContestPage({ id, query }: Place): JSX.Element {
  const live = useContest(id, { cursor: query.get("cursor") ?? undefined }, awaitsStart);
  const status = live.value?.status;
  const entries = followedContest(id);
  // The players' entries must not lag behind the start, or the next match would be set up outside the contest.
  useEffect(() => {
    if (entries && status && entries.contest.status !== status) entries.refresh();
  }, [status]);
  useWakeLock(!!status && status !== "finished" && !live.value?.private);
  return (
    <WithFormatScreen from={live} name="page">
      {(Page, contest) => <Page contest={contest} refresh={live.refresh} />}
    </WithFormatScreen>
  );
}
