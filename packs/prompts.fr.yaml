# Model-translated from prompts.yaml, which says how each table is used.
# Roles fit any gender, and no pronoun or adjective refers to a name. A person’s name takes a singular verb.
# No "de" or "que" comes just before a name, since it would elide before a vowel.
hero: quelqu’un du groupe
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  scene: "{who} {want}. Mais {obstacle}."
  plot: "{want}. {obstacle}."
  whole: "{title}. {text}"
places:
  - Une cuisine bondée
  - La dernière halte de la route
  - Un toit
  - Le mauvais bout du marché
  - Des archives sous clé
  - L’arrière-salle d’une auberge
  - Un pont en travaux
  - Une chambre de malade
  - En marge d’une fête
  - Un atelier désert
  - Un poste-frontière
  - Au pied d’un long escalier
  - Une cave inondée
  - Un jardin en friche
  - Une salle d’attente
  - Les restes d’un ancien incendie
  - Au bord d’une tombe
  - Une cabane prêtée
  - Le quai
  - Une salle des ventes
  - Une cellule à deux couchettes
  - La route de la forêt
  - Une tour en ruine
  - Une table aux couverts trop nombreux
times:
  - une heure avant l’aube
  - au plus fort de l’orage
  - juste après la fermeture
  - à midi
  - à la veille d’un mariage
  - le lendemain matin
  - quand les lumières s’éteignent
  - dans un épais brouillard
  - bien après minuit
  - un jour de fête
  - à une heure de l’échéance
  - aux premières neiges
names:
  [
    Élise Brandt,
    Thomas Achebe,
    Marguerite Vasseur,
    Firmin Corbeau,
    Soline Caillou,
    Anselme Brochet,
    Nour Haddad,
    Joris Tamblin,
    Wen Dufresne,
    Casimir Dubosc,
    Bertille Corneille,
    Ravi Lépine,
    Ombeline Moineau,
    Dimitri Lalouette,
    Yara Cognet,
    Honoré Desmarais,
    Chimène Laroche,
    Edmée Estrade,
    Kouamé Delisle,
    Perpétue Pinson,
    Sacha Hiver,
    Lucien Okoro,
    Maëlle Durand,
    Idriss Vanel,
    Hana Mercier,
    Côme Clochet,
    Thaïs Legris,
    Mathéo Latour,
    Agnès Tulle,
    Farid Sable,
    Inès Halloran,
    Octave Laplume,
    Zélie Noirfontaine,
    Aymeric Chaux,
    Léo Tanaka,
    Prudence Hallé,
  ]
roles:
  - jadis dans la contrebande
  - en fuite devant un héritage
  - médecin sans diplôme
  - une ancienne gloire
  - guide spirituel sans fidèles
  - en apprentissage chez la concurrence
  - en deuil et en retard
  - une recrue en cavale
  - un génie sans le sou
  - juge à l’air coupable
  - artiste lyrique sur le déclin
  - aubergiste qui entend tout
  - militaire en permission
  - en pleine déveine au jeu
wants:
  - paiera bien {hero} pour porter une lettre sans la lire
  - doit convaincre {hero} de mentir sous serment
  - effacera une dette si {hero} ouvre une certaine porte
  - doit faire témoigner {hero} dans l’heure
  - fera tout pour empêcher {hero} de lire une certaine page
  - voudrait passer pour {hero} jusqu’au matin
  - peut faire entrer {hero}, pourvu que personne ne ressorte les mains vides
obstacles:
  - le seul témoin dort, sous bonne garde
  - la même chose a été promise à un autre ce matin
  - l’issue se referme
  - l’argent est volé
  - la justice est en route, et elle n’est pas bête
  - la foule a choisi l’autre camp
  - tout le monde ici est armé et s’efforce de rester poli
  - il n’y a qu’une seule place
  - il serait plus charitable de refuser
  - le ciel a d’autres projets
  - la clé est dans la poche d’un dormeur
  - il faut que cela passe pour un accident
  - un enfant a tout vu
complications:
  - Les lumières s’éteignent.
  - Une porte qui était ouverte est maintenant verrouillée.
  - Quelque chose de lourd cède, là-haut.
  - Un message arrive pour {hero}, déjà ouvert.
  - Le témoin change de version.
  - Cela commence à sentir la fumée.
  - Une foule s’assemble et commence à prendre parti.
  - Quelqu’un s’évanouit, ou fait semblant.
  - On a fait les poches à {hero}.
  - L’eau monte.
  - Les bêtes se sont tues.
opponents:
  - "Un spadassin: Vif 3, Payé d’avance 2"
  - "Un greffier soupçonneux: Connaît le règlement 3, Pas pressé 2"
  - "Un garde aguerri: A tout vu 3, Sifflet strident 1"
  - "Un escroc charmant: Beau parleur 3, Faux papiers 2"
  - "Une meute errante: Affamée 2, De tous côtés 2"
  - "Une hôtesse du monde: Politesse cinglante 3, Connaît tout le monde 2"
  - "Une inspectrice intègre: Rien ne lui échappe 3, Incorruptible 2"
  - "Un usurier: Détient ta créance 3, Amis costauds 2"
  - "Un fonctionnaire apeuré: Tampon officiel 2, Se défausse 2"
  - "Une bête dérangée: Crocs 3, Sur son territoire 2"
anywhere:
  places:
    - À l’abri des oreilles
    - Sur le chemin du retour
    - À la croisée de deux chemins
    - Une halte
    - Hors de la vue des autres
    - Là où tout le monde passe
    - Tout près de chez soi
    - Loin de tout secours
  times:
    - au pire moment
    - pendant que les autres dorment
    - avec peu de temps devant soi
    - après une longue attente
    - quand le calme vient de revenir
    - tôt le lendemain
    - au bout d’une longue journée
    - un peu trop tard
  roles:
    - fonctionnaire à bout de forces
    - enfant qui en sait trop
    - un amour de jeunesse
    - spécialiste des dettes impayées
    - célèbre pour ses mensonges
    - avec un message vieux de trois jours
    - guide qui a perdu son chemin
    - une taupe entre deux employeurs
    - d’une branche oubliée de la famille
    - pickpocket à scrupules
  wants:
    - donnerait tout pour filer en douce avec {hero}
    - ne partira pas sans avoir fait des aveux à {hero}
    - peut offrir à {hero} son plus cher désir, moyennant un prix
    - doit reprendre quelque chose à {hero} sans avoir l’air de le demander
    - aimerait voir {hero} endosser la faute, juste cette fois
    - offre un secret si {hero} assure sa protection pour la nuit
    - doit dissuader {hero} d’aller plus loin
    - demande à {hero} de trancher une vieille querelle, équitablement ou non
    - cherche une amie disparue et ne se fie qu’à {hero}
    - rêve de battre {hero} en public
    - peut prouver qui a trahi {hero}, contre un service
    - doit emprunter à {hero} une chose qui ne se prête pas
    - suivra {hero} partout, avec ou sans invitation
    - peut mener {hero} à ce qui fut perdu, cette nuit seulement
    - doit cacher quelque chose et prie {hero} de ne pas demander quoi
    - accusera {hero} devant tout le monde, à moins de recevoir des excuses
    - charge {hero} d’annoncer une nouvelle qui sera mal reçue
    - doit faire dire à {hero} ce qui s’est passé, et qui d’autre le sait
    - fera la paix si {hero} fait le premier pas
    - demande à {hero} de voler un cadeau pour le récupérer
    - doit rallier {hero} avant l’autre camp
  obstacles:
    - quelqu’un écoute
    - la moitié de l’histoire est fausse
    - un ami en paierait le prix
    - personne ne doit être vu en train d’aider
    - la mauvaise personne vient d’entrer
    - il est déjà trop tard pour la manière douce
    - il faudrait rompre une promesse
    - la personne qui pourrait aider attend des excuses
    - la dernière personne à avoir essayé n’est pas revenue
    - un innocent est déjà accusé
    - les deux camps croient pouvoir compter sur {hero}
  complications:
    - Un passant reconnaît {hero}, sous un autre nom.
    - On donne l’alerte, pour tout autre chose.
    - Un ami arrive, dans l’autre camp.
    - Le prix double.
    - Quelqu’un propose son aide, avec bien trop d’empressement.
    - Ce qui amenait {hero} ici a été déplacé.
    - On réclame une vieille dette, à grands cris.
    - La personne qui semblait commander ne commande rien.
    - La retraite est coupée.
    - Une inconnue répète des mots dits en privé.
    - Il reste moins de temps qu’on ne le croyait.
    - Un ennemi demande de l’aide à {hero}.
    - Quelqu’un ici ment sur son identité.
  opponents:
    - "Une rivale jalouse: Connaît tes ruses 3, Appréciée de tous 2"
    - "Un fanatique: Inébranlable 3, Disciples fidèles 2"
    - "Une pisteuse patiente: Ne perd jamais la trace 3, Voyage léger 1"
    - "La brute du coin: Poings lourds 2, Des cousins partout 2"
    - "Un voleur acculé: Rien à perdre 3, Couteau caché 1"
    - "Une ancienne amie: Connaît ton secret 3, Toujours blessée 2"
aboutStrangers:
  - Qui a envoyé {stranger} vers {hero}, et qu’arrive-t-il si c’est non ?
  - Que fera {stranger} si {hero} refuse, et qui en souffrira ?
  - Que cache {stranger} à {hero}, et à quoi cela se voit-il ?
  - Qu’est-ce qui oblige {stranger} à s’adresser à {hero}, et quelle est la contrepartie ?
angles:
  thread:
    - ask: "Pour aider {who} dans cette affaire, que devrait faire {hero} : porter un message, mentir ou fermer les yeux ?"
      want: "{who} attend {hero} à l’écart, avec une proposition que les autres ne doivent pas entendre"
      obstacle: il faut répondre avant que quelqu’un arrive
    - ask: "Que fera {who} aujourd’hui, si {hero} n’a pas de meilleur plan : forcer les choses, négocier ou fuir ?"
      want: "{who} en a assez d’attendre et va agir sans personne, quand {hero} arrive"
      obstacle: une fois fait, ce sera sans retour
    - ask: "Que redoute le plus {who} dans cette affaire, et {hero} choisira quoi : aider ou en profiter ?"
      want: "{hero} surprend {who} sans défense, et voit une vraie peur"
      obstacle: quelqu’un de moins bienveillant va la voir aussi
    - ask: "Que prépare ce groupe ({faction}), et que choisira {hero} : s’y joindre ou s’y opposer ?"
      want: "on somme {hero} de choisir un camp sur-le-champ, et la demande est signée : {faction}"
      obstacle: le silence vaudra un non
    - ask: Que compte faire {ally} dans cette affaire, et qu’en dit {hero} ? Demande aux deux.
      want: "{hero} et {ally} ont quelques minutes à l’écart pour se mettre d’accord"
      obstacle: quelqu’un vient déjà leur poser la question
    - ask: "Quel plan désespéré prépare {stranger} concernant {topic}, et que fera {hero} : aider ou l’empêcher ?"
      want: "{stranger} a un plan désespéré concernant {topic}, et demande de l’aide à {hero}"
      obstacle: ce sera aujourd’hui, avec ou sans aide
    - ask: "Que va perdre {stranger} en premier : un toit, un gagne-pain ou un proche ? Que peut faire {hero} aujourd’hui ?"
      want: "{stranger} va souffrir avant tout le monde de ce qui se passe, et supplie {hero} d’intervenir"
      obstacle: aider, ce serait prendre parti en public
    - ask: "Quelle issue souhaite {caller}, et qu’y gagnerait {hero} : une protection, un secret ou un service ?"
      want: "{caller} voudrait conclure un arrangement discret avec {hero}"
      obstacle: dans l’heure, la même offre sera faite à quelqu’un d’autre
    - ask: "Que feront {hero} et {friend} aujourd’hui : affronter quelqu’un, fouiller un lieu ou tendre un piège ? Demande, puis coupe sur l’action."
      want: "{hero} et {friend} ont une heure sans que personne remarque leur absence"
      obstacle: quelqu’un a eu la même idée, et a un coup d’avance
    - ask: "Qu’a trouvé {stranger} qui rend la chose urgente : une piste, un message ou un blessé ? Que décide {hero} ?"
      want: "{stranger} arrive à bout de souffle, et supplie {hero} de venir voir"
      obstacle: il n’y a pas le temps d’aller chercher les autres
  mystery:
    - ask: Quelle part de la réponse veut cacher {who}, et que faudrait-il pour la confier à {hero} ?
      want: "{hero} trouve {who} à l’écart, et pour une fois sans moyen d’esquiver une question directe"
      obstacle: la première réponse est un mensonge, et un mauvais
    - ask: Qu’a révélé {who} là-dessus sans le vouloir, et qu’en fera {hero} ?
      want: "{hero} entend {who} laisser échapper un détail qui devait rester secret"
      obstacle: les deux s’en rendent compte au même instant
    - ask: Qu’en sait-on dans ce groupe ({faction}), et que doit faire {hero} pour l’apprendre ?
      want: "quelqu’un offre à {hero} une part de la vérité contre une protection, et nomme les siens : {faction}"
      obstacle: les autres ne doivent jamais le savoir
    - ask: Qu’a vu {caller} concernant {topic} qui donne la moitié de la réponse, et qui a imposé le silence ?
      want: "{caller} peut apprendre à {hero} une chose qu’on a étouffée sur {topic}"
      obstacle: s’en servir trahirait qui a parlé
    - ask: Que sait {ally} là-dessus sans l’avoir dit à {hero} ? Pose-lui la question.
      want: "{hero} et {ally} sont en tête à tête, avec une question trop longtemps remise"
      obstacle: quelqu’un s’approche pour écouter
    - ask: "Qu’a surpris {stranger} à ce sujet : un rendez-vous, un paiement ou une cachette ?"
      want: "{stranger} a vu quelque chose, et ne le dira à {hero} qu’en lieu sûr"
      obstacle: les poursuivants sont presque là
    - ask: "Qui le message relie-t-il à cette affaire, et que feront {hero} et {friend} : affronter cette personne ou la suivre ?"
      want: "{hero} et {friend} tombent sur un message destiné à quelqu’un d’autre"
      obstacle: il vient d’une personne de confiance
    - ask: Quel petit rôle y a joué {stranger} sans le savoir, et qui avait demandé ce service ?
      want: "{stranger} a un jour fait une course anodine, et doit dire à {hero} à quoi elle semble avoir servi"
      obstacle: on vient de lui redemander la même chose
  clock:
    - ask: "Que doit fournir {hero} pour gagner du temps grâce à {caller} : un mensonge, un vol ou le secret d’un ami ? Avance l’horloge en cas de refus."
      want: "{caller} peut obtenir un peu de temps pour {hero}, et ne dira son prix qu’une fois"
      obstacle: c’est quelqu’un d’absent qui paierait
    - ask: Quel est le premier signe que c’est plus proche qu’on ne croyait ? Avance l’horloge si {hero} s’arrête pour aider.
      want: "{stranger} vient chercher {hero} d’urgence, car le temps manque et quelqu’un est pris de court"
      obstacle: s’arrêter pour aider, c’est prendre encore du retard
    - ask: "Que doit sauver {stranger} avant la fin de cette horloge : quelqu’un, un secret ou un gagne-pain ? Avance-la si {hero} aide."
      want: "{stranger} perdra tout quand le temps sera écoulé, et supplie {hero} de rendre d’abord un service"
      obstacle: il prendrait un temps que personne n’a
    - ask: Que tenteront {hero} et {friend} pour devancer cette horloge ? Demande, et avance-la en cas d’échec.
      want: "{hero} et {friend} ont une seule occasion de regagner du temps, et doivent choisir comment"
      obstacle: cela ne marchera que si quelqu’un prend un risque que l’autre ne permettrait jamais
    - ask: Que va faire {who} pour avancer cette horloge, et que pourrait proposer {hero} à la place ?
      want: "{hero} trouve {who} sur le point de faire le pas suivant"
      obstacle: une bonne offre serait encore écoutée
    - ask: Que va faire ce groupe ({faction}) pour avancer cette horloge, et qui doute dans ses rangs ?
      want: "quelqu’un vient en secret mettre {hero} en garde contre les siens : {faction}"
      obstacle: l’avertissement vaut pour une heure
  fullClock:
    - ask: Le temps est écoulé. Quel changement voit {hero} en premier, et qui est pris au milieu ?
      want: "{stranger} doit dire à {hero} que l’attente est finie, et que deux personnes manquent"
      obstacle: il n’y a le temps d’en rejoindre qu’une
    - ask: Le temps est écoulé. Que tente de sauver {hero}, et à quoi renonce {friend} ? Demande aux deux.
      want: le temps est écoulé, et {hero} et {friend} voient avant tout le monde ce que cela veut dire
      obstacle: tous les autres suivront leur exemple
    - ask: Que fera {who} en premier, maintenant que le temps est écoulé, et que reste-t-il à {hero} pour négocier ?
      want: le temps est écoulé, et {hero} se trouve face à face avec {who}
      obstacle: il reste la place pour une dernière demande
  want:
    - ask: Quelle occasion peut offrir {stranger} à {hero}, et vaut-elle de laisser tomber {friend} ?
      want: "{stranger} peut rapprocher {hero} de son vœu le plus cher, à condition de partir tout de suite"
      obstacle: "{friend} compte sur {hero} pour rester"
    - ask: "Que ferait {hero} pour une vraie chance d’y arriver : mentir à un ami, voler ou rompre une promesse ?"
      want: "{stranger} sait exactement ce dont rêve {hero}, et demande une mission en échange"
      obstacle: la mission nuirait à quelqu’un qui n’a rien fait
    - ask: Que sait {caller} qui pourrait aider, et que doit avouer {hero} pour l’entendre ?
      want: "{caller} peut apprendre à {hero} une chose longtemps espérée, mais veut d’abord savoir pourquoi elle compte tant"
      obstacle: une réponse polie ne suffira pas
    - ask: Invite {friend} à demander pourquoi cela compte tant. Que sacrifierait {hero}, et quoi jamais ?
      want: "{hero} et {friend} montent la garde, avec le temps de parler de l’après"
      obstacle: avant la relève arrive un message qui ne plaira pas aux deux
    - ask: Que devrait dire {hero} pour convaincre {who} de le permettre ?
      want: "{hero} a enfin {who} en tête à tête, et toute son attention"
      obstacle: il n’y aura peut-être pas d’autre occasion de le dire
  bond:
    - ask: "Que demandera {who} à {hero} au nom de ce lien : un mensonge, un nom ou la promesse de rester à l’écart ?"
      want: "{who} attend {hero} avec une demande qu’on ne peut faire à personne d’autre"
      obstacle: il faudrait la cacher aux autres
    - ask: Que cache {who} à {hero} là-dessus depuis toujours, et pourquoi faut-il le dire aujourd’hui ?
      want: "{who} prend {hero} à part pour dire ce qui aurait dû l’être depuis longtemps"
      obstacle: quelqu’un d’autre compte le raconter avant, et en pire
    - ask: Que reproche {who} à {friend}, et quel camp choisira {hero} ?
      want: "{who} conseille à {hero} de ne plus se fier à {friend}, et donne une raison"
      obstacle: "{friend} arrive à temps pour entendre la réponse"
    - ask: Que n’a jamais dit {hero} à {ally} là-dessus ? Demande, puis laisse {ally} répondre.
      want: "{hero} et {ally} restent en tête à tête, pour une longue attente"
      obstacle: à la fin, il faudra que quelqu’un aille au danger et que l’autre reste
    - ask: Ce lien tient-il quand il coûte quelque chose ? Demande d’abord à {hero}, puis à {ally}.
      want: "{stranger} offre une issue à {hero}, à condition de laisser {ally} de côté"
      obstacle: "{ally} est assez près pour tout entendre"
    - ask: "Que demande {stranger} à {hero} concernant {topic} : tout dire, mentir ou oublier ?"
      want: "{stranger} sait ce qui lie {hero} et {topic}, et vient demander un service"
      obstacle: le besoin est réel, et un refus ne s’oubliera pas
    - ask: "Que devra donner {hero} à ce groupe ({faction}) : un service, un nom ou des excuses publiques ?"
      want: "on vient rappeler à {hero} un compte à régler, et la demande est signée : {faction}"
      obstacle: il faudra le régler devant tout le monde
    - ask: "Quelle nouvelle menace ce lien : une maladie, une accusation ou un adieu ? Qu’abandonnera {hero} pour y répondre ?"
      want: "{stranger} apporte à {hero} un message personnel, en route depuis des jours"
      obstacle: y donner suite, ce serait laisser les autres en plan
    - ask: "Qui ou quoi, dans ce lien, le message menace-t-il, et que fera {hero} : obéir ou tout dire à {friend} ?"
      want: un message anonyme menace ce à quoi tient {hero}, à moins d’un petit service
      obstacle: "{friend} l’a vu en premier"
  wound:
    - ask: Que demandera {stranger} en soignant cette blessure, et que laissera échapper {hero} ?
      want: "{stranger} voit dans quel état se trouve {hero}, et n’accepte aucun refus"
      obstacle: l’aide s’accompagne de bien des questions sur ce qui s’est passé
    - ask: Qu’est-ce que cette blessure interdit à {hero}, et l’aveu viendra-t-il à temps pour {friend} ?
      want: "{friend} est dans une mauvaise passe, et réclame {hero} tout de suite"
      obstacle: il faut justement faire ce dont {hero} est à peine capable
    - ask: "Que donnerait {hero} pour en finir aujourd’hui avec cette blessure : un secret, un souvenir ou un service à venir ?"
      want: "{stranger} peut réparer ce qu’a subi {hero}, et vite"
      obstacle: il faut d’abord convenir du prix
  answer:
    - ask: Invite {friend} à en parler. Quelle partie n’a jamais racontée {hero} ?
      want: "{hero} et {friend} doivent attendre ensemble, et la conversation devient personnelle"
      obstacle: quelqu’un s’est tu tout près, et écoute
    - ask: Que sait {stranger} là-dessus qui échappe à {hero}, et est-ce une bonne ou une mauvaise nouvelle ?
      want: "{stranger} aborde un sujet dont {hero} parle rarement, et en sait étonnamment long"
      obstacle: le reste ne sera dit que contre de l’aide
    - ask: Quelle serait la version racontée par {who}, et que doit faire {hero} pour réparer ?
      want: "{who} veut parler avec {hero} d’une chose jamais réglée"
      obstacle: un seul des deux souvenirs est juste
    - ask: Qu’en pense {ally} ? Demande, et laisse {hero} répondre.
      want: "{caller} voudrait savoir ce qu’il y a au juste entre {hero} et {ally}"
      obstacle: les deux n’ont jamais convenu de ce qu’il fallait dire
  death:
    - ask: Qu’est-ce qui pousse {stranger} à accuser {hero} de cette mort, et quelle part est juste ?
      want: "{lost} n’est plus, et {stranger} somme {hero} d’en répondre sur-le-champ"
      obstacle: des excuses passeraient pour un aveu
    - ask: Qu’aurait voulu dire {hero} à {lost}, et que jure de faire {friend} ? Demande aux deux.
      want: "{hero} et {friend} se retrouvent pour évoquer {lost}"
      obstacle: quelqu’un qui n’a rien à faire là est venu aussi
    - ask: Qui comptait sur {lost}, et que décide {hero} pour cette personne ?
      want: "{stranger} demande à {hero} ce que deviendra quelqu’un dont {lost} prenait soin en secret"
      obstacle: personne d’autre ne s’est proposé
  loss:
    - ask: "Qu’a confié {lost} à {caller} à ce sujet : un message, une clé ou une liste de noms ?"
      want: "{caller} doit remettre à {hero} une chose laissée en dépôt par {lost}"
      obstacle: quelqu’un d’autre vient la réclamer
    - ask: "Qu’a confié {lost} à {caller} la dernière fois : une crainte, un nom ou un plan ? Pourquoi ne le dire à {hero} que maintenant ?"
      want: "{caller} peut raconter à {hero} une dernière rencontre avec {lost}"
      obstacle: il faudra promettre de ne jamais dire qui a parlé
    - ask: Qu’a promis {lost} à {stranger} à ce sujet, et que fera {hero} de cette promesse ?
      want: "{stranger} demande à {hero} de tenir une promesse faite par {lost}"
      obstacle: la tenir mettrait au jour une chose cachée
    - ask: Qu’a caché {lost} à ce sujet, et qu’en feront {hero} et {friend} ?
      want: "{hero} et {friend} ont trouvé une chose laissée par {lost}"
      obstacle: elle prouve qu’on leur a menti
  reveal:
    - ask: "Maintenant que cela se sait, que demandera {who} à {hero} : le silence, de l’aide ou le pardon ?"
      want: "{hero} trouve {who} à l’écart, pour la première fois depuis que la vérité a éclaté"
      obstacle: d’autres arrivent, moins disposés à écouter
    - ask: "Qu’est-ce que cette vérité enlève à {stranger}, et que fera {hero} : la confirmer ou l’adoucir ?"
      want: "{stranger} demande à {hero} si ce qu’on raconte est vrai"
      obstacle: un oui poussera quelqu’un à une folie
    - ask: "Que feront {hero} et {friend} de cette vérité : la répandre, s’en servir ou l’enterrer ? Demande aux deux."
      want: "{hero} et {friend} ont quelques minutes pour décider que faire de ce secret"
      obstacle: la personne qui en souffrirait le plus approche
  news:
    - ask: Qu’y a perdu {stranger}, et quelle réparation pourrait offrir {hero} ?
      want: "{stranger} a pâti de ce qui vient d’arriver, et demande réparation à {hero}"
      obstacle: la demande est juste
    - ask: Qui ne le sait pas encore, et comment vont le lui dire {hero} et {friend} ?
      want: il revient à {hero} et {friend} de porter la nouvelle à qui la prendra le plus mal
      obstacle: une version déformée est arrivée avant
    - ask: Que fera {who} maintenant que c’est réglé, et quel rôle revient à {hero} ?
      want: "{hero} trouve {who} en train de faire de nouveaux plans, maintenant que tout a changé"
      obstacle: il faut une réponse aujourd’hui
  won:
    - ask: Que proposera {who} à {hero} après cette défaite, et quelle condition est un piège ?
      want: "{who} vient trouver {hero} avec une offre de paix"
      obstacle: les conditions sont un peu trop généreuses
    - ask: Qui a payé ce succès, et que demande {stranger} à {hero} pour cette personne ?
      want: "{stranger} veut montrer à {hero} qui a payé ce succès"
      obstacle: réparer obligerait à en rendre une part
    - ask: Quelle tâche plus dure apporte {stranger} après l’avoir appris, et que lui a-t-on mal raconté ?
      want: "{stranger} sait ce qu’a réussi {hero}, et demande de recommencer, pour un plus gros enjeu"
      obstacle: l’histoire a grossi en chemin
  failed:
    - ask: "En position de force, que réclamera {who} à {hero} : une mission, un nom ou la promesse de ne plus s’en mêler ?"
      want: "{who} convoque {hero} pour dicter ses conditions"
      obstacle: l’une d’elles concerne un ami
    - ask: "Quel second essai peut offrir {caller} à {hero} : une porte dérobée, un pot-de-vin ou un allié dangereux ?"
      want: "{caller} sait comment {hero} a échoué, et connaît un autre moyen"
      obstacle: c’est un moyen dont {hero} ne pourrait jamais parler
    - ask: Qu’a coûté ce revers à {stranger}, et que promettra {hero} en échange ?
      want: "{stranger} a beaucoup misé sur {hero}, et attend la bonne nouvelle"
      obstacle: il n’y en a pas
  scene:
    - ask: "Qu’a tu {who} dans cette scène : un avertissement, une prière ou un nom ? Pourquoi le dire maintenant à {hero} ?"
      want: "{who} vient trouver {hero} pour dire ce qui ne pouvait l’être devant les autres"
      obstacle: cela dément quelqu’un en qui {hero} a confiance
    - ask: Qu’a entendu {stranger} de cette scène, et que paiera {hero} pour son silence ?
      want: "{stranger} a tout entendu de ce qui vient d’arriver, et invite {hero} à faire une offre"
      obstacle: quelqu’un d’autre en a déjà fait une
