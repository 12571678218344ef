import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Name } from "../../ui/name.tsx";
import type { ContestProps } from "../contests/format.ts";
import { dropSecondTap } from "./double-tap.ts";
import { ResultDialog } from "./result-dialog.tsx";
import { hasWon, isGhost, namesOf, pointsOf, type RealRound, type RealTable, type Tap } from "./round.ts";
import "./real-dice.css";

export interface RoundProps extends ContestProps {
  round: RealRound;
}

/** Gives what a tap on a table's winners calls, and the dialog that the tap opens. */
export function useResultEntry(
  props: RoundProps,
  token: string | undefined,
  isHost: boolean,
): [onTap: ((tap: Tap) => void) | undefined, dialog: JSX.Element | undefined] {
  const [tap, setTap] = useState<Tap>();
  if (!token) return [undefined, undefined];
  // A slow save may end after its dialog was closed and another table's opened.
  const close = (): void => setTap((open) => (open === tap ? undefined : open));
  return [setTap, tap && <ResultDialog {...props} {...{ tap, token, isHost }} onClose={close} />];
}

interface TableCardProps {
  table: RealTable;
  sides: number[][];
  /** With this, each side is a button that enters it as the winner. */
  onTap?: (tap: Tap) => void;
  /** Draws a name. */
  NameAs?: (props: { children: string | undefined }) => JSX.Element;
}

/** Who sits at a table, side by side, and its result. */
export function TableCard({ table, sides, onTap, NameAs = Name }: TableCardProps): JSX.Element {
  const { title, isHead, names, winners, badges, notes } = table;
  return (
    <li class={`real-table ${isHead ? "head" : ""}`} onClickCapture={dropSecondTap}>
      <h3>{title}</h3>
      {sides.map((side, index) => (
        <div key={index} class={`real-side ${hasWon(table, side) ? "winning" : ""}`}>
          <div class="real-names">
            {side.map((seat) => (
              <div key={seat} class={isGhost(names[seat]) ? "ghost" : undefined}>
                {badges?.[seat]}
                <NameAs>{names[seat]}</NameAs>
                {notes?.[seat]}
              </div>
            ))}
          </div>
          {winners.length > 0 && (
            <b>
              {hasWon(table, side) && <small>won</small>} {pointsOf(table, side)}
            </b>
          )}
          {onTap && (
            <button
              type="button"
              aria-label={`${namesOf(table, side)} won`}
              onClick={() => onTap({ table, winners: side })}
            />
          )}
        </div>
      ))}
    </li>
  );
}

/** Tables as a list on a desk or a phone. */
export function TableCards({ tables, ...rest }: Omit<TableCardProps, "table"> & { tables: RealTable[] }): JSX.Element {
  return (
    <ol class="real-tables">
      {tables.map((table) => (
        <TableCard key={table.table} table={table} {...rest} />
      ))}
    </ol>
  );
}
