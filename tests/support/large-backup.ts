import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { backupLines } from "../../functions/owner/backup-lines.ts";
import { settle } from "../../shared/matches/settlement.ts";
import { newPlayer } from "../../shared/players/player.ts";
import { GAMES } from "./games.ts";
import { nameNumbered, START } from "./hall.ts";
import { playedOut, seated } from "./pure.ts";

/** A sound hall's documents, in which each player has finished `games` matches of Odd-or-Even. */
export function* documentsOfHall(players, games) {
  for (let number = 0; number < players; number++) {
    let player = newPlayer(nameNumbered(number), "k".repeat(43), START + number);
    for (let game = 0; game < games; game++) {
      const match = playedOut(seated(`${number} ${game}`, { game: "odd-or-even", bid: 1 }, [player]));
      const settled = settle(GAMES.rulesOf(match), player, match, match.endedAt);
      player = settled.player;
      yield { kind: "match", data: match };
      yield { kind: "history", data: settled.row };
    }
    yield { kind: "player", data: player };
  }
}

export const writeBackup = (file, documents) => pipeline(backupLines(documents), createWriteStream(file));
