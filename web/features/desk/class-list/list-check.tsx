import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { ENCODINGS, labelOf } from "../../../../shared/class-list/encodings.ts";
import { type Choices, type ClassList, findNames, type ListedName } from "../../../../shared/class-list/index.ts";
import type { ListFile } from "../../../../shared/class-list/open.ts";
import { Alert, useAction } from "../../../common/action.tsx";
import { Select } from "../../../ui/choice.tsx";
import { focusOnMount } from "../../../ui/focus.ts";
import { ListTable } from "./list-table.tsx";

/** One step of adding a class list. Its heading takes the focus, since the previous step has just been removed. */
export function Step({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card stack">
      <h2 ref={focusOnMount} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}

interface QuestionProps<Answer> {
  question: string;
  answers: Answer[];
  onAnswer: (answer: Answer) => void;
}

function Question<Answer extends { label: string; examples: string[] }>(props: QuestionProps<Answer>): JSX.Element {
  return (
    <div class="stack tight">
      <p>{props.question}</p>
      {props.answers.map((answer) => (
        <button key={answer.label} type="button" onClick={() => props.onAnswer(answer)}>
          {answer.label} <small translate={false}>{answer.examples.join(", ")}…</small>
        </button>
      ))}
    </div>
  );
}

/** One pasted column, read without any question. Its table would only show the names a second time. */
function isPlain({ encoding, sheets }: ListFile, { rows, notes, doubt, problem }: ClassList): boolean {
  const hasOneColumn = rows.every(({ cells }) => cells.filter(Boolean).length <= 1);
  return hasOneColumn && sheets.length === 1 && !encoding && !notes.length && !doubt && !problem;
}

interface ListCheckProps {
  file: ListFile;
  readIn: (encoding: string) => Promise<void>;
  /** Shows the names, once there is no doubt about them. */
  children: (names: ListedName[], leaveOut: (index: number) => void) => ComponentChildren;
}

/** Shows what was read from a list, asks where the reader is unsure, and lets the host change what it chose. */
export function ListCheck({ file, readIn, children }: ListCheckProps): JSX.Element {
  const { sheets, encoding, encodingChoices } = file;
  const [choices, setChoices] = useState<Choices>({});
  const list = useMemo(() => {
    // Another encoding makes the text's one sheet anew, with the same columns and rows.
    const sheet = encoding && choices.sheet ? sheets[0] : choices.sheet;
    return findNames(file, { ...choices, sheet });
  }, [file, choices]);
  const { sheet, doubt, problem } = list;
  // Once open, it stays open, so that it does not fold up while the host is mending something in it.
  const opensTable = useRef(false);
  opensTable.current ||= !isPlain(file, list);
  const action = useAction();
  const chooseEncoding = (label: string): void => void action.run(() => readIn(label));
  const take = (indexes: number[], isTaken: boolean): void => {
    const takes = new Map([...(choices.takes ?? []), ...indexes.map((index) => [index, isTaken] as const)]);
    setChoices({ ...choices, sheet, takes });
  };

  if (encodingChoices)
    return (
      <Step key="encoding" title="Check the spelling">
        <Question
          question="The file does not say how its letters are stored. Which of these is spelt right?"
          answers={encodingChoices}
          onAnswer={(answer) => chooseEncoding(answer.encoding)}
        />
        <Alert>{action.error}</Alert>
      </Step>
    );
  return (
    <Step key={doubt ? "columns" : "names"} title={doubt ? "Find the names" : "Check the names"}>
      {doubt && (
        <Question
          question={doubt.question}
          answers={doubt.candidates}
          onAnswer={(answer) =>
            setChoices({
              sheet: answer.sheet,
              reading: answer.reading,
              takes: answer.sheet === sheet ? choices.takes : undefined,
            })
          }
        />
      )}
      {list.notes.length > 0 && (
        <ul class="notice stack tight">
          {list.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <details open={opensTable.current}>
        <summary>The list's columns and rows</summary>
        <div class="stack tight">
          {sheets.length > 1 && (
            <Select
              label="Sheet"
              options={sheets.map(({ sheetName = "" }) => [sheetName, sheetName])}
              value={sheet.sheetName ?? ""}
              onChange={(name) => setChoices({ sheet: sheets.find((each) => each.sheetName === name) })}
            />
          )}
          {encoding && (
            <Select
              label="Encoding, if letters look wrong"
              options={Object.entries({ ...ENCODINGS, [encoding]: labelOf(encoding) })}
              value={encoding}
              onChange={chooseEncoding}
            />
          )}
          <ListTable
            key={sheet.sheetName}
            list={list}
            onReading={(reading) => setChoices({ ...choices, sheet, reading })}
            onTake={take}
          />
        </div>
      </details>
      <Alert>{action.error || (problem ?? "")}</Alert>
      {/* Hidden rather than removed, which would lose the host's edits. */}
      {!doubt && <div hidden={!!problem}>{children(problem ? [] : list.names, (index) => take([index], false))}</div>}
    </Step>
  );
}
