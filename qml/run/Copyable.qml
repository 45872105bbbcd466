import QtQuick
import QtQuick.Templates as T

// A labelled figure that a click copies.
T.Button {
    id: button

    property string label

    implicitWidth: row.implicitWidth
    implicitHeight: 20
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: qsTr("Copy %1 %2").arg(label).arg(text)

    Row {
        id: row
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Caption { text: button.label }
        Caption {
            text: button.text
            color: button.hovered ? Theme.accent : Theme.text
        }
        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: "copy"
            size: 12
            color: button.hovered ? Theme.accent : Theme.faint
        }
    }
    FocusRing { visible: button.visualFocus }
}
