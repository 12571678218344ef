import { listings } from "../../state/listings.ts";
import { boardNameAmong } from "./board-name.ts";

export const boardName = (board: string): string => boardNameAmong(listings.value, board);
