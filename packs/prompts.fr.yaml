# Model-translated from prompts.yaml, which says how each table is used.
# Nothing agrees with a name: roles fit any gender, and {it} follows a colon. No "de" or "que" comes just before {hero},
# since it would elide before a vowel.
hero: quelqu’un du groupe
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  # The verb agrees with "visage", since the name may be a plural.
  known: "Un visage connu ({name})"
  scene: "{who} {want}. Mais {obstacle}."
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
  - fonctionnaire à bout de forces
  - jadis dans la contrebande
  - en fuite devant un héritage
  - médecin sans diplôme
  - une ancienne gloire
  - enfant qui en sait trop
  - un amour de jeunesse
  - spécialiste des dettes impayées
  - guide spirituel sans fidèles
  - en apprentissage chez la concurrence
  - en deuil et en retard
  - une recrue en cavale
  - célèbre pour ses mensonges
  - avec un message vieux de trois jours
  - un génie sans le sou
  - juge à l’air coupable
  - guide qui a perdu son chemin
  - artiste lyrique sur le déclin
  - une taupe entre deux employeurs
  - d’une branche oubliée de la famille
  - pickpocket à scrupules
  - aubergiste qui entend tout
  - militaire en permission
  - en pleine déveine au jeu
wants:
  - paiera bien {hero} pour porter une lettre sans la lire
  - doit convaincre {hero} de mentir sous serment
  - donnerait tout pour filer en douce avec {hero}
  - ne partira pas sans avoir fait des aveux à {hero}
  - peut offrir à {hero} son plus cher désir, moyennant un prix
  - doit reprendre quelque chose à {hero} sans avoir l’air de le demander
  - aimerait voir {hero} endosser la faute, juste cette fois
  - offre un secret si {hero} assure sa protection pour la nuit
  - doit dissuader {hero} d’aller plus loin
  - demande à {hero} de trancher une vieille querelle, équitablement ou non
  - effacera une dette si {hero} ouvre une certaine porte
  - cherche une amie disparue et ne se fie qu’à {hero}
  - rêve de battre {hero} en public
  - peut prouver qui a trahi {hero}, contre un service
  - doit faire témoigner {hero} dans l’heure
  - fera tout pour empêcher {hero} de lire une certaine page
  - voudrait passer pour {hero} jusqu’au matin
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
  - peut faire entrer {hero}, pourvu que personne ne ressorte les mains vides
obstacles:
  - quelqu’un écoute
  - le seul témoin dort, sous bonne garde
  - la moitié de l’histoire est fausse
  - la même chose a été promise à un autre ce matin
  - l’issue se referme
  - un ami en paierait le prix
  - l’argent est volé
  - personne ne doit être vu en train d’aider
  - la mauvaise personne vient d’entrer
  - il est déjà trop tard pour la manière douce
  - il faudrait rompre une promesse
  - la justice est en route, et elle n’est pas bête
  - la foule a choisi l’autre camp
  - tout le monde ici est armé et s’efforce de rester poli
  - la personne qui pourrait aider attend des excuses
  - il n’y a qu’une seule place
  - la dernière personne à avoir essayé n’est pas revenue
  - il serait plus charitable de refuser
  - le ciel a d’autres projets
  - un innocent est déjà accusé
  - la clé est dans la poche d’un dormeur
  - les deux camps croient pouvoir compter sur {hero}
  - il faut que cela passe pour un accident
  - un enfant a tout vu
ownObstacles:
  weakness:
    - "l’affaire touche {hero} à son point faible : « {it} »"
    - "on sait ici ce qui se dit sur {hero} : « {it} »"
  wound:
    - "une vieille blessure va rattraper {hero} : « {it} »"
    - "ce n’est pas une tâche pour {hero} dans cet état : « {it} »"
  bond:
    - "cela mettrait à l’épreuve un lien qui retient {hero} : « {it} »"
    - "le passé réclame d’abord {hero} : « {it} »"
  thread:
    - "une affaire en suspens passe avant : « {it} »"
    - "il faudrait remuer une question restée ouverte : « {it} »"
  thing:
    - "une chose est indispensable : {it}"
    - "il faudrait renoncer à une chose : {it}"
  person:
    - "quelqu’un a pris les devants : {it}"
    - "quelqu’un ne doit jamais l’apprendre : {it}"
    - "quelqu’un fera tout pour l’empêcher : {it}"
complications:
  - Les lumières s’éteignent.
  - Un passant reconnaît {hero}, sous un autre nom.
  - Une porte qui était ouverte est maintenant verrouillée.
  - On donne l’alerte, pour tout autre chose.
  - Un ami arrive, dans l’autre camp.
  - Le prix double.
  - Quelque chose de lourd cède, là-haut.
  - Un message arrive pour {hero}, déjà ouvert.
  - Le témoin change de version.
  - Cela commence à sentir la fumée.
  - Quelqu’un propose son aide, avec bien trop d’empressement.
  - Ce qui amenait {hero} ici a été déplacé.
  - Une foule s’assemble et commence à prendre parti.
  - On réclame une vieille dette, à grands cris.
  - La personne qui semblait commander ne commande rien.
  - Quelqu’un s’évanouit, ou fait semblant.
  - La retraite est coupée.
  - On a fait les poches à {hero}.
  - L’eau monte.
  - Une inconnue répète des mots dits en privé.
  - Les bêtes se sont tues.
  - Il reste moins de temps qu’on ne le croyait.
  - Un ennemi demande de l’aide à {hero}.
  - Quelqu’un ici ment sur son identité.
opponents:
  - "Un spadassin: Vif 3, Payé d’avance 2"
  - "Un greffier soupçonneux: Connaît le règlement 3, Pas pressé 2"
  - "Une rivale jalouse: Connaît tes ruses 3, Appréciée de tous 2"
  - "Un garde aguerri: A tout vu 3, Sifflet strident 1"
  - "Un escroc charmant: Beau parleur 3, Faux papiers 2"
  - "Une meute errante: Affamée 2, De tous côtés 2"
  - "Un fanatique: Inébranlable 3, Disciples fidèles 2"
  - "Une pisteuse patiente: Ne perd jamais la trace 3, Voyage léger 1"
  - "La brute du coin: Poings lourds 2, Des cousins partout 2"
  - "Une hôtesse du monde: Politesse cinglante 3, Connaît tout le monde 2"
  - "Un voleur acculé: Rien à perdre 3, Couteau caché 1"
  - "Une inspectrice intègre: Rien ne lui échappe 3, Incorruptible 2"
  - "Un usurier: Détient ta créance 3, Amis costauds 2"
  - "Un fonctionnaire apeuré: Tampon officiel 2, Se défausse 2"
  - "Une ancienne amie: Connaît ton secret 3, Toujours blessée 2"
  - "Une bête dérangée: Crocs 3, Sur son territoire 2"
