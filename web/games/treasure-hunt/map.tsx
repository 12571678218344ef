import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Clue, TreasureHuntView } from "../../../shared/games/treasure-hunt.ts";
import { Icon } from "../../kit/index.ts";
import { Chart, chest } from "./art.tsx";

// A flame, waves and a snowflake, so that clues can be told apart without colour.
const SHAPES: Record<Clue, string> = {
  hot: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1-4 3-6 0 2 1 3 2 3-1-4 0-7 2-10z",
  warm: "M3 8q4.5-5 9 0t9 0M3 16q4.5-5 9 0t9 0",
  cold: "M12 2v20M3.5 7l17 10M3.5 17l17-10",
};

function ClueMark({ clue }: { clue: Clue }): JSX.Element {
  return (
    <span class={`clue ${clue}`}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SHAPES[clue]} />
      </svg>
    </span>
  );
}

export function ClueKey({ hot, warm }: { hot: number; warm: number }): JSX.Element {
  const warmSteps = warm > hot + 1 ? `${hot + 1}–${warm}` : warm;
  return (
    <ul class="row clue-key" aria-label="Steps from the chest, along rows and columns">
      <li>
        <ClueMark clue="hot" /> Hot <small>{hot} step away</small>
      </li>
      <li>
        <ClueMark clue="warm" /> Warm <small>{warmSteps} steps</small>
      </li>
      <li>
        <ClueMark clue="cold" /> Cold <small>{warm + 1} or more</small>
      </li>
    </ul>
  );
}

interface MapProps {
  view: TreasureHuntView;
  dig: ((cell: Cell) => void) | null;
}

function afterKey({ key, ctrlKey }: KeyboardEvent, { row, col }: Cell, last: number): Cell | undefined {
  return {
    ArrowUp: { row: Math.max(0, row - 1), col },
    ArrowDown: { row: Math.min(last, row + 1), col },
    ArrowLeft: { row, col: Math.max(0, col - 1) },
    ArrowRight: { row, col: Math.min(last, col + 1) },
    Home: { row: ctrlKey ? 0 : row, col: 0 },
    End: { row: ctrlKey ? last : row, col: last },
  }[key];
}

/**
 * The grid of squares. It is a single Tab stop: arrow keys move within it, and enter it if no control has the focus.
 */
export function TreasureMap({ view: { side, map, digs }, dig }: MapProps): JSX.Element {
  const [cursor, setCursor] = useState<Cell>({ row: 0, col: 0 });
  const numbers = [...map.keys()];
  const table = useRef<HTMLTableElement>(null);

  useLayoutEffect(() => {
    if (!dig) return;
    function steer(event: KeyboardEvent): void {
      const target = event.target as Element;
      const inside = table.current?.contains(target);
      const idle = event.key?.startsWith("Arrow") && target.matches("body, h1, div[tabindex]");
      const to = (inside || idle) && afterKey(event, cursor, side - 1);
      // Alt with an arrow is the browser's Back and Forward.
      if (!to || event.altKey || event.metaKey) return;
      event.preventDefault();
      table.current?.querySelectorAll("button")[to.row * side + to.col]?.focus();
    }
    addEventListener("keydown", steer);
    return () => removeEventListener("keydown", steer);
  });

  function square(cell: Cell): JSX.Element {
    const { row, col } = cell;
    const mark = map[row]?.[col];
    const { digger, clue } = digs.find((each) => each.row === row && each.col === col) ?? {};
    const state =
      mark === "T" ? "the treasure" : digger ? `dug${digger === "rival" ? " by the rival" : ""}` : "not dug";
    const label = `Row ${row}, column ${col}: ${clue ?? state}`;
    const plainFace = mark !== "." && (
      <span class={mark === "T" ? "hoard" : `hole ${digger}`}>
        {mark === "T" && <Icon parts={chest} />}
        <b>{mark}</b>
      </span>
    );
    const face = clue ? <ClueMark clue={clue} /> : plainFace;
    return dig ? (
      <button
        type="button"
        aria-label={label}
        tabIndex={row === cursor.row && col === cursor.col ? 0 : -1}
        onFocus={() => setCursor(cell)}
        onClick={() => dig(cell)}
      >
        {face}
      </button>
    ) : (
      <div role="img" aria-label={label}>
        {face}
      </div>
    );
  }

  return (
    <div class="treasure-map" style={{ "--cells": side }}>
      <Chart />
      <table ref={table} role={dig ? "grid" : undefined} aria-label="The map">
        <thead>
          <tr>
            <td />
            {numbers.map((col) => (
              <th key={col} scope="col">
                {col}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbers.map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {numbers.map((col) => (
                <td key={col}>{square({ row, col })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
