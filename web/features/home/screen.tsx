import type { JSX } from "preact";
import { DAILY_GAME } from "../../../shared/daily/game.ts";
import { Shelf } from "../../common/game-card.tsx";
import { Heading } from "../../common/heading.tsx";
import { onDemand } from "../../common/loaded.tsx";
import { NameForm } from "../../common/name-form.tsx";
import { current, profileOf } from "../../state/accounts.ts";
import { showsBoards } from "../../state/host-keys.ts";
import { lessonAccounts } from "../../state/keyring.ts";
import { type Listing, offeredGames } from "../../state/listings.ts";
import { betting, room, roomParam } from "../../state/room.ts";
import { Lamplight } from "../../ui/art/lamplight.tsx";
import { useKeptFocus } from "../../ui/focus.ts";
import { isolated } from "../../ui/name-text.ts";

const TopUp = onDemand(() => import("../../common/top-up.tsx"));
const OwnDevice = onDemand(() => import("../account/own-device.tsx"));
const DailyCard = onDemand(() => import("../daily/home-card.tsx"));
const TopFive = onDemand(() => import("./top-five.tsx"));

const isAdventure = ({ forChips, maxSeats }: Listing): boolean => !forChips && maxSeats === 1;

function invitationTo(games: Listing[]): string {
  if (betting.value && games.some(({ forChips }) => forChips) && games.some(isAdventure))
    return "Throw dice for chips with friends or the house, or set off on an adventure.";
  return "Choose a game, and throw the dice.";
}

export function Home(): JSX.Element {
  const player = current.value;
  const games = offeredGames.value;
  return (
    <div class="stack roomy" ref={useKeptFocus<HTMLDivElement>()}>
      <section class={player ? "felt welcome signed-in" : "felt welcome"}>
        <div class="stack tight">
          <Heading tab="">{player ? `Your chair is waiting, ${isolated(player.name)}.` : "Pull up a chair."}</Heading>
          {betting.value && profileOf(player)?.chips === 0 ? (
            <p>Your chips are gone, but every game is still open: the ones for chips at a friendly table.</p>
          ) : (
            <p class="invitation">{invitationTo(games)}</p>
          )}
          {!player && roomParam.value && (
            <a class="button" href="#/join">
              Enter a code
            </a>
          )}
          {!player && <NameForm offersSignIn={!roomParam.value} />}
          {player && betting.value && room.value.rules.topUp > 0 && <TopUp key={player.token} account={player} />}
          {player && lessonAccounts.value.includes(player) && <OwnDevice account={player} withSignOut />}
        </div>
        <Lamplight />
      </section>
      <Shelf title="At the tables" games={games.filter((game) => !isAdventure(game))} />
      {player && games.some(({ id }) => id === DAILY_GAME) && (
        <div class="daily-place">
          <DailyCard key={player.token} account={player} />
        </div>
      )}
      <Shelf title="Adventures" games={games.filter(isAdventure)} />
      {games.some(({ id }) => id === "damage-duel") && (
        <a class="button quiet" href="#/lab">
          Try the damage calculator
        </a>
      )}
      <a class="button quiet" href="#/workshop">
        Experiment with dice in the workshop
      </a>
      {showsBoards.value && (player || !room.value.rules.membersOnly) && <TopFive />}
    </div>
  );
}
