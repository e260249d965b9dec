<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>ImportAgain</name>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>This level is a room of an imported project. Open that project first.</source>
        <translation>Ce niveau est une salle d’un projet importé. Ouvrez d’abord ce projet.</translation>
    </message>
    <message>
        <source>Where Is “%1”?</source>
        <translation>Où est «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Importing “%1”…</source>
        <translation>Import de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) added</source>
        <translation>
            <numerusform>%n salle ajoutée</numerusform>
            <numerusform>%n salles ajoutées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) added</source>
        <translation>
            <numerusform>%n objet ajouté</numerusform>
            <numerusform>%n objets ajoutés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) changed</source>
        <translation>
            <numerusform>%n objet modifié</numerusform>
            <numerusform>%n objets modifiés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) removed</source>
        <translation>
            <numerusform>%n objet supprimé</numerusform>
            <numerusform>%n objets supprimés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) painted</source>
        <translation>
            <numerusform>%n cellule peinte</numerusform>
            <numerusform>%n cellules peintes</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported “%1” again: %2.</source>
        <translation>«&#xa0;%1&#xa0;» a été réimporté&#xa0;: %2.</translation>
    </message>
    <message>
        <source>no object has changed</source>
        <translation>aucun objet n’a changé</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) gave way to yours: see the Problems panel.</source>
        <translation>
            <numerusform>%n modification a cédé aux vôtres&#xa0;: voir le panneau Problèmes.</numerusform>
            <numerusform>%n modifications ont cédé aux vôtres&#xa0;: voir le panneau Problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import Again</source>
        <translation>Ré&amp;importer</translation>
    </message>
    <message>
        <source>Takes the changes made in Tiled or LDtk, and keeps those made here.</source>
        <translation>Reprend les modifications faites dans Tiled ou LDtk, et garde celles faites ici.</translation>
    </message>
    <message>
        <source>The level is saved, but not the record that Import Again needs: %1</source>
        <translation>Le niveau est enregistré, mais pas le relevé dont Réimporter a besoin&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>jw</name>
    <message>
        <source>A line of JSON for each file.</source>
        <translation>Une ligne de JSON par fichier.</translation>
    </message>
    <message>
        <source>Run &quot;jumpwright --help&quot; to see the commands and their options.</source>
        <translation>Lancez «&#xa0;jumpwright --help&#xa0;» pour voir les commandes et leurs options.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2</source>
        <translation>«&#xa0;%1&#xa0;» attend %2</translation>
    </message>
    <message>
        <source>Jumpwright is a level editor for physics platformers.</source>
        <translation>Jumpwright est un éditeur de niveaux pour jeux de plateforme physiques.</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>Ouvre l’éditeur.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 the level has errors, a run failed or no route was found;
2 wrong usage, or a file that cannot be read or written.</source>
        <translation>Code de sortie&#xa0;: 0 succès&#xa0;; 1 niveau en erreur, partie en échec ou aucun parcours trouvé&#xa0;;
2 usage incorrect, ou fichier impossible à lire ou à écrire.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no format; give --to one of: %2</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne aucun format&#xa0;; donnez à --to une valeur parmi&#xa0;: %2</translation>
    </message>
    <message>
        <source>--pixels-per-metre takes a number from 0.01 to 100000</source>
        <translation>--pixels-per-metre attend un nombre de 0.01 à 100000</translation>
    </message>
    <message>
        <source>The format to write: %1.</source>
        <translation>Le format à écrire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The scale, where a format uses pixels.</source>
        <translation>L’échelle, pour les formats en pixels.</translation>
    </message>
    <message>
        <source>the atlas&apos;s name must end in .atlas</source>
        <translation>le nom de l’atlas doit finir par .atlas</translation>
    </message>
    <message>
        <source>--page-size takes a whole number from 16 to %1</source>
        <translation>--page-size attend un entier de 16 à %1</translation>
    </message>
    <message>
        <source>Packs a folder of images into a libGDX atlas.</source>
        <translation>Assemble un dossier d’images en un atlas libGDX.</translation>
    </message>
    <message>
        <source>The side of a page in pixels; by default 1024.</source>
        <translation>Le côté d’une page en pixels&#xa0;; 1024 par défaut.</translation>
    </message>
    <message>
        <source>no level was given, and the campaign is not installed</source>
        <translation>aucun niveau n’est indiqué et la campagne n’est pas installée</translation>
    </message>
    <message>
        <source>the picture&apos;s name must end in .png</source>
        <translation>le nom de l’image doit finir par .png</translation>
    </message>
    <message>
        <source>the picture would be %1 by %2 pixels; give a smaller --pixels-per-metre</source>
        <translation>l’image ferait %1 × %2 pixels&#xa0;; réduisez --pixels-per-metre</translation>
    </message>
    <message>
        <source>The scale; by default 64, or less for a large level.</source>
        <translation>L’échelle&#xa0;; 64 par défaut, ou moins pour un grand niveau.</translation>
    </message>
    <message>
        <source>Also draws markers, notes, triggers and hidden bodies.</source>
        <translation>Dessine aussi les marqueurs, notes, déclencheurs et corps masqués.</translation>
    </message>
    <message>
        <source>Leaves the background clear.</source>
        <translation>Laisse le fond transparent.</translation>
    </message>
    <message>
        <source>--ticks takes a whole number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--ticks attend un entier de 0 à %1, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The buttons to hold, such as &quot;right*90 right+jump*12&quot;.</source>
        <translation>Les boutons à maintenir, par exemple &quot;right*90 right+jump*12&quot;.</translation>
    </message>
    <message>
        <source>How many ticks to play; by default, the script&apos;s length.</source>
        <translation>Le nombre de ticks à jouer&#xa0;; par défaut, la durée du script.</translation>
    </message>
    <message>
        <source>A line for each tick.</source>
        <translation>Une ligne par tick.</translation>
    </message>
    <message>
        <source>The survey met its limits, so its lists are incomplete.</source>
        <translation>L’exploration a atteint ses limites&#xa0;: ses listes sont incomplètes.</translation>
    </message>
    <message>
        <source>--time-limit takes a number of seconds above 0.</source>
        <translation>--time-limit attend un nombre de secondes supérieur à 0.</translation>
    </message>
    <message>
        <source>--threads takes a whole number from 0 to 256.</source>
        <translation>--threads attend un entier de 0 à 256.</translation>
    </message>
    <message>
        <source>--memory-limit takes a number of megabytes from 1 to 1000000.</source>
        <translation>--memory-limit attend un nombre de mégaoctets de 1 à 1000000.</translation>
    </message>
    <message>
        <source>Searches for a route to the goal and prints a line of JSON for each file.</source>
        <translation>Cherche un parcours jusqu’à l’arrivée et affiche une ligne de JSON par fichier.</translation>
    </message>
    <message>
        <source>Gives up on a file after this many seconds (30).</source>
        <translation>Abandonne un fichier après ce nombre de secondes (30).</translation>
    </message>
    <message>
        <source>Also looks for what cannot be reached, and for traps.</source>
        <translation>Cherche aussi ce qui est hors d’atteinte, et les impasses.</translation>
    </message>
    <message>
        <source>How many threads search; 0 is one for each core (0).</source>
        <translation>Le nombre de threads de recherche&#xa0;; 0 pour un par cœur (0).</translation>
    </message>
    <message>
        <source>The most that a search may keep, in megabytes (512).</source>
        <translation>La mémoire maximale d’une recherche, en mégaoctets (512).</translation>
    </message>
    <message>
        <source>It goes wrong at tick %1.</source>
        <translation>Elle dévie au tick %1.</translation>
    </message>
    <message>
        <source>%1 has no runs to test.</source>
        <translation>%1 n’a aucune partie à tester.</translation>
    </message>
    <message>
        <source>Replays each stored run and compares the outcome with what it expects.</source>
        <translation>Rejoue chaque partie conservée et compare son issue à celle attendue.</translation>
    </message>
    <message>
        <source>Also writes a JUnit report to this file.</source>
        <translation>Écrit aussi un rapport JUnit dans ce fichier.</translation>
    </message>
    <message>
        <source>playing needs a display, and there is none</source>
        <translation>il faut un affichage pour jouer, et il n’y en a pas</translation>
    </message>
    <message>
        <source>no command was given, and the editor needs a display</source>
        <translation>aucune commande n’est indiquée et l’éditeur a besoin d’un affichage</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no command or option</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une commande ni une option</translation>
    </message>
    <message>
        <source>the results cannot be written</source>
        <translation>impossible d’écrire les résultats</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>You can change any of them in Edit › Preferences.</source>
        <translation>Vous pouvez tous les modifier dans Édition › Préférences.</translation>
    </message>
    <message>
        <source>About Jumpwright</source>
        <translation>À propos de Jumpwright</translation>
    </message>
    <message>
        <source>A level editor for physics platformers.</source>
        <translation>Un éditeur de niveaux pour jeux de plateforme physiques.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built on Qt %1 and Box2D.</source>
        <translation>Logiciel libre sous licence MIT, fondé sur Qt %1 et Box2D.</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>&amp;Page d’accueil</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutoriel</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>Opens the manual, which needs no network.</source>
        <translation>Ouvre le manuel, disponible hors ligne.</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>Lists every shortcut on one sheet.</source>
        <translation>Liste tous les raccourcis sur une seule page.</translation>
    </message>
    <message>
        <source>&amp;About Jumpwright</source>
        <translation>À propos de &amp;Jumpwright</translation>
    </message>
    <message>
        <source>Shows the version and the licence.</source>
        <translation>Affiche la version et la licence.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>The colours of the window.</source>
        <translation>Les couleurs de la fenêtre.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language of menus and messages. Files are the same in every language.</source>
        <translation>La langue des menus et des messages. Les fichiers sont identiques dans toutes les langues.</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.</source>
        <translation>La nouvelle langue s’applique au prochain démarrage.</translation>
    </message>
    <message>
        <source>Start on the welcome page</source>
        <translation>Démarrer sur la page d’accueil</translation>
    </message>
    <message>
        <source>Otherwise Jumpwright starts on an empty level.</source>
        <translation>Sinon, Jumpwright démarre sur un niveau vide.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>Sets the theme, the language, the shortcuts and more.</source>
        <translation>Règle le thème, la langue, les raccourcis, etc.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Grouper</translation>
    </message>
    <message>
        <source>Make one thing of the selection.</source>
        <translation>Réunir la sélection en un seul élément.</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>&amp;Dégrouper</translation>
    </message>
    <message>
        <source>Dissolve the selected groups.</source>
        <translation>Dissoudre les groupes sélectionnés.</translation>
    </message>
    <message>
        <source>Flip and Rotate</source>
        <translation>Retourner et pivoter</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Retourner &amp;horizontalement</translation>
    </message>
    <message>
        <source>Mirror the selection from left to right.</source>
        <translation>Retourner la sélection de gauche à droite.</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Retourner &amp;verticalement</translation>
    </message>
    <message>
        <source>Mirror the selection from top to bottom.</source>
        <translation>Retourner la sélection de haut en bas.</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Pivoter à &amp;gauche</translation>
    </message>
    <message>
        <source>Turn the selection a quarter counter-clockwise.</source>
        <translation>Tourner la sélection d’un quart de tour antihoraire.</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Pivoter à &amp;droite</translation>
    </message>
    <message>
        <source>Turn the selection a quarter clockwise.</source>
        <translation>Tourner la sélection d’un quart de tour horaire.</translation>
    </message>
    <message>
        <source>Align and Distribute</source>
        <translation>Aligner et répartir</translation>
    </message>
    <message>
        <source>Line up the selected objects.</source>
        <translation>Aligner les objets sélectionnés.</translation>
    </message>
    <message>
        <source>Make the gaps between the selected objects equal.</source>
        <translation>Égaliser les écarts entre les objets sélectionnés.</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>Aligner à gauche</translation>
    </message>
    <message>
        <source>Align Centres in a Column</source>
        <translation>Aligner les centres en colonne</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>Aligner à droite</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>Aligner en haut</translation>
    </message>
    <message>
        <source>Align Centres in a Row</source>
        <translation>Aligner les centres en ligne</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>Aligner en bas</translation>
    </message>
    <message>
        <source>Distribute Horizontally</source>
        <translation>Répartir horizontalement</translation>
    </message>
    <message>
        <source>Distribute Vertically</source>
        <translation>Répartir verticalement</translation>
    </message>
    <message>
        <source>Drawing Order</source>
        <translation>Ordre d’affichage</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>Mettre au &amp;premier plan</translation>
    </message>
    <message>
        <source>Draw the selection over the rest of its layer.</source>
        <translation>Dessiner la sélection au-dessus du reste de son calque.</translation>
    </message>
    <message>
        <source>&amp;Raise</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Draw the selection over the next thing that covers it.</source>
        <translation>Dessiner la sélection au-dessus du prochain élément qui la recouvre.</translation>
    </message>
    <message>
        <source>&amp;Lower</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>Draw the selection under the next thing that it covers.</source>
        <translation>Dessiner la sélection sous le prochain élément qu’elle recouvre.</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>Mettre à l’&amp;arrière-plan</translation>
    </message>
    <message>
        <source>Draw the selection under the rest of its layer.</source>
        <translation>Dessiner la sélection sous le reste de son calque.</translation>
    </message>
    <message>
        <source>Repeat as &amp;Array…</source>
        <translation>&amp;Répéter en grille…</translation>
    </message>
    <message>
        <source>Fill rows and columns with copies of the selection.</source>
        <translation>Remplir des lignes et des colonnes de copies de la sélection.</translation>
    </message>
    <message>
        <source>Repeat as Array</source>
        <translation>Répéter en grille</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Colonnes</translation>
    </message>
    <message>
        <source>How many side by side.</source>
        <translation>Combien côte à côte.</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Lignes</translation>
    </message>
    <message>
        <source>How many above each other.</source>
        <translation>Combien en hauteur.</translation>
    </message>
    <message>
        <source>Step &amp;across</source>
        <translation>Pas &amp;horizontal</translation>
    </message>
    <message>
        <source>From one column to the next; negative goes left.</source>
        <translation>D’une colonne à la suivante&#xa0;; vers la gauche si négatif.</translation>
    </message>
    <message>
        <source>Step &amp;up</source>
        <translation>Pas &amp;vertical</translation>
    </message>
    <message>
        <source>From one row to the next; negative goes down.</source>
        <translation>D’une ligne à la suivante&#xa0;; vers le bas si négatif.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>The level would have too many objects.</source>
        <translation>Le niveau aurait trop d’objets.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>&amp;Merge Bodies</source>
        <translation>&amp;Fusionner les corps</translation>
    </message>
    <message>
        <source>Make one rigid body of the selected ones.</source>
        <translation>Faire un seul corps rigide des corps sélectionnés.</translation>
    </message>
    <message>
        <source>&amp;Split Body</source>
        <translation>S&amp;cinder le corps</translation>
    </message>
    <message>
        <source>Make a body of each shape.</source>
        <translation>Faire un corps de chaque forme.</translation>
    </message>
    <message>
        <source>&amp;Union</source>
        <translation>&amp;Union</translation>
    </message>
    <message>
        <source>Join the outlines of the selected static bodies.</source>
        <translation>Réunir les contours des corps statiques sélectionnés.</translation>
    </message>
    <message>
        <source>Su&amp;btract</source>
        <translation>&amp;Soustraire</translation>
    </message>
    <message>
        <source>Cut the topmost selected static body out of the others.</source>
        <translation>Soustraire des autres le corps statique sélectionné du dessus.</translation>
    </message>
    <message>
        <source>Convert to &amp;Polygon</source>
        <translation>Convertir en &amp;polygone</translation>
    </message>
    <message>
        <source>Give rectangles and circles vertices to edit.</source>
        <translation>Donner aux rectangles et aux cercles des sommets modifiables.</translation>
    </message>
    <message>
        <source>Body Type</source>
        <translation>Type de corps</translation>
    </message>
    <message>
        <source>Make &amp;Static</source>
        <translation>Rendre &amp;statique</translation>
    </message>
    <message>
        <source>It never moves, like the ground.</source>
        <translation>Il ne bouge jamais, comme le sol.</translation>
    </message>
    <message>
        <source>Make &amp;Kinematic</source>
        <translation>Rendre &amp;cinématique</translation>
    </message>
    <message>
        <source>It follows a path, like a platform.</source>
        <translation>Il suit un chemin, comme une plateforme.</translation>
    </message>
    <message>
        <source>Make &amp;Dynamic</source>
        <translation>Rendre &amp;dynamique</translation>
    </message>
    <message>
        <source>It falls and can be pushed, like a crate.</source>
        <translation>Il tombe et peut être poussé, comme une caisse.</translation>
    </message>
    <message>
        <source>Take Off Its Carrier</source>
        <translation>Détacher de son porteur</translation>
    </message>
    <message>
        <source>The selected zones and sprites stop riding.</source>
        <translation>Les zones et sprites sélectionnés ne sont plus portés.</translation>
    </message>
    <message>
        <source>The selection is locked.</source>
        <translation>La sélection est verrouillée.</translation>
    </message>
    <message>
        <source>A level has only one player.</source>
        <translation>Un niveau n’a qu’un seul joueur.</translation>
    </message>
    <message>
        <source>The clipboard holds no objects.</source>
        <translation>Le presse-papiers ne contient aucun objet.</translation>
    </message>
    <message>
        <source>Cannot paste. Line %1 of the clipboard: %2</source>
        <translation>Impossible de coller. Ligne %1 du presse-papiers&#xa0;: %2</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard.</source>
        <translation>Déplacer la sélection dans le presse-papiers.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Put the selection on the clipboard as level XML.</source>
        <translation>Placer la sélection dans le presse-papiers en XML de niveau.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s objects under the pointer.</source>
        <translation>Ajouter les objets du presse-papiers sous le pointeur.</translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation>Coller sur &amp;place</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s objects where they were.</source>
        <translation>Ajouter les objets du presse-papiers là où ils étaient.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Add a copy of the selection beside it.</source>
        <translation>Ajouter une copie de la sélection à côté d’elle.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Remove the selection, with its joints.</source>
        <translation>Supprimer la sélection et ses liaisons.</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select everything that is neither hidden nor locked.</source>
        <translation>Sélectionner tout ce qui n’est ni masqué ni verrouillé.</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Tout désélectio&amp;nner</translation>
    </message>
    <message>
        <source>Clear the selection.</source>
        <translation>Vider la sélection.</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>&amp;Inverser la sélection</translation>
    </message>
    <message>
        <source>Select what is not selected.</source>
        <translation>Sélectionner ce qui ne l’est pas.</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Décaler à gauche</translation>
    </message>
    <message>
        <source>Nudge Left by a Grid Step</source>
        <translation>Décaler à gauche d’un pas de grille</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Décaler à droite</translation>
    </message>
    <message>
        <source>Nudge Right by a Grid Step</source>
        <translation>Décaler à droite d’un pas de grille</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Décaler vers le haut</translation>
    </message>
    <message>
        <source>Nudge Up by a Grid Step</source>
        <translation>Décaler vers le haut d’un pas de grille</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Décaler vers le bas</translation>
    </message>
    <message>
        <source>Nudge Down by a Grid Step</source>
        <translation>Décaler vers le bas d’un pas de grille</translation>
    </message>
    <message>
        <source>Move the selection by one grid step.</source>
        <translation>Déplacer la sélection d’un pas de grille.</translation>
    </message>
    <message>
        <source>Move the selection by a fifth of a grid step.</source>
        <translation>Déplacer la sélection d’un cinquième de pas de grille.</translation>
    </message>
    <message>
        <source>The selection is hidden or locked.</source>
        <translation>La sélection est masquée ou verrouillée.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Mini-carte</translation>
    </message>
    <message>
        <source>Static Box</source>
        <translation>Bloc statique</translation>
    </message>
    <message>
        <source>Draw floors, walls and ledges.</source>
        <translation>Dessiner des sols, des murs et des corniches.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygone</translation>
    </message>
    <message>
        <source>Draw solid ground of any outline.</source>
        <translation>Dessiner un sol solide de contour libre.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>Draw a solid line, open or closed.</source>
        <translation>Dessiner une ligne solide, ouverte ou fermée.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Draw round ground.</source>
        <translation>Dessiner un sol rond.</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>Cut an outline out of static ground.</source>
        <translation>Découper un contour dans le sol statique.</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>Mobiles</translation>
    </message>
    <message>
        <source>Moving Platform</source>
        <translation>Plateforme mobile</translation>
    </message>
    <message>
        <source>Draw a platform that travels along a path.</source>
        <translation>Dessiner une plateforme qui suit un chemin.</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Points de passage</translation>
    </message>
    <message>
        <source>Add places to a mover&apos;s path.</source>
        <translation>Ajouter des points au chemin d’un mobile.</translation>
    </message>
    <message>
        <source>Loose Bodies</source>
        <translation>Corps libres</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Draw a box that falls and can be pushed.</source>
        <translation>Dessiner une caisse qui tombe et peut être poussée.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Balle</translation>
    </message>
    <message>
        <source>Draw a ball or a wheel.</source>
        <translation>Dessiner une balle ou une roue.</translation>
    </message>
    <message>
        <source>Special Ground</source>
        <translation>Sols spéciaux</translation>
    </message>
    <message>
        <source>One-Way Ledge</source>
        <translation>Corniche à sens unique</translation>
    </message>
    <message>
        <source>Draw a ledge that can be jumped through from below.</source>
        <translation>Dessiner une corniche traversable par le dessous.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Draw ground on which the player slides.</source>
        <translation>Dessiner un sol sur lequel le joueur glisse.</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>Tapis roulant</translation>
    </message>
    <message>
        <source>Draw a belt that carries things along.</source>
        <translation>Dessiner un tapis qui entraîne les objets.</translation>
    </message>
    <message>
        <source>Springboard</source>
        <translation>Tremplin</translation>
    </message>
    <message>
        <source>Draw a board that throws up what lands on it.</source>
        <translation>Dessiner un tremplin qui projette ce qui s’y pose.</translation>
    </message>
    <message>
        <source>Crumbling Ledge</source>
        <translation>Corniche friable</translation>
    </message>
    <message>
        <source>Draw a ledge that gives way under the player.</source>
        <translation>Dessiner une corniche qui cède sous le joueur.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Draw a ladder to climb.</source>
        <translation>Dessiner une échelle à gravir.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>Draw a zone that blows things about.</source>
        <translation>Dessiner une zone qui souffle sur les objets.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Liaisons</translation>
    </message>
    <message>
        <source>Revolute Joint</source>
        <translation>Liaison pivot</translation>
    </message>
    <message>
        <source>Pin a body so that it turns, as on a hinge.</source>
        <translation>Épingler un corps pour qu’il tourne comme sur une charnière.</translation>
    </message>
    <message>
        <source>Distance Joint</source>
        <translation>Liaison de distance</translation>
    </message>
    <message>
        <source>Join two points with a rod or a spring.</source>
        <translation>Relier deux points par une tige ou un ressort.</translation>
    </message>
    <message>
        <source>Prismatic Joint</source>
        <translation>Liaison glissière</translation>
    </message>
    <message>
        <source>Let a body slide along one axis.</source>
        <translation>Laisser un corps glisser le long d’un axe.</translation>
    </message>
    <message>
        <source>Rope Joint</source>
        <translation>Liaison corde</translation>
    </message>
    <message>
        <source>Tie two points with a rope that can go slack.</source>
        <translation>Relier deux points par une corde qui peut se détendre.</translation>
    </message>
    <message>
        <source>Pulley Joint</source>
        <translation>Liaison poulie</translation>
    </message>
    <message>
        <source>Hang two bodies from one rope over two pulleys.</source>
        <translation>Suspendre deux corps à une corde passant sur deux poulies.</translation>
    </message>
    <message>
        <source>Gear Joint</source>
        <translation>Liaison engrenage</translation>
    </message>
    <message>
        <source>Make one revolute or prismatic joint drive another.</source>
        <translation>Faire qu’un pivot ou une glissière en entraîne un autre.</translation>
    </message>
    <message>
        <source>Weld Joint</source>
        <translation>Liaison soudure</translation>
    </message>
    <message>
        <source>Fix two bodies together.</source>
        <translation>Fixer deux corps ensemble.</translation>
    </message>
    <message>
        <source>Wheel Joint</source>
        <translation>Liaison roue</translation>
    </message>
    <message>
        <source>Mount a wheel on a spring.</source>
        <translation>Monter une roue sur un ressort.</translation>
    </message>
    <message>
        <source>Motor Joint</source>
        <translation>Liaison moteur</translation>
    </message>
    <message>
        <source>Pull a body towards a place and an angle.</source>
        <translation>Tirer un corps vers une position et un angle.</translation>
    </message>
    <message>
        <source>Friction Joint</source>
        <translation>Liaison friction</translation>
    </message>
    <message>
        <source>Brake a body&apos;s sliding and turning.</source>
        <translation>Freiner le glissement et la rotation d’un corps.</translation>
    </message>
    <message>
        <source>Rope Bridge</source>
        <translation>Pont de corde</translation>
    </message>
    <message>
        <source>Lay linked planks in one drag.</source>
        <translation>Poser des planches reliées d’un seul geste.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Set where the player starts.</source>
        <translation>Définir le départ du joueur.</translation>
    </message>
    <message>
        <source>Goals and Pickups</source>
        <translation>Arrivées et bonus</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Place the flag that wins the level.</source>
        <translation>Placer le drapeau qui fait gagner le niveau.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Point de contrôle</translation>
    </message>
    <message>
        <source>Place a spot to come back to after a death.</source>
        <translation>Placer un point où revenir après une mort.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Dangers</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>Draw spikes that kill on touch.</source>
        <translation>Dessiner des pics qui tuent au contact.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>Place an enemy that patrols.</source>
        <translation>Placer un ennemi qui patrouille.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Place a snake that follows a path.</source>
        <translation>Placer un serpent qui suit un chemin.</translation>
    </message>
    <message>
        <source>Triggers and Links</source>
        <translation>Déclencheurs et liens</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Déclencheur</translation>
    </message>
    <message>
        <source>Draw a zone that acts on other objects.</source>
        <translation>Dessiner une zone qui agit sur d’autres objets.</translation>
    </message>
    <message>
        <source>Pressure Plate</source>
        <translation>Plaque de pression</translation>
    </message>
    <message>
        <source>Place a plate that acts when it is stood on.</source>
        <translation>Placer une plaque qui agit quand on se tient dessus.</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Attacher</translation>
    </message>
    <message>
        <source>Make a zone or sprite ride on a body.</source>
        <translation>Faire porter une zone ou un sprite par un corps.</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>Hitbox</translation>
    </message>
    <message>
        <source>Set the part of a zone that acts.</source>
        <translation>Définir la partie active d’une zone.</translation>
    </message>
    <message>
        <source>Notes and Markers</source>
        <translation>Notes et marqueurs</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Write on the canvas.</source>
        <translation>Écrire sur le canevas.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Place a point for your own game.</source>
        <translation>Placer un point pour votre propre jeu.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Draw an area for your own game.</source>
        <translation>Dessiner une région pour votre propre jeu.</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Measure a distance and an angle.</source>
        <translation>Mesurer une distance et un angle.</translation>
    </message>
    <message>
        <source>Level Bounds</source>
        <translation>Limites du niveau</translation>
    </message>
    <message>
        <source>Set where the player and the camera stop.</source>
        <translation>Définir où s’arrêtent le joueur et la caméra.</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Texte&#xa0;:</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Modifier la note</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Planches</translation>
    </message>
    <message>
        <source>How many planks the next rope bridge has.</source>
        <translation>Le nombre de planches du prochain pont de corde.</translation>
    </message>
    <message>
        <source>Planks: </source>
        <translation>Planches&#xa0;: </translation>
    </message>
    <message>
        <source>Planks: automatic</source>
        <translation>Planches&#xa0;: auto</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Pick, move, resize and rotate objects.</source>
        <translation>Choisir, déplacer, redimensionner et pivoter des objets.</translation>
    </message>
    <message>
        <source>Edit Shapes</source>
        <translation>Modifier les formes</translation>
    </message>
    <message>
        <source>Edit vertices, and the single shapes of a body.</source>
        <translation>Modifier les sommets et chaque forme d’un corps.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Look closer.</source>
        <translation>Voir de plus près.</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom arrièr&amp;e</translation>
    </message>
    <message>
        <source>See more.</source>
        <translation>Voir plus large.</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Taille &amp;normale</translation>
    </message>
    <message>
        <source>Zoom to 100%.</source>
        <translation>Zoomer à 100 %.</translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation>&amp;Tout cadrer</translation>
    </message>
    <message>
        <source>Show the whole level.</source>
        <translation>Afficher tout le niveau.</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>Cadrer la &amp;sélection</translation>
    </message>
    <message>
        <source>Fill the view with the selection.</source>
        <translation>Remplir la vue avec la sélection.</translation>
    </message>
    <message>
        <source>Show &amp;Rulers</source>
        <translation>Afficher les &amp;règles</translation>
    </message>
    <message>
        <source>Show metres along the canvas&apos;s edges.</source>
        <translation>Afficher les mètres le long des bords du canevas.</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>Afficher la &amp;grille</translation>
    </message>
    <message>
        <source>Draw the grid over the level.</source>
        <translation>Dessiner la grille par-dessus le niveau.</translation>
    </message>
    <message>
        <source>Sna&amp;p to Grid</source>
        <translation>A&amp;imanter à la grille</translation>
    </message>
    <message>
        <source>Keep to the grid; hold Ctrl for the opposite.</source>
        <translation>Suivre la grille&#xa0;; maintenez Ctrl pour l’inverse.</translation>
    </message>
    <message>
        <source>Snap to O&amp;bjects</source>
        <translation>Aimanter aux &amp;objets</translation>
    </message>
    <message>
        <source>Catch on other objects&apos; edges, centres and vertices.</source>
        <translation>S’aimanter aux bords, centres et sommets des autres objets.</translation>
    </message>
    <message>
        <source>The grid is %1 m.</source>
        <translation>La grille est de %1 m.</translation>
    </message>
    <message>
        <source>&amp;Finer Grid</source>
        <translation>Grille plus &amp;fine</translation>
    </message>
    <message>
        <source>Halve the grid.</source>
        <translation>Diviser le pas de la grille par deux.</translation>
    </message>
    <message>
        <source>&amp;Coarser Grid</source>
        <translation>Grille plus &amp;large</translation>
    </message>
    <message>
        <source>Double the grid.</source>
        <translation>Doubler le pas de la grille.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canevas</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Pas de la grille</translation>
    </message>
    <message>
        <source>The distance between the lines that things snap to.</source>
        <translation>La distance entre les lignes d’aimantation.</translation>
    </message>
    <message>
        <source>The pointer&apos;s position in metres</source>
        <translation>La position du pointeur en mètres</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>the file holds no entity types</source>
        <translation>le fichier ne contient aucun type d’entité</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; would contain itself</source>
        <translation>le prefab «&#xa0;%1&#xa0;» se contiendrait lui-même</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; would expand past the limit of %2 objects</source>
        <translation>le prefab «&#xa0;%1&#xa0;» dépasserait la limite de %2 objets</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; contains itself</source>
        <translation>le prefab «&#xa0;%1&#xa0;» se contient lui-même</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; lies deeper than the limit of %2 prefabs</source>
        <translation>le prefab «&#xa0;%1&#xa0;» est imbriqué au-delà de la limite de %2 prefabs</translation>
    </message>
    <message>
        <source>This is not a folder.</source>
        <translation>Ce n’est pas un dossier.</translation>
    </message>
    <message>
        <source>The folder has no PNG, JPEG or BMP images.</source>
        <translation>Le dossier ne contient aucune image PNG, JPEG ou BMP.</translation>
    </message>
    <message>
        <source>The image is larger than a page of %1 pixels.</source>
        <translation>L’image est plus grande qu’une page de %1 pixels.</translation>
    </message>
    <message>
        <source>A region needs a name of its own, without a colon or a line break.</source>
        <translation>Une région doit avoir un nom unique, sans deux-points ni saut de ligne.</translation>
    </message>
    <message>
        <source>The name of an atlas cannot have a colon or a line break.</source>
        <translation>Le nom d’un atlas ne peut contenir ni deux-points ni saut de ligne.</translation>
    </message>
    <message>
        <source>%1: the image &quot;%2&quot; cannot be read, so it is left out.</source>
        <translation>%1&#xa0;: l’image «&#xa0;%2&#xa0;» est illisible, elle est donc omise.</translation>
    </message>
    <message>
        <source>%1: only the first %2 frames of its animation are carried.</source>
        <translation>%1&#xa0;: seules les %2 premières images de son animation sont conservées.</translation>
    </message>
    <message>
        <source>%1: its conveyor stands still.</source>
        <translation>%1&#xa0;: son tapis roulant reste immobile.</translation>
    </message>
    <message>
        <source>%1: its motor is off, since no button is bound to it.</source>
        <translation>%1&#xa0;: son moteur est arrêté, car aucun bouton ne lui est associé.</translation>
    </message>
    <message>
        <source>%1: only the player&apos;s starting place is carried; moving it is up to your game.</source>
        <translation>%1&#xa0;: seul le départ du joueur est conservé&#xa0;; à votre jeu de le déplacer.</translation>
    </message>
    <message>
        <source>%1: only the zone&apos;s area is carried; what it does is up to your game.</source>
        <translation>%1&#xa0;: seule l’étendue de la zone est conservée&#xa0;; à votre jeu de gérer son effet.</translation>
    </message>
    <message>
        <source>%1: only the enemy&apos;s area is carried; what it does is up to your game.</source>
        <translation>%1&#xa0;: seule l’étendue de l’ennemi est conservée&#xa0;; à votre jeu de gérer son comportement.</translation>
    </message>
    <message>
        <source>%1: only the snake&apos;s head is carried, without its segments or its chase.</source>
        <translation>%1&#xa0;: seule la tête du serpent est conservée, sans ses segments ni sa poursuite.</translation>
    </message>
    <message>
        <source>%1: its objects are carried, but not their link to the prefab.</source>
        <translation>%1&#xa0;: ses objets sont conservés, mais pas leur lien au prefab.</translation>
    </message>
    <message>
        <source>%1: its tiles are painted into images, and cannot be edited as tiles.</source>
        <translation>%1&#xa0;: ses tuiles sont peintes dans des images et ne sont plus modifiables comme tuiles.</translation>
    </message>
    <message>
        <source>%1: the tile layer is too large to paint into images, and is left out.</source>
        <translation>%1&#xa0;: le calque de tuiles, trop grand pour être peint dans des images, est omis.</translation>
    </message>
    <message>
        <source>%1: a repeating picture shows only its first frame.</source>
        <translation>%1&#xa0;: une image répétée ne montre que la première image de son animation.</translation>
    </message>
    <message>
        <source>%1: it is hidden, so it is left out.</source>
        <translation>%1&#xa0;: élément masqué, donc omis.</translation>
    </message>
    <message>
        <source>%1: all of its shapes get the friction, bounce, conveyor and collision layers of the first.</source>
        <translation>%1&#xa0;: toutes ses formes prennent la friction, le rebond, le tapis roulant et les calques de collision de la première.</translation>
    </message>
    <message>
        <source>%1: Godot has no collision groups, and its masks do not filter both ways, so it may collide with more.</source>
        <translation>%1&#xa0;: Godot n’a pas de groupes de collision et ses masques ne filtrent pas dans les deux sens&#xa0;; les collisions peuvent donc être plus nombreuses.</translation>
    </message>
    <message>
        <source>%1: its inertia is taken from its shapes.</source>
        <translation>%1&#xa0;: son inertie est déduite de ses formes.</translation>
    </message>
    <message>
        <source>%1: for sharp pixels, turn off Filter for its image in Godot&apos;s Import dock.</source>
        <translation>%1&#xa0;: pour des pixels nets, désactivez Filter pour son image dans le dock Importation de Godot.</translation>
    </message>
    <message>
        <source>%1: it is invisible until your game shows it for the player&apos;s state.</source>
        <translation>%1&#xa0;: invisible tant que votre jeu ne l’affiche pas selon l’état du joueur.</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Scène Godot 3</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Scène Godot 4</translation>
    </message>
    <message>
        <source>%1: neither of its bodies is dynamic, so it is left out.</source>
        <translation>%1&#xa0;: aucun de ses corps n’est dynamique, elle est donc omise.</translation>
    </message>
    <message>
        <source>%1: it becomes a spring of %2 Hz, the stiffest that stays steady in Godot.</source>
        <translation>%1&#xa0;: devient un ressort de %2 Hz, le plus raide qui reste stable dans Godot.</translation>
    </message>
    <message>
        <source>JSON for any engine</source>
        <translation>JSON pour tout moteur</translation>
    </message>
    <message>
        <source>a .%1 file can be exported, but not imported</source>
        <translation>un fichier .%1 peut être exporté, mais pas importé</translation>
    </message>
    <message>
        <source>this is a folder, a pipe or a device, not a file</source>
        <translation>c’est un dossier, un tube ou un périphérique, pas un fichier</translation>
    </message>
    <message>
        <source>the file cannot be written, and is left as it was: %1</source>
        <translation>impossible d’écrire le fichier, qui reste inchangé&#xa0;: %1</translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; does not exist, or cannot be made</source>
        <translation>le dossier «&#xa0;%1&#xa0;» n’existe pas ou ne peut pas être créé</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would lie outside the export&apos;s folder</source>
        <translation>«&#xa0;%1&#xa0;» serait hors du dossier d’export</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names &quot;%2&quot;, which is a folder, a pipe or a device, not a file</source>
        <translation>«&#xa0;%1&#xa0;» désigne «&#xa0;%2&#xa0;», qui est un dossier, un tube ou un périphérique, pas un fichier</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names the file &quot;%2&quot;, which is missing</source>
        <translation>«&#xa0;%1&#xa0;» désigne le fichier «&#xa0;%2&#xa0;», qui est introuvable</translation>
    </message>
    <message>
        <source>Jumpwright level</source>
        <translation>Niveau Jumpwright</translation>
    </message>
    <message>
        <source>LÖVE needs at least 1 pixel for each metre.</source>
        <translation>LÖVE demande au moins 1 pixel par mètre.</translation>
    </message>
    <message>
        <source>LÖVE game</source>
        <translation>Jeu LÖVE</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Ce n’est pas du JSON valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lists and objects are nested more than %1 deep.</source>
        <translation>Les listes et objets sont imbriqués sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>The file holds more than %1 values.</source>
        <translation>Le fichier contient plus de %1 valeurs.</translation>
    </message>
    <message>
        <source>A body&apos;s type must be 0, 1 or 2, not %1.</source>
        <translation>Le type d’un corps doit être 0, 1 ou 2, pas %1.</translation>
    </message>
    <message>
        <source>A fixture has no shape of a known kind and was left out.</source>
        <translation>Une fixture sans forme de type connu a été omise.</translation>
    </message>
    <message>
        <source>A fixture is too small or too thin to simulate and was left out.</source>
        <translation>Une fixture trop petite ou trop fine pour la simulation a été omise.</translation>
    </message>
    <message>
        <source>The ghost vertices of an edge or chain were left out.</source>
        <translation>Les sommets fantômes d’une arête ou d’une chaîne ont été omis.</translation>
    </message>
    <message>
        <source>A dynamic body has neither mass nor density, and was given 1 kg.</source>
        <translation>Un corps dynamique sans masse ni densité a reçu 1 kg.</translation>
    </message>
    <message>
        <source>A body has a mass but no inertia, so its rotation was fixed.</source>
        <translation>Un corps a une masse mais pas d’inertie&#xa0;: sa rotation a été bloquée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no type of joint.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type de liaison.</translation>
    </message>
    <message>
        <source>The lower limit was above the upper one, so they were swapped.</source>
        <translation>La limite inférieure dépassait la supérieure&#xa0;: elles ont été permutées.</translation>
    </message>
    <message>
        <source>A mouse joint became a spring to its target, with no limit of force.</source>
        <translation>Une liaison souris est devenue un ressort vers sa cible, sans limite de force.</translation>
    </message>
    <message>
        <source>The joint&apos;s axis has no length, so the default axis is used.</source>
        <translation>L’axe de la liaison est de longueur nulle&#xa0;: l’axe par défaut est utilisé.</translation>
    </message>
    <message>
        <source>This is the R.U.B.E. editor&apos;s own source file. Open it in R.U.B.E. and export the scene as raw JSON.</source>
        <translation>C’est un fichier source de l’éditeur R.U.B.E. Ouvrez-le dans R.U.B.E. et exportez la scène en JSON brut.</translation>
    </message>
    <message>
        <source>This is a JSON export, which cannot be opened again. Open the level that it was made from.</source>
        <translation>C’est un export JSON, qui ne peut pas être rouvert. Ouvrez le niveau dont il provient.</translation>
    </message>
    <message>
        <source>This is no R.U.B.E. scene: it has neither &quot;gravity&quot; nor &quot;body&quot;.</source>
        <translation>Ce n’est pas une scène R.U.B.E.&#xa0;: elle n’a ni «&#xa0;gravity&#xa0;» ni «&#xa0;body&#xa0;».</translation>
    </message>
    <message>
        <source>The scene has more than %1 objects.</source>
        <translation>La scène a plus de %1 objets.</translation>
    </message>
    <message>
        <source>The scene was made for %1 steps a second, but a level runs at 60.</source>
        <translation>La scène est prévue pour %1 pas par seconde, mais un niveau tourne à 60.</translation>
    </message>
    <message>
        <source>The scene turns &quot;%1&quot; off, but in a level it is always on.</source>
        <translation>La scène désactive «&#xa0;%1&#xa0;», qui est toujours activé dans un niveau.</translation>
    </message>
    <message>
        <source>The scene turns &quot;%1&quot; on, but in a level it is always off.</source>
        <translation>La scène active «&#xa0;%1&#xa0;», qui est toujours désactivé dans un niveau.</translation>
    </message>
    <message>
        <source>An image names no file and was left out.</source>
        <translation>Une image ne désignant aucun fichier a été omise.</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; cannot be read, so it was taken to be square.</source>
        <translation>L’image «&#xa0;%1&#xa0;» est illisible&#xa0;: elle a été supposée carrée.</translation>
    </message>
    <message>
        <source>R.U.B.E. scene</source>
        <translation>Scène R.U.B.E.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number or 8 hexadecimal digits, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre ou 8 chiffres hexadécimaux, pas %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a finite 32-bit number, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre fini sur 32 bits, pas %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number within its range, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un entier dans sa plage, pas %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être true ou false, pas %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être du texte, pas %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be 0 or an object with x and y, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être 0 ou un objet avec x et y, pas %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste, pas %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un objet, pas %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of four numbers from 0 to 255, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de quatre nombres de 0 à 255, pas %2.</translation>
    </message>
    <message>
        <source>An object was expected here, not %1.</source>
        <translation>Un objet était attendu ici, pas %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 x values but %3 y values.</source>
        <translation>«&#xa0;%1&#xa0;» a %2 valeurs x mais %3 valeurs y.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 points.</source>
        <translation>«&#xa0;%1&#xa0;» a plus de %2 points.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but the list that it counts in has %3 items, from 0 on.</source>
        <translation>«&#xa0;%1&#xa0;» vaut %2, mais la liste visée compte %3 éléments, numérotés à partir de 0.</translation>
    </message>
    <message>
        <source>Only the first 16 collision categories of &quot;%1&quot; are kept.</source>
        <translation>Seules les 16 premières catégories de collision de «&#xa0;%1&#xa0;» sont conservées.</translation>
    </message>
    <message>
        <source>The vector property &quot;%1&quot; became the numbers &quot;%1.x&quot; and &quot;%1.y&quot;.</source>
        <translation>La propriété vectorielle «&#xa0;%1&#xa0;» est devenue les nombres «&#xa0;%1.x&#xa0;» et «&#xa0;%1.y&#xa0;».</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; has no value of a known type and was left out.</source>
        <translation>La propriété «&#xa0;%1&#xa0;», sans valeur de type connu, a été omise.</translation>
    </message>
    <message>
        <source>%1: it shows in every state of the player.</source>
        <translation>%1&#xa0;: s’affiche dans tous les états du joueur.</translation>
    </message>
    <message>
        <source>An SVG file is only a picture: it has no physics, rules or properties.</source>
        <translation>Un fichier SVG n’est qu’une image&#xa0;: il n’a ni physique, ni règles, ni propriétés.</translation>
    </message>
    <message>
        <source>The level is so large that the picture has only %1 pixels a metre.</source>
        <translation>Le niveau est si grand que l’image n’a que %1 pixels par mètre.</translation>
    </message>
    <message>
        <source>“%1” is not in the picture, since players do not see it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans l’image, car les joueurs ne le voient pas.</translation>
    </message>
    <message>
        <source>“%1” shows a placeholder, since its image cannot be read.</source>
        <translation>«&#xa0;%1&#xa0;» affiche un substitut, car son image est illisible.</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Image SVG</translation>
    </message>
    <message>
        <source>The layer&apos;s data holds %1 cells, but its size calls for %2.</source>
        <translation>Les données du calque comptent %1 cellules, mais sa taille en demande %2.</translation>
    </message>
    <message>
        <source>The map has more than %1 stretches of equal tiles.</source>
        <translation>La carte a plus de %1 suites de tuiles identiques.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the layer&apos;s data is not a tile&apos;s number.</source>
        <translation>«&#xa0;%1&#xa0;», dans les données du calque, n’est pas un numéro de tuile.</translation>
    </message>
    <message>
        <source>The layer&apos;s data is not valid base64.</source>
        <translation>Les données du calque ne sont pas du base64 valide.</translation>
    </message>
    <message>
        <source>The compression &quot;%1&quot; is not known.</source>
        <translation>La compression «&#xa0;%1&#xa0;» est inconnue.</translation>
    </message>
    <message>
        <source>The layer&apos;s data is damaged, or holds more cells than its size calls for.</source>
        <translation>Les données du calque sont endommagées ou comptent trop de cellules pour sa taille.</translation>
    </message>
    <message>
        <source>The map has more than %1 cells.</source>
        <translation>La carte a plus de %1 cellules.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu.</translation>
    </message>
    <message>
        <source>Two chunks of the layer cover the same cell.</source>
        <translation>Deux fragments du calque couvrent la même cellule.</translation>
    </message>
    <message>
        <source>The file holds more than %1 elements.</source>
        <translation>Le fichier contient plus de %1 éléments.</translation>
    </message>
    <message>
        <source>An element has more than %1 attributes.</source>
        <translation>Un élément a plus de %1 attributs.</translation>
    </message>
    <message>
        <source>The file declares entities, which Tiled&apos;s files never do.</source>
        <translation>Le fichier déclare des entités, ce que les fichiers de Tiled ne font jamais.</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Les éléments sont imbriqués sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>Ce XML est mal formé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pixels per metre must be from 1 to 10000, not %1.</source>
        <translation>Les pixels par mètre doivent aller de 1 à 10000, pas %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is not a number that a map can have.</source>
        <translation>«&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;», qui n’est pas un nombre admis dans une carte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, but must be a whole number from %3 to %4.</source>
        <translation>«&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;», mais doit être un entier de %3 à %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is neither 1 nor 0.</source>
        <translation>«&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;», qui n’est ni 1 ni 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is not a colour.</source>
        <translation>«&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;», qui n’est pas une couleur.</translation>
    </message>
    <message>
        <source>A capsule is imported as a rectangle.</source>
        <translation>Une capsule est importée comme rectangle.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is not a list of points.</source>
        <translation>«&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;», qui n’est pas une liste de points.</translation>
    </message>
    <message>
        <source>An outline has more than %1 vertices.</source>
        <translation>Un contour a plus de %1 sommets.</translation>
    </message>
    <message>
        <source>The name of a property with members is too long.</source>
        <translation>Le nom d’une propriété à membres est trop long.</translation>
    </message>
    <message>
        <source>An image that is stored inside the map is left out. Save it as a file.</source>
        <translation>Une image stockée dans la carte est omise. Enregistrez-la dans un fichier.</translation>
    </message>
    <message>
        <source>The map needs the file &quot;%1&quot;, which is not there.</source>
        <translation>La carte a besoin du fichier «&#xa0;%1&#xa0;», qui est introuvable.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a &quot;%2&quot;, where a &quot;%3&quot; is needed.</source>
        <translation>«&#xa0;%1&#xa0;» contient un «&#xa0;%2&#xa0;» là où il faut un «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The map has more than %1 objects.</source>
        <translation>La carte a plus de %1 objets.</translation>
    </message>
    <message>
        <source>The map&apos;s collision shapes have more than %1 vertices in all.</source>
        <translation>Les formes de collision de la carte totalisent plus de %1 sommets.</translation>
    </message>
    <message>
        <source>Tiles that the tileset &quot;%1&quot; does not have are left out.</source>
        <translation>Les tuiles absentes du jeu de tuiles «&#xa0;%1&#xa0;» sont omises.</translation>
    </message>
    <message>
        <source>Object %1 is a shape whose body is gone, so it is left out.</source>
        <translation>L’objet %1 est une forme dont le corps a disparu&#xa0;; il est donc omis.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is a copy. Remove its property &quot;jumpwright-tiles&quot; to import it as a new one.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» est une copie. Retirez sa propriété «&#xa0;jumpwright-tiles&#xa0;» pour l’importer comme nouveau calque.</translation>
    </message>
    <message>
        <source>Tiled does not show the tiles of %1, which do not fit the map&apos;s grid and tilesets. They still come back from the map.</source>
        <translation>Tiled n’affiche pas les tuiles de %1, qui ne correspondent pas à la grille et aux jeux de tuiles de la carte. Elles sont tout de même restituées à l’import.</translation>
    </message>
    <message>
        <source>The map has no layer &quot;%1&quot;. Its layers are: %2.</source>
        <translation>La carte n’a pas de calque «&#xa0;%1&#xa0;». Ses calques sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This is not a Tiled map: it holds a &quot;%1&quot;.</source>
        <translation>Ce n’est pas une carte Tiled&#xa0;: le fichier contient un «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The map&apos;s orientation is &quot;%1&quot;. Only orthogonal maps can be imported.</source>
        <translation>L’orientation de la carte est «&#xa0;%1&#xa0;». Seules les cartes orthogonales peuvent être importées.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; loses its blend mode.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» perd son mode de fusion.</translation>
    </message>
    <message>
        <source>The map is too large once its templates and tiles are filled in.</source>
        <translation>La carte est trop grande une fois ses modèles et ses tuiles développés.</translation>
    </message>
    <message>
        <source>Tile %1 belongs to none of the map&apos;s tilesets.</source>
        <translation>La tuile %1 n’appartient à aucun jeu de tuiles de la carte.</translation>
    </message>
    <message>
        <source>The outline of object %1 crosses itself or has no inside, so it is imported as a chain.</source>
        <translation>Le contour de l’objet %1 se croise ou n’a pas d’intérieur&#xa0;; il est donc importé comme chaîne.</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; cannot be &quot;%2&quot; here, so it stays a custom property.</source>
        <translation>La propriété «&#xa0;%1&#xa0;» ne peut pas valoir «&#xa0;%2&#xa0;» ici&#xa0;; elle reste donc une propriété personnalisée.</translation>
    </message>
    <message>
        <source>The property &quot;jumpwright&quot; is damaged. Restore it, or remove it to import only what Tiled shows.</source>
        <translation>La propriété «&#xa0;jumpwright&#xa0;» est endommagée. Restaurez-la, ou retirez-la pour n’importer que ce que Tiled affiche.</translation>
    </message>
    <message>
        <source>An object with the property &quot;id&quot; has the class &quot;%1&quot;, which is no element of a level.</source>
        <translation>Un objet doté de la propriété «&#xa0;id&#xa0;» a la classe «&#xa0;%1&#xa0;», qui n’est pas un élément de niveau.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; reaches farther than a level can. Use more pixels per metre.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» s’étend plus loin qu’un niveau ne le peut. Utilisez plus de pixels par mètre.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Carte Tiled</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Carte Tiled en JSON</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>Palette de co&amp;mmandes…</translation>
    </message>
    <message>
        <source>Finds any command or object by its name.</source>
        <translation>Trouve une commande ou un objet par son nom.</translation>
    </message>
    <message>
        <source>Type a command or an object’s name</source>
        <translation>Saisissez une commande ou un nom d’objet</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>The picture is scaled down to %1 pixels for each metre, to fit.</source>
        <translation>L’image est réduite à %1 pixels par mètre pour tenir.</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>small | medium | large</source>
        <translation>petit | moyen | grand</translation>
    </message>
    <message>
        <source>That name is taken.</source>
        <translation>Ce nom est déjà pris.</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>Maniement</translation>
    </message>
    <message>
        <source>Sets how the player runs, jumps and falls, all at once.</source>
        <translation>Règle d’un coup la course, le saut et la chute du joueur.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>Masse totale</translation>
    </message>
    <message>
        <source>From the shapes&apos; areas and densities, unless it is overridden.</source>
        <translation>D’après les aires et densités des formes, sauf si elle est imposée.</translation>
    </message>
    <message>
        <source>Data for your own game.</source>
        <translation>Des données pour votre propre jeu.</translation>
    </message>
    <message>
        <source>Custom properties of the shape</source>
        <translation>Propriétés perso. de la forme</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Propriétés personnalisées</translation>
    </message>
    <message>
        <source>A field of its entity type.</source>
        <translation>Un champ de son type d’entité.</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Ajouter un champ</translation>
    </message>
    <message>
        <source>Add a custom property</source>
        <translation>Ajouter une propriété personnalisée</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Caoutchouc</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>Sets the density, friction, restitution and grip, all at once.</source>
        <translation>Règle d’un coup la densité, la friction, le rebond et l’adhérence.</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>Which of the body&apos;s shapes the fields below show and change.</source>
        <translation>La forme du corps que les champs ci-dessous affichent et modifient.</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Toutes les formes</translation>
    </message>
    <message>
        <source>Category %1</source>
        <translation>Catégorie %1</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>Fils</translation>
    </message>
    <message>
        <source>Add a wire</source>
        <translation>Ajouter un fil</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mixte</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>Tout sauf %1</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Non défini</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 n’est pas un entier.</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 est hors plage.</translation>
    </message>
    <message>
        <source>It takes %1 to %2.</source>
        <translation>Valeurs admises&#xa0;: de %1 à %2.</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>Rechercher des objets</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Hiérarchie</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Use no picture for this state</source>
        <translation>Aucune image pour cet état</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>An image, a sheet of frames or an atlas.</source>
        <translation>Une image, une feuille de sprites ou un atlas.</translation>
    </message>
    <message>
        <source>Atlas region</source>
        <translation>Région d’atlas</translation>
    </message>
    <message>
        <source>A name in the atlas. Regions that share a name are frames.</source>
        <translation>Un nom dans l’atlas. Les régions de même nom forment une animation.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>How many frames lie side by side in a sheet.</source>
        <translation>Le nombre d’images côte à côte dans une feuille.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>How many rows of frames a sheet has.</source>
        <translation>Le nombre de lignes d’images d’une feuille.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Images par seconde</translation>
    </message>
    <message>
        <source>How fast the frames play; 0 is a still.</source>
        <translation>La vitesse de l’animation&#xa0;; 0 pour une image fixe.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Images and atlases</source>
        <translation>Images et atlas</translation>
    </message>
    <message>
        <source>Choose Atlas Region</source>
        <translation>Choisir une région d’atlas</translation>
    </message>
    <message>
        <source>Search regions</source>
        <translation>Rechercher des régions</translation>
    </message>
    <message>
        <source>Atlas regions</source>
        <translation>Régions de l’atlas</translation>
    </message>
    <message>
        <source>The pictures in the atlas.</source>
        <translation>Les images de l’atlas.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>Saut</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Chute</translation>
    </message>
    <message>
        <source>Player Animations</source>
        <translation>Animations du joueur</translation>
    </message>
    <message>
        <source>Draw the player facing right. A state without a picture borrows another’s.</source>
        <translation>Dessinez le joueur tourné vers la droite. Un état sans image emprunte celle d’un autre.</translation>
    </message>
    <message>
        <source>Force %1 N</source>
        <translation>Force %1 N</translation>
    </message>
    <message>
        <source>Speed %1 m/s</source>
        <translation>Vitesse %1 m/s</translation>
    </message>
    <message>
        <source>Torque %1 N·m</source>
        <translation>Couple %1 N·m</translation>
    </message>
    <message>
        <source>Spin %1 °/s</source>
        <translation>Rotation %1 °/s</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Atterrissage</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>Décollage</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Mort</translation>
    </message>
    <message>
        <source>Set level bounds</source>
        <translation>Définir les limites du niveau</translation>
    </message>
    <message>
        <source>Set hitbox</source>
        <translation>Définir la hitbox</translation>
    </message>
    <message>
        <source>Drag to move this side. Double-click to leave it open.</source>
        <translation>Glissez pour déplacer ce côté. Double-cliquez pour le laisser ouvert.</translation>
    </message>
    <message>
        <source>Drag to move the hitbox. Double-click to make it the whole zone again.</source>
        <translation>Glissez pour déplacer la hitbox. Double-cliquez pour l’étendre de nouveau à toute la zone.</translation>
    </message>
    <message>
        <source>Click a zone, then drag its handles or draw the part of it that acts.</source>
        <translation>Cliquez sur une zone, puis glissez ses poignées ou dessinez sa partie active.</translation>
    </message>
    <message>
        <source>Add waypoint</source>
        <translation>Ajouter un point de passage</translation>
    </message>
    <message>
        <source>Rope bridge</source>
        <translation>Pont de corde</translation>
    </message>
    <message>
        <source>Drag from one end of the bridge to the other. The status bar sets the number of planks.</source>
        <translation>Glissez d’un bout à l’autre du pont. Le nombre de planches se règle dans la barre d’état.</translation>
    </message>
    <message>
        <source>Add rope bridge</source>
        <translation>Ajouter un pont de corde</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps the proportions, Alt the centre.</source>
        <translation>Glissez pour redimensionner. Maj garde les proportions, Alt le centre.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Drag to rotate. Shift turns in steps of 15 degrees, Ctrl in tenths of one.</source>
        <translation>Glissez pour pivoter. Maj tourne par pas de 15 degrés, Ctrl par dixièmes de degré.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Edit path</source>
        <translation>Modifier le chemin</translation>
    </message>
    <message>
        <source>Drag to set where it travels to. Shift locks the direction.</source>
        <translation>Glissez pour définir sa destination. Maj bloque la direction.</translation>
    </message>
    <message>
        <source>Drag to move this waypoint. Double-click to remove it.</source>
        <translation>Glissez pour déplacer ce point de passage. Double-cliquez pour le retirer.</translation>
    </message>
    <message>
        <source>Drag to add a waypoint.</source>
        <translation>Glissez pour ajouter un point de passage.</translation>
    </message>
    <message>
        <source>Add wire</source>
        <translation>Ajouter un fil</translation>
    </message>
    <message>
        <source>Edit wire</source>
        <translation>Modifier le fil</translation>
    </message>
    <message>
        <source>Drag the wire to another target, or to empty space to remove it.</source>
        <translation>Tirez le fil vers une autre cible, ou dans le vide pour le retirer.</translation>
    </message>
    <message>
        <source>Set wind</source>
        <translation>Régler le vent</translation>
    </message>
    <message>
        <source>Drag to set the wind&apos;s direction and strength.</source>
        <translation>Glissez pour régler la direction et la force du vent.</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>Edit joint</source>
        <translation>Modifier la liaison</translation>
    </message>
    <message>
        <source>Drag to move the pin. Alt moves only one anchor.</source>
        <translation>Glissez pour déplacer le pivot. Alt ne déplace qu’une ancre.</translation>
    </message>
    <message>
        <source>Drag to move this anchor.</source>
        <translation>Glissez pour déplacer cette ancre.</translation>
    </message>
    <message>
        <source>Drag to set this limit. Double-click to switch the limits off.</source>
        <translation>Glissez pour régler cette limite. Double-cliquez pour désactiver les limites.</translation>
    </message>
    <message>
        <source>Drag to turn the axis. Shift turns in steps of 15 degrees.</source>
        <translation>Glissez pour tourner l’axe. Maj tourne par pas de 15 degrés.</translation>
    </message>
    <message>
        <source>Drag to set the length. Double-click for the length as placed.</source>
        <translation>Glissez pour régler la longueur. Double-cliquez pour la longueur telle que placée.</translation>
    </message>
    <message>
        <source>Drag to move this pulley.</source>
        <translation>Glissez pour déplacer cette poulie.</translation>
    </message>
    <message>
        <source>Click the other revolute or prismatic joint. Esc cancels.</source>
        <translation>Cliquez sur l’autre pivot ou glissière. Échap annule.</translation>
    </message>
    <message>
        <source>Click a revolute or prismatic joint, then another.</source>
        <translation>Cliquez sur un pivot ou une glissière, puis sur un autre.</translation>
    </message>
    <message>
        <source>Click the body at the rope&apos;s other end. Esc cancels.</source>
        <translation>Cliquez sur le corps à l’autre bout de la corde. Échap annule.</translation>
    </message>
    <message>
        <source>Click the body at one end of the rope, then the body at the other.</source>
        <translation>Cliquez sur le corps à un bout de la corde, puis sur celui à l’autre bout.</translation>
    </message>
    <message>
        <source>Click the body to tie to that point. Esc cancels.</source>
        <translation>Cliquez sur le corps à attacher à ce point. Échap annule.</translation>
    </message>
    <message>
        <source>Click the other body, or empty space for the world. Esc cancels.</source>
        <translation>Cliquez sur l’autre corps, ou dans le vide pour le monde. Échap annule.</translation>
    </message>
    <message>
        <source>Click the body that slides, then a place in the direction that it slides in.</source>
        <translation>Cliquez sur le corps qui glisse, puis dans la direction du glissement.</translation>
    </message>
    <message>
        <source>Click where each end goes: on a body, or in empty space for the world.</source>
        <translation>Cliquez à chaque extrémité&#xa0;: sur un corps, ou dans le vide pour le monde.</translation>
    </message>
    <message>
        <source>Click a body where the pin goes, then the other body or empty space.</source>
        <translation>Cliquez sur un corps à l’endroit du pivot, puis sur l’autre corps ou dans le vide.</translation>
    </message>
    <message>
        <source>Choose what carries it, or empty space to take it off. Esc cancels.</source>
        <translation>Choisissez son porteur, ou le vide pour le détacher. Échap annule.</translation>
    </message>
    <message>
        <source>Drag from a zone or sprite to the body that it should ride on.</source>
        <translation>Glissez d’une zone ou d’un sprite vers le corps porteur.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Détacher</translation>
    </message>
    <message>
        <source>Drag to measure. Shift locks the direction.</source>
        <translation>Glissez pour mesurer. Maj bloque la direction.</translation>
    </message>
    <message>
        <source>Click each corner of what to cut out of the ground, or drag to draw freehand.</source>
        <translation>Cliquez à chaque coin de la partie à creuser, ou glissez pour dessiner à main levée.</translation>
    </message>
    <message>
        <source>Double-click to write here.</source>
        <translation>Double-cliquez pour écrire ici.</translation>
    </message>
    <message>
        <source>Move the player</source>
        <translation>Déplacer le joueur</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim, or click for the default size.</source>
        <translation>Glissez du centre vers le bord, ou cliquez pour la taille par défaut.</translation>
    </message>
    <message>
        <source>Drag from its start to the far end of its patrol, or click.</source>
        <translation>Glissez de son départ au bout de sa patrouille, ou cliquez.</translation>
    </message>
    <message>
        <source>Drag to draw, or click. Then drag the orange plus to what it should act on.</source>
        <translation>Glissez pour dessiner, ou cliquez. Tirez ensuite le plus orange vers la cible.</translation>
    </message>
    <message>
        <source>Click to place a marker.</source>
        <translation>Cliquez pour placer un marqueur.</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Drag the pivot that the selection rotates and flips about. Double-click to reset it.</source>
        <translation>Glissez le centre de rotation et de retournement de la sélection. Double-cliquez pour le réinitialiser.</translation>
    </message>
    <message>
        <source>Edit shape</source>
        <translation>Modifier la forme</translation>
    </message>
    <message>
        <source>Edit vertex</source>
        <translation>Modifier le sommet</translation>
    </message>
    <message>
        <source>Click a shape to edit it, and drag it to move it within its body. Delete removes the chosen vertex or shape.</source>
        <translation>Cliquez sur une forme pour la modifier, glissez-la pour la déplacer dans son corps. Suppr retire le sommet ou la forme choisis.</translation>
    </message>
    <message>
        <source>Insert vertex</source>
        <translation>Insérer un sommet</translation>
    </message>
    <message>
        <source>Click or drag to insert a vertex.</source>
        <translation>Cliquez ou glissez pour insérer un sommet.</translation>
    </message>
    <message>
        <source>Drag to set the radius.</source>
        <translation>Glissez pour régler le rayon.</translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation>Déplacer la forme</translation>
    </message>
    <message>
        <source>Delete shape</source>
        <translation>Supprimer la forme</translation>
    </message>
    <message>
        <source>%1 × %2 m</source>
        <translation>%1 × %2 m</translation>
    </message>
    <message>
        <source>x %1 m   y %2 m</source>
        <translation>x %1 m   y %2 m</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>Ou&amp;tils</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Objet</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>P&amp;rove</source>
        <translation>&amp;Prouver</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Fe&amp;nêtre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>The region “%1” needs a place and a size, each within %2 pixels.</source>
        <translation>La région «&#xa0;%1&#xa0;» doit avoir une position et une taille, chacune dans la limite de %2 pixels.</translation>
    </message>
    <message>
        <source>The atlas has more than %1 regions.</source>
        <translation>L’atlas a plus de %1 régions.</translation>
    </message>
    <message>
        <source>After a blank line an atlas needs the name of a page’s image.</source>
        <translation>Après une ligne vide, un atlas attend le nom de l’image d’une page.</translation>
    </message>
    <message>
        <source>“%1” is no value for “%2” in an atlas.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur de «&#xa0;%2&#xa0;» dans un atlas.</translation>
    </message>
    <message>
        <source>The atlas has no regions.</source>
        <translation>L’atlas n’a aucune région.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Vitesse max.</translation>
    </message>
    <message>
        <source>How fast the player runs.</source>
        <translation>La vitesse de course du joueur.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>How quickly it gains speed.</source>
        <translation>La rapidité avec laquelle il prend de la vitesse.</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Freinage</translation>
    </message>
    <message>
        <source>How quickly it stops without input.</source>
        <translation>La rapidité avec laquelle il s’arrête sans commande.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>The share of its speed that it loses each tick without input, on top of braking.</source>
        <translation>La part de vitesse perdue à chaque tick sans commande, en plus du freinage.</translation>
    </message>
    <message>
        <source>Air control</source>
        <translation>Contrôle aérien</translation>
    </message>
    <message>
        <source>The share of acceleration and braking that works in the air.</source>
        <translation>La part de l’accélération et du freinage qui agit en l’air.</translation>
    </message>
    <message>
        <source>Climbing speed</source>
        <translation>Vitesse d’escalade</translation>
    </message>
    <message>
        <source>On ladders.</source>
        <translation>Sur les échelles.</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Hauteur de saut</translation>
    </message>
    <message>
        <source>With the button held.</source>
        <translation>Bouton maintenu.</translation>
    </message>
    <message>
        <source>Tap height</source>
        <translation>Saut bref</translation>
    </message>
    <message>
        <source>With the button only tapped.</source>
        <translation>La hauteur sur un appui bref.</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Temps coyote</translation>
    </message>
    <message>
        <source>How long after leaving a ledge a jump still works.</source>
        <translation>Le délai pendant lequel on peut encore sauter après avoir quitté un bord.</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>Tampon de saut</translation>
    </message>
    <message>
        <source>How long before landing a press still counts.</source>
        <translation>Le délai avant l’atterrissage pendant lequel un appui compte.</translation>
    </message>
    <message>
        <source>Fixed jump speed</source>
        <translation>Vitesse de saut fixe</translation>
    </message>
    <message>
        <source>Above 0, every jump starts at this speed, and the two heights are not used.</source>
        <translation>Au-dessus de 0, chaque saut part à cette vitesse et les deux hauteurs sont ignorées.</translation>
    </message>
    <message>
        <source>Jump sustain</source>
        <translation>Maintien du saut</translation>
    </message>
    <message>
        <source>For how long holding the button keeps up the fixed jump speed.</source>
        <translation>La durée pendant laquelle le bouton maintenu entretient la vitesse de saut fixe.</translation>
    </message>
    <message>
        <source>Fall gravity</source>
        <translation>Gravité en chute</translation>
    </message>
    <message>
        <source>Times the level&apos;s gravity, on the way down.</source>
        <translation>Multiplie la gravité du niveau à la descente.</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Vitesse limite</translation>
    </message>
    <message>
        <source>The fastest that it falls.</source>
        <translation>Sa vitesse de chute maximale.</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>Sauts en l’air</translation>
    </message>
    <message>
        <source>How many more jumps it has before it lands.</source>
        <translation>Le nombre de sauts supplémentaires avant d’atterrir.</translation>
    </message>
    <message>
        <source>Wall jump</source>
        <translation>Saut mural</translation>
    </message>
    <message>
        <source>It can jump off walls.</source>
        <translation>Il peut sauter depuis les murs.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>What it weighs on see-saws and lifts, and so what it can push.</source>
        <translation>Son poids sur les bascules et ascenseurs, et donc ce qu’il peut pousser.</translation>
    </message>
    <message>
        <source>Faces left</source>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>At the start.</source>
        <translation>Au départ.</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Can shoot</source>
        <translation>Peut tirer</translation>
    </message>
    <message>
        <source>The fire button shoots.</source>
        <translation>Le bouton de tir lance un projectile.</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>Vitesse du tir</translation>
    </message>
    <message>
        <source>How fast a shot flies.</source>
        <translation>La vitesse d’un projectile.</translation>
    </message>
    <message>
        <source>Shot mass</source>
        <translation>Masse du tir</translation>
    </message>
    <message>
        <source>A heavier shot pushes harder.</source>
        <translation>Un projectile plus lourd pousse plus fort.</translation>
    </message>
    <message>
        <source>Can be stomped</source>
        <translation>Écrasable</translation>
    </message>
    <message>
        <source>Landing on it defeats it.</source>
        <translation>Lui atterrir dessus l’élimine.</translation>
    </message>
    <message>
        <source>Can be shot</source>
        <translation>Sensible aux tirs</translation>
    </message>
    <message>
        <source>A shot defeats it.</source>
        <translation>Un tir l’élimine.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segments</translation>
    </message>
    <message>
        <source>How many follow the head.</source>
        <translation>Combien suivent la tête.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Between segments, along the head&apos;s trail.</source>
        <translation>Entre les segments, le long de la trace de la tête.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Of the head and each segment.</source>
        <translation>De la tête et de chaque segment.</translation>
    </message>
    <message>
        <source>Chases the player</source>
        <translation>Poursuit le joueur</translation>
    </message>
    <message>
        <source>It heads for the player at its speed, instead of following its path.</source>
        <translation>Il se dirige vers le joueur à sa vitesse, au lieu de suivre son chemin.</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statique</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>Cinématique</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamique</translation>
    </message>
    <message>
        <source>Out and back</source>
        <translation>Aller-retour</translation>
    </message>
    <message>
        <source>Swing to both sides</source>
        <translation>Des deux côtés</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lissé</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>A static body stays, a kinematic one follows its path, and a dynamic one obeys physics.</source>
        <translation>Un corps statique reste en place, un cinématique suit son chemin et un dynamique obéit à la physique.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Velocity X</source>
        <translation>Vitesse X</translation>
    </message>
    <message>
        <source>Its speed to the right at the start. A kinematic body keeps it.</source>
        <translation>Sa vitesse initiale vers la droite. Un corps cinématique la conserve.</translation>
    </message>
    <message>
        <source>Velocity Y</source>
        <translation>Vitesse Y</translation>
    </message>
    <message>
        <source>Its speed upwards at the start. A kinematic body keeps it.</source>
        <translation>Sa vitesse initiale vers le haut. Un corps cinématique la conserve.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>How fast it turns counter-clockwise at the start. A kinematic body keeps it.</source>
        <translation>Sa vitesse de rotation antihoraire initiale. Un corps cinématique la conserve.</translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation>Dynamique</translation>
    </message>
    <message>
        <source>Mass override</source>
        <translation>Masse imposée</translation>
    </message>
    <message>
        <source>0 takes the mass from the shapes&apos; densities.</source>
        <translation>0 déduit la masse des densités des formes.</translation>
    </message>
    <message>
        <source>Inertia override</source>
        <translation>Inertie imposée</translation>
    </message>
    <message>
        <source>About the centre of mass. 0 takes it and the centre from the shapes.</source>
        <translation>Autour du centre de masse. 0 déduit l’inertie et le centre des formes.</translation>
    </message>
    <message>
        <source>Mass centre X</source>
        <translation>Barycentre X</translation>
    </message>
    <message>
        <source>In the body&apos;s frame; used with the inertia override.</source>
        <translation>Dans le repère du corps&#xa0;; utilisé avec l’inertie imposée.</translation>
    </message>
    <message>
        <source>Mass centre Y</source>
        <translation>Barycentre Y</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>Facteur de gravité</translation>
    </message>
    <message>
        <source>1 falls normally, 0 floats, and below 0 rises.</source>
        <translation>À 1 il tombe normalement, à 0 il flotte, sous 0 il monte.</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>Amorti linéaire</translation>
    </message>
    <message>
        <source>How quickly it slows down by itself.</source>
        <translation>La rapidité avec laquelle il ralentit de lui-même.</translation>
    </message>
    <message>
        <source>Angular damping</source>
        <translation>Amorti angulaire</translation>
    </message>
    <message>
        <source>How quickly it stops turning by itself.</source>
        <translation>La rapidité avec laquelle il cesse de tourner de lui-même.</translation>
    </message>
    <message>
        <source>Force X</source>
        <translation>Force X</translation>
    </message>
    <message>
        <source>A constant push to the right.</source>
        <translation>Une poussée constante vers la droite.</translation>
    </message>
    <message>
        <source>Force Y</source>
        <translation>Force Y</translation>
    </message>
    <message>
        <source>A constant push upwards.</source>
        <translation>Une poussée constante vers le haut.</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Couple</translation>
    </message>
    <message>
        <source>A constant twist counter-clockwise.</source>
        <translation>Un couple constant dans le sens antihoraire.</translation>
    </message>
    <message>
        <source>Fixed rotation</source>
        <translation>Rotation bloquée</translation>
    </message>
    <message>
        <source>It never turns.</source>
        <translation>Il ne tourne jamais.</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Projectile</translation>
    </message>
    <message>
        <source>It cannot pass through other dynamic bodies at high speed.</source>
        <translation>Il ne traverse pas les autres corps dynamiques à grande vitesse.</translation>
    </message>
    <message>
        <source>Can sleep</source>
        <translation>Peut dormir</translation>
    </message>
    <message>
        <source>It stops being simulated while it rests.</source>
        <translation>Il n’est plus simulé tant qu’il est au repos.</translation>
    </message>
    <message>
        <source>Starts asleep</source>
        <translation>Démarre endormi</translation>
    </message>
    <message>
        <source>It stays where it is until something touches it.</source>
        <translation>Il reste en place jusqu’à ce que quelque chose le touche.</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Crumbles after</source>
        <translation>Cède après</translation>
    </message>
    <message>
        <source>From the player&apos;s first step on it until it gives way. 0 is never.</source>
        <translation>Du premier pas du joueur jusqu’à l’effondrement. 0 pour jamais.</translation>
    </message>
    <message>
        <source>Returns after</source>
        <translation>Revient après</translation>
    </message>
    <message>
        <source>How long a crumbled body stays away. 0 is for ever.</source>
        <translation>La durée d’absence d’un corps effondré. 0 pour toujours.</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>Its default look is not drawn in play; its sprites are.</source>
        <translation>Son aspect par défaut n’est pas dessiné en jeu&#xa0;; ses sprites le sont.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Replaces the colour of its default look. Fully clear keeps that look.</source>
        <translation>Remplace la couleur de son aspect par défaut. Une transparence totale garde cet aspect.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>A name of your own.</source>
        <translation>Un nom de votre choix.</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>Décalage X</translation>
    </message>
    <message>
        <source>Of the shape&apos;s centre, in the body&apos;s frame.</source>
        <translation>Du centre de la forme, dans le repère du corps.</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Décalage Y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Counter-clockwise, in the body&apos;s frame.</source>
        <translation>Sens antihoraire, dans le repère du corps.</translation>
    </message>
    <message>
        <source>Of the circle.</source>
        <translation>Du cercle.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Any simple outline, in either winding.</source>
        <translation>Tout contour simple, dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Fermée</translation>
    </message>
    <message>
        <source>The chain&apos;s last point joins its first.</source>
        <translation>Le dernier point de la chaîne rejoint le premier.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Matériau</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>Mass for each square metre.</source>
        <translation>La masse par mètre carré.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Friction</translation>
    </message>
    <message>
        <source>How much other bodies cling to it. For the player, see Grip.</source>
        <translation>À quel point les autres corps s’y accrochent. Pour le joueur, voir Adhérence.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>0 does not bounce; 1 bounces back at full speed.</source>
        <translation>0 ne rebondit pas&#xa0;; 1 rebondit à pleine vitesse.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Sens unique</translation>
    </message>
    <message>
        <source>Holds from above only. The player drops through it with Down.</source>
        <translation>Ne retient que par le dessus. Le joueur la traverse avec Bas.</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Adhérence</translation>
    </message>
    <message>
        <source>The share of the player&apos;s acceleration and braking that works on it. Ice has little.</source>
        <translation>La part de l’accélération et du freinage du joueur qui y agit. La glace en a peu.</translation>
    </message>
    <message>
        <source>Carries what stands on it to the right, or below 0 to the left.</source>
        <translation>Entraîne ce qui s’y trouve vers la droite, ou vers la gauche sous 0.</translation>
    </message>
    <message>
        <source>How high it throws what lands on it.</source>
        <translation>La hauteur à laquelle il projette ce qui s’y pose.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Collision</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Capteur</translation>
    </message>
    <message>
        <source>Things pass through it.</source>
        <translation>Les objets passent au travers.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>The collision categories that it belongs to, a bit for each.</source>
        <translation>Ses catégories de collision, un bit pour chacune.</translation>
    </message>
    <message>
        <source>Collides with</source>
        <translation>Collision avec</translation>
    </message>
    <message>
        <source>The collision categories that it meets, a bit for each.</source>
        <translation>Les catégories de collision qu’elle heurte, un bit pour chacune.</translation>
    </message>
    <message>
        <source>Collision group</source>
        <translation>Groupe de collision</translation>
    </message>
    <message>
        <source>Shapes of the same group always collide if it is above 0, and never if it is below.</source>
        <translation>Les formes d’un même groupe se heurtent toujours s’il est positif, jamais s’il est négatif.</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Quick to start and stop, with a jump that is higher when held.</source>
        <translation>Départs et arrêts vifs, avec un saut plus haut s’il est maintenu.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Full speed at once, and every jump the same.</source>
        <translation>Pleine vitesse immédiate, et des sauts tous identiques.</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>Planant</translation>
    </message>
    <message>
        <source>Gathers speed, glides to a stop, and keeps rising while jump is held.</source>
        <translation>Prend de l’élan, s’arrête en glissant et monte tant que le saut est maintenu.</translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; needs a whole number of ticks after &quot;*&quot;</source>
        <translation>l’étape «&#xa0;%1&#xa0;» attend un nombre entier de ticks après «&#xa0;*&#xa0;»</translation>
    </message>
    <message>
        <source>the input script is longer than the limit of %1 ticks</source>
        <translation>le script d’entrées dépasse la limite de %1 ticks</translation>
    </message>
    <message>
        <source>Revolute</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>Prismatic</source>
        <translation>Glissière</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Corde</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Poulie</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Engrenage</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Soudure</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Roue</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>No button</source>
        <translation>Aucun bouton</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Gauche et droite</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Liaison</translation>
    </message>
    <message>
        <source>How it holds its bodies.</source>
        <translation>La façon dont elle tient ses corps.</translation>
    </message>
    <message>
        <source>Body A</source>
        <translation>Corps A</translation>
    </message>
    <message>
        <source>The first body; none is the world.</source>
        <translation>Le premier corps&#xa0;; à défaut, le monde.</translation>
    </message>
    <message>
        <source>Body B</source>
        <translation>Corps B</translation>
    </message>
    <message>
        <source>The second body; none is the world.</source>
        <translation>Le second corps&#xa0;; à défaut, le monde.</translation>
    </message>
    <message>
        <source>First joint</source>
        <translation>Liaison 1</translation>
    </message>
    <message>
        <source>A revolute or prismatic joint that the gear couples.</source>
        <translation>Un pivot ou une glissière que l’engrenage accouple.</translation>
    </message>
    <message>
        <source>Second joint</source>
        <translation>Liaison 2</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Ancres</translation>
    </message>
    <message>
        <source>Anchor A X</source>
        <translation>Ancre A X</translation>
    </message>
    <message>
        <source>In the frame of body A.</source>
        <translation>Dans le repère du corps A.</translation>
    </message>
    <message>
        <source>Anchor A Y</source>
        <translation>Ancre A Y</translation>
    </message>
    <message>
        <source>Anchor B X</source>
        <translation>Ancre B X</translation>
    </message>
    <message>
        <source>In the frame of body B.</source>
        <translation>Dans le repère du corps B.</translation>
    </message>
    <message>
        <source>Anchor B Y</source>
        <translation>Ancre B Y</translation>
    </message>
    <message>
        <source>Pulley A X</source>
        <translation>Poulie A X</translation>
    </message>
    <message>
        <source>The wheel that body A hangs from, in the world.</source>
        <translation>La poulie à laquelle pend le corps A, dans le monde.</translation>
    </message>
    <message>
        <source>Pulley A Y</source>
        <translation>Poulie A Y</translation>
    </message>
    <message>
        <source>Pulley B X</source>
        <translation>Poulie B X</translation>
    </message>
    <message>
        <source>The wheel that body B hangs from, in the world.</source>
        <translation>La poulie à laquelle pend le corps B, dans le monde.</translation>
    </message>
    <message>
        <source>Pulley B Y</source>
        <translation>Poulie B Y</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Unset, it is as placed. For a pulley: side A plus the ratio times side B.</source>
        <translation>Par défaut, telle que placée. Pour une poulie&#xa0;: côté A plus rapport fois côté B.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>The direction of sliding, in the frame of body A. Unset, it is 0, or 90 for a wheel.</source>
        <translation>La direction du glissement, dans le repère du corps A. Par défaut 0, ou 90 pour une roue.</translation>
    </message>
    <message>
        <source>Reference angle</source>
        <translation>Angle de référence</translation>
    </message>
    <message>
        <source>B&apos;s angle minus A&apos;s at the joint&apos;s zero. Unset, it is as placed.</source>
        <translation>L’angle de B moins celui de A au zéro de la liaison. Par défaut, tel que placé.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>The first side&apos;s travel plus this times the second&apos;s stays constant.</source>
        <translation>La course du premier côté, plus celle du second multipliée par ce rapport, reste constante.</translation>
    </message>
    <message>
        <source>Collide connected</source>
        <translation>Collision mutuelle</translation>
    </message>
    <message>
        <source>The two bodies still collide with each other.</source>
        <translation>Les deux corps se heurtent toujours entre eux.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Limitée</translation>
    </message>
    <message>
        <source>Keeps the joint between two limits.</source>
        <translation>Maintient la liaison entre deux limites.</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Limite inf.</translation>
    </message>
    <message>
        <source>In degrees for a revolute joint, otherwise in metres.</source>
        <translation>En degrés pour un pivot, sinon en mètres.</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Limite sup.</translation>
    </message>
    <message>
        <source>Motor on</source>
        <translation>Moteur actif</translation>
    </message>
    <message>
        <source>Drives the joint.</source>
        <translation>Entraîne la liaison.</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Vitesse moteur</translation>
    </message>
    <message>
        <source>Metres a second for a prismatic joint, otherwise degrees a second counter-clockwise.</source>
        <translation>En mètres par seconde pour une glissière, sinon en degrés par seconde, sens antihoraire.</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Bouton</translation>
    </message>
    <message>
        <source>The motor runs only while this is held. With both, left runs it backwards.</source>
        <translation>Le moteur ne tourne que si ce bouton est maintenu. Avec les deux, gauche l’inverse.</translation>
    </message>
    <message>
        <source>Most force</source>
        <translation>Force max.</translation>
    </message>
    <message>
        <source>The strongest push that it gives.</source>
        <translation>La plus forte poussée fournie.</translation>
    </message>
    <message>
        <source>Most torque</source>
        <translation>Couple max.</translation>
    </message>
    <message>
        <source>The strongest twist that it gives.</source>
        <translation>Le plus fort couple fourni.</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Correction</translation>
    </message>
    <message>
        <source>The share of its error that a motor joint mends each tick.</source>
        <translation>La part de son erreur qu’une liaison moteur corrige à chaque tick.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Of the spring; 0 is none. Unset, it is 0, or 4 for a wheel.</source>
        <translation>Du ressort&#xa0;; 0 pour aucun. Par défaut 0, ou 4 pour une roue.</translation>
    </message>
    <message>
        <source>Damping ratio</source>
        <translation>Taux d’amorti</translation>
    </message>
    <message>
        <source>0 swings for ever; 1 settles without overshooting.</source>
        <translation>0 oscille sans fin&#xa0;; 1 se stabilise sans dépassement.</translation>
    </message>
    <message>
        <source>Breaking</source>
        <translation>Rupture</translation>
    </message>
    <message>
        <source>Breaking force</source>
        <translation>Force de rupture</translation>
    </message>
    <message>
        <source>It breaks under a greater force. 0 is never.</source>
        <translation>Elle casse sous une force supérieure. 0 pour jamais.</translation>
    </message>
    <message>
        <source>Breaking torque</source>
        <translation>Couple de rupture</translation>
    </message>
    <message>
        <source>It breaks under a greater torque. 0 is never.</source>
        <translation>Elle casse sous un couple supérieur. 0 pour jamais.</translation>
    </message>
    <message>
        <source>Static box</source>
        <translation>Bloc statique</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>Plateforme mobile</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Plaque de pression</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Tile layer</source>
        <translation>Calque de tuiles</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Jeu de tuiles</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Prefab instance</source>
        <translation>Instance de prefab</translation>
    </message>
    <message>
        <source>Entity type</source>
        <translation>Type d’entité</translation>
    </message>
    <message>
        <source>Stored run</source>
        <translation>Partie conservée</translation>
    </message>
    <message>
        <source>Revolute joint</source>
        <translation>Liaison pivot</translation>
    </message>
    <message>
        <source>Prismatic joint</source>
        <translation>Liaison glissière</translation>
    </message>
    <message>
        <source>Distance joint</source>
        <translation>Liaison de distance</translation>
    </message>
    <message>
        <source>Rope joint</source>
        <translation>Liaison corde</translation>
    </message>
    <message>
        <source>Pulley joint</source>
        <translation>Liaison poulie</translation>
    </message>
    <message>
        <source>Gear joint</source>
        <translation>Liaison engrenage</translation>
    </message>
    <message>
        <source>Weld joint</source>
        <translation>Liaison soudure</translation>
    </message>
    <message>
        <source>Wheel joint</source>
        <translation>Liaison roue</translation>
    </message>
    <message>
        <source>Motor joint</source>
        <translation>Liaison moteur</translation>
    </message>
    <message>
        <source>Friction joint</source>
        <translation>Liaison friction</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Travel X</source>
        <translation>Course X</translation>
    </message>
    <message>
        <source>From the start to the far end, to the right.</source>
        <translation>Du départ à l’extrémité, vers la droite.</translation>
    </message>
    <message>
        <source>Travel Y</source>
        <translation>Course Y</translation>
    </message>
    <message>
        <source>From the start to the far end, upwards.</source>
        <translation>Du départ à l’extrémité, vers le haut.</translation>
    </message>
    <message>
        <source>Points on the way to the far end, measured from the start.</source>
        <translation>Les points intermédiaires, mesurés depuis le départ.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>How fast it moves along its path.</source>
        <translation>Sa vitesse le long de son chemin.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>How long it rests before it leaves each end.</source>
        <translation>La durée de son arrêt à chaque extrémité.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>What it does at the far end.</source>
        <translation>Son comportement en bout de chemin.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>Whether it starts and stops gently.</source>
        <translation>Si les départs et arrêts se font en douceur.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>The share of a whole cycle that has passed when the level starts.</source>
        <translation>La part d’un cycle complet déjà écoulée au début du niveau.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>It stands still until a trigger starts it.</source>
        <translation>Reste immobile jusqu’à ce qu’un déclencheur le démarre.</translation>
    </message>
    <message>
        <source>Crop X</source>
        <translation>Rognage X</translation>
    </message>
    <message>
        <source>Of the part of the image to use, from its left.</source>
        <translation>De la partie d’image à utiliser, depuis la gauche.</translation>
    </message>
    <message>
        <source>Crop Y</source>
        <translation>Rognage Y</translation>
    </message>
    <message>
        <source>Of the part of the image to use, from its top.</source>
        <translation>De la partie d’image à utiliser, depuis le haut.</translation>
    </message>
    <message>
        <source>Crop width</source>
        <translation>Largeur rognée</translation>
    </message>
    <message>
        <source>0 uses the whole image.</source>
        <translation>0 utilise toute l’image.</translation>
    </message>
    <message>
        <source>Crop height</source>
        <translation>Hauteur rognée</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>Multiplies the picture&apos;s colours.</source>
        <translation>Multiplie les couleurs de l’image.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>0 is invisible and 1 is solid.</source>
        <translation>0 est invisible et 1 est opaque.</translation>
    </message>
    <message>
        <source>Blends between pixels. Turn it off for pixel art.</source>
        <translation>Interpole entre les pixels. À désactiver pour le pixel art.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>Porteur</translation>
    </message>
    <message>
        <source>The object that carries it.</source>
        <translation>L’objet qui le porte.</translation>
    </message>
    <message>
        <source>Origin X</source>
        <translation>Origine X</translation>
    </message>
    <message>
        <source>The point that lies on its position: -0.5 is the left edge, 0.5 the right.</source>
        <translation>Le point placé sur sa position&#xa0;: -0,5 est le bord gauche, 0,5 le droit.</translation>
    </message>
    <message>
        <source>Origin Y</source>
        <translation>Origine Y</translation>
    </message>
    <message>
        <source>The point that lies on its position: -0.5 is the bottom edge, 0.5 the top.</source>
        <translation>Le point placé sur sa position&#xa0;: -0,5 est le bord inférieur, 0,5 le supérieur.</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>Miroir horizontal</translation>
    </message>
    <message>
        <source>Mirrors left and right.</source>
        <translation>Inverse la gauche et la droite.</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Miroir vertical</translation>
    </message>
    <message>
        <source>Mirrors top and bottom.</source>
        <translation>Inverse le haut et le bas.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Within its layer, lower is drawn first. Other objects stand at 0.</source>
        <translation>Dans son calque, les plus petits sont dessinés d’abord. Les autres objets sont à 0.</translation>
    </message>
    <message>
        <source>Repeating</source>
        <translation>Répétition</translation>
    </message>
    <message>
        <source>Repeat width</source>
        <translation>Largeur du motif</translation>
    </message>
    <message>
        <source>Above 0, the picture repeats sideways, each copy this wide.</source>
        <translation>Au-dessus de 0, l’image se répète horizontalement, à cette largeur.</translation>
    </message>
    <message>
        <source>Repeat height</source>
        <translation>Hauteur du motif</translation>
    </message>
    <message>
        <source>Above 0, the picture repeats upwards, each copy this high.</source>
        <translation>Au-dessus de 0, l’image se répète verticalement, à cette hauteur.</translation>
    </message>
    <message>
        <source>Fill the body</source>
        <translation>Remplir le corps</translation>
    </message>
    <message>
        <source>Repeats across the shapes of the body that carries it.</source>
        <translation>Se répète sur les formes du corps porteur.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Cuts the picture into a grid of frames.</source>
        <translation>Découpe l’image en une grille d’images d’animation.</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Première image</translation>
    </message>
    <message>
        <source>Counted from 0, by rows from the top left.</source>
        <translation>Comptée à partir de 0, ligne par ligne depuis le coin supérieur gauche.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>How many play. 0 is all that follow the first.</source>
        <translation>Combien sont jouées. 0 pour toutes à partir de la première.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>0 is a still picture.</source>
        <translation>0 pour une image fixe.</translation>
    </message>
    <message>
        <source>Shown while</source>
        <translation>Affiché pendant</translation>
    </message>
    <message>
        <source>On the player: the state in which it shows.</source>
        <translation>Sur le joueur&#xa0;: l’état dans lequel il s’affiche.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Rognage</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Jeux de tuiles</translation>
    </message>
    <message>
        <source>What gives pictures to its tile numbers.</source>
        <translation>Ce qui associe des images à ses numéros de tuile.</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Largeur cellule</translation>
    </message>
    <message>
        <source>Of the grid.</source>
        <translation>De la grille.</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Hauteur cellule</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>Pixels par mètre</translation>
    </message>
    <message>
        <source>The scale of the tiles&apos; pictures.</source>
        <translation>L’échelle des images des tuiles.</translation>
    </message>
    <message>
        <source>First tile</source>
        <translation>Première tuile</translation>
    </message>
    <message>
        <source>The number of its first tile.</source>
        <translation>Le numéro de sa première tuile.</translation>
    </message>
    <message>
        <source>A sheet of tiles; none if each tile has its own.</source>
        <translation>Une feuille de tuiles&#xa0;; aucune si chaque tuile a son image.</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Largeur tuile</translation>
    </message>
    <message>
        <source>On the sheet.</source>
        <translation>Sur la feuille.</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Hauteur tuile</translation>
    </message>
    <message>
        <source>How many tiles stand side by side on the sheet.</source>
        <translation>Le nombre de tuiles côte à côte sur la feuille.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Round the sheet.</source>
        <translation>Autour de la feuille.</translation>
    </message>
    <message>
        <source>Between tiles on the sheet.</source>
        <translation>Entre les tuiles de la feuille.</translation>
    </message>
    <message>
        <source>Of each picture from its cell&apos;s bottom left.</source>
        <translation>De chaque image, depuis le coin inférieur gauche de sa cellule.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Tuile</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Counted from 0 in its tileset.</source>
        <translation>Compté à partir de 0 dans son jeu de tuiles.</translation>
    </message>
    <message>
        <source>The tile&apos;s picture.</source>
        <translation>L’image de la tuile.</translation>
    </message>
    <message>
        <source>Row of tiles</source>
        <translation>Ligne de tuiles</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Of its first cell.</source>
        <translation>De sa première cellule.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Counted downwards from the layer&apos;s position.</source>
        <translation>Comptée vers le bas depuis la position du calque.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Unique in the level. Other objects name it by this, so it never changes.</source>
        <translation>Unique dans le niveau. Les autres objets s’y réfèrent, il ne change donc jamais.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Parent</translation>
    </message>
    <message>
        <source>The layer, group or instance that holds it.</source>
        <translation>Le calque, le groupe ou l’instance qui le contient.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Of its centre, to the right.</source>
        <translation>De son centre, vers la droite.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Of its centre, upwards.</source>
        <translation>De son centre, vers le haut.</translation>
    </message>
    <message>
        <source>Counter-clockwise.</source>
        <translation>Sens antihoraire.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Surcharges</translation>
    </message>
    <message>
        <source>On a member of an instance: what no longer follows the prefab.</source>
        <translation>Sur un membre d’une instance&#xa0;: ce qui ne suit plus le prefab.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>kg/m²</source>
        <translation>kg/m²</translation>
    </message>
    <message>
        <source>kg·m²</source>
        <translation>kg·m²</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>N·m</source>
        <translation>N·m</translation>
    </message>
    <message>
        <source>1/s</source>
        <translation>1/s</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>The full width.</source>
        <translation>La largeur totale.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>The full height.</source>
        <translation>La hauteur totale.</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a number: write a decimal point, and no commas</source>
        <translation>%1=&quot;%2&quot; n’est pas un nombre&#xa0;: écrivez un point décimal, sans virgule</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a finite number</source>
        <translation>%1=&quot;%2&quot; n’est pas un nombre fini</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a whole number from %3 to %4</source>
        <translation>%1=&quot;%2&quot; n’est pas un entier de %3 à %4</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is neither true nor false</source>
        <translation>%1=&quot;%2&quot; n’est ni true ni false</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a colour such as #ff8800</source>
        <translation>%1=&quot;%2&quot; n’est pas une couleur telle que #ff8800</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a list of points such as &quot;0,0 1.5,2&quot;</source>
        <translation>%1=&quot;%2&quot; n’est pas une liste de points telle que &quot;0,0 1.5,2&quot;</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a list of cells such as &quot;3 0*4 7h&quot;</source>
        <translation>%1=&quot;%2&quot; n’est pas une liste de cellules telle que &quot;3 0*4 7h&quot;</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not one of: %3</source>
        <translation>%1=&quot;%2&quot; ne figure pas parmi&#xa0;: %3</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>What it holds is not drawn, but is still simulated.</source>
        <translation>Son contenu n’est pas dessiné, mais reste simulé.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>What it holds cannot be picked on the canvas.</source>
        <translation>Son contenu ne peut pas être sélectionné sur le canevas.</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entité</translation>
    </message>
    <message>
        <source>Gives it an icon, a colour and fields.</source>
        <translation>Lui donne une icône, une couleur et des champs.</translation>
    </message>
    <message>
        <source>Your name for this collision category.</source>
        <translation>Votre nom pour cette catégorie de collision.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingle</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Crâne</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Bulle</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Crépuscule</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>Couleur unie</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Oui ou non</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>Parallaxe X</translation>
    </message>
    <message>
        <source>1 moves its pictures with the world; less looks farther away.</source>
        <translation>À 1, ses images suivent le monde&#xa0;; en dessous, elles semblent plus lointaines.</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>Parallaxe Y</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>The file that it follows.</source>
        <translation>Le fichier qu’elle suit.</translation>
    </message>
    <message>
        <source>Scale X</source>
        <translation>Échelle X</translation>
    </message>
    <message>
        <source>Of the prefab; below 0 for a flip.</source>
        <translation>Du prefab&#xa0;; sous 0 pour le retourner.</translation>
    </message>
    <message>
        <source>Scale Y</source>
        <translation>Échelle Y</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Retirés</translation>
    </message>
    <message>
        <source>The ids, inside the prefab, of the members that were deleted here.</source>
        <translation>Les id, dans le prefab, des membres supprimés ici.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icône</translation>
    </message>
    <message>
        <source>Shown on its markers and regions.</source>
        <translation>Affichée sur ses marqueurs et régions.</translation>
    </message>
    <message>
        <source>Of its markers and regions.</source>
        <translation>De ses marqueurs et régions.</translation>
    </message>
    <message>
        <source>Shared through</source>
        <translation>Partagé via</translation>
    </message>
    <message>
        <source>The file through which levels share this type.</source>
        <translation>Le fichier par lequel les niveaux partagent ce type.</translation>
    </message>
    <message>
        <source>What it says.</source>
        <translation>Ce qu’elle dit.</translation>
    </message>
    <message>
        <source>Shown in play</source>
        <translation>Visible en jeu</translation>
    </message>
    <message>
        <source>The player sees it too, as a sign.</source>
        <translation>Le joueur la voit aussi, sous forme de panneau.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>The level&apos;s title.</source>
        <translation>Le titre du niveau.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ciel</translation>
    </message>
    <message>
        <source>What lies behind the level.</source>
        <translation>Ce qui se trouve derrière le niveau.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>The colour of a plain sky.</source>
        <translation>La couleur d’un ciel uni.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physique</translation>
    </message>
    <message>
        <source>Gravity X</source>
        <translation>Gravité X</translation>
    </message>
    <message>
        <source>To the right.</source>
        <translation>Vers la droite.</translation>
    </message>
    <message>
        <source>Gravity Y</source>
        <translation>Gravité Y</translation>
    </message>
    <message>
        <source>Upwards, so it is usually below 0.</source>
        <translation>Vers le haut, donc généralement négative.</translation>
    </message>
    <message>
        <source>Velocity iterations</source>
        <translation>Itérations vitesse</translation>
    </message>
    <message>
        <source>More makes stacks and chains firmer, and the physics slower.</source>
        <translation>Davantage rend les piles et les chaînes plus fermes, et la physique plus lente.</translation>
    </message>
    <message>
        <source>Position iterations</source>
        <translation>Itérations position</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Bord gauche</translation>
    </message>
    <message>
        <source>Stops the player and the camera.</source>
        <translation>Arrête le joueur et la caméra.</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Bord droit</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Bord haut</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Bord bas</translation>
    </message>
    <message>
        <source>Stops the camera. Falling below it is a death.</source>
        <translation>Arrête la caméra. Tomber plus bas est mortel.</translation>
    </message>
    <message>
        <source>View height</source>
        <translation>Hauteur de vue</translation>
    </message>
    <message>
        <source>How much of the level the game shows; the width follows the window.</source>
        <translation>La portion du niveau que montre le jeu&#xa0;; la largeur suit la fenêtre.</translation>
    </message>
    <message>
        <source>Dead zone width</source>
        <translation>Larg. zone morte</translation>
    </message>
    <message>
        <source>The player moves this freely before the camera follows.</source>
        <translation>La marge de déplacement du joueur avant que la caméra ne suive.</translation>
    </message>
    <message>
        <source>Dead zone height</source>
        <translation>Haut. zone morte</translation>
    </message>
    <message>
        <source>Look-ahead</source>
        <translation>Anticipation</translation>
    </message>
    <message>
        <source>How far the camera leads the player.</source>
        <translation>L’avance de la caméra sur le joueur.</translation>
    </message>
    <message>
        <source>Collision categories</source>
        <translation>Catégories de collision</translation>
    </message>
    <message>
        <source>Custom property</source>
        <translation>Propriété personnalisée</translation>
    </message>
    <message>
        <source>What your game calls it.</source>
        <translation>Son nom dans votre jeu.</translation>
    </message>
    <message>
        <source>What kind of value it holds.</source>
        <translation>Le type de valeur qu’elle contient.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Spelled as attributes are.</source>
        <translation>S’écrit comme les attributs.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>The options of a choice, parted by a vertical bar.</source>
        <translation>Les options d’un choix, séparées par une barre verticale.</translation>
    </message>
    <message>
        <source>Delete the shape</source>
        <translation>Supprimer la forme</translation>
    </message>
    <message>
        <source>an outline of &quot;%1&quot; has %2 points; the limit is %3</source>
        <translation>un contour de «&#xa0;%1&#xa0;» a %2 points&#xa0;; la limite est de %3</translation>
    </message>
    <message>
        <source>the outline of &quot;%1&quot; crosses itself at %2, %3</source>
        <translation>le contour de «&#xa0;%1&#xa0;» se croise en %2, %3</translation>
    </message>
    <message>
        <source>a polygon of &quot;%1&quot; has no area: it needs three points, 6 mm apart and not in a line</source>
        <translation>un polygone de «&#xa0;%1&#xa0;» n’a pas d’aire&#xa0;: il lui faut trois points non alignés, distants de 6 mm</translation>
    </message>
    <message>
        <source>a chain of &quot;%1&quot; needs two points 6 mm apart, or three if it is closed</source>
        <translation>une chaîne de «&#xa0;%1&#xa0;» demande deux points distants de 6 mm, ou trois si elle est fermée</translation>
    </message>
    <message>
        <source>a shape of &quot;%1&quot; is too thin for how far it reaches from the body&apos;s origin</source>
        <translation>une forme de «&#xa0;%1&#xa0;» est trop fine pour sa distance à l’origine du corps</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can turn, and is wider than the limit of 2 km for that</source>
        <translation>«&#xa0;%1&#xa0;» peut tourner et dépasse la largeur limite de 2 km prévue dans ce cas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a path, but only a kinematic body follows one</source>
        <translation>«&#xa0;%1&#xa0;» a un chemin, mais seul un corps cinématique peut en suivre un</translation>
    </message>
    <message>
        <source>Remove the path</source>
        <translation>Retirer le chemin</translation>
    </message>
    <message>
        <source>a shape of &quot;%1&quot; is of a kind that does not use: %2</source>
        <translation>une forme de «&#xa0;%1&#xa0;» est d’un type qui n’utilise pas&#xa0;: %2</translation>
    </message>
    <message>
        <source>Give it a mass of 1 kg</source>
        <translation>Lui donner une masse de 1 kg</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is dynamic but has no mass: give it a density and a shape that is no chain</source>
        <translation>«&#xa0;%1&#xa0;» est dynamique mais sans masse&#xa0;: donnez-lui une densité et une forme autre qu’une chaîne</translation>
    </message>
    <message>
        <source>&quot;%1&quot; weighs %2 kg; physics works from %3 to %4 kg</source>
        <translation>«&#xa0;%1&#xa0;» pèse %2 kg&#xa0;; la physique fonctionne de %3 à %4 kg</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies more than 2 km from the origin, where motion grows inexact</source>
        <translation>«&#xa0;%1&#xa0;» est à plus de 2 km de l’origine, où le mouvement devient imprécis</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Le supprimer</translation>
    </message>
    <message>
        <source>the gear &quot;%1&quot; needs two different joints</source>
        <translation>l’engrenage «&#xa0;%1&#xa0;» demande deux liaisons différentes</translation>
    </message>
    <message>
        <source>the two joints of the gear &quot;%1&quot; have the same body B</source>
        <translation>les deux liaisons de l’engrenage «&#xa0;%1&#xa0;» ont le même corps B</translation>
    </message>
    <message>
        <source>the gear &quot;%1&quot; uses &quot;%2&quot;, which is neither revolute nor prismatic</source>
        <translation>l’engrenage «&#xa0;%1&#xa0;» utilise «&#xa0;%2&#xa0;», qui n’est ni un pivot ni une glissière</translation>
    </message>
    <message>
        <source>the gear &quot;%1&quot; uses &quot;%2&quot;, whose body B is not dynamic</source>
        <translation>l’engrenage «&#xa0;%1&#xa0;» utilise «&#xa0;%2&#xa0;», dont le corps B n’est pas dynamique</translation>
    </message>
    <message>
        <source>the anchors of &quot;%1&quot; are %2 m apart, so its bodies will jump when the level starts</source>
        <translation>les ancres de «&#xa0;%1&#xa0;» sont distantes de %2 m&#xa0;: ses corps sauteront au début du niveau</translation>
    </message>
    <message>
        <source>Move anchor A onto anchor B</source>
        <translation>Placer l’ancre A sur l’ancre B</translation>
    </message>
    <message>
        <source>&quot;%1&quot; joins bodies whose masses differ %2 times; over 100, a joint stretches and shakes</source>
        <translation>«&#xa0;%1&#xa0;» relie des corps dont les masses diffèrent d’un facteur %2&#xa0;; au-delà de 100, une liaison s’étire et tremble</translation>
    </message>
    <message>
        <source>Make the lighter body heavier</source>
        <translation>Alourdir le corps le plus léger</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same body, or the world, at both ends</source>
        <translation>«&#xa0;%1&#xa0;» a le même corps, ou le monde, aux deux bouts</translation>
    </message>
    <message>
        <source>the lower limit of &quot;%1&quot; is above its upper limit</source>
        <translation>la limite inférieure de «&#xa0;%1&#xa0;» dépasse sa limite supérieure</translation>
    </message>
    <message>
        <source>Swap the limits</source>
        <translation>Permuter les limites</translation>
    </message>
    <message>
        <source>the pulley &quot;%1&quot; needs a ratio of at least 0.001</source>
        <translation>la poulie «&#xa0;%1&#xa0;» demande un rapport d’au moins 0.001</translation>
    </message>
    <message>
        <source>Set the ratio to 1</source>
        <translation>Mettre le rapport à 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does nothing, since neither of its bodies is dynamic</source>
        <translation>«&#xa0;%1&#xa0;» est sans effet, car aucun de ses corps n’est dynamique</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>Retirer le lien</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2=&quot;%3&quot;, but that object is a &lt;%4&gt;, which cannot stand there</source>
        <translation>«&#xa0;%1&#xa0;» a %2=&quot;%3&quot;, mais cet objet est un &lt;%4&gt;, qui ne convient pas ici</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2=&quot;%3&quot;, but nothing has that id</source>
        <translation>«&#xa0;%1&#xa0;» a %2=&quot;%3&quot;, mais rien ne porte cet id</translation>
    </message>
    <message>
        <source>Move it to the top level</source>
        <translation>Le déplacer à la racine</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies inside itself</source>
        <translation>«&#xa0;%1&#xa0;» se trouve dans lui-même</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies deeper than the limit of %2 groups</source>
        <translation>«&#xa0;%1&#xa0;» est imbriqué au-delà de la limite de %2 groupes</translation>
    </message>
    <message>
        <source>the id &quot;%2&quot; is used more than once</source>
        <translation>l’id «&#xa0;%2&#xa0;» est utilisé plusieurs fois</translation>
    </message>
    <message>
        <source>Give it a new id</source>
        <translation>Lui donner un nouvel id</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a second player; a level has at most one</source>
        <translation>«&#xa0;%1&#xa0;» est un second joueur&#xa0;; un niveau en a au plus un</translation>
    </message>
    <message>
        <source>the custom property &quot;%2&quot; of &quot;%1&quot; names &quot;%3&quot;, but nothing has that id</source>
        <translation>la propriété personnalisée «&#xa0;%2&#xa0;» de «&#xa0;%1&#xa0;» désigne «&#xa0;%3&#xa0;», mais rien ne porte cet id</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts inside &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» démarre à l’intérieur de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Put it on top</source>
        <translation>Le poser dessus</translation>
    </message>
    <message>
        <source>a wire of &quot;%1&quot; does nothing: action=&quot;%2&quot; does not suit its target, &quot;%3&quot;</source>
        <translation>un fil de «&#xa0;%1&#xa0;» est sans effet&#xa0;: action=&quot;%2&quot; ne convient pas à sa cible, «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Remove the wire</source>
        <translation>Retirer le fil</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs more pickups (%2) than the level has (%3)</source>
        <translation>«&#xa0;%1&#xa0;» demande plus de bonus (%2) que le niveau n’en a (%3)</translation>
    </message>
    <message>
        <source>Ask for as many as there are</source>
        <translation>En demander autant qu’il y en a</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more cells than the limit of %2</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %2 cellules</translation>
    </message>
    <message>
        <source>the path of &quot;%1&quot; has %2 points; the limit is %3</source>
        <translation>le chemin de «&#xa0;%1&#xa0;» a %2 points&#xa0;; la limite est de %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must collect &quot;%2&quot;, which is no pickup</source>
        <translation>«&#xa0;%1&#xa0;» doit ramasser «&#xa0;%2&#xa0;», qui n’est pas un bonus</translation>
    </message>
    <message>
        <source>the tap height of &quot;%1&quot; is above its jump height</source>
        <translation>le saut bref de «&#xa0;%1&#xa0;» dépasse sa hauteur de saut</translation>
    </message>
    <message>
        <source>Make them equal</source>
        <translation>Les rendre égaux</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2=&quot;%3&quot;, which must be from %4 to %5</source>
        <translation>«&#xa0;%1&#xa0;» a %2=&quot;%3&quot;, qui doit aller de %4 à %5</translation>
    </message>
    <message>
        <source>Use the nearest allowed value</source>
        <translation>Utiliser la valeur admise la plus proche</translation>
    </message>
    <message>
        <source>Read the comma as a decimal point</source>
        <translation>Lire la virgule comme un point décimal</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>Utiliser la valeur par défaut</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the unknown attribute &quot;%2&quot;, which is kept but not used; the nearest known one is &quot;%3&quot;</source>
        <translation>«&#xa0;%1&#xa0;» a l’attribut inconnu «&#xa0;%2&#xa0;», conservé mais inutilisé&#xa0;; l’attribut connu le plus proche est «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Remove the attribute</source>
        <translation>Retirer l’attribut</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot; stands outside any attribute; it is kept but not used</source>
        <translation>le texte «&#xa0;%1&#xa0;» est hors de tout attribut&#xa0;; il est conservé mais inutilisé</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is kept but not used here: objects stand directly in &lt;level&gt;, and name their parent</source>
        <translation>&lt;%1&gt; est conservé mais inutilisé ici&#xa0;: les objets se placent directement dans &lt;level&gt; et désignent leur parent</translation>
    </message>
    <message>
        <source>the unknown element &lt;%1&gt; is kept but not used; the nearest known one is &lt;%2&gt;</source>
        <translation>l’élément inconnu &lt;%1&gt; est conservé mais inutilisé&#xa0;; l’élément connu le plus proche est &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the custom property &quot;%2&quot; of &quot;%1&quot; has value=&quot;%3&quot;, which is not of its type, %4</source>
        <translation>la propriété personnalisée «&#xa0;%2&#xa0;» de «&#xa0;%1&#xa0;» a value=&quot;%3&quot;, qui n’est pas de son type, %4</translation>
    </message>
    <message>
        <source>the bounds of &quot;%1&quot; hold nothing: left must be below right, and bottom below top</source>
        <translation>les limites de «&#xa0;%1&#xa0;» ne contiennent rien&#xa0;: left doit être inférieur à right, et bottom à top</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Le joueur</translation>
    </message>
    <message>
        <source>A crate</source>
        <translation>Une caisse</translation>
    </message>
    <message>
        <source>The player or a crate</source>
        <translation>Le joueur ou une caisse</translation>
    </message>
    <message>
        <source>A platform</source>
        <translation>Une plateforme</translation>
    </message>
    <message>
        <source>A shot</source>
        <translation>Un tir</translation>
    </message>
    <message>
        <source>An impact</source>
        <translation>Un impact</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>N’importe quoi</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Switch the motor on</source>
        <translation>Allumer le moteur</translation>
    </message>
    <message>
        <source>Switch the motor off</source>
        <translation>Éteindre le moteur</translation>
    </message>
    <message>
        <source>Toggle the motor</source>
        <translation>Basculer le moteur</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Casser</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>A win</source>
        <translation>Une victoire</translation>
    </message>
    <message>
        <source>A death</source>
        <translation>Une mort</translation>
    </message>
    <message>
        <source>Staying alive</source>
        <translation>La survie</translation>
    </message>
    <message>
        <source>Pickups needed</source>
        <translation>Bonus requis</translation>
    </message>
    <message>
        <source>How many pickups open the goal.</source>
        <translation>Le nombre de bonus qui ouvre l’arrivée.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>The level that follows a win.</source>
        <translation>Le niveau qui suit une victoire.</translation>
    </message>
    <message>
        <source>Tripped by</source>
        <translation>Déclenché par</translation>
    </message>
    <message>
        <source>What sets it off.</source>
        <translation>Ce qui le déclenche.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>How many must be in it at once.</source>
        <translation>Combien doivent s’y trouver à la fois.</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Vitesse d’impact</translation>
    </message>
    <message>
        <source>The least speed of a collision inside it.</source>
        <translation>La vitesse minimale d’une collision à l’intérieur.</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Une seule fois</translation>
    </message>
    <message>
        <source>It fires only the first time.</source>
        <translation>Ne se déclenche que la première fois.</translation>
    </message>
    <message>
        <source>Only while held</source>
        <translation>Tant qu’activé</translation>
    </message>
    <message>
        <source>Wind X</source>
        <translation>Vent X</translation>
    </message>
    <message>
        <source>Acceleration to the right, in the zone&apos;s frame.</source>
        <translation>L’accélération vers la droite, dans le repère de la zone.</translation>
    </message>
    <message>
        <source>Wind Y</source>
        <translation>Vent Y</translation>
    </message>
    <message>
        <source>Acceleration upwards, in the zone&apos;s frame.</source>
        <translation>L’accélération vers le haut, dans le repère de la zone.</translation>
    </message>
    <message>
        <source>The body that carries it.</source>
        <translation>Le corps qui la porte.</translation>
    </message>
    <message>
        <source>Hitbox X</source>
        <translation>Hitbox X</translation>
    </message>
    <message>
        <source>From the zone&apos;s centre to that of the part that acts.</source>
        <translation>Du centre de la zone à celui de sa partie active.</translation>
    </message>
    <message>
        <source>Hitbox Y</source>
        <translation>Hitbox Y</translation>
    </message>
    <message>
        <source>Hitbox width</source>
        <translation>Largeur hitbox</translation>
    </message>
    <message>
        <source>Unset, it is the zone&apos;s own.</source>
        <translation>Par défaut, celle de la zone.</translation>
    </message>
    <message>
        <source>Hitbox height</source>
        <translation>Hauteur hitbox</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>The object that it acts on.</source>
        <translation>L’objet sur lequel il agit.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>What it does to the target.</source>
        <translation>Son effet sur la cible.</translation>
    </message>
    <message>
        <source>Input script</source>
        <translation>Script d’entrées</translation>
    </message>
    <message>
        <source>The buttons, tick by tick.</source>
        <translation>Les boutons, tick par tick.</translation>
    </message>
    <message>
        <source>Expects</source>
        <translation>Attend</translation>
    </message>
    <message>
        <source>The outcome that makes the run pass.</source>
        <translation>L’issue qui valide la partie.</translation>
    </message>
    <message>
        <source>Must collect</source>
        <translation>Doit ramasser</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>The most time that the outcome may take.</source>
        <translation>Le temps maximal pour parvenir à l’issue.</translation>
    </message>
    <message>
        <source>Start X</source>
        <translation>Départ X</translation>
    </message>
    <message>
        <source>Unset, the run starts where the player stands.</source>
        <translation>Par défaut, la partie commence là où se tient le joueur.</translation>
    </message>
    <message>
        <source>Start Y</source>
        <translation>Départ Y</translation>
    </message>
    <message>
        <source>Trail step</source>
        <translation>Pas de la trace</translation>
    </message>
    <message>
        <source>Ticks between the points of the trail.</source>
        <translation>Les ticks entre les points de la trace.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Where the player went when the run was kept, to find where it now goes wrong.</source>
        <translation>Le trajet du joueur quand la partie a été conservée, pour trouver où elle dévie désormais.</translation>
    </message>
    <message>
        <source>Mouse drag</source>
        <translation>Glisser de souris</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>How many ticks have passed before it starts.</source>
        <translation>Le nombre de ticks écoulés avant son début.</translation>
    </message>
    <message>
        <source>Where the mouse is, tick by tick. It takes the body under the first point.</source>
        <translation>La position de la souris, tick par tick. Elle saisit le corps sous le premier point.</translation>
    </message>
    <message>
        <source>Wins at %1 s.</source>
        <translation>Gagne à %1 s.</translation>
    </message>
    <message>
        <source>Dies at %1 s and does not win.</source>
        <translation>Meurt à %1 s et ne gagne pas.</translation>
    </message>
    <message>
        <source>Has not won after %1 s.</source>
        <translation>N’a pas gagné après %1 s.</translation>
    </message>
    <message>
        <source>Dies at %1 s, as expected.</source>
        <translation>Meurt à %1 s, comme prévu.</translation>
    </message>
    <message>
        <source>Should die, but is alive after %1 s.</source>
        <translation>Devrait mourir, mais est en vie après %1 s.</translation>
    </message>
    <message>
        <source>Should stay alive, but dies at %1 s.</source>
        <translation>Devrait rester en vie, mais meurt à %1 s.</translation>
    </message>
    <message>
        <source>Is alive after %1 s.</source>
        <translation>Est en vie après %1 s.</translation>
    </message>
    <message>
        <source>Does not collect &quot;%1&quot;.</source>
        <translation>Ne ramasse pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Takes %1 s, but must take at most %2 s.</source>
        <translation>Prend %1 s, pour un maximum de %2 s.</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>Le niveau n’a pas de joueur.</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>L’opération a été annulée.</translation>
    </message>
    <message>
        <source>A drag must lie between tick 0 and tick %1.</source>
        <translation>Un glisser doit se situer entre le tick 0 et le tick %1.</translation>
    </message>
    <message>
        <source>A route was found, and it wins when it is replayed from the start.</source>
        <translation>Un parcours a été trouvé, et il gagne quand on le rejoue depuis le début.</translation>
    </message>
    <message>
        <source>No route found: the search ran out of moves to try.</source>
        <translation>Aucun parcours trouvé&#xa0;: la recherche a épuisé les mouvements à essayer.</translation>
    </message>
    <message>
        <source>No route found: the search ran out of time.</source>
        <translation>Aucun parcours trouvé&#xa0;: la recherche a manqué de temps.</translation>
    </message>
    <message>
        <source>No route found: the search ran out of memory.</source>
        <translation>Aucun parcours trouvé&#xa0;: la recherche a manqué de mémoire.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>La recherche a été arrêtée.</translation>
    </message>
    <message>
        <source>No route found: the level has no player.</source>
        <translation>Aucun parcours trouvé&#xa0;: le niveau n’a pas de joueur.</translation>
    </message>
    <message>
        <source>No route found: the level has no goal.</source>
        <translation>Aucun parcours trouvé&#xa0;: le niveau n’a pas d’arrivée.</translation>
    </message>
    <message>
        <source>The survey found no way to win at the goal &quot;%1&quot;.</source>
        <translation>L’exploration n’a trouvé aucun moyen de gagner à l’arrivée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The survey found no way to the pickup &quot;%1&quot;.</source>
        <translation>L’exploration n’a trouvé aucun accès au bonus «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The survey found no way to the checkpoint &quot;%1&quot;.</source>
        <translation>L’exploration n’a trouvé aucun accès au point de contrôle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Level complete!</source>
        <translation>Niveau terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Slowed down: the physics cannot keep up.</source>
        <translation>Ralenti&#xa0;: la physique ne suit pas.</translation>
    </message>
    <message>
        <source>OpenGL is not available, so the game is drawn without it and may be less smooth.</source>
        <translation>OpenGL n’est pas disponible&#xa0;: le jeu s’en passe et peut être moins fluide.</translation>
    </message>
    <message>
        <source>The picture is %1 by %2 pixels. The limit is %3 a side, and 64 megapixels in all.</source>
        <translation>L’image fait %1 × %2 pixels. La limite est de %3 par côté et de 64 mégapixels au total.</translation>
    </message>
    <message>
        <source>The crop or the grid leaves nothing of the picture.</source>
        <translation>Le rognage ou la grille ne laisse rien de l’image.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an image.</source>
        <translation>Le fichier est endommagé ou n’est pas une image.</translation>
    </message>
    <message>
        <source>The atlas has no region “%1”.</source>
        <translation>L’atlas n’a pas de région «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The region “%1” lies outside its page.</source>
        <translation>La région «&#xa0;%1&#xa0;» sort de sa page.</translation>
    </message>
    <message>
        <source>Run left</source>
        <translation>Courir à gauche</translation>
    </message>
    <message>
        <source>Run right</source>
        <translation>Courir à droite</translation>
    </message>
    <message>
        <source>Climb up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Climb down or drop</source>
        <translation>Descendre ou tomber</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saut</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>le fichier dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>the text is not valid %1; save the file as UTF-8</source>
        <translation>le texte n’est pas du %1 valide&#xa0;; enregistrez le fichier en UTF-8</translation>
    </message>
    <message>
        <source>the file has a NUL character, so it is damaged or is not text</source>
        <translation>le fichier contient un caractère NUL&#xa0;: il est endommagé ou n’est pas du texte</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is never closed; the file may be cut short</source>
        <translation>&lt;%1&gt; n’est jamais fermé&#xa0;; le fichier est peut-être tronqué</translation>
    </message>
    <message>
        <source>the file has no root element</source>
        <translation>le fichier n’a pas d’élément racine</translation>
    </message>
    <message>
        <source>XML has no entity %1; write the character itself</source>
        <translation>XML n’a pas d’entité %1&#xa0;; écrivez le caractère lui-même</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot; stands outside the root element</source>
        <translation>le texte «&#xa0;%1&#xa0;» est hors de l’élément racine</translation>
    </message>
    <message>
        <source>a DOCTYPE that defines entities or defaults cannot be read; write the values out</source>
        <translation>un DOCTYPE définissant des entités ou des valeurs par défaut ne peut pas être lu&#xa0;; écrivez les valeurs en clair</translation>
    </message>
    <message>
        <source>the file has a merge conflict that is not resolved</source>
        <translation>le fichier contient un conflit de fusion non résolu</translation>
    </message>
    <message>
        <source>the tag &lt;%1 does not end: a quote or the closing &gt; is missing</source>
        <translation>la balise &lt;%1 ne se termine pas&#xa0;: il manque un guillemet ou le &gt; final</translation>
    </message>
    <message>
        <source>&lt;%1&gt; stands after the end of the root element</source>
        <translation>&lt;%1&gt; se trouve après la fin de l’élément racine</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>les éléments sont imbriqués au-delà de la limite de %1</translation>
    </message>
    <message>
        <source>the file has more elements than the limit of %1</source>
        <translation>le fichier dépasse la limite de %1 éléments</translation>
    </message>
    <message>
        <source>&lt;/%1&gt; closes nothing</source>
        <translation>&lt;/%1&gt; ne ferme rien</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not closed before &lt;/%2&gt; on line %3</source>
        <translation>&lt;%1&gt; n’est pas fermé avant &lt;/%2&gt; à la ligne %3</translation>
    </message>
    <message>
        <source>the level has more objects than the limit of %1</source>
        <translation>le niveau dépasse la limite de %1 objets</translation>
    </message>
    <message>
        <source>this is not well-formed XML</source>
        <translation>ce XML est mal formé</translation>
    </message>
    <message>
        <source>an attribute is given twice, or is not written as name=&quot;value&quot;</source>
        <translation>un attribut figure deux fois, ou n’est pas écrit sous la forme name=&quot;value&quot;</translation>
    </message>
    <message>
        <source>a &lt;?...?&gt; instruction can stand only outside the root element</source>
        <translation>une instruction &lt;?...?&gt; ne peut figurer que hors de l’élément racine</translation>
    </message>
    <message>
        <source>the root element is &lt;%1&gt;, not &lt;level&gt;</source>
        <translation>l’élément racine est &lt;%1&gt;, pas &lt;level&gt;</translation>
    </message>
    <message>
        <source>version=&quot;%1&quot; is newer than this program reads, which is %2; update Jumpwright</source>
        <translation>version=&quot;%1&quot; est plus récente que celle lue par ce programme, %2&#xa0;; mettez Jumpwright à jour</translation>
    </message>
    <message>
        <source>version=&quot;%1&quot; is no version of the format, which is at %2</source>
        <translation>version=&quot;%1&quot; n’est pas une version du format, qui en est à %2</translation>
    </message>
    <message>
        <source>Change the name or type</source>
        <translation>Changer le nom ou le type</translation>
    </message>
    <message>
        <source>Add a custom property to the shape</source>
        <translation>Ajouter une propriété personnalisée à la forme</translation>
    </message>
    <message>
        <source>the file could not be opened again, being past the limit of %1 MB or of %2 elements</source>
        <translation>le fichier ne pourrait pas être rouvert, car il dépasse la limite de %1 Mo ou de %2 éléments</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>Ouverture de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>Preview Para&amp;llax</source>
        <translation>Aperçu de la parallaxe</translation>
    </message>
    <message>
        <source>Slide the layers&apos; pictures as the game does when the view moves.</source>
        <translation>Fait glisser les images des calques comme le jeu quand la vue se déplace.</translation>
    </message>
    <message>
        <source>The scene has more than %1 objects, fixtures and properties.</source>
        <translation>La scène compte plus de %1 objets, fixtures et propriétés.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is null, and was taken as %2.</source>
        <translation>«&#xa0;%1&#xa0;» vaut null et a été pris pour %2.</translation>
    </message>
    <message>
        <source>Tiles that overlap are drawn right and down, not in the map&apos;s order &quot;%1&quot;.</source>
        <translation>Les tuiles qui se chevauchent sont dessinées vers la droite et le bas, et non dans l’ordre «&#xa0;%1&#xa0;» de la carte.</translation>
    </message>
    <message>
        <source>The properties of a tile&apos;s several shapes are left out. Give them to the tile.</source>
        <translation>Les propriétés des différentes formes d’une tuile sont omises. Donnez-les à la tuile.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Smooth filtering</source>
        <translation>Filtrage lissé</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Pause ou reprise</translation>
    </message>
    <message>
        <source>Rewind or restart</source>
        <translation>Rembobiner ou recommencer</translation>
    </message>
    <message>
        <source>Take over or play on</source>
        <translation>Prendre la main ou continuer</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Reculer d’un pas</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Avancer d’un pas</translation>
    </message>
    <message>
        <source>A folder outside the project that art may come from; may be given again.</source>
        <translation>Un dossier hors du projet d’où les images peuvent venir ; l’option peut être répétée.</translation>
    </message>
    <message>
        <source>--assets-from takes a folder, and &quot;%1&quot; is none</source>
        <translation>--assets-from attend un dossier, et « %1 » n’en est pas un</translation>
    </message>
    <message>
        <source>To allow a folder, give --assets-from DIR.</source>
        <translation>Pour autoriser un dossier, indiquez --assets-from DIR.</translation>
    </message>
    <message>
        <source>%1 – Jumpwright</source>
        <translation>%1 – Jumpwright</translation>
    </message>
    <message>
        <source>Only a level can be repaired; convert this file first.</source>
        <translation>Seul un niveau peut être réparé ; convertissez d’abord ce fichier.</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; was changed while it was being repaired</source>
        <translation>la partie « %1 » a été modifiée pendant sa réparation</translation>
    </message>
    <message>
        <source>Finds new inputs for each run that fails, and saves them in its level.</source>
        <translation>Cherche de nouvelles commandes pour chaque partie qui échoue, et les enregistre dans son niveau.</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>supprimé</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>« %1 »</translation>
    </message>
    <message>
        <source>%1, %2: yours is %3, theirs is %4</source>
        <translation>%1, %2 : votre valeur est %3, la leur %4</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>Fichier modifié</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and those changes are not in your level.

Save yours under another name to keep both.</source>
        <translation>Un autre programme a modifié « %1 », et ces modifications ne sont pas dans votre niveau.

Enregistrez le vôtre sous un autre nom pour garder les deux.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Écraser</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Shared Types Changed</source>
        <translation>Types partagés modifiés</translation>
    </message>
    <message>
        <source>You and someone else have changed the same parts of shared types:

%1

Whose should stay? All other changes are kept either way.</source>
        <translation>Vous et quelqu’un d’autre avez modifié les mêmes éléments de types partagés :

%1

Lesquels garder ? Toutes les autres modifications sont conservées dans les deux cas.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Garder ma version</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Prendre les leurs</translation>
    </message>
    <message>
        <source>Pasting into this level brings it all back.</source>
        <translation>Coller dans ce niveau rétablit le tout.</translation>
    </message>
    <message>
        <source>Links left out, since this level lacks what they lead to: %1.</source>
        <translation>Liens omis, car leur cible manque dans ce niveau : %1.</translation>
    </message>
    <message>
        <source>What was added lies in a layer or group that is hidden or locked.</source>
        <translation>Ce qui a été ajouté se trouve dans un calque ou un groupe masqué ou verrouillé.</translation>
    </message>
    <message>
        <source>The level names “%1”, which is gone.</source>
        <translation>Le niveau désigne « %1 », qui n’existe plus.</translation>
    </message>
    <message>
        <source>“%1” lost its link to “%2”.</source>
        <translation>« %1 » a perdu son lien vers « %2 ».</translation>
    </message>
    <message>
        <source>“%1” lost its wire to “%2”.</source>
        <translation>« %1 » a perdu son fil vers « %2 ».</translation>
    </message>
    <message>
        <source>“%1” no longer rides on “%2”.</source>
        <translation>« %1 » n’est plus porté par « %2 ».</translation>
    </message>
    <message>
        <source>“%1” lost its joint to “%2”.</source>
        <translation>« %1 » a perdu son articulation avec « %2 ».</translation>
    </message>
    <message>
        <source>The run “%1” no longer has to collect “%2”.</source>
        <translation>La partie « %1 » n’a plus à ramasser « %2 ».</translation>
    </message>
    <message>
        <source>The overrides of “%1” went with it.</source>
        <translation>Les surcharges de « %1 » ont disparu avec lui.</translation>
    </message>
    <message>
        <source>“%1” lost an override, and follows its prefab there.</source>
        <translation>« %1 » a perdu une surcharge, et suit son prefab sur ce point.</translation>
    </message>
    <message>
        <source>Further links and overrides lost: %1.</source>
        <translation>Autres liens et surcharges perdus : %1.</translation>
    </message>
    <message>
        <source>types can be shared only through a file that holds nothing else</source>
        <translation>les types ne se partagent que par un fichier qui ne contient rien d’autre</translation>
    </message>
    <message>
        <source>it has another version of the type &quot;%1&quot;; saving asks which to keep</source>
        <translation>il contient une autre version du type « %1 » ; l’enregistrement demandera laquelle garder</translation>
    </message>
    <message>
        <source>it does not hold the type &quot;%1&quot;; Share Types puts it there</source>
        <translation>il ne contient pas le type « %1 » ; Partager les types l’y mettra</translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; cannot be written</source>
        <translation>impossible d’écrire dans le dossier « %1 »</translation>
    </message>
    <message>
        <source>Comments and unknown XML</source>
        <translation>Commentaires et XML inconnu</translation>
    </message>
    <message>
        <source>%1 (%2) is left out.</source>
        <translation>%1 (%2) est omis.</translation>
    </message>
    <message>
        <source>%1: this is left out: %2.</source>
        <translation>%1 : ceci est omis : %2.</translation>
    </message>
    <message>
        <source>Of the level&apos;s settings, this is left out: %1.</source>
        <translation>Parmi les réglages du niveau, ceci est omis : %1.</translation>
    </message>
    <message>
        <source>%1: the same goes for %2 more objects.</source>
        <translation>%1 : il en va de même pour %2 autres objets.</translation>
    </message>
    <message>
        <source>%1: its one-way side turns with it.</source>
        <translation>%1 : son côté à sens unique tourne avec lui.</translation>
    </message>
    <message>
        <source>%1: Godot mixes friction in its own way, so against some bodies it grips more or less.</source>
        <translation>%1 : Godot combine les frottements à sa façon, donc il adhère plus ou moins contre certains corps.</translation>
    </message>
    <message>
        <source>%1: Godot mixes bounce in its own way, so against some bodies it bounces more or less.</source>
        <translation>%1 : Godot combine les rebonds à sa façon, donc il rebondit plus ou moins contre certains corps.</translation>
    </message>
    <message>
        <source>%1: it does not ride on its body.</source>
        <translation>%1 : il n’est pas porté par son corps.</translation>
    </message>
    <message>
        <source>%1: the map names &quot;%2&quot; as the level does, so it is found only if the map lies beside the level.</source>
        <translation>%1 : la carte désigne « %2 » comme le fait le niveau ; il n’est donc trouvé que si la carte est à côté du niveau.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies outside the project folder; copy it in, or allow its folder</source>
        <translation>« %1 » est hors du dossier du projet ; copiez-le dedans, ou autorisez son dossier</translation>
    </message>
    <message>
        <source>this file is an input, and would be lost; choose another output</source>
        <translation>ce fichier est une entrée, et serait perdu ; choisissez une autre sortie</translation>
    </message>
    <message>
        <source>Jumpwright did not write this file, or it has been changed since; move it away, or choose another output</source>
        <translation>Jumpwright n’a pas écrit ce fichier, ou il a été modifié depuis ; déplacez-le, ou choisissez une autre sortie</translation>
    </message>
    <message>
        <source>this file holds a level, which would be lost; choose another output</source>
        <translation>ce fichier contient un niveau, qui serait perdu ; choisissez une autre sortie</translation>
    </message>
    <message>
        <source>It is in a locked layer or group.</source>
        <translation>Il est dans un calque ou un groupe verrouillé.</translation>
    </message>
    <message>
        <source>Copy these pictures into the folder “art” beside the level?</source>
        <translation>Copier ces images dans le dossier « art » à côté du niveau ?</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…et %1 de plus</translation>
    </message>
    <message>
        <source>They lie outside the project folder, so others will not have them, and an export takes them only if you allow it.</source>
        <translation>Elles sont hors du dossier du projet : les autres ne les auront pas, et un export ne les prend que si vous l’autorisez.</translation>
    </message>
    <message>
        <source>Copy Art In</source>
        <translation>Copier les images</translation>
    </message>
    <message>
        <source>Drag bodies with the mouse</source>
        <translation>Faites glisser les corps à la souris</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Pavé %1</translation>
    </message>
    <message>
        <source>Players drag crates</source>
        <translation>Les joueurs traînent les caisses</translation>
    </message>
    <message>
        <source>The mouse drags dynamic bodies in the game too, as it does in the editor.</source>
        <translation>La souris traîne les corps dynamiques dans le jeu aussi, comme dans l’éditeur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is on the hazard &quot;%2&quot;, so the player respawns beside it</source>
        <translation>« %1 » est sur le danger « %2 » ; le joueur réapparaît donc à côté</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is kept but not used: it has a meaning only if &lt;level&gt; says version=&quot;%3&quot;</source>
        <translation>%1=&quot;%2&quot; est conservé mais inutilisé : il n’a de sens que si &lt;level&gt; indique version=&quot;%3&quot;</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 met en pause</translation>
    </message>
    <message>
        <source>%1 restarts</source>
        <translation>%1 recommence</translation>
    </message>
    <message>
        <source>Esc quits</source>
        <translation>Échap quitte</translation>
    </message>
    <message>
        <source>That was the last level. Jump to finish.</source>
        <translation>C’était le dernier niveau. Sautez pour terminer.</translation>
    </message>
    <message>
        <source>Jump for the next level.</source>
        <translation>Sautez pour passer au niveau suivant.</translation>
    </message>
    <message>
        <source>At tick %1, &quot;%3&quot; is put in. It lasts %5 ticks instead of %4.</source>
        <translation>Au tick %1, « %3 » est inséré. Elle dure %5 ticks au lieu de %4.</translation>
    </message>
    <message>
        <source>At tick %1, &quot;%2&quot; is left out. It lasts %5 ticks instead of %4.</source>
        <translation>Au tick %1, « %2 » est retiré. Elle dure %5 ticks au lieu de %4.</translation>
    </message>
    <message>
        <source>At tick %1, &quot;%2&quot; becomes &quot;%3&quot;. It lasts %5 ticks instead of %4.</source>
        <translation>Au tick %1, « %2 » devient « %3 ». Elle dure %5 ticks au lieu de %4.</translation>
    </message>
    <message>
        <source>It must collect &quot;%1&quot;, which is no pickup.</source>
        <translation>Elle doit ramasser « %1 », qui n’est pas un bonus.</translation>
    </message>
    <message>
        <source>It has no trail that says where it should go.</source>
        <translation>Elle n’a pas de trace qui indique où elle doit aller.</translation>
    </message>
    <message>
        <source>an element has more attributes than the limit of %1</source>
        <translation>un élément a plus d’attributs que la limite de %1</translation>
    </message>
    <message>
        <source>%1 is never closed; the file may be cut short</source>
        <translation>%1 n’est jamais fermé ; le fichier est peut-être tronqué</translation>
    </message>
    <message>
        <source>%1: the times of its frames are rounded to steps of %2 ms.</source>
        <translation>%1 : les durées de ses images sont arrondies par pas de %2 ms.</translation>
    </message>
    <message>
        <source>%1: it is too large to paint into images, and shows as plain bodies.</source>
        <translation>%1 : il est trop grand pour être peint en images, et apparaît comme des corps simples.</translation>
    </message>
    <message>
        <source>the painted ground falls into more pieces than an export&apos;s limit of %1</source>
        <translation>le sol peint se divise en plus de morceaux que la limite d’un export, %1</translation>
    </message>
    <message>
        <source>%1 has too much art for Tiled, which shows some cells without their edges.</source>
        <translation>%1 a trop d’images pour Tiled, qui montre certaines cellules sans leurs bords.</translation>
    </message>
    <message>
        <source>The map has more than %1 objects, counting each picture on an object, and each piece of ground that needs a body.</source>
        <translation>La carte a plus de %1 objets, en comptant chaque image sur un objet et chaque morceau de sol qui demande un corps.</translation>
    </message>
    <message>
        <source>Some of the collision of &quot;%1&quot; cannot be kept in a tileset. It is made of bodies, which stay when their tiles are erased.</source>
        <translation>Une partie des collisions de « %1 » ne tient pas dans un jeu de tuiles. Elle est faite de corps, qui restent quand leurs tuiles sont effacées.</translation>
    </message>
    <message>
        <source>The ground of the layer &quot;%1&quot; falls into more than %2 pieces.</source>
        <translation>Le sol du calque « %1 » se divise en plus de %2 morceaux.</translation>
    </message>
    <message>
        <source>The map&apos;s tilesets need more than %1 tile numbers.</source>
        <translation>Les jeux de tuiles de la carte demandent plus de %1 numéros de tuile.</translation>
    </message>
    <message>
        <source>The map&apos;s layers have more than %1 different tiles.</source>
        <translation>Les calques de la carte ont plus de %1 tuiles différentes.</translation>
    </message>
    <message>
        <source>The brush&apos;s tileset is not in this level.</source>
        <translation>Le jeu de tuiles du pinceau n’est pas dans ce niveau.</translation>
    </message>
    <message>
        <source>Another tileset of this layer has these tiles&apos; numbers. Use a new layer.</source>
        <translation>Un autre jeu de tuiles de ce calque a les numéros de ces tuiles. Utilisez un nouveau calque.</translation>
    </message>
    <message>
        <source>A layer cannot have more than %1 cells.</source>
        <translation>Un calque ne peut pas avoir plus de %1 cellules.</translation>
    </message>
    <message>
        <source>No cell can lie more than %1 m from the origin.</source>
        <translation>Aucune cellule ne peut être à plus de %1 m de l’origine.</translation>
    </message>
    <message>
        <source>A layer&apos;s ground cannot fall into more than %1 pieces.</source>
        <translation>Le sol d’un calque ne peut pas se diviser en plus de %1 morceaux.</translation>
    </message>
    <message>
        <source>A tile layer takes tiles. Choose some, or paint this material on a terrain.</source>
        <translation>Un calque de tuiles prend des tuiles. Choisissez-en, ou peignez ce matériau sur un terrain.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 pixels</translation>
    </message>
    <message>
        <source>Whole cell</source>
        <translation>Cellule entière</translation>
    </message>
    <message>
        <source>No collision</source>
        <translation>Sans collision</translation>
    </message>
    <message>
        <source>Lower half</source>
        <translation>Moitié basse</translation>
    </message>
    <message>
        <source>Upper half</source>
        <translation>Moitié haute</translation>
    </message>
    <message>
        <source>Rising slope</source>
        <translation>Pente montante</translation>
    </message>
    <message>
        <source>Falling slope</source>
        <translation>Pente descendante</translation>
    </message>
    <message>
        <source>Low half of a rising slope</source>
        <translation>Moitié basse d’une pente montante</translation>
    </message>
    <message>
        <source>High half of a rising slope</source>
        <translation>Moitié haute d’une pente montante</translation>
    </message>
    <message>
        <source>High half of a falling slope</source>
        <translation>Moitié haute d’une pente descendante</translation>
    </message>
    <message>
        <source>Low half of a falling slope</source>
        <translation>Moitié basse d’une pente descendante</translation>
    </message>
    <message>
        <source>Choose another image…</source>
        <translation>Choisir une autre image…</translation>
    </message>
    <message>
        <source>Choose the Sheet</source>
        <translation>Choisir la planche</translation>
    </message>
    <message>
        <source>the sheet &quot;%2&quot; of &quot;%1&quot; cannot be used. %3</source>
        <translation>la planche « %2 » de « %1 » est inutilisable. %3</translation>
    </message>
    <message>
        <source>Pick Frames</source>
        <translation>Choisir les images</translation>
    </message>
    <message>
        <source>Drag over:</source>
        <translation>Glisser sur :</translation>
    </message>
    <message>
        <source>Frames in a row</source>
        <translation>Des images à la suite</translation>
    </message>
    <message>
        <source>From the first frame to the last, going on in the next row.</source>
        <translation>De la première image à la dernière, en continuant à la ligne suivante.</translation>
    </message>
    <message>
        <source>A block of frames</source>
        <translation>Un bloc d’images</translation>
    </message>
    <message>
        <source>A column of frames, or any rectangle of them.</source>
        <translation>Une colonne d’images, ou n’importe quel rectangle.</translation>
    </message>
    <message>
        <source>The area to cut</source>
        <translation>La zone à découper</translation>
    </message>
    <message>
        <source>The part of the sheet that the columns and rows divide.</source>
        <translation>La partie de la planche que divisent les colonnes et les lignes.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Dézoomer</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>How many frames lie side by side in the area.</source>
        <translation>Combien d’images sont côte à côte dans la zone.</translation>
    </message>
    <message>
        <source>How many rows of frames the area has.</source>
        <translation>Combien de lignes d’images compte la zone.</translation>
    </message>
    <message>
        <source>Area left</source>
        <translation>Gauche de la zone</translation>
    </message>
    <message>
        <source>In pixels from the sheet’s left side.</source>
        <translation>En pixels depuis le bord gauche de la planche.</translation>
    </message>
    <message>
        <source>Area top</source>
        <translation>Haut de la zone</translation>
    </message>
    <message>
        <source>In pixels from the sheet’s top.</source>
        <translation>En pixels depuis le haut de la planche.</translation>
    </message>
    <message>
        <source>Area width</source>
        <translation>Largeur de la zone</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>En pixels.</translation>
    </message>
    <message>
        <source>Area height</source>
        <translation>Hauteur de la zone</translation>
    </message>
    <message>
        <source>Frames: %1, of %2 × %3 pixels</source>
        <translation>Images : %1, de %2 × %3 pixels</translation>
    </message>
    <message>
        <source>The sheet cannot be read.</source>
        <translation>La planche est illisible.</translation>
    </message>
    <message>
        <source>Dress with Material</source>
        <translation>Habiller d’un matériau</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Matériaux</translation>
    </message>
    <message>
        <source>The level’s materials that have art.</source>
        <translation>Les matériaux du niveau qui ont des images.</translation>
    </message>
    <message>
        <source>It changes only the look, and takes the place of a body’s sprites.</source>
        <translation>Cela ne change que l’aspect, et remplace les sprites d’un corps.</translation>
    </message>
    <message>
        <source>No material has art yet. Drop a tile sheet on the canvas to make one.</source>
        <translation>Aucun matériau n’a encore d’images. Déposez une planche de tuiles sur le canevas pour en créer un.</translation>
    </message>
    <message>
        <source>Dress with Material…</source>
        <translation>Habiller d’un matériau…</translation>
    </message>
    <message>
        <source>Fills the selected bodies with a material’s tiles, with its edge along their tops.</source>
        <translation>Remplit les corps sélectionnés des tuiles d’un matériau, avec son bord sur le dessus.</translation>
    </message>
    <message>
        <source>Dress with material</source>
        <translation>Habiller d’un matériau</translation>
    </message>
    <message>
        <source>Pick the frames from the sheet</source>
        <translation>Choisir les images sur la planche</translation>
    </message>
    <message>
        <source>47-tile blob, 12 × 4</source>
        <translation>Blob de 47 tuiles, 12 × 4</translation>
    </message>
    <message>
        <source>47-tile blob, 11 × 5</source>
        <translation>Blob de 47 tuiles, 11 × 5</translation>
    </message>
    <message>
        <source>47-tile blob, 8 × 6 in the order of the masks</source>
        <translation>Blob de 47 tuiles, 8 × 6 dans l’ordre des masques</translation>
    </message>
    <message>
        <source>16 sides, 4 × 4</source>
        <translation>16 côtés, 4 × 4</translation>
    </message>
    <message>
        <source>16 sides, 4 × 4 with the block first</source>
        <translation>16 côtés, 4 × 4 avec le bloc en premier</translation>
    </message>
    <message>
        <source>16 corners (dual grid), 4 × 4</source>
        <translation>16 coins (grille duale), 4 × 4</translation>
    </message>
    <message>
        <source>16 corners (dual grid), 5 × 3</source>
        <translation>16 coins (grille duale), 5 × 3</translation>
    </message>
    <message>
        <source>3 × 3</source>
        <translation>3 × 3</translation>
    </message>
    <message>
        <source>3 × 3 with inner corners beside it</source>
        <translation>3 × 3 avec les coins intérieurs à côté</translation>
    </message>
    <message>
        <source>RPG Maker A2, 2 × 3</source>
        <translation>RPG Maker A2, 2 × 3</translation>
    </message>
    <message>
        <source>One tile</source>
        <translation>Une seule tuile</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an Aseprite file.</source>
        <translation>Le fichier est endommagé, ou n’est pas un fichier Aseprite.</translation>
    </message>
    <message>
        <source>It has %1 frames of %2 by %3 pixels. The limit is 64 megapixels in all.</source>
        <translation>Il a %1 images de %2 sur %3 pixels. La limite est de 64 mégapixels en tout.</translation>
    </message>
    <message>
        <source>Its layers are too large. The limit is 64 megapixels for one, and 256 for all layers of all frames.</source>
        <translation>Ses calques sont trop grands. La limite est de 64 mégapixels pour un seul, et de 256 pour tous les calques de toutes les images.</translation>
    </message>
    <message>
        <source>Frame %1 of the Aseprite file is damaged or cut short.</source>
        <translation>L’image %1 du fichier Aseprite est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>The Aseprite file has no tag “%1”.</source>
        <translation>Le fichier Aseprite n’a pas d’étiquette « %1 ».</translation>
    </message>
    <message>
        <source>Dressed with</source>
        <translation>Habillé de</translation>
    </message>
    <message>
        <source>The material whose art covers its shapes.</source>
        <translation>Le matériau dont les images couvrent ses formes.</translation>
    </message>
    <message>
        <source>The index of each tile that shows in turn, with * and its milliseconds.</source>
        <translation>L’indice de chaque tuile montrée tour à tour, avec * et ses millisecondes.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contour</translation>
    </message>
    <message>
        <source>What collides, from its picture&apos;s top left. None is its whole cell.</source>
        <translation>Ce qui entre en collision, depuis le coin haut gauche de son image. Sans contour, toute sa cellule.</translation>
    </message>
    <message>
        <source>Numbers, each with a slope s, l or u in terrain, any of the flips d, h and v, and * with a count. 0 is empty.</source>
        <translation>Des numéros, chacun avec une pente s, l ou u dans un terrain, les retournements d, h et v au choix, et * avec un nombre. 0 est vide.</translation>
    </message>
    <message>
        <source>An image, an Aseprite file or a libGDX atlas.</source>
        <translation>Une image, un fichier Aseprite ou un atlas libGDX.</translation>
    </message>
    <message>
        <source>An Aseprite tag, or a name in the atlas. Regions that share a name are frames.</source>
        <translation>Une étiquette Aseprite, ou un nom dans l’atlas. Les régions de même nom sont des images d’animation.</translation>
    </message>
    <message>
        <source>Its tiles collide as their tileset says, or else fill their cells.</source>
        <translation>Ses tuiles entrent en collision comme le dit leur jeu de tuiles, ou sinon remplissent leurs cellules.</translation>
    </message>
    <message>
        <source>On what came with a prefab: its id inside the prefab.</source>
        <translation>Sur ce qui vient d’un prefab : son id dans le prefab.</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>Agit comme</translation>
    </message>
    <message>
        <source>What it does in play.</source>
        <translation>Ce qu’il fait en jeu.</translation>
    </message>
    <message>
        <source>On the cells</source>
        <translation>Sur les cellules</translation>
    </message>
    <message>
        <source>On their corners</source>
        <translation>Sur leurs coins</translation>
    </message>
    <message>
        <source>Full cell</source>
        <translation>Cellule pleine</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Low half of a slope</source>
        <translation>Moitié basse d’une pente</translation>
    </message>
    <message>
        <source>High half of a slope</source>
        <translation>Moitié haute d’une pente</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Entier</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Voisins</translation>
    </message>
    <message>
        <source>Those that are of the material, a bit for each.</source>
        <translation>Ceux qui sont du même matériau, un bit pour chacun.</translation>
    </message>
    <message>
        <source>Of the cell that it is for.</source>
        <translation>De la cellule à laquelle elle s’applique.</translation>
    </message>
    <message>
        <source>Mirrored slope</source>
        <translation>Pente en miroir</translation>
    </message>
    <message>
        <source>It is for a slope that is thick on the left.</source>
        <translation>Elle vaut pour une pente épaisse à gauche.</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>It is for a slope that is upside down.</source>
        <translation>Elle vaut pour une pente à l’envers.</translation>
    </message>
    <message>
        <source>Serves</source>
        <translation>Sert à</translation>
    </message>
    <message>
        <source>The part of the cell that it is for.</source>
        <translation>La partie de la cellule à laquelle elle s’applique.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Prend</translation>
    </message>
    <message>
        <source>The part of the tile that shows there.</source>
        <translation>La partie de la tuile qui s’y affiche.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Among the rules for one case, more is chosen more often.</source>
        <translation>Parmi les règles d’un même cas, un poids plus grand est choisi plus souvent.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Of the default look. A clear one keeps its own.</source>
        <translation>De l’aspect par défaut. Une couleur transparente garde la sienne.</translation>
    </message>
    <message>
        <source>Its art. Without one it has the default look.</source>
        <translation>Ses images. Sans elles, il a l’aspect par défaut.</translation>
    </message>
    <message>
        <source>Pictures lie</source>
        <translation>Les images sont</translation>
    </message>
    <message>
        <source>A dual grid has them half a cell off.</source>
        <translation>Une grille duale les décale d’une demi-cellule.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Another number chooses other variants.</source>
        <translation>Un autre nombre choisit d’autres variantes.</translation>
    </message>
    <message>
        <source>A cell is a place in this list, from 1.</source>
        <translation>Une cellule est une place dans cette liste, à partir de 1.</translation>
    </message>
    <message>
        <source>What gives pictures to its pinned tiles.</source>
        <translation>Ce qui donne des images à ses tuiles épinglées.</translation>
    </message>
    <message>
        <source>Erase those cells</source>
        <translation>Effacer ces cellules</translation>
    </message>
    <message>
        <source>row %2 of &quot;%1&quot; is &lt;pinned&gt;, which only a row of terrain can be</source>
        <translation>la ligne %2 de « %1 » est &lt;pinned&gt;, ce que seule une ligne de terrain peut être</translation>
    </message>
    <message>
        <source>row %2 of &quot;%1&quot; has the cell %3, which names no material: its list has %4</source>
        <translation>la ligne %2 de « %1 » a la cellule %3, qui ne désigne aucun matériau : sa liste en a %4</translation>
    </message>
    <message>
        <source>row %2 of &quot;%1&quot; has a slope, which only a cell of terrain can be</source>
        <translation>la ligne %2 de « %1 » a une pente, ce que seule une cellule de terrain peut être</translation>
    </message>
    <message>
        <source>the ground of &quot;%1&quot; falls into more pieces than the limit of %2</source>
        <translation>le sol de « %1 » se divise en plus de morceaux que la limite de %2</translation>
    </message>
    <message>
        <source>the cells of &quot;%1&quot; are under %2 m, which is too small to collide with</source>
        <translation>les cellules de « %1 » font moins de %2 m, ce qui est trop petit pour les collisions</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has cells further than %2 m from the origin</source>
        <translation>« %1 » a des cellules à plus de %2 m de l’origine</translation>
    </message>
    <message>
        <source>the outline of tile %2 of &quot;%1&quot; has %3 points; the limit is %4</source>
        <translation>le contour de la tuile %2 de « %1 » a %3 points ; la limite est de %4</translation>
    </message>
    <message>
        <source>the outline of tile %2 of &quot;%1&quot; crosses itself, or has under 3 points</source>
        <translation>le contour de la tuile %2 de « %1 » se croise, ou a moins de 3 points</translation>
    </message>
    <message>
        <source>the sheet &quot;%4&quot; of &quot;%1&quot; has changed size: at %2 by %3 pixels, it does not fit the tiles in use</source>
        <translation>la planche « %4 » de « %1 » a changé de taille : à %2 sur %3 pixels, elle ne convient plus aux tuiles utilisées</translation>
    </message>
    <message>
        <source>Scale the tiles to the sheet</source>
        <translation>Adapter les tuiles à la planche</translation>
    </message>
    <message>
        <source>Keep the tiles where they lie</source>
        <translation>Laisser les tuiles où elles sont</translation>
    </message>
    <message>
        <source>Prints each problem of the levels or projects.</source>
        <translation>Affiche chaque problème des niveaux ou des projets.</translation>
    </message>
    <message>
        <source>Imports, exports, or rewrites a level or a project canonically, by the extension of OUT.</source>
        <translation>Importe, exporte ou réécrit sous forme canonique un niveau ou un projet, selon l’extension de OUT.</translation>
    </message>
    <message>
        <source>A layer of an imported map that is ground; may be given again.</source>
        <translation>Un calque de la carte importée qui est du sol&#xa0;; peut être répété.</translation>
    </message>
    <message>
        <source>What a class, name or layer of an imported map is, as in door=goal; may be given again.</source>
        <translation>Le rôle d’une classe, d’un nom ou d’un calque de la carte importée, comme door=goal&#xa0;; peut être répété.</translation>
    </message>
    <message>
        <source>a project is played on its own</source>
        <translation>un projet se joue seul</translation>
    </message>
    <message>
        <source>Plays a project, levels in order, or the campaign, without the editor.</source>
        <translation>Joue un projet, des niveaux dans l’ordre ou la campagne, sans l’éditeur.</translation>
    </message>
    <message>
        <source>Draws the whole level, or the world map of a project.</source>
        <translation>Dessine tout le niveau, ou la carte du monde d’un projet.</translation>
    </message>
    <message>
        <source>Plays a level or a project without a window, and prints its last state as JSON.</source>
        <translation>Joue un niveau ou un projet sans fenêtre, et affiche son dernier état en JSON.</translation>
    </message>
    <message>
        <source>The search met its limits, so it may have missed levels and dead ends.</source>
        <translation>La recherche a atteint ses limites&#xa0;: des niveaux et des impasses ont pu lui échapper.</translation>
    </message>
    <message>
        <source>%1: --without names &quot;%2&quot;, but no object has that id.</source>
        <translation>%1&#xa0;: --without désigne «&#xa0;%2&#xa0;», mais aucun objet n’a cet id.</translation>
    </message>
    <message>
        <source>It can be skipped by a route with a death on the way.</source>
        <translation>Un parcours avec une mort en chemin permet de l’éviter.</translation>
    </message>
    <message>
        <source>--without and --survey cannot be used together.</source>
        <translation>--without et --survey ne peuvent pas être utilisés ensemble.</translation>
    </message>
    <message>
        <source>Searches for a win that never touches this object.</source>
        <translation>Cherche une victoire sans jamais toucher cet objet.</translation>
    </message>
    <message>
        <source>It is a run of the whole game; play it again, and keep the new run.</source>
        <translation>C’est une partie du jeu entier&#xa0;; rejouez-la et conservez la nouvelle partie.</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Vers le départ</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Vers %1</translation>
    </message>
    <message>
        <source>Edit sign</source>
        <translation>Modifier le panneau</translation>
    </message>
    <message>
        <source>Place a coin, which can also send a wire.</source>
        <translation>Placer une pièce, qui peut aussi déclencher un fil.</translation>
    </message>
    <message>
        <source>Ability Pickup</source>
        <translation>Bonus de capacité</translation>
    </message>
    <message>
        <source>Place a pickup that gives the dash or another ability.</source>
        <translation>Placer un bonus qui donne la ruée ou une autre capacité.</translation>
    </message>
    <message>
        <source>Doors and Keys</source>
        <translation>Portes et clés</translation>
    </message>
    <message>
        <source>Place a door to another level, or to another door.</source>
        <translation>Placer une porte vers un autre niveau ou une autre porte.</translation>
    </message>
    <message>
        <source>Place a key that opens the locked gates of its colour.</source>
        <translation>Placer une clé qui ouvre les grilles verrouillées de sa couleur.</translation>
    </message>
    <message>
        <source>Locked Gate</source>
        <translation>Grille verrouillée</translation>
    </message>
    <message>
        <source>Draw a gate that opens for a key.</source>
        <translation>Dessiner une grille qui s’ouvre avec une clé.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Place a sign for the player to read.</source>
        <translation>Placer un panneau que le joueur peut lire.</translation>
    </message>
    <message>
        <source>Camera Zone</source>
        <translation>Zone de caméra</translation>
    </message>
    <message>
        <source>Draw a room in which the camera stays, locks or zooms.</source>
        <translation>Dessiner une salle où la caméra reste, se fige ou zoome.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Marcheur</translation>
    </message>
    <message>
        <source>Place an enemy that walks, falls and turns at walls.</source>
        <translation>Placer un ennemi qui marche, tombe et fait demi-tour aux murs.</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Tourelle</translation>
    </message>
    <message>
        <source>Place a turret that fires along a line.</source>
        <translation>Placer une tourelle qui tire le long d’une ligne.</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Levier</translation>
    </message>
    <message>
        <source>Place a lever that the player pulls.</source>
        <translation>Placer un levier que le joueur actionne.</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Haut-parleur</translation>
    </message>
    <message>
        <source>Place a sound for wires to play.</source>
        <translation>Placer un son que des fils font jouer.</translation>
    </message>
    <message>
        <source>Connect a trigger, plate, lever or logic gate to its target.</source>
        <translation>Relier un déclencheur, une plaque, un levier ou une porte logique à sa cible.</translation>
    </message>
    <message>
        <source>Logic Gates</source>
        <translation>Portes logiques</translation>
    </message>
    <message>
        <source>Through a &amp;Gate</source>
        <translation>Par une porte lo&amp;gique</translation>
    </message>
    <message>
        <source>Insert gate</source>
        <translation>Insérer une porte logique</translation>
    </message>
    <message>
        <source>&amp;Also</source>
        <translation>&amp;Aussi</translation>
    </message>
    <message>
        <source>Act &amp;Instead On</source>
        <translation>Agir &amp;plutôt sur</translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation>Supprimer le fil</translation>
    </message>
    <message>
        <source>Delete wire</source>
        <translation>Supprimer le fil</translation>
    </message>
    <message>
        <source>this file would have to be changed, but is another program&apos;s</source>
        <translation>il faudrait modifier ce fichier, mais il appartient à un autre programme</translation>
    </message>
    <message>
        <source>another program has just changed it; look at it, and try again</source>
        <translation>un autre programme vient de le modifier&#xa0;; vérifiez-le, puis réessayez</translation>
    </message>
    <message>
        <source>this is missing, or is a link, and so cannot be moved</source>
        <translation>ce fichier est introuvable ou est un lien, et ne peut donc pas être déplacé</translation>
    </message>
    <message>
        <source>there is a file of that name already</source>
        <translation>un fichier de ce nom existe déjà</translation>
    </message>
    <message>
        <source>this lies outside the project folder</source>
        <translation>ceci est hors du dossier du projet</translation>
    </message>
    <message>
        <source>the name must keep its ending</source>
        <translation>le nom doit garder son extension</translation>
    </message>
    <message>
        <source>the file cannot be moved there</source>
        <translation>le fichier ne peut pas être déplacé là</translation>
    </message>
    <message>
        <source>this lies outside the project folder; save it there first</source>
        <translation>ceci est hors du dossier du projet&#xa0;; enregistrez-le d’abord dedans</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>Retirer le niveau</translation>
    </message>
    <message>
        <source>Share with the Project</source>
        <translation>Partager avec le projet</translation>
    </message>
    <message>
        <source>Use the Project&apos;s</source>
        <translation>Reprendre du projet</translation>
    </message>
    <message>
        <source>Connect Doors</source>
        <translation>Relier les portes</translation>
    </message>
    <message>
        <source>%1: its tiles lie too far from its corner for a tile map, and are left out.</source>
        <translation>%1&#xa0;: ses tuiles sont trop loin de son coin pour une carte de tuiles, et sont omises.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of two numbers.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de deux nombres.</translation>
    </message>
    <message>
        <source>The LDtk project has no levels.</source>
        <translation>Le projet LDtk n’a aucun niveau.</translation>
    </message>
    <message>
        <source>This is not an LDtk project: it has no &quot;defs&quot;.</source>
        <translation>Ce n’est pas un projet LDtk&#xa0;: il n’a pas de «&#xa0;defs&#xa0;».</translation>
    </message>
    <message>
        <source>The project is in version %1 of LDtk&apos;s format. Jumpwright reads version 1.</source>
        <translation>Le projet est en version %1 du format de LDtk. Jumpwright lit la version 1.</translation>
    </message>
    <message>
        <source>The project has more than %1 tilesets.</source>
        <translation>Le projet a plus de %1 jeux de tuiles.</translation>
    </message>
    <message>
        <source>The project needs the level &quot;%1&quot;, which is not there.</source>
        <translation>Le projet a besoin du niveau «&#xa0;%1&#xa0;», qui est introuvable.</translation>
    </message>
    <message>
        <source>The project is too large once its definitions are filled in.</source>
        <translation>Le projet est trop grand une fois ses définitions développées.</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>Projet LDtk</translation>
    </message>
    <message>
        <source>The tiles of the layer &quot;%1&quot; are left out: their tileset has no image file.</source>
        <translation>Les tuiles du calque «&#xa0;%1&#xa0;» sont omises&#xa0;: leur jeu de tuiles n’a pas de fichier image.</translation>
    </message>
    <message>
        <source>A tile lies farther out than a level can reach.</source>
        <translation>Une tuile se trouve au-delà de l’étendue possible d’un niveau.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has a cell that is no value.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» a une cellule qui n’est pas une valeur.</translation>
    </message>
    <message>
        <source>this is a tileset of Tiled&apos;s; open a map that uses it</source>
        <translation>ceci est un jeu de tuiles de Tiled&#xa0;; ouvrez une carte qui l’utilise</translation>
    </message>
    <message>
        <source>this is a template of Tiled&apos;s; open a map that uses it</source>
        <translation>ceci est un modèle de Tiled&#xa0;; ouvrez une carte qui l’utilise</translation>
    </message>
    <message>
        <source>this holds Tiled&apos;s settings for a project; open one of its maps or worlds</source>
        <translation>ceci contient les réglages d’un projet Tiled&#xa0;; ouvrez l’une de ses cartes ou l’un de ses mondes</translation>
    </message>
    <message>
        <source>this is one level of an LDtk project; open the project&apos;s .ldtk file</source>
        <translation>ceci est un niveau d’un projet LDtk&#xa0;; ouvrez le fichier .ldtk du projet</translation>
    </message>
    <message>
        <source>this is a project, where one level is needed</source>
        <translation>ceci est un projet, alors qu’il faut un seul niveau</translation>
    </message>
    <message>
        <source>the sound &quot;%1&quot; is missing; put it back, or choose another</source>
        <translation>le son «&#xa0;%1&#xa0;» est introuvable&#xa0;; remettez-le en place, ou choisissez-en un autre</translation>
    </message>
    <message>
        <source>the sound &quot;%1&quot; cannot be played: %2; save it anew as WAV or Ogg Vorbis, or choose another</source>
        <translation>le son «&#xa0;%1&#xa0;» ne peut pas être lu&#xa0;: %2&#xa0;; réenregistrez-le en WAV ou Ogg Vorbis, ou choisissez-en un autre</translation>
    </message>
    <message>
        <source>The level&apos;s ground is too large to paint in its built-in look, and is drawn plainly.</source>
        <translation>Le sol du niveau est trop grand pour être peint dans son aspect intégré&#xa0;; il est dessiné simplement.</translation>
    </message>
    <message>
        <source>%1: it is drawn plainly, as the level has too much to paint in its built-in look.</source>
        <translation>%1&#xa0;: dessiné simplement, car le niveau a trop à peindre dans son aspect intégré.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no level, picture or sound that can be read, and is not copied</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un niveau, une image ou un son lisible, et n’est pas copié</translation>
    </message>
    <message>
        <source>Jumpwright project</source>
        <translation>Projet Jumpwright</translation>
    </message>
    <message>
        <source>Only a picture</source>
        <translation>Simple image</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>One-way ledge</source>
        <translation>Corniche à sens unique</translation>
    </message>
    <message>
        <source>Locked gate</source>
        <translation>Grille verrouillée</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not WORD=ROLE with one of the roles %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme WORD=ROLE avec l’un des rôles %2.</translation>
    </message>
    <message>
        <source>The map has no player, so one is put on safe ground.</source>
        <translation>La carte n’a pas de joueur&#xa0;; un joueur est donc placé sur un sol sûr.</translation>
    </message>
    <message>
        <source>The map has no player, and no safe ground for one. One is put in its middle.</source>
        <translation>La carte n’a ni joueur ni sol sûr pour lui. Un joueur est placé en son milieu.</translation>
    </message>
    <message>
        <source>No class, name or layer here is called &quot;%1&quot;.</source>
        <translation>Aucune classe, aucun nom ni aucun calque ne s’appelle «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>Classes are nested more than %1 deep.</source>
        <translation>Les classes sont imbriquées sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; has more than %2 members.</source>
        <translation>La classe «&#xa0;%1&#xa0;» a plus de %2 membres.</translation>
    </message>
    <message>
        <source>The map is in version %1 of Tiled&apos;s format. Jumpwright reads version 1.</source>
        <translation>La carte est en version %1 du format de Tiled. Jumpwright lit la version 1.</translation>
    </message>
    <message>
        <source>Tiled world</source>
        <translation>Monde Tiled</translation>
    </message>
    <message>
        <source>The world has more than %1 maps.</source>
        <translation>Le monde a plus de %1 cartes.</translation>
    </message>
    <message>
        <source>The world&apos;s maps are larger than %1 MB in all.</source>
        <translation>Les cartes du monde dépassent %1 Mo en tout.</translation>
    </message>
    <message>
        <source>The world&apos;s maps have more than %1 cells in all.</source>
        <translation>Les cartes du monde ont plus de %1 cellules en tout.</translation>
    </message>
    <message>
        <source>This is not a Tiled world: it has neither maps nor patterns.</source>
        <translation>Ce n’est pas un monde Tiled&#xa0;: il n’a ni cartes ni motifs.</translation>
    </message>
    <message>
        <source>The world has more than %1 patterns.</source>
        <translation>Le monde a plus de %1 motifs.</translation>
    </message>
    <message>
        <source>The world has no maps.</source>
        <translation>Le monde n’a aucune carte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression with two captures.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une expression régulière à deux captures.</translation>
    </message>
    <message>
        <source>The world needs the map &quot;%1&quot;, which is not there.</source>
        <translation>Le monde a besoin de la carte «&#xa0;%1&#xa0;», qui est introuvable.</translation>
    </message>
    <message>
        <source>This game needs WebGL 2, which this browser lacks or has switched off.</source>
        <translation>Ce jeu a besoin de WebGL 2, absent ou désactivé dans ce navigateur.</translation>
    </message>
    <message>
        <source>This game needs WebAssembly, which this browser lacks or has switched off.</source>
        <translation>Ce jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur.</translation>
    </message>
    <message>
        <source>This game needs a newer browser.</source>
        <translation>Ce jeu a besoin d’un navigateur plus récent.</translation>
    </message>
    <message>
        <source>The game’s files are damaged or incomplete. Reload the page, or download the game again and unpack all of it.</source>
        <translation>Les fichiers du jeu sont endommagés ou incomplets. Rechargez la page, ou téléchargez à nouveau le jeu et décompressez-le en entier.</translation>
    </message>
    <message>
        <source>The browser has taken the picture away. The game is paused until it is back.</source>
        <translation>Le navigateur a coupé l’affichage. Le jeu est en pause jusqu’à son retour.</translation>
    </message>
    <message>
        <source>The game has stopped. Reload the page to go on.</source>
        <translation>Le jeu s’est arrêté. Rechargez la page pour continuer.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>the game has %1 MB of levels, pictures and sounds, and a web game may have %2 MB</source>
        <translation>le jeu compte %1 Mo de niveaux, d’images et de sons, et un jeu web est limité à %2 Mo</translation>
    </message>
    <message>
        <source>this Jumpwright was built without its web player, so it cannot publish; install its package, or build it with the WebAssembly toolchain</source>
        <translation>ce Jumpwright a été compilé sans son lecteur web et ne peut donc pas publier&#xa0;; installez son paquet, ou compilez-le avec la chaîne d’outils WebAssembly</translation>
    </message>
    <message>
        <source>Web game</source>
        <translation>Jeu web</translation>
    </message>
    <message>
        <source>there is not enough memory for the archive</source>
        <translation>la mémoire ne suffit pas pour l’archive</translation>
    </message>
    <message>
        <source>Sound, %L1 s</source>
        <translation>Son, %L1 s</translation>
    </message>
    <message>
        <source>Levels (*.jwl)</source>
        <translation>Niveaux (*.jwl)</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Ce niveau</translation>
    </message>
    <message>
        <source>The player&apos;s start</source>
        <translation>Le départ du joueur</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Hérite de</translation>
    </message>
    <message>
        <source>Its feel is the project&apos;s, but for the settings in bold.</source>
        <translation>Son maniement est celui du projet, sauf les réglages en gras.</translation>
    </message>
    <message>
        <source>It is the project&apos;s. A change here makes it this level&apos;s own.</source>
        <translation>Ceci vient du projet. Le modifier ici le rend propre à ce niveau.</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>Le projet</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Add it to the project</source>
        <translation>L’ajouter au projet</translation>
    </message>
    <message>
        <source>What the project shares stays in every level that has none of its own.</source>
        <translation>Ce que le projet partage reste dans chaque niveau qui n’a pas le sien.</translation>
    </message>
    <message>
        <source>Gives every level this player&apos;s feel and skin, or this material, type, sound or look.</source>
        <translation>Donne à chaque niveau le maniement et l’apparence de ce joueur, ou ce matériau, type, son ou aspect.</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>Rien n’a changé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gives up this level&apos;s own for what the project shares.</source>
        <translation>Abandonne la version de ce niveau pour celle que le projet partage.</translation>
    </message>
    <message>
        <source>“%1” cannot be played: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être lu&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Choose another sound…</source>
        <translation>Choisir un autre son…</translation>
    </message>
    <message>
        <source>%1, line %3: %2</source>
        <translation>%1, ligne %3&#xa0;: %2</translation>
    </message>
    <message>
        <source>The project cannot be saved: %1</source>
        <translation>Le projet ne peut pas être enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>clé (%1)</translation>
    </message>
    <message>
        <source>Choose what it acts on. Esc cancels.</source>
        <translation>Choisissez sur quoi il agit. Échap annule.</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Et</translation>
    </message>
    <message>
        <source>On while all of its signals are.</source>
        <translation>Active tant que tous ses signaux le sont.</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Ou</translation>
    </message>
    <message>
        <source>On while any of its signals is.</source>
        <translation>Active tant que l’un de ses signaux l’est.</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>On while none of its signals is.</source>
        <translation>Active tant qu’aucun de ses signaux ne l’est.</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Bascule</translation>
    </message>
    <message>
        <source>Each signal turns it on or off.</source>
        <translation>Chaque signal l’active ou la désactive.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>Goes on after a number of signals.</source>
        <translation>S’active après un certain nombre de signaux.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>Goes on some time after its signal.</source>
        <translation>S’active quelque temps après son signal.</translation>
    </message>
    <message>
        <source>For a While</source>
        <translation>Pour un temps</translation>
    </message>
    <message>
        <source>A delay that goes on at once, and off after some time.</source>
        <translation>Un délai qui s’active aussitôt, et se désactive après un temps.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Minuterie</translation>
    </message>
    <message>
        <source>Goes on and off, again and again.</source>
        <translation>S’active et se désactive, sans cesse.</translation>
    </message>
    <message>
        <source>Click to place a walker, or drag the way that it sets off.</source>
        <translation>Cliquez pour placer un marcheur, ou glissez dans le sens où il part.</translation>
    </message>
    <message>
        <source>Drag from the turret to the end of its line of fire, or click.</source>
        <translation>Glissez de la tourelle au bout de sa ligne de tir, ou cliquez.</translation>
    </message>
    <message>
        <source>Click to place it. Then drag the orange plus to what it should act on.</source>
        <translation>Cliquez pour le placer. Glissez ensuite le plus orange vers sa cible.</translation>
    </message>
    <message>
        <source>Click to place a speaker, then choose its sound in the inspector.</source>
        <translation>Cliquez pour placer un haut-parleur, puis choisissez son son dans l’inspecteur.</translation>
    </message>
    <message>
        <source>Click or drag to place a door, then choose where it leads in the inspector.</source>
        <translation>Cliquez ou glissez pour placer une porte, puis choisissez sa destination dans l’inspecteur.</translation>
    </message>
    <message>
        <source>Aim turret</source>
        <translation>Orienter la tourelle</translation>
    </message>
    <message>
        <source>Drag to set where it fires, and how far. Ctrl frees the angle.</source>
        <translation>Glissez pour régler la direction et la portée du tir. Ctrl libère l’angle.</translation>
    </message>
    <message>
        <source>Connect doors</source>
        <translation>Relier les portes</translation>
    </message>
    <message>
        <source>Drag to another door of this level. The inspector and the world map lead it to other levels.</source>
        <translation>Glissez vers une autre porte de ce niveau. L’inspecteur et la carte du monde la relient à d’autres niveaux.</translation>
    </message>
    <message>
        <source>Drag a wire from here to what it should act on.</source>
        <translation>Tirez un fil d’ici vers sa cible.</translation>
    </message>
    <message>
        <source>Copy these sounds into the folder “sounds” beside the level?</source>
        <translation>Copier ces sons dans le dossier «&#xa0;sounds&#xa0;» à côté du niveau&#xa0;?</translation>
    </message>
    <message>
        <source>Copy these pictures and sounds into the folders “art” and “sounds” beside the level?</source>
        <translation>Copier ces images et ces sons dans les dossiers «&#xa0;art&#xa0;» et «&#xa0;sounds&#xa0;» à côté du niveau&#xa0;?</translation>
    </message>
    <message>
        <source>The files could not be copied.</source>
        <translation>Les fichiers n’ont pas pu être copiés.</translation>
    </message>
    <message>
        <source>Copy the prefab and these files of it into the level’s folder, and use the copy?</source>
        <translation>Copier le prefab et ces fichiers qu’il utilise dans le dossier du niveau, et utiliser la copie&#xa0;?</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>le fichier est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>its sample rate of %1 Hz is not between 4000 and 192000</source>
        <translation>sa fréquence d’échantillonnage de %1 Hz n’est pas entre 4000 et 192000</translation>
    </message>
    <message>
        <source>it has %1 channels, and is neither mono nor stereo</source>
        <translation>il a %1 canaux, et n’est ni mono ni stéréo</translation>
    </message>
    <message>
        <source>it has no samples</source>
        <translation>il n’a aucun échantillon</translation>
    </message>
    <message>
        <source>its samples are not PCM of 8, 16, 24 or 32 bits</source>
        <translation>ses échantillons ne sont pas du PCM de 8, 16, 24 ou 32 bits</translation>
    </message>
    <message>
        <source>it holds more than one stream</source>
        <translation>il contient plus d’un flux</translation>
    </message>
    <message>
        <source>it is an Ogg file, but not of Vorbis</source>
        <translation>c’est un fichier Ogg, mais pas du Vorbis</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Sons (%1)</translation>
    </message>
    <message>
        <source>it is neither a WAV nor an Ogg Vorbis file</source>
        <translation>ce n’est ni un fichier WAV ni un fichier Ogg Vorbis</translation>
    </message>
    <message>
        <source>only music may be longer than %1 seconds</source>
        <translation>seule la musique peut durer plus de %1 secondes</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arr.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Maj</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the step &quot;%2&quot; is no button: use left, right, up, down, jump, fire, dash or idle</source>
        <translation>«&#xa0;%1&#xa0;» dans l’étape «&#xa0;%2&#xa0;» n’est pas un bouton&#xa0;: utilisez left, right, up, down, jump, fire, dash ou idle</translation>
    </message>
    <message>
        <source>Logic gate</source>
        <translation>Porte logique</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Camera zone</source>
        <translation>Zone de caméra</translation>
    </message>
    <message>
        <source>And gate</source>
        <translation>Porte ET</translation>
    </message>
    <message>
        <source>Or gate</source>
        <translation>Porte OU</translation>
    </message>
    <message>
        <source>Not gate</source>
        <translation>Porte NON</translation>
    </message>
    <message>
        <source>Dashing</source>
        <translation>Ruée</translation>
    </message>
    <message>
        <source>Can dash</source>
        <translation>Ruée possible</translation>
    </message>
    <message>
        <source>From the start. A pickup can give the dash too.</source>
        <translation>Dès le départ. Un bonus peut aussi donner la ruée.</translation>
    </message>
    <message>
        <source>Dash speed</source>
        <translation>Vitesse de ruée</translation>
    </message>
    <message>
        <source>It flies level at this speed.</source>
        <translation>Il file à l’horizontale à cette vitesse.</translation>
    </message>
    <message>
        <source>Dash time</source>
        <translation>Durée de ruée</translation>
    </message>
    <message>
        <source>How long a dash lasts.</source>
        <translation>Combien de temps dure une ruée.</translation>
    </message>
    <message>
        <source>Dash rest</source>
        <translation>Repos de ruée</translation>
    </message>
    <message>
        <source>From the end of one dash until the next can begin.</source>
        <translation>De la fin d’une ruée jusqu’à ce que la suivante soit possible.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Points de vie</translation>
    </message>
    <message>
        <source>How many touches of a hazard or an enemy it takes to kill it.</source>
        <translation>Combien de contacts avec un danger ou un ennemi il faut pour le tuer.</translation>
    </message>
    <message>
        <source>Mercy time</source>
        <translation>Invulnérabilité</translation>
    </message>
    <message>
        <source>For how long nothing hurts it after it has lost a hit point.</source>
        <translation>Combien de temps rien ne le blesse après la perte d’un point de vie.</translation>
    </message>
    <message>
        <source>How fast it walks.</source>
        <translation>Sa vitesse de marche.</translation>
    </message>
    <message>
        <source>Turns at ledges</source>
        <translation>Demi-tour au bord</translation>
    </message>
    <message>
        <source>Otherwise it walks off them.</source>
        <translation>Sinon, il tombe des corniches.</translation>
    </message>
    <message>
        <source>Fires every</source>
        <translation>Intervalle de tir</translation>
    </message>
    <message>
        <source>From one shot to the next.</source>
        <translation>D’un tir au suivant.</translation>
    </message>
    <message>
        <source>The share of that time that has passed at the start.</source>
        <translation>La part de ce temps déjà écoulée au départ.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>How far a shot flies.</source>
        <translation>Jusqu’où va un tir.</translation>
    </message>
    <message>
        <source>Aims at the player</source>
        <translation>Vise le joueur</translation>
    </message>
    <message>
        <source>It fires only while the player is within its range.</source>
        <translation>Elle ne tire que si le joueur est à sa portée.</translation>
    </message>
    <message>
        <source>Starts paused</source>
        <translation>En pause au départ</translation>
    </message>
    <message>
        <source>It waits for a wire to start it.</source>
        <translation>Attend qu’un fil donne le départ.</translation>
    </message>
    <message>
        <source>A body that is not enabled takes no part in the physics until a wire switches it on.</source>
        <translation>Un corps désactivé ne participe pas à la physique tant qu’un fil ne l’active pas.</translation>
    </message>
    <message>
        <source>Opens with key</source>
        <translation>S’ouvre avec la clé</translation>
    </message>
    <message>
        <source>It is gone once the player touches it with a key of this colour.</source>
        <translation>Disparaît dès que le joueur le touche avec une clé de cette couleur.</translation>
    </message>
    <message>
        <source>Uses the key up</source>
        <translation>Consomme la clé</translation>
    </message>
    <message>
        <source>Otherwise one key opens every gate of its colour.</source>
        <translation>Sinon, une clé ouvre toutes les grilles de sa couleur.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Envoyer un signal</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Activer</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Désactiver</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Faire apparaître</translation>
    </message>
    <message>
        <source>Teleport the player</source>
        <translation>Téléporter le joueur</translation>
    </message>
    <message>
        <source>Play its sound</source>
        <translation>Jouer son son</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>Déplacer la caméra</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>How long the fade takes, or the camera stays.</source>
        <translation>La durée du fondu, ou de l’arrêt de la caméra.</translation>
    </message>
    <message>
        <source>How it follows from the wires that signal to it.</source>
        <translation>Comment son état découle des fils qui lui envoient un signal.</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>Active au départ</translation>
    </message>
    <message>
        <source>A toggle is on until its first signal.</source>
        <translation>Une bascule est active jusqu’à son premier signal.</translation>
    </message>
    <message>
        <source>How many signals turn a counter on.</source>
        <translation>Combien de signaux activent un compteur.</translation>
    </message>
    <message>
        <source>How long a delay waits, or how often a timer goes on.</source>
        <translation>L’attente d’un délai, ou la période d’une minuterie.</translation>
    </message>
    <message>
        <source>Stays on for</source>
        <translation>Reste active</translation>
    </message>
    <message>
        <source>At 0, a delay stays on for as long as its signal did, and a timer for half its time.</source>
        <translation>À 0, un délai reste actif aussi longtemps que son signal, et une minuterie la moitié de sa période.</translation>
    </message>
    <message>
        <source>Only while on</source>
        <translation>Seulement si active</translation>
    </message>
    <message>
        <source>Takes back what its wires did when it goes off, where that can be done.</source>
        <translation>Annule l’effet de ses fils quand elle se désactive, si c’est possible.</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>Couleur transparente</translation>
    </message>
    <message>
        <source>Pixels of this colour are left out. A clear one leaves out none.</source>
        <translation>Les pixels de cette couleur sont omis. Une couleur transparente n’en omet aucun.</translation>
    </message>
    <message>
        <source>At its own size</source>
        <translation>À sa propre taille</translation>
    </message>
    <message>
        <source>Stretched to its cell</source>
        <translation>Étirée à sa cellule</translation>
    </message>
    <message>
        <source>Fitted into its cell</source>
        <translation>Ajustée dans sa cellule</translation>
    </message>
    <message>
        <source>Reached checkpoint</source>
        <translation>Point de contrôle atteint</translation>
    </message>
    <message>
        <source>Pulled lever</source>
        <translation>Levier actionné</translation>
    </message>
    <message>
        <source>Pressed plate</source>
        <translation>Plaque enfoncée</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Tiles are drawn</source>
        <translation>Dessin des tuiles</translation>
    </message>
    <message>
        <source>How large each picture is in a layer.</source>
        <translation>La taille de chaque image dans un calque.</translation>
    </message>
    <message>
        <source>Look of</source>
        <translation>Aspect de</translation>
    </message>
    <message>
        <source>The objects that show this picture.</source>
        <translation>Les objets qui affichent cette image.</translation>
    </message>
    <message>
        <source>1 is the object&apos;s own width.</source>
        <translation>1 est la largeur de l’objet.</translation>
    </message>
    <message>
        <source>1 is the object&apos;s own height.</source>
        <translation>1 est la hauteur de l’objet.</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Preuve</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatoire</translation>
    </message>
    <message>
        <source>The level&apos;s tests fail if a route wins without touching it.</source>
        <translation>Les tests du niveau échouent si un parcours gagne sans y toucher.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>A WAV or Ogg Vorbis file. Without one it is silent.</source>
        <translation>Un fichier WAV ou Ogg Vorbis. Sans fichier, c’est le silence.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>0 is silent, and 1 is as loud as the file.</source>
        <translation>0 est muet, et 1 aussi fort que le fichier.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Title music</source>
        <translation>Musique du titre</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Ruée</translation>
    </message>
    <message>
        <source>Being hurt</source>
        <translation>Blessure</translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation>Réapparition</translation>
    </message>
    <message>
        <source>New ability</source>
        <translation>Nouvelle capacité</translation>
    </message>
    <message>
        <source>A gate opening</source>
        <translation>Ouverture d’une grille</translation>
    </message>
    <message>
        <source>Plate or lever</source>
        <translation>Plaque ou levier</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Impact</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Ennemi vaincu</translation>
    </message>
    <message>
        <source>Crumbling</source>
        <translation>Effondrement</translation>
    </message>
    <message>
        <source>A joint breaking</source>
        <translation>Rupture d’une liaison</translation>
    </message>
    <message>
        <source>Spawning</source>
        <translation>Apparition</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Téléportation</translation>
    </message>
    <message>
        <source>Moving in a menu</source>
        <translation>Déplacement dans un menu</translation>
    </message>
    <message>
        <source>Choosing in a menu</source>
        <translation>Choix dans un menu</translation>
    </message>
    <message>
        <source>Plays for</source>
        <translation>Joué pour</translation>
    </message>
    <message>
        <source>What it is the sound of.</source>
        <translation>Ce dont il est le son.</translation>
    </message>
    <message>
        <source>Spawned copies</source>
        <translation>Copies générées</translation>
    </message>
    <message>
        <source>Above 0, it is absent until a wire spawns it, and this many copies can be about at once.</source>
        <translation>Au-dessus de 0, il est absent jusqu’à ce qu’un fil le fasse apparaître, et autant de copies peuvent coexister.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Reset room</source>
        <translation>Réinitialiser la salle</translation>
    </message>
    <message>
        <source>After a death</source>
        <translation>Après une mort</translation>
    </message>
    <message>
        <source>Whether the room is put back as it was at the checkpoint.</source>
        <translation>Si la salle est remise comme elle était au point de contrôle.</translation>
    </message>
    <message>
        <source>Starts hidden</source>
        <translation>Masqué au départ</translation>
    </message>
    <message>
        <source>In play it is not drawn until a wire shows it.</source>
        <translation>En jeu, il n’est pas dessiné tant qu’un fil ne l’affiche pas.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Air jump</source>
        <translation>Saut en l’air</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Stay inside it</source>
        <translation>Reste à l’intérieur</translation>
    </message>
    <message>
        <source>Stay on its centre</source>
        <translation>Reste sur son centre</translation>
    </message>
    <message>
        <source>Follow the player</source>
        <translation>Suit le joueur</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>An ability, kept for the rest of the game.</source>
        <translation>Une capacité, gardée pour le reste du jeu.</translation>
    </message>
    <message>
        <source>It opens the locked gates of this colour.</source>
        <translation>Elle ouvre les grilles verrouillées de cette couleur.</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Mène à</translation>
    </message>
    <message>
        <source>The level behind it. Without one it leads to this level.</source>
        <translation>Le niveau qui est derrière. À défaut, elle mène à ce niveau.</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>Arrive à</translation>
    </message>
    <message>
        <source>The id of a door in that level. Without one the player arrives at the start.</source>
        <translation>L’id d’une porte de ce niveau-là. À défaut, le joueur arrive au départ.</translation>
    </message>
    <message>
        <source>Open edge</source>
        <translation>Bord ouvert</translation>
    </message>
    <message>
        <source>It is unseen, and the player keeps its speed and its place along it.</source>
        <translation>Elle est invisible, et le joueur garde sa vitesse et sa position le long du bord.</translation>
    </message>
    <message>
        <source>What the player reads while standing at it.</source>
        <translation>Ce que le joueur lit quand il se tient devant.</translation>
    </message>
    <message>
        <source>The camera</source>
        <translation>La caméra</translation>
    </message>
    <message>
        <source>What the camera does while the player is in the zone.</source>
        <translation>Ce que fait la caméra tant que le joueur est dans la zone.</translation>
    </message>
    <message>
        <source>How much of the level the game shows here. 0 is the level&apos;s own.</source>
        <translation>L’étendue du niveau que le jeu montre ici. 0 garde celle du niveau.</translation>
    </message>
    <message>
        <source>Takes back what its wires did when it is released, where that can be done.</source>
        <translation>Annule l’effet de ses fils au relâchement, si c’est possible.</translation>
    </message>
    <message>
        <source>A zone that is not enabled is absent until a wire switches it on.</source>
        <translation>Une zone désactivée est absente tant qu’un fil ne l’active pas.</translation>
    </message>
    <message>
        <source>The pickups that the run must take. One of another level is named as in cellar.jwl#gem.</source>
        <translation>Les bonus que la partie doit prendre. Celui d’un autre niveau se note comme cellar.jwl#gem.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Capacités</translation>
    </message>
    <message>
        <source>Those that it starts with: air-jump, wall-jump, dash or shot.</source>
        <translation>Celles du départ&#xa0;: air-jump, wall-jump, dash ou shot.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives the same sound for the same event as another</source>
        <translation>«&#xa0;%1&#xa0;» donne le même son qu’un autre pour le même événement</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for the same things as another look, and only one of them is seen</source>
        <translation>«&#xa0;%1&#xa0;» vise les mêmes éléments qu’un autre aspect, et un seul des deux est visible</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts with &quot;%2&quot;, which is none of air-jump, wall-jump, dash and shot</source>
        <translation>«&#xa0;%1&#xa0;» commence avec «&#xa0;%2&#xa0;», qui n’est ni air-jump, ni wall-jump, ni dash, ni shot</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>L’omettre</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is kept but not used: it has a meaning only if &lt;level&gt; says version=&quot;%2&quot;</source>
        <translation>&lt;%1&gt; est conservé mais inutilisé&#xa0;: il n’a de sens que si &lt;level&gt; indique version=&quot;%2&quot;</translation>
    </message>
    <message>
        <source>a wire of &quot;%1&quot; does nothing: a &lt;%2&gt; never sends one</source>
        <translation>un fil de «&#xa0;%1&#xa0;» ne fait rien&#xa0;: un &lt;%2&gt; n’en déclenche jamais</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot spawn &quot;%2&quot;, which is there from the start</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas faire apparaître «&#xa0;%2&#xa0;», qui est là dès le départ</translation>
    </message>
    <message>
        <source>Make it absent until it is spawned</source>
        <translation>Le rendre absent jusqu’à son apparition</translation>
    </message>
    <message>
        <source>no wire signals to the logic gate &quot;%1&quot;, so it never changes</source>
        <translation>aucun fil n’envoie de signal à la porte logique «&#xa0;%1&#xa0;»&#xa0;; elle ne change donc jamais</translation>
    </message>
    <message>
        <source>no wire spawns &quot;%1&quot;, so it never appears</source>
        <translation>aucun fil ne fait apparaître «&#xa0;%1&#xa0;»&#xa0;; il reste donc absent</translation>
    </message>
    <message>
        <source>Have it there from the start</source>
        <translation>Le rendre présent dès le départ</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is past the limit of %2 logic gates in a level</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %2 portes logiques par niveau</translation>
    </message>
    <message>
        <source>with the copies of &quot;%1&quot;, the level can spawn more than the limit of %2 objects, or of %3 shapes, points and wires</source>
        <translation>avec les copies de «&#xa0;%1&#xa0;», le niveau peut dépasser la limite de %2 objets générés, ou de %3 formes, points et fils</translation>
    </message>
    <message>
        <source>Spawn one at a time</source>
        <translation>Une seule copie à la fois</translation>
    </message>
    <message>
        <source>Your progress cannot be saved here.</source>
        <translation>Votre progression ne peut pas être sauvegardée ici.</translation>
    </message>
    <message>
        <source>Restart this level?</source>
        <translation>Recommencer ce niveau&#xa0;?</translation>
    </message>
    <message>
        <source>You will lose its checkpoint.</source>
        <translation>Vous perdrez son point de contrôle.</translation>
    </message>
    <message>
        <source>Restart level</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Ce niveau est injouable</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Écran titre</translation>
    </message>
    <message>
        <source>Saved as %1. Send it to the game&apos;s designer.</source>
        <translation>Enregistré sous %1. Envoyez-le à l’auteur du jeu.</translation>
    </message>
    <message>
        <source>Your attempt could not be saved.</source>
        <translation>Votre essai n’a pas pu être enregistré.</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>La partie n’a pas pu être sauvegardée.</translation>
    </message>
    <message>
        <source>Save my attempt</source>
        <translation>Enregistrer l’essai</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Nouvelle partie&#xa0;?</translation>
    </message>
    <message>
        <source>It will replace your saved game.</source>
        <translation>Elle remplacera votre sauvegarde.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Your options could not be read. They have been set aside as %1.</source>
        <translation>Vos options sont illisibles. Elles ont été mises de côté sous %1.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Appuyez sur une touche…</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Touches par défaut</translation>
    </message>
    <message>
        <source>Your saved game cannot be read. It is left as it is, so nothing will be saved.</source>
        <translation>Votre sauvegarde est illisible. Elle reste telle quelle, et rien ne sera sauvegardé.</translation>
    </message>
    <message>
        <source>Your saved game is from a newer version. It has been set aside as %1.</source>
        <translation>Votre sauvegarde vient d’une version plus récente. Elle a été mise de côté sous %1.</translation>
    </message>
    <message>
        <source>Your saved game is damaged. It has been set aside as %1.</source>
        <translation>Votre sauvegarde est endommagée. Elle a été mise de côté sous %1.</translation>
    </message>
    <message>
        <source>The level that you were in is gone from this version of the game. You go on from an earlier one, with all that you had.</source>
        <translation>Le niveau où vous étiez n’existe plus dans cette version du jeu. Vous reprenez à un niveau antérieur, avec tout ce que vous aviez.</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>le bouton du bas</translation>
    </message>
    <message>
        <source>the jump button</source>
        <translation>le bouton de saut</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>le bouton de gauche</translation>
    </message>
    <message>
        <source>the new button</source>
        <translation>le nouveau bouton</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>le bouton du haut</translation>
    </message>
    <message>
        <source>Air jump: press %1 again in the air</source>
        <translation>Saut en l’air&#xa0;: rappuyez sur %1 en l’air</translation>
    </message>
    <message>
        <source>Wall jump: press %1 against a wall</source>
        <translation>Saut mural&#xa0;: appuyez sur %1 contre un mur</translation>
    </message>
    <message>
        <source>Dash: press %1</source>
        <translation>Ruée&#xa0;: appuyez sur %1</translation>
    </message>
    <message>
        <source>Shot: press %1</source>
        <translation>Tir&#xa0;: appuyez sur %1</translation>
    </message>
    <message>
        <source>Pull: %1</source>
        <translation>Actionner&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove the door</source>
        <translation>Supprimer la porte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the door &quot;%2&quot;, but &quot;%3&quot; has no door; add one there, or leave out at to arrive where its player starts</source>
        <translation>«&#xa0;%1&#xa0;» mène à la porte «&#xa0;%2&#xa0;», mais «&#xa0;%3&#xa0;» n’a pas de porte&#xa0;; ajoutez-en une, ou omettez l’attribut at pour arriver au départ de son joueur</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the door &quot;%2&quot;, which &quot;%3&quot; does not have; the nearest that it has is &quot;%4&quot;</source>
        <translation>«&#xa0;%1&#xa0;» mène à la porte «&#xa0;%2&#xa0;», absente de «&#xa0;%3&#xa0;»&#xa0;; la plus proche y est «&#xa0;%4&#xa0;»</translation>
    </message>
    <message>
        <source>Arrive where the player starts</source>
        <translation>Arriver au départ du joueur</translation>
    </message>
    <message>
        <source>Use the nearest door</source>
        <translation>Utiliser la porte la plus proche</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which cannot be read as a level; mend that file, or remove the door</source>
        <translation>«&#xa0;%1&#xa0;» mène à «&#xa0;%2&#xa0;», qui n’est pas lisible comme niveau&#xa0;; corrigez ce fichier, ou supprimez la porte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the level &quot;%2&quot;, which is missing; make it, or remove the door</source>
        <translation>«&#xa0;%1&#xa0;» mène au niveau «&#xa0;%2&#xa0;», qui est introuvable&#xa0;; créez-le, ou supprimez la porte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the level &quot;%2&quot;, which is missing; the nearest name is &quot;%3&quot;</source>
        <translation>«&#xa0;%1&#xa0;» mène au niveau «&#xa0;%2&#xa0;», qui est introuvable&#xa0;; le nom le plus proche est «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Use the nearest level</source>
        <translation>Utiliser le niveau le plus proche</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which the project does not list; add it to the project</source>
        <translation>«&#xa0;%1&#xa0;» mène à «&#xa0;%2&#xa0;», que le projet ne liste pas&#xa0;; ajoutez-le au projet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which has no player; place one there</source>
        <translation>«&#xa0;%1&#xa0;» mène à «&#xa0;%2&#xa0;», qui n’a pas de joueur&#xa0;; placez-en un</translation>
    </message>
    <message>
        <source>the project lists no level; add one, as &lt;level path=&quot;first.jwl&quot;/&gt;</source>
        <translation>le projet ne liste aucun niveau&#xa0;; ajoutez-en un, comme &lt;level path=&quot;first.jwl&quot;/&gt;</translation>
    </message>
    <message>
        <source>the project starts in &quot;%1&quot;, which it does not list; list that level, or start in another</source>
        <translation>le projet commence dans «&#xa0;%1&#xa0;», qu’il ne liste pas&#xa0;; listez ce niveau, ou commencez dans un autre</translation>
    </message>
    <message>
        <source>the game has no such file</source>
        <translation>le jeu n’a pas ce fichier</translation>
    </message>
    <message>
        <source>the unknown attribute &quot;%1&quot; is kept but not used; the nearest known one is &quot;%2&quot;</source>
        <translation>l’attribut inconnu «&#xa0;%1&#xa0;» est conservé mais inutilisé&#xa0;; l’attribut connu le plus proche est «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is no place on the world map; write a number of metres, with a decimal point and no commas</source>
        <translation>%1=&quot;%2&quot; n’est pas une position sur la carte du monde&#xa0;; écrivez un nombre de mètres, avec un point décimal et sans virgule</translation>
    </message>
    <message>
        <source>Start in the first level</source>
        <translation>Commencer au premier niveau</translation>
    </message>
    <message>
        <source>the icon &quot;%1&quot; is missing; choose another</source>
        <translation>l’icône «&#xa0;%1&#xa0;» est introuvable&#xa0;; choisissez-en une autre</translation>
    </message>
    <message>
        <source>Use no icon</source>
        <translation>Ne pas utiliser d’icône</translation>
    </message>
    <message>
        <source>Remove it from the list</source>
        <translation>Le retirer de la liste</translation>
    </message>
    <message>
        <source>this &lt;level&gt; has no path; give it one, or remove it</source>
        <translation>ce &lt;level&gt; n’a pas de path&#xa0;; donnez-lui-en un, ou supprimez-le</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; is listed twice; remove one</source>
        <translation>le niveau «&#xa0;%1&#xa0;» est listé deux fois&#xa0;; retirez-en un</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; is missing; mend its path, or remove it</source>
        <translation>le niveau «&#xa0;%1&#xa0;» est introuvable&#xa0;; corrigez son chemin, ou retirez-le</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; lies outside the project folder, where it does not find the project when it is opened alone; move it in</source>
        <translation>le niveau «&#xa0;%1&#xa0;» est hors du dossier du projet, et ne trouve donc pas le projet quand on l’ouvre seul&#xa0;; déplacez-le dedans</translation>
    </message>
    <message>
        <source>a project does not share a &lt;%1&gt;, so &quot;%2&quot; is kept but not used; move it to a level</source>
        <translation>un projet ne partage pas de &lt;%1&gt;&#xa0;; «&#xa0;%2&#xa0;» est donc conservé mais inutilisé&#xa0;; déplacez-le dans un niveau</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Le supprimer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which does not exist</source>
        <translation>«&#xa0;%1&#xa0;» mène à «&#xa0;%2&#xa0;», qui n’existe pas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which has no player</source>
        <translation>«&#xa0;%1&#xa0;» mène à «&#xa0;%2&#xa0;», qui n’a pas de joueur</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which has no door &quot;%3&quot;</source>
        <translation>«&#xa0;%1&#xa0;» mène à «&#xa0;%2&#xa0;», qui n’a pas de porte «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no ability; use air-jump, wall-jump, dash or shot.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une capacité&#xa0;; utilisez air-jump, wall-jump, dash ou shot.</translation>
    </message>
    <message>
        <source>It is required, but this input wins without it: %1</source>
        <translation>Il est obligatoire, mais ces commandes gagnent sans lui&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only a route with a death was found to skip it: %1</source>
        <translation>Seul un parcours avec une mort a permis de l’éviter&#xa0;: %1</translation>
    </message>
    <message>
        <source>No route that skips it was found: the search ran out of moves.</source>
        <translation>Aucun parcours qui l’évite n’a été trouvé&#xa0;: la recherche a épuisé les mouvements.</translation>
    </message>
    <message>
        <source>No route that skips it was found before the search met its limits.</source>
        <translation>Aucun parcours qui l’évite n’a été trouvé dans les limites de la recherche.</translation>
    </message>
    <message>
        <source>It may go through a door; play it again, and keep the new run.</source>
        <translation>Elle passe peut-être par une porte&#xa0;; rejouez-la et conservez la nouvelle partie.</translation>
    </message>
    <message>
        <source>the project lists more levels than the limit of %1; split it</source>
        <translation>le projet liste plus de niveaux que la limite de %1&#xa0;; scindez-le</translation>
    </message>
    <message>
        <source>the XML is damaged (%1)</source>
        <translation>le XML est endommagé (%1)</translation>
    </message>
    <message>
        <source>the file holds &lt;%1&gt;, not &lt;%2&gt;</source>
        <translation>le fichier contient &lt;%1&gt;, et non &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the file is of version %1, and this program reads up to version %2</source>
        <translation>le fichier est en version %1, et ce programme lit jusqu’à la version %2</translation>
    </message>
    <message>
        <source>&lt;%1&gt; cannot have %2=&quot;%3&quot;</source>
        <translation>&lt;%1&gt; ne peut pas avoir %2=&quot;%3&quot;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no &lt;%2&gt;</source>
        <translation>&lt;%1&gt; n’a pas de &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the root element is &lt;%1&gt;, not &lt;project&gt;</source>
        <translation>l’élément racine est &lt;%1&gt;, et non &lt;project&gt;</translation>
    </message>
    <message>
        <source>The search for a win got no further than this.</source>
        <translation>La recherche d’une victoire n’est pas allée plus loin.</translation>
    </message>
    <message>
        <source>No way into this level was found.</source>
        <translation>Aucun accès à ce niveau n’a été trouvé.</translation>
    </message>
    <message>
        <source>It can be entered without the means to leave.</source>
        <translation>On peut y entrer sans avoir de quoi en sortir.</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; is not empty. Export into it?</source>
        <translation>Le dossier «&#xa0;%1&#xa0;» n’est pas vide. Y exporter&#xa0;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Jump at %1 m/s instead of %2.</source>
        <translation>Sauter à %1 m/s au lieu de %2.</translation>
    </message>
    <message>
        <source>Jump %1 m high instead of %2.</source>
        <translation>Sauter à %1 m de haut au lieu de %2.</translation>
    </message>
    <message>
        <source>Run at %1 m/s instead of %2.</source>
        <translation>Courir à %1 m/s au lieu de %2.</translation>
    </message>
    <message>
        <source>Jump once more in the air.</source>
        <translation>Sauter une fois de plus en l’air.</translation>
    </message>
    <message>
        <source>The player can get to %1, and finds no way out from there.</source>
        <translation>Le joueur peut atteindre %1, et n’y trouve aucune issue.</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the goal needs it.</source>
        <translation>On peut laisser %1 derrière soi pour de bon, alors que l’arrivée l’exige.</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the way on is locked without it.</source>
        <translation>On peut laisser %1 derrière soi pour de bon, et la suite reste alors verrouillée.</translation>
    </message>
    <message>
        <source>%1 can use up the key that another gate needs.</source>
        <translation>%1 peut consommer la clé dont une autre grille a besoin.</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the way on needs what it gives.</source>
        <translation>On peut laisser %1 derrière soi pour de bon, alors que la suite exige ce qu’on y gagne.</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the way on is shut without it.</source>
        <translation>On peut laisser %1 derrière soi pour de bon, et la suite reste alors fermée.</translation>
    </message>
    <message>
        <source>%1 can end up where it is of no use.</source>
        <translation>%1 peut finir à un endroit où cela ne sert à rien.</translation>
    </message>
    <message>
        <source>%1 can crumble for good, with the player on the wrong side.</source>
        <translation>%1 peut s’effondrer pour de bon, avec le joueur du mauvais côté.</translation>
    </message>
    <message>
        <source>%1 can go for good, with the player on the wrong side.</source>
        <translation>%1 peut disparaître pour de bon, avec le joueur du mauvais côté.</translation>
    </message>
    <message>
        <source>%1 can shut for good, with the player on the wrong side.</source>
        <translation>%1 peut se fermer pour de bon, avec le joueur du mauvais côté.</translation>
    </message>
    <message>
        <source>%1 can leave without the player, and does not come back.</source>
        <translation>%1 peut partir sans le joueur, et ne revient pas.</translation>
    </message>
    <message>
        <source>Once %1 is lit, a death does not undo that.</source>
        <translation>Une fois %1 allumé, une mort n’annule pas cela.</translation>
    </message>
    <message>
        <source>The player can come in at %1 without the means to leave.</source>
        <translation>Le joueur peut entrer par %1 sans avoir de quoi repartir.</translation>
    </message>
    <message>
        <source>An air jump would do it, but the player comes here without one.</source>
        <translation>Un saut en l’air suffirait, mais le joueur arrive ici sans lui.</translation>
    </message>
    <message>
        <source>The wall jump might do it, but the player comes here without it.</source>
        <translation>Le saut mural suffirait peut-être, mais le joueur arrive ici sans lui.</translation>
    </message>
    <message>
        <source>The dash would do it, but the player comes here without it.</source>
        <translation>La ruée suffirait, mais le joueur arrive ici sans elle.</translation>
    </message>
    <message>
        <source>%1 needs more pickups than there are: %2, of %3.</source>
        <translation>%1 exige plus de bonus qu’il n’y en a&#xa0;: %2, pour %3.</translation>
    </message>
    <message>
        <source>%1 needs more pickups than were reached: %2, of %3.</source>
        <translation>%1 exige plus de bonus qu’il n’en a été atteint&#xa0;: %2, pour %3.</translation>
    </message>
    <message>
        <source>No one way was found that brings %1 all the pickups that it needs.</source>
        <translation>Aucun parcours unique n’a été trouvé qui apporte à %1 tous les bonus requis.</translation>
    </message>
    <message>
        <source>The way to %1 needs what %2 gives.</source>
        <translation>L’accès à %1 exige ce que donne %2.</translation>
    </message>
    <message>
        <source>The way to %1 needs %2.</source>
        <translation>L’accès à %1 exige %2.</translation>
    </message>
    <message>
        <source>%1 is behind %2.</source>
        <translation>%1 est derrière %2.</translation>
    </message>
    <message>
        <source>%1 needs a key of its colour, and this level has none.</source>
        <translation>%1 exige une clé de sa couleur, et ce niveau n’en a pas.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 exige %2.</translation>
    </message>
    <message>
        <source>%1 can be had, but no way was found to bring it to %2.</source>
        <translation>On peut obtenir %1, mais aucun moyen de l’apporter à %2 n’a été trouvé.</translation>
    </message>
    <message>
        <source>%1 is off, and nothing switches it on.</source>
        <translation>%1 est à l’arrêt, et rien ne l’active.</translation>
    </message>
    <message>
        <source>Nothing starts %1 or takes it away.</source>
        <translation>Rien ne démarre ni ne retire %1.</translation>
    </message>
    <message>
        <source>%1 is worked by %2.</source>
        <translation>%2 commande %1.</translation>
    </message>
    <message>
        <source>%1 needs a crate, and no way was found to bring one.</source>
        <translation>%1 exige une caisse, et aucun moyen d’en apporter une n’a été trouvé.</translation>
    </message>
    <message>
        <source>The player alone does not trip %1, and nothing else was got to.</source>
        <translation>Le joueur seul ne déclenche pas %1, et rien d’autre n’a pu le faire.</translation>
    </message>
    <message>
        <source>%1 works only while something stays on it, and nothing was brought there.</source>
        <translation>%1 n’agit que si quelque chose reste dessus, et rien n’y a été apporté.</translation>
    </message>
    <message>
        <source>%1 can be worked, but no way through was found after that.</source>
        <translation>On peut actionner %1, mais aucun passage n’a été trouvé ensuite.</translation>
    </message>
    <message>
        <source>Nothing signals to %1.</source>
        <translation>Rien n’envoie de signal à %1.</translation>
    </message>
    <message>
        <source>%1 comes on, but no way through was found while it is.</source>
        <translation>%1 s’active, mais aucun passage n’a été trouvé pendant ce temps.</translation>
    </message>
    <message>
        <source>%1 needs its %2 inputs on at once, and they never were.</source>
        <translation>%1 exige ses %2 entrées actives à la fois, ce qui n’est jamais arrivé.</translation>
    </message>
    <message>
        <source>%1 needs %2 signals, and never got so many.</source>
        <translation>%1 exige %2 signaux, et n’en a jamais reçu autant.</translation>
    </message>
    <message>
        <source>%1 needs all of its %2 inputs, and %3 stays off.</source>
        <translation>%1 exige ses %2 entrées, et %3 ne s’active jamais.</translation>
    </message>
    <message>
        <source>%1 needs %2 signals, and none comes from %3.</source>
        <translation>%1 exige %2 signaux, et aucun ne vient de %3.</translation>
    </message>
    <message>
        <source>The way to %1 leads over %2.</source>
        <translation>L’accès à %1 passe par %2.</translation>
    </message>
    <message>
        <source>%1 is %2 m higher than a jump reaches.</source>
        <translation>%1 est %2 m trop haut pour un saut.</translation>
    </message>
    <message>
        <source>%1 is %2 m further from %3 than a jump carries.</source>
        <translation>%1 est %2 m trop loin de %3 pour un saut.</translation>
    </message>
    <message>
        <source>%1 is beyond a gap.</source>
        <translation>%1 est au-delà d’un vide.</translation>
    </message>
    <message>
        <source>The gap from %1 to %2 is %3 m wider than a jump carries.</source>
        <translation>Le vide entre %1 et %2 est %3 m trop large pour un saut.</translation>
    </message>
    <message>
        <source>%1 is beyond a low opening.</source>
        <translation>%1 est au-delà d’un passage bas.</translation>
    </message>
    <message>
        <source>The opening under %1 is %2 m lower than the player.</source>
        <translation>Le passage sous %1 est %2 m plus bas que le joueur.</translation>
    </message>
    <message>
        <source>%1 is beyond %2.</source>
        <translation>%1 est au-delà de %2.</translation>
    </message>
    <message>
        <source>%1 is %2 m wider than a jump carries.</source>
        <translation>%1 est %2 m trop large pour un saut.</translation>
    </message>
    <message>
        <source>No way past %1 was found alive.</source>
        <translation>Aucun moyen de franchir %1 vivant n’a été trouvé.</translation>
    </message>
    <message>
        <source>The way from %1 to %2 looks open, but the search never got through.</source>
        <translation>La voie de %1 à %2 semble libre, mais la recherche n’est jamais passée.</translation>
    </message>
    <message>
        <source>The simulated players did not finish within the limits.</source>
        <translation>Les joueurs simulés n’ont pas fini dans les limites.</translation>
    </message>
    <message>
        <source>--mend takes one file.</source>
        <translation>--mend prend un seul fichier.</translation>
    </message>
    <message>
        <source>--mend cannot be used with --survey or --without.</source>
        <translation>--mend ne peut pas être utilisé avec --survey ou --without.</translation>
    </message>
    <message>
        <source>--mend never replaces the level that it reads; name another file.</source>
        <translation>--mend ne remplace jamais le niveau qu’il lit&#xa0;; indiquez un autre fichier.</translation>
    </message>
    <message>
        <source>No mend was found, so &quot;%1&quot; was not written.</source>
        <translation>Aucune correction n’a été trouvée&#xa0;; «&#xa0;%1&#xa0;» n’a donc pas été écrit.</translation>
    </message>
    <message>
        <source>The search of the level as it was met its limits, so it may not need this mend.</source>
        <translation>La recherche dans le niveau d’origine a atteint ses limites&#xa0;: cette correction est peut-être inutile.</translation>
    </message>
    <message>
        <source>--without and --difficulty cannot be used together.</source>
        <translation>--without et --difficulty ne peuvent pas être utilisés ensemble.</translation>
    </message>
    <message>
        <source>Writes the level with the smallest change that gives it a route.</source>
        <translation>Écrit le niveau avec la plus petite modification qui lui donne un parcours.</translation>
    </message>
    <message>
        <source>Also rates the route with simulated players.</source>
        <translation>Évalue aussi le parcours avec des joueurs simulés.</translation>
    </message>
    <message>
        <source>The source has lost the room &quot;%1&quot;. It stays.</source>
        <translation>La salle «&#xa0;%1&#xa0;» n’est plus dans la source. Elle reste.</translation>
    </message>
    <message>
        <source>the record of the last import is damaged at &quot;%1&quot;</source>
        <translation>le relevé du dernier import est endommagé à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A setting of the level was changed here and in the source. Yours stays.</source>
        <translation>Un réglage du niveau a été modifié ici et dans la source. Le vôtre reste.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed in the source, but deleted here. It stays deleted.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié dans la source, mais supprimé ici. Il reste supprimé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed here and in the source. Where both differ, yours stays.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié ici et dans la source. En cas de conflit, votre version reste.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted in the source, but changed here. It stays.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé dans la source, mais modifié ici. Il reste.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted in the source, but something here needs it. It stays.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé dans la source, mais quelque chose ici en a besoin. Il reste.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is of the unknown type &quot;%2&quot;. Only its tiles are imported.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» est du type inconnu «&#xa0;%2&#xa0;». Seules ses tuiles sont importées.</translation>
    </message>
    <message>
        <source>Nothing in the map is ground, so a floor is laid under it. Give a layer the role of ground.</source>
        <translation>Rien dans la carte n’est du sol&#xa0;; un plancher est donc posé dessous. Donnez le rôle de sol à un calque.</translation>
    </message>
    <message>
        <source>this is not the kind of file that was imported</source>
        <translation>ce n’est pas le type de fichier qui a été importé</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; left by %2 m.</source>
        <translation>Déplacer «&#xa0;%1&#xa0;» de %2 m vers la gauche.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; right by %2 m.</source>
        <translation>Déplacer «&#xa0;%1&#xa0;» de %2 m vers la droite.</translation>
    </message>
    <message>
        <source>Lower &quot;%1&quot; by %2 m.</source>
        <translation>Abaisser «&#xa0;%1&#xa0;» de %2 m.</translation>
    </message>
    <message>
        <source>Raise &quot;%1&quot; by %2 m.</source>
        <translation>Élever «&#xa0;%1&#xa0;» de %2 m.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; left by %2 m and down by %3 m.</source>
        <translation>Déplacer «&#xa0;%1&#xa0;» de %2 m vers la gauche et de %3 m vers le bas.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; right by %2 m and down by %3 m.</source>
        <translation>Déplacer «&#xa0;%1&#xa0;» de %2 m vers la droite et de %3 m vers le bas.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; left by %2 m and up by %3 m.</source>
        <translation>Déplacer «&#xa0;%1&#xa0;» de %2 m vers la gauche et de %3 m vers le haut.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; right by %2 m and up by %3 m.</source>
        <translation>Déplacer «&#xa0;%1&#xa0;» de %2 m vers la droite et de %3 m vers le haut.</translation>
    </message>
    <message>
        <source>Widen &quot;%1&quot; by %2 m.</source>
        <translation>Élargir «&#xa0;%1&#xa0;» de %2 m.</translation>
    </message>
    <message>
        <source>Narrow &quot;%1&quot; by %2 m.</source>
        <translation>Rétrécir «&#xa0;%1&#xa0;» de %2 m.</translation>
    </message>
    <message>
        <source>Raise the underside of &quot;%1&quot; by %2 m.</source>
        <translation>Élever le dessous de «&#xa0;%1&#xa0;» de %2 m.</translation>
    </message>
    <message>
        <source>Lower the top of &quot;%1&quot; by %2 m.</source>
        <translation>Abaisser le dessus de «&#xa0;%1&#xa0;» de %2 m.</translation>
    </message>
    <message>
        <source>Move the end of the path of &quot;%1&quot; by %2 m.</source>
        <translation>Déplacer de %2 m le bout du chemin de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Paint a cell of &quot;%1&quot;.</source>
        <translation>Peindre une cellule de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Paint %2 cells of &quot;%1&quot;.</source>
        <translation>Peindre %2 cellules de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Erase a cell of &quot;%1&quot;.</source>
        <translation>Effacer une cellule de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Erase %2 cells of &quot;%1&quot;.</source>
        <translation>Effacer %2 cellules de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Add a platform %1 m wide at (%2, %3).</source>
        <translation>Ajouter une plateforme de %1 m de large en (%2, %3).</translation>
    </message>
    <message>
        <source>Let &quot;%1&quot; run from the start.</source>
        <translation>Mettre «&#xa0;%1&#xa0;» en marche dès le départ.</translation>
    </message>
    <message>
        <source>Set the phase of &quot;%1&quot; to %2.</source>
        <translation>Régler la phase de «&#xa0;%1&#xa0;» sur %2.</translation>
    </message>
    <message>
        <source>Let &quot;%1&quot; wait for %2 s at each end.</source>
        <translation>Faire attendre «&#xa0;%1&#xa0;» pendant %2 s à chaque bout.</translation>
    </message>
    <message>
        <source>Slow &quot;%1&quot; to %2 m/s.</source>
        <translation>Ralentir «&#xa0;%1&#xa0;» à %2 m/s.</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot; at %2 m/s, in step with its neighbour.</source>
        <translation>Faire aller «&#xa0;%1&#xa0;» à %2 m/s, en cadence avec son voisin.</translation>
    </message>
    <message>
        <source>Let &quot;%1&quot; fire every %2 s.</source>
        <translation>Faire tirer «&#xa0;%1&#xa0;» toutes les %2 s.</translation>
    </message>
    <message>
        <source>--system takes windows or linux, and goes with --to desktop</source>
        <translation>--system accepte windows ou linux, et va avec --to desktop</translation>
    </message>
    <message>
        <source>What a desktop game runs on: windows or linux. Default: this system.</source>
        <translation>Le système d’un jeu de bureau&#xa0;: windows ou linux. Par défaut&#xa0;: ce système.</translation>
    </message>
    <message>
        <source>%1: --mend writes a mended copy of a project; name a .jwp file in another folder.</source>
        <translation>%1&#xa0;: --mend écrit une copie corrigée d’un projet&#xa0;; indiquez un fichier .jwp dans un autre dossier.</translation>
    </message>
    <message>
        <source>The search of the project as it was met its limits, so it may not need these mends.</source>
        <translation>La recherche dans le projet d’origine a atteint ses limites&#xa0;: ces corrections ne sont peut-être pas nécessaires.</translation>
    </message>
    <message>
        <source>The game’s files are damaged or incomplete. Unpack all of it, or download it again.</source>
        <translation>Les fichiers du jeu sont endommagés ou incomplets. Décompressez-le en entier, ou téléchargez-le à nouveau.</translation>
    </message>
    <message>
        <source>Shows the ways to start, your recent files and the examples.</source>
        <translation>Affiche les façons de commencer, vos fichiers récents et les exemples.</translation>
    </message>
    <message>
        <source>Guides you from the first stroke of paint to a published game.</source>
        <translation>Vous guide du premier coup de pinceau au jeu publié.</translation>
    </message>
    <message>
        <source>The game could not be started.</source>
        <translation>Le jeu n’a pas pu être lancé.</translation>
    </message>
    <message>
        <source>Copy of the Showcase: Name Its Folder</source>
        <translation>Copie du jeu de démonstration&#xa0;: nommez son dossier</translation>
    </message>
    <message>
        <source>Showcase</source>
        <translation>Jeu de démonstration</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>Peignez le sol</translation>
    </message>
    <message>
        <source>Press %1 for the Paint tool, and drag along the arrow. %2 takes back anything that goes wrong.</source>
        <translation>Appuyez sur %1 pour l’outil Peinture, et faites glisser le long de la flèche. %2 annule ce qui ne va pas.</translation>
    </message>
    <message>
        <source>Paint the far bank</source>
        <translation>Peignez l’autre rive</translation>
    </message>
    <message>
        <source>Click the rectangle brush in the Paint panel, and drag along the arrow to fill the far bank in one go.</source>
        <translation>Cliquez sur le pinceau rectangle du panneau Peinture, et faites glisser le long de la flèche pour remplir l’autre rive d’un coup.</translation>
    </message>
    <message>
        <source>Give it your own art</source>
        <translation>Donnez-lui vos propres images</translation>
    </message>
    <message>
        <source>Click Add Sheet, open ruins.png, and click OK. Jumpwright works out how the tiles are laid out, as it will for a sheet that you draw.</source>
        <translation>Cliquez sur Ajouter une planche, ouvrez ruins.png, puis cliquez sur OK. Jumpwright trouve la disposition des tuiles, comme il le fera pour une planche que vous dessinez.</translation>
    </message>
    <message>
        <source>Place the player</source>
        <translation>Placez le joueur</translation>
    </message>
    <message>
        <source>Click Player among the tools on the left, then click in the mark. The player stands on the ground below.</source>
        <translation>Cliquez sur Joueur parmi les outils à gauche, puis dans le repère. Le joueur se pose sur le sol en dessous.</translation>
    </message>
    <message>
        <source>Plant the goal</source>
        <translation>Plantez l’arrivée</translation>
    </message>
    <message>
        <source>Press %1 for the Goal tool, and click in the mark. The status bar always says what the mouse will do.</source>
        <translation>Appuyez sur %1 pour l’outil Arrivée, et cliquez dans le repère. La barre d’état dit toujours ce que fera la souris.</translation>
    </message>
    <message>
        <source>Add a ferry</source>
        <translation>Ajoutez un bac</translation>
    </message>
    <message>
        <source>The gap is too wide to jump. Press %1 for a moving platform, and click in the mark.</source>
        <translation>Le trou est trop large pour un saut. Appuyez sur %1 pour une plateforme mobile, et cliquez dans le repère.</translation>
    </message>
    <message>
        <source>Send it across</source>
        <translation>Faites-le traverser</translation>
    </message>
    <message>
        <source>The pale ghost shows where the platform turns back. Drag the ghost into the mark.</source>
        <translation>Le fantôme pâle montre où la plateforme fait demi-tour. Faites-le glisser dans le repère.</translation>
    </message>
    <message>
        <source>Add a lever</source>
        <translation>Ajoutez un levier</translation>
    </message>
    <message>
        <source>The ferry should wait until it is called. Press %1 for a lever, and click in the mark.</source>
        <translation>Le bac doit attendre qu’on l’appelle. Appuyez sur %1 pour un levier, et cliquez dans le repère.</translation>
    </message>
    <message>
        <source>Wire it up</source>
        <translation>Reliez-les</translation>
    </message>
    <message>
        <source>Press %1 for the Wire tool, and drag from the lever to the platform. The lever then starts it.</source>
        <translation>Appuyez sur %1 pour l’outil Fil, et faites glisser du levier à la plateforme. Le levier la met alors en marche.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jouez</translation>
    </message>
    <message>
        <source>Press %1. The arrows run and %2 jumps. Press %3 at the lever to pull it, then hop on the ferry.</source>
        <translation>Appuyez sur %1. Les flèches font courir et %2 fait sauter. Appuyez sur %3 devant le levier pour le tirer, puis sautez sur le bac.</translation>
    </message>
    <message>
        <source>Turn back time</source>
        <translation>Remontez le temps</translation>
    </message>
    <message>
        <source>Fell in, or want another go? Hold %1 while you play, and time runs backwards. The timeline below can be dragged too.</source>
        <translation>Tombé, ou envie de réessayer&#xa0;? Maintenez %1 en jouant, et le temps recule. Vous pouvez aussi faire glisser la frise en dessous.</translation>
    </message>
    <message>
        <source>Prove that it can be won</source>
        <translation>Prouvez qu’on peut gagner</translation>
    </message>
    <message>
        <source>When you have played enough, press %1, then %2. Jumpwright searches for a way to the goal and draws it. If there is none, it says what is in the way.</source>
        <translation>Quand vous avez assez joué, appuyez sur %1, puis sur %2. Jumpwright cherche un chemin jusqu’à l’arrivée et le dessine. S’il n’y en a pas, il dit ce qui fait obstacle.</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>Enregistrez</translation>
    </message>
    <message>
        <source>Press %1 to save the level. The badge in the status bar goes on saying whether it can be won as you edit.</source>
        <translation>Appuyez sur %1 pour enregistrer le niveau. Le badge de la barre d’état continue de dire s’il est faisable pendant que vous le modifiez.</translation>
    </message>
    <message>
        <source>Publish it</source>
        <translation>Publiez</translation>
    </message>
    <message>
        <source>Click the globe on the toolbar, then Publish. Your game opens in the browser, from a folder that you can put on any web host.</source>
        <translation>Cliquez sur le globe de la barre d’outils, puis sur Publier. Votre jeu s’ouvre dans le navigateur, depuis un dossier que vous pouvez mettre chez tout hébergeur.</translation>
    </message>
    <message>
        <source>You have made a game</source>
        <translation>Vous avez fait un jeu</translation>
    </message>
    <message>
        <source>Go on with it: the Project panel adds rooms, %1 places a door between them, and %2 opens the manual.</source>
        <translation>Continuez&#xa0;: le panneau Projet ajoute des salles, %1 place une porte entre elles, et %2 ouvre le manuel.</translation>
    </message>
    <message>
        <source>And Gate</source>
        <translation>Porte ET</translation>
    </message>
    <message>
        <source>Or Gate</source>
        <translation>Porte OU</translation>
    </message>
    <message>
        <source>Not Gate</source>
        <translation>Porte NON</translation>
    </message>
    <message>
        <source>Windows allows no file or folder of this name; choose another</source>
        <translation>Windows n’admet aucun fichier ni dossier de ce nom&#xa0;; choisissez-en un autre</translation>
    </message>
    <message>
        <source>Windows does not allow the path of the level &quot;%1&quot;, or cannot tell it from another that differs in letter case; rename it</source>
        <translation>Windows n’admet pas le chemin du niveau «&#xa0;%1&#xa0;», ou ne le distingue pas d’un autre qui n’en diffère que par la casse&#xa0;; renommez-le</translation>
    </message>
    <message>
        <source>Desktop game</source>
        <translation>Jeu de bureau</translation>
    </message>
    <message>
        <source>the player&apos;s file &quot;%1&quot; is missing or damaged; install or unpack Jumpwright again</source>
        <translation>le fichier «&#xa0;%1&#xa0;» du lecteur est absent ou endommagé&#xa0;; installez ou décompressez Jumpwright à nouveau</translation>
    </message>
    <message>
        <source>the player for this system is not installed; unpack the archive %1 in &quot;%2&quot;, or beside this Jumpwright&apos;s own folder</source>
        <translation>le lecteur pour ce système n’est pas installé&#xa0;; décompressez l’archive %1 dans «&#xa0;%2&#xa0;», ou à côté du dossier de ce Jumpwright</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre, et non %2.</translation>
    </message>
    <message>
        <source>Spell it as the file is</source>
        <translation>L’écrire comme le fichier</translation>
    </message>
    <message>
        <source>Add a goal at the far end</source>
        <translation>Ajouter une arrivée tout au bout</translation>
    </message>
    <message>
        <source>Nothing is a goal, so the game cannot be won yet. Give the role of goal to what ends it, or place a goal after the import.</source>
        <translation>Rien n’est une arrivée, donc le jeu ne peut pas encore être gagné. Donnez le rôle d’arrivée à ce qui le termine, ou placez une arrivée après l’import.</translation>
    </message>
    <message>
        <source>the disk is too full, so nothing was written: this takes %1, and %2 is free</source>
        <translation>le disque est trop plein, donc rien n’a été écrit&#xa0;: il faut %1, et il reste %2</translation>
    </message>
    <message>
        <source>another program has the file open, so it is left as it was; close it there, and try again</source>
        <translation>un autre programme a ouvert le fichier, qui reste donc tel quel&#xa0;; fermez-le dans ce programme, puis réessayez</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solveur</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Le monde</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>skin</source>
        <translation>habillage</translation>
    </message>
    <message>
        <source>rides</source>
        <translation>porté</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>The project could not be made.</source>
        <translation>Le projet n’a pas pu être créé.</translation>
    </message>
    <message>
        <source>Drag round the part of the level that the player and the camera must stay in. Ctrl toggles snapping.</source>
        <translation>Faites glisser autour de la partie du niveau où le joueur et la caméra doivent rester. Ctrl bascule l’aimantation.</translation>
    </message>
    <message>
        <source>Let go at the opposite corner of the level.</source>
        <translation>Relâchez au coin opposé du niveau.</translation>
    </message>
    <message>
        <source>Let go at the opposite corner of the hitbox.</source>
        <translation>Relâchez au coin opposé de la hitbox.</translation>
    </message>
    <message>
        <source>Click a platform, box, enemy or snake, then click each place that it should go on to. Shift locks the direction.</source>
        <translation>Cliquez sur une plateforme, une boîte, un ennemi ou un serpent, puis sur chaque endroit où il doit aller. Maj bloque la direction.</translation>
    </message>
    <message>
        <source>Let go at the far end of the bridge.</source>
        <translation>Relâchez à l’autre bout du pont.</translation>
    </message>
    <message>
        <source>Let go at the first point to close it, or elsewhere to go on by clicks.</source>
        <translation>Relâchez sur le premier point pour fermer, ou ailleurs pour continuer par clics.</translation>
    </message>
    <message>
        <source>Click each point, or drag to draw freehand. Ctrl toggles snapping.</source>
        <translation>Cliquez sur chaque point, ou glissez pour dessiner à main levée. Ctrl bascule l’aimantation.</translation>
    </message>
    <message>
        <source>Click to close the outline.</source>
        <translation>Cliquez pour fermer le contour.</translation>
    </message>
    <message>
        <source>Click the next point; Shift locks the direction. Enter or a double click finishes, Backspace takes a point back, Esc cancels.</source>
        <translation>Cliquez sur le point suivant&#xa0;; Maj bloque la direction. Entrée ou un double clic termine, Retour arrière retire un point, Échap annule.</translation>
    </message>
    <message>
        <source>%1: let go or click to end here. Esc cancels.</source>
        <translation>%1&#xa0;: relâchez ou cliquez pour finir ici. Échap annule.</translation>
    </message>
    <message>
        <source>%1: start here. %2</source>
        <translation>%1&#xa0;: commencez ici. %2</translation>
    </message>
    <message>
        <source>Let go at the rim. Ctrl toggles snapping.</source>
        <translation>Relâchez sur le bord. Ctrl bascule l’aimantation.</translation>
    </message>
    <message>
        <source>Let go at the far end of its patrol. Shift locks the direction.</source>
        <translation>Relâchez au bout de sa ronde. Maj bloque la direction.</translation>
    </message>
    <message>
        <source>Let go on the side to which it sets off.</source>
        <translation>Relâchez du côté où il doit partir.</translation>
    </message>
    <message>
        <source>Let go where its fire ends. Ctrl frees the angle.</source>
        <translation>Relâchez là où son tir s’arrête. Ctrl libère l’angle.</translation>
    </message>
    <message>
        <source>Let go at the opposite corner. Shift draws a square, Alt from the centre; Ctrl toggles snapping.</source>
        <translation>Relâchez au coin opposé. Maj trace un carré, Alt depuis le centre&#xa0;; Ctrl bascule l’aimantation.</translation>
    </message>
    <message>
        <source>Let go to leave it here. Ctrl toggles snapping.</source>
        <translation>Relâchez pour le laisser ici. Ctrl bascule l’aimantation.</translation>
    </message>
    <message>
        <source>Drag to draw a platform, or click. Then drag its ghost to where it should travel.</source>
        <translation>Glissez pour tracer une plateforme, ou cliquez. Puis faites glisser son fantôme là où elle doit aller.</translation>
    </message>
    <message>
        <source>Click where the player starts. It stands on the ground below, unless Ctrl is held.</source>
        <translation>Cliquez là où le joueur commence. Il se pose sur le sol en dessous, sauf avec Ctrl.</translation>
    </message>
    <message>
        <source>Click just above the ground to stand it there, or drag to draw it. Ctrl places it freely.</source>
        <translation>Cliquez juste au-dessus du sol pour l’y poser, ou glissez pour le tracer. Ctrl le place librement.</translation>
    </message>
    <message>
        <source>Drag to draw, or click for the default size. Shift draws a square, Alt from the centre; Ctrl toggles snapping.</source>
        <translation>Glissez pour tracer, ou cliquez pour la taille par défaut. Maj trace un carré, Alt depuis le centre&#xa0;; Ctrl bascule l’aimantation.</translation>
    </message>
    <message>
        <source>Drag the ghost to set where it travels to. Shift locks the direction.</source>
        <translation>Faites glisser le fantôme pour fixer sa destination. Maj bloque la direction.</translation>
    </message>
    <message>
        <source>Ctrl toggles snapping.</source>
        <translation>Ctrl bascule l’aimantation.</translation>
    </message>
    <message>
        <source>Let go to keep the measure. Shift locks the direction, Ctrl toggles snapping.</source>
        <translation>Relâchez pour garder la mesure. Maj bloque la direction, Ctrl bascule l’aimantation.</translation>
    </message>
    <message>
        <source>Let go to leave it here. Shift locks an axis, Ctrl toggles snapping.</source>
        <translation>Relâchez pour le laisser ici. Maj bloque un axe, Ctrl bascule l’aimantation.</translation>
    </message>
    <message>
        <source>Let go to select what the band touches. Shift adds, Ctrl takes away.</source>
        <translation>Relâchez pour sélectionner ce que le cadre touche. Maj ajoute, Ctrl retire.</translation>
    </message>
    <message>
        <source>Let go to select what the band holds; leftwards, what it touches. Shift adds, Ctrl takes away.</source>
        <translation>Relâchez pour sélectionner ce que le cadre contient&#xa0;; vers la gauche, ce qu’il touche. Maj ajoute, Ctrl retire.</translation>
    </message>
    <message>
        <source>Click to select, or drag a band; Shift adds. The wheel zooms, and a drag with Space or the middle button pans.</source>
        <translation>Cliquez pour sélectionner, ou tracez un cadre&#xa0;; Maj ajoute. La molette zoome, et glisser avec Espace ou le bouton du milieu déplace la vue.</translation>
    </message>
    <message>
        <source>%1: drag to move it, double-click to go inside. Shift-click deselects it, Alt-click picks what lies below.</source>
        <translation>%1&#xa0;: glissez pour le déplacer, double-cliquez pour y entrer. Maj+clic le désélectionne, Alt+clic prend ce qui est dessous.</translation>
    </message>
    <message>
        <source>%1: click to select it, or drag a band over it. Shift adds.</source>
        <translation>%1&#xa0;: cliquez pour le sélectionner, ou tracez un cadre par-dessus. Maj ajoute.</translation>
    </message>
    <message>
        <source>%1: click to select it, drag to move it. Shift-click adds it, Alt-click picks what lies below.</source>
        <translation>%1&#xa0;: cliquez pour le sélectionner, glissez pour le déplacer. Maj+clic l’ajoute, Alt+clic prend ce qui est dessous.</translation>
    </message>
    <message>
        <source>Drag to move this vertex; Shift locks an axis. Double-click to remove it.</source>
        <translation>Glissez pour déplacer ce sommet&#xa0;; Maj bloque un axe. Double-cliquez pour le retirer.</translation>
    </message>
    <message>
        <source>Let go to leave the shape here.</source>
        <translation>Relâchez pour laisser la forme ici.</translation>
    </message>
    <message>
        <source>Shift locks the direction, Ctrl toggles snapping.</source>
        <translation>Maj bloque la direction, Ctrl bascule l’aimantation.</translation>
    </message>
    <message>
        <source>%1 Esc cancels.</source>
        <translation>%1 Échap annule.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>Corniche</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Crumbling ledge</source>
        <translation>Corniche friable</translation>
    </message>
    <message>
        <source>Round ground</source>
        <translation>Sol rond</translation>
    </message>
    <message>
        <source>Ability pickup</source>
        <translation>Bonus de capacité</translation>
    </message>
    <message>
        <source>&quot;%1&quot; differs in letter case from the file &quot;%2&quot;, so other programs may not find it</source>
        <translation>«&#xa0;%1&#xa0;» diffère du fichier «&#xa0;%2&#xa0;» par la casse, et d’autres programmes risquent de ne pas le trouver</translation>
    </message>
    <message>
        <source>Windows allows no file to be called &quot;%1&quot;; rename it</source>
        <translation>Windows n’admet aucun fichier nommé «&#xa0;%1&#xa0;»&#xa0;; renommez-le</translation>
    </message>
    <message>
        <source>the file cannot be removed</source>
        <translation>le fichier ne peut pas être supprimé</translation>
    </message>
    <message>
        <source>moving &quot;%1&quot; to &quot;%2&quot; was cut short; open the project in the editor to finish it, and if the two files differ, first keep the better under the new name and delete the old</source>
        <translation>le déplacement de «&#xa0;%1&#xa0;» vers «&#xa0;%2&#xa0;» a été interrompu&#xa0;; ouvrez le projet dans l’éditeur pour le terminer, et si les deux fichiers diffèrent, gardez d’abord le meilleur sous le nouveau nom et supprimez l’ancien</translation>
    </message>
    <message>
        <source>Used in</source>
        <translation>Utilisé dans</translation>
    </message>
    <message>
        <source>Object › Share with the Project gives it to every level.</source>
        <translation>Objet › Partager avec le projet le donne à tous les niveaux.</translation>
    </message>
    <message>
        <source>This level only</source>
        <translation>Ce niveau seul</translation>
    </message>
    <message>
        <source>Drag from a switch, pickup, key, checkpoint or logic gate to what it should act on.</source>
        <translation>Faites glisser d’un interrupteur, d’un bonus, d’une clé, d’un point de contrôle ou d’une porte logique vers sa cible.</translation>
    </message>
    <message>
        <source>Door to %1</source>
        <translation>Porte vers %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has hazard or ladder tiles, but there they are only pictures: tiles act in a tile layer that is solid</source>
        <translation>«&#xa0;%1&#xa0;» a des tuiles de danger ou d’échelle, qui n’y sont que des images&#xa0;: les tuiles agissent dans un calque de tuiles solide</translation>
    </message>
    <message>
        <source>Make them act</source>
        <translation>Les faire agir</translation>
    </message>
    <message>
        <source>The route that was found does not do all that the run must; play it again, and keep the new run.</source>
        <translation>Le parcours trouvé ne fait pas tout ce que la partie exige&#xa0;; rejouez-la et conservez la nouvelle partie.</translation>
    </message>
    <message>
        <source>It has a new route through the project, which may go another way.</source>
        <translation>Elle a un nouveau parcours à travers le projet, qui peut passer ailleurs.</translation>
    </message>
    <message>
        <source>The player looks like this in this level only.</source>
        <translation>Le joueur n’a cet aspect que dans ce niveau.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed in this level only.</source>
        <translation>«&#xa0;%1&#xa0;» n’a changé que dans ce niveau.</translation>
    </message>
    <message>
        <source>Use for All of Its Sort</source>
        <translation>Utiliser pour tous ses semblables</translation>
    </message>
    <message>
        <source>Only this one object wears the picture.</source>
        <translation>Seul cet objet porte l’image.</translation>
    </message>
    <message>
        <source>The door at the other end does not lead back to this one.</source>
        <translation>La porte à l’autre bout ne ramène pas à celle-ci.</translation>
    </message>
    <message>
        <source>Join Both Ways</source>
        <translation>Relier dans les deux sens</translation>
    </message>
    <message>
        <source>&quot;%1&quot; covers a painted hazard, which nothing can therefore touch; paint the ground there instead, or move one of them</source>
        <translation>«&#xa0;%1&#xa0;» recouvre un danger peint, que rien ne peut donc toucher&#xa0;; peignez plutôt le sol à cet endroit, ou déplacez l’un des deux</translation>
    </message>
    <message>
        <source>Use it in &amp;every level of the project</source>
        <translation>L’utiliser dans &amp;tous les niveaux du projet</translation>
    </message>
    <message>
        <source>Shares it with the project. Otherwise it is this level&apos;s own.</source>
        <translation>Le partage avec le projet. Sinon, il est propre à ce niveau.</translation>
    </message>
</context>
<context>
    <name>jw::canvas::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Canevas du niveau</translation>
    </message>
    <message>
        <source>Click to change what the wire does, or to put a gate in it.</source>
        <translation>Cliquez pour changer l’action du fil, ou y insérer une porte logique.</translation>
    </message>
    <message>
        <source>Drag to pan. The wheel zooms.</source>
        <translation>Glissez pour déplacer la vue. La molette zoome.</translation>
    </message>
</context>
<context>
    <name>jw::canvas::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Mini-carte</translation>
    </message>
    <message>
        <source>Click or drag to move the view.</source>
        <translation>Cliquez ou glissez pour déplacer la vue.</translation>
    </message>
</context>
<context>
    <name>jw::canvas::MoverSlider</name>
    <message>
        <source>Time of the movers&apos; preview</source>
        <translation>Instant de l’aperçu des mobiles</translation>
    </message>
    <message>
        <source>Drag to see where platforms and enemies are at that time.</source>
        <translation>Glissez pour voir où sont les plateformes et les ennemis à cet instant.</translation>
    </message>
    <message>
        <source>Movers at</source>
        <translation>Mobiles à</translation>
    </message>
    <message>
        <source>Preview &amp;Movers</source>
        <translation>Aperçu des mo&amp;biles</translation>
    </message>
    <message>
        <source>Show a slider that puts all movers where they are at a time.</source>
        <translation>Afficher un curseur qui place tous les mobiles à un instant donné.</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>jw::document::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>jw::document::ImportLink</name>
    <message>
        <source>Import Again</source>
        <translation>Réimporter</translation>
    </message>
</context>
<context>
    <name>jw::document::LinkedFiles</name>
    <message>
        <source>Update from Linked Files</source>
        <translation>Actualiser depuis les fichiers liés</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Placer le prefab</translation>
    </message>
    <message>
        <source>Revert to Prefab</source>
        <translation>Revenir au prefab</translation>
    </message>
    <message>
        <source>Detach from Prefab</source>
        <translation>Détacher du prefab</translation>
    </message>
</context>
<context>
    <name>jw::document::LinkedTypes</name>
    <message>
        <source>Take Shared Types</source>
        <translation>Prendre les types partagés</translation>
    </message>
    <message>
        <source>Share Entity Types</source>
        <translation>Partager les types d’entité</translation>
    </message>
</context>
<context>
    <name>jw::document::OpenProject</name>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Annuler %1</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>Réimporter</translation>
    </message>
</context>
<context>
    <name>jw::panels::AssetsPanel</name>
    <message>
        <source>Search assets</source>
        <translation>Chercher des ressources</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>Not all are listed: the limit is %L1 assets, among the %L2 files nearest to the level.</source>
        <translation>Tout n’est pas listé : la limite est de %L1 ressources, parmi les %L2 fichiers les plus proches du niveau.</translation>
    </message>
    <message>
        <source>No asset has that in its name or its folder’s.</source>
        <translation>Aucune ressource n’a cela dans son nom ni dans celui de son dossier.</translation>
    </message>
    <message>
        <source>Drag one to the canvas, or onto objects to dress them.</source>
        <translation>Glissez-en une sur le canevas, ou sur des objets pour les habiller.</translation>
    </message>
    <message>
        <source>Save the level to see the art, sounds and prefabs of its project folder.</source>
        <translation>Enregistrez le niveau pour voir les images, les sons et les prefabs de son dossier de projet.</translation>
    </message>
    <message>
        <source>The project folder has no images, sounds or prefabs yet.</source>
        <translation>Le dossier du projet n’a pas encore d’images, de sons ni de prefabs.</translation>
    </message>
</context>
<context>
    <name>jw::panels::EntityTypesPanel</name>
    <message>
        <source>Entity types</source>
        <translation>Types d’entité</translation>
    </message>
    <message>
        <source>Types of marker and region for your own game. Choose one to set its icon, colour and fields in the inspector.</source>
        <translation>Des types de marqueur et de région pour votre propre jeu. Choisissez-en un pour régler son icône, sa couleur et ses champs dans l’inspecteur.</translation>
    </message>
    <message>
        <source>Entity type actions</source>
        <translation>Actions des types d’entité</translation>
    </message>
    <message>
        <source>Entity Types</source>
        <translation>Types d’entité</translation>
    </message>
    <message>
        <source>New Entity Type</source>
        <translation>Nouveau type d’entité</translation>
    </message>
    <message>
        <source>Defines a type of marker or region.</source>
        <translation>Définit un type de marqueur ou de région.</translation>
    </message>
    <message>
        <source>Add Marker of This Type</source>
        <translation>Ajouter un marqueur de ce type</translation>
    </message>
    <message>
        <source>Puts one in the middle of the view.</source>
        <translation>En place un au milieu de la vue.</translation>
    </message>
    <message>
        <source>Add Region of This Type</source>
        <translation>Ajouter une région de ce type</translation>
    </message>
    <message>
        <source>Share Types…</source>
        <translation>Partager les types…</translation>
    </message>
    <message>
        <source>Keeps this level&apos;s types in a file that other levels can load. Saving the level updates it.</source>
        <translation>Garde les types de ce niveau dans un fichier que d’autres niveaux peuvent charger. Enregistrer le niveau le met à jour.</translation>
    </message>
    <message>
        <source>Load Shared Types…</source>
        <translation>Charger des types partagés…</translation>
    </message>
    <message>
        <source>Adds the types of a shared file, and follows its changes.</source>
        <translation>Ajoute les types d’un fichier partagé et suit ses modifications.</translation>
    </message>
    <message>
        <source>Only in this level</source>
        <translation>Dans ce niveau seulement</translation>
    </message>
    <message>
        <source>Shared through %1</source>
        <translation>Partagé via %1</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Type %1</translation>
    </message>
    <message>
        <source>Share Entity Types</source>
        <translation>Partager les types d’entité</translation>
    </message>
    <message>
        <source>Shared types (*.jwl)</source>
        <translation>Types partagés (*.jwl)</translation>
    </message>
    <message>
        <source>Load Shared Types</source>
        <translation>Charger des types partagés</translation>
    </message>
    <message>
        <source>The shared types cannot be used: %1</source>
        <translation>Les types partagés sont inutilisables&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>jw::panels::ExportDialog</name>
    <message>
        <source>Export on each &amp;save</source>
        <translation>Exporter à &amp;chaque enregistrement</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>Pa&amp;rcourir…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The engine or program that the export is for.</source>
        <translation>Le moteur ou le programme auquel l’export est destiné.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>The file or folder to write. Images are copied beside it.</source>
        <translation>Le fichier ou le dossier à écrire. Les images sont copiées à côté.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Parcourir</translation>
    </message>
    <message>
        <source>Chooses the destination.</source>
        <translation>Choisit la destination.</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>Pixels par mètre</translation>
    </message>
    <message>
        <source>The scale, for formats that count in pixels.</source>
        <translation>L’échelle, pour les formats qui comptent en pixels.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>What this format cannot carry. Choose a line to see its object.</source>
        <translation>Ce que ce format ne peut pas conserver. Choisissez une ligne pour voir son objet.</translation>
    </message>
    <message>
        <source>Export on each save</source>
        <translation>Exporter à chaque enregistrement</translation>
    </message>
    <message>
        <source>Repeats this export whenever the level is saved.</source>
        <translation>Répète cet export à chaque enregistrement du niveau.</translation>
    </message>
    <message>
        <source>Writes the files.</source>
        <translation>Écrit les fichiers.</translation>
    </message>
    <message>
        <source>&amp;Destination:</source>
        <translation>&amp;Destination&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Pixels per metre:</source>
        <translation>&amp;Pixels par mètre&#xa0;:</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>Exporter vers un dossier</translation>
    </message>
    <message>
        <source>Export to File</source>
        <translation>Exporter vers un fichier</translation>
    </message>
    <message>
        <source>Checking what this format can carry…</source>
        <translation>Vérification de ce que ce format peut conserver…</translation>
    </message>
    <message>
        <source>The level cannot be exported until this is mended:</source>
        <translation>Le niveau ne peut pas être exporté tant que ceci n’est pas corrigé&#xa0;:</translation>
    </message>
    <message>
        <source>This format loses nothing of the level.</source>
        <translation>Ce format ne perd rien du niveau.</translation>
    </message>
    <message numerus="yes">
        <source>This format cannot carry %n thing(s). The level itself keeps them.</source>
        <translation>
            <numerusform>Ce format ne peut pas conserver %n élément. Le niveau, lui, le garde.</numerusform>
            <numerusform>Ce format ne peut pas conserver %n éléments. Le niveau, lui, les garde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed.</source>
        <translation>
            <numerusform>%n autre n’est pas listé.</numerusform>
            <numerusform>%n autres ne sont pas listés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose where to export the level.</source>
        <translation>Choisissez où exporter le niveau.</translation>
    </message>
    <message>
        <source>An export cannot replace the level&apos;s own file.</source>
        <translation>Un export ne peut pas remplacer le fichier du niveau.</translation>
    </message>
    <message>
        <source>&amp;Allow These Folders</source>
        <translation>&amp;Autoriser ces dossiers</translation>
    </message>
    <message>
        <source>Allow these folders</source>
        <translation>Autoriser ces dossiers</translation>
    </message>
    <message>
        <source>Lets this level&apos;s exports take art from the folders of the files that are listed.</source>
        <translation>Permet aux exports de ce niveau de prendre des images dans les dossiers des fichiers listés.</translation>
    </message>
    <message>
        <source>These files lie outside the project folder, %1. The export takes them only if you allow it:</source>
        <translation>Ces fichiers sont hors du dossier du projet, %1. L’export ne les prend que si vous l’autorisez :</translation>
    </message>
    <message>
        <source>Every &amp;level of the project</source>
        <translation>Tous les &amp;niveaux du projet</translation>
    </message>
    <message>
        <source>Every level of the project</source>
        <translation>Tous les niveaux du projet</translation>
    </message>
    <message>
        <source>Exports each level of the project into one folder. File &gt; Publish makes a game of them.</source>
        <translation>Exporte chaque niveau du projet dans un même dossier. Fichier &gt; Publier en fait un jeu.</translation>
    </message>
</context>
<context>
    <name>jw::panels::ExportFeature</name>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>Réexporter</translation>
    </message>
    <message>
        <source>Repeats this level&apos;s last export.</source>
        <translation>Répète le dernier export de ce niveau.</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Export vers %1…</translation>
    </message>
    <message>
        <source>The level was not exported to %1. %2</source>
        <translation>Le niveau n’a pas été exporté vers %1. %2</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
    <message numerus="yes">
        <source>Exported to %1, without %n thing(s) that File &gt; Export lists.</source>
        <translation>
            <numerusform>Exporté vers %1, sans %n élément listé dans Fichier &gt; Exporter.</numerusform>
            <numerusform>Exporté vers %1, sans %n éléments listés dans Fichier &gt; Exporter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes the level, or each level of its project, for another engine or program.</source>
        <translation>Écrit le niveau, ou chaque niveau de son projet, pour un autre moteur ou programme.</translation>
    </message>
</context>
<context>
    <name>jw::panels::FieldRow</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Reset “%1” to its default</source>
        <translation>Remettre «&#xa0;%1&#xa0;» à sa valeur par défaut</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>Réinitialiser «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Change the name or type</source>
        <translation>Changer le nom ou le type</translation>
    </message>
</context>
<context>
    <name>jw::panels::FrameSheet</name>
    <message>
        <source>Sheet</source>
        <translation>Planche</translation>
    </message>
</context>
<context>
    <name>jw::panels::HistoryPanel</name>
    <message>
        <source>As it was opened</source>
        <translation>État à l’ouverture</translation>
    </message>
</context>
<context>
    <name>jw::panels::ImportDialog</name>
    <message>
        <source>Reading the map…</source>
        <translation>Lecture de la carte…</translation>
    </message>
    <message>
        <source>&amp;Keep my changes for this project&apos;s other maps</source>
        <translation>&amp;Garder mes modifications pour les autres cartes de ce projet</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Notes on the import</source>
        <translation>Remarques sur l’import</translation>
    </message>
    <message>
        <source>What the import leaves out or approximates.</source>
        <translation>Ce que l’import omet ou approxime.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Asks where to save the new project. The source&apos;s files are not changed.</source>
        <translation>Demande où enregistrer le nouveau projet. Les fichiers de la source ne sont pas modifiés.</translation>
    </message>
    <message>
        <source>Opens the map as a new level. The map&apos;s own file is not changed.</source>
        <translation>Ouvre la carte comme nouveau niveau. Le fichier de la carte n’est pas modifié.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rôles</translation>
    </message>
    <message>
        <source>Writes them to %1.</source>
        <translation>Les écrit dans %1.</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>Pixels par mètre</translation>
    </message>
    <message>
        <source>The map&apos;s scale. The player jumps 2.2 metres high.</source>
        <translation>L’échelle de la carte. Le joueur saute à 2,2 mètres de haut.</translation>
    </message>
    <message>
        <source>&amp;Pixels per metre</source>
        <translation>&amp;Pixels par mètre</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Mortel</translation>
    </message>
    <message>
        <source>Other zones and bodies</source>
        <translation>Autres zones et corps</translation>
    </message>
    <message>
        <source>Your changes count for this import, but could not be kept.</source>
        <translation>Vos modifications valent pour cet import, mais n’ont pas pu être gardées.</translation>
    </message>
    <message>
        <source>%1 by %2 metres</source>
        <translation>%1 × %2 mètres</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of ground</source>
        <translation>
            <numerusform>%n morceau de sol</numerusform>
            <numerusform>%n morceaux de sol</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s)</source>
        <translation>
            <numerusform>%n zone</numerusform>
            <numerusform>%n zones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n salle</numerusform>
            <numerusform>%n salles</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a button to change a role. For the other roles, click its name or press Space. A class beats a name, and a name beats a layer.</source>
        <translation>Cliquez sur un bouton pour changer un rôle. Pour les autres rôles, cliquez sur son nom ou appuyez sur Espace. Une classe l’emporte sur un nom, et un nom sur un calque.</translation>
    </message>
</context>
<context>
    <name>jw::panels::Inspector</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n objet</numerusform>
            <numerusform>%n objets</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Aucune sélection</translation>
    </message>
</context>
<context>
    <name>jw::panels::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Calques</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Nouveau calque</translation>
    </message>
    <message>
        <source>Adds a layer, which new objects then go to.</source>
        <translation>Ajoute un calque, qui reçoit ensuite les nouveaux objets.</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Monter le calque</translation>
    </message>
    <message>
        <source>Draws the active layer in front of the next.</source>
        <translation>Dessine le calque actif devant le suivant.</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Descendre le calque</translation>
    </message>
    <message>
        <source>Draws the active layer behind the next.</source>
        <translation>Dessine le calque actif derrière le suivant.</translation>
    </message>
    <message>
        <source>Move Selection to Active Layer</source>
        <translation>Déplacer la sélection vers le calque actif</translation>
    </message>
    <message>
        <source>Puts the selected objects into the active layer.</source>
        <translation>Place les objets sélectionnés dans le calque actif.</translation>
    </message>
    <message>
        <source>Select Layer</source>
        <translation>Sélectionner le calque</translation>
    </message>
    <message>
        <source>Shows the active layer&apos;s own properties in the inspector.</source>
        <translation>Affiche les propriétés du calque actif dans l’inspecteur.</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Supprimer le calque</translation>
    </message>
    <message>
        <source>Deletes the active layer with all that it holds.</source>
        <translation>Supprime le calque actif et tout son contenu.</translation>
    </message>
    <message>
        <source>No layer</source>
        <translation>Aucun calque</translation>
    </message>
    <message>
        <source>What is in no layer is drawn in front of all layers.</source>
        <translation>Ce qui n’est dans aucun calque est dessiné devant tous les calques.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Calque %1</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>Nouveau calque</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Supprimer le calque</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>Réordonner les calques</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Déplacer vers un calque</translation>
    </message>
</context>
<context>
    <name>jw::panels::LevelCards</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::MaterialList</name>
    <message>
        <source>Materials</source>
        <translation>Matériaux</translation>
    </message>
    <message>
        <source>%1. It joins the level when you paint with it.</source>
        <translation>%1. Il rejoint le niveau quand vous peignez avec.</translation>
    </message>
    <message>
        <source>%1. Double-click it to choose its art.</source>
        <translation>%1. Double-cliquez pour choisir ses images.</translation>
    </message>
</context>
<context>
    <name>jw::panels::Outliner</name>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>Rechercher des objets</translation>
    </message>
    <message>
        <source>&amp;Find Object</source>
        <translation>Rec&amp;hercher un objet</translation>
    </message>
    <message>
        <source>Searches the level&apos;s objects by name, id or kind.</source>
        <translation>Recherche les objets du niveau par nom, id ou type.</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>R&amp;enommer</translation>
    </message>
    <message>
        <source>Gives the selected object a name of your own.</source>
        <translation>Donne à l’objet sélectionné un nom de votre choix.</translation>
    </message>
    <message>
        <source>No objects yet. Pick a tool and draw on the canvas.</source>
        <translation>Aucun objet pour l’instant. Choisissez un outil et dessinez sur le canevas.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
</context>
<context>
    <name>jw::panels::OutlinerModel</name>
    <message>
        <source>Objects %1 to %2</source>
        <translation>Objets %1 à %2</translation>
    </message>
    <message>
        <source>Rearrange</source>
        <translation>Réorganiser</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
</context>
<context>
    <name>jw::panels::PaintActions</name>
    <message>
        <source>%1 While painting: %2.</source>
        <translation>%1 En peignant : %2.</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinceaux</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Paint freehand.</source>
        <translation>Peindre à main levée.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Paint a straight line.</source>
        <translation>Peindre une ligne droite.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Paint a filled rectangle.</source>
        <translation>Peindre un rectangle plein.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Paint a filled ellipse.</source>
        <translation>Peindre une ellipse pleine.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Pot de peinture</translation>
    </message>
    <message>
        <source>Fill like cells that are joined.</source>
        <translation>Remplir les cellules semblables qui se touchent.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Lay a slope along a drag, on a floor or a ceiling.</source>
        <translation>Poser une pente le long d’un glissement, au sol ou au plafond.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Erase cells.</source>
        <translation>Effacer des cellules.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Take painted cells as the brush.</source>
        <translation>Prendre des cellules peintes comme pinceau.</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>Sélectionner des cellules</translation>
    </message>
    <message>
        <source>Select cells, to move or copy them.</source>
        <translation>Sélectionner des cellules, pour les déplacer ou les copier.</translation>
    </message>
    <message>
        <source>Select Like Cells</source>
        <translation>Sélectionner les cellules semblables</translation>
    </message>
    <message>
        <source>Select every cell of one material or tile.</source>
        <translation>Sélectionner toutes les cellules d’un matériau ou d’une tuile.</translation>
    </message>
    <message>
        <source>Flip Brush Horizontally</source>
        <translation>Retourner le pinceau horizontalement</translation>
    </message>
    <message>
        <source>Mirror the brush&apos;s left and right.</source>
        <translation>Échanger la gauche et la droite du pinceau.</translation>
    </message>
    <message>
        <source>Flip Brush Vertically</source>
        <translation>Retourner le pinceau verticalement</translation>
    </message>
    <message>
        <source>Mirror the brush&apos;s top and bottom.</source>
        <translation>Échanger le haut et le bas du pinceau.</translation>
    </message>
    <message>
        <source>Turn Brush Left</source>
        <translation>Tourner le pinceau à gauche</translation>
    </message>
    <message>
        <source>Turn the brush a quarter anticlockwise.</source>
        <translation>Tourner le pinceau d’un quart de tour dans le sens antihoraire.</translation>
    </message>
    <message>
        <source>Turn Brush Right</source>
        <translation>Tourner le pinceau à droite</translation>
    </message>
    <message>
        <source>Turn the brush a quarter clockwise.</source>
        <translation>Tourner le pinceau d’un quart de tour dans le sens horaire.</translation>
    </message>
    <message>
        <source>Random Mode</source>
        <translation>Mode aléatoire</translation>
    </message>
    <message>
        <source>Paint each cell with one of the brush&apos;s, by chance.</source>
        <translation>Peindre chaque cellule avec une de celles du pinceau, au hasard.</translation>
    </message>
    <message>
        <source>Select All Cells</source>
        <translation>Sélectionner toutes les cellules</translation>
    </message>
    <message>
        <source>Select all that is painted on the layer.</source>
        <translation>Sélectionner tout ce qui est peint sur le calque.</translation>
    </message>
    <message>
        <source>Cut Cells</source>
        <translation>Couper les cellules</translation>
    </message>
    <message>
        <source>Copy the selected cells, and erase them.</source>
        <translation>Copier les cellules sélectionnées, et les effacer.</translation>
    </message>
    <message>
        <source>Copy Cells</source>
        <translation>Copier les cellules</translation>
    </message>
    <message>
        <source>Keep the selected cells for pasting.</source>
        <translation>Garder les cellules sélectionnées pour les coller.</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Coller les cellules</translation>
    </message>
    <message>
        <source>Take the copied cells as the brush.</source>
        <translation>Prendre les cellules copiées comme pinceau.</translation>
    </message>
    <message>
        <source>Erase Cells</source>
        <translation>Effacer les cellules</translation>
    </message>
    <message>
        <source>Erase the selected cells.</source>
        <translation>Effacer les cellules sélectionnées.</translation>
    </message>
</context>
<context>
    <name>jw::panels::PaintFeature</name>
    <message>
        <source>Paint</source>
        <translation>Peinture</translation>
    </message>
    <message>
        <source>Paint ground and tiles on a grid.</source>
        <translation>Peindre du sol et des tuiles sur une grille.</translation>
    </message>
    <message>
        <source>Edit Tileset…</source>
        <translation>Modifier le jeu de tuiles…</translation>
    </message>
    <message>
        <source>Draw the tiles&apos; collision shapes, and animate them.</source>
        <translation>Dessiner les formes de collision des tuiles, et les animer.</translation>
    </message>
    <message>
        <source>Edit tileset</source>
        <translation>Modifier le jeu de tuiles</translation>
    </message>
    <message>
        <source>Hazard or ladder tiles that are already painted are still only pictures.</source>
        <translation>Les tuiles de danger ou d’échelle déjà peintes ne sont encore que des images.</translation>
    </message>
</context>
<context>
    <name>jw::panels::PaintPanel</name>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>The terrain or tile layer that is painted on.</source>
        <translation>Le terrain ou le calque de tuiles sur lequel on peint.</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Jeu de tuiles</translation>
    </message>
    <message>
        <source>Whose tiles are shown.</source>
        <translation>Dont les tuiles sont affichées.</translation>
    </message>
    <message>
        <source>Add a terrain or a tile layer</source>
        <translation>Ajouter un terrain ou un calque de tuiles</translation>
    </message>
    <message>
        <source>Add a material</source>
        <translation>Ajouter un matériau</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Matériaux</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>A new terrain</source>
        <translation>Un nouveau terrain</translation>
    </message>
    <message>
        <source>A new tile layer</source>
        <translation>Un nouveau calque de tuiles</translation>
    </message>
</context>
<context>
    <name>jw::panels::PrefabFeature</name>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Save as Prefab…</source>
        <translation>Enregistrer comme prefab…</translation>
    </message>
    <message>
        <source>Saves the selection with its joints as a prefab, and makes it an instance of that.</source>
        <translation>Enregistre la sélection et ses liaisons comme prefab, et en fait une instance de celui-ci.</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>Modifier le prefab</translation>
    </message>
    <message>
        <source>Opens the instance&apos;s prefab in a tab. Its instances follow when you save it.</source>
        <translation>Ouvre le prefab de l’instance dans un onglet. Ses instances suivent quand vous l’enregistrez.</translation>
    </message>
    <message>
        <source>Revert to Prefab</source>
        <translation>Revenir au prefab</translation>
    </message>
    <message>
        <source>Forgets the instance&apos;s own changes.</source>
        <translation>Oublie les modifications propres à l’instance.</translation>
    </message>
    <message>
        <source>Detach from Prefab</source>
        <translation>Détacher du prefab</translation>
    </message>
    <message>
        <source>Makes the instance a plain group, which no longer follows the prefab.</source>
        <translation>Fait de l’instance un simple groupe, qui ne suit plus le prefab.</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Placer le prefab</translation>
    </message>
    <message>
        <source>Puts the prefab that is chosen in the library in the middle of the view.</source>
        <translation>Place au milieu de la vue le prefab choisi dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Prefab actions</source>
        <translation>Actions des prefabs</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Save as Prefab</source>
        <translation>Enregistrer comme prefab</translation>
    </message>
    <message>
        <source>Prefabs (*.jwl)</source>
        <translation>Prefabs (*.jwl)</translation>
    </message>
    <message>
        <source>The prefab is saved. The selection is not made an instance of it, because it is linked to objects outside it.</source>
        <translation>Le prefab est enregistré. La sélection n’en devient pas une instance, car elle est liée à des objets extérieurs.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localiser %1</translation>
    </message>
    <message>
        <source>Save Your Own Copy of the Prefab</source>
        <translation>Enregistrer votre propre copie du prefab</translation>
    </message>
    <message>
        <source>Use Own Copy of Prefab</source>
        <translation>Utiliser sa copie du prefab</translation>
    </message>
    <message>
        <source>The prefab cannot be used. %1</source>
        <translation>Le prefab est inutilisable. %1</translation>
    </message>
</context>
<context>
    <name>jw::panels::PrefabLibrary</name>
    <message>
        <source>Prefab library</source>
        <translation>Bibliothèque de prefabs</translation>
    </message>
    <message>
        <source>Drag it to the canvas, or double-click it.</source>
        <translation>Glissez-le sur le canevas, ou double-cliquez dessus.</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProblemsPanel</name>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>Afficher les problèmes</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Mends the selected problem, as one undo step.</source>
        <translation>Corrige le problème sélectionné, en une seule étape annulable.</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>The first %1 of %2 are listed.</source>
        <translation>Les %1 premiers sur %2 sont listés.</translation>
    </message>
    <message>
        <source>Click a problem to go to its object.</source>
        <translation>Cliquez sur un problème pour aller à son objet.</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProjectFeature</name>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>The project stays as it is here, since its file cannot be loaded: %1</source>
        <translation>Le projet reste tel qu’il est ici, car son fichier ne peut pas être chargé&#xa0;: %1</translation>
    </message>
    <message>
        <source>New &amp;Project…</source>
        <translation>Nouveau &amp;projet…</translation>
    </message>
    <message>
        <source>Starts a game of two rooms in a new folder.</source>
        <translation>Crée un jeu de deux salles dans un nouveau dossier.</translation>
    </message>
    <message>
        <source>World Map</source>
        <translation>Carte du monde</translation>
    </message>
    <message>
        <source>Shows all the levels, to arrange them and join their doors.</source>
        <translation>Montre tous les niveaux, pour les disposer et relier leurs portes.</translation>
    </message>
    <message>
        <source>Project Settings…</source>
        <translation>Réglages du projet…</translation>
    </message>
    <message>
        <source>Sets the game&apos;s title, icon and ending.</source>
        <translation>Définit le titre, l’icône et la fin du jeu.</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Réglages du projet</translation>
    </message>
    <message>
        <source>Mend the Project&apos;s Problem</source>
        <translation>Corriger le problème du projet</translation>
    </message>
    <message>
        <source>Mends the one that is chosen in the Project panel.</source>
        <translation>Corrige celui qui est choisi dans le panneau Projet.</translation>
    </message>
    <message>
        <source>New Level in the Project…</source>
        <translation>Nouveau niveau dans le projet…</translation>
    </message>
    <message>
        <source>Makes a level with a floor and a player, and lists it.</source>
        <translation>Crée un niveau avec un sol et un joueur, et l’ajoute à la liste.</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>Ajouter des niveaux…</translation>
    </message>
    <message>
        <source>Lists levels that lie in the project folder.</source>
        <translation>Ajoute à la liste des niveaux du dossier du projet.</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Commencer ici</translation>
    </message>
    <message>
        <source>Starts the game in the chosen level.</source>
        <translation>Fait commencer le jeu dans le niveau choisi.</translation>
    </message>
    <message>
        <source>Set Start</source>
        <translation>Définir le départ</translation>
    </message>
    <message>
        <source>Move Level Up</source>
        <translation>Monter le niveau</translation>
    </message>
    <message>
        <source>Lists the chosen level earlier.</source>
        <translation>Avance le niveau choisi dans la liste.</translation>
    </message>
    <message>
        <source>Move Level Down</source>
        <translation>Descendre le niveau</translation>
    </message>
    <message>
        <source>Lists the chosen level later.</source>
        <translation>Recule le niveau choisi dans la liste.</translation>
    </message>
    <message>
        <source>Rename or Move…</source>
        <translation>Renommer ou déplacer…</translation>
    </message>
    <message>
        <source>Gives the chosen level or asset another path, and mends all that names it.</source>
        <translation>Change le chemin du niveau ou de la ressource choisie, et corrige tout ce qui y fait référence.</translation>
    </message>
    <message>
        <source>Remove from the Project</source>
        <translation>Retirer du projet</translation>
    </message>
    <message>
        <source>Takes the chosen level off the list. Its file stays.</source>
        <translation>Retire le niveau choisi de la liste. Son fichier reste.</translation>
    </message>
    <message>
        <source>Show all levels (Home)</source>
        <translation>Afficher tous les niveaux (Début)</translation>
    </message>
    <message>
        <source>Back to the level (Esc)</source>
        <translation>Retour au niveau (Échap)</translation>
    </message>
    <message>
        <source>Drag levels to arrange them, and drag from a door to join it to another.</source>
        <translation>Glissez les niveaux pour les disposer, et glissez depuis une porte pour la relier à une autre.</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>Rien n’a changé&#xa0;: %1</translation>
    </message>
    <message>
        <source>New Project: Name Its Folder</source>
        <translation>Nouveau projet&#xa0;: nommez son dossier</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>Mon jeu</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>Its name, with any folder:</source>
        <translation>Son nom, avec son dossier éventuel&#xa0;:</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Ajouter des niveaux</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Rename or Move</source>
        <translation>Renommer ou déplacer</translation>
    </message>
    <message>
        <source>Its path from the project folder:</source>
        <translation>Son chemin depuis le dossier du projet&#xa0;:</translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation>Réordonner les niveaux</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProjectPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>A project joins levels into a game, and holds what they share.</source>
        <translation>Un projet réunit des niveaux en un jeu, et contient ce qu’ils partagent.</translation>
    </message>
    <message>
        <source>Levels and assets</source>
        <translation>Niveaux et ressources</translation>
    </message>
    <message>
        <source>Project actions</source>
        <translation>Actions du projet</translation>
    </message>
    <message>
        <source>Level actions</source>
        <translation>Actions du niveau</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Mends the chosen problem, as one undo step.</source>
        <translation>Corrige le problème choisi, en une seule étape annulable.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <translation>Le jeu commence ici.</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProjectSettings</name>
    <message>
        <source>Project Settings</source>
        <translation>Réglages du projet</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>On the title screen and the game&apos;s window.</source>
        <translation>Sur l’écran titre et la fenêtre du jeu.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icône</translation>
    </message>
    <message>
        <source>An image, by its path from the project folder.</source>
        <translation>Une image, par son chemin depuis le dossier du projet.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>What the last screen says.</source>
        <translation>Ce que dit le dernier écran.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Choose an Icon</source>
        <translation>Choisir une icône</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
</context>
<context>
    <name>jw::panels::RoleList</name>
    <message>
        <source>In the map</source>
        <translation>Dans la carte</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Devient</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sans nom)</translation>
    </message>
    <message>
        <source>As its layer</source>
        <translation>Comme son calque</translation>
    </message>
    <message>
        <source>No role of its own</source>
        <translation>Pas de rôle propre</translation>
    </message>
    <message>
        <source>As it was</source>
        <translation>Comme avant</translation>
    </message>
    <message>
        <source>Change to</source>
        <translation>Changer en</translation>
    </message>
</context>
<context>
    <name>jw::panels::SearchPopup</name>
    <message>
        <source>Matches</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>There are more matches. Type more to narrow the list.</source>
        <translation>Il y a d’autres résultats. Précisez la recherche.</translation>
    </message>
</context>
<context>
    <name>jw::panels::SectionBox</name>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Folds or unfolds this section.</source>
        <translation>Replie ou déplie cette section.</translation>
    </message>
    <message>
        <source>How many of its settings differ from their defaults.</source>
        <translation>Le nombre de ses réglages qui diffèrent de leur valeur par défaut.</translation>
    </message>
</context>
<context>
    <name>jw::panels::SheetDialog</name>
    <message>
        <source>Add &amp;Variant</source>
        <translation>Ajouter une &amp;variante</translation>
    </message>
    <message>
        <source>Add Sheet: %1</source>
        <translation>Ajouter une planche : %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Planche</translation>
    </message>
    <message>
        <source>Test shape</source>
        <translation>Forme d’essai</translation>
    </message>
    <message>
        <source>The next tile that you click shows there too, now and then. So does Shift+click.</source>
        <translation>La prochaine tuile cliquée s’y affichera aussi, de temps en temps. Maj+clic fait de même.</translation>
    </message>
    <message>
        <source>A new material</source>
        <translation>Un nouveau matériau</translation>
    </message>
    <message>
        <source>The art of “%1”</source>
        <translation>Les images de « %1 »</translation>
    </message>
    <message>
        <source>Plain tiles only</source>
        <translation>De simples tuiles</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Largeur tuile</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Hauteur tuile</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Use as</source>
        <translation>&amp;Utiliser comme</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Disposition</translation>
    </message>
    <message>
        <source>The tiles go to the Paint panel, to be placed by hand.</source>
        <translation>Les tuiles vont dans le panneau Peinture, pour être placées à la main.</translation>
    </message>
    <message>
        <source>Click the tile that belongs there. To stop correcting, click beside the shape.</source>
        <translation>Cliquez sur la tuile qui va là. Pour arrêter de corriger, cliquez à côté de la forme.</translation>
    </message>
    <message>
        <source>There is no tile there. Click the layout’s top left tile on the sheet.</source>
        <translation>Il n’y a pas de tuile là. Cliquez sur la tuile en haut à gauche de la disposition, sur la planche.</translation>
    </message>
    <message>
        <source>To correct a tile, click it on the shape. To move the layout, click its top left tile on the sheet.</source>
        <translation>Pour corriger une tuile, cliquez dessus sur la forme. Pour déplacer la disposition, cliquez sur sa tuile en haut à gauche sur la planche.</translation>
    </message>
    <message>
        <source>This case has no tile of its own, and is made from others.</source>
        <translation>Ce cas n’a pas de tuile propre, et est composé à partir d’autres.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>A variant with more weight is chosen more often.</source>
        <translation>Une variante de plus grand poids est choisie plus souvent.</translation>
    </message>
    <message>
        <source>Weight </source>
        <translation>Poids </translation>
    </message>
    <message>
        <source>Remove this tile</source>
        <translation>Retirer cette tuile</translation>
    </message>
    <message>
        <source>&amp;Mirror the Left Side</source>
        <translation>&amp;Refléter le côté gauche</translation>
    </message>
    <message>
        <source>For a sheet that has only left edges: the right side shows them flipped.</source>
        <translation>Pour une planche qui n’a que des bords gauches&#xa0;: le côté droit les montre retournés.</translation>
    </message>
    <message>
        <source>Edit Art: %1</source>
        <translation>Modifier les images&#xa0;: %1</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Telle qu’elle est</translation>
    </message>
    <message>
        <source>To correct a tile, click it on the shape. To begin again, choose a layout.</source>
        <translation>Pour corriger une tuile, cliquez dessus sur la forme. Pour recommencer, choisissez une disposition.</translation>
    </message>
</context>
<context>
    <name>jw::panels::SheetFeature</name>
    <message>
        <source>Materials and levels</source>
        <translation>Matériaux et niveaux</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Matériaux</translation>
    </message>
    <message>
        <source>Add Sheet…</source>
        <translation>Ajouter une planche…</translation>
    </message>
    <message>
        <source>Makes a material, or plain tiles, of an image of tiles.</source>
        <translation>Fait un matériau, ou de simples tuiles, d’une image de tuiles.</translation>
    </message>
    <message>
        <source>Learn from Example</source>
        <translation>Apprendre par l’exemple</translation>
    </message>
    <message>
        <source>Gives a material the rules that a layer of tiles shows.</source>
        <translation>Donne à un matériau les règles que montre un calque de tuiles.</translation>
    </message>
    <message>
        <source>Save Materials…</source>
        <translation>Enregistrer les matériaux…</translation>
    </message>
    <message>
        <source>Writes the selected materials, or all, with their rules to a file for other levels.</source>
        <translation>Écrit les matériaux sélectionnés, ou tous, avec leurs règles dans un fichier pour d’autres niveaux.</translation>
    </message>
    <message>
        <source>Load Materials…</source>
        <translation>Charger des matériaux…</translation>
    </message>
    <message>
        <source>Adds the materials of a file or of another level.</source>
        <translation>Ajoute les matériaux d’un fichier ou d’un autre niveau.</translation>
    </message>
    <message>
        <source>Add Sheet</source>
        <translation>Ajouter une planche</translation>
    </message>
    <message>
        <source>Add sheet</source>
        <translation>Ajouter une planche</translation>
    </message>
    <message>
        <source>There is no example yet. Place some tiles by hand, or import a map.</source>
        <translation>Il n’y a pas encore d’exemple. Placez des tuiles à la main, ou importez une carte.</translation>
    </message>
    <message>
        <source>The layer to learn from:</source>
        <translation>Le calque dont apprendre :</translation>
    </message>
    <message>
        <source>Learn from example</source>
        <translation>Apprendre par l’exemple</translation>
    </message>
    <message>
        <source>That layer has no tile that a rule could show.</source>
        <translation>Ce calque n’a aucune tuile qu’une règle puisse montrer.</translation>
    </message>
    <message numerus="yes">
        <source>Learnt %n rule(s).</source>
        <translation>
            <numerusform>%n règle apprise.</numerusform>
            <numerusform>%n règles apprises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Materials</source>
        <translation>Enregistrer les matériaux</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n material(s).</source>
        <translation>
            <numerusform>%n matériau enregistré.</numerusform>
            <numerusform>%n matériaux enregistrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Load Materials</source>
        <translation>Charger des matériaux</translation>
    </message>
    <message>
        <source>“%1” has no materials.</source>
        <translation>« %1 » n’a pas de matériaux.</translation>
    </message>
    <message>
        <source>Load materials</source>
        <translation>Charger des matériaux</translation>
    </message>
    <message>
        <source>Edit Art…</source>
        <translation>Modifier les images…</translation>
    </message>
    <message>
        <source>Corrects which tiles of its sheet the selected material shows.</source>
        <translation>Corrige les tuiles de sa planche que montre le matériau sélectionné.</translation>
    </message>
    <message>
        <source>Edit art</source>
        <translation>Modifier les images</translation>
    </message>
</context>
<context>
    <name>jw::panels::SlotList</name>
    <message>
        <source>Listen: %1</source>
        <translation>Écouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Intégré</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2 %</translation>
    </message>
    <message>
        <source>%1 (project)</source>
        <translation>%1 (projet)</translation>
    </message>
</context>
<context>
    <name>jw::panels::SpriteFeature</name>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Add Image…</source>
        <translation>Ajouter une image…</translation>
    </message>
    <message>
        <source>Add Image</source>
        <translation>Ajouter une image</translation>
    </message>
    <message>
        <source>Choose Atlas Region…</source>
        <translation>Choisir une région d’atlas…</translation>
    </message>
    <message>
        <source>Player Animations…</source>
        <translation>Animations du joueur…</translation>
    </message>
    <message>
        <source>Chooses the player’s pictures for standing, walking, jumping and falling.</source>
        <translation>Choisit les images du joueur pour le repos, la marche, le saut et la chute.</translation>
    </message>
    <message>
        <source>Trace Outline</source>
        <translation>Tracer le contour</translation>
    </message>
    <message>
        <source>Gives the sprite a body in the shape of its opaque pixels.</source>
        <translation>Donne au sprite un corps à la forme de ses pixels opaques.</translation>
    </message>
    <message>
        <source>Locate Missing Images…</source>
        <translation>Localiser les images manquantes…</translation>
    </message>
    <message>
        <source>Asks where one image is now, and relinks all that moved with it.</source>
        <translation>Demande où se trouve une image, et relie toutes celles déplacées avec elle.</translation>
    </message>
    <message>
        <source>No image is missing.</source>
        <translation>Aucune image ne manque.</translation>
    </message>
    <message>
        <source>Locate images</source>
        <translation>Localiser les images</translation>
    </message>
    <message>
        <source>Pack Folder into Atlas…</source>
        <translation>Assembler un dossier en atlas…</translation>
    </message>
    <message>
        <source>Packs a folder of images into the pages of a libGDX atlas.</source>
        <translation>Assemble un dossier d’images dans les pages d’un atlas libGDX.</translation>
    </message>
    <message>
        <source>Choose atlas region</source>
        <translation>Choisir une région d’atlas</translation>
    </message>
    <message>
        <source>Set player animations</source>
        <translation>Définir les animations du joueur</translation>
    </message>
    <message>
        <source>Trace outline</source>
        <translation>Tracer le contour</translation>
    </message>
    <message>
        <source>The picture has no opaque pixels to trace.</source>
        <translation>L’image n’a aucun pixel opaque à détourer.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localiser %1</translation>
    </message>
    <message>
        <source>Folder to Pack</source>
        <translation>Dossier à assembler</translation>
    </message>
    <message>
        <source>Save Atlas</source>
        <translation>Enregistrer l’atlas</translation>
    </message>
    <message>
        <source>libGDX atlases</source>
        <translation>Atlas libGDX</translation>
    </message>
    <message>
        <source>Packing images…</source>
        <translation>Assemblage des images…</translation>
    </message>
    <message numerus="yes">
        <source>Packed %n page(s). Drop the atlas on the canvas to use it.</source>
        <translation>
            <numerusform>%n page assemblée. Déposez l’atlas sur le canevas pour l’utiliser.</numerusform>
            <numerusform>%n pages assemblées. Déposez l’atlas sur le canevas pour l’utiliser.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts an image or an atlas region on the selected objects, or in the view.</source>
        <translation>Met une image ou une région d’atlas sur les objets sélectionnés, ou dans la vue.</translation>
    </message>
    <message>
        <source>Pick Frames…</source>
        <translation>Choisir les images…</translation>
    </message>
    <message>
        <source>Shows the sprite’s sheet, to choose the frames that play.</source>
        <translation>Montre la planche du sprite, pour choisir les images jouées.</translation>
    </message>
    <message>
        <source>Shows the regions of the sprite’s atlas, or its Aseprite tags, to choose from.</source>
        <translation>Montre les régions de l’atlas du sprite, ou ses étiquettes Aseprite, pour en choisir une.</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>Dress with image</source>
        <translation>Habiller d’une image</translation>
    </message>
    <message>
        <source>Pick frames</source>
        <translation>Choisir les images</translation>
    </message>
    <message>
        <source>Use for All of Its Sort</source>
        <translation>Utiliser pour tous ses semblables</translation>
    </message>
    <message>
        <source>Makes the picture on this pickup, key or the like the look of every one, in the whole project.</source>
        <translation>Fait de l’image de ce bonus, de cette clé ou d’un objet semblable l’aspect de tous, dans tout le projet.</translation>
    </message>
</context>
<context>
    <name>jw::panels::ThemeFeature</name>
    <message>
        <source>Sounds and Looks</source>
        <translation>Sons et aspects</translation>
    </message>
</context>
<context>
    <name>jw::panels::ThemePanel</name>
    <message>
        <source>Sounds and Looks</source>
        <translation>Sons et aspects</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspects</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Asks for a file. Several effects take turns. You can also drop files on a row.</source>
        <translation>Demande un fichier. Plusieurs effets sont joués à tour de rôle. Vous pouvez aussi déposer des fichiers sur une ligne.</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Rendre muet</translation>
    </message>
    <message>
        <source>Plays nothing for this.</source>
        <translation>Ne joue rien pour ceci.</translation>
    </message>
    <message>
        <source>Silence: %1</source>
        <translation>Rendre muet&#xa0;: %1</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Shows the picture’s scale, frames and crop in the inspector.</source>
        <translation>Affiche l’échelle, les images d’animation et le recadrage dans l’inspecteur.</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Intégré</translation>
    </message>
    <message>
        <source>Goes back to Jumpwright’s own.</source>
        <translation>Revient à celui de Jumpwright.</translation>
    </message>
    <message>
        <source>Use the built-in: %1</source>
        <translation>Utiliser l’intégré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>How loud this sound is in the game.</source>
        <translation>Le volume de ce son dans le jeu.</translation>
    </message>
    <message>
        <source>Share with the Project</source>
        <translation>Partager avec le projet</translation>
    </message>
    <message>
        <source>Gives it to every level that has none of its own.</source>
        <translation>Le donne à chaque niveau qui n’a pas le sien.</translation>
    </message>
    <message>
        <source>Use the Project’s</source>
        <translation>Reprendre du projet</translation>
    </message>
    <message>
        <source>Gives up this level’s own.</source>
        <translation>Abandonne celui de ce niveau.</translation>
    </message>
    <message>
        <source>Remove from the Project</source>
        <translation>Retirer du projet</translation>
    </message>
    <message>
        <source>Takes it from every level that has none of its own.</source>
        <translation>Le retire de chaque niveau qui n’a pas le sien.</translation>
    </message>
    <message>
        <source>Choose a sound: %1</source>
        <translation>Choisir un son&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose a look: %1</source>
        <translation>Choisir un aspect&#xa0;: %1</translation>
    </message>
    <message>
        <source>Set the volume: %1</source>
        <translation>Régler le volume&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>jw::panels::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Its pictures are missing.</source>
        <translation>Ses images manquent.</translation>
    </message>
</context>
<context>
    <name>jw::panels::TileShapeView</name>
    <message>
        <source>Collision shapes</source>
        <translation>Formes de collision</translation>
    </message>
</context>
<context>
    <name>jw::panels::TilesetDialog</name>
    <message>
        <source>Add &amp;Frames</source>
        <translation>Ajouter des &amp;images</translation>
    </message>
    <message>
        <source>Edit Tileset</source>
        <translation>Modifier le jeu de tuiles</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Drag over several tiles to change them together. Shapes count in a tile layer that is solid.</source>
        <translation>Glissez sur plusieurs tuiles pour les modifier ensemble. Les formes comptent dans un calque de tuiles solide.</translation>
    </message>
    <message>
        <source>Its own values</source>
        <translation>Ses propres valeurs</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>Agit comme</translation>
    </message>
    <message>
        <source>What the chosen shape does in play.</source>
        <translation>Ce que fait en jeu la forme choisie.</translation>
    </message>
    <message>
        <source>Drag a box, or click a polygon&apos;s corners and close it. Drag a corner, or the dot on a side. A right click removes a corner or a shape.</source>
        <translation>Tracez une boîte, ou cliquez les coins d’un polygone et fermez-le. Glissez un coin, ou le point sur un côté. Un clic droit retire un coin ou une forme.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Durée de l’image</translation>
    </message>
    <message>
        <source>How long the chosen frames show; with none chosen, all.</source>
        <translation>Combien de temps s’affichent les images choisies ; sans choix, toutes.</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Remove the chosen frames, or else the last</source>
        <translation>Retirer les images choisies, ou sinon la dernière</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>While this is pressed, the tiles that you choose become frames.</source>
        <translation>Tant que ce bouton est enfoncé, les tuiles choisies deviennent des images.</translation>
    </message>
    <message>
        <source>Collision of tile %1</source>
        <translation>Collision de la tuile %1</translation>
    </message>
    <message>
        <source>Collision of tile %1 and %2 more</source>
        <translation>Collision de la tuile %1 et de %2 autres</translation>
    </message>
    <message>
        <source>Tile %1, %2 ms</source>
        <translation>Tuile %1, %2 ms</translation>
    </message>
</context>
<context>
    <name>jw::panels::WorldMap</name>
    <message>
        <source>World map</source>
        <translation>Carte du monde</translation>
    </message>
    <message>
        <source>Let go to join the two doors.</source>
        <translation>Relâchez pour relier les deux portes.</translation>
    </message>
    <message>
        <source>Let go to add a door here, and join it.</source>
        <translation>Relâchez pour ajouter une porte ici et la relier.</translation>
    </message>
    <message>
        <source>Drag to a door, or to a place in a level.</source>
        <translation>Glissez vers une porte, ou vers un endroit d’un niveau.</translation>
    </message>
    <message>
        <source>Door “%1”: drag it to another door, or into a level, to join them.</source>
        <translation>Porte «&#xa0;%1&#xa0;»&#xa0;: glissez-la vers une autre porte ou dans un niveau pour les relier.</translation>
    </message>
    <message>
        <source>%1: drag to arrange, double-click to edit.</source>
        <translation>%1&#xa0;: glissez pour disposer, double-cliquez pour modifier.</translation>
    </message>
    <message>
        <source>Drag to pan, and scroll to zoom.</source>
        <translation>Glissez pour déplacer la vue, et faites défiler pour zoomer.</translation>
    </message>
    <message>
        <source>Arrange Levels</source>
        <translation>Disposer les niveaux</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Attempts</name>
    <message>
        <source>Inexact attempt</source>
        <translation>Essai inexact</translation>
    </message>
    <message>
        <source>A colour for each</source>
        <translation>Une couleur chacun</translation>
    </message>
</context>
<context>
    <name>jw::playtest::AttemptsPanel</name>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Stopped in %1</source>
        <translation>Arrêté dans %1</translation>
    </message>
    <message>
        <source>Inexact: %1</source>
        <translation>Inexact&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Of another game</source>
        <translation>D’un autre jeu</translation>
    </message>
    <message>
        <source>Of another version</source>
        <translation>D’une autre version</translation>
    </message>
    <message>
        <source>Does not replay</source>
        <translation>Ne se rejoue pas</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Relecture…</translation>
    </message>
    <message>
        <source>A player of your published game can choose Save my attempt, and send you the file. Drop such files on this window to see where they went and where they died.</source>
        <translation>Un joueur de votre jeu publié peut choisir «&#xa0;Enregistrer l’essai&#xa0;» et vous envoyer le fichier. Déposez ces fichiers sur cette fenêtre pour voir où les joueurs sont allés et où ils sont morts.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Replays the attempt, with the timeline.</source>
        <translation>Rejoue l’essai, avec la chronologie.</translation>
    </message>
    <message>
        <source>Keep…</source>
        <translation>Conserver…</translation>
    </message>
    <message>
        <source>Stores the attempt as a run. It must begin at the start, and not in a saved game.</source>
        <translation>Conserve l’essai comme partie. Il doit commencer au départ, et non depuis une sauvegarde.</translation>
    </message>
    <message>
        <source>Show Anyway</source>
        <translation>Afficher quand même</translation>
    </message>
    <message>
        <source>Replays its inputs in the levels as they are. That is not what the player saw.</source>
        <translation>Rejoue ses commandes dans les niveaux actuels. Ce n’est pas ce que le joueur a vu.</translation>
    </message>
    <message>
        <source>Clear this attempt</source>
        <translation>Effacer cet essai</translation>
    </message>
    <message>
        <source>Clear all attempts</source>
        <translation>Effacer tous les essais</translation>
    </message>
    <message>
        <source>Open &amp;Attempts…</source>
        <translation>Ouvrir des e&amp;ssais de joueurs…</translation>
    </message>
    <message>
        <source>Draws the trails and deaths in the files that players have sent.</source>
        <translation>Dessine les traces et les morts des fichiers envoyés par les joueurs.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Essais de joueurs</translation>
    </message>
    <message>
        <source>Double-click an attempt to see where it ended.</source>
        <translation>Double-cliquez sur un essai pour voir où il s’est terminé.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Morts</translation>
    </message>
    <message>
        <source>This attempt cannot be read. %1</source>
        <translation>Cet essai est illisible. %1</translation>
    </message>
    <message>
        <source>“%1” cannot be replayed. %2</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être rejoué. %2</translation>
    </message>
    <message>
        <source>Edited since this was played: %1. The trail is the player&apos;s own; Watch plays the edited level.</source>
        <translation>Modifié depuis cet essai&#xa0;: %1. La trace est celle du joueur&#xa0;; «&#xa0;Voir&#xa0;» joue le niveau modifié.</translation>
    </message>
    <message>
        <source>“%1” was played in another version of %2, so it cannot be replayed exactly.</source>
        <translation>«&#xa0;%1&#xa0;» a été joué dans une autre version de %2, et ne peut donc pas être rejoué exactement.</translation>
    </message>
    <message>
        <source>“%1” was played in another version of the game: the level that it begins in is gone or cannot be read. These differ: %2.</source>
        <translation>«&#xa0;%1&#xa0;» a été joué dans une autre version du jeu&#xa0;: le niveau où il commence a disparu ou est illisible. Différences&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” does not end as it did for the player. It was altered, or saved by another version of Jumpwright.</source>
        <translation>«&#xa0;%1&#xa0;» ne se termine pas comme pour le joueur. Il a été altéré, ou enregistré par une autre version de Jumpwright.</translation>
    </message>
    <message>
        <source>“%1” is from another game. Open its project or level, and it is replayed there.</source>
        <translation>«&#xa0;%1&#xa0;» vient d’un autre jeu. Ouvrez son projet ou son niveau pour qu’il y soit rejoué.</translation>
    </message>
    <message>
        <source>Open Attempts</source>
        <translation>Ouvrir des essais de joueurs</translation>
    </message>
</context>
<context>
    <name>jw::playtest::DifficultyCurve</name>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Clear rates over the project&apos;s levels</source>
        <translation>Taux de réussite dans les niveaux du projet</translation>
    </message>
</context>
<context>
    <name>jw::playtest::DifficultyPanel</name>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Rate &amp;Difficulty</source>
        <translation>Évaluer la &amp;difficulté</translation>
    </message>
    <message>
        <source>Has simulated beginners, average players and experts play the route.</source>
        <translation>Fait jouer le parcours à des débutants, des joueurs moyens et des experts simulés.</translation>
    </message>
    <message>
        <source>The players are trying the level…</source>
        <translation>Les joueurs essaient le niveau…</translation>
    </message>
    <message>
        <source>The players are trying the project…</source>
        <translation>Les joueurs essaient le projet…</translation>
    </message>
    <message>
        <source>There is no curve: no route through the project was rated.</source>
        <translation>Pas de courbe&#xa0;: aucun parcours à travers le projet n’a été évalué.</translation>
    </message>
    <message>
        <source>Of %1 simulated players of each skill, these win without a death. It is only a model.</source>
        <translation>Sur %1 joueurs simulés de chaque catégorie, voici ceux qui gagnent sans mourir. Ce n’est qu’un modèle.</translation>
    </message>
    <message>
        <source>The level has not been rated as it is now.</source>
        <translation>Le niveau n’a pas été évalué dans son état actuel.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Explanation</name>
    <message>
        <source>Last chance</source>
        <translation>Dernière chance</translation>
    </message>
    <message>
        <source>The last chance to get out is %1 s in.</source>
        <translation>La dernière chance d’en sortir est à %1 s.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::GamePreferences</name>
    <message>
        <source>Press the key to use in the game.</source>
        <translation>Appuyez sur la touche à utiliser dans le jeu.</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <translation>Touches par défaut</translation>
    </message>
    <message>
        <source>Goes back to the game’s usual keys.</source>
        <translation>Revient aux touches habituelles du jeu.</translation>
    </message>
    <message>
        <source>Multisampling (MSAA)</source>
        <translation>Multi-échantillonnage (MSAA)</translation>
    </message>
    <message>
        <source>Smoother edges from the next Play on. Slow without a graphics card.</source>
        <translation>Des bords plus lisses dès la prochaine partie. Lent sans carte graphique.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
</context>
<context>
    <name>jw::playtest::GameProver</name>
    <message>
        <source>Not reached before the search met its limits.</source>
        <translation>Non atteint dans les limites de la recherche.</translation>
    </message>
    <message>
        <source>No way into this level was found.</source>
        <translation>Aucun accès à ce niveau n’a été trouvé.</translation>
    </message>
    <message>
        <source>It opens as number %1.</source>
        <translation>Il s’ouvre en position %1.</translation>
    </message>
    <message>
        <source>It opens as number %1, with: %2.</source>
        <translation>Il s’ouvre en position %1, avec&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It gives: %1.</source>
        <translation>Il donne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It can be entered without the means to leave.</source>
        <translation>On peut y entrer sans avoir de quoi en sortir.</translation>
    </message>
    <message>
        <source>No way out was found before the search met its limits.</source>
        <translation>Aucune sortie n’a été trouvée dans les limites de la recherche.</translation>
    </message>
    <message>
        <source>The project can be won in %1 s.</source>
        <translation>Le projet peut être gagné en %1 s.</translation>
    </message>
    <message>
        <source>The project has no goal that ends it.</source>
        <translation>Le projet n’a pas d’arrivée qui le termine.</translation>
    </message>
    <message>
        <source>Not reached: %1.</source>
        <translation>Non atteints&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Dead ends: %1.</source>
        <translation>Impasses&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The search met its limits before it had tried everything.</source>
        <translation>La recherche a atteint ses limites avant d’avoir tout essayé.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>La recherche a été annulée.</translation>
    </message>
    <message>
        <source>Proving the project…</source>
        <translation>Preuve du projet en cours…</translation>
    </message>
    <message>
        <source>The project cannot be searched. %1</source>
        <translation>La recherche est impossible dans ce projet. %1</translation>
    </message>
    <message>
        <source>Searching for a win that never touches &quot;%1&quot;…</source>
        <translation>Recherche d’une victoire sans toucher «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>The game cannot be searched. %1</source>
        <translation>La recherche est impossible dans ce jeu. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be skipped. The trail shows how.</source>
        <translation>On peut éviter «&#xa0;%1&#xa0;». La trace montre comment.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be skipped by dying on the way. The trail shows how.</source>
        <translation>On peut éviter «&#xa0;%1&#xa0;» en mourant en chemin. La trace montre comment.</translation>
    </message>
    <message>
        <source>No win without &quot;%1&quot; was found: the search ran out of moves to try.</source>
        <translation>Aucune victoire sans «&#xa0;%1&#xa0;» n’a été trouvée&#xa0;: la recherche a épuisé les mouvements à essayer.</translation>
    </message>
    <message>
        <source>No win without &quot;%1&quot; was found before the search met its limits.</source>
        <translation>Aucune victoire sans «&#xa0;%1&#xa0;» n’a été trouvée dans les limites de la recherche.</translation>
    </message>
    <message>
        <source>No route through the project was found. The search is stuck in %1.</source>
        <translation>Aucun parcours à travers le projet n’a été trouvé. La recherche est bloquée dans %1.</translation>
    </message>
    <message>
        <source>No route through the project was found before the search met its limits, in %1.</source>
        <translation>Aucun parcours à travers le projet n’a été trouvé avant que la recherche n’atteigne ses limites, dans %1.</translation>
    </message>
    <message>
        <source>No chain of doors leads from the start to a goal that ends the project.</source>
        <translation>Aucune suite de portes ne mène du départ à une arrivée qui termine le projet.</translation>
    </message>
    <message>
        <source>A door in %1 has not been led anywhere.</source>
        <translation>Une porte de %1 ne mène encore nulle part.</translation>
    </message>
    <message>
        <source>The world map shows how the levels are joined.</source>
        <translation>La carte du monde montre comment les niveaux sont reliés.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::JumpArcsView</name>
    <message>
        <source>Jump Arcs</source>
        <translation>Arcs de saut</translation>
    </message>
    <message>
        <source>Shows where each kind of jump from a ledge lands, and by how much a gap is cleared.</source>
        <translation>Montre où atterrit chaque type de saut depuis une corniche, et avec quelle marge un vide est franchi.</translation>
    </message>
    <message>
        <source>No ledge below</source>
        <translation>Aucune corniche dessous</translation>
    </message>
    <message>
        <source>%1 m short</source>
        <translation>Trop court de %1 m</translation>
    </message>
    <message numerus="yes">
        <source>%1 m to spare, %n tick(s)</source>
        <translation>
            <numerusform>%1 m de marge, %n tick</numerusform>
            <numerusform>%1 m de marge, %n ticks</numerusform>
        </translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>Tapped</source>
        <translation>Bref</translation>
    </message>
    <message>
        <source>Point at a ledge to see its jumps. Click to pin them while you edit, and again to let go. Shift adds the dash.</source>
        <translation>Pointez une corniche pour voir ses sauts. Cliquez pour les épingler pendant l’édition, et à nouveau pour les libérer. Maj ajoute la ruée.</translation>
    </message>
    <message>
        <source>With the dash: %1</source>
        <translation>Avec la ruée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Dashing</source>
        <translation>Ruée</translation>
    </message>
</context>
<context>
    <name>jw::playtest::KeepRunDialog</name>
    <message>
        <source>&amp;Within:</source>
        <translation>&amp;En moins de&#xa0;:</translation>
    </message>
    <message>
        <source>Keep This Run</source>
        <translation>Conserver cette partie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What the run is called in the Runs panel and in test reports.</source>
        <translation>Le nom de la partie dans le panneau Parties et dans les rapports de test.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>The run fails when its inputs no longer lead to this.</source>
        <translation>La partie échoue si ses entrées ne mènent plus à cette issue.</translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>The run fails when it misses a ticked pickup.</source>
        <translation>La partie échoue si elle manque un bonus coché.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Temps limite</translation>
    </message>
    <message>
        <source>The run fails when it takes longer than this.</source>
        <translation>La partie échoue si elle dure plus longtemps.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>Atteindre l’arrivée</translation>
    </message>
    <message>
        <source>End in a death</source>
        <translation>Finir par une mort</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Rester en vie</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>It &amp;must:</source>
        <translation>Elle &amp;doit&#xa0;:</translation>
    </message>
    <message>
        <source>And &amp;collect:</source>
        <translation>Et &amp;ramasser&#xa0;:</translation>
    </message>
    <message>
        <source>Keep Run</source>
        <translation>Conserver la partie</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, dans %2</translation>
    </message>
</context>
<context>
    <name>jw::playtest::KeyField</name>
    <message>
        <source>Press a key</source>
        <translation>Appuyez sur une touche</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Legend</name>
    <message>
        <source>Route</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Exploration</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Essais de joueurs</translation>
    </message>
    <message>
        <source>Jump arcs</source>
        <translation>Arcs de saut</translation>
    </message>
    <message>
        <source>Wires and paths</source>
        <translation>Fils et trajets</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
</context>
<context>
    <name>jw::playtest::LegendChip</name>
    <message>
        <source>Click to show or hide this on the canvas.</source>
        <translation>Cliquez pour l’afficher ou le masquer sur le canevas.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::MendBar</name>
    <message>
        <source>Searching for mends</source>
        <translation>Recherche de corrections</translation>
    </message>
    <message>
        <source>Takes the offers away.</source>
        <translation>Retire les propositions.</translation>
    </message>
    <message>
        <source>Hide the offers</source>
        <translation>Masquer les propositions</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>Appliquer %1</translation>
    </message>
    <message>
        <source>Makes this change, as one undo step.</source>
        <translation>Fait cette modification, en une seule étape annulable.</translation>
    </message>
    <message>
        <source>No route was found for this player, but a stronger one wins.</source>
        <translation>Aucun parcours n’a été trouvé pour ce joueur, mais un joueur plus fort gagne.</translation>
    </message>
    <message>
        <source>Or leave the level as it is: %1</source>
        <translation>Ou laissez le niveau tel quel&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>jw::playtest::MendOffers</name>
    <message>
        <source>&amp;Mend</source>
        <translation>C&amp;orriger</translation>
    </message>
    <message>
        <source>Offers the smallest changes that give a route, a way out of a trap or a way to a pickup.</source>
        <translation>Propose les plus petites modifications qui donnent un parcours, une issue à une impasse ou un accès à un bonus.</translation>
    </message>
    <message>
        <source>Win with a Stronger P&amp;layer</source>
        <translation>Gagner avec un joueur plus &amp;fort</translation>
    </message>
    <message>
        <source>Raises the player&apos;s jump or speed by the least that wins this level.</source>
        <translation>Augmente le saut ou la vitesse du joueur du minimum qui permet de gagner ce niveau.</translation>
    </message>
    <message>
        <source>Searching for mends…</source>
        <translation>Recherche de corrections…</translation>
    </message>
    <message>
        <source>Each of these gives the level a route:</source>
        <translation>Chacune de ces corrections donne un parcours au niveau&#xa0;:</translation>
    </message>
    <message>
        <source>Each of these gives the trap a way out:</source>
        <translation>Chacune de ces corrections donne une issue à l’impasse&#xa0;:</translation>
    </message>
    <message>
        <source>Each of these brings &quot;%1&quot; within reach:</source>
        <translation>Chacune de ces corrections met «&#xa0;%1&#xa0;» à portée&#xa0;:</translation>
    </message>
    <message>
        <source>The search met its limits, so the level may need no mend.</source>
        <translation>La recherche a atteint ses limites&#xa0;: le niveau n’a peut-être pas besoin de correction.</translation>
    </message>
    <message>
        <source>No mend is needed: a route was found.</source>
        <translation>Aucune correction n’est nécessaire&#xa0;: un parcours a été trouvé.</translation>
    </message>
    <message>
        <source>No small change was found that helps.</source>
        <translation>Aucune petite modification utile n’a été trouvée.</translation>
    </message>
    <message>
        <source>No mend was found before the search met its limits.</source>
        <translation>Aucune correction n’a été trouvée dans les limites de la recherche.</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Win with a Stronger Player</source>
        <translation>Gagner avec un joueur plus fort</translation>
    </message>
</context>
<context>
    <name>jw::playtest::PlayActions</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Plays the level as it is now, from the start.</source>
        <translation>Joue le niveau dans son état actuel, depuis le début.</translation>
    </message>
    <message>
        <source>Play from H&amp;ere</source>
        <translation>Jouer d’&amp;ici</translation>
    </message>
    <message>
        <source>Starts at the cursor, without moving the player&apos;s start.</source>
        <translation>Démarre au pointeur, sans déplacer le départ du joueur.</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>Pauses, or goes on from the playhead.</source>
        <translation>Met en pause, ou reprend depuis la tête de lecture.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>Goes back to editing, and leaves the run on the canvas.</source>
        <translation>Revient à l’édition et laisse la partie sur le canevas.</translation>
    </message>
    <message>
        <source>Physics &amp;Overlay</source>
        <translation>Afficher la p&amp;hysique</translation>
    </message>
    <message>
        <source>In play, shows shapes, joints, contacts, bounding boxes, centres of mass and sleep.</source>
        <translation>En jeu, affiche les formes, liaisons, contacts, boîtes englobantes, centres de masse et corps endormis.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Recul d’un &amp;tick</translation>
    </message>
    <message>
        <source>Goes back one tick.</source>
        <translation>Recule d’un tick.</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>A&amp;vance d’un tick</translation>
    </message>
    <message>
        <source>Goes forward one tick.</source>
        <translation>Avance d’un tick.</translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation>Prendre la &amp;main</translation>
    </message>
    <message>
        <source>Plays on from the playhead, in place of the rest of the run.</source>
        <translation>Joue depuis la tête de lecture, en remplaçant la suite de la partie.</translation>
    </message>
    <message>
        <source>E&amp;dit Here</source>
        <translation>Mo&amp;difier ici</translation>
    </message>
    <message>
        <source>Stops, and brings the player&apos;s place into view. Each edit replays the run.</source>
        <translation>Arrête et montre la position du joueur. Chaque modification rejoue la partie.</translation>
    </message>
    <message>
        <source>&amp;Keep This Run…</source>
        <translation>&amp;Conserver cette partie…</translation>
    </message>
    <message>
        <source>&amp;Clear Trail</source>
        <translation>&amp;Effacer la trace</translation>
    </message>
    <message>
        <source>Takes the run off the canvas.</source>
        <translation>Retire la partie du canevas.</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Plus &amp;lent</translation>
    </message>
    <message>
        <source>Halves the speed of play.</source>
        <translation>Divise la vitesse de jeu par deux.</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>Plus ra&amp;pide</translation>
    </message>
    <message>
        <source>Doubles the speed of play.</source>
        <translation>Double la vitesse de jeu.</translation>
    </message>
    <message>
        <source>Edit the level and the run replays. %1 goes on from this tick.</source>
        <translation>Modifiez le niveau et la partie se rejoue. %1 reprend à ce tick.</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>Repre&amp;ndre</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Play the Pro&amp;ject</source>
        <translation>J&amp;ouer le projet</translation>
    </message>
    <message>
        <source>Plays the whole game from its first level, through its doors and goals.</source>
        <translation>Joue tout le jeu depuis son premier niveau, à travers ses portes et ses arrivées.</translation>
    </message>
    <message>
        <source>Show Lo&amp;gic</source>
        <translation>Afficher la lo&amp;gique</translation>
    </message>
    <message>
        <source>In play, shows triggers, speakers, logic gates and wires, and lights those that are on.</source>
        <translation>En jeu, montre les déclencheurs, haut-parleurs, portes logiques et fils, et éclaire ceux qui sont actifs.</translation>
    </message>
    <message>
        <source>Play from Here starts with this ability, as if it had been found earlier in the game.</source>
        <translation>«&#xa0;Jouer d’ici&#xa0;» commence avec cette capacité, comme si elle avait été trouvée plus tôt dans le jeu.</translation>
    </message>
    <message>
        <source>Abilities for Play from Here</source>
        <translation>Capacités pour «&#xa0;Jouer d’ici&#xa0;»</translation>
    </message>
    <message>
        <source>Stores the run as a test, in the level or the project where it began.</source>
        <translation>Enregistre la partie comme test, dans le niveau ou le projet où elle a commencé.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Playback</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>The level cannot be played until %n error(s) in it are mended.</source>
        <translation>
            <numerusform>Le niveau ne peut pas être joué tant qu’il reste %n erreur à corriger.</numerusform>
            <numerusform>Le niveau ne peut pas être joué tant qu’il reste %n erreurs à corriger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaying your inputs in the changed level…</source>
        <translation>Relecture de vos entrées dans le niveau modifié…</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Rewinding</source>
        <translation>Rembobinage</translation>
    </message>
    <message>
        <source>End of the run</source>
        <translation>Fin de la partie</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Relecture</translation>
    </message>
    <message>
        <source>Move or jump to take over</source>
        <translation>Bougez ou sautez pour prendre la main</translation>
    </message>
    <message>
        <source>Hold %1 to rewind</source>
        <translation>Maintenez %1 pour rembobiner</translation>
    </message>
    <message>
        <source>Esc stops</source>
        <translation>Échap arrête</translation>
    </message>
    <message>
        <source>%1 plays again</source>
        <translation>%1 rejoue</translation>
    </message>
    <message>
        <source>%1 plays the next level</source>
        <translation>%1 lance le niveau suivant</translation>
    </message>
    <message>
        <source>%1 keeps this run</source>
        <translation>%1 conserve cette partie</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>%1 reprend</translation>
    </message>
    <message>
        <source>%1 takes over</source>
        <translation>%1 prend la main</translation>
    </message>
    <message>
        <source>%1 edits from here</source>
        <translation>%1 modifie d’ici</translation>
    </message>
    <message>
        <source>%1 and %2 run</source>
        <translation>%1 et %2 font courir</translation>
    </message>
    <message>
        <source>%1 jumps</source>
        <translation>%1 fait sauter</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 met en pause</translation>
    </message>
    <message>
        <source>This door leads nowhere</source>
        <translation>Cette porte ne mène nulle part</translation>
    </message>
    <message>
        <source>The game cannot start. %1</source>
        <translation>Le jeu ne peut pas démarrer. %1</translation>
    </message>
    <message>
        <source>The player cannot go on. %1</source>
        <translation>Le joueur ne peut pas continuer. %1</translation>
    </message>
</context>
<context>
    <name>jw::playtest::ProofBadge</name>
    <message>
        <source>The level cannot be searched while it has an error: %1</source>
        <translation>Pas de recherche tant que le niveau a une erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Searching for a route…</source>
        <translation>Recherche d’un parcours…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>La recherche a été annulée.</translation>
    </message>
    <message>
        <source>The level has not been searched as it is now.</source>
        <translation>Aucune recherche n’a été faite sur le niveau dans son état actuel.</translation>
    </message>
    <message>
        <source>Beatable in %1 s.</source>
        <translation>Faisable en %1 s.</translation>
    </message>
    <message>
        <source>One jump at least is frame-perfect.</source>
        <translation>Au moins un saut se joue au tick près.</translation>
    </message>
    <message>
        <source>Every jump is forgiving.</source>
        <translation>Tous les sauts sont tolérants.</translation>
    </message>
    <message numerus="yes">
        <source>The tightest jump has %n tick(s) in which to take off.</source>
        <translation>
            <numerusform>Le saut le plus serré laisse %n tick pour décoller.</numerusform>
            <numerusform>Le saut le plus serré laisse %n ticks pour décoller.</numerusform>
        </translation>
    </message>
    <message>
        <source>Surveying everywhere that the player can go…</source>
        <translation>Exploration de tous les endroits accessibles au joueur…</translation>
    </message>
    <message>
        <source>The survey was cancelled.</source>
        <translation>L’exploration a été annulée.</translation>
    </message>
    <message>
        <source>The survey is out of date.</source>
        <translation>L’exploration n’est plus à jour.</translation>
    </message>
    <message>
        <source>The survey ran out of time, so it is incomplete.</source>
        <translation>L’exploration a manqué de temps&#xa0;: elle est incomplète.</translation>
    </message>
    <message>
        <source>The survey ran out of memory, so it is incomplete.</source>
        <translation>L’exploration a manqué de mémoire&#xa0;: elle est incomplète.</translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s) found.</source>
        <translation>
            <numerusform>%n impasse trouvée.</numerusform>
            <numerusform>%n impasses trouvées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) not reached.</source>
        <translation>
            <numerusform>%n élément non atteint.</numerusform>
            <numerusform>%n éléments non atteints.</numerusform>
        </translation>
    </message>
    <message>
        <source>The survey reached everything and found no trap.</source>
        <translation>L’exploration a tout atteint et n’a trouvé aucune impasse.</translation>
    </message>
    <message>
        <source>Whether the level can be beaten</source>
        <translation>Indique si le niveau est faisable</translation>
    </message>
    <message>
        <source>Beatable</source>
        <translation>Faisable</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>No route found</source>
        <translation>Aucun parcours trouvé</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non vérifié</translation>
    </message>
    <message>
        <source>No way into this level was found, so the search began at its own start.</source>
        <translation>Aucun accès à ce niveau n’a été trouvé&#xa0;; la recherche a donc commencé à son propre départ.</translation>
    </message>
    <message>
        <source>The game first comes here with: %1.</source>
        <translation>Le jeu arrive ici pour la première fois avec&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It ends at a door, not at a goal: %1.</source>
        <translation>Il finit à une porte, non à une arrivée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A route needs a player, and a goal or a door that leads somewhere.</source>
        <translation>Un parcours demande un joueur, et une arrivée ou une porte qui mène quelque part.</translation>
    </message>
    <message>
        <source>Reaches a door</source>
        <translation>Mène à une porte</translation>
    </message>
</context>
<context>
    <name>jw::playtest::ProofBar</name>
    <message>
        <source>Progress of the search</source>
        <translation>Progression de la recherche</translation>
    </message>
    <message>
        <source>How much of the way to the goal the search has covered.</source>
        <translation>La part du trajet vers l’arrivée couverte par la recherche.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Prover</name>
    <message>
        <source>Frame-perfect</source>
        <translation>Au tick près</translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s)</source>
        <translation>
            <numerusform>%n tick</numerusform>
            <numerusform>%n ticks</numerusform>
        </translation>
    </message>
    <message>
        <source>Got this far</source>
        <translation>Arrivé jusqu’ici</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Non atteint</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>Accessible</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Tolérant</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Serré</translation>
    </message>
    <message>
        <source>Very tight</source>
        <translation>Très serré</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>&amp;Find Route</source>
        <translation>&amp;Trouver un parcours</translation>
    </message>
    <message>
        <source>Searches the real simulation for a way to the goal, and draws it.</source>
        <translation>Cherche un parcours jusqu’à l’arrivée dans la vraie simulation, et le dessine.</translation>
    </message>
    <message>
        <source>&amp;Survey</source>
        <translation>&amp;Explorer</translation>
    </message>
    <message>
        <source>Finds everywhere that the player can go, what is out of reach, and traps.</source>
        <translation>Trouve partout où le joueur peut aller, ce qui est hors d’atteinte et les impasses.</translation>
    </message>
    <message>
        <source>&amp;Cancel Search</source>
        <translation>&amp;Annuler la recherche</translation>
    </message>
    <message>
        <source>Stops the search or the survey.</source>
        <translation>Arrête la recherche ou l’exploration.</translation>
    </message>
    <message>
        <source>&amp;Hide Route and Survey</source>
        <translation>&amp;Masquer parcours et exploration</translation>
    </message>
    <message>
        <source>Takes the route and the survey off the canvas.</source>
        <translation>Retire le parcours et l’exploration du canevas.</translation>
    </message>
    <message>
        <source>Check While &amp;Editing</source>
        <translation>&amp;Vérifier pendant l’édition</translation>
    </message>
    <message>
        <source>Keeps the status bar&apos;s word on whether the level can be beaten up to date.</source>
        <translation>Tient à jour, dans la barre d’état, l’indication que le niveau est faisable ou non.</translation>
    </message>
    <message>
        <source>&amp;Watch Route</source>
        <translation>&amp;Regarder le parcours</translation>
    </message>
    <message>
        <source>Plays the route, or the furthest try. Move or jump at any moment to take over.</source>
        <translation>Joue le parcours, ou l’essai le plus avancé. Bougez ou sautez à tout moment pour prendre la main.</translation>
    </message>
    <message>
        <source>&amp;Keep Route as a Run…</source>
        <translation>&amp;Conserver le parcours comme partie…</translation>
    </message>
    <message>
        <source>The trail shows the way there. %1 replays it.</source>
        <translation>La trace montre comment y aller. %1 la rejoue.</translation>
    </message>
    <message>
        <source>Prove the &amp;Project</source>
        <translation>Prouver le &amp;projet</translation>
    </message>
    <message>
        <source>Searches through all doors for a win, and shows the order in which the levels open.</source>
        <translation>Cherche une victoire à travers toutes les portes, et montre l’ordre dans lequel les niveaux s’ouvrent.</translation>
    </message>
    <message>
        <source>Can This Be Sk&amp;ipped?</source>
        <translation>Peut-on l’év&amp;iter&#xa0;?</translation>
    </message>
    <message>
        <source>Searches for a win that never touches the selected object.</source>
        <translation>Cherche une victoire sans jamais toucher l’objet sélectionné.</translation>
    </message>
    <message>
        <source>Furthest try</source>
        <translation>Essai le plus avancé</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>À pied</translation>
    </message>
    <message>
        <source>Show Why It Is Stuck</source>
        <translation>Montrer pourquoi elle bloque</translation>
    </message>
    <message>
        <source>Opens the level that the search of the project got no further than, and searches that.</source>
        <translation>Ouvre le niveau que la recherche du projet n’a pas dépassé, et y cherche un parcours.</translation>
    </message>
    <message>
        <source>Stores the route as a test, in the level or the project where it begins.</source>
        <translation>Enregistre le parcours comme test, dans le niveau ou le projet où il commence.</translation>
    </message>
    <message>
        <source>Choose where this door leads, in the inspector.</source>
        <translation>Choisissez où mène cette porte, dans l’inspecteur.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::PublishAction</name>
    <message>
        <source>Pu&amp;blish…</source>
        <translation>Pu&amp;blier…</translation>
    </message>
    <message>
        <source>Makes a game of the project or the level that anyone can play, in a browser or on a desktop.</source>
        <translation>Fait du projet ou du niveau un jeu auquel tout le monde peut jouer, dans un navigateur ou sur ordinateur.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::PublishDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>Go &amp;There</source>
        <translation>&amp;Y aller</translation>
    </message>
    <message>
        <source>&amp;Allow These Folders</source>
        <translation>&amp;Autoriser ces dossiers</translation>
    </message>
    <message>
        <source>&amp;Open it in the browser</source>
        <translation>L’&amp;ouvrir dans le navigateur</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>&amp;Publier</translation>
    </message>
    <message>
        <source>The project “%1”</source>
        <translation>Le projet «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The level “%1”</source>
        <translation>Le niveau «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A folder, to play here or to put on a site</source>
        <translation>Un dossier, pour jouer ici ou le mettre sur un site</translation>
    </message>
    <message>
        <source>A .zip archive, to send or for itch.io</source>
        <translation>Une archive .zip, à envoyer ou pour itch.io</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>La recherche a été arrêtée.</translation>
    </message>
    <message>
        <source>The proof follows the checks.</source>
        <translation>La preuve suit les vérifications.</translation>
    </message>
    <message>
        <source>Publish to Archive</source>
        <translation>Publier dans une archive</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Archives</translation>
    </message>
    <message>
        <source>Publish to Folder</source>
        <translation>Publier dans un dossier</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>Empaquetage…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message numerus="yes">
        <source>The checks found %n error(s), so it cannot be published. An earlier export stays as it is.</source>
        <translation>
            <numerusform>Les vérifications ont trouvé %n erreur&#xa0;; la publication est donc impossible. Un export antérieur reste tel quel.</numerusform>
            <numerusform>Les vérifications ont trouvé %n erreurs&#xa0;; la publication est donc impossible. Un export antérieur reste tel quel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s).</source>
        <translation>
            <numerusform>%1 dans %n fichier.</numerusform>
            <numerusform>%1 dans %n fichiers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The checks found no error, and %n warning(s).</source>
        <translation>
            <numerusform>Les vérifications n’ont trouvé aucune erreur, et %n avertissement.</numerusform>
            <numerusform>Les vérifications n’ont trouvé aucune erreur, et %n avertissements.</numerusform>
        </translation>
    </message>
    <message>
        <source>The checks found nothing wrong.</source>
        <translation>Les vérifications n’ont rien trouvé d’anormal.</translation>
    </message>
    <message>
        <source>Not proven yet: searching for a win. You need not wait.</source>
        <translation>Pas encore prouvé&#xa0;: recherche d’une victoire. Inutile d’attendre.</translation>
    </message>
    <message>
        <source>Proven: it can be won in %1 s.</source>
        <translation>Prouvé&#xa0;: on peut gagner en %1 s.</translation>
    </message>
    <message>
        <source>Not proven. %1 You can publish it all the same, but players may be unable to win.</source>
        <translation>Non prouvé. %1 Vous pouvez publier quand même, mais les joueurs risquent de ne pas pouvoir gagner.</translation>
    </message>
    <message>
        <source>Choose where to publish the game.</source>
        <translation>Choisissez où publier le jeu.</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Publication…</translation>
    </message>
    <message>
        <source>It was not published. %1</source>
        <translation>Le jeu n’a pas été publié. %1</translation>
    </message>
    <message>
        <source>Published to %1</source>
        <translation>Publié dans %1</translation>
    </message>
    <message>
        <source>It could not be opened in a browser.</source>
        <translation>Il n’a pas pu être ouvert dans un navigateur.</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publier</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>Pa&amp;rcourir…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>What is published, with its unsaved changes.</source>
        <translation>Ce qui est publié, avec ses modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Whether the game is written as a folder or as one file.</source>
        <translation>Si le jeu est écrit comme un dossier ou comme un seul fichier.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>The folder or the archive to write.</source>
        <translation>Le dossier ou l’archive à écrire.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Parcourir</translation>
    </message>
    <message>
        <source>Chooses the destination.</source>
        <translation>Choisit la destination.</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Preuve</translation>
    </message>
    <message>
        <source>The search for a win is under way.</source>
        <translation>La recherche d’une victoire est en cours.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Gives up the search for a win.</source>
        <translation>Abandonne la recherche d’une victoire.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Click a line to see its place in the level.</source>
        <translation>Cliquez sur une ligne pour voir son emplacement dans le niveau.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Closes this dialog at the chosen problem.</source>
        <translation>Ferme cette fenêtre et va au problème choisi.</translation>
    </message>
    <message>
        <source>Allow these folders</source>
        <translation>Autoriser ces dossiers</translation>
    </message>
    <message>
        <source>Lets this game take files from the folders of those that are listed.</source>
        <translation>Autorise ce jeu à prendre des fichiers dans les dossiers de ceux qui sont listés.</translation>
    </message>
    <message>
        <source>Writes the game.</source>
        <translation>Écrit le jeu.</translation>
    </message>
    <message>
        <source>&amp;Destination:</source>
        <translation>&amp;Destination&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Jeu&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Write as:</source>
        <translation>É&amp;crire comme&#xa0;:</translation>
    </message>
    <message>
        <source>Any browser</source>
        <translation>Tout navigateur</translation>
    </message>
    <message>
        <source>Windows, as a program of its own</source>
        <translation>Windows, comme programme autonome</translation>
    </message>
    <message>
        <source>Linux, as a program of its own</source>
        <translation>Linux, comme programme autonome</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Un dossier</translation>
    </message>
    <message>
        <source>&amp;Open its folder</source>
        <translation>&amp;Ouvrir son dossier</translation>
    </message>
    <message>
        <source>Its folder could not be opened.</source>
        <translation>Son dossier n’a pas pu être ouvert.</translation>
    </message>
    <message>
        <source>Played in</source>
        <translation>Se joue dans</translation>
    </message>
    <message>
        <source>What the game runs on.</source>
        <translation>Ce sur quoi le jeu tourne.</translation>
    </message>
    <message>
        <source>Open when published</source>
        <translation>Ouvrir une fois publié</translation>
    </message>
    <message>
        <source>Shows the result once it is published.</source>
        <translation>Montre le résultat une fois publié.</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>Po&amp;ur&#xa0;:</translation>
    </message>
</context>
<context>
    <name>jw::playtest::RepairAction</name>
    <message>
        <source>&amp;Repair Run</source>
        <translation>&amp;Réparer la partie</translation>
    </message>
    <message>
        <source>Finds new inputs for a stored run that fails, so that it does again what it expects.</source>
        <translation>Cherche de nouvelles commandes pour une partie conservée qui échoue, afin qu’elle fasse à nouveau ce qu’elle attend.</translation>
    </message>
    <message>
        <source>Repair Run</source>
        <translation>Réparer la partie</translation>
    </message>
    <message>
        <source>“%1” is repaired. %2</source>
        <translation>« %1 » est réparée. %2</translation>
    </message>
    <message>
        <source>“%1” could not be repaired. %2</source>
        <translation>« %1 » n’a pas pu être réparée. %2</translation>
    </message>
</context>
<context>
    <name>jw::playtest::RunOverlay</name>
    <message>
        <source>Death &amp;Heat Map</source>
        <translation>Carte des mort&amp;s</translation>
    </message>
    <message>
        <source>Shows where the player has died in all playtests since the level was opened.</source>
        <translation>Montre où le joueur est mort dans tous les essais depuis l’ouverture du niveau.</translation>
    </message>
    <message>
        <source>Before the edits</source>
        <translation>Avant les modifications</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Cette partie</translation>
    </message>
</context>
<context>
    <name>jw::playtest::RunsPanel</name>
    <message>
        <source>Runs</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Play the level, then choose Keep This Run. Kept runs are replayed after every edit, and turn red when the level breaks them.</source>
        <translation>Jouez le niveau, puis choisissez Conserver cette partie. Les parties conservées sont rejouées après chaque modification et passent au rouge si le niveau les fait échouer.</translation>
    </message>
    <message>
        <source>Stored runs</source>
        <translation>Parties conservées</translation>
    </message>
    <message>
        <source>Double-click a run to see it on the canvas, at the tick where it goes wrong.</source>
        <translation>Double-cliquez sur une partie pour la voir sur le canevas, au tick où elle dévie.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Shows the run on the canvas, at the tick where it goes wrong.</source>
        <translation>Montre la partie sur le canevas, au tick où elle dévie.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Replays the run.</source>
        <translation>Rejoue la partie.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Défier</translation>
    </message>
    <message>
        <source>Plays the level beside the ghost of the run.</source>
        <translation>Joue le niveau aux côtés du fantôme de la partie.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Whether the level&apos;s stored runs still pass. Opens the Runs panel.</source>
        <translation>Indique si les parties conservées du niveau réussissent encore. Ouvre le panneau Parties.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Runs %1/%2</source>
        <translation>Parties %1/%2</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>Supprimer la partie</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>Finds new inputs for a run that fails. Click again to stop the search.</source>
        <translation>Cherche de nouvelles commandes pour une partie qui échoue. Cliquez à nouveau pour arrêter la recherche.</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>Réparation…</translation>
    </message>
    <message>
        <source>Removes the run from its level or project.</source>
        <translation>Retire la partie de son niveau ou de son projet.</translation>
    </message>
    <message>
        <source>%1 (project)</source>
        <translation>%1 (projet)</translation>
    </message>
</context>
<context>
    <name>jw::playtest::SettleAction</name>
    <message>
        <source>Se&amp;ttle</source>
        <translation>&amp;Laisser retomber</translation>
    </message>
    <message>
        <source>Lets the selected bodies fall until they rest, and leaves them there.</source>
        <translation>Laisse tomber les corps sélectionnés jusqu’au repos, et les y laisse.</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>Retombée en cours…</translation>
    </message>
    <message>
        <source>Nothing can settle while the level has an error: %1</source>
        <translation>Rien ne peut retomber tant que le niveau a une erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Laisser retomber</translation>
    </message>
    <message>
        <source>Nothing in the selection came to rest anywhere else.</source>
        <translation>Rien dans la sélection ne s’est immobilisé ailleurs.</translation>
    </message>
    <message>
        <source>Settled.</source>
        <translation>Retombée terminée.</translation>
    </message>
    <message>
        <source>Settling was called off, since the level changed.</source>
        <translation>La retombée a été annulée, car le niveau a changé.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::TimelineBar</name>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Vitesse de jeu</translation>
    </message>
    <message>
        <source>How fast the game and its replays run.</source>
        <translation>La vitesse du jeu et de ses relectures.</translation>
    </message>
    <message>
        <source>Tick %1 of %2</source>
        <translation>Tick %1 sur %2</translation>
    </message>
</context>
<context>
    <name>jw::playtest::TimelineTrack</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Drag to go to any moment of the run.</source>
        <translation>Glissez pour aller à tout moment de la partie.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Every playtest is recorded here, to rewind and replay.</source>
        <translation>Chaque essai est enregistré ici.</translation>
    </message>
    <message>
        <source>Door to %1</source>
        <translation>Porte vers %1</translation>
    </message>
</context>
<context>
    <name>jw::tools::BridgeTool</name>
    <message numerus="yes">
        <source>%n plank(s)</source>
        <translation>
            <numerusform>%n planche</numerusform>
            <numerusform>%n planches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::tools::PaintTool</name>
    <message>
        <source>That is too many cells for one stroke.</source>
        <translation>Cela fait trop de cellules pour un seul trait.</translation>
    </message>
    <message>
        <source>Erase cells</source>
        <translation>Effacer des cellules</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peinture</translation>
    </message>
    <message>
        <source>The bucket fills only within what is painted. Draw an outline first.</source>
        <translation>Le pot ne remplit que dans ce qui est peint. Tracez d’abord un contour.</translation>
    </message>
    <message>
        <source>Paint slope</source>
        <translation>Peindre une pente</translation>
    </message>
    <message>
        <source>Copy cells</source>
        <translation>Copier des cellules</translation>
    </message>
    <message>
        <source>Move cells</source>
        <translation>Déplacer des cellules</translation>
    </message>
    <message>
        <source>Nothing is painted there.</source>
        <translation>Rien n’est peint là.</translation>
    </message>
    <message>
        <source>A brush cannot hold more than %L1 cells.</source>
        <translation>Un pinceau ne peut pas contenir plus de %L1 cellules.</translation>
    </message>
    <message>
        <source>Drag to paint. Shift draws a line, Ctrl erases, a right-drag takes cells as the brush.</source>
        <translation>Glissez pour peindre. Maj trace une ligne, Ctrl efface, un glissement du bouton droit prend des cellules comme pinceau.</translation>
    </message>
    <message>
        <source>Drag a line. Shift keeps it level, upright or diagonal; Ctrl erases.</source>
        <translation>Tracez une ligne. Maj la garde horizontale, verticale ou diagonale ; Ctrl efface.</translation>
    </message>
    <message>
        <source>Drag a rectangle. Shift makes it square; Ctrl erases.</source>
        <translation>Tracez un rectangle. Maj en fait un carré ; Ctrl efface.</translation>
    </message>
    <message>
        <source>Drag an ellipse. Shift makes it round; Ctrl erases.</source>
        <translation>Tracez une ellipse. Maj en fait un cercle ; Ctrl efface.</translation>
    </message>
    <message>
        <source>Click to fill like cells, as far as the layer is painted. Ctrl erases them.</source>
        <translation>Cliquez pour remplir les cellules semblables, dans les limites de ce qui est peint. Ctrl les efface.</translation>
    </message>
    <message>
        <source>Drag along the slope, steep or gentle, or click a step. Shift swaps floor and ceiling.</source>
        <translation>Glissez le long de la pente, raide ou douce, ou cliquez sur une marche. Maj échange sol et plafond.</translation>
    </message>
    <message>
        <source>Drag to erase tiles. Shift draws a line.</source>
        <translation>Glissez pour effacer des tuiles. Maj trace une ligne.</translation>
    </message>
    <message>
        <source>Drag to erase. Shift draws a line.</source>
        <translation>Glissez pour effacer. Maj trace une ligne.</translation>
    </message>
    <message>
        <source>Click a cell, or drag over several, to take them as the brush.</source>
        <translation>Cliquez sur une cellule, ou glissez sur plusieurs, pour les prendre comme pinceau.</translation>
    </message>
    <message>
        <source>Drag to select cells; Shift adds. Drag them to move them, with Ctrl a copy.</source>
        <translation>Glissez pour sélectionner des cellules ; Maj ajoute. Glissez-les pour les déplacer, avec Ctrl une copie.</translation>
    </message>
    <message>
        <source>Click a cell to select all like it; Shift adds. Drag them to move them.</source>
        <translation>Cliquez sur une cellule pour sélectionner toutes ses semblables ; Maj ajoute. Glissez-les pour les déplacer.</translation>
    </message>
    <message>
        <source>This layer is hidden. Show it, or paint on another.</source>
        <translation>Ce calque est masqué. Affichez-le, ou peignez sur un autre.</translation>
    </message>
    <message>
        <source>This layer is locked. Unlock it, or paint on another.</source>
        <translation>Ce calque est verrouillé. Déverrouillez-le, ou peignez sur un autre.</translation>
    </message>
    <message>
        <source>Slopes are made of a material. Choose one first.</source>
        <translation>Les pentes sont faites d’un matériau. Choisissez-en un d’abord.</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Coller les cellules</translation>
    </message>
    <message>
        <source>Let go at the end of the line. Shift keeps it level, upright or diagonal.</source>
        <translation>Relâchez au bout de la ligne. Maj la garde horizontale, verticale ou diagonale.</translation>
    </message>
    <message>
        <source>Let go at the opposite corner. Shift makes it as high as it is wide.</source>
        <translation>Relâchez au coin opposé. Maj le rend aussi haut que large.</translation>
    </message>
    <message>
        <source>Let go to end the stroke.</source>
        <translation>Relâchez pour finir le trait.</translation>
    </message>
    <message>
        <source>Let go at the end of the slope. Shift swaps floor and ceiling.</source>
        <translation>Relâchez au bout de la pente. Maj échange sol et plafond.</translation>
    </message>
    <message>
        <source>Let go to take these cells as the brush.</source>
        <translation>Relâchez pour prendre ces cases comme pinceau.</translation>
    </message>
    <message>
        <source>Let go to select these cells.</source>
        <translation>Relâchez pour sélectionner ces cases.</translation>
    </message>
    <message>
        <source>Let go to leave the cells here. Ctrl makes it a copy.</source>
        <translation>Relâchez pour laisser les cases ici. Ctrl en fait une copie.</translation>
    </message>
    <message>
        <source>The brush erases while Ctrl is held.</source>
        <translation>Le pinceau efface tant que Ctrl est maintenu.</translation>
    </message>
    <message>
        <source>Drag to move the selected cells, with Ctrl a copy. Delete erases them.</source>
        <translation>Glissez pour déplacer les cases sélectionnées, avec Ctrl une copie. Suppr les efface.</translation>
    </message>
</context>
<context>
    <name>jw::window::ActionBars</name>
    <message>
        <source>Main toolbar</source>
        <translation>Barre d’outils principale</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Tool Names</source>
        <translation>Noms des outils</translation>
    </message>
    <message>
        <source>Shows or hides the names beside the tools&apos; icons.</source>
        <translation>Affiche ou masque les noms à côté des icônes des outils.</translation>
    </message>
</context>
<context>
    <name>jw::window::Autosave</name>
    <message>
        <source>Recovery data cannot be kept, so save often: %1</source>
        <translation>Impossible de conserver les données de récupération&#xa0;; enregistrez souvent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Some recovery data is damaged. It is kept as %1</source>
        <translation>Des données de récupération sont endommagées. Elles sont conservées sous %1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Récupérer le travail non enregistré</translation>
    </message>
    <message>
        <source>Jumpwright did not close in order. These levels had unsaved changes:</source>
        <translation>Jumpwright ne s’est pas fermé correctement. Ces niveaux avaient des modifications non enregistrées&#xa0;:</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Redemander</translation>
    </message>
    <message>
        <source>%1 (its file has changed since)</source>
        <translation>%1 (son fichier a changé depuis)</translation>
    </message>
    <message>
        <source>A file that has changed stays as it is. Your work opens beside it, as an untitled level.</source>
        <translation>Un fichier qui a changé reste tel quel. Votre travail s’ouvre à côté, comme un niveau sans titre.</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (récupéré)</translation>
    </message>
</context>
<context>
    <name>jw::window::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Fermer ce message</translation>
    </message>
    <message>
        <source>Accept the offer</source>
        <translation>Accepter la proposition</translation>
    </message>
</context>
<context>
    <name>jw::window::DiskChanges</name>
    <message>
        <source>Revert…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>Goes back to the file, or to one of its last saved versions.</source>
        <translation>Revient au fichier, ou à l’une de ses dernières versions enregistrées.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>Fichier modifié</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes to it.</source>
        <translation>Un autre programme a modifié %1, où vous avez des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Garder ma version</translation>
    </message>
    <message>
        <source>%1 stays as it is here, since its file cannot be loaded: %2</source>
        <translation>%1 reste tel quel ici, car son fichier ne peut pas être chargé&#xa0;: %2</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Saved versions</source>
        <translation>Versions enregistrées</translation>
    </message>
    <message>
        <source>The file as it is now, saved %1</source>
        <translation>Le fichier actuel, enregistré le %1</translation>
    </message>
    <message>
        <source>The version saved %1</source>
        <translation>La version enregistrée le %1</translation>
    </message>
    <message>
        <source>Choose a version. Undo brings your present level back.</source>
        <translation>Choisissez une version. Annuler ramène votre niveau actuel.</translation>
    </message>
    <message>
        <source>The file, and what it held before each of its last saves.</source>
        <translation>Le fichier, et son contenu avant chacun de ses derniers enregistrements.</translation>
    </message>
</context>
<context>
    <name>jw::window::Docks</name>
    <message>
        <source>Reset Layout</source>
        <translation>Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>Puts every panel back where it was at first.</source>
        <translation>Remet chaque panneau à sa place d’origine.</translation>
    </message>
    <message>
        <source>Shows or hides this panel.</source>
        <translation>Affiche ou masque ce panneau.</translation>
    </message>
</context>
<context>
    <name>jw::window::DocumentFiles</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>“%1” is open in another tab.</source>
        <translation>«&#xa0;%1&#xa0;» est ouvert dans un autre onglet.</translation>
    </message>
    <message>
        <source>Close that tab first, or choose another name.</source>
        <translation>Fermez d’abord cet onglet, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>They are lost if you close it without saving.</source>
        <translation>Elles seront perdues si vous fermez sans enregistrer.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>The import left %n note(s) in the Problems panel.</source>
        <translation>
            <numerusform>L’import a laissé %n remarque dans le panneau Problèmes.</numerusform>
            <numerusform>L’import a laissé %n remarques dans le panneau Problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing on disk has changed. Your level is still open: try Save As, to another folder.</source>
        <translation>Rien n’a changé sur le disque. Votre niveau est toujours ouvert&#xa0;: essayez Enregistrer sous, dans un autre dossier.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>Enregistrement de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>Nothing on disk has changed. Your level is still open: undo or delete some of it, and save again.</source>
        <translation>Rien n’a changé sur le disque. Votre niveau est toujours ouvert&#xa0;: annulez ou supprimez-en une partie, puis enregistrez de nouveau.</translation>
    </message>
    <message>
        <source>The level is saved, but your changes to its types are not shared: %1</source>
        <translation>Le niveau est enregistré, mais vos modifications de ses types ne sont pas partagées : %1</translation>
    </message>
    <message>
        <source>Save the Imported Project</source>
        <translation>Enregistrer le projet importé</translation>
    </message>
    <message>
        <source>Levels, projects and maps</source>
        <translation>Niveaux, projets et cartes</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Essais de joueurs</translation>
    </message>
    <message>
        <source>The levels go beside the project, and replace nothing. Choose another folder.</source>
        <translation>Les niveaux sont placés à côté du projet, et ne remplacent rien. Choisissez un autre dossier.</translation>
    </message>
</context>
<context>
    <name>jw::window::DocumentTabs</name>
    <message>
        <source>Open levels</source>
        <translation>Niveaux ouverts</translation>
    </message>
    <message>
        <source>Close level</source>
        <translation>Fermer le niveau</translation>
    </message>
    <message>
        <source>Not saved in a file yet</source>
        <translation>Pas encore enregistré dans un fichier</translation>
    </message>
</context>
<context>
    <name>jw::window::GuideStrip</name>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>Leave the tutorial. Help &gt; Tutorial goes on from here.</source>
        <translation>Quitter le tutoriel. Aide &gt; Tutoriel reprend ici.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Fait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>jw::window::MainWindow</name>
    <message>
        <source>Untitled %1</source>
        <translation>Sans titre %1</translation>
    </message>
    <message>
        <source>Esc goes back to the level.</source>
        <translation>Échap revient au niveau.</translation>
    </message>
</context>
<context>
    <name>jw::window::ManualWindow</name>
    <message>
        <source>Jumpwright Manual</source>
        <translation>Manuel de Jumpwright</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Rechercher dans la page</translation>
    </message>
</context>
<context>
    <name>jw::window::ShortcutEditor</name>
    <message>
        <source>Search commands and shortcuts</source>
        <translation>Rechercher des commandes et des raccourcis</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>Press the keys for the selected command.</source>
        <translation>Appuyez sur les touches pour la commande sélectionnée.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Leaves the selected command without a shortcut.</source>
        <translation>Laisse la commande sélectionnée sans raccourci.</translation>
    </message>
    <message>
        <source>Gives the selected command the shortcut that it had at first.</source>
        <translation>Rend à la commande sélectionnée son raccourci d’origine.</translation>
    </message>
    <message>
        <source>%1 is the shortcut of “%2”.</source>
        <translation>%1 est le raccourci de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Take it away from that command?</source>
        <translation>Le retirer à cette commande&#xa0;?</translation>
    </message>
</context>
<context>
    <name>jw::window::Tutorial</name>
    <message>
        <source>Tutorial: Name Your Game&apos;s Folder</source>
        <translation>Tutoriel&#xa0;: nommez le dossier de votre jeu</translation>
    </message>
    <message>
        <source>My First Game</source>
        <translation>Mon premier jeu</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Cliquez</translation>
    </message>
</context>
<context>
    <name>jw::window::WelcomePage</name>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Go to the editor (Esc)</source>
        <translation>Aller à l’éditeur (Échap)</translation>
    </message>
    <message>
        <source>Each opens as a copy: change it, and press F5 to play.</source>
        <translation>Chacun s’ouvre en copie&#xa0;: modifiez-le et appuyez sur F5 pour jouer.</translation>
    </message>
    <message>
        <source>Draw a level, play it, and prove that it can be won.</source>
        <translation>Dessinez un niveau, jouez-le et prouvez qu’on peut le gagner.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun pour l’instant</translation>
    </message>
    <message>
        <source>Make a game</source>
        <translation>Créer un jeu</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>New here? Paint a level, wire it up, play, rewind, prove and publish it, one step at a time.</source>
        <translation>Nouveau ici&#xa0;? Peignez un niveau, reliez-le, jouez, rembobinez, prouvez et publiez, pas à pas.</translation>
    </message>
    <message>
        <source>Start Again…</source>
        <translation>Recommencer…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nouveau projet</translation>
    </message>
    <message>
        <source>A game of two rooms with a key, a gate and music, which plays at once. Make it yours.</source>
        <translation>Un jeu de deux salles avec une clé, une grille et de la musique, jouable tout de suite. Faites-le vôtre.</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Nouveau projet…</translation>
    </message>
    <message>
        <source>Showcase</source>
        <translation>Jeu de démonstration</translation>
    </message>
    <message>
        <source>A whole game made with Jumpwright. Play it, or open a copy to see how it is built.</source>
        <translation>Un jeu complet fait avec Jumpwright. Jouez-y, ou ouvrez une copie pour voir comment il est construit.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>Modifier une copie…</translation>
    </message>
    <message>
        <source>Go On at Step %1</source>
        <translation>Reprendre à l’étape %1</translation>
    </message>
    <message>
        <source>Start the Tutorial…</source>
        <translation>Commencer le tutoriel…</translation>
    </message>
</context>
<context>
    <name>jw::window::WindowActions</name>
    <message>
        <source>Clear This List</source>
        <translation>Vider cette liste</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;Nouveau niveau</translation>
    </message>
    <message>
        <source>Starts an empty level in a new tab.</source>
        <translation>Crée un niveau vide dans un nouvel onglet.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Lists the files that you last opened or saved.</source>
        <translation>Liste les derniers fichiers ouverts ou enregistrés.</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>E&amp;xemples</translation>
    </message>
    <message>
        <source>Opens a copy of a level that comes with Jumpwright.</source>
        <translation>Ouvre une copie d’un niveau fourni avec Jumpwright.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Writes the level to its file.</source>
        <translation>Écrit le niveau dans son fichier.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Writes the level to another file, and goes on with that one.</source>
        <translation>Écrit le niveau dans un autre fichier et continue avec celui-ci.</translation>
    </message>
    <message>
        <source>&amp;Close Level</source>
        <translation>&amp;Fermer le niveau</translation>
    </message>
    <message>
        <source>Closes this tab.</source>
        <translation>Ferme cet onglet.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Closes Jumpwright.</source>
        <translation>Ferme Jumpwright.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Takes back the last change.</source>
        <translation>Annule la dernière modification.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Makes the undone change again.</source>
        <translation>Refait la modification annulée.</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>Niveau &amp;suivant</translation>
    </message>
    <message>
        <source>Goes to the next tab.</source>
        <translation>Passe à l’onglet suivant.</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>Niveau &amp;précédent</translation>
    </message>
    <message>
        <source>Goes to the tab before.</source>
        <translation>Passe à l’onglet précédent.</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Plein é&amp;cran</translation>
    </message>
    <message>
        <source>Fills the screen with the window, or stops doing so.</source>
        <translation>Active ou quitte le plein écran.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir %1</translation>
    </message>
    <message>
        <source>Opens a level or a project, or imports a scene or a map.</source>
        <translation>Ouvre un niveau ou un projet, ou importe une scène ou une carte.</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>Fermer le projet</translation>
    </message>
    <message>
        <source>Closes the project and the tabs of its levels.</source>
        <translation>Ferme le projet et les onglets de ses niveaux.</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>Rien n’a changé&#xa0;: %1</translation>
    </message>
    <message>
        <source>A Copy of the Showcase…</source>
        <translation>Une copie du jeu de démonstration…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>&amp;Tout enregistrer</translation>
    </message>
    <message>
        <source>Writes every level that has changed.</source>
        <translation>Enregistre tous les niveaux modifiés.</translation>
    </message>
</context>
<context>
    <name>jw::workbench::EditorAudio</name>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Plays without music and effects.</source>
        <translation>Joue sans musique ni effets.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Of all that the editor plays.</source>
        <translation>De tout ce que joue l’éditeur.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Of the music in the editor. A game has options of its own.</source>
        <translation>De la musique dans l’éditeur. Un jeu a ses propres options.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Of the effects in the editor. A game has options of its own.</source>
        <translation>Des effets dans l’éditeur. Un jeu a ses propres options.</translation>
    </message>
    <message>
        <source>Mute playtests</source>
        <translation>Couper le son des essais</translation>
    </message>
</context>
</TS>
