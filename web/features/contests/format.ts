import type { Signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import type { ContestReply, ContestSummaryReply } from "../../../shared/api/replies/contests.ts";
import type { MatchReply } from "../../../shared/api/replies/matches.ts";
import type { FormatTerms } from "../../../shared/contests/terms.ts";
import type { Account } from "../../state/keyring.ts";

/** A column of a contest's standings: the field of a row, and the heading. */
export type StandingsColumn = readonly [field: string, heading: string];

/**
 * How the page describes a contest format. `Contest` is a contest with the reply fields that the format adds.
 * The embed loads this too, so it must import no state. What needs state goes into the format's `FormatScreens`.
 */
export interface PageFormat<Contest extends ContestReply = ContestReply> {
  terms: FormatTerms;
  /** The folder in web/formats that holds its `FormatScreens`. */
  folder: string;
  label: string;
  howToWin: string;
  /** Tells the host what ending it early does to the matches in play. */
  endWarning: string;
  /** The score comes last. */
  columns: readonly StandingsColumn[];
  /** While it runs, the heading over those who have joined but have no place. */
  unrankedHeading: string;
  /** What is played, in the one-line summary of its settings. By default, the games' names. */
  describePlay?(contest: ContestSummaryReply): string;
  /** How far it has come, such as "Round 2 of 6". By default, the time left. */
  describeProgress?(contest: Contest): string;
  /** A format that has this can be paused between rounds. It gives undefined if no round is left to hold back. */
  isPaused?(contest: Contest): boolean | undefined;
  /** The round that is over, while the next has yet to start. Undefined in mid-round. */
  endedRound?(contest: Contest): number | undefined;
  /** For a format that seats its players itself, round by round. Without this, they open their own matches. */
  rounds?: {
    /** What links call the contest, as in "Back to the night". */
    noun: string;
    /** A game that only this format uses. It is played on the contest's page, not on the match screen. */
    ownGame?: string;
    /** Nobody can join once it has started. */
    closesAtStart?: boolean;
    /** For someone who is in another match when their table opens: what staying there will cost them. */
    busyWarning?: string;
    /** For the host, with real dice: what becomes of someone who is added after the start. */
    latecomerNote?: string;
  };
}

/** A player's figures in a contest that they have joined. */
export type OwnStanding = NonNullable<ContestReply["own"]>;

export interface ContestProps<Contest = ContestReply> {
  contest: Contest;
  /** Reads the contest again now. */
  refresh: () => Promise<void>;
}

/** What a contest makes of a match that is over. */
export interface Ruling {
  /** Shown below the headline. */
  news?: JSX.Element;
  /** Set if the dice do not count: what to say in place of their result, and who has won instead. */
  overruled?: { headline: string; winner?: string };
}

export interface HostedContestProps<Contest = ContestReply> extends ContestProps<Contest> {
  /** The host's key. */
  token: string;
}

/** What a host has chosen for a new contest. */
export type ContestSettings = Pick<
  ContestSummaryReply,
  "title" | "format" | "games" | "practice" | "options" | "note" | "realDice"
> &
  FormatTerms["defaults"] & {
    /** On the room's clock, as in "2030-01-31T16:00". */
    due?: string;
  };

export interface SettingsProps {
  settings: ContestSettings;
  change: (more: Partial<ContestSettings>) => void;
  /** The ids of the room's games that suit the format. */
  gameChoices: string[];
  /** The room's. */
  timeZone: string;
  /** Whether the further settings are unfolded. The form holds this, so that it outlasts a change of format. */
  showsMore: Signal<boolean>;
}

/** A format's screens. Each key names a .tsx file in its folder, and gives the type of that file's default export. */
export interface FormatScreens<Contest = ContestReply> {
  /** All of `#/contest/ID`, from joining to the result. */
  page: ComponentType<ContestProps<Contest>>;
  "big-screen": {
    /** One line that says what is about to be played, shown before the start. */
    tagline(contest: Contest): string;
    /** Buttons beside the title, shown until the end. */
    Controls?: ComponentType;
    Playing: ComponentType<ContestProps<Contest>>;
    Finished: ComponentType<{ contest: Contest }>;
  };
  desk: {
    /** The host's form for a new contest, below its title and format. */
    Settings: ComponentType<SettingsProps>;
    /** Takes the place of the standings in the contest's panel. */
    Results?: ComponentType<{ contest: Contest }>;
    /** While it is played with real dice: the round's tables, where the host enters results and moves it on. */
    RealTables?: ComponentType<HostedContestProps<Contest>>;
  };
  /** Only a format whose rounds are played on the match screen has this file. */
  match: {
    /** Above the board, while the match is played. It includes the link back to the contest. */
    During: ComponentType<{ match: MatchReply }>;
    /** Around the match's result, to which it gives what that means for the contest. */
    After: ComponentType<{ match: MatchReply; children: (ruling: Ruling) => JSX.Element }>;
  };
  /** Only a private format has this file. Its players get these in place of invitations, the strip and the set-up. */
  own: {
    /** On the home page, while the contest is on. */
    Reminder: ComponentType<{ contest: ContestSummaryReply }>;
    /** On a match's result, for its player. */
    AfterMatch: ComponentType<{ contest: ContestSummaryReply; account: Account; matchId: string }>;
  };
}

type ScreenLoaders = {
  [Name in keyof FormatScreens]: (folder: string) => Promise<{ default: FormatScreens[Name] }>;
};

let registered: readonly PageFormat[] = [];
let loaders: ScreenLoaders;

/** The page's entry calls this before it shows anything that needs a format. The embed has no use for screens. */
export function provideFormats(formats: readonly PageFormat[], screenLoaders?: ScreenLoaders): void {
  registered = formats;
  if (screenLoaders) loaders = screenLoaders;
}

export function allFormats(): readonly PageFormat[] {
  if (!registered.length) throw new Error("A screen that uses contest formats must be loaded through withFormats.");
  return registered;
}

/** A format that only the server knows is shown like the first one, under its id. */
export function formatOf({ format }: { format: string }): PageFormat {
  return allFormats().find(({ terms }) => terms.id === format) ?? { ...(registered[0] as PageFormat), label: format };
}

/** Undefined if a contest cannot be paused now. With real dice it never can, since each round waits for the host. */
export function isPaused(contest: ContestReply): boolean | undefined {
  return contest.realDice ? undefined : formatOf(contest).isPaused?.(contest);
}

/** The round after which a paused contest is waiting for its host. Undefined while that round is still being played. */
export function pausedAfter(contest: ContestReply): number | undefined {
  return isPaused(contest) ? formatOf(contest).endedRound?.(contest) : undefined;
}

export async function loadFormatScreen<Name extends keyof FormatScreens>(
  { folder }: PageFormat,
  name: Name,
): Promise<FormatScreens[Name]> {
  return (await loaders[name](folder)).default;
}
