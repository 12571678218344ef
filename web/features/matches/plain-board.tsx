import type { JSX } from "preact";
import { MoveButtons } from "../../kit/move-buttons.tsx";
import type { BoardProps } from "../../kit/types.ts";
import { Name } from "../../ui/name.tsx";
import { Passage } from "./story.tsx";
import "./plain-board.css";

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

/** "turnPoints" and "turn_points" become "turn points". */
const inWords = (field: string): string => field.replace(/([a-z\d])(?=[A-Z])|_/g, "$1 ").toLowerCase();

function wordFor(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? "") || "–";
}

/** Any JSON value: fields under their names, a list as a row of tiles, and a list of lists as a grid. */
function Value({ of: value }: { of: unknown }): JSX.Element {
  if (!isNested(value)) return <bdi>{wordFor(value)}</bdi>;
  if (Object.keys(value).length === 0) return <i>none</i>;
  if (Array.isArray(value)) {
    return (
      <ol class={value.some(Array.isArray) ? "rows" : "tiles"}>
        {value.map((item, index) => (
          <li key={index}>
            <Value of={item} />
          </li>
        ))}
      </ol>
    );
  }
  return (
    <dl>
      {Object.entries(value).map(([field, item]) => (
        <div key={field}>
          <dt>{inWords(field)}</dt>
          <dd>
            <Value of={item} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A board for any game: what just happened, the view, the hands that may be seen, and the moves. */
export function PlainBoard(props: BoardProps): JSX.Element {
  const { view, seatViews, latest, match } = props;
  return (
    <>
      <div class="felt stack plain">
        <p class="passage">
          <Passage events={latest} seats={match.seats} />
        </p>
        {view !== null && <Value of={view} />}
        {seatViews.map(
          (seatView, seat) =>
            seatView !== undefined &&
            seatView !== null && (
              <div key={seat} class="hand">
                <h2>
                  <Name>{match.seats[seat]?.name}</Name>'s hand
                </h2>
                <Value of={seatView} />
              </div>
            ),
        )}
      </div>
      <MoveButtons {...props} />
    </>
  );
}
