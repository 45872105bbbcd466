import QtQuick
import QtQuick.Layouts
import Biotope

// One of an ExperimentForm's `fields`, under its label.
ColumnLayout {
    id: root

    required property ExperimentForm form
    required property string key
    required property string label
    property string help
    property string hint: takesCondition ? qsTr("metric >= value") : ""
    // It then offers the metrics.
    property bool takesCondition: false

    Layout.preferredWidth: 100
    Layout.alignment: Qt.AlignTop
    spacing: 3

    Caption {
        Layout.fillWidth: true
        text: root.label
    }
    RowLayout {
        spacing: 2

        InputField {
            id: field
            objectName: "experiment:" + root.key
            Layout.fillWidth: true
            text: root.form.fields[root.key] ?? ""
            placeholderText: root.hint
            invalid: problem.visible
            hoverEnabled: true
            onTextEdited: root.form.setField(root.key, text)
            Accessible.name: root.label

            Tip {
                visible: field.hovered && !field.activeFocus && text !== ""
                text: root.help
            }
        }
        Choice {
            objectName: "metrics:" + root.key
            visible: root.takesCondition
            enabled: count > 0
            implicitWidth: Theme.controlHeight
            model: root.form.metrics
            displayText: ""
            onActivated: index => {
                root.form.setField(root.key, textAt(index) + " > 0")
                field.forceActiveFocus()
            }
            Accessible.name: qsTr("Metrics")
        }
    }
    Problem {
        id: problem
        objectName: "problem:" + root.key
        text: root.form.problems[root.key] ?? ""
    }
}
