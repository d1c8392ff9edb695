// Where this arcade is, as the person asking sees it.
import type { Request } from 'express';
import type { NetworkAddress } from '../../shared/protocol/api.ts';
import type { Settings } from '../core/settings.ts';
import { networkAddresses } from '../network/addresses.ts';
import { isLoopback, withoutPort } from '../network/ip.ts';

const HOST = /^([\w-]+(\.[\w-]+)*\.?|\[[\da-f:.]+\])(:\d{1,5})?$/i;

export const isHostHeader = (host: string | undefined): boolean => host !== undefined && HOST.test(host);

/** The path that the arcade is served under: empty, or like `/arcade`. */
export const prefixOf = ({ PUBLIC_URL }: Settings): string =>
  PUBLIC_URL ? new URL(PUBLIC_URL).pathname.replace(/\/$/, '') : '';

/**
 * For a page that was opened at `localhost`: the addresses that its links might have instead. Undefined for any other
 * page, whose links need no choosing. Only this machine is told them all.
 */
export function addressChoices(request: Request, settings: Settings): NetworkAddress[] | undefined {
  if (settings.PUBLIC_URL || !isLoopback(request.hostname)) return undefined;
  return !settings.TRUST_PROXY && isLoopback(request.ip ?? '') ? networkAddresses(settings) : [];
}

/** Some proxies, such as Azure's, add each visitor's port, which would make every connection a new address. */
export const withoutPorts = (forwardedFor: string): string =>
  forwardedFor
    .split(',')
    .map((entry) => withoutPort(entry.trim()))
    .join(', ');

/** The start of a link to send to someone else. `localhost` would lead them to their own machine. */
export function shareBase(request: Request, settings: Settings): string {
  if (settings.PUBLIC_URL) return settings.PUBLIC_URL;
  // Behind a proxy this machine's own address may be that of a container.
  const direct = !settings.TRUST_PROXY && isLoopback(request.hostname);
  const lan = direct ? networkAddresses(settings)[0]?.host : undefined;
  return `${request.protocol === 'https' ? 'https' : 'http'}://${lan ? request.host.replace(request.hostname, lan) : request.host}`;
}
