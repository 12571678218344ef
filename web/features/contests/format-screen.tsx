import type { ComponentChildren, JSX } from "preact";
import type { ContestReply } from "../../../shared/api/replies/contests.ts";
import { loadCode } from "../../client/load-code.ts";
import type { Load } from "../../client/use-live.ts";
import { useLoad } from "../../client/use-live.ts";
import { Loaded } from "../../common/loaded.tsx";
import type { FormatScreens } from "./format.ts";
import { formatOf, loadFormatScreen } from "./format.ts";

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
