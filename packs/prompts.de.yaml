# Model-translated from prompts.yaml, which says how each table is used.
# Roles fit any gender, and no pronoun refers to a name. {hero} is never a genitive or after “von”.
# A name that may start with an article is a singular subject, or follows a colon.
hero: jemand von euch
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  scene: "{who} {want}. Aber {obstacle}."
  plot: "{want}. {obstacle}."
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
  - Was verschweigt {stranger}, und woran könnte {hero} es merken?
  - Warum kann {stranger} nur zu {hero} gehen, und was gibt es dafür?
angles:
  thread:
    - ask: "Was soll {hero} in dieser Sache tun, wenn {who} darum bittet: eine Botschaft überbringen, lügen oder wegsehen?"
      want: "{who} wartet allein auf {hero}, mit einem Vorschlag, den die anderen nicht hören sollen"
      obstacle: die Antwort muss fallen, bevor noch jemand kommt
    - ask: "Was tut {who} heute in dieser Sache, wenn {hero} keinen besseren Plan hat: eine Entscheidung erzwingen, verhandeln oder fliehen?"
      want: "{who} will nicht länger warten und gerade allein handeln, als {hero} dazukommt"
      obstacle: danach gibt es kein Zurück
    - ask: Was will {who} dabei am wenigsten verlieren, und wird {hero} helfen oder das Wissen ausnutzen?
      want: "{who} glaubt sich unbeobachtet, und {hero} sieht echte Angst"
      obstacle: gleich sieht es auch jemand, der es weniger gut meint
    - ask: Was tut diese Gruppe ({faction}) als Nächstes, und macht {hero} mit oder stellt sich in den Weg?
      want: "{hero} soll hier und jetzt Partei ergreifen, und die Forderung hat einen Absender: {faction}"
      obstacle: Schweigen gilt als Nein
    - ask: Was will {ally} in dieser Sache tun, und zieht {hero} mit? Frag beide.
      want: "{hero} und {ally} haben ein paar Minuten allein, um sich zu einigen"
      obstacle: jemand ist schon unterwegs, um sie zu fragen
    - ask: "Es geht um eines: {topic}. Welchen verzweifelten Plan hat {stranger}, und wird {hero} helfen oder ihn verhindern?"
      want: "{stranger} bittet {hero} um Hilfe bei einem verzweifelten Plan, und es geht um eines: {topic}"
      obstacle: es geschieht heute, mit oder ohne Hilfe
    - ask: "Was verliert {stranger} dadurch zuerst: ein Zuhause, ein Auskommen oder jemand Nahestehendes? Was kann {hero} heute tun?"
      want: "{stranger} gehört zu den Ersten, die unter alldem leiden werden, und fleht {hero} um Hilfe an"
      obstacle: wer hilft, ergreift öffentlich Partei
    - ask: "Welchen Ausgang wünscht sich {caller}, und was bekäme {hero} für Hilfe: Schutz, ein Geheimnis oder einen Gefallen?"
      want: "{caller} möchte mit {hero} eine vertrauliche Abmachung treffen"
      obstacle: binnen einer Stunde geht dasselbe Angebot an jemand anderen
    - ask: "Was tun {hero} und {friend} heute in dieser Sache: jemanden stellen, einen Ort durchsuchen oder eine Falle legen? Frag, und schneide dorthin."
      want: "{hero} und {friend} haben eine Stunde, in der niemand sie vermisst"
      obstacle: jemand hatte dieselbe Idee und ist einen Schritt voraus
    - ask: "Was hat {stranger} gefunden, das die Sache dringend macht: eine Spur, eine Botschaft oder Verletzte? Geht {hero} allein?"
      want: "{stranger} kommt atemlos an und fleht {hero} an, es sich anzusehen"
      obstacle: es bleibt keine Zeit, die anderen zu holen
  mystery:
    - ask: Welchen Teil der Antwort will {who} verbergen, und wie könnte {hero} genug Vertrauen schaffen?
      want: "{who} ist mit {hero} allein und kann einer direkten Frage endlich nicht ausweichen"
      obstacle: die erste Antwort ist eine Lüge, und keine gute
    - ask: Was hat {who} darüber ungewollt verraten, und hakt {hero} nach?
      want: "{who} lässt vor {hero} eine Einzelheit fallen, die geheim bleiben sollte"
      obstacle: beide merken es im selben Augenblick
    - ask: Was weiß man in dieser Gruppe ({faction}) darüber, und was muss {hero} tun, um es zu erfahren?
      want: "jemand bietet {hero} gegen Schutz einen Teil der Wahrheit an und nennt die eigenen Leute: {faction}"
      obstacle: die Übrigen dürfen nie davon erfahren
    - ask: "Es geht um eines: {topic}. Was hat {caller} gesehen, das die halbe Antwort ist, und wer befahl zu schweigen?"
      want: "{caller} kann {hero} etwas sagen, das vertuscht wurde, und es geht um eines: {topic}"
      obstacle: wer es nutzt, verrät die Quelle
    - ask: Was weiß {ally} darüber, das {hero} nie erfahren hat? Frag nach.
      want: "{hero} und {ally} sind allein, mit einer Frage, die zu lange aufgeschoben wurde"
      obstacle: jemand schleicht näher, um zu lauschen
    - ask: "Was hat {stranger} dazu beobachtet: ein Treffen, eine Zahlung oder ein Versteck?"
      want: "{stranger} hat etwas gesehen und sagt es {hero} erst an einem sicheren Ort"
      obstacle: die Verfolger sind fast da
    - ask: Wen bringt die Botschaft damit in Verbindung, und werden {hero} und {friend} diese Person stellen oder ihr folgen?
      want: "{hero} und {friend} stoßen auf eine Botschaft, die für jemand anderen bestimmt war"
      obstacle: sie stammt von einer Person, der eins der beiden vertraut
    - ask: Welche kleine Rolle hat {stranger} dabei ahnungslos gespielt, und wer bat um den Gefallen?
      want: "{stranger} hat einst einen harmlosen Botengang erledigt und muss {hero} sagen, wozu er wohl diente"
      obstacle: dieselbe Bitte kam gerade wieder
  clock:
    - ask: "Was müsste {hero} liefern, damit {caller} Zeit gewinnt: eine Lüge, einen Diebstahl oder ein anvertrautes Geheimnis? Bei einem Nein rückt die Uhr vor."
      want: "{caller} kann {hero} etwas Zeit verschaffen und nennt den Preis nur einmal"
      obstacle: zahlen müsste jemand, der nicht hier ist
    - ask: Woran zeigt sich zuerst, dass es näher ist als gedacht? Die Uhr rückt vor, wenn {hero} anhält und hilft.
      want: "{stranger} muss {hero} sofort holen, denn die Zeit ist knapper als gedacht, und jemanden trifft es unvorbereitet"
      obstacle: wer hilft, fällt weiter zurück
    - ask: "Was muss {stranger} retten, bevor diese Uhr abläuft: jemanden, ein Geheimnis oder ein Auskommen? Sie rückt vor, wenn {hero} hilft."
      want: "{stranger} verliert alles, wenn die Zeit abläuft, und fleht {hero} vorher um einen Gefallen an"
      obstacle: er kostet Zeit, die niemand hat
    - ask: Wie wollen {hero} und {friend} dieser Uhr zuvorkommen? Frag beide, und rücke sie vor, wenn es misslingt.
      want: "{hero} und {friend} haben eine Gelegenheit, Zeit zu gewinnen, und müssen wählen, wie"
      obstacle: es gelingt nur, wenn eins der beiden etwas wagt, das das andere nie zuließe
    - ask: Was tut {who} als Nächstes, um diese Uhr voranzutreiben, und was könnte {hero} stattdessen anbieten?
      want: "{who} will gerade den nächsten Schritt tun, als {hero} dazukommt"
      obstacle: ein gutes Angebot fände noch Gehör
    - ask: Was tut diese Gruppe ({faction}) als Nächstes, um die Uhr voranzutreiben, und wer dort hat Zweifel?
      want: "jemand kommt heimlich zu {hero} und warnt vor den eigenen Leuten: {faction}"
      obstacle: die Warnung gilt eine Stunde lang
  fullClock:
    - ask: Die Zeit ist um. Welche Veränderung sieht {hero} zuerst, und wer steckt mittendrin?
      want: "{stranger} muss {hero} sagen, dass das Warten vorbei ist und zwei Leute fehlen"
      obstacle: die Zeit reicht nur für eine der beiden Personen
    - ask: Die Zeit ist um. Was versucht {hero} zu retten, und was gibt {friend} auf? Frag beide.
      want: die Zeit ist abgelaufen, und {hero} und {friend} sehen als Erste, was das bedeutet
      obstacle: alle anderen werden tun, was diese beiden jetzt tun
    - ask: Was tut {who} zuerst, da die Zeit um ist, und womit kann {hero} noch verhandeln?
      want: die Zeit ist abgelaufen, und {who} steht {hero} gegenüber
      obstacle: es bleibt Raum für eine letzte Bitte
  want:
    - ask: Welche Gelegenheit dazu könnte {stranger} bieten, und lässt {hero} dafür {friend} im Stich?
      want: "{stranger} kann {hero} einem Herzenswunsch näher bringen, aber nur bei sofortigem Aufbruch"
      obstacle: "{friend} verlässt sich darauf, dass {hero} bleibt"
    - ask: "Was täte {hero} für eine echte Aussicht darauf: Freunde belügen, stehlen oder ein Versprechen brechen?"
      want: "{stranger} weiß genau, wonach {hero} sich sehnt, und möchte dafür einen Auftrag erledigt haben"
      obstacle: der Auftrag träfe jemanden, der nichts getan hat
    - ask: Was weiß {caller}, das dabei helfen würde, und was muss {hero} eingestehen, um es zu erfahren?
      want: "{caller} kann {hero} etwas lang Erhofftes sagen, will aber erst hören, warum es so wichtig ist"
      obstacle: eine höfliche Antwort genügt nicht
    - ask: Lass {friend} fragen, warum das für {hero} so wichtig ist. Was wäre es wert, und was niemals?
      want: "{hero} und {friend} halten zusammen Wache und haben Zeit, über das Danach zu reden"
      obstacle: noch während der Wache kommt eine Nachricht, die nicht beiden gefällt
    - ask: Was müsste {hero} sagen, damit {who} das zulässt?
      want: "{who} ist endlich mit {hero} allein und bereit zuzuhören"
      obstacle: eine zweite Gelegenheit kommt vielleicht nie
  bond:
    - ask: "Worum bittet {who} deswegen, und sagt {hero} zu: eine Lüge, einen Namen oder das Versprechen, fernzubleiben?"
      want: "{who} wartet auf {hero}, mit einer Bitte, die sich an niemanden sonst richten lässt"
      obstacle: die anderen dürften nichts davon erfahren
    - ask: Was hat {who} darüber verschwiegen, und warum muss {hero} es heute erfahren?
      want: "{who} nimmt {hero} beiseite, um etwas zu sagen, das längst hätte gesagt werden müssen"
      obstacle: jemand anders will es zuerst erzählen, und schlimmer
    - ask: Was hat {who} gegen {friend}, und zu wem hält {hero}?
      want: "{who} warnt {hero} davor, {friend} weiter zu trauen, und nennt einen Grund"
      obstacle: "{friend} kommt rechtzeitig, um die Antwort zu hören"
    - ask: Was hat {hero} darüber nie zu {ally} gesagt? Frag, und dann frag {ally} nach der Antwort.
      want: "{hero} und {ally} bleiben allein zurück und müssen lange warten"
      obstacle: danach muss eins der beiden in die Gefahr gehen und das andere bleiben
    - ask: Hält diese Bindung, wenn sie etwas kostet? Frag erst {hero} und dann {ally}.
      want: "{stranger} bietet {hero} einen Ausweg an, sofern {ally} außen vor bleibt"
      obstacle: "{ally} ist nah genug, um jedes Wort zu hören"
    - ask: "Es geht um eines: {topic}. Was soll {hero} für {stranger} tun: alles sagen, lügen oder es vergessen?"
      want: "{stranger} bittet {hero} um einen Gefallen und kennt eine alte Verbindung: {topic}"
      obstacle: die Not ist echt, und ein Nein wird nicht vergessen
    - ask: "Was soll {hero} dieser Gruppe ({faction}) deswegen geben: einen Dienst, einen Namen oder eine öffentliche Entschuldigung?"
      want: "jemand erinnert {hero} an eine offene Rechnung und nennt die Auftraggeber: {faction}"
      obstacle: sie soll vor aller Augen beglichen werden
    - ask: "Welche Nachricht gefährdet diese Bindung: eine Krankheit, eine Anklage oder ein Abschied? Was lässt {hero} dafür liegen?"
      want: "{stranger} bringt {hero} eine vertrauliche Botschaft, die seit Tagen unterwegs ist"
      obstacle: ihr zu folgen hieße, die anderen im Stich zu lassen
    - ask: Wen oder was in dieser Bindung bedroht die Botschaft, und wird {hero} gehorchen oder {friend} alles sagen?
      want: eine Botschaft ohne Absender bedroht etwas, woran {hero} hängt, und verlangt einen kleinen Gefallen
      obstacle: "{friend} hat sie zuerst gesehen"
  wound:
    - ask: Was fragt {stranger} beim Versorgen dieser Wunde, und was verrät {hero} dabei?
      want: "{stranger} sieht, wie es um {hero} steht, und lässt sich nicht abweisen"
      obstacle: zur Hilfe gehören sehr viele Fragen, wie es dazu kam
    - ask: Woran wird {hero} durch diese Wunde gehindert, und erfährt {friend} es rechtzeitig?
      want: "{friend} steckt in der Klemme und braucht {hero} sofort"
      obstacle: nötig ist genau das, was {hero} gerade kaum kann
    - ask: "Was gäbe {hero}, um diese Wunde heute loszuwerden: ein Geheimnis, ein Andenken oder einen späteren Gefallen?"
      want: "{stranger} kann rasch in Ordnung bringen, was {hero} erlitten hat"
      obstacle: zuerst muss der Preis feststehen
  answer:
    - ask: Lass {friend} danach fragen. Welchen Teil davon hat {hero} noch nie erzählt?
      want: "{hero} und {friend} müssen zusammen warten, und das Gespräch wird persönlich"
      obstacle: jemand in der Nähe ist sehr still geworden und hört zu
    - ask: Was weiß {stranger} darüber, das {hero} nicht weiß, und ist es gut oder schlimm?
      want: "{stranger} spricht etwas an, worüber {hero} selten redet, und weiß erstaunlich viel"
      obstacle: den Rest gibt es nur gegen Hilfe
    - ask: Wie würde {who} das erzählen, und was muss {hero} tun, um es gutzumachen?
      want: "{who} will mit {hero} über etwas reden, das nie geklärt wurde"
      obstacle: nur eine der beiden Erinnerungen stimmt
    - ask: Wie sieht {ally} das? Frag, und lass {hero} antworten.
      want: "{caller} möchte genau wissen, was zwischen {hero} und {ally} ist"
      obstacle: die beiden haben nie abgesprochen, was sie sagen
  death:
    - ask: Warum gibt {stranger} die Schuld an diesem Tod ausgerechnet {hero}, und wie viel davon ist gerecht?
      want: "{lost} ist tot, und {stranger} will {hero} hier und jetzt dafür zur Rechenschaft ziehen"
      obstacle: eine Entschuldigung gälte als Geständnis
    - ask: Was hätte {lost} noch hören sollen, wenn es nach {hero} ginge, und was schwört {friend} jetzt? Frag beide.
      want: "{lost} ist tot, und {hero} und {friend} sind zum Gedenken zusammengekommen"
      obstacle: auch jemand, der kein Recht dazu hat, ist gekommen
    - ask: Für wen hat {lost} gesorgt, und übernimmt {hero} das?
      want: "{stranger} fragt {hero} nach dem Schicksal einer Person, für die {lost} im Stillen gesorgt hat"
      obstacle: niemand sonst hat sich angeboten
  loss:
    - ask: "Was hat {lost} dazu hinterlassen, das {caller} verwahrt: eine Botschaft, einen Schlüssel oder eine Namensliste?"
      want: "{caller} muss {hero} etwas übergeben, das {lost} in Verwahrung gab"
      obstacle: jemand anders erhebt Anspruch darauf
    - ask: "Was hat {caller} gehört, als {lost} zuletzt sprach: eine Angst, einen Namen oder einen Plan? Warum erfährt {hero} es erst jetzt?"
      want: "{caller} kann {hero} sagen, was {lost} beim letzten Treffen erzählte"
      obstacle: der Preis ist das Versprechen, die Quelle nie zu nennen
    - ask: Was hat {lost} in dieser Sache {stranger} versprochen, und steht {hero} dafür ein?
      want: "{stranger} bittet {hero} um die Einlösung eines Versprechens, das {lost} einst gab"
      obstacle: dabei käme etwas Verborgenes ans Licht
    - ask: Was hat {lost} dazu verborgen, und werden {hero} und {friend} es bekannt machen?
      want: "{hero} und {friend} sind auf etwas gestoßen, das {lost} zurückließ"
      obstacle: es zeigt, dass eins der beiden belogen wurde
  reveal:
    - ask: "Was soll {hero} geben, wenn {who} jetzt darum bittet: Schweigen, Hilfe oder Vergebung?"
      want: "{who} ist zum ersten Mal mit {hero} allein, seit die Wahrheit heraus ist"
      obstacle: andere sind unterwegs und werden weniger gern zuhören
    - ask: Was verliert {stranger} durch diese Wahrheit, und wird {hero} sie bestätigen oder mildern?
      want: "{stranger} will, dass {hero} sagt, ob das Gerede stimmt"
      obstacle: ein Ja treibt jemanden zu einer unbesonnenen Tat
    - ask: Werden {hero} und {friend} diese Wahrheit verbreiten, nutzen oder begraben? Frag beide.
      want: "{hero} und {friend} haben ein paar Minuten, um zu entscheiden, was sie mit ihrem Wissen tun"
      obstacle: die Person, die es am härtesten träfe, kommt auf sie zu
  news:
    - ask: Was hat {stranger} dadurch verloren, und wie könnte {hero} es gutmachen?
      want: "{stranger} ist bei alldem schlecht weggekommen und will, dass {hero} es gutmacht"
      obstacle: die Forderung ist berechtigt
    - ask: Wer weiß noch nichts davon, und wie bringen {hero} und {friend} es dieser Person bei?
      want: "{hero} und {friend} müssen die Nachricht der Person bringen, die sie am schwersten trifft"
      obstacle: eine verdrehte Fassung war schneller
    - ask: Was tut {who} nun, da das entschieden ist, und welche Rolle soll {hero} spielen?
      want: "{who} schmiedet neue Pläne, da alles anders ist, und weiht {hero} ein"
      obstacle: die Antwort wird noch heute gebraucht
  won:
    - ask: Was bietet {who} nach dieser Niederlage an, und welche Bedingung ist eine Falle für {hero}?
      want: "{who} kommt mit einem Friedensangebot zu {hero}"
      obstacle: die Bedingungen sind etwas zu großzügig
    - ask: Wer hat für diesen Erfolg bezahlt, und was soll {hero} tun, wenn es nach {stranger} geht?
      want: "{stranger} möchte {hero} zeigen, wer für den Erfolg bezahlt hat"
      obstacle: es gutzumachen hieße, etwas davon zurückzugeben
    - ask: Welche schwerere Aufgabe bringt {stranger} daraufhin, und was wurde falsch weitererzählt?
      want: "{stranger} hat gehört, was {hero} geschafft hat, und braucht dasselbe noch einmal, bei höherem Einsatz"
      obstacle: die Geschichte ist beim Erzählen gewachsen
  failed:
    - ask: "{who} hat die Oberhand. Was soll {hero} liefern: einen Botengang, einen Namen oder das Versprechen, sich herauszuhalten?"
      want: "{who} lässt {hero} kommen, um die Bedingungen zu nennen"
      obstacle: eine davon betrifft jemand Nahestehendes
    - ask: "Welchen zweiten Versuch könnte {caller} für {hero} einfädeln: einen Hintereingang, Bestechung oder gefährliche Verbündete?"
      want: "{caller} hat gehört, wie {hero} gescheitert ist, und kennt einen anderen Weg"
      obstacle: darüber könnte {hero} niemals sprechen
    - ask: Was hat {stranger} durch diesen Rückschlag verloren, und was verspricht {hero} als Ersatz?
      want: "{stranger} hat viel auf {hero} gesetzt und möchte die gute Nachricht hören"
      obstacle: es gibt keine
  scene:
    - ask: "Was hat {who} in jener Szene zurückgehalten: eine Warnung, eine Bitte oder einen Namen? Warum erfährt {hero} es jetzt?"
      want: "{who} sucht {hero} auf, um etwas zu sagen, das die anderen nicht hören durften"
      obstacle: es straft jemanden Lügen, dem {hero} vertraut
    - ask: Was hat {stranger} von jener Szene mitgehört, und was zahlt {hero} für Schweigen?
      want: "{stranger} hat jedes Wort mitgehört und möchte, dass {hero} ein Angebot macht"
      obstacle: jemand anders hat schon eins gemacht
