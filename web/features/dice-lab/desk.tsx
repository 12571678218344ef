import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rollsFile } from "../../../shared/dice-lab/rolls-file.ts";
import { call } from "../../client/api.ts";
import { useLoad } from "../../client/load.ts";
import { readAsMember } from "../../client/reading.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { Select } from "../../ui/choice.tsx";
import { saveCsv } from "../desk/download.ts";
import { type Hosted, PAGE_SIZE } from "../desk/hosting.ts";
import { DiceLab } from "./charts.tsx";
import { labLink } from "./subject.ts";

function RollsDownload({ room, token, contest, title }: Hosted & { contest?: string; title: string }): JSX.Element {
  const action = useAction();
  const [warning, setWarning] = useState("");
  async function download(): Promise<void> {
    setWarning("");
    const file = rollsFile(
      (cursor) => call("GET /api/rooms/{id}/rolls", { id: room.id, token, query: { contest, cursor } }),
      setWarning,
    );
    const pages: string[] = [];
    for await (const page of file) pages.push(page);
    saveCsv(`${title} rolls`, pages);
  }
  return (
    <form class="card stack tight" onSubmit={submits(action, download)}>
      <h2>Every roll, for a spreadsheet</h2>
      <p class="muted">Of finished matches. The charts count the lines that name a player.</p>
      <Alert>{action.error || warning}</Alert>
      <button type="submit" aria-busy={action.busy}>
        Download the rolls as CSV
      </button>
    </form>
  );
}

export function DiceLabSection(hosted: Hosted): JSX.Element {
  const { id: room, title } = hosted.room;
  const [chosen, choose] = useState("");
  const listed = useLoad(
    () => readAsMember("GET /api/rooms/{id}/contests", { id: room, query: { limit: PAGE_SIZE } }),
    [],
  );
  const contests = listed.value?.contests ?? [];
  const contest = contests.find(({ id }) => id === chosen);
  return (
    <div class="stack">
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
        <a href={labLink({ room, contest: contest?.id })}>These charts on a page of their own</a>, which{" "}
        {hosted.room.rules.membersOnly ? "the room's members" : "anyone"} can open.
      </p>
      <RollsDownload key={chosen} {...hosted} contest={contest?.id} title={contest?.title ?? title} />
    </div>
  );
}
