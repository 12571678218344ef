import type { ComponentChildren, JSX } from "preact";
import { Check, Select } from "../../../ui/choice.tsx";
import type { SettingsProps } from "../../contests/format.ts";
import { formatOf } from "../../contests/format.ts";
import { takes } from "./settings.ts";

const COUNTDOWNS = [5, 10, 15, 20, 30, 60, 120].map((each) => [each, `${each} seconds a move`] as const);

interface MoreSettingsProps extends SettingsProps {
  children?: ComponentChildren;
}

/** For a format's `Settings`: a folded section with `children`, the countdown, and whether it counts in the season. */
export function MoreSettings({ settings, change, showsMore, children }: MoreSettingsProps): JSX.Element {
  const { defaults, countdownCanBeOff } = formatOf(settings).terms;
  const hasCountdown = takes(settings, "secondsPerMove");
  const countdowns = [
    ...(defaults.secondsPerMove ? [] : [[null, "The usual"] as const]),
    ...COUNTDOWNS,
    ...(countdownCanBeOff ? [[0, "No countdown"] as const] : []),
  ];
  return (
    <details
      open={showsMore.value}
      // A browser cannot point at a faulty field that is folded away, and would refuse the form without a word.
      onInvalidCapture={({ currentTarget }) => {
        currentTarget.open = true;
      }}
      onToggle={({ currentTarget }) => {
        showsMore.value = currentTarget.open;
      }}
    >
      <summary>More settings</summary>
      <div class="stack">
        {children}
        {hasCountdown && (
          <Select<number | null>
            label="Countdown"
            options={countdowns}
            value={settings.secondsPerMove ?? null}
            onChange={(secondsPerMove) => change({ secondsPerMove })}
          />
        )}
        {hasCountdown && settings.secondsPerMove === 0 && (
          <small>A table then waits for each move. If someone has gone home, take them out of the contest.</small>
        )}
        <Check checked={settings.practice} onChange={(practice) => change({ practice })}>
          Leave it out of the season
        </Check>
      </div>
    </details>
  );
}
