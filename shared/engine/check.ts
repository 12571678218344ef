import type { Catalogue } from "./catalogue.ts";
import { Dealer } from "./dealer.ts";
import { commitmentOf } from "./dice.ts";
import type { Game } from "./game.ts";
import type { Step } from "./log.ts";
import { indexOfMove } from "./moves.ts";
import { scoresOf } from "./outcome.ts";
import { type Holder, isDraw, type Play, type Setup, winnersOf } from "./play.ts";
import { type MatchEvent, type MatchFact, type RevealedBeat, revealBeat } from "./story.ts";
import { counted } from "./words.ts";

// Checks a finished match from its public replies alone, trusting nothing that the hall worked out.

export interface CheckResult {
  subject: "commitment" | "rolls" | "result";
  passed: boolean;
  text: string;
}

/** What the check reads of a match as the API shows it. */
interface PublicMatch {
  game: string;
  gameRules: number;
  options: unknown;
  status: string;
  payout: string;
  seats: readonly { name: string; bid: number; holder: Holder }[];
  turn: number | null;
  winner: number | null;
  winners: readonly number[];
  draw: boolean;
  view: unknown;
  scores?: readonly number[];
  seatViews?: readonly unknown[];
  daily?: string | null;
  commitment: string;
  seed: string | null;
}

/** The logged step that would produce this event next, or undefined if no legal step would. */
function stepOf(game: Game, { state, controls, pause, rung }: Play, event: MatchEvent): Step | undefined {
  if (event.by === "player") {
    const index = indexOfMove(game.legalMoves(state), event.move);
    return index < 0 ? undefined : { kind: "move", index };
  }
  if (event.by === "house") return typeof pause === "number" ? { kind: "tick" } : undefined;
  const fact = event as MatchFact;
  if (fact.type === "bell") return game.bell && !rung ? { kind: "bell" } : undefined;
  if (fact.type === "timeout" || fact.type === "expire" || fact.type === "call") return { kind: fact.type };
  if (fact.type === "leave" || fact.type === "resume" || (fact.type === "autoplay" && !fact.forced)) {
    return controls[fact.seat] && { kind: fact.type, seat: fact.seat };
  }
}

/** Replays a match from its seed and its public events. It stops at the first event that no legal step gives. */
export function reenact(
  game: Game,
  match: PublicMatch,
  told: readonly MatchEvent[],
): { events: MatchEvent[]; beats: RevealedBeat[]; play: Play } {
  const away = (told as readonly MatchFact[]).flatMap((fact) => (fact.type === "away" ? fact.seat : []));
  const seats = match.seats.map(({ name, bid, holder }, seat) => ({
    name,
    bid,
    holder,
    ...(away.includes(seat) && { away: true as const }),
  }));
  const payout = match.payout === "fair" ? "fair" : undefined;
  const setup: Setup = { options: match.options, seed: match.seed ?? "", seats, payout, daily: match.daily };
  const dealer = new Dealer(game, setup, null);
  while (dealer.play.turn !== null) {
    const next = told[dealer.wholeEvents.length];
    const step = next && stepOf(game, dealer.play, next);
    if (!step) break;
    dealer.apply(step);
  }
  return {
    events: dealer.wholeEvents,
    beats: dealer.beats.map((beat) => revealBeat(game, beat, seats.length)),
    play: dealer.play,
  };
}

/** Whether `told` has every field of `expected`, with the same value, at any depth. It may have more fields. */
function agrees(expected: unknown, told: unknown): boolean {
  if (typeof expected !== "object" || !expected || typeof told !== "object" || !told) return expected === told;
  if (Array.isArray(expected) && expected.length !== (told as unknown[]).length) return false;
  return Object.entries(expected).every(([field, value]) => agrees(value, (told as Record<string, unknown>)[field]));
}

function finding(subject: CheckResult["subject"], fault: string | false, success: string): CheckResult {
  return { subject, passed: !fault, text: fault || success };
}

/** `seenCommitment` is the one that the caller saw before the match ended, if any. */
export function checkMatch(
  games: Catalogue,
  match: PublicMatch,
  told: readonly MatchEvent[],
  seenCommitment?: string,
): CheckResult[] {
  const game = games.find(match.game, match.gameRules);
  if (!game) return [finding("result", "This match has newer rules than this checker.", "")];
  if (match.status !== "finished" || !/^[0-9a-f]{64}$/.test(match.seed ?? "")) {
    return [finding("commitment", "Only a finished match that shows its seed can be checked.", "")];
  }
  const commitment = commitmentOf(match.seed as string);
  const { events, beats, play } = reenact(game, match, told);
  // Wording may differ between versions, so only the facts are compared.
  const differs = events.findIndex(({ text: _, ...facts }, index) => !agrees(facts, told[index]));
  const firstFalse = differs < 0 && told.length > events.length ? events.length : differs;
  const rollCount = events.flatMap(({ rolls }) => rolls).length;

  const result = { winner: play.winner, winners: winnersOf(play), draw: isDraw(play), scores: scoresOf(game, play) };
  const ending = { ...beats.at(-1), ...result };
  const claimed = { ...match, seq: told.length };

  return [
    finding(
      "commitment",
      (commitment !== match.commitment && "The seed does not match the commitment.") ||
        (commitment !== (seenCommitment ?? commitment) && "The seed does not match the commitment seen earlier."),
      `The seed matches the commitment${seenCommitment ? " seen before the end" : ""}.`,
    ),
    finding(
      "rolls",
      firstFalse >= 0 && `Event ${firstFalse + 1} is not what the seed and the moves give.`,
      `The seed gives every roll: ${counted(rollCount, "roll")} in ${counted(events.length, "event")}.`,
    ),
    finding(
      "result",
      !(match.turn === null && agrees(ending, claimed)) && "The rolls and moves lead to another result.",
      "The rolls and moves lead to this result.",
    ),
  ];
}
