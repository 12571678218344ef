import type { Route } from "../../shared/api/routes/route.ts";
import { admit } from "../access/admission.ts";
import type { Services, Sockets } from "../core/services.ts";
import { createServices } from "../hall/services.ts";
import type { Api, Handlers } from "../http/serve.ts";
import { serve } from "../http/serve.ts";
import { createClient, DynamoStore } from "../store/dynamo-store.ts";
import { refuseUnfinishedImport } from "../store/notes.ts";
import { settingsFromEnvironment } from "./environment.ts";

export function servicesFromEnvironment(sockets?: Sockets): Services {
  const { TABLE_NAME } = process.env;
  if (!TABLE_NAME) throw new Error("The variable TABLE_NAME is not set.");
  return createServices({ ...settingsFromEnvironment(), store: new DynamoStore(createClient(), TABLE_NAME), sockets });
}

/** Refuses requests while an import is unfinished. It checks only until it first passes, so a warm request pays nothing. */
export function importGuard(): (services: Services) => Promise<void> {
  let hasPassed = false;
  return async ({ store }) => {
    if (!hasPassed) await refuseUnfinishedImport(store);
    hasPassed = true;
  };
}

/** The handler of a function that answers every line of the route table with this `handler`. */
export function serveInLambda<Name extends Route["handler"]>(routes: Handlers<Name>, sockets?: Sockets): Api {
  return serve(routes, servicesFromEnvironment(sockets), { admit, beforeRequest: importGuard() });
}
