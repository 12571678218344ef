import type { Catalogue } from "../shared/engine/catalogue.ts";
import { settingsFromEnvironment } from "./environment-settings.ts";
import { type Hall, openHall } from "./hall.ts";
import { createClient } from "./store/client.ts";
import { DynamoTable } from "./store/dynamo-table.ts";
import { Store } from "./store/store.ts";

/** The hall as a Lambda function's variables describe it. */
export function hallFromEnvironment(games: Catalogue): Hall {
  const { TABLE_NAME } = process.env;
  if (!TABLE_NAME) throw new Error("The variable TABLE_NAME is not set.");
  return openHall({ ...settingsFromEnvironment(games), store: new Store(new DynamoTable(createClient(), TABLE_NAME)) });
}
