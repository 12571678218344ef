import { leaderboardRoutes } from "../players/leaderboard.ts";
import { serveInLambda } from "./services.ts";

export const handler = serveInLambda<"leaderboard">(leaderboardRoutes);
