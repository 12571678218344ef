import { UsageError } from "./terminal.ts";

/** A web address as people type it. Without a scheme, a name is taken for HTTPS, and a port or a number for HTTP. */
export function readAddress(typed: string): URL {
  const text = typed.trim();
  const scheme = /^([^/]+:\d+|localhost|[\d.]+)(\/|$)/.test(text) ? "http://" : "https://";
  const full = /^\w+:\/\//.test(text) ? text : scheme + text;
  if (/^https?:/i.test(full) && URL.canParse(full)) return new URL(full);
  throw new UsageError(`"${typed}" is not a web address. Give one like http://127.0.0.1:3000.`);
}

export const deskLink = (address: string, code: string): string => `${address}/#/desk/${code}`;
