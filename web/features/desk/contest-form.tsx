import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { MOST_MINUTES, MOST_SETS } from "../../../shared/contests/terms.ts";
import { counted } from "../../../shared/engine/words.ts";
import { BUNCO_NIGHT, ROUNDS_IN_A_SET } from "../../../shared/formats/bunco-night/terms.ts";
import { CHIPS_RACE, WINS_RACE } from "../../../shared/formats/race/terms.ts";
import { call } from "../../client/api.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { hallGames } from "../../state/listings.ts";
import { Check, Choice, Select } from "../../ui/choice.tsx";
import { FORMAT_NAMES, HOW_TO_WIN } from "../contests/terms.ts";
import { Amount } from "./amount.tsx";
import { type Hosted, newRequestId } from "./hosting.ts";

export type Settings = Pick<
  ContestSummaryReply,
  "title" | "format" | "games" | "minutes" | "chips" | "maxMatches" | "sets" | "secondsPerMove" | "practice"
>;

const COUNTDOWNS = [5, 10, 15, 20, 30, 60, 120].map((each) => [each, `${each} seconds a move`] as const);
const SETS = Array.from({ length: MOST_SETS }, (_, index) => [index + 1, (index + 1) * ROUNDS_IN_A_SET] as const);

const gamesFor = ({ room }: Hosted, format: Format): typeof hallGames.value =>
  hallGames.value.filter(({ id, forChips }) => room.rules.games.includes(id) && (forChips || format !== "chips"));

function usualSettings(hosted: Hosted, format: Format): Omit<Settings, "title" | "practice"> {
  const isParty = format === "party-bunco";
  return {
    format,
    games: gamesFor(hosted, format).map(({ id }) => id),
    minutes: isParty ? null : CHIPS_RACE.defaults.minutes,
    chips: format === "chips" ? CHIPS_RACE.defaults.chips : null,
    maxMatches: format === "wins" ? WINS_RACE.defaults.maxMatches : null,
    sets: isParty ? BUNCO_NIGHT.defaults.sets : null,
    secondsPerMove: isParty ? BUNCO_NIGHT.defaults.secondsPerMove : null,
  };
}

/** Gives the new contest's id. Games that the room has dropped since are left out. */
export async function announce(hosted: Hosted, settings: Settings, requestId = newRequestId()): Promise<string> {
  const { title, format, minutes, chips, maxMatches, sets, secondsPerMove, practice } = settings;
  const offered = gamesFor(hosted, format).map(({ id }) => id);
  const games = format === "party-bunco" ? undefined : offered.filter((id) => settings.games.includes(id));
  if (games?.length === 0) throw new Error("A contest needs at least one game that this room offers.");
  const body = { title, format, games, minutes, chips, maxMatches, sets, secondsPerMove, practice, requestId };
  return (await call("POST /api/rooms/{id}/contests", { id: hosted.room.id, token: hosted.token, body })).id;
}

export function ContestForm({ hosted, onMade }: { hosted: Hosted; onMade: (id: string) => void }): JSX.Element {
  const [settings, setSettings] = useState<Settings>({
    title: `Contest of ${new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`,
    practice: false,
    ...usualSettings(hosted, "chips"),
  });
  // Pressing again after a lost reply finds the same contest.
  const requestId = useMemo(newRequestId, [settings]);
  const action = useAction();
  const change = (more: Partial<Settings>): void => setSettings({ ...settings, ...more });
  const { format, games } = settings;
  const isParty = format === "party-bunco";
  async function make(): Promise<void> {
    onMade(await announce(hosted, settings, requestId));
    change({});
  }
  return (
    <form class="card stack" onSubmit={submits(action, make)}>
      <h2>Hold a contest</h2>
      <label class="field">
        Title
        <input
          required
          dir="auto"
          value={settings.title}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </label>
      <div class="stack tight">
        <Choice
          legend="Format"
          options={Object.entries(FORMAT_NAMES) as [Format, string][]}
          value={format}
          onChange={(chosen) => change(usualSettings(hosted, chosen))}
        />
        <small>{HOW_TO_WIN[format]}</small>
      </div>
      {isParty ? (
        <Choice legend="Rounds" options={SETS} value={settings.sets} onChange={(sets) => change({ sets })} />
      ) : (
        <Amount
          label="Minutes"
          min={1}
          max={MOST_MINUTES}
          value={settings.minutes}
          onChange={(minutes) => change({ minutes })}
        />
      )}
      <details>
        <summary>{isParty ? "Countdown and season" : `${counted(games.length, "game")}, limits and season`}</summary>
        <div class="stack">
          {!isParty && (
            <fieldset>
              <legend>Games</legend>
              {gamesFor(hosted, format).map(({ id, name }) => (
                <Check
                  key={id}
                  checked={games.includes(id)}
                  onChange={(on) => change({ games: on ? [...games, id] : games.filter((each) => each !== id) })}
                >
                  {name}
                </Check>
              ))}
            </fieldset>
          )}
          {format === "chips" && (
            <Amount
              label="Purse"
              empty={String(CHIPS_RACE.defaults.chips)}
              min={1}
              value={settings.chips}
              onChange={(chips) => change({ chips })}
            />
          )}
          {!isParty && (
            <Amount
              label="Matches for each player"
              hint="With a limit, the fastest clicker has no edge."
              empty="No limit"
              min={1}
              value={settings.maxMatches}
              onChange={(maxMatches) => change({ maxMatches })}
            />
          )}
          <Select<number | null>
            label="Countdown"
            options={isParty ? COUNTDOWNS : [[null, "The usual"], ...COUNTDOWNS]}
            value={settings.secondsPerMove}
            onChange={(secondsPerMove) => change({ secondsPerMove })}
          />
          <Check checked={settings.practice} onChange={(practice) => change({ practice })}>
            A practice: it does not count in the season
          </Check>
        </div>
      </details>
      <Alert>{action.error}</Alert>
      <button type="submit" class="primary" aria-busy={action.busy}>
        Announce it <small>It starts when you say.</small>
      </button>
    </form>
  );
}
