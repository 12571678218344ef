import type { JSX } from "preact";
import { current, profileOf } from "../accounts.ts";
import { call } from "../api.ts";
import { Lamplight, Poster } from "../art/posters.tsx";
import { LISTINGS } from "../games/index.ts";
import { useKeptFocus } from "../ui/focus.ts";
import { Heading } from "../ui/heading.tsx";
import { Loaded, useLoad } from "../ui/load.tsx";
import { NameForm } from "../ui/name-form.tsx";
import { Standings } from "../ui/standings.tsx";

function Shelf({ title, forChips }: { title: string; forChips: boolean }): JSX.Element {
  return (
    <section class="stack">
      <h2 class="ruled">{title}</h2>
      <ul class="shelf">
        {LISTINGS.filter((game) => game.forChips === forChips).map(({ id, name, line, minSeats, maxSeats }, index) => (
          <li key={id}>
            <a class="card box" href={`#/play/${id}`} data-game={id} data-focus={index ? undefined : true}>
              <Poster game={id} />
              <div>
                <h3>{name}</h3>
                <p class="grow muted">{line}</p>
                <p class="row">
                  <span class="tag">{maxSeats > 1 ? `${minSeats}–${maxSeats} players` : "1 player"}</span>
                  <span class="tag">{forChips ? "For chips" : "Free"}</span>
                </p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home(): JSX.Element {
  const player = current.value;
  const top = useLoad(() => call("GET /api/leaderboard", { query: { limit: 5 } }), [player?.name]);
  return (
    <div class="stack roomy" ref={useKeptFocus<HTMLDivElement>()}>
      <section class="felt welcome">
        <div class="stack tight">
          <Heading tab="">{player ? `Your chair is waiting, ${player.name}.` : "Pull up a chair."}</Heading>
          <p>
            {profileOf(player)?.chips === 0
              ? "Your chips are gone, but the adventures are free for good."
              : "Throw dice for chips with friends or the house, or set off on an adventure."}
          </p>
          {!player && <NameForm />}
        </div>
        <Lamplight />
      </section>
      <Shelf title="At the tables" forChips />
      <Shelf title="Adventures" forChips={false} />
      <a class="button quiet" href="#/lab">
        Try the duel's damage formula in the lab
      </a>
      <section class="stack">
        <h2 class="ruled">Top of the hall</h2>
        <div class="card stack narrow">
          <Loaded from={top}>{({ entries }) => <Standings entries={entries} />}</Loaded>
          <a class="button" href="#/leaderboard">
            See every board
          </a>
        </div>
      </section>
    </div>
  );
}
