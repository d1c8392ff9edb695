// PostgreSQL, PgBouncer, Redis, nginx and Caddy from the system's programs, on loopback, with their data in scratch folders.
import { AsyncResource } from 'node:async_hooks';
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, chownSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram } from '../../scripts/programs.ts';
import { freePort, launch, ROOT, scratchFolder, until } from './processes.ts';

/** A server that can be stopped and started again. It is cleaned up with whatever first started it. */
async function restartable(start, isUp) {
  const service = {
    process: undefined as ReturnType<typeof launch>,
    start: AsyncResource.bind(async () => {
      service.process = start();
      await until(async () => !service.process.alive || (await isUp(service.process)), 'a service to start');
      if (!service.process.alive) throw new Error(service.process.output);
    }),
    stop: () => service.process.stop(),
  };
  await service.start();
  return service;
}

/** Options for running in `folder` as its owner. PostgreSQL and PgBouncer refuse to run as root. */
function unprivileged(folder) {
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  return { ...user, cwd: folder };
}

/** Leaves a self-signed cert.pem and its key.pem in the folder `options.cwd`. */
function makeCertificate(options) {
  const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1', '-subj', '/CN=arcade.test'];
  const files = ['-keyout', 'key.pem', '-out', 'cert.pem'];
  execFileSync(findProgram('openssl'), [...request, ...files], { ...options, stdio: 'ignore' });
}

/** Without `fsync` it loses nothing when it is killed, only when the machine is. Benchmarks turn it on. */
export async function startPostgres({ tls = false, fsync = false } = {}) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const initdb = realpathSync(findProgram('initdb'));
  const options = unprivileged(folder);
  // Not synchronously, which would hold up the clients of the file's other tests.
  await promisify(execFile)(
    initdb,
    ['-D', folder, '-U', 'twoup', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );
  const urlOf = (database) => `postgres://twoup@127.0.0.1:${port}/${database}`;
  async function query(sql, database = 'postgres') {
    const client = new pg.Client(urlOf(database)).on('error', () => {});
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }
  const parameters = ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', '', `--fsync=${fsync}`];
  if (tls) {
    makeCertificate(options);
    parameters.push('--ssl=on', '--ssl_cert_file=cert.pem', '--ssl_key_file=key.pem');
  }
  const service = await restartable(
    () => launch(join(dirname(initdb), 'postgres'), parameters, options, 'SIGQUIT'),
    () => query('select 1'),
  );
  let databases = 0;
  return Object.assign(service, {
    port,
    query,
    /** The URL of a new, empty database. */
    async newDatabase() {
      const name = `arcade${++databases}`;
      await query(`create database ${name}`);
      return urlOf(name);
    },
  });
}

/** Pools by transaction, which is the strictest way that providers use. Resolves to its port. */
export async function startPgBouncer(postgresPort) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const settings = [
    ...['[databases]', `* = host=127.0.0.1 port=${postgresPort} user=twoup`],
    ...['[pgbouncer]', 'listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir ='],
    ...['auth_type = any', 'pool_mode = transaction', 'server_round_robin = 1'],
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  await restartable(
    () => launch(findProgram('pgbouncer'), ['pgbouncer.ini'], unprivileged(folder)),
    ({ output }) => output.includes('process up'),
  );
  return port;
}

/** It keeps nothing on disk, so it always comes back empty. */
export async function startRedis() {
  const port = await freePort();
  const parameters = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--dir', scratchFolder()];
  const service = await restartable(
    () => launch(findProgram('redis'), parameters),
    ({ output }) => output.includes('Ready to accept'),
  );
  return Object.assign(service, { url: `redis://127.0.0.1:${port}` });
}

/** Runs deploy/nginx.conf.template, filled in as the nginx image fills it in. */
export async function startNginx(variables, { port, tls = false, login = undefined }) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const at = (name) => join(folder, name);
  if (tls) makeCertificate({ cwd: folder });
  const values = {
    ...variables,
    TWOUP_LISTEN: `127.0.0.1:${port}${tls ? ' ssl' : ''}`,
    TWOUP_TLS: tls ? `ssl_certificate ${at('cert.pem')}; ssl_certificate_key ${at('key.pem')};` : '',
  };
  const template = readFileSync(join(ROOT, 'deploy/nginx.conf.template'), 'utf8');
  writeFileSync(
    at('site.conf'),
    template.replace(/\$\{(TWOUP_\w+)\}/g, (_all, name) => values[name]),
  );
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${at(kind)};`,
  );
  if (login) writeFileSync(at('users'), `${login.username}:{PLAIN}${login.password}\n`);
  const auth = login ? `auth_basic staff; auth_basic_user_file ${at('users')};` : '';
  const main = `daemon off; pid ${at('pid')}; error_log stderr; events {}
    http { access_log off; ${auth} ${temporary.join(' ')} include ${at('site.conf')}; }`;
  writeFileSync(at('nginx.conf'), main);
  return restartable(
    () => launch(findProgram('nginx'), ['-e', 'stderr', '-p', folder, '-c', at('nginx.conf')], {}, 'SIGTERM'),
    () =>
      new Promise((resolve) => {
        const probe = connect(port, '127.0.0.1', () => resolve(probe.destroy())).on('error', () => resolve(false));
      }),
  );
}

/** Runs deploy/Caddyfile on plain HTTP, in front of the server on `serverPort`. Resolves to its address. */
export async function startCaddy(serverPort) {
  const [folder, url] = [scratchFolder(), `http://127.0.0.1:${await freePort()}`];
  const options = '{\n\tadmin off\n\tdefault_bind 127.0.0.1\n}\n';
  writeFileSync(join(folder, 'Caddyfile'), options + readFileSync(join(ROOT, 'deploy/Caddyfile'), 'utf8'));
  const env = { HOME: folder, TWOUP_SITE: url, TWOUP_SERVER: `127.0.0.1:${serverPort}` };
  await restartable(
    () => launch(findProgram('caddy'), ['run', '--config', 'Caddyfile'], { cwd: folder, env }),
    ({ output }) => output.includes('serving initial configuration'),
  );
  return url;
}
