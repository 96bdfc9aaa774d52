/**
 * Each line has an English word from the other lists, and then what means it in German, Spanish, French, Portuguese and
 * Japanese. They are model-translated.
 */
export const TRANSLATED = `
dog|hund welpe köter|perro perra cachorro sabueso|chien chienne chiot|cão cães cachorro cadela|犬 いぬ イヌ
cat|katze kater kätzchen|gato gata|chat chatte chaton|gato gata|猫 ねこ ネコ
horse|pferd ross hengst stute gaul|caballo yegua corcel|cheval jument étalon|cavalo égua corcel|馬 ウマ
mule|esel maultier|mula mulo burro asno|âne mule mulet|mula burro jumento|ロバ ラバ 驢馬
cow|kuh rind vieh herde|vaca ganado|vache bétail troupeau|vaca gado|牛
bull|stier ochse|toro buey|taureau bœuf|touro boi|雄牛
pig|schwein ferkel|cerdo puerco|cochon porc|porco|豚 ブタ
boar|wildschwein keiler|jabalí|sanglier|javali|猪 イノシシ
sheep|schaf lamm|oveja cordero rebaño|mouton brebis agneau|ovelha cordeiro rebanho|羊
goat|ziege|cabra|chèvre bouc|cabra bode|山羊 ヤギ
hen|huhn henne|gallina pollo|poule poulet|galinha|鶏 ニワトリ
rooster|hahn|gallo|coq|galo|雄鶏
duck|ente|pato|canard|pato|アヒル 鴨
goose|gans|ganso oca|oie|ganso|ガチョウ
swan|schwan|cisne|cygne|cisne|白鳥
camel|kamel|camello|chameau|camelo|ラクダ
elephant|elefant|elefante|éléphant|elefante|ゾウ
wolf|wolf wölfin|lobo loba|loup louve|lobo loba|狼 オオカミ
fox|fuchs|zorro zorra|renard|raposa|狐 キツネ
bear|bär|oso osa|ours ourse|urso ursa|熊 クマ
lion|löwe|león|lion|leão leões|獅子 ライオン
tiger|tiger|tigre|tigre|tigre|虎
panther|panther|pantera|panthère|pantera onça|豹
stag|hirsch reh|ciervo venado|cerf biche|cervo veado|鹿
rabbit|hase kaninchen|conejo liebre|lapin lièvre|coelho lebre|兎 ウサギ うさぎ
rat|ratte|rata|rat|rato ratazana|鼠 ネズミ
mouse|maus|ratón|souris|camundongo|ハツカネズミ
bat|fledermaus|murciélago|chauve-souris|morcego|蝙蝠 コウモリ
monkey|affe|mono|singe|macaco|猿 サル
tanuki|waschbär|mapache|raton-laveur|guaxinim|狸 タヌキ
raven|rabe krähe|cuervo|corbeau corneille|corvo|鴉 烏 カラス
owl|eule|búho lechuza|hibou chouette|coruja|梟 フクロウ
eagle|adler|águila|aigle|águia|鷲
falcon|falke habicht|halcón|faucon|falcão gavião|鷹
bird|vogel spatz|pájaro ave|oiseau moineau|pássaro ave|鳥 雀
dove|taube|paloma|colombe pigeon|pomba pombo|鳩
gull|möwe|gaviota|mouette|gaivota|カモメ
parrot|papagei|loro guacamayo|perroquet|papagaio arara|オウム
heron|reiher storch|garza cigüeña|héron cigogne|garça cegonha|鷺 鶴 サギ
snake|schlange|serpiente víbora culebra|serpent vipère|serpente cobra cobra-coral jararaca sucuri|蛇 ヘビ
lizard|echse|lagarto|lézard|lagarto|トカゲ
crocodile|krokodil|cocodrilo|crocodile|crocodilo jacaré|ワニ
frog|frosch kröte|rana sapo|grenouille crapaud|sapo rã|蛙 カエル
turtle|schildkröte|tortuga|tortue|tartaruga jabuti|亀
fish|fisch|pez peces pescado|poisson|peixe|魚 鯉
shark|hai|tiburón|requin|tubarão|鮫 サメ
whale|wal|ballena|baleine|baleia|鯨 クジラ
octopus|krake|pulpo|pieuvre poulpe|polvo|蛸 タコ
crab|krabbe|cangrejo|crabe|caranguejo|蟹 カニ
spider|spinne|araña|araignée|aranha|蜘蛛 クモ
bee|biene wespe|abeja avispa|abeille guêpe|abelha vespa|蜂
butterfly|schmetterling motte|mariposa|papillon|borboleta|蝶
beetle|käfer|escarabajo|scarabée|besouro|虫
worm|wurm|gusano|ver|verme|ミミズ
dragon|drache|dragón|dragon|dragão|竜 龍 ドラゴン
unicorn|einhorn|unicornio|licorne|unicórnio|ユニコーン
mermaid|meerjungfrau nixe|sirena|sirène|sereia|人魚
giant|riese|gigante|géant|gigante|巨人
ogre|oger|ogro|ogre|ogro|オーガ
troll|troll|trol|troll|troll|トロール
goblin|goblin kobold|duende trasgo goblin|gobelin lutin|duende goblin|ゴブリン 小鬼
orc|ork|orco|orque|orc|オーク
demon|dämon teufel|demonio diablo|démon diable|demônio diabo|悪魔
oni|||||鬼 天狗
angel|engel|ángel|ange|anjo|天使
fairy|fee|hada|fée|fada|妖精
ghost|geist gespenst spuk|fantasma espectro espíritu|fantôme spectre esprit|fantasma espectro espírito|幽霊 亡霊 怨霊 精霊 お化け
skeleton|skelett|esqueleto|squelette|esqueleto|骸骨 スケルトン
zombie|zombie untote|zombi|zombie mort-vivant|zumbi|ゾンビ
vampire|vampir|vampiro|vampire|vampiro|吸血鬼
werewolf|werwolf|hombre-lobo|loup-garou|lobisomem|人狼 狼男
monster|monster ungeheuer bestie kreatur|monstruo bestia criatura|monstre bête créature|monstro fera besta criatura|怪物 魔物 獣 妖怪
robot|roboter automat|robot autómata|robot automate|robô autômato|ロボット
mob|mob meute pöbel rebell widerstand|turba rebelde resistencia|émeutiers rebelle résistance|turba rebelde resistência|暴徒 反乱軍
crowd|menge volk dorfbewohner bürger|multitud muchedumbre gente aldeanos vecinos|foule peuple villageois habitants|multidão povo aldeões moradores|群衆 村人たち 住民 民衆
army|armee heer truppe legion miliz horde|ejército legión tropa milicia horda|armée légion troupes milice|exército legião tropa milícia horda|軍 軍隊 軍団 部隊
gang|bande mannschaft besatzung|banda pandilla tripulación cuadrilla|bande gang équipage|bando gangue quadrilha tripulação|一味 ギャング 乗組員 暴走族
guards|wache garde|guardias patrulla|gardes guet patrouille|guardas patrulha|衛兵隊 警備隊 見張り隊
police|polizei|policía|police gendarmerie|polícia|警察
council|rat ausschuss|consejo concejo comité comisión|conseil comité|conselho comitê comissão|評議会 議会 委員会
king|könig königin kaiser prinz|rey reina príncipe|roi reine prince|rei rainha príncipe|国王 女王
knight|ritter|caballero|chevalier|cavaleiro|騎士
soldier|soldat söldner krieger|soldado mercenario guerrero|soldat mercenaire guerrier|soldado mercenário guerreiro|兵士 傭兵
guard|wächter|guardia guardián|garde gardien|guarda guardião|衛兵
hunter|jäger|cazador|chasseur|caçador|狩人
pirate|pirat|pirata|pirate|pirata|海賊
bandit|räuber bandit|bandido bandolero|bandit brigand|bandido|山賊
thief|dieb schmuggler|ladrón contrabandista|voleur contrebandier|ladrão contrabandista|盗賊 泥棒
assassin|mörder assassine|asesino|assassin|assassino|暗殺者
ninja|||||忍者
samurai|||||侍 武士
monk|mönch|monje|moine|monge|僧
wizard|magier zauberer|mago hechicero|mage magicien sorcier|mago feiticeiro|魔術師 魔法使い
witch|hexe|bruja|sorcière|bruxa|魔女
merchant|händler kaufleute|mercader comerciante|marchand|mercador comerciante|商人
farmer|bauer|campesino|paysan|camponês|農民
fisherman|fischer|pescador|pêcheur|pescador|漁師
miner|bergleute|minero|mineur|mineiro|鉱夫
guild|gilde zunft|gremio|guilde|guilda|ギルド 組合
order|orden partei|orden partido|ordre parti|ordem partido|団 党 派
alliance|bund bündnis allianz liga|alianza liga|alliance ligue|aliança liga|同盟 連合
society|gesellschaft bruderschaft verein zirkel|sociedad hermandad cofradía círculo|société confrérie cercle|sociedade irmandade círculo|協会 結社 会
family|familie sippe klan|familia clan|famille clan|família clã|一族 家族 一家
tribe|stamm|tribu|tribu|tribo|部族
company|firma kompanie|compañía empresa|compagnie entreprise|companhia empresa|会社 商会
corporation|konzern|corporación|multinationale|corporação|企業
church|kirche kapelle kloster|iglesia capilla convento|église chapelle couvent|igreja capela convento|教会 修道院
cult|kult sekte|culto secta|culte secte|culto seita|教団
government|regierung ministerium senat republik|gobierno ministerio senado república|gouvernement ministère sénat république|governo ministério senado república|政府 幕府 共和国
empire|reich imperium|imperio reino|empire royaume|império reino|帝国 王国
fleet|flotte|flota armada|flotte|frota|艦隊
mafia|mafia syndikat|mafia cártel|mafia pègre|máfia cartel|マフィア ヤクザ
union|gewerkschaft|sindicato|syndicat|sindicato|労働組合
university|universität akademie schule|universidad academia escuela|université académie école|universidade academia escola|大学 学院 学校
sword|schwert klinge degen säbel|espada sable|épée lame sabre|espada lâmina sabre|剣 ソード
katana|||||刀
dagger|dolch|daga puñal|dague poignard|adaga punhal|短剣 短刀
knife|messer|cuchillo navaja|couteau|faca|ナイフ 包丁
axe|axt beil|hacha|hache|machado|斧
spear|speer lanze|lanza|lance|lança|槍
bow|bogen|arco|arc|arco|弓
crossbow|armbrust|ballesta|arbalète|besta|弩
arrow|pfeil|flecha|flèche|flecha|矢
pistol|pistole|pistola|pistolet|pistola|銃 ピストル
revolver|revolver|revólver|revolver|revólver|リボルバー
rifle|gewehr flinte|fusil escopeta rifle|fusil carabine|fuzil espingarda rifle|ライフル 猟銃
cannon|kanone|cañón|canon|canhão|大砲
bomb|bombe|bomba|bombe|bomba|爆弾
weapon|waffe|arma|arme|arma|武器
trap|falle|trampa|piège|armadilha|罠
shield|schild|escudo|bouclier|escudo|盾
armour|rüstung|armadura|armure|armadura|鎧
helmet|helm|casco yelmo|casque heaume|elmo capacete|兜
coat|mantel jacke|abrigo chaqueta|manteau veste pardessus|casaco jaqueta sobretudo|コート 外套
cloak|umhang|capa manto|cape|capa manto|マント
dress|kleid|vestido|robe|vestido|ドレス
kimono|||||着物 羽衣
shirt|hemd|camisa|chemise|camisa|シャツ
boot|stiefel|bota|botte|bota|ブーツ 長靴
shoe|schuh|zapato|chaussure soulier|sapato|靴
glove|handschuh|guante|gant|luva|手袋
hat|hut mütze|sombrero gorra|chapeau|chapéu|帽子
mask|maske|máscara|masque|máscara|仮面 お面 能面
spectacles|brille|gafas|lunettes|óculos|眼鏡
umbrella|schirm|paraguas|parapluie|guarda-chuva|傘
fan|fächer|abanico|éventail|leque|扇 扇子
crown|krone|corona|couronne|coroa|冠
throne|thron|trono|trône|trono|玉座
ring|ring|anillo sortija|anneau bague|anel anéis|指輪
necklace|halskette|collar|collier|colar|首飾り
amulet|amulett medaillon talisman|amuleto medallón talismán|amulette médaillon pendentif|amuleto medalhão talismã|お守り 護符 ペンダント 札
gem|edelstein juwel diamant rubin|gema joya diamante rubí|gemme bijou joyau diamant rubis|joia gema diamante rubi|宝石
pearl|perle|perla|perle|pérola|真珠
crystal|kristall|cristal|cristal|cristal|水晶 結晶
coin|münze taler|moneda|monnaie écu|moeda|金貨 銀貨 硬貨 コイン
money|geld|dinero|argent|dinheiro|お金 現金
gold|gold|oro|or|ouro|黄金 金塊
treasure|schatz beute|tesoro botín|trésor butin|tesouro|宝 宝物
key|schlüssel|llave|clé clef|chave|鍵 カギ
padlock|vorhängeschloss|candado cerradura|cadenas serrure|cadeado fechadura|錠
chain|kette|cadena|chaîne|corrente|鎖
cage|käfig|jaula|cage|gaiola jaula|檻 鳥籠
rope|seil|cuerda soga|corde|corda|縄 ロープ
chest|truhe|cofre baúl arca|coffre coffret malle|baú cofre arca|宝箱
box|kiste schachtel paket kästchen|caja paquete|boîte caisse colis|caixa pacote|箱 小包
barrel|fass|barril|tonneau|barril|樽
bag|tasche sack beutel|bolsa saco mochila|sac sacoche bourse|bolsa saco mochila|袋 鞄
suitcase|koffer|maleta maletín|valise mallette|mala maleta|トランク
basket|korb|cesta|panier|cesta cesto|籠
present|geschenk|regalo|cadeau|presente|贈り物
urn|urne krug vase|urna jarra jarrón|urne cruche vase|urna jarro vaso|壺
book|buch|libro|livre|livro|本 書
ledger|register chronik|registro|registre|registro|台帳 帳簿 名簿
grimoire|zauberbuch|grimorio|grimoire|grimório|魔導書
diary|tagebuch notizbuch|diario cuaderno|journal carnet cahier|diário caderno|日記 手帳 日誌
scroll|schriftrolle pergament|pergamino manuscrito|parchemin manuscrit|pergaminho manuscrito|巻物
testament|testament urkunde|testamento|testament|testamento|遺言 遺言状 遺書
contract|vertrag|contrato tratado|contrat traité|contrato tratado|契約 契約書 条約
letter|brief nachricht einladung|carta mensaje invitación|lettre message|carta mensagem convite|手紙 招待状 書状
document|dokument akte papier bericht|documento papel informe expediente|document papier dossier rapport|documento papel papéis relatório|書類 文書 報告書
list|liste|lista|liste|lista|リスト
newspaper|zeitung|periódico|gazette|jornal|新聞
passport|reisepass ausweis|pasaporte|passeport|passaporte|旅券
ticket|fahrkarte|billete|billet|bilhete|切符
map|karte|mapa|carte|mapa|地図 海図
signet|siegel|sello|sceau|selo|印章 封印
quill|tinte|tinta|encre|tinta|筆
photograph|foto bild porträt|foto fotografía retrato|photo portrait|foto fotografia retrato|写真 肖像
painting|gemälde|cuadro pintura|tableau peinture|quadro pintura|絵 絵画
statue|statue|estatua ídolo|statue idole|estátua ídolo|像
dice|würfel|dados||dados|サイコロ
doll|puppe|muñeca muñeco|poupée|boneca boneco|人形
hammer|hammer|martillo|marteau|martelo|槌 ハンマー
tool|werkzeug|herramienta|outil|ferramenta|道具
shovel|schaufel spaten|pala|pelle|pá|シャベル
ladder|leiter|escalera|échelle|escada|梯子
broom|besen|escoba|balai|vassoura|箒
needle|nadel|aguja|aiguille|agulha|針
scales|waage|balanza|balance|balança|天秤
compass|kompass|brújula|boussole|bússola|羅針盤
telescope|fernrohr teleskop|telescopio catalejo|télescope longue-vue|telescópio luneta|望遠鏡
orrery|planetarium planetenmaschine|planetario|planétaire|planetário|天球儀 太陽系儀
clock|uhr|reloj|horloge pendule|relógio|時計
timepiece|taschenuhr|reloj-de-bolsillo|montre|relógio-de-bolso|懐中時計
hourglass|sanduhr frist|reloj-de-arena plazo|sablier délai|ampulheta prazo|砂時計 期限
lantern|laterne lampe|farol linterna lámpara|lanterne lampe|lanterna lampião lâmpada|ランタン ランプ 提灯 灯籠
candle|kerze|vela|bougie chandelle|vela|蝋燭 ろうそく
torch|fackel|antorcha|torche|tocha|松明
mirror|spiegel|espejo|miroir|espelho|鏡
bed|bett wiege|cama cuna|lit berceau|cama berço|ベッド
chair|stuhl|silla|chaise|cadeira|椅子
table|tisch|mesa|table|mesa|机
door|tür tor|puerta|porte|porta portão|扉 門 ドア
window|fenster|ventana|fenêtre|janela|窓
wall|mauer wand|muro muralla|mur muraille|muro muralha|壁
flag|flagge fahne banner|bandera estandarte|drapeau bannière|bandeira estandarte|旗
cauldron|kessel topf|caldero olla|chaudron marmite|caldeirão panela|鍋 釜
tea|tee teekanne|té tetera|thé théière|chá bule|茶 急須
cup|tasse kaffee|taza café|tasse café|xícara café|茶碗 コーヒー
chalice|kelch becher|cáliz copa|calice coupe|cálice taça|杯
bread|brot|pan|pain|pão pães|パン
cake|kuchen torte|pastel tarta|gâteau tarte|bolo torta|ケーキ
cheese|käse|queso|fromage|queijo|チーズ
egg|ei eier|huevo|œuf|ovo|卵
meat|fleisch|carne|viande|carne|肉
honey|honig|miel|miel|mel|蜂蜜
salt|salz|sal|sel|sal|塩
apple|apfel|manzana|pomme|maçã|林檎 りんご リンゴ
mushroom|pilz|seta hongo|champignon|cogumelo|茸 キノコ
wheat|weizen getreide ernte|trigo cosecha|blé récolte moisson|trigo colheita|麦 収穫
wine|wein flasche|vino botella|vin bouteille|vinho garrafa|ワイン 瓶 酒
beer|bier|cerveza|bière|cerveja|ビール
water|wasser|agua|eau|água|水
potion|trank elixier|poción elixir|potion élixir fiole|poção elixir|ポーション 秘薬
poison|gift|veneno|poison venin|veneno|毒 毒薬
medicine|medizin arznei heilmittel gegengift|medicina remedio antídoto|remède médicament antidote|remédio antídoto|薬 解毒剤
herb|kraut|hierba|herbe|erva|薬草
wand|zauberstab|varita|baguette|varinha|魔法の杖
staff|stab|bastón báculo|bâton canne|cajado bastão|杖
orb|kugel|orbe esfera|orbe sphère|orbe esfera|宝珠 玉
relic|relikt reliquie artefakt|reliquia artefacto|relique|relíquia artefato|遺物 神器
cross|kreuz|cruz|croix|cruz|十字架
altar|altar schrein|altar|autel|altar|祭壇
coffin|sarg begräbnis|ataúd entierro|cercueil enterrement|caixão enterro|棺 葬式
grave|grab gruft|tumba|tombe tombeau|túmulo tumba|墓
skull|schädel|calavera cráneo|crâne|caveira crânio|髑髏 頭蓋骨
bone|knochen|hueso||osso|骨
corpse|leiche|cadáver|cadavre|cadáver|死体 遺体
heart|herz|corazón|cœur|coração|心臓
eye|auge|ojo|œil yeux|olho|瞳 眼
hand|hand|mano|main|mão|右手 左手
tooth|zahn|diente colmillo|dent croc|dente|牙 歯
blood|blut|sangre|sang|sangue|血
feather|feder|pluma|plume|pena|羽 羽根
bell|glocke|campana|cloche|sino|鐘 鈴
horn|horn|cuerno|cor corne|chifre|角笛
drum|trommel|tambor|tambour|tambor|太鼓
flute|flöte|flauta|flûte|flauta|笛
harp|harfe|arpa|harpe|harpa|琴
violin|geige|violín|violon|violino|バイオリン
guitar|gitarre|guitarra|guitare|violão|ギター 三味線
piano|klavier|piano|piano|piano|ピアノ
song|lied musik spieluhr|canción música caja-de-música|chanson musique boîte-à-musique|canção música caixa-de-música|歌 オルゴール
camera|kamera|cámara|appareil-photo caméra|câmera|カメラ
radio|radio funkgerät|radio|radio|rádio|ラジオ 無線機
telephone|telefon|teléfono|téléphone|telefone|電話
computer|computer rechner|ordenador computadora|ordinateur|computador|コンピュータ コンピューター 端末
machine|maschine motor gerät apparat|máquina motor aparato|machine moteur appareil|máquina motor aparelho|機械 装置 エンジン
cog|zahnrad|engranaje|rouage engrenage|engrenagem|歯車
wheel|rad|rueda|roue|roda|車輪 水車
tablet|tafel|tablilla|tablette|tabuleta|石板
pipe|pfeife|pipa|pipe|cachimbo|煙管 パイプ
pen|füller stift|bolígrafo|stylo|caneta|万年筆 ペン
scissors|schere|tijeras|ciseaux|tesoura|鋏 ハサミ
spoon|löffel|cuchara|cuillère|colher|匙 スプーン
net|netz|red|filet|rede|網
medal|medaille|medalla|médaille|medalha|勲章
scarf|schal tuch|bufanda pañuelo|écharpe foulard mouchoir|cachecol lenço|マフラー ハンカチ
belt|gürtel|cinturón|ceinture|cinto|帯 ベルト
bracelet|armband|pulsera brazalete|bracelet|pulseira bracelete|腕輪
sceptre|zepter|cetro|sceptre|cetro|王笏
carpet|teppich|alfombra|tapis|tapete|絨毯
rice|reis|arroz|riz|arroz|米 おにぎり
soup|suppe|sopa|soupe|sopa|スープ
milk|milch|leche|lait|leite|牛乳
reactor|reaktor|reactor|réacteur|reator|原子炉
ship|schiff|barco navío buque|navire vaisseau|navio|船
boat|boot kahn fähre|barca bote|bateau barque|barco bote|舟 ボート
anchor|anker|ancla|ancre|âncora|錨
spaceship|raumschiff|nave astronave|vaisseau-spatial astronef|nave espaçonave|宇宙船
airship|luftschiff|dirigible|dirigeable|dirigível|飛行船
plane|flugzeug|avión|avion|avião|飛行機
car|auto karre|coche auto automóvil|voiture bagnole automobile|carro automóvel fusca|車 自動車
truck|lastwagen|camión|camion|caminhão|トラック
cart|wagen karren kutsche|carro carreta carruaje|charrette chariot carrosse|carroça carruagem carro-de-boi|馬車 荷車
bicycle|fahrrad|bicicleta|vélo|bicicleta|自転車
train|zug|tren|train|trem|列車 電車 汽車
house|haus hütte|casa|maison|casa|家 屋敷
castle|burg schloss festung|castillo fortaleza|château forteresse|castelo fortaleza|城 砦
tower|turm|torre|tour|torre|塔
lighthouse|leuchtturm|faro|phare|farol|灯台
temple|tempel|templo|temple|templo|神殿 寺
mill|mühle|molino|moulin|moinho|風車
prison|gefängnis kerker|prisión cárcel|prison|prisão|牢 監獄
village|dorf stadt|pueblo aldea ciudad|village ville|aldeia vila cidade|村 町
bridge|brücke|puente|pont|ponte|橋
well|brunnen|pozo|puits|poço|井戸
tree|baum eiche|árbol roble|arbre chêne|árvore carvalho|木 樹
forest|wald|bosque|forêt|floresta|森
seed|samen|semilla|graine|semente|種
rose|rose|rosa|rose|rosa|薔薇 バラ
flower|blume blüte|flor|fleur|flor|花 桜
stone|stein fels|piedra roca|pierre rocher|pedra rocha|石 岩
mountain|berg|montaña|montagne|montanha|山
river|fluss|río|rivière fleuve|rio|川
sea|meer|mar|mer|mar|海
sun|sonne|sol|soleil|sol|太陽
moon|mond|luna|lune|lua|月 お月さま
star|stern|estrella|étoile|estrela|星
debt|schuld steuer lösegeld|deuda impuesto soborno|dette impôt rançon|dívida imposto suborno|借金 負債 税
plague|pest seuche|peste plaga epidemia|peste épidémie|peste praga epidemia|疫病 伝染病
fever|fieber krankheit|fiebre enfermedad|fièvre maladie|febre doença|病 病気 熱
wound|wunde|herida|blessure|ferida|傷
curse|fluch verflucht|maldición|malédiction|maldição|呪い
magic|magie zauber|magia hechizo|magie sortilège|magia feitiço|魔法
ritual|ritual|ritual rito|rituel|ritual|儀式
prophecy|prophezeiung schicksal|profecía destino|prophétie destin|profecia destino|予言 運命
prayer|gebet glaube segen|oración bendición|prière foi bénédiction|oração bênção|祈り 信仰
war|krieg schlacht fehde kampf|guerra batalla|guerre bataille|guerra batalha|戦争 戦い 戦
siege|belagerung|asedio|siège|cerco|包囲
revolt|aufstand revolution meuterei streik|revuelta revolución rebelión motín huelga|révolte révolution mutinerie grève|revolta revolução rebelião motim greve|反乱 革命 一揆
peace|frieden waffenstillstand|paz tregua|paix trêve|paz trégua|平和 休戦
oath|eid schwur versprechen pakt|juramento promesa pacto|serment promesse pacte|juramento promessa pacto|誓い 約束 盟約
betrayal|verrat|traición|trahison|traição|裏切り
revenge|rache|venganza|vengeance|vingança|復讐
death|tod tot|muerte muerto|mort|morte morto|死 死神
murder|mord|asesinato|meurtre|assassinato|殺人 殺人事件 暗殺
grief|trauer|luto|deuil chagrin|luto|悲しみ
theft|diebstahl raub|robo|vol cambriolage|roubo|盗難
blackmail|erpressung drohung|chantaje amenaza|chantage menace|chantagem ameaça|脅迫
law|gesetz urteil prozess|ley juicio|loi procès|lei julgamento|法律 掟 裁判
clue|hinweis beweis spur|pista prueba|indice preuve|pista prova|手がかり 証拠
election|wahl|elección|élection|eleição|選挙
secret|geheimnis schweigen|secreto silencio|secret silence|segredo silêncio|秘密
lie|lüge|mentira|mensonge|mentira|嘘
rumour|gerücht skandal|rumor escándalo|rumeur scandale|boato rumor escândalo|噂
conspiracy|verschwörung|conspiración|complot|conspiração|陰謀
mystery|rätsel|misterio enigma|mystère énigme|mistério enigma|謎 失踪
truth|wahrheit|verdad|vérité|verdade|真実
legend|legende sage|leyenda|légende|lenda|伝説
love|liebe|amor|amour|amor|愛 恋
wedding|hochzeit ehe verlobung|boda matrimonio|mariage noces|casamento|結婚 結婚式 婚約
fear|angst furcht|miedo|peur|medo|恐怖
dream|traum|sueño pesadilla|rêve cauchemar|sonho pesadelo|夢
memory|erinnerung|recuerdo memoria|souvenir mémoire|memória lembrança|記憶
night|nacht dunkelheit ausgangssperre|noche oscuridad toque-de-queda|nuit ténèbres couvre-feu|noite escuridão toque-de-recolher|夜 闇
shadow|schatten|sombra|ombre|sombra|影
eclipse|finsternis|eclipse|éclipse|eclipse|日食 月食
winter|winter frost schnee|invierno nieve|hiver neige|inverno neve|冬 雪
storm|sturm gewitter|tormenta tempestad|tempête orage|tempestade|嵐 雷
rain|regen|lluvia|pluie|chuva|雨
fog|nebel|niebla|brouillard brume|névoa neblina|霧
flood|flut hochwasser|inundación|inondation crue|enchente inundação|洪水
tide|gezeiten ebbe|marea|marée|maré|潮 津波
famine|hunger hungersnot dürre|hambre hambruna sequía|famine faim sécheresse|fome seca|飢饉 干ばつ
fire|feuer brand flamme|fuego incendio llama|feu incendie flamme|fogo incêndio chama|火 炎 火事
earthquake|erdbeben|terremoto|séisme tremblement-de-terre|terremoto|地震
festival|fest feier|fiesta feria|fête foire|festa feira|祭 祭り
wolfpack|rudel|manada jauría|meute|matilha alcateia|
swarm|schwarm|enjambre|essaim nuée|enxame|
motorcycle|motorrad|moto motocicleta|moto|moto motocicleta|バイク
hot-air-balloon|heißluftballon|globo|montgolfière|balão|気球
submarine|u-boot|submarino|sous-marin|submarino|潜水艦
helicopter|hubschrauber|helicóptero|hélicoptère|helicóptero|ヘリ ヘリコプター
van|lieferwagen|furgoneta camioneta|camionnette fourgon|caminhonete kombi|ワゴン
bus|bus|autobús|autobus|ônibus|バス
raft|floß|balsa|radeau|jangada|筏
canoe|kanu|canoa|canot pirogue|canoa|カヌー
battleship|kriegsschiff|acorazado|cuirassé|encouraçado|戦艦 軍艦
rocket|rakete|cohete|fusée|foguete|ロケット
drone|drohne|dron|drone|drone|ドローン
alien|außerirdische|alienígena extraterrestre|extraterrestre|alienígena extraterrestre|宇宙人 エイリアン
screwdriver|schraubenzieher|destornillador|tournevis|chave-de-fenda|ドライバー
spanner|schraubenschlüssel|llave-inglesa|clé-à-molette|chave-inglesa|レンチ
crowbar|brecheisen brechstange|palanca|pied-de-biche|pé-de-cabra|バール
lockpick|dietrich|ganzúa|crochet|gazua|
flashlight|taschenlampe||lampe-torche lampe-de-poche||懐中電灯
smartphone|handy|móvil celular|portable|celular|スマホ 携帯
backpack|rucksack||sac-à-dos||リュック
wallet|geldbeutel brieftasche|cartera billetera|portefeuille|carteira|財布
handcuff|handschelle|esposas grillete|menottes|algema|手錠
binoculars|fernglas|prismáticos|jumelles|binóculo|双眼鏡
lighter|feuerzeug|mechero encendedor|briquet|isqueiro|ライター
cigarette|zigarette zigarre|cigarrillo cigarro|cigarette cigare|cigarro charuto|煙草 タバコ
ammunition|munition patrone|munición bala|munition cartouche|munição bala|弾丸 弾薬
grenade|granate|granada|grenade|granada|手榴弾
dynamite|dynamit sprengstoff|dinamita explosivo|explosif|dinamite explosivo|爆薬
whip|peitsche|látigo|fouet|chicote|鞭
club|keule knüppel|garrote maza|gourdin massue|porrete clava|棍棒
machete|machete|machete|machette|facão peixeira|鉈
scythe|sense sichel|guadaña hoz|faucille|foice|鎌
pickaxe|spitzhacke||pioche|picareta|つるはし
tent|zelt|tienda carpa|tente|barraca tenda|テント
saddle|sattel|montura|selle|sela|鞍
blanket|decke|manta|couverture|cobertor|毛布
food|proviant essen vorrat vorräte|comida víveres provisiones|nourriture vivres|comida mantimentos|食料 弁当
rum|schnaps|ron aguardiente tequila|rhum eau-de-vie|cachaça|焼酎
syringe|spritze|jeringa|seringue|seringa|注射器
bandage|verband|venda vendaje|pansement|atadura|包帯
fuel|treibstoff benzin|combustible gasolina|carburant essence|combustível gasolina|燃料
battery|batterie akku|batería|batterie|bateria|電池
rosary|rosenkranz|rosario|chapelet|rosário terço|数珠
bible|bibel|biblia|bible|bíblia|聖書
portal|portal|portal|portail|portal|
lute|laute|laúd|luth|alaúde|琵琶
accordion|akkordeon|acordeón|accordéon|sanfona|
comb|kamm|peine|peigne|pente|櫛 簪
toy|spielzeug|juguete|jouet|brinquedo|おもちゃ
teddy|teddy teddybär|peluche|peluche nounours|ursinho|ぬいぐるみ
squirrel|eichhörnchen|ardilla|écureuil|esquilo|リス
hedgehog|igel|erizo|hérisson|ouriço|ハリネズミ
ferret|frettchen wiesel|hurón comadreja|furet belette|furão|イタチ
scorpion|skorpion|escorpión alacrán|scorpion|escorpião|サソリ
ant|ameise|hormiga|fourmi|formiga|蟻
griffin|greif|grifo|griffon|grifo|グリフォン
slime|schleim|limo|gelée|gosma|スライム
mummy|mumie|momia|momie|múmia|ミイラ
elf|elf elfe|elfo|elfe|elfo|エルフ
dwarf|zwerg|enano|nain|anão anões|ドワーフ
spy|spion geheimdienst|espía|espion|espião espiões|スパイ
priest|priester|sacerdote|prêtre|sacerdote|神官
noble|adel|nobleza noble|noblesse|nobreza nobre|貴族
sailor|matrose seeleute|marinero|marin matelot|marinheiro|船乗り
worker|arbeiter|obrero trabajador|ouvrier|operário trabalhador|労働者
student|student schüler|estudiante|étudiant|estudante|生徒 生徒会
refugees|flüchtlinge|refugiados|réfugiés|refugiados|難民
circus|zirkus|circo|cirque|circo|サーカス
blackout|stromausfall|apagón|panne-de-courant|apagão|停電
explosion|explosion|explosión|explosion|explosão|爆発
danger|gefahr|peligro|danger|perigo|危険 危機
alarm|alarm|alarma|alarme|alarme|警報
kidnapping|entführung|secuestro|enlèvement|sequestro|誘拐
escape|flucht|fuga huida|évasion fuite|fuga|脱走 逃亡
invasion|invasion überfall angriff hinterhalt|invasión ataque emboscada|attaque embuscade|invasão ataque emboscada|侵略 襲撃
duel|duell|duelo|duel|duelo|決闘
madness|wahnsinn|locura|folie|loucura|狂気
hope|hoffnung|esperanza|espoir|esperança|希望
anger|wut zorn hass|ira odio rencor|colère haine rancune|raiva ódio rancor|怒り 恨み
inheritance|erbe erbschaft|herencia|héritage|herança|遺産
journey|reise|viaje|voyage|viagem|旅
avalanche|lawine|avalancha derrumbe|avalanche éboulement|avalanche deslizamento|雪崩
shuriken|||||手裏剣
coven|hexenzirkel|aquelarre|||
`;
