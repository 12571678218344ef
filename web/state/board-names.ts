import { boardNameAmong } from "../ui/board-name.ts";
import { listings } from "./listings.ts";

export const boardName = (board: string): string => boardNameAmong(listings.value, board);
