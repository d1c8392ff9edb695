// Which of this machine's addresses a phone on the same network is likeliest to reach.
import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { NetworkAddress } from '../../shared/protocol/api.ts';
import type { Settings } from '../core/settings.ts';
import { readGateways } from './gateways.ts';
import { isLoopback, isWithin } from './ip.ts';

const EVERYWHERE = ['0.0.0.0', '::'];
const PRIVATE = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'];
/** Where Docker and Podman put containers, out of reach of other machines. */
const CONTAINER_NETWORKS = ['172.16.0.0/12', '192.168.65.0/24', '10.88.0.0/15', '10.0.2.0/24'];
const VIRTUAL_NAME = /^(br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|feth)|docker|virtual|vmware|vpn|tailscale|zerotier/i;

interface Machine {
  adapters: NodeJS.Dict<NetworkInterfaceInfo[]>;
  gateways: string[];
  inContainer: boolean;
}

/** Each sign of a real local network is worth some points. A name only breaks ties, as people and systems change them. */
function likelihood(name: string, { address, mac, cidr }: NetworkInterfaceInfo, gateways: string[]): number {
  const subnet = cidr ?? `${address}/32`;
  const signs: [boolean, number][] = [
    // Host-only networks and most tunnels have no router.
    [gateways.some((gateway) => isWithin(gateway, [subnet])), 4],
    // Hamachi and Radmin do name a router, but on public ranges.
    [isWithin(address, PRIVATE), 3],
    // A tunnel has no hardware address, or no neighbours.
    [mac !== '00:00:00:00:00:00' && !/\/3[0-2]$/.test(subnet), 3],
    // A machine takes the first address on a network that it made for its own guests.
    [!address.endsWith('.1'), 2],
    [!VIRTUAL_NAME.test(name), 1],
  ];
  return signs.reduce((total, [holds, points]) => total + (holds ? points : 0), 0);
}

/** The likeliest first. */
export function rankAddresses({ adapters, gateways, inContainer }: Machine): NetworkAddress[] {
  const all = Object.entries(adapters)
    .flatMap(([adapter, infos = []]) => infos.map((info) => ({ adapter, info })))
    .filter(({ info }) => info.family === 'IPv4' && !info.internal && !info.address.startsWith('169.254.'));
  // A container that shares its host's network sees other addresses too.
  if (inContainer && all.every(({ info }) => isWithin(info.address, CONTAINER_NETWORKS))) return [];
  return all
    .map(({ adapter, info }) => ({ adapter, host: info.address, points: likelihood(adapter, info, gateways) }))
    .sort((a, b) => b.points - a.points)
    .map(({ adapter, host }) => ({ adapter, host }));
}

export const isInContainer = (): boolean => ['/.dockerenv', '/run/.containerenv'].some((file) => existsSync(file));

let known: { adapters: string; ranked: NetworkAddress[] } | undefined;

/** The addresses at which the server listens, other than loopback. They follow a laptop from network to network. */
export function networkAddresses({ HOST }: Pick<Settings, 'HOST'>): NetworkAddress[] {
  if (HOST && !EVERYWHERE.includes(HOST))
    return isLoopback(HOST) ? [] : [{ adapter: 'HOST', host: isIPv6(HOST) ? `[${HOST}]` : HOST }];
  const adapters = networkInterfaces();
  if (known?.adapters !== JSON.stringify(adapters)) {
    const ranked = rankAddresses({ adapters, gateways: readGateways(), inContainer: isInContainer() });
    known = { adapters: JSON.stringify(adapters), ranked };
  }
  return known.ranked;
}
