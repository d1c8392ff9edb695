// A crowd of browsers in a process of its own. It is told how many should watch, and how many should come and go each second.
import { reach } from '../support/arcade.ts';
import { joinWire } from './wire.ts';

const wires = [];
let churning: NodeJS.Timeout;

process.on('disconnect', () => process.exit());
process.on('message', async ({ url, code, size, churn }) => {
  const arrive = async () => wires.push(await joinWire(reach(url), code, { watch: true, paced: true }));
  clearInterval(churning);
  for (const { socket } of wires.splice(0)) socket.destroy();
  while (wires.length < size) await arrive();
  if (churn) churning = setInterval(() => arrive().then(() => wires.shift().socket.destroy()), 1000 / churn);
  process.send('seated');
});
