import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ContestSummaryReply } from "../../../../shared/api/replies/contests.ts";
import { Alert, submits, useAction } from "../../../common/action.tsx";
import { ROOM_TITLE_INPUT } from "../../../common/entry-form.tsx";
import { newSecret } from "../../../state/accounts.ts";
import { Choice } from "../../../ui/choice.tsx";
import type { ContestSettings, FormatScreens, PageFormat, SettingsProps } from "../../contests/format.ts";
import { formatOf } from "../../contests/format.ts";
import type { Hosted } from "../hosting.ts";
import { timeZoneOf } from "../time-zone.tsx";
import { announce, defaultSettings, defaultTitle, formatsFor, gamesFor, settingsLike, takes } from "./settings.ts";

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
        <small>Players roll at real tables. The hall seats them and keeps the score, and only you need a device.</small>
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
      {takes(settings, "realDice") && <DiceChoice settings={settings} change={change} />}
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
