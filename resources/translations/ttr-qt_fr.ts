<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name></name>
    <message>
        <source>this is {value}, not a table of keys</source>
        <translation>ceci vaut {value}, alors qu’il faut une table de clés</translation>
    </message>
    <message>
        <source>The keys are {keys}.</source>
        <translation>Les clés sont&#xa0;: {keys}.</translation>
    </message>
    <message>
        <source>unknown key {written}</source>
        <translation>clé inconnue&#xa0;: {written}</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice</source>
        <translation>«&#xa0;{key}&#xa0;» figure deux fois</translation>
    </message>
    <message>
        <source>Keep one.</source>
        <translation>N’en gardez qu’une.</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is missing</source>
        <translation>il manque «&#xa0;{key}&#xa0;»</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>Ajoutez cette clé.</translation>
    </message>
    <message>
        <source>{key} cannot be {value}</source>
        <translation>{key} ne peut pas valoir {value}</translation>
    </message>
    <message numerus="yes">
        <source>Give a text in quotes, of 1 to %n [character|characters].</source>
        <translation>
            <numerusform>Donnez un texte entre guillemets, de %n caractère.</numerusform>
            <numerusform>Donnez un texte entre guillemets, de 1 à %n caractères.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give names in quotes, of 1 to %n [character|characters].</source>
        <translation>
            <numerusform>Donnez des noms entre guillemets, de %n caractère.</numerusform>
            <numerusform>Donnez des noms entre guillemets, de 1 à %n caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a whole number from {least} to {most}.</source>
        <translation>Donnez un nombre entier de {least} à {most}.</translation>
    </message>
    <message>
        <source>Give a number from {least} to {most}.</source>
        <translation>Donnez un nombre de {least} à {most}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} is not a list of %n [number|numbers] from {least} to {most}</source>
        <translation>
            <numerusform>{key} n’est pas une liste de %n nombre entre {least} et {most}</numerusform>
            <numerusform>{key} n’est pas une liste de %n nombres entre {least} et {most}</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend it or leave it out.</source>
        <translation>Corrigez cette valeur ou retirez-la.</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>Écrivez true ou false.</translation>
    </message>
    <message>
        <source>unknown {key} {value}</source>
        <translation>valeur inconnue pour {key}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Give a list in square brackets.</source>
        <translation>Donnez une liste entre crochets.</translation>
    </message>
    <message numerus="yes">
        <source>there [is|are] {n:,} {key}</source>
        <translation>
            <numerusform>{key} compte {n} élément</numerusform>
            <numerusform>{key} compte {n} éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is in a format later than {newest}, the last that this release knows</source>
        <translation>le format du fichier est plus récent que le format {newest}, le dernier que connaît cette version</translation>
    </message>
    <message>
        <source>Update ttr-qt.</source>
        <translation>Mettez ttr-qt à jour.</translation>
    </message>
    <message>
        <source>Use the name or id of one of the map&apos;s cities.</source>
        <translation>Utilisez le nom ou l’id d’une des villes du plateau.</translation>
    </message>
    <message>
        <source>unknown city {value}</source>
        <translation>ville inconnue&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{value} is not a pair of cities</source>
        <translation>{value} n’est pas une paire de villes</translation>
    </message>
    <message>
        <source>Write it like [&quot;Paris&quot;, &quot;Wien&quot;].</source>
        <translation>Écrivez par exemple [&quot;Paris&quot;, &quot;Wien&quot;].</translation>
    </message>
    <message>
        <source>both ends are {city}</source>
        <translation>{city} est aux deux bouts</translation>
    </message>
    <message>
        <source>Name two different cities.</source>
        <translation>Indiquez deux villes différentes.</translation>
    </message>
    <message>
        <source>Use one of: {choices}.</source>
        <translation>Choisissez parmi&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>Did you mean &quot;{word}&quot;?</source>
        <translation>Vouliez-vous dire «&#xa0;{word}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>{where}: {problem}.</source>
        <translation>{where}&#xa0;: {problem}.</translation>
    </message>
    <message>
        <source>{problem}.</source>
        <translation>{problem}.</translation>
    </message>
    <message>
        <source>there are more faults than these</source>
        <translation>il reste d’autres erreurs</translation>
    </message>
    <message>
        <source>Mend them and check again.</source>
        <translation>Corrigez celles-ci, puis vérifiez de nouveau.</translation>
    </message>
    <message>
        <source>The limit is {most:,}.</source>
        <translation>La limite est de {most}.</translation>
    </message>
    <message>
        <source>Cannot use {path}: {fault}</source>
        <translation>Impossible d’utiliser {path}&#xa0;: {fault}</translation>
    </message>
    <message numerus="yes">
        <source>Cannot use {path}, which has %n [fault|faults]:</source>
        <translation>
            <numerusform>Impossible d’utiliser {path}, qui contient %n erreur&#xa0;:</numerusform>
            <numerusform>Impossible d’utiliser {path}, qui contient %n erreurs&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more.</source>
        <translation>
            <numerusform>et %n autre.</numerusform>
            <numerusform>et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fitting the coast</source>
        <translation>Ajustement des côtes</translation>
    </message>
    <message>
        <source>Placing the title and the seas</source>
        <translation>Placement du titre et des mers</translation>
    </message>
    <message>
        <source>Making room</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Laying the tracks</source>
        <translation>Pose des voies</translation>
    </message>
    <message>
        <source>Placing the names</source>
        <translation>Placement des noms</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>le plateau</translation>
    </message>
    <message>
        <source>ticket set {title}</source>
        <translation>série de destinations {title}</translation>
    </message>
    <message>
        <source>the file is not Unicode, so it was read as Western European text, with names such as {name}</source>
        <translation>le fichier n’est pas en Unicode&#xa0;: il a été lu comme du texte d’Europe occidentale, avec des noms comme {name}</translation>
    </message>
    <message>
        <source>If that is misspelt, save the file as UTF-8.</source>
        <translation>Si ce nom est mal écrit, enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>no ticket leads to {cities}</source>
        <translation>aucune destination ne mène à {cities}</translation>
    </message>
    <message>
        <source>Add some, or make the tickets afresh.</source>
        <translation>Ajoutez-en, ou refaites les destinations.</translation>
    </message>
    <message>
        <source>no route leads here</source>
        <translation>aucune route n’y mène</translation>
    </message>
    <message>
        <source>Add one, or take the city out.</source>
        <translation>Ajoutez-en une, ou retirez la ville.</translation>
    </message>
    <message>
        <source>it and its neighbours are cut off from the other cities</source>
        <translation>cette ville et ses voisines sont coupées des autres</translation>
    </message>
    <message>
        <source>Add a route that links them.</source>
        <translation>Ajoutez une route pour les relier.</translation>
    </message>
    <message numerus="yes">
        <source>each player has {cars} cars, but two players have only %n car [space|spaces] to share</source>
        <translation>
            <numerusform>chacun a {cars} wagons, mais deux joueurs n’ont que %n case à se partager</numerusform>
            <numerusform>chacun a {cars} wagons, mais deux joueurs n’ont que %n cases à se partager</numerusform>
        </translation>
    </message>
    <message>
        <source>The track will run out before the cars do. Give fewer cars, or add routes.</source>
        <translation>Les voies manqueront avant les wagons. Donnez moins de wagons, ou ajoutez des routes.</translation>
    </message>
    <message>
        <source>route {a} – {b}</source>
        <translation>route {a} – {b}</translation>
    </message>
    <message numerus="yes">
        <source>there are tickets enough for %n [player|players] only</source>
        <translation>
            <numerusform>les destinations ne suffisent que pour %n joueur</numerusform>
            <numerusform>les destinations ne suffisent que pour %n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>For more players, add tickets or deal fewer.</source>
        <translation>Pour jouer à plus, ajoutez des destinations ou distribuez-en moins.</translation>
    </message>
    <message>
        <source>ticket {a} – {b}</source>
        <translation>destination {a} – {b}</translation>
    </message>
    <message numerus="yes">
        <source>it is worth {points}, but its shortest path takes %n [car|cars]</source>
        <translation>
            <numerusform>elle vaut {points}, mais son plus court chemin demande %n wagon</numerusform>
            <numerusform>elle vaut {points}, mais son plus court chemin demande %n wagons</numerusform>
        </translation>
    </message>
    <message>
        <source>A ticket is usually worth a point for each car.</source>
        <translation>Une destination vaut d’ordinaire un point par wagon.</translation>
    </message>
    <message numerus="yes">
        <source>it takes %n [car|cars], but each player has only {cars}</source>
        <translation>
            <numerusform>elle demande %n wagon, mais chaque joueur n’en a que {cars}</numerusform>
            <numerusform>elle demande %n wagons, mais chaque joueur n’en a que {cars}</numerusform>
        </translation>
    </message>
    <message>
        <source>Give more cars, or take it out.</source>
        <translation>Donnez plus de wagons, ou retirez-la.</translation>
    </message>
    <message>
        <source>A game has {least} to {most} players, not {count}.</source>
        <translation>Une partie compte de {least} à {most} joueurs, pas {count}.</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Chaque joueur doit avoir un nom.</translation>
    </message>
    <message>
        <source>The name {name} is used twice.</source>
        <translation>Le nom {name} est utilisé deux fois.</translation>
    </message>
    <message>
        <source>{name} has too many cars on the board: {cars} of {allowed}.</source>
        <translation>{name} a trop de wagons sur le plateau&#xa0;: {cars} sur {allowed}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has too many stations: {count}, and each player has %n.</source>
        <translation>
            <numerusform>{name} a trop de gares&#xa0;: {count}, alors que chacun en a %n.</numerusform>
            <numerusform>{name} a trop de gares&#xa0;: {count}, alors que chacun en a %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has too many stations: {count}, and each player has none.</source>
        <translation>{name} a trop de gares&#xa0;: {count}, alors qu’on joue sans gare.</translation>
    </message>
    <message>
        <source>The route {title} is owned twice: by {names}.</source>
        <translation>La route {title} est prise deux fois&#xa0;: par {names}.</translation>
    </message>
    <message>
        <source>{name} owns both tracks of the double route {title}.</source>
        <translation>{name} possède les deux voies de la route double {title}.</translation>
    </message>
    <message>
        <source>{name} owns more than one track of the route {title}.</source>
        <translation>{name} possède plusieurs voies de la route {title}.</translation>
    </message>
    <message numerus="yes">
        <source>Both tracks of the double route {title} are owned, which takes %n or more players.</source>
        <translation>
            <numerusform>Les deux voies de la route double {title} sont prises, ce qui demande au moins %n joueur.</numerusform>
            <numerusform>Les deux voies de la route double {title} sont prises, ce qui demande au moins %n joueurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Several tracks of the route {title} are owned, which takes %n or more players.</source>
        <translation>
            <numerusform>Plusieurs voies de la route {title} sont prises, ce qui demande au moins %n joueur.</numerusform>
            <numerusform>Plusieurs voies de la route {title} sont prises, ce qui demande au moins %n joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has more than one station in {city}.</source>
        <translation>{name} a plusieurs gares à {city}.</translation>
    </message>
    <message>
        <source>These rules allow one station in a city, but {city} has more: by {names}.</source>
        <translation>Ces règles n’autorisent qu’une gare par ville, mais {city} en a plusieurs&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>The ticket {title} is held twice: by {names}.</source>
        <translation>La destination {title} est détenue deux fois&#xa0;: par {names}.</translation>
    </message>
    <message>
        <source>The ticket {title} is an extra one, which these rules leave out.</source>
        <translation>La destination {title} est facultative, et ces règles ne l’utilisent pas.</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} et {second}</translation>
    </message>
    <message>
        <source>city {number}</source>
        <translation>ville {number}</translation>
    </message>
    <message>
        <source>a city&apos;s name and id need a letter or a digit</source>
        <translation>le nom et l’id d’une ville doivent contenir une lettre ou un chiffre</translation>
    </message>
    <message>
        <source>Rename it.</source>
        <translation>Renommez-la.</translation>
    </message>
    <message>
        <source>this city is doubled: {city}, further up, has the same name or id</source>
        <translation>cette ville est en double&#xa0;: {city}, plus haut, a le même nom ou le même id</translation>
    </message>
    <message>
        <source>Take one out, or rename it.</source>
        <translation>Retirez ou renommez l’une des deux.</translation>
    </message>
    <message>
        <source>the map has no cities</source>
        <translation>le plateau n’a aucune ville</translation>
    </message>
    <message>
        <source>List some.</source>
        <translation>Ajoutez-en.</translation>
    </message>
    <message>
        <source>ticket set {number}</source>
        <translation>série de destinations {number}</translation>
    </message>
    <message>
        <source>Give each set a name of its own, other than &quot;base&quot;.</source>
        <translation>Donnez à chaque série son propre nom, autre que «&#xa0;base&#xa0;».</translation>
    </message>
    <message>
        <source>ticket {number}</source>
        <translation>destination {number}</translation>
    </message>
    <message>
        <source>this ticket is doubled</source>
        <translation>cette destination est en double</translation>
    </message>
    <message>
        <source>Take one out.</source>
        <translation>Retirez-en une.</translation>
    </message>
    <message>
        <source>route {number}</source>
        <translation>route {number}</translation>
    </message>
    <message>
        <source>more locomotives ({locomotives}) than spaces ({length})</source>
        <translation>plus de locomotives ({locomotives}) que de cases ({length})</translation>
    </message>
    <message>
        <source>Ask for {length} at most, or lengthen the route.</source>
        <translation>Demandez-en {length} au plus, ou allongez la route.</translation>
    </message>
    <message>
        <source>Add it to route_points under [terms], or use a length that has one ({scored}).</source>
        <translation>Ajoutez-la à route_points, sous [terms], ou prenez une longueur qui en rapporte ({scored}).</translation>
    </message>
    <message>
        <source>Add it to route_points under [terms], or use a length that has one (none).</source>
        <translation>Ajoutez-la à route_points, sous [terms]&#xa0;: aucune longueur n’en rapporte pour l’instant.</translation>
    </message>
    <message>
        <source>a length of {length} has no score</source>
        <translation>la longueur {length} ne rapporte pas de points</translation>
    </message>
    <message>
        <source>too many tracks join these two cities</source>
        <translation>trop de voies relient ces deux villes</translation>
    </message>
    <message>
        <source>the tracks of this double route bend differently</source>
        <translation>les voies de cette route double n’ont pas la même courbure</translation>
    </message>
    <message>
        <source>Give the bend on one only.</source>
        <translation>N’indiquez la courbure (bend) que sur l’une d’elles.</translation>
    </message>
    <message numerus="yes">
        <source>there [is|are] {n:,} car [space|spaces]</source>
        <translation>
            <numerusform>il y a {n} case</numerusform>
            <numerusform>il y a {n} cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [track meets|tracks meet] here</source>
        <translation>
            <numerusform>%n voie arrive ici</numerusform>
            <numerusform>%n voies se rejoignent ici</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a route that links {city} to the rest.</source>
        <translation>Ajoutez une route qui relie {city} au reste.</translation>
    </message>
    <message>
        <source>unreachable: no routes join its cities</source>
        <translation>irréalisable&#xa0;: aucun chemin ne relie ses villes</translation>
    </message>
    <message numerus="yes">
        <source>the tracks span {n:,} [unit|units]</source>
        <translation>
            <numerusform>les voies s’étendent sur {n} unité</numerusform>
            <numerusform>les voies s’étendent sur {n} unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the coast has more than {n:,} [point|points]</source>
        <translation>
            <numerusform>la côte a plus de {n} point</numerusform>
            <numerusform>la côte a plus de {n} points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the coast is more than {n:,} [unit|units] long</source>
        <translation>
            <numerusform>la côte mesure plus de {n} unité</numerusform>
            <numerusform>la côte mesure plus de {n} unités</numerusform>
        </translation>
    </message>
    <message>
        <source>a shore holds something other than whole numbers</source>
        <translation>un rivage contient autre chose que des nombres entiers</translation>
    </message>
    <message>
        <source>a shore is not three or more pairs of numbers</source>
        <translation>un rivage n’est pas fait d’au moins trois paires de nombres</translation>
    </message>
    <message>
        <source>a shore lies far off the board</source>
        <translation>un rivage se trouve loin hors du plateau</translation>
    </message>
    <message>
        <source>the cartouche is too small</source>
        <translation>le cartouche est trop petit</translation>
    </message>
    <message>
        <source>Make it 1 by 1 at least.</source>
        <translation>Il doit mesurer au moins 1 sur 1.</translation>
    </message>
    <message>
        <source>only one of latitude and longitude is given</source>
        <translation>il manque latitude ou longitude</translation>
    </message>
    <message>
        <source>Give both.</source>
        <translation>Donnez les deux.</translation>
    </message>
    <message>
        <source>its position is off the board</source>
        <translation>sa position est hors du plateau</translation>
    </message>
    <message>
        <source>Move it, or raise the size.</source>
        <translation>Changez sa position, ou augmentez la taille (size).</translation>
    </message>
    <message>
        <source>sea {number}</source>
        <translation>mer {number}</translation>
    </message>
    <message>
        <source>this sea has no place</source>
        <translation>cette mer n’a pas d’emplacement</translation>
    </message>
    <message>
        <source>Give its latitude and longitude, or at = [x, y].</source>
        <translation>Donnez latitude et longitude, ou at = [x, y].</translation>
    </message>
    <message>
        <source>Take [coast] out, and `ttr-qt map layout` makes it anew.</source>
        <translation>Retirez [coast], et `ttr-qt map layout` redessinera la côte.</translation>
    </message>
    <message>
        <source>Give a text in quotes.</source>
        <translation>Donnez un texte entre guillemets.</translation>
    </message>
    <message>
        <source>a huge number</source>
        <translation>un nombre énorme</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n</source>
        <translation>
            <numerusform>une liste de %n élément</numerusform>
            <numerusform>une liste de %n éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>a table</source>
        <translation>une table</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Cannot use {path}: it is too large. The limit is {limit:,} KiB.</source>
        <translation>Impossible d’utiliser {path}&#xa0;: le fichier est trop gros. La limite est de {limit} Kio.</translation>
    </message>
    <message>
        <source>a key has too many dots</source>
        <translation>une clé contient trop de points</translation>
    </message>
    <message>
        <source>Cannot read {path}: its brackets are nested too deeply.</source>
        <translation>Impossible de lire {path}&#xa0;: ses crochets sont trop imbriqués.</translation>
    </message>
    <message>
        <source>Cannot read {path} as TOML: {cause}.</source>
        <translation>Impossible de lire {path} en TOML&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Cannot use {path} as it is: a map from a spreadsheet must be imported first. Use Import in the lobby, or `ttr-qt map import FOLDER`.</source>
        <translation>Impossible d’utiliser {path} tel quel&#xa0;: un plateau issu d’un tableur doit d’abord être importé. Utilisez «&#xa0;Importer…&#xa0;» dans le salon, ou `ttr-qt map import FOLDER`.</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;) in place of curly ones.</source>
        <translation>Utilisez des guillemets droits (&quot;) au lieu des guillemets typographiques.</translation>
    </message>
    <message>
        <source>Write decimals with a point, not a comma.</source>
        <translation>Écrivez les décimales avec un point, pas une virgule.</translation>
    </message>
    <message numerus="yes">
        <source>too few long tickets: {players} players are dealt {needed}, and there [is|are] %n</source>
        <translation>
            <numerusform>trop peu de destinations longues&#xa0;: {players} joueurs en reçoivent {needed}, et il y en a %n</numerusform>
            <numerusform>trop peu de destinations longues&#xa0;: {players} joueurs en reçoivent {needed}, et il y en a %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>too few regular tickets: {players} players are dealt {needed}, and there [is|are] %n</source>
        <translation>
            <numerusform>trop peu de destinations normales&#xa0;: {players} joueurs en reçoivent {needed}, et il y en a %n</numerusform>
            <numerusform>trop peu de destinations normales&#xa0;: {players} joueurs en reçoivent {needed}, et il y en a %n</numerusform>
        </translation>
    </message>
    <message>
        <source>{keep} is {kept}, but {deal} is only {dealt}</source>
        <translation>{keep} vaut {kept}, mais {deal} ne vaut que {dealt}</translation>
    </message>
    <message>
        <source>Lower {keep}.</source>
        <translation>Diminuez {keep}.</translation>
    </message>
    <message>
        <source>the long tickets are never dealt</source>
        <translation>les destinations longues ne sont jamais distribuées</translation>
    </message>
    <message>
        <source>Raise opening_long.</source>
        <translation>Augmentez opening_long.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n, or lower {key} in the terms.</source>
        <translation>
            <numerusform>Ajoutez-en %n, ou diminuez {key} dans terms.</numerusform>
            <numerusform>Ajoutez-en %n, ou diminuez {key} dans terms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n.</source>
        <translation>
            <numerusform>Ajoutez-en %n.</numerusform>
            <numerusform>Ajoutez-en %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>a length is not a whole number above 0</source>
        <translation>une longueur n’est pas un entier supérieur à 0</translation>
    </message>
    <message>
        <source>Take it out.</source>
        <translation>Retirez-la.</translation>
    </message>
    <message numerus="yes">
        <source>Your routes take %n [car|cars] and you have only {cars}, so some may have to go</source>
        <translation>
            <numerusform>Vos routes demandent %n wagon et vous n’en avez que {cars}&#xa0;: il faudra peut-être en abandonner</numerusform>
            <numerusform>Vos routes demandent %n wagons et vous n’en avez que {cars}&#xa0;: il faudra peut-être en abandonner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your routes take about %n [turn|turns] and there may be only {left}, so some may have to go</source>
        <translation>
            <numerusform>Vos routes demandent environ %n tour et il n’en reste peut-être que {left}&#xa0;: vous risquez de devoir en abandonner</numerusform>
            <numerusform>Vos routes demandent environ %n tours et il n’en reste peut-être que {left}&#xa0;: vous risquez de devoir en abandonner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points] for no more cars</source>
        <translation>
            <numerusform>Cela fait %n point de plus, sans un wagon de plus</numerusform>
            <numerusform>Cela fait %n points de plus, sans un wagon de plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points], and all your tickets need {need} of your {cars} cars</source>
        <translation>
            <numerusform>Cela fait %n point de plus, et toutes vos destinations demandent {need} de vos {cars} wagons</numerusform>
            <numerusform>Cela fait %n points de plus, et toutes vos destinations demandent {need} de vos {cars} wagons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n more [point|points], with the help of a station</source>
        <translation>
            <numerusform>Cela fait %n point de plus, à l’aide d’une gare</numerusform>
            <numerusform>Cela fait %n points de plus, à l’aide d’une gare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may not finish them all, but this choice risks only %n [point|points]</source>
        <translation>
            <numerusform>Vous ne les réussirez peut-être pas toutes, mais vous ne risquez ainsi que %n point</numerusform>
            <numerusform>Vous ne les réussirez peut-être pas toutes, mais vous ne risquez ainsi que %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>You must keep some, and this choice leaves you the most points</source>
        <translation>Il faut en garder, et c’est ce choix qui vous laisse le plus de points</translation>
    </message>
    <message numerus="yes">
        <source>It finishes {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Vous terminez ainsi {tickets}, pour %n point</numerusform>
            <numerusform>Vous terminez ainsi {tickets}, pour %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and there is no way round</source>
        <translation>
            <numerusform>%n point en dépend, et aucun détour n’est possible</numerusform>
            <numerusform>%n points en dépendent, et aucun détour n’est possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and a rival may take it first</source>
        <translation>
            <numerusform>%n point en dépend, et un adversaire pourrait la prendre avant vous</numerusform>
            <numerusform>%n points en dépendent, et un adversaire pourrait la prendre avant vous</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and the way round takes {cars}</source>
        <translation>
            <numerusform>%n point en dépend, et le détour demande {cars}</numerusform>
            <numerusform>%n points en dépendent, et le détour demande {cars}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on it, and you have the cards</source>
        <translation>
            <numerusform>%n point en dépend, et vous avez les cartes</numerusform>
            <numerusform>%n points en dépendent, et vous avez les cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You added it to your plan, and it scores %n [point|points]</source>
        <translation>
            <numerusform>Vous l’avez ajoutée à votre plan, et elle rapporte %n point</numerusform>
            <numerusform>Vous l’avez ajoutée à votre plan, et elle rapporte %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Elle vous aide à terminer {tickets}, pour %n point</numerusform>
            <numerusform>Elle vous aide à terminer {tickets}, pour %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets do not need it, but a rival seems to, and it scores %n [point|points]</source>
        <translation>
            <numerusform>Vos destinations n’en ont pas besoin, mais un adversaire semble la vouloir, et elle rapporte %n point</numerusform>
            <numerusform>Vos destinations n’en ont pas besoin, mais un adversaire semble la vouloir, et elle rapporte %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets do not need it, but it scores %n [point|points] with cars that they leave over</source>
        <translation>
            <numerusform>Vos destinations n’en ont pas besoin, mais elle rapporte %n point avec vos wagons en trop</numerusform>
            <numerusform>Vos destinations n’en ont pas besoin, mais elle rapporte %n points avec vos wagons en trop</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores %n [point|points], and brings your longest path to {length}</source>
        <translation>
            <numerusform>Elle rapporte %n point, et porte votre plus long chemin à {length}</numerusform>
            <numerusform>Elle rapporte %n points, et porte votre plus long chemin à {length}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It turns your cards into %n [point|points]</source>
        <translation>
            <numerusform>Vos cartes vous rapportent ainsi %n point</numerusform>
            <numerusform>Vos cartes vous rapportent ainsi %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is your last turn, and it scores %n [point|points]</source>
        <translation>
            <numerusform>C’est votre dernier tour, et elle rapporte %n point</numerusform>
            <numerusform>C’est votre dernier tour, et elle rapporte %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, which finishes {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Elle vous fait emprunter {route}, ce qui termine {tickets}, pour %n point</numerusform>
            <numerusform>Elle vous fait emprunter {route}, ce qui termine {tickets}, pour %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Elle vous fait emprunter {route}, ce qui aide à terminer {tickets}, pour %n point</numerusform>
            <numerusform>Elle vous fait emprunter {route}, ce qui aide à terminer {tickets}, pour %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lends you {route}, which saves %n [car|cars]</source>
        <translation>
            <numerusform>Elle vous fait emprunter {route}, ce qui économise %n wagon</numerusform>
            <numerusform>Elle vous fait emprunter {route}, ce qui économise %n wagons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}: you need {cards}</source>
        <translation>
            <numerusform>%n point dépend de la route {route}&#xa0;: il vous manque {cards}</numerusform>
            <numerusform>%n points dépendent de la route {route}&#xa0;: il vous manque {cards}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}. With your other routes, you need {cards}</source>
        <translation>
            <numerusform>%n point dépend de la route {route}. Avec vos autres routes, il vous manque {cards}</numerusform>
            <numerusform>%n points dépendent de la route {route}. Avec vos autres routes, il vous manque {cards}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on {route}. It is gray, so {color} cards can pay for it</source>
        <translation>
            <numerusform>%n point dépend de la route {route}. Elle est grise&#xa0;: vous pouvez la payer en cartes {color:3}</numerusform>
            <numerusform>%n points dépendent de la route {route}. Elle est grise&#xa0;: vous pouvez la payer en cartes {color:3}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You added {route} to your plan, which needs %n more {color}</source>
        <translation>
            <numerusform>Vous avez ajouté {route} à votre plan, qui demande encore %n carte {color:2}</numerusform>
            <numerusform>Vous avez ajouté {route} à votre plan, qui demande encore %n cartes {color:3}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ferry {route} is on your way: you need %n more [locomotive|locomotives] in all</source>
        <translation>
            <numerusform>Le ferry {route} est sur votre chemin&#xa0;: il vous manque en tout %n locomotive</numerusform>
            <numerusform>Le ferry {route} est sur votre chemin&#xa0;: il vous manque en tout %n locomotives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more [card|cards], and a locomotive stands for any colour</source>
        <translation>
            <numerusform>Il vous manque %n carte, et une locomotive remplace n’importe quelle couleur</numerusform>
            <numerusform>Il vous manque %n cartes, et une locomotive remplace n’importe quelle couleur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes toward {route}, on a way to finish {tickets}, for %n [point|points]</source>
        <translation>
            <numerusform>Elle servira pour {route}, qui aide à terminer {tickets}, pour %n point</numerusform>
            <numerusform>Elle servira pour {route}, qui aide à terminer {tickets}, pour %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets need no face-up colour, but this goes toward {route}, for %n [point|points]</source>
        <translation>
            <numerusform>Aucune couleur visible n’aide vos destinations, mais celle-ci servira pour {route}, qui vaut %n point</numerusform>
            <numerusform>Aucune couleur visible n’aide vos destinations, mais celle-ci servira pour {route}, qui vaut %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes toward {route}, which scores %n [point|points]</source>
        <translation>
            <numerusform>Elle servira pour {route}, qui rapporte %n point</numerusform>
            <numerusform>Elle servira pour {route}, qui rapporte %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It makes %n of that kind in your hand, for a later route</source>
        <translation>
            <numerusform>Vous en aurez %n de cette sorte en main, pour une prochaine route</numerusform>
            <numerusform>Vous en aurez %n de cette sorte en main, pour une prochaine route</numerusform>
        </translation>
    </message>
    <message>
        <source>No colour that you lack lies face up. The chance of drawing a card that you need is {percent}%</source>
        <translation>Aucune des couleurs qui vous manquent n’est visible. Vous avez {percent}&#xa0;% de chances de piocher une carte utile</translation>
    </message>
    <message>
        <source>The face-up cards only go toward gray routes. The chance of drawing a better one is {percent}%</source>
        <translation>Les cartes visibles ne servent qu’aux routes grises. Vous avez {percent}&#xa0;% de chances d’en piocher une meilleure</translation>
    </message>
    <message>
        <source>No card that you lack is face up or in the deck, so this only fills your hand</source>
        <translation>Les cartes qui vous manquent ne sont ni visibles ni dans la pioche&#xa0;: cela ne fait que remplir votre main</translation>
    </message>
    <message>
        <source>No face-up colour beats the deck, where the chance of a locomotive is {percent}%</source>
        <translation>Aucune couleur visible ne vaut la pioche, où vous avez {percent}&#xa0;% de chances de trouver une locomotive</translation>
    </message>
    <message>
        <source>This is your last turn, and no move is likely to add to your score</source>
        <translation>C’est votre dernier tour, et aucun coup ne devrait améliorer votre score</translation>
    </message>
    <message numerus="yes">
        <source>No ticket needs your %n [car|cars], and there is time for more</source>
        <translation>
            <numerusform>Aucune destination n’a besoin de votre %n wagon, et vous avez le temps d’en faire d’autres</numerusform>
            <numerusform>Aucune destination n’a besoin de vos %n wagons, et vous avez le temps d’en faire d’autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tickets need only {need} of your %n [car|cars], and there is time for more</source>
        <translation>
            <numerusform>Vos destinations ne demandent que {need} wagon sur %n, et vous avez le temps d’en faire d’autres</numerusform>
            <numerusform>Vos destinations ne demandent que {need} de vos %n wagons, et vous avez le temps d’en faire d’autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is a gamble: you have joined %n of the {unseen} tickets that you have not seen, and must keep {keep}</source>
        <translation>
            <numerusform>C’est un pari&#xa0;: vous avez déjà relié %n des {unseen} destinations que vous n’avez pas vues, et devez en garder {keep}</numerusform>
            <numerusform>C’est un pari&#xa0;: vous avez déjà relié %n des {unseen} destinations que vous n’avez pas vues, et devez en garder {keep}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [point hangs|points hang] on this tunnel, and turning back loses the turn</source>
        <translation>
            <numerusform>%n point dépend de ce tunnel, et renoncer vous fait perdre le tour</numerusform>
            <numerusform>%n points dépendent de ce tunnel, et renoncer vous fait perdre le tour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It scores %n [point|points], and turning back loses the turn</source>
        <translation>
            <numerusform>Il rapporte %n point, et renoncer vous fait perdre le tour</numerusform>
            <numerusform>Il rapporte %n points, et renoncer vous fait perdre le tour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are %n [card|cards] short. The cards that you laid come back</source>
        <translation>
            <numerusform>Il vous manque %n carte. Vous reprenez celles que vous avez posées</numerusform>
            <numerusform>Il vous manque %n cartes. Vous reprenez celles que vous avez posées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more [card is|cards are] worth more to you than this turn. You can try again</source>
        <translation>
            <numerusform>Mieux vaut perdre ce tour que payer %n carte de plus. Vous pourrez réessayer</numerusform>
            <numerusform>Mieux vaut perdre ce tour que payer %n cartes de plus. Vous pourrez réessayer</numerusform>
        </translation>
    </message>
    <message>
        <source>No other move that you can make would gain more</source>
        <translation>Aucun autre coup ne vous rapporterait davantage</translation>
    </message>
    <message>
        <source>There is nothing else that you can do</source>
        <translation>Vous ne pouvez rien faire d’autre</translation>
    </message>
    <message>
        <source>there is no bot {name}: choose {levels} or module:Class</source>
        <translation>le robot {name} n’existe pas&#xa0;: choisissez {levels} ou module:Class</translation>
    </message>
    <message>
        <source>the bot {name} cannot be loaded: {error}</source>
        <translation>impossible de charger le robot {name}&#xa0;: {error}</translation>
    </message>
    <message>
        <source>the bot {name} is not a subclass of ttr_qt.bots.Bot</source>
        <translation>le robot {name} n’est pas une sous-classe de ttr_qt.bots.Bot</translation>
    </message>
    <message numerus="yes">
        <source>Whoever completes the most tickets gets %n more [point|points]</source>
        <translation>
            <numerusform>Qui réussit le plus de destinations gagne %n point de plus</numerusform>
            <numerusform>Qui réussit le plus de destinations gagne %n points de plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This uses %n [card|cards] that the rest of your plan needs</source>
        <translation>
            <numerusform>Cela vous coûte %n carte dont le reste de votre plan a besoin</numerusform>
            <numerusform>Cela vous coûte %n cartes dont le reste de votre plan a besoin</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of getting through is {percent}%</source>
        <translation>Vous avez {percent}&#xa0;% de chances de passer</translation>
    </message>
    <message>
        <source>This move starts the last round</source>
        <translation>Ce coup déclenche le dernier tour</translation>
    </message>
    <message>
        <source>The face-up locomotive would be your only card this turn</source>
        <translation>La locomotive visible serait votre seule carte de ce tour</translation>
    </message>
    <message>
        <source>The face-up locomotive cannot be your second card</source>
        <translation>La locomotive visible ne peut pas être votre deuxième carte</translation>
    </message>
    <message>
        <source>You could claim {route} now, but it is probably safe for a while</source>
        <translation>Vous pourriez déjà prendre {route}, mais elle ne risque sans doute rien pour l’instant</translation>
    </message>
    <message>
        <source>{route} may be taken, but to claim it now would cost you more than that risk</source>
        <translation>On pourrait vous souffler {route}, mais la prendre maintenant vous coûterait plus que ce risque</translation>
    </message>
    <message numerus="yes">
        <source>%n more [car|cars]</source>
        <translation>
            <numerusform>%n wagon de plus</numerusform>
            <numerusform>%n wagons de plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more {color}</source>
        <translation>
            <numerusform>%n carte {color:2}</numerusform>
            <numerusform>%n cartes {color:3}</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot {name} proposed a malformed move ({error})</source>
        <translation>Le robot {name} a proposé un coup mal formé ({error})</translation>
    </message>
    <message>
        <source>The bot {name} proposed the illegal move &apos;{move}&apos; ({why})</source>
        <translation>Le robot {name} a proposé le coup interdit «&#xa0;{move}&#xa0;» ({why})</translation>
    </message>
    <message>
        <source>The bot {name} raised {error}</source>
        <translation>Le robot {name} a provoqué l’erreur {error}</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is not a text file, or not Unicode. Save it as UTF-8.</source>
        <translation>Impossible de lire {path}&#xa0;: ce n’est pas du texte, ou pas de l’Unicode. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is empty.</source>
        <translation>Impossible de lire {path}&#xa0;: le fichier est vide.</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is wrapped in lines of ```. Take them out.</source>
        <translation>Impossible de lire {path}&#xa0;: il est encadré de lignes ```. Retirez-les.</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose|rose|roses</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc|blanche|blanches</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu|bleue|bleues</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune|jaune|jaunes</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange|orange|orange</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir|noire|noires</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge|rouge|rouges</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert|verte|vertes</translation>
    </message>
    <message>
        <source>locomotive</source>
        <translation>locomotive|locomotive|locomotives</translation>
    </message>
    <message>
        <source>a payment cannot hold a negative number of cards</source>
        <translation>un paiement ne peut pas contenir un nombre négatif de cartes</translation>
    </message>
    <message>
        <source>a payment names a colour exactly when it holds cards of that colour</source>
        <translation>un paiement indique une couleur si, et seulement si, il contient des cartes de cette couleur</translation>
    </message>
    <message>
        <source>{text} is not a move</source>
        <translation>{text} n’est pas un coup</translation>
    </message>
    <message>
        <source>{text} is not a number</source>
        <translation>{text} n’est pas un nombre</translation>
    </message>
    <message>
        <source>{text} is not a colour</source>
        <translation>{text} n’est pas une couleur</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est terminée</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>Ce n’est pas votre tour</translation>
    </message>
    <message>
        <source>Take your second train card first</source>
        <translation>Prenez d’abord votre deuxième carte Wagon</translation>
    </message>
    <message>
        <source>Pay for the tunnel or turn back first</source>
        <translation>Payez d’abord le tunnel, ou renoncez</translation>
    </message>
    <message>
        <source>Choose your tickets first</source>
        <translation>Choisissez d’abord vos destinations</translation>
    </message>
    <message>
        <source>You are not digging a tunnel</source>
        <translation>Vous n’êtes pas en train de creuser un tunnel</translation>
    </message>
    <message>
        <source>You have no tickets to choose from</source>
        <translation>Vous n’avez pas de destinations à choisir</translation>
    </message>
    <message>
        <source>The deck and the discards are empty</source>
        <translation>La pioche et la défausse sont vides</translation>
    </message>
    <message>
        <source>No card lies there</source>
        <translation>Il n’y a pas de carte à cet endroit</translation>
    </message>
    <message>
        <source>A face-up locomotive is a whole turn, so it cannot be your second card</source>
        <translation>Une locomotive visible coûte tout le tour&#xa0;: elle ne peut pas être votre deuxième carte</translation>
    </message>
    <message>
        <source>This board has no such route</source>
        <translation>Cette route n’existe pas sur ce plateau</translation>
    </message>
    <message>
        <source>This route is already claimed</source>
        <translation>Cette route est déjà prise</translation>
    </message>
    <message>
        <source>You own the other track of this double route</source>
        <translation>Vous possédez l’autre voie de cette route double</translation>
    </message>
    <message>
        <source>With 2 or 3 players, only one track of a double route can be claimed</source>
        <translation>À 2 ou 3 joueurs, on ne peut prendre qu’une voie d’une route double</translation>
    </message>
    <message>
        <source>You own another of the tracks between these two cities</source>
        <translation>Vous possédez déjà une voie entre ces deux villes</translation>
    </message>
    <message>
        <source>With 2 or 3 players, only one track between two cities can be claimed</source>
        <translation>À 2 ou 3 joueurs, on ne peut prendre qu’une voie entre deux villes</translation>
    </message>
    <message numerus="yes">
        <source>This route needs %n [car|cars]; you have {have}</source>
        <translation>
            <numerusform>Cette route demande %n wagon&#xa0;; vous en avez {have}</numerusform>
            <numerusform>Cette route demande %n wagons&#xa0;; vous en avez {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ferry needs %n [locomotive|locomotives]; you have {have}</source>
        <translation>
            <numerusform>Ce ferry demande %n locomotive&#xa0;; vous en avez {have}</numerusform>
            <numerusform>Ce ferry demande %n locomotives&#xa0;; vous en avez {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ferry needs %n [locomotive|locomotives]; you offered {have}</source>
        <translation>
            <numerusform>Ce ferry demande %n locomotive&#xa0;; vous en proposez {have}</numerusform>
            <numerusform>Ce ferry demande %n locomotives&#xa0;; vous en proposez {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This needs %n {color} [card|cards] (or [a locomotive|locomotives]); you have {have}</source>
        <translation>
            <numerusform>Il faut %n carte {color:2} (ou une locomotive)&#xa0;; vous en avez {have}</numerusform>
            <numerusform>Il faut %n cartes {color:3} (ou des locomotives)&#xa0;; vous en avez {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This needs %n [card|cards] of one colour (or [a locomotive|locomotives]); you have {have}</source>
        <translation>
            <numerusform>Il faut %n carte de n’importe quelle couleur (ou une locomotive)&#xa0;; vous en avez {have}</numerusform>
            <numerusform>Il faut %n cartes de la même couleur (ou des locomotives)&#xa0;; vous en avez {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This costs %n [card|cards]; you offered {have}</source>
        <translation>
            <numerusform>Cela coûte %n carte&#xa0;; vous en proposez {have}</numerusform>
            <numerusform>Cela coûte %n cartes&#xa0;; vous en proposez {have}</numerusform>
        </translation>
    </message>
    <message>
        <source>This takes only {color} cards and locomotives</source>
        <translation>On ne peut payer ici qu’en cartes {color:3} et en locomotives</translation>
    </message>
    <message>
        <source>You laid only locomotives, so only locomotives can pay</source>
        <translation>Vous n’avez posé que des locomotives&#xa0;: il faut donc payer en locomotives</translation>
    </message>
    <message numerus="yes">
        <source>You offered %n {color} [card|cards]; you have {have}</source>
        <translation>
            <numerusform>Vous proposez %n carte {color:2}&#xa0;; vous en avez {have}</numerusform>
            <numerusform>Vous proposez %n cartes {color:3}&#xa0;; vous en avez {have}</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no tickets left</source>
        <translation>Il ne reste plus de destinations</translation>
    </message>
    <message>
        <source>You can keep only the tickets that you drew, each once</source>
        <translation>Vous ne pouvez garder que les destinations piochées, une fois chacune</translation>
    </message>
    <message>
        <source>You must keep the long ticket</source>
        <translation>Vous devez garder la destination longue</translation>
    </message>
    <message>
        <source>You may keep only one of the long tickets</source>
        <translation>Vous ne pouvez garder qu’une destination longue</translation>
    </message>
    <message>
        <source>You must keep one of the long tickets</source>
        <translation>Vous devez garder l’une des destinations longues</translation>
    </message>
    <message numerus="yes">
        <source>You must keep at least %n [ticket|tickets]</source>
        <translation>
            <numerusform>Vous devez garder au moins %n destination</numerusform>
            <numerusform>Vous devez garder au moins %n destinations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You must keep at least %n [ticket|tickets] besides the long one</source>
        <translation>
            <numerusform>Vous devez garder au moins %n destination en plus de la longue</numerusform>
            <numerusform>Vous devez garder au moins %n destinations en plus de la longue</numerusform>
        </translation>
    </message>
    <message>
        <source>This board has no such city</source>
        <translation>Cette ville n’existe pas sur ce plateau</translation>
    </message>
    <message>
        <source>You have no stations left</source>
        <translation>Vous n’avez plus de gare</translation>
    </message>
    <message>
        <source>You already have a station in this city</source>
        <translation>Vous avez déjà une gare dans cette ville</translation>
    </message>
    <message>
        <source>Another player has a station in this city</source>
        <translation>Un autre joueur a une gare dans cette ville</translation>
    </message>
    <message>
        <source>You may pass only when you can do nothing else</source>
        <translation>Vous ne pouvez passer que s’il n’y a rien d’autre à faire</translation>
    </message>
    <message numerus="yes">
        <source>There are tickets enough to deal to %n [player|players] only.</source>
        <translation>
            <numerusform>Les destinations ne suffisent que pour %n joueur.</numerusform>
            <numerusform>Les destinations ne suffisent que pour %n joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>This map has no ticket set &quot;{name}&quot;. It has: {sets}.</source>
        <translation>Ce plateau n’a pas de série de destinations «&#xa0;{name}&#xa0;». Il propose&#xa0;: {sets}.</translation>
    </message>
    <message>
        <source>“{text}” is not an address with a port. Type it as the host&apos;s lobby shows it, such as 192.168.1.20:40123, [fd00::20]:40123 or laptop.local:40123</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une adresse suivie d’un port. Tapez-la comme elle apparaît chez l’hôte, par exemple 192.168.1.20:40123, [fd00::20]:40123 ou portable.local:40123</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535, not {port}</source>
        <translation>Un port est un nombre de 1 à 65535, pas {port}</translation>
    </message>
    <message>
        <source>the key exchange is not SPAKE2</source>
        <translation>l’échange de clés n’est pas du SPAKE2</translation>
    </message>
    <message>
        <source>the knock is not signed</source>
        <translation>la demande d’entrée n’est pas signée</translation>
    </message>
    <message>
        <source>the host skipped a step of admission</source>
        <translation>l’hôte a sauté une étape de l’admission</translation>
    </message>
    <message numerus="yes">
        <source>a message of {n:,} [byte|bytes] is past the limit of {limit:,}</source>
        <translation>
            <numerusform>un message de {n} octet dépasse la limite de {limit}</numerusform>
            <numerusform>un message de {n} octets dépasse la limite de {limit}</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot listen on port {port}: {cause}. Choose another port</source>
        <translation>Impossible d’écouter sur le port {port}&#xa0;: {cause}. Choisissez un autre port</translation>
    </message>
    <message>
        <source>The table&apos;s certificate is damaged, so it cannot be hosted</source>
        <translation>Le certificat de la table est abîmé&#xa0;: impossible de l’héberger</translation>
    </message>
    <message>
        <source>Hosting needs a temporary folder that can be written: {cause}</source>
        <translation>Pour héberger une table, il faut un dossier temporaire accessible en écriture&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The host has not come back. When the table is open again, join it anew.</source>
        <translation>L’hôte n’est pas revenu. Quand la table rouvrira, rejoignez-la de nouveau.</translation>
    </message>
    <message>
        <source>too many messages</source>
        <translation>trop de messages</translation>
    </message>
    <message>
        <source>The host saves this game as it goes. You get your own copy when it ends.</source>
        <translation>L’hôte sauvegarde la partie au fur et à mesure. Vous aurez votre copie à la fin.</translation>
    </message>
    <message>
        <source>The game as it stood here is kept, and “Open a saved game…” opens it: {path}</source>
        <translation>La partie est conservée telle qu’elle était ici, et «&#xa0;Ouvrir une sauvegarde…&#xa0;» permet de la retrouver&#xa0;: {path}</translation>
    </message>
    <message>
        <source>Someone else can sit down here only while you wait in a lobby.</source>
        <translation>Quelqu’un d’autre ne peut s’asseoir ici que pendant l’attente dans un salon.</translation>
    </message>
    <message>
        <source>That player cannot leave by themselves now.</source>
        <translation>Ce joueur ne peut pas partir seul pour le moment.</translation>
    </message>
    <message>
        <source>This game was saved on another computer. Say which player you are</source>
        <translation>Cette partie a été sauvegardée sur un autre ordinateur. Dites quel joueur vous êtes</translation>
    </message>
    <message>
        <source>{path} is finished: there is nothing left to host</source>
        <translation>La partie {path} est terminée&#xa0;: il n’y a plus rien à héberger</translation>
    </message>
    <message>
        <source>{path} is not a host&apos;s save</source>
        <translation>{path} n’est pas une sauvegarde d’hôte</translation>
    </message>
    <message>
        <source>{path} is damaged or has been altered: {error}</source>
        <translation>{path} est abîmé ou a été modifié&#xa0;: {error}</translation>
    </message>
    <message>
        <source>{name} plays this game at the host&apos;s computer. Open {path} in the window</source>
        <translation>{name} joue cette partie sur l’ordinateur de l’hôte. Ouvrez {path} dans la fenêtre</translation>
    </message>
    <message>
        <source>{path} is this game&apos;s own save, and is up to date. Give the copy another name</source>
        <translation>{path} est la sauvegarde de cette partie, et elle est à jour. Donnez un autre nom à la copie</translation>
    </message>
    <message>
        <source>There is no move to make now</source>
        <translation>Il n’y a aucun coup à jouer pour le moment</translation>
    </message>
    <message>
        <source>The host has switched hints off</source>
        <translation>L’hôte a désactivé les conseils</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Les détails sont dans {path}.</translation>
    </message>
    <message>
        <source>This game cannot go on without its host just now.</source>
        <translation>Pour le moment, cette partie ne peut pas continuer sans son hôte.</translation>
    </message>
    <message>
        <source>the game&apos;s map</source>
        <translation>le plateau de la partie</translation>
    </message>
    <message>
        <source>The bot {name} was stopped</source>
        <translation>Le robot {name} a été arrêté</translation>
    </message>
    <message numerus="yes">
        <source>The bot {name} gave no move in {seconds} [second|seconds]</source>
        <translation>
            <numerusform>Le robot {name} n’a pas joué en {seconds} seconde</numerusform>
            <numerusform>Le robot {name} n’a pas joué en {seconds} secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot {name} lost the process that it ran in</source>
        <translation>Le robot {name} a perdu le processus qui l’exécutait</translation>
    </message>
    <message>
        <source>The bot {name} is missing: {error}</source>
        <translation>Le robot {name} est introuvable&#xa0;: {error}</translation>
    </message>
    <message>
        <source>The game is not finished, so its secrets are not revealed yet</source>
        <translation>La partie n’est pas terminée&#xa0;: ses secrets ne sont pas encore révélés</translation>
    </message>
    <message>
        <source>The map is not the one that the game was played on</source>
        <translation>Ce plateau n’est pas celui sur lequel la partie a été jouée</translation>
    </message>
    <message>
        <source>The signatures do not match the seats</source>
        <translation>Les signatures ne correspondent pas aux places</translation>
    </message>
    <message>
        <source>{name} signed a different game</source>
        <translation>{name} a signé une autre partie</translation>
    </message>
    <message>
        <source>{path} is empty</source>
        <translation>{path} est vide</translation>
    </message>
    <message>
        <source>{path} is truncated: its end is missing</source>
        <translation>{path} est tronqué&#xa0;: il manque la fin</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of ttr-qt (format {version}; this one reads up to {newest}). Update ttr-qt to open it</source>
        <translation>{path} vient d’une version plus récente de ttr-qt (format {version}&#xa0;; celle-ci lit jusqu’au format {newest}). Mettez ttr-qt à jour pour l’ouvrir</translation>
    </message>
    <message>
        <source>{path} is damaged or has been altered: its checksum is wrong</source>
        <translation>{path} est abîmé ou a été modifié&#xa0;: sa somme de contrôle est fausse</translation>
    </message>
    <message>
        <source>no record has format {version}</source>
        <translation>le format d’historique {version} n’existe pas</translation>
    </message>
    <message>
        <source>The host changed its secret in the middle of a draw</source>
        <translation>L’hôte a changé de secret au milieu d’un tirage</translation>
    </message>
    <message>
        <source>the secret and each person must have a key</source>
        <translation>le secret et chaque personne doivent avoir une clé</translation>
    </message>
    <message>
        <source>it names a seat where no person sits</source>
        <translation>il y est question d’une place que personne n’occupe</translation>
    </message>
    <message>
        <source>Sealed moves, and only they, are locked</source>
        <translation>Les coups scellés, et eux seuls, sont verrouillés</translation>
    </message>
    <message>
        <source>The host adds a share to each draw once it has had a guest, and not before</source>
        <translation>L’hôte ajoute sa part à chaque tirage dès qu’il a eu un invité, et pas avant</translation>
    </message>
    <message>
        <source>The host&apos;s share is not the one that it committed to</source>
        <translation>La part de l’hôte n’est pas celle qu’il avait promise</translation>
    </message>
    <message>
        <source>The host changed the game&apos;s secret</source>
        <translation>L’hôte a changé le secret de la partie</translation>
    </message>
    <message>
        <source>A new host has no right to the table</source>
        <translation>Un nouvel hôte n’a aucun droit sur la table</translation>
    </message>
    <message>
        <source>A seat was handed over in a way that cannot be</source>
        <translation>Une place a été cédée d’une manière impossible</translation>
    </message>
    <message>
        <source>A bot is named as a keyholder</source>
        <translation>Un robot est désigné comme détenteur d’une clé</translation>
    </message>
    <message>
        <source>A turn was taken back in a game that has had a guest</source>
        <translation>Un tour a été annulé dans une partie qui a eu un invité</translation>
    </message>
    <message>
        <source>The host made up a commitment for your seat</source>
        <translation>L’hôte a inventé un engagement pour votre place</translation>
    </message>
    <message>
        <source>A draw holds a share that you did not send for it</source>
        <translation>Un tirage contient une part que vous n’aviez pas envoyée pour lui</translation>
    </message>
    <message>
        <source>The host changed the game&apos;s setup after it began</source>
        <translation>L’hôte a changé les réglages de la partie après son début</translation>
    </message>
    <message>
        <source>{path} is not a ttr-qt seat journal</source>
        <translation>{path} n’est pas un journal de place ttr-qt</translation>
    </message>
    <message>
        <source>The history is not the one that the host signed</source>
        <translation>Cet historique n’est pas celui que l’hôte a signé</translation>
    </message>
    <message>
        <source>The game was taken back to the middle of a turn</source>
        <translation>La partie a été ramenée au milieu d’un tour</translation>
    </message>
    <message>
        <source>{reason} (move {move})</source>
        <translation>{reason} (coup {move})</translation>
    </message>
    <message>
        <source>The game&apos;s setup cannot be read: {error}</source>
        <translation>Les réglages de la partie sont illisibles&#xa0;: {error}</translation>
    </message>
    <message>
        <source>An entry cannot be read: {error}</source>
        <translation>Une entrée est illisible&#xa0;: {error}</translation>
    </message>
    <message>
        <source>The history goes on after its end</source>
        <translation>L’historique continue après sa fin</translation>
    </message>
    <message>
        <source>The history is longer than any game</source>
        <translation>L’historique est trop long pour une partie</translation>
    </message>
    <message>
        <source>The host did not commit to a secret</source>
        <translation>L’hôte ne s’est engagé sur aucun secret</translation>
    </message>
    <message>
        <source>An entry names a seat that does not exist</source>
        <translation>Une entrée désigne une place qui n’existe pas</translation>
    </message>
    <message>
        <source>The game ended in the middle of a draw</source>
        <translation>La partie s’est terminée au milieu d’un tirage</translation>
    </message>
    <message>
        <source>A move was made after the shares were asked for</source>
        <translation>Un coup a été joué après la demande des parts</translation>
    </message>
    <message>
        <source>A move was made before the deal</source>
        <translation>Un coup a été joué avant la distribution</translation>
    </message>
    <message>
        <source>{name} did not sign this move</source>
        <translation>{name} n’a pas signé ce coup</translation>
    </message>
    <message>
        <source>A move made by the host bears a seat&apos;s signature</source>
        <translation>Un coup joué par l’hôte porte la signature d’une place</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was never taken over</source>
        <translation>Personne n’a jamais remplacé {name}</translation>
    </message>
    <message>
        <source>{name} needs no stand-in</source>
        <translation>{name} n’a pas besoin de remplaçant</translation>
    </message>
    <message>
        <source>Shares were asked for before any move that draws</source>
        <translation>Des parts ont été demandées avant tout coup qui entraîne un tirage</translation>
    </message>
    <message>
        <source>A draw is numbered out of order</source>
        <translation>Un tirage est numéroté dans le désordre</translation>
    </message>
    <message>
        <source>A draw does not list the contributors as they committed</source>
        <translation>Un tirage ne cite pas ses participants tels qu’ils s’étaient engagés</translation>
    </message>
    <message>
        <source>A draw was made without being announced</source>
        <translation>Un tirage a eu lieu sans être annoncé</translation>
    </message>
    <message>
        <source>The host chose a draw after play had begun</source>
        <translation>L’hôte a choisi un tirage après le début de la partie</translation>
    </message>
    <message>
        <source>The shares are not in seat order</source>
        <translation>Les parts ne sont pas dans l’ordre des places</translation>
    </message>
    <message>
        <source>A share is not the one that its seat committed to</source>
        <translation>Une part n’est pas celle que sa place avait promise</translation>
    </message>
    <message>
        <source>A share is called false that was never asked for</source>
        <translation>Une part jamais demandée est déclarée fausse</translation>
    </message>
    <message>
        <source>A seat committed in the middle of a draw</source>
        <translation>Une place s’est engagée au milieu d’un tirage</translation>
    </message>
    <message>
        <source>A commitment was made for a seat that had no call to make one</source>
        <translation>Un engagement a été pris pour une place qui n’avait pas à en prendre</translation>
    </message>
    <message>
        <source>The host&apos;s secrets are numbered out of order</source>
        <translation>Les secrets de l’hôte sont numérotés dans le désordre</translation>
    </message>
    <message>
        <source>A seat changed hands in the middle of a draw</source>
        <translation>Une place a changé de mains au milieu d’un tirage</translation>
    </message>
    <message>
        <source>A seat of the host&apos;s was handed over</source>
        <translation>Une place de l’hôte a été cédée</translation>
    </message>
    <message>
        <source>One key was given two seats</source>
        <translation>Une même clé a reçu deux places</translation>
    </message>
    <message>
        <source>The turns that were taken back are counted wrongly</source>
        <translation>Le compte des tours annulés est faux</translation>
    </message>
    <message>
        <source>The map lacks the tickets that the game was played with</source>
        <translation>Le plateau n’a pas les destinations avec lesquelles la partie a été jouée</translation>
    </message>
    <message>
        <source>This game was played under a newer version of the rules: update ttr-qt to open it</source>
        <translation>Cette partie suit une version plus récente des règles&#xa0;: mettez ttr-qt à jour pour l’ouvrir</translation>
    </message>
    <message>
        <source>Shares were asked for when nothing was to be drawn</source>
        <translation>Des parts ont été demandées alors qu’il n’y avait rien à tirer</translation>
    </message>
    <message>
        <source>The host&apos;s secret is not the one that it committed to</source>
        <translation>Le secret de l’hôte n’est pas celui qu’il avait promis</translation>
    </message>
    <message>
        <source>The tickets revealed for {name} are not those that were sealed</source>
        <translation>Les destinations révélées pour {name} ne sont pas celles qui avaient été scellées</translation>
    </message>
    <message>
        <source>A move cannot be read: {error}</source>
        <translation>Un coup est illisible&#xa0;: {error}</translation>
    </message>
    <message>
        <source>Ticket choices, and only they, are sealed</source>
        <translation>Les choix de destinations, et eux seuls, sont scellés</translation>
    </message>
    <message>
        <source>{name}&apos;s move was against the rules: “{why}”</source>
        <translation>{name} a joué un coup contraire aux règles&#xa0;: «&#xa0;{why}&#xa0;»</translation>
    </message>
    <message>
        <source>The host ended the game before it was over</source>
        <translation>L’hôte a mis fin à la partie avant son terme</translation>
    </message>
    <message>
        <source>The host revealed secrets that the game never used</source>
        <translation>L’hôte a révélé des secrets que la partie n’a jamais utilisés</translation>
    </message>
    <message>
        <source>The host&apos;s scores are not the true ones</source>
        <translation>Les scores de l’hôte ne sont pas les vrais</translation>
    </message>
    <message>
        <source>This game fails its audit: {fault}</source>
        <translation>Cette partie échoue à la vérification&#xa0;: {fault}</translation>
    </message>
    <message>
        <source>{path} is not a ttr-qt game</source>
        <translation>{path} n’est pas une partie de ttr-qt</translation>
    </message>
    <message>
        <source>The save holds secrets that its history never used</source>
        <translation>La sauvegarde contient des secrets que son historique n’a jamais utilisés</translation>
    </message>
    <message>
        <source>The save lacks secrets that its history needs</source>
        <translation>Il manque à la sauvegarde des secrets dont son historique a besoin</translation>
    </message>
    <message>
        <source>{name}&apos;s computer did not answer in time, so the draw went on without it</source>
        <translation>{name}&#xa0;: son ordinateur n’a pas répondu à temps, et le tirage s’est fait sans lui</translation>
    </message>
    <message>
        <source>{name}&apos;s computer sent a false share, the host says, so it was left out</source>
        <translation>{name}&#xa0;: d’après l’hôte, son ordinateur a envoyé une fausse part, qui a été écartée</translation>
    </message>
    <message>
        <source>{name} was away, and had no part in the draws</source>
        <translation>{name} n’était pas là, et n’a pas participé aux tirages</translation>
    </message>
    <message>
        <source>A bot moved for {name}</source>
        <translation>Un robot a joué pour {name}</translation>
    </message>
    <message>
        <source>{name}&apos;s time ran out, and a bot moved</source>
        <translation>{name} a dépassé son temps, et un robot a joué</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was played at the host&apos;s computer</source>
        <translation>On a joué pour {name} sur l’ordinateur de l’hôte</translation>
    </message>
    <message>
        <source>{name}&apos;s seat was handed to a new computer</source>
        <translation>{name} a changé d’ordinateur</translation>
    </message>
    <message>
        <source>An older save was resumed, so these moves were played again</source>
        <translation>Une sauvegarde plus ancienne a été reprise&#xa0;: ces coups ont été rejoués</translation>
    </message>
    <message>
        <source>The host called off a draw that it had announced, and drew again</source>
        <translation>L’hôte a annulé un tirage qu’il avait annoncé, et l’a refait</translation>
    </message>
    <message>
        <source>The game went on from another computer</source>
        <translation>La partie a continué depuis un autre ordinateur</translation>
    </message>
    <message>
        <source>{name}&apos;s computer has not signed the finished game</source>
        <translation>{name}&#xa0;: son ordinateur n’a pas signé la partie terminée</translation>
    </message>
    <message>
        <source>This computer has no note of its part in these draws, as after a backup</source>
        <translation>Cet ordinateur n’a pas trace de sa participation à ces tirages, comme après une restauration</translation>
    </message>
    <message numerus="yes">
        <source>{name} was lucky to draw %n [locomotive|locomotives] blind: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} a eu de la chance en piochant %n locomotive à l’aveugle&#xa0;: d’habitude, c’est environ {usual}.</numerusform>
            <numerusform>{name} a eu de la chance en piochant %n locomotives à l’aveugle&#xa0;: d’habitude, c’est environ {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was unlucky to draw %n [locomotive|locomotives] blind: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} a joué de malchance en piochant %n locomotive à l’aveugle&#xa0;: d’habitude, c’est environ {usual}.</numerusform>
            <numerusform>{name} a joué de malchance en ne piochant que %n locomotives à l’aveugle&#xa0;: d’habitude, c’est environ {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was lucky in tunnels, with %n extra [card|cards] due: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} a eu de la chance dans les tunnels, avec %n carte de plus à payer&#xa0;: d’habitude, c’est environ {usual}.</numerusform>
            <numerusform>{name} a eu de la chance dans les tunnels, avec %n cartes de plus à payer&#xa0;: d’habitude, c’est environ {usual}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was unlucky in tunnels, with %n extra [card|cards] due: about {usual} is usual.</source>
        <translation>
            <numerusform>{name} a joué de malchance dans les tunnels, avec %n carte de plus à payer&#xa0;: d’habitude, c’est environ {usual}.</numerusform>
            <numerusform>{name} a joué de malchance dans les tunnels, avec %n cartes de plus à payer&#xa0;: d’habitude, c’est environ {usual}.</numerusform>
        </translation>
    </message>
    <message>
        <source>On the last turn, {name} held the cards to claim {route}.</source>
        <translation>Au dernier tour, {name} avait les cartes pour prendre {route}.</translation>
    </message>
    <message>
        <source>On the last turn, {name} held the cards to build a station in {city}.</source>
        <translation>Au dernier tour, {name} avait les cartes pour bâtir une gare à {city}.</translation>
    </message>
    <message>
        <source>On the last turn, {name} could simply have drawn cards.</source>
        <translation>Au dernier tour, {name} aurait pu simplement piocher des cartes.</translation>
    </message>
    <message numerus="yes">
        <source>That would have finished {tickets}, for %n [point|points] more.</source>
        <translation>
            <numerusform>Cela aurait terminé {tickets}, soit %n point de plus.</numerusform>
            <numerusform>Cela aurait terminé {tickets}, soit %n points de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That would have scored %n [point|points] more.</source>
        <translation>
            <numerusform>Cela aurait rapporté %n point de plus.</numerusform>
            <numerusform>Cela aurait rapporté %n points de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} had a station to spare.</source>
        <translation>{name} avait encore une gare.</translation>
    </message>
    <message numerus="yes">
        <source>Built in {city}, it would have borrowed {route} and finished {tickets}: %n [point|points] more, after the cost of the station.</source>
        <translation>
            <numerusform>Bâtie à {city}, elle aurait permis d’emprunter {route} et de terminer {tickets}&#xa0;: %n point de plus, coût de la gare déduit.</numerusform>
            <numerusform>Bâtie à {city}, elle aurait permis d’emprunter {route} et de terminer {tickets}&#xa0;: %n points de plus, coût de la gare déduit.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the end, none of {name}’s tickets needed the station in {city}.</source>
        <translation>Finalement, {name} n’a eu besoin de sa gare à {city} pour aucune destination.</translation>
    </message>
    <message numerus="yes">
        <source>Left unbuilt, it would have scored %n [point|points] more.</source>
        <translation>
            <numerusform>Gardée en réserve, elle aurait rapporté %n point de plus.</numerusform>
            <numerusform>Gardée en réserve, elle aurait rapporté %n points de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} cut {name} off by claiming {route}.</source>
        <translation>{rival} a barré le passage à {name} en prenant {route}.</translation>
    </message>
    <message>
        <source>{name} was one route short: {route}, which was still open at the end.</source>
        <translation>Il n’a manqué qu’une route à {name}&#xa0;: {route}, encore libre à la fin.</translation>
    </message>
    <message numerus="yes">
        <source>{name} had the cars for it, and it would have finished {tickets}, for %n [point|points] more.</source>
        <translation>
            <numerusform>{name} avait assez de wagons, et cette route aurait terminé {tickets}, soit %n point de plus.</numerusform>
            <numerusform>{name} avait assez de wagons, et cette route aurait terminé {tickets}, soit %n points de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In place of {other}, it would have finished {tickets} for {name}: %n [point|points] more.</source>
        <translation>
            <numerusform>À la place de la route {other}, elle aurait permis à {name} de terminer {tickets}&#xa0;: %n point de plus.</numerusform>
            <numerusform>À la place de la route {other}, elle aurait permis à {name} de terminer {tickets}&#xa0;: %n points de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the tickets {titles} and %n more</source>
        <translation>
            <numerusform>les destinations {titles} et %n autre</numerusform>
            <numerusform>les destinations {titles} et %n autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the [ticket|tickets] {titles}</source>
        <translation>
            <numerusform>la destination {titles}</numerusform>
            <numerusform>les destinations {titles}</numerusform>
        </translation>
    </message>
    <message>
        <source>That includes the Globetrotter bonus.</source>
        <translation>Le bonus Globe-trotter est compris.</translation>
    </message>
    <message>
        <source>{name} would have won outright.</source>
        <translation>{name} aurait gagné sans partage.</translation>
    </message>
    <message>
        <source>{winners} would have shared the win.</source>
        <translation>{winners} auraient partagé la victoire.</translation>
    </message>
    <message>
        <source>{winner} would have won the game.</source>
        <translation>{winner} aurait gagné la partie.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with locomotives and tunnels.</source>
        <translation>{name} n’a eu ni chance ni malchance avec les locomotives et les tunnels.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with locomotives.</source>
        <translation>{name} n’a eu ni chance ni malchance avec les locomotives.</translation>
    </message>
    <message>
        <source>{name} had ordinary luck with tunnels.</source>
        <translation>{name} n’a eu ni chance ni malchance avec les tunnels.</translation>
    </message>
    <message>
        <source>{name} drew no card blind and entered no tunnel.</source>
        <translation>{name} n’a pioché aucune carte à l’aveugle et n’a tenté aucun tunnel.</translation>
    </message>
    <message>
        <source>The winner must have the highest score</source>
        <translation>Le vainqueur doit avoir le meilleur score</translation>
    </message>
    <message>
        <source>A game has {least} to {most} players</source>
        <translation>Une partie compte de {least} à {most} joueurs</translation>
    </message>
    <message>
        <source>Every player needs a name</source>
        <translation>Chaque joueur doit avoir un nom</translation>
    </message>
    <message>
        <source>Two players are called {name}</source>
        <translation>Deux joueurs s’appellent {name}</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}</source>
        <translation>Impossible de lire {path}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{path} is not an index</source>
        <translation>{path} n’est pas un index</translation>
    </message>
    <message>
        <source>{name} and {other} already count as one person</source>
        <translation>{name} et {other} comptent déjà pour une seule personne</translation>
    </message>
    <message>
        <source>{path} was saved by a newer version of ttr-qt. Update ttr-qt to open it</source>
        <translation>{path} vient d’une version plus récente de ttr-qt. Mettez ttr-qt à jour pour l’ouvrir</translation>
    </message>
    <message>
        <source>{path} is damaged: {error}</source>
        <translation>{path} est abîmé&#xa0;: {error}</translation>
    </message>
    <message>
        <source>Cannot save to {path}: a folder&apos;s name is not valid Unicode</source>
        <translation>Impossible d’enregistrer dans {path}&#xa0;: le nom d’un dossier n’est pas de l’Unicode valide</translation>
    </message>
    <message>
        <source>Cannot save to {path}: {cause}</source>
        <translation>Impossible d’enregistrer dans {path}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{path} is not a file</source>
        <translation>{path} n’est pas un fichier</translation>
    </message>
    <message>
        <source>{path} is too large: the limit is {limit:,} KiB</source>
        <translation>{path} est trop gros&#xa0;: la limite est de {limit} Kio</translation>
    </message>
    <message>
        <source>Cannot delete {path}: {cause}</source>
        <translation>Impossible de supprimer {path}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{path} is open in a running copy of ttr-qt. Leave the game there first</source>
        <translation>{path} est ouvert dans un ttr-qt en cours d’exécution. Quittez-y d’abord la partie</translation>
    </message>
    <message>
        <source>{path} is open in another copy of ttr-qt. Close that one first</source>
        <translation>{path} est ouvert dans un autre ttr-qt. Fermez d’abord celui-là</translation>
    </message>
    <message>
        <source>Cannot save to {path}: that drive cannot lock files</source>
        <translation>Impossible d’enregistrer dans {path}&#xa0;: ce disque ne sait pas verrouiller les fichiers</translation>
    </message>
    <message>
        <source>There is no map {written}. Give a file&apos;s path, or one of: {maps}.</source>
        <translation>Le plateau {written} n’existe pas. Donnez le chemin d’un fichier, ou choisissez parmi&#xa0;: {maps}.</translation>
    </message>
    <message>
        <source>You have no map {name} of your own. Yours are: {maps}.</source>
        <translation>Vous n’avez pas de plateau {name}. Les vôtres sont&#xa0;: {maps}.</translation>
    </message>
    <message>
        <source>You have no map {name} of your own, nor any other.</source>
        <translation>Vous n’avez pas de plateau {name}, ni aucun autre plateau à vous.</translation>
    </message>
    <message>
        <source>no game has these players</source>
        <translation>aucune partie ne peut avoir ces joueurs</translation>
    </message>
    <message>
        <source>its map has no such ticket set</source>
        <translation>son plateau n’a pas cette série de destinations</translation>
    </message>
    <message>
        <source>it marks something that is not on its map</source>
        <translation>il marque un élément absent de son plateau</translation>
    </message>
    <message>
        <source>the tracks of {title} differ in length ({lengths})</source>
        <translation>les voies de la route {title} n’ont pas la même longueur ({lengths})</translation>
    </message>
    <message>
        <source>Say which, like [&quot;{a}&quot;, &quot;{b}&quot;, {length}].</source>
        <translation>Précisez laquelle, par exemple [&quot;{a}&quot;, &quot;{b}&quot;, {length}].</translation>
    </message>
    <message>
        <source>there is no {color} route {a} – {b}</source>
        <translation>il n’y a pas de route {color:2} {a} – {b}</translation>
    </message>
    <message>
        <source>no track of {a} – {b} is like that</source>
        <translation>aucune voie {a} – {b} ne correspond</translation>
    </message>
    <message>
        <source>there is no route {a} – {b}</source>
        <translation>il n’y a pas de route {a} – {b}</translation>
    </message>
    <message>
        <source>Leave the colour out.</source>
        <translation>N’indiquez pas la couleur.</translation>
    </message>
    <message>
        <source>Give only the two cities.</source>
        <translation>N’indiquez que les deux villes.</translation>
    </message>
    <message>
        <source>From {city}, routes lead to {cities}.</source>
        <translation>Depuis {city}, les routes mènent à {cities}.</translation>
    </message>
    <message>
        <source>From {city}, routes lead to no city.</source>
        <translation>Depuis {city}, aucune route ne part.</translation>
    </message>
    <message>
        <source>Cannot use {path}: the key {key} is given twice. Keep one.</source>
        <translation>Impossible d’utiliser {path}&#xa0;: la clé {key} figure deux fois. N’en gardez qu’une.</translation>
    </message>
    <message>
        <source>Cannot read {path} as JSON: {cause} (line {line}, column {column}).</source>
        <translation>Impossible de lire {path} en JSON&#xa0;: {cause} (ligne {line}, colonne {column}).</translation>
    </message>
    <message>
        <source>Cannot read {path}: it is nested too deeply, or a number is too long.</source>
        <translation>Impossible de lire {path}&#xa0;: il est trop imbriqué, ou un nombre est trop long.</translation>
    </message>
    <message>
        <source>Use straight double quotes (&quot;).</source>
        <translation>Utilisez des guillemets droits (&quot;).</translation>
    </message>
    <message>
        <source>Take out the comma before the closing bracket.</source>
        <translation>Retirez la virgule avant le crochet ou l’accolade qui ferme.</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation>Le JSON n’admet pas de commentaires.</translation>
    </message>
    <message>
        <source>player {number}</source>
        <translation>joueur {number}</translation>
    </message>
    <message>
        <source>Tickets with one of these cities: {tickets}.</source>
        <translation>Destinations avec l’une de ces villes&#xa0;: {tickets}.</translation>
    </message>
    <message>
        <source>there is no ticket {a} – {b}</source>
        <translation>il n’y a pas de destination {a} – {b}</translation>
    </message>
    <message>
        <source>the ticket {a} – {b} is not in this set</source>
        <translation>la destination {a} – {b} n’est pas dans cette série</translation>
    </message>
    <message>
        <source>It is in: {sets}. Name that set, or leave &quot;ticket_set&quot; out.</source>
        <translation>Elle se trouve dans&#xa0;: {sets}. Indiquez cette série, ou retirez &quot;ticket_set&quot;.</translation>
    </message>
    <message>
        <source>it</source>
        <translation>ce fichier</translation>
    </message>
    <message>
        <source>{error}. It was left untouched: save under another name</source>
        <translation>{error}. Le fichier n’a pas été touché&#xa0;: enregistrez sous un autre nom</translation>
    </message>
    <message>
        <source>{path} holds an unfinished game. Resume it, or save under another name</source>
        <translation>{path} contient une partie en cours. Reprenez-la, ou enregistrez sous un autre nom</translation>
    </message>
    <message>
        <source>Cannot set aside the damaged {path}: {cause}</source>
        <translation>Impossible de mettre de côté le fichier abîmé {path}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>A later release of ttr-qt made {path}. Update this one.</source>
        <translation>{path} vient d’une version plus récente de ttr-qt. Mettez celle-ci à jour.</translation>
    </message>
    <message>
        <source>No other computer has reached this table on this network.</source>
        <translation>Aucun autre ordinateur n’a atteint cette table sur ce réseau.</translation>
    </message>
    <message>
        <source>Check that everyone is on the same network. Guest Wi-Fi keeps computers apart, and so may a VPN on either of them.</source>
        <translation>Vérifiez que tout le monde est sur le même réseau. Un Wi-Fi invité isole les ordinateurs, et un VPN sur l’un d’eux peut faire de même.</translation>
    </message>
    <message>
        <source>If you trust this network, make it Private: in Settings, open Network &amp; internet, then this connection’s Properties, and choose Private.</source>
        <translation>Si vous avez confiance en ce réseau, rendez-le privé&#xa0;: dans Paramètres, ouvrez «&#xa0;Réseau et Internet&#xa0;», puis les propriétés de la connexion, et choisissez «&#xa0;Réseau privé&#xa0;».</translation>
    </message>
    <message>
        <source>In Windows Security, open Firewall &amp; network protection, then Allow an app through firewall, and tick ttr-qt (or Python, if you run it from source).</source>
        <translation>Dans Sécurité Windows, ouvrez «&#xa0;Pare-feu et protection du réseau&#xa0;», puis «&#xa0;Autoriser une application via le pare-feu&#xa0;», et cochez ttr-qt (ou Python, si vous le lancez depuis les sources).</translation>
    </message>
    <message>
        <source>In this Mac’s System Settings, open Privacy &amp; Security, then Local Network, and switch on ttr-qt (or the terminal that started it).</source>
        <translation>Dans les Réglages Système de ce Mac, ouvrez «&#xa0;Confidentialité et sécurité&#xa0;», puis «&#xa0;Réseau local&#xa0;», et activez ttr-qt (ou le terminal qui l’a lancé).</translation>
    </message>
    <message>
        <source>If the firewall is on, open its Options in System Settings, under Network. Allow incoming connections for ttr-qt, and switch off “Block all incoming connections”.</source>
        <translation>Si le coupe-feu est activé, ouvrez ses options dans Réglages Système, sous «&#xa0;Réseau&#xa0;». Autorisez les connexions entrantes pour ttr-qt, et désactivez «&#xa0;Bloquer toutes les connexions entrantes&#xa0;».</translation>
    </message>
    <message>
        <source>The ufw firewall is on. To let guests in, run: sudo ufw allow {port}/tcp</source>
        <translation>Le pare-feu ufw est actif. Pour laisser entrer les invités, lancez&#xa0;: sudo ufw allow {port}/tcp</translation>
    </message>
    <message>
        <source>firewalld is on. To let guests in until the next restart, run: sudo firewall-cmd --add-port={port}/tcp --add-service=mdns</source>
        <translation>firewalld est actif. Pour laisser entrer les invités jusqu’au prochain redémarrage, lancez&#xa0;: sudo firewall-cmd --add-port={port}/tcp --add-service=mdns</translation>
    </message>
    <message>
        <source>If this computer has a firewall, let in TCP port {port} and UDP port 5353.</source>
        <translation>Si cet ordinateur a un pare-feu, ouvrez le port TCP {port} et le port UDP 5353.</translation>
    </message>
    <message>
        <source>This computer is on no network, so nobody can join.</source>
        <translation>Cet ordinateur n’est sur aucun réseau&#xa0;: personne ne peut vous rejoindre.</translation>
    </message>
    <message>
        <source>Connect to the same Wi-Fi or cable network as the others. The table then appears by itself.</source>
        <translation>Connectez-vous au même réseau que les autres, en Wi-Fi ou par câble. La table apparaîtra toute seule.</translation>
    </message>
    <message>
        <source>Windows calls this network Public, so its firewall probably keeps guests out.</source>
        <translation>Pour Windows, ce réseau est public&#xa0;: son pare-feu bloque sans doute les invités.</translation>
    </message>
    <message>
        <source>To leave it Public, run ttr-qt’s setup again, and tick the option for public networks.</source>
        <translation>Pour le laisser public, relancez l’installation de ttr-qt et cochez l’option des réseaux publics.</translation>
    </message>
    <message>
        <source>macOS is keeping ttr-qt off the local network, so this table is in nobody’s list.</source>
        <translation>macOS tient ttr-qt à l’écart du réseau local&#xa0;: personne ne voit cette table dans sa liste.</translation>
    </message>
    <message>
        <source>Meanwhile, the others can try joining by address.</source>
        <translation>En attendant, les autres peuvent essayer de la rejoindre par son adresse.</translation>
    </message>
    <message>
        <source>If someone is trying, Windows’ firewall is the likely cause.</source>
        <translation>Si quelqu’un essaie, le pare-feu de Windows est sans doute en cause.</translation>
    </message>
    <message>
        <source>If someone is trying, this Mac’s firewall or privacy settings are the likely cause.</source>
        <translation>Si quelqu’un essaie, le coupe-feu ou les réglages de confidentialité de ce Mac sont sans doute en cause.</translation>
    </message>
    <message>
        <source>If someone is trying, this computer’s firewall is the likely cause.</source>
        <translation>Si quelqu’un essaie, le pare-feu de cet ordinateur est sans doute en cause.</translation>
    </message>
    <message>
        <source>If someone is trying, a firewall or the network is in the way.</source>
        <translation>Si quelqu’un essaie, un pare-feu ou le réseau fait obstacle.</translation>
    </message>
    <message>
        <source>Where Windows calls the network Public, it may hide tables. Join by address instead.</source>
        <translation>Sur un réseau public, Windows peut masquer les tables. Passez alors par l’adresse.</translation>
    </message>
    <message>
        <source>The host has not revealed its secret, so the draws cannot be checked</source>
        <translation>L’hôte n’a pas révélé son secret&#xa0;: impossible de vérifier les tirages</translation>
    </message>
    <message>
        <source>an update out of order is impossible</source>
        <translation>une mise à jour dans le désordre est impossible</translation>
    </message>
    <message>
        <source>the length of this game is impossible</source>
        <translation>la longueur de cette partie est impossible</translation>
    </message>
    <message>
        <source>the seating is impossible</source>
        <translation>la répartition des places est impossible</translation>
    </message>
    <message>
        <source>the view is impossible</source>
        <translation>la vue est impossible</translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>La partie a déjà commencé.</translation>
    </message>
    <message>
        <source>The game is not over.</source>
        <translation>La partie n’est pas terminée.</translation>
    </message>
    <message>
        <source>The game is not waiting for that player.</source>
        <translation>Ce n’est pas ce joueur que l’on attend.</translation>
    </message>
    <message>
        <source>Someone has just been nudged. Give them a moment.</source>
        <translation>Quelqu’un vient déjà d’être relancé. Laissez-lui un instant.</translation>
    </message>
    <message>
        <source>The link to the host dropped before it answered.</source>
        <translation>La liaison avec l’hôte a été coupée avant sa réponse.</translation>
    </message>
    <message>
        <source>so much before the game is impossible</source>
        <translation>autant de données avant la partie, c’est impossible</translation>
    </message>
    <message>
        <source>a change of map in mid-game is impossible</source>
        <translation>un changement de plateau en cours de partie est impossible</translation>
    </message>
    <message>
        <source>the host&apos;s map</source>
        <translation>le plateau de l’hôte</translation>
    </message>
    <message>
        <source>a refusal is impossible</source>
        <translation>un refus est impossible</translation>
    </message>
    <message>
        <source>an update is impossible</source>
        <translation>une mise à jour est impossible</translation>
    </message>
    <message>
        <source>the history is impossible</source>
        <translation>l’historique est impossible</translation>
    </message>
    <message>
        <source>a game with no beginning is impossible</source>
        <translation>une partie sans début est impossible</translation>
    </message>
    <message>
        <source>The host cannot be reached just now. Your move was not played.</source>
        <translation>L’hôte est injoignable pour le moment. Votre coup n’a pas été joué.</translation>
    </message>
    <message>
        <source>The host cannot be reached just now, so that was not done.</source>
        <translation>L’hôte est injoignable pour le moment&#xa0;: rien n’a été fait.</translation>
    </message>
    <message>
        <source>The host has an older version of ttr-qt, which cannot do that. Ask in the chat.</source>
        <translation>L’hôte a une version plus ancienne de ttr-qt, qui ne le permet pas. Demandez dans le tchat.</translation>
    </message>
    <message>
        <source>The game has not started.</source>
        <translation>La partie n’a pas commencé.</translation>
    </message>
    <message>
        <source>You are chatting too quickly, so that line was not sent.</source>
        <translation>Vous écrivez trop vite&#xa0;: ce message n’a pas été envoyé.</translation>
    </message>
    <message>
        <source>That was asked too often. Wait a moment.</source>
        <translation>Cette demande a été faite trop souvent. Patientez un instant.</translation>
    </message>
    <message>
        <source>No seat is free just now. The host has been told.</source>
        <translation>Aucune place n’est libre pour le moment. L’hôte est prévenu.</translation>
    </message>
    <message>
        <source>A spectator has no seat.</source>
        <translation>Un spectateur n’a pas de place à la table.</translation>
    </message>
    <message>
        <source>A table has {least} to {most} seats, not {count}.</source>
        <translation>Une table compte de {least} à {most} places, pas {count}.</translation>
    </message>
    <message>
        <source>Another player already has that colour.</source>
        <translation>Un autre joueur a déjà cette couleur.</translation>
    </message>
    <message>
        <source>A seat is still waiting for its player. Wait, or give it to a bot.</source>
        <translation>Une place attend encore son joueur. Patientez, ou donnez-la à un robot.</translation>
    </message>
    <message>
        <source>No guest sits there.</source>
        <translation>Aucun invité n’occupe cette place.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>A bot already plays that seat.</source>
        <translation>Un robot joue déjà à cette place.</translation>
    </message>
    <message>
        <source>In a game that suits older copies of ttr-qt, only a guest’s seat can change hands.</source>
        <translation>Dans une partie compatible avec les anciennes versions de ttr-qt, seule la place d’un invité peut changer de mains.</translation>
    </message>
    <message>
        <source>This game has run to more moves than a save can hold.</source>
        <translation>Cette partie compte plus de coups qu’une sauvegarde ne peut en contenir.</translation>
    </message>
    <message>
        <source>This game was begun for an older copy of ttr-qt, so its turns cannot be taken back.</source>
        <translation>Cette partie a été créée pour une ancienne version de ttr-qt&#xa0;: on ne peut pas y revenir en arrière.</translation>
    </message>
    <message>
        <source>A bot is playing for you, so there is no turn of yours to take back.</source>
        <translation>Un robot joue pour vous&#xa0;: vous n’avez pas de tour à annuler.</translation>
    </message>
    <message>
        <source>There is no turn to take back.</source>
        <translation>Il n’y a aucun tour à annuler.</translation>
    </message>
    <message>
        <source>That spectator cannot be given that seat now.</source>
        <translation>Ce spectateur ne peut pas recevoir cette place pour le moment.</translation>
    </message>
    <message>
        <source>That seat, or its player, is already at another computer.</source>
        <translation>Cette place, ou son joueur, est déjà sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>The host changed a history that it had shown you</source>
        <translation>L’hôte a modifié un historique qu’il vous avait montré</translation>
    </message>
    <message>
        <source>the table is impossible</source>
        <translation>la table est impossible</translation>
    </message>
    <message>
        <source>a seat is impossible</source>
        <translation>une place est impossible</translation>
    </message>
    <message>
        <source>a pile is impossible</source>
        <translation>une pile est impossible</translation>
    </message>
    <message>
        <source>the last round is impossible</source>
        <translation>le dernier tour est impossible</translation>
    </message>
    <message>
        <source>a ticket is impossible</source>
        <translation>une destination est impossible</translation>
    </message>
    <message>
        <source>the offer is impossible</source>
        <translation>le choix proposé est impossible</translation>
    </message>
    <message>
        <source>a route is impossible</source>
        <translation>une route est impossible</translation>
    </message>
    <message>
        <source>a station is impossible</source>
        <translation>une gare est impossible</translation>
    </message>
    <message>
        <source>a player is impossible</source>
        <translation>un joueur est impossible</translation>
    </message>
    <message>
        <source>the tunnel is impossible</source>
        <translation>le tunnel est impossible</translation>
    </message>
    <message>
        <source>the result is impossible</source>
        <translation>le résultat est impossible</translation>
    </message>
    <message>
        <source>a winner is impossible</source>
        <translation>un vainqueur est impossible</translation>
    </message>
    <message>
        <source>a score is impossible</source>
        <translation>un score est impossible</translation>
    </message>
    <message>
        <source>an event&apos;s {field} is impossible</source>
        <translation>le champ {field} d’un événement est impossible</translation>
    </message>
    <message>
        <source>Turns can be taken back only if everyone has always played at one computer.</source>
        <translation>On ne peut revenir en arrière que si tout le monde a toujours joué sur le même ordinateur.</translation>
    </message>
    <message>
        <source>Remove a seat, deal fewer tickets, or choose other tickets or another map.</source>
        <translation>Retirez une place, distribuez moins de destinations, ou changez de destinations ou de plateau.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt, which plays only the base tickets with the usual deal and bonuses. Choose those, or have them update.</source>
        <translation>
            <numerusform>{names} a un ancien ttr-qt, limité aux destinations de base avec la distribution et les bonus habituels. Choisissez-les, ou demandez-lui de le mettre à jour.</numerusform>
            <numerusform>{names} ont un ancien ttr-qt, limité aux destinations de base avec la distribution et les bonus habituels. Choisissez-les, ou demandez-leur de le mettre à jour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt, which cannot play this map. Choose another, or have them update.</source>
        <translation>
            <numerusform>{names} a un ancien ttr-qt, qui ne gère pas ce plateau. Choisissez-en un autre, ou demandez-lui de le mettre à jour.</numerusform>
            <numerusform>{names} ont un ancien ttr-qt, qui ne gère pas ce plateau. Choisissez-en un autre, ou demandez-leur de le mettre à jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s computer left before it could take the table. You are still the host.</source>
        <translation>{name} a quitté la table avant de pouvoir la reprendre. Vous restez l’hôte.</translation>
    </message>
    <message>
        <source>{name}’s computer cannot open a table just now. You are still the host.</source>
        <translation>{name} ne peut pas ouvrir de table sur son ordinateur pour le moment. Vous restez l’hôte.</translation>
    </message>
    <message>
        <source>{name}’s computer cannot be reached from here, so the others could not reach it either. Its firewall may be asking whether to let ttr-qt in. You are still the host.</source>
        <translation>{name} est injoignable d’ici, et le serait donc aussi pour les autres. Son pare-feu demande peut-être s’il faut autoriser ttr-qt. Vous restez l’hôte.</translation>
    </message>
    <message>
        <source>{name}’s computer did not take the table. You are still the host.</source>
        <translation>{name} n’a pas repris la table. Vous restez l’hôte.</translation>
    </message>
    <message>
        <source>the game&apos;s secret is impossible</source>
        <translation>le secret de la partie est impossible</translation>
    </message>
    <message>
        <source>No spare key can be given to that seat.</source>
        <translation>Cette place ne peut pas recevoir de clé de secours.</translation>
    </message>
    <message>
        <source>That player’s computer cannot take the table just now.</source>
        <translation>L’ordinateur de ce joueur ne peut pas reprendre la table pour le moment.</translation>
    </message>
    <message>
        <source>The other table no longer answers.</source>
        <translation>L’autre table ne répond plus.</translation>
    </message>
    <message>
        <source>a ticket set that the map lacks is impossible</source>
        <translation>une série de destinations absente du plateau est impossible</translation>
    </message>
    <message>
        <source>That move is not allowed.</source>
        <translation>Ce coup n’est pas permis.</translation>
    </message>
    <message>
        <source>The game moved on before that arrived, so it was not played.</source>
        <translation>La partie a avancé entre-temps&#xa0;: ce coup n’a pas été joué.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Ce n’est pas possible pour le moment.</translation>
    </message>
    <message>
        <source>A bot made a mistake, so a legal move was made for it.</source>
        <translation>Un robot s’est trompé&#xa0;: un coup permis a été joué à sa place.</translation>
    </message>
    <message>
        <source>Tables cannot be listed on this computer. Joining by address still works.</source>
        <translation>Cet ordinateur ne peut pas afficher la liste des tables. Vous pouvez toujours passer par l’adresse.</translation>
    </message>
    <message>
        <source>Two computers are hosting this game. Ask the hosts to close one of them.</source>
        <translation>Deux ordinateurs hébergent cette partie. Demandez aux hôtes de fermer l’une des tables.</translation>
    </message>
    <message>
        <source>The game goes on as it was played at the other table.</source>
        <translation>La partie continue telle qu’elle a été jouée à l’autre table.</translation>
    </message>
    <message>
        <source>This computer had a seat at this table, but its file is damaged. To get the seat back, ask the host for a one-time code (New computer, under Who is here) and join with that.</source>
        <translation>Cet ordinateur avait une place à cette table, mais son fichier est abîmé. Pour la retrouver, demandez à l’hôte un code à usage unique («&#xa0;Autre ordinateur&#xa0;», dans «&#xa0;Qui est là&#xa0;») et entrez avec ce code.</translation>
    </message>
    <message>
        <source>Wrong code. Ask the host to read out the code that shows now, with any letter.</source>
        <translation>Code incorrect. Demandez à l’hôte de lire le code affiché en ce moment, avec sa lettre s’il en a une.</translation>
    </message>
    <message>
        <source>This table needs its join code. The host&apos;s lobby shows it.</source>
        <translation>Cette table demande un code. Il est affiché chez l’hôte.</translation>
    </message>
    <message>
        <source>That table is open and has no code. If it is the one you want, join without a code.</source>
        <translation>Cette table est ouverte à tous, sans code. Si c’est la bonne, rejoignez-la sans code.</translation>
    </message>
    <message>
        <source>Too many wrong codes have been tried at this table. Wait a minute and try again.</source>
        <translation>Trop de codes incorrects ont été essayés à cette table. Attendez une minute, puis réessayez.</translation>
    </message>
    <message>
        <source>The table is full. You can watch, and sit down if a seat comes free.</source>
        <translation>La table est complète. Vous pouvez regarder, et vous asseoir si une place se libère.</translation>
    </message>
    <message>
        <source>The game has already started. You can watch as a spectator, or ask the host to hand you a seat.</source>
        <translation>La partie a déjà commencé. Vous pouvez regarder, ou demander une place à l’hôte.</translation>
    </message>
    <message>
        <source>The host runs another version of ttr-qt. Install the same one on both computers.</source>
        <translation>L’hôte a une autre version de ttr-qt. Installez la même sur les deux ordinateurs.</translation>
    </message>
    <message>
        <source>Nothing answers there. Check the address and port, and that the table is still open. A firewall, Windows&apos; Public network profile, a VPN or Wi-Fi client isolation can also block the way.</source>
        <translation>Personne ne répond. Vérifiez l’adresse et le port, et que la table est toujours ouverte. Un pare-feu, un réseau public sous Windows, un VPN ou un Wi-Fi qui isole ses appareils peuvent aussi faire obstacle.</translation>
    </message>
    <message>
        <source>The host removed you from the table. Ask the host if that was a mistake.</source>
        <translation>L’hôte vous a fait quitter la table. Demandez-lui si c’est une erreur.</translation>
    </message>
    <message>
        <source>Your seat is now played from another computer. The host can hand it back to you.</source>
        <translation>Votre place est maintenant jouée depuis un autre ordinateur. L’hôte peut vous la rendre.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>L’hôte a fermé la table.</translation>
    </message>
    <message>
        <source>This computer sent too much too quickly, so the host hung up.</source>
        <translation>Cet ordinateur a envoyé trop de données trop vite&#xa0;: l’hôte a coupé la liaison.</translation>
    </message>
    <message>
        <source>The host could not understand this computer. Install the same version on both.</source>
        <translation>L’hôte n’a pas compris cet ordinateur. Installez la même version sur les deux.</translation>
    </message>
    <message>
        <source>The host sent something that no honest table would, so this computer left.</source>
        <translation>L’hôte a envoyé ce qu’aucune table honnête n’enverrait&#xa0;: cet ordinateur est donc parti.</translation>
    </message>
    <message>
        <source>This computer holds someone else&apos;s seat at this table.</source>
        <translation>Cet ordinateur détient la place de quelqu’un d’autre à cette table.</translation>
    </message>
    <message>
        <source>The others play on. Continue, on the first screen, brings you back.</source>
        <translation>Les autres jouent toujours. Pour revenir, choisissez «&#xa0;Continuer&#xa0;» à l’accueil.</translation>
    </message>
    <message>
        <source>Something went wrong. The game is safe up to its last move: open it again.</source>
        <translation>Un problème est survenu. La partie est sauvegardée jusqu’au dernier coup&#xa0;: rouvrez-la.</translation>
    </message>
    <message>
        <source>({cause})</source>
        <translation>({cause})</translation>
    </message>
    <message>
        <source>The table is changing hands. Try again in a moment.</source>
        <translation>La table change d’hôte. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The game cannot go on until the host has saved it.</source>
        <translation>La partie ne peut pas continuer tant que l’hôte ne l’a pas sauvegardée.</translation>
    </message>
    <message>
        <source>The host has stopped for today.</source>
        <translation>L’hôte a arrêté pour aujourd’hui.</translation>
    </message>
    <message>
        <source>The game waits until everyone is back, or the host goes on without them.</source>
        <translation>La partie attend que tout le monde soit revenu, ou que l’hôte continue sans les absents.</translation>
    </message>
    <message>
        <source>The table is being handed to another computer. Try again in a moment.</source>
        <translation>La table passe sur un autre ordinateur. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The game waits until the host has chosen how it goes on.</source>
        <translation>La partie attend que l’hôte ait choisi comment continuer.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>The host called your true share false</source>
        <translation>L’hôte a déclaré fausse votre vraie part</translation>
    </message>
    <message>
        <source>The host told the same move in two ways</source>
        <translation>L’hôte a raconté le même coup de deux façons</translation>
    </message>
    <message>
        <source>The host showed the same position in two ways</source>
        <translation>L’hôte a montré la même position de deux façons</translation>
    </message>
    <message>
        <source>The host gave you false pieces of the game&apos;s secret</source>
        <translation>L’hôte vous a donné de faux fragments du secret de la partie</translation>
    </message>
    <message>
        <source>What you were shown is not the cards that the shares give</source>
        <translation>On ne vous a pas montré les cartes que donnent les parts</translation>
    </message>
    <message>
        <source>What you were shown is not what this move does</source>
        <translation>Ce qu’on vous a montré ne correspond pas à ce coup</translation>
    </message>
    <message>
        <source>The final scores that you were shown are not true</source>
        <translation>Les scores finaux qu’on vous a montrés sont faux</translation>
    </message>
    <message>
        <source>The position that you were shown is not true</source>
        <translation>La position qu’on vous a montrée est fausse</translation>
    </message>
    <message>
        <source>European Express</source>
        <translation>European Express</translation>
    </message>
    <message>
        <source>Grand Express</source>
        <translation>Grand Express</translation>
    </message>
    <message>
        <source>Globetrotter</source>
        <translation>Globe-trotter</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>gris|grise|grises</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Destinations</translation>
    </message>
    <message>
        <source>Ask for a bot’s seat</source>
        <translation>Demander la place d’un robot</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Mettre en pause</translation>
    </message>
    <message>
        <source>End the pause</source>
        <translation>Reprendre la partie</translation>
    </message>
    <message>
        <source>I have to go…</source>
        <translation>Je dois partir…</translation>
    </message>
    <message>
        <source>{name} is back</source>
        <translation>{name} est de retour</translation>
    </message>
    <message>
        <source>Let a bot play for {name}</source>
        <translation>Laisser un robot jouer pour {name}</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Reprendre ma place</translation>
    </message>
    <message>
        <source>Let a bot mind my seat</source>
        <translation>Confier ma place à un robot</translation>
    </message>
    <message>
        <source>The host has been asked. If the answer is yes, your cards will appear.</source>
        <translation>La demande est envoyée à l’hôte. Si c’est oui, vos cartes apparaîtront.</translation>
    </message>
    <message>
        <source>This game is not over, so whoever has the file can see every player’s cards and tickets. The game itself goes on being saved where it is.</source>
        <translation>Cette partie n’est pas terminée&#xa0;: quiconque a le fichier peut voir les cartes et les destinations de tous. La partie elle-même reste sauvegardée au même endroit.</translation>
    </message>
    <message>
        <source>A copy holds every hand</source>
        <translation>Une copie contient toutes les mains</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>A copy is saved as {name}</source>
        <translation>Copie enregistrée sous {name}</translation>
    </message>
    <message>
        <source>Hand the table to {name}</source>
        <translation>Confier la table à {name}</translation>
    </message>
    <message>
        <source>Stop for today?</source>
        <translation>Arrêter pour aujourd’hui&#xa0;?</translation>
    </message>
    <message>
        <source>Do you have to go?</source>
        <translation>Vous devez partir&#xa0;?</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Nouvel hôte</translation>
    </message>
    <message>
        <source>A bot minds my seat</source>
        <translation>Un robot garde ma place</translation>
    </message>
    <message>
        <source>Bots mind our seats</source>
        <translation>Des robots gardent nos places</translation>
    </message>
    <message>
        <source>The others can play on if you hand the table over. The new host’s computer will hold everyone’s cards, and Continue on the first screen brings you back.</source>
        <translation>Les autres peuvent continuer si vous leur confiez la table. L’ordinateur du nouvel hôte détiendra les cartes de tous. Pour revenir, choisissez «&#xa0;Continuer&#xa0;» à l’accueil.</translation>
    </message>
    <message>
        <source>If you stop for today, play stops for {names} too. Every move is saved for next time.</source>
        <translation>Si vous arrêtez pour aujourd’hui, la partie s’arrête aussi pour {names}. Chaque coup est sauvegardé pour la prochaine fois.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Stop for today</source>
        <translation>Arrêter pour aujourd’hui</translation>
    </message>
    <message>
        <source>This computer runs the game, so play stops for {names} too. Every move is saved. Next time, everyone chooses Continue on the first screen, and the game waits until all are back.</source>
        <translation>Cet ordinateur héberge la partie&#xa0;: elle s’arrête donc aussi pour {names}. Chaque coup est sauvegardé. La prochaine fois, chacun choisit «&#xa0;Continuer&#xa0;» à l’accueil, et la partie attend que tous soient là.</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Quitter la table&#xa0;?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>The game could not be saved. If you leave now, it goes back to its last good save.</source>
        <translation>La partie n’a pas pu être sauvegardée. Si vous partez maintenant, elle reviendra à sa dernière bonne sauvegarde.</translation>
    </message>
    <message numerus="yes">
        <source>The table will close, and {names} will be sent away.</source>
        <translation>
            <numerusform>La table va fermer, et {names} devra la quitter.</numerusform>
            <numerusform>La table va fermer, et {names} devront la quitter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The series ends with it.</source>
        <translation>Le tournoi prend fin avec elle.</translation>
    </message>
    <message numerus="yes">
        <source>The end of the game has not reached {names}. To show it to them later, open this game from the first screen.</source>
        <translation>
            <numerusform>{names} n’a pas reçu la fin de la partie. Pour la lui montrer plus tard, ouvrez cette partie depuis l’accueil.</numerusform>
            <numerusform>{names} n’ont pas reçu la fin de la partie. Pour la leur montrer plus tard, ouvrez cette partie depuis l’accueil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your seat is kept. The others can wait for you or let a bot mind it, and Continue on the first screen brings you back.</source>
        <translation>Votre place est gardée. Les autres peuvent vous attendre ou la confier à un robot. Pour revenir, choisissez «&#xa0;Continuer&#xa0;» à l’accueil.</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Stop for today…</source>
        <translation>Arrêter pour aujourd’hui…</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Quitter la partie</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Saved after every move, as {name}</source>
        <translation>Sauvegardée après chaque coup, sous {name}</translation>
    </message>
    <message>
        <source>The host saves every move. You get your own copy when the game ends.</source>
        <translation>L’hôte sauvegarde chaque coup. Vous aurez votre copie à la fin de la partie.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last game’s results, or deciding whether to go back with you.</source>
        <translation>
            <numerusform>{names} regarde encore les derniers résultats, ou hésite à revenir en arrière avec vous.</numerusform>
            <numerusform>{names} regardent encore les derniers résultats, ou hésitent à revenir en arrière avec vous.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] deciding whether to play on from here.</source>
        <translation>
            <numerusform>{names} se demande s’il faut continuer à partir d’ici.</numerusform>
            <numerusform>{names} se demandent s’il faut continuer à partir d’ici.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last game’s results.</source>
        <translation>
            <numerusform>{names} regarde encore les résultats de la dernière partie.</numerusform>
            <numerusform>{names} regardent encore les résultats de la dernière partie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] connected, and not yet at the board.</source>
        <translation>
            <numerusform>{names} est en ligne, mais pas encore devant le plateau.</numerusform>
            <numerusform>{names} sont en ligne, mais pas encore devant le plateau.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game went on at two tables. The host is choosing which goes on.</source>
        <translation>Cette partie a continué à deux tables. L’hôte choisit laquelle garder.</translation>
    </message>
    <message numerus="yes">
        <source>The end has not reached {names}. They get it by choosing Continue while you are here.</source>
        <translation>
            <numerusform>{names} n’a pas reçu la fin. Il lui suffit de choisir «&#xa0;Continuer&#xa0;» tant que vous êtes là.</numerusform>
            <numerusform>{names} n’ont pas reçu la fin. Il leur suffit de choisir «&#xa0;Continuer&#xa0;» tant que vous êtes là.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table is moving to this computer…</source>
        <translation>La table passe sur cet ordinateur…</translation>
    </message>
    <message>
        <source>The table is moving to {name}’s computer…</source>
        <translation>La table passe chez {name}…</translation>
    </message>
    <message>
        <source>Moving to the other table…</source>
        <translation>Passage à l’autre table…</translation>
    </message>
    <message>
        <source>Type the host’s address…</source>
        <translation>Saisir l’adresse de l’hôte…</translation>
    </message>
    <message>
        <source>The host has opened another game. To play in that one, choose “Join a table”.</source>
        <translation>L’hôte a ouvert une autre partie. Pour y jouer, choisissez «&#xa0;Rejoindre une table&#xa0;».</translation>
    </message>
    <message>
        <source>Your seat here is kept, in case the host comes back to this one.</source>
        <translation>Votre place est gardée ici, au cas où l’hôte reviendrait à celle-ci.</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Rejoindre une table</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>La partie est sauvegardée.</translation>
    </message>
    <message>
        <source>The game will go on from its last good save.</source>
        <translation>La partie reprendra à sa dernière bonne sauvegarde.</translation>
    </message>
    <message>
        <source>Your seat is kept, and you can close this window. Next time, choose Continue on the first screen.</source>
        <translation>Votre place est gardée, et vous pouvez fermer cette fenêtre. La prochaine fois, choisissez «&#xa0;Continuer&#xa0;» à l’accueil.</translation>
    </message>
    <message>
        <source>The host is out of reach: check this computer’s network too. Your seat is kept, and play goes on by itself when the host is found.</source>
        <translation>L’hôte est injoignable&#xa0;: vérifiez aussi le réseau de cet ordinateur. Votre place est gardée, et la partie reprendra toute seule à son retour.</translation>
    </message>
    <message>
        <source>The host is out of reach. This computer goes on looking for it.</source>
        <translation>L’hôte est injoignable. Cet ordinateur continue de le chercher.</translation>
    </message>
    <message>
        <source>The host is setting the table for another game. Go on now if you want a seat in it.</source>
        <translation>L’hôte prépare une nouvelle partie. Allez-y maintenant si vous voulez une place.</translation>
    </message>
    <message>
        <source>The host is setting the table for another game. Finish here in your own time.</source>
        <translation>L’hôte prépare une nouvelle partie. Prenez le temps de finir ici.</translation>
    </message>
    <message>
        <source>The next game is ready, and waits for you.</source>
        <translation>La partie suivante est prête, et vous attend.</translation>
    </message>
    <message>
        <source>The next game has begun without you. You can watch it, and sit down for the one after.</source>
        <translation>La partie suivante a commencé sans vous. Vous pouvez la regarder, et jouer celle d’après.</translation>
    </message>
    <message>
        <source>The next game has begun, and a bot plays for you until you come.</source>
        <translation>La partie suivante a commencé, et un robot joue pour vous en vous attendant.</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>La partie suivante a commencé.</translation>
    </message>
    <message>
        <source>On to the next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>The host’s computer cannot save the game just now. Play goes on once it can.</source>
        <translation>L’ordinateur de l’hôte n’arrive pas à sauvegarder. La partie reprendra dès qu’il le pourra.</translation>
    </message>
    <message>
        <source>{name} paused the game.</source>
        <translation>{name} a mis la partie en pause.</translation>
    </message>
    <message>
        <source>The game waits for {names}.</source>
        <translation>La partie attend {names}.</translation>
    </message>
    <message numerus="yes">
        <source>Already here: {names}.</source>
        <translation>
            <numerusform>Déjà là&#xa0;: {names}.</numerusform>
            <numerusform>Déjà là&#xa0;: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The host can go on without them.</source>
        <translation>L’hôte peut continuer sans attendre.</translation>
    </message>
    <message>
        <source>To come back, a guest chooses Continue.</source>
        <translation>Pour revenir, un invité choisit «&#xa0;Continuer&#xa0;».</translation>
    </message>
    <message>
        <source>If you go on, a bot plays for them meanwhile.</source>
        <translation>Si vous continuez, un robot remplacera chaque absent.</translation>
    </message>
    <message>
        <source>If they finished without you, whoever hosted opens that game’s table again.</source>
        <translation>Si la partie s’est finie sans vous, son hôte doit en rouvrir la table.</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Continuer sans attendre</translation>
    </message>
    <message>
        <source>Code and address…</source>
        <translation>Code et adresse…</translation>
    </message>
    <message>
        <source>A bot is minding your seat.</source>
        <translation>Un robot garde votre place.</translation>
    </message>
    <message>
        <source>A bot is playing for {names}.</source>
        <translation>Un robot joue pour {names}.</translation>
    </message>
    <message numerus="yes">
        <source>The next cards wait for {names}, whose [computer helps|computers help] to keep the shuffle fair.</source>
        <translation>
            <numerusform>Le prochain tirage attend {names}, dont l’ordinateur aide à garantir un mélange honnête.</numerusform>
            <numerusform>Le prochain tirage attend {names}, dont les ordinateurs aident à garantir un mélange honnête.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is away. The game waits for them to come back.</source>
        <translation>{name} n’est pas là. La partie attend son retour.</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>Faire jouer un robot</translation>
    </message>
    <message>
        <source>The host can let a bot play for them.</source>
        <translation>L’hôte peut faire jouer un robot à sa place.</translation>
    </message>
    <message>
        <source>More choices…</source>
        <translation>Plus d’options…</translation>
    </message>
    <message>
        <source>No guest is in reach, so check this computer’s network too.</source>
        <translation>Aucun invité n’est joignable&#xa0;: vérifiez aussi le réseau de cet ordinateur.</translation>
    </message>
    <message>
        <source>Give them {bot}’s seat</source>
        <translation>Lui faire remplacer {bot}</translation>
    </message>
    <message>
        <source>{name} is watching, and would like to play in a bot’s place.</source>
        <translation>{name} regarde, et aimerait jouer à la place d’un robot.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked. After Play Again, they can ask for a seat in the next game.</source>
        <translation>
            <numerusform>{names} a frappé à la porte. Après «&#xa0;Rejouer&#xa0;», il lui sera possible de demander une place.</numerusform>
            <numerusform>{names} ont frappé à la porte. Après «&#xa0;Rejouer&#xa0;», il leur sera possible de demander une place.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} knocked, from a computer that does not hold that seat. A one-time code lets them in.</source>
        <translation>{name} a frappé à la porte, depuis un ordinateur qui n’a pas cette place. Un code à usage unique lui permet d’entrer.</translation>
    </message>
    <message>
        <source>Make a code for {name}</source>
        <translation>Créer un code pour {name}</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked. With a one-time code, they can play in a bot’s place.</source>
        <translation>
            <numerusform>{names} a frappé à la porte. Un code à usage unique lui permet de remplacer un robot.</numerusform>
            <numerusform>{names} ont frappé à la porte. Un code à usage unique leur permet de remplacer un robot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a code for {bot}’s seat</source>
        <translation>Créer un code pour remplacer {bot}</translation>
    </message>
    <message numerus="yes">
        <source>{names} knocked, but the game has begun. They can watch, and sit down for the next one.</source>
        <translation>
            <numerusform>{names} a frappé à la porte, mais la partie a commencé. Il lui reste à regarder, et à jouer la suivante.</numerusform>
            <numerusform>{names} ont frappé à la porte, mais la partie a commencé. Il leur reste à regarder, et à jouer la suivante.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} will see each other’s cards and tickets. There is no screen between turns any more.</source>
        <translation>{names} verront les cartes et les destinations les uns des autres. Il n’y aura plus de rideau entre les tours.</translation>
    </message>
    <message>
        <source>Play with open hands?</source>
        <translation>Jouer cartes sur table&#xa0;?</translation>
    </message>
    <message>
        <source>We all agree</source>
        <translation>Tout le monde est d’accord</translation>
    </message>
    <message>
        <source>Hide our hands</source>
        <translation>Cacher nos cartes</translation>
    </message>
    <message>
        <source>Play with open hands…</source>
        <translation>Jouer cartes sur table…</translation>
    </message>
    <message>
        <source>Rules and tips</source>
        <translation>Règles et astuces</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Qui est là</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>À {name} de jouer</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Two computers host this game</source>
        <translation>Deux ordinateurs hébergent cette partie</translation>
    </message>
    <message>
        <source>That is not the code</source>
        <translation>Ce n’est pas le bon code</translation>
    </message>
    <message>
        <source>This table needs a code</source>
        <translation>Cette table demande un code</translation>
    </message>
    <message>
        <source>This table has no code</source>
        <translation>Cette table n’a pas de code</translation>
    </message>
    <message>
        <source>Too many tries</source>
        <translation>Trop d’essais</translation>
    </message>
    <message>
        <source>The table is full</source>
        <translation>La table est complète</translation>
    </message>
    <message>
        <source>The game has begun</source>
        <translation>La partie a commencé</translation>
    </message>
    <message>
        <source>The versions differ</source>
        <translation>Les versions diffèrent</translation>
    </message>
    <message>
        <source>Nothing answers</source>
        <translation>Personne ne répond</translation>
    </message>
    <message>
        <source>The host removed you</source>
        <translation>L’hôte vous a fait quitter la table</translation>
    </message>
    <message>
        <source>Your seat has moved</source>
        <translation>Votre place a changé d’ordinateur</translation>
    </message>
    <message>
        <source>The table has closed</source>
        <translation>La table est fermée</translation>
    </message>
    <message>
        <source>The host hung up</source>
        <translation>L’hôte a coupé la liaison</translation>
    </message>
    <message>
        <source>The host cannot be trusted</source>
        <translation>L’hôte n’est pas fiable</translation>
    </message>
    <message>
        <source>Whose seat is this?</source>
        <translation>À qui est cette place&#xa0;?</translation>
    </message>
    <message>
        <source>Your seat’s file is damaged</source>
        <translation>Le fichier de votre place est abîmé</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>That cannot be done</source>
        <translation>Ce n’est pas possible</translation>
    </message>
    <message>
        <source>{why}

The last good save is unharmed. Play waits until the game is saved.</source>
        <translation>{why}

La dernière bonne sauvegarde est intacte. La partie attend d’être sauvegardée.</translation>
    </message>
    <message>
        <source>For {name}: {news}</source>
        <translation>Pour {name}&#xa0;: {news}</translation>
    </message>
    <message>
        <source>The other table has joined this one, or closed. This game goes on.</source>
        <translation>L’autre table a rejoint celle-ci, ou a fermé. Cette partie continue.</translation>
    </message>
    <message>
        <source>{name} has taken {bot}’s seat.</source>
        <translation>{name} remplace {bot}.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [hosts|host] the table now.</source>
        <translation>
            <numerusform>{names} héberge maintenant la table.</numerusform>
            <numerusform>{names} hébergent maintenant la table.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer hosts the table now.</source>
        <translation>Cet ordinateur héberge maintenant la table.</translation>
    </message>
    <message>
        <source>How to mend it…</source>
        <translation>Que faire…</translation>
    </message>
    <message>
        <source>The game could not be saved</source>
        <translation>La partie n’a pas pu être sauvegardée</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Decline and leave</source>
        <translation>Refuser et partir</translation>
    </message>
    <message>
        <source>Accept and play on</source>
        <translation>Accepter et continuer</translation>
    </message>
    <message>
        <source>The game went on at another table</source>
        <translation>La partie a continué à une autre table</translation>
    </message>
    <message>
        <source>You saw the game as far as move {seen}. This host’s game is the same up to move {now}, and has got to move {reached}. If you play on here, what you saw after move {now} is lost.</source>
        <translation>Vous avez vu la partie jusqu’au coup {seen}. Celle de cet hôte est identique jusqu’au coup {now}, et en est au coup {reached}. Si vous continuez ici, ce que vous avez vu après le coup {now} sera perdu.</translation>
    </message>
    <message>
        <source>The game was wound back</source>
        <translation>La partie est revenue en arrière</translation>
    </message>
    <message>
        <source>The host has opened an older save. You saw the game as far as move {seen}, and it would go on from move {now}, with the cards shuffled afresh.</source>
        <translation>L’hôte a ouvert une sauvegarde plus ancienne. Vous avez vu la partie jusqu’au coup {seen}&#xa0;; elle reprendrait au coup {now}, avec des cartes remélangées.</translation>
    </message>
    <message>
        <source>The last cards would be drawn again</source>
        <translation>Les dernières cartes seraient repiochées</translation>
    </message>
    <message>
        <source>The host’s save ends in the middle of move {now}. No move is taken back, but the cards of that move would be drawn again, and may be different.</source>
        <translation>La sauvegarde de l’hôte s’arrête au milieu du coup {now}. Aucun coup n’est annulé, mais les cartes de ce coup seraient tirées de nouveau, et pourraient changer.</translation>
    </message>
    <message>
        <source>The cards would be dealt again</source>
        <translation>Les cartes seraient redistribuées</translation>
    </message>
    <message>
        <source>The host’s save ends before the deal, so the cards may be different this time.</source>
        <translation>La sauvegarde de l’hôte s’arrête avant la distribution&#xa0;: les cartes pourraient donc changer.</translation>
    </message>
    <message>
        <source>The check of the finished game will mention it.</source>
        <translation>La vérification de fin de partie le signalera.</translation>
    </message>
    <message>
        <source>If the host chooses “Hand it back”, under “Who is here”, choose this game among your games on the first screen, and you are back in your seat.</source>
        <translation>Si l’hôte choisit «&#xa0;Rendre la place&#xa0;» dans «&#xa0;Qui est là&#xa0;», ouvrez cette partie depuis l’accueil, et vous retrouverez votre place.</translation>
    </message>
    <message>
        <source>Back to the first screen</source>
        <translation>Retour à l’accueil</translation>
    </message>
    <message>
        <source>A copy of this save is being played at another computer. Close one of the two.</source>
        <translation>Une copie de cette sauvegarde est en cours sur un autre ordinateur. Fermez l’une des deux.</translation>
    </message>
    <message>
        <source>This game is also being played at another table, with {names}.</source>
        <translation>Cette partie se joue aussi à une autre table, avec {names}.</translation>
    </message>
    <message>
        <source>Choose one…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>{name} is hosting this game too, at another table. The hosts can put the two together.</source>
        <translation>{name} héberge aussi cette partie, à une autre table. Les hôtes peuvent réunir les deux.</translation>
    </message>
    <message>
        <source>Another computer</source>
        <translation>Un autre ordinateur</translation>
    </message>
    <message>
        <source>another host</source>
        <translation>un autre hôte</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>La nôtre</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>La leur</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translation>Garder la nôtre</translation>
    </message>
    <message>
        <source>Go on with theirs</source>
        <translation>Continuer la leur</translation>
    </message>
    <message>
        <source>Both games are the same up to move {number}. Which shall go on?</source>
        <translation>Les deux parties sont identiques jusqu’au coup {number}. Laquelle continuer&#xa0;?</translation>
    </message>
    <message>
        <source>Calling the other table…</source>
        <translation>Appel de l’autre table…</translation>
    </message>
    <message>
        <source>This game went on at two tables</source>
        <translation>Cette partie a continué à deux tables</translation>
    </message>
    <message>
        <source>{names}, at move {number}</source>
        <translation>{names}, au coup {number}</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>If you keep it, the other table’s host can bring everyone here.</source>
        <translation>Si vous la gardez, l’hôte de l’autre table peut amener tout le monde ici.</translation>
    </message>
    <message numerus="yes">
        <source>If you keep it, %n [move|moves] of theirs [is|are] lost.</source>
        <translation>
            <numerusform>Si vous la gardez, l’autre table perd %n coup.</numerusform>
            <numerusform>Si vous la gardez, l’autre table perd %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names}, played to the end</source>
        <translation>{names}, jouée jusqu’au bout</translation>
    </message>
    <message>
        <source>If you go on with it, no move is lost.</source>
        <translation>Si vous la continuez, aucun coup n’est perdu.</translation>
    </message>
    <message numerus="yes">
        <source>If you go on with it, %n [move|moves] of ours [is|are] lost.</source>
        <translation>
            <numerusform>Si vous la continuez, notre table perd %n coup.</numerusform>
            <numerusform>Si vous la continuez, notre table perd %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone here moves to that table.</source>
        <translation>Tout le monde ici passe à cette table.</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>l’hôte</translation>
    </message>
    <message>
        <source>As the only guest, you would need a spare key to go on without {hosts}.</source>
        <translation>Sans autre invité, il vous faudrait une clé de secours pour continuer sans {hosts}.</translation>
    </message>
    <message>
        <source>Getting ready to host the game at this computer…</source>
        <translation>Cet ordinateur se prépare à héberger la partie…</translation>
    </message>
    <message>
        <source>Getting ready to go on.</source>
        <translation>La reprise se prépare.</translation>
    </message>
    <message>
        <source>Wait for {hosts} after all</source>
        <translation>Finalement, attendre {hosts}</translation>
    </message>
    <message>
        <source>Go on without {hosts}</source>
        <translation>Continuer sans {hosts}</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <translation>{one} ou {other}</translation>
    </message>
    <message>
        <source>This works while {name} has the game open too. If they have closed it, Continue on the first screen opens it again.</source>
        <translation>Il suffit que la partie soit aussi ouverte chez {name}. Si elle y a été fermée, «&#xa0;Continuer&#xa0;» à l’accueil la rouvre.</translation>
    </message>
    <message>
        <source>Ask first if you can: {hosts} may still be playing, out of your reach.</source>
        <translation>Renseignez-vous d’abord si possible&#xa0;: la partie continue peut-être chez {hosts}, hors de votre portée.</translation>
    </message>
    <message>
        <source>A bot plays for {hosts} until they come back.</source>
        <translation>Un robot joue pour {hosts} en attendant.</translation>
    </message>
    <message>
        <source>This computer becomes the host, so it will hold everyone’s cards.</source>
        <translation>Cet ordinateur devient l’hôte&#xa0;: il détiendra donc les cartes de tous.</translation>
    </message>
    <message>
        <source>Go on without {hosts}?</source>
        <translation>Continuer sans {hosts}&#xa0;?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Some networks hide their tables. The host finds the address under “Who is here” in the menu. If that fails too, the host’s firewall may be in the way.</source>
        <translation>Certains réseaux masquent leurs tables. L’hôte trouve l’adresse dans le menu, sous «&#xa0;Qui est là&#xa0;». Si cela échoue aussi, son pare-feu fait peut-être obstacle.</translation>
    </message>
    <message>
        <source>Look there</source>
        <translation>Chercher là</translation>
    </message>
    <message>
        <source>Now looking at {address} too.</source>
        <translation>La recherche inclut maintenant {address}.</translation>
    </message>
    <message>
        <source>Where is the table now?</source>
        <translation>Où est la table maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Laying the table…</source>
        <translation>Préparation de la table…</translation>
    </message>
    <message>
        <source>Not found?</source>
        <translation>Introuvable&#xa0;?</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Your game is not at that table</source>
        <translation>Votre partie n’est pas à cette table</translation>
    </message>
    <message>
        <source>The table that answered had another game, or did not know your seat.
Ask {hosts} to open your game from the first screen, and you return to it by yourself.
To play in the other game, go back and choose “Join a table”.</source>
        <translation>La table qui a répondu avait une autre partie, ou ne connaissait pas votre place.
Demandez à {hosts} d’ouvrir votre partie depuis l’accueil&#xa0;: vous y reviendrez automatiquement.
Pour jouer à l’autre partie, revenez en arrière et choisissez «&#xa0;Rejoindre une table&#xa0;».</translation>
    </message>
    <message>
        <source>Waiting for {hosts}…</source>
        <translation>On attend {hosts}…</translation>
    </message>
    <message>
        <source>You will have your seat back as soon as the game is continued on this network.
If it ended without you, ask {hosts} to open its table again, and you get the result.</source>
        <translation>Vous retrouverez votre place dès que la partie reprendra sur ce réseau.
Si elle s’est finie sans vous, demandez à {hosts} de rouvrir sa table pour recevoir le résultat.</translation>
    </message>
    <message>
        <source>Going on without {hosts}…</source>
        <translation>On continue sans {hosts}…</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>This spectator plays on with the bot’s cards and tickets.</source>
        <translation>Ce spectateur continue avec les cartes et les destinations du robot.</translation>
    </message>
    <message>
        <source>Give it to {name}</source>
        <translation>La donner à {name}</translation>
    </message>
    <message>
        <source>Makes a one-time code with which a person takes this seat from their own computer.</source>
        <translation>Crée un code à usage unique, pour prendre cette place depuis un autre ordinateur.</translation>
    </message>
    <message>
        <source>New computer</source>
        <translation>Autre ordinateur</translation>
    </message>
    <message>
        <source>Someone at this computer takes the bot’s place.</source>
        <translation>Quelqu’un remplace le robot sur cet ordinateur.</translation>
    </message>
    <message>
        <source>They play on with {bot}’s cards and tickets, at this computer.</source>
        <translation>Cette personne remplace {bot} sur cet ordinateur, avec ses cartes et ses destinations.</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>Gives the seat back to the computer that last played it.</source>
        <translation>Rend la place au dernier ordinateur qui l’a occupée.</translation>
    </message>
    <message>
        <source>Hand it back</source>
        <translation>Rendre la place</translation>
    </message>
    <message>
        <source>The bot stops, and the game waits for this player.</source>
        <translation>Le robot s’arrête, et la partie attend ce joueur.</translation>
    </message>
    <message>
        <source>Wait for them</source>
        <translation>L’attendre</translation>
    </message>
    <message>
        <source>A bot minds the seat until this player returns.</source>
        <translation>Un robot garde la place jusqu’au retour de ce joueur.</translation>
    </message>
    <message>
        <source>Moves the table to this player’s computer. You play on as a guest.</source>
        <translation>Fait passer la table sur l’ordinateur de ce joueur. Vous continuez comme invité.</translation>
    </message>
    <message>
        <source>Make host</source>
        <translation>Nommer hôte</translation>
    </message>
    <message>
        <source>Lets this player’s computer go on without this one, even alone.</source>
        <translation>Permet à l’ordinateur de ce joueur de continuer sans celui-ci, même seul.</translation>
    </message>
    <message>
        <source>Give a spare key</source>
        <translation>Donner une clé de secours</translation>
    </message>
    <message>
        <source>Makes a one-time code that moves this seat to another computer.</source>
        <translation>Crée un code à usage unique, pour passer cette place sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>This seat is played at this computer until you hand it back.</source>
        <translation>Cette place se joue sur cet ordinateur jusqu’à ce que vous la rendiez.</translation>
    </message>
    <message>
        <source>Sends this player away from the table.</source>
        <translation>Fait quitter la table à ce joueur.</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>a person</comment>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Regarde</translation>
    </message>
    <message>
        <source>Sends this spectator away, and changes the code.</source>
        <translation>Fait partir ce spectateur, et change le code.</translation>
    </message>
    <message>
        <source>Join from the new computer with {code}</source>
        <translation>Code de cette place&#xa0;: {code}</translation>
    </message>
    <message>
        <source>Waiting for a player</source>
        <translation>En attente d’un joueur</translation>
    </message>
    <message>
        <source>Unknown until the host is found again</source>
        <translation>État inconnu jusqu’au retour de l’hôte</translation>
    </message>
    <message>
        <source>At this computer · a bot is minding the seat</source>
        <translation>Sur cet ordinateur · un robot garde la place</translation>
    </message>
    <message>
        <source>Connected · a bot is minding the seat</source>
        <translation>En ligne · un robot garde la place</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>Sur cet ordinateur</translation>
    </message>
    <message>
        <source>At the host’s computer</source>
        <translation>Sur l’ordinateur de l’hôte</translation>
    </message>
    <message>
        <source>Removed · a bot is minding the seat</source>
        <translation>Place retirée · un robot la garde</translation>
    </message>
    <message>
        <source>Away · a bot is minding the seat</source>
        <translation>Hors ligne · un robot garde la place</translation>
    </message>
    <message>
        <source>Not back yet</source>
        <translation>Pas encore de retour</translation>
    </message>
    <message>
        <source>Connected · not at the board yet</source>
        <translation>En ligne · pas encore devant le plateau</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>En ligne</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Others can join to watch</source>
        <translation>D’autres peuvent venir regarder</translation>
    </message>
    <message>
        <source>Others can join</source>
        <translation>D’autres peuvent vous rejoindre</translation>
    </message>
    <message>
        <source>If a guest cannot find the table, its address is</source>
        <translation>Si un invité ne trouve pas la table, voici son adresse</translation>
    </message>
    <message>
        <source>No network (port {port})</source>
        <translation>Pas de réseau (port {port})</translation>
    </message>
    <message>
        <source>Open table</source>
        <translation>Table ouverte</translation>
    </message>
    <message>
        <source>The table moves to {name}’s computer, which will hold everyone’s cards. You play on as a guest.</source>
        <translation>La table passe chez {name}, dont l’ordinateur détiendra les cartes de tous. Vous continuez comme invité.</translation>
    </message>
    <message>
        <source>Make {name} the host?</source>
        <translation>Confier la table à {name}&#xa0;?</translation>
    </message>
    <message>
        <source>{name}’s cards and tickets will be shown at this computer, and their own computer loses the seat until you hand it back. The check of the finished game will say so.</source>
        <translation>{name} verra ses cartes et ses destinations sur cet ordinateur, et le sien perdra la place jusqu’à ce que vous la rendiez. La vérification de fin de partie le signalera.</translation>
    </message>
    <message>
        <source>Play this seat here?</source>
        <translation>Jouer cette place ici&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is back as soon as this game is open on their computer. No code is needed.</source>
        <translation>{name} sera de retour dès que cette partie sera ouverte sur son ordinateur. Aucun code n’est nécessaire.</translation>
    </message>
    <message>
        <source>The seat is handed back</source>
        <translation>La place est rendue</translation>
    </message>
    <message numerus="yes">
        <source>The [computer|computers] of {names} could see everyone’s cards. The game itself never shows them.</source>
        <translation>
            <numerusform>{names}&#xa0;: son ordinateur pourrait voir les cartes de tous. Le jeu lui-même ne les montre jamais.</numerusform>
            <numerusform>{names}&#xa0;: leurs ordinateurs pourraient voir les cartes de tous. Le jeu lui-même ne les montre jamais.</numerusform>
        </translation>
    </message>
    <message>
        <source>A NEW RAILWAY MAP</source>
        <translation>NOUVELLE CARTE FERROVIAIRE</translation>
    </message>
    <message>
        <source>showing the principal lines</source>
        <translation>indiquant les lignes principales</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Ferry</source>
        <translation>Ferry</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>Unfolding the map…</source>
        <translation>On déplie le plateau…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>{name} has beaten {opponents} on the ladder.</source>
        <translation>Défi relevé&#xa0;: {name} a battu {opponents}.</translation>
    </message>
    <message>
        <source>{name} has beaten {opponents}, and stands at the top of the ladder!</source>
        <translation>{name} a battu {opponents}, et remporte le dernier des défis&#xa0;!</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Défi suivant&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Défi relevé</translation>
    </message>
    <message>
        <source>Also playing:</source>
        <translation>Également en jeu&#xa0;:</translation>
    </message>
    <message>
        <source>Just the two of you.</source>
        <translation>Rien que vous deux.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Les défis</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Lecture de vos parties…</translation>
    </message>
    <message>
        <source>{name} has beaten {count} of {total}. Challenge anyone you like to a game for two.</source>
        <translation>Adversaires battus par {name}&#xa0;: {count} sur {total}. Défiez qui vous voulez en tête-à-tête.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a game, not a replay</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play {name}</source>
        <translation>Défier {name}</translation>
    </message>
    <message>
        <source>Next to beat</source>
        <translation>Prochain défi</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>Éditeur de plateaux</translation>
    </message>
    <message>
        <source>Next: land ›</source>
        <translation>Suite&#xa0;: terres ›</translation>
    </message>
    <message>
        <source>Next: routes ›</source>
        <translation>Suite&#xa0;: routes ›</translation>
    </message>
    <message>
        <source>Next: tickets ›</source>
        <translation>Suite&#xa0;: destinations ›</translation>
    </message>
    <message>
        <source>Next: finish ›</source>
        <translation>Suite&#xa0;: finitions ›</translation>
    </message>
    <message>
        <source>Play it ›</source>
        <translation>Y jouer ›</translation>
    </message>
    <message>
        <source>It cannot be played yet</source>
        <translation>Il n’est pas encore jouable</translation>
    </message>
    <message>
        <source>It is laid out. Undo puts things back where they were.</source>
        <translation>Tout est rangé. «&#xa0;Annuler&#xa0;» remet tout comme avant.</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Rangement du plateau</translation>
    </message>
    <message>
        <source>Lay it out</source>
        <translation>Tout ranger</translation>
    </message>
    <message>
        <source>That found nothing to change.</source>
        <translation>Il n’y avait rien à changer.</translation>
    </message>
    <message>
        <source>The shores that you drew are gone. Undo brings them back.</source>
        <translation>Vos rivages ont été effacés. «&#xa0;Annuler&#xa0;» les rétablit.</translation>
    </message>
    <message>
        <source>‹ My maps</source>
        <translation>‹ Mes plateaux</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Y jouer</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Terres</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routes</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finitions</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Drawing the coast</source>
        <translation>Tracé des côtes</translation>
    </message>
    <message>
        <source>True coast</source>
        <translation>Vraies côtes</translation>
    </message>
    <message>
        <source>Fitting the board</source>
        <translation>Recadrage du plateau</translation>
    </message>
    <message>
        <source>Fit the board</source>
        <translation>Recadrer</translation>
    </message>
    <message>
        <source>Joining the cities</source>
        <translation>Création des routes</translation>
    </message>
    <message>
        <source>Join the cities</source>
        <translation>Relier les villes</translation>
    </message>
    <message>
        <source>The routes with a cross are those that no bot claimed.</source>
        <translation>Les routes marquées d’une croix n’ont été prises par aucun robot.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Plateau</translation>
    </message>
    <message numerus="yes">
        <source>There is room for only %n [letter|letters] here.</source>
        <translation>
            <numerusform>Il n’y a de place ici que pour %n lettre.</numerusform>
            <numerusform>Il n’y a de place ici que pour %n lettres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename a city</source>
        <translation>Renommer une ville</translation>
    </message>
    <message>
        <source>Add a city</source>
        <translation>Ajouter une ville</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Who made it</source>
        <translation>Qui l’a créé</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Wagons</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Gares</translation>
    </message>
    <message>
        <source>Tickets dealt</source>
        <translation>Destinations reçues</translation>
    </message>
    <message>
        <source>These numbers follow the map’s size until you change them.</source>
        <translation>Ces nombres suivent la taille du plateau tant que vous n’y touchez pas.</translation>
    </message>
    <message>
        <source>Suit the numbers to the map</source>
        <translation>Adapter les nombres au plateau</translation>
    </message>
    <message>
        <source>Moves cities, tracks and names until all fits.</source>
        <translation>Déplace villes, voies et noms pour que tout tienne.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Le tester</translation>
    </message>
    <message>
        <source>Bots play the map, and say how it went.</source>
        <translation>Des robots y jouent, et donnent leur avis.</translation>
    </message>
    <message>
        <source>Change the title or credits</source>
        <translation>Modifier le titre ou les crédits</translation>
    </message>
    <message>
        <source>Change the numbers</source>
        <translation>Modifier les nombres</translation>
    </message>
    <message>
        <source>Drag a route to bend it. Its length and colour are set under Routes.</source>
        <translation>Tirez sur une route pour la courber. Longueur et couleur se règlent dans «&#xa0;Routes&#xa0;».</translation>
    </message>
    <message>
        <source>Now click the city to join to {city}.</source>
        <translation>Cliquez maintenant sur la ville à relier à {city}.</translation>
    </message>
    <message>
        <source>Now click the city at the other end of the ticket.</source>
        <translation>Cliquez maintenant sur l’autre ville de la destination.</translation>
    </message>
    <message>
        <source>Click the map to add a city. Drag a city or its name to move it.</source>
        <translation>Cliquez pour ajouter une ville. Faites glisser une ville ou son nom pour les déplacer.</translation>
    </message>
    <message>
        <source>Drag from city to city to add a route. Drag a route to bend it.</source>
        <translation>Glissez d’une ville à l’autre pour créer une route. Tirez dessus pour la courber.</translation>
    </message>
    <message>
        <source>Draw a loop round the land. Or click its corners, and then the first one again.</source>
        <translation>Tracez le contour d’une terre. Ou cliquez sur ses coins, puis de nouveau sur le premier.</translation>
    </message>
    <message>
        <source>Draw a loop round the water. Or click its corners, and then the first one again.</source>
        <translation>Tracez le contour de l’eau. Ou cliquez sur ses coins, puis de nouveau sur le premier.</translation>
    </message>
    <message>
        <source>Click an island or a lake to rub it out.</source>
        <translation>Cliquez sur une île ou un lac pour l’effacer.</translation>
    </message>
    <message>
        <source>Click “Make a fair set”. For a ticket of your own, click two cities and then “Add”.</source>
        <translation>Cliquez sur «&#xa0;Créer une série&#xa0;», ou sur deux villes puis «&#xa0;Ajouter&#xa0;» pour une destination à vous.</translation>
    </message>
    <message>
        <source>Give your map a title. “Try it” has bots play it first.</source>
        <translation>Donnez un titre à votre plateau. «&#xa0;Le tester&#xa0;» y fait d’abord jouer des robots.</translation>
    </message>
    <message>
        <source>The map was not saved</source>
        <translation>Le plateau n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Keep both?</source>
        <translation>Garder les deux&#xa0;?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>Save as a new map</source>
        <translation>En faire un nouveau plateau</translation>
    </message>
    <message>
        <source>Your changes could not be kept. {reason}</source>
        <translation>Vos modifications n’ont pas pu être conservées. {reason}</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move the map</source>
        <translation>Déplacer le plateau</translation>
    </message>
    <message>
        <source>Make a map</source>
        <translation>Créer un plateau</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Retour</translation>
    </message>
    <message>
        <source>Leave the editor</source>
        <translation>Quitter l’éditeur</translation>
    </message>
    <message>
        <source>Start a new map</source>
        <translation>Commencer un plateau</translation>
    </message>
    <message>
        <source>Copy it</source>
        <translation>Le copier</translation>
    </message>
    <message>
        <source>Open spreadsheets…</source>
        <translation>Ouvrir des tableaux…</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Un nouveau plateau</translation>
    </message>
    <message>
        <source>Real towns land in their true places, or you can dream up a land of your own.</source>
        <translation>Les vraies villes se placent toutes seules, ou inventez votre propre pays.</translation>
    </message>
    <message>
        <source>A copy of any map</source>
        <translation>Une copie d’un plateau</translation>
    </message>
    <message>
        <source>From spreadsheets</source>
        <translation>Depuis un tableur</translation>
    </message>
    <message>
        <source>A folder with cities.csv, routes.csv and tickets.csv.</source>
        <translation>Un dossier avec cities.csv, routes.csv et tickets.csv.</translation>
    </message>
    <message>
        <source>My maps</source>
        <translation>Mes plateaux</translation>
    </message>
    <message>
        <source>The maps that you make will be here, finished or not.</source>
        <translation>Vos plateaux seront ici, terminés ou non.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Drop changes…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>You keep {name}, as it was when you last saved it.</source>
        <translation>Vous gardez {name}, tel que vous l’avez enregistré la dernière fois.</translation>
    </message>
    <message>
        <source>Drop your changes?</source>
        <translation>Abandonner vos modifications&#xa0;?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Les abandonner</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>Supprimer {name}&#xa0;?</translation>
    </message>
    <message>
        <source>It leaves your list of maps. Games that were played on it keep their own copy.</source>
        <translation>Il quitte votre liste de plateaux. Les parties jouées dessus en gardent une copie.</translation>
    </message>
    <message>
        <source>Remove this other version?</source>
        <translation>Supprimer cette autre version&#xa0;?</translation>
    </message>
    <message>
        <source>It will be lost. No saved map is touched.</source>
        <translation>Elle sera perdue. Aucun plateau enregistré n’est touché.</translation>
    </message>
    <message>
        <source>It was never saved, and will be lost.</source>
        <translation>Il n’a jamais été enregistré, et sera perdu.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>It was not removed</source>
        <translation>Il n’a pas été supprimé</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Changed since it was saved</source>
        <translation>Modifié depuis l’enregistrement</translation>
    </message>
    <message>
        <source>Another version, not saved</source>
        <translation>Autre version, non enregistrée</translation>
    </message>
    <message>
        <source>Ready to play, not saved</source>
        <translation>Prêt à jouer, non enregistré</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevé</translation>
    </message>
    <message numerus="yes">
        <source>%n [city|cities]</source>
        <translation>
            <numerusform>%n ville</numerusform>
            <numerusform>%n villes</numerusform>
        </translation>
    </message>
    <message>
        <source>Type its name</source>
        <translation>Tapez son nom</translation>
    </message>
    <message>
        <source>The city’s name</source>
        <translation>Nom de la ville</translation>
    </message>
    <message>
        <source>Tidy its name</source>
        <translation>Replacer son nom</translation>
    </message>
    <message>
        <source>Lets the name find a free place for itself.</source>
        <translation>Laisse le nom se trouver une place libre.</translation>
    </message>
    <message>
        <source>Type the name of a real town. Or click on the map, and make one up.</source>
        <translation>Tapez le nom d’une vraie ville. Ou cliquez sur le plateau pour en inventer une.</translation>
    </message>
    <message>
        <source>Move a name</source>
        <translation>Déplacer un nom</translation>
    </message>
    <message>
        <source>The name has moved to a free place.</source>
        <translation>Le nom a trouvé une place libre.</translation>
    </message>
    <message>
        <source>The name is tidy already.</source>
        <translation>Le nom est déjà bien placé.</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Draws the world’s coast round your real towns.</source>
        <translation>Trace les vraies côtes autour de vos vraies villes.</translation>
    </message>
    <message>
        <source>All land</source>
        <translation>Tout en terre</translation>
    </message>
    <message>
        <source>Rubs out every shore.</source>
        <translation>Efface tous les rivages.</translation>
    </message>
    <message>
        <source>Every island, lake and sea is rubbed out. Undo brings them back.</source>
        <translation>Îles, lacs et mers ont été effacés. «&#xa0;Annuler&#xa0;» les rétablit.</translation>
    </message>
    <message>
        <source>Larger board</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Adds ground on every side.</source>
        <translation>Ajoute de la place de tous les côtés.</translation>
    </message>
    <message>
        <source>Cuts off the spare ground round your cities.</source>
        <translation>Coupe l’espace inutile autour de vos villes.</translation>
    </message>
    <message>
        <source>Draw islands, lakes and seas. They are only for looks, so you may skip this step.</source>
        <translation>Dessinez des îles, des lacs et des mers. Ce n’est qu’un décor&#xa0;: vous pouvez sauter cette étape.</translation>
    </message>
    <message>
        <source>Length</source>
        <comment>of a route</comment>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Locomotives</source>
        <translation>Locomotives</translation>
    </message>
    <message>
        <source>Locomotives needed</source>
        <translation>Locomotives requises</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Doubler</translation>
    </message>
    <message>
        <source>Lays another track beside this one.</source>
        <translation>Pose une autre voie à côté de celle-ci.</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Redresser</translation>
    </message>
    <message>
        <source>Drag from one city to another to join them. Give most cities three routes or more.</source>
        <translation>Glissez d’une ville à une autre pour les relier. Prévoyez au moins trois routes pour la plupart.</translation>
    </message>
    <message>
        <source>Click a route to change its length and colour, or to make it a tunnel or a ferry.</source>
        <translation>Cliquez sur une route pour changer sa longueur et sa couleur, ou en faire un tunnel ou un ferry.</translation>
    </message>
    <message>
        <source>Balance colours</source>
        <translation>Répartir les couleurs</translation>
    </message>
    <message>
        <source>Gives each colour a fair share of the track.</source>
        <translation>Donne à chaque couleur sa juste part des voies.</translation>
    </message>
    <message>
        <source>Join them for me</source>
        <translation>Les relier pour moi</translation>
    </message>
    <message>
        <source>Adds routes between neighbours. Yours stay.</source>
        <translation>Ajoute des routes entre voisines. Les vôtres restent.</translation>
    </message>
    <message>
        <source>Bend a route</source>
        <translation>Courber une route</translation>
    </message>
    <message>
        <source>Balance the colours</source>
        <translation>Répartir les couleurs</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Reste à faire</translation>
    </message>
    <message>
        <source>To mend before you play</source>
        <translation>À corriger avant de jouer</translation>
    </message>
    <message>
        <source>Playable, but untidy</source>
        <translation>Jouable, mais en désordre</translation>
    </message>
    <message>
        <source>Ready to play, with notes</source>
        <translation>Prêt à jouer, avec des remarques</translation>
    </message>
    <message>
        <source>✓ Ready to play</source>
        <translation>✓ Prêt à jouer</translation>
    </message>
    <message>
        <source>Mend it: {remedy}</source>
        <translation>Corriger&#xa0;: {remedy}</translation>
    </message>
    <message>
        <source>My map</source>
        <translation>Mon plateau</translation>
    </message>
    <message>
        <source>My {title}</source>
        <translation>{title} à ma façon</translation>
    </message>
    <message>
        <source>They could not be written to the disk, which may be full.</source>
        <translation>Elles n’ont pas pu être écrites sur le disque, qui est peut-être plein.</translation>
    </message>
    <message>
        <source>Lose your latest changes?</source>
        <translation>Perdre vos dernières modifications&#xa0;?</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>Les perdre</translation>
    </message>
    <message>
        <source>Until you do, games use the map as it was. Your changes wait under My maps.</source>
        <translation>D’ici là, les parties utilisent l’ancien plateau. Vos modifications vous attendent dans «&#xa0;Mes plateaux&#xa0;».</translation>
    </message>
    <message>
        <source>Once it is saved, you can choose it for any game. Until then it waits under My maps.</source>
        <translation>Une fois enregistré, vous pourrez le choisir pour toute partie. D’ici là, il vous attend dans «&#xa0;Mes plateaux&#xa0;».</translation>
    </message>
    <message>
        <source>Save your map?</source>
        <translation>Enregistrer votre plateau&#xa0;?</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Enregistrer et quitter</translation>
    </message>
    <message>
        <source>Reading the spreadsheets</source>
        <translation>Lecture des tableaux</translation>
    </message>
    <message>
        <source>This map cannot be opened</source>
        <translation>Impossible d’ouvrir ce plateau</translation>
    </message>
    <message numerus="yes">
        <source>Opened, with %n [note|notes]</source>
        <translation>
            <numerusform>Ouvert, avec %n remarque</numerusform>
            <numerusform>Ouvert, avec %n remarques</numerusform>
        </translation>
    </message>
    <message>
        <source>You are back at your map. To go on with the game, choose Continue on the first screen.</source>
        <translation>Vous voici de retour sur votre plateau. Pour reprendre la partie, choisissez «&#xa0;Continuer&#xa0;» à l’accueil.</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>Votre partie vous attend</translation>
    </message>
    <message>
        <source>To the first screen</source>
        <translation>Aller à l’accueil</translation>
    </message>
    <message>
        <source>Stay at the map</source>
        <translation>Rester sur le plateau</translation>
    </message>
    <message>
        <source>Saved. It is now on the list of maps, wherever you begin a game.</source>
        <translation>Enregistré. Il figure maintenant dans la liste des plateaux de toute nouvelle partie.</translation>
    </message>
    <message>
        <source>You will find it under My maps, to go on with whenever you like.</source>
        <translation>Vous le retrouverez dans «&#xa0;Mes plateaux&#xa0;», pour le reprendre quand vous voudrez.</translation>
    </message>
    <message>
        <source>The next step: {task}</source>
        <translation>Prochaine étape&#xa0;: {task}</translation>
    </message>
    <message>
        <source>Your work is kept</source>
        <translation>Votre travail est conservé</translation>
    </message>
    <message>
        <source>Your work is kept as you go. You will find it under My maps.</source>
        <translation>Votre travail est conservé au fur et à mesure, dans «&#xa0;Mes plateaux&#xa0;».</translation>
    </message>
    <message>
        <source>Playing saves your changes over the saved map. You come back here after the game.</source>
        <translation>Jouer enregistre vos modifications à la place de l’ancien plateau. Vous reviendrez ici après la partie.</translation>
    </message>
    <message>
        <source>Playing saves your map. You come back here after the game.</source>
        <translation>Jouer enregistre votre plateau. Vous reviendrez ici après la partie.</translation>
    </message>
    <message>
        <source>Who will play?</source>
        <translation>Qui va jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Share this computer</source>
        <translation>Partager cet ordinateur</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Créer une table</translation>
    </message>
    <message>
        <source>Play against bots</source>
        <translation>Jouer contre des robots</translation>
    </message>
    <message>
        <source>Make a fair set</source>
        <translation>Créer une série</translation>
    </message>
    <message>
        <source>Replaces the tickets, and suits the deals to the map. Cars that you have set stay.</source>
        <translation>Remplace les destinations par une série équilibrée, et adapte la distribution. Votre nombre de wagons est conservé.</translation>
    </message>
    <message>
        <source>Update values</source>
        <translation>Recalculer</translation>
    </message>
    <message>
        <source>Makes each ticket worth its shortest path.</source>
        <translation>Donne à chaque destination la valeur de son plus court chemin.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Longue</translation>
    </message>
    <message>
        <source>Each player is dealt one long ticket at the start.</source>
        <translation>Chaque joueur reçoit une destination longue au départ.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Choose two cities for a ticket.</source>
        <translation>Choisissez les deux villes d’une destination.</translation>
    </message>
    <message>
        <source>No routes join these two yet.</source>
        <translation>Aucun chemin ne les relie encore.</translation>
    </message>
    <message>
        <source>These two have a ticket already.</source>
        <translation>Ces deux villes ont déjà une destination.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest path is %n [car|cars].</source>
        <translation>
            <numerusform>Le plus court chemin fait %n wagon.</numerusform>
            <numerusform>Le plus court chemin fait %n wagons.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a ticket</source>
        <translation>Ajouter une destination</translation>
    </message>
    <message>
        <source>Change a ticket</source>
        <translation>Modifier une destination</translation>
    </message>
    <message>
        <source>Remove a ticket</source>
        <translation>Supprimer une destination</translation>
    </message>
    <message>
        <source>Update the tickets’ values</source>
        <translation>Recalculer la valeur des destinations</translation>
    </message>
    <message numerus="yes">
        <source>A fair set replaced the %n [ticket|tickets] that you had. Undo brings [it|them] back.</source>
        <translation>
            <numerusform>Une série équilibrée a remplacé %n destination. «&#xa0;Annuler&#xa0;» la rétablit.</numerusform>
            <numerusform>Une série équilibrée a remplacé vos %n destinations. «&#xa0;Annuler&#xa0;» les rétablit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a fair set of tickets</source>
        <translation>Créer une série équilibrée de destinations</translation>
    </message>
    <message>
        <source>{points} (no way)</source>
        <translation>{points} (sans chemin)</translation>
    </message>
    <message>
        <source>long {points}</source>
        <translation>longue {points}</translation>
    </message>
    <message>
        <source>There are no tickets yet. Draw the routes, and then make a fair set or add your own.</source>
        <translation>Pas encore de destinations. Tracez les routes, puis créez une série ou ajoutez les vôtres.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets].</source>
        <translation>
            <numerusform>%n destination.</numerusform>
            <numerusform>%n destinations.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few to deal.</source>
        <translation>C’est trop peu pour distribuer.</translation>
    </message>
    <message numerus="yes">
        <source>Enough for {players} players, with %n [car|cars] each.</source>
        <translation>
            <numerusform>Assez pour {players} joueurs, avec %n wagon chacun.</numerusform>
            <numerusform>Assez pour {players} joueurs, avec %n wagons chacun.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map’s other sets stay as they are.</source>
        <translation>Les autres séries du plateau ne changent pas.</translation>
    </message>
    <message>
        <source>Rub out a shore</source>
        <translation>Effacer un rivage</translation>
    </message>
    <message>
        <source>Add a route</source>
        <translation>Ajouter une route</translation>
    </message>
    <message>
        <source>Delete a city</source>
        <translation>Supprimer une ville</translation>
    </message>
    <message>
        <source>Delete a route</source>
        <translation>Supprimer une route</translation>
    </message>
    <message>
        <source>Change a route</source>
        <translation>Modifier une route</translation>
    </message>
    <message>
        <source>Draw land</source>
        <translation>Dessiner une terre</translation>
    </message>
    <message>
        <source>That is an island, so all round it is now sea.</source>
        <translation>C’est une île&#xa0;: tout autour, c’est maintenant la mer.</translation>
    </message>
    <message>
        <source>Draw water</source>
        <translation>Dessiner de l’eau</translation>
    </message>
    <message>
        <source>Move a city</source>
        <translation>Déplacer une ville</translation>
    </message>
    <message>
        <source>Move the title</source>
        <translation>Déplacer le titre</translation>
    </message>
    <message>
        <source>That must end at a city. Let go of it on one.</source>
        <translation>Il faut finir sur une ville. Relâchez sur l’une d’elles.</translation>
    </message>
    <message>
        <source>No town called “{name}” is known. Try another spelling, or click its place on the map.</source>
        <translation>Aucune ville connue ne s’appelle «&#xa0;{name}&#xa0;». Essayez une autre orthographe, ou cliquez à son emplacement.</translation>
    </message>
    <message>
        <source>“{name}” is not known. Did you mean {town}?</source>
        <translation>«&#xa0;{name}&#xa0;» est introuvable. Vouliez-vous dire {town}&#xa0;?</translation>
    </message>
    <message>
        <source>Add a town</source>
        <translation>Ajouter une vraie ville</translation>
    </message>
    <message>
        <source>Type a town’s name</source>
        <translation>Tapez le nom d’une ville</translation>
    </message>
    <message>
        <source>Towns found</source>
        <translation>Villes trouvées</translation>
    </message>
    <message>
        <source>Enter adds the first that is found. A country or state may follow the name.</source>
        <translation>Entrée ajoute la première trouvée. Le nom peut être suivi d’un pays ou d’une région.</translation>
    </message>
    <message>
        <source>On the map already</source>
        <translation>Déjà sur le plateau</translation>
    </message>
    <message>
        <source>No such town is known.</source>
        <translation>Cette ville est inconnue.</translation>
    </message>
    <message>
        <source>Try another spelling.</source>
        <translation>Essayez une autre orthographe.</translation>
    </message>
    <message>
        <source>Placing {town}…</source>
        <translation>On place {town}…</translation>
    </message>
    <message>
        <source>Add {city}</source>
        <translation>Ajouter {city}</translation>
    </message>
    <message>
        <source>Added {town}: {where}. It is too far away to be shown to scale, so it is drawn nearer.</source>
        <translation>Ville ajoutée&#xa0;: {town} ({where}). Trop lointaine pour être à l’échelle, elle est dessinée plus près.</translation>
    </message>
    <message>
        <source>Added {town}: {where}.</source>
        <translation>Ville ajoutée&#xa0;: {town} ({where}).</translation>
    </message>
    <message>
        <source>{town}?</source>
        <translation>{town}&#xa0;?</translation>
    </message>
    <message>
        <source>{place}, near {town}</source>
        <translation>{place}, vers {town}</translation>
    </message>
    <message>
        <source>Trying your map</source>
        <translation>Test de votre plateau</translation>
    </message>
    <message>
        <source>Bots are playing it…</source>
        <translation>Les robots y jouent…</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Retour au plateau</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Ce qu’il donne en jeu</translation>
    </message>
    <message numerus="yes">
        <source>Bots played %n [game|games].</source>
        <translation>
            <numerusform>Les robots ont joué %n partie.</numerusform>
            <numerusform>Les robots ont joué %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it yourself</source>
        <translation>Y jouer vous-même</translation>
    </message>
    <message>
        <source>Add a corner</source>
        <translation>Ajouter un coin</translation>
    </message>
    <message>
        <source>Undo: {change}</source>
        <translation>Annuler&#xa0;: {change}</translation>
    </message>
    <message>
        <source>Redo: {change}</source>
        <translation>Rétablir&#xa0;: {change}</translation>
    </message>
    <message>
        <source>Open a saved game</source>
        <translation>Ouvrir une sauvegarde</translation>
    </message>
    <message>
        <source>Import a map: choose its file, or any one of its three CSV files</source>
        <translation>Importer un plateau&#xa0;: choisissez son fichier, ou l’un de ses trois fichiers CSV</translation>
    </message>
    <message>
        <source>A map, or any one of its spreadsheets (*.toml *.csv *.tsv)</source>
        <translation>Un plateau, ou l’un de ses tableaux (*.toml *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Open a position</source>
        <translation>Ouvrir une position</translation>
    </message>
    <message>
        <source>Choose the folder of spreadsheets</source>
        <translation>Choisir le dossier des tableaux</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tableaux (*.csv)</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Enregistrer la partie sous</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Enregistrer une copie de la partie</translation>
    </message>
    <message>
        <source>Save the position as</source>
        <translation>Enregistrer la position sous</translation>
    </message>
    <message>
        <source>position</source>
        <comment>a file’s name</comment>
        <translation>position</translation>
    </message>
    <message>
        <source>Save the statistics as</source>
        <translation>Enregistrer les statistiques sous</translation>
    </message>
    <message>
        <source>statistics</source>
        <comment>a file’s name</comment>
        <translation>statistiques</translation>
    </message>
    <message>
        <source>game</source>
        <comment>a file’s name</comment>
        <translation>partie</translation>
    </message>
    <message>
        <source>Positions (*.json)</source>
        <translation>Positions (*.json)</translation>
    </message>
    <message>
        <source>Saved games (*.ttr)</source>
        <translation>Sauvegardes (*.ttr)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Hint: {move}</source>
        <translation>Conseil&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Cocher</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>D’accord</translation>
    </message>
    <message>
        <source>Hints are for your own turn</source>
        <translation>Attendez votre tour pour un conseil</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <comment>while a hint is found</comment>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>No hint this time</source>
        <translation>Pas de conseil cette fois</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Pass the computer to {name}</source>
        <translation>Passez l’ordinateur à {name}</translation>
    </message>
    <message>
        <source>Pass the computer to</source>
        <translation>Passez l’ordinateur à</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Les autres, on ne regarde pas&#xa0;!</translation>
    </message>
    <message>
        <source>I am here: show my cards</source>
        <translation>Je suis là&#xa0;: voir mes cartes</translation>
    </message>
    <message numerus="yes">
        <source>You have %n [car|cars] left. Everyone has one more turn, and yours is last.</source>
        <translation>
            <numerusform>Il vous reste %n wagon. Chacun joue encore une fois, et vous en dernier.</numerusform>
            <numerusform>Il vous reste %n wagons. Chacun joue encore une fois, et vous en dernier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n [car|cars] left. Everyone has one more turn, {name} too.</source>
        <translation>
            <numerusform>Il reste %n wagon à {name}. Chacun joue encore une fois, {name} aussi.</numerusform>
            <numerusform>Il reste %n wagons à {name}. Chacun joue encore une fois, {name} aussi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Dernier tour&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>[One|%n] more [is|are] in the list of moves.</source>
        <translation>
            <numerusform>Et %n autre dans la liste des coups.</numerusform>
            <numerusform>Et %n autres dans la liste des coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Noted for the check at the end:</source>
        <translation>Noté pour la vérification finale&#xa0;:</translation>
    </message>
    <message>
        <source>Required</source>
        <comment>a ticket that must be kept</comment>
        <translation>Imposée</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message numerus="yes">
        <source>Keep [this one|all of these]</source>
        <translation>
            <numerusform>Gardez celle-ci</numerusform>
            <numerusform>Gardez-les toutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep one long ticket, and at least %n in all</source>
        <translation>
            <numerusform>Gardez une longue, et au moins %n en tout</numerusform>
            <numerusform>Gardez une longue, et au moins %n en tout</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep at least %n, with one long ticket at most</source>
        <translation>
            <numerusform>Gardez-en au moins %n, dont une longue au plus</numerusform>
            <numerusform>Gardez-en au moins %n, dont une longue au plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep at least %n of these</source>
        <translation>
            <numerusform>Gardez-en au moins %n</numerusform>
            <numerusform>Gardez-en au moins %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose tickets</source>
        <translation>À vous de choisir</translation>
    </message>
    <message>
        <source>Pick a long one</source>
        <translation>Cochez une longue</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n [ticket|tickets]</source>
        <translation>
            <numerusform>Cochez-en %n</numerusform>
            <numerusform>Cochez-en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more</source>
        <translation>
            <numerusform>Encore %n à cocher</numerusform>
            <numerusform>Encore %n à cocher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %n [ticket|tickets]</source>
        <translation>
            <numerusform>En garder %n</numerusform>
            <numerusform>En garder %n</numerusform>
        </translation>
    </message>
    <message>
        <source>{percent}% chance of getting through</source>
        <translation>{percent}&#xa0;% de chances de passer</translation>
    </message>
    <message>
        <source>You cannot pay. Your cards come back to you.</source>
        <translation>Vous ne pouvez pas payer. Vous reprenez vos cartes.</translation>
    </message>
    <message>
        <source>Pay and claim</source>
        <translation>Payer et traverser</translation>
    </message>
    <message>
        <source>Pay {cards}?</source>
        <translation>Payer {cards}&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Your plan needs %n of these elsewhere</source>
        <translation>
            <numerusform>Il en faut %n ailleurs dans votre plan</numerusform>
            <numerusform>Il en faut %n ailleurs dans votre plan</numerusform>
        </translation>
    </message>
    <message>
        <source>Change your plan</source>
        <translation>Modifier votre plan</translation>
    </message>
    <message>
        <source>Click a route to add it, or to strike it out.</source>
        <translation>Cliquez sur une route pour l’ajouter ou la rayer.</translation>
    </message>
    <message>
        <source>Or type a city</source>
        <translation>Ou tapez une ville</translation>
    </message>
    <message>
        <source>Undo all</source>
        <translation>Tout annuler</translation>
    </message>
    <message>
        <source>{cars}, added by you</source>
        <translation>{cars}, ajoutée par vous</translation>
    </message>
    <message>
        <source>{cars}, struck out</source>
        <translation>{cars}, rayée</translation>
    </message>
    <message>
        <source>{cars}, in your plan</source>
        <translation>{cars}, au plan</translation>
    </message>
    <message>
        <source>The host allows the planning aids again</source>
        <translation>L’hôte autorise de nouveau l’aide aux trajets</translation>
    </message>
    <message>
        <source>The host has switched the planning aids off</source>
        <translation>L’hôte a désactivé l’aide aux trajets</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] taken {routes} from your plan</source>
        <translation>
            <numerusform>{names} a pris {routes}, sur votre plan</numerusform>
            <numerusform>{names} ont pris {routes}, sur votre plan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It now goes another way, which takes %n more [car|cars].</source>
        <translation>
            <numerusform>Il passe maintenant ailleurs, avec %n wagon de plus.</numerusform>
            <numerusform>Il passe maintenant ailleurs, avec %n wagons de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>It now goes another way, with no more cars.</source>
        <translation>Il passe maintenant ailleurs, sans wagon de plus.</translation>
    </message>
    <message numerus="yes">
        <source>Too long: together %n cars, and you have only {left}</source>
        <translation>
            <numerusform>Trop long&#xa0;: %n wagon en tout, et vous n’en avez que {left}</numerusform>
            <numerusform>Trop long&#xa0;: %n wagons en tout, et vous n’en avez que {left}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With those you hold, {cars} of your %n [car|cars]</source>
        <translation>
            <numerusform>Avec vos destinations&#xa0;: {cars} sur %n wagon</numerusform>
            <numerusform>Avec vos destinations&#xa0;: {cars} wagons sur %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, {cars} of your %n [car|cars]</source>
        <translation>
            <numerusform>En tout, {cars} sur %n wagon</numerusform>
            <numerusform>En tout, {cars} de vos %n wagons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>adds %n [car|cars]</source>
        <translation>
            <numerusform>%n wagon de plus</numerusform>
            <numerusform>%n wagons de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>adds no cars</source>
        <translation>sans wagon de plus</translation>
    </message>
    <message>
        <source>{ticket} needs a station.</source>
        <translation>{ticket} demande une gare.</translation>
    </message>
    <message>
        <source>{ticket} is out of reach.</source>
        <translation>{ticket} est hors de portée.</translation>
    </message>
    <message>
        <source>Your plan has no way for {ticket}. Point at the ticket to see one.</source>
        <translation>Votre plan n’a pas de chemin pour {ticket}. Survolez la destination pour en voir un.</translation>
    </message>
    <message>
        <source>Play has stopped</source>
        <translation>Partie arrêtée</translation>
    </message>
    <message>
        <source>No move can be made</source>
        <translation>Aucun coup n’est possible</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Getting ready to go on without the host</source>
        <translation>On se prépare à continuer sans l’hôte</translation>
    </message>
    <message>
        <source>The host has not opened this game</source>
        <translation>L’hôte n’a pas ouvert cette partie</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Un instant</translation>
    </message>
    <message>
        <source>The table is moving to another computer</source>
        <translation>La table passe sur un autre ordinateur</translation>
    </message>
    <message>
        <source>Stopped for today</source>
        <translation>Fini pour aujourd’hui</translation>
    </message>
    <message>
        <source>The game goes on another time</source>
        <translation>La partie reprendra une autre fois</translation>
    </message>
    <message>
        <source>Looking for the host…</source>
        <translation>Recherche de l’hôte…</translation>
    </message>
    <message>
        <source>The host is choosing how the game goes on</source>
        <translation>L’hôte choisit comment continuer</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Nobody can move until the pause ends</source>
        <translation>Personne ne joue avant la fin de la pause</translation>
    </message>
    <message>
        <source>Gathering</source>
        <translation>On se rassemble</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>On attend {names}</translation>
    </message>
    <message>
        <source>The game must be saved before it goes on</source>
        <translation>La partie doit être sauvegardée pour continuer</translation>
    </message>
    <message>
        <source>A bot is minding your seat</source>
        <translation>Un robot garde votre place</translation>
    </message>
    <message>
        <source>Take it back to play</source>
        <translation>Reprenez-la pour jouer</translation>
    </message>
    <message>
        <source>Your next station</source>
        <translation>Votre prochaine gare</translation>
    </message>
    <message>
        <source>Pass the computer</source>
        <translation>Passez l’ordinateur</translation>
    </message>
    <message>
        <source>Not at the board yet</source>
        <translation>Pas encore devant le plateau</translation>
    </message>
    <message>
        <source>Choose your tickets</source>
        <translation>Choisissez vos destinations</translation>
    </message>
    <message>
        <source>Join their cities to win the points; fail, and you lose them</source>
        <translation>Reliez leurs villes pour gagner les points&#xa0;; sinon, vous les perdez</translation>
    </message>
    <message>
        <source>Choosing tickets</source>
        <translation>Choix des destinations</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>En voiture</translation>
    </message>
    <message>
        <source>Your last turn</source>
        <translation>Votre dernier tour</translation>
    </message>
    <message numerus="yes">
        <source>The next cards cannot be drawn until {names} [is|are] back</source>
        <translation>
            <numerusform>Le prochain tirage attend que {names} revienne</numerusform>
            <numerusform>Le prochain tirage attend que {names} reviennent</numerusform>
        </translation>
    </message>
    <message>
        <source>A bot is minding the seat</source>
        <translation>Un robot garde la place</translation>
    </message>
    <message>
        <source>Away from the table</source>
        <translation>N’est pas à la table</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Taking a second card…</source>
        <translation>Prend une deuxième carte…</translation>
    </message>
    <message>
        <source>Deciding whether to pay for the tunnel…</source>
        <translation>Hésite à payer le tunnel…</translation>
    </message>
    <message>
        <source>Choosing tickets…</source>
        <translation>Choisit des destinations…</translation>
    </message>
    <message>
        <source>{name}, choose your tickets</source>
        <translation>{name}, choisissez vos destinations</translation>
    </message>
    <message>
        <source>{name}’s last turn</source>
        <translation>Dernier tour pour {name}</translation>
    </message>
    <message>
        <source>Take one more train card, face up or from the deck</source>
        <translation>Prenez une autre carte Wagon, visible ou dans la pioche</translation>
    </message>
    <message>
        <source>Pay the tunnel’s extra cards, or turn back</source>
        <translation>Payez le supplément du tunnel, ou renoncez</translation>
    </message>
    <message>
        <source>You lack the tunnel’s extra cards, so turn back and keep your own</source>
        <translation>Vous n’avez pas de quoi payer le supplément&#xa0;: renoncez, et gardez vos cartes</translation>
    </message>
    <message>
        <source>Choose which tickets to keep</source>
        <translation>Choisissez les destinations à garder</translation>
    </message>
    <message>
        <source>There is nothing that you can do, so pass</source>
        <translation>Vous ne pouvez rien faire&#xa0;: passez votre tour</translation>
    </message>
    <message>
        <source>take cards</source>
        <translation>piochez des cartes</translation>
    </message>
    <message>
        <source>claim a route</source>
        <translation>prenez une route</translation>
    </message>
    <message>
        <source>draw tickets</source>
        <translation>tirez des destinations</translation>
    </message>
    <message>
        <source>build a station</source>
        <translation>bâtissez une gare</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} ou {last}</translation>
    </message>
    <message>
        <source>Click a route to claim it, or drag these cards onto it</source>
        <translation>Cliquez sur une route pour la prendre, ou glissez-y ces cartes</translation>
    </message>
    <message>
        <source>You cannot pay for this with those cards</source>
        <translation>Vous ne pouvez pas payer avec ces cartes</translation>
    </message>
    <message>
        <source>Tunnel · {worth}
Three cards turn: +1 for each locomotive or card of the colour paid</source>
        <translation>Tunnel · {worth}
On retourne trois cartes&#xa0;: +1 par locomotive ou carte de la couleur payée</translation>
    </message>
    <message>
        <source>Ferry · {worth}</source>
        <translation>Ferry · {worth}</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Voie</translation>
    </message>
    <message>
        <source>Try the tunnel</source>
        <translation>Tenter le tunnel</translation>
    </message>
    <message>
        <source>Claim it</source>
        <translation>La prendre</translation>
    </message>
    <message>
        <source>Unbuilt, it is worth {points}.</source>
        <translation>Non bâtie, elle vaut {points}.</translation>
    </message>
    <message>
        <source>It lends you one rival’s route from here. That finishes no ticket yet.</source>
        <translation>Elle permet d’emprunter une route adverse partant d’ici. Cela ne termine encore aucune destination.</translation>
    </message>
    <message>
        <source>Build anyway</source>
        <translation>Bâtir quand même</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>La bâtir</translation>
    </message>
    <message>
        <source>{cars}, tunnel</source>
        <translation>{cars}, tunnel</translation>
    </message>
    <message>
        <source>You take {tickets} and must keep at least {least}. Any that you do not finish cost you their points.</source>
        <translation>Vous tirez {tickets} et devez en garder au moins {least}. Celles que vous ne réussissez pas vous font perdre leurs points.</translation>
    </message>
    <message numerus="yes">
        <source>You take %n [ticket|tickets] and must keep [it|them all]. An unfinished ticket costs you its points.</source>
        <translation>
            <numerusform>Vous tirez %n destination et devez la garder. Si vous la ratez, vous perdez ses points.</numerusform>
            <numerusform>Vous tirez %n destinations et devez toutes les garder. Chaque destination ratée vous fait perdre ses points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw tickets?</source>
        <translation>Tirer des destinations&#xa0;?</translation>
    </message>
    <message>
        <source>Draw tickets</source>
        <translation>Tirer des destinations</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Enregistrée sous {name}</translation>
    </message>
    <message>
        <source>Every move from now on is saved there</source>
        <translation>Chaque coup y sera désormais sauvegardé</translation>
    </message>
    <message>
        <source>From the deck: {cards}</source>
        <translation>Pioche&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{key} or a double click ends the TV layout</source>
        <translation>{key} ou un double-clic quitte le mode télé</translation>
    </message>
    <message>
        <source>Cards and tickets are hidden between turns</source>
        <translation>Cartes et destinations sont cachées entre les tours</translation>
    </message>
    <message>
        <source>You are watching. The players’ cards and tickets stay secret until the end.</source>
        <translation>Vous regardez. Les cartes et les destinations des joueurs restent secrètes jusqu’à la fin.</translation>
    </message>
    <message>
        <source>Find a city</source>
        <translation>Chercher une ville</translation>
    </message>
    <message>
        <source>Claim a route</source>
        <translation>Prendre une route</translation>
    </message>
    <message>
        <source>for {ticket}</source>
        <translation>pour {ticket}</translation>
    </message>
    <message>
        <source>Build a station</source>
        <translation>Bâtir une gare</translation>
    </message>
    <message>
        <source>It would help most in a ringed city.</source>
        <translation>Elle serait surtout utile dans une ville entourée.</translation>
    </message>
    <message>
        <source>Click the city where you want your station</source>
        <translation>Cliquez sur la ville où bâtir votre gare</translation>
    </message>
    <message>
        <source>Type a city</source>
        <translation>Tapez une ville</translation>
    </message>
    <message>
        <source>You nudged {name}</source>
        <translation>Vous avez relancé {name}</translation>
    </message>
    <message>
        <source>The game is waiting for you, {name}.</source>
        <translation>On vous attend, {name}.</translation>
    </message>
    <message>
        <source>{name} gives you a nudge</source>
        <translation>{name} vous fait signe</translation>
    </message>
    <message>
        <source>This game will then be marked as practice, and count for neither the ladder nor the statistics. You can take back as often as you like, and the cards to come are shuffled anew.</source>
        <translation>La partie deviendra un entraînement, et ne comptera ni pour les défis ni dans les statistiques. Vous pourrez revenir en arrière autant que vous voudrez, et les cartes à venir seront remélangées.</translation>
    </message>
    <message>
        <source>Take back the last turn?</source>
        <translation>Revenir en arrière d’un tour&#xa0;?</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Rejouer ce tour</translation>
    </message>
    <message>
        <source>{name}’s turn is taken back</source>
        <translation>{name} rejoue son tour</translation>
    </message>
    <message>
        <source>Your turn is taken back</source>
        <translation>Votre tour est annulé</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Pay in {color}</source>
        <translation>Payer en {color}</translation>
    </message>
    <message>
        <source>Fewer locomotives</source>
        <translation>Moins de locomotives</translation>
    </message>
    <message>
        <source>More locomotives</source>
        <translation>Plus de locomotives</translation>
    </message>
    <message>
        <source>{name}’s computer had no part in this shuffle</source>
        <translation>{name} n’a pas participé à ce mélange</translation>
    </message>
    <message>
        <source>The cards were shuffled without {name}, who was away</source>
        <translation>Les cartes ont été mélangées sans {name}, qui n’était pas là</translation>
    </message>
    <message>
        <source>{name}’s seat was handed to a guest’s computer</source>
        <translation>{name}&#xa0;: sa place est passée sur l’ordinateur d’un invité</translation>
    </message>
    <message>
        <source>The game was wound back, so these moves were played again</source>
        <translation>La partie est revenue en arrière&#xa0;: ces coups ont été rejoués</translation>
    </message>
    <message>
        <source>Moves {first}–{last}</source>
        <translation>Coups {first} à {last}</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La distribution</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Coup {number}</translation>
    </message>
    <message>
        <source>A practice game</source>
        <translation>Une partie d’entraînement</translation>
    </message>
    <message>
        <source>This game was played on from a turn of another, so it does not count.</source>
        <translation>Cette partie a été reprise à un tour d’une autre&#xa0;: elle ne compte donc pas.</translation>
    </message>
    <message numerus="yes">
        <source>[One turn was|%n turns were] taken back, so the game does not count.</source>
        <translation>
            <numerusform>%n tour a été annulé&#xa0;: la partie ne compte donc pas.</numerusform>
            <numerusform>%n tours ont été annulés&#xa0;: la partie ne compte donc pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card is decided until it is drawn, so nobody, not even a bot, can know what comes next.</source>
        <translation>Aucune carte n’est choisie avant d’être piochée&#xa0;: personne, pas même un robot, ne peut connaître la suivante.</translation>
    </message>
    <message>
        <source>Shuffled on this computer</source>
        <translation>Mélangé sur cet ordinateur</translation>
    </message>
    <message>
        <source>The host’s computer is shuffling alone for now. The others help again when they are back.</source>
        <translation>L’ordinateur de l’hôte mélange seul pour l’instant. Les autres l’aideront de nouveau à leur retour.</translation>
    </message>
    <message>
        <source>Shuffled by the host</source>
        <translation>Mélangé par l’hôte</translation>
    </message>
    <message>
        <source>Every card is shuffled at the moment it is drawn, by the host’s computer together with those of: {names}. None of them can choose a card or know it beforehand, and each guest checks this when the game ends.</source>
        <translation>Chaque carte est tirée au sort au moment de la piocher, par l’ordinateur de l’hôte et ceux de ces joueurs&#xa0;: {names}. Aucun ne peut choisir une carte ni la connaître d’avance, et chaque invité le vérifie à la fin.</translation>
    </message>
    <message>
        <source>Not helping just now: {names}.</source>
        <translation>Sans participation pour le moment&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Shuffled together</source>
        <translation>Mélangé ensemble</translation>
    </message>
    <message>
        <source>The host shuffled alone for {count} of {total} draws.</source>
        <translation>L’hôte a fait seul {count} des {total} tirages.</translation>
    </message>
    <message>
        <source>Some moves were wound back and played again.</source>
        <translation>Certains coups ont été annulés, puis rejoués.</translation>
    </message>
    <message>
        <source>Moves from an older save or a second table were given up.</source>
        <translation>Des coups d’une ancienne sauvegarde ou d’une seconde table ont été abandonnés.</translation>
    </message>
    <message numerus="yes">
        <source>%n [draw was|draws were] made again.</source>
        <translation>
            <numerusform>%n tirage a été refait.</numerusform>
            <numerusform>%n tirages ont été refaits.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s computer missed {count} of {total} draws.</source>
        <translation>{name}&#xa0;: son ordinateur a manqué {count} des {total} tirages.</translation>
    </message>
    <message>
        <source>{names} took over the table at move {move}.</source>
        <translation>La table est passée chez {names} au coup {move}.</translation>
    </message>
    <message>
        <source>{name} was away for {count} of {total} draws.</source>
        <translation>{name} n’était pas là pour {count} des {total} tirages.</translation>
    </message>
    <message>
        <source>A bot made moves for {names}.</source>
        <translation>Un robot a joué des coups pour {names}.</translation>
    </message>
    <message>
        <source>The host’s computer played for {names}.</source>
        <translation>L’ordinateur de l’hôte a joué pour {names}.</translation>
    </message>
    <message>
        <source>{names} joined from a new computer.</source>
        <translation>Changement d’ordinateur pour {names}.</translation>
    </message>
    <message>
        <source>Not signed by {names}.</source>
        <translation>Non signée par {names}.</translation>
    </message>
    <message>
        <source>This computer has no note of some draws.</source>
        <translation>Cet ordinateur n’a pas trace de certains tirages.</translation>
    </message>
    <message>
        <source>The details say more.</source>
        <translation>Les détails en disent plus.</translation>
    </message>
    <message>
        <source>The details say what happened.</source>
        <translation>Les détails expliquent ce qui s’est passé.</translation>
    </message>
    <message numerus="yes">
        <source>The [computer|computers] of {names} could have seen everyone’s cards.</source>
        <translation>
            <numerusform>{names}&#xa0;: son ordinateur aurait pu voir les cartes de tous.</numerusform>
            <numerusform>{names}&#xa0;: leurs ordinateurs auraient pu voir les cartes de tous.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the game…</source>
        <translation>Vérification de la partie…</translation>
    </message>
    <message>
        <source>This computer is going over every card and every move.</source>
        <translation>Cet ordinateur contrôle chaque carte et chaque coup.</translation>
    </message>
    <message>
        <source>Everything adds up.</source>
        <translation>Tout concorde.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Une partie honnête</translation>
    </message>
    <message>
        <source>All in order</source>
        <translation>Tout est en ordre</translation>
    </message>
    <message>
        <source>This computer checked every card and every move, and all were in order.</source>
        <translation>Cet ordinateur a vérifié chaque carte et chaque coup&#xa0;: tout est en ordre.</translation>
    </message>
    <message>
        <source>This computer checked every card and move in the file, and they agree.</source>
        <translation>Cet ordinateur a vérifié chaque carte et chaque coup du fichier&#xa0;: tout concorde.</translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation>Rien d’anormal n’a été trouvé</translation>
    </message>
    <message>
        <source>Everything adds up</source>
        <translation>Tout concorde</translation>
    </message>
    <message>
        <source>This computer checked the game, and {where} does not follow from the cards and moves before.</source>
        <translation>Cet ordinateur a vérifié la partie, et {where} ne découle pas des cartes et des coups précédents.</translation>
    </message>
    <message>
        <source>its record</source>
        <translation>son historique</translation>
    </message>
    <message>
        <source>move {number}</source>
        <translation>le coup {number}</translation>
    </message>
    <message>
        <source>This game does not add up</source>
        <translation>Cette partie est incohérente</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Pas encore vérifiée</translation>
    </message>
    <message>
        <source>The host has not sent what this computer needs to check the cards.</source>
        <translation>L’hôte n’a pas envoyé ce qu’il faut pour vérifier les cartes.</translation>
    </message>
    <message>
        <source>What this computer found</source>
        <translation>Ce que cet ordinateur a trouvé</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>A computer can if it has hosted or was given a key. The game itself never shows them.</source>
        <translation>Un ordinateur le peut s’il a été l’hôte ou a reçu une clé. Le jeu lui-même ne les montre jamais.</translation>
    </message>
    <message>
        <source>Who could have seen the cards</source>
        <translation>Qui aurait pu voir les cartes</translation>
    </message>
    <message>
        <source>What could not be vouched for</source>
        <translation>Ce qui n’a pas pu être garanti</translation>
    </message>
    <message>
        <source>Signed by {names}.</source>
        <translation>Signée par {names}.</translation>
    </message>
    <message>
        <source>The host signs for bots, and for everyone who played at its computer.</source>
        <translation>L’hôte signe pour les robots, et pour tous ceux qui ont joué sur son ordinateur.</translation>
    </message>
    <message>
        <source>Who signed the finished game</source>
        <translation>Qui a signé la partie terminée</translation>
    </message>
    <message>
        <source>Read it aloud. If it is the same on every computer, you were all shown the same game.</source>
        <translation>Lisez-la à voix haute. Si elle est la même sur chaque ordinateur, vous avez tous vu la même partie.</translation>
    </message>
    <message>
        <source>Fingerprint: {digits}</source>
        <translation>Empreinte&#xa0;: {digits}</translation>
    </message>
    <message>
        <source>The deck has no order for anyone to know. Each card is picked as it is drawn, from a secret number that the host sealed before the deal and one more from each player at another computer. At the end the seal is opened, and every computer works out every card again for itself.</source>
        <translation>La pioche n’a pas d’ordre que l’on pourrait connaître. Chaque carte est choisie au moment de la piocher, à partir d’un nombre secret que l’hôte a scellé avant la distribution, et d’un autre fourni par chaque joueur à distance. À la fin, le sceau est brisé, et chaque ordinateur recalcule lui-même toutes les cartes.</translation>
    </message>
    <message>
        <source>The host’s computer holds everyone’s hands, so an altered program there could look at them.</source>
        <translation>L’ordinateur de l’hôte détient toutes les mains&#xa0;: un programme modifié pourrait les y regarder.</translation>
    </message>
    <message>
        <source>So could one at a computer with a spare key, or at two guests’ computers working together.</source>
        <translation>De même sur un ordinateur qui a une clé de secours, ou sur ceux de deux invités de mèche.</translation>
    </message>
    <message>
        <source>If the host leaves before the end and nobody takes over, nothing can be checked.</source>
        <translation>Si l’hôte part avant la fin et que personne ne prend le relais, rien ne peut être vérifié.</translation>
    </message>
    <message>
        <source>To an outsider, a saved game shows only that it adds up, and which computers signed it.</source>
        <translation>Pour un tiers, une sauvegarde prouve seulement que tout concorde, et quels ordinateurs l’ont signée.</translation>
    </message>
    <message>
        <source>How the cards are drawn</source>
        <translation>Comment les cartes sont tirées</translation>
    </message>
    <message>
        <source>What is not promised</source>
        <translation>Ce qui n’est pas promis</translation>
    </message>
    <message>
        <source>Conductor</source>
        <translation>Contrôleur</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Hide the coach</source>
        <translation>Masquer le guide</translation>
    </message>
    <message>
        <source>A hint brings the coach back</source>
        <translation>Un conseil fait revenir le guide</translation>
    </message>
    <message>
        <source>Click “{button}” to bring the coach back</source>
        <translation>Cliquez sur «&#xa0;{button}&#xa0;» pour rappeler le guide</translation>
    </message>
    <message>
        <source>Click {ticket} to leave it.</source>
        <translation>Cliquez sur {ticket} pour la laisser.</translation>
    </message>
    <message>
        <source>Click the ticket {ticket}.</source>
        <translation>Cliquez sur la destination {ticket}.</translation>
    </message>
    <message>
        <source>You could do that, but I have a better idea.</source>
        <translation>C’est possible, mais j’ai une meilleure idée.</translation>
    </message>
    <message>
        <source>Click “{button}”.</source>
        <translation>Cliquez sur «&#xa0;{button}&#xa0;».</translation>
    </message>
    <message>
        <source>Now it is {name}’s turn.</source>
        <translation>{name} joue maintenant.</translation>
    </message>
    <message>
        <source>The route is yours, and it wins you {points}.</source>
        <translation>La route est à vous, et vous rapporte {points}.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Your station borrows one route from your rival.</source>
        <translation>Votre gare emprunte une route de votre adversaire.</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunnels</translation>
    </message>
    <message>
        <source>You keep your cards, and can try again.</source>
        <translation>Vous gardez vos cartes, et pourrez réessayer.</translation>
    </message>
    <message>
        <source>Train cards</source>
        <translation>Cartes Wagon</translation>
    </message>
    <message>
        <source>A locomotive is any colour, so it takes a whole turn.</source>
        <translation>La locomotive est un joker&#xa0;: elle coûte donc tout le tour.</translation>
    </message>
    <message>
        <source>Your tickets lie on the right. Only you can see them.</source>
        <translation>Vos destinations sont à droite. Personne d’autre ne les voit.</translation>
    </message>
    <message>
        <source>Your cards wait in your hand, under the map.</source>
        <translation>Vos cartes sont dans votre main, sous le plateau.</translation>
    </message>
    <message>
        <source>Your ticket</source>
        <translation>Votre destination</translation>
    </message>
    <message>
        <source>Join {a} to {b} with your trains, and you win {points}.</source>
        <translation>Reliez {a} à {b} avec vos wagons pour gagner {points}.</translation>
    </message>
    <message>
        <source>New tickets</source>
        <translation>Nouvelles destinations</translation>
    </message>
    <message>
        <source>Keep only what you can finish. An unfinished ticket costs points.</source>
        <translation>Choisissez bien&#xa0;: une destination gardée mais ratée fait perdre des points.</translation>
    </message>
    <message>
        <source>Ticket finished!</source>
        <translation>Destination réussie&#xa0;!</translation>
    </message>
    <message>
        <source>Its points come at the end. New tickets can win you more.</source>
        <translation>Ses points comptent à la fin. D’autres destinations peuvent en rapporter plus.</translation>
    </message>
    <message>
        <source>New tickets can win you more points.</source>
        <translation>D’autres destinations peuvent vous rapporter plus de points.</translation>
    </message>
    <message>
        <source>Bad luck! The tunnel asks for more cards than you have.</source>
        <translation>Pas de chance&#xa0;! Le tunnel demande plus de cartes que vous n’en avez.</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>This is your last turn. There is nothing to build, so take any cards.</source>
        <translation>C’est votre dernier tour. Rien à construire&#xa0;: prenez n’importe quelles cartes.</translation>
    </message>
    <message>
        <source>This is your last turn. Win a few more points!</source>
        <translation>C’est votre dernier tour. Gagnez encore quelques points&#xa0;!</translation>
    </message>
    <message>
        <source>You may take two cards in a turn.</source>
        <translation>Vous pouvez prendre deux cartes par tour.</translation>
    </message>
    <message>
        <source>Ferries</source>
        <translation>Ferries</translation>
    </message>
    <message>
        <source>A ferry needs a locomotive. If you take one, you get no second card.</source>
        <translation>Il faut une locomotive pour le ferry. Si vous la prenez, pas de deuxième carte&#xa0;!</translation>
    </message>
    <message>
        <source>A locomotive counts as any colour, but taking it is your whole turn.</source>
        <translation>Une locomotive remplace n’importe quelle couleur, mais la prendre coûte tout le tour.</translation>
    </message>
    <message>
        <source>This is your last turn. A station can still save a ticket!</source>
        <translation>C’est votre dernier tour. Une gare peut encore sauver une destination&#xa0;!</translation>
    </message>
    <message>
        <source>Oh no, your way to {city} is taken! A station lets you borrow it.</source>
        <translation>Objectif&#xa0;: {city}. Oh non, le chemin est pris&#xa0;! Une gare permet de l’emprunter.</translation>
    </message>
    <message>
        <source>Your way to {city} is taken. A station will help, but first take a card.</source>
        <translation>Objectif&#xa0;: {city}. Le chemin est pris. Une gare aidera, mais piochez d’abord.</translation>
    </message>
    <message>
        <source>When someone is down to {few}, everyone has one more turn.</source>
        <translation>Quand quelqu’un n’a plus que {few}, chacun joue encore une fois.</translation>
    </message>
    <message>
        <source>The end is near</source>
        <translation>La fin approche</translation>
    </message>
    <message>
        <source>You have a locomotive and enough cards. All aboard the ferry!</source>
        <translation>Vous avez une locomotive et assez de cartes. Tout le monde à bord&#xa0;!</translation>
    </message>
    <message>
        <source>A tunnel may cost more than it shows. Let’s try it!</source>
        <translation>Un tunnel peut coûter plus cher que prévu. Essayons&#xa0;!</translation>
    </message>
    <message>
        <source>A gray route takes cards of any one colour.</source>
        <translation>Une route grise se paie avec une seule couleur, celle que vous voulez.</translation>
    </message>
    <message>
        <source>This route costs {cards}. A locomotive counts as any colour.</source>
        <translation>Cette route coûte {cards}. Une locomotive remplace n’importe quelle couleur.</translation>
    </message>
    <message>
        <source>You have {cards}, so you can go on to {city}.</source>
        <translation>Vous avez {cards}. Prochain arrêt&#xa0;: {city}&#xa0;!</translation>
    </message>
    <message>
        <source>A route costs one card for each space. You have the {cards}!</source>
        <translation>Une route coûte une carte par case. Vous avez justement {cards}&#xa0;!</translation>
    </message>
    <message>
        <source>You will need this colour later, for {route}.</source>
        <translation>Cette couleur vous servira plus tard, pour {route}.</translation>
    </message>
    <message>
        <source>Spare cars</source>
        <translation>Wagons en réserve</translation>
    </message>
    <message>
        <source>You still have cars, and every route wins points. On to {city}!</source>
        <translation>Il reste des wagons, et chaque route rapporte. Prochain arrêt&#xa0;: {city}&#xa0;!</translation>
    </message>
    <message>
        <source>A ferry crosses the sea to {city}. It needs a locomotive card.</source>
        <translation>Prochain arrêt&#xa0;: {city}, en ferry. Il faut une carte Locomotive.</translation>
    </message>
    <message>
        <source>A tunnel may cost more than it shows, so a spare card helps.</source>
        <translation>Un tunnel peut coûter plus cher que prévu&#xa0;: une carte en plus est utile.</translation>
    </message>
    <message>
        <source>The way to {city} is gray: it takes cards of any one colour.</source>
        <translation>Prochain arrêt&#xa0;: {city}. La route est grise&#xa0;: une seule couleur, au choix.</translation>
    </message>
    <message>
        <source>Mountains! The tunnel to {city} needs {cards}.</source>
        <translation>Prochain arrêt&#xa0;: {city}, par un tunnel&#xa0;! Il demande {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The way to {city} needs {cards}. You have %n.</source>
        <translation>
            <numerusform>Prochain arrêt&#xa0;: {city}. Il faut {cards}, et vous en avez %n.</numerusform>
            <numerusform>Prochain arrêt&#xa0;: {city}. Il faut {cards}, et vous en avez %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The way to {city} needs {cards}. Let’s collect them.</source>
        <translation>Prochain arrêt&#xa0;: {city}. Il faut {cards}. Allons piocher&#xa0;!</translation>
    </message>
    <message>
        <source>Try your luck: click the deck.</source>
        <translation>Tentez votre chance&#xa0;: cliquez sur la pioche.</translation>
    </message>
    <message>
        <source>Click the deck.</source>
        <translation>Cliquez sur la pioche.</translation>
    </message>
    <message>
        <source>Click the locomotive.</source>
        <translation>Cliquez sur la locomotive.</translation>
    </message>
    <message>
        <source>Click the {color} card.</source>
        <translation>Cliquez sur la carte {color:2}.</translation>
    </message>
    <message>
        <source>Click the route {route}.</source>
        <translation>Cliquez sur la route {route}.</translation>
    </message>
    <message>
        <source>Click {city}.</source>
        <translation>Cliquez sur {city}.</translation>
    </message>
    <message>
        <source>Click the pile of tickets.</source>
        <translation>Cliquez sur la pile des destinations.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Play on Europe</source>
        <translation>Jouer en Europe</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Le décompte</translation>
    </message>
    <message>
        <source>Routes, finished tickets and the longest line all win points.</source>
        <translation>Les routes, les destinations réussies et le plus long chemin rapportent des points.</translation>
    </message>
    <message>
        <source>Watch them add up!</source>
        <translation>Regardez-les s’additionner&#xa0;!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Now you know how to play. Are you ready for the big map?</source>
        <translation>Vous savez jouer, maintenant. On passe au grand plateau&#xa0;?</translation>
    </message>
    <message>
        <source>The blue ticket is yours to keep. Tick two more: the outlined routes show how to join them all. Whenever you are not sure, click “{button}”.</source>
        <translation>La destination bleue est à vous. Cochez-en deux autres&#xa0;: les routes surlignées montrent comment toutes les relier. En cas de doute, cliquez sur «&#xa0;{button}&#xa0;».</translation>
    </message>
    <message>
        <source>The big map!</source>
        <translation>Le grand plateau&#xa0;!</translation>
    </message>
    <message>
        <source>Ticket to Ride: Europe was designed by Alan R. Moon and is published by Days of Wonder, who own its name. This is an unofficial fan work, neither made nor endorsed by them, and it uses none of their pictures or text. If you enjoy it, buy the cardboard game.</source>
        <translation>Les Aventuriers du Rail&#xa0;: Europe (Ticket to Ride: Europe) est un jeu d’Alan R. Moon, édité par Days of Wonder, à qui son nom appartient. Ceci est une création de fans non officielle, qu’ils n’ont ni réalisée ni approuvée, et qui ne reprend aucune de leurs images ni aucun de leurs textes. Si elle vous plaît, achetez le jeu en boîte.</translation>
    </message>
    <message>
        <source>Abril Fatface by TypeTogether, Besley by the Besley Project Authors and Bitter by the Bitter Project Authors, all under the SIL Open Font License.</source>
        <translation>Abril Fatface de TypeTogether, Besley des Besley Project Authors et Bitter des Bitter Project Authors, toutes sous licence SIL Open Font License.</translation>
    </message>
    <message>
        <source>Under the MIT License. It uses Qt {version} and PySide6, copyright © The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License 3. Their source is at download.qt.io, and you may replace them with versions of your own. Ratings are worked out by openskill, under the MIT License.</source>
        <translation>Sous licence MIT. Il utilise Qt {version} et PySide6, copyright © The Qt Company Ltd. et autres contributeurs, sous licence GNU Lesser General Public License 3. Leurs sources sont sur download.qt.io, et vous pouvez les remplacer par vos propres versions. Les cotes sont calculées par openskill, sous licence MIT.</translation>
    </message>
    <message>
        <source>Towns from GeoNames (geonames.org), under CC BY 4.0. Coasts from Natural Earth.</source>
        <translation>Villes&#xa0;: GeoNames (geonames.org), sous licence CC BY 4.0. Côtes&#xa0;: Natural Earth.</translation>
    </message>
    <message>
        <source>The names of countries are from Unicode CLDR.</source>
        <translation>Les noms des pays viennent d’Unicode CLDR.</translation>
    </message>
    <message>
        <source>French, German, Spanish and Polish are model-translated, and have not been checked by native speakers. If you see a wrong word, send it with a better one to whoever gave you the game, or report it on the web page that you got it from.</source>
        <translation>Le français, l’allemand, l’espagnol et le polonais ont été traduits par un modèle d’IA, sans relecture par des locuteurs natifs. Si un mot est faux, envoyez-le avec votre proposition à la personne qui vous a donné le jeu, ou signalez-le sur la page web où vous l’avez trouvé.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Le plateau</translation>
    </message>
    <message>
        <source>The map editor</source>
        <translation>L’éditeur de plateaux</translation>
    </message>
    <message>
        <source>The translations</source>
        <translation>Les traductions</translation>
    </message>
    <message>
        <source>The lettering</source>
        <translation>Les polices</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Le programme</translation>
    </message>
    <message>
        <source>Your saves, settings and logs</source>
        <translation>Vos sauvegardes, réglages et journaux</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Nommer…</translation>
    </message>
    <message>
        <source>Name this game</source>
        <translation>Nommer cette partie</translation>
    </message>
    <message>
        <source>The game’s name</source>
        <translation>Nom de la partie</translation>
    </message>
    <message>
        <source>The name could not be kept</source>
        <translation>Le nom n’a pas pu être enregistré</translation>
    </message>
    <message>
        <source>Keep the name</source>
        <translation>Garder ce nom</translation>
    </message>
    <message>
        <source>Once it is removed, it does not count in the statistics.</source>
        <translation>Une fois supprimée, elle ne compte plus dans les statistiques.</translation>
    </message>
    <message>
        <source>Remove this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>The game was not removed</source>
        <translation>La partie n’a pas été supprimée</translation>
    </message>
    <message>
        <source>It only leaves this list. Its file stays at {path}.</source>
        <translation>Elle quitte seulement cette liste. Son fichier reste ici&#xa0;: {path}.</translation>
    </message>
    <message>
        <source>This computer gives up its key to the seat, for good. To play that seat here again, you will need a one-time code from the host.</source>
        <translation>Cet ordinateur abandonne pour de bon la clé de sa place. Pour y rejouer ici, il vous faudra un code à usage unique de l’hôte.</translation>
    </message>
    <message>
        <source>The file is deleted for good, with whatever it still holds.</source>
        <translation>Le fichier est supprimé pour de bon, avec tout ce qu’il contient encore.</translation>
    </message>
    <message>
        <source>What ttr-qt keeps of it in its own folder is deleted. The file at {path} stays.</source>
        <translation>Ce que ttr-qt en garde dans son propre dossier est supprimé. Le fichier {path} reste.</translation>
    </message>
    <message>
        <source>This save is deleted for good. Nobody can go on with the game from it.</source>
        <translation>Cette sauvegarde est supprimée pour de bon. Personne ne pourra s’en servir pour continuer la partie.</translation>
    </message>
    <message>
        <source>Its result and its replay are deleted from this computer for good.</source>
        <translation>Son résultat et son replay sont supprimés de cet ordinateur pour de bon.</translation>
    </message>
    <message numerus="yes">
        <source>That goes for all %n [file|files] of it: {names}.</source>
        <translation>
            <numerusform>Cela vaut pour %n fichier&#xa0;: {names}.</numerusform>
            <numerusform>Cela vaut pour ses %n fichiers&#xa0;: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone missed the end, and can then no longer get it from this save.</source>
        <translation>Quelqu’un a manqué la fin, et ne pourra plus l’obtenir par cette sauvegarde.</translation>
    </message>
    <message>
        <source>This seat cannot be read</source>
        <translation>Cette place est illisible</translation>
    </message>
    <message>
        <source>To get back into the game, ask the host to choose “New computer” for your seat, under “Who is here” in the game’s menu. Then choose “Join a table”, and type the one-time code.</source>
        <translation>Pour revenir dans la partie, demandez à l’hôte de choisir «&#xa0;Autre ordinateur&#xa0;» pour votre place, sous «&#xa0;Qui est là&#xa0;» dans le menu. Choisissez ensuite «&#xa0;Rejoindre une table&#xa0;», et tapez le code à usage unique.</translation>
    </message>
    <message>
        <source>This save cannot be read</source>
        <translation>Cette sauvegarde est illisible</translation>
    </message>
    <message>
        <source>If you have another copy or a backup, choose “Open a saved game…”. If the game was finished, each guest who saw the end has a copy.</source>
        <translation>Si vous en avez une autre copie, choisissez «&#xa0;Ouvrir une sauvegarde…&#xa0;». Si la partie était terminée, chaque invité qui a vu la fin en a une.</translation>
    </message>
    <message>
        <source>A seat</source>
        <translation>Une place</translation>
    </message>
    <message>
        <source>Move {number} · {standing}</source>
        <translation>Coup {number} · {standing}</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>Aujourd’hui, {time}</translation>
    </message>
    <message>
        <source>Practice · {names}</source>
        <translation>Entraînement · {names}</translation>
    </message>
    <message>
        <source>Unreadable · what to do</source>
        <translation>Illisible · que faire</translation>
    </message>
    <message>
        <source>{outcome} · not all saw it</source>
        <translation>{outcome} · fin non vue par tous</translation>
    </message>
    <message>
        <source>{outcome} · see the replay</source>
        <translation>{outcome} · revoir</translation>
    </message>
    <message>
        <source>Seat moved · try to return</source>
        <translation>Place cédée · tenter de revenir</translation>
    </message>
    <message>
        <source>Return as {name}</source>
        <translation>Revenir&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Return to your seat</source>
        <translation>Reprendre votre place</translation>
    </message>
    <message>
        <source>{name} to play</source>
        <translation>À {name} de jouer</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Won by {name}</source>
        <translation>Gagnée par {name}</translation>
    </message>
    <message>
        <source>Won jointly by {names}</source>
        <translation>Gagnée ex æquo par {names}</translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>Changer de langue</translation>
    </message>
    <message>
        <source>Welcome aboard!</source>
        <translation>Bienvenue à bord&#xa0;!</translation>
    </message>
    <message>
        <source>What shall we call you? You can change it in Settings.</source>
        <translation>Comment vous appelez-vous&#xa0;? Vous pourrez changer de nom dans les Réglages.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Quel est votre nom&#xa0;?</translation>
    </message>
    <message>
        <source>The others at the table will know you by it.</source>
        <translation>Les autres joueurs vous verront sous ce nom.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>C’est moi</translation>
    </message>
    <message>
        <source>First screen</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Première partie guidée</translation>
    </message>
    <message>
        <source>With family and friends</source>
        <translation>En famille, entre amis</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Ouvrir une sauvegarde…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Score a cardboard game</source>
        <translation>Compter une partie réelle</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>All games…</source>
        <translation>Toutes les parties…</translation>
    </message>
    <message>
        <source>An unofficial fan work. Ticket to Ride is a game by Alan R. Moon, published by Days of Wonder.</source>
        <translation>Création de fans non officielle. Les Aventuriers du Rail est un jeu d’Alan R. Moon, édité par Days of Wonder.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Watch instead</source>
        <translation>Plutôt regarder</translation>
    </message>
    <message>
        <source>No, I am someone else</source>
        <translation>Non, ce n’est pas moi</translation>
    </message>
    <message>
        <source>Yes, that’s me</source>
        <translation>Oui, c’est moi</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Type the code that the host’s screen shows.</source>
        <translation>Tapez le code affiché sur l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>Asking the host…</source>
        <translation>On demande à l’hôte…</translation>
    </message>
    <message>
        <source>This computer holds {holder}’s seat at this table, with their cards and tickets. If you are someone else, the seat is kept for them.</source>
        <translation>Sur cet ordinateur, {holder} a une place à cette table, avec ses cartes et ses destinations. Si ce n’est pas vous, sa place lui reste réservée.</translation>
    </message>
    <message>
        <source>Are you {holder}?</source>
        <translation>Êtes-vous {holder}&#xa0;?</translation>
    </message>
    <message>
        <source>This computer has no seat in it, and the table’s own code now only lets you watch. To take a seat, ask the host for a one-time code: “New computer”, under “Who is here”.</source>
        <translation>Cet ordinateur n’y a pas de place, et le code de la table ne permet plus que de regarder. Pour jouer, demandez à l’hôte un code à usage unique&#xa0;: «&#xa0;Autre ordinateur&#xa0;», dans «&#xa0;Qui est là&#xa0;».</translation>
    </message>
    <message>
        <source>The code has changed</source>
        <translation>Le code a changé</translation>
    </message>
    <message>
        <source>Last time’s code no longer works. Type the one that the host’s screen shows.</source>
        <translation>Le code de la dernière fois ne marche plus. Tapez celui qui est affiché sur l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ouverte</translation>
    </message>
    <message>
        <source>needs a code</source>
        <translation>avec code</translation>
    </message>
    <message>
        <source>another version of the program</source>
        <translation>autre version du programme</translation>
    </message>
    <message>
        <source>you played here as {names}</source>
        <translation>vous y avez joué&#xa0;: {names}</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>en cours</translation>
    </message>
    <message numerus="yes">
        <source>%n [seat|seats] free</source>
        <translation>
            <numerusform>%n place libre</numerusform>
            <numerusform>%n places libres</numerusform>
        </translation>
    </message>
    <message>
        <source>full</source>
        <translation>complète</translation>
    </message>
    <message>
        <source>Tables on your network</source>
        <translation>Tables sur votre réseau</translation>
    </message>
    <message>
        <source>Watch by address</source>
        <translation>Regarder par adresse</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Rejoindre par adresse</translation>
    </message>
    <message>
        <source>Some networks hide their tables. The host’s screen shows an address: type it here.</source>
        <translation>Certains réseaux masquent leurs tables. L’écran de l’hôte affiche une adresse&#xa0;: tapez-la ici.</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. Guest Wi-Fi or a VPN can keep them apart.

To go back to a game that you were playing, choose Continue on the first screen.</source>
        <translation>Les deux ordinateurs doivent être sur le même réseau. Un Wi-Fi invité ou un VPN peut les séparer.

Pour retrouver une partie en cours, choisissez «&#xa0;Continuer&#xa0;» à l’accueil.</translation>
    </message>
    <message>
        <source>Looking for tables…

One appears here when someone chooses “Host a table”. If it does not, a firewall may be hiding it: see what the host’s screen says.</source>
        <translation>Recherche de tables…

Une table apparaît ici quand quelqu’un choisit «&#xa0;Créer une table&#xa0;». Sinon, un pare-feu la masque peut-être&#xa0;: voyez ce qu’indique l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Lire les règles</translation>
    </message>
    <message>
        <source>Enter Full Screen</source>
        <translation>Passer en plein écran</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Quit ttr-qt</source>
        <translation>Quitter ttr-qt</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fermer la fenêtre</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>About ttr-qt</source>
        <translation>À propos de ttr-qt</translation>
    </message>
    <message>
        <source>Confirm, or take a hint</source>
        <translation>Valider, ou suivre un conseil</translation>
    </message>
    <message>
        <source>Cancel, or open the menu</source>
        <translation>Annuler, ou ouvrir le menu</translation>
    </message>
    <message>
        <source>Choose a colour and locomotives, or move the map</source>
        <translation>Choisir couleur et locomotives, ou déplacer le plateau</translation>
    </message>
    <message>
        <source>Visit every card, list and button in turn</source>
        <translation>Parcourir les cartes, listes et boutons</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, see the whole map</source>
        <translation>Zoom avant, zoom arrière, tout le plateau</translation>
    </message>
    <message>
        <source>Take a face-up card, or tick a ticket on offer</source>
        <translation>Prendre une carte visible, ou cocher une destination</translation>
    </message>
    <message>
        <source>Draw from the deck</source>
        <translation>Piocher une carte</translation>
    </message>
    <message>
        <source>Claim a route: type a city, or use the arrows</source>
        <translation>Prendre une route, par sa ville ou aux flèches</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Pass, when there is nothing else to do</source>
        <translation>Passer, quand il n’y a rien d’autre à faire</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Renoncer</translation>
    </message>
    <message>
        <source>Turn back from a tunnel</source>
        <translation>Renoncer à un tunnel</translation>
    </message>
    <message>
        <source>Skip to the end of what is being shown</source>
        <translation>Sauter l’animation en cours</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>Demander un conseil</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler mon tour</translation>
    </message>
    <message>
        <source>Take back the last turn, in a game on one computer</source>
        <translation>Annuler le dernier tour, sur un seul ordinateur</translation>
    </message>
    <message>
        <source>Go through your tickets</source>
        <translation>Parcourir vos destinations</translation>
    </message>
    <message>
        <source>Change plan</source>
        <translation>Modifier le plan</translation>
    </message>
    <message>
        <source>Change your plan; or right-click a route</source>
        <translation>Modifier votre plan&#xa0;; ou clic droit sur une route</translation>
    </message>
    <message>
        <source>Go through the moves so far</source>
        <translation>Parcourir les coups joués</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Tchat</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Nudge a slow player</source>
        <translation>Relancer un joueur qui tarde</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>See who is at the table</source>
        <translation>Voir qui est à la table</translation>
    </message>
    <message>
        <source>TV layout</source>
        <translation>Mode télé</translation>
    </message>
    <message>
        <source>While you only watch: the TV layout</source>
        <translation>Pour les spectateurs&#xa0;: le mode télé</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>To the deal</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Suivant ›</translation>
    </message>
    <message>
        <source>Find by city</source>
        <translation>Chercher par ville</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>Aller à une étape</translation>
    </message>
    <message>
        <source>Move the cross on the map</source>
        <translation>Déplacer la croix sur le plateau</translation>
    </message>
    <message>
        <source>Move it by a little</source>
        <translation>La déplacer un tout petit peu</translation>
    </message>
    <message>
        <source>Click at the cross</source>
        <translation>Cliquer sous la croix</translation>
    </message>
    <message>
        <source>Pick up what is at the cross, or put it down</source>
        <translation>Saisir ou poser ce qui est sous la croix</translation>
    </message>
    <message>
        <source>Go to the city before, or the next</source>
        <translation>Aller à la ville précédente ou suivante</translation>
    </message>
    <message>
        <source>Go to the route before, or the next</source>
        <translation>Aller à la route précédente ou suivante</translation>
    </message>
    <message>
        <source>Go to the chosen city’s name</source>
        <translation>Aller au nom de la ville choisie</translation>
    </message>
    <message>
        <source>Give the chosen route this length</source>
        <translation>Donner cette longueur à la route choisie</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Go from the map to the side, or back</source>
        <translation>Passer du plateau au panneau, et inversement</translation>
    </message>
    <message>
        <source>Nobody has spoken yet.</source>
        <translation>Personne n’a encore parlé.</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Votre message…</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Votre message</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in the letters of Qt’s formats</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>from, to, and, between</source>
        <translation>de, d, à, et, entre, vers, depuis</translation>
    </message>
    <message>
        <source>not possible now</source>
        <translation>impossible pour le moment</translation>
    </message>
    <message>
        <source>Nothing found. That city may not be on this map, or may be spelt another way.</source>
        <translation>Aucun résultat. Cette ville n’est peut-être pas sur ce plateau, ou s’écrit autrement.</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n spectateur</numerusform>
            <numerusform>%n spectateurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Open table: no code</source>
        <translation>Table ouverte&#xa0;: sans code</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Autre code</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy the code and addresses</source>
        <translation>Copier le code et les adresses</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>Personne n’arrive&#xa0;?</translation>
    </message>
    <message>
        <source>Not in their list? They can type this address:</source>
        <translation>Absente de leur liste&#xa0;? Voici l’adresse à taper&#xa0;:</translation>
    </message>
    <message>
        <source>Others choose “Join a table”. They need no code.</source>
        <translation>Les autres choisissent «&#xa0;Rejoindre une table&#xa0;», sans code.</translation>
    </message>
    <message>
        <source>Others choose “Join a table” and type this code:</source>
        <translation>Les autres choisissent «&#xa0;Rejoindre une table&#xa0;» et tapent ce code&#xa0;:</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>Code&#xa0;: {code}</translation>
    </message>
    <message numerus="yes">
        <source>Imported, with %n [note|notes]</source>
        <translation>
            <numerusform>Importé, avec %n remarque</numerusform>
            <numerusform>Importé, avec %n remarques</numerusform>
        </translation>
    </message>
    <message>
        <source>This map cannot be used</source>
        <translation>Ce plateau est inutilisable</translation>
    </message>
    <message>
        <source>Importing the map</source>
        <translation>Importation du plateau</translation>
    </message>
    <message>
        <source>You have a map of this name already. If you replace it, a copy of it is kept in {folder}</source>
        <translation>Vous avez déjà un plateau de ce nom. Si vous le remplacez, une copie sera gardée dans {folder}</translation>
    </message>
    <message>
        <source>Replace {map}?</source>
        <translation>Remplacer {map}&#xa0;?</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>A picture of the map {title}</source>
        <translation>Aperçu du plateau {title}</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation>Importer un plateau</translation>
    </message>
    <message>
        <source>Remove this map</source>
        <translation>Supprimer ce plateau</translation>
    </message>
    <message numerus="yes">
        <source>%n [route|routes]</source>
        <translation>
            <numerusform>%n route</numerusform>
            <numerusform>%n routes</numerusform>
        </translation>
    </message>
    <message>
        <source>{title} (as last played)</source>
        <translation>{title} (dernière version jouée)</translation>
    </message>
    <message>
        <source>The map was not removed</source>
        <translation>Le plateau n’a pas été supprimé</translation>
    </message>
    <message>
        <source>Remove {map}?</source>
        <translation>Supprimer {map}&#xa0;?</translation>
    </message>
    <message>
        <source>Saved games on it still open. A copy is kept, which you can import again from {folder}</source>
        <translation>Ses sauvegardes s’ouvriront toujours. Une copie est gardée, que vous pourrez réimporter depuis {folder}</translation>
    </message>
    <message>
        <source>Letting guests in</source>
        <translation>Laisser entrer les invités</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Ouvrir les réglages</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Rulebook (2005)</source>
        <translation>Officielles (2005)</translation>
    </message>
    <message>
        <source>The long ticket must be kept</source>
        <translation>Destination longue obligatoire</translation>
    </message>
    <message>
        <source>Stations may share a city</source>
        <translation>Plusieurs gares par ville</translation>
    </message>
    <message>
        <source>Cars each</source>
        <translation>Wagons chacun</translation>
    </message>
    <message>
        <source>From {least} to {most}. Fewer cars make a shorter game.</source>
        <translation>De {least} à {most}. Avec moins de wagons, la partie est plus courte.</translation>
    </message>
    <message numerus="yes">
        <source>Add this set’s %n optional [ticket|tickets]</source>
        <translation>
            <numerusform>Ajouter %n destination facultative</numerusform>
            <numerusform>Ajouter les %n destinations facultatives</numerusform>
        </translation>
    </message>
    <message>
        <source>One long ticket must be kept</source>
        <translation>Une destination longue obligatoire</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Planning aids</source>
        <translation>Aide du plan</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Temps par tour</translation>
    </message>
    <message>
        <source>When the time is up, a bot finishes the turn.</source>
        <translation>Une fois le temps écoulé, un robot finit le tour.</translation>
    </message>
    <message>
        <source>A bot plays for them</source>
        <translation>Un robot le remplace</translation>
    </message>
    <message>
        <source>If someone is away</source>
        <translation>Si quelqu’un s’absente</translation>
    </message>
    <message>
        <source>If one is away</source>
        <translation>En cas d’absence</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message numerus="yes">
        <source>%n [second|seconds]</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [minute|minutes]</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Who is sitting down?</source>
        <translation>Qui s’assoit&#xa0;?</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>S’asseoir</translation>
    </message>
    <message>
        <source>{name} will lose the seat, and the code to join will change.</source>
        <translation>{name} perdra sa place, et le code de la table changera.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Retirer ce joueur&#xa0;?</translation>
    </message>
    <message>
        <source>With it, they can go on if this computer is gone. Their computer could then see everyone’s cards, as this one could. The game itself never shows them.</source>
        <translation>Elle permet de continuer si cet ordinateur n’est plus là. L’autre ordinateur pourrait alors voir les cartes de tous, comme celui-ci. Le jeu lui-même ne les montre jamais.</translation>
    </message>
    <message>
        <source>Give {names} a spare key?</source>
        <translation>Donner une clé de secours à {names}&#xa0;?</translation>
    </message>
    <message>
        <source>Your answer is kept for every game with one guest computer. Settings can change it.</source>
        <translation>Votre réponse vaudra pour toute partie avec un seul ordinateur invité. Elle se modifie dans les Réglages.</translation>
    </message>
    <message>
        <source>No spare key</source>
        <translation>Pas de clé de secours</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>The series so far</source>
        <translation>Le tournoi en cours</translation>
    </message>
    <message>
        <source>Ask for a seat</source>
        <translation>Demander une place</translation>
    </message>
    <message>
        <source>You take turns at this computer, with your hands hidden or open.</source>
        <translation>Vous jouez tour à tour sur cet ordinateur, cartes cachées ou sur table.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>couleur</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>played by</source>
        <translation>jouée par</translation>
    </message>
    <message>
        <source>On the network</source>
        <translation>En réseau</translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>Plus jeune</translation>
    </message>
    <message>
        <source>youngest</source>
        <translation>plus jeune</translation>
    </message>
    <message>
        <source>The youngest starts. With nobody marked, a fair draw decides.</source>
        <translation>Le plus jeune commence. Si personne n’est coché, on tire au sort.</translation>
    </message>
    <message>
        <source>move up</source>
        <translation>monter</translation>
    </message>
    <message>
        <source>move down</source>
        <translation>descendre</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>retirer</translation>
    </message>
    <message>
        <source>Seat {number}: {what}</source>
        <translation>Place {number}&#xa0;: {what}</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>On attend {name}…</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>un joueur</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>L’hôte</translation>
    </message>
    <message>
        <source>With the host</source>
        <translation>Avec l’hôte</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Connexion perdue</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Has joined</source>
        <translation>Est là</translation>
    </message>
    <message>
        <source>Play with open hands</source>
        <translation>Jouer cartes sur table</translation>
    </message>
    <message>
        <source>The people at this computer see each other’s cards, with no screen between their turns.</source>
        <translation>Sur cet ordinateur, chacun voit les cartes des autres, sans rideau entre les tours.</translation>
    </message>
    <message>
        <source>+ Person here</source>
        <translation>+ Joueur ici</translation>
    </message>
    <message>
        <source>+ Network player</source>
        <translation>+ Joueur en réseau</translation>
    </message>
    <message>
        <source>+ Bot</source>
        <translation>+ Robot</translation>
    </message>
    <message>
        <source>Add a player at this computer</source>
        <translation>Ajouter un joueur sur cet ordinateur</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Base game</source>
        <translation>Jeu de base</translation>
    </message>
    <message>
        <source>The map’s own tickets.</source>
        <translation>Les destinations d’origine du plateau.</translation>
    </message>
    <message>
        <source>The tickets of all the other sets together.</source>
        <translation>Les destinations de toutes les autres séries réunies.</translation>
    </message>
    <message>
        <source>New tickets, in place of the base game’s.</source>
        <translation>De nouvelles destinations, à la place de celles du jeu de base.</translation>
    </message>
    <message numerus="yes">
        <source>%n of the base game’s tickets.</source>
        <translation>
            <numerusform>%n destination du jeu de base.</numerusform>
            <numerusform>%n destinations du jeu de base.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{old} of the base game’s tickets, and %n new [one|ones].</source>
        <translation>
            <numerusform>{old} des destinations du jeu de base, et %n nouvelle.</numerusform>
            <numerusform>{old} des destinations du jeu de base, et %n nouvelles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tickets dealt: {now}, not {usual}.</source>
        <translation>Destinations reçues&#xa0;: {now} au lieu de {usual}.</translation>
    </message>
    <message>
        <source>Fewest kept at the start: {now}, not {usual}.</source>
        <translation>Minimum à garder au départ&#xa0;: {now} au lieu de {usual}.</translation>
    </message>
    <message>
        <source>Tickets drawn later: {now}, not {usual}.</source>
        <translation>Destinations tirées ensuite&#xa0;: {now} au lieu de {usual}.</translation>
    </message>
    <message>
        <source>Fewest kept later: {now}, not {usual}.</source>
        <translation>Minimum à garder ensuite&#xa0;: {now} au lieu de {usual}.</translation>
    </message>
    <message>
        <source>Longest path: {now} points, not {usual}.</source>
        <translation>Plus long chemin&#xa0;: +{now} au lieu de +{usual}.</translation>
    </message>
    <message>
        <source>Most tickets done: {now} points, not {usual}.</source>
        <translation>Le plus de destinations&#xa0;: +{now} au lieu de +{usual}.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket needs|tickets need] more than {cars} cars.</source>
        <translation>
            <numerusform>%n destination demande plus de {cars} wagons.</numerusform>
            <numerusform>%n destinations demandent plus de {cars} wagons.</numerusform>
        </translation>
    </message>
    <message>
        <source>A player may have to keep such a long one.</source>
        <translation>Un joueur pourrait devoir en garder une.</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n, and keep [it|them all].</source>
        <translation>
            <numerusform>Au départ&#xa0;: %n, à garder.</numerusform>
            <numerusform>Au départ&#xa0;: %n, toutes à garder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with {regular}, keep at least {least}.</source>
        <translation>Au départ&#xa0;: {regular}, en garder au moins {least}.</translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}, one of them long.</source>
        <translation>
            <numerusform>Au départ&#xa0;: {long} et %n autre, en garder au moins {least}, dont une longue.</numerusform>
            <numerusform>Au départ&#xa0;: {long} et %n autres, en garder au moins {least}, dont une longue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}, at most one long.</source>
        <translation>
            <numerusform>Au départ&#xa0;: {long} et %n autre, en garder au moins {least}, dont une longue au plus.</numerusform>
            <numerusform>Au départ&#xa0;: {long} et %n autres, en garder au moins {least}, dont une longue au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with {long}, and keep at least {least} of {regular} others.</source>
        <translation>Au départ&#xa0;: {long}, et au moins {least} à garder sur {regular} autres.</translation>
    </message>
    <message numerus="yes">
        <source>Start with {long} and %n [other|others], keep at least {least}.</source>
        <translation>
            <numerusform>Au départ&#xa0;: {long} et %n autre, en garder au moins {least}.</numerusform>
            <numerusform>Au départ&#xa0;: {long} et %n autres, en garder au moins {least}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n long</source>
        <translation>
            <numerusform>%n longue</numerusform>
            <numerusform>%n longues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later draw %n, and keep [it|them all].</source>
        <translation>
            <numerusform>Ensuite, tirez-en %n et gardez-la.</numerusform>
            <numerusform>Ensuite, tirez-en %n et gardez-les.</numerusform>
        </translation>
    </message>
    <message>
        <source>Later draw {count}, keep at least {least}.</source>
        <translation>Ensuite, tirez-en {count} et gardez-en au moins {least}.</translation>
    </message>
    <message>
        <source>Longest path: +{points}.</source>
        <translation>Plus long chemin&#xa0;: +{points}.</translation>
    </message>
    <message>
        <source>Most tickets done: +{points}.</source>
        <translation>Le plus de destinations&#xa0;: +{points}.</translation>
    </message>
    <message>
        <source>No bonus.</source>
        <translation>Pas de bonus.</translation>
    </message>
    <message>
        <source>No bonus</source>
        <translation>Pas de bonus</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n [point|points].</source>
        <translation>
            <numerusform>Jusqu’à %n point.</numerusform>
            <numerusform>Jusqu’à %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal and bonuses…</source>
        <translation>Donne et bonus…</translation>
    </message>
    <message>
        <source>Deal and bonuses</source>
        <translation>Donne et bonus</translation>
    </message>
    <message>
        <source>Dealt, besides long ones</source>
        <translation>Reçues, hors longues</translation>
    </message>
    <message>
        <source>Dealt at the start</source>
        <translation>Reçues au départ</translation>
    </message>
    <message>
        <source>Fewest kept at the start</source>
        <translation>Minimum à garder au départ</translation>
    </message>
    <message>
        <source>Drawn later</source>
        <translation>Tirées ensuite</translation>
    </message>
    <message>
        <source>Fewest kept later</source>
        <translation>Minimum à garder ensuite</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>Plus long chemin</translation>
    </message>
    <message>
        <source>Most tickets done</source>
        <translation>Le plus de destinations</translation>
    </message>
    <message>
        <source>{bonus}: 0 to {most}</source>
        <translation>{bonus}&#xa0;: de 0 à {most}</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Comme d’habitude</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {names} to reconnect</source>
        <translation>
            <numerusform>On attend que {names} se reconnecte</numerusform>
            <numerusform>On attend que {names} se reconnectent</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot start as it is set</source>
        <translation>La partie ne peut pas commencer avec ces réglages</translation>
    </message>
    <message numerus="yes">
        <source>Not here yet: {names}</source>
        <translation>
            <numerusform>Pas encore là&#xa0;: {names}</numerusform>
            <numerusform>Pas encore là&#xa0;: {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>Empty seats are left out</source>
        <translation>Les places vides seront retirées</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for [one|%n] more [player|players]</source>
        <translation>
            <numerusform>On attend encore %n joueur</numerusform>
            <numerusform>On attend encore %n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>You will watch this game</source>
        <translation>Vous regarderez cette partie</translation>
    </message>
    <message>
        <source>Waiting for {host} to start</source>
        <translation>À {host} de lancer la partie</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] joined.</source>
        <translation>
            <numerusform>{names} a rejoint la table.</numerusform>
            <numerusform>{names} ont rejoint la table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [is|are] still at the last results. The game can start, and will wait.</source>
        <translation>
            <numerusform>{names} regarde encore les derniers résultats. La partie peut commencer&#xa0;: elle l’attendra.</numerusform>
            <numerusform>{names} regardent encore les derniers résultats. La partie peut commencer&#xa0;: elle les attendra.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} [has|have] an older ttr-qt. With it, this game cannot go on without its host, and nobody can take a bot’s seat later.</source>
        <translation>
            <numerusform>{names} a un ancien ttr-qt. La partie ne pourra donc pas continuer sans son hôte, et personne ne pourra remplacer un robot.</numerusform>
            <numerusform>{names} ont un ancien ttr-qt. La partie ne pourra donc pas continuer sans son hôte, et personne ne pourra remplacer un robot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [win|wins]</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {wins}, {points}</source>
        <translation>{name}&#xa0;: {wins}, {points}</translation>
    </message>
    <message numerus="yes">
        <source>{names} could not join, having an older ttr-qt that cannot read the map. Have them install this version, or choose another map and ask them to join again.</source>
        <translation>
            <numerusform>{names} n’a pas pu entrer&#xa0;: son ttr-qt est trop ancien pour lire ce plateau. Faites-lui installer cette version, ou changez de plateau et demandez-lui de réessayer.</numerusform>
            <numerusform>{names} n’ont pas pu entrer&#xa0;: leur ttr-qt est trop ancien pour lire ce plateau. Faites-leur installer cette version, ou changez de plateau et demandez-leur de réessayer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found the table full. A seat is free now: ask them to join again, or to sit down.</source>
        <translation>
            <numerusform>{names} a trouvé la table complète. Une place s’est libérée&#xa0;: proposez-lui de revenir, ou de s’asseoir.</numerusform>
            <numerusform>{names} ont trouvé la table complète. Une place s’est libérée&#xa0;: proposez-leur de revenir, ou de s’asseoir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found the table full. To make room, remove a seat with its ×.</source>
        <translation>
            <numerusform>{names} a trouvé la table complète. Pour libérer une place, cliquez sur son ×.</numerusform>
            <numerusform>{names} ont trouvé la table complète. Pour libérer une place, cliquez sur son ×.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair draw decides who starts, unless the youngest is marked.</source>
        <translation>On tire au sort qui commence, sauf si le plus jeune est coché.</translation>
    </message>
    <message>
        <source>{name} starts, being the youngest.</source>
        <translation>Honneur aux plus jeunes&#xa0;: {name} commence.</translation>
    </message>
    <message>
        <source>Whoever takes seat {number} starts, being the youngest.</source>
        <translation>Honneur aux plus jeunes&#xa0;: la place {number} commence.</translation>
    </message>
    <message>
        <source>With two or three players, only one track of a double route can be claimed.</source>
        <translation>À deux ou trois joueurs, on ne peut prendre qu’une voie d’une route double.</translation>
    </message>
    <message>
        <source>The people at this computer see each other’s cards and tickets.</source>
        <translation>Sur cet ordinateur, chacun voit les cartes et les destinations des autres.</translation>
    </message>
    <message>
        <source>Cards and tickets are hidden while this computer passes from one person to the next.</source>
        <translation>Cartes et destinations sont cachées quand l’ordinateur change de mains.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Réduire/agrandir</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Exit Full Screen</source>
        <translation>Quitter le plein écran</translation>
    </message>
    <message>
        <source>The program met an error that it did not expect, so the last thing that you did may not have worked. If the trouble goes on, close the program and start it again.</source>
        <translation>Le programme a rencontré une erreur imprévue&#xa0;: votre dernière action n’a peut-être pas abouti. Si le problème persiste, fermez le programme et relancez-le.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>Everyone has cards, and tickets to choose from</source>
        <translation>Chacun a ses cartes, et des destinations à choisir</translation>
    </message>
    <message>
        <source>A bot made this move</source>
        <translation>Un robot a joué ce coup</translation>
    </message>
    <message>
        <source>{name} chose tickets</source>
        <translation>{name} a choisi ses destinations</translation>
    </message>
    <message>
        <source>{name} drew {tickets}</source>
        <translation>{name} a tiré {tickets}</translation>
    </message>
    <message>
        <source>A practice game with the same hands and tickets, and new draws. It does not count.</source>
        <translation>Une partie d’entraînement avec les mêmes mains et destinations, et de nouveaux tirages. Elle ne compte pas.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>Votre place</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Pour {name}</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The game begins with the choice of tickets.</source>
        <translation>La partie commence au choix des destinations.</translation>
    </message>
    <message>
        <source>The game begins in round {number}, with your turn.</source>
        <translation>La partie commence au tour {number}, et c’est à vous de jouer.</translation>
    </message>
    <message>
        <source>The game begins in round {number}, with {name}’s turn.</source>
        <translation>La partie commence au tour {number}, et c’est à {name} de jouer.</translation>
    </message>
    <message>
        <source>‹ Back to the replay</source>
        <translation>‹ Retour au replay</translation>
    </message>
    <message>
        <source>‹ Back to the review</source>
        <translation>‹ Retour à l’analyse</translation>
    </message>
    <message>
        <source>‹ Back to the scores</source>
        <translation>‹ Retour aux scores</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Pick a player to see only what they saw</source>
        <translation>Choisissez un joueur pour voir avec ses yeux</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>Toutes les mains</translation>
    </message>
    <message>
        <source>Leave the replay</source>
        <translation>Quitter le replay</translation>
    </message>
    <message>
        <source>Watch as {name}</source>
        <translation>Voir comme {name}</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>Scores finaux</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Was it fair?</source>
        <translation>Partie honnête&#xa0;?</translation>
    </message>
    <message>
        <source>Move {number} of {count}</source>
        <translation>Coup {number} sur {count}</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Fingerprint, to compare aloud</source>
        <translation>Empreinte, à comparer à voix haute</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Détails…</translation>
    </message>
    <message>
        <source>Details of the check</source>
        <translation>Détails de la vérification</translation>
    </message>
    <message>
        <source>{got} in {tries}, {expected} expected</source>
        <translation>{got} en {tries}, moyenne {expected}</translation>
    </message>
    <message>
        <source>Luck report</source>
        <translation>Bilan de la chance</translation>
    </message>
    <message>
        <source>Luck can be measured only in a game that has passed its check.</source>
        <translation>La chance ne se mesure que dans une partie qui a passé la vérification.</translation>
    </message>
    <message>
        <source>The luck report follows as soon as the game has been checked.</source>
        <translation>Le bilan de la chance suivra dès que la partie aura été vérifiée.</translation>
    </message>
    <message>
        <source>Going over every draw…</source>
        <translation>Examen de chaque tirage…</translation>
    </message>
    <message>
        <source>Locomotives drawn blind</source>
        <translation>Locomotives piochées à l’aveugle</translation>
    </message>
    <message>
        <source>Extra cards in tunnels</source>
        <translation>Suppléments dans les tunnels</translation>
    </message>
    <message numerus="yes">
        <source>%n [draw|draws]</source>
        <translation>
            <numerusform>%n tirage</numerusform>
            <numerusform>%n tirages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [tunnel|tunnels]</source>
        <translation>
            <numerusform>%n tunnel</numerusform>
            <numerusform>%n tunnels</numerusform>
        </translation>
    </message>
    <message>
        <source>what happened</source>
        <translation>ce qui est arrivé</translation>
    </message>
    <message>
        <source>what chance predicts</source>
        <translation>ce que prévoit le hasard</translation>
    </message>
    <message>
        <source>the usual range</source>
        <translation>la fourchette habituelle</translation>
    </message>
    <message numerus="yes">
        <source>{names} [wins|share the win]!</source>
        <translation>
            <numerusform>{names} gagne&#xa0;!</numerusform>
            <numerusform>{names} gagnent ex æquo&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Level on {total} points, and on tickets completed, stations built and longest path too</source>
        <translation>Égalité à {total} points, et aussi aux destinations réussies, aux gares bâties et au plus long chemin</translation>
    </message>
    <message>
        <source>Level on {total} points, and on tickets completed and longest path too</source>
        <translation>Égalité à {total} points, et aussi aux destinations réussies et au plus long chemin</translation>
    </message>
    <message>
        <source>{total} points, {lead} ahead of {rival}</source>
        <translation>{total} points, soit {lead} d’avance sur {rival}</translation>
    </message>
    <message>
        <source>Level with {rival} on {total} points, but completed more tickets: {won} to {lost}</source>
        <translation>À égalité avec {rival} à {total} points, mais avec plus de destinations réussies&#xa0;: {won} contre {lost}</translation>
    </message>
    <message>
        <source>Level with {rival} on points and tickets done, but built fewer stations: {won} to {lost}</source>
        <translation>À égalité avec {rival} aux points et aux destinations, mais avec moins de gares&#xa0;: {won} contre {lost}</translation>
    </message>
    <message>
        <source>Tied with {rival} on points, tickets done and stations, but a longer path: {won} to {lost}</source>
        <translation>À égalité avec {rival} aux points, destinations et gares, mais avec un plus long chemin&#xa0;: {won} contre {lost}</translation>
    </message>
    <message>
        <source>Tied with {rival} on points and tickets done, but a longer path: {won} to {lost}</source>
        <translation>À égalité avec {rival} aux points et aux destinations, mais avec un plus long chemin&#xa0;: {won} contre {lost}</translation>
    </message>
    <message>
        <source>Why did I lose?</source>
        <translation>Pourquoi ai-je perdu&#xa0;?</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analyser la partie</translation>
    </message>
    <message numerus="yes">
        <source>[Bonus|Bonuses]</source>
        <translation>
            <numerusform>Bonus</numerusform>
            <numerusform>Bonus</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of the game</source>
        <translation>Graphique de la partie</translation>
    </message>
    <message>
        <source>{name}: {routes} after the routes, {total} at the end</source>
        <translation>{name}&#xa0;: {routes} après les routes, {total} à la fin</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>{done} of {held} done</source>
        <translation>{done} sur {held}</translation>
    </message>
    <message>
        <source>{count} unbuilt</source>
        <translation>{count} en réserve</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>See {name}’s tickets on the map</source>
        <translation>{name}&#xa0;: voir ses destinations sur le plateau</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>No rematch after all</source>
        <translation>Finalement, pas de revanche</translation>
    </message>
    <message>
        <source>Ask for a rematch</source>
        <translation>Demander une revanche</translation>
    </message>
    <message>
        <source>{name} {wins} ({points})</source>
        <translation>{name} {wins} ({points})</translation>
    </message>
    <message>
        <source>{count} pts</source>
        <translation>{count} pts</translation>
    </message>
    <message>
        <source>The series: {standings}</source>
        <translation>Le tournoi&#xa0;: {standings}</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>L’hôte a quitté la table</translation>
    </message>
    <message numerus="yes">
        <source>{names} [wants|want] a rematch</source>
        <translation>
            <numerusform>{names} veut une revanche</numerusform>
            <numerusform>{names} veulent une revanche</numerusform>
        </translation>
    </message>
    <message>
        <source>The host decides on a rematch</source>
        <translation>L’hôte décide de la revanche</translation>
    </message>
    <message>
        <source>Standings: {totals}</source>
        <translation>Classement&#xa0;: {totals}</translation>
    </message>
    <message>
        <source>Every route has scored by its length. Now the tickets are turned over.</source>
        <translation>Chaque route a rapporté selon sa longueur. On retourne maintenant les destinations.</translation>
    </message>
    <message>
        <source>Each station that was never built is worth {points}.</source>
        <translation>Chaque gare restée en réserve vaut {points}.</translation>
    </message>
    <message>
        <source>Unbuilt stations</source>
        <translation>Gares non bâties</translation>
    </message>
    <message>
        <source>The station in {city} borrows {route} from {owner}.</source>
        <translation>La gare bâtie à {city} emprunte {route} à {owner}.</translation>
    </message>
    <message>
        <source>A station helps</source>
        <translation>Une gare à la rescousse</translation>
    </message>
    <message>
        <source>{a} to {b}: the train gets through.</source>
        <translation>{a} – {b}&#xa0;: le train passe.</translation>
    </message>
    <message>
        <source>{a} to {b}: the train gets through, thanks to a station.</source>
        <translation>{a} – {b}&#xa0;: le train passe, grâce à une gare.</translation>
    </message>
    <message>
        <source>{a} and {b} were never joined.</source>
        <translation>{a} – {b}&#xa0;: les villes ne sont pas reliées.</translation>
    </message>
    <message>
        <source>Ticket {number} of {count}</source>
        <translation>Destination {number} sur {count}</translation>
    </message>
    <message>
        <source>One unbroken line of {cars}
over {routes}.</source>
        <translation>Une ligne continue de {cars}
sur {routes}.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [has the longest path: {cars} from end to end|tie for the longest path, {cars}, and each gets the bonus].</source>
        <translation>
            <numerusform>{names} a le plus long chemin&#xa0;: {cars} de bout en bout.</numerusform>
            <numerusform>{names} sont à égalité pour le plus long chemin, {cars}, et chacun gagne le bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Express</source>
        <translation>L’Express</translation>
    </message>
    <message>
        <source>The Globetrotter</source>
        <translation>Le Globe-trotter</translation>
    </message>
    <message>
        <source>Nobody completed a ticket, so nobody gets the bonus.</source>
        <translation>Personne n’a réussi de destination&#xa0;: personne ne gagne le bonus.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [completed {tickets}, the most of anyone|tie with {tickets} completed, and each gets the bonus].</source>
        <translation>
            <numerusform>{names} a réussi {tickets}, plus que tous les autres.</numerusform>
            <numerusform>{names} ont réussi {tickets} à égalité, et chacun gagne le bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Scoring, step by step</source>
        <translation>Décompte pas à pas</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>How the game went</source>
        <translation>Déroulement</translation>
    </message>
    <message>
        <source>How the points added up</source>
        <translation>L’évolution des points</translation>
    </message>
    <message>
        <source>{ticket}, completed</source>
        <translation>{ticket}, réussie</translation>
    </message>
    <message>
        <source>Tickets: {tickets}</source>
        <translation>Destinations&#xa0;: {tickets}</translation>
    </message>
    <message>
        <source>Final scoring</source>
        <translation>Décompte final</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Passer au résultat</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Arrow keys step · {space} pauses · {escape} skips</source>
        <translation>Flèches&#xa0;: pas à pas · {space}&#xa0;: pause · {escape}&#xa0;: passer</translation>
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
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>What the review found</source>
        <translation>Ce que l’analyse a trouvé</translation>
    </message>
    <message>
        <source>See it on the map</source>
        <translation>Voir sur le plateau</translation>
    </message>
    <message>
        <source>The review found no clear mistake. {name}’s chance of winning fell most here, from {before} to {after}, which may have been bad luck or a rival’s good move.</source>
        <translation>L’analyse n’a trouvé aucune erreur nette. C’est ici que {name} a vu ses chances de gagner baisser le plus, de {before} à {after}&#xa0;: peut-être par malchance, ou par un bon coup adverse.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Tour {number}</translation>
    </message>
    <message>
        <source>The biggest drop</source>
        <translation>La plus forte baisse</translation>
    </message>
    <message>
        <source>One route short</source>
        <translation>À une route près</translation>
    </message>
    <message>
        <source>A station unbuilt</source>
        <translation>Une gare oubliée</translation>
    </message>
    <message>
        <source>A better last turn</source>
        <translation>Un meilleur dernier tour</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Passage coupé</translation>
    </message>
    <message>
        <source>A station not needed</source>
        <translation>Une gare inutile</translation>
    </message>
    <message>
        <source>{points} in routes</source>
        <translation>{points} aux routes</translation>
    </message>
    <message>
        <source>{points} in tickets</source>
        <translation>{points} aux destinations</translation>
    </message>
    <message>
        <source>{points} in stations</source>
        <translation>{points} aux gares</translation>
    </message>
    <message>
        <source>{points} for the longest path</source>
        <translation>{points} au plus long chemin</translation>
    </message>
    <message>
        <source>{points} for the Globetrotter</source>
        <translation>{points} au Globe-trotter</translation>
    </message>
    <message>
        <source>Beside {rival}: {parts}.</source>
        <translation>Par rapport à {rival}&#xa0;: {parts}.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets] failed.</source>
        <translation>
            <numerusform>%n destination ratée.</numerusform>
            <numerusform>%n destinations ratées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The [ticket|tickets] {titles} failed.</source>
        <translation>
            <numerusform>Destination ratée&#xa0;: {titles}.</numerusform>
            <numerusform>Destinations ratées&#xa0;: {titles}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won with {points}</source>
        <translation>Gagne avec {points}</translation>
    </message>
    <message>
        <source>Lost a tie</source>
        <translation>Perd au départage</translation>
    </message>
    <message>
        <source>Lost by {points}</source>
        <translation>Perd de {points}</translation>
    </message>
    <message>
        <source>Everyone has chosen their tickets</source>
        <translation>Chacun a choisi ses destinations</translation>
    </message>
    <message>
        <source>Before the first turn</source>
        <translation>Avant le premier tour</translation>
    </message>
    <message>
        <source>Round {number}, the last turn</source>
        <translation>Tour {number}, le dernier</translation>
    </message>
    <message>
        <source>Round {number}, after {name}’s claim</source>
        <translation>Tour {number}, {name} vient de prendre la route</translation>
    </message>
    <message>
        <source>Round {number}, before {name}’s turn</source>
        <translation>Tour {number}, {name} va jouer</translation>
    </message>
    <message numerus="yes">
        <source>Flags mark the [ticket|tickets] {titles}</source>
        <translation>
            <numerusform>Les drapeaux marquent la destination {titles}</numerusform>
            <numerusform>Les drapeaux marquent les destinations {titles}</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay from here</source>
        <translation>Revoir à partir d’ici</translation>
    </message>
    <message>
        <source>Click a turn to see it, or twice to replay it</source>
        <translation>Cliquez sur un tour pour le voir, deux fois pour le revoir</translation>
    </message>
    <message>
        <source>Going over the game…</source>
        <translation>Analyse de la partie…</translation>
    </message>
    <message numerus="yes">
        <source>Stations: One costs a turn, a card and %n [point|points]. Rescuing an 8-point ticket gains you 16.</source>
        <translation>
            <numerusform>Gares&#xa0;: Chacune coûte un tour, une carte et %n point. Sauver une destination à 8 points vous en fait gagner 16.</numerusform>
            <numerusform>Gares&#xa0;: Chacune coûte un tour, une carte et %n points. Sauver une destination à 8 points vous en fait gagner 16.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Astuces</translation>
    </message>
    <message>
        <source>One railway: Keep tickets that overlap, so that one line serves several and grows toward the longest path.</source>
        <translation>Un seul réseau&#xa0;: Gardez des destinations qui se recoupent&#xa0;: une même ligne en sert plusieurs, et peut devenir le plus long chemin.</translation>
    </message>
    <message>
        <source>One railway: Keep tickets that overlap, so that one line serves several.</source>
        <translation>Un seul réseau&#xa0;: Gardez des destinations qui se recoupent&#xa0;: une même ligne en sert plusieurs.</translation>
    </message>
    <message>
        <source>Many tickets: Short ones along your line cost few cars, and each counts toward the Globetrotter.</source>
        <translation>Collectionnez&#xa0;: Les destinations courtes le long de votre ligne coûtent peu de wagons, et chacune compte pour le Globe-trotter.</translation>
    </message>
    <message>
        <source>Your plan: The board shows the fewest cars that would finish your tickets, and the line above your hand says which cards you lack. A route glows when it is in your plan and you can pay for it.</source>
        <translation>Votre plan&#xa0;: Le plateau montre comment réussir vos destinations avec le moins de wagons, et la ligne au-dessus de votre main dit quelles cartes vous manquent. Une route de votre plan brille quand vous pouvez la payer.</translation>
    </message>
    <message>
        <source>Stuck: Hint suggests a move and says why, and Enter plays it. In a game on one computer you can take back your last turn, which makes it a practice game.</source>
        <translation>En panne d’idées&#xa0;: «&#xa0;Conseil&#xa0;» propose un coup et dit pourquoi&#xa0;; Entrée le joue. Sur un seul ordinateur, vous pouvez annuler votre dernier tour&#xa0;: la partie devient alors un entraînement.</translation>
    </message>
    <message>
        <source>Gather first: A big hand gives nothing away, and lets you claim several routes in a row before anyone sees where you are going.</source>
        <translation>Piochez d’abord&#xa0;: Une main bien garnie ne trahit rien, et permet de prendre plusieurs routes de suite avant qu’on devine où vous allez.</translation>
    </message>
    <message>
        <source>Narrow places: Claim early the short routes that have no good way round. With two or three players, every double route is such a place.</source>
        <translation>Passages étroits&#xa0;: Prenez tôt les routes courtes difficiles à contourner. À deux ou trois joueurs, c’est le cas de chaque route double.</translation>
    </message>
    <message>
        <source>Draw blind: When nothing face up helps, the deck may give you a locomotive at half price.</source>
        <translation>À l’aveugle&#xa0;: Si aucune carte visible ne vous aide, la pioche peut vous offrir une locomotive à moitié prix.</translation>
    </message>
    <message>
        <source>Tunnels: Bring a spare card or two. The game shows your chances before you dig.</source>
        <translation>Tunnels&#xa0;: Prévoyez une ou deux cartes de plus. Le jeu affiche vos chances avant de creuser.</translation>
    </message>
    <message>
        <source>Count cars: Draw new tickets when your railway is large and the end is far off. Once anyone has ten cars or fewer, finish what you have.</source>
        <translation>Comptez les wagons&#xa0;: Tirez des destinations quand votre réseau est grand et que la fin est loin. Dès que quelqu’un n’a plus que dix wagons, terminez ce que vous avez.</translation>
    </message>
    <message>
        <source>Go long: A route of {long} cars earns {much} points in one turn, and one of {short} only {little}.</source>
        <translation>Voyez grand&#xa0;: Une route de {long} wagons rapporte {much} points en un tour, et une route de {short} seulement {little}.</translation>
    </message>
    <message>
        <source>Other ways to play</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Standard: There are 46 regular tickets. You must keep your long ticket, and several players may have a station in one city.</source>
        <translation>Standard&#xa0;: Il y a 46 destinations normales. Vous devez garder votre destination longue, et plusieurs joueurs peuvent avoir une gare dans la même ville.</translation>
    </message>
    <message>
        <source>Rulebook: As printed in 2005. There are 40 regular tickets, you may give back the long one, and a city holds only one station.</source>
        <translation>Officielles&#xa0;: Les règles imprimées en 2005. Il y a 40 destinations normales, vous pouvez rendre la longue, et chaque ville n’accueille qu’une gare.</translation>
    </message>
    <message>
        <source>House rules: When setting a table, the host can switch each of those three by itself, and change the cars, the tickets dealt and kept, and the bonuses.</source>
        <translation>Règles maison&#xa0;: En préparant la table, l’hôte peut régler séparément ces trois points, et changer les wagons, les destinations reçues et gardées, et les bonus.</translation>
    </message>
    <message>
        <source>USA: This map has no tunnels, ferries, stations or long tickets. You are dealt three tickets and keep at least two. It has ticket sets of its own.</source>
        <translation>USA&#xa0;: Ce plateau n’a ni tunnels, ni ferries, ni gares, ni destinations longues. Vous recevez trois destinations et en gardez au moins deux. Il a ses propres séries de destinations.</translation>
    </message>
    <message>
        <source>Other maps: Each sets its own numbers of cars, stations and tickets. The host can import one, and the guests receive it when they join. At a table, these pages give its own rules.</source>
        <translation>Autres plateaux&#xa0;: Chacun fixe son nombre de wagons, de gares et de destinations. L’hôte peut en importer un, que les invités reçoivent en arrivant. En cours de partie, ces pages donnent les règles de la table.</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Jouer à plusieurs</translation>
    </message>
    <message>
        <source>One computer: Take turns at the screen. A curtain hides your cards and tickets while you change places, unless you choose to play with open hands.</source>
        <translation>Un ordinateur&#xa0;: Relayez-vous devant l’écran. Un rideau cache vos cartes et vos destinations pendant que vous changez de place, sauf si vous jouez cartes sur table.</translation>
    </message>
    <message>
        <source>Several: One person hosts a table and reads out its code. The others, on the same network, choose Join a table.</source>
        <translation>Plusieurs&#xa0;: Une personne crée une table et lit son code à voix haute. Les autres, sur le même réseau, choisissent «&#xa0;Rejoindre une table&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing is lost: Every move is saved. If a laptop sleeps or the Wi-Fi drops, its seat is kept and it comes back by itself.</source>
        <translation>Rien ne se perd&#xa0;: Chaque coup est sauvegardé. Si un portable se met en veille ou que le Wi-Fi coupe, sa place est gardée et il revient tout seul.</translation>
    </message>
    <message>
        <source>Without the host: A host who has to go hands the table to a guest. If the host is just gone, a guest can choose to go on without them.</source>
        <translation>Sans l’hôte&#xa0;: Un hôte qui doit partir confie la table à un invité. S’il a disparu sans prévenir, un invité peut choisir de continuer sans lui.</translation>
    </message>
    <message>
        <source>A fair deck: Every player’s computer adds a secret to each draw, so nobody, not even the host, can choose a card or know the next one.</source>
        <translation>Pioche honnête&#xa0;: L’ordinateur de chaque joueur ajoute un secret à chaque tirage&#xa0;: personne, pas même l’hôte, ne peut choisir une carte ni connaître la suivante.</translation>
    </message>
    <message>
        <source>Checked: At the end, your own computer replays the whole game and tells you whether all was in order. A tampered program could peek at hands if it has hosted or has a spare key.</source>
        <translation>Vérification&#xa0;: À la fin, votre ordinateur rejoue toute la partie et vous dit si tout était en ordre. Un programme trafiqué pourrait regarder les mains s’il a été l’hôte ou a une clé de secours.</translation>
    </message>
    <message numerus="yes">
        <source>%n [station|stations]</source>
        <translation>
            <numerusform>%n gare</numerusform>
            <numerusform>%n gares</numerusform>
        </translation>
    </message>
    <message>
        <source>You begin with: {pieces}, 4 train cards, and {tickets}. The youngest player goes first.</source>
        <translation>Au départ&#xa0;: {pieces}, 4 cartes Wagon et {tickets}. Le plus jeune commence.</translation>
    </message>
    <message>
        <source>You begin with: {pieces}, 4 train cards, and a choice of {tickets}. The youngest player goes first.</source>
        <translation>Au départ&#xa0;: {pieces}, 4 cartes Wagon, et un choix parmi {tickets}. Le plus jeune commence.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Le principe</translation>
    </message>
    <message>
        <source>Red has joined both cities</source>
        <translation>Rouge a relié les deux villes</translation>
    </message>
    <message>
        <source>Your aim: Build railways across the map, and finish with the most points. Points come from the routes that you claim and from your secret tickets, each of which names two cities to join.</source>
        <translation>Votre but&#xa0;: Construisez des lignes de chemin de fer, et finissez avec le plus de points. Ils viennent des routes que vous prenez et de vos destinations secrètes, qui indiquent chacune deux villes à relier.</translation>
    </message>
    <message>
        <source>On your turn: Do just one of four things. Draw train cards, claim a route, draw tickets, or build a station.</source>
        <translation>À votre tour&#xa0;: Faites une seule de ces quatre actions&#xa0;: piocher des cartes Wagon, prendre une route, tirer des destinations ou bâtir une gare.</translation>
    </message>
    <message>
        <source>On your turn: Do just one of three things. Draw train cards, claim a route, or draw tickets.</source>
        <translation>À votre tour&#xa0;: Faites une seule de ces trois actions&#xa0;: piocher des cartes Wagon, prendre une route ou tirer des destinations.</translation>
    </message>
    <message>
        <source>The end: When someone is down to two cars or fewer, everyone has one last turn.</source>
        <translation>La fin&#xa0;: Quand quelqu’un n’a plus que deux wagons ou moins, chacun joue une dernière fois.</translation>
    </message>
    <message>
        <source>Drawing cards</source>
        <translation>Piocher des cartes</translation>
    </message>
    <message>
        <source>The deck, and the five cards that lie face up</source>
        <translation>La pioche, et les cinq cartes visibles</translation>
    </message>
    <message>
        <source>Take two: One at a time, from the face-up cards or blind from the deck. A face-up card is replaced at once, and your hand has no limit.</source>
        <translation>Prenez-en deux&#xa0;: Une à la fois, parmi les cartes visibles ou à l’aveugle dans la pioche. Une carte visible est aussitôt remplacée, et votre main n’a pas de limite.</translation>
    </message>
    <message>
        <source>Locomotives: They stand in for any colour. A face-up locomotive is your whole turn, so it cannot be your second card. One that you draw blind counts as just one card.</source>
        <translation>Locomotives&#xa0;: Ce sont des jokers. Une locomotive visible coûte tout le tour&#xa0;: elle ne peut donc pas être votre deuxième carte. Piochée à l’aveugle, elle ne compte que pour une carte.</translation>
    </message>
    <message>
        <source>Too many: Whenever three of the five face-up cards are locomotives, all five are swept away and new ones laid.</source>
        <translation>Trop de jokers&#xa0;: Dès que trois des cinq cartes visibles sont des locomotives, on les défausse toutes les cinq et on en retourne d’autres.</translation>
    </message>
    <message>
        <source>The deck: It holds 12 cards of each of 8 colours, and 14 locomotives. When it runs out, the discards take its place.</source>
        <translation>La pioche&#xa0;: Elle contient 12 cartes de chacune des 8 couleurs, et 14 locomotives. Quand elle est vide, la défausse la remplace.</translation>
    </message>
    <message>
        <source>Blue paid three green for this one</source>
        <translation>Bleu l’a payée trois cartes vertes</translation>
    </message>
    <message numerus="yes">
        <source>%n [car earns|cars earn] {points}</source>
        <translation>
            <numerusform>%n wagon en rapporte {points}</numerusform>
            <numerusform>%n wagons en rapportent {points}</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side: Nobody may own two tracks between the same two cities. With two or three players, claiming one track closes the rest.</source>
        <translation>Côte à côte&#xa0;: Personne ne peut posséder deux voies entre les deux mêmes villes. À deux ou trois joueurs, prendre une voie ferme les autres.</translation>
    </message>
    <message>
        <source>Double routes: Nobody may own both tracks. With two or three players, claiming one track closes the other.</source>
        <translation>Routes doubles&#xa0;: Personne ne peut posséder les deux voies. À deux ou trois joueurs, en prendre une ferme l’autre.</translation>
    </message>
    <message>
        <source>Claiming routes</source>
        <translation>Prendre une route</translation>
    </message>
    <message>
        <source>Pay: One card for each space, in the route’s colour. A gray route takes any one colour. Any free route will do, even one far from your others.</source>
        <translation>Le prix&#xa0;: Une carte par case, de la couleur de la route. Une route grise se paie avec une seule couleur, au choix. Toute route libre convient, même loin des vôtres.</translation>
    </message>
    <message>
        <source>Score: {scores}.</source>
        <translation>Les points&#xa0;: {scores}.</translation>
    </message>
    <message>
        <source>One way to pay for Roma – Palermo</source>
        <translation>Une façon de payer Roma – Palermo</translation>
    </message>
    <message>
        <source>Spot one: A ferry crosses water, with ripples along its spaces and a locomotive printed on one or more of them.</source>
        <translation>Les repérer&#xa0;: Un ferry traverse l’eau. Ses cases sont bordées de vaguelettes, et au moins l’une d’elles porte une locomotive.</translation>
    </message>
    <message>
        <source>Pay: A locomotive card for each printed locomotive, and the rest in any one colour. More locomotives may stand in, as usual.</source>
        <translation>Le prix&#xa0;: Une carte Locomotive par locomotive dessinée, et le reste d’une seule couleur, au choix. D’autres locomotives peuvent servir de jokers, comme toujours.</translation>
    </message>
    <message>
        <source>Plan ahead: If a ticket takes you over the water, put locomotives by early.</source>
        <translation>Anticipez&#xa0;: Si une destination vous fait traverser l’eau, mettez tôt des locomotives de côté.</translation>
    </message>
    <message>
        <source>You lay two green</source>
        <translation>Vous posez deux vertes</translation>
    </message>
    <message>
        <source>A green and a locomotive: pay two more</source>
        <translation>Verte et locomotive&#xa0;: payez-en deux de plus</translation>
    </message>
    <message>
        <source>Dig: A tunnel’s spaces have jagged edges. Lay the usual cards, and three more are turned up from the deck.</source>
        <translation>Creusez&#xa0;: Les cases d’un tunnel ont des bords dentelés. Posez les cartes habituelles, puis on en retourne trois de la pioche.</translation>
    </message>
    <message>
        <source>Pay extra: Each one that is a locomotive, or of the colour that you laid, costs one more card of that colour or a locomotive. If you laid only locomotives, only locomotives count, and only they can pay.</source>
        <translation>Le supplément&#xa0;: Chaque locomotive ou carte de la couleur posée coûte une carte de plus, de cette couleur ou locomotive. Si vous n’avez posé que des locomotives, elles seules comptent, et elles seules peuvent payer.</translation>
    </message>
    <message>
        <source>Or give up: If you cannot or will not pay, you take your cards back and your turn is over.</source>
        <translation>Ou renoncez&#xa0;: Si vous ne pouvez pas ou ne voulez pas payer, vous reprenez vos cartes et votre tour est fini.</translation>
    </message>
    <message>
        <source>Pay: You have one station, and it costs any one card.</source>
        <translation>Le prix&#xa0;: Vous avez une gare, qui coûte une carte au choix.</translation>
    </message>
    <message numerus="yes">
        <source>Pay: You have %n stations. The first costs one card, and each after it one more than the last, all of one colour.</source>
        <translation>
            <numerusform>Le prix&#xa0;: Vous avez %n gare. La première coûte une carte, et chacune des suivantes une de plus, toutes de la même couleur.</numerusform>
            <numerusform>Le prix&#xa0;: Vous avez %n gares. La première coûte une carte, et chacune des suivantes une de plus, toutes de la même couleur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where: In any city where you have none yet, even if a rival has one there.</source>
        <translation>Où&#xa0;: Dans toute ville où vous n’en avez pas encore, même si un adversaire y a la sienne.</translation>
    </message>
    <message>
        <source>Where: In any city that has no station yet.</source>
        <translation>Où&#xa0;: Dans toute ville qui n’a pas encore de gare.</translation>
    </message>
    <message>
        <source>Or save it: Each station that you never build is worth {points}.</source>
        <translation>Ou gardez-la&#xa0;: Chaque gare que vous ne bâtissez pas vaut {points}.</translation>
    </message>
    <message>
        <source>The first costs one card</source>
        <translation>La première&#xa0;: une carte</translation>
    </message>
    <message>
        <source>It costs one card</source>
        <translation>Elle coûte une carte</translation>
    </message>
    <message>
        <source>The second, two alike</source>
        <translation>La deuxième&#xa0;: deux pareilles</translation>
    </message>
    <message>
        <source>Borrow a route: A station lets your tickets use one of a rival’s routes out of the station’s city. Here Red reaches Berlin over Yellow’s line. The game picks the best route for you at the end. It does not count toward the longest path.</source>
        <translation>Empruntez&#xa0;: Avec une gare, vos destinations peuvent passer par une route adverse qui part de la ville de cette gare. Ici, Rouge atteint Berlin par la ligne de Jaune. À la fin, le jeu choisit pour vous la meilleure route. Elle ne compte pas pour le plus long chemin.</translation>
    </message>
    <message>
        <source>For the longest path</source>
        <translation>Pour le plus long chemin</translation>
    </message>
    <message>
        <source>For the most tickets completed</source>
        <translation>Pour le plus de destinations réussies</translation>
    </message>
    <message>
        <source>Add up: Your routes, and your tickets won and lost.</source>
        <translation>Additionnez&#xa0;: Vos routes, et vos destinations réussies ou ratées.</translation>
    </message>
    <message>
        <source>A tie: It goes to most tickets completed, then the longer path.</source>
        <translation>Égalité&#xa0;: L’emporte qui a réussi le plus de destinations, puis qui a le plus long chemin.</translation>
    </message>
    <message>
        <source>A tie: It goes to most tickets completed, then fewest stations built, then the longer path.</source>
        <translation>Égalité&#xa0;: L’emporte qui a réussi le plus de destinations, puis qui a bâti le moins de gares, puis qui a le plus long chemin.</translation>
    </message>
    <message>
        <source>Add up: Your routes, your tickets won and lost, and {points} for each station not built.</source>
        <translation>Additionnez&#xa0;: Vos routes, vos destinations réussies ou ratées, et +{points} par gare non bâtie.</translation>
    </message>
    <message>
        <source>The Express: {points} more go to the longest unbroken path of one player’s own cars. It may loop, but uses no route twice. All who tie for it get the {points}.</source>
        <translation>L’Express&#xa0;: Un bonus de +{points} récompense le plus long chemin continu fait des wagons d’un seul joueur. Il peut faire des boucles, mais pas passer deux fois par la même route. En cas d’égalité, chacun marque +{points}.</translation>
    </message>
    <message>
        <source>The Globetrotter: {points} more go to whoever completes the most tickets, and to all who tie. If no ticket is completed, nobody gets them.</source>
        <translation>Le Globe-trotter&#xa0;: Un bonus de +{points} récompense qui réussit le plus de destinations, et chacun en cas d’égalité. Si aucune n’est réussie, personne ne le gagne.</translation>
    </message>
    <message>
        <source>The final score</source>
        <translation>Le score final</translation>
    </message>
    <message>
        <source>Last round: It begins when a player ends a turn with two cars or fewer. Everyone, that player too, has one more turn.</source>
        <translation>Dernier tour&#xa0;: Il commence quand un joueur finit son tour avec deux wagons ou moins. Chacun joue encore une fois, lui aussi.</translation>
    </message>
    <message>
        <source>No bonus: In this game there is none for the longest path or the most tickets.</source>
        <translation>Pas de bonus&#xa0;: Dans cette partie, il n’y en a ni pour le plus long chemin ni pour le plus de destinations.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>How to play: {map}</source>
        <translation>Comment jouer&#xa0;: {map}</translation>
    </message>
    <message>
        <source>Green needs one more route</source>
        <translation>Il manque une route à Vert</translation>
    </message>
    <message>
        <source>Those that you give back leave the game.</source>
        <translation>Celles que vous rendez sortent du jeu.</translation>
    </message>
    <message>
        <source>Regular ones that you give back go under the pile, and long ones leave the game.</source>
        <translation>Les normales que vous rendez vont sous la pile, et les longues sortent du jeu.</translation>
    </message>
    <message>
        <source>Those that you give back go under the pile.</source>
        <translation>Celles que vous rendez vont sous la pile.</translation>
    </message>
    <message>
        <source>Win or lose: At the end, a ticket adds its points if your routes join its two cities, by any path. If they do not, it takes that many away.</source>
        <translation>Réussie ou ratée&#xa0;: À la fin, une destination rapporte ses points si vos routes relient ses deux villes, par n’importe quel chemin. Sinon, elle vous en fait perdre autant.</translation>
    </message>
    <message>
        <source>At the start: {deal} {refused}</source>
        <translation>Au départ&#xa0;: {deal} {refused}</translation>
    </message>
    <message>
        <source>In all: This game has {tickets}.</source>
        <translation>En tout&#xa0;: Cette partie compte {tickets}.</translation>
    </message>
    <message>
        <source>A game is played with one set. Choose it with the map, before the game begins.</source>
        <translation>Une partie se joue avec une seule série. Choisissez-la avec le plateau, avant de commencer.</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>{title} (this game)</source>
        <translation>{title} (cette partie)</translation>
    </message>
    <message>
        <source>House rules (this game)</source>
        <translation>Règles maison (cette partie)</translation>
    </message>
    <message>
        <source>Its sets are the base tickets, 1910, Mega and Big Cities. In 1910 and Mega, the Globetrotter gives 15 points for the most tickets completed.</source>
        <translation>Ses séries sont le jeu de base, 1910, Méga et Grandes villes. Dans 1910 et Méga, le Globe-trotter rapporte 15 points à qui réussit le plus de destinations.</translation>
    </message>
    <message>
        <source>USA</source>
        <translation>USA</translation>
    </message>
    <message>
        <source>Ticket sets</source>
        <translation>Les séries</translation>
    </message>
    <message numerus="yes">
        <source>%n long [ticket|tickets]</source>
        <translation>
            <numerusform>%n destination longue</numerusform>
            <numerusform>%n destinations longues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n regular [one|ones]</source>
        <translation>
            <numerusform>%n normale</numerusform>
            <numerusform>%n normales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw more: Spend a turn to take %n [ticket|tickets]. [It is|They are] yours for good, and secret until the end.</source>
        <translation>
            <numerusform>En tirer d’autres&#xa0;: Consacrez un tour à tirer %n destination. Elle est à vous pour de bon, et reste secrète jusqu’à la fin.</numerusform>
            <numerusform>En tirer d’autres&#xa0;: Consacrez un tour à tirer %n destinations. Elles sont à vous pour de bon, et restent secrètes jusqu’à la fin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw more: Spend a turn to see {tickets}, and keep at least {least}. What you keep is yours for good, and secret until the end.</source>
        <translation>En tirer d’autres&#xa0;: Consacrez un tour à regarder {tickets}, et gardez-en au moins {least}. Celles-là sont à vous pour de bon, et restent secrètes jusqu’à la fin.</translation>
    </message>
    <message numerus="yes">
        <source>You are dealt {tickets}, and keep [it|them all].</source>
        <translation>
            <numerusform>Vous recevez {tickets}, et vous la gardez.</numerusform>
            <numerusform>Vous recevez {tickets}, et vous les gardez toutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep at least {least}, of which exactly one is long.</source>
        <translation>Vous recevez {tickets}, et en gardez au moins {least}, dont exactement une longue.</translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep at least {least}, of which at most one is long.</source>
        <translation>Vous recevez {tickets}, et en gardez au moins {least}, dont une longue au plus.</translation>
    </message>
    <message numerus="yes">
        <source>You are dealt {tickets}, and keep the long [one|ones] and at least {least} of the others.</source>
        <translation>
            <numerusform>Vous recevez {tickets}, et gardez la longue et au moins {least} des autres.</numerusform>
            <numerusform>Vous recevez {tickets}, et gardez les longues et au moins {least} des autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are dealt {tickets}, and keep any {least} or more.</source>
        <translation>Vous recevez {tickets}, et en gardez au moins {least}, au choix.</translation>
    </message>
    <message>
        <source>tunnel</source>
        <translation>tunnel</translation>
    </message>
    <message>
        <source>ferry</source>
        <translation>ferry</translation>
    </message>
    <message>
        <source>Type a city or two to find them</source>
        <translation>Tapez une ou deux villes pour les trouver</translation>
    </message>
    <message>
        <source>That is one of this set’s optional tickets. Add them in “Map and rules”.</source>
        <translation>C’est une destination facultative de cette série. Ajoutez-les dans «&#xa0;Plateau et règles&#xa0;».</translation>
    </message>
    <message>
        <source>Not in this set, but in {sets}. In “Map and rules”, choose the set or “Any printed ticket”.</source>
        <translation>Pas dans cette série, mais dans {sets}. Dans «&#xa0;Plateau et règles&#xa0;», choisissez cette série ou «&#xa0;Toutes les destinations&#xa0;».</translation>
    </message>
    <message>
        <source>The map has no such route.</source>
        <translation>Cette route n’existe pas sur ce plateau.</translation>
    </message>
    <message>
        <source>The map has no such ticket.</source>
        <translation>Cette destination n’existe pas sur ce plateau.</translation>
    </message>
    <message>
        <source>Leave the scorer</source>
        <translation>Quitter le décompte</translation>
    </message>
    <message>
        <source>That cannot be. {reason}</source>
        <translation>Ce n’est pas possible. {reason}</translation>
    </message>
    <message>
        <source>Taken away from {name}: {thing}</source>
        <translation>{name} n’a plus {thing}</translation>
    </message>
    <message>
        <source>{name} owns the route {thing}</source>
        <translation>{name} possède la route {thing}</translation>
    </message>
    <message>
        <source>{name} has a station in {thing}</source>
        <translation>{name} a une gare à {thing}</translation>
    </message>
    <message>
        <source>{name} holds the ticket {thing}</source>
        <translation>{name} a la destination {thing}</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Score the game</source>
        <translation>Compter les points</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <comment>a person</comment>
        <translation>Retirer {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Their routes, stations and tickets go too.</source>
        <translation>Ses routes, ses gares et ses destinations disparaissent aussi.</translation>
    </message>
    <message>
        <source>Pick {name}’s tickets from the list. Click a city to see only its tickets.</source>
        <translation>{name}&#xa0;: choisissez ses destinations dans la liste. Cliquez sur une ville pour filtrer.</translation>
    </message>
    <message>
        <source>Click {name}’s routes, and the cities with their stations. Click again to take one away.</source>
        <translation>{name}&#xa0;: cliquez sur ses routes, et sur les villes de ses gares. Un second clic les retire.</translation>
    </message>
    <message>
        <source>Click {name}’s routes. Click again to take one away.</source>
        <translation>{name}&#xa0;: cliquez sur ses routes. Un second clic les retire.</translation>
    </message>
    <message>
        <source>{name} has no tickets yet: choose Tickets, on the right</source>
        <translation>{name} n’a pas encore de destinations&#xa0;: choisissez «&#xa0;Destinations&#xa0;», à droite</translation>
    </message>
    <message>
        <source>{laid} of {all} cars</source>
        <translation>Wagons&#xa0;: {laid}/{all}</translation>
    </message>
    <message>
        <source>Name for {color}</source>
        <translation>Nom pour {color}</translation>
    </message>
    <message>
        <source>+ Add {color}</source>
        <translation>+ Ajouter {color}</translation>
    </message>
    <message>
        <source>Add {color}</source>
        <translation>Ajouter {color}</translation>
    </message>
    <message>
        <source>Mark for {name}</source>
        <translation>Marquer pour {name}</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>Map and rules…</source>
        <translation>Plateau et règles…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>An unsaved position cannot be restored</source>
        <translation>Une position non enregistrée est irrécupérable</translation>
    </message>
    <message>
        <source>The routes, stations and tickets that you marked have not been saved.</source>
        <translation>Les routes, gares et destinations que vous avez marquées ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>The result stays in the statistics.</source>
        <translation>Le résultat reste dans les statistiques.</translation>
    </message>
    <message>
        <source>Discard this position?</source>
        <translation>Abandonner cette position&#xa0;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Opening {file}…</source>
        <translation>Ouverture du fichier {file}…</translation>
    </message>
    <message>
        <source>This position cannot be opened</source>
        <translation>Impossible d’ouvrir cette position</translation>
    </message>
    <message>
        <source>This is the unsaved position that you were marking. Clear starts a new one.</source>
        <translation>Voici la position non enregistrée que vous marquiez. «&#xa0;Effacer&#xa0;» en commence une autre.</translation>
    </message>
    <message>
        <source>A crash would lose these marks, unless you save them. {reason}</source>
        <translation>Un plantage ferait perdre ces marques, sauf si vous les enregistrez. {reason}</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Enregistrée sous {file}</translation>
    </message>
    <message>
        <source>Saving {file}…</source>
        <translation>Enregistrement du fichier {file}…</translation>
    </message>
    <message>
        <source>The position was not saved</source>
        <translation>La position n’a pas été enregistrée</translation>
    </message>
    <message numerus="yes">
        <source>Taken away, as this set does not have [it|them]: {tickets}</source>
        <translation>
            <numerusform>Retirée, car absente de cette série&#xa0;: {tickets}</numerusform>
            <numerusform>Retirées, car absentes de cette série&#xa0;: {tickets}</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Change the position</source>
        <translation>‹ Modifier la position</translation>
    </message>
    <message>
        <source>Add to statistics</source>
        <translation>Ajouter aux statistiques</translation>
    </message>
    <message>
        <source>The statistics go by name, and some of these players are called only by their colours.</source>
        <translation>Les statistiques sont tenues par nom, et certains de ces joueurs ne portent que celui de leur couleur.</translation>
    </message>
    <message>
        <source>Name the players first?</source>
        <translation>Nommer d’abord les joueurs&#xa0;?</translation>
    </message>
    <message>
        <source>Add as it is</source>
        <translation>Ajouter tel quel</translation>
    </message>
    <message>
        <source>Name them</source>
        <translation>Les nommer</translation>
    </message>
    <message>
        <source>Added to the statistics</source>
        <translation>Ajouté aux statistiques</translation>
    </message>
    <message>
        <source>The result was not added</source>
        <translation>Le résultat n’a pas été ajouté</translation>
    </message>
    <message>
        <source>Map and rules</source>
        <translation>Plateau et règles</translation>
    </message>
    <message>
        <source>Ticket set</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>Lecture du plateau…</translation>
    </message>
    <message>
        <source>Any printed ticket</source>
        <translation>Toutes les destinations</translation>
    </message>
    <message numerus="yes">
        <source>{tickets} [is|are] not in this set, and will be taken away.</source>
        <translation>
            <numerusform>{tickets} n’est pas dans cette série, et sera retirée.</numerusform>
            <numerusform>{tickets} ne sont pas dans cette série, et seront retirées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shows the routes that would finish your tickets, and the cards that they need.</source>
        <translation>Montre les routes qui termineraient vos destinations, et les cartes qu’elles demandent.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>size</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Très grande</translation>
    </message>
    <message>
        <source>Planning aids (off at this table)</source>
        <translation>Aide du plan (désactivée à cette table)</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>{why}. This setting lasts until you close the window.</source>
        <translation>{why}. Ce réglage vaut jusqu’à la fermeture de la fenêtre.</translation>
    </message>
    <message>
        <source>As this computer ({language})</source>
        <translation>Celle de l’ordinateur ({language})</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>{full} full screen · {mute} sound · {rules} rules · {quit} quit</source>
        <translation>{full} plein écran · {mute} son · {rules} règles · {quit} quitter</translation>
    </message>
    <message>
        <source>Spare key</source>
        <translation>Clé de secours</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Me demander</translation>
    </message>
    <message>
        <source>Give one</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Give none</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>With one, your only guest can go on without you, but their computer could see your cards.</source>
        <translation>Avec cette clé, un invité seul peut continuer sans vous, mais son ordinateur pourrait voir vos cartes.</translation>
    </message>
    <message>
        <source>City names</source>
        <translation>Noms des villes</translation>
    </message>
    <message>
        <source>As on the board</source>
        <translation>Comme sur le plateau</translation>
    </message>
    <message>
        <source>In my language</source>
        <translation>Dans ma langue</translation>
    </message>
    <message>
        <source>The language and the city names change when you return to the first screen.</source>
        <translation>La langue et les noms des villes changeront à votre retour à l’accueil.</translation>
    </message>
    <message>
        <source>This computer cannot play the sounds. The command “ttr-qt doctor” says why.</source>
        <translation>Cet ordinateur ne peut pas jouer les sons. La commande «&#xa0;ttr-qt doctor&#xa0;» dit pourquoi.</translation>
    </message>
    <message>
        <source>Opening the game…</source>
        <translation>Ouverture de la partie…</translation>
    </message>
    <message>
        <source>This game was saved on another computer. No cards are shown until you say who you are.</source>
        <translation>Cette partie a été sauvegardée sur un autre ordinateur. Aucune carte n’est montrée tant que vous n’avez pas dit qui vous êtes.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui êtes-vous&#xa0;?</translation>
    </message>
    <message>
        <source>This computer still holds {name}’s seat. Return to it, and the game goes on when its host continues it.</source>
        <translation>{name} a toujours sa place sur cet ordinateur. Reprenez-la, et la partie continuera quand son hôte la rouvrira.</translation>
    </message>
    <message>
        <source>Return to {name}’s seat</source>
        <translation>Reprendre la place&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Choose one of these only if the game’s own host will not go on with it.</source>
        <translation>Ne choisissez ci-dessous que si l’hôte de la partie ne compte pas la continuer.</translation>
    </message>
    <message>
        <source>This copy ends at move {copy}, and you have seen move {seen}.</source>
        <translation>Cette copie s’arrête au coup {copy}, et vous avez vu le coup {seen}.</translation>
    </message>
    <message>
        <source>Host it as {name}</source>
        <translation>L’héberger&#xa0;: je suis {name}</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Je suis {name}</translation>
    </message>
    <message>
        <source>This computer hosts the game from now on.</source>
        <translation>Cet ordinateur héberge désormais la partie.</translation>
    </message>
    <message numerus="yes">
        <source>{names} [plays|play] here too, behind the hand-over screen.</source>
        <translation>
            <numerusform>{names} joue aussi ici, derrière le rideau.</numerusform>
            <numerusform>{names} jouent aussi ici, derrière le rideau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} can return with Continue.</source>
        <translation>
            <numerusform>{names} peut revenir avec «&#xa0;Continuer&#xa0;».</numerusform>
            <numerusform>{names} peuvent revenir avec «&#xa0;Continuer&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>This file stops at move {here}, but the game has since been played to its end.</source>
        <translation>Ce fichier s’arrête au coup {here}, mais la partie a depuis été jouée jusqu’au bout.</translation>
    </message>
    <message>
        <source>This file stops at move {here}, but the game has since been taken back to move {there}.</source>
        <translation>Ce fichier s’arrête au coup {here}, mais la partie a depuis été ramenée au coup {there}.</translation>
    </message>
    <message>
        <source>This file stops at move {here}, but another save of the same game is at move {there}.</source>
        <translation>Ce fichier s’arrête au coup {here}, mais une autre sauvegarde de la même partie en est au coup {there}.</translation>
    </message>
    <message>
        <source>Going on from this file winds the game back.</source>
        <translation>Repartir de ce fichier ramène la partie en arrière.</translation>
    </message>
    <message>
        <source>Which save do you mean?</source>
        <translation>Quelle sauvegarde voulez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Go back to move {number}</source>
        <translation>Revenir au coup {number}</translation>
    </message>
    <message>
        <source>See the finished game</source>
        <translation>Voir la partie terminée</translation>
    </message>
    <message>
        <source>Go on from move {number}</source>
        <translation>Continuer au coup {number}</translation>
    </message>
    <message>
        <source>Your game with {names} is not finished. It stays in your list if you lay a new table.</source>
        <translation>Votre partie avec {names} n’est pas terminée. Elle reste dans votre liste si vous créez une nouvelle table.</translation>
    </message>
    <message>
        <source>Your game with {names} is over, but not everyone saw its end. At its table they get the result, and Play Again starts a new game.</source>
        <translation>Votre partie avec {names} est terminée, mais tout le monde n’a pas vu la fin. À sa table, chacun reçoit le résultat, et «&#xa0;Rejouer&#xa0;» lance une nouvelle partie.</translation>
    </message>
    <message>
        <source>Back to the last table?</source>
        <translation>Retourner à la dernière table&#xa0;?</translation>
    </message>
    <message>
        <source>Lay a new table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>Open that table</source>
        <translation>Rouvrir cette table</translation>
    </message>
    <message>
        <source>Continue that game</source>
        <translation>Continuer cette partie</translation>
    </message>
    <message>
        <source>Go on with your game?</source>
        <translation>Continuer votre partie&#xa0;?</translation>
    </message>
    <message>
        <source>You have not finished your guided game yet.</source>
        <translation>Vous n’avez pas encore fini votre partie guidée.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Someone was away when this game ended. Open its table again, and when they choose Continue they get the result, their check of the game and their own copy.</source>
        <translation>Quelqu’un n’était pas là à la fin de cette partie. Rouvrez sa table&#xa0;: en choisissant «&#xa0;Continuer&#xa0;», cette personne recevra le résultat, sa vérification et sa propre copie.</translation>
    </message>
    <message>
        <source>Not everyone saw the end</source>
        <translation>Tout le monde n’a pas vu la fin</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Ouvrir la table</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Votre couleur</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Whom will you play? They grow stronger from left to right.</source>
        <translation>Qui voulez-vous affronter&#xa0;? Les plus forts sont à droite.</translation>
    </message>
    <message>
        <source>The rules are those that you last chose. “More choices” changes them.</source>
        <translation>Les règles sont celles de votre dernier choix. «&#xa0;Plus d’options&#xa0;» permet d’en changer.</translation>
    </message>
    <message>
        <source>The ladder…</source>
        <translation>Les défis…</translation>
    </message>
    <message>
        <source>All aboard!</source>
        <translation>En voiture&#xa0;!</translation>
    </message>
    <message>
        <source>Nothing to continue</source>
        <translation>Rien à continuer</translation>
    </message>
    <message>
        <source>No unfinished game was found.</source>
        <translation>Aucune partie en cours n’a été trouvée.</translation>
    </message>
    <message>
        <source>The game cannot begin</source>
        <translation>La partie ne peut pas commencer</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Impossible d’ouvrir ce fichier</translation>
    </message>
    <message>
        <source>The statistics already have this result, of {date}:</source>
        <translation>Les statistiques contiennent déjà ce résultat, du {date}&#xa0;:</translation>
    </message>
    <message>
        <source>Is this the same game?</source>
        <translation>Est-ce la même partie&#xa0;?</translation>
    </message>
    <message>
        <source>No, add another</source>
        <translation>Non, l’ajouter</translation>
    </message>
    <message>
        <source>Yes, replace it</source>
        <translation>Oui, le remplacer</translation>
    </message>
    <message numerus="yes">
        <source>[Win|Wins]</source>
        <translation>
            <numerusform>Victoire</numerusform>
            <numerusform>Victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{wins}, %n shared</source>
        <translation>
            <numerusform>{wins}, %n ex æquo</numerusform>
            <numerusform>{wins}, %n ex æquo</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message numerus="yes">
        <source>[Game|Games]</source>
        <translation>
            <numerusform>Partie</numerusform>
            <numerusform>Parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Score moyen</translation>
    </message>
    <message numerus="yes">
        <source>[Ticket|Tickets] done</source>
        <translation>
            <numerusform>Destination réussie</numerusform>
            <numerusform>Destinations réussies</numerusform>
        </translation>
    </message>
    <message>
        <source>Has beaten no bot yet</source>
        <translation>N’a encore battu aucun robot</translation>
    </message>
    <message>
        <source>Has beaten {names}</source>
        <translation>A battu {names}</translation>
    </message>
    <message>
        <source>{name}’s games will count for the name that you choose or type, and that name stays.</source>
        <translation>Les parties jouées par {name} compteront pour le nom que vous choisissez ou tapez, et c’est ce nom qui reste.</translation>
    </message>
    <message>
        <source>Merge names</source>
        <translation>Fusionner des noms</translation>
    </message>
    <message>
        <source>Count these games for</source>
        <translation>Compter ces parties pour</translation>
    </message>
    <message>
        <source>Already merged into this name</source>
        <translation>Déjà fusionnés avec ce nom</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Unmerge</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>Unmerge {name}</source>
        <translation>Séparer {name}</translation>
    </message>
    <message numerus="yes">
        <source>They played against each other in %n [game|games], where only {name}’s seat would count.</source>
        <translation>
            <numerusform>Ils se sont affrontés dans %n partie, où seule compterait la place tenue par {name}.</numerusform>
            <numerusform>Ils se sont affrontés dans %n parties, où seule compterait la place tenue par {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>{name}, rated {rating}: {games}</source>
        <translation>{name}, cote {rating}&#xa0;: {games}</translation>
    </message>
    <message numerus="yes">
        <source>%n [game|games]</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>{name}: finished ahead of them in {ahead}, level in {tied} and behind in {behind}</source>
        <translation>Contre {name}&#xa0;: {ahead} fois devant, {tied} fois à égalité et {behind} fois derrière</translation>
    </message>
    <message>
        <source>{name} (bot)</source>
        <translation>{name} (robot)</translation>
    </message>
    <message>
        <source>Merge names…</source>
        <translation>Fusionner des noms…</translation>
    </message>
    <message>
        <source>It rises most for finishing ahead of strong players</source>
        <translation>Elle monte surtout en devançant des joueurs forts</translation>
    </message>
    <message>
        <source>ahead – level – behind</source>
        <translation>devant – à égalité – derrière</translation>
    </message>
    <message>
        <source>also {names}</source>
        <translation>alias {names}</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} opponents beaten</source>
        <translation>
            <numerusform>%n adversaire battu sur {all}</numerusform>
            <numerusform>%n adversaires battus sur {all}</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of the rating</source>
        <translation>Graphique de la cote</translation>
    </message>
    <message>
        <source>Lowest {low}, highest {high}, now {now}</source>
        <translation>Au plus bas {low}, au plus haut {high}, actuellement {now}</translation>
    </message>
    <message>
        <source>Change a cardboard result</source>
        <translation>Modifier une partie réelle</translation>
    </message>
    <message>
        <source>Add a cardboard result</source>
        <translation>Ajouter une partie réelle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Tickets done</source>
        <translation>Destinations réussies</translation>
    </message>
    <message>
        <source>The tie went to</source>
        <translation>Vainqueur au départage</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Jouée le</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Add the result</source>
        <translation>Ajouter le résultat</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Victoire partagée</translation>
    </message>
    <message>
        <source>Player {number}: name</source>
        <translation>Joueur {number}&#xa0;: nom</translation>
    </message>
    <message>
        <source>Player {number}: score</source>
        <translation>Joueur {number}&#xa0;: score</translation>
    </message>
    <message>
        <source>Player {number}: tickets done</source>
        <translation>Joueur {number}&#xa0;: destinations réussies</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>{name} needs a score, as a whole number</source>
        <translation>Il faut un score pour {name}, en nombre entier</translation>
    </message>
    <message>
        <source>Give the number of tickets that {name} completed, or leave it out</source>
        <translation>Indiquez combien de destinations {name} a réussies, ou laissez vide</translation>
    </message>
    <message>
        <source>Cardboard results</source>
        <translation>Parties réelles</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove this result?</source>
        <translation>Supprimer ce résultat&#xa0;?</translation>
    </message>
    <message>
        <source>Save for a spreadsheet…</source>
        <translation>Exporter pour un tableur…</translation>
    </message>
    <message>
        <source>Cardboard results…</source>
        <translation>Parties réelles…</translation>
    </message>
    <message>
        <source>Add a cardboard result…</source>
        <translation>Ajouter une partie réelle…</translation>
    </message>
    <message>
        <source>{done} of {total} checked. Each is checked only once. If you leave, it goes on from here next time.</source>
        <translation>Vérifiées&#xa0;: {done} sur {total}. Chacune ne l’est qu’une fois. Si vous partez, la vérification reprendra ici.</translation>
    </message>
    <message>
        <source>Checking your games</source>
        <translation>Vérification de vos parties</translation>
    </message>
    <message>
        <source>Play a game to its end, or add the result of a cardboard one. Practice games and the guided game do not count.</source>
        <translation>Jouez une partie jusqu’au bout, ou ajoutez le résultat d’une partie jouée avec la boîte. Les entraînements et la partie guidée ne comptent pas.</translation>
    </message>
    <message>
        <source>No games that count yet</source>
        <translation>Aucune partie ne compte encore</translation>
    </message>
    <message numerus="yes">
        <source>%n [file was|files were] passed over. {first}</source>
        <translation>
            <numerusform>%n fichier a été ignoré. {first}</numerusform>
            <numerusform>%n fichiers ont été ignorés. {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>These files do not count</source>
        <translation>Ces fichiers ne comptent pas</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Rien n’a été modifié</translation>
    </message>
    <message>
        <source>The statistics were not saved</source>
        <translation>Les statistiques n’ont pas été enregistrées</translation>
    </message>
    <message>
        <source>The statistics are in {path}.</source>
        <translation>Les statistiques sont dans {path}.</translation>
    </message>
    <message>
        <source>Speak as {name}</source>
        <translation>Message signé {name}</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n more [pass|passes] in a row</source>
        <translation>
            <numerusform>La partie s’arrête si l’on passe encore %n fois</numerusform>
            <numerusform>La partie s’arrête si l’on passe encore %n fois de suite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The end is near: you have %n [car|cars]</source>
        <translation>
            <numerusform>La fin approche&#xa0;: il vous reste %n wagon</numerusform>
            <numerusform>La fin approche&#xa0;: il vous reste %n wagons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The end is near: {name} has %n [car|cars]</source>
        <translation>
            <numerusform>La fin approche&#xa0;: {name} a %n wagon</numerusform>
            <numerusform>La fin approche&#xa0;: {name} a %n wagons</numerusform>
        </translation>
    </message>
    <message>
        <source>This is your last turn</source>
        <translation>C’est votre dernier tour</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>You have one more turn</source>
        <translation>Il vous reste un tour</translation>
    </message>
    <message numerus="yes">
        <source>Last round: {names} [has one turn|have one turn each]</source>
        <translation>
            <numerusform>Dernier tour&#xa0;: {names} joue encore une fois</numerusform>
            <numerusform>Dernier tour&#xa0;: {names} jouent encore une fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last round: %n [turn|turns] left</source>
        <translation>
            <numerusform>Dernier tour&#xa0;: encore %n joueur</numerusform>
            <numerusform>Dernier tour&#xa0;: encore %n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have had your last turn. {names} still [plays|play]</source>
        <translation>
            <numerusform>Votre dernier tour est passé. {names} joue encore</numerusform>
            <numerusform>Votre dernier tour est passé. {names} jouent encore</numerusform>
        </translation>
    </message>
    <message>
        <source>You have had your last turn</source>
        <translation>Votre dernier tour est passé</translation>
    </message>
    <message>
        <source>Ticket completed!</source>
        <translation>Destination réussie&#xa0;!</translation>
    </message>
    <message>
        <source>Your train cards</source>
        <translation>Vos cartes Wagon</translation>
    </message>
    <message>
        <source>Everyone has passed, so the game is over</source>
        <translation>Tout le monde a passé&#xa0;: la partie est terminée</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>{name} claimed {route} (+{points})</source>
        <translation>{name} a pris {route} (+{points})</translation>
    </message>
    <message>
        <source>{name} tried the tunnel {route} with {cards}</source>
        <translation>{name} a tenté le tunnel {route} avec {cards}</translation>
    </message>
    <message>
        <source>no cards</source>
        <translation>aucune carte</translation>
    </message>
    <message numerus="yes">
        <source>%n more [card|cards]</source>
        <translation>
            <numerusform>%n carte de plus</numerusform>
            <numerusform>%n cartes de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>rien de plus</translation>
    </message>
    <message>
        <source>The tunnel showed {shown}: {price} to pay</source>
        <translation>Cartes du tunnel ({shown})&#xa0;: {price} à payer</translation>
    </message>
    <message>
        <source>{name} turned back from {route}</source>
        <translation>{name} a renoncé à {route}</translation>
    </message>
    <message>
        <source>{name} built a station in {city}</source>
        <translation>{name} a bâti une gare à {city}</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n [ticket|tickets]</source>
        <translation>
            <numerusform>Garde %n destination</numerusform>
            <numerusform>Garde %n destinations</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} kept {tickets}</source>
        <translation>{name} a gardé {tickets}</translation>
    </message>
    <message>
        <source>{name} passed</source>
        <translation>{name} a passé son tour</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Passe</translation>
    </message>
    <message>
        <source>{name} is nearly out of cars: everyone has one more turn, {name} too</source>
        <translation>{name} n’a presque plus de wagons&#xa0;: chacun joue encore une fois, {name} aussi</translation>
    </message>
    <message>
        <source>Too many locomotives: five new cards were laid out</source>
        <translation>Trop de locomotives&#xa0;: cinq nouvelles cartes sont retournées</translation>
    </message>
    <message>
        <source>Discards reshuffled</source>
        <translation>Défausse remélangée</translation>
    </message>
    <message>
        <source>{name} took {cards}</source>
        <translation>{name} a pris {cards}</translation>
    </message>
    <message numerus="yes">
        <source>%n from the deck</source>
        <translation>
            <numerusform>%n carte de la pioche</numerusform>
            <numerusform>%n cartes de la pioche</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} (deck)</source>
        <translation>{cards} (pioche)</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Utile</translation>
    </message>
    <message>
        <source>Build station</source>
        <translation>Bâtir une gare</translation>
    </message>
    <message>
        <source>All built</source>
        <translation>Toutes bâties</translation>
    </message>
    <message>
        <source>Cards to take</source>
        <translation>Cartes à prendre</translation>
    </message>
    <message>
        <source>Tickets and stations</source>
        <translation>Destinations et gares</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Pas de carte</translation>
    </message>
    <message>
        <source>
Taking it is your whole turn</source>
        <translation>
La prendre coûte tout le tour</translation>
    </message>
    <message>
        <source>Face-up card {number}: {card}</source>
        <translation>Carte visible {number}&#xa0;: {card}</translation>
    </message>
    <message>
        <source>Take {card}</source>
        <translation>Prendre {card}</translation>
    </message>
    <message numerus="yes">
        <source>%n discarded</source>
        <translation>
            <numerusform>défausse&#xa0;: %n</numerusform>
            <numerusform>défausse&#xa0;: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Deck: {deck} cards; discards: {discards}</source>
        <translation>Pioche&#xa0;: {deck}&#xa0;; défausse&#xa0;: {discards}</translation>
    </message>
    <message numerus="yes">
        <source>Draw tickets: %n left</source>
        <translation>
            <numerusform>Tirer des destinations&#xa0;: il en reste %n</numerusform>
            <numerusform>Tirer des destinations&#xa0;: il en reste %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build a station: %n left</source>
        <translation>
            <numerusform>Bâtir une gare&#xa0;: il en reste %n</numerusform>
            <numerusform>Bâtir une gare&#xa0;: il en reste %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Your plan needs it</source>
        <translation>Votre plan en a besoin</translation>
    </message>
    <message>
        <source>Of the routes that you can claim, what glows scores the most.</source>
        <translation>Parmi les routes à votre portée, ce qui brille rapporte le plus.</translation>
    </message>
    <message numerus="yes">
        <source>Plan: %n cars, but you have {left}.</source>
        <translation>
            <numerusform>Plan&#xa0;: %n wagon, mais vous en avez {left}.</numerusform>
            <numerusform>Plan&#xa0;: %n wagons, mais vous en avez {left}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plan: {cars} of your %n [car|cars].</source>
        <translation>
            <numerusform>Plan&#xa0;: {cars} sur %n wagon.</numerusform>
            <numerusform>Plan&#xa0;: {cars} de vos %n wagons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves out %n [ticket|tickets].</source>
        <translation>
            <numerusform>Il laisse %n destination de côté.</numerusform>
            <numerusform>Il laisse %n destinations de côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>You need</source>
        <translation>Il manque</translation>
    </message>
    <message>
        <source>You have the cards for it.</source>
        <translation>Vous avez les cartes qu’il faut.</translation>
    </message>
    <message numerus="yes">
        <source>Your plan has no way to finish %n [ticket|tickets].</source>
        <translation>
            <numerusform>Votre plan ne permet pas de terminer %n destination.</numerusform>
            <numerusform>Votre plan ne permet pas de terminer %n destinations.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your tickets are done. Long routes score the most.</source>
        <translation>Vos destinations sont réussies. Les longues routes rapportent le plus.</translation>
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
            <numerusform>%n pour les routes grises</numerusform>
            <numerusform>%n pour les routes grises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of any colour</source>
        <translation>
            <numerusform>%n au choix</numerusform>
            <numerusform>%n au choix</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>less %n spare [locomotive|locomotives]</source>
        <translation>
            <numerusform>moins %n locomotive en réserve</numerusform>
            <numerusform>moins %n locomotives en réserve</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>less %n [locomotive|locomotives]</source>
        <translation>
            <numerusform>moins %n locomotive</numerusform>
            <numerusform>moins %n locomotives</numerusform>
        </translation>
    </message>
    <message>
        <source>1 turn left</source>
        <translation>encore 1 tour</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>a fini</translation>
    </message>
    <message>
        <source>few cars</source>
        <translation>peu de wagons</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>bot standing in</source>
        <translation>un robot joue</translation>
    </message>
    <message>
        <source>away, bot standing in</source>
        <translation>absent, un robot joue</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>hors ligne</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>en ligne</translation>
    </message>
    <message>
        <source>Longest path: {count}, the longest of all</source>
        <translation>Plus long chemin&#xa0;: {count}, le record de la table</translation>
    </message>
    <message>
        <source>Longest path: {count}</source>
        <translation>Plus long chemin&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Points for routes: {count}</source>
        <translation>Points des routes&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Cars left: {count}</source>
        <translation>Wagons restants&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Train cards: {count}</source>
        <translation>Cartes Wagon&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Tickets: {count}</source>
        <translation>Destinations&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Stations left: {count}</source>
        <translation>Gares restantes&#xa0;: {count}</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>doit jouer</translation>
    </message>
    <message>
        <source>Claimed by {name}</source>
        <translation>Prise par {name}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a ticket</comment>
        <translation>Réussie</translation>
    </message>
    <message>
        <source>Done, by station</source>
        <translation>Réussie (gare)</translation>
    </message>
    <message numerus="yes">
        <source>%n [car|cars] to go</source>
        <translation>
            <numerusform>Encore %n wagon</numerusform>
            <numerusform>Encore %n wagons</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a ticket that can still be done</comment>
        <translation>En cours</translation>
    </message>
    <message numerus="yes">
        <source>Needs [a|%n] [station|stations]</source>
        <translation>
            <numerusform>Il faut %n gare</numerusform>
            <numerusform>Il faut %n gares</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Hors de portée</translation>
    </message>
    <message>
        <source>Most completed: +{points}</source>
        <translation>Globe-trotter&#xa0;: +{points}</translation>
    </message>
    <message numerus="yes">
        <source>The Globetrotter: whoever completes the most tickets gets %n more [point|points].</source>
        <translation>
            <numerusform>Le Globe-trotter&#xa0;: qui réussit le plus de destinations gagne %n point de plus.</numerusform>
            <numerusform>Le Globe-trotter&#xa0;: qui réussit le plus de destinations gagne %n points de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your tickets</source>
        <translation>Vos destinations</translation>
    </message>
    <message>
        <source>{done} of {all} done</source>
        <translation>{done} sur {all}</translation>
    </message>
    <message>
        <source>{name} laid {cards} at this tunnel.</source>
        <translation>{name} a posé {cards} pour ce tunnel.</translation>
    </message>
    <message numerus="yes">
        <source>%n more [card|cards] to pay</source>
        <translation>
            <numerusform>%n carte de plus à payer</numerusform>
            <numerusform>%n cartes de plus à payer</numerusform>
        </translation>
    </message>
    <message>
        <source>The way is clear!</source>
        <translation>La voie est libre&#xa0;!</translation>
    </message>
    <message>
        <source>{name}’s tickets</source>
        <translation>Destinations&#xa0;: {name}</translation>
    </message>
    <message>
        <source>{name} picks from</source>
        <translation>{name} choisit parmi</translation>
    </message>
    <message numerus="yes">
        <source>%n [point|points]</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [car|cars]</source>
        <translation>
            <numerusform>%n wagon</numerusform>
            <numerusform>%n wagons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket|tickets]</source>
        <translation>
            <numerusform>%n destination</numerusform>
            <numerusform>%n destinations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [locomotive|locomotives]</source>
        <translation>
            <numerusform>%n locomotive</numerusform>
            <numerusform>%n locomotives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {color} [card|cards]</source>
        <translation>
            <numerusform>%n carte {color:2}</numerusform>
            <numerusform>%n cartes {color:3}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n [card|cards] of [any|one] colour</source>
        <translation>
            <numerusform>%n carte au choix</numerusform>
            <numerusform>%n cartes de même couleur</numerusform>
        </translation>
    </message>
    <message>
        <source>Ferry: {cost}, including {locomotives}</source>
        <translation>Ferry&#xa0;: {cost}, dont {locomotives}</translation>
    </message>
    <message>
        <source>Tunnel: {cost}, perhaps more</source>
        <translation>Tunnel&#xa0;: {cost}, peut-être plus</translation>
    </message>
    <message numerus="yes">
        <source>%n {color} tunnel</source>
        <translation>
            <numerusform>%n {color:2}, tunnel</numerusform>
            <numerusform>%n {color:3}, tunnel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {color} ferry</source>
        <translation>
            <numerusform>%n {color:2}, ferry</numerusform>
            <numerusform>%n {color:3}, ferry</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the face-up locomotive</source>
        <translation>Prendre la locomotive visible</translation>
    </message>
    <message>
        <source>Take the face-up {color} card</source>
        <translation>Prendre la carte {color:2} visible</translation>
    </message>
    <message>
        <source>Claim {route} with {cards}</source>
        <translation>Prendre {route} avec {cards}</translation>
    </message>
    <message>
        <source>Pay {cards}</source>
        <translation>Payer {cards}</translation>
    </message>
    <message>
        <source>Keep {tickets}</source>
        <translation>Garder {tickets}</translation>
    </message>
    <message>
        <source>Build a station in {city} with {cards}</source>
        <translation>Bâtir une gare à {city} avec {cards}</translation>
    </message>
    <message>
        <source>Each locomotive turned up costs one more.</source>
        <translation>Pour chaque locomotive retournée, on en paie une de plus.</translation>
    </message>
    <message>
        <source>Each {color} card or locomotive turned up costs one more card.</source>
        <translation>Pour chaque carte {color:2} ou locomotive retournée, on paie une carte de plus.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Voyageur</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Bâtisseur</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Bloqueur</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>Robot {level}</translation>
    </message>
    <message>
        <source>Is just learning: builds short routes, and keeps out of your way.</source>
        <translation>Apprend tout juste&#xa0;: construit de petites routes, et ne vous gêne pas.</translation>
    </message>
    <message>
        <source>Takes the shortest way for each ticket, and builds as soon as he can.</source>
        <translation>Va au plus court pour chaque destination, et construit dès qu’il peut.</translation>
    </message>
    <message>
        <source>Plays for the fun of it: finishes her tickets, and is in no hurry.</source>
        <translation>Joue pour le plaisir&#xa0;: termine ses destinations, sans se presser.</translation>
    </message>
    <message>
        <source>Keeps drawing tickets, and tries to join them all up.</source>
        <translation>Tire sans cesse des destinations, et essaie de toutes les relier.</translation>
    </message>
    <message>
        <source>Saves up for long routes, and joins them into one long line.</source>
        <translation>Économise pour de longues routes, et en fait une seule grande ligne.</translation>
    </message>
    <message>
        <source>Watches where you are heading, and gets there first.</source>
        <translation>Regarde où vous allez, et y arrive avant vous.</translation>
    </message>
    <message>
        <source>A club player: plans every car, and builds as he goes.</source>
        <translation>Un joueur de club&#xa0;: prévoit chaque wagon, et construit au fur et à mesure.</translation>
    </message>
    <message>
        <source>Hoards cards to hide her plan, counts yours, and builds late.</source>
        <translation>Amasse des cartes pour cacher son jeu, compte les vôtres, et construit tard.</translation>
    </message>
    <message>
        <source>Works out your tickets, and takes a route just before you would.</source>
        <translation>Devine vos destinations, et prend une route juste avant vous.</translation>
    </message>
    <message>
        <source>A station in {city}</source>
        <translation>Une gare à {city}</translation>
    </message>
    <message>
        <source>It would help none of your tickets: no rival has a route here to lend.</source>
        <translation>Elle n’aiderait aucune de vos destinations&#xa0;: aucune route adverse n’arrive ici.</translation>
    </message>
    <message>
        <source>It would help none of your tickets as things stand.</source>
        <translation>Pour l’instant, elle n’aiderait aucune de vos destinations.</translation>
    </message>
    <message>
        <source>It would lend you {route}.</source>
        <translation>Elle vous ferait emprunter {route}.</translation>
    </message>
    <message numerus="yes">
        <source>That finishes {tickets}, for %n [point|points].</source>
        <translation>
            <numerusform>Cela termine {tickets}, pour %n point.</numerusform>
            <numerusform>Cela termine {tickets}, pour %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>That brings {tickets} back within reach.</source>
        <translation>Cela remet {tickets} à votre portée.</translation>
    </message>
    <message numerus="yes">
        <source>You would need %n [car|cars] fewer, and {tickets} would be nearer.</source>
        <translation>
            <numerusform>Il vous faudrait %n wagon de moins pour terminer {tickets}.</numerusform>
            <numerusform>Il vous faudrait %n wagons de moins pour terminer {tickets}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Chez {name}</translation>
    </message>
    <message>
        <source>{file}, row {number}</source>
        <translation>{file}, ligne {number}</translation>
    </message>
    <message>
        <source>a cell&apos;s opening quote is never closed</source>
        <translation>le guillemet qui ouvre une cellule n’est jamais refermé</translation>
    </message>
    <message>
        <source>Close it, or take it out.</source>
        <translation>Refermez-le, ou retirez-le.</translation>
    </message>
    <message>
        <source>it has more cells than the header has columns</source>
        <translation>elle a plus de cellules que l’en-tête n’a de colonnes</translation>
    </message>
    <message>
        <source>Put quotes round any name or number that has a comma in it.</source>
        <translation>Mettez entre guillemets tout nom ou nombre qui contient une virgule.</translation>
    </message>
    <message>
        <source>this row is taken for a remark or a total, and passed over</source>
        <translation>cette ligne ressemble à une remarque ou à un total, et est ignorée</translation>
    </message>
    <message>
        <source>the cell under &quot;{key}&quot; is empty</source>
        <translation>la cellule sous «&#xa0;{key}&#xa0;» est vide</translation>
    </message>
    <message>
        <source>Fill it in.</source>
        <translation>Remplissez-la.</translation>
    </message>
    <message>
        <source>a column that has no heading is passed over</source>
        <translation>une colonne sans en-tête est ignorée</translation>
    </message>
    <message>
        <source>two columns hold &quot;{key}&quot;</source>
        <translation>deux colonnes contiennent «&#xa0;{key}&#xa0;»</translation>
    </message>
    <message>
        <source>unknown column {title}</source>
        <translation>colonne inconnue&#xa0;: {title}</translation>
    </message>
    <message>
        <source>The columns are: {columns}.</source>
        <translation>Les colonnes sont&#xa0;: {columns}.</translation>
    </message>
    <message>
        <source>the column {title} is passed over</source>
        <translation>la colonne {title} est ignorée</translation>
    </message>
    <message>
        <source>no column is headed &quot;{key}&quot;</source>
        <translation>aucune colonne ne s’intitule «&#xa0;{key}&#xa0;»</translation>
    </message>
    <message>
        <source>Begin with a row that names the columns: {columns}.</source>
        <translation>Commencez par une ligne qui nomme les colonnes&#xa0;: {columns}.</translation>
    </message>
    <message>
        <source>Looking for neighbours…</source>
        <translation>Recherche des voisines…</translation>
    </message>
    <message>
        <source>Put some cities on the map first.</source>
        <translation>Placez d’abord des villes sur le plateau.</translation>
    </message>
    <message>
        <source>No more neighbours can be joined. Drag any other route that you want.</source>
        <translation>Il n’y a plus de voisines à relier. Tracez vous-même les autres routes que vous voulez.</translation>
    </message>
    <message numerus="yes">
        <source>A map can have %n [city|cities] at most.</source>
        <translation>
            <numerusform>Un plateau peut avoir %n ville au plus.</numerusform>
            <numerusform>Un plateau peut avoir %n villes au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two cities can have %n [track|tracks] between them at most.</source>
        <translation>
            <numerusform>Deux villes peuvent être reliées par %n voie au plus.</numerusform>
            <numerusform>Deux villes peuvent être reliées par %n voies au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{city} has %n [track|tracks], and no city can have more.</source>
        <translation>
            <numerusform>{city} a %n voie, et aucune ville ne peut en avoir plus.</numerusform>
            <numerusform>{city} a %n voies, et aucune ville ne peut en avoir plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is as large as it can be.</source>
        <translation>Le plateau a atteint sa taille maximale.</translation>
    </message>
    <message>
        <source>A city’s name needs a letter or a digit.</source>
        <translation>Le nom d’une ville doit contenir une lettre ou un chiffre.</translation>
    </message>
    <message>
        <source>{city} is on the map already. Choose another name.</source>
        <translation>{city} est déjà sur le plateau. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The board has no spare ground to cut off.</source>
        <translation>Le plateau n’a pas d’espace inutile à couper.</translation>
    </message>
    <message>
        <source>Mend them in the map editor, or bring the lengths closer to the true distances.</source>
        <translation>Corrigez-les dans l’éditeur de plateaux, ou rapprochez les longueurs des vraies distances.</translation>
    </message>
    <message>
        <source>Some cars or names overlap on the board</source>
        <translation>Des wagons ou des noms se chevauchent sur le plateau</translation>
    </message>
    <message>
        <source>There is no island or lake here to rub out.</source>
        <translation>Il n’y a ici ni île ni lac à effacer.</translation>
    </message>
    <message>
        <source>That is too small to see. Draw a bigger loop.</source>
        <translation>C’est trop petit pour se voir. Tracez un contour plus grand.</translation>
    </message>
    <message>
        <source>That is land already. Draw land on the water, or choose the Water pen.</source>
        <translation>C’est déjà de la terre. Dessinez sur l’eau, ou prenez le crayon «&#xa0;Eau&#xa0;».</translation>
    </message>
    <message>
        <source>That is water already. Draw water on the land, or choose the Land pen.</source>
        <translation>C’est déjà de l’eau. Dessinez sur la terre, ou prenez le crayon «&#xa0;Terres&#xa0;».</translation>
    </message>
    <message>
        <source>That would leave no land at all.</source>
        <translation>Il ne resterait plus de terre du tout.</translation>
    </message>
    <message>
        <source>The map has no room for more shores. Rub some out first.</source>
        <translation>Le plateau ne peut pas avoir plus de rivages. Effacez-en d’abord.</translation>
    </message>
    <message>
        <source>{city} is deleted, with {routes} and {tickets}. Undo brings them back.</source>
        <translation>Vous avez supprimé {city}, avec {routes} et {tickets}. «&#xa0;Annuler&#xa0;» rétablit le tout.</translation>
    </message>
    <message>
        <source>{city} is deleted, with {things}. Undo brings them back.</source>
        <translation>Vous avez supprimé {city}, avec {things}. «&#xa0;Annuler&#xa0;» rétablit le tout.</translation>
    </message>
    <message>
        <source>{city} is deleted. Undo brings it back.</source>
        <translation>Vous avez supprimé {city}. «&#xa0;Annuler&#xa0;» rétablit la ville.</translation>
    </message>
    <message>
        <source>The route {route} is deleted. Undo brings it back.</source>
        <translation>Vous avez supprimé la route {route}. «&#xa0;Annuler&#xa0;» la rétablit.</translation>
    </message>
    <message numerus="yes">
        <source>%n [ticket is|tickets are] removed. Undo brings [it|them] back.</source>
        <translation>
            <numerusform>%n destination retirée. «&#xa0;Annuler&#xa0;» la rétablit.</numerusform>
            <numerusform>%n destinations retirées. «&#xa0;Annuler&#xa0;» les rétablit.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no free place for this name. Move the city, shorten its name, or lay the map out.</source>
        <translation>Ce nom ne trouve pas de place libre. Déplacez la ville, raccourcissez son nom, ou choisissez «&#xa0;Tout ranger&#xa0;».</translation>
    </message>
    <message>
        <source>Places: {source}.</source>
        <translation>Lieux&#xa0;: {source}.</translation>
    </message>
    <message>
        <source>Coast: {source}.</source>
        <translation>Côtes&#xa0;: {source}.</translation>
    </message>
    <message>
        <source>{name} is on the map already.</source>
        <translation>{name} est déjà sur le plateau.</translation>
    </message>
    <message>
        <source>Put some cities on the map. A dozen make a good game.</source>
        <translation>Placez des villes sur le plateau. Une douzaine suffit pour une bonne partie.</translation>
    </message>
    <message>
        <source>Join the cities with routes.</source>
        <translation>Reliez les villes par des routes.</translation>
    </message>
    <message>
        <source>The map is too large to save. Rub out some shores.</source>
        <translation>Le plateau est trop lourd pour être enregistré. Effacez des rivages.</translation>
    </message>
    <message numerus="yes">
        <source>%n [city is|cities are] not joined to the rest. Add routes, or click “Join them for me”.</source>
        <translation>
            <numerusform>%n ville n’est pas reliée aux autres. Ajoutez des routes, ou cliquez sur «&#xa0;Les relier pour moi&#xa0;».</numerusform>
            <numerusform>%n villes ne sont pas reliées aux autres. Ajoutez des routes, ou cliquez sur «&#xa0;Les relier pour moi&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tickets leave out %n [city|cities]. Click “Make a fair set” to cover the whole map.</source>
        <translation>
            <numerusform>Les destinations oublient %n ville. Cliquez sur «&#xa0;Créer une série&#xa0;» pour couvrir tout le plateau.</numerusform>
            <numerusform>Les destinations oublient %n villes. Cliquez sur «&#xa0;Créer une série&#xa0;» pour couvrir tout le plateau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove those tickets</source>
        <translation>Retirer ces destinations</translation>
    </message>
    <message>
        <source>{city} is cut off, so some tickets cannot be completed. Join it to the other cities.</source>
        <translation>Rien ne relie {city} aux autres villes&#xa0;: certaines destinations sont irréalisables. Ajoutez une route.</translation>
    </message>
    <message>
        <source>The set “{title}” has too few tickets left for a game.</source>
        <translation>La série «&#xa0;{title}&#xa0;» n’a plus assez de destinations pour une partie.</translation>
    </message>
    <message>
        <source>Remove that set</source>
        <translation>Retirer cette série</translation>
    </message>
    <message>
        <source>Make the tickets.</source>
        <translation>Créez les destinations.</translation>
    </message>
    <message>
        <source>There are too few long tickets to deal to two players. Add more, or have none.</source>
        <translation>Il y a trop peu de destinations longues pour deux joueurs. Ajoutez-en, ou retirez-les toutes.</translation>
    </message>
    <message>
        <source>There are too few tickets to deal to two players. Add more.</source>
        <translation>Il y a trop peu de destinations pour deux joueurs. Ajoutez-en.</translation>
    </message>
    <message>
        <source>the route {route}</source>
        <translation>la route {route}</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>le titre</translation>
    </message>
    <message>
        <source>the name of {city}</source>
        <translation>le nom «&#xa0;{city}&#xa0;»</translation>
    </message>
    <message>
        <source>the city of {city}</source>
        <translation>la ville «&#xa0;{city}&#xa0;»</translation>
    </message>
    <message>
        <source>Part of {thing} is off the board.</source>
        <translation>Quelque chose dépasse du plateau&#xa0;: {thing}.</translation>
    </message>
    <message>
        <source>There is too little room for the cars of {route}.</source>
        <translation>Les wagons de la route {route} manquent de place.</translation>
    </message>
    <message>
        <source>There is too little room between {one} and {other}.</source>
        <translation>Il y a trop peu de place entre {one} et {other}.</translation>
    </message>
    <message>
        <source>Some things are a little close together. “Lay it out” tidies them for you.</source>
        <translation>Certains éléments sont un peu serrés. «&#xa0;Tout ranger&#xa0;» s’en occupe.</translation>
    </message>
    <message>
        <source>This map has been changed somewhere else since you opened it here.</source>
        <translation>Ce plateau a été modifié ailleurs depuis que vous l’avez ouvert ici.</translation>
    </message>
    <message>
        <source>This map’s file was written by hand, and has comments that the editor cannot keep.</source>
        <translation>Le fichier de ce plateau a été écrit à la main, et contient des commentaires que l’éditeur ne peut pas conserver.</translation>
    </message>
    <message>
        <source>Save the sheets as cities.csv, routes.csv and tickets.csv, in a folder of their own.</source>
        <translation>Enregistrez les feuilles sous cities.csv, routes.csv et tickets.csv, dans un dossier à part.</translation>
    </message>
    <message>
        <source>Cannot read the workbook {path}.</source>
        <translation>Impossible de lire le classeur {path}.</translation>
    </message>
    <message>
        <source>Cannot use {path}: it has no {files}.</source>
        <translation>Impossible d’utiliser {path}&#xa0;: il y manque {files}.</translation>
    </message>
    <message numerus="yes">
        <source>[This file is|These files are] passed over: {files}</source>
        <translation>
            <numerusform>Ce fichier est ignoré&#xa0;: {files}</numerusform>
            <numerusform>Ces fichiers sont ignorés&#xa0;: {files}</numerusform>
        </translation>
    </message>
    <message>
        <source>there are too few long tickets for five players, so they count as regular ones</source>
        <translation>il y a trop peu de destinations longues pour cinq joueurs&#xa0;: elles comptent donc comme des normales</translation>
    </message>
    <message>
        <source>it has neither coordinates nor a route</source>
        <translation>elle n’a ni coordonnées ni route</translation>
    </message>
    <message>
        <source>Give it either, or take the row out.</source>
        <translation>Donnez-lui l’un ou l’autre, ou retirez la ligne.</translation>
    </message>
    <message>
        <source>There are too few routes to make tickets from. Join more cities first.</source>
        <translation>Il y a trop peu de routes pour créer des destinations. Reliez d’abord d’autres villes.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>You might</source>
        <translation>Suggestions</translation>
    </message>
    <message numerus="yes">
        <source>A game lasts about %n [turn|turns] each: some {minutes} minutes for {players} people.</source>
        <translation>
            <numerusform>Une partie dure environ %n tour chacun, soit à peu près {minutes} minutes à {players} joueurs.</numerusform>
            <numerusform>Une partie dure environ %n tours chacun, soit à peu près {minutes} minutes à {players} joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ticket failed.</source>
        <translation>Aucune destination n’a été ratée.</translation>
    </message>
    <message numerus="yes">
        <source>Of every 100 tickets kept, %n [fails|fail].</source>
        <translation>
            <numerusform>Sur 100 destinations gardées, %n est ratée.</numerusform>
            <numerusform>Sur 100 destinations gardées, %n sont ratées.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is few, which makes for a gentle game.</source>
        <translation>C’est peu&#xa0;: la partie sera tranquille.</translation>
    </message>
    <message>
        <source>That is fine: up to {most} is usual.</source>
        <translation>C’est bien&#xa0;: d’habitude, cela va jusqu’à {most}.</translation>
    </message>
    <message>
        <source>That is a lot: up to {most} is usual.</source>
        <translation>C’est beaucoup&#xa0;: d’habitude, cela ne dépasse pas {most}.</translation>
    </message>
    <message>
        <source>{ticket} ({failed} of {kept})</source>
        <translation>{ticket} ({failed} sur {kept})</translation>
    </message>
    <message>
        <source>Much harder than the rest: {tickets}.</source>
        <translation>Bien plus dur que le reste&#xa0;: {tickets}.</translation>
    </message>
    <message>
        <source>Every route was used.</source>
        <translation>Toutes les routes ont servi.</translation>
    </message>
    <message>
        <source>Nobody used {routes}.</source>
        <translation>Personne n’a pris {routes}.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody used {routes} or %n [other|others].</source>
        <translation>
            <numerusform>Personne n’a pris {routes}, ni %n autre.</numerusform>
            <numerusform>Personne n’a pris {routes}, ni %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is crowded, even for two.</source>
        <translation>On y est à l’étroit, même à deux.</translation>
    </message>
    <message>
        <source>It is roomy for {numbers} players.</source>
        <translation>On y est à l’aise à {numbers} joueurs.</translation>
    </message>
    <message>
        <source>With {numbers} it is crowded.</source>
        <translation>À {numbers}, on y est à l’étroit.</translation>
    </message>
    <message>
        <source>Add routes or give fewer cars, since the routes run out before the cars do.</source>
        <translation>Ajoutez des routes ou donnez moins de wagons&#xa0;: les routes manquent avant les wagons.</translation>
    </message>
    <message>
        <source>Add cities and routes, and then cars, for a longer game.</source>
        <translation>Ajoutez des villes et des routes, puis des wagons, pour une partie plus longue.</translation>
    </message>
    <message>
        <source>Give fewer cars, for a shorter game.</source>
        <translation>Donnez moins de wagons, pour une partie plus courte.</translation>
    </message>
    <message>
        <source>Add ways round the busiest routes: {routes}.</source>
        <translation>Ajoutez des détours autour des routes les plus demandées&#xa0;: {routes}.</translation>
    </message>
    <message>
        <source>Check {ticket}, which is worth more than a player has cars.</source>
        <translation>Vérifiez {ticket}, qui vaut plus de points qu’un joueur n’a de wagons.</translation>
    </message>
    <message>
        <source>Shorten the unused routes, or add tickets that lead along them.</source>
        <translation>Raccourcissez les routes inutilisées, ou ajoutez des destinations qui y passent.</translation>
    </message>
    <message numerus="yes">
        <source>Add tickets: there are enough for %n [player|players] only.</source>
        <translation>
            <numerusform>Ajoutez des destinations&#xa0;: elles ne suffisent que pour %n joueur.</numerusform>
            <numerusform>Ajoutez des destinations&#xa0;: elles ne suffisent que pour %n joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave it as it is, and play it.</source>
        <translation>Laissez-le tel quel, et jouez-y.</translation>
    </message>
    <message numerus="yes">
        <source>There is room enough for up to %n [player|players].</source>
        <translation>
            <numerusform>Il y a de la place pour %n joueur.</numerusform>
            <numerusform>Il y a de la place jusqu’à %n joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>For more, use “Add a twin” on {routes}. Twins help only with four or five players.</source>
        <translation>Pour jouer à plus, utilisez «&#xa0;Doubler&#xa0;» sur {routes}. Les routes doubles n’aident qu’à quatre ou cinq joueurs.</translation>
    </message>
    <message>
        <source>For more, add cities, or give fewer cars. More twins would help little.</source>
        <translation>Pour jouer à plus, ajoutez des villes ou donnez moins de wagons. Doubler d’autres routes aiderait peu.</translation>
    </message>
</context>
<context>
    <name>maps</name>
    <message>
        <source>Aegean</source>
        <translation>Mer Égée</translation>
    </message>
    <message>
        <source>A board of the ttr-qt project. Coast: Natural Earth.</source>
        <translation>Un plateau du projet ttr-qt. Côtes&#xa0;: Natural Earth.</translation>
    </message>
    <message>
        <source>Aegean Sea</source>
        <translation>Mer Égée</translation>
    </message>
    <message>
        <source>Ionian Sea</source>
        <translation>Mer Ionienne</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europe</translation>
    </message>
    <message>
        <source>Board by Alan R. Moon (Days of Wonder). Places: GeoNames, CC BY 4.0. Coast: Natural Earth.</source>
        <translation>Plateau d’Alan R. Moon (Days of Wonder). Lieux&#xa0;: GeoNames, CC BY 4.0. Côtes&#xa0;: Natural Earth.</translation>
    </message>
    <message>
        <source>Europa 1912</source>
        <translation>Europa 1912</translation>
    </message>
    <message>
        <source>Mega Europe</source>
        <translation>Méga Europe</translation>
    </message>
    <message>
        <source>Big Cities</source>
        <translation>Grandes villes</translation>
    </message>
    <message>
        <source>Atlantic</source>
        <translation>Atlantique</translation>
    </message>
    <message>
        <source>North Sea</source>
        <translation>Mer du Nord</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltique</translation>
    </message>
    <message>
        <source>Mediterranean</source>
        <translation>Méditerranée</translation>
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
        <translation>Méga</translation>
    </message>
    <message>
        <source>Pacific</source>
        <translation>Pacifique</translation>
    </message>
    <message>
        <source>Gulf of Mexico</source>
        <translation>Golfe du Mexique</translation>
    </message>
</context>
</TS>
