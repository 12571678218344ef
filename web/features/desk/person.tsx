import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberReply } from "../../../shared/api/replies/rooms.ts";
import type { BodyOf } from "../../../shared/api/routes/index.ts";
import { counted } from "../../../shared/engine/words.ts";
import { MAIN_ROOM } from "../../../shared/rooms/terms.ts";
import { call, codeOf, isRefusal } from "../../client/api.ts";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { newSecret } from "../../state/accounts.ts";
import { ask } from "../../ui/dialog.tsx";
import { isolated } from "../../ui/name-text.ts";
import { Amount } from "./amount.tsx";
import { CardSheet } from "./cards.tsx";
import { CorrectName } from "./correct-name.tsx";
import type { Hosted } from "./hosting.ts";
import { playerLink } from "./report-links.ts";

interface PersonProps {
  hosted: Hosted;
  player: MemberReply;
  onChanged: () => void;
  onRenamed: (name: string, newName: string) => void;
  onRemoved: (name: string) => void;
}

/**
 * Gifts that got no reply, by room and name, kept so that a retry has the same `requestId`. They are held outside the
 * component, because an outage unmounts it.
 */
const unconfirmed = new Map<string, { give: number; requestId: string }>();

function Gift({ hosted: { room, token }, player: { name }, onChanged }: PersonProps): JSX.Element {
  const [chips, setChips] = useState<number | null>(room.rules.topUp || room.rules.startingChips || 50);
  const [outcome, setOutcome] = useState("");
  const action = useAction();
  const recipient = `${room.id} ${name}`;
  const earlier = unconfirmed.get(recipient);

  async function give(): Promise<void> {
    const gift = unconfirmed.get(recipient) ?? { give: Number(chips), requestId: newSecret() };
    unconfirmed.set(recipient, gift);
    try {
      const after = await call("POST /api/rooms/{id}/players", { id: room.id, token, body: { name, ...gift } });
      unconfirmed.delete(recipient);
      setOutcome(`Gave ${counted(gift.give, "chip")}, which makes ${after.chips}.`);
      onChanged();
    } catch (error) {
      if (isRefusal(error)) unconfirmed.delete(recipient);
      throw error;
    }
  }

  const startAnother = async (): Promise<void> => setOutcome("");
  const isInDoubt = earlier && !action.busy;
  return (
    <form class="stack tight" onSubmit={submits(action, outcome ? startAnother : give)}>
      {/* The field is hidden once the gift is made, so that a double tap does not give twice. */}
      <div class="row entry desk-gift">
        <p role="status" class={outcome ? "good field" : "unseen"}>
          {outcome}
        </p>
        {!outcome && (
          <Amount
            label="Chips to give"
            min={1}
            value={earlier?.give ?? chips}
            readOnly={!!earlier}
            onChange={setChips}
          />
        )}
        <button type="submit" aria-busy={action.busy}>
          {outcome ? "Another gift" : "Give"}
        </button>
      </div>
      <Alert about={[{ name }]}>
        {isInDoubt ? `${action.error} This gift may not have arrived. Press Give again: it counts once.` : action.error}
      </Alert>
    </form>
  );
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
        Played {counted(player.gamesPlayed, "game")}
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
        {room.id !== MAIN_ROOM && (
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
      <p role="status" class={outcome ? "good" : "unseen"}>
        {outcome}
      </p>
      {shownCode && <CardSheet room={room} cards={[{ name, code: shownCode }]} />}
    </div>
  );
}
