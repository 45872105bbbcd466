import QtQuick
import QtQuick.Layouts

// A strip of controls in a row, with a rule under it, or over it if `atFoot`.
Rectangle {
    id: bar

    property bool atFoot: false
    property alias spacing: row.spacing
    default property alias controls: row.data

    Layout.fillWidth: true
    implicitHeight: 48
    color: Theme.panel

    Divider {
        y: bar.atFoot ? 0 : bar.height - 1
        width: bar.width
    }
    RowLayout {
        id: row
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gap
        spacing: 4
    }
}
