import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLoad } from "../../client/use-live.ts";
import { hostKeys } from "../../state/host-keys.ts";
import { FittedName } from "../big-screen/fitted.tsx";
import { usePaging } from "../big-screen/paging.ts";
import { hostedRooms, loadRooms } from "../desk/hosting.ts";
import { NextStep } from "./steps.tsx";
import { type RoundProps, TableCard, type TableCards, useResultEntry } from "./tables.tsx";
import "./big-screen.css";

const TABLES_ON_A_PAGE = 16;
const LONG_NAME = 18;
/** How long a round's last result stays in view before the screen says what comes next. */
const LAST_RESULT_MS = 4000;

/** The key of a room's host, if this browser holds it. */
function useHostKey(roomId: string): string | undefined {
  useLoad(loadRooms, [hostKeys.value.join()]);
  return hostedRooms.value.find(({ room }) => room.id === roomId)?.token;
}

/** The grid of tables. The fewer there are, the larger each is drawn. */
export function RealFloor({ tables, ...rest }: ComponentProps<typeof TableCards>): JSX.Element {
  const pages = Math.ceil(tables.length / TABLES_ON_A_PAGE) || 1;
  const count = Math.ceil(tables.length / pages) || 1;
  const { shown, turn, hold } = usePaging(tables, count);
  // A page must not turn while the host is aiming at one of its tables.
  const holding = rest.onTap && { onPointerMove: hold, onPointerDown: hold, onKeyUp: hold };
  // A long name gains more from a wide table than from a tall one.
  const hasLongNames = tables.some(({ names }) => names.some(({ length }) => length > LONG_NAME));
  const columns = [1, 4, hasLongNames ? 12 : 9].filter((most) => count > most).length + 1;
  const style = { "--columns": columns, "--rows": Math.ceil(count / columns), "--seats": rest.sides.flat().length };
  return (
    <>
      <ol class="real-floor" style={style} {...holding}>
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

/** True once a round has been over for a moment, or if it was over already when the screen opened. */
function useIsSettled(isOver: boolean): boolean {
  const [isSettled, setSettled] = useState(isOver);
  useEffect(() => {
    if (!isOver) return setSettled(false);
    const timer = setTimeout(setSettled, LAST_RESULT_MS, true);
    return () => clearTimeout(timer);
  }, [isOver]);
  return isOver && isSettled;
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
  const isSettled = useIsSettled(!!next);
  const showsNext = isSettled && roundInReview !== round.number;
  const { heading, news, isLoud } = (showsNext && next?.banner) || banner;
  return (
    <div class="real-screen">
      <div class={`real-banner ${isLoud ? "loud" : ""}`}>
        <h2>{heading}</h2>
        <p role="status">{news}</p>
        {token && (
          <div class="real-host">
            {round.awaited > 0 && <small>Tap each table's winners</small>}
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
