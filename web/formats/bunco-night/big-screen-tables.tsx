import type { ComponentChildren, JSX } from "preact";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { PartyBuncoView } from "../../../shared/games/party-bunco.ts";
import { FittedName } from "../../features/big-screen/fitted.tsx";
import { Die } from "../../ui/art/dice.tsx";
import { moveOf, type NightTable, TEAMS, tableName } from "./night.ts";

export const viewOf = (match?: MatchReply): PartyBuncoView | undefined => (match?.view as PartyBuncoView) ?? undefined;

/** The grid of tables. The fewer there are, the larger each is drawn. */
function Floor({ count, children }: { count: number; children: ComponentChildren }): JSX.Element {
  const columns = [1, 4, 9].filter((most) => count > most).length + 1;
  return (
    <ol class="big-screen-floor" data-columns={columns}>
      {children}
    </ol>
  );
}

function LiveTable({ table, match }: { table: NightTable; match?: MatchReply }): JSX.Element {
  const view = viewOf(match);
  const faces = view?.faces.length ? view.faces : [0, 0, 0];
  return (
    <li class="big-screen-table">
      <h3>{tableName(table.table)}</h3>
      <div class="big-screen-dice" key={match?.seq}>
        {faces.map((face, die) => (
          <span key={die} class={face === view?.target ? "hit" : undefined}>
            <Die face={face} />
          </span>
        ))}
      </div>
      {TEAMS.map((seats, team) => (
        <div key={team} class={`big-screen-team ${view?.winningTeam === team ? "winning" : ""}`}>
          {seats.map((seat) => (
            <div key={seat} class={match?.turn === seat ? "throws" : undefined}>
              <FittedName>{table.names[seat]}</FittedName>
              {!!view?.buncos[seat] && (
                <span role="img" aria-label="Bunco">
                  {"★".repeat(view.buncos[seat])}
                </span>
              )}
            </div>
          ))}
          <b>{view?.teamPoints[team] ?? 0}</b>
        </div>
      ))}
    </li>
  );
}

export function LiveTables({
  tables,
  matches,
}: {
  tables: NightTable[];
  matches: (MatchReply | undefined)[];
}): JSX.Element {
  return (
    <Floor count={tables.length}>
      {tables.map((table, index) => (
        <LiveTable key={table.matchId} table={table} match={matches[index]} />
      ))}
    </Floor>
  );
}

/** Between rounds: the new pairs, and which table each person comes from. */
export function NextTables({ tables, next }: { tables: NightTable[]; next: string[][] }): JSX.Element {
  return (
    <Floor count={next.length}>
      {next.map((names, index) => (
        <li key={index} class="big-screen-table">
          <h3>{tableName(index + 1)}</h3>
          {TEAMS.map((seats, team) => (
            <div key={team} class="big-screen-team">
              {seats.map((seat) => (
                <div key={seat}>
                  <FittedName>{names[seat]}</FittedName>
                  <small class={seat > 1 ? "moves" : undefined}>{moveOf(tables, names[seat], index + 1)}</small>
                </div>
              ))}
            </div>
          ))}
        </li>
      ))}
    </Floor>
  );
}
