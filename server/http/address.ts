// Where this arcade is, as the person asking sees it.
import { networkInterfaces } from 'node:os';
import type { Request } from 'express';
import type { Settings } from '../settings.ts';

const HOST = /^([\w-]+(\.[\w-]+)*\.?|\[[\da-f:.]+\])(:\d{1,5})?$/i;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i;
const EVERYWHERE = [undefined, '0.0.0.0', '::'];
/** Adapters of containers, virtual machines and tunnels, which a phone on the same Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tailscale|wg)/i;

export const isHost = (host: string | undefined): boolean => host !== undefined && HOST.test(host);

/** The path that the arcade is served under: empty, or like `/arcade`. */
export const prefixOf = ({ PUBLIC_URL }: Settings): string =>
  PUBLIC_URL ? new URL(PUBLIC_URL).pathname.replace(/\/$/, '') : '';

/** This machine's address on the local network, if the server listens there. */
export function lanHost({ HOST: host }: Settings): string | undefined {
  if (host && !EVERYWHERE.includes(host))
    return LOOPBACK.test(host) ? undefined : host.includes(':') ? `[${host}]` : host;
  const adapters = Object.entries(networkInterfaces()).sort(
    ([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)),
  );
  const addresses = adapters.flatMap(([, each]) => each ?? []);
  return addresses.find(
    ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
  )?.address;
}

/** The start of a link to send to someone else. `localhost` would lead them to their own machine. */
export function shareBase(request: Request, settings: Settings): string {
  if (settings.PUBLIC_URL) return settings.PUBLIC_URL;
  // Behind a proxy this machine's own address may be that of a container.
  const direct = !settings.TRUST_PROXY && LOOPBACK.test(request.hostname);
  const lan = direct ? lanHost(settings) : undefined;
  return `${request.protocol === 'https' ? 'https' : 'http'}://${lan ? request.host.replace(request.hostname, lan) : request.host}`;
}
