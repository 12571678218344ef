const FORMAT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** "31 Jan 2030, 16:00", on this device's clock. */
export const dateAndTime = (at: string): string => FORMAT.format(new Date(at));
