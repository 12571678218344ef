import type { ComponentChildren, ComponentProps, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLoad } from "../../client/use-live.ts";
import { hostKeys } from "../../state/host-keys.ts";
import { useHasLasted } from "../../ui/has-lasted.ts";
import { FittedName } from "../big-screen/fitted.tsx";
import { usePaging } from "../big-screen/paging.ts";
import { hostedRooms, loadRooms } from "../desk/hosting.ts";
import { areSingles, winnerNoun } from "./round.ts";
import { NextStep } from "./steps.tsx";
import { type RoundProps, TableCard, type TableCards, useResultEntry } from "./tables.tsx";
import "./big-screen.css";

const MOST_ROWS = 4;
const MOST_COLUMNS = 4;
/** In pixels: a table's frame and title, and two sides of the 44 that a finger needs. */
const TAPPABLE_ROW = 130;
const LONG_NAME = 18;
/** How long a round's last result stays in view before the screen says what comes next. */
const LAST_RESULT_MS = 4000;

/** The key of a room's host, if this browser holds it. */
function useHostKey(roomId: string): string | undefined {
  useLoad(loadRooms, [hostKeys.value.join()]);
  return hostedRooms.value.find(({ room }) => room.id === roomId)?.token;
}

/** How many rows of tables the floor has the height for, if their sides are buttons. */
function useTappableRows(floor: RefObject<HTMLElement | null>): number {
  const [rows, setRows] = useState(MOST_ROWS);
  useLayoutEffect(() => {
    const box = floor.current as HTMLElement;
    const observer = new ResizeObserver(() => setRows(Math.floor(box.clientHeight / TAPPABLE_ROW) || 1));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return Math.min(rows, MOST_ROWS);
}

/** The grid of tables. The fewer there are, the larger each is drawn. */
export function RealFloor({ tables, ...rest }: ComponentProps<typeof TableCards>): JSX.Element {
  const floor = useRef<HTMLOListElement>(null);
  const tappableRows = useTappableRows(floor);
  const mostRows = rest.onTap ? tappableRows : MOST_ROWS;
  const pages = Math.ceil(tables.length / (mostRows * MOST_COLUMNS)) || 1;
  const count = Math.ceil(tables.length / pages) || 1;
  const { shown, turn, hold } = usePaging(tables, count);
  // A page must not turn while the host is aiming at one of its tables.
  const holding = rest.onTap && { onPointerMove: hold, onPointerDown: hold, onKeyUp: hold };
  // A long name gains more from a wide table than from a tall one.
  const hasLongNames = tables.some(({ names }) => names.some(({ length }) => length > LONG_NAME));
  const bestColumns = [1, 4, hasLongNames ? 12 : 9].filter((most) => count > most).length + 1;
  const columns = Math.max(bestColumns, Math.ceil(count / mostRows));
  const style = { "--columns": columns, "--rows": Math.ceil(count / columns), "--seats": rest.sides.flat().length };
  return (
    <>
      <ol class={`real-floor ${areSingles(rest.sides) ? "singles" : ""}`} ref={floor} style={style} {...holding}>
        {shown.map((table) => (
          <TableCard key={table.table} table={table} NameAs={FittedName} {...rest} />
        ))}
      </ol>
      {pages > 1 && (
        <p class="real-pages">
          Tables {shown[0]?.table} to {shown.at(-1)?.table} of {tables.length}. The others follow.
          {holding && (
            <button type="button" onClick={turn} {...holding}>
              More tables
            </button>
          )}
        </p>
      )}
    </>
  );
}

/** What the line above the tables says. */
export interface Banner {
  heading: ComponentChildren;
  news: ComponentChildren;
  /** It is lit up, for the whole room to notice. */
  isLoud?: boolean;
}

interface ScreenRoundProps extends RoundProps {
  banner: Banner;
  /** Between rounds, this takes the place of the results. */
  next?: { banner: Banner; view: ComponentChildren };
  /** The format's own steps for the host, such as a bell. */
  steps?: (token: string) => ComponentChildren;
}

/**
 * A round on the big screen. In the host's browser it also takes the results and the next step, since one laptop's
 * projector can show only what the laptop does.
 */
export function ScreenRound({ banner, next, steps, ...props }: ScreenRoundProps): JSX.Element {
  const { contest, round } = props;
  const token = useHostKey(contest.room);
  const [onTap, dialog] = useResultEntry(props, token, true);
  const [roundInReview, review] = useState<number>();
  const isSettled = useHasLasted(!!next, LAST_RESULT_MS, { atFirst: true });
  const showsNext = isSettled && roundInReview !== round.number;
  const { heading, news, isLoud } = (showsNext && next?.banner) || banner;
  return (
    <div class="real-screen">
      <div class={`real-banner ${isLoud ? "loud" : ""}`}>
        <h2>{heading}</h2>
        <p role="status">{news}</p>
        {token && (
          <div class="real-host">
            {round.awaited > 0 && <small>Tap each table's {winnerNoun(round)}</small>}
            {isSettled && (
              <button type="button" onClick={() => review(showsNext ? round.number : undefined)}>
                {showsNext ? "Correct a result" : "Show what is next"}
              </button>
            )}
            {steps?.(token)}
            <NextStep {...props} token={token} />
          </div>
        )}
      </div>
      {showsNext ? next?.view : <RealFloor tables={round.tables} sides={round.sides} onTap={onTap} />}
      {dialog}
    </div>
  );
}
