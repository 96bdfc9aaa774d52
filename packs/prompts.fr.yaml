# Model-translated from prompts.yaml, which says how each table is used.
# Roles fit any gender, and no pronoun or adjective refers to a name. A person’s name takes a singular verb.
# No "de" or "que" comes just before a name, since it would elide before a vowel.
hero: quelqu’un du groupe
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  scene: "{who} {want}."
  snag: "{ask} Si c’est trop facile : {obstacle}."
  placed: "{title} – {place}"
  quoted: « {source} »
  opening: "{opening}."
  asks: "{ask} {where}"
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
aboutPlaces:
  - Où cela se passe-t-il ?
  - Où est-on ?
  - Où se trouve {hero} à ce moment-là ?
  - Où ouvres-tu la scène ?
  - Le groupe peut dire où.
aboutLikelyPlaces:
  - "Où : {place}, ou un lieu nouveau ?"
  - "Essaie ce lieu : {place}."
  - "Un lieu probable : {place}."
angles:
  thread:
    - title: Le pas suivant
      ask: Demande comment {hero} s’y prendrait. Ouvre en pleine action, et mets quelqu’un sur son chemin.
      opening: "{hero} s’y attelle, et rencontre une résistance"
    - title: Un mot avec {who}
      ask: Que demande {who} à {hero} dans cette affaire, et qu’arrive-t-il si c’est non ?
      opening: "{who} a son mot à dire là-dessus, et {hero} va l’entendre"
    - title: Traiter avec {faction}
      ask: Qui parle pour {faction} dans cette affaire, et à quoi {hero} doit renoncer pour se faire entendre ?
      opening: il revient à {hero} de traiter avec {faction}
    - title: Entre eux deux
      ask: Que compte faire {ally}, et {hero} va suivre ou non ? Demande aux deux.
      opening: "{hero} et {ally} ne peuvent plus repousser cette conversation"
    - title: Deux avis
      ask: Que ferait {hero}, et que ferait plutôt {friend} ? Demande aux deux, et fais-les choisir.
      opening: "{hero} et {friend} ne sont pas encore d’accord sur la marche à suivre"
  mystery:
    - title: Poser des questions
      ask: Demande où {hero} irait enquêter. Qui y trouve {hero}, et est-ce pour avertir, soudoyer ou supplier ?
      opening: "{hero} part chercher la réponse, et se fait remarquer"
    - title: Un morceau de la réponse
      ask: Quel indice {hero} trouve, et qui aurait préféré qu’il reste caché ?
      opening: "{hero} tombe sur un morceau de la réponse"
    - title: Une question pour {who}
      ask: Quelle part de la réponse détient {who}, et que doit faire {hero} pour l’obtenir ?
      opening: "{hero} a l’occasion d’interroger {who}"
    - title: Un mot de trop
      ask: Que laisse échapper {who} sans le vouloir, et {hero} insiste ou non ?
      opening: "{hero} observe {who} de près"
    - title: Interroger {faction}
      ask: Qui accepterait d’en parler pour {faction}, et que doit d’abord donner {hero} ?
      opening: "{hero} se tourne vers {faction} pour avoir la réponse"
    - title: Recoupements
      ask: Que sait {ally} là-dessus qui n’a pas été dit à {hero} ? Demande-lui.
      opening: "{hero} et {ally} comparent ce qu’ils savent"
  clock:
    - title: "Compte à rebours : {source}"
      ask: Si rien ne peut l’empêcher, que protégera d’abord {hero}, et que protégera {friend} ? Demande aux deux.
      opening: "{hero} et {friend} doivent se préparer au pire"
    - title: "Compte à rebours : {source}"
      ask: Que pourrait faire {who} pour hâter ou retarder cela, et qu’offrira {hero} ?
      opening: "{who} décide peut-être du temps qui reste, et {hero} le sait"
    - title: "Compte à rebours : {source}"
      ask: Qui pourrait convaincre {faction} de retarder cela, et que doit offrir {hero} ?
      opening: pour gagner du temps, {hero} devra compter avec {faction}
  fullClock:
    - title: "Le temps est écoulé : {source}"
      ask: Qu’est-ce qui change d’abord pour {hero}, et quel choix ne peut plus attendre ?
      opening: l’attente est finie, et {hero} doit agir avec ce qui reste
    - title: "Le temps est écoulé : {source}"
      ask: Maintenant que c’est arrivé, que veut sauver {hero}, et qu’abandonne {friend} ? Demande aux deux.
      opening: "{hero} et {friend} font le compte de ce qui est perdu et de ce qui ne l’est pas"
    - title: "Le temps est écoulé : {source}"
      ask: Qui est le plus durement touché, et que réclame-t-on à {hero} ?
      opening: c’est arrivé, et l’on se tourne vers {hero} pour avoir une réponse
  want:
    - title: Passer à l’acte
      ask: Demande ce que {hero} ferait aujourd’hui pour cela. Ouvre en pleine action, et mets quelqu’un sur son chemin.
      opening: aujourd’hui, {hero} fait quelque chose pour cela
    - title: Du nouveau sur {other}
      ask: Qu’apprend {hero} sur {other} qui rend cela urgent, et que faut-il laisser en plan pour agir ?
      opening: voilà ce que veut {hero}, et il y a du nouveau sur {other}
  bond:
    - title: "{who} a une requête"
      ask: Que demande {who} à {hero} au nom de ce lien, et que coûterait un refus ?
      opening: "{who} a une requête, et personne ne peut y répondre sauf {hero}"
    - title: "Le sujet : {other}"
      ask: Qu’a remarqué {friend} entre {hero} et {other}, et qu’expliquera {hero} ? Demande aux deux.
      opening: "{friend} a une question pour {hero} sur {other}"
    - title: Jamais dit
      ask: Que n’a jamais dit {hero} à {ally} là-dessus ? Demande, puis laisse {ally} répondre.
      opening: "{hero} et {ally} ont un moment où personne d’autre n’écoute"
    - title: À l’épreuve
      ask: Que faut-il à {hero} qui coûterait cher à {ally}, et ce lien va-t-il jusque-là ? Demande aux deux.
      opening: "{hero} s’apprête à demander beaucoup à {ally}"
    - title: "Un message : {faction}"
      ask: Quelle exigence est envoyée par {faction} à cause de cela, et qu’arrive-t-il si {hero} l’ignore ?
      opening: "{hero} reçoit un message envoyé par {faction}, et il faut y répondre"
    - title: "On en parle : {topic}"
      ask: Que sait {hero} sur {topic} que tous ignorent, et pourquoi en a-t-on besoin maintenant ?
      opening: la conversation tombe sur {topic}, et tous les regards sur {hero}
  friendsBond:
    - title: Ce que sait {ally}
      ask: Que sait {ally} sur {topic} dont {hero} a besoin maintenant, et qu’en coûte-t-il de le dire ? Demande aux deux.
      opening: "{hero} se tourne vers {ally} pour en savoir plus sur {topic}"
  person:
    - title: La visite de {who}
      ask: Qu’attend {who} de {hero} aujourd’hui, et qu’y a-t-il en échange ?
      opening: "{who} vient trouver {hero}, avec une demande"
  wound:
    - title: "{source}"
      ask: Que rend difficile cette blessure juste quand {friend} en a besoin, et {hero} l’avoue à temps ou non ?
      opening: "{friend} compte sur {hero}, qui n’a pas encore récupéré"
    - title: "{source}"
      ask: "Que faudrait-il pour guérir cela, et que choisit {hero} : prendre le temps ou continuer ?"
      opening: "{hero} ne peut plus ignorer le mal qui a été fait"
    - title: "{source}"
      ask: Qui voit cette faiblesse chez {hero}, et offre son aide ou en profite ?
      opening: "{hero} n’a pas retrouvé toutes ses forces, et cela se voit"
  tending:
    - title: "{source}"
      ask: Que peut faire {hero} pour cette blessure, et que laisse échapper {ally} pendant ce temps ? Demande aux deux.
      opening: "{hero} a l’occasion de veiller sur {ally}, qui n’a pas encore récupéré"
    - title: "{source}"
      ask: Que ne peut plus faire {ally}, et {hero} s’en charge ou non ? Demande aux deux.
      opening: "{ally} se ressent encore de ce qui est arrivé, et {hero} le voit bien"
  answer:
    - title: Un rappel
      ask: Que se passe-t-il aujourd’hui devant {hero} qui rappelle cela, et quel choix cela impose-t-il ?
      opening: cela va brusquement revenir en mémoire à {hero}
    - title: Une autre version
      ask: Comment le raconterait {who}, et que fera {hero} en l’entendant ?
      opening: c’est ainsi que le raconte {hero}, mais {who} a une autre version
    - title: Eux deux
      ask: Qu’en pense {ally} ? Demande, et laisse {hero} répondre.
      opening: c’est ainsi que le voit {hero}, et maintenant {ally} a la parole
  death:
    - title: "{lost} n’est plus"
      ask: Que change cette mort pour {hero}, et pour {friend} ? Demande aux deux ce qu’ils vont faire.
      opening: "{hero} et {friend} n’ont pas encore parlé de la façon dont {lost} a péri"
  loss:
    - title: Sans {lost}
      ask: Qu’a laissé {lost} d’inachevé, et {hero} s’en charge ou non ?
      opening: "{lost} n’est plus là, et ce qui reste à faire revient à {hero}"
  broken:
    - title: Ce qui reste
      ask: Que reste-t-il à régler entre {hero} et {lost}, et qui en reparle maintenant ?
      opening: "{lost} n’est plus là, mais {hero} n’en a pas fini avec ce qui les liait"
    - title: En pensant à {lost}
      ask: Qu’aurait voulu dire {hero} à {lost} ? Laisse {friend} poser la question.
      opening: "{friend} interroge {hero} sur {lost}"
  legacy:
    - title: Ce qu’a laissé {lost}
      ask: Qu’a laissé {lost} qui touche à cela, et qui le veut à part {hero} ?
      opening: "{hero} tombe sur une trace laissée par {lost}"
  reveal:
    - title: La vérité sur {who}
      ask: "Maintenant que cela se sait, que fait d’abord {who}, et que choisit {hero} : aider ou s’interposer ?"
      opening: "{hero} se retrouve devant {who}, en sachant la vérité"
    - title: Maintenant que cela se sait
      ask: "{hero} et {friend} vont-ils répandre cette vérité, s’en servir ou l’enterrer ? Demande aux deux."
      opening: "{hero} et {friend} doivent décider que faire de ce qu’ils savent désormais"
  news:
    - title: Ce qui en découle
      ask: Quel nouvel ennui ou quelle occasion naît de cette réponse ? Place {hero} et {friend} devant, et demande à chacun ce qu’il fait.
      opening: "{hero} et {friend} ont leur réponse, et doivent décider qu’en faire"
  won:
    - title: Ce n’est pas fini
      ask: Comment réagit {who}, et que doit faire {hero} pour garder son gain ?
      opening: "{hero} l’a emporté, et maintenant {who} se manifeste"
    - title: Le prix de la victoire
      ask: Qui pâtit de ce succès, et que demande-t-on à {hero} ?
      opening: "{hero} a réussi, et va apprendre qui en a payé le prix"
  failed:
    - title: Devant {who}
      ask: Que demande {who} à {hero} après cela, et que reste-t-il à négocier ?
      opening: après ce revers, {hero} doit de nouveau affronter {who}
    - title: Une autre voie
      ask: Quelle autre voie reste ouverte à {hero}, et pourquoi est-elle pire que la première ?
      opening: cela a mal tourné pour {hero}, mais il reste une chose à tenter
    - title: Recoller les morceaux
      ask: Que risquera {friend} pour tirer {hero} de là, et quelle dette en restera ? Demande aux deux.
      opening: les choses ont mal tourné pour {hero}, et {friend} peut l’aider
  scene:
    - title: Après « {source} »
      ask: Que demande {who} à {hero} après cette scène, et pourquoi cela ne peut-il attendre ?
      opening: il reste une affaire à régler entre {hero} et {who}
