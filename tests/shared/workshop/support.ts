import { readLink } from "../../../shared/workshop/link.ts";

export const seedNumbered = (number) => number.toString(16).padStart(64, "0");

export const trialOf = (dice, count) => readLink(`#/workshop/roll?dice=${dice}&count=${count}`);
