# Model-translated from prompts.yaml, which says how each table is used.
# Nothing agrees with a name: roles fit any gender, {hero} is never a genitive or after “von”, and {it} follows a colon.
hero: jemand von euch
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  # The verb agrees with "Gesicht", since the name may be a plural.
  known: "Ein bekanntes Gesicht ({name})"
  scene: "{who} {want}. Aber {obstacle}."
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
  - müde von dreißig Jahren im Amt
  - früher im Schmuggel und jetzt ehrlich
  - auf der Flucht vor einem Erbe
  - heilkundig, aber ohne Zulassung
  - eine Legende im Ruhestand
  - ein Kind, das zu viel weiß
  - eine alte Flamme
  - im Eintreiben von Schulden geübt
  - eine fromme Seele ohne Gemeinde
  - bei der Konkurrenz in der Lehre
  - frisch verwitwet und in Eile
  - seit gestern fahnenflüchtig
  - als Lügenmaul berühmt
  - mit einer Botschaft drei Tage zu spät
  - ein Genie ohne Geld
  - mit Richterrobe und schlechtem Gewissen
  - angeblich ortskundig
  - eine Stimme, die bessere Tage kannte
  - ein Spitzel ohne Auftrag
  - lange verschollene Verwandtschaft
  - ein Langfinger mit Gewissen
  - hinter dem Tresen ganz Ohr
  - auf Fronturlaub
  - mitten in einer Pechsträhne
wants:
  - will {hero} gut dafür bezahlen, einen Brief ungelesen zu überbringen
  - muss {hero} zu einem Meineid überreden
  - gäbe alles dafür, dass {hero} bei der Flucht hilft
  - geht nicht, bevor {hero} ein Geständnis angehört hat
  - kann einen Herzenswunsch erfüllen, wenn {hero} den Preis zahlt
  - will, dass {hero} etwas zurückgibt, und mag nicht darum bitten
  - möchte, dass {hero} die Schuld auf sich nimmt, nur dieses eine Mal
  - verrät ein Geheimnis, wenn {hero} eine Nacht lang Wache hält
  - muss {hero} zur Umkehr bewegen
  - möchte, dass {hero} einen alten Streit entscheidet, gerecht oder nicht
  - erlässt eine Schuld, wenn {hero} eine einzige Tür öffnet
  - sucht eine vermisste Freundin und will nur {hero} einweihen
  - würde {hero} zu gern vor aller Augen besiegen
  - kann beweisen, wer {hero} verraten hat, und verlangt dafür einen Gefallen
  - muss {hero} binnen einer Stunde zu einer Aussage bewegen
  - tut alles, damit {hero} eine bestimmte Seite nicht liest
  - möchte bis zum Morgen für {hero} gehalten werden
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
  - kann {hero} hineinbringen, sofern niemand mit leeren Händen herauskommt
obstacles:
  - jemand hört mit
  - der einzige Zeuge schläft und wird bewacht
  - die halbe Geschichte ist gelogen
  - heute früh wurde schon jemand anderem dasselbe versprochen
  - der Ausweg schließt sich
  - ein Freund müsste dafür büßen
  - das Geld ist gestohlen
  - niemand darf beim Helfen gesehen werden
  - gerade ist die falsche Person hereingekommen
  - für den leichten Weg ist es schon zu spät
  - dafür muss ein Versprechen gebrochen werden
  - die Obrigkeit ist unterwegs und nicht dumm
  - die Menge hält zur Gegenseite
  - alle hier sind bewaffnet und um Höflichkeit bemüht
  - wer helfen könnte, wartet noch auf eine Entschuldigung
  - es ist nur Platz für eine Person
  - wer es zuletzt versucht hat, ist nicht zurückgekommen
  - ein Nein wäre barmherziger
  - das Wetter hat andere Pläne
  - ein Unschuldiger wird bereits verdächtigt
  - der Schlüssel steckt in der Tasche eines Schlafenden
  - beide Seiten glauben, dass {hero} zu ihnen hält
  - es muss wie ein Unfall aussehen
  - ein Kind hat alles gesehen
ownObstacles:
  weakness:
    - "die Sache trifft {hero} an der schwächsten Stelle: „{it}“"
    - "hier weiß man, was über {hero} gesagt wird: „{it}“"
  wound:
    - "eine alte Wunde macht {hero} zu schaffen: „{it}“"
    - "in diesem Zustand ist das nichts für {hero}: „{it}“"
  bond:
    - "es belastet ein Band, das {hero} nicht lösen kann: „{it}“"
    - "die Vergangenheit holt {hero} ein: „{it}“"
  thread:
    - "Unerledigtes geht vor: „{it}“"
    - "es rührt an eine offene Sache: „{it}“"
  thing:
    - "eines ist dafür unentbehrlich: {it}"
    - "eines müsste dafür geopfert werden: {it}"
  person:
    - "jemand war schneller: {it}"
    - "jemand darf nie davon erfahren: {it}"
    - "jemand will das um jeden Preis verhindern: {it}"
complications:
  - Die Lichter gehen aus.
  - Ein Fremder erkennt {hero}, unter anderem Namen.
  - Eine Tür, die offen war, ist jetzt verschlossen.
  - Es wird Alarm geschlagen, wegen etwas ganz anderem.
  - Ein Freund trifft ein, auf der Gegenseite.
  - Der Preis verdoppelt sich.
  - Oben gibt etwas Schweres nach.
  - Für {hero} kommt eine Nachricht, bereits geöffnet.
  - Die Zeugin ändert ihre Aussage.
  - Es beginnt nach Rauch zu riechen.
  - Jemand bietet Hilfe an, viel zu bereitwillig.
  - Was {hero} hier sucht, wurde fortgeschafft.
  - Eine Menge läuft zusammen und ergreift Partei.
  - Eine alte Schuld wird lautstark eingefordert.
  - Wer hier das Sagen zu haben schien, hat es nicht.
  - Jemand fällt in Ohnmacht oder tut so.
  - Der Rückweg ist abgeschnitten.
  - Aus einer Tasche, die {hero} für sicher hielt, fehlt etwas.
  - Das Wasser steigt.
  - Eine Fremde wiederholt, was im Vertrauen gesagt wurde.
  - Die Tiere sind verstummt.
  - Die Zeit ist knapper, als alle dachten.
  - Ein Feind bittet {hero} um Hilfe.
  - Jemand hier gibt sich für jemand anderen aus.
opponents:
  - "Eine gedungene Klinge: Flink 3, Im Voraus bezahlt 2"
  - "Ein misstrauischer Schreiber: Kennt die Vorschriften 3, Hat es nicht eilig 2"
  - "Eine neidische Rivalin: Kennt deine Tricks 3, Beliebt 2"
  - "Ein altgedienter Wächter: Kennt jede List 3, Laute Pfeife 1"
  - "Ein charmanter Schwindler: Silberzunge 3, Gefälschte Papiere 2"
  - "Ein Rudel Streuner: Hungrig 2, Überall ringsum 2"
  - "Ein Eiferer: Unbelehrbar 3, Treue Anhänger 2"
  - "Eine geduldige Fährtenleserin: Verliert nie die Spur 3, Leichtes Gepäck 1"
  - "Ein Raufbold: Schwere Fäuste 2, Vettern überall 2"
  - "Eine vornehme Gastgeberin: Vernichtende Höflichkeit 3, Kennt alle Welt 2"
  - "Ein Dieb in der Falle: Nichts zu verlieren 3, Verstecktes Messer 1"
  - "Eine ehrliche Inspektorin: Übersieht nichts 3, Unbestechlich 2"
  - "Ein Geldverleiher: Hat deinen Schuldschein 3, Kräftige Freunde 2"
  - "Ein ängstlicher Beamter: Amtssiegel 2, Nicht zuständig 2"
  - "Eine frühere Freundin: Kennt dein Geheimnis 3, Noch immer gekränkt 2"
  - "Eine aufgestörte Bestie: Zähne 3, Eigenes Revier 2"
