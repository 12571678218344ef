import type { JSX } from "preact";
import type { Account } from "../../state/keyring.ts";
import { Sentence } from "../../ui/name.tsx";
import { isolated } from "../../ui/name-text.ts";
import { namesOf, winnerNoun } from "./round.ts";
import { type RoundProps, TableCards, useResultEntry } from "./tables.tsx";

/** A guest's table on their phone, where they can enter its result. Empty if they have none in this round. */
export function OwnTable({ account, ...props }: RoundProps & { account: Account }): JSX.Element | null {
  const { tables, sides } = props.round;
  const [onTap, dialog] = useResultEntry(props, account.token, false);
  const table = tables.findLast(({ names }) => names.includes(account.name));
  if (!table) return null;
  const seat = table.names.indexOf(account.name);
  const partners = sides.find((side) => side.includes(seat))?.filter((each) => each !== seat) ?? [];
  const opponents = sides.filter((side) => !side.includes(seat)).flat();
  const company = partners.length ? `with ${namesOf(table, partners)}` : `against ${namesOf(table, opponents)}`;
  const place = table.isHead ? "the head table" : `table ${table.table}`;
  const isOpen = !table.winners.length;
  return (
    <section class="stack tight">
      <p class="real-seat">
        <Sentence>{`${isolated(account.name)} ${isOpen ? "is" : "was"} at ${place}, ${company}.`}</Sentence>
      </p>
      <TableCards tables={[table]} sides={sides} onTap={isOpen ? onTap : undefined} />
      <small>
        {isOpen ? `When you have finished, tap the ${winnerNoun(props.round)}.` : "If that is wrong, tell the host."}
      </small>
      {dialog}
    </section>
  );
}
