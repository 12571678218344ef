import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { loadCode } from "../../client/load-code.ts";
import type { Place } from "../../client/router.ts";
import type { Load } from "../../client/use-live.ts";
import { useLoad } from "../../client/use-live.ts";
import { useWakeLock } from "../../client/wake-lock.ts";
import { Loaded } from "../../common/loaded.tsx";
import { awaitsStart } from "./awaits-start.ts";
import { followedContest } from "./entries.ts";
import type { FormatScreens } from "./format.ts";
import { formatOf, loadFormatScreen } from "./format.ts";
import { useContest } from "./live.ts";

interface WithFormatScreenProps<Name extends keyof FormatScreens> {
  from: Load<ContestReply>;
  name: Name;
  /** Shown in place of the spinner. */
  meanwhile?: ComponentChildren;
  children: (screen: FormatScreens[Name], contest: ContestReply) => ComponentChildren;
}

/** Like `Loaded`, for a whole screen that needs a contest and then one of its format's screens. */
export function WithFormatScreen<Name extends keyof FormatScreens>(props: WithFormatScreenProps<Name>): JSX.Element {
  const { from, name, meanwhile, children } = props;
  const contest = from.value;
  const screen = useLoad(
    async () => contest && loadCode(() => loadFormatScreen(formatOf(contest), name)),
    [contest?.format],
  );
  const loading = contest ? screen : { ...from, value: undefined };
  if (meanwhile && !loading.value && !loading.error) return <>{meanwhile}</>;
  return (
    <Loaded from={loading} wholeScreen>
      {(loaded) => loaded && contest && children(loaded, contest)}
    </Loaded>
  );
}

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
