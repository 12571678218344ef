import { UsageError } from "./terminal.ts";

/**
 * Parses a web address as people type it. Without a scheme, it is HTTP for localhost, an IP address or a port, and
 * otherwise HTTPS.
 */
export function readAddress(typed: string): URL {
  const text = typed.trim();
  const scheme = /^([^/]+:\d+|localhost|[\d.]+)(\/|$)/.test(text) ? "http://" : "https://";
  const full = /^\w+:\/\//.test(text) ? text : scheme + text;
  if (/^https?:/i.test(full) && URL.canParse(full)) return new URL(full);
  throw new UsageError(`"${typed}" is not a web address. Give one like http://127.0.0.1:3000.`);
}

export const deskLink = (address: string, code: string): string => `${address}/#/desk/${code}`;

/** The code in a link such as a deploy's JoinUrl. */
export function joinCodeIn({ hash, href }: URL): string | undefined {
  const code = /^#\/join\/([^/?]+)/.exec(hash)?.[1];
  try {
    return code && decodeURIComponent(code);
  } catch {
    throw new UsageError(`The join code in ${href} is damaged. Copy the whole link.`);
  }
}
