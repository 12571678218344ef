import type { JSX } from "preact";
import { codeOf } from "../../client/api.ts";
import { accountOf, current, profileOf } from "../../state/accounts.ts";
import { lessonAccounts } from "../../state/keyring.ts";
import { type Listing, offeredGames, seatRangeOf } from "../../state/listings.ts";
import { readAsMember } from "../../state/reading.ts";
import { room, roomParam } from "../../state/room.ts";
import { Lamplight } from "../../ui/art/lamplight.tsx";
import { clothOf, Poster, summaryOf } from "../../ui/cover.tsx";
import { useKeptFocus } from "../../ui/focus.ts";
import { Heading } from "../../ui/heading.tsx";
import { useLiveLoad } from "../../ui/live-load.ts";
import { Loaded } from "../../ui/load.tsx";
import { NameForm } from "../../ui/name-form.tsx";
import { isolated } from "../../ui/names.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { Standings } from "../../ui/standings.tsx";

const TopUp = onDemand(() => import("../rooms/top-up.tsx"));
const OwnDevice = onDemand(() => import("../rooms/own-device.tsx"));

const isAdventure = ({ forChips, maxSeats }: Listing): boolean => !forChips && maxSeats === 1;

function invitationTo(games: Listing[], broke: boolean): string {
  if (broke) return "Your chips are gone, but every game is still open: the ones for chips at a friendly table.";
  if (games.some(({ forChips }) => forChips) && games.some(isAdventure))
    return "Throw dice for chips with friends or the house, or set off on an adventure.";
  return "Choose a game, and throw the dice.";
}

interface ShelfProps {
  title: string;
  games: Listing[];
  friendly?: boolean;
  onChoose?: () => void;
}

export function Shelf({ title, games, friendly, onChoose }: ShelfProps): JSX.Element | null {
  if (!games.length) return null;
  return (
    <section class="stack">
      <h2 class="ruled">{title}</h2>
      <ul class="shelf">
        {games.map((game, index) => (
          <li key={game.id}>
            <a
              class="card box"
              onClick={onChoose}
              href={`#/play/${game.id}`}
              style={clothOf(game)}
              data-focus={index ? undefined : true}
            >
              <Poster game={game} />
              <div>
                <h3>{game.name}</h3>
                <p class="grow muted">{summaryOf(game)}</p>
                <p class="row">
                  <span class="tag">{game.maxSeats > 1 ? `${seatRangeOf(game, "–")} players` : "1 player"}</span>
                  <span class="tag">{game.forChips && !friendly ? "For chips" : "Free"}</span>
                </p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function TopFive(): JSX.Element | null {
  const top = useLiveLoad(
    { follow: "board", room: roomParam.value },
    (stamp) => readAsMember("GET /api/leaderboard", { query: { room: roomParam.value, limit: 5, stamp } }),
    [current.value?.name],
  );
  // The name form above is the way in.
  if (top.error && codeOf(top.error) === "members_only") return null;
  return (
    <section class="stack">
      <h2 class="ruled">Top of the {roomParam.value ? "room" : "hall"}</h2>
      <div class="card stack narrow">
        <Loaded from={top}>{({ entries }) => <Standings entries={entries} accountOf={accountOf} />}</Loaded>
        <a class="button" href="#/leaderboard">
          See every board
        </a>
      </div>
    </section>
  );
}

export function Home(): JSX.Element {
  const player = current.value;
  const games = offeredGames.value;
  return (
    <div class="stack roomy" ref={useKeptFocus<HTMLDivElement>()}>
      <section class="felt welcome">
        <div class="stack tight">
          <Heading tab="">{player ? `Your chair is waiting, ${isolated(player.name)}.` : "Pull up a chair."}</Heading>
          <p>{invitationTo(games, profileOf(player)?.chips === 0)}</p>
          {!player && roomParam.value && (
            <a class="button" href="#/join">
              I have a card
            </a>
          )}
          {!player && <NameForm />}
          {player && room.value.rules.topUp > 0 && <TopUp key={player.token} account={player} />}
          {player && lessonAccounts.value.includes(player) && <OwnDevice account={player} withSignOut />}
        </div>
        <Lamplight />
      </section>
      <Shelf title="At the tables" games={games.filter((game) => !isAdventure(game))} />
      <Shelf title="Adventures" games={games.filter(isAdventure)} />
      {games.some(({ id }) => id === "damage-duel") && (
        <a class="button quiet" href="#/lab">
          Try the duel's damage formula in the lab
        </a>
      )}
      {(player || !room.value.rules.membersOnly) && <TopFive />}
    </div>
  );
}
