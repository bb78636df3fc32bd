<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name></name>
    <message>
        <source>this is {value}, not a table of keys</source>
        <translation>esto es {value}, no una tabla de claves</translation>
    </message>
    <message>
        <source>The keys are {keys}.</source>
        <translation>Las claves son {keys}.</translation>
    </message>
    <message>
        <source>unknown key {written}</source>
        <translation>clave desconocida: {written}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice</source>
        <translation>&quot;{key}&quot; aparece dos veces</translation>
    </message>
    <message>
        <source>Keep one.</source>
        <translation>Deja solo una.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is missing</source>
        <translation>falta la clave &quot;{key}&quot;</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>Añádela.</translation>
    </message>
    <message>
        <source>{key} cannot be {value}</source>
        <translation>{key} no puede ser {value}</translation>
    </message>
    <message numerus="yes">
        <source>Give a text in quotes, of 1 to %n [character|characters].</source>
        <translation>
            <numerusform>Escribe entre comillas un texto de 1 a %n carácter.</numerusform>
            <numerusform>Escribe entre comillas un texto de 1 a %n caracteres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give names in quotes, of 1 to %n [character|characters].</source>
        <translation>
            <numerusform>Escribe entre comillas nombres de 1 a %n carácter.</numerusform>
            <numerusform>Escribe entre comillas nombres de 1 a %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a whole number from {least} to {most}.</source>
        <translation>Escribe un número entero entre {least} y {most}.</translation>
    </message>
    <message>
        <source>Give a number from {least} to {most}.</source>
        <translation>Escribe un número entre {least} y {most}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} is not a list of %n [number|numbers] from {least} to {most}</source>
        <translation>
            <numerusform>{key} no es una lista de %n número entre {least} y {most}</numerusform>
            <numerusform>{key} no es una lista de %n números entre {least} y {most}</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend it or leave it out.</source>
        <translation>Corrígelo o quítalo.</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>Escribe true o false.</translation>
    </message>
    <message>
        <source>unknown {key} {value}</source>
        <translation>valor desconocido para {key}: {value}</translation>
    </message>
    <message>
        <source>Give a list in square brackets.</source>
        <translation>Escribe una lista entre corchetes.</translation>
    </message>
    <message numerus="yes">
        <source>there [is|are] {n:,} {key}</source>
        <translation>
            <numerusform>hay {n} elemento en {key}</numerusform>
            <numerusform>hay {n} elementos en {key}</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is in a format later than {newest}, the last that this release knows</source>
        <translation>el formato del archivo es posterior al {newest}, el último que conoce esta versión</translation>
    </message>
    <message>
        <source>Update ttr-qt.</source>
        <translation>Actualiza ttr-qt.</translation>
    </message>
    <message>
        <source>Use the name or id of one of the map&apos;s cities.</source>
        <translation>Usa el nombre o el id de una ciudad del mapa.</translation>
    </message>
    <message>
        <source>unknown city {value}</source>
        <translation>ciudad desconocida: {value}</translation>
    </message>
    <message>
        <source>{value} is not a pair of cities</source>
        <translation>{value} no es un par de ciudades</translation>
    </message>
    <message>
        <source>Write it like [&quot;Paris&quot;, &quot;Wien&quot;].</source>
        <translation>Escríbelo así: [&quot;Paris&quot;, &quot;Wien&quot;].</translation>
    </message>
    <message>
        <source>both ends are {city}</source>
        <translation>los dos extremos son {city}</translation>
    </message>
    <message>
        <source>Name two different cities.</source>
        <translation>Indica dos ciudades distintas.</translation>
    </message>
    <message>
        <source>Use one of: {choices}.</source>
        <translation>Usa uno de estos valores: {choices}.</translation>
    </message>
    <message>
        <source>Did you mean &quot;{word}&quot;?</source>
        <translation>¿Querías decir &quot;{word}&quot;?</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>línea {number}</translation>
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
        <translation>hay más errores aparte de estos</translation>
    </message>
    <message>
        <source>Mend them and check again.</source>
        <translation>Corrígelos y vuelve a comprobarlo.</translation>
    </message>
    <message>
        <source>The limit is {most:,}.</source>
        <translation>El límite es {most}.</translation>
    </message>
    <message>
        <source>Cannot use {path}: {fault}</source>
        <translation>No se puede usar {path}: {fault}</translation>
    </message>
    <message numerus="yes">
        <source>Cannot use {path}, which has %n [fault|faults]:</source>
        <translation>
            <numerusform>No se puede usar {path}, que tiene %n error:</numerusform>
            <numerusform>No se puede usar {path}, que tiene %n errores:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more.</source>
        <translation>
            <numerusform>y %n más.</numerusform>
            <numerusform>y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitting the coast</source>
        <translation>Ajustando la costa</translation>
    </message>
    <message>
        <source>Placing the title and the seas</source>
        <translation>Colocando el título y los mares</translation>
    </message>
    <message>
        <source>Making room</source>
        <translation>Haciendo espacio</translation>
    </message>
    <message>
        <source>Laying the tracks</source>
        <translation>Tendiendo las vías</translation>
    </message>
    <message>
        <source>Placing the names</source>
        <translation>Colocando los nombres</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>el mapa</translation>
    </message>
    <message>
        <source>ticket set {title}</source>
        <translation>colección de billetes {title}</translation>
    </message>
    <message>
        <source>the file is not Unicode, so it was read as Western European text, with names such as {name}</source>
        <translation>el archivo no es Unicode, así que se leyó como texto de Europa occidental, con nombres como {name}</translation>
    </message>
    <message>
        <source>If that is misspelt, save the file as UTF-8.</source>
        <translation>Si está mal escrito, guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>no ticket leads to {cities}</source>
        <translation>ningún billete lleva a {cities}</translation>
    </message>
    <message>
        <source>Add some, or make the tickets afresh.</source>
        <translation>Añade alguno o vuelve a crear los billetes.</translation>
    </message>
    <message>
        <source>no route leads here</source>
        <translation>aquí no llega ningún recorrido</translation>
    </message>
    <message>
        <source>Add one, or take the city out.</source>
        <translation>Añade uno o quita la ciudad.</translation>
    </message>
    <message>
        <source>it and its neighbours are cut off from the other cities</source>
        <translation>esta ciudad y sus vecinas están aisladas de las demás</translation>
    </message>
    <message>
        <source>Add a route that links them.</source>
        <translation>Añade un recorrido que las conecte.</translation>
    </message>
    <message numerus="yes">
        <source>each player has {cars} cars, but two players have only %n car [space|spaces] to share</source>
        <translation>
            <numerusform>cada jugador tiene {cars} vagones, pero entre dos jugadores solo hay %n casilla para repartirse</numerusform>
            <numerusform>cada jugador tiene {cars} vagones, pero entre dos jugadores solo hay %n casillas para repartirse</numerusform>
        </translation>
    </message>
    <message>
        <source>The track will run out before the cars do. Give fewer cars, or add routes.</source>
        <translation>Las vías se acabarán antes que los vagones. Da menos vagones o añade recorridos.</translation>
    </message>
    <message>
        <source>route {a} – {b}</source>
        <translation>recorrido {a} – {b}</translation>
    </message>
    <message numerus="yes">
        <source>there are tickets enough for %n [player|players] only</source>
        <translation>
            <numerusform>solo hay billetes para %n jugador</numerusform>
            <numerusform>solo hay billetes para %n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>For more players, add tickets or deal fewer.</source>
        <translation>Para que jueguen más, añade billetes o reparte menos.</translation>
    </message>
    <message>
        <source>ticket {a} – {b}</source>
        <translation>billete {a} – {b}</translation>
    </message>
    <message numerus="yes">
        <source>it is worth {points}, but its shortest path takes %n [car|cars]</source>
        <translation>
            <numerusform>vale {points}, pero su camino más corto es de %n vagón</numerusform>
            <numerusform>vale {points}, pero su camino más corto es de %n vagones</numerusform>
        </translation>
    </message>
    <message>
        <source>A ticket is usually worth a point for each car.</source>
        <translation>Un billete suele valer un punto por vagón.</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n [car|cars], but each player has only {cars}</source>
        <translation>
            <numerusform>necesita %n vagón, pero cada jugador solo tiene {cars}</numerusform>
            <numerusform>necesita %n vagones, pero cada jugador solo tiene {cars}</numerusform>
        </translation>
    </message>
    <message>
        <source>Give more cars, or take it out.</source>
        <translation>Da más vagones o quítalo.</translation>
    </message>
    <message>
        <source>A game has {least} to {most} players, not {count}.</source>
        <translation>Una partida tiene de {least} a {most} jugadores, no {count}.</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Cada jugador necesita un nombre.</translation>
    </message>
    <message>
        <source>The name {name} is used twice.</source>
        <translation>El nombre {name} está repetido.</translation>
    </message>
    <message>
        <source>{name} has too many cars on the board: {cars} of {allowed}.</source>
        <translation>{name} tiene demasiados vagones en el tablero: {cars} de {allowed}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has too many stations: {count}, and each player has %n.</source>
        <translation>
            <numerusform>{name} tiene demasiadas estaciones: {count}, y son %n por jugador.</numerusform>
            <numerusform>{name} tiene demasiadas estaciones: {count}, y son %n por jugador.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has too many stations: {count}, and each player has none.</source>
        <translation>{name} tiene demasiadas estaciones: {count}, y aquí se juega sin ellas.</translation>
    </message>
    <message>
        <source>The route {title} is owned twice: by {names}.</source>
        <translation>El recorrido {title} tiene dos dueños: {names}.</translation>
    </message>
    <message>
        <source>{name} owns both tracks of the double route {title}.</source>
        <translation>{name} tiene las dos vías del recorrido doble {title}.</translation>
    </message>
    <message>
        <source>{name} owns more than one track of the route {title}.</source>
        <translation>{name} tiene más de una vía del recorrido {title}.</translation>
    </message>
    <message numerus="yes">
        <source>Both tracks of the double route {title} are owned, which takes %n or more players.</source>
        <translation>
            <numerusform>Las dos vías del recorrido doble {title} están cubiertas, y eso requiere %n o más jugadores.</numerusform>
            <numerusform>Las dos vías del recorrido doble {title} están cubiertas, y eso requiere %n o más jugadores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Several tracks of the route {title} are owned, which takes %n or more players.</source>
        <translation>
            <numerusform>Varias vías del recorrido {title} están cubiertas, y eso requiere %n o más jugadores.</numerusform>
            <numerusform>Varias vías del recorrido {title} están cubiertas, y eso requiere %n o más jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has more than one station in {city}.</source>
        <translation>{name} tiene más de una estación en {city}.</translation>
    </message>
    <message>
        <source>These rules allow one station in a city, but {city} has more: by {names}.</source>
        <translation>Estas reglas permiten una estación por ciudad, pero en {city} hay más: las de {names}.</translation>
    </message>
    <message>
        <source>The ticket {title} is held twice: by {names}.</source>
        <translation>El billete {title} tiene dos dueños: {names}.</translation>
    </message>
    <message>
        <source>The ticket {title} is an extra one, which these rules leave out.</source>
        <translation>El billete {title} es opcional, y estas reglas no lo incluyen.</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} y {second}|{first} e {second}</translation>
    </message>
    <message>
        <source>city {number}</source>
        <translation>ciudad {number}</translation>
    </message>
    <message>
        <source>a city&apos;s name and id need a letter or a digit</source>
        <translation>el nombre y el id de una ciudad necesitan alguna letra o cifra</translation>
    </message>
    <message>
        <source>Rename it.</source>
        <translation>Cámbiale el nombre.</translation>
    </message>
    <message>
        <source>this city is doubled: {city}, further up, has the same name or id</source>
        <translation>esta ciudad está repetida: {city}, más arriba, tiene el mismo nombre o id</translation>
    </message>
    <message>
        <source>Take one out, or rename it.</source>
        <translation>Quita una o cámbiale el nombre.</translation>
    </message>
    <message>
        <source>the map has no cities</source>
        <translation>el mapa no tiene ciudades</translation>
    </message>
    <message>
        <source>List some.</source>
        <translation>Añade algunas.</translation>
    </message>
    <message>
        <source>ticket set {number}</source>
        <translation>colección de billetes {number}</translation>
    </message>
    <message>
        <source>Give each set a name of its own, other than &quot;base&quot;.</source>
        <translation>Dale a cada colección un nombre propio, que no sea &quot;base&quot;.</translation>
    </message>
    <message>
        <source>ticket {number}</source>
        <translation>billete {number}</translation>
    </message>
    <message>
        <source>this ticket is doubled</source>
        <translation>este billete está repetido</translation>
    </message>
    <message>
        <source>Take one out.</source>
        <translation>Quita uno.</translation>
    </message>
    <message>
        <source>route {number}</source>
        <translation>recorrido {number}</translation>
    </message>
    <message>
        <source>more locomotives ({locomotives}) than spaces ({length})</source>
        <translation>hay más locomotoras ({locomotives}) que casillas ({length})</translation>
    </message>
    <message>
        <source>Ask for {length} at most, or lengthen the route.</source>
        <translation>Pide {length} como máximo o alarga el recorrido.</translation>
    </message>
    <message>
        <source>Add it to route_points under [terms], or use a length that has one ({scored}).</source>
        <translation>Añádela a route_points, en [terms], o usa una longitud que sí puntúe ({scored}).</translation>
    </message>
    <message>
        <source>Add it to route_points under [terms], or use a length that has one (none).</source>
        <translation>Añádela a route_points, en [terms], o usa una longitud que sí puntúe (no hay ninguna).</translation>
    </message>
    <message>
        <source>a length of {length} has no score</source>
        <translation>la longitud {length} no tiene puntuación</translation>
    </message>
    <message>
        <source>too many tracks join these two cities</source>
        <translation>demasiadas vías unen estas dos ciudades</translation>
    </message>
    <message>
        <source>the tracks of this double route bend differently</source>
        <translation>las vías de este recorrido doble tienen curvas distintas</translation>
    </message>
    <message>
        <source>Give the bend on one only.</source>
        <translation>Indica la curva solo en una.</translation>
    </message>
    <message numerus="yes">
        <source>there [is|are] {n:,} car [space|spaces]</source>
        <translation>
            <numerusform>hay {n} casilla</numerusform>
            <numerusform>hay {n} casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [track meets|tracks meet] here</source>
        <translation>
            <numerusform>aquí llega %n vía</numerusform>
            <numerusform>aquí se juntan %n vías</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a route that links {city} to the rest.</source>
        <translation>Añade un recorrido que conecte {city} con el resto.</translation>
    </message>
    <message>
        <source>unreachable: no routes join its cities</source>
        <translation>es imposible: ningún camino une sus ciudades</translation>
    </message>
    <message numerus="yes">
        <source>the tracks span {n:,} [unit|units]</source>
        <translation>
            <numerusform>las vías abarcan {n} unidad</numerusform>
            <numerusform>las vías abarcan {n} unidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the coast has more than {n:,} [point|points]</source>
        <translation>
            <numerusform>la costa tiene más de {n} punto</numerusform>
            <numerusform>la costa tiene más de {n} puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the coast is more than {n:,} [unit|units] long</source>
        <translation>
            <numerusform>la costa mide más de {n} unidad</numerusform>
            <numerusform>la costa mide más de {n} unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>a shore holds something other than whole numbers</source>
        <translation>una orilla contiene algo que no es un número entero</translation>
    </message>
    <message>
        <source>a shore is not three or more pairs of numbers</source>
        <translation>una orilla no está formada por tres o más pares de números</translation>
    </message>
    <message>
        <source>a shore lies far off the board</source>
        <translation>una orilla queda muy lejos del tablero</translation>
    </message>
    <message>
        <source>the cartouche is too small</source>
        <translation>el recuadro del título es demasiado pequeño</translation>
    </message>
    <message>
        <source>Make it 1 by 1 at least.</source>
        <translation>Debe medir al menos 1 por 1.</translation>
    </message>
    <message>
        <source>only one of latitude and longitude is given</source>
        <translation>solo se indica latitude o longitude</translation>
    </message>
    <message>
        <source>Give both.</source>
        <translation>Indica las dos.</translation>
    </message>
    <message>
        <source>its position is off the board</source>
        <translation>su posición queda fuera del tablero</translation>
    </message>
    <message>
        <source>Move it, or raise the size.</source>
        <translation>Muévela o aumenta el tamaño.</translation>
    </message>
    <message>
        <source>sea {number}</source>
        <translation>mar {number}</translation>
    </message>
    <message>
        <source>this sea has no place</source>
        <translation>este mar no tiene ubicación</translation>
    </message>
    <message>
        <source>Give its latitude and longitude, or at = [x, y].</source>
        <translation>Indica latitude y longitude, o at = [x, y].</translation>
    </message>
    <message>
        <source>Take [coast] out, and `ttr-qt map layout` makes it anew.</source>
        <translation>Quita [coast], y `ttr-qt map layout` la creará de nuevo.</translation>
    </message>
    <message>
        <source>Give a text in quotes.</source>
        <translation>Escribe un texto entre comillas.</translation>
    </message>
    <message>
        <source>a huge number</source>
        <translation>un número enorme</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n</source>
        <translation>
            <numerusform>una lista de %n elemento</numerusform>
            <numerusform>una lista de %n elementos</numerusform>
        </translation>
    </message>
    <message>
        <source>a table</source>
        <translation>una tabla</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>un valor vacío</translation>
    </message>
    <message>
        <source>Cannot use {path}: it is too large. The limit is {limit:,} KiB.</source>
        <translation>No se puede usar {path}: es demasiado grande. El límite es de {limit} KiB.</translation>
    </message>
    <message>
        <source>a key has too many dots</source>
        <translation>una clave tiene demasiados puntos</translation>
    </message>
    <message>
        <source>Cannot read {path}: its brackets are nested too deeply.</source>
        <translation>No se puede leer {path}: tiene demasiados corchetes anidados.</translation>
    </message>
    <message>
        <source>Cannot read {path} as TOML: {cause}.</source>
        <translation>No se puede leer {path} como TOML: {cause}.</translation>
    </message>
    <message>
        <source>Cannot use {path} as it is: a map from a spreadsheet must be imported first. Use Import in the lobby, or `ttr-qt map import FOLDER`.</source>
        <translation>No se puede usar {path} tal cual: un mapa en hojas de cálculo hay que importarlo antes. Usa «Importar…» en la sala, o `ttr-qt map import FOLDER`.</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;) in place of curly ones.</source>
        <translation>Usa comillas rectas (&quot;) en vez de tipográficas.</translation>
    </message>
    <message>
        <source>Write decimals with a point, not a comma.</source>
        <translation>Escribe los decimales con punto, no con coma.</translation>
    </message>
    <message numerus="yes">
        <source>too few long tickets: {players} players are dealt {needed}, and there [is|are] %n</source>
        <translation>
            <numerusform>faltan billetes largos: a {players} jugadores se les reparten {needed}, y hay %n</numerusform>
            <numerusform>faltan billetes largos: a {players} jugadores se les reparten {needed}, y hay %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>too few regular tickets: {players} players are dealt {needed}, and there [is|are] %n</source>
        <translation>
            <numerusform>faltan billetes normales: a {players} jugadores se les reparten {needed}, y hay %n</numerusform>
            <numerusform>faltan billetes normales: a {players} jugadores se les reparten {needed}, y hay %n</numerusform>
        </translation>
    </message>
    <message>
        <source>{keep} is {kept}, but {deal} is only {dealt}</source>
        <translation>{keep} vale {kept}, pero {deal} solo vale {dealt}</translation>
    </message>
    <message>
        <source>Lower {keep}.</source>
        <translation>Reduce {keep}.</translation>
    </message>
    <message>
        <source>the long tickets are never dealt</source>
        <translation>los billetes largos nunca se reparten</translation>
    </message>
    <message>
        <source>Raise opening_long.</source>
        <translation>Aumenta opening_long.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n, or lower {key} in the terms.</source>
        <translation>
            <numerusform>Añade %n o reduce {key} en [terms].</numerusform>
            <numerusform>Añade %n o reduce {key} en [terms].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n.</source>
        <translation>
            <numerusform>Añade %n.</numerusform>
            <numerusform>Añade %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>a length is not a whole number above 0</source>
        <translation>una longitud no es un número entero mayor que 0</translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation>Quítala.</translation>
    </message>
    <message numerus="yes">
        <source>Your routes take %n [car|cars] and you have only {cars}, so some may have to go</source>
        <translation>
            <numerusform>Tus recorridos requieren %n vagón y solo tienes {cars}: quizá debas renunciar a alguno</numerusform>
            <numerusform>Tus recorridos requieren %n vagones y solo tienes {cars}: quizá debas renunciar a alguno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your routes take about %n [turn|turns] and there may be only {left}, so some may have to go</source>
        <translation>
            <numerusform>Tus recorridos requieren más o menos %n turno y puede que solo tengas {left}: quizá debas renunciar a alguno</numerusform>
            <numerusform>Tus recorridos requieren unos %n turnos y puede que solo tengas {left}: quizá debas renunciar a alguno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points] for no more cars</source>
        <translation>
            <numerusform>Es %n punto más sin gastar más vagones</numerusform>
            <numerusform>Son %n puntos más sin gastar más vagones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points], and all your tickets need {need} of your {cars} cars</source>
        <translation>
            <numerusform>Es %n punto más, y todos tus billetes requieren {need} de tus {cars} vagones</numerusform>
            <numerusform>Son %n puntos más, y todos tus billetes requieren {need} de tus {cars} vagones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points], with the help of a station</source>
        <translation>
            <numerusform>Es %n punto más, con ayuda de una estación</numerusform>
            <numerusform>Son %n puntos más, con ayuda de una estación</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may not finish them all, but this choice risks only %n [point|points]</source>
        <translation>
            <numerusform>Quizá no los completes todos, pero así solo arriesgas %n punto</numerusform>
            <numerusform>Quizá no los completes todos, pero así solo arriesgas %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>You must keep some, and this choice leaves you the most points</source>
        <translation>Tienes que quedarte con alguno, y así conservas más puntos</translation>
    </message>
    <message numerus="yes">
        <source>It finishes {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Así completas {tickets} y ganas %n punto</numerusform>
            <numerusform>Así completas {tickets} y ganas %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and there is no way round</source>
        <translation>
            <numerusform>Hay %n punto en juego, y no existe otro camino</numerusform>
            <numerusform>Hay %n puntos en juego, y no existe otro camino</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and a rival may take it first</source>
        <translation>
            <numerusform>Hay %n punto en juego, y un rival podría adelantarse</numerusform>
            <numerusform>Hay %n puntos en juego, y un rival podría adelantarse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and the way round takes {cars}</source>
        <translation>
            <numerusform>Hay %n punto en juego, y dar un rodeo cuesta {cars}</numerusform>
            <numerusform>Hay %n puntos en juego, y dar un rodeo cuesta {cars}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and you have the cards</source>
        <translation>
            <numerusform>Hay %n punto en juego, y ya tienes las cartas</numerusform>
            <numerusform>Hay %n puntos en juego, y ya tienes las cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You added it to your plan, and it scores %n [point|points]</source>
        <translation>
            <numerusform>Lo añadiste a tu plan, y da %n punto</numerusform>
            <numerusform>Lo añadiste a tu plan, y da %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Te acerca a completar {tickets}, por %n punto</numerusform>
            <numerusform>Te acerca a completar {tickets}, por %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets do not need it, but a rival seems to, and it scores %n [point|points]</source>
        <translation>
            <numerusform>Tus billetes no lo necesitan, pero parece que un rival sí, y da %n punto</numerusform>
            <numerusform>Tus billetes no lo necesitan, pero parece que un rival sí, y da %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets do not need it, but it scores %n [point|points] with cars that they leave over</source>
        <translation>
            <numerusform>Tus billetes no lo necesitan, pero da %n punto con vagones que te sobran</numerusform>
            <numerusform>Tus billetes no lo necesitan, pero da %n puntos con vagones que te sobran</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores %n [point|points], and brings your longest path to {length}</source>
        <translation>
            <numerusform>Da %n punto, y tu ruta más larga llega a {length}</numerusform>
            <numerusform>Da %n puntos, y tu ruta más larga llega a {length}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It turns your cards into %n [point|points]</source>
        <translation>
            <numerusform>Así conviertes tus cartas en %n punto</numerusform>
            <numerusform>Así conviertes tus cartas en %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is your last turn, and it scores %n [point|points]</source>
        <translation>
            <numerusform>Es tu último turno, y así ganas %n punto</numerusform>
            <numerusform>Es tu último turno, y así ganas %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, which finishes {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Te presta {route}: así completas {tickets} y ganas %n punto</numerusform>
            <numerusform>Te presta {route}: así completas {tickets} y ganas %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Te presta {route}, que te acerca a completar {tickets}, por %n punto</numerusform>
            <numerusform>Te presta {route}, que te acerca a completar {tickets}, por %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, which saves %n [car|cars]</source>
        <translation>
            <numerusform>Te presta {route}, y te ahorras %n vagón</numerusform>
            <numerusform>Te presta {route}, y te ahorras %n vagones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}: you need {cards}</source>
        <translation>
            <numerusform>Hay %n punto en juego en {route}: necesitas {cards}</numerusform>
            <numerusform>Hay %n puntos en juego en {route}: necesitas {cards}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}. With your other routes, you need {cards}</source>
        <translation>
            <numerusform>Hay %n punto en juego en {route}. Contando tus otros recorridos, necesitas {cards}</numerusform>
            <numerusform>Hay %n puntos en juego en {route}. Contando tus otros recorridos, necesitas {cards}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}. It is gray, so {color} cards can pay for it</source>
        <translation>
            <numerusform>Hay %n punto en juego en {route}. Es gris, así que sirven las cartas {color:3}</numerusform>
            <numerusform>Hay %n puntos en juego en {route}. Es gris, así que sirven las cartas {color:3}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You added {route} to your plan, which needs %n more {color}</source>
        <translation>
            <numerusform>Añadiste {route} a tu plan, y te falta %n carta {color:2}</numerusform>
            <numerusform>Añadiste {route} a tu plan, y te faltan %n cartas {color:3}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ferry {route} is on your way: you need %n more [locomotive|locomotives] in all</source>
        <translation>
            <numerusform>El ferri {route} está en tu camino: en total te falta %n locomotora</numerusform>
            <numerusform>El ferri {route} está en tu camino: en total te faltan %n locomotoras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more [card|cards], and a locomotive stands for any colour</source>
        <translation>
            <numerusform>Te falta %n carta, y una locomotora vale por cualquier color</numerusform>
            <numerusform>Te faltan %n cartas, y una locomotora vale por cualquier color</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes toward {route}, on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Sirve para {route}, que te acerca a completar {tickets}, por %n punto</numerusform>
            <numerusform>Sirve para {route}, que te acerca a completar {tickets}, por %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets need no face-up colour, but this goes toward {route}, for %n [point|points]</source>
        <translation>
            <numerusform>Tus billetes no necesitan ningún color a la vista, pero esta sirve para {route}, que da %n punto</numerusform>
            <numerusform>Tus billetes no necesitan ningún color a la vista, pero esta sirve para {route}, que da %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes toward {route}, which scores %n [point|points]</source>
        <translation>
            <numerusform>Sirve para {route}, que da %n punto</numerusform>
            <numerusform>Sirve para {route}, que da %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes %n of that kind in your hand, for a later route</source>
        <translation>
            <numerusform>Con ella tendrás %n de ese tipo, para un recorrido futuro</numerusform>
            <numerusform>Con ella tendrás %n de ese tipo, para un recorrido futuro</numerusform>
        </translation>
    </message>
    <message>
        <source>No colour that you lack lies face up. The chance of drawing a card that you need is {percent}%</source>
        <translation>No hay a la vista ningún color que te falte. La probabilidad de robar una carta que necesitas es del {percent}%</translation>
    </message>
    <message>
        <source>The face-up cards only go toward gray routes. The chance of drawing a better one is {percent}%</source>
        <translation>Las cartas boca arriba solo te sirven para recorridos grises. La probabilidad de robar una mejor es del {percent}%</translation>
    </message>
    <message>
        <source>No card that you lack is face up or in the deck, so this only fills your hand</source>
        <translation>Las cartas que te faltan no están ni boca arriba ni en el mazo, así que esto solo llena tu mano</translation>
    </message>
    <message>
        <source>No face-up colour beats the deck, where the chance of a locomotive is {percent}%</source>
        <translation>Ningún color a la vista es mejor que el mazo, donde hay un {percent}% de probabilidad de sacar locomotora</translation>
    </message>
    <message>
        <source>This is your last turn, and no move is likely to add to your score</source>
        <translation>Es tu último turno, y es difícil que alguna jugada te dé más puntos</translation>
    </message>
    <message numerus="yes">
        <source>No ticket needs your %n [car|cars], and there is time for more</source>
        <translation>
            <numerusform>Tienes %n vagón que ningún billete necesita, y hay tiempo para más</numerusform>
            <numerusform>Ningún billete necesita tus %n vagones, y hay tiempo para más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets need only {need} of your %n [car|cars], and there is time for more</source>
        <translation>
            <numerusform>Tus billetes solo necesitan {need} de %n vagón, y hay tiempo para más</numerusform>
            <numerusform>Tus billetes solo necesitan {need} de tus %n vagones, y hay tiempo para más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is a gamble: you have joined %n of the {unseen} tickets that you have not seen, and must keep {keep}</source>
        <translation>
            <numerusform>Es una apuesta: ya tienes hecho %n de los {unseen} billetes que no has visto, y debes quedarte con {keep}</numerusform>
            <numerusform>Es una apuesta: ya tienes hechos %n de los {unseen} billetes que no has visto, y debes quedarte con {keep}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on this tunnel, and turning back loses the turn</source>
        <translation>
            <numerusform>Hay %n punto en juego en este túnel, y si te retiras pierdes el turno</numerusform>
            <numerusform>Hay %n puntos en juego en este túnel, y si te retiras pierdes el turno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores %n [point|points], and turning back loses the turn</source>
        <translation>
            <numerusform>Da %n punto, y si te retiras pierdes el turno</numerusform>
            <numerusform>Da %n puntos, y si te retiras pierdes el turno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n [card|cards] short. The cards that you laid come back</source>
        <translation>
            <numerusform>Te falta %n carta. Recuperas las que pusiste</numerusform>
            <numerusform>Te faltan %n cartas. Recuperas las que pusiste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more [card is|cards are] worth more to you than this turn. You can try again</source>
        <translation>
            <numerusform>Te conviene más perder el turno que pagar %n carta extra. Podrás volver a intentarlo</numerusform>
            <numerusform>Te conviene más perder el turno que pagar %n cartas extra. Podrás volver a intentarlo</numerusform>
        </translation>
    </message>
    <message>
        <source>No other move that you can make would gain more</source>
        <translation>Con ninguna otra jugada ganarías más</translation>
    </message>
    <message>
        <source>There is nothing else that you can do</source>
        <translation>No puedes hacer otra cosa</translation>
    </message>
    <message>
        <source>there is no bot {name}: choose {levels} or module:Class</source>
        <translation>no existe el bot {name}: elige {levels} o module:Class</translation>
    </message>
    <message>
        <source>the bot {name} cannot be loaded: {error}</source>
        <translation>no se puede cargar el bot {name}: {error}</translation>
    </message>
    <message>
        <source>the bot {name} is not a subclass of ttr_qt.bots.Bot</source>
        <translation>el bot {name} no es una subclase de ttr_qt.bots.Bot</translation>
    </message>
    <message numerus="yes">
        <source>Whoever completes the most tickets gets %n more [point|points]</source>
        <translation>
            <numerusform>Quien complete más billetes gana %n punto extra</numerusform>
            <numerusform>Quien complete más billetes gana %n puntos extra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This uses %n [card|cards] that the rest of your plan needs</source>
        <translation>
            <numerusform>Gasta %n carta que necesitas para el resto de tu plan</numerusform>
            <numerusform>Gasta %n cartas que necesitas para el resto de tu plan</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of getting through is {percent}%</source>
        <translation>Tienes un {percent}% de probabilidad de cruzar</translation>
    </message>
    <message>
        <source>This move starts the last round</source>
        <translation>Con esta jugada empieza la última ronda</translation>
    </message>
    <message>
        <source>The face-up locomotive would be your only card this turn</source>
        <translation>La locomotora boca arriba sería tu única carta de este turno</translation>
    </message>
    <message>
        <source>The face-up locomotive cannot be your second card</source>
        <translation>La locomotora boca arriba no puede ser tu segunda carta</translation>
    </message>
    <message>
        <source>You could claim {route} now, but it is probably safe for a while</source>
        <translation>Podrías cubrir {route} ya, pero por ahora no parece correr peligro</translation>
    </message>
    <message>
        <source>{route} may be taken, but to claim it now would cost you more than that risk</source>
        <translation>Podrían quitarte {route}, pero cubrirlo ahora te costaría más que correr el riesgo</translation>
    </message>
    <message numerus="yes">
        <source>%n more [car|cars]</source>
        <translation>
            <numerusform>%n vagón más</numerusform>
            <numerusform>%n vagones más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more {color}</source>
        <translation>
            <numerusform>%n carta {color:2} más</numerusform>
            <numerusform>%n cartas {color:3} más</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot {name} proposed a malformed move ({error})</source>
        <translation>El bot {name} propuso una jugada mal formada ({error})</translation>
    </message>
    <message>
        <source>The bot {name} proposed the illegal move &apos;{move}&apos; ({why})</source>
        <translation>El bot {name} propuso la jugada no permitida «{move}» ({why})</translation>
    </message>
    <message>
        <source>The bot {name} raised {error}</source>
        <translation>El bot {name} lanzó {error}</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is not a text file, or not Unicode. Save it as UTF-8.</source>
        <translation>No se puede leer {path}: no es un archivo de texto, o no es Unicode. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is empty.</source>
        <translation>No se puede leer {path}: está vacío.</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is wrapped in lines of ```. Take them out.</source>
        <translation>No se puede leer {path}: empieza y termina con líneas de ```. Quítalas.</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa|rosa|rosas</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco|blanca|blancas</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul|azul|azules</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo|amarilla|amarillas</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja|naranja|naranjas</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro|negra|negras</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo|roja|rojas</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde|verde|verdes</translation>
    </message>
    <message>
        <source>locomotive</source>
        <translation>locomotora|de locomotora|de locomotora</translation>
    </message>
    <message>
        <source>a payment cannot hold a negative number of cards</source>
        <translation>un pago no puede tener un número negativo de cartas</translation>
    </message>
    <message>
        <source>a payment names a colour exactly when it holds cards of that colour</source>
        <translation>un pago indica un color si y solo si incluye cartas de ese color</translation>
    </message>
    <message>
        <source>{text} is not a move</source>
        <translation>{text} no es una jugada</translation>
    </message>
    <message>
        <source>{text} is not a number</source>
        <translation>{text} no es un número</translation>
    </message>
    <message>
        <source>{text} is not a colour</source>
        <translation>{text} no es un color</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partida ha terminado</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>No es tu turno</translation>
    </message>
    <message>
        <source>Take your second train card first</source>
        <translation>Primero roba tu segunda carta de vagón</translation>
    </message>
    <message>
        <source>Pay for the tunnel or turn back first</source>
        <translation>Primero paga el túnel o retírate</translation>
    </message>
    <message>
        <source>Choose your tickets first</source>
        <translation>Primero elige tus billetes</translation>
    </message>
    <message>
        <source>You are not digging a tunnel</source>
        <translation>No estás excavando ningún túnel</translation>
    </message>
    <message>
        <source>You have no tickets to choose from</source>
        <translation>No tienes billetes entre los que elegir</translation>
    </message>
    <message>
        <source>The deck and the discards are empty</source>
        <translation>No quedan cartas en el mazo ni en los descartes</translation>
    </message>
    <message>
        <source>No card lies there</source>
        <translation>Ahí no hay ninguna carta</translation>
    </message>
    <message>
        <source>A face-up locomotive is a whole turn, so it cannot be your second card</source>
        <translation>Una locomotora boca arriba gasta todo el turno, así que no puede ser tu segunda carta</translation>
    </message>
    <message>
        <source>This board has no such route</source>
        <translation>Ese recorrido no existe en este tablero</translation>
    </message>
    <message>
        <source>This route is already claimed</source>
        <translation>Este recorrido ya está cubierto</translation>
    </message>
    <message>
        <source>You own the other track of this double route</source>
        <translation>Ya tienes la otra vía de este recorrido doble</translation>
    </message>
    <message>
        <source>With 2 or 3 players, only one track of a double route can be claimed</source>
        <translation>Con 2 o 3 jugadores, solo se puede cubrir una vía de un recorrido doble</translation>
    </message>
    <message>
        <source>You own another of the tracks between these two cities</source>
        <translation>Ya tienes otra de las vías entre estas dos ciudades</translation>
    </message>
    <message>
        <source>With 2 or 3 players, only one track between two cities can be claimed</source>
        <translation>Con 2 o 3 jugadores, solo se puede cubrir una vía entre dos ciudades</translation>
    </message>
    <message numerus="yes">
        <source>This route needs %n [car|cars]; you have {have}</source>
        <translation>
            <numerusform>Este recorrido necesita %n vagón; tienes {have}</numerusform>
            <numerusform>Este recorrido necesita %n vagones; tienes {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ferry needs %n [locomotive|locomotives]; you have {have}</source>
        <translation>
            <numerusform>Este ferri necesita %n locomotora; tienes {have}</numerusform>
            <numerusform>Este ferri necesita %n locomotoras; tienes {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ferry needs %n [locomotive|locomotives]; you offered {have}</source>
        <translation>
            <numerusform>Este ferri necesita %n locomotora; ofreciste {have}</numerusform>
            <numerusform>Este ferri necesita %n locomotoras; ofreciste {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This needs %n {color} [card|cards] (or [a locomotive|locomotives]); you have {have}</source>
        <translation>
            <numerusform>Hace falta %n carta {color:2} (o una locomotora); tienes {have}</numerusform>
            <numerusform>Hacen falta %n cartas {color:3} (o locomotoras); tienes {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This needs %n [card|cards] of one colour (or [a locomotive|locomotives]); you have {have}</source>
        <translation>
            <numerusform>Hace falta %n carta de cualquier color (o una locomotora); tienes {have}</numerusform>
            <numerusform>Hacen falta %n cartas de un mismo color (o locomotoras); tienes {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This costs %n [card|cards]; you offered {have}</source>
        <translation>
            <numerusform>Cuesta %n carta; ofreciste {have}</numerusform>
            <numerusform>Cuesta %n cartas; ofreciste {have}</numerusform>
        </translation>
    </message>
    <message>
        <source>This takes only {color} cards and locomotives</source>
        <translation>Aquí solo sirven cartas {color:3} y locomotoras</translation>
    </message>
    <message>
        <source>You laid only locomotives, so only locomotives can pay</source>
        <translation>Solo pusiste locomotoras, así que solo puedes pagar con locomotoras</translation>
    </message>
    <message numerus="yes">
        <source>You offered %n {color} [card|cards]; you have {have}</source>
        <translation>
            <numerusform>Ofreciste %n carta {color:2}; tienes {have}</numerusform>
            <numerusform>Ofreciste %n cartas {color:3}; tienes {have}</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no tickets left</source>
        <translation>No quedan billetes</translation>
    </message>
    <message>
        <source>You can keep only the tickets that you drew, each once</source>
        <translation>Solo puedes quedarte con billetes que hayas robado, y sin repetirlos</translation>
    </message>
    <message>
        <source>You must keep the long ticket</source>
        <translation>Debes quedarte con el billete largo</translation>
    </message>
    <message>
        <source>You may keep only one of the long tickets</source>
        <translation>Solo puedes quedarte con uno de los billetes largos</translation>
    </message>
    <message>
        <source>You must keep one of the long tickets</source>
        <translation>Debes quedarte con uno de los billetes largos</translation>
    </message>
    <message numerus="yes">
        <source>You must keep at least %n [ticket|tickets]</source>
        <translation>
            <numerusform>Debes quedarte con al menos %n billete</numerusform>
            <numerusform>Debes quedarte con al menos %n billetes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You must keep at least %n [ticket|tickets] besides the long one</source>
        <translation>
            <numerusform>Debes quedarte con al menos %n billete además del largo</numerusform>
            <numerusform>Debes quedarte con al menos %n billetes además del largo</numerusform>
        </translation>
    </message>
    <message>
        <source>This board has no such city</source>
        <translation>Esa ciudad no existe en este tablero</translation>
    </message>
    <message>
        <source>You have no stations left</source>
        <translation>No te quedan estaciones</translation>
    </message>
    <message>
        <source>You already have a station in this city</source>
        <translation>Ya tienes una estación en esta ciudad</translation>
    </message>
    <message>
        <source>Another player has a station in this city</source>
        <translation>Otro jugador tiene una estación en esta ciudad</translation>
    </message>
    <message>
        <source>You may pass only when you can do nothing else</source>
        <translation>Solo puedes pasar si no puedes hacer otra cosa</translation>
    </message>
    <message numerus="yes">
        <source>There are tickets enough to deal to %n [player|players] only.</source>
        <translation>
            <numerusform>Solo hay billetes para repartir a %n jugador.</numerusform>
            <numerusform>Solo hay billetes para repartir a %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>This map has no ticket set &quot;{name}&quot;. It has: {sets}.</source>
        <translation>Este mapa no tiene la colección de billetes &quot;{name}&quot;. Tiene estas: {sets}.</translation>
    </message>
    <message>
        <source>“{text}” is not an address with a port. Type it as the host&apos;s lobby shows it, such as 192.168.1.20:40123, [fd00::20]:40123 or laptop.local:40123</source>
        <translation>«{text}» no es una dirección con puerto. Escríbela tal como aparece en la sala del anfitrión, por ejemplo 192.168.1.20:40123, [fd00::20]:40123 o laptop.local:40123</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535, not {port}</source>
        <translation>Un puerto es un número de 1 a 65535, no {port}</translation>
    </message>
    <message>
        <source>the key exchange is not SPAKE2</source>
        <translation>el intercambio de claves no es SPAKE2</translation>
    </message>
    <message>
        <source>the knock is not signed</source>
        <translation>la solicitud de entrada no está firmada</translation>
    </message>
    <message>
        <source>the host skipped a step of admission</source>
        <translation>el anfitrión se saltó un paso de la admisión</translation>
    </message>
    <message numerus="yes">
        <source>a message of {n:,} [byte|bytes] is past the limit of {limit:,}</source>
        <translation>
            <numerusform>un mensaje de {n} byte supera el límite de {limit}</numerusform>
            <numerusform>un mensaje de {n} bytes supera el límite de {limit}</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot listen on port {port}: {cause}. Choose another port</source>
        <translation>No se puede abrir el puerto {port}: {cause}. Elige otro</translation>
    </message>
    <message>
        <source>The table&apos;s certificate is damaged, so it cannot be hosted</source>
        <translation>El certificado de la mesa está dañado, así que no se puede abrir</translation>
    </message>
    <message>
        <source>Hosting needs a temporary folder that can be written: {cause}</source>
        <translation>Para crear una mesa hace falta una carpeta temporal donde se pueda escribir: {cause}</translation>
    </message>
    <message>
        <source>The host has not come back. When the table is open again, join it anew.</source>
        <translation>El anfitrión no ha vuelto. Cuando la mesa se abra de nuevo, únete otra vez.</translation>
    </message>
    <message>
        <source>too many messages</source>
        <translation>demasiados mensajes</translation>
    </message>
    <message>
        <source>The host saves this game as it goes. You get your own copy when it ends.</source>
        <translation>El anfitrión va guardando la partida. Recibirás tu copia cuando termine.</translation>
    </message>
    <message>
        <source>The game as it stood here is kept, and “Open a saved game…” opens it: {path}</source>
        <translation>La partida se conserva tal como estaba aquí, y se abre con «Abrir una partida…»: {path}</translation>
    </message>
    <message>
        <source>Someone else can sit down here only while you wait in a lobby.</source>
        <translation>Aquí solo puede sentarse alguien más mientras esperas en una sala.</translation>
    </message>
    <message>
        <source>That player cannot leave by themselves now.</source>
        <translation>Ese jugador no puede irse por su cuenta ahora.</translation>
    </message>
    <message>
        <source>This game was saved on another computer. Say which player you are</source>
        <translation>Esta partida se guardó en otro dispositivo. Indica quién eres</translation>
    </message>
    <message>
        <source>{path} is finished: there is nothing left to host</source>
        <translation>La partida de {path} ya terminó: no queda nada por jugar</translation>
    </message>
    <message>
        <source>{path} is not a host&apos;s save</source>
        <translation>{path} no es una partida guardada por un anfitrión</translation>
    </message>
    <message>
        <source>{path} is damaged or has been altered: {error}</source>
        <translation>{path} está dañado o ha sido alterado: {error}</translation>
    </message>
    <message>
        <source>{name} plays this game at the host&apos;s computer. Open {path} in the window</source>
        <translation>{name} juega esta partida en el dispositivo del anfitrión. Abre {path} en la ventana</translation>
    </message>
    <message>
        <source>{path} is this game&apos;s own save, and is up to date. Give the copy another name</source>
        <translation>{path} es el archivo de esta misma partida, y está al día. Ponle otro nombre a la copia</translation>
    </message>
    <message>
        <source>There is no move to make now</source>
        <translation>Ahora no hay ninguna jugada que hacer</translation>
    </message>
    <message>
        <source>The host has switched hints off</source>
        <translation>El anfitrión ha desactivado las pistas</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Los detalles están en {path}.</translation>
    </message>
    <message>
        <source>This game cannot go on without its host just now.</source>
        <translation>Ahora mismo la partida no puede seguir sin su anfitrión.</translation>
    </message>
    <message>
        <source>the game&apos;s map</source>
        <translation>el mapa de la partida</translation>
    </message>
    <message>
        <source>The bot {name} was stopped</source>
        <translation>Se detuvo el bot {name}</translation>
    </message>
    <message numerus="yes">
        <source>The bot {name} gave no move in {seconds} [second|seconds]</source>
        <translation>
            <numerusform>El bot {name} no jugó en {seconds} segundo</numerusform>
            <numerusform>El bot {name} no jugó en {seconds} segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot {name} lost the process that it ran in</source>
        <translation>El bot {name} perdió el proceso en el que se ejecutaba</translation>
    </message>
    <message>
        <source>The bot {name} is missing: {error}</source>
        <translation>No se encuentra el bot {name}: {error}</translation>
    </message>
    <message>
        <source>The game is not finished, so its secrets are not revealed yet</source>
        <translation>La partida no ha terminado, así que sus secretos aún no se han revelado</translation>
    </message>
    <message>
        <source>The map is not the one that the game was played on</source>
        <translation>El mapa no es el mismo en el que se jugó la partida</translation>
    </message>
    <message>
        <source>The signatures do not match the seats</source>
        <translation>Las firmas no corresponden a los asientos</translation>
    </message>
    <message>
        <source>{name} signed a different game</source>
        <translation>{name} firmó una partida distinta</translation>
    </message>
    <message>
        <source>{path} is empty</source>
        <translation>{path} está vacío</translation>
    </message>
    <message>
        <source>{path} is truncated: its end is missing</source>
        <translation>{path} está incompleto: le falta el final</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of ttr-qt (format {version}; this one reads up to {newest}). Update ttr-qt to open it</source>
        <translation>{path} se guardó con una versión más nueva de ttr-qt (formato {version}; esta lee hasta el {newest}). Actualiza ttr-qt para abrirlo</translation>
    </message>
    <message>
        <source>{path} is damaged or has been altered: its checksum is wrong</source>
        <translation>{path} está dañado o ha sido alterado: su suma de verificación no coincide</translation>
    </message>
    <message>
        <source>no record has format {version}</source>
        <translation>no existe el formato de registro {version}</translation>
    </message>
    <message>
        <source>The host changed its secret in the middle of a draw</source>
        <translation>El anfitrión cambió su secreto en mitad de un sorteo</translation>
    </message>
    <message>
        <source>the secret and each person must have a key</source>
        <translation>el secreto y cada persona deben tener una clave</translation>
    </message>
    <message>
        <source>it names a seat where no person sits</source>
        <translation>menciona un asiento que no ocupa ninguna persona</translation>
    </message>
    <message>
        <source>Sealed moves, and only they, are locked</source>
        <translation>Se cifran las jugadas selladas, y solo ellas</translation>
    </message>
    <message>
        <source>The host adds a share to each draw once it has had a guest, and not before</source>
        <translation>El anfitrión hace su aporte a cada sorteo desde que tiene algún invitado, y no antes</translation>
    </message>
    <message>
        <source>The host&apos;s share is not the one that it committed to</source>
        <translation>El aporte del anfitrión no es el que había prometido</translation>
    </message>
    <message>
        <source>The host changed the game&apos;s secret</source>
        <translation>El anfitrión cambió el secreto de la partida</translation>
    </message>
    <message>
        <source>A new host has no right to the table</source>
        <translation>Un nuevo anfitrión no tiene derecho a la mesa</translation>
    </message>
    <message>
        <source>A seat was handed over in a way that cannot be</source>
        <translation>Un asiento se cedió de una forma imposible</translation>
    </message>
    <message>
        <source>A bot is named as a keyholder</source>
        <translation>Un bot figura como dueño de una llave</translation>
    </message>
    <message>
        <source>A turn was taken back in a game that has had a guest</source>
        <translation>Se deshizo un turno en una partida que ha tenido invitados</translation>
    </message>
    <message>
        <source>The host made up a commitment for your seat</source>
        <translation>El anfitrión inventó un compromiso para tu asiento</translation>
    </message>
    <message>
        <source>A draw holds a share that you did not send for it</source>
        <translation>Un sorteo incluye un aporte que no enviaste para él</translation>
    </message>
    <message>
        <source>The host changed the game&apos;s setup after it began</source>
        <translation>El anfitrión cambió la configuración de la partida después de empezar</translation>
    </message>
    <message>
        <source>{path} is not a ttr-qt seat journal</source>
        <translation>{path} no es un diario de asiento de ttr-qt</translation>
    </message>
    <message>
        <source>The history is not the one that the host signed</source>
        <translation>El historial no es el que firmó el anfitrión</translation>
    </message>
    <message>
        <source>The game was taken back to the middle of a turn</source>
        <translation>La partida se deshizo hasta la mitad de un turno</translation>
    </message>
    <message>
        <source>{reason} (move {move})</source>
        <translation>{reason} (jugada {move})</translation>
    </message>
    <message>
        <source>The game&apos;s setup cannot be read: {error}</source>
        <translation>No se puede leer la configuración de la partida: {error}</translation>
    </message>
    <message>
        <source>An entry cannot be read: {error}</source>
        <translation>No se puede leer una entrada: {error}</translation>
    </message>
    <message>
        <source>The history goes on after its end</source>
        <translation>El historial sigue después de su final</translation>
    </message>
    <message>
        <source>The history is longer than any game</source>
        <translation>El historial es más largo que cualquier partida</translation>
    </message>
    <message>
        <source>The host did not commit to a secret</source>
        <translation>El anfitrión no se comprometió con ningún secreto</translation>
    </message>
    <message>
        <source>An entry names a seat that does not exist</source>
        <translation>Una entrada menciona un asiento que no existe</translation>
    </message>
    <message>
        <source>The game ended in the middle of a draw</source>
        <translation>La partida terminó en mitad de un sorteo</translation>
    </message>
    <message>
        <source>A move was made after the shares were asked for</source>
        <translation>Se hizo una jugada después de pedir los aportes</translation>
    </message>
    <message>
        <source>A move was made before the deal</source>
        <translation>Se hizo una jugada antes del reparto</translation>
    </message>
    <message>
        <source>{name} did not sign this move</source>
        <translation>{name} no firmó esta jugada</translation>
    </message>
    <message>
        <source>A move made by the host bears a seat&apos;s signature</source>
        <translation>Una jugada hecha por el anfitrión lleva la firma de un asiento</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was never taken over</source>
        <translation>Nadie llegó a ocupar el asiento de {name}</translation>
    </message>
    <message>
        <source>{name} needs no stand-in</source>
        <translation>{name} no necesita suplente</translation>
    </message>
    <message>
        <source>Shares were asked for before any move that draws</source>
        <translation>Se pidieron aportes sin ninguna jugada que robara cartas</translation>
    </message>
    <message>
        <source>A draw is numbered out of order</source>
        <translation>Un sorteo está numerado fuera de orden</translation>
    </message>
    <message>
        <source>A draw does not list the contributors as they committed</source>
        <translation>Los participantes de un sorteo no coinciden con sus compromisos</translation>
    </message>
    <message>
        <source>A draw was made without being announced</source>
        <translation>Se hizo un sorteo sin anunciarlo</translation>
    </message>
    <message>
        <source>The host chose a draw after play had begun</source>
        <translation>El anfitrión eligió el resultado de un sorteo con la partida empezada</translation>
    </message>
    <message>
        <source>The shares are not in seat order</source>
        <translation>Los aportes no siguen el orden de los asientos</translation>
    </message>
    <message>
        <source>A share is not the one that its seat committed to</source>
        <translation>Un aporte no es el que su asiento había prometido</translation>
    </message>
    <message>
        <source>A share is called false that was never asked for</source>
        <translation>Se da por falso un aporte que nunca se pidió</translation>
    </message>
    <message>
        <source>A seat committed in the middle of a draw</source>
        <translation>Un asiento hizo un compromiso en mitad de un sorteo</translation>
    </message>
    <message>
        <source>A commitment was made for a seat that had no call to make one</source>
        <translation>Se hizo un compromiso para un asiento al que no le correspondía</translation>
    </message>
    <message>
        <source>The host&apos;s secrets are numbered out of order</source>
        <translation>Los secretos del anfitrión están numerados fuera de orden</translation>
    </message>
    <message>
        <source>A seat changed hands in the middle of a draw</source>
        <translation>Un asiento cambió de manos en mitad de un sorteo</translation>
    </message>
    <message>
        <source>A seat of the host&apos;s was handed over</source>
        <translation>Se cedió un asiento del anfitrión</translation>
    </message>
    <message>
        <source>One key was given two seats</source>
        <translation>Se dieron dos asientos a una misma clave</translation>
    </message>
    <message>
        <source>The turns that were taken back are counted wrongly</source>
        <translation>Los turnos deshechos están mal contados</translation>
    </message>
    <message>
        <source>The map lacks the tickets that the game was played with</source>
        <translation>Al mapa le faltan los billetes con los que se jugó la partida</translation>
    </message>
    <message>
        <source>This game was played under a newer version of the rules: update ttr-qt to open it</source>
        <translation>Esta partida se jugó con una versión más nueva de las reglas: actualiza ttr-qt para abrirla</translation>
    </message>
    <message>
        <source>Shares were asked for when nothing was to be drawn</source>
        <translation>Se pidieron aportes cuando no había nada que sortear</translation>
    </message>
    <message>
        <source>The host&apos;s secret is not the one that it committed to</source>
        <translation>El secreto del anfitrión no es el que había prometido</translation>
    </message>
    <message>
        <source>The tickets revealed for {name} are not those that were sealed</source>
        <translation>Los billetes revelados de {name} no son los que se sellaron</translation>
    </message>
    <message>
        <source>A move cannot be read: {error}</source>
        <translation>No se puede leer una jugada: {error}</translation>
    </message>
    <message>
        <source>Ticket choices, and only they, are sealed</source>
        <translation>Se sellan las elecciones de billetes, y solo ellas</translation>
    </message>
    <message>
        <source>{name}&apos;s move was against the rules: “{why}”</source>
        <translation>La jugada de {name} iba contra las reglas: «{why}»</translation>
    </message>
    <message>
        <source>The host ended the game before it was over</source>
        <translation>El anfitrión dio la partida por terminada antes de tiempo</translation>
    </message>
    <message>
        <source>The host revealed secrets that the game never used</source>
        <translation>El anfitrión reveló secretos que la partida nunca usó</translation>
    </message>
    <message>
        <source>The host&apos;s scores are not the true ones</source>
        <translation>Las puntuaciones del anfitrión no son las verdaderas</translation>
    </message>
    <message>
        <source>This game fails its audit: {fault}</source>
        <translation>Esta partida no supera la comprobación: {fault}</translation>
    </message>
    <message>
        <source>{path} is not a ttr-qt game</source>
        <translation>{path} no es una partida de ttr-qt</translation>
    </message>
    <message>
        <source>The save holds secrets that its history never used</source>
        <translation>El archivo contiene secretos que su historial nunca usó</translation>
    </message>
    <message>
        <source>The save lacks secrets that its history needs</source>
        <translation>Al archivo le faltan secretos que su historial necesita</translation>
    </message>
    <message>
        <source>{name}&apos;s computer did not answer in time, so the draw went on without it</source>
        <translation>El dispositivo de {name} no respondió a tiempo, y el sorteo se hizo sin él</translation>
    </message>
    <message>
        <source>{name}&apos;s computer sent a false share, the host says, so it was left out</source>
        <translation>Según el anfitrión, el dispositivo de {name} envió un aporte falso, y no se usó</translation>
    </message>
    <message>
        <source>{name} was away, and had no part in the draws</source>
        <translation>{name} estaba ausente y no participó en los sorteos</translation>
    </message>
    <message>
        <source>A bot moved for {name}</source>
        <translation>Un bot jugó por {name}</translation>
    </message>
    <message>
        <source>{name}&apos;s time ran out, and a bot moved</source>
        <translation>A {name} se le acabó el tiempo, y jugó un bot</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was played at the host&apos;s computer</source>
        <translation>El asiento de {name} se jugó en el dispositivo del anfitrión</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was handed to a new computer</source>
        <translation>El asiento de {name} pasó a otro dispositivo</translation>
    </message>
    <message>
        <source>An older save was resumed, so these moves were played again</source>
        <translation>Se retomó un archivo anterior, así que estas jugadas se repitieron</translation>
    </message>
    <message>
        <source>The host called off a draw that it had announced, and drew again</source>
        <translation>El anfitrión anuló un sorteo ya anunciado y lo repitió</translation>
    </message>
    <message>
        <source>The game went on from another computer</source>
        <translation>La partida siguió desde otro dispositivo</translation>
    </message>
    <message>
        <source>{name}&apos;s computer has not signed the finished game</source>
        <translation>El dispositivo de {name} no ha firmado la partida terminada</translation>
    </message>
    <message>
        <source>This computer has no note of its part in these draws, as after a backup</source>
        <translation>Este dispositivo no tiene anotada su parte en estos sorteos, como ocurre al restaurar una copia de seguridad</translation>
    </message>
    <message numerus="yes">
        <source>{name} was lucky to draw %n [locomotive|locomotives] blind: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} tuvo suerte: sacó %n locomotora del mazo, y lo normal ronda {usual}.</numerusform>
            <numerusform>{name} tuvo suerte: sacó %n locomotoras del mazo, y lo normal ronda {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was unlucky to draw %n [locomotive|locomotives] blind: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} tuvo mala suerte: sacó %n locomotora del mazo, y lo normal ronda {usual}.</numerusform>
            <numerusform>{name} tuvo mala suerte: sacó %n locomotoras del mazo, y lo normal ronda {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was lucky in tunnels, with %n extra [card|cards] due: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} tuvo suerte en los túneles: %n carta extra, y lo normal ronda {usual}.</numerusform>
            <numerusform>{name} tuvo suerte en los túneles: %n cartas extra, y lo normal ronda {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was unlucky in tunnels, with %n extra [card|cards] due: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} tuvo mala suerte en los túneles: %n carta extra, y lo normal ronda {usual}.</numerusform>
            <numerusform>{name} tuvo mala suerte en los túneles: %n cartas extra, y lo normal ronda {usual}.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the last turn, {name} held the cards to claim {route}.</source>
        <translation>En el último turno, {name} tenía cartas para cubrir {route}.</translation>
    </message>
    <message>
        <source>On the last turn, {name} held the cards to build a station in {city}.</source>
        <translation>En el último turno, {name} tenía cartas para construir una estación en {city}.</translation>
    </message>
    <message>
        <source>On the last turn, {name} could simply have drawn cards.</source>
        <translation>En el último turno, a {name} le bastaba con robar cartas.</translation>
    </message>
    <message numerus="yes">
        <source>That would have finished {tickets}, for %n [point|points] more.</source>
        <translation>
            <numerusform>Así habría completado {tickets}: %n punto más.</numerusform>
            <numerusform>Así habría completado {tickets}: %n puntos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That would have scored %n [point|points] more.</source>
        <translation>
            <numerusform>Así habría sumado %n punto más.</numerusform>
            <numerusform>Así habría sumado %n puntos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} had a station to spare.</source>
        <translation>A {name} le sobró una estación.</translation>
    </message>
    <message numerus="yes">
        <source>Built in {city}, it would have borrowed {route} and finished {tickets}: %n [point|points] more, after the cost of the station.</source>
        <translation>
            <numerusform>En {city}, le habría prestado {route} para completar {tickets}: %n punto más, descontando lo que cuesta la estación.</numerusform>
            <numerusform>En {city}, le habría prestado {route} para completar {tickets}: %n puntos más, descontando lo que cuesta la estación.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the end, none of {name}’s tickets needed the station in {city}.</source>
        <translation>Al final, ningún billete de {name} necesitó la estación de {city}.</translation>
    </message>
    <message numerus="yes">
        <source>Left unbuilt, it would have scored %n [point|points] more.</source>
        <translation>
            <numerusform>Sin construirla, habría sumado %n punto más.</numerusform>
            <numerusform>Sin construirla, habría sumado %n puntos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} cut {name} off by claiming {route}.</source>
        <translation>{rival} le cortó el paso a {name} al cubrir {route}.</translation>
    </message>
    <message>
        <source>{name} was one route short: {route}, which was still open at the end.</source>
        <translation>A {name} le faltó un solo recorrido: {route}, que seguía libre al final.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had the cars for it, and it would have finished {tickets}, for %n [point|points] more.</source>
        <translation>
            <numerusform>{name} tenía vagones para cubrirlo, y habría completado {tickets}: %n punto más.</numerusform>
            <numerusform>{name} tenía vagones para cubrirlo, y habría completado {tickets}: %n puntos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In place of {other}, it would have finished {tickets} for {name}: %n [point|points] more.</source>
        <translation>
            <numerusform>Cubriéndolo en vez de {other}, {name} habría completado {tickets}: %n punto más.</numerusform>
            <numerusform>Cubriéndolo en vez de {other}, {name} habría completado {tickets}: %n puntos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the tickets {titles} and %n more</source>
        <translation>
            <numerusform>los billetes {titles} y %n más</numerusform>
            <numerusform>los billetes {titles} y %n más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the [ticket|tickets] {titles}</source>
        <translation>
            <numerusform>el billete {titles}</numerusform>
            <numerusform>los billetes {titles}</numerusform>
        </translation>
    </message>
    <message>
        <source>That includes the Globetrotter bonus.</source>
        <translation>Eso incluye la bonificación del Trotamundos.</translation>
    </message>
    <message>
        <source>{name} would have won outright.</source>
        <translation>{name} habría ganado en solitario.</translation>
    </message>
    <message>
        <source>{winners} would have shared the win.</source>
        <translation>{winners} habrían compartido la victoria.</translation>
    </message>
    <message>
        <source>{winner} would have won the game.</source>
        <translation>{winner} habría ganado la partida.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with locomotives and tunnels.</source>
        <translation>{name} tuvo una suerte normal con las locomotoras y los túneles.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with locomotives.</source>
        <translation>{name} tuvo una suerte normal con las locomotoras.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with tunnels.</source>
        <translation>{name} tuvo una suerte normal con los túneles.</translation>
    </message>
    <message>
        <source>{name} drew no card blind and entered no tunnel.</source>
        <translation>{name} no robó del mazo ni entró en ningún túnel.</translation>
    </message>
    <message>
        <source>The winner must have the highest score</source>
        <translation>Quien gana debe tener la puntuación más alta</translation>
    </message>
    <message>
        <source>A game has {least} to {most} players</source>
        <translation>Una partida tiene de {least} a {most} jugadores</translation>
    </message>
    <message>
        <source>Every player needs a name</source>
        <translation>Cada jugador necesita un nombre</translation>
    </message>
    <message>
        <source>Two players are called {name}</source>
        <translation>Dos jugadores se llaman {name}</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}</source>
        <translation>No se puede leer {path}: {cause}</translation>
    </message>
    <message>
        <source>{path} is not an index</source>
        <translation>{path} no es un índice</translation>
    </message>
    <message>
        <source>{name} and {other} already count as one person</source>
        <translation>{name} y {other} ya cuentan como una sola persona</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of ttr-qt. Update ttr-qt to open it</source>
        <translation>{path} se guardó con una versión más nueva de ttr-qt. Actualiza ttr-qt para abrirlo</translation>
    </message>
    <message>
        <source>{path} is damaged: {error}</source>
        <translation>{path} está dañado: {error}</translation>
    </message>
    <message>
        <source>Cannot save to {path}: a folder&apos;s name is not valid Unicode</source>
        <translation>No se puede guardar en {path}: el nombre de una carpeta no es Unicode válido</translation>
    </message>
    <message>
        <source>Cannot save to {path}: {cause}</source>
        <translation>No se puede guardar en {path}: {cause}</translation>
    </message>
    <message>
        <source>{path} is not a file</source>
        <translation>{path} no es un archivo</translation>
    </message>
    <message>
        <source>{path} is too large: the limit is {limit:,} KiB</source>
        <translation>{path} es demasiado grande: el límite es de {limit} KiB</translation>
    </message>
    <message>
        <source>Cannot delete {path}: {cause}</source>
        <translation>No se puede borrar {path}: {cause}</translation>
    </message>
    <message>
        <source>{path} is open in a running copy of ttr-qt. Leave the game there first</source>
        <translation>{path} está abierto en una ventana de ttr-qt. Primero sal allí de la partida</translation>
    </message>
    <message>
        <source>{path} is open in another copy of ttr-qt. Close that one first</source>
        <translation>{path} está abierto en otra ventana de ttr-qt. Ciérrala primero</translation>
    </message>
    <message>
        <source>Cannot save to {path}: that drive cannot lock files</source>
        <translation>No se puede guardar en {path}: esa unidad no permite bloquear archivos</translation>
    </message>
    <message>
        <source>There is no map {written}. Give a file&apos;s path, or one of: {maps}.</source>
        <translation>No existe el mapa {written}. Indica la ruta de un archivo, o uno de estos: {maps}.</translation>
    </message>
    <message>
        <source>You have no map {name} of your own. Yours are: {maps}.</source>
        <translation>No tienes ningún mapa propio llamado {name}. Los tuyos son: {maps}.</translation>
    </message>
    <message>
        <source>You have no map {name} of your own, nor any other.</source>
        <translation>No tienes ningún mapa propio llamado {name}, ni ningún otro.</translation>
    </message>
    <message>
        <source>no game has these players</source>
        <translation>ninguna partida puede tener estos jugadores</translation>
    </message>
    <message>
        <source>its map has no such ticket set</source>
        <translation>su mapa no tiene esa colección de billetes</translation>
    </message>
    <message>
        <source>it marks something that is not on its map</source>
        <translation>marca algo que no está en su mapa</translation>
    </message>
    <message>
        <source>the tracks of {title} differ in length ({lengths})</source>
        <translation>las vías de {title} tienen longitudes distintas ({lengths})</translation>
    </message>
    <message>
        <source>Say which, like [&quot;{a}&quot;, &quot;{b}&quot;, {length}].</source>
        <translation>Indica cuál, así: [&quot;{a}&quot;, &quot;{b}&quot;, {length}].</translation>
    </message>
    <message>
        <source>there is no {color} route {a} – {b}</source>
        <translation>no hay ningún recorrido {color} {a} – {b}</translation>
    </message>
    <message>
        <source>no track of {a} – {b} is like that</source>
        <translation>ninguna vía de {a} – {b} es así</translation>
    </message>
    <message>
        <source>there is no route {a} – {b}</source>
        <translation>no existe el recorrido {a} – {b}</translation>
    </message>
    <message>
        <source>Leave the colour out.</source>
        <translation>No indiques el color.</translation>
    </message>
    <message>
        <source>Give only the two cities.</source>
        <translation>Indica solo las dos ciudades.</translation>
    </message>
    <message>
        <source>From {city}, routes lead to {cities}.</source>
        <translation>Desde {city} hay recorridos a {cities}.</translation>
    </message>
    <message>
        <source>From {city}, routes lead to no city.</source>
        <translation>Desde {city} no sale ningún recorrido.</translation>
    </message>
    <message>
        <source>Cannot use {path}: the key {key} is given twice. Keep one.</source>
        <translation>No se puede usar {path}: la clave {key} aparece dos veces. Deja solo una.</translation>
    </message>
    <message>
        <source>Cannot read {path} as JSON: {cause} (line {line}, column {column}).</source>
        <translation>No se puede leer {path} como JSON: {cause} (línea {line}, columna {column}).</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is nested too deeply, or a number is too long.</source>
        <translation>No se puede leer {path}: tiene demasiados niveles anidados, o un número demasiado largo.</translation>
    </message>
    <message>
        <source>Use straight double quotes (&quot;).</source>
        <translation>Usa comillas dobles rectas (&quot;).</translation>
    </message>
    <message>
        <source>Take out the comma before the closing bracket.</source>
        <translation>Quita la coma que hay antes del corchete o la llave de cierre.</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation>JSON no admite comentarios.</translation>
    </message>
    <message>
        <source>player {number}</source>
        <translation>jugador {number}</translation>
    </message>
    <message>
        <source>Tickets with one of these cities: {tickets}.</source>
        <translation>Billetes con alguna de estas ciudades: {tickets}.</translation>
    </message>
    <message>
        <source>there is no ticket {a} – {b}</source>
        <translation>no existe el billete {a} – {b}</translation>
    </message>
    <message>
        <source>the ticket {a} – {b} is not in this set</source>
        <translation>el billete {a} – {b} no está en esta colección</translation>
    </message>
    <message>
        <source>It is in: {sets}. Name that set, or leave &quot;ticket_set&quot; out.</source>
        <translation>Está en: {sets}. Indica esa colección o quita &quot;ticket_set&quot;.</translation>
    </message>
    <message>
        <source>it</source>
        <translation>este archivo</translation>
    </message>
    <message>
        <source>{error}. It was left untouched: save under another name</source>
        <translation>{error}. No se ha tocado: guarda con otro nombre</translation>
    </message>
    <message>
        <source>{path} holds an unfinished game. Resume it, or save under another name</source>
        <translation>{path} contiene una partida sin terminar. Continúala o guarda con otro nombre</translation>
    </message>
    <message>
        <source>Cannot set aside the damaged {path}: {cause}</source>
        <translation>No se puede apartar el archivo dañado {path}: {cause}</translation>
    </message>
    <message>
        <source>A later release of ttr-qt made {path}. Update this one.</source>
        <translation>{path} se creó con una versión más nueva de ttr-qt. Actualiza esta.</translation>
    </message>
    <message>
        <source>No other computer has reached this table on this network.</source>
        <translation>Ningún otro dispositivo ha llegado a esta mesa por esta red.</translation>
    </message>
    <message>
        <source>Check that everyone is on the same network. Guest Wi-Fi keeps computers apart, and so may a VPN on either of them.</source>
        <translation>Comprueba que todos están en la misma red. Una red wifi de invitados aísla los dispositivos, y una VPN en cualquiera de ellos también puede hacerlo.</translation>
    </message>
    <message>
        <source>If you trust this network, make it Private: in Settings, open Network &amp; internet, then this connection’s Properties, and choose Private.</source>
        <translation>Si confías en esta red, hazla privada: en Configuración, abre «Red e Internet», luego las propiedades de esta conexión, y elige «Privada».</translation>
    </message>
    <message>
        <source>In Windows Security, open Firewall &amp; network protection, then Allow an app through firewall, and tick ttr-qt (or Python, if you run it from source).</source>
        <translation>En Seguridad de Windows, abre «Firewall y protección de red», luego «Permitir una aplicación a través del firewall», y marca ttr-qt (o Python, si lo ejecutas desde el código fuente).</translation>
    </message>
    <message>
        <source>In this Mac’s System Settings, open Privacy &amp; Security, then Local Network, and switch on ttr-qt (or the terminal that started it).</source>
        <translation>En los Ajustes del Sistema de macOS, abre «Privacidad y seguridad», luego «Red local», y activa ttr-qt (o el terminal desde el que lo abriste).</translation>
    </message>
    <message>
        <source>If the firewall is on, open its Options in System Settings, under Network. Allow incoming connections for ttr-qt, and switch off “Block all incoming connections”.</source>
        <translation>Si el firewall está activado, abre sus opciones en Ajustes del Sistema, dentro de «Red». Permite las conexiones entrantes de ttr-qt y desactiva «Bloquear todas las conexiones entrantes».</translation>
    </message>
    <message>
        <source>The ufw firewall is on. To let guests in, run: sudo ufw allow {port}/tcp</source>
        <translation>El firewall ufw está activado. Para dejar entrar a los invitados, ejecuta: sudo ufw allow {port}/tcp</translation>
    </message>
    <message>
        <source>firewalld is on. To let guests in until the next restart, run: sudo firewall-cmd --add-port={port}/tcp --add-service=mdns</source>
        <translation>firewalld está activado. Para dejar entrar a los invitados hasta el próximo reinicio, ejecuta: sudo firewall-cmd --add-port={port}/tcp --add-service=mdns</translation>
    </message>
    <message>
        <source>If this computer has a firewall, let in TCP port {port} and UDP port 5353.</source>
        <translation>Si este dispositivo tiene firewall, abre el puerto TCP {port} y el puerto UDP 5353.</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody can join.</source>
        <translation>Este dispositivo no está en ninguna red, así que nadie puede unirse.</translation>
    </message>
    <message>
        <source>Connect to the same Wi-Fi or cable network as the others. The table then appears by itself.</source>
        <translation>Conéctate a la misma red que los demás, por wifi o por cable. La mesa aparecerá sola.</translation>
    </message>
    <message>
        <source>Windows calls this network Public, so its firewall probably keeps guests out.</source>
        <translation>Windows considera pública esta red, así que es probable que su firewall no deje entrar a los invitados.</translation>
    </message>
    <message>
        <source>To leave it Public, run ttr-qt’s setup again, and tick the option for public networks.</source>
        <translation>Para dejarla como pública, vuelve a ejecutar el instalador de ttr-qt y marca la opción para redes públicas.</translation>
    </message>
    <message>
        <source>macOS is keeping ttr-qt off the local network, so this table is in nobody’s list.</source>
        <translation>macOS no deja que ttr-qt use la red local, así que nadie ve esta mesa en su lista.</translation>
    </message>
    <message>
        <source>Meanwhile, the others can try joining by address.</source>
        <translation>Mientras tanto, los demás pueden intentar unirse con la dirección.</translation>
    </message>
    <message>
        <source>If someone is trying, Windows’ firewall is the likely cause.</source>
        <translation>Si alguien lo está intentando, la causa más probable es el firewall de Windows.</translation>
    </message>
    <message>
        <source>If someone is trying, this Mac’s firewall or privacy settings are the likely cause.</source>
        <translation>Si alguien lo está intentando, la causa más probable es el firewall o los ajustes de privacidad de macOS.</translation>
    </message>
    <message>
        <source>If someone is trying, this computer’s firewall is the likely cause.</source>
        <translation>Si alguien lo está intentando, la causa más probable es el firewall de este dispositivo.</translation>
    </message>
    <message>
        <source>If someone is trying, a firewall or the network is in the way.</source>
        <translation>Si alguien lo está intentando, se lo impide un firewall o la red.</translation>
    </message>
    <message>
        <source>Where Windows calls the network Public, it may hide tables. Join by address instead.</source>
        <translation>Si Windows considera pública la red, puede ocultar las mesas. En ese caso, únete con la dirección.</translation>
    </message>
    <message>
        <source>The host has not revealed its secret, so the draws cannot be checked</source>
        <translation>El anfitrión no ha revelado su secreto, así que no se pueden comprobar los sorteos</translation>
    </message>
    <message>
        <source>an update out of order is impossible</source>
        <translation>llegó una actualización fuera de orden</translation>
    </message>
    <message>
        <source>the length of this game is impossible</source>
        <translation>la duración de esta partida es imposible</translation>
    </message>
    <message>
        <source>the seating is impossible</source>
        <translation>la distribución de los asientos es imposible</translation>
    </message>
    <message>
        <source>the view is impossible</source>
        <translation>la vista de la partida es imposible</translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>La partida ya ha empezado.</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>La partida no ha terminado.</translation>
    </message>
    <message>
        <source>The game is not waiting for that player.</source>
        <translation>La partida no está esperando a ese jugador.</translation>
    </message>
    <message>
        <source>Someone has just been nudged. Give them a moment.</source>
        <translation>Ya se acaba de enviar un aviso. Dale un momento.</translation>
    </message>
    <message>
        <source>The link to the host dropped before it answered.</source>
        <translation>La conexión con el anfitrión se cortó antes de que respondiera.</translation>
    </message>
    <message>
        <source>so much before the game is impossible</source>
        <translation>llegaron demasiados datos antes de la partida</translation>
    </message>
    <message>
        <source>a change of map in mid-game is impossible</source>
        <translation>no se puede cambiar de mapa en plena partida</translation>
    </message>
    <message>
        <source>the host&apos;s map</source>
        <translation>el mapa del anfitrión</translation>
    </message>
    <message>
        <source>a refusal is impossible</source>
        <translation>llegó un rechazo imposible</translation>
    </message>
    <message>
        <source>an update is impossible</source>
        <translation>llegó una actualización imposible</translation>
    </message>
    <message>
        <source>the history is impossible</source>
        <translation>el historial es imposible</translation>
    </message>
    <message>
        <source>a game with no beginning is impossible</source>
        <translation>no puede haber una partida sin principio</translation>
    </message>
    <message>
        <source>The host cannot be reached just now. Your move was not played.</source>
        <translation>Ahora no hay conexión con el anfitrión. Tu jugada no se hizo.</translation>
    </message>
    <message>
        <source>The host cannot be reached just now, so that was not done.</source>
        <translation>Ahora no hay conexión con el anfitrión, así que no se pudo hacer.</translation>
    </message>
    <message>
        <source>The host has an older version of ttr-qt, which cannot do that. Ask in the chat.</source>
        <translation>El anfitrión tiene una versión anterior de ttr-qt, que no permite eso. Pídelo por el chat.</translation>
    </message>
    <message>
        <source>The game has not started.</source>
        <translation>La partida no ha empezado.</translation>
    </message>
    <message>
        <source>You are chatting too quickly, so that line was not sent.</source>
        <translation>Escribes demasiado rápido, y ese mensaje no se envió.</translation>
    </message>
    <message>
        <source>That was asked too often. Wait a moment.</source>
        <translation>Lo has pedido demasiadas veces. Espera un momento.</translation>
    </message>
    <message>
        <source>No seat is free just now. The host has been told.</source>
        <translation>Ahora no hay ningún asiento libre. El anfitrión ya lo sabe.</translation>
    </message>
    <message>
        <source>A spectator has no seat.</source>
        <translation>Los espectadores no tienen asiento.</translation>
    </message>
    <message>
        <source>A table has {least} to {most} seats, not {count}.</source>
        <translation>Una mesa tiene de {least} a {most} asientos, no {count}.</translation>
    </message>
    <message>
        <source>Another player already has that colour.</source>
        <translation>Otro jugador ya tiene ese color.</translation>
    </message>
    <message>
        <source>A seat is still waiting for its player. Wait, or give it to a bot.</source>
        <translation>Un asiento sigue esperando a su jugador. Espera o dáselo a un bot.</translation>
    </message>
    <message>
        <source>No guest sits there.</source>
        <translation>Ahí no hay ningún invitado.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>A bot already plays that seat.</source>
        <translation>En ese asiento ya juega un bot.</translation>
    </message>
    <message>
        <source>In a game that suits older copies of ttr-qt, only a guest’s seat can change hands.</source>
        <translation>En una partida compatible con versiones anteriores de ttr-qt, solo puede cambiar de manos el asiento de un invitado.</translation>
    </message>
    <message>
        <source>This game has run to more moves than a save can hold.</source>
        <translation>Esta partida tiene más jugadas de las que se pueden guardar.</translation>
    </message>
    <message>
        <source>This game was begun for an older copy of ttr-qt, so its turns cannot be taken back.</source>
        <translation>Esta partida se empezó para una versión anterior de ttr-qt, así que no se pueden deshacer sus turnos.</translation>
    </message>
    <message>
        <source>A bot is playing for you, so there is no turn of yours to take back.</source>
        <translation>Un bot está jugando por ti, así que no hay ningún turno tuyo que deshacer.</translation>
    </message>
    <message>
        <source>There is no turn to take back.</source>
        <translation>No hay ningún turno que deshacer.</translation>
    </message>
    <message>
        <source>That spectator cannot be given that seat now.</source>
        <translation>Ahora no se le puede dar ese asiento a ese espectador.</translation>
    </message>
    <message>
        <source>That seat, or its player, is already at another computer.</source>
        <translation>Ese asiento, o su jugador, ya está en otro dispositivo.</translation>
    </message>
    <message>
        <source>The host changed a history that it had shown you</source>
        <translation>El anfitrión cambió un historial que ya te había mostrado</translation>
    </message>
    <message>
        <source>the table is impossible</source>
        <translation>la mesa es imposible</translation>
    </message>
    <message>
        <source>a seat is impossible</source>
        <translation>hay un asiento imposible</translation>
    </message>
    <message>
        <source>a pile is impossible</source>
        <translation>hay un montón de cartas imposible</translation>
    </message>
    <message>
        <source>the last round is impossible</source>
        <translation>la última ronda es imposible</translation>
    </message>
    <message>
        <source>a ticket is impossible</source>
        <translation>hay un billete imposible</translation>
    </message>
    <message>
        <source>the offer is impossible</source>
        <translation>los billetes ofrecidos son imposibles</translation>
    </message>
    <message>
        <source>a route is impossible</source>
        <translation>hay un recorrido imposible</translation>
    </message>
    <message>
        <source>a station is impossible</source>
        <translation>hay una estación imposible</translation>
    </message>
    <message>
        <source>a player is impossible</source>
        <translation>hay un jugador imposible</translation>
    </message>
    <message>
        <source>the tunnel is impossible</source>
        <translation>el túnel es imposible</translation>
    </message>
    <message>
        <source>the result is impossible</source>
        <translation>el resultado es imposible</translation>
    </message>
    <message>
        <source>a winner is impossible</source>
        <translation>hay un ganador imposible</translation>
    </message>
    <message>
        <source>a score is impossible</source>
        <translation>hay una puntuación imposible</translation>
    </message>
    <message>
        <source>an event&apos;s {field} is impossible</source>
        <translation>el campo {field} de un evento es imposible</translation>
    </message>
    <message>
        <source>Turns can be taken back only if everyone has always played at one computer.</source>
        <translation>Solo se pueden deshacer turnos si todos han jugado siempre en un mismo dispositivo.</translation>
    </message>
    <message>
        <source>Remove a seat, deal fewer tickets, or choose other tickets or another map.</source>
        <translation>Quita un asiento, reparte menos billetes, o elige otros billetes u otro mapa.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt, which plays only the base tickets with the usual deal and bonuses. Choose those, or have them update.</source>
        <translation>
            <numerusform>{names} tiene un ttr-qt anterior, que solo admite los billetes básicos con el reparto y las bonificaciones de siempre. Elige eso o pídele que lo actualice.</numerusform>
            <numerusform>{names} tienen un ttr-qt anterior, que solo admite los billetes básicos con el reparto y las bonificaciones de siempre. Elige eso o pídeles que lo actualicen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt, which cannot play this map. Choose another, or have them update.</source>
        <translation>
            <numerusform>{names} tiene un ttr-qt anterior, que no admite este mapa. Elige otro o pídele que lo actualice.</numerusform>
            <numerusform>{names} tienen un ttr-qt anterior, que no admite este mapa. Elige otro o pídeles que lo actualicen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s computer left before it could take the table. You are still the host.</source>
        <translation>El dispositivo de {name} se desconectó antes de recibir la mesa. La mesa sigue siendo tuya.</translation>
    </message>
    <message>
        <source>{name}’s computer cannot open a table just now. You are still the host.</source>
        <translation>El dispositivo de {name} no puede abrir una mesa ahora. La mesa sigue siendo tuya.</translation>
    </message>
    <message>
        <source>{name}’s computer cannot be reached from here, so the others could not reach it either. Its firewall may be asking whether to let ttr-qt in. You are still the host.</source>
        <translation>Desde aquí no se llega al dispositivo de {name}, así que los demás tampoco llegarían. Puede que su firewall esté preguntando si deja pasar a ttr-qt. La mesa sigue siendo tuya.</translation>
    </message>
    <message>
        <source>{name}’s computer did not take the table. You are still the host.</source>
        <translation>El dispositivo de {name} no aceptó la mesa. La mesa sigue siendo tuya.</translation>
    </message>
    <message>
        <source>the game&apos;s secret is impossible</source>
        <translation>el secreto de la partida es imposible</translation>
    </message>
    <message>
        <source>No spare key can be given to that seat.</source>
        <translation>A ese asiento no se le puede dar una llave de repuesto.</translation>
    </message>
    <message>
        <source>That player’s computer cannot take the table just now.</source>
        <translation>El dispositivo de ese jugador no puede recibir la mesa ahora.</translation>
    </message>
    <message>
        <source>The other table no longer answers.</source>
        <translation>La otra mesa ya no responde.</translation>
    </message>
    <message>
        <source>a ticket set that the map lacks is impossible</source>
        <translation>el mapa no tiene la colección de billetes indicada</translation>
    </message>
    <message>
        <source>That move is not allowed.</source>
        <translation>Esa jugada no está permitida.</translation>
    </message>
    <message>
        <source>The game moved on before that arrived, so it was not played.</source>
        <translation>La partida avanzó antes de que llegara esa jugada, así que no se hizo.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
    <message>
        <source>A bot made a mistake, so a legal move was made for it.</source>
        <translation>Un bot se equivocó, así que se hizo por él una jugada válida.</translation>
    </message>
    <message>
        <source>Tables cannot be listed on this computer. Joining by address still works.</source>
        <translation>Este dispositivo no puede buscar mesas. Aun así, puedes unirte con la dirección.</translation>
    </message>
    <message>
        <source>Two computers are hosting this game. Ask the hosts to close one of them.</source>
        <translation>Dos dispositivos están llevando esta partida. Pide a los anfitriones que cierren uno.</translation>
    </message>
    <message>
        <source>The game goes on as it was played at the other table.</source>
        <translation>La partida sigue tal como se jugó en la otra mesa.</translation>
    </message>
    <message>
        <source>This computer had a seat at this table, but its file is damaged. To get the seat back, ask the host for a one-time code (New computer, under Who is here) and join with that.</source>
        <translation>Este dispositivo tenía un asiento en esta mesa, pero su archivo está dañado. Para recuperarlo, pídele al anfitrión un código de un solo uso («Otro dispositivo», en «Quién está») y únete con él.</translation>
    </message>
    <message>
        <source>Wrong code. Ask the host to read out the code that shows now, with any letter.</source>
        <translation>Código incorrecto. Pídele al anfitrión que lea el que aparece ahora, con su letra si la tiene.</translation>
    </message>
    <message>
        <source>This table needs its join code. The host&apos;s lobby shows it.</source>
        <translation>Esta mesa pide un código. Aparece en la sala del anfitrión.</translation>
    </message>
    <message>
        <source>That table is open and has no code. If it is the one you want, join without a code.</source>
        <translation>Esa mesa es abierta y no tiene código. Si es la que buscas, únete sin código.</translation>
    </message>
    <message>
        <source>Too many wrong codes have been tried at this table. Wait a minute and try again.</source>
        <translation>Se han probado demasiados códigos incorrectos en esta mesa. Espera un minuto y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The table is full. You can watch, and sit down if a seat comes free.</source>
        <translation>La mesa está llena. Puedes mirar, y sentarte si queda un asiento libre.</translation>
    </message>
    <message>
        <source>The game has already started. You can watch as a spectator, or ask the host to hand you a seat.</source>
        <translation>La partida ya ha empezado. Puedes mirar, o pedirle un asiento al anfitrión.</translation>
    </message>
    <message>
        <source>The host runs another version of ttr-qt. Install the same one on both computers.</source>
        <translation>El anfitrión usa otra versión de ttr-qt. Instala la misma en los dos dispositivos.</translation>
    </message>
    <message>
        <source>Nothing answers there. Check the address and port, and that the table is still open. A firewall, Windows&apos; Public network profile, a VPN or Wi-Fi client isolation can also block the way.</source>
        <translation>Ahí no responde nadie. Comprueba la dirección y el puerto, y que la mesa siga abierta. También pueden impedirlo un firewall, el perfil de red pública de Windows, una VPN o el aislamiento de clientes de la red wifi.</translation>
    </message>
    <message>
        <source>The host removed you from the table. Ask the host if that was a mistake.</source>
        <translation>El anfitrión te sacó de la mesa. Pregúntale si fue un error.</translation>
    </message>
    <message>
        <source>Your seat is now played from another computer. The host can hand it back to you.</source>
        <translation>Tu asiento se juega ahora desde otro dispositivo. El anfitrión puede devolvértelo.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>El anfitrión cerró la mesa.</translation>
    </message>
    <message>
        <source>This computer sent too much too quickly, so the host hung up.</source>
        <translation>Este dispositivo envió demasiados datos muy rápido, y el anfitrión cortó la conexión.</translation>
    </message>
    <message>
        <source>The host could not understand this computer. Install the same version on both.</source>
        <translation>El anfitrión no pudo entenderse con este dispositivo. Instala la misma versión en los dos.</translation>
    </message>
    <message>
        <source>The host sent something that no honest table would, so this computer left.</source>
        <translation>El anfitrión envió algo que ninguna mesa honrada enviaría, así que este dispositivo se retiró.</translation>
    </message>
    <message>
        <source>This computer holds someone else&apos;s seat at this table.</source>
        <translation>Este dispositivo tiene el asiento de otra persona en esta mesa.</translation>
    </message>
    <message>
        <source>The others play on. Continue, on the first screen, brings you back.</source>
        <translation>Los demás siguen jugando. Para volver, elige «Continuar» en la pantalla de inicio.</translation>
    </message>
    <message>
        <source>Something went wrong. The game is safe up to its last move: open it again.</source>
        <translation>Algo salió mal. La partida está a salvo hasta su última jugada: vuelve a abrirla.</translation>
    </message>
    <message>
        <source>({cause})</source>
        <translation>({cause})</translation>
    </message>
    <message>
        <source>The table is changing hands. Try again in a moment.</source>
        <translation>La mesa está cambiando de anfitrión. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>The game cannot go on until the host has saved it.</source>
        <translation>La partida no puede seguir hasta que el anfitrión la guarde.</translation>
    </message>
    <message>
        <source>The host has stopped for today.</source>
        <translation>El anfitrión lo ha dejado por hoy.</translation>
    </message>
    <message>
        <source>The game waits until everyone is back, or the host goes on without them.</source>
        <translation>La partida espera a que vuelvan todos, o a que el anfitrión siga sin ellos.</translation>
    </message>
    <message>
        <source>The table is being handed to another computer. Try again in a moment.</source>
        <translation>La mesa está pasando a otro dispositivo. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>The game waits until the host has chosen how it goes on.</source>
        <translation>La partida espera a que el anfitrión decida cómo sigue.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>The host called your true share false</source>
        <translation>El anfitrión dio por falso tu aporte, que era verdadero</translation>
    </message>
    <message>
        <source>The host told the same move in two ways</source>
        <translation>El anfitrión contó la misma jugada de dos maneras</translation>
    </message>
    <message>
        <source>The host showed the same position in two ways</source>
        <translation>El anfitrión mostró la misma posición de dos maneras</translation>
    </message>
    <message>
        <source>The host gave you false pieces of the game&apos;s secret</source>
        <translation>El anfitrión te dio fragmentos falsos del secreto de la partida</translation>
    </message>
    <message>
        <source>What you were shown is not the cards that the shares give</source>
        <translation>Las cartas que viste no son las que resultan de los aportes</translation>
    </message>
    <message>
        <source>What you were shown is not what this move does</source>
        <translation>Lo que viste no es lo que resulta de esta jugada</translation>
    </message>
    <message>
        <source>The final scores that you were shown are not true</source>
        <translation>Las puntuaciones finales que viste no son las verdaderas</translation>
    </message>
    <message>
        <source>The position that you were shown is not true</source>
        <translation>La posición que viste no es la verdadera</translation>
    </message>
    <message>
        <source>European Express</source>
        <translation>Expreso Europeo</translation>
    </message>
    <message>
        <source>Grand Express</source>
        <translation>Gran Expreso</translation>
    </message>
    <message>
        <source>Globetrotter</source>
        <translation>Trotamundos</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>gris|gris|grises</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Billetes</translation>
    </message>
    <message>
        <source>Ask for a bot’s seat</source>
        <translation>Pedir el asiento de un bot</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Pausar la partida</translation>
    </message>
    <message>
        <source>End the pause</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>I have to go…</source>
        <translation>Tengo que irme…</translation>
    </message>
    <message>
        <source>{name} is back</source>
        <translation>{name} ha vuelto</translation>
    </message>
    <message>
        <source>Let a bot play for {name}</source>
        <translation>Que un bot juegue por {name}</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Recuperar mi asiento</translation>
    </message>
    <message>
        <source>Let a bot mind my seat</source>
        <translation>Que un bot juegue por mí</translation>
    </message>
    <message>
        <source>The host has been asked. If the answer is yes, your cards will appear.</source>
        <translation>Se lo hemos pedido al anfitrión. Si dice que sí, aparecerán tus cartas.</translation>
    </message>
    <message>
        <source>This game is not over, so whoever has the file can see every player’s cards and tickets. The game itself goes on being saved where it is.</source>
        <translation>La partida no ha terminado, así que quien tenga el archivo podrá ver las cartas y los billetes de todos. La partida se sigue guardando donde siempre.</translation>
    </message>
    <message>
        <source>A copy holds every hand</source>
        <translation>La copia incluye las cartas de todos</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>A copy is saved as {name}</source>
        <translation>Copia guardada como {name}</translation>
    </message>
    <message>
        <source>Hand the table to {name}</source>
        <translation>Ceder la mesa a {name}</translation>
    </message>
    <message>
        <source>Stop for today?</source>
        <translation>¿Lo dejamos por hoy?</translation>
    </message>
    <message>
        <source>Do you have to go?</source>
        <translation>¿Tienes que irte?</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Nuevo anfitrión</translation>
    </message>
    <message>
        <source>A bot minds my seat</source>
        <translation>Un bot juega por mí</translation>
    </message>
    <message>
        <source>Bots mind our seats</source>
        <translation>Los bots juegan por nosotros</translation>
    </message>
    <message>
        <source>The others can play on if you hand the table over. The new host’s computer will hold everyone’s cards, and Continue on the first screen brings you back.</source>
        <translation>Si cedes la mesa, los demás pueden seguir jugando. El dispositivo del nuevo anfitrión tendrá las cartas de todos, y podrás volver con «Continuar», en la pantalla de inicio.</translation>
    </message>
    <message>
        <source>If you stop for today, play stops for {names} too. Every move is saved for next time.</source>
        <translation>Si lo dejas por hoy, la partida se detiene también para {names}. Todas las jugadas quedan guardadas para la próxima vez.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop for today</source>
        <translation>Dejarlo por hoy</translation>
    </message>
    <message>
        <source>This computer runs the game, so play stops for {names} too. Every move is saved. Next time, everyone chooses Continue on the first screen, and the game waits until all are back.</source>
        <translation>Este dispositivo lleva la partida, así que se detiene también para {names}. Todas las jugadas están guardadas. La próxima vez, cada cual elige «Continuar» en la pantalla de inicio, y la partida espera a que vuelvan todos.</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>¿Salir de la mesa?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>The game could not be saved. If you leave now, it goes back to its last good save.</source>
        <translation>No se pudo guardar la partida. Si sales ahora, volverá al último punto guardado.</translation>
    </message>
    <message numerus="yes">
        <source>The table will close, and {names} will be sent away.</source>
        <translation>
            <numerusform>La mesa se cerrará, y {names} tendrá que irse.</numerusform>
            <numerusform>La mesa se cerrará, y {names} tendrán que irse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The series ends with it.</source>
        <translation>Con ella termina la serie.</translation>
    </message>
    <message numerus="yes">
        <source>The end of the game has not reached {names}. To show it to them later, open this game from the first screen.</source>
        <translation>
            <numerusform>{names} no ha recibido el final de la partida. Para mostrárselo más tarde, abre esta partida desde la pantalla de inicio.</numerusform>
            <numerusform>{names} no han recibido el final de la partida. Para mostrárselo más tarde, abre esta partida desde la pantalla de inicio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your seat is kept. The others can wait for you or let a bot mind it, and Continue on the first screen brings you back.</source>
        <translation>Conservas tu asiento. Los demás pueden esperarte o dejar que un bot juegue por ti. Para volver, elige «Continuar» en la pantalla de inicio.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Stop for today…</source>
        <translation>Dejarlo por hoy…</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Salir de la partida</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Saved after every move, as {name}</source>
        <translation>Se guarda tras cada jugada, como {name}</translation>
    </message>
    <message>
        <source>The host saves every move. You get your own copy when the game ends.</source>
        <translation>El anfitrión guarda cada jugada. Recibirás tu copia cuando termine la partida.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last game’s results, or deciding whether to go back with you.</source>
        <translation>
            <numerusform>{names} sigue en los resultados de la última partida, o está decidiendo si retrocede contigo.</numerusform>
            <numerusform>{names} siguen en los resultados de la última partida, o están decidiendo si retroceden contigo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] deciding whether to play on from here.</source>
        <translation>
            <numerusform>{names} está decidiendo si sigue desde aquí.</numerusform>
            <numerusform>{names} están decidiendo si siguen desde aquí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last game’s results.</source>
        <translation>
            <numerusform>{names} sigue en los resultados de la última partida.</numerusform>
            <numerusform>{names} siguen en los resultados de la última partida.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] connected, and not yet at the board.</source>
        <translation>
            <numerusform>{names} ya se conectó, pero aún no está ante el tablero.</numerusform>
            <numerusform>{names} ya se conectaron, pero aún no están ante el tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game went on at two tables. The host is choosing which goes on.</source>
        <translation>Esta partida siguió en dos mesas. El anfitrión está eligiendo cuál continúa.</translation>
    </message>
    <message numerus="yes">
        <source>The end has not reached {names}. They get it by choosing Continue while you are here.</source>
        <translation>
            <numerusform>{names} no ha recibido el final. Lo recibirá si elige «Continuar» mientras estés aquí.</numerusform>
            <numerusform>{names} no han recibido el final. Lo recibirán si eligen «Continuar» mientras estés aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table is moving to this computer…</source>
        <translation>La mesa está pasando a este dispositivo…</translation>
    </message>
    <message>
        <source>The table is moving to {name}’s computer…</source>
        <translation>La mesa está pasando al dispositivo de {name}…</translation>
    </message>
    <message>
        <source>Moving to the other table…</source>
        <translation>Pasando a la otra mesa…</translation>
    </message>
    <message>
        <source>Type the host’s address…</source>
        <translation>Escribir la dirección…</translation>
    </message>
    <message>
        <source>The host has opened another game. To play in that one, choose “Join a table”.</source>
        <translation>El anfitrión ha abierto otra partida. Para jugarla, elige «Unirse a una mesa».</translation>
    </message>
    <message>
        <source>Your seat here is kept, in case the host comes back to this one.</source>
        <translation>Conservas tu asiento en esta, por si el anfitrión vuelve a ella.</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Unirse a una mesa</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>La partida está guardada.</translation>
    </message>
    <message>
        <source>The game will go on from its last good save.</source>
        <translation>La partida seguirá desde el último punto guardado.</translation>
    </message>
    <message>
        <source>Your seat is kept, and you can close this window. Next time, choose Continue on the first screen.</source>
        <translation>Conservas tu asiento, y puedes cerrar esta ventana. La próxima vez, elige «Continuar» en la pantalla de inicio.</translation>
    </message>
    <message>
        <source>The host is out of reach: check this computer’s network too. Your seat is kept, and play goes on by itself when the host is found.</source>
        <translation>No hay conexión con el anfitrión: revisa también la red de este dispositivo. Conservas tu asiento, y la partida seguirá sola en cuanto aparezca.</translation>
    </message>
    <message>
        <source>The host is out of reach. This computer goes on looking for it.</source>
        <translation>No hay conexión con el anfitrión. Este dispositivo sigue buscándolo.</translation>
    </message>
    <message>
        <source>The host is setting the table for another game. Go on now if you want a seat in it.</source>
        <translation>El anfitrión está preparando otra partida. Ve ahora si quieres un asiento.</translation>
    </message>
    <message>
        <source>The host is setting the table for another game. Finish here in your own time.</source>
        <translation>El anfitrión está preparando otra partida. Termina aquí con calma.</translation>
    </message>
    <message>
        <source>The next game is ready, and waits for you.</source>
        <translation>La siguiente partida está lista y te espera.</translation>
    </message>
    <message>
        <source>The next game has begun without you. You can watch it, and sit down for the one after.</source>
        <translation>La siguiente partida empezó sin ti. Puedes mirarla, y sentarte en la próxima.</translation>
    </message>
    <message>
        <source>The next game has begun, and a bot plays for you until you come.</source>
        <translation>La siguiente partida ya empezó, y un bot juega por ti hasta que llegues.</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>La siguiente partida ya empezó.</translation>
    </message>
    <message>
        <source>On to the next game</source>
        <translation>Ir a la siguiente partida</translation>
    </message>
    <message>
        <source>The host’s computer cannot save the game just now. Play goes on once it can.</source>
        <translation>El dispositivo del anfitrión no puede guardar la partida ahora. Se seguirá jugando en cuanto pueda.</translation>
    </message>
    <message>
        <source>{name} paused the game.</source>
        <translation>{name} pausó la partida.</translation>
    </message>
    <message>
        <source>The game waits for {names}.</source>
        <translation>La partida espera a {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Already here: {names}.</source>
        <translation>
            <numerusform>Ya está aquí {names}.</numerusform>
            <numerusform>Ya están aquí {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The host can go on without them.</source>
        <translation>El anfitrión puede seguir sin esperar.</translation>
    </message>
    <message>
        <source>To come back, a guest chooses Continue.</source>
        <translation>Para volver, cada invitado elige «Continuar».</translation>
    </message>
    <message>
        <source>If you go on, a bot plays for them meanwhile.</source>
        <translation>Si sigues, un bot jugará por quien falte.</translation>
    </message>
    <message>
        <source>If they finished without you, whoever hosted opens that game’s table again.</source>
        <translation>Si terminaron sin ti, quien fue anfitrión debe abrir otra vez la mesa de esa partida.</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Seguir sin esperar</translation>
    </message>
    <message>
        <source>Code and address…</source>
        <translation>Código y dirección…</translation>
    </message>
    <message>
        <source>A bot is minding your seat.</source>
        <translation>Un bot está jugando por ti.</translation>
    </message>
    <message>
        <source>A bot is playing for {names}.</source>
        <translation>Un bot está jugando por {names}.</translation>
    </message>
    <message numerus="yes">
        <source>The next cards wait for {names}, whose [computer helps|computers help] to keep the shuffle fair.</source>
        <translation>
            <numerusform>Las próximas cartas esperan a {names}: su dispositivo ayuda a barajar sin trampas.</numerusform>
            <numerusform>Las próximas cartas esperan a {names}: sus dispositivos ayudan a barajar sin trampas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is away. The game waits for them to come back.</source>
        <translation>{name} está ausente. La partida espera a que vuelva.</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>Que juegue un bot</translation>
    </message>
    <message>
        <source>The host can let a bot play for them.</source>
        <translation>El anfitrión puede poner un bot en su lugar.</translation>
    </message>
    <message>
        <source>More choices…</source>
        <translation>Más opciones…</translation>
    </message>
    <message>
        <source>No guest is in reach, so check this computer’s network too.</source>
        <translation>No hay conexión con ningún invitado: revisa también la red de este dispositivo.</translation>
    </message>
    <message>
        <source>Give them {bot}’s seat</source>
        <translation>Darle el asiento de {bot}</translation>
    </message>
    <message>
        <source>{name} is watching, and would like to play in a bot’s place.</source>
        <translation>{name} está mirando, y quiere jugar en lugar de un bot.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked. After Play Again, they can ask for a seat in the next game.</source>
        <translation>
            <numerusform>{names} quiso entrar. Después de «Jugar otra vez», podrá pedir asiento para la siguiente partida.</numerusform>
            <numerusform>{names} quisieron entrar. Después de «Jugar otra vez», podrán pedir asiento para la siguiente partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} knocked, from a computer that does not hold that seat. A one-time code lets them in.</source>
        <translation>{name} quiso entrar desde un dispositivo que no tiene ese asiento. Podrá hacerlo con un código de un solo uso.</translation>
    </message>
    <message>
        <source>Make a code for {name}</source>
        <translation>Crear un código para {name}</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked. With a one-time code, they can play in a bot’s place.</source>
        <translation>
            <numerusform>{names} quiso entrar. Con un código de un solo uso, puede jugar en lugar de un bot.</numerusform>
            <numerusform>{names} quisieron entrar. Con un código de un solo uso, pueden jugar en lugar de un bot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a code for {bot}’s seat</source>
        <translation>Crear código para el asiento de {bot}</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked, but the game has begun. They can watch, and sit down for the next one.</source>
        <translation>
            <numerusform>{names} quiso entrar, pero la partida ya empezó. Puede mirar, y sentarse en la siguiente.</numerusform>
            <numerusform>{names} quisieron entrar, pero la partida ya empezó. Pueden mirar, y sentarse en la siguiente.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} will see each other’s cards and tickets. There is no screen between turns any more.</source>
        <translation>{names} verán las cartas y los billetes de los demás. La pantalla ya no se tapará entre turnos.</translation>
    </message>
    <message>
        <source>Play with open hands?</source>
        <translation>¿Jugar con las cartas a la vista?</translation>
    </message>
    <message>
        <source>We all agree</source>
        <translation>Estamos de acuerdo</translation>
    </message>
    <message>
        <source>Hide our hands</source>
        <translation>Ocultar nuestras cartas</translation>
    </message>
    <message>
        <source>Play with open hands…</source>
        <translation>Jugar con cartas a la vista…</translation>
    </message>
    <message>
        <source>Rules and tips</source>
        <translation>Reglas y consejos</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Quién está</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Two computers host this game</source>
        <translation>Esta partida tiene dos anfitriones</translation>
    </message>
    <message>
        <source>That is not the code</source>
        <translation>Ese no es el código</translation>
    </message>
    <message>
        <source>This table needs a code</source>
        <translation>Esta mesa pide un código</translation>
    </message>
    <message>
        <source>This table has no code</source>
        <translation>Esta mesa no tiene código</translation>
    </message>
    <message>
        <source>Too many tries</source>
        <translation>Demasiados intentos</translation>
    </message>
    <message>
        <source>The table is full</source>
        <translation>La mesa está llena</translation>
    </message>
    <message>
        <source>The game has begun</source>
        <translation>La partida ya empezó</translation>
    </message>
    <message>
        <source>The versions differ</source>
        <translation>Las versiones no coinciden</translation>
    </message>
    <message>
        <source>Nothing answers</source>
        <translation>Nadie responde</translation>
    </message>
    <message>
        <source>The host removed you</source>
        <translation>El anfitrión te sacó de la mesa</translation>
    </message>
    <message>
        <source>Your seat has moved</source>
        <translation>Tu asiento pasó a otro dispositivo</translation>
    </message>
    <message>
        <source>The table has closed</source>
        <translation>La mesa se cerró</translation>
    </message>
    <message>
        <source>The host hung up</source>
        <translation>El anfitrión cortó la conexión</translation>
    </message>
    <message>
        <source>The host cannot be trusted</source>
        <translation>El anfitrión no es de fiar</translation>
    </message>
    <message>
        <source>Whose seat is this?</source>
        <translation>¿De quién es este asiento?</translation>
    </message>
    <message>
        <source>Your seat’s file is damaged</source>
        <translation>El archivo de tu asiento está dañado</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo salió mal</translation>
    </message>
    <message>
        <source>That cannot be done</source>
        <translation>Eso no se puede hacer</translation>
    </message>
    <message>
        <source>{why}

The last good save is unharmed. Play waits until the game is saved.</source>
        <translation>{why}

Lo último que se guardó sigue intacto. La partida espera hasta que se pueda guardar.</translation>
    </message>
    <message>
        <source>For {name}: {news}</source>
        <translation>Para {name}: {news}</translation>
    </message>
    <message>
        <source>The other table has joined this one, or closed. This game goes on.</source>
        <translation>La otra mesa se unió a esta, o se cerró. Esta partida continúa.</translation>
    </message>
    <message>
        <source>{name} has taken {bot}’s seat.</source>
        <translation>{name} ocupa ahora el asiento de {bot}.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [hosts|host] the table now.</source>
        <translation>
            <numerusform>Ahora {names} lleva la mesa.</numerusform>
            <numerusform>Ahora {names} llevan la mesa.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer hosts the table now.</source>
        <translation>Este dispositivo es ahora el anfitrión.</translation>
    </message>
    <message>
        <source>How to mend it…</source>
        <translation>Cómo arreglarlo…</translation>
    </message>
    <message>
        <source>The game could not be saved</source>
        <translation>No se pudo guardar la partida</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Decline and leave</source>
        <translation>Rechazar y salir</translation>
    </message>
    <message>
        <source>Accept and play on</source>
        <translation>Aceptar y seguir</translation>
    </message>
    <message>
        <source>The game went on at another table</source>
        <translation>La partida siguió en otra mesa</translation>
    </message>
    <message>
        <source>You saw the game as far as move {seen}. This host’s game is the same up to move {now}, and has got to move {reached}. If you play on here, what you saw after move {now} is lost.</source>
        <translation>Viste la partida hasta la jugada {seen}. La de este anfitrión es igual hasta la jugada {now}, y va por la {reached}. Si sigues aquí, se pierde lo que viste después de la jugada {now}.</translation>
    </message>
    <message>
        <source>The game was wound back</source>
        <translation>La partida ha retrocedido</translation>
    </message>
    <message>
        <source>The host has opened an older save. You saw the game as far as move {seen}, and it would go on from move {now}, with the cards shuffled afresh.</source>
        <translation>El anfitrión ha abierto un archivo anterior. Viste la partida hasta la jugada {seen}, y seguiría desde la {now}, con las cartas barajadas de nuevo.</translation>
    </message>
    <message>
        <source>The last cards would be drawn again</source>
        <translation>Las últimas cartas se robarían de nuevo</translation>
    </message>
    <message>
        <source>The host’s save ends in the middle of move {now}. No move is taken back, but the cards of that move would be drawn again, and may be different.</source>
        <translation>El archivo del anfitrión termina en mitad de la jugada {now}. No se deshace ninguna jugada, pero las cartas de esa se robarían de nuevo, y podrían ser otras.</translation>
    </message>
    <message>
        <source>The cards would be dealt again</source>
        <translation>Las cartas se repartirían de nuevo</translation>
    </message>
    <message>
        <source>The host’s save ends before the deal, so the cards may be different this time.</source>
        <translation>El archivo del anfitrión termina antes del reparto, así que esta vez las cartas podrían ser otras.</translation>
    </message>
    <message>
        <source>The check of the finished game will mention it.</source>
        <translation>Quedará anotado en la comprobación final.</translation>
    </message>
    <message>
        <source>If the host chooses “Hand it back”, under “Who is here”, choose this game among your games on the first screen, and you are back in your seat.</source>
        <translation>Si el anfitrión elige «Devolver», en «Quién está», abre esta partida entre las tuyas en la pantalla de inicio y volverás a tu asiento.</translation>
    </message>
    <message>
        <source>Back to the first screen</source>
        <translation>Volver al inicio</translation>
    </message>
    <message>
        <source>A copy of this save is being played at another computer. Close one of the two.</source>
        <translation>En otro dispositivo se está jugando una copia de esta partida. Cierra una de las dos.</translation>
    </message>
    <message>
        <source>This game is also being played at another table, with {names}.</source>
        <translation>Esta partida también se está jugando en otra mesa, con {names}.</translation>
    </message>
    <message>
        <source>Choose one…</source>
        <translation>Elegir una…</translation>
    </message>
    <message>
        <source>{name} is hosting this game too, at another table. The hosts can put the two together.</source>
        <translation>{name} también lleva esta partida, en otra mesa. Los anfitriones pueden juntar las dos.</translation>
    </message>
    <message>
        <source>Another computer</source>
        <translation>Otro dispositivo</translation>
    </message>
    <message>
        <source>another host</source>
        <translation>otro anfitrión</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>La nuestra</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>La otra</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translation>Seguir con la nuestra</translation>
    </message>
    <message>
        <source>Go on with theirs</source>
        <translation>Seguir con la otra</translation>
    </message>
    <message>
        <source>Both games are the same up to move {number}. Which shall go on?</source>
        <translation>Las dos partidas son iguales hasta la jugada {number}. ¿Con cuál seguimos?</translation>
    </message>
    <message>
        <source>Calling the other table…</source>
        <translation>Llamando a la otra mesa…</translation>
    </message>
    <message>
        <source>This game went on at two tables</source>
        <translation>Esta partida siguió en dos mesas</translation>
    </message>
    <message>
        <source>{names}, at move {number}</source>
        <translation>{names}, en la jugada {number}</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este dispositivo</translation>
    </message>
    <message>
        <source>If you keep it, the other table’s host can bring everyone here.</source>
        <translation>Si la eliges, el anfitrión de la otra mesa puede traer aquí a todos.</translation>
    </message>
    <message numerus="yes">
        <source>If you keep it, %n [move|moves] of theirs [is|are] lost.</source>
        <translation>
            <numerusform>Si la eliges, se pierde %n jugada de la otra.</numerusform>
            <numerusform>Si la eliges, se pierden %n jugadas de la otra.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names}, played to the end</source>
        <translation>{names}, jugada hasta el final</translation>
    </message>
    <message>
        <source>If you go on with it, no move is lost.</source>
        <translation>Si la eliges, no se pierde ninguna jugada.</translation>
    </message>
    <message numerus="yes">
        <source>If you go on with it, %n [move|moves] of ours [is|are] lost.</source>
        <translation>
            <numerusform>Si la eliges, se pierde %n jugada de la nuestra.</numerusform>
            <numerusform>Si la eliges, se pierden %n jugadas de la nuestra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone here moves to that table.</source>
        <translation>Todos los de aquí pasan a esa mesa.</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>tu anfitrión</translation>
    </message>
    <message>
        <source>As the only guest, you would need a spare key to go on without {hosts}.</source>
        <translation>Como no hay más invitados, necesitarías una llave de repuesto para seguir sin {hosts}.</translation>
    </message>
    <message>
        <source>Getting ready to host the game at this computer…</source>
        <translation>Preparando este dispositivo para llevar la partida…</translation>
    </message>
    <message>
        <source>Getting ready to go on.</source>
        <translation>Preparando todo para seguir.</translation>
    </message>
    <message>
        <source>Wait for {hosts} after all</source>
        <translation>Mejor esperar a {hosts}</translation>
    </message>
    <message>
        <source>Go on without {hosts}</source>
        <translation>Seguir sin {hosts}</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} o {other}</translation>
    </message>
    <message>
        <source>This works while {name} has the game open too. If they have closed it, Continue on the first screen opens it again.</source>
        <translation>Basta con que {name} también tenga abierta la partida. Si la cerró, puede volver a abrirla con «Continuar» en la pantalla de inicio.</translation>
    </message>
    <message>
        <source>Ask first if you can: {hosts} may still be playing, out of your reach.</source>
        <translation>Si puedes, pregunta antes a {hosts}: quizá la partida siga en marcha, fuera de tu alcance.</translation>
    </message>
    <message>
        <source>A bot plays for {hosts} until they come back.</source>
        <translation>Un bot jugará por {hosts} hasta su regreso.</translation>
    </message>
    <message>
        <source>This computer becomes the host, so it will hold everyone’s cards.</source>
        <translation>Este dispositivo pasa a ser el anfitrión, así que tendrá las cartas de todos.</translation>
    </message>
    <message>
        <source>Go on without {hosts}?</source>
        <translation>¿Seguir sin {hosts}?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Some networks hide their tables. The host finds the address under “Who is here” in the menu. If that fails too, the host’s firewall may be in the way.</source>
        <translation>Algunas redes ocultan las mesas. El anfitrión puede ver la dirección en el menú, en «Quién está». Si tampoco funciona, puede que lo impida su firewall.</translation>
    </message>
    <message>
        <source>Look there</source>
        <translation>Buscar ahí</translation>
    </message>
    <message>
        <source>Now looking at {address} too.</source>
        <translation>Buscando también en {address}.</translation>
    </message>
    <message>
        <source>Where is the table now?</source>
        <translation>¿Dónde está ahora la mesa?</translation>
    </message>
    <message>
        <source>Laying the table…</source>
        <translation>Preparando la mesa…</translation>
    </message>
    <message>
        <source>Not found?</source>
        <translation>¿No aparece?</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Your game is not at that table</source>
        <translation>Tu partida no está en esa mesa</translation>
    </message>
    <message>
        <source>The table that answered had another game, or did not know your seat.
Ask {hosts} to open your game from the first screen, and you return to it by yourself.
To play in the other game, go back and choose “Join a table”.</source>
        <translation>La mesa que respondió tenía otra partida, o no conocía tu asiento.
Habla con {hosts}: cuando tu partida se abra desde su pantalla de inicio, volverás a ella automáticamente.
Para jugar la otra partida, vuelve atrás y elige «Unirse a una mesa».</translation>
    </message>
    <message>
        <source>Waiting for {hosts}…</source>
        <translation>Esperando a {hosts}…</translation>
    </message>
    <message>
        <source>You will have your seat back as soon as the game is continued on this network.
If it ended without you, ask {hosts} to open its table again, and you get the result.</source>
        <translation>Recuperarás tu asiento en cuanto la partida continúe en esta red.
Si terminó sin ti, habla con {hosts} para reabrir la mesa y recibir el resultado.</translation>
    </message>
    <message>
        <source>Going on without {hosts}…</source>
        <translation>Siguiendo sin {hosts}…</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>This spectator plays on with the bot’s cards and tickets.</source>
        <translation>Este espectador sigue con las cartas y los billetes del bot.</translation>
    </message>
    <message>
        <source>Give it to {name}</source>
        <translation>Dárselo a {name}</translation>
    </message>
    <message>
        <source>Makes a one-time code with which a person takes this seat from their own computer.</source>
        <translation>Crea un código de un solo uso para que alguien ocupe este asiento desde su dispositivo.</translation>
    </message>
    <message>
        <source>New computer</source>
        <translation>Otro dispositivo</translation>
    </message>
    <message>
        <source>Someone at this computer takes the bot’s place.</source>
        <translation>Alguien ocupa el lugar del bot desde este dispositivo.</translation>
    </message>
    <message>
        <source>They play on with {bot}’s cards and tickets, at this computer.</source>
        <translation>Seguirá con las cartas y los billetes de {bot}, en este dispositivo.</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>Gives the seat back to the computer that last played it.</source>
        <translation>Devuelve el asiento al último dispositivo que lo tuvo.</translation>
    </message>
    <message>
        <source>Hand it back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>The bot stops, and the game waits for this player.</source>
        <translation>El bot se detiene, y la partida espera a este jugador.</translation>
    </message>
    <message>
        <source>Wait for them</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>A bot minds the seat until this player returns.</source>
        <translation>Un bot juega en su lugar hasta que vuelva.</translation>
    </message>
    <message>
        <source>Moves the table to this player’s computer. You play on as a guest.</source>
        <translation>Pasa la mesa al dispositivo de este jugador. Tú sigues jugando en ella.</translation>
    </message>
    <message>
        <source>Make host</source>
        <translation>Ceder la mesa</translation>
    </message>
    <message>
        <source>Lets this player’s computer go on without this one, even alone.</source>
        <translation>Permite que el dispositivo de este jugador siga sin este, aunque se quede solo.</translation>
    </message>
    <message>
        <source>Give a spare key</source>
        <translation>Dar llave</translation>
    </message>
    <message>
        <source>Makes a one-time code that moves this seat to another computer.</source>
        <translation>Crea un código de un solo uso que pasa este asiento a otro dispositivo.</translation>
    </message>
    <message>
        <source>This seat is played at this computer until you hand it back.</source>
        <translation>Este asiento se juega en este dispositivo hasta que lo devuelvas.</translation>
    </message>
    <message>
        <source>Sends this player away from the table.</source>
        <translation>Saca a este jugador de la mesa.</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>a person</comment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Sends this spectator away, and changes the code.</source>
        <translation>Saca a este espectador de la mesa y cambia el código.</translation>
    </message>
    <message>
        <source>Join from the new computer with {code}</source>
        <translation>Código para unirse: {code}</translation>
    </message>
    <message>
        <source>Waiting for a player</source>
        <translation>Esperando a un jugador</translation>
    </message>
    <message>
        <source>Unknown until the host is found again</source>
        <translation>No se sabrá hasta que aparezca el anfitrión</translation>
    </message>
    <message>
        <source>At this computer · a bot is minding the seat</source>
        <translation>En este dispositivo · un bot juega en su lugar</translation>
    </message>
    <message>
        <source>Connected · a bot is minding the seat</source>
        <translation>En línea · un bot juega en su lugar</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>En este dispositivo</translation>
    </message>
    <message>
        <source>At the host’s computer</source>
        <translation>En el dispositivo del anfitrión</translation>
    </message>
    <message>
        <source>Removed · a bot is minding the seat</source>
        <translation>Fuera de la mesa · un bot juega en su lugar</translation>
    </message>
    <message>
        <source>Away · a bot is minding the seat</source>
        <translation>Ausente · un bot juega en su lugar</translation>
    </message>
    <message>
        <source>Not back yet</source>
        <translation>Aún no ha vuelto</translation>
    </message>
    <message>
        <source>Connected · not at the board yet</source>
        <translation>En línea · aún no está ante el tablero</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Others can join to watch</source>
        <translation>Otros pueden unirse para mirar</translation>
    </message>
    <message>
        <source>Others can join</source>
        <translation>Otros pueden unirse</translation>
    </message>
    <message>
        <source>If a guest cannot find the table, its address is</source>
        <translation>Si alguien no encuentra la mesa, su dirección es</translation>
    </message>
    <message>
        <source>No network (port {port})</source>
        <translation>Sin red (puerto {port})</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Mesa abierta</translation>
    </message>
    <message>
        <source>The table moves to {name}’s computer, which will hold everyone’s cards. You play on as a guest.</source>
        <translation>La mesa pasa al dispositivo de {name}, que tendrá las cartas de todos. Tú sigues jugando en ella.</translation>
    </message>
    <message>
        <source>Make {name} the host?</source>
        <translation>¿Ceder la mesa a {name}?</translation>
    </message>
    <message>
        <source>{name}’s cards and tickets will be shown at this computer, and their own computer loses the seat until you hand it back. The check of the finished game will say so.</source>
        <translation>Las cartas y los billetes de {name} se verán en este dispositivo, y el suyo pierde el asiento hasta que se lo devuelvas. Quedará anotado en la comprobación final.</translation>
    </message>
    <message>
        <source>Play this seat here?</source>
        <translation>¿Jugar este asiento aquí?</translation>
    </message>
    <message>
        <source>{name} is back as soon as this game is open on their computer. No code is needed.</source>
        <translation>{name} volverá en cuanto abra esta partida en su dispositivo. No hace falta código.</translation>
    </message>
    <message>
        <source>The seat is handed back</source>
        <translation>Asiento devuelto</translation>
    </message>
    <message numerus="yes">
        <source>The [computer|computers] of {names} could see everyone’s cards. The game itself never shows them.</source>
        <translation>
            <numerusform>El dispositivo de {names} tiene acceso a las cartas de todos. El juego nunca las muestra.</numerusform>
            <numerusform>Los dispositivos de {names} tienen acceso a las cartas de todos. El juego nunca las muestra.</numerusform>
        </translation>
    </message>
    <message>
        <source>A NEW RAILWAY MAP</source>
        <translation>NUEVO MAPA FERROVIARIO</translation>
    </message>
    <message>
        <source>showing the principal lines</source>
        <translation>con las líneas principales</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Ferry</source>
        <translation>Ferri</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>Unfolding the map…</source>
        <translation>Desplegando el mapa…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>{name} has beaten {opponents} on the ladder.</source>
        <translation>{name} ha vencido a {opponents} en la escala de rivales.</translation>
    </message>
    <message>
        <source>{name} has beaten {opponents}, and stands at the top of the ladder!</source>
        <translation>¡{name} ha vencido a {opponents} y está en lo más alto de la escala de rivales!</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Siguiente rival: {name}</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Ya le ganaste</translation>
    </message>
    <message>
        <source>Also playing:</source>
        <translation>También en la mesa:</translation>
    </message>
    <message>
        <source>Just the two of you.</source>
        <translation>Un mano a mano.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Escala de rivales</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Repasando tus partidas…</translation>
    </message>
    <message>
        <source>{name} has beaten {count} of {total}. Challenge anyone you like to a game for two.</source>
        <translation>{name} ha vencido a {count} de {total}. Reta a quien quieras a una partida para dos.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a game, not a replay</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play {name}</source>
        <translation>Jugar contra {name}</translation>
    </message>
    <message>
        <source>Next to beat</source>
        <translation>Próximo reto</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>Editor de mapas</translation>
    </message>
    <message>
        <source>Next: land ›</source>
        <translation>Siguiente: tierra ›</translation>
    </message>
    <message>
        <source>Next: routes ›</source>
        <translation>Siguiente: recorridos ›</translation>
    </message>
    <message>
        <source>Next: tickets ›</source>
        <translation>Siguiente: billetes ›</translation>
    </message>
    <message>
        <source>Next: finish ›</source>
        <translation>Siguiente: final ›</translation>
    </message>
    <message>
        <source>Play it ›</source>
        <translation>A jugar ›</translation>
    </message>
    <message>
        <source>It cannot be played yet</source>
        <translation>Todavía no se puede jugar</translation>
    </message>
    <message>
        <source>It is laid out. Undo puts things back where they were.</source>
        <translation>Ya está ordenado. «Deshacer» lo deja todo como estaba.</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Ordenando el mapa</translation>
    </message>
    <message>
        <source>Lay it out</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>That found nothing to change.</source>
        <translation>No había nada que cambiar.</translation>
    </message>
    <message>
        <source>The shores that you drew are gone. Undo brings them back.</source>
        <translation>Se borraron las costas que dibujaste. «Deshacer» las recupera.</translation>
    </message>
    <message>
        <source>‹ My maps</source>
        <translation>‹ Mis mapas</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Todo el mapa</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Recorridos</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Drawing the coast</source>
        <translation>Dibujando la costa</translation>
    </message>
    <message>
        <source>True coast</source>
        <translation>Costa real</translation>
    </message>
    <message>
        <source>Fitting the board</source>
        <translation>Ajustando el tablero</translation>
    </message>
    <message>
        <source>Fit the board</source>
        <translation>Ajustar el tablero</translation>
    </message>
    <message>
        <source>Joining the cities</source>
        <translation>Uniendo las ciudades</translation>
    </message>
    <message>
        <source>Join the cities</source>
        <translation>Unir las ciudades</translation>
    </message>
    <message>
        <source>The routes with a cross are those that no bot claimed.</source>
        <translation>Los recorridos con una cruz son los que ningún bot cubrió.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message numerus="yes">
        <source>There is room for only %n [letter|letters] here.</source>
        <translation>
            <numerusform>Aquí solo cabe %n letra.</numerusform>
            <numerusform>Aquí solo caben %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename a city</source>
        <translation>Renombrar una ciudad</translation>
    </message>
    <message>
        <source>Add a city</source>
        <translation>Añadir una ciudad</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Who made it</source>
        <translation>Quién lo hizo</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Vagones</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Estaciones</translation>
    </message>
    <message>
        <source>Tickets dealt</source>
        <translation>Billetes repartidos</translation>
    </message>
    <message>
        <source>These numbers follow the map’s size until you change them.</source>
        <translation>Estos números se adaptan al tamaño del mapa hasta que los cambies.</translation>
    </message>
    <message>
        <source>Suit the numbers to the map</source>
        <translation>Adaptar los números al mapa</translation>
    </message>
    <message>
        <source>Moves cities, tracks and names until all fits.</source>
        <translation>Mueve ciudades, vías y nombres hasta que todo quepa.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Bots play the map, and say how it went.</source>
        <translation>Los bots juegan en el mapa y te cuentan cómo les fue.</translation>
    </message>
    <message>
        <source>Change the title or credits</source>
        <translation>Cambiar el título o los créditos</translation>
    </message>
    <message>
        <source>Change the numbers</source>
        <translation>Cambiar los números</translation>
    </message>
    <message>
        <source>Drag a route to bend it. Its length and colour are set under Routes.</source>
        <translation>Arrastra un recorrido para curvarlo. Su longitud y su color se cambian en «Recorridos».</translation>
    </message>
    <message>
        <source>Now click the city to join to {city}.</source>
        <translation>Ahora haz clic en la ciudad que quieres unir con {city}.</translation>
    </message>
    <message>
        <source>Now click the city at the other end of the ticket.</source>
        <translation>Ahora haz clic en la otra ciudad del billete.</translation>
    </message>
    <message>
        <source>Click the map to add a city. Drag a city or its name to move it.</source>
        <translation>Haz clic en el mapa para añadir una ciudad. Arrastra una ciudad o su nombre para moverlos.</translation>
    </message>
    <message>
        <source>Drag from city to city to add a route. Drag a route to bend it.</source>
        <translation>Arrastra de una ciudad a otra para añadir un recorrido. Arrástralo para curvarlo.</translation>
    </message>
    <message>
        <source>Draw a loop round the land. Or click its corners, and then the first one again.</source>
        <translation>Dibuja el contorno de la tierra. O haz clic en sus esquinas, y otra vez en la primera.</translation>
    </message>
    <message>
        <source>Draw a loop round the water. Or click its corners, and then the first one again.</source>
        <translation>Dibuja el contorno del agua. O haz clic en sus esquinas, y otra vez en la primera.</translation>
    </message>
    <message>
        <source>Click an island or a lake to rub it out.</source>
        <translation>Haz clic en una isla o un lago para borrarlos.</translation>
    </message>
    <message>
        <source>Click “Make a fair set”. For a ticket of your own, click two cities and then “Add”.</source>
        <translation>Haz clic en «Generar billetes». Para crear uno tú, haz clic en dos ciudades y en «Añadir».</translation>
    </message>
    <message>
        <source>Give your map a title. “Try it” has bots play it first.</source>
        <translation>Ponle un título a tu mapa. Con «Probar», unos bots juegan partidas de prueba.</translation>
    </message>
    <message>
        <source>The map was not saved</source>
        <translation>El mapa no se guardó</translation>
    </message>
    <message>
        <source>Keep both?</source>
        <translation>¿Conservar los dos?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazarlo</translation>
    </message>
    <message>
        <source>Save as a new map</source>
        <translation>Guardar como mapa nuevo</translation>
    </message>
    <message>
        <source>Your changes could not be kept. {reason}</source>
        <translation>No se pudieron conservar tus cambios. {reason}</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation>Mover el mapa</translation>
    </message>
    <message>
        <source>Make a map</source>
        <translation>Crear un mapa</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
    <message>
        <source>Leave the editor</source>
        <translation>Salir del editor</translation>
    </message>
    <message>
        <source>Start a new map</source>
        <translation>Empezar un mapa</translation>
    </message>
    <message>
        <source>Copy it</source>
        <translation>Copiarlo</translation>
    </message>
    <message>
        <source>Open spreadsheets…</source>
        <translation>Abrir hojas de cálculo…</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Un mapa nuevo</translation>
    </message>
    <message>
        <source>Real towns land in their true places, or you can dream up a land of your own.</source>
        <translation>Las ciudades reales van solas a su lugar. O inventa tu propio país.</translation>
    </message>
    <message>
        <source>A copy of any map</source>
        <translation>Una copia de otro mapa</translation>
    </message>
    <message>
        <source>From spreadsheets</source>
        <translation>Desde hojas de cálculo</translation>
    </message>
    <message>
        <source>A folder with cities.csv, routes.csv and tickets.csv.</source>
        <translation>Una carpeta con cities.csv, routes.csv y tickets.csv.</translation>
    </message>
    <message>
        <source>My maps</source>
        <translation>Mis mapas</translation>
    </message>
    <message>
        <source>The maps that you make will be here, finished or not.</source>
        <translation>Aquí estarán los mapas que crees, terminados o no.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Drop changes…</source>
        <translation>Descartar cambios…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>You keep {name}, as it was when you last saved it.</source>
        <translation>Conservas {name} tal como lo guardaste la última vez.</translation>
    </message>
    <message>
        <source>Drop your changes?</source>
        <translation>¿Descartar tus cambios?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Descartar los cambios</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>¿Quitar «{name}»?</translation>
    </message>
    <message>
        <source>It leaves your list of maps. Games that were played on it keep their own copy.</source>
        <translation>Desaparece de tu lista de mapas. Las partidas jugadas en él conservan su propia copia.</translation>
    </message>
    <message>
        <source>Remove this other version?</source>
        <translation>¿Quitar esta otra versión?</translation>
    </message>
    <message>
        <source>It will be lost. No saved map is touched.</source>
        <translation>Se perderá. Los mapas guardados no se tocan.</translation>
    </message>
    <message>
        <source>It was never saved, and will be lost.</source>
        <translation>Nunca se guardó, y se perderá.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>It was not removed</source>
        <translation>No se pudo quitar</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Changed since it was saved</source>
        <translation>Con cambios sin guardar</translation>
    </message>
    <message>
        <source>Another version, not saved</source>
        <translation>Otra versión, sin guardar</translation>
    </message>
    <message>
        <source>Ready to play, not saved</source>
        <translation>Listo para jugar, sin guardar</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message numerus="yes">
        <source>%n [city|cities]</source>
        <translation>
            <numerusform>%n ciudad</numerusform>
            <numerusform>%n ciudades</numerusform>
        </translation>
    </message>
    <message>
        <source>Type its name</source>
        <translation>Escribe su nombre</translation>
    </message>
    <message>
        <source>The city’s name</source>
        <translation>Nombre de la ciudad</translation>
    </message>
    <message>
        <source>Tidy its name</source>
        <translation>Recolocar nombre</translation>
    </message>
    <message>
        <source>Lets the name find a free place for itself.</source>
        <translation>Busca un lugar libre para el nombre.</translation>
    </message>
    <message>
        <source>Type the name of a real town. Or click on the map, and make one up.</source>
        <translation>Escribe el nombre de una ciudad real. O haz clic en el mapa para inventar una.</translation>
    </message>
    <message>
        <source>Move a name</source>
        <translation>Mover un nombre</translation>
    </message>
    <message>
        <source>The name has moved to a free place.</source>
        <translation>El nombre se movió a un lugar libre.</translation>
    </message>
    <message>
        <source>The name is tidy already.</source>
        <translation>El nombre ya está bien colocado.</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Draws the world’s coast round your real towns.</source>
        <translation>Dibuja la costa de verdad alrededor de tus ciudades reales.</translation>
    </message>
    <message>
        <source>All land</source>
        <translation>Todo tierra</translation>
    </message>
    <message>
        <source>Rubs out every shore.</source>
        <translation>Borra todas las costas.</translation>
    </message>
    <message>
        <source>Every island, lake and sea is rubbed out. Undo brings them back.</source>
        <translation>Se borraron todas las islas, lagos y mares. «Deshacer» los recupera.</translation>
    </message>
    <message>
        <source>Larger board</source>
        <translation>Ampliar el tablero</translation>
    </message>
    <message>
        <source>Adds ground on every side.</source>
        <translation>Añade terreno por todos los lados.</translation>
    </message>
    <message>
        <source>Cuts off the spare ground round your cities.</source>
        <translation>Recorta el terreno que sobra alrededor de tus ciudades.</translation>
    </message>
    <message>
        <source>Draw islands, lakes and seas. They are only for looks, so you may skip this step.</source>
        <translation>Dibuja islas, lagos y mares. Son solo de adorno, así que puedes saltarte este paso.</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>of a route</comment>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Locomotives</source>
        <translation>Locomotoras</translation>
    </message>
    <message>
        <source>Locomotives needed</source>
        <translation>Locomotoras necesarias</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Añadir vía</translation>
    </message>
    <message>
        <source>Lays another track beside this one.</source>
        <translation>Tiende otra vía junto a esta.</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Enderezar</translation>
    </message>
    <message>
        <source>Drag from one city to another to join them. Give most cities three routes or more.</source>
        <translation>Arrastra de una ciudad a otra para unirlas. Conviene que casi todas tengan tres recorridos o más.</translation>
    </message>
    <message>
        <source>Click a route to change its length and colour, or to make it a tunnel or a ferry.</source>
        <translation>Haz clic en un recorrido para cambiar su longitud y su color, o convertirlo en túnel o ferri.</translation>
    </message>
    <message>
        <source>Balance colours</source>
        <translation>Igualar colores</translation>
    </message>
    <message>
        <source>Gives each colour a fair share of the track.</source>
        <translation>Reparte las vías por igual entre los colores.</translation>
    </message>
    <message>
        <source>Join them for me</source>
        <translation>Unir automáticamente</translation>
    </message>
    <message>
        <source>Adds routes between neighbours. Yours stay.</source>
        <translation>Añade recorridos entre ciudades vecinas. Los tuyos se quedan.</translation>
    </message>
    <message>
        <source>Bend a route</source>
        <translation>Curvar un recorrido</translation>
    </message>
    <message>
        <source>Balance the colours</source>
        <translation>Igualar los colores</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Queda por hacer</translation>
    </message>
    <message>
        <source>To mend before you play</source>
        <translation>Por corregir antes de jugar</translation>
    </message>
    <message>
        <source>Playable, but untidy</source>
        <translation>Jugable, pero desordenado</translation>
    </message>
    <message>
        <source>Ready to play, with notes</source>
        <translation>Listo para jugar, con avisos</translation>
    </message>
    <message>
        <source>✓ Ready to play</source>
        <translation>✓ Listo para jugar</translation>
    </message>
    <message>
        <source>Mend it: {remedy}</source>
        <translation>Corregir: {remedy}</translation>
    </message>
    <message>
        <source>My map</source>
        <translation>Mi mapa</translation>
    </message>
    <message>
        <source>My {title}</source>
        <translation>Mi {title}</translation>
    </message>
    <message>
        <source>They could not be written to the disk, which may be full.</source>
        <translation>No se pudieron escribir en el disco, que quizá esté lleno.</translation>
    </message>
    <message>
        <source>Lose your latest changes?</source>
        <translation>¿Perder tus últimos cambios?</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>Perderlos</translation>
    </message>
    <message>
        <source>Until you do, games use the map as it was. Your changes wait under My maps.</source>
        <translation>Hasta que lo guardes, las partidas usan el mapa como estaba. Tus cambios te esperan en «Mis mapas».</translation>
    </message>
    <message>
        <source>Once it is saved, you can choose it for any game. Until then it waits under My maps.</source>
        <translation>Cuando lo guardes, podrás elegirlo en cualquier partida. Mientras, te espera en «Mis mapas».</translation>
    </message>
    <message>
        <source>Save your map?</source>
        <translation>¿Guardar tu mapa?</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Guardar y salir</translation>
    </message>
    <message>
        <source>Reading the spreadsheets</source>
        <translation>Leyendo las hojas de cálculo</translation>
    </message>
    <message>
        <source>This map cannot be opened</source>
        <translation>No se puede abrir este mapa</translation>
    </message>
    <message numerus="yes">
        <source>Opened, with %n [note|notes]</source>
        <translation>
            <numerusform>Abierto, con %n aviso</numerusform>
            <numerusform>Abierto, con %n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>You are back at your map. To go on with the game, choose Continue on the first screen.</source>
        <translation>Estás de nuevo en tu mapa. Para seguir con la partida, elige «Continuar» en la pantalla de inicio.</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>Tu partida te espera</translation>
    </message>
    <message>
        <source>To the first screen</source>
        <translation>Ir al inicio</translation>
    </message>
    <message>
        <source>Stay at the map</source>
        <translation>Seguir en el mapa</translation>
    </message>
    <message>
        <source>Saved. It is now on the list of maps, wherever you begin a game.</source>
        <translation>Guardado. Ya aparece en la lista de mapas al empezar cualquier partida.</translation>
    </message>
    <message>
        <source>You will find it under My maps, to go on with whenever you like.</source>
        <translation>Lo encontrarás en «Mis mapas», para seguir cuando quieras.</translation>
    </message>
    <message>
        <source>The next step: {task}</source>
        <translation>El siguiente paso: {task}</translation>
    </message>
    <message>
        <source>Your work is kept</source>
        <translation>Tu trabajo está a salvo</translation>
    </message>
    <message>
        <source>Your work is kept as you go. You will find it under My maps.</source>
        <translation>Tu trabajo se conserva sobre la marcha. Lo encontrarás en «Mis mapas».</translation>
    </message>
    <message>
        <source>Playing saves your changes over the saved map. You come back here after the game.</source>
        <translation>Al jugar, tus cambios reemplazan el mapa guardado. Después de la partida volverás aquí.</translation>
    </message>
    <message>
        <source>Playing saves your map. You come back here after the game.</source>
        <translation>Al jugar se guarda tu mapa. Después de la partida volverás aquí.</translation>
    </message>
    <message>
        <source>Who will play?</source>
        <translation>¿Quién va a jugar?</translation>
    </message>
    <message>
        <source>Share this computer</source>
        <translation>Jugar juntos aquí</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Crear una mesa</translation>
    </message>
    <message>
        <source>Play against bots</source>
        <translation>Jugar contra bots</translation>
    </message>
    <message>
        <source>Make a fair set</source>
        <translation>Generar billetes</translation>
    </message>
    <message>
        <source>Replaces the tickets, and suits the deals to the map. Cars that you have set stay.</source>
        <translation>Reemplaza los billetes por otros equilibrados y adapta el reparto al mapa. Los vagones que hayas fijado no cambian.</translation>
    </message>
    <message>
        <source>Update values</source>
        <translation>Ajustar valores</translation>
    </message>
    <message>
        <source>Makes each ticket worth its shortest path.</source>
        <translation>Hace que cada billete valga lo que su camino más corto.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Each player is dealt one long ticket at the start.</source>
        <translation>Cada jugador recibe un billete largo al empezar.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Choose two cities for a ticket.</source>
        <translation>Elige dos ciudades para un billete.</translation>
    </message>
    <message>
        <source>No routes join these two yet.</source>
        <translation>Aún no hay camino entre estas dos.</translation>
    </message>
    <message>
        <source>These two have a ticket already.</source>
        <translation>Estas dos ya tienen un billete.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest path is %n [car|cars].</source>
        <translation>
            <numerusform>El camino más corto es de %n vagón.</numerusform>
            <numerusform>El camino más corto es de %n vagones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a ticket</source>
        <translation>Añadir un billete</translation>
    </message>
    <message>
        <source>Change a ticket</source>
        <translation>Cambiar un billete</translation>
    </message>
    <message>
        <source>Remove a ticket</source>
        <translation>Quitar un billete</translation>
    </message>
    <message>
        <source>Update the tickets’ values</source>
        <translation>Ajustar el valor de los billetes</translation>
    </message>
    <message numerus="yes">
        <source>A fair set replaced the %n [ticket|tickets] that you had. Undo brings [it|them] back.</source>
        <translation>
            <numerusform>Los billetes nuevos reemplazaron %n que tenías. «Deshacer» lo recupera.</numerusform>
            <numerusform>Los billetes nuevos reemplazaron los %n que tenías. «Deshacer» los recupera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a fair set of tickets</source>
        <translation>Generar billetes equilibrados</translation>
    </message>
    <message>
        <source>{points} (no way)</source>
        <translation>{points} (sin camino)</translation>
    </message>
    <message>
        <source>long {points}</source>
        <translation>largo {points}</translation>
    </message>
    <message>
        <source>There are no tickets yet. Draw the routes, and then make a fair set or add your own.</source>
        <translation>Aún no hay billetes. Dibuja los recorridos, y luego genera los billetes o añade los tuyos.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets].</source>
        <translation>
            <numerusform>%n billete.</numerusform>
            <numerusform>%n billetes.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few to deal.</source>
        <translation>No alcanzan para repartir.</translation>
    </message>
    <message numerus="yes">
        <source>Enough for {players} players, with %n [car|cars] each.</source>
        <translation>
            <numerusform>Alcanzan para {players} jugadores, con %n vagón cada uno.</numerusform>
            <numerusform>Alcanzan para {players} jugadores, con %n vagones cada uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map’s other sets stay as they are.</source>
        <translation>Las otras colecciones del mapa no cambian.</translation>
    </message>
    <message>
        <source>Rub out a shore</source>
        <translation>Borrar una costa</translation>
    </message>
    <message>
        <source>Add a route</source>
        <translation>Añadir un recorrido</translation>
    </message>
    <message>
        <source>Delete a city</source>
        <translation>Eliminar una ciudad</translation>
    </message>
    <message>
        <source>Delete a route</source>
        <translation>Eliminar un recorrido</translation>
    </message>
    <message>
        <source>Change a route</source>
        <translation>Cambiar un recorrido</translation>
    </message>
    <message>
        <source>Draw land</source>
        <translation>Dibujar tierra</translation>
    </message>
    <message>
        <source>That is an island, so all round it is now sea.</source>
        <translation>Es una isla, así que ahora todo lo que la rodea es mar.</translation>
    </message>
    <message>
        <source>Draw water</source>
        <translation>Dibujar agua</translation>
    </message>
    <message>
        <source>Move a city</source>
        <translation>Mover una ciudad</translation>
    </message>
    <message>
        <source>Move the title</source>
        <translation>Mover el título</translation>
    </message>
    <message>
        <source>That must end at a city. Let go of it on one.</source>
        <translation>Tiene que terminar en una ciudad. Suéltalo sobre una.</translation>
    </message>
    <message>
        <source>No town called “{name}” is known. Try another spelling, or click its place on the map.</source>
        <translation>No se conoce ninguna ciudad llamada «{name}». Escríbela de otra forma, o haz clic en su lugar en el mapa.</translation>
    </message>
    <message>
        <source>“{name}” is not known. Did you mean {town}?</source>
        <translation>No se encuentra «{name}». ¿Querías decir {town}?</translation>
    </message>
    <message>
        <source>Add a town</source>
        <translation>Añadir una ciudad real</translation>
    </message>
    <message>
        <source>Type a town’s name</source>
        <translation>Escribe una ciudad</translation>
    </message>
    <message>
        <source>Towns found</source>
        <translation>Ciudades encontradas</translation>
    </message>
    <message>
        <source>Enter adds the first that is found. A country or state may follow the name.</source>
        <translation>Intro añade la primera de la lista. Tras el nombre puedes poner el país o el estado.</translation>
    </message>
    <message>
        <source>On the map already</source>
        <translation>Ya está en el mapa</translation>
    </message>
    <message>
        <source>No such town is known.</source>
        <translation>No se encuentra esa ciudad.</translation>
    </message>
    <message>
        <source>Try another spelling.</source>
        <translation>Escríbela de otra forma.</translation>
    </message>
    <message>
        <source>Placing {town}…</source>
        <translation>Colocando {town}…</translation>
    </message>
    <message>
        <source>Add {city}</source>
        <translation>Añadir {city}</translation>
    </message>
    <message>
        <source>Added {town}: {where}. It is too far away to be shown to scale, so it is drawn nearer.</source>
        <translation>Se añadió {town} ({where}). Queda demasiado lejos para mostrarla a escala, así que se dibuja más cerca.</translation>
    </message>
    <message>
        <source>Added {town}: {where}.</source>
        <translation>Se añadió {town} ({where}).</translation>
    </message>
    <message>
        <source>{town}?</source>
        <translation>¿{town}?</translation>
    </message>
    <message>
        <source>{place}, near {town}</source>
        <translation>{place}, cerca de {town}</translation>
    </message>
    <message>
        <source>Trying your map</source>
        <translation>Probando tu mapa</translation>
    </message>
    <message>
        <source>Bots are playing it…</source>
        <translation>Los bots están jugando…</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Volver al mapa</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Qué tal funciona</translation>
    </message>
    <message numerus="yes">
        <source>Bots played %n [game|games].</source>
        <translation>
            <numerusform>Los bots jugaron %n partida.</numerusform>
            <numerusform>Los bots jugaron %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it yourself</source>
        <translation>Ahora juega tú</translation>
    </message>
    <message>
        <source>Add a corner</source>
        <translation>Añadir una esquina</translation>
    </message>
    <message>
        <source>Undo: {change}</source>
        <translation>Deshacer: {change}</translation>
    </message>
    <message>
        <source>Redo: {change}</source>
        <translation>Rehacer: {change}</translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation>Abrir una partida guardada</translation>
    </message>
    <message>
        <source>Import a map: choose its file, or any one of its three CSV files</source>
        <translation>Importar un mapa: elige su archivo, o uno de sus tres archivos CSV</translation>
    </message>
    <message>
        <source>A map, or any one of its spreadsheets (*.toml *.csv *.tsv)</source>
        <translation>Un mapa, o una de sus hojas de cálculo (*.toml *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Open a position</source>
        <translation>Abrir una posición</translation>
    </message>
    <message>
        <source>Choose the folder of spreadsheets</source>
        <translation>Elige la carpeta de las hojas de cálculo</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Guardar la partida como</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Guardar una copia de la partida</translation>
    </message>
    <message>
        <source>Save the position as</source>
        <translation>Guardar la posición como</translation>
    </message>
    <message>
        <source>position</source>
        <comment>a file’s name</comment>
        <translation>posición</translation>
    </message>
    <message>
        <source>Save the statistics as</source>
        <translation>Guardar las estadísticas como</translation>
    </message>
    <message>
        <source>statistics</source>
        <comment>a file’s name</comment>
        <translation>estadísticas</translation>
    </message>
    <message>
        <source>game</source>
        <comment>a file’s name</comment>
        <translation>partida</translation>
    </message>
    <message>
        <source>Positions (*.json)</source>
        <translation>Posiciones (*.json)</translation>
    </message>
    <message>
        <source>Saved games (*.ttr)</source>
        <translation>Partidas guardadas (*.ttr)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>Pista: {move}</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Hacerlo</translation>
    </message>
    <message>
        <source>Hints are for your own turn</source>
        <translation>Las pistas son para tu turno</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <comment>while a hint is found</comment>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>No hint this time</source>
        <translation>Esta vez no hay pista</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Pass the computer to {name}</source>
        <translation>Déjale la pantalla a {name}</translation>
    </message>
    <message>
        <source>Pass the computer to</source>
        <translation>Déjale la pantalla a</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>¡Los demás, que no miren!</translation>
    </message>
    <message>
        <source>I am here: show my cards</source>
        <translation>Aquí estoy: ver mis cartas</translation>
    </message>
    <message numerus="yes">
        <source>You have %n [car|cars] left. Everyone has one more turn, and yours is last.</source>
        <translation>
            <numerusform>Te queda %n vagón. Todos tienen un turno más, y el tuyo es el último.</numerusform>
            <numerusform>Te quedan %n vagones. Todos tienen un turno más, y el tuyo es el último.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n [car|cars] left. Everyone has one more turn, {name} too.</source>
        <translation>
            <numerusform>A {name} le queda %n vagón. Todos tienen un turno más, {name} también.</numerusform>
            <numerusform>A {name} le quedan %n vagones. Todos tienen un turno más, {name} también.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>¡Última ronda!</translation>
    </message>
    <message numerus="yes">
        <source>[One|%n] more [is|are] in the list of moves.</source>
        <translation>
            <numerusform>Hay %n más en la lista de jugadas.</numerusform>
            <numerusform>Hay %n más en la lista de jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Noted for the check at the end:</source>
        <translation>Anotado para la comprobación final:</translation>
    </message>
    <message>
        <source>Required</source>
        <comment>a ticket that must be kept</comment>
        <translation>Forzoso</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Elegir</translation>
    </message>
    <message numerus="yes">
        <source>Keep [this one|all of these]</source>
        <translation>
            <numerusform>Quédate con este</numerusform>
            <numerusform>Quédate con todos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep one long ticket, and at least %n in all</source>
        <translation>
            <numerusform>Quédate con un billete largo, y con al menos %n en total</numerusform>
            <numerusform>Quédate con un billete largo, y con al menos %n en total</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep at least %n, with one long ticket at most</source>
        <translation>
            <numerusform>Quédate con al menos %n, y uno largo como máximo</numerusform>
            <numerusform>Quédate con al menos %n, y uno largo como máximo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep at least %n of these</source>
        <translation>
            <numerusform>Quédate con al menos %n</numerusform>
            <numerusform>Quédate con al menos %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose tickets</source>
        <translation>Elige billetes</translation>
    </message>
    <message>
        <source>Pick a long one</source>
        <translation>Elige uno largo</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n [ticket|tickets]</source>
        <translation>
            <numerusform>Elige %n billete</numerusform>
            <numerusform>Elige %n billetes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more</source>
        <translation>
            <numerusform>Elige %n más</numerusform>
            <numerusform>Elige %n más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %n [ticket|tickets]</source>
        <translation>
            <numerusform>Conservar %n billete</numerusform>
            <numerusform>Conservar %n billetes</numerusform>
        </translation>
    </message>
    <message>
        <source>{percent}% chance of getting through</source>
        <translation>{percent}% de probabilidad de cruzar</translation>
    </message>
    <message>
        <source>You cannot pay. Your cards come back to you.</source>
        <translation>No puedes pagar. Recuperas tus cartas.</translation>
    </message>
    <message>
        <source>Pay and claim</source>
        <translation>Pagar y cubrir</translation>
    </message>
    <message>
        <source>Pay {cards}?</source>
        <translation>¿Pagar {cards}?</translation>
    </message>
    <message numerus="yes">
        <source>Your plan needs %n of these elsewhere</source>
        <translation>
            <numerusform>Tu plan necesita %n de estas en otro lugar</numerusform>
            <numerusform>Tu plan necesita %n de estas en otro lugar</numerusform>
        </translation>
    </message>
    <message>
        <source>Change your plan</source>
        <translation>Cambia tu plan</translation>
    </message>
    <message>
        <source>Click a route to add it, or to strike it out.</source>
        <translation>Haz clic en un recorrido para añadirlo o tacharlo.</translation>
    </message>
    <message>
        <source>Or type a city</source>
        <translation>O búscalo aquí</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>Deshacer todo</translation>
    </message>
    <message>
        <source>{cars}, added by you</source>
        <translation>{cars}, lo añadiste tú</translation>
    </message>
    <message>
        <source>{cars}, struck out</source>
        <translation>{cars}, tachado</translation>
    </message>
    <message>
        <source>{cars}, in your plan</source>
        <translation>{cars}, en tu plan</translation>
    </message>
    <message>
        <source>The host allows the planning aids again</source>
        <translation>El anfitrión vuelve a permitir la ayuda para planear</translation>
    </message>
    <message>
        <source>The host has switched the planning aids off</source>
        <translation>El anfitrión ha desactivado la ayuda para planear</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] taken {routes} from your plan</source>
        <translation>
            <numerusform>{names} cubrió parte de tu plan: {routes}</numerusform>
            <numerusform>{names} cubrieron parte de tu plan: {routes}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It now goes another way, which takes %n more [car|cars].</source>
        <translation>
            <numerusform>Ahora va por otro camino, con %n vagón más.</numerusform>
            <numerusform>Ahora va por otro camino, con %n vagones más.</numerusform>
        </translation>
    </message>
    <message>
        <source>It now goes another way, with no more cars.</source>
        <translation>Ahora va por otro camino, sin gastar más vagones.</translation>
    </message>
    <message numerus="yes">
        <source>Too long: together %n cars, and you have only {left}</source>
        <translation>
            <numerusform>Demasiado: %n vagón en total, y solo tienes {left}</numerusform>
            <numerusform>Demasiado: %n vagones en total, y solo tienes {left}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With those you hold, {cars} of your %n [car|cars]</source>
        <translation>
            <numerusform>Con los que ya tienes, {cars} de %n vagón</numerusform>
            <numerusform>Con los que ya tienes, {cars} de tus %n vagones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, {cars} of your %n [car|cars]</source>
        <translation>
            <numerusform>En total, {cars} de %n vagón</numerusform>
            <numerusform>En total, {cars} de tus %n vagones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>adds %n [car|cars]</source>
        <translation>
            <numerusform>%n vagón más</numerusform>
            <numerusform>%n vagones más</numerusform>
        </translation>
    </message>
    <message>
        <source>adds no cars</source>
        <translation>sin más vagones</translation>
    </message>
    <message>
        <source>{ticket} needs a station.</source>
        <translation>{ticket} necesita una estación.</translation>
    </message>
    <message>
        <source>{ticket} is out of reach.</source>
        <translation>{ticket} ya es imposible.</translation>
    </message>
    <message>
        <source>Your plan has no way for {ticket}. Point at the ticket to see one.</source>
        <translation>Tu plan no tiene camino para {ticket}. Señala el billete para ver uno.</translation>
    </message>
    <message>
        <source>Play has stopped</source>
        <translation>Partida detenida</translation>
    </message>
    <message>
        <source>No move can be made</source>
        <translation>No se puede hacer ninguna jugada</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Getting ready to go on without the host</source>
        <translation>Preparando todo para seguir sin el anfitrión</translation>
    </message>
    <message>
        <source>The host has not opened this game</source>
        <translation>El anfitrión no ha abierto esta partida</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Un momento</translation>
    </message>
    <message>
        <source>The table is moving to another computer</source>
        <translation>La mesa está pasando a otro dispositivo</translation>
    </message>
    <message>
        <source>Stopped for today</source>
        <translation>Es todo por hoy</translation>
    </message>
    <message>
        <source>The game goes on another time</source>
        <translation>La partida seguirá en otro momento</translation>
    </message>
    <message>
        <source>Looking for the host…</source>
        <translation>Buscando al anfitrión…</translation>
    </message>
    <message>
        <source>The host is choosing how the game goes on</source>
        <translation>El anfitrión está decidiendo cómo sigue la partida</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Nobody can move until the pause ends</source>
        <translation>Nadie puede jugar hasta que termine la pausa</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>Reuniendo a todos</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Esperando a {names}</translation>
    </message>
    <message>
        <source>The game must be saved before it goes on</source>
        <translation>Hay que guardar la partida para poder seguir</translation>
    </message>
    <message>
        <source>A bot is minding your seat</source>
        <translation>Un bot está jugando por ti</translation>
    </message>
    <message>
        <source>Take it back to play</source>
        <translation>Recupera tu asiento para jugar</translation>
    </message>
    <message>
        <source>Your next station</source>
        <translation>Tu próxima estación</translation>
    </message>
    <message>
        <source>Pass the computer</source>
        <translation>Cambio de jugador</translation>
    </message>
    <message>
        <source>Not at the board yet</source>
        <translation>Aún no está ante el tablero</translation>
    </message>
    <message>
        <source>Choose your tickets</source>
        <translation>Elige tus billetes</translation>
    </message>
    <message>
        <source>Join their cities to win the points; fail, and you lose them</source>
        <translation>Si unes sus ciudades, ganas los puntos; si no, los pierdes</translation>
    </message>
    <message>
        <source>Choosing tickets</source>
        <translation>Eligiendo billetes</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>Todos a bordo</translation>
    </message>
    <message>
        <source>Your last turn</source>
        <translation>Tu último turno</translation>
    </message>
    <message numerus="yes">
        <source>The next cards cannot be drawn until {names} [is|are] back</source>
        <translation>
            <numerusform>No se pueden robar más cartas hasta que vuelva {names}</numerusform>
            <numerusform>No se pueden robar más cartas hasta que vuelvan {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>A bot is minding the seat</source>
        <translation>Un bot juega en su lugar</translation>
    </message>
    <message>
        <source>Away from the table</source>
        <translation>No está en la mesa</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Taking a second card…</source>
        <translation>Robando la segunda carta…</translation>
    </message>
    <message>
        <source>Deciding whether to pay for the tunnel…</source>
        <translation>Decidiendo si paga el túnel…</translation>
    </message>
    <message>
        <source>Choosing tickets…</source>
        <translation>Eligiendo billetes…</translation>
    </message>
    <message>
        <source>{name}, choose your tickets</source>
        <translation>{name}, elige tus billetes</translation>
    </message>
    <message>
        <source>{name}’s last turn</source>
        <translation>Último turno de {name}</translation>
    </message>
    <message>
        <source>Take one more train card, face up or from the deck</source>
        <translation>Roba otra carta de vagón, boca arriba o del mazo</translation>
    </message>
    <message>
        <source>Pay the tunnel’s extra cards, or turn back</source>
        <translation>Paga las cartas extra del túnel o retírate</translation>
    </message>
    <message>
        <source>You lack the tunnel’s extra cards, so turn back and keep your own</source>
        <translation>No tienes las cartas extra del túnel: retírate y conserva las tuyas</translation>
    </message>
    <message>
        <source>Choose which tickets to keep</source>
        <translation>Elige con qué billetes te quedas</translation>
    </message>
    <message>
        <source>There is nothing that you can do, so pass</source>
        <translation>No puedes hacer nada, así que pasa</translation>
    </message>
    <message>
        <source>take cards</source>
        <translation>roba cartas</translation>
    </message>
    <message>
        <source>claim a route</source>
        <translation>cubre un recorrido</translation>
    </message>
    <message>
        <source>draw tickets</source>
        <translation>roba billetes</translation>
    </message>
    <message>
        <source>build a station</source>
        <translation>construye una estación</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} o {last}</translation>
    </message>
    <message>
        <source>Click a route to claim it, or drag these cards onto it</source>
        <translation>Haz clic en un recorrido para cubrirlo, o arrastra estas cartas hasta él</translation>
    </message>
    <message>
        <source>You cannot pay for this with those cards</source>
        <translation>Con esas cartas no puedes pagarlo</translation>
    </message>
    <message>
        <source>Tunnel · {worth}
Three cards turn: +1 for each locomotive or card of the colour paid</source>
        <translation>Túnel · {worth}
Salen tres cartas: +1 por cada locomotora o carta del color pagado</translation>
    </message>
    <message>
        <source>Ferry · {worth}</source>
        <translation>Ferri · {worth}</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Vía</translation>
    </message>
    <message>
        <source>Try the tunnel</source>
        <translation>Intentar el túnel</translation>
    </message>
    <message>
        <source>Claim it</source>
        <translation>Cubrir</translation>
    </message>
    <message>
        <source>Unbuilt, it is worth {points}.</source>
        <translation>Sin construir, vale {points}.</translation>
    </message>
    <message>
        <source>It lends you one rival’s route from here. That finishes no ticket yet.</source>
        <translation>Te presta un recorrido rival que salga de aquí. Por ahora no completa ningún billete.</translation>
    </message>
    <message>
        <source>Build anyway</source>
        <translation>Construir igual</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>{cars}, tunnel</source>
        <translation>{cars}, túnel</translation>
    </message>
    <message>
        <source>You take {tickets} and must keep at least {least}. Any that you do not finish cost you their points.</source>
        <translation>Robas {tickets} y debes quedarte con al menos {least}. Los que no completes te restan sus puntos.</translation>
    </message>
    <message numerus="yes">
        <source>You take %n [ticket|tickets] and must keep [it|them all]. An unfinished ticket costs you its points.</source>
        <translation>
            <numerusform>Robas %n billete y debes quedártelo. Si no lo completas, te resta sus puntos.</numerusform>
            <numerusform>Robas %n billetes y debes quedarte con todos. Los que no completes te restan sus puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw tickets?</source>
        <translation>¿Robar billetes?</translation>
    </message>
    <message>
        <source>Draw tickets</source>
        <translation>Robar billetes</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Guardada como {name}</translation>
    </message>
    <message>
        <source>Every move from now on is saved there</source>
        <translation>Desde ahora, cada jugada se guarda ahí</translation>
    </message>
    <message>
        <source>From the deck: {cards}</source>
        <translation>Del mazo: {cards}</translation>
    </message>
    <message>
        <source>{key} or a double click ends the TV layout</source>
        <translation>Sal del modo TV con {key} o doble clic</translation>
    </message>
    <message>
        <source>Cards and tickets are hidden between turns</source>
        <translation>Las cartas y los billetes se ocultan entre turnos</translation>
    </message>
    <message>
        <source>You are watching. The players’ cards and tickets stay secret until the end.</source>
        <translation>Estás mirando. Las cartas y los billetes de los jugadores son secretos hasta el final.</translation>
    </message>
    <message>
        <source>Find a city</source>
        <translation>Buscar una ciudad</translation>
    </message>
    <message>
        <source>Claim a route</source>
        <translation>Cubrir un recorrido</translation>
    </message>
    <message>
        <source>for {ticket}</source>
        <translation>para {ticket}</translation>
    </message>
    <message>
        <source>Build a station</source>
        <translation>Construir una estación</translation>
    </message>
    <message>
        <source>It would help most in a ringed city.</source>
        <translation>Te ayudaría más en una ciudad con círculo.</translation>
    </message>
    <message>
        <source>Click the city where you want your station</source>
        <translation>Haz clic en la ciudad donde quieres tu estación</translation>
    </message>
    <message>
        <source>Type a city</source>
        <translation>¿Qué ciudad?</translation>
    </message>
    <message>
        <source>You nudged {name}</source>
        <translation>Le enviaste un aviso a {name}</translation>
    </message>
    <message>
        <source>The game is waiting for you, {name}.</source>
        <translation>{name}, la partida te espera.</translation>
    </message>
    <message>
        <source>{name} gives you a nudge</source>
        <translation>{name} te avisa de que te toca</translation>
    </message>
    <message>
        <source>This game will then be marked as practice, and count for neither the ladder nor the statistics. You can take back as often as you like, and the cards to come are shuffled anew.</source>
        <translation>La partida pasará a ser de práctica y no contará ni para la escala de rivales ni para las estadísticas. Puedes deshacer cuantas veces quieras, y las próximas cartas se barajan de nuevo.</translation>
    </message>
    <message>
        <source>Take back the last turn?</source>
        <translation>¿Deshacer el último turno?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Deshacerlo</translation>
    </message>
    <message>
        <source>{name}’s turn is taken back</source>
        <translation>Se deshizo el turno de {name}</translation>
    </message>
    <message>
        <source>Your turn is taken back</source>
        <translation>Se deshizo tu turno</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Pay in {color}</source>
        <translation>Pagar con cartas {color:3}</translation>
    </message>
    <message>
        <source>Fewer locomotives</source>
        <translation>Menos locomotoras</translation>
    </message>
    <message>
        <source>More locomotives</source>
        <translation>Más locomotoras</translation>
    </message>
    <message>
        <source>{name}’s computer had no part in this shuffle</source>
        <translation>El dispositivo de {name} no ayudó a barajar esta vez</translation>
    </message>
    <message>
        <source>The cards were shuffled without {name}, who was away</source>
        <translation>Se barajó sin {name}, que estaba ausente</translation>
    </message>
    <message>
        <source>{name}’s seat was handed to a guest’s computer</source>
        <translation>El asiento de {name} pasó al dispositivo de un invitado</translation>
    </message>
    <message>
        <source>The game was wound back, so these moves were played again</source>
        <translation>La partida retrocedió, así que estas jugadas se repitieron</translation>
    </message>
    <message>
        <source>Moves {first}–{last}</source>
        <translation>Jugadas {first}–{last}</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>El reparto</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Jugada {number}</translation>
    </message>
    <message>
        <source>A practice game</source>
        <translation>Partida de práctica</translation>
    </message>
    <message>
        <source>This game was played on from a turn of another, so it does not count.</source>
        <translation>Esta partida se jugó a partir de un turno de otra, así que no cuenta.</translation>
    </message>
    <message numerus="yes">
        <source>[One turn was|%n turns were] taken back, so the game does not count.</source>
        <translation>
            <numerusform>Se deshizo %n turno, así que la partida no cuenta.</numerusform>
            <numerusform>Se deshicieron %n turnos, así que la partida no cuenta.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card is decided until it is drawn, so nobody, not even a bot, can know what comes next.</source>
        <translation>Ninguna carta se decide hasta que se roba, así que nadie, ni siquiera un bot, puede saber cuál viene.</translation>
    </message>
    <message>
        <source>Shuffled on this computer</source>
        <translation>Se baraja en este dispositivo</translation>
    </message>
    <message>
        <source>The host’s computer is shuffling alone for now. The others help again when they are back.</source>
        <translation>Por ahora baraja solo el dispositivo del anfitrión. Los demás ayudarán de nuevo cuando vuelvan.</translation>
    </message>
    <message>
        <source>Shuffled by the host</source>
        <translation>Baraja el anfitrión</translation>
    </message>
    <message>
        <source>Every card is shuffled at the moment it is drawn, by the host’s computer together with those of: {names}. None of them can choose a card or know it beforehand, and each guest checks this when the game ends.</source>
        <translation>Cada carta se sortea al robarla, entre los dispositivos del anfitrión y de {names}. Ninguno puede elegir una carta ni conocerla de antemano, y cada invitado lo comprueba al terminar la partida.</translation>
    </message>
    <message>
        <source>Not helping just now: {names}.</source>
        <translation>Ahora se baraja sin {names}.</translation>
    </message>
    <message>
        <source>Shuffled together</source>
        <translation>Se baraja entre todos</translation>
    </message>
    <message>
        <source>The host shuffled alone for {count} of {total} draws.</source>
        <translation>El anfitrión barajó sin los demás en {count} de {total} robos.</translation>
    </message>
    <message>
        <source>Some moves were wound back and played again.</source>
        <translation>Algunas jugadas se anularon y se repitieron.</translation>
    </message>
    <message>
        <source>Moves from an older save or a second table were given up.</source>
        <translation>Se descartaron jugadas de un archivo anterior o de otra mesa.</translation>
    </message>
    <message numerus="yes">
        <source>%n [draw was|draws were] made again.</source>
        <translation>
            <numerusform>Se repitió %n sorteo.</numerusform>
            <numerusform>Se repitieron %n sorteos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s computer missed {count} of {total} draws.</source>
        <translation>El dispositivo de {name} faltó a {count} de {total} sorteos.</translation>
    </message>
    <message>
        <source>{names} took over the table at move {move}.</source>
        <translation>La mesa pasó a {names} en la jugada {move}.</translation>
    </message>
    <message>
        <source>{name} was away for {count} of {total} draws.</source>
        <translation>{name} estuvo ausente en {count} de {total} sorteos.</translation>
    </message>
    <message>
        <source>A bot made moves for {names}.</source>
        <translation>Un bot hizo jugadas por {names}.</translation>
    </message>
    <message>
        <source>The host’s computer played for {names}.</source>
        <translation>El dispositivo del anfitrión jugó por {names}.</translation>
    </message>
    <message>
        <source>{names} joined from a new computer.</source>
        <translation>Cambio de dispositivo: {names}.</translation>
    </message>
    <message>
        <source>Not signed by {names}.</source>
        <translation>Sin la firma de {names}.</translation>
    </message>
    <message>
        <source>This computer has no note of some draws.</source>
        <translation>Este dispositivo no tiene anotados algunos sorteos.</translation>
    </message>
    <message>
        <source>The details say more.</source>
        <translation>Hay más en los detalles.</translation>
    </message>
    <message>
        <source>The details say what happened.</source>
        <translation>Los detalles explican qué pasó.</translation>
    </message>
    <message numerus="yes">
        <source>The [computer|computers] of {names} could have seen everyone’s cards.</source>
        <translation>
            <numerusform>El dispositivo de {names} tuvo acceso a las cartas de todos.</numerusform>
            <numerusform>Los dispositivos de {names} tuvieron acceso a las cartas de todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the game…</source>
        <translation>Comprobando la partida…</translation>
    </message>
    <message>
        <source>This computer is going over every card and every move.</source>
        <translation>Este dispositivo está repasando cada carta y cada jugada.</translation>
    </message>
    <message>
        <source>Everything adds up.</source>
        <translation>Todo cuadra.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Juego limpio</translation>
    </message>
    <message>
        <source>All in order</source>
        <translation>Todo en orden</translation>
    </message>
    <message>
        <source>This computer checked every card and every move, and all were in order.</source>
        <translation>Este dispositivo comprobó cada carta y cada jugada, y todo estaba en orden.</translation>
    </message>
    <message>
        <source>This computer checked every card and move in the file, and they agree.</source>
        <translation>Este dispositivo comprobó cada carta y cada jugada del archivo, y todo coincide.</translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation>No se encontró nada raro</translation>
    </message>
    <message>
        <source>Everything adds up</source>
        <translation>Todo cuadra</translation>
    </message>
    <message>
        <source>This computer checked the game, and {where} does not follow from the cards and moves before.</source>
        <translation>Este dispositivo comprobó la partida, y {where} no cuadra con las cartas y jugadas anteriores.</translation>
    </message>
    <message>
        <source>its record</source>
        <translation>su registro</translation>
    </message>
    <message>
        <source>move {number}</source>
        <translation>la jugada {number}</translation>
    </message>
    <message>
        <source>This game does not add up</source>
        <translation>Esta partida no cuadra</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Aún sin comprobar</translation>
    </message>
    <message>
        <source>The host has not sent what this computer needs to check the cards.</source>
        <translation>El anfitrión no ha enviado lo que este dispositivo necesita para comprobar las cartas.</translation>
    </message>
    <message>
        <source>What this computer found</source>
        <translation>Qué encontró este dispositivo</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>A computer can if it has hosted or was given a key. The game itself never shows them.</source>
        <translation>Tiene acceso el dispositivo que haya sido anfitrión o haya recibido una llave. El juego nunca las muestra.</translation>
    </message>
    <message>
        <source>Who could have seen the cards</source>
        <translation>Quién pudo ver las cartas</translation>
    </message>
    <message>
        <source>What could not be vouched for</source>
        <translation>Qué no se pudo garantizar</translation>
    </message>
    <message>
        <source>Signed by {names}.</source>
        <translation>Con la firma de {names}.</translation>
    </message>
    <message>
        <source>The host signs for bots, and for everyone who played at its computer.</source>
        <translation>El anfitrión firma por los bots y por quienes jugaron en su dispositivo.</translation>
    </message>
    <message>
        <source>Who signed the finished game</source>
        <translation>Quién firmó la partida terminada</translation>
    </message>
    <message>
        <source>Read it aloud. If it is the same on every computer, you were all shown the same game.</source>
        <translation>Léela en voz alta. Si es igual en todos los dispositivos, todos vieron la misma partida.</translation>
    </message>
    <message>
        <source>Fingerprint: {digits}</source>
        <translation>Huella: {digits}</translation>
    </message>
    <message>
        <source>The deck has no order for anyone to know. Each card is picked as it is drawn, from a secret number that the host sealed before the deal and one more from each player at another computer. At the end the seal is opened, and every computer works out every card again for itself.</source>
        <translation>El mazo no tiene un orden que alguien pueda conocer. Cada carta se sortea al robarla, a partir de un número secreto que el anfitrión selló antes del reparto y de otro que aporta cada jugador desde su dispositivo. Al final se abre el sello, y cada dispositivo vuelve a calcular todas las cartas por su cuenta.</translation>
    </message>
    <message>
        <source>The host’s computer holds everyone’s hands, so an altered program there could look at them.</source>
        <translation>El dispositivo del anfitrión tiene las cartas de todos, así que un programa alterado podría mirarlas desde allí.</translation>
    </message>
    <message>
        <source>So could one at a computer with a spare key, or at two guests’ computers working together.</source>
        <translation>También podría desde un dispositivo con llave de repuesto, o desde los de dos invitados que se pongan de acuerdo.</translation>
    </message>
    <message>
        <source>If the host leaves before the end and nobody takes over, nothing can be checked.</source>
        <translation>Si el anfitrión se va antes del final y nadie lo releva, no se puede comprobar nada.</translation>
    </message>
    <message>
        <source>To an outsider, a saved game shows only that it adds up, and which computers signed it.</source>
        <translation>A alguien de fuera, una partida guardada solo le demuestra que cuadra y qué dispositivos la firmaron.</translation>
    </message>
    <message>
        <source>How the cards are drawn</source>
        <translation>Cómo se sortean las cartas</translation>
    </message>
    <message>
        <source>What is not promised</source>
        <translation>Qué no se promete</translation>
    </message>
    <message>
        <source>Conductor</source>
        <translation>Maquinista</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Hide the coach</source>
        <translation>Ocultar la guía</translation>
    </message>
    <message>
        <source>A hint brings the coach back</source>
        <translation>Pide una pista y la guía volverá</translation>
    </message>
    <message>
        <source>Click “{button}” to bring the coach back</source>
        <translation>Haz clic en «{button}» para que vuelva la guía</translation>
    </message>
    <message>
        <source>Click {ticket} to leave it.</source>
        <translation>Haz clic en {ticket} para dejarlo.</translation>
    </message>
    <message>
        <source>Click the ticket {ticket}.</source>
        <translation>Haz clic en el billete {ticket}.</translation>
    </message>
    <message>
        <source>You could do that, but I have a better idea.</source>
        <translation>Podrías hacer eso, pero tengo una idea mejor.</translation>
    </message>
    <message>
        <source>Click “{button}”.</source>
        <translation>Haz clic en «{button}».</translation>
    </message>
    <message>
        <source>Now it is {name}’s turn.</source>
        <translation>Ahora le toca a {name}.</translation>
    </message>
    <message>
        <source>The route is yours, and it wins you {points}.</source>
        <translation>El recorrido es tuyo, y te da {points}.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Your station borrows one route from your rival.</source>
        <translation>Tu estación toma prestado un recorrido de tu rival.</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Túneles</translation>
    </message>
    <message>
        <source>You keep your cards, and can try again.</source>
        <translation>Conservas tus cartas, y puedes volver a intentarlo.</translation>
    </message>
    <message>
        <source>Train cards</source>
        <translation>Cartas de vagón</translation>
    </message>
    <message>
        <source>A locomotive is any colour, so it takes a whole turn.</source>
        <translation>Una locomotora vale por cualquier color; por eso gasta todo el turno.</translation>
    </message>
    <message>
        <source>Your tickets lie on the right. Only you can see them.</source>
        <translation>Tus billetes están a la derecha. Solo tú puedes verlos.</translation>
    </message>
    <message>
        <source>Your cards wait in your hand, under the map.</source>
        <translation>Tus cartas te esperan en tu mano, debajo del mapa.</translation>
    </message>
    <message>
        <source>Your ticket</source>
        <translation>Tu billete</translation>
    </message>
    <message>
        <source>Join {a} to {b} with your trains, and you win {points}.</source>
        <translation>Une {a} con {b} con tus trenes y ganarás {points}.</translation>
    </message>
    <message>
        <source>New tickets</source>
        <translation>Billetes nuevos</translation>
    </message>
    <message>
        <source>Keep only what you can finish. An unfinished ticket costs points.</source>
        <translation>Quédate solo con los que puedas completar. Uno sin completar resta puntos.</translation>
    </message>
    <message>
        <source>Ticket finished!</source>
        <translation>¡Billete listo!</translation>
    </message>
    <message>
        <source>Its points come at the end. New tickets can win you more.</source>
        <translation>Sus puntos llegan al final. Con billetes nuevos puedes ganar más.</translation>
    </message>
    <message>
        <source>New tickets can win you more points.</source>
        <translation>Con billetes nuevos puedes ganar más puntos.</translation>
    </message>
    <message>
        <source>Bad luck! The tunnel asks for more cards than you have.</source>
        <translation>¡Mala suerte! El túnel pide más cartas de las que tienes.</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Último turno</translation>
    </message>
    <message>
        <source>This is your last turn. There is nothing to build, so take any cards.</source>
        <translation>Es tu último turno. No hay nada que construir, así que roba las cartas que quieras.</translation>
    </message>
    <message>
        <source>This is your last turn. Win a few more points!</source>
        <translation>Es tu último turno. ¡Gana unos puntos más!</translation>
    </message>
    <message>
        <source>You may take two cards in a turn.</source>
        <translation>Puedes robar dos cartas en cada turno.</translation>
    </message>
    <message>
        <source>Ferries</source>
        <translation>Ferris</translation>
    </message>
    <message>
        <source>A ferry needs a locomotive. If you take one, you get no second card.</source>
        <translation>El ferri necesita una locomotora. Si la tomas, no hay segunda carta.</translation>
    </message>
    <message>
        <source>A locomotive counts as any colour, but taking it is your whole turn.</source>
        <translation>Una locomotora vale por cualquier color, pero robarla gasta todo tu turno.</translation>
    </message>
    <message>
        <source>This is your last turn. A station can still save a ticket!</source>
        <translation>Es tu último turno. ¡Una estación aún puede salvar un billete!</translation>
    </message>
    <message>
        <source>Oh no, your way to {city} is taken! A station lets you borrow it.</source>
        <translation>¡Oh, no! Ocuparon tu camino a {city}. Con una estación lo tomas prestado.</translation>
    </message>
    <message>
        <source>Your way to {city} is taken. A station will help, but first take a card.</source>
        <translation>Ocuparon tu camino a {city}. Una estación te ayudará, pero antes roba una carta.</translation>
    </message>
    <message>
        <source>When someone is down to {few}, everyone has one more turn.</source>
        <translation>Cuando a alguien le quedan solo {few}, todos juegan un turno más.</translation>
    </message>
    <message>
        <source>The end is near</source>
        <translation>Se acerca el final</translation>
    </message>
    <message>
        <source>You have a locomotive and enough cards. All aboard the ferry!</source>
        <translation>Tienes una locomotora y cartas suficientes. ¡Todos al ferri!</translation>
    </message>
    <message>
        <source>A tunnel may cost more than it shows. Let’s try it!</source>
        <translation>Un túnel puede costar más de lo que parece. ¡Vamos a intentarlo!</translation>
    </message>
    <message>
        <source>A gray route takes cards of any one colour.</source>
        <translation>Para un recorrido gris sirve cualquier color, pero solo uno.</translation>
    </message>
    <message>
        <source>This route costs {cards}. A locomotive counts as any colour.</source>
        <translation>Este recorrido cuesta {cards}. Una locomotora vale por cualquier color.</translation>
    </message>
    <message>
        <source>You have {cards}, so you can go on to {city}.</source>
        <translation>Tienes {cards}, así que puedes seguir hasta {city}.</translation>
    </message>
    <message>
        <source>A route costs one card for each space. You have the {cards}!</source>
        <translation>Un recorrido cuesta una carta por casilla. ¡Y tú tienes {cards}!</translation>
    </message>
    <message>
        <source>You will need this colour later, for {route}.</source>
        <translation>Más tarde necesitarás este color, para {route}.</translation>
    </message>
    <message>
        <source>Spare cars</source>
        <translation>Vagones de sobra</translation>
    </message>
    <message>
        <source>You still have cars, and every route wins points. On to {city}!</source>
        <translation>Aún te quedan vagones, y cada recorrido da puntos. ¡Rumbo a {city}!</translation>
    </message>
    <message>
        <source>A ferry crosses the sea to {city}. It needs a locomotive card.</source>
        <translation>Un ferri cruza el mar hasta {city}. Necesita una carta de locomotora.</translation>
    </message>
    <message>
        <source>A tunnel may cost more than it shows, so a spare card helps.</source>
        <translation>Un túnel puede costar más de lo que parece: conviene llevar una carta de más.</translation>
    </message>
    <message>
        <source>The way to {city} is gray: it takes cards of any one colour.</source>
        <translation>El camino a {city} es gris: sirve cualquier color, pero solo uno.</translation>
    </message>
    <message>
        <source>Mountains! The tunnel to {city} needs {cards}.</source>
        <translation>¡Montañas! Para el túnel a {city} necesitas {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The way to {city} needs {cards}. You have %n.</source>
        <translation>
            <numerusform>Para llegar a {city} necesitas {cards}. Tienes %n.</numerusform>
            <numerusform>Para llegar a {city} necesitas {cards}. Tienes %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The way to {city} needs {cards}. Let’s collect them.</source>
        <translation>Para llegar a {city} necesitas {cards}. ¡A robar cartas!</translation>
    </message>
    <message>
        <source>Try your luck: click the deck.</source>
        <translation>Prueba suerte: haz clic en el mazo.</translation>
    </message>
    <message>
        <source>Click the deck.</source>
        <translation>Haz clic en el mazo.</translation>
    </message>
    <message>
        <source>Click the locomotive.</source>
        <translation>Haz clic en la locomotora.</translation>
    </message>
    <message>
        <source>Click the {color} card.</source>
        <translation>Haz clic en la carta {color:2}.</translation>
    </message>
    <message>
        <source>Click the route {route}.</source>
        <translation>Haz clic en el recorrido {route}.</translation>
    </message>
    <message>
        <source>Click {city}.</source>
        <translation>Haz clic en {city}.</translation>
    </message>
    <message>
        <source>Click the pile of tickets.</source>
        <translation>Haz clic en el montón de billetes.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Play on Europe</source>
        <translation>Jugar en Europa</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Los puntos</translation>
    </message>
    <message>
        <source>Routes, finished tickets and the longest line all win points.</source>
        <translation>Dan puntos los recorridos, los billetes completados y la ruta más larga.</translation>
    </message>
    <message>
        <source>Watch them add up!</source>
        <translation>¡Mira cómo se suman!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Now you know how to play. Are you ready for the big map?</source>
        <translation>Ya sabes jugar. ¿Te atreves con el mapa grande?</translation>
    </message>
    <message>
        <source>The blue ticket is yours to keep. Tick two more: the outlined routes show how to join them all. Whenever you are not sure, click “{button}”.</source>
        <translation>El billete azul ya es tuyo. Marca dos más: los recorridos resaltados muestran cómo unirlos todos. Si tienes dudas, haz clic en «{button}».</translation>
    </message>
    <message>
        <source>The big map!</source>
        <translation>¡El mapa grande!</translation>
    </message>
    <message>
        <source>Ticket to Ride: Europe was designed by Alan R. Moon and is published by Days of Wonder, who own its name. This is an unofficial fan work, neither made nor endorsed by them, and it uses none of their pictures or text. If you enjoy it, buy the cardboard game.</source>
        <translation>¡Aventureros al Tren! Europa (Ticket to Ride: Europe) es un diseño de Alan R. Moon publicado por Days of Wonder, a quien pertenece el nombre. Esta es una obra no oficial de aficionados: ellos no la han hecho ni la respaldan, y no usa ninguna de sus imágenes ni de sus textos. Si te gusta, compra el juego de mesa.</translation>
    </message>
    <message>
        <source>Abril Fatface by TypeTogether, Besley by the Besley Project Authors and Bitter by the Bitter Project Authors, all under the SIL Open Font License.</source>
        <translation>Abril Fatface, de TypeTogether; Besley, de The Besley Project Authors; y Bitter, de The Bitter Project Authors. Todas con licencia SIL Open Font License.</translation>
    </message>
    <message>
        <source>Under the MIT License. It uses Qt {version} and PySide6, copyright © The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License 3. Their source is at download.qt.io, and you may replace them with versions of your own. Ratings are worked out by openskill, under the MIT License.</source>
        <translation>Con licencia MIT. Usa Qt {version} y PySide6, copyright © The Qt Company Ltd. y otros colaboradores, con licencia GNU Lesser General Public License 3. Su código fuente está en download.qt.io, y puedes reemplazarlos por tus propias versiones. Los niveles se calculan con openskill, con licencia MIT.</translation>
    </message>
    <message>
        <source>Towns from GeoNames (geonames.org), under CC BY 4.0. Coasts from Natural Earth.</source>
        <translation>Ciudades de GeoNames (geonames.org), con licencia CC BY 4.0. Costas de Natural Earth.</translation>
    </message>
    <message>
        <source>The names of countries are from Unicode CLDR.</source>
        <translation>Los nombres de los países proceden de Unicode CLDR.</translation>
    </message>
    <message>
        <source>French, German, Spanish and Polish are model-translated, and have not been checked by native speakers. If you see a wrong word, send it with a better one to whoever gave you the game, or report it on the web page that you got it from.</source>
        <translation>Las traducciones al francés, alemán, español y polaco las hizo un modelo de IA, y no las han revisado hablantes nativos. Si ves una palabra mal, envíala con otra mejor a quien te dio el juego, o avisa en la página web de donde lo sacaste.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>El mapa</translation>
    </message>
    <message>
        <source>The map editor</source>
        <translation>El editor de mapas</translation>
    </message>
    <message>
        <source>The translations</source>
        <translation>Las traducciones</translation>
    </message>
    <message>
        <source>The lettering</source>
        <translation>Las tipografías</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>El programa</translation>
    </message>
    <message>
        <source>Your saves, settings and logs</source>
        <translation>Tus partidas, ajustes y registros</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Nombrar…</translation>
    </message>
    <message>
        <source>Name this game</source>
        <translation>Ponle nombre a la partida</translation>
    </message>
    <message>
        <source>The game’s name</source>
        <translation>Nombre de la partida</translation>
    </message>
    <message>
        <source>The name could not be kept</source>
        <translation>No se pudo guardar el nombre</translation>
    </message>
    <message>
        <source>Keep the name</source>
        <translation>Guardar el nombre</translation>
    </message>
    <message>
        <source>Once it is removed, it does not count in the statistics.</source>
        <translation>Si la quitas, dejará de contar en las estadísticas.</translation>
    </message>
    <message>
        <source>Remove this game?</source>
        <translation>¿Quitar esta partida?</translation>
    </message>
    <message>
        <source>The game was not removed</source>
        <translation>No se pudo quitar la partida</translation>
    </message>
    <message>
        <source>It only leaves this list. Its file stays at {path}.</source>
        <translation>Solo desaparece de esta lista. Su archivo sigue en {path}.</translation>
    </message>
    <message>
        <source>This computer gives up its key to the seat, for good. To play that seat here again, you will need a one-time code from the host.</source>
        <translation>Este dispositivo renuncia para siempre a la clave del asiento. Para volver a jugar aquí con él, necesitarás un código de un solo uso del anfitrión.</translation>
    </message>
    <message>
        <source>The file is deleted for good, with whatever it still holds.</source>
        <translation>El archivo se borra para siempre, con todo lo que aún contenga.</translation>
    </message>
    <message>
        <source>What ttr-qt keeps of it in its own folder is deleted. The file at {path} stays.</source>
        <translation>Se borra lo que ttr-qt guarda de ella en su propia carpeta. El archivo {path} se conserva.</translation>
    </message>
    <message>
        <source>This save is deleted for good. Nobody can go on with the game from it.</source>
        <translation>Esta partida guardada se borra para siempre. Nadie podrá continuar desde ella.</translation>
    </message>
    <message>
        <source>Its result and its replay are deleted from this computer for good.</source>
        <translation>Su resultado y su repetición se borran de este dispositivo para siempre.</translation>
    </message>
    <message numerus="yes">
        <source>That goes for all %n [file|files] of it: {names}.</source>
        <translation>
            <numerusform>Esto afecta a %n archivo: {names}.</numerusform>
            <numerusform>Esto afecta a sus %n archivos: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone missed the end, and can then no longer get it from this save.</source>
        <translation>Alguien se perdió el final, y ya no podrá recibirlo de este archivo.</translation>
    </message>
    <message>
        <source>This seat cannot be read</source>
        <translation>No se puede leer este asiento</translation>
    </message>
    <message>
        <source>To get back into the game, ask the host to choose “New computer” for your seat, under “Who is here” in the game’s menu. Then choose “Join a table”, and type the one-time code.</source>
        <translation>Para volver a la partida, pídele al anfitrión que elija «Otro dispositivo» para tu asiento, en «Quién está», dentro del menú de la partida. Luego elige «Unirse a una mesa» y escribe el código de un solo uso.</translation>
    </message>
    <message>
        <source>This save cannot be read</source>
        <translation>No se puede leer esta partida</translation>
    </message>
    <message>
        <source>If you have another copy or a backup, choose “Open a saved game…”. If the game was finished, each guest who saw the end has a copy.</source>
        <translation>Si tienes otra copia o una copia de seguridad, elige «Abrir una partida…». Si la partida terminó, cada invitado que vio el final tiene una copia.</translation>
    </message>
    <message>
        <source>A seat</source>
        <translation>Un asiento</translation>
    </message>
    <message>
        <source>Move {number} · {standing}</source>
        <translation>Jugada {number} · {standing}</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>Hoy, {time}</translation>
    </message>
    <message>
        <source>Practice · {names}</source>
        <translation>Práctica · {names}</translation>
    </message>
    <message>
        <source>Unreadable · what to do</source>
        <translation>Ilegible · qué hacer</translation>
    </message>
    <message>
        <source>{outcome} · not all saw it</source>
        <translation>{outcome} · no todos lo vieron</translation>
    </message>
    <message>
        <source>{outcome} · see the replay</source>
        <translation>{outcome} · ver repetición</translation>
    </message>
    <message>
        <source>Seat moved · try to return</source>
        <translation>Asiento cedido · intenta volver</translation>
    </message>
    <message>
        <source>Return as {name}</source>
        <translation>Volver como {name}</translation>
    </message>
    <message>
        <source>Return to your seat</source>
        <translation>Volver a tu asiento</translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>Le toca a {name}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Won by {name}</source>
        <translation>Ganó {name}</translation>
    </message>
    <message>
        <source>Won jointly by {names}</source>
        <translation>Ganaron {names}</translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation>Ver repetición</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>Cambiar de idioma</translation>
    </message>
    <message>
        <source>Welcome aboard!</source>
        <translation>¡Sube a bordo!</translation>
    </message>
    <message>
        <source>What shall we call you? You can change it in Settings.</source>
        <translation>¿Cómo quieres que te llamemos? Puedes cambiarlo en Ajustes.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>The others at the table will know you by it.</source>
        <translation>Así te conocerán los demás en la mesa.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>Así me llamo</translation>
    </message>
    <message>
        <source>First screen</source>
        <translation>Pantalla de inicio</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Primera partida guiada</translation>
    </message>
    <message>
        <source>With family and friends</source>
        <translation>Con familia y amigos</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Abrir una partida…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Score a cardboard game</source>
        <translation>Puntuar el juego de mesa</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>All games…</source>
        <translation>Todas las partidas…</translation>
    </message>
    <message>
        <source>An unofficial fan work. Ticket to Ride is a game by Alan R. Moon, published by Days of Wonder.</source>
        <translation>Obra no oficial de aficionados. Ticket to Ride (¡Aventureros al Tren!) es un juego de Alan R. Moon, publicado por Days of Wonder.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Watch instead</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>No, I am someone else</source>
        <translation>No, soy otra persona</translation>
    </message>
    <message>
        <source>Yes, that’s me</source>
        <translation>Sí, soy yo</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Type the code that the host’s screen shows.</source>
        <translation>Escribe el código que aparece en la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>Asking the host…</source>
        <translation>Preguntando al anfitrión…</translation>
    </message>
    <message>
        <source>This computer holds {holder}’s seat at this table, with their cards and tickets. If you are someone else, the seat is kept for them.</source>
        <translation>Este dispositivo tiene el asiento de {holder} en esta mesa, con sus cartas y billetes. Si eres otra persona, el asiento le queda reservado.</translation>
    </message>
    <message>
        <source>Are you {holder}?</source>
        <translation>¿Eres {holder}?</translation>
    </message>
    <message>
        <source>This computer has no seat in it, and the table’s own code now only lets you watch. To take a seat, ask the host for a one-time code: “New computer”, under “Who is here”.</source>
        <translation>Este dispositivo no tiene asiento en ella, y el código de la mesa ya solo sirve para mirar. Para sentarte, pídele al anfitrión un código de un solo uso: «Otro dispositivo», en «Quién está».</translation>
    </message>
    <message>
        <source>The code has changed</source>
        <translation>El código ha cambiado</translation>
    </message>
    <message>
        <source>Last time’s code no longer works. Type the one that the host’s screen shows.</source>
        <translation>El código de la última vez ya no sirve. Escribe el que aparece en la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>abierta</translation>
    </message>
    <message>
        <source>needs a code</source>
        <translation>pide código</translation>
    </message>
    <message>
        <source>another version of the program</source>
        <translation>otra versión del programa</translation>
    </message>
    <message>
        <source>you played here as {names}</source>
        <translation>jugaste aquí como {names}</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>en juego</translation>
    </message>
    <message numerus="yes">
        <source>%n [seat|seats] free</source>
        <translation>
            <numerusform>%n asiento libre</numerusform>
            <numerusform>%n asientos libres</numerusform>
        </translation>
    </message>
    <message>
        <source>full</source>
        <translation>llena</translation>
    </message>
    <message>
        <source>Tables on your network</source>
        <translation>Mesas en tu red</translation>
    </message>
    <message>
        <source>Watch by address</source>
        <translation>Mirar por dirección</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Unirse por dirección</translation>
    </message>
    <message>
        <source>Some networks hide their tables. The host’s screen shows an address: type it here.</source>
        <translation>Algunas redes ocultan las mesas. En la pantalla del anfitrión hay una dirección: escríbela aquí.</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. Guest Wi-Fi or a VPN can keep them apart.

To go back to a game that you were playing, choose Continue on the first screen.</source>
        <translation>Los dos dispositivos deben estar en la misma red. Una red wifi de invitados o una VPN pueden aislarlos.

Para volver a una partida que estabas jugando, elige «Continuar» en la pantalla de inicio.</translation>
    </message>
    <message>
        <source>Looking for tables…

One appears here when someone chooses “Host a table”. If it does not, a firewall may be hiding it: see what the host’s screen says.</source>
        <translation>Buscando mesas…

Aparecerá una cuando alguien elija «Crear una mesa». Si no, puede que la oculte un firewall: mira qué dice la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Leer las reglas</translation>
    </message>
    <message>
        <source>Enter Full Screen</source>
        <translation>Usar pantalla completa</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Quit ttr-qt</source>
        <translation>Salir de ttr-qt</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Cerrar ventana</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>About ttr-qt</source>
        <translation>Acerca de ttr-qt</translation>
    </message>
    <message>
        <source>Confirm, or take a hint</source>
        <translation>Confirmar, o seguir una pista</translation>
    </message>
    <message>
        <source>Cancel, or open the menu</source>
        <translation>Cancelar, o abrir el menú</translation>
    </message>
    <message>
        <source>Choose a colour and locomotives, or move the map</source>
        <translation>Elegir color y locomotoras, o mover el mapa</translation>
    </message>
    <message>
        <source>Visit every card, list and button in turn</source>
        <translation>Pasar por cada carta, lista y botón</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, see the whole map</source>
        <translation>Acercar, alejar, ver todo el mapa</translation>
    </message>
    <message>
        <source>Take a face-up card, or tick a ticket on offer</source>
        <translation>Robar una carta boca arriba, o marcar un billete</translation>
    </message>
    <message>
        <source>Draw from the deck</source>
        <translation>Robar del mazo</translation>
    </message>
    <message>
        <source>Claim a route: type a city, or use the arrows</source>
        <translation>Cubrir un recorrido: escribe o usa las flechas</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Pass, when there is nothing else to do</source>
        <translation>Pasar, si no se puede hacer nada más</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Retirarse</translation>
    </message>
    <message>
        <source>Turn back from a tunnel</source>
        <translation>Retirarse de un túnel</translation>
    </message>
    <message>
        <source>Skip to the end of what is being shown</source>
        <translation>Saltar al final de la animación</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>Pedir una pista</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take back the last turn, in a game on one computer</source>
        <translation>Deshacer el último turno, si no juegas en red</translation>
    </message>
    <message>
        <source>Go through your tickets</source>
        <translation>Repasar tus billetes</translation>
    </message>
    <message>
        <source>Change plan</source>
        <translation>Cambiar plan</translation>
    </message>
    <message>
        <source>Change your plan; or right-click a route</source>
        <translation>Cambiar tu plan; o clic derecho en un recorrido</translation>
    </message>
    <message>
        <source>Go through the moves so far</source>
        <translation>Repasar las jugadas</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Avisar</translation>
    </message>
    <message>
        <source>Nudge a slow player</source>
        <translation>Avisar a quien tarda en jugar</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>See who is at the table</source>
        <translation>Ver quién está en la mesa</translation>
    </message>
    <message>
        <source>TV layout</source>
        <translation>Modo TV</translation>
    </message>
    <message>
        <source>While you only watch: the TV layout</source>
        <translation>Si solo estás mirando: modo TV</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>To the deal</source>
        <translation>Ir al reparto</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>Find by city</source>
        <translation>Buscar por ciudad</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>Ir a un paso</translation>
    </message>
    <message>
        <source>Move the cross on the map</source>
        <translation>Mover la cruz por el mapa</translation>
    </message>
    <message>
        <source>Move it by a little</source>
        <translation>Moverla un poquito</translation>
    </message>
    <message>
        <source>Click at the cross</source>
        <translation>Hacer clic en la cruz</translation>
    </message>
    <message>
        <source>Pick up what is at the cross, or put it down</source>
        <translation>Levantar o soltar lo que hay en la cruz</translation>
    </message>
    <message>
        <source>Go to the city before, or the next</source>
        <translation>Ir a la ciudad anterior o a la siguiente</translation>
    </message>
    <message>
        <source>Go to the route before, or the next</source>
        <translation>Ir al recorrido anterior o al siguiente</translation>
    </message>
    <message>
        <source>Go to the chosen city’s name</source>
        <translation>Ir al nombre de la ciudad elegida</translation>
    </message>
    <message>
        <source>Give the chosen route this length</source>
        <translation>Dar esta longitud al recorrido elegido</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Go from the map to the side, or back</source>
        <translation>Ir del mapa al panel, o al revés</translation>
    </message>
    <message>
        <source>Nobody has spoken yet.</source>
        <translation>Nadie ha dicho nada aún.</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Di algo…</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Di algo</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of Qt’s formats</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>from, to, and, between</source>
        <translation>de, desde, a, hasta, y, e, entre</translation>
    </message>
    <message>
        <source>not possible now</source>
        <translation>ahora no se puede</translation>
    </message>
    <message>
        <source>Nothing found. That city may not be on this map, or may be spelt another way.</source>
        <translation>Sin resultados. Puede que esa ciudad no esté en este mapa, o que se escriba de otra forma.</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n mirando</numerusform>
            <numerusform>%n mirando</numerusform>
        </translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Open table: no code</source>
        <translation>Mesa abierta: sin código</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Otro código</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy the code and addresses</source>
        <translation>Copiar el código y las direcciones</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>¿Nadie logra entrar?</translation>
    </message>
    <message>
        <source>Not in their list? They can type this address:</source>
        <translation>¿No les aparece? Que escriban esta dirección:</translation>
    </message>
    <message>
        <source>Others choose “Join a table”. They need no code.</source>
        <translation>Los demás eligen «Unirse a una mesa». No necesitan código.</translation>
    </message>
    <message>
        <source>Others choose “Join a table” and type this code:</source>
        <translation>Los demás eligen «Unirse a una mesa» y escriben este código:</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>Código: {code}</translation>
    </message>
    <message numerus="yes">
        <source>Imported, with %n [note|notes]</source>
        <translation>
            <numerusform>Importado, con %n aviso</numerusform>
            <numerusform>Importado, con %n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>This map cannot be used</source>
        <translation>No se puede usar este mapa</translation>
    </message>
    <message>
        <source>Importing the map</source>
        <translation>Importando el mapa</translation>
    </message>
    <message>
        <source>You have a map of this name already. If you replace it, a copy of it is kept in {folder}</source>
        <translation>Ya tienes un mapa con este nombre. Si lo reemplazas, quedará una copia en {folder}</translation>
    </message>
    <message>
        <source>Replace {map}?</source>
        <translation>¿Reemplazar «{map}»?</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar los dos</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>A picture of the map {title}</source>
        <translation>Imagen del mapa {title}</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation>Importar un mapa</translation>
    </message>
    <message>
        <source>Remove this map</source>
        <translation>Quitar este mapa</translation>
    </message>
    <message numerus="yes">
        <source>%n [route|routes]</source>
        <translation>
            <numerusform>%n recorrido</numerusform>
            <numerusform>%n recorridos</numerusform>
        </translation>
    </message>
    <message>
        <source>{title} (as last played)</source>
        <translation>{title} (como la última vez)</translation>
    </message>
    <message>
        <source>The map was not removed</source>
        <translation>No se pudo quitar el mapa</translation>
    </message>
    <message>
        <source>Remove {map}?</source>
        <translation>¿Quitar «{map}»?</translation>
    </message>
    <message>
        <source>Saved games on it still open. A copy is kept, which you can import again from {folder}</source>
        <translation>Sus partidas guardadas se podrán seguir abriendo. Queda una copia, que puedes volver a importar desde {folder}</translation>
    </message>
    <message>
        <source>Letting guests in</source>
        <translation>Cómo dejar entrar a los invitados</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Abrir los ajustes</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Rulebook (2005)</source>
        <translation>Oficiales (2005)</translation>
    </message>
    <message>
        <source>The long ticket must be kept</source>
        <translation>El billete largo es obligatorio</translation>
    </message>
    <message>
        <source>Stations may share a city</source>
        <translation>Varias estaciones por ciudad</translation>
    </message>
    <message>
        <source>Cars each</source>
        <translation>Vagones</translation>
    </message>
    <message>
        <source>From {least} to {most}. Fewer cars make a shorter game.</source>
        <translation>De {least} a {most} por jugador. Con menos vagones, la partida es más corta.</translation>
    </message>
    <message numerus="yes">
        <source>Add this set’s %n optional [ticket|tickets]</source>
        <translation>
            <numerusform>Añadir %n billete opcional</numerusform>
            <numerusform>Añadir los %n billetes opcionales</numerusform>
        </translation>
    </message>
    <message>
        <source>One long ticket must be kept</source>
        <translation>Un billete largo es obligatorio</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Planning aids</source>
        <translation>Ayuda para planear</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Tiempo por turno</translation>
    </message>
    <message>
        <source>When the time is up, a bot finishes the turn.</source>
        <translation>Si se acaba el tiempo, un bot termina el turno.</translation>
    </message>
    <message>
        <source>A bot plays for them</source>
        <translation>Juega un bot</translation>
    </message>
    <message>
        <source>If someone is away</source>
        <translation>Si alguien se ausenta</translation>
    </message>
    <message>
        <source>If one is away</source>
        <translation>Si falta alguien</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message numerus="yes">
        <source>%n [second|seconds]</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [minute|minutes]</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Who is sitting down?</source>
        <translation>¿Quién se sienta?</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>{name} will lose the seat, and the code to join will change.</source>
        <translation>{name} perderá el asiento, y cambiará el código para unirse.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>¿Quitar a este jugador?</translation>
    </message>
    <message>
        <source>With it, they can go on if this computer is gone. Their computer could then see everyone’s cards, as this one could. The game itself never shows them.</source>
        <translation>Con ella, la partida puede seguir si falta este dispositivo. A cambio, su dispositivo podría ver las cartas de todos, igual que este. El juego nunca las muestra.</translation>
    </message>
    <message>
        <source>Give {names} a spare key?</source>
        <translation>¿Dar una llave de repuesto a {names}?</translation>
    </message>
    <message>
        <source>Your answer is kept for every game with one guest computer. Settings can change it.</source>
        <translation>Tu respuesta valdrá para todas las partidas con un solo dispositivo invitado. Puedes cambiarla en Ajustes.</translation>
    </message>
    <message>
        <source>No spare key</source>
        <translation>No dar llave</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>The series so far</source>
        <translation>Así va la serie</translation>
    </message>
    <message>
        <source>Ask for a seat</source>
        <translation>Pedir asiento</translation>
    </message>
    <message>
        <source>You take turns at this computer, with your hands hidden or open.</source>
        <translation>Se juega por turnos en este dispositivo, con las cartas ocultas o a la vista.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>color</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>played by</source>
        <translation>quién juega</translation>
    </message>
    <message>
        <source>On the network</source>
        <translation>En la red</translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>Más joven</translation>
    </message>
    <message>
        <source>youngest</source>
        <translation>más joven</translation>
    </message>
    <message>
        <source>The youngest starts. With nobody marked, a fair draw decides.</source>
        <translation>Empieza quien sea más joven. Si no se marca a nadie, se sortea.</translation>
    </message>
    <message>
        <source>move up</source>
        <translation>subir</translation>
    </message>
    <message>
        <source>move down</source>
        <translation>bajar</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>quitar</translation>
    </message>
    <message>
        <source>Seat {number}: {what}</source>
        <translation>Asiento {number}: {what}</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>Esperando a {name}…</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>alguien</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Lleva la mesa</translation>
    </message>
    <message>
        <source>With the host</source>
        <translation>Con el anfitrión</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Has joined</source>
        <translation>Ya se unió</translation>
    </message>
    <message>
        <source>Play with open hands</source>
        <translation>Jugar con cartas a la vista</translation>
    </message>
    <message>
        <source>The people at this computer see each other’s cards, with no screen between their turns.</source>
        <translation>Quienes juegan en este dispositivo ven las cartas de los demás, sin tapar la pantalla entre turnos.</translation>
    </message>
    <message>
        <source>+ Person here</source>
        <translation>+ Persona aquí</translation>
    </message>
    <message>
        <source>+ Network player</source>
        <translation>+ Jugador en red</translation>
    </message>
    <message>
        <source>+ Bot</source>
        <translation>+ Bot</translation>
    </message>
    <message>
        <source>Add a player at this computer</source>
        <translation>Añadir un jugador en este dispositivo</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Base game</source>
        <translation>Juego básico</translation>
    </message>
    <message>
        <source>The map’s own tickets.</source>
        <translation>Los billetes propios del mapa.</translation>
    </message>
    <message>
        <source>The tickets of all the other sets together.</source>
        <translation>Los billetes de todas las demás colecciones juntos.</translation>
    </message>
    <message>
        <source>New tickets, in place of the base game’s.</source>
        <translation>Billetes nuevos, en lugar de los del juego básico.</translation>
    </message>
    <message numerus="yes">
        <source>%n of the base game’s tickets.</source>
        <translation>
            <numerusform>%n de los billetes del juego básico.</numerusform>
            <numerusform>%n de los billetes del juego básico.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{old} of the base game’s tickets, and %n new [one|ones].</source>
        <translation>
            <numerusform>{old} de los billetes del juego básico y %n nuevo.</numerusform>
            <numerusform>{old} de los billetes del juego básico y %n nuevos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tickets dealt: {now}, not {usual}.</source>
        <translation>Billetes repartidos: {now}, en vez de {usual}.</translation>
    </message>
    <message>
        <source>Fewest kept at the start: {now}, not {usual}.</source>
        <translation>Mínimo al empezar: {now}, en vez de {usual}.</translation>
    </message>
    <message>
        <source>Tickets drawn later: {now}, not {usual}.</source>
        <translation>Billetes que se roban después: {now}, en vez de {usual}.</translation>
    </message>
    <message>
        <source>Fewest kept later: {now}, not {usual}.</source>
        <translation>Mínimo después: {now}, en vez de {usual}.</translation>
    </message>
    <message>
        <source>Longest path: {now} points, not {usual}.</source>
        <translation>Ruta más larga: {now} puntos, en vez de {usual}.</translation>
    </message>
    <message>
        <source>Most tickets done: {now} points, not {usual}.</source>
        <translation>Más billetes completados: {now} puntos, en vez de {usual}.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket needs|tickets need] more than {cars} cars.</source>
        <translation>
            <numerusform>%n billete necesita más de {cars} vagones.</numerusform>
            <numerusform>%n billetes necesitan más de {cars} vagones.</numerusform>
        </translation>
    </message>
    <message>
        <source>A player may have to keep such a long one.</source>
        <translation>Alguien podría tener que quedarse con uno así de largo.</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n, and keep [it|them all].</source>
        <translation>
            <numerusform>Recibes %n y lo conservas.</numerusform>
            <numerusform>Recibes %n y los conservas todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with {regular}, keep at least {least}.</source>
        <translation>Recibes {regular} y conservas al menos {least}.</translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}, one of them long.</source>
        <translation>
            <numerusform>Recibes {long} y %n más; conservas al menos {least}, uno de ellos largo.</numerusform>
            <numerusform>Recibes {long} y %n más; conservas al menos {least}, uno de ellos largo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}, at most one long.</source>
        <translation>
            <numerusform>Recibes {long} y %n más; conservas al menos {least}, como máximo uno largo.</numerusform>
            <numerusform>Recibes {long} y %n más; conservas al menos {least}, como máximo uno largo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with {long}, and keep at least {least} of {regular} others.</source>
        <translation>Recibes {long} y {regular} más, de los que conservas al menos {least}.</translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}.</source>
        <translation>
            <numerusform>Recibes {long} y %n más; conservas al menos {least} en total.</numerusform>
            <numerusform>Recibes {long} y %n más; conservas al menos {least} en total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n long</source>
        <translation>
            <numerusform>%n largo</numerusform>
            <numerusform>%n largos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later draw %n, and keep [it|them all].</source>
        <translation>
            <numerusform>Después robas %n y lo conservas.</numerusform>
            <numerusform>Después robas %n y los conservas todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Later draw {count}, keep at least {least}.</source>
        <translation>Después robas {count} y conservas al menos {least}.</translation>
    </message>
    <message>
        <source>Longest path: +{points}.</source>
        <translation>Ruta más larga: +{points}.</translation>
    </message>
    <message>
        <source>Most tickets done: +{points}.</source>
        <translation>Más billetes completados: +{points}.</translation>
    </message>
    <message>
        <source>No bonus.</source>
        <translation>Sin bonificación.</translation>
    </message>
    <message>
        <source>No bonus</source>
        <translation>Sin bonificación</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n [point|points].</source>
        <translation>
            <numerusform>Hasta %n punto.</numerusform>
            <numerusform>Hasta %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal and bonuses…</source>
        <translation>Reparto y extras…</translation>
    </message>
    <message>
        <source>Deal and bonuses</source>
        <translation>Reparto y puntos extra</translation>
    </message>
    <message>
        <source>Dealt, besides long ones</source>
        <translation>Repartidos, sin los largos</translation>
    </message>
    <message>
        <source>Dealt at the start</source>
        <translation>Repartidos al empezar</translation>
    </message>
    <message>
        <source>Fewest kept at the start</source>
        <translation>Mínimo que conservar al inicio</translation>
    </message>
    <message>
        <source>Drawn later</source>
        <translation>Robados después</translation>
    </message>
    <message>
        <source>Fewest kept later</source>
        <translation>Mínimo que conservar después</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>Ruta más larga</translation>
    </message>
    <message>
        <source>Most tickets done</source>
        <translation>Más billetes completados</translation>
    </message>
    <message>
        <source>{bonus}: 0 to {most}</source>
        <translation>{bonus}: de 0 a {most}</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Como siempre</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {names} to reconnect</source>
        <translation>
            <numerusform>Esperando a que {names} se reconecte</numerusform>
            <numerusform>Esperando a que {names} se reconecten</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot start as it is set</source>
        <translation>La partida no puede empezar con estas opciones</translation>
    </message>
    <message numerus="yes">
        <source>Not here yet: {names}</source>
        <translation>
            <numerusform>Falta {names}</numerusform>
            <numerusform>Faltan {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty seats are left out</source>
        <translation>Los asientos vacíos no juegan</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for [one|%n] more [player|players]</source>
        <translation>
            <numerusform>Falta %n jugador</numerusform>
            <numerusform>Faltan %n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>You will watch this game</source>
        <translation>Vas a mirar esta partida</translation>
    </message>
    <message>
        <source>Waiting for {host} to start</source>
        <translation>Esperando a que {host} empiece</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] joined.</source>
        <translation>
            <numerusform>Se unió {names}.</numerusform>
            <numerusform>Se unieron {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last results. The game can start, and will wait.</source>
        <translation>
            <numerusform>{names} sigue en los últimos resultados. La partida puede empezar, y esperará.</numerusform>
            <numerusform>{names} siguen en los últimos resultados. La partida puede empezar, y esperará.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt. With it, this game cannot go on without its host, and nobody can take a bot’s seat later.</source>
        <translation>
            <numerusform>{names} tiene un ttr-qt anterior. Por eso la partida no podrá seguir sin su anfitrión, y nadie podrá ocupar después el asiento de un bot.</numerusform>
            <numerusform>{names} tienen un ttr-qt anterior. Por eso la partida no podrá seguir sin su anfitrión, y nadie podrá ocupar después el asiento de un bot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [win|wins]</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {wins}, {points}</source>
        <translation>{name}: {wins}, {points}</translation>
    </message>
    <message numerus="yes">
        <source>{names} could not join, having an older ttr-qt that cannot read the map. Have them install this version, or choose another map and ask them to join again.</source>
        <translation>
            <numerusform>{names} no pudo unirse: tiene un ttr-qt anterior, que no lee este mapa. Pídele que instale esta versión, o elige otro mapa y que vuelva a unirse.</numerusform>
            <numerusform>{names} no pudieron unirse: tienen un ttr-qt anterior, que no lee este mapa. Pídeles que instalen esta versión, o elige otro mapa y que vuelvan a unirse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found the table full. A seat is free now: ask them to join again, or to sit down.</source>
        <translation>
            <numerusform>{names} encontró la mesa llena. Ya hay un asiento libre: pídele que vuelva a unirse o que se siente.</numerusform>
            <numerusform>{names} encontraron la mesa llena. Ya hay un asiento libre: pídeles que vuelvan a unirse o que se sienten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found the table full. To make room, remove a seat with its ×.</source>
        <translation>
            <numerusform>{names} encontró la mesa llena. Para hacerle lugar, quita un asiento con su ×.</numerusform>
            <numerusform>{names} encontraron la mesa llena. Para hacerles lugar, quita un asiento con su ×.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair draw decides who starts, unless the youngest is marked.</source>
        <translation>Se sortea quién empieza, salvo que se marque quién es más joven.</translation>
    </message>
    <message>
        <source>{name} starts, being the youngest.</source>
        <translation>Empieza {name}, por ser más joven.</translation>
    </message>
    <message>
        <source>Whoever takes seat {number} starts, being the youngest.</source>
        <translation>Empieza quien ocupe el asiento {number}, por ser más joven.</translation>
    </message>
    <message>
        <source>With two or three players, only one track of a double route can be claimed.</source>
        <translation>Con dos o tres jugadores, solo se puede cubrir una vía de cada recorrido doble.</translation>
    </message>
    <message>
        <source>The people at this computer see each other’s cards and tickets.</source>
        <translation>Quienes juegan en este dispositivo ven las cartas y los billetes de los demás.</translation>
    </message>
    <message>
        <source>Cards and tickets are hidden while this computer passes from one person to the next.</source>
        <translation>Las cartas y los billetes se ocultan mientras el dispositivo pasa de una persona a otra.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edición</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Exit Full Screen</source>
        <translation>Salir de pantalla completa</translation>
    </message>
    <message>
        <source>The program met an error that it did not expect, so the last thing that you did may not have worked. If the trouble goes on, close the program and start it again.</source>
        <translation>El programa tuvo un error inesperado, así que puede que lo último que hiciste no haya funcionado. Si el problema sigue, ciérralo y vuelve a abrirlo.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Los detalles están en {path}</translation>
    </message>
    <message>
        <source>Everyone has cards, and tickets to choose from</source>
        <translation>Todos tienen cartas, y billetes para elegir</translation>
    </message>
    <message>
        <source>A bot made this move</source>
        <translation>Esta jugada la hizo un bot</translation>
    </message>
    <message>
        <source>{name} chose tickets</source>
        <translation>{name} eligió billetes</translation>
    </message>
    <message>
        <source>{name} drew {tickets}</source>
        <translation>{name} robó {tickets}</translation>
    </message>
    <message>
        <source>A practice game with the same hands and tickets, and new draws. It does not count.</source>
        <translation>Una partida de práctica con las mismas manos y billetes, y el mazo barajado de nuevo. No cuenta.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>Tu asiento</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Por {name}</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The game begins with the choice of tickets.</source>
        <translation>La partida empieza con la elección de billetes.</translation>
    </message>
    <message>
        <source>The game begins in round {number}, with your turn.</source>
        <translation>La partida empieza en la ronda {number}, y te toca a ti.</translation>
    </message>
    <message>
        <source>The game begins in round {number}, with {name}’s turn.</source>
        <translation>La partida empieza en la ronda {number}, y le toca a {name}.</translation>
    </message>
    <message>
        <source>‹ Back to the replay</source>
        <translation>‹ Volver a la repetición</translation>
    </message>
    <message>
        <source>‹ Back to the review</source>
        <translation>‹ Volver al análisis</translation>
    </message>
    <message>
        <source>‹ Back to the scores</source>
        <translation>‹ Volver a los resultados</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Pick a player to see only what they saw</source>
        <translation>Elige a un jugador para ver solo lo que vio</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>Todo a la vista</translation>
    </message>
    <message>
        <source>Leave the replay</source>
        <translation>Salir de la repetición</translation>
    </message>
    <message>
        <source>Watch as {name}</source>
        <translation>Mirar como {name}</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Was it fair?</source>
        <translation>¿Juego limpio?</translation>
    </message>
    <message>
        <source>Move {number} of {count}</source>
        <translation>Jugada {number} de {count}</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Fingerprint, to compare aloud</source>
        <translation>Huella, para comparar en voz alta</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detalles…</translation>
    </message>
    <message>
        <source>Details of the check</source>
        <translation>Detalles de la comprobación</translation>
    </message>
    <message>
        <source>{got} in {tries}, {expected} expected</source>
        <translation>{got} en {tries}; lo esperable: {expected}</translation>
    </message>
    <message>
        <source>Luck report</source>
        <translation>Informe de suerte</translation>
    </message>
    <message>
        <source>Luck can be measured only in a game that has passed its check.</source>
        <translation>La suerte solo se puede medir en una partida que haya superado la comprobación.</translation>
    </message>
    <message>
        <source>The luck report follows as soon as the game has been checked.</source>
        <translation>El informe de suerte aparecerá en cuanto se compruebe la partida.</translation>
    </message>
    <message>
        <source>Going over every draw…</source>
        <translation>Repasando cada carta robada…</translation>
    </message>
    <message>
        <source>Locomotives drawn blind</source>
        <translation>Locomotoras sacadas del mazo</translation>
    </message>
    <message>
        <source>Extra cards in tunnels</source>
        <translation>Cartas extra en túneles</translation>
    </message>
    <message numerus="yes">
        <source>%n [draw|draws]</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [tunnel|tunnels]</source>
        <translation>
            <numerusform>%n túnel</numerusform>
            <numerusform>%n túneles</numerusform>
        </translation>
    </message>
    <message>
        <source>what happened</source>
        <translation>lo que pasó</translation>
    </message>
    <message>
        <source>what chance predicts</source>
        <translation>lo esperable</translation>
    </message>
    <message>
        <source>the usual range</source>
        <translation>el margen habitual</translation>
    </message>
    <message numerus="yes">
        <source>{names} [wins|share the win]!</source>
        <translation>
            <numerusform>¡Gana {names}!</numerusform>
            <numerusform>¡{names} comparten la victoria!</numerusform>
        </translation>
    </message>
    <message>
        <source>Level on {total} points, and on tickets completed, stations built and longest path too</source>
        <translation>Empate a {total} puntos, y también en billetes completados, estaciones construidas y ruta más larga</translation>
    </message>
    <message>
        <source>Level on {total} points, and on tickets completed and longest path too</source>
        <translation>Empate a {total} puntos, y también en billetes completados y ruta más larga</translation>
    </message>
    <message>
        <source>{total} points, {lead} ahead of {rival}</source>
        <translation>{total} puntos, {lead} más que {rival}</translation>
    </message>
    <message>
        <source>Level with {rival} on {total} points, but completed more tickets: {won} to {lost}</source>
        <translation>Empata con {rival} a {total} puntos, pero completó más billetes: {won} contra {lost}</translation>
    </message>
    <message>
        <source>Level with {rival} on points and tickets done, but built fewer stations: {won} to {lost}</source>
        <translation>Empata con {rival} en puntos y billetes, pero construyó menos estaciones: {won} contra {lost}</translation>
    </message>
    <message>
        <source>Tied with {rival} on points, tickets done and stations, but a longer path: {won} to {lost}</source>
        <translation>Empata con {rival} en puntos, billetes y estaciones, pero su ruta es más larga: {won} contra {lost}</translation>
    </message>
    <message>
        <source>Tied with {rival} on points and tickets done, but a longer path: {won} to {lost}</source>
        <translation>Empata con {rival} en puntos y billetes, pero su ruta es más larga: {won} contra {lost}</translation>
    </message>
    <message>
        <source>Why did I lose?</source>
        <translation>¿Por qué perdí?</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analizar la partida</translation>
    </message>
    <message numerus="yes">
        <source>[Bonus|Bonuses]</source>
        <translation>
            <numerusform>Extra</numerusform>
            <numerusform>Extras</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of the game</source>
        <translation>Gráfico de la partida</translation>
    </message>
    <message>
        <source>{name}: {routes} after the routes, {total} at the end</source>
        <translation>{name}: {routes} con los recorridos, {total} al final</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>{done} of {held} done</source>
        <translation>{done} de {held}</translation>
    </message>
    <message>
        <source>{count} unbuilt</source>
        <translation>{count} sin usar</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>See {name}’s tickets on the map</source>
        <translation>Ver en el mapa los billetes de {name}</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Salir de la mesa</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>No rematch after all</source>
        <translation>Mejor sin revancha</translation>
    </message>
    <message>
        <source>Ask for a rematch</source>
        <translation>Pedir la revancha</translation>
    </message>
    <message>
        <source>{name} {wins} ({points})</source>
        <translation>{name} {wins} ({points})</translation>
    </message>
    <message>
        <source>{count} pts</source>
        <translation>{count} pts.</translation>
    </message>
    <message>
        <source>The series: {standings}</source>
        <translation>La serie: {standings}</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>El anfitrión se fue</translation>
    </message>
    <message numerus="yes">
        <source>{names} [wants|want] a rematch</source>
        <translation>
            <numerusform>{names} quiere la revancha</numerusform>
            <numerusform>{names} quieren la revancha</numerusform>
        </translation>
    </message>
    <message>
        <source>The host decides on a rematch</source>
        <translation>El anfitrión decide si hay revancha</translation>
    </message>
    <message>
        <source>Standings: {totals}</source>
        <translation>Clasificación: {totals}</translation>
    </message>
    <message>
        <source>Every route has scored by its length. Now the tickets are turned over.</source>
        <translation>Cada recorrido ya puntuó según su longitud. Ahora se descubren los billetes.</translation>
    </message>
    <message>
        <source>Each station that was never built is worth {points}.</source>
        <translation>Cada estación sin construir vale {points}.</translation>
    </message>
    <message>
        <source>Unbuilt stations</source>
        <translation>Estaciones sin construir</translation>
    </message>
    <message>
        <source>The station in {city} borrows {route} from {owner}.</source>
        <translation>La estación de {city} toma prestado {route}, de {owner}.</translation>
    </message>
    <message>
        <source>A station helps</source>
        <translation>Una estación ayuda</translation>
    </message>
    <message>
        <source>{a} to {b}: the train gets through.</source>
        <translation>De {a} a {b}: el tren llega.</translation>
    </message>
    <message>
        <source>{a} to {b}: the train gets through, thanks to a station.</source>
        <translation>De {a} a {b}: el tren llega, gracias a una estación.</translation>
    </message>
    <message>
        <source>{a} and {b} were never joined.</source>
        <translation>De {a} a {b}: el tren no llega.</translation>
    </message>
    <message>
        <source>Ticket {number} of {count}</source>
        <translation>Billete {number} de {count}</translation>
    </message>
    <message>
        <source>One unbroken line of {cars}
over {routes}.</source>
        <translation>Una ruta continua de {cars}
en {routes}.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has the longest path: {cars} from end to end|tie for the longest path, {cars}, and each gets the bonus].</source>
        <translation>
            <numerusform>{names} tiene la ruta más larga: {cars} de punta a punta.</numerusform>
            <numerusform>{names} empatan en la ruta más larga, con {cars}, y cada cual gana la bonificación.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Express</source>
        <translation>El Expreso</translation>
    </message>
    <message>
        <source>The Globetrotter</source>
        <translation>El Trotamundos</translation>
    </message>
    <message>
        <source>Nobody completed a ticket, so nobody gets the bonus.</source>
        <translation>Nadie completó un billete, así que nadie gana la bonificación.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [completed {tickets}, the most of anyone|tie with {tickets} completed, and each gets the bonus].</source>
        <translation>
            <numerusform>{names} completó {tickets}, más que nadie.</numerusform>
            <numerusform>{names} empatan con {tickets}, y cada cual gana la bonificación.</numerusform>
        </translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Scoring, step by step</source>
        <translation>Puntuación paso a paso</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>How the game went</source>
        <translation>Cómo fue la partida</translation>
    </message>
    <message>
        <source>How the points added up</source>
        <translation>Cómo se sumaron los puntos</translation>
    </message>
    <message>
        <source>{ticket}, completed</source>
        <translation>{ticket}, completado</translation>
    </message>
    <message>
        <source>Tickets: {tickets}</source>
        <translation>Billetes: {tickets}</translation>
    </message>
    <message>
        <source>Final scoring</source>
        <translation>Puntuación final</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Saltar al resultado</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Arrow keys step · {space} pauses · {escape} skips</source>
        <translation>Flechas: paso a paso · {space}: pausa · {escape}: saltar</translation>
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
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>What the review found</source>
        <translation>Qué encontró el análisis</translation>
    </message>
    <message>
        <source>See it on the map</source>
        <translation>Verlo en el mapa</translation>
    </message>
    <message>
        <source>The review found no clear mistake. {name}’s chance of winning fell most here, from {before} to {after}, which may have been bad luck or a rival’s good move.</source>
        <translation>El análisis no encontró ningún error claro. Aquí es donde más bajó la probabilidad de ganar de {name}: del {before} al {after}. Pudo ser mala suerte o una buena jugada rival.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>The biggest drop</source>
        <translation>La mayor caída</translation>
    </message>
    <message>
        <source>One route short</source>
        <translation>Faltó un recorrido</translation>
    </message>
    <message>
        <source>A station unbuilt</source>
        <translation>Una estación sin usar</translation>
    </message>
    <message>
        <source>A better last turn</source>
        <translation>Un último turno mejor</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Paso cortado</translation>
    </message>
    <message>
        <source>A station not needed</source>
        <translation>Una estación de más</translation>
    </message>
    <message>
        <source>{points} in routes</source>
        <translation>{points} en recorridos</translation>
    </message>
    <message>
        <source>{points} in tickets</source>
        <translation>{points} en billetes</translation>
    </message>
    <message>
        <source>{points} in stations</source>
        <translation>{points} en estaciones</translation>
    </message>
    <message>
        <source>{points} for the longest path</source>
        <translation>{points} por la ruta más larga</translation>
    </message>
    <message>
        <source>{points} for the Globetrotter</source>
        <translation>{points} por el Trotamundos</translation>
    </message>
    <message>
        <source>Beside {rival}: {parts}.</source>
        <translation>Frente a {rival}: {parts}.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets] failed.</source>
        <translation>
            <numerusform>No completó %n billete.</numerusform>
            <numerusform>No completó %n billetes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The [ticket|tickets] {titles} failed.</source>
        <translation>
            <numerusform>No completó el billete {titles}.</numerusform>
            <numerusform>No completó los billetes {titles}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with {points}</source>
        <translation>Ganó con {points}</translation>
    </message>
    <message>
        <source>Lost a tie</source>
        <translation>Perdió el desempate</translation>
    </message>
    <message>
        <source>Lost by {points}</source>
        <translation>Perdió por {points}</translation>
    </message>
    <message>
        <source>Everyone has chosen their tickets</source>
        <translation>Todos han elegido sus billetes</translation>
    </message>
    <message>
        <source>Before the first turn</source>
        <translation>Antes del primer turno</translation>
    </message>
    <message>
        <source>Round {number}, the last turn</source>
        <translation>Ronda {number}, último turno</translation>
    </message>
    <message>
        <source>Round {number}, after {name}’s claim</source>
        <translation>Ronda {number}, tras el recorrido de {name}</translation>
    </message>
    <message>
        <source>Round {number}, before {name}’s turn</source>
        <translation>Ronda {number}, antes del turno de {name}</translation>
    </message>
    <message numerus="yes">
        <source>Flags mark the [ticket|tickets] {titles}</source>
        <translation>
            <numerusform>Las banderas marcan el billete {titles}</numerusform>
            <numerusform>Las banderas marcan los billetes {titles}</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay from here</source>
        <translation>Ver desde aquí</translation>
    </message>
    <message>
        <source>Click a turn to see it, or twice to replay it</source>
        <translation>Un clic muestra un turno; dos, su repetición</translation>
    </message>
    <message>
        <source>Going over the game…</source>
        <translation>Analizando la partida…</translation>
    </message>
    <message numerus="yes">
        <source>Stations: One costs a turn, a card and %n [point|points]. Rescuing an 8-point ticket gains you 16.</source>
        <translation>
            <numerusform>Estaciones: Una cuesta un turno, una carta y %n punto. Salvar un billete de 8 puntos te hace ganar 16.</numerusform>
            <numerusform>Estaciones: Una cuesta un turno, una carta y %n puntos. Salvar un billete de 8 puntos te hace ganar 16.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>One railway: Keep tickets that overlap, so that one line serves several and grows toward the longest path.</source>
        <translation>Una sola línea: Quédate con billetes que compartan camino. Así una línea sirve para varios y crece hacia la ruta más larga.</translation>
    </message>
    <message>
        <source>One railway: Keep tickets that overlap, so that one line serves several.</source>
        <translation>Una sola línea: Quédate con billetes que compartan camino. Así una línea sirve para varios.</translation>
    </message>
    <message>
        <source>Many tickets: Short ones along your line cost few cars, and each counts toward the Globetrotter.</source>
        <translation>Muchos billetes: Los cortos que quedan de paso gastan pocos vagones, y todos cuentan para el Trotamundos.</translation>
    </message>
    <message>
        <source>Your plan: The board shows the fewest cars that would finish your tickets, and the line above your hand says which cards you lack. A route glows when it is in your plan and you can pay for it.</source>
        <translation>Tu plan: El tablero muestra cómo completar tus billetes con menos vagones, y la línea sobre tu mano dice qué cartas te faltan. Un recorrido brilla si está en tu plan y puedes pagarlo.</translation>
    </message>
    <message>
        <source>Stuck: Hint suggests a move and says why, and Enter plays it. In a game on one computer you can take back your last turn, which makes it a practice game.</source>
        <translation>Si dudas: «Pista» sugiere una jugada y explica por qué; con Intro la haces. Si se juega en un solo dispositivo, puedes deshacer tu último turno, y la partida pasa a ser de práctica.</translation>
    </message>
    <message>
        <source>Gather first: A big hand gives nothing away, and lets you claim several routes in a row before anyone sees where you are going.</source>
        <translation>Primero, junta cartas: Una mano grande no delata nada, y te deja cubrir varios recorridos seguidos antes de que vean adónde vas.</translation>
    </message>
    <message>
        <source>Narrow places: Claim early the short routes that have no good way round. With two or three players, every double route is such a place.</source>
        <translation>Pasos estrechos: Cubre pronto los recorridos cortos que no tengan un buen rodeo. Con dos o tres jugadores, todo recorrido doble es un paso estrecho.</translation>
    </message>
    <message>
        <source>Draw blind: When nothing face up helps, the deck may give you a locomotive at half price.</source>
        <translation>Roba a ciegas: Si no te sirve ninguna carta boca arriba, el mazo puede darte una locomotora a mitad de precio.</translation>
    </message>
    <message>
        <source>Tunnels: Bring a spare card or two. The game shows your chances before you dig.</source>
        <translation>Túneles: Lleva una o dos cartas de más. El juego te muestra tus probabilidades antes de excavar.</translation>
    </message>
    <message>
        <source>Count cars: Draw new tickets when your railway is large and the end is far off. Once anyone has ten cars or fewer, finish what you have.</source>
        <translation>Cuenta los vagones: Roba billetes cuando tu red sea grande y el final quede lejos. En cuanto alguien tenga diez vagones o menos, completa los que tienes.</translation>
    </message>
    <message>
        <source>Go long: A route of {long} cars earns {much} points in one turn, and one of {short} only {little}.</source>
        <translation>A lo grande: Un recorrido de {long} vagones da {much} puntos en un turno, y uno de {short}, solo {little}.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <translation>Otras formas de jugar</translation>
    </message>
    <message>
        <source>Standard: There are 46 regular tickets. You must keep your long ticket, and several players may have a station in one city.</source>
        <translation>Estándar: Hay 46 billetes normales. Debes quedarte con tu billete largo, y varios jugadores pueden tener estación en la misma ciudad.</translation>
    </message>
    <message>
        <source>Rulebook: As printed in 2005. There are 40 regular tickets, you may give back the long one, and a city holds only one station.</source>
        <translation>Oficiales: Las reglas impresas en 2005. Hay 40 billetes normales, puedes devolver el largo, y en cada ciudad cabe una sola estación.</translation>
    </message>
    <message>
        <source>House rules: When setting a table, the host can switch each of those three by itself, and change the cars, the tickets dealt and kept, and the bonuses.</source>
        <translation>Reglas de la casa: Al preparar la mesa, el anfitrión puede cambiar cada una de esas tres por separado, y también los vagones, los billetes que se reparten y se conservan, y las bonificaciones.</translation>
    </message>
    <message>
        <source>USA: This map has no tunnels, ferries, stations or long tickets. You are dealt three tickets and keep at least two. It has ticket sets of its own.</source>
        <translation>Estados Unidos: Este mapa no tiene túneles, ferris, estaciones ni billetes largos. Recibes tres billetes y te quedas con al menos dos. Tiene sus propias colecciones de billetes.</translation>
    </message>
    <message>
        <source>Other maps: Each sets its own numbers of cars, stations and tickets. The host can import one, and the guests receive it when they join. At a table, these pages give its own rules.</source>
        <translation>Otros mapas: Cada uno fija sus vagones, estaciones y billetes. El anfitrión puede importar uno, y los invitados lo reciben al unirse. En una mesa, estas páginas explican las reglas de esa mesa.</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Jugar en compañía</translation>
    </message>
    <message>
        <source>One computer: Take turns at the screen. A curtain hides your cards and tickets while you change places, unless you choose to play with open hands.</source>
        <translation>Una pantalla: Se juega por turnos en el mismo dispositivo. Un telón oculta tus cartas y billetes durante el cambio, salvo que elijas jugar con las cartas a la vista.</translation>
    </message>
    <message>
        <source>Several: One person hosts a table and reads out its code. The others, on the same network, choose Join a table.</source>
        <translation>En red: Una persona crea una mesa y lee su código en voz alta. Los demás, en la misma red, eligen «Unirse a una mesa».</translation>
    </message>
    <message>
        <source>Nothing is lost: Every move is saved. If a laptop sleeps or the Wi-Fi drops, its seat is kept and it comes back by itself.</source>
        <translation>Nada se pierde: Cada jugada se guarda. Si un dispositivo se suspende o falla la red wifi, conserva su asiento y vuelve por sí solo.</translation>
    </message>
    <message>
        <source>Without the host: A host who has to go hands the table to a guest. If the host is just gone, a guest can choose to go on without them.</source>
        <translation>Sin el anfitrión: Si tiene que irse, cede la mesa a un invitado. Si desaparece sin más, un invitado puede decidir que la partida siga.</translation>
    </message>
    <message>
        <source>A fair deck: Every player’s computer adds a secret to each draw, so nobody, not even the host, can choose a card or know the next one.</source>
        <translation>Un mazo sin trampas: El dispositivo de cada jugador aporta un secreto al sorteo de cada carta. Nadie, ni el anfitrión, puede elegir una carta ni saber cuál viene.</translation>
    </message>
    <message>
        <source>Checked: At the end, your own computer replays the whole game and tells you whether all was in order. A tampered program could peek at hands if it has hosted or has a spare key.</source>
        <translation>Comprobado: Al final, tu propio dispositivo repasa toda la partida y te dice si todo estuvo en orden. Un programa alterado podría espiar las manos si ha sido anfitrión o tiene una llave de repuesto.</translation>
    </message>
    <message numerus="yes">
        <source>%n [station|stations]</source>
        <translation>
            <numerusform>%n estación</numerusform>
            <numerusform>%n estaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>You begin with: {pieces}, 4 train cards, and {tickets}. The youngest player goes first.</source>
        <translation>Empiezas con: {pieces}, 4 cartas de vagón y {tickets}. Juega primero quien sea más joven.</translation>
    </message>
    <message>
        <source>You begin with: {pieces}, 4 train cards, and a choice of {tickets}. The youngest player goes first.</source>
        <translation>Empiezas con: {pieces}, 4 cartas de vagón y, para elegir, {tickets}. Juega primero quien sea más joven.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>De qué se trata</translation>
    </message>
    <message>
        <source>Red has joined both cities</source>
        <translation>Rojo ha unido las dos ciudades</translation>
    </message>
    <message>
        <source>Your aim: Build railways across the map, and finish with the most points. Points come from the routes that you claim and from your secret tickets, each of which names two cities to join.</source>
        <translation>Tu objetivo: Tiende vías por el mapa y termina con más puntos que nadie. Dan puntos los recorridos que cubres y tus billetes de destino, que son secretos e indican dos ciudades que debes unir.</translation>
    </message>
    <message>
        <source>On your turn: Do just one of four things. Draw train cards, claim a route, draw tickets, or build a station.</source>
        <translation>En tu turno: Haz solo una de estas cuatro cosas. Roba cartas de vagón, cubre un recorrido, roba billetes o construye una estación.</translation>
    </message>
    <message>
        <source>On your turn: Do just one of three things. Draw train cards, claim a route, or draw tickets.</source>
        <translation>En tu turno: Haz solo una de estas tres cosas. Roba cartas de vagón, cubre un recorrido o roba billetes.</translation>
    </message>
    <message>
        <source>The end: When someone is down to two cars or fewer, everyone has one last turn.</source>
        <translation>El final: Cuando a alguien le quedan dos vagones o menos, todos juegan un último turno.</translation>
    </message>
    <message>
        <source>Drawing cards</source>
        <translation>Robar cartas</translation>
    </message>
    <message>
        <source>The deck, and the five cards that lie face up</source>
        <translation>El mazo y las cinco cartas boca arriba</translation>
    </message>
    <message>
        <source>Take two: One at a time, from the face-up cards or blind from the deck. A face-up card is replaced at once, and your hand has no limit.</source>
        <translation>Roba dos: De una en una, de las que están boca arriba o a ciegas del mazo. Una carta boca arriba se repone al instante, y tu mano no tiene límite.</translation>
    </message>
    <message>
        <source>Locomotives: They stand in for any colour. A face-up locomotive is your whole turn, so it cannot be your second card. One that you draw blind counts as just one card.</source>
        <translation>Locomotoras: Son comodines y valen por cualquier color. Una locomotora boca arriba gasta todo tu turno, así que no puede ser tu segunda carta. Si sale del mazo, cuenta como una sola carta.</translation>
    </message>
    <message>
        <source>Too many: Whenever three of the five face-up cards are locomotives, all five are swept away and new ones laid.</source>
        <translation>Demasiadas: Si tres de las cinco cartas boca arriba son locomotoras, se retiran las cinco y se sacan otras.</translation>
    </message>
    <message>
        <source>The deck: It holds 12 cards of each of 8 colours, and 14 locomotives. When it runs out, the discards take its place.</source>
        <translation>El mazo: Tiene 8 colores, con 12 cartas de cada uno, y 14 locomotoras. Cuando se acaba, se rehace con los descartes.</translation>
    </message>
    <message>
        <source>Blue paid three green for this one</source>
        <translation>Azul pagó tres verdes por este</translation>
    </message>
    <message numerus="yes">
        <source>%n [car earns|cars earn] {points}</source>
        <translation>
            <numerusform>%n vagón da {points}</numerusform>
            <numerusform>%n vagones dan {points}</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side: Nobody may own two tracks between the same two cities. With two or three players, claiming one track closes the rest.</source>
        <translation>Vías paralelas: Nadie puede tener dos vías entre las mismas dos ciudades. Con dos o tres jugadores, al cubrir una se cierran las demás.</translation>
    </message>
    <message>
        <source>Double routes: Nobody may own both tracks. With two or three players, claiming one track closes the other.</source>
        <translation>Recorridos dobles: Nadie puede tener las dos vías. Con dos o tres jugadores, al cubrir una se cierra la otra.</translation>
    </message>
    <message>
        <source>Claiming routes</source>
        <translation>Cubrir recorridos</translation>
    </message>
    <message>
        <source>Pay: One card for each space, in the route’s colour. A gray route takes any one colour. Any free route will do, even one far from your others.</source>
        <translation>Paga: Una carta por casilla, del color del recorrido. Si es gris, eliges tú el color, pero solo uno. Sirve cualquier recorrido libre, aunque esté lejos de los tuyos.</translation>
    </message>
    <message>
        <source>Score: {scores}.</source>
        <translation>Puntos: {scores}.</translation>
    </message>
    <message>
        <source>One way to pay for Roma – Palermo</source>
        <translation>Una forma de pagar Roma – Palermo</translation>
    </message>
    <message>
        <source>Spot one: A ferry crosses water, with ripples along its spaces and a locomotive printed on one or more of them.</source>
        <translation>Cómo son: Un ferri cruza el agua. Tiene olas junto a sus casillas, y una locomotora dibujada en una o varias de ellas.</translation>
    </message>
    <message>
        <source>Pay: A locomotive card for each printed locomotive, and the rest in any one colour. More locomotives may stand in, as usual.</source>
        <translation>Paga: Una carta de locomotora por cada locomotora dibujada, y el resto de un mismo color. Como siempre, puedes usar más locomotoras como comodines.</translation>
    </message>
    <message>
        <source>Plan ahead: If a ticket takes you over the water, put locomotives by early.</source>
        <translation>Piensa antes: Si un billete te lleva por mar, guarda locomotoras desde el principio.</translation>
    </message>
    <message>
        <source>You lay two green</source>
        <translation>Pones dos verdes</translation>
    </message>
    <message>
        <source>A green and a locomotive: pay two more</source>
        <translation>Una verde y una locomotora: pagas dos más</translation>
    </message>
    <message>
        <source>Dig: A tunnel’s spaces have jagged edges. Lay the usual cards, and three more are turned up from the deck.</source>
        <translation>Excava: Las casillas de un túnel tienen el borde dentado. Pon las cartas de siempre, y se descubren tres más del mazo.</translation>
    </message>
    <message>
        <source>Pay extra: Each one that is a locomotive, or of the colour that you laid, costs one more card of that colour or a locomotive. If you laid only locomotives, only locomotives count, and only they can pay.</source>
        <translation>Paga el extra: Por cada una que sea locomotora o del color que pusiste, pagas otra carta de ese color o una locomotora. Si solo pusiste locomotoras, solo cuentan las locomotoras, y solo con ellas puedes pagar.</translation>
    </message>
    <message>
        <source>Or give up: If you cannot or will not pay, you take your cards back and your turn is over.</source>
        <translation>O retírate: Si no puedes o no quieres pagar, recuperas tus cartas y tu turno termina.</translation>
    </message>
    <message>
        <source>Pay: You have one station, and it costs any one card.</source>
        <translation>Paga: Tienes una estación, y cuesta una carta cualquiera.</translation>
    </message>
    <message numerus="yes">
        <source>Pay: You have %n stations. The first costs one card, and each after it one more than the last, all of one colour.</source>
        <translation>
            <numerusform>Paga: Tienes %n estación, y cuesta una carta cualquiera.</numerusform>
            <numerusform>Paga: Tienes %n estaciones. La primera cuesta una carta, y cada una de las siguientes, una más que la anterior, todas del mismo color.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where: In any city where you have none yet, even if a rival has one there.</source>
        <translation>Dónde: En cualquier ciudad donde aún no tengas una, aunque un rival tenga allí la suya.</translation>
    </message>
    <message>
        <source>Where: In any city that has no station yet.</source>
        <translation>Dónde: En cualquier ciudad que aún no tenga estación.</translation>
    </message>
    <message>
        <source>Or save it: Each station that you never build is worth {points}.</source>
        <translation>O guárdala: Cada estación que no construyas vale {points}.</translation>
    </message>
    <message>
        <source>The first costs one card</source>
        <translation>La primera cuesta una carta</translation>
    </message>
    <message>
        <source>It costs one card</source>
        <translation>Cuesta una carta</translation>
    </message>
    <message>
        <source>The second, two alike</source>
        <translation>La segunda, dos iguales</translation>
    </message>
    <message>
        <source>Borrow a route: A station lets your tickets use one of a rival’s routes out of the station’s city. Here Red reaches Berlin over Yellow’s line. The game picks the best route for you at the end. It does not count toward the longest path.</source>
        <translation>Un recorrido prestado: Con una estación, tus billetes pueden usar un recorrido ajeno que salga de la ciudad de la estación. Aquí, Rojo llega a Berlín por la vía de Amarillo. Al final, el juego elige el que más te conviene. No cuenta para la ruta más larga.</translation>
    </message>
    <message>
        <source>For the longest path</source>
        <translation>Por la ruta más larga</translation>
    </message>
    <message>
        <source>For the most tickets completed</source>
        <translation>Por completar más billetes</translation>
    </message>
    <message>
        <source>Add up: Your routes, and your tickets won and lost.</source>
        <translation>Suma: Tus recorridos y tus billetes completados, menos los que no completaste.</translation>
    </message>
    <message>
        <source>A tie: It goes to most tickets completed, then the longer path.</source>
        <translation>Empate: Gana quien haya completado más billetes y, después, quien tenga la ruta más larga.</translation>
    </message>
    <message>
        <source>A tie: It goes to most tickets completed, then fewest stations built, then the longer path.</source>
        <translation>Empate: Gana quien haya completado más billetes; después, quien haya construido menos estaciones; y después, quien tenga la ruta más larga.</translation>
    </message>
    <message>
        <source>Add up: Your routes, your tickets won and lost, and {points} for each station not built.</source>
        <translation>Suma: Tus recorridos, tus billetes completados y {points} puntos por cada estación sin construir. Resta los billetes que no completaste.</translation>
    </message>
    <message>
        <source>The Express: {points} more go to the longest unbroken path of one player’s own cars. It may loop, but uses no route twice. All who tie for it get the {points}.</source>
        <translation>El Expreso: Da {points} puntos más a la ruta continua más larga hecha con los vagones de un mismo jugador. Puede dar vueltas, pero sin repetir recorridos. Si hay empate, cada cual gana los {points}.</translation>
    </message>
    <message>
        <source>The Globetrotter: {points} more go to whoever completes the most tickets, and to all who tie. If no ticket is completed, nobody gets them.</source>
        <translation>El Trotamundos: Da {points} puntos más a quien complete más billetes, y a todos los que empaten. Si nadie completa ninguno, no es para nadie.</translation>
    </message>
    <message>
        <source>The final score</source>
        <translation>La puntuación final</translation>
    </message>
    <message>
        <source>Last round: It begins when a player ends a turn with two cars or fewer. Everyone, that player too, has one more turn.</source>
        <translation>Última ronda: Empieza cuando alguien termina su turno con dos vagones o menos. Todos, también esa persona, juegan un turno más.</translation>
    </message>
    <message>
        <source>No bonus: In this game there is none for the longest path or the most tickets.</source>
        <translation>Sin bonificación: En esta partida no hay puntos extra por la ruta más larga ni por completar más billetes.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>How to play: {map}</source>
        <translation>Cómo se juega: {map}</translation>
    </message>
    <message>
        <source>Green needs one more route</source>
        <translation>A Verde le falta un recorrido</translation>
    </message>
    <message>
        <source>Those that you give back leave the game.</source>
        <translation>Los que devuelves quedan fuera de la partida.</translation>
    </message>
    <message>
        <source>Regular ones that you give back go under the pile, and long ones leave the game.</source>
        <translation>Los normales que devuelves van al fondo del montón, y los largos quedan fuera de la partida.</translation>
    </message>
    <message>
        <source>Those that you give back go under the pile.</source>
        <translation>Los que devuelves van al fondo del montón.</translation>
    </message>
    <message>
        <source>Win or lose: At the end, a ticket adds its points if your routes join its two cities, by any path. If they do not, it takes that many away.</source>
        <translation>Ganas o pierdes: Al final, un billete suma sus puntos si tus recorridos unen sus dos ciudades, por el camino que sea. Si no, te los resta.</translation>
    </message>
    <message>
        <source>At the start: {deal} {refused}</source>
        <translation>Al empezar: {deal} {refused}</translation>
    </message>
    <message>
        <source>In all: This game has {tickets}.</source>
        <translation>En total: Esta partida tiene {tickets}.</translation>
    </message>
    <message>
        <source>A game is played with one set. Choose it with the map, before the game begins.</source>
        <translation>Cada partida se juega con una colección. Elígela junto con el mapa, antes de empezar.</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Elige una</translation>
    </message>
    <message>
        <source>{title} (this game)</source>
        <translation>{title} (esta partida)</translation>
    </message>
    <message>
        <source>House rules (this game)</source>
        <translation>Reglas de la casa (esta partida)</translation>
    </message>
    <message>
        <source>Its sets are the base tickets, 1910, Mega and Big Cities. In 1910 and Mega, the Globetrotter gives 15 points for the most tickets completed.</source>
        <translation>Sus colecciones son la básica, 1910, Mega y Grandes Ciudades. En 1910 y Mega, el Trotamundos da 15 puntos a quien complete más billetes.</translation>
    </message>
    <message>
        <source>USA</source>
        <translation>Estados Unidos</translation>
    </message>
    <message>
        <source>Ticket sets</source>
        <translation>Colecciones de billetes</translation>
    </message>
    <message numerus="yes">
        <source>%n long [ticket|tickets]</source>
        <translation>
            <numerusform>%n billete largo</numerusform>
            <numerusform>%n billetes largos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n regular [one|ones]</source>
        <translation>
            <numerusform>%n normal</numerusform>
            <numerusform>%n normales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw more: Spend a turn to take %n [ticket|tickets]. [It is|They are] yours for good, and secret until the end.</source>
        <translation>
            <numerusform>Roba más: Gasta un turno para robar %n billete. Es tuyo para siempre, y secreto hasta el final.</numerusform>
            <numerusform>Roba más: Gasta un turno para robar %n billetes. Son tuyos para siempre, y secretos hasta el final.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw more: Spend a turn to see {tickets}, and keep at least {least}. What you keep is yours for good, and secret until the end.</source>
        <translation>Roba más: Gasta un turno para ver {tickets} y quédate con al menos {least}. Lo que conservas es tuyo para siempre, y secreto hasta el final.</translation>
    </message>
    <message numerus="yes">
        <source>You are dealt {tickets}, and keep [it|them all].</source>
        <translation>
            <numerusform>Recibes {tickets}, y te lo quedas.</numerusform>
            <numerusform>Recibes {tickets}, y te quedas con todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep at least {least}, of which exactly one is long.</source>
        <translation>Recibes {tickets}, y te quedas con al menos {least}, de los que exactamente uno debe ser largo.</translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep at least {least}, of which at most one is long.</source>
        <translation>Recibes {tickets}, y te quedas con al menos {least}, de los que solo uno puede ser largo.</translation>
    </message>
    <message numerus="yes">
        <source>You are dealt {tickets}, and keep the long [one|ones] and at least {least} of the others.</source>
        <translation>
            <numerusform>Recibes {tickets}, y te quedas con el largo y al menos {least} de los otros.</numerusform>
            <numerusform>Recibes {tickets}, y te quedas con los largos y al menos {least} de los otros.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep any {least} or more.</source>
        <translation>Recibes {tickets}, y te quedas con {least} o más, los que quieras.</translation>
    </message>
    <message>
        <source>tunnel</source>
        <translation>túnel</translation>
    </message>
    <message>
        <source>ferry</source>
        <translation>ferri</translation>
    </message>
    <message>
        <source>Type a city or two to find them</source>
        <translation>Escribe una o dos ciudades</translation>
    </message>
    <message>
        <source>That is one of this set’s optional tickets. Add them in “Map and rules”.</source>
        <translation>Es uno de los billetes opcionales de esta colección. Añádelos en «Mapa y reglas».</translation>
    </message>
    <message>
        <source>Not in this set, but in {sets}. In “Map and rules”, choose the set or “Any printed ticket”.</source>
        <translation>No está en esta colección, sino en {sets}. En «Mapa y reglas», elige esa o «Cualquier billete impreso».</translation>
    </message>
    <message>
        <source>The map has no such route.</source>
        <translation>Ese recorrido no existe en el mapa.</translation>
    </message>
    <message>
        <source>The map has no such ticket.</source>
        <translation>Ese billete no existe en el mapa.</translation>
    </message>
    <message>
        <source>Leave the scorer</source>
        <translation>Salir del recuento</translation>
    </message>
    <message>
        <source>That cannot be. {reason}</source>
        <translation>Eso no puede ser. {reason}</translation>
    </message>
    <message>
        <source>Taken away from {name}: {thing}</source>
        <translation>{name} ya no tiene: {thing}</translation>
    </message>
    <message>
        <source>{name} owns the route {thing}</source>
        <translation>{name} tiene el recorrido {thing}</translation>
    </message>
    <message>
        <source>{name} has a station in {thing}</source>
        <translation>{name} tiene una estación en {thing}</translation>
    </message>
    <message>
        <source>{name} holds the ticket {thing}</source>
        <translation>{name} tiene el billete {thing}</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Score the game</source>
        <translation>Contar los puntos</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <comment>a person</comment>
        <translation>¿Quitar a {name}?</translation>
    </message>
    <message>
        <source>Their routes, stations and tickets go too.</source>
        <translation>También se quitan sus recorridos, estaciones y billetes.</translation>
    </message>
    <message>
        <source>Pick {name}’s tickets from the list. Click a city to see only its tickets.</source>
        <translation>Elige en la lista los billetes de {name}. Haz clic en una ciudad para ver solo los que llegan a ella.</translation>
    </message>
    <message>
        <source>Click {name}’s routes, and the cities with their stations. Click again to take one away.</source>
        <translation>Haz clic en los recorridos de {name} y en las ciudades de sus estaciones. Otro clic los quita.</translation>
    </message>
    <message>
        <source>Click {name}’s routes. Click again to take one away.</source>
        <translation>Haz clic en los recorridos de {name}. Otro clic los quita.</translation>
    </message>
    <message>
        <source>{name} has no tickets yet: choose Tickets, on the right</source>
        <translation>{name} aún no tiene billetes: elige «Billetes», a la derecha</translation>
    </message>
    <message>
        <source>{laid} of {all} cars</source>
        <translation>{laid}/{all} vagones</translation>
    </message>
    <message>
        <source>Name for {color}</source>
        <translation>Nombre para {color}</translation>
    </message>
    <message>
        <source>+ Add {color}</source>
        <translation>+ Añadir {color}</translation>
    </message>
    <message>
        <source>Add {color}</source>
        <translation>Añadir {color}</translation>
    </message>
    <message>
        <source>Mark for {name}</source>
        <translation>Marcar para {name}</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Quitar a {name}</translation>
    </message>
    <message>
        <source>Map and rules…</source>
        <translation>Mapa y reglas…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>An unsaved position cannot be restored</source>
        <translation>No se puede recuperar una posición sin guardar</translation>
    </message>
    <message>
        <source>The routes, stations and tickets that you marked have not been saved.</source>
        <translation>Los recorridos, estaciones y billetes que marcaste no se han guardado.</translation>
    </message>
    <message>
        <source>The result stays in the statistics.</source>
        <translation>El resultado sigue en las estadísticas.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>¿Descartar esta posición?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Opening {file}…</source>
        <translation>Abriendo {file}…</translation>
    </message>
    <message>
        <source>This position cannot be opened</source>
        <translation>No se puede abrir esta posición</translation>
    </message>
    <message>
        <source>This is the unsaved position that you were marking. Clear starts a new one.</source>
        <translation>Esta es la posición sin guardar que estabas marcando. Con «Vaciar» empiezas otra.</translation>
    </message>
    <message>
        <source>A crash would lose these marks, unless you save them. {reason}</source>
        <translation>Si el programa falla, estas marcas se perderán, a menos que las guardes. {reason}</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Guardada como {file}</translation>
    </message>
    <message>
        <source>Saving {file}…</source>
        <translation>Guardando {file}…</translation>
    </message>
    <message>
        <source>The position was not saved</source>
        <translation>La posición no se guardó</translation>
    </message>
    <message numerus="yes">
        <source>Taken away, as this set does not have [it|them]: {tickets}</source>
        <translation>
            <numerusform>Se quitó, porque no está en esta colección: {tickets}</numerusform>
            <numerusform>Se quitaron, porque no están en esta colección: {tickets}</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Change the position</source>
        <translation>‹ Cambiar la posición</translation>
    </message>
    <message>
        <source>Add to statistics</source>
        <translation>Añadir a estadísticas</translation>
    </message>
    <message>
        <source>The statistics go by name, and some of these players are called only by their colours.</source>
        <translation>Las estadísticas van por nombre, y algunos de estos jugadores solo tienen el de su color.</translation>
    </message>
    <message>
        <source>Name the players first?</source>
        <translation>¿Ponerles nombre antes?</translation>
    </message>
    <message>
        <source>Add as it is</source>
        <translation>Añadir tal cual</translation>
    </message>
    <message>
        <source>Name them</source>
        <translation>Poner nombres</translation>
    </message>
    <message>
        <source>Added to the statistics</source>
        <translation>Añadido a las estadísticas</translation>
    </message>
    <message>
        <source>The result was not added</source>
        <translation>El resultado no se añadió</translation>
    </message>
    <message>
        <source>Map and rules</source>
        <translation>Mapa y reglas</translation>
    </message>
    <message>
        <source>Ticket set</source>
        <translation>Colección de billetes</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>Leyendo el mapa…</translation>
    </message>
    <message>
        <source>Any printed ticket</source>
        <translation>Cualquier billete impreso</translation>
    </message>
    <message numerus="yes">
        <source>{tickets} [is|are] not in this set, and will be taken away.</source>
        <translation>
            <numerusform>{tickets} no está en esta colección, y se quitará.</numerusform>
            <numerusform>{tickets} no están en esta colección, y se quitarán.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shows the routes that would finish your tickets, and the cards that they need.</source>
        <translation>Muestra los recorridos que completarían tus billetes, y las cartas que necesitan.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Máxima</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>size</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Muy grande</translation>
    </message>
    <message>
        <source>Planning aids (off at this table)</source>
        <translation>Ayuda para planear (desactivada en esta mesa)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>{why}. This setting lasts until you close the window.</source>
        <translation>{why}. Este ajuste durará hasta que cierres la ventana.</translation>
    </message>
    <message>
        <source>As this computer ({language})</source>
        <translation>El del sistema ({language})</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>{full} full screen · {mute} sound · {rules} rules · {quit} quit</source>
        <translation>{full} pantalla completa · {mute} sonido · {rules} reglas · {quit} salir</translation>
    </message>
    <message>
        <source>Spare key</source>
        <translation>Llave de repuesto</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Give one</source>
        <translation>Darla</translation>
    </message>
    <message>
        <source>Give none</source>
        <translation>No darla</translation>
    </message>
    <message>
        <source>With one, your only guest can go on without you, but their computer could see your cards.</source>
        <translation>Con ella, tu único invitado puede seguir sin ti, pero su dispositivo podría ver tus cartas.</translation>
    </message>
    <message>
        <source>City names</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>As on the board</source>
        <translation>Como en el tablero</translation>
    </message>
    <message>
        <source>In my language</source>
        <translation>En mi idioma</translation>
    </message>
    <message>
        <source>The language and the city names change when you return to the first screen.</source>
        <translation>El idioma y los nombres de las ciudades cambiarán cuando vuelvas a la pantalla de inicio.</translation>
    </message>
    <message>
        <source>This computer cannot play the sounds. The command “ttr-qt doctor” says why.</source>
        <translation>Este dispositivo no puede reproducir los sonidos. El comando «ttr-qt doctor» explica por qué.</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <translation>Abriendo la partida…</translation>
    </message>
    <message>
        <source>This game was saved on another computer. No cards are shown until you say who you are.</source>
        <translation>Esta partida se guardó en otro dispositivo. No se mostrará ninguna carta hasta que digas quién eres.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>This computer still holds {name}’s seat. Return to it, and the game goes on when its host continues it.</source>
        <translation>Este dispositivo aún tiene el asiento de {name}. Vuelve a él, y la partida seguirá cuando su anfitrión la continúe.</translation>
    </message>
    <message>
        <source>Return to {name}’s seat</source>
        <translation>Volver al asiento de {name}</translation>
    </message>
    <message>
        <source>Choose one of these only if the game’s own host will not go on with it.</source>
        <translation>Elige una de estas opciones solo si el anfitrión de la partida no va a continuarla.</translation>
    </message>
    <message>
        <source>This copy ends at move {copy}, and you have seen move {seen}.</source>
        <translation>Esta copia termina en la jugada {copy}, y tú viste la {seen}.</translation>
    </message>
    <message>
        <source>Host it as {name}</source>
        <translation>Llevar la mesa como {name}</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Soy {name}</translation>
    </message>
    <message>
        <source>This computer hosts the game from now on.</source>
        <translation>Desde ahora, este dispositivo es el anfitrión de la partida.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [plays|play] here too, behind the hand-over screen.</source>
        <translation>
            <numerusform>{names} también juega aquí, con la pantalla tapada entre turnos.</numerusform>
            <numerusform>{names} también juegan aquí, con la pantalla tapada entre turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} can return with Continue.</source>
        <translation>
            <numerusform>{names} puede volver con «Continuar».</numerusform>
            <numerusform>{names} pueden volver con «Continuar».</numerusform>
        </translation>
    </message>
    <message>
        <source>This file stops at move {here}, but the game has since been played to its end.</source>
        <translation>Este archivo llega a la jugada {here}, pero después la partida se jugó hasta el final.</translation>
    </message>
    <message>
        <source>This file stops at move {here}, but the game has since been taken back to move {there}.</source>
        <translation>Este archivo llega a la jugada {here}, pero después la partida se deshizo hasta la jugada {there}.</translation>
    </message>
    <message>
        <source>This file stops at move {here}, but another save of the same game is at move {there}.</source>
        <translation>Este archivo llega a la jugada {here}, pero otro de la misma partida va por la {there}.</translation>
    </message>
    <message>
        <source>Going on from this file winds the game back.</source>
        <translation>Si sigues desde este archivo, la partida retrocede.</translation>
    </message>
    <message>
        <source>Which save do you mean?</source>
        <translation>¿Qué archivo quieres usar?</translation>
    </message>
    <message>
        <source>Go back to move {number}</source>
        <translation>Volver a la jugada {number}</translation>
    </message>
    <message>
        <source>See the finished game</source>
        <translation>Ver la partida terminada</translation>
    </message>
    <message>
        <source>Go on from move {number}</source>
        <translation>Seguir desde la jugada {number}</translation>
    </message>
    <message>
        <source>Your game with {names} is not finished. It stays in your list if you lay a new table.</source>
        <translation>Tu partida con {names} no ha terminado. Seguirá en tu lista si creas una mesa nueva.</translation>
    </message>
    <message>
        <source>Your game with {names} is over, but not everyone saw its end. At its table they get the result, and Play Again starts a new game.</source>
        <translation>Tu partida con {names} terminó, pero no todos vieron el final. En su mesa recibirán el resultado, y con «Jugar otra vez» empieza una nueva.</translation>
    </message>
    <message>
        <source>Back to the last table?</source>
        <translation>¿Volver a la última mesa?</translation>
    </message>
    <message>
        <source>Lay a new table</source>
        <translation>Crear una mesa nueva</translation>
    </message>
    <message>
        <source>Open that table</source>
        <translation>Abrir esa mesa</translation>
    </message>
    <message>
        <source>Continue that game</source>
        <translation>Continuar esa partida</translation>
    </message>
    <message>
        <source>Go on with your game?</source>
        <translation>¿Sigues con tu partida?</translation>
    </message>
    <message>
        <source>You have not finished your guided game yet.</source>
        <translation>Aún no has terminado tu partida guiada.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Someone was away when this game ended. Open its table again, and when they choose Continue they get the result, their check of the game and their own copy.</source>
        <translation>Alguien estaba ausente cuando terminó esta partida. Abre otra vez su mesa y, cuando elija «Continuar», recibirá el resultado, su comprobación de la partida y su propia copia.</translation>
    </message>
    <message>
        <source>Not everyone saw the end</source>
        <translation>No todos vieron el final</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Abrir la mesa</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Tu color</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Whom will you play? They grow stronger from left to right.</source>
        <translation>¿Contra quién juegas? Cuanto más a la derecha, más fuertes.</translation>
    </message>
    <message>
        <source>The rules are those that you last chose. “More choices” changes them.</source>
        <translation>Las reglas son las últimas que elegiste. Cámbialas en «Más opciones».</translation>
    </message>
    <message>
        <source>The ladder…</source>
        <translation>Rivales…</translation>
    </message>
    <message>
        <source>All aboard!</source>
        <translation>¡Todos a bordo!</translation>
    </message>
    <message>
        <source>Nothing to continue</source>
        <translation>Nada que continuar</translation>
    </message>
    <message>
        <source>No unfinished game was found.</source>
        <translation>No se encontró ninguna partida sin terminar.</translation>
    </message>
    <message>
        <source>The game cannot begin</source>
        <translation>La partida no puede empezar</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>No se puede abrir este archivo</translation>
    </message>
    <message>
        <source>The statistics already have this result, of {date}:</source>
        <translation>Las estadísticas ya tienen este resultado, del {date}:</translation>
    </message>
    <message>
        <source>Is this the same game?</source>
        <translation>¿Es la misma partida?</translation>
    </message>
    <message>
        <source>No, add another</source>
        <translation>No, añadir otra</translation>
    </message>
    <message>
        <source>Yes, replace it</source>
        <translation>Sí, reemplazarla</translation>
    </message>
    <message numerus="yes">
        <source>[Win|Wins]</source>
        <translation>
            <numerusform>Victoria</numerusform>
            <numerusform>Victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{wins}, %n shared</source>
        <translation>
            <numerusform>{wins}, %n compartida</numerusform>
            <numerusform>{wins}, %n compartidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nivel</translation>
    </message>
    <message numerus="yes">
        <source>[Game|Games]</source>
        <translation>
            <numerusform>Partida</numerusform>
            <numerusform>Partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Promedio</translation>
    </message>
    <message numerus="yes">
        <source>[Ticket|Tickets] done</source>
        <translation>
            <numerusform>Billete logrado</numerusform>
            <numerusform>Billetes logrados</numerusform>
        </translation>
    </message>
    <message>
        <source>Has beaten no bot yet</source>
        <translation>Aún no ha vencido a ningún bot</translation>
    </message>
    <message>
        <source>Has beaten {names}</source>
        <translation>Ha vencido a {names}</translation>
    </message>
    <message>
        <source>{name}’s games will count for the name that you choose or type, and that name stays.</source>
        <translation>Las partidas de {name} contarán para el nombre que elijas o escribas, que es el que se conserva.</translation>
    </message>
    <message>
        <source>Merge names</source>
        <translation>Unir nombres</translation>
    </message>
    <message>
        <source>Count these games for</source>
        <translation>Contar estas partidas para</translation>
    </message>
    <message>
        <source>Already merged into this name</source>
        <translation>Ya unidos a este nombre</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Unmerge</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Unmerge {name}</source>
        <translation>Separar a {name}</translation>
    </message>
    <message numerus="yes">
        <source>They played against each other in %n [game|games], where only {name}’s seat would count.</source>
        <translation>
            <numerusform>Se enfrentaron en %n partida, donde solo contaría el asiento de {name}.</numerusform>
            <numerusform>Se enfrentaron en %n partidas, donde solo contaría el asiento de {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>{name}, rated {rating}: {games}</source>
        <translation>{name}, nivel {rating}: {games}</translation>
    </message>
    <message numerus="yes">
        <source>%n [game|games]</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>{name}: finished ahead of them in {ahead}, level in {tied} and behind in {behind}</source>
        <translation>Contra {name}: por delante en {ahead}, empate en {tied} y por detrás en {behind}</translation>
    </message>
    <message>
        <source>{name} (bot)</source>
        <translation>{name} (bot)</translation>
    </message>
    <message>
        <source>Merge names…</source>
        <translation>Unir nombres…</translation>
    </message>
    <message>
        <source>It rises most for finishing ahead of strong players</source>
        <translation>Sube más al superar a rivales fuertes</translation>
    </message>
    <message>
        <source>ahead – level – behind</source>
        <translation>delante – empate – detrás</translation>
    </message>
    <message>
        <source>also {names}</source>
        <translation>también {names}</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} opponents beaten</source>
        <translation>
            <numerusform>Ha vencido a %n de {all} rivales</numerusform>
            <numerusform>Ha vencido a %n de {all} rivales</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of the rating</source>
        <translation>Gráfico del nivel</translation>
    </message>
    <message>
        <source>Lowest {low}, highest {high}, now {now}</source>
        <translation>Mínimo {low}, máximo {high}, ahora {now}</translation>
    </message>
    <message>
        <source>Change a cardboard result</source>
        <translation>Cambiar un resultado del juego de mesa</translation>
    </message>
    <message>
        <source>Add a cardboard result</source>
        <translation>Añadir un resultado del juego de mesa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Tickets done</source>
        <translation>Billetes logrados</translation>
    </message>
    <message>
        <source>The tie went to</source>
        <translation>Ganó el desempate</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiarlo</translation>
    </message>
    <message>
        <source>Add the result</source>
        <translation>Añadir el resultado</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Victoria compartida</translation>
    </message>
    <message>
        <source>Player {number}: name</source>
        <translation>Jugador {number}: nombre</translation>
    </message>
    <message>
        <source>Player {number}: score</source>
        <translation>Jugador {number}: puntos</translation>
    </message>
    <message>
        <source>Player {number}: tickets done</source>
        <translation>Jugador {number}: billetes completados</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>{name} needs a score, as a whole number</source>
        <translation>Faltan los puntos de {name}, como número entero</translation>
    </message>
    <message>
        <source>Give the number of tickets that {name} completed, or leave it out</source>
        <translation>Escribe cuántos billetes completó {name}, o déjalo en blanco</translation>
    </message>
    <message>
        <source>Cardboard results</source>
        <translation>Resultados del juego de mesa</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Remove this result?</source>
        <translation>¿Quitar este resultado?</translation>
    </message>
    <message>
        <source>Save for a spreadsheet…</source>
        <translation>Exportar a hoja de cálculo…</translation>
    </message>
    <message>
        <source>Cardboard results…</source>
        <translation>Resultados del juego de mesa…</translation>
    </message>
    <message>
        <source>Add a cardboard result…</source>
        <translation>Añadir un resultado…</translation>
    </message>
    <message>
        <source>{done} of {total} checked. Each is checked only once. If you leave, it goes on from here next time.</source>
        <translation>Comprobadas: {done} de {total}. Cada una se comprueba una sola vez. Si sales, la próxima vez seguirá desde aquí.</translation>
    </message>
    <message>
        <source>Checking your games</source>
        <translation>Comprobando tus partidas</translation>
    </message>
    <message>
        <source>Play a game to its end, or add the result of a cardboard one. Practice games and the guided game do not count.</source>
        <translation>Juega una partida hasta el final, o añade un resultado del juego de mesa. Las partidas de práctica y la guiada no cuentan.</translation>
    </message>
    <message>
        <source>No games that count yet</source>
        <translation>Aún no hay partidas que cuenten</translation>
    </message>
    <message numerus="yes">
        <source>%n [file was|files were] passed over. {first}</source>
        <translation>
            <numerusform>Se omitió %n archivo. {first}</numerusform>
            <numerusform>Se omitieron %n archivos. {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>These files do not count</source>
        <translation>Estos archivos no cuentan</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>No se cambió nada</translation>
    </message>
    <message>
        <source>The statistics were not saved</source>
        <translation>Las estadísticas no se guardaron</translation>
    </message>
    <message>
        <source>The statistics are in {path}.</source>
        <translation>Las estadísticas están en {path}.</translation>
    </message>
    <message>
        <source>Speak as {name}</source>
        <translation>Hablar como {name}</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n more [pass|passes] in a row</source>
        <translation>
            <numerusform>La partida termina si pasa %n jugador más</numerusform>
            <numerusform>La partida termina si pasan %n jugadores más seguidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The end is near: you have %n [car|cars]</source>
        <translation>
            <numerusform>Se acerca el final: tienes %n vagón</numerusform>
            <numerusform>Se acerca el final: tienes %n vagones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The end is near: {name} has %n [car|cars]</source>
        <translation>
            <numerusform>Se acerca el final: {name} tiene %n vagón</numerusform>
            <numerusform>Se acerca el final: {name} tiene %n vagones</numerusform>
        </translation>
    </message>
    <message>
        <source>This is your last turn</source>
        <translation>Es tu último turno</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>You have one more turn</source>
        <translation>Te queda un turno</translation>
    </message>
    <message numerus="yes">
        <source>Last round: {names} [has one turn|have one turn each]</source>
        <translation>
            <numerusform>Última ronda: a {names} le queda un turno</numerusform>
            <numerusform>Última ronda: a {names} les queda un turno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last round: %n [turn|turns] left</source>
        <translation>
            <numerusform>Última ronda: queda %n turno</numerusform>
            <numerusform>Última ronda: quedan %n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have had your last turn. {names} still [plays|play]</source>
        <translation>
            <numerusform>Ya jugaste tu último turno. Falta {names}</numerusform>
            <numerusform>Ya jugaste tu último turno. Faltan {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>You have had your last turn</source>
        <translation>Ya jugaste tu último turno</translation>
    </message>
    <message>
        <source>Ticket completed!</source>
        <translation>¡Billete completado!</translation>
    </message>
    <message>
        <source>Your train cards</source>
        <translation>Tus cartas de vagón</translation>
    </message>
    <message>
        <source>Everyone has passed, so the game is over</source>
        <translation>Todos pasaron, así que la partida termina</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>{name} claimed {route} (+{points})</source>
        <translation>{name} cubrió {route} (+{points})</translation>
    </message>
    <message>
        <source>{name} tried the tunnel {route} with {cards}</source>
        <translation>{name} intentó el túnel {route} con {cards}</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>ninguna carta</translation>
    </message>
    <message numerus="yes">
        <source>%n more [card|cards]</source>
        <translation>
            <numerusform>%n carta más</numerusform>
            <numerusform>%n cartas más</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>0 cartas más</translation>
    </message>
    <message>
        <source>The tunnel showed {shown}: {price} to pay</source>
        <translation>Salió: {shown}. Pide {price}</translation>
    </message>
    <message>
        <source>{name} turned back from {route}</source>
        <translation>{name} se retiró del túnel {route}</translation>
    </message>
    <message>
        <source>{name} built a station in {city}</source>
        <translation>{name} construyó una estación en {city}</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n [ticket|tickets]</source>
        <translation>
            <numerusform>Conservó %n billete</numerusform>
            <numerusform>Conservó %n billetes</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} kept {tickets}</source>
        <translation>{name} se quedó con {tickets}</translation>
    </message>
    <message>
        <source>{name} passed</source>
        <translation>{name} pasó</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pasó</translation>
    </message>
    <message>
        <source>{name} is nearly out of cars: everyone has one more turn, {name} too</source>
        <translation>A {name} casi no le quedan vagones: todos tienen un turno más, {name} también</translation>
    </message>
    <message>
        <source>Too many locomotives: five new cards were laid out</source>
        <translation>Demasiadas locomotoras: se sacaron cinco cartas nuevas</translation>
    </message>
    <message>
        <source>Discards reshuffled</source>
        <translation>Se barajaron los descartes</translation>
    </message>
    <message>
        <source>{name} took {cards}</source>
        <translation>{name} robó {cards}</translation>
    </message>
    <message numerus="yes">
        <source>%n from the deck</source>
        <translation>
            <numerusform>%n del mazo</numerusform>
            <numerusform>%n del mazo</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} (deck)</source>
        <translation>{cards} (mazo)</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Te sirve</translation>
    </message>
    <message>
        <source>Build station</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>All built</source>
        <translation>No quedan</translation>
    </message>
    <message>
        <source>Cards to take</source>
        <translation>Cartas para robar</translation>
    </message>
    <message>
        <source>Tickets and stations</source>
        <translation>Billetes y estaciones</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Sin carta</translation>
    </message>
    <message>
        <source>
Taking it is your whole turn</source>
        <translation>
Robarla gasta todo tu turno</translation>
    </message>
    <message>
        <source>Face-up card {number}: {card}</source>
        <translation>Carta boca arriba {number}: {card}</translation>
    </message>
    <message>
        <source>Take {card}</source>
        <translation>Robar: {card}</translation>
    </message>
    <message numerus="yes">
        <source>%n discarded</source>
        <translation>
            <numerusform>%n descartada</numerusform>
            <numerusform>%n descartadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Deck: {deck} cards; discards: {discards}</source>
        <translation>Cartas en el mazo: {deck}; descartes: {discards}</translation>
    </message>
    <message numerus="yes">
        <source>Draw tickets: %n left</source>
        <translation>
            <numerusform>Robar billetes: queda %n</numerusform>
            <numerusform>Robar billetes: quedan %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build a station: %n left</source>
        <translation>
            <numerusform>Construir una estación: queda %n</numerusform>
            <numerusform>Construir una estación: quedan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Your plan needs it</source>
        <translation>Tu plan la necesita</translation>
    </message>
    <message>
        <source>Of the routes that you can claim, what glows scores the most.</source>
        <translation>De los recorridos que puedes cubrir, el que brilla da más puntos.</translation>
    </message>
    <message numerus="yes">
        <source>Plan: %n cars, but you have {left}.</source>
        <translation>
            <numerusform>Plan: %n vagón, pero tienes {left}.</numerusform>
            <numerusform>Plan: %n vagones, pero tienes {left}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plan: {cars} of your %n [car|cars].</source>
        <translation>
            <numerusform>Plan: {cars} de %n vagón.</numerusform>
            <numerusform>Plan: {cars} de tus %n vagones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n [ticket|tickets].</source>
        <translation>
            <numerusform>Deja fuera %n billete.</numerusform>
            <numerusform>Deja fuera %n billetes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You need</source>
        <translation>Necesitas</translation>
    </message>
    <message>
        <source>You have the cards for it.</source>
        <translation>Ya tienes las cartas.</translation>
    </message>
    <message numerus="yes">
        <source>Your plan has no way to finish %n [ticket|tickets].</source>
        <translation>
            <numerusform>Tu plan no puede completar %n billete.</numerusform>
            <numerusform>Tu plan no puede completar %n billetes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your tickets are done. Long routes score the most.</source>
        <translation>Completaste tus billetes. Los recorridos largos dan más puntos.</translation>
    </message>
    <message numerus="yes">
        <source>%n {color}</source>
        <translation>
            <numerusform>%n {color:2}</numerusform>
            <numerusform>%n {color:3}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n for gray routes</source>
        <translation>
            <numerusform>%n para recorridos grises</numerusform>
            <numerusform>%n para recorridos grises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of any colour</source>
        <translation>
            <numerusform>%n a elegir</numerusform>
            <numerusform>%n a elegir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>less %n spare [locomotive|locomotives]</source>
        <translation>
            <numerusform>menos %n locomotora que te sobra</numerusform>
            <numerusform>menos %n locomotoras que te sobran</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>less %n [locomotive|locomotives]</source>
        <translation>
            <numerusform>menos %n locomotora</numerusform>
            <numerusform>menos %n locomotoras</numerusform>
        </translation>
    </message>
    <message>
        <source>1 turn left</source>
        <translation>1 turno más</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminó</translation>
    </message>
    <message>
        <source>few cars</source>
        <translation>pocos vagones</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>bot standing in</source>
        <translation>juega un bot</translation>
    </message>
    <message>
        <source>away, bot standing in</source>
        <translation>ausente, juega un bot</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>en línea</translation>
    </message>
    <message>
        <source>Longest path: {count}, the longest of all</source>
        <translation>Ruta más larga: {count}, la mayor de todas</translation>
    </message>
    <message>
        <source>Longest path: {count}</source>
        <translation>Ruta más larga: {count}</translation>
    </message>
    <message>
        <source>Points for routes: {count}</source>
        <translation>Puntos por recorridos: {count}</translation>
    </message>
    <message>
        <source>Cars left: {count}</source>
        <translation>Vagones restantes: {count}</translation>
    </message>
    <message>
        <source>Train cards: {count}</source>
        <translation>Cartas de vagón: {count}</translation>
    </message>
    <message>
        <source>Tickets: {count}</source>
        <translation>Billetes: {count}</translation>
    </message>
    <message>
        <source>Stations left: {count}</source>
        <translation>Estaciones restantes: {count}</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>le toca</translation>
    </message>
    <message>
        <source>Claimed by {name}</source>
        <translation>Cubierto por {name}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a ticket</comment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Done, by station</source>
        <translation>Con estación</translation>
    </message>
    <message numerus="yes">
        <source>%n [car|cars] to go</source>
        <translation>
            <numerusform>Falta %n vagón</numerusform>
            <numerusform>Faltan %n vagones</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a ticket that can still be done</comment>
        <translation>Pendiente</translation>
    </message>
    <message numerus="yes">
        <source>Needs [a|%n] [station|stations]</source>
        <translation>
            <numerusform>Falta %n estación</numerusform>
            <numerusform>Faltan %n estaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Most completed: +{points}</source>
        <translation>Quien complete más: +{points}</translation>
    </message>
    <message numerus="yes">
        <source>The Globetrotter: whoever completes the most tickets gets %n more [point|points].</source>
        <translation>
            <numerusform>El Trotamundos: quien complete más billetes gana %n punto extra.</numerusform>
            <numerusform>El Trotamundos: quien complete más billetes gana %n puntos extra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your tickets</source>
        <translation>Tus billetes</translation>
    </message>
    <message>
        <source>{done} of {all} done</source>
        <translation>{done} de {all}</translation>
    </message>
    <message>
        <source>{name} laid {cards} at this tunnel.</source>
        <translation>{name} puso {cards} en este túnel.</translation>
    </message>
    <message numerus="yes">
        <source>%n more [card|cards] to pay</source>
        <translation>
            <numerusform>Hay que pagar %n carta más</numerusform>
            <numerusform>Hay que pagar %n cartas más</numerusform>
        </translation>
    </message>
    <message>
        <source>The way is clear!</source>
        <translation>¡Vía libre!</translation>
    </message>
    <message>
        <source>{name}’s tickets</source>
        <translation>Billetes de {name}</translation>
    </message>
    <message>
        <source>{name} picks from</source>
        <translation>{name} elige entre</translation>
    </message>
    <message numerus="yes">
        <source>%n [point|points]</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [car|cars]</source>
        <translation>
            <numerusform>%n vagón</numerusform>
            <numerusform>%n vagones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets]</source>
        <translation>
            <numerusform>%n billete</numerusform>
            <numerusform>%n billetes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [locomotive|locomotives]</source>
        <translation>
            <numerusform>%n locomotora</numerusform>
            <numerusform>%n locomotoras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {color} [card|cards]</source>
        <translation>
            <numerusform>%n carta {color:2}</numerusform>
            <numerusform>%n cartas {color:3}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [card|cards] of [any|one] colour</source>
        <translation>
            <numerusform>%n carta de cualquier color</numerusform>
            <numerusform>%n cartas de un mismo color</numerusform>
        </translation>
    </message>
    <message>
        <source>Ferry: {cost}, including {locomotives}</source>
        <translation>Ferri: {cost}, entre ellas {locomotives}</translation>
    </message>
    <message>
        <source>Tunnel: {cost}, perhaps more</source>
        <translation>Túnel: {cost}, quizá más</translation>
    </message>
    <message numerus="yes">
        <source>%n {color} tunnel</source>
        <translation>
            <numerusform>túnel, %n {color:2}</numerusform>
            <numerusform>túnel, %n {color:3}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {color} ferry</source>
        <translation>
            <numerusform>ferri, %n {color:2}</numerusform>
            <numerusform>ferri, %n {color:3}</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the face-up locomotive</source>
        <translation>Robar la locomotora boca arriba</translation>
    </message>
    <message>
        <source>Take the face-up {color} card</source>
        <translation>Robar la carta {color:2} boca arriba</translation>
    </message>
    <message>
        <source>Claim {route} with {cards}</source>
        <translation>Cubrir {route} con {cards}</translation>
    </message>
    <message>
        <source>Pay {cards}</source>
        <translation>Pagar {cards}</translation>
    </message>
    <message>
        <source>Keep {tickets}</source>
        <translation>Conservar {tickets}</translation>
    </message>
    <message>
        <source>Build a station in {city} with {cards}</source>
        <translation>Construir una estación en {city} con {cards}</translation>
    </message>
    <message>
        <source>Each locomotive turned up costs one more.</source>
        <translation>Por cada locomotora que salga, se paga una más.</translation>
    </message>
    <message>
        <source>Each {color} card or locomotive turned up costs one more card.</source>
        <translation>Por cada carta {color:2} o locomotora que salga, se paga una carta más.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Amable</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Viajera</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Ingeniero</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeona</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>Bot · {level}</translation>
    </message>
    <message>
        <source>Is just learning: builds short routes, and keeps out of your way.</source>
        <translation>Está aprendiendo: cubre recorridos cortos y no se mete en tu camino.</translation>
    </message>
    <message>
        <source>Takes the shortest way for each ticket, and builds as soon as he can.</source>
        <translation>Busca el camino más corto para cada billete y construye en cuanto puede.</translation>
    </message>
    <message>
        <source>Plays for the fun of it: finishes her tickets, and is in no hurry.</source>
        <translation>Juega por gusto: completa sus billetes con toda calma.</translation>
    </message>
    <message>
        <source>Keeps drawing tickets, and tries to join them all up.</source>
        <translation>No para de robar billetes, e intenta enlazarlos todos.</translation>
    </message>
    <message>
        <source>Saves up for long routes, and joins them into one long line.</source>
        <translation>Ahorra para los recorridos largos y los une en una sola gran línea.</translation>
    </message>
    <message>
        <source>Watches where you are heading, and gets there first.</source>
        <translation>Observa adónde vas, y llega antes que tú.</translation>
    </message>
    <message>
        <source>A club player: plans every car, and builds as he goes.</source>
        <translation>Un jugador de club: calcula cada vagón y construye sobre la marcha.</translation>
    </message>
    <message>
        <source>Hoards cards to hide her plan, counts yours, and builds late.</source>
        <translation>Acumula cartas para ocultar su plan, cuenta las tuyas y construye tarde.</translation>
    </message>
    <message>
        <source>Works out your tickets, and takes a route just before you would.</source>
        <translation>Deduce tus billetes, y cubre un recorrido justo antes que tú.</translation>
    </message>
    <message>
        <source>A station in {city}</source>
        <translation>Una estación en {city}</translation>
    </message>
    <message>
        <source>It would help none of your tickets: no rival has a route here to lend.</source>
        <translation>No ayudaría a ninguno de tus billetes: aquí ningún rival tiene un recorrido que prestarte.</translation>
    </message>
    <message>
        <source>It would help none of your tickets as things stand.</source>
        <translation>Por ahora no ayudaría a ninguno de tus billetes.</translation>
    </message>
    <message>
        <source>It would lend you {route}.</source>
        <translation>Te prestaría {route}.</translation>
    </message>
    <message numerus="yes">
        <source>That finishes {tickets}, for %n [point|points].</source>
        <translation>
            <numerusform>Así completas {tickets} y ganas %n punto.</numerusform>
            <numerusform>Así completas {tickets} y ganas %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That brings {tickets} back within reach.</source>
        <translation>Así vuelves a tener a tu alcance {tickets}.</translation>
    </message>
    <message numerus="yes">
        <source>You would need %n [car|cars] fewer, and {tickets} would be nearer.</source>
        <translation>
            <numerusform>Te ahorrarías %n vagón, y tendrías más cerca {tickets}.</numerusform>
            <numerusform>Te ahorrarías %n vagones, y tendrías más cerca {tickets}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Mesa de {name}</translation>
    </message>
    <message>
        <source>{file}, row {number}</source>
        <translation>{file}, fila {number}</translation>
    </message>
    <message>
        <source>a cell&apos;s opening quote is never closed</source>
        <translation>una celda abre comillas y no las cierra</translation>
    </message>
    <message>
        <source>Close it, or take it out.</source>
        <translation>Ciérralas o quítalas.</translation>
    </message>
    <message>
        <source>it has more cells than the header has columns</source>
        <translation>tiene más celdas que columnas el encabezado</translation>
    </message>
    <message>
        <source>Put quotes round any name or number that has a comma in it.</source>
        <translation>Pon entre comillas los nombres o números que lleven coma.</translation>
    </message>
    <message>
        <source>this row is taken for a remark or a total, and passed over</source>
        <translation>esta fila parece un comentario o un total, y se omite</translation>
    </message>
    <message>
        <source>the cell under &quot;{key}&quot; is empty</source>
        <translation>la celda de la columna &quot;{key}&quot; está vacía</translation>
    </message>
    <message>
        <source>Fill it in.</source>
        <translation>Complétala.</translation>
    </message>
    <message>
        <source>a column that has no heading is passed over</source>
        <translation>se omite una columna sin encabezado</translation>
    </message>
    <message>
        <source>two columns hold &quot;{key}&quot;</source>
        <translation>dos columnas contienen &quot;{key}&quot;</translation>
    </message>
    <message>
        <source>unknown column {title}</source>
        <translation>columna desconocida: {title}</translation>
    </message>
    <message>
        <source>The columns are: {columns}.</source>
        <translation>Las columnas son: {columns}.</translation>
    </message>
    <message>
        <source>the column {title} is passed over</source>
        <translation>se omite la columna {title}</translation>
    </message>
    <message>
        <source>no column is headed &quot;{key}&quot;</source>
        <translation>ninguna columna se titula &quot;{key}&quot;</translation>
    </message>
    <message>
        <source>Begin with a row that names the columns: {columns}.</source>
        <translation>Empieza con una fila que nombre las columnas: {columns}.</translation>
    </message>
    <message>
        <source>Looking for neighbours…</source>
        <translation>Buscando ciudades vecinas…</translation>
    </message>
    <message>
        <source>Put some cities on the map first.</source>
        <translation>Primero pon algunas ciudades en el mapa.</translation>
    </message>
    <message>
        <source>No more neighbours can be joined. Drag any other route that you want.</source>
        <translation>No se pueden unir más ciudades vecinas. Si quieres otro recorrido, trázalo arrastrando.</translation>
    </message>
    <message numerus="yes">
        <source>A map can have %n [city|cities] at most.</source>
        <translation>
            <numerusform>Un mapa puede tener como máximo %n ciudad.</numerusform>
            <numerusform>Un mapa puede tener como máximo %n ciudades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two cities can have %n [track|tracks] between them at most.</source>
        <translation>
            <numerusform>Entre dos ciudades puede haber como máximo %n vía.</numerusform>
            <numerusform>Entre dos ciudades puede haber como máximo %n vías.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} has %n [track|tracks], and no city can have more.</source>
        <translation>
            <numerusform>{city} tiene %n vía, y ninguna ciudad puede tener más.</numerusform>
            <numerusform>{city} tiene %n vías, y ninguna ciudad puede tener más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is as large as it can be.</source>
        <translation>El tablero ya no puede ser más grande.</translation>
    </message>
    <message>
        <source>A city’s name needs a letter or a digit.</source>
        <translation>El nombre de una ciudad necesita alguna letra o cifra.</translation>
    </message>
    <message>
        <source>{city} is on the map already. Choose another name.</source>
        <translation>{city} ya está en el mapa. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The board has no spare ground to cut off.</source>
        <translation>Al tablero no le sobra terreno que recortar.</translation>
    </message>
    <message>
        <source>Mend them in the map editor, or bring the lengths closer to the true distances.</source>
        <translation>Corrígelo en el editor de mapas, o acerca las longitudes a las distancias reales.</translation>
    </message>
    <message>
        <source>Some cars or names overlap on the board</source>
        <translation>Algunos vagones o nombres se superponen en el tablero</translation>
    </message>
    <message>
        <source>There is no island or lake here to rub out.</source>
        <translation>Aquí no hay ninguna isla ni lago que borrar.</translation>
    </message>
    <message>
        <source>That is too small to see. Draw a bigger loop.</source>
        <translation>Es tan pequeño que no se vería. Dibuja un contorno más grande.</translation>
    </message>
    <message>
        <source>That is land already. Draw land on the water, or choose the Water pen.</source>
        <translation>Eso ya es tierra. Dibuja tierra sobre el agua, o elige el lápiz «Agua».</translation>
    </message>
    <message>
        <source>That is water already. Draw water on the land, or choose the Land pen.</source>
        <translation>Eso ya es agua. Dibuja agua sobre la tierra, o elige el lápiz «Tierra».</translation>
    </message>
    <message>
        <source>That would leave no land at all.</source>
        <translation>Así no quedaría nada de tierra.</translation>
    </message>
    <message>
        <source>The map has no room for more shores. Rub some out first.</source>
        <translation>En el mapa no caben más costas. Borra alguna primero.</translation>
    </message>
    <message>
        <source>{city} is deleted, with {routes} and {tickets}. Undo brings them back.</source>
        <translation>Se eliminó {city}, con {routes} y {tickets}. «Deshacer» lo recupera todo.</translation>
    </message>
    <message>
        <source>{city} is deleted, with {things}. Undo brings them back.</source>
        <translation>Se eliminó {city}, con {things}. «Deshacer» lo recupera todo.</translation>
    </message>
    <message>
        <source>{city} is deleted. Undo brings it back.</source>
        <translation>Se eliminó {city}. «Deshacer» la recupera.</translation>
    </message>
    <message>
        <source>The route {route} is deleted. Undo brings it back.</source>
        <translation>Se eliminó el recorrido {route}. «Deshacer» lo recupera.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket is|tickets are] removed. Undo brings [it|them] back.</source>
        <translation>
            <numerusform>Se quitó %n billete. «Deshacer» lo recupera.</numerusform>
            <numerusform>Se quitaron %n billetes. «Deshacer» los recupera.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no free place for this name. Move the city, shorten its name, or lay the map out.</source>
        <translation>No hay lugar libre para este nombre. Mueve la ciudad, acorta su nombre u ordena el mapa.</translation>
    </message>
    <message>
        <source>Places: {source}.</source>
        <translation>Lugares: {source}.</translation>
    </message>
    <message>
        <source>Coast: {source}.</source>
        <translation>Costa: {source}.</translation>
    </message>
    <message>
        <source>{name} is on the map already.</source>
        <translation>{name} ya está en el mapa.</translation>
    </message>
    <message>
        <source>Put some cities on the map. A dozen make a good game.</source>
        <translation>Pon algunas ciudades en el mapa. Con una docena sale una buena partida.</translation>
    </message>
    <message>
        <source>Join the cities with routes.</source>
        <translation>Une las ciudades con recorridos.</translation>
    </message>
    <message>
        <source>The map is too large to save. Rub out some shores.</source>
        <translation>El mapa es demasiado grande para guardarlo. Borra algunas costas.</translation>
    </message>
    <message numerus="yes">
        <source>%n [city is|cities are] not joined to the rest. Add routes, or click “Join them for me”.</source>
        <translation>
            <numerusform>Queda %n ciudad sin unir al resto. Añade recorridos o haz clic en «Unir automáticamente».</numerusform>
            <numerusform>Quedan %n ciudades sin unir al resto. Añade recorridos o haz clic en «Unir automáticamente».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tickets leave out %n [city|cities]. Click “Make a fair set” to cover the whole map.</source>
        <translation>
            <numerusform>Los billetes dejan fuera %n ciudad. Haz clic en «Generar billetes» para que abarquen todo el mapa.</numerusform>
            <numerusform>Los billetes dejan fuera %n ciudades. Haz clic en «Generar billetes» para que abarquen todo el mapa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove those tickets</source>
        <translation>Quitar esos billetes</translation>
    </message>
    <message>
        <source>{city} is cut off, so some tickets cannot be completed. Join it to the other cities.</source>
        <translation>{city} está aislada, así que algunos billetes no se pueden completar. Únela a las demás ciudades.</translation>
    </message>
    <message>
        <source>The set “{title}” has too few tickets left for a game.</source>
        <translation>A la colección «{title}» no le quedan billetes suficientes para una partida.</translation>
    </message>
    <message>
        <source>Remove that set</source>
        <translation>Quitar esa colección</translation>
    </message>
    <message>
        <source>Make the tickets.</source>
        <translation>Crea los billetes.</translation>
    </message>
    <message>
        <source>There are too few long tickets to deal to two players. Add more, or have none.</source>
        <translation>No hay billetes largos suficientes para dos jugadores. Añade más, o no pongas ninguno.</translation>
    </message>
    <message>
        <source>There are too few tickets to deal to two players. Add more.</source>
        <translation>No hay billetes suficientes para dos jugadores. Añade más.</translation>
    </message>
    <message>
        <source>the route {route}</source>
        <translation>el recorrido {route}</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>el título</translation>
    </message>
    <message>
        <source>the name of {city}</source>
        <translation>el nombre de {city}</translation>
    </message>
    <message>
        <source>the city of {city}</source>
        <translation>la ciudad de {city}</translation>
    </message>
    <message>
        <source>Part of {thing} is off the board.</source>
        <translation>En el tablero no cabe del todo {thing}.</translation>
    </message>
    <message>
        <source>There is too little room for the cars of {route}.</source>
        <translation>Falta espacio para los vagones en {route}.</translation>
    </message>
    <message>
        <source>There is too little room between {one} and {other}.</source>
        <translation>Falta espacio entre {one} y {other}.</translation>
    </message>
    <message>
        <source>Some things are a little close together. “Lay it out” tidies them for you.</source>
        <translation>Algunas cosas están un poco juntas. «Ordenar» las coloca por ti.</translation>
    </message>
    <message>
        <source>This map has been changed somewhere else since you opened it here.</source>
        <translation>Este mapa se modificó en otro lugar después de que lo abrieras aquí.</translation>
    </message>
    <message>
        <source>This map’s file was written by hand, and has comments that the editor cannot keep.</source>
        <translation>El archivo de este mapa se escribió a mano, y tiene comentarios que el editor no puede conservar.</translation>
    </message>
    <message>
        <source>Save the sheets as cities.csv, routes.csv and tickets.csv, in a folder of their own.</source>
        <translation>Guarda las hojas como cities.csv, routes.csv y tickets.csv, en una carpeta aparte.</translation>
    </message>
    <message>
        <source>Cannot read the workbook {path}.</source>
        <translation>No se puede leer el libro de hojas de cálculo {path}.</translation>
    </message>
    <message>
        <source>Cannot use {path}: it has no {files}.</source>
        <translation>No se puede usar {path}: no contiene {files}.</translation>
    </message>
    <message numerus="yes">
        <source>[This file is|These files are] passed over: {files}</source>
        <translation>
            <numerusform>Se omite este archivo: {files}</numerusform>
            <numerusform>Se omiten estos archivos: {files}</numerusform>
        </translation>
    </message>
    <message>
        <source>there are too few long tickets for five players, so they count as regular ones</source>
        <translation>no hay billetes largos suficientes para cinco jugadores, así que cuentan como normales</translation>
    </message>
    <message>
        <source>it has neither coordinates nor a route</source>
        <translation>no tiene coordenadas ni recorridos</translation>
    </message>
    <message>
        <source>Give it either, or take the row out.</source>
        <translation>Ponle una de las dos cosas o quita la fila.</translation>
    </message>
    <message>
        <source>There are too few routes to make tickets from. Join more cities first.</source>
        <translation>Hay muy pocos recorridos para generar billetes. Primero une más ciudades.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>You might</source>
        <translation>Sugerencias</translation>
    </message>
    <message numerus="yes">
        <source>A game lasts about %n [turn|turns] each: some {minutes} minutes for {players} people.</source>
        <translation>
            <numerusform>Una partida dura más o menos %n turno por jugador: unos {minutes} minutos entre {players} personas.</numerusform>
            <numerusform>Una partida dura unos %n turnos por jugador: unos {minutes} minutos entre {players} personas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ticket failed.</source>
        <translation>Se completaron todos los billetes.</translation>
    </message>
    <message numerus="yes">
        <source>Of every 100 tickets kept, %n [fails|fail].</source>
        <translation>
            <numerusform>De cada 100 billetes conservados, %n queda sin completar.</numerusform>
            <numerusform>De cada 100 billetes conservados, %n quedan sin completar.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is few, which makes for a gentle game.</source>
        <translation>Son pocos, así que la partida es tranquila.</translation>
    </message>
    <message>
        <source>That is fine: up to {most} is usual.</source>
        <translation>Está bien: lo normal es hasta {most}.</translation>
    </message>
    <message>
        <source>That is a lot: up to {most} is usual.</source>
        <translation>Son muchos: lo normal es hasta {most}.</translation>
    </message>
    <message>
        <source>{ticket} ({failed} of {kept})</source>
        <translation>{ticket} ({failed} de {kept})</translation>
    </message>
    <message>
        <source>Much harder than the rest: {tickets}.</source>
        <translation>Mucho más difícil que el resto: {tickets}.</translation>
    </message>
    <message>
        <source>Every route was used.</source>
        <translation>Se usaron todos los recorridos.</translation>
    </message>
    <message>
        <source>Nobody used {routes}.</source>
        <translation>Nadie usó {routes}.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody used {routes} or %n [other|others].</source>
        <translation>
            <numerusform>Nadie usó {routes} ni %n más.</numerusform>
            <numerusform>Nadie usó {routes} ni %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is crowded, even for two.</source>
        <translation>Queda estrecho, incluso para dos.</translation>
    </message>
    <message>
        <source>It is roomy for {numbers} players.</source>
        <translation>Hay espacio de sobra para {numbers} jugadores.</translation>
    </message>
    <message>
        <source>With {numbers} it is crowded.</source>
        <translation>Con {numbers} queda estrecho.</translation>
    </message>
    <message>
        <source>Add routes or give fewer cars, since the routes run out before the cars do.</source>
        <translation>Añade recorridos o da menos vagones, porque los recorridos se acaban antes que los vagones.</translation>
    </message>
    <message>
        <source>Add cities and routes, and then cars, for a longer game.</source>
        <translation>Añade ciudades y recorridos, y luego vagones, para alargar la partida.</translation>
    </message>
    <message>
        <source>Give fewer cars, for a shorter game.</source>
        <translation>Da menos vagones para acortar la partida.</translation>
    </message>
    <message>
        <source>Add ways round the busiest routes: {routes}.</source>
        <translation>Añade alternativas a los recorridos más disputados: {routes}.</translation>
    </message>
    <message>
        <source>Check {ticket}, which is worth more than a player has cars.</source>
        <translation>Revisa {ticket}: vale más puntos que vagones tiene un jugador.</translation>
    </message>
    <message>
        <source>Shorten the unused routes, or add tickets that lead along them.</source>
        <translation>Acorta los recorridos sin usar, o añade billetes que pasen por ellos.</translation>
    </message>
    <message numerus="yes">
        <source>Add tickets: there are enough for %n [player|players] only.</source>
        <translation>
            <numerusform>Añade billetes: solo alcanzan para %n jugador.</numerusform>
            <numerusform>Añade billetes: solo alcanzan para %n jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave it as it is, and play it.</source>
        <translation>Déjalo como está, y a jugar.</translation>
    </message>
    <message numerus="yes">
        <source>There is room enough for up to %n [player|players].</source>
        <translation>
            <numerusform>Hay espacio para %n jugador como máximo.</numerusform>
            <numerusform>Hay espacio para %n jugadores como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>For more, use “Add a twin” on {routes}. Twins help only with four or five players.</source>
        <translation>Para que quepan más, usa «Añadir vía» en {routes}. Las vías dobles solo ayudan con cuatro o cinco jugadores.</translation>
    </message>
    <message>
        <source>For more, add cities, or give fewer cars. More twins would help little.</source>
        <translation>Para que quepan más, añade ciudades o da menos vagones. Más vías dobles ayudarían poco.</translation>
    </message>
</context>
<context>
    <name>maps</name>
    <message>
        <source>Aegean</source>
        <translation>Egeo</translation>
    </message>
    <message>
        <source>A board of the ttr-qt project. Coast: Natural Earth.</source>
        <translation>Un tablero del proyecto ttr-qt. Costa: Natural Earth.</translation>
    </message>
    <message>
        <source>Aegean Sea</source>
        <translation>Mar Egeo</translation>
    </message>
    <message>
        <source>Ionian Sea</source>
        <translation>Mar Jónico</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>Board by Alan R. Moon (Days of Wonder). Places: GeoNames, CC BY 4.0. Coast: Natural Earth.</source>
        <translation>Tablero de Alan R. Moon (Days of Wonder). Lugares: GeoNames, CC BY 4.0. Costa: Natural Earth.</translation>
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
        <translation>Grandes Ciudades</translation>
    </message>
    <message>
        <source>Atlantic</source>
        <translation>Atlántico</translation>
    </message>
    <message>
        <source>North Sea</source>
        <translation>Mar del Norte</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Mediterranean</source>
        <translation>Mediterráneo</translation>
    </message>
    <message>
        <source>Riviera</source>
        <translation>Riviera</translation>
    </message>
    <message>
        <source>USA</source>
        <translation>Estados Unidos</translation>
    </message>
    <message>
        <source>USA 1910</source>
        <translation>USA 1910</translation>
    </message>
    <message>
        <source>Mega Game</source>
        <translation>Megajuego</translation>
    </message>
    <message>
        <source>Pacific</source>
        <translation>Pacífico</translation>
    </message>
    <message>
        <source>Gulf of Mexico</source>
        <translation>Golfo de México</translation>
    </message>
</context>
</TS>
