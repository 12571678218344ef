import { games } from "../deployed-games.ts";
import { hallFromEnvironment } from "../environment.ts";
import { requireDoorSetting } from "../environment-settings.ts";
import { serve } from "../http/serve.ts";
import { withSockets } from "../push/gateway.ts";
import { playerRoutes } from "../routes/players.ts";
import { importGuard } from "../unfinished-import.ts";

requireDoorSetting();

export const handler = serve(playerRoutes, withSockets(hallFromEnvironment(games)), importGuard());
