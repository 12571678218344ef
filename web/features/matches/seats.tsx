import type { JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import { counted } from "../../../shared/engine/words.ts";
import { call } from "../../client/api.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { refreshProfiles } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { ownerOf } from "../../state/match-feed.ts";
import { isOpen } from "../../state/match-memory.ts";
import { betting } from "../../state/room.ts";
import { Chips } from "../../ui/chips.tsx";
import { ask } from "../../ui/dialog.tsx";
import { Name } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { shownBid } from "./bids.ts";
import type { LiveMatch } from "./live.ts";

function costOfLeaving(match: MatchReply, { name }: Account, specialCost?: string): string {
  const { status, seats, seatCount, playable } = match;
  const seat = seats.findIndex((each) => each.name === name);
  const bid = shownBid(seats[seat]);
  if (status === "waiting")
    return `It costs nothing before the start${seat ? "" : ", but it cancels the match for everyone"}.`;
  if (!playable) return "It costs nothing, and it cancels the match for everyone.";
  if (specialCost) return specialCost;
  const free = betting.value ? ". It costs no chips" : "";
  const price = bid ? `, and ${isolated(name)} forfeits the bid of ${counted(bid, "chip")}` : free;
  return `Leaving counts as a loss${price}.${seatCount > 1 ? " The house takes over the seat." : ""}`;
}

/** With nobody left to wait for, the house makes every move at once. */
const autoplayEnds = (match: MatchReply, { name }: Account): boolean =>
  match.seats.every((seat) => seat.house || seat.name === name);

interface SeatsProps {
  live: LiveMatch;
  /** What leaving a match in play costs, where that is not an ordinary loss. */
  specialCost?: string;
}

/** Who sits where, with what the players at this screen can do about it. */
export function Seats({ live, specialCost }: SeatsProps): JSX.Element {
  const action = useAction();
  const match = live.match.value;
  const { id, seats, seatCount } = match;

  async function leave(account: Account): Promise<void> {
    const before = live.match.peek();
    const text = costOfLeaving(before, account, specialCost);
    if (!(await ask({ title: "Leave the match?", text, yes: "Leave", no: "Stay" }))) return;
    if (!(await live.leave(account, before.status === "waiting"))) return leave(account);
    live.skip();
    await refreshProfiles([account]);
  }

  async function autoplay(account: Account): Promise<void> {
    const { name, token } = account;
    const ends = autoplayEnds(live.match.peek(), account);
    const effect = ends
      ? `Nobody else is playing, so the house finishes the match for ${isolated(name)} at once. The seat cannot be taken back.`
      : `The house plays for ${isolated(name)} until they take the seat back. If nobody else is left playing, the match ends at once.`;
    const text = `${effect} ${seats.some(shownBid) ? "The bid stays in play." : "A win still counts."}`;
    if (!(await ask({ title: "Turn on Autoplay?", text, yes: "Autoplay", no: "Keep playing" }))) return;
    await live.accept(await call("POST /api/matches/{id}/autoplay", { id, token }));
  }

  // Until the start, whoever opened the table may turn away a guest who sat down from another device.
  const opener = match.status === "waiting" && ownerOf(match, 0);
  async function turnAway(name: string, { token }: Account): Promise<void> {
    const text = "It costs them nothing, and they cannot sit at this table again.";
    if (!(await ask({ title: `Turn ${isolated(name)} away?`, text, yes: "Turn away", no: "Let them stay" }))) return;
    await live.accept(await call("POST /api/matches/{id}/eject", { id, token, body: { name } }));
  }

  const button = (text: string, label: string, work: () => Promise<void>): JSX.Element => (
    <button type="button" class="quiet" aria-label={label} onClick={() => action.run(work)}>
      {text}
    </button>
  );

  return (
    <section class="card stack tight">
      <h2>Seats</h2>
      <ol class="seats">
        {seats.map(({ name, bid, holder, house, left }, seat) => {
          const account = isOpen(match) && ownerOf(match, seat);
          return (
            <li key={seat}>
              <p class="grow">
                <Name>{name}</Name>{" "}
                {holder === "person" && house && <span class="tag">{left ? "left" : "autoplay"}</span>}{" "}
                {shownBid({ bid }) > 0 && (
                  <small>
                    bids <Chips count={bid} />
                  </small>
                )}
              </p>
              {account &&
                match.turn !== null &&
                seatCount > 1 &&
                !house &&
                button("Autoplay", `Autoplay for ${name}`, () => autoplay(account))}
              {account && button("Leave", `Leave as ${name}`, () => leave(account))}
              {opener && !account && button("Turn away", `Turn away ${name}`, () => turnAway(name, opener))}
            </li>
          );
        })}
        {Array.from({ length: seatCount - seats.length }, (_, free) => (
          <li key={seats.length + free} class="muted">
            <i class="grow">A free seat</i>
          </li>
        ))}
      </ol>
      <Alert>{action.error}</Alert>
    </section>
  );
}
