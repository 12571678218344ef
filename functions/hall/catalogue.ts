import { openApiDocument } from "../../shared/api/openapi.ts";
import type { Catalogue } from "../../shared/engine/catalogue.ts";
import { damageOf, damageSteps } from "../../shared/games/damage.ts";
import { boardsOf } from "../../shared/players/boards.ts";
import type { Settings } from "../core/services.ts";
import type { Handlers } from "../http/serve.ts";

const documents = new WeakMap<Catalogue, ReturnType<typeof openApiDocument>>();

export const catalogueRoutes: Handlers<"catalogue", Settings> = {
  async "GET /api/games"(_request, services) {
    const games = services.games.offered.map((game) => {
      const { id, name, minSeats, maxSeats, forChips } = game;
      return { id, name, minSeats, maxSeats, forChips, boards: boardsOf(game) };
    });
    return { body: { games } };
  },

  "GET /api/damage": async ({ query }) => ({ body: { damage: damageOf(query), steps: damageSteps(query) } }),

  "GET /api/openapi.json": async (_request, { games }) => {
    const document = documents.get(games) ?? openApiDocument(games);
    documents.set(games, document);
    return { body: document };
  },
};
