import type { JSX } from "preact";
import { MOST_MATCHES, MOST_MINUTES } from "../../../shared/contests/terms.ts";
import type { FormatScreens, SettingsProps } from "../../features/contests/format.ts";
import { formatOf } from "../../features/contests/format.ts";
import { Amount } from "../../features/desk/amount.tsx";
import { GameOptions } from "../../features/desk/contests/game-options.tsx";
import { MoreSettings } from "../../features/desk/contests/more-settings.tsx";
import { GameChecks } from "../../features/desk/game-checks.tsx";

function Settings(props: SettingsProps): JSX.Element {
  const { settings, change, gameChoices } = props;
  const { games, minutes = null, chips = null, maxMatches = null } = settings;
  const usualPurse = formatOf(settings).terms.defaults.chips;
  return (
    <>
      <Amount label="Minutes" min={1} max={MOST_MINUTES} value={minutes} onChange={(minutes) => change({ minutes })} />
      <MoreSettings {...props}>
        <GameChecks legend="Games" choices={gameChoices} games={games} onChange={(games) => change({ games })} />
        <GameOptions {...props} />
        {usualPurse && (
          <Amount
            label="Purse"
            empty={String(usualPurse)}
            min={1}
            value={chips}
            onChange={(chips) => change({ chips })}
          />
        )}
        <Amount
          label="Matches for each player"
          help="With a limit, the fastest clicker has no edge."
          empty="No limit"
          min={1}
          max={MOST_MATCHES}
          value={maxMatches}
          onChange={(maxMatches) => change({ maxMatches })}
        />
      </MoreSettings>
    </>
  );
}

export default { Settings } satisfies FormatScreens["desk"];
