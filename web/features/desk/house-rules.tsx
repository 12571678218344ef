import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Alert, submits, useAction } from "../../common/action.tsx";
import { hallGames } from "../../state/listings.ts";
import { Check, Choice } from "../../ui/choice.tsx";
import { Amount } from "./amount.tsx";
import { whatIsPublic } from "./embedding.tsx";
import { GameChecks } from "./game-checks.tsx";
import { changeRoom, type Hosted, letsAnyoneJoin } from "./hosting.ts";
import { PRESET_OPTIONS, PRESETS } from "./presets.ts";
import { ownTimeZone, TimeZoneSelect } from "./time-zone.tsx";

type Rules = Hosted["room"]["rules"];

const PAYOUT_OPTIONS = [
  ["even", "Their own bid"],
  ["fair", "The pot"],
] as const;

const PAYOUTS = {
  even: "A winner gains their own bid, however many played. At a large table, most players lose chips over time.",
  fair: "A winner gains their bid once for each loser, shared among the winners. Equal bids make a pot.",
};

/** The rules as they are edited: an amount may be empty meanwhile. */
type Edited = Omit<Rules, "startingChips"> & { startingChips: number | null };

function BettingRules({ rules, change }: { rules: Edited; change: (more: Partial<Edited>) => void }): JSX.Element {
  return (
    <>
      <Amount
        label="Starting chips"
        help="For those who join from now on."
        min={0}
        value={rules.startingChips}
        onChange={(startingChips) => change({ startingChips })}
      />
      <Amount
        label="Largest bid"
        help="A low limit keeps anyone from losing everything in a few throws."
        empty="No limit"
        min={1}
        value={rules.maxBid}
        onChange={(maxBid) => change({ maxBid })}
      />
      <Amount
        label="Daily top-up"
        help="Once a day, a player with fewer chips may come back up to this."
        empty="No top-up"
        min={0}
        value={rules.topUp || null}
        onChange={(topUp) => change({ topUp: topUp ?? 0 })}
      />
      <div class="stack tight">
        <Choice
          legend="A winner gains"
          options={PAYOUT_OPTIONS}
          value={rules.payout}
          onChange={(payout) => change({ payout })}
        />
        <small>{PAYOUTS[rules.payout]}</small>
      </div>
    </>
  );
}

export function HouseRulesForm(hosted: Hosted): JSX.Element {
  // Only the edited rules are sent, so that a change made to others on another device is not overwritten.
  const [changes, setChanges] = useState<Partial<Edited>>({});
  const [saved, setSaved] = useState(false);
  const action = useAction();
  const rules = { ...hosted.room.rules, ...changes };
  // A room without a zone is offered the host's, which is saved with the rest.
  const timeZone = rules.timeZone ?? ownTimeZone();
  const unsaved = rules.timeZone ? changes : { ...changes, timeZone };
  const change = (more: typeof changes): void => setChanges({ ...changes, ...more });
  const preset = PRESET_OPTIONS.find(([name]) =>
    Object.entries(PRESETS[name].rules).every(([rule, value]) => rules[rule as keyof Rules] === value),
  );
  const save = async (): Promise<void> => {
    if (!rules.games.length) throw new Error("Tick at least one game.");
    // Null means all games, including any that are added to the hall later.
    const games = changes.games?.length === hallGames.value.length ? null : changes.games;
    await changeRoom(hosted, { rules: { ...unsaved, games, startingChips: changes.startingChips ?? undefined } });
    setChanges((now) => (now === changes ? {} : now));
    setSaved(true);
  };
  function describeSaving(): string {
    if (Object.keys(changes).length) return "Not saved yet.";
    if (!rules.timeZone) return "The room has no time zone yet. Save the rules to use the one shown.";
    return saved ? "Saved. Matches under way keep their old rules." : "";
  }

  return (
    <form class="stack" onSubmit={submits(action, save)}>
      <div class="desk-columns">
        <div class="card stack">
          <Choice
            legend="Start from the rules for"
            options={PRESET_OPTIONS}
            value={preset?.[0]}
            onChange={(name) => name && change(PRESETS[name].rules)}
          />
          <div class="stack tight">
            <Check checked={rules.betting} onChange={(betting) => change({ betting })}>
              Allow betting
            </Check>
            {!rules.betting && <small>Every game is played for the win alone, and the leaderboard counts wins.</small>}
          </div>
          {rules.betting && <BettingRules rules={rules} change={change} />}
          <TimeZoneSelect value={timeZone} onChange={(timeZone) => change({ timeZone })} />
          <Check checked={rules.strictNames} onChange={(strictNames) => change({ strictNames })}>
            Refuse rude names, names that pose as staff, and look-alikes.{" "}
            <small>Your own class list is never refused.</small>
          </Check>
        </div>
        <div class="card stack">
          <div class="stack tight">
            <Check checked={rules.membersOnly} onChange={(membersOnly) => change({ membersOnly })}>
              Members only
            </Check>
            {rules.membersOnly ? (
              <small>
                Only its players, its host and its big screen can see the names in this room.
                {letsAnyoneJoin(hosted.room) && " But anyone can become a player until you close the door."}
              </small>
            ) : (
              <p class="notice">This makes the room public. {whatIsPublic(rules)}</p>
            )}
          </div>
          <div class="stack tight">
            <Check checked={rules.showBoards} onChange={(showBoards) => change({ showBoards })}>
              Show the leaderboards to players
            </Check>
            {!rules.showBoards && (
              <small>
                Players see only their own record: no leaderboard, season or standings. A big screen that you open still
                shows its contest, and a contest that is played in rounds shows its standings to everyone in the room.
              </small>
            )}
          </div>
          <GameChecks
            legend="Games on offer"
            choices={hallGames.value.map(({ id }) => id)}
            games={rules.games}
            onChange={(games) => change({ games })}
          />
        </div>
      </div>
      <Alert>{action.error}</Alert>
      <div class="row">
        <button type="submit" class="primary" aria-busy={action.busy}>
          Save the rules
        </button>
        <p role="status" class="grow">
          {describeSaving()}
        </p>
      </div>
    </form>
  );
}
