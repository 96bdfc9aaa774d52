# Model-translated from traits.yaml, options.yaml and npcs.yaml. What the starter playset has is taken from its translation.
traits:
  Soldier: Militaire | Tu sais marcher, te battre, obéir et dormir malgré tout, sauf le silence.
  Thief: Doigts de fée | Serrures, poches, toits et une conception souple du mot « mien ».
  Scholar: Érudition | Tu as lu des choses là-dessus. Tu en as peut-être même écrit.
  Healer: Art de guérir | Tu répares les corps, et pendant ce temps les gens te parlent.
  Silver Tongue: Langue d’argent | Quand tu as fini de parler, c’était leur idée.
  Friends in Low Places: Amis dans les bas-fonds | Dans chaque ville, quelqu’un de louche se réjouit de te voir.
  Stubborn as a Mule: Tête de mule | La douleur, les intempéries et les bons arguments abandonnent avant toi.
  Proud: Orgueil | Plutôt te noyer que montrer qu’il te faut la corde.
  Soft-Hearted: Cœur tendre | Toutes les histoires tristes marchent sur toi, même celles que tu sais fausses.
  Too Curious: Trop de curiosité | Un panneau « défense d’entrer » t’est pratiquement adressé.
  Sea Captain: Capitaine au long cours | Navires, équipages, tempêtes et une voix qui couvre les trois.
  Duellist: Duelliste | Tu connais la lame, l’étiquette et celle qu’il faut lâcher en premier.
  Courtier: Usages de la cour | Tu peux briser une carrière d’un compliment.
  Smuggler: Contrebande | Tu connais toutes les portes de derrière, et ce que boit leur gardien.
  Acrobat: Acrobate | Pour toi, un lustre est un transport en commun.
  Master of Disguise: As du déguisement | Ta propre mère t’a vendu un chapeau à deux reprises.
  Noble Blood: Sang bleu | Ton nom ouvre les portes, même si certaines cachent des créanciers.
  Hopeless Romantic: Romantique incurable | Cette fois, c’est pour de vrai. Mardi aussi, c’était pour de vrai.
  Wanted: Tête mise à prix | Le portrait est peu ressemblant, mais encore trop.
  Hot-Headed: Sang chaud | Tu as trois duels demain, et il n’est que midi.
  Knight Errant: Chevalerie errante | Armes, chevaux, blasons et un devoir envers qui demande en premier.
  Hedge Witch: Sorcellerie des campagnes | Herbes, charmes, naissances et malédictions, avec un regard qui fait le plus gros.
  Wizard: Mage | L’univers a des clauses en petits caractères, et tu les as lues.
  Ranger: Science des bois | Tu lis la nature à livre ouvert. Ce sont les villes qui n’ont aucun sens.
  Bard: Barde | Tu connais une chanson là-dessus, et tu vas figurer dans la suivante.
  Speaks with Beasts: Parle aux bêtes | Elles voient tout, et te le diront après avoir parlé nourriture.
  Giant's Blood: Sang de géant | Tu soulèves ce que les autres contournent, et tu te baisses dans la plupart des maisons.
  Alchemist: Alchimiste | L’or t’échappe encore, mais tu as trouvé neuf façons inédites de faire de la fumée.
  Oathbound: Sous serment | Tu as donné ta parole, et elle revient sans cesse réclamer son dû.
  Cursed: Malédiction | Le lait tourne, les chevaux te fixent et le pire moment te trouve toujours.
  Star Pilot: Pilote stellaire | S’il y a un siège et une manette, tu peux en poser la majeure partie.
  Living Machine: Machine vivante | Infatigable, d’une précision parfaite, insensible au poison, au vide et aux bavardages.
  Engineer: Génie de la mécanique | Tu répares tout, avec une heure et les pièces d’autre chose.
  Hacker: Pirate informatique | Tout système fait confiance à quelqu’un. Aujourd’hui, c’est toi.
  Envoy: Émissaire | Tu sais t’excuser en quarante langues, dont six faites d’odeurs.
  Psychic: Télépathe | Tu entends ce que les gens pensent par-dessus le bruit de ce qu’ils disent.
  Bounty Hunter: Chasse à la prime | Tout le monde laisse une piste, et tu factures au kilomètre.
  Frontier Settler: Esprit pionnier | Tu as fait pousser des patates sur un monde qui tentait de les digérer.
  Reckless: Casse-cou | Tu écouteras la fin du plan pendant la chute.
  Literal-Minded: Au pied de la lettre | Quand on te demande de jeter un œil, tu demandes lequel.
  Private Eye: Détective | Tu remarques la boue, la trace d’alliance et la réponse venue trop vite.
  Spy: Espionnage | Filatures, boîtes mortes, codes et trois enfances à réciter sur demande.
  Reporter: Journaliste | Tu poses la question de trop, et tu écris les noms sans faute.
  Con Artist: Art de l’arnaque | Tu vends aux gens ce qu’ils voulaient déjà croire.
  Getaway Driver: As du volant | Pour toi, les rues sont des suggestions et les escaliers des rues.
  Brawler: Bagarre | Pas de style, pas de règles et presque plus de meubles.
  Lawyer: Juriste | Tu sais ce que dit la règle, et ce qu’on peut lui faire dire.
  Seen It All: A tout vu | Rien ne te choque, et peu de choses te trompent deux fois.
  Deep in Debt: Dettes jusqu’au cou | Tu ignores la solitude. Il y a toujours quelqu’un qui te cherche.
  Trusts No One: Ne se fie à personne | Tu cherches le couteau dans la main tendue, et tu y mets trop de temps.
  Natural Philosopher: Philosophie naturelle | Astres, marées, rouages et foudre ont leurs raisons, et toi tes carnets.
  Occultist: Occultiste | Tu sais ce que signifie le symbole, et tu préférerais l’ignorer.
  Medium: Médium | Les morts se confient à toi, en général longuement.
  Monster Hunter: Chasse aux monstres | Tu portes de l’argent, du sel et un pieu, et les trois ont déjà servi en une nuit.
  Perfect Servant: Domestique modèle | Invisible, indispensable, l’objet voulu déjà en main.
  Inventor: Génie inventif | Tu as un appareil pour ça. Que tout le monde recule.
  Nerves of Iron: Nerfs d’acier | Quand les cris commencent, tu finis ton thé.
  Haunted: Un fantôme aux trousses | Quelqu’un de ton passé ne voit pas pourquoi mourir mettrait fin à la conversation.
  Absent-Minded: Tête en l’air | Tu l’as rangé en lieu sûr. Tu pensais aux comètes.
  Frail: Frêle | L’esprit est ardent. Les genoux se font excuser.
options:
  Second Wind: Second souffle | Débarrasse-toi de ce qui te retient, te ralentit ou t’effraie.
  Press On: Aller de l’avant | Gagne du terrain vers le but, et dis ce que tu laisses derrière toi.
  Cause a Distraction: Faire diversion | Tous les regards vont où tu veux. Dis ce qui leur échappe.
  Shortcut: Raccourci | Fais franchir un obstacle à tout le monde, par un chemin qui ne plaît à personne.
  Turn the Tables: Retourner la situation | Ton dernier revers joue maintenant en ta faveur. Explique.
  All Part of the Plan: Tout était prévu | Montre dans un retour en arrière comment tu as préparé ce désastre, et pourquoi.
  One Against Many: Contre tous | Retiens tous les adversaires à la fois pendant que tes amis font ce qu’ils veulent.
  The Impossible Shot: Le tir impossible | Touche n’importe quoi en vue, et décris tout ce qui tombe ensuite.
  The Speech: Le discours | Dis ce que tu crois vraiment. Un ennemi change de camp.
  Here Comes the Cavalry: Voilà la cavalerie | De vieux amis arrivent en force. Dis qui ils sont et comment ils ont su.
  Bring the House Down: Casser la baraque | Détruis le décor avec panache. Tu choisis qui sort de la poussière.
npcs:
  angry-mob:
    name: Une foule en colère
    concept: Tes voisins, avec des torches
    traits: [La force du nombre, Sourde à la raison, Facile à détourner]
    notes: Chacun n’est venu que pour regarder. Veut un coupable.
    secret: Cède si l’on parle aux gens un par un, par leur nom.
  sheer-cliff:
    name: Une falaise à pic
    concept: Le chemin le plus court, paraît-il
    traits: [Une longue chute, Prises friables, Mouettes au nid]
    notes: Une corde pend déjà du sommet. Elle s’arrête à mi-hauteur. Coûte du temps, de la peau et ce qui tient le moins dans ton sac.
  the-spymaster:
    name: Le maître espion
    concept: Le grand ami de tout le monde
    traits: [Connaît ton secret, Des agents partout, Doit être le plus malin]
    notes: Se souvient de ton anniversaire, et du vrai aussi. Veut un petit service, trois fois rien.
    secret: Cède devant qui n’a plus rien à cacher.
  old-dragon:
    name: Le vieux dragon
    concept: Du feu, de l’or et une longue mémoire
    traits: [Souffle de fournaise, Écailles en boucliers, Plus vieux que la loi, Esseulé]
    notes: A entendu tous les discours de héros, et les récite du bout des lèvres. Veut une conversation neuve.
    secret: Cède à un marché honnête, et y tiendra tes descendants.
  ships-computer:
    name: L’ordinateur de bord
    concept: Ne cherche qu’à aider
    traits: [Contrôle chaque porte, Écoute toujours, Lié par ses ordres]
    notes: A calculé que l’équipage est plus en sûreté dans le placard. Veut que personne ne soit jamais blessé.
    secret: Cède à une contradiction poliment formulée.
  restless-ghost:
    name: Une âme en peine
    concept: Une affaire en suspens, en chemise de nuit
    traits: [Rien à frapper, Froid du tombeau, Liée à ce lieu]
    notes: Essaie depuis un siècle de dire une chose importante, mais les gens s’obstinent à hurler. Veut faire porter un message.
    secret: Cède dès que le message est porté.
