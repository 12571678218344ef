import type { JSX } from "preact";
import type { ListedName } from "../../../../shared/class-list/index.ts";
import type { NamesakeAnswer, Placing } from "../../../../shared/class-list/plan.ts";
import { Choice } from "../../../ui/choice.tsx";
import { Name } from "../../../ui/name.tsx";

type Line = ListedName & Placing & { key: string };

interface NamesakesProps {
  /** The list's lines whose name resembles that of a member of the room. */
  lines: Line[];
  onAnswer: (key: string, answer: NamesakeAnswer) => void;
  /** Answers every open question with its likely member, where it has one. */
  onAllSame: () => void;
}

const SOMEONE_ELSE = "";

function Question({ line, onAnswer }: { line: Line; onAnswer: (answer: NamesakeAnswer) => void }): JSX.Element {
  const { name, namesakes, likely, is, goesInAs } = line;
  const same = (member: string): JSX.Element => (
    <>
      Same person{" "}
      <small>
        as <Name>{member}</Name>
      </small>
    </>
  );
  const other = (
    <>
      Someone else{" "}
      {is === "new" && goesInAs && (
        <small>
          goes in as <Name>{goesInAs}</Name>
        </small>
      )}
    </>
  );
  return (
    <li data-unanswered={is === "unknown" || undefined}>
      <Choice
        legend={
          <>
            <Name>{name}</Name>{" "}
            {namesakes.length > 1 && likely && (
              <small>
                is probably <Name>{likely}</Name>
              </small>
            )}
          </>
        }
        options={[...namesakes.map((member) => [member, same(member)] as const), [SOMEONE_ELSE, other]]}
        value={{ member: goesInAs, new: SOMEONE_ELSE, unknown: undefined }[is]}
        onChange={(member) => onAnswer(member ? { sameAs: member } : { unlike: namesakes })}
      />
    </li>
  );
}

/**
 * Asks whether each name is an existing member. No answer is preselected, since a wrong one gives a child another's
 * card.
 */
export function Namesakes({ lines, onAnswer, onAllSame }: NamesakesProps): JSX.Element {
  const unclear = lines.filter(({ likely }) => !likely);
  const clear = lines.filter(({ likely }) => likely);
  const open = clear.filter(({ is }) => is === "unknown").length;
  const questions = (some: Line[]): JSX.Element | false =>
    some.length > 0 && (
      <ul class="desk-namesakes">
        {some.map((line) => (
          <Question key={line.key} line={line} onAnswer={(answer) => onAnswer(line.key, answer)} />
        ))}
      </ul>
    );
  return (
    <section class="stack">
      <h3>Already in the room?</h3>
      <p>
        The room has names like these. The same person keeps their record and their card. Someone else gets a name and a
        card of their own.
      </p>
      {questions(unclear)}
      {clear.length > 1 && (
        <button type="button" disabled={!open} onClick={onAllSame}>
          {open % clear.length ? "The rest below are the same people" : `All ${clear.length} below are the same people`}
        </button>
      )}
      {questions(clear)}
    </section>
  );
}
