// The worst words of the languages other than English. The packages also list names (Pinto, Randi, Nick in Arabic) and
// plain words (beer, hammer, fantasy), so only entries with one of our stems are taken, and only whole words match.
import hindi from 'allprofanity/dist/languages/hindi-words.js';
import russian from 'bad-words-next/lib/ru';
import ukrainian from 'bad-words-next/lib/ua';
import indonesian from 'indonesian-badwords/src/dict.json' with { type: 'json' };
import naughty from 'naughty-words';

const LISTS: [entries: string[], stems: string][] = [
  [naughty.es, 'puta$ pollas maric[oó]n mierda pendejo cabrón coño follad follar culo tu.madre verga'],
  [naughty.pt, 'puta caralho fod[ae] merda boceta [cx]h?ochota paneleiro vadia no.cu porra$ cabrao'],
  [naughty.fr, 'pute putain encul conna salop merde$ nique.ta nègre branl couilles enfoir pédé gouine du.cul'],
  [naughty.de, 'arsch ficken fotze hure schlampe schei wichs schwanz schwuchtel kanake titten neger nutte'],
  [naughty.pl, 'kurw chuj jeb pierdol pizda dziwka gówno ^huj cipa ciota kutas'],
  [naughty.tr, 'amcı orospu siktir sikmek götveren yara[kğ] kalta[kğ] taşa[kğ] ^göt$'],
  [naughty.hi, '.chod ^chodu ch(u|oo)tiya chootia bhosad gaand ki.chut haramzade bhadv'],
  [hindi, 'bhe?n.?ch bhosd ga+ndu चोद चूत भोस गांड लंड लौड़ लवड़ रंडी भड़व चुदा हरामज़ाद'],
  [naughty.ar, 'شرموط قحبة متناك عاهرة طيز عرص ^كس$ ^زب$ سكس لوطي'],
  [
    naughty.zh,
    '[操干日插][你妳] [傻妈骚烂]逼 傻比 [他她你]妈的 婊子 [鸡雞]巴 王八蛋 贱[人货] 狗日 杂种 [强轮]奸 肏 屄',
  ],
  [naughty.ja, 'まんこ マンコ ちんこ セックス ファッ[クカ] レイプ オナニ フェラチオ ペニス ニガー やりまん 中出し 姦'],
  [
    indonesian,
    'kontol memek entot ngewe [jd]i?anc[ou]k bangsat bajingan pukima jembut pelacur lonte anjing goblok pepek',
  ],
  // Ukrainians swear in Russian too.
  [
    [...ukrainian.words, ...russian.words],
    'курв[аоу] п[іи]зд п[іи]д[оа]р хуй ^бля сука залуп шлюх еба[тн] йобан гандон',
  ],
];

/** The packages lack these, or have them only as a stem. */
const MORE =
  `puto putas putamadre pendeja chingada chingatumadre culero buceta viado arrombado cuzão piroca salopes bougnoule
  fickdich missgeburt hitler heilhitler gowno spierdalaj wypierdalaj amcik amk aminakoyayim sikerim yarrak piç ibne pezevenk
  kahpe ngentod चुतिया गांडू блядь блять хуйло нахуй їбати йобаний підар підорас піздець пиздец шлюха мудак كسمك منيوك
  草泥马 煞笔 你妈死 幹你娘 黑鬼 ちんぽ きちがい 死ね hijueputa malparido mamahuevo putinha jebac kurwo cwel
  yavşak orospuçocuğu пизда пидорас підарас уебок уйобок долбоеб долбойоб хуесос хуєсос блядина сучка blyat منيوكة`.split(
    /\s+/,
  );

/** Surnames somewhere, which pass when written just so. */
const ALSO_NAMES = /^(Connard|Ficken|Foder|Gandu|Gouine|Ibne|Kutas|Merda|Verga|Viado|Wichser)$/;

/** A shorter word needs its accents: coño, but not Cono. */
const LEAST_WITHOUT_ACCENTS = 6;
const PLAIN_LETTERS: Record<string, string> = { ı: 'i', ł: 'l', ß: 'ss' };

const toHiragana = (katakana: string): string => String.fromCharCode(katakana.charCodeAt(0) - 0x60);

function plain(word: string): string {
  const letters = word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}]/gu, '')
    .replace(/[ァ-ヶ]/g, toHiragana)
    // Russian is written with and without these dots.
    .replaceAll('ё', 'е')
    // Arabic joins "the" and "O" to a word, and its last ة is often typed as ه.
    .replace(/^(ال|يا)(?=.{4})/, '')
    .replace(/ة$/, 'ه');
  if (letters.length < LEAST_WITHOUT_ACCENTS) return letters;
  return letters
    .normalize('NFD')
    .replace(/(?<=\p{sc=Latin})\p{M}+/gu, '')
    .replace(/[ıłß]/g, (letter) => PLAIN_LETTERS[letter])
    .normalize('NFC');
}

const taken = LISTS.flatMap(([entries, stems]) => {
  const wanted = new RegExp(stems.normalize('NFKC').replaceAll(' ', '|'), 'i');
  return entries.filter((entry) => wanted.test(entry.normalize('NFKC')));
});
const WORDS = new Set([...taken, ...MORE].map(plain));
/** Chinese has no spaces, so these count anywhere. */
const CHINESE = [...WORDS].filter((word) => /^\p{sc=Han}+$/u.test(word));

/** Runs of one script. Katakana end many a name as they do a rude word, so a part of a run does not count. */
const RUNS =
  /[\p{sc=Katakana}ー]+|\p{sc=Hiragana}+|\p{sc=Han}+|(?:(?![\p{sc=Katakana}\p{sc=Hiragana}\p{sc=Han}])[\p{L}\p{M}])+/gu;

/** `words` are the ways to read a text. */
export function isObsceneInOtherLanguages(words: string[]): boolean {
  const runs = words.flatMap((word) => word.match(RUNS) ?? []);
  return (
    [...runs, ...words].some((reading) => !ALSO_NAMES.test(reading) && WORDS.has(plain(reading))) ||
    runs.some((run) => CHINESE.some((word) => run.includes(word)))
  );
}
