import { hall } from "./hall.ts";

const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const opensOnlyHere = (link: string): boolean => THIS_MACHINE.test(new URL(link).hostname);

/** A link to a screen for another device, where the address in this browser may mean nothing. */
export function linkTo(hash: string): string {
  const { origin } = location;
  return new URL(`/${hash}`, (opensOnlyHere(origin) && hall.value.address) || origin).href;
}
