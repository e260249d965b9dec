<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ImportAgain</name>
    <message numerus="yes">
        <source>%n room(s) added</source>
        <translation>
            <numerusform>%n room added</numerusform>
            <numerusform>%n rooms added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) added</source>
        <translation>
            <numerusform>%n object added</numerusform>
            <numerusform>%n objects added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) changed</source>
        <translation>
            <numerusform>%n object changed</numerusform>
            <numerusform>%n objects changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) removed</source>
        <translation>
            <numerusform>%n object removed</numerusform>
            <numerusform>%n objects removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) painted</source>
        <translation>
            <numerusform>%n cell painted</numerusform>
            <numerusform>%n cells painted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) gave way to yours: see the Problems panel.</source>
        <translation>
            <numerusform>%n change gave way to yours: see the Problems panel.</numerusform>
            <numerusform>%n changes gave way to yours: see the Problems panel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::ExportDialog</name>
    <message numerus="yes">
        <source>This format cannot carry %n thing(s). The level itself keeps them.</source>
        <translation>
            <numerusform>This format cannot carry %n thing. The level itself keeps it.</numerusform>
            <numerusform>This format cannot carry %n things. The level itself keeps them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not listed.</source>
        <translation>
            <numerusform>%n more is not listed.</numerusform>
            <numerusform>%n more are not listed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::ExportFeature</name>
    <message numerus="yes">
        <source>Exported to %1, without %n thing(s) that File &gt; Export lists.</source>
        <translation>
            <numerusform>Exported to %1, without %n thing that File &gt; Export lists.</numerusform>
            <numerusform>Exported to %1, without %n things that File &gt; Export lists.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::ImportDialog</name>
    <message numerus="yes">
        <source>%n piece(s) of ground</source>
        <translation>
            <numerusform>%n piece of ground</numerusform>
            <numerusform>%n pieces of ground</numerusform>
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
            <numerusform>%n room</numerusform>
            <numerusform>%n rooms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::Inspector</name>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::LevelCards</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::ProblemsPanel</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::SheetFeature</name>
    <message numerus="yes">
        <source>Learnt %n rule(s).</source>
        <translation>
            <numerusform>Learnt %n rule.</numerusform>
            <numerusform>Learnt %n rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n material(s).</source>
        <translation>
            <numerusform>Saved %n material.</numerusform>
            <numerusform>Saved %n materials.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::panels::SpriteFeature</name>
    <message numerus="yes">
        <source>Packed %n page(s). Drop the atlas on the canvas to use it.</source>
        <translation>
            <numerusform>Packed %n page. Drop the atlas on the canvas to use it.</numerusform>
            <numerusform>Packed %n pages. Drop the atlas on the canvas to use it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::playtest::JumpArcsView</name>
    <message numerus="yes">
        <source>%1 m to spare, %n tick(s)</source>
        <translation>
            <numerusform>%1 m to spare, %n tick</numerusform>
            <numerusform>%1 m to spare, %n ticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::playtest::Playback</name>
    <message numerus="yes">
        <source>The level cannot be played until %n error(s) in it are mended.</source>
        <translation>
            <numerusform>The level cannot be played until %n error in it is mended.</numerusform>
            <numerusform>The level cannot be played until %n errors in it are mended.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::playtest::ProofBadge</name>
    <message numerus="yes">
        <source>The tightest jump has %n tick(s) in which to take off.</source>
        <translation>
            <numerusform>The tightest jump has %n tick in which to take off.</numerusform>
            <numerusform>The tightest jump has %n ticks in which to take off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trap(s) found.</source>
        <translation>
            <numerusform>%n trap found.</numerusform>
            <numerusform>%n traps found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) not reached.</source>
        <translation>
            <numerusform>%n thing not reached.</numerusform>
            <numerusform>%n things not reached.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::playtest::Prover</name>
    <message numerus="yes">
        <source>%n tick(s)</source>
        <translation>
            <numerusform>%n tick</numerusform>
            <numerusform>%n ticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::playtest::PublishDialog</name>
    <message numerus="yes">
        <source>The checks found %n error(s), so it cannot be published. An earlier export stays as it is.</source>
        <translation>
            <numerusform>The checks found %n error, so it cannot be published. An earlier export stays as it is.</numerusform>
            <numerusform>The checks found %n errors, so it cannot be published. An earlier export stays as it is.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n file(s).</source>
        <translation>
            <numerusform>%1 in %n file.</numerusform>
            <numerusform>%1 in %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The checks found no error, and %n warning(s).</source>
        <translation>
            <numerusform>The checks found no error, and %n warning.</numerusform>
            <numerusform>The checks found no error, and %n warnings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::tools::BridgeTool</name>
    <message numerus="yes">
        <source>%n plank(s)</source>
        <translation>
            <numerusform>%n plank</numerusform>
            <numerusform>%n planks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>jw::window::DocumentFiles</name>
    <message numerus="yes">
        <source>The import left %n note(s) in the Problems panel.</source>
        <translation>
            <numerusform>The import left %n note in the Problems panel.</numerusform>
            <numerusform>The import left %n notes in the Problems panel.</numerusform>
        </translation>
    </message>
</context>
</TS>
