import { parentPort, workerData } from 'node:worker_threads';

const work = (await import(workerData.url))[workerData.name];
parentPort.on('message', (job) => parentPort.postMessage(work(job)));
