import QtQuick
import QtQuick.Templates as T

// A slider. Give it an `Accessible.name`.
T.Slider {
    id: track

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    hoverEnabled: true
    focusPolicy: Qt.TabFocus

    background: Rectangle {
        objectName: track.objectName + "Rail"
        x: track.leftPadding + 7
        y: (track.height - height) / 2
        width: track.availableWidth - 14
        height: 4
        radius: 2
        color: Theme.line

        Rectangle {
            width: track.visualPosition * parent.width
            height: parent.height
            radius: 2
            color: track.enabled ? Theme.accent : Theme.faint
        }
    }
    handle: Rectangle {
        objectName: track.objectName + "Handle"
        x: track.leftPadding + track.visualPosition * (track.availableWidth - width)
        y: (track.height - height) / 2
        width: 14
        height: 14
        radius: 7
        color: Theme.dark ? Theme.text : Theme.raised
        border.color: track.hovered || track.pressed ? Theme.accent : Theme.faint

        FocusRing {
            visible: track.visualFocus
            radius: 9
        }
    }
}
