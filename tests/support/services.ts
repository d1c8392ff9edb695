// PostgreSQL, Redis and nginx from the system's programs, on loopback, with their data in scratch folders.
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findProgram } from '../../scripts/programs.ts';
import { freePort, launch, ROOT, scratchFolder, until } from './processes.ts';

/** A server that can be stopped and started again. */
async function restartable(start, isUp) {
  const service = {
    process: undefined as ReturnType<typeof launch>,
    async start() {
      service.process = start();
      await until(async () => !service.process.alive || (await isUp(service.process)), 'a service to start');
      if (!service.process.alive) throw new Error(service.process.output);
    },
    stop: () => service.process.stop(),
  };
  await service.start();
  return service;
}

export async function startPostgres() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const initdb = realpathSync(findProgram('initdb'));
  // PostgreSQL refuses to run as root.
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  execFileSync(initdb, ['-D', folder, '-U', 'twoup', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'], options);
  const urlOf = (database) => `postgres://twoup@127.0.0.1:${port}/${database}`;
  async function query(sql, database = 'postgres') {
    const client = new pg.Client(urlOf(database)).on('error', () => {});
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }
  const parameters = ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', ''];
  const service = await restartable(
    () => launch(join(dirname(initdb), 'postgres'), parameters, options, 'SIGQUIT'),
    () => query('select 1'),
  );
  let databases = 0;
  return Object.assign(service, {
    query,
    /** The URL of a new, empty database. */
    async newDatabase() {
      const name = `arcade${++databases}`;
      await query(`create database ${name}`);
      return urlOf(name);
    },
  });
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
export async function startNginx(variables, { port, tls = false }) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const at = (name) => join(folder, name);
  if (tls) {
    const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1', '-subj', '/CN=arcade.test'];
    execFileSync(findProgram('openssl'), [...request, '-keyout', at('key.pem'), '-out', at('cert.pem')], {
      stdio: 'ignore',
    });
  }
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
  const main = `daemon off; pid ${at('pid')}; error_log stderr; events {}
    http { access_log off; ${temporary.join(' ')} include ${at('site.conf')}; }`;
  writeFileSync(at('nginx.conf'), main);
  return restartable(
    () => launch(findProgram('nginx'), ['-e', 'stderr', '-p', folder, '-c', at('nginx.conf')], {}, 'SIGTERM'),
    () =>
      new Promise((resolve) => {
        const probe = connect(port, '127.0.0.1', () => resolve(probe.destroy())).on('error', () => resolve(false));
      }),
  );
}
