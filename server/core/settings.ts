import proxyAddr from 'proxy-addr';
import { z } from 'zod';
import { LANGUAGE_TAGS, type Language, languageFor } from './languages.ts';

/** Why the server cannot start, or cannot be backed up. Its message is the one line that the host sees. */
export class HostingError extends Error {}

function whole(least = 1, most = 1e9) {
  const rule = `must be a whole number from ${least}${most < 1e9 ? ` to ${most}` : ' up'}`;
  const inRange = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return z.string().refine(inRange, rule).transform(Number);
}

const PATH = /^(\/[\w.~-]+)*\/?$/;

function address(protocols: string[], example: string) {
  const fits = (text: string): boolean => URL.canParse(text) && protocols.includes(new URL(text).protocol);
  return z.string().refine(fits, { error: `must be an address like ${example}`, abort: true });
}

/** As Express takes it: all, none, a number of hops, or addresses and ranges. */
function trust(text: string, context: z.RefinementCtx): boolean | number | string {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  if (/^\d+$/.test(text)) return Number(text);
  try {
    proxyAddr.compile(text.split(/\s*,\s*/));
  } catch {
    context.addIssue('must be true, false, a number of proxies, or their addresses');
  }
  return text;
}

const ON_WINDOWS = process.platform === 'win32';

/** The system would make a folder of any such name, and the arcade would open empty there. */
const PATH_MISTAKES: [RegExp, string][] = [
  [/\p{Cc}/u, 'has a line break or another control character in it. Put a path with \\ in single quotes'],
  [/^~/, 'begins with ~, which only a shell expands. Write the whole path'],
  [/(^|\/)\$[a-z_]|\$[{(]|%[a-z_]\w*%/i, 'has a variable in it, which only a shell expands. Write the whole path'],
  [/^["'“‘]|["”]$/, 'has a stray quote'],
  [/^[a-z]{2,}:(\/|\.)/i, 'must be a folder, not an address'],
  ON_WINDOWS
    ? [/^[a-z]:[^\\/]/i, 'has no \\ after its drive']
    : [/^[a-z]:|\\/i, 'is a Windows path, and this system is not Windows'],
];

function meantAsPath(text: string, context: z.RefinementCtx): void {
  for (const [pattern, mistake] of PATH_MISTAKES) if (pattern.test(text)) context.addIssue(mistake);
}

/** A shell, Compose or a comment in `.env` can each leave a secret empty, and that must not open the arcade to all. */
const secret = z
  .string()
  .min(1, "is set, but empty. If its value has a # or a $ in it, put it in 'single quotes'. To have none, remove it")
  .regex(/^\P{Cc}*$/u, 'has a line break or another control character in it, so nobody could type it')
  .optional();

const megabytes = (fallback: number) =>
  z
    .string()
    .regex(/^\d+(\.\d+)?$/, 'must be a number of megabytes')
    .transform(Number)
    .default(fallback);

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

/** docs/hosting.md and docs/limits.md explain each. */
const Environment = z.object({
  PORT: whole(0, 65535).default(2567),
  HOST: z.string().optional(),
  DATA_DIR: z.string().superRefine(meantAsPath).default('./data'),
  PUBLIC_URL: address(['http:', 'https:'], 'https://example.com/arcade')
    .refine((text) => PATH.test(new URL(text).pathname) && !/[?#@]/.test(text), 'may have a plain path, and no more')
    .transform((text) => new URL(text).href.replace(/\/$/, ''))
    .optional(),
  TRUST_PROXY: z.string().transform(trust).default(false),
  DATABASE_URL: address(['postgres:', 'postgresql:'], 'postgres://user:password@host/database').optional(),
  REDIS_URL: address(['redis:', 'rediss:'], 'redis://host:6379').optional(),
  PROCESS_PATH: z
    .string()
    .regex(PATH, 'must be a path like /p1')
    .transform((text) => text.replace(/\/$/, ''))
    .default(''),
  REPLAY_BUDGET_MB: megabytes(500),
  LEVELS_BUDGET_MB: megabytes(100),
  DATABASE_DISK_MB: megabytes(0),
  KEEP_DAYS: whole(1, 36500).optional(),
  ARCADE_NAME: z.string().max(60, 'must be at most 60 characters').default('2UP'),
  ARCADE_LANGUAGE: z
    .string()
    .prefault('en')
    .transform(languageFor)
    .pipe(z.custom<Language>(Boolean, `must be one of ${LANGUAGE_TAGS.join(', ')}`)),
  ADMIN_TOKEN: secret,
  CREATE_PASSWORD: secret,
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LEVELS, `must be one of ${LEVELS.join(', ')}`))
    .default('info'),
  LEASE_SECONDS: whole(2).default(8),
  MAX_ROOMS: whole().default(2000),
  MAX_LOAD_PERCENT: whole(1, 100).default(85),
  MAX_MATCHES: whole().default(300),
  MAX_GUESTS: whole(1, 5000).default(500),
  MAX_MEMBERS: whole().default(2000),
  MAX_CONNECTIONS: whole().default(5000),
  MAX_MESSAGE_BYTES: whole(1024).default(4096),
  MAX_MESSAGES_PER_SECOND: whole(70).default(300),
  MAX_BODY_BYTES: whole(1024).default(16384),
  ROOMS_PER_MINUTE: whole().default(300),
  REQUESTS_PER_MINUTE: whole().default(20000),
  WRONG_CODES_PER_MINUTE: whole().default(60),
});

export type Settings = z.infer<typeof Environment>;

export const SETTING_NAMES = Object.keys(Environment.shape);

/** `docker run --env-file` and Windows's `set` leave the quotes on a value. */
const unquoted = (value?: string): string | undefined =>
  value
    ?.trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim();

/** An empty value counts as none, except for a secret. Values are never quoted back: some hold passwords. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(Environment.shape)
    .map(([name, schema]) => ({ name, schema, value: unquoted(environment[name]) }))
    .filter(({ schema, value }) => value || schema === secret)
    .map(({ name, value }) => [name, value]);
  const { data, error } = Environment.safeParse(Object.fromEntries(given));
  if (!data) throw new HostingError(`${String(error.issues[0].path[0])} ${error.issues[0].message}.`);
  if (data.REDIS_URL && !data.DATABASE_URL) {
    throw new HostingError(
      'REDIS_URL needs DATABASE_URL: processes share scores and take over rooms through PostgreSQL.',
    );
  }
  return data;
}
