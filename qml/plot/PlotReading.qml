pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Biotope

// The values under the pointer, over a Plot of the same size.
Item {
    id: reading

    required property Plot plot
    required property point position
    // The ticks change whenever the plot is drawn, and the values may have too.
    readonly property var found: plot.xTicks ? plot.readingAt(position) : null

    visible: found.rows.length > 0

    Rectangle {
        x: Math.round(reading.found.share * (reading.width - 1))
        width: 1
        height: reading.height
        visible: !reading.found.cell
        color: Theme.muted
    }
    Rectangle {
        readonly property rect cell: reading.found.cell ?? Qt.rect(0, 0, 0, 0)

        x: cell.x
        y: cell.y
        width: cell.width
        height: cell.height
        color: "transparent"
        border.color: Theme.text
        border.width: 2
    }
    T.Popup {
        x: reading.position.x - width - 14
        y: reading.position.y - height / 2
        implicitWidth: contentWidth + leftPadding + rightPadding
        implicitHeight: contentHeight + topPadding + bottomPadding
        margins: 6
        padding: 8
        visible: reading.visible && reading.Window.window !== null
        enabled: false
        closePolicy: T.Popup.NoAutoClose
        background: Card { radius: Theme.radius }

        ColumnLayout {
            spacing: 3

            Caption {
                objectName: "readingHeading"
                text: reading.found.heading
            }
            Repeater {
                model: reading.found.rows.length

                RowLayout {
                    id: line

                    required property int index
                    readonly property var row: reading.found.rows[index]

                    spacing: 6

                    Swatch { color: line.row?.colour ?? "transparent" }
                    Caption {
                        Layout.fillWidth: true
                        Layout.maximumWidth: 220
                        text: line.row?.name ?? ""
                    }
                    Caption {
                        objectName: "readingValue"
                        Layout.leftMargin: 6
                        text: line.row?.text ?? ""
                        color: Theme.text
                        font.weight: Font.DemiBold
                    }
                }
            }
        }
    }
}
