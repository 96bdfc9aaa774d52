# Model-translated from prompts.yaml, which says how each table is used.
# Roles fit any gender, and no pronoun refers to a name. {hero} is never a genitive or after “von”.
# A name that may start with an article is a singular subject, or follows a colon.
hero: jemand von euch
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  scene: "{who} {want}."
  snag: "{ask} Falls es zu leicht geht: {obstacle}."
  placed: "{title} – {place}"
  quoted: „{source}“
  opening: "{opening}."
  asks: "{ask} {where}"
  whole: "{title}. {text}"
places:
  - Eine überfüllte Küche
  - Die letzte Rast an der Straße
  - Ein Hausdach
  - Das falsche Ende des Marktes
  - Ein verschlossenes Archiv
  - Das Hinterzimmer eines Gasthofs
  - Eine halb reparierte Brücke
  - Ein Krankenzimmer
  - Am Rand eines Festes
  - Eine leere Werkstatt
  - Ein Grenzposten
  - Am Fuß einer langen Treppe
  - Ein überfluteter Keller
  - Ein verwilderter Garten
  - Ein Wartesaal
  - Eine alte Brandstätte
  - An einem Grab
  - Eine geliehene Hütte
  - Der Kai
  - Ein Auktionssaal
  - Eine Zelle mit zwei Pritschen
  - Der Waldweg
  - Eine Turmruine
  - Eine Tafel mit zu vielen Gedecken
times:
  - eine Stunde vor Tagesanbruch
  - mitten im Sturm
  - kurz nach Feierabend
  - zur Mittagszeit
  - am Vorabend einer Hochzeit
  - am Morgen danach
  - als die Lichter ausgehen
  - in dichtem Nebel
  - lange nach Mitternacht
  - an einem Feiertag
  - eine Stunde vor Ablauf der Frist
  - beim ersten Schnee
names:
  [
    Ilse Brandt,
    Anselm Hecht,
    Margarete Voss,
    Kaspar Holt,
    Nuray Aydin,
    Jost Tamm,
    Wiebke Eschen,
    Kasimir Rabe,
    Bettina Kranich,
    Ravi Dorn,
    Oda Sperling,
    Dimitri Lerch,
    Jara Quitte,
    Hinnerk Marsch,
    Xenia Rauch,
    Edda Strand,
    Kwame Lindner,
    Philippa Fink,
    Sascha Winter,
    Linus Okoro,
    Mathilde Durand,
    Idris Wendt,
    Hanna Krämer,
    Korbinian Glock,
    Thekla Grau,
    Matteo Turm,
    Agnes Tull,
    Farid Zobel,
    Ines Haller,
    Oswin Feder,
    Zora Schwarzbach,
    Emmerich Schaub,
    Lio Tanaka,
    Gesine Heil,
    Milan Novak,
    Rosalie Kesting,
  ]
roles:
  - früher im Schmuggel und jetzt ehrlich
  - auf der Flucht vor einem Erbe
  - heilkundig, aber ohne Zulassung
  - eine Legende im Ruhestand
  - eine fromme Seele ohne Gemeinde
  - bei der Konkurrenz in der Lehre
  - frisch verwitwet und in Eile
  - seit gestern fahnenflüchtig
  - ein Genie ohne Geld
  - mit Richterrobe und schlechtem Gewissen
  - eine Stimme, die bessere Tage kannte
  - hinter dem Tresen ganz Ohr
  - auf Fronturlaub
  - mitten in einer Pechsträhne
wants:
  - will {hero} gut dafür bezahlen, einen Brief ungelesen zu überbringen
  - muss {hero} zu einem Meineid überreden
  - erlässt eine Schuld, wenn {hero} eine einzige Tür öffnet
  - muss {hero} binnen einer Stunde zu einer Aussage bewegen
  - tut alles, damit {hero} eine bestimmte Seite nicht liest
  - möchte bis zum Morgen für {hero} gehalten werden
  - kann {hero} hineinbringen, sofern niemand mit leeren Händen herauskommt
obstacles:
  - der einzige Zeuge schläft und wird bewacht
  - heute früh wurde schon jemand anderem dasselbe versprochen
  - der Ausweg schließt sich
  - das Geld ist gestohlen
  - die Obrigkeit ist unterwegs und nicht dumm
  - die Menge hält zur Gegenseite
  - alle hier sind bewaffnet und um Höflichkeit bemüht
  - es ist nur Platz für eine Person
  - ein Nein wäre barmherziger
  - das Wetter hat andere Pläne
  - der Schlüssel steckt in der Tasche eines Schlafenden
  - es muss wie ein Unfall aussehen
  - ein Kind hat alles gesehen
complications:
  - Die Lichter gehen aus.
  - Eine Tür, die offen war, ist jetzt verschlossen.
  - Oben gibt etwas Schweres nach.
  - Für {hero} kommt eine Nachricht, bereits geöffnet.
  - Die Zeugin ändert ihre Aussage.
  - Es beginnt nach Rauch zu riechen.
  - Eine Menge läuft zusammen und ergreift Partei.
  - Jemand fällt in Ohnmacht oder tut so.
  - Aus einer Tasche, die {hero} für sicher hielt, fehlt etwas.
  - Das Wasser steigt.
  - Die Tiere sind verstummt.
opponents:
  - "Eine gedungene Klinge: Flink 3, Im Voraus bezahlt 2"
  - "Ein misstrauischer Schreiber: Kennt die Vorschriften 3, Hat es nicht eilig 2"
  - "Ein altgedienter Wächter: Kennt jede List 3, Laute Pfeife 1"
  - "Ein charmanter Schwindler: Silberzunge 3, Gefälschte Papiere 2"
  - "Ein Rudel Streuner: Hungrig 2, Überall ringsum 2"
  - "Eine vornehme Gastgeberin: Vernichtende Höflichkeit 3, Kennt alle Welt 2"
  - "Eine ehrliche Inspektorin: Übersieht nichts 3, Unbestechlich 2"
  - "Ein Geldverleiher: Hat deinen Schuldschein 3, Kräftige Freunde 2"
  - "Ein ängstlicher Beamter: Amtssiegel 2, Nicht zuständig 2"
  - "Eine aufgestörte Bestie: Zähne 3, Eigenes Revier 2"
anywhere:
  places:
    - Außer Hörweite
    - Auf dem Rückweg
    - Wo sich zwei Wege treffen
    - Ein Rastplatz
    - Außer Sicht der anderen
    - Wo alle vorbeikommen
    - Nah an zu Hause
    - Fern von jeder Hilfe
  times:
    - im ungünstigsten Augenblick
    - während die anderen schlafen
    - mit wenig Zeit
    - nach langem Warten
    - als es gerade ruhig geworden ist
    - früh am nächsten Tag
    - am Ende eines langen Tages
    - ein wenig zu spät
  roles:
    - müde von dreißig Jahren im Amt
    - ein Kind, das zu viel weiß
    - eine alte Flamme
    - im Eintreiben von Schulden geübt
    - als Lügenmaul berühmt
    - mit einer Botschaft drei Tage zu spät
    - angeblich ortskundig
    - ein Spitzel ohne Auftrag
    - lange verschollene Verwandtschaft
    - ein Langfinger mit Gewissen
  wants:
    - gäbe alles dafür, dass {hero} bei der Flucht hilft
    - geht nicht, bevor {hero} ein Geständnis angehört hat
    - kann einen Herzenswunsch erfüllen, wenn {hero} den Preis zahlt
    - will, dass {hero} etwas zurückgibt, und mag nicht darum bitten
    - möchte, dass {hero} die Schuld auf sich nimmt, nur dieses eine Mal
    - verrät ein Geheimnis, wenn {hero} eine Nacht lang Wache hält
    - muss {hero} zur Umkehr bewegen
    - möchte, dass {hero} einen alten Streit entscheidet, gerecht oder nicht
    - sucht eine vermisste Freundin und will nur {hero} einweihen
    - würde {hero} zu gern vor aller Augen besiegen
    - kann beweisen, wer {hero} verraten hat, und verlangt dafür einen Gefallen
    - muss etwas borgen, das {hero} niemals verleihen würde
    - will {hero} überallhin folgen, ob eingeladen oder nicht
    - kann {hero} zu etwas Verlorenem führen, allerdings nur heute Nacht
    - muss etwas verstecken und hofft, dass {hero} nicht nachfragt
    - wird {hero} vor allen anklagen, wenn keine Entschuldigung kommt
    - möchte, dass {hero} eine schlimme Nachricht überbringt
    - muss erfahren, was {hero} gesehen hat und wer noch davon weiß
    - will Frieden schließen, wenn {hero} den ersten Schritt tut
    - möchte, dass {hero} ein Geschenk zurückstiehlt
    - muss {hero} für sich gewinnen, bevor es die Gegenseite tut
  obstacles:
    - jemand hört mit
    - die halbe Geschichte ist gelogen
    - ein Freund müsste dafür büßen
    - niemand darf beim Helfen gesehen werden
    - gerade ist die falsche Person hereingekommen
    - für den leichten Weg ist es schon zu spät
    - dafür muss ein Versprechen gebrochen werden
    - wer helfen könnte, wartet noch auf eine Entschuldigung
    - wer es zuletzt versucht hat, ist nicht zurückgekommen
    - ein Unschuldiger wird bereits verdächtigt
    - beide Seiten glauben, dass {hero} zu ihnen hält
  complications:
    - Ein Fremder erkennt {hero}, unter anderem Namen.
    - Es wird Alarm geschlagen, wegen etwas ganz anderem.
    - Ein Freund trifft ein, auf der Gegenseite.
    - Der Preis verdoppelt sich.
    - Jemand bietet Hilfe an, viel zu bereitwillig.
    - Was {hero} hier sucht, wurde fortgeschafft.
    - Eine alte Schuld wird lautstark eingefordert.
    - Wer hier das Sagen zu haben schien, hat es nicht.
    - Der Rückweg ist abgeschnitten.
    - Eine Fremde wiederholt, was im Vertrauen gesagt wurde.
    - Die Zeit ist knapper, als alle dachten.
    - Ein Feind bittet {hero} um Hilfe.
    - Jemand hier gibt sich für jemand anderen aus.
  opponents:
    - "Eine neidische Rivalin: Kennt deine Tricks 3, Beliebt 2"
    - "Ein Eiferer: Unbelehrbar 3, Treue Anhänger 2"
    - "Eine geduldige Fährtenleserin: Verliert nie die Spur 3, Leichtes Gepäck 1"
    - "Ein Raufbold: Schwere Fäuste 2, Vettern überall 2"
    - "Ein Dieb in der Falle: Nichts zu verlieren 3, Verstecktes Messer 1"
    - "Eine frühere Freundin: Kennt dein Geheimnis 3, Noch immer gekränkt 2"
aboutStrangers:
  - Wer hat {stranger} zu {hero} geschickt, und was geschieht bei einem Nein?
  - Was tut {stranger}, wenn {hero} ablehnt, und wer muss darunter leiden?
aboutPlaces:
  - Wo geschieht das?
  - Wo spielt das?
  - Wo ist {hero} gerade?
  - Wo beginnst du?
  - Den Ort kann die Runde bestimmen.
aboutLikelyPlaces:
  - "Wo: {place}, oder ein neuer Ort?"
  - "Ein Vorschlag für den Ort: {place}."
  - "Ein naheliegender Ort: {place}."
angles:
  thread:
    - title: Der nächste Schritt
      ask: Frag, wie {hero} das angehen würde. Beginne mittendrin, und stell jemanden in den Weg.
      opening: "{hero} geht die Sache an und stößt auf Widerstand"
    - title: "{who} hat das Wort"
      ask: Was soll {hero} in dieser Sache tun, wenn {who} darum bittet, und was geschieht bei einem Nein?
      opening: "{hero} wird gleich hören, was {who} dazu zu sagen hat"
    - title: "Am Verhandlungstisch: {faction}"
      ask: "{faction}: Wer führt dort in dieser Sache das Wort, und was muss {hero} aufgeben, um gehört zu werden?"
      opening: "{hero} muss verhandeln, und zwar mit dieser Seite: {faction}"
    - title: Unter vier Augen
      ask: Was hat {ally} in dieser Sache vor, und macht {hero} mit? Frag beide.
      opening: "{hero} und {ally} können das Gespräch darüber nicht länger aufschieben"
    - title: Zwei Meinungen
      ask: Was würde {hero} in dieser Sache tun, und was {friend} stattdessen? Frag beide, und lass sie wählen.
      opening: "{hero} und {friend} sind sich noch nicht einig, was zu tun ist"
  mystery:
    - title: Nachgefragt
      ask: Frag, wo {hero} dem nachgehen würde. Wer trifft {hero} dort an, und folgt eine Warnung, ein Angebot oder eine Bitte?
      opening: "{hero} sucht nach der Antwort und fällt dabei auf"
    - title: Ein Stück der Antwort
      ask: Welchen Hinweis darauf findet {hero}, und wem wäre es lieber, er wäre verborgen geblieben?
      opening: "{hero} stößt auf ein Stück der Antwort"
    - title: "{who} wird befragt"
      ask: Welchen Teil der Antwort kennt {who}, und was muss {hero} tun, um ihn zu bekommen?
      opening: "{who} könnte es wissen, und {hero} hat Gelegenheit zu fragen"
    - title: Verplappert
      ask: Was verrät {who} darüber, ohne es zu wollen, und hakt {hero} nach?
      opening: "{hero} achtet genau darauf, was {who} tut"
    - title: "Nachgefragt: {faction}"
      ask: "{faction}: Wer dort würde darüber reden, und was soll {hero} vorher dafür tun?"
      opening: "{hero} sucht die Antwort hier: {faction}"
    - title: Abgleich
      ask: Was weiß {ally} darüber, das {hero} noch nicht gehört hat? Frag nach.
      opening: "{hero} und {ally} vergleichen, was sie wissen"
  clock:
    - title: "Die Zeit läuft: {source}"
      ask: "Wenn das nicht aufzuhalten ist: Was schützt {hero} zuerst, und was {friend}? Frag beide."
      opening: "{hero} und {friend} müssen sich auf das Schlimmste vorbereiten"
    - title: "Die Zeit läuft: {source}"
      ask: Wie könnte {who} das beschleunigen oder verzögern, und was bietet {hero} an?
      opening: "{who} hat vielleicht in der Hand, wie viel Zeit bleibt, und {hero} weiß das"
    - title: "Die Zeit läuft: {source}"
      ask: "{faction}: Wer dort ließe sich überreden, das zu verzögern, und was muss {hero} bieten?"
      opening: "um Zeit zu gewinnen, muss {hero} mit dieser Seite rechnen: {faction}"
  fullClock:
    - title: "Die Zeit ist um: {source}"
      ask: Was ändert sich dadurch für {hero} zuerst, und welche Entscheidung kann nicht mehr warten?
      opening: das Warten ist vorbei, und {hero} muss mit dem handeln, was bleibt
    - title: "Die Zeit ist um: {source}"
      ask: Was will {hero} jetzt noch retten, und was gibt {friend} auf? Frag beide.
      opening: "{hero} und {friend} sehen nach, was verloren ist und was nicht"
    - title: "Die Zeit ist um: {source}"
      ask: Wen trifft das am härtesten, und welche Forderung geht an {hero}?
      opening: es ist geschehen, und nun soll {hero} eine Antwort haben
  want:
    - title: Zur Tat
      ask: Frag, was {hero} heute dafür tun würde. Beginne mittendrin, und stell jemanden in den Weg.
      opening: heute unternimmt {hero} etwas dafür
    - title: Neues über {other}
      ask: Was hört {hero} über {other}, das die Sache dringend macht, und was muss dafür liegen bleiben?
      opening: das will {hero}, und nun gibt es Neues über {other}
  bond:
    - title: "{who} hat eine Bitte"
      ask: Worum bittet {who} deswegen, und was müsste {hero} für ein Nein bezahlen?
      opening: "{who} hat eine Bitte, die nur {hero} erfüllen kann"
    - title: "Das Thema: {other}"
      ask: Was ist {friend} aufgefallen, wenn {hero} und {other} miteinander zu tun haben, und wie viel wird erklärt? Frag beide.
      opening: "{friend} hat eine Frage an {hero}, und das Thema ist {other}"
    - title: Nie gesagt
      ask: Was hat {hero} darüber nie zu {ally} gesagt? Frag nach, und frag dann {ally} nach der Antwort.
      opening: "{hero} und {ally} haben einen Moment, in dem niemand zuhört"
    - title: Auf die Probe gestellt
      ask: Was braucht {hero}, das {ally} teuer zu stehen käme, und reicht diese Bindung so weit? Frag beide.
      opening: "{hero} wird {ally} gleich sehr viel abverlangen"
    - title: "Eine Nachricht: {faction}"
      ask: "{faction}: Welche Forderung kommt deswegen von dort, und was geschieht, wenn {hero} sie übergeht?"
      opening: "{hero} erhält eine Nachricht, die eine Antwort verlangt. Der Absender: {faction}"
    - title: "Zur Sprache gebracht: {topic}"
      ask: "{topic}: Was weiß darüber nur {hero}, und warum wird es jetzt gebraucht?"
      opening: "alle sehen {hero} an, als dies zur Sprache kommt: {topic}"
  friendsBond:
    - title: Was {ally} weiß
      ask: Was weiß {ally} über {topic}, das {hero} jetzt braucht, und was kostet es, das zu sagen? Frag beide.
      opening: "{hero} wendet sich an {ally}, um mehr über {topic} zu erfahren"
  person:
    - title: Besuch von {who}
      ask: Was soll {hero} heute für {who} tun, und was gibt es dafür?
      opening: "{who} sucht {hero} auf und hat ein Anliegen"
  wound:
    - title: "{source}"
      ask: Was macht diese Wunde schwer, gerade als {friend} es braucht, und gibt {hero} das rechtzeitig zu?
      opening: "{friend} braucht Hilfe, doch {hero} hat sich noch nicht erholt"
    - title: "{source}"
      ask: Was wäre nötig, um das zu heilen, und nimmt sich {hero} die Zeit oder macht weiter?
      opening: "{hero} kann den erlittenen Schaden nicht länger übergehen"
    - title: "{source}"
      ask: Wer sieht {hero} diese Schwäche an, und folgt Hilfe, oder wird sie ausgenutzt?
      opening: "{hero} ist noch nicht wieder bei Kräften, und man sieht es"
  tending:
    - title: "{source}"
      ask: Was kann {hero} gegen diese Wunde tun, und was rutscht {ally} dabei heraus? Frag beide.
      opening: "{ally} hat sich noch nicht erholt, und {hero} hat Gelegenheit zu helfen"
    - title: "{source}"
      ask: Wozu ist {ally} nicht in der Lage, und übernimmt {hero} es? Frag beide.
      opening: "{ally} leidet noch unter dem, was geschehen ist, und {hero} sieht es"
  answer:
    - title: Eine Erinnerung
      ask: Was erlebt {hero} heute, das daran erinnert, und welche Entscheidung erzwingt es?
      opening: daran wird {hero} gleich unsanft erinnert
    - title: Eine andere Fassung
      ask: Wie würde {who} das anders erzählen, und was tut {hero} daraufhin?
      opening: so erzählt es {hero}, aber {who} kennt eine andere Fassung
    - title: Die beiden
      ask: Wie sieht {ally} das? Frag nach, und lass {hero} antworten.
      opening: so sieht es {hero}, und nun kommt {ally} zu Wort
  death:
    - title: "{lost} ist tot"
      ask: Was ändert dieser Tod für {hero}, und was für {friend}? Frag beide, was sie nun tun.
      opening: "{hero} und {friend} haben noch nicht darüber gesprochen, wie {lost} gestorben ist"
  loss:
    - title: "{lost} fehlt"
      ask: Was hat {lost} unerledigt gelassen, und übernimmt {hero} es?
      opening: "{lost} ist fort, und das Unerledigte fällt {hero} zu"
  broken:
    - title: Was bleibt
      ask: Was haben {hero} und {lost} nie geklärt, und wer bringt es jetzt zur Sprache?
      opening: "{lost} ist fort, doch {hero} kommt nicht los von dem, was zwischen ihnen war"
    - title: Wer {lost} war
      ask: Was hätte {hero} gern noch gesagt, als {lost} da war? Lass {friend} fragen.
      opening: "{friend} fragt {hero}, wie {lost} war"
  legacy:
    - title: Was {lost} hinterließ
      ask: Was hat {lost} hinterlassen, das damit zu tun hat, und wer außer {hero} will es haben?
      opening: "{hero} stößt auf eine Spur, die {lost} hinterlassen hat"
  reveal:
    - title: "{who} ist durchschaut"
      ask: Was tut {who} zuerst, da es nun heraus ist, und wird {hero} helfen oder sich querstellen?
      opening: "{hero} kennt die Wahrheit, und nun ist {who} da"
    - title: Jetzt ist es heraus
      ask: Werden {hero} und {friend} diese Wahrheit verbreiten, nutzen oder begraben? Frag beide.
      opening: "{hero} und {friend} müssen entscheiden, was sie mit ihrem Wissen anfangen"
  news:
    - title: Was daraus folgt
      ask: Welcher neue Ärger oder welche Gelegenheit folgt aus dieser Antwort? Stell {hero} und {friend} davor, und frag beide, was sie tun.
      opening: "{hero} und {friend} haben ihre Antwort und müssen entscheiden, was sie damit anfangen"
  won:
    - title: Noch nicht vorbei
      ask: Wie antwortet {who} darauf, und was muss {hero} tun, um das Gewonnene zu behalten?
      opening: "{hero} hat sich durchgesetzt, und nun meldet sich {who}"
    - title: Der Preis des Sieges
      ask: Wer steht durch diesen Erfolg schlechter da, und welche Bitte geht an {hero}?
      opening: "{hero} hatte Erfolg und erfährt gleich, wer dafür bezahlt hat"
  failed:
    - title: "{who} wartet"
      ask: Was erwartet {who} nach alldem, und womit kann {hero} noch verhandeln?
      opening: nach diesem Rückschlag stehen sich {hero} und {who} wieder gegenüber
    - title: Ein anderer Weg
      ask: Welcher Weg steht {hero} noch offen, und warum ist er schlechter als der erste?
      opening: für {hero} ging es schlecht aus, aber ein Versuch bleibt noch
    - title: Scherben aufsammeln
      ask: Was riskiert {friend}, um {hero} da herauszuholen, und welche Schuld bleibt danach? Frag beide.
      opening: für {hero} ist es schlecht gelaufen, und {friend} kann helfen
  scene:
    - title: Nach „{source}“
      ask: Was will {who} nach dieser Szene, und warum muss {hero} sofort antworten?
      opening: "{hero} und {who} haben noch etwas zu klären"
