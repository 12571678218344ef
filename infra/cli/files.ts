const REASONS: Record<string, string> = { ENOENT: "there is no such file.", EISDIR: "it is a folder." };

/** The refusal of a file that someone named, from the error that reading it gave. */
export function cannotRead(path: string, { code = "", message }: NodeJS.ErrnoException): Error {
  return new Error(`Cannot read ${path}: ${REASONS[code] ?? message}`);
}
