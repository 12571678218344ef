import type { BodyOf, ReplyOf } from "../../../shared/api/routes/index.ts";
import { call } from "../../client/api.ts";
import { ask } from "../../ui/dialog.tsx";
import { changeRoom, type Hosted, letsAnyoneJoin } from "./hosting.ts";
import { finishJob } from "./jobs.ts";

/** Whether names may be added. If anyone could join the room and read them, the host must first agree to close its door. */
export async function mayAddNames(hosted: Hosted): Promise<boolean> {
  if (!letsAnyoneJoin(hosted.room)) return true;
  const text = "The main hall has no join code, so anyone could join it and read these names. Cards still sign in.";
  if (!(await ask({ title: "Close the door first?", text, yes: "Close it and add them", no: "Cancel" }))) return false;
  await changeRoom(hosted, { open: false });
  return true;
}

export const rosterJob = ({ room }: Hosted): string => `roster ${room.id}`;

/** Makes a member, with a card, for each name that has none. */
export function addToRoster(
  hosted: Hosted,
  body: BodyOf<"POST /api/rooms/{id}/roster">,
): Promise<ReplyOf<"POST /api/rooms/{id}/roster">> {
  const { room, token } = hosted;
  return finishJob(rosterJob(hosted), (query) =>
    call("POST /api/rooms/{id}/roster", { id: room.id, token, body, query }),
  );
}
