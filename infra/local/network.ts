import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

/** Network interfaces of containers, virtual machines and VPNs, which a phone in the same room can seldom reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|utun|tun|tap|wg|tailscale|zt)/i;
const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;
const SELF_ASSIGNED = /^169\.254\./;

export const isEveryAddress = (address: string): boolean => address === "0.0.0.0" || address === "::";

/** Where other devices can open a hall that listens on every address, the likeliest first. */
export function networkUrls({ address, port }: AddressInfo, interfaces = networkInterfaces): string[] {
  if (!isEveryAddress(address)) return [];
  const rank = (name: string, ip: string): number => (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(ip) ? 0 : 1);
  return Object.entries(interfaces())
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ ...each, rank: rank(name, each.address) })))
    .filter((each) => each.family === "IPv4" && !each.internal && !SELF_ASSIGNED.test(each.address))
    .sort((one, other) => one.rank - other.rank)
    .map((each) => `http://${each.address}:${port}`);
}
