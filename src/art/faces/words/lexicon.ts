// Every language is here at once, since all players must see the same face. So a word is left out if it is a common
// given name, or means something else in another of the languages.
import type { Calling } from "../callings.ts";
import type { Option } from "../parts.ts";

export type Gender = "woman" | "man";

export interface Cues {
  gender?: Gender | undefined;
  age?: Option<"age"> | undefined;
  calling?: Calling | undefined;
  being?: Option<"being"> | undefined;
  hairColour?: Option<"hairColour"> | undefined;
}

export interface Meaning extends Cues {
  /** This age counts only if no word states one. */
  likelyAge?: Option<"age"> | undefined;
}

// In each list, a word that ends in ♀ or ♂ also tells the gender. Masculine nouns that serve for anyone have no sign.

const CALLING_WORDS: Record<Calling, string> = {
  nun: "nun♀ abbess♀ prioress♀ nonne♀ äbtissin♀ ordensschwester♀ monja♀ sor♀ abadesa♀ religieuse♀ abbesse♀ freira♀ abadessa♀ 修道女♀ 尼僧♀ シスター♀",
  priest:
    "priest priestess♀ vicar parson reverend chaplain pastor cleric preacher priester priesterin♀ pfarrer pfarrerin♀ pater♂ sacerdote sacerdotisa♀ cura♂ párroco♂ prêtre prêtresse♀ curé♂ abbé♂ 神父♂ 司祭 牧師 神官 inquisitor exorcist missionary curate acolyte inquisidor inquisiteur",
  bishop: "bishop archbishop cardinal pope♂ bischof bischöfin♀ obispo évêque bispo 司教",
  monk: "monk♂ friar♂ abbot♂ mönch♂ abt♂ monje♂ fraile♂ fray♂ moine♂ monge♂ frade♂ 修道士♂ 僧侶",
  soldier:
    "soldier sergeant corporal trooper guard guardsman♂ sentry rifleman deserter veteran mercenary soldat soldatin♀ wache wächter feldwebel söldner söldnerin♀ deserteur soldado soldada♀ sargento guardia desertor mercenario mercenaria♀ soldate♀ sergent garde déserteur mercenaire guarda mercenário 兵士 軍曹 衛兵 傭兵 脱走兵 軍人 兵 cadet commando sniper gunner grenadier legionary legionnaire centurion musketeer conscript recruit paratrooper stormtrooper militiaman♂ sgt cpl pvt gefreiter unteroffizier gardist rekrut caporal recluta",
  knight:
    "knight paladin warrior ritter ritterin♀ krieger kriegerin♀ caballero♂ guerrero guerrera♀ chevalier chevalière♀ guerrier guerrière♀ cavaleiro cavaleira♀ guerreiro guerreira♀ 騎士 戦士 templar crusader cavalier templer templario templier",
  officer:
    "captain commander admiral general colonel major lieutenant skipper kapitän kapitänin♀ hauptmann kommandant kommandantin♀ oberst leutnant capitán capitana♀ comandante coronel teniente almirante capitaine commandant commandante♀ général amiral capitão capitã♀ tenente 船長 艦長 隊長 司令官 将軍 大佐 提督 ensign midshipman commodore brigadier quartermaster lt capt cmdr oberleutnant fähnrich offizier alférez officier 少佐 中佐 大尉 中尉 少尉 団長 commissar",
  police:
    "inspector constable police policeman♂ policewoman♀ cop gendarme superintendent inspektor inspektorin♀ kommissar kommissarin♀ polizist polizistin♀ wachtmeister inspectora♀ policía comisario comisaria♀ inspecteur inspectrice♀ policier policière♀ commissaire inspetor inspetora♀ policial delegado delegada♀ 警部 警官 警察官 刑事 巡査 patrolman♂",
  sheriff:
    "sheriff gunslinger cowboy♂ cowgirl♀ vaquero shérif xerife 保安官 marshal lawman♂ rancher outlaw wrangler pistolero pistoleiro vaqueiro cangaceiro gaucho alguacil",
  hooded:
    "hooded cloaked cultist vermummte encapuchado♂ encapuchada♀ encapuchonné♂ encapuzado♂ encapuzada♀ necromancer executioner hangman♂ headsman♂ stranger hacker ninja henker nekromant verdugo nigromante bourreau nécromancien carrasco necromante 忍者 くノ一♀ 死霊術師 netrunner",
  masked:
    "masked vigilante superhero highwayman♂ maskierte enmascarado♂ enmascarada♀ masqué♂ masquée♀ mascarado♂ mascarada♀ 覆面",
  fighter:
    "fighter barbarian berserker gladiator duelist duellist swordsman♂ swordswoman♀ sellsword samurai ronin warlord chieftain viking amazon♀ valkyrie♀ shieldmaiden♀ squire slayer barbar kämpfer kämpferin♀ häuptling knappe♂ bárbaro espadachín escudero gladiador barbare mousquetaire écuyer escudeiro 剣士 侍 武士 浪人 勇者",
  tough:
    "thug enforcer bouncer bodyguard henchman♂ brawler boxer prizefighter wrestler goon bruiser biker convict docker trucker schläger türsteher leibwächter matón sicario guardaespaldas videur truand capanga jagunço 用心棒 ヤクザ",
  seer: "oracle seer prophet prophetess♀ soothsayer fortuneteller astrologer psychic mystic clairvoyant seher seherin♀ wahrsager wahrsagerin♀ orakel vidente adivino adivina♀ oráculo voyant voyante♀ devin cartomante 占い師 予言者 陰陽師",
  healer:
    "healer druid shaman herbalist heiler heilerin♀ druide druidin♀ schamane schamanin♀ curandero curandera♀ chamán druida guérisseur guérisseuse♀ chaman curandeiro curandeira♀ benzedeira♀ pajé xamã 薬師 巫女♀",
  divine: "rabbi imam theologian philosopher deacon rabbiner rabino rabbin",
  detective:
    "detective det spy investigator gangster smuggler detektiv detektivin♀ spion spionin♀ schmuggler schmugglerin♀ espía contrabandista détective espion espionne♀ contrebandier contrebandière♀ detetive espião espiã♀ 探偵 スパイ sleuth gumshoe mobster mafioso hitman♂ informant spymaster fixer ermittler ermittlerin♀ investigador investigadora♀ enquêteur enquêtrice♀",
  doctor:
    "doctor dr doc physician surgeon medic doktor arzt ärztin♀ doctora♀ dra♀ médico médica♀ cirujano cirujana♀ docteur docteure♀ médecin chirurgien chirurgienne♀ doutor doutora♀ 医師 医者 女医♀ 軍医 ドクター pharmacist dentist coroner pathologist psychiatrist veterinarian vet paramedic chemist apothecary apotheker apothekerin♀ sanitäter chirurg boticario pharmacien pharmacienne♀ farmacêutico",
  nurse:
    "nurse midwife krankenschwester♀ pfleger pflegerin♀ hebamme♀ enfermero enfermera♀ comadrona♀ infirmier infirmière♀ enfermeiro enfermeira♀ parteira♀ 看護師 看護婦♀ 助産師",
  sailor:
    "sailor seaman♂ mariner bosun deckhand fisherman♂ ferryman♂ matrose matrosin♀ seemann♂ fischer fischerin♀ marinero marinera♀ pescador pescadora♀ marin matelot pêcheur pêcheuse♀ marinheiro marinheira♀ 船乗り 水夫 水兵 船員 漁師 navigator helmsman♂ boatswain coxswain whaler boatman♂ harpooner steuermann♂ fährmann♂ bootsmann♂ barquero timonel passeur barqueiro 船頭 ferrywoman♀ fisherwoman♀",
  pirate:
    "pirate buccaneer corsair pirat piratin♀ pirata corsaire 海賊 privateer freibeuter corsario flibustier corsário",
  pilot:
    "pilot aviator astronaut pilotin♀ astronautin♀ piloto aviador aviadora♀ astronauta pilote aviateur aviatrice♀ astronaute パイロット 操縦士 飛行士 cosmonaut spacer airman♂ wingman",
  monarch:
    "king♂ queen♀ emperor♂ empress♀ monarch könig♂ königin♀ kaiser♂ kaiserin♀ rey♂ reina♀ emperador♂ emperatriz♀ roi♂ reine♀ empereur♂ impératrice♀ rei♂ rainha♀ imperador♂ imperatriz♀ 王♂ 国王♂ 女王♀ 王妃♀ 皇帝 sultan♂ sultana♀ tsar♂ czar♂ tsarina♀ pharaoh regent jarl 魔王",
  prince: "prince♂ princess♀ prinz♂ prinzessin♀ príncipe♂ princesa♀ princesse♀ 王子♂ 王女♀ 姫♀",
  noble:
    "lord♂ duke♂ duchess♀ countess♀ baron♂ baroness♀ noble aristocrat graf♂ gräfin♀ herzog♂ herzogin♀ baronin♀ duque♂ duquesa♀ conde♂ condesa♀ barón♂ baronesa♀ duc♂ duchesse♀ comte♂ comtesse♀ baronne♀ condessa♀ barão♂ 伯爵 公爵 男爵♂ 貴族 marquis♂ marquess♂ marchioness♀ viscount♂ viscountess♀ dowager♀ courtier nobleman♂ noblewoman♀ socialite fürst♂ fürstin♀ freiherr♂ marqués♂ marquesa♀ marquise♀ vicomte♂ 令嬢♀ 領主",
  official:
    "commissioner mayor minister governor senator ambassador banker lawyer merchant butler bürgermeister bürgermeisterin♀ anwalt anwältin♀ händler händlerin♀ alcalde alcaldesa♀ abogado abogada♀ mercader maire ministre avocat avocate♀ marchand marchande♀ prefeito prefeita♀ advogado advogada♀ mercador 市長 大臣 弁護士 商人 執事 president chancellor councillor councilor councilman♂ alderman♂ congressman♂ diplomat envoy consul vizier steward chamberlain attorney prosecutor barrister solicitor ceo executive director manager tycoon businessman♂ businesswoman♀ politician undertaker principal headmaster♂ headmistress♀ dean trader kanzler botschafter kaufmann♂ direktor direktorin♀ gobernador gobernadora♀ embajador presidente gouverneur ambassadeur directeur directrice♀ governador vereador 社長 校長 部長 村長 宰相 ringmaster harbourmaster harbormaster stationmaster postmaster guildmaster",
  judge: "judge magistrate richter richterin♀ juez jueza♀ juge juiz juíza♀ 判事 裁判官",
  cook: "cook chef baker koch köchin♀ bäcker bäckerin♀ cocinero cocinera♀ panadero panadera♀ cuisinier cuisinière♀ boulanger boulangère♀ cozinheiro cozinheira♀ padeiro padeira♀ 料理人 コック シェフ パン屋",
  innkeeper:
    "innkeeper barkeep bartender barman♂ barmaid♀ landlady♀ brewer wirt wirtin♀ gastwirt posadero posadera♀ tabernero tabernera♀ aubergiste tavernier tavernière♀ taverneiro taverneira♀ estalajadeiro estalajadeira♀ 女将♀ バーテンダー publican tavernkeeper barkeeper landlord♂ cantinero cantinera♀ mesonero tabernière♀ 店主",
  servant:
    "servant maid♀ waiter waitress♀ housekeeper butcher miller diener dienerin♀ magd♀ kellner kellnerin♀ criado criada♀ camarero camarera♀ serviteur servante♀ serveur serveuse♀ garçonete♀ 召使い メイド♀ 給仕 nanny♀ governess♀ handmaiden♀ valet footman♂ janitor cleaner laundress♀ washerwoman♀ seamstress♀ tailor barber barista shopkeeper grocer fishmonger weaver potter zofe♀ knecht♂ metzger hausmeister sirvienta♀ niñera♀ carnicero boucher nourrice♀ empregada♀ babá♀ 侍女♀ 店員",
  farmer:
    "farmer peasant gardener bauer bäuerin♀ gärtner gärtnerin♀ granjero granjera♀ campesino campesina♀ jardinero jardinera♀ fermier fermière♀ paysan paysanne♀ jardinier fazendeiro fazendeira♀ camponês camponesa♀ jardineiro 農夫♂ 農婦♀ 農民 農家 庭師 farmhand ploughman♂ beekeeper",
  herder:
    "shepherd shepherdess♀ goatherd muleteer drover pilgrim hermit hirte hirtin♀ schäfer schäferin♀ pilger arriero pastora♀ peregrino peregrina♀ berger bergère♀ muletier pèlerin tropeiro 羊飼い 巡礼者 wanderer nomad vagabond einsiedler ermitaño ermite eremita 旅人",
  hunter:
    "hunter huntress♀ ranger archer poacher scout jäger jägerin♀ cazador cazadora♀ chasseur chasseuse♀ caçador caçadora♀ 狩人 猟師 tracker trapper woodsman♂ gamekeeper forester huntsman♂ waldläufer waldläuferin♀ förster rôdeur arquero arqueiro garde-chasse woodcutter lumberjack",
  keeper:
    "keeper warden watchman♂ miner gravedigger lamplighter wärter wärterin♀ hüter hüterin♀ guardián guardiana♀ minero gardien gardienne♀ guardião guardiã♀ 番人 門番 jailer gaoler sexton caretaker nachtwächter♂ totengräber sepulturero carcelero fossoyeur geôlier coveiro carcereiro kerkermeister",
  smith:
    "smith blacksmith carpenter mason schmied schmiedin♀ herrero herrera♀ carpintero forgeron forgeronne♀ charpentier ferreiro carpinteiro 鍛冶屋 鍛冶師 大工 armourer armorer farrier cobbler shipwright builder",
  engineer:
    "engineer mechanic inventor tinker ingenieur ingenieurin♀ mechaniker mechanikerin♀ ingeniero ingeniera♀ mecánico ingénieur ingénieure♀ mécanicien mécanicienne♀ engenheiro engenheira♀ mecânico 技師 機関士 整備士 エンジニア tinkerer technician artificer machinist welder electrician alchemist erfinder erfinderin♀ techniker alchimist alquimista alchimiste inventeur 錬金術師",
  thief:
    "thief burglar pickpocket bandit robber assassin rogue dieb diebin♀ räuber räuberin♀ ladrón ladrona♀ bandido bandida♀ voleur voleuse♀ ladrão ladra♀ 泥棒 盗賊 怪盗 暗殺者 safecracker cutpurse brigand footpad meuchelmörder asesino asesina♀ cambrioleur cambrioleuse♀ assassino assassina♀",
  wizard:
    "wizard witch♀ mage sorcerer sorceress♀ warlock zauberer zauberin♀ magier magierin♀ hexe♀ mago maga♀ brujo♂ bruja♀ sorcier sorcière♀ magicien magicienne♀ bruxo♂ bruxa♀ feiticeiro feiticeira♀ 魔法使い 魔術師 魔女♀ archmage magus magician enchanter enchantress♀ conjurer illusionist summoner hag♀ hexer♂ hechicero hechicera♀ enchanteur 魔導士 魔道士 賢者",
  scholar:
    "scholar professor teacher librarian scientist archivist gelehrter♂ gelehrte professorin♀ lehrer lehrerin♀ bibliothekar bibliothekarin♀ profesor profesora♀ maestra♀ erudito bibliotecario bibliotecaria♀ professeur professeure♀ bibliothécaire professora♀ bibliotecário bibliotecária♀ 学者 教授 教師 司書 博士 prof historian archaeologist researcher curator tutor lecturer sage astronomer antiquarian schoolmaster♂ schoolmistress♀ forscher forscherin♀ wissenschaftler científico científica♀ chercheur instituteur institutrice♀ cientista 先生 研究員 sensei biologist physicist",
  clerk:
    "clerk bookkeeper scribe secretary writer poet notary accountant surveyor journalist schreiber schreiberin♀ sekretär sekretärin♀ escribano escritor escritora♀ secretario secretaria♀ poeta greffier écrivain secrétaire poète escrivão escrivã♀ secretária♀ 書記 秘書 作家 詩人 author novelist editor cartographer chronicler playwright receptionist periodista journaliste jornalista",
  photographer:
    "photographer reporter fotograf fotografin♀ reporterin♀ fotógrafo fotógrafa♀ photographe 写真家 記者 カメラマン",
  musician:
    "bard minstrel musician fiddler barde bardin♀ musiker musikerin♀ bardo músico musicien musicienne♀ 吟遊詩人 楽師 troubadour skald piper drummer guitarist violinist harpist busker spielmann♂ juglar trovador ménestrel jester",
  singer: "singer sänger sängerin♀ cantante chanteur chanteuse♀ cantor cantora♀ 歌手 pianist crooner diva♀ songstress♀",
  mourner: "widow♀ witwe♀ viuda♀ veuve♀ viúva♀ 未亡人♀ 寡婦♀",
};

const AGE_WORDS: Record<Exclude<Option<"age">, "adult">, string> = {
  baby: "baby infant newborn toddler säugling bebé bébé nourrisson bebê neném 赤ん坊 赤ちゃん 赤子",
  child:
    "child kid boy♂ girl♀ schoolboy♂ schoolgirl♀ urchin kind mädchen♀ bub♂ knabe♂ niño♂ niña♀ enfant garçon♂ fillette♀ gamin♂ gamine♀ criança menino♂ menina♀ garoto♂ garota♀ 子供 子ども 少年♂ 少女♀ 男の子♂ 女の子♀ 幼い paperboy♂ newsboy♂ stableboy♂ pageboy♂ waif tyke chiquillo♂ gosse moleque♂ guri♂ 小学生",
  youth:
    "young teenager teenage youth lad♂ lass♀ jung junge junger♂ jugendliche jugendlicher♂ joven chico♂ chica♀ muchacho♂ muchacha♀ adolescente jeune adolescent jovem rapaz♂ moça♀ 若い 若き 若者 青年♂ teen maiden♀ 高校生 女子高生♀ 中学生",
  older: "middle-aged grey-haired greying 中年 初老",
  old: "old elderly elder ancient grandmother♀ granny♀ grandma♀ crone♀ grandfather♂ grandpa♂ grandad♂ alt alte alter♂ greis♂ greisin♀ oma♀ opa♂ großmutter♀ großvater♂ viejo♂ vieja♀ anciano♂ anciana♀ abuelo♂ abuela♀ vieux♂ vieil♂ vieille♀ âgé♂ âgée♀ grand-mère♀ grand-père♂ mamie♀ velho♂ velha♀ idoso♂ idosa♀ avô♂ avó♀ vovô♂ vovó♀ 老 老人 老いた 老婆♀ 老女♀ 長老 祖母♀ 祖父♂ おばあさん♀ おばあちゃん♀ おじいさん♂ おじいちゃん♂ 婆さん♀ 爺さん♂ gramps♂ pops♂ granddad♂ grandpapa♂ grandmama♀ gran♀ nana♀ nonna♀ nonno♂ babushka♀ bubbe♀ matriarch♀ patriarch♂ geezer♂ codger♂ greybeard♂ uroma♀ abuelita♀ abuelito♂ yaya♀ papi♂ papy♂ mémé♀ pépé♂ vó♀ vô♂ ばあちゃん♀ じいちゃん♂",
};

const LIKELY_AGE_WORDS: Partial<Record<Option<"age">, string>> = {
  child: "little klein kleine kleiner♂ pequeño♂ pequeña♀ petit♂ petite♀ pequeno♂ pequena♀ 小さな orphan waise",
  youth:
    "apprentice student novice lehrling aprendiz apprenti apprentie♀ 見習い 学生 intern cadet squire recruit rookie freshman ensign midshipman estudiante étudiant étudiante♀ estudante studentin♀",
  older:
    "widow widower♂ witwe witwer♂ viuda viudo♂ veuve veuf♂ viúva viúvo♂ 未亡人 寡婦 veteran bishop abbess abbot judge commissioner admiral dowager great-aunt♀ great-uncle♂ matron♀",
  old: "retired pensioniert pensionierter♂ pensionierte jubilado♂ jubilada♀ retraité♂ retraitée♀ aposentado♂ aposentada♀ 引退した",
};

const BEING_WORDS: Record<Exclude<Option<"being">, "human">, string> = {
  orc: "orc orcish goblin hobgoblin ogre ork kobold orco ogro オーク ゴブリン bugbear orque orkin♀ gobelin trasgo",
  elf: "elf elven elvish fairy elfe elfin♀ elfo elfa♀ hada♀ duende fée♀ lutin fada♀ エルフ 妖精 drow eladrin fae fey faerie sidhe dryad♀ nymph♀ pixie elfique élfico élfica♀ elfisch elfische",
  robot:
    "robot android automaton droid clockwork roboter automat androide autómata androïde automate robô autômato ロボット アンドロイド 自動人形 cyborg synth replicant bot warforged mech golem サイボーグ",
  ghost:
    "ghost spectre specter phantom wraith geist gespenst fantasma espectro fantôme 幽霊 亡霊 ghostly spectral poltergeist banshee♀ revenant",
  skeleton: "skeleton lich reaper skelett esqueleto squelette 骸骨 死神 skeletal",
};

const HAIR_WORDS: Partial<Record<Option<"hairColour">, string>> = {
  ginger: "ginger redhead redheaded red-haired rothaarig rothaarige pelirrojo♂ pelirroja♀ rousse♀ ruivo♂ ruiva♀ 赤毛",
  gold: "blond blonde fair-haired golden-haired rubia♀ loiro♂ loira♀ 金髪",
  white: "white-haired silver-haired weißhaarig weißhaarige 白髪 銀髪",
  black: "black-haired dark-haired raven-haired 黒髪",
};

const GENDER_WORDS =
  "mom♀ mum♀ mommy♀ mummy♀ mama♀ mamá♀ maman♀ mamãe♀ mutti♀ sis♀ girlfriend♀ fiancée♀ hostess♀ gal♀ damsel♀ signora♀ " +
  "dad♂ daddy♂ papa♂ papá♂ papai♂ vati♂ bro♂ boyfriend♂ fiancé♂ bridegroom♂ guy♂ bloke♂ signor♂ zio♂ tonton♂ " +
  "お母さん♀ お父さん♂ お姉さん♀ お兄さん♂ おばさん♀ おじさん♂ お嬢様♀ " +
  "woman♀ lady♀ mrs♀ ms♀ miss♀ madam♀ dame♀ mistress♀ mother♀ sister♀ daughter♀ wife♀ aunt♀ auntie♀ niece♀ bride♀ actress♀ heiress♀ female♀ " +
  "man♂ gentleman♂ mr♂ mister♂ sir♂ father♂ brother♂ son♂ husband♂ uncle♂ nephew♂ male♂ " +
  "frau♀ fräulein♀ mutter♀ schwester♀ tochter♀ tante♀ herr♂ mann♂ vater♂ bruder♂ sohn♂ onkel♂ " +
  "mujer♀ señora♀ señorita♀ sra♀ doña♀ dama♀ madre♀ hermana♀ hija♀ esposa♀ tía♀ hombre♂ señor♂ sr♂ don♂ padre♂ hermano♂ hijo♂ esposo♂ marido♂ tío♂ " +
  "femme♀ madame♀ mme♀ mademoiselle♀ mlle♀ mère♀ sœur♀ soeur♀ fille♀ épouse♀ homme♂ monsieur♂ père♂ frère♂ fils♂ oncle♂ " +
  "mulher♀ senhora♀ dona♀ mãe♀ irmã♀ filha♀ tia♀ homem♂ senhor♂ pai♂ irmão♂ filho♂ tio♂ " +
  "女♀ 女性♀ 夫人♀ 婦人♀ 母♀ 母親♀ 姉♀ 妹♀ 娘♀ 妻♀ 男♂ 男性♂ 父♂ 父親♂ 兄♂ 弟♂ 息子♂ 夫♂ 紳士♂";

function entries(words: string, meaning: Meaning): [string, Meaning][] {
  return words.split(" ").map((word) => {
    if (word.endsWith("♀")) return [word.slice(0, -1), { ...meaning, gender: "woman" }];
    return word.endsWith("♂") ? [word.slice(0, -1), { ...meaning, gender: "man" }] : [word, meaning];
  });
}

const listed = (field: keyof Meaning, lists: Record<string, string>): [string, Meaning][] =>
  Object.entries(lists).flatMap(([value, words]) => entries(words, { [field]: value }));

export const LEXICON: ReadonlyMap<string, Meaning> = [
  ...listed("calling", CALLING_WORDS),
  ...listed("age", AGE_WORDS),
  ...listed("likelyAge", LIKELY_AGE_WORDS),
  ...listed("being", BEING_WORDS),
  ...listed("hairColour", HAIR_WORDS),
  ...entries(GENDER_WORDS, {}),
].reduce((all, [word, meaning]) => all.set(word, { ...all.get(word), ...meaning }), new Map<string, Meaning>());

export const setOf = (words: string): ReadonlySet<string> => new Set(words.split(" "));

/** These are titles only when a name follows them, as a word for a relative is then a religious one. */
export const TITLES: ReadonlyMap<string, Meaning> = new Map([
  ...entries("tia♀ seu♂ dom♂", {}),
  ...listed("calling", {
    nun: "sister♀ schwester♀ hermana♀ sœur♀ soeur♀ irmã♀",
    priest: "father♂ padre♂ père♂",
    monk: "brother♂ bruder♂ hermano♂ frère♂ irmão♂",
    noble: "count♂ earl♂",
    soldier: "private cabo",
    knight: "ser",
    police: "officer",
    sheriff: "deputy",
    detective: "agent agente",
  }),
]);

/** These say nothing about a person when they end a name, as in "Ann King". */
export const SURNAMES = setOf(
  "marshal marshall dean sage potter weaver barber tailor steward piper squire sexton forester chamberlain blond king queen prince duke lord baron noble knight bishop abbot pope priest monk parson judge major cook baker butler butcher miller farmer gardener shepherd hunter archer smith mason carpenter brewer singer warden young little elder child man mann koch könig kaiser graf herzog richter bauer fischer jäger schäfer ritter bäcker schreiber klein jung alt geist rey reina conde duque herrero herrera guerrero caballero pastor petit roi berger marchand boulanger chevalier marin fournier rei guerreiro velho filho",
);

/** These say nothing about a person when they begin a name, as in "Rei Tanaka". */
export const GIVEN_NAMES = setOf(
  "dean sage piper ginger fae gal rei rey reina reine tia marin mason hunter archer baker ranger scout",
);

/** A long word also counts as the end of a compound, as in "Gatekeeper", and so do a few short ones, as in "Milkmaid". */
export function meaningOf(word: string): Meaning | undefined {
  const endings = Array.from({ length: Math.max(0, word.length - 8) }, (_, i) => word.slice(i + 3));
  const short = /(?<=\p{L}{3})(woman|maid|girl|boy|hexe|witch|smith|wife|lord|frau|magd)$/u.exec(word)?.[0];
  return [word, word.replace(/^(step|stief)/, ""), ...endings, short ?? ""]
    .map((each) => LEXICON.get(each))
    .find(Boolean);
}
