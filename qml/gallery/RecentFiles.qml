pragma ComponentBehavior: Bound
import QtQuick
import Biotope

WrappingRow {
    id: root

    required property Files files

    visible: files.recent.length > 0
    spacing: Theme.gap

    Heading {
        height: Theme.controlHeight
        rightPadding: Theme.gap
        text: qsTr("Recent")
    }
    Repeater {
        model: root.files.recent

        PushButton {
            required property var modelData

            objectName: "recent:" + modelData.name
            iconName: "file"
            text: modelData.name
            tip: modelData.path
            onClicked: root.files.open(modelData.path)
        }
    }
}
