// Firefox and WebKit behind the few commands that their tests need. Playwright drives only its own builds of them,
// so this speaks WebDriver.
import { EventEmitter, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { findProgram } from '../../scripts/programs.ts';
import { freePort, launch, onCleanUp, scratchFolder, until } from './processes.ts';

/** In the page: keeps every error, and every read of text from a canvas, which some browsers answer with noise. */
const COLLECT_PROBLEMS = `{
  window.problems = [];
  addEventListener('error', ({ message }) => problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => problems.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => problems.push('The policy blocked ' + blockedURI));
  const { fillText, getImageData } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    fillText(...parameters) {
      this.hasText = true;
      fillText.apply(this, parameters);
    },
    getImageData(...parameters) {
      if (this.hasText) problems.push('Text was read back from a canvas');
      return getImageData.apply(this, parameters);
    },
  });
}`;

const START_MS = 120_000;

const FIREFOX_PREFERENCES = {
  // The strictest way that people run it.
  'privacy.resistFingerprinting': true,
  'layout.frame_rate': 10,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
};

const keyPress = (value) => [
  {
    type: 'key',
    id: 'keyboard',
    actions: [
      { type: 'keyDown', value },
      { type: 'pause', duration: 60 },
      { type: 'keyUp', value },
    ],
  },
];

export async function openFirefox() {
  const home = scratchFolder();
  const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
  writeFileSync(join(home, 'user.js'), lines.join('\n'));
  const flags = ['--headless', '--profile', home, '--remote-debugging-port=0', 'about:blank'];
  const firefox = launch(findProgram('firefox'), flags, { env: { ...process.env, HOME: home } });
  const [url] = await until(() => /ws:\/\/127\.0\.0\.1:\d+(?=\s)/.exec(firefox.output), 'Firefox to start', START_MS);
  const [socket, answers] = [new WebSocket(`${url}/session`), new EventEmitter()];
  await once(socket, 'open');
  socket.on('message', (text) => answers.emit(String(JSON.parse(text).id), JSON.parse(text)));
  let lastId = 0;
  async function command(method, params = {}) {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [{ result, error, message }] = await once(answers, String(lastId));
    if (error || result.exceptionDetails) throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    return result;
  }
  await command('session.new', { capabilities: {} });
  const [{ context }] = (await command('browsingContext.getTree')).contexts;
  await command('script.addPreloadScript', { functionDeclaration: `() => ${COLLECT_PROBLEMS}` });
  const run = async (expression) =>
    (await command('script.evaluate', { expression, target: { context }, awaitPromise: false })).result;
  return {
    goto: (to) => command('browsingContext.navigate', { context, url: to, wait: 'complete' }),
    evaluate: async (expression) => JSON.parse((await run(`JSON.stringify(${expression})`)).value),
    press: (key) => command('input.performActions', { context, actions: keyPress(key) }),
    async pickFile(path) {
      const { sharedId } = await run(`document.querySelector('input[type=file]')`);
      await command('input.setFiles', { context, element: { sharedId }, files: [path] });
    },
    screenshot: async () =>
      Buffer.from((await command('browsingContext.captureScreenshot', { context })).data, 'base64'),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function openWebKit() {
  const [port, home] = [await freePort(), scratchFolder()];
  const display = launch(findProgram('xvfb'), ['-displayfd', '1', '-nolisten', 'tcp'], {}, 'SIGTERM');
  const [, number] = await until(() => /^(\d+)\n/m.exec(display.output), 'a display');
  launch(findProgram('webkit'), ['--host=127.0.0.1', `--port=${port}`], {
    env: {
      ...process.env,
      DISPLAY: `:${number}`,
      HOME: home,
      XDG_CACHE_HOME: join(home, 'cache'),
      // Its processes would still be writing shaders to the folder as it is removed.
      MESA_SHADER_CACHE_DISABLE: 'true',
      // Through emulated OpenGL, a busy machine draws no frame for a minute, and so the page reads no keys.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  let root = `http://127.0.0.1:${port}`;
  async function command(path, body?, method = body ? 'POST' : 'GET') {
    const response = await fetch(root + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await until(() => command('/status'), "WebKit's driver");
  // It hides that its WebGL is emulated, so the field would not know to use a plain canvas.
  const options = { args: ['--automation', '--enable-webgl=false'] };
  const { sessionId } = await command('/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  root += `/session/${sessionId}`;
  onCleanUp(() => command('', undefined, 'DELETE'));
  const run = (script) => command('/execute/sync', { script, args: [] });
  return {
    goto: (url) => command('/url', { url }).then(() => run(COLLECT_PROBLEMS)),
    evaluate: (expression) => run(`return ${expression}`),
    press: (key) => command('/actions', { actions: keyPress(key) }),
    async pickFile(text) {
      const element = await command('/element', { using: 'css selector', value: 'input[type=file]' });
      await command(`/element/${Object.values(element)[0]}/value`, { text });
    },
    screenshot: async () => Buffer.from(await command('/screenshot'), 'base64'),
  };
}
