import QtQuick
import QtQuick.Layouts
import Biotope

// A plugin's name and description, beside a card for each of its presets.
Column {
    id: section

    required property Workbench bench
    required property var modelData
    readonly property int aside: width > 1100 ? 250 : 200
    readonly property int room: width - aside - 24
    readonly property int columns: Math.max(1, Math.floor((room + 14) / 234))

    signal reached(Item card)

    objectName: "plugin:" + modelData.id
    spacing: 28

    Row {
        spacing: 24

        ColumnLayout {
            width: section.aside
            spacing: 6

            Heading {
                Layout.fillWidth: true
                text: section.modelData.name
                font.pixelSize: Theme.titleSize
                wrapMode: Text.Wrap
            }
            Caption {
                Layout.fillWidth: true
                text: section.modelData.id + "  ·  " + section.modelData.version
            }
            BodyText {
                Layout.fillWidth: true
                Layout.topMargin: 4
                text: section.modelData.description
                color: Theme.muted
                wrapMode: Text.Wrap
                maximumLineCount: 9
                lineHeight: 1.2
            }
        }
        Grid {
            columns: section.columns
            spacing: 14

            Repeater {
                model: section.modelData.presets

                PresetCard {
                    id: card
                    width: Math.floor((section.room + 14) / section.columns) - 14
                    thumbnail: section.bench.gallery.thumbnails[modelData.source] ?? ""
                    onClicked: section.bench.files.open(modelData.source, true)
                    onVisualFocusChanged: if (visualFocus) section.reached(card)
                }
            }
        }
    }
    Divider { width: section.width }
}
