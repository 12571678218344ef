import type { Catalogue } from "../../shared/engine/catalogue.ts";
import { type CheckResult, checkMatch } from "../../shared/engine/check.ts";
import { gamesFrom } from "../games/load.ts";
import { readAddress } from "./address.ts";
import type { Call } from "./call.ts";
import { call, Refused } from "./remote.ts";
import { say, UsageError, verdict } from "./terminal.ts";

export async function verify({ argument, flags, terminal }: Call): Promise<boolean> {
  const url = readAddress(argument);
  const id = /^(?:#\/match|\/api\/matches)\/([\w-]+)/.exec(url.hash || url.pathname)?.[1];
  if (!id) throw new UsageError("That is not a match's link. One ends in /#/match/ID or /api/matches/ID.");
  const commitment = flags.commitment?.trim().toLowerCase();
  if (commitment && !/^[0-9a-f]{64}$/.test(commitment)) throw new UsageError("--commitment must be 64 hex digits.");
  const token = flags.key?.trim();
  // Checked here because Node's error for an invalid header would print the key.
  if (token && !/^[\w.-]+$/.test(token)) throw new UsageError("--key is not a key. Copy it whole, with no spaces.");

  const findings = await checkRemoteMatch(gamesFrom(flags).catalogue, url, { id, token }, commitment).catch((error) => {
    if (!(error instanceof Refused && error.code === "members_only")) throw error;
    const advice = token ? "That key does not open it. Give --key" : "Give --key with";
    throw new Error(`This match is in a private room. ${advice} the key of one of its members, or of its host.`);
  });
  for (const { passed, text } of findings) say(terminal.stdout, verdict(passed, text));
  return findings.every(({ passed }) => passed);
}

export async function checkRemoteMatch(
  games: Catalogue,
  hall: URL,
  asked: { id: string; token: string | undefined },
  seenCommitment?: string,
): Promise<CheckResult[]> {
  const match = await call(hall, "GET /api/matches/{id}", asked);
  if (!games.latest(match.game)) {
    throw new Error(`This version of dice-hall does not know the game "${match.game}". Give its rules with --games.`);
  }
  if (match.daily && !match.seed) {
    throw new Error(
      `This is the daily of ${match.daily}. Its seed is secret until that day is over, so check it then.`,
    );
  }
  const { events } = await call(hall, "GET /api/matches/{id}/events", asked);
  return checkMatch(games, match, events, seenCommitment);
}
