import { type Foyer, type Hall, openFoyer, openHall } from "./hall.ts";
import { createClient } from "./store/client.ts";
import { Store } from "./store/store.ts";

// The hall as a Lambda function's variables describe it.

export function foyerFromEnvironment(): Foyer {
  return openFoyer({ title: process.env.HALL_TITLE, joinCode: process.env.JOIN_CODE });
}

export function hallFromEnvironment(): Hall {
  const { TABLE_NAME } = process.env;
  if (!TABLE_NAME) throw new Error("The variable TABLE_NAME is not set.");
  return openHall({ ...foyerFromEnvironment(), store: new Store(createClient(), TABLE_NAME) });
}
