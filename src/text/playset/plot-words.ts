// Lists the headings and labels that give the plot away, though no word of them says "secret", in our six languages.
import { withoutOrnament } from "./vocabulary.ts";

const THE = "(?:(?:the|die|der|das|el|las?|los|les?|[ao]s?) |l['’])?";
const ABOUT = "(?: (?:about|of|behind|über|hinter|sobre|sur|de|d[aeo]s?|del|du) .+)?";
const phrase = (nouns: string[], others: string[]): RegExp =>
  new RegExp(`^[¿¡]?(?:${THE}(?:${nouns.join("|")})${ABOUT}|${others.join("|")})[^\\p{L}\\d]*$`, "iu");

const TRUTH = phrase(
  ["(?:real |whole )?truth|real story|true story", "wahrheit", "verdade?", "v[ée]rit[ée]"],
  [
    "what(?: is|['’]s)? (?:really|actually) .*|behind the (?:scenes|screen|curtain)|whodunn?it|for my eyes only",
    "was (?:wirklich|tatsächlich) .*|hinter den kulissen",
    "(?:lo que|qué) .*(?:realmente|en realidad|de verdad).*",
    "ce qui .*(?:vraiment|réellement).*",
    "o que .*(?:realmente|de verdade).*",
    "(?:.{1,12}の)?(?:真相|真実)",
  ],
);

const PLOT = phrase(
  [
    "truths|solutions?|answers|(?:big )?reveals?|revelations?|plot|plot twists?|culprit|killer|murderer|villain['’]s plan",
    "(?:session )?prep|preparation|backstage|finale|end|epilogue notes|to[ -]?do(?: list)?|my notes|notes to self",
    "(?:auf)?lösung(?:en)?|antworten|enthüllungen|täter(?:in)?|mörder(?:in)?|ende|vorbereitung",
    "soluci[oó]n|respuestas|revelaci(?:ón|ones)|culpable|asesin[oa]|desenlace|final(?:es)?|preparación",
    "réponses|révélations?|coupable|assassin|dénouement|fins?|préparation",
    "solução|respostas|revelaç(?:ão|ões)|culpad[oa]|assassin[oa]|desfecho|finais|fim|preparação",
  ],
  [
    "who did it|what(?: is|['’]s) going on|how it ends|(?:prepared|face[ -]down)(?: .+)?",
    "真?犯人|解決編?|解答|種明かし|結末|エンディング|準備",
  ],
);

/** Says whether words announce what is really so, wherever they stand. */
export const tellsTruth = (words: string): boolean => words.length < 120 && TRUTH.test(withoutOrnament(words));

/** Says whether a heading that is no entry's name stands over what the players must not know yet. */
export const tellsAll = (heading: string): boolean =>
  tellsTruth(heading) || (heading.length < 120 && PLOT.test(withoutOrnament(heading)));

/** Gives the label of a line such as `The truth: he did it`. */
export function truthLabelled(text: string): string | undefined {
  const [, label] = /^([^:：.!?。]+)[:：]/.exec(text) ?? [];
  return label && tellsTruth(label) ? label : undefined;
}
