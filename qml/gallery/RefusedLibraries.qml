import QtQuick
import QtQuick.Layouts

ColumnLayout {
    id: root

    required property var libraries

    visible: libraries.length > 0
    spacing: Theme.margin

    Heading {
        text: qsTr("Libraries that cannot be used")
        color: Theme.muted
    }
    Repeater {
        model: root.libraries

        GridLayout {
            id: library

            required property var modelData

            columns: 3
            columnSpacing: Theme.gap
            rowSpacing: 2

            Icon {
                name: "warning"
                color: Theme.faint
            }
            BodyText {
                text: library.modelData.file
                color: Theme.muted
            }
            Caption {
                Layout.fillWidth: true
                text: library.modelData.folder
                color: Theme.faint
                elide: Text.ElideMiddle
            }
            Caption {
                objectName: "refused:" + library.modelData.file
                Layout.row: 1
                Layout.column: 1
                Layout.columnSpan: 2
                Layout.fillWidth: true
                text: library.modelData.reason
                font.pixelSize: 12
                wrapMode: Text.Wrap
                maximumLineCount: 4
            }
        }
    }
}
