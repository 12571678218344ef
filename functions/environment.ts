import { type Hall, openHall } from "./hall.ts";
import { createClient } from "./store/client.ts";
import { Store } from "./store/store.ts";

/** The hall as a Lambda function's variables describe it. */
export function hallFromEnvironment({ TABLE_NAME, HALL_TITLE, JOIN_CODE } = process.env): Hall {
  if (!TABLE_NAME) throw new Error("The variable TABLE_NAME is not set.");
  return openHall({ store: new Store(createClient(), TABLE_NAME), title: HALL_TITLE, joinCode: JOIN_CODE });
}
