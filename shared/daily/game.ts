// Kept apart from the calendar, so that the home page can import it without loading the time zones' code.

export const DAILY_GAME = "yacht";
