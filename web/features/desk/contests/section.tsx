import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ContestSummaryReply } from "../../../../shared/api/replies/contests.ts";
import { loadCode } from "../../../client/load-code.ts";
import { go, place } from "../../../client/router.ts";
import { useLoad } from "../../../client/use-live.ts";
import { Loaded } from "../../../common/loaded.tsx";
import { HostedTimeZone } from "../../contests/due.tsx";
import { allFormats, loadFormatScreen } from "../../contests/format.ts";
import { ContestList, useContestList } from "../../contests/list.tsx";
import { Season } from "../../contests/season.tsx";
import { BigScreenLinks } from "../big-screen.tsx";
import { deskLink, type Hosted } from "../hosting.ts";
import { timeZoneOf } from "../time-zone.tsx";
import type { ContestFormProps } from "./form.tsx";
import { ContestForm } from "./form.tsx";
import { ContestPanel } from "./panel.tsx";
import { SeasonControls } from "./season-controls.tsx";

/** Loads every format's part at once, so that the form does not wait when the host changes format. */
async function loadFormatScreens(): Promise<ContestFormProps["formatScreens"]> {
  const loading = allFormats().map(async (format) => [
    format.terms.id,
    await loadCode(() => loadFormatScreen(format, "desk")),
  ]);
  return Object.fromEntries(await Promise.all(loading));
}

export function Contests(hosted: Hosted): JSX.Element {
  const { room } = hosted;
  const list = useContestList(room.id);
  const screens = useLoad(loadFormatScreens, []);
  const chosen = place.value.query.get("contest");
  const linkTo = (id: string): string => deskLink(room, "contests", id);
  const onMade = (id: string): void => {
    go(linkTo(id));
    list.refresh();
  };
  const { contests = [], stillDue = [] } = list.value ?? {};
  const open = [...contests, ...stillDue].filter(({ status }) => status !== "finished");
  // A live contest needs its host now, so it comes before any that players do in their own time.
  const live = open.filter((each) => !each.private);
  // The newest contest stays in view once it has ended, for its result and for "The same again".
  const first = chosen ?? (live[0] ?? contests[0])?.id;
  const [draft, setDraft] = useState<ContestSummaryReply>();
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!chosen) return;
    scrollTo(0, 0);
    area.current?.focus({ preventScroll: true });
  }, [chosen]);
  return (
    <HostedTimeZone.Provider value={timeZoneOf(room)}>
      <BigScreenLinks {...hosted} />
      <Loaded from={list.value ? screens : { ...list, value: undefined }}>
        {(formatScreens) => (
          <div class="stack" ref={area} tabIndex={-1}>
            {[...new Set([first, ...[...live, ...open].map(({ id }) => id)])].map(
              (id) =>
                id && (
                  <ContestPanel
                    key={id}
                    id={id}
                    hosted={hosted}
                    contests={contests}
                    formatScreens={formatScreens}
                    onMade={onMade}
                    onDraft={(contest) => setDraft({ ...contest })}
                  />
                ),
            )}
            <div class="desk-columns">
              <div class="stack">
                <ContestForm
                  key={room.rules.betting}
                  like={draft}
                  hosted={hosted}
                  formatScreens={formatScreens}
                  onMade={onMade}
                />
                {contests.length > 0 && <ContestList list={list} linkTo={linkTo} />}
              </div>
              <Season room={room.id}>
                {(season, refresh) => <SeasonControls hosted={hosted} season={season} refresh={refresh} />}
              </Season>
            </div>
          </div>
        )}
      </Loaded>
    </HostedTimeZone.Provider>
  );
}
