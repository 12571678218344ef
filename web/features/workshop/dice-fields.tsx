import type { JSX } from "preact";
import { BadSetup } from "../../../shared/workshop/bad-setup.ts";
import { type Die, dieFrom, plainDie, readDie, sidesFrom, writeDie } from "../../../shared/workshop/die.ts";
import { MOST_DICE } from "../../../shared/workshop/distribution.ts";
import { Select } from "../../ui/choice.tsx";
import { Field } from "../../ui/field.tsx";
import { useKeptFocus } from "../../ui/focus.ts";

/** A die as it is being typed. `kind` is a die as a link writes it, or else names the fields that describe it. */
interface Draft {
  kind: string;
  sides: string;
  faces: string;
  weights: string;
}

const USUAL = ["4", "6", "8", "10", "12", "20"];
const KINDS = [
  ["coin", "A coin"],
  ...USUAL.map((sides) => [sides, `${sides} sides`] as const),
  ["sides", "Any number of sides"],
  ["faces", "My own faces and weights"],
] as const;

export function draftOf(die: Die): Draft {
  const text = writeDie(die);
  const isListed = text === "coin" || USUAL.includes(text);
  return {
    kind: isListed ? text : text.includes(".") ? "faces" : "sides",
    sides: String(die.length),
    faces: die.map(({ face }) => face).join(" "),
    weights: die.some(({ weight }) => weight > 1) ? die.map(({ weight }) => weight).join(" ") : "",
  };
}

const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

function dieOf({ kind, sides, faces, weights }: Draft): Die {
  if (kind === "faces") return dieFrom(wordsOf(faces), wordsOf(weights));
  return kind === "sides" ? plainDie(sidesFrom(sides.trim())) : readDie(kind);
}

export function diceOf(drafts: readonly Draft[]): Die[] {
  return drafts.map((draft, index) => {
    try {
      return dieOf(draft);
    } catch (failure) {
      throw failure instanceof BadSetup ? new BadSetup(`Die ${index + 1}: ${failure.message}`) : failure;
    }
  });
}

function DieFields({
  name,
  draft,
  onChange,
}: {
  name: string;
  draft: Draft;
  onChange: (draft: Draft) => void;
}): JSX.Element {
  const set = (field: keyof Draft) => (text: string) => onChange({ ...draft, [field]: text });
  // A listed die fills in the other fields, so that it can be the start of one's own.
  const choose = (kind: string): void =>
    onChange(kind === "sides" || kind === "faces" ? { ...draft, kind } : draftOf(readDie(kind)));
  return (
    <div class="stack tight">
      <Select<string> label={name} options={KINDS} value={draft.kind} onChange={choose} />
      {draft.kind === "sides" && (
        <Field label={`${name}'s sides`} inputMode="numeric" value={draft.sides} onChange={set("sides")} />
      )}
      {draft.kind === "faces" && (
        <>
          <Field label={`${name}'s faces`} autocapitalize="off" value={draft.faces} onChange={set("faces")}>
            <small>Whole numbers or words, with spaces between them.</small>
          </Field>
          <Field label={`${name}'s weights`} value={draft.weights} onChange={set("weights")}>
            <small>One for each face, or none for a fair die. A weight of 2 comes up twice as often as 1.</small>
          </Field>
        </>
      )}
    </div>
  );
}

export function DiceFields({
  drafts,
  onChange,
}: {
  drafts: Draft[];
  onChange: (drafts: Draft[]) => void;
}): JSX.Element {
  return (
    <>
      <div class="workshop-dice">
        {drafts.map((draft, index) => (
          <DieFields
            key={index}
            name={`Die ${index + 1}`}
            draft={draft}
            onChange={(changed) => onChange(drafts.with(index, changed))}
          />
        ))}
      </div>
      <div class="row fill" ref={useKeptFocus<HTMLDivElement>()}>
        <button
          type="button"
          disabled={drafts.length >= MOST_DICE}
          onClick={() => onChange([...drafts, ...drafts.slice(-1)])}
        >
          Add a die
        </button>
        <button type="button" disabled={drafts.length <= 1} onClick={() => onChange(drafts.slice(0, -1))}>
          Remove the last
        </button>
      </div>
    </>
  );
}
