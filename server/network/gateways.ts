// The routers that this machine's default routes lead to, from its own routing table. Nothing is sent anywhere.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const LINUX_ROUTE = /^\S+\t0{8}\t([\dA-F]{8})\t/gm;
/** As `netstat -rn` prints one on macOS and the BSDs, or on Windows in any language. */
const NETSTAT_ROUTE = /^\s*(?:default|0\.0\.0\.0\s+0\.0\.0\.0)\s+(\d+\.\d+\.\d+\.\d+)\s/gm;

export function gatewaysIn(table: string): string[] {
  return [
    ...Array.from(table.matchAll(LINUX_ROUTE), ([, hex]) => Buffer.from(hex, 'hex').reverse().join('.')),
    ...Array.from(table.matchAll(NETSTAT_ROUTE), ([, address]) => address),
  ];
}

/** None, if the table cannot be read. */
export function readGateways(): string[] {
  try {
    return gatewaysIn(
      process.platform === 'linux'
        ? readFileSync('/proc/net/route', 'utf8')
        : execFileSync('netstat', ['-rn'], { encoding: 'utf8', timeout: 2000, stdio: 'pipe', windowsHide: true }),
    );
  } catch {
    return [];
  }
}
