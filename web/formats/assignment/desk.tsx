import type { JSX } from "preact";
import { LONGEST_NOTE, MOST_MATCHES } from "../../../shared/contests/terms.ts";
import { dayIn } from "../../../shared/core/time-zones.ts";
import { serverNow } from "../../client/clock.ts";
import type { FormatScreens, SettingsProps } from "../../features/contests/format.ts";
import { Amount } from "../../features/desk/amount.tsx";
import { OneGame } from "../../features/desk/contests/game-options.tsx";
import { TextArea } from "../../features/desk/text-area.tsx";
import { Field } from "../../ui/field.tsx";
import type { Assignment } from "./format.ts";
import { ClassProgress } from "./progress.tsx";

function Settings(props: SettingsProps): JSX.Element {
  const { settings, change, timeZone } = props;
  return (
    <>
      <OneGame {...props} />
      <Amount
        label="Matches for each player"
        min={1}
        max={MOST_MATCHES}
        value={settings.maxMatches ?? null}
        onChange={(maxMatches) => change({ maxMatches })}
      />
      <Field
        label="Due"
        type="datetime-local"
        required
        min={`${dayIn(timeZone, serverNow())}T00:00`}
        max="9999-12-31T23:59"
        value={settings.due}
        onChange={(due) => change({ due })}
      >
        <small>{`On the room's clock: ${timeZone.replaceAll("_", " ")}. Nobody can play it after that.`}</small>
      </Field>
      <TextArea
        label="A note for the players, if you like"
        rows={2}
        maxLength={LONGEST_NOTE}
        value={settings.note ?? ""}
        onChange={(note) => change({ note })}
      />
    </>
  );
}

export default { Settings, Results: ClassProgress } satisfies FormatScreens<Assignment>["desk"];
