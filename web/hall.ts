import { signal } from "@preact/signals";
import { call } from "./api.ts";

export const hall = signal({ title: document.title, needsJoinCode: false });

export async function loadHall(): Promise<void> {
  // The page can do without: it was built with the title, and a refusal to register also tells of the join code.
  hall.value = await call("GET /api/hall").catch(() => hall.value);
}
