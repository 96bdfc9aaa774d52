# Model-translated from rehearsal.yaml.
labels:
  name: Une répétition
  title: Trois étages avant minuit
  pitch: La gardienne du phare se marie à minuit, et c’est toi qui as le gâteau. Apprends le jeu en le livrant. Il faut une dizaine de minutes, et il n’y a rien à lire avant.
  choose: Qui veux-tu être ?
  scripted: Tes deux partenaires suivent un script. Leurs répliques sont écrites d’avance, mais les dés sont vrais. Rien ici n’est enregistré.
  step: Étape {number} sur {total}
  skip: Passer cette étape
  accept: Accepter le Karma
  again: Rejouer
  leave: Quitter la répétition
  absent: Cela ne fait pas partie de la répétition. Tu le trouveras à une vraie table.
  failed: "La répétition ne peut pas continuer : {cause}"
  table: Ouvrir la table à quatre places
  tableHint: La table d’entraînement a tout le jeu, et tu y tiens toutes les places.
  preview: Prévisualiser un décor
  previewHint: Un décor est un univers écrit dans un fichier texte. Colle le tien pour voir ses problèmes et sa scène d’ouverture. Il ne quitte jamais ce navigateur.
  show: Voir la scène d’ouverture
  back: Retour
  noScene: Ce décor n’a pas de scène d’ouverture, le plateau est donc vide.
  translated: Les traductions sont l’œuvre d’un modèle de langage.
  meanwhile: "À votre vraie table : {news}"
players:
  guest: Visiteur
  narrator: Wren (script)
  companion: Ash (script)
steps:
  answer:
    title: Réponds à la scène
    about: Une personne narre, et les autres disent ce que font leurs personnages. C’est Wren qui narre. Ash joue Tock, le majordome mécanique qui pousse la charrette.
  karma:
    title: Consulte le Karma
    about: Le Karma tranche vite par oui ou par non. Chaque camp nomme un trait, et le plus haut l’emporte.
  conflict:
    title: Mène un conflit
    about: Quand les deux camps y tiennent vraiment, ils dépensent des points d’histoire. Tu en as 20, et la moitié de ta dépense te revient.
  flow:
    title: Joue un tour de Flow
    about: Quand tout le monde agit à la fois, un seul jet sert à toute la table. Chaque personnage a six options, de 0 à 5.
  chair:
    title: Prends le fauteuil
    about: Tout le monde peut narrer, et le rôle fait le tour de la table. C’est à toi.
  secret:
    title: Lis un secret
    about: Un secret reste face cachée jusqu’à ce que le narrateur en ait besoin. Personne à la table ne connaît encore celui-ci.
  describe:
    title: Narre
    about: Tu parles maintenant pour le monde et tous ses habitants. Glisse un indice, et laisse les autres travailler.
  judge:
    title: Juge une tentative
    about: Ash veut savoir ce que tu sais. Cette fois, c’est toi qui réponds.
  end:
    title: Voilà le jeu
    about: C’est un personnage par personne, trois jeux de règles et un fauteuil qui tourne. Une vraie soirée, c’est pareil, avec des amis qui ne suivent aucun script.
lessons:
  wait: Tes partenaires jouent.
  sit: Tu as quitté la table. Reprends ta place pour continuer.
  paused: La table est en pause, et tes partenaires attendent que tu reprennes.
  away: Explore autant que tu veux. Appuie sur [tab.story] pour revenir à la scène.
  card: La carte t’attend. Choisis l’un de ses boutons.
  answer: Réponds à l’agent dans le champ sous l’histoire. Envoie la phrase qui s’y trouve, ou écris la tienne.
  ask: Le champ dit ce que tu tentes. Change-le si tu veux, puis appuie sur [table.ask].
  relate: Sur la carte, choisis un de tes traits qui pourrait t’aider.
  call: Le Karma a sa réponse, mais c’est le narrateur qui la raconterait. Appuie sur [question.call] pour jouer aux dés le droit de la raconter toi-même.
  rollFortune: Lance tes dés. Si tu as plus de nombres impairs que le narrateur, c’est toi qui racontes.
  tell: Les dés t’ont donné la parole, donc tu décides. Raconte si tu veux, puis appuie sur [question.narrate0] ou [question.narrate1].
  open: Le champ dit ce que tu veux. Change-le si tu préfères, puis appuie sur [table.openConflict].
  intend: Choisis les traits qui t’aident, dis ce que tu veux, puis appuie sur [conflict.ready].
  bid: Choisis les traits qui t’aident, car ils rendent la force moins chère. La force s’ajoute à ton dé. Achètes-en, regarde ta chance changer, et mise.
  roll: Appuie sur [conflict.roll]. Le plus haut total gagne le tour, et l’écart donne les dégâts.
  press: Tu as gagné le tour. Change des dégâts en une blessure qui gênera l’adversaire, ou laisse-le tout payer.
  soak: Tu as perdu le tour. Paie les dégâts avec des points ou une blessure et continue, ou appuie sur [conflict.giveIn]. L’histoire continue dans les deux cas.
  rollFlow: Lance les quatre dés.
  trigger: Les dés forment deux paires, et l’écart de chaque paire est un nombre. Choisis les options qui te plaisent. Tock devra prendre l’un des mêmes nombres.
  account: Wren veut savoir à quoi cela ressemblait. Raconte-le dans le champ sous l’histoire.
  chair: Choisis ton propre visage dans la rangée des joueurs, puis appuie sur [table.takeChair].
  secret: Trouve Hester parmi ceux qui sont en scène, puis appuie sur [secret.read]. Sur un écran étroit, ils sont sous [cast.show]. Personne d’autre ne le verra.
  describe: Dis aux autres ce que fait Hester, dans le champ sous l’histoire.
  judge: Choisis le trait d’Hester si tu penses qu’elle résiste. Dis ensuite ce qui se passe, et rends le verdict. En cas d’égalité, tu décides.
  end: Reste pour explorer, ou rejoue. Les dés tomberont autrement.
suggestions:
  answer: C’est un chapeau, monsieur l’agent. Je le mettrai tout à l’heure.
  ask: Faire passer la porte au gâteau, en un seul morceau
  open: Chasser le Héron avant qu’il n’attrape la sirène
  account: J’attrape la charrette par le brancard, et je me laisse traîner avec beaucoup de dignité.
  describe: Hester regarde longuement le gâteau, et demande si quelqu’un a apporté un tamis.
foes:
  constable:
    name: Agent Dunnock
    note: Il a un mètre ruban, et il n’a pas dîné.
    wants: Garder ce gâteau de ce côté-ci de la porte
    traits: [{ name: "Le règlement", rating: 2 }]
  heron:
    name: Le Héron mécanique
    note: Douze pieds de laiton, avec un faible pour l’argenterie.
    wants: Prendre la sirène, et tout ce qui y est collé
    traits: [{ name: "Bec comme une pique", rating: 2 }, { name: "Long cou", rating: 1 }]
  cart:
    name: La charrette emballée
    note: Elle n’a jamais aussi bien roulé.
    wants: Atteindre la mer
    traits: [{ name: "Tout en descente", rating: 2 }]
  bride:
    name: Hester Lamb
    note: La mariée, une jeune femme qui garde le phare.
    wants: Avoir le dernier mot
    traits: [{ name: "Bonne figure", rating: 2 }]
wound: Du glaçage partout
gate:
  title: La porte du port
  text: La gardienne du phare se marie à minuit, et c’est vous qui avez le gâteau. Il a trois étages, une sirène d’argent au sommet, et une charrette dont une roue grince. Il est onze heures vingt. Un agent s’avance avec un mètre ruban.
  challenge: Ça, c’est un édifice. Vous avez un permis de construire ?
  backing: Je suis prêt à en jurer, monsieur l’agent, quoi que cela ait voulu dire.
  refusal: Rien de plus de quatre pieds ne passe cette porte. Ça fait quatre pieds deux pouces.
  won: L’agent mesure de nouveau, le pouce bien avancé sur le ruban. « Trois pieds onze. Circulez. »
  lost: L’agent saisit l’étage du bas et laisse passer le reste. Il avait apporté sa fourchette.
wall:
  text: Sur la digue, ce que vous preniez pour un réverbère courbe le cou. Le Héron mécanique a vu la sirène.
  aside: Je tiendrai la charrette. Vous semblez être plus près du bec.
  won: Le Héron recule en faisant tic-tac, et prétend qu’il ne voulait qu’un seau.
  lost: Le Héron s’éloigne sur la vase avec la sirène, et l’étage du haut avec elle.
  agreed: Le Héron se contente d’une petite cuillère. Tock demande un reçu.
  wounded: Votre tenue a quelque peu souffert. Je dirai aux invités que c’est la mode.
hill:
  text: La mauvaise roue choisit ce moment pour guérir. La charrette dévale toute seule la côte du Phare, et au bas de la côte, il y a la mer.
  stakes: Arrêter la charrette avant l’eau.
  options:
    - Il se trouve que j’ai un cale-porte sur moi. Je l’applique à la roue.
    - Je prends position entre la charrette et la mer. La mer attendra.
    - Je cours à côté et je répare le frein. On l’avait posé pour décorer.
    - Je m’allonge sur la chaussée. Ne vous inquiétez pas, j’ai déjà servi de marche.
    - J’ai tendu une corde à linge en travers de cette côte mardi. Les roues, cela se pressent.
    - J’ai pris la liberté de faire garnir de matelas le bas de la côte. Il y a aussi du thé.
  helped: Grâce à vous deux, la charrette fait deux tours sur elle-même et s’arrête aux marches du phare. Le gâteau vacille, réfléchit, et reste.
  watched: Tu la regardes partir. La charrette s’arrête net aux marches du phare, le gâteau non, et Tock est dessous quand il retombe.
door:
  title: La porte du phare
  arrivals:
    - Il est minuit moins cinq, et les trois étages sont arrivés.
    - Il est minuit moins cinq, et deux étages sur trois sont arrivés.
    - Il est minuit moins cinq, et l’étage du milieu est arrivé. On dirait un fromage.
  text: Là-haut, le violoneux reprend le même air pour la quatrième fois. La mariée ouvre elle-même, les yeux rouges, la main gauche derrière le dos.
  secret: Hester a perdu la bague et ne l’a dit à personne. Elle l’a vue pour la dernière fois ce matin à la pâtisserie, en remuant la pâte pour se porter chance. Elle est dans l’étage du milieu.
  aside: Madame, je sers depuis quatre-vingt-dix ans, et je sais reconnaître une main cachée.
  attempt: Amener Hester à dire ce qui ne va pas
  won: N’en dites pas plus, madame. Je couperai des parts très fines, et conseillerai au marié de bien mâcher.
  lost: Très bien, madame. Je n’ai rien remarqué, et je continuerai. Pourquoi le gâteau fait-il ce bruit de grelot ?
