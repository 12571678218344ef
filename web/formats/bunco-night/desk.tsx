import type { JSX } from "preact";
import { MOST_SETS } from "../../../shared/contests/terms.ts";
import { roundsIn } from "../../../shared/formats/bunco-night/terms.ts";
import type { FormatScreens, SettingsProps } from "../../features/contests/format.ts";
import { MoreSettings } from "../../features/desk/contests/more-settings.tsx";
import { Choice } from "../../ui/choice.tsx";
import type { NightContest } from "./night.ts";
import { RealTables } from "./real-desk.tsx";

const SET_CHOICES = Array.from(
  { length: MOST_SETS },
  (_, index) => [index + 1, roundsIn({ sets: index + 1 })] as const,
);

function Settings(props: SettingsProps): JSX.Element {
  const { settings, change } = props;
  return (
    <>
      <Choice legend="Rounds" options={SET_CHOICES} value={settings.sets} onChange={(sets) => change({ sets })} />
      <MoreSettings {...props} />
    </>
  );
}

export default { Settings, RealTables } satisfies FormatScreens<NightContest>["desk"];
