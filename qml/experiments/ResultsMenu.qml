import QtQuick
import Biotope

PushButton {
    id: root

    required property Experiments experiments

    function save(what, name) {
        picker.what = what
        picker.save(name)
    }

    objectName: "exportResults"
    enabled: experiments.results.file !== ""
    iconName: "save"
    text: qsTr("Export")
    onClicked: menu.open()

    FilePicker {
        id: picker

        property string what

        title: qsTr("Export the results")
        filters: [what === "methods" ? qsTr("Text (*.txt)") : qsTr("Tables (*.csv)")]
        onPicked: path => root.experiments.exportTo(what, path)
    }
    PopupMenu {
        id: menu
        x: root.width - width
        y: root.height + 4

        MenuEntry {
            objectName: "exportRuns"
            text: qsTr("Every run as CSV…")
            onTriggered: root.save("runs", "runs.csv")
        }
        MenuEntry {
            text: qsTr("Summary as CSV…")
            onTriggered: root.save("summary", "summary.csv")
        }
        MenuEntry {
            text: qsTr("Methods paragraph…")
            onTriggered: root.save("methods", "methods.txt")
        }
        MenuRule {}
        MenuEntry {
            iconName: "folder"
            text: qsTr("Show the results file")
            onTriggered: root.experiments.showFolder()
        }
    }
}
