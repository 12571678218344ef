import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberReply } from "../../../../shared/api/replies/rooms.ts";
import type { BodyOf } from "../../../../shared/api/routes/index.ts";
import { counted } from "../../../../shared/engine/words.ts";
import { call, codeOf } from "../../../client/api.ts";
import { Alert, useAction } from "../../../common/action.tsx";
import { newSecret } from "../../../state/accounts.ts";
import { ask } from "../../../ui/dialog.tsx";
import { isolated } from "../../../ui/name-text.ts";
import { CardSheet } from "../card-sheet.tsx";
import { isMainHall } from "../hosting.ts";
import { playerLink } from "../report-links.ts";
import { Success } from "../success.tsx";
import { CorrectName } from "./correct-name.tsx";
import { Gift, type GiftProps } from "./gift.tsx";

interface PersonProps extends GiftProps {
  onRenamed: (name: string, newName: string) => void;
  onRemoved: (name: string) => void;
}

type Change = Omit<BodyOf<"POST /api/rooms/{id}/players">, "name">;

/** What a host can do for one player. */
export function Person(props: PersonProps): JSX.Element {
  const { hosted, player, onChanged, onRenamed, onRemoved } = props;
  const { room, token } = hosted;
  const { name } = player;
  const action = useAction();
  const [outcome, setOutcome] = useState("");
  const [shownCode, setShownCode] = useState<string>();
  const [isCorrecting, setIsCorrecting] = useState(false);
  const send = (change: Change): Promise<MemberReply> => {
    setOutcome("");
    return call("POST /api/rooms/{id}/players", { id: room.id, token, body: { name, ...change } });
  };

  const replaceCard = async (): Promise<void> => {
    const text = "Any old card stops working, and their devices are signed out. All their results stay.";
    if (!(await ask({ title: `A new card for ${isolated(name)}?`, text, yes: "Make a new card", no: "Cancel" })))
      return;
    setShownCode((await send({ newCode: true, requestId: newSecret() })).code);
    setOutcome("Here is the new card. It can be scanned from this screen.");
    onChanged();
  };
  const onCorrected = (newName: string): void => {
    setIsCorrecting(false);
    onRenamed(name, newName);
  };
  const remove = async (): Promise<void> => {
    const text = `Their ${room.rules.betting ? "chips" : "record"} and card are lost for good, and their name leaves every result. The name stays out until you let it back.`;
    if (!(await ask({ title: `Remove ${isolated(name)}?`, text, yes: "Remove for good", no: "Keep" }))) return;
    // If the first attempt worked but its reply was lost, the retry finds no such player. That counts as success.
    await send({ remove: true }).catch((error) => codeOf(error) === "player_not_found" || Promise.reject(error));
    onRemoved(name);
  };

  return (
    <div class="stack tight desk-person">
      <small>
        Played {counted(player.gamesPlayed, "match", "matches")}
        {player.gamesWon > 0 && `, and won ${player.gamesWon}`}
      </small>
      <a class="button" href={playerLink(room.id, name)}>
        History and reviews
      </a>
      {room.rules.betting && <Gift {...props} />}
      <div class="row desk-buttons">
        {player.code && (
          <button type="button" onClick={() => setShownCode(shownCode ? undefined : player.code)}>
            {shownCode ? "Hide card" : "Show card"}
          </button>
        )}
        <button type="button" onClick={() => action.run(replaceCard)}>
          New card
        </button>
        {!isMainHall(room) && (
          <button type="button" aria-expanded={isCorrecting} onClick={() => setIsCorrecting(!isCorrecting)}>
            Correct the name
          </button>
        )}
        <button type="button" class="bad" onClick={() => action.run(remove)}>
          Remove
        </button>
      </div>
      {isCorrecting && <CorrectName hosted={hosted} name={name} onCorrected={onCorrected} />}
      <Alert about={[player]}>{action.error}</Alert>
      <Success>{outcome}</Success>
      {shownCode && <CardSheet room={room} cards={[{ name, code: shownCode }]} />}
    </div>
  );
}
