import QtQuick
import QtQuick.Layouts
import Biotope

// Asks for the name of a named record.
Sheet {
    id: sheet

    required property ParameterForm form
    // "add", "duplicate" or "rename"
    property string purpose
    property var path

    function ask(wanted, row) {
        purpose = wanted
        path = row.path
        title = (wanted === "add" ? qsTr("Add to %1") : wanted === "rename" ? qsTr("Rename %1") : qsTr("Duplicate %1")).arg(row.label)
        name.text = wanted === "add" ? "" : wanted === "rename" ? row.label : qsTr("%1 2").arg(row.label)
        problem.text = ""
        open()
        name.selectAll()
        name.forceActiveFocus()
    }
    function confirm() {
        problem.text = purpose === "add" ? form.add(path, name.text)
                     : purpose === "rename" ? form.rename(path, name.text) : form.duplicate(path, name.text)
        if (problem.text === "")
            close()
    }

    implicitWidth: 340
    buttons: [
        PushButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        },
        PushButton {
            primary: true
            text: sheet.purpose === "rename" ? qsTr("Rename") : qsTr("Add")
            onClicked: sheet.confirm()
        }
    ]

    InputField {
        id: name
        objectName: "entryName"
        Layout.fillWidth: true
        placeholderText: qsTr("Name")
        invalid: problem.visible
        onAccepted: sheet.confirm()
    }
    Problem {
        id: problem
        objectName: "entryNameRefusal"
    }
}
