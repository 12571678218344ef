import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Loaded } from "../../common/loaded.tsx";
import { Select } from "../../ui/choice.tsx";
import type { SeasonReply } from "./live.ts";
import { useSeason } from "./live.ts";
import { SeasonStandings } from "./standings.tsx";

interface SeasonProps {
  room: string;
  /** The name to mark as "you". */
  own?: string;
  children?: (season: SeasonReply, refresh: () => Promise<void>) => ComponentChildren;
}

/** A room's season standings, with a menu of the earlier seasons. */
export function Season({ room, own, children }: SeasonProps): JSX.Element {
  const [earlier, setEarlier] = useState<number>();
  const live = useSeason(room, earlier);
  const latest = live.value?.latest ?? 1;
  const seasons = Array.from({ length: latest }, (_, age) => [latest - age, `Season ${latest - age}`] as const);
  return (
    <section class="card stack tight">
      <h2>The season</h2>
      <small>In each contest, you earn 1 point, and 1 more for each player who is level with you or below you.</small>
      {latest > 1 && (
        <Select
          label="Season"
          options={seasons}
          value={earlier ?? latest}
          onChange={(number) => setEarlier(number === latest ? undefined : number)}
        />
      )}
      <Loaded from={live}>
        {(season) => (
          <>
            {children?.(season, live.refresh)}
            <SeasonStandings standings={season.standings} own={own} />
          </>
        )}
      </Loaded>
    </section>
  );
}
