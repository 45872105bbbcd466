import QtQuick
import QtQuick.Templates as T

T.Button {
    id: button

    property string iconName
    property bool primary: false
    property string tip
    // The shortcut that the tip names.
    property string keys
    readonly property color ink: !enabled ? Theme.faint : primary ? Theme.accentText : checked ? Theme.accent
                               : flat && !hovered ? Theme.muted : Theme.text

    implicitWidth: Math.max(implicitHeight, Math.ceil(row.implicitWidth) + leftPadding + rightPadding)
    implicitHeight: Theme.controlHeight
    horizontalPadding: text ? 10 : 0
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: text || tip
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        radius: Theme.radius
        color: button.primary && button.enabled ? Theme.accent : button.checked ? Theme.accentWash
             : button.flat ? "transparent" : Theme.raised
        border.width: button.flat || button.primary && button.enabled ? 0 : 1
        border.color: button.enabled ? Theme.outline : Theme.line

        Rectangle {
            anchors.fill: parent
            radius: parent.radius
            visible: button.enabled && button.hovered && !button.down
            color: Theme.hover
        }
        FocusRing { visible: button.visualFocus }
    }

    Row {
        id: row
        x: Math.round((button.width + button.leftPadding - button.rightPadding - width) / 2)
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: button.iconName !== ""
            name: button.iconName
            color: button.ink
        }
        BodyText {
            anchors.verticalCenter: parent.verticalCenter
            visible: text !== ""
            text: button.text
            color: button.ink
            font.weight: Font.Medium
            Accessible.ignored: true
        }
    }
    Tip {
        visible: button.hovered && !button.down && button.tip !== ""
        text: button.keys ? qsTr("%1  (%2)").arg(button.tip).arg(button.keys) : button.tip
    }
}
