// Loaded into a server, whose dates then run on from the time in `CLOCK_STARTS_AT`.
const RealDate = Date;
const ahead = RealDate.parse(process.env.CLOCK_STARTS_AT) - RealDate.now();
const now = () => RealDate.now() + ahead;

globalThis.Date = new Proxy(RealDate, {
  construct: (_, parts) => new RealDate(...(parts.length > 0 ? parts : [now()])),
  get: (_, name) => (name === 'now' ? now : RealDate[name]),
});
