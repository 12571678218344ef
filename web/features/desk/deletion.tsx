import type { JSX } from "preact";
import { go } from "../../client/router.ts";
import { Alert, useAction } from "../../common/action.tsx";
import { ask } from "../../ui/dialog.tsx";
import { isolated } from "../../ui/names.ts";
import { deleteRoom, type Hosted } from "./hosting.ts";

export function Deletion(hosted: Hosted): JSX.Element {
  const { title, deleting } = hosted.room;
  const action = useAction();
  const erase = async (): Promise<void> => {
    const text =
      "Every name, card, chip, match and result in this room is deleted, and matches under way end. This cannot be undone.";
    const question = { title: `Delete ${isolated(title)}?`, text, yes: "Delete for good", no: "Keep the room" };
    if (!deleting && !(await ask(question))) return;
    await deleteRoom(hosted);
    go("#/desk", `${title} is deleted.`);
  };
  return (
    <section class="card stack tight">
      <h2>{deleting ? "This room is half deleted" : "Delete this room"}</h2>
      <p>
        {deleting
          ? "Its deletion was cut short, so some names and results may still be stored."
          : "Its names, matches and results go for good. To keep a board, first download it under People."}
      </p>
      <Alert>{action.error && `${action.error} The deletion may be unfinished: press again to finish it.`}</Alert>
      <button type="button" class="bad" aria-busy={action.busy} onClick={() => action.run(erase)}>
        {deleting ? "Finish deleting" : "Delete the room"}
      </button>
    </section>
  );
}
