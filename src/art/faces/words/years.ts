import type { Option } from "../parts.ts";

const UNITS = [
  "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
  "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn",
  "dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve",
  "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
  "dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezesseis dezessete dezoito dezenove",
];
const TENS = [
  "twenty thirty forty fifty sixty seventy eighty ninety",
  "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig",
  "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa",
  "vingt trente quarante cinquante soixante septante quatre-vingts nonante",
  "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa",
];
const NUMBERS = new Map<string, number>([
  ["one", 1],
  ...UNITS.flatMap((words) => words.split(" ").map((word, i) => [word, i + 2] as const)),
  ...TENS.flatMap((words) => words.split(" ").map((word, i) => [word, (i + 2) * 10] as const)),
]);
const KANJI = "一二三四五六七八九";

function numberIn(words: string): number {
  if (/^\d+$/.test(words)) return Number(words);
  const [, tens, ten, unit] = /^([一二三四五六七八九]?)(十?)([一二三四五六七八九]?)$/.exec(words) ?? [];
  const digit = (kanji = ""): number => (kanji ? KANJI.indexOf(kanji) + 1 : 0);
  if (tens || ten) return ten ? (digit(tens) || 1) * 10 + digit(unit) : digit(tens);
  const parts = words
    .replace(/quatre vingts?/, "eighty")
    .replace(/^veinti/, "veinte ")
    .split(/ (?:y |e |et )?|und/);
  return parts.reduce((sum, part) => sum + (NUMBERS.get(part) ?? NaN), 0);
}

const AROUND = "(?:(?:about|aged|nearly|barely|only|just|etwa|fast|erst|unos|casi|environ|presque|quase) )?";
const STATED = [
  // "Once" and "elf" alone are far more often English than the Spanish and the German for eleven.
  new RegExp(`^${AROUND}(?!once$|elf$)(.+?)(?: (?:years old|jahre alt|jahre|años|ans|anos))?$`),
  /((?:\S+ )?\S+) years? old/,
  /(\S+) years? old/,
  /(\S+?) ?jährig/,
  /\b(?:de|of|aged) (.+?) (?:años|ans|anos)$/,
  /\b(?:aged|(?:boy|girl|child|man|woman) of) (.+)$/,
  /([\d一二三四五六七八九十]+) ?[歳才]/,
];

const BANDS = [
  [3, "baby"],
  [13, "child"],
  [22, "youth"],
  [45, "adult"],
  [65, "older"],
  [Infinity, "old"],
] as const;

/** Returns the age that a phrase states in years, such as "fourteen" or "una niña de ocho años". */
export function ageIn(words: readonly string[]): Option<"age"> | undefined {
  const phrase = words.join(" ");
  const years = STATED.map((pattern) => numberIn(pattern.exec(phrase)?.[1] ?? "")).find((number) => number > 0);
  return years === undefined ? undefined : BANDS.find(([below]) => years < below)?.[1];
}
