<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>core</name>
    <message numerus="yes">
        <source>%Ln bytes</source>
        <translation>
            <numerusform>%Ln byte</numerusform>
            <numerusform>%Ln bytes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nibble::ui::PlannerCard</name>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remembers about %Ln words.</source>
        <translation>
            <numerusform>Remembers about %Ln word.</numerusform>
            <numerusform>Remembers about %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The most that fits is about %Ln tokens.</source>
        <translation>
            <numerusform>The most that fits is about %Ln token.</numerusform>
            <numerusform>The most that fits is about %Ln tokens.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nibble::ui::SettingsPage</name>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nibble::ui::SpeedCard</name>
    <message numerus="yes">
        <source>Last %n replies</source>
        <translation>
            <numerusform>Last reply</numerusform>
            <numerusform>Last %n replies</numerusform>
        </translation>
    </message>
</context>
</TS>
