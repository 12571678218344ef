import type { ComponentChildren, JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import type { Load } from "../../client/load.ts";
import { useLoad } from "../../client/load.ts";
import type { Place } from "../../client/router.ts";
import { Loaded } from "../../common/loaded.tsx";
import type { FormatScreens } from "./format.ts";
import { formatOf, loadFormatScreen } from "./format.ts";
import { useContest } from "./live.ts";

interface WithFormatScreenProps<Name extends keyof FormatScreens> {
  from: Load<ContestReply>;
  name: Name;
  children: (screen: FormatScreens[Name], contest: ContestReply) => ComponentChildren;
}

/** Like `Loaded`, for a whole screen that needs a contest and then one of its format's screens. */
export function WithFormatScreen<Name extends keyof FormatScreens>(props: WithFormatScreenProps<Name>): JSX.Element {
  const { from, name, children } = props;
  const contest = from.value;
  const screen = useLoad(async () => contest && loadFormatScreen(formatOf(contest), name), [contest?.format]);
  return (
    <Loaded from={contest ? screen : { ...from, value: undefined }} wholeScreen>
      {(loaded) => loaded && contest && children(loaded, contest)}
    </Loaded>
  );
}

export default function ContestPage({ id, query }: Place): JSX.Element {
  const live = useContest(id, { cursor: query.get("cursor") ?? undefined });
  return (
    <WithFormatScreen from={live} name="page">
      {(Page, contest) => <Page contest={contest} refresh={live.refresh} />}
    </WithFormatScreen>
  );
}
