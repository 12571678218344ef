import type { JSX } from "preact";
import { call } from "../../../client/api.ts";
import { Alert, useAction } from "../../../common/action.tsx";
import { ask } from "../../../ui/dialog.tsx";
import type { SeasonReply } from "../../contests/live.ts";
import { Embedding } from "../embedding.tsx";
import type { Hosted } from "../hosting.ts";
import { StandingsDownload } from "./standings-download.tsx";

interface SeasonControlsProps {
  hosted: Hosted;
  season: SeasonReply;
  refresh: () => Promise<void>;
}

export function SeasonControls({ hosted, season, refresh }: SeasonControlsProps): JSX.Element {
  const action = useAction();
  const { room, token } = hosted;
  const { number, latest, standings } = season;
  async function begin(): Promise<void> {
    const text = `Everyone starts again from no points. Season ${number} is kept.`;
    if (!(await ask({ title: "Begin a new season?", text, yes: "Begin it", no: "Not yet" }))) return;
    await call("POST /api/rooms/{id}/season", { id: room.id, token });
    await refresh();
  }
  return (
    <>
      {standings.length > 0 && (
        <div class="row fill">
          <StandingsDownload title={`${room.title} season ${number}`} read={async () => standings} />
          {number === latest && (
            <button type="button" aria-busy={action.busy} onClick={() => action.run(begin)}>
              Begin a new season
            </button>
          )}
        </div>
      )}
      <Alert>{action.error}</Alert>
      {number === latest && <Embedding room={room} shows={{ season: room.id }} title={`${room.title}: the season`} />}
    </>
  );
}
