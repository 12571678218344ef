import { LISTINGS } from "./games/index.ts";

document.body.append(LISTINGS.map(({ name }) => name).join(", "));
