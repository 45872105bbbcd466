import QtQuick
import QtQuick.Layouts
import Biotope

RowLayout {
    id: root

    required property Experiments experiments
    readonly property ResultsBrowser results: experiments.results

    spacing: 0

    ColumnLayout {
        Layout.margins: 16
        spacing: Theme.gap

        Heading {
            objectName: "resultsTitle"
            Layout.fillWidth: true
            text: root.results.title
            font.pixelSize: Theme.headingSize
        }
        Caption {
            Layout.fillWidth: true
            Layout.topMargin: -4
            visible: text !== ""
            text: root.results.description
            font.pixelSize: 12
            wrapMode: Text.Wrap
            maximumLineCount: 3
        }
        ViewTabs {
            Layout.leftMargin: -10
            Layout.topMargin: -4
            results: root.results
        }
        SliceControls {
            Layout.fillWidth: true
            results: root.results
        }
        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            color: Theme.panel
            border.color: Theme.line

            PlotView {
                id: view
                objectName: "resultsChart"
                anchors.fill: parent
                anchors.margins: Theme.margin
                anchors.topMargin: 6
                figure: root.results.figure
                placeholder: ""
                tools: PlotTools {
                    view: view
                    session: root.experiments.session
                }
                onTapped: (trace, sample) => root.results.pick(trace, sample)
            }
        }
        Problem {
            objectName: "resultsNotes"
            text: root.results.notes
            color: Theme.warning
            maximumLineCount: 5
        }
        RowLayout {
            spacing: 16

            Caption {
                objectName: "resultsStatus"
                text: root.results.status
            }
            Caption {
                objectName: "resultsFile"
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: root.results.file
                elide: Text.ElideLeft
            }
            MoreReplicates { experiments: root.experiments }
        }
    }
    Divider {
        Layout.fillHeight: true
        vertical: true
    }
    RunList {
        Layout.preferredWidth: Math.max(190, Math.min(280, Window.width / Theme.zoom * 0.155))
        Layout.fillHeight: true
        experiments: root.experiments
    }
}
