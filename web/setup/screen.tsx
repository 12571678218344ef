import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { current, refreshProfiles } from "../accounts.ts";
import { Poster } from "../art/posters.tsx";
import { type Listing, listingOf } from "../games/index.ts";
import type { GameView } from "../games/view.ts";
import type { Place } from "../router.ts";
import { NotFound } from "../screens/not-found.tsx";
import { useKeptFocus } from "../ui/focus.ts";
import { Heading } from "../ui/heading.tsx";
import { Loaded, useLoad } from "../ui/load.tsx";
import { NameForm } from "../ui/name-form.tsx";
import { Rules } from "../ui/rules.tsx";
import { SetupForm } from "./form.tsx";

function Setup({ game, view }: { game: Listing; view: GameView }): JSX.Element {
  const host = current.value;
  useEffect(() => void refreshProfiles(), []);
  return (
    <div class="setup" data-game={game.id}>
      <section class="felt marquee">
        {view.Title ? <view.Title /> : <Poster game={game.id} />}
        <Heading>{game.name}</Heading>
        <p>{view.intro}</p>
      </section>
      <div class="card stack" ref={useKeptFocus<HTMLDivElement>()}>
        {host ? <SetupForm game={game} view={view} host={host} /> : <NameForm />}
      </div>
      <section class="stack">
        <h2 class="ruled">How to play</h2>
        <Rules {...view} />
      </section>
    </div>
  );
}

function Opening({ game }: { game: Listing }): JSX.Element {
  return (
    <Loaded from={useLoad(game.load, [])} wholeScreen>
      {(view) => <Setup game={game} view={view} />}
    </Loaded>
  );
}

export function SetupScreen({ id }: Place): JSX.Element {
  const game = listingOf(id);
  return game ? <Opening game={game} /> : <NotFound />;
}
