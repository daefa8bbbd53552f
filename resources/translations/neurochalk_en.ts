<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
    <context>
        <name>nc::ActivationExplorer</name>
        <message numerus="yes">
            <source>At most %n curve(s) can be told apart. Remove one first.</source>
            <translation>
                <numerusform>At most %n curve can be told apart. Remove one first.</numerusform>
                <numerusform>At most %n curves can be told apart. Remove one first.</numerusform>
            </translation>
        </message>
    </context>
</TS>
