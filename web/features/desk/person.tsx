import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberReply } from "../../../shared/api/replies/rooms.ts";
import type { BodyOf } from "../../../shared/api/routes/index.ts";
import { counted } from "../../../shared/engine/words.ts";
import { call, codeOf } from "../../client/api.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { ask } from "../../ui/dialog.tsx";
import { isolated } from "../../ui/names.ts";
import { Gift } from "./gift.tsx";
import { type Hosted, newRequestId } from "./hosting.ts";
import { Sheet } from "./sheet.tsx";

interface PersonProps {
  hosted: Hosted;
  player: MemberReply;
  onChanged: () => void;
  onRemoved: (name: string) => void;
}

type Change = Omit<BodyOf<"POST /api/rooms/{id}/players">, "name">;

/** What a host can do for one player. */
export function Person({ hosted, player, onChanged, onRemoved }: PersonProps): JSX.Element {
  const { room, token } = hosted;
  const { name } = player;
  const action = useAction();
  const [outcome, setOutcome] = useState("");
  const [shownCode, setShownCode] = useState<string>();
  const send = (change: Change): Promise<MemberReply> => {
    setOutcome("");
    return call("POST /api/rooms/{id}/players", { id: room.id, token, body: { name, ...change } });
  };

  const replaceCard = async (): Promise<void> => {
    const text = "Any old card stops working, and their devices are signed out. Their chips and results stay.";
    if (!(await ask({ title: `A new card for ${isolated(name)}?`, text, yes: "Make a new card", no: "Cancel" })))
      return;
    setShownCode((await send({ newCode: true, requestId: newRequestId() })).code);
    setOutcome("Here is the new card. It can be scanned from this screen.");
    onChanged();
  };
  const remove = async (): Promise<void> => {
    const text =
      "Their chips and card are lost for good, and their name leaves every result. The name stays out until you let it back.";
    if (!(await ask({ title: `Remove ${isolated(name)}?`, text, yes: "Remove for good", no: "Keep" }))) return;
    // The repeat of a removal whose reply was lost finds nobody.
    await send({ remove: true }).catch((error) => codeOf(error) === "player_not_found" || Promise.reject(error));
    onRemoved(name);
  };

  return (
    <div class="stack tight desk-person">
      <small>
        Won {player.gamesWon} of {counted(player.gamesPlayed, "game")}
      </small>
      <Gift hosted={hosted} name={name} onGiven={onChanged} />
      <div class="row desk-buttons">
        {player.code && (
          <button type="button" onClick={() => setShownCode(shownCode ? undefined : player.code)}>
            {shownCode ? "Hide card" : "Show card"}
          </button>
        )}
        <button type="button" onClick={() => action.run(replaceCard)}>
          New card
        </button>
        <button type="button" class="bad" onClick={() => action.run(remove)}>
          Remove
        </button>
      </div>
      <Alert about={[player]}>{action.error}</Alert>
      <p role="status" class={outcome ? "good" : "unseen"}>
        {outcome}
      </p>
      {shownCode && <Sheet room={room} cards={[{ name, code: shownCode }]} />}
    </div>
  );
}
