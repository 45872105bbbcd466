pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Biotope

Sheet {
    id: sheet

    required property Workbench bench

    objectName: "keysSheet"
    implicitWidth: 680
    title: qsTr("Keys")
    buttons: PushButton {
        focus: true
        primary: true
        text: qsTr("Close")
        onClicked: sheet.close()
    }

    GridLayout {
        flow: GridLayout.TopToBottom
        rows: 10
        columnSpacing: 28
        rowSpacing: 6

        Repeater {
            model: [
                [qsTr("Play or pause"), qsTr("Space")],
                [qsTr("Step"), qsTr("Right")],
                [qsTr("Step back"), qsTr("Left")],
                [qsTr("Reset to step 0"), "R"],
                [qsTr("Faster, slower"), "+  −"],
                [qsTr("Fit the world"), "F"],
                [qsTr("Zoom in"), sheet.bench.keys("ZoomIn")],
                [qsTr("Zoom out"), sheet.bench.keys("ZoomOut")],
                [qsTr("Move the pointer by a cell"), qsTr("Shift+arrows")],
                [qsTr("Use the tool there"), qsTr("Shift+Return")],
                [qsTr("Pan, inspect"), "P  I"],
                [qsTr("Brush, erase, stamp"), "B  E  S"],
                [qsTr("Undo"), sheet.bench.keys("Undo")],
                [qsTr("Redo"), sheet.bench.keys("Redo")],
                [qsTr("Copy the agent"), sheet.bench.keys("Copy")],
                [qsTr("Paste an agent or a pattern"), sheet.bench.keys("Paste")],
                [qsTr("Open"), sheet.bench.keys("Open")],
                [qsTr("Save run"), sheet.bench.keys("Save")],
                [qsTr("Save config"), sheet.bench.keys("Ctrl+Alt+S")],
                [qsTr("Quit"), sheet.bench.keys("Quit")]
            ]

            RowLayout {
                id: row

                required property var modelData

                BodyText {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 200
                    text: row.modelData[0]
                }
                Card {
                    implicitWidth: Math.max(24, key.implicitWidth + 14)
                    implicitHeight: 22
                    radius: 4

                    Caption {
                        id: key
                        anchors.centerIn: parent
                        text: row.modelData[1]
                    }
                }
            }
        }
    }
}
