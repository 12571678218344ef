import type { JSX } from "preact";
import type { Place } from "./client/router.ts";
import { current, profileOf } from "./state/accounts.ts";
import { hall } from "./state/hall.ts";
import { showsBoards } from "./state/host-keys.ts";
import { betting } from "./state/room.ts";
import { Die } from "./ui/art/dice.tsx";
import { Chips } from "./ui/chips.tsx";
import { Name } from "./ui/name.tsx";

const TABS = { "": "Games", tables: "Tables", leaderboard: "Leaderboard", players: "Players" };

/**
 * Whether the header and the footer speak of chips. They do not on screens that may belong to another room or to none,
 * nor to a visitor who has left the home page, and may be on the way into a room without betting.
 */
export const showsChips = ({ screen }: Place): boolean =>
  betting.value && !["desk", "report", "workshop"].includes(screen) && !!(current.value || !screen);

export function Header(here: Place): JSX.Element {
  const profile = showsChips(here) && profileOf(current.value);
  return (
    <header class="top dark">
      <a class="brand" href="#/">
        <span aria-hidden="true">
          <Die face={5} />
        </span>
        <bdi>{hall.value.title}</bdi>
      </a>
      <nav aria-label="Hall">
        {Object.entries(TABS)
          .filter(([each]) => each !== "leaderboard" || showsBoards.value)
          .map(([each, label]) => (
            <a key={each} href={`#/${each}`} aria-current={each === here.screen ? "page" : undefined}>
              {label}
            </a>
          ))}
      </nav>
      {current.value && (
        <a class="purse" href="#/me">
          <Name>{current.value.name}</Name> {profile && <Chips key={current.value.token} count={profile.chips} />}
        </a>
      )}
    </header>
  );
}
