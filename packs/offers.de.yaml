# Model-translated from traits.yaml, options.yaml and npcs.yaml. What the starter playset has is taken from its translation.
traits:
  Soldier: Kriegshandwerk | Du kannst marschieren, kämpfen, gehorchen und bei allem schlafen außer bei Stille.
  Thief: Langfinger | Schlösser, Taschen, Dächer und eine dehnbare Auffassung des Wortes „mein“.
  Scholar: Gelehrt | Du hast darüber gelesen. Vielleicht hast du sogar darüber geschrieben.
  Healer: Heilkunst | Du flickst Leute zusammen, und dabei erzählen sie dir Dinge.
  Silver Tongue: Engelszunge | Wenn du ausgeredet hast, war es ihre Idee.
  Friends in Low Places: Beziehungen nach ganz unten | In jeder Stadt freut sich jemand Zwielichtiges, dich zu sehen.
  Stubborn as a Mule: Stur wie ein Esel | Schmerz, Wetter und gute Argumente geben vor dir auf.
  Proud: Stolz | Du würdest eher ertrinken, als sichtbar das Seil zu brauchen.
  Soft-Hearted: Weichherzig | Jede traurige Geschichte wirkt bei dir, auch wenn du weißt, dass sie gelogen ist.
  Too Curious: Zu neugierig | Ein Schild mit „Zutritt verboten“ ist praktisch an dich adressiert.
  Sea Captain: Kapitänspatent | Schiffe, Mannschaften, Wetter und eine Stimme, die alle drei übertönt.
  Duellist: Duellkunst | Du kennst die Klinge, die Etikette und weißt, was du zuerst fallen lässt.
  Courtier: Höfling | Du kannst mit einem Kompliment eine Laufbahn beenden.
  Smuggler: Schmuggel | Du kennst überall den Hintereingang und weißt, was die Wache dort trinkt.
  Acrobat: Akrobatik | Für dich ist ein Kronleuchter ein öffentliches Verkehrsmittel.
  Master of Disguise: Verkleidungskunst | Deine eigene Mutter hat dir schon zweimal einen Hut verkauft.
  Noble Blood: Blaues Blut | Dein Name öffnet Türen, auch wenn hinter manchen Gläubiger stehen.
  Hopeless Romantic: Hoffnungslos romantisch | Diesmal ist es ernst. Am Dienstag war es auch ernst.
  Wanted: Steckbrieflich gesucht | Das Bild ist schlecht getroffen, aber nicht schlecht genug.
  Hot-Headed: Hitzkopf | Du hast morgen drei Duelle, und es ist erst Mittag.
  Knight Errant: Fahrendes Rittertum | Waffen, Pferde, Wappen und eine Pflicht gegenüber allen, die zuerst fragen.
  Hedge Witch: Kräuterhexe | Kräuter, Zauber, Geburten und Flüche, und ein Blick, der das meiste erledigt.
  Wizard: Zauberei | Das Universum hat Kleingedrucktes, und du hast es gelesen.
  Ranger: Wildniskunde | Die Wildnis kannst du lesen. Es sind die Städte, die keinen Sinn ergeben.
  Bard: Bardenkunst | Du kennst ein Lied darüber und kommst gleich im nächsten vor.
  Speaks with Beasts: Spricht mit Tieren | Sie sehen alles und erzählen es dir, sobald das Futter besprochen ist.
  Giant's Blood: Riesenblut | Du hebst auf, was andere umgehen, und ziehst in den meisten Häusern den Kopf ein.
  Alchemist: Alchemie | Gold gelingt dir noch nicht, aber du kennst neun neue Wege zu Rauch.
  Oathbound: Durch Eid gebunden | Du hast dein Wort gegeben, und es kommt immer wieder zum Kassieren.
  Cursed: Verflucht | Milch wird sauer, Pferde starren, und der schlechteste Moment findet dich immer.
  Star Pilot: Raumflug-Ass | Hat es Sitz und Schubhebel, bringst du das meiste davon heil herunter.
  Living Machine: Lebende Maschine | Unermüdlich, genau und ungerührt von Gift, Vakuum oder Geplauder.
  Engineer: Technikgenie | Du reparierst alles, mit einer Stunde Zeit und Teilen von etwas anderem.
  Hacker: Hacken | Jedes System vertraut irgendwem. Heute bist du das.
  Envoy: Diplomatie | Du kannst dich in vierzig Sprachen entschuldigen, sechs davon bestehen aus Geruch.
  Psychic: Gedankenlesen | Du hörst, was die Leute meinen, durch den Lärm dessen, was sie sagen.
  Bounty Hunter: Kopfgeldjagd | Alle hinterlassen eine Spur, und du rechnest nach Meilen ab.
  Frontier Settler: Pioniergeist | Du hast Kartoffeln auf einer Welt gezogen, die sie verdauen wollte.
  Reckless: Waghalsig | Den Rest des Plans hörst du dir auf dem Weg nach unten an.
  Literal-Minded: Nimmt alles wörtlich | Sollst du ein Auge auf etwas haben, fragst du, welches.
  Private Eye: Spürnase | Dir fallen der Schlamm auf, der Ringabdruck und die zu schnelle Antwort.
  Spy: Spionage | Beschatten, tote Briefkästen, Chiffren und drei Kindheiten auf Abruf.
  Reporter: Von der Presse | Du stellst eine Frage mehr, als gesund ist, und schreibst die Namen richtig.
  Con Artist: Hochstapelei | Du verkaufst den Leuten, was sie ohnehin glauben wollten.
  Getaway Driver: Am Steuer des Fluchtwagens | Straßen sind für dich Vorschläge, und Treppen sind Straßen.
  Brawler: Raufbold | Kein Stil, keine Regeln und kaum noch Möbel.
  Lawyer: Rechtskundig | Du weißt, was die Vorschrift sagt und was man sie sagen lassen kann.
  Seen It All: Alles schon erlebt | Nichts erschüttert dich, und wenig täuscht dich zweimal.
  Deep in Debt: Hoch verschuldet | Du bist nie einsam. Irgendwer sucht dich immer.
  Trusts No One: Traut niemandem | Du suchst in jeder helfenden Hand nach dem Messer und brauchst zu lange dafür.
  Natural Philosopher: Naturforschung | Sterne, Gezeiten, Zahnräder und Blitze haben Gründe, und du hast Notizbücher.
  Occultist: Okkultismus | Du weißt, was das Zeichen bedeutet, und wüsstest es lieber nicht.
  Medium: Medium | Die Toten vertrauen sich dir an, meist ausführlich.
  Monster Hunter: Monsterjagd | Du trägst Silber, Salz und Pflock und hast schon alle drei in einer Nacht gebraucht.
  Perfect Servant: Vollendete Dienstbarkeit | Unsichtbar, unentbehrlich und das Verlangte schon in der Hand.
  Inventor: Erfindergeist | Du hast dafür einen Apparat. Bitte weit zurücktreten.
  Nerves of Iron: Nerven aus Eisen | Wenn das Geschrei losgeht, trinkst du deinen Tee aus.
  Haunted: Heimgesucht | Jemand von früher hält den eigenen Tod nicht für das Ende des Gesprächs.
  Absent-Minded: Zerstreut | Du hast es an einen sicheren Ort gelegt. Du dachtest gerade an Kometen.
  Frail: Gebrechlich | Der Geist ist willig. Die Knie lassen sich entschuldigen.
options:
  Second Wind: Zweite Luft | Schüttle ab, was dich festhält, bremst oder ängstigt.
  Press On: Vorwärts | Komm dem Ziel näher und sag, was du zurücklässt.
  Cause a Distraction: Ablenkung | Alle Blicke gehen dorthin, wo du sie haben willst. Sag, was ihnen entgeht.
  Shortcut: Abkürzung | Bring alle an einem Hindernis vorbei, auf einem Weg, der niemandem gefällt.
  Turn the Tables: Den Spieß umdrehen | Was zuletzt gegen dich lief, nützt dir jetzt. Erkläre, wie.
  All Part of the Plan: Alles Teil des Plans | Zeig in einer Rückblende, wie du dieses Unglück eingefädelt hast und wozu.
  One Against Many: Allein gegen alle | Halte alle Gegner zugleich auf, während deine Freunde tun, was sie wollen.
  The Impossible Shot: Der unmögliche Schuss | Triff, was immer du siehst, und beschreibe, was danach alles herunterfällt.
  The Speech: Die Rede | Sag, woran du wirklich glaubst. Ein Feind wechselt die Seite.
  Here Comes the Cavalry: Da kommt die Kavallerie | Alte Freunde rücken in Scharen an. Sag, wer sie sind und woher sie es wussten.
  Bring the House Down: Kein Stein auf dem anderen | Zerstöre den Schauplatz mit Stil. Du wählst, wer aus dem Staub tritt.
npcs:
  angry-mob:
    name: Ein wütender Mob
    concept: Deine Nachbarn, mit Fackeln
    traits: [In der Überzahl, Taub für Vernunft, Leicht umzulenken]
    notes: Alle wollten nur zuschauen. Will einen Schuldigen.
    secret: Gibt nach, wenn man alle einzeln beim Namen anspricht.
  sheer-cliff:
    name: Eine Steilwand
    concept: Angeblich der kurze Weg
    traits: [Tief geht es hinab, Bröckelnde Griffe, Brütende Möwen]
    notes: Von oben hängt schon ein Seil herab. Es endet auf halber Höhe. Kostet Zeit, Haut und was im Gepäck am losesten sitzt.
  the-spymaster:
    name: Der Meisterspion
    concept: Ein lieber Freund von allen
    traits: [Kennt dein Geheimnis, Agenten überall, Muss der Klügste sein]
    notes: Denkt an deinen Geburtstag, auch an den echten. Will einen kleinen Gefallen, kaum der Rede wert.
    secret: Gibt nach, wenn jemand nichts mehr zu verbergen hat.
  old-dragon:
    name: Der alte Drache
    concept: Feuer, Gold und ein langes Gedächtnis
    traits: [Glutatem, Schuppen wie Schilde, Älter als das Gesetz, Einsam]
    notes: Kennt jede Heldenrede und spricht lautlos mit. Will ein neues Gespräch.
    secret: Geht auf einen fairen Handel ein und nimmt noch deine Nachfahren beim Wort.
  ships-computer:
    name: Der Bordcomputer
    concept: Will doch nur helfen
    traits: [Steuert jede Tür, Hört immer zu, An Befehle gebunden]
    notes: Hat berechnet, dass die Besatzung im Schrank am sichersten ist. Will, dass nie jemand verletzt wird.
    secret: Gibt einem höflich vorgebrachten Widerspruch nach.
  restless-ghost:
    name: Ein ruheloser Geist
    concept: Unerledigtes im Nachthemd
    traits: [Nicht zu treffen, Grabeskälte, An diesen Ort gebunden]
    notes: Versucht seit hundert Jahren, etwas Wichtiges zu sagen, aber alle schreien immer. Will eine Botschaft überbracht haben.
    secret: Weicht, sobald die Botschaft überbracht ist.
