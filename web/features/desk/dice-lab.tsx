import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readAsMember } from "../../client/reading.ts";
import { useLive, useLoad } from "../../client/use-live.ts";
import { ActionButton, Alert } from "../../common/action.tsx";
import { Select } from "../../ui/choice.tsx";
import { DiceLab } from "../dice-lab/charts.tsx";
import { labLink } from "../dice-lab/subject.ts";
import { datedTitle } from "./contest-names.ts";
import { downloadRolls } from "./download.ts";
import { type Hosted, PAGE_SIZE } from "./hosting.ts";
import { membersOf } from "./members.tsx";
import { timeZoneOf } from "./time-zone.tsx";

function RollsDownload({ contest, ...hosted }: Hosted & { contest?: { id: string; title: string } }): JSX.Element {
  const [warning, setWarning] = useState("");
  function download(): Promise<void> {
    setWarning("");
    return downloadRolls(hosted, contest, setWarning);
  }
  return (
    <section class="card stack tight">
      <h2>Every roll, for a spreadsheet</h2>
      <p class="muted">
        The file has every roll of the finished matches. The charts count only the rolls that have a name in its player
        column.
      </p>
      <Alert>{warning}</Alert>
      <ActionButton onClick={download}>Download the rolls as CSV</ActionButton>
    </section>
  );
}

export function DiceLabSection(hosted: Hosted): JSX.Element {
  const room = hosted.room.id;
  const [chosen, choose] = useState("");
  const listed = useLive(
    {
      read: () => readAsMember("GET /api/rooms/{id}/contests", { id: room, query: { limit: PAGE_SIZE } }),
      topics: [{ follow: "contests", room }],
    },
    [],
  );
  // One that has not started, or was called off, has no rolls.
  const held = listed.value?.contests.filter(({ startedAt }) => startedAt) ?? [];
  const contests = held.map((each) => ({ id: each.id, title: datedTitle(each, held, timeZoneOf(hosted.room)) }));
  const contest = contests.find(({ id }) => id === chosen);
  const readers = hosted.room.rules.membersOnly ? "The room's players" : "Anyone";
  const members = useLoad(() => membersOf(hosted, "", 1), []);
  return (
    <div class="stack">
      <p>
        <a href="#/workshop">The workshop</a> has experiments to hand out by link or QR code.
      </p>
      {contests.length > 0 && (
        <Select
          label="Whose rolls"
          options={[["", "The whole room"], ...contests.map((each) => [each.id, each.title] as const)]}
          value={chosen}
          onChange={choose}
        />
      )}
      <DiceLab room={room} contest={contest?.id} />
      <p>
        <a href={labLink({ room, contest: contest?.id })}>Open these charts on their own page</a>.{" "}
        {held.some((each) => each.id === chosen && each.private) ? "Only you" : readers} can see it.
      </p>
      {!members.value?.isRoomEmpty && <RollsDownload key={chosen} {...hosted} contest={contest} />}
    </div>
  );
}
