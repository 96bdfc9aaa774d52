import { MEANINGS } from "./dictionary.ts";
import type { Phrase, Word } from "./phrase.ts";

const LONGEST = Math.max(...[...MEANINGS.ja.keys()].map((word) => word.length));
const KATAKANA = /[\p{sc=Katakana}ー]/u;
/** What ends in one of these describes the word that follows, so that word is no part of a personal name. */
const DESCRIBES = /(^|[のいなたるき]|^[老古大小子黒白赤青野化巨魔妖猟番愛軍]|野良)$/;
/** These end in a character of the lists without being a kind of it. */
const MISLEADING =
  /(日本|基本|資本|見本|秘書|[\d一二三四五六七八九十今来先]月|機会|社会|再会|布団|沢山|必死|挑戦|作戦|人種|方針|風呂)$/;

/** Reads from the end, where the head noun is, and takes the longest word each time. */
function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (let rest = text; rest;) {
    const endings = Array.from({ length: LONGEST }, (_, index) => rest.slice(index - LONGEST));
    const cutsWord = (end: string): boolean =>
      end.length < 4 && KATAKANA.test(end.charAt(0)) && KATAKANA.test(rest.charAt(rest.length - end.length - 1));
    const misleading = MISLEADING.exec(rest)?.[0];
    const found = misleading ?? endings.find((end) => MEANINGS.ja.has(end) && !cutsWord(end)) ?? rest.slice(-1);
    rest = rest.slice(0, -found.length);
    words.push({ text: found, meaning: MEANINGS.ja.get(found), isPart: !DESCRIBES.test(rest) });
  }
  return words;
}

/** Japanese has no spaces, so its words are found by looking for those of the lists. */
export function japanesePhrases(text: string): Phrase[] {
  return text.split(/[、,(:]/).flatMap((part) => {
    const bare = part.replace(/[「」『』\s)]/g, "");
    const [head, ...rest] = wordsOf(bare.replace(/(たち|達|ども|の群れ|だ|です|である)$/, ""));
    return head ? [{ words: [{ ...head, isPlural: /(たち|達|ども)$/.test(bare) }, ...rest] }] : [];
  });
}
