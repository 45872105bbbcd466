import QtQuick
import QtQuick.Templates as T

// As in `ScrollBar.vertical: Scroller {}`.
T.ScrollBar {
    id: bar

    implicitWidth: 10
    implicitHeight: 10
    padding: 3
    minimumSize: 0.08
    hoverEnabled: true
    visible: size < 1 && size > 0

    contentItem: Rectangle {
        radius: 2
        color: bar.hovered || bar.pressed ? Theme.muted : Theme.outline
    }
}
