import QtQuick
import QtQuick.Templates as T

T.CheckBox {
    id: check

    implicitWidth: text ? Math.ceil(implicitContentWidth) + leftPadding : 16
    implicitHeight: Theme.controlHeight
    leftPadding: 24
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: text

    contentItem: BodyText { text: check.text }
    indicator: Rectangle {
        y: (check.height - height) / 2
        width: 16
        height: 16
        radius: 4
        color: !check.checked ? Theme.field : check.enabled ? Theme.accent : Theme.faint
        border.width: check.checked ? 0 : 1
        border.color: check.hovered ? Theme.muted : Theme.faint

        Icon {
            anchors.centerIn: parent
            visible: check.checked
            name: "check"
            size: 14
            color: Theme.accentText
        }
        FocusRing { visible: check.visualFocus }
    }
}
