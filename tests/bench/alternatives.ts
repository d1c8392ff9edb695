// The two rooms that 2UP is measured beside. Both take 60 inputs and send 30 patches a second, as 2UP does.
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { inputFields } from '../../shared/protocol/state.ts';

const InputState = schema(inputFields());
const Clock = schema({ tick: t.uint32() });

/** The floor: connections, inputs and patches, and no game. */
class EmptyRoom extends Room {
  inputs = this.defineInput(InputState);
  state = new Clock();
  patchRate = 1000 / 30;

  onCreate() {
    this.onMessage('*', () => {});
    this.setFixedTimestep(({ tick }) => this.step(tick), 60);
  }

  step(tick) {
    for (const { sessionId } of this.clients) this.inputs.get(sessionId).next();
    this.state.tick = tick;
  }
}

const Thing = schema({ x: t.number(), y: t.number(), owner: t.string() });
const Ship = schema({ x: t.number(), y: t.number(), score: t.number(), lives: t.number() });
const Field = schema({ ships: t.map(Ship), aliens: t.map(Thing), shots: t.map(Thing), bombs: t.map(Thing) });

const touches = (a, b) => Math.abs(a.x - b.x) < 14 && Math.abs(a.y - b.y) < 12;

/** The baseline: classic Invaders as a tutorial would have it, with a schema object for each thing, moved every tick. */
class TutorialRoom extends EmptyRoom {
  state = new Field();
  heading = 1;
  made = 0;
  firing = new Set();

  onJoin({ sessionId }) {
    this.state.ships.set(sessionId, new Ship({ x: 320, y: 440, score: 0, lives: 3 }));
  }

  add(things, x, y, owner = '') {
    things.set(String(this.made++), new Thing({ x, y, owner }));
  }

  step(tick) {
    const { ships, aliens, shots, bombs } = this.state;
    if (aliens.size === 0)
      for (let at = 0; at < 50; at++) this.add(aliens, 120 + (at % 10) * 40, 60 + Math.floor(at / 10) * 32);
    ships.forEach((ship, id) => {
      const input = this.inputs.get(id).next();
      if (!input) return;
      ship.x = Math.max(16, Math.min(624, ship.x + input.x * 3.5));
      if (input.fire && !this.firing.has(id)) this.add(shots, ship.x, ship.y, id);
      this.firing[input.fire ? 'add' : 'delete'](id);
    });
    const all = [...aliens.values()];
    const turns = all.some(({ x }) => (this.heading > 0 ? x > 620 : x < 20));
    if (turns) this.heading *= -1;
    for (const alien of all) {
      alien.x += this.heading * 0.45;
      if (turns) alien.y += 10;
    }
    const bomber = all[Math.floor(Math.random() * all.length)];
    if (tick % 60 === 0) this.add(bombs, bomber.x, bomber.y);
    shots.forEach((shot, id) => {
      shot.y -= 7.5;
      const [hit] = [...aliens].find(([, alien]) => touches(shot, alien)) ?? [];
      if (hit) {
        aliens.delete(hit);
        ships.get(shot.owner).score += 5;
      }
      if (hit || shot.y < 0) shots.delete(id);
    });
    bombs.forEach((bomb, id) => {
      bomb.y += 2.5;
      const hit = [...ships.values()].find((ship) => touches(bomb, ship));
      if (hit) hit.lives--;
      if (hit || bomb.y > 480) bombs.delete(id);
    });
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingMaxRetries: 5 }), greet: false });
server.define('floor', EmptyRoom);
server.define('baseline', TutorialRoom);
await server.listen(Number(process.env.PORT), '127.0.0.1');
console.log('listening');
