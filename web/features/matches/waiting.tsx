import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { HOST_ALONE_STARTS_MS } from "../../../shared/core/times.ts";
import { counted, listed } from "../../../shared/engine/words.ts";
import { opensOnlyHere } from "../../client/address.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { Poster } from "../../common/game-card.tsx";
import { Qr } from "../../common/qr.tsx";
import { accountAt, current } from "../../state/accounts.ts";
import type { Account } from "../../state/keyring.ts";
import { linkTo } from "../../state/links.ts";
import { ownerOf } from "../../state/match-feed.ts";
import { roomId } from "../../state/room.ts";
import { Copy } from "../../ui/copy.tsx";
import { Name, Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { confirmUnadded } from "../setup/obstacles.tsx";
import { hasLeftHere, seatHouse } from "../setup/seating.ts";
import { Terms, useAge } from "../setup/terms.tsx";
import { shownBid } from "./bids.ts";
import { Join, type TableProps } from "./join.tsx";
import { cannotCome, Obstacle, useSeats } from "./missing-players.tsx";
import { ownAccountsIn } from "./people.ts";
import "../setup/setup.css";

function Invite({ id }: { id: string }): JSX.Element {
  const [showsCode, setShowsCode] = useState(false);
  const link = linkTo(`#/match/${id}`);
  return (
    <div class="card stack tight">
      <Copy label="Invite link" value={link} button="Copy invite link" />
      {!opensOnlyHere(link) && (
        <button type="button" aria-expanded={showsCode} onClick={() => setShowsCode(!showsCode)}>
          QR code
        </button>
      )}
      {showsCode && <Qr value={link} label="The invite link as a QR code" />}
      <small>Whoever has the link can watch. A table that has not started within an hour is cancelled.</small>
    </div>
  );
}

/** Says who can start the table, with a button if that is someone at this screen. */
function Start({ live, seated }: TableProps & { seated: Account }): JSX.Element {
  const action = useAction();
  const match = live.match.value;
  const anyoneMay = useAge(match) >= HOST_ALONE_STARTS_MS;
  const starter = ownerOf(match, 0) ?? (anyoneMay ? seated : undefined);

  async function start(account: Account): Promise<void> {
    if (await confirmUnadded()) await live.accept(await seatHouse(match.id, account));
  }

  return (
    <>
      {starter && (
        <button type="button" aria-busy={action.busy} onClick={() => action.run(() => start(starter))}>
          Start now, with the house in the free seats
        </button>
      )}
      <Alert>{action.error}</Alert>
      <p>
        The match starts when everyone has sat down.{" "}
        {anyoneMay ? (
          "Anyone seated can start it sooner."
        ) : (
          <>
            <Name>{match.seats[0]?.name}</Name> can start it sooner, and after two minutes so can anyone seated.
          </>
        )}
      </p>
      <p>
        Closing the tab keeps your seat{shownBid(match.seats[0]) ? " and your bid" : ""}.{" "}
        {match.secondsPerMove !== 0 && "The house makes any move that you miss."}
      </p>
    </>
  );
}

/** A match before its start. A visitor can take a seat, and those who are seated can invite others or start it. */
export function Waiting(props: TableProps): JSX.Element {
  const { live, game, view } = props;
  const match = live.match.value;
  const seated = ownAccountsIn(match);
  const [first] = seated;
  const seen = useRef(new Set<string>()).current;
  for (const { name } of seated) seen.add(name);
  const unseated = [...seen].filter(
    (name) => !match.seats.some((seat) => seat.name === name) && !hasLeftHere(match.id, name),
  );
  const missing =
    useSeats(match, match.rematchOf ? (first ?? accountAt(match, current.value?.name)) : undefined).value?.missing ??
    [];
  const awaited = match.seatsAwaited - missing.filter(cannotCome).length;
  const names = seated.map(({ name }) => isolated(name));
  return (
    <>
      {unseated.map((name) => (
        <p key={name} class="notice" role="alert" tabIndex={-1} data-focus>
          <Name>{match.seats[0]?.name}</Name> turned <Name>{name}</Name> away, or the seat was left on another device.
          It cost nothing.
        </p>
      ))}
      <div class="felt marquee waiting">
        {first ? (
          <h2 tabIndex={-1} data-focus>
            <Sentence>{listed(names)}</Sentence> {seated.length > 1 ? "are" : "is"} seated
          </h2>
        ) : (
          <Poster game={game} />
        )}
        <p aria-live="polite">
          <b>{awaited > 0 ? `Waiting for ${counted(awaited, "more player")}` : "Nobody else can come"}</b>
        </p>
        {(match.rematchOf || !ownerOf(match, 0)) && (
          <p>
            This is <Name>{match.seats[0]?.name}</Name>'s {match.rematchOf ? "rematch, for those who played" : "table"}.{" "}
            {!first && view.intro}
          </p>
        )}
        {match.contest && first && !match.rematchOf && (
          <p>Others in the contest are led here when they ask for a table.</p>
        )}
        <Terms match={match} />
      </div>
      {missing.map((each) => (
        <Obstacle key={each.name} {...each} />
      ))}
      {!first && match.room === roomId.value && (
        <div class="card">
          <Join {...props} />
        </div>
      )}
      {!match.contest && <Invite id={match.id} />}
      {first && (
        <div class="card stack tight">
          <Start {...props} seated={first} />
          <details>
            <summary>Seat someone at this screen</summary>
            <Join {...props} />
          </details>
        </div>
      )}
    </>
  );
}
