pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Biotope

Rectangle {
    id: root

    required property Workbench bench
    required property FileDialogs dialogs
    // "charts", "inspector" or "lineage"
    property string tab: "charts"

    signal wanted

    color: Theme.panel

    Connections {
        target: root.bench.inspector
        function onPicked() {
            root.tab = "inspector"
            root.wanted()
        }
    }
    Connections {
        target: root.bench.session
        function onOpened() { root.tab = "charts" }
    }
    Binding {
        target: root.bench.session
        property: "lineageWanted"
        value: root.visible && root.tab === "lineage"
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Bar {
            implicitHeight: 40
            spacing: 0

            Repeater {
                model: [["charts", qsTr("Charts")], ["inspector", qsTr("Inspector")], ["lineage", qsTr("Lineage")]]

                Tab {
                    required property var modelData

                    objectName: modelData[0] + "Tab"
                    text: modelData[1]
                    checked: root.tab === modelData[0]
                    onClicked: root.tab = modelData[0]
                }
            }
            Spring {}
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            ChartsPanel {
                anchors.fill: parent
                visible: root.tab === "charts"
                session: root.bench.session
            }
            InspectorPanel {
                anchors.fill: parent
                visible: root.tab === "inspector"
                bench: root.bench
                dialogs: root.dialogs
            }
            LineagePanel {
                anchors.fill: parent
                visible: root.tab === "lineage"
                session: root.bench.session
            }
        }
    }
}
