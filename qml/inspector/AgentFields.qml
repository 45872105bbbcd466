pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Biotope

// The model is only the count, so that a field that is being edited outlives each new report.
ListView {
    id: list

    required property Inspector inspector
    required property var fields

    model: fields.length
    spacing: 4
    clip: true
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: Scroller {}

    delegate: GridLayout {
        id: row

        required property int index
        readonly property var field: list.fields[index] ?? {key: "", label: "", help: "", text: "", error: ""}

        width: list.width
        columns: 2
        rowSpacing: 2

        BodyText {
            Layout.fillWidth: true
            text: row.field.label
            color: Theme.muted

            HoverHandler { id: hover }
            Tip {
                visible: hover.hovered && text !== ""
                text: row.field.help
            }
        }
        InputField {
            id: input

            property bool typed: false

            objectName: "field:" + row.field.key
            Layout.preferredWidth: row.field.list ? list.width - 90 : 96
            autoScroll: activeFocus
            readOnly: !row.field.editable
            invalid: row.field.error !== ""
            onTextEdited: typed = true
            onEditingFinished: {
                if (typed)
                    list.inspector.edit(row.field.key, text)
                typed = false
            }
            Accessible.name: row.field.label
            Accessible.description: row.field.help

            Binding on text {
                when: !input.typed
                value: row.field.text
                restoreMode: Binding.RestoreNone
            }
        }
        Problem {
            objectName: "refusal:" + row.field.key
            Layout.columnSpan: 2
            text: row.field.error
        }
    }
}
