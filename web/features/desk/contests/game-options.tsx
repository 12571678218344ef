import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useLoad } from "../../../client/use-live.ts";
import { loadView } from "../../../common/game-view.ts";
import { listingOf } from "../../../state/listings.ts";
import { Check, Select } from "../../../ui/choice.tsx";
import { formatOf, type SettingsProps } from "../../contests/format.ts";
import { OptionsForm } from "../../setup/options-form.tsx";
import { takes } from "./settings.ts";

function OptionsOf({ game, settings, change }: SettingsProps & { game: string }): JSX.Element | null {
  const form = useLoad(() => loadView(listingOf(game)), []).value?.options;
  const { hasOneGame } = formatOf(settings).terms;
  const { options } = settings;
  useLayoutEffect(() => {
    if (form && hasOneGame && options === undefined) change({ options: form.initial });
  }, [form, options]);
  if (!form) return null;
  return (
    <>
      {!hasOneGame && (
        <Check checked={options !== undefined} onChange={(on) => change({ options: on ? form.initial : undefined })}>
          The same options for everyone
        </Check>
      )}
      {options !== undefined && (
        <OptionsForm of={form} value={options} onChange={(chosen) => change({ options: chosen })} />
      )}
    </>
  );
}

/** For a format's `Settings`: the game's own form for its options, if exactly one game is chosen and it has any. */
export function GameOptions(props: SettingsProps): JSX.Element | null {
  const [game, other] = props.settings.games;
  return game && !other && takes(props.settings, "options") ? <OptionsOf key={game} game={game} {...props} /> : null;
}

/** For the `Settings` of a format that has one game: a menu of the games, and the chosen one's options. */
export function OneGame(props: SettingsProps): JSX.Element {
  const { settings, change, gameChoices } = props;
  return (
    <>
      <Select
        label="Game"
        options={gameChoices.map((id) => [id, listingOf(id).name] as const)}
        value={settings.games[0] ?? ""}
        onChange={(game) => change({ games: [game] })}
      />
      <GameOptions {...props} />
    </>
  );
}
