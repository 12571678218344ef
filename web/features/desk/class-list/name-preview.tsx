import type { JSX } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import type { JobProgress } from "../../../../shared/api/replies/fields.ts";
import type { MemberReply } from "../../../../shared/api/replies/rooms.ts";
import type { ListedName } from "../../../../shared/class-list/index.ts";
import {
  type NamesakeAnswer,
  type Placing,
  planList,
  type Roster,
  rosterOf,
} from "../../../../shared/class-list/plan.ts";
import { counted } from "../../../../shared/engine/words.ts";
import { Alert, submits, useAction } from "../../../common/action.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { Field } from "../../../ui/field.tsx";
import { Name, Sentence } from "../../../ui/name.tsx";
import { isolated } from "../../../ui/name-text.ts";
import { ProgressBar } from "../../../ui/progress-bar.tsx";
import { Namesakes } from "./namesakes.tsx";

interface Line extends ListedName, NamesakeAnswer {
  key: string;
  /** The name under which this line was last sent as a new player. It may have been added even if no reply came. */
  sentAs?: string;
}

interface EditorProps {
  line: Line & Placing;
  onEdit: (name: string) => void;
  onLeaveOut: () => void;
}

interface PreviewProps {
  names: ListedName[];
  onLeaveOut: (index: number) => void;
  /** Who was in the room when the list was read. */
  members: MemberReply[];
  readMembers: () => Promise<MemberReply[]>;
  add: (roster: Roster) => Promise<void>;
  /** How far `add` has come, with a long list. */
  progress?: JobProgress;
}

const NAME_FORMS = [
  [true, "First name and initial"],
  [false, "Full names"],
] as const;

const namesOf = (members: readonly MemberReply[]): string[] => members.map(({ name }) => name);

function Editor({ line: { name, row, problem, goesInAs }, onEdit, onLeaveOut }: EditorProps): JSX.Element {
  const id = useId();
  const outcome = goesInAs ? `Goes in as ${isolated(goesInAs)}` : "Say below whether they are in the room already.";
  return (
    <li>
      <div class="row entry desk-line">
        <Field
          label={`Row ${row}`}
          dir="auto"
          spellcheck={false}
          value={name}
          aria-invalid={Boolean(problem)}
          aria-describedby={id}
          onChange={onEdit}
        />
        <button type="button" aria-label={`Leave out row ${row}`} onClick={onLeaveOut}>
          Leave out
        </button>
      </div>
      <small id={id} class={goesInAs ? "good" : "bad"}>
        <Sentence>{problem ?? outcome}</Sentence>
      </small>
    </li>
  );
}

/**
 * Recognises members that an earlier attempt added although its reply was lost: they have the name that was sent, and a
 * card, which those who join by code lack.
 */
function withOwnAdditions(lines: readonly Line[], members: readonly MemberReply[]): Line[] {
  const withCards = new Set(namesOf(members.filter(({ code }) => code)));
  return lines.map((line) => (line.sentAs && withCards.has(line.sentAs) ? { ...line, sameAs: line.sentAs } : line));
}

export function NamePreview({ names, onLeaveOut, readMembers, add, progress, ...props }: PreviewProps): JSX.Element {
  // The host's edits and answers outlast a change of columns or rows, for each row that still gives the same name.
  const [changed, setChanged] = useState<ReadonlyMap<string, Line>>(new Map());
  const lines = useMemo(
    () =>
      names
        .map((each) => ({ ...each, key: `${each.index} ${each.name}` }))
        .map((line): Line => changed.get(line.key) ?? line),
    [names, changed],
  );
  const setLines = (all: Line[]): void =>
    setChanged(new Map([...changed, ...all.map((line) => [line.key, line] as const)]));
  const [members, setMembers] = useState(props.members);
  const [short, setShort] = useState(true);
  const [editingAll, setEditingAll] = useState(false);
  const action = useAction();
  const addButton = useRef<HTMLButtonElement>(null);
  const plan = useMemo(() => planList(lines, namesOf(members), short), [lines, members, short]);

  // An edited line keeps its field even once it is valid, so that the field does not vanish in the middle of a word.
  const [edited] = useState(() => new Set<string>());
  const editable = plan.filter(({ key, problem }) => editingAll || problem || edited.has(key));
  const doubtful = plan.filter(({ namesakes }) => namesakes.length);
  const settled = plan.filter((line) => !editable.includes(line) && !line.namesakes.length);
  const toMend = plan.filter(({ problem }) => problem).length;
  const toAnswer = plan.filter(({ is }) => is === "unknown").length;

  const edit = (key: string, name: string): void => {
    edited.add(key);
    // Drops the line's parsed name parts and its match with a member, which may not fit the new name.
    const renamed = ({ row, index, unlike }: Line): Line => ({ key, row, index, name, unlike });
    setLines(lines.map((line) => (line.key === key ? renamed(line) : line)));
  };
  /** Links a line of the list to an existing member, and unlinks any other line from that member. */
  const answer = (key: string, { sameAs, unlike }: NamesakeAnswer): void =>
    setLines(
      lines.map((line) => {
        if (line.key === key) return { ...line, sameAs, unlike, sentAs: undefined };
        return line.sameAs === sameAs ? { ...line, sameAs: undefined } : line;
      }),
    );
  const allSame = (): void => {
    const isFree = (member?: string): boolean => !plan.some(({ goesInAs }) => goesInAs === member);
    setLines(
      plan.map((line) => (line.is === "unknown" && isFree(line.likely) ? { ...line, sameAs: line.likely } : line)),
    );
    addButton.current?.focus();
  };
  const submit = async (): Promise<void> => {
    if (toMend || toAnswer) {
      return addButton.current?.form
        ?.querySelector<HTMLElement>("[aria-invalid=true], [data-unanswered] input")
        ?.focus();
    }
    const present = await readMembers();
    const fresh = planList(withOwnAdditions(lines, present), namesOf(present), short);
    const isAsShown = fresh.every(({ goesInAs }, index) => goesInAs === plan[index]?.goesInAs);
    setMembers(present);
    setLines(fresh.map((line) => (isAsShown && line.is === "new" ? { ...line, sentAs: line.goesInAs } : line)));
    if (!isAsShown) throw new Error("The players in the room have changed, so check the names again.");
    await add(rosterOf(fresh));
  };

  return (
    <form class="stack" onSubmit={submits(action, submit)}>
      <div class="stack tight">
        <Choice legend="Add players by" options={NAME_FORMS} value={short} onChange={setShort} />
        <small>
          {short
            ? "If two names would be the same, more letters are added. Only the short names leave this browser."
            : "Full names are stored in the hall, and everyone in the room sees them."}
        </small>
      </div>
      {editable.length > 0 && (
        <ul class="stack tight">
          {editable.map((line) => (
            <Editor
              key={line.key}
              line={line}
              onEdit={(name) => edit(line.key, name)}
              onLeaveOut={() => onLeaveOut(line.index)}
            />
          ))}
        </ul>
      )}
      {settled.length > 0 && members.length > 0 && <h3>New to the room</h3>}
      {settled.length > 0 && (
        <ul class="desk-names">
          {settled.map(({ key, name, goesInAs, isChanged }) => (
            <li key={key}>
              <Name>{goesInAs}</Name>{" "}
              {name !== goesInAs && (
                <small>
                  {isChanged ? <b class="bad">changed to fit, from</b> : "for"} <Name>{name}</Name>
                </small>
              )}
            </li>
          ))}
        </ul>
      )}
      {doubtful.length > 0 && <Namesakes lines={doubtful} onAnswer={answer} onAllSame={allSame} />}
      <Alert>{action.error && `${action.error} It is safe to add the list again: nobody is added twice.`}</Alert>
      <p role="status" class={toMend || toAnswer ? "bad" : "unseen"}>
        {toMend > 0 && `Correct or leave out ${counted(toMend, "name")} first. `}
        {toAnswer > 0 && `Say whether ${counted(toAnswer, "person is", "people are")} in the room already.`}
      </p>
      <ProgressBar label="Adding the names" progress={progress} />
      <div class="row fill">
        <button ref={addButton} type="submit" class="primary" aria-busy={action.busy}>
          Add {counted(lines.length, "name")}
        </button>
        {editable.length < lines.length && (
          <button type="button" onClick={() => setEditingAll(true)}>
            Edit the names
          </button>
        )}
      </div>
    </form>
  );
}
