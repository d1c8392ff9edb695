import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isObscene } from '../../server/people/obscenity.ts';
import { cleanText } from '../../server/people/text.ts';
import { evening } from '../support/evening.ts';
import { because } from '../support/reasons.ts';

function named(...wanted) {
  const room = evening();
  return wanted.map((name, key) => room.join(String(key), { name }).name);
}

const FAMILY = '👨‍👩‍👧‍👦';

it.each([
  ['emoji at the limit', `${'a'.repeat(15)}${FAMILY}b`, `${'a'.repeat(15)}${FAMILY}`],
  ['stacked accents', `x${'\u0336'.repeat(40)}y`, 'x\u0336\u0336\u0336y'],
  ['a direction override', 'abc\u202edef', 'abcdef'],
  ['line breaks and controls', ' a\r\n\tb\u0000\u001b[31m ', 'a b[31m'],
  ['markup', '<b>Ann</b>', '<b>Ann</b>'],
  ['Arabic', 'ليلى', 'ليلى'],
  ['Persian with a non-joiner', 'علی\u200cرضا', 'علی\u200cرضا'],
  ['Japanese', 'さくら 桜', 'さくら 桜'],
  ['a town', 'Scunthorpe', 'Scunthorpe'],
])('keeps a name with %s readable', (_what, typed, shown) => expect(named(typed)).toEqual([shown]));

it.each([
  '',
  '   ',
  '\u200b\u200d\u2060',
  '\u3164\u2800',
  '\u0301',
  'fuck',
  'sh1t head',
  'two_twats',
  'CUNT',
  'ｆｕｃｋ',
])('makes up a name for %j', (typed) => expect(named(typed)[0]).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/));

it.each([
  ['a letter left out or changed', 'fck nlgger'],
  ['a gap in it', 'fu_ck nig.ger cu-nt'],
  ['a digit or symbol for a letter', 'c0ck bigc0ck d1ckhead sh17 5hit a$$ f*ck n1gg4 nig9er k1ke sp1c tr4nny'],
  ['a number on it', 'nigga1 fag69 chink1 retard7 1cunt fag4life'],
  ['another word', 'cuntface shitface asshole dumbass bigdick cocksucker bitchboy pornhub MrShit xXcuntXx'],
  ['other letters or spacing', 'fuuuck fück \u0441unt c.u.n.t cu\u200dnt'],
])('refuses an obscenity with %s', (_how, names) =>
  expect(names.split(' ').filter((name) => !isObscene(name))).toEqual([]),
);

it.each([
  ...['Hijo de puta', 'maricon', 'Caralho99', 'ENCULÉ', 'HerrHurensohn', 'Scheisse', 'k.u.r.w.a', 'SİKTİR', 'amcik'],
  ...['Пізда', 'хуйло', 'kontol', 'madarchod', 'बहन चोद', 'شرموطة', '你是傻逼啊', 'まんこ', 'セックス王'],
  ...['Neger', 'yarrak', 'spierdalaj', 'bhenchod', 'шлюха', 'ابن الشرموطه', '草泥马', 'チンコ', '死ね'],
  ...['пизда', 'Підарас', 'долбоёб', 'УЁБОК', 'hijueputa', 'orospucocugu', 'jebac'],
])('refuses %s, in another language', (name) => expect(isObscene(name)).toBe(true));

const REAL_NAMES = [
  ...'Connard Pinto Concha Cono Randi Lund Marschall Putana Işık Сукач Семён Алёна Хуан نيك فرج गांधी ディック イブラヒモビッチ 李成人 Inferno Ibne الكس'.split(
    ' ',
  ),
  ..."Josh17 Ash17 Marco7 Cassandra5 McCumber VanDyke Craghead Slutsky Dildora D'Acunto Acunto Coon Şiir Glasscock".split(
    ' ',
  ),
  ...'Anushka Harshit Fukuda Dickson Dick Hancock Cockburn Analía Anal Semen Kike Phuc Bích Nigar Yamashita'.split(' '),
  ...'Kshitij Titus Assunta Cumberbatch Pornthip Penistone Sexton Wankhede Shitole Fagan Nazia Bitchan'.split(' '),
  ...['Dick van Dyke', 'Fuk Wing', "D'Arcy O'Brien", 'Nguyễn Thị Diễm', 'Ọlọ́run', 'Harshit99'],
  ...['ကျော်', 'ကျော်စွာမိုး', 'မြို့', 'ស្រីពេជ្រ', 'น้ำผึ้ง', 'ສົມຈິດ', 'བསྒྲུབས', 'लक्ष्मी', 'கார்த்திக்', 'ശ്രീലക്ഷ്മി'],
  ...['ශ්\u200dරියානි', 'শ্রাবন্তী', 'שָׁלוֹם', 'مُحَمَّد', 'ᠨᠠᠷ\u180eᠠ', '𞤀𞤥𞤢𞥄𞤣𞤵', 'ተስፋዬ', '김민준', '\uf9dc一', '葛\u{e0100}城'],
];

it.each(REAL_NAMES)('passes the real name %s whole', (name) => {
  const room = evening({}, ['Ann']);
  expect([named(name)[0], room.say('Ann', 'name', name)]).toEqual([name, name]);
});

it('tells whoever does not get the name that they asked for, and nobody else', () => {
  const room = evening({}, ['Ann']);
  room.join('Rude', { name: 'fuck' });
  room.join('Twin', { name: 'Ann' });
  room.join('Blank', { name: '' });
  const codes = ['Rude', 'Twin', 'Blank', 'Ann'].map((name) => room.notices(name).map(({ code }) => code));
  expect(codes).toEqual([['name_refused'], ['name_changed'], [], []]);
  expect(room.notices('Rude')[0].message).toContain(room.member('Rude').name);
  expect(() => room.say('Ann', 'name', 'xXfuckXx')).toThrow(because('obsceneName'));
});

it('tells the same name twice apart, also when it only looks the same', () => {
  expect(named('Ann', 'Ann', 'ANN', 'Ａnn', 'An\u200dn')).toEqual(['Ann', 'Ann 2', 'ANN 3', 'Ａnn 4', 'An\u200dn 5']);
});

it('leaves any text well formed, on one line and short', () => {
  const units = fc
    .array(fc.integer({ min: 0, max: 0xffff }), { maxLength: 200 })
    .map((codes) => String.fromCharCode(...codes));
  const property = fc.property(fc.oneof(units, fc.string({ unit: 'grapheme' })), (typed) => {
    const text = cleanText(typed, 16);
    expect(text).not.toMatch(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e]|^\s|\s$/u);
    expect(text.length).toBeLessThanOrEqual(256);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
