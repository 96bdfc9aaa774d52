// A name says little about how someone looks, so it only keeps the first face from plainly contradicting it. Each list
// leaves half of the tones or more. A name that is common in several parts of the world, such as Lee, is in none.
import type { Pools } from "../callings.ts";
import { OPTIONS, type Option } from "../parts.ts";

const tones = (from: Option<"tone">, to: Option<"tone">): Option<"tone">[] =>
  OPTIONS.tone.slice(OPTIONS.tone.indexOf(from), OPTIONS.tone.indexOf(to) + 1);

/** Each word is a pattern, so that `.+` can stand for the rest of a name. */
const origin = (tone: Option<"tone">[], names: string): readonly [RegExp, Pools] => [
  new RegExp(`^(${names.split(/\s+/).join("|")})$`, "u"),
  { tone, hairColour: ["black", "black", "dark", "dark", "brown"] },
];

const ORIGINS = [
  // These are from Africa south of the Sahara.
  origin(
    tones("amber", "ebony"),
    `ok(onkwo|afor|oro|oye|eke|ello|oth) achebe bakare tunde obi(nna|ora) eze nw[aio].+ chukwu.* chi(di|nedu|oma|amaka|nua) emeka ngozi nnamdi
    ade([ybwokstj]|le[ky]|ni)..+ olu(wa|fe|se|mi|fu).+ ogun..+ oye[blwd].+ baba(tunde|jide) balogun afolabi abara
    abubakar kwame kwaku kwesi kofi akua abena mensah osei owusu boateng asante appiah diallo diop ndiaye traor[eé] keita
    tour[eé] coulibaly mamadou amadou ousmane fatou kamau mwangi njoroge wanjiru otieno odhiambo achieng mb[aeou]..+
    nd[el].+ nk[or].+ dlamini khumalo thabo sipho thandi(we)? moyo tendai abebe tesfaye bekele haile`,
  ),
  // These are from East and Southeast Asia.
  origin(
    tones("porcelain", "amber"),
    `tanaka sato suzuki takahashi watanabe kobayashi kato saito yoshida yamada sasaki inoue hayashi shimizu kimura
    .{2,}(moto|mura|guchi|shima|kawa|zawa|zaki|hashi) hiroshi take(shi|da) maeda ikeda ueda okada matsu.+ kenji akira haruto yuki sakura keiko akiko
    chen wang zh(ang|ao|ou|eng) liu [lj]iang qian.* xie deng feng mori(ta)? .{4,}(hara|yama|naka|saki|hiro|hiko) huang yang wu xu li zhu guo wong cheung leung mei wei xiao.* choi jeong kang yoon hwang
    seo nguy[eễ]n tran pham huynh hoang linh minh cho chan lau fuji.+
    [佐鈴高田伊渡山中小加吉松井木斎清][藤木橋中辺本村林田口上水].*`,
  ),
  // These are from South Asia.
  origin(
    tones("sand", "umber"),
    `patel singh kaur sharma gupta kumar reddy rao nair iyer mehta desai joshi kapoor chopra verma .{3,}[ae]rjee
    chowdhury krishna.* subraman.+ chandra.* raj(esh|iv)? ravi priya arjun vikram sanjay deepak? ananya lakshmi sunita`,
  ),
  // These are Arabic and Persian.
  origin(
    tones("peach", "umber"),
    `m[ou]hamm[ae]d ahm[ae]d hass?an huss[ae]in rahman abd[ue]l.* khan khalid khalil haddad mansour rashid tariq yusuf
    ibrahim mustafa mahmoud farouk karim aisha fatima zainab reza hosseini`,
  ),
];

/** Returns the tones and the hair that a name makes likely, if it makes any. The last name counts first. */
export function likelyLooks(name: string): Pools | undefined {
  // Whoever is in "Okafor's driver" or "the killer of Chen" is someone else.
  const [own = ""] = name
    .slice(0, 100)
    .toLowerCase()
    .split(/ of |[,(]/);
  const words = /['’]s /.test(own) ? [] : (own.match(/\p{L}+/gu) ?? []);
  return words.map((word) => ORIGINS.find(([names]) => names.test(word))?.[1]).findLast(Boolean);
}
