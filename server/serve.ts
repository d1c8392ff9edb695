// The arcade as a program: it greets its host, and stops well.
import { renderUnicodeCompact } from 'uqr';
import { prefixOf } from './http/address.ts';
import { isInContainer, networkAddresses } from './network/addresses.ts';
import { type Options, startServer } from './server.ts';
import type { Services } from './services.ts';

const PARENT_CHECK_MS = 250;

function greeting({ settings, port }: Services): string {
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
    `  On this machine:  ${at(HOST && lan === HOST ? HOST : 'localhost')}`,
    lan ? `  On your network:  ${at(lan)}` : noAddress,
    ...(PUBLIC_URL ? [`  For everyone:     ${PUBLIC_URL}`] : []),
    link ? `\n${renderUnicodeCompact(link, { border: 2 }).replace(/^/gm, '  ')}\n` : '',
    ...(others.length > 0 && !PUBLIC_URL ? alternatives : []),
  ].join('\n');
}

/** `npx twoup` runs this in a shell, which may die of a signal to npx without passing it on. */
function whenNpxIsStopped(stop: () => void): void {
  if (!/^['"]?twoup['"]?$/.test(process.env.npm_lifecycle_script ?? '')) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), PARENT_CHECK_MS).unref();
}

export async function serve(options: Options): Promise<Services> {
  const { services, stop } = await startServer(options);
  const exit = async (failed: boolean): Promise<void> => {
    if (services.status !== 'draining') process.exit((await stop()) && !failed ? 0 : 1);
  };
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => exit(false));
  whenNpxIsStopped(() => exit(false));
  // Colyseus leaves promises floating. One that fails concerns one call, and is no reason to end every match.
  process.on('unhandledRejection', (err) => services.log.error({ err }, 'unhandled rejection'));
  process.on('uncaughtException', (err) => {
    services.log.fatal({ err }, 'uncaught exception');
    void exit(true);
  });
  console.log(greeting(services));
  return services;
}
