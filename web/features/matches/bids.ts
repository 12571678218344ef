// A match that started before its room turned betting off is settled as it was agreed, but its bids are not shown.

import type { MatchEvent } from "../../../shared/engine/story.ts";
import { betting } from "../../state/room.ts";

/** A seat's bid, or 0 if there is none to show. */
export const shownBid = (seat: { bid: number } | undefined): number => (betting.value && seat?.bid) || 0;

const PAYMENT = /( \d+ chips?|, so nobody is paid)\.$/;

/** An event's text. Only the result's can tell of chips. */
export const shownText = ({ type, text }: MatchEvent): string =>
  betting.value || type !== "result" ? text : text.replace(PAYMENT, ".");
