<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>this is {value}, not a table of keys</source>
        <translation>das ist {value} und keine Tabelle mit Schlüsseln</translation>
    </message>
    <message>
        <source>The keys are {keys}.</source>
        <translation>Die Schlüssel sind: {keys}.</translation>
    </message>
    <message>
        <source>unknown key {written}</source>
        <translation>unbekannter Schlüssel {written}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice</source>
        <translation>„{key}“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>Keep one.</source>
        <translation>Lass nur eins davon stehen.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is missing</source>
        <translation>„{key}“ fehlt</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>Trag es ein.</translation>
    </message>
    <message>
        <source>{key} cannot be {value}</source>
        <translation>{key} darf nicht {value} sein</translation>
    </message>
    <message numerus="yes">
        <source>Give a text in quotes, of 1 to %n [character|characters].</source>
        <translation>
            <numerusform>Gib einen Text in Anführungszeichen an, mit 1 bis %n Zeichen.</numerusform>
            <numerusform>Gib einen Text in Anführungszeichen an, mit 1 bis %n Zeichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give names in quotes, of 1 to %n [character|characters].</source>
        <translation>
            <numerusform>Gib Namen in Anführungszeichen an, mit 1 bis %n Zeichen.</numerusform>
            <numerusform>Gib Namen in Anführungszeichen an, mit 1 bis %n Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a whole number from {least} to {most}.</source>
        <translation>Gib eine ganze Zahl von {least} bis {most} an.</translation>
    </message>
    <message>
        <source>Give a number from {least} to {most}.</source>
        <translation>Gib eine Zahl von {least} bis {most} an.</translation>
    </message>
    <message numerus="yes">
        <source>{key} is not a list of %n [number|numbers] from {least} to {most}</source>
        <translation>
            <numerusform>{key} ist keine Liste mit %n Zahl von {least} bis {most}</numerusform>
            <numerusform>{key} ist keine Liste mit %n Zahlen von {least} bis {most}</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend it or leave it out.</source>
        <translation>Korrigiere es oder lass es weg.</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>Gib true oder false an.</translation>
    </message>
    <message>
        <source>unknown {key} {value}</source>
        <translation>unbekannter Wert {value} für {key}</translation>
    </message>
    <message>
        <source>Give a list in square brackets.</source>
        <translation>Gib eine Liste in eckigen Klammern an.</translation>
    </message>
    <message numerus="yes">
        <source>there [is|are] {n:,} {key}</source>
        <translation>
            <numerusform>{key} hat {n} Eintrag</numerusform>
            <numerusform>{key} hat {n} Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is in a format later than {newest}, the last that this release knows</source>
        <translation>die Datei hat ein neueres Format als {newest}, das letzte, das diese Version kennt</translation>
    </message>
    <message>
        <source>Update ttr-qt.</source>
        <translation>Aktualisiere ttr-qt.</translation>
    </message>
    <message>
        <source>Use the name or id of one of the map&apos;s cities.</source>
        <translation>Nimm den Namen oder die id einer Stadt dieser Landkarte.</translation>
    </message>
    <message>
        <source>unknown city {value}</source>
        <translation>unbekannte Stadt {value}</translation>
    </message>
    <message>
        <source>{value} is not a pair of cities</source>
        <translation>{value} ist kein Städtepaar</translation>
    </message>
    <message>
        <source>Write it like [&quot;Paris&quot;, &quot;Wien&quot;].</source>
        <translation>Schreib es so: [&quot;Paris&quot;, &quot;Wien&quot;].</translation>
    </message>
    <message>
        <source>both ends are {city}</source>
        <translation>beide Enden sind {city}</translation>
    </message>
    <message>
        <source>Name two different cities.</source>
        <translation>Nenne zwei verschiedene Städte.</translation>
    </message>
    <message>
        <source>Use one of: {choices}.</source>
        <translation>Möglich sind: {choices}.</translation>
    </message>
    <message>
        <source>Did you mean &quot;{word}&quot;?</source>
        <translation>Meinst du „{word}“?</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>{where}: {problem}.</source>
        <translation>{where}: {problem}.</translation>
    </message>
    <message>
        <source>{problem}.</source>
        <translation>{problem}.</translation>
    </message>
    <message>
        <source>there are more faults than these</source>
        <translation>es gibt noch mehr Fehler als diese</translation>
    </message>
    <message>
        <source>Mend them and check again.</source>
        <translation>Behebe sie und prüfe noch einmal.</translation>
    </message>
    <message>
        <source>The limit is {most:,}.</source>
        <translation>Die Grenze liegt bei {most}.</translation>
    </message>
    <message>
        <source>Cannot use {path}: {fault}</source>
        <translation>ttr-qt kann {path} nicht verwenden: {fault}</translation>
    </message>
    <message numerus="yes">
        <source>Cannot use {path}, which has %n [fault|faults]:</source>
        <translation>
            <numerusform>ttr-qt kann {path} nicht verwenden. Darin steckt %n Fehler:</numerusform>
            <numerusform>ttr-qt kann {path} nicht verwenden. Darin stecken %n Fehler:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more.</source>
        <translation>
            <numerusform>und %n weiterer.</numerusform>
            <numerusform>und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitting the coast</source>
        <translation>Die Küste wird angepasst</translation>
    </message>
    <message>
        <source>Placing the title and the seas</source>
        <translation>Titel und Meere werden platziert</translation>
    </message>
    <message>
        <source>Making room</source>
        <translation>Es wird Platz geschaffen</translation>
    </message>
    <message>
        <source>Laying the tracks</source>
        <translation>Die Gleise werden verlegt</translation>
    </message>
    <message>
        <source>Placing the names</source>
        <translation>Die Namen werden platziert</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>die Landkarte</translation>
    </message>
    <message>
        <source>ticket set {title}</source>
        <translation>Zielkarten-Set {title}</translation>
    </message>
    <message>
        <source>the file is not Unicode, so it was read as Western European text, with names such as {name}</source>
        <translation>die Datei ist nicht in Unicode und wurde deshalb als westeuropäischer Text gelesen, mit Namen wie {name}</translation>
    </message>
    <message>
        <source>If that is misspelt, save the file as UTF-8.</source>
        <translation>Wenn das falsch geschrieben ist, speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>no ticket leads to {cities}</source>
        <translation>keine Zielkarte führt nach {cities}</translation>
    </message>
    <message>
        <source>Add some, or make the tickets afresh.</source>
        <translation>Füge welche hinzu oder erstelle die Zielkarten neu.</translation>
    </message>
    <message>
        <source>no route leads here</source>
        <translation>keine Strecke führt hierher</translation>
    </message>
    <message>
        <source>Add one, or take the city out.</source>
        <translation>Füge eine hinzu oder entferne die Stadt.</translation>
    </message>
    <message>
        <source>it and its neighbours are cut off from the other cities</source>
        <translation>sie und ihre Nachbarn sind von den anderen Städten abgeschnitten</translation>
    </message>
    <message>
        <source>Add a route that links them.</source>
        <translation>Füge eine Strecke hinzu, die sie verbindet.</translation>
    </message>
    <message numerus="yes">
        <source>each player has {cars} cars, but two players have only %n car [space|spaces] to share</source>
        <translation>
            <numerusform>jeder hat {cars} Waggons, aber zwei Spieler teilen sich nur %n Feld</numerusform>
            <numerusform>jeder hat {cars} Waggons, aber zwei Spieler teilen sich nur %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>The track will run out before the cars do. Give fewer cars, or add routes.</source>
        <translation>Die Gleise gehen vor den Waggons aus. Gib weniger Waggons aus oder füge Strecken hinzu.</translation>
    </message>
    <message>
        <source>route {a} – {b}</source>
        <translation>Strecke {a} – {b}</translation>
    </message>
    <message numerus="yes">
        <source>there are tickets enough for %n [player|players] only</source>
        <translation>
            <numerusform>die Zielkarten reichen nur für %n Spieler</numerusform>
            <numerusform>die Zielkarten reichen nur für %n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>For more players, add tickets or deal fewer.</source>
        <translation>Für mehr Spieler füge Zielkarten hinzu oder teile weniger aus.</translation>
    </message>
    <message>
        <source>ticket {a} – {b}</source>
        <translation>Zielkarte {a} – {b}</translation>
    </message>
    <message numerus="yes">
        <source>it is worth {points}, but its shortest path takes %n [car|cars]</source>
        <translation>
            <numerusform>ihr Wert ist {points}, aber der kürzeste Weg braucht %n Waggon</numerusform>
            <numerusform>ihr Wert ist {points}, aber der kürzeste Weg braucht %n Waggons</numerusform>
        </translation>
    </message>
    <message>
        <source>A ticket is usually worth a point for each car.</source>
        <translation>Eine Zielkarte bringt meist einen Punkt pro Waggon.</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n [car|cars], but each player has only {cars}</source>
        <translation>
            <numerusform>sie braucht %n Waggon, aber jeder hat nur {cars}</numerusform>
            <numerusform>sie braucht %n Waggons, aber jeder hat nur {cars}</numerusform>
        </translation>
    </message>
    <message>
        <source>Give more cars, or take it out.</source>
        <translation>Gib mehr Waggons aus oder entferne sie.</translation>
    </message>
    <message>
        <source>A game has {least} to {most} players, not {count}.</source>
        <translation>Eine Partie hat {least} bis {most} Spieler, nicht {count}.</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Alle Spieler brauchen einen Namen.</translation>
    </message>
    <message>
        <source>The name {name} is used twice.</source>
        <translation>Der Name {name} kommt zweimal vor.</translation>
    </message>
    <message>
        <source>{name} has too many cars on the board: {cars} of {allowed}.</source>
        <translation>{name} hat zu viele Waggons auf dem Brett: {cars} von {allowed}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has too many stations: {count}, and each player has %n.</source>
        <translation>
            <numerusform>{name} hat zu viele Bahnhöfe: {count}, dabei hat jeder nur %n.</numerusform>
            <numerusform>{name} hat zu viele Bahnhöfe: {count}, dabei hat jeder nur %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has too many stations: {count}, and each player has none.</source>
        <translation>{name} hat zu viele Bahnhöfe: {count}, dabei gibt es hier keine.</translation>
    </message>
    <message>
        <source>The route {title} is owned twice: by {names}.</source>
        <translation>Die Strecke {title} ist doppelt vergeben: an {names}.</translation>
    </message>
    <message>
        <source>{name} owns both tracks of the double route {title}.</source>
        <translation>{name} besitzt beide Gleise der Doppelstrecke {title}.</translation>
    </message>
    <message>
        <source>{name} owns more than one track of the route {title}.</source>
        <translation>{name} besitzt mehr als ein Gleis der Strecke {title}.</translation>
    </message>
    <message numerus="yes">
        <source>Both tracks of the double route {title} are owned, which takes %n or more players.</source>
        <translation>
            <numerusform>Beide Gleise der Doppelstrecke {title} sind vergeben. Das geht erst ab %n Spieler.</numerusform>
            <numerusform>Beide Gleise der Doppelstrecke {title} sind vergeben. Das geht erst ab %n Spielern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Several tracks of the route {title} are owned, which takes %n or more players.</source>
        <translation>
            <numerusform>Mehrere Gleise der Strecke {title} sind vergeben. Das geht erst ab %n Spieler.</numerusform>
            <numerusform>Mehrere Gleise der Strecke {title} sind vergeben. Das geht erst ab %n Spielern.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has more than one station in {city}.</source>
        <translation>{name} hat mehr als einen Bahnhof in {city}.</translation>
    </message>
    <message>
        <source>These rules allow one station in a city, but {city} has more: by {names}.</source>
        <translation>Diese Regeln erlauben einen Bahnhof pro Stadt, aber in {city} stehen mehrere: von {names}.</translation>
    </message>
    <message>
        <source>The ticket {title} is held twice: by {names}.</source>
        <translation>Die Zielkarte {title} ist doppelt vergeben: an {names}.</translation>
    </message>
    <message>
        <source>The ticket {title} is an extra one, which these rules leave out.</source>
        <translation>Die Zielkarte {title} ist eine Zusatzkarte, die nach diesen Regeln nicht im Spiel ist.</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} und {second}</translation>
    </message>
    <message>
        <source>city {number}</source>
        <translation>Stadt {number}</translation>
    </message>
    <message>
        <source>a city&apos;s name and id need a letter or a digit</source>
        <translation>Name und id einer Stadt brauchen einen Buchstaben oder eine Ziffer</translation>
    </message>
    <message>
        <source>Rename it.</source>
        <translation>Benenne sie um.</translation>
    </message>
    <message>
        <source>this city is doubled: {city}, further up, has the same name or id</source>
        <translation>diese Stadt ist doppelt: {city}, weiter oben, hat denselben Namen oder dieselbe id</translation>
    </message>
    <message>
        <source>Take one out, or rename it.</source>
        <translation>Entferne eine oder benenne sie um.</translation>
    </message>
    <message>
        <source>the map has no cities</source>
        <translation>die Landkarte hat keine Städte</translation>
    </message>
    <message>
        <source>List some.</source>
        <translation>Trag welche ein.</translation>
    </message>
    <message>
        <source>ticket set {number}</source>
        <translation>Zielkarten-Set {number}</translation>
    </message>
    <message>
        <source>Give each set a name of its own, other than &quot;base&quot;.</source>
        <translation>Gib jedem Set einen eigenen Namen, aber nicht „base“.</translation>
    </message>
    <message>
        <source>ticket {number}</source>
        <translation>Zielkarte {number}</translation>
    </message>
    <message>
        <source>this ticket is doubled</source>
        <translation>diese Zielkarte ist doppelt</translation>
    </message>
    <message>
        <source>Take one out.</source>
        <translation>Entferne eine.</translation>
    </message>
    <message>
        <source>route {number}</source>
        <translation>Strecke {number}</translation>
    </message>
    <message>
        <source>more locomotives ({locomotives}) than spaces ({length})</source>
        <translation>mehr Lokomotiven ({locomotives}) als Felder ({length})</translation>
    </message>
    <message>
        <source>Ask for {length} at most, or lengthen the route.</source>
        <translation>Verlange höchstens {length} oder verlängere die Strecke.</translation>
    </message>
    <message>
        <source>Add it to route_points under [terms], or use a length that has one ({scored}).</source>
        <translation>Trag sie in route_points unter [terms] ein oder nimm eine Länge mit Punktwert ({scored}).</translation>
    </message>
    <message>
        <source>Add it to route_points under [terms], or use a length that has one (none).</source>
        <translation>Trag sie in route_points unter [terms] ein. Bisher hat keine Länge einen Punktwert.</translation>
    </message>
    <message>
        <source>a length of {length} has no score</source>
        <translation>die Länge {length} hat keinen Punktwert</translation>
    </message>
    <message>
        <source>too many tracks join these two cities</source>
        <translation>zu viele Gleise verbinden diese beiden Städte</translation>
    </message>
    <message>
        <source>the tracks of this double route bend differently</source>
        <translation>die Gleise dieser Doppelstrecke sind verschieden gebogen</translation>
    </message>
    <message>
        <source>Give the bend on one only.</source>
        <translation>Gib die Biegung nur bei einem an.</translation>
    </message>
    <message numerus="yes">
        <source>there [is|are] {n:,} car [space|spaces]</source>
        <translation>
            <numerusform>es gibt {n} Waggonfeld</numerusform>
            <numerusform>es gibt {n} Waggonfelder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [track meets|tracks meet] here</source>
        <translation>
            <numerusform>hier endet %n Gleis</numerusform>
            <numerusform>hier treffen sich %n Gleise</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a route that links {city} to the rest.</source>
        <translation>Füge eine Strecke hinzu, die {city} mit dem Rest verbindet.</translation>
    </message>
    <message>
        <source>unreachable: no routes join its cities</source>
        <translation>unerfüllbar: Keine Strecken verbinden ihre Städte</translation>
    </message>
    <message numerus="yes">
        <source>the tracks span {n:,} [unit|units]</source>
        <translation>
            <numerusform>die Gleise erstrecken sich über {n} Einheit</numerusform>
            <numerusform>die Gleise erstrecken sich über {n} Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the coast has more than {n:,} [point|points]</source>
        <translation>
            <numerusform>die Küste hat mehr als {n} Punkt</numerusform>
            <numerusform>die Küste hat mehr als {n} Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the coast is more than {n:,} [unit|units] long</source>
        <translation>
            <numerusform>die Küste ist länger als {n} Einheit</numerusform>
            <numerusform>die Küste ist länger als {n} Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>a shore holds something other than whole numbers</source>
        <translation>ein Ufer enthält etwas anderes als ganze Zahlen</translation>
    </message>
    <message>
        <source>a shore is not three or more pairs of numbers</source>
        <translation>ein Ufer besteht nicht aus mindestens drei Zahlenpaaren</translation>
    </message>
    <message>
        <source>a shore lies far off the board</source>
        <translation>ein Ufer liegt weit außerhalb des Bretts</translation>
    </message>
    <message>
        <source>the cartouche is too small</source>
        <translation>das Titelfeld ist zu klein</translation>
    </message>
    <message>
        <source>Make it 1 by 1 at least.</source>
        <translation>Mach es mindestens 1 mal 1 groß.</translation>
    </message>
    <message>
        <source>only one of latitude and longitude is given</source>
        <translation>von latitude und longitude ist nur eins angegeben</translation>
    </message>
    <message>
        <source>Give both.</source>
        <translation>Gib beide an.</translation>
    </message>
    <message>
        <source>its position is off the board</source>
        <translation>die Position liegt außerhalb des Bretts</translation>
    </message>
    <message>
        <source>Move it, or raise the size.</source>
        <translation>Verschiebe sie oder erhöhe size.</translation>
    </message>
    <message>
        <source>sea {number}</source>
        <translation>Meer {number}</translation>
    </message>
    <message>
        <source>this sea has no place</source>
        <translation>dieses Meer hat keinen Ort</translation>
    </message>
    <message>
        <source>Give its latitude and longitude, or at = [x, y].</source>
        <translation>Gib latitude und longitude an oder at = [x, y].</translation>
    </message>
    <message>
        <source>Take [coast] out, and `ttr-qt map layout` makes it anew.</source>
        <translation>Entferne [coast], dann erstellt `ttr-qt map layout` die Küste neu.</translation>
    </message>
    <message>
        <source>Give a text in quotes.</source>
        <translation>Gib einen Text in Anführungszeichen an.</translation>
    </message>
    <message>
        <source>a huge number</source>
        <translation>eine riesige Zahl</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n</source>
        <translation>
            <numerusform>eine Liste mit %n Eintrag</numerusform>
            <numerusform>eine Liste mit %n Einträgen</numerusform>
        </translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Cannot use {path}: it is too large. The limit is {limit:,} KiB.</source>
        <translation>ttr-qt kann {path} nicht verwenden: Die Datei ist zu groß. Die Grenze liegt bei {limit} KiB.</translation>
    </message>
    <message>
        <source>a key has too many dots</source>
        <translation>ein Schlüssel enthält zu viele Punkte</translation>
    </message>
    <message>
        <source>Cannot read {path}: its brackets are nested too deeply.</source>
        <translation>ttr-qt kann {path} nicht lesen: Die Klammern sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>Cannot read {path} as TOML: {cause}.</source>
        <translation>ttr-qt kann {path} nicht als TOML lesen: {cause}.</translation>
    </message>
    <message>
        <source>Cannot use {path} as it is: a map from a spreadsheet must be imported first. Use Import in the lobby, or `ttr-qt map import FOLDER`.</source>
        <translation>ttr-qt kann {path} so nicht verwenden: Eine Landkarte aus Tabellen muss erst importiert werden. Nimm „Importieren“ in der Lobby oder `ttr-qt map import FOLDER`.</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;) in place of curly ones.</source>
        <translation>Nimm gerade Anführungszeichen (&quot;) statt typografischer.</translation>
    </message>
    <message>
        <source>Write decimals with a point, not a comma.</source>
        <translation>Schreib Dezimalzahlen mit Punkt, nicht mit Komma.</translation>
    </message>
    <message numerus="yes">
        <source>too few long tickets: {players} players are dealt {needed}, and there [is|are] %n</source>
        <translation>
            <numerusform>zu wenige lange Zielkarten: {players} Spieler bekommen {needed}, es gibt aber nur %n</numerusform>
            <numerusform>zu wenige lange Zielkarten: {players} Spieler bekommen {needed}, es gibt aber nur %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>too few regular tickets: {players} players are dealt {needed}, and there [is|are] %n</source>
        <translation>
            <numerusform>zu wenige normale Zielkarten: {players} Spieler bekommen {needed}, es gibt aber nur %n</numerusform>
            <numerusform>zu wenige normale Zielkarten: {players} Spieler bekommen {needed}, es gibt aber nur %n</numerusform>
        </translation>
    </message>
    <message>
        <source>{keep} is {kept}, but {deal} is only {dealt}</source>
        <translation>{keep} ist {kept}, aber {deal} ist nur {dealt}</translation>
    </message>
    <message>
        <source>Lower {keep}.</source>
        <translation>Verringere {keep}.</translation>
    </message>
    <message>
        <source>the long tickets are never dealt</source>
        <translation>die langen Zielkarten werden nie ausgeteilt</translation>
    </message>
    <message>
        <source>Raise opening_long.</source>
        <translation>Erhöhe opening_long.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n, or lower {key} in the terms.</source>
        <translation>
            <numerusform>Füge %n hinzu oder verringere {key} unter terms.</numerusform>
            <numerusform>Füge %n hinzu oder verringere {key} unter terms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n.</source>
        <translation>
            <numerusform>Füge %n hinzu.</numerusform>
            <numerusform>Füge %n hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>a length is not a whole number above 0</source>
        <translation>eine Länge ist keine ganze Zahl über 0</translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation>Entferne sie.</translation>
    </message>
    <message numerus="yes">
        <source>Your routes take %n [car|cars] and you have only {cars}, so some may have to go</source>
        <translation>
            <numerusform>Deine Strecken brauchen %n Waggon, du hast aber nur {cars}. Vielleicht musst du welche streichen</numerusform>
            <numerusform>Deine Strecken brauchen %n Waggons, du hast aber nur {cars}. Vielleicht musst du welche streichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your routes take about %n [turn|turns] and there may be only {left}, so some may have to go</source>
        <translation>
            <numerusform>Deine Strecken brauchen etwa %n Zug, es bleiben aber wohl nur {left}. Vielleicht musst du welche streichen</numerusform>
            <numerusform>Deine Strecken brauchen etwa %n Züge, es bleiben aber wohl nur {left}. Vielleicht musst du welche streichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points] for no more cars</source>
        <translation>
            <numerusform>Das ist %n Punkt mehr, ohne weitere Waggons</numerusform>
            <numerusform>Das sind %n Punkte mehr, ohne weitere Waggons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points], and all your tickets need {need} of your {cars} cars</source>
        <translation>
            <numerusform>Das ist %n Punkt mehr, und alle deine Zielkarten brauchen {need} deiner {cars} Waggons</numerusform>
            <numerusform>Das sind %n Punkte mehr, und alle deine Zielkarten brauchen {need} deiner {cars} Waggons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points], with the help of a station</source>
        <translation>
            <numerusform>Das ist %n Punkt mehr, mithilfe eines Bahnhofs</numerusform>
            <numerusform>Das sind %n Punkte mehr, mithilfe eines Bahnhofs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may not finish them all, but this choice risks only %n [point|points]</source>
        <translation>
            <numerusform>Vielleicht schaffst du nicht alle, aber so riskierst du nur %n Punkt</numerusform>
            <numerusform>Vielleicht schaffst du nicht alle, aber so riskierst du nur %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>You must keep some, and this choice leaves you the most points</source>
        <translation>Du musst welche behalten, und so bleiben dir die meisten Punkte</translation>
    </message>
    <message numerus="yes">
        <source>It finishes {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Damit erfüllst du {tickets}, für %n Punkt</numerusform>
            <numerusform>Damit erfüllst du {tickets}, für %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and there is no way round</source>
        <translation>
            <numerusform>Daran hängt %n Punkt, und es gibt keinen Umweg</numerusform>
            <numerusform>Daran hängen %n Punkte, und es gibt keinen Umweg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and a rival may take it first</source>
        <translation>
            <numerusform>Daran hängt %n Punkt, und jemand könnte dir zuvorkommen</numerusform>
            <numerusform>Daran hängen %n Punkte, und jemand könnte dir zuvorkommen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and the way round takes {cars}</source>
        <translation>
            <numerusform>Daran hängt %n Punkt, und der Umweg kostet {cars}</numerusform>
            <numerusform>Daran hängen %n Punkte, und der Umweg kostet {cars}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and you have the cards</source>
        <translation>
            <numerusform>Daran hängt %n Punkt, und du hast die Karten dafür</numerusform>
            <numerusform>Daran hängen %n Punkte, und du hast die Karten dafür</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You added it to your plan, and it scores %n [point|points]</source>
        <translation>
            <numerusform>Du hast sie eingeplant, und sie bringt %n Punkt</numerusform>
            <numerusform>Du hast sie eingeplant, und sie bringt %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Sie liegt auf einem Weg, der {tickets} erfüllt, für %n Punkt</numerusform>
            <numerusform>Sie liegt auf einem Weg, der {tickets} erfüllt, für %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets do not need it, but a rival seems to, and it scores %n [point|points]</source>
        <translation>
            <numerusform>Deine Zielkarten brauchen sie nicht, aber wohl jemand anderes, und sie bringt %n Punkt</numerusform>
            <numerusform>Deine Zielkarten brauchen sie nicht, aber wohl jemand anderes, und sie bringt %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets do not need it, but it scores %n [point|points] with cars that they leave over</source>
        <translation>
            <numerusform>Deine Zielkarten brauchen sie nicht, aber sie bringt %n Punkt mit Waggons, die übrig sind</numerusform>
            <numerusform>Deine Zielkarten brauchen sie nicht, aber sie bringt %n Punkte mit Waggons, die übrig sind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores %n [point|points], and brings your longest path to {length}</source>
        <translation>
            <numerusform>Sie bringt %n Punkt, und deine längste Strecke wächst auf {length}</numerusform>
            <numerusform>Sie bringt %n Punkte, und deine längste Strecke wächst auf {length}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It turns your cards into %n [point|points]</source>
        <translation>
            <numerusform>So machst du aus deinen Karten %n Punkt</numerusform>
            <numerusform>So machst du aus deinen Karten %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is your last turn, and it scores %n [point|points]</source>
        <translation>
            <numerusform>Das ist dein letzter Zug, und er bringt %n Punkt</numerusform>
            <numerusform>Das ist dein letzter Zug, und er bringt %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, which finishes {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Er leiht dir {route}. Das erfüllt {tickets}, für %n Punkt</numerusform>
            <numerusform>Er leiht dir {route}. Das erfüllt {tickets}, für %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Er leiht dir {route}, auf einem Weg, der {tickets} erfüllt, für %n Punkt</numerusform>
            <numerusform>Er leiht dir {route}, auf einem Weg, der {tickets} erfüllt, für %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, which saves %n [car|cars]</source>
        <translation>
            <numerusform>Er leiht dir {route}. Das spart %n Waggon</numerusform>
            <numerusform>Er leiht dir {route}. Das spart %n Waggons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}: you need {cards}</source>
        <translation>
            <numerusform>An {route} hängt %n Punkt: Du brauchst {cards}</numerusform>
            <numerusform>An {route} hängen %n Punkte: Du brauchst {cards}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}. With your other routes, you need {cards}</source>
        <translation>
            <numerusform>An {route} hängt %n Punkt. Mit deinen anderen Strecken brauchst du {cards}</numerusform>
            <numerusform>An {route} hängen %n Punkte. Mit deinen anderen Strecken brauchst du {cards}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}. It is gray, so {color} cards can pay for it</source>
        <translation>
            <numerusform>An {route} hängt %n Punkt. Die Strecke ist grau, also passen auch {color:2} Karten</numerusform>
            <numerusform>An {route} hängen %n Punkte. Die Strecke ist grau, also passen auch {color:2} Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You added {route} to your plan, which needs %n more {color}</source>
        <translation>
            <numerusform>Du hast {route} eingeplant und brauchst noch %n× {color}</numerusform>
            <numerusform>Du hast {route} eingeplant und brauchst noch %n× {color}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ferry {route} is on your way: you need %n more [locomotive|locomotives] in all</source>
        <translation>
            <numerusform>Die Fähre {route} liegt auf deinem Weg: Du brauchst insgesamt noch %n Lokomotive</numerusform>
            <numerusform>Die Fähre {route} liegt auf deinem Weg: Du brauchst insgesamt noch %n Lokomotiven</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more [card|cards], and a locomotive stands for any colour</source>
        <translation>
            <numerusform>Du brauchst noch %n Karte, und eine Lokomotive ersetzt jede Farbe</numerusform>
            <numerusform>Du brauchst noch %n Karten, und eine Lokomotive ersetzt jede Farbe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes toward {route}, on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Sie hilft bei {route}, auf einem Weg, der {tickets} erfüllt, für %n Punkt</numerusform>
            <numerusform>Sie hilft bei {route}, auf einem Weg, der {tickets} erfüllt, für %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets need no face-up colour, but this goes toward {route}, for %n [point|points]</source>
        <translation>
            <numerusform>Deine Zielkarten brauchen keine der offenen Farben, aber diese hilft bei {route}, für %n Punkt</numerusform>
            <numerusform>Deine Zielkarten brauchen keine der offenen Farben, aber diese hilft bei {route}, für %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes toward {route}, which scores %n [point|points]</source>
        <translation>
            <numerusform>Sie hilft bei {route}, und das bringt %n Punkt</numerusform>
            <numerusform>Sie hilft bei {route}, und das bringt %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes %n of that kind in your hand, for a later route</source>
        <translation>
            <numerusform>Damit hast du %n dieser Sorte auf der Hand, für eine spätere Strecke</numerusform>
            <numerusform>Damit hast du %n dieser Sorte auf der Hand, für eine spätere Strecke</numerusform>
        </translation>
    </message>
    <message>
        <source>No colour that you lack lies face up. The chance of drawing a card that you need is {percent}%</source>
        <translation>Keine Farbe, die dir fehlt, liegt offen. Die Chance, eine passende Karte zu ziehen, liegt bei {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>The face-up cards only go toward gray routes. The chance of drawing a better one is {percent}%</source>
        <translation>Die offenen Karten helfen nur bei grauen Strecken. Die Chance, eine bessere zu ziehen, liegt bei {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>No card that you lack is face up or in the deck, so this only fills your hand</source>
        <translation>Keine Karte, die dir fehlt, liegt offen oder im Stapel. So füllst du nur deine Hand auf</translation>
    </message>
    <message>
        <source>No face-up colour beats the deck, where the chance of a locomotive is {percent}%</source>
        <translation>Keine offene Farbe ist besser als der Stapel. Dort liegt die Chance auf eine Lokomotive bei {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>This is your last turn, and no move is likely to add to your score</source>
        <translation>Das ist dein letzter Zug, und wohl nichts bringt dir noch Punkte</translation>
    </message>
    <message numerus="yes">
        <source>No ticket needs your %n [car|cars], and there is time for more</source>
        <translation>
            <numerusform>Keine Zielkarte braucht deinen %n Waggon, und es ist noch Zeit für mehr</numerusform>
            <numerusform>Keine Zielkarte braucht deine %n Waggons, und es ist noch Zeit für mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets need only {need} of your %n [car|cars], and there is time for more</source>
        <translation>
            <numerusform>Deine Zielkarten brauchen nur {need} von %n Waggon, und es ist noch Zeit für mehr</numerusform>
            <numerusform>Deine Zielkarten brauchen nur {need} deiner %n Waggons, und es ist noch Zeit für mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is a gamble: you have joined %n of the {unseen} tickets that you have not seen, and must keep {keep}</source>
        <translation>
            <numerusform>Das ist gewagt: Von den {unseen} Zielkarten, die du nicht kennst, hast du %n schon verbunden, und du musst {keep} behalten</numerusform>
            <numerusform>Das ist gewagt: Von den {unseen} Zielkarten, die du nicht kennst, hast du %n schon verbunden, und du musst {keep} behalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on this tunnel, and turning back loses the turn</source>
        <translation>
            <numerusform>An diesem Tunnel hängt %n Punkt, und Umkehren kostet den Zug</numerusform>
            <numerusform>An diesem Tunnel hängen %n Punkte, und Umkehren kostet den Zug</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores %n [point|points], and turning back loses the turn</source>
        <translation>
            <numerusform>Das bringt %n Punkt, und Umkehren kostet den Zug</numerusform>
            <numerusform>Das bringt %n Punkte, und Umkehren kostet den Zug</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n [card|cards] short. The cards that you laid come back</source>
        <translation>
            <numerusform>Dir fehlt %n Karte. Deine ausgespielten Karten bekommst du zurück</numerusform>
            <numerusform>Dir fehlen %n Karten. Deine ausgespielten Karten bekommst du zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more [card is|cards are] worth more to you than this turn. You can try again</source>
        <translation>
            <numerusform>%n weitere Karte ist dir mehr wert als dieser Zug. Du kannst es noch einmal versuchen</numerusform>
            <numerusform>%n weitere Karten sind dir mehr wert als dieser Zug. Du kannst es noch einmal versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>No other move that you can make would gain more</source>
        <translation>Kein anderer möglicher Zug bringt mehr</translation>
    </message>
    <message>
        <source>There is nothing else that you can do</source>
        <translation>Du kannst sonst nichts tun</translation>
    </message>
    <message>
        <source>there is no bot {name}: choose {levels} or module:Class</source>
        <translation>es gibt keinen Bot {name}: Wähle {levels} oder module:Class</translation>
    </message>
    <message>
        <source>the bot {name} cannot be loaded: {error}</source>
        <translation>der Bot {name} lässt sich nicht laden: {error}</translation>
    </message>
    <message>
        <source>the bot {name} is not a subclass of ttr_qt.bots.Bot</source>
        <translation>der Bot {name} ist keine Unterklasse von ttr_qt.bots.Bot</translation>
    </message>
    <message numerus="yes">
        <source>Whoever completes the most tickets gets %n more [point|points]</source>
        <translation>
            <numerusform>Wer die meisten Zielkarten erfüllt, bekommt %n Punkt dazu</numerusform>
            <numerusform>Wer die meisten Zielkarten erfüllt, bekommt %n Punkte dazu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This uses %n [card|cards] that the rest of your plan needs</source>
        <translation>
            <numerusform>Das verbraucht %n Karte, die du für den Rest deines Plans brauchst</numerusform>
            <numerusform>Das verbraucht %n Karten, die du für den Rest deines Plans brauchst</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of getting through is {percent}%</source>
        <translation>Du kommst zu {percent}&#xa0;% durch</translation>
    </message>
    <message>
        <source>This move starts the last round</source>
        <translation>Mit diesem Zug beginnt die letzte Runde</translation>
    </message>
    <message>
        <source>The face-up locomotive would be your only card this turn</source>
        <translation>Die offene Lokomotive wäre deine einzige Karte in diesem Zug</translation>
    </message>
    <message>
        <source>The face-up locomotive cannot be your second card</source>
        <translation>Die offene Lokomotive darfst du nicht als zweite Karte nehmen</translation>
    </message>
    <message>
        <source>You could claim {route} now, but it is probably safe for a while</source>
        <translation>Du könntest {route} jetzt bauen, aber die Strecke ist wohl noch eine Weile sicher</translation>
    </message>
    <message>
        <source>{route} may be taken, but to claim it now would cost you more than that risk</source>
        <translation>{route} könnte bald weg sein, aber jetzt zu bauen kostet dich mehr als dieses Risiko</translation>
    </message>
    <message numerus="yes">
        <source>%n more [car|cars]</source>
        <translation>
            <numerusform>%n Waggon mehr</numerusform>
            <numerusform>%n Waggons mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more {color}</source>
        <translation>
            <numerusform>noch %n× {color}</numerusform>
            <numerusform>noch %n× {color}</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot {name} proposed a malformed move ({error})</source>
        <translation>Der Bot {name} hat einen fehlerhaften Zug vorgeschlagen ({error})</translation>
    </message>
    <message>
        <source>The bot {name} proposed the illegal move &apos;{move}&apos; ({why})</source>
        <translation>Der Bot {name} hat den unerlaubten Zug „{move}“ vorgeschlagen ({why})</translation>
    </message>
    <message>
        <source>The bot {name} raised {error}</source>
        <translation>Der Bot {name} hat {error} ausgelöst</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is not a text file, or not Unicode. Save it as UTF-8.</source>
        <translation>ttr-qt kann {path} nicht lesen: Es ist keine Textdatei oder kein Unicode. Speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is empty.</source>
        <translation>ttr-qt kann {path} nicht lesen: Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is wrapped in lines of ```. Take them out.</source>
        <translation>ttr-qt kann {path} nicht lesen: Der Text steht zwischen Zeilen mit ```. Entferne sie.</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>Rosa|rosa</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß|weiße</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau|blaue</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb|gelbe</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange|orange</translation>
    </message>
    <message>
        <source>black</source>
        <translation>Schwarz|schwarze</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot|rote</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün|grüne</translation>
    </message>
    <message>
        <source>locomotive</source>
        <translation>Lokomotive|Lokomotive</translation>
    </message>
    <message>
        <source>a payment cannot hold a negative number of cards</source>
        <translation>eine Zahlung kann keine negative Zahl von Karten enthalten</translation>
    </message>
    <message>
        <source>a payment names a colour exactly when it holds cards of that colour</source>
        <translation>eine Zahlung nennt genau dann eine Farbe, wenn sie Karten dieser Farbe enthält</translation>
    </message>
    <message>
        <source>{text} is not a move</source>
        <translation>{text} ist kein Zug</translation>
    </message>
    <message>
        <source>{text} is not a number</source>
        <translation>{text} ist keine Zahl</translation>
    </message>
    <message>
        <source>{text} is not a colour</source>
        <translation>{text} ist keine Farbe</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Die Partie ist vorbei</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>Du bist nicht am Zug</translation>
    </message>
    <message>
        <source>Take your second train card first</source>
        <translation>Nimm erst deine zweite Wagenkarte</translation>
    </message>
    <message>
        <source>Pay for the tunnel or turn back first</source>
        <translation>Bezahle erst den Tunnel oder kehr um</translation>
    </message>
    <message>
        <source>Choose your tickets first</source>
        <translation>Wähle erst deine Zielkarten</translation>
    </message>
    <message>
        <source>You are not digging a tunnel</source>
        <translation>Du baust gerade keinen Tunnel</translation>
    </message>
    <message>
        <source>You have no tickets to choose from</source>
        <translation>Du hast keine Zielkarten zur Auswahl</translation>
    </message>
    <message>
        <source>The deck and the discards are empty</source>
        <translation>Nachziehstapel und Ablage sind leer</translation>
    </message>
    <message>
        <source>No card lies there</source>
        <translation>Dort liegt keine Karte</translation>
    </message>
    <message>
        <source>A face-up locomotive is a whole turn, so it cannot be your second card</source>
        <translation>Eine offene Lokomotive kostet den ganzen Zug. Als zweite Karte darfst du sie nicht nehmen</translation>
    </message>
    <message>
        <source>This board has no such route</source>
        <translation>Diese Strecke gibt es auf dem Brett nicht</translation>
    </message>
    <message>
        <source>This route is already claimed</source>
        <translation>Diese Strecke ist schon vergeben</translation>
    </message>
    <message>
        <source>You own the other track of this double route</source>
        <translation>Dir gehört schon das andere Gleis dieser Doppelstrecke</translation>
    </message>
    <message>
        <source>With 2 or 3 players, only one track of a double route can be claimed</source>
        <translation>Zu zweit oder zu dritt darf nur ein Gleis einer Doppelstrecke gebaut werden</translation>
    </message>
    <message>
        <source>You own another of the tracks between these two cities</source>
        <translation>Dir gehört schon ein anderes Gleis zwischen diesen Städten</translation>
    </message>
    <message>
        <source>With 2 or 3 players, only one track between two cities can be claimed</source>
        <translation>Zu zweit oder zu dritt darf nur ein Gleis zwischen zwei Städten gebaut werden</translation>
    </message>
    <message numerus="yes">
        <source>This route needs %n [car|cars]; you have {have}</source>
        <translation>
            <numerusform>Diese Strecke braucht %n Waggon, du hast {have}</numerusform>
            <numerusform>Diese Strecke braucht %n Waggons, du hast {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ferry needs %n [locomotive|locomotives]; you have {have}</source>
        <translation>
            <numerusform>Diese Fähre braucht %n Lokomotive, du hast {have}</numerusform>
            <numerusform>Diese Fähre braucht %n Lokomotiven, du hast {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ferry needs %n [locomotive|locomotives]; you offered {have}</source>
        <translation>
            <numerusform>Diese Fähre braucht %n Lokomotive, du bietest {have}</numerusform>
            <numerusform>Diese Fähre braucht %n Lokomotiven, du bietest {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This needs %n {color} [card|cards] (or [a locomotive|locomotives]); you have {have}</source>
        <translation>
            <numerusform>Dafür brauchst du %n {color:2} Karte (oder eine Lokomotive). Du hast {have}</numerusform>
            <numerusform>Dafür brauchst du %n {color:2} Karten (oder Lokomotiven). Du hast {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This needs %n [card|cards] of one colour (or [a locomotive|locomotives]); you have {have}</source>
        <translation>
            <numerusform>Dafür brauchst du %n Karte einer Farbe (oder eine Lokomotive). Du hast {have}</numerusform>
            <numerusform>Dafür brauchst du %n Karten einer Farbe (oder Lokomotiven). Du hast {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This costs %n [card|cards]; you offered {have}</source>
        <translation>
            <numerusform>Das kostet %n Karte, du bietest {have}</numerusform>
            <numerusform>Das kostet %n Karten, du bietest {have}</numerusform>
        </translation>
    </message>
    <message>
        <source>This takes only {color} cards and locomotives</source>
        <translation>Hier gelten nur {color:2} Karten und Lokomotiven</translation>
    </message>
    <message>
        <source>You laid only locomotives, so only locomotives can pay</source>
        <translation>Du hast nur Lokomotiven ausgespielt, also kannst du nur mit Lokomotiven zahlen</translation>
    </message>
    <message numerus="yes">
        <source>You offered %n {color} [card|cards]; you have {have}</source>
        <translation>
            <numerusform>Du bietest %n× {color}, hast aber {have}</numerusform>
            <numerusform>Du bietest %n× {color}, hast aber {have}</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no tickets left</source>
        <translation>Es gibt keine Zielkarten mehr</translation>
    </message>
    <message>
        <source>You can keep only the tickets that you drew, each once</source>
        <translation>Du kannst nur die gezogenen Zielkarten behalten, jede einmal</translation>
    </message>
    <message>
        <source>You must keep the long ticket</source>
        <translation>Du musst die lange Zielkarte behalten</translation>
    </message>
    <message>
        <source>You may keep only one of the long tickets</source>
        <translation>Du darfst nur eine der langen Zielkarten behalten</translation>
    </message>
    <message>
        <source>You must keep one of the long tickets</source>
        <translation>Du musst eine der langen Zielkarten behalten</translation>
    </message>
    <message numerus="yes">
        <source>You must keep at least %n [ticket|tickets]</source>
        <translation>
            <numerusform>Du musst mindestens %n Zielkarte behalten</numerusform>
            <numerusform>Du musst mindestens %n Zielkarten behalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You must keep at least %n [ticket|tickets] besides the long one</source>
        <translation>
            <numerusform>Du musst außer der langen mindestens %n Zielkarte behalten</numerusform>
            <numerusform>Du musst außer der langen mindestens %n Zielkarten behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>This board has no such city</source>
        <translation>Diese Stadt gibt es auf dem Brett nicht</translation>
    </message>
    <message>
        <source>You have no stations left</source>
        <translation>Du hast keine Bahnhöfe mehr</translation>
    </message>
    <message>
        <source>You already have a station in this city</source>
        <translation>Du hast in dieser Stadt schon einen Bahnhof</translation>
    </message>
    <message>
        <source>Another player has a station in this city</source>
        <translation>In dieser Stadt steht schon ein fremder Bahnhof</translation>
    </message>
    <message>
        <source>You may pass only when you can do nothing else</source>
        <translation>Passen darfst du nur, wenn du sonst nichts tun kannst</translation>
    </message>
    <message numerus="yes">
        <source>There are tickets enough to deal to %n [player|players] only.</source>
        <translation>
            <numerusform>Die Zielkarten reichen nur für %n Spieler.</numerusform>
            <numerusform>Die Zielkarten reichen nur für %n Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>This map has no ticket set &quot;{name}&quot;. It has: {sets}.</source>
        <translation>Diese Landkarte hat kein Zielkarten-Set „{name}“. Sie hat: {sets}.</translation>
    </message>
    <message>
        <source>“{text}” is not an address with a port. Type it as the host&apos;s lobby shows it, such as 192.168.1.20:40123, [fd00::20]:40123 or laptop.local:40123</source>
        <translation>„{text}“ ist keine Adresse mit Port. Tippe sie so ein, wie sie beim Gastgeber in der Lobby steht, etwa 192.168.1.20:40123, [fd00::20]:40123 oder laptop.local:40123</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535, not {port}</source>
        <translation>Ein Port ist eine Zahl von 1 bis 65535, nicht {port}</translation>
    </message>
    <message>
        <source>the key exchange is not SPAKE2</source>
        <translation>der Schlüsselaustausch ist nicht SPAKE2</translation>
    </message>
    <message>
        <source>the knock is not signed</source>
        <translation>das Anklopfen ist nicht signiert</translation>
    </message>
    <message>
        <source>the host skipped a step of admission</source>
        <translation>der Gastgeber hat beim Einlass einen Schritt übersprungen</translation>
    </message>
    <message numerus="yes">
        <source>a message of {n:,} [byte|bytes] is past the limit of {limit:,}</source>
        <translation>
            <numerusform>eine Nachricht mit {n} Byte überschreitet die Grenze von {limit}</numerusform>
            <numerusform>eine Nachricht mit {n} Byte überschreitet die Grenze von {limit}</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot listen on port {port}: {cause}. Choose another port</source>
        <translation>Port {port} lässt sich nicht öffnen: {cause}. Wähle einen anderen Port</translation>
    </message>
    <message>
        <source>The table&apos;s certificate is damaged, so it cannot be hosted</source>
        <translation>Das Zertifikat des Tisches ist beschädigt, deshalb lässt er sich nicht eröffnen</translation>
    </message>
    <message>
        <source>Hosting needs a temporary folder that can be written: {cause}</source>
        <translation>Ein Tisch braucht einen beschreibbaren temporären Ordner: {cause}</translation>
    </message>
    <message>
        <source>The host has not come back. When the table is open again, join it anew.</source>
        <translation>Der Gastgeber ist nicht zurückgekommen. Tritt dem Tisch neu bei, wenn er wieder offen ist.</translation>
    </message>
    <message>
        <source>too many messages</source>
        <translation>zu viele Nachrichten</translation>
    </message>
    <message>
        <source>The host saves this game as it goes. You get your own copy when it ends.</source>
        <translation>Der Gastgeber speichert diese Partie laufend. Am Ende bekommst du deine eigene Kopie.</translation>
    </message>
    <message>
        <source>The game as it stood here is kept, and “Open a saved game…” opens it: {path}</source>
        <translation>Der hiesige Stand der Partie bleibt erhalten. Mit „Spielstand öffnen…“ öffnest du ihn: {path}</translation>
    </message>
    <message>
        <source>Someone else can sit down here only while you wait in a lobby.</source>
        <translation>Hier kann sich nur jemand dazusetzen, solange du in einer Lobby wartest.</translation>
    </message>
    <message>
        <source>That player cannot leave by themselves now.</source>
        <translation>Diese Person kann gerade nicht allein gehen.</translation>
    </message>
    <message>
        <source>This game was saved on another computer. Say which player you are</source>
        <translation>Diese Partie wurde auf einem anderen Computer gespeichert. Sag, wer du bist</translation>
    </message>
    <message>
        <source>{path} is finished: there is nothing left to host</source>
        <translation>{path} ist zu Ende gespielt: Es gibt nichts mehr fortzusetzen</translation>
    </message>
    <message>
        <source>{path} is not a host&apos;s save</source>
        <translation>{path} ist kein Spielstand eines Gastgebers</translation>
    </message>
    <message>
        <source>{path} is damaged or has been altered: {error}</source>
        <translation>{path} ist beschädigt oder wurde verändert: {error}</translation>
    </message>
    <message>
        <source>{name} plays this game at the host&apos;s computer. Open {path} in the window</source>
        <translation>{name} spielt diese Partie am Computer des Gastgebers. Öffne {path} im Fenster</translation>
    </message>
    <message>
        <source>{path} is this game&apos;s own save, and is up to date. Give the copy another name</source>
        <translation>{path} ist der Spielstand dieser Partie und schon aktuell. Gib der Kopie einen anderen Namen</translation>
    </message>
    <message>
        <source>There is no move to make now</source>
        <translation>Gerade ist kein Zug zu machen</translation>
    </message>
    <message>
        <source>The host has switched hints off</source>
        <translation>Der Gastgeber hat die Tipps ausgeschaltet</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Näheres steht in {path}.</translation>
    </message>
    <message>
        <source>This game cannot go on without its host just now.</source>
        <translation>Diese Partie kann gerade nicht ohne ihren Gastgeber weitergehen.</translation>
    </message>
    <message>
        <source>the game&apos;s map</source>
        <translation>die Landkarte der Partie</translation>
    </message>
    <message>
        <source>The bot {name} was stopped</source>
        <translation>Der Bot {name} wurde angehalten</translation>
    </message>
    <message numerus="yes">
        <source>The bot {name} gave no move in {seconds} [second|seconds]</source>
        <translation>
            <numerusform>Der Bot {name} hat in {seconds} Sekunde keinen Zug gemacht</numerusform>
            <numerusform>Der Bot {name} hat in {seconds} Sekunden keinen Zug gemacht</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot {name} lost the process that it ran in</source>
        <translation>Der Bot {name} hat den Prozess verloren, in dem er lief</translation>
    </message>
    <message>
        <source>The bot {name} is missing: {error}</source>
        <translation>Der Bot {name} fehlt: {error}</translation>
    </message>
    <message>
        <source>The game is not finished, so its secrets are not revealed yet</source>
        <translation>Die Partie ist nicht zu Ende, deshalb sind ihre Geheimnisse noch nicht aufgedeckt</translation>
    </message>
    <message>
        <source>The map is not the one that the game was played on</source>
        <translation>Das ist nicht die Landkarte, auf der gespielt wurde</translation>
    </message>
    <message>
        <source>The signatures do not match the seats</source>
        <translation>Die Signaturen passen nicht zu den Plätzen</translation>
    </message>
    <message>
        <source>{name} signed a different game</source>
        <translation>{name} hat eine andere Partie signiert</translation>
    </message>
    <message>
        <source>{path} is empty</source>
        <translation>{path} ist leer</translation>
    </message>
    <message>
        <source>{path} is truncated: its end is missing</source>
        <translation>{path} ist unvollständig: Das Ende fehlt</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of ttr-qt (format {version}; this one reads up to {newest}). Update ttr-qt to open it</source>
        <translation>{path} wurde mit einer neueren Version von ttr-qt gespeichert (Format {version}; diese liest bis {newest}). Aktualisiere ttr-qt zum Öffnen</translation>
    </message>
    <message>
        <source>{path} is damaged or has been altered: its checksum is wrong</source>
        <translation>{path} ist beschädigt oder wurde verändert: Die Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>no record has format {version}</source>
        <translation>es gibt keine Aufzeichnung im Format {version}</translation>
    </message>
    <message>
        <source>The host changed its secret in the middle of a draw</source>
        <translation>Der Gastgeber hat sein Geheimnis mitten in einer Ziehung geändert</translation>
    </message>
    <message>
        <source>the secret and each person must have a key</source>
        <translation>das Geheimnis und jede Person müssen einen Schlüssel haben</translation>
    </message>
    <message>
        <source>it names a seat where no person sits</source>
        <translation>es wird ein Platz genannt, auf dem kein Mensch sitzt</translation>
    </message>
    <message>
        <source>Sealed moves, and only they, are locked</source>
        <translation>Versiegelte Züge sind verschlossen, und nur sie</translation>
    </message>
    <message>
        <source>The host adds a share to each draw once it has had a guest, and not before</source>
        <translation>Der Gastgeber gibt zu jeder Ziehung einen Anteil, sobald er einen Gast hatte, und nicht früher</translation>
    </message>
    <message>
        <source>The host&apos;s share is not the one that it committed to</source>
        <translation>Der Anteil des Gastgebers ist nicht der, auf den er sich festgelegt hat</translation>
    </message>
    <message>
        <source>The host changed the game&apos;s secret</source>
        <translation>Der Gastgeber hat das Geheimnis der Partie geändert</translation>
    </message>
    <message>
        <source>A new host has no right to the table</source>
        <translation>Ein neuer Gastgeber hat kein Recht auf den Tisch</translation>
    </message>
    <message>
        <source>A seat was handed over in a way that cannot be</source>
        <translation>Ein Platz wurde auf unmögliche Weise übergeben</translation>
    </message>
    <message>
        <source>A bot is named as a keyholder</source>
        <translation>Ein Bot wird als Schlüsselinhaber genannt</translation>
    </message>
    <message>
        <source>A turn was taken back in a game that has had a guest</source>
        <translation>In einer Partie, die einen Gast hatte, wurde ein Zug zurückgenommen</translation>
    </message>
    <message>
        <source>The host made up a commitment for your seat</source>
        <translation>Der Gastgeber hat eine Festlegung für deinen Platz erfunden</translation>
    </message>
    <message>
        <source>A draw holds a share that you did not send for it</source>
        <translation>Eine Ziehung enthält einen Anteil, den du dafür nicht geschickt hast</translation>
    </message>
    <message>
        <source>The host changed the game&apos;s setup after it began</source>
        <translation>Der Gastgeber hat den Aufbau der Partie nach dem Start geändert</translation>
    </message>
    <message>
        <source>{path} is not a ttr-qt seat journal</source>
        <translation>{path} ist kein Platzprotokoll von ttr-qt</translation>
    </message>
    <message>
        <source>The history is not the one that the host signed</source>
        <translation>Das ist nicht der Verlauf, den der Gastgeber signiert hat</translation>
    </message>
    <message>
        <source>The game was taken back to the middle of a turn</source>
        <translation>Die Partie wurde mitten in einen Zug zurückgesetzt</translation>
    </message>
    <message>
        <source>{reason} (move {move})</source>
        <translation>{reason} (Zug {move})</translation>
    </message>
    <message>
        <source>The game&apos;s setup cannot be read: {error}</source>
        <translation>Der Aufbau der Partie lässt sich nicht lesen: {error}</translation>
    </message>
    <message>
        <source>An entry cannot be read: {error}</source>
        <translation>Ein Eintrag lässt sich nicht lesen: {error}</translation>
    </message>
    <message>
        <source>The history goes on after its end</source>
        <translation>Der Verlauf geht nach seinem Ende weiter</translation>
    </message>
    <message>
        <source>The history is longer than any game</source>
        <translation>Der Verlauf ist länger als jede Partie</translation>
    </message>
    <message>
        <source>The host did not commit to a secret</source>
        <translation>Der Gastgeber hat sich auf kein Geheimnis festgelegt</translation>
    </message>
    <message>
        <source>An entry names a seat that does not exist</source>
        <translation>Ein Eintrag nennt einen Platz, den es nicht gibt</translation>
    </message>
    <message>
        <source>The game ended in the middle of a draw</source>
        <translation>Die Partie endete mitten in einer Ziehung</translation>
    </message>
    <message>
        <source>A move was made after the shares were asked for</source>
        <translation>Ein Zug wurde gemacht, nachdem die Anteile angefordert waren</translation>
    </message>
    <message>
        <source>A move was made before the deal</source>
        <translation>Ein Zug wurde vor dem Austeilen gemacht</translation>
    </message>
    <message>
        <source>{name} did not sign this move</source>
        <translation>{name} hat diesen Zug nicht signiert</translation>
    </message>
    <message>
        <source>A move made by the host bears a seat&apos;s signature</source>
        <translation>Ein Zug des Gastgebers trägt die Signatur eines Platzes</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was never taken over</source>
        <translation>Der Platz von {name} wurde nie übernommen</translation>
    </message>
    <message>
        <source>{name} needs no stand-in</source>
        <translation>{name} braucht keine Vertretung</translation>
    </message>
    <message>
        <source>Shares were asked for before any move that draws</source>
        <translation>Anteile wurden angefordert, bevor etwas zu ziehen war</translation>
    </message>
    <message>
        <source>A draw is numbered out of order</source>
        <translation>Eine Ziehung ist falsch nummeriert</translation>
    </message>
    <message>
        <source>A draw does not list the contributors as they committed</source>
        <translation>Eine Ziehung nennt die Beteiligten nicht so, wie sie sich festgelegt haben</translation>
    </message>
    <message>
        <source>A draw was made without being announced</source>
        <translation>Eine Ziehung fand ohne Ankündigung statt</translation>
    </message>
    <message>
        <source>The host chose a draw after play had begun</source>
        <translation>Der Gastgeber hat nach Spielbeginn eine Ziehung selbst bestimmt</translation>
    </message>
    <message>
        <source>The shares are not in seat order</source>
        <translation>Die Anteile stehen nicht in der Reihenfolge der Plätze</translation>
    </message>
    <message>
        <source>A share is not the one that its seat committed to</source>
        <translation>Ein Anteil ist nicht der, auf den sich sein Platz festgelegt hat</translation>
    </message>
    <message>
        <source>A share is called false that was never asked for</source>
        <translation>Ein Anteil gilt als falsch, der nie angefordert wurde</translation>
    </message>
    <message>
        <source>A seat committed in the middle of a draw</source>
        <translation>Ein Platz hat sich mitten in einer Ziehung festgelegt</translation>
    </message>
    <message>
        <source>A commitment was made for a seat that had no call to make one</source>
        <translation>Es gibt eine Festlegung für einen Platz, der keine zu machen hatte</translation>
    </message>
    <message>
        <source>The host&apos;s secrets are numbered out of order</source>
        <translation>Die Geheimnisse des Gastgebers sind falsch nummeriert</translation>
    </message>
    <message>
        <source>A seat changed hands in the middle of a draw</source>
        <translation>Ein Platz wurde mitten in einer Ziehung übergeben</translation>
    </message>
    <message>
        <source>A seat of the host&apos;s was handed over</source>
        <translation>Ein Platz des Gastgebers wurde übergeben</translation>
    </message>
    <message>
        <source>One key was given two seats</source>
        <translation>Ein Schlüssel hat zwei Plätze bekommen</translation>
    </message>
    <message>
        <source>The turns that were taken back are counted wrongly</source>
        <translation>Die zurückgenommenen Züge sind falsch gezählt</translation>
    </message>
    <message>
        <source>The map lacks the tickets that the game was played with</source>
        <translation>Der Landkarte fehlen die Zielkarten, mit denen gespielt wurde</translation>
    </message>
    <message>
        <source>This game was played under a newer version of the rules: update ttr-qt to open it</source>
        <translation>Diese Partie wurde nach einer neueren Fassung der Regeln gespielt: Aktualisiere ttr-qt zum Öffnen</translation>
    </message>
    <message>
        <source>Shares were asked for when nothing was to be drawn</source>
        <translation>Anteile wurden angefordert, obwohl nichts zu ziehen war</translation>
    </message>
    <message>
        <source>The host&apos;s secret is not the one that it committed to</source>
        <translation>Das Geheimnis des Gastgebers ist nicht das, auf das er sich festgelegt hat</translation>
    </message>
    <message>
        <source>The tickets revealed for {name} are not those that were sealed</source>
        <translation>Die aufgedeckten Zielkarten von {name} sind nicht die versiegelten</translation>
    </message>
    <message>
        <source>A move cannot be read: {error}</source>
        <translation>Ein Zug lässt sich nicht lesen: {error}</translation>
    </message>
    <message>
        <source>Ticket choices, and only they, are sealed</source>
        <translation>Die Wahl der Zielkarten wird versiegelt, und nur sie</translation>
    </message>
    <message>
        <source>{name}&apos;s move was against the rules: “{why}”</source>
        <translation>Der Zug von {name} war gegen die Regeln: „{why}“</translation>
    </message>
    <message>
        <source>The host ended the game before it was over</source>
        <translation>Der Gastgeber hat die Partie beendet, bevor sie vorbei war</translation>
    </message>
    <message>
        <source>The host revealed secrets that the game never used</source>
        <translation>Der Gastgeber hat Geheimnisse aufgedeckt, die die Partie nie benutzt hat</translation>
    </message>
    <message>
        <source>The host&apos;s scores are not the true ones</source>
        <translation>Die Punktzahlen des Gastgebers stimmen nicht</translation>
    </message>
    <message>
        <source>This game fails its audit: {fault}</source>
        <translation>Diese Partie besteht die Prüfung nicht: {fault}</translation>
    </message>
    <message>
        <source>{path} is not a ttr-qt game</source>
        <translation>{path} ist keine Partie von ttr-qt</translation>
    </message>
    <message>
        <source>The save holds secrets that its history never used</source>
        <translation>Der Spielstand enthält Geheimnisse, die sein Verlauf nie benutzt hat</translation>
    </message>
    <message>
        <source>The save lacks secrets that its history needs</source>
        <translation>Dem Spielstand fehlen Geheimnisse, die sein Verlauf braucht</translation>
    </message>
    <message>
        <source>{name}&apos;s computer did not answer in time, so the draw went on without it</source>
        <translation>Der Computer von {name} hat nicht rechtzeitig geantwortet, also wurde ohne ihn gezogen</translation>
    </message>
    <message>
        <source>{name}&apos;s computer sent a false share, the host says, so it was left out</source>
        <translation>Der Computer von {name} hat laut Gastgeber einen falschen Anteil geschickt und blieb deshalb außen vor</translation>
    </message>
    <message>
        <source>{name} was away, and had no part in the draws</source>
        <translation>{name} war weg und an den Ziehungen nicht beteiligt</translation>
    </message>
    <message>
        <source>A bot moved for {name}</source>
        <translation>Ein Bot hat für {name} gespielt</translation>
    </message>
    <message>
        <source>{name}&apos;s time ran out, and a bot moved</source>
        <translation>Die Zeit von {name} lief ab, und ein Bot hat gespielt</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was played at the host&apos;s computer</source>
        <translation>Der Platz von {name} wurde am Computer des Gastgebers gespielt</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was handed to a new computer</source>
        <translation>Der Platz von {name} ging an einen neuen Computer</translation>
    </message>
    <message>
        <source>An older save was resumed, so these moves were played again</source>
        <translation>Ein älterer Spielstand wurde fortgesetzt, deshalb wurden diese Züge neu gespielt</translation>
    </message>
    <message>
        <source>The host called off a draw that it had announced, and drew again</source>
        <translation>Der Gastgeber hat eine angekündigte Ziehung abgebrochen und neu gezogen</translation>
    </message>
    <message>
        <source>The game went on from another computer</source>
        <translation>Die Partie ging an einem anderen Computer weiter</translation>
    </message>
    <message>
        <source>{name}&apos;s computer has not signed the finished game</source>
        <translation>Der Computer von {name} hat die fertige Partie nicht signiert</translation>
    </message>
    <message>
        <source>This computer has no note of its part in these draws, as after a backup</source>
        <translation>Dieser Computer weiß nichts von seinem Anteil an diesen Ziehungen, etwa nach dem Einspielen einer Sicherung</translation>
    </message>
    <message numerus="yes">
        <source>{name} was lucky to draw %n [locomotive|locomotives] blind: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} hatte Glück und zog blind %n Lokomotive. Üblich sind etwa {usual}.</numerusform>
            <numerusform>{name} hatte Glück und zog blind %n Lokomotiven. Üblich sind etwa {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was unlucky to draw %n [locomotive|locomotives] blind: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} hatte Pech und zog blind %n Lokomotive. Üblich sind etwa {usual}.</numerusform>
            <numerusform>{name} hatte Pech und zog blind %n Lokomotiven. Üblich sind etwa {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was lucky in tunnels, with %n extra [card|cards] due: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} hatte Glück in Tunneln: %n Zusatzkarte war fällig. Üblich sind etwa {usual}.</numerusform>
            <numerusform>{name} hatte Glück in Tunneln: %n Zusatzkarten waren fällig. Üblich sind etwa {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was unlucky in tunnels, with %n extra [card|cards] due: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} hatte Pech in Tunneln: %n Zusatzkarte war fällig. Üblich sind etwa {usual}.</numerusform>
            <numerusform>{name} hatte Pech in Tunneln: %n Zusatzkarten waren fällig. Üblich sind etwa {usual}.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the last turn, {name} held the cards to claim {route}.</source>
        <translation>Im letzten Zug hatte {name} die Karten für {route}.</translation>
    </message>
    <message>
        <source>On the last turn, {name} held the cards to build a station in {city}.</source>
        <translation>Im letzten Zug hatte {name} die Karten für einen Bahnhof in {city}.</translation>
    </message>
    <message>
        <source>On the last turn, {name} could simply have drawn cards.</source>
        <translation>Im letzten Zug hätte {name} einfach Karten ziehen können.</translation>
    </message>
    <message numerus="yes">
        <source>That would have finished {tickets}, for %n [point|points] more.</source>
        <translation>
            <numerusform>Das hätte {tickets} erfüllt und %n Punkt mehr gebracht.</numerusform>
            <numerusform>Das hätte {tickets} erfüllt und %n Punkte mehr gebracht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That would have scored %n [point|points] more.</source>
        <translation>
            <numerusform>Das hätte %n Punkt mehr gebracht.</numerusform>
            <numerusform>Das hätte %n Punkte mehr gebracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} had a station to spare.</source>
        <translation>{name} hatte einen Bahnhof übrig.</translation>
    </message>
    <message numerus="yes">
        <source>Built in {city}, it would have borrowed {route} and finished {tickets}: %n [point|points] more, after the cost of the station.</source>
        <translation>
            <numerusform>In {city} hätte er {route} geliehen und {tickets} erfüllt: %n Punkt mehr, die Kosten des Bahnhofs schon abgezogen.</numerusform>
            <numerusform>In {city} hätte er {route} geliehen und {tickets} erfüllt: %n Punkte mehr, die Kosten des Bahnhofs schon abgezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the end, none of {name}’s tickets needed the station in {city}.</source>
        <translation>Am Ende brauchte keine Zielkarte von {name} den Bahnhof in {city}.</translation>
    </message>
    <message numerus="yes">
        <source>Left unbuilt, it would have scored %n [point|points] more.</source>
        <translation>
            <numerusform>Ungebaut hätte er %n Punkt mehr gebracht.</numerusform>
            <numerusform>Ungebaut hätte er %n Punkte mehr gebracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} cut {name} off by claiming {route}.</source>
        <translation>{rival} hat {name} mit {route} den Weg abgeschnitten.</translation>
    </message>
    <message>
        <source>{name} was one route short: {route}, which was still open at the end.</source>
        <translation>{name} fehlte nur eine Strecke: {route}, die am Ende noch frei war.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had the cars for it, and it would have finished {tickets}, for %n [point|points] more.</source>
        <translation>
            <numerusform>{name} hatte die Waggons dafür. Die Strecke hätte {tickets} erfüllt und %n Punkt mehr gebracht.</numerusform>
            <numerusform>{name} hatte die Waggons dafür. Die Strecke hätte {tickets} erfüllt und %n Punkte mehr gebracht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In place of {other}, it would have finished {tickets} for {name}: %n [point|points] more.</source>
        <translation>
            <numerusform>Anstelle von {other} hätte sie für {name} {tickets} erfüllt: %n Punkt mehr.</numerusform>
            <numerusform>Anstelle von {other} hätte sie für {name} {tickets} erfüllt: %n Punkte mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the tickets {titles} and %n more</source>
        <translation>
            <numerusform>die Zielkarten {titles} und %n weitere</numerusform>
            <numerusform>die Zielkarten {titles} und %n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the [ticket|tickets] {titles}</source>
        <translation>
            <numerusform>die Zielkarte {titles}</numerusform>
            <numerusform>die Zielkarten {titles}</numerusform>
        </translation>
    </message>
    <message>
        <source>That includes the Globetrotter bonus.</source>
        <translation>Der Globetrotter-Bonus ist eingerechnet.</translation>
    </message>
    <message>
        <source>{name} would have won outright.</source>
        <translation>{name} hätte allein gewonnen.</translation>
    </message>
    <message>
        <source>{winners} would have shared the win.</source>
        <translation>{winners} hätten sich den Sieg geteilt.</translation>
    </message>
    <message>
        <source>{winner} would have won the game.</source>
        <translation>{winner} hätte die Partie gewonnen.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with locomotives and tunnels.</source>
        <translation>{name} hatte bei Lokomotiven und Tunneln weder Glück noch Pech.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with locomotives.</source>
        <translation>{name} hatte bei Lokomotiven weder Glück noch Pech.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with tunnels.</source>
        <translation>{name} hatte bei Tunneln weder Glück noch Pech.</translation>
    </message>
    <message>
        <source>{name} drew no card blind and entered no tunnel.</source>
        <translation>{name} hat keine Karte blind gezogen und keinen Tunnel versucht.</translation>
    </message>
    <message>
        <source>The winner must have the highest score</source>
        <translation>Wer gewinnt, muss die meisten Punkte haben</translation>
    </message>
    <message>
        <source>A game has {least} to {most} players</source>
        <translation>Eine Partie hat {least} bis {most} Spieler</translation>
    </message>
    <message>
        <source>Every player needs a name</source>
        <translation>Alle Spieler brauchen einen Namen</translation>
    </message>
    <message>
        <source>Two players are called {name}</source>
        <translation>Zwei Spieler heißen {name}</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}</source>
        <translation>ttr-qt kann {path} nicht lesen: {cause}</translation>
    </message>
    <message>
        <source>{path} is not an index</source>
        <translation>{path} ist kein Index</translation>
    </message>
    <message>
        <source>{name} and {other} already count as one person</source>
        <translation>{name} und {other} zählen schon als eine Person</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of ttr-qt. Update ttr-qt to open it</source>
        <translation>{path} wurde mit einer neueren Version von ttr-qt gespeichert. Aktualisiere ttr-qt zum Öffnen</translation>
    </message>
    <message>
        <source>{path} is damaged: {error}</source>
        <translation>{path} ist beschädigt: {error}</translation>
    </message>
    <message>
        <source>Cannot save to {path}: a folder&apos;s name is not valid Unicode</source>
        <translation>ttr-qt kann {path} nicht speichern: Ein Ordnername ist kein gültiges Unicode</translation>
    </message>
    <message>
        <source>Cannot save to {path}: {cause}</source>
        <translation>ttr-qt kann {path} nicht speichern: {cause}</translation>
    </message>
    <message>
        <source>{path} is not a file</source>
        <translation>{path} ist keine Datei</translation>
    </message>
    <message>
        <source>{path} is too large: the limit is {limit:,} KiB</source>
        <translation>{path} ist zu groß: Die Grenze liegt bei {limit} KiB</translation>
    </message>
    <message>
        <source>Cannot delete {path}: {cause}</source>
        <translation>ttr-qt kann {path} nicht löschen: {cause}</translation>
    </message>
    <message>
        <source>{path} is open in a running copy of ttr-qt. Leave the game there first</source>
        <translation>{path} ist in einem laufenden ttr-qt geöffnet. Verlass dort erst die Partie</translation>
    </message>
    <message>
        <source>{path} is open in another copy of ttr-qt. Close that one first</source>
        <translation>{path} ist in einem anderen ttr-qt geöffnet. Schließ das zuerst</translation>
    </message>
    <message>
        <source>Cannot save to {path}: that drive cannot lock files</source>
        <translation>ttr-qt kann {path} nicht speichern: Dieses Laufwerk kann keine Dateien sperren</translation>
    </message>
    <message>
        <source>There is no map {written}. Give a file&apos;s path, or one of: {maps}.</source>
        <translation>Es gibt keine Landkarte {written}. Gib einen Dateipfad an oder eine von diesen: {maps}.</translation>
    </message>
    <message>
        <source>You have no map {name} of your own. Yours are: {maps}.</source>
        <translation>Du hast keine eigene Landkarte {name}. Deine sind: {maps}.</translation>
    </message>
    <message>
        <source>You have no map {name} of your own, nor any other.</source>
        <translation>Du hast keine eigene Landkarte {name} und auch sonst keine.</translation>
    </message>
    <message>
        <source>no game has these players</source>
        <translation>keine Partie hat diese Spieler</translation>
    </message>
    <message>
        <source>its map has no such ticket set</source>
        <translation>die Landkarte hat dieses Zielkarten-Set nicht</translation>
    </message>
    <message>
        <source>it marks something that is not on its map</source>
        <translation>es ist etwas markiert, das es auf der Landkarte nicht gibt</translation>
    </message>
    <message>
        <source>the tracks of {title} differ in length ({lengths})</source>
        <translation>die Gleise von {title} sind verschieden lang ({lengths})</translation>
    </message>
    <message>
        <source>Say which, like [&quot;{a}&quot;, &quot;{b}&quot;, {length}].</source>
        <translation>Gib an, welches, etwa so: [&quot;{a}&quot;, &quot;{b}&quot;, {length}].</translation>
    </message>
    <message>
        <source>there is no {color} route {a} – {b}</source>
        <translation>es gibt keine Strecke {a} – {b} in der Farbe {color}</translation>
    </message>
    <message>
        <source>no track of {a} – {b} is like that</source>
        <translation>kein Gleis von {a} – {b} passt dazu</translation>
    </message>
    <message>
        <source>there is no route {a} – {b}</source>
        <translation>es gibt keine Strecke {a} – {b}</translation>
    </message>
    <message>
        <source>Leave the colour out.</source>
        <translation>Lass die Farbe weg.</translation>
    </message>
    <message>
        <source>Give only the two cities.</source>
        <translation>Gib nur die beiden Städte an.</translation>
    </message>
    <message>
        <source>From {city}, routes lead to {cities}.</source>
        <translation>Von {city} führen Strecken nach {cities}.</translation>
    </message>
    <message>
        <source>From {city}, routes lead to no city.</source>
        <translation>Von {city} führt keine Strecke weg.</translation>
    </message>
    <message>
        <source>Cannot use {path}: the key {key} is given twice. Keep one.</source>
        <translation>ttr-qt kann {path} nicht verwenden: Der Schlüssel {key} kommt zweimal vor. Lass nur einen stehen.</translation>
    </message>
    <message>
        <source>Cannot read {path} as JSON: {cause} (line {line}, column {column}).</source>
        <translation>ttr-qt kann {path} nicht als JSON lesen: {cause} (Zeile {line}, Spalte {column}).</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is nested too deeply, or a number is too long.</source>
        <translation>ttr-qt kann {path} nicht lesen: Der Inhalt ist zu tief verschachtelt, oder eine Zahl ist zu lang.</translation>
    </message>
    <message>
        <source>Use straight double quotes (&quot;).</source>
        <translation>Nimm gerade doppelte Anführungszeichen (&quot;).</translation>
    </message>
    <message>
        <source>Take out the comma before the closing bracket.</source>
        <translation>Entferne das Komma vor der schließenden Klammer.</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation>In JSON gibt es keine Kommentare.</translation>
    </message>
    <message>
        <source>player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Tickets with one of these cities: {tickets}.</source>
        <translation>Zielkarten mit einer dieser Städte: {tickets}.</translation>
    </message>
    <message>
        <source>there is no ticket {a} – {b}</source>
        <translation>es gibt keine Zielkarte {a} – {b}</translation>
    </message>
    <message>
        <source>the ticket {a} – {b} is not in this set</source>
        <translation>die Zielkarte {a} – {b} gehört nicht zu diesem Set</translation>
    </message>
    <message>
        <source>It is in: {sets}. Name that set, or leave &quot;ticket_set&quot; out.</source>
        <translation>Sie gehört zu: {sets}. Nenne dieses Set oder lass &quot;ticket_set&quot; weg.</translation>
    </message>
    <message>
        <source>it</source>
        <translation>diese Datei</translation>
    </message>
    <message>
        <source>{error}. It was left untouched: save under another name</source>
        <translation>{error}. Die Datei bleibt unverändert: Speichere unter einem anderen Namen</translation>
    </message>
    <message>
        <source>{path} holds an unfinished game. Resume it, or save under another name</source>
        <translation>{path} enthält eine unfertige Partie. Setz sie fort oder speichere unter einem anderen Namen</translation>
    </message>
    <message>
        <source>Cannot set aside the damaged {path}: {cause}</source>
        <translation>Die beschädigte Datei {path} lässt sich nicht beiseitelegen: {cause}</translation>
    </message>
    <message>
        <source>A later release of ttr-qt made {path}. Update this one.</source>
        <translation>{path} stammt von einer neueren Version von ttr-qt. Aktualisiere diese hier.</translation>
    </message>
    <message>
        <source>No other computer has reached this table on this network.</source>
        <translation>Kein anderer Computer hat diesen Tisch in diesem Netzwerk erreicht.</translation>
    </message>
    <message>
        <source>Check that everyone is on the same network. Guest Wi-Fi keeps computers apart, and so may a VPN on either of them.</source>
        <translation>Prüfe, ob alle im selben Netzwerk sind. Ein Gäste-WLAN trennt Computer voneinander, und ein VPN auf einem von ihnen kann das auch.</translation>
    </message>
    <message>
        <source>If you trust this network, make it Private: in Settings, open Network &amp; internet, then this connection’s Properties, and choose Private.</source>
        <translation>Wenn du diesem Netzwerk vertraust, stell es auf „Privat“: Öffne in den Einstellungen „Netzwerk und Internet“, dann die Eigenschaften dieser Verbindung, und wähle „Privat“.</translation>
    </message>
    <message>
        <source>In Windows Security, open Firewall &amp; network protection, then Allow an app through firewall, and tick ttr-qt (or Python, if you run it from source).</source>
        <translation>Öffne in Windows-Sicherheit „Firewall- &amp; Netzwerkschutz“, dann „Zugriff von App durch Firewall zulassen“, und setz den Haken bei ttr-qt (oder bei Python, wenn du es aus dem Quelltext startest).</translation>
    </message>
    <message>
        <source>In this Mac’s System Settings, open Privacy &amp; Security, then Local Network, and switch on ttr-qt (or the terminal that started it).</source>
        <translation>Öffne in den Systemeinstellungen dieses Macs „Datenschutz &amp; Sicherheit“, dann „Lokales Netzwerk“, und schalte ttr-qt ein (oder das Terminal, das es gestartet hat).</translation>
    </message>
    <message>
        <source>If the firewall is on, open its Options in System Settings, under Network. Allow incoming connections for ttr-qt, and switch off “Block all incoming connections”.</source>
        <translation>Wenn die Firewall an ist, öffne ihre Optionen in den Systemeinstellungen unter „Netzwerk“. Erlaube eingehende Verbindungen für ttr-qt und schalte „Alle eingehenden Verbindungen blockieren“ aus.</translation>
    </message>
    <message>
        <source>The ufw firewall is on. To let guests in, run: sudo ufw allow {port}/tcp</source>
        <translation>Die Firewall ufw ist an. So lässt du Gäste herein: sudo ufw allow {port}/tcp</translation>
    </message>
    <message>
        <source>firewalld is on. To let guests in until the next restart, run: sudo firewall-cmd --add-port={port}/tcp --add-service=mdns</source>
        <translation>firewalld ist an. So lässt du bis zum nächsten Neustart Gäste herein: sudo firewall-cmd --add-port={port}/tcp --add-service=mdns</translation>
    </message>
    <message>
        <source>If this computer has a firewall, let in TCP port {port} and UDP port 5353.</source>
        <translation>Wenn dieser Computer eine Firewall hat, gib TCP-Port {port} und UDP-Port 5353 frei.</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody can join.</source>
        <translation>Dieser Computer ist in keinem Netzwerk, also kann niemand beitreten.</translation>
    </message>
    <message>
        <source>Connect to the same Wi-Fi or cable network as the others. The table then appears by itself.</source>
        <translation>Verbinde dich mit demselben WLAN oder Kabelnetz wie die anderen. Dann erscheint der Tisch von selbst.</translation>
    </message>
    <message>
        <source>Windows calls this network Public, so its firewall probably keeps guests out.</source>
        <translation>Für Windows ist dieses Netzwerk „Öffentlich“, deshalb sperrt die Firewall Gäste wohl aus.</translation>
    </message>
    <message>
        <source>To leave it Public, run ttr-qt’s setup again, and tick the option for public networks.</source>
        <translation>Soll es öffentlich bleiben, starte das Setup von ttr-qt noch einmal und setz den Haken für öffentliche Netzwerke.</translation>
    </message>
    <message>
        <source>macOS is keeping ttr-qt off the local network, so this table is in nobody’s list.</source>
        <translation>macOS lässt ttr-qt nicht ins lokale Netzwerk, deshalb steht dieser Tisch bei niemandem in der Liste.</translation>
    </message>
    <message>
        <source>Meanwhile, the others can try joining by address.</source>
        <translation>Bis dahin können die anderen versuchen, per Adresse beizutreten.</translation>
    </message>
    <message>
        <source>If someone is trying, Windows’ firewall is the likely cause.</source>
        <translation>Falls es gerade jemand versucht, liegt es wohl an der Windows-Firewall.</translation>
    </message>
    <message>
        <source>If someone is trying, this Mac’s firewall or privacy settings are the likely cause.</source>
        <translation>Falls es gerade jemand versucht, liegt es wohl an der Firewall oder den Datenschutzeinstellungen dieses Macs.</translation>
    </message>
    <message>
        <source>If someone is trying, this computer’s firewall is the likely cause.</source>
        <translation>Falls es gerade jemand versucht, liegt es wohl an der Firewall dieses Computers.</translation>
    </message>
    <message>
        <source>If someone is trying, a firewall or the network is in the way.</source>
        <translation>Falls es gerade jemand versucht, ist eine Firewall oder das Netzwerk im Weg.</translation>
    </message>
    <message>
        <source>Where Windows calls the network Public, it may hide tables. Join by address instead.</source>
        <translation>Ist das Netzwerk für Windows „Öffentlich“, bleiben Tische manchmal verborgen. Tritt dann per Adresse bei.</translation>
    </message>
    <message>
        <source>The host has not revealed its secret, so the draws cannot be checked</source>
        <translation>Der Gastgeber hat sein Geheimnis nicht aufgedeckt, deshalb lassen sich die Ziehungen nicht prüfen</translation>
    </message>
    <message>
        <source>an update out of order is impossible</source>
        <translation>eine Aktualisierung außer der Reihe ist unmöglich</translation>
    </message>
    <message>
        <source>the length of this game is impossible</source>
        <translation>die Länge dieser Partie ist unmöglich</translation>
    </message>
    <message>
        <source>the seating is impossible</source>
        <translation>die Sitzordnung ist unmöglich</translation>
    </message>
    <message>
        <source>the view is impossible</source>
        <translation>die Ansicht ist unmöglich</translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>Die Partie hat schon begonnen.</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>Die Partie ist noch nicht vorbei.</translation>
    </message>
    <message>
        <source>The game is not waiting for that player.</source>
        <translation>Die Partie wartet nicht auf diese Person.</translation>
    </message>
    <message>
        <source>Someone has just been nudged. Give them a moment.</source>
        <translation>Gerade wurde schon jemand angestupst. Warte einen Moment.</translation>
    </message>
    <message>
        <source>The link to the host dropped before it answered.</source>
        <translation>Die Verbindung zum Gastgeber brach ab, bevor er geantwortet hat.</translation>
    </message>
    <message>
        <source>so much before the game is impossible</source>
        <translation>so viel vor der Partie ist unmöglich</translation>
    </message>
    <message>
        <source>a change of map in mid-game is impossible</source>
        <translation>ein Wechsel der Landkarte mitten in der Partie ist unmöglich</translation>
    </message>
    <message>
        <source>the host&apos;s map</source>
        <translation>die Landkarte des Gastgebers</translation>
    </message>
    <message>
        <source>a refusal is impossible</source>
        <translation>eine Ablehnung ist unmöglich</translation>
    </message>
    <message>
        <source>an update is impossible</source>
        <translation>eine Aktualisierung ist unmöglich</translation>
    </message>
    <message>
        <source>the history is impossible</source>
        <translation>der Verlauf ist unmöglich</translation>
    </message>
    <message>
        <source>a game with no beginning is impossible</source>
        <translation>eine Partie ohne Anfang ist unmöglich</translation>
    </message>
    <message>
        <source>The host cannot be reached just now. Your move was not played.</source>
        <translation>Der Gastgeber ist gerade nicht erreichbar. Dein Zug wurde nicht gespielt.</translation>
    </message>
    <message>
        <source>The host cannot be reached just now, so that was not done.</source>
        <translation>Der Gastgeber ist gerade nicht erreichbar, deshalb hat das nicht geklappt.</translation>
    </message>
    <message>
        <source>The host has an older version of ttr-qt, which cannot do that. Ask in the chat.</source>
        <translation>Der Gastgeber hat eine ältere Version von ttr-qt, die das nicht kann. Frag im Chat.</translation>
    </message>
    <message>
        <source>The game has not started.</source>
        <translation>Die Partie hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>You are chatting too quickly, so that line was not sent.</source>
        <translation>Du schreibst zu schnell, deshalb wurde diese Zeile nicht gesendet.</translation>
    </message>
    <message>
        <source>That was asked too often. Wait a moment.</source>
        <translation>Das wurde zu oft angefragt. Warte einen Moment.</translation>
    </message>
    <message>
        <source>No seat is free just now. The host has been told.</source>
        <translation>Gerade ist kein Platz frei. Der Gastgeber weiß Bescheid.</translation>
    </message>
    <message>
        <source>A spectator has no seat.</source>
        <translation>Wer zuschaut, hat keinen Platz.</translation>
    </message>
    <message>
        <source>A table has {least} to {most} seats, not {count}.</source>
        <translation>Ein Tisch hat {least} bis {most} Plätze, nicht {count}.</translation>
    </message>
    <message>
        <source>Another player already has that colour.</source>
        <translation>Diese Farbe hat schon jemand anderes.</translation>
    </message>
    <message>
        <source>A seat is still waiting for its player. Wait, or give it to a bot.</source>
        <translation>Ein Platz ist noch unbesetzt. Warte oder gib ihn einem Bot.</translation>
    </message>
    <message>
        <source>No guest sits there.</source>
        <translation>Dort sitzt kein Gast.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>A bot already plays that seat.</source>
        <translation>Auf diesem Platz spielt schon ein Bot.</translation>
    </message>
    <message>
        <source>In a game that suits older copies of ttr-qt, only a guest’s seat can change hands.</source>
        <translation>In einer Partie für ältere Versionen von ttr-qt lässt sich nur der Platz eines Gastes übergeben.</translation>
    </message>
    <message>
        <source>This game has run to more moves than a save can hold.</source>
        <translation>Diese Partie hat mehr Züge, als in einen Spielstand passen.</translation>
    </message>
    <message>
        <source>This game was begun for an older copy of ttr-qt, so its turns cannot be taken back.</source>
        <translation>Diese Partie wurde für eine ältere Version von ttr-qt begonnen, deshalb lassen sich keine Züge zurücknehmen.</translation>
    </message>
    <message>
        <source>A bot is playing for you, so there is no turn of yours to take back.</source>
        <translation>Ein Bot spielt für dich, also gibt es keinen Zug von dir zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>There is no turn to take back.</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>That spectator cannot be given that seat now.</source>
        <translation>Diese Person kann den Platz gerade nicht bekommen.</translation>
    </message>
    <message>
        <source>That seat, or its player, is already at another computer.</source>
        <translation>Dieser Platz oder wer darauf spielt, ist schon an einem anderen Computer.</translation>
    </message>
    <message>
        <source>The host changed a history that it had shown you</source>
        <translation>Der Gastgeber hat einen Verlauf geändert, den er dir schon gezeigt hatte</translation>
    </message>
    <message>
        <source>the table is impossible</source>
        <translation>der Tisch ist unmöglich</translation>
    </message>
    <message>
        <source>a seat is impossible</source>
        <translation>ein Platz ist unmöglich</translation>
    </message>
    <message>
        <source>a pile is impossible</source>
        <translation>ein Stapel ist unmöglich</translation>
    </message>
    <message>
        <source>the last round is impossible</source>
        <translation>die letzte Runde ist unmöglich</translation>
    </message>
    <message>
        <source>a ticket is impossible</source>
        <translation>eine Zielkarte ist unmöglich</translation>
    </message>
    <message>
        <source>the offer is impossible</source>
        <translation>die Auswahl ist unmöglich</translation>
    </message>
    <message>
        <source>a route is impossible</source>
        <translation>eine Strecke ist unmöglich</translation>
    </message>
    <message>
        <source>a station is impossible</source>
        <translation>ein Bahnhof ist unmöglich</translation>
    </message>
    <message>
        <source>a player is impossible</source>
        <translation>die Angaben zu einem Spieler sind unmöglich</translation>
    </message>
    <message>
        <source>the tunnel is impossible</source>
        <translation>der Tunnel ist unmöglich</translation>
    </message>
    <message>
        <source>the result is impossible</source>
        <translation>das Ergebnis ist unmöglich</translation>
    </message>
    <message>
        <source>a winner is impossible</source>
        <translation>die Angabe zum Sieger ist unmöglich</translation>
    </message>
    <message>
        <source>a score is impossible</source>
        <translation>eine Punktzahl ist unmöglich</translation>
    </message>
    <message>
        <source>an event&apos;s {field} is impossible</source>
        <translation>das Feld {field} eines Ereignisses ist unmöglich</translation>
    </message>
    <message>
        <source>Turns can be taken back only if everyone has always played at one computer.</source>
        <translation>Züge lassen sich nur zurücknehmen, wenn alle immer am selben Computer gespielt haben.</translation>
    </message>
    <message>
        <source>Remove a seat, deal fewer tickets, or choose other tickets or another map.</source>
        <translation>Entferne einen Platz, teile weniger Zielkarten aus oder wähle andere Zielkarten oder eine andere Landkarte.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt, which plays only the base tickets with the usual deal and bonuses. Choose those, or have them update.</source>
        <translation>
            <numerusform>{names} hat ein älteres ttr-qt, das nur die Zielkarten des Grundspiels mit üblicher Verteilung und üblichen Boni kennt. Wähle diese oder bitte um ein Update.</numerusform>
            <numerusform>{names} haben ein älteres ttr-qt, das nur die Zielkarten des Grundspiels mit üblicher Verteilung und üblichen Boni kennt. Wähle diese oder bitte um ein Update.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt, which cannot play this map. Choose another, or have them update.</source>
        <translation>
            <numerusform>{names} hat ein älteres ttr-qt, das diese Landkarte nicht spielen kann. Wähle eine andere oder bitte um ein Update.</numerusform>
            <numerusform>{names} haben ein älteres ttr-qt, das diese Landkarte nicht spielen kann. Wähle eine andere oder bitte um ein Update.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s computer left before it could take the table. You are still the host.</source>
        <translation>Der Computer von {name} war weg, bevor er den Tisch übernehmen konnte. Du bleibst Gastgeber.</translation>
    </message>
    <message>
        <source>{name}’s computer cannot open a table just now. You are still the host.</source>
        <translation>Der Computer von {name} kann gerade keinen Tisch eröffnen. Du bleibst Gastgeber.</translation>
    </message>
    <message>
        <source>{name}’s computer cannot be reached from here, so the others could not reach it either. Its firewall may be asking whether to let ttr-qt in. You are still the host.</source>
        <translation>Der Computer von {name} ist von hier nicht erreichbar, also auch nicht für die anderen. Vielleicht fragt seine Firewall gerade, ob sie ttr-qt zulassen soll. Du bleibst Gastgeber.</translation>
    </message>
    <message>
        <source>{name}’s computer did not take the table. You are still the host.</source>
        <translation>Der Computer von {name} hat den Tisch nicht übernommen. Du bleibst Gastgeber.</translation>
    </message>
    <message>
        <source>the game&apos;s secret is impossible</source>
        <translation>das Geheimnis der Partie ist unmöglich</translation>
    </message>
    <message>
        <source>No spare key can be given to that seat.</source>
        <translation>Dieser Platz kann keinen Zweitschlüssel bekommen.</translation>
    </message>
    <message>
        <source>That player’s computer cannot take the table just now.</source>
        <translation>Der Computer dieser Person kann den Tisch gerade nicht übernehmen.</translation>
    </message>
    <message>
        <source>The other table no longer answers.</source>
        <translation>Der andere Tisch antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>a ticket set that the map lacks is impossible</source>
        <translation>ein Zielkarten-Set, das der Landkarte fehlt, ist unmöglich</translation>
    </message>
    <message>
        <source>That move is not allowed.</source>
        <translation>Dieser Zug ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The game moved on before that arrived, so it was not played.</source>
        <translation>Die Partie war schon weiter, als das ankam. Es wurde nicht gespielt.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
        <source>A bot made a mistake, so a legal move was made for it.</source>
        <translation>Ein Bot hat einen Fehler gemacht, deshalb wurde für ihn ein erlaubter Zug gespielt.</translation>
    </message>
    <message>
        <source>Tables cannot be listed on this computer. Joining by address still works.</source>
        <translation>Auf diesem Computer lassen sich keine Tische auflisten. Per Adresse kannst du trotzdem beitreten.</translation>
    </message>
    <message>
        <source>Two computers are hosting this game. Ask the hosts to close one of them.</source>
        <translation>Zwei Computer sind Gastgeber dieser Partie. Bitte die Gastgeber, einen Tisch zu schließen.</translation>
    </message>
    <message>
        <source>The game goes on as it was played at the other table.</source>
        <translation>Die Partie geht so weiter, wie sie am anderen Tisch gespielt wurde.</translation>
    </message>
    <message>
        <source>This computer had a seat at this table, but its file is damaged. To get the seat back, ask the host for a one-time code (New computer, under Who is here) and join with that.</source>
        <translation>Dieser Computer hatte einen Platz an diesem Tisch, aber die Datei dazu ist beschädigt. Bitte den Gastgeber um einen Einmalcode („Neuer Computer“ unter „Wer ist da?“) und tritt damit bei, um den Platz zurückzubekommen.</translation>
    </message>
    <message>
        <source>Wrong code. Ask the host to read out the code that shows now, with any letter.</source>
        <translation>Falscher Code. Lass dir vom Gastgeber den aktuellen Code vorlesen, samt Buchstaben, falls er einen hat.</translation>
    </message>
    <message>
        <source>This table needs its join code. The host&apos;s lobby shows it.</source>
        <translation>Für diesen Tisch brauchst du den Code. Er steht beim Gastgeber in der Lobby.</translation>
    </message>
    <message>
        <source>That table is open and has no code. If it is the one you want, join without a code.</source>
        <translation>Dieser Tisch ist offen und hat keinen Code. Wenn es der richtige ist, tritt ohne Code bei.</translation>
    </message>
    <message>
        <source>Too many wrong codes have been tried at this table. Wait a minute and try again.</source>
        <translation>An diesem Tisch wurden zu viele falsche Codes probiert. Warte eine Minute und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>The table is full. You can watch, and sit down if a seat comes free.</source>
        <translation>Der Tisch ist voll. Du kannst zuschauen und dich setzen, wenn ein Platz frei wird.</translation>
    </message>
    <message>
        <source>The game has already started. You can watch as a spectator, or ask the host to hand you a seat.</source>
        <translation>Die Partie hat schon begonnen. Du kannst zuschauen oder den Gastgeber um einen Platz bitten.</translation>
    </message>
    <message>
        <source>The host runs another version of ttr-qt. Install the same one on both computers.</source>
        <translation>Der Gastgeber hat eine andere Version von ttr-qt. Installiert auf beiden Computern dieselbe.</translation>
    </message>
    <message>
        <source>Nothing answers there. Check the address and port, and that the table is still open. A firewall, Windows&apos; Public network profile, a VPN or Wi-Fi client isolation can also block the way.</source>
        <translation>Dort antwortet niemand. Prüfe Adresse und Port und ob der Tisch noch offen ist. Auch eine Firewall, das Netzwerkprofil „Öffentlich“ von Windows, ein VPN oder ein WLAN, das Geräte voneinander trennt, kann im Weg sein.</translation>
    </message>
    <message>
        <source>The host removed you from the table. Ask the host if that was a mistake.</source>
        <translation>Der Gastgeber hat dich vom Tisch entfernt. Frag nach, ob das ein Versehen war.</translation>
    </message>
    <message>
        <source>Your seat is now played from another computer. The host can hand it back to you.</source>
        <translation>Dein Platz wird jetzt an einem anderen Computer gespielt. Der Gastgeber kann ihn dir zurückgeben.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>Der Gastgeber hat den Tisch geschlossen.</translation>
    </message>
    <message>
        <source>This computer sent too much too quickly, so the host hung up.</source>
        <translation>Dieser Computer hat zu schnell zu viel gesendet, deshalb hat der Gastgeber die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The host could not understand this computer. Install the same version on both.</source>
        <translation>Der Gastgeber hat diesen Computer nicht verstanden. Installiert auf beiden dieselbe Version.</translation>
    </message>
    <message>
        <source>The host sent something that no honest table would, so this computer left.</source>
        <translation>Der Gastgeber hat etwas geschickt, das kein ehrlicher Tisch schicken würde. Deshalb ist dieser Computer gegangen.</translation>
    </message>
    <message>
        <source>This computer holds someone else&apos;s seat at this table.</source>
        <translation>Dieser Computer hat an diesem Tisch den Platz von jemand anderem.</translation>
    </message>
    <message>
        <source>The others play on. Continue, on the first screen, brings you back.</source>
        <translation>Die anderen spielen weiter. Mit „Fortsetzen“ auf der Startseite kommst du zurück.</translation>
    </message>
    <message>
        <source>Something went wrong. The game is safe up to its last move: open it again.</source>
        <translation>Etwas ist schiefgegangen. Die Partie ist bis zum letzten Zug gesichert: Öffne sie noch einmal.</translation>
    </message>
    <message>
        <source>({cause})</source>
        <translation>({cause})</translation>
    </message>
    <message>
        <source>The table is changing hands. Try again in a moment.</source>
        <translation>Der Tisch wird gerade übergeben. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The game cannot go on until the host has saved it.</source>
        <translation>Die Partie geht erst weiter, wenn der Gastgeber sie gespeichert hat.</translation>
    </message>
    <message>
        <source>The host has stopped for today.</source>
        <translation>Der Gastgeber hat für heute aufgehört.</translation>
    </message>
    <message>
        <source>The game waits until everyone is back, or the host goes on without them.</source>
        <translation>Die Partie wartet, bis alle zurück sind oder der Gastgeber ohne sie weiterspielt.</translation>
    </message>
    <message>
        <source>The table is being handed to another computer. Try again in a moment.</source>
        <translation>Der Tisch wird an einen anderen Computer übergeben. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The game waits until the host has chosen how it goes on.</source>
        <translation>Die Partie wartet, bis der Gastgeber entschieden hat, wie es weitergeht.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Die Partie macht Pause.</translation>
    </message>
    <message>
        <source>The host called your true share false</source>
        <translation>Der Gastgeber hat deinen echten Anteil für falsch erklärt</translation>
    </message>
    <message>
        <source>The host told the same move in two ways</source>
        <translation>Der Gastgeber hat denselben Zug auf zwei Arten berichtet</translation>
    </message>
    <message>
        <source>The host showed the same position in two ways</source>
        <translation>Der Gastgeber hat dieselbe Stellung auf zwei Arten gezeigt</translation>
    </message>
    <message>
        <source>The host gave you false pieces of the game&apos;s secret</source>
        <translation>Der Gastgeber hat dir falsche Teile vom Geheimnis der Partie gegeben</translation>
    </message>
    <message>
        <source>What you were shown is not the cards that the shares give</source>
        <translation>Dir wurden andere Karten gezeigt, als die Anteile ergeben</translation>
    </message>
    <message>
        <source>What you were shown is not what this move does</source>
        <translation>Dir wurde etwas anderes gezeigt, als dieser Zug bewirkt</translation>
    </message>
    <message>
        <source>The final scores that you were shown are not true</source>
        <translation>Der Endstand, der dir gezeigt wurde, stimmt nicht</translation>
    </message>
    <message>
        <source>The position that you were shown is not true</source>
        <translation>Die Stellung, die dir gezeigt wurde, stimmt nicht</translation>
    </message>
    <message>
        <source>European Express</source>
        <translation>Europa-Express</translation>
    </message>
    <message>
        <source>Grand Express</source>
        <translation>Großer Express</translation>
    </message>
    <message>
        <source>Globetrotter</source>
        <translation>Globetrotter</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>Grau|graue</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Zielkarten</translation>
    </message>
    <message>
        <source>Ask for a bot’s seat</source>
        <translation>Um den Platz eines Bots bitten</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Pause machen</translation>
    </message>
    <message>
        <source>End the pause</source>
        <translation>Pause beenden</translation>
    </message>
    <message>
        <source>I have to go…</source>
        <translation>Ich muss los…</translation>
    </message>
    <message>
        <source>{name} is back</source>
        <translation>{name} ist zurück</translation>
    </message>
    <message>
        <source>Let a bot play for {name}</source>
        <translation>Bot für {name} spielen lassen</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Wieder selbst spielen</translation>
    </message>
    <message>
        <source>Let a bot mind my seat</source>
        <translation>Bot für mich spielen lassen</translation>
    </message>
    <message>
        <source>The host has been asked. If the answer is yes, your cards will appear.</source>
        <translation>Der Gastgeber wurde gefragt. Sagt er Ja, erscheinen deine Karten.</translation>
    </message>
    <message>
        <source>This game is not over, so whoever has the file can see every player’s cards and tickets. The game itself goes on being saved where it is.</source>
        <translation>Diese Partie ist nicht vorbei. Wer die Datei hat, kann also alle Wagen- und Zielkarten sehen. Die Partie selbst wird weiter am bisherigen Ort gespeichert.</translation>
    </message>
    <message>
        <source>A copy holds every hand</source>
        <translation>Eine Kopie verrät alle Karten</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>A copy is saved as {name}</source>
        <translation>Kopie gespeichert als {name}</translation>
    </message>
    <message>
        <source>Hand the table to {name}</source>
        <translation>Tisch an {name} übergeben</translation>
    </message>
    <message>
        <source>Stop for today?</source>
        <translation>Für heute aufhören?</translation>
    </message>
    <message>
        <source>Do you have to go?</source>
        <translation>Musst du los?</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Neuer Gastgeber</translation>
    </message>
    <message>
        <source>A bot minds my seat</source>
        <translation>Ein Bot vertritt mich</translation>
    </message>
    <message>
        <source>Bots mind our seats</source>
        <translation>Bots vertreten uns</translation>
    </message>
    <message>
        <source>The others can play on if you hand the table over. The new host’s computer will hold everyone’s cards, and Continue on the first screen brings you back.</source>
        <translation>Die anderen können weiterspielen, wenn du den Tisch übergibst. Der Computer des neuen Gastgebers kennt dann alle Karten, und mit „Fortsetzen“ auf der Startseite kommst du zurück.</translation>
    </message>
    <message>
        <source>If you stop for today, play stops for {names} too. Every move is saved for next time.</source>
        <translation>Wenn du für heute aufhörst, ist auch für {names} Schluss. Jeder Zug ist fürs nächste Mal gespeichert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop for today</source>
        <translation>Für heute aufhören</translation>
    </message>
    <message>
        <source>This computer runs the game, so play stops for {names} too. Every move is saved. Next time, everyone chooses Continue on the first screen, and the game waits until all are back.</source>
        <translation>Die Partie läuft auf diesem Computer, also ist auch für {names} Schluss. Jeder Zug ist gespeichert. Nächstes Mal wählen alle „Fortsetzen“ auf der Startseite, und die Partie wartet, bis alle zurück sind.</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Den Tisch verlassen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>The game could not be saved. If you leave now, it goes back to its last good save.</source>
        <translation>Die Partie ließ sich nicht speichern. Wenn du jetzt gehst, fällt sie auf den letzten gesicherten Stand zurück.</translation>
    </message>
    <message numerus="yes">
        <source>The table will close, and {names} will be sent away.</source>
        <translation>
            <numerusform>Der Tisch wird geschlossen, und {names} muss gehen.</numerusform>
            <numerusform>Der Tisch wird geschlossen, und {names} müssen gehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The series ends with it.</source>
        <translation>Damit endet auch die Serie.</translation>
    </message>
    <message numerus="yes">
        <source>The end of the game has not reached {names}. To show it to them later, open this game from the first screen.</source>
        <translation>
            <numerusform>{names} hat das Ende der Partie nicht gesehen. Um es später zu zeigen, öffne diese Partie auf der Startseite.</numerusform>
            <numerusform>{names} haben das Ende der Partie nicht gesehen. Um es später zu zeigen, öffne diese Partie auf der Startseite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your seat is kept. The others can wait for you or let a bot mind it, and Continue on the first screen brings you back.</source>
        <translation>Dein Platz bleibt dir erhalten. Die anderen können auf dich warten oder einen Bot für dich spielen lassen, und mit „Fortsetzen“ auf der Startseite kommst du zurück.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Stop for today…</source>
        <translation>Für heute aufhören…</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Partie verlassen</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Saved after every move, as {name}</source>
        <translation>Nach jedem Zug gespeichert, als {name}</translation>
    </message>
    <message>
        <source>The host saves every move. You get your own copy when the game ends.</source>
        <translation>Der Gastgeber speichert jeden Zug. Am Ende bekommst du deine eigene Kopie.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last game’s results, or deciding whether to go back with you.</source>
        <translation>
            <numerusform>{names} ist noch beim letzten Ergebnis oder überlegt noch, mit dir zum älteren Stand zurückzugehen.</numerusform>
            <numerusform>{names} sind noch beim letzten Ergebnis oder überlegen noch, mit dir zum älteren Stand zurückzugehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] deciding whether to play on from here.</source>
        <translation>
            <numerusform>{names} überlegt noch, von hier aus weiterzuspielen.</numerusform>
            <numerusform>{names} überlegen noch, von hier aus weiterzuspielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last game’s results.</source>
        <translation>
            <numerusform>{names} ist noch beim letzten Ergebnis.</numerusform>
            <numerusform>{names} sind noch beim letzten Ergebnis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] connected, and not yet at the board.</source>
        <translation>
            <numerusform>{names} ist verbunden, aber noch nicht am Brett.</numerusform>
            <numerusform>{names} sind verbunden, aber noch nicht am Brett.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game went on at two tables. The host is choosing which goes on.</source>
        <translation>Diese Partie ging an zwei Tischen weiter. Der Gastgeber entscheidet, welche gilt.</translation>
    </message>
    <message numerus="yes">
        <source>The end has not reached {names}. They get it by choosing Continue while you are here.</source>
        <translation>
            <numerusform>{names} hat das Ende nicht gesehen. Mit „Fortsetzen“ klappt das, solange du hier bist.</numerusform>
            <numerusform>{names} haben das Ende nicht gesehen. Mit „Fortsetzen“ klappt das, solange du hier bist.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table is moving to this computer…</source>
        <translation>Der Tisch zieht auf diesen Computer um…</translation>
    </message>
    <message>
        <source>The table is moving to {name}’s computer…</source>
        <translation>Der Tisch zieht auf den Computer von {name} um…</translation>
    </message>
    <message>
        <source>Moving to the other table…</source>
        <translation>Umzug an den anderen Tisch…</translation>
    </message>
    <message>
        <source>Type the host’s address…</source>
        <translation>Adresse eingeben…</translation>
    </message>
    <message>
        <source>The host has opened another game. To play in that one, choose “Join a table”.</source>
        <translation>Der Gastgeber hat eine andere Partie geöffnet. Um dort mitzuspielen, wähle „Tisch beitreten“.</translation>
    </message>
    <message>
        <source>Your seat here is kept, in case the host comes back to this one.</source>
        <translation>Dein Platz hier bleibt dir erhalten, falls der Gastgeber zu dieser zurückkehrt.</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Tisch beitreten</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>Die Partie ist gespeichert.</translation>
    </message>
    <message>
        <source>The game will go on from its last good save.</source>
        <translation>Die Partie geht vom letzten gesicherten Stand aus weiter.</translation>
    </message>
    <message>
        <source>Your seat is kept, and you can close this window. Next time, choose Continue on the first screen.</source>
        <translation>Dein Platz bleibt dir erhalten, und du kannst das Fenster schließen. Wähle nächstes Mal „Fortsetzen“ auf der Startseite.</translation>
    </message>
    <message>
        <source>The host is out of reach: check this computer’s network too. Your seat is kept, and play goes on by itself when the host is found.</source>
        <translation>Der Gastgeber ist nicht erreichbar: Prüfe auch dein Netzwerk. Dein Platz bleibt dir erhalten, und es geht von selbst weiter, sobald er gefunden ist.</translation>
    </message>
    <message>
        <source>The host is out of reach. This computer goes on looking for it.</source>
        <translation>Der Gastgeber ist nicht erreichbar. Dieser Computer sucht weiter nach ihm.</translation>
    </message>
    <message>
        <source>The host is setting the table for another game. Go on now if you want a seat in it.</source>
        <translation>Der Gastgeber bereitet die nächste Partie vor. Geh jetzt weiter, wenn du mitspielen willst.</translation>
    </message>
    <message>
        <source>The host is setting the table for another game. Finish here in your own time.</source>
        <translation>Der Gastgeber bereitet die nächste Partie vor. Schau dir hier in Ruhe alles an.</translation>
    </message>
    <message>
        <source>The next game is ready, and waits for you.</source>
        <translation>Die nächste Partie ist bereit und wartet auf dich.</translation>
    </message>
    <message>
        <source>The next game has begun without you. You can watch it, and sit down for the one after.</source>
        <translation>Die nächste Partie hat ohne dich begonnen. Du kannst zuschauen und bei der übernächsten mitspielen.</translation>
    </message>
    <message>
        <source>The next game has begun, and a bot plays for you until you come.</source>
        <translation>Die nächste Partie hat begonnen, und ein Bot spielt für dich, bis du kommst.</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>Die nächste Partie hat begonnen.</translation>
    </message>
    <message>
        <source>On to the next game</source>
        <translation>Zur nächsten Partie</translation>
    </message>
    <message>
        <source>The host’s computer cannot save the game just now. Play goes on once it can.</source>
        <translation>Der Computer des Gastgebers kann die Partie gerade nicht speichern. Sobald das klappt, geht es weiter.</translation>
    </message>
    <message>
        <source>{name} paused the game.</source>
        <translation>{name} hat die Partie angehalten.</translation>
    </message>
    <message>
        <source>The game waits for {names}.</source>
        <translation>Die Partie wartet auf {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Already here: {names}.</source>
        <translation>
            <numerusform>Schon da: {names}.</numerusform>
            <numerusform>Schon da: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The host can go on without them.</source>
        <translation>Der Gastgeber kann auch so weiterspielen.</translation>
    </message>
    <message>
        <source>To come back, a guest chooses Continue.</source>
        <translation>Gäste kommen mit „Fortsetzen“ zurück.</translation>
    </message>
    <message>
        <source>If you go on, a bot plays for them meanwhile.</source>
        <translation>Wenn du weiterspielst, springt so lange ein Bot ein.</translation>
    </message>
    <message>
        <source>If they finished without you, whoever hosted opens that game’s table again.</source>
        <translation>Wurde ohne dich zu Ende gespielt, muss der damalige Gastgeber den Tisch der Partie noch einmal öffnen.</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Trotzdem weiterspielen</translation>
    </message>
    <message>
        <source>Code and address…</source>
        <translation>Code und Adresse…</translation>
    </message>
    <message>
        <source>A bot is minding your seat.</source>
        <translation>Ein Bot vertritt dich.</translation>
    </message>
    <message>
        <source>A bot is playing for {names}.</source>
        <translation>Ein Bot spielt für {names}.</translation>
    </message>
    <message numerus="yes">
        <source>The next cards wait for {names}, whose [computer helps|computers help] to keep the shuffle fair.</source>
        <translation>
            <numerusform>Die nächsten Karten warten auf {names}: Der Computer dort hilft, fair zu mischen.</numerusform>
            <numerusform>Die nächsten Karten warten auf {names}: Ihre Computer helfen, fair zu mischen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is away. The game waits for them to come back.</source>
        <translation>{name} ist nicht da. Die Partie wartet, bis {name} zurück ist.</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>Bot spielen lassen</translation>
    </message>
    <message>
        <source>The host can let a bot play for them.</source>
        <translation>Der Gastgeber kann einen Bot einspringen lassen.</translation>
    </message>
    <message>
        <source>More choices…</source>
        <translation>Mehr Optionen…</translation>
    </message>
    <message>
        <source>No guest is in reach, so check this computer’s network too.</source>
        <translation>Kein Gast ist erreichbar, prüfe also auch dein Netzwerk.</translation>
    </message>
    <message>
        <source>Give them {bot}’s seat</source>
        <translation>Platz von {bot} geben</translation>
    </message>
    <message>
        <source>{name} is watching, and would like to play in a bot’s place.</source>
        <translation>{name} schaut zu und möchte anstelle eines Bots mitspielen.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked. After Play Again, they can ask for a seat in the next game.</source>
        <translation>
            <numerusform>{names} hat angeklopft und kann nach „Neue Partie“ um einen Platz bitten.</numerusform>
            <numerusform>{names} haben angeklopft und können nach „Neue Partie“ um einen Platz bitten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} knocked, from a computer that does not hold that seat. A one-time code lets them in.</source>
        <translation>{name} hat angeklopft, aber von einem Computer, dem der Platz nicht gehört. Mit einem Einmalcode geht es.</translation>
    </message>
    <message>
        <source>Make a code for {name}</source>
        <translation>Code für {name} erstellen</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked. With a one-time code, they can play in a bot’s place.</source>
        <translation>
            <numerusform>{names} hat angeklopft und kann mit einem Einmalcode anstelle eines Bots spielen.</numerusform>
            <numerusform>{names} haben angeklopft und können mit einem Einmalcode anstelle eines Bots spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a code for {bot}’s seat</source>
        <translation>Code für den Platz von {bot}</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked, but the game has begun. They can watch, and sit down for the next one.</source>
        <translation>
            <numerusform>{names} hat angeklopft, aber die Partie läuft schon. Zuschauen geht, Mitspielen dann bei der nächsten.</numerusform>
            <numerusform>{names} haben angeklopft, aber die Partie läuft schon. Zuschauen geht, Mitspielen dann bei der nächsten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} will see each other’s cards and tickets. There is no screen between turns any more.</source>
        <translation>{names} sehen dann gegenseitig ihre Wagen- und Zielkarten. Zwischen den Zügen wird nichts mehr verdeckt.</translation>
    </message>
    <message>
        <source>Play with open hands?</source>
        <translation>Mit offenen Karten spielen?</translation>
    </message>
    <message>
        <source>We all agree</source>
        <translation>Alle sind dafür</translation>
    </message>
    <message>
        <source>Hide our hands</source>
        <translation>Unsere Karten verdecken</translation>
    </message>
    <message>
        <source>Play with open hands…</source>
        <translation>Mit offenen Karten spielen…</translation>
    </message>
    <message>
        <source>Rules and tips</source>
        <translation>Regeln und Tipps</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Wer ist da?</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Two computers host this game</source>
        <translation>Die Partie hat zwei Gastgeber</translation>
    </message>
    <message>
        <source>That is not the code</source>
        <translation>Das ist nicht der Code</translation>
    </message>
    <message>
        <source>This table needs a code</source>
        <translation>Dieser Tisch braucht einen Code</translation>
    </message>
    <message>
        <source>This table has no code</source>
        <translation>Dieser Tisch hat keinen Code</translation>
    </message>
    <message>
        <source>Too many tries</source>
        <translation>Zu viele Versuche</translation>
    </message>
    <message>
        <source>The table is full</source>
        <translation>Der Tisch ist voll</translation>
    </message>
    <message>
        <source>The game has begun</source>
        <translation>Die Partie läuft schon</translation>
    </message>
    <message>
        <source>The versions differ</source>
        <translation>Verschiedene Versionen</translation>
    </message>
    <message>
        <source>Nothing answers</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>The host removed you</source>
        <translation>Der Gastgeber hat dich entfernt</translation>
    </message>
    <message>
        <source>Your seat has moved</source>
        <translation>Dein Platz ist umgezogen</translation>
    </message>
    <message>
        <source>The table has closed</source>
        <translation>Der Tisch ist geschlossen</translation>
    </message>
    <message>
        <source>The host hung up</source>
        <translation>Die Verbindung wurde getrennt</translation>
    </message>
    <message>
        <source>The host cannot be trusted</source>
        <translation>Dem Gastgeber ist nicht zu trauen</translation>
    </message>
    <message>
        <source>Whose seat is this?</source>
        <translation>Wem gehört dieser Platz?</translation>
    </message>
    <message>
        <source>Your seat’s file is damaged</source>
        <translation>Die Datei deines Platzes ist beschädigt</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>That cannot be done</source>
        <translation>Das geht nicht</translation>
    </message>
    <message>
        <source>{why}

The last good save is unharmed. Play waits until the game is saved.</source>
        <translation>{why}

Der letzte gesicherte Stand ist unversehrt. Es geht weiter, sobald die Partie gespeichert ist.</translation>
    </message>
    <message>
        <source>For {name}: {news}</source>
        <translation>Für {name}: {news}</translation>
    </message>
    <message>
        <source>The other table has joined this one, or closed. This game goes on.</source>
        <translation>Der andere Tisch ist zu diesem gekommen oder wurde geschlossen. Diese Partie geht weiter.</translation>
    </message>
    <message>
        <source>{name} has taken {bot}’s seat.</source>
        <translation>{name} hat den Platz von {bot} übernommen.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [hosts|host] the table now.</source>
        <translation>
            <numerusform>{names} ist jetzt Gastgeber.</numerusform>
            <numerusform>{names} sind jetzt Gastgeber.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer hosts the table now.</source>
        <translation>Dieser Computer ist jetzt Gastgeber.</translation>
    </message>
    <message>
        <source>How to mend it…</source>
        <translation>Was hilft…</translation>
    </message>
    <message>
        <source>The game could not be saved</source>
        <translation>Die Partie ließ sich nicht speichern</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Decline and leave</source>
        <translation>Ablehnen und gehen</translation>
    </message>
    <message>
        <source>Accept and play on</source>
        <translation>Annehmen und weiterspielen</translation>
    </message>
    <message>
        <source>The game went on at another table</source>
        <translation>Die Partie ging an einem anderen Tisch weiter</translation>
    </message>
    <message>
        <source>You saw the game as far as move {seen}. This host’s game is the same up to move {now}, and has got to move {reached}. If you play on here, what you saw after move {now} is lost.</source>
        <translation>Du hast die Partie bis Zug {seen} gesehen. Bei diesem Gastgeber ist sie bis Zug {now} gleich und steht jetzt bei Zug {reached}. Wenn du hier weiterspielst, geht verloren, was du nach Zug {now} gesehen hast.</translation>
    </message>
    <message>
        <source>The game was wound back</source>
        <translation>Die Partie wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>The host has opened an older save. You saw the game as far as move {seen}, and it would go on from move {now}, with the cards shuffled afresh.</source>
        <translation>Der Gastgeber hat einen älteren Spielstand geöffnet. Du hast die Partie bis Zug {seen} gesehen. Sie würde ab Zug {now} weitergehen, mit neu gemischten Karten.</translation>
    </message>
    <message>
        <source>The last cards would be drawn again</source>
        <translation>Die letzten Karten würden neu gezogen</translation>
    </message>
    <message>
        <source>The host’s save ends in the middle of move {now}. No move is taken back, but the cards of that move would be drawn again, and may be different.</source>
        <translation>Der Spielstand des Gastgebers endet mitten in Zug {now}. Kein Zug wird zurückgenommen, aber die Karten dieses Zuges würden neu gezogen und können anders ausfallen.</translation>
    </message>
    <message>
        <source>The cards would be dealt again</source>
        <translation>Die Karten würden neu ausgeteilt</translation>
    </message>
    <message>
        <source>The host’s save ends before the deal, so the cards may be different this time.</source>
        <translation>Der Spielstand des Gastgebers endet vor dem Austeilen, deshalb können die Karten diesmal anders ausfallen.</translation>
    </message>
    <message>
        <source>The check of the finished game will mention it.</source>
        <translation>Die Prüfung am Ende der Partie wird das erwähnen.</translation>
    </message>
    <message>
        <source>If the host chooses “Hand it back”, under “Who is here”, choose this game among your games on the first screen, and you are back in your seat.</source>
        <translation>Wenn der Gastgeber unter „Wer ist da?“ auf „Zurückgeben“ klickt, wähle diese Partie auf der Startseite, und du sitzt wieder auf deinem Platz.</translation>
    </message>
    <message>
        <source>Back to the first screen</source>
        <translation>Zurück zur Startseite</translation>
    </message>
    <message>
        <source>A copy of this save is being played at another computer. Close one of the two.</source>
        <translation>Eine Kopie dieses Spielstands wird an einem anderen Computer gespielt. Schließt eine von beiden.</translation>
    </message>
    <message>
        <source>This game is also being played at another table, with {names}.</source>
        <translation>Diese Partie wird auch an einem anderen Tisch gespielt, mit {names}.</translation>
    </message>
    <message>
        <source>Choose one…</source>
        <translation>Eine wählen…</translation>
    </message>
    <message>
        <source>{name} is hosting this game too, at another table. The hosts can put the two together.</source>
        <translation>Auch {name} ist Gastgeber dieser Partie, an einem anderen Tisch. Die Gastgeber können beide zusammenlegen.</translation>
    </message>
    <message>
        <source>Another computer</source>
        <translation>Ein anderer Computer</translation>
    </message>
    <message>
        <source>another host</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Unsere</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Die andere</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translation>Unsere behalten</translation>
    </message>
    <message>
        <source>Go on with theirs</source>
        <translation>Mit der anderen weiter</translation>
    </message>
    <message>
        <source>Both games are the same up to move {number}. Which shall go on?</source>
        <translation>Beide Partien sind bis Zug {number} gleich. Welche soll weitergehen?</translation>
    </message>
    <message>
        <source>Calling the other table…</source>
        <translation>Der andere Tisch wird gerufen…</translation>
    </message>
    <message>
        <source>This game went on at two tables</source>
        <translation>Diese Partie ging an zwei Tischen weiter</translation>
    </message>
    <message>
        <source>{names}, at move {number}</source>
        <translation>{names}, bei Zug {number}</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>If you keep it, the other table’s host can bring everyone here.</source>
        <translation>Wenn du sie behältst, kann der Gastgeber des anderen Tisches alle hierher bringen.</translation>
    </message>
    <message numerus="yes">
        <source>If you keep it, %n [move|moves] of theirs [is|are] lost.</source>
        <translation>
            <numerusform>Wenn du sie behältst, geht %n Zug der anderen verloren.</numerusform>
            <numerusform>Wenn du sie behältst, gehen %n Züge der anderen verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names}, played to the end</source>
        <translation>{names}, zu Ende gespielt</translation>
    </message>
    <message>
        <source>If you go on with it, no move is lost.</source>
        <translation>Wenn du mit ihr weiterspielst, geht kein Zug verloren.</translation>
    </message>
    <message numerus="yes">
        <source>If you go on with it, %n [move|moves] of ours [is|are] lost.</source>
        <translation>
            <numerusform>Wenn du mit ihr weiterspielst, geht %n Zug von uns verloren.</numerusform>
            <numerusform>Wenn du mit ihr weiterspielst, gehen %n Züge von uns verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone here moves to that table.</source>
        <translation>Alle hier ziehen an den anderen Tisch um.</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>den Gastgeber</translation>
    </message>
    <message>
        <source>As the only guest, you would need a spare key to go on without {hosts}.</source>
        <translation>Als einziger Gast bräuchtest du einen Zweitschlüssel, um ohne {hosts} weiterzuspielen.</translation>
    </message>
    <message>
        <source>Getting ready to host the game at this computer…</source>
        <translation>Dieser Computer bereitet sich als Gastgeber vor…</translation>
    </message>
    <message>
        <source>Getting ready to go on.</source>
        <translation>Gleich geht es weiter.</translation>
    </message>
    <message>
        <source>Wait for {hosts} after all</source>
        <translation>Doch auf {hosts} warten</translation>
    </message>
    <message>
        <source>Go on without {hosts}</source>
        <translation>Ohne {hosts} weiterspielen</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} oder {other}</translation>
    </message>
    <message>
        <source>This works while {name} has the game open too. If they have closed it, Continue on the first screen opens it again.</source>
        <translation>Das geht, solange auch {name} die Partie geöffnet hat. Wurde sie dort geschlossen, öffnet „Fortsetzen“ auf der Startseite sie wieder.</translation>
    </message>
    <message>
        <source>Ask first if you can: {hosts} may still be playing, out of your reach.</source>
        <translation>Frag am besten erst {hosts}: Vielleicht läuft die Partie dort noch, ohne dass du sie erreichst.</translation>
    </message>
    <message>
        <source>A bot plays for {hosts} until they come back.</source>
        <translation>Bis zur Rückkehr spielt dann ein Bot für {hosts}.</translation>
    </message>
    <message>
        <source>This computer becomes the host, so it will hold everyone’s cards.</source>
        <translation>Dieser Computer wird Gastgeber und kennt dann alle Karten.</translation>
    </message>
    <message>
        <source>Go on without {hosts}?</source>
        <translation>Ohne {hosts} weiterspielen?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Some networks hide their tables. The host finds the address under “Who is here” in the menu. If that fails too, the host’s firewall may be in the way.</source>
        <translation>Manche Netzwerke verbergen ihre Tische. Der Gastgeber findet die Adresse im Menü unter „Wer ist da?“. Klappt auch das nicht, ist vielleicht seine Firewall im Weg.</translation>
    </message>
    <message>
        <source>Look there</source>
        <translation>Dort suchen</translation>
    </message>
    <message>
        <source>Now looking at {address} too.</source>
        <translation>Jetzt wird auch unter {address} gesucht.</translation>
    </message>
    <message>
        <source>Where is the table now?</source>
        <translation>Wo ist der Tisch jetzt?</translation>
    </message>
    <message>
        <source>Laying the table…</source>
        <translation>Der Tisch wird aufgebaut…</translation>
    </message>
    <message>
        <source>Not found?</source>
        <translation>Nicht gefunden?</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Your game is not at that table</source>
        <translation>Deine Partie ist nicht an diesem Tisch</translation>
    </message>
    <message>
        <source>The table that answered had another game, or did not know your seat.
Ask {hosts} to open your game from the first screen, and you return to it by yourself.
To play in the other game, go back and choose “Join a table”.</source>
        <translation>Der Tisch, der geantwortet hat, hatte eine andere Partie oder kannte deinen Platz nicht.
Bitte {hosts}, deine Partie auf der Startseite zu öffnen, dann kehrst du von selbst zurück.
Um in der anderen Partie mitzuspielen, geh zurück und wähle „Tisch beitreten“.</translation>
    </message>
    <message>
        <source>Waiting for {hosts}…</source>
        <translation>Warten auf {hosts}…</translation>
    </message>
    <message>
        <source>You will have your seat back as soon as the game is continued on this network.
If it ended without you, ask {hosts} to open its table again, and you get the result.</source>
        <translation>Du bekommst deinen Platz zurück, sobald die Partie in diesem Netzwerk fortgesetzt wird.
Ging sie ohne dich zu Ende, bitte {hosts}, den Tisch noch einmal zu öffnen. Dann bekommst du das Ergebnis.</translation>
    </message>
    <message>
        <source>Going on without {hosts}…</source>
        <translation>Es geht ohne {hosts} weiter…</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>This spectator plays on with the bot’s cards and tickets.</source>
        <translation>Diese Person spielt mit den Wagen- und Zielkarten des Bots weiter.</translation>
    </message>
    <message>
        <source>Give it to {name}</source>
        <translation>An {name} geben</translation>
    </message>
    <message>
        <source>Makes a one-time code with which a person takes this seat from their own computer.</source>
        <translation>Erstellt einen Einmalcode, mit dem jemand diesen Platz am eigenen Computer übernimmt.</translation>
    </message>
    <message>
        <source>New computer</source>
        <translation>Neuer Computer</translation>
    </message>
    <message>
        <source>Someone at this computer takes the bot’s place.</source>
        <translation>Jemand an diesem Computer übernimmt den Platz des Bots.</translation>
    </message>
    <message>
        <source>They play on with {bot}’s cards and tickets, at this computer.</source>
        <translation>Es geht an diesem Computer mit den Wagen- und Zielkarten von {bot} weiter.</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Gives the seat back to the computer that last played it.</source>
        <translation>Gibt den Platz an den Computer zurück, an dem er zuletzt gespielt wurde.</translation>
    </message>
    <message>
        <source>Hand it back</source>
        <translation>Zurückgeben</translation>
    </message>
    <message>
        <source>The bot stops, and the game waits for this player.</source>
        <translation>Der Bot hört auf, und die Partie wartet auf diese Person.</translation>
    </message>
    <message>
        <source>Wait for them</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>A bot minds the seat until this player returns.</source>
        <translation>Ein Bot vertritt diese Person, bis sie zurück ist.</translation>
    </message>
    <message>
        <source>Moves the table to this player’s computer. You play on as a guest.</source>
        <translation>Der Tisch zieht auf den Computer dieser Person um. Du spielst als Gast weiter.</translation>
    </message>
    <message>
        <source>Make host</source>
        <translation>Tisch übergeben</translation>
    </message>
    <message>
        <source>Lets this player’s computer go on without this one, even alone.</source>
        <translation>Damit kann der Computer dieser Person ohne deinen weiterspielen, auch allein.</translation>
    </message>
    <message>
        <source>Give a spare key</source>
        <translation>Zweitschlüssel geben</translation>
    </message>
    <message>
        <source>Makes a one-time code that moves this seat to another computer.</source>
        <translation>Erstellt einen Einmalcode, mit dem dieser Platz auf einen anderen Computer umzieht.</translation>
    </message>
    <message>
        <source>This seat is played at this computer until you hand it back.</source>
        <translation>Dieser Platz wird an diesem Computer gespielt, bis du ihn zurückgibst.</translation>
    </message>
    <message>
        <source>Sends this player away from the table.</source>
        <translation>Schickt diese Person vom Tisch weg.</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>a person</comment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Schaut zu</translation>
    </message>
    <message>
        <source>Sends this spectator away, and changes the code.</source>
        <translation>Schickt diese Person weg und ändert den Code.</translation>
    </message>
    <message>
        <source>Join from the new computer with {code}</source>
        <translation>Am neuen Computer mit {code} beitreten</translation>
    </message>
    <message>
        <source>Waiting for a player</source>
        <translation>Noch unbesetzt</translation>
    </message>
    <message>
        <source>Unknown until the host is found again</source>
        <translation>Unbekannt, bis der Gastgeber wieder da ist</translation>
    </message>
    <message>
        <source>At this computer · a bot is minding the seat</source>
        <translation>An diesem Computer · ein Bot springt ein</translation>
    </message>
    <message>
        <source>Connected · a bot is minding the seat</source>
        <translation>Verbunden · ein Bot springt ein</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>An diesem Computer</translation>
    </message>
    <message>
        <source>At the host’s computer</source>
        <translation>Am Computer des Gastgebers</translation>
    </message>
    <message>
        <source>Removed · a bot is minding the seat</source>
        <translation>Entfernt · ein Bot springt ein</translation>
    </message>
    <message>
        <source>Away · a bot is minding the seat</source>
        <translation>Weg · ein Bot springt ein</translation>
    </message>
    <message>
        <source>Not back yet</source>
        <translation>Noch nicht zurück</translation>
    </message>
    <message>
        <source>Connected · not at the board yet</source>
        <translation>Verbunden · noch nicht am Brett</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Others can join to watch</source>
        <translation>Andere können zuschauen</translation>
    </message>
    <message>
        <source>Others can join</source>
        <translation>Andere können beitreten</translation>
    </message>
    <message>
        <source>If a guest cannot find the table, its address is</source>
        <translation>Findet ein Gast den Tisch nicht, hilft diese Adresse:</translation>
    </message>
    <message>
        <source>No network (port {port})</source>
        <translation>Kein Netzwerk (Port {port})</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Offener Tisch</translation>
    </message>
    <message>
        <source>The table moves to {name}’s computer, which will hold everyone’s cards. You play on as a guest.</source>
        <translation>Der Tisch zieht auf den Computer von {name} um, der dann alle Karten kennt. Du spielst als Gast weiter.</translation>
    </message>
    <message>
        <source>Make {name} the host?</source>
        <translation>Den Tisch an {name} übergeben?</translation>
    </message>
    <message>
        <source>{name}’s cards and tickets will be shown at this computer, and their own computer loses the seat until you hand it back. The check of the finished game will say so.</source>
        <translation>Die Wagen- und Zielkarten von {name} werden an diesem Computer gezeigt, und der andere Computer verliert den Platz, bis du ihn zurückgibst. Die Prüfung am Ende der Partie wird das erwähnen.</translation>
    </message>
    <message>
        <source>Play this seat here?</source>
        <translation>Diesen Platz hier spielen?</translation>
    </message>
    <message>
        <source>{name} is back as soon as this game is open on their computer. No code is needed.</source>
        <translation>{name} ist zurück, sobald diese Partie am eigenen Computer geöffnet ist. Ein Code ist nicht nötig.</translation>
    </message>
    <message>
        <source>The seat is handed back</source>
        <translation>Der Platz ist zurückgegeben</translation>
    </message>
    <message numerus="yes">
        <source>The [computer|computers] of {names} could see everyone’s cards. The game itself never shows them.</source>
        <translation>
            <numerusform>Der Computer von {names} könnte alle Karten sehen. Das Spiel selbst zeigt sie nie.</numerusform>
            <numerusform>Die Computer von {names} könnten alle Karten sehen. Das Spiel selbst zeigt sie nie.</numerusform>
        </translation>
    </message>
    <message>
        <source>A NEW RAILWAY MAP</source>
        <translation>NEUE EISENBAHNKARTE</translation>
    </message>
    <message>
        <source>showing the principal lines</source>
        <translation>mit den Hauptlinien</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Ferry</source>
        <translation>Fähre</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Unfolding the map…</source>
        <translation>Die Karte wird entfaltet…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielbrett</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>{name} has beaten {opponents} on the ladder.</source>
        <translation>{name} hat in der Rangliste {opponents} besiegt.</translation>
    </message>
    <message>
        <source>{name} has beaten {opponents}, and stands at the top of the ladder!</source>
        <translation>{name} hat {opponents} besiegt und steht in der Rangliste ganz oben!</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Weiter: gegen {name}</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>Also playing:</source>
        <translation>Auch dabei:</translation>
    </message>
    <message>
        <source>Just the two of you.</source>
        <translation>Nur ihr zwei.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Die Rangliste</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Deine Partien werden durchgesehen…</translation>
    </message>
    <message>
        <source>{name} has beaten {count} of {total}. Challenge anyone you like to a game for two.</source>
        <translation>{name} hat {count} von {total} besiegt. Fordere zu einer Partie zu zweit heraus, wen du willst.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a game, not a replay</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play {name}</source>
        <translation>Gegen {name} spielen</translation>
    </message>
    <message>
        <source>Next to beat</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>Landkarten-Editor</translation>
    </message>
    <message>
        <source>Next: land ›</source>
        <translation>Weiter: Land ›</translation>
    </message>
    <message>
        <source>Next: routes ›</source>
        <translation>Weiter: Strecken ›</translation>
    </message>
    <message>
        <source>Next: tickets ›</source>
        <translation>Weiter: Zielkarten ›</translation>
    </message>
    <message>
        <source>Next: finish ›</source>
        <translation>Weiter: Abschluss ›</translation>
    </message>
    <message>
        <source>Play it ›</source>
        <translation>Spielen ›</translation>
    </message>
    <message>
        <source>It cannot be played yet</source>
        <translation>Noch nicht spielbar</translation>
    </message>
    <message>
        <source>It is laid out. Undo puts things back where they were.</source>
        <translation>Alles ist angeordnet. „Rückgängig“ stellt es wieder her, wie es war.</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Die Landkarte wird angeordnet</translation>
    </message>
    <message>
        <source>Lay it out</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>That found nothing to change.</source>
        <translation>Es gab nichts zu ändern.</translation>
    </message>
    <message>
        <source>The shores that you drew are gone. Undo brings them back.</source>
        <translation>Deine gezeichneten Ufer sind weg. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>‹ My maps</source>
        <translation>‹ Meine Landkarten</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Drawing the coast</source>
        <translation>Die Küste wird gezeichnet</translation>
    </message>
    <message>
        <source>True coast</source>
        <translation>Echte Küste</translation>
    </message>
    <message>
        <source>Fitting the board</source>
        <translation>Das Brett wird zugeschnitten</translation>
    </message>
    <message>
        <source>Fit the board</source>
        <translation>Brett zuschneiden</translation>
    </message>
    <message>
        <source>Joining the cities</source>
        <translation>Die Städte werden verbunden</translation>
    </message>
    <message>
        <source>Join the cities</source>
        <translation>Städte verbinden</translation>
    </message>
    <message>
        <source>The routes with a cross are those that no bot claimed.</source>
        <translation>Die Strecken mit Kreuz hat kein Bot gebaut.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Landkarte</translation>
    </message>
    <message numerus="yes">
        <source>There is room for only %n [letter|letters] here.</source>
        <translation>
            <numerusform>Hier ist nur Platz für %n Buchstaben.</numerusform>
            <numerusform>Hier ist nur Platz für %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename a city</source>
        <translation>Stadt umbenennen</translation>
    </message>
    <message>
        <source>Add a city</source>
        <translation>Stadt hinzufügen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>Who made it</source>
        <translation>Wer sie gemacht hat</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Waggons</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Bahnhöfe</translation>
    </message>
    <message>
        <source>Tickets dealt</source>
        <translation>Start-Zielkarten</translation>
    </message>
    <message>
        <source>These numbers follow the map’s size until you change them.</source>
        <translation>Diese Zahlen richten sich nach der Größe der Landkarte, bis du sie änderst.</translation>
    </message>
    <message>
        <source>Suit the numbers to the map</source>
        <translation>Zahlen an die Größe anpassen</translation>
    </message>
    <message>
        <source>Moves cities, tracks and names until all fits.</source>
        <translation>Verschiebt Städte, Gleise und Namen, bis alles passt.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Bots play the map, and say how it went.</source>
        <translation>Bots spielen die Landkarte und berichten, wie es lief.</translation>
    </message>
    <message>
        <source>Change the title or credits</source>
        <translation>Titel oder Urheber ändern</translation>
    </message>
    <message>
        <source>Change the numbers</source>
        <translation>Zahlen ändern</translation>
    </message>
    <message>
        <source>Drag a route to bend it. Its length and colour are set under Routes.</source>
        <translation>Zieh an einer Strecke, um sie zu biegen. Länge und Farbe stellst du unter „Strecken“ ein.</translation>
    </message>
    <message>
        <source>Now click the city to join to {city}.</source>
        <translation>Klicke jetzt auf die Stadt, die du mit {city} verbinden willst.</translation>
    </message>
    <message>
        <source>Now click the city at the other end of the ticket.</source>
        <translation>Klicke jetzt auf die Stadt am anderen Ende der Zielkarte.</translation>
    </message>
    <message>
        <source>Click the map to add a city. Drag a city or its name to move it.</source>
        <translation>Ein Klick setzt eine Stadt. Städte und ihre Namen kannst du verschieben.</translation>
    </message>
    <message>
        <source>Drag from city to city to add a route. Drag a route to bend it.</source>
        <translation>Zieh von Stadt zu Stadt für eine neue Strecke. Zieh an einer Strecke, um sie zu biegen.</translation>
    </message>
    <message>
        <source>Draw a loop round the land. Or click its corners, and then the first one again.</source>
        <translation>Umkreise das Land. Oder klicke auf seine Ecken und zum Schluss wieder auf die erste.</translation>
    </message>
    <message>
        <source>Draw a loop round the water. Or click its corners, and then the first one again.</source>
        <translation>Umkreise das Wasser. Oder klicke auf seine Ecken und zum Schluss wieder auf die erste.</translation>
    </message>
    <message>
        <source>Click an island or a lake to rub it out.</source>
        <translation>Klicke auf eine Insel oder einen See, um sie wegzuradieren.</translation>
    </message>
    <message>
        <source>Click “Make a fair set”. For a ticket of your own, click two cities and then “Add”.</source>
        <translation>Klicke auf „Faires Set“. Für eine eigene Zielkarte klicke auf zwei Städte und dann auf „Neu“.</translation>
    </message>
    <message>
        <source>Give your map a title. “Try it” has bots play it first.</source>
        <translation>Gib deiner Landkarte einen Titel. Mit „Testen“ spielen sie erst einmal die Bots.</translation>
    </message>
    <message>
        <source>The map was not saved</source>
        <translation>Die Landkarte wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Keep both?</source>
        <translation>Beide behalten?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save as a new map</source>
        <translation>Als neue Landkarte speichern</translation>
    </message>
    <message>
        <source>Your changes could not be kept. {reason}</source>
        <translation>Deine Änderungen ließen sich nicht sichern. {reason}</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation>Landkarte verschieben</translation>
    </message>
    <message>
        <source>Make a map</source>
        <translation>Landkarte bauen</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Leave the editor</source>
        <translation>Editor verlassen</translation>
    </message>
    <message>
        <source>Start a new map</source>
        <translation>Neue Landkarte beginnen</translation>
    </message>
    <message>
        <source>Copy it</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Open spreadsheets…</source>
        <translation>Tabellen öffnen…</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Eine neue Landkarte</translation>
    </message>
    <message>
        <source>Real towns land in their true places, or you can dream up a land of your own.</source>
        <translation>Echte Orte landen an der richtigen Stelle. Oder du denkst dir ein eigenes Land aus.</translation>
    </message>
    <message>
        <source>A copy of any map</source>
        <translation>Kopie einer Landkarte</translation>
    </message>
    <message>
        <source>From spreadsheets</source>
        <translation>Aus Tabellen</translation>
    </message>
    <message>
        <source>A folder with cities.csv, routes.csv and tickets.csv.</source>
        <translation>Ein Ordner mit cities.csv, routes.csv und tickets.csv.</translation>
    </message>
    <message>
        <source>My maps</source>
        <translation>Meine Landkarten</translation>
    </message>
    <message>
        <source>The maps that you make will be here, finished or not.</source>
        <translation>Hier findest du deine Landkarten, ob fertig oder nicht.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Drop changes…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>You keep {name}, as it was when you last saved it.</source>
        <translation>Du behältst {name} so, wie du zuletzt gespeichert hast.</translation>
    </message>
    <message>
        <source>Drop your changes?</source>
        <translation>Deine Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>{name} entfernen?</translation>
    </message>
    <message>
        <source>It leaves your list of maps. Games that were played on it keep their own copy.</source>
        <translation>Sie verschwindet aus deiner Liste. Partien, die darauf gespielt wurden, behalten ihre eigene Kopie.</translation>
    </message>
    <message>
        <source>Remove this other version?</source>
        <translation>Diese andere Fassung entfernen?</translation>
    </message>
    <message>
        <source>It will be lost. No saved map is touched.</source>
        <translation>Sie geht verloren. Gespeicherte Landkarten bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>It was never saved, and will be lost.</source>
        <translation>Sie wurde nie gespeichert und geht verloren.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>It was not removed</source>
        <translation>Sie wurde nicht entfernt</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Changed since it was saved</source>
        <translation>Seit dem Speichern geändert</translation>
    </message>
    <message>
        <source>Another version, not saved</source>
        <translation>Andere Fassung, nicht gespeichert</translation>
    </message>
    <message>
        <source>Ready to play, not saved</source>
        <translation>Spielbereit, nicht gespeichert</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfertig</translation>
    </message>
    <message numerus="yes">
        <source>%n [city|cities]</source>
        <translation>
            <numerusform>%n Stadt</numerusform>
            <numerusform>%n Städte</numerusform>
        </translation>
    </message>
    <message>
        <source>Type its name</source>
        <translation>Name eingeben</translation>
    </message>
    <message>
        <source>The city’s name</source>
        <translation>Name der Stadt</translation>
    </message>
    <message>
        <source>Tidy its name</source>
        <translation>Name ordnen</translation>
    </message>
    <message>
        <source>Lets the name find a free place for itself.</source>
        <translation>Der Name sucht sich selbst eine freie Stelle.</translation>
    </message>
    <message>
        <source>Type the name of a real town. Or click on the map, and make one up.</source>
        <translation>Tippe den Namen eines echten Ortes ein. Oder klicke auf die Landkarte und erfinde einen.</translation>
    </message>
    <message>
        <source>Move a name</source>
        <translation>Namen verschieben</translation>
    </message>
    <message>
        <source>The name has moved to a free place.</source>
        <translation>Der Name steht jetzt an einer freien Stelle.</translation>
    </message>
    <message>
        <source>The name is tidy already.</source>
        <translation>Der Name steht schon gut.</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Draws the world’s coast round your real towns.</source>
        <translation>Zeichnet die wirkliche Küste um deine echten Orte.</translation>
    </message>
    <message>
        <source>All land</source>
        <translation>Nur Land</translation>
    </message>
    <message>
        <source>Rubs out every shore.</source>
        <translation>Radiert alle Ufer weg.</translation>
    </message>
    <message>
        <source>Every island, lake and sea is rubbed out. Undo brings them back.</source>
        <translation>Alle Inseln, Seen und Meere sind wegradiert. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Larger board</source>
        <translation>Größeres Brett</translation>
    </message>
    <message>
        <source>Adds ground on every side.</source>
        <translation>Fügt auf allen Seiten Fläche hinzu.</translation>
    </message>
    <message>
        <source>Cuts off the spare ground round your cities.</source>
        <translation>Schneidet die freie Fläche um deine Städte ab.</translation>
    </message>
    <message>
        <source>Draw islands, lakes and seas. They are only for looks, so you may skip this step.</source>
        <translation>Zeichne Inseln, Seen und Meere. Sie sind nur Zierde, du kannst diesen Schritt also auslassen.</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>of a route</comment>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Locomotives</source>
        <translation>Lokomotiven</translation>
    </message>
    <message>
        <source>Locomotives needed</source>
        <translation>Nötige Lokomotiven</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Zweites Gleis</translation>
    </message>
    <message>
        <source>Lays another track beside this one.</source>
        <translation>Legt ein weiteres Gleis neben dieses.</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Begradigen</translation>
    </message>
    <message>
        <source>Drag from one city to another to join them. Give most cities three routes or more.</source>
        <translation>Zieh von einer Stadt zur anderen, um sie zu verbinden. Gib den meisten Städten mindestens drei Strecken.</translation>
    </message>
    <message>
        <source>Click a route to change its length and colour, or to make it a tunnel or a ferry.</source>
        <translation>Klicke auf eine Strecke, um Länge und Farbe zu ändern oder einen Tunnel oder eine Fähre daraus zu machen.</translation>
    </message>
    <message>
        <source>Balance colours</source>
        <translation>Farben verteilen</translation>
    </message>
    <message>
        <source>Gives each colour a fair share of the track.</source>
        <translation>Gibt jeder Farbe einen fairen Anteil an den Gleisen.</translation>
    </message>
    <message>
        <source>Join them for me</source>
        <translation>Für mich verbinden</translation>
    </message>
    <message>
        <source>Adds routes between neighbours. Yours stay.</source>
        <translation>Fügt Strecken zwischen Nachbarn hinzu. Deine bleiben.</translation>
    </message>
    <message>
        <source>Bend a route</source>
        <translation>Strecke biegen</translation>
    </message>
    <message>
        <source>Balance the colours</source>
        <translation>Farben verteilen</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Noch zu tun</translation>
    </message>
    <message>
        <source>To mend before you play</source>
        <translation>Vor dem Spielen beheben</translation>
    </message>
    <message>
        <source>Playable, but untidy</source>
        <translation>Spielbar, aber unordentlich</translation>
    </message>
    <message>
        <source>Ready to play, with notes</source>
        <translation>Spielbereit, mit Hinweisen</translation>
    </message>
    <message>
        <source>✓ Ready to play</source>
        <translation>✓ Spielbereit</translation>
    </message>
    <message>
        <source>Mend it: {remedy}</source>
        <translation>Beheben: {remedy}</translation>
    </message>
    <message>
        <source>My map</source>
        <translation>Meine Landkarte</translation>
    </message>
    <message>
        <source>My {title}</source>
        <translation>{title} (Kopie)</translation>
    </message>
    <message>
        <source>They could not be written to the disk, which may be full.</source>
        <translation>Sie ließen sich nicht auf die Festplatte schreiben. Vielleicht ist sie voll.</translation>
    </message>
    <message>
        <source>Lose your latest changes?</source>
        <translation>Die letzten Änderungen aufgeben?</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Until you do, games use the map as it was. Your changes wait under My maps.</source>
        <translation>Bis dahin wird mit der bisherigen Fassung gespielt. Deine Änderungen warten unter „Meine Landkarten“.</translation>
    </message>
    <message>
        <source>Once it is saved, you can choose it for any game. Until then it waits under My maps.</source>
        <translation>Ist sie gespeichert, kannst du sie für jede Partie wählen. Bis dahin wartet sie unter „Meine Landkarten“.</translation>
    </message>
    <message>
        <source>Save your map?</source>
        <translation>Deine Landkarte speichern?</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Speichern und verlassen</translation>
    </message>
    <message>
        <source>Reading the spreadsheets</source>
        <translation>Die Tabellen werden gelesen</translation>
    </message>
    <message>
        <source>This map cannot be opened</source>
        <translation>Diese Landkarte lässt sich nicht öffnen</translation>
    </message>
    <message numerus="yes">
        <source>Opened, with %n [note|notes]</source>
        <translation>
            <numerusform>Geöffnet, mit %n Hinweis</numerusform>
            <numerusform>Geöffnet, mit %n Hinweisen</numerusform>
        </translation>
    </message>
    <message>
        <source>You are back at your map. To go on with the game, choose Continue on the first screen.</source>
        <translation>Du bist wieder bei deiner Landkarte. Zum Weiterspielen wähle „Fortsetzen“ auf der Startseite.</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>Deine Partie wartet</translation>
    </message>
    <message>
        <source>To the first screen</source>
        <translation>Zur Startseite</translation>
    </message>
    <message>
        <source>Stay at the map</source>
        <translation>Bei der Landkarte bleiben</translation>
    </message>
    <message>
        <source>Saved. It is now on the list of maps, wherever you begin a game.</source>
        <translation>Gespeichert. Du kannst sie jetzt für jede neue Partie wählen.</translation>
    </message>
    <message>
        <source>You will find it under My maps, to go on with whenever you like.</source>
        <translation>Du findest sie unter „Meine Landkarten“ und kannst jederzeit weitermachen.</translation>
    </message>
    <message>
        <source>The next step: {task}</source>
        <translation>Der nächste Schritt: {task}</translation>
    </message>
    <message>
        <source>Your work is kept</source>
        <translation>Deine Arbeit ist gesichert</translation>
    </message>
    <message>
        <source>Your work is kept as you go. You will find it under My maps.</source>
        <translation>Deine Arbeit wird laufend gesichert. Du findest sie unter „Meine Landkarten“.</translation>
    </message>
    <message>
        <source>Playing saves your changes over the saved map. You come back here after the game.</source>
        <translation>Beim Spielen ersetzen deine Änderungen die gespeicherte Landkarte. Nach der Partie kommst du hierher zurück.</translation>
    </message>
    <message>
        <source>Playing saves your map. You come back here after the game.</source>
        <translation>Beim Spielen wird deine Landkarte gespeichert. Nach der Partie kommst du hierher zurück.</translation>
    </message>
    <message>
        <source>Who will play?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Share this computer</source>
        <translation>An einem Computer</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Tisch eröffnen</translation>
    </message>
    <message>
        <source>Play against bots</source>
        <translation>Gegen Bots spielen</translation>
    </message>
    <message>
        <source>Make a fair set</source>
        <translation>Faires Set</translation>
    </message>
    <message>
        <source>Replaces the tickets, and suits the deals to the map. Cars that you have set stay.</source>
        <translation>Ersetzt die Zielkarten und passt das Austeilen an die Landkarte an. Deine eigene Waggonzahl bleibt.</translation>
    </message>
    <message>
        <source>Update values</source>
        <translation>Werte anpassen</translation>
    </message>
    <message>
        <source>Makes each ticket worth its shortest path.</source>
        <translation>Jede Zielkarte wird so viel wert wie ihr kürzester Weg.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Each player is dealt one long ticket at the start.</source>
        <translation>Zu Beginn bekommen alle eine lange Zielkarte.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Choose two cities for a ticket.</source>
        <translation>Wähle zwei Städte für eine Zielkarte.</translation>
    </message>
    <message>
        <source>No routes join these two yet.</source>
        <translation>Noch verbindet keine Strecke die beiden.</translation>
    </message>
    <message>
        <source>These two have a ticket already.</source>
        <translation>Für die beiden gibt es schon eine Zielkarte.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest path is %n [car|cars].</source>
        <translation>
            <numerusform>Kürzester Weg: %n Waggon.</numerusform>
            <numerusform>Kürzester Weg: %n Waggons.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a ticket</source>
        <translation>Zielkarte hinzufügen</translation>
    </message>
    <message>
        <source>Change a ticket</source>
        <translation>Zielkarte ändern</translation>
    </message>
    <message>
        <source>Remove a ticket</source>
        <translation>Zielkarte entfernen</translation>
    </message>
    <message>
        <source>Update the tickets’ values</source>
        <translation>Werte der Zielkarten anpassen</translation>
    </message>
    <message numerus="yes">
        <source>A fair set replaced the %n [ticket|tickets] that you had. Undo brings [it|them] back.</source>
        <translation>
            <numerusform>Ein faires Set ersetzt deine %n Zielkarte. „Rückgängig“ holt sie zurück.</numerusform>
            <numerusform>Ein faires Set ersetzt deine %n Zielkarten. „Rückgängig“ holt sie zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a fair set of tickets</source>
        <translation>Faires Zielkarten-Set erstellen</translation>
    </message>
    <message>
        <source>{points} (no way)</source>
        <translation>{points} (kein Weg)</translation>
    </message>
    <message>
        <source>long {points}</source>
        <translation>lang {points}</translation>
    </message>
    <message>
        <source>There are no tickets yet. Draw the routes, and then make a fair set or add your own.</source>
        <translation>Es gibt noch keine Zielkarten. Zeichne die Strecken und erstelle dann ein faires Set oder eigene Karten.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets].</source>
        <translation>
            <numerusform>%n Zielkarte.</numerusform>
            <numerusform>%n Zielkarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few to deal.</source>
        <translation>Zum Austeilen sind das zu wenige.</translation>
    </message>
    <message numerus="yes">
        <source>Enough for {players} players, with %n [car|cars] each.</source>
        <translation>
            <numerusform>Genug für {players} Spieler mit je %n Waggon.</numerusform>
            <numerusform>Genug für {players} Spieler mit je %n Waggons.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map’s other sets stay as they are.</source>
        <translation>Die anderen Sets der Landkarte bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Rub out a shore</source>
        <translation>Ufer wegradieren</translation>
    </message>
    <message>
        <source>Add a route</source>
        <translation>Strecke hinzufügen</translation>
    </message>
    <message>
        <source>Delete a city</source>
        <translation>Stadt löschen</translation>
    </message>
    <message>
        <source>Delete a route</source>
        <translation>Strecke löschen</translation>
    </message>
    <message>
        <source>Change a route</source>
        <translation>Strecke ändern</translation>
    </message>
    <message>
        <source>Draw land</source>
        <translation>Land zeichnen</translation>
    </message>
    <message>
        <source>That is an island, so all round it is now sea.</source>
        <translation>Das ist eine Insel, also ist ringsum jetzt Meer.</translation>
    </message>
    <message>
        <source>Draw water</source>
        <translation>Wasser zeichnen</translation>
    </message>
    <message>
        <source>Move a city</source>
        <translation>Stadt verschieben</translation>
    </message>
    <message>
        <source>Move the title</source>
        <translation>Titel verschieben</translation>
    </message>
    <message>
        <source>That must end at a city. Let go of it on one.</source>
        <translation>Das muss an einer Stadt enden. Lass über einer los.</translation>
    </message>
    <message>
        <source>No town called “{name}” is known. Try another spelling, or click its place on the map.</source>
        <translation>Ein Ort namens „{name}“ ist nicht bekannt. Schreib ihn anders oder klicke auf seine Stelle auf der Landkarte.</translation>
    </message>
    <message>
        <source>“{name}” is not known. Did you mean {town}?</source>
        <translation>„{name}“ ist nicht bekannt. Meinst du {town}?</translation>
    </message>
    <message>
        <source>Add a town</source>
        <translation>Ort hinzufügen</translation>
    </message>
    <message>
        <source>Type a town’s name</source>
        <translation>Ortsnamen eingeben</translation>
    </message>
    <message>
        <source>Towns found</source>
        <translation>Gefundene Orte</translation>
    </message>
    <message>
        <source>Enter adds the first that is found. A country or state may follow the name.</source>
        <translation>Enter fügt den ersten Treffer hinzu. Nach dem Namen darf ein Land oder Bundesland stehen.</translation>
    </message>
    <message>
        <source>On the map already</source>
        <translation>Schon auf der Landkarte</translation>
    </message>
    <message>
        <source>No such town is known.</source>
        <translation>Dieser Ort ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Try another spelling.</source>
        <translation>Versuch eine andere Schreibweise.</translation>
    </message>
    <message>
        <source>Placing {town}…</source>
        <translation>{town} wird platziert…</translation>
    </message>
    <message>
        <source>Add {city}</source>
        <translation>{city} hinzufügen</translation>
    </message>
    <message>
        <source>Added {town}: {where}. It is too far away to be shown to scale, so it is drawn nearer.</source>
        <translation>{town} hinzugefügt: {where}. Für den Maßstab liegt der Ort zu weit weg, deshalb ist er näher eingezeichnet.</translation>
    </message>
    <message>
        <source>Added {town}: {where}.</source>
        <translation>{town} hinzugefügt: {where}.</translation>
    </message>
    <message>
        <source>{town}?</source>
        <translation>{town}?</translation>
    </message>
    <message>
        <source>{place}, near {town}</source>
        <translation>{place}, bei {town}</translation>
    </message>
    <message>
        <source>Trying your map</source>
        <translation>Deine Landkarte im Test</translation>
    </message>
    <message>
        <source>Bots are playing it…</source>
        <translation>Die Bots spielen gerade…</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Zurück zur Landkarte</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>So spielt sie sich</translation>
    </message>
    <message numerus="yes">
        <source>Bots played %n [game|games].</source>
        <translation>
            <numerusform>Die Bots haben %n Partie gespielt.</numerusform>
            <numerusform>Die Bots haben %n Partien gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it yourself</source>
        <translation>Selbst spielen</translation>
    </message>
    <message>
        <source>Add a corner</source>
        <translation>Ecke hinzufügen</translation>
    </message>
    <message>
        <source>Undo: {change}</source>
        <translation>Rückgängig: {change}</translation>
    </message>
    <message>
        <source>Redo: {change}</source>
        <translation>Wiederholen: {change}</translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation>Spielstand öffnen</translation>
    </message>
    <message>
        <source>Import a map: choose its file, or any one of its three CSV files</source>
        <translation>Landkarte importieren: Wähle ihre Datei oder eine ihrer drei CSV-Dateien</translation>
    </message>
    <message>
        <source>A map, or any one of its spreadsheets (*.toml *.csv *.tsv)</source>
        <translation>Eine Landkarte oder eine ihrer Tabellen (*.toml *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Open a position</source>
        <translation>Stellung öffnen</translation>
    </message>
    <message>
        <source>Choose the folder of spreadsheets</source>
        <translation>Wähle den Ordner mit den Tabellen</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Partie speichern unter</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Kopie der Partie speichern</translation>
    </message>
    <message>
        <source>Save the position as</source>
        <translation>Stellung speichern unter</translation>
    </message>
    <message>
        <source>position</source>
        <comment>a file’s name</comment>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Save the statistics as</source>
        <translation>Statistik speichern unter</translation>
    </message>
    <message>
        <source>statistics</source>
        <comment>a file’s name</comment>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>game</source>
        <comment>a file’s name</comment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Positions (*.json)</source>
        <translation>Stellungen (*.json)</translation>
    </message>
    <message>
        <source>Saved games (*.ttr)</source>
        <translation>Spielstände (*.ttr)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>Tipp: {move}</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Anhaken</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Mach das</translation>
    </message>
    <message>
        <source>Hints are for your own turn</source>
        <translation>Tipps gibt es nur, wenn du dran bist</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <comment>while a hint is found</comment>
        <translation>Mal sehen…</translation>
    </message>
    <message>
        <source>No hint this time</source>
        <translation>Diesmal kein Tipp</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Pass the computer to {name}</source>
        <translation>Gib den Computer an {name} weiter</translation>
    </message>
    <message>
        <source>Pass the computer to</source>
        <translation>Gib den Computer weiter an</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Alle anderen: wegschauen!</translation>
    </message>
    <message>
        <source>I am here: show my cards</source>
        <translation>Ich bin da: Karten zeigen</translation>
    </message>
    <message numerus="yes">
        <source>You have %n [car|cars] left. Everyone has one more turn, and yours is last.</source>
        <translation>
            <numerusform>Du hast noch %n Waggon. Alle sind noch einmal dran, du zuletzt.</numerusform>
            <numerusform>Du hast noch %n Waggons. Alle sind noch einmal dran, du zuletzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n [car|cars] left. Everyone has one more turn, {name} too.</source>
        <translation>
            <numerusform>{name} hat noch %n Waggon. Alle sind noch einmal dran, auch {name}.</numerusform>
            <numerusform>{name} hat noch %n Waggons. Alle sind noch einmal dran, auch {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Letzte Runde!</translation>
    </message>
    <message numerus="yes">
        <source>[One|%n] more [is|are] in the list of moves.</source>
        <translation>
            <numerusform>%n weiterer Vermerk steht in der Liste der Züge.</numerusform>
            <numerusform>%n weitere Vermerke stehen in der Liste der Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Noted for the check at the end:</source>
        <translation>Für die Prüfung am Ende vermerkt:</translation>
    </message>
    <message>
        <source>Required</source>
        <comment>a ticket that must be kept</comment>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message numerus="yes">
        <source>Keep [this one|all of these]</source>
        <translation>
            <numerusform>Behalte diese</numerusform>
            <numerusform>Behalte alle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep one long ticket, and at least %n in all</source>
        <translation>
            <numerusform>Behalte eine lange Zielkarte und insgesamt mindestens %n</numerusform>
            <numerusform>Behalte eine lange Zielkarte und insgesamt mindestens %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep at least %n, with one long ticket at most</source>
        <translation>
            <numerusform>Behalte mindestens %n, davon höchstens eine lange</numerusform>
            <numerusform>Behalte mindestens %n, davon höchstens eine lange</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep at least %n of these</source>
        <translation>
            <numerusform>Behalte mindestens %n davon</numerusform>
            <numerusform>Behalte mindestens %n davon</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose tickets</source>
        <translation>Zielkarten wählen</translation>
    </message>
    <message>
        <source>Pick a long one</source>
        <translation>Wähle eine lange</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n [ticket|tickets]</source>
        <translation>
            <numerusform>Wähle %n Zielkarte</numerusform>
            <numerusform>Wähle %n Zielkarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more</source>
        <translation>
            <numerusform>Wähle noch %n</numerusform>
            <numerusform>Wähle noch %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %n [ticket|tickets]</source>
        <translation>
            <numerusform>%n Zielkarte behalten</numerusform>
            <numerusform>%n Zielkarten behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>{percent}% chance of getting through</source>
        <translation>Du kommst zu {percent}&#xa0;% durch</translation>
    </message>
    <message>
        <source>You cannot pay. Your cards come back to you.</source>
        <translation>Du kannst nicht zahlen. Du bekommst deine Karten zurück.</translation>
    </message>
    <message>
        <source>Pay and claim</source>
        <translation>Zahlen und bauen</translation>
    </message>
    <message>
        <source>Pay {cards}?</source>
        <translation>{cards} zahlen?</translation>
    </message>
    <message numerus="yes">
        <source>Your plan needs %n of these elsewhere</source>
        <translation>
            <numerusform>Dein Plan braucht %n davon woanders</numerusform>
            <numerusform>Dein Plan braucht %n davon woanders</numerusform>
        </translation>
    </message>
    <message>
        <source>Change your plan</source>
        <translation>Deinen Plan ändern</translation>
    </message>
    <message>
        <source>Click a route to add it, or to strike it out.</source>
        <translation>Klicke auf eine Strecke, um sie einzuplanen oder zu streichen.</translation>
    </message>
    <message>
        <source>Or type a city</source>
        <translation>Oder Stadt eingeben</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>{cars}, added by you</source>
        <translation>{cars}, von dir eingeplant</translation>
    </message>
    <message>
        <source>{cars}, struck out</source>
        <translation>{cars}, gestrichen</translation>
    </message>
    <message>
        <source>{cars}, in your plan</source>
        <translation>{cars}, in deinem Plan</translation>
    </message>
    <message>
        <source>The host allows the planning aids again</source>
        <translation>Der Gastgeber erlaubt die Planungshilfen wieder</translation>
    </message>
    <message>
        <source>The host has switched the planning aids off</source>
        <translation>Der Gastgeber hat die Planungshilfen ausgeschaltet</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] taken {routes} from your plan</source>
        <translation>
            <numerusform>{names} hat dir {routes} weggeschnappt</numerusform>
            <numerusform>{names} haben dir {routes} weggeschnappt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It now goes another way, which takes %n more [car|cars].</source>
        <translation>
            <numerusform>Dein Plan nimmt jetzt einen anderen Weg, der %n Waggon mehr kostet.</numerusform>
            <numerusform>Dein Plan nimmt jetzt einen anderen Weg, der %n Waggons mehr kostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>It now goes another way, with no more cars.</source>
        <translation>Dein Plan nimmt jetzt einen anderen Weg, ohne weitere Waggons.</translation>
    </message>
    <message numerus="yes">
        <source>Too long: together %n cars, and you have only {left}</source>
        <translation>
            <numerusform>Zu lang: zusammen %n Waggon, du hast aber nur {left}</numerusform>
            <numerusform>Zu lang: zusammen %n Waggons, du hast aber nur {left}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With those you hold, {cars} of your %n [car|cars]</source>
        <translation>
            <numerusform>Alle Ziele zusammen: {cars} von %n Waggon</numerusform>
            <numerusform>Alle Ziele zusammen: {cars} deiner %n Waggons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, {cars} of your %n [car|cars]</source>
        <translation>
            <numerusform>Zusammen {cars} von %n Waggon</numerusform>
            <numerusform>Zusammen {cars} deiner %n Waggons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>adds %n [car|cars]</source>
        <translation>
            <numerusform>%n Waggon mehr</numerusform>
            <numerusform>%n Waggons mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>adds no cars</source>
        <translation>ohne Extra-Waggons</translation>
    </message>
    <message>
        <source>{ticket} needs a station.</source>
        <translation>{ticket} braucht einen Bahnhof.</translation>
    </message>
    <message>
        <source>{ticket} is out of reach.</source>
        <translation>{ticket} ist unerreichbar.</translation>
    </message>
    <message>
        <source>Your plan has no way for {ticket}. Point at the ticket to see one.</source>
        <translation>Dein Plan hat keinen Weg für {ticket}. Zeig auf die Zielkarte, um einen zu sehen.</translation>
    </message>
    <message>
        <source>Play has stopped</source>
        <translation>Die Partie steht still</translation>
    </message>
    <message>
        <source>No move can be made</source>
        <translation>Kein Zug ist möglich</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Getting ready to go on without the host</source>
        <translation>Gleich geht es ohne den Gastgeber weiter</translation>
    </message>
    <message>
        <source>The host has not opened this game</source>
        <translation>Der Gastgeber hat diese Partie nicht geöffnet</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Einen Moment</translation>
    </message>
    <message>
        <source>The table is moving to another computer</source>
        <translation>Der Tisch zieht auf einen anderen Computer um</translation>
    </message>
    <message>
        <source>Stopped for today</source>
        <translation>Schluss für heute</translation>
    </message>
    <message>
        <source>The game goes on another time</source>
        <translation>Die Partie geht ein andermal weiter</translation>
    </message>
    <message>
        <source>Looking for the host…</source>
        <translation>Der Gastgeber wird gesucht…</translation>
    </message>
    <message>
        <source>The host is choosing how the game goes on</source>
        <translation>Der Gastgeber entscheidet, wie es weitergeht</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Nobody can move until the pause ends</source>
        <translation>Bis zum Ende der Pause kann niemand spielen</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>Alle finden sich ein</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Warten auf {names}</translation>
    </message>
    <message>
        <source>The game must be saved before it goes on</source>
        <translation>Die Partie muss erst gespeichert werden</translation>
    </message>
    <message>
        <source>A bot is minding your seat</source>
        <translation>Ein Bot vertritt dich</translation>
    </message>
    <message>
        <source>Take it back to play</source>
        <translation>Übernimm wieder, um zu spielen</translation>
    </message>
    <message>
        <source>Your next station</source>
        <translation>Dein nächster Bahnhof</translation>
    </message>
    <message>
        <source>Pass the computer</source>
        <translation>Gib den Computer weiter</translation>
    </message>
    <message>
        <source>Not at the board yet</source>
        <translation>Noch nicht am Brett</translation>
    </message>
    <message>
        <source>Choose your tickets</source>
        <translation>Wähle deine Zielkarten</translation>
    </message>
    <message>
        <source>Join their cities to win the points; fail, and you lose them</source>
        <translation>Verbinde ihre Städte für Pluspunkte, sonst gibt es Minuspunkte</translation>
    </message>
    <message>
        <source>Choosing tickets</source>
        <translation>Zielkarten werden gewählt</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>Alles einsteigen</translation>
    </message>
    <message>
        <source>Your last turn</source>
        <translation>Dein letzter Zug</translation>
    </message>
    <message numerus="yes">
        <source>The next cards cannot be drawn until {names} [is|are] back</source>
        <translation>
            <numerusform>Die nächsten Karten gibt es erst, wenn {names} zurück ist</numerusform>
            <numerusform>Die nächsten Karten gibt es erst, wenn {names} zurück sind</numerusform>
        </translation>
    </message>
    <message>
        <source>A bot is minding the seat</source>
        <translation>Ein Bot springt ein</translation>
    </message>
    <message>
        <source>Away from the table</source>
        <translation>Nicht am Tisch</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Überlegt…</translation>
    </message>
    <message>
        <source>Taking a second card…</source>
        <translation>Nimmt eine zweite Karte…</translation>
    </message>
    <message>
        <source>Deciding whether to pay for the tunnel…</source>
        <translation>Überlegt, den Tunnel zu bezahlen…</translation>
    </message>
    <message>
        <source>Choosing tickets…</source>
        <translation>Wählt Zielkarten…</translation>
    </message>
    <message>
        <source>{name}, choose your tickets</source>
        <translation>{name}, wähle deine Zielkarten</translation>
    </message>
    <message>
        <source>{name}’s last turn</source>
        <translation>Letzter Zug für {name}</translation>
    </message>
    <message>
        <source>Take one more train card, face up or from the deck</source>
        <translation>Nimm noch eine Wagenkarte, offen oder vom Stapel</translation>
    </message>
    <message>
        <source>Pay the tunnel’s extra cards, or turn back</source>
        <translation>Zahl die Zusatzkarten für den Tunnel oder kehr um</translation>
    </message>
    <message>
        <source>You lack the tunnel’s extra cards, so turn back and keep your own</source>
        <translation>Dir fehlen die Zusatzkarten für den Tunnel. Kehr um und behalte deine Karten</translation>
    </message>
    <message>
        <source>Choose which tickets to keep</source>
        <translation>Wähle, welche Zielkarten du behältst</translation>
    </message>
    <message>
        <source>There is nothing that you can do, so pass</source>
        <translation>Du kannst nichts tun, also passe</translation>
    </message>
    <message>
        <source>take cards</source>
        <translation>Karten nehmen</translation>
    </message>
    <message>
        <source>claim a route</source>
        <translation>Strecke bauen</translation>
    </message>
    <message>
        <source>draw tickets</source>
        <translation>Zielkarten ziehen</translation>
    </message>
    <message>
        <source>build a station</source>
        <translation>Bahnhof bauen</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} oder {last}</translation>
    </message>
    <message>
        <source>Click a route to claim it, or drag these cards onto it</source>
        <translation>Klicke auf eine Strecke, um sie zu bauen, oder zieh diese Karten darauf</translation>
    </message>
    <message>
        <source>You cannot pay for this with those cards</source>
        <translation>Mit diesen Karten kannst du das nicht bezahlen</translation>
    </message>
    <message>
        <source>Tunnel · {worth}
Three cards turn: +1 for each locomotive or card of the colour paid</source>
        <translation>Tunnel · {worth}
Drei Karten werden aufgedeckt: +1 je Lokomotive oder Karte der gezahlten Farbe</translation>
    </message>
    <message>
        <source>Ferry · {worth}</source>
        <translation>Fähre · {worth}</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Gleis</translation>
    </message>
    <message>
        <source>Try the tunnel</source>
        <translation>Tunnel versuchen</translation>
    </message>
    <message>
        <source>Claim it</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Unbuilt, it is worth {points}.</source>
        <translation>Ungebaut bringt er {points}.</translation>
    </message>
    <message>
        <source>It lends you one rival’s route from here. That finishes no ticket yet.</source>
        <translation>Er leiht dir eine fremde Strecke ab hier. Das erfüllt noch keine Zielkarte.</translation>
    </message>
    <message>
        <source>Build anyway</source>
        <translation>Trotzdem bauen</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>{cars}, tunnel</source>
        <translation>{cars}, Tunnel</translation>
    </message>
    <message>
        <source>You take {tickets} and must keep at least {least}. Any that you do not finish cost you their points.</source>
        <translation>Du ziehst {tickets} und musst mindestens {least} behalten. Jede, die du nicht erfüllst, kostet dich ihre Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>You take %n [ticket|tickets] and must keep [it|them all]. An unfinished ticket costs you its points.</source>
        <translation>
            <numerusform>Du ziehst %n Zielkarte und musst sie behalten. Erfüllst du sie nicht, kostet sie dich ihre Punkte.</numerusform>
            <numerusform>Du ziehst %n Zielkarten und musst alle behalten. Jede, die du nicht erfüllst, kostet dich ihre Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw tickets?</source>
        <translation>Zielkarten ziehen?</translation>
    </message>
    <message>
        <source>Draw tickets</source>
        <translation>Zielkarten ziehen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Gespeichert als {name}</translation>
    </message>
    <message>
        <source>Every move from now on is saved there</source>
        <translation>Ab jetzt wird jeder Zug dort gespeichert</translation>
    </message>
    <message>
        <source>From the deck: {cards}</source>
        <translation>Vom Stapel: {cards}</translation>
    </message>
    <message>
        <source>{key} or a double click ends the TV layout</source>
        <translation>{key} oder ein Doppelklick beendet die TV-Ansicht</translation>
    </message>
    <message>
        <source>Cards and tickets are hidden between turns</source>
        <translation>Zwischen den Zügen sind alle Karten verdeckt</translation>
    </message>
    <message>
        <source>You are watching. The players’ cards and tickets stay secret until the end.</source>
        <translation>Du schaust zu. Die Wagen- und Zielkarten bleiben bis zum Ende geheim.</translation>
    </message>
    <message>
        <source>Find a city</source>
        <translation>Stadt suchen</translation>
    </message>
    <message>
        <source>Claim a route</source>
        <translation>Strecke bauen</translation>
    </message>
    <message>
        <source>for {ticket}</source>
        <translation>für {ticket}</translation>
    </message>
    <message>
        <source>Build a station</source>
        <translation>Bahnhof bauen</translation>
    </message>
    <message>
        <source>It would help most in a ringed city.</source>
        <translation>Am meisten hilft er in einer Stadt mit Ring.</translation>
    </message>
    <message>
        <source>Click the city where you want your station</source>
        <translation>Klicke auf die Stadt für deinen Bahnhof</translation>
    </message>
    <message>
        <source>Type a city</source>
        <translation>Stadt eingeben</translation>
    </message>
    <message>
        <source>You nudged {name}</source>
        <translation>Du hast {name} angestupst</translation>
    </message>
    <message>
        <source>The game is waiting for you, {name}.</source>
        <translation>Die Partie wartet auf dich, {name}.</translation>
    </message>
    <message>
        <source>{name} gives you a nudge</source>
        <translation>{name} stupst dich an</translation>
    </message>
    <message>
        <source>This game will then be marked as practice, and count for neither the ladder nor the statistics. You can take back as often as you like, and the cards to come are shuffled anew.</source>
        <translation>Diese Partie gilt dann als Übung und zählt weder für die Rangliste noch für die Statistik. Du kannst so oft zurücknehmen, wie du willst, und die kommenden Karten werden neu gemischt.</translation>
    </message>
    <message>
        <source>Take back the last turn?</source>
        <translation>Den letzten Zug zurücknehmen?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>{name}’s turn is taken back</source>
        <translation>Der Zug von {name} ist zurückgenommen</translation>
    </message>
    <message>
        <source>Your turn is taken back</source>
        <translation>Dein Zug ist zurückgenommen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Pay in {color}</source>
        <translation>Mit {color} zahlen</translation>
    </message>
    <message>
        <source>Fewer locomotives</source>
        <translation>Weniger Lokomotiven</translation>
    </message>
    <message>
        <source>More locomotives</source>
        <translation>Mehr Lokomotiven</translation>
    </message>
    <message>
        <source>{name}’s computer had no part in this shuffle</source>
        <translation>Diese Karten wurden ohne den Computer von {name} gemischt</translation>
    </message>
    <message>
        <source>The cards were shuffled without {name}, who was away</source>
        <translation>Ohne {name} gemischt: Der Computer war nicht da</translation>
    </message>
    <message>
        <source>{name}’s seat was handed to a guest’s computer</source>
        <translation>Der Platz von {name} ging an den Computer eines Gastes</translation>
    </message>
    <message>
        <source>The game was wound back, so these moves were played again</source>
        <translation>Die Partie wurde zurückgesetzt, deshalb wurden diese Züge neu gespielt</translation>
    </message>
    <message>
        <source>Moves {first}–{last}</source>
        <translation>Züge {first}–{last}</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Das Austeilen</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Zug {number}</translation>
    </message>
    <message>
        <source>A practice game</source>
        <translation>Eine Übungspartie</translation>
    </message>
    <message>
        <source>This game was played on from a turn of another, so it does not count.</source>
        <translation>Diese Partie wurde aus einer anderen heraus weitergespielt und zählt deshalb nicht.</translation>
    </message>
    <message numerus="yes">
        <source>[One turn was|%n turns were] taken back, so the game does not count.</source>
        <translation>
            <numerusform>%n Zug wurde zurückgenommen, deshalb zählt die Partie nicht.</numerusform>
            <numerusform>%n Züge wurden zurückgenommen, deshalb zählt die Partie nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card is decided until it is drawn, so nobody, not even a bot, can know what comes next.</source>
        <translation>Keine Karte steht fest, bevor sie gezogen wird. Niemand kann also wissen, was als Nächstes kommt, auch kein Bot.</translation>
    </message>
    <message>
        <source>Shuffled on this computer</source>
        <translation>Auf diesem Computer gemischt</translation>
    </message>
    <message>
        <source>The host’s computer is shuffling alone for now. The others help again when they are back.</source>
        <translation>Der Computer des Gastgebers mischt vorerst allein. Die anderen helfen wieder, sobald sie zurück sind.</translation>
    </message>
    <message>
        <source>Shuffled by the host</source>
        <translation>Vom Gastgeber gemischt</translation>
    </message>
    <message>
        <source>Every card is shuffled at the moment it is drawn, by the host’s computer together with those of: {names}. None of them can choose a card or know it beforehand, and each guest checks this when the game ends.</source>
        <translation>Jede Karte wird erst beim Ziehen gemischt, vom Computer des Gastgebers zusammen mit den Computern der Gäste ({names}). Keiner davon kann eine Karte aussuchen oder vorher kennen, und jeder Gast prüft das am Ende der Partie.</translation>
    </message>
    <message>
        <source>Not helping just now: {names}.</source>
        <translation>Gerade nicht dabei: {names}.</translation>
    </message>
    <message>
        <source>Shuffled together</source>
        <translation>Gemeinsam gemischt</translation>
    </message>
    <message>
        <source>The host shuffled alone for {count} of {total} draws.</source>
        <translation>Bei {count} von {total} Ziehungen hat der Gastgeber allein gemischt.</translation>
    </message>
    <message>
        <source>Some moves were wound back and played again.</source>
        <translation>Einige Züge wurden zurückgesetzt und neu gespielt.</translation>
    </message>
    <message>
        <source>Moves from an older save or a second table were given up.</source>
        <translation>Züge aus einem älteren Spielstand oder von einem zweiten Tisch wurden verworfen.</translation>
    </message>
    <message numerus="yes">
        <source>%n [draw was|draws were] made again.</source>
        <translation>
            <numerusform>%n Ziehung wurde wiederholt.</numerusform>
            <numerusform>%n Ziehungen wurden wiederholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s computer missed {count} of {total} draws.</source>
        <translation>Der Computer von {name} hat {count} von {total} Ziehungen verpasst.</translation>
    </message>
    <message>
        <source>{names} took over the table at move {move}.</source>
        <translation>Bei Zug {move} ging der Tisch an {names}.</translation>
    </message>
    <message>
        <source>{name} was away for {count} of {total} draws.</source>
        <translation>{name} war bei {count} von {total} Ziehungen weg.</translation>
    </message>
    <message>
        <source>A bot made moves for {names}.</source>
        <translation>Ein Bot hat für {names} gespielt.</translation>
    </message>
    <message>
        <source>The host’s computer played for {names}.</source>
        <translation>Der Computer des Gastgebers hat für {names} gespielt.</translation>
    </message>
    <message>
        <source>{names} joined from a new computer.</source>
        <translation>Von einem neuen Computer beigetreten: {names}.</translation>
    </message>
    <message>
        <source>Not signed by {names}.</source>
        <translation>Nicht signiert von {names}.</translation>
    </message>
    <message>
        <source>This computer has no note of some draws.</source>
        <translation>Von manchen Ziehungen weiß dieser Computer nichts.</translation>
    </message>
    <message>
        <source>The details say more.</source>
        <translation>Mehr steht in den Details.</translation>
    </message>
    <message>
        <source>The details say what happened.</source>
        <translation>Was passiert ist, steht in den Details.</translation>
    </message>
    <message numerus="yes">
        <source>The [computer|computers] of {names} could have seen everyone’s cards.</source>
        <translation>
            <numerusform>Der Computer von {names} hätte alle Karten sehen können.</numerusform>
            <numerusform>Die Computer von {names} hätten alle Karten sehen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the game…</source>
        <translation>Die Partie wird geprüft…</translation>
    </message>
    <message>
        <source>This computer is going over every card and every move.</source>
        <translation>Dieser Computer geht jede Karte und jeden Zug durch.</translation>
    </message>
    <message>
        <source>Everything adds up.</source>
        <translation>Alles stimmt.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Eine faire Partie</translation>
    </message>
    <message>
        <source>All in order</source>
        <translation>Alles in Ordnung</translation>
    </message>
    <message>
        <source>This computer checked every card and every move, and all were in order.</source>
        <translation>Dieser Computer hat jede Karte und jeden Zug geprüft, und alles war in Ordnung.</translation>
    </message>
    <message>
        <source>This computer checked every card and move in the file, and they agree.</source>
        <translation>Dieser Computer hat jede Karte und jeden Zug in der Datei geprüft, und alles passt zusammen.</translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation>Kein Fehler gefunden</translation>
    </message>
    <message>
        <source>Everything adds up</source>
        <translation>Alles stimmt</translation>
    </message>
    <message>
        <source>This computer checked the game, and {where} does not follow from the cards and moves before.</source>
        <translation>Dieser Computer hat die Partie geprüft, und {where} passt nicht zu den Karten und Zügen davor.</translation>
    </message>
    <message>
        <source>its record</source>
        <translation>ihre Aufzeichnung</translation>
    </message>
    <message>
        <source>move {number}</source>
        <translation>Zug {number}</translation>
    </message>
    <message>
        <source>This game does not add up</source>
        <translation>Hier stimmt etwas nicht</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>The host has not sent what this computer needs to check the cards.</source>
        <translation>Der Gastgeber hat nicht geschickt, was dieser Computer zum Prüfen der Karten braucht.</translation>
    </message>
    <message>
        <source>What this computer found</source>
        <translation>Was dieser Computer gefunden hat</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was passiert ist</translation>
    </message>
    <message>
        <source>A computer can if it has hosted or was given a key. The game itself never shows them.</source>
        <translation>Das kann ein Computer, der Gastgeber war oder einen Schlüssel bekommen hat. Das Spiel selbst zeigt sie nie.</translation>
    </message>
    <message>
        <source>Who could have seen the cards</source>
        <translation>Wer die Karten hätte sehen können</translation>
    </message>
    <message>
        <source>What could not be vouched for</source>
        <translation>Was sich nicht bestätigen ließ</translation>
    </message>
    <message>
        <source>Signed by {names}.</source>
        <translation>Signiert von {names}.</translation>
    </message>
    <message>
        <source>The host signs for bots, and for everyone who played at its computer.</source>
        <translation>Der Gastgeber signiert für Bots und für alle, die an seinem Computer gespielt haben.</translation>
    </message>
    <message>
        <source>Who signed the finished game</source>
        <translation>Wer die fertige Partie signiert hat</translation>
    </message>
    <message>
        <source>Read it aloud. If it is the same on every computer, you were all shown the same game.</source>
        <translation>Lies ihn laut vor. Ist er auf jedem Computer gleich, habt ihr alle dieselbe Partie gesehen.</translation>
    </message>
    <message>
        <source>Fingerprint: {digits}</source>
        <translation>Fingerabdruck: {digits}</translation>
    </message>
    <message>
        <source>The deck has no order for anyone to know. Each card is picked as it is drawn, from a secret number that the host sealed before the deal and one more from each player at another computer. At the end the seal is opened, and every computer works out every card again for itself.</source>
        <translation>Der Stapel hat keine Reihenfolge, die jemand kennen könnte. Jede Karte wird erst beim Ziehen bestimmt: aus einer Geheimzahl, die der Gastgeber vor dem Austeilen versiegelt hat, und je einer weiteren von allen an anderen Computern. Am Ende wird das Siegel geöffnet, und jeder Computer rechnet jede Karte selbst nach.</translation>
    </message>
    <message>
        <source>The host’s computer holds everyone’s hands, so an altered program there could look at them.</source>
        <translation>Der Computer des Gastgebers kennt alle Handkarten. Ein verändertes Programm könnte sie dort also ansehen.</translation>
    </message>
    <message>
        <source>So could one at a computer with a spare key, or at two guests’ computers working together.</source>
        <translation>Das ginge auch an einem Computer mit Zweitschlüssel oder an den Computern zweier Gäste, die sich zusammentun.</translation>
    </message>
    <message>
        <source>If the host leaves before the end and nobody takes over, nothing can be checked.</source>
        <translation>Geht der Gastgeber vor dem Ende und niemand übernimmt, lässt sich nichts prüfen.</translation>
    </message>
    <message>
        <source>To an outsider, a saved game shows only that it adds up, and which computers signed it.</source>
        <translation>Außenstehenden zeigt ein Spielstand nur, dass er in sich stimmt und welche Computer ihn signiert haben.</translation>
    </message>
    <message>
        <source>How the cards are drawn</source>
        <translation>Wie die Karten gezogen werden</translation>
    </message>
    <message>
        <source>What is not promised</source>
        <translation>Was nicht versprochen wird</translation>
    </message>
    <message>
        <source>Conductor</source>
        <translation>Schaffner</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Hide the coach</source>
        <translation>Coach ausblenden</translation>
    </message>
    <message>
        <source>A hint brings the coach back</source>
        <translation>Ein Tipp holt den Coach zurück</translation>
    </message>
    <message>
        <source>Click “{button}” to bring the coach back</source>
        <translation>Klicke auf „{button}“, um den Coach zurückzuholen</translation>
    </message>
    <message>
        <source>Click {ticket} to leave it.</source>
        <translation>Klicke auf {ticket}, um sie abzuwählen.</translation>
    </message>
    <message>
        <source>Click the ticket {ticket}.</source>
        <translation>Klicke auf die Zielkarte {ticket}.</translation>
    </message>
    <message>
        <source>You could do that, but I have a better idea.</source>
        <translation>Das ginge auch, aber ich habe eine bessere Idee.</translation>
    </message>
    <message>
        <source>Click “{button}”.</source>
        <translation>Klicke auf „{button}“.</translation>
    </message>
    <message>
        <source>Now it is {name}’s turn.</source>
        <translation>Jetzt ist {name} dran.</translation>
    </message>
    <message>
        <source>The route is yours, and it wins you {points}.</source>
        <translation>Die Strecke gehört dir und bringt dir {points}.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Your station borrows one route from your rival.</source>
        <translation>Dein Bahnhof leiht sich eine Strecke von deinem Gegner.</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>You keep your cards, and can try again.</source>
        <translation>Du behältst deine Karten und kannst es noch einmal versuchen.</translation>
    </message>
    <message>
        <source>Train cards</source>
        <translation>Wagenkarten</translation>
    </message>
    <message>
        <source>A locomotive is any colour, so it takes a whole turn.</source>
        <translation>Eine Lokomotive passt zu jeder Farbe. Darum kostet sie den ganzen Zug.</translation>
    </message>
    <message>
        <source>Your tickets lie on the right. Only you can see them.</source>
        <translation>Deine Zielkarten liegen rechts. Nur du kannst sie sehen.</translation>
    </message>
    <message>
        <source>Your cards wait in your hand, under the map.</source>
        <translation>Deine Handkarten liegen unter der Landkarte.</translation>
    </message>
    <message>
        <source>Your ticket</source>
        <translation>Deine Zielkarte</translation>
    </message>
    <message>
        <source>Join {a} to {b} with your trains, and you win {points}.</source>
        <translation>Verbinde {a} und {b} mit deinen Waggons. Das bringt {points}.</translation>
    </message>
    <message>
        <source>New tickets</source>
        <translation>Neue Zielkarten</translation>
    </message>
    <message>
        <source>Keep only what you can finish. An unfinished ticket costs points.</source>
        <translation>Behalte nur, was du schaffen kannst. Eine unerfüllte Zielkarte kostet Punkte.</translation>
    </message>
    <message>
        <source>Ticket finished!</source>
        <translation>Zielkarte erfüllt!</translation>
    </message>
    <message>
        <source>Its points come at the end. New tickets can win you more.</source>
        <translation>Die Punkte gibt es am Ende. Neue Zielkarten können dir noch mehr bringen.</translation>
    </message>
    <message>
        <source>New tickets can win you more points.</source>
        <translation>Neue Zielkarten können dir mehr Punkte bringen.</translation>
    </message>
    <message>
        <source>Bad luck! The tunnel asks for more cards than you have.</source>
        <translation>Pech! Der Tunnel verlangt mehr Karten, als du hast.</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>This is your last turn. There is nothing to build, so take any cards.</source>
        <translation>Das ist dein letzter Zug. Bauen geht nicht, also nimm einfach Karten.</translation>
    </message>
    <message>
        <source>This is your last turn. Win a few more points!</source>
        <translation>Das ist dein letzter Zug. Hol dir noch ein paar Punkte!</translation>
    </message>
    <message>
        <source>You may take two cards in a turn.</source>
        <translation>Du darfst in einem Zug zwei Karten nehmen.</translation>
    </message>
    <message>
        <source>Ferries</source>
        <translation>Fähren</translation>
    </message>
    <message>
        <source>A ferry needs a locomotive. If you take one, you get no second card.</source>
        <translation>Die Fähre braucht eine Lokomotive. Eine offene Lok zählt wie zwei Karten.</translation>
    </message>
    <message>
        <source>A locomotive counts as any colour, but taking it is your whole turn.</source>
        <translation>Eine Lokomotive passt zu jeder Farbe, kostet aber deinen ganzen Zug.</translation>
    </message>
    <message>
        <source>This is your last turn. A station can still save a ticket!</source>
        <translation>Das ist dein letzter Zug. Ein Bahnhof kann noch eine Zielkarte retten!</translation>
    </message>
    <message>
        <source>Oh no, your way to {city} is taken! A station lets you borrow it.</source>
        <translation>Oh nein, dein Weg nach {city} ist besetzt! Mit einem Bahnhof leihst du ihn dir.</translation>
    </message>
    <message>
        <source>Your way to {city} is taken. A station will help, but first take a card.</source>
        <translation>Dein Weg nach {city} ist besetzt. Ein Bahnhof hilft, aber nimm erst eine Karte.</translation>
    </message>
    <message>
        <source>When someone is down to {few}, everyone has one more turn.</source>
        <translation>Hat jemand nur noch {few}, sind alle noch einmal dran.</translation>
    </message>
    <message>
        <source>The end is near</source>
        <translation>Das Ende naht</translation>
    </message>
    <message>
        <source>You have a locomotive and enough cards. All aboard the ferry!</source>
        <translation>Du hast eine Lokomotive und genug Karten. Ab auf die Fähre!</translation>
    </message>
    <message>
        <source>A tunnel may cost more than it shows. Let’s try it!</source>
        <translation>Ein Tunnel kann mehr kosten, als man sieht. Versuchen wir es!</translation>
    </message>
    <message>
        <source>A gray route takes cards of any one colour.</source>
        <translation>Eine graue Strecke zahlst du mit einer Farbe deiner Wahl.</translation>
    </message>
    <message>
        <source>This route costs {cards}. A locomotive counts as any colour.</source>
        <translation>Diese Strecke kostet {cards}. Eine Lokomotive passt zu jeder Farbe.</translation>
    </message>
    <message>
        <source>You have {cards}, so you can go on to {city}.</source>
        <translation>Du hast {cards}, also geht es weiter nach {city}.</translation>
    </message>
    <message>
        <source>A route costs one card for each space. You have the {cards}!</source>
        <translation>Eine Strecke kostet eine Karte pro Feld. Du hast schon {cards}!</translation>
    </message>
    <message>
        <source>You will need this colour later, for {route}.</source>
        <translation>Diese Farbe brauchst du später, für {route}.</translation>
    </message>
    <message>
        <source>Spare cars</source>
        <translation>Übrige Waggons</translation>
    </message>
    <message>
        <source>You still have cars, and every route wins points. On to {city}!</source>
        <translation>Du hast noch Waggons, und jede Strecke bringt Punkte. Auf nach {city}!</translation>
    </message>
    <message>
        <source>A ferry crosses the sea to {city}. It needs a locomotive card.</source>
        <translation>Eine Fähre fährt übers Meer nach {city}. Dafür brauchst du eine Lokomotive.</translation>
    </message>
    <message>
        <source>A tunnel may cost more than it shows, so a spare card helps.</source>
        <translation>Ein Tunnel kann mehr kosten, als man sieht. Da hilft eine Karte extra.</translation>
    </message>
    <message>
        <source>The way to {city} is gray: it takes cards of any one colour.</source>
        <translation>Der Weg nach {city} ist grau: Du zahlst mit einer Farbe deiner Wahl.</translation>
    </message>
    <message>
        <source>Mountains! The tunnel to {city} needs {cards}.</source>
        <translation>Berge! Der Tunnel nach {city} kostet {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The way to {city} needs {cards}. You have %n.</source>
        <translation>
            <numerusform>Der Weg nach {city} kostet {cards}. Du hast %n.</numerusform>
            <numerusform>Der Weg nach {city} kostet {cards}. Du hast %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The way to {city} needs {cards}. Let’s collect them.</source>
        <translation>Der Weg nach {city} kostet {cards}. Die sammeln wir jetzt.</translation>
    </message>
    <message>
        <source>Try your luck: click the deck.</source>
        <translation>Versuch dein Glück: Klicke auf den Stapel.</translation>
    </message>
    <message>
        <source>Click the deck.</source>
        <translation>Klicke auf den Stapel.</translation>
    </message>
    <message>
        <source>Click the locomotive.</source>
        <translation>Klicke auf die Lokomotive.</translation>
    </message>
    <message>
        <source>Click the {color} card.</source>
        <translation>Klicke auf die {color:2} Karte.</translation>
    </message>
    <message>
        <source>Click the route {route}.</source>
        <translation>Klicke auf die Strecke {route}.</translation>
    </message>
    <message>
        <source>Click {city}.</source>
        <translation>Klicke auf {city}.</translation>
    </message>
    <message>
        <source>Click the pile of tickets.</source>
        <translation>Klicke auf den Zielkartenstapel.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Play on Europe</source>
        <translation>Auf nach Europa</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Routes, finished tickets and the longest line all win points.</source>
        <translation>Strecken, erfüllte Zielkarten und die längste Strecke bringen Punkte.</translation>
    </message>
    <message>
        <source>Watch them add up!</source>
        <translation>Schau, was zusammenkommt!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Now you know how to play. Are you ready for the big map?</source>
        <translation>Jetzt weißt du, wie es geht. Bereit für die große Landkarte?</translation>
    </message>
    <message>
        <source>The blue ticket is yours to keep. Tick two more: the outlined routes show how to join them all. Whenever you are not sure, click “{button}”.</source>
        <translation>Die blaue Zielkarte gehört schon dir. Hake noch zwei an: Die umrandeten Strecken zeigen, wie du alle verbindest. Wenn du nicht weiterweißt, klicke auf „{button}“.</translation>
    </message>
    <message>
        <source>The big map!</source>
        <translation>Die große Landkarte!</translation>
    </message>
    <message>
        <source>Ticket to Ride: Europe was designed by Alan R. Moon and is published by Days of Wonder, who own its name. This is an unofficial fan work, neither made nor endorsed by them, and it uses none of their pictures or text. If you enjoy it, buy the cardboard game.</source>
        <translation>Zug um Zug: Europa (Ticket to Ride: Europe) stammt von Alan R. Moon und erscheint bei Days of Wonder, denen der Name gehört. Dies ist ein inoffizielles Fanprojekt, das sie weder gemacht noch gebilligt haben. Es verwendet keine ihrer Bilder oder Texte. Wenn es dir gefällt, kauf das Brettspiel.</translation>
    </message>
    <message>
        <source>Abril Fatface by TypeTogether, Besley by the Besley Project Authors and Bitter by the Bitter Project Authors, all under the SIL Open Font License.</source>
        <translation>Abril Fatface von TypeTogether, Besley von den Besley Project Authors und Bitter von den Bitter Project Authors, alle unter der SIL Open Font License.</translation>
    </message>
    <message>
        <source>Under the MIT License. It uses Qt {version} and PySide6, copyright © The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License 3. Their source is at download.qt.io, and you may replace them with versions of your own. Ratings are worked out by openskill, under the MIT License.</source>
        <translation>Unter der MIT-Lizenz. Es verwendet Qt {version} und PySide6, Copyright © The Qt Company Ltd. und weitere Mitwirkende, unter der GNU Lesser General Public License 3. Ihr Quelltext liegt auf download.qt.io, und du darfst sie durch eigene Versionen ersetzen. Die Spielstärke berechnet openskill, unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Towns from GeoNames (geonames.org), under CC BY 4.0. Coasts from Natural Earth.</source>
        <translation>Orte von GeoNames (geonames.org), unter CC BY 4.0. Küsten von Natural Earth.</translation>
    </message>
    <message>
        <source>The names of countries are from Unicode CLDR.</source>
        <translation>Die Ländernamen stammen aus Unicode CLDR.</translation>
    </message>
    <message>
        <source>French, German, Spanish and Polish are model-translated, and have not been checked by native speakers. If you see a wrong word, send it with a better one to whoever gave you the game, or report it on the web page that you got it from.</source>
        <translation>Französisch, Deutsch, Spanisch und Polnisch hat ein Sprachmodell übersetzt. Muttersprachler haben die Texte nicht geprüft. Wenn du ein falsches Wort siehst, schick es mit einem besseren an die Person, von der du das Spiel hast, oder melde es auf der Webseite, von der es stammt.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Die Landkarte</translation>
    </message>
    <message>
        <source>The map editor</source>
        <translation>Der Landkarten-Editor</translation>
    </message>
    <message>
        <source>The translations</source>
        <translation>Die Übersetzungen</translation>
    </message>
    <message>
        <source>The lettering</source>
        <translation>Die Schriften</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Das Programm</translation>
    </message>
    <message>
        <source>Your saves, settings and logs</source>
        <translation>Deine Spielstände, Einstellungen und Protokolle</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Benennen…</translation>
    </message>
    <message>
        <source>Name this game</source>
        <translation>Partie benennen</translation>
    </message>
    <message>
        <source>The game’s name</source>
        <translation>Name der Partie</translation>
    </message>
    <message>
        <source>The name could not be kept</source>
        <translation>Der Name ließ sich nicht speichern</translation>
    </message>
    <message>
        <source>Keep the name</source>
        <translation>Namen speichern</translation>
    </message>
    <message>
        <source>Once it is removed, it does not count in the statistics.</source>
        <translation>Die Partie zählt dann nicht mehr für die Statistik.</translation>
    </message>
    <message>
        <source>Remove this game?</source>
        <translation>Diese Partie entfernen?</translation>
    </message>
    <message>
        <source>The game was not removed</source>
        <translation>Die Partie wurde nicht entfernt</translation>
    </message>
    <message>
        <source>It only leaves this list. Its file stays at {path}.</source>
        <translation>Sie verschwindet nur aus dieser Liste. Ihre Datei bleibt unter {path}.</translation>
    </message>
    <message>
        <source>This computer gives up its key to the seat, for good. To play that seat here again, you will need a one-time code from the host.</source>
        <translation>Dieser Computer gibt seinen Schlüssel zum Platz für immer ab. Um den Platz wieder hier zu spielen, brauchst du einen Einmalcode vom Gastgeber.</translation>
    </message>
    <message>
        <source>The file is deleted for good, with whatever it still holds.</source>
        <translation>Die Datei wird für immer gelöscht, mit allem, was noch darin ist.</translation>
    </message>
    <message>
        <source>What ttr-qt keeps of it in its own folder is deleted. The file at {path} stays.</source>
        <translation>Was ttr-qt im eigenen Ordner davon hat, wird gelöscht. Die Datei unter {path} bleibt.</translation>
    </message>
    <message>
        <source>This save is deleted for good. Nobody can go on with the game from it.</source>
        <translation>Dieser Spielstand wird für immer gelöscht. Niemand kann die Partie damit fortsetzen.</translation>
    </message>
    <message>
        <source>Its result and its replay are deleted from this computer for good.</source>
        <translation>Ergebnis und Wiederholung werden für immer von diesem Computer gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>That goes for all %n [file|files] of it: {names}.</source>
        <translation>
            <numerusform>Das gilt für ihre %n Datei: {names}.</numerusform>
            <numerusform>Das gilt für alle ihre %n Dateien: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone missed the end, and can then no longer get it from this save.</source>
        <translation>Jemand hat das Ende verpasst und kann es dann aus diesem Spielstand nicht mehr bekommen.</translation>
    </message>
    <message>
        <source>This seat cannot be read</source>
        <translation>Dieser Platz lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>To get back into the game, ask the host to choose “New computer” for your seat, under “Who is here” in the game’s menu. Then choose “Join a table”, and type the one-time code.</source>
        <translation>Um in die Partie zurückzukommen, bitte den Gastgeber, im Menü unter „Wer ist da?“ für deinen Platz „Neuer Computer“ zu wählen. Wähle dann „Tisch beitreten“ und gib den Einmalcode ein.</translation>
    </message>
    <message>
        <source>This save cannot be read</source>
        <translation>Dieser Spielstand lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>If you have another copy or a backup, choose “Open a saved game…”. If the game was finished, each guest who saw the end has a copy.</source>
        <translation>Wenn du eine Kopie oder Sicherung hast, wähle „Spielstand öffnen…“. War die Partie zu Ende, hat jeder Gast eine Kopie, der das Ende gesehen hat.</translation>
    </message>
    <message>
        <source>A seat</source>
        <translation>Ein Platz</translation>
    </message>
    <message>
        <source>Move {number} · {standing}</source>
        <translation>Zug {number} · {standing}</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>Heute, {time}</translation>
    </message>
    <message>
        <source>Practice · {names}</source>
        <translation>Übung · {names}</translation>
    </message>
    <message>
        <source>Unreadable · what to do</source>
        <translation>Nicht lesbar · was tun?</translation>
    </message>
    <message>
        <source>{outcome} · not all saw it</source>
        <translation>{outcome} · Gäste fehlten</translation>
    </message>
    <message>
        <source>{outcome} · see the replay</source>
        <translation>{outcome} · ansehen</translation>
    </message>
    <message>
        <source>Seat moved · try to return</source>
        <translation>Platz umgezogen · neu versuchen</translation>
    </message>
    <message>
        <source>Return as {name}</source>
        <translation>Weiter als {name}</translation>
    </message>
    <message>
        <source>Return to your seat</source>
        <translation>Zurück an deinen Platz</translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Won by {name}</source>
        <translation>Sieg für {name}</translation>
    </message>
    <message>
        <source>Won jointly by {names}</source>
        <translation>Geteilter Sieg für {names}</translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>Sprache ändern</translation>
    </message>
    <message>
        <source>Welcome aboard!</source>
        <translation>Willkommen an Bord!</translation>
    </message>
    <message>
        <source>What shall we call you? You can change it in Settings.</source>
        <translation>Wie sollen wir dich nennen? Du kannst das in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>The others at the table will know you by it.</source>
        <translation>Unter diesem Namen kennen dich die anderen am Tisch.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>First screen</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Lernpartie</translation>
    </message>
    <message>
        <source>With family and friends</source>
        <translation>Mit Familie und Freunden</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Spielstand öffnen…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Score a cardboard game</source>
        <translation>Brettspiel werten</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>All games…</source>
        <translation>Alle Partien…</translation>
    </message>
    <message>
        <source>An unofficial fan work. Ticket to Ride is a game by Alan R. Moon, published by Days of Wonder.</source>
        <translation>Ein inoffizielles Fanprojekt. Ticket to Ride (Zug um Zug) ist ein Spiel von Alan R. Moon, erschienen bei Days of Wonder.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Watch instead</source>
        <translation>Lieber zuschauen</translation>
    </message>
    <message>
        <source>No, I am someone else</source>
        <translation>Nein, ich bin jemand anderes</translation>
    </message>
    <message>
        <source>Yes, that’s me</source>
        <translation>Ja, das bin ich</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Type the code that the host’s screen shows.</source>
        <translation>Gib den Code ein, der beim Gastgeber auf dem Bildschirm steht.</translation>
    </message>
    <message>
        <source>Asking the host…</source>
        <translation>Der Gastgeber wird gefragt…</translation>
    </message>
    <message>
        <source>This computer holds {holder}’s seat at this table, with their cards and tickets. If you are someone else, the seat is kept for them.</source>
        <translation>Dieser Computer hat an diesem Tisch den Platz von {holder}, samt Wagen- und Zielkarten. Wenn du jemand anderes bist, bleibt der Platz reserviert.</translation>
    </message>
    <message>
        <source>Are you {holder}?</source>
        <translation>Bist du {holder}?</translation>
    </message>
    <message>
        <source>This computer has no seat in it, and the table’s own code now only lets you watch. To take a seat, ask the host for a one-time code: “New computer”, under “Who is here”.</source>
        <translation>Dieser Computer hat darin keinen Platz, und mit dem Code des Tisches kannst du jetzt nur zuschauen. Für einen Platz bitte den Gastgeber um einen Einmalcode: „Neuer Computer“ unter „Wer ist da?“.</translation>
    </message>
    <message>
        <source>The code has changed</source>
        <translation>Der Code hat sich geändert</translation>
    </message>
    <message>
        <source>Last time’s code no longer works. Type the one that the host’s screen shows.</source>
        <translation>Der Code vom letzten Mal gilt nicht mehr. Gib den ein, der beim Gastgeber auf dem Bildschirm steht.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>needs a code</source>
        <translation>mit Code</translation>
    </message>
    <message>
        <source>another version of the program</source>
        <translation>andere Version des Programms</translation>
    </message>
    <message>
        <source>you played here as {names}</source>
        <translation>du warst hier {names}</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>läuft</translation>
    </message>
    <message numerus="yes">
        <source>%n [seat|seats] free</source>
        <translation>
            <numerusform>%n Platz frei</numerusform>
            <numerusform>%n Plätze frei</numerusform>
        </translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>Tables on your network</source>
        <translation>Tische in deinem Netzwerk</translation>
    </message>
    <message>
        <source>Watch by address</source>
        <translation>Per Adresse zuschauen</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Per Adresse beitreten</translation>
    </message>
    <message>
        <source>Some networks hide their tables. The host’s screen shows an address: type it here.</source>
        <translation>Manche Netzwerke verbergen ihre Tische. Beim Gastgeber steht eine Adresse: Gib sie hier ein.</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. Guest Wi-Fi or a VPN can keep them apart.

To go back to a game that you were playing, choose Continue on the first screen.</source>
        <translation>Beide Computer müssen im selben Netzwerk sein. Ein Gäste-WLAN oder ein VPN kann sie trennen.

Zu einer angefangenen Partie kommst du mit „Fortsetzen“ auf der Startseite zurück.</translation>
    </message>
    <message>
        <source>Looking for tables…

One appears here when someone chooses “Host a table”. If it does not, a firewall may be hiding it: see what the host’s screen says.</source>
        <translation>Tische werden gesucht…

Hier erscheint einer, sobald jemand „Tisch eröffnen“ wählt. Wenn nicht, verbirgt ihn vielleicht eine Firewall: Schau, was beim Gastgeber auf dem Bildschirm steht.</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Regeln lesen</translation>
    </message>
    <message>
        <source>Enter Full Screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Quit ttr-qt</source>
        <translation>ttr-qt beenden</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fenster schließen</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Im Dock ablegen</translation>
    </message>
    <message>
        <source>About ttr-qt</source>
        <translation>Über ttr-qt</translation>
    </message>
    <message>
        <source>Confirm, or take a hint</source>
        <translation>Bestätigen oder dem Tipp folgen</translation>
    </message>
    <message>
        <source>Cancel, or open the menu</source>
        <translation>Abbrechen oder das Menü öffnen</translation>
    </message>
    <message>
        <source>Choose a colour and locomotives, or move the map</source>
        <translation>Farbe und Lokomotiven wählen oder die Landkarte verschieben</translation>
    </message>
    <message>
        <source>Visit every card, list and button in turn</source>
        <translation>Der Reihe nach zu allen Karten, Listen und Knöpfen</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, see the whole map</source>
        <translation>Vergrößern, verkleinern, alles zeigen</translation>
    </message>
    <message>
        <source>Take a face-up card, or tick a ticket on offer</source>
        <translation>Offene Karte nehmen oder Zielkarte anhaken</translation>
    </message>
    <message>
        <source>Draw from the deck</source>
        <translation>Vom Stapel ziehen</translation>
    </message>
    <message>
        <source>Claim a route: type a city, or use the arrows</source>
        <translation>Strecke bauen: Stadt eingeben oder Pfeiltasten nutzen</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Pass, when there is nothing else to do</source>
        <translation>Passen, wenn sonst nichts geht</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Turn back from a tunnel</source>
        <translation>Vor einem Tunnel umkehren</translation>
    </message>
    <message>
        <source>Skip to the end of what is being shown</source>
        <translation>Überspringen, was gerade gezeigt wird</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>Um einen Tipp bitten</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Take back the last turn, in a game on one computer</source>
        <translation>Letzten Zug zurücknehmen, an einem Computer</translation>
    </message>
    <message>
        <source>Go through your tickets</source>
        <translation>Deine Zielkarten durchgehen</translation>
    </message>
    <message>
        <source>Change plan</source>
        <translation>Plan ändern</translation>
    </message>
    <message>
        <source>Change your plan; or right-click a route</source>
        <translation>Plan ändern; oder Rechtsklick auf eine Strecke</translation>
    </message>
    <message>
        <source>Go through the moves so far</source>
        <translation>Die bisherigen Züge durchgehen</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Anstupsen</translation>
    </message>
    <message>
        <source>Nudge a slow player</source>
        <translation>Jemanden anstupsen, der trödelt</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>See who is at the table</source>
        <translation>Sehen, wer am Tisch ist</translation>
    </message>
    <message>
        <source>TV layout</source>
        <translation>TV-Ansicht</translation>
    </message>
    <message>
        <source>While you only watch: the TV layout</source>
        <translation>Beim Zuschauen: die TV-Ansicht</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>To the deal</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Weiter ›</translation>
    </message>
    <message>
        <source>Find by city</source>
        <translation>Nach Stadt suchen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>Zu einem Schritt gehen</translation>
    </message>
    <message>
        <source>Move the cross on the map</source>
        <translation>Das Kreuz auf der Landkarte bewegen</translation>
    </message>
    <message>
        <source>Move it by a little</source>
        <translation>Es nur ein wenig bewegen</translation>
    </message>
    <message>
        <source>Click at the cross</source>
        <translation>Am Kreuz klicken</translation>
    </message>
    <message>
        <source>Pick up what is at the cross, or put it down</source>
        <translation>Aufnehmen oder ablegen, was am Kreuz liegt</translation>
    </message>
    <message>
        <source>Go to the city before, or the next</source>
        <translation>Zur vorigen oder nächsten Stadt</translation>
    </message>
    <message>
        <source>Go to the route before, or the next</source>
        <translation>Zur vorigen oder nächsten Strecke</translation>
    </message>
    <message>
        <source>Go to the chosen city’s name</source>
        <translation>Zum Namen der gewählten Stadt</translation>
    </message>
    <message>
        <source>Give the chosen route this length</source>
        <translation>Der gewählten Strecke diese Länge geben</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Go from the map to the side, or back</source>
        <translation>Zwischen Landkarte und Seitenleiste wechseln</translation>
    </message>
    <message>
        <source>Nobody has spoken yet.</source>
        <translation>Noch hat niemand etwas gesagt.</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Sag etwas…</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Sag etwas</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of Qt’s formats</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>from, to, and, between</source>
        <translation>von, nach, bis, und, zwischen</translation>
    </message>
    <message>
        <source>not possible now</source>
        <translation>gerade nicht möglich</translation>
    </message>
    <message>
        <source>Nothing found. That city may not be on this map, or may be spelt another way.</source>
        <translation>Nichts gefunden. Vielleicht ist die Stadt nicht auf dieser Landkarte, oder sie wird anders geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n schaut zu</numerusform>
            <numerusform>%n schauen zu</numerusform>
        </translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Open table: no code</source>
        <translation>Offener Tisch: kein Code</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Neuer Code</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the code and addresses</source>
        <translation>Code und Adressen kopieren</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>Niemand kommt durch?</translation>
    </message>
    <message>
        <source>Not in their list? They can type this address:</source>
        <translation>Nicht in ihrer Liste? Dann hilft diese Adresse:</translation>
    </message>
    <message>
        <source>Others choose “Join a table”. They need no code.</source>
        <translation>Die anderen wählen nur „Tisch beitreten“.</translation>
    </message>
    <message>
        <source>Others choose “Join a table” and type this code:</source>
        <translation>Die anderen wählen „Tisch beitreten“. Code:</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>Code: {code}</translation>
    </message>
    <message numerus="yes">
        <source>Imported, with %n [note|notes]</source>
        <translation>
            <numerusform>Importiert, mit %n Hinweis</numerusform>
            <numerusform>Importiert, mit %n Hinweisen</numerusform>
        </translation>
    </message>
    <message>
        <source>This map cannot be used</source>
        <translation>Diese Landkarte ist nicht verwendbar</translation>
    </message>
    <message>
        <source>Importing the map</source>
        <translation>Die Landkarte wird importiert</translation>
    </message>
    <message>
        <source>You have a map of this name already. If you replace it, a copy of it is kept in {folder}</source>
        <translation>Du hast schon eine Landkarte mit diesem Namen. Wenn du sie ersetzt, bleibt eine Kopie in {folder}</translation>
    </message>
    <message>
        <source>Replace {map}?</source>
        <translation>{map} ersetzen?</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>A picture of the map {title}</source>
        <translation>Ein Bild der Landkarte {title}</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation>Landkarte importieren</translation>
    </message>
    <message>
        <source>Remove this map</source>
        <translation>Diese Landkarte entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%n [route|routes]</source>
        <translation>
            <numerusform>%n Strecke</numerusform>
            <numerusform>%n Strecken</numerusform>
        </translation>
    </message>
    <message>
        <source>{title} (as last played)</source>
        <translation>{title} (wie zuletzt gespielt)</translation>
    </message>
    <message>
        <source>The map was not removed</source>
        <translation>Die Landkarte wurde nicht entfernt</translation>
    </message>
    <message>
        <source>Remove {map}?</source>
        <translation>{map} entfernen?</translation>
    </message>
    <message>
        <source>Saved games on it still open. A copy is kept, which you can import again from {folder}</source>
        <translation>Spielstände darauf lassen sich weiter öffnen. Eine Kopie zum erneuten Importieren bleibt in {folder}</translation>
    </message>
    <message>
        <source>Letting guests in</source>
        <translation>Gäste hereinlassen</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Rulebook (2005)</source>
        <translation>Original (2005)</translation>
    </message>
    <message>
        <source>The long ticket must be kept</source>
        <translation>Lange Zielkarte ist Pflicht</translation>
    </message>
    <message>
        <source>Stations may share a city</source>
        <translation>Mehrere Bahnhöfe pro Stadt</translation>
    </message>
    <message>
        <source>Cars each</source>
        <translation>Waggons</translation>
    </message>
    <message>
        <source>From {least} to {most}. Fewer cars make a shorter game.</source>
        <translation>Von {least} bis {most}. Mit weniger Waggons wird die Partie kürzer.</translation>
    </message>
    <message numerus="yes">
        <source>Add this set’s %n optional [ticket|tickets]</source>
        <translation>
            <numerusform>Mit der %n Zusatz-Zielkarte</numerusform>
            <numerusform>Mit den %n Zusatz-Zielkarten</numerusform>
        </translation>
    </message>
    <message>
        <source>One long ticket must be kept</source>
        <translation>Eine lange Zielkarte ist Pflicht</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Planning aids</source>
        <translation>Planungshilfen</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Zeit pro Zug</translation>
    </message>
    <message>
        <source>When the time is up, a bot finishes the turn.</source>
        <translation>Ist die Zeit um, beendet ein Bot den Zug.</translation>
    </message>
    <message>
        <source>A bot plays for them</source>
        <translation>Ein Bot springt ein</translation>
    </message>
    <message>
        <source>If someone is away</source>
        <translation>Wenn jemand weg ist</translation>
    </message>
    <message>
        <source>If one is away</source>
        <translation>Wenn jemand fehlt</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message numerus="yes">
        <source>%n [second|seconds]</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [minute|minutes]</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Who is sitting down?</source>
        <translation>Wer setzt sich dazu?</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>{name} will lose the seat, and the code to join will change.</source>
        <translation>{name} verliert den Platz, und der Code zum Beitreten ändert sich.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Diese Person entfernen?</translation>
    </message>
    <message>
        <source>With it, they can go on if this computer is gone. Their computer could then see everyone’s cards, as this one could. The game itself never shows them.</source>
        <translation>Damit geht die Partie auch weiter, wenn dieser Computer weg ist. Der andere Computer könnte dann alle Karten sehen, so wie dieser. Das Spiel selbst zeigt sie nie.</translation>
    </message>
    <message>
        <source>Give {names} a spare key?</source>
        <translation>Ein Zweitschlüssel für {names}?</translation>
    </message>
    <message>
        <source>Your answer is kept for every game with one guest computer. Settings can change it.</source>
        <translation>Deine Antwort gilt für jede Partie mit nur einem Gastcomputer. Du kannst sie in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>No spare key</source>
        <translation>Kein Zweitschlüssel</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>The series so far</source>
        <translation>Die Serie bisher</translation>
    </message>
    <message>
        <source>Ask for a seat</source>
        <translation>Um einen Platz bitten</translation>
    </message>
    <message>
        <source>You take turns at this computer, with your hands hidden or open.</source>
        <translation>Ihr wechselt euch an diesem Computer ab, mit verdeckten oder offenen Karten.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>played by</source>
        <translation>gespielt von</translation>
    </message>
    <message>
        <source>On the network</source>
        <translation>Im Netzwerk</translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>Am jüngsten</translation>
    </message>
    <message>
        <source>youngest</source>
        <translation>am jüngsten</translation>
    </message>
    <message>
        <source>The youngest starts. With nobody marked, a fair draw decides.</source>
        <translation>Wer am jüngsten ist, beginnt. Ist niemand markiert, entscheidet das Los.</translation>
    </message>
    <message>
        <source>move up</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>move down</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>entfernen</translation>
    </message>
    <message>
        <source>Seat {number}: {what}</source>
        <translation>Platz {number}: {what}</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>Warten auf {name}…</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>jemanden</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>With the host</source>
        <translation>Beim Gastgeber</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Verbindung weg</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Has joined</source>
        <translation>Ist da</translation>
    </message>
    <message>
        <source>Play with open hands</source>
        <translation>Mit offenen Karten spielen</translation>
    </message>
    <message>
        <source>The people at this computer see each other’s cards, with no screen between their turns.</source>
        <translation>Alle an diesem Computer sehen gegenseitig ihre Karten. Zwischen den Zügen wird nichts verdeckt.</translation>
    </message>
    <message>
        <source>+ Person here</source>
        <translation>+ Person hier</translation>
    </message>
    <message>
        <source>+ Network player</source>
        <translation>+ Gast im Netzwerk</translation>
    </message>
    <message>
        <source>+ Bot</source>
        <translation>+ Bot</translation>
    </message>
    <message>
        <source>Add a player at this computer</source>
        <translation>Jemanden an diesem Computer dazusetzen</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Base game</source>
        <translation>Grundspiel</translation>
    </message>
    <message>
        <source>The map’s own tickets.</source>
        <translation>Die eigenen Zielkarten der Landkarte.</translation>
    </message>
    <message>
        <source>The tickets of all the other sets together.</source>
        <translation>Die Zielkarten aller anderen Sets zusammen.</translation>
    </message>
    <message>
        <source>New tickets, in place of the base game’s.</source>
        <translation>Neue Zielkarten statt der aus dem Grundspiel.</translation>
    </message>
    <message numerus="yes">
        <source>%n of the base game’s tickets.</source>
        <translation>
            <numerusform>%n Zielkarte aus dem Grundspiel.</numerusform>
            <numerusform>%n Zielkarten aus dem Grundspiel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{old} of the base game’s tickets, and %n new [one|ones].</source>
        <translation>
            <numerusform>{old} Zielkarten aus dem Grundspiel und %n neue.</numerusform>
            <numerusform>{old} Zielkarten aus dem Grundspiel und %n neue.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tickets dealt: {now}, not {usual}.</source>
        <translation>Ausgeteilte Zielkarten: {now} statt {usual}.</translation>
    </message>
    <message>
        <source>Fewest kept at the start: {now}, not {usual}.</source>
        <translation>Zum Start mindestens behalten: {now} statt {usual}.</translation>
    </message>
    <message>
        <source>Tickets drawn later: {now}, not {usual}.</source>
        <translation>Später gezogene Zielkarten: {now} statt {usual}.</translation>
    </message>
    <message>
        <source>Fewest kept later: {now}, not {usual}.</source>
        <translation>Später mindestens behalten: {now} statt {usual}.</translation>
    </message>
    <message>
        <source>Longest path: {now} points, not {usual}.</source>
        <translation>Längste Strecke: {now} statt {usual} Punkte.</translation>
    </message>
    <message>
        <source>Most tickets done: {now} points, not {usual}.</source>
        <translation>Meiste Zielkarten: {now} statt {usual} Punkte.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket needs|tickets need] more than {cars} cars.</source>
        <translation>
            <numerusform>%n Zielkarte braucht mehr als {cars} Waggons.</numerusform>
            <numerusform>%n Zielkarten brauchen mehr als {cars} Waggons.</numerusform>
        </translation>
    </message>
    <message>
        <source>A player may have to keep such a long one.</source>
        <translation>Vielleicht muss jemand so eine lange behalten.</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n, and keep [it|them all].</source>
        <translation>
            <numerusform>Zum Start %n, die du behältst.</numerusform>
            <numerusform>Zum Start %n, die du behältst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with {regular}, keep at least {least}.</source>
        <translation>Zum Start {regular}, mindestens {least} behalten.</translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}, one of them long.</source>
        <translation>
            <numerusform>Zum Start {long} und %n andere, mindestens {least} behalten, davon eine lange.</numerusform>
            <numerusform>Zum Start {long} und %n andere, mindestens {least} behalten, davon eine lange.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}, at most one long.</source>
        <translation>
            <numerusform>Zum Start {long} und %n andere, mindestens {least} behalten, höchstens eine lange.</numerusform>
            <numerusform>Zum Start {long} und %n andere, mindestens {least} behalten, höchstens eine lange.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with {long}, and keep at least {least} of {regular} others.</source>
        <translation>Zum Start {long}, dazu mindestens {least} von {regular} anderen behalten.</translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}.</source>
        <translation>
            <numerusform>Zum Start {long} und %n andere, mindestens {least} behalten.</numerusform>
            <numerusform>Zum Start {long} und %n andere, mindestens {least} behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n long</source>
        <translation>
            <numerusform>%n lange</numerusform>
            <numerusform>%n lange</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later draw %n, and keep [it|them all].</source>
        <translation>
            <numerusform>Später %n ziehen und behalten.</numerusform>
            <numerusform>Später %n ziehen und alle behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Later draw {count}, keep at least {least}.</source>
        <translation>Später {count} ziehen, mindestens {least} behalten.</translation>
    </message>
    <message>
        <source>Longest path: +{points}.</source>
        <translation>Längste Strecke: +{points}.</translation>
    </message>
    <message>
        <source>Most tickets done: +{points}.</source>
        <translation>Meiste Zielkarten: +{points}.</translation>
    </message>
    <message>
        <source>No bonus.</source>
        <translation>Kein Bonus.</translation>
    </message>
    <message>
        <source>No bonus</source>
        <translation>Kein Bonus</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n [point|points].</source>
        <translation>
            <numerusform>Bis zu %n Punkt.</numerusform>
            <numerusform>Bis zu %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal and bonuses…</source>
        <translation>Austeilen und Boni…</translation>
    </message>
    <message>
        <source>Deal and bonuses</source>
        <translation>Austeilen und Boni</translation>
    </message>
    <message>
        <source>Dealt, besides long ones</source>
        <translation>Ausgeteilt, außer den langen</translation>
    </message>
    <message>
        <source>Dealt at the start</source>
        <translation>Zum Start ausgeteilt</translation>
    </message>
    <message>
        <source>Fewest kept at the start</source>
        <translation>Zum Start mindestens behalten</translation>
    </message>
    <message>
        <source>Drawn later</source>
        <translation>Später gezogen</translation>
    </message>
    <message>
        <source>Fewest kept later</source>
        <translation>Später mindestens behalten</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>Längste Strecke</translation>
    </message>
    <message>
        <source>Most tickets done</source>
        <translation>Meiste Zielkarten</translation>
    </message>
    <message>
        <source>{bonus}: 0 to {most}</source>
        <translation>{bonus}: 0 bis {most}</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Wie üblich</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {names} to reconnect</source>
        <translation>
            <numerusform>Warten, bis {names} wieder verbunden ist</numerusform>
            <numerusform>Warten, bis {names} wieder verbunden sind</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot start as it is set</source>
        <translation>So kann die Partie nicht starten</translation>
    </message>
    <message numerus="yes">
        <source>Not here yet: {names}</source>
        <translation>
            <numerusform>Noch nicht da: {names}</numerusform>
            <numerusform>Noch nicht da: {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty seats are left out</source>
        <translation>Leere Plätze fallen weg</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for [one|%n] more [player|players]</source>
        <translation>
            <numerusform>Es fehlt noch %n Person</numerusform>
            <numerusform>Es fehlen noch %n Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>You will watch this game</source>
        <translation>Du schaust bei dieser Partie zu</translation>
    </message>
    <message>
        <source>Waiting for {host} to start</source>
        <translation>Zum Start warten wir auf {host}</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] joined.</source>
        <translation>
            <numerusform>{names} ist beigetreten.</numerusform>
            <numerusform>{names} sind beigetreten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last results. The game can start, and will wait.</source>
        <translation>
            <numerusform>{names} ist noch beim letzten Ergebnis. Die Partie kann starten und wartet dann.</numerusform>
            <numerusform>{names} sind noch beim letzten Ergebnis. Die Partie kann starten und wartet dann.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt. With it, this game cannot go on without its host, and nobody can take a bot’s seat later.</source>
        <translation>
            <numerusform>{names} hat ein älteres ttr-qt. Damit kann diese Partie nicht ohne ihren Gastgeber weitergehen, und niemand kann später den Platz eines Bots übernehmen.</numerusform>
            <numerusform>{names} haben ein älteres ttr-qt. Damit kann diese Partie nicht ohne ihren Gastgeber weitergehen, und niemand kann später den Platz eines Bots übernehmen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [win|wins]</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {wins}, {points}</source>
        <translation>{name}: {wins}, {points}</translation>
    </message>
    <message numerus="yes">
        <source>{names} could not join, having an older ttr-qt that cannot read the map. Have them install this version, or choose another map and ask them to join again.</source>
        <translation>
            <numerusform>{names} konnte nicht beitreten: Das ältere ttr-qt dort kann die Landkarte nicht lesen. Bitte um ein Update auf diese Version, oder wähle eine andere Landkarte und lade erneut ein.</numerusform>
            <numerusform>{names} konnten nicht beitreten: Ihr älteres ttr-qt kann die Landkarte nicht lesen. Bitte um ein Update auf diese Version, oder wähle eine andere Landkarte und lade erneut ein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found the table full. A seat is free now: ask them to join again, or to sit down.</source>
        <translation>
            <numerusform>Für {names} war der Tisch voll. Jetzt ist ein Platz frei: Sag Bescheid, dass Beitreten oder Platznehmen nun geht.</numerusform>
            <numerusform>Für {names} war der Tisch voll. Jetzt ist ein Platz frei: Sag Bescheid, dass Beitreten oder Platznehmen nun geht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found the table full. To make room, remove a seat with its ×.</source>
        <translation>
            <numerusform>Für {names} war der Tisch voll. Entferne einen Platz mit seinem ×, dann wird etwas frei.</numerusform>
            <numerusform>Für {names} war der Tisch voll. Entferne einen Platz mit seinem ×, dann wird etwas frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair draw decides who starts, unless the youngest is marked.</source>
        <translation>Das Los entscheidet, wer beginnt, außer jemand ist als „Am jüngsten“ markiert.</translation>
    </message>
    <message>
        <source>{name} starts, being the youngest.</source>
        <translation>{name} ist am jüngsten und beginnt.</translation>
    </message>
    <message>
        <source>Whoever takes seat {number} starts, being the youngest.</source>
        <translation>Wer Platz {number} einnimmt, ist am jüngsten und beginnt.</translation>
    </message>
    <message>
        <source>With two or three players, only one track of a double route can be claimed.</source>
        <translation>Zu zweit oder zu dritt darf nur ein Gleis einer Doppelstrecke gebaut werden.</translation>
    </message>
    <message>
        <source>The people at this computer see each other’s cards and tickets.</source>
        <translation>Alle an diesem Computer sehen gegenseitig ihre Wagen- und Zielkarten.</translation>
    </message>
    <message>
        <source>Cards and tickets are hidden while this computer passes from one person to the next.</source>
        <translation>Alle Karten sind verdeckt, während dieser Computer weitergegeben wird.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Exit Full Screen</source>
        <translation>Vollbild beenden</translation>
    </message>
    <message>
        <source>The program met an error that it did not expect, so the last thing that you did may not have worked. If the trouble goes on, close the program and start it again.</source>
        <translation>Im Programm ist ein unerwarteter Fehler aufgetreten. Was du zuletzt getan hast, hat vielleicht nicht geklappt. Wenn das so bleibt, schließ das Programm und starte es neu.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Näheres steht in {path}</translation>
    </message>
    <message>
        <source>Everyone has cards, and tickets to choose from</source>
        <translation>Alle haben Wagenkarten und Zielkarten zur Auswahl</translation>
    </message>
    <message>
        <source>A bot made this move</source>
        <translation>Diesen Zug hat ein Bot gemacht</translation>
    </message>
    <message>
        <source>{name} chose tickets</source>
        <translation>{name} wählte Zielkarten</translation>
    </message>
    <message>
        <source>{name} drew {tickets}</source>
        <translation>{name} zog {tickets}</translation>
    </message>
    <message>
        <source>A practice game with the same hands and tickets, and new draws. It does not count.</source>
        <translation>Eine Übungspartie mit denselben Hand- und Zielkarten, aber neu gemischtem Stapel. Sie zählt nicht.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>Dein Platz</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Für {name}</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>The game begins with the choice of tickets.</source>
        <translation>Die Partie beginnt mit der Wahl der Zielkarten.</translation>
    </message>
    <message>
        <source>The game begins in round {number}, with your turn.</source>
        <translation>Die Partie beginnt in Runde {number}, und du bist dran.</translation>
    </message>
    <message>
        <source>The game begins in round {number}, with {name}’s turn.</source>
        <translation>Die Partie beginnt in Runde {number}, und {name} ist dran.</translation>
    </message>
    <message>
        <source>‹ Back to the replay</source>
        <translation>‹ Zur Wiederholung</translation>
    </message>
    <message>
        <source>‹ Back to the review</source>
        <translation>‹ Zur Analyse</translation>
    </message>
    <message>
        <source>‹ Back to the scores</source>
        <translation>‹ Zum Endstand</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Pick a player to see only what they saw</source>
        <translation>Wähle, aus wessen Sicht du schaust</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>Alle Karten offen</translation>
    </message>
    <message>
        <source>Leave the replay</source>
        <translation>Wiederholung verlassen</translation>
    </message>
    <message>
        <source>Watch as {name}</source>
        <translation>Als {name} zuschauen</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Was it fair?</source>
        <translation>War es fair?</translation>
    </message>
    <message>
        <source>Move {number} of {count}</source>
        <translation>Zug {number} von {count}</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Fingerprint, to compare aloud</source>
        <translation>Fingerabdruck zum Vergleichen</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Details of the check</source>
        <translation>Details der Prüfung</translation>
    </message>
    <message>
        <source>{got} in {tries}, {expected} expected</source>
        <translation>{got} ({tries}), erwartet: {expected}</translation>
    </message>
    <message>
        <source>Luck report</source>
        <translation>Glücksbericht</translation>
    </message>
    <message>
        <source>Luck can be measured only in a game that has passed its check.</source>
        <translation>Glück lässt sich nur in einer Partie messen, die ihre Prüfung bestanden hat.</translation>
    </message>
    <message>
        <source>The luck report follows as soon as the game has been checked.</source>
        <translation>Der Glücksbericht folgt, sobald die Partie geprüft ist.</translation>
    </message>
    <message>
        <source>Going over every draw…</source>
        <translation>Alle Ziehungen werden durchgesehen…</translation>
    </message>
    <message>
        <source>Locomotives drawn blind</source>
        <translation>Blind gezogene Lokomotiven</translation>
    </message>
    <message>
        <source>Extra cards in tunnels</source>
        <translation>Zusatzkarten in Tunneln</translation>
    </message>
    <message numerus="yes">
        <source>%n [draw|draws]</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [tunnel|tunnels]</source>
        <translation>
            <numerusform>%n Tunnel</numerusform>
            <numerusform>%n Tunnel</numerusform>
        </translation>
    </message>
    <message>
        <source>what happened</source>
        <translation>so kam es</translation>
    </message>
    <message>
        <source>what chance predicts</source>
        <translation>so war es zu erwarten</translation>
    </message>
    <message>
        <source>the usual range</source>
        <translation>üblicher Bereich</translation>
    </message>
    <message numerus="yes">
        <source>{names} [wins|share the win]!</source>
        <translation>
            <numerusform>{names} gewinnt!</numerusform>
            <numerusform>{names} teilen sich den Sieg!</numerusform>
        </translation>
    </message>
    <message>
        <source>Level on {total} points, and on tickets completed, stations built and longest path too</source>
        <translation>Gleichstand bei {total} Punkten, auch bei Zielkarten, Bahnhöfen und längster Strecke</translation>
    </message>
    <message>
        <source>Level on {total} points, and on tickets completed and longest path too</source>
        <translation>Gleichstand bei {total} Punkten, auch bei Zielkarten und längster Strecke</translation>
    </message>
    <message>
        <source>{total} points, {lead} ahead of {rival}</source>
        <translation>{total} Punkte, {lead} mehr als {rival}</translation>
    </message>
    <message>
        <source>Level with {rival} on {total} points, but completed more tickets: {won} to {lost}</source>
        <translation>Mit {total} Punkten gleichauf mit {rival}, aber mehr erfüllte Zielkarten: {won} zu {lost}</translation>
    </message>
    <message>
        <source>Level with {rival} on points and tickets done, but built fewer stations: {won} to {lost}</source>
        <translation>Bei Punkten und Zielkarten gleichauf mit {rival}, aber weniger Bahnhöfe: {won} zu {lost}</translation>
    </message>
    <message>
        <source>Tied with {rival} on points, tickets done and stations, but a longer path: {won} to {lost}</source>
        <translation>Bei Punkten, Zielkarten und Bahnhöfen wie {rival}, aber die längere Strecke: {won} zu {lost}</translation>
    </message>
    <message>
        <source>Tied with {rival} on points and tickets done, but a longer path: {won} to {lost}</source>
        <translation>Bei Punkten und Zielkarten gleichauf mit {rival}, aber die längere Strecke: {won} zu {lost}</translation>
    </message>
    <message>
        <source>Why did I lose?</source>
        <translation>Woran lag es?</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Partie analysieren</translation>
    </message>
    <message numerus="yes">
        <source>[Bonus|Bonuses]</source>
        <translation>
            <numerusform>Bonus</numerusform>
            <numerusform>Boni</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of the game</source>
        <translation>Diagramm der Partie</translation>
    </message>
    <message>
        <source>{name}: {routes} after the routes, {total} at the end</source>
        <translation>{name}: {routes} nach den Strecken, {total} am Ende</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>{done} of {held} done</source>
        <translation>{done} von {held} erfüllt</translation>
    </message>
    <message>
        <source>{count} unbuilt</source>
        <translation>{count} übrig</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>See {name}’s tickets on the map</source>
        <translation>Zielkarten von {name} auf der Landkarte zeigen</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>No rematch after all</source>
        <translation>Doch keine Revanche</translation>
    </message>
    <message>
        <source>Ask for a rematch</source>
        <translation>Revanche fordern</translation>
    </message>
    <message>
        <source>{name} {wins} ({points})</source>
        <translation>{name} {wins} ({points})</translation>
    </message>
    <message>
        <source>{count} pts</source>
        <translation>{count} Pkt.</translation>
    </message>
    <message>
        <source>The series: {standings}</source>
        <translation>Die Serie: {standings}</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>Der Gastgeber ist gegangen</translation>
    </message>
    <message numerus="yes">
        <source>{names} [wants|want] a rematch</source>
        <translation>
            <numerusform>{names} will eine Revanche</numerusform>
            <numerusform>{names} wollen eine Revanche</numerusform>
        </translation>
    </message>
    <message>
        <source>The host decides on a rematch</source>
        <translation>Über die Revanche entscheidet der Gastgeber</translation>
    </message>
    <message>
        <source>Standings: {totals}</source>
        <translation>Stand: {totals}</translation>
    </message>
    <message>
        <source>Every route has scored by its length. Now the tickets are turned over.</source>
        <translation>Jede Strecke hat nach ihrer Länge Punkte gebracht. Jetzt werden die Zielkarten aufgedeckt.</translation>
    </message>
    <message>
        <source>Each station that was never built is worth {points}.</source>
        <translation>Jeder nicht gebaute Bahnhof bringt {points}.</translation>
    </message>
    <message>
        <source>Unbuilt stations</source>
        <translation>Übrige Bahnhöfe</translation>
    </message>
    <message>
        <source>The station in {city} borrows {route} from {owner}.</source>
        <translation>Der Bahnhof in {city} leiht sich {route} von {owner}.</translation>
    </message>
    <message>
        <source>A station helps</source>
        <translation>Ein Bahnhof hilft</translation>
    </message>
    <message>
        <source>{a} to {b}: the train gets through.</source>
        <translation>Von {a} nach {b}: Der Zug kommt an.</translation>
    </message>
    <message>
        <source>{a} to {b}: the train gets through, thanks to a station.</source>
        <translation>Von {a} nach {b}: Der Zug kommt an, dank eines Bahnhofs.</translation>
    </message>
    <message>
        <source>{a} and {b} were never joined.</source>
        <translation>{a} und {b} wurden nie verbunden.</translation>
    </message>
    <message>
        <source>Ticket {number} of {count}</source>
        <translation>Zielkarte {number} von {count}</translation>
    </message>
    <message>
        <source>One unbroken line of {cars}
over {routes}.</source>
        <translation>{cars} am Stück,
über {routes}.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has the longest path: {cars} from end to end|tie for the longest path, {cars}, and each gets the bonus].</source>
        <translation>
            <numerusform>{names} hat die längste Strecke: {cars} am Stück.</numerusform>
            <numerusform>{names} haben mit {cars} die längste Strecke und bekommen jeweils den Bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Express</source>
        <translation>Der Express</translation>
    </message>
    <message>
        <source>The Globetrotter</source>
        <translation>Der Globetrotter</translation>
    </message>
    <message>
        <source>Nobody completed a ticket, so nobody gets the bonus.</source>
        <translation>Niemand hat eine Zielkarte erfüllt, also bekommt niemand den Bonus.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [completed {tickets}, the most of anyone|tie with {tickets} completed, and each gets the bonus].</source>
        <translation>
            <numerusform>{names} hat {tickets} erfüllt, mehr als alle anderen.</numerusform>
            <numerusform>{names} haben je {tickets} erfüllt und bekommen jeweils den Bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Scoring, step by step</source>
        <translation>Wertung Schritt für Schritt</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>How the game went</source>
        <translation>Verlauf der Partie</translation>
    </message>
    <message>
        <source>How the points added up</source>
        <translation>So kamen die Punkte zusammen</translation>
    </message>
    <message>
        <source>{ticket}, completed</source>
        <translation>{ticket}, erfüllt</translation>
    </message>
    <message>
        <source>Tickets: {tickets}</source>
        <translation>Zielkarten: {tickets}</translation>
    </message>
    <message>
        <source>Final scoring</source>
        <translation>Schlusswertung</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Gleich zum Ergebnis</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Arrow keys step · {space} pauses · {escape} skips</source>
        <translation>Pfeile: blättern · {space}: Pause · {escape}: Ergebnis</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>&gt;{number}%</source>
        <translation>&gt;{number}&#xa0;%</translation>
    </message>
    <message>
        <source>&lt;{number}%</source>
        <translation>&lt;{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>What the review found</source>
        <translation>Was die Analyse ergab</translation>
    </message>
    <message>
        <source>See it on the map</source>
        <translation>Auf der Landkarte zeigen</translation>
    </message>
    <message>
        <source>The review found no clear mistake. {name}’s chance of winning fell most here, from {before} to {after}, which may have been bad luck or a rival’s good move.</source>
        <translation>Die Analyse hat keinen eindeutigen Fehler gefunden. Hier fiel die Siegchance von {name} am stärksten: von {before} auf {after}. Das kann auch Pech oder ein guter Zug der Konkurrenz gewesen sein.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>The biggest drop</source>
        <translation>Der größte Rückschlag</translation>
    </message>
    <message>
        <source>One route short</source>
        <translation>Eine Strecke fehlte</translation>
    </message>
    <message>
        <source>A station unbuilt</source>
        <translation>Ein Bahnhof blieb übrig</translation>
    </message>
    <message>
        <source>A better last turn</source>
        <translation>Ein besserer letzter Zug</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>A station not needed</source>
        <translation>Ein unnötiger Bahnhof</translation>
    </message>
    <message>
        <source>{points} in routes</source>
        <translation>{points} bei Strecken</translation>
    </message>
    <message>
        <source>{points} in tickets</source>
        <translation>{points} bei Zielkarten</translation>
    </message>
    <message>
        <source>{points} in stations</source>
        <translation>{points} bei Bahnhöfen</translation>
    </message>
    <message>
        <source>{points} for the longest path</source>
        <translation>{points} für die längste Strecke</translation>
    </message>
    <message>
        <source>{points} for the Globetrotter</source>
        <translation>{points} für den Globetrotter</translation>
    </message>
    <message>
        <source>Beside {rival}: {parts}.</source>
        <translation>Verglichen mit {rival}: {parts}.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets] failed.</source>
        <translation>
            <numerusform>%n Zielkarte blieb unerfüllt.</numerusform>
            <numerusform>%n Zielkarten blieben unerfüllt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The [ticket|tickets] {titles} failed.</source>
        <translation>
            <numerusform>Die Zielkarte {titles} blieb unerfüllt.</numerusform>
            <numerusform>Die Zielkarten {titles} blieben unerfüllt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with {points}</source>
        <translation>Sieg: {points}</translation>
    </message>
    <message>
        <source>Lost a tie</source>
        <translation>Im Gleichstand verloren</translation>
    </message>
    <message>
        <source>Lost by {points}</source>
        <translation>{points} Rückstand</translation>
    </message>
    <message>
        <source>Everyone has chosen their tickets</source>
        <translation>Alle haben ihre Zielkarten gewählt</translation>
    </message>
    <message>
        <source>Before the first turn</source>
        <translation>Vor dem ersten Zug</translation>
    </message>
    <message>
        <source>Round {number}, the last turn</source>
        <translation>Runde {number}, der letzte Zug</translation>
    </message>
    <message>
        <source>Round {number}, after {name}’s claim</source>
        <translation>Runde {number}, nach dem Bau von {name}</translation>
    </message>
    <message>
        <source>Round {number}, before {name}’s turn</source>
        <translation>Runde {number}, vor dem Zug von {name}</translation>
    </message>
    <message numerus="yes">
        <source>Flags mark the [ticket|tickets] {titles}</source>
        <translation>
            <numerusform>Fähnchen markieren die Zielkarte {titles}</numerusform>
            <numerusform>Fähnchen markieren die Zielkarten {titles}</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay from here</source>
        <translation>Ab hier ansehen</translation>
    </message>
    <message>
        <source>Click a turn to see it, or twice to replay it</source>
        <translation>Ein Klick zeigt den Zug, ein Doppelklick spielt ihn ab</translation>
    </message>
    <message>
        <source>Going over the game…</source>
        <translation>Die Partie wird analysiert…</translation>
    </message>
    <message numerus="yes">
        <source>Stations: One costs a turn, a card and %n [point|points]. Rescuing an 8-point ticket gains you 16.</source>
        <translation>
            <numerusform>Bahnhöfe: Einer kostet einen Zug, eine Karte und %n Punkt. Rettet er eine Zielkarte mit 8 Punkten, bringt dir das 16.</numerusform>
            <numerusform>Bahnhöfe: Einer kostet einen Zug, eine Karte und %n Punkte. Rettet er eine Zielkarte mit 8 Punkten, bringt dir das 16.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>One railway: Keep tickets that overlap, so that one line serves several and grows toward the longest path.</source>
        <translation>Ein Netz: Behalte Zielkarten, die sich überschneiden. So dient eine Linie mehreren und wächst zur längsten Strecke.</translation>
    </message>
    <message>
        <source>One railway: Keep tickets that overlap, so that one line serves several.</source>
        <translation>Ein Netz: Behalte Zielkarten, die sich überschneiden. So dient eine Linie mehreren.</translation>
    </message>
    <message>
        <source>Many tickets: Short ones along your line cost few cars, and each counts toward the Globetrotter.</source>
        <translation>Viele Zielkarten: Kurze entlang deiner Linie kosten wenige Waggons, und jede zählt für den Globetrotter.</translation>
    </message>
    <message>
        <source>Your plan: The board shows the fewest cars that would finish your tickets, and the line above your hand says which cards you lack. A route glows when it is in your plan and you can pay for it.</source>
        <translation>Dein Plan: Das Brett zeigt, wie du deine Zielkarten mit den wenigsten Waggons erfüllst, und über deiner Hand steht, welche Karten dir fehlen. Eine Strecke leuchtet, wenn sie in deinem Plan ist und du sie bezahlen kannst.</translation>
    </message>
    <message>
        <source>Stuck: Hint suggests a move and says why, and Enter plays it. In a game on one computer you can take back your last turn, which makes it a practice game.</source>
        <translation>Ratlos: „Tipp“ schlägt einen Zug vor und sagt, warum. Enter spielt ihn. Wenn alle an einem Computer spielen, kannst du deinen letzten Zug zurücknehmen. Die Partie gilt dann als Übung.</translation>
    </message>
    <message>
        <source>Gather first: A big hand gives nothing away, and lets you claim several routes in a row before anyone sees where you are going.</source>
        <translation>Erst sammeln: Eine volle Hand verrät nichts. Du kannst dann mehrere Strecken nacheinander bauen, bevor jemand merkt, wohin du willst.</translation>
    </message>
    <message>
        <source>Narrow places: Claim early the short routes that have no good way round. With two or three players, every double route is such a place.</source>
        <translation>Engpässe: Bau kurze Strecken ohne guten Umweg früh. Zu zweit oder zu dritt ist jede Doppelstrecke so ein Engpass.</translation>
    </message>
    <message>
        <source>Draw blind: When nothing face up helps, the deck may give you a locomotive at half price.</source>
        <translation>Blind ziehen: Hilft keine offene Karte, gibt dir der Stapel vielleicht eine Lokomotive zum halben Preis.</translation>
    </message>
    <message>
        <source>Tunnels: Bring a spare card or two. The game shows your chances before you dig.</source>
        <translation>Tunnel: Nimm ein, zwei Karten extra mit. Das Spiel zeigt dir vorher deine Chance.</translation>
    </message>
    <message>
        <source>Count cars: Draw new tickets when your railway is large and the end is far off. Once anyone has ten cars or fewer, finish what you have.</source>
        <translation>Waggons zählen: Zieh neue Zielkarten, wenn dein Netz groß und das Ende fern ist. Hat jemand nur noch zehn Waggons oder weniger, erfülle die, die du hast.</translation>
    </message>
    <message>
        <source>Go long: A route of {long} cars earns {much} points in one turn, and one of {short} only {little}.</source>
        <translation>Lang bauen: Eine Strecke mit {long} Waggons bringt in einem Zug {much} Punkte, eine mit {short} nur {little}.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Standard: There are 46 regular tickets. You must keep your long ticket, and several players may have a station in one city.</source>
        <translation>Standard: Es gibt 46 normale Zielkarten. Deine lange musst du behalten, und in einer Stadt dürfen mehrere einen Bahnhof haben.</translation>
    </message>
    <message>
        <source>Rulebook: As printed in 2005. There are 40 regular tickets, you may give back the long one, and a city holds only one station.</source>
        <translation>Original: Wie 2005 gedruckt. Es gibt 40 normale Zielkarten, die lange darfst du abgeben, und in jede Stadt passt nur ein Bahnhof.</translation>
    </message>
    <message>
        <source>House rules: When setting a table, the host can switch each of those three by itself, and change the cars, the tickets dealt and kept, and the bonuses.</source>
        <translation>Hausregeln: Vor der Partie kann der Gastgeber jede dieser drei Regeln einzeln umstellen. Auch die Waggons, die Boni und die Zahl der ausgeteilten und zu behaltenden Zielkarten lassen sich ändern.</translation>
    </message>
    <message>
        <source>USA: This map has no tunnels, ferries, stations or long tickets. You are dealt three tickets and keep at least two. It has ticket sets of its own.</source>
        <translation>USA: Hier gibt es keine Tunnel, Fähren, Bahnhöfe oder langen Zielkarten. Du bekommst drei Zielkarten und behältst mindestens zwei. Die Landkarte hat eigene Zielkarten-Sets.</translation>
    </message>
    <message>
        <source>Other maps: Each sets its own numbers of cars, stations and tickets. The host can import one, and the guests receive it when they join. At a table, these pages give its own rules.</source>
        <translation>Andere Landkarten: Jede bestimmt selbst, wie viele Waggons, Bahnhöfe und Zielkarten es gibt. Der Gastgeber kann eine importieren, und die Gäste bekommen sie beim Beitreten. Am Tisch zeigen diese Seiten die Regeln, die dort gelten.</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Gemeinsam spielen</translation>
    </message>
    <message>
        <source>One computer: Take turns at the screen. A curtain hides your cards and tickets while you change places, unless you choose to play with open hands.</source>
        <translation>Ein Computer: Wechselt euch am Bildschirm ab. Beim Platztausch verdeckt ein Vorhang eure Karten, außer ihr spielt mit offenen Karten.</translation>
    </message>
    <message>
        <source>Several: One person hosts a table and reads out its code. The others, on the same network, choose Join a table.</source>
        <translation>Mehrere: Eine Person eröffnet einen Tisch und liest den Code vor. Die anderen im selben Netzwerk wählen „Tisch beitreten“.</translation>
    </message>
    <message>
        <source>Nothing is lost: Every move is saved. If a laptop sleeps or the Wi-Fi drops, its seat is kept and it comes back by itself.</source>
        <translation>Nichts geht verloren: Jeder Zug wird gespeichert. Schläft ein Laptop ein oder fällt das WLAN aus, bleibt sein Platz erhalten, und er kommt von selbst zurück.</translation>
    </message>
    <message>
        <source>Without the host: A host who has to go hands the table to a guest. If the host is just gone, a guest can choose to go on without them.</source>
        <translation>Ohne Gastgeber: Muss der Gastgeber los, übergibt er den Tisch an einen Gast. Ist er einfach weg, kann ein Gast entscheiden, dass es ohne ihn weitergeht.</translation>
    </message>
    <message>
        <source>A fair deck: Every player’s computer adds a secret to each draw, so nobody, not even the host, can choose a card or know the next one.</source>
        <translation>Fair gemischt: Jeder Computer gibt zu jeder Ziehung ein Geheimnis dazu. So kann niemand eine Karte aussuchen oder die nächste kennen, auch der Gastgeber nicht.</translation>
    </message>
    <message>
        <source>Checked: At the end, your own computer replays the whole game and tells you whether all was in order. A tampered program could peek at hands if it has hosted or has a spare key.</source>
        <translation>Geprüft: Am Ende spielt dein Computer die ganze Partie nach und sagt dir, ob alles in Ordnung war. Ein manipuliertes Programm könnte in die Karten schauen, wenn es Gastgeber war oder einen Zweitschlüssel hat.</translation>
    </message>
    <message numerus="yes">
        <source>%n [station|stations]</source>
        <translation>
            <numerusform>%n Bahnhof</numerusform>
            <numerusform>%n Bahnhöfe</numerusform>
        </translation>
    </message>
    <message>
        <source>You begin with: {pieces}, 4 train cards, and {tickets}. The youngest player goes first.</source>
        <translation>Du bekommst: {pieces}, 4 Wagenkarten und {tickets}. Wer am jüngsten ist, beginnt.</translation>
    </message>
    <message>
        <source>You begin with: {pieces}, 4 train cards, and a choice of {tickets}. The youngest player goes first.</source>
        <translation>Du bekommst: {pieces}, 4 Wagenkarten und zur Auswahl {tickets}. Wer am jüngsten ist, beginnt.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Darum geht es</translation>
    </message>
    <message>
        <source>Red has joined both cities</source>
        <translation>Rot hat beide Städte verbunden</translation>
    </message>
    <message>
        <source>Your aim: Build railways across the map, and finish with the most points. Points come from the routes that you claim and from your secret tickets, each of which names two cities to join.</source>
        <translation>Dein Ziel: Bau Eisenbahnen quer über die Landkarte und sammle die meisten Punkte. Punkte gibt es für deine Strecken und für deine geheimen Zielkarten. Auf jeder stehen zwei Städte, die du verbinden sollst.</translation>
    </message>
    <message>
        <source>On your turn: Do just one of four things. Draw train cards, claim a route, draw tickets, or build a station.</source>
        <translation>Wenn du dran bist: Tu genau eins von vier Dingen. Zieh Wagenkarten, bau eine Strecke, zieh Zielkarten oder bau einen Bahnhof.</translation>
    </message>
    <message>
        <source>On your turn: Do just one of three things. Draw train cards, claim a route, or draw tickets.</source>
        <translation>Wenn du dran bist: Tu genau eins von drei Dingen. Zieh Wagenkarten, bau eine Strecke oder zieh Zielkarten.</translation>
    </message>
    <message>
        <source>The end: When someone is down to two cars or fewer, everyone has one last turn.</source>
        <translation>Das Ende: Hat jemand nur noch zwei Waggons oder weniger, sind alle ein letztes Mal dran.</translation>
    </message>
    <message>
        <source>Drawing cards</source>
        <translation>Karten ziehen</translation>
    </message>
    <message>
        <source>The deck, and the five cards that lie face up</source>
        <translation>Der Stapel und die fünf offenen Karten</translation>
    </message>
    <message>
        <source>Take two: One at a time, from the face-up cards or blind from the deck. A face-up card is replaced at once, and your hand has no limit.</source>
        <translation>Nimm zwei: Eine nach der anderen, von den offenen Karten oder blind vom Stapel. Eine offene Karte wird sofort ersetzt, und du darfst beliebig viele auf der Hand haben.</translation>
    </message>
    <message>
        <source>Locomotives: They stand in for any colour. A face-up locomotive is your whole turn, so it cannot be your second card. One that you draw blind counts as just one card.</source>
        <translation>Lokomotiven: Sie sind Joker für jede Farbe. Eine offene Lokomotive kostet deinen ganzen Zug, kann also nicht deine zweite Karte sein. Ziehst du blind eine, zählt sie nur als eine Karte.</translation>
    </message>
    <message>
        <source>Too many: Whenever three of the five face-up cards are locomotives, all five are swept away and new ones laid.</source>
        <translation>Zu viele: Sind drei der fünf offenen Karten Lokomotiven, werden alle fünf abgeräumt und neue ausgelegt.</translation>
    </message>
    <message>
        <source>The deck: It holds 12 cards of each of 8 colours, and 14 locomotives. When it runs out, the discards take its place.</source>
        <translation>Der Stapel: Er enthält je 12 Karten in 8 Farben und 14 Lokomotiven. Ist er leer, wird die Ablage zum neuen Stapel.</translation>
    </message>
    <message>
        <source>Blue paid three green for this one</source>
        <translation>Blau hat hierfür drei grüne bezahlt</translation>
    </message>
    <message numerus="yes">
        <source>%n [car earns|cars earn] {points}</source>
        <translation>
            <numerusform>%n Waggon bringt {points}</numerusform>
            <numerusform>%n Waggons bringen {points}</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side: Nobody may own two tracks between the same two cities. With two or three players, claiming one track closes the rest.</source>
        <translation>Nebeneinander: Niemand darf zwei Gleise zwischen denselben Städten besitzen. Zu zweit oder zu dritt sind die übrigen gesperrt, sobald eins gebaut ist.</translation>
    </message>
    <message>
        <source>Double routes: Nobody may own both tracks. With two or three players, claiming one track closes the other.</source>
        <translation>Doppelstrecken: Niemand darf beide Gleise besitzen. Zu zweit oder zu dritt ist das zweite gesperrt, sobald eins gebaut ist.</translation>
    </message>
    <message>
        <source>Claiming routes</source>
        <translation>Strecken bauen</translation>
    </message>
    <message>
        <source>Pay: One card for each space, in the route’s colour. A gray route takes any one colour. Any free route will do, even one far from your others.</source>
        <translation>Zahlen: Eine Karte pro Feld, in der Farbe der Strecke. Bei einer grauen Strecke suchst du dir eine Farbe aus. Jede freie Strecke geht, auch weit weg von deinen anderen.</translation>
    </message>
    <message>
        <source>Score: {scores}.</source>
        <translation>Punkte: {scores}.</translation>
    </message>
    <message>
        <source>One way to pay for Roma – Palermo</source>
        <translation>So kannst du Roma – Palermo bezahlen</translation>
    </message>
    <message>
        <source>Spot one: A ferry crosses water, with ripples along its spaces and a locomotive printed on one or more of them.</source>
        <translation>Erkennen: Eine Fähre führt übers Wasser. Ihre Felder haben Wellen, und auf mindestens einem ist eine Lokomotive zu sehen.</translation>
    </message>
    <message>
        <source>Pay: A locomotive card for each printed locomotive, and the rest in any one colour. More locomotives may stand in, as usual.</source>
        <translation>Zahlen: Eine Lokomotive für jede abgebildete, den Rest in einer Farbe deiner Wahl. Weitere Lokomotiven gehen wie immer als Joker.</translation>
    </message>
    <message>
        <source>Plan ahead: If a ticket takes you over the water, put locomotives by early.</source>
        <translation>Vorausplanen: Führt dich eine Zielkarte übers Wasser, sammle früh Lokomotiven.</translation>
    </message>
    <message>
        <source>You lay two green</source>
        <translation>Du spielst zwei grüne aus</translation>
    </message>
    <message>
        <source>A green and a locomotive: pay two more</source>
        <translation>Grün und Lokomotive: Du zahlst zwei mehr</translation>
    </message>
    <message>
        <source>Dig: A tunnel’s spaces have jagged edges. Lay the usual cards, and three more are turned up from the deck.</source>
        <translation>Graben: Die Felder eines Tunnels haben gezackte Ränder. Spiel die üblichen Karten aus. Dann werden drei weitere vom Stapel aufgedeckt.</translation>
    </message>
    <message>
        <source>Pay extra: Each one that is a locomotive, or of the colour that you laid, costs one more card of that colour or a locomotive. If you laid only locomotives, only locomotives count, and only they can pay.</source>
        <translation>Nachzahlen: Jede Lokomotive und jede Karte in deiner ausgespielten Farbe kostet dich eine weitere Karte dieser Farbe oder eine Lokomotive. Hast du nur Lokomotiven ausgespielt, zählen nur Lokomotiven, und nur mit ihnen kannst du zahlen.</translation>
    </message>
    <message>
        <source>Or give up: If you cannot or will not pay, you take your cards back and your turn is over.</source>
        <translation>Oder umkehren: Kannst oder willst du nicht zahlen, nimmst du deine Karten zurück, und dein Zug ist vorbei.</translation>
    </message>
    <message>
        <source>Pay: You have one station, and it costs any one card.</source>
        <translation>Zahlen: Du hast einen Bahnhof, und er kostet eine beliebige Karte.</translation>
    </message>
    <message numerus="yes">
        <source>Pay: You have %n stations. The first costs one card, and each after it one more than the last, all of one colour.</source>
        <translation>
            <numerusform>Zahlen: Du hast %n Bahnhof. Der erste kostet eine Karte, jeder weitere eine mehr als der vorige, alle in einer Farbe.</numerusform>
            <numerusform>Zahlen: Du hast %n Bahnhöfe. Der erste kostet eine Karte, jeder weitere eine mehr als der vorige, alle in einer Farbe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where: In any city where you have none yet, even if a rival has one there.</source>
        <translation>Wo: In jeder Stadt, in der du noch keinen hast, auch wenn dort schon ein fremder steht.</translation>
    </message>
    <message>
        <source>Where: In any city that has no station yet.</source>
        <translation>Wo: In jeder Stadt, in der noch kein Bahnhof steht.</translation>
    </message>
    <message>
        <source>Or save it: Each station that you never build is worth {points}.</source>
        <translation>Oder aufsparen: Jeder Bahnhof, den du nicht baust, bringt {points}.</translation>
    </message>
    <message>
        <source>The first costs one card</source>
        <translation>Der erste: eine Karte</translation>
    </message>
    <message>
        <source>It costs one card</source>
        <translation>Er kostet eine Karte</translation>
    </message>
    <message>
        <source>The second, two alike</source>
        <translation>Der zweite: zwei gleiche</translation>
    </message>
    <message>
        <source>Borrow a route: A station lets your tickets use one of a rival’s routes out of the station’s city. Here Red reaches Berlin over Yellow’s line. The game picks the best route for you at the end. It does not count toward the longest path.</source>
        <translation>Strecke leihen: Mit einem Bahnhof dürfen deine Zielkarten eine fremde Strecke nutzen, die in der Stadt des Bahnhofs endet. Hier erreicht Rot Berlin über die Strecke von Gelb. Das Spiel wählt am Ende die beste für dich aus. Für die längste Strecke zählt sie nicht.</translation>
    </message>
    <message>
        <source>For the longest path</source>
        <translation>Für die längste Strecke</translation>
    </message>
    <message>
        <source>For the most tickets completed</source>
        <translation>Für die meisten erfüllten Zielkarten</translation>
    </message>
    <message>
        <source>Add up: Your routes, and your tickets won and lost.</source>
        <translation>Zusammenzählen: Deine Strecken und deine Zielkarten, mit Plus oder Minus.</translation>
    </message>
    <message>
        <source>A tie: It goes to most tickets completed, then the longer path.</source>
        <translation>Gleichstand: Es entscheiden die meisten erfüllten Zielkarten, dann die längere Strecke.</translation>
    </message>
    <message>
        <source>A tie: It goes to most tickets completed, then fewest stations built, then the longer path.</source>
        <translation>Gleichstand: Es entscheiden die meisten erfüllten Zielkarten, dann die wenigsten gebauten Bahnhöfe, dann die längere Strecke.</translation>
    </message>
    <message>
        <source>Add up: Your routes, your tickets won and lost, and {points} for each station not built.</source>
        <translation>Zusammenzählen: Deine Strecken, deine Zielkarten mit Plus oder Minus und +{points} für jeden nicht gebauten Bahnhof.</translation>
    </message>
    <message>
        <source>The Express: {points} more go to the longest unbroken path of one player’s own cars. It may loop, but uses no route twice. All who tie for it get the {points}.</source>
        <translation>Der Express: {points} Extrapunkte gibt es für die längste durchgehende Strecke aus eigenen Waggons. Sie darf Schleifen machen, aber kein Gleis zweimal nutzen. Bei Gleichstand bekommen alle Beteiligten die {points} Punkte.</translation>
    </message>
    <message>
        <source>The Globetrotter: {points} more go to whoever completes the most tickets, and to all who tie. If no ticket is completed, nobody gets them.</source>
        <translation>Der Globetrotter: {points} Extrapunkte bekommt, wer die meisten Zielkarten erfüllt, bei Gleichstand alle Beteiligten. Wird keine erfüllt, bekommt sie niemand.</translation>
    </message>
    <message>
        <source>The final score</source>
        <translation>Die Schlusswertung</translation>
    </message>
    <message>
        <source>Last round: It begins when a player ends a turn with two cars or fewer. Everyone, that player too, has one more turn.</source>
        <translation>Letzte Runde: Sie beginnt, wenn jemand nach dem eigenen Zug nur noch zwei Waggons oder weniger hat. Alle sind noch einmal dran, auch diese Person.</translation>
    </message>
    <message>
        <source>No bonus: In this game there is none for the longest path or the most tickets.</source>
        <translation>Kein Bonus: In dieser Partie gibt es keinen für die längste Strecke oder die meisten Zielkarten.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So wird gespielt</translation>
    </message>
    <message>
        <source>How to play: {map}</source>
        <translation>So wird gespielt: {map}</translation>
    </message>
    <message>
        <source>Green needs one more route</source>
        <translation>Grün fehlt noch eine Strecke</translation>
    </message>
    <message>
        <source>Those that you give back leave the game.</source>
        <translation>Was du abgibst, kommt aus dem Spiel.</translation>
    </message>
    <message>
        <source>Regular ones that you give back go under the pile, and long ones leave the game.</source>
        <translation>Normale, die du abgibst, kommen unter den Stapel, lange aus dem Spiel.</translation>
    </message>
    <message>
        <source>Those that you give back go under the pile.</source>
        <translation>Was du abgibst, kommt unter den Stapel.</translation>
    </message>
    <message>
        <source>Win or lose: At the end, a ticket adds its points if your routes join its two cities, by any path. If they do not, it takes that many away.</source>
        <translation>Plus oder Minus: Am Ende bringt eine Zielkarte ihre Punkte, wenn deine Strecken ihre beiden Städte verbinden, egal auf welchem Weg. Wenn nicht, werden sie dir abgezogen.</translation>
    </message>
    <message>
        <source>At the start: {deal} {refused}</source>
        <translation>Zum Start: {deal} {refused}</translation>
    </message>
    <message>
        <source>In all: This game has {tickets}.</source>
        <translation>Insgesamt: Diese Partie hat {tickets}.</translation>
    </message>
    <message>
        <source>A game is played with one set. Choose it with the map, before the game begins.</source>
        <translation>Gespielt wird mit einem Set. Du wählst es vor der Partie zusammen mit der Landkarte.</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Wähle eins</translation>
    </message>
    <message>
        <source>{title} (this game)</source>
        <translation>{title} (diese Partie)</translation>
    </message>
    <message>
        <source>House rules (this game)</source>
        <translation>Hausregeln (diese Partie)</translation>
    </message>
    <message>
        <source>Its sets are the base tickets, 1910, Mega and Big Cities. In 1910 and Mega, the Globetrotter gives 15 points for the most tickets completed.</source>
        <translation>Die Sets sind Grundspiel, 1910, Mega-Spiel und Großstädte. Bei 1910 und im Mega-Spiel bringt der Globetrotter 15 Punkte für die meisten erfüllten Zielkarten.</translation>
    </message>
    <message>
        <source>USA</source>
        <translation>USA</translation>
    </message>
    <message>
        <source>Ticket sets</source>
        <translation>Zielkarten-Sets</translation>
    </message>
    <message numerus="yes">
        <source>%n long [ticket|tickets]</source>
        <translation>
            <numerusform>%n lange Zielkarte</numerusform>
            <numerusform>%n lange Zielkarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n regular [one|ones]</source>
        <translation>
            <numerusform>%n normale</numerusform>
            <numerusform>%n normale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw more: Spend a turn to take %n [ticket|tickets]. [It is|They are] yours for good, and secret until the end.</source>
        <translation>
            <numerusform>Nachziehen: Für einen Zug ziehst du %n Zielkarte. Sie bleibt für immer bei dir und bis zum Ende geheim.</numerusform>
            <numerusform>Nachziehen: Für einen Zug ziehst du %n Zielkarten. Sie bleiben für immer bei dir und bis zum Ende geheim.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw more: Spend a turn to see {tickets}, and keep at least {least}. What you keep is yours for good, and secret until the end.</source>
        <translation>Nachziehen: Für einen Zug ziehst du {tickets} und behältst mindestens {least}. Was du behältst, bleibt für immer bei dir und bis zum Ende geheim.</translation>
    </message>
    <message numerus="yes">
        <source>You are dealt {tickets}, and keep [it|them all].</source>
        <translation>
            <numerusform>Du bekommst {tickets} und behältst sie.</numerusform>
            <numerusform>Du bekommst {tickets} und behältst alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep at least {least}, of which exactly one is long.</source>
        <translation>Du bekommst {tickets} und behältst mindestens {least}, davon genau eine lange.</translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep at least {least}, of which at most one is long.</source>
        <translation>Du bekommst {tickets} und behältst mindestens {least}, davon höchstens eine lange.</translation>
    </message>
    <message numerus="yes">
        <source>You are dealt {tickets}, and keep the long [one|ones] and at least {least} of the others.</source>
        <translation>
            <numerusform>Du bekommst {tickets} und behältst die lange und mindestens {least} der anderen.</numerusform>
            <numerusform>Du bekommst {tickets} und behältst die langen und mindestens {least} der anderen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep any {least} or more.</source>
        <translation>Du bekommst {tickets} und behältst mindestens {least} deiner Wahl.</translation>
    </message>
    <message>
        <source>tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>ferry</source>
        <translation>Fähre</translation>
    </message>
    <message>
        <source>Type a city or two to find them</source>
        <translation>Eine oder zwei Städte eingeben</translation>
    </message>
    <message>
        <source>That is one of this set’s optional tickets. Add them in “Map and rules”.</source>
        <translation>Das ist eine Zusatz-Zielkarte dieses Sets. Nimm sie unter „Landkarte und Regeln“ dazu.</translation>
    </message>
    <message>
        <source>Not in this set, but in {sets}. In “Map and rules”, choose the set or “Any printed ticket”.</source>
        <translation>Nicht in diesem Set, aber in {sets}. Wähle unter „Landkarte und Regeln“ das Set oder „Alle gedruckten Zielkarten“.</translation>
    </message>
    <message>
        <source>The map has no such route.</source>
        <translation>Diese Strecke gibt es auf der Landkarte nicht.</translation>
    </message>
    <message>
        <source>The map has no such ticket.</source>
        <translation>Diese Zielkarte gibt es für die Landkarte nicht.</translation>
    </message>
    <message>
        <source>Leave the scorer</source>
        <translation>Wertung verlassen</translation>
    </message>
    <message>
        <source>That cannot be. {reason}</source>
        <translation>Das geht nicht. {reason}</translation>
    </message>
    <message>
        <source>Taken away from {name}: {thing}</source>
        <translation>Bei {name} entfernt: {thing}</translation>
    </message>
    <message>
        <source>{name} owns the route {thing}</source>
        <translation>{name} besitzt die Strecke {thing}</translation>
    </message>
    <message>
        <source>{name} has a station in {thing}</source>
        <translation>{name} hat einen Bahnhof in {thing}</translation>
    </message>
    <message>
        <source>{name} holds the ticket {thing}</source>
        <translation>{name} hat die Zielkarte {thing}</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Score the game</source>
        <translation>Partie werten</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <comment>a person</comment>
        <translation>{name} entfernen?</translation>
    </message>
    <message>
        <source>Their routes, stations and tickets go too.</source>
        <translation>Strecken, Bahnhöfe und Zielkarten verschwinden mit.</translation>
    </message>
    <message>
        <source>Pick {name}’s tickets from the list. Click a city to see only its tickets.</source>
        <translation>Wähle die Zielkarten von {name} aus der Liste. Ein Klick auf eine Stadt zeigt nur deren Karten.</translation>
    </message>
    <message>
        <source>Click {name}’s routes, and the cities with their stations. Click again to take one away.</source>
        <translation>Klicke die Strecken und Bahnhofsstädte von {name} an. Ein zweiter Klick nimmt sie wieder weg.</translation>
    </message>
    <message>
        <source>Click {name}’s routes. Click again to take one away.</source>
        <translation>Klicke die Strecken von {name} an. Ein zweiter Klick nimmt sie wieder weg.</translation>
    </message>
    <message>
        <source>{name} has no tickets yet: choose Tickets, on the right</source>
        <translation>{name} hat noch keine Zielkarten: Wähle rechts „Zielkarten“</translation>
    </message>
    <message>
        <source>{laid} of {all} cars</source>
        <translation>{laid} von {all} Waggons</translation>
    </message>
    <message>
        <source>Name for {color}</source>
        <translation>Name für {color}</translation>
    </message>
    <message>
        <source>+ Add {color}</source>
        <translation>+ {color} dazu</translation>
    </message>
    <message>
        <source>Add {color}</source>
        <translation>{color} hinzufügen</translation>
    </message>
    <message>
        <source>Mark for {name}</source>
        <translation>Für {name} markieren</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} entfernen</translation>
    </message>
    <message>
        <source>Map and rules…</source>
        <translation>Landkarte und Regeln…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>An unsaved position cannot be restored</source>
        <translation>Eine ungespeicherte Stellung lässt sich nicht wiederherstellen</translation>
    </message>
    <message>
        <source>The routes, stations and tickets that you marked have not been saved.</source>
        <translation>Deine markierten Strecken, Bahnhöfe und Zielkarten sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>The result stays in the statistics.</source>
        <translation>Das Ergebnis bleibt in der Statistik.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Diese Stellung verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Opening {file}…</source>
        <translation>{file} wird geöffnet…</translation>
    </message>
    <message>
        <source>This position cannot be opened</source>
        <translation>Diese Stellung lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>This is the unsaved position that you were marking. Clear starts a new one.</source>
        <translation>Das ist die ungespeicherte Stellung, die du markiert hattest. „Leeren“ beginnt eine neue.</translation>
    </message>
    <message>
        <source>A crash would lose these marks, unless you save them. {reason}</source>
        <translation>Bei einem Absturz wären diese Markierungen weg, wenn du sie nicht speicherst. {reason}</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Gespeichert als {file}</translation>
    </message>
    <message>
        <source>Saving {file}…</source>
        <translation>{file} wird gespeichert…</translation>
    </message>
    <message>
        <source>The position was not saved</source>
        <translation>Die Stellung wurde nicht gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>Taken away, as this set does not have [it|them]: {tickets}</source>
        <translation>
            <numerusform>Entfernt, weil nicht in diesem Set: {tickets}</numerusform>
            <numerusform>Entfernt, weil nicht in diesem Set: {tickets}</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Change the position</source>
        <translation>‹ Stellung ändern</translation>
    </message>
    <message>
        <source>Add to statistics</source>
        <translation>In die Statistik</translation>
    </message>
    <message>
        <source>The statistics go by name, and some of these players are called only by their colours.</source>
        <translation>Die Statistik geht nach Namen, und hier heißen manche nur wie ihre Farbe.</translation>
    </message>
    <message>
        <source>Name the players first?</source>
        <translation>Erst Namen vergeben?</translation>
    </message>
    <message>
        <source>Add as it is</source>
        <translation>So eintragen</translation>
    </message>
    <message>
        <source>Name them</source>
        <translation>Namen vergeben</translation>
    </message>
    <message>
        <source>Added to the statistics</source>
        <translation>In die Statistik eingetragen</translation>
    </message>
    <message>
        <source>The result was not added</source>
        <translation>Das Ergebnis wurde nicht eingetragen</translation>
    </message>
    <message>
        <source>Map and rules</source>
        <translation>Landkarte und Regeln</translation>
    </message>
    <message>
        <source>Ticket set</source>
        <translation>Zielkarten-Set</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>Die Landkarte wird gelesen…</translation>
    </message>
    <message>
        <source>Any printed ticket</source>
        <translation>Alle gedruckten Zielkarten</translation>
    </message>
    <message numerus="yes">
        <source>{tickets} [is|are] not in this set, and will be taken away.</source>
        <translation>
            <numerusform>{tickets} gehört nicht zu diesem Set und wird entfernt.</numerusform>
            <numerusform>{tickets} gehören nicht zu diesem Set und werden entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shows the routes that would finish your tickets, and the cards that they need.</source>
        <translation>Zeigt die Strecken, die deine Zielkarten erfüllen würden, und die Karten, die du dafür brauchst.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Rasant</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>size</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Sehr groß</translation>
    </message>
    <message>
        <source>Planning aids (off at this table)</source>
        <translation>Planungshilfen (an diesem Tisch aus)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>{why}. This setting lasts until you close the window.</source>
        <translation>{why}. Diese Einstellung gilt, bis du das Fenster schließt.</translation>
    </message>
    <message>
        <source>As this computer ({language})</source>
        <translation>Wie dieser Computer ({language})</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>{full} full screen · {mute} sound · {rules} rules · {quit} quit</source>
        <translation>{full} Vollbild · {mute} Ton · {rules} Regeln · {quit} Beenden</translation>
    </message>
    <message>
        <source>Spare key</source>
        <translation>Zweitschlüssel</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Give one</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Give none</source>
        <translation>Nicht geben</translation>
    </message>
    <message>
        <source>With one, your only guest can go on without you, but their computer could see your cards.</source>
        <translation>Damit kann dein einziger Gast ohne dich weiterspielen, aber sein Computer könnte deine Karten sehen.</translation>
    </message>
    <message>
        <source>City names</source>
        <translation>Städtenamen</translation>
    </message>
    <message>
        <source>As on the board</source>
        <translation>Wie auf dem Brett</translation>
    </message>
    <message>
        <source>In my language</source>
        <translation>Auf Deutsch</translation>
    </message>
    <message>
        <source>The language and the city names change when you return to the first screen.</source>
        <translation>Sprache und Städtenamen ändern sich, wenn du zur Startseite zurückkehrst.</translation>
    </message>
    <message>
        <source>This computer cannot play the sounds. The command “ttr-qt doctor” says why.</source>
        <translation>Dieser Computer kann die Töne nicht abspielen. Der Befehl „ttr-qt doctor“ sagt, warum.</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <translation>Die Partie wird geöffnet…</translation>
    </message>
    <message>
        <source>This game was saved on another computer. No cards are shown until you say who you are.</source>
        <translation>Diese Partie wurde auf einem anderen Computer gespeichert. Karten werden erst gezeigt, wenn du sagst, wer du bist.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>This computer still holds {name}’s seat. Return to it, and the game goes on when its host continues it.</source>
        <translation>Dieser Computer hat noch den Platz von {name}. Kehr dorthin zurück, dann geht die Partie weiter, sobald ihr Gastgeber sie fortsetzt.</translation>
    </message>
    <message>
        <source>Return to {name}’s seat</source>
        <translation>Zurück an den Platz von {name}</translation>
    </message>
    <message>
        <source>Choose one of these only if the game’s own host will not go on with it.</source>
        <translation>Wähle hier nur etwas, wenn der eigentliche Gastgeber die Partie nicht fortsetzt.</translation>
    </message>
    <message>
        <source>This copy ends at move {copy}, and you have seen move {seen}.</source>
        <translation>Diese Kopie endet bei Zug {copy}, und du hast schon Zug {seen} gesehen.</translation>
    </message>
    <message>
        <source>Host it as {name}</source>
        <translation>Als {name} fortsetzen</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Ich bin {name}</translation>
    </message>
    <message>
        <source>This computer hosts the game from now on.</source>
        <translation>Dieser Computer ist ab jetzt Gastgeber der Partie.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [plays|play] here too, behind the hand-over screen.</source>
        <translation>
            <numerusform>Auch {names} spielt hier, mit verdeckten Karten beim Wechsel.</numerusform>
            <numerusform>Auch {names} spielen hier, mit verdeckten Karten beim Wechsel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} can return with Continue.</source>
        <translation>
            <numerusform>{names} kann mit „Fortsetzen“ zurückkommen.</numerusform>
            <numerusform>{names} können mit „Fortsetzen“ zurückkommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file stops at move {here}, but the game has since been played to its end.</source>
        <translation>Diese Datei endet bei Zug {here}, aber die Partie wurde inzwischen zu Ende gespielt.</translation>
    </message>
    <message>
        <source>This file stops at move {here}, but the game has since been taken back to move {there}.</source>
        <translation>Diese Datei endet bei Zug {here}, aber die Partie wurde inzwischen bis Zug {there} zurückgenommen.</translation>
    </message>
    <message>
        <source>This file stops at move {here}, but another save of the same game is at move {there}.</source>
        <translation>Diese Datei endet bei Zug {here}, aber ein anderer Spielstand derselben Partie steht bei Zug {there}.</translation>
    </message>
    <message>
        <source>Going on from this file winds the game back.</source>
        <translation>Wenn du mit dieser Datei weiterspielst, wird die Partie zurückgesetzt.</translation>
    </message>
    <message>
        <source>Which save do you mean?</source>
        <translation>Welchen Spielstand meinst du?</translation>
    </message>
    <message>
        <source>Go back to move {number}</source>
        <translation>Zurück zu Zug {number}</translation>
    </message>
    <message>
        <source>See the finished game</source>
        <translation>Fertige Partie ansehen</translation>
    </message>
    <message>
        <source>Go on from move {number}</source>
        <translation>Weiter ab Zug {number}</translation>
    </message>
    <message>
        <source>Your game with {names} is not finished. It stays in your list if you lay a new table.</source>
        <translation>Deine Partie mit {names} ist nicht zu Ende. Sie bleibt in deiner Liste, wenn du einen neuen Tisch eröffnest.</translation>
    </message>
    <message>
        <source>Your game with {names} is over, but not everyone saw its end. At its table they get the result, and Play Again starts a new game.</source>
        <translation>Deine Partie mit {names} ist vorbei, aber nicht alle haben das Ende gesehen. An ihrem Tisch bekommen sie das Ergebnis, und mit „Neue Partie“ geht es von vorn los.</translation>
    </message>
    <message>
        <source>Back to the last table?</source>
        <translation>Zurück an den letzten Tisch?</translation>
    </message>
    <message>
        <source>Lay a new table</source>
        <translation>Neuer Tisch</translation>
    </message>
    <message>
        <source>Open that table</source>
        <translation>Diesen Tisch öffnen</translation>
    </message>
    <message>
        <source>Continue that game</source>
        <translation>Diese Partie fortsetzen</translation>
    </message>
    <message>
        <source>Go on with your game?</source>
        <translation>Deine Partie fortsetzen?</translation>
    </message>
    <message>
        <source>You have not finished your guided game yet.</source>
        <translation>Du hast deine Lernpartie noch nicht beendet.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Someone was away when this game ended. Open its table again, and when they choose Continue they get the result, their check of the game and their own copy.</source>
        <translation>Jemand war weg, als diese Partie endete. Öffne ihren Tisch noch einmal. Wer dann „Fortsetzen“ wählt, bekommt das Ergebnis, die Prüfung und eine eigene Kopie.</translation>
    </message>
    <message>
        <source>Not everyone saw the end</source>
        <translation>Nicht alle haben das Ende gesehen</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Tisch öffnen</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Deine Farbe</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Whom will you play? They grow stronger from left to right.</source>
        <translation>Gegen wen spielst du? Von links nach rechts werden sie stärker.</translation>
    </message>
    <message>
        <source>The rules are those that you last chose. “More choices” changes them.</source>
        <translation>Es gelten deine zuletzt gewählten Regeln. Unter „Mehr Optionen“ änderst du sie.</translation>
    </message>
    <message>
        <source>The ladder…</source>
        <translation>Rangliste…</translation>
    </message>
    <message>
        <source>All aboard!</source>
        <translation>Alles einsteigen!</translation>
    </message>
    <message>
        <source>Nothing to continue</source>
        <translation>Nichts fortzusetzen</translation>
    </message>
    <message>
        <source>No unfinished game was found.</source>
        <translation>Es wurde keine angefangene Partie gefunden.</translation>
    </message>
    <message>
        <source>The game cannot begin</source>
        <translation>Die Partie kann nicht beginnen</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Diese Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The statistics already have this result, of {date}:</source>
        <translation>Die Statistik hat dieses Ergebnis schon, vom {date}:</translation>
    </message>
    <message>
        <source>Is this the same game?</source>
        <translation>Ist das dieselbe Partie?</translation>
    </message>
    <message>
        <source>No, add another</source>
        <translation>Nein, zusätzlich eintragen</translation>
    </message>
    <message>
        <source>Yes, replace it</source>
        <translation>Ja, ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>[Win|Wins]</source>
        <translation>
            <numerusform>Sieg</numerusform>
            <numerusform>Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{wins}, %n shared</source>
        <translation>
            <numerusform>{wins}, %n geteilt</numerusform>
            <numerusform>{wins}, %n geteilt</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Spielstärke</translation>
    </message>
    <message numerus="yes">
        <source>[Game|Games]</source>
        <translation>
            <numerusform>Partie</numerusform>
            <numerusform>Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Durchschnitt</translation>
    </message>
    <message numerus="yes">
        <source>[Ticket|Tickets] done</source>
        <translation>
            <numerusform>Erfülltes Ziel</numerusform>
            <numerusform>Erfüllte Ziele</numerusform>
        </translation>
    </message>
    <message>
        <source>Has beaten no bot yet</source>
        <translation>Hat noch keinen Bot besiegt</translation>
    </message>
    <message>
        <source>Has beaten {names}</source>
        <translation>Hat {names} besiegt</translation>
    </message>
    <message>
        <source>{name}’s games will count for the name that you choose or type, and that name stays.</source>
        <translation>Die Partien von {name} zählen dann für den Namen, den du wählst oder eingibst. Dieser Name bleibt.</translation>
    </message>
    <message>
        <source>Merge names</source>
        <translation>Namen zusammenlegen</translation>
    </message>
    <message>
        <source>Count these games for</source>
        <translation>Diese Partien zählen für</translation>
    </message>
    <message>
        <source>Already merged into this name</source>
        <translation>Schon mit diesem Namen zusammengelegt</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenlegen</translation>
    </message>
    <message>
        <source>Unmerge</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Unmerge {name}</source>
        <translation>{name} wieder trennen</translation>
    </message>
    <message numerus="yes">
        <source>They played against each other in %n [game|games], where only {name}’s seat would count.</source>
        <translation>
            <numerusform>Die beiden haben in %n Partie gegeneinander gespielt. Dort würde nur der Platz von {name} zählen.</numerusform>
            <numerusform>Die beiden haben in %n Partien gegeneinander gespielt. Dort würde nur der Platz von {name} zählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>{name}, rated {rating}: {games}</source>
        <translation>{name}, Spielstärke {rating}: {games}</translation>
    </message>
    <message numerus="yes">
        <source>%n [game|games]</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>{name}: finished ahead of them in {ahead}, level in {tied} and behind in {behind}</source>
        <translation>Gegen {name}: {ahead}-mal vorn, {tied}-mal gleichauf, {behind}-mal hinten</translation>
    </message>
    <message>
        <source>{name} (bot)</source>
        <translation>{name} (Bot)</translation>
    </message>
    <message>
        <source>Merge names…</source>
        <translation>Namen zusammenlegen…</translation>
    </message>
    <message>
        <source>It rises most for finishing ahead of strong players</source>
        <translation>Steigt vor allem, wenn du Starke hinter dir lässt</translation>
    </message>
    <message>
        <source>ahead – level – behind</source>
        <translation>vorn – gleich – hinten</translation>
    </message>
    <message>
        <source>also {names}</source>
        <translation>auch {names}</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} opponents beaten</source>
        <translation>
            <numerusform>%n von {all} Gegnern besiegt</numerusform>
            <numerusform>%n von {all} Gegnern besiegt</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of the rating</source>
        <translation>Diagramm der Spielstärke</translation>
    </message>
    <message>
        <source>Lowest {low}, highest {high}, now {now}</source>
        <translation>Tiefstwert {low}, Höchstwert {high}, jetzt {now}</translation>
    </message>
    <message>
        <source>Change a cardboard result</source>
        <translation>Brettspiel-Ergebnis ändern</translation>
    </message>
    <message>
        <source>Add a cardboard result</source>
        <translation>Brettspiel-Ergebnis eintragen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Tickets done</source>
        <translation>Erfüllte Ziele</translation>
    </message>
    <message>
        <source>The tie went to</source>
        <translation>Bei Gleichstand siegte</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Gespielt am</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Add the result</source>
        <translation>Ergebnis eintragen</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Geteilter Sieg</translation>
    </message>
    <message>
        <source>Player {number}: name</source>
        <translation>Spieler {number}: Name</translation>
    </message>
    <message>
        <source>Player {number}: score</source>
        <translation>Spieler {number}: Punkte</translation>
    </message>
    <message>
        <source>Player {number}: tickets done</source>
        <translation>Spieler {number}: erfüllte Zielkarten</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>{name} needs a score, as a whole number</source>
        <translation>{name} braucht eine Punktzahl, als ganze Zahl</translation>
    </message>
    <message>
        <source>Give the number of tickets that {name} completed, or leave it out</source>
        <translation>Gib an, wie viele Zielkarten {name} erfüllt hat, oder lass es frei</translation>
    </message>
    <message>
        <source>Cardboard results</source>
        <translation>Brettspiel-Ergebnisse</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove this result?</source>
        <translation>Dieses Ergebnis entfernen?</translation>
    </message>
    <message>
        <source>Save for a spreadsheet…</source>
        <translation>Als Tabelle speichern…</translation>
    </message>
    <message>
        <source>Cardboard results…</source>
        <translation>Brettspiel-Ergebnisse…</translation>
    </message>
    <message>
        <source>Add a cardboard result…</source>
        <translation>Ergebnis eintragen…</translation>
    </message>
    <message>
        <source>{done} of {total} checked. Each is checked only once. If you leave, it goes on from here next time.</source>
        <translation>{done} von {total} geprüft. Jede wird nur einmal geprüft. Wenn du gehst, geht es nächstes Mal hier weiter.</translation>
    </message>
    <message>
        <source>Checking your games</source>
        <translation>Deine Partien werden geprüft</translation>
    </message>
    <message>
        <source>Play a game to its end, or add the result of a cardboard one. Practice games and the guided game do not count.</source>
        <translation>Spiel eine Partie zu Ende oder trag ein Ergebnis vom Brettspiel ein. Übungspartien und die Lernpartie zählen nicht.</translation>
    </message>
    <message>
        <source>No games that count yet</source>
        <translation>Noch keine Partie, die zählt</translation>
    </message>
    <message numerus="yes">
        <source>%n [file was|files were] passed over. {first}</source>
        <translation>
            <numerusform>%n Datei wurde übergangen. {first}</numerusform>
            <numerusform>%n Dateien wurden übergangen. {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>These files do not count</source>
        <translation>Diese Dateien zählen nicht</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nichts wurde geändert</translation>
    </message>
    <message>
        <source>The statistics were not saved</source>
        <translation>Die Statistik wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>The statistics are in {path}.</source>
        <translation>Die Statistik liegt in {path}.</translation>
    </message>
    <message>
        <source>Speak as {name}</source>
        <translation>Als {name} schreiben</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n more [pass|passes] in a row</source>
        <translation>
            <numerusform>Die Partie endet, wenn noch %n-mal gepasst wird</numerusform>
            <numerusform>Die Partie endet, wenn noch %n-mal in Folge gepasst wird</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The end is near: you have %n [car|cars]</source>
        <translation>
            <numerusform>Das Ende naht: Du hast %n Waggon</numerusform>
            <numerusform>Das Ende naht: Du hast %n Waggons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The end is near: {name} has %n [car|cars]</source>
        <translation>
            <numerusform>Das Ende naht: {name} hat %n Waggon</numerusform>
            <numerusform>Das Ende naht: {name} hat %n Waggons</numerusform>
        </translation>
    </message>
    <message>
        <source>This is your last turn</source>
        <translation>Das ist dein letzter Zug</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>You have one more turn</source>
        <translation>Du hast noch einen Zug</translation>
    </message>
    <message numerus="yes">
        <source>Last round: {names} [has one turn|have one turn each]</source>
        <translation>
            <numerusform>Letzte Runde: {names} hat noch einen Zug</numerusform>
            <numerusform>Letzte Runde: {names} haben je einen Zug</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last round: %n [turn|turns] left</source>
        <translation>
            <numerusform>Letzte Runde: noch %n Zug</numerusform>
            <numerusform>Letzte Runde: noch %n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have had your last turn. {names} still [plays|play]</source>
        <translation>
            <numerusform>Das war dein letzter Zug. {names} spielt noch</numerusform>
            <numerusform>Das war dein letzter Zug. {names} spielen noch</numerusform>
        </translation>
    </message>
    <message>
        <source>You have had your last turn</source>
        <translation>Das war dein letzter Zug</translation>
    </message>
    <message>
        <source>Ticket completed!</source>
        <translation>Zielkarte erfüllt!</translation>
    </message>
    <message>
        <source>Your train cards</source>
        <translation>Deine Wagenkarten</translation>
    </message>
    <message>
        <source>Everyone has passed, so the game is over</source>
        <translation>Alle haben gepasst, also ist die Partie vorbei</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>{name} claimed {route} (+{points})</source>
        <translation>{name} baute {route} (+{points})</translation>
    </message>
    <message>
        <source>{name} tried the tunnel {route} with {cards}</source>
        <translation>{name} versuchte den Tunnel {route} für {cards}</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>keine Karten</translation>
    </message>
    <message numerus="yes">
        <source>%n more [card|cards]</source>
        <translation>
            <numerusform>%n Karte mehr</numerusform>
            <numerusform>%n Karten mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>nichts weiter</translation>
    </message>
    <message>
        <source>The tunnel showed {shown}: {price} to pay</source>
        <translation>Der Tunnel zeigte {shown}: {price} zu zahlen</translation>
    </message>
    <message>
        <source>{name} turned back from {route}</source>
        <translation>{name} kehrte vor {route} um</translation>
    </message>
    <message>
        <source>{name} built a station in {city}</source>
        <translation>{name} baute einen Bahnhof in {city}</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n [ticket|tickets]</source>
        <translation>
            <numerusform>%n Zielkarte behalten</numerusform>
            <numerusform>%n Zielkarten behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} kept {tickets}</source>
        <translation>{name} behielt {tickets}</translation>
    </message>
    <message>
        <source>{name} passed</source>
        <translation>{name} passte</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Gepasst</translation>
    </message>
    <message>
        <source>{name} is nearly out of cars: everyone has one more turn, {name} too</source>
        <translation>{name} hat kaum noch Waggons: Alle sind noch einmal dran, auch {name}</translation>
    </message>
    <message>
        <source>Too many locomotives: five new cards were laid out</source>
        <translation>Zu viele Lokomotiven: Fünf neue Karten wurden ausgelegt</translation>
    </message>
    <message>
        <source>Discards reshuffled</source>
        <translation>Ablage neu gemischt</translation>
    </message>
    <message>
        <source>{name} took {cards}</source>
        <translation>{name} nahm {cards}</translation>
    </message>
    <message numerus="yes">
        <source>%n from the deck</source>
        <translation>
            <numerusform>%n vom Stapel</numerusform>
            <numerusform>%n vom Stapel</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} (deck)</source>
        <translation>{cards} (Stapel)</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>Build station</source>
        <translation>Bahnhof bauen</translation>
    </message>
    <message>
        <source>All built</source>
        <translation>Alle gebaut</translation>
    </message>
    <message>
        <source>Cards to take</source>
        <translation>Karten zum Nehmen</translation>
    </message>
    <message>
        <source>Tickets and stations</source>
        <translation>Zielkarten und Bahnhöfe</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Keine Karte</translation>
    </message>
    <message>
        <source>
Taking it is your whole turn</source>
        <translation>
Sie kostet deinen ganzen Zug</translation>
    </message>
    <message>
        <source>Face-up card {number}: {card}</source>
        <translation>Offene Karte {number}: {card}</translation>
    </message>
    <message>
        <source>Take {card}</source>
        <translation>{card} nehmen</translation>
    </message>
    <message numerus="yes">
        <source>%n discarded</source>
        <translation>
            <numerusform>%n abgelegt</numerusform>
            <numerusform>%n abgelegt</numerusform>
        </translation>
    </message>
    <message>
        <source>Deck: {deck} cards; discards: {discards}</source>
        <translation>Stapel: {deck} Karten; Ablage: {discards}</translation>
    </message>
    <message numerus="yes">
        <source>Draw tickets: %n left</source>
        <translation>
            <numerusform>Zielkarten ziehen: noch %n</numerusform>
            <numerusform>Zielkarten ziehen: noch %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build a station: %n left</source>
        <translation>
            <numerusform>Bahnhof bauen: noch %n</numerusform>
            <numerusform>Bahnhof bauen: noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Your plan needs it</source>
        <translation>Dein Plan braucht sie</translation>
    </message>
    <message>
        <source>Of the routes that you can claim, what glows scores the most.</source>
        <translation>Von deinen möglichen Strecken bringt die leuchtende am meisten.</translation>
    </message>
    <message numerus="yes">
        <source>Plan: %n cars, but you have {left}.</source>
        <translation>
            <numerusform>Plan: %n Waggon, du hast aber {left}.</numerusform>
            <numerusform>Plan: %n Waggons, du hast aber {left}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plan: {cars} of your %n [car|cars].</source>
        <translation>
            <numerusform>Plan: {cars} von %n Waggon.</numerusform>
            <numerusform>Plan: {cars} von %n Waggons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n [ticket|tickets].</source>
        <translation>
            <numerusform>%n Zielkarte bleibt offen.</numerusform>
            <numerusform>%n Zielkarten bleiben offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You need</source>
        <translation>Dir fehlt:</translation>
    </message>
    <message>
        <source>You have the cards for it.</source>
        <translation>Du hast die Karten dafür.</translation>
    </message>
    <message numerus="yes">
        <source>Your plan has no way to finish %n [ticket|tickets].</source>
        <translation>
            <numerusform>Dein Plan hat für %n Zielkarte keinen Weg.</numerusform>
            <numerusform>Dein Plan hat für %n Zielkarten keinen Weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your tickets are done. Long routes score the most.</source>
        <translation>Deine Zielkarten sind erfüllt. Lange Strecken bringen am meisten.</translation>
    </message>
    <message numerus="yes">
        <source>%n {color}</source>
        <translation>
            <numerusform>%n× {color}</numerusform>
            <numerusform>%n× {color}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n for gray routes</source>
        <translation>
            <numerusform>%n für graue Strecken</numerusform>
            <numerusform>%n für graue Strecken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of any colour</source>
        <translation>
            <numerusform>%n beliebige</numerusform>
            <numerusform>%n beliebige</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>less %n spare [locomotive|locomotives]</source>
        <translation>
            <numerusform>minus %n übrige Lokomotive</numerusform>
            <numerusform>minus %n übrige Lokomotiven</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>less %n [locomotive|locomotives]</source>
        <translation>
            <numerusform>minus %n Lok</numerusform>
            <numerusform>minus %n Loks</numerusform>
        </translation>
    </message>
    <message>
        <source>1 turn left</source>
        <translation>noch 1 Zug</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>few cars</source>
        <translation>kaum Waggons</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>bot standing in</source>
        <translation>Bot springt ein</translation>
    </message>
    <message>
        <source>away, bot standing in</source>
        <translation>weg, Bot springt ein</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>nicht verbunden</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>Longest path: {count}, the longest of all</source>
        <translation>Längste Strecke: {count}, die längste von allen</translation>
    </message>
    <message>
        <source>Longest path: {count}</source>
        <translation>Längste Strecke: {count}</translation>
    </message>
    <message>
        <source>Points for routes: {count}</source>
        <translation>Punkte für Strecken: {count}</translation>
    </message>
    <message>
        <source>Cars left: {count}</source>
        <translation>Übrige Waggons: {count}</translation>
    </message>
    <message>
        <source>Train cards: {count}</source>
        <translation>Wagenkarten: {count}</translation>
    </message>
    <message>
        <source>Tickets: {count}</source>
        <translation>Zielkarten: {count}</translation>
    </message>
    <message>
        <source>Stations left: {count}</source>
        <translation>Übrige Bahnhöfe: {count}</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>Claimed by {name}</source>
        <translation>Gebaut von {name}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a ticket</comment>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Done, by station</source>
        <translation>Per Bahnhof</translation>
    </message>
    <message numerus="yes">
        <source>%n [car|cars] to go</source>
        <translation>
            <numerusform>noch %n Waggon</numerusform>
            <numerusform>noch %n Waggons</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a ticket that can still be done</comment>
        <translation>Offen</translation>
    </message>
    <message numerus="yes">
        <source>Needs [a|%n] [station|stations]</source>
        <translation>
            <numerusform>%n Bahnhof nötig</numerusform>
            <numerusform>%n Bahnhöfe nötig</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Nicht zu schaffen</translation>
    </message>
    <message>
        <source>Most completed: +{points}</source>
        <translation>Meiste erfüllt: +{points}</translation>
    </message>
    <message numerus="yes">
        <source>The Globetrotter: whoever completes the most tickets gets %n more [point|points].</source>
        <translation>
            <numerusform>Der Globetrotter: Wer die meisten Zielkarten erfüllt, bekommt %n Punkt dazu.</numerusform>
            <numerusform>Der Globetrotter: Wer die meisten Zielkarten erfüllt, bekommt %n Punkte dazu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your tickets</source>
        <translation>Deine Ziele</translation>
    </message>
    <message>
        <source>{done} of {all} done</source>
        <translation>{done} von {all} erfüllt</translation>
    </message>
    <message>
        <source>{name} laid {cards} at this tunnel.</source>
        <translation>{name} hat für diesen Tunnel {cards} ausgespielt.</translation>
    </message>
    <message numerus="yes">
        <source>%n more [card|cards] to pay</source>
        <translation>
            <numerusform>%n Karte nachzahlen</numerusform>
            <numerusform>%n Karten nachzahlen</numerusform>
        </translation>
    </message>
    <message>
        <source>The way is clear!</source>
        <translation>Der Weg ist frei!</translation>
    </message>
    <message>
        <source>{name}’s tickets</source>
        <translation>Ziele von {name}</translation>
    </message>
    <message>
        <source>{name} picks from</source>
        <translation>{name} wählt aus</translation>
    </message>
    <message numerus="yes">
        <source>%n [point|points]</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [car|cars]</source>
        <translation>
            <numerusform>%n Waggon</numerusform>
            <numerusform>%n Waggons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets]</source>
        <translation>
            <numerusform>%n Zielkarte</numerusform>
            <numerusform>%n Zielkarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [locomotive|locomotives]</source>
        <translation>
            <numerusform>%n Lokomotive</numerusform>
            <numerusform>%n Lokomotiven</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {color} [card|cards]</source>
        <translation>
            <numerusform>%n {color:2} Karte</numerusform>
            <numerusform>%n {color:2} Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [card|cards] of [any|one] colour</source>
        <translation>
            <numerusform>%n beliebige Karte</numerusform>
            <numerusform>%n Karten einer Farbe</numerusform>
        </translation>
    </message>
    <message>
        <source>Ferry: {cost}, including {locomotives}</source>
        <translation>Fähre: {cost}, davon {locomotives}</translation>
    </message>
    <message>
        <source>Tunnel: {cost}, perhaps more</source>
        <translation>Tunnel: {cost}, vielleicht mehr</translation>
    </message>
    <message numerus="yes">
        <source>%n {color} tunnel</source>
        <translation>
            <numerusform>%n× {color}, Tunnel</numerusform>
            <numerusform>%n× {color}, Tunnel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {color} ferry</source>
        <translation>
            <numerusform>%n× {color}, Fähre</numerusform>
            <numerusform>%n× {color}, Fähre</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the face-up locomotive</source>
        <translation>Die offene Lokomotive nehmen</translation>
    </message>
    <message>
        <source>Take the face-up {color} card</source>
        <translation>Die offene {color:2} Karte nehmen</translation>
    </message>
    <message>
        <source>Claim {route} with {cards}</source>
        <translation>{route} für {cards} bauen</translation>
    </message>
    <message>
        <source>Pay {cards}</source>
        <translation>{cards} zahlen</translation>
    </message>
    <message>
        <source>Keep {tickets}</source>
        <translation>{tickets} behalten</translation>
    </message>
    <message>
        <source>Build a station in {city} with {cards}</source>
        <translation>Bahnhof in {city} für {cards} bauen</translation>
    </message>
    <message>
        <source>Each locomotive turned up costs one more.</source>
        <translation>Jede aufgedeckte Lokomotive kostet eine mehr.</translation>
    </message>
    <message>
        <source>Each {color} card or locomotive turned up costs one more card.</source>
        <translation>Jede aufgedeckte {color:2} Karte oder Lokomotive kostet eine Karte mehr.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Sammlerin</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Baumeister</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Blockierer</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Meisterin</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>Bot ({level})</translation>
    </message>
    <message>
        <source>Is just learning: builds short routes, and keeps out of your way.</source>
        <translation>Lernt noch: baut kurze Strecken und kommt dir nicht in die Quere.</translation>
    </message>
    <message>
        <source>Takes the shortest way for each ticket, and builds as soon as he can.</source>
        <translation>Nimmt für jede Zielkarte den kürzesten Weg und baut, sobald er kann.</translation>
    </message>
    <message>
        <source>Plays for the fun of it: finishes her tickets, and is in no hurry.</source>
        <translation>Spielt zum Vergnügen: erfüllt ihre Zielkarten und hat es nicht eilig.</translation>
    </message>
    <message>
        <source>Keeps drawing tickets, and tries to join them all up.</source>
        <translation>Zieht immer neue Zielkarten und will sie alle verbinden.</translation>
    </message>
    <message>
        <source>Saves up for long routes, and joins them into one long line.</source>
        <translation>Spart auf lange Strecken und reiht sie zu einer langen Linie.</translation>
    </message>
    <message>
        <source>Watches where you are heading, and gets there first.</source>
        <translation>Schaut, wohin du willst, und ist vor dir da.</translation>
    </message>
    <message>
        <source>A club player: plans every car, and builds as he goes.</source>
        <translation>Ein Vereinsspieler: plant jeden Waggon und baut zügig.</translation>
    </message>
    <message>
        <source>Hoards cards to hide her plan, counts yours, and builds late.</source>
        <translation>Hortet Karten, um ihren Plan zu verbergen, zählt deine mit und baut spät.</translation>
    </message>
    <message>
        <source>Works out your tickets, and takes a route just before you would.</source>
        <translation>Errät deine Zielkarten und schnappt dir Strecken vor der Nase weg.</translation>
    </message>
    <message>
        <source>A station in {city}</source>
        <translation>Ein Bahnhof in {city}</translation>
    </message>
    <message>
        <source>It would help none of your tickets: no rival has a route here to lend.</source>
        <translation>Er würde keiner deiner Zielkarten helfen: Hier gibt es keine fremde Strecke zu leihen.</translation>
    </message>
    <message>
        <source>It would help none of your tickets as things stand.</source>
        <translation>Im Moment würde er keiner deiner Zielkarten helfen.</translation>
    </message>
    <message>
        <source>It would lend you {route}.</source>
        <translation>Er würde dir {route} leihen.</translation>
    </message>
    <message numerus="yes">
        <source>That finishes {tickets}, for %n [point|points].</source>
        <translation>
            <numerusform>Das erfüllt {tickets}, für %n Punkt.</numerusform>
            <numerusform>Das erfüllt {tickets}, für %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>That brings {tickets} back within reach.</source>
        <translation>Damit kannst du {tickets} wieder schaffen.</translation>
    </message>
    <message numerus="yes">
        <source>You would need %n [car|cars] fewer, and {tickets} would be nearer.</source>
        <translation>
            <numerusform>Du bräuchtest %n Waggon weniger und kämst {tickets} näher.</numerusform>
            <numerusform>Du bräuchtest %n Waggons weniger und kämst {tickets} näher.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Tisch von {name}</translation>
    </message>
    <message>
        <source>{file}, row {number}</source>
        <translation>{file}, Zeile {number}</translation>
    </message>
    <message>
        <source>a cell&apos;s opening quote is never closed</source>
        <translation>ein Anführungszeichen in einer Zelle wird nie geschlossen</translation>
    </message>
    <message>
        <source>Close it, or take it out.</source>
        <translation>Schließ es oder entferne es.</translation>
    </message>
    <message>
        <source>it has more cells than the header has columns</source>
        <translation>sie hat mehr Zellen, als die Kopfzeile Spalten hat</translation>
    </message>
    <message>
        <source>Put quotes round any name or number that has a comma in it.</source>
        <translation>Setz Namen und Zahlen, die ein Komma enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>this row is taken for a remark or a total, and passed over</source>
        <translation>diese Zeile gilt als Anmerkung oder Summe und wird übergangen</translation>
    </message>
    <message>
        <source>the cell under &quot;{key}&quot; is empty</source>
        <translation>die Zelle unter „{key}“ ist leer</translation>
    </message>
    <message>
        <source>Fill it in.</source>
        <translation>Füll sie aus.</translation>
    </message>
    <message>
        <source>a column that has no heading is passed over</source>
        <translation>eine Spalte ohne Überschrift wird übergangen</translation>
    </message>
    <message>
        <source>two columns hold &quot;{key}&quot;</source>
        <translation>zwei Spalten enthalten „{key}“</translation>
    </message>
    <message>
        <source>unknown column {title}</source>
        <translation>unbekannte Spalte {title}</translation>
    </message>
    <message>
        <source>The columns are: {columns}.</source>
        <translation>Die Spalten sind: {columns}.</translation>
    </message>
    <message>
        <source>the column {title} is passed over</source>
        <translation>die Spalte {title} wird übergangen</translation>
    </message>
    <message>
        <source>no column is headed &quot;{key}&quot;</source>
        <translation>keine Spalte hat die Überschrift „{key}“</translation>
    </message>
    <message>
        <source>Begin with a row that names the columns: {columns}.</source>
        <translation>Beginne mit einer Zeile, die die Spalten benennt: {columns}.</translation>
    </message>
    <message>
        <source>Looking for neighbours…</source>
        <translation>Nachbarn werden gesucht…</translation>
    </message>
    <message>
        <source>Put some cities on the map first.</source>
        <translation>Setz erst ein paar Städte auf die Landkarte.</translation>
    </message>
    <message>
        <source>No more neighbours can be joined. Drag any other route that you want.</source>
        <translation>Mehr Nachbarn lassen sich nicht verbinden. Weitere Strecken kannst du selbst ziehen.</translation>
    </message>
    <message numerus="yes">
        <source>A map can have %n [city|cities] at most.</source>
        <translation>
            <numerusform>Eine Landkarte kann höchstens %n Stadt haben.</numerusform>
            <numerusform>Eine Landkarte kann höchstens %n Städte haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two cities can have %n [track|tracks] between them at most.</source>
        <translation>
            <numerusform>Zwischen zwei Städten ist höchstens %n Gleis möglich.</numerusform>
            <numerusform>Zwischen zwei Städten sind höchstens %n Gleise möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} has %n [track|tracks], and no city can have more.</source>
        <translation>
            <numerusform>{city} hat %n Gleis, und mehr kann keine Stadt haben.</numerusform>
            <numerusform>{city} hat %n Gleise, und mehr kann keine Stadt haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is as large as it can be.</source>
        <translation>Größer kann das Brett nicht werden.</translation>
    </message>
    <message>
        <source>A city’s name needs a letter or a digit.</source>
        <translation>Der Name einer Stadt braucht einen Buchstaben oder eine Ziffer.</translation>
    </message>
    <message>
        <source>{city} is on the map already. Choose another name.</source>
        <translation>{city} ist schon auf der Landkarte. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The board has no spare ground to cut off.</source>
        <translation>Das Brett hat keine freie Fläche zum Abschneiden.</translation>
    </message>
    <message>
        <source>Mend them in the map editor, or bring the lengths closer to the true distances.</source>
        <translation>Behebe das im Landkarten-Editor oder gleiche die Längen den echten Entfernungen an.</translation>
    </message>
    <message>
        <source>Some cars or names overlap on the board</source>
        <translation>Auf dem Brett überlappen sich Waggons oder Namen</translation>
    </message>
    <message>
        <source>There is no island or lake here to rub out.</source>
        <translation>Hier gibt es keine Insel und keinen See zum Wegradieren.</translation>
    </message>
    <message>
        <source>That is too small to see. Draw a bigger loop.</source>
        <translation>Das ist zu klein, um es zu sehen. Zeichne einen größeren Kreis.</translation>
    </message>
    <message>
        <source>That is land already. Draw land on the water, or choose the Water pen.</source>
        <translation>Das ist schon Land. Zeichne Land ins Wasser oder nimm den Stift „Wasser“.</translation>
    </message>
    <message>
        <source>That is water already. Draw water on the land, or choose the Land pen.</source>
        <translation>Das ist schon Wasser. Zeichne Wasser aufs Land oder nimm den Stift „Land“.</translation>
    </message>
    <message>
        <source>That would leave no land at all.</source>
        <translation>Dann bliebe gar kein Land übrig.</translation>
    </message>
    <message>
        <source>The map has no room for more shores. Rub some out first.</source>
        <translation>Für mehr Ufer ist kein Platz. Radiere erst welche weg.</translation>
    </message>
    <message>
        <source>{city} is deleted, with {routes} and {tickets}. Undo brings them back.</source>
        <translation>{city} ist gelöscht, samt {routes} und {tickets}. „Rückgängig“ holt alles zurück.</translation>
    </message>
    <message>
        <source>{city} is deleted, with {things}. Undo brings them back.</source>
        <translation>{city} ist gelöscht, samt {things}. „Rückgängig“ holt alles zurück.</translation>
    </message>
    <message>
        <source>{city} is deleted. Undo brings it back.</source>
        <translation>{city} ist gelöscht. „Rückgängig“ holt die Stadt zurück.</translation>
    </message>
    <message>
        <source>The route {route} is deleted. Undo brings it back.</source>
        <translation>Die Strecke {route} ist gelöscht. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket is|tickets are] removed. Undo brings [it|them] back.</source>
        <translation>
            <numerusform>%n Zielkarte ist entfernt. „Rückgängig“ holt sie zurück.</numerusform>
            <numerusform>%n Zielkarten sind entfernt. „Rückgängig“ holt sie zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no free place for this name. Move the city, shorten its name, or lay the map out.</source>
        <translation>Für diesen Namen ist keine Stelle frei. Verschiebe die Stadt, kürze den Namen oder wähle „Anordnen“.</translation>
    </message>
    <message>
        <source>Places: {source}.</source>
        <translation>Orte: {source}.</translation>
    </message>
    <message>
        <source>Coast: {source}.</source>
        <translation>Küste: {source}.</translation>
    </message>
    <message>
        <source>{name} is on the map already.</source>
        <translation>{name} ist schon auf der Landkarte.</translation>
    </message>
    <message>
        <source>Put some cities on the map. A dozen make a good game.</source>
        <translation>Setz ein paar Städte auf die Landkarte. Ein Dutzend ergibt ein gutes Spiel.</translation>
    </message>
    <message>
        <source>Join the cities with routes.</source>
        <translation>Verbinde die Städte mit Strecken.</translation>
    </message>
    <message>
        <source>The map is too large to save. Rub out some shores.</source>
        <translation>Die Landkarte ist zu groß zum Speichern. Radiere ein paar Ufer weg.</translation>
    </message>
    <message numerus="yes">
        <source>%n [city is|cities are] not joined to the rest. Add routes, or click “Join them for me”.</source>
        <translation>
            <numerusform>%n Stadt ist nicht mit den übrigen verbunden. Zeichne Strecken oder klicke auf „Für mich verbinden“.</numerusform>
            <numerusform>%n Städte sind nicht mit den übrigen verbunden. Zeichne Strecken oder klicke auf „Für mich verbinden“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tickets leave out %n [city|cities]. Click “Make a fair set” to cover the whole map.</source>
        <translation>
            <numerusform>Die Zielkarten lassen %n Stadt aus. Klicke auf „Faires Set“, damit sie die ganze Landkarte abdecken.</numerusform>
            <numerusform>Die Zielkarten lassen %n Städte aus. Klicke auf „Faires Set“, damit sie die ganze Landkarte abdecken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove those tickets</source>
        <translation>Diese Zielkarten entfernen</translation>
    </message>
    <message>
        <source>{city} is cut off, so some tickets cannot be completed. Join it to the other cities.</source>
        <translation>{city} ist abgeschnitten, deshalb sind manche Zielkarten unerfüllbar. Verbinde die Stadt mit den anderen.</translation>
    </message>
    <message>
        <source>The set “{title}” has too few tickets left for a game.</source>
        <translation>Das Set „{title}“ hat nicht mehr genug Zielkarten für eine Partie.</translation>
    </message>
    <message>
        <source>Remove that set</source>
        <translation>Dieses Set entfernen</translation>
    </message>
    <message>
        <source>Make the tickets.</source>
        <translation>Erstelle die Zielkarten.</translation>
    </message>
    <message>
        <source>There are too few long tickets to deal to two players. Add more, or have none.</source>
        <translation>Die langen Zielkarten reichen nicht für zwei Spieler. Füge welche hinzu oder lass alle weg.</translation>
    </message>
    <message>
        <source>There are too few tickets to deal to two players. Add more.</source>
        <translation>Die Zielkarten reichen nicht für zwei Spieler. Füge welche hinzu.</translation>
    </message>
    <message>
        <source>the route {route}</source>
        <translation>der Strecke {route}</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>dem Titel</translation>
    </message>
    <message>
        <source>the name of {city}</source>
        <translation>dem Namen {city}</translation>
    </message>
    <message>
        <source>the city of {city}</source>
        <translation>der Stadt {city}</translation>
    </message>
    <message>
        <source>Part of {thing} is off the board.</source>
        <translation>Ein Stück von {thing} liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>There is too little room for the cars of {route}.</source>
        <translation>Auf {route} ist zu wenig Platz für die Waggons.</translation>
    </message>
    <message>
        <source>There is too little room between {one} and {other}.</source>
        <translation>Zwischen {one} und {other} ist zu wenig Platz.</translation>
    </message>
    <message>
        <source>Some things are a little close together. “Lay it out” tidies them for you.</source>
        <translation>Manches liegt etwas eng beieinander. „Anordnen“ räumt für dich auf.</translation>
    </message>
    <message>
        <source>This map has been changed somewhere else since you opened it here.</source>
        <translation>Diese Landkarte wurde woanders geändert, seit du sie hier geöffnet hast.</translation>
    </message>
    <message>
        <source>This map’s file was written by hand, and has comments that the editor cannot keep.</source>
        <translation>Die Datei dieser Landkarte ist von Hand geschrieben und enthält Kommentare, die der Editor nicht behalten kann.</translation>
    </message>
    <message>
        <source>Save the sheets as cities.csv, routes.csv and tickets.csv, in a folder of their own.</source>
        <translation>Speichere die Blätter als cities.csv, routes.csv und tickets.csv in einem eigenen Ordner.</translation>
    </message>
    <message>
        <source>Cannot read the workbook {path}.</source>
        <translation>ttr-qt kann die Arbeitsmappe {path} nicht lesen.</translation>
    </message>
    <message>
        <source>Cannot use {path}: it has no {files}.</source>
        <translation>ttr-qt kann {path} nicht verwenden. Darin fehlt: {files}.</translation>
    </message>
    <message numerus="yes">
        <source>[This file is|These files are] passed over: {files}</source>
        <translation>
            <numerusform>Diese Datei wird übergangen: {files}</numerusform>
            <numerusform>Diese Dateien werden übergangen: {files}</numerusform>
        </translation>
    </message>
    <message>
        <source>there are too few long tickets for five players, so they count as regular ones</source>
        <translation>die langen Zielkarten reichen nicht für fünf Spieler und zählen deshalb als normale</translation>
    </message>
    <message>
        <source>it has neither coordinates nor a route</source>
        <translation>sie hat weder Koordinaten noch eine Strecke</translation>
    </message>
    <message>
        <source>Give it either, or take the row out.</source>
        <translation>Gib ihr eins von beidem oder entferne die Zeile.</translation>
    </message>
    <message>
        <source>There are too few routes to make tickets from. Join more cities first.</source>
        <translation>Für Zielkarten gibt es zu wenige Strecken. Verbinde erst mehr Städte.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>You might</source>
        <translation>Vorschlag</translation>
    </message>
    <message numerus="yes">
        <source>A game lasts about %n [turn|turns] each: some {minutes} minutes for {players} people.</source>
        <translation>
            <numerusform>Eine Partie dauert etwa %n Zug pro Person: rund {minutes} Minuten für {players} Leute.</numerusform>
            <numerusform>Eine Partie dauert etwa %n Züge pro Person: rund {minutes} Minuten für {players} Leute.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ticket failed.</source>
        <translation>Keine Zielkarte blieb unerfüllt.</translation>
    </message>
    <message numerus="yes">
        <source>Of every 100 tickets kept, %n [fails|fail].</source>
        <translation>
            <numerusform>Von 100 behaltenen Zielkarten bleibt %n unerfüllt.</numerusform>
            <numerusform>Von 100 behaltenen Zielkarten bleiben %n unerfüllt.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is few, which makes for a gentle game.</source>
        <translation>Das ist wenig und ergibt ein gemütliches Spiel.</translation>
    </message>
    <message>
        <source>That is fine: up to {most} is usual.</source>
        <translation>Das ist in Ordnung: Bis zu {most} sind üblich.</translation>
    </message>
    <message>
        <source>That is a lot: up to {most} is usual.</source>
        <translation>Das ist viel: Bis zu {most} sind üblich.</translation>
    </message>
    <message>
        <source>{ticket} ({failed} of {kept})</source>
        <translation>{ticket} ({failed} von {kept})</translation>
    </message>
    <message>
        <source>Much harder than the rest: {tickets}.</source>
        <translation>Viel schwerer als die anderen: {tickets}.</translation>
    </message>
    <message>
        <source>Every route was used.</source>
        <translation>Jede Strecke wurde genutzt.</translation>
    </message>
    <message>
        <source>Nobody used {routes}.</source>
        <translation>Niemand hat {routes} genutzt.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody used {routes} or %n [other|others].</source>
        <translation>
            <numerusform>Ungenutzt blieben {routes} und %n weitere.</numerusform>
            <numerusform>Ungenutzt blieben {routes} und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is crowded, even for two.</source>
        <translation>Es ist eng, sogar zu zweit.</translation>
    </message>
    <message>
        <source>It is roomy for {numbers} players.</source>
        <translation>Für {numbers} Spieler ist reichlich Platz.</translation>
    </message>
    <message>
        <source>With {numbers} it is crowded.</source>
        <translation>Mit {numbers} wird es eng.</translation>
    </message>
    <message>
        <source>Add routes or give fewer cars, since the routes run out before the cars do.</source>
        <translation>Füge Strecken hinzu oder gib weniger Waggons aus, denn die Strecken gehen vor den Waggons aus.</translation>
    </message>
    <message>
        <source>Add cities and routes, and then cars, for a longer game.</source>
        <translation>Für eine längere Partie füge Städte und Strecken hinzu, und dann Waggons.</translation>
    </message>
    <message>
        <source>Give fewer cars, for a shorter game.</source>
        <translation>Für eine kürzere Partie gib weniger Waggons aus.</translation>
    </message>
    <message>
        <source>Add ways round the busiest routes: {routes}.</source>
        <translation>Bau Umwege um die gefragtesten Strecken: {routes}.</translation>
    </message>
    <message>
        <source>Check {ticket}, which is worth more than a player has cars.</source>
        <translation>Prüfe {ticket}: Die Karte ist mehr wert, als jemand Waggons hat.</translation>
    </message>
    <message>
        <source>Shorten the unused routes, or add tickets that lead along them.</source>
        <translation>Kürze die ungenutzten Strecken oder füge Zielkarten hinzu, die über sie führen.</translation>
    </message>
    <message numerus="yes">
        <source>Add tickets: there are enough for %n [player|players] only.</source>
        <translation>
            <numerusform>Füge Zielkarten hinzu: Sie reichen nur für %n Spieler.</numerusform>
            <numerusform>Füge Zielkarten hinzu: Sie reichen nur für %n Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave it as it is, and play it.</source>
        <translation>Lass sie, wie sie ist, und spiel los.</translation>
    </message>
    <message numerus="yes">
        <source>There is room enough for up to %n [player|players].</source>
        <translation>
            <numerusform>Der Platz reicht für bis zu %n Spieler.</numerusform>
            <numerusform>Der Platz reicht für bis zu %n Spieler.</numerusform>
        </translation>
    </message>
    <message>
        <source>For more, use “Add a twin” on {routes}. Twins help only with four or five players.</source>
        <translation>Für mehr nimm „Zweites Gleis“ bei {routes}. Doppelstrecken helfen nur zu viert oder zu fünft.</translation>
    </message>
    <message>
        <source>For more, add cities, or give fewer cars. More twins would help little.</source>
        <translation>Für mehr füge Städte hinzu oder gib weniger Waggons aus. Mehr Doppelstrecken würden kaum helfen.</translation>
    </message>
</context>
<context>
    <name>maps</name>
    <message>
        <source>Aegean</source>
        <translation>Ägäis</translation>
    </message>
    <message>
        <source>A board of the ttr-qt project. Coast: Natural Earth.</source>
        <translation>Ein Spielbrett des Projekts ttr-qt. Küste: Natural Earth.</translation>
    </message>
    <message>
        <source>Aegean Sea</source>
        <translation>Ägäisches Meer</translation>
    </message>
    <message>
        <source>Ionian Sea</source>
        <translation>Ionisches Meer</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>Board by Alan R. Moon (Days of Wonder). Places: GeoNames, CC BY 4.0. Coast: Natural Earth.</source>
        <translation>Spielbrett von Alan R. Moon (Days of Wonder). Orte: GeoNames, CC BY 4.0. Küste: Natural Earth.</translation>
    </message>
    <message>
        <source>Europa 1912</source>
        <translation>Europa 1912</translation>
    </message>
    <message>
        <source>Mega Europe</source>
        <translation>Mega-Europa</translation>
    </message>
    <message>
        <source>Big Cities</source>
        <translation>Großstädte</translation>
    </message>
    <message>
        <source>Atlantic</source>
        <translation>Atlantik</translation>
    </message>
    <message>
        <source>North Sea</source>
        <translation>Nordsee</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Ostsee</translation>
    </message>
    <message>
        <source>Mediterranean</source>
        <translation>Mittelmeer</translation>
    </message>
    <message>
        <source>Riviera</source>
        <translation>Riviera</translation>
    </message>
    <message>
        <source>USA</source>
        <translation>USA</translation>
    </message>
    <message>
        <source>USA 1910</source>
        <translation>USA 1910</translation>
    </message>
    <message>
        <source>Mega Game</source>
        <translation>Mega-Spiel</translation>
    </message>
    <message>
        <source>Pacific</source>
        <translation>Pazifik</translation>
    </message>
    <message>
        <source>Gulf of Mexico</source>
        <translation>Golf von Mexiko</translation>
    </message>
</context>
</TS>
