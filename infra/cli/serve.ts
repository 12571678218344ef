import { resolve } from "node:path";
import type { LogLine } from "../../functions/core/log.ts";
import { DEFAULT_TITLE } from "../../functions/core/services.ts";
import { gamesFrom } from "../games/load.ts";
import { startHall } from "../local/hall.ts";
import { deskLink, readAddress } from "./address.ts";
import { type Call, DEFAULT_FOLDER, DEFAULT_PORT } from "./call.ts";
import { say, UsageError } from "./terminal.ts";

export async function serve({ flags, terminal }: Call): Promise<boolean> {
  const { port = DEFAULT_PORT, host, title } = flags;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new UsageError(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  if (flags.data && flags.dynamodb) throw new UsageError("Give --data or --dynamodb, not both.");
  const data = resolve(flags.data ?? DEFAULT_FOLDER);
  const dynamodb = flags.dynamodb && readAddress(flags.dynamodb).href;
  const log = flags.verbose ? (line: LogLine): void => say(terminal.stdout, JSON.stringify(line)) : undefined;
  const settings = { title, joinCode: flags["join-code"], games: gamesFrom(flags), log };
  const hall = await startHall({ port: Number(port), host, data, dynamodb, ...settings });
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  // If the key cannot be stored, as on a full disk, the hall still opens, since it can be read.
  const ownerKey = await hall.firstOwnerKey().catch(({ message }: Error) => {
    say(terminal.stderr, `The owner's key could not be made: ${message}`);
  });

  say(terminal.stdout, `${title ?? DEFAULT_TITLE} is open at ${hall.url}`);
  for (const url of hall.networkUrls) say(terminal.stdout, `On your network: ${url}`);
  if (ownerKey) {
    // With --verbose, standard output is a log.
    const stream = flags.verbose ? terminal.stderr : terminal.stdout;
    say(stream, `To host a class or a club, open the owner's link: ${deskLink(hall.url, ownerKey.deskCode)}`);
    say(stream, `The link works once. After that, the desk asks for the owner's key: ${ownerKey.key}`);
    say(stream, "Keep both secret. They are shown only this once; npx dice-hall host-key makes new ones.");
  } else say(terminal.stdout, `The host's desk is at ${hall.url}/#/desk`);
  if (!host)
    say(
      terminal.stdout,
      "Only this computer can open it. To let phones in, start it with --host 0.0.0.0, as in: npm start -- --host 0.0.0.0",
    );
  say(terminal.stdout, `Its data is in ${dynamodb ?? data}. Press Ctrl+C to stop.`);
  await stopped;
  await hall.close();
  return true;
}
