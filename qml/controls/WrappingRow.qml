import QtQuick
import QtQuick.Layouts

// A Flow for a layout. The layout misses a height that changes while it is setting the widths, so it is told afterwards.
Flow {
    id: flow

    onImplicitHeightChanged: later.restart()

    Timer {
        id: later
        interval: 0
        onTriggered: flow.Layout.preferredHeight = flow.implicitHeight
    }
}
