import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { takesBets } from "../../../shared/contests/takes-bets.ts";
import { dayIn, momentIn } from "../../../shared/core/time-zones.ts";
import { DAY, isoTime } from "../../../shared/core/times.ts";
import { call } from "../../client/api.ts";
import { serverNow } from "../../client/clock.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { ROOM_TITLE_INPUT } from "../../common/entry-form.tsx";
import { newSecret } from "../../state/accounts.ts";
import { hallGames } from "../../state/listings.ts";
import { Check, Choice, Select } from "../../ui/choice.tsx";
import type { ContestSettings, FormatScreens, PageFormat, SettingsProps } from "../contests/format.ts";
import { allFormats, formatOf } from "../contests/format.ts";
import type { Hosted } from "./hosting.ts";
import { timeZoneOf } from "./time-zone.tsx";

const COUNTDOWNS = [5, 10, 15, 20, 30, 60, 120].map((each) => [each, `${each} seconds a move`] as const);

const formatsFor = ({ room }: Hosted): PageFormat[] =>
  allFormats().filter(({ terms }) => room.rules.betting || !takesBets(terms));

const gamesFor = ({ room }: Hosted, { terms }: PageFormat): string[] =>
  terms.gameChoices(hallGames.value.filter(({ id }) => room.rules.games.includes(id)));

function defaultSettings(hosted: Hosted, format: PageFormat): Omit<ContestSettings, "title" | "practice"> {
  const { id, defaults, hasOneGame } = format.terms;
  const games = gamesFor(hosted, format).slice(0, hasOneGame ? 1 : undefined);
  const due = `${dayIn(timeZoneOf(hosted.room), serverNow() + 7 * DAY)}T18:00`;
  return { ...defaults, format: id, games, due, realDice: undefined };
}

function defaultTitle({ label, terms }: PageFormat): string {
  const today = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  return `${terms.isPrivate ? label : "Contest"} of ${today}`;
}

/** An earlier contest's settings, with a new due time. If the room has dropped its games, it takes the usual ones. */
function settingsLike(hosted: Hosted, earlier: ContestSummaryReply): ContestSettings {
  const format = formatOf(earlier);
  const usual = defaultSettings(hosted, format);
  const isOffered = earlier.games.every((id) => gamesFor(hosted, format).includes(id));
  return { ...earlier, practice: false, due: usual.due, ...(!isOffered && { games: usual.games, options: undefined }) };
}

/** Creates a contest and returns its id. It leaves out settings that the format lacks, and games that the room lacks. */
export async function announce(hosted: Hosted, settings: ContestSettings, requestId = newSecret()): Promise<string> {
  const { title, format, practice } = settings;
  const games = gamesFor(hosted, formatOf(settings)).filter((id) => settings.games.includes(id));
  if (!games.length) throw new Error("A contest needs at least one game that this room offers.");
  const { defaults, details = [] } = formatOf(settings).terms;
  const due = settings.due && isoTime(momentIn(timeZoneOf(hosted.room), settings.due));
  const meaningless = settings.realDice ? ["secondsPerMove", "options"] : [];
  const fields = [...Object.keys(defaults), ...details].filter((field) => !meaningless.includes(field));
  const taken = Object.entries({ ...settings, due }).filter(([field]) => fields.includes(field));
  const body = { ...Object.fromEntries(taken), title, format, games, practice, requestId };
  return (await call("POST /api/rooms/{id}/contests", { id: hosted.room.id, token: hosted.token, body })).id;
}

interface MoreSettingsProps extends SettingsProps {
  summary: string;
  children?: ComponentChildren;
}

/** For a format's `Settings`: a folded section with `children`, the countdown, and whether it counts in the season. */
export function MoreSettings({ settings, change, showsMore, summary, children }: MoreSettingsProps): JSX.Element {
  const { defaults, countdownCanBeOff } = formatOf(settings).terms;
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
      <summary>{settings.realDice ? "The season" : summary}</summary>
      <div class="stack">
        {children}
        {!settings.realDice && (
          <Select<number | null>
            label="Countdown"
            options={countdowns}
            value={settings.secondsPerMove ?? null}
            onChange={(secondsPerMove) => change({ secondsPerMove })}
          />
        )}
        {!settings.realDice && settings.secondsPerMove === 0 && (
          <small>A table then waits for each move. If someone has gone home, take them out of the contest.</small>
        )}
        <Check checked={settings.practice} onChange={(practice) => change({ practice })}>
          A practice: it does not count in the season
        </Check>
      </div>
    </details>
  );
}

const DICE_CHOICES = [
  [false, "On phones"],
  [true, "Real dice"],
] as const;

function DiceChoice({ settings, change }: Pick<SettingsProps, "settings" | "change">): JSX.Element {
  return (
    <div class="stack tight">
      <Choice
        legend="Dice"
        options={DICE_CHOICES}
        value={!!settings.realDice}
        onChange={(realDice) => change({ realDice })}
      />
      {settings.realDice && (
        <small>People roll at real tables. The hall seats them and keeps the score, and only you need a device.</small>
      )}
    </div>
  );
}

export interface ContestFormProps {
  hosted: Hosted;
  /** Called with the id of a contest that has just been announced. */
  onMade: (id: string) => void;
  /** Each format's part of the desk, by the format's id. */
  formatScreens: Record<string, FormatScreens["desk"]>;
}

/** Each new `like` fills the form with the settings of that earlier contest. */
export function ContestForm({
  hosted,
  formatScreens,
  onMade,
  like,
}: ContestFormProps & { like?: ContestSummaryReply }): JSX.Element {
  const [settings, setSettings] = useState<ContestSettings>({
    title: defaultTitle(formatsFor(hosted)[0] as PageFormat),
    practice: false,
    ...defaultSettings(hosted, formatsFor(hosted)[0] as PageFormat),
  });
  const titleInput = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!like) return;
    setSettings(settingsLike(hosted, like));
    titleInput.current?.form?.scrollIntoView();
    titleInput.current?.focus();
  }, [like]);
  // The id stays while the settings do, so that pressing again after a lost reply makes no second contest.
  const requestId = useMemo(newSecret, [settings]);
  const showsMore = useSignal(false);
  const action = useAction();
  // Options belong to a game, so they go when the games change.
  const change = (more: Partial<ContestSettings>): void =>
    setSettings((before) => ({ ...before, ...(more.games && { options: undefined }), ...more }));
  const format = formatOf(settings);
  function changeFormat(next: PageFormat): void {
    const title = settings.title === defaultTitle(format) ? defaultTitle(next) : settings.title;
    change({ ...defaultSettings(hosted, next), title });
  }
  const Settings = formatScreens[settings.format]?.Settings;
  async function make(): Promise<void> {
    onMade(await announce(hosted, settings, requestId));
    // Renews `requestId` for the next contest.
    change({});
  }
  return (
    <form class="card stack" onSubmit={submits(action, make)}>
      <h2>Hold a contest</h2>
      <label class="field">
        Title
        <input
          {...ROOM_TITLE_INPUT}
          ref={titleInput}
          value={settings.title}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </label>
      <div class="stack tight">
        <Choice
          legend="Format"
          options={formatsFor(hosted).map((each) => [each.terms.id, each.label] as const)}
          value={settings.format}
          onChange={(id) => changeFormat(formatOf({ format: id }))}
        />
        <small>{format.howToWin}</small>
      </div>
      {format.terms.details?.includes("realDice") && <DiceChoice settings={settings} change={change} />}
      {Settings && (
        <Settings
          settings={settings}
          change={change}
          gameChoices={gamesFor(hosted, format)}
          timeZone={timeZoneOf(hosted.room)}
          showsMore={showsMore}
        />
      )}
      <Alert>{action.error}</Alert>
      <button type="submit" class="primary" aria-busy={action.busy}>
        Announce it <small>It starts {format.terms.required?.includes("due") ? "at once" : "when you say"}.</small>
      </button>
    </form>
  );
}
