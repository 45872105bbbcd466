pragma ComponentBehavior: Bound
import QtQuick
import Biotope

// The grid lines and tick labels around a Plot of the same size.
Item {
    id: axes

    required property Plot plot
    readonly property var xTicks: plot.xTicks
    readonly property var yTicks: plot.yTicks

    // The models are counts, so that the labels are kept as their numbers change.
    Repeater {
        model: axes.yTicks.length

        Rectangle {
            id: rule

            required property int index
            readonly property var tick: axes.yTicks[index]

            y: Math.round((1 - (tick?.share ?? 0)) * axes.height)
            width: axes.width
            height: 1
            color: axes.plot.namedRows ? "transparent" : Theme.line

            Caption {
                anchors.right: parent.left
                anchors.rightMargin: 6
                anchors.verticalCenter: parent.verticalCenter
                width: axes.plot.namedRows ? axes.x - 6 : undefined
                horizontalAlignment: Text.AlignRight
                visible: !axes.plot.empty
                text: rule.tick?.label ?? ""
                Accessible.ignored: true
            }
        }
    }
    Rectangle {
        y: axes.height
        width: axes.width
        height: 1
        color: Theme.outline
    }
    Repeater {
        model: axes.plot.empty ? 0 : axes.xTicks.length

        Rectangle {
            id: notch

            required property int index
            readonly property var tick: axes.xTicks[index]

            x: Math.round((tick?.share ?? 0) * (axes.width - 1))
            y: axes.height
            width: 1
            height: 4
            color: Theme.outline

            Caption {
                x: Math.round(Math.min(-width / 2, axes.width + 6 - notch.x - width))
                y: 5
                width: Math.min(implicitWidth, axes.width / axes.xTicks.length)
                text: notch.tick?.label ?? ""
                Accessible.ignored: true
            }
        }
    }
}
