import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** IPv4 that is written as IPv6 comes out as IPv4. */
const parse = (text: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined =>
  ipaddr.isValid(text) ? ipaddr.process(text) : undefined;

/** `1.2.3.4:80` or `[::1]:80` without its port and brackets. */
export function withoutPort(host: string): string {
  return isIP(host) ? host : host.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
}

export const isLoopback = (host: string): boolean =>
  host.toLowerCase() === 'localhost' || parse(withoutPort(host))?.range() === 'loopback';

export const isWithin = (ipv4: string, ranges: string[]): boolean =>
  ranges.some((range) => ipaddr.IPv4.parse(ipv4).match(ipaddr.IPv4.parseCIDR(range)));

/** Whom a limit counts against. One IPv6 customer has a whole /64. */
export function customerOf(ip: string): string {
  const address = parse(ip);
  return String(address instanceof ipaddr.IPv6 ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`) : (address ?? ip));
}
