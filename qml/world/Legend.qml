pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Biotope

// Each kind with its count, and the colour scale if the world is coloured by a quantity.
Flickable {
    id: legend

    required property Scene scene
    required property int branch
    readonly property var counts: scene.counts[branch] ?? []
    readonly property var ends: scene.scaleEnds

    implicitHeight: Math.min(contentHeight, 68)
    contentHeight: flow.height + 8
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: Scroller {}

    Flow {
        id: flow
        x: Math.max(Theme.margin, Math.round((legend.width - childrenRect.width) / 2) + 9)
        width: legend.width - 2 * Theme.margin

        Repeater {
            model: legend.scene.kinds

            Row {
                id: entry

                required property var modelData
                required property int index

                height: 20
                rightPadding: 14
                spacing: 6

                Swatch {
                    anchors.verticalCenter: parent.verticalCenter
                    color: entry.modelData.colour
                    shape: entry.modelData.shape
                }
                BodyText {
                    width: Math.min(implicitWidth, 140)
                    height: 20
                    text: entry.modelData.name
                    color: Theme.muted
                }
                BodyText {
                    objectName: "count" + legend.branch + ":" + entry.modelData.name
                    // It only grows, so that the legend holds still while the counts change.
                    width: 0
                    height: 20
                    text: legend.counts[entry.index] ?? ""
                    font.weight: Font.Medium
                    onImplicitWidthChanged: width = Math.max(width, Math.ceil(implicitWidth / 8) * 8 + 4)
                }
            }
        }
        Row {
            height: 20
            visible: legend.ends.length > 0

            Caption {
                height: 20
                rightPadding: 6
                text: legend.ends[0] ?? ""
            }
            Repeater {
                model: legend.scene.scaleColours

                Rectangle {
                    required property string modelData

                    y: 6
                    width: 4
                    height: 8
                    color: modelData
                }
            }
            Caption {
                height: 20
                leftPadding: 6
                text: legend.ends[1] ?? ""
            }
        }
    }
}
