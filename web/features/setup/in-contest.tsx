import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import { accounts } from "../../state/accounts.ts";
import { roomContests } from "../../state/hall.ts";
import type { Account } from "../../state/keyring.ts";
import { betting } from "../../state/room.ts";
import { Check } from "../../ui/choice.tsx";
import { Name } from "../../ui/name.tsx";
import {
  contestsDeclined,
  contestsFor,
  type FollowedContest,
  followedContest,
  hasPurse,
  playInContest,
  playOutsideContest,
  whyCannotPlay,
} from "../contests/entries.ts";
import { DoneNotice } from "../contests/join.tsx";
import type { Opener } from "./form.tsx";
import { MatchForm, PlayerMenu, type SetupProps } from "./form.tsx";
import { OrdinarySetup } from "./ordinary.tsx";
import { type Bidder, findTable, openMatch } from "./seating.ts";

type ContestSetupProps = SetupProps & { entries: FollowedContest };

function ContestMatchForm({ game, view, player, entries }: ContestSetupProps): JSX.Element {
  const [invited, setInvited] = useState<string[]>([]);
  const { contest } = entries;
  const canPlay = ({ name }: Account): boolean => !!entries.own.get(name) && !whyCannotPlay(entries, name);
  const others = game.maxSeats > 1 ? accounts.value.filter((each) => each !== player && canPlay(each)) : [];
  const players = [player, ...others.filter(({ name }) => invited.includes(name))];
  // Someone who is alone at this screen is first offered a table with others in the contest.
  const seeksTable = game.maxSeats > 1 && players.length === 1;
  // A score made alone is no win, so in a contest for wins the house takes a second seat.
  const seatsHere = Math.max(game.minSeats, players.length, seeksTable && !hasPurse(contest) ? 2 : 1);
  const seats = seeksTable ? Math.max(2, seatsHere) : seatsHere;
  const playHere: Opener = {
    label: seeksTable ? (seatsHere > 1 ? "Play against the house" : "Play alone") : `Play ${game.name}`,
    open: (bidders, options) =>
      openMatch(bidders, { game: game.id, options, seats: seatsHere, contest: contest.id }, true),
  };
  const playOthers: Opener = {
    label: "Find a table",
    open: ([bidder]) => findTable(contest.id, game.id, seats, bidder as Bidder),
  };
  return (
    <>
      {others.map(({ name }) => (
        <Check
          key={name}
          checked={invited.includes(name)}
          onChange={(on) => setInvited(on ? [...invited, name] : invited.filter((each) => each !== name))}
        >
          Play with <Name>{name}</Name>, at this screen
        </Check>
      ))}
      <MatchForm
        {...{ game, view, players, seats, entries }}
        forChips={hasPurse(contest)}
        hidesOptions={seeksTable || contest.options !== undefined}
        submit={seeksTable ? playOthers : playHere}
        alternative={seeksTable ? playHere : undefined}
      />
    </>
  );
}

/** The setup of a match in a contest, which has already fixed the countdown and whether there are bids. */
function ContestSetup(props: ContestSetupProps): JSX.Element {
  const { entries, player } = props;
  const { contest } = entries;
  const isDone = !!whyCannotPlay(entries, player.name);
  return (
    <>
      <PlayerMenu player={player} />
      {isDone ? (
        <>
          <DoneNotice entries={entries} name={player.name} />
          <a class="button primary" href={`#/contest/${contest.id}`} data-focus>
            {contest.standingsHidden ? "Back to the contest" : "See the standings"}
          </a>
        </>
      ) : (
        <>
          <p>
            This match counts in <Name>{contest.title}</Name>.
            {betting.value && !hasPurse(contest) && " There are no bids."}
          </p>
          <ContestMatchForm {...props} />
        </>
      )}
      <button type="button" class={isDone ? "" : "quiet"} onClick={() => playOutsideContest(contest.id)}>
        Play outside the contest
      </button>
    </>
  );
}

/** Sets the match up inside a contest that the player has joined, unless they have chosen to play outside it. */
export function MatchSetup(props: SetupProps): JSX.Element {
  const { game, player } = props;
  const contests = contestsFor(game.id, player);
  const inside = contests.find(({ contest }) => !contestsDeclined.value.includes(contest.id));
  if (inside) return <ContestSetup {...props} entries={inside} />;
  // Show no form while a contest is loading, or a quick tap could bid the room's chips in place of the purse.
  const isUnread = (contest: ContestSummaryReply): boolean =>
    contest.status !== "finished" &&
    !contest.private &&
    contest.games.includes(game.id) &&
    !followedContest(contest.id);
  if (roomContests.value?.some(isUnread) ?? true) return <p class="loading">Looking for your contest…</p>;
  return (
    <>
      {contests.map(
        (entries) =>
          !whyCannotPlay(entries, player.name) && (
            <div key={entries.contest.id} class="notice stack tight">
              <p>
                This match will not count in <Name>{entries.contest.title}</Name>.
              </p>
              <button type="button" onClick={() => playInContest(entries.contest.id)}>
                Play in the contest
              </button>
            </div>
          ),
      )}
      <OrdinarySetup {...props} />
    </>
  );
}
