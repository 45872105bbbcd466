pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Biotope

// A plugin's name and description, over a card for each of its presets. It takes as many of the page's columns as
// it has cards for.
ColumnLayout {
    id: section

    required property Workbench bench
    required property var modelData
    required property int pageColumns
    required property int cardWidth
    required property int gutter
    readonly property int columns: Math.min(pageColumns, modelData.presets.length)

    signal reached(Item card)

    objectName: "plugin:" + modelData.id
    Layout.columnSpan: columns
    Layout.fillWidth: false
    Layout.preferredWidth: columns * (cardWidth + gutter) - gutter
    spacing: 4

    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.margin

        Heading {
            Layout.maximumWidth: section.Layout.preferredWidth - 24
            text: section.modelData.name
            font.pixelSize: 17

            HoverHandler { id: hover }
            Tip {
                visible: hover.hovered
                text: qsTr("Plugin %1, version %2").arg(section.modelData.id).arg(section.modelData.version)
            }
        }
        Divider { color: Theme.outline }
    }
    BodyText {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.bottomMargin: 6
        text: section.modelData.description
        color: Theme.muted
        verticalAlignment: Text.AlignTop
        wrapMode: Text.Wrap
        maximumLineCount: 6
        lineHeight: 1.15
    }
    Grid {
        columns: section.columns
        spacing: section.gutter

        Repeater {
            model: section.modelData.presets

            PresetCard {
                id: card
                width: section.cardWidth
                thumbnail: section.bench.gallery.thumbnails[modelData.source] ?? ""
                onClicked: section.bench.files.open(modelData.source, true)
                onVisualFocusChanged: if (visualFocus) section.reached(card)
            }
        }
    }
}
