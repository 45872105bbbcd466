pragma ComponentBehavior: Bound
import QtQuick
import Biotope

// The buttons that enlarge a PlotView and save it as a PNG, for its `tools`.
Row {
    id: root

    required property PlotView view
    required property Session session

    IconButton {
        objectName: "enlargeChart"
        iconName: "fit"
        tip: qsTr("Enlarge the chart")
        onClicked: large.open()
    }
    IconButton {
        objectName: "saveChart"
        iconName: "image"
        tip: qsTr("Save the chart as PNG")
        onClicked: picker.save("chart.png")
    }
    PlotSheet {
        id: large
        original: root.view
    }
    FilePicker {
        id: picker
        title: qsTr("Save the chart")
        filters: [qsTr("Pictures (*.png)")]
        onPicked: path => page.createObject(root, {path: path, figure: root.view.figure})
    }

    // The picture has one size whatever the panel's, so it is laid out out of sight.
    Component {
        id: page

        Item {
            id: holder

            required property string path
            property alias figure: printed.figure

            Rectangle {
                id: paper
                x: -100000
                width: 800
                height: 480
                color: Theme.panel

                PlotView {
                    id: printed
                    anchors.fill: parent
                    anchors.margins: 20
                    mostInLegend: 64
                    marksStep: false
                    plot.hidden: root.view.plot.hidden
                    plot.magnification: 2
                }
            }
            Connections {
                target: printed.plot

                function onSaved(failure: string) {
                    if (failure)
                        root.session.notifier.complain(failure)
                    else
                        root.session.notifier.notify(qsTr("Saved %1").arg(holder.path.split(/[\\/]/).pop()))
                    holder.destroy()
                }
            }
            Component.onCompleted: printed.plot.savePicture(paper, path)
        }
    }
}
