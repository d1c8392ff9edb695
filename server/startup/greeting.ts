// What the host reads once the arcade is open: its links, and the settings that are in force.
import { resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import type { Settings } from '../core/settings.ts';
import { prefixOf } from '../http/address.ts';
import { isInContainer, networkAddresses } from '../network/addresses.ts';

const row = (label: string, value: string): string => `  ${`${label}:`.padEnd(18)}${value}`;

/** Without the user, the password or the query, which may hold a password too. */
function serverOf(address: string): string {
  const { host, pathname } = new URL(address);
  return host + pathname;
}

function inForce({ CREATE_PASSWORD, ADMIN_TOKEN, DATA_DIR, DATABASE_URL, REDIS_URL, KEEP_DAYS }: Settings): string[] {
  return [
    row('Password', CREATE_PASSWORD ? 'on' : 'off, so anyone can open a room (CREATE_PASSWORD)'),
    row('Admin', ADMIN_TOKEN ? 'on, at /admin' : 'off (ADMIN_TOKEN)'),
    row('Data folder', DATABASE_URL ? 'not used' : resolve(DATA_DIR)),
    row('Database', DATABASE_URL ? `PostgreSQL, at ${serverOf(DATABASE_URL)}` : 'SQLite, in the data folder'),
    ...(REDIS_URL ? [row('Cluster', `Redis, at ${serverOf(REDIS_URL)}`)] : []),
    ...(KEEP_DAYS ? [row('Scores are kept', `for ${KEEP_DAYS} ${KEEP_DAYS === 1 ? 'day' : 'days'}`)] : []),
  ];
}

export function greeting(settings: Settings, port: number): string {
  const { HOST, PUBLIC_URL } = settings;
  const at = (host: string): string => `http://${host}:${port}${prefixOf(settings)}`;
  const [likeliest, ...others] = networkAddresses(settings);
  const lan = likeliest?.host;
  const noAddress =
    isInContainer() && !HOST
      ? "  In a container, the address that phones reach is the host machine's. Open the arcade at that, or set PUBLIC_URL."
      : '  No network address was found, so only this machine can reach it directly.';
  const alternatives = [
    '  If phones cannot reach that, this machine has other addresses:',
    ...others.map(({ adapter, host }) => `    ${at(host)}  (${adapter})`),
    '  Choose one beside any QR code in the arcade, or set PUBLIC_URL to it.\n',
  ];
  const link = PUBLIC_URL ?? (lan && at(lan));
  return [
    '\n  2UP is open.\n',
    ...inForce(settings),
    '',
    row('On this machine', at(HOST && lan === HOST ? HOST : 'localhost')),
    lan ? row('On your network', at(lan)) : noAddress,
    ...(PUBLIC_URL ? [row('For everyone', PUBLIC_URL)] : []),
    link ? `\n${renderUnicodeCompact(link, { border: 2 }).replace(/^/gm, '  ')}\n` : '',
    ...(others.length > 0 && !PUBLIC_URL ? alternatives : []),
  ].join('\n');
}
