pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Biotope

// Some ScoreRows under their column headings. A click or Return picks one.
ColumnLayout {
    id: root

    // Begins the objectNames of the list and its rows.
    required property string name
    required property string title
    required property RowModel rows
    required property int chosen

    signal picked(int entrant)

    component Count: BodyText {
        Layout.preferredWidth: 42
        horizontalAlignment: Text.AlignRight
    }
    component CountHeading: Caption {
        Layout.preferredWidth: 42
        horizontalAlignment: Text.AlignRight
    }
    // From the window, less the panels on both sides: its own width would feed back into the layout.
    readonly property real shareWidth: Math.max(128, (Window.width / Theme.zoom - 600) * 0.36)

    spacing: 4

    RowLayout {
        Layout.rightMargin: 10
        spacing: 6

        Heading {
            Layout.fillWidth: true
            text: root.title
            wrapMode: Text.Wrap
            maximumLineCount: 2
            font.pixelSize: Theme.headingSize
        }
        CountHeading { text: qsTr("Won") }
        CountHeading { text: qsTr("Drew") }
        CountHeading { text: qsTr("Lost") }
        Caption {
            Layout.leftMargin: 14
            Layout.preferredWidth: root.shareWidth
            text: qsTr("Share, 95% interval")
        }
    }
    ListView {
        id: list
        objectName: root.name
        Layout.fillWidth: true
        Layout.fillHeight: true
        implicitHeight: count * 38
        spacing: 2
        clip: true
        activeFocusOnTab: true
        model: root.rows
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: Scroller {}
        Accessible.name: root.title

        delegate: T.ItemDelegate {
            id: line

            required property scoreRow row

            objectName: root.name + ":" + row.name
            width: list.width
            height: 36
            horizontalPadding: 10
            hoverEnabled: true
            onClicked: root.picked(row.entrant)
            Keys.onReturnPressed: root.picked(row.entrant)
            Accessible.name: row.name
            Accessible.description: row.text

            background: Rectangle {
                radius: Theme.radius
                color: line.row.entrant === root.chosen ? Theme.accentWash : line.hovered ? Theme.hover : Theme.panel
                border.color: line.activeFocus ? Theme.accent : Theme.line
            }
            contentItem: RowLayout {
                spacing: 6

                BodyText {
                    Layout.preferredWidth: 20
                    visible: line.row.rank > 0
                    text: line.row.rank
                    color: Theme.muted
                }
                Swatch {
                    shape: 1
                    color: line.row.colour
                }
                Heading {
                    Layout.fillWidth: true
                    text: line.row.name
                }
                Count { text: line.row.wins }
                Count { text: line.row.draws }
                Count { text: line.row.losses }
                ShareBar {
                    Layout.leftMargin: 14
                    Layout.preferredWidth: root.shareWidth
                    score: line.row
                }
            }
        }
    }
}
