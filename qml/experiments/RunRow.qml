import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Biotope

T.ItemDelegate {
    id: root

    required property Experiments experiments
    required property var modelData

    objectName: "run:" + modelData.run
    width: ListView.view.width - 4
    height: 26
    horizontalPadding: 6
    hoverEnabled: true
    text: qsTr("Run %1").arg(modelData.run)
    onClicked: experiments.openRun(modelData.run)
    Keys.onReturnPressed: experiments.openRun(modelData.run)
    Accessible.description: modelData.value

    contentItem: RowLayout {
        BodyText {
            Layout.fillWidth: true
            text: root.text
            color: Theme.accent
        }
        BodyText {
            text: root.modelData.value
            color: root.modelData.error ? Theme.danger : Theme.text
        }
    }
    background: Rectangle {
        radius: 4
        color: root.hovered ? Theme.hover : "transparent"
        border.color: root.activeFocus ? Theme.accent : "transparent"
    }

    Tip {
        visible: root.hovered && text !== ""
        text: root.modelData.error
    }
}
