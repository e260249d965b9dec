<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>ImportAgain</name>
    <message>
        <source>Nothing was imported.</source>
        <translation>Ничего не импортировано.</translation>
    </message>
    <message>
        <source>This level is a room of an imported project. Open that project first.</source>
        <translation>Этот уровень — комната импортированного проекта. Сначала откройте проект.</translation>
    </message>
    <message>
        <source>Where Is “%1”?</source>
        <translation>Где находится «%1»?</translation>
    </message>
    <message>
        <source>Importing “%1”…</source>
        <translation>Импорт «%1»…</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) added</source>
        <translation>
            <numerusform>добавлена %n комната</numerusform>
            <numerusform>добавлено %n комнаты</numerusform>
            <numerusform>добавлено %n комнат</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) added</source>
        <translation>
            <numerusform>добавлен %n объект</numerusform>
            <numerusform>добавлено %n объекта</numerusform>
            <numerusform>добавлено %n объектов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) changed</source>
        <translation>
            <numerusform>изменён %n объект</numerusform>
            <numerusform>изменено %n объекта</numerusform>
            <numerusform>изменено %n объектов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) removed</source>
        <translation>
            <numerusform>удалён %n объект</numerusform>
            <numerusform>удалено %n объекта</numerusform>
            <numerusform>удалено %n объектов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) painted</source>
        <translation>
            <numerusform>закрашена %n ячейка</numerusform>
            <numerusform>закрашено %n ячейки</numerusform>
            <numerusform>закрашено %n ячеек</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported “%1” again: %2.</source>
        <translation>«%1» импортирован заново: %2.</translation>
    </message>
    <message>
        <source>no object has changed</source>
        <translation>ни один объект не изменился</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) gave way to yours: see the Problems panel.</source>
        <translation>
            <numerusform>%n изменение уступило вашим: см. панель «Проблемы».</numerusform>
            <numerusform>%n изменения уступили вашим: см. панель «Проблемы».</numerusform>
            <numerusform>%n изменений уступили вашим: см. панель «Проблемы».</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import Again</source>
        <translation>&amp;Импортировать заново</translation>
    </message>
    <message>
        <source>Takes the changes made in Tiled or LDtk, and keeps those made here.</source>
        <translation>Берёт изменения, сделанные в Tiled или LDtk, и сохраняет сделанные здесь.</translation>
    </message>
    <message>
        <source>The level is saved, but not the record that Import Again needs: %1</source>
        <translation>Уровень сохранён, но запись, нужная для повторного импорта, — нет: %1</translation>
    </message>
</context>
<context>
    <name>jw</name>
    <message>
        <source>A line of JSON for each file.</source>
        <translation>По строке JSON на файл.</translation>
    </message>
    <message>
        <source>Run &quot;jumpwright --help&quot; to see the commands and their options.</source>
        <translation>Список команд и их параметров: «jumpwright --help».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2</source>
        <translation>«%1» принимает %2</translation>
    </message>
    <message>
        <source>Jumpwright is a level editor for physics platformers.</source>
        <translation>Jumpwright — редактор уровней для платформеров с физикой.</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>Открывает редактор.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 the level has errors, a run failed or no route was found;
2 wrong usage, or a file that cannot be read or written.</source>
        <translation>Код выхода: 0 — успех; 1 — в уровне ошибки, прогон не прошёл или маршрут не найден;
2 — неверный вызов либо не удаётся прочитать или записать файл.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no format; give --to one of: %2</source>
        <translation>«%1» не задаёт формат; укажите в --to один из: %2</translation>
    </message>
    <message>
        <source>--pixels-per-metre takes a number from 0.01 to 100000</source>
        <translation>--pixels-per-metre принимает число от 0.01 до 100000</translation>
    </message>
    <message>
        <source>The format to write: %1.</source>
        <translation>Формат записи: %1.</translation>
    </message>
    <message>
        <source>The scale, where a format uses pixels.</source>
        <translation>Масштаб для форматов с пикселями.</translation>
    </message>
    <message>
        <source>the atlas&apos;s name must end in .atlas</source>
        <translation>имя атласа должно оканчиваться на .atlas</translation>
    </message>
    <message>
        <source>--page-size takes a whole number from 16 to %1</source>
        <translation>--page-size принимает целое число от 16 до %1</translation>
    </message>
    <message>
        <source>Packs a folder of images into a libGDX atlas.</source>
        <translation>Упаковывает папку изображений в атлас libGDX.</translation>
    </message>
    <message>
        <source>The side of a page in pixels; by default 1024.</source>
        <translation>Сторона страницы в пикселях; по умолчанию 1024.</translation>
    </message>
    <message>
        <source>no level was given, and the campaign is not installed</source>
        <translation>уровень не указан, а кампания не установлена</translation>
    </message>
    <message>
        <source>the picture&apos;s name must end in .png</source>
        <translation>имя изображения должно оканчиваться на .png</translation>
    </message>
    <message>
        <source>the picture would be %1 by %2 pixels; give a smaller --pixels-per-metre</source>
        <translation>изображение вышло бы %1 на %2 пикс.; уменьшите --pixels-per-metre</translation>
    </message>
    <message>
        <source>The scale; by default 64, or less for a large level.</source>
        <translation>Масштаб; по умолчанию 64, для большого уровня меньше.</translation>
    </message>
    <message>
        <source>Also draws markers, notes, triggers and hidden bodies.</source>
        <translation>Рисует также маркеры, заметки, триггеры и скрытые тела.</translation>
    </message>
    <message>
        <source>Leaves the background clear.</source>
        <translation>Оставляет фон прозрачным.</translation>
    </message>
    <message>
        <source>--ticks takes a whole number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--ticks принимает целое число от 0 до %1, а не «%2».</translation>
    </message>
    <message>
        <source>The buttons to hold, such as &quot;right*90 right+jump*12&quot;.</source>
        <translation>Какие кнопки удерживать, например &quot;right*90 right+jump*12&quot;.</translation>
    </message>
    <message>
        <source>How many ticks to play; by default, the script&apos;s length.</source>
        <translation>Сколько тактов проиграть; по умолчанию — длина сценария.</translation>
    </message>
    <message>
        <source>A line for each tick.</source>
        <translation>По строке на такт.</translation>
    </message>
    <message>
        <source>The survey met its limits, so its lists are incomplete.</source>
        <translation>Обследование достигло своих пределов, поэтому списки неполны.</translation>
    </message>
    <message>
        <source>--time-limit takes a number of seconds above 0.</source>
        <translation>--time-limit принимает число секунд больше 0.</translation>
    </message>
    <message>
        <source>--threads takes a whole number from 0 to 256.</source>
        <translation>--threads принимает целое число от 0 до 256.</translation>
    </message>
    <message>
        <source>--memory-limit takes a number of megabytes from 1 to 1000000.</source>
        <translation>--memory-limit принимает число мегабайт от 1 до 1000000.</translation>
    </message>
    <message>
        <source>Searches for a route to the goal and prints a line of JSON for each file.</source>
        <translation>Ищет маршрут до цели и выводит по строке JSON на файл.</translation>
    </message>
    <message>
        <source>Gives up on a file after this many seconds (30).</source>
        <translation>Прекращает поиск в файле через столько секунд (30).</translation>
    </message>
    <message>
        <source>Also looks for what cannot be reached, and for traps.</source>
        <translation>Ищет также недостигнутые места и тупики.</translation>
    </message>
    <message>
        <source>How many threads search; 0 is one for each core (0).</source>
        <translation>Число потоков поиска; 0 — по одному на ядро (0).</translation>
    </message>
    <message>
        <source>The most that a search may keep, in megabytes (512).</source>
        <translation>Предел памяти для поиска в мегабайтах (512).</translation>
    </message>
    <message>
        <source>It goes wrong at tick %1.</source>
        <translation>Сбой начинается на такте %1.</translation>
    </message>
    <message>
        <source>%1 has no runs to test.</source>
        <translation>В %1 нет прогонов для проверки.</translation>
    </message>
    <message>
        <source>Replays each stored run and compares the outcome with what it expects.</source>
        <translation>Повторяет каждый сохранённый прогон и сравнивает исход с ожидаемым.</translation>
    </message>
    <message>
        <source>Also writes a JUnit report to this file.</source>
        <translation>Также записывает отчёт JUnit в этот файл.</translation>
    </message>
    <message>
        <source>playing needs a display, and there is none</source>
        <translation>для игры нужен дисплей, а его нет</translation>
    </message>
    <message>
        <source>no command was given, and the editor needs a display</source>
        <translation>команда не указана, а редактору нужен дисплей</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no command or option</source>
        <translation>«%1» — не команда и не параметр</translation>
    </message>
    <message>
        <source>the results cannot be written</source>
        <translation>не удаётся записать результаты</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>You can change any of them in Edit › Preferences.</source>
        <translation>Любое из них можно изменить в меню Правка › Настройки.</translation>
    </message>
    <message>
        <source>About Jumpwright</source>
        <translation>О программе Jumpwright</translation>
    </message>
    <message>
        <source>A level editor for physics platformers.</source>
        <translation>Редактор уровней для платформеров с физикой.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built on Qt %1 and Box2D.</source>
        <translation>Свободная программа под лицензией MIT на основе Qt %1 и Box2D.</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>&amp;Начальная страница</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>О&amp;бучение</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>Opens the manual, which needs no network.</source>
        <translation>Открывает руководство; сеть не нужна.</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Сочетания клавиш</translation>
    </message>
    <message>
        <source>Lists every shortcut on one sheet.</source>
        <translation>Показывает все сочетания клавиш на одном листе.</translation>
    </message>
    <message>
        <source>&amp;About Jumpwright</source>
        <translation>&amp;О программе Jumpwright</translation>
    </message>
    <message>
        <source>Shows the version and the licence.</source>
        <translation>Показывает версию и лицензию.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>The colours of the window.</source>
        <translation>Цвета окна.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The language of menus and messages. Files are the same in every language.</source>
        <translation>Язык меню и сообщений. Файлы от языка не зависят.</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.</source>
        <translation>Новый язык вступит в силу при следующем запуске.</translation>
    </message>
    <message>
        <source>Start on the welcome page</source>
        <translation>Открывать начальную страницу</translation>
    </message>
    <message>
        <source>Otherwise Jumpwright starts on an empty level.</source>
        <translation>Иначе Jumpwright запускается с пустым уровнем.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>Sets the theme, the language, the shortcuts and more.</source>
        <translation>Тема, язык, сочетания клавиш и другое.</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>С&amp;группировать</translation>
    </message>
    <message>
        <source>Make one thing of the selection.</source>
        <translation>Объединить выделенное в группу.</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>&amp;Разгруппировать</translation>
    </message>
    <message>
        <source>Dissolve the selected groups.</source>
        <translation>Расформировать выделенные группы.</translation>
    </message>
    <message>
        <source>Flip and Rotate</source>
        <translation>Отражение и поворот</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Отразить по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Mirror the selection from left to right.</source>
        <translation>Отразить выделенное слева направо.</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Отразить по &amp;вертикали</translation>
    </message>
    <message>
        <source>Mirror the selection from top to bottom.</source>
        <translation>Отразить выделенное сверху вниз.</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Повернуть в&amp;лево</translation>
    </message>
    <message>
        <source>Turn the selection a quarter counter-clockwise.</source>
        <translation>Повернуть выделенное на 90° против часовой стрелки.</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Повернуть в&amp;право</translation>
    </message>
    <message>
        <source>Turn the selection a quarter clockwise.</source>
        <translation>Повернуть выделенное на 90° по часовой стрелке.</translation>
    </message>
    <message>
        <source>Align and Distribute</source>
        <translation>Выровнять и распределить</translation>
    </message>
    <message>
        <source>Line up the selected objects.</source>
        <translation>Выровнять выделенные объекты.</translation>
    </message>
    <message>
        <source>Make the gaps between the selected objects equal.</source>
        <translation>Уравнять промежутки между выделенными объектами.</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>По левому краю</translation>
    </message>
    <message>
        <source>Align Centres in a Column</source>
        <translation>Центры в столбец</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>По правому краю</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>По верхнему краю</translation>
    </message>
    <message>
        <source>Align Centres in a Row</source>
        <translation>Центры в ряд</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>По нижнему краю</translation>
    </message>
    <message>
        <source>Distribute Horizontally</source>
        <translation>Распределить по горизонтали</translation>
    </message>
    <message>
        <source>Distribute Vertically</source>
        <translation>Распределить по вертикали</translation>
    </message>
    <message>
        <source>Drawing Order</source>
        <translation>Порядок отрисовки</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>На пере&amp;дний план</translation>
    </message>
    <message>
        <source>Draw the selection over the rest of its layer.</source>
        <translation>Рисовать выделенное поверх остального в слое.</translation>
    </message>
    <message>
        <source>&amp;Raise</source>
        <translation>&amp;Поднять</translation>
    </message>
    <message>
        <source>Draw the selection over the next thing that covers it.</source>
        <translation>Рисовать выделенное над ближайшим объектом, который его закрывает.</translation>
    </message>
    <message>
        <source>&amp;Lower</source>
        <translation>&amp;Опустить</translation>
    </message>
    <message>
        <source>Draw the selection under the next thing that it covers.</source>
        <translation>Рисовать выделенное под ближайшим объектом, который оно закрывает.</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>На &amp;задний план</translation>
    </message>
    <message>
        <source>Draw the selection under the rest of its layer.</source>
        <translation>Рисовать выделенное под остальным в слое.</translation>
    </message>
    <message>
        <source>Repeat as &amp;Array…</source>
        <translation>Повторить &amp;массивом…</translation>
    </message>
    <message>
        <source>Fill rows and columns with copies of the selection.</source>
        <translation>Заполнить ряды и столбцы копиями выделенного.</translation>
    </message>
    <message>
        <source>Repeat as Array</source>
        <translation>Повторить массивом</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Столбцы</translation>
    </message>
    <message>
        <source>How many side by side.</source>
        <translation>Сколько бок о бок.</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>&amp;Ряды</translation>
    </message>
    <message>
        <source>How many above each other.</source>
        <translation>Сколько друг над другом.</translation>
    </message>
    <message>
        <source>Step &amp;across</source>
        <translation>Шаг в&amp;право</translation>
    </message>
    <message>
        <source>From one column to the next; negative goes left.</source>
        <translation>От столбца к столбцу; отрицательный — влево.</translation>
    </message>
    <message>
        <source>Step &amp;up</source>
        <translation>Шаг &amp;вверх</translation>
    </message>
    <message>
        <source>From one row to the next; negative goes down.</source>
        <translation>От ряда к ряду; отрицательный — вниз.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 м</translation>
    </message>
    <message>
        <source>The level would have too many objects.</source>
        <translation>В уровне стало бы слишком много объектов.</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Формы</translation>
    </message>
    <message>
        <source>&amp;Merge Bodies</source>
        <translation>&amp;Слить тела</translation>
    </message>
    <message>
        <source>Make one rigid body of the selected ones.</source>
        <translation>Сделать из выделенных тел одно твёрдое тело.</translation>
    </message>
    <message>
        <source>&amp;Split Body</source>
        <translation>&amp;Разделить тело</translation>
    </message>
    <message>
        <source>Make a body of each shape.</source>
        <translation>Сделать из каждой формы отдельное тело.</translation>
    </message>
    <message>
        <source>&amp;Union</source>
        <translation>&amp;Объединить</translation>
    </message>
    <message>
        <source>Join the outlines of the selected static bodies.</source>
        <translation>Объединить контуры выделенных статических тел.</translation>
    </message>
    <message>
        <source>Su&amp;btract</source>
        <translation>&amp;Вычесть</translation>
    </message>
    <message>
        <source>Cut the topmost selected static body out of the others.</source>
        <translation>Вырезать верхнее выделенное статическое тело из остальных.</translation>
    </message>
    <message>
        <source>Convert to &amp;Polygon</source>
        <translation>Преобразовать в &amp;полигон</translation>
    </message>
    <message>
        <source>Give rectangles and circles vertices to edit.</source>
        <translation>Дать прямоугольникам и кругам редактируемые вершины.</translation>
    </message>
    <message>
        <source>Body Type</source>
        <translation>Тип тела</translation>
    </message>
    <message>
        <source>Make &amp;Static</source>
        <translation>Сделать &amp;статическим</translation>
    </message>
    <message>
        <source>It never moves, like the ground.</source>
        <translation>Никогда не движется, как земля.</translation>
    </message>
    <message>
        <source>Make &amp;Kinematic</source>
        <translation>Сделать &amp;кинематическим</translation>
    </message>
    <message>
        <source>It follows a path, like a platform.</source>
        <translation>Следует по пути, как платформа.</translation>
    </message>
    <message>
        <source>Make &amp;Dynamic</source>
        <translation>Сделать &amp;динамическим</translation>
    </message>
    <message>
        <source>It falls and can be pushed, like a crate.</source>
        <translation>Падает, и его можно толкать, как ящик.</translation>
    </message>
    <message>
        <source>Take Off Its Carrier</source>
        <translation>Снять с носителя</translation>
    </message>
    <message>
        <source>The selected zones and sprites stop riding.</source>
        <translation>Выделенные зоны и спрайты перестают двигаться с носителем.</translation>
    </message>
    <message>
        <source>The selection is locked.</source>
        <translation>Выделенное заблокировано.</translation>
    </message>
    <message>
        <source>A level has only one player.</source>
        <translation>В уровне только один игрок.</translation>
    </message>
    <message>
        <source>The clipboard holds no objects.</source>
        <translation>В буфере обмена нет объектов.</translation>
    </message>
    <message>
        <source>Cannot paste. Line %1 of the clipboard: %2</source>
        <translation>Не удаётся вставить. Строка %1 буфера обмена: %2</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>В&amp;ырезать</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard.</source>
        <translation>Переместить выделенное в буфер обмена.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>Put the selection on the clipboard as level XML.</source>
        <translation>Поместить выделенное в буфер обмена как XML уровня.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s objects under the pointer.</source>
        <translation>Добавить объекты из буфера обмена под указатель.</translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation>Вставить на &amp;место</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s objects where they were.</source>
        <translation>Добавить объекты из буфера обмена туда, где они были.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>Add a copy of the selection beside it.</source>
        <translation>Добавить рядом копию выделенного.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Remove the selection, with its joints.</source>
        <translation>Удалить выделенное вместе с сочленениями.</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выделить в&amp;сё</translation>
    </message>
    <message>
        <source>Select everything that is neither hidden nor locked.</source>
        <translation>Выделить всё, что не скрыто и не заблокировано.</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Сн&amp;ять выделение</translation>
    </message>
    <message>
        <source>Clear the selection.</source>
        <translation>Снять выделение.</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>&amp;Инвертировать выделение</translation>
    </message>
    <message>
        <source>Select what is not selected.</source>
        <translation>Выделить то, что не выделено.</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Сдвинуть влево</translation>
    </message>
    <message>
        <source>Nudge Left by a Grid Step</source>
        <translation>Сдвинуть влево на шаг сетки</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Сдвинуть вправо</translation>
    </message>
    <message>
        <source>Nudge Right by a Grid Step</source>
        <translation>Сдвинуть вправо на шаг сетки</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Сдвинуть вверх</translation>
    </message>
    <message>
        <source>Nudge Up by a Grid Step</source>
        <translation>Сдвинуть вверх на шаг сетки</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Сдвинуть вниз</translation>
    </message>
    <message>
        <source>Nudge Down by a Grid Step</source>
        <translation>Сдвинуть вниз на шаг сетки</translation>
    </message>
    <message>
        <source>Move the selection by one grid step.</source>
        <translation>Сдвинуть выделенное на шаг сетки.</translation>
    </message>
    <message>
        <source>Move the selection by a fifth of a grid step.</source>
        <translation>Сдвинуть выделенное на пятую часть шага сетки.</translation>
    </message>
    <message>
        <source>The selection is hidden or locked.</source>
        <translation>Выделенное скрыто или заблокировано.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
    <message>
        <source>Static Box</source>
        <translation>Статический блок</translation>
    </message>
    <message>
        <source>Draw floors, walls and ledges.</source>
        <translation>Рисовать полы, стены и уступы.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Рельеф</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Полигон</translation>
    </message>
    <message>
        <source>Draw solid ground of any outline.</source>
        <translation>Рисовать твёрдую землю любых очертаний.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Цепь</translation>
    </message>
    <message>
        <source>Draw a solid line, open or closed.</source>
        <translation>Рисовать твёрдую линию, открытую или замкнутую.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Draw round ground.</source>
        <translation>Рисовать круглый участок земли.</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>Вырез</translation>
    </message>
    <message>
        <source>Cut an outline out of static ground.</source>
        <translation>Вырезать контур из статической земли.</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>Подвижные объекты</translation>
    </message>
    <message>
        <source>Moving Platform</source>
        <translation>Подвижная платформа</translation>
    </message>
    <message>
        <source>Draw a platform that travels along a path.</source>
        <translation>Рисовать платформу, которая движется по пути.</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Точки пути</translation>
    </message>
    <message>
        <source>Add places to a mover&apos;s path.</source>
        <translation>Добавить точки в путь подвижного объекта.</translation>
    </message>
    <message>
        <source>Loose Bodies</source>
        <translation>Свободные тела</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>Draw a box that falls and can be pushed.</source>
        <translation>Рисовать ящик, который падает и который можно толкать.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Шар</translation>
    </message>
    <message>
        <source>Draw a ball or a wheel.</source>
        <translation>Рисовать шар или колесо.</translation>
    </message>
    <message>
        <source>Special Ground</source>
        <translation>Особые поверхности</translation>
    </message>
    <message>
        <source>One-Way Ledge</source>
        <translation>Односторонний уступ</translation>
    </message>
    <message>
        <source>Draw a ledge that can be jumped through from below.</source>
        <translation>Рисовать уступ, сквозь который можно прыгнуть снизу.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Лёд</translation>
    </message>
    <message>
        <source>Draw ground on which the player slides.</source>
        <translation>Рисовать землю, по которой игрок скользит.</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>Конвейер</translation>
    </message>
    <message>
        <source>Draw a belt that carries things along.</source>
        <translation>Рисовать ленту, которая везёт объекты.</translation>
    </message>
    <message>
        <source>Springboard</source>
        <translation>Трамплин</translation>
    </message>
    <message>
        <source>Draw a board that throws up what lands on it.</source>
        <translation>Рисовать трамплин, который подбрасывает всё, что на него падает.</translation>
    </message>
    <message>
        <source>Crumbling Ledge</source>
        <translation>Хрупкий уступ</translation>
    </message>
    <message>
        <source>Draw a ledge that gives way under the player.</source>
        <translation>Рисовать уступ, который рушится под игроком.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Draw a ladder to climb.</source>
        <translation>Рисовать лестницу, по которой можно лазать.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Ветер</translation>
    </message>
    <message>
        <source>Draw a zone that blows things about.</source>
        <translation>Рисовать зону, которая сдувает объекты.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Сочленения</translation>
    </message>
    <message>
        <source>Revolute Joint</source>
        <translation>Шарнир</translation>
    </message>
    <message>
        <source>Pin a body so that it turns, as on a hinge.</source>
        <translation>Закрепить тело так, чтобы оно вращалось, как на петле.</translation>
    </message>
    <message>
        <source>Distance Joint</source>
        <translation>Стержень</translation>
    </message>
    <message>
        <source>Join two points with a rod or a spring.</source>
        <translation>Соединить две точки стержнем или пружиной.</translation>
    </message>
    <message>
        <source>Prismatic Joint</source>
        <translation>Ползун</translation>
    </message>
    <message>
        <source>Let a body slide along one axis.</source>
        <translation>Позволить телу скользить вдоль одной оси.</translation>
    </message>
    <message>
        <source>Rope Joint</source>
        <translation>Верёвка</translation>
    </message>
    <message>
        <source>Tie two points with a rope that can go slack.</source>
        <translation>Связать две точки верёвкой, которая может провисать.</translation>
    </message>
    <message>
        <source>Pulley Joint</source>
        <translation>Шкив</translation>
    </message>
    <message>
        <source>Hang two bodies from one rope over two pulleys.</source>
        <translation>Подвесить два тела на одной верёвке через два шкива.</translation>
    </message>
    <message>
        <source>Gear Joint</source>
        <translation>Передача</translation>
    </message>
    <message>
        <source>Make one revolute or prismatic joint drive another.</source>
        <translation>Заставить один шарнир или ползун двигать другой.</translation>
    </message>
    <message>
        <source>Weld Joint</source>
        <translation>Сварка</translation>
    </message>
    <message>
        <source>Fix two bodies together.</source>
        <translation>Скрепить два тела.</translation>
    </message>
    <message>
        <source>Wheel Joint</source>
        <translation>Подвеска колеса</translation>
    </message>
    <message>
        <source>Mount a wheel on a spring.</source>
        <translation>Установить колесо на пружине.</translation>
    </message>
    <message>
        <source>Motor Joint</source>
        <translation>Моторное сочленение</translation>
    </message>
    <message>
        <source>Pull a body towards a place and an angle.</source>
        <translation>Тянуть тело к заданному месту и углу.</translation>
    </message>
    <message>
        <source>Friction Joint</source>
        <translation>Фрикцион</translation>
    </message>
    <message>
        <source>Brake a body&apos;s sliding and turning.</source>
        <translation>Тормозить скольжение и вращение тела.</translation>
    </message>
    <message>
        <source>Rope Bridge</source>
        <translation>Подвесной мост</translation>
    </message>
    <message>
        <source>Lay linked planks in one drag.</source>
        <translation>Уложить связанные доски одним движением.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Set where the player starts.</source>
        <translation>Задать место старта игрока.</translation>
    </message>
    <message>
        <source>Goals and Pickups</source>
        <translation>Цели и предметы</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Place the flag that wins the level.</source>
        <translation>Поставить флаг, дающий победу в уровне.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Чекпойнт</translation>
    </message>
    <message>
        <source>Place a spot to come back to after a death.</source>
        <translation>Поставить точку возврата после гибели.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Предмет</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Угрозы</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Опасность</translation>
    </message>
    <message>
        <source>Draw spikes that kill on touch.</source>
        <translation>Рисовать шипы, убивающие при касании.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>Place an enemy that patrols.</source>
        <translation>Поставить патрулирующего врага.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Змея</translation>
    </message>
    <message>
        <source>Place a snake that follows a path.</source>
        <translation>Поставить змею, которая следует по пути.</translation>
    </message>
    <message>
        <source>Triggers and Links</source>
        <translation>Триггеры и связи</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Триггер</translation>
    </message>
    <message>
        <source>Draw a zone that acts on other objects.</source>
        <translation>Рисовать зону, которая действует на другие объекты.</translation>
    </message>
    <message>
        <source>Pressure Plate</source>
        <translation>Нажимная плита</translation>
    </message>
    <message>
        <source>Place a plate that acts when it is stood on.</source>
        <translation>Поставить плиту, которая срабатывает, когда на неё встают.</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Связь</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Прикрепить</translation>
    </message>
    <message>
        <source>Make a zone or sprite ride on a body.</source>
        <translation>Закрепить зону или спрайт на теле.</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>Хитбокс</translation>
    </message>
    <message>
        <source>Set the part of a zone that acts.</source>
        <translation>Задать действующую часть зоны.</translation>
    </message>
    <message>
        <source>Notes and Markers</source>
        <translation>Заметки и маркеры</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Write on the canvas.</source>
        <translation>Писать на холсте.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Маркер</translation>
    </message>
    <message>
        <source>Place a point for your own game.</source>
        <translation>Поставить точку для вашей игры.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Область</translation>
    </message>
    <message>
        <source>Draw an area for your own game.</source>
        <translation>Рисовать область для вашей игры.</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Измерения</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Измерить</translation>
    </message>
    <message>
        <source>Measure a distance and an angle.</source>
        <translation>Измерить расстояние и угол.</translation>
    </message>
    <message>
        <source>Level Bounds</source>
        <translation>Границы уровня</translation>
    </message>
    <message>
        <source>Set where the player and the camera stop.</source>
        <translation>Задать, где останавливаются игрок и камера.</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Текст:</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Изменить заметку</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Доски</translation>
    </message>
    <message>
        <source>How many planks the next rope bridge has.</source>
        <translation>Сколько досок будет в следующем подвесном мосту.</translation>
    </message>
    <message>
        <source>Planks: </source>
        <translation>Доски: </translation>
    </message>
    <message>
        <source>Planks: automatic</source>
        <translation>Доски: авто</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Pick, move, resize and rotate objects.</source>
        <translation>Выбирать, двигать, растягивать и вращать объекты.</translation>
    </message>
    <message>
        <source>Edit Shapes</source>
        <translation>Правка форм</translation>
    </message>
    <message>
        <source>Edit vertices, and the single shapes of a body.</source>
        <translation>Править вершины и отдельные формы тела.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Приблизить</translation>
    </message>
    <message>
        <source>Look closer.</source>
        <translation>Рассмотреть ближе.</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Отдалить</translation>
    </message>
    <message>
        <source>See more.</source>
        <translation>Увидеть больше.</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Об&amp;ычный размер</translation>
    </message>
    <message>
        <source>Zoom to 100%.</source>
        <translation>Масштаб 100%.</translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation>Вместить &amp;всё</translation>
    </message>
    <message>
        <source>Show the whole level.</source>
        <translation>Показать весь уровень.</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>Вместить вы&amp;деленное</translation>
    </message>
    <message>
        <source>Fill the view with the selection.</source>
        <translation>Показать выделенное на весь холст.</translation>
    </message>
    <message>
        <source>Show &amp;Rulers</source>
        <translation>Показывать &amp;линейки</translation>
    </message>
    <message>
        <source>Show metres along the canvas&apos;s edges.</source>
        <translation>Показывать метры по краям холста.</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>Показывать &amp;сетку</translation>
    </message>
    <message>
        <source>Draw the grid over the level.</source>
        <translation>Рисовать сетку поверх уровня.</translation>
    </message>
    <message>
        <source>Sna&amp;p to Grid</source>
        <translation>П&amp;ривязка к сетке</translation>
    </message>
    <message>
        <source>Keep to the grid; hold Ctrl for the opposite.</source>
        <translation>Держаться сетки; с Ctrl — наоборот.</translation>
    </message>
    <message>
        <source>Snap to O&amp;bjects</source>
        <translation>Привязка к о&amp;бъектам</translation>
    </message>
    <message>
        <source>Catch on other objects&apos; edges, centres and vertices.</source>
        <translation>Цепляться за края, центры и вершины других объектов.</translation>
    </message>
    <message>
        <source>The grid is %1 m.</source>
        <translation>Шаг сетки — %1 м.</translation>
    </message>
    <message>
        <source>&amp;Finer Grid</source>
        <translation>Сетка &amp;мельче</translation>
    </message>
    <message>
        <source>Halve the grid.</source>
        <translation>Уменьшить шаг сетки вдвое.</translation>
    </message>
    <message>
        <source>&amp;Coarser Grid</source>
        <translation>Сетка &amp;крупнее</translation>
    </message>
    <message>
        <source>Double the grid.</source>
        <translation>Удвоить шаг сетки.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Холст</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Шаг сетки</translation>
    </message>
    <message>
        <source>The distance between the lines that things snap to.</source>
        <translation>Расстояние между линиями привязки.</translation>
    </message>
    <message>
        <source>The pointer&apos;s position in metres</source>
        <translation>Положение указателя в метрах</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>the file holds no entity types</source>
        <translation>в файле нет типов сущностей</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; would contain itself</source>
        <translation>префаб «%1» содержал бы сам себя</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; would expand past the limit of %2 objects</source>
        <translation>префаб «%1» превысил бы предел числа объектов (%2)</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; contains itself</source>
        <translation>префаб «%1» содержит сам себя</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; lies deeper than the limit of %2 prefabs</source>
        <translation>префаб «%1» превышает предел вложенности префабов (%2)</translation>
    </message>
    <message>
        <source>This is not a folder.</source>
        <translation>Это не папка.</translation>
    </message>
    <message>
        <source>The folder has no PNG, JPEG or BMP images.</source>
        <translation>В папке нет изображений PNG, JPEG или BMP.</translation>
    </message>
    <message>
        <source>The image is larger than a page of %1 pixels.</source>
        <translation>Изображение больше страницы в %1 пикс.</translation>
    </message>
    <message>
        <source>A region needs a name of its own, without a colon or a line break.</source>
        <translation>Региону нужно своё имя, без двоеточия и переноса строки.</translation>
    </message>
    <message>
        <source>The name of an atlas cannot have a colon or a line break.</source>
        <translation>В имени атласа не может быть двоеточия или переноса строки.</translation>
    </message>
    <message>
        <source>%1: the image &quot;%2&quot; cannot be read, so it is left out.</source>
        <translation>%1: изображение «%2» не читается и пропущено.</translation>
    </message>
    <message>
        <source>%1: only the first %2 frames of its animation are carried.</source>
        <translation>%1: переносятся только первые кадры анимации (%2).</translation>
    </message>
    <message>
        <source>%1: its conveyor stands still.</source>
        <translation>%1: конвейер стоит на месте.</translation>
    </message>
    <message>
        <source>%1: its motor is off, since no button is bound to it.</source>
        <translation>%1: мотор выключен, так как ему не назначена кнопка.</translation>
    </message>
    <message>
        <source>%1: only the player&apos;s starting place is carried; moving it is up to your game.</source>
        <translation>%1: переносится только место старта игрока; движение — за вашей игрой.</translation>
    </message>
    <message>
        <source>%1: only the zone&apos;s area is carried; what it does is up to your game.</source>
        <translation>%1: переносится только область зоны; её действие — за вашей игрой.</translation>
    </message>
    <message>
        <source>%1: only the enemy&apos;s area is carried; what it does is up to your game.</source>
        <translation>%1: переносится только область врага; его поведение — за вашей игрой.</translation>
    </message>
    <message>
        <source>%1: only the snake&apos;s head is carried, without its segments or its chase.</source>
        <translation>%1: переносится только голова змеи, без сегментов и погони.</translation>
    </message>
    <message>
        <source>%1: its objects are carried, but not their link to the prefab.</source>
        <translation>%1: объекты переносятся, а их связь с префабом — нет.</translation>
    </message>
    <message>
        <source>%1: its tiles are painted into images, and cannot be edited as tiles.</source>
        <translation>%1: тайлы запекаются в изображения, и править их как тайлы нельзя.</translation>
    </message>
    <message>
        <source>%1: the tile layer is too large to paint into images, and is left out.</source>
        <translation>%1: слой тайлов слишком велик для запекания в изображения и пропущен.</translation>
    </message>
    <message>
        <source>%1: a repeating picture shows only its first frame.</source>
        <translation>%1: повторяющееся изображение показывает только первый кадр.</translation>
    </message>
    <message>
        <source>%1: it is hidden, so it is left out.</source>
        <translation>%1: объект скрыт и не переносится.</translation>
    </message>
    <message>
        <source>%1: all of its shapes get the friction, bounce, conveyor and collision layers of the first.</source>
        <translation>%1: все формы получают трение, упругость, конвейер и слои столкновений первой.</translation>
    </message>
    <message>
        <source>%1: Godot has no collision groups, and its masks do not filter both ways, so it may collide with more.</source>
        <translation>%1: в Godot нет групп столкновений, а маски не фильтруют в обе стороны, поэтому столкновений может быть больше.</translation>
    </message>
    <message>
        <source>%1: its inertia is taken from its shapes.</source>
        <translation>%1: инерция вычисляется по формам.</translation>
    </message>
    <message>
        <source>%1: for sharp pixels, turn off Filter for its image in Godot&apos;s Import dock.</source>
        <translation>%1: для чётких пикселей отключите Filter у изображения на панели «Импорт» в Godot.</translation>
    </message>
    <message>
        <source>%1: it is invisible until your game shows it for the player&apos;s state.</source>
        <translation>%1: объект невидим, пока ваша игра не покажет его для состояния игрока.</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Сцена Godot 3</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Сцена Godot 4</translation>
    </message>
    <message>
        <source>%1: neither of its bodies is dynamic, so it is left out.</source>
        <translation>%1: ни одно из тел не динамическое, поэтому сочленение пропущено.</translation>
    </message>
    <message>
        <source>%1: it becomes a spring of %2 Hz, the stiffest that stays steady in Godot.</source>
        <translation>%1: станет пружиной в %2 Гц — самой жёсткой из устойчивых в Godot.</translation>
    </message>
    <message>
        <source>JSON for any engine</source>
        <translation>JSON для любого движка</translation>
    </message>
    <message>
        <source>a .%1 file can be exported, but not imported</source>
        <translation>файл .%1 можно экспортировать, но не импортировать</translation>
    </message>
    <message>
        <source>this is a folder, a pipe or a device, not a file</source>
        <translation>это папка, канал или устройство, а не файл</translation>
    </message>
    <message>
        <source>the file cannot be written, and is left as it was: %1</source>
        <translation>файл не удаётся записать, он оставлен без изменений: %1</translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; does not exist, or cannot be made</source>
        <translation>папка «%1» не существует или не может быть создана</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would lie outside the export&apos;s folder</source>
        <translation>«%1» оказался бы вне папки экспорта</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names &quot;%2&quot;, which is a folder, a pipe or a device, not a file</source>
        <translation>«%1» ссылается на «%2», а это папка, канал или устройство, а не файл</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names the file &quot;%2&quot;, which is missing</source>
        <translation>«%1» ссылается на отсутствующий файл «%2»</translation>
    </message>
    <message>
        <source>Jumpwright level</source>
        <translation>Уровень Jumpwright</translation>
    </message>
    <message>
        <source>LÖVE needs at least 1 pixel for each metre.</source>
        <translation>Для LÖVE нужно не меньше 1 пикселя на метр.</translation>
    </message>
    <message>
        <source>LÖVE game</source>
        <translation>Игра LÖVE</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Это некорректный JSON: %1</translation>
    </message>
    <message>
        <source>Lists and objects are nested more than %1 deep.</source>
        <translation>Вложенность списков и объектов превышает %1.</translation>
    </message>
    <message>
        <source>The file holds more than %1 values.</source>
        <translation>Число значений в файле превышает %1.</translation>
    </message>
    <message>
        <source>A body&apos;s type must be 0, 1 or 2, not %1.</source>
        <translation>Тип тела должен быть 0, 1 или 2, а не %1.</translation>
    </message>
    <message>
        <source>A fixture has no shape of a known kind and was left out.</source>
        <translation>Фикстура без формы известного вида пропущена.</translation>
    </message>
    <message>
        <source>A fixture is too small or too thin to simulate and was left out.</source>
        <translation>Фикстура слишком мала или тонка для симуляции и пропущена.</translation>
    </message>
    <message>
        <source>The ghost vertices of an edge or chain were left out.</source>
        <translation>Фиктивные вершины ребра или цепи пропущены.</translation>
    </message>
    <message>
        <source>A dynamic body has neither mass nor density, and was given 1 kg.</source>
        <translation>У динамического тела нет ни массы, ни плотности; ему задан 1 кг.</translation>
    </message>
    <message>
        <source>A body has a mass but no inertia, so its rotation was fixed.</source>
        <translation>У тела есть масса, но нет инерции, поэтому его вращение запрещено.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no type of joint.</source>
        <translation>«%1» — не тип сочленения.</translation>
    </message>
    <message>
        <source>The lower limit was above the upper one, so they were swapped.</source>
        <translation>Нижний предел был больше верхнего, поэтому они переставлены.</translation>
    </message>
    <message>
        <source>A mouse joint became a spring to its target, with no limit of force.</source>
        <translation>Сочленение с мышью стало пружиной к целевой точке, без предела силы.</translation>
    </message>
    <message>
        <source>The joint&apos;s axis has no length, so the default axis is used.</source>
        <translation>Ось сочленения нулевой длины, поэтому взята ось по умолчанию.</translation>
    </message>
    <message>
        <source>This is the R.U.B.E. editor&apos;s own source file. Open it in R.U.B.E. and export the scene as raw JSON.</source>
        <translation>Это исходный файл редактора R.U.B.E. Откройте его в R.U.B.E. и экспортируйте сцену как raw JSON.</translation>
    </message>
    <message>
        <source>This is a JSON export, which cannot be opened again. Open the level that it was made from.</source>
        <translation>Это экспорт в JSON, его нельзя открыть снова. Откройте уровень, из которого он сделан.</translation>
    </message>
    <message>
        <source>This is no R.U.B.E. scene: it has neither &quot;gravity&quot; nor &quot;body&quot;.</source>
        <translation>Это не сцена R.U.B.E.: в ней нет ни &quot;gravity&quot;, ни &quot;body&quot;.</translation>
    </message>
    <message>
        <source>The scene has more than %1 objects.</source>
        <translation>Число объектов в сцене превышает %1.</translation>
    </message>
    <message>
        <source>The scene was made for %1 steps a second, but a level runs at 60.</source>
        <translation>Сцена рассчитана на %1 шаг/с, а уровень работает на 60.</translation>
    </message>
    <message>
        <source>The scene turns &quot;%1&quot; off, but in a level it is always on.</source>
        <translation>Сцена выключает «%1», но в уровне это всегда включено.</translation>
    </message>
    <message>
        <source>The scene turns &quot;%1&quot; on, but in a level it is always off.</source>
        <translation>Сцена включает «%1», но в уровне это всегда выключено.</translation>
    </message>
    <message>
        <source>An image names no file and was left out.</source>
        <translation>У изображения не указан файл, оно пропущено.</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; cannot be read, so it was taken to be square.</source>
        <translation>Изображение «%1» не читается и принято за квадратное.</translation>
    </message>
    <message>
        <source>R.U.B.E. scene</source>
        <translation>Сцена R.U.B.E.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number or 8 hexadecimal digits, not %2.</source>
        <translation>«%1» должно быть числом или 8 шестнадцатеричными цифрами, а не %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a finite 32-bit number, not %2.</source>
        <translation>«%1» должно быть конечным 32-битным числом, а не %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number within its range, not %2.</source>
        <translation>«%1» должно быть целым числом в допустимом диапазоне, а не %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>«%1» должно быть true или false, а не %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, not %2.</source>
        <translation>«%1» должно быть текстом, а не %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be 0 or an object with x and y, not %2.</source>
        <translation>«%1» должно быть 0 или объектом с x и y, а не %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, not %2.</source>
        <translation>«%1» должно быть списком, а не %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, not %2.</source>
        <translation>«%1» должно быть объектом, а не %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of four numbers from 0 to 255, not %2.</source>
        <translation>«%1» должно быть списком из четырёх чисел от 0 до 255, а не %2.</translation>
    </message>
    <message>
        <source>An object was expected here, not %1.</source>
        <translation>Здесь ожидался объект, а не %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 x values but %3 y values.</source>
        <translation>В «%1» значений x — %2, а значений y — %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 points.</source>
        <translation>Число точек в «%1» превышает %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but the list that it counts in has %3 items, from 0 on.</source>
        <translation>«%1» равно %2, но элементов в списке — %3, считая с 0.</translation>
    </message>
    <message>
        <source>Only the first 16 collision categories of &quot;%1&quot; are kept.</source>
        <translation>У «%1» сохраняются только первые 16 категорий столкновений.</translation>
    </message>
    <message>
        <source>The vector property &quot;%1&quot; became the numbers &quot;%1.x&quot; and &quot;%1.y&quot;.</source>
        <translation>Векторное свойство «%1» стало числами «%1.x» и «%1.y».</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; has no value of a known type and was left out.</source>
        <translation>У свойства «%1» нет значения известного типа, оно пропущено.</translation>
    </message>
    <message>
        <source>%1: it shows in every state of the player.</source>
        <translation>%1: показывается в любом состоянии игрока.</translation>
    </message>
    <message>
        <source>An SVG file is only a picture: it has no physics, rules or properties.</source>
        <translation>Файл SVG — только картинка: в нём нет физики, правил и свойств.</translation>
    </message>
    <message>
        <source>The level is so large that the picture has only %1 pixels a metre.</source>
        <translation>Уровень так велик, что в изображении лишь %1 пикс. на метр.</translation>
    </message>
    <message>
        <source>“%1” is not in the picture, since players do not see it.</source>
        <translation>«%1» нет на изображении, так как игроки этого не видят.</translation>
    </message>
    <message>
        <source>“%1” shows a placeholder, since its image cannot be read.</source>
        <translation>Вместо «%1» показана заглушка: изображение не читается.</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Изображение SVG</translation>
    </message>
    <message>
        <source>The layer&apos;s data holds %1 cells, but its size calls for %2.</source>
        <translation>Ячеек в данных слоя — %1, а по его размеру нужно %2.</translation>
    </message>
    <message>
        <source>The map has more than %1 stretches of equal tiles.</source>
        <translation>Число отрезков из одинаковых тайлов на карте превышает %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the layer&apos;s data is not a tile&apos;s number.</source>
        <translation>«%1» в данных слоя — не номер тайла.</translation>
    </message>
    <message>
        <source>The layer&apos;s data is not valid base64.</source>
        <translation>Данные слоя — некорректный base64.</translation>
    </message>
    <message>
        <source>The compression &quot;%1&quot; is not known.</source>
        <translation>Неизвестное сжатие «%1».</translation>
    </message>
    <message>
        <source>The layer&apos;s data is damaged, or holds more cells than its size calls for.</source>
        <translation>Данные слоя повреждены или содержат больше ячеек, чем нужно по его размеру.</translation>
    </message>
    <message>
        <source>The map has more than %1 cells.</source>
        <translation>Число ячеек на карте превышает %1.</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known.</source>
        <translation>Неизвестная кодировка «%1».</translation>
    </message>
    <message>
        <source>Two chunks of the layer cover the same cell.</source>
        <translation>Два фрагмента слоя покрывают одну ячейку.</translation>
    </message>
    <message>
        <source>The file holds more than %1 elements.</source>
        <translation>Число элементов в файле превышает %1.</translation>
    </message>
    <message>
        <source>An element has more than %1 attributes.</source>
        <translation>Число атрибутов элемента превышает %1.</translation>
    </message>
    <message>
        <source>The file declares entities, which Tiled&apos;s files never do.</source>
        <translation>Файл объявляет сущности XML, чего не бывает в файлах Tiled.</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Вложенность элементов превышает %1.</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>Это некорректный XML: %1</translation>
    </message>
    <message>
        <source>Pixels per metre must be from 1 to 10000, not %1.</source>
        <translation>Пикселей на метр должно быть от 1 до 10000, а не %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is not a number that a map can have.</source>
        <translation>«%1» равно «%2», а такого числа на карте быть не может.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, but must be a whole number from %3 to %4.</source>
        <translation>«%1» равно «%2», а должно быть целым числом от %3 до %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is neither 1 nor 0.</source>
        <translation>«%1» равно «%2», а это не 1 и не 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is not a colour.</source>
        <translation>«%1» равно «%2», а это не цвет.</translation>
    </message>
    <message>
        <source>A capsule is imported as a rectangle.</source>
        <translation>Капсула импортируется как прямоугольник.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is not a list of points.</source>
        <translation>«%1» равно «%2», а это не список точек.</translation>
    </message>
    <message>
        <source>An outline has more than %1 vertices.</source>
        <translation>Число вершин контура превышает %1.</translation>
    </message>
    <message>
        <source>The name of a property with members is too long.</source>
        <translation>Имя составного свойства слишком длинное.</translation>
    </message>
    <message>
        <source>An image that is stored inside the map is left out. Save it as a file.</source>
        <translation>Встроенное в карту изображение пропущено. Сохраните его в файл.</translation>
    </message>
    <message>
        <source>The map needs the file &quot;%1&quot;, which is not there.</source>
        <translation>Карте нужен файл «%1», а его нет.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a &quot;%2&quot;, where a &quot;%3&quot; is needed.</source>
        <translation>«%1» содержит «%2» там, где нужно «%3».</translation>
    </message>
    <message>
        <source>The map has more than %1 objects.</source>
        <translation>Число объектов на карте превышает %1.</translation>
    </message>
    <message>
        <source>The map&apos;s collision shapes have more than %1 vertices in all.</source>
        <translation>Общее число вершин в формах столкновений карты превышает %1.</translation>
    </message>
    <message>
        <source>Tiles that the tileset &quot;%1&quot; does not have are left out.</source>
        <translation>Тайлы, которых нет в наборе «%1», пропущены.</translation>
    </message>
    <message>
        <source>Object %1 is a shape whose body is gone, so it is left out.</source>
        <translation>Объект %1 — форма, тела которой больше нет, поэтому он пропущен.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is a copy. Remove its property &quot;jumpwright-tiles&quot; to import it as a new one.</source>
        <translation>Слой «%1» — копия. Удалите его свойство &quot;jumpwright-tiles&quot;, чтобы импортировать его как новый.</translation>
    </message>
    <message>
        <source>Tiled does not show the tiles of %1, which do not fit the map&apos;s grid and tilesets. They still come back from the map.</source>
        <translation>Tiled не покажет тайлы %1: они не подходят к сетке и наборам тайлов карты. При импорте карты они всё же вернутся.</translation>
    </message>
    <message>
        <source>The map has no layer &quot;%1&quot;. Its layers are: %2.</source>
        <translation>На карте нет слоя «%1». Её слои: %2.</translation>
    </message>
    <message>
        <source>This is not a Tiled map: it holds a &quot;%1&quot;.</source>
        <translation>Это не карта Tiled: файл содержит «%1».</translation>
    </message>
    <message>
        <source>The map&apos;s orientation is &quot;%1&quot;. Only orthogonal maps can be imported.</source>
        <translation>Ориентация карты — «%1». Импортировать можно только ортогональные карты.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; loses its blend mode.</source>
        <translation>Слой «%1» теряет режим смешивания.</translation>
    </message>
    <message>
        <source>The map is too large once its templates and tiles are filled in.</source>
        <translation>После подстановки шаблонов и тайлов карта слишком велика.</translation>
    </message>
    <message>
        <source>Tile %1 belongs to none of the map&apos;s tilesets.</source>
        <translation>Тайл %1 не входит ни в один набор тайлов карты.</translation>
    </message>
    <message>
        <source>The outline of object %1 crosses itself or has no inside, so it is imported as a chain.</source>
        <translation>Контур объекта %1 пересекает сам себя или не имеет площади, поэтому импортирован как цепь.</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; cannot be &quot;%2&quot; here, so it stays a custom property.</source>
        <translation>Свойство «%1» здесь не может быть «%2» и остаётся пользовательским.</translation>
    </message>
    <message>
        <source>The property &quot;jumpwright&quot; is damaged. Restore it, or remove it to import only what Tiled shows.</source>
        <translation>Свойство &quot;jumpwright&quot; повреждено. Восстановите его или удалите, чтобы импортировать только то, что показывает Tiled.</translation>
    </message>
    <message>
        <source>An object with the property &quot;id&quot; has the class &quot;%1&quot;, which is no element of a level.</source>
        <translation>У объекта со свойством &quot;id&quot; класс «%1», а это не элемент уровня.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; reaches farther than a level can. Use more pixels per metre.</source>
        <translation>Слой «%1» простирается дальше, чем допускает уровень. Задайте больше пикселей на метр.</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Карта Tiled</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Карта Tiled в JSON</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>П&amp;алитра команд…</translation>
    </message>
    <message>
        <source>Finds any command or object by its name.</source>
        <translation>Находит любую команду или объект по имени.</translation>
    </message>
    <message>
        <source>Type a command or an object’s name</source>
        <translation>Введите команду или имя объекта</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Разблокировать</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Заблокировать</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>The picture is scaled down to %1 pixels for each metre, to fit.</source>
        <translation>Чтобы уместиться, изображение уменьшено до %1 пикс. на метр.</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Изображение PNG</translation>
    </message>
    <message>
        <source>small | medium | large</source>
        <translation>малый | средний | большой</translation>
    </message>
    <message>
        <source>That name is taken.</source>
        <translation>Это имя занято.</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Sets how the player runs, jumps and falls, all at once.</source>
        <translation>Разом задаёт, как игрок бегает, прыгает и падает.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Масса</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>Общая масса</translation>
    </message>
    <message>
        <source>From the shapes&apos; areas and densities, unless it is overridden.</source>
        <translation>По площади и плотности форм, если не задана явно.</translation>
    </message>
    <message>
        <source>Data for your own game.</source>
        <translation>Данные для вашей игры.</translation>
    </message>
    <message>
        <source>Custom properties of the shape</source>
        <translation>Свои свойства формы</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Свои свойства</translation>
    </message>
    <message>
        <source>A field of its entity type.</source>
        <translation>Поле типа сущности.</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Добавить поле</translation>
    </message>
    <message>
        <source>Add a custom property</source>
        <translation>Добавить своё свойство</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Резина</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Пресет</translation>
    </message>
    <message>
        <source>Sets the density, friction, restitution and grip, all at once.</source>
        <translation>Разом задаёт плотность, трение, упругость и сцепление.</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Which of the body&apos;s shapes the fields below show and change.</source>
        <translation>Какую из форм тела показывают и меняют поля ниже.</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>Все формы</translation>
    </message>
    <message>
        <source>Category %1</source>
        <translation>Категория %1</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>Add a wire</source>
        <translation>Добавить связь</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Разные</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>Все, кроме %1</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Выберите файл</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Не задано</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 — не целое число.</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 — вне диапазона.</translation>
    </message>
    <message>
        <source>It takes %1 to %2.</source>
        <translation>Допустимо от %1 до %2.</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>Поиск объектов</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Структура</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Найти…</translation>
    </message>
    <message>
        <source>Use no picture for this state</source>
        <translation>Без изображения для этого состояния</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>An image, a sheet of frames or an atlas.</source>
        <translation>Изображение, лист кадров или атлас.</translation>
    </message>
    <message>
        <source>Atlas region</source>
        <translation>Регион атласа</translation>
    </message>
    <message>
        <source>A name in the atlas. Regions that share a name are frames.</source>
        <translation>Имя в атласе. Регионы с одним именем — это кадры.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>How many frames lie side by side in a sheet.</source>
        <translation>Сколько кадров в одном ряду листа.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>How many rows of frames a sheet has.</source>
        <translation>Сколько рядов кадров на листе.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Кадров в секунду</translation>
    </message>
    <message>
        <source>How fast the frames play; 0 is a still.</source>
        <translation>Скорость смены кадров; 0 — без анимации.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Images and atlases</source>
        <translation>Изображения и атласы</translation>
    </message>
    <message>
        <source>Choose Atlas Region</source>
        <translation>Выбор региона атласа</translation>
    </message>
    <message>
        <source>Search regions</source>
        <translation>Поиск регионов</translation>
    </message>
    <message>
        <source>Atlas regions</source>
        <translation>Регионы атласа</translation>
    </message>
    <message>
        <source>The pictures in the atlas.</source>
        <translation>Изображения в атласе.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Покой</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Ходьба</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Падение</translation>
    </message>
    <message>
        <source>Player Animations</source>
        <translation>Анимации игрока</translation>
    </message>
    <message>
        <source>Draw the player facing right. A state without a picture borrows another’s.</source>
        <translation>Рисуйте игрока лицом вправо. Состояние без изображения берёт его у другого.</translation>
    </message>
    <message>
        <source>Force %1 N</source>
        <translation>Сила %1 Н</translation>
    </message>
    <message>
        <source>Speed %1 m/s</source>
        <translation>Скорость %1 м/с</translation>
    </message>
    <message>
        <source>Torque %1 N·m</source>
        <translation>Момент %1 Н·м</translation>
    </message>
    <message>
        <source>Spin %1 °/s</source>
        <translation>Вращение %1 °/с</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Приземление</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>Отрыв</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Гибель</translation>
    </message>
    <message>
        <source>Set level bounds</source>
        <translation>Задать границы уровня</translation>
    </message>
    <message>
        <source>Set hitbox</source>
        <translation>Задать хитбокс</translation>
    </message>
    <message>
        <source>Drag to move this side. Double-click to leave it open.</source>
        <translation>Тяните, чтобы сдвинуть эту сторону. Двойной щелчок оставит её открытой.</translation>
    </message>
    <message>
        <source>Drag to move the hitbox. Double-click to make it the whole zone again.</source>
        <translation>Тяните, чтобы сдвинуть хитбокс. Двойной щелчок вернёт его на всю зону.</translation>
    </message>
    <message>
        <source>Click a zone, then drag its handles or draw the part of it that acts.</source>
        <translation>Щёлкните зону, затем тяните её ручки или нарисуйте её действующую часть.</translation>
    </message>
    <message>
        <source>Add waypoint</source>
        <translation>Добавить точку пути</translation>
    </message>
    <message>
        <source>Rope bridge</source>
        <translation>Подвесной мост</translation>
    </message>
    <message>
        <source>Drag from one end of the bridge to the other. The status bar sets the number of planks.</source>
        <translation>Тяните от одного конца моста к другому. Число досок задаётся в строке состояния.</translation>
    </message>
    <message>
        <source>Add rope bridge</source>
        <translation>Добавить подвесной мост</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps the proportions, Alt the centre.</source>
        <translation>Тяните, чтобы изменить размер. Shift сохраняет пропорции, Alt — центр.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Drag to rotate. Shift turns in steps of 15 degrees, Ctrl in tenths of one.</source>
        <translation>Тяните, чтобы повернуть. С Shift шаг 15 градусов, с Ctrl — десятая доля градуса.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменить размер</translation>
    </message>
    <message>
        <source>Edit path</source>
        <translation>Изменить путь</translation>
    </message>
    <message>
        <source>Drag to set where it travels to. Shift locks the direction.</source>
        <translation>Тяните, чтобы задать конец пути. Shift фиксирует направление.</translation>
    </message>
    <message>
        <source>Drag to move this waypoint. Double-click to remove it.</source>
        <translation>Тяните, чтобы сдвинуть точку пути. Двойной щелчок удалит её.</translation>
    </message>
    <message>
        <source>Drag to add a waypoint.</source>
        <translation>Тяните, чтобы добавить точку пути.</translation>
    </message>
    <message>
        <source>Add wire</source>
        <translation>Добавить связь</translation>
    </message>
    <message>
        <source>Edit wire</source>
        <translation>Изменить связь</translation>
    </message>
    <message>
        <source>Drag the wire to another target, or to empty space to remove it.</source>
        <translation>Перетащите связь к другому адресату или в пустое место, чтобы удалить её.</translation>
    </message>
    <message>
        <source>Set wind</source>
        <translation>Задать ветер</translation>
    </message>
    <message>
        <source>Drag to set the wind&apos;s direction and strength.</source>
        <translation>Тяните, чтобы задать направление и силу ветра.</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 м/с²</translation>
    </message>
    <message>
        <source>Edit joint</source>
        <translation>Изменить сочленение</translation>
    </message>
    <message>
        <source>Drag to move the pin. Alt moves only one anchor.</source>
        <translation>Тяните, чтобы сдвинуть ось. С Alt движется только один якорь.</translation>
    </message>
    <message>
        <source>Drag to move this anchor.</source>
        <translation>Тяните, чтобы сдвинуть этот якорь.</translation>
    </message>
    <message>
        <source>Drag to set this limit. Double-click to switch the limits off.</source>
        <translation>Тяните, чтобы задать предел. Двойной щелчок отключит пределы.</translation>
    </message>
    <message>
        <source>Drag to turn the axis. Shift turns in steps of 15 degrees.</source>
        <translation>Тяните, чтобы повернуть ось. С Shift шаг 15 градусов.</translation>
    </message>
    <message>
        <source>Drag to set the length. Double-click for the length as placed.</source>
        <translation>Тяните, чтобы задать длину. Двойной щелчок вернёт длину по расстановке.</translation>
    </message>
    <message>
        <source>Drag to move this pulley.</source>
        <translation>Тяните, чтобы сдвинуть этот шкив.</translation>
    </message>
    <message>
        <source>Click the other revolute or prismatic joint. Esc cancels.</source>
        <translation>Щёлкните второй шарнир или ползун. Esc — отмена.</translation>
    </message>
    <message>
        <source>Click a revolute or prismatic joint, then another.</source>
        <translation>Щёлкните шарнир или ползун, затем ещё один.</translation>
    </message>
    <message>
        <source>Click the body at the rope&apos;s other end. Esc cancels.</source>
        <translation>Щёлкните тело на другом конце верёвки. Esc — отмена.</translation>
    </message>
    <message>
        <source>Click the body at one end of the rope, then the body at the other.</source>
        <translation>Щёлкните тело на одном конце верёвки, затем тело на другом.</translation>
    </message>
    <message>
        <source>Click the body to tie to that point. Esc cancels.</source>
        <translation>Щёлкните тело, чтобы привязать его к этой точке. Esc — отмена.</translation>
    </message>
    <message>
        <source>Click the other body, or empty space for the world. Esc cancels.</source>
        <translation>Щёлкните второе тело или пустое место (мир). Esc — отмена.</translation>
    </message>
    <message>
        <source>Click the body that slides, then a place in the direction that it slides in.</source>
        <translation>Щёлкните скользящее тело, затем точку в направлении скольжения.</translation>
    </message>
    <message>
        <source>Click where each end goes: on a body, or in empty space for the world.</source>
        <translation>Щёлкните место каждого конца: на теле или в пустом месте (мир).</translation>
    </message>
    <message>
        <source>Click a body where the pin goes, then the other body or empty space.</source>
        <translation>Щёлкните тело в месте оси, затем второе тело или пустое место.</translation>
    </message>
    <message>
        <source>Choose what carries it, or empty space to take it off. Esc cancels.</source>
        <translation>Выберите носитель или пустое место, чтобы открепить. Esc — отмена.</translation>
    </message>
    <message>
        <source>Drag from a zone or sprite to the body that it should ride on.</source>
        <translation>Тяните от зоны или спрайта к телу, которое будет их нести.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Открепить</translation>
    </message>
    <message>
        <source>Drag to measure. Shift locks the direction.</source>
        <translation>Тяните, чтобы измерить. Shift фиксирует направление.</translation>
    </message>
    <message>
        <source>Click each corner of what to cut out of the ground, or drag to draw freehand.</source>
        <translation>Щёлкните каждый угол выреза в земле или тяните, чтобы рисовать от руки.</translation>
    </message>
    <message>
        <source>Double-click to write here.</source>
        <translation>Дважды щёлкните, чтобы писать здесь.</translation>
    </message>
    <message>
        <source>Move the player</source>
        <translation>Переместить игрока</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim, or click for the default size.</source>
        <translation>Тяните от центра к краю или щёлкните для размера по умолчанию.</translation>
    </message>
    <message>
        <source>Drag from its start to the far end of its patrol, or click.</source>
        <translation>Тяните от старта до дальнего конца патруля или щёлкните.</translation>
    </message>
    <message>
        <source>Drag to draw, or click. Then drag the orange plus to what it should act on.</source>
        <translation>Тяните или щёлкните, чтобы создать. Затем тяните оранжевый плюс к тому, на что нужно действовать.</translation>
    </message>
    <message>
        <source>Click to place a marker.</source>
        <translation>Щёлкните, чтобы поставить маркер.</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Добавить: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Drag the pivot that the selection rotates and flips about. Double-click to reset it.</source>
        <translation>Тяните опорную точку поворота и отражения выделенного. Двойной щелчок сбросит её.</translation>
    </message>
    <message>
        <source>Edit shape</source>
        <translation>Изменить форму</translation>
    </message>
    <message>
        <source>Edit vertex</source>
        <translation>Изменить вершину</translation>
    </message>
    <message>
        <source>Click a shape to edit it, and drag it to move it within its body. Delete removes the chosen vertex or shape.</source>
        <translation>Щёлкните форму для правки; тяните, чтобы двигать её внутри тела. Delete удаляет выбранную вершину или форму.</translation>
    </message>
    <message>
        <source>Insert vertex</source>
        <translation>Вставить вершину</translation>
    </message>
    <message>
        <source>Click or drag to insert a vertex.</source>
        <translation>Щёлкните или тяните, чтобы вставить вершину.</translation>
    </message>
    <message>
        <source>Drag to set the radius.</source>
        <translation>Тяните, чтобы задать радиус.</translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation>Переместить форму</translation>
    </message>
    <message>
        <source>Delete shape</source>
        <translation>Удалить форму</translation>
    </message>
    <message>
        <source>%1 × %2 m</source>
        <translation>%1 × %2 м</translation>
    </message>
    <message>
        <source>x %1 m   y %2 m</source>
        <translation>x %1 м   y %2 м</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Объект</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>И&amp;грать</translation>
    </message>
    <message>
        <source>P&amp;rove</source>
        <translation>П&amp;роверка</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>О&amp;кно</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Прочее</translation>
    </message>
    <message>
        <source>The region “%1” needs a place and a size, each within %2 pixels.</source>
        <translation>Региону «%1» нужны положение и размер в пределах %2 пикс.</translation>
    </message>
    <message>
        <source>The atlas has more than %1 regions.</source>
        <translation>Число регионов в атласе превышает %1.</translation>
    </message>
    <message>
        <source>After a blank line an atlas needs the name of a page’s image.</source>
        <translation>После пустой строки в атласе должно идти имя изображения страницы.</translation>
    </message>
    <message>
        <source>“%1” is no value for “%2” in an atlas.</source>
        <translation>«%1» — недопустимое значение «%2» в атласе.</translation>
    </message>
    <message>
        <source>The atlas has no regions.</source>
        <translation>В атласе нет регионов.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Бег</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Макс. скорость</translation>
    </message>
    <message>
        <source>How fast the player runs.</source>
        <translation>Как быстро бегает игрок.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Разгон</translation>
    </message>
    <message>
        <source>How quickly it gains speed.</source>
        <translation>Как быстро он набирает скорость.</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Торможение</translation>
    </message>
    <message>
        <source>How quickly it stops without input.</source>
        <translation>Как быстро он останавливается без нажатий.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Сопротивление</translation>
    </message>
    <message>
        <source>The share of its speed that it loses each tick without input, on top of braking.</source>
        <translation>Доля скорости, теряемая за такт без нажатий, сверх торможения.</translation>
    </message>
    <message>
        <source>Air control</source>
        <translation>Упр. в воздухе</translation>
    </message>
    <message>
        <source>The share of acceleration and braking that works in the air.</source>
        <translation>Доля разгона и торможения, действующая в воздухе.</translation>
    </message>
    <message>
        <source>Climbing speed</source>
        <translation>Скорость лазания</translation>
    </message>
    <message>
        <source>On ladders.</source>
        <translation>На лестницах.</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Высота прыжка</translation>
    </message>
    <message>
        <source>With the button held.</source>
        <translation>При удержании кнопки.</translation>
    </message>
    <message>
        <source>Tap height</source>
        <translation>Высота подскока</translation>
    </message>
    <message>
        <source>With the button only tapped.</source>
        <translation>При коротком нажатии кнопки.</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Время койота</translation>
    </message>
    <message>
        <source>How long after leaving a ledge a jump still works.</source>
        <translation>Сколько времени после схода с уступа ещё можно прыгнуть.</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>Буфер прыжка</translation>
    </message>
    <message>
        <source>How long before landing a press still counts.</source>
        <translation>За сколько времени до приземления засчитывается нажатие.</translation>
    </message>
    <message>
        <source>Fixed jump speed</source>
        <translation>Скорость прыжка</translation>
    </message>
    <message>
        <source>Above 0, every jump starts at this speed, and the two heights are not used.</source>
        <translation>Если больше 0, каждый прыжок начинается с этой скоростью, а обе высоты не используются.</translation>
    </message>
    <message>
        <source>Jump sustain</source>
        <translation>Удерж. прыжка</translation>
    </message>
    <message>
        <source>For how long holding the button keeps up the fixed jump speed.</source>
        <translation>Как долго удержание кнопки сохраняет заданную скорость прыжка.</translation>
    </message>
    <message>
        <source>Fall gravity</source>
        <translation>Тяжесть падения</translation>
    </message>
    <message>
        <source>Times the level&apos;s gravity, on the way down.</source>
        <translation>Множитель гравитации уровня при движении вниз.</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Предел падения</translation>
    </message>
    <message>
        <source>The fastest that it falls.</source>
        <translation>Наибольшая скорость падения.</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>Прыжки в воздухе</translation>
    </message>
    <message>
        <source>How many more jumps it has before it lands.</source>
        <translation>Сколько ещё прыжков доступно до приземления.</translation>
    </message>
    <message>
        <source>Wall jump</source>
        <translation>Прыжок от стен</translation>
    </message>
    <message>
        <source>It can jump off walls.</source>
        <translation>Может отталкиваться от стен.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>What it weighs on see-saws and lifts, and so what it can push.</source>
        <translation>Сколько он весит на качелях и подъёмниках, а значит, и что может толкать.</translation>
    </message>
    <message>
        <source>Faces left</source>
        <translation>Смотрит влево</translation>
    </message>
    <message>
        <source>At the start.</source>
        <translation>На старте.</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Стрельба</translation>
    </message>
    <message>
        <source>Can shoot</source>
        <translation>Может стрелять</translation>
    </message>
    <message>
        <source>The fire button shoots.</source>
        <translation>Стреляет по кнопке огня.</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>Скорость снаряда</translation>
    </message>
    <message>
        <source>How fast a shot flies.</source>
        <translation>Как быстро летит снаряд.</translation>
    </message>
    <message>
        <source>Shot mass</source>
        <translation>Масса снаряда</translation>
    </message>
    <message>
        <source>A heavier shot pushes harder.</source>
        <translation>Тяжёлый снаряд толкает сильнее.</translation>
    </message>
    <message>
        <source>Can be stomped</source>
        <translation>Можно раздавить</translation>
    </message>
    <message>
        <source>Landing on it defeats it.</source>
        <translation>Прыжок сверху побеждает его.</translation>
    </message>
    <message>
        <source>Can be shot</source>
        <translation>Можно застрелить</translation>
    </message>
    <message>
        <source>A shot defeats it.</source>
        <translation>Выстрел побеждает его.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Сегменты</translation>
    </message>
    <message>
        <source>How many follow the head.</source>
        <translation>Сколько их следует за головой.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>Between segments, along the head&apos;s trail.</source>
        <translation>Между сегментами, по следу головы.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Of the head and each segment.</source>
        <translation>Головы и каждого сегмента.</translation>
    </message>
    <message>
        <source>Chases the player</source>
        <translation>Преследует игрока</translation>
    </message>
    <message>
        <source>It heads for the player at its speed, instead of following its path.</source>
        <translation>Движется к игроку со своей скоростью, а не по пути.</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Статическое</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>Кинематическое</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Динамическое</translation>
    </message>
    <message>
        <source>Out and back</source>
        <translation>Туда и обратно</translation>
    </message>
    <message>
        <source>Swing to both sides</source>
        <translation>В обе стороны</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Один раз</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Линейно</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Сглаживание</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>A static body stays, a kinematic one follows its path, and a dynamic one obeys physics.</source>
        <translation>Статическое тело стоит, кинематическое следует по пути, динамическое подчиняется физике.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>Velocity X</source>
        <translation>Скорость X</translation>
    </message>
    <message>
        <source>Its speed to the right at the start. A kinematic body keeps it.</source>
        <translation>Начальная скорость вправо. Кинематическое тело её сохраняет.</translation>
    </message>
    <message>
        <source>Velocity Y</source>
        <translation>Скорость Y</translation>
    </message>
    <message>
        <source>Its speed upwards at the start. A kinematic body keeps it.</source>
        <translation>Начальная скорость вверх. Кинематическое тело её сохраняет.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Вращение</translation>
    </message>
    <message>
        <source>How fast it turns counter-clockwise at the start. A kinematic body keeps it.</source>
        <translation>Начальная скорость вращения против часовой стрелки. Кинематическое тело её сохраняет.</translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation>Динамика</translation>
    </message>
    <message>
        <source>Mass override</source>
        <translation>Своя масса</translation>
    </message>
    <message>
        <source>0 takes the mass from the shapes&apos; densities.</source>
        <translation>0 — масса по плотности форм.</translation>
    </message>
    <message>
        <source>Inertia override</source>
        <translation>Своя инерция</translation>
    </message>
    <message>
        <source>About the centre of mass. 0 takes it and the centre from the shapes.</source>
        <translation>Относительно центра масс. 0 — инерция и центр по формам.</translation>
    </message>
    <message>
        <source>Mass centre X</source>
        <translation>Центр масс X</translation>
    </message>
    <message>
        <source>In the body&apos;s frame; used with the inertia override.</source>
        <translation>В координатах тела; действует, если задана своя инерция.</translation>
    </message>
    <message>
        <source>Mass centre Y</source>
        <translation>Центр масс Y</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>Множ. гравитации</translation>
    </message>
    <message>
        <source>1 falls normally, 0 floats, and below 0 rises.</source>
        <translation>1 — падает как обычно, 0 — парит, меньше 0 — поднимается.</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>Лин. затухание</translation>
    </message>
    <message>
        <source>How quickly it slows down by itself.</source>
        <translation>Как быстро оно само замедляется.</translation>
    </message>
    <message>
        <source>Angular damping</source>
        <translation>Угл. затухание</translation>
    </message>
    <message>
        <source>How quickly it stops turning by itself.</source>
        <translation>Как быстро оно само перестаёт вращаться.</translation>
    </message>
    <message>
        <source>Force X</source>
        <translation>Сила X</translation>
    </message>
    <message>
        <source>A constant push to the right.</source>
        <translation>Постоянная сила вправо.</translation>
    </message>
    <message>
        <source>Force Y</source>
        <translation>Сила Y</translation>
    </message>
    <message>
        <source>A constant push upwards.</source>
        <translation>Постоянная сила вверх.</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Момент</translation>
    </message>
    <message>
        <source>A constant twist counter-clockwise.</source>
        <translation>Постоянный момент против часовой стрелки.</translation>
    </message>
    <message>
        <source>Fixed rotation</source>
        <translation>Без вращения</translation>
    </message>
    <message>
        <source>It never turns.</source>
        <translation>Никогда не вращается.</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Пуля</translation>
    </message>
    <message>
        <source>It cannot pass through other dynamic bodies at high speed.</source>
        <translation>Не проходит сквозь другие динамические тела на большой скорости.</translation>
    </message>
    <message>
        <source>Can sleep</source>
        <translation>Может спать</translation>
    </message>
    <message>
        <source>It stops being simulated while it rests.</source>
        <translation>В покое не симулируется.</translation>
    </message>
    <message>
        <source>Starts asleep</source>
        <translation>Спит на старте</translation>
    </message>
    <message>
        <source>It stays where it is until something touches it.</source>
        <translation>Остаётся на месте, пока его что-нибудь не коснётся.</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>В игре</translation>
    </message>
    <message>
        <source>Crumbles after</source>
        <translation>Рушится через</translation>
    </message>
    <message>
        <source>From the player&apos;s first step on it until it gives way. 0 is never.</source>
        <translation>От первого шага игрока до обрушения. 0 — никогда.</translation>
    </message>
    <message>
        <source>Returns after</source>
        <translation>Вернётся через</translation>
    </message>
    <message>
        <source>How long a crumbled body stays away. 0 is for ever.</source>
        <translation>Как долго нет обрушенного тела. 0 — навсегда.</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Включено</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Невидимо</translation>
    </message>
    <message>
        <source>Its default look is not drawn in play; its sprites are.</source>
        <translation>В игре рисуются только спрайты, без стандартного вида.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Replaces the colour of its default look. Fully clear keeps that look.</source>
        <translation>Заменяет цвет стандартного вида. Полностью прозрачный ничего не меняет.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>A name of your own.</source>
        <translation>Имя на ваш выбор.</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>Смещение X</translation>
    </message>
    <message>
        <source>Of the shape&apos;s centre, in the body&apos;s frame.</source>
        <translation>Центра формы, в координатах тела.</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Смещение Y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Counter-clockwise, in the body&apos;s frame.</source>
        <translation>Против часовой стрелки, в координатах тела.</translation>
    </message>
    <message>
        <source>Of the circle.</source>
        <translation>Радиус круга.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Any simple outline, in either winding.</source>
        <translation>Любой простой контур с любым направлением обхода.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Замкнута</translation>
    </message>
    <message>
        <source>The chain&apos;s last point joins its first.</source>
        <translation>Последняя точка цепи соединяется с первой.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Плотность</translation>
    </message>
    <message>
        <source>Mass for each square metre.</source>
        <translation>Масса на квадратный метр.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Трение</translation>
    </message>
    <message>
        <source>How much other bodies cling to it. For the player, see Grip.</source>
        <translation>Насколько цепляются другие тела. Для игрока см. «Сцепление».</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Упругость</translation>
    </message>
    <message>
        <source>0 does not bounce; 1 bounces back at full speed.</source>
        <translation>0 — без отскока; 1 — отскок с полной скоростью.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Поверхность</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Односторонняя</translation>
    </message>
    <message>
        <source>Holds from above only. The player drops through it with Down.</source>
        <translation>Держит только сверху. Игрок спрыгивает сквозь неё кнопкой «Вниз».</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Сцепление</translation>
    </message>
    <message>
        <source>The share of the player&apos;s acceleration and braking that works on it. Ice has little.</source>
        <translation>Доля разгона и торможения игрока на этой поверхности. У льда она мала.</translation>
    </message>
    <message>
        <source>Carries what stands on it to the right, or below 0 to the left.</source>
        <translation>Везёт то, что на нём стоит, вправо, а если меньше 0 — влево.</translation>
    </message>
    <message>
        <source>How high it throws what lands on it.</source>
        <translation>Как высоко подбрасывает то, что на него падает.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Столкновения</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Сенсор</translation>
    </message>
    <message>
        <source>Things pass through it.</source>
        <translation>Объекты проходят насквозь.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Категория</translation>
    </message>
    <message>
        <source>The collision categories that it belongs to, a bit for each.</source>
        <translation>Категории столкновений, к которым относится форма, по биту на каждую.</translation>
    </message>
    <message>
        <source>Collides with</source>
        <translation>Сталкивается с</translation>
    </message>
    <message>
        <source>The collision categories that it meets, a bit for each.</source>
        <translation>Категории, с которыми сталкивается форма, по биту на каждую.</translation>
    </message>
    <message>
        <source>Collision group</source>
        <translation>Группа столкн.</translation>
    </message>
    <message>
        <source>Shapes of the same group always collide if it is above 0, and never if it is below.</source>
        <translation>Формы одной группы сталкиваются всегда, если она больше 0, и никогда, если меньше.</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Современное</translation>
    </message>
    <message>
        <source>Quick to start and stop, with a jump that is higher when held.</source>
        <translation>Быстрый разгон и остановка; прыжок выше при удержании.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классическое</translation>
    </message>
    <message>
        <source>Full speed at once, and every jump the same.</source>
        <translation>Сразу полная скорость, все прыжки одинаковы.</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>Парящее</translation>
    </message>
    <message>
        <source>Gathers speed, glides to a stop, and keeps rising while jump is held.</source>
        <translation>Набирает скорость, плавно тормозит и поднимается, пока удерживается прыжок.</translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; needs a whole number of ticks after &quot;*&quot;</source>
        <translation>в шаге «%1» после «*» нужно целое число тактов</translation>
    </message>
    <message>
        <source>the input script is longer than the limit of %1 ticks</source>
        <translation>сценарий ввода превышает предел числа тактов (%1)</translation>
    </message>
    <message>
        <source>Revolute</source>
        <translation>Шарнир</translation>
    </message>
    <message>
        <source>Prismatic</source>
        <translation>Ползун</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Стержень</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Верёвка</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Шкив</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Передача</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Сварка</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колесо</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Мотор</translation>
    </message>
    <message>
        <source>No button</source>
        <translation>Без кнопки</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Влево и вправо</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Сочленение</translation>
    </message>
    <message>
        <source>How it holds its bodies.</source>
        <translation>Как оно удерживает тела.</translation>
    </message>
    <message>
        <source>Body A</source>
        <translation>Тело A</translation>
    </message>
    <message>
        <source>The first body; none is the world.</source>
        <translation>Первое тело; если нет — мир.</translation>
    </message>
    <message>
        <source>Body B</source>
        <translation>Тело B</translation>
    </message>
    <message>
        <source>The second body; none is the world.</source>
        <translation>Второе тело; если нет — мир.</translation>
    </message>
    <message>
        <source>First joint</source>
        <translation>Сочленение 1</translation>
    </message>
    <message>
        <source>A revolute or prismatic joint that the gear couples.</source>
        <translation>Шарнир или ползун, связанный передачей.</translation>
    </message>
    <message>
        <source>Second joint</source>
        <translation>Сочленение 2</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Якоря</translation>
    </message>
    <message>
        <source>Anchor A X</source>
        <translation>Якорь A X</translation>
    </message>
    <message>
        <source>In the frame of body A.</source>
        <translation>В координатах тела A.</translation>
    </message>
    <message>
        <source>Anchor A Y</source>
        <translation>Якорь A Y</translation>
    </message>
    <message>
        <source>Anchor B X</source>
        <translation>Якорь B X</translation>
    </message>
    <message>
        <source>In the frame of body B.</source>
        <translation>В координатах тела B.</translation>
    </message>
    <message>
        <source>Anchor B Y</source>
        <translation>Якорь B Y</translation>
    </message>
    <message>
        <source>Pulley A X</source>
        <translation>Шкив A X</translation>
    </message>
    <message>
        <source>The wheel that body A hangs from, in the world.</source>
        <translation>Шкив, на котором висит тело A, в координатах мира.</translation>
    </message>
    <message>
        <source>Pulley A Y</source>
        <translation>Шкив A Y</translation>
    </message>
    <message>
        <source>Pulley B X</source>
        <translation>Шкив B X</translation>
    </message>
    <message>
        <source>The wheel that body B hangs from, in the world.</source>
        <translation>Шкив, на котором висит тело B, в координатах мира.</translation>
    </message>
    <message>
        <source>Pulley B Y</source>
        <translation>Шкив B Y</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Unset, it is as placed. For a pulley: side A plus the ratio times side B.</source>
        <translation>Если не задана — по расстановке. Для шкива: сторона A плюс сторона B, умноженная на отношение.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Ось</translation>
    </message>
    <message>
        <source>The direction of sliding, in the frame of body A. Unset, it is 0, or 90 for a wheel.</source>
        <translation>Направление скольжения в координатах тела A. Если не задано — 0, для колеса 90.</translation>
    </message>
    <message>
        <source>Reference angle</source>
        <translation>Опорный угол</translation>
    </message>
    <message>
        <source>B&apos;s angle minus A&apos;s at the joint&apos;s zero. Unset, it is as placed.</source>
        <translation>Угол B минус угол A в нуле сочленения. Если не задан — по расстановке.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Отношение</translation>
    </message>
    <message>
        <source>The first side&apos;s travel plus this times the second&apos;s stays constant.</source>
        <translation>Сумма хода первой стороны и хода второй, умноженного на это число, постоянна.</translation>
    </message>
    <message>
        <source>Collide connected</source>
        <translation>Сталкивать тела</translation>
    </message>
    <message>
        <source>The two bodies still collide with each other.</source>
        <translation>Два тела по-прежнему сталкиваются друг с другом.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Пределы</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>Ограничено</translation>
    </message>
    <message>
        <source>Keeps the joint between two limits.</source>
        <translation>Держит сочленение между двумя пределами.</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Нижний предел</translation>
    </message>
    <message>
        <source>In degrees for a revolute joint, otherwise in metres.</source>
        <translation>Для шарнира в градусах, иначе в метрах.</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Верхний предел</translation>
    </message>
    <message>
        <source>Motor on</source>
        <translation>Мотор включён</translation>
    </message>
    <message>
        <source>Drives the joint.</source>
        <translation>Приводит сочленение в движение.</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Скорость мотора</translation>
    </message>
    <message>
        <source>Metres a second for a prismatic joint, otherwise degrees a second counter-clockwise.</source>
        <translation>Для ползуна — метры в секунду, иначе градусы в секунду против часовой стрелки.</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Кнопка</translation>
    </message>
    <message>
        <source>The motor runs only while this is held. With both, left runs it backwards.</source>
        <translation>Мотор работает, только пока она нажата. Если выбраны обе, «Влево» даёт обратный ход.</translation>
    </message>
    <message>
        <source>Most force</source>
        <translation>Макс. сила</translation>
    </message>
    <message>
        <source>The strongest push that it gives.</source>
        <translation>Наибольшая развиваемая сила.</translation>
    </message>
    <message>
        <source>Most torque</source>
        <translation>Макс. момент</translation>
    </message>
    <message>
        <source>The strongest twist that it gives.</source>
        <translation>Наибольший развиваемый момент.</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Коррекция</translation>
    </message>
    <message>
        <source>The share of its error that a motor joint mends each tick.</source>
        <translation>Доля ошибки, которую моторное сочленение устраняет за такт.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Пружина</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Частота</translation>
    </message>
    <message>
        <source>Of the spring; 0 is none. Unset, it is 0, or 4 for a wheel.</source>
        <translation>Частота пружины; 0 — без пружины. Если не задана — 0, для колеса 4.</translation>
    </message>
    <message>
        <source>Damping ratio</source>
        <translation>Демпфирование</translation>
    </message>
    <message>
        <source>0 swings for ever; 1 settles without overshooting.</source>
        <translation>0 — колеблется вечно; 1 — замирает без перелёта.</translation>
    </message>
    <message>
        <source>Breaking</source>
        <translation>Разрыв</translation>
    </message>
    <message>
        <source>Breaking force</source>
        <translation>Сила разрыва</translation>
    </message>
    <message>
        <source>It breaks under a greater force. 0 is never.</source>
        <translation>Рвётся, если сила больше. 0 — никогда.</translation>
    </message>
    <message>
        <source>Breaking torque</source>
        <translation>Момент разрыва</translation>
    </message>
    <message>
        <source>It breaks under a greater torque. 0 is never.</source>
        <translation>Рвётся, если момент больше. 0 — никогда.</translation>
    </message>
    <message>
        <source>Static box</source>
        <translation>Статический блок</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>Подвижная платформа</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Нажимная плита</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Спрайт</translation>
    </message>
    <message>
        <source>Tile layer</source>
        <translation>Слой тайлов</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Набор тайлов</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Prefab instance</source>
        <translation>Экземпляр префаба</translation>
    </message>
    <message>
        <source>Entity type</source>
        <translation>Тип сущности</translation>
    </message>
    <message>
        <source>Stored run</source>
        <translation>Сохранённый прогон</translation>
    </message>
    <message>
        <source>Revolute joint</source>
        <translation>Шарнир</translation>
    </message>
    <message>
        <source>Prismatic joint</source>
        <translation>Ползун</translation>
    </message>
    <message>
        <source>Distance joint</source>
        <translation>Стержень</translation>
    </message>
    <message>
        <source>Rope joint</source>
        <translation>Верёвка</translation>
    </message>
    <message>
        <source>Pulley joint</source>
        <translation>Шкив</translation>
    </message>
    <message>
        <source>Gear joint</source>
        <translation>Передача</translation>
    </message>
    <message>
        <source>Weld joint</source>
        <translation>Сварка</translation>
    </message>
    <message>
        <source>Wheel joint</source>
        <translation>Подвеска колеса</translation>
    </message>
    <message>
        <source>Motor joint</source>
        <translation>Моторное сочленение</translation>
    </message>
    <message>
        <source>Friction joint</source>
        <translation>Фрикцион</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>Travel X</source>
        <translation>Ход X</translation>
    </message>
    <message>
        <source>From the start to the far end, to the right.</source>
        <translation>От старта до дальнего конца, вправо.</translation>
    </message>
    <message>
        <source>Travel Y</source>
        <translation>Ход Y</translation>
    </message>
    <message>
        <source>From the start to the far end, upwards.</source>
        <translation>От старта до дальнего конца, вверх.</translation>
    </message>
    <message>
        <source>Points on the way to the far end, measured from the start.</source>
        <translation>Точки на пути к дальнему концу, относительно старта.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>How fast it moves along its path.</source>
        <translation>Скорость движения по пути.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Ожидание</translation>
    </message>
    <message>
        <source>How long it rests before it leaves each end.</source>
        <translation>Сколько длится остановка на каждом конце.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>What it does at the far end.</source>
        <translation>Что происходит на дальнем конце.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Плавность</translation>
    </message>
    <message>
        <source>Whether it starts and stops gently.</source>
        <translation>Плавно ли начинается и кончается движение.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Фаза</translation>
    </message>
    <message>
        <source>The share of a whole cycle that has passed when the level starts.</source>
        <translation>Доля полного цикла, прошедшая к старту уровня.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>На паузе</translation>
    </message>
    <message>
        <source>It stands still until a trigger starts it.</source>
        <translation>Стоит на месте, пока не запустит триггер.</translation>
    </message>
    <message>
        <source>Crop X</source>
        <translation>Обрезка X</translation>
    </message>
    <message>
        <source>Of the part of the image to use, from its left.</source>
        <translation>Отступ используемой части изображения слева.</translation>
    </message>
    <message>
        <source>Crop Y</source>
        <translation>Обрезка Y</translation>
    </message>
    <message>
        <source>Of the part of the image to use, from its top.</source>
        <translation>Отступ используемой части изображения сверху.</translation>
    </message>
    <message>
        <source>Crop width</source>
        <translation>Ширина обрезки</translation>
    </message>
    <message>
        <source>0 uses the whole image.</source>
        <translation>0 — всё изображение.</translation>
    </message>
    <message>
        <source>Crop height</source>
        <translation>Высота обрезки</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Оттенок</translation>
    </message>
    <message>
        <source>Multiplies the picture&apos;s colours.</source>
        <translation>Умножается на цвета изображения.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>0 is invisible and 1 is solid.</source>
        <translation>0 — невидимо, 1 — непрозрачно.</translation>
    </message>
    <message>
        <source>Blends between pixels. Turn it off for pixel art.</source>
        <translation>Сглаживает пиксели. Отключите для пиксель-арта.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Всегда</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>Носитель</translation>
    </message>
    <message>
        <source>The object that carries it.</source>
        <translation>Объект, который его несёт.</translation>
    </message>
    <message>
        <source>Origin X</source>
        <translation>Опора X</translation>
    </message>
    <message>
        <source>The point that lies on its position: -0.5 is the left edge, 0.5 the right.</source>
        <translation>Точка, совпадающая с позицией: -0.5 — левый край, 0.5 — правый.</translation>
    </message>
    <message>
        <source>Origin Y</source>
        <translation>Опора Y</translation>
    </message>
    <message>
        <source>The point that lies on its position: -0.5 is the bottom edge, 0.5 the top.</source>
        <translation>Точка, совпадающая с позицией: -0.5 — нижний край, 0.5 — верхний.</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>Отразить по гориз.</translation>
    </message>
    <message>
        <source>Mirrors left and right.</source>
        <translation>Меняет местами лево и право.</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Отразить по верт.</translation>
    </message>
    <message>
        <source>Mirrors top and bottom.</source>
        <translation>Меняет местами верх и низ.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Within its layer, lower is drawn first. Other objects stand at 0.</source>
        <translation>Внутри слоя меньшие рисуются раньше. У остальных объектов — 0.</translation>
    </message>
    <message>
        <source>Repeating</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Repeat width</source>
        <translation>Ширина повтора</translation>
    </message>
    <message>
        <source>Above 0, the picture repeats sideways, each copy this wide.</source>
        <translation>Если больше 0, изображение повторяется вбок копиями такой ширины.</translation>
    </message>
    <message>
        <source>Repeat height</source>
        <translation>Высота повтора</translation>
    </message>
    <message>
        <source>Above 0, the picture repeats upwards, each copy this high.</source>
        <translation>Если больше 0, изображение повторяется вверх копиями такой высоты.</translation>
    </message>
    <message>
        <source>Fill the body</source>
        <translation>Заполнить тело</translation>
    </message>
    <message>
        <source>Repeats across the shapes of the body that carries it.</source>
        <translation>Повторяется по формам тела-носителя.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Cuts the picture into a grid of frames.</source>
        <translation>Делит изображение на сетку кадров.</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Первый кадр</translation>
    </message>
    <message>
        <source>Counted from 0, by rows from the top left.</source>
        <translation>Считая с 0, по рядам от левого верхнего угла.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Кадры</translation>
    </message>
    <message>
        <source>How many play. 0 is all that follow the first.</source>
        <translation>Сколько кадров проигрывать. 0 — все, начиная с первого.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Частота кадров</translation>
    </message>
    <message>
        <source>0 is a still picture.</source>
        <translation>0 — неподвижное изображение.</translation>
    </message>
    <message>
        <source>Shown while</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>On the player: the state in which it shows.</source>
        <translation>На игроке: состояние, в котором спрайт виден.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Обрезка</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Наборы тайлов</translation>
    </message>
    <message>
        <source>What gives pictures to its tile numbers.</source>
        <translation>Откуда берутся изображения для номеров тайлов.</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Ширина ячейки</translation>
    </message>
    <message>
        <source>Of the grid.</source>
        <translation>Размер ячейки сетки.</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Высота ячейки</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>Пикселей на метр</translation>
    </message>
    <message>
        <source>The scale of the tiles&apos; pictures.</source>
        <translation>Масштаб изображений тайлов.</translation>
    </message>
    <message>
        <source>First tile</source>
        <translation>Первый тайл</translation>
    </message>
    <message>
        <source>The number of its first tile.</source>
        <translation>Номер первого тайла.</translation>
    </message>
    <message>
        <source>A sheet of tiles; none if each tile has its own.</source>
        <translation>Лист тайлов; не нужен, если у каждого тайла своё изображение.</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ширина тайла</translation>
    </message>
    <message>
        <source>On the sheet.</source>
        <translation>На листе.</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Высота тайла</translation>
    </message>
    <message>
        <source>How many tiles stand side by side on the sheet.</source>
        <translation>Сколько тайлов в одном ряду листа.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Отступ</translation>
    </message>
    <message>
        <source>Round the sheet.</source>
        <translation>По краям листа.</translation>
    </message>
    <message>
        <source>Between tiles on the sheet.</source>
        <translation>Между тайлами на листе.</translation>
    </message>
    <message>
        <source>Of each picture from its cell&apos;s bottom left.</source>
        <translation>Каждого изображения от левого нижнего угла ячейки.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Тайл</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Индекс</translation>
    </message>
    <message>
        <source>Counted from 0 in its tileset.</source>
        <translation>Номер в наборе тайлов, считая с 0.</translation>
    </message>
    <message>
        <source>The tile&apos;s picture.</source>
        <translation>Изображение тайла.</translation>
    </message>
    <message>
        <source>Row of tiles</source>
        <translation>Ряд тайлов</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>Of its first cell.</source>
        <translation>Столбец первой ячейки.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ряд</translation>
    </message>
    <message>
        <source>Counted downwards from the layer&apos;s position.</source>
        <translation>Отсчитывается вниз от позиции слоя.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Ячейки</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Unique in the level. Other objects name it by this, so it never changes.</source>
        <translation>Уникален в уровне. По нему ссылаются другие объекты, поэтому он не меняется.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Родитель</translation>
    </message>
    <message>
        <source>The layer, group or instance that holds it.</source>
        <translation>Слой, группа или экземпляр, где находится объект.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Of its centre, to the right.</source>
        <translation>Положение центра, вправо.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Of its centre, upwards.</source>
        <translation>Положение центра, вверх.</translation>
    </message>
    <message>
        <source>Counter-clockwise.</source>
        <translation>Против часовой стрелки.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Переопределено</translation>
    </message>
    <message>
        <source>On a member of an instance: what no longer follows the prefab.</source>
        <translation>У элемента экземпляра: что больше не следует префабу.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>м</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>кг</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Гц</translation>
    </message>
    <message>
        <source>px</source>
        <translation>пикс.</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>м/с</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>м/с²</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/с</translation>
    </message>
    <message>
        <source>kg/m²</source>
        <translation>кг/м²</translation>
    </message>
    <message>
        <source>kg·m²</source>
        <translation>кг·м²</translation>
    </message>
    <message>
        <source>N</source>
        <translation>Н</translation>
    </message>
    <message>
        <source>N·m</source>
        <translation>Н·м</translation>
    </message>
    <message>
        <source>1/s</source>
        <translation>1/с</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>The full width.</source>
        <translation>Полная ширина.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>The full height.</source>
        <translation>Полная высота.</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a number: write a decimal point, and no commas</source>
        <translation>%1=&quot;%2&quot; — не число: пишите десятичную точку, без запятых</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a finite number</source>
        <translation>%1=&quot;%2&quot; — не конечное число</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a whole number from %3 to %4</source>
        <translation>%1=&quot;%2&quot; — не целое число от %3 до %4</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is neither true nor false</source>
        <translation>%1=&quot;%2&quot; — не true и не false</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a colour such as #ff8800</source>
        <translation>%1=&quot;%2&quot; — не цвет вида #ff8800</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a list of points such as &quot;0,0 1.5,2&quot;</source>
        <translation>%1=&quot;%2&quot; — не список точек вида &quot;0,0 1.5,2&quot;</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a list of cells such as &quot;3 0*4 7h&quot;</source>
        <translation>%1=&quot;%2&quot; — не список ячеек вида &quot;3 0*4 7h&quot;</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not one of: %3</source>
        <translation>%1=&quot;%2&quot; — не одно из значений: %3</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыто</translation>
    </message>
    <message>
        <source>What it holds is not drawn, but is still simulated.</source>
        <translation>Содержимое не рисуется, но симулируется.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заблокировано</translation>
    </message>
    <message>
        <source>What it holds cannot be picked on the canvas.</source>
        <translation>Содержимое нельзя выбрать на холсте.</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Сущность</translation>
    </message>
    <message>
        <source>Gives it an icon, a colour and fields.</source>
        <translation>Даёт значок, цвет и поля.</translation>
    </message>
    <message>
        <source>Your name for this collision category.</source>
        <translation>Ваше имя для этой категории столкновений.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Булавка</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Звезда</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Флаг</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Череп</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Реплика</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>День</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Сумерки</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Ночь</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Пещера</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>Сплошной цвет</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Да или нет</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>Параллакс X</translation>
    </message>
    <message>
        <source>1 moves its pictures with the world; less looks farther away.</source>
        <translation>1 — изображения движутся вместе с миром; чем меньше, тем дальше они кажутся.</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>Параллакс Y</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Префаб</translation>
    </message>
    <message>
        <source>The file that it follows.</source>
        <translation>Файл, которому следует экземпляр.</translation>
    </message>
    <message>
        <source>Scale X</source>
        <translation>Масштаб X</translation>
    </message>
    <message>
        <source>Of the prefab; below 0 for a flip.</source>
        <translation>Масштаб префаба; меньше 0 — отражение.</translation>
    </message>
    <message>
        <source>Scale Y</source>
        <translation>Масштаб Y</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Удалено</translation>
    </message>
    <message>
        <source>The ids, inside the prefab, of the members that were deleted here.</source>
        <translation>ID (внутри префаба) элементов, удалённых здесь.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Значок</translation>
    </message>
    <message>
        <source>Shown on its markers and regions.</source>
        <translation>Показывается на маркерах и областях этого типа.</translation>
    </message>
    <message>
        <source>Of its markers and regions.</source>
        <translation>Цвет маркеров и областей этого типа.</translation>
    </message>
    <message>
        <source>Shared through</source>
        <translation>Общий файл</translation>
    </message>
    <message>
        <source>The file through which levels share this type.</source>
        <translation>Файл, через который уровни делятся этим типом.</translation>
    </message>
    <message>
        <source>What it says.</source>
        <translation>Текст заметки.</translation>
    </message>
    <message>
        <source>Shown in play</source>
        <translation>Видно в игре</translation>
    </message>
    <message>
        <source>The player sees it too, as a sign.</source>
        <translation>Игрок тоже видит её — как табличку.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>The level&apos;s title.</source>
        <translation>Название уровня.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Небо</translation>
    </message>
    <message>
        <source>What lies behind the level.</source>
        <translation>Что находится позади уровня.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>The colour of a plain sky.</source>
        <translation>Цвет сплошного неба.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Физика</translation>
    </message>
    <message>
        <source>Gravity X</source>
        <translation>Гравитация X</translation>
    </message>
    <message>
        <source>To the right.</source>
        <translation>Вправо.</translation>
    </message>
    <message>
        <source>Gravity Y</source>
        <translation>Гравитация Y</translation>
    </message>
    <message>
        <source>Upwards, so it is usually below 0.</source>
        <translation>Вверх, поэтому обычно меньше 0.</translation>
    </message>
    <message>
        <source>Velocity iterations</source>
        <translation>Итерации скорости</translation>
    </message>
    <message>
        <source>More makes stacks and chains firmer, and the physics slower.</source>
        <translation>Чем больше, тем устойчивее стопки и цепи и тем медленнее физика.</translation>
    </message>
    <message>
        <source>Position iterations</source>
        <translation>Итерации позиции</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Границы</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Левый край</translation>
    </message>
    <message>
        <source>Stops the player and the camera.</source>
        <translation>Останавливает игрока и камеру.</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Правый край</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Верхний край</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Нижний край</translation>
    </message>
    <message>
        <source>Stops the camera. Falling below it is a death.</source>
        <translation>Останавливает камеру. Падение ниже — гибель.</translation>
    </message>
    <message>
        <source>View height</source>
        <translation>Высота обзора</translation>
    </message>
    <message>
        <source>How much of the level the game shows; the width follows the window.</source>
        <translation>Какую часть уровня показывает игра; ширина зависит от окна.</translation>
    </message>
    <message>
        <source>Dead zone width</source>
        <translation>Шир. мёртвой зоны</translation>
    </message>
    <message>
        <source>The player moves this freely before the camera follows.</source>
        <translation>В этих пределах игрок движется, не сдвигая камеру.</translation>
    </message>
    <message>
        <source>Dead zone height</source>
        <translation>Выс. мёртвой зоны</translation>
    </message>
    <message>
        <source>Look-ahead</source>
        <translation>Упреждение</translation>
    </message>
    <message>
        <source>How far the camera leads the player.</source>
        <translation>Насколько камера опережает игрока.</translation>
    </message>
    <message>
        <source>Collision categories</source>
        <translation>Категории столкновений</translation>
    </message>
    <message>
        <source>Custom property</source>
        <translation>Своё свойство</translation>
    </message>
    <message>
        <source>What your game calls it.</source>
        <translation>Как оно называется в вашей игре.</translation>
    </message>
    <message>
        <source>What kind of value it holds.</source>
        <translation>Какого рода значение оно хранит.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Spelled as attributes are.</source>
        <translation>Записывается так же, как атрибуты.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>The options of a choice, parted by a vertical bar.</source>
        <translation>Варианты выбора через вертикальную черту.</translation>
    </message>
    <message>
        <source>Delete the shape</source>
        <translation>Удалить форму</translation>
    </message>
    <message>
        <source>an outline of &quot;%1&quot; has %2 points; the limit is %3</source>
        <translation>точек в контуре «%1»: %2; предел — %3</translation>
    </message>
    <message>
        <source>the outline of &quot;%1&quot; crosses itself at %2, %3</source>
        <translation>контур «%1» пересекает сам себя в точке %2, %3</translation>
    </message>
    <message>
        <source>a polygon of &quot;%1&quot; has no area: it needs three points, 6 mm apart and not in a line</source>
        <translation>у полигона «%1» нет площади: нужны три точки не ближе 6 мм друг к другу и не на одной прямой</translation>
    </message>
    <message>
        <source>a chain of &quot;%1&quot; needs two points 6 mm apart, or three if it is closed</source>
        <translation>цепи «%1» нужны две точки не ближе 6 мм друг к другу, а замкнутой — три</translation>
    </message>
    <message>
        <source>a shape of &quot;%1&quot; is too thin for how far it reaches from the body&apos;s origin</source>
        <translation>форма в «%1» слишком тонка для своего удаления от начала координат тела</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can turn, and is wider than the limit of 2 km for that</source>
        <translation>«%1» может вращаться, но шире допустимых для этого 2 км</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a path, but only a kinematic body follows one</source>
        <translation>у «%1» есть путь, но по пути следует только кинематическое тело</translation>
    </message>
    <message>
        <source>Remove the path</source>
        <translation>Удалить путь</translation>
    </message>
    <message>
        <source>a shape of &quot;%1&quot; is of a kind that does not use: %2</source>
        <translation>форма в «%1» относится к виду, который не использует: %2</translation>
    </message>
    <message>
        <source>Give it a mass of 1 kg</source>
        <translation>Задать массу 1 кг</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is dynamic but has no mass: give it a density and a shape that is no chain</source>
        <translation>тело «%1» динамическое, но без массы: задайте плотность и форму, отличную от цепи</translation>
    </message>
    <message>
        <source>&quot;%1&quot; weighs %2 kg; physics works from %3 to %4 kg</source>
        <translation>«%1» весит %2 кг; физика работает от %3 до %4 кг</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies more than 2 km from the origin, where motion grows inexact</source>
        <translation>«%1» находится дальше 2 км от начала координат, где движение теряет точность</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>the gear &quot;%1&quot; needs two different joints</source>
        <translation>передаче «%1» нужны два разных сочленения</translation>
    </message>
    <message>
        <source>the two joints of the gear &quot;%1&quot; have the same body B</source>
        <translation>у двух сочленений передачи «%1» одно и то же тело B</translation>
    </message>
    <message>
        <source>the gear &quot;%1&quot; uses &quot;%2&quot;, which is neither revolute nor prismatic</source>
        <translation>передача «%1» использует «%2», а это не шарнир и не ползун</translation>
    </message>
    <message>
        <source>the gear &quot;%1&quot; uses &quot;%2&quot;, whose body B is not dynamic</source>
        <translation>передача «%1» использует сочленение «%2», чьё тело B не динамическое</translation>
    </message>
    <message>
        <source>the anchors of &quot;%1&quot; are %2 m apart, so its bodies will jump when the level starts</source>
        <translation>между якорями «%1» %2 м, поэтому тела дёрнутся на старте уровня</translation>
    </message>
    <message>
        <source>Move anchor A onto anchor B</source>
        <translation>Совместить якорь A с якорем B</translation>
    </message>
    <message>
        <source>&quot;%1&quot; joins bodies whose masses differ %2 times; over 100, a joint stretches and shakes</source>
        <translation>«%1» соединяет тела с отношением масс %2; если оно больше 100, сочленение тянется и дрожит</translation>
    </message>
    <message>
        <source>Make the lighter body heavier</source>
        <translation>Утяжелить лёгкое тело</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same body, or the world, at both ends</source>
        <translation>у «%1» на обоих концах одно и то же тело или мир</translation>
    </message>
    <message>
        <source>the lower limit of &quot;%1&quot; is above its upper limit</source>
        <translation>нижний предел «%1» больше верхнего</translation>
    </message>
    <message>
        <source>Swap the limits</source>
        <translation>Поменять пределы местами</translation>
    </message>
    <message>
        <source>the pulley &quot;%1&quot; needs a ratio of at least 0.001</source>
        <translation>шкиву «%1» нужно отношение не меньше 0.001</translation>
    </message>
    <message>
        <source>Set the ratio to 1</source>
        <translation>Задать отношение 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does nothing, since neither of its bodies is dynamic</source>
        <translation>«%1» ничего не делает: ни одно из его тел не динамическое</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>Удалить ссылку</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2=&quot;%3&quot;, but that object is a &lt;%4&gt;, which cannot stand there</source>
        <translation>у «%1» задано %2=&quot;%3&quot;, но этот объект — &lt;%4&gt;, что здесь недопустимо</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2=&quot;%3&quot;, but nothing has that id</source>
        <translation>у «%1» задано %2=&quot;%3&quot;, но объекта с таким ID нет</translation>
    </message>
    <message>
        <source>Move it to the top level</source>
        <translation>Перенести на верхний уровень</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies inside itself</source>
        <translation>«%1» находится внутри себя</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies deeper than the limit of %2 groups</source>
        <translation>«%1» превышает предел вложенности групп (%2)</translation>
    </message>
    <message>
        <source>the id &quot;%2&quot; is used more than once</source>
        <translation>ID «%2» используется больше одного раза</translation>
    </message>
    <message>
        <source>Give it a new id</source>
        <translation>Дать новый ID</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a second player; a level has at most one</source>
        <translation>«%1» — второй игрок; в уровне может быть только один</translation>
    </message>
    <message>
        <source>the custom property &quot;%2&quot; of &quot;%1&quot; names &quot;%3&quot;, but nothing has that id</source>
        <translation>пользовательское свойство «%2» у «%1» ссылается на «%3», но объекта с таким ID нет</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts inside &quot;%2&quot;</source>
        <translation>«%1» на старте находится внутри «%2»</translation>
    </message>
    <message>
        <source>Put it on top</source>
        <translation>Поставить сверху</translation>
    </message>
    <message>
        <source>a wire of &quot;%1&quot; does nothing: action=&quot;%2&quot; does not suit its target, &quot;%3&quot;</source>
        <translation>связь от «%1» ничего не делает: action=&quot;%2&quot; не подходит адресату «%3»</translation>
    </message>
    <message>
        <source>Remove the wire</source>
        <translation>Удалить связь</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs more pickups (%2) than the level has (%3)</source>
        <translation>«%1» требует больше предметов (%2), чем есть в уровне (%3)</translation>
    </message>
    <message>
        <source>Ask for as many as there are</source>
        <translation>Требовать столько, сколько есть</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more cells than the limit of %2</source>
        <translation>число ячеек в «%1» превышает предел %2</translation>
    </message>
    <message>
        <source>the path of &quot;%1&quot; has %2 points; the limit is %3</source>
        <translation>точек в пути «%1»: %2; предел — %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must collect &quot;%2&quot;, which is no pickup</source>
        <translation>«%1» должен собрать «%2», но это не предмет</translation>
    </message>
    <message>
        <source>the tap height of &quot;%1&quot; is above its jump height</source>
        <translation>высота подскока у «%1» больше высоты прыжка</translation>
    </message>
    <message>
        <source>Make them equal</source>
        <translation>Уравнять их</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2=&quot;%3&quot;, which must be from %4 to %5</source>
        <translation>у «%1» задано %2=&quot;%3&quot;, а допустимо от %4 до %5</translation>
    </message>
    <message>
        <source>Use the nearest allowed value</source>
        <translation>Взять ближайшее допустимое значение</translation>
    </message>
    <message>
        <source>Read the comma as a decimal point</source>
        <translation>Считать запятую десятичной точкой</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>Взять значение по умолчанию</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the unknown attribute &quot;%2&quot;, which is kept but not used; the nearest known one is &quot;%3&quot;</source>
        <translation>у «%1» неизвестный атрибут «%2», он сохраняется, но не используется; ближайший известный — «%3»</translation>
    </message>
    <message>
        <source>Remove the attribute</source>
        <translation>Удалить атрибут</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot; stands outside any attribute; it is kept but not used</source>
        <translation>текст «%1» стоит вне атрибутов; он сохраняется, но не используется</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is kept but not used here: objects stand directly in &lt;level&gt;, and name their parent</source>
        <translation>&lt;%1&gt; здесь сохраняется, но не используется: объекты стоят прямо в &lt;level&gt; и указывают родителя</translation>
    </message>
    <message>
        <source>the unknown element &lt;%1&gt; is kept but not used; the nearest known one is &lt;%2&gt;</source>
        <translation>неизвестный элемент &lt;%1&gt; сохраняется, но не используется; ближайший известный — &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the custom property &quot;%2&quot; of &quot;%1&quot; has value=&quot;%3&quot;, which is not of its type, %4</source>
        <translation>у пользовательского свойства «%2» объекта «%1» задано value=&quot;%3&quot;, что не соответствует его типу %4</translation>
    </message>
    <message>
        <source>the bounds of &quot;%1&quot; hold nothing: left must be below right, and bottom below top</source>
        <translation>границы «%1» пусты: левая должна быть меньше правой, а нижняя — меньше верхней</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>A crate</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>The player or a crate</source>
        <translation>Игрок или ящик</translation>
    </message>
    <message>
        <source>A platform</source>
        <translation>Платформа</translation>
    </message>
    <message>
        <source>A shot</source>
        <translation>Снаряд</translation>
    </message>
    <message>
        <source>An impact</source>
        <translation>Удар</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Что угодно</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Реверс</translation>
    </message>
    <message>
        <source>Switch the motor on</source>
        <translation>Включить мотор</translation>
    </message>
    <message>
        <source>Switch the motor off</source>
        <translation>Выключить мотор</translation>
    </message>
    <message>
        <source>Toggle the motor</source>
        <translation>Переключить мотор</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Разорвать</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>A win</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>A death</source>
        <translation>Гибель</translation>
    </message>
    <message>
        <source>Staying alive</source>
        <translation>Выживание</translation>
    </message>
    <message>
        <source>Pickups needed</source>
        <translation>Нужно предметов</translation>
    </message>
    <message>
        <source>How many pickups open the goal.</source>
        <translation>Сколько предметов открывают цель.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>След. уровень</translation>
    </message>
    <message>
        <source>The level that follows a win.</source>
        <translation>Уровень, который идёт после победы.</translation>
    </message>
    <message>
        <source>Tripped by</source>
        <translation>Активатор</translation>
    </message>
    <message>
        <source>What sets it off.</source>
        <translation>От чего срабатывает.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>How many must be in it at once.</source>
        <translation>Сколько объектов должно быть внутри одновременно.</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Скорость удара</translation>
    </message>
    <message>
        <source>The least speed of a collision inside it.</source>
        <translation>Наименьшая скорость столкновения внутри зоны.</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Только раз</translation>
    </message>
    <message>
        <source>It fires only the first time.</source>
        <translation>Срабатывает только в первый раз.</translation>
    </message>
    <message>
        <source>Only while held</source>
        <translation>Пока нажат</translation>
    </message>
    <message>
        <source>Wind X</source>
        <translation>Ветер X</translation>
    </message>
    <message>
        <source>Acceleration to the right, in the zone&apos;s frame.</source>
        <translation>Ускорение вправо, в координатах зоны.</translation>
    </message>
    <message>
        <source>Wind Y</source>
        <translation>Ветер Y</translation>
    </message>
    <message>
        <source>Acceleration upwards, in the zone&apos;s frame.</source>
        <translation>Ускорение вверх, в координатах зоны.</translation>
    </message>
    <message>
        <source>The body that carries it.</source>
        <translation>Тело, которое несёт зону.</translation>
    </message>
    <message>
        <source>Hitbox X</source>
        <translation>Хитбокс X</translation>
    </message>
    <message>
        <source>From the zone&apos;s centre to that of the part that acts.</source>
        <translation>От центра зоны до центра её действующей части.</translation>
    </message>
    <message>
        <source>Hitbox Y</source>
        <translation>Хитбокс Y</translation>
    </message>
    <message>
        <source>Hitbox width</source>
        <translation>Ширина хитбокса</translation>
    </message>
    <message>
        <source>Unset, it is the zone&apos;s own.</source>
        <translation>Если не задано — как у зоны.</translation>
    </message>
    <message>
        <source>Hitbox height</source>
        <translation>Высота хитбокса</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Адресат</translation>
    </message>
    <message>
        <source>The object that it acts on.</source>
        <translation>Объект, на который действует связь.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>What it does to the target.</source>
        <translation>Что связь делает с адресатом.</translation>
    </message>
    <message>
        <source>Input script</source>
        <translation>Сценарий ввода</translation>
    </message>
    <message>
        <source>The buttons, tick by tick.</source>
        <translation>Кнопки, такт за тактом.</translation>
    </message>
    <message>
        <source>Expects</source>
        <translation>Ожидается</translation>
    </message>
    <message>
        <source>The outcome that makes the run pass.</source>
        <translation>Исход, при котором прогон проходит.</translation>
    </message>
    <message>
        <source>Must collect</source>
        <translation>Нужно собрать</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Не дольше</translation>
    </message>
    <message>
        <source>The most time that the outcome may take.</source>
        <translation>Наибольшее время до исхода.</translation>
    </message>
    <message>
        <source>Start X</source>
        <translation>Старт X</translation>
    </message>
    <message>
        <source>Unset, the run starts where the player stands.</source>
        <translation>Если не задано, прогон начинается там, где стоит игрок.</translation>
    </message>
    <message>
        <source>Start Y</source>
        <translation>Старт Y</translation>
    </message>
    <message>
        <source>Trail step</source>
        <translation>Шаг следа</translation>
    </message>
    <message>
        <source>Ticks between the points of the trail.</source>
        <translation>Число тактов между точками следа.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>След</translation>
    </message>
    <message>
        <source>Where the player went when the run was kept, to find where it now goes wrong.</source>
        <translation>Путь игрока при сохранении прогона — чтобы найти, где теперь начинается сбой.</translation>
    </message>
    <message>
        <source>Mouse drag</source>
        <translation>Перетаскивание мышью</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Такт</translation>
    </message>
    <message>
        <source>How many ticks have passed before it starts.</source>
        <translation>Сколько тактов проходит до начала.</translation>
    </message>
    <message>
        <source>Where the mouse is, tick by tick. It takes the body under the first point.</source>
        <translation>Положение мыши, такт за тактом. Она берёт тело под первой точкой.</translation>
    </message>
    <message>
        <source>Wins at %1 s.</source>
        <translation>Побеждает за %1 с.</translation>
    </message>
    <message>
        <source>Dies at %1 s and does not win.</source>
        <translation>Гибнет через %1 с и не побеждает.</translation>
    </message>
    <message>
        <source>Has not won after %1 s.</source>
        <translation>Нет победы спустя %1 с.</translation>
    </message>
    <message>
        <source>Dies at %1 s, as expected.</source>
        <translation>Гибнет через %1 с, как и ожидалось.</translation>
    </message>
    <message>
        <source>Should die, but is alive after %1 s.</source>
        <translation>Должен погибнуть, но жив спустя %1 с.</translation>
    </message>
    <message>
        <source>Should stay alive, but dies at %1 s.</source>
        <translation>Должен выжить, но гибнет через %1 с.</translation>
    </message>
    <message>
        <source>Is alive after %1 s.</source>
        <translation>Жив спустя %1 с.</translation>
    </message>
    <message>
        <source>Does not collect &quot;%1&quot;.</source>
        <translation>Не собирает «%1».</translation>
    </message>
    <message>
        <source>Takes %1 s, but must take at most %2 s.</source>
        <translation>Занимает %1 с, а допустимо не больше %2 с.</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>В уровне нет игрока.</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>Работа отменена.</translation>
    </message>
    <message>
        <source>A drag must lie between tick 0 and tick %1.</source>
        <translation>Перетаскивание должно быть между тактом 0 и тактом %1.</translation>
    </message>
    <message>
        <source>A route was found, and it wins when it is replayed from the start.</source>
        <translation>Маршрут найден и при повторе с начала приводит к победе.</translation>
    </message>
    <message>
        <source>No route found: the search ran out of moves to try.</source>
        <translation>Маршрут не найден: у поиска закончились варианты ходов.</translation>
    </message>
    <message>
        <source>No route found: the search ran out of time.</source>
        <translation>Маршрут не найден: поиску не хватило времени.</translation>
    </message>
    <message>
        <source>No route found: the search ran out of memory.</source>
        <translation>Маршрут не найден: поиску не хватило памяти.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Поиск остановлен.</translation>
    </message>
    <message>
        <source>No route found: the level has no player.</source>
        <translation>Маршрут не найден: в уровне нет игрока.</translation>
    </message>
    <message>
        <source>No route found: the level has no goal.</source>
        <translation>Маршрут не найден: в уровне нет цели.</translation>
    </message>
    <message>
        <source>The survey found no way to win at the goal &quot;%1&quot;.</source>
        <translation>Обследование не нашло способа победить у цели «%1».</translation>
    </message>
    <message>
        <source>The survey found no way to the pickup &quot;%1&quot;.</source>
        <translation>Обследование не нашло пути к предмету «%1».</translation>
    </message>
    <message>
        <source>The survey found no way to the checkpoint &quot;%1&quot;.</source>
        <translation>Обследование не нашло пути к чекпойнту «%1».</translation>
    </message>
    <message>
        <source>Level complete!</source>
        <translation>Уровень пройден!</translation>
    </message>
    <message>
        <source>Slowed down: the physics cannot keep up.</source>
        <translation>Замедление: физика не успевает.</translation>
    </message>
    <message>
        <source>OpenGL is not available, so the game is drawn without it and may be less smooth.</source>
        <translation>OpenGL недоступен, поэтому игра рисуется без него и может идти менее плавно.</translation>
    </message>
    <message>
        <source>The picture is %1 by %2 pixels. The limit is %3 a side, and 64 megapixels in all.</source>
        <translation>Размер изображения — %1 на %2 пикс. Предел — %3 по стороне и 64 мегапикселя всего.</translation>
    </message>
    <message>
        <source>The crop or the grid leaves nothing of the picture.</source>
        <translation>Обрезка или сетка ничего не оставляет от изображения.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an image.</source>
        <translation>Файл повреждён или не является изображением.</translation>
    </message>
    <message>
        <source>The atlas has no region “%1”.</source>
        <translation>В атласе нет региона «%1».</translation>
    </message>
    <message>
        <source>The region “%1” lies outside its page.</source>
        <translation>Регион «%1» выходит за свою страницу.</translation>
    </message>
    <message>
        <source>Run left</source>
        <translation>Бег влево</translation>
    </message>
    <message>
        <source>Run right</source>
        <translation>Бег вправо</translation>
    </message>
    <message>
        <source>Climb up</source>
        <translation>Лезть вверх</translation>
    </message>
    <message>
        <source>Climb down or drop</source>
        <translation>Лезть вниз или спрыгнуть</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Прыжок</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>такого файла нет</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>размер файла превышает предел %1 МБ</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>the text is not valid %1; save the file as UTF-8</source>
        <translation>текст не в кодировке %1; сохраните файл в UTF-8</translation>
    </message>
    <message>
        <source>the file has a NUL character, so it is damaged or is not text</source>
        <translation>в файле есть символ NUL: он повреждён или не текстовый</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is never closed; the file may be cut short</source>
        <translation>&lt;%1&gt; не закрыт; возможно, файл обрезан</translation>
    </message>
    <message>
        <source>the file has no root element</source>
        <translation>в файле нет корневого элемента</translation>
    </message>
    <message>
        <source>XML has no entity %1; write the character itself</source>
        <translation>в XML нет сущности %1; напишите сам символ</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot; stands outside the root element</source>
        <translation>текст «%1» стоит вне корневого элемента</translation>
    </message>
    <message>
        <source>a DOCTYPE that defines entities or defaults cannot be read; write the values out</source>
        <translation>DOCTYPE с определениями сущностей или значений по умолчанию не читается; запишите значения явно</translation>
    </message>
    <message>
        <source>the file has a merge conflict that is not resolved</source>
        <translation>в файле есть неразрешённый конфликт слияния</translation>
    </message>
    <message>
        <source>the tag &lt;%1 does not end: a quote or the closing &gt; is missing</source>
        <translation>тег &lt;%1 не завершён: нет кавычки или закрывающего &gt;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; stands after the end of the root element</source>
        <translation>&lt;%1&gt; стоит после конца корневого элемента</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>вложенность элементов превышает предел %1</translation>
    </message>
    <message>
        <source>the file has more elements than the limit of %1</source>
        <translation>число элементов в файле превышает предел %1</translation>
    </message>
    <message>
        <source>&lt;/%1&gt; closes nothing</source>
        <translation>&lt;/%1&gt; ничего не закрывает</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not closed before &lt;/%2&gt; on line %3</source>
        <translation>&lt;%1&gt; не закрыт до &lt;/%2&gt; в строке %3</translation>
    </message>
    <message>
        <source>the level has more objects than the limit of %1</source>
        <translation>число объектов в уровне превышает предел %1</translation>
    </message>
    <message>
        <source>this is not well-formed XML</source>
        <translation>это некорректный XML</translation>
    </message>
    <message>
        <source>an attribute is given twice, or is not written as name=&quot;value&quot;</source>
        <translation>атрибут указан дважды или записан не как name=&quot;value&quot;</translation>
    </message>
    <message>
        <source>a &lt;?...?&gt; instruction can stand only outside the root element</source>
        <translation>инструкция &lt;?...?&gt; может стоять только вне корневого элемента</translation>
    </message>
    <message>
        <source>the root element is &lt;%1&gt;, not &lt;level&gt;</source>
        <translation>корневой элемент — &lt;%1&gt;, а не &lt;level&gt;</translation>
    </message>
    <message>
        <source>version=&quot;%1&quot; is newer than this program reads, which is %2; update Jumpwright</source>
        <translation>version=&quot;%1&quot; новее версии %2, которую читает эта программа; обновите Jumpwright</translation>
    </message>
    <message>
        <source>version=&quot;%1&quot; is no version of the format, which is at %2</source>
        <translation>version=&quot;%1&quot; — не версия формата; текущая — %2</translation>
    </message>
    <message>
        <source>Change the name or type</source>
        <translation>Изменить имя или тип</translation>
    </message>
    <message>
        <source>Add a custom property to the shape</source>
        <translation>Добавить форме своё свойство</translation>
    </message>
    <message>
        <source>the file could not be opened again, being past the limit of %1 MB or of %2 elements</source>
        <translation>файл не удалось бы открыть снова: он превышает предел в %1 МБ или в %2 элементов</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>В игре</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>Открытие «%1»…</translation>
    </message>
    <message>
        <source>Preview Para&amp;llax</source>
        <translation>Показывать параллакс</translation>
    </message>
    <message>
        <source>Slide the layers&apos; pictures as the game does when the view moves.</source>
        <translation>Сдвигать изображения слоёв при движении вида, как в игре.</translation>
    </message>
    <message>
        <source>The scene has more than %1 objects, fixtures and properties.</source>
        <translation>В сцене больше %1 объектов, фикстур и свойств.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is null, and was taken as %2.</source>
        <translation>«%1» равно null и принято за %2.</translation>
    </message>
    <message>
        <source>Tiles that overlap are drawn right and down, not in the map&apos;s order &quot;%1&quot;.</source>
        <translation>Перекрывающиеся тайлы рисуются вправо и вниз, а не в порядке карты «%1».</translation>
    </message>
    <message>
        <source>The properties of a tile&apos;s several shapes are left out. Give them to the tile.</source>
        <translation>Свойства нескольких фигур тайла пропущены. Задайте их самому тайлу.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Smooth filtering</source>
        <translation>Сглаживание</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Пауза или продолжение</translation>
    </message>
    <message>
        <source>Rewind or restart</source>
        <translation>Перемотка или заново</translation>
    </message>
    <message>
        <source>Take over or play on</source>
        <translation>Взять управление или играть дальше</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>A folder outside the project that art may come from; may be given again.</source>
        <translation>Папка вне проекта, из которой можно брать графику; можно указать несколько раз.</translation>
    </message>
    <message>
        <source>--assets-from takes a folder, and &quot;%1&quot; is none</source>
        <translation>--assets-from ожидает папку, а «%1» — не папка</translation>
    </message>
    <message>
        <source>To allow a folder, give --assets-from DIR.</source>
        <translation>Чтобы разрешить папку, укажите --assets-from DIR.</translation>
    </message>
    <message>
        <source>%1 – Jumpwright</source>
        <translation>%1 – Jumpwright</translation>
    </message>
    <message>
        <source>Only a level can be repaired; convert this file first.</source>
        <translation>Починить можно только уровень; сначала преобразуйте этот файл.</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; was changed while it was being repaired</source>
        <translation>прогон «%1» был изменён во время починки</translation>
    </message>
    <message>
        <source>Finds new inputs for each run that fails, and saves them in its level.</source>
        <translation>Подбирает новый ввод для каждого непройденного прогона и сохраняет его в уровне.</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>удалено</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1, %2: yours is %3, theirs is %4</source>
        <translation>%1, %2: у вас — %3, у них — %4</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>Файл изменён</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and those changes are not in your level.

Save yours under another name to keep both.</source>
        <translation>Другая программа изменила «%1», и этих изменений нет в вашем уровне.

Сохраните свой под другим именем, чтобы оставить оба.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Shared Types Changed</source>
        <translation>Общие типы изменены</translation>
    </message>
    <message>
        <source>You and someone else have changed the same parts of shared types:

%1

Whose should stay? All other changes are kept either way.</source>
        <translation>Вы и кто-то ещё изменили одни и те же части общих типов:

%1

Чьи оставить? Все остальные изменения сохранятся в любом случае.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Оставить мои</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Взять чужие</translation>
    </message>
    <message>
        <source>Pasting into this level brings it all back.</source>
        <translation>Вставка в этот уровень всё вернёт.</translation>
    </message>
    <message>
        <source>Links left out, since this level lacks what they lead to: %1.</source>
        <translation>Пропущено ссылок, целей которых нет в этом уровне: %1.</translation>
    </message>
    <message>
        <source>What was added lies in a layer or group that is hidden or locked.</source>
        <translation>Добавленное лежит в скрытом или заблокированном слое либо группе.</translation>
    </message>
    <message>
        <source>The level names “%1”, which is gone.</source>
        <translation>Уровень ссылается на «%1», которого больше нет.</translation>
    </message>
    <message>
        <source>“%1” lost its link to “%2”.</source>
        <translation>«%1»: потеряна ссылка на «%2».</translation>
    </message>
    <message>
        <source>“%1” lost its wire to “%2”.</source>
        <translation>«%1»: потеряна связь с «%2».</translation>
    </message>
    <message>
        <source>“%1” no longer rides on “%2”.</source>
        <translation>«%1» больше не прикреплён к «%2».</translation>
    </message>
    <message>
        <source>“%1” lost its joint to “%2”.</source>
        <translation>«%1»: потеряно соединение с «%2».</translation>
    </message>
    <message>
        <source>The run “%1” no longer has to collect “%2”.</source>
        <translation>Прогон «%1» больше не должен собирать «%2».</translation>
    </message>
    <message>
        <source>The overrides of “%1” went with it.</source>
        <translation>Переопределения «%1» удалены вместе с ним.</translation>
    </message>
    <message>
        <source>“%1” lost an override, and follows its prefab there.</source>
        <translation>«%1» потерял переопределение и в этом следует префабу.</translation>
    </message>
    <message>
        <source>Further links and overrides lost: %1.</source>
        <translation>Ещё потеряно ссылок и переопределений: %1.</translation>
    </message>
    <message>
        <source>types can be shared only through a file that holds nothing else</source>
        <translation>типами можно делиться только через файл, где нет ничего другого</translation>
    </message>
    <message>
        <source>it has another version of the type &quot;%1&quot;; saving asks which to keep</source>
        <translation>в нём другая версия типа «%1»; при сохранении будет предложен выбор</translation>
    </message>
    <message>
        <source>it does not hold the type &quot;%1&quot;; Share Types puts it there</source>
        <translation>в нём нет типа «%1»; команда «Поделиться типами» добавит его</translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; cannot be written</source>
        <translation>в папку «%1» нельзя записывать</translation>
    </message>
    <message>
        <source>Comments and unknown XML</source>
        <translation>Комментарии и неизвестный XML</translation>
    </message>
    <message>
        <source>%1 (%2) is left out.</source>
        <translation>%1 (%2): пропущено.</translation>
    </message>
    <message>
        <source>%1: this is left out: %2.</source>
        <translation>%1: пропущено следующее: %2.</translation>
    </message>
    <message>
        <source>Of the level&apos;s settings, this is left out: %1.</source>
        <translation>Из настроек уровня пропущено следующее: %1.</translation>
    </message>
    <message>
        <source>%1: the same goes for %2 more objects.</source>
        <translation>%1: то же относится и к другим объектам (%2).</translation>
    </message>
    <message>
        <source>%1: its one-way side turns with it.</source>
        <translation>%1: односторонняя грань поворачивается вместе с ним.</translation>
    </message>
    <message>
        <source>%1: Godot mixes friction in its own way, so against some bodies it grips more or less.</source>
        <translation>%1: Godot смешивает трение по-своему, поэтому с некоторыми телами сцепление будет иным.</translation>
    </message>
    <message>
        <source>%1: Godot mixes bounce in its own way, so against some bodies it bounces more or less.</source>
        <translation>%1: Godot смешивает упругость по-своему, поэтому от некоторых тел отскок будет иным.</translation>
    </message>
    <message>
        <source>%1: it does not ride on its body.</source>
        <translation>%1: не движется вместе со своим телом.</translation>
    </message>
    <message>
        <source>%1: the map names &quot;%2&quot; as the level does, so it is found only if the map lies beside the level.</source>
        <translation>%1: карта ссылается на «%2» так же, как уровень, поэтому файл найдётся, только если карта лежит рядом с уровнем.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies outside the project folder; copy it in, or allow its folder</source>
        <translation>«%1» лежит вне папки проекта; скопируйте файл в неё или разрешите его папку</translation>
    </message>
    <message>
        <source>this file is an input, and would be lost; choose another output</source>
        <translation>этот файл — входной и был бы потерян; выберите другой выходной файл</translation>
    </message>
    <message>
        <source>Jumpwright did not write this file, or it has been changed since; move it away, or choose another output</source>
        <translation>этот файл записан не Jumpwright или с тех пор изменён; переместите его или выберите другой выходной файл</translation>
    </message>
    <message>
        <source>this file holds a level, which would be lost; choose another output</source>
        <translation>в этом файле уровень, который был бы потерян; выберите другой выходной файл</translation>
    </message>
    <message>
        <source>It is in a locked layer or group.</source>
        <translation>Объект находится в заблокированном слое или группе.</translation>
    </message>
    <message>
        <source>Copy these pictures into the folder “art” beside the level?</source>
        <translation>Скопировать эти изображения в папку «art» рядом с уровнем?</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…и ещё %1</translation>
    </message>
    <message>
        <source>They lie outside the project folder, so others will not have them, and an export takes them only if you allow it.</source>
        <translation>Они лежат вне папки проекта, поэтому у других их не будет, а экспорт возьмёт их только с вашего разрешения.</translation>
    </message>
    <message>
        <source>Copy Art In</source>
        <translation>Скопировать графику</translation>
    </message>
    <message>
        <source>Drag bodies with the mouse</source>
        <translation>Тела можно таскать мышью</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Players drag crates</source>
        <translation>Игроки двигают ящики мышью</translation>
    </message>
    <message>
        <source>The mouse drags dynamic bodies in the game too, as it does in the editor.</source>
        <translation>Мышь перетаскивает динамические тела и в игре, как в редакторе.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is on the hazard &quot;%2&quot;, so the player respawns beside it</source>
        <translation>«%1» находится на опасности «%2», поэтому игрок возродится рядом</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is kept but not used: it has a meaning only if &lt;level&gt; says version=&quot;%3&quot;</source>
        <translation>%1=&quot;%2&quot; сохраняется, но не используется: он имеет смысл, только если в &lt;level&gt; указано version=&quot;%3&quot;</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 — пауза</translation>
    </message>
    <message>
        <source>%1 restarts</source>
        <translation>%1 — заново</translation>
    </message>
    <message>
        <source>Esc quits</source>
        <translation>Esc — выход</translation>
    </message>
    <message>
        <source>That was the last level. Jump to finish.</source>
        <translation>Это был последний уровень. Прыгните, чтобы закончить.</translation>
    </message>
    <message>
        <source>Jump for the next level.</source>
        <translation>Прыгните, чтобы перейти на следующий уровень.</translation>
    </message>
    <message>
        <source>At tick %1, &quot;%3&quot; is put in. It lasts %5 ticks instead of %4.</source>
        <translation>На тике %1 вставлено «%3». Длительность в тиках: %5 вместо %4.</translation>
    </message>
    <message>
        <source>At tick %1, &quot;%2&quot; is left out. It lasts %5 ticks instead of %4.</source>
        <translation>На тике %1 убрано «%2». Длительность в тиках: %5 вместо %4.</translation>
    </message>
    <message>
        <source>At tick %1, &quot;%2&quot; becomes &quot;%3&quot;. It lasts %5 ticks instead of %4.</source>
        <translation>На тике %1 «%2» заменено на «%3». Длительность в тиках: %5 вместо %4.</translation>
    </message>
    <message>
        <source>It must collect &quot;%1&quot;, which is no pickup.</source>
        <translation>Он должен собрать «%1», но это не предмет.</translation>
    </message>
    <message>
        <source>It has no trail that says where it should go.</source>
        <translation>У него нет следа, который указывал бы, куда идти.</translation>
    </message>
    <message>
        <source>an element has more attributes than the limit of %1</source>
        <translation>у элемента больше атрибутов, чем допускает предел %1</translation>
    </message>
    <message>
        <source>%1 is never closed; the file may be cut short</source>
        <translation>%1 не закрыт; возможно, файл обрезан</translation>
    </message>
    <message>
        <source>%1: the times of its frames are rounded to steps of %2 ms.</source>
        <translation>%1: длительности кадров округлены с шагом %2 мс.</translation>
    </message>
    <message>
        <source>%1: it is too large to paint into images, and shows as plain bodies.</source>
        <translation>%1: слишком велик для отрисовки в изображения и показан простыми телами.</translation>
    </message>
    <message>
        <source>the painted ground falls into more pieces than an export&apos;s limit of %1</source>
        <translation>нарисованная земля распадается на больше частей, чем допускает предел экспорта %1</translation>
    </message>
    <message>
        <source>%1 has too much art for Tiled, which shows some cells without their edges.</source>
        <translation>В %1 слишком много графики для Tiled, поэтому некоторые ячейки показаны без краёв.</translation>
    </message>
    <message>
        <source>The map has more than %1 objects, counting each picture on an object, and each piece of ground that needs a body.</source>
        <translation>На карте больше %1 объектов, считая каждое изображение на объекте и каждую часть земли, которой нужно тело.</translation>
    </message>
    <message>
        <source>Some of the collision of &quot;%1&quot; cannot be kept in a tileset. It is made of bodies, which stay when their tiles are erased.</source>
        <translation>Часть столкновений «%1» нельзя сохранить в наборе тайлов. Она сделана из тел, которые останутся после стирания их тайлов.</translation>
    </message>
    <message>
        <source>The ground of the layer &quot;%1&quot; falls into more than %2 pieces.</source>
        <translation>Земля слоя «%1» распадается более чем на %2 частей.</translation>
    </message>
    <message>
        <source>The map&apos;s tilesets need more than %1 tile numbers.</source>
        <translation>Наборам тайлов карты нужно больше %1 номеров тайлов.</translation>
    </message>
    <message>
        <source>The map&apos;s layers have more than %1 different tiles.</source>
        <translation>В слоях карты больше %1 разных тайлов.</translation>
    </message>
    <message>
        <source>The brush&apos;s tileset is not in this level.</source>
        <translation>Набора тайлов этой кисти нет в уровне.</translation>
    </message>
    <message>
        <source>Another tileset of this layer has these tiles&apos; numbers. Use a new layer.</source>
        <translation>Эти номера тайлов заняты другим набором этого слоя. Используйте новый слой.</translation>
    </message>
    <message>
        <source>A layer cannot have more than %1 cells.</source>
        <translation>В слое не может быть больше %1 ячеек.</translation>
    </message>
    <message>
        <source>No cell can lie more than %1 m from the origin.</source>
        <translation>Ячейка не может лежать дальше %1 м от начала координат.</translation>
    </message>
    <message>
        <source>A layer&apos;s ground cannot fall into more than %1 pieces.</source>
        <translation>Земля слоя не может распадаться более чем на %1 частей.</translation>
    </message>
    <message>
        <source>A tile layer takes tiles. Choose some, or paint this material on a terrain.</source>
        <translation>На слое тайлов рисуют тайлами. Выберите их или рисуйте этим материалом на рельефе.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Твёрдый</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Декорация</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 пикс.</translation>
    </message>
    <message>
        <source>Whole cell</source>
        <translation>Вся ячейка</translation>
    </message>
    <message>
        <source>No collision</source>
        <translation>Без столкновений</translation>
    </message>
    <message>
        <source>Lower half</source>
        <translation>Нижняя половина</translation>
    </message>
    <message>
        <source>Upper half</source>
        <translation>Верхняя половина</translation>
    </message>
    <message>
        <source>Rising slope</source>
        <translation>Подъём</translation>
    </message>
    <message>
        <source>Falling slope</source>
        <translation>Спуск</translation>
    </message>
    <message>
        <source>Low half of a rising slope</source>
        <translation>Нижняя половина подъёма</translation>
    </message>
    <message>
        <source>High half of a rising slope</source>
        <translation>Верхняя половина подъёма</translation>
    </message>
    <message>
        <source>High half of a falling slope</source>
        <translation>Верхняя половина спуска</translation>
    </message>
    <message>
        <source>Low half of a falling slope</source>
        <translation>Нижняя половина спуска</translation>
    </message>
    <message>
        <source>Choose another image…</source>
        <translation>Выбрать другое изображение…</translation>
    </message>
    <message>
        <source>Choose the Sheet</source>
        <translation>Выбор листа</translation>
    </message>
    <message>
        <source>the sheet &quot;%2&quot; of &quot;%1&quot; cannot be used. %3</source>
        <translation>лист «%2» объекта «%1» нельзя использовать. %3</translation>
    </message>
    <message>
        <source>Pick Frames</source>
        <translation>Выбор кадров</translation>
    </message>
    <message>
        <source>Drag over:</source>
        <translation>Выделять мышью:</translation>
    </message>
    <message>
        <source>Frames in a row</source>
        <translation>Кадры подряд</translation>
    </message>
    <message>
        <source>From the first frame to the last, going on in the next row.</source>
        <translation>От первого кадра до последнего, с переходом на следующую строку.</translation>
    </message>
    <message>
        <source>A block of frames</source>
        <translation>Блок кадров</translation>
    </message>
    <message>
        <source>A column of frames, or any rectangle of them.</source>
        <translation>Столбец кадров или любой их прямоугольник.</translation>
    </message>
    <message>
        <source>The area to cut</source>
        <translation>Область для нарезки</translation>
    </message>
    <message>
        <source>The part of the sheet that the columns and rows divide.</source>
        <translation>Часть листа, которая делится на столбцы и строки.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>How many frames lie side by side in the area.</source>
        <translation>Сколько кадров лежит в области в ряд.</translation>
    </message>
    <message>
        <source>How many rows of frames the area has.</source>
        <translation>Сколько строк кадров в области.</translation>
    </message>
    <message>
        <source>Area left</source>
        <translation>Левый край области</translation>
    </message>
    <message>
        <source>In pixels from the sheet’s left side.</source>
        <translation>В пикселях от левого края листа.</translation>
    </message>
    <message>
        <source>Area top</source>
        <translation>Верхний край области</translation>
    </message>
    <message>
        <source>In pixels from the sheet’s top.</source>
        <translation>В пикселях от верхнего края листа.</translation>
    </message>
    <message>
        <source>Area width</source>
        <translation>Ширина области</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>В пикселях.</translation>
    </message>
    <message>
        <source>Area height</source>
        <translation>Высота области</translation>
    </message>
    <message>
        <source>Frames: %1, of %2 × %3 pixels</source>
        <translation>Кадров: %1, по %2 × %3 пикс.</translation>
    </message>
    <message>
        <source>The sheet cannot be read.</source>
        <translation>Не удаётся прочитать лист.</translation>
    </message>
    <message>
        <source>Dress with Material</source>
        <translation>Оформить материалом</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>The level’s materials that have art.</source>
        <translation>Материалы уровня, у которых есть графика.</translation>
    </message>
    <message>
        <source>It changes only the look, and takes the place of a body’s sprites.</source>
        <translation>Меняется только вид; спрайты тела заменяются.</translation>
    </message>
    <message>
        <source>No material has art yet. Drop a tile sheet on the canvas to make one.</source>
        <translation>Ни у одного материала пока нет графики. Перетащите на холст лист тайлов, чтобы создать такой.</translation>
    </message>
    <message>
        <source>Dress with Material…</source>
        <translation>Оформить материалом…</translation>
    </message>
    <message>
        <source>Fills the selected bodies with a material’s tiles, with its edge along their tops.</source>
        <translation>Заполняет выбранные тела тайлами материала, с его кромкой поверху.</translation>
    </message>
    <message>
        <source>Dress with material</source>
        <translation>Оформление материалом</translation>
    </message>
    <message>
        <source>Pick the frames from the sheet</source>
        <translation>Выбрать кадры на листе</translation>
    </message>
    <message>
        <source>47-tile blob, 12 × 4</source>
        <translation>Блоб из 47 тайлов, 12 × 4</translation>
    </message>
    <message>
        <source>47-tile blob, 11 × 5</source>
        <translation>Блоб из 47 тайлов, 11 × 5</translation>
    </message>
    <message>
        <source>47-tile blob, 8 × 6 in the order of the masks</source>
        <translation>Блоб из 47 тайлов, 8 × 6 в порядке масок</translation>
    </message>
    <message>
        <source>16 sides, 4 × 4</source>
        <translation>16 сторон, 4 × 4</translation>
    </message>
    <message>
        <source>16 sides, 4 × 4 with the block first</source>
        <translation>16 сторон, 4 × 4, сначала блок</translation>
    </message>
    <message>
        <source>16 corners (dual grid), 4 × 4</source>
        <translation>16 углов (двойная сетка), 4 × 4</translation>
    </message>
    <message>
        <source>16 corners (dual grid), 5 × 3</source>
        <translation>16 углов (двойная сетка), 5 × 3</translation>
    </message>
    <message>
        <source>3 × 3</source>
        <translation>3 × 3</translation>
    </message>
    <message>
        <source>3 × 3 with inner corners beside it</source>
        <translation>3 × 3 с внутренними углами рядом</translation>
    </message>
    <message>
        <source>RPG Maker A2, 2 × 3</source>
        <translation>RPG Maker A2, 2 × 3</translation>
    </message>
    <message>
        <source>One tile</source>
        <translation>Один тайл</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an Aseprite file.</source>
        <translation>Файл повреждён или не является файлом Aseprite.</translation>
    </message>
    <message>
        <source>It has %1 frames of %2 by %3 pixels. The limit is 64 megapixels in all.</source>
        <translation>Кадров в нём: %1, по %2 на %3 пикс. Предел — 64 мегапикселя в сумме.</translation>
    </message>
    <message>
        <source>Its layers are too large. The limit is 64 megapixels for one, and 256 for all layers of all frames.</source>
        <translation>Его слои слишком велики. Предел — 64 мегапикселя на слой и 256 на все слои всех кадров.</translation>
    </message>
    <message>
        <source>Frame %1 of the Aseprite file is damaged or cut short.</source>
        <translation>Кадр %1 файла Aseprite повреждён или обрезан.</translation>
    </message>
    <message>
        <source>The Aseprite file has no tag “%1”.</source>
        <translation>В файле Aseprite нет метки «%1».</translation>
    </message>
    <message>
        <source>Dressed with</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>The material whose art covers its shapes.</source>
        <translation>Материал, графика которого покрывает его фигуры.</translation>
    </message>
    <message>
        <source>The index of each tile that shows in turn, with * and its milliseconds.</source>
        <translation>Индексы тайлов, показываемых по очереди, с * и числом миллисекунд.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>What collides, from its picture&apos;s top left. None is its whole cell.</source>
        <translation>Что сталкивается, от левого верхнего угла изображения. Без контура — вся ячейка.</translation>
    </message>
    <message>
        <source>Numbers, each with a slope s, l or u in terrain, any of the flips d, h and v, and * with a count. 0 is empty.</source>
        <translation>Номера, каждый со склоном s, l или u в рельефе, любыми из отражений d, h и v и * с количеством. 0 — пусто.</translation>
    </message>
    <message>
        <source>An image, an Aseprite file or a libGDX atlas.</source>
        <translation>Изображение, файл Aseprite или атлас libGDX.</translation>
    </message>
    <message>
        <source>An Aseprite tag, or a name in the atlas. Regions that share a name are frames.</source>
        <translation>Метка Aseprite или имя в атласе. Области с одним именем — кадры.</translation>
    </message>
    <message>
        <source>Its tiles collide as their tileset says, or else fill their cells.</source>
        <translation>Его тайлы сталкиваются так, как задано в наборе, а иначе заполняют свои ячейки.</translation>
    </message>
    <message>
        <source>On what came with a prefab: its id inside the prefab.</source>
        <translation>У того, что пришло с префабом: его id внутри префаба.</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>Действует как</translation>
    </message>
    <message>
        <source>What it does in play.</source>
        <translation>Что он делает в игре.</translation>
    </message>
    <message>
        <source>On the cells</source>
        <translation>На ячейках</translation>
    </message>
    <message>
        <source>On their corners</source>
        <translation>На их углах</translation>
    </message>
    <message>
        <source>Full cell</source>
        <translation>Полная ячейка</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Склон</translation>
    </message>
    <message>
        <source>Low half of a slope</source>
        <translation>Нижняя половина склона</translation>
    </message>
    <message>
        <source>High half of a slope</source>
        <translation>Верхняя половина склона</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Целиком</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Слева вверху</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Справа вверху</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Слева внизу</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Справа внизу</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Соседи</translation>
    </message>
    <message>
        <source>Those that are of the material, a bit for each.</source>
        <translation>Те, что из этого материала, по биту на каждого.</translation>
    </message>
    <message>
        <source>Of the cell that it is for.</source>
        <translation>Ячейки, для которой оно задано.</translation>
    </message>
    <message>
        <source>Mirrored slope</source>
        <translation>Отражённый склон</translation>
    </message>
    <message>
        <source>It is for a slope that is thick on the left.</source>
        <translation>Для склона, который толще слева.</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Потолок</translation>
    </message>
    <message>
        <source>It is for a slope that is upside down.</source>
        <translation>Для перевёрнутого склона.</translation>
    </message>
    <message>
        <source>Serves</source>
        <translation>Служит для</translation>
    </message>
    <message>
        <source>The part of the cell that it is for.</source>
        <translation>Часть ячейки, для которой оно задано.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Берёт</translation>
    </message>
    <message>
        <source>The part of the tile that shows there.</source>
        <translation>Часть тайла, которая там видна.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Among the rules for one case, more is chosen more often.</source>
        <translation>Из правил для одного случая чаще выбирается то, чей вес больше.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Of the default look. A clear one keeps its own.</source>
        <translation>Для вида по умолчанию. Прозрачный оставляет его собственный.</translation>
    </message>
    <message>
        <source>Its art. Without one it has the default look.</source>
        <translation>Его графика. Без неё используется вид по умолчанию.</translation>
    </message>
    <message>
        <source>Pictures lie</source>
        <translation>Изображения лежат</translation>
    </message>
    <message>
        <source>A dual grid has them half a cell off.</source>
        <translation>В двойной сетке они сдвинуты на пол-ячейки.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Another number chooses other variants.</source>
        <translation>Другое число выбирает другие варианты.</translation>
    </message>
    <message>
        <source>A cell is a place in this list, from 1.</source>
        <translation>Ячейка — это место в этом списке, начиная с 1.</translation>
    </message>
    <message>
        <source>What gives pictures to its pinned tiles.</source>
        <translation>Что даёт изображения его закреплённым тайлам.</translation>
    </message>
    <message>
        <source>Erase those cells</source>
        <translation>Стереть эти ячейки</translation>
    </message>
    <message>
        <source>row %2 of &quot;%1&quot; is &lt;pinned&gt;, which only a row of terrain can be</source>
        <translation>строка %2 в «%1» — &lt;pinned&gt;, а такой может быть только строка рельефа</translation>
    </message>
    <message>
        <source>row %2 of &quot;%1&quot; has the cell %3, which names no material: its list has %4</source>
        <translation>в строке %2 в «%1» есть ячейка %3, не указывающая ни на один материал: в списке их %4</translation>
    </message>
    <message>
        <source>row %2 of &quot;%1&quot; has a slope, which only a cell of terrain can be</source>
        <translation>в строке %2 в «%1» есть склон, а им может быть только ячейка рельефа</translation>
    </message>
    <message>
        <source>the ground of &quot;%1&quot; falls into more pieces than the limit of %2</source>
        <translation>земля «%1» распадается на больше частей, чем допускает предел %2</translation>
    </message>
    <message>
        <source>the cells of &quot;%1&quot; are under %2 m, which is too small to collide with</source>
        <translation>ячейки «%1» меньше %2 м, а это слишком мало для столкновений</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has cells further than %2 m from the origin</source>
        <translation>в «%1» есть ячейки дальше %2 м от начала координат</translation>
    </message>
    <message>
        <source>the outline of tile %2 of &quot;%1&quot; has %3 points; the limit is %4</source>
        <translation>в контуре тайла %2 из «%1» точек: %3; предел — %4</translation>
    </message>
    <message>
        <source>the outline of tile %2 of &quot;%1&quot; crosses itself, or has under 3 points</source>
        <translation>контур тайла %2 из «%1» пересекает сам себя или имеет меньше 3 точек</translation>
    </message>
    <message>
        <source>the sheet &quot;%4&quot; of &quot;%1&quot; has changed size: at %2 by %3 pixels, it does not fit the tiles in use</source>
        <translation>размер листа «%4» объекта «%1» изменился: при %2 на %3 пикс. он не подходит к используемым тайлам</translation>
    </message>
    <message>
        <source>Scale the tiles to the sheet</source>
        <translation>Подогнать тайлы под лист</translation>
    </message>
    <message>
        <source>Keep the tiles where they lie</source>
        <translation>Оставить тайлы на своих местах</translation>
    </message>
    <message>
        <source>Prints each problem of the levels or projects.</source>
        <translation>Выводит все проблемы уровней или проектов.</translation>
    </message>
    <message>
        <source>Imports, exports, or rewrites a level or a project canonically, by the extension of OUT.</source>
        <translation>Импортирует, экспортирует или канонически переписывает уровень или проект — по расширению OUT.</translation>
    </message>
    <message>
        <source>A layer of an imported map that is ground; may be given again.</source>
        <translation>Слой импортируемой карты, который служит землёй; можно повторять.</translation>
    </message>
    <message>
        <source>What a class, name or layer of an imported map is, as in door=goal; may be given again.</source>
        <translation>Роль класса, имени или слоя импортируемой карты, например door=goal; можно повторять.</translation>
    </message>
    <message>
        <source>a project is played on its own</source>
        <translation>проект запускается отдельно</translation>
    </message>
    <message>
        <source>Plays a project, levels in order, or the campaign, without the editor.</source>
        <translation>Запускает проект, уровни по порядку или кампанию без редактора.</translation>
    </message>
    <message>
        <source>Draws the whole level, or the world map of a project.</source>
        <translation>Рисует весь уровень или карту мира проекта.</translation>
    </message>
    <message>
        <source>Plays a level or a project without a window, and prints its last state as JSON.</source>
        <translation>Проигрывает уровень или проект без окна и выводит последнее состояние в JSON.</translation>
    </message>
    <message>
        <source>The search met its limits, so it may have missed levels and dead ends.</source>
        <translation>Поиск достиг своих пределов и мог пропустить уровни и тупики.</translation>
    </message>
    <message>
        <source>%1: --without names &quot;%2&quot;, but no object has that id.</source>
        <translation>%1: в --without указано «%2», но объекта с таким ID нет.</translation>
    </message>
    <message>
        <source>It can be skipped by a route with a death on the way.</source>
        <translation>Его можно обойти маршрутом с гибелью по пути.</translation>
    </message>
    <message>
        <source>--without and --survey cannot be used together.</source>
        <translation>--without и --survey нельзя использовать вместе.</translation>
    </message>
    <message>
        <source>Searches for a win that never touches this object.</source>
        <translation>Ищет победу без касания этого объекта.</translation>
    </message>
    <message>
        <source>It is a run of the whole game; play it again, and keep the new run.</source>
        <translation>Это прогон всей игры; сыграйте заново и сохраните новый прогон.</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>К старту</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>В %1</translation>
    </message>
    <message>
        <source>Edit sign</source>
        <translation>Изменить табличку</translation>
    </message>
    <message>
        <source>Place a coin, which can also send a wire.</source>
        <translation>Поставить монету; от неё тоже может идти связь.</translation>
    </message>
    <message>
        <source>Ability Pickup</source>
        <translation>Предмет со способностью</translation>
    </message>
    <message>
        <source>Place a pickup that gives the dash or another ability.</source>
        <translation>Поставить предмет, дающий рывок или другую способность.</translation>
    </message>
    <message>
        <source>Doors and Keys</source>
        <translation>Двери и ключи</translation>
    </message>
    <message>
        <source>Place a door to another level, or to another door.</source>
        <translation>Поставить дверь в другой уровень или к другой двери.</translation>
    </message>
    <message>
        <source>Place a key that opens the locked gates of its colour.</source>
        <translation>Поставить ключ, открывающий запертые ворота своего цвета.</translation>
    </message>
    <message>
        <source>Locked Gate</source>
        <translation>Запертые ворота</translation>
    </message>
    <message>
        <source>Draw a gate that opens for a key.</source>
        <translation>Рисовать ворота, которые открываются ключом.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Табличка</translation>
    </message>
    <message>
        <source>Place a sign for the player to read.</source>
        <translation>Поставить табличку, которую прочтёт игрок.</translation>
    </message>
    <message>
        <source>Camera Zone</source>
        <translation>Зона камеры</translation>
    </message>
    <message>
        <source>Draw a room in which the camera stays, locks or zooms.</source>
        <translation>Рисовать комнату, в которой камера остаётся, замирает или меняет масштаб.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Ходок</translation>
    </message>
    <message>
        <source>Place an enemy that walks, falls and turns at walls.</source>
        <translation>Поставить врага, который ходит, падает и разворачивается у стен.</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Турель</translation>
    </message>
    <message>
        <source>Place a turret that fires along a line.</source>
        <translation>Поставить турель, стреляющую вдоль линии.</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Рычаг</translation>
    </message>
    <message>
        <source>Place a lever that the player pulls.</source>
        <translation>Поставить рычаг, который тянет игрок.</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Динамик</translation>
    </message>
    <message>
        <source>Place a sound for wires to play.</source>
        <translation>Поставить звук, который включают связи.</translation>
    </message>
    <message>
        <source>Connect a trigger, plate, lever or logic gate to its target.</source>
        <translation>Связать триггер, плиту, рычаг или логический элемент с целью.</translation>
    </message>
    <message>
        <source>Logic Gates</source>
        <translation>Логические элементы</translation>
    </message>
    <message>
        <source>Through a &amp;Gate</source>
        <translation>Через логический &amp;элемент</translation>
    </message>
    <message>
        <source>Insert gate</source>
        <translation>Вставить логический элемент</translation>
    </message>
    <message>
        <source>&amp;Also</source>
        <translation>&amp;Также</translation>
    </message>
    <message>
        <source>Act &amp;Instead On</source>
        <translation>&amp;Вместо этого действовать на</translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation>Удалить связь</translation>
    </message>
    <message>
        <source>Delete wire</source>
        <translation>Удалить связь</translation>
    </message>
    <message>
        <source>this file would have to be changed, but is another program&apos;s</source>
        <translation>этот файл пришлось бы изменить, но он принадлежит другой программе</translation>
    </message>
    <message>
        <source>another program has just changed it; look at it, and try again</source>
        <translation>его только что изменила другая программа; проверьте его и повторите попытку</translation>
    </message>
    <message>
        <source>this is missing, or is a link, and so cannot be moved</source>
        <translation>файл отсутствует или является ссылкой, поэтому его нельзя переместить</translation>
    </message>
    <message>
        <source>there is a file of that name already</source>
        <translation>файл с таким именем уже есть</translation>
    </message>
    <message>
        <source>this lies outside the project folder</source>
        <translation>это лежит вне папки проекта</translation>
    </message>
    <message>
        <source>the name must keep its ending</source>
        <translation>имя должно сохранить расширение</translation>
    </message>
    <message>
        <source>the file cannot be moved there</source>
        <translation>файл нельзя туда переместить</translation>
    </message>
    <message>
        <source>this lies outside the project folder; save it there first</source>
        <translation>это лежит вне папки проекта; сначала сохраните файл в неё</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Добавить уровень</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>Убрать уровень</translation>
    </message>
    <message>
        <source>Share with the Project</source>
        <translation>Сделать общим для проекта</translation>
    </message>
    <message>
        <source>Use the Project&apos;s</source>
        <translation>Взять из проекта</translation>
    </message>
    <message>
        <source>Connect Doors</source>
        <translation>Соединить двери</translation>
    </message>
    <message>
        <source>%1: its tiles lie too far from its corner for a tile map, and are left out.</source>
        <translation>%1: тайлы лежат слишком далеко от угла для карты тайлов и пропущены.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of two numbers.</source>
        <translation>«%1» должно быть списком из двух чисел.</translation>
    </message>
    <message>
        <source>The LDtk project has no levels.</source>
        <translation>В проекте LDtk нет уровней.</translation>
    </message>
    <message>
        <source>This is not an LDtk project: it has no &quot;defs&quot;.</source>
        <translation>Это не проект LDtk: в нём нет «defs».</translation>
    </message>
    <message>
        <source>The project is in version %1 of LDtk&apos;s format. Jumpwright reads version 1.</source>
        <translation>Проект записан в формате LDtk версии %1. Jumpwright читает версию 1.</translation>
    </message>
    <message>
        <source>The project has more than %1 tilesets.</source>
        <translation>Наборов тайлов в проекте больше %1.</translation>
    </message>
    <message>
        <source>The project needs the level &quot;%1&quot;, which is not there.</source>
        <translation>Проекту нужен уровень «%1», но его нет.</translation>
    </message>
    <message>
        <source>The project is too large once its definitions are filled in.</source>
        <translation>После подстановки определений проект слишком велик.</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>Проект LDtk</translation>
    </message>
    <message>
        <source>The tiles of the layer &quot;%1&quot; are left out: their tileset has no image file.</source>
        <translation>Тайлы слоя «%1» пропущены: у их набора нет файла изображения.</translation>
    </message>
    <message>
        <source>A tile lies farther out than a level can reach.</source>
        <translation>Тайл лежит дальше, чем может простираться уровень.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has a cell that is no value.</source>
        <translation>В слое «%1» есть ячейка, не являющаяся значением.</translation>
    </message>
    <message>
        <source>this is a tileset of Tiled&apos;s; open a map that uses it</source>
        <translation>это набор тайлов Tiled; откройте карту, которая его использует</translation>
    </message>
    <message>
        <source>this is a template of Tiled&apos;s; open a map that uses it</source>
        <translation>это шаблон Tiled; откройте карту, которая его использует</translation>
    </message>
    <message>
        <source>this holds Tiled&apos;s settings for a project; open one of its maps or worlds</source>
        <translation>это настройки проекта Tiled; откройте одну из его карт или один из миров</translation>
    </message>
    <message>
        <source>this is one level of an LDtk project; open the project&apos;s .ldtk file</source>
        <translation>это один уровень проекта LDtk; откройте файл .ldtk проекта</translation>
    </message>
    <message>
        <source>this is a project, where one level is needed</source>
        <translation>это проект, а нужен один уровень</translation>
    </message>
    <message>
        <source>the sound &quot;%1&quot; is missing; put it back, or choose another</source>
        <translation>звук «%1» отсутствует; верните его или выберите другой</translation>
    </message>
    <message>
        <source>the sound &quot;%1&quot; cannot be played: %2; save it anew as WAV or Ogg Vorbis, or choose another</source>
        <translation>звук «%1» не воспроизводится: %2; пересохраните его в WAV или Ogg Vorbis либо выберите другой</translation>
    </message>
    <message>
        <source>The level&apos;s ground is too large to paint in its built-in look, and is drawn plainly.</source>
        <translation>Земля уровня слишком велика для встроенного вида и нарисована упрощённо.</translation>
    </message>
    <message>
        <source>%1: it is drawn plainly, as the level has too much to paint in its built-in look.</source>
        <translation>%1: рисуется упрощённо, так как в уровне слишком много всего для встроенного вида.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no level, picture or sound that can be read, and is not copied</source>
        <translation>«%1» не читается как уровень, изображение или звук и не копируется</translation>
    </message>
    <message>
        <source>Jumpwright project</source>
        <translation>Проект Jumpwright</translation>
    </message>
    <message>
        <source>Only a picture</source>
        <translation>Только изображение</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>One-way ledge</source>
        <translation>Односторонний уступ</translation>
    </message>
    <message>
        <source>Locked gate</source>
        <translation>Запертые ворота</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not WORD=ROLE with one of the roles %2.</source>
        <translation>«%1» не имеет вида WORD=ROLE с одной из ролей %2.</translation>
    </message>
    <message>
        <source>The map has no player, so one is put on safe ground.</source>
        <translation>На карте нет игрока, поэтому он поставлен на безопасную землю.</translation>
    </message>
    <message>
        <source>The map has no player, and no safe ground for one. One is put in its middle.</source>
        <translation>На карте нет ни игрока, ни безопасной земли для него. Он поставлен в её центр.</translation>
    </message>
    <message>
        <source>No class, name or layer here is called &quot;%1&quot;.</source>
        <translation>Здесь нет класса, имени или слоя «%1».</translation>
    </message>
    <message>
        <source>Classes are nested more than %1 deep.</source>
        <translation>Глубина вложенности классов больше %1.</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; has more than %2 members.</source>
        <translation>Членов в классе «%1» больше %2.</translation>
    </message>
    <message>
        <source>The map is in version %1 of Tiled&apos;s format. Jumpwright reads version 1.</source>
        <translation>Карта записана в формате Tiled версии %1. Jumpwright читает версию 1.</translation>
    </message>
    <message>
        <source>Tiled world</source>
        <translation>Мир Tiled</translation>
    </message>
    <message>
        <source>The world has more than %1 maps.</source>
        <translation>Карт в мире больше %1.</translation>
    </message>
    <message>
        <source>The world&apos;s maps are larger than %1 MB in all.</source>
        <translation>Карты мира в сумме больше %1 МБ.</translation>
    </message>
    <message>
        <source>The world&apos;s maps have more than %1 cells in all.</source>
        <translation>Ячеек в картах мира в сумме больше %1.</translation>
    </message>
    <message>
        <source>This is not a Tiled world: it has neither maps nor patterns.</source>
        <translation>Это не мир Tiled: в нём нет ни карт, ни шаблонов имён.</translation>
    </message>
    <message>
        <source>The world has more than %1 patterns.</source>
        <translation>Шаблонов имён в мире больше %1.</translation>
    </message>
    <message>
        <source>The world has no maps.</source>
        <translation>В мире нет карт.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression with two captures.</source>
        <translation>«%1» — не регулярное выражение с двумя группами захвата.</translation>
    </message>
    <message>
        <source>The world needs the map &quot;%1&quot;, which is not there.</source>
        <translation>Миру нужна карта «%1», но её нет.</translation>
    </message>
    <message>
        <source>This game needs WebGL 2, which this browser lacks or has switched off.</source>
        <translation>Игре нужен WebGL 2, но в этом браузере его нет или он отключён.</translation>
    </message>
    <message>
        <source>This game needs WebAssembly, which this browser lacks or has switched off.</source>
        <translation>Игре нужен WebAssembly, но в этом браузере его нет или он отключён.</translation>
    </message>
    <message>
        <source>This game needs a newer browser.</source>
        <translation>Игре нужен более новый браузер.</translation>
    </message>
    <message>
        <source>The game’s files are damaged or incomplete. Reload the page, or download the game again and unpack all of it.</source>
        <translation>Файлы игры повреждены или неполны. Обновите страницу или скачайте игру заново и распакуйте её целиком.</translation>
    </message>
    <message>
        <source>The browser has taken the picture away. The game is paused until it is back.</source>
        <translation>Браузер отключил изображение. Игра на паузе, пока оно не вернётся.</translation>
    </message>
    <message>
        <source>The game has stopped. Reload the page to go on.</source>
        <translation>Игра остановилась. Обновите страницу, чтобы продолжить.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Загрузка…</translation>
    </message>
    <message>
        <source>the game has %1 MB of levels, pictures and sounds, and a web game may have %2 MB</source>
        <translation>в игре %1 МБ уровней, изображений и звуков, а в веб-игре допустимо %2 МБ</translation>
    </message>
    <message>
        <source>this Jumpwright was built without its web player, so it cannot publish; install its package, or build it with the WebAssembly toolchain</source>
        <translation>этот Jumpwright собран без веб-плеера и не может публиковать; установите его пакет или соберите его с инструментами WebAssembly</translation>
    </message>
    <message>
        <source>Web game</source>
        <translation>Веб-игра</translation>
    </message>
    <message>
        <source>there is not enough memory for the archive</source>
        <translation>для архива не хватает памяти</translation>
    </message>
    <message>
        <source>Sound, %L1 s</source>
        <translation>Звук, %L1 с</translation>
    </message>
    <message>
        <source>Levels (*.jwl)</source>
        <translation>Уровни (*.jwl)</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Этот уровень</translation>
    </message>
    <message>
        <source>The player&apos;s start</source>
        <translation>Старт игрока</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Наследует</translation>
    </message>
    <message>
        <source>Its feel is the project&apos;s, but for the settings in bold.</source>
        <translation>Управление взято из проекта, кроме настроек, выделенных жирным.</translation>
    </message>
    <message>
        <source>It is the project&apos;s. A change here makes it this level&apos;s own.</source>
        <translation>Взято из проекта. После изменения здесь у уровня будет своя версия.</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>Add it to the project</source>
        <translation>Добавить в проект</translation>
    </message>
    <message>
        <source>What the project shares stays in every level that has none of its own.</source>
        <translation>Общее для проекта остаётся в каждом уровне, где нет своего.</translation>
    </message>
    <message>
        <source>Gives every level this player&apos;s feel and skin, or this material, type, sound or look.</source>
        <translation>Даёт всем уровням управление и облик этого игрока либо этот материал, тип, звук или вид.</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>Ничего не изменилось: %1</translation>
    </message>
    <message>
        <source>Gives up this level&apos;s own for what the project shares.</source>
        <translation>Заменяет собственную версию уровня общей версией проекта.</translation>
    </message>
    <message>
        <source>“%1” cannot be played: %2.</source>
        <translation>«%1» не воспроизводится: %2.</translation>
    </message>
    <message>
        <source>Choose another sound…</source>
        <translation>Выбрать другой звук…</translation>
    </message>
    <message>
        <source>%1, line %3: %2</source>
        <translation>%1, строка %3: %2</translation>
    </message>
    <message>
        <source>The project cannot be saved: %1</source>
        <translation>Не удаётся сохранить проект: %1</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 ключ</translation>
    </message>
    <message>
        <source>Choose what it acts on. Esc cancels.</source>
        <translation>Выберите, на что это действует. Esc отменяет.</translation>
    </message>
    <message>
        <source>And</source>
        <translation>И</translation>
    </message>
    <message>
        <source>On while all of its signals are.</source>
        <translation>Включён, пока включены все его сигналы.</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Или</translation>
    </message>
    <message>
        <source>On while any of its signals is.</source>
        <translation>Включён, пока включён хотя бы один его сигнал.</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>Не</translation>
    </message>
    <message>
        <source>On while none of its signals is.</source>
        <translation>Включён, пока не включён ни один его сигнал.</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>Переключатель</translation>
    </message>
    <message>
        <source>Each signal turns it on or off.</source>
        <translation>Каждый сигнал включает или выключает его.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Счётчик</translation>
    </message>
    <message>
        <source>Goes on after a number of signals.</source>
        <translation>Включается после заданного числа сигналов.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>Goes on some time after its signal.</source>
        <translation>Включается через некоторое время после сигнала.</translation>
    </message>
    <message>
        <source>For a While</source>
        <translation>На время</translation>
    </message>
    <message>
        <source>A delay that goes on at once, and off after some time.</source>
        <translation>Задержка, которая включается сразу и выключается через некоторое время.</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Таймер</translation>
    </message>
    <message>
        <source>Goes on and off, again and again.</source>
        <translation>Включается и выключается снова и снова.</translation>
    </message>
    <message>
        <source>Click to place a walker, or drag the way that it sets off.</source>
        <translation>Щёлкните, чтобы поставить ходока, или тяните в сторону, куда он пойдёт.</translation>
    </message>
    <message>
        <source>Drag from the turret to the end of its line of fire, or click.</source>
        <translation>Тяните от турели до конца линии огня или щёлкните.</translation>
    </message>
    <message>
        <source>Click to place it. Then drag the orange plus to what it should act on.</source>
        <translation>Щёлкните, чтобы поставить. Затем тяните оранжевый плюс к цели.</translation>
    </message>
    <message>
        <source>Click to place a speaker, then choose its sound in the inspector.</source>
        <translation>Щёлкните, чтобы поставить динамик, затем выберите звук в инспекторе.</translation>
    </message>
    <message>
        <source>Click or drag to place a door, then choose where it leads in the inspector.</source>
        <translation>Щёлкните или тяните, чтобы поставить дверь, затем выберите в инспекторе, куда она ведёт.</translation>
    </message>
    <message>
        <source>Aim turret</source>
        <translation>Навести турель</translation>
    </message>
    <message>
        <source>Drag to set where it fires, and how far. Ctrl frees the angle.</source>
        <translation>Тяните, чтобы задать направление и дальность огня. Ctrl освобождает угол.</translation>
    </message>
    <message>
        <source>Connect doors</source>
        <translation>Соединить двери</translation>
    </message>
    <message>
        <source>Drag to another door of this level. The inspector and the world map lead it to other levels.</source>
        <translation>Тяните к другой двери этого уровня. В другие уровни её ведут инспектор и карта мира.</translation>
    </message>
    <message>
        <source>Drag a wire from here to what it should act on.</source>
        <translation>Тяните связь отсюда к цели.</translation>
    </message>
    <message>
        <source>Copy these sounds into the folder “sounds” beside the level?</source>
        <translation>Скопировать эти звуки в папку «sounds» рядом с уровнем?</translation>
    </message>
    <message>
        <source>Copy these pictures and sounds into the folders “art” and “sounds” beside the level?</source>
        <translation>Скопировать эти изображения и звуки в папки «art» и «sounds» рядом с уровнем?</translation>
    </message>
    <message>
        <source>The files could not be copied.</source>
        <translation>Не удалось скопировать файлы.</translation>
    </message>
    <message>
        <source>Copy the prefab and these files of it into the level’s folder, and use the copy?</source>
        <translation>Скопировать префаб и эти его файлы в папку уровня и использовать копию?</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>файл повреждён или обрезан</translation>
    </message>
    <message>
        <source>its sample rate of %1 Hz is not between 4000 and 192000</source>
        <translation>частота дискретизации %1 Гц не лежит между 4000 и 192000</translation>
    </message>
    <message>
        <source>it has %1 channels, and is neither mono nor stereo</source>
        <translation>каналов в нём %1: это не моно и не стерео</translation>
    </message>
    <message>
        <source>it has no samples</source>
        <translation>в нём нет отсчётов</translation>
    </message>
    <message>
        <source>its samples are not PCM of 8, 16, 24 or 32 bits</source>
        <translation>его отсчёты — не PCM на 8, 16, 24 или 32 бита</translation>
    </message>
    <message>
        <source>it holds more than one stream</source>
        <translation>в нём больше одного потока</translation>
    </message>
    <message>
        <source>it is an Ogg file, but not of Vorbis</source>
        <translation>это файл Ogg, но не Vorbis</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Звуки (%1)</translation>
    </message>
    <message>
        <source>it is neither a WAV nor an Ogg Vorbis file</source>
        <translation>это не файл WAV и не Ogg Vorbis</translation>
    </message>
    <message>
        <source>only music may be longer than %1 seconds</source>
        <translation>только музыка может быть длиннее %1 с</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the step &quot;%2&quot; is no button: use left, right, up, down, jump, fire, dash or idle</source>
        <translation>«%1» в шаге «%2» — не кнопка: используйте left, right, up, down, jump, fire, dash или idle</translation>
    </message>
    <message>
        <source>Logic gate</source>
        <translation>Логический элемент</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Camera zone</source>
        <translation>Зона камеры</translation>
    </message>
    <message>
        <source>And gate</source>
        <translation>Элемент И</translation>
    </message>
    <message>
        <source>Or gate</source>
        <translation>Элемент ИЛИ</translation>
    </message>
    <message>
        <source>Not gate</source>
        <translation>Элемент НЕ</translation>
    </message>
    <message>
        <source>Dashing</source>
        <translation>Рывок</translation>
    </message>
    <message>
        <source>Can dash</source>
        <translation>Есть рывок</translation>
    </message>
    <message>
        <source>From the start. A pickup can give the dash too.</source>
        <translation>С самого начала. Рывок может дать и предмет.</translation>
    </message>
    <message>
        <source>Dash speed</source>
        <translation>Скорость рывка</translation>
    </message>
    <message>
        <source>It flies level at this speed.</source>
        <translation>Летит горизонтально с этой скоростью.</translation>
    </message>
    <message>
        <source>Dash time</source>
        <translation>Время рывка</translation>
    </message>
    <message>
        <source>How long a dash lasts.</source>
        <translation>Сколько длится рывок.</translation>
    </message>
    <message>
        <source>Dash rest</source>
        <translation>Пауза рывка</translation>
    </message>
    <message>
        <source>From the end of one dash until the next can begin.</source>
        <translation>От конца одного рывка до возможности начать следующий.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Очки здоровья</translation>
    </message>
    <message>
        <source>How many touches of a hazard or an enemy it takes to kill it.</source>
        <translation>Сколько касаний опасности или врага его убивают.</translation>
    </message>
    <message>
        <source>Mercy time</source>
        <translation>Неуязвимость</translation>
    </message>
    <message>
        <source>For how long nothing hurts it after it has lost a hit point.</source>
        <translation>Сколько времени ничто не ранит его после потери очка здоровья.</translation>
    </message>
    <message>
        <source>How fast it walks.</source>
        <translation>Как быстро он ходит.</translation>
    </message>
    <message>
        <source>Turns at ledges</source>
        <translation>Разворот у края</translation>
    </message>
    <message>
        <source>Otherwise it walks off them.</source>
        <translation>Иначе он падает с уступов.</translation>
    </message>
    <message>
        <source>Fires every</source>
        <translation>Период стрельбы</translation>
    </message>
    <message>
        <source>From one shot to the next.</source>
        <translation>От одного выстрела до следующего.</translation>
    </message>
    <message>
        <source>The share of that time that has passed at the start.</source>
        <translation>Доля этого времени, уже прошедшая к началу.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Дальность</translation>
    </message>
    <message>
        <source>How far a shot flies.</source>
        <translation>Как далеко летит снаряд.</translation>
    </message>
    <message>
        <source>Aims at the player</source>
        <translation>Целится в игрока</translation>
    </message>
    <message>
        <source>It fires only while the player is within its range.</source>
        <translation>Стреляет, только пока игрок в пределах дальности.</translation>
    </message>
    <message>
        <source>Starts paused</source>
        <translation>Сначала на паузе</translation>
    </message>
    <message>
        <source>It waits for a wire to start it.</source>
        <translation>Ждёт запуска по связи.</translation>
    </message>
    <message>
        <source>A body that is not enabled takes no part in the physics until a wire switches it on.</source>
        <translation>Выключенное тело не участвует в физике, пока его не включит связь.</translation>
    </message>
    <message>
        <source>Opens with key</source>
        <translation>Открывается ключом</translation>
    </message>
    <message>
        <source>It is gone once the player touches it with a key of this colour.</source>
        <translation>Исчезает, когда игрок касается его с ключом этого цвета.</translation>
    </message>
    <message>
        <source>Uses the key up</source>
        <translation>Тратит ключ</translation>
    </message>
    <message>
        <source>Otherwise one key opens every gate of its colour.</source>
        <translation>Иначе один ключ открывает все ворота своего цвета.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Подать сигнал</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Включить</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Выключить</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Породить</translation>
    </message>
    <message>
        <source>Teleport the player</source>
        <translation>Телепортировать игрока</translation>
    </message>
    <message>
        <source>Play its sound</source>
        <translation>Проиграть звук</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>Переместить камеру</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>How long the fade takes, or the camera stays.</source>
        <translation>Сколько длится переход или задерживается камера.</translation>
    </message>
    <message>
        <source>How it follows from the wires that signal to it.</source>
        <translation>Как его состояние зависит от связей, подающих ему сигнал.</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>Сначала включён</translation>
    </message>
    <message>
        <source>A toggle is on until its first signal.</source>
        <translation>Переключатель включён до первого сигнала.</translation>
    </message>
    <message>
        <source>How many signals turn a counter on.</source>
        <translation>Сколько сигналов включают счётчик.</translation>
    </message>
    <message>
        <source>How long a delay waits, or how often a timer goes on.</source>
        <translation>Сколько ждёт задержка или как часто включается таймер.</translation>
    </message>
    <message>
        <source>Stays on for</source>
        <translation>Остаётся включён</translation>
    </message>
    <message>
        <source>At 0, a delay stays on for as long as its signal did, and a timer for half its time.</source>
        <translation>При 0 задержка включена столько же, сколько её сигнал, а таймер — половину периода.</translation>
    </message>
    <message>
        <source>Only while on</source>
        <translation>Только пока включён</translation>
    </message>
    <message>
        <source>Takes back what its wires did when it goes off, where that can be done.</source>
        <translation>При выключении отменяет действие своих связей, где это возможно.</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>Прозрачный цвет</translation>
    </message>
    <message>
        <source>Pixels of this colour are left out. A clear one leaves out none.</source>
        <translation>Пиксели этого цвета не рисуются. Прозрачный цвет ничего не убирает.</translation>
    </message>
    <message>
        <source>At its own size</source>
        <translation>В своём размере</translation>
    </message>
    <message>
        <source>Stretched to its cell</source>
        <translation>Растянут на ячейку</translation>
    </message>
    <message>
        <source>Fitted into its cell</source>
        <translation>Вписан в ячейку</translation>
    </message>
    <message>
        <source>Reached checkpoint</source>
        <translation>Достигнутый чекпойнт</translation>
    </message>
    <message>
        <source>Pulled lever</source>
        <translation>Переключённый рычаг</translation>
    </message>
    <message>
        <source>Pressed plate</source>
        <translation>Нажатая плита</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Выстрел</translation>
    </message>
    <message>
        <source>Tiles are drawn</source>
        <translation>Тайл рисуется</translation>
    </message>
    <message>
        <source>How large each picture is in a layer.</source>
        <translation>Какого размера каждое изображение в слое.</translation>
    </message>
    <message>
        <source>Look of</source>
        <translation>Вид для</translation>
    </message>
    <message>
        <source>The objects that show this picture.</source>
        <translation>Объекты, которые показывают это изображение.</translation>
    </message>
    <message>
        <source>1 is the object&apos;s own width.</source>
        <translation>1 — собственная ширина объекта.</translation>
    </message>
    <message>
        <source>1 is the object&apos;s own height.</source>
        <translation>1 — собственная высота объекта.</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Обязательно</translation>
    </message>
    <message>
        <source>The level&apos;s tests fail if a route wins without touching it.</source>
        <translation>Тесты уровня не проходят, если маршрут побеждает, не коснувшись этого.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>A WAV or Ogg Vorbis file. Without one it is silent.</source>
        <translation>Файл WAV или Ogg Vorbis. Без него — тишина.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>0 is silent, and 1 is as loud as the file.</source>
        <translation>0 — тишина, 1 — громкость файла.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Title music</source>
        <translation>Музыка заставки</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Рывок</translation>
    </message>
    <message>
        <source>Being hurt</source>
        <translation>Ранение</translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation>Возрождение</translation>
    </message>
    <message>
        <source>New ability</source>
        <translation>Новая способность</translation>
    </message>
    <message>
        <source>A gate opening</source>
        <translation>Открытие ворот</translation>
    </message>
    <message>
        <source>Plate or lever</source>
        <translation>Плита или рычаг</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Попадание</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Враг повержен</translation>
    </message>
    <message>
        <source>Crumbling</source>
        <translation>Обрушение</translation>
    </message>
    <message>
        <source>A joint breaking</source>
        <translation>Разрыв сочленения</translation>
    </message>
    <message>
        <source>Spawning</source>
        <translation>Появление</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Телепортация</translation>
    </message>
    <message>
        <source>Moving in a menu</source>
        <translation>Переход по меню</translation>
    </message>
    <message>
        <source>Choosing in a menu</source>
        <translation>Выбор в меню</translation>
    </message>
    <message>
        <source>Plays for</source>
        <translation>Звучит при</translation>
    </message>
    <message>
        <source>What it is the sound of.</source>
        <translation>Что он озвучивает.</translation>
    </message>
    <message>
        <source>Spawned copies</source>
        <translation>Порождаемые копии</translation>
    </message>
    <message>
        <source>Above 0, it is absent until a wire spawns it, and this many copies can be about at once.</source>
        <translation>Если больше 0, объекта нет, пока его не породит связь, и столько копий может быть одновременно.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Продолжать</translation>
    </message>
    <message>
        <source>Reset room</source>
        <translation>Сбросить комнату</translation>
    </message>
    <message>
        <source>After a death</source>
        <translation>После гибели</translation>
    </message>
    <message>
        <source>Whether the room is put back as it was at the checkpoint.</source>
        <translation>Возвращается ли комната к состоянию на чекпойнте.</translation>
    </message>
    <message>
        <source>Starts hidden</source>
        <translation>Сначала скрыт</translation>
    </message>
    <message>
        <source>In play it is not drawn until a wire shows it.</source>
        <translation>В игре не рисуется, пока его не покажет связь.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Air jump</source>
        <translation>Прыжок в воздухе</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Золотой</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Серебряный</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>Stay inside it</source>
        <translation>Остаётся внутри</translation>
    </message>
    <message>
        <source>Stay on its centre</source>
        <translation>Стоит в центре</translation>
    </message>
    <message>
        <source>Follow the player</source>
        <translation>Следует за игроком</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Даёт</translation>
    </message>
    <message>
        <source>An ability, kept for the rest of the game.</source>
        <translation>Способность, которая остаётся до конца игры.</translation>
    </message>
    <message>
        <source>It opens the locked gates of this colour.</source>
        <translation>Открывает запертые ворота этого цвета.</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Ведёт в</translation>
    </message>
    <message>
        <source>The level behind it. Without one it leads to this level.</source>
        <translation>Уровень за дверью. Если не задан, она ведёт в этот уровень.</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>Место прибытия</translation>
    </message>
    <message>
        <source>The id of a door in that level. Without one the player arrives at the start.</source>
        <translation>ID двери в том уровне. Если не задан, игрок появится на старте.</translation>
    </message>
    <message>
        <source>Open edge</source>
        <translation>Открытый край</translation>
    </message>
    <message>
        <source>It is unseen, and the player keeps its speed and its place along it.</source>
        <translation>Дверь невидима, а игрок сохраняет скорость и положение вдоль неё.</translation>
    </message>
    <message>
        <source>What the player reads while standing at it.</source>
        <translation>Что читает игрок, стоя рядом.</translation>
    </message>
    <message>
        <source>The camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>What the camera does while the player is in the zone.</source>
        <translation>Что делает камера, пока игрок в зоне.</translation>
    </message>
    <message>
        <source>How much of the level the game shows here. 0 is the level&apos;s own.</source>
        <translation>Какую часть уровня игра показывает здесь. 0 — как задано в уровне.</translation>
    </message>
    <message>
        <source>Takes back what its wires did when it is released, where that can be done.</source>
        <translation>При отпускании отменяет действие своих связей, где это возможно.</translation>
    </message>
    <message>
        <source>A zone that is not enabled is absent until a wire switches it on.</source>
        <translation>Выключенной зоны нет, пока её не включит связь.</translation>
    </message>
    <message>
        <source>The pickups that the run must take. One of another level is named as in cellar.jwl#gem.</source>
        <translation>Предметы, которые прогон должен собрать. Предмет другого уровня пишется как cellar.jwl#gem.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Способности</translation>
    </message>
    <message>
        <source>Those that it starts with: air-jump, wall-jump, dash or shot.</source>
        <translation>Те, что есть с начала: air-jump, wall-jump, dash или shot.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives the same sound for the same event as another</source>
        <translation>«%1» даёт тот же звук для того же события, что и другой</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for the same things as another look, and only one of them is seen</source>
        <translation>«%1» задан для тех же объектов, что и другой вид, и виден только один из них</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts with &quot;%2&quot;, which is none of air-jump, wall-jump, dash and shot</source>
        <translation>«%1» начинается с «%2», а это не air-jump, wall-jump, dash или shot</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is kept but not used: it has a meaning only if &lt;level&gt; says version=&quot;%2&quot;</source>
        <translation>&lt;%1&gt; сохраняется, но не используется: он имеет смысл, только если в &lt;level&gt; указано version=&quot;%2&quot;</translation>
    </message>
    <message>
        <source>a wire of &quot;%1&quot; does nothing: a &lt;%2&gt; never sends one</source>
        <translation>связь от «%1» ничего не делает: &lt;%2&gt; никогда её не запускает</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot spawn &quot;%2&quot;, which is there from the start</source>
        <translation>«%1» не может породить «%2»: этот объект есть с самого начала</translation>
    </message>
    <message>
        <source>Make it absent until it is spawned</source>
        <translation>Убрать до порождения</translation>
    </message>
    <message>
        <source>no wire signals to the logic gate &quot;%1&quot;, so it never changes</source>
        <translation>ни одна связь не подаёт сигнал элементу «%1», поэтому он никогда не меняется</translation>
    </message>
    <message>
        <source>no wire spawns &quot;%1&quot;, so it never appears</source>
        <translation>ни одна связь не порождает «%1», поэтому объект никогда не появится</translation>
    </message>
    <message>
        <source>Have it there from the start</source>
        <translation>Поставить с самого начала</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is past the limit of %2 logic gates in a level</source>
        <translation>«%1» превышает предел логических элементов в уровне (%2)</translation>
    </message>
    <message>
        <source>with the copies of &quot;%1&quot;, the level can spawn more than the limit of %2 objects, or of %3 shapes, points and wires</source>
        <translation>с копиями «%1» уровень может превысить предел порождаемых объектов (%2) либо форм, точек и связей (%3)</translation>
    </message>
    <message>
        <source>Spawn one at a time</source>
        <translation>Порождать по одной копии</translation>
    </message>
    <message>
        <source>Your progress cannot be saved here.</source>
        <translation>Здесь нельзя сохранить прогресс.</translation>
    </message>
    <message>
        <source>Restart this level?</source>
        <translation>Начать уровень заново?</translation>
    </message>
    <message>
        <source>You will lose its checkpoint.</source>
        <translation>Его чекпойнт будет потерян.</translation>
    </message>
    <message>
        <source>Restart level</source>
        <translation>Уровень заново</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Этот уровень не запускается</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Главное меню</translation>
    </message>
    <message>
        <source>Saved as %1. Send it to the game&apos;s designer.</source>
        <translation>Сохранено как %1. Отправьте файл автору игры.</translation>
    </message>
    <message>
        <source>Your attempt could not be saved.</source>
        <translation>Не удалось сохранить попытку.</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>Не удалось сохранить игру.</translation>
    </message>
    <message>
        <source>Save my attempt</source>
        <translation>Сохранить попытку</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>Начать новую игру?</translation>
    </message>
    <message>
        <source>It will replace your saved game.</source>
        <translation>Она заменит ваше сохранение.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Your options could not be read. They have been set aside as %1.</source>
        <translation>Не удалось прочитать настройки. Они отложены как %1.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Меньше движения</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Нажмите клавишу…</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Сбросить клавиши</translation>
    </message>
    <message>
        <source>Your saved game cannot be read. It is left as it is, so nothing will be saved.</source>
        <translation>Сохранение не читается. Оно оставлено как есть, поэтому ничего сохраняться не будет.</translation>
    </message>
    <message>
        <source>Your saved game is from a newer version. It has been set aside as %1.</source>
        <translation>Сохранение сделано в более новой версии. Оно отложено как %1.</translation>
    </message>
    <message>
        <source>Your saved game is damaged. It has been set aside as %1.</source>
        <translation>Сохранение повреждено. Оно отложено как %1.</translation>
    </message>
    <message>
        <source>The level that you were in is gone from this version of the game. You go on from an earlier one, with all that you had.</source>
        <translation>Уровня, где вы были, нет в этой версии игры. Вы продолжите с более раннего, сохранив всё, что у вас было.</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>нижнюю кнопку</translation>
    </message>
    <message>
        <source>the jump button</source>
        <translation>кнопку прыжка</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>левую кнопку</translation>
    </message>
    <message>
        <source>the new button</source>
        <translation>новую кнопку</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>верхнюю кнопку</translation>
    </message>
    <message>
        <source>Air jump: press %1 again in the air</source>
        <translation>Прыжок в воздухе: нажмите %1 ещё раз в полёте</translation>
    </message>
    <message>
        <source>Wall jump: press %1 against a wall</source>
        <translation>Прыжок от стены: нажмите %1 у стены</translation>
    </message>
    <message>
        <source>Dash: press %1</source>
        <translation>Рывок: нажмите %1</translation>
    </message>
    <message>
        <source>Shot: press %1</source>
        <translation>Выстрел: нажмите %1</translation>
    </message>
    <message>
        <source>Pull: %1</source>
        <translation>Потянуть: %1</translation>
    </message>
    <message>
        <source>Remove the door</source>
        <translation>Удалить дверь</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the door &quot;%2&quot;, but &quot;%3&quot; has no door; add one there, or leave out at to arrive where its player starts</source>
        <translation>«%1» ведёт к двери «%2», но в «%3» нет дверей; добавьте дверь или уберите атрибут at, чтобы попадать на старт игрока</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the door &quot;%2&quot;, which &quot;%3&quot; does not have; the nearest that it has is &quot;%4&quot;</source>
        <translation>«%1» ведёт к двери «%2», которой нет в «%3»; ближайшая там — «%4»</translation>
    </message>
    <message>
        <source>Arrive where the player starts</source>
        <translation>Вести на старт игрока</translation>
    </message>
    <message>
        <source>Use the nearest door</source>
        <translation>Взять ближайшую дверь</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which cannot be read as a level; mend that file, or remove the door</source>
        <translation>«%1» ведёт в «%2», но этот файл не читается как уровень; исправьте его или удалите дверь</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the level &quot;%2&quot;, which is missing; make it, or remove the door</source>
        <translation>«%1» ведёт в уровень «%2», которого нет; создайте его или удалите дверь</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the level &quot;%2&quot;, which is missing; the nearest name is &quot;%3&quot;</source>
        <translation>«%1» ведёт в уровень «%2», которого нет; ближайшее имя — «%3»</translation>
    </message>
    <message>
        <source>Use the nearest level</source>
        <translation>Взять ближайший уровень</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which the project does not list; add it to the project</source>
        <translation>«%1» ведёт в «%2», которого нет в списке проекта; добавьте его в проект</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which has no player; place one there</source>
        <translation>«%1» ведёт в «%2», где нет игрока; поставьте его там</translation>
    </message>
    <message>
        <source>the project lists no level; add one, as &lt;level path=&quot;first.jwl&quot;/&gt;</source>
        <translation>в проекте нет уровней; добавьте уровень, например &lt;level path=&quot;first.jwl&quot;/&gt;</translation>
    </message>
    <message>
        <source>the project starts in &quot;%1&quot;, which it does not list; list that level, or start in another</source>
        <translation>проект начинается в «%1», которого нет в списке; добавьте этот уровень или начните с другого</translation>
    </message>
    <message>
        <source>the game has no such file</source>
        <translation>в игре нет такого файла</translation>
    </message>
    <message>
        <source>the unknown attribute &quot;%1&quot; is kept but not used; the nearest known one is &quot;%2&quot;</source>
        <translation>неизвестный атрибут «%1» сохраняется, но не используется; ближайший известный — «%2»</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is no place on the world map; write a number of metres, with a decimal point and no commas</source>
        <translation>%1=&quot;%2&quot; — не место на карте мира; укажите число метров с десятичной точкой и без запятых</translation>
    </message>
    <message>
        <source>Start in the first level</source>
        <translation>Начинать с первого уровня</translation>
    </message>
    <message>
        <source>the icon &quot;%1&quot; is missing; choose another</source>
        <translation>значок «%1» отсутствует; выберите другой</translation>
    </message>
    <message>
        <source>Use no icon</source>
        <translation>Обойтись без значка</translation>
    </message>
    <message>
        <source>Remove it from the list</source>
        <translation>Убрать из списка</translation>
    </message>
    <message>
        <source>this &lt;level&gt; has no path; give it one, or remove it</source>
        <translation>у этого &lt;level&gt; нет path; укажите путь или удалите элемент</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; is listed twice; remove one</source>
        <translation>уровень «%1» указан дважды; уберите повтор</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; is missing; mend its path, or remove it</source>
        <translation>уровень «%1» отсутствует; исправьте путь или уберите его</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; lies outside the project folder, where it does not find the project when it is opened alone; move it in</source>
        <translation>уровень «%1» лежит вне папки проекта и не найдёт проект, если открыть его отдельно; переместите его в неё</translation>
    </message>
    <message>
        <source>a project does not share a &lt;%1&gt;, so &quot;%2&quot; is kept but not used; move it to a level</source>
        <translation>&lt;%1&gt; не бывает общим для проекта, поэтому «%2» сохраняется, но не используется; перенесите его в уровень</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which does not exist</source>
        <translation>«%1» ведёт в «%2», которого не существует</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which has no player</source>
        <translation>«%1» ведёт в «%2», где нет игрока</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which has no door &quot;%3&quot;</source>
        <translation>«%1» ведёт в «%2», где нет двери «%3»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no ability; use air-jump, wall-jump, dash or shot.</source>
        <translation>«%1» — не способность; используйте air-jump, wall-jump, dash или shot.</translation>
    </message>
    <message>
        <source>It is required, but this input wins without it: %1</source>
        <translation>Объект обязателен, но этот ввод побеждает без него: %1</translation>
    </message>
    <message>
        <source>Only a route with a death was found to skip it: %1</source>
        <translation>Обойти его удалось только маршрутом с гибелью: %1</translation>
    </message>
    <message>
        <source>No route that skips it was found: the search ran out of moves.</source>
        <translation>Маршрут в обход не найден: у поиска закончились варианты ходов.</translation>
    </message>
    <message>
        <source>No route that skips it was found before the search met its limits.</source>
        <translation>Маршрут в обход не найден: поиск достиг своих пределов.</translation>
    </message>
    <message>
        <source>It may go through a door; play it again, and keep the new run.</source>
        <translation>Возможно, он проходит через дверь; сыграйте заново и сохраните новый прогон.</translation>
    </message>
    <message>
        <source>the project lists more levels than the limit of %1; split it</source>
        <translation>уровней в проекте больше предела (%1); разделите его</translation>
    </message>
    <message>
        <source>the XML is damaged (%1)</source>
        <translation>XML повреждён (%1)</translation>
    </message>
    <message>
        <source>the file holds &lt;%1&gt;, not &lt;%2&gt;</source>
        <translation>файл содержит &lt;%1&gt;, а не &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the file is of version %1, and this program reads up to version %2</source>
        <translation>версия файла — %1, а программа читает версии до %2 включительно</translation>
    </message>
    <message>
        <source>&lt;%1&gt; cannot have %2=&quot;%3&quot;</source>
        <translation>у &lt;%1&gt; не может быть %2=&quot;%3&quot;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no &lt;%2&gt;</source>
        <translation>в &lt;%1&gt; нет &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the root element is &lt;%1&gt;, not &lt;project&gt;</source>
        <translation>корневой элемент — &lt;%1&gt;, а не &lt;project&gt;</translation>
    </message>
    <message>
        <source>The search for a win got no further than this.</source>
        <translation>Дальше этого места поиск победы не продвинулся.</translation>
    </message>
    <message>
        <source>No way into this level was found.</source>
        <translation>Путь в этот уровень не найден.</translation>
    </message>
    <message>
        <source>It can be entered without the means to leave.</source>
        <translation>В него можно войти, не имея средств выйти.</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; is not empty. Export into it?</source>
        <translation>Папка «%1» не пуста. Экспортировать в неё?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>«%1» уже существует. Заменить?</translation>
    </message>
    <message>
        <source>Jump at %1 m/s instead of %2.</source>
        <translation>Прыгать со скоростью %1 м/с вместо %2.</translation>
    </message>
    <message>
        <source>Jump %1 m high instead of %2.</source>
        <translation>Прыгать на %1 м вместо %2.</translation>
    </message>
    <message>
        <source>Run at %1 m/s instead of %2.</source>
        <translation>Бежать со скоростью %1 м/с вместо %2.</translation>
    </message>
    <message>
        <source>Jump once more in the air.</source>
        <translation>Прыгать в воздухе ещё раз.</translation>
    </message>
    <message>
        <source>The player can get to %1, and finds no way out from there.</source>
        <translation>Игрок может добраться до %1, а выхода оттуда не находит.</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the goal needs it.</source>
        <translation>%1 можно безвозвратно оставить позади, а без этого цель не засчитается.</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the way on is locked without it.</source>
        <translation>%1 можно безвозвратно оставить позади, и тогда путь дальше заперт.</translation>
    </message>
    <message>
        <source>%1 can use up the key that another gate needs.</source>
        <translation>На %1 можно потратить ключ, нужный другим воротам.</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the way on needs what it gives.</source>
        <translation>%1 можно безвозвратно оставить позади, а для пути дальше нужно то, что даёт этот предмет.</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the way on is shut without it.</source>
        <translation>%1 можно безвозвратно оставить позади, и тогда путь дальше закрыт.</translation>
    </message>
    <message>
        <source>%1 can end up where it is of no use.</source>
        <translation>%1 может оказаться там, где пользы уже не принесёт.</translation>
    </message>
    <message>
        <source>%1 can crumble for good, with the player on the wrong side.</source>
        <translation>%1 может обрушиться навсегда, оставив игрока не с той стороны.</translation>
    </message>
    <message>
        <source>%1 can go for good, with the player on the wrong side.</source>
        <translation>%1 может исчезнуть навсегда, оставив игрока не с той стороны.</translation>
    </message>
    <message>
        <source>%1 can shut for good, with the player on the wrong side.</source>
        <translation>%1 может закрыться навсегда, оставив игрока не с той стороны.</translation>
    </message>
    <message>
        <source>%1 can leave without the player, and does not come back.</source>
        <translation>%1 может уехать без игрока и не вернётся.</translation>
    </message>
    <message>
        <source>Once %1 is lit, a death does not undo that.</source>
        <translation>После активации %1 гибель этого не отменяет.</translation>
    </message>
    <message>
        <source>The player can come in at %1 without the means to leave.</source>
        <translation>Игрок может войти через %1, не имея средств выйти.</translation>
    </message>
    <message>
        <source>An air jump would do it, but the player comes here without one.</source>
        <translation>Хватило бы прыжка в воздухе, но игрок приходит сюда без него.</translation>
    </message>
    <message>
        <source>The wall jump might do it, but the player comes here without it.</source>
        <translation>Возможно, хватило бы прыжка от стены, но игрок приходит сюда без него.</translation>
    </message>
    <message>
        <source>The dash would do it, but the player comes here without it.</source>
        <translation>Хватило бы рывка, но игрок приходит сюда без него.</translation>
    </message>
    <message>
        <source>%1 needs more pickups than there are: %2, of %3.</source>
        <translation>%1 требует больше предметов, чем есть: %2 при %3.</translation>
    </message>
    <message>
        <source>%1 needs more pickups than were reached: %2, of %3.</source>
        <translation>%1 требует больше предметов, чем достигнуто: %2 при %3.</translation>
    </message>
    <message>
        <source>No one way was found that brings %1 all the pickups that it needs.</source>
        <translation>Не найдено единого пути, который приносит к %1 все нужные предметы.</translation>
    </message>
    <message>
        <source>The way to %1 needs what %2 gives.</source>
        <translation>Для пути к %1 нужно то, что даёт %2.</translation>
    </message>
    <message>
        <source>The way to %1 needs %2.</source>
        <translation>Для пути к %1 требуется %2.</translation>
    </message>
    <message>
        <source>%1 is behind %2.</source>
        <translation>%1 находится за %2.</translation>
    </message>
    <message>
        <source>%1 needs a key of its colour, and this level has none.</source>
        <translation>Для %1 нужен ключ того же цвета, а в этом уровне его нет.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>Для %1 требуется %2.</translation>
    </message>
    <message>
        <source>%1 can be had, but no way was found to bring it to %2.</source>
        <translation>%1 можно взять, но способа донести до %2 не найдено.</translation>
    </message>
    <message>
        <source>%1 is off, and nothing switches it on.</source>
        <translation>Объект %1 выключен, и ничто его не включает.</translation>
    </message>
    <message>
        <source>Nothing starts %1 or takes it away.</source>
        <translation>Ничто не запускает и не убирает %1.</translation>
    </message>
    <message>
        <source>%1 is worked by %2.</source>
        <translation>Объектом %1 управляет %2.</translation>
    </message>
    <message>
        <source>%1 needs a crate, and no way was found to bring one.</source>
        <translation>Для %1 нужен ящик, но способа доставить его не найдено.</translation>
    </message>
    <message>
        <source>The player alone does not trip %1, and nothing else was got to.</source>
        <translation>Сам игрок не приводит в действие %1, а ничем другим этого сделать не удалось.</translation>
    </message>
    <message>
        <source>%1 works only while something stays on it, and nothing was brought there.</source>
        <translation>%1 действует, только пока сверху что-то лежит, а туда ничего не доставлено.</translation>
    </message>
    <message>
        <source>%1 can be worked, but no way through was found after that.</source>
        <translation>%1 можно задействовать, но прохода после этого не найдено.</translation>
    </message>
    <message>
        <source>Nothing signals to %1.</source>
        <translation>Ничто не подаёт сигнал на %1.</translation>
    </message>
    <message>
        <source>%1 comes on, but no way through was found while it is.</source>
        <translation>%1 включается, но прохода за это время не найдено.</translation>
    </message>
    <message>
        <source>%1 needs its %2 inputs on at once, and they never were.</source>
        <translation>Для %1 все входы (%2) должны быть включены разом, а этого не случилось.</translation>
    </message>
    <message>
        <source>%1 needs %2 signals, and never got so many.</source>
        <translation>Для %1 нужно сигналов: %2, а столько ни разу не пришло.</translation>
    </message>
    <message>
        <source>%1 needs all of its %2 inputs, and %3 stays off.</source>
        <translation>Для %1 нужны все входы (%2), а %3 не включается.</translation>
    </message>
    <message>
        <source>%1 needs %2 signals, and none comes from %3.</source>
        <translation>Для %1 нужно сигналов: %2, а от %3 не приходит ни одного.</translation>
    </message>
    <message>
        <source>The way to %1 leads over %2.</source>
        <translation>Путь к %1 лежит через %2.</translation>
    </message>
    <message>
        <source>%1 is %2 m higher than a jump reaches.</source>
        <translation>%1 на %2 м выше, чем достаёт прыжок.</translation>
    </message>
    <message>
        <source>%1 is %2 m further from %3 than a jump carries.</source>
        <translation>%1 на %2 м дальше от %3, чем позволяет прыжок.</translation>
    </message>
    <message>
        <source>%1 is beyond a gap.</source>
        <translation>%1 находится за провалом.</translation>
    </message>
    <message>
        <source>The gap from %1 to %2 is %3 m wider than a jump carries.</source>
        <translation>Провал от %1 до %2 на %3 м шире, чем позволяет прыжок.</translation>
    </message>
    <message>
        <source>%1 is beyond a low opening.</source>
        <translation>%1 находится за низким проёмом.</translation>
    </message>
    <message>
        <source>The opening under %1 is %2 m lower than the player.</source>
        <translation>Проём под %1 на %2 м ниже игрока.</translation>
    </message>
    <message>
        <source>%1 is beyond %2.</source>
        <translation>%1 находится по ту сторону %2.</translation>
    </message>
    <message>
        <source>%1 is %2 m wider than a jump carries.</source>
        <translation>%1 на %2 м шире, чем позволяет прыжок.</translation>
    </message>
    <message>
        <source>No way past %1 was found alive.</source>
        <translation>Не найдено способа миновать %1 живым.</translation>
    </message>
    <message>
        <source>The way from %1 to %2 looks open, but the search never got through.</source>
        <translation>Путь от %1 до %2 кажется свободным, но поиск так и не прошёл его.</translation>
    </message>
    <message>
        <source>The simulated players did not finish within the limits.</source>
        <translation>Симулированные игроки не уложились в пределы.</translation>
    </message>
    <message>
        <source>--mend takes one file.</source>
        <translation>--mend принимает один файл.</translation>
    </message>
    <message>
        <source>--mend cannot be used with --survey or --without.</source>
        <translation>--mend нельзя использовать с --survey или --without.</translation>
    </message>
    <message>
        <source>--mend never replaces the level that it reads; name another file.</source>
        <translation>--mend никогда не заменяет уровень, который читает; укажите другой файл.</translation>
    </message>
    <message>
        <source>No mend was found, so &quot;%1&quot; was not written.</source>
        <translation>Исправление не найдено, поэтому «%1» не записан.</translation>
    </message>
    <message>
        <source>The search of the level as it was met its limits, so it may not need this mend.</source>
        <translation>Поиск в исходном уровне достиг своих пределов, так что это исправление может быть лишним.</translation>
    </message>
    <message>
        <source>--without and --difficulty cannot be used together.</source>
        <translation>--without и --difficulty нельзя использовать вместе.</translation>
    </message>
    <message>
        <source>Writes the level with the smallest change that gives it a route.</source>
        <translation>Записывает уровень с наименьшим изменением, которое даёт ему маршрут.</translation>
    </message>
    <message>
        <source>Also rates the route with simulated players.</source>
        <translation>Также оценивает маршрут с помощью симулированных игроков.</translation>
    </message>
    <message>
        <source>The source has lost the room &quot;%1&quot;. It stays.</source>
        <translation>В источнике больше нет комнаты «%1». Она остаётся.</translation>
    </message>
    <message>
        <source>the record of the last import is damaged at &quot;%1&quot;</source>
        <translation>запись о последнем импорте повреждена в месте «%1»</translation>
    </message>
    <message>
        <source>A setting of the level was changed here and in the source. Yours stays.</source>
        <translation>Настройка уровня изменена и здесь, и в источнике. Остаётся ваша.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed in the source, but deleted here. It stays deleted.</source>
        <translation>Объект «%1» изменён в источнике, но удалён здесь. Он остаётся удалённым.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed here and in the source. Where both differ, yours stays.</source>
        <translation>Объект «%1» изменён и здесь, и в источнике. При расхождении остаётся ваш вариант.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted in the source, but changed here. It stays.</source>
        <translation>Объект «%1» удалён в источнике, но изменён здесь. Он остаётся.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted in the source, but something here needs it. It stays.</source>
        <translation>Объект «%1» удалён в источнике, но здесь он чему-то нужен. Он остаётся.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is of the unknown type &quot;%2&quot;. Only its tiles are imported.</source>
        <translation>У слоя «%1» неизвестный тип «%2». Импортируются только его тайлы.</translation>
    </message>
    <message>
        <source>Nothing in the map is ground, so a floor is laid under it. Give a layer the role of ground.</source>
        <translation>На карте нет земли, поэтому под неё подложен пол. Назначьте какому-нибудь слою роль земли.</translation>
    </message>
    <message>
        <source>this is not the kind of file that was imported</source>
        <translation>это файл не того вида, что был импортирован</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; left by %2 m.</source>
        <translation>Сдвинуть «%1» влево на %2 м.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; right by %2 m.</source>
        <translation>Сдвинуть «%1» вправо на %2 м.</translation>
    </message>
    <message>
        <source>Lower &quot;%1&quot; by %2 m.</source>
        <translation>Опустить «%1» на %2 м.</translation>
    </message>
    <message>
        <source>Raise &quot;%1&quot; by %2 m.</source>
        <translation>Поднять «%1» на %2 м.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; left by %2 m and down by %3 m.</source>
        <translation>Сдвинуть «%1» влево на %2 м и вниз на %3 м.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; right by %2 m and down by %3 m.</source>
        <translation>Сдвинуть «%1» вправо на %2 м и вниз на %3 м.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; left by %2 m and up by %3 m.</source>
        <translation>Сдвинуть «%1» влево на %2 м и вверх на %3 м.</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; right by %2 m and up by %3 m.</source>
        <translation>Сдвинуть «%1» вправо на %2 м и вверх на %3 м.</translation>
    </message>
    <message>
        <source>Widen &quot;%1&quot; by %2 m.</source>
        <translation>Расширить «%1» на %2 м.</translation>
    </message>
    <message>
        <source>Narrow &quot;%1&quot; by %2 m.</source>
        <translation>Сузить «%1» на %2 м.</translation>
    </message>
    <message>
        <source>Raise the underside of &quot;%1&quot; by %2 m.</source>
        <translation>Поднять низ объекта «%1» на %2 м.</translation>
    </message>
    <message>
        <source>Lower the top of &quot;%1&quot; by %2 m.</source>
        <translation>Опустить верх объекта «%1» на %2 м.</translation>
    </message>
    <message>
        <source>Move the end of the path of &quot;%1&quot; by %2 m.</source>
        <translation>Сдвинуть конец пути объекта «%1» на %2 м.</translation>
    </message>
    <message>
        <source>Paint a cell of &quot;%1&quot;.</source>
        <translation>Закрасить ячейку в «%1».</translation>
    </message>
    <message>
        <source>Paint %2 cells of &quot;%1&quot;.</source>
        <translation>Закрасить ячейки в «%1»: %2 шт.</translation>
    </message>
    <message>
        <source>Erase a cell of &quot;%1&quot;.</source>
        <translation>Стереть ячейку в «%1».</translation>
    </message>
    <message>
        <source>Erase %2 cells of &quot;%1&quot;.</source>
        <translation>Стереть ячейки в «%1»: %2 шт.</translation>
    </message>
    <message>
        <source>Add a platform %1 m wide at (%2, %3).</source>
        <translation>Добавить платформу шириной %1 м в точке (%2, %3).</translation>
    </message>
    <message>
        <source>Let &quot;%1&quot; run from the start.</source>
        <translation>Запускать «%1» с самого начала.</translation>
    </message>
    <message>
        <source>Set the phase of &quot;%1&quot; to %2.</source>
        <translation>Задать объекту «%1» фазу %2.</translation>
    </message>
    <message>
        <source>Let &quot;%1&quot; wait for %2 s at each end.</source>
        <translation>Задерживать «%1» на %2 с на каждом конце.</translation>
    </message>
    <message>
        <source>Slow &quot;%1&quot; to %2 m/s.</source>
        <translation>Замедлить «%1» до %2 м/с.</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot; at %2 m/s, in step with its neighbour.</source>
        <translation>Двигать «%1» со скоростью %2 м/с, в такт с соседом.</translation>
    </message>
    <message>
        <source>Let &quot;%1&quot; fire every %2 s.</source>
        <translation>Пусть «%1» стреляет раз в %2 с.</translation>
    </message>
    <message>
        <source>--system takes windows or linux, and goes with --to desktop</source>
        <translation>--system принимает windows или linux и используется с --to desktop</translation>
    </message>
    <message>
        <source>What a desktop game runs on: windows or linux. Default: this system.</source>
        <translation>Система для игры на ПК: windows или linux. По умолчанию: эта система.</translation>
    </message>
    <message>
        <source>%1: --mend writes a mended copy of a project; name a .jwp file in another folder.</source>
        <translation>%1: --mend записывает исправленную копию проекта; укажите файл .jwp в другой папке.</translation>
    </message>
    <message>
        <source>The search of the project as it was met its limits, so it may not need these mends.</source>
        <translation>Поиск в исходном проекте достиг своих пределов, так что эти исправления могут быть не нужны.</translation>
    </message>
    <message>
        <source>The game’s files are damaged or incomplete. Unpack all of it, or download it again.</source>
        <translation>Файлы игры повреждены или неполны. Распакуйте её целиком или скачайте заново.</translation>
    </message>
    <message>
        <source>Shows the ways to start, your recent files and the examples.</source>
        <translation>Показывает, с чего начать, недавние файлы и примеры.</translation>
    </message>
    <message>
        <source>Guides you from the first stroke of paint to a published game.</source>
        <translation>Ведёт вас от первого мазка до опубликованной игры.</translation>
    </message>
    <message>
        <source>The game could not be started.</source>
        <translation>Не удалось запустить игру.</translation>
    </message>
    <message>
        <source>Copy of the Showcase: Name Its Folder</source>
        <translation>Копия демонстрационной игры: назовите её папку</translation>
    </message>
    <message>
        <source>Showcase</source>
        <translation>Демонстрационная игра</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>Нарисуйте землю</translation>
    </message>
    <message>
        <source>Press %1 for the Paint tool, and drag along the arrow. %2 takes back anything that goes wrong.</source>
        <translation>Нажмите %1, чтобы взять инструмент «Рисование», и проведите вдоль стрелки. %2 отменяет любую ошибку.</translation>
    </message>
    <message>
        <source>Paint the far bank</source>
        <translation>Нарисуйте дальний берег</translation>
    </message>
    <message>
        <source>Click the rectangle brush in the Paint panel, and drag along the arrow to fill the far bank in one go.</source>
        <translation>Выберите прямоугольную кисть на панели «Рисование» и проведите вдоль стрелки, чтобы сразу заполнить дальний берег.</translation>
    </message>
    <message>
        <source>Give it your own art</source>
        <translation>Добавьте свою графику</translation>
    </message>
    <message>
        <source>Click Add Sheet, open ruins.png, and click OK. Jumpwright works out how the tiles are laid out, as it will for a sheet that you draw.</source>
        <translation>Нажмите «Добавить лист», откройте ruins.png и нажмите «ОК». Jumpwright сам определит раскладку тайлов, как и для листа, который нарисуете вы.</translation>
    </message>
    <message>
        <source>Place the player</source>
        <translation>Поставьте игрока</translation>
    </message>
    <message>
        <source>Click Player among the tools on the left, then click in the mark. The player stands on the ground below.</source>
        <translation>Выберите «Игрок» среди инструментов слева и щёлкните по метке. Игрок встанет на землю под ней.</translation>
    </message>
    <message>
        <source>Plant the goal</source>
        <translation>Поставьте цель</translation>
    </message>
    <message>
        <source>Press %1 for the Goal tool, and click in the mark. The status bar always says what the mouse will do.</source>
        <translation>Нажмите %1, чтобы взять инструмент «Цель», и щёлкните по метке. Строка состояния всегда говорит, что сделает мышь.</translation>
    </message>
    <message>
        <source>Add a ferry</source>
        <translation>Добавьте паром</translation>
    </message>
    <message>
        <source>The gap is too wide to jump. Press %1 for a moving platform, and click in the mark.</source>
        <translation>Пропасть слишком широка для прыжка. Нажмите %1, чтобы взять подвижную платформу, и щёлкните по метке.</translation>
    </message>
    <message>
        <source>Send it across</source>
        <translation>Отправьте его на ту сторону</translation>
    </message>
    <message>
        <source>The pale ghost shows where the platform turns back. Drag the ghost into the mark.</source>
        <translation>Бледный призрак показывает, где платформа поворачивает назад. Перетащите его на метку.</translation>
    </message>
    <message>
        <source>Add a lever</source>
        <translation>Добавьте рычаг</translation>
    </message>
    <message>
        <source>The ferry should wait until it is called. Press %1 for a lever, and click in the mark.</source>
        <translation>Паром должен ждать вызова. Нажмите %1, чтобы взять рычаг, и щёлкните по метке.</translation>
    </message>
    <message>
        <source>Wire it up</source>
        <translation>Соедините их</translation>
    </message>
    <message>
        <source>Press %1 for the Wire tool, and drag from the lever to the platform. The lever then starts it.</source>
        <translation>Нажмите %1, чтобы взять инструмент «Связь», и проведите от рычага к платформе. Теперь рычаг её запускает.</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Сыграйте</translation>
    </message>
    <message>
        <source>Press %1. The arrows run and %2 jumps. Press %3 at the lever to pull it, then hop on the ferry.</source>
        <translation>Нажмите %1. Стрелки — бег, %2 — прыжок. Нажмите %3 у рычага, чтобы потянуть его, и запрыгните на паром.</translation>
    </message>
    <message>
        <source>Turn back time</source>
        <translation>Поверните время вспять</translation>
    </message>
    <message>
        <source>Fell in, or want another go? Hold %1 while you play, and time runs backwards. The timeline below can be dragged too.</source>
        <translation>Упали или хотите ещё раз? Удерживайте %1 во время игры, и время пойдёт назад. Шкалу времени внизу тоже можно перетаскивать.</translation>
    </message>
    <message>
        <source>Prove that it can be won</source>
        <translation>Докажите, что уровень можно пройти</translation>
    </message>
    <message>
        <source>When you have played enough, press %1, then %2. Jumpwright searches for a way to the goal and draws it. If there is none, it says what is in the way.</source>
        <translation>Наигравшись, нажмите %1, затем %2. Jumpwright ищет путь к цели и рисует его. Если пути нет, он скажет, что мешает.</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>Сохраните</translation>
    </message>
    <message>
        <source>Press %1 to save the level. The badge in the status bar goes on saying whether it can be won as you edit.</source>
        <translation>Нажмите %1, чтобы сохранить уровень. Значок в строке состояния и дальше показывает, можно ли его пройти, пока вы редактируете.</translation>
    </message>
    <message>
        <source>Publish it</source>
        <translation>Опубликуйте</translation>
    </message>
    <message>
        <source>Click the globe on the toolbar, then Publish. Your game opens in the browser, from a folder that you can put on any web host.</source>
        <translation>Нажмите глобус на панели инструментов, затем «Опубликовать». Игра откроется в браузере из папки, которую можно выложить на любой хостинг.</translation>
    </message>
    <message>
        <source>You have made a game</source>
        <translation>Вы сделали игру</translation>
    </message>
    <message>
        <source>Go on with it: the Project panel adds rooms, %1 places a door between them, and %2 opens the manual.</source>
        <translation>Продолжайте: панель «Проект» добавляет комнаты, %1 ставит дверь между ними, а %2 открывает руководство.</translation>
    </message>
    <message>
        <source>And Gate</source>
        <translation>Вентиль И</translation>
    </message>
    <message>
        <source>Or Gate</source>
        <translation>Вентиль ИЛИ</translation>
    </message>
    <message>
        <source>Not Gate</source>
        <translation>Вентиль НЕ</translation>
    </message>
    <message>
        <source>Windows allows no file or folder of this name; choose another</source>
        <translation>Windows не допускает файлов и папок с таким именем; выберите другое</translation>
    </message>
    <message>
        <source>Windows does not allow the path of the level &quot;%1&quot;, or cannot tell it from another that differs in letter case; rename it</source>
        <translation>Windows не допускает путь уровня «%1» или не отличает его от другого, который отличается лишь регистром; переименуйте его</translation>
    </message>
    <message>
        <source>Desktop game</source>
        <translation>Игра для ПК</translation>
    </message>
    <message>
        <source>the player&apos;s file &quot;%1&quot; is missing or damaged; install or unpack Jumpwright again</source>
        <translation>файл проигрывателя «%1» отсутствует или повреждён; установите или распакуйте Jumpwright заново</translation>
    </message>
    <message>
        <source>the player for this system is not installed; unpack the archive %1 in &quot;%2&quot;, or beside this Jumpwright&apos;s own folder</source>
        <translation>проигрыватель для этой системы не установлен; распакуйте архив %1 в «%2» или рядом с папкой этого Jumpwright</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not %2.</source>
        <translation>«%1» должно быть числом, а не %2.</translation>
    </message>
    <message>
        <source>Spell it as the file is</source>
        <translation>Написать как в имени файла</translation>
    </message>
    <message>
        <source>Add a goal at the far end</source>
        <translation>Добавить цель в дальнем конце</translation>
    </message>
    <message>
        <source>Nothing is a goal, so the game cannot be won yet. Give the role of goal to what ends it, or place a goal after the import.</source>
        <translation>Цели нет, поэтому игру пока нельзя пройти. Назначьте роль цели тому, что её завершает, или поставьте цель после импорта.</translation>
    </message>
    <message>
        <source>the disk is too full, so nothing was written: this takes %1, and %2 is free</source>
        <translation>диск переполнен, поэтому ничего не записано: нужно %1, а свободно %2</translation>
    </message>
    <message>
        <source>another program has the file open, so it is left as it was; close it there, and try again</source>
        <translation>файл открыт в другой программе, поэтому он не изменён; закройте его там и повторите</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Решатель</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Мир</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>в %1</translation>
    </message>
    <message>
        <source>skin</source>
        <translation>облик</translation>
    </message>
    <message>
        <source>rides</source>
        <translation>едет</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>The project could not be made.</source>
        <translation>Не удалось создать проект.</translation>
    </message>
    <message>
        <source>Drag round the part of the level that the player and the camera must stay in. Ctrl toggles snapping.</source>
        <translation>Обведите часть уровня, в которой должны оставаться игрок и камера. Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Let go at the opposite corner of the level.</source>
        <translation>Отпустите в противоположном углу уровня.</translation>
    </message>
    <message>
        <source>Let go at the opposite corner of the hitbox.</source>
        <translation>Отпустите в противоположном углу хитбокса.</translation>
    </message>
    <message>
        <source>Click a platform, box, enemy or snake, then click each place that it should go on to. Shift locks the direction.</source>
        <translation>Щёлкните платформу, блок, врага или змею, затем каждое место, куда им идти. Shift фиксирует направление.</translation>
    </message>
    <message>
        <source>Let go at the far end of the bridge.</source>
        <translation>Отпустите у дальнего конца моста.</translation>
    </message>
    <message>
        <source>Let go at the first point to close it, or elsewhere to go on by clicks.</source>
        <translation>Отпустите у первой точки, чтобы замкнуть, или в другом месте, чтобы продолжить щелчками.</translation>
    </message>
    <message>
        <source>Click each point, or drag to draw freehand. Ctrl toggles snapping.</source>
        <translation>Щёлкайте по точкам или рисуйте от руки. Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Click to close the outline.</source>
        <translation>Щёлкните, чтобы замкнуть контур.</translation>
    </message>
    <message>
        <source>Click the next point; Shift locks the direction. Enter or a double click finishes, Backspace takes a point back, Esc cancels.</source>
        <translation>Щёлкните следующую точку; Shift фиксирует направление. Enter или двойной щелчок завершает, Backspace убирает точку, Esc отменяет.</translation>
    </message>
    <message>
        <source>%1: let go or click to end here. Esc cancels.</source>
        <translation>%1: отпустите или щёлкните, чтобы закончить здесь. Esc отменяет.</translation>
    </message>
    <message>
        <source>%1: start here. %2</source>
        <translation>%1: начните здесь. %2</translation>
    </message>
    <message>
        <source>Let go at the rim. Ctrl toggles snapping.</source>
        <translation>Отпустите на краю. Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Let go at the far end of its patrol. Shift locks the direction.</source>
        <translation>Отпустите у дальнего конца патруля. Shift фиксирует направление.</translation>
    </message>
    <message>
        <source>Let go on the side to which it sets off.</source>
        <translation>Отпустите с той стороны, куда он пойдёт.</translation>
    </message>
    <message>
        <source>Let go where its fire ends. Ctrl frees the angle.</source>
        <translation>Отпустите там, где кончается огонь. Ctrl освобождает угол.</translation>
    </message>
    <message>
        <source>Let go at the opposite corner. Shift draws a square, Alt from the centre; Ctrl toggles snapping.</source>
        <translation>Отпустите в противоположном углу. Shift рисует квадрат, Alt — от центра; Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Let go to leave it here. Ctrl toggles snapping.</source>
        <translation>Отпустите, чтобы оставить здесь. Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Drag to draw a platform, or click. Then drag its ghost to where it should travel.</source>
        <translation>Протяните, чтобы нарисовать платформу, или щёлкните. Затем перетащите её призрак туда, куда она поедет.</translation>
    </message>
    <message>
        <source>Click where the player starts. It stands on the ground below, unless Ctrl is held.</source>
        <translation>Щёлкните, где начинает игрок. Он встанет на землю под этим местом, если не нажат Ctrl.</translation>
    </message>
    <message>
        <source>Click just above the ground to stand it there, or drag to draw it. Ctrl places it freely.</source>
        <translation>Щёлкните чуть выше земли, чтобы поставить на неё, или протяните, чтобы нарисовать. Ctrl ставит свободно.</translation>
    </message>
    <message>
        <source>Drag to draw, or click for the default size. Shift draws a square, Alt from the centre; Ctrl toggles snapping.</source>
        <translation>Протяните, чтобы нарисовать, или щёлкните для обычного размера. Shift рисует квадрат, Alt — от центра; Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Drag the ghost to set where it travels to. Shift locks the direction.</source>
        <translation>Перетащите призрак, чтобы задать, куда ехать. Shift фиксирует направление.</translation>
    </message>
    <message>
        <source>Ctrl toggles snapping.</source>
        <translation>Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Let go to keep the measure. Shift locks the direction, Ctrl toggles snapping.</source>
        <translation>Отпустите, чтобы оставить замер. Shift фиксирует направление, Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Let go to leave it here. Shift locks an axis, Ctrl toggles snapping.</source>
        <translation>Отпустите, чтобы оставить здесь. Shift фиксирует ось, Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>Let go to select what the band touches. Shift adds, Ctrl takes away.</source>
        <translation>Отпустите, чтобы выделить всё, чего касается рамка. Shift добавляет, Ctrl убирает.</translation>
    </message>
    <message>
        <source>Let go to select what the band holds; leftwards, what it touches. Shift adds, Ctrl takes away.</source>
        <translation>Отпустите, чтобы выделить всё внутри рамки; влево — всё, чего она касается. Shift добавляет, Ctrl убирает.</translation>
    </message>
    <message>
        <source>Click to select, or drag a band; Shift adds. The wheel zooms, and a drag with Space or the middle button pans.</source>
        <translation>Щёлкните, чтобы выделить, или протяните рамку; Shift добавляет. Колесо меняет масштаб, пробел или средняя кнопка сдвигают вид.</translation>
    </message>
    <message>
        <source>%1: drag to move it, double-click to go inside. Shift-click deselects it, Alt-click picks what lies below.</source>
        <translation>%1: перетащите, чтобы сдвинуть; двойной щелчок — войти внутрь. Shift снимает выделение, Alt берёт то, что ниже.</translation>
    </message>
    <message>
        <source>%1: click to select it, or drag a band over it. Shift adds.</source>
        <translation>%1: щёлкните, чтобы выделить, или протяните поверх рамку. Shift добавляет.</translation>
    </message>
    <message>
        <source>%1: click to select it, drag to move it. Shift-click adds it, Alt-click picks what lies below.</source>
        <translation>%1: щёлкните, чтобы выделить; перетащите, чтобы сдвинуть. Shift добавляет, Alt берёт то, что ниже.</translation>
    </message>
    <message>
        <source>Drag to move this vertex; Shift locks an axis. Double-click to remove it.</source>
        <translation>Перетащите, чтобы сдвинуть вершину; Shift фиксирует ось. Двойной щелчок удаляет её.</translation>
    </message>
    <message>
        <source>Let go to leave the shape here.</source>
        <translation>Отпустите, чтобы оставить фигуру здесь.</translation>
    </message>
    <message>
        <source>Shift locks the direction, Ctrl toggles snapping.</source>
        <translation>Shift фиксирует направление, Ctrl переключает привязку.</translation>
    </message>
    <message>
        <source>%1 Esc cancels.</source>
        <translation>%1 Esc отменяет.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>Уступ</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Crumbling ledge</source>
        <translation>Осыпающийся уступ</translation>
    </message>
    <message>
        <source>Round ground</source>
        <translation>Круглая земля</translation>
    </message>
    <message>
        <source>Ability pickup</source>
        <translation>Предмет со способностью</translation>
    </message>
    <message>
        <source>&quot;%1&quot; differs in letter case from the file &quot;%2&quot;, so other programs may not find it</source>
        <translation>«%1» отличается от файла «%2» регистром букв, поэтому другие программы могут его не найти</translation>
    </message>
    <message>
        <source>Windows allows no file to be called &quot;%1&quot;; rename it</source>
        <translation>Windows не допускает файлов с именем «%1»; переименуйте его</translation>
    </message>
    <message>
        <source>the file cannot be removed</source>
        <translation>файл не удаётся удалить</translation>
    </message>
    <message>
        <source>moving &quot;%1&quot; to &quot;%2&quot; was cut short; open the project in the editor to finish it, and if the two files differ, first keep the better under the new name and delete the old</source>
        <translation>перемещение «%1» в «%2» было прервано; откройте проект в редакторе, чтобы завершить его, а если файлы различаются, сначала оставьте лучший под новым именем и удалите старый</translation>
    </message>
    <message>
        <source>Used in</source>
        <translation>Где действует</translation>
    </message>
    <message>
        <source>Object › Share with the Project gives it to every level.</source>
        <translation>«Объект › Сделать общим для проекта» даёт его всем уровням.</translation>
    </message>
    <message>
        <source>This level only</source>
        <translation>Только здесь</translation>
    </message>
    <message>
        <source>Drag from a switch, pickup, key, checkpoint or logic gate to what it should act on.</source>
        <translation>Протяните от переключателя, предмета, ключа, чекпойнта или логического элемента к цели действия.</translation>
    </message>
    <message>
        <source>Door to %1</source>
        <translation>Дверь в %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has hazard or ladder tiles, but there they are only pictures: tiles act in a tile layer that is solid</source>
        <translation>в «%1» есть тайлы опасности или лестницы, но там они лишь картинки: тайлы действуют в твёрдом слое тайлов</translation>
    </message>
    <message>
        <source>Make them act</source>
        <translation>Сделать действующими</translation>
    </message>
    <message>
        <source>The route that was found does not do all that the run must; play it again, and keep the new run.</source>
        <translation>Найденный маршрут выполняет не всё, что требует прогон; сыграйте заново и сохраните новый прогон.</translation>
    </message>
    <message>
        <source>It has a new route through the project, which may go another way.</source>
        <translation>У него новый маршрут через проект, который может идти иначе.</translation>
    </message>
    <message>
        <source>The player looks like this in this level only.</source>
        <translation>Так игрок выглядит только на этом уровне.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed in this level only.</source>
        <translation>«%1» изменён только на этом уровне.</translation>
    </message>
    <message>
        <source>Use for All of Its Sort</source>
        <translation>Использовать для всех таких</translation>
    </message>
    <message>
        <source>Only this one object wears the picture.</source>
        <translation>Эта картинка есть только у одного объекта.</translation>
    </message>
    <message>
        <source>The door at the other end does not lead back to this one.</source>
        <translation>Дверь на другом конце не ведёт обратно к этой.</translation>
    </message>
    <message>
        <source>Join Both Ways</source>
        <translation>Соединить в обе стороны</translation>
    </message>
    <message>
        <source>&quot;%1&quot; covers a painted hazard, which nothing can therefore touch; paint the ground there instead, or move one of them</source>
        <translation>«%1» закрывает нарисованную опасность, и её ничто не может коснуться; нарисуйте там землю кистью или передвиньте одно из двух</translation>
    </message>
    <message>
        <source>Use it in &amp;every level of the project</source>
        <translation>Использовать на в&amp;сех уровнях проекта</translation>
    </message>
    <message>
        <source>Shares it with the project. Otherwise it is this level&apos;s own.</source>
        <translation>Делает его общим для проекта. Иначе он принадлежит только этому уровню.</translation>
    </message>
</context>
<context>
    <name>jw::canvas::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Холст уровня</translation>
    </message>
    <message>
        <source>Click to change what the wire does, or to put a gate in it.</source>
        <translation>Щёлкните, чтобы изменить действие связи или вставить в неё логический элемент.</translation>
    </message>
    <message>
        <source>Drag to pan. The wheel zooms.</source>
        <translation>Перетащите, чтобы сдвинуть вид. Колесо меняет масштаб.</translation>
    </message>
</context>
<context>
    <name>jw::canvas::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
    <message>
        <source>Click or drag to move the view.</source>
        <translation>Щёлкните или тяните, чтобы сдвинуть вид.</translation>
    </message>
</context>
<context>
    <name>jw::canvas::MoverSlider</name>
    <message>
        <source>Time of the movers&apos; preview</source>
        <translation>Время предпросмотра движения</translation>
    </message>
    <message>
        <source>Drag to see where platforms and enemies are at that time.</source>
        <translation>Тяните, чтобы увидеть, где в этот момент платформы и враги.</translation>
    </message>
    <message>
        <source>Movers at</source>
        <translation>Движение:</translation>
    </message>
    <message>
        <source>Preview &amp;Movers</source>
        <translation>Предпросмотр дви&amp;жения</translation>
    </message>
    <message>
        <source>Show a slider that puts all movers where they are at a time.</source>
        <translation>Показать ползунок, который ставит все подвижные объекты туда, где они будут в заданный момент.</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 с</translation>
    </message>
</context>
<context>
    <name>jw::document::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
</context>
<context>
    <name>jw::document::ImportLink</name>
    <message>
        <source>Import Again</source>
        <translation>Импортировать заново</translation>
    </message>
</context>
<context>
    <name>jw::document::LinkedFiles</name>
    <message>
        <source>Update from Linked Files</source>
        <translation>Обновить из связанных файлов</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Разместить префаб</translation>
    </message>
    <message>
        <source>Revert to Prefab</source>
        <translation>Откатить к префабу</translation>
    </message>
    <message>
        <source>Detach from Prefab</source>
        <translation>Отвязать от префаба</translation>
    </message>
</context>
<context>
    <name>jw::document::LinkedTypes</name>
    <message>
        <source>Take Shared Types</source>
        <translation>Взять общие типы</translation>
    </message>
    <message>
        <source>Share Entity Types</source>
        <translation>Поделиться типами сущностей</translation>
    </message>
</context>
<context>
    <name>jw::document::OpenProject</name>
    <message>
        <source>Rename %1</source>
        <translation>Переименовать %1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Отменить: %1</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>Импортировать заново</translation>
    </message>
</context>
<context>
    <name>jw::panels::AssetsPanel</name>
    <message>
        <source>Search assets</source>
        <translation>Поиск ресурсов</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Ресурсы</translation>
    </message>
    <message>
        <source>Not all are listed: the limit is %L1 assets, among the %L2 files nearest to the level.</source>
        <translation>Показано не всё: предел — %L1 ресурсов среди %L2 ближайших к уровню файлов.</translation>
    </message>
    <message>
        <source>No asset has that in its name or its folder’s.</source>
        <translation>Этого нет ни в имени ресурса, ни в имени его папки.</translation>
    </message>
    <message>
        <source>Drag one to the canvas, or onto objects to dress them.</source>
        <translation>Перетащите ресурс на холст или на объекты, чтобы оформить их.</translation>
    </message>
    <message>
        <source>Save the level to see the art, sounds and prefabs of its project folder.</source>
        <translation>Сохраните уровень, чтобы увидеть графику, звуки и префабы его папки проекта.</translation>
    </message>
    <message>
        <source>The project folder has no images, sounds or prefabs yet.</source>
        <translation>В папке проекта пока нет изображений, звуков и префабов.</translation>
    </message>
</context>
<context>
    <name>jw::panels::EntityTypesPanel</name>
    <message>
        <source>Entity types</source>
        <translation>Типы сущностей</translation>
    </message>
    <message>
        <source>Types of marker and region for your own game. Choose one to set its icon, colour and fields in the inspector.</source>
        <translation>Типы маркеров и областей для вашей игры. Выберите тип, чтобы задать его значок, цвет и поля в инспекторе.</translation>
    </message>
    <message>
        <source>Entity type actions</source>
        <translation>Действия с типами сущностей</translation>
    </message>
    <message>
        <source>Entity Types</source>
        <translation>Типы сущностей</translation>
    </message>
    <message>
        <source>New Entity Type</source>
        <translation>Новый тип сущности</translation>
    </message>
    <message>
        <source>Defines a type of marker or region.</source>
        <translation>Определяет тип маркера или области.</translation>
    </message>
    <message>
        <source>Add Marker of This Type</source>
        <translation>Добавить маркер этого типа</translation>
    </message>
    <message>
        <source>Puts one in the middle of the view.</source>
        <translation>Помещает объект в центр вида.</translation>
    </message>
    <message>
        <source>Add Region of This Type</source>
        <translation>Добавить область этого типа</translation>
    </message>
    <message>
        <source>Share Types…</source>
        <translation>Поделиться типами…</translation>
    </message>
    <message>
        <source>Keeps this level&apos;s types in a file that other levels can load. Saving the level updates it.</source>
        <translation>Хранит типы этого уровня в файле, который могут загружать другие уровни. Он обновляется при сохранении уровня.</translation>
    </message>
    <message>
        <source>Load Shared Types…</source>
        <translation>Загрузить общие типы…</translation>
    </message>
    <message>
        <source>Adds the types of a shared file, and follows its changes.</source>
        <translation>Добавляет типы из общего файла и следит за его изменениями.</translation>
    </message>
    <message>
        <source>Only in this level</source>
        <translation>Только в этом уровне</translation>
    </message>
    <message>
        <source>Shared through %1</source>
        <translation>Общий файл: %1</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Тип %1</translation>
    </message>
    <message>
        <source>Share Entity Types</source>
        <translation>Поделиться типами сущностей</translation>
    </message>
    <message>
        <source>Shared types (*.jwl)</source>
        <translation>Общие типы (*.jwl)</translation>
    </message>
    <message>
        <source>Load Shared Types</source>
        <translation>Загрузить общие типы</translation>
    </message>
    <message>
        <source>The shared types cannot be used: %1</source>
        <translation>Не удаётся использовать общие типы: %1</translation>
    </message>
</context>
<context>
    <name>jw::panels::ExportDialog</name>
    <message>
        <source>Export on each &amp;save</source>
        <translation>Экспорт при каждом &amp;сохранении</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Обзор…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>The engine or program that the export is for.</source>
        <translation>Движок или программа, для которых делается экспорт.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Назначение</translation>
    </message>
    <message>
        <source>The file or folder to write. Images are copied beside it.</source>
        <translation>Файл или папка для записи. Изображения копируются рядом.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Chooses the destination.</source>
        <translation>Выбирает место назначения.</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>Пикселей на метр</translation>
    </message>
    <message>
        <source>The scale, for formats that count in pixels.</source>
        <translation>Масштаб для форматов, которые считают в пикселях.</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Потери</translation>
    </message>
    <message>
        <source>What this format cannot carry. Choose a line to see its object.</source>
        <translation>Что этот формат не переносит. Выберите строку, чтобы увидеть объект.</translation>
    </message>
    <message>
        <source>Export on each save</source>
        <translation>Экспорт при каждом сохранении</translation>
    </message>
    <message>
        <source>Repeats this export whenever the level is saved.</source>
        <translation>Повторяет этот экспорт при каждом сохранении уровня.</translation>
    </message>
    <message>
        <source>Writes the files.</source>
        <translation>Записывает файлы.</translation>
    </message>
    <message>
        <source>&amp;Destination:</source>
        <translation>&amp;Назначение:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Формат:</translation>
    </message>
    <message>
        <source>&amp;Pixels per metre:</source>
        <translation>&amp;Пикселей на метр:</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>Экспорт в папку</translation>
    </message>
    <message>
        <source>Export to File</source>
        <translation>Экспорт в файл</translation>
    </message>
    <message>
        <source>Checking what this format can carry…</source>
        <translation>Проверка, что переносит этот формат…</translation>
    </message>
    <message>
        <source>The level cannot be exported until this is mended:</source>
        <translation>Уровень нельзя экспортировать, пока не исправлено следующее:</translation>
    </message>
    <message>
        <source>This format loses nothing of the level.</source>
        <translation>Этот формат переносит уровень без потерь.</translation>
    </message>
    <message numerus="yes">
        <source>This format cannot carry %n thing(s). The level itself keeps them.</source>
        <translation>
            <numerusform>Этот формат не переносит %n элемент. В самом уровне всё сохранится.</numerusform>
            <numerusform>Этот формат не переносит %n элемента. В самом уровне всё сохранится.</numerusform>
            <numerusform>Этот формат не переносит %n элементов. В самом уровне всё сохранится.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed.</source>
        <translation>
            <numerusform>Ещё %n не показан.</numerusform>
            <numerusform>Ещё %n не показаны.</numerusform>
            <numerusform>Ещё %n не показаны.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose where to export the level.</source>
        <translation>Выберите, куда экспортировать уровень.</translation>
    </message>
    <message>
        <source>An export cannot replace the level&apos;s own file.</source>
        <translation>Экспорт не может заменить файл самого уровня.</translation>
    </message>
    <message>
        <source>&amp;Allow These Folders</source>
        <translation>&amp;Разрешить эти папки</translation>
    </message>
    <message>
        <source>Allow these folders</source>
        <translation>Разрешить эти папки</translation>
    </message>
    <message>
        <source>Lets this level&apos;s exports take art from the folders of the files that are listed.</source>
        <translation>Позволяет экспорту этого уровня брать графику из папок перечисленных файлов.</translation>
    </message>
    <message>
        <source>These files lie outside the project folder, %1. The export takes them only if you allow it:</source>
        <translation>Эти файлы лежат вне папки проекта %1. Экспорт возьмёт их только с вашего разрешения:</translation>
    </message>
    <message>
        <source>Every &amp;level of the project</source>
        <translation>Все &amp;уровни проекта</translation>
    </message>
    <message>
        <source>Every level of the project</source>
        <translation>Все уровни проекта</translation>
    </message>
    <message>
        <source>Exports each level of the project into one folder. File &gt; Publish makes a game of them.</source>
        <translation>Экспортирует все уровни проекта в одну папку. Игру из них делает «Файл &gt; Опубликовать».</translation>
    </message>
</context>
<context>
    <name>jw::panels::ExportFeature</name>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>Повторить экспорт</translation>
    </message>
    <message>
        <source>Repeats this level&apos;s last export.</source>
        <translation>Повторяет последний экспорт этого уровня.</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Экспорт в %1…</translation>
    </message>
    <message>
        <source>The level was not exported to %1. %2</source>
        <translation>Уровень не экспортирован в %1. %2</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Экспортировано в %1.</translation>
    </message>
    <message numerus="yes">
        <source>Exported to %1, without %n thing(s) that File &gt; Export lists.</source>
        <translation>
            <numerusform>Экспортировано в %1 без %n элемента; список — в меню Файл &gt; Экспорт.</numerusform>
            <numerusform>Экспортировано в %1 без %n элементов; список — в меню Файл &gt; Экспорт.</numerusform>
            <numerusform>Экспортировано в %1 без %n элементов; список — в меню Файл &gt; Экспорт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes the level, or each level of its project, for another engine or program.</source>
        <translation>Записывает уровень или все уровни его проекта для другого движка или программы.</translation>
    </message>
</context>
<context>
    <name>jw::panels::FieldRow</name>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Reset “%1” to its default</source>
        <translation>Сбросить «%1» к значению по умолчанию</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Изменить «%1»</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>Сбросить «%1»</translation>
    </message>
    <message>
        <source>Change the name or type</source>
        <translation>Изменить имя или тип</translation>
    </message>
</context>
<context>
    <name>jw::panels::FrameSheet</name>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
</context>
<context>
    <name>jw::panels::HistoryPanel</name>
    <message>
        <source>As it was opened</source>
        <translation>Как при открытии</translation>
    </message>
</context>
<context>
    <name>jw::panels::ImportDialog</name>
    <message>
        <source>Reading the map…</source>
        <translation>Чтение карты…</translation>
    </message>
    <message>
        <source>&amp;Keep my changes for this project&apos;s other maps</source>
        <translation>&amp;Запомнить мои изменения для других карт этого проекта</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Импорт %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Notes on the import</source>
        <translation>Замечания к импорту</translation>
    </message>
    <message>
        <source>What the import leaves out or approximates.</source>
        <translation>Что импорт пропускает или передаёт приближённо.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импортировать…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Asks where to save the new project. The source&apos;s files are not changed.</source>
        <translation>Спрашивает, куда сохранить новый проект. Файлы источника не меняются.</translation>
    </message>
    <message>
        <source>Opens the map as a new level. The map&apos;s own file is not changed.</source>
        <translation>Открывает карту как новый уровень. Файл самой карты не меняется.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Роли</translation>
    </message>
    <message>
        <source>Writes them to %1.</source>
        <translation>Записывает их в %1.</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>Пикселей на метр</translation>
    </message>
    <message>
        <source>The map&apos;s scale. The player jumps 2.2 metres high.</source>
        <translation>Масштаб карты. Игрок прыгает на высоту 2,2 метра.</translation>
    </message>
    <message>
        <source>&amp;Pixels per metre</source>
        <translation>&amp;Пикселей на метр</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Смертельно</translation>
    </message>
    <message>
        <source>Other zones and bodies</source>
        <translation>Другие зоны и тела</translation>
    </message>
    <message>
        <source>Your changes count for this import, but could not be kept.</source>
        <translation>Ваши изменения учтены в этом импорте, но запомнить их не удалось.</translation>
    </message>
    <message>
        <source>%1 by %2 metres</source>
        <translation>%1 на %2 м</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of ground</source>
        <translation>
            <numerusform>%n участок земли</numerusform>
            <numerusform>%n участка земли</numerusform>
            <numerusform>%n участков земли</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s)</source>
        <translation>
            <numerusform>%n зона</numerusform>
            <numerusform>%n зоны</numerusform>
            <numerusform>%n зон</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n комната</numerusform>
            <numerusform>%n комнаты</numerusform>
            <numerusform>%n комнат</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a button to change a role. For the other roles, click its name or press Space. A class beats a name, and a name beats a layer.</source>
        <translation>Нажмите кнопку, чтобы сменить роль. Для других ролей щёлкните её название или нажмите пробел. Класс важнее имени, а имя важнее слоя.</translation>
    </message>
</context>
<context>
    <name>jw::panels::Inspector</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n объект</numerusform>
            <numerusform>%n объекта</numerusform>
            <numerusform>%n объектов</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Ничего не выделено</translation>
    </message>
</context>
<context>
    <name>jw::panels::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Слои</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Новый слой</translation>
    </message>
    <message>
        <source>Adds a layer, which new objects then go to.</source>
        <translation>Добавляет слой, в который будут попадать новые объекты.</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Поднять слой</translation>
    </message>
    <message>
        <source>Draws the active layer in front of the next.</source>
        <translation>Рисует активный слой перед соседним.</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Опустить слой</translation>
    </message>
    <message>
        <source>Draws the active layer behind the next.</source>
        <translation>Рисует активный слой позади соседнего.</translation>
    </message>
    <message>
        <source>Move Selection to Active Layer</source>
        <translation>Перенести выделенное в активный слой</translation>
    </message>
    <message>
        <source>Puts the selected objects into the active layer.</source>
        <translation>Помещает выделенные объекты в активный слой.</translation>
    </message>
    <message>
        <source>Select Layer</source>
        <translation>Выделить слой</translation>
    </message>
    <message>
        <source>Shows the active layer&apos;s own properties in the inspector.</source>
        <translation>Показывает в инспекторе свойства самого активного слоя.</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Удалить слой</translation>
    </message>
    <message>
        <source>Deletes the active layer with all that it holds.</source>
        <translation>Удаляет активный слой со всем содержимым.</translation>
    </message>
    <message>
        <source>No layer</source>
        <translation>Без слоя</translation>
    </message>
    <message>
        <source>What is in no layer is drawn in front of all layers.</source>
        <translation>То, что вне слоёв, рисуется перед всеми слоями.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Слой %1</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>Новый слой</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Удалить слой</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>Изменить порядок слоёв</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Перенести в слой</translation>
    </message>
</context>
<context>
    <name>jw::panels::LevelCards</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n ошибка</numerusform>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n предупреждение</numerusform>
            <numerusform>%n предупреждения</numerusform>
            <numerusform>%n предупреждений</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::MaterialList</name>
    <message>
        <source>Materials</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>%1. It joins the level when you paint with it.</source>
        <translation>%1. Появится в уровне, когда вы начнёте им рисовать.</translation>
    </message>
    <message>
        <source>%1. Double-click it to choose its art.</source>
        <translation>%1. Дважды щёлкните, чтобы выбрать графику.</translation>
    </message>
</context>
<context>
    <name>jw::panels::Outliner</name>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>Поиск объектов</translation>
    </message>
    <message>
        <source>&amp;Find Object</source>
        <translation>На&amp;йти объект</translation>
    </message>
    <message>
        <source>Searches the level&apos;s objects by name, id or kind.</source>
        <translation>Ищет объекты уровня по имени, ID или виду.</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>Пер&amp;еименовать</translation>
    </message>
    <message>
        <source>Gives the selected object a name of your own.</source>
        <translation>Даёт выделенному объекту имя на ваш выбор.</translation>
    </message>
    <message>
        <source>No objects yet. Pick a tool and draw on the canvas.</source>
        <translation>Объектов пока нет. Выберите инструмент и рисуйте на холсте.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Совпадений нет</translation>
    </message>
</context>
<context>
    <name>jw::panels::OutlinerModel</name>
    <message>
        <source>Objects %1 to %2</source>
        <translation>Объекты %1–%2</translation>
    </message>
    <message>
        <source>Rearrange</source>
        <translation>Переупорядочить</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>с: %1</translation>
    </message>
</context>
<context>
    <name>jw::panels::PaintActions</name>
    <message>
        <source>%1 While painting: %2.</source>
        <translation>%1 При рисовании: %2.</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Кисти</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Карандаш</translation>
    </message>
    <message>
        <source>Paint freehand.</source>
        <translation>Рисовать от руки.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Paint a straight line.</source>
        <translation>Нарисовать прямую линию.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Paint a filled rectangle.</source>
        <translation>Нарисовать залитый прямоугольник.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Paint a filled ellipse.</source>
        <translation>Нарисовать залитый эллипс.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Fill like cells that are joined.</source>
        <translation>Залить одинаковые смежные ячейки.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Склон</translation>
    </message>
    <message>
        <source>Lay a slope along a drag, on a floor or a ceiling.</source>
        <translation>Проложить склон вдоль движения мыши, на полу или потолке.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Erase cells.</source>
        <translation>Стереть ячейки.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Пипетка</translation>
    </message>
    <message>
        <source>Take painted cells as the brush.</source>
        <translation>Взять нарисованные ячейки как кисть.</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>Выделить ячейки</translation>
    </message>
    <message>
        <source>Select cells, to move or copy them.</source>
        <translation>Выделить ячейки, чтобы переместить или скопировать их.</translation>
    </message>
    <message>
        <source>Select Like Cells</source>
        <translation>Выделить одинаковые ячейки</translation>
    </message>
    <message>
        <source>Select every cell of one material or tile.</source>
        <translation>Выделить все ячейки одного материала или тайла.</translation>
    </message>
    <message>
        <source>Flip Brush Horizontally</source>
        <translation>Отразить кисть по горизонтали</translation>
    </message>
    <message>
        <source>Mirror the brush&apos;s left and right.</source>
        <translation>Поменять у кисти лево и право.</translation>
    </message>
    <message>
        <source>Flip Brush Vertically</source>
        <translation>Отразить кисть по вертикали</translation>
    </message>
    <message>
        <source>Mirror the brush&apos;s top and bottom.</source>
        <translation>Поменять у кисти верх и низ.</translation>
    </message>
    <message>
        <source>Turn Brush Left</source>
        <translation>Повернуть кисть влево</translation>
    </message>
    <message>
        <source>Turn the brush a quarter anticlockwise.</source>
        <translation>Повернуть кисть на четверть против часовой стрелки.</translation>
    </message>
    <message>
        <source>Turn Brush Right</source>
        <translation>Повернуть кисть вправо</translation>
    </message>
    <message>
        <source>Turn the brush a quarter clockwise.</source>
        <translation>Повернуть кисть на четверть по часовой стрелке.</translation>
    </message>
    <message>
        <source>Random Mode</source>
        <translation>Случайный режим</translation>
    </message>
    <message>
        <source>Paint each cell with one of the brush&apos;s, by chance.</source>
        <translation>Рисовать каждую ячейку случайной ячейкой кисти.</translation>
    </message>
    <message>
        <source>Select All Cells</source>
        <translation>Выделить все ячейки</translation>
    </message>
    <message>
        <source>Select all that is painted on the layer.</source>
        <translation>Выделить всё, что нарисовано на слое.</translation>
    </message>
    <message>
        <source>Cut Cells</source>
        <translation>Вырезать ячейки</translation>
    </message>
    <message>
        <source>Copy the selected cells, and erase them.</source>
        <translation>Скопировать выделенные ячейки и стереть их.</translation>
    </message>
    <message>
        <source>Copy Cells</source>
        <translation>Копировать ячейки</translation>
    </message>
    <message>
        <source>Keep the selected cells for pasting.</source>
        <translation>Запомнить выделенные ячейки для вставки.</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Вставить ячейки</translation>
    </message>
    <message>
        <source>Take the copied cells as the brush.</source>
        <translation>Взять скопированные ячейки как кисть.</translation>
    </message>
    <message>
        <source>Erase Cells</source>
        <translation>Стереть ячейки</translation>
    </message>
    <message>
        <source>Erase the selected cells.</source>
        <translation>Стереть выделенные ячейки.</translation>
    </message>
</context>
<context>
    <name>jw::panels::PaintFeature</name>
    <message>
        <source>Paint</source>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>Paint ground and tiles on a grid.</source>
        <translation>Рисовать землю и тайлы по сетке.</translation>
    </message>
    <message>
        <source>Edit Tileset…</source>
        <translation>Изменить набор тайлов…</translation>
    </message>
    <message>
        <source>Draw the tiles&apos; collision shapes, and animate them.</source>
        <translation>Нарисовать фигуры столкновений тайлов и анимировать их.</translation>
    </message>
    <message>
        <source>Edit tileset</source>
        <translation>Изменение набора тайлов</translation>
    </message>
    <message>
        <source>Hazard or ladder tiles that are already painted are still only pictures.</source>
        <translation>Уже нарисованные тайлы опасности или лестницы пока остаются лишь картинками.</translation>
    </message>
</context>
<context>
    <name>jw::panels::PaintPanel</name>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>The terrain or tile layer that is painted on.</source>
        <translation>Рельеф или слой тайлов, на котором идёт рисование.</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Набор тайлов</translation>
    </message>
    <message>
        <source>Whose tiles are shown.</source>
        <translation>Чьи тайлы показаны.</translation>
    </message>
    <message>
        <source>Add a terrain or a tile layer</source>
        <translation>Добавить рельеф или слой тайлов</translation>
    </message>
    <message>
        <source>Add a material</source>
        <translation>Добавить материал</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>A new terrain</source>
        <translation>Новый рельеф</translation>
    </message>
    <message>
        <source>A new tile layer</source>
        <translation>Новый слой тайлов</translation>
    </message>
</context>
<context>
    <name>jw::panels::PrefabFeature</name>
    <message>
        <source>Prefab</source>
        <translation>Префаб</translation>
    </message>
    <message>
        <source>Save as Prefab…</source>
        <translation>Сохранить как префаб…</translation>
    </message>
    <message>
        <source>Saves the selection with its joints as a prefab, and makes it an instance of that.</source>
        <translation>Сохраняет выделенное с сочленениями как префаб и делает его экземпляром этого префаба.</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>Править префаб</translation>
    </message>
    <message>
        <source>Opens the instance&apos;s prefab in a tab. Its instances follow when you save it.</source>
        <translation>Открывает префаб экземпляра во вкладке. При сохранении экземпляры обновятся.</translation>
    </message>
    <message>
        <source>Revert to Prefab</source>
        <translation>Откатить к префабу</translation>
    </message>
    <message>
        <source>Forgets the instance&apos;s own changes.</source>
        <translation>Сбрасывает собственные изменения экземпляра.</translation>
    </message>
    <message>
        <source>Detach from Prefab</source>
        <translation>Отвязать от префаба</translation>
    </message>
    <message>
        <source>Makes the instance a plain group, which no longer follows the prefab.</source>
        <translation>Делает экземпляр обычной группой, которая больше не следует префабу.</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Разместить префаб</translation>
    </message>
    <message>
        <source>Puts the prefab that is chosen in the library in the middle of the view.</source>
        <translation>Помещает выбранный в библиотеке префаб в центр вида.</translation>
    </message>
    <message>
        <source>Prefab actions</source>
        <translation>Действия с префабами</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Префабы</translation>
    </message>
    <message>
        <source>Save as Prefab</source>
        <translation>Сохранить как префаб</translation>
    </message>
    <message>
        <source>Prefabs (*.jwl)</source>
        <translation>Префабы (*.jwl)</translation>
    </message>
    <message>
        <source>The prefab is saved. The selection is not made an instance of it, because it is linked to objects outside it.</source>
        <translation>Префаб сохранён. Выделенное не стало его экземпляром, так как связано с внешними объектами.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Найти %1</translation>
    </message>
    <message>
        <source>Save Your Own Copy of the Prefab</source>
        <translation>Сохранить свою копию префаба</translation>
    </message>
    <message>
        <source>Use Own Copy of Prefab</source>
        <translation>Использовать свою копию префаба</translation>
    </message>
    <message>
        <source>The prefab cannot be used. %1</source>
        <translation>Префаб нельзя использовать. %1</translation>
    </message>
</context>
<context>
    <name>jw::panels::PrefabLibrary</name>
    <message>
        <source>Prefab library</source>
        <translation>Библиотека префабов</translation>
    </message>
    <message>
        <source>Drag it to the canvas, or double-click it.</source>
        <translation>Перетащите на холст или дважды щёлкните.</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProblemsPanel</name>
    <message>
        <source>Fix</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>Показать проблемы</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Mends the selected problem, as one undo step.</source>
        <translation>Исправляет выбранную проблему одним отменяемым действием.</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n ошибка</numerusform>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n предупреждение</numerusform>
            <numerusform>%n предупреждения</numerusform>
            <numerusform>%n предупреждений</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>The first %1 of %2 are listed.</source>
        <translation>Показаны первые %1 из %2.</translation>
    </message>
    <message>
        <source>Click a problem to go to its object.</source>
        <translation>Щёлкните проблему, чтобы перейти к её объекту.</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProjectFeature</name>
    <message>
        <source>Project</source>
        <translation>Проект</translation>
    </message>
    <message>
        <source>The project stays as it is here, since its file cannot be loaded: %1</source>
        <translation>Проект остаётся здесь как есть, так как его файл не загружается: %1</translation>
    </message>
    <message>
        <source>New &amp;Project…</source>
        <translation>Нов&amp;ый проект…</translation>
    </message>
    <message>
        <source>Starts a game of two rooms in a new folder.</source>
        <translation>Создаёт игру из двух комнат в новой папке.</translation>
    </message>
    <message>
        <source>World Map</source>
        <translation>Карта мира</translation>
    </message>
    <message>
        <source>Shows all the levels, to arrange them and join their doors.</source>
        <translation>Показывает все уровни, чтобы расставить их и соединить двери.</translation>
    </message>
    <message>
        <source>Project Settings…</source>
        <translation>Настройки проекта…</translation>
    </message>
    <message>
        <source>Sets the game&apos;s title, icon and ending.</source>
        <translation>Задаёт название, значок и концовку игры.</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Настройки проекта</translation>
    </message>
    <message>
        <source>Mend the Project&apos;s Problem</source>
        <translation>Исправить проблему проекта</translation>
    </message>
    <message>
        <source>Mends the one that is chosen in the Project panel.</source>
        <translation>Исправляет проблему, выбранную на панели «Проект».</translation>
    </message>
    <message>
        <source>New Level in the Project…</source>
        <translation>Новый уровень в проекте…</translation>
    </message>
    <message>
        <source>Makes a level with a floor and a player, and lists it.</source>
        <translation>Создаёт уровень с полом и игроком и вносит его в список.</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>Добавить уровни…</translation>
    </message>
    <message>
        <source>Lists levels that lie in the project folder.</source>
        <translation>Вносит в список уровни из папки проекта.</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Начинать здесь</translation>
    </message>
    <message>
        <source>Starts the game in the chosen level.</source>
        <translation>Начинает игру с выбранного уровня.</translation>
    </message>
    <message>
        <source>Set Start</source>
        <translation>Задать начало</translation>
    </message>
    <message>
        <source>Move Level Up</source>
        <translation>Переместить уровень выше</translation>
    </message>
    <message>
        <source>Lists the chosen level earlier.</source>
        <translation>Ставит выбранный уровень раньше в списке.</translation>
    </message>
    <message>
        <source>Move Level Down</source>
        <translation>Переместить уровень ниже</translation>
    </message>
    <message>
        <source>Lists the chosen level later.</source>
        <translation>Ставит выбранный уровень позже в списке.</translation>
    </message>
    <message>
        <source>Rename or Move…</source>
        <translation>Переименовать или переместить…</translation>
    </message>
    <message>
        <source>Gives the chosen level or asset another path, and mends all that names it.</source>
        <translation>Меняет путь выбранного уровня или ресурса и исправляет все ссылки на него.</translation>
    </message>
    <message>
        <source>Remove from the Project</source>
        <translation>Убрать из проекта</translation>
    </message>
    <message>
        <source>Takes the chosen level off the list. Its file stays.</source>
        <translation>Убирает выбранный уровень из списка. Его файл остаётся.</translation>
    </message>
    <message>
        <source>Show all levels (Home)</source>
        <translation>Показать все уровни (Home)</translation>
    </message>
    <message>
        <source>Back to the level (Esc)</source>
        <translation>Назад к уровню (Esc)</translation>
    </message>
    <message>
        <source>Drag levels to arrange them, and drag from a door to join it to another.</source>
        <translation>Тяните уровни, чтобы расставить их; тяните от двери, чтобы соединить её с другой.</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>Ничего не изменилось: %1</translation>
    </message>
    <message>
        <source>New Project: Name Its Folder</source>
        <translation>Новый проект: назовите его папку</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>Моя игра</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Новый уровень</translation>
    </message>
    <message>
        <source>Its name, with any folder:</source>
        <translation>Имя (можно с папкой):</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Добавить уровни</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Rename or Move</source>
        <translation>Переименовать или переместить</translation>
    </message>
    <message>
        <source>Its path from the project folder:</source>
        <translation>Путь от папки проекта:</translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation>Изменить порядок уровней</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProjectPanel</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Ресурсы</translation>
    </message>
    <message>
        <source>A project joins levels into a game, and holds what they share.</source>
        <translation>Проект объединяет уровни в игру и хранит то, что у них общее.</translation>
    </message>
    <message>
        <source>Levels and assets</source>
        <translation>Уровни и ресурсы</translation>
    </message>
    <message>
        <source>Project actions</source>
        <translation>Действия с проектом</translation>
    </message>
    <message>
        <source>Level actions</source>
        <translation>Действия с уровнем</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Mends the chosen problem, as one undo step.</source>
        <translation>Исправляет выбранную проблему одним отменяемым действием.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Править</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <translation>Игра начинается здесь.</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProjectSettings</name>
    <message>
        <source>Project Settings</source>
        <translation>Настройки проекта</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>On the title screen and the game&apos;s window.</source>
        <translation>В главном меню и в заголовке окна игры.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Значок</translation>
    </message>
    <message>
        <source>An image, by its path from the project folder.</source>
        <translation>Изображение: путь от папки проекта.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Концовка</translation>
    </message>
    <message>
        <source>What the last screen says.</source>
        <translation>Что написано на последнем экране.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>Выбрать изображение</translation>
    </message>
    <message>
        <source>Choose an Icon</source>
        <translation>Выбор значка</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
</context>
<context>
    <name>jw::panels::RoleList</name>
    <message>
        <source>In the map</source>
        <translation>На карте</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Становится</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Классы</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Имена</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(без имени)</translation>
    </message>
    <message>
        <source>As its layer</source>
        <translation>Как его слой</translation>
    </message>
    <message>
        <source>No role of its own</source>
        <translation>Без своей роли</translation>
    </message>
    <message>
        <source>As it was</source>
        <translation>Как было</translation>
    </message>
    <message>
        <source>Change to</source>
        <translation>Сменить на</translation>
    </message>
</context>
<context>
    <name>jw::panels::SearchPopup</name>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Совпадений нет</translation>
    </message>
    <message>
        <source>There are more matches. Type more to narrow the list.</source>
        <translation>Показаны не все совпадения. Уточните запрос.</translation>
    </message>
</context>
<context>
    <name>jw::panels::SectionBox</name>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Folds or unfolds this section.</source>
        <translation>Сворачивает или разворачивает раздел.</translation>
    </message>
    <message>
        <source>How many of its settings differ from their defaults.</source>
        <translation>Сколько настроек отличаются от значений по умолчанию.</translation>
    </message>
</context>
<context>
    <name>jw::panels::SheetDialog</name>
    <message>
        <source>Add &amp;Variant</source>
        <translation>Добавить &amp;вариант</translation>
    </message>
    <message>
        <source>Add Sheet: %1</source>
        <translation>Добавить лист: %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Test shape</source>
        <translation>Пробная фигура</translation>
    </message>
    <message>
        <source>The next tile that you click shows there too, now and then. So does Shift+click.</source>
        <translation>Следующий выбранный тайл тоже будет иногда появляться здесь. То же делает Shift+щелчок.</translation>
    </message>
    <message>
        <source>A new material</source>
        <translation>Новый материал</translation>
    </message>
    <message>
        <source>The art of “%1”</source>
        <translation>Графика для «%1»</translation>
    </message>
    <message>
        <source>Plain tiles only</source>
        <translation>Только тайлы</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ширина тайла</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Высота тайла</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Отступ</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>&amp;Use as</source>
        <translation>&amp;Использовать как</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Раскладка</translation>
    </message>
    <message>
        <source>The tiles go to the Paint panel, to be placed by hand.</source>
        <translation>Тайлы попадут на панель «Рисование», чтобы расставлять их вручную.</translation>
    </message>
    <message>
        <source>Click the tile that belongs there. To stop correcting, click beside the shape.</source>
        <translation>Щёлкните тайл, который должен быть здесь. Чтобы закончить исправление, щёлкните рядом с фигурой.</translation>
    </message>
    <message>
        <source>There is no tile there. Click the layout’s top left tile on the sheet.</source>
        <translation>Здесь нет тайла. Щёлкните на листе левый верхний тайл раскладки.</translation>
    </message>
    <message>
        <source>To correct a tile, click it on the shape. To move the layout, click its top left tile on the sheet.</source>
        <translation>Чтобы исправить тайл, щёлкните его на фигуре. Чтобы сдвинуть раскладку, щёлкните на листе её левый верхний тайл.</translation>
    </message>
    <message>
        <source>This case has no tile of its own, and is made from others.</source>
        <translation>У этого случая нет своего тайла, он собирается из других.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>A variant with more weight is chosen more often.</source>
        <translation>Вариант с большим весом выбирается чаще.</translation>
    </message>
    <message>
        <source>Weight </source>
        <translation>Вес </translation>
    </message>
    <message>
        <source>Remove this tile</source>
        <translation>Убрать этот тайл</translation>
    </message>
    <message>
        <source>&amp;Mirror the Left Side</source>
        <translation>&amp;Отразить левую сторону</translation>
    </message>
    <message>
        <source>For a sheet that has only left edges: the right side shows them flipped.</source>
        <translation>Для листа, где есть только левые края: правая сторона показывает их отражёнными.</translation>
    </message>
    <message>
        <source>Edit Art: %1</source>
        <translation>Изменить графику: %1</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>Как сейчас</translation>
    </message>
    <message>
        <source>To correct a tile, click it on the shape. To begin again, choose a layout.</source>
        <translation>Чтобы исправить тайл, щёлкните его на фигуре. Чтобы начать заново, выберите раскладку.</translation>
    </message>
</context>
<context>
    <name>jw::panels::SheetFeature</name>
    <message>
        <source>Materials and levels</source>
        <translation>Материалы и уровни</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>Add Sheet…</source>
        <translation>Добавить лист…</translation>
    </message>
    <message>
        <source>Makes a material, or plain tiles, of an image of tiles.</source>
        <translation>Делает из изображения с тайлами материал или простые тайлы.</translation>
    </message>
    <message>
        <source>Learn from Example</source>
        <translation>Обучить по образцу</translation>
    </message>
    <message>
        <source>Gives a material the rules that a layer of tiles shows.</source>
        <translation>Даёт материалу правила, которые видны в слое тайлов.</translation>
    </message>
    <message>
        <source>Save Materials…</source>
        <translation>Сохранить материалы…</translation>
    </message>
    <message>
        <source>Writes the selected materials, or all, with their rules to a file for other levels.</source>
        <translation>Записывает выбранные или все материалы с их правилами в файл для других уровней.</translation>
    </message>
    <message>
        <source>Load Materials…</source>
        <translation>Загрузить материалы…</translation>
    </message>
    <message>
        <source>Adds the materials of a file or of another level.</source>
        <translation>Добавляет материалы из файла или другого уровня.</translation>
    </message>
    <message>
        <source>Add Sheet</source>
        <translation>Добавить лист</translation>
    </message>
    <message>
        <source>Add sheet</source>
        <translation>Добавление листа</translation>
    </message>
    <message>
        <source>There is no example yet. Place some tiles by hand, or import a map.</source>
        <translation>Образца пока нет. Расставьте тайлы вручную или импортируйте карту.</translation>
    </message>
    <message>
        <source>The layer to learn from:</source>
        <translation>Слой-образец:</translation>
    </message>
    <message>
        <source>Learn from example</source>
        <translation>Обучение по образцу</translation>
    </message>
    <message>
        <source>That layer has no tile that a rule could show.</source>
        <translation>В этом слое нет тайлов, которые могло бы показать правило.</translation>
    </message>
    <message numerus="yes">
        <source>Learnt %n rule(s).</source>
        <translation>
            <numerusform>Выучено %n правило.</numerusform>
            <numerusform>Выучено %n правила.</numerusform>
            <numerusform>Выучено %n правил.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Materials</source>
        <translation>Сохранить материалы</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n material(s).</source>
        <translation>
            <numerusform>Сохранён %n материал.</numerusform>
            <numerusform>Сохранено %n материала.</numerusform>
            <numerusform>Сохранено %n материалов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Load Materials</source>
        <translation>Загрузить материалы</translation>
    </message>
    <message>
        <source>“%1” has no materials.</source>
        <translation>В «%1» нет материалов.</translation>
    </message>
    <message>
        <source>Load materials</source>
        <translation>Загрузка материалов</translation>
    </message>
    <message>
        <source>Edit Art…</source>
        <translation>Изменить графику…</translation>
    </message>
    <message>
        <source>Corrects which tiles of its sheet the selected material shows.</source>
        <translation>Исправляет, какие тайлы листа показывает выбранный материал.</translation>
    </message>
    <message>
        <source>Edit art</source>
        <translation>Изменить графику</translation>
    </message>
</context>
<context>
    <name>jw::panels::SlotList</name>
    <message>
        <source>Listen: %1</source>
        <translation>Прослушать: %1</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Встроенный</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2%</translation>
    </message>
    <message>
        <source>%1 (project)</source>
        <translation>%1 (проект)</translation>
    </message>
</context>
<context>
    <name>jw::panels::SpriteFeature</name>
    <message>
        <source>Sprite</source>
        <translation>Спрайт</translation>
    </message>
    <message>
        <source>Add Image…</source>
        <translation>Добавить изображение…</translation>
    </message>
    <message>
        <source>Add Image</source>
        <translation>Добавить изображение</translation>
    </message>
    <message>
        <source>Choose Atlas Region…</source>
        <translation>Выбрать регион атласа…</translation>
    </message>
    <message>
        <source>Player Animations…</source>
        <translation>Анимации игрока…</translation>
    </message>
    <message>
        <source>Chooses the player’s pictures for standing, walking, jumping and falling.</source>
        <translation>Выбирает изображения игрока для покоя, ходьбы, прыжка и падения.</translation>
    </message>
    <message>
        <source>Trace Outline</source>
        <translation>Обвести контур</translation>
    </message>
    <message>
        <source>Gives the sprite a body in the shape of its opaque pixels.</source>
        <translation>Даёт спрайту тело по форме его непрозрачных пикселей.</translation>
    </message>
    <message>
        <source>Locate Missing Images…</source>
        <translation>Найти пропавшие изображения…</translation>
    </message>
    <message>
        <source>Asks where one image is now, and relinks all that moved with it.</source>
        <translation>Спрашивает, где теперь одно изображение, и находит все перемещённые вместе с ним.</translation>
    </message>
    <message>
        <source>No image is missing.</source>
        <translation>Все изображения на месте.</translation>
    </message>
    <message>
        <source>Locate images</source>
        <translation>Найти изображения</translation>
    </message>
    <message>
        <source>Pack Folder into Atlas…</source>
        <translation>Упаковать папку в атлас…</translation>
    </message>
    <message>
        <source>Packs a folder of images into the pages of a libGDX atlas.</source>
        <translation>Упаковывает папку изображений в страницы атласа libGDX.</translation>
    </message>
    <message>
        <source>Choose atlas region</source>
        <translation>Выбрать регион атласа</translation>
    </message>
    <message>
        <source>Set player animations</source>
        <translation>Задать анимации игрока</translation>
    </message>
    <message>
        <source>Trace outline</source>
        <translation>Обвести контур</translation>
    </message>
    <message>
        <source>The picture has no opaque pixels to trace.</source>
        <translation>В изображении нет непрозрачных пикселей для обводки.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Найти %1</translation>
    </message>
    <message>
        <source>Folder to Pack</source>
        <translation>Папка для упаковки</translation>
    </message>
    <message>
        <source>Save Atlas</source>
        <translation>Сохранить атлас</translation>
    </message>
    <message>
        <source>libGDX atlases</source>
        <translation>Атласы libGDX</translation>
    </message>
    <message>
        <source>Packing images…</source>
        <translation>Упаковка изображений…</translation>
    </message>
    <message numerus="yes">
        <source>Packed %n page(s). Drop the atlas on the canvas to use it.</source>
        <translation>
            <numerusform>Упакована %n страница. Перетащите атлас на холст, чтобы использовать его.</numerusform>
            <numerusform>Упаковано %n страницы. Перетащите атлас на холст, чтобы использовать его.</numerusform>
            <numerusform>Упаковано %n страниц. Перетащите атлас на холст, чтобы использовать его.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts an image or an atlas region on the selected objects, or in the view.</source>
        <translation>Помещает изображение или область атласа на выбранные объекты либо в поле зрения.</translation>
    </message>
    <message>
        <source>Pick Frames…</source>
        <translation>Выбрать кадры…</translation>
    </message>
    <message>
        <source>Shows the sprite’s sheet, to choose the frames that play.</source>
        <translation>Показывает лист спрайта, чтобы выбрать проигрываемые кадры.</translation>
    </message>
    <message>
        <source>Shows the regions of the sprite’s atlas, or its Aseprite tags, to choose from.</source>
        <translation>Показывает для выбора области атласа спрайта или его метки Aseprite.</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Ресурсы</translation>
    </message>
    <message>
        <source>Dress with image</source>
        <translation>Оформление изображением</translation>
    </message>
    <message>
        <source>Pick frames</source>
        <translation>Выбор кадров</translation>
    </message>
    <message>
        <source>Use for All of Its Sort</source>
        <translation>Использовать для всех таких</translation>
    </message>
    <message>
        <source>Makes the picture on this pickup, key or the like the look of every one, in the whole project.</source>
        <translation>Делает картинку этого предмета, ключа и т. п. внешним видом всех таких объектов во всём проекте.</translation>
    </message>
</context>
<context>
    <name>jw::panels::ThemeFeature</name>
    <message>
        <source>Sounds and Looks</source>
        <translation>Звуки и виды</translation>
    </message>
</context>
<context>
    <name>jw::panels::ThemePanel</name>
    <message>
        <source>Sounds and Looks</source>
        <translation>Звуки и виды</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Виды</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Asks for a file. Several effects take turns. You can also drop files on a row.</source>
        <translation>Запрашивает файл. Несколько эффектов звучат по очереди. Файлы можно и перетащить на строку.</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Заглушить</translation>
    </message>
    <message>
        <source>Plays nothing for this.</source>
        <translation>Для этого ничего не звучит.</translation>
    </message>
    <message>
        <source>Silence: %1</source>
        <translation>Заглушить: %1</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Настроить</translation>
    </message>
    <message>
        <source>Shows the picture’s scale, frames and crop in the inspector.</source>
        <translation>Показывает в инспекторе масштаб, кадры и обрезку изображения.</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Встроенный</translation>
    </message>
    <message>
        <source>Goes back to Jumpwright’s own.</source>
        <translation>Возвращает встроенный вариант Jumpwright.</translation>
    </message>
    <message>
        <source>Use the built-in: %1</source>
        <translation>Вернуть встроенный: %1</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>How loud this sound is in the game.</source>
        <translation>Громкость этого звука в игре.</translation>
    </message>
    <message>
        <source>Share with the Project</source>
        <translation>Сделать общим для проекта</translation>
    </message>
    <message>
        <source>Gives it to every level that has none of its own.</source>
        <translation>Даёт его каждому уровню, где нет своего.</translation>
    </message>
    <message>
        <source>Use the Project’s</source>
        <translation>Взять из проекта</translation>
    </message>
    <message>
        <source>Gives up this level’s own.</source>
        <translation>Убирает собственный вариант уровня.</translation>
    </message>
    <message>
        <source>Remove from the Project</source>
        <translation>Убрать из проекта</translation>
    </message>
    <message>
        <source>Takes it from every level that has none of its own.</source>
        <translation>Убирает его из каждого уровня, где нет своего.</translation>
    </message>
    <message>
        <source>Choose a sound: %1</source>
        <translation>Выбрать звук: %1</translation>
    </message>
    <message>
        <source>Choose a look: %1</source>
        <translation>Выбрать вид: %1</translation>
    </message>
    <message>
        <source>Set the volume: %1</source>
        <translation>Задать громкость: %1</translation>
    </message>
</context>
<context>
    <name>jw::panels::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>Its pictures are missing.</source>
        <translation>Его изображения отсутствуют.</translation>
    </message>
</context>
<context>
    <name>jw::panels::TileShapeView</name>
    <message>
        <source>Collision shapes</source>
        <translation>Фигуры столкновений</translation>
    </message>
</context>
<context>
    <name>jw::panels::TilesetDialog</name>
    <message>
        <source>Add &amp;Frames</source>
        <translation>Добавить &amp;кадры</translation>
    </message>
    <message>
        <source>Edit Tileset</source>
        <translation>Изменить набор тайлов</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Тайлы</translation>
    </message>
    <message>
        <source>Drag over several tiles to change them together. Shapes count in a tile layer that is solid.</source>
        <translation>Выделите несколько тайлов, чтобы менять их вместе. Фигуры действуют в твёрдом слое тайлов.</translation>
    </message>
    <message>
        <source>Its own values</source>
        <translation>Собственные значения</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>Действует как</translation>
    </message>
    <message>
        <source>What the chosen shape does in play.</source>
        <translation>Что выбранная фигура делает в игре.</translation>
    </message>
    <message>
        <source>Drag a box, or click a polygon&apos;s corners and close it. Drag a corner, or the dot on a side. A right click removes a corner or a shape.</source>
        <translation>Растяните прямоугольник или щёлкните углы многоугольника и замкните его. Тяните угол или точку на стороне. Правый щелчок удаляет угол или фигуру.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Кадры</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Длительность кадра</translation>
    </message>
    <message>
        <source>How long the chosen frames show; with none chosen, all.</source>
        <translation>Как долго видны выбранные кадры; если не выбран ни один — все.</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>Remove the chosen frames, or else the last</source>
        <translation>Убрать выбранные кадры, а если их нет — последний</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>While this is pressed, the tiles that you choose become frames.</source>
        <translation>Пока кнопка нажата, выбираемые тайлы становятся кадрами.</translation>
    </message>
    <message>
        <source>Collision of tile %1</source>
        <translation>Столкновения тайла %1</translation>
    </message>
    <message>
        <source>Collision of tile %1 and %2 more</source>
        <translation>Столкновения тайла %1 и ещё %2</translation>
    </message>
    <message>
        <source>Tile %1, %2 ms</source>
        <translation>Тайл %1, %2 мс</translation>
    </message>
</context>
<context>
    <name>jw::panels::WorldMap</name>
    <message>
        <source>World map</source>
        <translation>Карта мира</translation>
    </message>
    <message>
        <source>Let go to join the two doors.</source>
        <translation>Отпустите, чтобы соединить две двери.</translation>
    </message>
    <message>
        <source>Let go to add a door here, and join it.</source>
        <translation>Отпустите, чтобы добавить здесь дверь и соединить её.</translation>
    </message>
    <message>
        <source>Drag to a door, or to a place in a level.</source>
        <translation>Тяните к двери или к месту в уровне.</translation>
    </message>
    <message>
        <source>Door “%1”: drag it to another door, or into a level, to join them.</source>
        <translation>Дверь «%1»: тяните её к другой двери или в уровень, чтобы соединить их.</translation>
    </message>
    <message>
        <source>%1: drag to arrange, double-click to edit.</source>
        <translation>%1: тяните, чтобы переставить; двойной щелчок — править.</translation>
    </message>
    <message>
        <source>Drag to pan, and scroll to zoom.</source>
        <translation>Тяните, чтобы сдвинуть вид; колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>Arrange Levels</source>
        <translation>Расставить уровни</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Attempts</name>
    <message>
        <source>Inexact attempt</source>
        <translation>Неточная попытка</translation>
    </message>
    <message>
        <source>A colour for each</source>
        <translation>У каждой свой цвет</translation>
    </message>
</context>
<context>
    <name>jw::playtest::AttemptsPanel</name>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Stopped in %1</source>
        <translation>Остановка в %1</translation>
    </message>
    <message>
        <source>Inexact: %1</source>
        <translation>Неточно: %1</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Не читается</translation>
    </message>
    <message>
        <source>Of another game</source>
        <translation>Из другой игры</translation>
    </message>
    <message>
        <source>Of another version</source>
        <translation>Из другой версии</translation>
    </message>
    <message>
        <source>Does not replay</source>
        <translation>Не воспроизводится</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Повтор…</translation>
    </message>
    <message>
        <source>A player of your published game can choose Save my attempt, and send you the file. Drop such files on this window to see where they went and where they died.</source>
        <translation>В опубликованной игре игрок может выбрать «Сохранить попытку» и прислать вам файл. Перетащите такие файлы в это окно, чтобы увидеть, где игроки ходили и где погибали.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Replays the attempt, with the timeline.</source>
        <translation>Повторяет попытку со шкалой времени.</translation>
    </message>
    <message>
        <source>Keep…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Stores the attempt as a run. It must begin at the start, and not in a saved game.</source>
        <translation>Сохраняет попытку как прогон. Она должна начинаться со старта, а не с сохранения.</translation>
    </message>
    <message>
        <source>Show Anyway</source>
        <translation>Всё равно показать</translation>
    </message>
    <message>
        <source>Replays its inputs in the levels as they are. That is not what the player saw.</source>
        <translation>Повторяет её ввод в нынешних уровнях. Игрок видел не это.</translation>
    </message>
    <message>
        <source>Clear this attempt</source>
        <translation>Убрать эту попытку</translation>
    </message>
    <message>
        <source>Clear all attempts</source>
        <translation>Убрать все попытки</translation>
    </message>
    <message>
        <source>Open &amp;Attempts…</source>
        <translation>Открыть поп&amp;ытки…</translation>
    </message>
    <message>
        <source>Draws the trails and deaths in the files that players have sent.</source>
        <translation>Рисует следы и гибели из файлов, присланных игроками.</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Double-click an attempt to see where it ended.</source>
        <translation>Дважды щёлкните попытку, чтобы увидеть, где она закончилась.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Попытка</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Гибели</translation>
    </message>
    <message>
        <source>This attempt cannot be read. %1</source>
        <translation>Эта попытка не читается. %1</translation>
    </message>
    <message>
        <source>“%1” cannot be replayed. %2</source>
        <translation>«%1» нельзя повторить. %2</translation>
    </message>
    <message>
        <source>Edited since this was played: %1. The trail is the player&apos;s own; Watch plays the edited level.</source>
        <translation>Изменено после этой попытки: %1. След принадлежит игроку; «Смотреть» проигрывает изменённый уровень.</translation>
    </message>
    <message>
        <source>“%1” was played in another version of %2, so it cannot be replayed exactly.</source>
        <translation>Попытка «%1» сыграна в другой версии %2, поэтому точно повторить её нельзя.</translation>
    </message>
    <message>
        <source>“%1” was played in another version of the game: the level that it begins in is gone or cannot be read. These differ: %2.</source>
        <translation>Попытка «%1» сыграна в другой версии игры: уровень, где она начинается, исчез или не читается. Различаются: %2.</translation>
    </message>
    <message>
        <source>“%1” does not end as it did for the player. It was altered, or saved by another version of Jumpwright.</source>
        <translation>Попытка «%1» кончается не так, как у игрока. Она изменена или сохранена другой версией Jumpwright.</translation>
    </message>
    <message>
        <source>“%1” is from another game. Open its project or level, and it is replayed there.</source>
        <translation>Попытка «%1» — из другой игры. Откройте её проект или уровень, и она повторится там.</translation>
    </message>
    <message>
        <source>Open Attempts</source>
        <translation>Открыть попытки</translation>
    </message>
</context>
<context>
    <name>jw::playtest::DifficultyCurve</name>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Clear rates over the project&apos;s levels</source>
        <translation>Доля прохождений по уровням проекта</translation>
    </message>
</context>
<context>
    <name>jw::playtest::DifficultyPanel</name>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Rate &amp;Difficulty</source>
        <translation>Оценить сло&amp;жность</translation>
    </message>
    <message>
        <source>Has simulated beginners, average players and experts play the route.</source>
        <translation>Даёт пройти маршрут симулированным новичкам, средним игрокам и мастерам.</translation>
    </message>
    <message>
        <source>The players are trying the level…</source>
        <translation>Игроки пробуют уровень…</translation>
    </message>
    <message>
        <source>The players are trying the project…</source>
        <translation>Игроки пробуют проект…</translation>
    </message>
    <message>
        <source>There is no curve: no route through the project was rated.</source>
        <translation>Кривой нет: ни один маршрут через проект не оценён.</translation>
    </message>
    <message>
        <source>Of %1 simulated players of each skill, these win without a death. It is only a model.</source>
        <translation>Столько симулированных игроков каждого уровня мастерства (из %1) побеждают без гибели. Это лишь модель.</translation>
    </message>
    <message>
        <source>The level has not been rated as it is now.</source>
        <translation>В нынешнем виде уровень не оценивался.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Explanation</name>
    <message>
        <source>Last chance</source>
        <translation>Последний шанс</translation>
    </message>
    <message>
        <source>The last chance to get out is %1 s in.</source>
        <translation>Последний шанс выбраться — на отметке %1 с.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::GamePreferences</name>
    <message>
        <source>Press the key to use in the game.</source>
        <translation>Нажмите клавишу, которая будет действовать в игре.</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <translation>Сбросить клавиши</translation>
    </message>
    <message>
        <source>Goes back to the game’s usual keys.</source>
        <translation>Возвращает обычные клавиши игры.</translation>
    </message>
    <message>
        <source>Multisampling (MSAA)</source>
        <translation>Мультисэмплинг (MSAA)</translation>
    </message>
    <message>
        <source>Smoother edges from the next Play on. Slow without a graphics card.</source>
        <translation>Более гладкие края со следующего запуска игры. Без видеокарты работает медленно.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
</context>
<context>
    <name>jw::playtest::GameProver</name>
    <message>
        <source>Not reached before the search met its limits.</source>
        <translation>Не достигнут: поиск дошёл до своих пределов.</translation>
    </message>
    <message>
        <source>No way into this level was found.</source>
        <translation>Путь в этот уровень не найден.</translation>
    </message>
    <message>
        <source>It opens as number %1.</source>
        <translation>Открывается под номером %1.</translation>
    </message>
    <message>
        <source>It opens as number %1, with: %2.</source>
        <translation>Открывается под номером %1; у игрока есть: %2.</translation>
    </message>
    <message>
        <source>It gives: %1.</source>
        <translation>Даёт: %1.</translation>
    </message>
    <message>
        <source>It can be entered without the means to leave.</source>
        <translation>В него можно войти, не имея средств выйти.</translation>
    </message>
    <message>
        <source>No way out was found before the search met its limits.</source>
        <translation>Выход не найден: поиск достиг своих пределов.</translation>
    </message>
    <message>
        <source>The project can be won in %1 s.</source>
        <translation>Проект можно пройти за %1 с.</translation>
    </message>
    <message>
        <source>The project has no goal that ends it.</source>
        <translation>В проекте нет цели, которая его завершает.</translation>
    </message>
    <message>
        <source>Not reached: %1.</source>
        <translation>Не достигнуто: %1.</translation>
    </message>
    <message>
        <source>Dead ends: %1.</source>
        <translation>Тупики: %1.</translation>
    </message>
    <message>
        <source>The search met its limits before it had tried everything.</source>
        <translation>Поиск достиг своих пределов, не перепробовав всего.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Поиск отменён.</translation>
    </message>
    <message>
        <source>Proving the project…</source>
        <translation>Проверка проекта…</translation>
    </message>
    <message>
        <source>The project cannot be searched. %1</source>
        <translation>Поиск по проекту невозможен. %1</translation>
    </message>
    <message>
        <source>Searching for a win that never touches &quot;%1&quot;…</source>
        <translation>Поиск победы без касания «%1»…</translation>
    </message>
    <message>
        <source>The game cannot be searched. %1</source>
        <translation>Поиск по игре невозможен. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be skipped. The trail shows how.</source>
        <translation>«%1» можно обойти. След показывает как.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be skipped by dying on the way. The trail shows how.</source>
        <translation>«%1» можно обойти, погибнув по пути. След показывает как.</translation>
    </message>
    <message>
        <source>No win without &quot;%1&quot; was found: the search ran out of moves to try.</source>
        <translation>Победа без «%1» не найдена: у поиска закончились варианты ходов.</translation>
    </message>
    <message>
        <source>No win without &quot;%1&quot; was found before the search met its limits.</source>
        <translation>Победа без «%1» не найдена: поиск достиг своих пределов.</translation>
    </message>
    <message>
        <source>No route through the project was found. The search is stuck in %1.</source>
        <translation>Маршрут через проект не найден. Поиск застрял в %1.</translation>
    </message>
    <message>
        <source>No route through the project was found before the search met its limits, in %1.</source>
        <translation>Маршрут через проект не найден: поиск достиг своих пределов в %1.</translation>
    </message>
    <message>
        <source>No chain of doors leads from the start to a goal that ends the project.</source>
        <translation>Ни одна цепочка дверей не ведёт от начала к цели, которой кончается проект.</translation>
    </message>
    <message>
        <source>A door in %1 has not been led anywhere.</source>
        <translation>Дверь в %1 ещё никуда не ведёт.</translation>
    </message>
    <message>
        <source>The world map shows how the levels are joined.</source>
        <translation>Карта мира показывает, как соединены уровни.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::JumpArcsView</name>
    <message>
        <source>Jump Arcs</source>
        <translation>Дуги прыжков</translation>
    </message>
    <message>
        <source>Shows where each kind of jump from a ledge lands, and by how much a gap is cleared.</source>
        <translation>Показывает, куда приводит каждый вид прыжка с уступа и с каким запасом преодолевается провал.</translation>
    </message>
    <message>
        <source>No ledge below</source>
        <translation>Внизу нет уступа</translation>
    </message>
    <message>
        <source>%1 m short</source>
        <translation>Недолёт %1 м</translation>
    </message>
    <message numerus="yes">
        <source>%1 m to spare, %n tick(s)</source>
        <translation>
            <numerusform>Запас %1 м, %n такт</numerusform>
            <numerusform>Запас %1 м, %n такта</numerusform>
            <numerusform>Запас %1 м, %n тактов</numerusform>
        </translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Бег</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Покой</translation>
    </message>
    <message>
        <source>Tapped</source>
        <translation>Подскок</translation>
    </message>
    <message>
        <source>Point at a ledge to see its jumps. Click to pin them while you edit, and again to let go. Shift adds the dash.</source>
        <translation>Наведите на уступ, чтобы увидеть прыжки с него. Щелчок закрепляет их на время правки, повторный — открепляет. Shift добавляет рывок.</translation>
    </message>
    <message>
        <source>With the dash: %1</source>
        <translation>С рывком: %1</translation>
    </message>
    <message>
        <source>Dashing</source>
        <translation>Рывок</translation>
    </message>
</context>
<context>
    <name>jw::playtest::KeepRunDialog</name>
    <message>
        <source>&amp;Within:</source>
        <translation>Не &amp;дольше:</translation>
    </message>
    <message>
        <source>Keep This Run</source>
        <translation>Сохранить этот прогон</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>What the run is called in the Runs panel and in test reports.</source>
        <translation>Имя прогона на панели «Прогоны» и в отчётах о тестах.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>The run fails when its inputs no longer lead to this.</source>
        <translation>Прогон не проходит, если его ввод больше не приводит к этому.</translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation>Предметы</translation>
    </message>
    <message>
        <source>The run fails when it misses a ticked pickup.</source>
        <translation>Прогон не проходит, если пропущен отмеченный предмет.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Предел времени</translation>
    </message>
    <message>
        <source>The run fails when it takes longer than this.</source>
        <translation>Прогон не проходит, если длится дольше.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Прогон %1</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>Достичь цели</translation>
    </message>
    <message>
        <source>End in a death</source>
        <translation>Погибнуть</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Выжить</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Имя:</translation>
    </message>
    <message>
        <source>It &amp;must:</source>
        <translation>&amp;Нужно:</translation>
    </message>
    <message>
        <source>And &amp;collect:</source>
        <translation>И &amp;собрать:</translation>
    </message>
    <message>
        <source>Keep Run</source>
        <translation>Сохранить прогон</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, в %2</translation>
    </message>
</context>
<context>
    <name>jw::playtest::KeyField</name>
    <message>
        <source>Press a key</source>
        <translation>Нажмите клавишу</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Legend</name>
    <message>
        <source>Route</source>
        <translation>Маршрут</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Обследование</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>След</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Jump arcs</source>
        <translation>Дуги прыжков</translation>
    </message>
    <message>
        <source>Wires and paths</source>
        <translation>Связи и пути</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Связь</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
</context>
<context>
    <name>jw::playtest::LegendChip</name>
    <message>
        <source>Click to show or hide this on the canvas.</source>
        <translation>Щёлкните, чтобы показать или скрыть это на холсте.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::MendBar</name>
    <message>
        <source>Searching for mends</source>
        <translation>Поиск исправлений</translation>
    </message>
    <message>
        <source>Takes the offers away.</source>
        <translation>Убирает предложения.</translation>
    </message>
    <message>
        <source>Hide the offers</source>
        <translation>Скрыть предложения</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>Применить %1</translation>
    </message>
    <message>
        <source>Makes this change, as one undo step.</source>
        <translation>Вносит это изменение одним отменяемым действием.</translation>
    </message>
    <message>
        <source>No route was found for this player, but a stronger one wins.</source>
        <translation>Для этого игрока маршрут не найден, но более сильный побеждает.</translation>
    </message>
    <message>
        <source>Or leave the level as it is: %1</source>
        <translation>Или оставить уровень как есть: %1</translation>
    </message>
</context>
<context>
    <name>jw::playtest::MendOffers</name>
    <message>
        <source>&amp;Mend</source>
        <translation>&amp;Исправить</translation>
    </message>
    <message>
        <source>Offers the smallest changes that give a route, a way out of a trap or a way to a pickup.</source>
        <translation>Предлагает наименьшие изменения, дающие маршрут, выход из тупика или путь к предмету.</translation>
    </message>
    <message>
        <source>Win with a Stronger P&amp;layer</source>
        <translation>Победить более сильным и&amp;гроком</translation>
    </message>
    <message>
        <source>Raises the player&apos;s jump or speed by the least that wins this level.</source>
        <translation>Увеличивает прыжок или скорость игрока ровно настолько, чтобы пройти этот уровень.</translation>
    </message>
    <message>
        <source>Searching for mends…</source>
        <translation>Поиск исправлений…</translation>
    </message>
    <message>
        <source>Each of these gives the level a route:</source>
        <translation>Каждое из этих исправлений даёт уровню маршрут:</translation>
    </message>
    <message>
        <source>Each of these gives the trap a way out:</source>
        <translation>Каждое из этих исправлений даёт выход из тупика:</translation>
    </message>
    <message>
        <source>Each of these brings &quot;%1&quot; within reach:</source>
        <translation>Каждое из этих исправлений открывает путь к «%1»:</translation>
    </message>
    <message>
        <source>The search met its limits, so the level may need no mend.</source>
        <translation>Поиск достиг своих пределов, так что исправление может быть не нужно.</translation>
    </message>
    <message>
        <source>No mend is needed: a route was found.</source>
        <translation>Исправление не нужно: маршрут найден.</translation>
    </message>
    <message>
        <source>No small change was found that helps.</source>
        <translation>Небольшого изменения, которое помогло бы, не найдено.</translation>
    </message>
    <message>
        <source>No mend was found before the search met its limits.</source>
        <translation>Исправление не найдено: поиск достиг своих пределов.</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Win with a Stronger Player</source>
        <translation>Победить более сильным игроком</translation>
    </message>
</context>
<context>
    <name>jw::playtest::PlayActions</name>
    <message>
        <source>&amp;Play</source>
        <translation>И&amp;грать</translation>
    </message>
    <message>
        <source>Plays the level as it is now, from the start.</source>
        <translation>Запускает уровень в нынешнем виде с начала.</translation>
    </message>
    <message>
        <source>Play from H&amp;ere</source>
        <translation>Играть отс&amp;юда</translation>
    </message>
    <message>
        <source>Starts at the cursor, without moving the player&apos;s start.</source>
        <translation>Начинает у курсора, не перемещая старт игрока.</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>Pauses, or goes on from the playhead.</source>
        <translation>Ставит на паузу или продолжает с текущего такта.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Стоп</translation>
    </message>
    <message>
        <source>Goes back to editing, and leaves the run on the canvas.</source>
        <translation>Возвращает к правке и оставляет прогон на холсте.</translation>
    </message>
    <message>
        <source>Physics &amp;Overlay</source>
        <translation>Показывать &amp;физику</translation>
    </message>
    <message>
        <source>In play, shows shapes, joints, contacts, bounding boxes, centres of mass and sleep.</source>
        <translation>В игре показывает формы, сочленения, контакты, габариты, центры масс и сон.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Шаг &amp;назад</translation>
    </message>
    <message>
        <source>Goes back one tick.</source>
        <translation>На один такт назад.</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Шаг &amp;вперёд</translation>
    </message>
    <message>
        <source>Goes forward one tick.</source>
        <translation>На один такт вперёд.</translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation>Взять &amp;управление</translation>
    </message>
    <message>
        <source>Plays on from the playhead, in place of the rest of the run.</source>
        <translation>Продолжает игру с текущего такта, заменяя остаток прогона.</translation>
    </message>
    <message>
        <source>E&amp;dit Here</source>
        <translation>Править з&amp;десь</translation>
    </message>
    <message>
        <source>Stops, and brings the player&apos;s place into view. Each edit replays the run.</source>
        <translation>Останавливает игру и показывает место игрока. После каждой правки прогон повторяется.</translation>
    </message>
    <message>
        <source>&amp;Keep This Run…</source>
        <translation>Со&amp;хранить этот прогон…</translation>
    </message>
    <message>
        <source>&amp;Clear Trail</source>
        <translation>&amp;Очистить след</translation>
    </message>
    <message>
        <source>Takes the run off the canvas.</source>
        <translation>Убирает прогон с холста.</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Медленнее</translation>
    </message>
    <message>
        <source>Halves the speed of play.</source>
        <translation>Замедляет игру вдвое.</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Быстрее</translation>
    </message>
    <message>
        <source>Doubles the speed of play.</source>
        <translation>Ускоряет игру вдвое.</translation>
    </message>
    <message>
        <source>Edit the level and the run replays. %1 goes on from this tick.</source>
        <translation>Измените уровень — и прогон повторится. %1 продолжает с этого такта.</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>Play the Pro&amp;ject</source>
        <translation>Играть в про&amp;ект</translation>
    </message>
    <message>
        <source>Plays the whole game from its first level, through its doors and goals.</source>
        <translation>Запускает всю игру с первого уровня, через её двери и цели.</translation>
    </message>
    <message>
        <source>Show Lo&amp;gic</source>
        <translation>Показывать &amp;логику</translation>
    </message>
    <message>
        <source>In play, shows triggers, speakers, logic gates and wires, and lights those that are on.</source>
        <translation>В игре показывает триггеры, динамики, логические элементы и связи и подсвечивает включённые.</translation>
    </message>
    <message>
        <source>Play from Here starts with this ability, as if it had been found earlier in the game.</source>
        <translation>«Играть отсюда» начинается с этой способностью, как если бы она была найдена раньше.</translation>
    </message>
    <message>
        <source>Abilities for Play from Here</source>
        <translation>Способности для «Играть отсюда»</translation>
    </message>
    <message>
        <source>Stores the run as a test, in the level or the project where it began.</source>
        <translation>Сохраняет прогон как тест в уровне или проекте, где он начался.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Playback</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>The level cannot be played until %n error(s) in it are mended.</source>
        <translation>
            <numerusform>Уровень нельзя запустить, пока в нём не исправлена %n ошибка.</numerusform>
            <numerusform>Уровень нельзя запустить, пока в нём не исправлены %n ошибки.</numerusform>
            <numerusform>Уровень нельзя запустить, пока в нём не исправлено %n ошибок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaying your inputs in the changed level…</source>
        <translation>Повтор вашего ввода в изменённом уровне…</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Подготовка…</translation>
    </message>
    <message>
        <source>Rewinding</source>
        <translation>Перемотка</translation>
    </message>
    <message>
        <source>End of the run</source>
        <translation>Конец прогона</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>На паузе</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Move or jump to take over</source>
        <translation>Двигайтесь или прыгните, чтобы взять управление</translation>
    </message>
    <message>
        <source>Hold %1 to rewind</source>
        <translation>Держите %1 для перемотки</translation>
    </message>
    <message>
        <source>Esc stops</source>
        <translation>Esc — стоп</translation>
    </message>
    <message>
        <source>%1 plays again</source>
        <translation>%1 — играть снова</translation>
    </message>
    <message>
        <source>%1 plays the next level</source>
        <translation>%1 — следующий уровень</translation>
    </message>
    <message>
        <source>%1 keeps this run</source>
        <translation>%1 — сохранить этот прогон</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>%1 — продолжить</translation>
    </message>
    <message>
        <source>%1 takes over</source>
        <translation>%1 — взять управление</translation>
    </message>
    <message>
        <source>%1 edits from here</source>
        <translation>%1 — править здесь</translation>
    </message>
    <message>
        <source>%1 and %2 run</source>
        <translation>%1 и %2 — бег</translation>
    </message>
    <message>
        <source>%1 jumps</source>
        <translation>%1 — прыжок</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 — пауза</translation>
    </message>
    <message>
        <source>This door leads nowhere</source>
        <translation>Эта дверь никуда не ведёт</translation>
    </message>
    <message>
        <source>The game cannot start. %1</source>
        <translation>Игра не может начаться. %1</translation>
    </message>
    <message>
        <source>The player cannot go on. %1</source>
        <translation>Игрок не может идти дальше. %1</translation>
    </message>
</context>
<context>
    <name>jw::playtest::ProofBadge</name>
    <message>
        <source>The level cannot be searched while it has an error: %1</source>
        <translation>Поиск недоступен, пока в уровне есть ошибка: %1</translation>
    </message>
    <message>
        <source>Searching for a route…</source>
        <translation>Поиск маршрута…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Поиск отменён.</translation>
    </message>
    <message>
        <source>The level has not been searched as it is now.</source>
        <translation>В нынешнем виде уровня поиск не выполнялся.</translation>
    </message>
    <message>
        <source>Beatable in %1 s.</source>
        <translation>Можно пройти за %1 с.</translation>
    </message>
    <message>
        <source>One jump at least is frame-perfect.</source>
        <translation>Хотя бы один прыжок требует точности до кадра.</translation>
    </message>
    <message>
        <source>Every jump is forgiving.</source>
        <translation>Все прыжки с запасом.</translation>
    </message>
    <message numerus="yes">
        <source>The tightest jump has %n tick(s) in which to take off.</source>
        <translation>
            <numerusform>На отрыв в самом трудном прыжке есть %n такт.</numerusform>
            <numerusform>На отрыв в самом трудном прыжке есть %n такта.</numerusform>
            <numerusform>На отрыв в самом трудном прыжке есть %n тактов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Surveying everywhere that the player can go…</source>
        <translation>Обследование всех мест, куда может попасть игрок…</translation>
    </message>
    <message>
        <source>The survey was cancelled.</source>
        <translation>Обследование отменено.</translation>
    </message>
    <message>
        <source>The survey is out of date.</source>
        <translation>Обследование устарело.</translation>
    </message>
    <message>
        <source>The survey ran out of time, so it is incomplete.</source>
        <translation>Обследованию не хватило времени, оно неполное.</translation>
    </message>
    <message>
        <source>The survey ran out of memory, so it is incomplete.</source>
        <translation>Обследованию не хватило памяти, оно неполное.</translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s) found.</source>
        <translation>
            <numerusform>Найден %n тупик.</numerusform>
            <numerusform>Найдено %n тупика.</numerusform>
            <numerusform>Найдено %n тупиков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) not reached.</source>
        <translation>
            <numerusform>Не достигнут %n объект.</numerusform>
            <numerusform>Не достигнуто %n объекта.</numerusform>
            <numerusform>Не достигнуто %n объектов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The survey reached everything and found no trap.</source>
        <translation>Обследование достигло всего и не нашло тупиков.</translation>
    </message>
    <message>
        <source>Whether the level can be beaten</source>
        <translation>Можно ли пройти уровень</translation>
    </message>
    <message>
        <source>Beatable</source>
        <translation>Можно пройти</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>No route found</source>
        <translation>Маршрут не найден</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Не проверен</translation>
    </message>
    <message>
        <source>No way into this level was found, so the search began at its own start.</source>
        <translation>Путь в этот уровень не найден, поэтому поиск начат с его собственного старта.</translation>
    </message>
    <message>
        <source>The game first comes here with: %1.</source>
        <translation>При первом приходе сюда у игрока есть: %1.</translation>
    </message>
    <message>
        <source>It ends at a door, not at a goal: %1.</source>
        <translation>Он кончается у двери, а не у цели: %1.</translation>
    </message>
    <message>
        <source>A route needs a player, and a goal or a door that leads somewhere.</source>
        <translation>Для маршрута нужны игрок и цель либо дверь, которая куда-то ведёт.</translation>
    </message>
    <message>
        <source>Reaches a door</source>
        <translation>Доходит до двери</translation>
    </message>
</context>
<context>
    <name>jw::playtest::ProofBar</name>
    <message>
        <source>Progress of the search</source>
        <translation>Ход поиска</translation>
    </message>
    <message>
        <source>How much of the way to the goal the search has covered.</source>
        <translation>Какую часть пути до цели прошёл поиск.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Prover</name>
    <message>
        <source>Frame-perfect</source>
        <translation>До кадра</translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s)</source>
        <translation>
            <numerusform>%n такт</numerusform>
            <numerusform>%n такта</numerusform>
            <numerusform>%n тактов</numerusform>
        </translation>
    </message>
    <message>
        <source>Got this far</source>
        <translation>Дошёл досюда</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Тупик</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Не достигнуто</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>Достижимо</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>С запасом</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Very tight</source>
        <translation>Очень трудно</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>&amp;Find Route</source>
        <translation>&amp;Найти маршрут</translation>
    </message>
    <message>
        <source>Searches the real simulation for a way to the goal, and draws it.</source>
        <translation>Ищет путь к цели в настоящей симуляции и рисует его.</translation>
    </message>
    <message>
        <source>&amp;Survey</source>
        <translation>&amp;Обследовать</translation>
    </message>
    <message>
        <source>Finds everywhere that the player can go, what is out of reach, and traps.</source>
        <translation>Находит все места, куда может попасть игрок, недостигнутое и тупики.</translation>
    </message>
    <message>
        <source>&amp;Cancel Search</source>
        <translation>О&amp;тменить поиск</translation>
    </message>
    <message>
        <source>Stops the search or the survey.</source>
        <translation>Останавливает поиск или обследование.</translation>
    </message>
    <message>
        <source>&amp;Hide Route and Survey</source>
        <translation>С&amp;крыть маршрут и обследование</translation>
    </message>
    <message>
        <source>Takes the route and the survey off the canvas.</source>
        <translation>Убирает маршрут и обследование с холста.</translation>
    </message>
    <message>
        <source>Check While &amp;Editing</source>
        <translation>&amp;Проверять при правке</translation>
    </message>
    <message>
        <source>Keeps the status bar&apos;s word on whether the level can be beaten up to date.</source>
        <translation>Обновляет в строке состояния сведения о проходимости уровня.</translation>
    </message>
    <message>
        <source>&amp;Watch Route</source>
        <translation>С&amp;мотреть маршрут</translation>
    </message>
    <message>
        <source>Plays the route, or the furthest try. Move or jump at any moment to take over.</source>
        <translation>Проигрывает маршрут или самую дальнюю попытку. Двигайтесь или прыгните в любой момент, чтобы взять управление.</translation>
    </message>
    <message>
        <source>&amp;Keep Route as a Run…</source>
        <translation>&amp;Сохранить маршрут как прогон…</translation>
    </message>
    <message>
        <source>The trail shows the way there. %1 replays it.</source>
        <translation>След показывает путь туда. %1 повторяет его.</translation>
    </message>
    <message>
        <source>Prove the &amp;Project</source>
        <translation>Проверить про&amp;ект</translation>
    </message>
    <message>
        <source>Searches through all doors for a win, and shows the order in which the levels open.</source>
        <translation>Ищет победу через все двери и показывает, в каком порядке открываются уровни.</translation>
    </message>
    <message>
        <source>Can This Be Sk&amp;ipped?</source>
        <translation>Можно ли это обо&amp;йти?</translation>
    </message>
    <message>
        <source>Searches for a win that never touches the selected object.</source>
        <translation>Ищет победу без касания выделенного объекта.</translation>
    </message>
    <message>
        <source>Furthest try</source>
        <translation>Самая дальняя попытка</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>Пешком</translation>
    </message>
    <message>
        <source>Show Why It Is Stuck</source>
        <translation>Показать, почему застрял</translation>
    </message>
    <message>
        <source>Opens the level that the search of the project got no further than, and searches that.</source>
        <translation>Открывает уровень, дальше которого поиск по проекту не прошёл, и ищет маршрут в нём.</translation>
    </message>
    <message>
        <source>Stores the route as a test, in the level or the project where it begins.</source>
        <translation>Сохраняет маршрут как тест в уровне или проекте, где он начинается.</translation>
    </message>
    <message>
        <source>Choose where this door leads, in the inspector.</source>
        <translation>Выберите в инспекторе, куда ведёт эта дверь.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::PublishAction</name>
    <message>
        <source>Pu&amp;blish…</source>
        <translation>Опу&amp;бликовать…</translation>
    </message>
    <message>
        <source>Makes a game of the project or the level that anyone can play, in a browser or on a desktop.</source>
        <translation>Делает из проекта или уровня игру, в которую может сыграть любой: в браузере или на компьютере.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::PublishDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Стоп</translation>
    </message>
    <message>
        <source>Go &amp;There</source>
        <translation>Пере&amp;йти</translation>
    </message>
    <message>
        <source>&amp;Allow These Folders</source>
        <translation>&amp;Разрешить эти папки</translation>
    </message>
    <message>
        <source>&amp;Open it in the browser</source>
        <translation>Открыть в &amp;браузере</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>О&amp;публиковать</translation>
    </message>
    <message>
        <source>The project “%1”</source>
        <translation>Проект «%1»</translation>
    </message>
    <message>
        <source>The level “%1”</source>
        <translation>Уровень «%1»</translation>
    </message>
    <message>
        <source>A folder, to play here or to put on a site</source>
        <translation>Папка — играть здесь или выложить на сайт</translation>
    </message>
    <message>
        <source>A .zip archive, to send or for itch.io</source>
        <translation>Архив .zip — для отправки или для itch.io</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Поиск остановлен.</translation>
    </message>
    <message>
        <source>The proof follows the checks.</source>
        <translation>Проходимость проверяется после поиска ошибок.</translation>
    </message>
    <message>
        <source>Publish to Archive</source>
        <translation>Публикация в архив</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Архивы</translation>
    </message>
    <message>
        <source>Publish to Folder</source>
        <translation>Публикация в папку</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>Упаковка…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message numerus="yes">
        <source>The checks found %n error(s), so it cannot be published. An earlier export stays as it is.</source>
        <translation>
            <numerusform>Найдена %n ошибка, поэтому публикация невозможна. Прежний экспорт остаётся как есть.</numerusform>
            <numerusform>Найдено %n ошибки, поэтому публикация невозможна. Прежний экспорт остаётся как есть.</numerusform>
            <numerusform>Найдено %n ошибок, поэтому публикация невозможна. Прежний экспорт остаётся как есть.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s).</source>
        <translation>
            <numerusform>%1 в %n файле.</numerusform>
            <numerusform>%1 в %n файлах.</numerusform>
            <numerusform>%1 в %n файлах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The checks found no error, and %n warning(s).</source>
        <translation>
            <numerusform>Ошибок нет; найдено %n предупреждение.</numerusform>
            <numerusform>Ошибок нет; найдено %n предупреждения.</numerusform>
            <numerusform>Ошибок нет; найдено %n предупреждений.</numerusform>
        </translation>
    </message>
    <message>
        <source>The checks found nothing wrong.</source>
        <translation>Проверки не нашли проблем.</translation>
    </message>
    <message>
        <source>Not proven yet: searching for a win. You need not wait.</source>
        <translation>Ещё не проверено: идёт поиск победы. Ждать не обязательно.</translation>
    </message>
    <message>
        <source>Proven: it can be won in %1 s.</source>
        <translation>Проверено: можно пройти за %1 с.</translation>
    </message>
    <message>
        <source>Not proven. %1 You can publish it all the same, but players may be unable to win.</source>
        <translation>Проходимость не доказана. %1 Опубликовать всё равно можно, но игроки могут не суметь победить.</translation>
    </message>
    <message>
        <source>Choose where to publish the game.</source>
        <translation>Выберите, куда опубликовать игру.</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Публикация…</translation>
    </message>
    <message>
        <source>It was not published. %1</source>
        <translation>Игра не опубликована. %1</translation>
    </message>
    <message>
        <source>Published to %1</source>
        <translation>Опубликовано в %1</translation>
    </message>
    <message>
        <source>It could not be opened in a browser.</source>
        <translation>Не удалось открыть игру в браузере.</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Опубликовать</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Обзор…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>What is published, with its unsaved changes.</source>
        <translation>Что публикуется, вместе с несохранёнными изменениями.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Whether the game is written as a folder or as one file.</source>
        <translation>Записать игру папкой или одним файлом.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Назначение</translation>
    </message>
    <message>
        <source>The folder or the archive to write.</source>
        <translation>Папка или архив для записи.</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Chooses the destination.</source>
        <translation>Выбирает место назначения.</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>The search for a win is under way.</source>
        <translation>Идёт поиск победы.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Gives up the search for a win.</source>
        <translation>Прекращает поиск победы.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Click a line to see its place in the level.</source>
        <translation>Щёлкните строку, чтобы увидеть её место в уровне.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Closes this dialog at the chosen problem.</source>
        <translation>Закрывает это окно и переходит к выбранной проблеме.</translation>
    </message>
    <message>
        <source>Allow these folders</source>
        <translation>Разрешить эти папки</translation>
    </message>
    <message>
        <source>Lets this game take files from the folders of those that are listed.</source>
        <translation>Разрешает этой игре брать файлы из папок, где лежат перечисленные.</translation>
    </message>
    <message>
        <source>Writes the game.</source>
        <translation>Записывает игру.</translation>
    </message>
    <message>
        <source>&amp;Destination:</source>
        <translation>&amp;Назначение:</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Игра:</translation>
    </message>
    <message>
        <source>&amp;Write as:</source>
        <translation>&amp;Записать как:</translation>
    </message>
    <message>
        <source>Any browser</source>
        <translation>Любой браузер</translation>
    </message>
    <message>
        <source>Windows, as a program of its own</source>
        <translation>Windows, отдельной программой</translation>
    </message>
    <message>
        <source>Linux, as a program of its own</source>
        <translation>Linux, отдельной программой</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>&amp;Open its folder</source>
        <translation>&amp;Открыть её папку</translation>
    </message>
    <message>
        <source>Its folder could not be opened.</source>
        <translation>Не удалось открыть её папку.</translation>
    </message>
    <message>
        <source>Played in</source>
        <translation>Где играют</translation>
    </message>
    <message>
        <source>What the game runs on.</source>
        <translation>На чём работает игра.</translation>
    </message>
    <message>
        <source>Open when published</source>
        <translation>Открыть после публикации</translation>
    </message>
    <message>
        <source>Shows the result once it is published.</source>
        <translation>Показывает результат после публикации.</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>Д&amp;ля:</translation>
    </message>
</context>
<context>
    <name>jw::playtest::RepairAction</name>
    <message>
        <source>&amp;Repair Run</source>
        <translation>По&amp;чинить прогон</translation>
    </message>
    <message>
        <source>Finds new inputs for a stored run that fails, so that it does again what it expects.</source>
        <translation>Подбирает новый ввод для непройденного прогона, чтобы он снова давал ожидаемый результат.</translation>
    </message>
    <message>
        <source>Repair Run</source>
        <translation>Починить прогон</translation>
    </message>
    <message>
        <source>“%1” is repaired. %2</source>
        <translation>«%1» починен. %2</translation>
    </message>
    <message>
        <source>“%1” could not be repaired. %2</source>
        <translation>Не удалось починить «%1». %2</translation>
    </message>
</context>
<context>
    <name>jw::playtest::RunOverlay</name>
    <message>
        <source>Death &amp;Heat Map</source>
        <translation>&amp;Тепловая карта гибелей</translation>
    </message>
    <message>
        <source>Shows where the player has died in all playtests since the level was opened.</source>
        <translation>Показывает, где игрок погибал во всех пробных играх с момента открытия уровня.</translation>
    </message>
    <message>
        <source>Before the edits</source>
        <translation>До правок</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Этот прогон</translation>
    </message>
</context>
<context>
    <name>jw::playtest::RunsPanel</name>
    <message>
        <source>Runs</source>
        <translation>Прогоны</translation>
    </message>
    <message>
        <source>Play the level, then choose Keep This Run. Kept runs are replayed after every edit, and turn red when the level breaks them.</source>
        <translation>Сыграйте уровень и выберите «Сохранить этот прогон». Сохранённые прогоны повторяются после каждой правки и краснеют, если уровень их ломает.</translation>
    </message>
    <message>
        <source>Stored runs</source>
        <translation>Сохранённые прогоны</translation>
    </message>
    <message>
        <source>Double-click a run to see it on the canvas, at the tick where it goes wrong.</source>
        <translation>Дважды щёлкните прогон, чтобы увидеть его на холсте на такте сбоя.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Прогон</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Shows the run on the canvas, at the tick where it goes wrong.</source>
        <translation>Показывает прогон на холсте на такте сбоя.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Replays the run.</source>
        <translation>Повторяет прогон.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Plays the level beside the ghost of the run.</source>
        <translation>Запускает уровень наперегонки с призраком прогона.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Whether the level&apos;s stored runs still pass. Opens the Runs panel.</source>
        <translation>Проходят ли сохранённые прогоны уровня. Открывает панель «Прогоны».</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Runs %1/%2</source>
        <translation>Прогоны %1/%2</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>Удалить прогон</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Починить</translation>
    </message>
    <message>
        <source>Finds new inputs for a run that fails. Click again to stop the search.</source>
        <translation>Подбирает новый ввод для непройденного прогона. Нажмите ещё раз, чтобы остановить поиск.</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>Починка…</translation>
    </message>
    <message>
        <source>Removes the run from its level or project.</source>
        <translation>Удаляет прогон из его уровня или проекта.</translation>
    </message>
    <message>
        <source>%1 (project)</source>
        <translation>%1 (проект)</translation>
    </message>
</context>
<context>
    <name>jw::playtest::SettleAction</name>
    <message>
        <source>Se&amp;ttle</source>
        <translation>У&amp;ложить</translation>
    </message>
    <message>
        <source>Lets the selected bodies fall until they rest, and leaves them there.</source>
        <translation>Даёт выделенным телам упасть до покоя и оставляет их там.</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>Укладка…</translation>
    </message>
    <message>
        <source>Nothing can settle while the level has an error: %1</source>
        <translation>Укладка недоступна, пока в уровне есть ошибка: %1</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Уложить</translation>
    </message>
    <message>
        <source>Nothing in the selection came to rest anywhere else.</source>
        <translation>Ничто из выделенного не улеглось на новом месте.</translation>
    </message>
    <message>
        <source>Settled.</source>
        <translation>Уложено.</translation>
    </message>
    <message>
        <source>Settling was called off, since the level changed.</source>
        <translation>Укладка отменена, так как уровень изменился.</translation>
    </message>
</context>
<context>
    <name>jw::playtest::TimelineBar</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>Скорость игры</translation>
    </message>
    <message>
        <source>How fast the game and its replays run.</source>
        <translation>Как быстро идут игра и её повторы.</translation>
    </message>
    <message>
        <source>Tick %1 of %2</source>
        <translation>Такт %1 из %2</translation>
    </message>
</context>
<context>
    <name>jw::playtest::TimelineTrack</name>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Drag to go to any moment of the run.</source>
        <translation>Тяните, чтобы перейти к любому моменту прогона.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Every playtest is recorded here, to rewind and replay.</source>
        <translation>Здесь записывается каждая игра.</translation>
    </message>
    <message>
        <source>Door to %1</source>
        <translation>Дверь в %1</translation>
    </message>
</context>
<context>
    <name>jw::tools::BridgeTool</name>
    <message numerus="yes">
        <source>%n plank(s)</source>
        <translation>
            <numerusform>%n доска</numerusform>
            <numerusform>%n доски</numerusform>
            <numerusform>%n досок</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::tools::PaintTool</name>
    <message>
        <source>That is too many cells for one stroke.</source>
        <translation>Слишком много ячеек для одного мазка.</translation>
    </message>
    <message>
        <source>Erase cells</source>
        <translation>Стирание ячеек</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>The bucket fills only within what is painted. Draw an outline first.</source>
        <translation>Заливка работает только в пределах нарисованного. Сначала нарисуйте контур.</translation>
    </message>
    <message>
        <source>Paint slope</source>
        <translation>Рисование склона</translation>
    </message>
    <message>
        <source>Copy cells</source>
        <translation>Копирование ячеек</translation>
    </message>
    <message>
        <source>Move cells</source>
        <translation>Перемещение ячеек</translation>
    </message>
    <message>
        <source>Nothing is painted there.</source>
        <translation>Здесь ничего не нарисовано.</translation>
    </message>
    <message>
        <source>A brush cannot hold more than %L1 cells.</source>
        <translation>В кисти не может быть больше %L1 ячеек.</translation>
    </message>
    <message>
        <source>Drag to paint. Shift draws a line, Ctrl erases, a right-drag takes cells as the brush.</source>
        <translation>Рисуйте перетаскиванием. Shift — линия, Ctrl — стирание, правая кнопка берёт ячейки как кисть.</translation>
    </message>
    <message>
        <source>Drag a line. Shift keeps it level, upright or diagonal; Ctrl erases.</source>
        <translation>Протяните линию. Shift — по горизонтали, вертикали или диагонали; Ctrl — стирание.</translation>
    </message>
    <message>
        <source>Drag a rectangle. Shift makes it square; Ctrl erases.</source>
        <translation>Растяните прямоугольник. Shift — квадрат; Ctrl — стирание.</translation>
    </message>
    <message>
        <source>Drag an ellipse. Shift makes it round; Ctrl erases.</source>
        <translation>Растяните эллипс. Shift — круг; Ctrl — стирание.</translation>
    </message>
    <message>
        <source>Click to fill like cells, as far as the layer is painted. Ctrl erases them.</source>
        <translation>Щёлкните, чтобы залить одинаковые ячейки в пределах нарисованного. Ctrl стирает их.</translation>
    </message>
    <message>
        <source>Drag along the slope, steep or gentle, or click a step. Shift swaps floor and ceiling.</source>
        <translation>Ведите вдоль склона, крутого или пологого, или щёлкните ступень. Shift меняет пол и потолок.</translation>
    </message>
    <message>
        <source>Drag to erase tiles. Shift draws a line.</source>
        <translation>Стирайте тайлы перетаскиванием. Shift — линия.</translation>
    </message>
    <message>
        <source>Drag to erase. Shift draws a line.</source>
        <translation>Стирайте перетаскиванием. Shift — линия.</translation>
    </message>
    <message>
        <source>Click a cell, or drag over several, to take them as the brush.</source>
        <translation>Щёлкните ячейку или выделите несколько, чтобы взять их как кисть.</translation>
    </message>
    <message>
        <source>Drag to select cells; Shift adds. Drag them to move them, with Ctrl a copy.</source>
        <translation>Выделяйте ячейки перетаскиванием; Shift добавляет. Тяните их, чтобы переместить, с Ctrl — копию.</translation>
    </message>
    <message>
        <source>Click a cell to select all like it; Shift adds. Drag them to move them.</source>
        <translation>Щёлкните ячейку, чтобы выделить все такие же; Shift добавляет. Тяните их, чтобы переместить.</translation>
    </message>
    <message>
        <source>This layer is hidden. Show it, or paint on another.</source>
        <translation>Этот слой скрыт. Покажите его или рисуйте на другом.</translation>
    </message>
    <message>
        <source>This layer is locked. Unlock it, or paint on another.</source>
        <translation>Этот слой заблокирован. Разблокируйте его или рисуйте на другом.</translation>
    </message>
    <message>
        <source>Slopes are made of a material. Choose one first.</source>
        <translation>Склоны делаются из материала. Сначала выберите его.</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Вставить ячейки</translation>
    </message>
    <message>
        <source>Let go at the end of the line. Shift keeps it level, upright or diagonal.</source>
        <translation>Отпустите в конце линии. Shift держит её горизонтальной, вертикальной или диагональной.</translation>
    </message>
    <message>
        <source>Let go at the opposite corner. Shift makes it as high as it is wide.</source>
        <translation>Отпустите в противоположном углу. Shift уравнивает высоту и ширину.</translation>
    </message>
    <message>
        <source>Let go to end the stroke.</source>
        <translation>Отпустите, чтобы закончить мазок.</translation>
    </message>
    <message>
        <source>Let go at the end of the slope. Shift swaps floor and ceiling.</source>
        <translation>Отпустите в конце склона. Shift меняет местами пол и потолок.</translation>
    </message>
    <message>
        <source>Let go to take these cells as the brush.</source>
        <translation>Отпустите, чтобы взять эти клетки как кисть.</translation>
    </message>
    <message>
        <source>Let go to select these cells.</source>
        <translation>Отпустите, чтобы выделить эти клетки.</translation>
    </message>
    <message>
        <source>Let go to leave the cells here. Ctrl makes it a copy.</source>
        <translation>Отпустите, чтобы оставить клетки здесь. Ctrl делает копию.</translation>
    </message>
    <message>
        <source>The brush erases while Ctrl is held.</source>
        <translation>Пока нажат Ctrl, кисть стирает.</translation>
    </message>
    <message>
        <source>Drag to move the selected cells, with Ctrl a copy. Delete erases them.</source>
        <translation>Перетащите выделенные клетки, с Ctrl — их копию. Delete стирает их.</translation>
    </message>
</context>
<context>
    <name>jw::window::ActionBars</name>
    <message>
        <source>Main toolbar</source>
        <translation>Главная панель</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Tool Names</source>
        <translation>Названия инструментов</translation>
    </message>
    <message>
        <source>Shows or hides the names beside the tools&apos; icons.</source>
        <translation>Показывает или скрывает названия рядом со значками инструментов.</translation>
    </message>
</context>
<context>
    <name>jw::window::Autosave</name>
    <message>
        <source>Recovery data cannot be kept, so save often: %1</source>
        <translation>Не удаётся хранить данные для восстановления, сохраняйтесь чаще: %1</translation>
    </message>
    <message>
        <source>Some recovery data is damaged. It is kept as %1</source>
        <translation>Часть данных для восстановления повреждена. Они сохранены как %1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Восстановление несохранённой работы</translation>
    </message>
    <message>
        <source>Jumpwright did not close in order. These levels had unsaved changes:</source>
        <translation>Jumpwright завершился некорректно. В этих уровнях были несохранённые изменения:</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Спросить позже</translation>
    </message>
    <message>
        <source>%1 (its file has changed since)</source>
        <translation>%1 (файл с тех пор изменился)</translation>
    </message>
    <message>
        <source>A file that has changed stays as it is. Your work opens beside it, as an untitled level.</source>
        <translation>Изменившийся файл останется как есть. Ваша работа откроется рядом как безымянный уровень.</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (восстановлен)</translation>
    </message>
</context>
<context>
    <name>jw::window::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Закрыть это сообщение</translation>
    </message>
    <message>
        <source>Accept the offer</source>
        <translation>Принять предложение</translation>
    </message>
</context>
<context>
    <name>jw::window::DiskChanges</name>
    <message>
        <source>Revert…</source>
        <translation>Откатить…</translation>
    </message>
    <message>
        <source>Goes back to the file, or to one of its last saved versions.</source>
        <translation>Возвращает к файлу или к одной из его последних сохранённых версий.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузить</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>Файл изменён</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes to it.</source>
        <translation>Другая программа изменила %1, а у вас в нём есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Оставить мои</translation>
    </message>
    <message>
        <source>%1 stays as it is here, since its file cannot be loaded: %2</source>
        <translation>%1 остаётся здесь без изменений, так как файл не загружается: %2</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Откатить</translation>
    </message>
    <message>
        <source>Saved versions</source>
        <translation>Сохранённые версии</translation>
    </message>
    <message>
        <source>The file as it is now, saved %1</source>
        <translation>Текущий файл, сохранён %1</translation>
    </message>
    <message>
        <source>The version saved %1</source>
        <translation>Версия от %1</translation>
    </message>
    <message>
        <source>Choose a version. Undo brings your present level back.</source>
        <translation>Выберите версию. Отмена действия вернёт нынешний уровень.</translation>
    </message>
    <message>
        <source>The file, and what it held before each of its last saves.</source>
        <translation>Файл и его содержимое перед каждым из последних сохранений.</translation>
    </message>
</context>
<context>
    <name>jw::window::Docks</name>
    <message>
        <source>Reset Layout</source>
        <translation>Сбросить раскладку</translation>
    </message>
    <message>
        <source>Puts every panel back where it was at first.</source>
        <translation>Возвращает все панели на исходные места.</translation>
    </message>
    <message>
        <source>Shows or hides this panel.</source>
        <translation>Показывает или скрывает эту панель.</translation>
    </message>
</context>
<context>
    <name>jw::window::DocumentFiles</name>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>“%1” is open in another tab.</source>
        <translation>«%1» открыт в другой вкладке.</translation>
    </message>
    <message>
        <source>Close that tab first, or choose another name.</source>
        <translation>Сначала закройте ту вкладку или выберите другое имя.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>They are lost if you close it without saving.</source>
        <translation>Если закрыть без сохранения, они будут потеряны.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>Не удалось открыть «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The import left %n note(s) in the Problems panel.</source>
        <translation>
            <numerusform>Импорт оставил %n замечание на панели «Проблемы».</numerusform>
            <numerusform>Импорт оставил %n замечания на панели «Проблемы».</numerusform>
            <numerusform>Импорт оставил %n замечаний на панели «Проблемы».</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>Не удалось сохранить «%1».</translation>
    </message>
    <message>
        <source>Nothing on disk has changed. Your level is still open: try Save As, to another folder.</source>
        <translation>На диске ничего не изменилось. Уровень по-прежнему открыт: попробуйте «Сохранить как» в другую папку.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>Сохранение «%1»…</translation>
    </message>
    <message>
        <source>Nothing on disk has changed. Your level is still open: undo or delete some of it, and save again.</source>
        <translation>На диске ничего не изменилось. Уровень по-прежнему открыт: отмените или удалите его часть и сохраните снова.</translation>
    </message>
    <message>
        <source>The level is saved, but your changes to its types are not shared: %1</source>
        <translation>Уровень сохранён, но ваши изменения его типов не опубликованы: %1</translation>
    </message>
    <message>
        <source>Save the Imported Project</source>
        <translation>Сохранить импортированный проект</translation>
    </message>
    <message>
        <source>Levels, projects and maps</source>
        <translation>Уровни, проекты и карты</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>The levels go beside the project, and replace nothing. Choose another folder.</source>
        <translation>Уровни кладутся рядом с проектом и ничего не заменяют. Выберите другую папку.</translation>
    </message>
</context>
<context>
    <name>jw::window::DocumentTabs</name>
    <message>
        <source>Open levels</source>
        <translation>Открытые уровни</translation>
    </message>
    <message>
        <source>Close level</source>
        <translation>Закрыть уровень</translation>
    </message>
    <message>
        <source>Not saved in a file yet</source>
        <translation>Ещё не сохранён в файл</translation>
    </message>
</context>
<context>
    <name>jw::window::GuideStrip</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Leave the tutorial. Help &gt; Tutorial goes on from here.</source>
        <translation>Выйти из обучения. «Справка &gt; Обучение» продолжит с этого места.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 из %2: %3</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Готово: %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>jw::window::MainWindow</name>
    <message>
        <source>Untitled %1</source>
        <translation>Без имени %1</translation>
    </message>
    <message>
        <source>Esc goes back to the level.</source>
        <translation>Esc возвращает к уровню.</translation>
    </message>
</context>
<context>
    <name>jw::window::ManualWindow</name>
    <message>
        <source>Jumpwright Manual</source>
        <translation>Руководство Jumpwright</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Найти на странице</translation>
    </message>
</context>
<context>
    <name>jw::window::ShortcutEditor</name>
    <message>
        <source>Search commands and shortcuts</source>
        <translation>Поиск команд и сочетаний клавиш</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Сочетание</translation>
    </message>
    <message>
        <source>Press the keys for the selected command.</source>
        <translation>Нажмите клавиши для выбранной команды.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Leaves the selected command without a shortcut.</source>
        <translation>Оставляет выбранную команду без сочетания клавиш.</translation>
    </message>
    <message>
        <source>Gives the selected command the shortcut that it had at first.</source>
        <translation>Возвращает выбранной команде исходное сочетание клавиш.</translation>
    </message>
    <message>
        <source>%1 is the shortcut of “%2”.</source>
        <translation>%1 уже назначено команде «%2».</translation>
    </message>
    <message>
        <source>Take it away from that command?</source>
        <translation>Забрать его у этой команды?</translation>
    </message>
</context>
<context>
    <name>jw::window::Tutorial</name>
    <message>
        <source>Tutorial: Name Your Game&apos;s Folder</source>
        <translation>Обучение: назовите папку вашей игры</translation>
    </message>
    <message>
        <source>My First Game</source>
        <translation>Моя первая игра</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Сопротивление</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Щёлкните</translation>
    </message>
</context>
<context>
    <name>jw::window::WelcomePage</name>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Go to the editor (Esc)</source>
        <translation>Перейти в редактор (Esc)</translation>
    </message>
    <message>
        <source>Each opens as a copy: change it, and press F5 to play.</source>
        <translation>Каждый открывается как копия: измените его и нажмите F5, чтобы играть.</translation>
    </message>
    <message>
        <source>Draw a level, play it, and prove that it can be won.</source>
        <translation>Нарисуйте уровень, сыграйте в него и докажите, что он проходим.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Make a game</source>
        <translation>Создайте игру</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>New here? Paint a level, wire it up, play, rewind, prove and publish it, one step at a time.</source>
        <translation>Впервые здесь? Нарисуйте уровень, соедините, сыграйте, отмотайте, докажите и опубликуйте — шаг за шагом.</translation>
    </message>
    <message>
        <source>Start Again…</source>
        <translation>Начать заново…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Новый проект</translation>
    </message>
    <message>
        <source>A game of two rooms with a key, a gate and music, which plays at once. Make it yours.</source>
        <translation>Игра из двух комнат с ключом, воротами и музыкой, в которую сразу можно играть. Сделайте её своей.</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Новый проект…</translation>
    </message>
    <message>
        <source>Showcase</source>
        <translation>Демонстрационная игра</translation>
    </message>
    <message>
        <source>A whole game made with Jumpwright. Play it, or open a copy to see how it is built.</source>
        <translation>Целая игра, сделанная в Jumpwright. Сыграйте или откройте копию и посмотрите, как она устроена.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>Изменить копию…</translation>
    </message>
    <message>
        <source>Go On at Step %1</source>
        <translation>Продолжить с шага %1</translation>
    </message>
    <message>
        <source>Start the Tutorial…</source>
        <translation>Начать обучение…</translation>
    </message>
</context>
<context>
    <name>jw::window::WindowActions</name>
    <message>
        <source>Clear This List</source>
        <translation>Очистить список</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>&amp;Новый уровень</translation>
    </message>
    <message>
        <source>Starts an empty level in a new tab.</source>
        <translation>Создаёт пустой уровень в новой вкладке.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Не&amp;давние файлы</translation>
    </message>
    <message>
        <source>Lists the files that you last opened or saved.</source>
        <translation>Показывает недавно открытые и сохранённые файлы.</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Примеры</translation>
    </message>
    <message>
        <source>Opens a copy of a level that comes with Jumpwright.</source>
        <translation>Открывает копию уровня из комплекта Jumpwright.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Writes the level to its file.</source>
        <translation>Записывает уровень в его файл.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Writes the level to another file, and goes on with that one.</source>
        <translation>Записывает уровень в другой файл и продолжает работу с ним.</translation>
    </message>
    <message>
        <source>&amp;Close Level</source>
        <translation>&amp;Закрыть уровень</translation>
    </message>
    <message>
        <source>Closes this tab.</source>
        <translation>Закрывает эту вкладку.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Closes Jumpwright.</source>
        <translation>Закрывает Jumpwright.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>Takes back the last change.</source>
        <translation>Отменяет последнее изменение.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Makes the undone change again.</source>
        <translation>Повторяет отменённое изменение.</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>&amp;Следующий уровень</translation>
    </message>
    <message>
        <source>Goes to the next tab.</source>
        <translation>Переходит к следующей вкладке.</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>&amp;Предыдущий уровень</translation>
    </message>
    <message>
        <source>Goes to the tab before.</source>
        <translation>Переходит к предыдущей вкладке.</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>Fills the screen with the window, or stops doing so.</source>
        <translation>Разворачивает окно на весь экран или возвращает обратно.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Отменить: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Повторить: %1</translation>
    </message>
    <message>
        <source>Opens a level or a project, or imports a scene or a map.</source>
        <translation>Открывает уровень или проект либо импортирует сцену или карту.</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>Закрыть проект</translation>
    </message>
    <message>
        <source>Closes the project and the tabs of its levels.</source>
        <translation>Закрывает проект и вкладки его уровней.</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>Ничего не изменилось: %1</translation>
    </message>
    <message>
        <source>A Copy of the Showcase…</source>
        <translation>Копия демонстрационной игры…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>Сохранить &amp;всё</translation>
    </message>
    <message>
        <source>Writes every level that has changed.</source>
        <translation>Записывает все изменённые уровни.</translation>
    </message>
</context>
<context>
    <name>jw::workbench::EditorAudio</name>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Plays without music and effects.</source>
        <translation>Играть без музыки и эффектов.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Of all that the editor plays.</source>
        <translation>Всего, что звучит в редакторе.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Of the music in the editor. A game has options of its own.</source>
        <translation>Музыки в редакторе. У игры свои настройки.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Of the effects in the editor. A game has options of its own.</source>
        <translation>Эффектов в редакторе. У игры свои настройки.</translation>
    </message>
    <message>
        <source>Mute playtests</source>
        <translation>Пробные игры без звука</translation>
    </message>
</context>
</TS>
