# Model-translated from rehearsal.yaml.
labels:
  name: Eine Probe
  title: Drei Etagen bis Mitternacht
  pitch: Die Leuchtturmwärterin heiratet um Mitternacht, und du hast die Torte. Bring sie hin, und du kannst das Spiel. Das dauert etwa zehn Minuten, und vorher gibt es nichts zu lesen.
  choose: Wer willst du sein?
  scripted: Deine beiden Mitspielenden folgen einem Skript. Ihre Sätze stehen fest, aber die Würfel sind echt. Nichts hier wird gespeichert.
  step: Schritt {number} von {total}
  skip: Schritt überspringen
  accept: Karma annehmen
  again: Noch einmal spielen
  leave: Probe verlassen
  absent: Das gehört nicht zur Probe. Du findest es an einem echten Tisch.
  failed: "Die Probe kann nicht weitergehen: {cause}"
  table: Tisch mit vier Plätzen öffnen
  tableHint: Der Übungstisch hat das ganze Spiel, und du spielst jeden Platz.
  preview: Vorschau eines Spielsets
  previewHint: Ein Spielset ist eine Spielwelt in einer Textdatei. Füge deines ein, um seine Fehler und seine Eröffnungsszene zu sehen. Es verlässt diesen Browser nie.
  show: Eröffnungsszene zeigen
  back: Zurück
  noScene: Dieses Spielset hat keine Eröffnungsszene, daher bleibt die Bühne leer.
  translated: Die Übersetzungen stammen von einem Sprachmodell.
  meanwhile: "An deinem echten Tisch: {news}"
players:
  guest: Gast
  narrator: Wren (Skript)
  companion: Ash (Skript)
steps:
  answer:
    title: Antworte auf die Szene
    about: Eine Person erzählt, und die anderen sagen, was ihre Figuren tun. Wren erzählt. Ash spielt Tock, den Uhrwerkbutler, der den Karren schiebt.
  karma:
    title: Frage das Karma
    about: Karma klärt ein schnelles Ja oder Nein. Jede Seite nennt ein Merkmal, und das höhere gewinnt.
  conflict:
    title: Trage einen Konflikt aus
    about: Wenn es beiden Seiten ernst ist, geben sie Storypunkte aus. Du hast 20, und die Hälfte des Einsatzes kommt zurück.
  flow:
    title: Spiele eine Runde Flow
    about: Wenn alle zugleich handeln, gilt ein Wurf für den ganzen Tisch. Jede Figur hat sechs Optionen, von 0 bis 5.
  chair:
    title: Übernimm den Stuhl
    about: Alle können erzählen, und die Aufgabe geht reihum. Jetzt bist du dran.
  secret:
    title: Lies ein Geheimnis
    about: Ein Geheimnis liegt verdeckt, bis es beim Erzählen gebraucht wird. Dieses kennt am Tisch noch niemand.
  describe:
    title: Erzähle
    about: Du sprichst jetzt für die Welt und alle darin. Mach eine Andeutung, und überlass den anderen die Arbeit.
  judge:
    title: Beurteile einen Versuch
    about: Ash will wissen, was du weißt. Diesmal gibst du die Antwort.
  end:
    title: Das ist das Spiel
    about: Es braucht je eine Figur, drei Regelwerke und einen Stuhl, der reihum geht. Ein echter Abend geht genauso, nur mit Leuten, die sich an kein Skript halten.
lessons:
  wait: Die anderen sind am Zug.
  sit: Du hast den Tisch verlassen. Nimm wieder Platz, um weiterzuspielen.
  paused: Der Tisch macht Pause, und die anderen warten, bis du weitermachst.
  away: Sieh dich um, so lange du willst. Drücke [tab.story], um zur Szene zurückzukehren.
  card: Die Karte wartet auf dich. Wähle einen ihrer Knöpfe.
  answer: Antworte dem Wachtmeister im Feld unter der Geschichte. Sende den Satz, der dort steht, oder schreib einen eigenen.
  ask: Im Feld steht, was du versuchst. Ändere es, wenn du magst, und drücke [table.ask].
  relate: Wähle auf der Karte eines deiner Merkmale, das helfen würde.
  call: Karma hat eine Antwort, aber erzählen würde sie Wren. Drücke [question.call], um darum zu würfeln, selbst zu erzählen.
  rollFortune: Wirf deine Würfel. Hast du mehr ungerade Zahlen als der Erzähler, erzählst du, was geschieht.
  tell: Die Würfel haben dich gewählt, also entscheidest du. Beschreib es, wenn du magst, und drücke [question.narrate0] oder [question.narrate1].
  open: Im Feld steht, was du willst. Ändere es, wenn du magst, und drücke [table.openConflict].
  intend: Wähle die Merkmale, die dir helfen, sag, was du willst, und drücke [conflict.ready].
  bid: Wähle die Merkmale, die dir helfen, denn sie machen Kraft billiger. Kraft zählt zu deinem Würfel. Kaufe welche, achte auf deine Chance und biete.
  roll: Drücke [conflict.roll]. Die höhere Summe gewinnt die Runde, und der Abstand ist der Schaden.
  press: Du hast die Runde gewonnen. Mach aus Schaden eine Wunde, die die Gegenseite behindert, oder lass sie alles bezahlen.
  soak: Du hast die Runde verloren. Bezahle den Schaden mit Punkten oder einer Wunde und kämpfe weiter, oder drücke [conflict.giveIn]. Die Geschichte geht so oder so weiter.
  rollFlow: Wirf die vier Würfel.
  trigger: Die Würfel bilden zwei Paare, und der Abstand in jedem Paar ist eine Zahl. Wähle die Optionen, die dir gefallen. Tock muss eine derselben Zahlen nehmen.
  account: Wren will hören, wie das aussah. Erzähl es im Feld unter der Geschichte.
  chair: Wähle dein eigenes Gesicht in der Reihe der Spielenden, und drücke [table.takeChair].
  secret: Suche Hester unter denen in der Szene, und drücke [secret.read]. Auf einem schmalen Bildschirm stehen sie unter [cast.show]. Nur du wirst es sehen.
  describe: Erzähl den anderen im Feld unter der Geschichte, was Hester tut.
  judge: Wähle Hesters Merkmal, wenn sie sich deiner Meinung nach sträubt. Sag dann, was geschieht, und fälle das Urteil. Bei Gleichstand entscheidest du.
  end: Bleib und sieh dich um, oder spiel noch einmal. Die Würfel werden anders fallen.
suggestions:
  answer: Das ist ein Hut, Herr Wachtmeister. Ich setze ihn später auf.
  ask: Die Torte heil durchs Tor bringen
  open: Den Reiher vertreiben, ehe er die Nixe erwischt
  account: Ich erwische den Karren am Griff und werde mit großer Würde mitgeschleift.
  describe: Hester betrachtet die Torte lange und fragt, ob jemand ein Sieb dabeihat.
foes:
  constable:
    name: Wachtmeister Dunnock
    note: Er hat ein Maßband und noch kein Abendbrot gehabt.
    wants: Die Torte bleibt auf dieser Seite des Tors
    traits: [{ name: "Vorschriften", rating: 2 }]
  heron:
    name: Der Uhrwerkreiher
    note: Zwölf Fuß Messing mit einer Schwäche für Silber.
    wants: Die Nixe holen, samt allem, woran sie klebt
    traits: [{ name: "Schnabel wie ein Spieß", rating: 2 }, { name: "Langer Hals", rating: 1 }]
  cart:
    name: Der rasende Karren
    note: So gut lief er noch nie.
    wants: Das Meer erreichen
    traits: [{ name: "Immer bergab", rating: 2 }]
  bride:
    name: Hester Lamb
    note: Die Braut, eine junge Frau, die den Leuchtturm hütet.
    wants: Das letzte Wort haben
    traits: [{ name: "Tapfere Miene", rating: 2 }]
wound: Voller Zuckerguss
gate:
  title: Das Hafentor
  text: Die Leuchtturmwärterin heiratet um Mitternacht, und ihr habt die Torte. Sie hat drei Etagen, obendrauf eine silberne Nixe und darunter einen Handkarren mit einem schlechten Rad. Es ist zwanzig nach elf. Ein Wachtmeister tritt euch mit einem Maßband in den Weg.
  challenge: Das ist ein Bauwerk. Haben Sie eine Genehmigung für ein Bauwerk?
  backing: Ich bin bereit, das zu beschwören, Herr Wachtmeister, was immer es heißen sollte.
  refusal: Durch dieses Tor kommt nichts über vier Fuß. Das da hat vier Fuß und zwei Zoll.
  won: Der Wachtmeister misst noch einmal, den Daumen weit oben am Band. „Knapp unter vier. Kommen Sie gut hin.“
  lost: Der Wachtmeister beschlagnahmt die unterste Etage und lässt den Rest durch. Eine Gabel hat er selbst dabei.
wall:
  text: Auf der Hafenmauer beugt etwas den Hals, das ihr für eine Laterne gehalten habt. Der Uhrwerkreiher hat die Nixe gesehen.
  aside: Ich halte den Karren. Sie scheinen dem Schnabel näher zu stehen.
  won: Der Reiher weicht tickend zurück und tut, als hätte er ohnehin nur einen Eimer gewollt.
  lost: Der Reiher stelzt mit der Nixe übers Watt davon, und die oberste Etage geht mit.
  agreed: Der Reiher gibt sich mit einem Teelöffel zufrieden. Tock bittet um eine Quittung.
  wounded: Sie sehen etwas mitgenommen aus. Ich werde den Gästen sagen, man trage das jetzt so.
hill:
  text: Das schlechte Rad wählt diesen Augenblick, um zu genesen. Der Karren rollt von allein den Leuchtturmberg hinunter, und unten am Berg ist das Meer.
  stakes: Den Karren vor dem Wasser anhalten.
  options:
    - Ich habe zufällig einen Türkeil bei mir. Ich führe ihn dem Rad zu.
    - Ich beziehe Stellung zwischen Karren und Meer. Das Meer wird warten müssen.
    - Ich laufe nebenher und repariere die Bremse. Sie war als Zierrat angebracht.
    - Ich lege mich auf die Straße. Bitte keine Umstände, ich war schon einmal eine Stufe.
    - Ich habe am Dienstag eine Wäscheleine über diesen Berg gespannt. Man hat so ein Gefühl bei Rädern.
    - Ich war so frei, den Fuß des Berges mit Matratzen auslegen zu lassen. Es gibt auch Tee.
  helped: Mit vereinten Kräften dreht sich der Karren zweimal und hält an der Leuchtturmtreppe. Die Torte schwankt, überlegt es sich und bleibt.
  watched: Du siehst ihm nach. Der Karren hält jäh an der Leuchtturmtreppe, die Torte nicht, und Tock steht darunter, als sie herunterkommt.
door:
  title: Die Leuchtturmtür
  arrivals:
    - Es ist fünf vor zwölf, und alle drei Etagen sind angekommen.
    - Es ist fünf vor zwölf, und zwei von drei Etagen sind angekommen.
    - Es ist fünf vor zwölf, und die mittlere Etage ist angekommen. Sie könnte als Käse durchgehen.
  text: Oben beginnt der Geiger zum vierten Mal dasselbe Stück. Die Braut öffnet selbst, mit roten Augen, eine Hand hinter dem Rücken.
  secret: Hester hat den Ring verloren und es niemandem gesagt. Zuletzt sah sie ihn heute früh in der Bäckerei, als sie den Teig umrührte, weil das Glück bringt. Er steckt in der mittleren Etage.
  aside: Gnädige Frau, ich bin seit neunzig Jahren im Dienst und erkenne eine versteckte Hand, wenn ich eine sehe.
  attempt: Hester entlocken, was los ist
  won: Kein Wort mehr, gnädige Frau. Ich werde sehr dünne Scheiben schneiden und dem Bräutigam raten, gut zu kauen.
  lost: Sehr wohl, gnädige Frau. Ich habe nichts bemerkt und werde es weiterhin bemerken. Warum klappert die Torte?
