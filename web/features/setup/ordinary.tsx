import type { JSX } from "preact";
import { USUAL_SECONDS_PER_MOVE } from "../../../shared/core/times.ts";
import { betting } from "../../state/room.ts";
import { Check, Select } from "../../ui/choice.tsx";
import { Company } from "./company.tsx";
import { MatchForm, type Opener, PlayerMenu, type SetupProps } from "./form.tsx";
import { NoChips } from "./obstacles.tsx";
import { choose, chooseForTable, countdownFor, isBroke, lineupFor, type Plan, planFor, takesBids } from "./plan.ts";
import { openMatch } from "./seating.ts";

const COUNTDOWNS = [5, 10, 20, 30, 60, 120, 300, 600].map((each) => [each, `${each} seconds a move`] as const);

function countdownsFor({ company, listed }: Plan): (readonly [number | null, string])[] {
  const none = [0, "None"] as const;
  if (company !== "link") return [none, ...COUNTDOWNS];
  return [[null, `The usual: ${USUAL_SECONDS_PER_MOVE} seconds`], ...(listed ? [] : [none]), ...COUNTDOWNS];
}

/** The setup of a match outside any contest, where the player also chooses the opponents and the countdown. */
export function OrdinarySetup({ game, view, player }: SetupProps): JSX.Element {
  const plan = planFor(game);
  const lineup = lineupFor(game, plan, player);
  const { players, seats, obstacle } = lineup;
  const forChips = takesBids(game, plan);
  const byLink = plan.company === "link";
  const secondsPerMove = countdownFor(plan);
  const proposal = { game: game.id, seats, secondsPerMove, friendly: plan.friendly, public: plan.listed };
  const submit: Opener = {
    label: byLink ? "Open the table" : `Play ${game.name}`,
    open: (bidders, options) => openMatch(bidders, { ...proposal, options }, !byLink),
  };
  return (
    <>
      {game.maxSeats > 1 && <Company game={game} plan={plan} lineup={lineup} />}
      {plan.company !== "screen" && <PlayerMenu player={player} />}
      {betting.value && game.forChips && (
        <Check checked={plan.friendly} onChange={(friendly) => choose(game, { friendly })}>
          Friendly: no bids
        </Check>
      )}
      {forChips && players.some(isBroke) ? (
        <NoChips account={player} game={game} />
      ) : (
        <MatchForm {...{ game, view, players, seats, forChips, submit }} hidden={!!obstacle}>
          <Select
            label="Countdown"
            options={countdownsFor(plan)}
            value={secondsPerMove}
            onChange={(seconds) => chooseForTable(game, { secondsPerMove: seconds })}
          />
        </MatchForm>
      )}
    </>
  );
}
