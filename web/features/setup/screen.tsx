import type { JSX } from "preact";
import type { Place } from "../../client/router.ts";
import { useLoad } from "../../client/use-live.ts";
import { clothOf, Poster, summaryOf } from "../../common/game-card.tsx";
import type { LoadedView } from "../../common/game-view.ts";
import { loadView } from "../../common/game-view.ts";
import { Heading, NotFound } from "../../common/heading.tsx";
import { Loaded } from "../../common/loaded.tsx";
import { NameForm } from "../../common/name-form.tsx";
import { Rules } from "../../common/rules.tsx";
import { current } from "../../state/accounts.ts";
import { hallGames, type Listing, listingOf } from "../../state/listings.ts";
import { ErrorBoundary } from "../../ui/error-boundary.tsx";
import { useKeptFocus } from "../../ui/focus.ts";
import { MatchSetup } from "./in-contest.tsx";
import "./setup.css";

function Setup({ game, view }: { game: Listing; view: LoadedView }): JSX.Element {
  const player = current.value;
  const poster = <Poster game={game} />;
  return (
    <div class="setup" style={clothOf(game)}>
      <section class="felt marquee">
        <ErrorBoundary fallback={poster}>{view.Title ? <view.Title /> : poster}</ErrorBoundary>
        <Heading>{game.name}</Heading>
        <p>{view.intro ?? summaryOf(game)}</p>
      </section>
      <div class="card stack" ref={useKeptFocus<HTMLDivElement>()}>
        {view.failed && (
          <p class="notice">This game's own board and options did not load. Reload, or play on a plain board.</p>
        )}
        {player ? <MatchSetup game={game} view={view} player={player} /> : <NameForm />}
      </div>
      {view.rules && (
        <section class="stack">
          <h2 class="ruled">How to play</h2>
          <Rules {...view} />
        </section>
      )}
    </div>
  );
}

function Opening({ game }: { game: Listing }): JSX.Element {
  return (
    <Loaded from={useLoad(() => loadView(game), [])} wholeScreen>
      {(view) => <Setup game={game} view={view} />}
    </Loaded>
  );
}

export default function SetupScreen({ id }: Place): JSX.Element {
  const game = listingOf(id);
  if (game.offered) return <Opening game={game} />;
  if (!hallGames.value.some((each) => each.id === id)) return <NotFound />;
  return (
    <div class="card stack narrow">
      <Heading>{game.name}</Heading>
      <p>The host has left this game out of this room.</p>
      <a class="button" href="#/">
        Back to the games
      </a>
    </div>
  );
}
