import { describe, expect, it } from 'vitest';
import { readSettings } from '../../server/core/settings.ts';
import { addressChoices, shareBase, withoutPorts } from '../../server/http/address.ts';
import { networkAddresses, rankAddresses } from '../../server/network/addresses.ts';
import { gatewaysIn } from '../../server/network/gateways.ts';
import { customerOf, isLoopback } from '../../server/network/ip.ts';

const NO_MAC = '00:00:00:00:00:00';
const adapter = (cidr, mac = '3c:00:00:00:00:01') => [
  { family: 'IPv4', internal: false, address: cidr.split('/')[0], cidr, mac },
];
const ranked = (adapters, gateways = [], inContainer = false) =>
  rankAddresses({ adapters, gateways, inContainer }).map(({ host }) => host);

describe.each([
  ['VirtualBox', adapter('192.168.56.1/24'), []],
  ['VMware', adapter('192.168.109.1/24'), []],
  ['NordLynx', adapter('10.5.0.2/16', NO_MAC), ['10.5.0.1']],
  ['Radmin', adapter('26.14.3.77/8'), ['26.0.0.1']],
  ['Hamachi', adapter('25.61.8.9/8'), ['25.0.0.1']],
  ['ZeroTier', adapter('10.147.17.40/24'), ['25.255.255.254']],
  ['Docker', adapter('172.17.0.1/16'), []],
  ['Tailscale', adapter('100.101.7.8/32', NO_MAC), []],
])('beside an adapter of %s with a name that gives nothing away', (_product, other, gateways) => {
  it.each([
    ['192.168.1.20/24', '192.168.1.1'],
    ['10.20.30.40/16', '10.20.0.1'],
    ['172.20.10.2/28', '172.20.10.1'],
  ])('%s comes first, and the other is still offered', (cidr, router) => {
    expect(ranked({ 'Ethernet 2': other, WLAN: adapter(cidr) }, [...gateways, router])).toEqual([
      cidr.split('/')[0],
      other[0].address,
    ]);
  });
});

it('prefers a public address with a router to a private one without', () => {
  const adapters = { a: adapter('192.168.56.1/24'), b: adapter('203.0.113.9/24') };
  expect(ranked(adapters, ['203.0.113.1'])[0]).toBe('203.0.113.9');
});

it("offers no container's own address, unless it shares its host's network", () => {
  const bridge = { eth0: adapter('172.17.0.2/16') };
  expect(ranked(bridge, ['172.17.0.1'], true)).toEqual([]);
  expect(ranked({ ...bridge, wlan0: adapter('192.168.1.20/24') }, ['192.168.1.1'], true)[0]).toBe('192.168.1.20');
});

it.each([
  ['Linux', 'Iface\tDestination\tGateway\nwlan0\t00000000\t0101A8C0\t0003\nwlan0\t0001A8C0\t00000000\t0001\n'],
  ['macOS', 'default   link#22   UCSg  utun4\ndefault   192.168.1.1   UGScg  en0\n127   127.0.0.1   UCS  lo0\n'],
  [
    'Windows',
    '  0.0.0.0  0.0.0.0  Auf Verbindung  10.5.0.2  5\r\n  0.0.0.0  0.0.0.0  192.168.1.1  192.168.1.20  35\r\n',
  ],
])('finds the router in the routing table of %s', (_system, table) => {
  expect(gatewaysIn(table)).toEqual(['192.168.1.1']);
});

it('gives a host on localhost links with the network address, and tells nobody else the choices', () => {
  const settings = readSettings({ HOST: '192.0.2.7' });
  const request = (hostname, ip = '::1') => ({ protocol: 'http', hostname, host: `${hostname}:2567`, ip });
  expect(networkAddresses({ HOST: 'localhost' })).toEqual([]);
  expect(['localhost', 'den.lan'].map((name) => shareBase(request(name), settings))).toEqual([
    'http://192.0.2.7:2567',
    'http://den.lan:2567',
  ]);
  const visitors = [request('localhost'), request('localhost', '192.0.2.8'), request('den.lan')];
  expect(visitors.map((each) => addressChoices(each, settings)?.length)).toEqual([1, 0, undefined]);
});

it.each([
  ['203.0.113.7:51234', '203.0.113.7'],
  ['[2001:db8::1]:443,10.0.0.1:80', '2001:db8::1, 10.0.0.1'],
  ['[2001:db8::1]', '2001:db8::1'],
  ['2001:db8::1:443', '2001:db8::1:443'],
  ['::ffff:203.0.113.7:51234', '::ffff:203.0.113.7'],
])('reads X-Forwarded-For: %s as %s', (header, addresses) => {
  expect(withoutPorts(header)).toBe(addresses);
});

it('counts an IPv6 /64 as one customer, and IPv4 as itself, however they are written', () => {
  const customers = (...addresses) => new Set(addresses.map(customerOf)).size;
  expect(customers('2001:db8:0:1::1', '2001:0DB8:0000:0001:a:b:c:d', '2001:db8:0:1::203.0.113.7')).toBe(1);
  expect(customers('203.0.113.7', '::ffff:203.0.113.7', '::ffff:cb00:7107')).toBe(1);
  expect(customers('2001:db8:0:1::1', '2001:db8:0:2::1', '203.0.113.7', '203.0.113.8', 'fe80::1%eth0', 'unknown')).toBe(
    6,
  );
});

it('knows loopback in every spelling', () => {
  const loopback = ['LocalHost', '127.8.0.1', '::1', '[::1]', '0:0:0:0:0:0:0:1', '::ffff:127.0.0.1'];
  expect([...loopback, '', '::', '127.0.0.1.example.com', '192.0.2.7'].filter(isLoopback)).toEqual(loopback);
});
