import QtQuick

// Its one child exists, in this one's parent, only while `holds`. Qt 6.4's Loader cannot load a bound component.
Repeater {
    required property bool holds

    model: holds ? 1 : 0
}
