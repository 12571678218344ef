import type { JSX } from "preact";
import { call } from "../../client/api.ts";
import type { Action } from "../../common/action.tsx";
import { ask } from "../../ui/dialog.tsx";
import { isolated } from "../../ui/names.ts";
import { type LiveMatch, ownerOf } from "./live.ts";

/** The host's button beside a guest from another device, until the start. */
export function TurnAway({
  live,
  seat,
  action,
}: {
  live: LiveMatch;
  seat: number;
  action: Action;
}): JSX.Element | null {
  const match = live.match.value;
  const host = ownerOf(match, 0);
  const name = match.seats[seat]?.name;
  if (match.status !== "waiting" || !host || !name || ownerOf(match, seat)) return null;

  const eject = async (): Promise<void> => {
    const text = "It costs them nothing, and they cannot sit at this table again.";
    if (!(await ask({ title: `Turn ${isolated(name)} away?`, text, yes: "Turn away", no: "Let them stay" }))) return;
    await live.accept(await call("POST /api/matches/{id}/eject", { id: match.id, token: host.token, body: { name } }));
  };
  return (
    <button type="button" class="quiet" aria-label={`Turn away ${name}`} onClick={() => action.run(eject)}>
      Turn away
    </button>
  );
}
