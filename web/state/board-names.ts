import { boardIdInWords } from "../ui/board-id-in-words.ts";
import { listings } from "./listings.ts";

export const boardName = (board: string): string => boardIdInWords(listings.value, board);
