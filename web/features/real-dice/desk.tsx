import type { ComponentChildren, JSX } from "preact";
import { counted } from "../../../shared/engine/words.ts";
import { screenLink } from "../desk/big-screen.tsx";
import { winnerNoun } from "./round.ts";
import { type HostProps, NextStep } from "./steps.tsx";
import { TableCards, useResultEntry } from "./tables.tsx";

interface DeskRoundProps extends HostProps {
  heading: string;
  /** The format's own steps, such as a bell. */
  steps?: ComponentChildren;
  /** Shown below the tables. */
  children?: ComponentChildren;
}

/** The round in play on the host's desk: its tables, their results, and the next step. */
export function DeskRound({ heading, steps, children, ...props }: DeskRoundProps): JSX.Element {
  const { contest, round, token } = props;
  const [onTap, dialog] = useResultEntry(props, token, true);
  return (
    <div class="stack tight">
      <div class="row">
        <a class="button" href={screenLink(contest)} target="_blank" rel="noreferrer">
          Run it from the big screen
        </a>
        <p class="muted">The big screen has these buttons too, when you open it in this browser.</p>
      </div>
      <div class="row">
        <div class="grow">
          <h3>{heading}</h3>
          <p role="status">
            {round.awaited
              ? `Tap the ${winnerNoun(round)} at each table. ${counted(round.awaited, "result")} to come.`
              : `Every result is in. To correct one, tap its ${winnerNoun(round)} before you continue.`}
          </p>
        </div>
        {steps}
        <NextStep {...props} />
      </div>
      <TableCards tables={round.tables} sides={round.sides} onTap={onTap} />
      {children}
      {dialog}
    </div>
  );
}
