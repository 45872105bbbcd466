import QtQuick
import QtQuick.Layouts
import Biotope

Sheet {
    id: sheet

    required property Inspector inspector
    property string refusal

    implicitWidth: 380
    title: qsTr("Place copies")
    buttons: [
        PushButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        },
        PushButton {
            primary: true
            text: qsTr("Place")
            onClicked: sheet.inspector.place(copies.text)
        }
    ]

    RowLayout {
        BodyText {
            Layout.fillWidth: true
            text: qsTr("How many")
        }
        InputField {
            id: copies
            objectName: "copies"
            text: "1"
            onAccepted: sheet.inspector.place(text)
            Accessible.name: qsTr("How many")
        }
    }
    Problem {
        objectName: "placeRefusal"
        text: sheet.refusal
    }
    Connections {
        target: sheet.inspector
        function onOffered(name) {
            sheet.message = qsTr("Copies of %1 will be scattered over empty cells.").arg(name)
            sheet.refusal = ""
            sheet.open()
            copies.selectAll()
            copies.forceActiveFocus()
        }
        function onPlaced(refusal) {
            sheet.refusal = refusal
            if (!refusal)
                sheet.close()
        }
    }
}
