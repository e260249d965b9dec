<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ImportAgain</name>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>This level is a room of an imported project. Open that project first.</source>
        <translation>此关卡是某个导入项目的房间。请先打开该项目。</translation>
    </message>
    <message>
        <source>Where Is “%1”?</source>
        <translation>“%1”在哪里？</translation>
    </message>
    <message>
        <source>Importing “%1”…</source>
        <translation>正在导入“%1”…</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) added</source>
        <translation>
            <numerusform>添加了 %n 个房间</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) added</source>
        <translation>
            <numerusform>添加了 %n 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) changed</source>
        <translation>
            <numerusform>修改了 %n 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) removed</source>
        <translation>
            <numerusform>移除了 %n 个对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) painted</source>
        <translation>
            <numerusform>绘制了 %n 个单元格</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported “%1” again: %2.</source>
        <translation>已重新导入“%1”：%2。</translation>
    </message>
    <message>
        <source>no object has changed</source>
        <translation>没有对象发生变化</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) gave way to yours: see the Problems panel.</source>
        <translation>
            <numerusform>%n 处更改让位于你的更改：请查看“问题”面板。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Import Again</source>
        <translation>重新导入(&amp;I)</translation>
    </message>
    <message>
        <source>Takes the changes made in Tiled or LDtk, and keeps those made here.</source>
        <translation>采用在 Tiled 或 LDtk 中所做的更改，并保留在这里所做的更改。</translation>
    </message>
    <message>
        <source>The level is saved, but not the record that Import Again needs: %1</source>
        <translation>关卡已保存，但“重新导入”所需的记录未能保存：%1</translation>
    </message>
</context>
<context>
    <name>jw</name>
    <message>
        <source>A line of JSON for each file.</source>
        <translation>每个文件输出一行 JSON。</translation>
    </message>
    <message>
        <source>Run &quot;jumpwright --help&quot; to see the commands and their options.</source>
        <translation>运行 &quot;jumpwright --help&quot; 可查看命令及其选项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2</source>
        <translation>“%1”需要 %2</translation>
    </message>
    <message>
        <source>Jumpwright is a level editor for physics platformers.</source>
        <translation>Jumpwright 是一款物理平台游戏的关卡编辑器。</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>打开编辑器。</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 the level has errors, a run failed or no route was found;
2 wrong usage, or a file that cannot be read or written.</source>
        <translation>退出状态：0 正常；1 关卡有错误、试玩记录未通过或未找到路线；
2 用法错误，或文件无法读写。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no format; give --to one of: %2</source>
        <translation>“%1”未指明格式；请为 --to 指定以下之一：%2</translation>
    </message>
    <message>
        <source>--pixels-per-metre takes a number from 0.01 to 100000</source>
        <translation>--pixels-per-metre 需要 0.01 到 100000 之间的数</translation>
    </message>
    <message>
        <source>The format to write: %1.</source>
        <translation>要写入的格式：%1。</translation>
    </message>
    <message>
        <source>The scale, where a format uses pixels.</source>
        <translation>比例，用于以像素为单位的格式。</translation>
    </message>
    <message>
        <source>the atlas&apos;s name must end in .atlas</source>
        <translation>图集名称必须以 .atlas 结尾</translation>
    </message>
    <message>
        <source>--page-size takes a whole number from 16 to %1</source>
        <translation>--page-size 需要 16 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>Packs a folder of images into a libGDX atlas.</source>
        <translation>将文件夹中的图像打包为 libGDX 图集。</translation>
    </message>
    <message>
        <source>The side of a page in pixels; by default 1024.</source>
        <translation>页面边长（像素）；默认为 1024。</translation>
    </message>
    <message>
        <source>no level was given, and the campaign is not installed</source>
        <translation>未指定关卡，且未安装战役</translation>
    </message>
    <message>
        <source>the picture&apos;s name must end in .png</source>
        <translation>图片名称必须以 .png 结尾</translation>
    </message>
    <message>
        <source>the picture would be %1 by %2 pixels; give a smaller --pixels-per-metre</source>
        <translation>图片将达到 %1 × %2 像素；请减小 --pixels-per-metre</translation>
    </message>
    <message>
        <source>The scale; by default 64, or less for a large level.</source>
        <translation>比例；默认为 64，大型关卡会更小。</translation>
    </message>
    <message>
        <source>Also draws markers, notes, triggers and hidden bodies.</source>
        <translation>同时绘制标记、便签、触发器和隐藏的物体。</translation>
    </message>
    <message>
        <source>Leaves the background clear.</source>
        <translation>保持背景透明。</translation>
    </message>
    <message>
        <source>--ticks takes a whole number from 0 to %1, not &quot;%2&quot;.</source>
        <translation>--ticks 需要 0 到 %1 之间的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>The buttons to hold, such as &quot;right*90 right+jump*12&quot;.</source>
        <translation>要按住的按键，例如 &quot;right*90 right+jump*12&quot;。</translation>
    </message>
    <message>
        <source>How many ticks to play; by default, the script&apos;s length.</source>
        <translation>要运行的帧数；默认为脚本长度。</translation>
    </message>
    <message>
        <source>A line for each tick.</source>
        <translation>每帧输出一行。</translation>
    </message>
    <message>
        <source>The survey met its limits, so its lists are incomplete.</source>
        <translation>勘测已达上限，因此列表不完整。</translation>
    </message>
    <message>
        <source>--time-limit takes a number of seconds above 0.</source>
        <translation>--time-limit 需要大于 0 的秒数。</translation>
    </message>
    <message>
        <source>--threads takes a whole number from 0 to 256.</source>
        <translation>--threads 需要 0 到 256 之间的整数。</translation>
    </message>
    <message>
        <source>--memory-limit takes a number of megabytes from 1 to 1000000.</source>
        <translation>--memory-limit 需要 1 到 1000000 之间的兆字节数。</translation>
    </message>
    <message>
        <source>Searches for a route to the goal and prints a line of JSON for each file.</source>
        <translation>搜索通往终点的路线，并为每个文件输出一行 JSON。</translation>
    </message>
    <message>
        <source>Gives up on a file after this many seconds (30).</source>
        <translation>超过此秒数后放弃该文件（30）。</translation>
    </message>
    <message>
        <source>Also looks for what cannot be reached, and for traps.</source>
        <translation>同时查找无法到达之处和困境。</translation>
    </message>
    <message>
        <source>How many threads search; 0 is one for each core (0).</source>
        <translation>搜索线程数；0 表示每个核心一个（0）。</translation>
    </message>
    <message>
        <source>The most that a search may keep, in megabytes (512).</source>
        <translation>搜索可占用的内存上限，单位为兆字节（512）。</translation>
    </message>
    <message>
        <source>It goes wrong at tick %1.</source>
        <translation>在第 %1 帧出现偏差。</translation>
    </message>
    <message>
        <source>%1 has no runs to test.</source>
        <translation>%1 没有可测试的试玩记录。</translation>
    </message>
    <message>
        <source>Replays each stored run and compares the outcome with what it expects.</source>
        <translation>回放每条已存的试玩记录，并将结果与预期比较。</translation>
    </message>
    <message>
        <source>Also writes a JUnit report to this file.</source>
        <translation>同时将 JUnit 报告写入此文件。</translation>
    </message>
    <message>
        <source>playing needs a display, and there is none</source>
        <translation>游玩需要显示器，但当前没有</translation>
    </message>
    <message>
        <source>no command was given, and the editor needs a display</source>
        <translation>未指定命令，而编辑器需要显示器</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no command or option</source>
        <translation>“%1”不是命令或选项</translation>
    </message>
    <message>
        <source>the results cannot be written</source>
        <translation>无法写入结果</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>You can change any of them in Edit › Preferences.</source>
        <translation>可在“编辑 › 首选项”中修改任意快捷键。</translation>
    </message>
    <message>
        <source>About Jumpwright</source>
        <translation>关于 Jumpwright</translation>
    </message>
    <message>
        <source>A level editor for physics platformers.</source>
        <translation>物理平台游戏的关卡编辑器。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built on Qt %1 and Box2D.</source>
        <translation>采用 MIT 许可证的自由软件，基于 Qt %1 和 Box2D 构建。</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>欢迎页(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Opens the manual, which needs no network.</source>
        <translation>打开手册，无需联网。</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Lists every shortcut on one sheet.</source>
        <translation>在一页中列出所有快捷键。</translation>
    </message>
    <message>
        <source>&amp;About Jumpwright</source>
        <translation>关于 Jumpwright(&amp;A)</translation>
    </message>
    <message>
        <source>Shows the version and the licence.</source>
        <translation>显示版本和许可证。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The colours of the window.</source>
        <translation>窗口的配色。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language of menus and messages. Files are the same in every language.</source>
        <translation>菜单和消息的语言。文件在所有语言下都相同。</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.</source>
        <translation>新语言将在下次启动时生效。</translation>
    </message>
    <message>
        <source>Start on the welcome page</source>
        <translation>启动时显示欢迎页</translation>
    </message>
    <message>
        <source>Otherwise Jumpwright starts on an empty level.</source>
        <translation>否则 Jumpwright 启动时打开空关卡。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;S)…</translation>
    </message>
    <message>
        <source>Sets the theme, the language, the shortcuts and more.</source>
        <translation>设置主题、语言、快捷键等。</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>编组(&amp;G)</translation>
    </message>
    <message>
        <source>Make one thing of the selection.</source>
        <translation>将所选内容组合为一个整体。</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>取消编组(&amp;U)</translation>
    </message>
    <message>
        <source>Dissolve the selected groups.</source>
        <translation>解散所选的组。</translation>
    </message>
    <message>
        <source>Flip and Rotate</source>
        <translation>翻转与旋转</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Mirror the selection from left to right.</source>
        <translation>左右镜像所选内容。</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Mirror the selection from top to bottom.</source>
        <translation>上下镜像所选内容。</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>Turn the selection a quarter counter-clockwise.</source>
        <translation>将所选内容逆时针旋转 90 度。</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>向右旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Turn the selection a quarter clockwise.</source>
        <translation>将所选内容顺时针旋转 90 度。</translation>
    </message>
    <message>
        <source>Align and Distribute</source>
        <translation>对齐与分布</translation>
    </message>
    <message>
        <source>Line up the selected objects.</source>
        <translation>对齐所选对象。</translation>
    </message>
    <message>
        <source>Make the gaps between the selected objects equal.</source>
        <translation>使所选对象的间距相等。</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align Centres in a Column</source>
        <translation>中心对齐成一列</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>顶部对齐</translation>
    </message>
    <message>
        <source>Align Centres in a Row</source>
        <translation>中心对齐成一行</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>底部对齐</translation>
    </message>
    <message>
        <source>Distribute Horizontally</source>
        <translation>水平分布</translation>
    </message>
    <message>
        <source>Distribute Vertically</source>
        <translation>垂直分布</translation>
    </message>
    <message>
        <source>Drawing Order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>置于顶层(&amp;F)</translation>
    </message>
    <message>
        <source>Draw the selection over the rest of its layer.</source>
        <translation>将所选内容绘制在同图层其他内容之上。</translation>
    </message>
    <message>
        <source>&amp;Raise</source>
        <translation>上移(&amp;R)</translation>
    </message>
    <message>
        <source>Draw the selection over the next thing that covers it.</source>
        <translation>将所选内容绘制在遮挡它的下一个对象之上。</translation>
    </message>
    <message>
        <source>&amp;Lower</source>
        <translation>下移(&amp;L)</translation>
    </message>
    <message>
        <source>Draw the selection under the next thing that it covers.</source>
        <translation>将所选内容绘制在它遮挡的下一个对象之下。</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>置于底层(&amp;B)</translation>
    </message>
    <message>
        <source>Draw the selection under the rest of its layer.</source>
        <translation>将所选内容绘制在同图层其他内容之下。</translation>
    </message>
    <message>
        <source>Repeat as &amp;Array…</source>
        <translation>阵列复制(&amp;A)…</translation>
    </message>
    <message>
        <source>Fill rows and columns with copies of the selection.</source>
        <translation>用所选内容的副本填充行和列。</translation>
    </message>
    <message>
        <source>Repeat as Array</source>
        <translation>阵列复制</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>How many side by side.</source>
        <translation>横向排列的数量。</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行数(&amp;R)</translation>
    </message>
    <message>
        <source>How many above each other.</source>
        <translation>纵向排列的数量。</translation>
    </message>
    <message>
        <source>Step &amp;across</source>
        <translation>横向步长(&amp;A)</translation>
    </message>
    <message>
        <source>From one column to the next; negative goes left.</source>
        <translation>相邻两列的距离；负数向左。</translation>
    </message>
    <message>
        <source>Step &amp;up</source>
        <translation>纵向步长(&amp;U)</translation>
    </message>
    <message>
        <source>From one row to the next; negative goes down.</source>
        <translation>相邻两行的距离；负数向下。</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>The level would have too many objects.</source>
        <translation>关卡中的对象将会过多。</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>&amp;Merge Bodies</source>
        <translation>合并物体(&amp;M)</translation>
    </message>
    <message>
        <source>Make one rigid body of the selected ones.</source>
        <translation>将所选物体合并为一个刚体。</translation>
    </message>
    <message>
        <source>&amp;Split Body</source>
        <translation>拆分物体(&amp;S)</translation>
    </message>
    <message>
        <source>Make a body of each shape.</source>
        <translation>将每个形状拆为单独的物体。</translation>
    </message>
    <message>
        <source>&amp;Union</source>
        <translation>并集(&amp;U)</translation>
    </message>
    <message>
        <source>Join the outlines of the selected static bodies.</source>
        <translation>合并所选静态物体的轮廓。</translation>
    </message>
    <message>
        <source>Su&amp;btract</source>
        <translation>减去(&amp;B)</translation>
    </message>
    <message>
        <source>Cut the topmost selected static body out of the others.</source>
        <translation>从其他所选静态物体中减去最上层的那个。</translation>
    </message>
    <message>
        <source>Convert to &amp;Polygon</source>
        <translation>转换为多边形(&amp;P)</translation>
    </message>
    <message>
        <source>Give rectangles and circles vertices to edit.</source>
        <translation>使矩形和圆形具有可编辑的顶点。</translation>
    </message>
    <message>
        <source>Body Type</source>
        <translation>物体类型</translation>
    </message>
    <message>
        <source>Make &amp;Static</source>
        <translation>设为静态(&amp;S)</translation>
    </message>
    <message>
        <source>It never moves, like the ground.</source>
        <translation>永不移动，如地面。</translation>
    </message>
    <message>
        <source>Make &amp;Kinematic</source>
        <translation>设为运动学(&amp;K)</translation>
    </message>
    <message>
        <source>It follows a path, like a platform.</source>
        <translation>沿路径移动，如平台。</translation>
    </message>
    <message>
        <source>Make &amp;Dynamic</source>
        <translation>设为动态(&amp;D)</translation>
    </message>
    <message>
        <source>It falls and can be pushed, like a crate.</source>
        <translation>会下落且可被推动，如木箱。</translation>
    </message>
    <message>
        <source>Take Off Its Carrier</source>
        <translation>脱离载体</translation>
    </message>
    <message>
        <source>The selected zones and sprites stop riding.</source>
        <translation>所选区域和精灵不再跟随载体。</translation>
    </message>
    <message>
        <source>The selection is locked.</source>
        <translation>所选内容已锁定。</translation>
    </message>
    <message>
        <source>A level has only one player.</source>
        <translation>一个关卡只能有一个玩家。</translation>
    </message>
    <message>
        <source>The clipboard holds no objects.</source>
        <translation>剪贴板中没有对象。</translation>
    </message>
    <message>
        <source>Cannot paste. Line %1 of the clipboard: %2</source>
        <translation>无法粘贴。剪贴板第 %1 行：%2</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard.</source>
        <translation>将所选内容移到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Put the selection on the clipboard as level XML.</source>
        <translation>将所选内容以关卡 XML 形式放入剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s objects under the pointer.</source>
        <translation>在指针处添加剪贴板中的对象。</translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation>原位粘贴(&amp;L)</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s objects where they were.</source>
        <translation>在原位置添加剪贴板中的对象。</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;E)</translation>
    </message>
    <message>
        <source>Add a copy of the selection beside it.</source>
        <translation>在所选内容旁添加一个副本。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Remove the selection, with its joints.</source>
        <translation>删除所选内容及其关节。</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select everything that is neither hidden nor locked.</source>
        <translation>选择所有未隐藏且未锁定的内容。</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Clear the selection.</source>
        <translation>清除选择。</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Select what is not selected.</source>
        <translation>选择未被选中的内容。</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>向左微移</translation>
    </message>
    <message>
        <source>Nudge Left by a Grid Step</source>
        <translation>向左移动一格</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>向右微移</translation>
    </message>
    <message>
        <source>Nudge Right by a Grid Step</source>
        <translation>向右移动一格</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>向上微移</translation>
    </message>
    <message>
        <source>Nudge Up by a Grid Step</source>
        <translation>向上移动一格</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>向下微移</translation>
    </message>
    <message>
        <source>Nudge Down by a Grid Step</source>
        <translation>向下移动一格</translation>
    </message>
    <message>
        <source>Move the selection by one grid step.</source>
        <translation>将所选内容移动一格。</translation>
    </message>
    <message>
        <source>Move the selection by a fifth of a grid step.</source>
        <translation>将所选内容移动五分之一格。</translation>
    </message>
    <message>
        <source>The selection is hidden or locked.</source>
        <translation>所选内容已隐藏或锁定。</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Static Box</source>
        <translation>静态方块</translation>
    </message>
    <message>
        <source>Draw floors, walls and ledges.</source>
        <translation>绘制地板、墙壁和台面。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Draw solid ground of any outline.</source>
        <translation>绘制任意轮廓的实心地面。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Draw a solid line, open or closed.</source>
        <translation>绘制开放或闭合的实体线条。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Draw round ground.</source>
        <translation>绘制圆形地面。</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>挖除</translation>
    </message>
    <message>
        <source>Cut an outline out of static ground.</source>
        <translation>从静态地面中挖去一块轮廓。</translation>
    </message>
    <message>
        <source>Movers</source>
        <translation>移动物</translation>
    </message>
    <message>
        <source>Moving Platform</source>
        <translation>移动平台</translation>
    </message>
    <message>
        <source>Draw a platform that travels along a path.</source>
        <translation>绘制沿路径移动的平台。</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>路径点</translation>
    </message>
    <message>
        <source>Add places to a mover&apos;s path.</source>
        <translation>为移动物的路径添加点。</translation>
    </message>
    <message>
        <source>Loose Bodies</source>
        <translation>自由物体</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Draw a box that falls and can be pushed.</source>
        <translation>绘制会下落且可推动的箱子。</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Draw a ball or a wheel.</source>
        <translation>绘制球或轮子。</translation>
    </message>
    <message>
        <source>Special Ground</source>
        <translation>特殊地面</translation>
    </message>
    <message>
        <source>One-Way Ledge</source>
        <translation>单向台面</translation>
    </message>
    <message>
        <source>Draw a ledge that can be jumped through from below.</source>
        <translation>绘制可从下方跳穿的台面。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Draw ground on which the player slides.</source>
        <translation>绘制会让玩家打滑的地面。</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>传送带</translation>
    </message>
    <message>
        <source>Draw a belt that carries things along.</source>
        <translation>绘制可运送物体的传送带。</translation>
    </message>
    <message>
        <source>Springboard</source>
        <translation>弹跳板</translation>
    </message>
    <message>
        <source>Draw a board that throws up what lands on it.</source>
        <translation>绘制会弹起落在其上物体的板。</translation>
    </message>
    <message>
        <source>Crumbling Ledge</source>
        <translation>易碎台面</translation>
    </message>
    <message>
        <source>Draw a ledge that gives way under the player.</source>
        <translation>绘制会在玩家脚下坍塌的台面。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Draw a ladder to climb.</source>
        <translation>绘制可攀爬的梯子。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Draw a zone that blows things about.</source>
        <translation>绘制会吹动物体的区域。</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Revolute Joint</source>
        <translation>旋转关节</translation>
    </message>
    <message>
        <source>Pin a body so that it turns, as on a hinge.</source>
        <translation>钉住物体，使其像铰链一样转动。</translation>
    </message>
    <message>
        <source>Distance Joint</source>
        <translation>距离关节</translation>
    </message>
    <message>
        <source>Join two points with a rod or a spring.</source>
        <translation>用杆或弹簧连接两点。</translation>
    </message>
    <message>
        <source>Prismatic Joint</source>
        <translation>平移关节</translation>
    </message>
    <message>
        <source>Let a body slide along one axis.</source>
        <translation>让物体沿一条轴滑动。</translation>
    </message>
    <message>
        <source>Rope Joint</source>
        <translation>绳索关节</translation>
    </message>
    <message>
        <source>Tie two points with a rope that can go slack.</source>
        <translation>用可松弛的绳索连接两点。</translation>
    </message>
    <message>
        <source>Pulley Joint</source>
        <translation>滑轮关节</translation>
    </message>
    <message>
        <source>Hang two bodies from one rope over two pulleys.</source>
        <translation>用绕过两个滑轮的一根绳索悬挂两个物体。</translation>
    </message>
    <message>
        <source>Gear Joint</source>
        <translation>齿轮关节</translation>
    </message>
    <message>
        <source>Make one revolute or prismatic joint drive another.</source>
        <translation>让一个旋转或平移关节驱动另一个。</translation>
    </message>
    <message>
        <source>Weld Joint</source>
        <translation>焊接关节</translation>
    </message>
    <message>
        <source>Fix two bodies together.</source>
        <translation>将两个物体固定在一起。</translation>
    </message>
    <message>
        <source>Wheel Joint</source>
        <translation>车轮关节</translation>
    </message>
    <message>
        <source>Mount a wheel on a spring.</source>
        <translation>将轮子安装在弹簧上。</translation>
    </message>
    <message>
        <source>Motor Joint</source>
        <translation>马达关节</translation>
    </message>
    <message>
        <source>Pull a body towards a place and an angle.</source>
        <translation>将物体拉向指定的位置和角度。</translation>
    </message>
    <message>
        <source>Friction Joint</source>
        <translation>摩擦关节</translation>
    </message>
    <message>
        <source>Brake a body&apos;s sliding and turning.</source>
        <translation>抑制物体的滑动和转动。</translation>
    </message>
    <message>
        <source>Rope Bridge</source>
        <translation>索桥</translation>
    </message>
    <message>
        <source>Lay linked planks in one drag.</source>
        <translation>拖动一次即可铺设相连的木板。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Set where the player starts.</source>
        <translation>设置玩家的起点。</translation>
    </message>
    <message>
        <source>Goals and Pickups</source>
        <translation>终点与拾取物</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Place the flag that wins the level.</source>
        <translation>放置用于通关的旗帜。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Place a spot to come back to after a death.</source>
        <translation>放置死亡后的重生点。</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>拾取物</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>危险</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危险区</translation>
    </message>
    <message>
        <source>Draw spikes that kill on touch.</source>
        <translation>绘制一碰即死的尖刺。</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Place an enemy that patrols.</source>
        <translation>放置巡逻的敌人。</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>蛇</translation>
    </message>
    <message>
        <source>Place a snake that follows a path.</source>
        <translation>放置沿路径移动的蛇。</translation>
    </message>
    <message>
        <source>Triggers and Links</source>
        <translation>触发器与连接</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Draw a zone that acts on other objects.</source>
        <translation>绘制作用于其他对象的区域。</translation>
    </message>
    <message>
        <source>Pressure Plate</source>
        <translation>压力板</translation>
    </message>
    <message>
        <source>Place a plate that acts when it is stood on.</source>
        <translation>放置踩上即触发的压力板。</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Make a zone or sprite ride on a body.</source>
        <translation>让区域或精灵跟随物体。</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>判定框</translation>
    </message>
    <message>
        <source>Set the part of a zone that acts.</source>
        <translation>设置区域中起作用的部分。</translation>
    </message>
    <message>
        <source>Notes and Markers</source>
        <translation>便签与标记</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>便签</translation>
    </message>
    <message>
        <source>Write on the canvas.</source>
        <translation>在画布上书写。</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Place a point for your own game.</source>
        <translation>放置供你自己的游戏使用的点。</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Draw an area for your own game.</source>
        <translation>绘制供你自己的游戏使用的范围。</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>度量</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Measure a distance and an angle.</source>
        <translation>测量距离和角度。</translation>
    </message>
    <message>
        <source>Level Bounds</source>
        <translation>关卡边界</translation>
    </message>
    <message>
        <source>Set where the player and the camera stop.</source>
        <translation>设置玩家和相机的活动边界。</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>文本(&amp;T)：</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑便签</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>How many planks the next rope bridge has.</source>
        <translation>下一座索桥的木板数。</translation>
    </message>
    <message>
        <source>Planks: </source>
        <translation>木板：</translation>
    </message>
    <message>
        <source>Planks: automatic</source>
        <translation>木板：自动</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Pick, move, resize and rotate objects.</source>
        <translation>选取、移动、缩放和旋转对象。</translation>
    </message>
    <message>
        <source>Edit Shapes</source>
        <translation>编辑形状</translation>
    </message>
    <message>
        <source>Edit vertices, and the single shapes of a body.</source>
        <translation>编辑顶点以及物体的单个形状。</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Look closer.</source>
        <translation>看得更近。</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>See more.</source>
        <translation>看到更多。</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>正常大小(&amp;N)</translation>
    </message>
    <message>
        <source>Zoom to 100%.</source>
        <translation>缩放到 100%。</translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation>适应全部(&amp;A)</translation>
    </message>
    <message>
        <source>Show the whole level.</source>
        <translation>显示整个关卡。</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>适应所选(&amp;S)</translation>
    </message>
    <message>
        <source>Fill the view with the selection.</source>
        <translation>让所选内容充满视图。</translation>
    </message>
    <message>
        <source>Show &amp;Rulers</source>
        <translation>显示标尺(&amp;R)</translation>
    </message>
    <message>
        <source>Show metres along the canvas&apos;s edges.</source>
        <translation>沿画布边缘显示米数刻度。</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>显示网格(&amp;G)</translation>
    </message>
    <message>
        <source>Draw the grid over the level.</source>
        <translation>在关卡上绘制网格。</translation>
    </message>
    <message>
        <source>Sna&amp;p to Grid</source>
        <translation>吸附到网格(&amp;P)</translation>
    </message>
    <message>
        <source>Keep to the grid; hold Ctrl for the opposite.</source>
        <translation>对齐网格；按住 Ctrl 则相反。</translation>
    </message>
    <message>
        <source>Snap to O&amp;bjects</source>
        <translation>吸附到对象(&amp;B)</translation>
    </message>
    <message>
        <source>Catch on other objects&apos; edges, centres and vertices.</source>
        <translation>吸附到其他对象的边、中心和顶点。</translation>
    </message>
    <message>
        <source>The grid is %1 m.</source>
        <translation>网格为 %1 m。</translation>
    </message>
    <message>
        <source>&amp;Finer Grid</source>
        <translation>更细的网格(&amp;F)</translation>
    </message>
    <message>
        <source>Halve the grid.</source>
        <translation>将网格间距减半。</translation>
    </message>
    <message>
        <source>&amp;Coarser Grid</source>
        <translation>更粗的网格(&amp;C)</translation>
    </message>
    <message>
        <source>Double the grid.</source>
        <translation>将网格间距加倍。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>网格大小</translation>
    </message>
    <message>
        <source>The distance between the lines that things snap to.</source>
        <translation>吸附线之间的距离。</translation>
    </message>
    <message>
        <source>The pointer&apos;s position in metres</source>
        <translation>指针位置（米）</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>the file holds no entity types</source>
        <translation>文件中没有实体类型</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; would contain itself</source>
        <translation>预制体“%1”将包含自身</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; would expand past the limit of %2 objects</source>
        <translation>预制体“%1”展开后将超过 %2 个对象的上限</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; contains itself</source>
        <translation>预制体“%1”包含自身</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; lies deeper than the limit of %2 prefabs</source>
        <translation>预制体“%1”的嵌套超过 %2 层的上限</translation>
    </message>
    <message>
        <source>This is not a folder.</source>
        <translation>这不是文件夹。</translation>
    </message>
    <message>
        <source>The folder has no PNG, JPEG or BMP images.</source>
        <translation>文件夹中没有 PNG、JPEG 或 BMP 图像。</translation>
    </message>
    <message>
        <source>The image is larger than a page of %1 pixels.</source>
        <translation>图像大于 %1 像素的页面。</translation>
    </message>
    <message>
        <source>A region needs a name of its own, without a colon or a line break.</source>
        <translation>图集区域需要唯一的名称，且不能含冒号或换行。</translation>
    </message>
    <message>
        <source>The name of an atlas cannot have a colon or a line break.</source>
        <translation>图集名称不能含冒号或换行。</translation>
    </message>
    <message>
        <source>%1: the image &quot;%2&quot; cannot be read, so it is left out.</source>
        <translation>%1：无法读取图像“%2”，已略去。</translation>
    </message>
    <message>
        <source>%1: only the first %2 frames of its animation are carried.</source>
        <translation>%1：仅保留动画的前 %2 帧。</translation>
    </message>
    <message>
        <source>%1: its conveyor stands still.</source>
        <translation>%1：其传送带不会转动。</translation>
    </message>
    <message>
        <source>%1: its motor is off, since no button is bound to it.</source>
        <translation>%1：未绑定按键，因此其马达关闭。</translation>
    </message>
    <message>
        <source>%1: only the player&apos;s starting place is carried; moving it is up to your game.</source>
        <translation>%1：仅保留玩家起点；移动需由你的游戏实现。</translation>
    </message>
    <message>
        <source>%1: only the zone&apos;s area is carried; what it does is up to your game.</source>
        <translation>%1：仅保留区域的范围；其作用需由你的游戏实现。</translation>
    </message>
    <message>
        <source>%1: only the enemy&apos;s area is carried; what it does is up to your game.</source>
        <translation>%1：仅保留敌人的范围；其行为需由你的游戏实现。</translation>
    </message>
    <message>
        <source>%1: only the snake&apos;s head is carried, without its segments or its chase.</source>
        <translation>%1：仅保留蛇头，不含身体节段和追逐行为。</translation>
    </message>
    <message>
        <source>%1: its objects are carried, but not their link to the prefab.</source>
        <translation>%1：保留其对象，但不保留与预制体的关联。</translation>
    </message>
    <message>
        <source>%1: its tiles are painted into images, and cannot be edited as tiles.</source>
        <translation>%1：其图块被绘制成图像，无法再作为图块编辑。</translation>
    </message>
    <message>
        <source>%1: the tile layer is too large to paint into images, and is left out.</source>
        <translation>%1：图块层过大，无法绘制成图像，已略去。</translation>
    </message>
    <message>
        <source>%1: a repeating picture shows only its first frame.</source>
        <translation>%1：重复的图片只显示第一帧。</translation>
    </message>
    <message>
        <source>%1: it is hidden, so it is left out.</source>
        <translation>%1：已隐藏，因此被略去。</translation>
    </message>
    <message>
        <source>%1: all of its shapes get the friction, bounce, conveyor and collision layers of the first.</source>
        <translation>%1：所有形状都采用第一个形状的摩擦、弹性、传送带和碰撞层。</translation>
    </message>
    <message>
        <source>%1: Godot has no collision groups, and its masks do not filter both ways, so it may collide with more.</source>
        <translation>%1：Godot 没有碰撞组，且其遮罩不做双向过滤，因此可能与更多对象碰撞。</translation>
    </message>
    <message>
        <source>%1: its inertia is taken from its shapes.</source>
        <translation>%1：其转动惯量由形状得出。</translation>
    </message>
    <message>
        <source>%1: for sharp pixels, turn off Filter for its image in Godot&apos;s Import dock.</source>
        <translation>%1：如需清晰的像素，请在 Godot 的导入面板中关闭其图像的 Filter。</translation>
    </message>
    <message>
        <source>%1: it is invisible until your game shows it for the player&apos;s state.</source>
        <translation>%1：在你的游戏根据玩家状态显示它之前不可见。</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Godot 3 场景</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Godot 4 场景</translation>
    </message>
    <message>
        <source>%1: neither of its bodies is dynamic, so it is left out.</source>
        <translation>%1：两个物体都不是动态的，已略去。</translation>
    </message>
    <message>
        <source>%1: it becomes a spring of %2 Hz, the stiffest that stays steady in Godot.</source>
        <translation>%1：变为 %2 Hz 的弹簧，这是在 Godot 中能保持稳定的最大刚度。</translation>
    </message>
    <message>
        <source>JSON for any engine</source>
        <translation>适用于任意引擎的 JSON</translation>
    </message>
    <message>
        <source>a .%1 file can be exported, but not imported</source>
        <translation>.%1 文件可以导出，但不能导入</translation>
    </message>
    <message>
        <source>this is a folder, a pipe or a device, not a file</source>
        <translation>这是文件夹、管道或设备，不是文件</translation>
    </message>
    <message>
        <source>the file cannot be written, and is left as it was: %1</source>
        <translation>无法写入文件，文件保持原样：%1</translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; does not exist, or cannot be made</source>
        <translation>文件夹“%1”不存在或无法创建</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would lie outside the export&apos;s folder</source>
        <translation>“%1”将位于导出文件夹之外</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names &quot;%2&quot;, which is a folder, a pipe or a device, not a file</source>
        <translation>“%1”引用的“%2”是文件夹、管道或设备，不是文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names the file &quot;%2&quot;, which is missing</source>
        <translation>“%1”引用的文件“%2”不存在</translation>
    </message>
    <message>
        <source>Jumpwright level</source>
        <translation>Jumpwright 关卡</translation>
    </message>
    <message>
        <source>LÖVE needs at least 1 pixel for each metre.</source>
        <translation>LÖVE 要求每米至少 1 像素。</translation>
    </message>
    <message>
        <source>LÖVE game</source>
        <translation>LÖVE 游戏</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>Lists and objects are nested more than %1 deep.</source>
        <translation>列表和对象的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The file holds more than %1 values.</source>
        <translation>文件包含的值超过 %1 个。</translation>
    </message>
    <message>
        <source>A body&apos;s type must be 0, 1 or 2, not %1.</source>
        <translation>物体类型必须是 0、1 或 2，而不是 %1。</translation>
    </message>
    <message>
        <source>A fixture has no shape of a known kind and was left out.</source>
        <translation>某个夹具没有已知类型的形状，已略去。</translation>
    </message>
    <message>
        <source>A fixture is too small or too thin to simulate and was left out.</source>
        <translation>某个夹具太小或太薄，无法模拟，已略去。</translation>
    </message>
    <message>
        <source>The ghost vertices of an edge or chain were left out.</source>
        <translation>边或链的幽灵顶点已略去。</translation>
    </message>
    <message>
        <source>A dynamic body has neither mass nor density, and was given 1 kg.</source>
        <translation>某个动态物体既无质量也无密度，已设为 1 kg。</translation>
    </message>
    <message>
        <source>A body has a mass but no inertia, so its rotation was fixed.</source>
        <translation>某个物体有质量但无转动惯量，已固定其旋转。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no type of joint.</source>
        <translation>“%1”不是关节类型。</translation>
    </message>
    <message>
        <source>The lower limit was above the upper one, so they were swapped.</source>
        <translation>下限高于上限，已将两者互换。</translation>
    </message>
    <message>
        <source>A mouse joint became a spring to its target, with no limit of force.</source>
        <translation>鼠标关节已变为连向其目标的弹簧，且力没有上限。</translation>
    </message>
    <message>
        <source>The joint&apos;s axis has no length, so the default axis is used.</source>
        <translation>关节的轴长度为零，已使用默认轴。</translation>
    </message>
    <message>
        <source>This is the R.U.B.E. editor&apos;s own source file. Open it in R.U.B.E. and export the scene as raw JSON.</source>
        <translation>这是 R.U.B.E. 编辑器的源文件。请在 R.U.B.E. 中打开，并将场景导出为原始 JSON。</translation>
    </message>
    <message>
        <source>This is a JSON export, which cannot be opened again. Open the level that it was made from.</source>
        <translation>这是导出的 JSON，无法再次打开。请打开生成它的关卡。</translation>
    </message>
    <message>
        <source>This is no R.U.B.E. scene: it has neither &quot;gravity&quot; nor &quot;body&quot;.</source>
        <translation>这不是 R.U.B.E. 场景：既没有“gravity”也没有“body”。</translation>
    </message>
    <message>
        <source>The scene has more than %1 objects.</source>
        <translation>场景中的对象超过 %1 个。</translation>
    </message>
    <message>
        <source>The scene was made for %1 steps a second, but a level runs at 60.</source>
        <translation>场景按每秒 %1 步制作，但关卡以每秒 60 步运行。</translation>
    </message>
    <message>
        <source>The scene turns &quot;%1&quot; off, but in a level it is always on.</source>
        <translation>场景关闭了“%1”，但它在关卡中始终开启。</translation>
    </message>
    <message>
        <source>The scene turns &quot;%1&quot; on, but in a level it is always off.</source>
        <translation>场景开启了“%1”，但它在关卡中始终关闭。</translation>
    </message>
    <message>
        <source>An image names no file and was left out.</source>
        <translation>某个图像未指定文件，已略去。</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; cannot be read, so it was taken to be square.</source>
        <translation>无法读取图像“%1”，已按正方形处理。</translation>
    </message>
    <message>
        <source>R.U.B.E. scene</source>
        <translation>R.U.B.E. 场景</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number or 8 hexadecimal digits, not %2.</source>
        <translation>“%1”必须是数字或 8 位十六进制数，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a finite 32-bit number, not %2.</source>
        <translation>“%1”必须是有限的 32 位数，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number within its range, not %2.</source>
        <translation>“%1”必须是范围内的整数，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>“%1”必须是 true 或 false，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, not %2.</source>
        <translation>“%1”必须是文本，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be 0 or an object with x and y, not %2.</source>
        <translation>“%1”必须是 0 或含 x 和 y 的对象，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, not %2.</source>
        <translation>“%1”必须是列表，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, not %2.</source>
        <translation>“%1”必须是对象，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of four numbers from 0 to 255, not %2.</source>
        <translation>“%1”必须是由四个 0 到 255 的数组成的列表，而不是 %2。</translation>
    </message>
    <message>
        <source>An object was expected here, not %1.</source>
        <translation>此处应为对象，而不是 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 x values but %3 y values.</source>
        <translation>“%1”有 %2 个 x 值，却有 %3 个 y 值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 points.</source>
        <translation>“%1”的点超过 %2 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but the list that it counts in has %3 items, from 0 on.</source>
        <translation>“%1”为 %2，但其索引的列表只有 %3 项（从 0 起）。</translation>
    </message>
    <message>
        <source>Only the first 16 collision categories of &quot;%1&quot; are kept.</source>
        <translation>仅保留“%1”的前 16 个碰撞类别。</translation>
    </message>
    <message>
        <source>The vector property &quot;%1&quot; became the numbers &quot;%1.x&quot; and &quot;%1.y&quot;.</source>
        <translation>向量属性“%1”已变为数字“%1.x”和“%1.y”。</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; has no value of a known type and was left out.</source>
        <translation>属性“%1”没有已知类型的值，已略去。</translation>
    </message>
    <message>
        <source>%1: it shows in every state of the player.</source>
        <translation>%1：在玩家的所有状态下都会显示。</translation>
    </message>
    <message>
        <source>An SVG file is only a picture: it has no physics, rules or properties.</source>
        <translation>SVG 文件只是图片：不含物理、规则或属性。</translation>
    </message>
    <message>
        <source>The level is so large that the picture has only %1 pixels a metre.</source>
        <translation>关卡太大，图片每米只有 %1 像素。</translation>
    </message>
    <message>
        <source>“%1” is not in the picture, since players do not see it.</source>
        <translation>“%1”对玩家不可见，因此不在图片中。</translation>
    </message>
    <message>
        <source>“%1” shows a placeholder, since its image cannot be read.</source>
        <translation>无法读取“%1”的图像，因此显示占位图。</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>The layer&apos;s data holds %1 cells, but its size calls for %2.</source>
        <translation>图层数据有 %1 个单元格，但按其尺寸应为 %2 个。</translation>
    </message>
    <message>
        <source>The map has more than %1 stretches of equal tiles.</source>
        <translation>地图中连续相同图块的段数超过 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the layer&apos;s data is not a tile&apos;s number.</source>
        <translation>图层数据中的“%1”不是图块编号。</translation>
    </message>
    <message>
        <source>The layer&apos;s data is not valid base64.</source>
        <translation>图层数据不是有效的 base64。</translation>
    </message>
    <message>
        <source>The compression &quot;%1&quot; is not known.</source>
        <translation>未知的压缩方式“%1”。</translation>
    </message>
    <message>
        <source>The layer&apos;s data is damaged, or holds more cells than its size calls for.</source>
        <translation>图层数据已损坏，或单元格数超出其尺寸。</translation>
    </message>
    <message>
        <source>The map has more than %1 cells.</source>
        <translation>地图的单元格超过 %1 个。</translation>
    </message>
    <message>
        <source>The encoding &quot;%1&quot; is not known.</source>
        <translation>未知的编码“%1”。</translation>
    </message>
    <message>
        <source>Two chunks of the layer cover the same cell.</source>
        <translation>图层的两个区块覆盖了同一单元格。</translation>
    </message>
    <message>
        <source>The file holds more than %1 elements.</source>
        <translation>文件包含的元素超过 %1 个。</translation>
    </message>
    <message>
        <source>An element has more than %1 attributes.</source>
        <translation>某个元素的属性超过 %1 个。</translation>
    </message>
    <message>
        <source>The file declares entities, which Tiled&apos;s files never do.</source>
        <translation>文件声明了实体，而 Tiled 的文件从不这样做。</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>元素的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>这不是格式正确的 XML：%1</translation>
    </message>
    <message>
        <source>Pixels per metre must be from 1 to 10000, not %1.</source>
        <translation>每米像素数必须在 1 到 10000 之间，而不是 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is not a number that a map can have.</source>
        <translation>“%1”为“%2”，不是地图允许的数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, but must be a whole number from %3 to %4.</source>
        <translation>“%1”为“%2”，但必须是 %3 到 %4 之间的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is neither 1 nor 0.</source>
        <translation>“%1”为“%2”，既不是 1 也不是 0。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is not a colour.</source>
        <translation>“%1”为“%2”，不是颜色。</translation>
    </message>
    <message>
        <source>A capsule is imported as a rectangle.</source>
        <translation>胶囊形按矩形导入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, which is not a list of points.</source>
        <translation>“%1”为“%2”，不是点列表。</translation>
    </message>
    <message>
        <source>An outline has more than %1 vertices.</source>
        <translation>某个轮廓的顶点超过 %1 个。</translation>
    </message>
    <message>
        <source>The name of a property with members is too long.</source>
        <translation>某个含成员的属性名称过长。</translation>
    </message>
    <message>
        <source>An image that is stored inside the map is left out. Save it as a file.</source>
        <translation>内嵌在地图中的图像已略去。请将其另存为文件。</translation>
    </message>
    <message>
        <source>The map needs the file &quot;%1&quot;, which is not there.</source>
        <translation>地图需要文件“%1”，但它不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a &quot;%2&quot;, where a &quot;%3&quot; is needed.</source>
        <translation>“%1”包含的是“%2”，但需要“%3”。</translation>
    </message>
    <message>
        <source>The map has more than %1 objects.</source>
        <translation>地图中的对象超过 %1 个。</translation>
    </message>
    <message>
        <source>The map&apos;s collision shapes have more than %1 vertices in all.</source>
        <translation>地图碰撞形状的顶点总数超过 %1 个。</translation>
    </message>
    <message>
        <source>Tiles that the tileset &quot;%1&quot; does not have are left out.</source>
        <translation>图块集“%1”中不存在的图块已略去。</translation>
    </message>
    <message>
        <source>Object %1 is a shape whose body is gone, so it is left out.</source>
        <translation>对象 %1 是形状，但其物体已不存在，已略去。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is a copy. Remove its property &quot;jumpwright-tiles&quot; to import it as a new one.</source>
        <translation>图层“%1”是副本。移除其属性“jumpwright-tiles”即可作为新图层导入。</translation>
    </message>
    <message>
        <source>Tiled does not show the tiles of %1, which do not fit the map&apos;s grid and tilesets. They still come back from the map.</source>
        <translation>%1 的图块与地图的网格和图块集不符，Tiled 不会显示，但仍可从地图中导回。</translation>
    </message>
    <message>
        <source>The map has no layer &quot;%1&quot;. Its layers are: %2.</source>
        <translation>地图中没有图层“%1”。现有图层：%2。</translation>
    </message>
    <message>
        <source>This is not a Tiled map: it holds a &quot;%1&quot;.</source>
        <translation>这不是 Tiled 地图：其中包含的是“%1”。</translation>
    </message>
    <message>
        <source>The map&apos;s orientation is &quot;%1&quot;. Only orthogonal maps can be imported.</source>
        <translation>地图方向为“%1”。只能导入正交地图。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; loses its blend mode.</source>
        <translation>图层“%1”将丢失混合模式。</translation>
    </message>
    <message>
        <source>The map is too large once its templates and tiles are filled in.</source>
        <translation>展开模板和图块后地图过大。</translation>
    </message>
    <message>
        <source>Tile %1 belongs to none of the map&apos;s tilesets.</source>
        <translation>图块 %1 不属于地图的任何图块集。</translation>
    </message>
    <message>
        <source>The outline of object %1 crosses itself or has no inside, so it is imported as a chain.</source>
        <translation>对象 %1 的轮廓自相交或没有内部，因此按链导入。</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; cannot be &quot;%2&quot; here, so it stays a custom property.</source>
        <translation>属性“%1”在此处不能为“%2”，因此保留为自定义属性。</translation>
    </message>
    <message>
        <source>The property &quot;jumpwright&quot; is damaged. Restore it, or remove it to import only what Tiled shows.</source>
        <translation>属性“jumpwright”已损坏。请恢复它，或将其移除以仅导入 Tiled 显示的内容。</translation>
    </message>
    <message>
        <source>An object with the property &quot;id&quot; has the class &quot;%1&quot;, which is no element of a level.</source>
        <translation>某个带有属性“id”的对象的类为“%1”，这不是关卡元素。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; reaches farther than a level can. Use more pixels per metre.</source>
        <translation>图层“%1”超出了关卡的最大范围。请增大每米像素数。</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Tiled 地图（JSON）</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>命令面板(&amp;D)…</translation>
    </message>
    <message>
        <source>Finds any command or object by its name.</source>
        <translation>按名称查找任意命令或对象。</translation>
    </message>
    <message>
        <source>Type a command or an object’s name</source>
        <translation>输入命令或对象名称</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The picture is scaled down to %1 pixels for each metre, to fit.</source>
        <translation>为适应尺寸，图片已缩小到每米 %1 像素。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>small | medium | large</source>
        <translation>小 | 中 | 大</translation>
    </message>
    <message>
        <source>That name is taken.</source>
        <translation>该名称已被使用。</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Sets how the player runs, jumps and falls, all at once.</source>
        <translation>一次性设置玩家的奔跑、跳跃和下落方式。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Total mass</source>
        <translation>总质量</translation>
    </message>
    <message>
        <source>From the shapes&apos; areas and densities, unless it is overridden.</source>
        <translation>由形状的面积和密度得出，除非被覆盖。</translation>
    </message>
    <message>
        <source>Data for your own game.</source>
        <translation>供你自己的游戏使用的数据。</translation>
    </message>
    <message>
        <source>Custom properties of the shape</source>
        <translation>形状的自定义属性</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>A field of its entity type.</source>
        <translation>其实体类型的字段。</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Add a custom property</source>
        <translation>添加自定义属性</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石材</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>橡胶</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Sets the density, friction, restitution and grip, all at once.</source>
        <translation>一次性设置密度、摩擦、弹性和抓地力。</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>正在编辑</translation>
    </message>
    <message>
        <source>Which of the body&apos;s shapes the fields below show and change.</source>
        <translation>下方字段显示和修改的是物体的哪个形状。</translation>
    </message>
    <message>
        <source>All shapes</source>
        <translation>所有形状</translation>
    </message>
    <message>
        <source>Category %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Add a wire</source>
        <translation>添加连线</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>除 %1 外全部</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 超出范围。</translation>
    </message>
    <message>
        <source>It takes %1 to %2.</source>
        <translation>取值范围为 %1 到 %2。</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>搜索对象</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Use no picture for this state</source>
        <translation>此状态不使用图片</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>An image, a sheet of frames or an atlas.</source>
        <translation>图像、精灵表或图集。</translation>
    </message>
    <message>
        <source>Atlas region</source>
        <translation>图集区域</translation>
    </message>
    <message>
        <source>A name in the atlas. Regions that share a name are frames.</source>
        <translation>图集中的名称。同名区域构成动画帧。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>How many frames lie side by side in a sheet.</source>
        <translation>精灵表中横向排列的帧数。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>How many rows of frames a sheet has.</source>
        <translation>精灵表中帧的行数。</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>How fast the frames play; 0 is a still.</source>
        <translation>帧的播放速度；0 为静止。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Images and atlases</source>
        <translation>图像和图集</translation>
    </message>
    <message>
        <source>Choose Atlas Region</source>
        <translation>选择图集区域</translation>
    </message>
    <message>
        <source>Search regions</source>
        <translation>搜索区域</translation>
    </message>
    <message>
        <source>Atlas regions</source>
        <translation>图集区域</translation>
    </message>
    <message>
        <source>The pictures in the atlas.</source>
        <translation>图集中的图片。</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>站立</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>下落</translation>
    </message>
    <message>
        <source>Player Animations</source>
        <translation>玩家动画</translation>
    </message>
    <message>
        <source>Draw the player facing right. A state without a picture borrows another’s.</source>
        <translation>请将玩家画成朝右。没有图片的状态会借用其他状态的图片。</translation>
    </message>
    <message>
        <source>Force %1 N</source>
        <translation>力 %1 N</translation>
    </message>
    <message>
        <source>Speed %1 m/s</source>
        <translation>速度 %1 m/s</translation>
    </message>
    <message>
        <source>Torque %1 N·m</source>
        <translation>扭矩 %1 N·m</translation>
    </message>
    <message>
        <source>Spin %1 °/s</source>
        <translation>角速度 %1 °/s</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>落地</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>起跳</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Set level bounds</source>
        <translation>设置关卡边界</translation>
    </message>
    <message>
        <source>Set hitbox</source>
        <translation>设置判定框</translation>
    </message>
    <message>
        <source>Drag to move this side. Double-click to leave it open.</source>
        <translation>拖动以移动此边。双击使其开放。</translation>
    </message>
    <message>
        <source>Drag to move the hitbox. Double-click to make it the whole zone again.</source>
        <translation>拖动以移动判定框。双击恢复为整个区域。</translation>
    </message>
    <message>
        <source>Click a zone, then drag its handles or draw the part of it that acts.</source>
        <translation>单击区域，然后拖动其手柄或绘制起作用的部分。</translation>
    </message>
    <message>
        <source>Add waypoint</source>
        <translation>添加路径点</translation>
    </message>
    <message>
        <source>Rope bridge</source>
        <translation>索桥</translation>
    </message>
    <message>
        <source>Drag from one end of the bridge to the other. The status bar sets the number of planks.</source>
        <translation>从桥的一端拖到另一端。木板数可在状态栏中设置。</translation>
    </message>
    <message>
        <source>Add rope bridge</source>
        <translation>添加索桥</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps the proportions, Alt the centre.</source>
        <translation>拖动以调整大小。Shift 保持比例，Alt 保持中心。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Drag to rotate. Shift turns in steps of 15 degrees, Ctrl in tenths of one.</source>
        <translation>拖动以旋转。Shift 以 15 度为步长，Ctrl 以 0.1 度为步长。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Edit path</source>
        <translation>编辑路径</translation>
    </message>
    <message>
        <source>Drag to set where it travels to. Shift locks the direction.</source>
        <translation>拖动以设置其目的地。Shift 锁定方向。</translation>
    </message>
    <message>
        <source>Drag to move this waypoint. Double-click to remove it.</source>
        <translation>拖动以移动此路径点。双击将其移除。</translation>
    </message>
    <message>
        <source>Drag to add a waypoint.</source>
        <translation>拖动以添加路径点。</translation>
    </message>
    <message>
        <source>Add wire</source>
        <translation>添加连线</translation>
    </message>
    <message>
        <source>Edit wire</source>
        <translation>编辑连线</translation>
    </message>
    <message>
        <source>Drag the wire to another target, or to empty space to remove it.</source>
        <translation>将连线拖到其他目标，或拖到空白处将其移除。</translation>
    </message>
    <message>
        <source>Set wind</source>
        <translation>设置风</translation>
    </message>
    <message>
        <source>Drag to set the wind&apos;s direction and strength.</source>
        <translation>拖动以设置风向和风力。</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>Edit joint</source>
        <translation>编辑关节</translation>
    </message>
    <message>
        <source>Drag to move the pin. Alt moves only one anchor.</source>
        <translation>拖动以移动销钉。Alt 只移动一个锚点。</translation>
    </message>
    <message>
        <source>Drag to move this anchor.</source>
        <translation>拖动以移动此锚点。</translation>
    </message>
    <message>
        <source>Drag to set this limit. Double-click to switch the limits off.</source>
        <translation>拖动以设置此限位。双击关闭限位。</translation>
    </message>
    <message>
        <source>Drag to turn the axis. Shift turns in steps of 15 degrees.</source>
        <translation>拖动以转动轴。Shift 以 15 度为步长。</translation>
    </message>
    <message>
        <source>Drag to set the length. Double-click for the length as placed.</source>
        <translation>拖动以设置长度。双击恢复为放置时的长度。</translation>
    </message>
    <message>
        <source>Drag to move this pulley.</source>
        <translation>拖动以移动此滑轮。</translation>
    </message>
    <message>
        <source>Click the other revolute or prismatic joint. Esc cancels.</source>
        <translation>单击另一个旋转或平移关节。Esc 取消。</translation>
    </message>
    <message>
        <source>Click a revolute or prismatic joint, then another.</source>
        <translation>单击一个旋转或平移关节，再单击另一个。</translation>
    </message>
    <message>
        <source>Click the body at the rope&apos;s other end. Esc cancels.</source>
        <translation>单击绳索另一端的物体。Esc 取消。</translation>
    </message>
    <message>
        <source>Click the body at one end of the rope, then the body at the other.</source>
        <translation>单击绳索一端的物体，再单击另一端的物体。</translation>
    </message>
    <message>
        <source>Click the body to tie to that point. Esc cancels.</source>
        <translation>单击要系到该点的物体。Esc 取消。</translation>
    </message>
    <message>
        <source>Click the other body, or empty space for the world. Esc cancels.</source>
        <translation>单击另一个物体，或单击空白处以连接到世界。Esc 取消。</translation>
    </message>
    <message>
        <source>Click the body that slides, then a place in the direction that it slides in.</source>
        <translation>单击要滑动的物体，再单击滑动方向上的一点。</translation>
    </message>
    <message>
        <source>Click where each end goes: on a body, or in empty space for the world.</source>
        <translation>单击两端的位置：在物体上，或在空白处以连接到世界。</translation>
    </message>
    <message>
        <source>Click a body where the pin goes, then the other body or empty space.</source>
        <translation>在物体上单击销钉的位置，再单击另一个物体或空白处。</translation>
    </message>
    <message>
        <source>Choose what carries it, or empty space to take it off. Esc cancels.</source>
        <translation>选择其载体，或选择空白处使其脱离。Esc 取消。</translation>
    </message>
    <message>
        <source>Drag from a zone or sprite to the body that it should ride on.</source>
        <translation>从区域或精灵拖到它要跟随的物体。</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>分离</translation>
    </message>
    <message>
        <source>Drag to measure. Shift locks the direction.</source>
        <translation>拖动以测量。Shift 锁定方向。</translation>
    </message>
    <message>
        <source>Click each corner of what to cut out of the ground, or drag to draw freehand.</source>
        <translation>依次单击要从地面挖除部分的各个角，或拖动以自由绘制。</translation>
    </message>
    <message>
        <source>Double-click to write here.</source>
        <translation>双击以在此书写。</translation>
    </message>
    <message>
        <source>Move the player</source>
        <translation>移动玩家</translation>
    </message>
    <message>
        <source>Drag from the centre to the rim, or click for the default size.</source>
        <translation>从圆心拖到边缘，或单击以使用默认大小。</translation>
    </message>
    <message>
        <source>Drag from its start to the far end of its patrol, or click.</source>
        <translation>从起点拖到巡逻的远端，或直接单击。</translation>
    </message>
    <message>
        <source>Drag to draw, or click. Then drag the orange plus to what it should act on.</source>
        <translation>拖动或单击以绘制，然后将橙色加号拖到其作用目标。</translation>
    </message>
    <message>
        <source>Click to place a marker.</source>
        <translation>单击以放置标记。</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>添加：%1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag the pivot that the selection rotates and flips about. Double-click to reset it.</source>
        <translation>拖动所选内容旋转和翻转的轴心。双击将其重置。</translation>
    </message>
    <message>
        <source>Edit shape</source>
        <translation>编辑形状</translation>
    </message>
    <message>
        <source>Edit vertex</source>
        <translation>编辑顶点</translation>
    </message>
    <message>
        <source>Click a shape to edit it, and drag it to move it within its body. Delete removes the chosen vertex or shape.</source>
        <translation>单击形状以编辑，拖动可在物体内移动它。Delete 删除所选顶点或形状。</translation>
    </message>
    <message>
        <source>Insert vertex</source>
        <translation>插入顶点</translation>
    </message>
    <message>
        <source>Click or drag to insert a vertex.</source>
        <translation>单击或拖动以插入顶点。</translation>
    </message>
    <message>
        <source>Drag to set the radius.</source>
        <translation>拖动以设置半径。</translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation>移动形状</translation>
    </message>
    <message>
        <source>Delete shape</source>
        <translation>删除形状</translation>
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
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>对象(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;rove</source>
        <translation>验证(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>The region “%1” needs a place and a size, each within %2 pixels.</source>
        <translation>区域“%1”需要位置和尺寸，且均不超过 %2 像素。</translation>
    </message>
    <message>
        <source>The atlas has more than %1 regions.</source>
        <translation>图集的区域超过 %1 个。</translation>
    </message>
    <message>
        <source>After a blank line an atlas needs the name of a page’s image.</source>
        <translation>图集中的空行之后应为页面图像的名称。</translation>
    </message>
    <message>
        <source>“%1” is no value for “%2” in an atlas.</source>
        <translation>“%1”不是图集中“%2”的有效值。</translation>
    </message>
    <message>
        <source>The atlas has no regions.</source>
        <translation>图集中没有区域。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>How fast the player runs.</source>
        <translation>玩家的奔跑速度。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>How quickly it gains speed.</source>
        <translation>提速的快慢。</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>制动</translation>
    </message>
    <message>
        <source>How quickly it stops without input.</source>
        <translation>无输入时停下的快慢。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>The share of its speed that it loses each tick without input, on top of braking.</source>
        <translation>无输入时，除制动外每帧损失的速度比例。</translation>
    </message>
    <message>
        <source>Air control</source>
        <translation>空中控制</translation>
    </message>
    <message>
        <source>The share of acceleration and braking that works in the air.</source>
        <translation>加速和制动在空中生效的比例。</translation>
    </message>
    <message>
        <source>Climbing speed</source>
        <translation>攀爬速度</translation>
    </message>
    <message>
        <source>On ladders.</source>
        <translation>在梯子上。</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>跳跃高度</translation>
    </message>
    <message>
        <source>With the button held.</source>
        <translation>按住按键时。</translation>
    </message>
    <message>
        <source>Tap height</source>
        <translation>轻按高度</translation>
    </message>
    <message>
        <source>With the button only tapped.</source>
        <translation>仅轻按按键时。</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>土狼时间</translation>
    </message>
    <message>
        <source>How long after leaving a ledge a jump still works.</source>
        <translation>离开台面后仍可起跳的时长。</translation>
    </message>
    <message>
        <source>Jump buffer</source>
        <translation>跳跃缓冲</translation>
    </message>
    <message>
        <source>How long before landing a press still counts.</source>
        <translation>落地前多久按下仍然有效。</translation>
    </message>
    <message>
        <source>Fixed jump speed</source>
        <translation>固定跳跃速度</translation>
    </message>
    <message>
        <source>Above 0, every jump starts at this speed, and the two heights are not used.</source>
        <translation>大于 0 时，每次跳跃都以此速度开始，两个高度不再使用。</translation>
    </message>
    <message>
        <source>Jump sustain</source>
        <translation>跳跃持续</translation>
    </message>
    <message>
        <source>For how long holding the button keeps up the fixed jump speed.</source>
        <translation>按住按键可维持固定跳跃速度的时长。</translation>
    </message>
    <message>
        <source>Fall gravity</source>
        <translation>下落重力</translation>
    </message>
    <message>
        <source>Times the level&apos;s gravity, on the way down.</source>
        <translation>下落时关卡重力的倍数。</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>终端速度</translation>
    </message>
    <message>
        <source>The fastest that it falls.</source>
        <translation>最大下落速度。</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>空中跳跃</translation>
    </message>
    <message>
        <source>How many more jumps it has before it lands.</source>
        <translation>落地前还可再跳的次数。</translation>
    </message>
    <message>
        <source>Wall jump</source>
        <translation>蹬墙跳</translation>
    </message>
    <message>
        <source>It can jump off walls.</source>
        <translation>可以蹬墙起跳。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>What it weighs on see-saws and lifts, and so what it can push.</source>
        <translation>它在跷跷板和升降台上的重量，也决定它能推动什么。</translation>
    </message>
    <message>
        <source>Faces left</source>
        <translation>朝左</translation>
    </message>
    <message>
        <source>At the start.</source>
        <translation>开始时。</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Can shoot</source>
        <translation>可射击</translation>
    </message>
    <message>
        <source>The fire button shoots.</source>
        <translation>按开火键射击。</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>子弹速度</translation>
    </message>
    <message>
        <source>How fast a shot flies.</source>
        <translation>子弹的飞行速度。</translation>
    </message>
    <message>
        <source>Shot mass</source>
        <translation>子弹质量</translation>
    </message>
    <message>
        <source>A heavier shot pushes harder.</source>
        <translation>子弹越重，推力越大。</translation>
    </message>
    <message>
        <source>Can be stomped</source>
        <translation>可踩踏</translation>
    </message>
    <message>
        <source>Landing on it defeats it.</source>
        <translation>踩到它即可击败。</translation>
    </message>
    <message>
        <source>Can be shot</source>
        <translation>可射杀</translation>
    </message>
    <message>
        <source>A shot defeats it.</source>
        <translation>子弹可击败它。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>节数</translation>
    </message>
    <message>
        <source>How many follow the head.</source>
        <translation>跟随头部的节段数。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Between segments, along the head&apos;s trail.</source>
        <translation>节段之间沿头部轨迹的距离。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Of the head and each segment.</source>
        <translation>头部和每个节段的半径。</translation>
    </message>
    <message>
        <source>Chases the player</source>
        <translation>追逐玩家</translation>
    </message>
    <message>
        <source>It heads for the player at its speed, instead of following its path.</source>
        <translation>以自身速度冲向玩家，而不沿路径移动。</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>运动学</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Out and back</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Swing to both sides</source>
        <translation>两侧摆动</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>单次</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>A static body stays, a kinematic one follows its path, and a dynamic one obeys physics.</source>
        <translation>静态物体不动，运动学物体沿路径移动，动态物体遵循物理规律。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Velocity X</source>
        <translation>速度 X</translation>
    </message>
    <message>
        <source>Its speed to the right at the start. A kinematic body keeps it.</source>
        <translation>向右的初速度。运动学物体会保持该速度。</translation>
    </message>
    <message>
        <source>Velocity Y</source>
        <translation>速度 Y</translation>
    </message>
    <message>
        <source>Its speed upwards at the start. A kinematic body keeps it.</source>
        <translation>向上的初速度。运动学物体会保持该速度。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>How fast it turns counter-clockwise at the start. A kinematic body keeps it.</source>
        <translation>逆时针的初始角速度。运动学物体会保持该速度。</translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation>动力学</translation>
    </message>
    <message>
        <source>Mass override</source>
        <translation>质量覆盖</translation>
    </message>
    <message>
        <source>0 takes the mass from the shapes&apos; densities.</source>
        <translation>为 0 时由形状的密度得出质量。</translation>
    </message>
    <message>
        <source>Inertia override</source>
        <translation>惯量覆盖</translation>
    </message>
    <message>
        <source>About the centre of mass. 0 takes it and the centre from the shapes.</source>
        <translation>相对于质心。为 0 时由形状得出惯量和质心。</translation>
    </message>
    <message>
        <source>Mass centre X</source>
        <translation>质心 X</translation>
    </message>
    <message>
        <source>In the body&apos;s frame; used with the inertia override.</source>
        <translation>在物体坐标系中；与惯量覆盖一起使用。</translation>
    </message>
    <message>
        <source>Mass centre Y</source>
        <translation>质心 Y</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>重力缩放</translation>
    </message>
    <message>
        <source>1 falls normally, 0 floats, and below 0 rises.</source>
        <translation>1 为正常下落，0 为悬浮，小于 0 为上升。</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>线性阻尼</translation>
    </message>
    <message>
        <source>How quickly it slows down by itself.</source>
        <translation>自行减速的快慢。</translation>
    </message>
    <message>
        <source>Angular damping</source>
        <translation>角阻尼</translation>
    </message>
    <message>
        <source>How quickly it stops turning by itself.</source>
        <translation>自行停止转动的快慢。</translation>
    </message>
    <message>
        <source>Force X</source>
        <translation>力 X</translation>
    </message>
    <message>
        <source>A constant push to the right.</source>
        <translation>向右的恒定推力。</translation>
    </message>
    <message>
        <source>Force Y</source>
        <translation>力 Y</translation>
    </message>
    <message>
        <source>A constant push upwards.</source>
        <translation>向上的恒定推力。</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>扭矩</translation>
    </message>
    <message>
        <source>A constant twist counter-clockwise.</source>
        <translation>逆时针的恒定扭矩。</translation>
    </message>
    <message>
        <source>Fixed rotation</source>
        <translation>固定旋转</translation>
    </message>
    <message>
        <source>It never turns.</source>
        <translation>永不转动。</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>高速物体</translation>
    </message>
    <message>
        <source>It cannot pass through other dynamic bodies at high speed.</source>
        <translation>高速时不会穿过其他动态物体。</translation>
    </message>
    <message>
        <source>Can sleep</source>
        <translation>可休眠</translation>
    </message>
    <message>
        <source>It stops being simulated while it rests.</source>
        <translation>静止时停止模拟。</translation>
    </message>
    <message>
        <source>Starts asleep</source>
        <translation>初始休眠</translation>
    </message>
    <message>
        <source>It stays where it is until something touches it.</source>
        <translation>在被触碰之前保持不动。</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>Crumbles after</source>
        <translation>坍塌延迟</translation>
    </message>
    <message>
        <source>From the player&apos;s first step on it until it gives way. 0 is never.</source>
        <translation>从玩家首次踩上到坍塌的时间。0 为永不坍塌。</translation>
    </message>
    <message>
        <source>Returns after</source>
        <translation>恢复延迟</translation>
    </message>
    <message>
        <source>How long a crumbled body stays away. 0 is for ever.</source>
        <translation>坍塌的物体消失多久。0 为永久。</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>Its default look is not drawn in play; its sprites are.</source>
        <translation>游戏中不绘制其默认外观，但会绘制其精灵。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Replaces the colour of its default look. Fully clear keeps that look.</source>
        <translation>替换默认外观的颜色。完全透明则保留原外观。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A name of your own.</source>
        <translation>你自己取的名称。</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>偏移 X</translation>
    </message>
    <message>
        <source>Of the shape&apos;s centre, in the body&apos;s frame.</source>
        <translation>形状中心在物体坐标系中的偏移。</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>偏移 Y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Counter-clockwise, in the body&apos;s frame.</source>
        <translation>逆时针，在物体坐标系中。</translation>
    </message>
    <message>
        <source>Of the circle.</source>
        <translation>圆的半径。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Any simple outline, in either winding.</source>
        <translation>任意简单轮廓，顺时针或逆时针均可。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>The chain&apos;s last point joins its first.</source>
        <translation>链的终点与起点相连。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Mass for each square metre.</source>
        <translation>每平方米的质量。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>How much other bodies cling to it. For the player, see Grip.</source>
        <translation>其他物体在其上的摩擦程度。对于玩家，请参见“抓地力”。</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>0 does not bounce; 1 bounces back at full speed.</source>
        <translation>0 为不反弹；1 为全速反弹。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>Holds from above only. The player drops through it with Down.</source>
        <translation>仅从上方承托。玩家按“下”可穿过落下。</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>抓地力</translation>
    </message>
    <message>
        <source>The share of the player&apos;s acceleration and braking that works on it. Ice has little.</source>
        <translation>玩家的加速和制动在其上生效的比例。冰面很低。</translation>
    </message>
    <message>
        <source>Carries what stands on it to the right, or below 0 to the left.</source>
        <translation>将其上的物体向右运送，小于 0 则向左。</translation>
    </message>
    <message>
        <source>How high it throws what lands on it.</source>
        <translation>将落在其上的物体弹起的高度。</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Things pass through it.</source>
        <translation>物体可从中穿过。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The collision categories that it belongs to, a bit for each.</source>
        <translation>它所属的碰撞类别，每类一位。</translation>
    </message>
    <message>
        <source>Collides with</source>
        <translation>碰撞对象</translation>
    </message>
    <message>
        <source>The collision categories that it meets, a bit for each.</source>
        <translation>会与之碰撞的类别，每类一位。</translation>
    </message>
    <message>
        <source>Collision group</source>
        <translation>碰撞组</translation>
    </message>
    <message>
        <source>Shapes of the same group always collide if it is above 0, and never if it is below.</source>
        <translation>同组的形状在组号大于 0 时总是碰撞，小于 0 时从不碰撞。</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>现代</translation>
    </message>
    <message>
        <source>Quick to start and stop, with a jump that is higher when held.</source>
        <translation>起步和停止迅速，按住时跳得更高。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Full speed at once, and every jump the same.</source>
        <translation>立即达到全速，每次跳跃都相同。</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>飘逸</translation>
    </message>
    <message>
        <source>Gathers speed, glides to a stop, and keeps rising while jump is held.</source>
        <translation>逐渐加速，滑行停止，按住跳跃时持续上升。</translation>
    </message>
    <message>
        <source>the step &quot;%1&quot; needs a whole number of ticks after &quot;*&quot;</source>
        <translation>步骤“%1”的“*”后需要整数帧数</translation>
    </message>
    <message>
        <source>the input script is longer than the limit of %1 ticks</source>
        <translation>输入脚本超过 %1 帧的上限</translation>
    </message>
    <message>
        <source>Revolute</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Prismatic</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳索</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>滑轮</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>焊接</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>车轮</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>马达</translation>
    </message>
    <message>
        <source>No button</source>
        <translation>无按键</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>开火</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左和右</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>How it holds its bodies.</source>
        <translation>连接物体的方式。</translation>
    </message>
    <message>
        <source>Body A</source>
        <translation>物体 A</translation>
    </message>
    <message>
        <source>The first body; none is the world.</source>
        <translation>第一个物体；留空表示世界。</translation>
    </message>
    <message>
        <source>Body B</source>
        <translation>物体 B</translation>
    </message>
    <message>
        <source>The second body; none is the world.</source>
        <translation>第二个物体；留空表示世界。</translation>
    </message>
    <message>
        <source>First joint</source>
        <translation>第一关节</translation>
    </message>
    <message>
        <source>A revolute or prismatic joint that the gear couples.</source>
        <translation>由齿轮耦合的旋转或平移关节。</translation>
    </message>
    <message>
        <source>Second joint</source>
        <translation>第二关节</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Anchor A X</source>
        <translation>锚点 A X</translation>
    </message>
    <message>
        <source>In the frame of body A.</source>
        <translation>在物体 A 的坐标系中。</translation>
    </message>
    <message>
        <source>Anchor A Y</source>
        <translation>锚点 A Y</translation>
    </message>
    <message>
        <source>Anchor B X</source>
        <translation>锚点 B X</translation>
    </message>
    <message>
        <source>In the frame of body B.</source>
        <translation>在物体 B 的坐标系中。</translation>
    </message>
    <message>
        <source>Anchor B Y</source>
        <translation>锚点 B Y</translation>
    </message>
    <message>
        <source>Pulley A X</source>
        <translation>滑轮 A X</translation>
    </message>
    <message>
        <source>The wheel that body A hangs from, in the world.</source>
        <translation>悬挂物体 A 的滑轮，在世界坐标系中。</translation>
    </message>
    <message>
        <source>Pulley A Y</source>
        <translation>滑轮 A Y</translation>
    </message>
    <message>
        <source>Pulley B X</source>
        <translation>滑轮 B X</translation>
    </message>
    <message>
        <source>The wheel that body B hangs from, in the world.</source>
        <translation>悬挂物体 B 的滑轮，在世界坐标系中。</translation>
    </message>
    <message>
        <source>Pulley B Y</source>
        <translation>滑轮 B Y</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Unset, it is as placed. For a pulley: side A plus the ratio times side B.</source>
        <translation>未设置时取放置时的值。对于滑轮：A 侧加上传动比乘以 B 侧。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>The direction of sliding, in the frame of body A. Unset, it is 0, or 90 for a wheel.</source>
        <translation>滑动方向，在物体 A 的坐标系中。未设置时为 0，车轮为 90。</translation>
    </message>
    <message>
        <source>Reference angle</source>
        <translation>参考角度</translation>
    </message>
    <message>
        <source>B&apos;s angle minus A&apos;s at the joint&apos;s zero. Unset, it is as placed.</source>
        <translation>关节处于零位时 B 与 A 的角度差。未设置时取放置时的值。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>传动比</translation>
    </message>
    <message>
        <source>The first side&apos;s travel plus this times the second&apos;s stays constant.</source>
        <translation>第一侧的行程加上此值乘以第二侧的行程保持不变。</translation>
    </message>
    <message>
        <source>Collide connected</source>
        <translation>相互碰撞</translation>
    </message>
    <message>
        <source>The two bodies still collide with each other.</source>
        <translation>两个物体之间仍会碰撞。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限位</translation>
    </message>
    <message>
        <source>Limited</source>
        <translation>启用限位</translation>
    </message>
    <message>
        <source>Keeps the joint between two limits.</source>
        <translation>将关节保持在上下限之间。</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>In degrees for a revolute joint, otherwise in metres.</source>
        <translation>旋转关节以度为单位，其他以米为单位。</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Motor on</source>
        <translation>启用马达</translation>
    </message>
    <message>
        <source>Drives the joint.</source>
        <translation>驱动关节。</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>马达速度</translation>
    </message>
    <message>
        <source>Metres a second for a prismatic joint, otherwise degrees a second counter-clockwise.</source>
        <translation>平移关节为米每秒，其他为逆时针度每秒。</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>The motor runs only while this is held. With both, left runs it backwards.</source>
        <translation>仅在按住此键时马达才运转。选左和右时，左键使其反转。</translation>
    </message>
    <message>
        <source>Most force</source>
        <translation>最大力</translation>
    </message>
    <message>
        <source>The strongest push that it gives.</source>
        <translation>能提供的最大推力。</translation>
    </message>
    <message>
        <source>Most torque</source>
        <translation>最大扭矩</translation>
    </message>
    <message>
        <source>The strongest twist that it gives.</source>
        <translation>能提供的最大扭矩。</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>校正</translation>
    </message>
    <message>
        <source>The share of its error that a motor joint mends each tick.</source>
        <translation>马达关节每帧校正的误差比例。</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Of the spring; 0 is none. Unset, it is 0, or 4 for a wheel.</source>
        <translation>弹簧的频率；0 为无弹簧。未设置时为 0，车轮为 4。</translation>
    </message>
    <message>
        <source>Damping ratio</source>
        <translation>阻尼比</translation>
    </message>
    <message>
        <source>0 swings for ever; 1 settles without overshooting.</source>
        <translation>0 为永远振荡；1 为无过冲地稳定下来。</translation>
    </message>
    <message>
        <source>Breaking</source>
        <translation>断裂</translation>
    </message>
    <message>
        <source>Breaking force</source>
        <translation>断裂力</translation>
    </message>
    <message>
        <source>It breaks under a greater force. 0 is never.</source>
        <translation>受力超过此值即断裂。0 为永不断裂。</translation>
    </message>
    <message>
        <source>Breaking torque</source>
        <translation>断裂扭矩</translation>
    </message>
    <message>
        <source>It breaks under a greater torque. 0 is never.</source>
        <translation>扭矩超过此值即断裂。0 为永不断裂。</translation>
    </message>
    <message>
        <source>Static box</source>
        <translation>静态方块</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>移动平台</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>压力板</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Tile layer</source>
        <translation>图块层</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Prefab instance</source>
        <translation>预制体实例</translation>
    </message>
    <message>
        <source>Entity type</source>
        <translation>实体类型</translation>
    </message>
    <message>
        <source>Stored run</source>
        <translation>试玩记录</translation>
    </message>
    <message>
        <source>Revolute joint</source>
        <translation>旋转关节</translation>
    </message>
    <message>
        <source>Prismatic joint</source>
        <translation>平移关节</translation>
    </message>
    <message>
        <source>Distance joint</source>
        <translation>距离关节</translation>
    </message>
    <message>
        <source>Rope joint</source>
        <translation>绳索关节</translation>
    </message>
    <message>
        <source>Pulley joint</source>
        <translation>滑轮关节</translation>
    </message>
    <message>
        <source>Gear joint</source>
        <translation>齿轮关节</translation>
    </message>
    <message>
        <source>Weld joint</source>
        <translation>焊接关节</translation>
    </message>
    <message>
        <source>Wheel joint</source>
        <translation>车轮关节</translation>
    </message>
    <message>
        <source>Motor joint</source>
        <translation>马达关节</translation>
    </message>
    <message>
        <source>Friction joint</source>
        <translation>摩擦关节</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Travel X</source>
        <translation>行程 X</translation>
    </message>
    <message>
        <source>From the start to the far end, to the right.</source>
        <translation>从起点到远端，向右。</translation>
    </message>
    <message>
        <source>Travel Y</source>
        <translation>行程 Y</translation>
    </message>
    <message>
        <source>From the start to the far end, upwards.</source>
        <translation>从起点到远端，向上。</translation>
    </message>
    <message>
        <source>Points on the way to the far end, measured from the start.</source>
        <translation>通往远端途中的点，相对于起点。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast it moves along its path.</source>
        <translation>沿路径移动的速度。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>How long it rests before it leaves each end.</source>
        <translation>在每一端停留的时间。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>What it does at the far end.</source>
        <translation>到达远端后的行为。</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Whether it starts and stops gently.</source>
        <translation>是否平缓地起步和停止。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>The share of a whole cycle that has passed when the level starts.</source>
        <translation>关卡开始时已经过的周期比例。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>It stands still until a trigger starts it.</source>
        <translation>在被触发器启动之前保持静止。</translation>
    </message>
    <message>
        <source>Crop X</source>
        <translation>裁剪 X</translation>
    </message>
    <message>
        <source>Of the part of the image to use, from its left.</source>
        <translation>所用图像部分距左边的距离。</translation>
    </message>
    <message>
        <source>Crop Y</source>
        <translation>裁剪 Y</translation>
    </message>
    <message>
        <source>Of the part of the image to use, from its top.</source>
        <translation>所用图像部分距顶边的距离。</translation>
    </message>
    <message>
        <source>Crop width</source>
        <translation>裁剪宽度</translation>
    </message>
    <message>
        <source>0 uses the whole image.</source>
        <translation>0 表示使用整张图像。</translation>
    </message>
    <message>
        <source>Crop height</source>
        <translation>裁剪高度</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Multiplies the picture&apos;s colours.</source>
        <translation>与图片的颜色相乘。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>0 is invisible and 1 is solid.</source>
        <translation>0 为不可见，1 为不透明。</translation>
    </message>
    <message>
        <source>Blends between pixels. Turn it off for pixel art.</source>
        <translation>在像素之间插值。像素画请关闭。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>载体</translation>
    </message>
    <message>
        <source>The object that carries it.</source>
        <translation>承载它的对象。</translation>
    </message>
    <message>
        <source>Origin X</source>
        <translation>原点 X</translation>
    </message>
    <message>
        <source>The point that lies on its position: -0.5 is the left edge, 0.5 the right.</source>
        <translation>位于其位置上的点：-0.5 为左边缘，0.5 为右边缘。</translation>
    </message>
    <message>
        <source>Origin Y</source>
        <translation>原点 Y</translation>
    </message>
    <message>
        <source>The point that lies on its position: -0.5 is the bottom edge, 0.5 the top.</source>
        <translation>位于其位置上的点：-0.5 为下边缘，0.5 为上边缘。</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Mirrors left and right.</source>
        <translation>左右镜像。</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Mirrors top and bottom.</source>
        <translation>上下镜像。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Within its layer, lower is drawn first. Other objects stand at 0.</source>
        <translation>在图层内，数值小的先绘制。其他对象为 0。</translation>
    </message>
    <message>
        <source>Repeating</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Repeat width</source>
        <translation>重复宽度</translation>
    </message>
    <message>
        <source>Above 0, the picture repeats sideways, each copy this wide.</source>
        <translation>大于 0 时，图片以此宽度横向重复。</translation>
    </message>
    <message>
        <source>Repeat height</source>
        <translation>重复高度</translation>
    </message>
    <message>
        <source>Above 0, the picture repeats upwards, each copy this high.</source>
        <translation>大于 0 时，图片以此高度纵向重复。</translation>
    </message>
    <message>
        <source>Fill the body</source>
        <translation>填充物体</translation>
    </message>
    <message>
        <source>Repeats across the shapes of the body that carries it.</source>
        <translation>在承载它的物体的形状上重复铺满。</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Cuts the picture into a grid of frames.</source>
        <translation>将图片按网格切分为帧。</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Counted from 0, by rows from the top left.</source>
        <translation>从左上角逐行计数，从 0 开始。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>How many play. 0 is all that follow the first.</source>
        <translation>播放的帧数。0 为起始帧之后的全部。</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>0 is a still picture.</source>
        <translation>0 为静止图片。</translation>
    </message>
    <message>
        <source>Shown while</source>
        <translation>显示时机</translation>
    </message>
    <message>
        <source>On the player: the state in which it shows.</source>
        <translation>用于玩家：在哪种状态下显示。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>What gives pictures to its tile numbers.</source>
        <translation>为其图块编号提供图片。</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>单元格宽度</translation>
    </message>
    <message>
        <source>Of the grid.</source>
        <translation>网格单元格的尺寸。</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>单元格高度</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>The scale of the tiles&apos; pictures.</source>
        <translation>图块图片的比例。</translation>
    </message>
    <message>
        <source>First tile</source>
        <translation>首个图块</translation>
    </message>
    <message>
        <source>The number of its first tile.</source>
        <translation>其第一个图块的编号。</translation>
    </message>
    <message>
        <source>A sheet of tiles; none if each tile has its own.</source>
        <translation>图块表；若每个图块各有图像则留空。</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>图块宽度</translation>
    </message>
    <message>
        <source>On the sheet.</source>
        <translation>在图块表上。</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>图块高度</translation>
    </message>
    <message>
        <source>How many tiles stand side by side on the sheet.</source>
        <translation>图块表上横向排列的图块数。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Round the sheet.</source>
        <translation>图块表四周的留白。</translation>
    </message>
    <message>
        <source>Between tiles on the sheet.</source>
        <translation>图块表上图块之间的距离。</translation>
    </message>
    <message>
        <source>Of each picture from its cell&apos;s bottom left.</source>
        <translation>每张图片相对其单元格左下角的偏移。</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Counted from 0 in its tileset.</source>
        <translation>在图块集中从 0 开始计数。</translation>
    </message>
    <message>
        <source>The tile&apos;s picture.</source>
        <translation>图块的图片。</translation>
    </message>
    <message>
        <source>Row of tiles</source>
        <translation>图块行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Of its first cell.</source>
        <translation>其第一个单元格所在的列。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Counted downwards from the layer&apos;s position.</source>
        <translation>从图层位置向下计数。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Unique in the level. Other objects name it by this, so it never changes.</source>
        <translation>在关卡中唯一。其他对象通过它引用，因此永不改变。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>The layer, group or instance that holds it.</source>
        <translation>包含它的图层、组或实例。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Of its centre, to the right.</source>
        <translation>中心的位置，向右为正。</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Of its centre, upwards.</source>
        <translation>中心的位置，向上为正。</translation>
    </message>
    <message>
        <source>Counter-clockwise.</source>
        <translation>逆时针。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>覆盖项</translation>
    </message>
    <message>
        <source>On a member of an instance: what no longer follows the prefab.</source>
        <translation>用于实例成员：不再跟随预制体的内容。</translation>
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
        <translation>矩形</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The full width.</source>
        <translation>总宽度。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The full height.</source>
        <translation>总高度。</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a number: write a decimal point, and no commas</source>
        <translation>%1=&quot;%2&quot; 不是数字：请使用小数点，不要用逗号</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a finite number</source>
        <translation>%1=&quot;%2&quot; 不是有限数</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a whole number from %3 to %4</source>
        <translation>%1=&quot;%2&quot; 不是 %3 到 %4 之间的整数</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is neither true nor false</source>
        <translation>%1=&quot;%2&quot; 既不是 true 也不是 false</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a colour such as #ff8800</source>
        <translation>%1=&quot;%2&quot; 不是形如 #ff8800 的颜色</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a list of points such as &quot;0,0 1.5,2&quot;</source>
        <translation>%1=&quot;%2&quot; 不是形如 &quot;0,0 1.5,2&quot; 的点列表</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not a list of cells such as &quot;3 0*4 7h&quot;</source>
        <translation>%1=&quot;%2&quot; 不是形如 &quot;3 0*4 7h&quot; 的单元格列表</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not one of: %3</source>
        <translation>%1=&quot;%2&quot; 不是以下之一：%3</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>What it holds is not drawn, but is still simulated.</source>
        <translation>其内容不会绘制，但仍参与模拟。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>What it holds cannot be picked on the canvas.</source>
        <translation>其内容无法在画布上选取。</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Gives it an icon, a colour and fields.</source>
        <translation>为其提供图标、颜色和字段。</translation>
    </message>
    <message>
        <source>Your name for this collision category.</source>
        <translation>你为此碰撞类别取的名称。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>图钉</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>骷髅</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>白天</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>黄昏</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>视差 X</translation>
    </message>
    <message>
        <source>1 moves its pictures with the world; less looks farther away.</source>
        <translation>为 1 时图片随世界移动；越小显得越远。</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>视差 Y</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>预制体</translation>
    </message>
    <message>
        <source>The file that it follows.</source>
        <translation>它所跟随的文件。</translation>
    </message>
    <message>
        <source>Scale X</source>
        <translation>缩放 X</translation>
    </message>
    <message>
        <source>Of the prefab; below 0 for a flip.</source>
        <translation>预制体的缩放；小于 0 为翻转。</translation>
    </message>
    <message>
        <source>Scale Y</source>
        <translation>缩放 Y</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>The ids, inside the prefab, of the members that were deleted here.</source>
        <translation>在此处被删除的成员在预制体中的 ID。</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Shown on its markers and regions.</source>
        <translation>显示在其标记和范围上。</translation>
    </message>
    <message>
        <source>Of its markers and regions.</source>
        <translation>用于其标记和范围。</translation>
    </message>
    <message>
        <source>Shared through</source>
        <translation>共享文件</translation>
    </message>
    <message>
        <source>The file through which levels share this type.</source>
        <translation>各关卡通过此文件共享该类型。</translation>
    </message>
    <message>
        <source>What it says.</source>
        <translation>便签的内容。</translation>
    </message>
    <message>
        <source>Shown in play</source>
        <translation>游戏中显示</translation>
    </message>
    <message>
        <source>The player sees it too, as a sign.</source>
        <translation>玩家也能看到它，显示为告示牌。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>The level&apos;s title.</source>
        <translation>关卡的标题。</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>What lies behind the level.</source>
        <translation>关卡背后的景象。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour of a plain sky.</source>
        <translation>纯色天空的颜色。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Gravity X</source>
        <translation>重力 X</translation>
    </message>
    <message>
        <source>To the right.</source>
        <translation>向右为正。</translation>
    </message>
    <message>
        <source>Gravity Y</source>
        <translation>重力 Y</translation>
    </message>
    <message>
        <source>Upwards, so it is usually below 0.</source>
        <translation>向上为正，因此通常小于 0。</translation>
    </message>
    <message>
        <source>Velocity iterations</source>
        <translation>速度迭代</translation>
    </message>
    <message>
        <source>More makes stacks and chains firmer, and the physics slower.</source>
        <translation>次数越多，堆叠和链条越稳固，物理计算越慢。</translation>
    </message>
    <message>
        <source>Position iterations</source>
        <translation>位置迭代</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左边界</translation>
    </message>
    <message>
        <source>Stops the player and the camera.</source>
        <translation>阻挡玩家和相机。</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右边界</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上边界</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>下边界</translation>
    </message>
    <message>
        <source>Stops the camera. Falling below it is a death.</source>
        <translation>阻挡相机。掉到其下方即死亡。</translation>
    </message>
    <message>
        <source>View height</source>
        <translation>视野高度</translation>
    </message>
    <message>
        <source>How much of the level the game shows; the width follows the window.</source>
        <translation>游戏显示的关卡范围；宽度随窗口而定。</translation>
    </message>
    <message>
        <source>Dead zone width</source>
        <translation>死区宽度</translation>
    </message>
    <message>
        <source>The player moves this freely before the camera follows.</source>
        <translation>相机跟随之前玩家可自由移动的范围。</translation>
    </message>
    <message>
        <source>Dead zone height</source>
        <translation>死区高度</translation>
    </message>
    <message>
        <source>Look-ahead</source>
        <translation>前瞻</translation>
    </message>
    <message>
        <source>How far the camera leads the player.</source>
        <translation>相机领先玩家的距离。</translation>
    </message>
    <message>
        <source>Collision categories</source>
        <translation>碰撞类别</translation>
    </message>
    <message>
        <source>Custom property</source>
        <translation>自定义属性</translation>
    </message>
    <message>
        <source>What your game calls it.</source>
        <translation>它在你的游戏中的名称。</translation>
    </message>
    <message>
        <source>What kind of value it holds.</source>
        <translation>所存值的类型。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Spelled as attributes are.</source>
        <translation>写法与 XML 属性相同。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>可选项</translation>
    </message>
    <message>
        <source>The options of a choice, parted by a vertical bar.</source>
        <translation>各个选项，以竖线分隔。</translation>
    </message>
    <message>
        <source>Delete the shape</source>
        <translation>删除该形状</translation>
    </message>
    <message>
        <source>an outline of &quot;%1&quot; has %2 points; the limit is %3</source>
        <translation>“%1”的某个轮廓有 %2 个点；上限为 %3</translation>
    </message>
    <message>
        <source>the outline of &quot;%1&quot; crosses itself at %2, %3</source>
        <translation>“%1”的轮廓在 %2, %3 处自相交</translation>
    </message>
    <message>
        <source>a polygon of &quot;%1&quot; has no area: it needs three points, 6 mm apart and not in a line</source>
        <translation>“%1”的某个多边形没有面积：需要三个相距 6 mm 且不共线的点</translation>
    </message>
    <message>
        <source>a chain of &quot;%1&quot; needs two points 6 mm apart, or three if it is closed</source>
        <translation>“%1”的某条链需要两个相距 6 mm 的点，闭合时需要三个</translation>
    </message>
    <message>
        <source>a shape of &quot;%1&quot; is too thin for how far it reaches from the body&apos;s origin</source>
        <translation>“%1”的某个形状相对于它到物体原点的距离而言太薄</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can turn, and is wider than the limit of 2 km for that</source>
        <translation>“%1”可以转动，但宽度超过了可转动物体 2 km 的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a path, but only a kinematic body follows one</source>
        <translation>“%1”有路径，但只有运动学物体才会沿路径移动</translation>
    </message>
    <message>
        <source>Remove the path</source>
        <translation>移除路径</translation>
    </message>
    <message>
        <source>a shape of &quot;%1&quot; is of a kind that does not use: %2</source>
        <translation>“%1”的某个形状的类型不使用：%2</translation>
    </message>
    <message>
        <source>Give it a mass of 1 kg</source>
        <translation>将质量设为 1 kg</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is dynamic but has no mass: give it a density and a shape that is no chain</source>
        <translation>“%1”是动态的但没有质量：请为其设置密度和非链的形状</translation>
    </message>
    <message>
        <source>&quot;%1&quot; weighs %2 kg; physics works from %3 to %4 kg</source>
        <translation>“%1”重 %2 kg；物理模拟适用于 %3 到 %4 kg</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies more than 2 km from the origin, where motion grows inexact</source>
        <translation>“%1”距原点超过 2 km，运动会变得不精确</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>将其删除</translation>
    </message>
    <message>
        <source>the gear &quot;%1&quot; needs two different joints</source>
        <translation>齿轮“%1”需要两个不同的关节</translation>
    </message>
    <message>
        <source>the two joints of the gear &quot;%1&quot; have the same body B</source>
        <translation>齿轮“%1”的两个关节有相同的物体 B</translation>
    </message>
    <message>
        <source>the gear &quot;%1&quot; uses &quot;%2&quot;, which is neither revolute nor prismatic</source>
        <translation>齿轮“%1”使用的“%2”既不是旋转关节也不是平移关节</translation>
    </message>
    <message>
        <source>the gear &quot;%1&quot; uses &quot;%2&quot;, whose body B is not dynamic</source>
        <translation>齿轮“%1”使用的“%2”的物体 B 不是动态的</translation>
    </message>
    <message>
        <source>the anchors of &quot;%1&quot; are %2 m apart, so its bodies will jump when the level starts</source>
        <translation>“%1”的锚点相距 %2 m，关卡开始时其物体会跳动</translation>
    </message>
    <message>
        <source>Move anchor A onto anchor B</source>
        <translation>将锚点 A 移到锚点 B</translation>
    </message>
    <message>
        <source>&quot;%1&quot; joins bodies whose masses differ %2 times; over 100, a joint stretches and shakes</source>
        <translation>“%1”连接的物体质量相差 %2 倍；超过 100 倍时关节会拉伸和抖动</translation>
    </message>
    <message>
        <source>Make the lighter body heavier</source>
        <translation>加重较轻的物体</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same body, or the world, at both ends</source>
        <translation>“%1”的两端是同一物体，或都是世界</translation>
    </message>
    <message>
        <source>the lower limit of &quot;%1&quot; is above its upper limit</source>
        <translation>“%1”的下限高于上限</translation>
    </message>
    <message>
        <source>Swap the limits</source>
        <translation>互换上下限</translation>
    </message>
    <message>
        <source>the pulley &quot;%1&quot; needs a ratio of at least 0.001</source>
        <translation>滑轮“%1”的传动比至少需为 0.001</translation>
    </message>
    <message>
        <source>Set the ratio to 1</source>
        <translation>将传动比设为 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does nothing, since neither of its bodies is dynamic</source>
        <translation>“%1”不起作用，因为两个物体都不是动态的</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>移除关联</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2=&quot;%3&quot;, but that object is a &lt;%4&gt;, which cannot stand there</source>
        <translation>“%1”有 %2=&quot;%3&quot;，但该对象是 &lt;%4&gt;，不能用于此处</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2=&quot;%3&quot;, but nothing has that id</source>
        <translation>“%1”有 %2=&quot;%3&quot;，但没有对象具有该 ID</translation>
    </message>
    <message>
        <source>Move it to the top level</source>
        <translation>将其移到顶层</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies inside itself</source>
        <translation>“%1”位于自身内部</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies deeper than the limit of %2 groups</source>
        <translation>“%1”的嵌套超过 %2 层组的上限</translation>
    </message>
    <message>
        <source>the id &quot;%2&quot; is used more than once</source>
        <translation>ID“%2”被多次使用</translation>
    </message>
    <message>
        <source>Give it a new id</source>
        <translation>为其分配新 ID</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a second player; a level has at most one</source>
        <translation>“%1”是第二个玩家；一个关卡最多只能有一个</translation>
    </message>
    <message>
        <source>the custom property &quot;%2&quot; of &quot;%1&quot; names &quot;%3&quot;, but nothing has that id</source>
        <translation>“%1”的自定义属性“%2”引用了“%3”，但没有对象具有该 ID</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts inside &quot;%2&quot;</source>
        <translation>“%1”开始时位于“%2”内部</translation>
    </message>
    <message>
        <source>Put it on top</source>
        <translation>将其放到上面</translation>
    </message>
    <message>
        <source>a wire of &quot;%1&quot; does nothing: action=&quot;%2&quot; does not suit its target, &quot;%3&quot;</source>
        <translation>“%1”的某条连线不起作用：action=&quot;%2&quot; 不适用于其目标“%3”</translation>
    </message>
    <message>
        <source>Remove the wire</source>
        <translation>移除连线</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs more pickups (%2) than the level has (%3)</source>
        <translation>“%1”需要的拾取物（%2）多于关卡中现有的（%3）</translation>
    </message>
    <message>
        <source>Ask for as many as there are</source>
        <translation>改为现有的数量</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more cells than the limit of %2</source>
        <translation>“%1”的单元格超过 %2 个的上限</translation>
    </message>
    <message>
        <source>the path of &quot;%1&quot; has %2 points; the limit is %3</source>
        <translation>“%1”的路径有 %2 个点；上限为 %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must collect &quot;%2&quot;, which is no pickup</source>
        <translation>“%1”必须收集“%2”，但它不是拾取物</translation>
    </message>
    <message>
        <source>the tap height of &quot;%1&quot; is above its jump height</source>
        <translation>“%1”的轻按高度大于跳跃高度</translation>
    </message>
    <message>
        <source>Make them equal</source>
        <translation>使两者相等</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2=&quot;%3&quot;, which must be from %4 to %5</source>
        <translation>“%1”有 %2=&quot;%3&quot;，但必须在 %4 到 %5 之间</translation>
    </message>
    <message>
        <source>Use the nearest allowed value</source>
        <translation>使用最接近的允许值</translation>
    </message>
    <message>
        <source>Read the comma as a decimal point</source>
        <translation>将逗号视为小数点</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>使用默认值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the unknown attribute &quot;%2&quot;, which is kept but not used; the nearest known one is &quot;%3&quot;</source>
        <translation>“%1”有未知属性“%2”，已保留但不会使用；最接近的已知属性是“%3”</translation>
    </message>
    <message>
        <source>Remove the attribute</source>
        <translation>移除该属性</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot; stands outside any attribute; it is kept but not used</source>
        <translation>文本“%1”不在任何属性内；已保留但不会使用</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is kept but not used here: objects stand directly in &lt;level&gt;, and name their parent</source>
        <translation>&lt;%1&gt; 已保留但在此处不会使用：对象应直接位于 &lt;level&gt; 中，并指明其父级</translation>
    </message>
    <message>
        <source>the unknown element &lt;%1&gt; is kept but not used; the nearest known one is &lt;%2&gt;</source>
        <translation>未知元素 &lt;%1&gt; 已保留但不会使用；最接近的已知元素是 &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the custom property &quot;%2&quot; of &quot;%1&quot; has value=&quot;%3&quot;, which is not of its type, %4</source>
        <translation>“%1”的自定义属性“%2”有 value=&quot;%3&quot;，与其类型 %4 不符</translation>
    </message>
    <message>
        <source>the bounds of &quot;%1&quot; hold nothing: left must be below right, and bottom below top</source>
        <translation>“%1”的边界为空：left 必须小于 right，bottom 必须小于 top</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>A crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>The player or a crate</source>
        <translation>玩家或木箱</translation>
    </message>
    <message>
        <source>A platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>A shot</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>An impact</source>
        <translation>撞击</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>任何东西</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Switch the motor on</source>
        <translation>开启马达</translation>
    </message>
    <message>
        <source>Switch the motor off</source>
        <translation>关闭马达</translation>
    </message>
    <message>
        <source>Toggle the motor</source>
        <translation>切换马达</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>A win</source>
        <translation>通关</translation>
    </message>
    <message>
        <source>A death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Staying alive</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Pickups needed</source>
        <translation>所需拾取物</translation>
    </message>
    <message>
        <source>How many pickups open the goal.</source>
        <translation>开启终点所需的拾取物数量。</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>The level that follows a win.</source>
        <translation>通关后进入的关卡。</translation>
    </message>
    <message>
        <source>Tripped by</source>
        <translation>触发者</translation>
    </message>
    <message>
        <source>What sets it off.</source>
        <translation>什么会触发它。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many must be in it at once.</source>
        <translation>须同时位于其中的数量。</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>撞击速度</translation>
    </message>
    <message>
        <source>The least speed of a collision inside it.</source>
        <translation>其内部碰撞所需的最低速度。</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>It fires only the first time.</source>
        <translation>只在第一次触发。</translation>
    </message>
    <message>
        <source>Only while held</source>
        <translation>仅压住时</translation>
    </message>
    <message>
        <source>Wind X</source>
        <translation>风 X</translation>
    </message>
    <message>
        <source>Acceleration to the right, in the zone&apos;s frame.</source>
        <translation>向右的加速度，在区域坐标系中。</translation>
    </message>
    <message>
        <source>Wind Y</source>
        <translation>风 Y</translation>
    </message>
    <message>
        <source>Acceleration upwards, in the zone&apos;s frame.</source>
        <translation>向上的加速度，在区域坐标系中。</translation>
    </message>
    <message>
        <source>The body that carries it.</source>
        <translation>承载它的物体。</translation>
    </message>
    <message>
        <source>Hitbox X</source>
        <translation>判定框 X</translation>
    </message>
    <message>
        <source>From the zone&apos;s centre to that of the part that acts.</source>
        <translation>从区域中心到起作用部分的中心。</translation>
    </message>
    <message>
        <source>Hitbox Y</source>
        <translation>判定框 Y</translation>
    </message>
    <message>
        <source>Hitbox width</source>
        <translation>判定框宽度</translation>
    </message>
    <message>
        <source>Unset, it is the zone&apos;s own.</source>
        <translation>未设置时与区域相同。</translation>
    </message>
    <message>
        <source>Hitbox height</source>
        <translation>判定框高度</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The object that it acts on.</source>
        <translation>它作用的对象。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>What it does to the target.</source>
        <translation>对目标执行的操作。</translation>
    </message>
    <message>
        <source>Input script</source>
        <translation>输入脚本</translation>
    </message>
    <message>
        <source>The buttons, tick by tick.</source>
        <translation>逐帧的按键。</translation>
    </message>
    <message>
        <source>Expects</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>The outcome that makes the run pass.</source>
        <translation>使记录通过的结果。</translation>
    </message>
    <message>
        <source>Must collect</source>
        <translation>必须收集</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>The most time that the outcome may take.</source>
        <translation>达成结果的最长时间。</translation>
    </message>
    <message>
        <source>Start X</source>
        <translation>起点 X</translation>
    </message>
    <message>
        <source>Unset, the run starts where the player stands.</source>
        <translation>未设置时，从玩家所在位置开始。</translation>
    </message>
    <message>
        <source>Start Y</source>
        <translation>起点 Y</translation>
    </message>
    <message>
        <source>Trail step</source>
        <translation>轨迹步长</translation>
    </message>
    <message>
        <source>Ticks between the points of the trail.</source>
        <translation>轨迹点之间的帧数。</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Where the player went when the run was kept, to find where it now goes wrong.</source>
        <translation>保存记录时玩家经过的位置，用于查找现在从何处出现偏差。</translation>
    </message>
    <message>
        <source>Mouse drag</source>
        <translation>鼠标拖动</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>How many ticks have passed before it starts.</source>
        <translation>开始之前经过的帧数。</translation>
    </message>
    <message>
        <source>Where the mouse is, tick by tick. It takes the body under the first point.</source>
        <translation>逐帧的鼠标位置。它会抓取第一个点下的物体。</translation>
    </message>
    <message>
        <source>Wins at %1 s.</source>
        <translation>在 %1 秒时通关。</translation>
    </message>
    <message>
        <source>Dies at %1 s and does not win.</source>
        <translation>在 %1 秒时死亡，未能通关。</translation>
    </message>
    <message>
        <source>Has not won after %1 s.</source>
        <translation>%1 秒后仍未通关。</translation>
    </message>
    <message>
        <source>Dies at %1 s, as expected.</source>
        <translation>在 %1 秒时死亡，符合预期。</translation>
    </message>
    <message>
        <source>Should die, but is alive after %1 s.</source>
        <translation>应当死亡，但 %1 秒后仍存活。</translation>
    </message>
    <message>
        <source>Should stay alive, but dies at %1 s.</source>
        <translation>应当存活，但在 %1 秒时死亡。</translation>
    </message>
    <message>
        <source>Is alive after %1 s.</source>
        <translation>%1 秒后仍存活。</translation>
    </message>
    <message>
        <source>Does not collect &quot;%1&quot;.</source>
        <translation>未收集“%1”。</translation>
    </message>
    <message>
        <source>Takes %1 s, but must take at most %2 s.</source>
        <translation>用时 %1 秒，但最多只能用 %2 秒。</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>关卡中没有玩家。</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>A drag must lie between tick 0 and tick %1.</source>
        <translation>拖动必须位于第 0 帧到第 %1 帧之间。</translation>
    </message>
    <message>
        <source>A route was found, and it wins when it is replayed from the start.</source>
        <translation>已找到路线，从头回放可以通关。</translation>
    </message>
    <message>
        <source>No route found: the search ran out of moves to try.</source>
        <translation>未找到路线：搜索已试完所有动作。</translation>
    </message>
    <message>
        <source>No route found: the search ran out of time.</source>
        <translation>未找到路线：搜索时间已用完。</translation>
    </message>
    <message>
        <source>No route found: the search ran out of memory.</source>
        <translation>未找到路线：搜索内存已用完。</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>No route found: the level has no player.</source>
        <translation>未找到路线：关卡中没有玩家。</translation>
    </message>
    <message>
        <source>No route found: the level has no goal.</source>
        <translation>未找到路线：关卡中没有终点。</translation>
    </message>
    <message>
        <source>The survey found no way to win at the goal &quot;%1&quot;.</source>
        <translation>勘测未找到在终点“%1”通关的方法。</translation>
    </message>
    <message>
        <source>The survey found no way to the pickup &quot;%1&quot;.</source>
        <translation>勘测未找到通往拾取物“%1”的路。</translation>
    </message>
    <message>
        <source>The survey found no way to the checkpoint &quot;%1&quot;.</source>
        <translation>勘测未找到通往检查点“%1”的路。</translation>
    </message>
    <message>
        <source>Level complete!</source>
        <translation>关卡完成！</translation>
    </message>
    <message>
        <source>Slowed down: the physics cannot keep up.</source>
        <translation>已减速：物理模拟跟不上。</translation>
    </message>
    <message>
        <source>OpenGL is not available, so the game is drawn without it and may be less smooth.</source>
        <translation>OpenGL 不可用，游戏将改用其他方式绘制，可能不够流畅。</translation>
    </message>
    <message>
        <source>The picture is %1 by %2 pixels. The limit is %3 a side, and 64 megapixels in all.</source>
        <translation>图片为 %1 × %2 像素。上限为每边 %3，总计 6400 万像素。</translation>
    </message>
    <message>
        <source>The crop or the grid leaves nothing of the picture.</source>
        <translation>裁剪或网格使图片不剩任何内容。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an image.</source>
        <translation>文件已损坏或不是图像。</translation>
    </message>
    <message>
        <source>The atlas has no region “%1”.</source>
        <translation>图集中没有区域“%1”。</translation>
    </message>
    <message>
        <source>The region “%1” lies outside its page.</source>
        <translation>区域“%1”超出了所在页面。</translation>
    </message>
    <message>
        <source>Run left</source>
        <translation>向左跑</translation>
    </message>
    <message>
        <source>Run right</source>
        <translation>向右跑</translation>
    </message>
    <message>
        <source>Climb up</source>
        <translation>向上爬</translation>
    </message>
    <message>
        <source>Climb down or drop</source>
        <translation>向下爬或落下</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>文件超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>the text is not valid %1; save the file as UTF-8</source>
        <translation>文本不是有效的 %1；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>the file has a NUL character, so it is damaged or is not text</source>
        <translation>文件含有 NUL 字符，已损坏或不是文本</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is never closed; the file may be cut short</source>
        <translation>&lt;%1&gt; 未闭合；文件可能被截断</translation>
    </message>
    <message>
        <source>the file has no root element</source>
        <translation>文件没有根元素</translation>
    </message>
    <message>
        <source>XML has no entity %1; write the character itself</source>
        <translation>XML 没有实体 %1；请直接写出该字符</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot; stands outside the root element</source>
        <translation>文本“%1”位于根元素之外</translation>
    </message>
    <message>
        <source>a DOCTYPE that defines entities or defaults cannot be read; write the values out</source>
        <translation>无法读取定义了实体或默认值的 DOCTYPE；请直接写出各值</translation>
    </message>
    <message>
        <source>the file has a merge conflict that is not resolved</source>
        <translation>文件中有未解决的合并冲突</translation>
    </message>
    <message>
        <source>the tag &lt;%1 does not end: a quote or the closing &gt; is missing</source>
        <translation>标签 &lt;%1 未结束：缺少引号或结尾的 &gt;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; stands after the end of the root element</source>
        <translation>&lt;%1&gt; 位于根元素结束之后</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>元素的嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>the file has more elements than the limit of %1</source>
        <translation>文件的元素超过 %1 个的上限</translation>
    </message>
    <message>
        <source>&lt;/%1&gt; closes nothing</source>
        <translation>&lt;/%1&gt; 没有对应的开始标签</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not closed before &lt;/%2&gt; on line %3</source>
        <translation>&lt;%1&gt; 在第 %3 行的 &lt;/%2&gt; 之前未闭合</translation>
    </message>
    <message>
        <source>the level has more objects than the limit of %1</source>
        <translation>关卡的对象超过 %1 个的上限</translation>
    </message>
    <message>
        <source>this is not well-formed XML</source>
        <translation>这不是格式正确的 XML</translation>
    </message>
    <message>
        <source>an attribute is given twice, or is not written as name=&quot;value&quot;</source>
        <translation>某个属性重复出现，或未写成 name=&quot;value&quot; 的形式</translation>
    </message>
    <message>
        <source>a &lt;?...?&gt; instruction can stand only outside the root element</source>
        <translation>&lt;?...?&gt; 指令只能位于根元素之外</translation>
    </message>
    <message>
        <source>the root element is &lt;%1&gt;, not &lt;level&gt;</source>
        <translation>根元素是 &lt;%1&gt;，而不是 &lt;level&gt;</translation>
    </message>
    <message>
        <source>version=&quot;%1&quot; is newer than this program reads, which is %2; update Jumpwright</source>
        <translation>version=&quot;%1&quot; 高于本程序可读取的版本 %2；请更新 Jumpwright</translation>
    </message>
    <message>
        <source>version=&quot;%1&quot; is no version of the format, which is at %2</source>
        <translation>version=&quot;%1&quot; 不是有效的格式版本，当前版本为 %2</translation>
    </message>
    <message>
        <source>Change the name or type</source>
        <translation>更改名称或类型</translation>
    </message>
    <message>
        <source>Add a custom property to the shape</source>
        <translation>为形状添加自定义属性</translation>
    </message>
    <message>
        <source>the file could not be opened again, being past the limit of %1 MB or of %2 elements</source>
        <translation>文件将无法再次打开，因为它超出了 %1 MB 或 %2 个元素的上限</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>Preview Para&amp;llax</source>
        <translation>预览视差(&amp;L)</translation>
    </message>
    <message>
        <source>Slide the layers&apos; pictures as the game does when the view moves.</source>
        <translation>视图移动时，像游戏中一样滑动各图层的图片。</translation>
    </message>
    <message>
        <source>The scene has more than %1 objects, fixtures and properties.</source>
        <translation>场景中的对象、夹具和属性超过 %1 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is null, and was taken as %2.</source>
        <translation>“%1”为 null，已按 %2 处理。</translation>
    </message>
    <message>
        <source>Tiles that overlap are drawn right and down, not in the map&apos;s order &quot;%1&quot;.</source>
        <translation>重叠的图块按向右、向下的顺序绘制，而不是地图的顺序“%1”。</translation>
    </message>
    <message>
        <source>The properties of a tile&apos;s several shapes are left out. Give them to the tile.</source>
        <translation>图块的多个形状各自的属性已被略去。请把它们设在图块上。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Smooth filtering</source>
        <translation>平滑过滤</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>Rewind or restart</source>
        <translation>倒带或重新开始</translation>
    </message>
    <message>
        <source>Take over or play on</source>
        <translation>接管或继续游戏</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>A folder outside the project that art may come from; may be given again.</source>
        <translation>允许从中获取美术资源的项目外文件夹；可多次指定。</translation>
    </message>
    <message>
        <source>--assets-from takes a folder, and &quot;%1&quot; is none</source>
        <translation>--assets-from 需要文件夹，而“%1”不是文件夹</translation>
    </message>
    <message>
        <source>To allow a folder, give --assets-from DIR.</source>
        <translation>要允许某个文件夹，请指定 --assets-from DIR。</translation>
    </message>
    <message>
        <source>%1 – Jumpwright</source>
        <translation>%1 – Jumpwright</translation>
    </message>
    <message>
        <source>Only a level can be repaired; convert this file first.</source>
        <translation>只能修复关卡；请先转换此文件。</translation>
    </message>
    <message>
        <source>the run &quot;%1&quot; was changed while it was being repaired</source>
        <translation>试玩记录“%1”在修复期间被更改</translation>
    </message>
    <message>
        <source>Finds new inputs for each run that fails, and saves them in its level.</source>
        <translation>为每条失败的试玩记录寻找新的输入，并保存到其关卡中。</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1, %2: yours is %3, theirs is %4</source>
        <translation>%1，%2：你的是 %3，对方的是 %4</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and those changes are not in your level.

Save yours under another name to keep both.</source>
        <translation>另一个程序更改了“%1”，而你的关卡中没有这些更改。

以其他名称保存即可同时保留两者。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Shared Types Changed</source>
        <translation>共享类型已更改</translation>
    </message>
    <message>
        <source>You and someone else have changed the same parts of shared types:

%1

Whose should stay? All other changes are kept either way.</source>
        <translation>你和其他人更改了共享类型的相同部分：

%1

保留谁的？无论如何，其他更改都会保留。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>Pasting into this level brings it all back.</source>
        <translation>粘贴到此关卡即可全部恢复。</translation>
    </message>
    <message>
        <source>Links left out, since this level lacks what they lead to: %1.</source>
        <translation>因此关卡缺少目标而略去的链接：%1。</translation>
    </message>
    <message>
        <source>What was added lies in a layer or group that is hidden or locked.</source>
        <translation>添加的内容位于隐藏或锁定的图层或组中。</translation>
    </message>
    <message>
        <source>The level names “%1”, which is gone.</source>
        <translation>关卡引用了已不存在的“%1”。</translation>
    </message>
    <message>
        <source>“%1” lost its link to “%2”.</source>
        <translation>“%1”失去了指向“%2”的链接。</translation>
    </message>
    <message>
        <source>“%1” lost its wire to “%2”.</source>
        <translation>“%1”失去了通往“%2”的连线。</translation>
    </message>
    <message>
        <source>“%1” no longer rides on “%2”.</source>
        <translation>“%1”不再附着在“%2”上。</translation>
    </message>
    <message>
        <source>“%1” lost its joint to “%2”.</source>
        <translation>“%1”失去了与“%2”的关节。</translation>
    </message>
    <message>
        <source>The run “%1” no longer has to collect “%2”.</source>
        <translation>试玩记录“%1”不再需要收集“%2”。</translation>
    </message>
    <message>
        <source>The overrides of “%1” went with it.</source>
        <translation>“%1”的覆盖项已随之删除。</translation>
    </message>
    <message>
        <source>“%1” lost an override, and follows its prefab there.</source>
        <translation>“%1”失去了一个覆盖项，该项将跟随其预制体。</translation>
    </message>
    <message>
        <source>Further links and overrides lost: %1.</source>
        <translation>另外丢失的链接和覆盖项：%1。</translation>
    </message>
    <message>
        <source>types can be shared only through a file that holds nothing else</source>
        <translation>只能通过不含其他内容的文件共享类型</translation>
    </message>
    <message>
        <source>it has another version of the type &quot;%1&quot;; saving asks which to keep</source>
        <translation>其中有类型“%1”的另一个版本；保存时会询问保留哪个</translation>
    </message>
    <message>
        <source>it does not hold the type &quot;%1&quot;; Share Types puts it there</source>
        <translation>其中没有类型“%1”；“共享类型”可将其写入</translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; cannot be written</source>
        <translation>无法写入文件夹“%1”</translation>
    </message>
    <message>
        <source>Comments and unknown XML</source>
        <translation>注释和未知的 XML</translation>
    </message>
    <message>
        <source>%1 (%2) is left out.</source>
        <translation>%1（%2）被略去。</translation>
    </message>
    <message>
        <source>%1: this is left out: %2.</source>
        <translation>%1：以下内容被略去：%2。</translation>
    </message>
    <message>
        <source>Of the level&apos;s settings, this is left out: %1.</source>
        <translation>关卡设置中的以下内容被略去：%1。</translation>
    </message>
    <message>
        <source>%1: the same goes for %2 more objects.</source>
        <translation>%1：另有 %2 个对象也是如此。</translation>
    </message>
    <message>
        <source>%1: its one-way side turns with it.</source>
        <translation>%1：其单向面会随之旋转。</translation>
    </message>
    <message>
        <source>%1: Godot mixes friction in its own way, so against some bodies it grips more or less.</source>
        <translation>%1：Godot 以自己的方式混合摩擦力，因此与某些刚体接触时摩擦会偏大或偏小。</translation>
    </message>
    <message>
        <source>%1: Godot mixes bounce in its own way, so against some bodies it bounces more or less.</source>
        <translation>%1：Godot 以自己的方式混合弹性，因此与某些刚体碰撞时反弹会偏大或偏小。</translation>
    </message>
    <message>
        <source>%1: it does not ride on its body.</source>
        <translation>%1：不会随其刚体移动。</translation>
    </message>
    <message>
        <source>%1: the map names &quot;%2&quot; as the level does, so it is found only if the map lies beside the level.</source>
        <translation>%1：地图引用“%2”的方式与关卡相同，因此只有地图位于关卡旁边时才能找到它。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies outside the project folder; copy it in, or allow its folder</source>
        <translation>“%1”位于项目文件夹之外；请将其复制进来，或允许其所在文件夹</translation>
    </message>
    <message>
        <source>this file is an input, and would be lost; choose another output</source>
        <translation>此文件是输入文件，将会丢失；请选择其他输出</translation>
    </message>
    <message>
        <source>Jumpwright did not write this file, or it has been changed since; move it away, or choose another output</source>
        <translation>此文件不是 Jumpwright 写入的，或之后已被更改；请将其移走，或选择其他输出</translation>
    </message>
    <message>
        <source>this file holds a level, which would be lost; choose another output</source>
        <translation>此文件包含关卡，将会丢失；请选择其他输出</translation>
    </message>
    <message>
        <source>It is in a locked layer or group.</source>
        <translation>它位于锁定的图层或组中。</translation>
    </message>
    <message>
        <source>Copy these pictures into the folder “art” beside the level?</source>
        <translation>要将这些图片复制到关卡旁的“art”文件夹吗？</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…以及另外 %1 个</translation>
    </message>
    <message>
        <source>They lie outside the project folder, so others will not have them, and an export takes them only if you allow it.</source>
        <translation>它们位于项目文件夹之外，其他人不会有这些文件，且只有经你允许，导出才会使用它们。</translation>
    </message>
    <message>
        <source>Copy Art In</source>
        <translation>复制美术资源</translation>
    </message>
    <message>
        <source>Drag bodies with the mouse</source>
        <translation>可用鼠标拖动物体</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>小键盘 %1</translation>
    </message>
    <message>
        <source>Players drag crates</source>
        <translation>玩家可拖动箱子</translation>
    </message>
    <message>
        <source>The mouse drags dynamic bodies in the game too, as it does in the editor.</source>
        <translation>在游戏中也可以像在编辑器中一样用鼠标拖动动态刚体。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is on the hazard &quot;%2&quot;, so the player respawns beside it</source>
        <translation>“%1”位于危险区“%2”上，因此玩家会在其旁边重生</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is kept but not used: it has a meaning only if &lt;level&gt; says version=&quot;%3&quot;</source>
        <translation>%1=&quot;%2&quot; 会被保留但不使用：仅当 &lt;level&gt; 标明 version=&quot;%3&quot; 时它才有意义</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 暂停</translation>
    </message>
    <message>
        <source>%1 restarts</source>
        <translation>%1 重新开始</translation>
    </message>
    <message>
        <source>Esc quits</source>
        <translation>Esc 退出</translation>
    </message>
    <message>
        <source>That was the last level. Jump to finish.</source>
        <translation>这是最后一关。按跳跃键结束。</translation>
    </message>
    <message>
        <source>Jump for the next level.</source>
        <translation>按跳跃键进入下一关。</translation>
    </message>
    <message>
        <source>At tick %1, &quot;%3&quot; is put in. It lasts %5 ticks instead of %4.</source>
        <translation>在第 %1 刻插入“%3”。时长由 %4 刻变为 %5 刻。</translation>
    </message>
    <message>
        <source>At tick %1, &quot;%2&quot; is left out. It lasts %5 ticks instead of %4.</source>
        <translation>在第 %1 刻去掉“%2”。时长由 %4 刻变为 %5 刻。</translation>
    </message>
    <message>
        <source>At tick %1, &quot;%2&quot; becomes &quot;%3&quot;. It lasts %5 ticks instead of %4.</source>
        <translation>在第 %1 刻，“%2”变为“%3”。时长由 %4 刻变为 %5 刻。</translation>
    </message>
    <message>
        <source>It must collect &quot;%1&quot;, which is no pickup.</source>
        <translation>它必须收集“%1”，但那不是拾取物。</translation>
    </message>
    <message>
        <source>It has no trail that says where it should go.</source>
        <translation>它没有指明去向的轨迹。</translation>
    </message>
    <message>
        <source>an element has more attributes than the limit of %1</source>
        <translation>某个元素的属性数超过了上限 %1</translation>
    </message>
    <message>
        <source>%1 is never closed; the file may be cut short</source>
        <translation>%1 没有闭合；文件可能被截断了</translation>
    </message>
    <message>
        <source>%1: the times of its frames are rounded to steps of %2 ms.</source>
        <translation>%1：其帧时长按 %2 毫秒的步长取整。</translation>
    </message>
    <message>
        <source>%1: it is too large to paint into images, and shows as plain bodies.</source>
        <translation>%1：太大，无法绘制成图像，将显示为普通刚体。</translation>
    </message>
    <message>
        <source>the painted ground falls into more pieces than an export&apos;s limit of %1</source>
        <translation>绘制的地面分成的块数超过了导出上限 %1</translation>
    </message>
    <message>
        <source>%1 has too much art for Tiled, which shows some cells without their edges.</source>
        <translation>%1 的美术资源对 Tiled 来说过多，部分单元格将不显示边缘。</translation>
    </message>
    <message>
        <source>The map has more than %1 objects, counting each picture on an object, and each piece of ground that needs a body.</source>
        <translation>地图的对象超过 %1 个（对象上的每张图片和每块需要刚体的地面都计算在内）。</translation>
    </message>
    <message>
        <source>Some of the collision of &quot;%1&quot; cannot be kept in a tileset. It is made of bodies, which stay when their tiles are erased.</source>
        <translation>“%1”的部分碰撞无法保存在图块集中。它们由刚体构成，擦除图块后仍会保留。</translation>
    </message>
    <message>
        <source>The ground of the layer &quot;%1&quot; falls into more than %2 pieces.</source>
        <translation>图层“%1”的地面分成了超过 %2 块。</translation>
    </message>
    <message>
        <source>The map&apos;s tilesets need more than %1 tile numbers.</source>
        <translation>地图的图块集需要超过 %1 个图块编号。</translation>
    </message>
    <message>
        <source>The map&apos;s layers have more than %1 different tiles.</source>
        <translation>地图的图层中不同的图块超过 %1 种。</translation>
    </message>
    <message>
        <source>The brush&apos;s tileset is not in this level.</source>
        <translation>画笔的图块集不在此关卡中。</translation>
    </message>
    <message>
        <source>Another tileset of this layer has these tiles&apos; numbers. Use a new layer.</source>
        <translation>此图层的另一个图块集占用了这些图块编号。请使用新图层。</translation>
    </message>
    <message>
        <source>A layer cannot have more than %1 cells.</source>
        <translation>一个图层的单元格不能超过 %1 个。</translation>
    </message>
    <message>
        <source>No cell can lie more than %1 m from the origin.</source>
        <translation>单元格距原点不能超过 %1 米。</translation>
    </message>
    <message>
        <source>A layer&apos;s ground cannot fall into more than %1 pieces.</source>
        <translation>一个图层的地面不能分成超过 %1 块。</translation>
    </message>
    <message>
        <source>A tile layer takes tiles. Choose some, or paint this material on a terrain.</source>
        <translation>图块层只接受图块。请选择图块，或在地形上绘制此材质。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>装饰</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Whole cell</source>
        <translation>整个单元格</translation>
    </message>
    <message>
        <source>No collision</source>
        <translation>无碰撞</translation>
    </message>
    <message>
        <source>Lower half</source>
        <translation>下半部分</translation>
    </message>
    <message>
        <source>Upper half</source>
        <translation>上半部分</translation>
    </message>
    <message>
        <source>Rising slope</source>
        <translation>上坡</translation>
    </message>
    <message>
        <source>Falling slope</source>
        <translation>下坡</translation>
    </message>
    <message>
        <source>Low half of a rising slope</source>
        <translation>上坡的低半段</translation>
    </message>
    <message>
        <source>High half of a rising slope</source>
        <translation>上坡的高半段</translation>
    </message>
    <message>
        <source>High half of a falling slope</source>
        <translation>下坡的高半段</translation>
    </message>
    <message>
        <source>Low half of a falling slope</source>
        <translation>下坡的低半段</translation>
    </message>
    <message>
        <source>Choose another image…</source>
        <translation>选择其他图像…</translation>
    </message>
    <message>
        <source>Choose the Sheet</source>
        <translation>选择图块表</translation>
    </message>
    <message>
        <source>the sheet &quot;%2&quot; of &quot;%1&quot; cannot be used. %3</source>
        <translation>“%1”的图块表“%2”无法使用。%3</translation>
    </message>
    <message>
        <source>Pick Frames</source>
        <translation>选取帧</translation>
    </message>
    <message>
        <source>Drag over:</source>
        <translation>拖动选择：</translation>
    </message>
    <message>
        <source>Frames in a row</source>
        <translation>连续的帧</translation>
    </message>
    <message>
        <source>From the first frame to the last, going on in the next row.</source>
        <translation>从第一帧到最后一帧，可延续到下一行。</translation>
    </message>
    <message>
        <source>A block of frames</source>
        <translation>一块帧区域</translation>
    </message>
    <message>
        <source>A column of frames, or any rectangle of them.</source>
        <translation>一列帧，或任意矩形范围的帧。</translation>
    </message>
    <message>
        <source>The area to cut</source>
        <translation>要切分的区域</translation>
    </message>
    <message>
        <source>The part of the sheet that the columns and rows divide.</source>
        <translation>图表中按行列划分的部分。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>How many frames lie side by side in the area.</source>
        <translation>区域中并排的帧数。</translation>
    </message>
    <message>
        <source>How many rows of frames the area has.</source>
        <translation>区域中帧的行数。</translation>
    </message>
    <message>
        <source>Area left</source>
        <translation>区域左边</translation>
    </message>
    <message>
        <source>In pixels from the sheet’s left side.</source>
        <translation>距图表左边的像素数。</translation>
    </message>
    <message>
        <source>Area top</source>
        <translation>区域顶边</translation>
    </message>
    <message>
        <source>In pixels from the sheet’s top.</source>
        <translation>距图表顶边的像素数。</translation>
    </message>
    <message>
        <source>Area width</source>
        <translation>区域宽度</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>以像素为单位。</translation>
    </message>
    <message>
        <source>Area height</source>
        <translation>区域高度</translation>
    </message>
    <message>
        <source>Frames: %1, of %2 × %3 pixels</source>
        <translation>帧数：%1，每帧 %2 × %3 像素</translation>
    </message>
    <message>
        <source>The sheet cannot be read.</source>
        <translation>无法读取图表。</translation>
    </message>
    <message>
        <source>Dress with Material</source>
        <translation>用材质装饰</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>The level’s materials that have art.</source>
        <translation>关卡中带有美术资源的材质。</translation>
    </message>
    <message>
        <source>It changes only the look, and takes the place of a body’s sprites.</source>
        <translation>只改变外观，并取代刚体的精灵。</translation>
    </message>
    <message>
        <source>No material has art yet. Drop a tile sheet on the canvas to make one.</source>
        <translation>还没有带美术资源的材质。将图块表拖到画布上即可创建。</translation>
    </message>
    <message>
        <source>Dress with Material…</source>
        <translation>用材质装饰…</translation>
    </message>
    <message>
        <source>Fills the selected bodies with a material’s tiles, with its edge along their tops.</source>
        <translation>用材质的图块填充所选刚体，并沿顶部加上其边缘。</translation>
    </message>
    <message>
        <source>Dress with material</source>
        <translation>用材质装饰</translation>
    </message>
    <message>
        <source>Pick the frames from the sheet</source>
        <translation>从图表中选取帧</translation>
    </message>
    <message>
        <source>47-tile blob, 12 × 4</source>
        <translation>47 图块 Blob，12 × 4</translation>
    </message>
    <message>
        <source>47-tile blob, 11 × 5</source>
        <translation>47 图块 Blob，11 × 5</translation>
    </message>
    <message>
        <source>47-tile blob, 8 × 6 in the order of the masks</source>
        <translation>47 图块 Blob，8 × 6，按掩码顺序</translation>
    </message>
    <message>
        <source>16 sides, 4 × 4</source>
        <translation>16 边，4 × 4</translation>
    </message>
    <message>
        <source>16 sides, 4 × 4 with the block first</source>
        <translation>16 边，4 × 4，整块在前</translation>
    </message>
    <message>
        <source>16 corners (dual grid), 4 × 4</source>
        <translation>16 角（双网格），4 × 4</translation>
    </message>
    <message>
        <source>16 corners (dual grid), 5 × 3</source>
        <translation>16 角（双网格），5 × 3</translation>
    </message>
    <message>
        <source>3 × 3</source>
        <translation>3 × 3</translation>
    </message>
    <message>
        <source>3 × 3 with inner corners beside it</source>
        <translation>3 × 3，内角在旁</translation>
    </message>
    <message>
        <source>RPG Maker A2, 2 × 3</source>
        <translation>RPG Maker A2，2 × 3</translation>
    </message>
    <message>
        <source>One tile</source>
        <translation>单个图块</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an Aseprite file.</source>
        <translation>文件已损坏，或不是 Aseprite 文件。</translation>
    </message>
    <message>
        <source>It has %1 frames of %2 by %3 pixels. The limit is 64 megapixels in all.</source>
        <translation>它有 %1 帧，每帧 %2 × %3 像素。总计上限为 6400 万像素。</translation>
    </message>
    <message>
        <source>Its layers are too large. The limit is 64 megapixels for one, and 256 for all layers of all frames.</source>
        <translation>其图层太大。单个图层上限为 6400 万像素，所有帧的所有图层合计上限为 2.56 亿像素。</translation>
    </message>
    <message>
        <source>Frame %1 of the Aseprite file is damaged or cut short.</source>
        <translation>Aseprite 文件的第 %1 帧已损坏或被截断。</translation>
    </message>
    <message>
        <source>The Aseprite file has no tag “%1”.</source>
        <translation>Aseprite 文件中没有标签“%1”。</translation>
    </message>
    <message>
        <source>Dressed with</source>
        <translation>装饰材质</translation>
    </message>
    <message>
        <source>The material whose art covers its shapes.</source>
        <translation>其美术资源覆盖该刚体各形状的材质。</translation>
    </message>
    <message>
        <source>The index of each tile that shows in turn, with * and its milliseconds.</source>
        <translation>依次显示的各图块的索引，后接 * 和毫秒数。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>What collides, from its picture&apos;s top left. None is its whole cell.</source>
        <translation>参与碰撞的部分，从图片左上角算起。留空则为整个单元格。</translation>
    </message>
    <message>
        <source>Numbers, each with a slope s, l or u in terrain, any of the flips d, h and v, and * with a count. 0 is empty.</source>
        <translation>编号，地形中可带坡度 s、l 或 u，可带翻转 d、h、v，以及 * 加数量。0 表示空。</translation>
    </message>
    <message>
        <source>An image, an Aseprite file or a libGDX atlas.</source>
        <translation>图像、Aseprite 文件或 libGDX 图集。</translation>
    </message>
    <message>
        <source>An Aseprite tag, or a name in the atlas. Regions that share a name are frames.</source>
        <translation>Aseprite 标签，或图集中的名称。同名区域即为各帧。</translation>
    </message>
    <message>
        <source>Its tiles collide as their tileset says, or else fill their cells.</source>
        <translation>其图块按图块集的设定碰撞，未设定的则填满单元格。</translation>
    </message>
    <message>
        <source>On what came with a prefab: its id inside the prefab.</source>
        <translation>对随预制体而来的对象：其在预制体中的 id。</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>What it does in play.</source>
        <translation>它在游戏中的作用。</translation>
    </message>
    <message>
        <source>On the cells</source>
        <translation>在单元格上</translation>
    </message>
    <message>
        <source>On their corners</source>
        <translation>在单元格的角上</translation>
    </message>
    <message>
        <source>Full cell</source>
        <translation>完整单元格</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜坡</translation>
    </message>
    <message>
        <source>Low half of a slope</source>
        <translation>斜坡的低半段</translation>
    </message>
    <message>
        <source>High half of a slope</source>
        <translation>斜坡的高半段</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>整体</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相邻格</translation>
    </message>
    <message>
        <source>Those that are of the material, a bit for each.</source>
        <translation>属于该材质的相邻格，每个占一位。</translation>
    </message>
    <message>
        <source>Of the cell that it is for.</source>
        <translation>规则所适用单元格的形状。</translation>
    </message>
    <message>
        <source>Mirrored slope</source>
        <translation>镜像斜坡</translation>
    </message>
    <message>
        <source>It is for a slope that is thick on the left.</source>
        <translation>适用于左侧较厚的斜坡。</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>天花板</translation>
    </message>
    <message>
        <source>It is for a slope that is upside down.</source>
        <translation>适用于倒置的斜坡。</translation>
    </message>
    <message>
        <source>Serves</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>The part of the cell that it is for.</source>
        <translation>规则适用的单元格部分。</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>取用</translation>
    </message>
    <message>
        <source>The part of the tile that shows there.</source>
        <translation>在该处显示的图块部分。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Among the rules for one case, more is chosen more often.</source>
        <translation>同一情形的多条规则中，权重越大越常被选中。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Of the default look. A clear one keeps its own.</source>
        <translation>默认外观的颜色。透明则保留其本色。</translation>
    </message>
    <message>
        <source>Its art. Without one it has the default look.</source>
        <translation>其美术资源。没有则使用默认外观。</translation>
    </message>
    <message>
        <source>Pictures lie</source>
        <translation>图片位置</translation>
    </message>
    <message>
        <source>A dual grid has them half a cell off.</source>
        <translation>双网格中图片偏移半个单元格。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Another number chooses other variants.</source>
        <translation>换一个数字会选出其他变体。</translation>
    </message>
    <message>
        <source>A cell is a place in this list, from 1.</source>
        <translation>单元格的值是此列表中的位置，从 1 开始。</translation>
    </message>
    <message>
        <source>What gives pictures to its pinned tiles.</source>
        <translation>为其固定图块提供图片的图块集。</translation>
    </message>
    <message>
        <source>Erase those cells</source>
        <translation>擦除这些单元格</translation>
    </message>
    <message>
        <source>row %2 of &quot;%1&quot; is &lt;pinned&gt;, which only a row of terrain can be</source>
        <translation>“%1”的第 %2 行是 &lt;pinned&gt;，而只有地形的行才能如此</translation>
    </message>
    <message>
        <source>row %2 of &quot;%1&quot; has the cell %3, which names no material: its list has %4</source>
        <translation>“%1”的第 %2 行有单元格 %3，它不对应任何材质：列表中只有 %4 个</translation>
    </message>
    <message>
        <source>row %2 of &quot;%1&quot; has a slope, which only a cell of terrain can be</source>
        <translation>“%1”的第 %2 行有斜坡，而只有地形的单元格才能是斜坡</translation>
    </message>
    <message>
        <source>the ground of &quot;%1&quot; falls into more pieces than the limit of %2</source>
        <translation>“%1”的地面分成的块数超过了上限 %2</translation>
    </message>
    <message>
        <source>the cells of &quot;%1&quot; are under %2 m, which is too small to collide with</source>
        <translation>“%1”的单元格小于 %2 米，太小而无法碰撞</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has cells further than %2 m from the origin</source>
        <translation>“%1”有单元格距原点超过 %2 米</translation>
    </message>
    <message>
        <source>the outline of tile %2 of &quot;%1&quot; has %3 points; the limit is %4</source>
        <translation>“%1”中图块 %2 的轮廓有 %3 个点；上限为 %4</translation>
    </message>
    <message>
        <source>the outline of tile %2 of &quot;%1&quot; crosses itself, or has under 3 points</source>
        <translation>“%1”中图块 %2 的轮廓自相交，或少于 3 个点</translation>
    </message>
    <message>
        <source>the sheet &quot;%4&quot; of &quot;%1&quot; has changed size: at %2 by %3 pixels, it does not fit the tiles in use</source>
        <translation>“%1”的图块表“%4”尺寸已改变：%2 × %3 像素与正在使用的图块不符</translation>
    </message>
    <message>
        <source>Scale the tiles to the sheet</source>
        <translation>按图块表缩放图块</translation>
    </message>
    <message>
        <source>Keep the tiles where they lie</source>
        <translation>保持图块位置不变</translation>
    </message>
    <message>
        <source>Prints each problem of the levels or projects.</source>
        <translation>输出关卡或项目的每个问题。</translation>
    </message>
    <message>
        <source>Imports, exports, or rewrites a level or a project canonically, by the extension of OUT.</source>
        <translation>按 OUT 的扩展名导入、导出或以规范形式重写关卡或项目。</translation>
    </message>
    <message>
        <source>A layer of an imported map that is ground; may be given again.</source>
        <translation>导入的地图中作为地面的图层；可多次指定。</translation>
    </message>
    <message>
        <source>What a class, name or layer of an imported map is, as in door=goal; may be given again.</source>
        <translation>导入的地图中某个类、名称或图层的角色，如 door=goal；可多次指定。</translation>
    </message>
    <message>
        <source>a project is played on its own</source>
        <translation>项目只能单独游玩</translation>
    </message>
    <message>
        <source>Plays a project, levels in order, or the campaign, without the editor.</source>
        <translation>不打开编辑器，游玩项目、依次游玩各关卡或游玩战役。</translation>
    </message>
    <message>
        <source>Draws the whole level, or the world map of a project.</source>
        <translation>绘制整个关卡，或项目的世界地图。</translation>
    </message>
    <message>
        <source>Plays a level or a project without a window, and prints its last state as JSON.</source>
        <translation>不打开窗口运行关卡或项目，并以 JSON 输出其最终状态。</translation>
    </message>
    <message>
        <source>The search met its limits, so it may have missed levels and dead ends.</source>
        <translation>搜索已达上限，可能遗漏了关卡和死路。</translation>
    </message>
    <message>
        <source>%1: --without names &quot;%2&quot;, but no object has that id.</source>
        <translation>%1：--without 指定了“%2”，但没有对象使用该 ID。</translation>
    </message>
    <message>
        <source>It can be skipped by a route with a death on the way.</source>
        <translation>可通过途中死亡的路线跳过它。</translation>
    </message>
    <message>
        <source>--without and --survey cannot be used together.</source>
        <translation>--without 和 --survey 不能同时使用。</translation>
    </message>
    <message>
        <source>Searches for a win that never touches this object.</source>
        <translation>搜索不触碰此对象的通关路线。</translation>
    </message>
    <message>
        <source>It is a run of the whole game; play it again, and keep the new run.</source>
        <translation>这是整个游戏的记录；请重新试玩并保留新记录。</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>通往起点</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>通往 %1</translation>
    </message>
    <message>
        <source>Edit sign</source>
        <translation>编辑告示牌</translation>
    </message>
    <message>
        <source>Place a coin, which can also send a wire.</source>
        <translation>放置金币，它也可以触发连线。</translation>
    </message>
    <message>
        <source>Ability Pickup</source>
        <translation>能力拾取物</translation>
    </message>
    <message>
        <source>Place a pickup that gives the dash or another ability.</source>
        <translation>放置可赋予冲刺或其他能力的拾取物。</translation>
    </message>
    <message>
        <source>Doors and Keys</source>
        <translation>门与钥匙</translation>
    </message>
    <message>
        <source>Place a door to another level, or to another door.</source>
        <translation>放置通往另一关卡或另一扇门的门。</translation>
    </message>
    <message>
        <source>Place a key that opens the locked gates of its colour.</source>
        <translation>放置可打开同色上锁闸门的钥匙。</translation>
    </message>
    <message>
        <source>Locked Gate</source>
        <translation>上锁闸门</translation>
    </message>
    <message>
        <source>Draw a gate that opens for a key.</source>
        <translation>绘制用钥匙打开的闸门。</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>告示牌</translation>
    </message>
    <message>
        <source>Place a sign for the player to read.</source>
        <translation>放置供玩家阅读的告示牌。</translation>
    </message>
    <message>
        <source>Camera Zone</source>
        <translation>相机区域</translation>
    </message>
    <message>
        <source>Draw a room in which the camera stays, locks or zooms.</source>
        <translation>绘制让相机停留、锁定或缩放的房间。</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>步行怪</translation>
    </message>
    <message>
        <source>Place an enemy that walks, falls and turns at walls.</source>
        <translation>放置会行走、下落并遇墙转身的敌人。</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>炮塔</translation>
    </message>
    <message>
        <source>Place a turret that fires along a line.</source>
        <translation>放置沿直线开火的炮塔。</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>Place a lever that the player pulls.</source>
        <translation>放置由玩家拉动的拉杆。</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>扬声器</translation>
    </message>
    <message>
        <source>Place a sound for wires to play.</source>
        <translation>放置由连线播放的声音。</translation>
    </message>
    <message>
        <source>Connect a trigger, plate, lever or logic gate to its target.</source>
        <translation>将触发器、压力板、拉杆或逻辑门连接到其目标。</translation>
    </message>
    <message>
        <source>Logic Gates</source>
        <translation>逻辑门</translation>
    </message>
    <message>
        <source>Through a &amp;Gate</source>
        <translation>经过逻辑门(&amp;G)</translation>
    </message>
    <message>
        <source>Insert gate</source>
        <translation>插入逻辑门</translation>
    </message>
    <message>
        <source>&amp;Also</source>
        <translation>同时(&amp;A)</translation>
    </message>
    <message>
        <source>Act &amp;Instead On</source>
        <translation>改为作用于(&amp;I)</translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation>删除连线</translation>
    </message>
    <message>
        <source>Delete wire</source>
        <translation>删除连线</translation>
    </message>
    <message>
        <source>this file would have to be changed, but is another program&apos;s</source>
        <translation>需要修改此文件，但它属于另一个程序</translation>
    </message>
    <message>
        <source>another program has just changed it; look at it, and try again</source>
        <translation>另一个程序刚刚修改了它；请查看后重试</translation>
    </message>
    <message>
        <source>this is missing, or is a link, and so cannot be moved</source>
        <translation>此文件不存在或是链接，因此无法移动</translation>
    </message>
    <message>
        <source>there is a file of that name already</source>
        <translation>已存在同名文件</translation>
    </message>
    <message>
        <source>this lies outside the project folder</source>
        <translation>它位于项目文件夹之外</translation>
    </message>
    <message>
        <source>the name must keep its ending</source>
        <translation>名称必须保留其扩展名</translation>
    </message>
    <message>
        <source>the file cannot be moved there</source>
        <translation>无法将文件移到该处</translation>
    </message>
    <message>
        <source>this lies outside the project folder; save it there first</source>
        <translation>它位于项目文件夹之外；请先将其保存到该文件夹</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>移除关卡</translation>
    </message>
    <message>
        <source>Share with the Project</source>
        <translation>与项目共享</translation>
    </message>
    <message>
        <source>Use the Project&apos;s</source>
        <translation>使用项目的</translation>
    </message>
    <message>
        <source>Connect Doors</source>
        <translation>连接门</translation>
    </message>
    <message>
        <source>%1: its tiles lie too far from its corner for a tile map, and are left out.</source>
        <translation>%1：其图块离原点太远，图块地图无法容纳，已略去。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of two numbers.</source>
        <translation>“%1”必须是包含两个数字的列表。</translation>
    </message>
    <message>
        <source>The LDtk project has no levels.</source>
        <translation>LDtk 项目中没有关卡。</translation>
    </message>
    <message>
        <source>This is not an LDtk project: it has no &quot;defs&quot;.</source>
        <translation>这不是 LDtk 项目：其中没有“defs”。</translation>
    </message>
    <message>
        <source>The project is in version %1 of LDtk&apos;s format. Jumpwright reads version 1.</source>
        <translation>该项目使用 LDtk 格式的版本 %1。Jumpwright 读取版本 1。</translation>
    </message>
    <message>
        <source>The project has more than %1 tilesets.</source>
        <translation>项目的图块集超过 %1 个。</translation>
    </message>
    <message>
        <source>The project needs the level &quot;%1&quot;, which is not there.</source>
        <translation>项目需要关卡“%1”，但它不存在。</translation>
    </message>
    <message>
        <source>The project is too large once its definitions are filled in.</source>
        <translation>展开定义后项目过大。</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 项目</translation>
    </message>
    <message>
        <source>The tiles of the layer &quot;%1&quot; are left out: their tileset has no image file.</source>
        <translation>图层“%1”的图块已略去：其图块集没有图像文件。</translation>
    </message>
    <message>
        <source>A tile lies farther out than a level can reach.</source>
        <translation>有图块超出了关卡可达的范围。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has a cell that is no value.</source>
        <translation>图层“%1”中有单元格不是有效值。</translation>
    </message>
    <message>
        <source>this is a tileset of Tiled&apos;s; open a map that uses it</source>
        <translation>这是 Tiled 的图块集；请打开使用它的地图</translation>
    </message>
    <message>
        <source>this is a template of Tiled&apos;s; open a map that uses it</source>
        <translation>这是 Tiled 的模板；请打开使用它的地图</translation>
    </message>
    <message>
        <source>this holds Tiled&apos;s settings for a project; open one of its maps or worlds</source>
        <translation>这是 Tiled 的项目设置；请打开其中的地图或世界</translation>
    </message>
    <message>
        <source>this is one level of an LDtk project; open the project&apos;s .ldtk file</source>
        <translation>这是 LDtk 项目中的一个关卡；请打开项目的 .ldtk 文件</translation>
    </message>
    <message>
        <source>this is a project, where one level is needed</source>
        <translation>这是项目，而此处需要单个关卡</translation>
    </message>
    <message>
        <source>the sound &quot;%1&quot; is missing; put it back, or choose another</source>
        <translation>缺少声音“%1”；请将其放回，或另选一个</translation>
    </message>
    <message>
        <source>the sound &quot;%1&quot; cannot be played: %2; save it anew as WAV or Ogg Vorbis, or choose another</source>
        <translation>无法播放声音“%1”：%2；请重新保存为 WAV 或 Ogg Vorbis，或另选一个</translation>
    </message>
    <message>
        <source>The level&apos;s ground is too large to paint in its built-in look, and is drawn plainly.</source>
        <translation>关卡的地面过大，无法以内置外观绘制，已改用简单样式。</translation>
    </message>
    <message>
        <source>%1: it is drawn plainly, as the level has too much to paint in its built-in look.</source>
        <translation>%1：关卡中需以内置外观绘制的内容过多，已改用简单样式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no level, picture or sound that can be read, and is not copied</source>
        <translation>“%1”不是可读取的关卡、图片或声音，未复制</translation>
    </message>
    <message>
        <source>Jumpwright project</source>
        <translation>Jumpwright 项目</translation>
    </message>
    <message>
        <source>Only a picture</source>
        <translation>仅作图片</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>One-way ledge</source>
        <translation>单向台面</translation>
    </message>
    <message>
        <source>Locked gate</source>
        <translation>上锁闸门</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not WORD=ROLE with one of the roles %2.</source>
        <translation>“%1”不是 WORD=ROLE 的形式，或角色不是 %2 之一。</translation>
    </message>
    <message>
        <source>The map has no player, so one is put on safe ground.</source>
        <translation>地图中没有玩家，已在安全的地面上放置一个。</translation>
    </message>
    <message>
        <source>The map has no player, and no safe ground for one. One is put in its middle.</source>
        <translation>地图中没有玩家，也没有安全的地面。已在地图中央放置一个。</translation>
    </message>
    <message>
        <source>No class, name or layer here is called &quot;%1&quot;.</source>
        <translation>这里没有叫“%1”的类、名称或图层。</translation>
    </message>
    <message>
        <source>Classes are nested more than %1 deep.</source>
        <translation>类的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; has more than %2 members.</source>
        <translation>类“%1”的成员超过 %2 个。</translation>
    </message>
    <message>
        <source>The map is in version %1 of Tiled&apos;s format. Jumpwright reads version 1.</source>
        <translation>该地图使用 Tiled 格式的版本 %1。Jumpwright 读取版本 1。</translation>
    </message>
    <message>
        <source>Tiled world</source>
        <translation>Tiled 世界</translation>
    </message>
    <message>
        <source>The world has more than %1 maps.</source>
        <translation>世界中的地图超过 %1 张。</translation>
    </message>
    <message>
        <source>The world&apos;s maps are larger than %1 MB in all.</source>
        <translation>世界中的地图总计超过 %1 MB。</translation>
    </message>
    <message>
        <source>The world&apos;s maps have more than %1 cells in all.</source>
        <translation>世界中的地图总计超过 %1 个单元格。</translation>
    </message>
    <message>
        <source>This is not a Tiled world: it has neither maps nor patterns.</source>
        <translation>这不是 Tiled 世界：其中既没有地图也没有匹配模式。</translation>
    </message>
    <message>
        <source>The world has more than %1 patterns.</source>
        <translation>世界中的匹配模式超过 %1 个。</translation>
    </message>
    <message>
        <source>The world has no maps.</source>
        <translation>世界中没有地图。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression with two captures.</source>
        <translation>“%1”不是带两个捕获组的正则表达式。</translation>
    </message>
    <message>
        <source>The world needs the map &quot;%1&quot;, which is not there.</source>
        <translation>世界需要地图“%1”，但它不存在。</translation>
    </message>
    <message>
        <source>This game needs WebGL 2, which this browser lacks or has switched off.</source>
        <translation>此游戏需要 WebGL 2，但此浏览器不支持或已将其关闭。</translation>
    </message>
    <message>
        <source>This game needs WebAssembly, which this browser lacks or has switched off.</source>
        <translation>此游戏需要 WebAssembly，但此浏览器不支持或已将其关闭。</translation>
    </message>
    <message>
        <source>This game needs a newer browser.</source>
        <translation>此游戏需要更新的浏览器。</translation>
    </message>
    <message>
        <source>The game’s files are damaged or incomplete. Reload the page, or download the game again and unpack all of it.</source>
        <translation>游戏文件已损坏或不完整。请刷新页面，或重新下载游戏并完整解压。</translation>
    </message>
    <message>
        <source>The browser has taken the picture away. The game is paused until it is back.</source>
        <translation>浏览器中断了画面。游戏将暂停，直到画面恢复。</translation>
    </message>
    <message>
        <source>The game has stopped. Reload the page to go on.</source>
        <translation>游戏已停止。请刷新页面以继续。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>the game has %1 MB of levels, pictures and sounds, and a web game may have %2 MB</source>
        <translation>游戏的关卡、图片和声音共 %1 MB，而网页游戏最多 %2 MB</translation>
    </message>
    <message>
        <source>this Jumpwright was built without its web player, so it cannot publish; install its package, or build it with the WebAssembly toolchain</source>
        <translation>此 Jumpwright 构建时未包含网页播放器，因此无法发布；请安装其软件包，或使用 WebAssembly 工具链构建</translation>
    </message>
    <message>
        <source>Web game</source>
        <translation>网页游戏</translation>
    </message>
    <message>
        <source>there is not enough memory for the archive</source>
        <translation>内存不足，无法生成压缩包</translation>
    </message>
    <message>
        <source>Sound, %L1 s</source>
        <translation>声音，%L1 秒</translation>
    </message>
    <message>
        <source>Levels (*.jwl)</source>
        <translation>关卡 (*.jwl)</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>本关卡</translation>
    </message>
    <message>
        <source>The player&apos;s start</source>
        <translation>玩家起点</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>沿用</translation>
    </message>
    <message>
        <source>Its feel is the project&apos;s, but for the settings in bold.</source>
        <translation>除粗体的设置外，其手感沿用项目的。</translation>
    </message>
    <message>
        <source>It is the project&apos;s. A change here makes it this level&apos;s own.</source>
        <translation>它来自项目。在此修改后将成为本关卡自有的。</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Add it to the project</source>
        <translation>将其添加到项目</translation>
    </message>
    <message>
        <source>What the project shares stays in every level that has none of its own.</source>
        <translation>项目共享的内容会保留在每个没有自有版本的关卡中。</translation>
    </message>
    <message>
        <source>Gives every level this player&apos;s feel and skin, or this material, type, sound or look.</source>
        <translation>将此玩家的手感和皮肤，或此材质、类型、声音或外观提供给每个关卡。</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>未作任何更改：%1</translation>
    </message>
    <message>
        <source>Gives up this level&apos;s own for what the project shares.</source>
        <translation>放弃本关卡自有的，改用项目共享的。</translation>
    </message>
    <message>
        <source>“%1” cannot be played: %2.</source>
        <translation>无法播放“%1”：%2。</translation>
    </message>
    <message>
        <source>Choose another sound…</source>
        <translation>选择其他声音…</translation>
    </message>
    <message>
        <source>%1, line %3: %2</source>
        <translation>%1，第 %3 行：%2</translation>
    </message>
    <message>
        <source>The project cannot be saved: %1</source>
        <translation>无法保存项目：%1</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1钥匙</translation>
    </message>
    <message>
        <source>Choose what it acts on. Esc cancels.</source>
        <translation>选择其作用对象。Esc 取消。</translation>
    </message>
    <message>
        <source>And</source>
        <translation>与</translation>
    </message>
    <message>
        <source>On while all of its signals are.</source>
        <translation>所有信号都开启时开启。</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>On while any of its signals is.</source>
        <translation>任一信号开启时开启。</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>非</translation>
    </message>
    <message>
        <source>On while none of its signals is.</source>
        <translation>没有信号开启时开启。</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>切换器</translation>
    </message>
    <message>
        <source>Each signal turns it on or off.</source>
        <translation>每个信号都会将其开启或关闭。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Goes on after a number of signals.</source>
        <translation>收到一定数量的信号后开启。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延时器</translation>
    </message>
    <message>
        <source>Goes on some time after its signal.</source>
        <translation>收到信号一段时间后开启。</translation>
    </message>
    <message>
        <source>For a While</source>
        <translation>持续片刻</translation>
    </message>
    <message>
        <source>A delay that goes on at once, and off after some time.</source>
        <translation>立即开启、一段时间后关闭的延时器。</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>定时器</translation>
    </message>
    <message>
        <source>Goes on and off, again and again.</source>
        <translation>反复开启和关闭。</translation>
    </message>
    <message>
        <source>Click to place a walker, or drag the way that it sets off.</source>
        <translation>单击放置步行怪，或朝其出发方向拖动。</translation>
    </message>
    <message>
        <source>Drag from the turret to the end of its line of fire, or click.</source>
        <translation>从炮塔拖到其射线终点，或单击。</translation>
    </message>
    <message>
        <source>Click to place it. Then drag the orange plus to what it should act on.</source>
        <translation>单击放置，然后将橙色加号拖到其作用对象。</translation>
    </message>
    <message>
        <source>Click to place a speaker, then choose its sound in the inspector.</source>
        <translation>单击放置扬声器，然后在检查器中选择声音。</translation>
    </message>
    <message>
        <source>Click or drag to place a door, then choose where it leads in the inspector.</source>
        <translation>单击或拖动以放置门，然后在检查器中选择其去向。</translation>
    </message>
    <message>
        <source>Aim turret</source>
        <translation>调整炮塔朝向</translation>
    </message>
    <message>
        <source>Drag to set where it fires, and how far. Ctrl frees the angle.</source>
        <translation>拖动以设置开火方向和距离。Ctrl 可自由调整角度。</translation>
    </message>
    <message>
        <source>Connect doors</source>
        <translation>连接门</translation>
    </message>
    <message>
        <source>Drag to another door of this level. The inspector and the world map lead it to other levels.</source>
        <translation>拖到本关卡的另一扇门。要通往其他关卡，请使用检查器或世界地图。</translation>
    </message>
    <message>
        <source>Drag a wire from here to what it should act on.</source>
        <translation>从这里拖出连线到其作用对象。</translation>
    </message>
    <message>
        <source>Copy these sounds into the folder “sounds” beside the level?</source>
        <translation>将这些声音复制到关卡旁的“sounds”文件夹吗？</translation>
    </message>
    <message>
        <source>Copy these pictures and sounds into the folders “art” and “sounds” beside the level?</source>
        <translation>将这些图片和声音复制到关卡旁的“art”和“sounds”文件夹吗？</translation>
    </message>
    <message>
        <source>The files could not be copied.</source>
        <translation>无法复制文件。</translation>
    </message>
    <message>
        <source>Copy the prefab and these files of it into the level’s folder, and use the copy?</source>
        <translation>将预制体及其这些文件复制到关卡的文件夹，并使用副本吗？</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>文件已损坏或不完整</translation>
    </message>
    <message>
        <source>its sample rate of %1 Hz is not between 4000 and 192000</source>
        <translation>其采样率 %1 Hz 不在 4000 到 192000 之间</translation>
    </message>
    <message>
        <source>it has %1 channels, and is neither mono nor stereo</source>
        <translation>它有 %1 个声道，既非单声道也非立体声</translation>
    </message>
    <message>
        <source>it has no samples</source>
        <translation>它没有采样数据</translation>
    </message>
    <message>
        <source>its samples are not PCM of 8, 16, 24 or 32 bits</source>
        <translation>其采样不是 8、16、24 或 32 位 PCM</translation>
    </message>
    <message>
        <source>it holds more than one stream</source>
        <translation>它包含多个流</translation>
    </message>
    <message>
        <source>it is an Ogg file, but not of Vorbis</source>
        <translation>它是 Ogg 文件，但不是 Vorbis 编码</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>声音 (%1)</translation>
    </message>
    <message>
        <source>it is neither a WAV nor an Ogg Vorbis file</source>
        <translation>它既不是 WAV 也不是 Ogg Vorbis 文件</translation>
    </message>
    <message>
        <source>only music may be longer than %1 seconds</source>
        <translation>只有音乐可以超过 %1 秒</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>退格</translation>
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
        <translation>步骤“%2”中的“%1”不是按键：请使用 left、right、up、down、jump、fire、dash 或 idle</translation>
    </message>
    <message>
        <source>Logic gate</source>
        <translation>逻辑门</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Camera zone</source>
        <translation>相机区域</translation>
    </message>
    <message>
        <source>And gate</source>
        <translation>与门</translation>
    </message>
    <message>
        <source>Or gate</source>
        <translation>或门</translation>
    </message>
    <message>
        <source>Not gate</source>
        <translation>非门</translation>
    </message>
    <message>
        <source>Dashing</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Can dash</source>
        <translation>可冲刺</translation>
    </message>
    <message>
        <source>From the start. A pickup can give the dash too.</source>
        <translation>从一开始就可以。拾取物也能赋予冲刺。</translation>
    </message>
    <message>
        <source>Dash speed</source>
        <translation>冲刺速度</translation>
    </message>
    <message>
        <source>It flies level at this speed.</source>
        <translation>以此速度水平飞行。</translation>
    </message>
    <message>
        <source>Dash time</source>
        <translation>冲刺时长</translation>
    </message>
    <message>
        <source>How long a dash lasts.</source>
        <translation>一次冲刺持续多久。</translation>
    </message>
    <message>
        <source>Dash rest</source>
        <translation>冲刺冷却</translation>
    </message>
    <message>
        <source>From the end of one dash until the next can begin.</source>
        <translation>从一次冲刺结束到可以再次冲刺的时间。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>How many touches of a hazard or an enemy it takes to kill it.</source>
        <translation>触碰危险区或敌人多少次会死亡。</translation>
    </message>
    <message>
        <source>Mercy time</source>
        <translation>无敌时间</translation>
    </message>
    <message>
        <source>For how long nothing hurts it after it has lost a hit point.</source>
        <translation>失去一点生命值后多久不受伤害。</translation>
    </message>
    <message>
        <source>How fast it walks.</source>
        <translation>行走的速度。</translation>
    </message>
    <message>
        <source>Turns at ledges</source>
        <translation>边缘转身</translation>
    </message>
    <message>
        <source>Otherwise it walks off them.</source>
        <translation>否则会从边缘掉下去。</translation>
    </message>
    <message>
        <source>Fires every</source>
        <translation>开火间隔</translation>
    </message>
    <message>
        <source>From one shot to the next.</source>
        <translation>两次射击之间的时间。</translation>
    </message>
    <message>
        <source>The share of that time that has passed at the start.</source>
        <translation>开始时该时间已经过的比例。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>How far a shot flies.</source>
        <translation>子弹飞行的距离。</translation>
    </message>
    <message>
        <source>Aims at the player</source>
        <translation>瞄准玩家</translation>
    </message>
    <message>
        <source>It fires only while the player is within its range.</source>
        <translation>仅当玩家在射程内时开火。</translation>
    </message>
    <message>
        <source>Starts paused</source>
        <translation>初始暂停</translation>
    </message>
    <message>
        <source>It waits for a wire to start it.</source>
        <translation>等待连线将其启动。</translation>
    </message>
    <message>
        <source>A body that is not enabled takes no part in the physics until a wire switches it on.</source>
        <translation>未启用的物体不参与物理模拟，直到连线将其开启。</translation>
    </message>
    <message>
        <source>Opens with key</source>
        <translation>开启钥匙</translation>
    </message>
    <message>
        <source>It is gone once the player touches it with a key of this colour.</source>
        <translation>玩家带着此颜色的钥匙触碰后即消失。</translation>
    </message>
    <message>
        <source>Uses the key up</source>
        <translation>消耗钥匙</translation>
    </message>
    <message>
        <source>Otherwise one key opens every gate of its colour.</source>
        <translation>否则一把钥匙可打开所有同色闸门。</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>发送信号</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Teleport the player</source>
        <translation>传送玩家</translation>
    </message>
    <message>
        <source>Play its sound</source>
        <translation>播放其声音</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>移动相机</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>How long the fade takes, or the camera stays.</source>
        <translation>渐变持续或相机停留的时长。</translation>
    </message>
    <message>
        <source>How it follows from the wires that signal to it.</source>
        <translation>它如何响应向其发送信号的连线。</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>初始开启</translation>
    </message>
    <message>
        <source>A toggle is on until its first signal.</source>
        <translation>切换器在收到第一个信号前保持开启。</translation>
    </message>
    <message>
        <source>How many signals turn a counter on.</source>
        <translation>多少个信号会开启计数器。</translation>
    </message>
    <message>
        <source>How long a delay waits, or how often a timer goes on.</source>
        <translation>延时器等待多久，或定时器多久开启一次。</translation>
    </message>
    <message>
        <source>Stays on for</source>
        <translation>开启时长</translation>
    </message>
    <message>
        <source>At 0, a delay stays on for as long as its signal did, and a timer for half its time.</source>
        <translation>为 0 时，延时器的开启时长与其信号相同，定时器则为其周期的一半。</translation>
    </message>
    <message>
        <source>Only while on</source>
        <translation>仅在开启时</translation>
    </message>
    <message>
        <source>Takes back what its wires did when it goes off, where that can be done.</source>
        <translation>关闭时尽可能撤回其连线的效果。</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Pixels of this colour are left out. A clear one leaves out none.</source>
        <translation>此颜色的像素将被略去。设为透明则不略去任何像素。</translation>
    </message>
    <message>
        <source>At its own size</source>
        <translation>保持原始大小</translation>
    </message>
    <message>
        <source>Stretched to its cell</source>
        <translation>拉伸至单元格</translation>
    </message>
    <message>
        <source>Fitted into its cell</source>
        <translation>适应单元格</translation>
    </message>
    <message>
        <source>Reached checkpoint</source>
        <translation>已到达的检查点</translation>
    </message>
    <message>
        <source>Pulled lever</source>
        <translation>已拉动的拉杆</translation>
    </message>
    <message>
        <source>Pressed plate</source>
        <translation>已踩下的压力板</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Tiles are drawn</source>
        <translation>图块绘制方式</translation>
    </message>
    <message>
        <source>How large each picture is in a layer.</source>
        <translation>每张图片在图层中的大小。</translation>
    </message>
    <message>
        <source>Look of</source>
        <translation>外观用于</translation>
    </message>
    <message>
        <source>The objects that show this picture.</source>
        <translation>显示此图片的对象。</translation>
    </message>
    <message>
        <source>1 is the object&apos;s own width.</source>
        <translation>1 为对象自身的宽度。</translation>
    </message>
    <message>
        <source>1 is the object&apos;s own height.</source>
        <translation>1 为对象自身的高度。</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必经</translation>
    </message>
    <message>
        <source>The level&apos;s tests fail if a route wins without touching it.</source>
        <translation>若有路线不触碰它就能通关，关卡的测试将不通过。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A WAV or Ogg Vorbis file. Without one it is silent.</source>
        <translation>WAV 或 Ogg Vorbis 文件。没有文件则无声。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>0 is silent, and 1 is as loud as the file.</source>
        <translation>0 为无声，1 为文件的原始音量。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Title music</source>
        <translation>标题音乐</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Being hurt</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation>重生</translation>
    </message>
    <message>
        <source>New ability</source>
        <translation>新能力</translation>
    </message>
    <message>
        <source>A gate opening</source>
        <translation>闸门打开</translation>
    </message>
    <message>
        <source>Plate or lever</source>
        <translation>压力板或拉杆</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>通关</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>击败敌人</translation>
    </message>
    <message>
        <source>Crumbling</source>
        <translation>坍塌</translation>
    </message>
    <message>
        <source>A joint breaking</source>
        <translation>关节断裂</translation>
    </message>
    <message>
        <source>Spawning</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>传送</translation>
    </message>
    <message>
        <source>Moving in a menu</source>
        <translation>菜单移动</translation>
    </message>
    <message>
        <source>Choosing in a menu</source>
        <translation>菜单确认</translation>
    </message>
    <message>
        <source>Plays for</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>What it is the sound of.</source>
        <translation>它是什么事件的声音。</translation>
    </message>
    <message>
        <source>Spawned copies</source>
        <translation>生成副本数</translation>
    </message>
    <message>
        <source>Above 0, it is absent until a wire spawns it, and this many copies can be about at once.</source>
        <translation>大于 0 时，它在被连线生成前不存在，且最多可同时存在这么多副本。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Reset room</source>
        <translation>重置房间</translation>
    </message>
    <message>
        <source>After a death</source>
        <translation>死亡后</translation>
    </message>
    <message>
        <source>Whether the room is put back as it was at the checkpoint.</source>
        <translation>是否将房间恢复到检查点时的状态。</translation>
    </message>
    <message>
        <source>Starts hidden</source>
        <translation>初始隐藏</translation>
    </message>
    <message>
        <source>In play it is not drawn until a wire shows it.</source>
        <translation>游戏中在连线将其显示前不会绘制。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Air jump</source>
        <translation>空中跳跃</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Stay inside it</source>
        <translation>停留在其内</translation>
    </message>
    <message>
        <source>Stay on its centre</source>
        <translation>固定在其中心</translation>
    </message>
    <message>
        <source>Follow the player</source>
        <translation>跟随玩家</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>赋予</translation>
    </message>
    <message>
        <source>An ability, kept for the rest of the game.</source>
        <translation>一种能力，在之后的游戏中一直保留。</translation>
    </message>
    <message>
        <source>It opens the locked gates of this colour.</source>
        <translation>可打开此颜色的上锁闸门。</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>通往</translation>
    </message>
    <message>
        <source>The level behind it. Without one it leads to this level.</source>
        <translation>门后的关卡。留空则通往本关卡。</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>到达位置</translation>
    </message>
    <message>
        <source>The id of a door in that level. Without one the player arrives at the start.</source>
        <translation>该关卡中某扇门的 ID。留空则玩家到达起点。</translation>
    </message>
    <message>
        <source>Open edge</source>
        <translation>开放边缘</translation>
    </message>
    <message>
        <source>It is unseen, and the player keeps its speed and its place along it.</source>
        <translation>它不可见，玩家会保持速度以及沿边缘的位置。</translation>
    </message>
    <message>
        <source>What the player reads while standing at it.</source>
        <translation>玩家站在它旁边时读到的内容。</translation>
    </message>
    <message>
        <source>The camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>What the camera does while the player is in the zone.</source>
        <translation>玩家在区域内时相机的行为。</translation>
    </message>
    <message>
        <source>How much of the level the game shows here. 0 is the level&apos;s own.</source>
        <translation>游戏在此处显示的关卡范围。0 表示使用关卡的设置。</translation>
    </message>
    <message>
        <source>Takes back what its wires did when it is released, where that can be done.</source>
        <translation>松开时尽可能撤回其连线的效果。</translation>
    </message>
    <message>
        <source>A zone that is not enabled is absent until a wire switches it on.</source>
        <translation>未启用的区域不存在，直到连线将其开启。</translation>
    </message>
    <message>
        <source>The pickups that the run must take. One of another level is named as in cellar.jwl#gem.</source>
        <translation>该记录必须取得的拾取物。其他关卡的拾取物写作 cellar.jwl#gem。</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Those that it starts with: air-jump, wall-jump, dash or shot.</source>
        <translation>开始时拥有的能力：air-jump、wall-jump、dash 或 shot。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives the same sound for the same event as another</source>
        <translation>“%1”与另一项为同一事件指定了相同的声音</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is for the same things as another look, and only one of them is seen</source>
        <translation>“%1”与另一个外观用于相同的对象，只会显示其中一个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts with &quot;%2&quot;, which is none of air-jump, wall-jump, dash and shot</source>
        <translation>“%1”开始时带有“%2”，但它不是 air-jump、wall-jump、dash 或 shot</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>将其略去</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is kept but not used: it has a meaning only if &lt;level&gt; says version=&quot;%2&quot;</source>
        <translation>&lt;%1&gt; 已保留但不会使用：仅当 &lt;level&gt; 写有 version=&quot;%2&quot; 时才有意义</translation>
    </message>
    <message>
        <source>a wire of &quot;%1&quot; does nothing: a &lt;%2&gt; never sends one</source>
        <translation>“%1”的一条连线不起作用：&lt;%2&gt; 从不触发连线</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot spawn &quot;%2&quot;, which is there from the start</source>
        <translation>“%1”无法生成“%2”，因为它从一开始就存在</translation>
    </message>
    <message>
        <source>Make it absent until it is spawned</source>
        <translation>使其在生成前不存在</translation>
    </message>
    <message>
        <source>no wire signals to the logic gate &quot;%1&quot;, so it never changes</source>
        <translation>没有连线向逻辑门“%1”发送信号，因此它永远不会变化</translation>
    </message>
    <message>
        <source>no wire spawns &quot;%1&quot;, so it never appears</source>
        <translation>没有连线生成“%1”，因此它永远不会出现</translation>
    </message>
    <message>
        <source>Have it there from the start</source>
        <translation>使其从一开始就存在</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is past the limit of %2 logic gates in a level</source>
        <translation>“%1”超出了每个关卡 %2 个逻辑门的上限</translation>
    </message>
    <message>
        <source>with the copies of &quot;%1&quot;, the level can spawn more than the limit of %2 objects, or of %3 shapes, points and wires</source>
        <translation>算上“%1”的副本，关卡生成的内容可能超出 %2 个对象或 %3 个形状、点和连线的上限</translation>
    </message>
    <message>
        <source>Spawn one at a time</source>
        <translation>每次只生成一个</translation>
    </message>
    <message>
        <source>Your progress cannot be saved here.</source>
        <translation>此处无法保存你的进度。</translation>
    </message>
    <message>
        <source>Restart this level?</source>
        <translation>重玩本关？</translation>
    </message>
    <message>
        <source>You will lose its checkpoint.</source>
        <translation>你将失去本关的检查点。</translation>
    </message>
    <message>
        <source>Restart level</source>
        <translation>重玩本关</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>此关卡无法游玩</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>标题画面</translation>
    </message>
    <message>
        <source>Saved as %1. Send it to the game&apos;s designer.</source>
        <translation>已保存为 %1。请将其发给游戏作者。</translation>
    </message>
    <message>
        <source>Your attempt could not be saved.</source>
        <translation>无法保存你的尝试。</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>无法保存游戏。</translation>
    </message>
    <message>
        <source>Save my attempt</source>
        <translation>保存本次尝试</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Start a new game?</source>
        <translation>开始新游戏？</translation>
    </message>
    <message>
        <source>It will replace your saved game.</source>
        <translation>这将覆盖你的存档。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>完</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Your options could not be read. They have been set aside as %1.</source>
        <translation>无法读取你的选项。已将其另存为 %1。</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>请按一个键…</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>重置按键</translation>
    </message>
    <message>
        <source>Your saved game cannot be read. It is left as it is, so nothing will be saved.</source>
        <translation>无法读取你的存档。存档将保持原样，因此不会保存任何进度。</translation>
    </message>
    <message>
        <source>Your saved game is from a newer version. It has been set aside as %1.</source>
        <translation>你的存档来自更新的版本。已将其另存为 %1。</translation>
    </message>
    <message>
        <source>Your saved game is damaged. It has been set aside as %1.</source>
        <translation>你的存档已损坏。已将其另存为 %1。</translation>
    </message>
    <message>
        <source>The level that you were in is gone from this version of the game. You go on from an earlier one, with all that you had.</source>
        <translation>此版本的游戏已没有你所在的关卡。你将带着已有的一切从较早的关卡继续。</translation>
    </message>
    <message>
        <source>the bottom button</source>
        <translation>下方按钮</translation>
    </message>
    <message>
        <source>the jump button</source>
        <translation>跳跃按钮</translation>
    </message>
    <message>
        <source>the left button</source>
        <translation>左侧按钮</translation>
    </message>
    <message>
        <source>the new button</source>
        <translation>新按钮</translation>
    </message>
    <message>
        <source>the top button</source>
        <translation>上方按钮</translation>
    </message>
    <message>
        <source>Air jump: press %1 again in the air</source>
        <translation>空中跳跃：在空中再按 %1</translation>
    </message>
    <message>
        <source>Wall jump: press %1 against a wall</source>
        <translation>蹬墙跳：贴墙时按 %1</translation>
    </message>
    <message>
        <source>Dash: press %1</source>
        <translation>冲刺：按 %1</translation>
    </message>
    <message>
        <source>Shot: press %1</source>
        <translation>射击：按 %1</translation>
    </message>
    <message>
        <source>Pull: %1</source>
        <translation>拉动：%1</translation>
    </message>
    <message>
        <source>Remove the door</source>
        <translation>移除这扇门</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the door &quot;%2&quot;, but &quot;%3&quot; has no door; add one there, or leave out at to arrive where its player starts</source>
        <translation>“%1”通往门“%2”，但“%3”中没有门；请在那里添加一扇，或去掉 at 以到达其玩家起点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the door &quot;%2&quot;, which &quot;%3&quot; does not have; the nearest that it has is &quot;%4&quot;</source>
        <translation>“%1”通往门“%2”，但“%3”中没有这扇门；其中最接近的是“%4”</translation>
    </message>
    <message>
        <source>Arrive where the player starts</source>
        <translation>到达玩家起点</translation>
    </message>
    <message>
        <source>Use the nearest door</source>
        <translation>使用最接近的门</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which cannot be read as a level; mend that file, or remove the door</source>
        <translation>“%1”通往“%2”，但它无法作为关卡读取；请修复该文件，或移除这扇门</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the level &quot;%2&quot;, which is missing; make it, or remove the door</source>
        <translation>“%1”通往关卡“%2”，但它不存在；请创建它，或移除这扇门</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to the level &quot;%2&quot;, which is missing; the nearest name is &quot;%3&quot;</source>
        <translation>“%1”通往关卡“%2”，但它不存在；最接近的名称是“%3”</translation>
    </message>
    <message>
        <source>Use the nearest level</source>
        <translation>使用最接近的关卡</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which the project does not list; add it to the project</source>
        <translation>“%1”通往“%2”，但项目未列出它；请将其添加到项目</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which has no player; place one there</source>
        <translation>“%1”通往“%2”，但其中没有玩家；请在那里放置一个</translation>
    </message>
    <message>
        <source>the project lists no level; add one, as &lt;level path=&quot;first.jwl&quot;/&gt;</source>
        <translation>项目未列出任何关卡；请添加一个，如 &lt;level path=&quot;first.jwl&quot;/&gt;</translation>
    </message>
    <message>
        <source>the project starts in &quot;%1&quot;, which it does not list; list that level, or start in another</source>
        <translation>项目从“%1”开始，但未列出它；请列出该关卡，或从其他关卡开始</translation>
    </message>
    <message>
        <source>the game has no such file</source>
        <translation>游戏中没有此文件</translation>
    </message>
    <message>
        <source>the unknown attribute &quot;%1&quot; is kept but not used; the nearest known one is &quot;%2&quot;</source>
        <translation>未知属性“%1”已保留但不会使用；最接近的已知属性是“%2”</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is no place on the world map; write a number of metres, with a decimal point and no commas</source>
        <translation>%1=&quot;%2&quot; 不是世界地图上的位置；请写以米为单位的数字，使用小数点且不含逗号</translation>
    </message>
    <message>
        <source>Start in the first level</source>
        <translation>从第一个关卡开始</translation>
    </message>
    <message>
        <source>the icon &quot;%1&quot; is missing; choose another</source>
        <translation>缺少图标“%1”；请另选一个</translation>
    </message>
    <message>
        <source>Use no icon</source>
        <translation>不使用图标</translation>
    </message>
    <message>
        <source>Remove it from the list</source>
        <translation>将其从列表中移除</translation>
    </message>
    <message>
        <source>this &lt;level&gt; has no path; give it one, or remove it</source>
        <translation>此 &lt;level&gt; 没有 path；请为其指定，或将其移除</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; is listed twice; remove one</source>
        <translation>关卡“%1”被列出了两次；请移除一个</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; is missing; mend its path, or remove it</source>
        <translation>缺少关卡“%1”；请修正其路径，或将其移除</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; lies outside the project folder, where it does not find the project when it is opened alone; move it in</source>
        <translation>关卡“%1”位于项目文件夹之外，单独打开时找不到项目；请将其移入</translation>
    </message>
    <message>
        <source>a project does not share a &lt;%1&gt;, so &quot;%2&quot; is kept but not used; move it to a level</source>
        <translation>项目不共享 &lt;%1&gt;，因此“%2”已保留但不会使用；请将其移到关卡中</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>将其移除</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which does not exist</source>
        <translation>“%1”通往“%2”，但它不存在</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which has no player</source>
        <translation>“%1”通往“%2”，但其中没有玩家</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads to &quot;%2&quot;, which has no door &quot;%3&quot;</source>
        <translation>“%1”通往“%2”，但其中没有门“%3”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no ability; use air-jump, wall-jump, dash or shot.</source>
        <translation>“%1”不是能力；请使用 air-jump、wall-jump、dash 或 shot。</translation>
    </message>
    <message>
        <source>It is required, but this input wins without it: %1</source>
        <translation>它是必经的，但以下输入不经过它也能通关：%1</translation>
    </message>
    <message>
        <source>Only a route with a death was found to skip it: %1</source>
        <translation>只找到需要死亡才能跳过它的路线：%1</translation>
    </message>
    <message>
        <source>No route that skips it was found: the search ran out of moves.</source>
        <translation>未找到跳过它的路线：搜索已试完所有动作。</translation>
    </message>
    <message>
        <source>No route that skips it was found before the search met its limits.</source>
        <translation>搜索达到上限前未找到跳过它的路线。</translation>
    </message>
    <message>
        <source>It may go through a door; play it again, and keep the new run.</source>
        <translation>它可能穿过了门；请重新试玩并保留新记录。</translation>
    </message>
    <message>
        <source>the project lists more levels than the limit of %1; split it</source>
        <translation>项目列出的关卡超过 %1 个的上限；请将其拆分</translation>
    </message>
    <message>
        <source>the XML is damaged (%1)</source>
        <translation>XML 已损坏（%1）</translation>
    </message>
    <message>
        <source>the file holds &lt;%1&gt;, not &lt;%2&gt;</source>
        <translation>文件包含的是 &lt;%1&gt;，而不是 &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the file is of version %1, and this program reads up to version %2</source>
        <translation>文件版本为 %1，而本程序最高读取版本 %2</translation>
    </message>
    <message>
        <source>&lt;%1&gt; cannot have %2=&quot;%3&quot;</source>
        <translation>&lt;%1&gt; 不能有 %2=&quot;%3&quot;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no &lt;%2&gt;</source>
        <translation>&lt;%1&gt; 没有 &lt;%2&gt;</translation>
    </message>
    <message>
        <source>the root element is &lt;%1&gt;, not &lt;project&gt;</source>
        <translation>根元素是 &lt;%1&gt;，而不是 &lt;project&gt;</translation>
    </message>
    <message>
        <source>The search for a win got no further than this.</source>
        <translation>通关搜索最远只到达这里。</translation>
    </message>
    <message>
        <source>No way into this level was found.</source>
        <translation>未找到进入此关卡的路。</translation>
    </message>
    <message>
        <source>It can be entered without the means to leave.</source>
        <translation>可能在无法离开的情况下进入它。</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; is not empty. Export into it?</source>
        <translation>文件夹“%1”不为空。是否导出到其中？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already exists. Replace it?</source>
        <translation>“%1”已存在。是否替换？</translation>
    </message>
    <message>
        <source>Jump at %1 m/s instead of %2.</source>
        <translation>起跳速度由 %2 改为 %1 米/秒。</translation>
    </message>
    <message>
        <source>Jump %1 m high instead of %2.</source>
        <translation>跳跃高度由 %2 改为 %1 米。</translation>
    </message>
    <message>
        <source>Run at %1 m/s instead of %2.</source>
        <translation>奔跑速度由 %2 改为 %1 米/秒。</translation>
    </message>
    <message>
        <source>Jump once more in the air.</source>
        <translation>在空中多跳一次。</translation>
    </message>
    <message>
        <source>The player can get to %1, and finds no way out from there.</source>
        <translation>玩家能到达 %1，但从那里找不到出路。</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the goal needs it.</source>
        <translation>%1 可能被永久落下，而终点需要它。</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the way on is locked without it.</source>
        <translation>%1 可能被永久落下，而没有它前路就是锁着的。</translation>
    </message>
    <message>
        <source>%1 can use up the key that another gate needs.</source>
        <translation>%1 可能耗掉另一道闸门所需的钥匙。</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the way on needs what it gives.</source>
        <translation>%1 可能被永久落下，而前路需要它赋予的能力。</translation>
    </message>
    <message>
        <source>%1 can be left behind for good, and the way on is shut without it.</source>
        <translation>%1 可能被永久落下，而没有它前路就是关着的。</translation>
    </message>
    <message>
        <source>%1 can end up where it is of no use.</source>
        <translation>%1 可能落到派不上用场的地方。</translation>
    </message>
    <message>
        <source>%1 can crumble for good, with the player on the wrong side.</source>
        <translation>%1 可能永久坍塌，把玩家留在错误的一侧。</translation>
    </message>
    <message>
        <source>%1 can go for good, with the player on the wrong side.</source>
        <translation>%1 可能永久消失，把玩家留在错误的一侧。</translation>
    </message>
    <message>
        <source>%1 can shut for good, with the player on the wrong side.</source>
        <translation>%1 可能永久关闭，把玩家留在错误的一侧。</translation>
    </message>
    <message>
        <source>%1 can leave without the player, and does not come back.</source>
        <translation>%1 可能丢下玩家离开，且不再返回。</translation>
    </message>
    <message>
        <source>Once %1 is lit, a death does not undo that.</source>
        <translation>%1 点亮后，死亡也无法挽回。</translation>
    </message>
    <message>
        <source>The player can come in at %1 without the means to leave.</source>
        <translation>玩家可能从 %1 进入，却没有办法离开。</translation>
    </message>
    <message>
        <source>An air jump would do it, but the player comes here without one.</source>
        <translation>空中跳跃可以做到，但玩家到这里时还没有它。</translation>
    </message>
    <message>
        <source>The wall jump might do it, but the player comes here without it.</source>
        <translation>蹬墙跳也许可以做到，但玩家到这里时还没有它。</translation>
    </message>
    <message>
        <source>The dash would do it, but the player comes here without it.</source>
        <translation>冲刺可以做到，但玩家到这里时还没有它。</translation>
    </message>
    <message>
        <source>%1 needs more pickups than there are: %2, of %3.</source>
        <translation>%1 需要的拾取物多于现有数量：需要 %2 个，只有 %3 个。</translation>
    </message>
    <message>
        <source>%1 needs more pickups than were reached: %2, of %3.</source>
        <translation>%1 需要的拾取物多于能到达的数量：需要 %2 个，只有 %3 个。</translation>
    </message>
    <message>
        <source>No one way was found that brings %1 all the pickups that it needs.</source>
        <translation>未找到一条能为 %1 集齐所需拾取物的路线。</translation>
    </message>
    <message>
        <source>The way to %1 needs what %2 gives.</source>
        <translation>通往 %1 的路需要 %2 赋予的能力。</translation>
    </message>
    <message>
        <source>The way to %1 needs %2.</source>
        <translation>通往 %1 的路需要 %2。</translation>
    </message>
    <message>
        <source>%1 is behind %2.</source>
        <translation>%1 在 %2 后面。</translation>
    </message>
    <message>
        <source>%1 needs a key of its colour, and this level has none.</source>
        <translation>%1 需要同色的钥匙，但本关卡中没有。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 需要 %2。</translation>
    </message>
    <message>
        <source>%1 can be had, but no way was found to bring it to %2.</source>
        <translation>%1 可以拿到，但未找到将其带到 %2 的办法。</translation>
    </message>
    <message>
        <source>%1 is off, and nothing switches it on.</source>
        <translation>%1 处于关闭状态，且没有东西将其开启。</translation>
    </message>
    <message>
        <source>Nothing starts %1 or takes it away.</source>
        <translation>没有东西启动或移除 %1。</translation>
    </message>
    <message>
        <source>%1 is worked by %2.</source>
        <translation>%1 由 %2 控制。</translation>
    </message>
    <message>
        <source>%1 needs a crate, and no way was found to bring one.</source>
        <translation>%1 需要木箱，但未找到运来木箱的办法。</translation>
    </message>
    <message>
        <source>The player alone does not trip %1, and nothing else was got to.</source>
        <translation>仅靠玩家无法触发 %1，也未能让其他东西触发它。</translation>
    </message>
    <message>
        <source>%1 works only while something stays on it, and nothing was brought there.</source>
        <translation>%1 只在有东西压着时才起作用，但未能把任何东西带到那里。</translation>
    </message>
    <message>
        <source>%1 can be worked, but no way through was found after that.</source>
        <translation>%1 可以操作，但之后未找到通路。</translation>
    </message>
    <message>
        <source>Nothing signals to %1.</source>
        <translation>没有东西向 %1 发送信号。</translation>
    </message>
    <message>
        <source>%1 comes on, but no way through was found while it is.</source>
        <translation>%1 会开启，但在其开启期间未找到通路。</translation>
    </message>
    <message>
        <source>%1 needs its %2 inputs on at once, and they never were.</source>
        <translation>%1 需要其 %2 个输入同时开启，但从未做到。</translation>
    </message>
    <message>
        <source>%1 needs %2 signals, and never got so many.</source>
        <translation>%1 需要 %2 个信号，但从未收到这么多。</translation>
    </message>
    <message>
        <source>%1 needs all of its %2 inputs, and %3 stays off.</source>
        <translation>%1 需要全部 %2 个输入，但 %3 始终关闭。</translation>
    </message>
    <message>
        <source>%1 needs %2 signals, and none comes from %3.</source>
        <translation>%1 需要 %2 个信号，但 %3 没有发出任何信号。</translation>
    </message>
    <message>
        <source>The way to %1 leads over %2.</source>
        <translation>通往 %1 的路要经过 %2。</translation>
    </message>
    <message>
        <source>%1 is %2 m higher than a jump reaches.</source>
        <translation>%1 比跳跃可达的高度高 %2 米。</translation>
    </message>
    <message>
        <source>%1 is %2 m further from %3 than a jump carries.</source>
        <translation>%1 与 %3 的距离比跳跃可达的远 %2 米。</translation>
    </message>
    <message>
        <source>%1 is beyond a gap.</source>
        <translation>%1 在一道缺口的另一边。</translation>
    </message>
    <message>
        <source>The gap from %1 to %2 is %3 m wider than a jump carries.</source>
        <translation>从 %1 到 %2 的缺口比跳跃可达的宽 %3 米。</translation>
    </message>
    <message>
        <source>%1 is beyond a low opening.</source>
        <translation>%1 在一处低矮开口的另一边。</translation>
    </message>
    <message>
        <source>The opening under %1 is %2 m lower than the player.</source>
        <translation>%1 下方的开口比玩家矮 %2 米。</translation>
    </message>
    <message>
        <source>%1 is beyond %2.</source>
        <translation>%1 在 %2 的另一边。</translation>
    </message>
    <message>
        <source>%1 is %2 m wider than a jump carries.</source>
        <translation>%1 比跳跃可达的宽 %2 米。</translation>
    </message>
    <message>
        <source>No way past %1 was found alive.</source>
        <translation>未找到活着通过 %1 的办法。</translation>
    </message>
    <message>
        <source>The way from %1 to %2 looks open, but the search never got through.</source>
        <translation>从 %1 到 %2 的路看似畅通，但搜索始终未能通过。</translation>
    </message>
    <message>
        <source>The simulated players did not finish within the limits.</source>
        <translation>模拟玩家未能在上限内完成。</translation>
    </message>
    <message>
        <source>--mend takes one file.</source>
        <translation>--mend 只接受一个文件。</translation>
    </message>
    <message>
        <source>--mend cannot be used with --survey or --without.</source>
        <translation>--mend 不能与 --survey 或 --without 同时使用。</translation>
    </message>
    <message>
        <source>--mend never replaces the level that it reads; name another file.</source>
        <translation>--mend 不会替换它读取的关卡；请指定另一个文件。</translation>
    </message>
    <message>
        <source>No mend was found, so &quot;%1&quot; was not written.</source>
        <translation>未找到修复方案，因此未写入“%1”。</translation>
    </message>
    <message>
        <source>The search of the level as it was met its limits, so it may not need this mend.</source>
        <translation>对原关卡的搜索已达上限，因此它可能并不需要此修复。</translation>
    </message>
    <message>
        <source>--without and --difficulty cannot be used together.</source>
        <translation>--without 和 --difficulty 不能同时使用。</translation>
    </message>
    <message>
        <source>Writes the level with the smallest change that gives it a route.</source>
        <translation>写出经最小改动后有路线的关卡。</translation>
    </message>
    <message>
        <source>Also rates the route with simulated players.</source>
        <translation>同时用模拟玩家评估路线。</translation>
    </message>
    <message>
        <source>The source has lost the room &quot;%1&quot;. It stays.</source>
        <translation>源文件中已没有房间“%1”。它仍保留。</translation>
    </message>
    <message>
        <source>the record of the last import is damaged at &quot;%1&quot;</source>
        <translation>上次导入的记录在“%1”处损坏</translation>
    </message>
    <message>
        <source>A setting of the level was changed here and in the source. Yours stays.</source>
        <translation>关卡的某项设置在这里和源文件中都被修改。保留你的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed in the source, but deleted here. It stays deleted.</source>
        <translation>“%1”在源文件中被修改，但在这里已删除。保持删除。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was changed here and in the source. Where both differ, yours stays.</source>
        <translation>“%1”在这里和源文件中都被修改。冲突之处保留你的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted in the source, but changed here. It stays.</source>
        <translation>“%1”在源文件中已删除，但在这里被修改。它仍保留。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was deleted in the source, but something here needs it. It stays.</source>
        <translation>“%1”在源文件中已删除，但这里有内容需要它。它仍保留。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is of the unknown type &quot;%2&quot;. Only its tiles are imported.</source>
        <translation>图层“%1”属于未知类型“%2”。仅导入其图块。</translation>
    </message>
    <message>
        <source>Nothing in the map is ground, so a floor is laid under it. Give a layer the role of ground.</source>
        <translation>地图中没有地面，因此在其下方铺了一层地板。请将某个图层的角色设为地面。</translation>
    </message>
    <message>
        <source>this is not the kind of file that was imported</source>
        <translation>这不是之前导入的那类文件</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; left by %2 m.</source>
        <translation>将“%1”左移 %2 米。</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; right by %2 m.</source>
        <translation>将“%1”右移 %2 米。</translation>
    </message>
    <message>
        <source>Lower &quot;%1&quot; by %2 m.</source>
        <translation>将“%1”降低 %2 米。</translation>
    </message>
    <message>
        <source>Raise &quot;%1&quot; by %2 m.</source>
        <translation>将“%1”升高 %2 米。</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; left by %2 m and down by %3 m.</source>
        <translation>将“%1”左移 %2 米、下移 %3 米。</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; right by %2 m and down by %3 m.</source>
        <translation>将“%1”右移 %2 米、下移 %3 米。</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; left by %2 m and up by %3 m.</source>
        <translation>将“%1”左移 %2 米、上移 %3 米。</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot; right by %2 m and up by %3 m.</source>
        <translation>将“%1”右移 %2 米、上移 %3 米。</translation>
    </message>
    <message>
        <source>Widen &quot;%1&quot; by %2 m.</source>
        <translation>将“%1”加宽 %2 米。</translation>
    </message>
    <message>
        <source>Narrow &quot;%1&quot; by %2 m.</source>
        <translation>将“%1”收窄 %2 米。</translation>
    </message>
    <message>
        <source>Raise the underside of &quot;%1&quot; by %2 m.</source>
        <translation>将“%1”的底面升高 %2 米。</translation>
    </message>
    <message>
        <source>Lower the top of &quot;%1&quot; by %2 m.</source>
        <translation>将“%1”的顶面降低 %2 米。</translation>
    </message>
    <message>
        <source>Move the end of the path of &quot;%1&quot; by %2 m.</source>
        <translation>将“%1”的路径终点移动 %2 米。</translation>
    </message>
    <message>
        <source>Paint a cell of &quot;%1&quot;.</source>
        <translation>在“%1”中绘制一个单元格。</translation>
    </message>
    <message>
        <source>Paint %2 cells of &quot;%1&quot;.</source>
        <translation>在“%1”中绘制 %2 个单元格。</translation>
    </message>
    <message>
        <source>Erase a cell of &quot;%1&quot;.</source>
        <translation>擦除“%1”的一个单元格。</translation>
    </message>
    <message>
        <source>Erase %2 cells of &quot;%1&quot;.</source>
        <translation>擦除“%1”的 %2 个单元格。</translation>
    </message>
    <message>
        <source>Add a platform %1 m wide at (%2, %3).</source>
        <translation>在 (%2, %3) 处添加宽 %1 米的平台。</translation>
    </message>
    <message>
        <source>Let &quot;%1&quot; run from the start.</source>
        <translation>让“%1”从一开始就运行。</translation>
    </message>
    <message>
        <source>Set the phase of &quot;%1&quot; to %2.</source>
        <translation>将“%1”的相位设为 %2。</translation>
    </message>
    <message>
        <source>Let &quot;%1&quot; wait for %2 s at each end.</source>
        <translation>让“%1”在两端各等待 %2 秒。</translation>
    </message>
    <message>
        <source>Slow &quot;%1&quot; to %2 m/s.</source>
        <translation>将“%1”减速至 %2 米/秒。</translation>
    </message>
    <message>
        <source>Run &quot;%1&quot; at %2 m/s, in step with its neighbour.</source>
        <translation>让“%1”以 %2 米/秒运行，与相邻者同步。</translation>
    </message>
    <message>
        <source>Let &quot;%1&quot; fire every %2 s.</source>
        <translation>让“%1”每 %2 秒开火一次。</translation>
    </message>
    <message>
        <source>--system takes windows or linux, and goes with --to desktop</source>
        <translation>--system 的值为 windows 或 linux，且须与 --to desktop 一起使用</translation>
    </message>
    <message>
        <source>What a desktop game runs on: windows or linux. Default: this system.</source>
        <translation>桌面游戏运行的系统：windows 或 linux。默认为当前系统。</translation>
    </message>
    <message>
        <source>%1: --mend writes a mended copy of a project; name a .jwp file in another folder.</source>
        <translation>%1：--mend 会写出项目修复后的副本；请指定另一个文件夹中的 .jwp 文件。</translation>
    </message>
    <message>
        <source>The search of the project as it was met its limits, so it may not need these mends.</source>
        <translation>对原项目的搜索已达到上限，因此可能并不需要这些修复。</translation>
    </message>
    <message>
        <source>The game’s files are damaged or incomplete. Unpack all of it, or download it again.</source>
        <translation>游戏文件已损坏或不完整。请完整解压，或重新下载。</translation>
    </message>
    <message>
        <source>Shows the ways to start, your recent files and the examples.</source>
        <translation>显示开始方式、最近的文件和示例。</translation>
    </message>
    <message>
        <source>Guides you from the first stroke of paint to a published game.</source>
        <translation>引导你从第一笔绘制到发布游戏。</translation>
    </message>
    <message>
        <source>The game could not be started.</source>
        <translation>无法启动游戏。</translation>
    </message>
    <message>
        <source>Copy of the Showcase: Name Its Folder</source>
        <translation>展示游戏的副本：为其文件夹命名</translation>
    </message>
    <message>
        <source>Showcase</source>
        <translation>展示游戏</translation>
    </message>
    <message>
        <source>Paint the ground</source>
        <translation>绘制地面</translation>
    </message>
    <message>
        <source>Press %1 for the Paint tool, and drag along the arrow. %2 takes back anything that goes wrong.</source>
        <translation>按 %1 选择绘制工具，沿箭头拖动。出错时可按 %2 撤销。</translation>
    </message>
    <message>
        <source>Paint the far bank</source>
        <translation>绘制对岸</translation>
    </message>
    <message>
        <source>Click the rectangle brush in the Paint panel, and drag along the arrow to fill the far bank in one go.</source>
        <translation>在绘制面板中点击矩形画笔，沿箭头拖动，一次填满对岸。</translation>
    </message>
    <message>
        <source>Give it your own art</source>
        <translation>换上你自己的美术</translation>
    </message>
    <message>
        <source>Click Add Sheet, open ruins.png, and click OK. Jumpwright works out how the tiles are laid out, as it will for a sheet that you draw.</source>
        <translation>点击“添加图块表”，打开 ruins.png，再点击“确定”。Jumpwright 会识别图块的排列方式，你自己画的图块表也一样。</translation>
    </message>
    <message>
        <source>Place the player</source>
        <translation>放置玩家</translation>
    </message>
    <message>
        <source>Click Player among the tools on the left, then click in the mark. The player stands on the ground below.</source>
        <translation>点击左侧工具中的“玩家”，再点击标记处。玩家会站在下方的地面上。</translation>
    </message>
    <message>
        <source>Plant the goal</source>
        <translation>放置终点</translation>
    </message>
    <message>
        <source>Press %1 for the Goal tool, and click in the mark. The status bar always says what the mouse will do.</source>
        <translation>按 %1 选择终点工具，再点击标记处。状态栏会随时说明鼠标的作用。</translation>
    </message>
    <message>
        <source>Add a ferry</source>
        <translation>添加渡船</translation>
    </message>
    <message>
        <source>The gap is too wide to jump. Press %1 for a moving platform, and click in the mark.</source>
        <translation>缺口太宽，跳不过去。按 %1 选择移动平台，再点击标记处。</translation>
    </message>
    <message>
        <source>Send it across</source>
        <translation>让它驶向对岸</translation>
    </message>
    <message>
        <source>The pale ghost shows where the platform turns back. Drag the ghost into the mark.</source>
        <translation>淡色虚影表示平台折返的位置。把虚影拖到标记处。</translation>
    </message>
    <message>
        <source>Add a lever</source>
        <translation>添加拉杆</translation>
    </message>
    <message>
        <source>The ferry should wait until it is called. Press %1 for a lever, and click in the mark.</source>
        <translation>渡船应等到被召唤才开动。按 %1 选择拉杆，再点击标记处。</translation>
    </message>
    <message>
        <source>Wire it up</source>
        <translation>连上线</translation>
    </message>
    <message>
        <source>Press %1 for the Wire tool, and drag from the lever to the platform. The lever then starts it.</source>
        <translation>按 %1 选择连线工具，从拉杆拖到平台。之后拉杆就能启动它。</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Press %1. The arrows run and %2 jumps. Press %3 at the lever to pull it, then hop on the ferry.</source>
        <translation>按 %1。方向键奔跑，%2 跳跃。在拉杆旁按 %3 拉动它，然后跳上渡船。</translation>
    </message>
    <message>
        <source>Turn back time</source>
        <translation>让时间倒流</translation>
    </message>
    <message>
        <source>Fell in, or want another go? Hold %1 while you play, and time runs backwards. The timeline below can be dragged too.</source>
        <translation>掉下去了，或想再试一次？游戏时按住 %1，时间就会倒流。也可以拖动下方的时间轴。</translation>
    </message>
    <message>
        <source>Prove that it can be won</source>
        <translation>证明可以通关</translation>
    </message>
    <message>
        <source>When you have played enough, press %1, then %2. Jumpwright searches for a way to the goal and draws it. If there is none, it says what is in the way.</source>
        <translation>玩够之后按 %1，再按 %2。Jumpwright 会搜索通往终点的路线并画出来。如果没有，它会说明障碍所在。</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Press %1 to save the level. The badge in the status bar goes on saying whether it can be won as you edit.</source>
        <translation>按 %1 保存关卡。编辑时，状态栏中的徽章会持续显示它能否通关。</translation>
    </message>
    <message>
        <source>Publish it</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Click the globe on the toolbar, then Publish. Your game opens in the browser, from a folder that you can put on any web host.</source>
        <translation>点击工具栏上的地球图标，再点击“发布”。游戏会在浏览器中打开，它的文件夹可放到任何网站主机上。</translation>
    </message>
    <message>
        <source>You have made a game</source>
        <translation>你做出了一个游戏</translation>
    </message>
    <message>
        <source>Go on with it: the Project panel adds rooms, %1 places a door between them, and %2 opens the manual.</source>
        <translation>继续吧：项目面板可添加房间，%1 在房间之间放置门，%2 打开手册。</translation>
    </message>
    <message>
        <source>And Gate</source>
        <translation>与门</translation>
    </message>
    <message>
        <source>Or Gate</source>
        <translation>或门</translation>
    </message>
    <message>
        <source>Not Gate</source>
        <translation>非门</translation>
    </message>
    <message>
        <source>Windows allows no file or folder of this name; choose another</source>
        <translation>Windows 不允许文件或文件夹使用此名称；请另选一个</translation>
    </message>
    <message>
        <source>Windows does not allow the path of the level &quot;%1&quot;, or cannot tell it from another that differs in letter case; rename it</source>
        <translation>Windows 不允许关卡“%1”的路径，或无法将它与仅大小写不同的另一个路径区分；请重命名</translation>
    </message>
    <message>
        <source>Desktop game</source>
        <translation>桌面游戏</translation>
    </message>
    <message>
        <source>the player&apos;s file &quot;%1&quot; is missing or damaged; install or unpack Jumpwright again</source>
        <translation>播放器的文件“%1”缺失或已损坏；请重新安装或解压 Jumpwright</translation>
    </message>
    <message>
        <source>the player for this system is not installed; unpack the archive %1 in &quot;%2&quot;, or beside this Jumpwright&apos;s own folder</source>
        <translation>未安装该系统的播放器；请将压缩包 %1 解压到“%2”，或解压到此 Jumpwright 文件夹的旁边</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not %2.</source>
        <translation>“%1”必须是数字，而不是 %2。</translation>
    </message>
    <message>
        <source>Spell it as the file is</source>
        <translation>改为与文件一致的写法</translation>
    </message>
    <message>
        <source>Add a goal at the far end</source>
        <translation>在最远端添加终点</translation>
    </message>
    <message>
        <source>Nothing is a goal, so the game cannot be won yet. Give the role of goal to what ends it, or place a goal after the import.</source>
        <translation>没有终点，所以游戏还无法通关。请把终点角色赋予结束游戏的对象，或在导入后放置一个终点。</translation>
    </message>
    <message>
        <source>the disk is too full, so nothing was written: this takes %1, and %2 is free</source>
        <translation>磁盘空间不足，因此未写入任何内容：需要 %1，可用 %2</translation>
    </message>
    <message>
        <source>another program has the file open, so it is left as it was; close it there, and try again</source>
        <translation>另一个程序正打开着该文件，因此它保持原样；请在那里关闭后重试</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>rides</source>
        <translation>搭载</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>The project could not be made.</source>
        <translation>无法创建项目。</translation>
    </message>
    <message>
        <source>Drag round the part of the level that the player and the camera must stay in. Ctrl toggles snapping.</source>
        <translation>拖动框出玩家和镜头不能离开的区域。Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Let go at the opposite corner of the level.</source>
        <translation>在关卡的对角处松开。</translation>
    </message>
    <message>
        <source>Let go at the opposite corner of the hitbox.</source>
        <translation>在判定框的对角处松开。</translation>
    </message>
    <message>
        <source>Click a platform, box, enemy or snake, then click each place that it should go on to. Shift locks the direction.</source>
        <translation>点击平台、方块、敌人或蛇，再依次点击它要去的位置。Shift 锁定方向。</translation>
    </message>
    <message>
        <source>Let go at the far end of the bridge.</source>
        <translation>在桥的另一端松开。</translation>
    </message>
    <message>
        <source>Let go at the first point to close it, or elsewhere to go on by clicks.</source>
        <translation>在起点松开可闭合，在别处松开则可继续点击添加。</translation>
    </message>
    <message>
        <source>Click each point, or drag to draw freehand. Ctrl toggles snapping.</source>
        <translation>逐点点击，或拖动徒手绘制。Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Click to close the outline.</source>
        <translation>点击以闭合轮廓。</translation>
    </message>
    <message>
        <source>Click the next point; Shift locks the direction. Enter or a double click finishes, Backspace takes a point back, Esc cancels.</source>
        <translation>点击下一个点；Shift 锁定方向。Enter 或双击完成，Backspace 撤回一个点，Esc 取消。</translation>
    </message>
    <message>
        <source>%1: let go or click to end here. Esc cancels.</source>
        <translation>%1：松开或点击以在此结束。Esc 取消。</translation>
    </message>
    <message>
        <source>%1: start here. %2</source>
        <translation>%1：从这里开始。%2</translation>
    </message>
    <message>
        <source>Let go at the rim. Ctrl toggles snapping.</source>
        <translation>在边缘处松开。Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Let go at the far end of its patrol. Shift locks the direction.</source>
        <translation>在巡逻路线的另一端松开。Shift 锁定方向。</translation>
    </message>
    <message>
        <source>Let go on the side to which it sets off.</source>
        <translation>在它出发的那一侧松开。</translation>
    </message>
    <message>
        <source>Let go where its fire ends. Ctrl frees the angle.</source>
        <translation>在火力的尽头松开。Ctrl 可自由调整角度。</translation>
    </message>
    <message>
        <source>Let go at the opposite corner. Shift draws a square, Alt from the centre; Ctrl toggles snapping.</source>
        <translation>在对角处松开。Shift 画正方形，Alt 从中心画；Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Let go to leave it here. Ctrl toggles snapping.</source>
        <translation>松开即放在此处。Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Drag to draw a platform, or click. Then drag its ghost to where it should travel.</source>
        <translation>拖动或点击以绘制平台，然后把虚影拖到它要去的位置。</translation>
    </message>
    <message>
        <source>Click where the player starts. It stands on the ground below, unless Ctrl is held.</source>
        <translation>点击玩家的起点。除非按住 Ctrl，玩家会站在下方的地面上。</translation>
    </message>
    <message>
        <source>Click just above the ground to stand it there, or drag to draw it. Ctrl places it freely.</source>
        <translation>点击地面上方使其立于地面，或拖动绘制。Ctrl 可自由放置。</translation>
    </message>
    <message>
        <source>Drag to draw, or click for the default size. Shift draws a square, Alt from the centre; Ctrl toggles snapping.</source>
        <translation>拖动绘制，或点击使用默认大小。Shift 画正方形，Alt 从中心画；Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Drag the ghost to set where it travels to. Shift locks the direction.</source>
        <translation>拖动虚影以设定目的地。Shift 锁定方向。</translation>
    </message>
    <message>
        <source>Ctrl toggles snapping.</source>
        <translation>Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Let go to keep the measure. Shift locks the direction, Ctrl toggles snapping.</source>
        <translation>松开以保留测量。Shift 锁定方向，Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Let go to leave it here. Shift locks an axis, Ctrl toggles snapping.</source>
        <translation>松开即放在此处。Shift 锁定轴向，Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>Let go to select what the band touches. Shift adds, Ctrl takes away.</source>
        <translation>松开以选择选框碰到的对象。Shift 添加，Ctrl 移除。</translation>
    </message>
    <message>
        <source>Let go to select what the band holds; leftwards, what it touches. Shift adds, Ctrl takes away.</source>
        <translation>松开以选择选框内的对象；向左拖则选择碰到的对象。Shift 添加，Ctrl 移除。</translation>
    </message>
    <message>
        <source>Click to select, or drag a band; Shift adds. The wheel zooms, and a drag with Space or the middle button pans.</source>
        <translation>点击或拖出选框以选择；Shift 添加。滚轮缩放，按住空格或中键拖动可平移。</translation>
    </message>
    <message>
        <source>%1: drag to move it, double-click to go inside. Shift-click deselects it, Alt-click picks what lies below.</source>
        <translation>%1：拖动以移动，双击进入。Shift+点击取消选择，Alt+点击选择下层对象。</translation>
    </message>
    <message>
        <source>%1: click to select it, or drag a band over it. Shift adds.</source>
        <translation>%1：点击以选择，或在其上拖出选框。Shift 添加。</translation>
    </message>
    <message>
        <source>%1: click to select it, drag to move it. Shift-click adds it, Alt-click picks what lies below.</source>
        <translation>%1：点击以选择，拖动以移动。Shift+点击添加，Alt+点击选择下层对象。</translation>
    </message>
    <message>
        <source>Drag to move this vertex; Shift locks an axis. Double-click to remove it.</source>
        <translation>拖动以移动此顶点；Shift 锁定轴向。双击可删除。</translation>
    </message>
    <message>
        <source>Let go to leave the shape here.</source>
        <translation>松开即把形状放在此处。</translation>
    </message>
    <message>
        <source>Shift locks the direction, Ctrl toggles snapping.</source>
        <translation>Shift 锁定方向，Ctrl 切换吸附。</translation>
    </message>
    <message>
        <source>%1 Esc cancels.</source>
        <translation>%1 Esc 取消。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>台沿</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Crumbling ledge</source>
        <translation>崩塌台沿</translation>
    </message>
    <message>
        <source>Round ground</source>
        <translation>圆形地面</translation>
    </message>
    <message>
        <source>Ability pickup</source>
        <translation>能力拾取物</translation>
    </message>
    <message>
        <source>&quot;%1&quot; differs in letter case from the file &quot;%2&quot;, so other programs may not find it</source>
        <translation>“%1”与文件“%2”的大小写不同，其他程序可能找不到它</translation>
    </message>
    <message>
        <source>Windows allows no file to be called &quot;%1&quot;; rename it</source>
        <translation>Windows 不允许文件名为“%1”；请重命名</translation>
    </message>
    <message>
        <source>the file cannot be removed</source>
        <translation>无法删除该文件</translation>
    </message>
    <message>
        <source>moving &quot;%1&quot; to &quot;%2&quot; was cut short; open the project in the editor to finish it, and if the two files differ, first keep the better under the new name and delete the old</source>
        <translation>将“%1”移动到“%2”的操作被中断；请在编辑器中打开项目以完成移动。如果两个文件不同，请先以新名称保留较好的一个，并删除旧文件</translation>
    </message>
    <message>
        <source>Used in</source>
        <translation>适用范围</translation>
    </message>
    <message>
        <source>Object › Share with the Project gives it to every level.</source>
        <translation>“对象 › 与项目共享”可将它提供给所有关卡。</translation>
    </message>
    <message>
        <source>This level only</source>
        <translation>仅此关卡</translation>
    </message>
    <message>
        <source>Drag from a switch, pickup, key, checkpoint or logic gate to what it should act on.</source>
        <translation>从开关、拾取物、钥匙、检查点或逻辑门拖到它要作用的对象。</translation>
    </message>
    <message>
        <source>Door to %1</source>
        <translation>通往 %1 的门</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has hazard or ladder tiles, but there they are only pictures: tiles act in a tile layer that is solid</source>
        <translation>“%1”含有危险或梯子图块，但它们在那里只是图片：图块只在实心图块层中起作用</translation>
    </message>
    <message>
        <source>Make them act</source>
        <translation>使其起作用</translation>
    </message>
    <message>
        <source>The route that was found does not do all that the run must; play it again, and keep the new run.</source>
        <translation>找到的路线未满足该试玩记录的全部要求；请重新试玩并保存新的记录。</translation>
    </message>
    <message>
        <source>It has a new route through the project, which may go another way.</source>
        <translation>它有了一条贯穿项目的新路线，走法可能不同。</translation>
    </message>
    <message>
        <source>The player looks like this in this level only.</source>
        <translation>玩家仅在此关卡中是这个样子。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed in this level only.</source>
        <translation>“%1”仅在此关卡中更改。</translation>
    </message>
    <message>
        <source>Use for All of Its Sort</source>
        <translation>用于所有同类对象</translation>
    </message>
    <message>
        <source>Only this one object wears the picture.</source>
        <translation>只有这一个对象使用该图片。</translation>
    </message>
    <message>
        <source>The door at the other end does not lead back to this one.</source>
        <translation>另一端的门不会通回这扇门。</translation>
    </message>
    <message>
        <source>Join Both Ways</source>
        <translation>双向连接</translation>
    </message>
    <message>
        <source>&quot;%1&quot; covers a painted hazard, which nothing can therefore touch; paint the ground there instead, or move one of them</source>
        <translation>“%1”盖住了绘制的危险区，因此任何东西都碰不到它；请改为在那里绘制地面，或移开其中之一</translation>
    </message>
    <message>
        <source>Use it in &amp;every level of the project</source>
        <translation>在项目的所有关卡中使用(&amp;E)</translation>
    </message>
    <message>
        <source>Shares it with the project. Otherwise it is this level&apos;s own.</source>
        <translation>与项目共享。否则它只属于此关卡。</translation>
    </message>
</context>
<context>
    <name>jw::canvas::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>关卡画布</translation>
    </message>
    <message>
        <source>Click to change what the wire does, or to put a gate in it.</source>
        <translation>单击以更改连线的作用，或在其中插入逻辑门。</translation>
    </message>
    <message>
        <source>Drag to pan. The wheel zooms.</source>
        <translation>拖动以平移。滚轮缩放。</translation>
    </message>
</context>
<context>
    <name>jw::canvas::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Click or drag to move the view.</source>
        <translation>单击或拖动以移动视图。</translation>
    </message>
</context>
<context>
    <name>jw::canvas::MoverSlider</name>
    <message>
        <source>Time of the movers&apos; preview</source>
        <translation>移动物预览的时间</translation>
    </message>
    <message>
        <source>Drag to see where platforms and enemies are at that time.</source>
        <translation>拖动以查看该时刻平台和敌人的位置。</translation>
    </message>
    <message>
        <source>Movers at</source>
        <translation>移动物时刻</translation>
    </message>
    <message>
        <source>Preview &amp;Movers</source>
        <translation>预览移动物(&amp;M)</translation>
    </message>
    <message>
        <source>Show a slider that puts all movers where they are at a time.</source>
        <translation>显示滑块，将所有移动物置于某一时刻的位置。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
</context>
<context>
    <name>jw::document::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>jw::document::ImportLink</name>
    <message>
        <source>Import Again</source>
        <translation>重新导入</translation>
    </message>
</context>
<context>
    <name>jw::document::LinkedFiles</name>
    <message>
        <source>Update from Linked Files</source>
        <translation>从关联文件更新</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>放置预制体</translation>
    </message>
    <message>
        <source>Revert to Prefab</source>
        <translation>还原为预制体</translation>
    </message>
    <message>
        <source>Detach from Prefab</source>
        <translation>与预制体分离</translation>
    </message>
</context>
<context>
    <name>jw::document::LinkedTypes</name>
    <message>
        <source>Take Shared Types</source>
        <translation>采用共享类型</translation>
    </message>
    <message>
        <source>Share Entity Types</source>
        <translation>共享实体类型</translation>
    </message>
</context>
<context>
    <name>jw::document::OpenProject</name>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>撤销 %1</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>重新导入</translation>
    </message>
</context>
<context>
    <name>jw::panels::AssetsPanel</name>
    <message>
        <source>Search assets</source>
        <translation>搜索资源</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Not all are listed: the limit is %L1 assets, among the %L2 files nearest to the level.</source>
        <translation>未全部列出：上限为离关卡最近的 %L2 个文件中的 %L1 个资源。</translation>
    </message>
    <message>
        <source>No asset has that in its name or its folder’s.</source>
        <translation>没有资源的名称或其文件夹名称包含该内容。</translation>
    </message>
    <message>
        <source>Drag one to the canvas, or onto objects to dress them.</source>
        <translation>将其拖到画布上，或拖到对象上来装饰它们。</translation>
    </message>
    <message>
        <source>Save the level to see the art, sounds and prefabs of its project folder.</source>
        <translation>保存关卡后即可看到其项目文件夹中的美术资源、声音和预制体。</translation>
    </message>
    <message>
        <source>The project folder has no images, sounds or prefabs yet.</source>
        <translation>项目文件夹中还没有图像、声音或预制体。</translation>
    </message>
</context>
<context>
    <name>jw::panels::EntityTypesPanel</name>
    <message>
        <source>Entity types</source>
        <translation>实体类型</translation>
    </message>
    <message>
        <source>Types of marker and region for your own game. Choose one to set its icon, colour and fields in the inspector.</source>
        <translation>供你自己的游戏使用的标记和范围类型。选择一个即可在检查器中设置其图标、颜色和字段。</translation>
    </message>
    <message>
        <source>Entity type actions</source>
        <translation>实体类型操作</translation>
    </message>
    <message>
        <source>Entity Types</source>
        <translation>实体类型</translation>
    </message>
    <message>
        <source>New Entity Type</source>
        <translation>新建实体类型</translation>
    </message>
    <message>
        <source>Defines a type of marker or region.</source>
        <translation>定义一种标记或范围的类型。</translation>
    </message>
    <message>
        <source>Add Marker of This Type</source>
        <translation>添加此类型的标记</translation>
    </message>
    <message>
        <source>Puts one in the middle of the view.</source>
        <translation>在视图中央放置一个。</translation>
    </message>
    <message>
        <source>Add Region of This Type</source>
        <translation>添加此类型的范围</translation>
    </message>
    <message>
        <source>Share Types…</source>
        <translation>共享类型…</translation>
    </message>
    <message>
        <source>Keeps this level&apos;s types in a file that other levels can load. Saving the level updates it.</source>
        <translation>将本关卡的类型存入可供其他关卡加载的文件。保存关卡时会更新该文件。</translation>
    </message>
    <message>
        <source>Load Shared Types…</source>
        <translation>加载共享类型…</translation>
    </message>
    <message>
        <source>Adds the types of a shared file, and follows its changes.</source>
        <translation>添加共享文件中的类型，并跟随其更改。</translation>
    </message>
    <message>
        <source>Only in this level</source>
        <translation>仅限本关卡</translation>
    </message>
    <message>
        <source>Shared through %1</source>
        <translation>通过 %1 共享</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>类型 %1</translation>
    </message>
    <message>
        <source>Share Entity Types</source>
        <translation>共享实体类型</translation>
    </message>
    <message>
        <source>Shared types (*.jwl)</source>
        <translation>共享类型 (*.jwl)</translation>
    </message>
    <message>
        <source>Load Shared Types</source>
        <translation>加载共享类型</translation>
    </message>
    <message>
        <source>The shared types cannot be used: %1</source>
        <translation>无法使用共享类型：%1</translation>
    </message>
</context>
<context>
    <name>jw::panels::ExportDialog</name>
    <message>
        <source>Export on each &amp;save</source>
        <translation>每次保存时导出(&amp;S)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The engine or program that the export is for.</source>
        <translation>导出所面向的引擎或程序。</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目标位置</translation>
    </message>
    <message>
        <source>The file or folder to write. Images are copied beside it.</source>
        <translation>要写入的文件或文件夹。图像会复制到其旁边。</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>Chooses the destination.</source>
        <translation>选择目标位置。</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>The scale, for formats that count in pixels.</source>
        <translation>比例，用于以像素为单位的格式。</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>What this format cannot carry. Choose a line to see its object.</source>
        <translation>此格式无法保留的内容。选择一行可查看其对象。</translation>
    </message>
    <message>
        <source>Export on each save</source>
        <translation>每次保存时导出</translation>
    </message>
    <message>
        <source>Repeats this export whenever the level is saved.</source>
        <translation>每次保存关卡时重复此导出。</translation>
    </message>
    <message>
        <source>Writes the files.</source>
        <translation>写入文件。</translation>
    </message>
    <message>
        <source>&amp;Destination:</source>
        <translation>目标位置(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Pixels per metre:</source>
        <translation>每米像素数(&amp;P)：</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>Export to File</source>
        <translation>导出到文件</translation>
    </message>
    <message>
        <source>Checking what this format can carry…</source>
        <translation>正在检查此格式能保留的内容…</translation>
    </message>
    <message>
        <source>The level cannot be exported until this is mended:</source>
        <translation>修复以下问题后才能导出关卡：</translation>
    </message>
    <message>
        <source>This format loses nothing of the level.</source>
        <translation>此格式不会丢失关卡的任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>This format cannot carry %n thing(s). The level itself keeps them.</source>
        <translation>
            <numerusform>此格式无法保留 %n 项内容。关卡本身仍会保留它们。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed.</source>
        <translation>
            <numerusform>另有 %n 项未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose where to export the level.</source>
        <translation>请选择关卡的导出位置。</translation>
    </message>
    <message>
        <source>An export cannot replace the level&apos;s own file.</source>
        <translation>导出不能替换关卡自身的文件。</translation>
    </message>
    <message>
        <source>&amp;Allow These Folders</source>
        <translation>允许这些文件夹(&amp;A)</translation>
    </message>
    <message>
        <source>Allow these folders</source>
        <translation>允许这些文件夹</translation>
    </message>
    <message>
        <source>Lets this level&apos;s exports take art from the folders of the files that are listed.</source>
        <translation>允许此关卡的导出从所列文件的文件夹中获取美术资源。</translation>
    </message>
    <message>
        <source>These files lie outside the project folder, %1. The export takes them only if you allow it:</source>
        <translation>这些文件位于项目文件夹 %1 之外。只有经你允许，导出才会使用它们：</translation>
    </message>
    <message>
        <source>Every &amp;level of the project</source>
        <translation>项目的所有关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Every level of the project</source>
        <translation>项目的所有关卡</translation>
    </message>
    <message>
        <source>Exports each level of the project into one folder. File &gt; Publish makes a game of them.</source>
        <translation>将项目的每个关卡导出到同一文件夹。“文件 &gt; 发布”可将它们制成游戏。</translation>
    </message>
</context>
<context>
    <name>jw::panels::ExportFeature</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>再次导出</translation>
    </message>
    <message>
        <source>Repeats this level&apos;s last export.</source>
        <translation>重复此关卡的上次导出。</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>正在导出到 %1…</translation>
    </message>
    <message>
        <source>The level was not exported to %1. %2</source>
        <translation>关卡未导出到 %1。%2</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Exported to %1, without %n thing(s) that File &gt; Export lists.</source>
        <translation>
            <numerusform>已导出到 %1，不含“文件 &gt; 导出”中列出的 %n 项内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes the level, or each level of its project, for another engine or program.</source>
        <translation>为其他引擎或程序写出该关卡，或其项目的每个关卡。</translation>
    </message>
</context>
<context>
    <name>jw::panels::FieldRow</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Reset “%1” to its default</source>
        <translation>将“%1”重置为默认值</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>重置“%1”</translation>
    </message>
    <message>
        <source>Change the name or type</source>
        <translation>更改名称或类型</translation>
    </message>
</context>
<context>
    <name>jw::panels::FrameSheet</name>
    <message>
        <source>Sheet</source>
        <translation>图块表</translation>
    </message>
</context>
<context>
    <name>jw::panels::HistoryPanel</name>
    <message>
        <source>As it was opened</source>
        <translation>打开时的状态</translation>
    </message>
</context>
<context>
    <name>jw::panels::ImportDialog</name>
    <message>
        <source>Reading the map…</source>
        <translation>正在读取地图…</translation>
    </message>
    <message>
        <source>&amp;Keep my changes for this project&apos;s other maps</source>
        <translation>为此项目的其他地图保留我的更改(&amp;K)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Notes on the import</source>
        <translation>导入说明</translation>
    </message>
    <message>
        <source>What the import leaves out or approximates.</source>
        <translation>导入时略去或近似处理的内容。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Asks where to save the new project. The source&apos;s files are not changed.</source>
        <translation>询问新项目的保存位置。源文件不会被修改。</translation>
    </message>
    <message>
        <source>Opens the map as a new level. The map&apos;s own file is not changed.</source>
        <translation>将地图作为新关卡打开。地图文件本身不会改变。</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Writes them to %1.</source>
        <translation>将它们写入 %1。</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>The map&apos;s scale. The player jumps 2.2 metres high.</source>
        <translation>地图的比例。玩家能跳 2.2 米高。</translation>
    </message>
    <message>
        <source>&amp;Pixels per metre</source>
        <translation>每米像素数(&amp;P)</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>致命</translation>
    </message>
    <message>
        <source>Other zones and bodies</source>
        <translation>其他区域和物体</translation>
    </message>
    <message>
        <source>Your changes count for this import, but could not be kept.</source>
        <translation>你的更改对本次导入有效，但未能保存。</translation>
    </message>
    <message>
        <source>%1 by %2 metres</source>
        <translation>%1 × %2 米</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of ground</source>
        <translation>
            <numerusform>%n 块地面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s)</source>
        <translation>
            <numerusform>%n 个区域</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n 个房间</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a button to change a role. For the other roles, click its name or press Space. A class beats a name, and a name beats a layer.</source>
        <translation>点击按钮即可更改角色。要选其他角色，请点击其名称或按空格。类优先于名称，名称优先于图层。</translation>
    </message>
</context>
<context>
    <name>jw::panels::Inspector</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
</context>
<context>
    <name>jw::panels::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>图层(&amp;L)</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>新建图层</translation>
    </message>
    <message>
        <source>Adds a layer, which new objects then go to.</source>
        <translation>添加图层，之后的新对象将放入其中。</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Draws the active layer in front of the next.</source>
        <translation>将当前图层绘制在相邻图层之前。</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Draws the active layer behind the next.</source>
        <translation>将当前图层绘制在相邻图层之后。</translation>
    </message>
    <message>
        <source>Move Selection to Active Layer</source>
        <translation>将所选内容移到当前图层</translation>
    </message>
    <message>
        <source>Puts the selected objects into the active layer.</source>
        <translation>将所选对象放入当前图层。</translation>
    </message>
    <message>
        <source>Select Layer</source>
        <translation>选择图层</translation>
    </message>
    <message>
        <source>Shows the active layer&apos;s own properties in the inspector.</source>
        <translation>在检查器中显示当前图层自身的属性。</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Deletes the active layer with all that it holds.</source>
        <translation>删除当前图层及其全部内容。</translation>
    </message>
    <message>
        <source>No layer</source>
        <translation>无图层</translation>
    </message>
    <message>
        <source>What is in no layer is drawn in front of all layers.</source>
        <translation>不属于任何图层的内容绘制在所有图层之前。</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>新建图层</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>调整图层顺序</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移到图层</translation>
    </message>
</context>
<context>
    <name>jw::panels::LevelCards</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::MaterialList</name>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>%1. It joins the level when you paint with it.</source>
        <translation>%1。用它绘制时会加入关卡。</translation>
    </message>
    <message>
        <source>%1. Double-click it to choose its art.</source>
        <translation>%1。双击可选择其美术资源。</translation>
    </message>
</context>
<context>
    <name>jw::panels::Outliner</name>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>搜索对象</translation>
    </message>
    <message>
        <source>&amp;Find Object</source>
        <translation>查找对象(&amp;F)</translation>
    </message>
    <message>
        <source>Searches the level&apos;s objects by name, id or kind.</source>
        <translation>按名称、ID 或种类搜索关卡中的对象。</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation>重命名(&amp;M)</translation>
    </message>
    <message>
        <source>Gives the selected object a name of your own.</source>
        <translation>为所选对象自行命名。</translation>
    </message>
    <message>
        <source>No objects yet. Pick a tool and draw on the canvas.</source>
        <translation>还没有对象。选择一个工具，在画布上绘制。</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
</context>
<context>
    <name>jw::panels::OutlinerModel</name>
    <message>
        <source>Objects %1 to %2</source>
        <translation>对象 %1 至 %2</translation>
    </message>
    <message>
        <source>Rearrange</source>
        <translation>重新排列</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>带有 %1</translation>
    </message>
</context>
<context>
    <name>jw::panels::PaintActions</name>
    <message>
        <source>%1 While painting: %2.</source>
        <translation>%1 绘制时：%2。</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Paint freehand.</source>
        <translation>自由绘制。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Paint a straight line.</source>
        <translation>绘制直线。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Paint a filled rectangle.</source>
        <translation>绘制实心矩形。</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Paint a filled ellipse.</source>
        <translation>绘制实心椭圆。</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>油漆桶</translation>
    </message>
    <message>
        <source>Fill like cells that are joined.</source>
        <translation>填充相连的相同单元格。</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜坡</translation>
    </message>
    <message>
        <source>Lay a slope along a drag, on a floor or a ceiling.</source>
        <translation>沿拖动方向在地面或天花板上铺设斜坡。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Erase cells.</source>
        <translation>擦除单元格。</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Take painted cells as the brush.</source>
        <translation>将已绘制的单元格用作画笔。</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>选择单元格</translation>
    </message>
    <message>
        <source>Select cells, to move or copy them.</source>
        <translation>选择单元格以便移动或复制。</translation>
    </message>
    <message>
        <source>Select Like Cells</source>
        <translation>选择相同单元格</translation>
    </message>
    <message>
        <source>Select every cell of one material or tile.</source>
        <translation>选择同一材质或图块的所有单元格。</translation>
    </message>
    <message>
        <source>Flip Brush Horizontally</source>
        <translation>水平翻转画笔</translation>
    </message>
    <message>
        <source>Mirror the brush&apos;s left and right.</source>
        <translation>左右镜像画笔。</translation>
    </message>
    <message>
        <source>Flip Brush Vertically</source>
        <translation>垂直翻转画笔</translation>
    </message>
    <message>
        <source>Mirror the brush&apos;s top and bottom.</source>
        <translation>上下镜像画笔。</translation>
    </message>
    <message>
        <source>Turn Brush Left</source>
        <translation>向左旋转画笔</translation>
    </message>
    <message>
        <source>Turn the brush a quarter anticlockwise.</source>
        <translation>将画笔逆时针旋转四分之一圈。</translation>
    </message>
    <message>
        <source>Turn Brush Right</source>
        <translation>向右旋转画笔</translation>
    </message>
    <message>
        <source>Turn the brush a quarter clockwise.</source>
        <translation>将画笔顺时针旋转四分之一圈。</translation>
    </message>
    <message>
        <source>Random Mode</source>
        <translation>随机模式</translation>
    </message>
    <message>
        <source>Paint each cell with one of the brush&apos;s, by chance.</source>
        <translation>每个单元格随机使用画笔中的一个。</translation>
    </message>
    <message>
        <source>Select All Cells</source>
        <translation>选择所有单元格</translation>
    </message>
    <message>
        <source>Select all that is painted on the layer.</source>
        <translation>选择图层上绘制的全部内容。</translation>
    </message>
    <message>
        <source>Cut Cells</source>
        <translation>剪切单元格</translation>
    </message>
    <message>
        <source>Copy the selected cells, and erase them.</source>
        <translation>复制所选单元格并将其擦除。</translation>
    </message>
    <message>
        <source>Copy Cells</source>
        <translation>复制单元格</translation>
    </message>
    <message>
        <source>Keep the selected cells for pasting.</source>
        <translation>保留所选单元格以便粘贴。</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>粘贴单元格</translation>
    </message>
    <message>
        <source>Take the copied cells as the brush.</source>
        <translation>将复制的单元格用作画笔。</translation>
    </message>
    <message>
        <source>Erase Cells</source>
        <translation>擦除单元格</translation>
    </message>
    <message>
        <source>Erase the selected cells.</source>
        <translation>擦除所选单元格。</translation>
    </message>
</context>
<context>
    <name>jw::panels::PaintFeature</name>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Paint ground and tiles on a grid.</source>
        <translation>在网格上绘制地面和图块。</translation>
    </message>
    <message>
        <source>Edit Tileset…</source>
        <translation>编辑图块集…</translation>
    </message>
    <message>
        <source>Draw the tiles&apos; collision shapes, and animate them.</source>
        <translation>绘制图块的碰撞形状并为其设置动画。</translation>
    </message>
    <message>
        <source>Edit tileset</source>
        <translation>编辑图块集</translation>
    </message>
    <message>
        <source>Hazard or ladder tiles that are already painted are still only pictures.</source>
        <translation>已绘制的危险或梯子图块目前仍只是图片。</translation>
    </message>
</context>
<context>
    <name>jw::panels::PaintPanel</name>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>The terrain or tile layer that is painted on.</source>
        <translation>正在绘制的地形或图块层。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>Whose tiles are shown.</source>
        <translation>显示其图块的图块集。</translation>
    </message>
    <message>
        <source>Add a terrain or a tile layer</source>
        <translation>添加地形或图块层</translation>
    </message>
    <message>
        <source>Add a material</source>
        <translation>添加材质</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>A new terrain</source>
        <translation>新地形</translation>
    </message>
    <message>
        <source>A new tile layer</source>
        <translation>新图块层</translation>
    </message>
</context>
<context>
    <name>jw::panels::PrefabFeature</name>
    <message>
        <source>Prefab</source>
        <translation>预制体</translation>
    </message>
    <message>
        <source>Save as Prefab…</source>
        <translation>另存为预制体…</translation>
    </message>
    <message>
        <source>Saves the selection with its joints as a prefab, and makes it an instance of that.</source>
        <translation>将所选内容及其关节保存为预制体，并使其成为该预制体的实例。</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>编辑预制体</translation>
    </message>
    <message>
        <source>Opens the instance&apos;s prefab in a tab. Its instances follow when you save it.</source>
        <translation>在标签页中打开实例的预制体。保存后其实例会随之更新。</translation>
    </message>
    <message>
        <source>Revert to Prefab</source>
        <translation>还原为预制体</translation>
    </message>
    <message>
        <source>Forgets the instance&apos;s own changes.</source>
        <translation>放弃实例自身的更改。</translation>
    </message>
    <message>
        <source>Detach from Prefab</source>
        <translation>与预制体分离</translation>
    </message>
    <message>
        <source>Makes the instance a plain group, which no longer follows the prefab.</source>
        <translation>将实例变为普通的组，不再跟随预制体。</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>放置预制体</translation>
    </message>
    <message>
        <source>Puts the prefab that is chosen in the library in the middle of the view.</source>
        <translation>将库中选定的预制体放到视图中央。</translation>
    </message>
    <message>
        <source>Prefab actions</source>
        <translation>预制体操作</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>预制体</translation>
    </message>
    <message>
        <source>Save as Prefab</source>
        <translation>另存为预制体</translation>
    </message>
    <message>
        <source>Prefabs (*.jwl)</source>
        <translation>预制体 (*.jwl)</translation>
    </message>
    <message>
        <source>The prefab is saved. The selection is not made an instance of it, because it is linked to objects outside it.</source>
        <translation>预制体已保存。所选内容与外部对象有关联，因此未转为其实例。</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>Save Your Own Copy of the Prefab</source>
        <translation>保存你自己的预制体副本</translation>
    </message>
    <message>
        <source>Use Own Copy of Prefab</source>
        <translation>使用自己的预制体副本</translation>
    </message>
    <message>
        <source>The prefab cannot be used. %1</source>
        <translation>无法使用该预制体。%1</translation>
    </message>
</context>
<context>
    <name>jw::panels::PrefabLibrary</name>
    <message>
        <source>Prefab library</source>
        <translation>预制体库</translation>
    </message>
    <message>
        <source>Drag it to the canvas, or double-click it.</source>
        <translation>将其拖到画布上，或双击它。</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProblemsPanel</name>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>显示问题</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Mends the selected problem, as one undo step.</source>
        <translation>修复所选问题，可一步撤销。</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The first %1 of %2 are listed.</source>
        <translation>共 %2 项，仅列出前 %1 项。</translation>
    </message>
    <message>
        <source>Click a problem to go to its object.</source>
        <translation>单击问题可转到其对象。</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProjectFeature</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>The project stays as it is here, since its file cannot be loaded: %1</source>
        <translation>无法加载项目文件，因此这里的项目保持不变：%1</translation>
    </message>
    <message>
        <source>New &amp;Project…</source>
        <translation>新建项目(&amp;P)…</translation>
    </message>
    <message>
        <source>Starts a game of two rooms in a new folder.</source>
        <translation>在新文件夹中创建含两个房间的游戏。</translation>
    </message>
    <message>
        <source>World Map</source>
        <translation>世界地图</translation>
    </message>
    <message>
        <source>Shows all the levels, to arrange them and join their doors.</source>
        <translation>显示所有关卡，以便排列它们并连接各扇门。</translation>
    </message>
    <message>
        <source>Project Settings…</source>
        <translation>项目设置…</translation>
    </message>
    <message>
        <source>Sets the game&apos;s title, icon and ending.</source>
        <translation>设置游戏的标题、图标和结束语。</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>Mend the Project&apos;s Problem</source>
        <translation>修复项目的问题</translation>
    </message>
    <message>
        <source>Mends the one that is chosen in the Project panel.</source>
        <translation>修复在“项目”面板中选定的问题。</translation>
    </message>
    <message>
        <source>New Level in the Project…</source>
        <translation>在项目中新建关卡…</translation>
    </message>
    <message>
        <source>Makes a level with a floor and a player, and lists it.</source>
        <translation>创建带有地板和玩家的关卡，并将其加入列表。</translation>
    </message>
    <message>
        <source>Add Levels…</source>
        <translation>添加关卡…</translation>
    </message>
    <message>
        <source>Lists levels that lie in the project folder.</source>
        <translation>将项目文件夹中的关卡加入列表。</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Starts the game in the chosen level.</source>
        <translation>让游戏从选定的关卡开始。</translation>
    </message>
    <message>
        <source>Set Start</source>
        <translation>设置起始关卡</translation>
    </message>
    <message>
        <source>Move Level Up</source>
        <translation>上移关卡</translation>
    </message>
    <message>
        <source>Lists the chosen level earlier.</source>
        <translation>将选定的关卡在列表中前移。</translation>
    </message>
    <message>
        <source>Move Level Down</source>
        <translation>下移关卡</translation>
    </message>
    <message>
        <source>Lists the chosen level later.</source>
        <translation>将选定的关卡在列表中后移。</translation>
    </message>
    <message>
        <source>Rename or Move…</source>
        <translation>重命名或移动…</translation>
    </message>
    <message>
        <source>Gives the chosen level or asset another path, and mends all that names it.</source>
        <translation>更改选定关卡或资源的路径，并修正所有对它的引用。</translation>
    </message>
    <message>
        <source>Remove from the Project</source>
        <translation>从项目中移除</translation>
    </message>
    <message>
        <source>Takes the chosen level off the list. Its file stays.</source>
        <translation>将选定的关卡从列表中移除。其文件会保留。</translation>
    </message>
    <message>
        <source>Show all levels (Home)</source>
        <translation>显示所有关卡 (Home)</translation>
    </message>
    <message>
        <source>Back to the level (Esc)</source>
        <translation>返回关卡 (Esc)</translation>
    </message>
    <message>
        <source>Drag levels to arrange them, and drag from a door to join it to another.</source>
        <translation>拖动关卡以排列，从一扇门拖出可将其连接到另一扇门。</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>未作任何更改：%1</translation>
    </message>
    <message>
        <source>New Project: Name Its Folder</source>
        <translation>新建项目：为其文件夹命名</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>我的游戏</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>Its name, with any folder:</source>
        <translation>名称（可含文件夹）：</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Rename or Move</source>
        <translation>重命名或移动</translation>
    </message>
    <message>
        <source>Its path from the project folder:</source>
        <translation>相对于项目文件夹的路径：</translation>
    </message>
    <message>
        <source>Reorder Levels</source>
        <translation>调整关卡顺序</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProjectPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>A project joins levels into a game, and holds what they share.</source>
        <translation>项目将多个关卡组成一个游戏，并保存它们共享的内容。</translation>
    </message>
    <message>
        <source>Levels and assets</source>
        <translation>关卡与资源</translation>
    </message>
    <message>
        <source>Project actions</source>
        <translation>项目操作</translation>
    </message>
    <message>
        <source>Level actions</source>
        <translation>关卡操作</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Mends the chosen problem, as one undo step.</source>
        <translation>修复所选问题，可一步撤销。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <translation>游戏从这里开始。</translation>
    </message>
</context>
<context>
    <name>jw::panels::ProjectSettings</name>
    <message>
        <source>Project Settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>On the title screen and the game&apos;s window.</source>
        <translation>显示在标题画面和游戏窗口上。</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>An image, by its path from the project folder.</source>
        <translation>图像，以相对于项目文件夹的路径指定。</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>结束语</translation>
    </message>
    <message>
        <source>What the last screen says.</source>
        <translation>最后一个画面显示的文字。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>Choose an Icon</source>
        <translation>选择图标</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>jw::panels::RoleList</name>
    <message>
        <source>In the map</source>
        <translation>地图中</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>（无名称）</translation>
    </message>
    <message>
        <source>As its layer</source>
        <translation>同其图层</translation>
    </message>
    <message>
        <source>No role of its own</source>
        <translation>没有自己的角色</translation>
    </message>
    <message>
        <source>As it was</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Change to</source>
        <translation>更改为</translation>
    </message>
</context>
<context>
    <name>jw::panels::SearchPopup</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>There are more matches. Type more to narrow the list.</source>
        <translation>还有更多匹配项。继续输入以缩小范围。</translation>
    </message>
</context>
<context>
    <name>jw::panels::SectionBox</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Folds or unfolds this section.</source>
        <translation>折叠或展开此部分。</translation>
    </message>
    <message>
        <source>How many of its settings differ from their defaults.</source>
        <translation>与默认值不同的设置数量。</translation>
    </message>
</context>
<context>
    <name>jw::panels::SheetDialog</name>
    <message>
        <source>Add &amp;Variant</source>
        <translation>添加变体(&amp;V)</translation>
    </message>
    <message>
        <source>Add Sheet: %1</source>
        <translation>添加图块表：%1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>图块表</translation>
    </message>
    <message>
        <source>Test shape</source>
        <translation>测试形状</translation>
    </message>
    <message>
        <source>The next tile that you click shows there too, now and then. So does Shift+click.</source>
        <translation>你下一个点击的图块也会不时显示在那里。Shift+点击效果相同。</translation>
    </message>
    <message>
        <source>A new material</source>
        <translation>新材质</translation>
    </message>
    <message>
        <source>The art of “%1”</source>
        <translation>“%1”的美术资源</translation>
    </message>
    <message>
        <source>Plain tiles only</source>
        <translation>仅普通图块</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>图块宽度</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>图块高度</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>&amp;Use as</source>
        <translation>用作(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>布局(&amp;L)</translation>
    </message>
    <message>
        <source>The tiles go to the Paint panel, to be placed by hand.</source>
        <translation>图块会进入“绘制”面板，供手动放置。</translation>
    </message>
    <message>
        <source>Click the tile that belongs there. To stop correcting, click beside the shape.</source>
        <translation>点击应放在该处的图块。要停止修正，请点击形状旁边。</translation>
    </message>
    <message>
        <source>There is no tile there. Click the layout’s top left tile on the sheet.</source>
        <translation>那里没有图块。请在图块表上点击布局左上角的图块。</translation>
    </message>
    <message>
        <source>To correct a tile, click it on the shape. To move the layout, click its top left tile on the sheet.</source>
        <translation>要修正图块，请在形状上点击它。要移动布局，请在图块表上点击其左上角的图块。</translation>
    </message>
    <message>
        <source>This case has no tile of its own, and is made from others.</source>
        <translation>此情形没有自己的图块，由其他图块拼成。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>A variant with more weight is chosen more often.</source>
        <translation>权重越大的变体越常被选中。</translation>
    </message>
    <message>
        <source>Weight </source>
        <translation>权重 </translation>
    </message>
    <message>
        <source>Remove this tile</source>
        <translation>移除此图块</translation>
    </message>
    <message>
        <source>&amp;Mirror the Left Side</source>
        <translation>镜像左侧(&amp;M)</translation>
    </message>
    <message>
        <source>For a sheet that has only left edges: the right side shows them flipped.</source>
        <translation>适用于只有左边缘的图块表：右侧显示其翻转。</translation>
    </message>
    <message>
        <source>Edit Art: %1</source>
        <translation>编辑美术资源：%1</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>保持现状</translation>
    </message>
    <message>
        <source>To correct a tile, click it on the shape. To begin again, choose a layout.</source>
        <translation>要更正图块，请在形状上单击它。要重新开始，请选择一种布局。</translation>
    </message>
</context>
<context>
    <name>jw::panels::SheetFeature</name>
    <message>
        <source>Materials and levels</source>
        <translation>材质和关卡</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Add Sheet…</source>
        <translation>添加图块表…</translation>
    </message>
    <message>
        <source>Makes a material, or plain tiles, of an image of tiles.</source>
        <translation>用图块图像创建材质或普通图块。</translation>
    </message>
    <message>
        <source>Learn from Example</source>
        <translation>从示例学习</translation>
    </message>
    <message>
        <source>Gives a material the rules that a layer of tiles shows.</source>
        <translation>让材质获得某个图块层所体现的规则。</translation>
    </message>
    <message>
        <source>Save Materials…</source>
        <translation>保存材质…</translation>
    </message>
    <message>
        <source>Writes the selected materials, or all, with their rules to a file for other levels.</source>
        <translation>将所选或全部材质及其规则写入文件，供其他关卡使用。</translation>
    </message>
    <message>
        <source>Load Materials…</source>
        <translation>加载材质…</translation>
    </message>
    <message>
        <source>Adds the materials of a file or of another level.</source>
        <translation>添加某个文件或其他关卡的材质。</translation>
    </message>
    <message>
        <source>Add Sheet</source>
        <translation>添加图块表</translation>
    </message>
    <message>
        <source>Add sheet</source>
        <translation>添加图块表</translation>
    </message>
    <message>
        <source>There is no example yet. Place some tiles by hand, or import a map.</source>
        <translation>还没有示例。请手动放置一些图块，或导入地图。</translation>
    </message>
    <message>
        <source>The layer to learn from:</source>
        <translation>要学习的图层：</translation>
    </message>
    <message>
        <source>Learn from example</source>
        <translation>从示例学习</translation>
    </message>
    <message>
        <source>That layer has no tile that a rule could show.</source>
        <translation>该图层没有可供规则显示的图块。</translation>
    </message>
    <message numerus="yes">
        <source>Learnt %n rule(s).</source>
        <translation>
            <numerusform>已学到 %n 条规则。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Materials</source>
        <translation>保存材质</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n material(s).</source>
        <translation>
            <numerusform>已保存 %n 个材质。</numerusform>
        </translation>
    </message>
    <message>
        <source>Load Materials</source>
        <translation>加载材质</translation>
    </message>
    <message>
        <source>“%1” has no materials.</source>
        <translation>“%1”中没有材质。</translation>
    </message>
    <message>
        <source>Load materials</source>
        <translation>加载材质</translation>
    </message>
    <message>
        <source>Edit Art…</source>
        <translation>编辑美术资源…</translation>
    </message>
    <message>
        <source>Corrects which tiles of its sheet the selected material shows.</source>
        <translation>更正所选材质显示其图块表中的哪些图块。</translation>
    </message>
    <message>
        <source>Edit art</source>
        <translation>编辑美术资源</translation>
    </message>
</context>
<context>
    <name>jw::panels::SlotList</name>
    <message>
        <source>Listen: %1</source>
        <translation>试听：%1</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>无声</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1，%2%</translation>
    </message>
    <message>
        <source>%1 (project)</source>
        <translation>%1（项目）</translation>
    </message>
</context>
<context>
    <name>jw::panels::SpriteFeature</name>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Add Image…</source>
        <translation>添加图像…</translation>
    </message>
    <message>
        <source>Add Image</source>
        <translation>添加图像</translation>
    </message>
    <message>
        <source>Choose Atlas Region…</source>
        <translation>选择图集区域…</translation>
    </message>
    <message>
        <source>Player Animations…</source>
        <translation>玩家动画…</translation>
    </message>
    <message>
        <source>Chooses the player’s pictures for standing, walking, jumping and falling.</source>
        <translation>选择玩家站立、行走、跳跃和下落时的图片。</translation>
    </message>
    <message>
        <source>Trace Outline</source>
        <translation>描摹轮廓</translation>
    </message>
    <message>
        <source>Gives the sprite a body in the shape of its opaque pixels.</source>
        <translation>按精灵不透明像素的形状为其生成物体。</translation>
    </message>
    <message>
        <source>Locate Missing Images…</source>
        <translation>定位缺失的图像…</translation>
    </message>
    <message>
        <source>Asks where one image is now, and relinks all that moved with it.</source>
        <translation>询问一张图像的新位置，并重新关联随它一起移动的所有图像。</translation>
    </message>
    <message>
        <source>No image is missing.</source>
        <translation>没有缺失的图像。</translation>
    </message>
    <message>
        <source>Locate images</source>
        <translation>定位图像</translation>
    </message>
    <message>
        <source>Pack Folder into Atlas…</source>
        <translation>将文件夹打包为图集…</translation>
    </message>
    <message>
        <source>Packs a folder of images into the pages of a libGDX atlas.</source>
        <translation>将文件夹中的图像打包为 libGDX 图集的页面。</translation>
    </message>
    <message>
        <source>Choose atlas region</source>
        <translation>选择图集区域</translation>
    </message>
    <message>
        <source>Set player animations</source>
        <translation>设置玩家动画</translation>
    </message>
    <message>
        <source>Trace outline</source>
        <translation>描摹轮廓</translation>
    </message>
    <message>
        <source>The picture has no opaque pixels to trace.</source>
        <translation>图片没有可描摹的不透明像素。</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>Folder to Pack</source>
        <translation>要打包的文件夹</translation>
    </message>
    <message>
        <source>Save Atlas</source>
        <translation>保存图集</translation>
    </message>
    <message>
        <source>libGDX atlases</source>
        <translation>libGDX 图集</translation>
    </message>
    <message>
        <source>Packing images…</source>
        <translation>正在打包图像…</translation>
    </message>
    <message numerus="yes">
        <source>Packed %n page(s). Drop the atlas on the canvas to use it.</source>
        <translation>
            <numerusform>已打包 %n 页。将图集拖放到画布上即可使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts an image or an atlas region on the selected objects, or in the view.</source>
        <translation>将图像或图集区域放到所选对象上或视图中。</translation>
    </message>
    <message>
        <source>Pick Frames…</source>
        <translation>选取帧…</translation>
    </message>
    <message>
        <source>Shows the sprite’s sheet, to choose the frames that play.</source>
        <translation>显示精灵的图表，以选择要播放的帧。</translation>
    </message>
    <message>
        <source>Shows the regions of the sprite’s atlas, or its Aseprite tags, to choose from.</source>
        <translation>显示精灵图集的区域或其 Aseprite 标签以供选择。</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Dress with image</source>
        <translation>用图像装饰</translation>
    </message>
    <message>
        <source>Pick frames</source>
        <translation>选取帧</translation>
    </message>
    <message>
        <source>Use for All of Its Sort</source>
        <translation>用于所有同类对象</translation>
    </message>
    <message>
        <source>Makes the picture on this pickup, key or the like the look of every one, in the whole project.</source>
        <translation>将此拾取物、钥匙等对象的图片设为整个项目中所有同类对象的外观。</translation>
    </message>
</context>
<context>
    <name>jw::panels::ThemeFeature</name>
    <message>
        <source>Sounds and Looks</source>
        <translation>声音与外观</translation>
    </message>
</context>
<context>
    <name>jw::panels::ThemePanel</name>
    <message>
        <source>Sounds and Looks</source>
        <translation>声音与外观</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Asks for a file. Several effects take turns. You can also drop files on a row.</source>
        <translation>选择文件。多个音效会轮流播放。也可以将文件拖放到某一行上。</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>设为无声</translation>
    </message>
    <message>
        <source>Plays nothing for this.</source>
        <translation>此项不播放任何声音。</translation>
    </message>
    <message>
        <source>Silence: %1</source>
        <translation>设为无声：%1</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Shows the picture’s scale, frames and crop in the inspector.</source>
        <translation>在检查器中显示图片的缩放、帧和裁剪。</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Goes back to Jumpwright’s own.</source>
        <translation>恢复为 Jumpwright 自带的。</translation>
    </message>
    <message>
        <source>Use the built-in: %1</source>
        <translation>使用内置：%1</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>How loud this sound is in the game.</source>
        <translation>此声音在游戏中的音量。</translation>
    </message>
    <message>
        <source>Share with the Project</source>
        <translation>与项目共享</translation>
    </message>
    <message>
        <source>Gives it to every level that has none of its own.</source>
        <translation>将其提供给每个没有自有版本的关卡。</translation>
    </message>
    <message>
        <source>Use the Project’s</source>
        <translation>使用项目的</translation>
    </message>
    <message>
        <source>Gives up this level’s own.</source>
        <translation>放弃本关卡自有的。</translation>
    </message>
    <message>
        <source>Remove from the Project</source>
        <translation>从项目中移除</translation>
    </message>
    <message>
        <source>Takes it from every level that has none of its own.</source>
        <translation>将其从每个没有自有版本的关卡中移除。</translation>
    </message>
    <message>
        <source>Choose a sound: %1</source>
        <translation>选择声音：%1</translation>
    </message>
    <message>
        <source>Choose a look: %1</source>
        <translation>选择外观：%1</translation>
    </message>
    <message>
        <source>Set the volume: %1</source>
        <translation>设置音量：%1</translation>
    </message>
</context>
<context>
    <name>jw::panels::TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Its pictures are missing.</source>
        <translation>其图片缺失。</translation>
    </message>
</context>
<context>
    <name>jw::panels::TileShapeView</name>
    <message>
        <source>Collision shapes</source>
        <translation>碰撞形状</translation>
    </message>
</context>
<context>
    <name>jw::panels::TilesetDialog</name>
    <message>
        <source>Add &amp;Frames</source>
        <translation>添加帧(&amp;F)</translation>
    </message>
    <message>
        <source>Edit Tileset</source>
        <translation>编辑图块集</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Drag over several tiles to change them together. Shapes count in a tile layer that is solid.</source>
        <translation>拖动选择多个图块可一起修改。形状在实心图块层中才起作用。</translation>
    </message>
    <message>
        <source>Its own values</source>
        <translation>自定义值</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>What the chosen shape does in play.</source>
        <translation>所选形状在游戏中的作用。</translation>
    </message>
    <message>
        <source>Drag a box, or click a polygon&apos;s corners and close it. Drag a corner, or the dot on a side. A right click removes a corner or a shape.</source>
        <translation>拖出矩形，或依次点击多边形的各角并闭合。可拖动角或边上的点。右键点击可删除角或形状。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>帧时长</translation>
    </message>
    <message>
        <source>How long the chosen frames show; with none chosen, all.</source>
        <translation>所选帧的显示时长；未选择时则为全部帧。</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Remove the chosen frames, or else the last</source>
        <translation>移除所选帧，未选择则移除最后一帧</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>While this is pressed, the tiles that you choose become frames.</source>
        <translation>按下此按钮时，你选择的图块会成为帧。</translation>
    </message>
    <message>
        <source>Collision of tile %1</source>
        <translation>图块 %1 的碰撞</translation>
    </message>
    <message>
        <source>Collision of tile %1 and %2 more</source>
        <translation>图块 %1 及另外 %2 个的碰撞</translation>
    </message>
    <message>
        <source>Tile %1, %2 ms</source>
        <translation>图块 %1，%2 毫秒</translation>
    </message>
</context>
<context>
    <name>jw::panels::WorldMap</name>
    <message>
        <source>World map</source>
        <translation>世界地图</translation>
    </message>
    <message>
        <source>Let go to join the two doors.</source>
        <translation>松开以连接两扇门。</translation>
    </message>
    <message>
        <source>Let go to add a door here, and join it.</source>
        <translation>松开以在此添加一扇门并连接。</translation>
    </message>
    <message>
        <source>Drag to a door, or to a place in a level.</source>
        <translation>拖到一扇门，或关卡中的某个位置。</translation>
    </message>
    <message>
        <source>Door “%1”: drag it to another door, or into a level, to join them.</source>
        <translation>门“%1”：将其拖到另一扇门或某个关卡中以连接。</translation>
    </message>
    <message>
        <source>%1: drag to arrange, double-click to edit.</source>
        <translation>%1：拖动以排列，双击以编辑。</translation>
    </message>
    <message>
        <source>Drag to pan, and scroll to zoom.</source>
        <translation>拖动以平移，滚动以缩放。</translation>
    </message>
    <message>
        <source>Arrange Levels</source>
        <translation>排列关卡</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Attempts</name>
    <message>
        <source>Inexact attempt</source>
        <translation>不精确的尝试</translation>
    </message>
    <message>
        <source>A colour for each</source>
        <translation>各用一种颜色</translation>
    </message>
</context>
<context>
    <name>jw::playtest::AttemptsPanel</name>
    <message>
        <source>Won</source>
        <translation>已通关</translation>
    </message>
    <message>
        <source>Stopped in %1</source>
        <translation>止步于 %1</translation>
    </message>
    <message>
        <source>Inexact: %1</source>
        <translation>不精确：%1</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Of another game</source>
        <translation>来自其他游戏</translation>
    </message>
    <message>
        <source>Of another version</source>
        <translation>来自其他版本</translation>
    </message>
    <message>
        <source>Does not replay</source>
        <translation>无法回放</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>正在回放…</translation>
    </message>
    <message>
        <source>A player of your published game can choose Save my attempt, and send you the file. Drop such files on this window to see where they went and where they died.</source>
        <translation>已发布游戏的玩家可以选择“保存本次尝试”并把文件发给你。将这些文件拖放到此窗口，即可查看他们去过哪里、死在哪里。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Replays the attempt, with the timeline.</source>
        <translation>回放该尝试，并显示时间轴。</translation>
    </message>
    <message>
        <source>Keep…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Stores the attempt as a run. It must begin at the start, and not in a saved game.</source>
        <translation>将该尝试保存为试玩记录。它必须从起点开始，而不是从存档开始。</translation>
    </message>
    <message>
        <source>Show Anyway</source>
        <translation>仍然显示</translation>
    </message>
    <message>
        <source>Replays its inputs in the levels as they are. That is not what the player saw.</source>
        <translation>在当前的关卡中回放其输入。这并非玩家当时所见。</translation>
    </message>
    <message>
        <source>Clear this attempt</source>
        <translation>清除此尝试</translation>
    </message>
    <message>
        <source>Clear all attempts</source>
        <translation>清除所有尝试</translation>
    </message>
    <message>
        <source>Open &amp;Attempts…</source>
        <translation>打开玩家尝试(&amp;A)…</translation>
    </message>
    <message>
        <source>Draws the trails and deaths in the files that players have sent.</source>
        <translation>绘制玩家发来的文件中的轨迹和死亡位置。</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>玩家尝试</translation>
    </message>
    <message>
        <source>Double-click an attempt to see where it ended.</source>
        <translation>双击某次尝试可查看其结束位置。</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>死亡次数</translation>
    </message>
    <message>
        <source>This attempt cannot be read. %1</source>
        <translation>无法读取此尝试。%1</translation>
    </message>
    <message>
        <source>“%1” cannot be replayed. %2</source>
        <translation>无法回放“%1”。%2</translation>
    </message>
    <message>
        <source>Edited since this was played: %1. The trail is the player&apos;s own; Watch plays the edited level.</source>
        <translation>此次游玩之后编辑过：%1。轨迹是玩家本人的；“观看”播放的是编辑后的关卡。</translation>
    </message>
    <message>
        <source>“%1” was played in another version of %2, so it cannot be replayed exactly.</source>
        <translation>“%1”是在 %2 的另一版本中游玩的，因此无法精确回放。</translation>
    </message>
    <message>
        <source>“%1” was played in another version of the game: the level that it begins in is gone or cannot be read. These differ: %2.</source>
        <translation>“%1”是在游戏的另一版本中游玩的：其起始关卡已不存在或无法读取。以下内容不同：%2。</translation>
    </message>
    <message>
        <source>“%1” does not end as it did for the player. It was altered, or saved by another version of Jumpwright.</source>
        <translation>“%1”的结局与玩家当时的不同。它被改动过，或由其他版本的 Jumpwright 保存。</translation>
    </message>
    <message>
        <source>“%1” is from another game. Open its project or level, and it is replayed there.</source>
        <translation>“%1”来自另一个游戏。打开其项目或关卡后即会在那里回放。</translation>
    </message>
    <message>
        <source>Open Attempts</source>
        <translation>打开玩家尝试</translation>
    </message>
</context>
<context>
    <name>jw::playtest::DifficultyCurve</name>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Clear rates over the project&apos;s levels</source>
        <translation>项目各关卡的通关率</translation>
    </message>
</context>
<context>
    <name>jw::playtest::DifficultyPanel</name>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Rate &amp;Difficulty</source>
        <translation>评估难度(&amp;D)</translation>
    </message>
    <message>
        <source>Has simulated beginners, average players and experts play the route.</source>
        <translation>让模拟的新手、普通玩家和高手试玩该路线。</translation>
    </message>
    <message>
        <source>The players are trying the level…</source>
        <translation>模拟玩家正在尝试关卡…</translation>
    </message>
    <message>
        <source>The players are trying the project…</source>
        <translation>模拟玩家正在尝试项目…</translation>
    </message>
    <message>
        <source>There is no curve: no route through the project was rated.</source>
        <translation>没有曲线：尚未评估任何贯穿项目的路线。</translation>
    </message>
    <message>
        <source>Of %1 simulated players of each skill, these win without a death. It is only a model.</source>
        <translation>每种水平各 %1 名模拟玩家中，零死亡通关的情况如下。这只是一个模型。</translation>
    </message>
    <message>
        <source>The level has not been rated as it is now.</source>
        <translation>关卡的当前状态尚未评估。</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Explanation</name>
    <message>
        <source>Last chance</source>
        <translation>最后机会</translation>
    </message>
    <message>
        <source>The last chance to get out is %1 s in.</source>
        <translation>脱身的最后机会在第 %1 秒。</translation>
    </message>
</context>
<context>
    <name>jw::playtest::GamePreferences</name>
    <message>
        <source>Press the key to use in the game.</source>
        <translation>按下要在游戏中使用的按键。</translation>
    </message>
    <message>
        <source>Reset Keys</source>
        <translation>重置按键</translation>
    </message>
    <message>
        <source>Goes back to the game’s usual keys.</source>
        <translation>恢复游戏的默认按键。</translation>
    </message>
    <message>
        <source>Multisampling (MSAA)</source>
        <translation>多重采样 (MSAA)</translation>
    </message>
    <message>
        <source>Smoother edges from the next Play on. Slow without a graphics card.</source>
        <translation>从下次试玩起边缘更平滑。没有显卡时较慢。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>jw::playtest::GameProver</name>
    <message>
        <source>Not reached before the search met its limits.</source>
        <translation>搜索达到上限前未到达。</translation>
    </message>
    <message>
        <source>No way into this level was found.</source>
        <translation>未找到进入此关卡的路。</translation>
    </message>
    <message>
        <source>It opens as number %1.</source>
        <translation>它是第 %1 个开放的关卡。</translation>
    </message>
    <message>
        <source>It opens as number %1, with: %2.</source>
        <translation>它是第 %1 个开放的关卡，此时拥有：%2。</translation>
    </message>
    <message>
        <source>It gives: %1.</source>
        <translation>它提供：%1。</translation>
    </message>
    <message>
        <source>It can be entered without the means to leave.</source>
        <translation>可能在无法离开的情况下进入它。</translation>
    </message>
    <message>
        <source>No way out was found before the search met its limits.</source>
        <translation>搜索达到上限前未找到出路。</translation>
    </message>
    <message>
        <source>The project can be won in %1 s.</source>
        <translation>项目可在 %1 秒内通关。</translation>
    </message>
    <message>
        <source>The project has no goal that ends it.</source>
        <translation>项目中没有可结束游戏的终点。</translation>
    </message>
    <message>
        <source>Not reached: %1.</source>
        <translation>未到达：%1。</translation>
    </message>
    <message>
        <source>Dead ends: %1.</source>
        <translation>死路：%1。</translation>
    </message>
    <message>
        <source>The search met its limits before it had tried everything.</source>
        <translation>搜索在试完所有可能前已达上限。</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>Proving the project…</source>
        <translation>正在验证项目…</translation>
    </message>
    <message>
        <source>The project cannot be searched. %1</source>
        <translation>无法搜索项目。%1</translation>
    </message>
    <message>
        <source>Searching for a win that never touches &quot;%1&quot;…</source>
        <translation>正在搜索不触碰“%1”的通关路线…</translation>
    </message>
    <message>
        <source>The game cannot be searched. %1</source>
        <translation>无法搜索游戏。%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be skipped. The trail shows how.</source>
        <translation>“%1”可以跳过。轨迹显示了方法。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be skipped by dying on the way. The trail shows how.</source>
        <translation>“%1”可通过途中死亡跳过。轨迹显示了方法。</translation>
    </message>
    <message>
        <source>No win without &quot;%1&quot; was found: the search ran out of moves to try.</source>
        <translation>未找到不经过“%1”的通关路线：搜索已试完所有动作。</translation>
    </message>
    <message>
        <source>No win without &quot;%1&quot; was found before the search met its limits.</source>
        <translation>搜索达到上限前未找到不经过“%1”的通关路线。</translation>
    </message>
    <message>
        <source>No route through the project was found. The search is stuck in %1.</source>
        <translation>未找到贯穿项目的路线。搜索卡在 %1。</translation>
    </message>
    <message>
        <source>No route through the project was found before the search met its limits, in %1.</source>
        <translation>搜索在 %1 达到限制，未找到贯穿项目的路线。</translation>
    </message>
    <message>
        <source>No chain of doors leads from the start to a goal that ends the project.</source>
        <translation>没有一连串的门能从起点通往结束项目的终点。</translation>
    </message>
    <message>
        <source>A door in %1 has not been led anywhere.</source>
        <translation>%1 中有一扇门尚未通往任何地方。</translation>
    </message>
    <message>
        <source>The world map shows how the levels are joined.</source>
        <translation>世界地图显示各关卡的连接方式。</translation>
    </message>
</context>
<context>
    <name>jw::playtest::JumpArcsView</name>
    <message>
        <source>Jump Arcs</source>
        <translation>跳跃弧线</translation>
    </message>
    <message>
        <source>Shows where each kind of jump from a ledge lands, and by how much a gap is cleared.</source>
        <translation>显示从台面起跳的各种跳跃的落点，以及越过缺口的余量。</translation>
    </message>
    <message>
        <source>No ledge below</source>
        <translation>下方没有台面</translation>
    </message>
    <message>
        <source>%1 m short</source>
        <translation>差 %1 m</translation>
    </message>
    <message numerus="yes">
        <source>%1 m to spare, %n tick(s)</source>
        <translation>
            <numerusform>余量 %1 m，%n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>Running</source>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>站立</translation>
    </message>
    <message>
        <source>Tapped</source>
        <translation>轻按</translation>
    </message>
    <message>
        <source>Point at a ledge to see its jumps. Click to pin them while you edit, and again to let go. Shift adds the dash.</source>
        <translation>指向台面可查看其跳跃。单击可在编辑时将其固定，再次单击取消。Shift 加入冲刺。</translation>
    </message>
    <message>
        <source>With the dash: %1</source>
        <translation>使用冲刺：%1</translation>
    </message>
    <message>
        <source>Dashing</source>
        <translation>冲刺</translation>
    </message>
</context>
<context>
    <name>jw::playtest::KeepRunDialog</name>
    <message>
        <source>&amp;Within:</source>
        <translation>限时(&amp;W)：</translation>
    </message>
    <message>
        <source>Keep This Run</source>
        <translation>保存本次试玩</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the run is called in the Runs panel and in test reports.</source>
        <translation>该记录在“试玩记录”面板和测试报告中的名称。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The run fails when its inputs no longer lead to this.</source>
        <translation>当其输入不再产生此结果时，记录不通过。</translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation>拾取物</translation>
    </message>
    <message>
        <source>The run fails when it misses a ticked pickup.</source>
        <translation>漏掉勾选的拾取物时，记录不通过。</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>The run fails when it takes longer than this.</source>
        <translation>用时超过此值时，记录不通过。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>记录 %1</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>到达终点</translation>
    </message>
    <message>
        <source>End in a death</source>
        <translation>以死亡结束</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>保持存活</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>It &amp;must:</source>
        <translation>必须(&amp;M)：</translation>
    </message>
    <message>
        <source>And &amp;collect:</source>
        <translation>并收集(&amp;C)：</translation>
    </message>
    <message>
        <source>Keep Run</source>
        <translation>保存试玩记录</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
</context>
<context>
    <name>jw::playtest::KeyField</name>
    <message>
        <source>Press a key</source>
        <translation>请按一个键</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Legend</name>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>勘测</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>玩家尝试</translation>
    </message>
    <message>
        <source>Jump arcs</source>
        <translation>跳跃弧线</translation>
    </message>
    <message>
        <source>Wires and paths</source>
        <translation>连线和路径</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
</context>
<context>
    <name>jw::playtest::LegendChip</name>
    <message>
        <source>Click to show or hide this on the canvas.</source>
        <translation>点击以在画布上显示或隐藏。</translation>
    </message>
</context>
<context>
    <name>jw::playtest::MendBar</name>
    <message>
        <source>Searching for mends</source>
        <translation>正在搜索修复方案</translation>
    </message>
    <message>
        <source>Takes the offers away.</source>
        <translation>收起这些建议。</translation>
    </message>
    <message>
        <source>Hide the offers</source>
        <translation>隐藏建议</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>Makes this change, as one undo step.</source>
        <translation>进行此更改，可一步撤销。</translation>
    </message>
    <message>
        <source>No route was found for this player, but a stronger one wins.</source>
        <translation>未找到适合此玩家的路线，但更强的玩家可以通关。</translation>
    </message>
    <message>
        <source>Or leave the level as it is: %1</source>
        <translation>或保持关卡不变：%1</translation>
    </message>
</context>
<context>
    <name>jw::playtest::MendOffers</name>
    <message>
        <source>&amp;Mend</source>
        <translation>修复(&amp;M)</translation>
    </message>
    <message>
        <source>Offers the smallest changes that give a route, a way out of a trap or a way to a pickup.</source>
        <translation>给出最小的改动，以获得路线、困境的出路或通往拾取物的路。</translation>
    </message>
    <message>
        <source>Win with a Stronger P&amp;layer</source>
        <translation>用更强的玩家通关(&amp;L)</translation>
    </message>
    <message>
        <source>Raises the player&apos;s jump or speed by the least that wins this level.</source>
        <translation>以能通过本关卡的最小幅度提高玩家的跳跃或速度。</translation>
    </message>
    <message>
        <source>Searching for mends…</source>
        <translation>正在搜索修复方案…</translation>
    </message>
    <message>
        <source>Each of these gives the level a route:</source>
        <translation>以下每一项都能让关卡有路线：</translation>
    </message>
    <message>
        <source>Each of these gives the trap a way out:</source>
        <translation>以下每一项都能让困境有出路：</translation>
    </message>
    <message>
        <source>Each of these brings &quot;%1&quot; within reach:</source>
        <translation>以下每一项都能让“%1”可到达：</translation>
    </message>
    <message>
        <source>The search met its limits, so the level may need no mend.</source>
        <translation>搜索已达上限，因此关卡可能无需修复。</translation>
    </message>
    <message>
        <source>No mend is needed: a route was found.</source>
        <translation>无需修复：已找到路线。</translation>
    </message>
    <message>
        <source>No small change was found that helps.</source>
        <translation>未找到有效的小改动。</translation>
    </message>
    <message>
        <source>No mend was found before the search met its limits.</source>
        <translation>搜索达到上限前未找到修复方案。</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Win with a Stronger Player</source>
        <translation>用更强的玩家通关</translation>
    </message>
</context>
<context>
    <name>jw::playtest::PlayActions</name>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Plays the level as it is now, from the start.</source>
        <translation>从头试玩当前状态的关卡。</translation>
    </message>
    <message>
        <source>Play from H&amp;ere</source>
        <translation>从此处试玩(&amp;E)</translation>
    </message>
    <message>
        <source>Starts at the cursor, without moving the player&apos;s start.</source>
        <translation>从指针处开始，不移动玩家的起点。</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;U)</translation>
    </message>
    <message>
        <source>Pauses, or goes on from the playhead.</source>
        <translation>暂停，或从播放头继续。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Goes back to editing, and leaves the run on the canvas.</source>
        <translation>返回编辑，并将本次试玩留在画布上。</translation>
    </message>
    <message>
        <source>Physics &amp;Overlay</source>
        <translation>物理叠加层(&amp;O)</translation>
    </message>
    <message>
        <source>In play, shows shapes, joints, contacts, bounding boxes, centres of mass and sleep.</source>
        <translation>试玩时显示形状、关节、接触点、包围盒、质心和休眠状态。</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一帧(&amp;B)</translation>
    </message>
    <message>
        <source>Goes back one tick.</source>
        <translation>后退一帧。</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一帧(&amp;F)</translation>
    </message>
    <message>
        <source>Goes forward one tick.</source>
        <translation>前进一帧。</translation>
    </message>
    <message>
        <source>&amp;Take Over</source>
        <translation>接管(&amp;T)</translation>
    </message>
    <message>
        <source>Plays on from the playhead, in place of the rest of the run.</source>
        <translation>从播放头接着玩，取代记录的其余部分。</translation>
    </message>
    <message>
        <source>E&amp;dit Here</source>
        <translation>在此编辑(&amp;D)</translation>
    </message>
    <message>
        <source>Stops, and brings the player&apos;s place into view. Each edit replays the run.</source>
        <translation>停止，并将玩家所在位置移入视图。每次编辑都会回放记录。</translation>
    </message>
    <message>
        <source>&amp;Keep This Run…</source>
        <translation>保存本次试玩(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Clear Trail</source>
        <translation>清除轨迹(&amp;C)</translation>
    </message>
    <message>
        <source>Takes the run off the canvas.</source>
        <translation>从画布上移除本次试玩。</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减速(&amp;L)</translation>
    </message>
    <message>
        <source>Halves the speed of play.</source>
        <translation>将游戏速度减半。</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加速(&amp;A)</translation>
    </message>
    <message>
        <source>Doubles the speed of play.</source>
        <translation>将游戏速度加倍。</translation>
    </message>
    <message>
        <source>Edit the level and the run replays. %1 goes on from this tick.</source>
        <translation>编辑关卡后记录会自动回放。%1 从此帧继续。</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Play the Pro&amp;ject</source>
        <translation>试玩项目(&amp;J)</translation>
    </message>
    <message>
        <source>Plays the whole game from its first level, through its doors and goals.</source>
        <translation>从第一个关卡开始，经由各扇门和终点试玩整个游戏。</translation>
    </message>
    <message>
        <source>Show Lo&amp;gic</source>
        <translation>显示逻辑(&amp;G)</translation>
    </message>
    <message>
        <source>In play, shows triggers, speakers, logic gates and wires, and lights those that are on.</source>
        <translation>游戏中显示触发器、扬声器、逻辑门和连线，并点亮已开启的。</translation>
    </message>
    <message>
        <source>Play from Here starts with this ability, as if it had been found earlier in the game.</source>
        <translation>“从此处试玩”开始时即拥有此能力，如同先前已在游戏中获得。</translation>
    </message>
    <message>
        <source>Abilities for Play from Here</source>
        <translation>“从此处试玩”的能力</translation>
    </message>
    <message>
        <source>Stores the run as a test, in the level or the project where it began.</source>
        <translation>将记录作为测试保存到其开始时所在的关卡或项目中。</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Playback</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>The level cannot be played until %n error(s) in it are mended.</source>
        <translation>
            <numerusform>修复关卡中的 %n 个错误后才能试玩。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaying your inputs in the changed level…</source>
        <translation>正在修改后的关卡中回放你的输入…</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Rewinding</source>
        <translation>正在倒带</translation>
    </message>
    <message>
        <source>End of the run</source>
        <translation>记录结束</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Move or jump to take over</source>
        <translation>移动或跳跃即可接管</translation>
    </message>
    <message>
        <source>Hold %1 to rewind</source>
        <translation>按住 %1 倒带</translation>
    </message>
    <message>
        <source>Esc stops</source>
        <translation>Esc 停止</translation>
    </message>
    <message>
        <source>%1 plays again</source>
        <translation>%1 再玩一次</translation>
    </message>
    <message>
        <source>%1 plays the next level</source>
        <translation>%1 进入下一关</translation>
    </message>
    <message>
        <source>%1 keeps this run</source>
        <translation>%1 保存本次试玩</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>%1 继续</translation>
    </message>
    <message>
        <source>%1 takes over</source>
        <translation>%1 接管</translation>
    </message>
    <message>
        <source>%1 edits from here</source>
        <translation>%1 从此处编辑</translation>
    </message>
    <message>
        <source>%1 and %2 run</source>
        <translation>%1 和 %2 奔跑</translation>
    </message>
    <message>
        <source>%1 jumps</source>
        <translation>%1 跳跃</translation>
    </message>
    <message>
        <source>%1 pauses</source>
        <translation>%1 暂停</translation>
    </message>
    <message>
        <source>This door leads nowhere</source>
        <translation>这扇门不通往任何地方</translation>
    </message>
    <message>
        <source>The game cannot start. %1</source>
        <translation>游戏无法开始。%1</translation>
    </message>
    <message>
        <source>The player cannot go on. %1</source>
        <translation>玩家无法继续。%1</translation>
    </message>
</context>
<context>
    <name>jw::playtest::ProofBadge</name>
    <message>
        <source>The level cannot be searched while it has an error: %1</source>
        <translation>关卡有错误时无法搜索：%1</translation>
    </message>
    <message>
        <source>Searching for a route…</source>
        <translation>正在搜索路线…</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>The level has not been searched as it is now.</source>
        <translation>尚未搜索过当前状态的关卡。</translation>
    </message>
    <message>
        <source>Beatable in %1 s.</source>
        <translation>可在 %1 秒内通关。</translation>
    </message>
    <message>
        <source>One jump at least is frame-perfect.</source>
        <translation>至少有一次跳跃须精确到帧。</translation>
    </message>
    <message>
        <source>Every jump is forgiving.</source>
        <translation>每次跳跃都很宽松。</translation>
    </message>
    <message numerus="yes">
        <source>The tightest jump has %n tick(s) in which to take off.</source>
        <translation>
            <numerusform>最严苛的跳跃有 %n 帧的起跳时机。</numerusform>
        </translation>
    </message>
    <message>
        <source>Surveying everywhere that the player can go…</source>
        <translation>正在勘测玩家能到达的所有位置…</translation>
    </message>
    <message>
        <source>The survey was cancelled.</source>
        <translation>勘测已取消。</translation>
    </message>
    <message>
        <source>The survey is out of date.</source>
        <translation>勘测结果已过时。</translation>
    </message>
    <message>
        <source>The survey ran out of time, so it is incomplete.</source>
        <translation>勘测时间已用完，结果不完整。</translation>
    </message>
    <message>
        <source>The survey ran out of memory, so it is incomplete.</source>
        <translation>勘测内存已用完，结果不完整。</translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s) found.</source>
        <translation>
            <numerusform>发现 %n 处困境。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) not reached.</source>
        <translation>
            <numerusform>%n 项未到达。</numerusform>
        </translation>
    </message>
    <message>
        <source>The survey reached everything and found no trap.</source>
        <translation>勘测到达了所有目标，未发现困境。</translation>
    </message>
    <message>
        <source>Whether the level can be beaten</source>
        <translation>关卡能否通关</translation>
    </message>
    <message>
        <source>Beatable</source>
        <translation>可通关</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No route found</source>
        <translation>未找到路线</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>No way into this level was found, so the search began at its own start.</source>
        <translation>未找到进入此关卡的路，因此搜索从其自身的起点开始。</translation>
    </message>
    <message>
        <source>The game first comes here with: %1.</source>
        <translation>游戏首次到达这里时拥有：%1。</translation>
    </message>
    <message>
        <source>It ends at a door, not at a goal: %1.</source>
        <translation>路线止于一扇门，而非终点：%1。</translation>
    </message>
    <message>
        <source>A route needs a player, and a goal or a door that leads somewhere.</source>
        <translation>路线需要玩家，以及终点或通往别处的门。</translation>
    </message>
    <message>
        <source>Reaches a door</source>
        <translation>可到达门</translation>
    </message>
</context>
<context>
    <name>jw::playtest::ProofBar</name>
    <message>
        <source>Progress of the search</source>
        <translation>搜索进度</translation>
    </message>
    <message>
        <source>How much of the way to the goal the search has covered.</source>
        <translation>搜索已覆盖通往终点路程的比例。</translation>
    </message>
</context>
<context>
    <name>jw::playtest::Prover</name>
    <message>
        <source>Frame-perfect</source>
        <translation>精确到帧</translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s)</source>
        <translation>
            <numerusform>%n 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>Got this far</source>
        <translation>最远到此</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>困境</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>未到达</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>可到达</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>宽松</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>严苛</translation>
    </message>
    <message>
        <source>Very tight</source>
        <translation>非常严苛</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>&amp;Find Route</source>
        <translation>查找路线(&amp;F)</translation>
    </message>
    <message>
        <source>Searches the real simulation for a way to the goal, and draws it.</source>
        <translation>在真实模拟中搜索通往终点的路线并绘制出来。</translation>
    </message>
    <message>
        <source>&amp;Survey</source>
        <translation>勘测(&amp;S)</translation>
    </message>
    <message>
        <source>Finds everywhere that the player can go, what is out of reach, and traps.</source>
        <translation>找出玩家能到达的所有位置、无法到达之处以及困境。</translation>
    </message>
    <message>
        <source>&amp;Cancel Search</source>
        <translation>取消搜索(&amp;C)</translation>
    </message>
    <message>
        <source>Stops the search or the survey.</source>
        <translation>停止搜索或勘测。</translation>
    </message>
    <message>
        <source>&amp;Hide Route and Survey</source>
        <translation>隐藏路线和勘测(&amp;H)</translation>
    </message>
    <message>
        <source>Takes the route and the survey off the canvas.</source>
        <translation>从画布上移除路线和勘测结果。</translation>
    </message>
    <message>
        <source>Check While &amp;Editing</source>
        <translation>编辑时检查(&amp;E)</translation>
    </message>
    <message>
        <source>Keeps the status bar&apos;s word on whether the level can be beaten up to date.</source>
        <translation>使状态栏中关卡能否通关的提示保持最新。</translation>
    </message>
    <message>
        <source>&amp;Watch Route</source>
        <translation>观看路线(&amp;W)</translation>
    </message>
    <message>
        <source>Plays the route, or the furthest try. Move or jump at any moment to take over.</source>
        <translation>播放路线或走得最远的一次尝试。随时移动或跳跃即可接管。</translation>
    </message>
    <message>
        <source>&amp;Keep Route as a Run…</source>
        <translation>将路线存为试玩记录(&amp;K)…</translation>
    </message>
    <message>
        <source>The trail shows the way there. %1 replays it.</source>
        <translation>轨迹显示了前往那里的路线。%1 可回放。</translation>
    </message>
    <message>
        <source>Prove the &amp;Project</source>
        <translation>验证项目(&amp;P)</translation>
    </message>
    <message>
        <source>Searches through all doors for a win, and shows the order in which the levels open.</source>
        <translation>穿过所有门搜索通关路线，并显示各关卡开放的顺序。</translation>
    </message>
    <message>
        <source>Can This Be Sk&amp;ipped?</source>
        <translation>能否跳过它(&amp;I)？</translation>
    </message>
    <message>
        <source>Searches for a win that never touches the selected object.</source>
        <translation>搜索不触碰所选对象的通关路线。</translation>
    </message>
    <message>
        <source>Furthest try</source>
        <translation>最远的尝试</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>步行</translation>
    </message>
    <message>
        <source>Show Why It Is Stuck</source>
        <translation>显示卡住的原因</translation>
    </message>
    <message>
        <source>Opens the level that the search of the project got no further than, and searches that.</source>
        <translation>打开项目搜索未能通过的关卡，并在其中搜索。</translation>
    </message>
    <message>
        <source>Stores the route as a test, in the level or the project where it begins.</source>
        <translation>将路线作为测试保存在它开始的关卡或项目中。</translation>
    </message>
    <message>
        <source>Choose where this door leads, in the inspector.</source>
        <translation>请在检查器中选择这扇门通往何处。</translation>
    </message>
</context>
<context>
    <name>jw::playtest::PublishAction</name>
    <message>
        <source>Pu&amp;blish…</source>
        <translation>发布(&amp;B)…</translation>
    </message>
    <message>
        <source>Makes a game of the project or the level that anyone can play, in a browser or on a desktop.</source>
        <translation>把项目或关卡做成任何人都能在浏览器或电脑上玩的游戏。</translation>
    </message>
</context>
<context>
    <name>jw::playtest::PublishDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Go &amp;There</source>
        <translation>转到该处(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Allow These Folders</source>
        <translation>允许这些文件夹(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open it in the browser</source>
        <translation>在浏览器中打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>发布(&amp;P)</translation>
    </message>
    <message>
        <source>The project “%1”</source>
        <translation>项目“%1”</translation>
    </message>
    <message>
        <source>The level “%1”</source>
        <translation>关卡“%1”</translation>
    </message>
    <message>
        <source>A folder, to play here or to put on a site</source>
        <translation>文件夹，用于在本机游玩或放到网站上</translation>
    </message>
    <message>
        <source>A .zip archive, to send or for itch.io</source>
        <translation>.zip 压缩包，用于发送或上传到 itch.io</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>The proof follows the checks.</source>
        <translation>检查之后进行验证。</translation>
    </message>
    <message>
        <source>Publish to Archive</source>
        <translation>发布为压缩包</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>Publish to Folder</source>
        <translation>发布到文件夹</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>正在打包…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message numerus="yes">
        <source>The checks found %n error(s), so it cannot be published. An earlier export stays as it is.</source>
        <translation>
            <numerusform>检查发现 %n 个错误，因此无法发布。先前的导出保持不变。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s).</source>
        <translation>
            <numerusform>%n 个文件，共 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The checks found no error, and %n warning(s).</source>
        <translation>
            <numerusform>检查未发现错误，有 %n 个警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>The checks found nothing wrong.</source>
        <translation>检查未发现问题。</translation>
    </message>
    <message>
        <source>Not proven yet: searching for a win. You need not wait.</source>
        <translation>尚未验证：正在搜索通关路线。无需等待。</translation>
    </message>
    <message>
        <source>Proven: it can be won in %1 s.</source>
        <translation>已验证：可在 %1 秒内通关。</translation>
    </message>
    <message>
        <source>Not proven. %1 You can publish it all the same, but players may be unable to win.</source>
        <translation>未通过验证。%1 你仍可发布，但玩家可能无法通关。</translation>
    </message>
    <message>
        <source>Choose where to publish the game.</source>
        <translation>请选择游戏的发布位置。</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>正在发布…</translation>
    </message>
    <message>
        <source>It was not published. %1</source>
        <translation>未能发布。%1</translation>
    </message>
    <message>
        <source>Published to %1</source>
        <translation>已发布到 %1</translation>
    </message>
    <message>
        <source>It could not be opened in a browser.</source>
        <translation>无法在浏览器中打开。</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>What is published, with its unsaved changes.</source>
        <translation>要发布的内容，包括未保存的更改。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Whether the game is written as a folder or as one file.</source>
        <translation>将游戏写为文件夹还是单个文件。</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目标位置</translation>
    </message>
    <message>
        <source>The folder or the archive to write.</source>
        <translation>要写入的文件夹或压缩包。</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>Chooses the destination.</source>
        <translation>选择目标位置。</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>The search for a win is under way.</source>
        <translation>正在搜索通关路线。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Gives up the search for a win.</source>
        <translation>放弃搜索通关路线。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Click a line to see its place in the level.</source>
        <translation>单击某一行可查看其在关卡中的位置。</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>Closes this dialog at the chosen problem.</source>
        <translation>关闭此对话框并转到选定的问题。</translation>
    </message>
    <message>
        <source>Allow these folders</source>
        <translation>允许这些文件夹</translation>
    </message>
    <message>
        <source>Lets this game take files from the folders of those that are listed.</source>
        <translation>允许此游戏从所列文件所在的文件夹中取用文件。</translation>
    </message>
    <message>
        <source>Writes the game.</source>
        <translation>写出游戏。</translation>
    </message>
    <message>
        <source>&amp;Destination:</source>
        <translation>目标位置(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>游戏(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Write as:</source>
        <translation>写为(&amp;W)：</translation>
    </message>
    <message>
        <source>Any browser</source>
        <translation>任意浏览器</translation>
    </message>
    <message>
        <source>Windows, as a program of its own</source>
        <translation>Windows，作为独立程序</translation>
    </message>
    <message>
        <source>Linux, as a program of its own</source>
        <translation>Linux，作为独立程序</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>&amp;Open its folder</source>
        <translation>打开其文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>Its folder could not be opened.</source>
        <translation>无法打开其文件夹。</translation>
    </message>
    <message>
        <source>Played in</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>What the game runs on.</source>
        <translation>游戏运行的平台。</translation>
    </message>
    <message>
        <source>Open when published</source>
        <translation>发布后打开</translation>
    </message>
    <message>
        <source>Shows the result once it is published.</source>
        <translation>发布后显示结果。</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>平台(&amp;F)：</translation>
    </message>
</context>
<context>
    <name>jw::playtest::RepairAction</name>
    <message>
        <source>&amp;Repair Run</source>
        <translation>修复试玩记录(&amp;R)</translation>
    </message>
    <message>
        <source>Finds new inputs for a stored run that fails, so that it does again what it expects.</source>
        <translation>为失败的试玩记录寻找新的输入，使其再次达到预期。</translation>
    </message>
    <message>
        <source>Repair Run</source>
        <translation>修复试玩记录</translation>
    </message>
    <message>
        <source>“%1” is repaired. %2</source>
        <translation>“%1”已修复。%2</translation>
    </message>
    <message>
        <source>“%1” could not be repaired. %2</source>
        <translation>无法修复“%1”。%2</translation>
    </message>
</context>
<context>
    <name>jw::playtest::RunOverlay</name>
    <message>
        <source>Death &amp;Heat Map</source>
        <translation>死亡热力图(&amp;H)</translation>
    </message>
    <message>
        <source>Shows where the player has died in all playtests since the level was opened.</source>
        <translation>显示自打开关卡以来所有试玩中玩家死亡的位置。</translation>
    </message>
    <message>
        <source>Before the edits</source>
        <translation>编辑之前</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次试玩</translation>
    </message>
</context>
<context>
    <name>jw::playtest::RunsPanel</name>
    <message>
        <source>Runs</source>
        <translation>试玩记录</translation>
    </message>
    <message>
        <source>Play the level, then choose Keep This Run. Kept runs are replayed after every edit, and turn red when the level breaks them.</source>
        <translation>试玩关卡，然后选择“保存本次试玩”。保存的记录会在每次编辑后回放，因关卡改动而不通过时会变红。</translation>
    </message>
    <message>
        <source>Stored runs</source>
        <translation>已存的试玩记录</translation>
    </message>
    <message>
        <source>Double-click a run to see it on the canvas, at the tick where it goes wrong.</source>
        <translation>双击记录，可在画布上查看它出现偏差的那一帧。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Shows the run on the canvas, at the tick where it goes wrong.</source>
        <translation>在画布上显示记录出现偏差的那一帧。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Replays the run.</source>
        <translation>回放该记录。</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Plays the level beside the ghost of the run.</source>
        <translation>与该记录的幽灵一起试玩关卡。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Whether the level&apos;s stored runs still pass. Opens the Runs panel.</source>
        <translation>关卡中已存的记录是否仍能通过。单击打开“试玩记录”面板。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Runs %1/%2</source>
        <translation>记录 %1/%2</translation>
    </message>
    <message>
        <source>Delete Run</source>
        <translation>删除记录</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Finds new inputs for a run that fails. Click again to stop the search.</source>
        <translation>为失败的试玩记录寻找新的输入。再次点击可停止搜索。</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>正在修复…</translation>
    </message>
    <message>
        <source>Removes the run from its level or project.</source>
        <translation>从其关卡或项目中移除该记录。</translation>
    </message>
    <message>
        <source>%1 (project)</source>
        <translation>%1（项目）</translation>
    </message>
</context>
<context>
    <name>jw::playtest::SettleAction</name>
    <message>
        <source>Se&amp;ttle</source>
        <translation>落定(&amp;T)</translation>
    </message>
    <message>
        <source>Lets the selected bodies fall until they rest, and leaves them there.</source>
        <translation>让所选物体下落至静止，并留在那里。</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>正在落定…</translation>
    </message>
    <message>
        <source>Nothing can settle while the level has an error: %1</source>
        <translation>关卡有错误时无法落定：%1</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>落定</translation>
    </message>
    <message>
        <source>Nothing in the selection came to rest anywhere else.</source>
        <translation>所选内容都没有停在别的位置。</translation>
    </message>
    <message>
        <source>Settled.</source>
        <translation>已落定。</translation>
    </message>
    <message>
        <source>Settling was called off, since the level changed.</source>
        <translation>关卡已更改，落定已取消。</translation>
    </message>
</context>
<context>
    <name>jw::playtest::TimelineBar</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>游戏速度</translation>
    </message>
    <message>
        <source>How fast the game and its replays run.</source>
        <translation>游戏及其回放的运行速度。</translation>
    </message>
    <message>
        <source>Tick %1 of %2</source>
        <translation>第 %1 帧，共 %2 帧</translation>
    </message>
</context>
<context>
    <name>jw::playtest::TimelineTrack</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to go to any moment of the run.</source>
        <translation>拖动以跳到记录的任意时刻。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Every playtest is recorded here, to rewind and replay.</source>
        <translation>每次试玩都会记录在这里，可倒带和回放。</translation>
    </message>
    <message>
        <source>Door to %1</source>
        <translation>通往 %1 的门</translation>
    </message>
</context>
<context>
    <name>jw::tools::BridgeTool</name>
    <message numerus="yes">
        <source>%n plank(s)</source>
        <translation>
            <numerusform>%n 块木板</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::tools::PaintTool</name>
    <message>
        <source>That is too many cells for one stroke.</source>
        <translation>一笔绘制的单元格过多。</translation>
    </message>
    <message>
        <source>Erase cells</source>
        <translation>擦除单元格</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>The bucket fills only within what is painted. Draw an outline first.</source>
        <translation>油漆桶只在已绘制的范围内填充。请先画出轮廓。</translation>
    </message>
    <message>
        <source>Paint slope</source>
        <translation>绘制斜坡</translation>
    </message>
    <message>
        <source>Copy cells</source>
        <translation>复制单元格</translation>
    </message>
    <message>
        <source>Move cells</source>
        <translation>移动单元格</translation>
    </message>
    <message>
        <source>Nothing is painted there.</source>
        <translation>那里没有绘制任何内容。</translation>
    </message>
    <message>
        <source>A brush cannot hold more than %L1 cells.</source>
        <translation>画笔不能超过 %L1 个单元格。</translation>
    </message>
    <message>
        <source>Drag to paint. Shift draws a line, Ctrl erases, a right-drag takes cells as the brush.</source>
        <translation>拖动以绘制。Shift 画直线，Ctrl 擦除，右键拖动可将单元格取作画笔。</translation>
    </message>
    <message>
        <source>Drag a line. Shift keeps it level, upright or diagonal; Ctrl erases.</source>
        <translation>拖出直线。Shift 保持水平、垂直或对角；Ctrl 擦除。</translation>
    </message>
    <message>
        <source>Drag a rectangle. Shift makes it square; Ctrl erases.</source>
        <translation>拖出矩形。Shift 为正方形；Ctrl 擦除。</translation>
    </message>
    <message>
        <source>Drag an ellipse. Shift makes it round; Ctrl erases.</source>
        <translation>拖出椭圆。Shift 为圆形；Ctrl 擦除。</translation>
    </message>
    <message>
        <source>Click to fill like cells, as far as the layer is painted. Ctrl erases them.</source>
        <translation>点击以填充相同的单元格，范围限于图层已绘制的区域。Ctrl 擦除它们。</translation>
    </message>
    <message>
        <source>Drag along the slope, steep or gentle, or click a step. Shift swaps floor and ceiling.</source>
        <translation>沿陡坡或缓坡拖动，或点击一个台阶。Shift 切换地面和天花板。</translation>
    </message>
    <message>
        <source>Drag to erase tiles. Shift draws a line.</source>
        <translation>拖动以擦除图块。Shift 画直线。</translation>
    </message>
    <message>
        <source>Drag to erase. Shift draws a line.</source>
        <translation>拖动以擦除。Shift 画直线。</translation>
    </message>
    <message>
        <source>Click a cell, or drag over several, to take them as the brush.</source>
        <translation>点击一个单元格或拖过多个，将其取作画笔。</translation>
    </message>
    <message>
        <source>Drag to select cells; Shift adds. Drag them to move them, with Ctrl a copy.</source>
        <translation>拖动以选择单元格；Shift 追加。拖动它们可移动，按住 Ctrl 则复制。</translation>
    </message>
    <message>
        <source>Click a cell to select all like it; Shift adds. Drag them to move them.</source>
        <translation>点击单元格以选择所有相同的单元格；Shift 追加。拖动它们可移动。</translation>
    </message>
    <message>
        <source>This layer is hidden. Show it, or paint on another.</source>
        <translation>此图层已隐藏。请将其显示，或在其他图层上绘制。</translation>
    </message>
    <message>
        <source>This layer is locked. Unlock it, or paint on another.</source>
        <translation>此图层已锁定。请将其解锁，或在其他图层上绘制。</translation>
    </message>
    <message>
        <source>Slopes are made of a material. Choose one first.</source>
        <translation>斜坡由材质构成。请先选择一种材质。</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>粘贴单元格</translation>
    </message>
    <message>
        <source>Let go at the end of the line. Shift keeps it level, upright or diagonal.</source>
        <translation>在线段末端松开。Shift 使其保持水平、垂直或对角。</translation>
    </message>
    <message>
        <source>Let go at the opposite corner. Shift makes it as high as it is wide.</source>
        <translation>在对角处松开。Shift 使高宽相等。</translation>
    </message>
    <message>
        <source>Let go to end the stroke.</source>
        <translation>松开以结束这一笔。</translation>
    </message>
    <message>
        <source>Let go at the end of the slope. Shift swaps floor and ceiling.</source>
        <translation>在斜坡末端松开。Shift 交换地面和天花板。</translation>
    </message>
    <message>
        <source>Let go to take these cells as the brush.</source>
        <translation>松开以将这些格子用作画笔。</translation>
    </message>
    <message>
        <source>Let go to select these cells.</source>
        <translation>松开以选择这些格子。</translation>
    </message>
    <message>
        <source>Let go to leave the cells here. Ctrl makes it a copy.</source>
        <translation>松开即把格子放在此处。Ctrl 为复制。</translation>
    </message>
    <message>
        <source>The brush erases while Ctrl is held.</source>
        <translation>按住 Ctrl 时画笔为擦除。</translation>
    </message>
    <message>
        <source>Drag to move the selected cells, with Ctrl a copy. Delete erases them.</source>
        <translation>拖动以移动所选格子，按住 Ctrl 为复制。Delete 可擦除。</translation>
    </message>
</context>
<context>
    <name>jw::window::ActionBars</name>
    <message>
        <source>Main toolbar</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tool Names</source>
        <translation>工具名称</translation>
    </message>
    <message>
        <source>Shows or hides the names beside the tools&apos; icons.</source>
        <translation>显示或隐藏工具图标旁的名称。</translation>
    </message>
</context>
<context>
    <name>jw::window::Autosave</name>
    <message>
        <source>Recovery data cannot be kept, so save often: %1</source>
        <translation>无法保留恢复数据，请经常保存：%1</translation>
    </message>
    <message>
        <source>Some recovery data is damaged. It is kept as %1</source>
        <translation>部分恢复数据已损坏，已保留为 %1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Jumpwright did not close in order. These levels had unsaved changes:</source>
        <translation>Jumpwright 未正常关闭。以下关卡有未保存的更改：</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>%1 (its file has changed since)</source>
        <translation>%1（其文件此后已更改）</translation>
    </message>
    <message>
        <source>A file that has changed stays as it is. Your work opens beside it, as an untitled level.</source>
        <translation>已更改的文件保持原样。你的工作会作为未命名关卡在旁边打开。</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1（已恢复）</translation>
    </message>
</context>
<context>
    <name>jw::window::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
    <message>
        <source>Accept the offer</source>
        <translation>接受建议</translation>
    </message>
</context>
<context>
    <name>jw::window::DiskChanges</name>
    <message>
        <source>Revert…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Goes back to the file, or to one of its last saved versions.</source>
        <translation>还原到文件，或其最近保存的某个版本。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes to it.</source>
        <translation>其他程序更改了 %1，而你对它有未保存的更改。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>%1 stays as it is here, since its file cannot be loaded: %2</source>
        <translation>无法加载 %1 的文件，因此此处保持原样：%2</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Saved versions</source>
        <translation>已保存的版本</translation>
    </message>
    <message>
        <source>The file as it is now, saved %1</source>
        <translation>当前文件，保存于 %1</translation>
    </message>
    <message>
        <source>The version saved %1</source>
        <translation>保存于 %1 的版本</translation>
    </message>
    <message>
        <source>Choose a version. Undo brings your present level back.</source>
        <translation>请选择版本。撤销可找回当前关卡。</translation>
    </message>
    <message>
        <source>The file, and what it held before each of its last saves.</source>
        <translation>该文件，以及它在最近每次保存之前的内容。</translation>
    </message>
</context>
<context>
    <name>jw::window::Docks</name>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Puts every panel back where it was at first.</source>
        <translation>将所有面板放回初始位置。</translation>
    </message>
    <message>
        <source>Shows or hides this panel.</source>
        <translation>显示或隐藏此面板。</translation>
    </message>
</context>
<context>
    <name>jw::window::DocumentFiles</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>“%1” is open in another tab.</source>
        <translation>“%1”已在另一个标签页中打开。</translation>
    </message>
    <message>
        <source>Close that tab first, or choose another name.</source>
        <translation>请先关闭该标签页，或另选名称。</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>They are lost if you close it without saving.</source>
        <translation>不保存就关闭会丢失这些更改。</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>The import left %n note(s) in the Problems panel.</source>
        <translation>
            <numerusform>导入在“问题”面板中留下了 %n 条说明。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Nothing on disk has changed. Your level is still open: try Save As, to another folder.</source>
        <translation>磁盘上的内容未改变。关卡仍处于打开状态：请尝试另存到其他文件夹。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>正在保存“%1”…</translation>
    </message>
    <message>
        <source>Nothing on disk has changed. Your level is still open: undo or delete some of it, and save again.</source>
        <translation>磁盘上的内容没有改变。关卡仍处于打开状态：请撤销或删除一部分，然后再次保存。</translation>
    </message>
    <message>
        <source>The level is saved, but your changes to its types are not shared: %1</source>
        <translation>关卡已保存，但你对其类型的更改未被共享：%1</translation>
    </message>
    <message>
        <source>Save the Imported Project</source>
        <translation>保存导入的项目</translation>
    </message>
    <message>
        <source>Levels, projects and maps</source>
        <translation>关卡、项目和地图</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>玩家尝试</translation>
    </message>
    <message>
        <source>The levels go beside the project, and replace nothing. Choose another folder.</source>
        <translation>关卡会放在项目旁边，且不会替换任何文件。请另选文件夹。</translation>
    </message>
</context>
<context>
    <name>jw::window::DocumentTabs</name>
    <message>
        <source>Open levels</source>
        <translation>打开的关卡</translation>
    </message>
    <message>
        <source>Close level</source>
        <translation>关闭关卡</translation>
    </message>
    <message>
        <source>Not saved in a file yet</source>
        <translation>尚未保存到文件</translation>
    </message>
</context>
<context>
    <name>jw::window::GuideStrip</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Leave the tutorial. Help &gt; Tutorial goes on from here.</source>
        <translation>离开教程。“帮助 &gt; 教程”可从这里继续。</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>jw::window::MainWindow</name>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>Esc goes back to the level.</source>
        <translation>Esc 返回关卡。</translation>
    </message>
</context>
<context>
    <name>jw::window::ManualWindow</name>
    <message>
        <source>Jumpwright Manual</source>
        <translation>Jumpwright 手册</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页查找</translation>
    </message>
</context>
<context>
    <name>jw::window::ShortcutEditor</name>
    <message>
        <source>Search commands and shortcuts</source>
        <translation>搜索命令和快捷键</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Press the keys for the selected command.</source>
        <translation>为所选命令按下按键。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Leaves the selected command without a shortcut.</source>
        <translation>清除所选命令的快捷键。</translation>
    </message>
    <message>
        <source>Gives the selected command the shortcut that it had at first.</source>
        <translation>恢复所选命令的初始快捷键。</translation>
    </message>
    <message>
        <source>%1 is the shortcut of “%2”.</source>
        <translation>%1 是“%2”的快捷键。</translation>
    </message>
    <message>
        <source>Take it away from that command?</source>
        <translation>是否从该命令移除？</translation>
    </message>
</context>
<context>
    <name>jw::window::Tutorial</name>
    <message>
        <source>Tutorial: Name Your Game&apos;s Folder</source>
        <translation>教程：为你的游戏文件夹命名</translation>
    </message>
    <message>
        <source>My First Game</source>
        <translation>我的第一个游戏</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>点击</translation>
    </message>
</context>
<context>
    <name>jw::window::WelcomePage</name>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Go to the editor (Esc)</source>
        <translation>前往编辑器（Esc）</translation>
    </message>
    <message>
        <source>Each opens as a copy: change it, and press F5 to play.</source>
        <translation>每个示例都以副本打开：随意修改，按 F5 试玩。</translation>
    </message>
    <message>
        <source>Draw a level, play it, and prove that it can be won.</source>
        <translation>绘制关卡，亲自试玩，并验证它可以通关。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Make a game</source>
        <translation>制作游戏</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>New here? Paint a level, wire it up, play, rewind, prove and publish it, one step at a time.</source>
        <translation>初次使用？一步步绘制关卡、连线、试玩、倒带、证明并发布。</translation>
    </message>
    <message>
        <source>Start Again…</source>
        <translation>重新开始…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>A game of two rooms with a key, a gate and music, which plays at once. Make it yours.</source>
        <translation>一个有钥匙、闸门和音乐的双房间游戏，立即可玩。把它变成你的。</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Showcase</source>
        <translation>展示游戏</translation>
    </message>
    <message>
        <source>A whole game made with Jumpwright. Play it, or open a copy to see how it is built.</source>
        <translation>用 Jumpwright 制作的完整游戏。可以直接玩，或打开副本看看它是怎么做的。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>编辑副本…</translation>
    </message>
    <message>
        <source>Go On at Step %1</source>
        <translation>从第 %1 步继续</translation>
    </message>
    <message>
        <source>Start the Tutorial…</source>
        <translation>开始教程…</translation>
    </message>
</context>
<context>
    <name>jw::window::WindowActions</name>
    <message>
        <source>Clear This List</source>
        <translation>清空此列表</translation>
    </message>
    <message>
        <source>&amp;New Level</source>
        <translation>新建关卡(&amp;N)</translation>
    </message>
    <message>
        <source>Starts an empty level in a new tab.</source>
        <translation>在新标签页中创建空关卡。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Lists the files that you last opened or saved.</source>
        <translation>列出最近打开或保存的文件。</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Opens a copy of a level that comes with Jumpwright.</source>
        <translation>打开 Jumpwright 自带关卡的副本。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Writes the level to its file.</source>
        <translation>将关卡写入其文件。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Writes the level to another file, and goes on with that one.</source>
        <translation>将关卡写入另一个文件，并继续编辑该文件。</translation>
    </message>
    <message>
        <source>&amp;Close Level</source>
        <translation>关闭关卡(&amp;C)</translation>
    </message>
    <message>
        <source>Closes this tab.</source>
        <translation>关闭此标签页。</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Closes Jumpwright.</source>
        <translation>关闭 Jumpwright。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Takes back the last change.</source>
        <translation>撤销上一次更改。</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Makes the undone change again.</source>
        <translation>重做已撤销的更改。</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一个关卡(&amp;N)</translation>
    </message>
    <message>
        <source>Goes to the next tab.</source>
        <translation>转到下一个标签页。</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>上一个关卡(&amp;P)</translation>
    </message>
    <message>
        <source>Goes to the tab before.</source>
        <translation>转到上一个标签页。</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Fills the screen with the window, or stops doing so.</source>
        <translation>进入或退出全屏。</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销 %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做 %1(&amp;R)</translation>
    </message>
    <message>
        <source>Opens a level or a project, or imports a scene or a map.</source>
        <translation>打开关卡或项目，或导入场景或地图。</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Closes the project and the tabs of its levels.</source>
        <translation>关闭项目及其各关卡的标签页。</translation>
    </message>
    <message>
        <source>Nothing has changed: %1</source>
        <translation>未作任何更改：%1</translation>
    </message>
    <message>
        <source>A Copy of the Showcase…</source>
        <translation>展示游戏的副本…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>全部保存(&amp;L)</translation>
    </message>
    <message>
        <source>Writes every level that has changed.</source>
        <translation>写入所有已更改的关卡。</translation>
    </message>
</context>
<context>
    <name>jw::workbench::EditorAudio</name>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Plays without music and effects.</source>
        <translation>试玩时不播放音乐和音效。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Of all that the editor plays.</source>
        <translation>编辑器播放的所有声音的音量。</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Of the music in the editor. A game has options of its own.</source>
        <translation>编辑器中音乐的音量。游戏有自己的选项。</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Of the effects in the editor. A game has options of its own.</source>
        <translation>编辑器中音效的音量。游戏有自己的选项。</translation>
    </message>
    <message>
        <source>Mute playtests</source>
        <translation>试玩时静音</translation>
    </message>
</context>
</TS>
