<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name></name>
    <message>
        <source>this is {value}, not a table of keys</source>
        <translation>to jest {value}, a nie tabela kluczy</translation>
    </message>
    <message>
        <source>The keys are {keys}.</source>
        <translation>Dostępne klucze: {keys}.</translation>
    </message>
    <message>
        <source>unknown key {written}</source>
        <translation>nieznany klucz {written}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice</source>
        <translation>„{key}” występuje dwa razy</translation>
    </message>
    <message>
        <source>Keep one.</source>
        <translation>Zostaw tylko jeden wpis.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is missing</source>
        <translation>brakuje klucza „{key}”</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>Dodaj go.</translation>
    </message>
    <message>
        <source>{key} cannot be {value}</source>
        <translation>niedozwolona wartość klucza {key}: {value}</translation>
    </message>
    <message numerus="yes">
        <source>Give a text in quotes, of 1 to %n [character|characters].</source>
        <translation>
            <numerusform>Podaj tekst w&#xa0;cudzysłowie, od 1 do %n znaku.</numerusform>
            <numerusform>Podaj tekst w&#xa0;cudzysłowie, od 1 do %n znaków.</numerusform>
            <numerusform>Podaj tekst w&#xa0;cudzysłowie, od 1 do %n znaków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give names in quotes, of 1 to %n [character|characters].</source>
        <translation>
            <numerusform>Podaj nazwy w&#xa0;cudzysłowach, od 1 do %n znaku.</numerusform>
            <numerusform>Podaj nazwy w&#xa0;cudzysłowach, od 1 do %n znaków.</numerusform>
            <numerusform>Podaj nazwy w&#xa0;cudzysłowach, od 1 do %n znaków.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a whole number from {least} to {most}.</source>
        <translation>Podaj liczbę całkowitą od {least} do {most}.</translation>
    </message>
    <message>
        <source>Give a number from {least} to {most}.</source>
        <translation>Podaj liczbę od {least} do {most}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} is not a list of %n [number|numbers] from {least} to {most}</source>
        <translation>
            <numerusform>{key} nie jest listą %n liczby od {least} do {most}</numerusform>
            <numerusform>{key} nie jest listą %n liczb od {least} do {most}</numerusform>
            <numerusform>{key} nie jest listą %n liczb od {least} do {most}</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend it or leave it out.</source>
        <translation>Popraw to lub pomiń.</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>Podaj true lub false.</translation>
    </message>
    <message>
        <source>unknown {key} {value}</source>
        <translation>nieznana wartość klucza {key}: {value}</translation>
    </message>
    <message>
        <source>Give a list in square brackets.</source>
        <translation>Podaj listę w nawiasach kwadratowych.</translation>
    </message>
    <message numerus="yes">
        <source>there [is|are] {n:,} {key}</source>
        <translation>
            <numerusform>lista {key} ma {n} pozycję</numerusform>
            <numerusform>lista {key} ma {n} pozycje</numerusform>
            <numerusform>lista {key} ma {n} pozycji</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is in a format later than {newest}, the last that this release knows</source>
        <translation>plik ma format nowszy niż {newest}, ostatni znany tej wersji</translation>
    </message>
    <message>
        <source>Update ttr-qt.</source>
        <translation>Zaktualizuj ttr-qt.</translation>
    </message>
    <message>
        <source>Use the name or id of one of the map&apos;s cities.</source>
        <translation>Użyj nazwy lub id jednego z&#xa0;miast na mapie.</translation>
    </message>
    <message>
        <source>unknown city {value}</source>
        <translation>nieznane miasto {value}</translation>
    </message>
    <message>
        <source>{value} is not a pair of cities</source>
        <translation>{value} to nie para miast</translation>
    </message>
    <message>
        <source>Write it like [&quot;Paris&quot;, &quot;Wien&quot;].</source>
        <translation>Zapisz to tak: [&quot;Paris&quot;, &quot;Wien&quot;].</translation>
    </message>
    <message>
        <source>both ends are {city}</source>
        <translation>oba końce to {city}</translation>
    </message>
    <message>
        <source>Name two different cities.</source>
        <translation>Podaj dwa różne miasta.</translation>
    </message>
    <message>
        <source>Use one of: {choices}.</source>
        <translation>Do wyboru: {choices}.</translation>
    </message>
    <message>
        <source>Did you mean &quot;{word}&quot;?</source>
        <translation>Czy chodzi o „{word}”?</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>wiersz {number}</translation>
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
        <translation>błędów jest więcej</translation>
    </message>
    <message>
        <source>Mend them and check again.</source>
        <translation>Popraw te i sprawdź ponownie.</translation>
    </message>
    <message>
        <source>The limit is {most:,}.</source>
        <translation>Limit to {most}.</translation>
    </message>
    <message>
        <source>Cannot use {path}: {fault}</source>
        <translation>Nie można użyć {path}: {fault}</translation>
    </message>
    <message numerus="yes">
        <source>Cannot use {path}, which has %n [fault|faults]:</source>
        <translation>
            <numerusform>Nie można użyć {path}, bo zawiera %n błąd:</numerusform>
            <numerusform>Nie można użyć {path}, bo zawiera %n błędy:</numerusform>
            <numerusform>Nie można użyć {path}, bo zawiera %n błędów:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more.</source>
        <translation>
            <numerusform>i jeszcze %n.</numerusform>
            <numerusform>i jeszcze %n.</numerusform>
            <numerusform>i jeszcze %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitting the coast</source>
        <translation>Dopasowywanie wybrzeża</translation>
    </message>
    <message>
        <source>Placing the title and the seas</source>
        <translation>Rozmieszczanie tytułu i mórz</translation>
    </message>
    <message>
        <source>Making room</source>
        <translation>Robienie miejsca</translation>
    </message>
    <message>
        <source>Laying the tracks</source>
        <translation>Układanie torów</translation>
    </message>
    <message>
        <source>Placing the names</source>
        <translation>Rozmieszczanie nazw</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>mapa</translation>
    </message>
    <message>
        <source>ticket set {title}</source>
        <translation>zestaw biletów {title}</translation>
    </message>
    <message>
        <source>the file is not Unicode, so it was read as Western European text, with names such as {name}</source>
        <translation>plik nie jest w&#xa0;Unicode, więc odczytano go jako tekst zachodnioeuropejski, z&#xa0;nazwami takimi jak {name}</translation>
    </message>
    <message>
        <source>If that is misspelt, save the file as UTF-8.</source>
        <translation>Jeśli ta nazwa jest przekręcona, zapisz plik jako UTF-8.</translation>
    </message>
    <message>
        <source>no ticket leads to {cities}</source>
        <translation>żaden bilet nie prowadzi do: {cities}</translation>
    </message>
    <message>
        <source>Add some, or make the tickets afresh.</source>
        <translation>Dodaj bilety lub utwórz je od nowa.</translation>
    </message>
    <message>
        <source>no route leads here</source>
        <translation>nie prowadzi tu żadna trasa</translation>
    </message>
    <message>
        <source>Add one, or take the city out.</source>
        <translation>Dodaj trasę lub usuń miasto.</translation>
    </message>
    <message>
        <source>it and its neighbours are cut off from the other cities</source>
        <translation>to miasto i&#xa0;jego sąsiedzi są odcięci od reszty miast</translation>
    </message>
    <message>
        <source>Add a route that links them.</source>
        <translation>Dodaj trasę, która je połączy.</translation>
    </message>
    <message numerus="yes">
        <source>each player has {cars} cars, but two players have only %n car [space|spaces] to share</source>
        <translation>
            <numerusform>liczba wagonów gracza to {cars}, a&#xa0;dwóch graczy ma do podziału tylko %n pole</numerusform>
            <numerusform>liczba wagonów gracza to {cars}, a&#xa0;dwóch graczy ma do podziału tylko %n pola</numerusform>
            <numerusform>liczba wagonów gracza to {cars}, a&#xa0;dwóch graczy ma do podziału tylko %n pól</numerusform>
        </translation>
    </message>
    <message>
        <source>The track will run out before the cars do. Give fewer cars, or add routes.</source>
        <translation>Tory skończą się wcześniej niż wagony. Daj mniej wagonów lub dodaj trasy.</translation>
    </message>
    <message>
        <source>route {a} – {b}</source>
        <translation>trasa {a} – {b}</translation>
    </message>
    <message numerus="yes">
        <source>there are tickets enough for %n [player|players] only</source>
        <translation>
            <numerusform>biletów wystarczy tylko dla %n gracza</numerusform>
            <numerusform>biletów wystarczy tylko dla %n graczy</numerusform>
            <numerusform>biletów wystarczy tylko dla %n graczy</numerusform>
        </translation>
    </message>
    <message>
        <source>For more players, add tickets or deal fewer.</source>
        <translation>Dla większej liczby graczy dodaj bilety lub rozdawaj ich mniej.</translation>
    </message>
    <message>
        <source>ticket {a} – {b}</source>
        <translation>bilet {a} – {b}</translation>
    </message>
    <message numerus="yes">
        <source>it is worth {points}, but its shortest path takes %n [car|cars]</source>
        <translation>
            <numerusform>ma wartość {points}, a&#xa0;najkrótsza droga to %n wagon</numerusform>
            <numerusform>ma wartość {points}, a&#xa0;najkrótsza droga to %n wagony</numerusform>
            <numerusform>ma wartość {points}, a&#xa0;najkrótsza droga to %n wagonów</numerusform>
        </translation>
    </message>
    <message>
        <source>A ticket is usually worth a point for each car.</source>
        <translation>Bilet jest zwykle wart jeden punkt za każdy wagon.</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n [car|cars], but each player has only {cars}</source>
        <translation>
            <numerusform>wymaga %n wagonu, a&#xa0;każdy gracz ma ich tylko {cars}</numerusform>
            <numerusform>wymaga %n wagonów, a&#xa0;każdy gracz ma ich tylko {cars}</numerusform>
            <numerusform>wymaga %n wagonów, a&#xa0;każdy gracz ma ich tylko {cars}</numerusform>
        </translation>
    </message>
    <message>
        <source>Give more cars, or take it out.</source>
        <translation>Daj więcej wagonów lub usuń ten bilet.</translation>
    </message>
    <message>
        <source>A game has {least} to {most} players, not {count}.</source>
        <translation>W&#xa0;grze bierze udział od {least} do {most} graczy, a&#xa0;nie {count}.</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Każdy gracz musi mieć imię.</translation>
    </message>
    <message>
        <source>The name {name} is used twice.</source>
        <translation>Imię {name} powtarza się.</translation>
    </message>
    <message>
        <source>{name} has too many cars on the board: {cars} of {allowed}.</source>
        <translation>{name} ma za dużo wagonów na planszy: {cars} z&#xa0;{allowed}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has too many stations: {count}, and each player has %n.</source>
        <translation>
            <numerusform>{name} ma za dużo dworców: {count}, a&#xa0;na gracza przypada %n.</numerusform>
            <numerusform>{name} ma za dużo dworców: {count}, a&#xa0;na gracza przypadają %n.</numerusform>
            <numerusform>{name} ma za dużo dworców: {count}, a&#xa0;na gracza przypada %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has too many stations: {count}, and each player has none.</source>
        <translation>{name} ma za dużo dworców: {count}, a&#xa0;w&#xa0;tej grze ich nie ma.</translation>
    </message>
    <message>
        <source>The route {title} is owned twice: by {names}.</source>
        <translation>Trasa {title} ma dwóch właścicieli: {names}.</translation>
    </message>
    <message>
        <source>{name} owns both tracks of the double route {title}.</source>
        <translation>{name} ma oba tory podwójnej trasy {title}.</translation>
    </message>
    <message>
        <source>{name} owns more than one track of the route {title}.</source>
        <translation>{name} ma więcej niż jeden tor trasy {title}.</translation>
    </message>
    <message numerus="yes">
        <source>Both tracks of the double route {title} are owned, which takes %n or more players.</source>
        <translation>
            <numerusform>Oba tory podwójnej trasy {title} są zajęte, a&#xa0;do tego trzeba co najmniej %n gracza.</numerusform>
            <numerusform>Oba tory podwójnej trasy {title} są zajęte, a&#xa0;do tego trzeba co najmniej %n graczy.</numerusform>
            <numerusform>Oba tory podwójnej trasy {title} są zajęte, a&#xa0;do tego trzeba co najmniej %n graczy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Several tracks of the route {title} are owned, which takes %n or more players.</source>
        <translation>
            <numerusform>Kilka torów trasy {title} jest zajętych, a&#xa0;do tego trzeba co najmniej %n gracza.</numerusform>
            <numerusform>Kilka torów trasy {title} jest zajętych, a&#xa0;do tego trzeba co najmniej %n graczy.</numerusform>
            <numerusform>Kilka torów trasy {title} jest zajętych, a&#xa0;do tego trzeba co najmniej %n graczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has more than one station in {city}.</source>
        <translation>{name} ma więcej niż jeden dworzec w&#xa0;mieście {city}.</translation>
    </message>
    <message>
        <source>These rules allow one station in a city, but {city} has more: by {names}.</source>
        <translation>Te zasady pozwalają na jeden dworzec w&#xa0;mieście, a&#xa0;w&#xa0;mieście {city} mają je: {names}.</translation>
    </message>
    <message>
        <source>The ticket {title} is held twice: by {names}.</source>
        <translation>Bilet {title} ma dwóch właścicieli: {names}.</translation>
    </message>
    <message>
        <source>The ticket {title} is an extra one, which these rules leave out.</source>
        <translation>Bilet {title} jest dodatkowy, a&#xa0;te zasady takich nie obejmują.</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} i {second}</translation>
    </message>
    <message>
        <source>city {number}</source>
        <translation>miasto {number}</translation>
    </message>
    <message>
        <source>a city&apos;s name and id need a letter or a digit</source>
        <translation>nazwa i&#xa0;id miasta muszą zawierać literę lub cyfrę</translation>
    </message>
    <message>
        <source>Rename it.</source>
        <translation>Zmień nazwę.</translation>
    </message>
    <message>
        <source>this city is doubled: {city}, further up, has the same name or id</source>
        <translation>to miasto się powtarza: {city}, wyżej w&#xa0;pliku, ma tę samą nazwę lub id</translation>
    </message>
    <message>
        <source>Take one out, or rename it.</source>
        <translation>Usuń jedno z nich lub zmień jego nazwę.</translation>
    </message>
    <message>
        <source>the map has no cities</source>
        <translation>mapa nie ma miast</translation>
    </message>
    <message>
        <source>List some.</source>
        <translation>Wpisz kilka.</translation>
    </message>
    <message>
        <source>ticket set {number}</source>
        <translation>zestaw biletów {number}</translation>
    </message>
    <message>
        <source>Give each set a name of its own, other than &quot;base&quot;.</source>
        <translation>Nadaj każdemu zestawowi własną nazwę, inną niż &quot;base&quot;.</translation>
    </message>
    <message>
        <source>ticket {number}</source>
        <translation>bilet {number}</translation>
    </message>
    <message>
        <source>this ticket is doubled</source>
        <translation>ten bilet się powtarza</translation>
    </message>
    <message>
        <source>Take one out.</source>
        <translation>Usuń jeden z nich.</translation>
    </message>
    <message>
        <source>route {number}</source>
        <translation>trasa {number}</translation>
    </message>
    <message>
        <source>more locomotives ({locomotives}) than spaces ({length})</source>
        <translation>więcej lokomotyw ({locomotives}) niż pól ({length})</translation>
    </message>
    <message>
        <source>Ask for {length} at most, or lengthen the route.</source>
        <translation>Podaj najwyżej {length} lub wydłuż trasę.</translation>
    </message>
    <message>
        <source>Add it to route_points under [terms], or use a length that has one ({scored}).</source>
        <translation>Dodaj ją do route_points w&#xa0;[terms] lub użyj punktowanej długości ({scored}).</translation>
    </message>
    <message>
        <source>Add it to route_points under [terms], or use a length that has one (none).</source>
        <translation>Dodaj ją do route_points w&#xa0;[terms] lub użyj punktowanej długości (na razie brak).</translation>
    </message>
    <message>
        <source>a length of {length} has no score</source>
        <translation>długość {length} nie ma punktacji</translation>
    </message>
    <message>
        <source>too many tracks join these two cities</source>
        <translation>te dwa miasta łączy za dużo torów</translation>
    </message>
    <message>
        <source>the tracks of this double route bend differently</source>
        <translation>tory tej podwójnej trasy są różnie wygięte</translation>
    </message>
    <message>
        <source>Give the bend on one only.</source>
        <translation>Podaj wygięcie tylko przy jednym.</translation>
    </message>
    <message numerus="yes">
        <source>there [is|are] {n:,} car [space|spaces]</source>
        <translation>
            <numerusform>trasy mają razem {n} pole</numerusform>
            <numerusform>trasy mają razem {n} pola</numerusform>
            <numerusform>trasy mają razem {n} pól</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [track meets|tracks meet] here</source>
        <translation>
            <numerusform>dochodzi tu %n tor</numerusform>
            <numerusform>dochodzą tu %n tory</numerusform>
            <numerusform>dochodzi tu %n torów</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a route that links {city} to the rest.</source>
        <translation>Dodaj trasę, która połączy miasto {city} z&#xa0;resztą.</translation>
    </message>
    <message>
        <source>unreachable: no routes join its cities</source>
        <translation>nie do zrealizowania: jego miast nie łączą żadne trasy</translation>
    </message>
    <message numerus="yes">
        <source>the tracks span {n:,} [unit|units]</source>
        <translation>
            <numerusform>tory rozciągają się na {n} jednostkę</numerusform>
            <numerusform>tory rozciągają się na {n} jednostki</numerusform>
            <numerusform>tory rozciągają się na {n} jednostek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the coast has more than {n:,} [point|points]</source>
        <translation>
            <numerusform>wybrzeże ma ponad {n} punkt</numerusform>
            <numerusform>wybrzeże ma ponad {n} punkty</numerusform>
            <numerusform>wybrzeże ma ponad {n} punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the coast is more than {n:,} [unit|units] long</source>
        <translation>
            <numerusform>wybrzeże ma ponad {n} jednostkę długości</numerusform>
            <numerusform>wybrzeże ma ponad {n} jednostki długości</numerusform>
            <numerusform>wybrzeże ma ponad {n} jednostek długości</numerusform>
        </translation>
    </message>
    <message>
        <source>a shore holds something other than whole numbers</source>
        <translation>brzeg zawiera coś innego niż liczby całkowite</translation>
    </message>
    <message>
        <source>a shore is not three or more pairs of numbers</source>
        <translation>brzeg nie składa się z&#xa0;co najmniej trzech par liczb</translation>
    </message>
    <message>
        <source>a shore lies far off the board</source>
        <translation>brzeg leży daleko poza planszą</translation>
    </message>
    <message>
        <source>the cartouche is too small</source>
        <translation>kartusz jest za mały</translation>
    </message>
    <message>
        <source>Make it 1 by 1 at least.</source>
        <translation>Musi mieć co najmniej 1 na 1.</translation>
    </message>
    <message>
        <source>only one of latitude and longitude is given</source>
        <translation>podano tylko jedną z&#xa0;wartości latitude i&#xa0;longitude</translation>
    </message>
    <message>
        <source>Give both.</source>
        <translation>Podaj obie.</translation>
    </message>
    <message>
        <source>its position is off the board</source>
        <translation>to miejsce leży poza planszą</translation>
    </message>
    <message>
        <source>Move it, or raise the size.</source>
        <translation>Zmień położenie lub zwiększ size.</translation>
    </message>
    <message>
        <source>sea {number}</source>
        <translation>morze {number}</translation>
    </message>
    <message>
        <source>this sea has no place</source>
        <translation>to morze nie ma położenia</translation>
    </message>
    <message>
        <source>Give its latitude and longitude, or at = [x, y].</source>
        <translation>Podaj latitude i&#xa0;longitude albo at = [x, y].</translation>
    </message>
    <message>
        <source>Take [coast] out, and `ttr-qt map layout` makes it anew.</source>
        <translation>Usuń [coast], a&#xa0;`ttr-qt map layout` utworzy wybrzeże od nowa.</translation>
    </message>
    <message>
        <source>Give a text in quotes.</source>
        <translation>Podaj tekst w cudzysłowie.</translation>
    </message>
    <message>
        <source>a huge number</source>
        <translation>ogromna liczba</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n</source>
        <translation>
            <numerusform>lista %n elementu</numerusform>
            <numerusform>lista %n elementów</numerusform>
            <numerusform>lista %n elementów</numerusform>
        </translation>
    </message>
    <message>
        <source>a table</source>
        <translation>tabela</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>pusta wartość</translation>
    </message>
    <message>
        <source>Cannot use {path}: it is too large. The limit is {limit:,} KiB.</source>
        <translation>Nie można użyć {path}: plik jest za duży. Limit to {limit} KiB.</translation>
    </message>
    <message>
        <source>a key has too many dots</source>
        <translation>klucz ma za dużo kropek</translation>
    </message>
    <message>
        <source>Cannot read {path}: its brackets are nested too deeply.</source>
        <translation>Nie można odczytać {path}: nawiasy są zbyt głęboko zagnieżdżone.</translation>
    </message>
    <message>
        <source>Cannot read {path} as TOML: {cause}.</source>
        <translation>Nie można odczytać {path} jako TOML: {cause}.</translation>
    </message>
    <message>
        <source>Cannot use {path} as it is: a map from a spreadsheet must be imported first. Use Import in the lobby, or `ttr-qt map import FOLDER`.</source>
        <translation>Nie można użyć {path} w&#xa0;tej postaci: mapę z&#xa0;arkusza trzeba najpierw zaimportować. Wybierz „Importuj…” w&#xa0;poczekalni lub użyj `ttr-qt map import FOLDER`.</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;) in place of curly ones.</source>
        <translation>Użyj prostych cudzysłowów (&quot;) zamiast drukarskich.</translation>
    </message>
    <message>
        <source>Write decimals with a point, not a comma.</source>
        <translation>W ułamkach pisz kropkę, a nie przecinek.</translation>
    </message>
    <message numerus="yes">
        <source>too few long tickets: {players} players are dealt {needed}, and there [is|are] %n</source>
        <translation>
            <numerusform>za mało długich biletów: dla {players} graczy trzeba ich {needed}, a&#xa0;jest %n</numerusform>
            <numerusform>za mało długich biletów: dla {players} graczy trzeba ich {needed}, a&#xa0;są %n</numerusform>
            <numerusform>za mało długich biletów: dla {players} graczy trzeba ich {needed}, a&#xa0;jest %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>too few regular tickets: {players} players are dealt {needed}, and there [is|are] %n</source>
        <translation>
            <numerusform>za mało zwykłych biletów: dla {players} graczy trzeba ich {needed}, a&#xa0;jest %n</numerusform>
            <numerusform>za mało zwykłych biletów: dla {players} graczy trzeba ich {needed}, a&#xa0;są %n</numerusform>
            <numerusform>za mało zwykłych biletów: dla {players} graczy trzeba ich {needed}, a&#xa0;jest %n</numerusform>
        </translation>
    </message>
    <message>
        <source>{keep} is {kept}, but {deal} is only {dealt}</source>
        <translation>{keep} wynosi {kept}, a&#xa0;{deal} tylko {dealt}</translation>
    </message>
    <message>
        <source>Lower {keep}.</source>
        <translation>Zmniejsz {keep}.</translation>
    </message>
    <message>
        <source>the long tickets are never dealt</source>
        <translation>długie bilety nigdy nie są rozdawane</translation>
    </message>
    <message>
        <source>Raise opening_long.</source>
        <translation>Zwiększ opening_long.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n, or lower {key} in the terms.</source>
        <translation>
            <numerusform>Dodaj jeszcze %n lub zmniejsz {key} w&#xa0;[terms].</numerusform>
            <numerusform>Dodaj jeszcze %n lub zmniejsz {key} w&#xa0;[terms].</numerusform>
            <numerusform>Dodaj jeszcze %n lub zmniejsz {key} w&#xa0;[terms].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n.</source>
        <translation>
            <numerusform>Dodaj jeszcze %n.</numerusform>
            <numerusform>Dodaj jeszcze %n.</numerusform>
            <numerusform>Dodaj jeszcze %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>a length is not a whole number above 0</source>
        <translation>długość nie jest liczbą całkowitą większą od 0</translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation>Usuń ten wpis.</translation>
    </message>
    <message numerus="yes">
        <source>Your routes take %n [car|cars] and you have only {cars}, so some may have to go</source>
        <translation>
            <numerusform>Twoje trasy wymagają %n wagonu, a&#xa0;masz tylko {cars}, więc z&#xa0;części może trzeba będzie zrezygnować</numerusform>
            <numerusform>Twoje trasy wymagają %n wagonów, a&#xa0;masz tylko {cars}, więc z&#xa0;części może trzeba będzie zrezygnować</numerusform>
            <numerusform>Twoje trasy wymagają %n wagonów, a&#xa0;masz tylko {cars}, więc z&#xa0;części może trzeba będzie zrezygnować</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your routes take about %n [turn|turns] and there may be only {left}, so some may have to go</source>
        <translation>
            <numerusform>Twoje trasy wymagają około %n tury, a&#xa0;możesz mieć ich tylko {left}, więc z&#xa0;części może trzeba będzie zrezygnować</numerusform>
            <numerusform>Twoje trasy wymagają około %n tur, a&#xa0;możesz mieć ich tylko {left}, więc z&#xa0;części może trzeba będzie zrezygnować</numerusform>
            <numerusform>Twoje trasy wymagają około %n tur, a&#xa0;możesz mieć ich tylko {left}, więc z&#xa0;części może trzeba będzie zrezygnować</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points] for no more cars</source>
        <translation>
            <numerusform>To o&#xa0;%n punkt więcej bez dodatkowych wagonów</numerusform>
            <numerusform>To o&#xa0;%n punkty więcej bez dodatkowych wagonów</numerusform>
            <numerusform>To o&#xa0;%n punktów więcej bez dodatkowych wagonów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points], and all your tickets need {need} of your {cars} cars</source>
        <translation>
            <numerusform>To o&#xa0;%n punkt więcej, a&#xa0;na wszystkie bilety zużyjesz {need} z&#xa0;{cars} wagonów</numerusform>
            <numerusform>To o&#xa0;%n punkty więcej, a&#xa0;na wszystkie bilety zużyjesz {need} z&#xa0;{cars} wagonów</numerusform>
            <numerusform>To o&#xa0;%n punktów więcej, a&#xa0;na wszystkie bilety zużyjesz {need} z&#xa0;{cars} wagonów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points], with the help of a station</source>
        <translation>
            <numerusform>To o&#xa0;%n punkt więcej, z&#xa0;pomocą dworca</numerusform>
            <numerusform>To o&#xa0;%n punkty więcej, z&#xa0;pomocą dworca</numerusform>
            <numerusform>To o&#xa0;%n punktów więcej, z&#xa0;pomocą dworca</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may not finish them all, but this choice risks only %n [point|points]</source>
        <translation>
            <numerusform>Może nie zrealizujesz wszystkich, ale tak ryzykujesz tylko %n punkt</numerusform>
            <numerusform>Może nie zrealizujesz wszystkich, ale tak ryzykujesz tylko %n punkty</numerusform>
            <numerusform>Może nie zrealizujesz wszystkich, ale tak ryzykujesz tylko %n punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>You must keep some, and this choice leaves you the most points</source>
        <translation>Coś musisz zatrzymać, a&#xa0;ten wybór zostawia ci najwięcej punktów</translation>
    </message>
    <message numerus="yes">
        <source>It finishes {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Zrealizujesz tak {tickets}, za %n punkt</numerusform>
            <numerusform>Zrealizujesz tak {tickets}, za %n punkty</numerusform>
            <numerusform>Zrealizujesz tak {tickets}, za %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and there is no way round</source>
        <translation>
            <numerusform>Zależy od niej %n punkt, a&#xa0;objazdu nie ma</numerusform>
            <numerusform>Zależą od niej %n punkty, a&#xa0;objazdu nie ma</numerusform>
            <numerusform>Zależy od niej %n punktów, a&#xa0;objazdu nie ma</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and a rival may take it first</source>
        <translation>
            <numerusform>Zależy od niej %n punkt, a&#xa0;rywal może ją zająć przed tobą</numerusform>
            <numerusform>Zależą od niej %n punkty, a&#xa0;rywal może ją zająć przed tobą</numerusform>
            <numerusform>Zależy od niej %n punktów, a&#xa0;rywal może ją zająć przed tobą</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and the way round takes {cars}</source>
        <translation>
            <numerusform>Zależy od niej %n punkt, a&#xa0;objazd to {cars}</numerusform>
            <numerusform>Zależą od niej %n punkty, a&#xa0;objazd to {cars}</numerusform>
            <numerusform>Zależy od niej %n punktów, a&#xa0;objazd to {cars}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and you have the cards</source>
        <translation>
            <numerusform>Zależy od niej %n punkt, a&#xa0;masz potrzebne karty</numerusform>
            <numerusform>Zależą od niej %n punkty, a&#xa0;masz potrzebne karty</numerusform>
            <numerusform>Zależy od niej %n punktów, a&#xa0;masz potrzebne karty</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You added it to your plan, and it scores %n [point|points]</source>
        <translation>
            <numerusform>Masz ją dopisaną do planu i&#xa0;daje %n punkt</numerusform>
            <numerusform>Masz ją dopisaną do planu i&#xa0;daje %n punkty</numerusform>
            <numerusform>Masz ją dopisaną do planu i&#xa0;daje %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Przybliża cię do realizacji {tickets}, za %n punkt</numerusform>
            <numerusform>Przybliża cię do realizacji {tickets}, za %n punkty</numerusform>
            <numerusform>Przybliża cię do realizacji {tickets}, za %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets do not need it, but a rival seems to, and it scores %n [point|points]</source>
        <translation>
            <numerusform>Twoje bilety jej nie potrzebują, ale rywal chyba tak, a&#xa0;daje %n punkt</numerusform>
            <numerusform>Twoje bilety jej nie potrzebują, ale rywal chyba tak, a&#xa0;daje %n punkty</numerusform>
            <numerusform>Twoje bilety jej nie potrzebują, ale rywal chyba tak, a&#xa0;daje %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets do not need it, but it scores %n [point|points] with cars that they leave over</source>
        <translation>
            <numerusform>Twoje bilety jej nie potrzebują, ale daje %n punkt za wagony, które i&#xa0;tak ci zostaną</numerusform>
            <numerusform>Twoje bilety jej nie potrzebują, ale daje %n punkty za wagony, które i&#xa0;tak ci zostaną</numerusform>
            <numerusform>Twoje bilety jej nie potrzebują, ale daje %n punktów za wagony, które i&#xa0;tak ci zostaną</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores %n [point|points], and brings your longest path to {length}</source>
        <translation>
            <numerusform>Daje %n punkt i&#xa0;wydłuża twoją najdłuższą linię do {length}</numerusform>
            <numerusform>Daje %n punkty i&#xa0;wydłuża twoją najdłuższą linię do {length}</numerusform>
            <numerusform>Daje %n punktów i&#xa0;wydłuża twoją najdłuższą linię do {length}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It turns your cards into %n [point|points]</source>
        <translation>
            <numerusform>Zamienia twoje karty na %n punkt</numerusform>
            <numerusform>Zamienia twoje karty na %n punkty</numerusform>
            <numerusform>Zamienia twoje karty na %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is your last turn, and it scores %n [point|points]</source>
        <translation>
            <numerusform>To twoja ostatnia tura, a&#xa0;ta trasa daje %n punkt</numerusform>
            <numerusform>To twoja ostatnia tura, a&#xa0;ta trasa daje %n punkty</numerusform>
            <numerusform>To twoja ostatnia tura, a&#xa0;ta trasa daje %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, which finishes {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Pożycza ci trasę {route}, dzięki której zrealizujesz {tickets}, za %n punkt</numerusform>
            <numerusform>Pożycza ci trasę {route}, dzięki której zrealizujesz {tickets}, za %n punkty</numerusform>
            <numerusform>Pożycza ci trasę {route}, dzięki której zrealizujesz {tickets}, za %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Pożycza ci trasę {route}, która przybliża cię do realizacji {tickets}, za %n punkt</numerusform>
            <numerusform>Pożycza ci trasę {route}, która przybliża cię do realizacji {tickets}, za %n punkty</numerusform>
            <numerusform>Pożycza ci trasę {route}, która przybliża cię do realizacji {tickets}, za %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, which saves %n [car|cars]</source>
        <translation>
            <numerusform>Pożycza ci trasę {route}, więc oszczędzasz %n wagon</numerusform>
            <numerusform>Pożycza ci trasę {route}, więc oszczędzasz %n wagony</numerusform>
            <numerusform>Pożycza ci trasę {route}, więc oszczędzasz %n wagonów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}: you need {cards}</source>
        <translation>
            <numerusform>Od trasy {route} zależy %n punkt. Brakuje ci jeszcze {cards}</numerusform>
            <numerusform>Od trasy {route} zależą %n punkty. Brakuje ci jeszcze {cards}</numerusform>
            <numerusform>Od trasy {route} zależy %n punktów. Brakuje ci jeszcze {cards}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}. With your other routes, you need {cards}</source>
        <translation>
            <numerusform>Od trasy {route} zależy %n punkt. Licząc inne twoje trasy, brakuje ci jeszcze {cards}</numerusform>
            <numerusform>Od trasy {route} zależą %n punkty. Licząc inne twoje trasy, brakuje ci jeszcze {cards}</numerusform>
            <numerusform>Od trasy {route} zależy %n punktów. Licząc inne twoje trasy, brakuje ci jeszcze {cards}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}. It is gray, so {color} cards can pay for it</source>
        <translation>
            <numerusform>Od trasy {route} zależy %n punkt. Jest szara, więc można za nią zapłacić {color:7} kartami</numerusform>
            <numerusform>Od trasy {route} zależą %n punkty. Jest szara, więc można za nią zapłacić {color:7} kartami</numerusform>
            <numerusform>Od trasy {route} zależy %n punktów. Jest szara, więc można za nią zapłacić {color:7} kartami</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You added {route} to your plan, which needs %n more {color}</source>
        <translation>
            <numerusform>Masz w&#xa0;planie dopisaną trasę {route}, więc brakuje ci jeszcze %n {color:9} karty</numerusform>
            <numerusform>Masz w&#xa0;planie dopisaną trasę {route}, więc brakuje ci jeszcze %n {color:4} kart</numerusform>
            <numerusform>Masz w&#xa0;planie dopisaną trasę {route}, więc brakuje ci jeszcze %n {color:4} kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ferry {route} is on your way: you need %n more [locomotive|locomotives] in all</source>
        <translation>
            <numerusform>Po drodze masz prom {route}: brakuje ci w&#xa0;sumie %n lokomotywy</numerusform>
            <numerusform>Po drodze masz prom {route}: brakuje ci w&#xa0;sumie %n lokomotyw</numerusform>
            <numerusform>Po drodze masz prom {route}: brakuje ci w&#xa0;sumie %n lokomotyw</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more [card|cards], and a locomotive stands for any colour</source>
        <translation>
            <numerusform>Brakuje ci jeszcze %n karty, a&#xa0;lokomotywa zastępuje każdy kolor</numerusform>
            <numerusform>Brakuje ci jeszcze %n kart, a&#xa0;lokomotywa zastępuje każdy kolor</numerusform>
            <numerusform>Brakuje ci jeszcze %n kart, a&#xa0;lokomotywa zastępuje każdy kolor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes toward {route}, on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Przyda się na trasę {route}, która przybliża cię do realizacji {tickets}, za %n punkt</numerusform>
            <numerusform>Przyda się na trasę {route}, która przybliża cię do realizacji {tickets}, za %n punkty</numerusform>
            <numerusform>Przyda się na trasę {route}, która przybliża cię do realizacji {tickets}, za %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets need no face-up colour, but this goes toward {route}, for %n [point|points]</source>
        <translation>
            <numerusform>Twoje bilety nie potrzebują żadnej z&#xa0;odkrytych kart, ale ta przyda się na trasę {route}, za %n punkt</numerusform>
            <numerusform>Twoje bilety nie potrzebują żadnej z&#xa0;odkrytych kart, ale ta przyda się na trasę {route}, za %n punkty</numerusform>
            <numerusform>Twoje bilety nie potrzebują żadnej z&#xa0;odkrytych kart, ale ta przyda się na trasę {route}, za %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes toward {route}, which scores %n [point|points]</source>
        <translation>
            <numerusform>Przyda się na trasę {route}, która daje %n punkt</numerusform>
            <numerusform>Przyda się na trasę {route}, która daje %n punkty</numerusform>
            <numerusform>Przyda się na trasę {route}, która daje %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes %n of that kind in your hand, for a later route</source>
        <translation>
            <numerusform>Będziesz mieć w&#xa0;ręku %n taką kartę, na późniejszą trasę</numerusform>
            <numerusform>Będziesz mieć w&#xa0;ręku %n takie karty, na późniejszą trasę</numerusform>
            <numerusform>Będziesz mieć w&#xa0;ręku %n takich kart, na późniejszą trasę</numerusform>
        </translation>
    </message>
    <message>
        <source>No colour that you lack lies face up. The chance of drawing a card that you need is {percent}%</source>
        <translation>Wśród odkrytych kart nie ma koloru, którego ci brakuje. Szansa na dobranie potrzebnej karty to {percent}%</translation>
    </message>
    <message>
        <source>The face-up cards only go toward gray routes. The chance of drawing a better one is {percent}%</source>
        <translation>Odkryte karty przydadzą się tylko na szare trasy. Szansa na dobranie lepszej to {percent}%</translation>
    </message>
    <message>
        <source>No card that you lack is face up or in the deck, so this only fills your hand</source>
        <translation>Kart, których ci brakuje, nie ma ani wśród odkrytych, ani w&#xa0;talii, więc tylko powiększasz zapas</translation>
    </message>
    <message>
        <source>No face-up colour beats the deck, where the chance of a locomotive is {percent}%</source>
        <translation>Żaden odkryty kolor nie jest lepszy od talii, gdzie szansa na lokomotywę to {percent}%</translation>
    </message>
    <message>
        <source>This is your last turn, and no move is likely to add to your score</source>
        <translation>To twoja ostatnia tura i&#xa0;żaden ruch raczej nie poprawi wyniku</translation>
    </message>
    <message numerus="yes">
        <source>No ticket needs your %n [car|cars], and there is time for more</source>
        <translation>
            <numerusform>Masz %n wagon, którego nie potrzebuje żaden bilet, i&#xa0;jest czas na więcej</numerusform>
            <numerusform>Masz %n wagony, których nie potrzebuje żaden bilet, i&#xa0;jest czas na więcej</numerusform>
            <numerusform>Masz %n wagonów, których nie potrzebuje żaden bilet, i&#xa0;jest czas na więcej</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets need only {need} of your %n [car|cars], and there is time for more</source>
        <translation>
            <numerusform>Na bilety zużyjesz tylko {need} z&#xa0;%n wagonu i&#xa0;jest czas na więcej</numerusform>
            <numerusform>Na bilety zużyjesz tylko {need} z&#xa0;%n wagonów i&#xa0;jest czas na więcej</numerusform>
            <numerusform>Na bilety zużyjesz tylko {need} z&#xa0;%n wagonów i&#xa0;jest czas na więcej</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is a gamble: you have joined %n of the {unseen} tickets that you have not seen, and must keep {keep}</source>
        <translation>
            <numerusform>To ryzyko: twoje trasy realizują już %n z&#xa0;{unseen} nieznanych ci biletów, a&#xa0;musisz zatrzymać {keep}</numerusform>
            <numerusform>To ryzyko: twoje trasy realizują już %n z&#xa0;{unseen} nieznanych ci biletów, a&#xa0;musisz zatrzymać {keep}</numerusform>
            <numerusform>To ryzyko: twoje trasy realizują już %n z&#xa0;{unseen} nieznanych ci biletów, a&#xa0;musisz zatrzymać {keep}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on this tunnel, and turning back loses the turn</source>
        <translation>
            <numerusform>Od tego tunelu zależy %n punkt, a&#xa0;jeśli zawrócisz, stracisz turę</numerusform>
            <numerusform>Od tego tunelu zależą %n punkty, a&#xa0;jeśli zawrócisz, stracisz turę</numerusform>
            <numerusform>Od tego tunelu zależy %n punktów, a&#xa0;jeśli zawrócisz, stracisz turę</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores %n [point|points], and turning back loses the turn</source>
        <translation>
            <numerusform>Daje %n punkt, a&#xa0;jeśli zawrócisz, stracisz turę</numerusform>
            <numerusform>Daje %n punkty, a&#xa0;jeśli zawrócisz, stracisz turę</numerusform>
            <numerusform>Daje %n punktów, a&#xa0;jeśli zawrócisz, stracisz turę</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n [card|cards] short. The cards that you laid come back</source>
        <translation>
            <numerusform>Brakuje ci %n karty. Wyłożone karty wracają do ciebie</numerusform>
            <numerusform>Brakuje ci %n kart. Wyłożone karty wracają do ciebie</numerusform>
            <numerusform>Brakuje ci %n kart. Wyłożone karty wracają do ciebie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more [card is|cards are] worth more to you than this turn. You can try again</source>
        <translation>
            <numerusform>%n dodatkowa karta jest dla ciebie warta więcej niż ta tura. Możesz spróbować ponownie</numerusform>
            <numerusform>%n dodatkowe karty są dla ciebie warte więcej niż ta tura. Możesz spróbować ponownie</numerusform>
            <numerusform>%n dodatkowych kart jest dla ciebie wartych więcej niż ta tura. Możesz spróbować ponownie</numerusform>
        </translation>
    </message>
    <message>
        <source>No other move that you can make would gain more</source>
        <translation>Żaden inny możliwy ruch nie da więcej</translation>
    </message>
    <message>
        <source>There is nothing else that you can do</source>
        <translation>Nic innego nie możesz zrobić</translation>
    </message>
    <message>
        <source>there is no bot {name}: choose {levels} or module:Class</source>
        <translation>nie ma bota {name}: wybierz {levels} lub module:Class</translation>
    </message>
    <message>
        <source>the bot {name} cannot be loaded: {error}</source>
        <translation>nie można wczytać bota {name}: {error}</translation>
    </message>
    <message>
        <source>the bot {name} is not a subclass of ttr_qt.bots.Bot</source>
        <translation>bot {name} nie jest podklasą ttr_qt.bots.Bot</translation>
    </message>
    <message numerus="yes">
        <source>Whoever completes the most tickets gets %n more [point|points]</source>
        <translation>
            <numerusform>Kto zrealizuje najwięcej biletów, dostaje dodatkowo %n punkt</numerusform>
            <numerusform>Kto zrealizuje najwięcej biletów, dostaje dodatkowo %n punkty</numerusform>
            <numerusform>Kto zrealizuje najwięcej biletów, dostaje dodatkowo %n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This uses %n [card|cards] that the rest of your plan needs</source>
        <translation>
            <numerusform>Zużyjesz %n kartę potrzebną do reszty planu</numerusform>
            <numerusform>Zużyjesz %n karty potrzebne do reszty planu</numerusform>
            <numerusform>Zużyjesz %n kart potrzebnych do reszty planu</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of getting through is {percent}%</source>
        <translation>Twoja szansa na przejazd to {percent}%</translation>
    </message>
    <message>
        <source>This move starts the last round</source>
        <translation>Ten ruch rozpoczyna ostatnią rundę</translation>
    </message>
    <message>
        <source>The face-up locomotive would be your only card this turn</source>
        <translation>Odkryta lokomotywa byłaby twoją jedyną kartą w&#xa0;tej turze</translation>
    </message>
    <message>
        <source>The face-up locomotive cannot be your second card</source>
        <translation>Odkryta lokomotywa nie może być twoją drugą kartą</translation>
    </message>
    <message>
        <source>You could claim {route} now, but it is probably safe for a while</source>
        <translation>Możesz już zająć trasę {route}, ale na razie raczej nic jej nie grozi</translation>
    </message>
    <message>
        <source>{route} may be taken, but to claim it now would cost you more than that risk</source>
        <translation>Ktoś może zająć trasę {route}, ale pośpiech kosztowałby cię więcej niż to ryzyko</translation>
    </message>
    <message numerus="yes">
        <source>%n more [car|cars]</source>
        <translation>
            <numerusform>o %n wagon więcej</numerusform>
            <numerusform>o %n wagony więcej</numerusform>
            <numerusform>o %n wagonów więcej</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more {color}</source>
        <translation>
            <numerusform>%n {color:9} karty</numerusform>
            <numerusform>%n {color:4} kart</numerusform>
            <numerusform>%n {color:4} kart</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot {name} proposed a malformed move ({error})</source>
        <translation>Bot {name} podał źle zbudowany ruch ({error})</translation>
    </message>
    <message>
        <source>The bot {name} proposed the illegal move &apos;{move}&apos; ({why})</source>
        <translation>Bot {name} podał niedozwolony ruch „{move}” ({why})</translation>
    </message>
    <message>
        <source>The bot {name} raised {error}</source>
        <translation>Bot {name} zgłosił błąd {error}</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is not a text file, or not Unicode. Save it as UTF-8.</source>
        <translation>Nie można odczytać {path}: to nie plik tekstowy albo nie Unicode. Zapisz go jako UTF-8.</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is empty.</source>
        <translation>Nie można odczytać {path}: plik jest pusty.</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is wrapped in lines of ```. Take them out.</source>
        <translation>Nie można odczytać {path}: treść jest ujęta w&#xa0;wiersze ```. Usuń je.</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>różowy|różowa|różowe|różowych|różową|różowym|różowymi|różowego|różowej</translation>
    </message>
    <message>
        <source>white</source>
        <translation>biały|biała|białe|białych|białą|białym|białymi|białego|białej</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>niebieski|niebieska|niebieskie|niebieskich|niebieską|niebieskim|niebieskimi|niebieskiego|niebieskiej</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>żółty|żółta|żółte|żółtych|żółtą|żółtym|żółtymi|żółtego|żółtej</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>pomarańczowy|pomarańczowa|pomarańczowe|pomarańczowych|pomarańczową|pomarańczowym|pomarańczowymi|pomarańczowego|pomarańczowej</translation>
    </message>
    <message>
        <source>black</source>
        <translation>czarny|czarna|czarne|czarnych|czarną|czarnym|czarnymi|czarnego|czarnej</translation>
    </message>
    <message>
        <source>red</source>
        <translation>czerwony|czerwona|czerwone|czerwonych|czerwoną|czerwonym|czerwonymi|czerwonego|czerwonej</translation>
    </message>
    <message>
        <source>green</source>
        <translation>zielony|zielona|zielone|zielonych|zieloną|zielonym|zielonymi|zielonego|zielonej</translation>
    </message>
    <message>
        <source>locomotive</source>
        <translation>lokomotywa|lokomotywa|lokomotywy|lokomotyw|lokomotywę|lokomotywą|lokomotywami|lokomotywy|lokomotywy</translation>
    </message>
    <message>
        <source>a payment cannot hold a negative number of cards</source>
        <translation>zapłata nie może zawierać ujemnej liczby kart</translation>
    </message>
    <message>
        <source>a payment names a colour exactly when it holds cards of that colour</source>
        <translation>zapłata wskazuje kolor wtedy i&#xa0;tylko wtedy, gdy zawiera karty tego koloru</translation>
    </message>
    <message>
        <source>{text} is not a move</source>
        <translation>{text} to nie ruch</translation>
    </message>
    <message>
        <source>{text} is not a number</source>
        <translation>{text} to nie liczba</translation>
    </message>
    <message>
        <source>{text} is not a colour</source>
        <translation>{text} to nie kolor</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>To nie twoja tura</translation>
    </message>
    <message>
        <source>Take your second train card first</source>
        <translation>Najpierw dobierz drugą kartę wagonu</translation>
    </message>
    <message>
        <source>Pay for the tunnel or turn back first</source>
        <translation>Najpierw zapłać za tunel albo zawróć</translation>
    </message>
    <message>
        <source>Choose your tickets first</source>
        <translation>Najpierw wybierz bilety</translation>
    </message>
    <message>
        <source>You are not digging a tunnel</source>
        <translation>Nie budujesz teraz tunelu</translation>
    </message>
    <message>
        <source>You have no tickets to choose from</source>
        <translation>Nie masz biletów do wyboru</translation>
    </message>
    <message>
        <source>The deck and the discards are empty</source>
        <translation>Talia i stos kart odrzuconych są puste</translation>
    </message>
    <message>
        <source>No card lies there</source>
        <translation>Tu nie leży żadna karta</translation>
    </message>
    <message>
        <source>A face-up locomotive is a whole turn, so it cannot be your second card</source>
        <translation>Odkryta lokomotywa to cała tura, więc nie może być drugą kartą</translation>
    </message>
    <message>
        <source>This board has no such route</source>
        <translation>Na tej planszy nie ma takiej trasy</translation>
    </message>
    <message>
        <source>This route is already claimed</source>
        <translation>Ta trasa jest już zajęta</translation>
    </message>
    <message>
        <source>You own the other track of this double route</source>
        <translation>Masz już drugi tor tej podwójnej trasy</translation>
    </message>
    <message>
        <source>With 2 or 3 players, only one track of a double route can be claimed</source>
        <translation>Przy 2 lub 3 graczach można zająć tylko jeden tor podwójnej trasy</translation>
    </message>
    <message>
        <source>You own another of the tracks between these two cities</source>
        <translation>Masz już inny tor między tymi miastami</translation>
    </message>
    <message>
        <source>With 2 or 3 players, only one track between two cities can be claimed</source>
        <translation>Przy 2 lub 3 graczach można zająć tylko jeden tor między dwoma miastami</translation>
    </message>
    <message numerus="yes">
        <source>This route needs %n [car|cars]; you have {have}</source>
        <translation>
            <numerusform>Ta trasa wymaga %n wagonu, a&#xa0;masz {have}</numerusform>
            <numerusform>Ta trasa wymaga %n wagonów, a&#xa0;masz {have}</numerusform>
            <numerusform>Ta trasa wymaga %n wagonów, a&#xa0;masz {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ferry needs %n [locomotive|locomotives]; you have {have}</source>
        <translation>
            <numerusform>Ten prom wymaga %n lokomotywy, a&#xa0;masz {have}</numerusform>
            <numerusform>Ten prom wymaga %n lokomotyw, a&#xa0;masz {have}</numerusform>
            <numerusform>Ten prom wymaga %n lokomotyw, a&#xa0;masz {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ferry needs %n [locomotive|locomotives]; you offered {have}</source>
        <translation>
            <numerusform>Ten prom wymaga %n lokomotywy, a&#xa0;wykładasz {have}</numerusform>
            <numerusform>Ten prom wymaga %n lokomotyw, a&#xa0;wykładasz {have}</numerusform>
            <numerusform>Ten prom wymaga %n lokomotyw, a&#xa0;wykładasz {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This needs %n {color} [card|cards] (or [a locomotive|locomotives]); you have {have}</source>
        <translation>
            <numerusform>Potrzeba %n {color:9} karty (lub lokomotywy), a masz {have}</numerusform>
            <numerusform>Potrzeba %n {color:4} kart (lub lokomotyw), a masz {have}</numerusform>
            <numerusform>Potrzeba %n {color:4} kart (lub lokomotyw), a masz {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This needs %n [card|cards] of one colour (or [a locomotive|locomotives]); you have {have}</source>
        <translation>
            <numerusform>Potrzeba %n karty w dowolnym kolorze (lub lokomotywy), a masz {have}</numerusform>
            <numerusform>Potrzeba %n kart w jednym kolorze (lub lokomotyw), a masz {have}</numerusform>
            <numerusform>Potrzeba %n kart w jednym kolorze (lub lokomotyw), a masz {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This costs %n [card|cards]; you offered {have}</source>
        <translation>
            <numerusform>To kosztuje %n kartę, a&#xa0;wykładasz {have}</numerusform>
            <numerusform>To kosztuje %n karty, a&#xa0;wykładasz {have}</numerusform>
            <numerusform>To kosztuje %n kart, a&#xa0;wykładasz {have}</numerusform>
        </translation>
    </message>
    <message>
        <source>This takes only {color} cards and locomotives</source>
        <translation>Tu zapłacisz tylko {color:7} kartami i&#xa0;lokomotywami</translation>
    </message>
    <message>
        <source>You laid only locomotives, so only locomotives can pay</source>
        <translation>Wyłożono same lokomotywy, więc dopłacić można tylko lokomotywami</translation>
    </message>
    <message numerus="yes">
        <source>You offered %n {color} [card|cards]; you have {have}</source>
        <translation>
            <numerusform>Wykładasz %n {color:5} kartę, a&#xa0;masz {have}</numerusform>
            <numerusform>Wykładasz %n {color:3} karty, a&#xa0;masz {have}</numerusform>
            <numerusform>Wykładasz %n {color:4} kart, a&#xa0;masz {have}</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no tickets left</source>
        <translation>Nie ma już biletów</translation>
    </message>
    <message>
        <source>You can keep only the tickets that you drew, each once</source>
        <translation>Możesz zatrzymać tylko dobrane bilety, każdy raz</translation>
    </message>
    <message>
        <source>You must keep the long ticket</source>
        <translation>Musisz zatrzymać długi bilet</translation>
    </message>
    <message>
        <source>You may keep only one of the long tickets</source>
        <translation>Możesz zatrzymać tylko jeden z&#xa0;długich biletów</translation>
    </message>
    <message>
        <source>You must keep one of the long tickets</source>
        <translation>Musisz zatrzymać jeden z długich biletów</translation>
    </message>
    <message numerus="yes">
        <source>You must keep at least %n [ticket|tickets]</source>
        <translation>
            <numerusform>Musisz zatrzymać co najmniej %n bilet</numerusform>
            <numerusform>Musisz zatrzymać co najmniej %n bilety</numerusform>
            <numerusform>Musisz zatrzymać co najmniej %n biletów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You must keep at least %n [ticket|tickets] besides the long one</source>
        <translation>
            <numerusform>Oprócz długiego musisz zatrzymać co najmniej %n bilet</numerusform>
            <numerusform>Oprócz długiego musisz zatrzymać co najmniej %n bilety</numerusform>
            <numerusform>Oprócz długiego musisz zatrzymać co najmniej %n biletów</numerusform>
        </translation>
    </message>
    <message>
        <source>This board has no such city</source>
        <translation>Na tej planszy nie ma takiego miasta</translation>
    </message>
    <message>
        <source>You have no stations left</source>
        <translation>Nie masz już dworców</translation>
    </message>
    <message>
        <source>You already have a station in this city</source>
        <translation>Masz już dworzec w tym mieście</translation>
    </message>
    <message>
        <source>Another player has a station in this city</source>
        <translation>Inny gracz ma dworzec w tym mieście</translation>
    </message>
    <message>
        <source>You may pass only when you can do nothing else</source>
        <translation>Spasować możesz tylko wtedy, gdy nie masz innego ruchu</translation>
    </message>
    <message numerus="yes">
        <source>There are tickets enough to deal to %n [player|players] only.</source>
        <translation>
            <numerusform>Biletów wystarczy tylko dla %n gracza.</numerusform>
            <numerusform>Biletów wystarczy tylko dla %n graczy.</numerusform>
            <numerusform>Biletów wystarczy tylko dla %n graczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>This map has no ticket set &quot;{name}&quot;. It has: {sets}.</source>
        <translation>Ta mapa nie ma zestawu biletów „{name}”. Dostępne: {sets}.</translation>
    </message>
    <message>
        <source>“{text}” is not an address with a port. Type it as the host&apos;s lobby shows it, such as 192.168.1.20:40123, [fd00::20]:40123 or laptop.local:40123</source>
        <translation>„{text}” to nie adres z&#xa0;portem. Wpisz go tak, jak widać w&#xa0;poczekalni gospodarza, na przykład 192.168.1.20:40123, [fd00::20]:40123 lub laptop.local:40123</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535, not {port}</source>
        <translation>Port to liczba od 1 do 65535, a&#xa0;nie {port}</translation>
    </message>
    <message>
        <source>the key exchange is not SPAKE2</source>
        <translation>wymiana kluczy to nie SPAKE2</translation>
    </message>
    <message>
        <source>the knock is not signed</source>
        <translation>prośba o wejście nie jest podpisana</translation>
    </message>
    <message>
        <source>the host skipped a step of admission</source>
        <translation>gospodarz pominął jeden z&#xa0;etapów wpuszczania</translation>
    </message>
    <message numerus="yes">
        <source>a message of {n:,} [byte|bytes] is past the limit of {limit:,}</source>
        <translation>
            <numerusform>wiadomość o&#xa0;rozmiarze {n} bajta przekracza limit {limit}</numerusform>
            <numerusform>wiadomość o&#xa0;rozmiarze {n} bajtów przekracza limit {limit}</numerusform>
            <numerusform>wiadomość o&#xa0;rozmiarze {n} bajtów przekracza limit {limit}</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot listen on port {port}: {cause}. Choose another port</source>
        <translation>Nie można nasłuchiwać na porcie {port}: {cause}. Wybierz inny port</translation>
    </message>
    <message>
        <source>The table&apos;s certificate is damaged, so it cannot be hosted</source>
        <translation>Certyfikat stołu jest uszkodzony, więc nie można go otworzyć</translation>
    </message>
    <message>
        <source>Hosting needs a temporary folder that can be written: {cause}</source>
        <translation>Do prowadzenia stołu potrzebny jest folder tymczasowy z&#xa0;prawem zapisu: {cause}</translation>
    </message>
    <message>
        <source>The host has not come back. When the table is open again, join it anew.</source>
        <translation>Gospodarz nie wraca. Gdy stół znów będzie otwarty, dołącz od nowa.</translation>
    </message>
    <message>
        <source>too many messages</source>
        <translation>za dużo wiadomości</translation>
    </message>
    <message>
        <source>The host saves this game as it goes. You get your own copy when it ends.</source>
        <translation>Gospodarz zapisuje tę grę na bieżąco. Własną kopię dostaniesz po jej zakończeniu.</translation>
    </message>
    <message>
        <source>The game as it stood here is kept, and “Open a saved game…” opens it: {path}</source>
        <translation>Tutejszy stan gry został zachowany i&#xa0;otworzysz go przez „Otwórz zapisaną grę…”: {path}</translation>
    </message>
    <message>
        <source>Someone else can sit down here only while you wait in a lobby.</source>
        <translation>Ktoś inny może się tu dosiąść tylko wtedy, gdy czekasz w&#xa0;poczekalni.</translation>
    </message>
    <message>
        <source>That player cannot leave by themselves now.</source>
        <translation>Ten gracz nie może teraz wyjść osobno.</translation>
    </message>
    <message>
        <source>This game was saved on another computer. Say which player you are</source>
        <translation>Tę grę zapisano na innym komputerze. Wskaż, którym graczem jesteś</translation>
    </message>
    <message>
        <source>{path} is finished: there is nothing left to host</source>
        <translation>{path} zawiera zakończoną grę: nie ma już czego prowadzić</translation>
    </message>
    <message>
        <source>{path} is not a host&apos;s save</source>
        <translation>{path} nie jest zapisem gospodarza</translation>
    </message>
    <message>
        <source>{path} is damaged or has been altered: {error}</source>
        <translation>{path} jest uszkodzony lub został zmieniony: {error}</translation>
    </message>
    <message>
        <source>{name} plays this game at the host&apos;s computer. Open {path} in the window</source>
        <translation>{name} gra tu przy komputerze gospodarza. Otwórz {path} w&#xa0;oknie gry</translation>
    </message>
    <message>
        <source>{path} is this game&apos;s own save, and is up to date. Give the copy another name</source>
        <translation>{path} to własny, aktualny zapis tej gry. Nadaj kopii inną nazwę</translation>
    </message>
    <message>
        <source>There is no move to make now</source>
        <translation>Teraz nie ma ruchu do wykonania</translation>
    </message>
    <message>
        <source>The host has switched hints off</source>
        <translation>Podpowiedzi są wyłączone przez gospodarza</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Szczegóły są w {path}.</translation>
    </message>
    <message>
        <source>This game cannot go on without its host just now.</source>
        <translation>Tej gry nie da się teraz kontynuować bez gospodarza.</translation>
    </message>
    <message>
        <source>the game&apos;s map</source>
        <translation>mapa gry</translation>
    </message>
    <message>
        <source>The bot {name} was stopped</source>
        <translation>Bot {name} został zatrzymany</translation>
    </message>
    <message numerus="yes">
        <source>The bot {name} gave no move in {seconds} [second|seconds]</source>
        <translation>
            <numerusform>Bot {name} nie podał ruchu w&#xa0;ciągu {seconds} sekundy</numerusform>
            <numerusform>Bot {name} nie podał ruchu w&#xa0;ciągu {seconds} sekund</numerusform>
            <numerusform>Bot {name} nie podał ruchu w&#xa0;ciągu {seconds} sekund</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot {name} lost the process that it ran in</source>
        <translation>Bot {name} stracił proces, w&#xa0;którym działał</translation>
    </message>
    <message>
        <source>The bot {name} is missing: {error}</source>
        <translation>Brakuje bota {name}: {error}</translation>
    </message>
    <message>
        <source>The game is not finished, so its secrets are not revealed yet</source>
        <translation>Gra nie jest zakończona, więc jej sekrety nie są jeszcze ujawnione</translation>
    </message>
    <message>
        <source>The map is not the one that the game was played on</source>
        <translation>To nie ta mapa, na której rozegrano grę</translation>
    </message>
    <message>
        <source>The signatures do not match the seats</source>
        <translation>Podpisy nie pasują do miejsc</translation>
    </message>
    <message>
        <source>{name} signed a different game</source>
        <translation>Podpis gracza {name} dotyczy innej gry</translation>
    </message>
    <message>
        <source>{path} is empty</source>
        <translation>{path} jest pusty</translation>
    </message>
    <message>
        <source>{path} is truncated: its end is missing</source>
        <translation>{path} jest ucięty: brakuje końca</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of ttr-qt (format {version}; this one reads up to {newest}). Update ttr-qt to open it</source>
        <translation>{path} pochodzi z&#xa0;nowszej wersji ttr-qt (format {version}; ta czyta najwyżej {newest}). Zaktualizuj ttr-qt, aby go otworzyć</translation>
    </message>
    <message>
        <source>{path} is damaged or has been altered: its checksum is wrong</source>
        <translation>{path} jest uszkodzony lub został zmieniony: suma kontrolna się nie zgadza</translation>
    </message>
    <message>
        <source>no record has format {version}</source>
        <translation>żaden zapis nie ma formatu {version}</translation>
    </message>
    <message>
        <source>The host changed its secret in the middle of a draw</source>
        <translation>Gospodarz zmienił swój sekret w&#xa0;trakcie losowania</translation>
    </message>
    <message>
        <source>the secret and each person must have a key</source>
        <translation>sekret i każda osoba muszą mieć klucz</translation>
    </message>
    <message>
        <source>it names a seat where no person sits</source>
        <translation>wskazuje miejsce, na którym nie siedzi żadna osoba</translation>
    </message>
    <message>
        <source>Sealed moves, and only they, are locked</source>
        <translation>Szyfrowane są ruchy zapieczętowane i&#xa0;tylko one</translation>
    </message>
    <message>
        <source>The host adds a share to each draw once it has had a guest, and not before</source>
        <translation>Gospodarz dodaje udział do każdego losowania, odkąd ma gościa, nie wcześniej</translation>
    </message>
    <message>
        <source>The host&apos;s share is not the one that it committed to</source>
        <translation>Udział gospodarza różni się od zadeklarowanego</translation>
    </message>
    <message>
        <source>The host changed the game&apos;s secret</source>
        <translation>Gospodarz zmienił sekret gry</translation>
    </message>
    <message>
        <source>A new host has no right to the table</source>
        <translation>Nowy gospodarz nie ma prawa do tego stołu</translation>
    </message>
    <message>
        <source>A seat was handed over in a way that cannot be</source>
        <translation>Miejsce przekazano w niemożliwy sposób</translation>
    </message>
    <message>
        <source>A bot is named as a keyholder</source>
        <translation>Jako posiadacza klucza wskazano bota</translation>
    </message>
    <message>
        <source>A turn was taken back in a game that has had a guest</source>
        <translation>Cofnięto turę w&#xa0;grze, w&#xa0;której brał udział gość</translation>
    </message>
    <message>
        <source>The host made up a commitment for your seat</source>
        <translation>Gospodarz sfałszował deklarację twojego miejsca</translation>
    </message>
    <message>
        <source>A draw holds a share that you did not send for it</source>
        <translation>Losowanie zawiera udział, którego twój komputer do niego nie wysłał</translation>
    </message>
    <message>
        <source>The host changed the game&apos;s setup after it began</source>
        <translation>Gospodarz zmienił ustawienia gry po jej rozpoczęciu</translation>
    </message>
    <message>
        <source>{path} is not a ttr-qt seat journal</source>
        <translation>{path} nie jest dziennikiem miejsca ttr-qt</translation>
    </message>
    <message>
        <source>The history is not the one that the host signed</source>
        <translation>To nie ta historia, którą podpisał gospodarz</translation>
    </message>
    <message>
        <source>The game was taken back to the middle of a turn</source>
        <translation>Grę cofnięto do środka tury</translation>
    </message>
    <message>
        <source>{reason} (move {move})</source>
        <translation>{reason} (ruch {move})</translation>
    </message>
    <message>
        <source>The game&apos;s setup cannot be read: {error}</source>
        <translation>Nie można odczytać ustawień gry: {error}</translation>
    </message>
    <message>
        <source>An entry cannot be read: {error}</source>
        <translation>Nie można odczytać wpisu: {error}</translation>
    </message>
    <message>
        <source>The history goes on after its end</source>
        <translation>Historia ciągnie się po końcu gry</translation>
    </message>
    <message>
        <source>The history is longer than any game</source>
        <translation>Historia jest dłuższa niż jakakolwiek gra</translation>
    </message>
    <message>
        <source>The host did not commit to a secret</source>
        <translation>Gospodarz nie zadeklarował sekretu</translation>
    </message>
    <message>
        <source>An entry names a seat that does not exist</source>
        <translation>Wpis wskazuje miejsce, które nie istnieje</translation>
    </message>
    <message>
        <source>The game ended in the middle of a draw</source>
        <translation>Gra skończyła się w trakcie losowania</translation>
    </message>
    <message>
        <source>A move was made after the shares were asked for</source>
        <translation>Ruch wykonano po prośbie o udziały</translation>
    </message>
    <message>
        <source>A move was made before the deal</source>
        <translation>Ruch wykonano przed rozdaniem</translation>
    </message>
    <message>
        <source>{name} did not sign this move</source>
        <translation>Ten ruch nie ma podpisu gracza {name}</translation>
    </message>
    <message>
        <source>A move made by the host bears a seat&apos;s signature</source>
        <translation>Ruch wykonany przez gospodarza nosi podpis gracza</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was never taken over</source>
        <translation>Miejsca gracza {name} nigdy nie przejęto</translation>
    </message>
    <message>
        <source>{name} needs no stand-in</source>
        <translation>{name} nie potrzebuje zastępstwa</translation>
    </message>
    <message>
        <source>Shares were asked for before any move that draws</source>
        <translation>O&#xa0;udziały poproszono przed ruchem, który wymaga losowania</translation>
    </message>
    <message>
        <source>A draw is numbered out of order</source>
        <translation>Losowanie ma numer nie po kolei</translation>
    </message>
    <message>
        <source>A draw does not list the contributors as they committed</source>
        <translation>Lista uczestników losowania nie zgadza się z&#xa0;ich deklaracjami</translation>
    </message>
    <message>
        <source>A draw was made without being announced</source>
        <translation>Losowanie odbyło się bez zapowiedzi</translation>
    </message>
    <message>
        <source>The host chose a draw after play had begun</source>
        <translation>Gospodarz ustalił wynik losowania po rozpoczęciu gry</translation>
    </message>
    <message>
        <source>The shares are not in seat order</source>
        <translation>Udziały nie są ułożone w&#xa0;kolejności miejsc</translation>
    </message>
    <message>
        <source>A share is not the one that its seat committed to</source>
        <translation>Udział różni się od zadeklarowanego przez to miejsce</translation>
    </message>
    <message>
        <source>A share is called false that was never asked for</source>
        <translation>Za fałszywy uznano udział, o&#xa0;który nikt nie prosił</translation>
    </message>
    <message>
        <source>A seat committed in the middle of a draw</source>
        <translation>Miejsce złożyło deklarację w&#xa0;trakcie losowania</translation>
    </message>
    <message>
        <source>A commitment was made for a seat that had no call to make one</source>
        <translation>Złożono deklarację za miejsce, które nie miało do tego powodu</translation>
    </message>
    <message>
        <source>The host&apos;s secrets are numbered out of order</source>
        <translation>Sekrety gospodarza mają numery nie po kolei</translation>
    </message>
    <message>
        <source>A seat changed hands in the middle of a draw</source>
        <translation>Miejsce zmieniło właściciela w&#xa0;trakcie losowania</translation>
    </message>
    <message>
        <source>A seat of the host&apos;s was handed over</source>
        <translation>Przekazano miejsce należące do gospodarza</translation>
    </message>
    <message>
        <source>One key was given two seats</source>
        <translation>Jednemu kluczowi przydzielono dwa miejsca</translation>
    </message>
    <message>
        <source>The turns that were taken back are counted wrongly</source>
        <translation>Cofnięte tury są źle policzone</translation>
    </message>
    <message>
        <source>The map lacks the tickets that the game was played with</source>
        <translation>Mapa nie ma biletów, z&#xa0;którymi rozegrano grę</translation>
    </message>
    <message>
        <source>This game was played under a newer version of the rules: update ttr-qt to open it</source>
        <translation>Tę grę rozegrano według nowszej wersji zasad: zaktualizuj ttr-qt, aby ją otworzyć</translation>
    </message>
    <message>
        <source>Shares were asked for when nothing was to be drawn</source>
        <translation>O&#xa0;udziały poproszono, choć nie było czego losować</translation>
    </message>
    <message>
        <source>The host&apos;s secret is not the one that it committed to</source>
        <translation>Sekret gospodarza różni się od zadeklarowanego</translation>
    </message>
    <message>
        <source>The tickets revealed for {name} are not those that were sealed</source>
        <translation>Ujawnione bilety gracza {name} różnią się od zapieczętowanych</translation>
    </message>
    <message>
        <source>A move cannot be read: {error}</source>
        <translation>Nie można odczytać ruchu: {error}</translation>
    </message>
    <message>
        <source>Ticket choices, and only they, are sealed</source>
        <translation>Pieczętowane są wybory biletów i&#xa0;tylko one</translation>
    </message>
    <message>
        <source>{name}&apos;s move was against the rules: “{why}”</source>
        <translation>Ruch gracza {name} był niezgodny z&#xa0;zasadami: „{why}”</translation>
    </message>
    <message>
        <source>The host ended the game before it was over</source>
        <translation>Gospodarz zakończył grę przed czasem</translation>
    </message>
    <message>
        <source>The host revealed secrets that the game never used</source>
        <translation>Gospodarz ujawnił sekrety, których gra nigdy nie użyła</translation>
    </message>
    <message>
        <source>The host&apos;s scores are not the true ones</source>
        <translation>Wyniki podane przez gospodarza są nieprawdziwe</translation>
    </message>
    <message>
        <source>This game fails its audit: {fault}</source>
        <translation>Ta gra nie przechodzi kontroli: {fault}</translation>
    </message>
    <message>
        <source>{path} is not a ttr-qt game</source>
        <translation>{path} nie jest grą ttr-qt</translation>
    </message>
    <message>
        <source>The save holds secrets that its history never used</source>
        <translation>Zapis zawiera sekrety, których jego historia nigdy nie użyła</translation>
    </message>
    <message>
        <source>The save lacks secrets that its history needs</source>
        <translation>W&#xa0;zapisie brakuje sekretów, których wymaga jego historia</translation>
    </message>
    <message>
        <source>{name}&apos;s computer did not answer in time, so the draw went on without it</source>
        <translation>Komputer gracza {name} nie odpowiedział na czas, więc losowanie odbyło się bez niego</translation>
    </message>
    <message>
        <source>{name}&apos;s computer sent a false share, the host says, so it was left out</source>
        <translation>Według gospodarza komputer gracza {name} wysłał fałszywy udział, więc go pominięto</translation>
    </message>
    <message>
        <source>{name} was away, and had no part in the draws</source>
        <translation>Gracza {name} nie było przy stole, więc losowania odbyły się bez jego udziału</translation>
    </message>
    <message>
        <source>A bot moved for {name}</source>
        <translation>Bot wykonał ruch za gracza {name}</translation>
    </message>
    <message>
        <source>{name}&apos;s time ran out, and a bot moved</source>
        <translation>Graczowi {name} skończył się czas i&#xa0;ruch wykonał bot</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was played at the host&apos;s computer</source>
        <translation>Za gracza {name} grano przy komputerze gospodarza</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was handed to a new computer</source>
        <translation>Miejsce gracza {name} przeniesiono na nowy komputer</translation>
    </message>
    <message>
        <source>An older save was resumed, so these moves were played again</source>
        <translation>Wznowiono starszy zapis, więc te ruchy rozegrano ponownie</translation>
    </message>
    <message>
        <source>The host called off a draw that it had announced, and drew again</source>
        <translation>Gospodarz odwołał zapowiedziane losowanie i&#xa0;losował od nowa</translation>
    </message>
    <message>
        <source>The game went on from another computer</source>
        <translation>Grę poprowadzono dalej z&#xa0;innego komputera</translation>
    </message>
    <message>
        <source>{name}&apos;s computer has not signed the finished game</source>
        <translation>Komputer gracza {name} nie podpisał zakończonej gry</translation>
    </message>
    <message>
        <source>This computer has no note of its part in these draws, as after a backup</source>
        <translation>Ten komputer nie ma śladu swojego udziału w&#xa0;tych losowaniach, jak po przywróceniu kopii zapasowej</translation>
    </message>
    <message numerus="yes">
        <source>{name} was lucky to draw %n [locomotive|locomotives] blind: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} ma szczęście: %n lokomotywa w&#xa0;ciemno, a&#xa0;zwykle trafia się około {usual}.</numerusform>
            <numerusform>{name} ma szczęście: %n lokomotywy w&#xa0;ciemno, a&#xa0;zwykle trafia się około {usual}.</numerusform>
            <numerusform>{name} ma szczęście: %n lokomotyw w&#xa0;ciemno, a&#xa0;zwykle trafia się około {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was unlucky to draw %n [locomotive|locomotives] blind: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} ma pecha: %n lokomotywa w&#xa0;ciemno, a&#xa0;zwykle trafia się około {usual}.</numerusform>
            <numerusform>{name} ma pecha: %n lokomotywy w&#xa0;ciemno, a&#xa0;zwykle trafia się około {usual}.</numerusform>
            <numerusform>{name} ma pecha: %n lokomotyw w&#xa0;ciemno, a&#xa0;zwykle trafia się około {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was lucky in tunnels, with %n extra [card|cards] due: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} ma szczęście w&#xa0;tunelach: %n karta dopłaty, a&#xa0;zwykle wychodzi około {usual}.</numerusform>
            <numerusform>{name} ma szczęście w&#xa0;tunelach: %n karty dopłaty, a&#xa0;zwykle wychodzi około {usual}.</numerusform>
            <numerusform>{name} ma szczęście w&#xa0;tunelach: %n kart dopłaty, a&#xa0;zwykle wychodzi około {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was unlucky in tunnels, with %n extra [card|cards] due: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} ma pecha w&#xa0;tunelach: %n karta dopłaty, a&#xa0;zwykle wychodzi około {usual}.</numerusform>
            <numerusform>{name} ma pecha w&#xa0;tunelach: %n karty dopłaty, a&#xa0;zwykle wychodzi około {usual}.</numerusform>
            <numerusform>{name} ma pecha w&#xa0;tunelach: %n kart dopłaty, a&#xa0;zwykle wychodzi około {usual}.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the last turn, {name} held the cards to claim {route}.</source>
        <translation>W&#xa0;ostatniej turze {name} ma dość kart, by zająć trasę {route}.</translation>
    </message>
    <message>
        <source>On the last turn, {name} held the cards to build a station in {city}.</source>
        <translation>W&#xa0;ostatniej turze {name} ma dość kart, by zbudować dworzec w&#xa0;mieście {city}.</translation>
    </message>
    <message>
        <source>On the last turn, {name} could simply have drawn cards.</source>
        <translation>W&#xa0;ostatniej turze {name} może po prostu dobrać karty.</translation>
    </message>
    <message numerus="yes">
        <source>That would have finished {tickets}, for %n [point|points] more.</source>
        <translation>
            <numerusform>To pozwoliłoby zrealizować {tickets} i&#xa0;zdobyć o&#xa0;%n punkt więcej.</numerusform>
            <numerusform>To pozwoliłoby zrealizować {tickets} i&#xa0;zdobyć o&#xa0;%n punkty więcej.</numerusform>
            <numerusform>To pozwoliłoby zrealizować {tickets} i&#xa0;zdobyć o&#xa0;%n punktów więcej.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That would have scored %n [point|points] more.</source>
        <translation>
            <numerusform>To dałoby o&#xa0;%n punkt więcej.</numerusform>
            <numerusform>To dałoby o&#xa0;%n punkty więcej.</numerusform>
            <numerusform>To dałoby o&#xa0;%n punktów więcej.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} had a station to spare.</source>
        <translation>{name} kończy grę z wolnym dworcem.</translation>
    </message>
    <message numerus="yes">
        <source>Built in {city}, it would have borrowed {route} and finished {tickets}: %n [point|points] more, after the cost of the station.</source>
        <translation>
            <numerusform>Zbudowany w&#xa0;mieście {city} pożyczyłby trasę {route} i&#xa0;pozwolił zrealizować {tickets}: o&#xa0;%n punkt więcej, już po odliczeniu kosztu dworca.</numerusform>
            <numerusform>Zbudowany w&#xa0;mieście {city} pożyczyłby trasę {route} i&#xa0;pozwolił zrealizować {tickets}: o&#xa0;%n punkty więcej, już po odliczeniu kosztu dworca.</numerusform>
            <numerusform>Zbudowany w&#xa0;mieście {city} pożyczyłby trasę {route} i&#xa0;pozwolił zrealizować {tickets}: o&#xa0;%n punktów więcej, już po odliczeniu kosztu dworca.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the end, none of {name}’s tickets needed the station in {city}.</source>
        <translation>Dworzec w&#xa0;mieście {city} nie przydał się żadnemu biletowi gracza {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Left unbuilt, it would have scored %n [point|points] more.</source>
        <translation>
            <numerusform>Niezbudowany dałby o&#xa0;%n punkt więcej.</numerusform>
            <numerusform>Niezbudowany dałby o&#xa0;%n punkty więcej.</numerusform>
            <numerusform>Niezbudowany dałby o&#xa0;%n punktów więcej.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} cut {name} off by claiming {route}.</source>
        <translation>{rival} zajmuje trasę {route} i&#xa0;odcina drogę graczowi {name}.</translation>
    </message>
    <message>
        <source>{name} was one route short: {route}, which was still open at the end.</source>
        <translation>Graczowi {name} zabrakło jednej trasy: {route}, wolnej do końca gry.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had the cars for it, and it would have finished {tickets}, for %n [point|points] more.</source>
        <translation>
            <numerusform>{name} ma na nią dość wagonów, a&#xa0;pozwoliłaby zrealizować {tickets} i&#xa0;zdobyć o&#xa0;%n punkt więcej.</numerusform>
            <numerusform>{name} ma na nią dość wagonów, a&#xa0;pozwoliłaby zrealizować {tickets} i&#xa0;zdobyć o&#xa0;%n punkty więcej.</numerusform>
            <numerusform>{name} ma na nią dość wagonów, a&#xa0;pozwoliłaby zrealizować {tickets} i&#xa0;zdobyć o&#xa0;%n punktów więcej.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In place of {other}, it would have finished {tickets} for {name}: %n [point|points] more.</source>
        <translation>
            <numerusform>Zajęta zamiast trasy {other} pozwoliłaby graczowi {name} zrealizować {tickets}: o&#xa0;%n punkt więcej.</numerusform>
            <numerusform>Zajęta zamiast trasy {other} pozwoliłaby graczowi {name} zrealizować {tickets}: o&#xa0;%n punkty więcej.</numerusform>
            <numerusform>Zajęta zamiast trasy {other} pozwoliłaby graczowi {name} zrealizować {tickets}: o&#xa0;%n punktów więcej.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the tickets {titles} and %n more</source>
        <translation>
            <numerusform>bilety {titles} i jeszcze %n</numerusform>
            <numerusform>bilety {titles} i jeszcze %n</numerusform>
            <numerusform>bilety {titles} i jeszcze %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the [ticket|tickets] {titles}</source>
        <translation>
            <numerusform>bilet {titles}</numerusform>
            <numerusform>bilety {titles}</numerusform>
            <numerusform>bilety {titles}</numerusform>
        </translation>
    </message>
    <message>
        <source>That includes the Globetrotter bonus.</source>
        <translation>Wliczono w to premię Globtrotera.</translation>
    </message>
    <message>
        <source>{name} would have won outright.</source>
        <translation>Wtedy {name} wygrywa samodzielnie.</translation>
    </message>
    <message>
        <source>{winners} would have shared the win.</source>
        <translation>Wtedy {winners} dzielą się zwycięstwem.</translation>
    </message>
    <message>
        <source>{winner} would have won the game.</source>
        <translation>Wtedy grę wygrywa {winner}.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with locomotives and tunnels.</source>
        <translation>{name} ma przeciętne szczęście do lokomotyw i&#xa0;tuneli.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with locomotives.</source>
        <translation>{name} ma przeciętne szczęście do lokomotyw.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with tunnels.</source>
        <translation>{name} ma przeciętne szczęście do tuneli.</translation>
    </message>
    <message>
        <source>{name} drew no card blind and entered no tunnel.</source>
        <translation>{name} ani razu nie dobiera w&#xa0;ciemno i&#xa0;nie wjeżdża do tunelu.</translation>
    </message>
    <message>
        <source>The winner must have the highest score</source>
        <translation>Zwycięzca musi mieć najwyższy wynik</translation>
    </message>
    <message>
        <source>A game has {least} to {most} players</source>
        <translation>W&#xa0;grze bierze udział od {least} do {most} graczy</translation>
    </message>
    <message>
        <source>Every player needs a name</source>
        <translation>Każdy gracz musi mieć imię</translation>
    </message>
    <message>
        <source>Two players are called {name}</source>
        <translation>Dwóch graczy ma na imię {name}</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}</source>
        <translation>Nie można odczytać: {path} ({cause})</translation>
    </message>
    <message>
        <source>{path} is not an index</source>
        <translation>{path} nie jest indeksem</translation>
    </message>
    <message>
        <source>{name} and {other} already count as one person</source>
        <translation>{name} i&#xa0;{other} już liczą się jako jedna osoba</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of ttr-qt. Update ttr-qt to open it</source>
        <translation>{path} pochodzi z&#xa0;nowszej wersji ttr-qt. Zaktualizuj ttr-qt, aby go otworzyć</translation>
    </message>
    <message>
        <source>{path} is damaged: {error}</source>
        <translation>{path} jest uszkodzony: {error}</translation>
    </message>
    <message>
        <source>Cannot save to {path}: a folder&apos;s name is not valid Unicode</source>
        <translation>Nie można zapisać w&#xa0;{path}: nazwa folderu nie jest poprawnym tekstem Unicode</translation>
    </message>
    <message>
        <source>Cannot save to {path}: {cause}</source>
        <translation>Nie można zapisać w {path}: {cause}</translation>
    </message>
    <message>
        <source>{path} is not a file</source>
        <translation>{path} nie jest plikiem</translation>
    </message>
    <message>
        <source>{path} is too large: the limit is {limit:,} KiB</source>
        <translation>{path} jest za duży: limit to {limit} KiB</translation>
    </message>
    <message>
        <source>Cannot delete {path}: {cause}</source>
        <translation>Nie można usunąć {path}: {cause}</translation>
    </message>
    <message>
        <source>{path} is open in a running copy of ttr-qt. Leave the game there first</source>
        <translation>{path} jest otwarty w&#xa0;działającej kopii ttr-qt. Najpierw wyjdź tam z&#xa0;gry</translation>
    </message>
    <message>
        <source>{path} is open in another copy of ttr-qt. Close that one first</source>
        <translation>{path} jest otwarty w&#xa0;innej kopii ttr-qt. Najpierw ją zamknij</translation>
    </message>
    <message>
        <source>Cannot save to {path}: that drive cannot lock files</source>
        <translation>Nie można zapisać w&#xa0;{path}: ten dysk nie obsługuje blokowania plików</translation>
    </message>
    <message>
        <source>There is no map {written}. Give a file&apos;s path, or one of: {maps}.</source>
        <translation>Nie ma mapy {written}. Podaj ścieżkę do pliku albo jedną z&#xa0;map: {maps}.</translation>
    </message>
    <message>
        <source>You have no map {name} of your own. Yours are: {maps}.</source>
        <translation>Nie masz własnej mapy {name}. Twoje mapy: {maps}.</translation>
    </message>
    <message>
        <source>You have no map {name} of your own, nor any other.</source>
        <translation>Nie masz własnej mapy {name} ani żadnej innej.</translation>
    </message>
    <message>
        <source>no game has these players</source>
        <translation>żadna gra nie ma takich graczy</translation>
    </message>
    <message>
        <source>its map has no such ticket set</source>
        <translation>jej mapa nie ma takiego zestawu biletów</translation>
    </message>
    <message>
        <source>it marks something that is not on its map</source>
        <translation>zaznaczono w&#xa0;niej coś, czego nie ma na mapie</translation>
    </message>
    <message>
        <source>the tracks of {title} differ in length ({lengths})</source>
        <translation>tory trasy {title} różnią się długością ({lengths})</translation>
    </message>
    <message>
        <source>Say which, like [&quot;{a}&quot;, &quot;{b}&quot;, {length}].</source>
        <translation>Wskaż który, na przykład [&quot;{a}&quot;, &quot;{b}&quot;, {length}].</translation>
    </message>
    <message>
        <source>there is no {color} route {a} – {b}</source>
        <translation>nie ma trasy {a} – {b} w kolorze {color}</translation>
    </message>
    <message>
        <source>no track of {a} – {b} is like that</source>
        <translation>żaden tor trasy {a} – {b} nie pasuje do opisu</translation>
    </message>
    <message>
        <source>there is no route {a} – {b}</source>
        <translation>nie ma trasy {a} – {b}</translation>
    </message>
    <message>
        <source>Leave the colour out.</source>
        <translation>Pomiń kolor.</translation>
    </message>
    <message>
        <source>Give only the two cities.</source>
        <translation>Podaj tylko dwa miasta.</translation>
    </message>
    <message>
        <source>From {city}, routes lead to {cities}.</source>
        <translation>Z&#xa0;miasta {city} trasy prowadzą do: {cities}.</translation>
    </message>
    <message>
        <source>From {city}, routes lead to no city.</source>
        <translation>Z&#xa0;miasta {city} nie prowadzi żadna trasa.</translation>
    </message>
    <message>
        <source>Cannot use {path}: the key {key} is given twice. Keep one.</source>
        <translation>Nie można użyć {path}: klucz {key} występuje dwa razy. Zostaw jeden.</translation>
    </message>
    <message>
        <source>Cannot read {path} as JSON: {cause} (line {line}, column {column}).</source>
        <translation>Nie można odczytać {path} jako JSON: {cause} (wiersz {line}, kolumna {column}).</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is nested too deeply, or a number is too long.</source>
        <translation>Nie można odczytać {path}: zbyt głębokie zagnieżdżenie albo za długa liczba.</translation>
    </message>
    <message>
        <source>Use straight double quotes (&quot;).</source>
        <translation>Użyj prostych podwójnych cudzysłowów (&quot;).</translation>
    </message>
    <message>
        <source>Take out the comma before the closing bracket.</source>
        <translation>Usuń przecinek przed nawiasem zamykającym.</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation>W JSON nie ma komentarzy.</translation>
    </message>
    <message>
        <source>player {number}</source>
        <translation>gracz {number}</translation>
    </message>
    <message>
        <source>Tickets with one of these cities: {tickets}.</source>
        <translation>Bilety z jednym z tych miast: {tickets}.</translation>
    </message>
    <message>
        <source>there is no ticket {a} – {b}</source>
        <translation>nie ma biletu {a} – {b}</translation>
    </message>
    <message>
        <source>the ticket {a} – {b} is not in this set</source>
        <translation>biletu {a} – {b} nie ma w tym zestawie</translation>
    </message>
    <message>
        <source>It is in: {sets}. Name that set, or leave &quot;ticket_set&quot; out.</source>
        <translation>Znajdziesz go w: {sets}. Wskaż ten zestaw lub pomiń &quot;ticket_set&quot;.</translation>
    </message>
    <message>
        <source>it</source>
        <translation>ten plik</translation>
    </message>
    <message>
        <source>{error}. It was left untouched: save under another name</source>
        <translation>{error}. Plik pozostał nietknięty: zapisz pod inną nazwą</translation>
    </message>
    <message>
        <source>{path} holds an unfinished game. Resume it, or save under another name</source>
        <translation>{path} zawiera niedokończoną grę. Wznów ją albo zapisz pod inną nazwą</translation>
    </message>
    <message>
        <source>Cannot set aside the damaged {path}: {cause}</source>
        <translation>Nie można odłożyć uszkodzonego pliku {path}: {cause}</translation>
    </message>
    <message>
        <source>A later release of ttr-qt made {path}. Update this one.</source>
        <translation>{path} pochodzi z&#xa0;nowszej wersji ttr-qt. Zaktualizuj program.</translation>
    </message>
    <message>
        <source>No other computer has reached this table on this network.</source>
        <translation>Żaden inny komputer nie dotarł do tego stołu w&#xa0;tej sieci.</translation>
    </message>
    <message>
        <source>Check that everyone is on the same network. Guest Wi-Fi keeps computers apart, and so may a VPN on either of them.</source>
        <translation>Sprawdź, czy wszyscy są w&#xa0;tej samej sieci. Wi-Fi dla gości oddziela komputery od siebie, a&#xa0;VPN na którymś z&#xa0;nich też może to robić.</translation>
    </message>
    <message>
        <source>If you trust this network, make it Private: in Settings, open Network &amp; internet, then this connection’s Properties, and choose Private.</source>
        <translation>Jeśli ufasz tej sieci, ustaw ją jako prywatną: w&#xa0;Ustawieniach otwórz „Sieć i&#xa0;Internet”, potem „Właściwości” tego połączenia i&#xa0;wybierz „Sieć prywatna”.</translation>
    </message>
    <message>
        <source>In Windows Security, open Firewall &amp; network protection, then Allow an app through firewall, and tick ttr-qt (or Python, if you run it from source).</source>
        <translation>W&#xa0;Zabezpieczeniach Windows otwórz „Zapora i&#xa0;ochrona sieci”, potem „Zezwalaj aplikacji na dostęp przez zaporę” i&#xa0;zaznacz ttr-qt (lub Python, jeśli uruchamiasz grę ze źródeł).</translation>
    </message>
    <message>
        <source>In this Mac’s System Settings, open Privacy &amp; Security, then Local Network, and switch on ttr-qt (or the terminal that started it).</source>
        <translation>W&#xa0;Ustawieniach systemowych tego Maca otwórz „Prywatność i&#xa0;ochrona”, potem „Sieć lokalna” i&#xa0;włącz ttr-qt (lub terminal, z&#xa0;którego go uruchomiono).</translation>
    </message>
    <message>
        <source>If the firewall is on, open its Options in System Settings, under Network. Allow incoming connections for ttr-qt, and switch off “Block all incoming connections”.</source>
        <translation>Jeśli zapora jest włączona, otwórz jej „Opcje” w&#xa0;Ustawieniach systemowych, w&#xa0;części „Sieć”. Zezwól na połączenia przychodzące dla ttr-qt i&#xa0;wyłącz „Blokuj wszystkie połączenia przychodzące”.</translation>
    </message>
    <message>
        <source>The ufw firewall is on. To let guests in, run: sudo ufw allow {port}/tcp</source>
        <translation>Zapora ufw jest włączona. Aby wpuścić gości, uruchom: sudo ufw allow {port}/tcp</translation>
    </message>
    <message>
        <source>firewalld is on. To let guests in until the next restart, run: sudo firewall-cmd --add-port={port}/tcp --add-service=mdns</source>
        <translation>Zapora firewalld jest włączona. Aby wpuszczać gości do następnego restartu, uruchom: sudo firewall-cmd --add-port={port}/tcp --add-service=mdns</translation>
    </message>
    <message>
        <source>If this computer has a firewall, let in TCP port {port} and UDP port 5353.</source>
        <translation>Jeśli ten komputer ma zaporę, otwórz w&#xa0;niej port TCP {port} i&#xa0;port UDP 5353.</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody can join.</source>
        <translation>Ten komputer nie jest w&#xa0;żadnej sieci, więc nikt nie może dołączyć.</translation>
    </message>
    <message>
        <source>Connect to the same Wi-Fi or cable network as the others. The table then appears by itself.</source>
        <translation>Połącz się z&#xa0;tą samą siecią Wi-Fi lub kablową co pozostali. Stół pojawi się wtedy sam.</translation>
    </message>
    <message>
        <source>Windows calls this network Public, so its firewall probably keeps guests out.</source>
        <translation>Windows uznaje tę sieć za publiczną, więc jego zapora pewnie nie wpuszcza gości.</translation>
    </message>
    <message>
        <source>To leave it Public, run ttr-qt’s setup again, and tick the option for public networks.</source>
        <translation>Jeśli ma pozostać publiczna, uruchom ponownie instalator ttr-qt i&#xa0;zaznacz opcję dla sieci publicznych.</translation>
    </message>
    <message>
        <source>macOS is keeping ttr-qt off the local network, so this table is in nobody’s list.</source>
        <translation>macOS nie wpuszcza ttr-qt do sieci lokalnej, więc nikt nie widzi tego stołu na liście.</translation>
    </message>
    <message>
        <source>Meanwhile, the others can try joining by address.</source>
        <translation>Na razie pozostali mogą spróbować dołączyć przez adres.</translation>
    </message>
    <message>
        <source>If someone is trying, Windows’ firewall is the likely cause.</source>
        <translation>Jeśli ktoś próbuje, przeszkadza mu pewnie zapora Windows.</translation>
    </message>
    <message>
        <source>If someone is trying, this Mac’s firewall or privacy settings are the likely cause.</source>
        <translation>Jeśli ktoś próbuje, przeszkadza mu pewnie zapora lub ustawienia prywatności tego Maca.</translation>
    </message>
    <message>
        <source>If someone is trying, this computer’s firewall is the likely cause.</source>
        <translation>Jeśli ktoś próbuje, przeszkadza mu pewnie zapora tego komputera.</translation>
    </message>
    <message>
        <source>If someone is trying, a firewall or the network is in the way.</source>
        <translation>Jeśli ktoś próbuje, przeszkadza mu zapora albo sieć.</translation>
    </message>
    <message>
        <source>Where Windows calls the network Public, it may hide tables. Join by address instead.</source>
        <translation>W&#xa0;sieci uznanej za publiczną Windows może ukrywać stoły. Dołącz wtedy przez adres.</translation>
    </message>
    <message>
        <source>The host has not revealed its secret, so the draws cannot be checked</source>
        <translation>Gospodarz nie ujawnił swojego sekretu, więc nie można sprawdzić losowań</translation>
    </message>
    <message>
        <source>an update out of order is impossible</source>
        <translation>aktualizacja przyszła nie po kolei</translation>
    </message>
    <message>
        <source>the length of this game is impossible</source>
        <translation>niemożliwa długość gry</translation>
    </message>
    <message>
        <source>the seating is impossible</source>
        <translation>niemożliwy układ miejsc</translation>
    </message>
    <message>
        <source>the view is impossible</source>
        <translation>niemożliwy widok gry</translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>Gra już się zaczęła.</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>Gra jeszcze się nie skończyła.</translation>
    </message>
    <message>
        <source>The game is not waiting for that player.</source>
        <translation>Gra nie czeka na tego gracza.</translation>
    </message>
    <message>
        <source>Someone has just been nudged. Give them a moment.</source>
        <translation>Ponaglenie dopiero co poszło. Poczekaj chwilę.</translation>
    </message>
    <message>
        <source>The link to the host dropped before it answered.</source>
        <translation>Połączenie z&#xa0;gospodarzem zerwało się przed odpowiedzią.</translation>
    </message>
    <message>
        <source>so much before the game is impossible</source>
        <translation>niemożliwie dużo danych przed grą</translation>
    </message>
    <message>
        <source>a change of map in mid-game is impossible</source>
        <translation>niemożliwa zmiana mapy w trakcie gry</translation>
    </message>
    <message>
        <source>the host&apos;s map</source>
        <translation>mapa gospodarza</translation>
    </message>
    <message>
        <source>a refusal is impossible</source>
        <translation>niemożliwa odmowa</translation>
    </message>
    <message>
        <source>an update is impossible</source>
        <translation>niemożliwa aktualizacja</translation>
    </message>
    <message>
        <source>the history is impossible</source>
        <translation>niemożliwa historia gry</translation>
    </message>
    <message>
        <source>a game with no beginning is impossible</source>
        <translation>gra nie ma początku</translation>
    </message>
    <message>
        <source>The host cannot be reached just now. Your move was not played.</source>
        <translation>Nie ma teraz łączności z&#xa0;gospodarzem. Twój ruch nie został wykonany.</translation>
    </message>
    <message>
        <source>The host cannot be reached just now, so that was not done.</source>
        <translation>Nie ma teraz łączności z&#xa0;gospodarzem, więc to się nie udało.</translation>
    </message>
    <message>
        <source>The host has an older version of ttr-qt, which cannot do that. Ask in the chat.</source>
        <translation>Gospodarz ma starszą wersję ttr-qt, która tego nie potrafi. Poproś na czacie.</translation>
    </message>
    <message>
        <source>The game has not started.</source>
        <translation>Gra jeszcze się nie zaczęła.</translation>
    </message>
    <message>
        <source>You are chatting too quickly, so that line was not sent.</source>
        <translation>Piszesz za szybko, więc ta wiadomość nie została wysłana.</translation>
    </message>
    <message>
        <source>That was asked too often. Wait a moment.</source>
        <translation>Za dużo takich próśb. Poczekaj chwilę.</translation>
    </message>
    <message>
        <source>No seat is free just now. The host has been told.</source>
        <translation>Nie ma teraz wolnego miejsca. Gospodarz wie o&#xa0;twojej prośbie.</translation>
    </message>
    <message>
        <source>A spectator has no seat.</source>
        <translation>Widz nie ma miejsca przy stole.</translation>
    </message>
    <message>
        <source>A table has {least} to {most} seats, not {count}.</source>
        <translation>Stół ma od {least} do {most} miejsc, a&#xa0;nie {count}.</translation>
    </message>
    <message>
        <source>Another player already has that colour.</source>
        <translation>Inny gracz ma już ten kolor.</translation>
    </message>
    <message>
        <source>A seat is still waiting for its player. Wait, or give it to a bot.</source>
        <translation>Jedno z&#xa0;miejsc wciąż czeka na gracza. Poczekaj albo oddaj je botowi.</translation>
    </message>
    <message>
        <source>No guest sits there.</source>
        <translation>Nie siedzi tam żaden gość.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Gra się skończyła.</translation>
    </message>
    <message>
        <source>A bot already plays that seat.</source>
        <translation>Na tym miejscu gra już bot.</translation>
    </message>
    <message>
        <source>In a game that suits older copies of ttr-qt, only a guest’s seat can change hands.</source>
        <translation>W&#xa0;grze zgodnej ze starszymi wersjami ttr-qt można przekazać tylko miejsce gościa.</translation>
    </message>
    <message>
        <source>This game has run to more moves than a save can hold.</source>
        <translation>Ta gra ma więcej ruchów, niż zmieści się w&#xa0;zapisie.</translation>
    </message>
    <message>
        <source>This game was begun for an older copy of ttr-qt, so its turns cannot be taken back.</source>
        <translation>Tę grę rozpoczęto dla starszej wersji ttr-qt, więc nie można cofać tur.</translation>
    </message>
    <message>
        <source>A bot is playing for you, so there is no turn of yours to take back.</source>
        <translation>Gra za ciebie bot, więc nie masz tury do cofnięcia.</translation>
    </message>
    <message>
        <source>There is no turn to take back.</source>
        <translation>Nie ma tury do cofnięcia.</translation>
    </message>
    <message>
        <source>That spectator cannot be given that seat now.</source>
        <translation>Temu widzowi nie można teraz dać tego miejsca.</translation>
    </message>
    <message>
        <source>That seat, or its player, is already at another computer.</source>
        <translation>To miejsce lub ten gracz jest już przy innym komputerze.</translation>
    </message>
    <message>
        <source>The host changed a history that it had shown you</source>
        <translation>Gospodarz zmienił historię, którą wcześniej ci pokazał</translation>
    </message>
    <message>
        <source>the table is impossible</source>
        <translation>niemożliwy stan stołu</translation>
    </message>
    <message>
        <source>a seat is impossible</source>
        <translation>niemożliwe miejsce</translation>
    </message>
    <message>
        <source>a pile is impossible</source>
        <translation>niemożliwy stos kart</translation>
    </message>
    <message>
        <source>the last round is impossible</source>
        <translation>niemożliwa ostatnia runda</translation>
    </message>
    <message>
        <source>a ticket is impossible</source>
        <translation>niemożliwy bilet</translation>
    </message>
    <message>
        <source>the offer is impossible</source>
        <translation>niemożliwe bilety do wyboru</translation>
    </message>
    <message>
        <source>a route is impossible</source>
        <translation>niemożliwa trasa</translation>
    </message>
    <message>
        <source>a station is impossible</source>
        <translation>niemożliwy dworzec</translation>
    </message>
    <message>
        <source>a player is impossible</source>
        <translation>niemożliwy gracz</translation>
    </message>
    <message>
        <source>the tunnel is impossible</source>
        <translation>niemożliwy tunel</translation>
    </message>
    <message>
        <source>the result is impossible</source>
        <translation>niemożliwy wynik gry</translation>
    </message>
    <message>
        <source>a winner is impossible</source>
        <translation>niemożliwy zwycięzca</translation>
    </message>
    <message>
        <source>a score is impossible</source>
        <translation>niemożliwa punktacja</translation>
    </message>
    <message>
        <source>an event&apos;s {field} is impossible</source>
        <translation>niemożliwa wartość pola {field} w&#xa0;zdarzeniu</translation>
    </message>
    <message>
        <source>Turns can be taken back only if everyone has always played at one computer.</source>
        <translation>Tury można cofać tylko wtedy, gdy wszyscy od początku grają przy jednym komputerze.</translation>
    </message>
    <message>
        <source>Remove a seat, deal fewer tickets, or choose other tickets or another map.</source>
        <translation>Usuń jedno miejsce, rozdawaj mniej biletów albo wybierz inne bilety lub inną mapę.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt, which plays only the base tickets with the usual deal and bonuses. Choose those, or have them update.</source>
        <translation>
            <numerusform>{names} ma starszą wersję ttr-qt, która obsługuje tylko podstawowe bilety ze zwykłym rozdaniem i&#xa0;premiami. Wybierz takie albo poproś o&#xa0;aktualizację.</numerusform>
            <numerusform>{names} mają starszą wersję ttr-qt, która obsługuje tylko podstawowe bilety ze zwykłym rozdaniem i&#xa0;premiami. Wybierz takie albo poproś o&#xa0;aktualizację.</numerusform>
            <numerusform>{names} mają starszą wersję ttr-qt, która obsługuje tylko podstawowe bilety ze zwykłym rozdaniem i&#xa0;premiami. Wybierz takie albo poproś o&#xa0;aktualizację.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt, which cannot play this map. Choose another, or have them update.</source>
        <translation>
            <numerusform>{names} ma starszą wersję ttr-qt, która nie obsługuje tej mapy. Wybierz inną albo poproś o&#xa0;aktualizację.</numerusform>
            <numerusform>{names} mają starszą wersję ttr-qt, która nie obsługuje tej mapy. Wybierz inną albo poproś o&#xa0;aktualizację.</numerusform>
            <numerusform>{names} mają starszą wersję ttr-qt, która nie obsługuje tej mapy. Wybierz inną albo poproś o&#xa0;aktualizację.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s computer left before it could take the table. You are still the host.</source>
        <translation>Komputer gracza {name} rozłączył się, zanim przejął stół. Nadal jesteś gospodarzem.</translation>
    </message>
    <message>
        <source>{name}’s computer cannot open a table just now. You are still the host.</source>
        <translation>Komputer gracza {name} nie może teraz otworzyć stołu. Nadal jesteś gospodarzem.</translation>
    </message>
    <message>
        <source>{name}’s computer cannot be reached from here, so the others could not reach it either. Its firewall may be asking whether to let ttr-qt in. You are still the host.</source>
        <translation>Z&#xa0;komputerem gracza {name} nie da się stąd połączyć, więc innym też by się to nie udało. Może jego zapora pyta, czy wpuścić ttr-qt. Nadal jesteś gospodarzem.</translation>
    </message>
    <message>
        <source>{name}’s computer did not take the table. You are still the host.</source>
        <translation>Komputer gracza {name} nie przejął stołu. Nadal jesteś gospodarzem.</translation>
    </message>
    <message>
        <source>the game&apos;s secret is impossible</source>
        <translation>niemożliwy sekret gry</translation>
    </message>
    <message>
        <source>No spare key can be given to that seat.</source>
        <translation>Temu miejscu nie można dać zapasowego klucza.</translation>
    </message>
    <message>
        <source>That player’s computer cannot take the table just now.</source>
        <translation>Komputer tego gracza nie może teraz przejąć stołu.</translation>
    </message>
    <message>
        <source>The other table no longer answers.</source>
        <translation>Drugi stół już nie odpowiada.</translation>
    </message>
    <message>
        <source>a ticket set that the map lacks is impossible</source>
        <translation>mapa nie ma takiego zestawu biletów</translation>
    </message>
    <message>
        <source>That move is not allowed.</source>
        <translation>Ten ruch jest niedozwolony.</translation>
    </message>
    <message>
        <source>The game moved on before that arrived, so it was not played.</source>
        <translation>Gra poszła dalej, zanim ten ruch dotarł, więc nie został wykonany.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Teraz nie można tego zrobić.</translation>
    </message>
    <message>
        <source>A bot made a mistake, so a legal move was made for it.</source>
        <translation>Bot się pomylił, więc wykonano za niego dozwolony ruch.</translation>
    </message>
    <message>
        <source>Tables cannot be listed on this computer. Joining by address still works.</source>
        <translation>Ten komputer nie może pokazać listy stołów. Dołączanie przez adres nadal działa.</translation>
    </message>
    <message>
        <source>Two computers are hosting this game. Ask the hosts to close one of them.</source>
        <translation>Tę grę prowadzą dwa komputery. Poproś gospodarzy o&#xa0;zamknięcie jednego stołu.</translation>
    </message>
    <message>
        <source>The game goes on as it was played at the other table.</source>
        <translation>Gra toczy się dalej tak, jak przy drugim stole.</translation>
    </message>
    <message>
        <source>This computer had a seat at this table, but its file is damaged. To get the seat back, ask the host for a one-time code (New computer, under Who is here) and join with that.</source>
        <translation>Ten komputer miał miejsce przy tym stole, ale jego plik jest uszkodzony. Aby je odzyskać, poproś gospodarza o&#xa0;kod jednorazowy („Nowy komputer” w&#xa0;„Kto tu jest”) i&#xa0;dołącz z&#xa0;tym kodem.</translation>
    </message>
    <message>
        <source>Wrong code. Ask the host to read out the code that shows now, with any letter.</source>
        <translation>Zły kod. Poproś gospodarza o&#xa0;odczytanie aktualnego kodu, razem z&#xa0;literą, jeśli w&#xa0;nim jest.</translation>
    </message>
    <message>
        <source>This table needs its join code. The host&apos;s lobby shows it.</source>
        <translation>Ten stół wymaga kodu. Widać go w&#xa0;poczekalni gospodarza.</translation>
    </message>
    <message>
        <source>That table is open and has no code. If it is the one you want, join without a code.</source>
        <translation>Ten stół jest otwarty i&#xa0;nie ma kodu. Jeśli to o&#xa0;niego chodzi, dołącz bez kodu.</translation>
    </message>
    <message>
        <source>Too many wrong codes have been tried at this table. Wait a minute and try again.</source>
        <translation>Przy tym stole podano za dużo złych kodów. Odczekaj minutę i&#xa0;spróbuj ponownie.</translation>
    </message>
    <message>
        <source>The table is full. You can watch, and sit down if a seat comes free.</source>
        <translation>Stół jest pełny. Możesz oglądać i&#xa0;usiąść, gdy zwolni się miejsce.</translation>
    </message>
    <message>
        <source>The game has already started. You can watch as a spectator, or ask the host to hand you a seat.</source>
        <translation>Gra już się zaczęła. Możesz ją oglądać jako widz albo poprosić gospodarza o&#xa0;miejsce.</translation>
    </message>
    <message>
        <source>The host runs another version of ttr-qt. Install the same one on both computers.</source>
        <translation>Gospodarz ma inną wersję ttr-qt. Zainstaluj tę samą na obu komputerach.</translation>
    </message>
    <message>
        <source>Nothing answers there. Check the address and port, and that the table is still open. A firewall, Windows&apos; Public network profile, a VPN or Wi-Fi client isolation can also block the way.</source>
        <translation>Nic tam nie odpowiada. Sprawdź adres i&#xa0;port oraz to, czy stół jest nadal otwarty. Przeszkodą może też być zapora, profil sieci publicznej w&#xa0;Windows, VPN lub izolacja klientów Wi-Fi.</translation>
    </message>
    <message>
        <source>The host removed you from the table. Ask the host if that was a mistake.</source>
        <translation>Gospodarz wyprasza cię od stołu. Zapytaj, czy to nie pomyłka.</translation>
    </message>
    <message>
        <source>Your seat is now played from another computer. The host can hand it back to you.</source>
        <translation>Twoje miejsce jest teraz przy innym komputerze. Gospodarz może ci je oddać.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>Stół został zamknięty przez gospodarza.</translation>
    </message>
    <message>
        <source>This computer sent too much too quickly, so the host hung up.</source>
        <translation>Ten komputer wysłał za dużo naraz, więc komputer gospodarza się rozłączył.</translation>
    </message>
    <message>
        <source>The host could not understand this computer. Install the same version on both.</source>
        <translation>Komputer gospodarza nie rozumie tego komputera. Zainstaluj na obu tę samą wersję.</translation>
    </message>
    <message>
        <source>The host sent something that no honest table would, so this computer left.</source>
        <translation>Od gospodarza przyszło coś, czego nie wysłałby żaden uczciwy stół, więc ten komputer się rozłączył.</translation>
    </message>
    <message>
        <source>This computer holds someone else&apos;s seat at this table.</source>
        <translation>Ten komputer ma przy tym stole miejsce kogoś innego.</translation>
    </message>
    <message>
        <source>The others play on. Continue, on the first screen, brings you back.</source>
        <translation>Pozostali grają dalej. Wrócisz, wybierając „Kontynuuj” na ekranie startowym.</translation>
    </message>
    <message>
        <source>Something went wrong. The game is safe up to its last move: open it again.</source>
        <translation>Coś poszło nie tak. Gra jest zapisana do ostatniego ruchu: otwórz ją ponownie.</translation>
    </message>
    <message>
        <source>({cause})</source>
        <translation>({cause})</translation>
    </message>
    <message>
        <source>The table is changing hands. Try again in a moment.</source>
        <translation>Stół zmienia gospodarza. Spróbuj za chwilę.</translation>
    </message>
    <message>
        <source>The game cannot go on until the host has saved it.</source>
        <translation>Gra nie ruszy, dopóki gospodarz jej nie zapisze.</translation>
    </message>
    <message>
        <source>The host has stopped for today.</source>
        <translation>Gospodarz kończy na dziś.</translation>
    </message>
    <message>
        <source>The game waits until everyone is back, or the host goes on without them.</source>
        <translation>Gra czeka, aż wszyscy wrócą albo gospodarz ruszy bez nich.</translation>
    </message>
    <message>
        <source>The table is being handed to another computer. Try again in a moment.</source>
        <translation>Trwa przekazywanie stołu innemu komputerowi. Spróbuj za chwilę.</translation>
    </message>
    <message>
        <source>The game waits until the host has chosen how it goes on.</source>
        <translation>Gra czeka, aż gospodarz zdecyduje, co dalej.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Gra jest wstrzymana.</translation>
    </message>
    <message>
        <source>The host called your true share false</source>
        <translation>Gospodarz uznał twój prawdziwy udział za fałszywy</translation>
    </message>
    <message>
        <source>The host told the same move in two ways</source>
        <translation>Gospodarz podał ten sam ruch na dwa sposoby</translation>
    </message>
    <message>
        <source>The host showed the same position in two ways</source>
        <translation>Gospodarz pokazał ten sam stan gry na dwa sposoby</translation>
    </message>
    <message>
        <source>The host gave you false pieces of the game&apos;s secret</source>
        <translation>Gospodarz dał ci fałszywe części sekretu gry</translation>
    </message>
    <message>
        <source>What you were shown is not the cards that the shares give</source>
        <translation>Pokazano ci inne karty, niż wynika z&#xa0;udziałów</translation>
    </message>
    <message>
        <source>What you were shown is not what this move does</source>
        <translation>Pokazano ci coś innego, niż wynika z&#xa0;tego ruchu</translation>
    </message>
    <message>
        <source>The final scores that you were shown are not true</source>
        <translation>Pokazane ci wyniki końcowe są nieprawdziwe</translation>
    </message>
    <message>
        <source>The position that you were shown is not true</source>
        <translation>Pokazany ci stan gry jest nieprawdziwy</translation>
    </message>
    <message>
        <source>European Express</source>
        <translation>Ekspres Europejski</translation>
    </message>
    <message>
        <source>Grand Express</source>
        <translation>Wielki Ekspres</translation>
    </message>
    <message>
        <source>Globetrotter</source>
        <translation>Globtroter</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>szary|szara|szare|szarych|szarą|szarym|szarymi|szarego|szarej</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Bilety</translation>
    </message>
    <message>
        <source>Ask for a bot’s seat</source>
        <translation>Poproś o miejsce bota</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Wstrzymaj grę</translation>
    </message>
    <message>
        <source>End the pause</source>
        <translation>Wznów grę</translation>
    </message>
    <message>
        <source>I have to go…</source>
        <translation>Muszę już iść…</translation>
    </message>
    <message>
        <source>{name} is back</source>
        <translation>{name} wraca</translation>
    </message>
    <message>
        <source>Let a bot play for {name}</source>
        <translation>Bot za gracza {name}</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Wracam na miejsce</translation>
    </message>
    <message>
        <source>Let a bot mind my seat</source>
        <translation>Niech bot mnie zastąpi</translation>
    </message>
    <message>
        <source>The host has been asked. If the answer is yes, your cards will appear.</source>
        <translation>Prośba poszła do gospodarza. Jeśli się zgodzi, zobaczysz swoje karty.</translation>
    </message>
    <message>
        <source>This game is not over, so whoever has the file can see every player’s cards and tickets. The game itself goes on being saved where it is.</source>
        <translation>Ta gra jeszcze trwa, więc każdy, kto ma plik, może zobaczyć karty i&#xa0;bilety wszystkich graczy. Sama gra nadal zapisuje się tam, gdzie dotąd.</translation>
    </message>
    <message>
        <source>A copy holds every hand</source>
        <translation>Kopia zawiera karty wszystkich</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Zapisz kopię…</translation>
    </message>
    <message>
        <source>A copy is saved as {name}</source>
        <translation>Zapisano kopię jako {name}</translation>
    </message>
    <message>
        <source>Hand the table to {name}</source>
        <translation>Przekaż stół graczowi {name}</translation>
    </message>
    <message>
        <source>Stop for today?</source>
        <translation>Koniec na dziś?</translation>
    </message>
    <message>
        <source>Do you have to go?</source>
        <translation>Musisz już iść?</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Nowy gospodarz</translation>
    </message>
    <message>
        <source>A bot minds my seat</source>
        <translation>Zastąpi mnie bot</translation>
    </message>
    <message>
        <source>Bots mind our seats</source>
        <translation>Zastąpią nas boty</translation>
    </message>
    <message>
        <source>The others can play on if you hand the table over. The new host’s computer will hold everyone’s cards, and Continue on the first screen brings you back.</source>
        <translation>Pozostali mogą grać dalej, jeśli przekażesz stół. Komputer nowego gospodarza będzie przechowywał karty wszystkich, a&#xa0;ty wrócisz, wybierając „Kontynuuj” na ekranie startowym.</translation>
    </message>
    <message>
        <source>If you stop for today, play stops for {names} too. Every move is saved for next time.</source>
        <translation>Jeśli zakończysz na dziś, gra zatrzyma się też dla pozostałych ({names}). Każdy ruch jest zapisany na następny raz.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Stop for today</source>
        <translation>Zakończ na dziś</translation>
    </message>
    <message>
        <source>This computer runs the game, so play stops for {names} too. Every move is saved. Next time, everyone chooses Continue on the first screen, and the game waits until all are back.</source>
        <translation>Ten komputer prowadzi grę, więc zatrzyma się ona też dla pozostałych ({names}). Każdy ruch jest zapisany. Następnym razem każdy wybiera „Kontynuuj” na ekranie startowym, a&#xa0;gra czeka, aż wszyscy wrócą.</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Odejść od stołu?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Wyjdź</translation>
    </message>
    <message>
        <source>The game could not be saved. If you leave now, it goes back to its last good save.</source>
        <translation>Nie udało się zapisać gry. Jeśli teraz wyjdziesz, wróci do ostatniego dobrego zapisu.</translation>
    </message>
    <message numerus="yes">
        <source>The table will close, and {names} will be sent away.</source>
        <translation>
            <numerusform>Stół zostanie zamknięty, a&#xa0;{names} straci połączenie.</numerusform>
            <numerusform>Stół zostanie zamknięty, a&#xa0;{names} stracą połączenie.</numerusform>
            <numerusform>Stół zostanie zamknięty, a&#xa0;{names} stracą połączenie.</numerusform>
        </translation>
    </message>
    <message>
        <source>The series ends with it.</source>
        <translation>Seria też się zakończy.</translation>
    </message>
    <message numerus="yes">
        <source>The end of the game has not reached {names}. To show it to them later, open this game from the first screen.</source>
        <translation>
            <numerusform>{names} jeszcze nie zna końca gry. Aby pokazać go później, otwórz tę grę z&#xa0;ekranu startowego.</numerusform>
            <numerusform>{names} jeszcze nie znają końca gry. Aby pokazać go później, otwórz tę grę z&#xa0;ekranu startowego.</numerusform>
            <numerusform>{names} jeszcze nie znają końca gry. Aby pokazać go później, otwórz tę grę z&#xa0;ekranu startowego.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your seat is kept. The others can wait for you or let a bot mind it, and Continue on the first screen brings you back.</source>
        <translation>Twoje miejsce zostaje. Pozostali mogą poczekać albo posadzić na nim bota, a&#xa0;ty wrócisz, wybierając „Kontynuuj” na ekranie startowym.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Stop for today…</source>
        <translation>Zakończ na dziś…</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Wyjdź z gry</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>Saved after every move, as {name}</source>
        <translation>Zapisywana po każdym ruchu jako {name}</translation>
    </message>
    <message>
        <source>The host saves every move. You get your own copy when the game ends.</source>
        <translation>Gospodarz zapisuje każdy ruch. Własną kopię dostaniesz po zakończeniu gry.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last game’s results, or deciding whether to go back with you.</source>
        <translation>
            <numerusform>{names} ogląda jeszcze wyniki poprzedniej gry albo decyduje, czy cofnąć się razem z tobą.</numerusform>
            <numerusform>{names} oglądają jeszcze wyniki poprzedniej gry albo decydują, czy cofnąć się razem z tobą.</numerusform>
            <numerusform>{names} oglądają jeszcze wyniki poprzedniej gry albo decydują, czy cofnąć się razem z tobą.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] deciding whether to play on from here.</source>
        <translation>
            <numerusform>{names} decyduje, czy grać dalej od tego miejsca.</numerusform>
            <numerusform>{names} decydują, czy grać dalej od tego miejsca.</numerusform>
            <numerusform>{names} decydują, czy grać dalej od tego miejsca.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last game’s results.</source>
        <translation>
            <numerusform>{names} ogląda jeszcze wyniki poprzedniej gry.</numerusform>
            <numerusform>{names} oglądają jeszcze wyniki poprzedniej gry.</numerusform>
            <numerusform>{names} oglądają jeszcze wyniki poprzedniej gry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] connected, and not yet at the board.</source>
        <translation>
            <numerusform>{names} ma połączenie, ale nie siedzi jeszcze przy planszy.</numerusform>
            <numerusform>{names} mają połączenie, ale nie siedzą jeszcze przy planszy.</numerusform>
            <numerusform>{names} mają połączenie, ale nie siedzą jeszcze przy planszy.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game went on at two tables. The host is choosing which goes on.</source>
        <translation>Ta gra toczyła się przy dwóch stołach. Gospodarz wybiera, która wersja zostaje.</translation>
    </message>
    <message numerus="yes">
        <source>The end has not reached {names}. They get it by choosing Continue while you are here.</source>
        <translation>
            <numerusform>{names} jeszcze nie zna końca gry. Zobaczy go, wybierając „Kontynuuj”, póki tu jesteś.</numerusform>
            <numerusform>{names} jeszcze nie znają końca gry. Zobaczą go, wybierając „Kontynuuj”, póki tu jesteś.</numerusform>
            <numerusform>{names} jeszcze nie znają końca gry. Zobaczą go, wybierając „Kontynuuj”, póki tu jesteś.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table is moving to this computer…</source>
        <translation>Stół przenosi się na ten komputer…</translation>
    </message>
    <message>
        <source>The table is moving to {name}’s computer…</source>
        <translation>Stół przenosi się na komputer gracza {name}…</translation>
    </message>
    <message>
        <source>Moving to the other table…</source>
        <translation>Przechodzimy do drugiego stołu…</translation>
    </message>
    <message>
        <source>Type the host’s address…</source>
        <translation>Wpisz adres gospodarza…</translation>
    </message>
    <message>
        <source>The host has opened another game. To play in that one, choose “Join a table”.</source>
        <translation>Gospodarz ma otwartą inną grę. Aby w&#xa0;niej zagrać, wybierz „Dołącz do stołu”.</translation>
    </message>
    <message>
        <source>Your seat here is kept, in case the host comes back to this one.</source>
        <translation>Twoje miejsce tutaj zostaje, na wypadek gdyby ta gra została wznowiona.</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Dołącz do stołu</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>Gra jest zapisana.</translation>
    </message>
    <message>
        <source>The game will go on from its last good save.</source>
        <translation>Gra ruszy od ostatniego dobrego zapisu.</translation>
    </message>
    <message>
        <source>Your seat is kept, and you can close this window. Next time, choose Continue on the first screen.</source>
        <translation>Twoje miejsce zostaje i&#xa0;możesz zamknąć to okno. Następnym razem wybierz „Kontynuuj” na ekranie startowym.</translation>
    </message>
    <message>
        <source>The host is out of reach: check this computer’s network too. Your seat is kept, and play goes on by itself when the host is found.</source>
        <translation>Brak łączności z&#xa0;gospodarzem: sprawdź też sieć tego komputera. Twoje miejsce zostaje, a&#xa0;gra ruszy sama, gdy gospodarz się znajdzie.</translation>
    </message>
    <message>
        <source>The host is out of reach. This computer goes on looking for it.</source>
        <translation>Brak łączności z&#xa0;gospodarzem. Ten komputer szuka dalej.</translation>
    </message>
    <message>
        <source>The host is setting the table for another game. Go on now if you want a seat in it.</source>
        <translation>Gospodarz szykuje stół do kolejnej gry. Przejdź teraz, jeśli chcesz mieć w&#xa0;niej miejsce.</translation>
    </message>
    <message>
        <source>The host is setting the table for another game. Finish here in your own time.</source>
        <translation>Gospodarz szykuje stół do kolejnej gry. Nie musisz się spieszyć.</translation>
    </message>
    <message>
        <source>The next game is ready, and waits for you.</source>
        <translation>Następna gra jest gotowa i&#xa0;czeka na ciebie.</translation>
    </message>
    <message>
        <source>The next game has begun without you. You can watch it, and sit down for the one after.</source>
        <translation>Następna gra zaczęła się bez ciebie. Możesz ją oglądać i&#xa0;usiąść do kolejnej.</translation>
    </message>
    <message>
        <source>The next game has begun, and a bot plays for you until you come.</source>
        <translation>Następna gra już trwa, a&#xa0;do twojego przyjścia zastępuje cię bot.</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>Następna gra już trwa.</translation>
    </message>
    <message>
        <source>On to the next game</source>
        <translation>Do następnej gry</translation>
    </message>
    <message>
        <source>The host’s computer cannot save the game just now. Play goes on once it can.</source>
        <translation>Komputer gospodarza nie może teraz zapisać gry. Gra ruszy, gdy to się uda.</translation>
    </message>
    <message>
        <source>{name} paused the game.</source>
        <translation>{name} wstrzymuje grę.</translation>
    </message>
    <message>
        <source>The game waits for {names}.</source>
        <translation>Gra czeka na: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Already here: {names}.</source>
        <translation>
            <numerusform>Już jest: {names}.</numerusform>
            <numerusform>Już są: {names}.</numerusform>
            <numerusform>Już są: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The host can go on without them.</source>
        <translation>Gospodarz może ruszyć bez nieobecnych.</translation>
    </message>
    <message>
        <source>To come back, a guest chooses Continue.</source>
        <translation>Aby wrócić, gość wybiera „Kontynuuj”.</translation>
    </message>
    <message>
        <source>If you go on, a bot plays for them meanwhile.</source>
        <translation>Jeśli ruszysz, nieobecnych zastąpi na razie bot.</translation>
    </message>
    <message>
        <source>If they finished without you, whoever hosted opens that game’s table again.</source>
        <translation>Jeśli grę dokończono bez ciebie, jej gospodarz musi ponownie otworzyć stół.</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Graj bez nieobecnych</translation>
    </message>
    <message>
        <source>Code and address…</source>
        <translation>Kod i adres…</translation>
    </message>
    <message>
        <source>A bot is minding your seat.</source>
        <translation>Zastępuje cię bot.</translation>
    </message>
    <message>
        <source>A bot is playing for {names}.</source>
        <translation>Gracze, za których gra bot: {names}.</translation>
    </message>
    <message numerus="yes">
        <source>The next cards wait for {names}, whose [computer helps|computers help] to keep the shuffle fair.</source>
        <translation>
            <numerusform>Następne karty czekają, aż wróci {names}: komputer tego gracza pomaga uczciwie tasować.</numerusform>
            <numerusform>Następne karty czekają, aż wrócą {names}: komputery tych graczy pomagają uczciwie tasować.</numerusform>
            <numerusform>Następne karty czekają, aż wrócą {names}: komputery tych graczy pomagają uczciwie tasować.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is away. The game waits for them to come back.</source>
        <translation>Gracza {name} nie ma przy stole. Gra czeka na powrót.</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>Niech zagra bot</translation>
    </message>
    <message>
        <source>The host can let a bot play for them.</source>
        <translation>Gospodarz może posadzić na tym miejscu bota.</translation>
    </message>
    <message>
        <source>More choices…</source>
        <translation>Więcej opcji…</translation>
    </message>
    <message>
        <source>No guest is in reach, so check this computer’s network too.</source>
        <translation>Brak łączności ze wszystkimi gośćmi, więc sprawdź też sieć tego komputera.</translation>
    </message>
    <message>
        <source>Give them {bot}’s seat</source>
        <translation>Daj miejsce bota {bot}</translation>
    </message>
    <message>
        <source>{name} is watching, and would like to play in a bot’s place.</source>
        <translation>{name} ogląda grę i&#xa0;chce zagrać zamiast bota.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nie teraz</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked. After Play Again, they can ask for a seat in the next game.</source>
        <translation>
            <numerusform>{names} puka. Po wybraniu „Zagraj ponownie” może poprosić o&#xa0;miejsce w&#xa0;następnej grze.</numerusform>
            <numerusform>{names} pukają. Po wybraniu „Zagraj ponownie” mogą poprosić o&#xa0;miejsce w&#xa0;następnej grze.</numerusform>
            <numerusform>{names} pukają. Po wybraniu „Zagraj ponownie” mogą poprosić o&#xa0;miejsce w&#xa0;następnej grze.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} knocked, from a computer that does not hold that seat. A one-time code lets them in.</source>
        <translation>{name} puka z&#xa0;komputera, do którego to miejsce nie należy. Wejdzie z&#xa0;kodem jednorazowym.</translation>
    </message>
    <message>
        <source>Make a code for {name}</source>
        <translation>Utwórz kod dla gracza {name}</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked. With a one-time code, they can play in a bot’s place.</source>
        <translation>
            <numerusform>{names} puka. Z&#xa0;kodem jednorazowym może zagrać zamiast bota.</numerusform>
            <numerusform>{names} pukają. Z&#xa0;kodem jednorazowym mogą zagrać zamiast bota.</numerusform>
            <numerusform>{names} pukają. Z&#xa0;kodem jednorazowym mogą zagrać zamiast bota.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a code for {bot}’s seat</source>
        <translation>Utwórz kod na miejsce bota {bot}</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked, but the game has begun. They can watch, and sit down for the next one.</source>
        <translation>
            <numerusform>{names} puka, ale gra już trwa. Może ją oglądać i&#xa0;usiąść do następnej.</numerusform>
            <numerusform>{names} pukają, ale gra już trwa. Mogą ją oglądać i&#xa0;usiąść do następnej.</numerusform>
            <numerusform>{names} pukają, ale gra już trwa. Mogą ją oglądać i&#xa0;usiąść do następnej.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} will see each other’s cards and tickets. There is no screen between turns any more.</source>
        <translation>{names} będą widzieć nawzajem swoje karty i&#xa0;bilety. Zasłona między turami zniknie.</translation>
    </message>
    <message>
        <source>Play with open hands?</source>
        <translation>Grać w otwarte karty?</translation>
    </message>
    <message>
        <source>We all agree</source>
        <translation>Wszyscy się zgadzamy</translation>
    </message>
    <message>
        <source>Hide our hands</source>
        <translation>Ukryj nasze karty</translation>
    </message>
    <message>
        <source>Play with open hands…</source>
        <translation>Graj w otwarte karty…</translation>
    </message>
    <message>
        <source>Rules and tips</source>
        <translation>Zasady i porady</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Kto tu jest</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Teraz gra {name}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Twoja tura</translation>
    </message>
    <message>
        <source>Two computers host this game</source>
        <translation>Tę grę prowadzą dwa komputery</translation>
    </message>
    <message>
        <source>That is not the code</source>
        <translation>To nie ten kod</translation>
    </message>
    <message>
        <source>This table needs a code</source>
        <translation>Ten stół wymaga kodu</translation>
    </message>
    <message>
        <source>This table has no code</source>
        <translation>Ten stół nie ma kodu</translation>
    </message>
    <message>
        <source>Too many tries</source>
        <translation>Za dużo prób</translation>
    </message>
    <message>
        <source>The table is full</source>
        <translation>Stół jest pełny</translation>
    </message>
    <message>
        <source>The game has begun</source>
        <translation>Gra już trwa</translation>
    </message>
    <message>
        <source>The versions differ</source>
        <translation>Wersje się różnią</translation>
    </message>
    <message>
        <source>Nothing answers</source>
        <translation>Brak odpowiedzi</translation>
    </message>
    <message>
        <source>The host removed you</source>
        <translation>Wyproszono cię od stołu</translation>
    </message>
    <message>
        <source>Your seat has moved</source>
        <translation>Twoje miejsce przeniesiono</translation>
    </message>
    <message>
        <source>The table has closed</source>
        <translation>Stół został zamknięty</translation>
    </message>
    <message>
        <source>The host hung up</source>
        <translation>Połączenie przerwane</translation>
    </message>
    <message>
        <source>The host cannot be trusted</source>
        <translation>Gospodarzowi nie można ufać</translation>
    </message>
    <message>
        <source>Whose seat is this?</source>
        <translation>Czyje to miejsce?</translation>
    </message>
    <message>
        <source>Your seat’s file is damaged</source>
        <translation>Plik twojego miejsca jest uszkodzony</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Coś poszło nie tak</translation>
    </message>
    <message>
        <source>That cannot be done</source>
        <translation>Tego nie można zrobić</translation>
    </message>
    <message>
        <source>{why}

The last good save is unharmed. Play waits until the game is saved.</source>
        <translation>{why}

Ostatni dobry zapis jest cały. Gra czeka, aż uda się ją zapisać.</translation>
    </message>
    <message>
        <source>For {name}: {news}</source>
        <translation>Dla gracza {name}: {news}</translation>
    </message>
    <message>
        <source>The other table has joined this one, or closed. This game goes on.</source>
        <translation>Drugi stół dołączył do tego albo został zamknięty. Ta gra toczy się dalej.</translation>
    </message>
    <message>
        <source>{name} has taken {bot}’s seat.</source>
        <translation>{name} zajmuje miejsce bota {bot}.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [hosts|host] the table now.</source>
        <translation>
            <numerusform>Stół prowadzi teraz {names}.</numerusform>
            <numerusform>Stół prowadzą teraz {names}.</numerusform>
            <numerusform>Stół prowadzą teraz {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer hosts the table now.</source>
        <translation>Stół prowadzi teraz ten komputer.</translation>
    </message>
    <message>
        <source>How to mend it…</source>
        <translation>Jak to naprawić…</translation>
    </message>
    <message>
        <source>The game could not be saved</source>
        <translation>Nie udało się zapisać gry</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Zapisz gdzie indziej…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>Decline and leave</source>
        <translation>Odmów i wyjdź</translation>
    </message>
    <message>
        <source>Accept and play on</source>
        <translation>Zgódź się i graj dalej</translation>
    </message>
    <message>
        <source>The game went on at another table</source>
        <translation>Gra toczyła się przy innym stole</translation>
    </message>
    <message>
        <source>You saw the game as far as move {seen}. This host’s game is the same up to move {now}, and has got to move {reached}. If you play on here, what you saw after move {now} is lost.</source>
        <translation>Znasz tę grę do ruchu {seen}. Gra u&#xa0;tego gospodarza jest taka sama do ruchu {now} i&#xa0;doszła do ruchu {reached}. Jeśli zagrasz tutaj, przepadnie to, co znasz po ruchu {now}.</translation>
    </message>
    <message>
        <source>The game was wound back</source>
        <translation>Gra została cofnięta</translation>
    </message>
    <message>
        <source>The host has opened an older save. You saw the game as far as move {seen}, and it would go on from move {now}, with the cards shuffled afresh.</source>
        <translation>U&#xa0;gospodarza otwarto starszy zapis. Znasz tę grę do ruchu {seen}, a&#xa0;ruszyłaby od ruchu {now}, z&#xa0;kartami potasowanymi od nowa.</translation>
    </message>
    <message>
        <source>The last cards would be drawn again</source>
        <translation>Ostatnie karty byłyby losowane ponownie</translation>
    </message>
    <message>
        <source>The host’s save ends in the middle of move {now}. No move is taken back, but the cards of that move would be drawn again, and may be different.</source>
        <translation>Zapis gospodarza kończy się w&#xa0;środku ruchu {now}. Żaden ruch nie jest cofany, ale karty z&#xa0;tego ruchu byłyby losowane ponownie i&#xa0;mogą być inne.</translation>
    </message>
    <message>
        <source>The cards would be dealt again</source>
        <translation>Karty byłyby rozdane ponownie</translation>
    </message>
    <message>
        <source>The host’s save ends before the deal, so the cards may be different this time.</source>
        <translation>Zapis gospodarza kończy się przed rozdaniem, więc tym razem karty mogą być inne.</translation>
    </message>
    <message>
        <source>The check of the finished game will mention it.</source>
        <translation>Kontrola zakończonej gry o tym wspomni.</translation>
    </message>
    <message>
        <source>If the host chooses “Hand it back”, under “Who is here”, choose this game among your games on the first screen, and you are back in your seat.</source>
        <translation>Jeśli gospodarz wybierze „Oddaj miejsce” w&#xa0;„Kto tu jest”, wybierz tę grę spośród swoich gier na ekranie startowym, a&#xa0;wrócisz na miejsce.</translation>
    </message>
    <message>
        <source>Back to the first screen</source>
        <translation>Wróć na ekran startowy</translation>
    </message>
    <message>
        <source>A copy of this save is being played at another computer. Close one of the two.</source>
        <translation>Kopia tego zapisu jest rozgrywana na innym komputerze. Zamknij jedną z&#xa0;nich.</translation>
    </message>
    <message>
        <source>This game is also being played at another table, with {names}.</source>
        <translation>Ta gra toczy się też przy innym stole ({names}).</translation>
    </message>
    <message>
        <source>Choose one…</source>
        <translation>Wybierz jedną…</translation>
    </message>
    <message>
        <source>{name} is hosting this game too, at another table. The hosts can put the two together.</source>
        <translation>{name} też prowadzi tę grę, przy innym stole. Gospodarze mogą połączyć oba stoły.</translation>
    </message>
    <message>
        <source>Another computer</source>
        <translation>Inny komputer</translation>
    </message>
    <message>
        <source>another host</source>
        <translation>inny gospodarz</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Nasza gra</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Ich gra</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translation>Zostaw naszą</translation>
    </message>
    <message>
        <source>Go on with theirs</source>
        <translation>Przejdź do ich gry</translation>
    </message>
    <message>
        <source>Both games are the same up to move {number}. Which shall go on?</source>
        <translation>Obie gry są takie same do ruchu {number}. Którą kontynuować?</translation>
    </message>
    <message>
        <source>Calling the other table…</source>
        <translation>Łączenie z drugim stołem…</translation>
    </message>
    <message>
        <source>This game went on at two tables</source>
        <translation>Ta gra toczyła się przy dwóch stołach</translation>
    </message>
    <message>
        <source>{names}, at move {number}</source>
        <translation>{names}, przy ruchu {number}</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Ten komputer</translation>
    </message>
    <message>
        <source>If you keep it, the other table’s host can bring everyone here.</source>
        <translation>Jeśli ją zostawisz, gospodarz drugiego stołu może sprowadzić wszystkich tutaj.</translation>
    </message>
    <message numerus="yes">
        <source>If you keep it, %n [move|moves] of theirs [is|are] lost.</source>
        <translation>
            <numerusform>Jeśli ją zostawisz, tamci stracą %n ruch.</numerusform>
            <numerusform>Jeśli ją zostawisz, tamci stracą %n ruchy.</numerusform>
            <numerusform>Jeśli ją zostawisz, tamci stracą %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names}, played to the end</source>
        <translation>{names}, gra rozegrana do końca</translation>
    </message>
    <message>
        <source>If you go on with it, no move is lost.</source>
        <translation>Jeśli do niej przejdziesz, żaden ruch nie przepadnie.</translation>
    </message>
    <message numerus="yes">
        <source>If you go on with it, %n [move|moves] of ours [is|are] lost.</source>
        <translation>
            <numerusform>Jeśli do niej przejdziesz, stracimy %n ruch.</numerusform>
            <numerusform>Jeśli do niej przejdziesz, stracimy %n ruchy.</numerusform>
            <numerusform>Jeśli do niej przejdziesz, stracimy %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone here moves to that table.</source>
        <translation>Wszyscy stąd przejdą do tamtego stołu.</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>gospodarz</translation>
    </message>
    <message>
        <source>As the only guest, you would need a spare key to go on without {hosts}.</source>
        <translation>Jesteś jedynym gościem, więc do gry bez gospodarza ({hosts}) potrzebujesz zapasowego klucza.</translation>
    </message>
    <message>
        <source>Getting ready to host the game at this computer…</source>
        <translation>Ten komputer szykuje się do prowadzenia gry…</translation>
    </message>
    <message>
        <source>Getting ready to go on.</source>
        <translation>Szykujemy się do dalszej gry.</translation>
    </message>
    <message>
        <source>Wait for {hosts} after all</source>
        <translation>Jednak czekaj na gospodarza ({hosts})</translation>
    </message>
    <message>
        <source>Go on without {hosts}</source>
        <translation>Graj bez gospodarza ({hosts})</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} lub {other}</translation>
    </message>
    <message>
        <source>This works while {name} has the game open too. If they have closed it, Continue on the first screen opens it again.</source>
        <translation>Wystarczy, że {name} też ma tę grę otwartą. Jeśli nie, może do niej wrócić, wybierając „Kontynuuj” na ekranie startowym.</translation>
    </message>
    <message>
        <source>Ask first if you can: {hosts} may still be playing, out of your reach.</source>
        <translation>Jeśli możesz, najpierw zapytaj: u&#xa0;gospodarza ({hosts}) gra może nadal trwać, poza twoim zasięgiem.</translation>
    </message>
    <message>
        <source>A bot plays for {hosts} until they come back.</source>
        <translation>Do powrotu gospodarza ({hosts}) zagra za niego bot.</translation>
    </message>
    <message>
        <source>This computer becomes the host, so it will hold everyone’s cards.</source>
        <translation>Ten komputer zostanie gospodarzem, więc będzie przechowywał karty wszystkich.</translation>
    </message>
    <message>
        <source>Go on without {hosts}?</source>
        <translation>Grać bez gospodarza ({hosts})?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Some networks hide their tables. The host finds the address under “Who is here” in the menu. If that fails too, the host’s firewall may be in the way.</source>
        <translation>Niektóre sieci ukrywają stoły. Gospodarz znajdzie adres w&#xa0;menu, w&#xa0;„Kto tu jest”. Jeśli i&#xa0;to zawiedzie, przeszkodą może być zapora gospodarza.</translation>
    </message>
    <message>
        <source>Look there</source>
        <translation>Szukaj tam</translation>
    </message>
    <message>
        <source>Now looking at {address} too.</source>
        <translation>Szukamy teraz także pod adresem {address}.</translation>
    </message>
    <message>
        <source>Where is the table now?</source>
        <translation>Gdzie jest teraz stół?</translation>
    </message>
    <message>
        <source>Laying the table…</source>
        <translation>Szykujemy stół…</translation>
    </message>
    <message>
        <source>Not found?</source>
        <translation>Nie widać stołu?</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Chwileczkę…</translation>
    </message>
    <message>
        <source>Your game is not at that table</source>
        <translation>Przy tym stole nie ma twojej gry</translation>
    </message>
    <message>
        <source>The table that answered had another game, or did not know your seat.
Ask {hosts} to open your game from the first screen, and you return to it by yourself.
To play in the other game, go back and choose “Join a table”.</source>
        <translation>Stół, który odpowiedział, ma inną grę albo nie zna twojego miejsca.
Poproś gospodarza ({hosts}) o&#xa0;otwarcie twojej gry z&#xa0;ekranu startowego, a&#xa0;wrócisz do niej automatycznie.
Aby zagrać w&#xa0;tamtej grze, cofnij się i&#xa0;wybierz „Dołącz do stołu”.</translation>
    </message>
    <message>
        <source>Waiting for {hosts}…</source>
        <translation>Czekamy na gospodarza ({hosts})…</translation>
    </message>
    <message>
        <source>You will have your seat back as soon as the game is continued on this network.
If it ended without you, ask {hosts} to open its table again, and you get the result.</source>
        <translation>Odzyskasz miejsce, gdy tylko gra zostanie wznowiona w&#xa0;tej sieci.
Jeśli skończyła się bez ciebie, poproś gospodarza ({hosts}) o&#xa0;ponowne otwarcie stołu, a&#xa0;dostaniesz wynik.</translation>
    </message>
    <message>
        <source>Going on without {hosts}…</source>
        <translation>Gramy bez gospodarza ({hosts})…</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Przy stole</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>This spectator plays on with the bot’s cards and tickets.</source>
        <translation>Ten widz gra dalej kartami i&#xa0;biletami bota.</translation>
    </message>
    <message>
        <source>Give it to {name}</source>
        <translation>Daj widzowi {name}</translation>
    </message>
    <message>
        <source>Makes a one-time code with which a person takes this seat from their own computer.</source>
        <translation>Tworzy kod jednorazowy, z&#xa0;którym ktoś zajmie to miejsce ze swojego komputera.</translation>
    </message>
    <message>
        <source>New computer</source>
        <translation>Nowy komputer</translation>
    </message>
    <message>
        <source>Someone at this computer takes the bot’s place.</source>
        <translation>Ktoś przy tym komputerze zajmuje miejsce bota.</translation>
    </message>
    <message>
        <source>They play on with {bot}’s cards and tickets, at this computer.</source>
        <translation>Ta osoba zagra przy tym komputerze kartami i&#xa0;biletami bota {bot}.</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Graj tutaj</translation>
    </message>
    <message>
        <source>Gives the seat back to the computer that last played it.</source>
        <translation>Oddaje miejsce komputerowi, który miał je ostatnio.</translation>
    </message>
    <message>
        <source>Hand it back</source>
        <translation>Oddaj miejsce</translation>
    </message>
    <message>
        <source>The bot stops, and the game waits for this player.</source>
        <translation>Bot przestaje grać, a&#xa0;gra czeka na tego gracza.</translation>
    </message>
    <message>
        <source>Wait for them</source>
        <translation>Czekaj na gracza</translation>
    </message>
    <message>
        <source>A bot minds the seat until this player returns.</source>
        <translation>Bot zastępuje tego gracza do jego powrotu.</translation>
    </message>
    <message>
        <source>Moves the table to this player’s computer. You play on as a guest.</source>
        <translation>Przenosi stół na komputer tego gracza. Ty grasz dalej jako gość.</translation>
    </message>
    <message>
        <source>Make host</source>
        <translation>Przekaż stół</translation>
    </message>
    <message>
        <source>Lets this player’s computer go on without this one, even alone.</source>
        <translation>Pozwala komputerowi tego gracza grać dalej bez tego komputera, nawet w&#xa0;pojedynkę.</translation>
    </message>
    <message>
        <source>Give a spare key</source>
        <translation>Daj zapasowy klucz</translation>
    </message>
    <message>
        <source>Makes a one-time code that moves this seat to another computer.</source>
        <translation>Tworzy kod jednorazowy, który przenosi to miejsce na inny komputer.</translation>
    </message>
    <message>
        <source>This seat is played at this computer until you hand it back.</source>
        <translation>To miejsce będzie przy tym komputerze, dopóki go nie oddasz.</translation>
    </message>
    <message>
        <source>Sends this player away from the table.</source>
        <translation>Wyprasza tego gracza od stołu.</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>a person</comment>
        <translation>Wyproś</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Ogląda</translation>
    </message>
    <message>
        <source>Sends this spectator away, and changes the code.</source>
        <translation>Wyprasza tego widza i zmienia kod.</translation>
    </message>
    <message>
        <source>Join from the new computer with {code}</source>
        <translation>Dołącz z nowego komputera z kodem {code}</translation>
    </message>
    <message>
        <source>Waiting for a player</source>
        <translation>Czeka na gracza</translation>
    </message>
    <message>
        <source>Unknown until the host is found again</source>
        <translation>Nie wiadomo, dopóki gospodarz się nie znajdzie</translation>
    </message>
    <message>
        <source>At this computer · a bot is minding the seat</source>
        <translation>Przy tym komputerze · w&#xa0;zastępstwie gra bot</translation>
    </message>
    <message>
        <source>Connected · a bot is minding the seat</source>
        <translation>Połączono · w zastępstwie gra bot</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>Przy tym komputerze</translation>
    </message>
    <message>
        <source>At the host’s computer</source>
        <translation>Przy komputerze gospodarza</translation>
    </message>
    <message>
        <source>Removed · a bot is minding the seat</source>
        <translation>Wyproszono · w zastępstwie gra bot</translation>
    </message>
    <message>
        <source>Away · a bot is minding the seat</source>
        <translation>Poza stołem · w zastępstwie gra bot</translation>
    </message>
    <message>
        <source>Not back yet</source>
        <translation>Jeszcze nie wraca</translation>
    </message>
    <message>
        <source>Connected · not at the board yet</source>
        <translation>Połączono · jeszcze nie przy planszy</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Połączono</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Poza stołem</translation>
    </message>
    <message>
        <source>Others can join to watch</source>
        <translation>Inni mogą dołączyć jako widzowie</translation>
    </message>
    <message>
        <source>Others can join</source>
        <translation>Inni mogą dołączyć</translation>
    </message>
    <message>
        <source>If a guest cannot find the table, its address is</source>
        <translation>Jeśli gość nie widzi stołu, oto adres:</translation>
    </message>
    <message>
        <source>No network (port {port})</source>
        <translation>Brak sieci (port {port})</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Otwarty stół</translation>
    </message>
    <message>
        <source>The table moves to {name}’s computer, which will hold everyone’s cards. You play on as a guest.</source>
        <translation>Stół przeniesie się na komputer gracza {name}, który będzie przechowywał karty wszystkich. Ty grasz dalej jako gość.</translation>
    </message>
    <message>
        <source>Make {name} the host?</source>
        <translation>Przekazać stół graczowi {name}?</translation>
    </message>
    <message>
        <source>{name}’s cards and tickets will be shown at this computer, and their own computer loses the seat until you hand it back. The check of the finished game will say so.</source>
        <translation>Karty i&#xa0;bilety gracza {name} będą widoczne na tym komputerze, a&#xa0;tamten komputer straci miejsce, dopóki go nie oddasz. Kontrola zakończonej gry o&#xa0;tym wspomni.</translation>
    </message>
    <message>
        <source>Play this seat here?</source>
        <translation>Grać na tym miejscu tutaj?</translation>
    </message>
    <message>
        <source>{name} is back as soon as this game is open on their computer. No code is needed.</source>
        <translation>{name} wróci, gdy tylko otworzy tę grę na swoim komputerze. Kod nie jest potrzebny.</translation>
    </message>
    <message>
        <source>The seat is handed back</source>
        <translation>Miejsce zostało oddane</translation>
    </message>
    <message numerus="yes">
        <source>The [computer|computers] of {names} could see everyone’s cards. The game itself never shows them.</source>
        <translation>
            <numerusform>Komputer gracza {names} ma dostęp do kart wszystkich. Sama gra nigdy ich nie pokazuje.</numerusform>
            <numerusform>Komputery graczy {names} mają dostęp do kart wszystkich. Sama gra nigdy ich nie pokazuje.</numerusform>
            <numerusform>Komputery graczy {names} mają dostęp do kart wszystkich. Sama gra nigdy ich nie pokazuje.</numerusform>
        </translation>
    </message>
    <message>
        <source>A NEW RAILWAY MAP</source>
        <translation>NOWA MAPA KOLEJOWA</translation>
    </message>
    <message>
        <source>showing the principal lines</source>
        <translation>z oznaczeniem głównych linii</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunel</translation>
    </message>
    <message>
        <source>Ferry</source>
        <translation>Prom</translation>
    </message>
    <message>
        <source>North</source>
        <translation>N (północ)</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nowe</translation>
    </message>
    <message>
        <source>Unfolding the map…</source>
        <translation>Rozkładamy mapę…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Przeciwnik</translation>
    </message>
    <message>
        <source>{name} has beaten {opponents} on the ladder.</source>
        <translation>{name} pokonuje na drabince: {opponents}.</translation>
    </message>
    <message>
        <source>{name} has beaten {opponents}, and stands at the top of the ladder!</source>
        <translation>{name} staje na szczycie drabinki! Pokonani: {opponents}.</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Teraz czeka {name}</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Also playing:</source>
        <translation>W grze także:</translation>
    </message>
    <message>
        <source>Just the two of you.</source>
        <translation>Gra tylko we dwoje.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Drabinka</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Przeglądamy twoje gry…</translation>
    </message>
    <message>
        <source>{name} has beaten {count} of {total}. Challenge anyone you like to a game for two.</source>
        <translation>{name}: pokonano {count} z&#xa0;{total}. Wyzwij, kogo chcesz, na grę we dwoje.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a game, not a replay</comment>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Play {name}</source>
        <translation>Zagraj: {name}</translation>
    </message>
    <message>
        <source>Next to beat</source>
        <translation>Następny cel</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>Edytor map</translation>
    </message>
    <message>
        <source>Next: land ›</source>
        <translation>Dalej: ląd ›</translation>
    </message>
    <message>
        <source>Next: routes ›</source>
        <translation>Dalej: trasy ›</translation>
    </message>
    <message>
        <source>Next: tickets ›</source>
        <translation>Dalej: bilety ›</translation>
    </message>
    <message>
        <source>Next: finish ›</source>
        <translation>Dalej: finisz ›</translation>
    </message>
    <message>
        <source>Play it ›</source>
        <translation>Zagraj ›</translation>
    </message>
    <message>
        <source>It cannot be played yet</source>
        <translation>Jeszcze nie da się zagrać</translation>
    </message>
    <message>
        <source>It is laid out. Undo puts things back where they were.</source>
        <translation>Mapa ułożona. „Cofnij” przywraca poprzedni układ.</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Układanie mapy</translation>
    </message>
    <message>
        <source>Lay it out</source>
        <translation>Ułóż mapę</translation>
    </message>
    <message>
        <source>That found nothing to change.</source>
        <translation>Nie było czego zmieniać.</translation>
    </message>
    <message>
        <source>The shores that you drew are gone. Undo brings them back.</source>
        <translation>Narysowane brzegi zniknęły. „Cofnij” je przywraca.</translation>
    </message>
    <message>
        <source>‹ My maps</source>
        <translation>‹ Moje mapy</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Oddal</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Przybliż</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Cała mapa</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Miasta</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Ląd</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Trasy</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finisz</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Drawing the coast</source>
        <translation>Rysowanie wybrzeża</translation>
    </message>
    <message>
        <source>True coast</source>
        <translation>Prawdziwy brzeg</translation>
    </message>
    <message>
        <source>Fitting the board</source>
        <translation>Przycinanie planszy</translation>
    </message>
    <message>
        <source>Fit the board</source>
        <translation>Przytnij planszę</translation>
    </message>
    <message>
        <source>Joining the cities</source>
        <translation>Łączenie miast</translation>
    </message>
    <message>
        <source>Join the cities</source>
        <translation>Połącz miasta</translation>
    </message>
    <message>
        <source>The routes with a cross are those that no bot claimed.</source>
        <translation>Krzyżykiem oznaczono trasy, których nie zajął żaden bot.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message numerus="yes">
        <source>There is room for only %n [letter|letters] here.</source>
        <translation>
            <numerusform>Tu zmieści się tylko %n litera.</numerusform>
            <numerusform>Tu zmieszczą się tylko %n litery.</numerusform>
            <numerusform>Tu zmieści się tylko %n liter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename a city</source>
        <translation>Zmień nazwę miasta</translation>
    </message>
    <message>
        <source>Add a city</source>
        <translation>Dodaj miasto</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Autorzy</translation>
    </message>
    <message>
        <source>Who made it</source>
        <translation>Czyje to dzieło</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Wagony</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Dworce</translation>
    </message>
    <message>
        <source>Tickets dealt</source>
        <translation>Bilety na start</translation>
    </message>
    <message>
        <source>These numbers follow the map’s size until you change them.</source>
        <translation>Te liczby zależą od wielkości mapy, dopóki ich nie zmienisz.</translation>
    </message>
    <message>
        <source>Suit the numbers to the map</source>
        <translation>Dopasuj liczby do mapy</translation>
    </message>
    <message>
        <source>Moves cities, tracks and names until all fits.</source>
        <translation>Przesuwa miasta, tory i&#xa0;nazwy, aż wszystko się zmieści.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Przetestuj</translation>
    </message>
    <message>
        <source>Bots play the map, and say how it went.</source>
        <translation>Boty grają na mapie i mówią, jak poszło.</translation>
    </message>
    <message>
        <source>Change the title or credits</source>
        <translation>Zmień tytuł lub autorów</translation>
    </message>
    <message>
        <source>Change the numbers</source>
        <translation>Zmień liczby</translation>
    </message>
    <message>
        <source>Drag a route to bend it. Its length and colour are set under Routes.</source>
        <translation>Przeciągnij trasę, aby ją wygiąć. Długość i&#xa0;kolor ustawisz w&#xa0;kroku „Trasy”.</translation>
    </message>
    <message>
        <source>Now click the city to join to {city}.</source>
        <translation>Teraz kliknij miasto, z&#xa0;którym ma się łączyć {city}.</translation>
    </message>
    <message>
        <source>Now click the city at the other end of the ticket.</source>
        <translation>Teraz kliknij miasto na drugim końcu biletu.</translation>
    </message>
    <message>
        <source>Click the map to add a city. Drag a city or its name to move it.</source>
        <translation>Kliknij mapę, aby dodać miasto. Miasto lub nazwę możesz przeciągnąć.</translation>
    </message>
    <message>
        <source>Drag from city to city to add a route. Drag a route to bend it.</source>
        <translation>Przeciągnij od miasta do miasta, aby dodać trasę. Przeciągnij trasę, aby ją wygiąć.</translation>
    </message>
    <message>
        <source>Draw a loop round the land. Or click its corners, and then the first one again.</source>
        <translation>Obrysuj ląd pętlą. Albo klikaj jego rogi, a&#xa0;na koniec znów pierwszy.</translation>
    </message>
    <message>
        <source>Draw a loop round the water. Or click its corners, and then the first one again.</source>
        <translation>Obrysuj wodę pętlą. Albo klikaj jej rogi, a&#xa0;na koniec znów pierwszy.</translation>
    </message>
    <message>
        <source>Click an island or a lake to rub it out.</source>
        <translation>Kliknij wyspę lub jezioro, aby je wymazać.</translation>
    </message>
    <message>
        <source>Click “Make a fair set”. For a ticket of your own, click two cities and then “Add”.</source>
        <translation>Kliknij „Utwórz zestaw”. Aby dodać własny bilet, kliknij dwa miasta, a&#xa0;potem „Dodaj”.</translation>
    </message>
    <message>
        <source>Give your map a title. “Try it” has bots play it first.</source>
        <translation>Nadaj mapie tytuł. Kliknij „Przetestuj”, a&#xa0;najpierw zagrają na niej boty.</translation>
    </message>
    <message>
        <source>The map was not saved</source>
        <translation>Mapa nie została zapisana</translation>
    </message>
    <message>
        <source>Keep both?</source>
        <translation>Zachować obie?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Save as a new map</source>
        <translation>Zapisz jako nową mapę</translation>
    </message>
    <message>
        <source>Your changes could not be kept. {reason}</source>
        <translation>Nie udało się zachować zmian. {reason}</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation>Przesuń mapę</translation>
    </message>
    <message>
        <source>Make a map</source>
        <translation>Stwórz mapę</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Wstecz</translation>
    </message>
    <message>
        <source>Leave the editor</source>
        <translation>Wyjdź z edytora</translation>
    </message>
    <message>
        <source>Start a new map</source>
        <translation>Zacznij nową mapę</translation>
    </message>
    <message>
        <source>Copy it</source>
        <translation>Skopiuj</translation>
    </message>
    <message>
        <source>Open spreadsheets…</source>
        <translation>Otwórz arkusze…</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Nowa mapa</translation>
    </message>
    <message>
        <source>Real towns land in their true places, or you can dream up a land of your own.</source>
        <translation>Prawdziwe miejscowości same trafiają na swoje miejsca. Możesz też wymyślić własną krainę.</translation>
    </message>
    <message>
        <source>A copy of any map</source>
        <translation>Kopia dowolnej mapy</translation>
    </message>
    <message>
        <source>From spreadsheets</source>
        <translation>Z arkuszy</translation>
    </message>
    <message>
        <source>A folder with cities.csv, routes.csv and tickets.csv.</source>
        <translation>Folder z&#xa0;plikami cities.csv, routes.csv i&#xa0;tickets.csv.</translation>
    </message>
    <message>
        <source>My maps</source>
        <translation>Moje mapy</translation>
    </message>
    <message>
        <source>The maps that you make will be here, finished or not.</source>
        <translation>Tu znajdziesz swoje mapy, gotowe i&#xa0;niedokończone.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Zapisano</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Drop changes…</source>
        <translation>Odrzuć zmiany…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>You keep {name}, as it was when you last saved it.</source>
        <translation>Mapa {name} zostanie taka, jak przy ostatnim zapisie.</translation>
    </message>
    <message>
        <source>Drop your changes?</source>
        <translation>Odrzucić zmiany?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Odrzuć zmiany</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>Usunąć „{name}”?</translation>
    </message>
    <message>
        <source>It leaves your list of maps. Games that were played on it keep their own copy.</source>
        <translation>Zniknie z&#xa0;twojej listy map. Rozegrane na niej gry mają własne kopie.</translation>
    </message>
    <message>
        <source>Remove this other version?</source>
        <translation>Usunąć tę drugą wersję?</translation>
    </message>
    <message>
        <source>It will be lost. No saved map is touched.</source>
        <translation>Ta wersja przepadnie. Zapisane mapy zostaną nietknięte.</translation>
    </message>
    <message>
        <source>It was never saved, and will be lost.</source>
        <translation>Nigdy jej nie zapisano, więc przepadnie.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>It was not removed</source>
        <translation>Nie udało się usunąć</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nieczytelna</translation>
    </message>
    <message>
        <source>Changed since it was saved</source>
        <translation>Zmieniona od ostatniego zapisu</translation>
    </message>
    <message>
        <source>Another version, not saved</source>
        <translation>Inna wersja, niezapisana</translation>
    </message>
    <message>
        <source>Ready to play, not saved</source>
        <translation>Gotowa do gry, niezapisana</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niedokończona</translation>
    </message>
    <message numerus="yes">
        <source>%n [city|cities]</source>
        <translation>
            <numerusform>%n miasto</numerusform>
            <numerusform>%n miasta</numerusform>
            <numerusform>%n miast</numerusform>
        </translation>
    </message>
    <message>
        <source>Type its name</source>
        <translation>Wpisz nazwę</translation>
    </message>
    <message>
        <source>The city’s name</source>
        <translation>Nazwa miasta</translation>
    </message>
    <message>
        <source>Tidy its name</source>
        <translation>Ułóż nazwę</translation>
    </message>
    <message>
        <source>Lets the name find a free place for itself.</source>
        <translation>Nazwa sama znajdzie sobie wolne miejsce.</translation>
    </message>
    <message>
        <source>Type the name of a real town. Or click on the map, and make one up.</source>
        <translation>Wpisz nazwę prawdziwej miejscowości. Albo kliknij mapę i&#xa0;wymyśl własną.</translation>
    </message>
    <message>
        <source>Move a name</source>
        <translation>Przesuń nazwę</translation>
    </message>
    <message>
        <source>The name has moved to a free place.</source>
        <translation>Nazwa przeniosła się w wolne miejsce.</translation>
    </message>
    <message>
        <source>The name is tidy already.</source>
        <translation>Nazwa jest już dobrze ułożona.</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Pisak</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Woda</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Gumka</translation>
    </message>
    <message>
        <source>Draws the world’s coast round your real towns.</source>
        <translation>Rysuje prawdziwe wybrzeże wokół twoich prawdziwych miejscowości.</translation>
    </message>
    <message>
        <source>All land</source>
        <translation>Sam ląd</translation>
    </message>
    <message>
        <source>Rubs out every shore.</source>
        <translation>Wymazuje wszystkie brzegi.</translation>
    </message>
    <message>
        <source>Every island, lake and sea is rubbed out. Undo brings them back.</source>
        <translation>Wymazano wszystkie wyspy, jeziora i&#xa0;morza. „Cofnij” je przywraca.</translation>
    </message>
    <message>
        <source>Larger board</source>
        <translation>Większa plansza</translation>
    </message>
    <message>
        <source>Adds ground on every side.</source>
        <translation>Dodaje teren z każdej strony.</translation>
    </message>
    <message>
        <source>Cuts off the spare ground round your cities.</source>
        <translation>Odcina zbędny teren wokół twoich miast.</translation>
    </message>
    <message>
        <source>Draw islands, lakes and seas. They are only for looks, so you may skip this step.</source>
        <translation>Rysuj wyspy, jeziora i&#xa0;morza. Są tylko ozdobą, więc możesz pominąć ten krok.</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>of a route</comment>
        <translation>Długość</translation>
    </message>
    <message>
        <source>Locomotives</source>
        <translation>Lokomotywy</translation>
    </message>
    <message>
        <source>Locomotives needed</source>
        <translation>Wymagane lokomotywy</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Dodaj tor</translation>
    </message>
    <message>
        <source>Lays another track beside this one.</source>
        <translation>Kładzie obok drugi tor.</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Wyprostuj</translation>
    </message>
    <message>
        <source>Drag from one city to another to join them. Give most cities three routes or more.</source>
        <translation>Przeciągnij od miasta do miasta, aby je połączyć. Większość miast powinna mieć co najmniej trzy trasy.</translation>
    </message>
    <message>
        <source>Click a route to change its length and colour, or to make it a tunnel or a ferry.</source>
        <translation>Kliknij trasę, aby zmienić jej długość i&#xa0;kolor albo zrobić z&#xa0;niej tunel lub prom.</translation>
    </message>
    <message>
        <source>Balance colours</source>
        <translation>Wyrównaj kolory</translation>
    </message>
    <message>
        <source>Gives each colour a fair share of the track.</source>
        <translation>Daje każdemu kolorowi równą część torów.</translation>
    </message>
    <message>
        <source>Join them for me</source>
        <translation>Połącz za mnie</translation>
    </message>
    <message>
        <source>Adds routes between neighbours. Yours stay.</source>
        <translation>Dodaje trasy między sąsiednimi miastami. Twoje zostają.</translation>
    </message>
    <message>
        <source>Bend a route</source>
        <translation>Wygnij trasę</translation>
    </message>
    <message>
        <source>Balance the colours</source>
        <translation>Wyrównaj kolory</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Jeszcze do zrobienia</translation>
    </message>
    <message>
        <source>To mend before you play</source>
        <translation>Do poprawy przed grą</translation>
    </message>
    <message>
        <source>Playable, but untidy</source>
        <translation>Da się grać, ale jest bałagan</translation>
    </message>
    <message>
        <source>Ready to play, with notes</source>
        <translation>Gotowa do gry, z uwagami</translation>
    </message>
    <message>
        <source>✓ Ready to play</source>
        <translation>✓ Gotowa do gry</translation>
    </message>
    <message>
        <source>Mend it: {remedy}</source>
        <translation>Popraw: {remedy}</translation>
    </message>
    <message>
        <source>My map</source>
        <translation>Moja mapa</translation>
    </message>
    <message>
        <source>My {title}</source>
        <translation>{title} po mojemu</translation>
    </message>
    <message>
        <source>They could not be written to the disk, which may be full.</source>
        <translation>Nie udało się ich zapisać na dysku, który może być pełny.</translation>
    </message>
    <message>
        <source>Lose your latest changes?</source>
        <translation>Porzucić ostatnie zmiany?</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>Porzuć</translation>
    </message>
    <message>
        <source>Until you do, games use the map as it was. Your changes wait under My maps.</source>
        <translation>Dopóki nie zapiszesz, gry używają dawnej wersji mapy. Twoje zmiany czekają na liście „Moje mapy”.</translation>
    </message>
    <message>
        <source>Once it is saved, you can choose it for any game. Until then it waits under My maps.</source>
        <translation>Zapisaną mapę wybierzesz do każdej gry. Do tego czasu czeka na liście „Moje mapy”.</translation>
    </message>
    <message>
        <source>Save your map?</source>
        <translation>Zapisać mapę?</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Zapisz i wyjdź</translation>
    </message>
    <message>
        <source>Reading the spreadsheets</source>
        <translation>Wczytywanie arkuszy</translation>
    </message>
    <message>
        <source>This map cannot be opened</source>
        <translation>Nie można otworzyć tej mapy</translation>
    </message>
    <message numerus="yes">
        <source>Opened, with %n [note|notes]</source>
        <translation>
            <numerusform>Otwarto, z %n uwagą</numerusform>
            <numerusform>Otwarto, z %n uwagami</numerusform>
            <numerusform>Otwarto, z %n uwagami</numerusform>
        </translation>
    </message>
    <message>
        <source>You are back at your map. To go on with the game, choose Continue on the first screen.</source>
        <translation>Jesteś znów przy swojej mapie. Aby grać dalej, wybierz „Kontynuuj” na ekranie startowym.</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>Twoja gra czeka</translation>
    </message>
    <message>
        <source>To the first screen</source>
        <translation>Na ekran startowy</translation>
    </message>
    <message>
        <source>Stay at the map</source>
        <translation>Zostań przy mapie</translation>
    </message>
    <message>
        <source>Saved. It is now on the list of maps, wherever you begin a game.</source>
        <translation>Zapisano. Mapa jest teraz na liście wszędzie tam, gdzie zaczynasz grę.</translation>
    </message>
    <message>
        <source>You will find it under My maps, to go on with whenever you like.</source>
        <translation>Znajdziesz ją na liście „Moje mapy” i wrócisz do niej, kiedy zechcesz.</translation>
    </message>
    <message>
        <source>The next step: {task}</source>
        <translation>Następny krok: {task}</translation>
    </message>
    <message>
        <source>Your work is kept</source>
        <translation>Twoja praca jest zachowana</translation>
    </message>
    <message>
        <source>Your work is kept as you go. You will find it under My maps.</source>
        <translation>Twoja praca zachowuje się na bieżąco. Znajdziesz ją na liście „Moje mapy”.</translation>
    </message>
    <message>
        <source>Playing saves your changes over the saved map. You come back here after the game.</source>
        <translation>Rozpoczęcie gry nadpisze zapisaną mapę twoimi zmianami. Po grze wrócisz tutaj.</translation>
    </message>
    <message>
        <source>Playing saves your map. You come back here after the game.</source>
        <translation>Rozpoczęcie gry zapisze twoją mapę. Po grze wrócisz tutaj.</translation>
    </message>
    <message>
        <source>Who will play?</source>
        <translation>Kto zagra?</translation>
    </message>
    <message>
        <source>Share this computer</source>
        <translation>Przy jednym komputerze</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Załóż stół</translation>
    </message>
    <message>
        <source>Play against bots</source>
        <translation>Graj z botami</translation>
    </message>
    <message>
        <source>Make a fair set</source>
        <translation>Utwórz zestaw</translation>
    </message>
    <message>
        <source>Replaces the tickets, and suits the deals to the map. Cars that you have set stay.</source>
        <translation>Zastępuje bilety wyważonym zestawem i&#xa0;dopasowuje rozdanie do mapy. Ustawiona liczba wagonów zostaje.</translation>
    </message>
    <message>
        <source>Update values</source>
        <translation>Przelicz punkty</translation>
    </message>
    <message>
        <source>Makes each ticket worth its shortest path.</source>
        <translation>Każdy bilet będzie wart tyle, ile jego najkrótsza droga.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Skąd</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Dokąd</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Długi</translation>
    </message>
    <message>
        <source>Each player is dealt one long ticket at the start.</source>
        <translation>Na początku każdy gracz dostaje jeden długi bilet.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>Choose two cities for a ticket.</source>
        <translation>Wybierz dwa miasta na bilet.</translation>
    </message>
    <message>
        <source>No routes join these two yet.</source>
        <translation>Tych miast nie łączą jeszcze trasy.</translation>
    </message>
    <message>
        <source>These two have a ticket already.</source>
        <translation>Te miasta mają już bilet.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest path is %n [car|cars].</source>
        <translation>
            <numerusform>Najkrótsza droga to %n wagon.</numerusform>
            <numerusform>Najkrótsza droga to %n wagony.</numerusform>
            <numerusform>Najkrótsza droga to %n wagonów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a ticket</source>
        <translation>Dodaj bilet</translation>
    </message>
    <message>
        <source>Change a ticket</source>
        <translation>Zmień bilet</translation>
    </message>
    <message>
        <source>Remove a ticket</source>
        <translation>Usuń bilet</translation>
    </message>
    <message>
        <source>Update the tickets’ values</source>
        <translation>Przelicz punkty biletów</translation>
    </message>
    <message numerus="yes">
        <source>A fair set replaced the %n [ticket|tickets] that you had. Undo brings [it|them] back.</source>
        <translation>
            <numerusform>Nowy zestaw zastąpił %n bilet. „Cofnij” go przywraca.</numerusform>
            <numerusform>Nowy zestaw zastąpił %n bilety. „Cofnij” je przywraca.</numerusform>
            <numerusform>Nowy zestaw zastąpił %n biletów. „Cofnij” je przywraca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a fair set of tickets</source>
        <translation>Utwórz wyważony zestaw biletów</translation>
    </message>
    <message>
        <source>{points} (no way)</source>
        <translation>{points} (brak drogi)</translation>
    </message>
    <message>
        <source>long {points}</source>
        <translation>długi {points}</translation>
    </message>
    <message>
        <source>There are no tickets yet. Draw the routes, and then make a fair set or add your own.</source>
        <translation>Nie ma jeszcze biletów. Narysuj trasy, a&#xa0;potem utwórz zestaw lub dodaj własne.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets].</source>
        <translation>
            <numerusform>%n bilet.</numerusform>
            <numerusform>%n bilety.</numerusform>
            <numerusform>%n biletów.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few to deal.</source>
        <translation>To za mało na rozdanie.</translation>
    </message>
    <message numerus="yes">
        <source>Enough for {players} players, with %n [car|cars] each.</source>
        <translation>
            <numerusform>Wystarczy dla {players} graczy, po %n wagon.</numerusform>
            <numerusform>Wystarczy dla {players} graczy, po %n wagony.</numerusform>
            <numerusform>Wystarczy dla {players} graczy, po %n wagonów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map’s other sets stay as they are.</source>
        <translation>Pozostałe zestawy tej mapy się nie zmienią.</translation>
    </message>
    <message>
        <source>Rub out a shore</source>
        <translation>Wymaż brzeg</translation>
    </message>
    <message>
        <source>Add a route</source>
        <translation>Dodaj trasę</translation>
    </message>
    <message>
        <source>Delete a city</source>
        <translation>Usuń miasto</translation>
    </message>
    <message>
        <source>Delete a route</source>
        <translation>Usuń trasę</translation>
    </message>
    <message>
        <source>Change a route</source>
        <translation>Zmień trasę</translation>
    </message>
    <message>
        <source>Draw land</source>
        <translation>Narysuj ląd</translation>
    </message>
    <message>
        <source>That is an island, so all round it is now sea.</source>
        <translation>To wyspa, więc dookoła jest teraz morze.</translation>
    </message>
    <message>
        <source>Draw water</source>
        <translation>Narysuj wodę</translation>
    </message>
    <message>
        <source>Move a city</source>
        <translation>Przesuń miasto</translation>
    </message>
    <message>
        <source>Move the title</source>
        <translation>Przesuń tytuł</translation>
    </message>
    <message>
        <source>That must end at a city. Let go of it on one.</source>
        <translation>To musi kończyć się w&#xa0;mieście. Puść przycisk nad miastem.</translation>
    </message>
    <message>
        <source>No town called “{name}” is known. Try another spelling, or click its place on the map.</source>
        <translation>Nie znamy miejscowości „{name}”. Spróbuj innej pisowni albo kliknij jej miejsce na mapie.</translation>
    </message>
    <message>
        <source>“{name}” is not known. Did you mean {town}?</source>
        <translation>Nie znamy nazwy „{name}”. Czy chodzi o: {town}?</translation>
    </message>
    <message>
        <source>Add a town</source>
        <translation>Dodaj miejscowość</translation>
    </message>
    <message>
        <source>Type a town’s name</source>
        <translation>Wpisz nazwę miejscowości</translation>
    </message>
    <message>
        <source>Towns found</source>
        <translation>Znalezione miejscowości</translation>
    </message>
    <message>
        <source>Enter adds the first that is found. A country or state may follow the name.</source>
        <translation>Enter dodaje pierwszą znalezioną. Po nazwie możesz podać kraj lub region.</translation>
    </message>
    <message>
        <source>On the map already</source>
        <translation>Już na mapie</translation>
    </message>
    <message>
        <source>No such town is known.</source>
        <translation>Nie znamy takiej miejscowości.</translation>
    </message>
    <message>
        <source>Try another spelling.</source>
        <translation>Spróbuj innej pisowni.</translation>
    </message>
    <message>
        <source>Placing {town}…</source>
        <translation>Umieszczanie: {town}…</translation>
    </message>
    <message>
        <source>Add {city}</source>
        <translation>Dodaj miasto {city}</translation>
    </message>
    <message>
        <source>Added {town}: {where}. It is too far away to be shown to scale, so it is drawn nearer.</source>
        <translation>Dodano: {town} ({where}). Leży za daleko, by zachować skalę, więc na mapie jest bliżej.</translation>
    </message>
    <message>
        <source>Added {town}: {where}.</source>
        <translation>Dodano: {town} ({where}).</translation>
    </message>
    <message>
        <source>{town}?</source>
        <translation>{town}?</translation>
    </message>
    <message>
        <source>{place}, near {town}</source>
        <translation>{place}, koło miasta {town}</translation>
    </message>
    <message>
        <source>Trying your map</source>
        <translation>Testowanie mapy</translation>
    </message>
    <message>
        <source>Bots are playing it…</source>
        <translation>Boty właśnie grają…</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Wróć do mapy</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Jak się na niej gra</translation>
    </message>
    <message numerus="yes">
        <source>Bots played %n [game|games].</source>
        <translation>
            <numerusform>Boty rozegrały %n grę.</numerusform>
            <numerusform>Boty rozegrały %n gry.</numerusform>
            <numerusform>Boty rozegrały %n gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it yourself</source>
        <translation>Teraz zagraj ty</translation>
    </message>
    <message>
        <source>Add a corner</source>
        <translation>Dodaj róg</translation>
    </message>
    <message>
        <source>Undo: {change}</source>
        <translation>Cofnij: {change}</translation>
    </message>
    <message>
        <source>Redo: {change}</source>
        <translation>Ponów: {change}</translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation>Otwórz zapisaną grę</translation>
    </message>
    <message>
        <source>Import a map: choose its file, or any one of its three CSV files</source>
        <translation>Import mapy: wybierz jej plik lub dowolny z&#xa0;jej trzech plików CSV</translation>
    </message>
    <message>
        <source>A map, or any one of its spreadsheets (*.toml *.csv *.tsv)</source>
        <translation>Mapa lub dowolny z&#xa0;jej arkuszy (*.toml *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Open a position</source>
        <translation>Otwórz układ</translation>
    </message>
    <message>
        <source>Choose the folder of spreadsheets</source>
        <translation>Wybierz folder z arkuszami</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Arkusze (*.csv)</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Zapisz grę jako</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Zapisz kopię gry</translation>
    </message>
    <message>
        <source>Save the position as</source>
        <translation>Zapisz układ jako</translation>
    </message>
    <message>
        <source>position</source>
        <comment>a file’s name</comment>
        <translation>układ</translation>
    </message>
    <message>
        <source>Save the statistics as</source>
        <translation>Zapisz statystyki jako</translation>
    </message>
    <message>
        <source>statistics</source>
        <comment>a file’s name</comment>
        <translation>statystyki</translation>
    </message>
    <message>
        <source>game</source>
        <comment>a file’s name</comment>
        <translation>gra</translation>
    </message>
    <message>
        <source>Positions (*.json)</source>
        <translation>Układy (*.json)</translation>
    </message>
    <message>
        <source>Saved games (*.ttr)</source>
        <translation>Zapisane gry (*.ttr)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>Podpowiedź: {move}</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Zaznacz</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Zrób to</translation>
    </message>
    <message>
        <source>Hints are for your own turn</source>
        <translation>Podpowiedzi są tylko w twojej turze</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <comment>while a hint is found</comment>
        <translation>Chwileczkę…</translation>
    </message>
    <message>
        <source>No hint this time</source>
        <translation>Tym razem bez podpowiedzi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Pass the computer to {name}</source>
        <translation>Przekaż komputer. Teraz gra {name}</translation>
    </message>
    <message>
        <source>Pass the computer to</source>
        <translation>Przekaż komputer. Teraz gra</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Pozostali nie podglądają!</translation>
    </message>
    <message>
        <source>I am here: show my cards</source>
        <translation>To ja: pokaż moje karty</translation>
    </message>
    <message numerus="yes">
        <source>You have %n [car|cars] left. Everyone has one more turn, and yours is last.</source>
        <translation>
            <numerusform>Masz już tylko %n wagon. Każdy ma jeszcze jedną turę, a&#xa0;ty grasz na końcu.</numerusform>
            <numerusform>Masz już tylko %n wagony. Każdy ma jeszcze jedną turę, a&#xa0;ty grasz na końcu.</numerusform>
            <numerusform>Masz już tylko %n wagonów. Każdy ma jeszcze jedną turę, a&#xa0;ty grasz na końcu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n [car|cars] left. Everyone has one more turn, {name} too.</source>
        <translation>
            <numerusform>{name} ma już tylko %n wagon. Każdy ma jeszcze jedną turę, {name} też.</numerusform>
            <numerusform>{name} ma już tylko %n wagony. Każdy ma jeszcze jedną turę, {name} też.</numerusform>
            <numerusform>{name} ma już tylko %n wagonów. Każdy ma jeszcze jedną turę, {name} też.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Ostatnia runda!</translation>
    </message>
    <message numerus="yes">
        <source>[One|%n] more [is|are] in the list of moves.</source>
        <translation>
            <numerusform>Jeszcze %n znajdziesz na liście ruchów.</numerusform>
            <numerusform>Jeszcze %n znajdziesz na liście ruchów.</numerusform>
            <numerusform>Jeszcze %n znajdziesz na liście ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Noted for the check at the end:</source>
        <translation>Odnotowano do końcowej kontroli:</translation>
    </message>
    <message>
        <source>Required</source>
        <comment>a ticket that must be kept</comment>
        <translation>Musisz</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Biorę</translation>
    </message>
    <message numerus="yes">
        <source>Keep [this one|all of these]</source>
        <translation>
            <numerusform>Zatrzymaj ten bilet</numerusform>
            <numerusform>Zatrzymaj wszystkie</numerusform>
            <numerusform>Zatrzymaj wszystkie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep one long ticket, and at least %n in all</source>
        <translation>
            <numerusform>Zatrzymaj jeden długi bilet, a&#xa0;w&#xa0;sumie co najmniej %n</numerusform>
            <numerusform>Zatrzymaj jeden długi bilet, a&#xa0;w&#xa0;sumie co najmniej %n</numerusform>
            <numerusform>Zatrzymaj jeden długi bilet, a&#xa0;w&#xa0;sumie co najmniej %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep at least %n, with one long ticket at most</source>
        <translation>
            <numerusform>Zatrzymaj co najmniej %n, w&#xa0;tym najwyżej jeden długi</numerusform>
            <numerusform>Zatrzymaj co najmniej %n, w&#xa0;tym najwyżej jeden długi</numerusform>
            <numerusform>Zatrzymaj co najmniej %n, w&#xa0;tym najwyżej jeden długi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep at least %n of these</source>
        <translation>
            <numerusform>Zatrzymaj co najmniej %n</numerusform>
            <numerusform>Zatrzymaj co najmniej %n</numerusform>
            <numerusform>Zatrzymaj co najmniej %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose tickets</source>
        <translation>Wybierz bilety</translation>
    </message>
    <message>
        <source>Pick a long one</source>
        <translation>Wybierz długi</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n [ticket|tickets]</source>
        <translation>
            <numerusform>Wybierz %n bilet</numerusform>
            <numerusform>Wybierz %n bilety</numerusform>
            <numerusform>Wybierz %n biletów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more</source>
        <translation>
            <numerusform>Wybierz jeszcze %n</numerusform>
            <numerusform>Wybierz jeszcze %n</numerusform>
            <numerusform>Wybierz jeszcze %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %n [ticket|tickets]</source>
        <translation>
            <numerusform>Zatrzymaj %n bilet</numerusform>
            <numerusform>Zatrzymaj %n bilety</numerusform>
            <numerusform>Zatrzymaj %n biletów</numerusform>
        </translation>
    </message>
    <message>
        <source>{percent}% chance of getting through</source>
        <translation>{percent}% szans na przejazd</translation>
    </message>
    <message>
        <source>You cannot pay. Your cards come back to you.</source>
        <translation>Nie masz czym dopłacić. Karty wracają do ciebie.</translation>
    </message>
    <message>
        <source>Pay and claim</source>
        <translation>Dopłać i zajmij</translation>
    </message>
    <message>
        <source>Pay {cards}?</source>
        <translation>Oddajesz: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>Your plan needs %n of these elsewhere</source>
        <translation>
            <numerusform>Twój plan potrzebuje %n z&#xa0;nich gdzie indziej</numerusform>
            <numerusform>Twój plan potrzebuje %n z&#xa0;nich gdzie indziej</numerusform>
            <numerusform>Twój plan potrzebuje %n z&#xa0;nich gdzie indziej</numerusform>
        </translation>
    </message>
    <message>
        <source>Change your plan</source>
        <translation>Zmień swój plan</translation>
    </message>
    <message>
        <source>Click a route to add it, or to strike it out.</source>
        <translation>Kliknij trasę, aby ją dopisać lub wykreślić.</translation>
    </message>
    <message>
        <source>Or type a city</source>
        <translation>Albo wpisz miasto</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>Cofnij wszystko</translation>
    </message>
    <message>
        <source>{cars}, added by you</source>
        <translation>{cars}, dopisana</translation>
    </message>
    <message>
        <source>{cars}, struck out</source>
        <translation>{cars}, wykreślona</translation>
    </message>
    <message>
        <source>{cars}, in your plan</source>
        <translation>{cars}, w twoim planie</translation>
    </message>
    <message>
        <source>The host allows the planning aids again</source>
        <translation>Gospodarz znów pozwala na pomoc w&#xa0;planowaniu</translation>
    </message>
    <message>
        <source>The host has switched the planning aids off</source>
        <translation>Gospodarz wyłącza pomoc w planowaniu</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] taken {routes} from your plan</source>
        <translation>
            <numerusform>{names} zajmuje z&#xa0;twojego planu: {routes}</numerusform>
            <numerusform>{names} zajmują z&#xa0;twojego planu: {routes}</numerusform>
            <numerusform>{names} zajmują z&#xa0;twojego planu: {routes}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It now goes another way, which takes %n more [car|cars].</source>
        <translation>
            <numerusform>Plan biegnie teraz inną drogą, dłuższą o&#xa0;%n wagon.</numerusform>
            <numerusform>Plan biegnie teraz inną drogą, dłuższą o&#xa0;%n wagony.</numerusform>
            <numerusform>Plan biegnie teraz inną drogą, dłuższą o&#xa0;%n wagonów.</numerusform>
        </translation>
    </message>
    <message>
        <source>It now goes another way, with no more cars.</source>
        <translation>Plan biegnie teraz inną drogą, bez dodatkowych wagonów.</translation>
    </message>
    <message numerus="yes">
        <source>Too long: together %n cars, and you have only {left}</source>
        <translation>
            <numerusform>Za mało wagonów: potrzeba razem %n, a masz tylko {left}</numerusform>
            <numerusform>Za mało wagonów: potrzeba razem %n, a masz tylko {left}</numerusform>
            <numerusform>Za mało wagonów: potrzeba razem %n, a masz tylko {left}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With those you hold, {cars} of your %n [car|cars]</source>
        <translation>
            <numerusform>Z&#xa0;twoimi biletami: {cars} z&#xa0;%n wagonu</numerusform>
            <numerusform>Z&#xa0;twoimi biletami: {cars} z&#xa0;%n wagonów</numerusform>
            <numerusform>Z&#xa0;twoimi biletami: {cars} z&#xa0;%n wagonów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, {cars} of your %n [car|cars]</source>
        <translation>
            <numerusform>Razem {cars} z %n wagonu</numerusform>
            <numerusform>Razem {cars} z %n wagonów</numerusform>
            <numerusform>Razem {cars} z %n wagonów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>adds %n [car|cars]</source>
        <translation>
            <numerusform>+%n wagon</numerusform>
            <numerusform>+%n wagony</numerusform>
            <numerusform>+%n wagonów</numerusform>
        </translation>
    </message>
    <message>
        <source>adds no cars</source>
        <translation>+0 wagonów</translation>
    </message>
    <message>
        <source>{ticket} needs a station.</source>
        <translation>Bilet {ticket} wymaga dworca.</translation>
    </message>
    <message>
        <source>{ticket} is out of reach.</source>
        <translation>Bilet {ticket} jest nie do zrealizowania.</translation>
    </message>
    <message>
        <source>Your plan has no way for {ticket}. Point at the ticket to see one.</source>
        <translation>Twój plan nie ma drogi dla biletu {ticket}. Wskaż bilet, aby ją zobaczyć.</translation>
    </message>
    <message>
        <source>Play has stopped</source>
        <translation>Gra zatrzymana</translation>
    </message>
    <message>
        <source>No move can be made</source>
        <translation>Nie można wykonać ruchu</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Czekamy</translation>
    </message>
    <message>
        <source>Getting ready to go on without the host</source>
        <translation>Szykujemy się do gry bez gospodarza</translation>
    </message>
    <message>
        <source>The host has not opened this game</source>
        <translation>Ta gra nie jest otwarta u gospodarza</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Chwileczkę</translation>
    </message>
    <message>
        <source>The table is moving to another computer</source>
        <translation>Stół przenosi się na inny komputer</translation>
    </message>
    <message>
        <source>Stopped for today</source>
        <translation>Koniec na dziś</translation>
    </message>
    <message>
        <source>The game goes on another time</source>
        <translation>Dokończycie innym razem</translation>
    </message>
    <message>
        <source>Looking for the host…</source>
        <translation>Szukamy gospodarza…</translation>
    </message>
    <message>
        <source>The host is choosing how the game goes on</source>
        <translation>Gospodarz decyduje, co dalej z grą</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Nobody can move until the pause ends</source>
        <translation>Do końca pauzy nikt nie wykona ruchu</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>Zbiórka</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Czekamy na: {names}</translation>
    </message>
    <message>
        <source>The game must be saved before it goes on</source>
        <translation>Zanim gra ruszy, trzeba ją zapisać</translation>
    </message>
    <message>
        <source>A bot is minding your seat</source>
        <translation>Zastępuje cię bot</translation>
    </message>
    <message>
        <source>Take it back to play</source>
        <translation>Wróć na miejsce, aby grać</translation>
    </message>
    <message>
        <source>Your next station</source>
        <translation>Twój następny dworzec</translation>
    </message>
    <message>
        <source>Pass the computer</source>
        <translation>Przekaż komputer</translation>
    </message>
    <message>
        <source>Not at the board yet</source>
        <translation>Jeszcze nie przy planszy</translation>
    </message>
    <message>
        <source>Choose your tickets</source>
        <translation>Wybierz bilety</translation>
    </message>
    <message>
        <source>Join their cities to win the points; fail, and you lose them</source>
        <translation>Połącz ich miasta, a&#xa0;zdobędziesz punkty. Jeśli nie, stracisz je</translation>
    </message>
    <message>
        <source>Choosing tickets</source>
        <translation>Wybór biletów</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>Proszę wsiadać</translation>
    </message>
    <message>
        <source>Your last turn</source>
        <translation>Twoja ostatnia tura</translation>
    </message>
    <message numerus="yes">
        <source>The next cards cannot be drawn until {names} [is|are] back</source>
        <translation>
            <numerusform>Nie można dobrać kart, dopóki nie wróci {names}</numerusform>
            <numerusform>Nie można dobrać kart, dopóki nie wrócą {names}</numerusform>
            <numerusform>Nie można dobrać kart, dopóki nie wrócą {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>A bot is minding the seat</source>
        <translation>W zastępstwie gra bot</translation>
    </message>
    <message>
        <source>Away from the table</source>
        <translation>Poza stołem</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myśli…</translation>
    </message>
    <message>
        <source>Taking a second card…</source>
        <translation>Dobiera drugą kartę…</translation>
    </message>
    <message>
        <source>Deciding whether to pay for the tunnel…</source>
        <translation>Decyduje, czy dopłacić za tunel…</translation>
    </message>
    <message>
        <source>Choosing tickets…</source>
        <translation>Wybiera bilety…</translation>
    </message>
    <message>
        <source>{name}, choose your tickets</source>
        <translation>{name}, wybierz bilety</translation>
    </message>
    <message>
        <source>{name}’s last turn</source>
        <translation>{name}: ostatnia tura</translation>
    </message>
    <message>
        <source>Take one more train card, face up or from the deck</source>
        <translation>Dobierz jeszcze jedną kartę: odkrytą lub z&#xa0;talii</translation>
    </message>
    <message>
        <source>Pay the tunnel’s extra cards, or turn back</source>
        <translation>Dopłać za tunel albo zawróć</translation>
    </message>
    <message>
        <source>You lack the tunnel’s extra cards, so turn back and keep your own</source>
        <translation>Brakuje ci kart na dopłatę, więc zawróć i&#xa0;zachowaj swoje</translation>
    </message>
    <message>
        <source>Choose which tickets to keep</source>
        <translation>Wybierz, które bilety zatrzymasz</translation>
    </message>
    <message>
        <source>There is nothing that you can do, so pass</source>
        <translation>Nie masz żadnego ruchu, więc spasuj</translation>
    </message>
    <message>
        <source>take cards</source>
        <translation>dobierz karty</translation>
    </message>
    <message>
        <source>claim a route</source>
        <translation>zajmij trasę</translation>
    </message>
    <message>
        <source>draw tickets</source>
        <translation>dobierz bilety</translation>
    </message>
    <message>
        <source>build a station</source>
        <translation>zbuduj dworzec</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} lub {last}</translation>
    </message>
    <message>
        <source>Click a route to claim it, or drag these cards onto it</source>
        <translation>Kliknij trasę, aby ją zająć, albo przeciągnij na nią te karty</translation>
    </message>
    <message>
        <source>You cannot pay for this with those cards</source>
        <translation>Tymi kartami za to nie zapłacisz</translation>
    </message>
    <message>
        <source>Tunnel · {worth}
Three cards turn: +1 for each locomotive or card of the colour paid</source>
        <translation>Tunel · {worth}
Odkrywasz trzy karty: +1 za każdą lokomotywę lub kartę w wyłożonym kolorze</translation>
    </message>
    <message>
        <source>Ferry · {worth}</source>
        <translation>Prom · {worth}</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Try the tunnel</source>
        <translation>Wjedź w tunel</translation>
    </message>
    <message>
        <source>Claim it</source>
        <translation>Zajmij</translation>
    </message>
    <message>
        <source>Unbuilt, it is worth {points}.</source>
        <translation>Niezbudowany daje {points}.</translation>
    </message>
    <message>
        <source>It lends you one rival’s route from here. That finishes no ticket yet.</source>
        <translation>Pożycza ci jedną trasę rywala z&#xa0;tego miasta. Na razie nie zrealizujesz tak żadnego biletu.</translation>
    </message>
    <message>
        <source>Build anyway</source>
        <translation>Zbuduj mimo to</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Zbuduj</translation>
    </message>
    <message>
        <source>{cars}, tunnel</source>
        <translation>{cars}, tunel</translation>
    </message>
    <message>
        <source>You take {tickets} and must keep at least {least}. Any that you do not finish cost you their points.</source>
        <translation>Dobierasz {tickets} i&#xa0;musisz zatrzymać co najmniej {least}. Za każdy niezrealizowany tracisz jego punkty.</translation>
    </message>
    <message numerus="yes">
        <source>You take %n [ticket|tickets] and must keep [it|them all]. An unfinished ticket costs you its points.</source>
        <translation>
            <numerusform>Dobierasz %n bilet i musisz go zatrzymać. Jeśli go nie zrealizujesz, tracisz jego punkty.</numerusform>
            <numerusform>Dobierasz %n bilety i musisz zatrzymać wszystkie. Za każdy niezrealizowany tracisz jego punkty.</numerusform>
            <numerusform>Dobierasz %n biletów i musisz zatrzymać wszystkie. Za każdy niezrealizowany tracisz jego punkty.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw tickets?</source>
        <translation>Dobrać bilety?</translation>
    </message>
    <message>
        <source>Draw tickets</source>
        <translation>Dobierz bilety</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Zapisano jako {name}</translation>
    </message>
    <message>
        <source>Every move from now on is saved there</source>
        <translation>Od teraz każdy ruch zapisuje się tam</translation>
    </message>
    <message>
        <source>From the deck: {cards}</source>
        <translation>Z talii: {cards}</translation>
    </message>
    <message>
        <source>{key} or a double click ends the TV layout</source>
        <translation>{key} lub dwuklik wyłącza widok TV</translation>
    </message>
    <message>
        <source>Cards and tickets are hidden between turns</source>
        <translation>Między turami karty i bilety są ukryte</translation>
    </message>
    <message>
        <source>You are watching. The players’ cards and tickets stay secret until the end.</source>
        <translation>Oglądasz grę. Karty i&#xa0;bilety graczy pozostają tajne do końca.</translation>
    </message>
    <message>
        <source>Find a city</source>
        <translation>Znajdź miasto</translation>
    </message>
    <message>
        <source>Claim a route</source>
        <translation>Zajmij trasę</translation>
    </message>
    <message>
        <source>for {ticket}</source>
        <translation>do biletu {ticket}</translation>
    </message>
    <message>
        <source>Build a station</source>
        <translation>Zbuduj dworzec</translation>
    </message>
    <message>
        <source>It would help most in a ringed city.</source>
        <translation>Najbardziej przyda się w&#xa0;mieście z&#xa0;obwódką.</translation>
    </message>
    <message>
        <source>Click the city where you want your station</source>
        <translation>Kliknij miasto, w&#xa0;którym ma stanąć dworzec</translation>
    </message>
    <message>
        <source>Type a city</source>
        <translation>Wpisz miasto</translation>
    </message>
    <message>
        <source>You nudged {name}</source>
        <translation>Ponaglasz gracza {name}</translation>
    </message>
    <message>
        <source>The game is waiting for you, {name}.</source>
        <translation>{name}, gra czeka na ciebie.</translation>
    </message>
    <message>
        <source>{name} gives you a nudge</source>
        <translation>{name} cię ponagla</translation>
    </message>
    <message>
        <source>This game will then be marked as practice, and count for neither the ladder nor the statistics. You can take back as often as you like, and the cards to come are shuffled anew.</source>
        <translation>Gra stanie się wtedy treningowa i nie będzie się liczyć ani do drabinki, ani do statystyk. Możesz cofać, ile chcesz, a kolejne karty są tasowane od nowa.</translation>
    </message>
    <message>
        <source>Take back the last turn?</source>
        <translation>Cofnąć ostatnią turę?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Cofnij turę</translation>
    </message>
    <message>
        <source>{name}’s turn is taken back</source>
        <translation>Cofnięto turę gracza {name}</translation>
    </message>
    <message>
        <source>Your turn is taken back</source>
        <translation>Cofnięto twoją turę</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Pay in {color}</source>
        <translation>Zapłać {color:7}</translation>
    </message>
    <message>
        <source>Fewer locomotives</source>
        <translation>Mniej lokomotyw</translation>
    </message>
    <message>
        <source>More locomotives</source>
        <translation>Więcej lokomotyw</translation>
    </message>
    <message>
        <source>{name}’s computer had no part in this shuffle</source>
        <translation>Komputer gracza {name} nie brał udziału w&#xa0;tym tasowaniu</translation>
    </message>
    <message>
        <source>The cards were shuffled without {name}, who was away</source>
        <translation>Karty potasowano pod nieobecność gracza {name}</translation>
    </message>
    <message>
        <source>{name}’s seat was handed to a guest’s computer</source>
        <translation>Miejsce gracza {name} przeniesiono na komputer gościa</translation>
    </message>
    <message>
        <source>The game was wound back, so these moves were played again</source>
        <translation>Grę cofnięto, więc te ruchy rozegrano ponownie</translation>
    </message>
    <message>
        <source>Moves {first}–{last}</source>
        <translation>Ruchy {first}–{last}</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Rozdanie</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Ruch {number}</translation>
    </message>
    <message>
        <source>A practice game</source>
        <translation>Gra treningowa</translation>
    </message>
    <message>
        <source>This game was played on from a turn of another, so it does not count.</source>
        <translation>Ta gra zaczęła się od tury z innej gry, więc się nie liczy.</translation>
    </message>
    <message numerus="yes">
        <source>[One turn was|%n turns were] taken back, so the game does not count.</source>
        <translation>
            <numerusform>Cofnięto %n turę, więc gra się nie liczy.</numerusform>
            <numerusform>Cofnięto %n tury, więc gra się nie liczy.</numerusform>
            <numerusform>Cofnięto %n tur, więc gra się nie liczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card is decided until it is drawn, so nobody, not even a bot, can know what comes next.</source>
        <translation>Każda karta jest losowana dopiero przy dobieraniu, więc nikt, nawet bot, nie wie, co będzie dalej.</translation>
    </message>
    <message>
        <source>Shuffled on this computer</source>
        <translation>Tasuje ten komputer</translation>
    </message>
    <message>
        <source>The host’s computer is shuffling alone for now. The others help again when they are back.</source>
        <translation>Komputer gospodarza tasuje na razie sam. Pozostali znów pomogą, gdy wrócą.</translation>
    </message>
    <message>
        <source>Shuffled by the host</source>
        <translation>Tasuje gospodarz</translation>
    </message>
    <message>
        <source>Every card is shuffled at the moment it is drawn, by the host’s computer together with those of: {names}. None of them can choose a card or know it beforehand, and each guest checks this when the game ends.</source>
        <translation>Każdą kartę losuje w&#xa0;chwili dobierania komputer gospodarza razem z&#xa0;komputerami graczy: {names}. Żaden z&#xa0;nich nie może wybrać karty ani poznać jej wcześniej, a&#xa0;każdy gość sprawdza to po zakończeniu gry.</translation>
    </message>
    <message>
        <source>Not helping just now: {names}.</source>
        <translation>Teraz bez udziału: {names}.</translation>
    </message>
    <message>
        <source>Shuffled together</source>
        <translation>Wspólne tasowanie</translation>
    </message>
    <message>
        <source>The host shuffled alone for {count} of {total} draws.</source>
        <translation>Komputer gospodarza tasował sam w&#xa0;{count} z&#xa0;{total} losowań.</translation>
    </message>
    <message>
        <source>Some moves were wound back and played again.</source>
        <translation>Niektóre ruchy cofnięto i&#xa0;rozegrano ponownie.</translation>
    </message>
    <message>
        <source>Moves from an older save or a second table were given up.</source>
        <translation>Porzucono ruchy ze starszego zapisu lub z&#xa0;drugiego stołu.</translation>
    </message>
    <message numerus="yes">
        <source>%n [draw was|draws were] made again.</source>
        <translation>
            <numerusform>Powtórzono %n losowanie.</numerusform>
            <numerusform>Powtórzono %n losowania.</numerusform>
            <numerusform>Powtórzono %n losowań.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s computer missed {count} of {total} draws.</source>
        <translation>Komputer gracza {name} opuścił {count} z&#xa0;{total} losowań.</translation>
    </message>
    <message>
        <source>{names} took over the table at move {move}.</source>
        <translation>Od ruchu {move} stół prowadzi: {names}.</translation>
    </message>
    <message>
        <source>{name} was away for {count} of {total} draws.</source>
        <translation>Gracza {name} nie było przy {count} z&#xa0;{total} losowań.</translation>
    </message>
    <message>
        <source>A bot made moves for {names}.</source>
        <translation>Gracze, za których ruchy wykonywał bot: {names}.</translation>
    </message>
    <message>
        <source>The host’s computer played for {names}.</source>
        <translation>Na komputerze gospodarza grano za: {names}.</translation>
    </message>
    <message>
        <source>{names} joined from a new computer.</source>
        <translation>Z nowego komputera: {names}.</translation>
    </message>
    <message>
        <source>Not signed by {names}.</source>
        <translation>Brak podpisu: {names}.</translation>
    </message>
    <message>
        <source>This computer has no note of some draws.</source>
        <translation>Ten komputer nie ma śladu niektórych losowań.</translation>
    </message>
    <message>
        <source>The details say more.</source>
        <translation>Więcej znajdziesz w szczegółach.</translation>
    </message>
    <message>
        <source>The details say what happened.</source>
        <translation>W szczegółach opisano, co się stało.</translation>
    </message>
    <message numerus="yes">
        <source>The [computer|computers] of {names} could have seen everyone’s cards.</source>
        <translation>
            <numerusform>Komputer gracza {names} miał dostęp do kart wszystkich.</numerusform>
            <numerusform>Komputery graczy {names} miały dostęp do kart wszystkich.</numerusform>
            <numerusform>Komputery graczy {names} miały dostęp do kart wszystkich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the game…</source>
        <translation>Sprawdzanie gry…</translation>
    </message>
    <message>
        <source>This computer is going over every card and every move.</source>
        <translation>Ten komputer przegląda każdą kartę i&#xa0;każdy ruch.</translation>
    </message>
    <message>
        <source>Everything adds up.</source>
        <translation>Wszystko się zgadza.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Uczciwa gra</translation>
    </message>
    <message>
        <source>All in order</source>
        <translation>Wszystko w porządku</translation>
    </message>
    <message>
        <source>This computer checked every card and every move, and all were in order.</source>
        <translation>Ten komputer sprawdził każdą kartę i&#xa0;każdy ruch. Wszystko jest w&#xa0;porządku.</translation>
    </message>
    <message>
        <source>This computer checked every card and move in the file, and they agree.</source>
        <translation>Ten komputer sprawdził każdą kartę i&#xa0;każdy ruch w&#xa0;pliku. Wszystko się zgadza.</translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation>Nie znaleziono błędów</translation>
    </message>
    <message>
        <source>Everything adds up</source>
        <translation>Wszystko się zgadza</translation>
    </message>
    <message>
        <source>This computer checked the game, and {where} does not follow from the cards and moves before.</source>
        <translation>Ten komputer sprawdził grę: {where} nie wynika z&#xa0;wcześniejszych kart i&#xa0;ruchów.</translation>
    </message>
    <message>
        <source>its record</source>
        <translation>jej zapis</translation>
    </message>
    <message>
        <source>move {number}</source>
        <translation>ruch {number}</translation>
    </message>
    <message>
        <source>This game does not add up</source>
        <translation>W tej grze coś się nie zgadza</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Jeszcze nie sprawdzono</translation>
    </message>
    <message>
        <source>The host has not sent what this computer needs to check the cards.</source>
        <translation>Od gospodarza nie przyszły dane potrzebne do sprawdzenia kart.</translation>
    </message>
    <message>
        <source>What this computer found</source>
        <translation>Co wykrył ten komputer</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Co się stało</translation>
    </message>
    <message>
        <source>A computer can if it has hosted or was given a key. The game itself never shows them.</source>
        <translation>Taki dostęp ma komputer, który prowadził stół lub dostał klucz. Sama gra nigdy nie pokazuje cudzych kart.</translation>
    </message>
    <message>
        <source>Who could have seen the cards</source>
        <translation>Kto mógł widzieć karty</translation>
    </message>
    <message>
        <source>What could not be vouched for</source>
        <translation>Za co nie można ręczyć</translation>
    </message>
    <message>
        <source>Signed by {names}.</source>
        <translation>Podpisy: {names}.</translation>
    </message>
    <message>
        <source>The host signs for bots, and for everyone who played at its computer.</source>
        <translation>Gospodarz podpisuje za boty i&#xa0;za wszystkich, którzy grali przy jego komputerze.</translation>
    </message>
    <message>
        <source>Who signed the finished game</source>
        <translation>Kto podpisał zakończoną grę</translation>
    </message>
    <message>
        <source>Read it aloud. If it is the same on every computer, you were all shown the same game.</source>
        <translation>Przeczytaj go na głos. Jeśli na każdym komputerze jest taki sam, wszyscy widzieli tę samą grę.</translation>
    </message>
    <message>
        <source>Fingerprint: {digits}</source>
        <translation>Odcisk gry: {digits}</translation>
    </message>
    <message>
        <source>The deck has no order for anyone to know. Each card is picked as it is drawn, from a secret number that the host sealed before the deal and one more from each player at another computer. At the end the seal is opened, and every computer works out every card again for itself.</source>
        <translation>Talia nie ma kolejności, którą ktoś mógłby znać. Każda karta jest losowana przy dobieraniu, z&#xa0;tajnej liczby zapieczętowanej przez gospodarza przed rozdaniem oraz z&#xa0;liczb od każdego gracza przy innym komputerze. Na koniec pieczęć zostaje złamana i&#xa0;każdy komputer sam przelicza wszystkie karty.</translation>
    </message>
    <message>
        <source>The host’s computer holds everyone’s hands, so an altered program there could look at them.</source>
        <translation>Komputer gospodarza przechowuje karty wszystkich, więc przerobiony program mógłby je tam podejrzeć.</translation>
    </message>
    <message>
        <source>So could one at a computer with a spare key, or at two guests’ computers working together.</source>
        <translation>To samo dotyczy komputera z&#xa0;zapasowym kluczem albo dwóch komputerów gości działających w&#xa0;zmowie.</translation>
    </message>
    <message>
        <source>If the host leaves before the end and nobody takes over, nothing can be checked.</source>
        <translation>Jeśli gospodarz wyjdzie przed końcem i&#xa0;nikt nie przejmie stołu, niczego nie da się sprawdzić.</translation>
    </message>
    <message>
        <source>To an outsider, a saved game shows only that it adds up, and which computers signed it.</source>
        <translation>Komuś z&#xa0;zewnątrz zapisana gra pokazuje tylko, że wszystko się zgadza i&#xa0;które komputery ją podpisały.</translation>
    </message>
    <message>
        <source>How the cards are drawn</source>
        <translation>Jak losowane są karty</translation>
    </message>
    <message>
        <source>What is not promised</source>
        <translation>Czego nie obiecujemy</translation>
    </message>
    <message>
        <source>Conductor</source>
        <translation>Konduktor</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ukryj</translation>
    </message>
    <message>
        <source>Hide the coach</source>
        <translation>Ukryj przewodnika</translation>
    </message>
    <message>
        <source>A hint brings the coach back</source>
        <translation>Podpowiedź przywoła przewodnika</translation>
    </message>
    <message>
        <source>Click “{button}” to bring the coach back</source>
        <translation>Kliknij „{button}”, aby przywołać przewodnika</translation>
    </message>
    <message>
        <source>Click {ticket} to leave it.</source>
        <translation>Kliknij bilet {ticket}, aby go odłożyć.</translation>
    </message>
    <message>
        <source>Click the ticket {ticket}.</source>
        <translation>Kliknij bilet {ticket}.</translation>
    </message>
    <message>
        <source>You could do that, but I have a better idea.</source>
        <translation>Można i tak, ale mam lepszy pomysł.</translation>
    </message>
    <message>
        <source>Click “{button}”.</source>
        <translation>Kliknij „{button}”.</translation>
    </message>
    <message>
        <source>Now it is {name}’s turn.</source>
        <translation>Teraz gra {name}.</translation>
    </message>
    <message>
        <source>The route is yours, and it wins you {points}.</source>
        <translation>Trasa jest twoja i daje ci {points}.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>Your station borrows one route from your rival.</source>
        <translation>Twój dworzec pożycza jedną trasę od rywala.</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunele</translation>
    </message>
    <message>
        <source>You keep your cards, and can try again.</source>
        <translation>Karty zostają u&#xa0;ciebie i&#xa0;możesz spróbować znowu.</translation>
    </message>
    <message>
        <source>Train cards</source>
        <translation>Karty wagonów</translation>
    </message>
    <message>
        <source>A locomotive is any colour, so it takes a whole turn.</source>
        <translation>Lokomotywa zastępuje każdy kolor, więc kosztuje całą turę.</translation>
    </message>
    <message>
        <source>Your tickets lie on the right. Only you can see them.</source>
        <translation>Twoje bilety leżą po prawej. Tylko ty je widzisz.</translation>
    </message>
    <message>
        <source>Your cards wait in your hand, under the map.</source>
        <translation>Twoje karty czekają na dole, pod mapą.</translation>
    </message>
    <message>
        <source>Your ticket</source>
        <translation>Twój bilet</translation>
    </message>
    <message>
        <source>Join {a} to {b} with your trains, and you win {points}.</source>
        <translation>Połącz wagonami miasta {a} i&#xa0;{b}, a&#xa0;zdobędziesz {points}.</translation>
    </message>
    <message>
        <source>New tickets</source>
        <translation>Nowe bilety</translation>
    </message>
    <message>
        <source>Keep only what you can finish. An unfinished ticket costs points.</source>
        <translation>Wybieraj rozważnie: zatrzymany, a niezrealizowany bilet odbiera punkty.</translation>
    </message>
    <message>
        <source>Ticket finished!</source>
        <translation>Bilet zrealizowany!</translation>
    </message>
    <message>
        <source>Its points come at the end. New tickets can win you more.</source>
        <translation>Punkty dostaniesz na końcu. Nowe bilety mogą dać ich więcej.</translation>
    </message>
    <message>
        <source>New tickets can win you more points.</source>
        <translation>Nowe bilety mogą dać ci więcej punktów.</translation>
    </message>
    <message>
        <source>Bad luck! The tunnel asks for more cards than you have.</source>
        <translation>Pech! Tunel wymaga więcej kart, niż masz.</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Ostatnia tura</translation>
    </message>
    <message>
        <source>This is your last turn. There is nothing to build, so take any cards.</source>
        <translation>To twoja ostatnia tura. Nie ma czego budować, więc weź dowolne karty.</translation>
    </message>
    <message>
        <source>This is your last turn. Win a few more points!</source>
        <translation>To twoja ostatnia tura. Zdobądź jeszcze parę punktów!</translation>
    </message>
    <message>
        <source>You may take two cards in a turn.</source>
        <translation>W jednej turze możesz dobrać dwie karty.</translation>
    </message>
    <message>
        <source>Ferries</source>
        <translation>Promy</translation>
    </message>
    <message>
        <source>A ferry needs a locomotive. If you take one, you get no second card.</source>
        <translation>Prom wymaga lokomotywy. Jeśli ją weźmiesz, nie dobierasz drugiej karty.</translation>
    </message>
    <message>
        <source>A locomotive counts as any colour, but taking it is your whole turn.</source>
        <translation>Lokomotywa zastępuje każdy kolor, ale jej wzięcie to cała tura.</translation>
    </message>
    <message>
        <source>This is your last turn. A station can still save a ticket!</source>
        <translation>To twoja ostatnia tura. Dworzec może jeszcze uratować bilet!</translation>
    </message>
    <message>
        <source>Oh no, your way to {city} is taken! A station lets you borrow it.</source>
        <translation>O&#xa0;nie, droga do miasta {city} jest zajęta! Dworzec pozwoli ci ją pożyczyć.</translation>
    </message>
    <message>
        <source>Your way to {city} is taken. A station will help, but first take a card.</source>
        <translation>Droga do miasta {city} jest zajęta. Pomoże dworzec, ale najpierw weź kartę.</translation>
    </message>
    <message>
        <source>When someone is down to {few}, everyone has one more turn.</source>
        <translation>Gdy ktoś ma już tylko {few}, każdy gra jeszcze jedną turę.</translation>
    </message>
    <message>
        <source>The end is near</source>
        <translation>Koniec blisko</translation>
    </message>
    <message>
        <source>You have a locomotive and enough cards. All aboard the ferry!</source>
        <translation>Masz lokomotywę i&#xa0;dość kart. Wszyscy na prom!</translation>
    </message>
    <message>
        <source>A tunnel may cost more than it shows. Let’s try it!</source>
        <translation>Tunel może kosztować więcej, niż widać. Spróbujmy!</translation>
    </message>
    <message>
        <source>A gray route takes cards of any one colour.</source>
        <translation>Za szarą trasę płacisz kartami jednego, dowolnego koloru.</translation>
    </message>
    <message>
        <source>This route costs {cards}. A locomotive counts as any colour.</source>
        <translation>Cena tej trasy to {cards}. Lokomotywa zastępuje każdy kolor.</translation>
    </message>
    <message>
        <source>You have {cards}, so you can go on to {city}.</source>
        <translation>Masz, co trzeba: {cards}. Jedź dalej, do miasta {city}!</translation>
    </message>
    <message>
        <source>A route costs one card for each space. You have the {cards}!</source>
        <translation>Za każde pole trasy płacisz jedną kartę. Masz, co trzeba: {cards}!</translation>
    </message>
    <message>
        <source>You will need this colour later, for {route}.</source>
        <translation>Ten kolor przyda się później, na trasę {route}.</translation>
    </message>
    <message>
        <source>Spare cars</source>
        <translation>Wolne wagony</translation>
    </message>
    <message>
        <source>You still have cars, and every route wins points. On to {city}!</source>
        <translation>Masz jeszcze wagony, a&#xa0;każda trasa daje punkty. Następny przystanek: {city}!</translation>
    </message>
    <message>
        <source>A ferry crosses the sea to {city}. It needs a locomotive card.</source>
        <translation>Następny przystanek: {city}. Na prom potrzebna jest karta lokomotywy.</translation>
    </message>
    <message>
        <source>A tunnel may cost more than it shows, so a spare card helps.</source>
        <translation>Tunel może kosztować więcej, niż widać, więc przyda się karta w&#xa0;zapasie.</translation>
    </message>
    <message>
        <source>The way to {city} is gray: it takes cards of any one colour.</source>
        <translation>Następny przystanek: {city}. Szara trasa przyjmie jeden, dowolny kolor.</translation>
    </message>
    <message>
        <source>Mountains! The tunnel to {city} needs {cards}.</source>
        <translation>Góry! Cena tunelu do miasta {city} to {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The way to {city} needs {cards}. You have %n.</source>
        <translation>
            <numerusform>Cena drogi do miasta {city} to {cards}. Masz już %n.</numerusform>
            <numerusform>Cena drogi do miasta {city} to {cards}. Masz już %n.</numerusform>
            <numerusform>Cena drogi do miasta {city} to {cards}. Masz już %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The way to {city} needs {cards}. Let’s collect them.</source>
        <translation>Cena drogi do miasta {city} to {cards}. Zacznijmy zbierać!</translation>
    </message>
    <message>
        <source>Try your luck: click the deck.</source>
        <translation>Spróbuj szczęścia: kliknij talię.</translation>
    </message>
    <message>
        <source>Click the deck.</source>
        <translation>Kliknij talię.</translation>
    </message>
    <message>
        <source>Click the locomotive.</source>
        <translation>Kliknij lokomotywę.</translation>
    </message>
    <message>
        <source>Click the {color} card.</source>
        <translation>Kliknij {color:5} kartę.</translation>
    </message>
    <message>
        <source>Click the route {route}.</source>
        <translation>Kliknij trasę {route}.</translation>
    </message>
    <message>
        <source>Click {city}.</source>
        <translation>Kliknij miasto {city}.</translation>
    </message>
    <message>
        <source>Click the pile of tickets.</source>
        <translation>Kliknij stos biletów.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Przewodnik</translation>
    </message>
    <message>
        <source>Play on Europe</source>
        <translation>Zagraj w Europie</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Punktacja</translation>
    </message>
    <message>
        <source>Routes, finished tickets and the longest line all win points.</source>
        <translation>Punkty dają trasy, zrealizowane bilety i&#xa0;najdłuższa linia.</translation>
    </message>
    <message>
        <source>Watch them add up!</source>
        <translation>Zobacz, jak rosną!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Dobra gra!</translation>
    </message>
    <message>
        <source>Now you know how to play. Are you ready for the big map?</source>
        <translation>Już umiesz grać. Ruszamy na dużą mapę?</translation>
    </message>
    <message>
        <source>The blue ticket is yours to keep. Tick two more: the outlined routes show how to join them all. Whenever you are not sure, click “{button}”.</source>
        <translation>Niebieski bilet zostaje u&#xa0;ciebie. Zaznacz jeszcze dwa: obrysowane trasy pokazują, jak je wszystkie połączyć. Gdy nie wiesz, co zrobić, kliknij „{button}”.</translation>
    </message>
    <message>
        <source>The big map!</source>
        <translation>Duża mapa!</translation>
    </message>
    <message>
        <source>Ticket to Ride: Europe was designed by Alan R. Moon and is published by Days of Wonder, who own its name. This is an unofficial fan work, neither made nor endorsed by them, and it uses none of their pictures or text. If you enjoy it, buy the cardboard game.</source>
        <translation>Grę Wsiąść do Pociągu: Europa (Ticket to Ride: Europe) zaprojektował Alan R. Moon, a&#xa0;wydaje ją Days of Wonder, właściciel jej nazwy. To nieoficjalna praca fanowska: nie stworzyli jej ani nie zatwierdzili i&#xa0;nie ma w&#xa0;niej ich ilustracji ani tekstów. Jeśli ci się podoba, kup planszówkę.</translation>
    </message>
    <message>
        <source>Abril Fatface by TypeTogether, Besley by the Besley Project Authors and Bitter by the Bitter Project Authors, all under the SIL Open Font License.</source>
        <translation>Abril Fatface (TypeTogether), Besley (Besley Project Authors) i&#xa0;Bitter (Bitter Project Authors), wszystkie na licencji SIL Open Font License.</translation>
    </message>
    <message>
        <source>Under the MIT License. It uses Qt {version} and PySide6, copyright © The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License 3. Their source is at download.qt.io, and you may replace them with versions of your own. Ratings are worked out by openskill, under the MIT License.</source>
        <translation>Na licencji MIT. Używa Qt {version} i&#xa0;PySide6, copyright © The Qt Company Ltd. i&#xa0;inni autorzy, na licencji GNU Lesser General Public License 3. Ich kod źródłowy jest na download.qt.io i&#xa0;możesz je zastąpić własnymi wersjami. Ranking oblicza openskill, na licencji MIT.</translation>
    </message>
    <message>
        <source>Towns from GeoNames (geonames.org), under CC BY 4.0. Coasts from Natural Earth.</source>
        <translation>Miejscowości z&#xa0;GeoNames (geonames.org), na licencji CC BY 4.0. Wybrzeża z&#xa0;Natural Earth.</translation>
    </message>
    <message>
        <source>The names of countries are from Unicode CLDR.</source>
        <translation>Nazwy państw pochodzą z Unicode CLDR.</translation>
    </message>
    <message>
        <source>French, German, Spanish and Polish are model-translated, and have not been checked by native speakers. If you see a wrong word, send it with a better one to whoever gave you the game, or report it on the web page that you got it from.</source>
        <translation>Tłumaczenia na francuski, niemiecki, hiszpański i polski wykonał model językowy i nie sprawdzili ich rodzimi użytkownicy tych języków. Jeśli widzisz złe słowo, wyślij je wraz z lepszym osobie, od której masz grę, albo zgłoś je na stronie, z której gra pochodzi.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>The map editor</source>
        <translation>Edytor map</translation>
    </message>
    <message>
        <source>The translations</source>
        <translation>Tłumaczenia</translation>
    </message>
    <message>
        <source>The lettering</source>
        <translation>Kroje pisma</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Your saves, settings and logs</source>
        <translation>Twoje zapisy, ustawienia i dzienniki</translation>
    </message>
    <message>
        <source>About</source>
        <translation>O grze</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencje</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Wszystkie gry</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Nazwij…</translation>
    </message>
    <message>
        <source>Name this game</source>
        <translation>Nazwij tę grę</translation>
    </message>
    <message>
        <source>The game’s name</source>
        <translation>Nazwa gry</translation>
    </message>
    <message>
        <source>The name could not be kept</source>
        <translation>Nie udało się zapisać nazwy</translation>
    </message>
    <message>
        <source>Keep the name</source>
        <translation>Zapisz nazwę</translation>
    </message>
    <message>
        <source>Once it is removed, it does not count in the statistics.</source>
        <translation>Po usunięciu nie będzie się liczyć w&#xa0;statystykach.</translation>
    </message>
    <message>
        <source>Remove this game?</source>
        <translation>Usunąć tę grę?</translation>
    </message>
    <message>
        <source>The game was not removed</source>
        <translation>Gra nie została usunięta</translation>
    </message>
    <message>
        <source>It only leaves this list. Its file stays at {path}.</source>
        <translation>Zniknie tylko z&#xa0;tej listy. Jej plik zostaje w&#xa0;{path}.</translation>
    </message>
    <message>
        <source>This computer gives up its key to the seat, for good. To play that seat here again, you will need a one-time code from the host.</source>
        <translation>Ten komputer na zawsze odda klucz do miejsca. Aby znów tu na nim zagrać, będziesz potrzebować kodu jednorazowego od gospodarza.</translation>
    </message>
    <message>
        <source>The file is deleted for good, with whatever it still holds.</source>
        <translation>Plik zostanie usunięty na zawsze, z&#xa0;całą zawartością.</translation>
    </message>
    <message>
        <source>What ttr-qt keeps of it in its own folder is deleted. The file at {path} stays.</source>
        <translation>To, co ttr-qt trzyma o&#xa0;niej we własnym folderze, zostanie usunięte. Plik {path} zostaje.</translation>
    </message>
    <message>
        <source>This save is deleted for good. Nobody can go on with the game from it.</source>
        <translation>Ten zapis zostanie usunięty na zawsze. Nikt już nie wznowi z&#xa0;niego gry.</translation>
    </message>
    <message>
        <source>Its result and its replay are deleted from this computer for good.</source>
        <translation>Jej wynik i&#xa0;powtórka zostaną na zawsze usunięte z&#xa0;tego komputera.</translation>
    </message>
    <message numerus="yes">
        <source>That goes for all %n [file|files] of it: {names}.</source>
        <translation>
            <numerusform>Dotyczy to %n pliku tej gry: {names}.</numerusform>
            <numerusform>Dotyczy to wszystkich %n plików tej gry: {names}.</numerusform>
            <numerusform>Dotyczy to wszystkich %n plików tej gry: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone missed the end, and can then no longer get it from this save.</source>
        <translation>Ktoś nie widział końca gry i&#xa0;nie pozna go już z&#xa0;tego zapisu.</translation>
    </message>
    <message>
        <source>This seat cannot be read</source>
        <translation>Nie można odczytać tego miejsca</translation>
    </message>
    <message>
        <source>To get back into the game, ask the host to choose “New computer” for your seat, under “Who is here” in the game’s menu. Then choose “Join a table”, and type the one-time code.</source>
        <translation>Aby wrócić do gry, poproś gospodarza o&#xa0;wybranie „Nowy komputer” przy twoim miejscu, w&#xa0;menu gry, w&#xa0;„Kto tu jest”. Potem wybierz „Dołącz do stołu” i&#xa0;wpisz kod jednorazowy.</translation>
    </message>
    <message>
        <source>This save cannot be read</source>
        <translation>Nie można odczytać tego zapisu</translation>
    </message>
    <message>
        <source>If you have another copy or a backup, choose “Open a saved game…”. If the game was finished, each guest who saw the end has a copy.</source>
        <translation>Jeśli masz inną kopię, wybierz „Otwórz zapisaną grę…”. Jeśli gra była zakończona, kopię ma każdy gość, który widział koniec.</translation>
    </message>
    <message>
        <source>A seat</source>
        <translation>Miejsce przy stole</translation>
    </message>
    <message>
        <source>Move {number} · {standing}</source>
        <translation>Ruch {number} · {standing}</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>Dziś, {time}</translation>
    </message>
    <message>
        <source>Practice · {names}</source>
        <translation>Trening · {names}</translation>
    </message>
    <message>
        <source>Unreadable · what to do</source>
        <translation>Nie można odczytać · co zrobić</translation>
    </message>
    <message>
        <source>{outcome} · not all saw it</source>
        <translation>{outcome} · ktoś nie zna końca</translation>
    </message>
    <message>
        <source>{outcome} · see the replay</source>
        <translation>{outcome} · zobacz powtórkę</translation>
    </message>
    <message>
        <source>Seat moved · try to return</source>
        <translation>Miejsce przeniesione · spróbuj wrócić</translation>
    </message>
    <message>
        <source>Return as {name}</source>
        <translation>Wróć jako {name}</translation>
    </message>
    <message>
        <source>Return to your seat</source>
        <translation>Wróć na swoje miejsce</translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>Teraz gra {name}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Zakończona</translation>
    </message>
    <message>
        <source>Won by {name}</source>
        <translation>Wygrywa {name}</translation>
    </message>
    <message>
        <source>Won jointly by {names}</source>
        <translation>Wspólnie wygrywają {names}</translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation>Obejrzyj powtórkę</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>Zmień język</translation>
    </message>
    <message>
        <source>Welcome aboard!</source>
        <translation>Witamy w pociągu!</translation>
    </message>
    <message>
        <source>What shall we call you? You can change it in Settings.</source>
        <translation>Jak masz na imię? Możesz je zmienić w&#xa0;Ustawieniach.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Jak masz na imię?</translation>
    </message>
    <message>
        <source>The others at the table will know you by it.</source>
        <translation>Po nim poznają cię inni przy stole.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>To ja</translation>
    </message>
    <message>
        <source>First screen</source>
        <translation>Ekran startowy</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Gra z przewodnikiem</translation>
    </message>
    <message>
        <source>With family and friends</source>
        <translation>Z rodziną i przyjaciółmi</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Otwórz zapisaną grę…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Score a cardboard game</source>
        <translation>Podlicz planszówkę</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>All games…</source>
        <translation>Wszystkie gry…</translation>
    </message>
    <message>
        <source>An unofficial fan work. Ticket to Ride is a game by Alan R. Moon, published by Days of Wonder.</source>
        <translation>Nieoficjalna praca fanowska. Wsiąść do Pociągu to gra Alana R. Moona, wydana przez Days of Wonder.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Watch instead</source>
        <translation>Tylko oglądaj</translation>
    </message>
    <message>
        <source>No, I am someone else</source>
        <translation>Nie, jestem kimś innym</translation>
    </message>
    <message>
        <source>Yes, that’s me</source>
        <translation>Tak, to ja</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Oglądaj</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>Type the code that the host’s screen shows.</source>
        <translation>Wpisz kod z ekranu gospodarza.</translation>
    </message>
    <message>
        <source>Asking the host…</source>
        <translation>Pytamy gospodarza…</translation>
    </message>
    <message>
        <source>This computer holds {holder}’s seat at this table, with their cards and tickets. If you are someone else, the seat is kept for them.</source>
        <translation>Ten komputer ma przy tym stole miejsce gracza {holder}, z&#xa0;kartami i&#xa0;biletami. Jeśli jesteś kimś innym, miejsce poczeka na właściciela.</translation>
    </message>
    <message>
        <source>Are you {holder}?</source>
        <translation>Czy to ty, {holder}?</translation>
    </message>
    <message>
        <source>This computer has no seat in it, and the table’s own code now only lets you watch. To take a seat, ask the host for a one-time code: “New computer”, under “Who is here”.</source>
        <translation>Ten komputer nie ma w&#xa0;niej miejsca, a&#xa0;kod stołu pozwala już tylko oglądać. Aby zająć miejsce, poproś gospodarza o&#xa0;kod jednorazowy: „Nowy komputer” w&#xa0;„Kto tu jest”.</translation>
    </message>
    <message>
        <source>The code has changed</source>
        <translation>Kod się zmienił</translation>
    </message>
    <message>
        <source>Last time’s code no longer works. Type the one that the host’s screen shows.</source>
        <translation>Poprzedni kod już nie działa. Wpisz ten z&#xa0;ekranu gospodarza.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>otwarty</translation>
    </message>
    <message>
        <source>needs a code</source>
        <translation>wymaga kodu</translation>
    </message>
    <message>
        <source>another version of the program</source>
        <translation>inna wersja programu</translation>
    </message>
    <message>
        <source>you played here as {names}</source>
        <translation>znają cię tu jako: {names}</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>gra trwa</translation>
    </message>
    <message numerus="yes">
        <source>%n [seat|seats] free</source>
        <translation>
            <numerusform>%n wolne miejsce</numerusform>
            <numerusform>%n wolne miejsca</numerusform>
            <numerusform>%n wolnych miejsc</numerusform>
        </translation>
    </message>
    <message>
        <source>full</source>
        <translation>pełny</translation>
    </message>
    <message>
        <source>Tables on your network</source>
        <translation>Stoły w twojej sieci</translation>
    </message>
    <message>
        <source>Watch by address</source>
        <translation>Oglądaj przez adres</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Dołącz przez adres</translation>
    </message>
    <message>
        <source>Some networks hide their tables. The host’s screen shows an address: type it here.</source>
        <translation>Niektóre sieci ukrywają stoły. Na ekranie gospodarza widać adres: wpisz go tutaj.</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. Guest Wi-Fi or a VPN can keep them apart.

To go back to a game that you were playing, choose Continue on the first screen.</source>
        <translation>Oba komputery muszą być w&#xa0;tej samej sieci. Wi-Fi dla gości lub VPN mogą je rozdzielać.

Aby wrócić do rozpoczętej gry, wybierz „Kontynuuj” na ekranie startowym.</translation>
    </message>
    <message>
        <source>Looking for tables…

One appears here when someone chooses “Host a table”. If it does not, a firewall may be hiding it: see what the host’s screen says.</source>
        <translation>Szukamy stołów…

Stół pojawi się tutaj, gdy ktoś wybierze „Załóż stół”. Jeśli się nie pojawia, może zasłania go zapora: zobacz, co pokazuje ekran gospodarza.</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Przeczytaj zasady</translation>
    </message>
    <message>
        <source>Enter Full Screen</source>
        <translation>Włącz pełny ekran</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Wycisz</translation>
    </message>
    <message>
        <source>Quit ttr-qt</source>
        <translation>Zakończ ttr-qt</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ustawienia…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Zamknij okno</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimalizuj</translation>
    </message>
    <message>
        <source>About ttr-qt</source>
        <translation>O programie ttr-qt</translation>
    </message>
    <message>
        <source>Confirm, or take a hint</source>
        <translation>Potwierdź lub przyjmij podpowiedź</translation>
    </message>
    <message>
        <source>Cancel, or open the menu</source>
        <translation>Anuluj lub otwórz menu</translation>
    </message>
    <message>
        <source>Choose a colour and locomotives, or move the map</source>
        <translation>Wybierz kolor i&#xa0;lokomotywy lub przesuń mapę</translation>
    </message>
    <message>
        <source>Visit every card, list and button in turn</source>
        <translation>Przechodź po kartach, listach i&#xa0;przyciskach</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, see the whole map</source>
        <translation>Przybliż, oddal, pokaż całą mapę</translation>
    </message>
    <message>
        <source>Take a face-up card, or tick a ticket on offer</source>
        <translation>Weź odkrytą kartę lub zaznacz bilet do wyboru</translation>
    </message>
    <message>
        <source>Draw from the deck</source>
        <translation>Dobierz z talii</translation>
    </message>
    <message>
        <source>Claim a route: type a city, or use the arrows</source>
        <translation>Zajmij trasę: wpisz miasto lub użyj strzałek</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasuj</translation>
    </message>
    <message>
        <source>Pass, when there is nothing else to do</source>
        <translation>Spasuj, gdy nie masz innego ruchu</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Zawróć</translation>
    </message>
    <message>
        <source>Turn back from a tunnel</source>
        <translation>Zawróć z tunelu</translation>
    </message>
    <message>
        <source>Skip to the end of what is being shown</source>
        <translation>Pomiń to, co jest właśnie pokazywane</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>Poproś o podpowiedź</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Cofnij turę</translation>
    </message>
    <message>
        <source>Take back the last turn, in a game on one computer</source>
        <translation>Cofnij ostatnią turę, w&#xa0;grze przy jednym komputerze</translation>
    </message>
    <message>
        <source>Go through your tickets</source>
        <translation>Przejrzyj swoje bilety</translation>
    </message>
    <message>
        <source>Change plan</source>
        <translation>Zmień plan</translation>
    </message>
    <message>
        <source>Change your plan; or right-click a route</source>
        <translation>Zmień plan (lub prawy klik na trasie)</translation>
    </message>
    <message>
        <source>Go through the moves so far</source>
        <translation>Przejrzyj dotychczasowe ruchy</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Czat</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Ponaglij</translation>
    </message>
    <message>
        <source>Nudge a slow player</source>
        <translation>Ponaglij powolnego gracza</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Stół</translation>
    </message>
    <message>
        <source>See who is at the table</source>
        <translation>Zobacz, kto jest przy stole</translation>
    </message>
    <message>
        <source>TV layout</source>
        <translation>Widok TV</translation>
    </message>
    <message>
        <source>While you only watch: the TV layout</source>
        <translation>Gdy tylko oglądasz: widok TV</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Zapisz kopię…</translation>
    </message>
    <message>
        <source>To the deal</source>
        <translation>Do rozdania</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Na koniec</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Dalej ›</translation>
    </message>
    <message>
        <source>Find by city</source>
        <translation>Szukaj po mieście</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>Przejdź do kroku</translation>
    </message>
    <message>
        <source>Move the cross on the map</source>
        <translation>Przesuń krzyżyk na mapie</translation>
    </message>
    <message>
        <source>Move it by a little</source>
        <translation>Przesuń go odrobinę</translation>
    </message>
    <message>
        <source>Click at the cross</source>
        <translation>Kliknij w miejscu krzyżyka</translation>
    </message>
    <message>
        <source>Pick up what is at the cross, or put it down</source>
        <translation>Podnieś lub upuść to, co jest pod krzyżykiem</translation>
    </message>
    <message>
        <source>Go to the city before, or the next</source>
        <translation>Przejdź do poprzedniego lub następnego miasta</translation>
    </message>
    <message>
        <source>Go to the route before, or the next</source>
        <translation>Przejdź do poprzedniej lub następnej trasy</translation>
    </message>
    <message>
        <source>Go to the chosen city’s name</source>
        <translation>Przejdź do nazwy wybranego miasta</translation>
    </message>
    <message>
        <source>Give the chosen route this length</source>
        <translation>Nadaj wybranej trasie tę długość</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień nazwę</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Go from the map to the side, or back</source>
        <translation>Przejdź z mapy do panelu lub z powrotem</translation>
    </message>
    <message>
        <source>Nobody has spoken yet.</source>
        <translation>Nikt jeszcze nic nie napisał.</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Napisz coś…</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Napisz coś</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of Qt’s formats</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>from, to, and, between</source>
        <translation>z, ze, od, do, i, a, między</translation>
    </message>
    <message>
        <source>not possible now</source>
        <translation>teraz niemożliwe</translation>
    </message>
    <message>
        <source>Nothing found. That city may not be on this map, or may be spelt another way.</source>
        <translation>Nic nie znaleziono. Może tego miasta nie ma na tej mapie albo pisze się je inaczej.</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n widz</numerusform>
            <numerusform>%n widzów</numerusform>
            <numerusform>%n widzów</numerusform>
        </translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Wyślij</translation>
    </message>
    <message>
        <source>Open table: no code</source>
        <translation>Otwarty stół: bez kodu</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Nowy kod</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Copy the code and addresses</source>
        <translation>Kopiuj kod i adresy</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>Nikt nie może dołączyć?</translation>
    </message>
    <message>
        <source>Not in their list? They can type this address:</source>
        <translation>Nie widzą stołu? Mogą wpisać ten adres:</translation>
    </message>
    <message>
        <source>Others choose “Join a table”. They need no code.</source>
        <translation>Inni wybierają „Dołącz do stołu”. Kod nie jest potrzebny.</translation>
    </message>
    <message>
        <source>Others choose “Join a table” and type this code:</source>
        <translation>Inni wybierają „Dołącz do stołu” i&#xa0;wpisują kod:</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>Kod: {code}</translation>
    </message>
    <message numerus="yes">
        <source>Imported, with %n [note|notes]</source>
        <translation>
            <numerusform>Zaimportowano, z %n uwagą</numerusform>
            <numerusform>Zaimportowano, z %n uwagami</numerusform>
            <numerusform>Zaimportowano, z %n uwagami</numerusform>
        </translation>
    </message>
    <message>
        <source>This map cannot be used</source>
        <translation>Tej mapy nie można użyć</translation>
    </message>
    <message>
        <source>Importing the map</source>
        <translation>Importowanie mapy</translation>
    </message>
    <message>
        <source>You have a map of this name already. If you replace it, a copy of it is kept in {folder}</source>
        <translation>Masz już mapę o&#xa0;tej nazwie. Jeśli ją zastąpisz, jej kopia zostanie w&#xa0;{folder}</translation>
    </message>
    <message>
        <source>Replace {map}?</source>
        <translation>Zastąpić mapę {map}?</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Zachowaj obie</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>A picture of the map {title}</source>
        <translation>Obrazek mapy {title}</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importuj…</translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation>Importuj mapę</translation>
    </message>
    <message>
        <source>Remove this map</source>
        <translation>Usuń tę mapę</translation>
    </message>
    <message numerus="yes">
        <source>%n [route|routes]</source>
        <translation>
            <numerusform>%n trasa</numerusform>
            <numerusform>%n trasy</numerusform>
            <numerusform>%n tras</numerusform>
        </translation>
    </message>
    <message>
        <source>{title} (as last played)</source>
        <translation>{title} (jak ostatnio)</translation>
    </message>
    <message>
        <source>The map was not removed</source>
        <translation>Mapa nie została usunięta</translation>
    </message>
    <message>
        <source>Remove {map}?</source>
        <translation>Usunąć mapę {map}?</translation>
    </message>
    <message>
        <source>Saved games on it still open. A copy is kept, which you can import again from {folder}</source>
        <translation>Zapisane na niej gry nadal się otworzą. Zostaje kopia, którą możesz znów zaimportować z&#xa0;{folder}</translation>
    </message>
    <message>
        <source>Letting guests in</source>
        <translation>Wpuszczanie gości</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Otwórz ustawienia</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardowe</translation>
    </message>
    <message>
        <source>Rulebook (2005)</source>
        <translation>Instrukcja (2005)</translation>
    </message>
    <message>
        <source>The long ticket must be kept</source>
        <translation>Długi bilet trzeba zatrzymać</translation>
    </message>
    <message>
        <source>Stations may share a city</source>
        <translation>Kilka dworców w jednym mieście</translation>
    </message>
    <message>
        <source>Cars each</source>
        <translation>Wagony gracza</translation>
    </message>
    <message>
        <source>From {least} to {most}. Fewer cars make a shorter game.</source>
        <translation>Od {least} do {most}. Mniej wagonów to krótsza gra.</translation>
    </message>
    <message numerus="yes">
        <source>Add this set’s %n optional [ticket|tickets]</source>
        <translation>
            <numerusform>Dodaj %n dodatkowy bilet</numerusform>
            <numerusform>Dodaj %n dodatkowe bilety</numerusform>
            <numerusform>Dodaj %n dodatkowych biletów</numerusform>
        </translation>
    </message>
    <message>
        <source>One long ticket must be kept</source>
        <translation>Jeden długi bilet trzeba zatrzymać</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Dozwolone</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Niedozwolone</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Podpowiedzi</translation>
    </message>
    <message>
        <source>Planning aids</source>
        <translation>Pomoc w planowaniu</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Czas na turę</translation>
    </message>
    <message>
        <source>When the time is up, a bot finishes the turn.</source>
        <translation>Gdy czas minie, turę dokończy bot.</translation>
    </message>
    <message>
        <source>A bot plays for them</source>
        <translation>Zastępuje go bot</translation>
    </message>
    <message>
        <source>If someone is away</source>
        <translation>Gdy kogoś nie ma</translation>
    </message>
    <message>
        <source>If one is away</source>
        <translation>Gdy kogoś brak</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Bez limitu</translation>
    </message>
    <message numerus="yes">
        <source>%n [second|seconds]</source>
        <translation>
            <numerusform>%n sekunda</numerusform>
            <numerusform>%n sekundy</numerusform>
            <numerusform>%n sekund</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [minute|minutes]</source>
        <translation>
            <numerusform>%n minuta</numerusform>
            <numerusform>%n minuty</numerusform>
            <numerusform>%n minut</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Who is sitting down?</source>
        <translation>Kto się dosiada?</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Usiądź</translation>
    </message>
    <message>
        <source>{name} will lose the seat, and the code to join will change.</source>
        <translation>{name} straci miejsce, a&#xa0;kod stołu się zmieni.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Wyprosić tego gracza?</translation>
    </message>
    <message>
        <source>With it, they can go on if this computer is gone. Their computer could then see everyone’s cards, as this one could. The game itself never shows them.</source>
        <translation>Z&#xa0;kluczem gość może grać dalej, gdy tego komputera zabraknie. Jego komputer mógłby wtedy zobaczyć karty wszystkich, tak jak ten. Sama gra nigdy ich nie pokazuje.</translation>
    </message>
    <message>
        <source>Give {names} a spare key?</source>
        <translation>{names}: dać zapasowy klucz?</translation>
    </message>
    <message>
        <source>Your answer is kept for every game with one guest computer. Settings can change it.</source>
        <translation>Odpowiedź dotyczy każdej gry z&#xa0;jednym komputerem gościa. Zmienisz ją w&#xa0;Ustawieniach.</translation>
    </message>
    <message>
        <source>No spare key</source>
        <translation>Bez klucza</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Zasady domowe</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Rozpocznij grę</translation>
    </message>
    <message>
        <source>The series so far</source>
        <translation>Dotychczasowa seria</translation>
    </message>
    <message>
        <source>Ask for a seat</source>
        <translation>Poproś o miejsce</translation>
    </message>
    <message>
        <source>You take turns at this computer, with your hands hidden or open.</source>
        <translation>Gracie na zmianę przy tym komputerze, z&#xa0;kartami ukrytymi lub otwartymi.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>kolor</translation>
    </message>
    <message>
        <source>name</source>
        <translation>imię</translation>
    </message>
    <message>
        <source>played by</source>
        <translation>kto gra</translation>
    </message>
    <message>
        <source>On the network</source>
        <translation>Przez sieć</translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>Najmłodszy</translation>
    </message>
    <message>
        <source>youngest</source>
        <translation>najmłodszy gracz</translation>
    </message>
    <message>
        <source>The youngest starts. With nobody marked, a fair draw decides.</source>
        <translation>Zaczyna najmłodszy gracz. Jeśli nikogo nie zaznaczysz, zdecyduje losowanie.</translation>
    </message>
    <message>
        <source>move up</source>
        <translation>przesuń w górę</translation>
    </message>
    <message>
        <source>move down</source>
        <translation>przesuń w dół</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>usuń</translation>
    </message>
    <message>
        <source>Seat {number}: {what}</source>
        <translation>Miejsce {number}: {what}</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>Ma dołączyć {name}…</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>gracz</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Gospodarz</translation>
    </message>
    <message>
        <source>With the host</source>
        <translation>U gospodarza</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Brak połączenia</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Has joined</source>
        <translation>Przy stole</translation>
    </message>
    <message>
        <source>Play with open hands</source>
        <translation>Otwarte karty</translation>
    </message>
    <message>
        <source>The people at this computer see each other’s cards, with no screen between their turns.</source>
        <translation>Osoby przy tym komputerze widzą nawzajem swoje karty, bez zasłony między turami.</translation>
    </message>
    <message>
        <source>+ Person here</source>
        <translation>+ Gracz tutaj</translation>
    </message>
    <message>
        <source>+ Network player</source>
        <translation>+ Gracz z sieci</translation>
    </message>
    <message>
        <source>+ Bot</source>
        <translation>+ Bot</translation>
    </message>
    <message>
        <source>Add a player at this computer</source>
        <translation>Dodaj gracza przy tym komputerze</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Miejsca</translation>
    </message>
    <message>
        <source>Base game</source>
        <translation>Podstawowe</translation>
    </message>
    <message>
        <source>The map’s own tickets.</source>
        <translation>Własne bilety tej mapy.</translation>
    </message>
    <message>
        <source>The tickets of all the other sets together.</source>
        <translation>Bilety ze wszystkich pozostałych zestawów razem.</translation>
    </message>
    <message>
        <source>New tickets, in place of the base game’s.</source>
        <translation>Nowe bilety zamiast podstawowych.</translation>
    </message>
    <message numerus="yes">
        <source>%n of the base game’s tickets.</source>
        <translation>
            <numerusform>%n bilet z&#xa0;zestawu podstawowego.</numerusform>
            <numerusform>%n bilety z&#xa0;zestawu podstawowego.</numerusform>
            <numerusform>%n biletów z&#xa0;zestawu podstawowego.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{old} of the base game’s tickets, and %n new [one|ones].</source>
        <translation>
            <numerusform>Bilety podstawowe ({old}) oraz nowe (%n).</numerusform>
            <numerusform>Bilety podstawowe ({old}) oraz nowe (%n).</numerusform>
            <numerusform>Bilety podstawowe ({old}) oraz nowe (%n).</numerusform>
        </translation>
    </message>
    <message>
        <source>Tickets dealt: {now}, not {usual}.</source>
        <translation>Bilety na start: {now} zamiast {usual}.</translation>
    </message>
    <message>
        <source>Fewest kept at the start: {now}, not {usual}.</source>
        <translation>Minimum do zatrzymania na starcie: {now} zamiast {usual}.</translation>
    </message>
    <message>
        <source>Tickets drawn later: {now}, not {usual}.</source>
        <translation>Bilety dobierane później: {now} zamiast {usual}.</translation>
    </message>
    <message>
        <source>Fewest kept later: {now}, not {usual}.</source>
        <translation>Minimum do zatrzymania później: {now} zamiast {usual}.</translation>
    </message>
    <message>
        <source>Longest path: {now} points, not {usual}.</source>
        <translation>Punkty za najdłuższą linię: {now} zamiast {usual}.</translation>
    </message>
    <message>
        <source>Most tickets done: {now} points, not {usual}.</source>
        <translation>Punkty za najwięcej biletów: {now} zamiast {usual}.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket needs|tickets need] more than {cars} cars.</source>
        <translation>
            <numerusform>%n bilet wymaga więcej niż {cars} wagonów.</numerusform>
            <numerusform>%n bilety wymagają więcej niż {cars} wagonów.</numerusform>
            <numerusform>%n biletów wymaga więcej niż {cars} wagonów.</numerusform>
        </translation>
    </message>
    <message>
        <source>A player may have to keep such a long one.</source>
        <translation>Ktoś może być zmuszony zatrzymać tak długi bilet.</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n, and keep [it|them all].</source>
        <translation>
            <numerusform>Na start dostajesz %n i go zatrzymujesz.</numerusform>
            <numerusform>Na start dostajesz %n i zatrzymujesz wszystkie.</numerusform>
            <numerusform>Na start dostajesz %n i zatrzymujesz wszystkie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with {regular}, keep at least {least}.</source>
        <translation>Na start dostajesz {regular}, zatrzymujesz co najmniej {least}.</translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}, one of them long.</source>
        <translation>
            <numerusform>Na start masz {long}, a zwykłych %n; zatrzymujesz co najmniej {least}, w tym jeden długi.</numerusform>
            <numerusform>Na start masz {long}, a zwykłych %n; zatrzymujesz co najmniej {least}, w tym jeden długi.</numerusform>
            <numerusform>Na start masz {long}, a zwykłych %n; zatrzymujesz co najmniej {least}, w tym jeden długi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}, at most one long.</source>
        <translation>
            <numerusform>Na start masz {long}, a zwykłych %n; zatrzymujesz co najmniej {least}, w tym najwyżej jeden długi.</numerusform>
            <numerusform>Na start masz {long}, a zwykłych %n; zatrzymujesz co najmniej {least}, w tym najwyżej jeden długi.</numerusform>
            <numerusform>Na start masz {long}, a zwykłych %n; zatrzymujesz co najmniej {least}, w tym najwyżej jeden długi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with {long}, and keep at least {least} of {regular} others.</source>
        <translation>Na start masz {long}, a&#xa0;z&#xa0;{regular} zwykłych zatrzymujesz co najmniej {least}.</translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}.</source>
        <translation>
            <numerusform>Na start masz {long}, a zwykłych %n; zatrzymujesz co najmniej {least}.</numerusform>
            <numerusform>Na start masz {long}, a zwykłych %n; zatrzymujesz co najmniej {least}.</numerusform>
            <numerusform>Na start masz {long}, a zwykłych %n; zatrzymujesz co najmniej {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n long</source>
        <translation>
            <numerusform>%n długi</numerusform>
            <numerusform>%n długie</numerusform>
            <numerusform>%n długich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later draw %n, and keep [it|them all].</source>
        <translation>
            <numerusform>Później dobierasz %n i go zatrzymujesz.</numerusform>
            <numerusform>Później dobierasz %n i zatrzymujesz wszystkie.</numerusform>
            <numerusform>Później dobierasz %n i zatrzymujesz wszystkie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Later draw {count}, keep at least {least}.</source>
        <translation>Później dobierasz {count}, zatrzymujesz co najmniej {least}.</translation>
    </message>
    <message>
        <source>Longest path: +{points}.</source>
        <translation>Najdłuższa linia: +{points}.</translation>
    </message>
    <message>
        <source>Most tickets done: +{points}.</source>
        <translation>Najwięcej biletów: +{points}.</translation>
    </message>
    <message>
        <source>No bonus.</source>
        <translation>Bez premii.</translation>
    </message>
    <message>
        <source>No bonus</source>
        <translation>Bez premii</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n [point|points].</source>
        <translation>
            <numerusform>Do %n punktu.</numerusform>
            <numerusform>Do %n punktów.</numerusform>
            <numerusform>Do %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal and bonuses…</source>
        <translation>Rozdanie i premie…</translation>
    </message>
    <message>
        <source>Deal and bonuses</source>
        <translation>Rozdanie i premie</translation>
    </message>
    <message>
        <source>Dealt, besides long ones</source>
        <translation>Na start, oprócz długich</translation>
    </message>
    <message>
        <source>Dealt at the start</source>
        <translation>Rozdawane na start</translation>
    </message>
    <message>
        <source>Fewest kept at the start</source>
        <translation>Minimum na starcie</translation>
    </message>
    <message>
        <source>Drawn later</source>
        <translation>Dobierane później</translation>
    </message>
    <message>
        <source>Fewest kept later</source>
        <translation>Minimum później</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>Najdłuższa linia</translation>
    </message>
    <message>
        <source>Most tickets done</source>
        <translation>Najwięcej biletów</translation>
    </message>
    <message>
        <source>{bonus}: 0 to {most}</source>
        <translation>{bonus}: od 0 do {most}</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Jak zwykle</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {names} to reconnect</source>
        <translation>
            <numerusform>Czekamy, aż {names} połączy się ponownie</numerusform>
            <numerusform>Czekamy, aż {names} połączą się ponownie</numerusform>
            <numerusform>Czekamy, aż {names} połączą się ponownie</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot start as it is set</source>
        <translation>Z tymi ustawieniami gra nie ruszy</translation>
    </message>
    <message numerus="yes">
        <source>Not here yet: {names}</source>
        <translation>
            <numerusform>Jeszcze brakuje: {names}</numerusform>
            <numerusform>Jeszcze brakuje: {names}</numerusform>
            <numerusform>Jeszcze brakuje: {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty seats are left out</source>
        <translation>Puste miejsca zostaną pominięte</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for [one|%n] more [player|players]</source>
        <translation>
            <numerusform>Czekamy na jeszcze %n gracza</numerusform>
            <numerusform>Czekamy na jeszcze %n graczy</numerusform>
            <numerusform>Czekamy na jeszcze %n graczy</numerusform>
        </translation>
    </message>
    <message>
        <source>You will watch this game</source>
        <translation>Będziesz oglądać tę grę</translation>
    </message>
    <message>
        <source>Waiting for {host} to start</source>
        <translation>Czekamy, aż {host} rozpocznie grę</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] joined.</source>
        <translation>
            <numerusform>{names} dołącza do stołu.</numerusform>
            <numerusform>{names} dołączają do stołu.</numerusform>
            <numerusform>{names} dołączają do stołu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last results. The game can start, and will wait.</source>
        <translation>
            <numerusform>{names} ogląda jeszcze ostatnie wyniki. Grę można zacząć: poczeka.</numerusform>
            <numerusform>{names} oglądają jeszcze ostatnie wyniki. Grę można zacząć: poczeka.</numerusform>
            <numerusform>{names} oglądają jeszcze ostatnie wyniki. Grę można zacząć: poczeka.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt. With it, this game cannot go on without its host, and nobody can take a bot’s seat later.</source>
        <translation>
            <numerusform>{names} ma starszą wersję ttr-qt. Przez to tej gry nie da się kontynuować bez gospodarza i&#xa0;nikt nie zajmie później miejsca bota.</numerusform>
            <numerusform>{names} mają starszą wersję ttr-qt. Przez to tej gry nie da się kontynuować bez gospodarza i&#xa0;nikt nie zajmie później miejsca bota.</numerusform>
            <numerusform>{names} mają starszą wersję ttr-qt. Przez to tej gry nie da się kontynuować bez gospodarza i&#xa0;nikt nie zajmie później miejsca bota.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [win|wins]</source>
        <translation>
            <numerusform>%n wygrana</numerusform>
            <numerusform>%n wygrane</numerusform>
            <numerusform>%n wygranych</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {wins}, {points}</source>
        <translation>{name}: {wins}, {points}</translation>
    </message>
    <message numerus="yes">
        <source>{names} could not join, having an older ttr-qt that cannot read the map. Have them install this version, or choose another map and ask them to join again.</source>
        <translation>
            <numerusform>{names} nie może dołączyć, bo starsza wersja ttr-qt nie odczyta tej mapy. Poproś o&#xa0;zainstalowanie tej wersji albo wybierz inną mapę i&#xa0;zaproś ponownie.</numerusform>
            <numerusform>{names} nie mogą dołączyć, bo starsza wersja ttr-qt nie odczyta tej mapy. Poproś o&#xa0;zainstalowanie tej wersji albo wybierz inną mapę i&#xa0;zaproś ponownie.</numerusform>
            <numerusform>{names} nie mogą dołączyć, bo starsza wersja ttr-qt nie odczyta tej mapy. Poproś o&#xa0;zainstalowanie tej wersji albo wybierz inną mapę i&#xa0;zaproś ponownie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found the table full. A seat is free now: ask them to join again, or to sit down.</source>
        <translation>
            <numerusform>{names} trafia na pełny stół. Teraz jest wolne miejsce: poproś o&#xa0;ponowne dołączenie lub zajęcie miejsca.</numerusform>
            <numerusform>{names} trafiają na pełny stół. Teraz jest wolne miejsce: poproś o&#xa0;ponowne dołączenie lub zajęcie miejsca.</numerusform>
            <numerusform>{names} trafiają na pełny stół. Teraz jest wolne miejsce: poproś o&#xa0;ponowne dołączenie lub zajęcie miejsca.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found the table full. To make room, remove a seat with its ×.</source>
        <translation>
            <numerusform>{names} trafia na pełny stół. Aby zrobić miejsce, usuń któreś przyciskiem ×.</numerusform>
            <numerusform>{names} trafiają na pełny stół. Aby zrobić miejsce, usuń któreś przyciskiem ×.</numerusform>
            <numerusform>{names} trafiają na pełny stół. Aby zrobić miejsce, usuń któreś przyciskiem ×.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair draw decides who starts, unless the youngest is marked.</source>
        <translation>O&#xa0;tym, kto zaczyna, zdecyduje losowanie, chyba że zaznaczono najmłodszego gracza.</translation>
    </message>
    <message>
        <source>{name} starts, being the youngest.</source>
        <translation>Zaczyna {name}, jako najmłodszy gracz.</translation>
    </message>
    <message>
        <source>Whoever takes seat {number} starts, being the youngest.</source>
        <translation>Zaczyna osoba z&#xa0;miejsca {number}, jako najmłodsza.</translation>
    </message>
    <message>
        <source>With two or three players, only one track of a double route can be claimed.</source>
        <translation>Przy dwóch lub trzech graczach można zająć tylko jeden tor podwójnej trasy.</translation>
    </message>
    <message>
        <source>The people at this computer see each other’s cards and tickets.</source>
        <translation>Osoby przy tym komputerze widzą nawzajem swoje karty i&#xa0;bilety.</translation>
    </message>
    <message>
        <source>Cards and tickets are hidden while this computer passes from one person to the next.</source>
        <translation>Karty i&#xa0;bilety są ukryte, gdy komputer przechodzi z&#xa0;rąk do rąk.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Okno</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edycja</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Wytnij</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Zaznacz wszystko</translation>
    </message>
    <message>
        <source>Exit Full Screen</source>
        <translation>Wyłącz pełny ekran</translation>
    </message>
    <message>
        <source>The program met an error that it did not expect, so the last thing that you did may not have worked. If the trouble goes on, close the program and start it again.</source>
        <translation>Program napotkał nieoczekiwany błąd, więc ostatnia czynność mogła się nie udać. Jeśli problem się powtarza, zamknij program i&#xa0;uruchom go ponownie.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Szczegóły są w {path}</translation>
    </message>
    <message>
        <source>Everyone has cards, and tickets to choose from</source>
        <translation>Wszyscy mają karty i bilety do wyboru</translation>
    </message>
    <message>
        <source>A bot made this move</source>
        <translation>Ten ruch wykonał bot</translation>
    </message>
    <message>
        <source>{name} chose tickets</source>
        <translation>{name} wybiera bilety</translation>
    </message>
    <message>
        <source>{name} drew {tickets}</source>
        <translation>{name} dobiera {tickets}</translation>
    </message>
    <message>
        <source>A practice game with the same hands and tickets, and new draws. It does not count.</source>
        <translation>Gra treningowa z&#xa0;tymi samymi kartami i&#xa0;biletami, ale nowymi losowaniami. Nie liczy się do statystyk.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Graj dalej stąd</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>Twoje miejsce</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Za gracza {name}</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>The game begins with the choice of tickets.</source>
        <translation>Gra zacznie się od wyboru biletów.</translation>
    </message>
    <message>
        <source>The game begins in round {number}, with your turn.</source>
        <translation>Gra zacznie się w rundzie {number}, od twojej tury.</translation>
    </message>
    <message>
        <source>The game begins in round {number}, with {name}’s turn.</source>
        <translation>Gra zacznie się w rundzie {number}. Zaczyna {name}.</translation>
    </message>
    <message>
        <source>‹ Back to the replay</source>
        <translation>‹ Wróć do powtórki</translation>
    </message>
    <message>
        <source>‹ Back to the review</source>
        <translation>‹ Wróć do analizy</translation>
    </message>
    <message>
        <source>‹ Back to the scores</source>
        <translation>‹ Wróć do wyników</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Pick a player to see only what they saw</source>
        <translation>Wybierz gracza, aby patrzeć jego oczami</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>Wszystko odkryte</translation>
    </message>
    <message>
        <source>Leave the replay</source>
        <translation>Wyjdź z powtórki</translation>
    </message>
    <message>
        <source>Watch as {name}</source>
        <translation>Oglądaj jako {name}</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Wyniki końcowe</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szczęście</translation>
    </message>
    <message>
        <source>Was it fair?</source>
        <translation>Czy było uczciwie?</translation>
    </message>
    <message>
        <source>Move {number} of {count}</source>
        <translation>Ruch {number} z {count}</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Fingerprint, to compare aloud</source>
        <translation>Odcisk gry: porównajcie na głos</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Szczegóły…</translation>
    </message>
    <message>
        <source>Details of the check</source>
        <translation>Szczegóły kontroli</translation>
    </message>
    <message>
        <source>{got} in {tries}, {expected} expected</source>
        <translation>{got} na {tries}, średnio {expected}</translation>
    </message>
    <message>
        <source>Luck report</source>
        <translation>Raport szczęścia</translation>
    </message>
    <message>
        <source>Luck can be measured only in a game that has passed its check.</source>
        <translation>Szczęście można zmierzyć tylko w&#xa0;grze, która przeszła kontrolę.</translation>
    </message>
    <message>
        <source>The luck report follows as soon as the game has been checked.</source>
        <translation>Raport szczęścia pojawi się zaraz po sprawdzeniu gry.</translation>
    </message>
    <message>
        <source>Going over every draw…</source>
        <translation>Przeglądamy każde losowanie…</translation>
    </message>
    <message>
        <source>Locomotives drawn blind</source>
        <translation>Lokomotywy w ciemno</translation>
    </message>
    <message>
        <source>Extra cards in tunnels</source>
        <translation>Dopłaty w tunelach</translation>
    </message>
    <message numerus="yes">
        <source>%n [draw|draws]</source>
        <translation>
            <numerusform>%n kartę</numerusform>
            <numerusform>%n karty</numerusform>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [tunnel|tunnels]</source>
        <translation>
            <numerusform>%n tunel</numerusform>
            <numerusform>%n tunele</numerusform>
            <numerusform>%n tuneli</numerusform>
        </translation>
    </message>
    <message>
        <source>what happened</source>
        <translation>tak było</translation>
    </message>
    <message>
        <source>what chance predicts</source>
        <translation>tyle wypada średnio</translation>
    </message>
    <message>
        <source>the usual range</source>
        <translation>typowy zakres</translation>
    </message>
    <message numerus="yes">
        <source>{names} [wins|share the win]!</source>
        <translation>
            <numerusform>Wygrywa {names}!</numerusform>
            <numerusform>Wspólnie wygrywają {names}!</numerusform>
            <numerusform>Wspólnie wygrywają {names}!</numerusform>
        </translation>
    </message>
    <message>
        <source>Level on {total} points, and on tickets completed, stations built and longest path too</source>
        <translation>Remis w&#xa0;punktach ({total}), a&#xa0;także w&#xa0;zrealizowanych biletach, dworcach i&#xa0;najdłuższej linii</translation>
    </message>
    <message>
        <source>Level on {total} points, and on tickets completed and longest path too</source>
        <translation>Remis w&#xa0;punktach ({total}), a&#xa0;także w&#xa0;zrealizowanych biletach i&#xa0;najdłuższej linii</translation>
    </message>
    <message>
        <source>{total} points, {lead} ahead of {rival}</source>
        <translation>{total} pkt, o {lead} więcej niż {rival}</translation>
    </message>
    <message>
        <source>Level with {rival} on {total} points, but completed more tickets: {won} to {lost}</source>
        <translation>{rival} też ma {total} pkt, ale decydują zrealizowane bilety: {won} do {lost}</translation>
    </message>
    <message>
        <source>Level with {rival} on points and tickets done, but built fewer stations: {won} to {lost}</source>
        <translation>{rival} ma tyle samo punktów i&#xa0;biletów, ale decyduje mniejsza liczba dworców: {won} do {lost}</translation>
    </message>
    <message>
        <source>Tied with {rival} on points, tickets done and stations, but a longer path: {won} to {lost}</source>
        <translation>{rival} ma tyle samo punktów, biletów i&#xa0;dworców, ale decyduje dłuższa linia: {won} do {lost}</translation>
    </message>
    <message>
        <source>Tied with {rival} on points and tickets done, but a longer path: {won} to {lost}</source>
        <translation>{rival} ma tyle samo punktów i&#xa0;biletów, ale decyduje dłuższa linia: {won} do {lost}</translation>
    </message>
    <message>
        <source>Why did I lose?</source>
        <translation>Skąd ta porażka?</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analiza gry</translation>
    </message>
    <message numerus="yes">
        <source>[Bonus|Bonuses]</source>
        <translation>
            <numerusform>Premia</numerusform>
            <numerusform>Premie</numerusform>
            <numerusform>Premie</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of the game</source>
        <translation>Wykres gry</translation>
    </message>
    <message>
        <source>{name}: {routes} after the routes, {total} at the end</source>
        <translation>{name}: {routes} za trasy, {total} na koniec</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>{done} of {held} done</source>
        <translation>gotowe: {done} z {held}</translation>
    </message>
    <message>
        <source>{count} unbuilt</source>
        <translation>w zapasie: {count}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>See {name}’s tickets on the map</source>
        <translation>Pokaż na mapie bilety gracza {name}</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Odejdź od stołu</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Zagraj ponownie</translation>
    </message>
    <message>
        <source>No rematch after all</source>
        <translation>Jednak bez rewanżu</translation>
    </message>
    <message>
        <source>Ask for a rematch</source>
        <translation>Poproś o rewanż</translation>
    </message>
    <message>
        <source>{name} {wins} ({points})</source>
        <translation>{name} {wins} ({points})</translation>
    </message>
    <message>
        <source>{count} pts</source>
        <translation>{count} pkt</translation>
    </message>
    <message>
        <source>The series: {standings}</source>
        <translation>Seria: {standings}</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>Gospodarza już nie ma</translation>
    </message>
    <message numerus="yes">
        <source>{names} [wants|want] a rematch</source>
        <translation>
            <numerusform>{names} chce rewanżu</numerusform>
            <numerusform>{names} chcą rewanżu</numerusform>
            <numerusform>{names} chcą rewanżu</numerusform>
        </translation>
    </message>
    <message>
        <source>The host decides on a rematch</source>
        <translation>O rewanżu decyduje gospodarz</translation>
    </message>
    <message>
        <source>Standings: {totals}</source>
        <translation>Klasyfikacja: {totals}</translation>
    </message>
    <message>
        <source>Every route has scored by its length. Now the tickets are turned over.</source>
        <translation>Każda trasa dała punkty za swoją długość. Teraz odkrywamy bilety.</translation>
    </message>
    <message>
        <source>Each station that was never built is worth {points}.</source>
        <translation>Każdy niezbudowany dworzec daje {points}.</translation>
    </message>
    <message>
        <source>Unbuilt stations</source>
        <translation>Niezbudowane dworce</translation>
    </message>
    <message>
        <source>The station in {city} borrows {route} from {owner}.</source>
        <translation>Dworzec w&#xa0;mieście {city} pożycza trasę {route} od gracza {owner}.</translation>
    </message>
    <message>
        <source>A station helps</source>
        <translation>Dworzec pomaga</translation>
    </message>
    <message>
        <source>{a} to {b}: the train gets through.</source>
        <translation>{a} – {b}: pociąg dojeżdża do celu.</translation>
    </message>
    <message>
        <source>{a} to {b}: the train gets through, thanks to a station.</source>
        <translation>{a} – {b}: pociąg dojeżdża do celu dzięki dworcowi.</translation>
    </message>
    <message>
        <source>{a} and {b} were never joined.</source>
        <translation>{a} – {b}: nie udało się połączyć tych miast.</translation>
    </message>
    <message>
        <source>Ticket {number} of {count}</source>
        <translation>Bilet {number} z {count}</translation>
    </message>
    <message>
        <source>One unbroken line of {cars}
over {routes}.</source>
        <translation>Jedna nieprzerwana linia:
{cars}, {routes}.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has the longest path: {cars} from end to end|tie for the longest path, {cars}, and each gets the bonus].</source>
        <translation>
            <numerusform>{names} ma najdłuższą linię: {cars} od końca do końca.</numerusform>
            <numerusform>{names} mają równie długie linie ({cars}), więc każdy dostaje premię.</numerusform>
            <numerusform>{names} mają równie długie linie ({cars}), więc każdy dostaje premię.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Express</source>
        <translation>Ekspres</translation>
    </message>
    <message>
        <source>The Globetrotter</source>
        <translation>Globtroter</translation>
    </message>
    <message>
        <source>Nobody completed a ticket, so nobody gets the bonus.</source>
        <translation>Nikt nie zrealizował biletu, więc nikt nie dostaje premii.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [completed {tickets}, the most of anyone|tie with {tickets} completed, and each gets the bonus].</source>
        <translation>
            <numerusform>{names} realizuje {tickets}, najwięcej ze wszystkich.</numerusform>
            <numerusform>{names} realizują tyle samo ({tickets}), więc każdy dostaje premię.</numerusform>
            <numerusform>{names} realizują tyle samo ({tickets}), więc każdy dostaje premię.</numerusform>
        </translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Scoring, step by step</source>
        <translation>Punktacja krok po kroku</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Wykres</translation>
    </message>
    <message>
        <source>How the game went</source>
        <translation>Przebieg gry</translation>
    </message>
    <message>
        <source>How the points added up</source>
        <translation>Jak przybywało punktów</translation>
    </message>
    <message>
        <source>{ticket}, completed</source>
        <translation>{ticket}, zrealizowany</translation>
    </message>
    <message>
        <source>Tickets: {tickets}</source>
        <translation>Bilety: {tickets}</translation>
    </message>
    <message>
        <source>Final scoring</source>
        <translation>Punktacja końcowa</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Przejdź do wyniku</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Poprzedni krok</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Następny krok</translation>
    </message>
    <message>
        <source>Arrow keys step · {space} pauses · {escape} skips</source>
        <translation>Strzałki: krok · {space}: pauza · {escape}: pomiń</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>&gt;{number}%</source>
        <translation>&gt;{number}%</translation>
    </message>
    <message>
        <source>&lt;{number}%</source>
        <translation>&lt;{number}%</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Szansa na wygraną</translation>
    </message>
    <message>
        <source>What the review found</source>
        <translation>Co wykazała analiza</translation>
    </message>
    <message>
        <source>See it on the map</source>
        <translation>Pokaż na mapie</translation>
    </message>
    <message>
        <source>The review found no clear mistake. {name}’s chance of winning fell most here, from {before} to {after}, which may have been bad luck or a rival’s good move.</source>
        <translation>Analiza nie znalazła wyraźnego błędu. Tutaj szansa gracza {name} na wygraną spadła najbardziej: z {before} do {after}. Mógł to być pech albo dobry ruch rywala.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runda {number}</translation>
    </message>
    <message>
        <source>The biggest drop</source>
        <translation>Największy spadek</translation>
    </message>
    <message>
        <source>One route short</source>
        <translation>Zabrakło jednej trasy</translation>
    </message>
    <message>
        <source>A station unbuilt</source>
        <translation>Niezbudowany dworzec</translation>
    </message>
    <message>
        <source>A better last turn</source>
        <translation>Lepsza ostatnia tura</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Odcięta droga</translation>
    </message>
    <message>
        <source>A station not needed</source>
        <translation>Zbędny dworzec</translation>
    </message>
    <message>
        <source>{points} in routes</source>
        <translation>{points} za trasy</translation>
    </message>
    <message>
        <source>{points} in tickets</source>
        <translation>{points} za bilety</translation>
    </message>
    <message>
        <source>{points} in stations</source>
        <translation>{points} za dworce</translation>
    </message>
    <message>
        <source>{points} for the longest path</source>
        <translation>{points} za najdłuższą linię</translation>
    </message>
    <message>
        <source>{points} for the Globetrotter</source>
        <translation>{points} za Globtrotera</translation>
    </message>
    <message>
        <source>Beside {rival}: {parts}.</source>
        <translation>W porównaniu z graczem {rival}: {parts}.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets] failed.</source>
        <translation>
            <numerusform>Nie zrealizowano %n biletu.</numerusform>
            <numerusform>Nie zrealizowano %n biletów.</numerusform>
            <numerusform>Nie zrealizowano %n biletów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The [ticket|tickets] {titles} failed.</source>
        <translation>
            <numerusform>Nie zrealizowano biletu {titles}.</numerusform>
            <numerusform>Nie zrealizowano biletów {titles}.</numerusform>
            <numerusform>Nie zrealizowano biletów {titles}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with {points}</source>
        <translation>Wygrana: {points}</translation>
    </message>
    <message>
        <source>Lost a tie</source>
        <translation>Przegrana po remisie</translation>
    </message>
    <message>
        <source>Lost by {points}</source>
        <translation>Strata: {points}</translation>
    </message>
    <message>
        <source>Everyone has chosen their tickets</source>
        <translation>Wszyscy wybrali bilety</translation>
    </message>
    <message>
        <source>Before the first turn</source>
        <translation>Przed pierwszą turą</translation>
    </message>
    <message>
        <source>Round {number}, the last turn</source>
        <translation>Runda {number}, ostatnia tura</translation>
    </message>
    <message>
        <source>Round {number}, after {name}’s claim</source>
        <translation>Runda {number}, po zajęciu trasy przez gracza {name}</translation>
    </message>
    <message>
        <source>Round {number}, before {name}’s turn</source>
        <translation>Runda {number}, przed turą gracza {name}</translation>
    </message>
    <message numerus="yes">
        <source>Flags mark the [ticket|tickets] {titles}</source>
        <translation>
            <numerusform>Flagi wskazują bilet {titles}</numerusform>
            <numerusform>Flagi wskazują bilety {titles}</numerusform>
            <numerusform>Flagi wskazują bilety {titles}</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay from here</source>
        <translation>Powtórka stąd</translation>
    </message>
    <message>
        <source>Click a turn to see it, or twice to replay it</source>
        <translation>Kliknij turę, aby ją zobaczyć; dwuklik ją odtworzy</translation>
    </message>
    <message>
        <source>Going over the game…</source>
        <translation>Analizujemy grę…</translation>
    </message>
    <message numerus="yes">
        <source>Stations: One costs a turn, a card and %n [point|points]. Rescuing an 8-point ticket gains you 16.</source>
        <translation>
            <numerusform>Dworce: Dworzec kosztuje turę, kartę i&#xa0;%n punkt. Uratowanie biletu za 8 punktów daje ci 16.</numerusform>
            <numerusform>Dworce: Dworzec kosztuje turę, kartę i&#xa0;%n punkty. Uratowanie biletu za 8 punktów daje ci 16.</numerusform>
            <numerusform>Dworce: Dworzec kosztuje turę, kartę i&#xa0;%n punktów. Uratowanie biletu za 8 punktów daje ci 16.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Porady</translation>
    </message>
    <message>
        <source>One railway: Keep tickets that overlap, so that one line serves several and grows toward the longest path.</source>
        <translation>Jedna kolej: Zatrzymuj bilety, które się pokrywają. Jedna linia obsłuży wtedy kilka z&#xa0;nich i&#xa0;może wyrosnąć na najdłuższą.</translation>
    </message>
    <message>
        <source>One railway: Keep tickets that overlap, so that one line serves several.</source>
        <translation>Jedna kolej: Zatrzymuj bilety, które się pokrywają. Jedna linia obsłuży wtedy kilka z&#xa0;nich.</translation>
    </message>
    <message>
        <source>Many tickets: Short ones along your line cost few cars, and each counts toward the Globetrotter.</source>
        <translation>Dużo biletów: Krótkie bilety wzdłuż twojej linii kosztują mało wagonów, a&#xa0;każdy liczy się do Globtrotera.</translation>
    </message>
    <message>
        <source>Your plan: The board shows the fewest cars that would finish your tickets, and the line above your hand says which cards you lack. A route glows when it is in your plan and you can pay for it.</source>
        <translation>Twój plan: Plansza pokazuje, jak zrealizować bilety najmniejszą liczbą wagonów, a&#xa0;pasek nad kartami mówi, których kart ci brakuje. Trasa świeci, gdy jest w&#xa0;planie i&#xa0;możesz za nią zapłacić.</translation>
    </message>
    <message>
        <source>Stuck: Hint suggests a move and says why, and Enter plays it. In a game on one computer you can take back your last turn, which makes it a practice game.</source>
        <translation>Brak pomysłu: „Podpowiedź” proponuje ruch i&#xa0;mówi dlaczego, a&#xa0;Enter go wykonuje. W&#xa0;grze przy jednym komputerze możesz cofnąć ostatnią turę, ale gra staje się wtedy treningowa.</translation>
    </message>
    <message>
        <source>Gather first: A big hand gives nothing away, and lets you claim several routes in a row before anyone sees where you are going.</source>
        <translation>Najpierw zbieraj: Dużo kart w&#xa0;ręku niczego nie zdradza, a&#xa0;pozwala zająć kilka tras z&#xa0;rzędu, zanim ktoś zauważy, dokąd jedziesz.</translation>
    </message>
    <message>
        <source>Narrow places: Claim early the short routes that have no good way round. With two or three players, every double route is such a place.</source>
        <translation>Wąskie gardła: Wcześnie zajmuj krótkie trasy, których nie da się łatwo objechać. Przy dwóch lub trzech graczach taka jest każda podwójna trasa.</translation>
    </message>
    <message>
        <source>Draw blind: When nothing face up helps, the deck may give you a locomotive at half price.</source>
        <translation>Dobieraj w&#xa0;ciemno: Gdy żadna odkryta karta nie pomaga, talia może dać ci lokomotywę za pół ceny.</translation>
    </message>
    <message>
        <source>Tunnels: Bring a spare card or two. The game shows your chances before you dig.</source>
        <translation>Tunele: Miej w&#xa0;zapasie kartę lub dwie. Gra pokaże twoje szanse, zanim wjedziesz.</translation>
    </message>
    <message>
        <source>Count cars: Draw new tickets when your railway is large and the end is far off. Once anyone has ten cars or fewer, finish what you have.</source>
        <translation>Licz wagony: Dobieraj nowe bilety, gdy masz dużą sieć, a&#xa0;do końca daleko. Gdy ktoś ma dziesięć wagonów lub mniej, kończ to, co masz.</translation>
    </message>
    <message>
        <source>Go long: A route of {long} cars earns {much} points in one turn, and one of {short} only {little}.</source>
        <translation>Buduj długie: Trasa o&#xa0;długości {long} daje {much} pkt w&#xa0;jednej turze, a&#xa0;o&#xa0;długości {short} tylko {little}.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <translation>Inne warianty gry</translation>
    </message>
    <message>
        <source>Standard: There are 46 regular tickets. You must keep your long ticket, and several players may have a station in one city.</source>
        <translation>Standardowe: Zwykłych biletów jest 46. Długi bilet trzeba zatrzymać, a&#xa0;w&#xa0;jednym mieście dworce może mieć kilku graczy.</translation>
    </message>
    <message>
        <source>Rulebook: As printed in 2005. There are 40 regular tickets, you may give back the long one, and a city holds only one station.</source>
        <translation>Instrukcja: Tak jak w&#xa0;wydaniu z&#xa0;2005 roku. Zwykłych biletów jest 40, długi można oddać, a&#xa0;w&#xa0;mieście mieści się tylko jeden dworzec.</translation>
    </message>
    <message>
        <source>House rules: When setting a table, the host can switch each of those three by itself, and change the cars, the tickets dealt and kept, and the bonuses.</source>
        <translation>Zasady domowe: Szykując stół, gospodarz może przełączyć każdą z&#xa0;tych trzech zasad osobno oraz zmienić liczbę wagonów, rozdawanych i&#xa0;zatrzymywanych biletów, a&#xa0;także premie.</translation>
    </message>
    <message>
        <source>USA: This map has no tunnels, ferries, stations or long tickets. You are dealt three tickets and keep at least two. It has ticket sets of its own.</source>
        <translation>USA: Na tej mapie nie ma tuneli, promów, dworców ani długich biletów. Dostajesz trzy bilety i&#xa0;zatrzymujesz co najmniej dwa. Mapa ma własne zestawy biletów.</translation>
    </message>
    <message>
        <source>Other maps: Each sets its own numbers of cars, stations and tickets. The host can import one, and the guests receive it when they join. At a table, these pages give its own rules.</source>
        <translation>Inne mapy: Każda ma własną liczbę wagonów, dworców i&#xa0;biletów. Gospodarz może zaimportować mapę, a&#xa0;goście dostaną ją, gdy dołączą. Przy stole te strony opisują jego zasady.</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Wspólna gra</translation>
    </message>
    <message>
        <source>One computer: Take turns at the screen. A curtain hides your cards and tickets while you change places, unless you choose to play with open hands.</source>
        <translation>Jeden komputer: Siadacie przed ekranem na zmianę. Gdy się zamieniacie, karty i&#xa0;bilety chowa zasłona, chyba że gracie w&#xa0;otwarte karty.</translation>
    </message>
    <message>
        <source>Several: One person hosts a table and reads out its code. The others, on the same network, choose Join a table.</source>
        <translation>Kilka komputerów: Jedna osoba zakłada stół i&#xa0;czyta na głos jego kod. Pozostali, w&#xa0;tej samej sieci, wybierają „Dołącz do stołu”.</translation>
    </message>
    <message>
        <source>Nothing is lost: Every move is saved. If a laptop sleeps or the Wi-Fi drops, its seat is kept and it comes back by itself.</source>
        <translation>Nic nie ginie: Każdy ruch jest zapisywany. Jeśli laptop zaśnie albo zniknie Wi-Fi, miejsce czeka, a&#xa0;komputer sam wraca do gry.</translation>
    </message>
    <message>
        <source>Without the host: A host who has to go hands the table to a guest. If the host is just gone, a guest can choose to go on without them.</source>
        <translation>Bez gospodarza: Gospodarz, który musi iść, przekazuje stół gościowi. Jeśli po prostu zniknie, gość może poprowadzić grę bez niego.</translation>
    </message>
    <message>
        <source>A fair deck: Every player’s computer adds a secret to each draw, so nobody, not even the host, can choose a card or know the next one.</source>
        <translation>Uczciwa talia: Komputer każdego gracza dodaje swój sekret do każdego losowania, więc nikt, nawet gospodarz, nie wybierze karty ani nie pozna następnej.</translation>
    </message>
    <message>
        <source>Checked: At the end, your own computer replays the whole game and tells you whether all was in order. A tampered program could peek at hands if it has hosted or has a spare key.</source>
        <translation>Kontrola: Na koniec twój komputer odtwarza całą grę i&#xa0;mówi, czy wszystko było w&#xa0;porządku. Przerobiony program mógłby podejrzeć karty, jeśli prowadził stół lub ma zapasowy klucz.</translation>
    </message>
    <message numerus="yes">
        <source>%n [station|stations]</source>
        <translation>
            <numerusform>%n dworzec</numerusform>
            <numerusform>%n dworce</numerusform>
            <numerusform>%n dworców</numerusform>
        </translation>
    </message>
    <message>
        <source>You begin with: {pieces}, 4 train cards, and {tickets}. The youngest player goes first.</source>
        <translation>Na start masz: {pieces}, 4 karty wagonów oraz {tickets}. Zaczyna najmłodszy gracz.</translation>
    </message>
    <message>
        <source>You begin with: {pieces}, 4 train cards, and a choice of {tickets}. The youngest player goes first.</source>
        <translation>Na start masz: {pieces}, 4 karty wagonów oraz {tickets} do wyboru. Zaczyna najmłodszy gracz.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>O co chodzi</translation>
    </message>
    <message>
        <source>Red has joined both cities</source>
        <translation>Czerwony połączył oba miasta</translation>
    </message>
    <message>
        <source>Your aim: Build railways across the map, and finish with the most points. Points come from the routes that you claim and from your secret tickets, each of which names two cities to join.</source>
        <translation>Twój cel: Buduj linie kolejowe na mapie i&#xa0;zdobądź najwięcej punktów. Dają je zajęte trasy oraz tajne bilety, z&#xa0;których każdy wskazuje dwa miasta do połączenia.</translation>
    </message>
    <message>
        <source>On your turn: Do just one of four things. Draw train cards, claim a route, draw tickets, or build a station.</source>
        <translation>W&#xa0;swojej turze: Zrób tylko jedną z&#xa0;czterech rzeczy. Dobierz karty wagonów, zajmij trasę, dobierz bilety albo zbuduj dworzec.</translation>
    </message>
    <message>
        <source>On your turn: Do just one of three things. Draw train cards, claim a route, or draw tickets.</source>
        <translation>W&#xa0;swojej turze: Zrób tylko jedną z&#xa0;trzech rzeczy. Dobierz karty wagonów, zajmij trasę albo dobierz bilety.</translation>
    </message>
    <message>
        <source>The end: When someone is down to two cars or fewer, everyone has one last turn.</source>
        <translation>Koniec: Gdy komuś zostaną najwyżej dwa wagony, każdy gra jeszcze jedną, ostatnią turę.</translation>
    </message>
    <message>
        <source>Drawing cards</source>
        <translation>Dobieranie kart</translation>
    </message>
    <message>
        <source>The deck, and the five cards that lie face up</source>
        <translation>Talia i pięć odkrytych kart</translation>
    </message>
    <message>
        <source>Take two: One at a time, from the face-up cards or blind from the deck. A face-up card is replaced at once, and your hand has no limit.</source>
        <translation>Weź dwie: Po jednej, spośród odkrytych albo w&#xa0;ciemno z&#xa0;talii. Na miejsce odkrytej karty od razu trafia nowa. W&#xa0;ręku możesz mieć, ile chcesz.</translation>
    </message>
    <message>
        <source>Locomotives: They stand in for any colour. A face-up locomotive is your whole turn, so it cannot be your second card. One that you draw blind counts as just one card.</source>
        <translation>Lokomotywy: Zastępują każdy kolor. Odkryta lokomotywa to cała tura, więc nie może być drugą kartą. Dobrana w&#xa0;ciemno liczy się jak jedna zwykła karta.</translation>
    </message>
    <message>
        <source>Too many: Whenever three of the five face-up cards are locomotives, all five are swept away and new ones laid.</source>
        <translation>Za dużo: Gdy wśród pięciu odkrytych kart są trzy lokomotywy, całą piątkę się odrzuca i&#xa0;wykłada nową.</translation>
    </message>
    <message>
        <source>The deck: It holds 12 cards of each of 8 colours, and 14 locomotives. When it runs out, the discards take its place.</source>
        <translation>Talia: Ma po 12 kart w&#xa0;8 kolorach oraz 14 lokomotyw. Gdy się skończy, zastępują ją karty odrzucone.</translation>
    </message>
    <message>
        <source>Blue paid three green for this one</source>
        <translation>Niebieski zapłacił tu trzy zielone</translation>
    </message>
    <message numerus="yes">
        <source>%n [car earns|cars earn] {points}</source>
        <translation>
            <numerusform>{points} pkt za %n wagon</numerusform>
            <numerusform>{points} pkt za %n wagony</numerusform>
            <numerusform>{points} pkt za %n wagonów</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side: Nobody may own two tracks between the same two cities. With two or three players, claiming one track closes the rest.</source>
        <translation>Obok siebie: Nikt nie może mieć dwóch torów między tymi samymi miastami. Przy dwóch lub trzech graczach zajęcie jednego toru zamyka pozostałe.</translation>
    </message>
    <message>
        <source>Double routes: Nobody may own both tracks. With two or three players, claiming one track closes the other.</source>
        <translation>Podwójne trasy: Nikt nie może mieć obu torów. Przy dwóch lub trzech graczach zajęcie jednego toru zamyka drugi.</translation>
    </message>
    <message>
        <source>Claiming routes</source>
        <translation>Zajmowanie tras</translation>
    </message>
    <message>
        <source>Pay: One card for each space, in the route’s colour. A gray route takes any one colour. Any free route will do, even one far from your others.</source>
        <translation>Zapłać: Jedną kartę za każde pole, w&#xa0;kolorze trasy. Za szarą trasę płacisz jednym, dowolnym kolorem. Możesz zająć każdą wolną trasę, nawet daleko od swoich.</translation>
    </message>
    <message>
        <source>Score: {scores}.</source>
        <translation>Punkty: {scores}.</translation>
    </message>
    <message>
        <source>One way to pay for Roma – Palermo</source>
        <translation>Tak można zapłacić za prom Roma – Palermo</translation>
    </message>
    <message>
        <source>Spot one: A ferry crosses water, with ripples along its spaces and a locomotive printed on one or more of them.</source>
        <translation>Jak go poznać: Prom płynie przez wodę. Wzdłuż jego pól widać fale, a&#xa0;na co najmniej jednym z&#xa0;nich lokomotywę.</translation>
    </message>
    <message>
        <source>Pay: A locomotive card for each printed locomotive, and the rest in any one colour. More locomotives may stand in, as usual.</source>
        <translation>Zapłać: Kartę lokomotywy za każdą narysowaną lokomotywę, a&#xa0;resztę w&#xa0;jednym, dowolnym kolorze. Kolejne lokomotywy jak zwykle zastępują kolor.</translation>
    </message>
    <message>
        <source>Plan ahead: If a ticket takes you over the water, put locomotives by early.</source>
        <translation>Myśl naprzód: Jeśli bilet prowadzi przez wodę, wcześnie odkładaj lokomotywy.</translation>
    </message>
    <message>
        <source>You lay two green</source>
        <translation>Wykładasz dwie zielone</translation>
    </message>
    <message>
        <source>A green and a locomotive: pay two more</source>
        <translation>Zielona i lokomotywa: dopłacasz dwie</translation>
    </message>
    <message>
        <source>Dig: A tunnel’s spaces have jagged edges. Lay the usual cards, and three more are turned up from the deck.</source>
        <translation>Wjedź: Pola tunelu mają ząbkowane brzegi. Wyłóż karty jak zwykle, a&#xa0;z&#xa0;talii zostaną odkryte trzy kolejne.</translation>
    </message>
    <message>
        <source>Pay extra: Each one that is a locomotive, or of the colour that you laid, costs one more card of that colour or a locomotive. If you laid only locomotives, only locomotives count, and only they can pay.</source>
        <translation>Dopłać: Za każdą odkrytą lokomotywę lub kartę w&#xa0;wyłożonym kolorze dopłacasz jedną kartę tego koloru albo lokomotywę. Jeśli wykładasz same lokomotywy, liczą się tylko lokomotywy i&#xa0;tylko nimi można dopłacić.</translation>
    </message>
    <message>
        <source>Or give up: If you cannot or will not pay, you take your cards back and your turn is over.</source>
        <translation>Albo zawróć: Jeśli nie możesz lub nie chcesz dopłacić, zabierasz swoje karty i&#xa0;twoja tura się kończy.</translation>
    </message>
    <message>
        <source>Pay: You have one station, and it costs any one card.</source>
        <translation>Zapłać: Masz jeden dworzec, który kosztuje jedną dowolną kartę.</translation>
    </message>
    <message numerus="yes">
        <source>Pay: You have %n stations. The first costs one card, and each after it one more than the last, all of one colour.</source>
        <translation>
            <numerusform>Zapłać: Masz %n dworzec. Pierwszy kosztuje jedną kartę, a&#xa0;każdy następny o&#xa0;jedną więcej. Płacisz kartami w&#xa0;jednym kolorze.</numerusform>
            <numerusform>Zapłać: Masz %n dworce. Pierwszy kosztuje jedną kartę, a&#xa0;każdy następny o&#xa0;jedną więcej. Płacisz kartami w&#xa0;jednym kolorze.</numerusform>
            <numerusform>Zapłać: Masz %n dworców. Pierwszy kosztuje jedną kartę, a&#xa0;każdy następny o&#xa0;jedną więcej. Płacisz kartami w&#xa0;jednym kolorze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where: In any city where you have none yet, even if a rival has one there.</source>
        <translation>Gdzie: W&#xa0;każdym mieście, w&#xa0;którym nie masz jeszcze dworca, nawet jeśli ma go tam rywal.</translation>
    </message>
    <message>
        <source>Where: In any city that has no station yet.</source>
        <translation>Gdzie: W&#xa0;każdym mieście, w&#xa0;którym nie ma jeszcze dworca.</translation>
    </message>
    <message>
        <source>Or save it: Each station that you never build is worth {points}.</source>
        <translation>Albo oszczędź: Każdy niezbudowany dworzec daje {points}.</translation>
    </message>
    <message>
        <source>The first costs one card</source>
        <translation>Pierwszy kosztuje jedną kartę</translation>
    </message>
    <message>
        <source>It costs one card</source>
        <translation>Kosztuje jedną kartę</translation>
    </message>
    <message>
        <source>The second, two alike</source>
        <translation>Drugi: dwie takie same</translation>
    </message>
    <message>
        <source>Borrow a route: A station lets your tickets use one of a rival’s routes out of the station’s city. Here Red reaches Berlin over Yellow’s line. The game picks the best route for you at the end. It does not count toward the longest path.</source>
        <translation>Pożycz trasę: Dworzec pozwala twoim biletom skorzystać z jednej cudzej trasy wychodzącej z miasta, w którym stoi. Tutaj Czerwony dojeżdża do Berlina trasą Żółtego. Na koniec gra sama wybierze dla ciebie najlepszą trasę. Nie liczy się ona do najdłuższej linii.</translation>
    </message>
    <message>
        <source>For the longest path</source>
        <translation>Za najdłuższą linię</translation>
    </message>
    <message>
        <source>For the most tickets completed</source>
        <translation>Za najwięcej zrealizowanych biletów</translation>
    </message>
    <message>
        <source>Add up: Your routes, and your tickets won and lost.</source>
        <translation>Podlicz: Swoje trasy oraz bilety, na plus i&#xa0;na minus.</translation>
    </message>
    <message>
        <source>A tie: It goes to most tickets completed, then the longer path.</source>
        <translation>Remis: Wygrywa ten, kto ma więcej zrealizowanych biletów, a&#xa0;potem dłuższą linię.</translation>
    </message>
    <message>
        <source>A tie: It goes to most tickets completed, then fewest stations built, then the longer path.</source>
        <translation>Remis: Wygrywa ten, kto ma więcej zrealizowanych biletów, potem mniej zbudowanych dworców, a&#xa0;potem dłuższą linię.</translation>
    </message>
    <message>
        <source>Add up: Your routes, your tickets won and lost, and {points} for each station not built.</source>
        <translation>Podlicz: Swoje trasy, bilety na plus i&#xa0;na minus oraz {points} pkt za każdy niezbudowany dworzec.</translation>
    </message>
    <message>
        <source>The Express: {points} more go to the longest unbroken path of one player’s own cars. It may loop, but uses no route twice. All who tie for it get the {points}.</source>
        <translation>Ekspres: Dodatkowe {points} pkt za najdłuższą nieprzerwaną linię z&#xa0;wagonów jednego gracza. Może mieć pętle, ale żadnej trasy nie liczy się dwa razy. Przy remisie każdy dostaje {points} pkt.</translation>
    </message>
    <message>
        <source>The Globetrotter: {points} more go to whoever completes the most tickets, and to all who tie. If no ticket is completed, nobody gets them.</source>
        <translation>Globtroter: Dodatkowe {points} pkt dla tego, kto zrealizuje najwięcej biletów, a&#xa0;przy remisie dla każdego. Jeśli nikt nie zrealizuje biletu, premia przepada.</translation>
    </message>
    <message>
        <source>The final score</source>
        <translation>Wynik końcowy</translation>
    </message>
    <message>
        <source>Last round: It begins when a player ends a turn with two cars or fewer. Everyone, that player too, has one more turn.</source>
        <translation>Ostatnia runda: Zaczyna się, gdy gracz kończy turę, mając najwyżej dwa wagony. Każdy, on też, gra jeszcze jedną turę.</translation>
    </message>
    <message>
        <source>No bonus: In this game there is none for the longest path or the most tickets.</source>
        <translation>Bez premii: W&#xa0;tej grze nie ma premii za najdłuższą linię ani za najwięcej biletów.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>How to play: {map}</source>
        <translation>Jak grać: {map}</translation>
    </message>
    <message>
        <source>Green needs one more route</source>
        <translation>Zielonemu brakuje jednej trasy</translation>
    </message>
    <message>
        <source>Those that you give back leave the game.</source>
        <translation>Oddane bilety wypadają z gry.</translation>
    </message>
    <message>
        <source>Regular ones that you give back go under the pile, and long ones leave the game.</source>
        <translation>Oddane zwykłe bilety trafiają na spód stosu, a&#xa0;długie wypadają z&#xa0;gry.</translation>
    </message>
    <message>
        <source>Those that you give back go under the pile.</source>
        <translation>Oddane bilety trafiają na spód stosu.</translation>
    </message>
    <message>
        <source>Win or lose: At the end, a ticket adds its points if your routes join its two cities, by any path. If they do not, it takes that many away.</source>
        <translation>Zysk albo strata: Na koniec bilet dodaje punkty, jeśli twoje trasy łączą jego dwa miasta, dowolną drogą. Jeśli nie, tyle samo odejmuje.</translation>
    </message>
    <message>
        <source>At the start: {deal} {refused}</source>
        <translation>Na początku: {deal} {refused}</translation>
    </message>
    <message>
        <source>In all: This game has {tickets}.</source>
        <translation>W sumie: Ta gra ma {tickets}.</translation>
    </message>
    <message>
        <source>A game is played with one set. Choose it with the map, before the game begins.</source>
        <translation>Gra się jednym zestawem. Wybierz go razem z&#xa0;mapą, przed rozpoczęciem gry.</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Wybierz jeden</translation>
    </message>
    <message>
        <source>{title} (this game)</source>
        <translation>{title} (ta gra)</translation>
    </message>
    <message>
        <source>House rules (this game)</source>
        <translation>Zasady domowe (ta gra)</translation>
    </message>
    <message>
        <source>Its sets are the base tickets, 1910, Mega and Big Cities. In 1910 and Mega, the Globetrotter gives 15 points for the most tickets completed.</source>
        <translation>Ma zestawy: podstawowy, 1910, Mega i&#xa0;Wielkie Miasta. W&#xa0;1910 i&#xa0;Mega Globtroter daje 15 punktów za najwięcej zrealizowanych biletów.</translation>
    </message>
    <message>
        <source>USA</source>
        <translation>USA</translation>
    </message>
    <message>
        <source>Ticket sets</source>
        <translation>Zestawy biletów</translation>
    </message>
    <message numerus="yes">
        <source>%n long [ticket|tickets]</source>
        <translation>
            <numerusform>%n długi bilet</numerusform>
            <numerusform>%n długie bilety</numerusform>
            <numerusform>%n długich biletów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n regular [one|ones]</source>
        <translation>
            <numerusform>%n zwykły</numerusform>
            <numerusform>%n zwykłe</numerusform>
            <numerusform>%n zwykłych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw more: Spend a turn to take %n [ticket|tickets]. [It is|They are] yours for good, and secret until the end.</source>
        <translation>
            <numerusform>Dobierz więcej: Poświęć turę, aby dobrać %n bilet. Zostaje u ciebie na stałe i jest tajny do końca gry.</numerusform>
            <numerusform>Dobierz więcej: Poświęć turę, aby dobrać %n bilety. Zostają u ciebie na stałe i są tajne do końca gry.</numerusform>
            <numerusform>Dobierz więcej: Poświęć turę, aby dobrać %n biletów. Zostają u ciebie na stałe i są tajne do końca gry.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw more: Spend a turn to see {tickets}, and keep at least {least}. What you keep is yours for good, and secret until the end.</source>
        <translation>Dobierz więcej: Poświęć turę, aby obejrzeć {tickets}, i&#xa0;zatrzymaj co najmniej {least}. Zatrzymane zostają u&#xa0;ciebie na stałe i&#xa0;są tajne do końca gry.</translation>
    </message>
    <message numerus="yes">
        <source>You are dealt {tickets}, and keep [it|them all].</source>
        <translation>
            <numerusform>Dostajesz {tickets} i go zatrzymujesz.</numerusform>
            <numerusform>Dostajesz {tickets} i zatrzymujesz wszystkie.</numerusform>
            <numerusform>Dostajesz {tickets} i zatrzymujesz wszystkie.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep at least {least}, of which exactly one is long.</source>
        <translation>Dostajesz {tickets}, a&#xa0;zatrzymujesz co najmniej {least}, w&#xa0;tym dokładnie jeden długi.</translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep at least {least}, of which at most one is long.</source>
        <translation>Dostajesz {tickets}, a&#xa0;zatrzymujesz co najmniej {least}, w&#xa0;tym najwyżej jeden długi.</translation>
    </message>
    <message numerus="yes">
        <source>You are dealt {tickets}, and keep the long [one|ones] and at least {least} of the others.</source>
        <translation>
            <numerusform>Dostajesz {tickets}, a&#xa0;zatrzymujesz długi i&#xa0;co najmniej {least} z&#xa0;pozostałych.</numerusform>
            <numerusform>Dostajesz {tickets}, a&#xa0;zatrzymujesz długie i&#xa0;co najmniej {least} z&#xa0;pozostałych.</numerusform>
            <numerusform>Dostajesz {tickets}, a&#xa0;zatrzymujesz długie i&#xa0;co najmniej {least} z&#xa0;pozostałych.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep any {least} or more.</source>
        <translation>Dostajesz {tickets}, a&#xa0;zatrzymujesz dowolne z&#xa0;nich, co najmniej {least}.</translation>
    </message>
    <message>
        <source>tunnel</source>
        <translation>tunel</translation>
    </message>
    <message>
        <source>ferry</source>
        <translation>prom</translation>
    </message>
    <message>
        <source>Type a city or two to find them</source>
        <translation>Wpisz miasto lub dwa, aby wyszukać</translation>
    </message>
    <message>
        <source>That is one of this set’s optional tickets. Add them in “Map and rules”.</source>
        <translation>To jeden z&#xa0;dodatkowych biletów tego zestawu. Włącz je w&#xa0;„Mapa i&#xa0;zasady”.</translation>
    </message>
    <message>
        <source>Not in this set, but in {sets}. In “Map and rules”, choose the set or “Any printed ticket”.</source>
        <translation>Nie ma go w&#xa0;tym zestawie, ale jest w: {sets}. W&#xa0;„Mapa i&#xa0;zasady” wybierz ten zestaw lub „Dowolny wydany bilet”.</translation>
    </message>
    <message>
        <source>The map has no such route.</source>
        <translation>Na mapie nie ma takiej trasy.</translation>
    </message>
    <message>
        <source>The map has no such ticket.</source>
        <translation>Mapa nie ma takiego biletu.</translation>
    </message>
    <message>
        <source>Leave the scorer</source>
        <translation>Wyjdź z podliczania</translation>
    </message>
    <message>
        <source>That cannot be. {reason}</source>
        <translation>Tak się nie da. {reason}</translation>
    </message>
    <message>
        <source>Taken away from {name}: {thing}</source>
        <translation>{name} traci: {thing}</translation>
    </message>
    <message>
        <source>{name} owns the route {thing}</source>
        <translation>{name} ma trasę {thing}</translation>
    </message>
    <message>
        <source>{name} has a station in {thing}</source>
        <translation>{name} ma dworzec w mieście {thing}</translation>
    </message>
    <message>
        <source>{name} holds the ticket {thing}</source>
        <translation>{name} ma bilet {thing}</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Score the game</source>
        <translation>Podlicz grę</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <comment>a person</comment>
        <translation>Usunąć gracza {name}?</translation>
    </message>
    <message>
        <source>Their routes, stations and tickets go too.</source>
        <translation>Znikną też trasy, dworce i&#xa0;bilety tego gracza.</translation>
    </message>
    <message>
        <source>Pick {name}’s tickets from the list. Click a city to see only its tickets.</source>
        <translation>{name}: wybierz bilety z&#xa0;listy. Kliknij miasto, aby widzieć tylko jego bilety.</translation>
    </message>
    <message>
        <source>Click {name}’s routes, and the cities with their stations. Click again to take one away.</source>
        <translation>{name}: klikaj trasy tego gracza i&#xa0;miasta z&#xa0;jego dworcami. Drugie kliknięcie usuwa zaznaczenie.</translation>
    </message>
    <message>
        <source>Click {name}’s routes. Click again to take one away.</source>
        <translation>{name}: klikaj trasy tego gracza. Drugie kliknięcie usuwa zaznaczenie.</translation>
    </message>
    <message>
        <source>{name} has no tickets yet: choose Tickets, on the right</source>
        <translation>{name} nie ma jeszcze biletów: wybierz „Bilety” po prawej</translation>
    </message>
    <message>
        <source>{laid} of {all} cars</source>
        <translation>{laid} z {all} wagonów</translation>
    </message>
    <message>
        <source>Name for {color}</source>
        <translation>Imię gracza {color:8}</translation>
    </message>
    <message>
        <source>+ Add {color}</source>
        <translation>+ Dodaj {color:8}</translation>
    </message>
    <message>
        <source>Add {color}</source>
        <translation>Dodaj {color:8}</translation>
    </message>
    <message>
        <source>Mark for {name}</source>
        <translation>Zaznaczaj dla gracza {name}</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Usuń gracza {name}</translation>
    </message>
    <message>
        <source>Map and rules…</source>
        <translation>Mapa i zasady…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Zapisz jako…</translation>
    </message>
    <message>
        <source>An unsaved position cannot be restored</source>
        <translation>Nie można przywrócić niezapisanego układu</translation>
    </message>
    <message>
        <source>The routes, stations and tickets that you marked have not been saved.</source>
        <translation>Zaznaczone trasy, dworce i&#xa0;bilety nie zostały zapisane.</translation>
    </message>
    <message>
        <source>The result stays in the statistics.</source>
        <translation>Wynik zostaje w statystykach.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Odrzucić ten układ?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Zapisz…</translation>
    </message>
    <message>
        <source>Opening {file}…</source>
        <translation>Otwieranie {file}…</translation>
    </message>
    <message>
        <source>This position cannot be opened</source>
        <translation>Nie można otworzyć tego układu</translation>
    </message>
    <message>
        <source>This is the unsaved position that you were marking. Clear starts a new one.</source>
        <translation>To twój ostatni, niezapisany układ. „Wyczyść” zaczyna nowy.</translation>
    </message>
    <message>
        <source>A crash would lose these marks, unless you save them. {reason}</source>
        <translation>W&#xa0;razie awarii te zaznaczenia przepadną, jeśli ich nie zapiszesz. {reason}</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Zapisano jako {file}</translation>
    </message>
    <message>
        <source>Saving {file}…</source>
        <translation>Zapisywanie {file}…</translation>
    </message>
    <message>
        <source>The position was not saved</source>
        <translation>Układ nie został zapisany</translation>
    </message>
    <message numerus="yes">
        <source>Taken away, as this set does not have [it|them]: {tickets}</source>
        <translation>
            <numerusform>Usunięto, bo nie ma go w&#xa0;tym zestawie: {tickets}</numerusform>
            <numerusform>Usunięto, bo nie ma ich w&#xa0;tym zestawie: {tickets}</numerusform>
            <numerusform>Usunięto, bo nie ma ich w&#xa0;tym zestawie: {tickets}</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Change the position</source>
        <translation>‹ Zmień układ</translation>
    </message>
    <message>
        <source>Add to statistics</source>
        <translation>Dodaj do statystyk</translation>
    </message>
    <message>
        <source>The statistics go by name, and some of these players are called only by their colours.</source>
        <translation>Statystyki rozpoznają graczy po imionach, a&#xa0;niektórzy z&#xa0;nich mają tu tylko nazwy kolorów.</translation>
    </message>
    <message>
        <source>Name the players first?</source>
        <translation>Najpierw wpisać imiona?</translation>
    </message>
    <message>
        <source>Add as it is</source>
        <translation>Dodaj bez imion</translation>
    </message>
    <message>
        <source>Name them</source>
        <translation>Wpisz imiona</translation>
    </message>
    <message>
        <source>Added to the statistics</source>
        <translation>Dodano do statystyk</translation>
    </message>
    <message>
        <source>The result was not added</source>
        <translation>Wynik nie został dodany</translation>
    </message>
    <message>
        <source>Map and rules</source>
        <translation>Mapa i zasady</translation>
    </message>
    <message>
        <source>Ticket set</source>
        <translation>Zestaw biletów</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>Wczytywanie mapy…</translation>
    </message>
    <message>
        <source>Any printed ticket</source>
        <translation>Dowolny wydany bilet</translation>
    </message>
    <message numerus="yes">
        <source>{tickets} [is|are] not in this set, and will be taken away.</source>
        <translation>
            <numerusform>Biletu {tickets} nie ma w&#xa0;tym zestawie, więc zostanie usunięty.</numerusform>
            <numerusform>Biletów {tickets} nie ma w&#xa0;tym zestawie, więc zostaną usunięte.</numerusform>
            <numerusform>Biletów {tickets} nie ma w&#xa0;tym zestawie, więc zostaną usunięte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shows the routes that would finish your tickets, and the cards that they need.</source>
        <translation>Pokazuje trasy, które zrealizują twoje bilety, i&#xa0;potrzebne do nich karty.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolno</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed</comment>
        <translation>Normalnie</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybko</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Najszybciej</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animacje</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Rozmiar tekstu</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>size</comment>
        <translation>Normalny</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Duży</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Większy</translation>
    </message>
    <message>
        <source>Planning aids (off at this table)</source>
        <translation>Pomoc w&#xa0;planowaniu (wyłączona przy tym stole)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>{why}. This setting lasts until you close the window.</source>
        <translation>{why}. To ustawienie działa do zamknięcia okna.</translation>
    </message>
    <message>
        <source>As this computer ({language})</source>
        <translation>Jak w systemie ({language})</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>{full} full screen · {mute} sound · {rules} rules · {quit} quit</source>
        <translation>{full} pełny ekran · {mute} dźwięk · {rules} zasady · {quit} wyjście</translation>
    </message>
    <message>
        <source>Spare key</source>
        <translation>Zapasowy klucz</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Pytaj</translation>
    </message>
    <message>
        <source>Give one</source>
        <translation>Dawaj</translation>
    </message>
    <message>
        <source>Give none</source>
        <translation>Nie dawaj</translation>
    </message>
    <message>
        <source>With one, your only guest can go on without you, but their computer could see your cards.</source>
        <translation>Z&#xa0;kluczem twój jedyny gość może grać dalej bez ciebie, ale jego komputer mógłby zobaczyć twoje karty.</translation>
    </message>
    <message>
        <source>City names</source>
        <translation>Nazwy miast</translation>
    </message>
    <message>
        <source>As on the board</source>
        <translation>Jak na planszy</translation>
    </message>
    <message>
        <source>In my language</source>
        <translation>W moim języku</translation>
    </message>
    <message>
        <source>The language and the city names change when you return to the first screen.</source>
        <translation>Język i&#xa0;nazwy miast zmienią się po powrocie na ekran startowy.</translation>
    </message>
    <message>
        <source>This computer cannot play the sounds. The command “ttr-qt doctor” says why.</source>
        <translation>Ten komputer nie może odtwarzać dźwięków. Polecenie „ttr-qt doctor” powie dlaczego.</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <translation>Otwieranie gry…</translation>
    </message>
    <message>
        <source>This game was saved on another computer. No cards are shown until you say who you are.</source>
        <translation>Tę grę zapisano na innym komputerze. Karty pozostaną ukryte, dopóki nie powiesz, kim jesteś.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Kim jesteś?</translation>
    </message>
    <message>
        <source>This computer still holds {name}’s seat. Return to it, and the game goes on when its host continues it.</source>
        <translation>Ten komputer wciąż ma miejsce gracza {name}. Wróć na nie, a&#xa0;gra ruszy, gdy gospodarz ją wznowi.</translation>
    </message>
    <message>
        <source>Return to {name}’s seat</source>
        <translation>Wróć na miejsce gracza {name}</translation>
    </message>
    <message>
        <source>Choose one of these only if the game’s own host will not go on with it.</source>
        <translation>Wybierz jedną z&#xa0;tych opcji tylko wtedy, gdy gospodarz tej gry już jej nie wznowi.</translation>
    </message>
    <message>
        <source>This copy ends at move {copy}, and you have seen move {seen}.</source>
        <translation>Ta kopia kończy się na ruchu {copy}, a&#xa0;ty znasz już ruch {seen}.</translation>
    </message>
    <message>
        <source>Host it as {name}</source>
        <translation>Poprowadź jako {name}</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Jestem {name}</translation>
    </message>
    <message>
        <source>This computer hosts the game from now on.</source>
        <translation>Od teraz grę prowadzi ten komputer.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [plays|play] here too, behind the hand-over screen.</source>
        <translation>
            <numerusform>{names} też gra tutaj, z&#xa0;zasłoną między turami.</numerusform>
            <numerusform>{names} też grają tutaj, z&#xa0;zasłoną między turami.</numerusform>
            <numerusform>{names} też grają tutaj, z&#xa0;zasłoną między turami.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} can return with Continue.</source>
        <translation>
            <numerusform>{names} może wrócić, wybierając „Kontynuuj”.</numerusform>
            <numerusform>{names} mogą wrócić, wybierając „Kontynuuj”.</numerusform>
            <numerusform>{names} mogą wrócić, wybierając „Kontynuuj”.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file stops at move {here}, but the game has since been played to its end.</source>
        <translation>Ten plik kończy się na ruchu {here}, ale grę rozegrano już do końca.</translation>
    </message>
    <message>
        <source>This file stops at move {here}, but the game has since been taken back to move {there}.</source>
        <translation>Ten plik kończy się na ruchu {here}, ale grę cofnięto potem do ruchu {there}.</translation>
    </message>
    <message>
        <source>This file stops at move {here}, but another save of the same game is at move {there}.</source>
        <translation>Ten plik kończy się na ruchu {here}, ale inny zapis tej samej gry jest na ruchu {there}.</translation>
    </message>
    <message>
        <source>Going on from this file winds the game back.</source>
        <translation>Wznowienie z tego pliku cofnie grę.</translation>
    </message>
    <message>
        <source>Which save do you mean?</source>
        <translation>O który zapis chodzi?</translation>
    </message>
    <message>
        <source>Go back to move {number}</source>
        <translation>Wróć do ruchu {number}</translation>
    </message>
    <message>
        <source>See the finished game</source>
        <translation>Zobacz zakończoną grę</translation>
    </message>
    <message>
        <source>Go on from move {number}</source>
        <translation>Graj od ruchu {number}</translation>
    </message>
    <message>
        <source>Your game with {names} is not finished. It stays in your list if you lay a new table.</source>
        <translation>Twoja gra ({names}) nie jest zakończona. Zostanie na liście, jeśli założysz nowy stół.</translation>
    </message>
    <message>
        <source>Your game with {names} is over, but not everyone saw its end. At its table they get the result, and Play Again starts a new game.</source>
        <translation>Twoja gra ({names}) się skończyła, ale nie wszyscy widzieli koniec. Przy jej stole dostaną wynik, a&#xa0;„Zagraj ponownie” zacznie nową grę.</translation>
    </message>
    <message>
        <source>Back to the last table?</source>
        <translation>Wrócić do ostatniego stołu?</translation>
    </message>
    <message>
        <source>Lay a new table</source>
        <translation>Załóż nowy stół</translation>
    </message>
    <message>
        <source>Open that table</source>
        <translation>Otwórz tamten stół</translation>
    </message>
    <message>
        <source>Continue that game</source>
        <translation>Kontynuuj tamtą grę</translation>
    </message>
    <message>
        <source>Go on with your game?</source>
        <translation>Kontynuować grę?</translation>
    </message>
    <message>
        <source>You have not finished your guided game yet.</source>
        <translation>Twoja gra z&#xa0;przewodnikiem nie jest jeszcze skończona.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Zacznij od nowa</translation>
    </message>
    <message>
        <source>Someone was away when this game ended. Open its table again, and when they choose Continue they get the result, their check of the game and their own copy.</source>
        <translation>Kogoś nie było, gdy ta gra się skończyła. Otwórz znów jej stół, a&#xa0;po wybraniu „Kontynuuj” ta osoba dostanie wynik, kontrolę gry i&#xa0;własną kopię.</translation>
    </message>
    <message>
        <source>Not everyone saw the end</source>
        <translation>Nie wszyscy widzieli koniec</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Otwórz stół</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Twój kolor</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Przeciwnicy</translation>
    </message>
    <message>
        <source>Whom will you play? They grow stronger from left to right.</source>
        <translation>Z&#xa0;kim zagrasz? Im dalej w&#xa0;prawo, tym trudniej.</translation>
    </message>
    <message>
        <source>The rules are those that you last chose. “More choices” changes them.</source>
        <translation>Obowiązują ostatnio wybrane zasady. Zmienisz je w&#xa0;„Więcej opcji”.</translation>
    </message>
    <message>
        <source>The ladder…</source>
        <translation>Drabinka…</translation>
    </message>
    <message>
        <source>All aboard!</source>
        <translation>Proszę wsiadać!</translation>
    </message>
    <message>
        <source>Nothing to continue</source>
        <translation>Nie ma czego kontynuować</translation>
    </message>
    <message>
        <source>No unfinished game was found.</source>
        <translation>Nie znaleziono niedokończonej gry.</translation>
    </message>
    <message>
        <source>The game cannot begin</source>
        <translation>Nie można rozpocząć gry</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Nie można otworzyć tego pliku</translation>
    </message>
    <message>
        <source>The statistics already have this result, of {date}:</source>
        <translation>W&#xa0;statystykach jest już taki wynik, z&#xa0;dnia {date}:</translation>
    </message>
    <message>
        <source>Is this the same game?</source>
        <translation>Czy to ta sama gra?</translation>
    </message>
    <message>
        <source>No, add another</source>
        <translation>Nie, dodaj kolejną</translation>
    </message>
    <message>
        <source>Yes, replace it</source>
        <translation>Tak, zastąp</translation>
    </message>
    <message numerus="yes">
        <source>[Win|Wins]</source>
        <translation>
            <numerusform>Wygrana</numerusform>
            <numerusform>Wygrane</numerusform>
            <numerusform>Wygranych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{wins}, %n shared</source>
        <translation>
            <numerusform>{wins}, %n wspólna</numerusform>
            <numerusform>{wins}, %n wspólne</numerusform>
            <numerusform>{wins}, %n wspólnych</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Ranking</translation>
    </message>
    <message numerus="yes">
        <source>[Game|Games]</source>
        <translation>
            <numerusform>Gra</numerusform>
            <numerusform>Gry</numerusform>
            <numerusform>Gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Średni wynik</translation>
    </message>
    <message numerus="yes">
        <source>[Ticket|Tickets] done</source>
        <translation>
            <numerusform>Gotowy bilet</numerusform>
            <numerusform>Gotowe bilety</numerusform>
            <numerusform>Gotowych biletów</numerusform>
        </translation>
    </message>
    <message>
        <source>Has beaten no bot yet</source>
        <translation>Jeszcze bez wygranej z botem</translation>
    </message>
    <message>
        <source>Has beaten {names}</source>
        <translation>Pokonani: {names}</translation>
    </message>
    <message>
        <source>{name}’s games will count for the name that you choose or type, and that name stays.</source>
        <translation>Gry gracza {name} będą się liczyć dla imienia, które wybierzesz lub wpiszesz, i&#xa0;to ono zostanie.</translation>
    </message>
    <message>
        <source>Merge names</source>
        <translation>Połącz imiona</translation>
    </message>
    <message>
        <source>Count these games for</source>
        <translation>Licz te gry dla</translation>
    </message>
    <message>
        <source>Already merged into this name</source>
        <translation>Już połączone z tym imieniem</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Połącz</translation>
    </message>
    <message>
        <source>Unmerge</source>
        <translation>Rozdziel</translation>
    </message>
    <message>
        <source>Unmerge {name}</source>
        <translation>Oddziel imię {name}</translation>
    </message>
    <message numerus="yes">
        <source>They played against each other in %n [game|games], where only {name}’s seat would count.</source>
        <translation>
            <numerusform>Te osoby mają %n wspólną grę, w&#xa0;której liczyłoby się tylko miejsce gracza {name}.</numerusform>
            <numerusform>Te osoby mają %n wspólne gry, w&#xa0;których liczyłoby się tylko miejsce gracza {name}.</numerusform>
            <numerusform>Te osoby mają %n wspólnych gier, w&#xa0;których liczyłoby się tylko miejsce gracza {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>{name}, rated {rating}: {games}</source>
        <translation>{name}, ranking {rating}: {games}</translation>
    </message>
    <message numerus="yes">
        <source>%n [game|games]</source>
        <translation>
            <numerusform>%n gra</numerusform>
            <numerusform>%n gry</numerusform>
            <numerusform>%n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Bilans spotkań</translation>
    </message>
    <message>
        <source>{name}: finished ahead of them in {ahead}, level in {tied} and behind in {behind}</source>
        <translation>{name}: wyżej {ahead}, na równi {tied}, niżej {behind}</translation>
    </message>
    <message>
        <source>{name} (bot)</source>
        <translation>{name} (bot)</translation>
    </message>
    <message>
        <source>Merge names…</source>
        <translation>Połącz imiona…</translation>
    </message>
    <message>
        <source>It rises most for finishing ahead of strong players</source>
        <translation>Rośnie najbardziej, gdy wyprzedzasz silnych graczy</translation>
    </message>
    <message>
        <source>ahead – level – behind</source>
        <translation>wyżej – na równi – niżej</translation>
    </message>
    <message>
        <source>also {names}</source>
        <translation>także {names}</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} opponents beaten</source>
        <translation>
            <numerusform>Pokonano %n z {all} przeciwników</numerusform>
            <numerusform>Pokonano %n z {all} przeciwników</numerusform>
            <numerusform>Pokonano %n z {all} przeciwników</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of the rating</source>
        <translation>Wykres rankingu</translation>
    </message>
    <message>
        <source>Lowest {low}, highest {high}, now {now}</source>
        <translation>Najniżej {low}, najwyżej {high}, teraz {now}</translation>
    </message>
    <message>
        <source>Change a cardboard result</source>
        <translation>Zmień wynik z planszówki</translation>
    </message>
    <message>
        <source>Add a cardboard result</source>
        <translation>Dodaj wynik z planszówki</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Tickets done</source>
        <translation>Gotowe bilety</translation>
    </message>
    <message>
        <source>The tie went to</source>
        <translation>Remis wygrywa</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Data gry</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>Add the result</source>
        <translation>Dodaj wynik</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Wspólna wygrana</translation>
    </message>
    <message>
        <source>Player {number}: name</source>
        <translation>Gracz {number}: imię</translation>
    </message>
    <message>
        <source>Player {number}: score</source>
        <translation>Gracz {number}: wynik</translation>
    </message>
    <message>
        <source>Player {number}: tickets done</source>
        <translation>Gracz {number}: zrealizowane bilety</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcjonalnie</translation>
    </message>
    <message>
        <source>{name} needs a score, as a whole number</source>
        <translation>Podaj wynik gracza {name} jako liczbę całkowitą</translation>
    </message>
    <message>
        <source>Give the number of tickets that {name} completed, or leave it out</source>
        <translation>Podaj liczbę zrealizowanych biletów gracza {name} albo zostaw puste pole</translation>
    </message>
    <message>
        <source>Cardboard results</source>
        <translation>Wyniki z planszówki</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Zmień…</translation>
    </message>
    <message>
        <source>Remove this result?</source>
        <translation>Usunąć ten wynik?</translation>
    </message>
    <message>
        <source>Save for a spreadsheet…</source>
        <translation>Zapisz do arkusza…</translation>
    </message>
    <message>
        <source>Cardboard results…</source>
        <translation>Wyniki z planszówki…</translation>
    </message>
    <message>
        <source>Add a cardboard result…</source>
        <translation>Dodaj wynik z planszówki…</translation>
    </message>
    <message>
        <source>{done} of {total} checked. Each is checked only once. If you leave, it goes on from here next time.</source>
        <translation>Sprawdzono {done} z&#xa0;{total}. Każdą grę sprawdza się tylko raz. Jeśli wyjdziesz, następnym razem zaczniemy od tego miejsca.</translation>
    </message>
    <message>
        <source>Checking your games</source>
        <translation>Sprawdzanie twoich gier</translation>
    </message>
    <message>
        <source>Play a game to its end, or add the result of a cardboard one. Practice games and the guided game do not count.</source>
        <translation>Rozegraj grę do końca albo dodaj wynik z&#xa0;planszówki. Gry treningowe i&#xa0;gra z&#xa0;przewodnikiem się nie liczą.</translation>
    </message>
    <message>
        <source>No games that count yet</source>
        <translation>Nie ma jeszcze gier, które się liczą</translation>
    </message>
    <message numerus="yes">
        <source>%n [file was|files were] passed over. {first}</source>
        <translation>
            <numerusform>Pominięto %n plik. {first}</numerusform>
            <numerusform>Pominięto %n pliki. {first}</numerusform>
            <numerusform>Pominięto %n plików. {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>These files do not count</source>
        <translation>Te pliki się nie liczą</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nic nie zmieniono</translation>
    </message>
    <message>
        <source>The statistics were not saved</source>
        <translation>Statystyki nie zostały zapisane</translation>
    </message>
    <message>
        <source>The statistics are in {path}.</source>
        <translation>Statystyki są w {path}.</translation>
    </message>
    <message>
        <source>Speak as {name}</source>
        <translation>Pisz jako {name}</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n more [pass|passes] in a row</source>
        <translation>
            <numerusform>Jeszcze %n pas z&#xa0;rzędu i&#xa0;gra się skończy</numerusform>
            <numerusform>Jeszcze %n pasy z&#xa0;rzędu i&#xa0;gra się skończy</numerusform>
            <numerusform>Jeszcze %n pasów z&#xa0;rzędu i&#xa0;gra się skończy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The end is near: you have %n [car|cars]</source>
        <translation>
            <numerusform>Koniec blisko: masz %n wagon</numerusform>
            <numerusform>Koniec blisko: masz %n wagony</numerusform>
            <numerusform>Koniec blisko: masz %n wagonów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The end is near: {name} has %n [car|cars]</source>
        <translation>
            <numerusform>Koniec blisko: {name} ma %n wagon</numerusform>
            <numerusform>Koniec blisko: {name} ma %n wagony</numerusform>
            <numerusform>Koniec blisko: {name} ma %n wagonów</numerusform>
        </translation>
    </message>
    <message>
        <source>This is your last turn</source>
        <translation>To twoja ostatnia tura</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Ostatnia runda</translation>
    </message>
    <message>
        <source>You have one more turn</source>
        <translation>Masz jeszcze jedną turę</translation>
    </message>
    <message numerus="yes">
        <source>Last round: {names} [has one turn|have one turn each]</source>
        <translation>
            <numerusform>Ostatnia runda: {names} ma jedną turę</numerusform>
            <numerusform>Ostatnia runda: {names} mają po jednej turze</numerusform>
            <numerusform>Ostatnia runda: {names} mają po jednej turze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last round: %n [turn|turns] left</source>
        <translation>
            <numerusform>Ostatnia runda: jeszcze %n tura</numerusform>
            <numerusform>Ostatnia runda: jeszcze %n tury</numerusform>
            <numerusform>Ostatnia runda: jeszcze %n tur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have had your last turn. {names} still [plays|play]</source>
        <translation>
            <numerusform>Ostatnia tura za tobą. Gra jeszcze {names}</numerusform>
            <numerusform>Ostatnia tura za tobą. Grają jeszcze {names}</numerusform>
            <numerusform>Ostatnia tura za tobą. Grają jeszcze {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>You have had your last turn</source>
        <translation>Ostatnia tura za tobą</translation>
    </message>
    <message>
        <source>Ticket completed!</source>
        <translation>Bilet zrealizowany!</translation>
    </message>
    <message>
        <source>Your train cards</source>
        <translation>Twoje karty wagonów</translation>
    </message>
    <message>
        <source>Everyone has passed, so the game is over</source>
        <translation>Wszyscy spasowali, więc gra się kończy</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>{name} claimed {route} (+{points})</source>
        <translation>{name} zajmuje trasę {route} (+{points})</translation>
    </message>
    <message>
        <source>{name} tried the tunnel {route} with {cards}</source>
        <translation>{name} wjeżdża w&#xa0;tunel {route} i&#xa0;wykłada: {cards}</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>brak kart</translation>
    </message>
    <message numerus="yes">
        <source>%n more [card|cards]</source>
        <translation>
            <numerusform>%n karta</numerusform>
            <numerusform>%n karty</numerusform>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>brak</translation>
    </message>
    <message>
        <source>The tunnel showed {shown}: {price} to pay</source>
        <translation>W&#xa0;tunelu odkryto: {shown}. Dopłata: {price}</translation>
    </message>
    <message>
        <source>{name} turned back from {route}</source>
        <translation>{name} zawraca z tunelu {route}</translation>
    </message>
    <message>
        <source>{name} built a station in {city}</source>
        <translation>{name} buduje dworzec w mieście {city}</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n [ticket|tickets]</source>
        <translation>
            <numerusform>Zatrzymuje %n bilet</numerusform>
            <numerusform>Zatrzymuje %n bilety</numerusform>
            <numerusform>Zatrzymuje %n biletów</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} kept {tickets}</source>
        <translation>{name} zatrzymuje {tickets}</translation>
    </message>
    <message>
        <source>{name} passed</source>
        <translation>{name} pasuje</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pasuje</translation>
    </message>
    <message>
        <source>{name} is nearly out of cars: everyone has one more turn, {name} too</source>
        <translation>{name} prawie nie ma wagonów: każdy ma jeszcze jedną turę, {name} też</translation>
    </message>
    <message>
        <source>Too many locomotives: five new cards were laid out</source>
        <translation>Za dużo lokomotyw: wyłożono pięć nowych kart</translation>
    </message>
    <message>
        <source>Discards reshuffled</source>
        <translation>Przetasowano odrzucone</translation>
    </message>
    <message>
        <source>{name} took {cards}</source>
        <translation>{name} dobiera: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>%n from the deck</source>
        <translation>
            <numerusform>%n karta z talii</numerusform>
            <numerusform>%n karty z talii</numerusform>
            <numerusform>%n kart z talii</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} (deck)</source>
        <translation>{cards} (z talii)</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Potrzebna</translation>
    </message>
    <message>
        <source>Build station</source>
        <translation>Zbuduj dworzec</translation>
    </message>
    <message>
        <source>All built</source>
        <translation>Brak dworców</translation>
    </message>
    <message>
        <source>Cards to take</source>
        <translation>Karty do wzięcia</translation>
    </message>
    <message>
        <source>Tickets and stations</source>
        <translation>Bilety i dworce</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Brak karty</translation>
    </message>
    <message>
        <source>
Taking it is your whole turn</source>
        <translation>
Jej wzięcie to cała tura</translation>
    </message>
    <message>
        <source>Face-up card {number}: {card}</source>
        <translation>Odkryta karta {number}: {card}</translation>
    </message>
    <message>
        <source>Take {card}</source>
        <translation>Weź: {card}</translation>
    </message>
    <message numerus="yes">
        <source>%n discarded</source>
        <translation>
            <numerusform>odrzucone: %n</numerusform>
            <numerusform>odrzucone: %n</numerusform>
            <numerusform>odrzucone: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Deck: {deck} cards; discards: {discards}</source>
        <translation>Karty w&#xa0;talii: {deck}; odrzucone: {discards}</translation>
    </message>
    <message numerus="yes">
        <source>Draw tickets: %n left</source>
        <translation>
            <numerusform>Dobierz bilety: został %n</numerusform>
            <numerusform>Dobierz bilety: zostały %n</numerusform>
            <numerusform>Dobierz bilety: zostało %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build a station: %n left</source>
        <translation>
            <numerusform>Zbuduj dworzec: został %n</numerusform>
            <numerusform>Zbuduj dworzec: zostały %n</numerusform>
            <numerusform>Zbuduj dworzec: zostało %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Your plan needs it</source>
        <translation>Potrzebna do twojego planu</translation>
    </message>
    <message>
        <source>Of the routes that you can claim, what glows scores the most.</source>
        <translation>Spośród tras, które możesz zająć, świecą te najwyżej punktowane.</translation>
    </message>
    <message numerus="yes">
        <source>Plan: %n cars, but you have {left}.</source>
        <translation>
            <numerusform>Plan: %n wagon, a&#xa0;masz {left}.</numerusform>
            <numerusform>Plan: %n wagony, a&#xa0;masz {left}.</numerusform>
            <numerusform>Plan: %n wagonów, a&#xa0;masz {left}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plan: {cars} of your %n [car|cars].</source>
        <translation>
            <numerusform>Plan: {cars} z %n wagonu.</numerusform>
            <numerusform>Plan: {cars} z %n wagonów.</numerusform>
            <numerusform>Plan: {cars} z %n wagonów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n [ticket|tickets].</source>
        <translation>
            <numerusform>Pomija %n bilet.</numerusform>
            <numerusform>Pomija %n bilety.</numerusform>
            <numerusform>Pomija %n biletów.</numerusform>
        </translation>
    </message>
    <message>
        <source>You need</source>
        <translation>Brakuje:</translation>
    </message>
    <message>
        <source>You have the cards for it.</source>
        <translation>Masz potrzebne karty.</translation>
    </message>
    <message numerus="yes">
        <source>Your plan has no way to finish %n [ticket|tickets].</source>
        <translation>
            <numerusform>Twój plan nie ma drogi dla %n biletu.</numerusform>
            <numerusform>Twój plan nie ma drogi dla %n biletów.</numerusform>
            <numerusform>Twój plan nie ma drogi dla %n biletów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your tickets are done. Long routes score the most.</source>
        <translation>Bilety zrealizowane. Najwięcej punktów dają długie trasy.</translation>
    </message>
    <message numerus="yes">
        <source>%n {color}</source>
        <translation>
            <numerusform>%n {color:2}</numerusform>
            <numerusform>%n {color:3}</numerusform>
            <numerusform>%n {color:4}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n for gray routes</source>
        <translation>
            <numerusform>%n na szare trasy</numerusform>
            <numerusform>%n na szare trasy</numerusform>
            <numerusform>%n na szare trasy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of any colour</source>
        <translation>
            <numerusform>%n dowolna</numerusform>
            <numerusform>%n dowolne</numerusform>
            <numerusform>%n dowolnych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>less %n spare [locomotive|locomotives]</source>
        <translation>
            <numerusform>minus %n wolna lokomotywa</numerusform>
            <numerusform>minus %n wolne lokomotywy</numerusform>
            <numerusform>minus %n wolnych lokomotyw</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>less %n [locomotive|locomotives]</source>
        <translation>
            <numerusform>minus %n lokomotywa</numerusform>
            <numerusform>minus %n lokomotywy</numerusform>
            <numerusform>minus %n lokomotyw</numerusform>
        </translation>
    </message>
    <message>
        <source>1 turn left</source>
        <translation>jeszcze 1 tura</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>koniec</translation>
    </message>
    <message>
        <source>few cars</source>
        <translation>mało wagonów</translation>
    </message>
    <message>
        <source>you</source>
        <translation>ty</translation>
    </message>
    <message>
        <source>bot standing in</source>
        <translation>w zastępstwie gra bot</translation>
    </message>
    <message>
        <source>away, bot standing in</source>
        <translation>poza stołem, gra bot</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>brak połączenia</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>połączono</translation>
    </message>
    <message>
        <source>Longest path: {count}, the longest of all</source>
        <translation>Najdłuższa linia: {count}, najdłuższa ze wszystkich</translation>
    </message>
    <message>
        <source>Longest path: {count}</source>
        <translation>Najdłuższa linia: {count}</translation>
    </message>
    <message>
        <source>Points for routes: {count}</source>
        <translation>Punkty za trasy: {count}</translation>
    </message>
    <message>
        <source>Cars left: {count}</source>
        <translation>Pozostałe wagony: {count}</translation>
    </message>
    <message>
        <source>Train cards: {count}</source>
        <translation>Karty wagonów: {count}</translation>
    </message>
    <message>
        <source>Tickets: {count}</source>
        <translation>Bilety: {count}</translation>
    </message>
    <message>
        <source>Stations left: {count}</source>
        <translation>Pozostałe dworce: {count}</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>ma ruch</translation>
    </message>
    <message>
        <source>Claimed by {name}</source>
        <translation>Zajęta przez gracza {name}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a ticket</comment>
        <translation>Gotowy</translation>
    </message>
    <message>
        <source>Done, by station</source>
        <translation>Gotowy, z dworcem</translation>
    </message>
    <message numerus="yes">
        <source>%n [car|cars] to go</source>
        <translation>
            <numerusform>Jeszcze %n wagon</numerusform>
            <numerusform>Jeszcze %n wagony</numerusform>
            <numerusform>Jeszcze %n wagonów</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a ticket that can still be done</comment>
        <translation>W toku</translation>
    </message>
    <message numerus="yes">
        <source>Needs [a|%n] [station|stations]</source>
        <translation>
            <numerusform>Wymaga %n dworca</numerusform>
            <numerusform>Wymaga %n dworców</numerusform>
            <numerusform>Wymaga %n dworców</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Nieosiągalny</translation>
    </message>
    <message>
        <source>Most completed: +{points}</source>
        <translation>Najwięcej biletów: +{points}</translation>
    </message>
    <message numerus="yes">
        <source>The Globetrotter: whoever completes the most tickets gets %n more [point|points].</source>
        <translation>
            <numerusform>Globtroter: kto zrealizuje najwięcej biletów, dostaje dodatkowo %n punkt.</numerusform>
            <numerusform>Globtroter: kto zrealizuje najwięcej biletów, dostaje dodatkowo %n punkty.</numerusform>
            <numerusform>Globtroter: kto zrealizuje najwięcej biletów, dostaje dodatkowo %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your tickets</source>
        <translation>Twoje bilety</translation>
    </message>
    <message>
        <source>{done} of {all} done</source>
        <translation>gotowe: {done} z {all}</translation>
    </message>
    <message>
        <source>{name} laid {cards} at this tunnel.</source>
        <translation>{name} wykłada przy tym tunelu: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n more [card|cards] to pay</source>
        <translation>
            <numerusform>Dopłata: %n karta</numerusform>
            <numerusform>Dopłata: %n karty</numerusform>
            <numerusform>Dopłata: %n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>The way is clear!</source>
        <translation>Droga wolna!</translation>
    </message>
    <message>
        <source>{name}’s tickets</source>
        <translation>{name}: bilety</translation>
    </message>
    <message>
        <source>{name} picks from</source>
        <translation>{name} wybiera</translation>
    </message>
    <message numerus="yes">
        <source>%n [point|points]</source>
        <translation>
            <numerusform>%n punkt</numerusform>
            <numerusform>%n punkty</numerusform>
            <numerusform>%n punktów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [car|cars]</source>
        <translation>
            <numerusform>%n wagon</numerusform>
            <numerusform>%n wagony</numerusform>
            <numerusform>%n wagonów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets]</source>
        <translation>
            <numerusform>%n bilet</numerusform>
            <numerusform>%n bilety</numerusform>
            <numerusform>%n biletów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [locomotive|locomotives]</source>
        <translation>
            <numerusform>%n lokomotywa</numerusform>
            <numerusform>%n lokomotywy</numerusform>
            <numerusform>%n lokomotyw</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {color} [card|cards]</source>
        <translation>
            <numerusform>%n {color:2} karta</numerusform>
            <numerusform>%n {color:3} karty</numerusform>
            <numerusform>%n {color:4} kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [card|cards] of [any|one] colour</source>
        <translation>
            <numerusform>%n karta w&#xa0;dowolnym kolorze</numerusform>
            <numerusform>%n karty w&#xa0;jednym kolorze</numerusform>
            <numerusform>%n kart w&#xa0;jednym kolorze</numerusform>
        </translation>
    </message>
    <message>
        <source>Ferry: {cost}, including {locomotives}</source>
        <translation>Prom: {cost}, w tym {locomotives}</translation>
    </message>
    <message>
        <source>Tunnel: {cost}, perhaps more</source>
        <translation>Tunel: {cost}, może więcej</translation>
    </message>
    <message numerus="yes">
        <source>%n {color} tunnel</source>
        <translation>
            <numerusform>%n {color:2}, tunel</numerusform>
            <numerusform>%n {color:3}, tunel</numerusform>
            <numerusform>%n {color:4}, tunel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {color} ferry</source>
        <translation>
            <numerusform>%n {color:2}, prom</numerusform>
            <numerusform>%n {color:3}, prom</numerusform>
            <numerusform>%n {color:4}, prom</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the face-up locomotive</source>
        <translation>Weź odkrytą lokomotywę</translation>
    </message>
    <message>
        <source>Take the face-up {color} card</source>
        <translation>Weź odkrytą {color:5} kartę</translation>
    </message>
    <message>
        <source>Claim {route} with {cards}</source>
        <translation>Zajmij trasę {route} ({cards})</translation>
    </message>
    <message>
        <source>Pay {cards}</source>
        <translation>Dopłać: {cards}</translation>
    </message>
    <message>
        <source>Keep {tickets}</source>
        <translation>Zatrzymaj {tickets}</translation>
    </message>
    <message>
        <source>Build a station in {city} with {cards}</source>
        <translation>Zbuduj dworzec w&#xa0;mieście {city} ({cards})</translation>
    </message>
    <message>
        <source>Each locomotive turned up costs one more.</source>
        <translation>Każda odkryta lokomotywa to jedna lokomotywa dopłaty.</translation>
    </message>
    <message>
        <source>Each {color} card or locomotive turned up costs one more card.</source>
        <translation>Każda odkryta {color:2} karta lub lokomotywa to jedna karta dopłaty.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Losowy</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Łagodny</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Na luzie</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Zbieraczka</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Inżynier</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Bloker</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Mistrzyni</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>Bot: {level}</translation>
    </message>
    <message>
        <source>Is just learning: builds short routes, and keeps out of your way.</source>
        <translation>Dopiero się uczy: buduje krótkie trasy i&#xa0;nie wchodzi ci w&#xa0;drogę.</translation>
    </message>
    <message>
        <source>Takes the shortest way for each ticket, and builds as soon as he can.</source>
        <translation>Do każdego biletu wybiera najkrótszą drogę i&#xa0;buduje, gdy tylko może.</translation>
    </message>
    <message>
        <source>Plays for the fun of it: finishes her tickets, and is in no hurry.</source>
        <translation>Gra dla przyjemności: realizuje swoje bilety i&#xa0;nigdzie się nie spieszy.</translation>
    </message>
    <message>
        <source>Keeps drawing tickets, and tries to join them all up.</source>
        <translation>Wciąż dobiera bilety i&#xa0;próbuje je wszystkie połączyć.</translation>
    </message>
    <message>
        <source>Saves up for long routes, and joins them into one long line.</source>
        <translation>Zbiera karty na długie trasy i&#xa0;łączy je w&#xa0;jedną długą linię.</translation>
    </message>
    <message>
        <source>Watches where you are heading, and gets there first.</source>
        <translation>Patrzy, dokąd zmierzasz, i&#xa0;dociera tam przed tobą.</translation>
    </message>
    <message>
        <source>A club player: plans every car, and builds as he goes.</source>
        <translation>Gracz klubowy: planuje każdy wagon i&#xa0;buduje na bieżąco.</translation>
    </message>
    <message>
        <source>Hoards cards to hide her plan, counts yours, and builds late.</source>
        <translation>Gromadzi karty, by ukryć swój plan, liczy twoje i&#xa0;buduje późno.</translation>
    </message>
    <message>
        <source>Works out your tickets, and takes a route just before you would.</source>
        <translation>Odgaduje twoje bilety i&#xa0;zajmuje trasę tuż przed tobą.</translation>
    </message>
    <message>
        <source>A station in {city}</source>
        <translation>Dworzec: {city}</translation>
    </message>
    <message>
        <source>It would help none of your tickets: no rival has a route here to lend.</source>
        <translation>Nie pomoże żadnemu z&#xa0;twoich biletów: żaden rywal nie ma tu trasy do pożyczenia.</translation>
    </message>
    <message>
        <source>It would help none of your tickets as things stand.</source>
        <translation>Na razie nie pomoże żadnemu z&#xa0;twoich biletów.</translation>
    </message>
    <message>
        <source>It would lend you {route}.</source>
        <translation>Pożyczy ci trasę {route}.</translation>
    </message>
    <message numerus="yes">
        <source>That finishes {tickets}, for %n [point|points].</source>
        <translation>
            <numerusform>Zrealizujesz tak {tickets}, za %n punkt.</numerusform>
            <numerusform>Zrealizujesz tak {tickets}, za %n punkty.</numerusform>
            <numerusform>Zrealizujesz tak {tickets}, za %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>That brings {tickets} back within reach.</source>
        <translation>Znów da się zrealizować {tickets}.</translation>
    </message>
    <message numerus="yes">
        <source>You would need %n [car|cars] fewer, and {tickets} would be nearer.</source>
        <translation>
            <numerusform>Oszczędzisz %n wagon i&#xa0;łatwiej zrealizujesz {tickets}.</numerusform>
            <numerusform>Oszczędzisz %n wagony i&#xa0;łatwiej zrealizujesz {tickets}.</numerusform>
            <numerusform>Oszczędzisz %n wagonów i&#xa0;łatwiej zrealizujesz {tickets}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Stół gracza {name}</translation>
    </message>
    <message>
        <source>{file}, row {number}</source>
        <translation>{file}, wiersz {number}</translation>
    </message>
    <message>
        <source>a cell&apos;s opening quote is never closed</source>
        <translation>cudzysłów otwarty w&#xa0;komórce nie został zamknięty</translation>
    </message>
    <message>
        <source>Close it, or take it out.</source>
        <translation>Zamknij go lub usuń.</translation>
    </message>
    <message>
        <source>it has more cells than the header has columns</source>
        <translation>ma więcej komórek niż nagłówek kolumn</translation>
    </message>
    <message>
        <source>Put quotes round any name or number that has a comma in it.</source>
        <translation>Ujmij w&#xa0;cudzysłów każdą nazwę lub liczbę z&#xa0;przecinkiem.</translation>
    </message>
    <message>
        <source>this row is taken for a remark or a total, and passed over</source>
        <translation>ten wiersz uznano za uwagę lub sumę i&#xa0;pominięto</translation>
    </message>
    <message>
        <source>the cell under &quot;{key}&quot; is empty</source>
        <translation>komórka w kolumnie „{key}” jest pusta</translation>
    </message>
    <message>
        <source>Fill it in.</source>
        <translation>Wypełnij ją.</translation>
    </message>
    <message>
        <source>a column that has no heading is passed over</source>
        <translation>pominięto kolumnę bez nagłówka</translation>
    </message>
    <message>
        <source>two columns hold &quot;{key}&quot;</source>
        <translation>dwie kolumny zawierają „{key}”</translation>
    </message>
    <message>
        <source>unknown column {title}</source>
        <translation>nieznana kolumna {title}</translation>
    </message>
    <message>
        <source>The columns are: {columns}.</source>
        <translation>Dostępne kolumny: {columns}.</translation>
    </message>
    <message>
        <source>the column {title} is passed over</source>
        <translation>pominięto kolumnę {title}</translation>
    </message>
    <message>
        <source>no column is headed &quot;{key}&quot;</source>
        <translation>żadna kolumna nie ma nagłówka „{key}”</translation>
    </message>
    <message>
        <source>Begin with a row that names the columns: {columns}.</source>
        <translation>Zacznij od wiersza z&#xa0;nazwami kolumn: {columns}.</translation>
    </message>
    <message>
        <source>Looking for neighbours…</source>
        <translation>Szukanie sąsiadów…</translation>
    </message>
    <message>
        <source>Put some cities on the map first.</source>
        <translation>Najpierw umieść na mapie kilka miast.</translation>
    </message>
    <message>
        <source>No more neighbours can be joined. Drag any other route that you want.</source>
        <translation>Nie ma już sąsiadów do połączenia. Inne trasy przeciągnij samodzielnie.</translation>
    </message>
    <message numerus="yes">
        <source>A map can have %n [city|cities] at most.</source>
        <translation>
            <numerusform>Mapa może mieć najwyżej %n miasto.</numerusform>
            <numerusform>Mapa może mieć najwyżej %n miasta.</numerusform>
            <numerusform>Mapa może mieć najwyżej %n miast.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two cities can have %n [track|tracks] between them at most.</source>
        <translation>
            <numerusform>Dwa miasta mogą mieć między sobą najwyżej %n tor.</numerusform>
            <numerusform>Dwa miasta mogą mieć między sobą najwyżej %n tory.</numerusform>
            <numerusform>Dwa miasta mogą mieć między sobą najwyżej %n torów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} has %n [track|tracks], and no city can have more.</source>
        <translation>
            <numerusform>Miasto {city} ma %n tor, a&#xa0;więcej mieć nie można.</numerusform>
            <numerusform>Miasto {city} ma %n tory, a&#xa0;więcej mieć nie można.</numerusform>
            <numerusform>Miasto {city} ma %n torów, a&#xa0;więcej mieć nie można.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is as large as it can be.</source>
        <translation>Plansza nie może już być większa.</translation>
    </message>
    <message>
        <source>A city’s name needs a letter or a digit.</source>
        <translation>Nazwa miasta musi zawierać literę lub cyfrę.</translation>
    </message>
    <message>
        <source>{city} is on the map already. Choose another name.</source>
        <translation>Miasto {city} już jest na mapie. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>The board has no spare ground to cut off.</source>
        <translation>Plansza nie ma zbędnego terenu do odcięcia.</translation>
    </message>
    <message>
        <source>Mend them in the map editor, or bring the lengths closer to the true distances.</source>
        <translation>Popraw je w&#xa0;edytorze map albo zbliż długości tras do prawdziwych odległości.</translation>
    </message>
    <message>
        <source>Some cars or names overlap on the board</source>
        <translation>Niektóre wagony lub nazwy nachodzą na siebie na planszy</translation>
    </message>
    <message>
        <source>There is no island or lake here to rub out.</source>
        <translation>Nie ma tu wyspy ani jeziora do wymazania.</translation>
    </message>
    <message>
        <source>That is too small to see. Draw a bigger loop.</source>
        <translation>To za małe, żeby było widać. Narysuj większą pętlę.</translation>
    </message>
    <message>
        <source>That is land already. Draw land on the water, or choose the Water pen.</source>
        <translation>Tu już jest ląd. Rysuj ląd na wodzie albo wybierz pisak „Woda”.</translation>
    </message>
    <message>
        <source>That is water already. Draw water on the land, or choose the Land pen.</source>
        <translation>Tu już jest woda. Rysuj wodę na lądzie albo wybierz pisak „Ląd”.</translation>
    </message>
    <message>
        <source>That would leave no land at all.</source>
        <translation>Wtedy nie zostałoby ani trochę lądu.</translation>
    </message>
    <message>
        <source>The map has no room for more shores. Rub some out first.</source>
        <translation>Na mapie nie zmieści się więcej brzegów. Najpierw jakieś wymaż.</translation>
    </message>
    <message>
        <source>{city} is deleted, with {routes} and {tickets}. Undo brings them back.</source>
        <translation>Usunięto miasto {city}, a&#xa0;z&#xa0;nim: {routes} i&#xa0;{tickets}. „Cofnij” je przywraca.</translation>
    </message>
    <message>
        <source>{city} is deleted, with {things}. Undo brings them back.</source>
        <translation>Usunięto miasto {city}, a&#xa0;z&#xa0;nim: {things}. „Cofnij” je przywraca.</translation>
    </message>
    <message>
        <source>{city} is deleted. Undo brings it back.</source>
        <translation>Usunięto miasto {city}. „Cofnij” je przywraca.</translation>
    </message>
    <message>
        <source>The route {route} is deleted. Undo brings it back.</source>
        <translation>Usunięto trasę {route}. „Cofnij” ją przywraca.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket is|tickets are] removed. Undo brings [it|them] back.</source>
        <translation>
            <numerusform>Usunięto %n bilet. „Cofnij” go przywraca.</numerusform>
            <numerusform>Usunięto %n bilety. „Cofnij” je przywraca.</numerusform>
            <numerusform>Usunięto %n biletów. „Cofnij” je przywraca.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no free place for this name. Move the city, shorten its name, or lay the map out.</source>
        <translation>Nie ma wolnego miejsca na tę nazwę. Przesuń miasto, skróć nazwę albo ułóż mapę.</translation>
    </message>
    <message>
        <source>Places: {source}.</source>
        <translation>Miejsca: {source}.</translation>
    </message>
    <message>
        <source>Coast: {source}.</source>
        <translation>Wybrzeże: {source}.</translation>
    </message>
    <message>
        <source>{name} is on the map already.</source>
        <translation>{name} już jest na mapie.</translation>
    </message>
    <message>
        <source>Put some cities on the map. A dozen make a good game.</source>
        <translation>Umieść na mapie miasta. Tuzin wystarczy na dobrą grę.</translation>
    </message>
    <message>
        <source>Join the cities with routes.</source>
        <translation>Połącz miasta trasami.</translation>
    </message>
    <message>
        <source>The map is too large to save. Rub out some shores.</source>
        <translation>Mapa jest za duża, by ją zapisać. Wymaż część brzegów.</translation>
    </message>
    <message numerus="yes">
        <source>%n [city is|cities are] not joined to the rest. Add routes, or click “Join them for me”.</source>
        <translation>
            <numerusform>%n miasto nie łączy się z resztą. Dodaj trasy lub kliknij „Połącz za mnie”.</numerusform>
            <numerusform>%n miasta nie łączą się z resztą. Dodaj trasy lub kliknij „Połącz za mnie”.</numerusform>
            <numerusform>%n miast nie łączy się z resztą. Dodaj trasy lub kliknij „Połącz za mnie”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tickets leave out %n [city|cities]. Click “Make a fair set” to cover the whole map.</source>
        <translation>
            <numerusform>Bilety pomijają %n miasto. Kliknij „Utwórz zestaw”, aby objąć całą mapę.</numerusform>
            <numerusform>Bilety pomijają %n miasta. Kliknij „Utwórz zestaw”, aby objąć całą mapę.</numerusform>
            <numerusform>Bilety pomijają %n miast. Kliknij „Utwórz zestaw”, aby objąć całą mapę.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove those tickets</source>
        <translation>Usuń te bilety</translation>
    </message>
    <message>
        <source>{city} is cut off, so some tickets cannot be completed. Join it to the other cities.</source>
        <translation>Miasto {city} jest odcięte, więc części biletów nie da się zrealizować. Połącz je z&#xa0;innymi.</translation>
    </message>
    <message>
        <source>The set “{title}” has too few tickets left for a game.</source>
        <translation>W&#xa0;zestawie „{title}” zostało za mało biletów do gry.</translation>
    </message>
    <message>
        <source>Remove that set</source>
        <translation>Usuń ten zestaw</translation>
    </message>
    <message>
        <source>Make the tickets.</source>
        <translation>Utwórz bilety.</translation>
    </message>
    <message>
        <source>There are too few long tickets to deal to two players. Add more, or have none.</source>
        <translation>Długich biletów jest za mało dla dwóch graczy. Dodaj więcej albo usuń wszystkie.</translation>
    </message>
    <message>
        <source>There are too few tickets to deal to two players. Add more.</source>
        <translation>Biletów jest za mało dla dwóch graczy. Dodaj więcej.</translation>
    </message>
    <message>
        <source>the route {route}</source>
        <translation>trasa {route}</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>tytuł</translation>
    </message>
    <message>
        <source>the name of {city}</source>
        <translation>nazwa miasta {city}</translation>
    </message>
    <message>
        <source>the city of {city}</source>
        <translation>miasto {city}</translation>
    </message>
    <message>
        <source>Part of {thing} is off the board.</source>
        <translation>Wystaje poza planszę: {thing}.</translation>
    </message>
    <message>
        <source>There is too little room for the cars of {route}.</source>
        <translation>Za mało miejsca na wagony: {route}.</translation>
    </message>
    <message>
        <source>There is too little room between {one} and {other}.</source>
        <translation>Za blisko siebie: {one} i {other}.</translation>
    </message>
    <message>
        <source>Some things are a little close together. “Lay it out” tidies them for you.</source>
        <translation>Gdzieniegdzie jest trochę ciasno. „Ułóż mapę” zrobi porządek.</translation>
    </message>
    <message>
        <source>This map has been changed somewhere else since you opened it here.</source>
        <translation>Ta mapa została zmieniona gdzie indziej, odkąd jest tu otwarta.</translation>
    </message>
    <message>
        <source>This map’s file was written by hand, and has comments that the editor cannot keep.</source>
        <translation>Plik tej mapy napisano ręcznie i&#xa0;ma komentarze, których edytor nie zachowa.</translation>
    </message>
    <message>
        <source>Save the sheets as cities.csv, routes.csv and tickets.csv, in a folder of their own.</source>
        <translation>Zapisz arkusze jako cities.csv, routes.csv i&#xa0;tickets.csv, w&#xa0;osobnym folderze.</translation>
    </message>
    <message>
        <source>Cannot read the workbook {path}.</source>
        <translation>Nie można odczytać skoroszytu {path}.</translation>
    </message>
    <message>
        <source>Cannot use {path}: it has no {files}.</source>
        <translation>Nie można użyć {path}: brakuje {files}.</translation>
    </message>
    <message numerus="yes">
        <source>[This file is|These files are] passed over: {files}</source>
        <translation>
            <numerusform>Pominięto plik: {files}</numerusform>
            <numerusform>Pominięto pliki: {files}</numerusform>
            <numerusform>Pominięto pliki: {files}</numerusform>
        </translation>
    </message>
    <message>
        <source>there are too few long tickets for five players, so they count as regular ones</source>
        <translation>długich biletów jest za mało dla pięciu graczy, więc liczą się jako zwykłe</translation>
    </message>
    <message>
        <source>it has neither coordinates nor a route</source>
        <translation>nie ma ani współrzędnych, ani trasy</translation>
    </message>
    <message>
        <source>Give it either, or take the row out.</source>
        <translation>Podaj jedno z nich albo usuń wiersz.</translation>
    </message>
    <message>
        <source>There are too few routes to make tickets from. Join more cities first.</source>
        <translation>Za mało tras, by utworzyć bilety. Najpierw połącz więcej miast.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Czas gry</translation>
    </message>
    <message>
        <source>You might</source>
        <translation>Co możesz zrobić</translation>
    </message>
    <message numerus="yes">
        <source>A game lasts about %n [turn|turns] each: some {minutes} minutes for {players} people.</source>
        <translation>
            <numerusform>Gra trwa około %n tury na gracza, czyli mniej więcej {minutes} minut dla {players} osób.</numerusform>
            <numerusform>Gra trwa około %n tur na gracza, czyli mniej więcej {minutes} minut dla {players} osób.</numerusform>
            <numerusform>Gra trwa około %n tur na gracza, czyli mniej więcej {minutes} minut dla {players} osób.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ticket failed.</source>
        <translation>Zrealizowano wszystkie bilety.</translation>
    </message>
    <message numerus="yes">
        <source>Of every 100 tickets kept, %n [fails|fail].</source>
        <translation>
            <numerusform>Na 100 zatrzymanych biletów nie udaje się zrealizować %n.</numerusform>
            <numerusform>Na 100 zatrzymanych biletów nie udaje się zrealizować %n.</numerusform>
            <numerusform>Na 100 zatrzymanych biletów nie udaje się zrealizować %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is few, which makes for a gentle game.</source>
        <translation>To niewiele, więc gra jest łagodna.</translation>
    </message>
    <message>
        <source>That is fine: up to {most} is usual.</source>
        <translation>To w normie: zwykle jest do {most}.</translation>
    </message>
    <message>
        <source>That is a lot: up to {most} is usual.</source>
        <translation>To dużo: zwykle jest do {most}.</translation>
    </message>
    <message>
        <source>{ticket} ({failed} of {kept})</source>
        <translation>{ticket} ({failed} z {kept})</translation>
    </message>
    <message>
        <source>Much harder than the rest: {tickets}.</source>
        <translation>Dużo trudniejsze od reszty: {tickets}.</translation>
    </message>
    <message>
        <source>Every route was used.</source>
        <translation>Każda trasa się przydała.</translation>
    </message>
    <message>
        <source>Nobody used {routes}.</source>
        <translation>Nikt nie zajął: {routes}.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody used {routes} or %n [other|others].</source>
        <translation>
            <numerusform>Nikt nie zajął: {routes} ani %n innej trasy.</numerusform>
            <numerusform>Nikt nie zajął: {routes} ani %n innych tras.</numerusform>
            <numerusform>Nikt nie zajął: {routes} ani %n innych tras.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is crowded, even for two.</source>
        <translation>Jest ciasno nawet we dwoje.</translation>
    </message>
    <message>
        <source>It is roomy for {numbers} players.</source>
        <translation>Miejsca wystarcza dla {numbers} graczy.</translation>
    </message>
    <message>
        <source>With {numbers} it is crowded.</source>
        <translation>Przy {numbers} graczach jest ciasno.</translation>
    </message>
    <message>
        <source>Add routes or give fewer cars, since the routes run out before the cars do.</source>
        <translation>Dodaj trasy lub daj mniej wagonów, bo trasy kończą się wcześniej niż wagony.</translation>
    </message>
    <message>
        <source>Add cities and routes, and then cars, for a longer game.</source>
        <translation>Dodaj miasta i&#xa0;trasy, a&#xa0;potem wagony, aby wydłużyć grę.</translation>
    </message>
    <message>
        <source>Give fewer cars, for a shorter game.</source>
        <translation>Daj mniej wagonów, aby skrócić grę.</translation>
    </message>
    <message>
        <source>Add ways round the busiest routes: {routes}.</source>
        <translation>Dodaj objazdy najbardziej obleganych tras: {routes}.</translation>
    </message>
    <message>
        <source>Check {ticket}, which is worth more than a player has cars.</source>
        <translation>Sprawdź bilet {ticket}: ma więcej punktów, niż gracz ma wagonów.</translation>
    </message>
    <message>
        <source>Shorten the unused routes, or add tickets that lead along them.</source>
        <translation>Skróć nieużywane trasy albo dodaj bilety, które przez nie prowadzą.</translation>
    </message>
    <message numerus="yes">
        <source>Add tickets: there are enough for %n [player|players] only.</source>
        <translation>
            <numerusform>Dodaj bilety: wystarcza ich tylko dla %n gracza.</numerusform>
            <numerusform>Dodaj bilety: wystarcza ich tylko dla %n graczy.</numerusform>
            <numerusform>Dodaj bilety: wystarcza ich tylko dla %n graczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave it as it is, and play it.</source>
        <translation>Nic nie zmieniaj i graj.</translation>
    </message>
    <message numerus="yes">
        <source>There is room enough for up to %n [player|players].</source>
        <translation>
            <numerusform>Miejsca wystarcza najwyżej dla %n gracza.</numerusform>
            <numerusform>Miejsca wystarcza najwyżej dla %n graczy.</numerusform>
            <numerusform>Miejsca wystarcza najwyżej dla %n graczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>For more, use “Add a twin” on {routes}. Twins help only with four or five players.</source>
        <translation>Dla większej liczby użyj „Dodaj tor” na trasach: {routes}. Drugie tory pomagają tylko przy czterech lub pięciu graczach.</translation>
    </message>
    <message>
        <source>For more, add cities, or give fewer cars. More twins would help little.</source>
        <translation>Dla większej liczby dodaj miasta albo daj mniej wagonów. Kolejne drugie tory niewiele pomogą.</translation>
    </message>
</context>
<context>
    <name>maps</name>
    <message>
        <source>Aegean</source>
        <translation>Morze Egejskie</translation>
    </message>
    <message>
        <source>A board of the ttr-qt project. Coast: Natural Earth.</source>
        <translation>Plansza projektu ttr-qt. Wybrzeże: Natural Earth.</translation>
    </message>
    <message>
        <source>Aegean Sea</source>
        <translation>Morze Egejskie</translation>
    </message>
    <message>
        <source>Ionian Sea</source>
        <translation>Morze Jońskie</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>Board by Alan R. Moon (Days of Wonder). Places: GeoNames, CC BY 4.0. Coast: Natural Earth.</source>
        <translation>Plansza: Alan R. Moon (Days of Wonder). Miejsca: GeoNames, CC BY 4.0. Wybrzeże: Natural Earth.</translation>
    </message>
    <message>
        <source>Europa 1912</source>
        <translation>Europa 1912</translation>
    </message>
    <message>
        <source>Mega Europe</source>
        <translation>Mega Europa</translation>
    </message>
    <message>
        <source>Big Cities</source>
        <translation>Wielkie Miasta</translation>
    </message>
    <message>
        <source>Atlantic</source>
        <translation>Atlantyk</translation>
    </message>
    <message>
        <source>North Sea</source>
        <translation>Morze Północne</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Bałtyk</translation>
    </message>
    <message>
        <source>Mediterranean</source>
        <translation>Morze Śródziemne</translation>
    </message>
    <message>
        <source>Riviera</source>
        <translation>Riwiera</translation>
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
        <translation>Mega</translation>
    </message>
    <message>
        <source>Pacific</source>
        <translation>Pacyfik</translation>
    </message>
    <message>
        <source>Gulf of Mexico</source>
        <translation>Zatoka Meksykańska</translation>
    </message>
</context>
</TS>
