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
    <name>nibble::ui::AttachmentList</name>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nibble::ui::ChatTransfer</name>
    <message numerus="yes">
        <source>%Ln chats imported.</source>
        <translation>
            <numerusform>%Ln chat imported.</numerusform>
            <numerusform>%Ln chats imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chats were here already.</source>
        <translation>
            <numerusform>%Ln chat was here already.</numerusform>
            <numerusform>%Ln chats were here already.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nibble::ui::ContextDivider</name>
    <message numerus="yes">
        <source>The model no longer sees the %Ln oldest messages</source>
        <translation>
            <numerusform>The model no longer sees the oldest message</numerusform>
            <numerusform>The model no longer sees the %Ln oldest messages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the next reply on, the context holds %Ln tokens.</source>
        <translation>
            <numerusform>From the next reply on, the context holds %Ln token.</numerusform>
            <numerusform>From the next reply on, the context holds %Ln tokens.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nibble::ui::ContextMeter</name>
    <message numerus="yes">
        <source>It is full, so the %Ln oldest messages will be left out. The system prompt stays.</source>
        <translation>
            <numerusform>It is full, so the oldest message will be left out. The system prompt stays.</numerusform>
            <numerusform>It is full, so the %Ln oldest messages will be left out. The system prompt stays.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nibble::ui::FindSheet</name>
    <message numerus="yes">
        <source>%Ln models, the most downloaded first</source>
        <translation>
            <numerusform>%Ln model</numerusform>
            <numerusform>%Ln models, the most downloaded first</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln downloads last month</source>
        <translation>
            <numerusform>%Ln download last month</numerusform>
            <numerusform>%Ln downloads last month</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nibble::ui::FindingsView</name>
    <message numerus="yes">
        <source>%n things to fix before importing</source>
        <translation>
            <numerusform>%n thing to fix before importing</numerusform>
            <numerusform>%n things to fix before importing</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nibble::ui::LibraryPage</name>
    <message numerus="yes">
        <source>%Ln models</source>
        <translation>
            <numerusform>%Ln model</numerusform>
            <numerusform>%Ln models</numerusform>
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
    <name>nibble::ui::ReasoningView</name>
    <message numerus="yes">
        <source>Thought for %Ln seconds</source>
        <translation>
            <numerusform>Thought for %Ln second</numerusform>
            <numerusform>Thought for %Ln seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nibble::ui::ReplyView</name>
    <message numerus="yes">
        <source>%Ln tokens</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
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
