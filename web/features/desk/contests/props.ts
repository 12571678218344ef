import type { ContestProps } from "../../contests/format.ts";
import type { Hosted } from "../hosting.ts";

/** A contest, with its room and the host's key. */
export type DeskContestProps = ContestProps & Hosted;
