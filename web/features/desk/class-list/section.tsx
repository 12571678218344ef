import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MemberReply } from "../../../../shared/api/replies/rooms.ts";
import { checkListSize, type ListFile, openList } from "../../../../shared/class-list/open.ts";
import type { Roster } from "../../../../shared/class-list/plan.ts";
import { counted } from "../../../../shared/engine/words.ts";
import { MOST_ROSTER_NAMES } from "../../../../shared/rooms/terms.ts";
import { Alert, submits, useAction } from "../../../common/action.tsx";
import { type Card, CardSheet } from "../card-sheet.tsx";
import { type Hosted, takesClassList } from "../hosting.ts";
import { jobs } from "../jobs.ts";
import { membersOf } from "../members.tsx";
import { addToRoster, mayAddNames, rosterJob } from "../roster.ts";
import { TextArea } from "../text-area.tsx";
import { ListCheck, Step } from "./list-check.tsx";
import { NamePreview } from "./name-preview.tsx";
import "./class-list.css";

type Input = string | Uint8Array;

interface SourceProps {
  pasted: string;
  onPaste: (text: string) => void;
  read: (input: Input) => Promise<void>;
}

function Source({ pasted, onPaste, read }: SourceProps): JSX.Element {
  const action = useAction();
  const readFile = async (picker: HTMLInputElement): Promise<void> => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      checkListSize(file.size);
      await read(new Uint8Array(await file.arrayBuffer()));
    } finally {
      // Clearing the picker lets the same file be chosen again after it has been corrected.
      picker.value = "";
    }
  };
  return (
    <form class="card stack" onSubmit={submits(action, () => read(pasted))}>
      <p>
        You see the names before they are added, up to {MOST_ROSTER_NAMES} at a time. Only the names are sent. The
        list's other columns never leave this browser.
      </p>
      <label class="field">
        Choose a file <small>Excel (xlsx), CSV or text, up to 1 MB</small>
        <input
          type="file"
          class="desk-file"
          accept=".xlsx,.csv,.tsv,.txt,text/*"
          onChange={({ currentTarget }) => action.run(() => readFile(currentTarget))}
        />
      </label>
      <TextArea label="Or paste the names" rows={7} spellcheck={false} value={pasted} onChange={onPaste} />
      <Alert>{action.error}</Alert>
      <button type="submit" class="primary" aria-busy={action.busy}>
        See the names
      </button>
    </form>
  );
}

export function ClassList({ hidden, ...hosted }: Hosted & { hidden: boolean }): JSX.Element {
  const { room } = hosted;
  const [pasted, setPasted] = useState("");
  const [found, setFound] = useState<{ input: Input; file: ListFile; members: MemberReply[] }>();
  const [cards, setCards] = useState<Card[]>();
  // Reads every member and compares in the browser, because searching would send the list's names to the server.
  const readMembers = async (): Promise<MemberReply[]> => (await membersOf(hosted, "", Infinity)).players;
  const read = async (input: Input): Promise<void> =>
    setFound({ input, file: await openList(input), members: await readMembers() });
  const add = async (body: Roster): Promise<void> => {
    if (!(await mayAddNames(hosted))) return;
    setCards((await addToRoster(hosted, body)).players);
    setPasted("");
  };
  const startAgain = (): void => {
    setFound(undefined);
    setCards(undefined);
  };
  // Forgets the cards on leaving this section, because the People section may replace one of them.
  useEffect(() => {
    if (hidden && cards) startAgain();
  }, [hidden]);

  if (!takesClassList(room))
    return (
      <p class="card">
        Anyone can read the names in the main hall, so it takes no class list. <a href="#/desk">Make a room</a> for your
        class, and add the list there.
      </p>
    );
  if (!found) return <Source pasted={pasted} onPaste={setPasted} read={read} />;
  const { input, file, members } = found;
  const readIn = async (encoding: string): Promise<void> =>
    setFound({ ...found, file: await openList(input, encoding) });
  return (
    <>
      {!cards && (
        <ListCheck file={file} readIn={readIn}>
          {(names, onLeaveOut) => (
            <NamePreview
              {...{ names, onLeaveOut, members, readMembers, add }}
              progress={jobs.value[rosterJob(hosted)]}
            />
          )}
        </ListCheck>
      )}
      {cards && (
        <Step title={`${counted(cards.length, "name")} in the room, with cards`}>
          <p>Anyone who was here already keeps their record and their card.</p>
          <CardSheet room={room} cards={cards} />
        </Step>
      )}
      <button type="button" class="quiet" onClick={startAgain}>
        {cards ? "Add more names" : "Choose another list"}
      </button>
    </>
  );
}
