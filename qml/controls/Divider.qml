import QtQuick
import QtQuick.Layouts

Rectangle {
    property bool vertical: false

    implicitWidth: 1
    implicitHeight: vertical ? 18 : 1
    color: Theme.line
    Layout.fillWidth: !vertical
}
